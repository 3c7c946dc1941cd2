"""The kinds of field that the schemas share."""

import ast
import keyword
import re
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
)

from gabarito.course.yamlfile import Bare
from gabarito.selfcheck.phrase import Language

_BILINGUAL = re.compile(r"<<\s*pt:\s*(?P<pt>.*?)\s*\|\s*en:\s*(?P<en>.*?)\s*>>", re.DOTALL)


@cache
def translate(text: str, language: Language) -> str:
    return _BILINGUAL.sub(lambda match: match[language], text)


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class Translations(Spec):
    pt: Annotated[str, StringConstraints(strip_whitespace=True)]
    en: Annotated[str, StringConstraints(strip_whitespace=True)]

    def __getitem__(self, language: Language) -> str:
        return translate(self.pt if language == "pt" else self.en, language)


def _in_both(text: Any) -> Any:
    return {"pt": text, "en": text} if isinstance(text, str) else text


def _parses(code: str) -> str:
    try:
        ast.parse(code)
    except SyntaxError as error:
        raise ValueError(f"`{(error.text or code).strip()}` is not Python: {error.msg}.") from None
    return str(code).strip()


def _is_name(name: str) -> str:
    if not name.isidentifier() or keyword.iskeyword(name):
        raise ValueError(f"`{name}` cannot name a Python variable. Rename it.")
    return name


def _typed(value: Any) -> Any:
    if isinstance(value, list):
        return [_typed(part) for part in value]
    if isinstance(value, Bare):
        for convert in (int, float):
            with suppress(ValueError):
                return convert(value)
        return {"true": True, "false": False}.get(value.lower(), str(value))
    return value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _as_value(value: Any) -> Any:
    return {"value": value} if isinstance(value, str) else value


Text = Annotated[Translations, BeforeValidator(_in_both, json_schema_input_type=Translations | str)]
Code = Annotated[
    str,
    BeforeValidator(lambda code: code, json_schema_input_type=str | float),
    AfterValidator(_parses),
]
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][\w-]*$")]
Ids = Annotated[tuple[Id, ...], BeforeValidator(_listed, json_schema_input_type=list[str] | str)]
Name = Annotated[str, AfterValidator(_is_name)]
Dotted = Annotated[str, StringConstraints(pattern=r"^\w+(\.\w+)+$")]
Points = Annotated[float, Field(gt=0)]
Decimals = Annotated[int, Field(ge=0, le=12)]
Setting = Annotated[Any, BeforeValidator(_typed)]
AnyCase = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)
Difficulty = Annotated[Literal["easy", "medium", "hard"], AnyCase]
Difficulties = Annotated[
    tuple[Difficulty, ...],
    BeforeValidator(_listed, json_schema_input_type=list[Difficulty] | Difficulty),
]
NO_TEXT = Translations(pt="", en="")


class ValueSpec(Spec):
    value: Code
    decimals: Decimals | None = None


Values = dict[
    Name, Annotated[ValueSpec, BeforeValidator(_as_value, json_schema_input_type=ValueSpec | str)]
]
