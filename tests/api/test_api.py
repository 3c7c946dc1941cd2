"""The public API, as docs/api.md shows it."""

import re
import subprocess
import sys

import pytest

import gabarito
import kit


def test_the_page_s_examples_run_as_written(tmp_path):
    page = (kit.ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    program = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines() == re.findall(r"print\(.*\)  # (.*)", program)


def test_the_page_has_every_public_name():
    page = (kit.ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    classes = (gabarito.Course, gabarito.Release, gabarito.GradedClass)
    classes += (gabarito.ExistingAssignment, gabarito.MoodleAssignment)
    methods = [name for one in classes for name in vars(one) if not name.startswith("_")]
    assert [name for name in (*gabarito.__all__, *methods) if f"`{name}" not in page] == []
    assert all(getattr(gabarito, name) for name in gabarito.__all__)


def test_nothing_is_loaded_until_it_is_used():
    program = (
        "import sys; assert 'gabarito' not in sys.modules\n"
        "import gabarito, gabarito.cli\n"
        "assert not {'numpy', 'pydantic', 'msgspec'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_second_checkout_imports_its_own_copy(tmp_path):
    (tmp_path / "gabarito").mkdir()
    (tmp_path / "gabarito" / "__init__.py").write_text("print('mine')")
    done = subprocess.run(
        [sys.executable, "-c", "import gabarito"], cwd=tmp_path, capture_output=True
    )
    assert done.stdout.strip() == b"mine"


@pytest.mark.parametrize("option", [{"timeout": float("inf")}, {"feedback": "Full"}, {"jobs": 0}])
def test_a_bad_argument_is_a_user_error(ols, tmp_path, option):
    with pytest.raises(gabarito.UserError, match=next(iter(option))):
        gabarito.open_release(ols.folder).grade(tmp_path, tmp_path / "out", **option)
