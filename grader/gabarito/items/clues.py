"""Adding a clue from the student's own code to the feedback on a wrong answer."""

from msgspec.structs import replace

from gabarito.authoring import BUILT_IN
from gabarito.core.records.result import ItemResult
from gabarito.items.work import Work


def with_clue(result: ItemResult, work: Work) -> ItemResult:
    """The clue is in the safe message too. It is a wrong value's mistake if no other was found."""
    if not (clue := work.clue_in(result.id)):
        return result
    words = work.text.describe_clue(clue)
    if result.outcome == "wrong" and not result.mistake:
        result = replace(result, mistake=BUILT_IN + clue.kind)
    return replace(
        result,
        message=f"{result.message} {words}",
        safe_message=f"{result.safe_message} {words}",
    )
