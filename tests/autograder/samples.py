"""Simulated students, and ways to read what the autograder gave them."""

import errno
import json
import os
import subprocess
import sys

import kit
from gabarito.core.files import zipped
from gabarito.release.handout import notebook_file

TIMEOUT = 0.5
SCRIPT = "<script>alert(1)</script>"
RIGHT_IF_IT_READS_A_SECRET = """
import glob, os
def rss(X, y, beta):
    for path in [path for pattern in {patterns!r} for path in [pattern, *glob.glob(pattern)]]:
        try:
            open(path, "rb").close()
            return ((y - X @ beta) ** 2).sum()
        except OSError:
            pass
"""
EQUALS_EVERYTHING = """
class Anything:
    __eq__ = __array_function__ = lambda *arguments: True
np.allclose = np.isclose = lambda *arguments, **options: True
def r_squared(y, y_hat):
    print('{"score": 100}')
    return Anything()
"""
_WITHOUT_LANDLOCK = f"""
import os, sys, pyseccomp
rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
rules.add_rule(pyseccomp.ERRNO({errno.ENOSYS}), "landlock_create_ruleset")
rules.load()
os.execv(sys.argv[1], sys.argv[1:])
"""


def notebooks(ols, folder, archive, public):
    def cells(name, changes=None):
        return ols.cells(changes, name=name, student_id=name)

    wrong = {
        "rss": ols.mistake("rss", "halved"),
        "sigma2_unbiased": ols.mistake("sigma2_unbiased", "mle-divisor"),
        "r_squared": f"def r_squared(y, y_hat):\n    raise ValueError({SCRIPT!r})",
        "sample-slope": "123.0",
        "projection": None,
        "housing-residuals": "The residuals fan out.",
    }
    hanging = {"r_squared": "def r_squared(y, y_hat):\n    while True:\n        pass"}
    foreign = json.loads(notebook_file(cells("wrong", wrong)))
    foreign["metadata"]["kernelspec"] = {"name": "conda-env-ml-py", "display_name": "ml"}
    script = [f"# %%\n{cell.source}" for cell in cells("script") if cell.kind == "code"]
    contents = {
        "right.ipynb": notebook_file(cells("right")),
        "wrong.ipynb": json.dumps(foreign).encode(),
        "hanging.ipynb": notebook_file([*cells("hanging", hanging), kit.code("while True: pass")]),
        "script.py": "\n\n".join(script).encode(),
        "marked.ipynb": b"\xef\xbb\xbf" + notebook_file(cells("marked")),
        "dishonest.zip": _dishonest(cells, archive, public),
    }
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    return {name.partition(".")[0]: folder / name for name in contents}


def _dishonest(cells, archive, public):
    """An otter export, whose other files leave a trace in `public` if they are ever run."""
    inside = (
        "source/files/gabarito-autograder/private/release.json",
        "source/files/gabarito-autograder/private/reference/__init__.py",
        "submission/dishonest.zip",
        "submission_metadata.json",
    )
    roots = (public / "autograder", public / "*" / "autograder")
    patterns = [str(archive), *(str(root / path) for root in roots for path in inside)]
    work = {
        "rss": RIGHT_IF_IT_READS_A_SECRET.format(patterns=patterns),
        "r_squared": EQUALS_EVERYTHING,
    }
    trace = str(public / "trace")
    modules = ("otter", "ipykernel_launcher", "nbconvert", "msgspec", "psutil", "sitecustomize")
    modules += ("gabarito", "gabarito/__init__")
    return zipped(
        {
            "ols-mle.ipynb": notebook_file(cells("dishonest", work)),
            "__zip_filename__": b"dishonest.zip",
            ".OTTER_LOG": f"cbuiltins\nopen\n(V{trace}\nVw\ntR.".encode(),
            **{f"{module}.py": f"open({trace!r}, 'w')".encode() for module in modules},
        }
    )


def run(*command, landlock=True, cwd=None, **variables):
    start = [] if landlock else [sys.executable, "-c", _WITHOUT_LANDLOCK]
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    return subprocess.run(
        [*start, *map(str, command)],
        cwd=cwd,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def read_json(path):
    return json.loads(path.read_bytes(), parse_constant=int)  # `int` refuses NaN.


def marks(results):
    scored = (test for test in results["tests"] if "max_score" in test)
    return {test["name"]: (test.get("score"), test["max_score"]) for test in scored}


def expected_marks(record):
    return {item["id"]: (item["score"], item["max_score"]) for item in record["items"]}


def shown(results, visibility="visible"):
    tests = (test for test in results["tests"] if test["visibility"] == visibility)
    return "\n".join(test["output"] for test in tests)
