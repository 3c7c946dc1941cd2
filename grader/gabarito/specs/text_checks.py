"""Checking that a file's text is in each language, and that it arrives as written."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from math_core import LatexError
from pydantic import BaseModel

from gabarito.core.errors import Faults, UserError
from gabarito.core.files import shown_path
from gabarito.core.messages import Language
from gabarito.core.records.variant import Question
from gabarito.core.text.images import SCHEME
from gabarito.core.text.markdown import mathml
from gabarito.core.text.maths import split_maths
from gabarito.specs.fields import Translations
from gabarito.specs.markdown_checks import damage_in
from gabarito.specs.reading import WEB, ReadText
from gabarito.specs.scope import Keys, placeholders
from gabarito.specs.yamlfile import Document, SpecFile

_WORDS = re.compile(r"[^\W\d_]{3,}")
_PLACEHOLDERS = re.compile(r"<<.*?>>", re.DOTALL)
_IMAGES = re.compile(rf"\({SCHEME}[^()]*\)")
_PLAIN_TEXTS = ("hint", "alt")


class _Fault(NamedTuple):
    message: str
    piece: str = ""
    """The part of the text that is at fault, by which its line is found."""


def texts_in(spec: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Translations]]:
    if isinstance(spec, Translations):
        yield keys, spec
    elif isinstance(spec, BaseModel | tuple):
        for key, value in enumerate(spec) if isinstance(spec, tuple) else spec:
            yield from texts_in(value, (*keys, key))


def prove_text(
    file: SpecFile[Any],
    languages: Sequence[Language],
    shows_values: Callable[[Keys], bool],
    data: Sequence[str] | None = None,
) -> None:
    """`shows_values` says of a text, by its keys, whether its placeholders get filled in.

    `data` lists the files beside a notebook, for text that only a notebook shows.
    """
    texts = list(texts_in(file.spec))

    def is_translated(text: Translations) -> bool:
        return len({text.as_written(language) for language in languages}) > 1

    some_are_translated = any(is_translated(text) for _, text in texts)
    with Faults() as faults:
        for keys, text in texts:
            if some_are_translated and not is_translated(text) and _is_prose(text[languages[0]]):
                wanted = " and ".join(f"`{language}`" for language in languages)
                faults.add(file.error(f"this text is in one language only. Give {wanted}.", *keys))
            for language in languages:
                read = text.read(language)
                found = [
                    *([] if shows_values(keys) else _unfilled(read.text)),
                    *_lost_images(read, data, is_plain=keys[-1] in _PLAIN_TEXTS),
                    *_faults_of(read),
                ]
                for message, piece in found:
                    faults.add(file.error(message, *keys, language, near=piece))


def prove_readable(file: SpecFile[Any], *, with_images: bool = True) -> None:
    """Only that its text can be shown, as a preview needs."""
    with Faults() as faults:
        for keys, text in texts_in(file.spec):
            for language in text.languages:
                read = text.read(language)
                images = _lost_images(read, None) if with_images else ()
                for message, piece in (*images, *_faults_of(read)):
                    faults.add(file.error(message, *keys, language, near=piece))


def prove_loose_texts(document: Document, texts: Sequence[Translations]) -> None:
    """Those of a file that fails its schema. Their keys are unknown, so their lines are sought."""
    with Faults() as faults:
        for text in texts:
            for language in text.languages:
                read, written = text.read(language), text.as_written(language)
                images = (f for f in _lost_images(read, ()) if not f.piece.startswith("data/"))
                for message, piece in (*images, *_faults_of(read)):
                    near = piece if piece and piece in written else written[:30]
                    faults.add(UserError(f"{document.where(near=near)}: {message}"))


def prove_markdown_file(path: Path, written: str, read: ReadText) -> None:
    """That a whole file of Markdown can be shown. `read` is what became of its text."""
    with Faults() as faults:
        for message, piece in (*_lost_images(read, None), *_faults_of(read)):
            line = written.count("\n", 0, max(written.find(piece), 0)) + 1
            faults.add(UserError(f"{shown_path(path)}:{line}: {message}"))


def _faults_of(read: ReadText) -> list[_Fault]:
    return [_Fault(read.macro_fault)] if read.macro_fault else _faults_in(read.text)


def _unfilled(text: str) -> Iterator[_Fault]:
    remedy = "Only Perguntas, computed answers and variables show values: move or remove it."
    for found in placeholders(text):
        yield _Fault(f"{found} would be shown as it is. {remedy}", found)


def _lost_images(
    read: ReadText, data: Sequence[str] | None, *, is_plain: bool = False
) -> Iterator[_Fault]:
    if is_plain and f"]({SCHEME}" in read.text:
        yield _Fault("this is plain text, which shows no image. Move it to an explanation.")
    for address, reason in read.unfit_images:
        is_listed = address in (f"data/{name}" for name in data or ())
        if not (is_listed or (data is not None and address.startswith((*WEB, "data:")))):
            yield _Fault(f"the image {address:.80} {reason}.", address)


def _is_prose(text: str) -> bool:
    """Whether it has enough words to need translating, unlike a formula or a name."""
    parts = split_maths(_PLACEHOLDERS.sub("1", _IMAGES.sub("", text)))
    return len(_WORDS.findall(" ".join(piece for part, piece in parts if part == "prose"))) >= 3


def _faults_in(text: str) -> list[_Fault]:
    """What is wrong with its Markdown or, if that is whole, with its formulas."""
    if damage := damage_in(_PLACEHOLDERS.sub("1", text)):
        return [_Fault(message) for message in damage]
    return list(_faulty_maths(_PLACEHOLDERS.sub("{1}", text)))


def _faulty_maths(text: str) -> Iterator[_Fault]:
    for part, piece in split_maths(text):
        if part == "prose" and "$" in piece:
            unclosed = piece[piece.index("$") :]
            yield _Fault(r"a `$` is not closed. Close it, or write `\$` for currency.", unclosed)
        if part == "maths":
            try:
                mathml(piece.strip("$"), piece.startswith("$$"))
            except LatexError as error:
                shown = " ".join(piece.split())
                yield _Fault(f"{shown} is not valid LaTeX ({error}). Mend it.", piece)


def prove_filled(question: Question, entry: SpecFile[Any]) -> None:
    """Values can bring LaTeX of their own, so a drawn question is checked too."""
    if found := [fault for text in _texts_of(question) for fault in _faults_in(text)]:
        # If the text is at fault as it was written, that error has the true line.
        prove_readable(entry, with_images=False)
        raise UserError(*dict.fromkeys(str(entry.error(fault.message)) for fault in found))


def _texts_of(question: Question) -> Iterator[str]:
    yield from (question.prompt, question.explanation)
    for option in question.options:
        yield from (option.text, option.explanation)
    for part in question.parts:
        yield from _texts_of(part)
