"""Paying for an endless loop once, and not again in everything that calls it.

Say that `rss` never returns. Each statement and each task that calls it would take a whole timeout.
So a statement that has spent a tenth of one in `rss` is set aside, and `rss` becomes a suspect. It
then gets a whole timeout on its first hidden case. If it ends, the alarm was false, and the run
starts again with no suspects. If it does not, `rss` has lost its marks, and whatever calls it is
stopped early. Those callers earn their marks with a stand-in, as they would have had to anyway.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from gabarito.core.calls import Calls
from gabarito.sandbox.limits import CALLER_TIMEOUTS, SUSPECT_TIMEOUTS
from gabarito.sandbox.link import Link, Stopped, StoppedEarly


class FalseAlarm(Exception):
    """A statement was set aside, though the tasks that it was running do end."""


class EndlessTasks:
    """What one run has learnt about which tasks never return, and the limits that follow."""

    def __init__(self, earlier: Collection[str], testable: Mapping[str, Calls]) -> None:
        """`earlier` were found by an earlier run. Only the `testable` can become suspects."""
        self._earlier, self._testable = earlier, testable
        self.found = set(earlier)
        """The tasks that have used up a whole timeout on their own cases."""
        self.stopped_early = False
        self._set_aside: list[frozenset[str]] = []
        """For each statement that was stopped early, the tasks that it was running."""

    def limit_cells(self, link: Link) -> None:
        doubted = self.found.union(*self._set_aside)
        shares = dict.fromkeys(self._testable, SUSPECT_TIMEOUTS)
        link.stop_early(shares | dict.fromkeys(doubted, CALLER_TIMEOUTS), promptly=bool(doubted))

    def limit_calls(self, link: Link, task: str) -> None:
        shares = dict.fromkeys(self.found - {task}, CALLER_TIMEOUTS)
        if task in self._earlier:
            shares[task] = SUSPECT_TIMEOUTS
        link.stop_early(shares, promptly=bool(shares))

    def note(self, stop: Stopped, task: str | None) -> None:
        """`task` is the one whose cases were being tried, or None during the cells."""
        if isinstance(stop, StoppedEarly):
            self.stopped_early = True
            if not task:
                self._set_aside.append(stop.running)
        elif task and stop.reason == "out-of-time":
            self.found.add(task)

    def trials(self, untried: Collection[str]) -> Iterator[Calls]:
        """The first case of each suspect, for the caller to run one by one.

        If one does not return, its worker is stopped and the rest are never asked for. So getting
        past the last one means that they all returned, and raises `FalseAlarm`.
        """
        suspects = {task for tasks in self._set_aside if not tasks & self.found for task in tasks}
        for task, calls in self._testable.items():
            if task in suspects and task in untried:
                yield replace(calls, cases=calls.cases[:1])
        if suspects:
            raise FalseAlarm
