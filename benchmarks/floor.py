"""The floor: a bare fork for each notebook, which runs the cells and calls that Gabarito runs.

It has no isolation, compares nothing and writes nothing. Its start-up is timed, as Gabarito's is.
"""

import gc
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from gabarito.values.encoding import decode


def _run(path: Path, release: dict[str, Any], namespace: dict[str, Any]) -> None:
    given = {release["setup"], *release["demonstrations"]}
    for cell in json.loads(path.read_bytes())["cells"]:
        source = "".join(cell["source"]).replace("from selfcheck import start", "")
        if cell["cell_type"] == "code" and source not in given:
            with suppress(Exception):
                exec(source, namespace)
    for task in release["tasks"]:
        for case in task["hidden"]:
            function = namespace[task["id"]]
            with suppress(Exception):
                function(*map(decode, case["arguments"]))


def main(private: Path, submissions: Path, jobs: int) -> None:
    release = json.loads((private / "release.json").read_bytes())
    notebooks = sorted(submissions.iterdir())
    os.chdir(private)
    namespace: dict[str, Any] = {"start": lambda variant: [lambda *values: None] * 2}
    exec(release["setup"], namespace)
    for task in release["tasks"]:
        exec(task["solution"], dict(namespace))
    if any(b"import stats" in path.read_bytes() for path in notebooks):
        import scipy.stats  # noqa: F401
    gc.freeze()
    failures = 0
    for number, path in enumerate(notebooks):
        if number >= jobs:
            failures += os.wait()[1]
        if not os.fork():
            _run(path, release, namespace)
            os._exit(0)
    failures += sum(os.wait()[1] for _ in notebooks[:jobs])
    os._exit(bool(failures))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
