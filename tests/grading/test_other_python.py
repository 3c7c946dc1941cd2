"""`--python`: workers in an environment that has no Gabarito, and none of its other libraries."""

import subprocess
import sys

import pytest

import gabarito
import kit
from autograder.replay import make_python
from gabarito.core.errors import UserError
from gabarito.core.files import zipped
from gabarito.sandbox.environment import find_python
from gabarito.sandbox.sandbox import GUARANTEES

ONLY_THERE = "import only_there\ndef f(x):\n    return only_there.spread(x)"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("python")
    (folder / "list.zip").write_bytes(zipped({"requirements.txt": b"numpy ipython"}))
    make_python(folder, folder / "list.zip")
    (libraries,) = folder.glob("env/lib/python*/site-packages")
    # Like some real libraries, it keeps data outside its own folder.
    (folder / "env" / "share").mkdir(exist_ok=True)
    (folder / "env" / "share" / "zero.txt").write_text("0")
    (libraries / "only_there.py").write_text(
        "import sys\nZERO = int(open(sys.prefix + '/share/zero.txt').read())\n"
        "def spread(x): return x.max() - x.min() + ZERO"
    )
    return folder / "env"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    course = gabarito.new_course(tmp_path_factory.mktemp("course"), empty=True)
    course.new_task("lab/f")
    return kit.build("lab", course.root / "release", root=course.root)


def test_a_notebook_is_graded_with_the_other_python_s_libraries_and_is_confined(
    lab, environment, tmp_path
):
    prying = ["import msgspec", f"open({str(lab.stored.private / 'release.json')!r})"]
    path = kit.save([*lab.cells({"f": ONLY_THERE}), *map(kit.code, prying)], tmp_path / "a.ipynb")
    kit.gabarito("grade", lab.folder, path, "--out", tmp_path / "out")
    assert kit.read_results(tmp_path / "out")[0]["score"] == 0
    kit.gabarito("grade", lab.folder, path, "--out", tmp_path / "out", "--python", environment)
    (result,) = kit.read_results(tmp_path / "out")
    assert (result["score"], result["isolation"]) == (1, list(GUARANTEES))
    assert "No module named 'msgspec'" in result["notes"][0]
    assert "PermissionError" in result["notes"][1]


def test_a_python_that_cannot_serve_is_refused(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    with pytest.raises(UserError, match="pip install numpy ipython"):
        find_python(tmp_path / "bare")
    with pytest.raises(UserError, match=r"is not Python 3\.10 or later"):
        find_python(tmp_path)
