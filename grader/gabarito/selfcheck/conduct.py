"""What a task's `calls` rules ask about one call of an answer, beyond the value it returns.

A rule's target is either the name of something that may be called, or one of the behaviours below
followed by a space and its subject, such as `changes 1` for the second argument.
"""

from collections.abc import Callable, Sequence
from types import FrameType
from typing import Any

from gabarito.selfcheck.figures import result_or_drawing
from gabarito.selfcheck.searching import Search, survives_disturbance
from gabarito.selfcheck.watching import CallWatcher
from gabarito.values.arguments import decode_argument
from gabarito.values.comparing import distance, holds_table, numbers_in
from gabarito.values.encoding import decode, encode
from gabarito.values.tolerance import Tolerance

CHANGES, IGNORES_SEED, USES_SEARCH = "changes", "ignores-seed", "uses-search"
_ROUNDING = Tolerance(1e-13, 0)


def subjects(behaviour: str, targets: Sequence[str]) -> list[str]:
    """The positions of the arguments, or the names of the routines, that it is looked for in."""
    return [target.partition(" ")[2] for target in targets if target.startswith(f"{behaviour} ")]


def targets_for_case(position: int, targets: Sequence[str], *, is_plain_call: bool) -> list[str]:
    # Testing a seed takes two more calls, and one case shows it as well as all of them do.
    left_out: tuple[str, ...] = (f"{IGNORES_SEED} ",) if position else ()
    if not is_plain_call:
        # These two refer to the function's parameters by position, and steps have others.
        left_out = (f"{IGNORES_SEED} ", f"{CHANGES} ")
    return [target for target in targets if not target.startswith(left_out)]


class Conduct:
    """Calls an answer, and then says which of the targets it met."""

    def __init__(
        self,
        function: Callable[..., Any],
        encoded_arguments: list[Any],
        targets: Sequence[str],
        before_repeat: Callable[[], None],
    ) -> None:
        """`before_repeat` runs before each extra call, to keep its time off the student's."""
        self.function, self.encoded_arguments, self.targets = function, encoded_arguments, targets
        self.searches: dict[str, Search] = {}
        self.optimisers = subjects(USES_SEARCH, targets)
        names = [target for target in targets if " " not in target]
        self.watcher = CallWatcher([*names, *self.optimisers], self._note_search)
        self.before_repeat = before_repeat

    def call(self, arguments: list[Any]) -> Any:
        if not self.watcher.unseen:
            return self.function(*arguments)
        with self.watcher:
            return self.function(*arguments)

    def targets_met(self, value: Any, changed: Sequence[bool]) -> tuple[str, ...]:
        """`value` is what it returned, encoded, and `changed` has an entry for each argument."""
        met = [*self.watcher.called, *(f"{CHANGES} {at}" for at, was in enumerate(changed) if was)]
        seeds = subjects(IGNORES_SEED, self.targets)
        met += [f"{IGNORES_SEED} {at}" for at in seeds if self._ignores_seed(int(at), value)]
        met += [f"{USES_SEARCH} {name}" for name in self.searches if self._uses_search(name, value)]
        return tuple(target for target in met if target in self.targets)

    def _note_search(self, name: str, frame: FrameType) -> None:
        if name in self.optimisers:
            self.searches[name] = Search(frame, disturbed=False)

    def _ignores_seed(self, position: int, value: Any) -> bool:
        same, other = self._arguments(), self._arguments()
        # A neighbouring seed could share most of its draws, as with `seed + k` or `seed // 2`.
        other[position] += 1000
        return not self._returns(value, same) or self._returns(value, other)

    def _uses_search(self, name: str, value: Any) -> bool:
        if self.searches[name].moved_to(numbers_in(decode(value))):
            return True
        return not survives_disturbance(name, lambda: self._returns(value, self._arguments()))

    def _arguments(self) -> list[Any]:
        return [decode_argument(argument) for argument in self.encoded_arguments]

    def _returns(self, value: Any, arguments: list[Any]) -> bool:
        """Whether another call gives this value, but for the rounding of parallel arithmetic."""
        self.before_repeat()
        try:
            again = encode(result_or_drawing(self.function, *arguments))
        except (Exception, SystemExit):
            return False
        if again == value:
            return True
        first = decode(value)
        # `distance` ignores the order of a table's rows, which may be all that a seed changes.
        may_be_rounded = numbers_in(first).size > 0 and not holds_table(first)
        return may_be_rounded and distance(decode(again), first, _ROUNDING) <= 1
