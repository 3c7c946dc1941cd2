"""Proving that text is complete in both languages and that its maths converts."""

import re
from collections.abc import Iterator
from typing import Any

from math_core import LatexError
from pydantic import BaseModel

from gabarito.course.course import Entry
from gabarito.course.fields import Translations
from gabarito.course.question import QuestionSpec
from gabarito.draw.scope import Keys, placeholders
from gabarito.records.variant import Question
from gabarito.selfcheck.phrase import LANGUAGES
from gabarito.text.markdown import mathml
from gabarito.text.maths import split_maths

_WORDS = re.compile(r"[^\W\d_]{3,}")
_PLACEHOLDERS = re.compile(r"<<.*?>>", re.DOTALL)


def texts_in(spec: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Translations]]:
    if isinstance(spec, Translations):
        yield keys, spec
    elif isinstance(spec, BaseModel | tuple):
        for key, value in enumerate(spec) if isinstance(spec, tuple) else spec:
            yield from texts_in(value, (*keys, key))


def prove_text(entry: Entry[Any]) -> None:
    texts = list(texts_in(entry.spec))
    bilingual = any(text.pt != text.en for _, text in texts)
    for keys, text in texts:
        if bool(text.pt) != bool(text.en):
            raise entry.error("one language is empty. Write both.", *keys)
        bare = _PLACEHOLDERS.sub("1", text.en)
        prose = " ".join(piece for part, piece in split_maths(bare) if part == "prose")
        if bilingual and text.pt == text.en and len(_WORDS.findall(prose)) >= 3:
            raise entry.error("this text is in one language only. Give `pt` and `en`.", *keys)
        takes_values = isinstance(entry.spec, QuestionSpec) or "computed" in keys
        for language in LANGUAGES:
            if not takes_values and (found := placeholders(text[language])):
                remedy = "Only Perguntas and computed answers show values: move or remove it."
                raise entry.error(f"{found[0]} would be shown as it is. {remedy}", *keys, language)
            prove_maths(_PLACEHOLDERS.sub("{1}", text[language]), entry, *keys, language)


def prove_maths(text: str, entry: Entry[Any], *keys: str | int) -> None:
    for part, piece in split_maths(text):
        if part == "prose" and "$" in piece:
            raise entry.error(r"a `$` is not closed. Close it, or write `\$` for currency.", *keys)
        if part == "maths":
            try:
                mathml(piece.strip("$"), piece.startswith("$$"))
            except LatexError as error:
                raise entry.error(
                    f"{piece} is not valid LaTeX ({error}). Mend it.", *keys
                ) from None


def prove_filled(question: Question, entry: Entry[Any]) -> None:
    """Values can bring LaTeX of their own, so a drawn question is checked too."""
    options = [text for option in question.options for text in (option.text, option.explanation)]
    for text in (question.prompt, question.explanation, *options):
        prove_maths(text, entry)
