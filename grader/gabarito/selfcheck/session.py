"""`answer` and `check`, as they work in the student's own notebook."""

import json
import sys
import textwrap
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from gabarito.core.calls import Calls, Observation, Steps
from gabarito.core.messages import phrase, say
from gabarito.core.saved_checks import SavedCheck
from gabarito.selfcheck.answers import Format, Unreadable, read_answer, why_unreadable, write_answer
from gabarito.selfcheck.checking import public_standard
from gabarito.selfcheck.clues import clues_in_function, rank
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.explain import explain, explain_clue, wants_clue, worked_case
from gabarito.selfcheck.figures import watch_figures
from gabarito.selfcheck.findings import BLANK, CHANGES_ARGUMENTS, UNDEFINED
from gabarito.selfcheck.no_arguments import status_without_key
from gabarito.selfcheck.origins import origins_of_answer, origins_of_function
from gabarito.selfcheck.outside_data import data_read_from_outside
from gabarito.selfcheck.saving import save
from gabarito.selfcheck.standard import Example
from gabarito.selfcheck.steps import Caller
from gabarito.selfcheck.variables import given_variables, status_of, try_variables
from gabarito.values.encoding import decode, encode, plain
from gabarito.values.showing import as_code
from gabarito.values.summary import summary

_NOT_CHECKED = phrase("Written questions are not checked here: {names}.")


def start(variant: str) -> tuple[Callable[..., None], Callable[..., None]]:
    public = json.loads((Path(__file__).parents[1] / f"{variant}.json").read_bytes())
    watch_figures()
    session = _Session(public, sys._getframe(1).f_globals)
    return session.answer, session.check


def given_value(values: tuple[Any, ...]) -> Any:
    """What `answer(id, *values)` records."""
    return plain(values[0] if len(values) == 1 else values)


def item_named(name: object, items: Collection[str]) -> str | None:
    """The item that a student means, who may have retyped `sample-slope` as `Sample_slope`."""
    if not isinstance(name, str):
        return None
    if name in items:
        return name
    alike = [item for item in items if _spelling(item) == _spelling(name)]
    return alike[0] if len(alike) == 1 else None


def _spelling(name: str) -> str:
    return name.strip().lower().replace("_", "-")


class _Session:
    def __init__(self, public: dict[str, Any], namespace: dict[str, Any]) -> None:
        self.language = public["language"]
        self.tasks = public["tasks"]
        self.formats = {name: Format(**form) for name, form in public["formats"].items()}
        self.variables = {name: Observation(**o) for name, o in public["variables"].items()}
        self.variable_statuses: dict[str, tuple[bool, str]] = {}
        self.written = public["written"]
        self.namespace = namespace
        self.caller = Caller(namespace, public["given"])
        self.answers: dict[str, Any] = {}
        self.outcomes: dict[str, SavedCheck] = {}
        """The outcome of each task's latest check."""

    def answer(self, item: str, *value: Any) -> None:
        """Record the answer to a question."""
        if variable := item_named(item, self.variables):
            self._answer_with_variables(variable, value)
            return
        if question := item_named(item, self.formats):
            self.answers[question] = given_value(value)
        self.check(question or item)
        if question and self._may_be_computed(question):
            recorded = SavedCheck(question, passed=True, value=encode(self.answers[question]))
            save([recorded], origins_of_answer)

    def _may_be_computed(self, question: str) -> bool:
        """Text is typed, and so is the same on every computer, unless it spells a number."""
        value = self.answers[question]
        if isinstance(value, str):
            return bool(value.strip()) and self.formats[question].form in ("numeric", "numbers")
        return value is not None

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

    def check(self, item: str | None = None) -> None:
        """Check one item on public cases or, with no argument, list what is still to do."""
        items = [*self.tasks, *self.variables, *self.formats]
        item = getattr(item, "__name__", item)
        if item in self.written:
            print(_NOT_CHECKED(self.language, names=item))
            return
        if item is not None:
            self._print(item, *self._status(item, items))
            self._save([item])
            return
        statuses = {name: self._status(name, items) for name in items}
        unfinished = {name: text for name, (passed, text) in statuses.items() if not passed}
        for name, text in unfinished.items():
            self._print(name, False, text.partition("\n")[0])
        if not unfinished:
            print("✓", say(self.language, "Nothing is blank, and no public case fails."))
        if self.written:
            print(_NOT_CHECKED(self.language, names=", ".join(self.written)))
        self._save(items)

    def _save(self, items: list[str]) -> None:
        save([self.outcomes[name] for name in items if name in self.outcomes], origins_of_function)

    def _print(self, item: str, passed: bool, text: str) -> None:
        # A tick would suggest that an answer is right when only its form was seen.
        was_judged = item in self.tasks and not self.tasks[item]["form_only"]
        mark = "✗" if not passed else "✓" if was_judged else "•"
        message, _, case = text.partition("\n")
        print(textwrap.fill(f"{mark} {item}: {message}", 96))
        if case:
            print(textwrap.indent(case, "    "))

    def _status(self, item: str, items: list[str]) -> tuple[bool, str]:
        if item in self.tasks:
            return self._task_status(item)
        if item in self.variable_statuses:
            return self.variable_statuses[item]
        if item not in items:
            return False, say(
                self.language,
                "There is no item of that name. The items are: {names}.",
                names=", ".join(items),
            )
        if item not in self.answers:
            return False, say(
                self.language, "No answer is recorded: its cell failed, or has not been run."
            )
        layout, value = self.formats[item], self.answers[item]
        try:
            answer = read_answer(value, layout, self.language)
        except Unreadable:
            return False, why_unreadable(value, layout, self.language)
        if answer is None:
            return False, BLANK(self.language)
        given = write_answer(answer, layout.form, self.language)
        return True, say(
            self.language, "Answer recorded: {given}. Only its format was checked.", given=given
        )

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
            name, passed=finding.kind == "right", error=error, mistake=finding.mistake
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
