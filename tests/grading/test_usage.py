"""What the watchdog sees of a process."""

import os
import threading
from pathlib import Path

import psutil

from gabarito.sandbox.usage import cpu_and_sleep


def test_a_thread_that_ends_while_it_is_sampled_is_not_sleep(monkeypatch):
    finish = threading.Event()
    thread = threading.Thread(target=finish.wait)
    thread.start()
    list_threads = psutil.Process.threads

    def list_then_end(process):
        listed = [one for one in list_threads(process) if one.id == thread.native_id]
        finish.set()
        while Path(f"/proc/self/task/{thread.native_id}").exists():
            thread.join()
        return listed

    monkeypatch.setattr(psutil.Process, "threads", list_then_end)
    cpu, asleep = cpu_and_sleep(os.getpid(), 0.0)
    assert (cpu > 0, asleep) == (True, False)
