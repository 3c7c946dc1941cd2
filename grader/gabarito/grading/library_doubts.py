"""Whether code that no self-check has seen may be right on other versions of its libraries.

That is all the code of a script or of a notebook whose outputs were cleared, and any code that was
changed after its check. What is left to go by is how it fails, and which libraries it depends on.
"""

from collections.abc import Callable, Iterable

from gabarito.core.calls import Failure
from gabarito.core.records.release import Task
from gabarito.core.records.result import ItemResult
from gabarito.grading.own_run import OwnRun
from gabarito.runtime.protocol import LibraryUse
from gabarito.selfcheck.errors import common_error

_WRONG_VALUES = ("wrong", "partly_right", "known_mistake", "unreadable")
_TABLE_TAGS = {"DataFrame", "Series", "table"}
_SLIPS_IN_WRITING = ("name", "local-name", "ln", "caret", "not-called", "keyword")
"""No version forgives these, but for the keywords that `selfcheck/unknown_names.py` picks out."""
_ERRORS_OF_PYTHON = {"NotImplementedError", "RecursionError", "ImportError"}


class LibraryDoubts:
    """numpy is trusted further than other libraries. Its values for ordinary numbers, and its
    common errors such as a clash of shapes, are the same in all versions.
    """

    def __init__(
        self,
        own_run: OwnRun,
        tasks: Iterable[Task],
        may_have_other_libraries: Callable[[], bool],
        read_library_use: Callable[[], LibraryUse],
    ) -> None:
        self._own_run, self._tasks = own_run, tasks
        self._may_have_other_libraries, self._read = may_have_other_libraries, read_library_use
        self._known_use: LibraryUse | None = None
        self.were_raised = False

    def about_values(self, result: ItemResult) -> bool:
        if result.outcome not in _WRONG_VALUES or not self._is_unseen(result.id):
            return False
        # A known mistake is no proof. A write that no longer reaches its table, for example, gives
        # the same values as a step that was forgotten.
        return self._noted(self._uses_more_than_numpy(result.id))

    def about_error(self, item: str, failure: Failure) -> bool:
        if is_the_same_on_all_versions(failure) or not self._is_unseen(item):
            return False
        is_unusual = not common_error(failure) and item in self._use.any_library
        return self._noted(is_unusual or self._uses_more_than_numpy(item))

    def _noted(self, is_in_doubt: bool) -> bool:
        self.were_raised |= is_in_doubt
        return is_in_doubt

    def _is_unseen(self, item: str) -> bool:
        """Whether the student may have run it on other versions, and left no record of that."""
        own_run = self._own_run
        return own_run.was_run and not own_run.check_of(item) and self._may_have_other_libraries()

    def _uses_more_than_numpy(self, item: str) -> bool:
        return item in self._use.more_than_numpy or any(
            task.id == item and _is_given_tables(task) for task in self._tasks
        )

    @property
    def _use(self) -> LibraryUse:
        # This waits for a worker, so it is no `cached_property`: see `SubmittedWork.first_run`.
        self._known_use = self._known_use or self._read()
        return self._known_use


def is_the_same_on_all_versions(failure: Failure) -> bool:
    # Code that could not be parsed, or that was stopped, raised nothing and has no classes.
    if not failure.classes or not _ERRORS_OF_PYTHON.isdisjoint(failure.classes):
        return True
    return common_error(failure) in _SLIPS_IN_WRITING or failure.unknown_name == "misspelt"


def _is_given_tables(task: Task) -> bool:
    arguments = (each for case in (*task.public, *task.hidden) for each in case.arguments)
    return any(isinstance(each, dict) and _TABLE_TAGS & each.keys() for each in arguments)
