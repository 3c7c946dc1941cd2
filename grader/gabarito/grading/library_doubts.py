"""Whether code that no self-check has seen may be right on other versions of its libraries.

That is all the code of a script or of a notebook whose outputs were cleared, and any code that was
changed after its check, or whose check names no versions. What is left to go by is how it fails,
and which libraries it depends on.
"""

import re
from collections.abc import Callable

from gabarito.authoring import BUILT_IN
from gabarito.core.calls import Failure
from gabarito.core.records.release import Release
from gabarito.core.records.result import ItemResult
from gabarito.core.records.variant import Variant
from gabarito.grading.own_run import OwnRun
from gabarito.grading.slips import is_a_slip_in_writing
from gabarito.items.work import Work
from gabarito.runtime.protocol import LibraryUse

_WRONG_VALUES = ("wrong", "partly_right", "known_mistake", "unreadable")
_TABLE_TAGS = {"DataFrame", "Series", "table"}
_FUNCTION_OR_KEYWORD = re.compile(r"(?<=\.)\w+|\w+(?==)")

MISUSES = {"list-used", "array-as-table", "not-callable", "not-called", "separate-arguments"}
"""The built-in mistakes in which a value is used as something that it is on no version of numpy."""
CAUSES_IN_THE_CODE = {
    # The function does not give what it works out, or does not work from its arguments.
    *("none", "printed", "none-used", "single-pass", "unused-argument", "notebook-data"),
    # It reads a variable that has no value there.
    *("name", "local-name"),
    # It has `^` for a power.
    "caret",
    # The values are exactly those of another formula.
    *("sign", "complement", "reciprocal", "times-n", "over-n", "fraction", "root", "square"),
    *("exponential", "logarithm", "magnitude", "clipped", "factor", "offset", "offset-each"),
    *("reversed", "swapped-parts", "not-summed", "not-averaged", "summed", "averaged", "unchanged"),
    # One edit of the formula mends it. An edit that removes or replaces a call is not among
    # these, because that call may be the very one that has changed.
    *("edit-sign", "edit-operator", "edit-comparison", "edit-brackets", "edit-by-one"),
    *("edit-order", "edit-axis", "edit-accumulate", "edit-indent"),
}
"""The built-in mistakes that show what is wrong with the code. The others only describe a symptom,
such as a shape or a near miss, which another version of numpy could also give."""


class LibraryDoubts:
    """A loss stands if the code depends on no library, or if its cause is seen to lie in the code.

    A known mistake shows that only in plain code on numpy alone. Anywhere else, a library's change
    can give the very same values: a write that no longer reaches its table, for example, looks like
    a step that was forgotten.
    """

    def __init__(
        self,
        work: Work,
        own_run: OwnRun,
        may_have_other_libraries: Callable[[], bool],
        read_library_use: Callable[[], LibraryUse],
    ) -> None:
        self._work, self._own_run = work, own_run
        self._may_have_other_libraries, self._read = may_have_other_libraries, read_library_use
        self._known_use: LibraryUse | None = None
        self._with_doubtful_error: set[str] = set()
        self._with_cause_in_the_code: set[str] = set()
        self.were_raised = False

    def note_error(self, item: str, failure: Failure) -> None:
        if not is_a_slip_in_writing(failure, self._work.text):
            self._with_doubtful_error.add(item)
        # Plain code tests no condition, so no library has a say in whether it ends.
        if failure.kind in ("out-of-time", "RecursionError"):
            self._with_cause_in_the_code.add(item)

    def note_repair(self, item: str, kind: str) -> None:
        if kind in CAUSES_IN_THE_CODE:
            self._with_cause_in_the_code.add(item)

    def may_be_right(self, result: ItemResult) -> bool:
        """Whether an item that loses points here may earn them on its student's libraries."""
        item = result.id
        has_doubtful_error = item in self._with_doubtful_error
        if not (has_doubtful_error or result.outcome in _WRONG_VALUES) or not self._is_unseen(item):
            return False
        is_in_doubt = self._may_be_due_to_a_library(result)
        self.were_raised |= is_in_doubt
        return is_in_doubt

    def _may_be_due_to_a_library(self, result: ItemResult) -> bool:
        item, use, given = result.id, self._use, self._kinds_given_to(result.id)
        if item in use.more_than_numpy or given & _TABLE_TAGS:
            return True
        if item not in use.any_library and "array" not in given:
            return False
        if (result.mistake or "").removeprefix(BUILT_IN) in MISUSES:
            return False
        return item in use.not_plain or not self._has_cause_in_the_code(result)

    def _has_cause_in_the_code(self, result: ItemResult) -> bool:
        mistake = result.mistake or ""
        if mistake and not mistake.startswith(BUILT_IN):
            return True
        is_such_a_mistake = mistake.removeprefix(BUILT_IN) in CAUSES_IN_THE_CODE
        if is_such_a_mistake or result.id in self._with_cause_in_the_code:
            return True
        # Asking for a clue may run the notebook again, so it comes last.
        clue = self._work.clue_in(result.id)
        return bool(clue and clue.kind in CAUSES_IN_THE_CODE)

    def _is_unseen(self, item: str) -> bool:
        """Whether the student may have run it on other versions, and left no record of that."""
        own_run = self._own_run
        # A printed tick names no versions, so it says nothing of how the hidden cases would run.
        has_record = bool(own_run.versions and own_run.check_of(item))
        return own_run.was_run and not has_record and self._may_have_other_libraries()

    def _kinds_given_to(self, item: str) -> set[str]:
        """The tags of a task's arguments. Code can use an array without naming numpy."""
        tasks = (task for task in self._work.release.tasks if task.id == item)
        cases = (case for task in tasks for case in (*task.public, *task.hidden))
        arguments = (argument for case in cases for argument in case.arguments)
        return {tag for argument in arguments if isinstance(argument, dict) for tag in argument}

    @property
    def _use(self) -> LibraryUse:
        # This waits for a worker, so it is no `cached_property`: see `SubmittedWork.first_run`.
        self._known_use = self._known_use or self._read()
        return self._known_use


def course_words(release: Release, variant: Variant) -> tuple[str, ...]:
    """Each name after a dot, and each keyword, in the handout's code and in the model answers."""
    answers = [task.solution for task in release.tasks]
    answers += [question.solution for question in variant.questions]
    code = "\n".join([release.setup, *release.demonstrations, *answers])
    return tuple(sorted(set(_FUNCTION_OR_KEYWORD.findall(code))))
