"""Giving credit and a comment to a whole group of wrong code."""

from collections import defaultdict
from typing import NamedTuple

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug import Response

from gabarito.core.messages import phrase, plural
from gabarito.desk.answers import Answer, answer_of
from gabarito.desk.groups import WrongGroup
from gabarito.desk.refusal import Refusal
from gabarito.desk.work import code_for
from gabarito.web.pages import (
    current,
    graded,
    marker,
    render,
    required_number,
    student_of,
    tell,
)

pages = Blueprint("groups", __name__)
_GROUPS_WITH_SAMPLES = 30


class SameCode(NamedTuple):
    """The members of a group who wrote the very same code."""

    code: str
    answers: list[Answer]


def _code(student: str, item: str) -> str:
    return "\n\n".join(code_for(current(), student, item))


@pages.get("/groups")
def listed() -> str:
    groups = graded().wrong_groups()
    undiagnosed = [group for group in groups if not group.automatic.mistake]
    samples = {
        group.id: _code(group.students[0], group.automatic.id)
        for group in undiagnosed[:_GROUPS_WITH_SAMPLES]
    }
    diagnosed = groups[len(undiagnosed) :]
    return render("groups.html", undiagnosed=undiagnosed, diagnosed=diagnosed, samples=samples)


def _asked_for() -> WrongGroup:
    groups = graded().wrong_groups()
    return next((group for group in groups if group.id == request.args["id"]), None) or abort(404)


@pages.get("/group")
def group() -> str:
    found, by_code = _asked_for(), defaultdict(list)
    item = found.automatic.id
    for student in sorted(found.students, key=current().aliases.__getitem__):
        by_code[_code(student, item)].append(answer_of(current(), student, item))
    versions = sorted(map(SameCode._make, by_code.items()), key=lambda one: -len(one.answers))
    marks = (answer.mark for one in versions for answer in one.answers)
    given = next((mark for mark in marks if mark and mark.is_for_group), None)
    return render("group.html", group=found, versions=versions, given=given)


@pages.post("/group")
def give_credit() -> Response:
    item, members = _asked_for().automatic.id, request.form.getlist("member")
    seen = {student_of(alias): saw for alias, saw in (one.split(" ", 1) for one in members)}
    if not seen:
        raise Refusal(phrase("Choose at least one student."))
    points, comment = required_number("points"), request.form["comment"]
    graded().mark_group(seen, item, points, comment, by=marker(), seen=seen)
    tell(plural("{count} student was marked.", "{count} students were marked.", len(seen)))
    return redirect(url_for("groups.listed"), 303)
