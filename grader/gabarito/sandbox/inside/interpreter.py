"""What the grader must know of a Python before it starts workers in it.

Another Python runs this file as a script, so it imports nothing of Gabarito's.
"""

import json
import site
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path
from typing import Any


def describe() -> dict[str, Any]:
    paths = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]
    paths += [*site.getsitepackages(), site.getusersitepackages()]
    paths += [f"{prefix}/lib" for prefix in (sys.prefix, sys.base_prefix)]
    # Libraries keep data in `share`. The system's own may hold anything, such as submissions.
    if sys.prefix != sys.base_prefix or Path(sys.prefix, "conda-meta").is_dir():
        paths.append(f"{sys.prefix}/share")
    packages = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    return {
        "executable": sys.executable,
        "version": list(sys.version_info[:3]),
        "library_folders": paths + packages,
        "packages": packages,
        "installed": sorted(p.name for path in packages for p in Path(path).glob("*.dist-info")),
        "missing": [name for name in ("numpy", "IPython") if not find_spec(name)],
    }


if __name__ == "__main__":
    print(json.dumps(describe()))
