"""A change to one item of a release, made after it was built."""

import re

from msgspec import Struct


class Correction(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    item: str
    reason: str
    variant: str | None = None
    """The id of the only variant that it applies to."""
    void: bool = False
    points: float | None = None
    tolerance: float | None = None
    key: float | None = None
    truths: dict[str, bool] = {}
    """What `--true` and `--false` say, by an option's id or by a text answer."""

    @property
    def changes_key(self) -> bool:
        return self.key is not None or bool(self.truths)

    @property
    def reason_in_markdown(self) -> str:
        """The reason with its punctuation escaped, so that it stays plain text."""
        return re.sub(r"[!-/:-@\[-`{-~]", lambda sign: f"&#{ord(sign[0])};", self.reason)

    @property
    def changes(self) -> list[str]:
        numbers = {"points": self.points, "tolerance": self.tolerance, "key": self.key}
        return [
            *(["void"] if self.void else []),
            *(f"{name} {value:.12g}" for name, value in numbers.items() if value is not None),
            *(f"`{name}` is {str(truth).lower()}" for name, truth in self.truths.items()),
        ]
