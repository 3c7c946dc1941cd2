"""Checking that a file's text is in each of the course's languages, and that its maths converts."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from math_core import LatexError
from pydantic import BaseModel

from gabarito.core.messages import Language
from gabarito.core.records.variant import Question
from gabarito.core.text.markdown import mathml
from gabarito.core.text.maths import split_maths
from gabarito.specs.fields import Translations
from gabarito.specs.scope import Keys, placeholders
from gabarito.specs.yamlfile import SpecFile

_WORDS = re.compile(r"[^\W\d_]{3,}")
_PLACEHOLDERS = re.compile(r"<<.*?>>", re.DOTALL)


def texts_in(spec: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Translations]]:
    if isinstance(spec, Translations):
        yield keys, spec
    elif isinstance(spec, BaseModel | tuple):
        for key, value in enumerate(spec) if isinstance(spec, tuple) else spec:
            yield from texts_in(value, (*keys, key))


def prove_text(
    file: SpecFile[Any], languages: Sequence[Language], shows_values: Callable[[Keys], bool]
) -> None:
    """`shows_values` says of a text, by its keys, whether its placeholders get filled in."""
    texts = list(texts_in(file.spec))

    def is_translated(text: Translations) -> bool:
        return len({text[language] for language in languages}) > 1

    some_are_translated = any(is_translated(text) for _, text in texts)
    for keys, text in texts:
        if some_are_translated and not is_translated(text) and _is_prose(text[languages[0]]):
            wanted = " and ".join(f"`{language}`" for language in languages)
            raise file.error(f"this text is in one language only. Give {wanted}.", *keys)
        for language in languages:
            if not shows_values(keys) and (found := placeholders(text[language])):
                remedy = "Only Perguntas and computed answers show values: move or remove it."
                raise file.error(f"{found[0]} would be shown as it is. {remedy}", *keys, language)
            prove_maths(_PLACEHOLDERS.sub("{1}", text[language]), file, *keys, language)


def _is_prose(text: str) -> bool:
    """Whether it has enough words to need translating, unlike a formula or a name."""
    parts = split_maths(_PLACEHOLDERS.sub("1", text))
    return len(_WORDS.findall(" ".join(piece for part, piece in parts if part == "prose"))) >= 3


def prove_maths(text: str, entry: SpecFile[Any], *keys: str | int) -> None:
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


def prove_filled(question: Question, entry: SpecFile[Any]) -> None:
    """Values can bring LaTeX of their own, so a drawn question is checked too."""
    options = [text for option in question.options for text in (option.text, option.explanation)]
    for text in (question.prompt, question.explanation, *options):
        prove_maths(text, entry)
