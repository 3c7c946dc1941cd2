"""`answer` and `check`, as they work in the student's own notebook.

This is all that a quiz needs. An assignment's handout also carries `code_session`.
"""

import json
import sys
import textwrap
from collections.abc import Callable, Collection
from importlib import import_module
from pathlib import Path
from typing import Any

from gabarito.core.messages import phrase, say
from gabarito.core.saved_checks import SavedCheck
from gabarito.selfcheck.answers import Format, Unreadable, read_answer, why_unreadable, write_answer
from gabarito.selfcheck.findings import BLANK
from gabarito.selfcheck.origins import origins_of_answer
from gabarito.selfcheck.saving import save
from gabarito.values.encoding import encode, plain

_NOT_CHECKED = phrase("Written questions are not checked here: {names}.")


def start(variant: str) -> tuple[Callable[..., None], Callable[..., None]]:
    public = json.loads((Path(__file__).parents[1] / f"{variant}.json").read_bytes())
    if public["tasks"] or public["variables"]:
        # A handout gets each module that an import statement names, and a quiz needs none of this.
        code_session = import_module(f"{__package__}.code_session")
        session = code_session.CodeSession(public, sys._getframe(1).f_globals)
    else:
        session = Session(public)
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


class Session:
    def __init__(self, public: dict[str, Any]) -> None:
        self.language = public["language"]
        self.formats = {name: Format(**form) for name, form in public["formats"].items()}
        self.written = public["written"]
        self.items = list(self.formats)
        self.answers: dict[str, Any] = {}

    def answer(self, item: str, *value: Any) -> None:
        """Record the answer to a question."""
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

    def check(self, item: str | None = None) -> None:
        """Check one item on public cases or, with no argument, list what is still to do."""
        item = getattr(item, "__name__", item)
        if item in self.written:
            print(_NOT_CHECKED(self.language, names=item))
            return
        if item is not None:
            self._print(item, *self._status(item))
            self._save([item])
            return
        statuses = {name: self._status(name) for name in self.items}
        unfinished = {name: text for name, (passed, text) in statuses.items() if not passed}
        for name, text in unfinished.items():
            self._print(name, False, text.partition("\n")[0])
        if not unfinished:
            print("✓", say(self.language, "Nothing is blank, and no public case fails."))
        if self.written:
            print(_NOT_CHECKED(self.language, names=", ".join(self.written)))
        self._save(self.items)

    def _save(self, items: list[str]) -> None:
        """Keep the outcome of these checks in the notebook. A check of a format has none."""

    def _is_judged(self, item: str) -> bool:
        """Whether passing its check says that an answer is right, and not only well formed."""
        return False

    def _print(self, item: str, passed: bool, text: str) -> None:
        mark = "✗" if not passed else "✓" if self._is_judged(item) else "•"
        message, _, case = text.partition("\n")
        print(textwrap.fill(f"{mark} {item}: {message}", 96))
        if case:
            print(textwrap.indent(case, "    "))

    def _status(self, item: str) -> tuple[bool, str]:
        if item not in self.items:
            return False, say(
                self.language,
                "There is no item of that name. The items are: {names}.",
                names=", ".join(self.items),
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
