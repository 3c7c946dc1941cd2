"""What the machine does to a worker is never the student's loss."""

import errno
import os
import signal
import subprocess
import sys

import psutil
import pytest

import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.runtime.protocol import RunCalls
from gabarito.sandbox import limits
from gabarito.sandbox.link import Link
from gabarito.sandbox.usage import cpu_and_sleep
from grading.samples import rss


@pytest.fixture
def kills(monkeypatch):
    """For each signal put in this list, one worker gets it just as its calls are sent."""
    signals, send = [], Link.send

    def kill_and_send(link, request):
        if signals and isinstance(request, RunCalls):
            os.kill(link._pid, signals.pop())
        send(link, request)

    monkeypatch.setattr(Link, "send", kill_and_send)
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_TRIES", 0)
    return signals


def test_a_killed_worker_is_tried_again_and_then_is_our_fault_and_is_not_kept(ols, kills):
    submission = kit.submission(ols.cells())
    with Grader(ols.stored, Settings()) as grader:
        kills += [signal.SIGKILL] * limits.TRIES
        failed = grader.grade(submission)
        kills += [signal.SIGTERM, signal.SIGKILL]
        again = grader.grade(submission)
    assert (failed.status, failed.score) == ("grader_fault", None)
    assert "killed from outside" in failed.flags[0]
    assert "runs.py" in failed.traceback
    assert (kit.lost(again), kills) == (set(), [])


def test_a_crash_of_the_student_s_own_is_still_theirs(ols, grade):
    result = grade(ols.cells(rss("import ctypes; ctypes.string_at(0)")))
    assert (kit.items(result)["rss"].score, kit.lost(result)) == (0, {"rss"})


def test_a_full_disk_is_our_fault(ols, kills):
    # Writing to this device fails just as writing to a full disk does.
    cells = ols.cells(rss("open('/dev/full', 'wb', 0).write(b'x')"))
    with Grader(ols.stored, Settings(trust_submissions=True)) as grader:
        result = grader.grade(kit.submission(cells))
    assert (result.status, result.score) == ("grader_fault", None)
    assert "is full" in result.flags[0]


def test_deleted_files_that_are_still_open_count_towards_the_disk_limit(ols):
    filler = (
        "import tempfile\nfiles = [tempfile.TemporaryFile() for _ in range(8)]\n"
        "for file in files:\n    file.truncate(30 * 2**20)\n    while file is files[-1]: pass"
    )
    with Grader(ols.stored, Settings(trust_submissions=True)) as grader:
        result = grader.grade(kit.submission([*ols.cells(), kit.code(filler)]))
    assert kit.lost(result) == set()
    assert "more disk" in result.notes[0]


def test_a_process_that_waits_for_its_busy_thread_is_not_asleep():
    script = (
        "import threading, time\nend = time.monotonic() + 120\n"
        "def spin():\n    print(flush=True)\n    while time.monotonic() < end: pass\n"
        "threading.Thread(target=spin).start()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            main = psutil.Process(process.pid)
            # Once the other thread has run for a while, the main one only waits for it.
            started = sum(main.cpu_times()[:2])
            while sum(main.cpu_times()[:2]) < started + 0.2:
                pass
            assert main.status() == psutil.STATUS_SLEEPING
            assert not cpu_and_sleep(process.pid, 0)[1]
        finally:
            process.kill()


def test_a_temporary_folder_with_no_room_for_a_worker_is_our_fault_and_is_not_kept(
    ols, kills, monkeypatch
):
    def no_room(**_):
        raise OSError(errno.ENOSPC, "No space left on device")

    submission = kit.submission(ols.cells())
    with Grader(ols.stored, Settings()) as grader:
        grader.sandbox().guarantees()
        with monkeypatch.context() as patch:
            patch.setattr("tempfile.mkdtemp", no_room)
            failed = grader.grade(submission)
        again = grader.grade(submission)
    assert (failed.status, failed.score) == ("grader_fault", None)
    assert "No space left" in failed.flags[0] and kit.lost(again) == set()
