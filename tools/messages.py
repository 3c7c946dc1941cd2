"""Brings the message catalogues up to date with the code: `make messages [NEW=es]`."""

import io
import sys
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

from gabarito.core.messages import LOCALE_FOLDER

ENGINE = LOCALE_FOLDER.parents[1]
_SOURCES = [("**.py", "python"), ("**.html", "jinja2"), ("**.xml", "jinja2")]
_TEXT_ARGUMENTS = {
    "phrase": None,
    "_": None,
    "say": (2,),
    "plural": (1, 2),
    "phrase_in": ((1, "c"), 2),
}
"""For each function that takes a message, which of its arguments are the text and its context."""


def messages_in_code() -> Catalog:
    catalogue = Catalog()
    options = {pattern: {"silent": "false"} for pattern, _ in _SOURCES}
    found = extract_from_dir(ENGINE, _SOURCES, options, _TEXT_ARGUMENTS)
    for file, _line, text, _comments, context in found:
        # Line numbers are left out, or every edit of the code would change every catalogue.
        message = catalogue.add(text, locations=[(file, 0)], context=context)
        message.flags.discard("python-format")
    return catalogue


def updated(language: str, in_code: Catalog) -> Catalog:
    """The language's catalogue, with an empty entry for each new message and no obsolete one."""
    path = LOCALE_FOLDER / language / "messages.po"
    if path.exists():
        catalogue = pofile.read_po(io.BytesIO(path.read_bytes()))
    else:
        catalogue = Catalog(language, header_comment="", project="Gabarito", fuzzy=False)
    catalogue.update(in_code, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.obsolete.clear()
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    content = io.BytesIO()
    mofile.write_mo(content, catalogue)
    return content.getvalue()


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in catalogue
        if not all(message.string if isinstance(message.string, tuple) else [message.string])
    ]


def save(catalogue: Catalog, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "messages.po").open("wb") as file:
        pofile.write_po(file, catalogue, width=100, sort_by_file=True, include_lineno=False)
    (folder / "messages.mo").write_bytes(compiled(catalogue))


def main(new_languages: list[str]) -> None:
    in_code = messages_in_code()
    existing = [path.parent.name for path in LOCALE_FOLDER.glob("*/messages.po")]
    for language in sorted({*existing, *new_languages}):
        catalogue = updated(language, in_code)
        save(catalogue, LOCALE_FOLDER / language)
        print(f"{language}: {len(untranslated(catalogue))} of {len(catalogue)} left to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
