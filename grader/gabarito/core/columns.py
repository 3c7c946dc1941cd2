"""The names that tables of results use beside the items' ids, and that no item can have."""

BEFORE_ITEMS = ("student", "name", "student_id", "status", "score", "max_score", "penalty")
AFTER_ITEMS = ("source", "attention")
_IN_WORKBOOK = ("so_far",)
_IN_MARKS = ("total", "variant")
_IN_OTTER_TABLE = ("file", "total_points_earned", "percent_correct", "grading_status")

RESERVED = frozenset((*BEFORE_ITEMS, *AFTER_ITEMS, *_IN_WORKBOOK, *_IN_MARKS, *_IN_OTTER_TABLE))


def is_reserved(item: str) -> bool:
    """A spreadsheet looks a column up in any case, so `Score` is taken too."""
    return item.casefold() in RESERVED
