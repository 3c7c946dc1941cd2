"""The class as a whole: what is left to do, its students, whose each file is, and handing back."""

import io
from pathlib import PurePosixPath
from typing import cast

from flask import (
    Blueprint,
    abort,
    redirect,
    request,
    send_file,
    send_from_directory,
    session,
    url_for,
)
from werkzeug import Response

from gabarito.classroom.outputs import outputs
from gabarito.core.feedback_level import FeedbackLevel
from gabarito.core.messages import phrase
from gabarito.desk.answers import answer_of
from gabarito.desk.originals import original_file
from gabarito.desk.queues import marks_for_earlier_work, queues, without_variant
from gabarito.desk.refusal import Refusal
from gabarito.gradebook.files import FEEDBACK, MARKING
from gabarito.gradebook.marks import VARIANT
from gabarito.intake.overruling import IGNORE
from gabarito.web.pages import back_to_the_page, current, graded, marker, render, student_of, tell

pages = Blueprint("class", __name__)
_LONGEST_NAME = 60


@pages.get("/")
def overview() -> str:
    now = current()
    return render(
        "overview.html",
        queues=queues(now),
        conflicts=graded().conflicts(),
        stale=marks_for_earlier_work(now),
        without_variant=without_variant(now),
        groups=[g for g in graded().wrong_groups() if not g.automatic.mistake and not g.marked],
        is_up_to_date=graded().is_up_to_date(),
        files=[name for name in outputs() if name != MARKING and (now.job.out / name).exists()],
    )


@pages.post("/write")
def write() -> Response:
    graded().update(feedback=cast(FeedbackLevel, request.form["feedback"]))
    tell(phrase("The gradebook and the feedback were written."))
    return redirect(url_for("class.overview"), 303)


@pages.get("/results/<path:name>")
def written_file(name: str) -> Response:
    """Only what a run writes, and never `marks.csv`: nothing would read a copy of that."""
    if name not in outputs() and PurePosixPath(name).parent.as_posix() != FEEDBACK:
        abort(404)
    folder = graded().folder.absolute()
    return send_from_directory(folder, name, as_attachment=not name.endswith(".html"))


@pages.post("/preferences")
def preferences() -> Response:
    form = request.form
    session["marker"] = " ".join(form["marker"].split())[:_LONGEST_NAME]
    session.update(names="names" in form, in_order="in_order" in form)
    return back_to_the_page()


@pages.get("/students")
def students() -> str:
    return render("students.html")


@pages.get("/student")
def student() -> str:
    name, now = student_of(request.args["who"]), current()
    result = now.results[name]
    has_variants = result.items and not now.job.is_on_paper and VARIANT not in now.items
    variant = answer_of(now, name, VARIANT) if has_variants else None
    return render("student.html", result=result, variant=variant)


@pages.post("/variant")
def give_variant() -> Response:
    alias, form = request.args["who"], request.form
    graded().give_variant(student_of(alias), form["variant"], by=marker(), seen=form["seen"])
    graded().update()
    return redirect(url_for("class.student", who=alias), 303)


@pages.get("/senders")
def senders() -> str:
    return render("senders.html", rows=graded().senders(), ignore=IGNORE)


@pages.post("/senders")
def overrule() -> Response:
    form = request.form
    named = [IGNORE] if "ignore" in form else [one.strip() for one in form["sender"].split(";")]
    graded().overrule(form["file"], *filter(None, named), by=marker())
    tell(phrase("The class was graded again."))
    return redirect(url_for("class.senders"), 303)


@pages.get("/original")
def original() -> Response:
    """It is only ever a download, since a student's HTML or SVG could run script in a page."""
    alias, now = request.args.get("who"), current()
    source = now.results[student_of(alias)].source if alias else request.args["file"]
    if (content := original_file(now.job, source)) is None:
        raise Refusal(
            phrase("That file cannot be read from {path}.", path=str(now.job.submissions))
        )
    name = PurePosixPath(source)
    name = name.with_stem(alias) if alias else name
    return send_file(io.BytesIO(content), "application/octet-stream", True, name.name)
