"""From a notebook, a folder or an LMS's zip to a submission for every student."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import chain
from pathlib import Path

from gabarito.core.messages import listing, phrase
from gabarito.core.records.submission import Cell, Submission, superseded
from gabarito.intake import wording
from gabarito.intake.choice import Upload, also_sent, also_sent_notice, as_submission, choose
from gabarito.intake.contents import Typed
from gabarito.intake.dialect import Dialect, Owner
from gabarito.intake.groups import people_behind
from gabarito.intake.identity import Delivery, identify
from gabarito.intake.layout import Layout
from gabarito.intake.own_files import with_files_beside, with_own_files
from gabarito.intake.owners import find_owners
from gabarito.intake.partners import take_typed_partners, with_partners
from gabarito.intake.roster import Roster
from gabarito.intake.spelling import id_key
from gabarito.intake.standing import with_standing
from gabarito.intake.unattributed import is_selfcheck, unattributed_submissions
from gabarito.intake.unpack import File, unpack


def files_to_collect(
    path: Path,
    dialects: Sequence[Dialect],
    ignore: Sequence[Path] = (),
    layout: Layout | None = None,
) -> list[File]:
    """Of a notebook, a folder or a zip. `ignore` has paths to leave out."""
    kept = {(layout or Layout()).kept_file, *(one.index_file for one in dialects)}
    return unpack(path, ignore, kept)


def collect(
    files: list[File],
    dialects: Sequence[Dialect],
    *,
    roster: Roster | None = None,
    book: Roster | None = None,
    belongs: Callable[[tuple[Cell, ...]], bool] = lambda cells: True,
    course_data: Collection[str] = (),
    layout: Layout | None = None,
) -> list[Submission]:
    """Sorted by student, each of whom has exactly one submission that is not superseded.

    `book` is the LMS's own list, if that is not the roster. `belongs` says whether cells look like
    this assignment. `course_data` names the handout's data files.
    """
    layout = layout or Layout()
    owners = layout.owners(files, find_owners(files, dialects))
    book = book or roster
    people = people_behind(chain.from_iterable(owners.values()), roster, book)
    owned, unattributed = defaultdict(list), []
    for file in (file for file in files if file.parts in owners):
        if is_selfcheck(file):
            file = File(file.parts, problem=wording.NOT_A_NOTEBOOK)
        fits = file.problem is None and belongs(file.cells)
        for owner in chain.from_iterable(map(people.__getitem__, owners[file.parts])):
            owned[owner.lms, owner.key].append(Upload(file, fits, owner))
        if not owners[file.parts]:
            unattributed.append(Upload(file, fits))
    if _is_coincidence(list(owned.values())):
        unattributed += [Upload(upload.file, upload.belongs) for upload in owned.popitem()[1]]
    deliveries = [
        _from_one_owner(with_own_files(layout.joined(own), course_data), roster)
        for own in owned.values()
    ]
    unattributed = with_files_beside(layout.joined(unattributed), course_data)
    for upload, beside in unattributed_submissions(unattributed):
        deliveries.append(delivery := _delivery(upload, beside))
        if beside:
            sources = listing(other.file.source for other in beside)
            delivery.notices.append(
                phrase("Taken as this student's too, and not graded: {files}.", files=sources)
            )
    ids_by_file = take_typed_partners(deliveries, roster)
    submissions = with_standing(identify(deliveries, roster), book, dialects)
    return with_partners(submissions, ids_by_file, roster)


def _is_coincidence(groups: list[list[Upload]]) -> bool:
    """Names such as `ols_2026_20231234_ana` look like an LMS's, and give the class one owner."""
    if len(groups) != 1 or not (owner := groups[0][0].owner) or not owner.may_be_coincidence:
        return False
    typed = {id_key(upload.typed.id or upload.typed.name) for upload in groups[0]}
    return len(typed - {""}) > 1


def _delivery(upload: Upload, beside: Sequence[Upload]) -> Delivery:
    source = upload.file.source
    fallback = source[: len(source) - len(upload.file.suffix)]
    delivery = Delivery(as_submission(upload, beside), upload.typed, fallback, upload)
    if upload.is_checkpoint and upload.readable:
        delivery.notices.append(
            phrase("This is Jupyter's checkpoint, which may be older than the real work.")
        )
    return delivery


def _ignores_typed_identity(owner: Owner, roster: Roster | None) -> bool:
    """What a group typed is no one member's. Anonymous work stays so, unless a roster needs it."""
    needs_no_name = not roster or bool(roster.with_lms_id(owner.lms_id))
    return bool(owner.group) or (owner.is_anonymous and needs_no_name)


def _from_one_owner(uploads: list[Upload], roster: Roster | None) -> Delivery:
    chosen, rule = choose(uploads)
    delivery = _delivery(chosen, uploads)
    if chosen.owner and _ignores_typed_identity(chosen.owner, roster):
        delivery.typed = Typed()
    if others := also_sent(chosen, uploads):
        delivery.notices.append(also_sent_notice(others, rule))
        delivery.superseded += [superseded(as_submission(o), chosen.file.source) for o in others]
    return delivery
