"""Printing any number of versions in the same amount of memory.

Typst holds every page of a document, some 15 MB for each version of an exam. So it typesets a few
versions at a time, and those parts are joined into files that each hold a volume of versions.
"""

import gc
import io
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

from gabarito.core.records.variant import Variant
from gabarito.platforms.paper.content import Exam

VERSIONS_IN_A_FILE = 200
VERSIONS_AT_A_TIME = 10


def print_exams(exam: Exam, variants: Sequence[Variant]) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content: exams.pdf and key.pdf, then exams-2.pdf, and so on."""
    for number, volume in enumerate(_chunks(variants, VERSIONS_IN_A_FILE), 1):
        ending = ".pdf" if number == 1 else f"-{number}.pdf"
        parts = _chunks(volume, VERSIONS_AT_A_TIME)
        yield f"exams{ending}", _joined(exam, [("exams.typ", part) for part in parts])
        solutions = [("key.typ", part) for part in parts]
        yield f"key{ending}", _joined(exam, [("summary.typ", volume), *solutions])


def _chunks(variants: Sequence[Variant], size: int) -> list[Sequence[Variant]]:
    return [variants[start : start + size] for start in range(0, len(variants), size)]


def _joined(exam: Exam, parts: Sequence[tuple[str, Sequence[Variant]]]) -> bytes:
    from pypdf import PdfReader, PdfWriter

    # The last file's pages refer to one another, so Python would free them only much later.
    gc.collect()
    writer, pages = PdfWriter(), 0
    prepared = (exam.prepare(template, variants) for template, variants in parts)
    # While Typst's process sets one part, the last is appended and the next is prepared.
    with ThreadPoolExecutor(1) as typst:
        setting = typst.submit(next(prepared), pages)
        for following in chain(prepared, [None]):
            part = PdfReader(io.BytesIO(setting.result()))
            pages += len(part.pages)
            if following:
                setting = typst.submit(following, pages)
            writer.append(part)
    writer.add_metadata({"/Title": exam.title})
    joined = io.BytesIO()
    writer.write(joined)
    return joined.getvalue()
