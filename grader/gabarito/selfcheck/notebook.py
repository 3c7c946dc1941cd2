"""`answer` and `check`, as they work in the student's own notebook."""

import json
import sys
import textwrap
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from . import wording
from .answers import Format, Unreadable, read_answer, why_unreadable, write_answer
from .calling import attempt, data_read_from_outside
from .compare import Tolerance
from .diagnose import CallRule, Example, Standard, diagnose
from .explain import explain, worked_case
from .values import Plain, plain


def start(variant: str) -> tuple[Callable[..., None], Callable[..., None]]:
    public = json.loads(Path(__file__).with_name(f"{variant}.json").read_bytes())
    session = _Session(public, sys._getframe(1).f_globals)
    return session.answer, session.check


def given_value(values: tuple[Any, ...]) -> Plain:
    """What `answer(id, *values)` records."""
    return plain(values[0] if len(values) == 1 else values)


def item_named(name: object, items: Iterable[str]) -> str | None:
    """The item that a student means, who may have retyped `sample-slope` as `Sample_slope`."""
    if not isinstance(name, str):
        return None
    alike = [item for item in items if _spelling(item) == _spelling(name)]
    return name if name in alike else alike[0] if len(alike) == 1 else None


def _spelling(name: str) -> str:
    return name.strip().lower().replace("_", "-")


class _Session:
    def __init__(self, public: dict[str, Any], namespace: dict[str, Any]) -> None:
        self.language = public["language"]
        self.tasks = public["tasks"]
        self.formats = {name: Format(*form) for name, form in public["formats"].items()}
        self.written = public["written"]
        self.namespace = namespace
        self.answers: dict[str, Plain] = {}

    def answer(self, item: str, *value: Any) -> None:
        """Record the answer to a question."""
        if question := item_named(item, self.formats):
            self.answers[question] = given_value(value)
        self.check(question or item)

    def check(self, item: str | None = None) -> None:
        """Check one item on public cases or, with no argument, list what is still to do."""
        items = [*self.tasks, *self.formats]
        item = getattr(item, "__name__", item)
        if item in self.written:
            print(wording.WRITTEN_REMINDER(self.language, names=item))
            return
        if item is not None:
            self._print(item, *self._status(item, items))
            return
        statuses = {name: self._status(name, items) for name in items}
        unfinished = {name: text for name, (passed, text) in statuses.items() if not passed}
        for name, text in unfinished.items():
            self._print(name, False, text.partition("\n")[0])
        if not unfinished:
            print(f"✓ {wording.ALL_DONE(self.language)}")
        if self.written:
            print(wording.WRITTEN_REMINDER(self.language, names=", ".join(self.written)))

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
        if item not in self.formats:
            return False, wording.UNKNOWN_ITEM(self.language, names=", ".join(items))
        if item not in self.answers:
            return False, wording.NOT_RUN(self.language)
        form, value = self.formats[item], self.answers[item]
        try:
            answer = read_answer(value, form, self.language)
        except Unreadable:
            return False, why_unreadable(value, form, self.language)
        if answer is None:
            return False, wording.BLANK(self.language)
        given = write_answer(answer, form.kind, self.language)
        return True, wording.RECORDED(self.language, given=given)

    def _task_status(self, name: str) -> tuple[bool, str]:
        task, function = self.tasks[name], self.namespace.get(name)
        if not callable(function):
            return False, wording.UNDEFINED(self.language, name=name)
        rules = [CallRule(**rule) for rule in task["rules"]]
        # The check of a property stays with the grader, so here any values will do.
        measure = (lambda value, example: 0.0) if task["form_only"] else None
        standard = Standard(Tolerance(*task["tolerance"]), rules, measure)
        examples = [Example.decoded(**case) for case in task["cases"]]
        attempts = [
            attempt(function, case["arguments"], standard.watched) for case in task["cases"]
        ]
        finding = diagnose(name, standard, examples, attempts)
        if finding.kind == "right":
            text = (wording.FORM_ONLY if measure else wording.PASSES_PUBLIC)(self.language)
            if any(tried.changed_arguments for tried in attempts):
                text += f" {wording.CHANGES_ARGUMENTS(self.language)}"
            return True, text
        used = getattr(getattr(function, "__code__", None), "co_names", ())
        for needed in task["requires"]:
            if needed in used and not self._task_status(needed)[0]:
                return False, wording.MEND_FIRST(self.language, name=needed)
        outside = data_read_from_outside(function)
        text = explain(finding, attempts, task["hints"], outside, self.language)
        if finding.case is not None and finding.kind != "starter":
            shown = examples[finding.case], attempts[finding.case]
            case = worked_case(task["parameters"], *shown, self.language, only_answer=not measure)
            text += f"\n{case}"
        return False, text
