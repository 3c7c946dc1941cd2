"""Wording that exists in both languages."""

from typing import Literal, NamedTuple

Language = Literal["pt", "en"]
LANGUAGES: tuple[Language, ...] = ("pt", "en")


class Phrase(NamedTuple):
    pt: str
    en: str

    def __call__(self, language: Language, /, **values: object) -> str:
        return (self.pt if language == "pt" else self.en).format(**values)
