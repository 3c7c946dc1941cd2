"""Decorators that label the functions and classes in `solutions/`.

The function named after the task is the model answer, and needs no label.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

Function = TypeVar("Function", bound=Callable[..., object])
BUILT_IN = "builtin:"
"""Starts the id of every mistake that Gabarito names by itself, and of no author's."""
_EVERY_LANGUAGE = "hint"


@dataclass(frozen=True)
class MistakeLabel:
    id: str
    hints: dict[str, str]
    credit: float
    check: str | None

    def hint(self, language: str) -> str | None:
        return self.hints.get(language) or self.hints.get(_EVERY_LANGUAGE)


def right(function: Function) -> Function:
    """Another right answer, which must pass with room to spare."""
    function.label = "right"  # type: ignore[attr-defined]
    return function


def mistake(
    id: str, hint: str = "", *, credit: float = 0.0, check: str | None = None, **by_language: str
) -> Callable[[Function], Function]:
    """A known wrong answer, with a plain-text hint and the fraction of the points that it earns.

    Give one `hint`, or one for each of the course's languages: `pt="...", en="..."`.
    Where the same mistake can give different outputs, as in a simulation, `check` names a check
    in the reference that recognises them.
    """
    hints = by_language | ({_EVERY_LANGUAGE: hint} if hint or not by_language else {})
    if not all(isinstance(text, str) and text.strip() for text in (id, *hints.values())):
        raise ValueError(f"give the mistake `{id}` an id, and a hint as text in each language")
    if id.startswith(BUILT_IN):
        raise ValueError(f"rename the mistake `{id}`, since `{BUILT_IN}` is for Gabarito's own")
    if not isinstance(credit, int | float) or not 0 <= credit < 1:
        raise ValueError(f"give the `credit` of `{id}` as a fraction from 0 to below 1")

    def label(function: Function) -> Function:
        function.label = MistakeLabel(id, hints, credit, check)  # type: ignore[attr-defined]
        return function

    return label
