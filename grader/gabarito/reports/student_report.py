"""A result, with what its student may see now and what waits for publication."""

from dataclasses import dataclass
from functools import cached_property

from gabarito.core.feedback_level import FeedbackLevel
from gabarito.core.messages import Language
from gabarito.core.records.result import Result
from gabarito.release.stored import StoredRelease
from gabarito.reports.feedback import Feedback, ItemFeedback, feedback_of


@dataclass(frozen=True)
class StudentReport:
    stored: StoredRelease
    result: Result
    level: FeedbackLevel

    @property
    def language(self) -> Language:
        return self.stored.release.language

    @cached_property
    def visible(self) -> Feedback:
        return feedback_of(self.stored, self.result, self.level)

    @cached_property
    def items(self) -> list[tuple[ItemFeedback, ItemFeedback]]:
        """Each item as it is shown now, and in full."""
        full = feedback_of(self.stored, self.result, "full")
        return list(zip(self.visible.items, full.items, strict=True))
