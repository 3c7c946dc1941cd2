"""The outcome of an item whose code failed."""

from gabarito.core.calls import Failure
from gabarito.core.messages import phrase
from gabarito.core.records.result import Outcome

OUR_FAULT = phrase("The grader failed here. The fault is not yours, and the mark is pending.")
MAY_BE_OUR_FAULT = phrase("The cause may lie with the grading computer, so the mark is pending.")
FATAL_OUTCOMES: dict[str, Outcome] = {
    "out-of-time": "out_of_time",
    "out-of-total-time": "out_of_time",
    "MemoryError": "out_of_memory",
    "short-of-memory": "out_of_memory",
    "crash": "error",
    "bad-reply": "error",
}
"""By `Failure.kind`, for the failures that end a worker."""


def outcome_of(failure: Failure) -> Outcome:
    return FATAL_OUTCOMES.get(failure.kind, "error")
