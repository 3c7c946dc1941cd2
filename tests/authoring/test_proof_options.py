"""`--python` and `--timeout`, when a course is verified and built."""

import json
import site
import sysconfig
import venv
from pathlib import Path

import pytest

import kit

LAB = """
title: Lab
setup: import elsewhere
body:
  - task:
      statement: Scale it.
      solution: 'def scaled(x): return elsewhere.FACTOR * x'
      cases: {public: scaled(1), hidden: [scaled(2), scaled(3)]}
  - task:
      statement: Add one to that.
      solution: 'def shifted(x): return scaled(x) + 1'
      cases: {public: shifted(1), hidden: [shifted(2), shifted(3)]}
"""


def environment_with_a_library(folder):
    """It has the tests' own libraries, and one more."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    (packages / "ours.pth").write_text("\n".join(site.getsitepackages()))
    (packages / "elsewhere.py").write_text("FACTOR = 7")
    return folder


def test_a_library_of_another_environment_serves_from_verify_to_the_stand_ins(tmp_path):
    root = kit.course_with_lab(tmp_path, LAB).root
    python = ("--python", environment_with_a_library(tmp_path / "environment"))
    assert "Sound." in kit.gabarito("verify", "--seeds", 1, *python, cwd=root).stdout
    without = kit.gabarito("verify", "--seeds", 1, cwd=root, check=False).stdout
    assert "No module named 'elsewhere'" in without and "give --python" in without

    release = tmp_path / "release"
    kit.gabarito("build", "lab", "--out", release, *python, cwd=root)
    solved = (release / "private/solutions/lab.ipynb").read_text()
    (tmp_path / "in").mkdir()
    (tmp_path / "in/ana.ipynb").write_text(solved.replace("FACTOR * x", "FACTOR + x"))
    kit.gabarito("grade", release, tmp_path / "in", "--out", tmp_path / "out", *python)
    result = json.loads((tmp_path / "out/results.jsonl").read_text())
    assert [item["score"] for item in result["items"]] == [0, 1]
    assert result["items"][1]["outcome"] == "right_given_prerequisites"


BUSY = """
title: Lab
setup: |
  import time

  def slowly(x):
      end = time.process_time() + 0.25 * (x == 3)
      while time.process_time() < end:
          pass
      return x
body:
"""
SLOW_TASK = """
- task:
    statement: Write it.
    solution: 'def f(x): return slowly(x)'
    cases: {public: f(1), hidden: [f(2), f(3)]}
"""
SLOW_VARIABLE = "- variable: {prompt: Set y., solution: y = slowly(3)}"
SLOW_BLOCK = "- code: x = slowly(3)\n- variable: {prompt: Set y., solution: y = x + 1}"


@pytest.mark.parametrize("body", [SLOW_TASK, SLOW_VARIABLE, SLOW_BLOCK])
def test_slow_code_gets_advice_on_the_timeout(tmp_path, body):
    checks = kit.course_with_lab(tmp_path, BUSY + body).verify(seeds=1, timeout=0.05)
    (fault,) = [check.detail for check in checks if not check.sound]
    assert "may take 0.05 s of CPU" in fault and "larger --timeout" in fault


@pytest.mark.parametrize("key", ["solution", "right"])
def test_an_answer_that_runs_far_too_long_is_stopped(tmp_path, monkeypatch, key):
    monkeypatch.setattr("gabarito.specs.time_limit.SECONDS", 0.1)
    slow = "'def f(x): return sum(1 for _ in range(10**8 * (x == 3))) * 0 + x'"
    answers = {"solution": slow, "right": f"'def f(x): return x'\n    right: [{slow}]"}
    body = SLOW_TASK.replace("'def f(x): return slowly(x)'", answers[key])
    checks = kit.course_with_lab(tmp_path, BUSY + body).verify(seeds=1, timeout=0.05)
    (fault,) = [check.detail for check in checks if not check.sound]
    assert "still running after 0.1 s" in fault
