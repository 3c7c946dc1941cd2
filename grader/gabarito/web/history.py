"""Who did what, undoing it, settling conflicts, and merging a colleague's copy."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response
from werkzeug.utils import secure_filename

from gabarito.core.messages import Message, phrase, plural
from gabarito.desk.history import can_be_undone
from gabarito.gradebook.files import STORE
from gabarito.web.pages import answer_url, back_to_the_page, current, graded, marker, render, tell

pages = Blueprint("history", __name__)
_ACTIONS_ON_A_PAGE = 200


@pages.get("/history")
def listed(left_out: Sequence[Message] = ()) -> str:
    actions, start = graded().history(), request.args.get("start", 0, int)
    end = start + _ACTIONS_ON_A_PAGE
    return render(
        "history.html",
        actions=actions[start:end],
        older=end if end < len(actions) else None,
        can_be_undone=can_be_undone,
        left_out=left_out,
        conflicts=graded().conflicts(),
    )


@pages.post("/undo")
def undo() -> Response:
    action = request.form.get("action")
    first, *others = graded().undo(action, by=marker())
    tell(phrase("Undone."))
    if action or any(other.key != first.key for other in others):
        return redirect(url_for("history.listed"), 303)
    if first.about != "mark" or first.key not in current().results:
        return back_to_the_page()
    return redirect(answer_url(first.key, first.item), 303)


@pages.post("/settle")
def settle() -> Response:
    graded().settle(request.form["kept"], by=marker(), seen=request.form["seen"])
    return back_to_the_page()


@pages.post("/history")
def merge() -> str:
    upload = request.files["copy"]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / (secure_filename(upload.filename or "") or STORE)
        upload.save(path)
        merged = graded().merge(path)
    count = len(merged.changes)
    tell(plural("{count} change was merged.", "{count} changes were merged.", count))
    return listed(merged.left_out)
