"""What `--match-environments` would install, put together from the libraries at hand.

`.ci/installs` builds a real one.
"""

import json

from autograder.replay import make_python
from gabarito.core.files import zipped
from gabarito.sandbox.built_environments import installable


def built_environment(cache, versions, difference):
    """It claims these versions, and runs the code in `difference` whenever it starts."""
    home = cache / "gabarito" / "environments"
    home.mkdir(parents=True)
    libraries = b"numpy scipy pandas matplotlib ipython"
    (home / "list.zip").write_bytes(zipped({"requirements.txt": libraries}))
    make_python(home, home / "list.zip")
    (folder,) = home.glob("env/lib/python*/site-packages")
    # Debian's Python has a `sitecustomize` of its own, which would hide one that was put here.
    (folder / "only_there.py").write_text(difference)
    (folder / "only_there.pth").write_text("import only_there\n")
    (home / "env" / "versions.json").write_text(json.dumps(installable(versions)))
