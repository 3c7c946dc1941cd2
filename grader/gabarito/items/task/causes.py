"""The id that a task's result has under `mistake`: the author's, or that of a built-in cause."""

from collections.abc import Sequence

from gabarito.authoring import BUILT_IN
from gabarito.core.calls import Failure
from gabarito.core.messages import Language, phrase
from gabarito.runtime.editing.repairs import REPAIRS
from gabarito.selfcheck.closer.remarks import CAUSES
from gabarito.selfcheck.clues import CLUES
from gabarito.selfcheck.diagnose import Finding
from gabarito.selfcheck.errors import MEANINGS, common_error
from gabarito.selfcheck.explain import blames_outside_data, unwritten_function
from gabarito.selfcheck.findings import DISCREET, FAILURES, FINDINGS

_NO_CAUSE = ("right", "starter", "values", "values_at", "property")
_FAILURE_NAMES = {
    "out-of-time": "out-of-time",
    "out-of-total-time": "out-of-total-time",
    "crash": "crash",
    "bad-reply": "bad-reply",
    "MemoryError": "out-of-memory",
    "RecursionError": "recursion",
    "SystemExit": "exit",
    "EOFError": "input",
}
_DESCRIPTIONS = {
    **{kind: words for kind, words in FINDINGS.items() if kind not in _NO_CAUSE},
    # These have no single wording in full feedback, or one that suits a single student only.
    **{kind: DISCREET[kind] for kind in ("type", "shape", "near", "plot", "order", "labels")},
    **{kind: DISCREET[kind] for kind in ("centre", "spread", "unvarying", "distribution")},
    **{name: FAILURES[kind] for kind, name in _FAILURE_NAMES.items()},
    **MEANINGS,
    **CAUSES,
    **CLUES,
    **REPAIRS,
    "unwritten": phrase("The code uses a function that is not written yet."),
    "notebook-data": phrase("The function reads the notebook's data in place of its arguments."),
}


def mistake_id(finding: Finding, failure: Failure | None, outside: Sequence[str]) -> str | None:
    """None if the answer is right or blank, or if no cause was found."""
    if finding.mistake or finding.kind in ("right", "starter"):
        return finding.mistake
    name = _failure_name(failure) if failure else finding.kind
    if finding.closer and finding.closer.cause:
        name = finding.closer.cause
    # Other data explains a clash of shapes or a wrong value, but hardly an endless loop.
    if blames_outside_data(finding, outside) and name not in _FAILURE_NAMES.values():
        name = "notebook-data"
    return _id(name) if name and name not in _NO_CAUSE else None


def built_in_hints(language: Language) -> dict[str, str]:
    """What each built-in id means, for a whole class. `k` stands for each student's own number."""
    return {
        _id(name): words(language, number="k", name="…", place="[k]")
        for name, words in _DESCRIPTIONS.items()
    }


def _failure_name(failure: Failure) -> str | None:
    if unwritten_function(failure):
        return "unwritten"
    return _FAILURE_NAMES.get(failure.kind) or common_error(failure)


def _id(name: str) -> str:
    return BUILT_IN + name.replace("_", "-")
