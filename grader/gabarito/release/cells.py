"""The cells that present one item, and the conventions by which grading finds answers in them."""

import ast
import base64
import re
from string import ascii_lowercase

from gabarito.records.submission import Cell
from gabarito.records.variant import Question
from gabarito.release import wording
from gabarito.selfcheck.answers import Format, how_to_answer, write_answer
from gabarito.selfcheck.phrase import Language, Phrase
from gabarito.text.maths import spell_currency
from gabarito.text.numbers import rounded
from gabarito.text.rules import scoring_notice, write_points


def markdown(*paragraphs: str) -> Cell:
    # In a span of its own, no editor takes a currency sign for the start of a formula.
    text = "\n\n".join(filter(None, paragraphs))
    return Cell("markdown", spell_currency(text, r"<span>\$</span>"))


def code(*lines: str) -> Cell:
    return Cell("code", "\n".join(lines).strip())


def heading(
    kind: Phrase, number: int, title: str, item: str, points: float, language: Language
) -> str:
    return f"### {kind(language)} {number}: {title}\n\n`{item}` · {write_points(points, language)}"


def starter(name: str, parameters: tuple[str, ...], language: Language) -> Cell:
    body = f"    raise NotImplementedError  # {wording.YOUR_CODE(language)}"
    return code(f"def {name}({', '.join(parameters)}):", body)


def self_check(task: str | None) -> Cell:
    return code(f'check("{task}")' if task else "check()")


def opening(variant: str, setup: str) -> Cell:
    start = f'answer, check = start("{variant}")'
    return code("from selfcheck import start", "", start, "", setup)


def format_of(question: Question) -> Format:
    return Format(question.kind, len(question.options), question.decimals)


def option_label(question: Question, position: int) -> str:
    return str(position + 1) if question.kind == "true-false" else ascii_lowercase[position]


def key_of(question: Question, language: Language) -> str:
    """The right answer, as a student would type it."""
    if question.options:
        truths = tuple(option.truth for option in question.options)
        return write_answer(truths, question.kind, language)
    return f"{rounded(question.key, question.decimals):f}"


def prompt(question: Question, number: int, language: Language) -> Cell:
    title = heading(
        wording.QUESTION, number, question.title, question.id, question.points, language
    )
    paragraphs = [title, question.prompt]
    if figure := question.figure:
        alt = re.sub(r"[\[\]$\\\n]", " ", figure.alt)
        paragraphs.append(
            f"![{alt}](data:image/png;base64,{base64.b64encode(figure.png).decode()})"
        )
    for position, option in enumerate(question.options):
        paragraphs.append(f"**({option_label(question, position)})** {option.text}")
    if question.options:
        how = how_to_answer(format_of(question), language)
        paragraphs.append(f"*{' '.join(filter(None, [how, scoring_notice(question, language)]))}*")
    return markdown(*paragraphs)


def answer_label(question: str, language: Language) -> str:
    return f"**{wording.ANSWER(language)} (`{question}`):**"


def answer_cell(question: Question, variant: str, language: Language, value: str | None) -> Cell:
    """`value` is Python whose last line is the answer, or a written answer's text."""
    if question.kind == "written":
        return markdown(answer_label(question.id, language), value or wording.WRITE_HERE(language))
    if value is None:
        value = '""' if question.options else "None"
        if question.solution:
            value = f"# {wording.COMPUTE(language)}\n{value}"
    *work, last = _statements(value)
    return code(*work, f'answer("{question.id}", {last})  # {variant}')


def _statements(source: str) -> list[str]:
    last = ast.parse(source).body[-1]
    return [*source.splitlines()[: last.lineno - 1], ast.get_source_segment(source, last) or ""]


def right_value(question: Question, language: Language) -> str:
    if question.kind == "written":
        return question.explanation
    key = key_of(question, language)
    return question.solution or (f'"{key}"' if question.options else key)


def unpacker(kit: bytes, language: Language) -> Cell:
    """The cell that makes a handout one file. Grading sees it with an empty kit."""
    return code(
        f"# @title {wording.UNPACK(language)}",
        "import base64, io, zipfile",
        "",
        f'_KIT = "{base64.b64encode(kit).decode()}"',
        "zipfile.ZipFile(io.BytesIO(base64.b64decode(_KIT))).extractall()",
    )
