"""An answer as its author writes it, and as it reads in each of the course's languages."""

import re
from copy import copy
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator, TypeAdapter, ValidationInfo

from gabarito.core.messages import Language
from gabarito.core.text.maths import split_maths
from gabarito.items.short_text.spelling import why_unfit
from gabarito.specs.fields import Text, Translations
from gabarito.specs.reading import Reading
from gabarito.specs.scope import Scope, placeholders

_TEXT: TypeAdapter[Translations] = TypeAdapter(Text)
_DECIMAL_NUMBER = re.compile(r"[-+\u2212]?\d+[.,]\d+")


@dataclass(frozen=True)
class Answer:
    """It is not a bare `Text`, which `verify` would hold to the rules of Markdown prose.

    Those would refuse `$HOME` as open maths, and `Carl Friedrich Gauss` as untranslated.
    """

    text: Translations
    languages: tuple[Language, ...]

    @property
    def uses_values(self) -> bool:
        return any(placeholders(self.text[language]) for language in self.languages)

    def filled(self, scope: Scope, *keys: str | int) -> dict[Language, str]:
        """Its text in every language, whichever one the scope is in."""
        texts = {}
        for language in self.languages:
            translated = copy(scope)
            translated.language = language
            texts[language] = translated.text(self.text, *keys)
            if fault := self._fault(texts[language]):
                raise scope.entry.error(fault, *keys)
        return texts

    def _fault(self, text: str) -> str | None:
        if any(part in ("maths", "code") for part, _ in split_maths(text)):
            return f"students would have to type the marks in {text}. Write it as plain text."
        if self.uses_values and _DECIMAL_NUMBER.fullmatch(text):
            # As text, 0.5 is not 0.50, and one language's 1,250 is a thousand times another's.
            return f"the number {text} has many right spellings. Ask with `type: numeric`."
        return why_unfit(text)


def _as_answer(value: Any, info: ValidationInfo) -> Answer:
    if isinstance(value, dict) and any(isinstance(text, list) for text in value.values()):
        raise ValueError("a language takes one text. List the answers, each with its languages.")
    plain = Reading(info.context.languages if info.context else ())
    return Answer(_TEXT.validate_python(value, context=plain), plain.languages)


def _as_list(value: Any) -> Any:
    if value == []:
        raise ValueError("the list of answers is empty. Give at least one.")
    return [value] if isinstance(value, str | dict) else value


_Written = dict[str, str] | str
Answers = Annotated[
    tuple[Annotated[Answer, PlainValidator(_as_answer, json_schema_input_type=_Written)], ...],
    BeforeValidator(_as_list, json_schema_input_type=list[_Written] | _Written),
]
"""One answer, or a list of them."""
