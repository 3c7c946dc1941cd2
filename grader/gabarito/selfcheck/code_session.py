"""The self-check of an assignment, which also has tasks and variables."""

from typing import Any

from gabarito.core.calls import Calls, Observation, Steps
from gabarito.core.messages import say
from gabarito.core.saved_checks import SavedCheck
from gabarito.selfcheck.checking import public_standard
from gabarito.selfcheck.clues import clues_in_function, rank
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.explain import explain, explain_clue, wants_clue, worked_case
from gabarito.selfcheck.figures import watch_figures
from gabarito.selfcheck.findings import CHANGES_ARGUMENTS, UNDEFINED
from gabarito.selfcheck.no_arguments import status_without_key
from gabarito.selfcheck.origins import origins_of_answer, origins_of_function
from gabarito.selfcheck.outside_data import data_read_from_outside
from gabarito.selfcheck.saving import save, summary_of_attempts
from gabarito.selfcheck.session import Session, item_named
from gabarito.selfcheck.standard import Example
from gabarito.selfcheck.steps import Caller
from gabarito.selfcheck.variables import given_variables, status_of, try_variables
from gabarito.values.encoding import decode, encode
from gabarito.values.showing import as_code
from gabarito.values.summary import summary


class CodeSession(Session):
    def __init__(self, public: dict[str, Any], namespace: dict[str, Any]) -> None:
        super().__init__(public)
        self.namespace = namespace
        self.tasks = public["tasks"]
        self.variables = {name: Observation(**o) for name, o in public["variables"].items()}
        self.variable_statuses: dict[str, tuple[bool, str]] = {}
        self.items = [*self.tasks, *self.variables, *self.formats]
        self.caller = Caller(namespace, public["given"])
        self.outcomes: dict[str, SavedCheck] = {}
        """The outcome of each task's latest check."""
        watch_figures()

    def answer(self, item: str, *value: Any) -> None:
        """Record the answer to a question."""
        if variable := item_named(item, self.variables):
            self._answer_with_variables(variable, value)
        else:
            super().answer(item, *value)

    def _answer_with_variables(self, item: str, values: tuple[Any, ...]) -> None:
        observation = self.variables[item]
        given = given_variables(observation, values, self.namespace)
        tried = try_variables(self.caller, observation, given)
        self.variable_statuses[item] = status_of(tried, observation, self.caller, self.language)
        self.check(item)
        failure, value = (tried.failure, decode(tried.value)) if tried else (None, ...)
        if value is not None and not failure:
            recorded = SavedCheck(item, passed=True, value=encode(summary(value)))
            save([recorded], origins_of_answer)

    def _save(self, items: list[str]) -> None:
        save([self.outcomes[name] for name in items if name in self.outcomes], origins_of_function)

    def _is_judged(self, item: str) -> bool:
        return item in self.tasks and not self.tasks[item]["form_only"]

    def _status(self, item: str) -> tuple[bool, str]:
        if item in self.tasks:
            return self._task_status(item)
        return self.variable_statuses.get(item) or super()._status(item)

    def _task_status(self, name: str) -> tuple[bool, str]:
        task, function = self.tasks[name], self.namespace.get(name)
        if not callable(function):
            self.outcomes.pop(name, None)
            return False, UNDEFINED(self.language, name=name)
        if not task["cases"]:
            return status_without_key(name, function, self.caller, self.language)
        standard = public_standard(task)
        cases = task["cases"]
        steps = tuple(case["steps"] and Steps(**case["steps"]) for case in cases)
        examples = [
            Example.decoded(**(case | {"steps": own}))
            for case, own in zip(cases, steps, strict=True)
        ]
        arguments = [case["arguments"] for case in cases]
        calls = Calls(name, arguments, standard.watched, steps, task["raises"], task["repeats"])
        attempts = self.caller.attempts(function, calls)
        finding = diagnose(name, standard, examples, attempts)
        failure = None if finding.case is None else attempts[finding.case].failure
        error = failure.kind if failure else ""
        self.outcomes[name] = SavedCheck(
            name,
            passed=finding.kind == "right",
            error=error,
            mistake=finding.mistake,
            value=encode(summary_of_attempts(attempts)),
        )
        if finding.kind == "right":
            text = (
                say(
                    self.language,
                    "The type and shape are right. The values are judged only in grading.",
                )
                if task["form_only"]
                else say(self.language, "Passes the public cases. Grading uses other inputs.")
            )
            if any(tried.changed_arguments for tried in attempts):
                text += f" {CHANGES_ARGUMENTS(self.language)}"
            return True, text
        used = getattr(getattr(function, "__code__", None), "co_names", ())
        for needed in task["requires"]:
            if needed in used and not self._task_status(needed)[0]:
                return False, say(
                    self.language,
                    "Mend `{name}` first: this function uses its result.",
                    name=needed,
                )
        outside = data_read_from_outside(function)
        text = explain(finding, attempts, task["hints"], outside, self.language)
        if wants_clue(finding, task["hints"]) and (clues := clues_in_function(function)):
            clue, line = min(clues, key=lambda found: rank(found[0]))
            text += f" {explain_clue(clue, f'`{as_code(line)}`.', self.language)}"
        if finding.case is not None and finding.kind != "starter":
            shown = examples[finding.case], attempts[finding.case]
            is_unique = not standard.measure
            case = worked_case(task["parameters"], *shown, self.language, only_answer=is_unique)
            text += f"\n{case}"
        return False, text
