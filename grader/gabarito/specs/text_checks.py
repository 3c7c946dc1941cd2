"""Checking that a file's text is in each language, and that it arrives as written."""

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
from gabarito.specs.markdown_checks import damage_in, linked_images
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
            _prove_intact(_PLACEHOLDERS.sub("1", text[language]), file, *keys, language)
            prove_maths(_PLACEHOLDERS.sub("{1}", text[language]), file, *keys, language)


def prove_images(
    file: SpecFile[Any], languages: Sequence[Language], data: Sequence[str] | None = None
) -> None:
    """`data` lists the files beside a notebook, for text that only a notebook shows."""
    for keys, text in texts_in(file.spec):
        for language in languages:
            _prove_images_arrive(text[language], data, file, *keys, language)


def _prove_images_arrive(
    text: str, data: Sequence[str] | None, file: SpecFile[Any], *keys: str | int
) -> None:
    for address in linked_images(text):
        if data is None:
            remedy = (
                "Draw it with a Pergunta's `plot`, or embed it: ![alt](data:image/png;base64,...)."
            )
        elif address.startswith(("http:", "https:", "data:")) or address in (
            f"data/{name}" for name in data
        ):
            continue
        else:
            remedy = "Put it in exercises/data/, list it under `data`, and link it as data/NAME."
        raise file.error(f"the image {address:.80} would not reach students. {remedy}", *keys)


def _is_prose(text: str) -> bool:
    """Whether it has enough words to need translating, unlike a formula or a name."""
    parts = split_maths(_PLACEHOLDERS.sub("1", text))
    return len(_WORDS.findall(" ".join(piece for part, piece in parts if part == "prose"))) >= 3


def _prove_intact(text: str, file: SpecFile[Any], *keys: str | int) -> None:
    if damage := damage_in(text):
        raise file.error(damage, *keys)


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
        _prove_intact(text, entry)
        prove_maths(text, entry)
