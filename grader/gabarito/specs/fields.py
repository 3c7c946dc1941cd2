"""The kinds of field that the schemas share."""

import ast
import keyword
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    StringConstraints,
    ValidationInfo,
)

from gabarito.core.errors import UserError
from gabarito.core.messages import Language
from gabarito.core.notebook_lines import plain_python
from gabarito.specs.reading import Reading, ReadText
from gabarito.specs.schema_errors import DOTTED_PATTERN, ID_PATTERN
from gabarito.specs.yamlfile import Bare, NotPython

_LANGUAGE = "[a-z]{2}(?:_[A-Z]{2})?"
_SHORT_TEXT = re.compile(rf"<<\s*({_LANGUAGE}:(?:(?!>>).)*?\|\s*{_LANGUAGE}:.*?)>>", re.DOTALL)
_NEXT_LANGUAGE = re.compile(rf"(?:^|\|)\s*({_LANGUAGE}):")
_DECLARE = "Add it, or list in course.yaml only the `languages` that the course is written in."


@cache
def translate(text: str, language: Language) -> str:
    """The text with each `<<pt: Renda | en: Income>>` in one language."""

    def choose(match: re.Match[str]) -> str:
        parts = _NEXT_LANGUAGE.split(match[1])[1:]
        texts = dict(zip(parts[::2], parts[1::2], strict=True))
        if language not in texts:
            raise UserError(f"{match[0]} has no `{language}`. {_DECLARE}")
        return texts[language].strip()

    return _SHORT_TEXT.sub(choose, text)


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class Translations:
    """A text in each of the course's languages."""

    def __init__(self, by_language: Mapping[Language, str], reading: Reading | None = None) -> None:
        self._by_language, self._reading = by_language, reading or Reading(())
        self._read: dict[Language, ReadText] = {}

    @property
    def languages(self) -> list[Language]:
        return list(self._by_language)

    def __getitem__(self, language: Language) -> str:
        return self.read(language).text

    def as_written(self, language: Language) -> str:
        return translate(self._by_language.get(language, ""), language)

    def read(self, language: Language) -> ReadText:
        """It is read when first needed, since images take time."""
        if language not in self._read:
            self._read[language] = self._reading.read(self.as_written(language))
        return self._read[language]


def _require_language(key: str, value: Any) -> None:
    if value is None and not re.fullmatch(_LANGUAGE, key):
        raise ValueError(f"`{key}` is read as a key. Put text that holds a comma in single quotes.")
    if not re.fullmatch(_LANGUAGE, key):
        raise ValueError(f"`{key}` is not a language's code, such as `en`. Remove it.")


def whole_text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError("text is expected here. Put text that starts with a bracket in quotes.")
    if isinstance(value, Bare) and value.doubtful_comment:
        raise ValueError(
            f"`{value.doubtful_comment}` is read as a comment, and would be lost. Put the text in "
            "single quotes, or set a real comment off as `text  # comment`, with two spaces."
        )
    return value


def _as_translations(text: Any, info: ValidationInfo) -> Translations:
    """The context of validation is a `Reading`. A single string serves for every language."""
    reading = info.context or Reading(())
    languages = reading.languages
    texts = text if isinstance(text, dict) else dict.fromkeys(languages, text)
    for key, value in texts.items():
        _require_language(key, value)
        whole_text(value)
    if missing := [language for language in languages if language not in texts]:
        raise ValueError(f"`{missing[0]}` is missing. {_DECLARE}")
    translations = Translations({code: texts[code].strip() for code in languages}, reading)
    try:
        if len({bool(translations.as_written(language)) for language in languages}) > 1:
            raise ValueError("one language is empty. Write the text in each.")
    except UserError as error:
        raise ValueError(str(error)) from None
    reading.texts.append(translations)
    return translations


def require_python(code: str) -> str:
    try:
        ast.parse(plain_python(code.lstrip("\n")))
    except SyntaxError as error:
        message = f"`{(error.text or code).strip()}` is not Python: {error.msg}."
        raise NotPython(message, error.lineno) from None
    return str(code).strip()


def _is_name(name: str) -> str:
    if not name.isidentifier() or keyword.iskeyword(name):
        raise ValueError(f"`{name}` cannot name a Python variable. Rename it.")
    return name


def typed_setting(value: Any) -> Any:
    """A generator's setting has no schema, so an unquoted scalar gets the type that it looks."""
    if isinstance(value, list):
        return [typed_setting(part) for part in value]
    if isinstance(value, Bare):
        for convert in (int, float):
            with suppress(ValueError):
                return convert(value)
        return {"true": True, "false": False}.get(value.lower(), str(value))
    return value


def listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _not_zero(points: Any) -> Any:
    if typed_setting(points) == 0:
        raise ValueError(
            "only an assignment has ungraded items. Remove this, and write `points: 0` beside "
            "the Pergunta's `question` there."
        )
    return points


def _as_value(value: Any) -> Any:
    return {"value": value} if isinstance(value, str) else value


Text = Annotated[
    Translations, PlainValidator(_as_translations, json_schema_input_type=dict[str, str] | str)
]
OptionalText = Annotated[Text, Field(default_factory=lambda: Translations({}))]
Code = Annotated[
    str,
    BeforeValidator(lambda code: code, json_schema_input_type=str | float),
    AfterValidator(require_python),
]
Id = Annotated[str, StringConstraints(pattern=ID_PATTERN)]
Ids = Annotated[tuple[Id, ...], BeforeValidator(listed, json_schema_input_type=list[str] | str)]
Name = Annotated[str, AfterValidator(_is_name)]
Dotted = Annotated[str, StringConstraints(pattern=DOTTED_PATTERN)]
Points = Annotated[float, Field(gt=0)]
PointsOrZero = Annotated[float, Field(ge=0)]
"""An item of an assignment may be ungraded."""
PerguntaPoints = Annotated[Points, BeforeValidator(_not_zero)]
Decimals = Annotated[int, Field(ge=0, le=12)]
Setting = Annotated[Any, BeforeValidator(typed_setting)]
AnyCase = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)
Difficulty = Annotated[Literal["easy", "medium", "hard"], AnyCase]
Difficulties = Annotated[
    tuple[Difficulty, ...],
    BeforeValidator(listed, json_schema_input_type=list[Difficulty] | Difficulty),
]


class ValueSpec(Spec):
    value: Code
    decimals: Decimals | None = None


Values = dict[
    Name, Annotated[ValueSpec, BeforeValidator(_as_value, json_schema_input_type=ValueSpec | str)]
]
