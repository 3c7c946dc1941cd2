"""Code waits for a person, unless its cell is as it was handed out."""

import re

from msgspec.structs import replace

from gabarito.core.records.result import ItemResult, unscored
from gabarito.core.records.variant import Question
from gabarito.items.question_kind import WAITING
from gabarito.items.variable.kind import VariableKind
from gabarito.items.variable.own_cells import is_untouched, own_code
from gabarito.items.work import Work
from gabarito.selfcheck.findings import BLANK

_BASE64 = re.compile(r"[A-Za-z0-9+/=]+")


class MarkedCodeKind(VariableKind):
    is_marked_by_hand = True
    has_key_by_variant = False

    def grade(self, item: Question, work: Work) -> ItemResult:
        if is_untouched(item, work):
            return unscored(item.id, item.points, "not_attempted", BLANK(work.language))
        produced = []
        if problem := work.text.problem_with(item.id, work.problems):
            produced.append(work.text.describe(problem))
        for tried in work.first_run.attempts.get(item.id, ()):
            if isinstance(tried.value, str) and _BASE64.fullmatch(tried.value):
                produced.append(f"![{item.id}](data:image/png;base64,{tried.value})")
        waiting = unscored(item.id, item.points, "pending", WAITING(work.language))
        return replace(
            waiting, given="\n\n".join(own_code(item, work)), produced="\n\n".join(produced)
        )


KIND = MarkedCodeKind()
