"""Simulated classes, who answer on paper and are graded by the real grader."""

import math
import random
from pathlib import Path

from msgspec.structs import replace

from gabarito.core.records.submission import Submission
from gabarito.grading.grader import Grader, Settings
from gabarito.items.forms import format_of, key_of
from gabarito.selfcheck.answers import write_answer, write_matching, write_table


def honest_answers(variant, rng, ability=None):
    """A student knows a thing more often if they are able and it is easy, and otherwise errs."""
    ability = rng.gauss(0, 1) if ability is None else ability

    def knows(*thing):
        ease = random.Random(repr(thing)).uniform(-0.8, 1.6)
        return rng.random() < 1 / (1 + math.exp(-1.5 * ability - ease))

    answers = {}
    for question in variant.questions:
        options = question.options
        if question.form == "written" or rng.random() < 0.03:
            continue
        if question.form in ("true-false", "multiple"):
            marks = [o.truth if knows(question.id, o.id) else rng.random() < 0.5 for o in options]
            answers[question.id] = write_answer(tuple(marks), question.form, "en")
        elif knows(question.id):
            answers[question.id] = key_of(question, "en")
        else:
            answers[question.id] = guess(question, rng)
    return answers


def guess(question, rng):
    """What a student who does not know the answer types."""
    if question.form == "numbers":
        return write_table([guess(cell, rng) for cell in question.parts], format_of(question))
    if question.form == "matching":
        return write_matching([guess(row, rng) for row in question.parts])
    if question.options:
        return rng.choice("abcdefgh"[: len(question.options)])
    if question.form == "numeric":
        slipped = question.slips and rng.random() < 0.5
        near = question.key * rng.gauss(1, 0.25)
        number = rng.choice(question.slips).value if slipped else near
        # On paper, 7.250 for a key of 0.725 is pending, since a spreadsheet may have made it so.
        padding = "0" if question.decimals == 3 else ""
        return f"{number:.{question.decimals}f}{padding}"
    return f"{rng.randint(2, 4)} * ({question.accepted[0]})"


def paper(student, variant, answers, **fields):
    return Submission("answers.csv", student, typed_answers=answers, variant=variant.id, **fields)


def honest_class(variants, size, seed):
    rng = random.Random(seed)
    drawn = [variants[number % len(variants)] for number in range(size)]
    return [
        paper(f"s{n}", variant, honest_answers(variant, rng)) for n, variant in enumerate(drawn)
    ]


def graded(stored, submissions):
    with Grader(stored, Settings()) as grader:
        return [grader.grade(submission) for submission in submissions]


class InMemory:
    """A release whose variants were drawn or altered without being built."""

    data = private = Path("no files")
    reference = value = None

    def __init__(self, release, variants):
        self.release = replace(release, variants={v.id: v.label for v in variants})
        self.variant = {variant.id: variant for variant in variants}.get


def rekeyed(built, item, change):
    """The release, once `change` has made one question's key wrong."""
    variants = [
        replace(v, questions=tuple(change(q) if q.id == item else q for q in v.questions))
        for v in built.variants
    ]
    return InMemory(built.release, variants)


def flipping(*ids):
    def change(question):
        options = [replace(o, truth=o.truth != (o.id in ids)) for o in question.options]
        return replace(question, options=tuple(options))

    return change
