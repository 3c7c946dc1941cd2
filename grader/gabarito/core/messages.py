"""Everything that Gabarito says to a student or on a staff page, in any of its languages.

Code writes each message in English. Every other language is a gettext catalogue under `locale/`.
Handouts carry this module, so it uses only the standard library.
"""

import gettext
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

Language = str
"""A code such as `en` or `pt`."""

ENGLISH: Language = "en"
LOCALE_FOLDER = Path(__file__).with_name("locale")
_NAMES_LISTED = 5
_NAMES_IN_A_LONG_LISTING = 12


@dataclass(frozen=True)
class Message:
    """Something to say, kept apart from its wording until the reader's language is known."""

    code: str
    """The English text with its `{placeholders}`, which is also its key in a catalogue."""
    values: "dict[str, str | int | Message]" = field(default_factory=dict, hash=False)
    context: str = ""
    """Tells apart two messages that read the same in English."""
    plural: str = ""
    """The English text for a `count` other than 1."""

    def __call__(self, language: Language, /, **more_values: object) -> str:
        """The message in words."""
        values = {
            name: value(language) if isinstance(value, Message) else value
            for name, value in (self.values | more_values).items()
        }
        return self.template(language).format(**values)

    def template(self, language: Language) -> str:
        """The translated text, with its placeholders still empty."""
        catalogue = _catalogue(language)
        if self.plural:
            count = self.values["count"]
            return catalogue.ngettext(self.code, self.plural, count if type(count) is int else 2)
        if self.context:
            return catalogue.pgettext(self.context, self.code)
        return catalogue.gettext(self.code)


# `make messages` finds the text to translate by the names of these four functions, so the text
# that is given to them must be a literal.


def phrase(text: str, /, **values: str | int | Message) -> Message:
    return Message(text, values)


def phrase_in(context: str, text: str, /, **values: str | int | Message) -> Message:
    return Message(text, values, context)


def plural(one: str, several: str, /, count: int, **values: str | int | Message) -> Message:
    return Message(one, {"count": count, **values}, plural=several)


def say(language: Language, text: str, /, **values: object) -> str:
    """A message that is worded at once."""
    return Message(text)(language, **values)


def verbatim(text: str) -> Message:
    """Text that has no translation, where a message is needed."""
    return Message("{text}", {"text": text})


def listing(names: Iterable[str], most: int = _NAMES_LISTED) -> Message:
    """The first few names, and how many more there are."""
    names = list(names)
    shown = ", ".join(names[:most])
    if len(names) <= most:
        return verbatim(shown)
    return phrase("{names} and {more} more", names=shown, more=len(names) - most)


def long_listing(names: Iterable[str]) -> Message:
    """For names that the staff must act on one by one."""
    return listing(names, _NAMES_IN_A_LONG_LISTING)


def quoted(names: Iterable[str]) -> str:
    """Names marked as code."""
    return ", ".join(f"`{name}`" for name in names)


@cache
def decimal_mark(language: Language) -> str:
    return phrase_in("the decimal mark: a point or a comma", ".")(language)


def html_language(language: Language) -> str:
    return phrase_in("this language's tag in HTML, such as pt-BR", "en")(language)


@cache
def available_languages() -> tuple[Language, ...]:
    translated = (path.parent.name for path in LOCALE_FOLDER.glob("*/messages.mo"))
    return (ENGLISH, *sorted(translated))


def catalogue_file(language: Language) -> Path:
    return LOCALE_FOLDER / language / "messages.mo"


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    if language not in available_languages() or language == ENGLISH:
        return gettext.NullTranslations()
    with catalogue_file(language).open("rb") as file:
        return gettext.GNUTranslations(file)
