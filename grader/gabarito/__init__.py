"""Autograded notebook exercises and quizzes. docs/api.md describes these names.

Each is imported when it is first used, so that `import gabarito` is instant.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gabarito.api.course import Course, new_course, open_course
    from gabarito.api.existing import ExistingAssignment, open_existing
    from gabarito.api.graded_class import GradedClass, open_results
    from gabarito.api.moodle import MoodleAssignment, open_moodle
    from gabarito.api.release import Release, open_release
    from gabarito.core.errors import GraderFault, UserError
    from gabarito.core.records.result import ItemResult, Result

__all__ = [
    "Course",
    "ExistingAssignment",
    "GradedClass",
    "GraderFault",
    "ItemResult",
    "MoodleAssignment",
    "Release",
    "Result",
    "UserError",
    "new_course",
    "open_course",
    "open_existing",
    "open_moodle",
    "open_release",
    "open_results",
]
_MODULES = {
    "api.course": ("Course", "new_course", "open_course"),
    "api.existing": ("ExistingAssignment", "open_existing"),
    "api.graded_class": ("GradedClass", "open_results"),
    "api.moodle": ("MoodleAssignment", "open_moodle"),
    "api.release": ("Release", "open_release"),
    "core.errors": ("GraderFault", "UserError"),
    "core.records.result": ("ItemResult", "Result"),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
