"""Finding the members of a group whose work an LMS names only by the group."""

from collections import defaultdict
from collections.abc import Iterable

from gabarito.intake.dialect import Owner
from gabarito.intake.roster import Roster, Student
from gabarito.intake.spelling import fold, tidy, words


def groups_of(roster: Roster | None) -> dict[str, list[Student]]:
    """By name, from its column of groups."""
    groups = defaultdict(list)
    for student in roster.students if roster else ():
        if fold(student.group):
            groups[student.group].append(student)
    return dict(groups)


def people_behind(
    owners: Iterable[Owner], roster: Roster | None, book: Roster | None
) -> dict[Owner, list[Owner]]:
    """For each owner, a group's members or else the owner alone. `book` is the LMS's own list."""
    owners = set(owners)
    listed = groups_of(book)
    groups, folded = listed or groups_of(roster), defaultdict(list)
    for name in groups:
        folded[_spelling(name)].append(name)
    claims = defaultdict(list)
    for owner in owners:
        found = [owner.name] if owner.name in groups else folded[_spelling(owner.name)]
        if len(found) == 1 and not _is_participant(owner, book):
            claims[found[0]].append(owner)
    people = {owner: [owner] for owner in owners}
    for owner in _with_foreign_numbers(owners, book, has_groups=bool(listed)):
        people[owner] = [owner._replace(key=f"{owner.name} {owner.lms_id}".strip(), lms_id="")]
    for name, claimants in claims.items():
        # Moodle lets two groups have one name, and then nothing tells their members apart.
        if len({owner.lms_id for owner in claimants if owner.number_may_be_a_groups}) < 2:
            for owner in claimants:
                people[owner] = [_member(owner, name, student) for student in groups[name]]
    return people


def _spelling(name: str) -> str:
    """Moodle escapes an ampersand for HTML, and then drops the `&` from a file's name."""
    return fold(tidy(name).replace("amp;", ""))


def _is_participant(owner: Owner, book: Roster | None) -> bool:
    """Whether the LMS's list has somebody with both this number and this name."""
    names = [student.name for student in book.with_lms_id(owner.lms_id)] if book else []
    return any(owner.is_anonymous or fold(name) == fold(owner.name) for name in names)


def _with_foreign_numbers(
    owners: set[Owner], book: Roster | None, *, has_groups: bool
) -> list[Owner]:
    """Those whose number may equal a participant's only by chance."""
    if not book or not book.lms:
        return []
    numbered = [owner for owner in owners if owner.number_may_be_a_groups]
    if has_groups:
        return [owner for owner in numbered if not _is_participant(owner, book)]
    listed = [owner for owner in numbered if book.with_lms_id(owner.lms_id)]
    # Where some names agree, one that differs is of a student who changed theirs.
    return [] if any(_resembles_participant(owner, book) for owner in listed) else listed


def _resembles_participant(owner: Owner, book: Roster) -> bool:
    listed = {word for student in book.with_lms_id(owner.lms_id) for word in words(student.name)}
    shares_a_word = any(len(word) > 2 and word in listed for word in words(owner.name))
    return shares_a_word or _is_participant(owner, book)


def _member(group: Owner, name: str, student: Student) -> Owner:
    return group._replace(
        key=student.lms_id or student.id,
        name=student.name,
        lms_id=student.lms_id,
        school_id=student.school_id or student.login,
        email=student.email,
        group=name,
        is_anonymous=not student.name,
        name_is_squashed=False,
        may_be_coincidence=False,
    )
