"""Crediting one file to the partners of its sender, by the ids typed in it or the roster's groups.

Neither is an LMS's word, so a partner's own file always outranks this, and the TA is told.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gabarito.core.messages import Message, phrase
from gabarito.core.records.submission import Submission
from gabarito.intake.contents import Typed
from gabarito.intake.groups import groups_of
from gabarito.intake.identity import Delivery
from gabarito.intake.matching import BY_TYPED_ID
from gabarito.intake.roster import Roster
from gabarito.intake.spelling import id_key

_BETWEEN_IDS = re.compile(r"[,;&+]| / |\s(?:e|y|and)\s")
_WITHIN_OR_BETWEEN_IDS = re.compile(r"[\s/]+")
_LARGEST_TEAM = 8
_BY_GROUP = phrase("the roster's groups")


def typed_ids(text: str, roster: Roster | None) -> list[str]:
    """The ids in text such as `002, 003`. Empty unless it holds several."""
    ids = [piece for part in _BETWEEN_IDS.split(text) if (piece := part.strip(" \"'"))]
    if roster:
        # Punctuation is ignored in an id, so `2, 3` is student 23's only if it is not two ids.
        if roster.with_id(text) and (len(ids) < 2 or not all(map(roster.with_id, ids))):
            return []
        finer = [piece for one in ids for piece in _WITHIN_OR_BETWEEN_IDS.split(one)]
        ids = finer if all(map(roster.with_id, finer)) else ids
    lengths = [len(id_key(one)) for one in ids if "@" not in one] or [0]
    # A short piece beside a long one is a check digit or a term, as in `2023001,5`.
    if len(ids) < 2 or max(lengths) - min(lengths) > 2:
        return []
    if roster:
        return ids if any(map(roster.with_id, ids)) else []
    return ids if all(re.search(r"\d\d|@", one) for one in ids) else []


def take_typed_partners(
    deliveries: Sequence[Delivery], roster: Roster | None
) -> dict[str, list[str]]:
    """By file, the several ids typed in it. Each such delivery is left to stand for one student."""
    taken = {id_key(delivery.typed.id) for delivery in deliveries}
    found = {}
    for delivery in deliveries:
        ids = typed_ids(delivery.typed.id, roster)
        # With no roster, nothing tells which of the ids is that of the LMS's sender.
        if not ids or (delivery.owner and not roster):
            continue
        found[delivery.submission.source] = ids
        known = [one for one in ids if not roster or roster.with_id(one)]
        sender = next((one for one in known if id_key(one) not in taken), known[0])
        delivery.typed = Typed() if delivery.owner else Typed(id=sender)
        # The file's name may be any member's, so it is no sign of this one.
        delivery.fallback = ""
        taken.add(id_key(delivery.typed.id))
    return found


def with_partners(
    submissions: list[Submission], ids_by_file: dict[str, list[str]], roster: Roster | None
) -> list[Submission]:
    people = {one.student: one for one in submissions if one.status != "superseded"}
    senders = [one for one in people.values() if one.source in ids_by_file]
    for sender in senders:
        _credit_typed(people, sender, ids_by_file[sender.source], roster)
    for sender, partner in list(_absent_teammates(people, roster)):
        people[partner.student] = _credited(partner, sender, _BY_GROUP)
    older = (one for one in submissions if one.status == "superseded")
    return sorted([*people.values(), *older], key=lambda one: one.student)


def _credit_typed(
    people: dict[str, Submission], sender: Submission, ids: list[str], roster: Roster | None
) -> None:
    """A partner who is on no roster gets a row only if there is no roster at all."""
    for typed in ids:
        listed = [student.id for student in roster.with_id(typed)] if roster else [typed]
        if len(listed) != 1:
            notice = phrase("The id {id} is typed in it, but is no one student's.", id=typed)
            sender = people[sender.student] = replace(sender, notices=(*sender.notices, notice))
            continue
        partner = people.get(listed[0]) or Submission("", typed, student_id=typed)
        if not partner.source:
            people[partner.student] = _credited(partner, sender, BY_TYPED_ID)


def _absent_teammates(
    people: dict[str, Submission], roster: Roster | None
) -> Iterator[tuple[Submission, Submission]]:
    """Each student with no file whose team sent exactly one, after that file."""
    teams = [[people[one.id] for one in members] for members in groups_of(roster).values()]
    files: dict[int, dict[str, Submission]] = defaultdict(dict)
    for number, team in enumerate(teams):
        for member in (member for member in team if member.source):
            files[number][member.source] = member
    single = {number: sent for number, sent in files.items() if len(sent) == 1}
    # If most groups sent several files, they are sections, or this is no group assignment.
    if 2 * len(single) <= len(files):
        return
    for number, sent in single.items():
        (sender,) = sent.values()
        # Moodle itself says when work is a group's.
        if len(teams[number]) <= _LARGEST_TEAM and not sender.lms_prefix:
            yield from ((sender, member) for member in teams[number] if not member.source)


def _credited(partner: Submission, sender: Submission, evidence: Message) -> Submission:
    notice = phrase(
        "Sent no file, and is credited with that of {sender}, going by {evidence}.",
        sender=sender.student,
        evidence=evidence,
    )
    return replace(
        partner,
        source=sender.source,
        cells=sender.cells,
        file_checksums=sender.file_checksums,
        files=sender.files,
        status=sender.status,
        problem=sender.problem,
        submitted_at=sender.submitted_at,
        is_unlisted=sender.is_unlisted,
        late=sender.late,
        evidence=evidence,
        notices=(notice,),
    )
