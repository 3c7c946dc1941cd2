"""How much feedback shows: `safe` is for before the deadline, and `full` has the keys."""

from typing import Literal, get_args

FeedbackLevel = Literal["safe", "full"]
FEEDBACK_LEVELS = get_args(FeedbackLevel)
