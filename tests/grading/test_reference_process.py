"""One process serves a package's functions to one student after another."""

import os
import signal

import pytest

import kit
from gabarito.grading import reference_process
from gabarito.grading.grader import Grader, Settings
from gabarito.runtime.protocol import ServeReference
from gabarito.sandbox.link import Link

LAB = """
title: Lab
body:
  - task:
      statement: Double it.
      signature: double(x)
      reference: touchy.double
      solution: 'def double(x): return 2 * x'
      cases: {public: double(1), hidden: [double(2), double(3)]}
  - task:
      statement: Double it twice.
      solution: 'def fourfold(x): return double(double(x))'
      cases: {public: fourfold(1), hidden: [fourfold(2), fourfold(3)]}
"""
TOUCHY = """
import time

seen = []

def double(x):
    seen.append(x)
    while x == 777:
        pass
    if x == 999:
        time.sleep(0.05)
    if x == 888:
        raise MemoryError
    return 0 if -1 in seen else 2 * x
"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    course = kit.course_with_lab(folder, LAB)
    (course.root / "src/reference").mkdir(parents=True, exist_ok=True)
    (course.root / "src/reference/touchy.py").write_text(TOUCHY)
    return kit.build("lab", folder / "release", root=course.root)


@pytest.fixture
def served_by(monkeypatch):
    """The id of the process that each request to serve went to."""
    pids, send = [], Link.send

    def noting(link, message):
        if isinstance(message, ServeReference):
            pids.append(link._pid)
        send(link, message)

    monkeypatch.setattr(Link, "send", noting)
    return pids


@pytest.fixture
def lost_after(lab):
    """What a student with no `double` loses, if their `fourfold` first makes this call of it."""
    with Grader(lab.stored, Settings(timeout=0.5)) as grader:

        def lost(argument, ending="double(double(x))"):
            code = f"def fourfold(x):\n    double({argument})\n    return {ending}"
            cells = lab.cells({"double": None, "fourfold": code})
            return kit.lost(grader.grade(kit.submission(cells)))

        yield lost


def test_what_the_package_kept_of_one_student_is_gone_for_the_next(lost_after, served_by):
    assert lost_after(-1) == {"double", "fourfold"}
    assert lost_after(1) == {"double"}
    assert len(served_by) > 1
    assert len(set(served_by)) == 1


@pytest.mark.parametrize("argument", [777, 888])
def test_a_process_in_which_a_call_hung_or_failed_is_not_kept(lost_after, served_by, argument):
    assert lost_after(argument) == {"double", "fourfold"}
    spoilt = set(served_by)
    assert lost_after(1) == {"double"}
    assert served_by[-1] not in spoilt


def test_an_idle_process_that_is_killed_costs_nobody_a_point(lost_after, served_by):
    assert lost_after(1) == {"double"}
    os.kill(served_by[0], signal.SIGKILL)
    assert lost_after(2) == {"double"}
    assert served_by[-1] != served_by[0]


def test_a_student_who_makes_the_same_calls_needs_no_process(lost_after, served_by, monkeypatch):
    # However slow this machine is, the first conversation is then short enough to remember.
    monkeypatch.setattr(reference_process, "_SHARE_REMEMBERED", 100)
    assert lost_after(1) == {"double"}
    served_by.clear()
    assert lost_after(1, "double(double(x)) + 0") == {"double"}
    assert not served_by


@pytest.mark.parametrize(("first", "lost"), [(-1, {"double", "fourfold"}), (1, {"double"})])
def test_a_new_call_comes_after_those_that_were_remembered(lost_after, monkeypatch, first, lost):
    monkeypatch.setattr(reference_process, "_SHARE_REMEMBERED", 100)
    # Only the first case makes the call that the package may take amiss.
    assert lost_after(f"{-first} if x == 2 else 1") != lost
    assert lost_after(f"{first} if x == 2 else 1") == lost
    assert lost_after(f"{first} if x == 2 else 1", "double(2 * x)") == lost


def test_a_slow_call_takes_its_time_for_every_student(lost_after, served_by):
    assert lost_after(999) == {"double"}
    served_by.clear()
    assert lost_after(999, "double(double(x)) + 0") == {"double"}
    assert served_by
