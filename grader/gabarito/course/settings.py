"""The schema of `course.yaml`."""

from typing import Annotated

from pydantic import AfterValidator, Field

from gabarito.core.messages import Language, available_languages
from gabarito.specs.fields import Ids, Spec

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


class CourseSpec(Spec):
    languages: Annotated[Ids, Field(min_length=1), AfterValidator(_have_wording)]
