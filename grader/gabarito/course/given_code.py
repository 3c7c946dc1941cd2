"""What an assignment's `code` blocks give to its tasks.

A task is the same in every variant, and is drawn before any. So only the statements that it needs
are run for it, and none of them may depend on a variant's values or on a variable's answer.
"""

import ast
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from gabarito.core.errors import UserError
from gabarito.core.messages import Language
from gabarito.core.notebook_lines import plain_python
from gabarito.course.assignment import AssignmentSpec
from gabarito.runtime.names import names_bound, names_changed
from gabarito.specs.fields import translate
from gabarito.specs.scope import names_needed, without_values

_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class GivenStatement:
    block: int
    """Its block's position in the body."""
    node: ast.stmt
    code: str

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, _DEFINITIONS)

    @property
    def on_its_line(self) -> str:
        """Its code, as far down as it is in its block, so that an error has the true line."""
        return "#\n" * (self.node.lineno - 1) + self.code

    @property
    def names_touched(self) -> set[str]:
        """Those that it binds or may change, as `model.fit(X)` and `shuffle(rows)` do."""
        touched = names_changed(self.node) | names_bound(self.code)
        if isinstance(self.node, ast.Expr) and isinstance(call := self.node.value, ast.Call):
            touched |= {argument.id for argument in call.args if isinstance(argument, ast.Name)}
        return touched


class GivenCode:
    """The statements of the `code` blocks above the position `end` of the body, or of them all.

    Without `with_tasks`, those that depend on a task are left out too.
    """

    def __init__(
        self, spec: AssignmentSpec, language: Language, end: int | None, *, with_tasks: bool
    ) -> None:
        self._statements: list[GivenStatement] = []
        self._origins = dict.fromkeys(_bound_by_variant(spec), "`variant_setup`")
        """For each name that a task cannot have, what it comes from."""
        self._imported = _imported_in(_parsed(spec.setup, language))
        if not with_tasks:
            self._origins |= {task: f"the task `{task}`" for task in spec.tasks}
        for index, block in enumerate(spec.body[:end]):
            if variable := block.variable:
                for node in _parsed(variable.solution, language):
                    self._leave_out(node, f"the variable `{variable.id}`")
            for node in _parsed(block.code or "", language):
                self._add(GivenStatement(index, node, ast.unparse(node)))

    def _add(self, statement: GivenStatement) -> None:
        self._imported |= _imported_in([statement.node])
        if lacking := sorted(names_needed(statement.code) & self._origins.keys()):
            self._leave_out(statement.node, self._origins[lacking[0]])
            return
        self._statements.append(statement)
        for name in names_bound(statement.code):
            self._origins.pop(name, None)

    def _leave_out(self, node: ast.stmt, origin: str) -> None:
        # A library is still of use after a call such as `plt.plot(heights)`.
        written = (names_bound(ast.unparse(node)) | names_changed(node)) - self._imported
        self._origins |= dict.fromkeys(written, origin)

    def usable(self, names: Iterable[str]) -> set[str]:
        """Those of these names that the blocks define, and that a task can have."""
        defined = frozenset().union(*(names_bound(each.code) for each in self._statements))
        return set(defined.intersection(names) - self._origins.keys())

    def require_usable(self, names: Collection[str], remedy: str) -> None:
        for name in sorted(self._origins.keys() & names):
            raise UserError(f"`{name}` comes from {self._origins[name]}, {remedy}")

    def statements_for(self, names: Iterable[str]) -> list[GivenStatement]:
        """In order, all that these names' values may depend on."""
        needed = self.usable(names)
        while True:
            found = [each for each in self._statements if needed & each.names_touched]
            read = needed.union(*(names_needed(each.code) for each in found))
            if read == needed:
                return found
            needed = read


def _parsed(code: str, language: Language) -> list[ast.stmt]:
    # Code that is not Python is reported when it is run.
    with suppress(SyntaxError):
        return ast.parse(plain_python(translate(code, language))).body
    return []


def _imported_in(nodes: Iterable[ast.stmt]) -> set[str]:
    imports = (node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom))
    return {name for node in imports for name in names_bound(ast.unparse(node))}


def _bound_by_variant(spec: AssignmentSpec) -> Iterator[str]:
    with suppress(SyntaxError):
        yield from names_bound(without_values(spec.variant_setup))
