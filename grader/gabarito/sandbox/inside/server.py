"""The warm server: import the libraries and run the public set-up once, then fork for each worker.

A fork inherits memory, so this process is started by exec and is told nothing secret.
"""

import gc
import importlib
import json
import os
import shutil
import signal
import socket
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from gabarito.runtime.channel import Channel
from gabarito.sandbox.inside.canary import try_to_escape
from gabarito.sandbox.inside.messages import AskSignal, Fork, Probe, Startup

NewWorker = Callable[[Channel], Any]


def main() -> None:
    startup = Startup(**json.loads(sys.stdin.buffer.readline()))
    errors = sys.stderr
    try:
        new_worker = _prepare(startup)
    except BaseException:
        traceback.print_exc(file=errors)
        raise
    # Frozen objects are never visited by the collector, so their pages stay shared.
    gc.freeze()
    gc.enable()
    sys.dont_write_bytecode = True
    with open(os.devnull, "r+b") as nothing:  # noqa: PTH123
        for descriptor in (0, 1, 2):
            os.dup2(nothing.fileno(), descriptor)
    if startup.port:
        _be_the_only_worker(startup, new_worker)
    else:
        _fork_on_demand(socket.socket(fileno=int(sys.argv[1])), startup, new_worker)
    os._exit(0)


def _prepare(startup: Startup) -> NewWorker:
    sys.path += startup.borrowed
    if startup.is_faithful:
        from gabarito.runtime.faithful import worker as faithful

        return partial(faithful.FaithfulWorker, namespace=faithful.prepare(startup.libraries))
    from gabarito.runtime import worker

    namespace = worker.prepare(startup.setup, startup.known_cells)
    return partial(worker.Worker, namespace=namespace, setup=startup.setup)


def _be_the_only_worker(startup: Startup, new_worker: NewWorker) -> None:
    connection = socket.create_connection(("127.0.0.1", startup.port))
    connection.sendall(startup.password.encode())
    with suppress(BaseException):
        new_worker(Channel(connection)).serve()


def _fork_on_demand(control: socket.socket, startup: Startup, new_worker: NewWorker) -> None:
    # This module can be imported only on Linux.
    from gabarito.sandbox.inside.jail import Jail, limit_memory, release_reserved_memory

    jail = Jail(startup)
    workers: set[int] = set()
    dying: list[int] = []
    with suppress(ConnectionError):
        while (received := socket.recv_fds(control, 1 << 16, 1))[0]:
            if not received[1]:
                control.send(b"%d" % _fatal_signal(AskSignal(**json.loads(received[0])).pid))
                continue
            request, (descriptor,) = Fork(**json.loads(received[0])), received[1]
            workers.difference_update(request.finished)
            dying = [pid for pid in dying + request.finished if not os.waitpid(pid, os.WNOHANG)[0]]
            for library in request.libraries:
                with suppress(Exception):
                    importlib.import_module(library)
                gc.freeze()
            if pid := os.fork():
                os.close(descriptor)
                workers.add(pid)
                control.send(b"%d" % pid)
                continue
            try:
                os.chdir(request.scratch)
                channel = Channel(socket.socket(fileno=descriptor))
                worker = new_worker(channel)
                limit_memory()
                jail.enter(request.scratch, descriptor)
                if request.is_canary:
                    channel.send(try_to_escape(Probe(**channel.receive()[1])))
                else:
                    worker.serve(release_reserved_memory)
            finally:
                os._exit(0)
    # The grader is gone, perhaps killed, so nobody else will tidy up.
    for pid in (*workers, *dying):
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
    shutil.rmtree(startup.root, ignore_errors=True)


def _fatal_signal(pid: int) -> int:
    # The worker is not reaped here, so its id stays its own.
    ended = os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    if ended is None:
        return -1
    return 0 if ended.si_code == os.CLD_EXITED else ended.si_status
