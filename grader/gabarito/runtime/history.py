"""Jupyter's record of earlier cells: `In`, `Out`, `_`, `__`, `___`, `_3` and `_i3`."""

import re
from typing import Any, NoReturn

NUMBERED_HISTORY = re.compile(r"[IO_](?<![\w\\}].)(?:(?:n|ut|ih|oh)[\[.]|(?<=_)i?\d+\b)")
"""It starts with a letter, and looks behind only afterwards, since that makes the search fast."""


class _Outputs(dict[int, Any]):
    def __missing__(self, count: int) -> NoReturn:
        # As a missing name, it is tried again if a cell further down turns out to have this count.
        raise NameError(f"name '_{count}' is not defined", name=f"_{count}")


class History:
    def __init__(
        self, namespace: dict[str, Any], cells: dict[int, str], counts: dict[int, int]
    ) -> None:
        """`counts` has each cell's execution count, or is empty if the notebook needs none."""
        self._namespace, self._counts = namespace, counts
        self._latest: list[Any] = ["", "", ""]
        self._outputs = _Outputs()
        if counts:
            sources = {count: cells.get(cell, "") for cell, count in counts.items()}
            inputs = [sources.get(count, "") for count in range(max(sources) + 1)]
            namespace.update({f"_i{count}": source for count, source in sources.items()})
            names = {"In": inputs, "_ih": inputs, "Out": self._outputs, "_oh": self._outputs}
            namespace.update(names | namespace)

    def keep(self, cell: int, value: Any) -> None:
        """Note the value of a cell's last expression."""
        if value is None:
            return
        self._latest = [value, *self._latest[:2]]
        self._namespace.update(zip(("_", "__", "___"), self._latest, strict=True))
        if count := self._counts.get(cell):
            self._outputs[count] = self._namespace[f"_{count}"] = value
