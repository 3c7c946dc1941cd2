"""How far a number may be from the expected one."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Tolerance:
    """A number passes within `absolute + relative * |expected|`."""

    relative: float
    absolute: float

    def allowed_error(self, expected: Any) -> Any:
        """For a float, or for each float in an array."""
        return self.absolute + self.relative * abs(expected)

    @property
    def demands_exact_whole_numbers(self) -> bool:
        """True unless the author has chosen a wider tolerance than the default."""
        return self.relative <= DEFAULT_TOLERANCE.relative and self.absolute < 1


DEFAULT_TOLERANCE = Tolerance(1e-6, 1e-9)
WHOLE_NUMBER_SLACK = 0.25
"""The most that a large whole number may be off. This allows for rounding in a float, and still
puts the next whole number several tolerances away."""
