"""Drawing a variable: running its answers on one variant's data, and proving what they earn."""

import base64
import copy
import io
import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from gabarito.core.calls import Attempt, Observation
from gabarito.core.errors import Faults, UserError
from gabarito.core.records.variant import Criterion, NamedValues, OwnKey, Question, Slip, Variable
from gabarito.core.stored_values import DrawnValues
from gabarito.items.forms import as_judged
from gabarito.items.randomness import measured
from gabarito.items.sort_keys import with_sort_keys
from gabarito.items.task.plot_notice import with_plot_notice
from gabarito.items.variable.proof import VariableProof
from gabarito.items.variable.spec import VariableSpec
from gabarito.items.variable.wording import bands_notice, default_starter, own_draws_notice
from gabarito.runtime.generators import generators_in
from gabarito.runtime.names import names_bound
from gabarito.selfcheck.figures import close_figures, drawn, forget_figures
from gabarito.selfcheck.variables import figure_observers
from gabarito.specs.fields import translate
from gabarito.specs.scope import Keys, Scope, names_used
from gabarito.values.encoding import decode, encode, encode_exactly
from gabarito.values.kind import Unsupported
from gabarito.values.kinds.draws.measuring import Draws

Run = Callable[..., Any]
"""Runs code in a namespace, as `Course.run` does, placing any error at the keys that follow."""


def with_own_copies(namespace: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    """A namespace in which code can change these names' values in place, and do no harm."""
    copies = dict(namespace)
    shared: dict[int, Any] = {}
    for name in namespace.keys() & names:
        # A module cannot be copied, and need not be.
        with suppress(Exception):
            copies[name] = copy.deepcopy(namespace[name], shared)
    return copies


@dataclass
class VariableDrawer:
    spec: VariableSpec
    keys: Keys
    scope: Scope
    run: Run
    values: DrawnValues
    setup_names: dict[str, Any]
    random_names: frozenset[str] = frozenset()
    """The earlier random variables and functions that the solution uses."""
    earlier_code: tuple[str, ...] = ()
    """If there are any, the code that defines what else it uses."""

    def draw(
        self, solved: dict[str, Any], requires: tuple[str, ...], *, is_required: bool
    ) -> Question:
        """`solved` is the namespace of a student who is right so far. The solution is run in it."""
        spec, language = self.spec, self.scope.language
        self.held_out = self._held_out(solved)
        self.own_draws = self._own_draws(solved)
        solution = translate(spec.solution, language)
        before = with_own_copies(solved, self._names_in_answers()) if self._has_others else solved
        starter = translate(spec.starter, language).strip()
        starter = starter or default_starter(spec.variables, solved, language)
        _start_a_cell()
        self.run(solution, solved, *self.keys, "solution")
        if unset := [name for name in spec.variables if name not in solved]:
            raise self._error(f"the solution does not set `{unset[0]}`. Mend it.", "solution")
        variable = Variable(
            self._observation(), starter, right=self._right(solved) if is_required else ()
        )
        self.code = variable.observation.code
        question = self._question(solution, requires, variable)
        if spec.rubric:
            return question
        key = self._sampled(solution, before, "solution") if spec.random else self._observed(solved)
        variable = replace(self._with_key(variable, key), alternatives=self._alternatives(before))
        question = replace(question, variable=variable, slips=self._slips(before))
        expected = self.values.read(variable.expected)
        prompt = with_plot_notice(question.prompt, expected, variable.comparison, language)
        if self.own_draws:
            prompt += f"\n\n{own_draws_notice(list(self.own_draws), language)}"
        question = replace(question, prompt=prompt)
        proof = VariableProof(as_judged(question), self.values, self.scope, self.keys)
        proof.of_key(solved)
        if spec.random:
            proof.of_sample()
        if self.own_draws:
            proof.of_second_run(Attempt(encode(self._observed_after(solution, before, "solution"))))
        for at, code in enumerate(spec.right):
            proof.of_right(Attempt(encode(self._observed_after(code, before, "right", at))), at)
        if spec.starter and (unchanged := self._observed_of_starter(starter, before)):
            proof.of_starter(unchanged)
        return question

    def _observed_of_starter(self, starter: str, before: dict[str, Any]) -> Attempt | None:
        try:
            return Attempt(encode(self._observed_after(starter, before, "starter")))
        except UserError:
            # A starter is unfinished, so it may well fail.
            return None

    @property
    def _has_others(self) -> bool:
        spec = self.spec
        others = spec.right or spec.alternatives or spec.mistakes or spec.starter
        return bool(others or spec.random or self.own_draws)

    def _names_in_answers(self) -> frozenset[str]:
        spec = self.spec
        mistakes = (mistake.code(spec.solution) for mistake in spec.mistakes)
        others = [*spec.right, *spec.alternatives, *mistakes]
        return names_used(spec.solution).union(spec.variables, *map(names_used, others))

    def _error(self, message: str, *keys: str | int) -> UserError:
        return self.scope.entry.error(message, *self.keys, *keys)

    def _held_out(self, solved: dict[str, Any]) -> dict[str, Any]:
        names = with_own_copies(self.scope.names | solved, names_used(self.spec.held_out))
        self.run(self.spec.held_out, names, *self.keys, "held_out")
        return {name: names[name] for name in names_bound(self.spec.held_out) & names.keys()}

    def _observation(self) -> Observation:
        spec, names = self.spec, self.spec.variables
        if spec.rubric:
            return Observation(names, "picture()" if drawn() else "True")
        if not (spec.observe or names or drawn()):
            message = (
                f"the solution neither sets `{spec.id}` nor draws. List its variables in `names`."
            )
            raise self._error(message, "solution")
        several = "{" + ", ".join(f"{name!r}: {name}" for name in names) + "}"
        code = spec.observe or (several if len(names) > 1 else names[0] if names else "drawn()")
        is_held_out, draws = bool(spec.held_out_in(code)), tuple(self.own_draws)
        return Observation(names, code, is_held_out, spec.try_with, spec.public, draws)

    def _question(self, solution: str, requires: tuple[str, ...], variable: Variable) -> Question:
        spec, scope, keys = self.spec, self.scope, self.keys
        notice = bands_notice([band.band() for band in spec.bands], scope.language)
        explanation = scope.text(spec.explanation, *keys, "explanation", explains=True)
        if spec.rubric:
            explanation = f"{explanation}\n\n````python\n{solution}\n````".strip()
        return Question(
            id=spec.id,
            kind="marked-code" if spec.rubric else "variable",
            form="code",
            title=scope.text(spec.title, *keys, "title") or spec.id,
            prompt=f"{scope.text(spec.prompt, *keys, 'prompt')}\n\n{notice}".strip(),
            points=spec.worth,
            explanation=explanation,
            solution=solution,
            requires=requires,
            rubric=tuple(
                Criterion(scope.text(part.text, *keys, "rubric", at, explains=True), part.points)
                for at, part in enumerate(spec.rubric)
            ),
            variable=variable,
        )

    def _with_key(self, variable: Variable, key: Any) -> Variable:
        spec, code = self.spec, variable.observation.code
        expected = self._kept_key(key, "solution")
        value = decode(self.values.read(expected))
        return replace(
            variable,
            expected=expected,
            comparison=with_sort_keys(spec.compare.comparison(), spec.solution, value),
            relative=spec.tolerance.relative,
            absolute=spec.tolerance.absolute,
            check=spec.judging,
            bands=tuple(band.band() for band in spec.bands),
            inputs=self._kept_held_out(code),
            secrets=self._kept_held_out(spec.judging),
            own_key=self._own_key() if self.own_draws else None,
        )

    def _own_draws(self, solved: dict[str, Any]) -> dict[str, str]:
        """The random values that the key is computed from, as they are before the solution runs."""
        kept: dict[str, str] = {}
        given = self.spec.model_fields_set
        if self.spec.random or self.spec.rubric:
            return kept
        for name in sorted(self.random_names & solved.keys()):
            if name in self.spec.variables:
                message = f"the key is computed from the student's own `{name}`, which must stay."
                raise self._error(f"{message} Give the result another name.", "solution")
            if callable(solved[name]) and (self.spec.judging or "tolerance" in given):
                return {}  # The author has said how far a fresh draw may be from the key.
            try:
                kept[name] = self.values.keep(encode_exactly(solved[name], allow_relatives=True))
            except Unsupported as reason:
                message = f"the key depends on `{name}`, which is random, and {reason}."
                if callable(solved[name]):
                    message = f"`{name}` is random, so this variable has no one right value."
                remedy = "Add `random: sample`, or compute it from an earlier array or table."
                raise self._error(f"{message} {remedy}", "solution") from None
        return kept

    def _own_key(self) -> OwnKey:
        spec = self.spec
        mistakes = [mistake.code(spec.solution) for mistake in spec.mistakes]
        cells, alternatives, wrong = (
            tuple(translate(code, self.scope.language) for code in some)
            for some in (self.earlier_code, spec.alternatives, mistakes)
        )
        return OwnKey(cells, alternatives, wrong, tuple(self.own_draws.items()))

    def _sampled(self, code: str, before: dict[str, Any], *keys: str | int) -> Draws:
        def results(times: int) -> Iterator[Any]:
            return (self._observed_after(code, before, *keys) for _ in range(times))

        try:
            return measured(results, repeats=0)
        except Unsupported as reason:
            raise self._error(f"this sample cannot be judged, as {reason}.", *keys) from None

    def _alternatives(self, before: dict[str, Any]) -> tuple[str, ...]:
        return tuple(
            self._kept_key(
                self._observed_after(code, before, "alternatives", at), "alternatives", at
            )
            for at, code in enumerate(self.spec.alternatives)
        )

    def _kept_key(self, observed: Any, *keys: str | int) -> str:
        if observed is None:
            raise self._error("the answer is None, which is read as a blank. Mend it.", *keys)
        try:
            return self.values.keep(encode_exactly(observed, allow_relatives=True))
        except Unsupported as reason:
            raise self._error(
                f"the answer cannot be compared, as {reason}. Say under `observe` what to look at, "
                "such as `model.coef_`.",
                *(("observe",) if self.spec.observe else keys),
            ) from None

    def _observed(self, namespace: dict[str, Any]) -> Any:
        names = with_own_copies(namespace | self.held_out | figure_observers(), self.held_out)
        return self.run(self.code, names, *self.keys, "observe")

    def _observed_after(self, code: str, before: dict[str, Any], *keys: str | int) -> Any:
        namespace = with_own_copies(before, self._names_in_answers())
        if self.spec.random:
            # Copies of a generator would all draw the same numbers.
            namespace |= generators_in(before)
        _start_a_cell()
        self.run(translate(code, self.scope.language), namespace, *self.keys, *keys)
        return self._observed(namespace)

    def _slips(self, before: dict[str, Any]) -> tuple[Slip, ...]:
        slips = []
        with Faults() as faults:
            for at, mistake in enumerate(self.spec.mistakes):
                with faults.collect():
                    code, hint = mistake.code(self.spec.solution), mistake.hint[self.scope.language]
                    observe = self._sampled if self.spec.random else self._observed_after
                    observed = observe(code, before, "mistakes", at, "solution")
                    value = self.values.keep(encode(observed))
                    slips.append(Slip(mistake.id, value, hint, credit=mistake.credit))
        return tuple(slips)

    def _kept_held_out(self, code: str) -> NamedValues:
        kept = []
        for name in sorted(self.spec.held_out_in(code)):
            try:
                kept.append((name, self.values.keep(encode_exactly(self.held_out[name]))))
            except Unsupported as reason:
                raise self._error(f"`{name}` cannot be stored, as {reason}.", "held_out") from None
        return tuple(kept)

    def _right(self, solved: dict[str, Any]) -> NamedValues:
        stored = {name: _stored(solved[name], self.setup_names) for name in self.spec.variables}
        return tuple(
            (name, self.values.keep(one)) for name, one in stored.items() if one is not None
        )


def _start_a_cell() -> None:
    close_figures()
    forget_figures()


class _SetupAwarePickler(pickle.Pickler):
    """The set-up's classes and functions belong to no module, so they go by their names."""

    def __init__(self, file: io.BytesIO, setup_names: dict[str, Any]) -> None:
        super().__init__(file)
        self._names = {
            id(value): name
            for name, value in setup_names.items()
            if callable(value) and getattr(value, "__module__", "") == "__main__"
            if getattr(value, "__name__", "") == name
        }

    def persistent_id(self, value: Any) -> str | None:
        return self._names.get(id(value))


def _stored(value: Any, setup_names: dict[str, Any]) -> Any:
    """A library's own object, such as a fitted model, is pickled. Only a worker ever loads it."""
    with suppress(Unsupported):
        return encode_exactly(value)
    pickled = io.BytesIO()
    try:
        _SetupAwarePickler(pickled, setup_names).dump(value)
    except Exception:
        # It holds the answers' own code, which no worker may get.
        return None
    return {"pickle": base64.b64encode(pickled.getvalue()).decode()}
