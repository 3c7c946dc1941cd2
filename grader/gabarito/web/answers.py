"""Marking one answer at a time, and reading a whole notebook."""

import time

from flask import Blueprint, redirect, request, session, url_for
from werkzeug import Response

from gabarito.core.handout import headings_in
from gabarito.core.messages import phrase
from gabarito.core.records.release import Task
from gabarito.core.text.pictures import with_attachments
from gabarito.desk.answers import Answer, answer_of, rubric_of
from gabarito.desk.originals import saved_outputs
from gabarito.desk.queues import Queue, comments_on, queue_of, ticks_of_lines
from gabarito.desk.work import code_for
from gabarito.gradebook.changes import ids_of, versions_in
from gabarito.items.forms import option_label
from gabarito.web.pages import (
    answer_url,
    current,
    desk,
    graded,
    marker,
    render,
    required_number,
    student_of,
    tell,
    typed_number,
)

pages = Blueprint("answers", __name__)
_SECONDS_LEFT_TO_A_COLLEAGUE = 180
_CHANGES_SHOWN = 12


def _asked_for() -> tuple[str, str]:
    """The student and the item."""
    return student_of(request.args["who"]), request.args["item"]


def _queue(item: str) -> Queue:
    return queue_of(current(), item, None if session.get("in_order") else marker())


@pages.get("/next")
def next_unmarked() -> Response:
    item, after = request.args["item"], request.args.get("after")
    queue = _queue(item)
    waiting = queue.waiting_after(student_of(after) if after else None)
    if not waiting:
        if queue.students and not after:
            return redirect(answer_url(queue.students[0], item))
        tell(phrase("No other answer to that item is waiting."))
        return redirect(url_for("class.overview"))
    since = time.monotonic() - _SECONDS_LEFT_TO_A_COLLEAGUE
    others = [opened for name, opened in list(desk().opened.items()) if name != marker()]
    taken = {student for of, student, when in others if of == item and when > since}
    return redirect(answer_url(next((s for s in waiting if s not in taken), waiting[0]), item))


@pages.get("/answer")
def answer() -> str:
    student, item = _asked_for()
    now = current()
    found = answer_of(now, student, item)
    desk().opened[marker()] = item, student, time.monotonic()
    lines = now.ledger.standing_lines(item)
    changes = [
        one for one in now.ledger.of_item(item) if one.key == student and one.about == "mark"
    ]
    return render(
        "answer.html",
        answer=found,
        is_task=isinstance(found.item, Task),
        code=_code(found),
        queue=_queue(item),
        rubric=rubric_of(now, found),
        lines_seen={line: " ".join(ids_of(standing)) for line, standing in lines.items()},
        line_conflicts=[v for one in lines.values() if len(v := versions_in(one)) > 1],
        ticks=ticks_of_lines(now, item),
        comments=comments_on(now, item),
        changes=changes[-_CHANGES_SHOWN:],
        is_editing="edit" in request.args,
        option_label=option_label,
    )


def _code(found: Answer) -> list[str]:
    """Where the result does not hold the answer itself, it is found in the notebook."""
    if found.role in ("written", "total") or not found.automatic:
        return []
    return code_for(current(), found.student, found.name)


@pages.post("/answer")
def save() -> str:
    form = request.form
    graded().mark(
        *_asked_for(),
        typed_number("points"),
        form.get("comment", ""),
        ticks=form.getlist("tick"),
        by=marker(),
        seen=form["seen"],
    )
    return answer()


@pages.post("/confirm")
def confirm() -> Response:
    graded().confirm(*_asked_for(), by=marker(), seen=request.form["seen"])
    return redirect(answer_url(*_asked_for()), 303)


@pages.post("/unmark")
def unmark() -> Response:
    graded().unmark(*_asked_for(), by=marker(), seen=request.form["seen"])
    return redirect(answer_url(*_asked_for()), 303)


@pages.post("/rubric")
def edit_rubric() -> Response:
    student, item = _asked_for()
    form, found = request.form, graded().answer(student, item)
    line, text = form.get("line"), form["text"]
    # The author's text may have each variant's own numbers, so it is kept unless it was changed.
    is_authors = any(
        one.id == line and one.text.split() == text.split() for one in found.authors_rubric
    )
    graded().edit_rubric(
        item,
        line,
        required_number("points"),
        "" if is_authors else text,
        remove="remove" in form,
        out_of=found.out_of,
        by=marker(),
        seen=form.get("seen", ""),
    )
    return redirect(answer_url(student, item, edit="1"), 303)


@pages.get("/notebook")
def notebook() -> str:
    student, now = student_of(request.args["who"]), current()
    cells, item = now.store.notebook(student), request.args.get("item")
    return render(
        "notebook.html",
        result=now.results[student],
        cells=cells,
        outputs=saved_outputs(now.job, now.results[student].source, cells),
        item=item,
        start=next((at for at, cell in enumerate(cells) if item in headings_in(cell.source)), None),
        with_attachments=with_attachments,
    )
