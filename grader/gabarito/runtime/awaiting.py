"""Running a statement that has `await` outside any function, as Jupyter allows."""

import asyncio
import threading
from collections.abc import Coroutine
from functools import cache
from typing import Any


class _Loop(asyncio.BaseEventLoop):
    """It has timers, tasks and threads. The usual loop opens a socket, which a worker may not."""

    def __init__(self) -> None:
        super().__init__()
        self._woken = threading.Event()
        self._selector = self

    def select(self, timeout: float | None) -> list[object]:
        self._woken.wait(timeout)
        self._woken.clear()
        return []

    def _process_events(self, events: list[object]) -> None:
        pass

    def _write_to_self(self) -> None:
        self._woken.set()


_the_loop = cache(_Loop)


def wait_for(statement: Coroutine[Any, Any, Any]) -> Any:
    return _the_loop().run_until_complete(statement)
