"""`senders.csv`: whose each file was taken to be, with a column in which a TA can overrule that."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from gabarito.core.csv_files import csv_file, without_text_mark
from gabarito.core.errors import UserError
from gabarito.core.messages import Language, say
from gabarito.core.records.result import Result
from gabarito.core.records.submission import Submission
from gabarito.core.text.numbers import list_separator
from gabarito.gradebook.marks_file import SPOILT_ID
from gabarito.intake.overruling import IGNORE, Overrule
from gabarito.intake.roster import read_id
from gabarito.intake.spelling import unpadded_id
from gabarito.intake.tables import read_table


class SenderRow(NamedTuple):
    file: str
    student: str = ""
    name: str = ""
    counts: str = ""
    evidence: str = ""
    overrule: str = ""


_COLUMNS = {name: (name,) for name in SenderRow._fields}
_REQUIRED = ("file", "overrule")


def read_overrules(path: Path, earlier: Iterable[Result] = ()) -> list[Overrule]:
    """`earlier` are the results that the file was last written with."""
    if not path.exists():
        return []
    table = read_table(path, _COLUMNS, _REQUIRED)
    written = defaultdict(set)
    for result in earlier:
        written[result.source].add(unpadded_id(result.student))
    overrules = []
    for row in table.records:
        file, student = without_text_mark(table.get(row, "file")), table.get(row, "student")
        if sender := read_id(table, row, "overrule"):
            overrules.append(Overrule(file, sender, table.place(row)))
        elif typed := table.get(row, "overrule"):
            raise UserError(
                f"{table.place(row)}: '{typed}' names no student. Write an id, or `{IGNORE}`."
            )
        elif _was_edited(student, written[file]):
            raise UserError(
                f"{table.place(row)}: the last run gave {file} to another student than "
                f"'{student}'. To change whose it is, write the student under `overrule`. "
                "Otherwise delete this row."
            )
    return overrules


def _was_edited(student: str, written: set[str]) -> bool:
    """A spreadsheet's own changes to an id do not count."""
    is_readable = bool(student) and not SPOILT_ID.fullmatch(student)
    return is_readable and bool(written) and unpadded_id(student) not in written


def senders_file(
    submissions: Sequence[Submission], overrules: Sequence[Overrule], language: Language
) -> bytes:
    """An overrule keeps its row even if its file is ignored, or is no longer there."""
    yes, no = say(language, "yes"), say(language, "no")
    files = [submission for submission in submissions if submission.source]
    rows = [
        [
            one.source,
            one.student,
            one.name,
            no if one.status == "superseded" else yes,
            one.evidence(language) if one.evidence else "",
            one.stated_sender,
        ]
        for one in files
    ]
    applied = {(one.source, one.stated_sender) for one in files}
    rows += [
        [one.file, "", "", no, "", one.sender]
        for one in overrules
        if (one.file, one.sender) not in applied
    ]
    return _file_of(rows, language)


def read_sender_rows(path: Path) -> list[SenderRow]:
    if not path.exists():
        return []
    table = read_table(path, _COLUMNS, _REQUIRED)
    rows = ([without_text_mark(table.get(row, key)) for key in _COLUMNS] for row in table.records)
    return [SenderRow(*row) for row in rows]


def file_with_overrule(
    rows: Sequence[SenderRow], file: str, senders: Sequence[str], language: Language
) -> bytes:
    """The file is given to each of `senders`. With none, the evidence decides again."""
    others = [row for row in rows if row.file != file]
    return _file_of([*others, *(SenderRow(file, overrule=one) for one in senders)], language)


def _file_of(rows: Iterable[Sequence[str]], language: Language) -> bytes:
    return "\ufeff".encode() + csv_file([list(_COLUMNS), *rows], list_separator(language))
