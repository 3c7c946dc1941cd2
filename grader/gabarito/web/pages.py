"""What every page of the desk shares: who is asking, reading a form, and filling in a template."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, partial
from typing import Any

import jinja2
from flask import (
    abort,
    current_app,
    flash,
    g,
    get_flashed_messages,
    redirect,
    request,
    session,
    url_for,
)
from markupsafe import Markup
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from gabarito.api.graded_class import GradedClass
from gabarito.core.messages import Language, Message, phrase
from gabarito.core.records.result import who
from gabarito.core.text.images import embedded_in_page
from gabarito.core.text.markdown import to_html
from gabarito.desk.current import CurrentClass
from gabarito.desk.refusal import Refusal
from gabarito.desk.work import without_identity
from gabarito.gradebook.marks import TOTAL, VARIANT
from gabarito.reports.pages import page_environment
from gabarito.reports.wording import OUTCOMES, STATUSES
from gabarito.web import student_text

_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?", re.IGNORECASE)
_LONGEST_NOTICE = 600
"""Notices wait for the next page in a cookie, which holds little."""


@dataclass
class Desk:
    graded: GradedClass
    default_marker: str
    language: Language
    opened: dict[str, tuple[str, str, float]] = field(default_factory=dict)
    """By marker, the item and the student whose answer they last opened, and when."""


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def graded() -> GradedClass:
    return desk().graded


def current() -> CurrentClass:
    """The class as it stands. It is read once for a request, so use it only after any change."""
    if "current" not in g:
        g.current = graded().current()
    found: CurrentClass = g.current
    return found


def marker() -> str:
    return str(session.get("marker") or desk().default_marker)


def shows_names() -> bool:
    """A paper exam's answers are on sheets, which can only be found by name."""
    return bool(session.get("names")) or current().job.is_on_paper


def student_of(alias: str) -> str:
    """Addresses name a student only by their alias."""
    return graded().current().students_by_alias.get(alias) or abort(404)


def answer_url(student: str, item: str, **more: Any) -> str:
    if item == VARIANT and item not in current().items:
        return url_for("class.student", who=current().aliases[student])
    return url_for("answers.answer", item=item, who=current().aliases[student], **more)


def back_to_the_page() -> Response:
    """A redirect to the page whose form was sent."""
    return redirect(url_for("class.overview") + request.form["here"], 303)


def typed_number(name: str) -> float | None:
    """A field of the form, with a decimal point or comma. None if it is empty."""
    text = request.form.get(name, "").strip().replace("−", "-")
    if text and not _NUMBER.fullmatch(text):
        raise Refusal(phrase("`{text}` is not a number.", text=text[:40]))
    return float(text.replace(",", ".")) if text else None


def required_number(name: str) -> float:
    if (number := typed_number(name)) is None:
        raise Refusal(phrase("Give the points."))
    return number


def tell(notice: Message) -> None:
    """It is shown at the top of the next page."""
    flash(notice(graded().current().language)[:_LONGEST_NOTICE])


def render(template: str, **values: object) -> str:
    now = current()
    return _template(template, now.language).render(
        now=now,
        title=now.stored.release.title,
        marker=marker(),
        shows_names=shows_names(),
        session=session,
        notices=get_flashed_messages(),
        here=request.full_path.removeprefix("/"),
        **values,
    )


def problem_page(error: Exception) -> tuple[str, int]:
    """It needs nothing of the class, since reading that may be what failed."""
    language = desk().language
    if isinstance(error, HTTPException):
        problem, status = f"{error.code} {error.name}", error.code or 500
    else:
        problem, status = error.reason(language) if isinstance(error, Refusal) else str(error), 422
    return _template("problem.html", language).render(problem=problem), status


def _template(name: str, language: Language) -> jinja2.Template:
    return _environment(language).get_template(name)


@cache
def _environment(language: Language) -> jinja2.Environment:
    shared = page_environment(language)
    environment = shared.overlay(loader=jinja2.PackageLoader(__package__))
    environment.filters = shared.filters | {
        "student_markdown": partial(student_text.student_markdown, language=language),
        "student_picture": partial(student_text.student_picture, language=language),
        "student_html": student_text.student_html,
        "code": student_text.coloured_code,
        "anonymous": _anonymous,
        "clock": lambda time: f"{datetime.fromisoformat(time).astimezone():%Y-%m-%d %H:%M}",
    }
    environment.globals = shared.globals | {
        "url_for": url_for,
        "answer_url": answer_url,
        "authored": _authored,
        "label": _label,
        "item_title": _item_title,
        "outcomes": {name: words(language) for name, words in (OUTCOMES | STATUSES).items()},
    }
    return environment


def _authored(text: str, inline: bool = False) -> Markup:
    release = current().stored.release
    if release.existing and not inline:
        # otter's statements are read from the students' own notebooks.
        return student_text.student_markdown(text, release.language)
    return Markup(embedded_in_page(to_html(text, inline=inline), release.images))


def _label(student: str) -> str:
    """Their name or their alias, as the marker prefers."""
    now = current()
    if student not in now.results:
        return student
    return who(now.results[student]) if shows_names() else f"#{now.aliases[student]}"


def _anonymous(text: str, student: str) -> str:
    return text if shows_names() else without_identity(text, current().results[student])


def _item_title(name: str) -> Markup:
    now = current()
    if name in now.items:
        return to_html(now.items[name].title, inline=True)
    titles = {TOTAL: phrase("Files that could not be graded"), VARIANT: phrase("Variant")}
    return Markup.escape(titles[name](now.language) if name in titles else name)
