"""Correcting a key: a preview of who would change, and then the change itself."""

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug import Response

from gabarito.api.release import CorrectionOutcome, Release
from gabarito.core.messages import phrase
from gabarito.core.records.release import Task
from gabarito.desk.refusal import Refusal
from gabarito.gradebook.marks import role_of
from gabarito.release.correcting import ALL
from gabarito.web.pages import current, graded, marker, render, tell, typed_number

pages = Blueprint("corrections", __name__)


def _release() -> Release:
    return Release(graded().current().stored.private)


@pages.get("/keys")
def listed() -> str:
    now = current()
    scores: dict[str, list[float]] = {name: [] for name in now.items}
    for item in (item for result in now.results.values() for item in result.items):
        if item.score is not None and item.max_score:
            scores[item.id].append(item.score / item.max_score)
    means = {name: sum(found) / len(found) for name, found in scores.items() if found}
    return render("keys.html", means=means)


@pages.get("/key")
def key(preview: CorrectionOutcome | None = None) -> str:
    name, now = request.args["item"], current()
    item = now.items.get(name) or abort(404)
    variants = now.stored.release.variants
    # Variants may draw different options, so each one that the class met is offered.
    met = {r.variant for r in now.results.values() for i in r.items if i.id == name and r.variant}
    versions = [] if isinstance(item, Task) else [now.item(name, one) for one in sorted(met)]
    return render(
        "key.html",
        item=item,
        form="code" if isinstance(item, Task) else item.form,
        is_by_hand=role_of(item) == "written",
        options={one.id: one for version in versions for one in getattr(version, "options", ())},
        variants=variants if len(variants) > 1 and not isinstance(item, Task) else {},
        every_variant=ALL,
        described=_release().describe(name),
        is_corrected=any(one.item == name for one in now.stored.corrections),
        typed=request.form,
        preview=preview,
    )


@pages.post("/key")
def correct() -> str | Response:
    item, apply = request.args["item"], "apply" in request.form
    if "undo" in request.form:
        outcome = _release().undo(item, results=graded().folder, apply=apply)
        note = phrase("A correction was taken back. {what}", what=outcome.description)
    else:
        outcome = _corrected(item, apply)
        note = phrase("A key was corrected. {what}", what=outcome.description)
    if not apply:
        return key(outcome)
    graded().record(note, by=marker())
    tell(note)
    if outcome.autograder:
        tell(phrase("Upload {file} again, wherever it is in use.", file=str(outcome.autograder)))
    return redirect(url_for("corrections.key", item=item), 303)


def _corrected(item: str, apply: bool) -> CorrectionOutcome:
    form = request.form
    truths = {
        name.removeprefix("option "): value == "true"
        for name, value in form.items()
        if name.startswith("option ") and value
    }
    truths |= {form[name]: name == "accept" for name in ("accept", "refuse") if form.get(name)}
    numbers = [typed_number(name) for name in ("points", "tolerance", "key")]
    if not truths and "void" not in form and numbers == [None] * len(numbers):
        raise Refusal(phrase("Say what to correct."))
    return _release().correct(
        item,
        form["reason"],
        void="void" in form,
        points=numbers[0],
        tolerance=numbers[1],
        key=numbers[2],
        truths=truths,
        variant=form.get("variant") or None,
        results=graded().folder,
        apply=apply,
    )
