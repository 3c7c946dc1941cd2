"""The schema of `course.yaml`."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from gabarito.core.messages import Language, available_languages
from gabarito.specs.fields import Ids, Spec, whole_text
from gabarito.specs.macros import macro_faults
from gabarito.specs.yamlfile import ErrorsWithin

DEFAULT_LANGUAGES = ("pt", "en")
"""Those of a course that has no `course.yaml`."""


def _have_wording(languages: tuple[Language, ...]) -> tuple[Language, ...]:
    for language in languages:
        if language not in available_languages():
            raise ValueError(
                f"Gabarito has no wording in `{language}`. Choose from "
                f"{', '.join(available_languages())}, or add it as CONTRIBUTING.md says."
            )
    return tuple(dict.fromkeys(languages))


def _as_commands(written: dict[str, str]) -> dict[str, str]:
    """A macro's name may be written with or without its backslash."""
    keys = {"\\" + key.removeprefix("\\"): key for key in written}
    definitions = {name: written[key] for name, key in keys.items()}
    if faults := macro_faults(definitions):
        raise ErrorsWithin({(keys[name],): fault for name, fault in faults.items()})
    return definitions


class CourseSpec(Spec):
    languages: Annotated[Ids, Field(min_length=1), AfterValidator(_have_wording)] = (
        DEFAULT_LANGUAGES
    )
    macros: Annotated[
        dict[str, Annotated[str, BeforeValidator(whole_text)]], AfterValidator(_as_commands)
    ] = {}  # noqa: RUF012
