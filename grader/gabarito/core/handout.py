"""The handout's format. Each convention is written and recognised here, side by side.

Recognition uses patterns alone: the grader never parses a student's text as Python.
"""

import ast
import base64
import hashlib
import json
import re
from collections.abc import Sequence
from functools import cache, lru_cache

from gabarito.core.messages import ENGLISH, Language, available_languages, phrase, say
from gabarito.core.notebook_lines import plain_python
from gabarito.core.records.submission import Cell
from gabarito.core.text.images import with_image_tags
from gabarito.core.text.maths import spell_currency
from gabarito.core.text.pictures import without_picture_data
from gabarito.core.text.rules import write_points

VARIANT_ID = re.compile(r"\bgab-[0-9a-f]{10}\b")
_ITEM = r"""\s*\(\s*["']([\w-]+)["']"""
_ANSWER = re.compile(rf"\banswer{_ITEM}\s*(?:,\s{{0,20}}|(?=\)))(.*)")
_NO_ANSWER = re.compile(r"""(\.\.\.|None|" *"|' *'|"\.\.\.")\s*\)""")
_LOSSY_COMMA = r"(-0, ?\d+|-?\d{1,20}, ?0\d+)"
_HAS_LOSSY_COMMA = re.compile(r",(?:(?<=-0,)| ?0\d)")
_UNQUOTED_DECIMAL = re.compile(
    rf"""(?m)(\banswer\( *["'][\w-]+["'] *, *|^\w+ *= *){_LOSSY_COMMA}(?= *(?:[)#]|$))"""
)
_UNQUOTED_TABLE = re.compile(
    r"""(?m)(?P<call>\banswer\( *["'](?P<item>[\w-]+)["'] *,)"""
    r"(?P<table>(?:[\d\s.,;\[\]]|-(?=\d)){1,2000})(?=\) *(?:#|$))"
)
_MENTION = re.compile(rf"\b(?:answer|check){_ITEM}")
_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_DEFINITION = re.compile(r"\b(?:def|class)[ \t]+(\w+)[ \t]*[(\[:]")
_SELF_CHECK = re.compile(r'check\(("\w+")?\)')
_HEADING = re.compile(r"^#+ .*\n+`([\w-]+)` · .*", re.MULTILINE)
_KIT = '_KIT = "'
_IDENTITY = re.compile(
    r"(?m)(?:^|;)[ \t]{0,20}student_(name|id)(?: *: *\w+)?[ \t]*=(?!=)"
    r"""((?: *"[^"\n]*"| *'[^'\n]*')?[^;\n]*)"""
)
_ANSWER_WORD = phrase("Answer")
_STARTER_BODY = "raise NotImplementedError"
WRITE_HERE = phrase("_Double-click this cell and write here._")


def markdown_cell(*paragraphs: str) -> Cell:
    # In a span of its own, no editor takes a currency sign for the start of a formula.
    text = "\n\n".join(filter(None, paragraphs))
    return Cell("markdown", with_image_tags(spell_currency(text, r"<span>\$</span>")))


def code_cell(*lines: str) -> Cell:
    return Cell("code", "\n".join(lines).strip())


# Who the student is.


def identity_cell(name: str, student_id: str, language: Language) -> Cell:
    values = (json.dumps(value, ensure_ascii=False) for value in (name, student_id))
    comments = say(language, "your full name"), say(language, "your student id")
    fields = zip(("name", "id"), values, comments, strict=True)
    return code_cell(*(f"student_{key} = {value}  # {note}" for key, value, note in fields))


def identity_fields(source: str) -> list[tuple[str, str]]:
    """Each `name` or `id` that this code sets, with the rest of its line."""
    return _IDENTITY.findall(source) if "student_" in source else []


# The files that a handout needs.


def unpacking_cell(kit: bytes, language: Language) -> Cell:
    """The cell that makes a handout one file. `kit` is a zip of its other files."""
    title = say(language, "Run this cell: it unpacks the files that this notebook needs")
    return code_cell(
        f"# @title {title}",
        "import base64, io, zipfile",
        "",
        f'{_KIT}{base64.b64encode(kit).decode()}"',
        "zipfile.ZipFile(io.BytesIO(base64.b64decode(_KIT))).extractall()",
    )


def without_kit(source: str) -> str:
    """The code, less the zip that an unpacking cell holds."""
    if _KIT not in source:
        return source
    # The zip is most of a notebook, and a pattern would pass over it far more slowly.
    head, *rests = f"\n{source}".split(f"\n{_KIT}")
    for rest in rests:
        kit, quote, after = rest.partition('"')
        head += f'\n{_KIT}"{after}' if quote and "\n" not in kit else f"\n{_KIT}{rest}"
    return head[1:]


def is_unpacking_cell(source: str) -> bool:
    """Whether this is an unchanged unpacking cell, in any language, once its kit is gone."""
    return source.partition("\n")[2] == _unpacking_code()


@cache
def _unpacking_code() -> str:
    return unpacking_cell(b"", ENGLISH).source.partition("\n")[2]


# The variant.


def opening_cell(variant: str, setup: str) -> Cell:
    start = f'answer, check = start("{variant}")'
    return code_cell("from selfcheck import start", "", start, "", setup)


def variant_ids(cells: Sequence[Cell]) -> set[str]:
    marked = [cell.source for cell in cells if "gab-" in cell.source]
    return {found for source in marked for found in VARIANT_ID.findall(source)}


# Items.


def heading(title: str, item: str, points: float, language: Language) -> str:
    return f"### {title}\n\n`{item}` · {write_points(points, language)}"


@lru_cache(maxsize=256)
def headings_in(source: str) -> tuple[str, ...]:
    """The ids of the items whose heading is in this text."""
    return tuple(_HEADING.findall(source)) if "` · " in source else ()


def empty_function(signature: str, language: Language) -> str:
    comment = say(language, "replace this line with your code")
    return f"def {signature}:\n    {_STARTER_BODY}  # {comment}"


def has_starter_body(source: str) -> bool:
    return _STARTER_BODY in source


def self_check_cell(task: str | None) -> Cell:
    return code_cell(f'check("{task}")' if task else "check()")


def is_self_check(source: str) -> bool:
    return bool(_SELF_CHECK.fullmatch(source))


def answer_cell(item: str, variant: str, code: str) -> Cell:
    """The last line of `code` gives the answer."""
    last = ast.parse(plain_python(code)).body[-1]
    working, value = code.splitlines()[: last.lineno - 1], ast.get_source_segment(code, last)
    return code_cell(*working, f'answer("{item}", {value})  # {variant}')


def variables_cell(item: str, variant: str, code: str, names: Sequence[str]) -> Cell:
    """`code` sets the variables `names`, or draws a figure."""
    arguments = ", ".join([f'"{item}"', *names])
    return code_cell(code, "", f"answer({arguments})  # {variant}")


def answers_in(source: str) -> list[tuple[str, str | None]]:
    """Each item that this code answers, with the rest of that line, or None if it is blank."""
    if "answer" not in source:
        return []
    code = _COMMENT.sub("", source)
    # One line may hold several answers, so each search starts at a call.
    calls = (
        _ANSWER.match(code, call.start(), call.end() + 1000) for call in _MENTION.finditer(code)
    )
    return [(call[1], None if _NO_ANSWER.match(call[2]) else call[2]) for call in calls if call]


def with_decimal_commas_quoted(source: str) -> str:
    """The code, with quotes around each answer or variable such as `-0,75` or `1,05`.

    Python makes a pair of `0,75`, from which the number can be read. But it drops the sign of
    `-0,75`, and refuses `1,05`.
    """
    if not _HAS_LOSSY_COMMA.search(source):
        return source
    return _UNQUOTED_DECIMAL.sub(lambda found: f'{found[1]}"{found[2].replace(" ", "")}"', source)


def with_tables_quoted(source: str, items: Sequence[str]) -> str:
    """The code, with quotes around a table such as `[-0,75; 1,05]` that answers one of `items`."""

    def quoted(found: re.Match[str]) -> str:
        table = found["table"]
        if found["item"] not in items or not re.search(r"\d,\d|;|\d +-?\d", table):
            return found[0]
        # A triple quote keeps the lines of the cell where they were.
        return f'{found["call"]}"""{table}"""'

    return _UNQUOTED_TABLE.sub(quoted, source) if items else source


# Most cells are the handout's own, and so are the same for a whole class.
@lru_cache(maxsize=256)
def work_in(source: str) -> frozenset[str]:
    """The functions that this code defines, and the items whose answer it fills in."""
    answered = (item for item, value in answers_in(source) if value is not None)
    return frozenset([*_DEFINITION.findall(source), *answered])


@lru_cache(maxsize=256)
def items_in(source: str) -> frozenset[str]:
    """The items that this code answers or checks, and the functions that it defines."""
    return frozenset([*_DEFINITION.findall(source), *_MENTION.findall(source)])


# Written answers.


@lru_cache(maxsize=256)
def paragraph_digest(paragraph: str) -> str:
    """Exports rewrite spaces and escapes, so only letters and digits count."""
    words = re.sub(r"\W|_", "", without_picture_data(paragraph))
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:8]


def written_answer_cell(item: str, text: str | None, language: Language) -> Cell:
    return markdown_cell(f"**{_ANSWER_WORD(language)} (`{item}`):**", text or WRITE_HERE(language))


@lru_cache(maxsize=256)
def labels_in(source: str) -> tuple[str, ...]:
    """The ids of the written questions whose answer's label is in this text."""
    may_have_one = any(f"{word} (" in source for word in _answer_words())
    return tuple(_label_pattern().findall(source)) if may_have_one else ()


def without_labels(text: str) -> str:
    """The text, less its headings, its answers' labels and the invitation to write."""
    text = _label_pattern().sub("", _HEADING.sub("", text))
    for language in available_languages():
        text = text.replace(WRITE_HERE(language), "")
    return text


@cache
def _answer_words() -> list[str]:
    # Releases of one seed share their keys, so a handout may be in another language.
    return [_ANSWER_WORD(language) for language in available_languages()]


@cache
def _label_pattern() -> re.Pattern[str]:
    words = "|".join(map(re.escape, _answer_words()))
    return re.compile(rf"\*{{0,2}}(?:{words}) \(`?([\w-]+)`?\):?\**:?")
