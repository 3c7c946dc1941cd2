"""The names that a case takes from the notebook's `code` blocks.

A student may edit such a block or reuse its names, so the case's steps bring their own.
"""

from dataclasses import dataclass, field
from typing import Any

from gabarito.core.calls import Steps
from gabarito.core.errors import UserError
from gabarito.items.task.function_arguments import References, encode_argument
from gabarito.specs.scope import names_needed
from gabarito.values.kind import Unsupported


@dataclass(frozen=True)
class GivenNames:
    values: dict[str, Any] = field(default_factory=dict)
    definitions: dict[str, str] = field(default_factory=dict)
    """The `import`, `def` or `class` of each name that has one, in the notebook's order."""

    def carried_by(
        self, arguments: list[Any], steps: Steps | None, references: References
    ) -> tuple[list[Any], Steps | None]:
        """A frozen case, with the definitions and the values that its steps still need."""
        if not steps:
            return arguments, None
        needed = self._needed_by(steps)
        definitions = dict.fromkeys(code for n, code in self.definitions.items() if n in needed)
        data = sorted(needed - self.definitions.keys())
        carried = Steps("\n".join([*definitions, steps.code]), (*steps.names, *data))
        return [*arguments, *(self._encoded(name, references) for name in data)], carried

    def _needed_by(self, steps: Steps) -> set[str]:
        needed: set[str] = set()
        waiting = [steps.code]
        while waiting:
            found = (names_needed(waiting.pop()) & self.values.keys()) - needed - set(steps.names)
            waiting += [self.definitions[name] for name in found & self.definitions.keys()]
            needed |= found
        return needed

    def _encoded(self, name: str, references: References) -> Any:
        try:
            return encode_argument(self.values[name], references)
        except Unsupported as reason:
            raise UserError(
                f"`{name}` cannot go from a `code` block to a student's function, as {reason}. "
                "Make it in the case, or in `setup`"
            ) from None
