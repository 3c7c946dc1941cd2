"""Leads for a person to follow up. Neither kind changes a score."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from gabarito.core.records.release import Release
from gabarito.core.records.result import Result
from gabarito.core.text.numbers import FLOATING_POINT_SLACK
from gabarito.reports.responses import Responses, as_number
from gabarito.reports.statistics import Numbers, correlation

FALSE_ALARMS = 0.01
"""A bound on the chance that an honest class, of any size, gets any `Fit` at all."""
_COPIED = 0.8
"""The share of a copier's wrong answers that is expected to fit. It affects only the power."""
_SAME_INFORMATION = 0.7


class SharedVariant(NamedTuple):
    variant: str
    students: list[Result]


class Fit(NamedTuple):
    student: Result
    variant: str
    items: list[str]
    """Wrong in the student's own variant, and right in this one."""
    holders: list[Result]


def shared_variants(release: Release, results: Iterable[Result]) -> list[SharedVariant]:
    """The personal variants that more than one student handed in."""
    if not release.personal:
        return []
    senders: dict[str, dict[str, Result]] = defaultdict(dict)
    for result in results:
        if result.status != "superseded":
            for variant in _handed_in(release, result):
                senders[variant][result.student] = result
    return [SharedVariant(v, list(sent.values())) for v, sent in senders.items() if len(sent) > 1]


def _handed_in(release: Release, result: Result) -> list[str]:
    if result.variant:
        return [result.variant]
    own = (result.student, result.student_id)
    return [
        v for v in result.variants_shown if v in release.variants and release.variants[v] not in own
    ]


def fitting_answers(responses: Responses) -> list[Fit]:
    """Students whose wrong answers are another variant's keys, far too often for chance.

    Each wrong answer bets on each variant. A fit multiplies the stake by about 1/p, where p is the
    share of variants that the answer fits, and a miss shrinks it, so that the bet is fair. Honest
    answers know nothing of other variants. By Markov's inequality, the chance that any of the
    class's bets reaches bets / FALSE_ALARMS is then at most FALSE_ALARMS.
    """
    variants = list(responses.keys)
    if len(variants) < 2:
        return []
    names, keys = _independent_keys(responses)
    answers, tolerances = _wrong_answers(responses, names)
    gains = _gains(keys, answers, tolerances)
    miss = math.log(1 - _COPIED)
    needed = math.log(len(responses.students) * (len(variants) - 1) / FALSE_ALARMS)
    holders = defaultdict(list)
    for result in responses.students:
        holders[result.variant].append(result)
    fits = []
    for student in np.flatnonzero(gains.sum(axis=0) >= needed):
        wrong = np.flatnonzero(~np.isnan(answers[:, student]))
        distances = np.abs(keys[wrong] - answers[wrong, student, None])
        tolerance = tolerances[wrong, student, None]
        fitting = distances <= tolerance
        evidence = gains[wrong, student] @ fitting + miss * (distances > tolerance).sum(axis=0)
        best = int(evidence.argmax())
        if evidence[best] >= needed:
            items = [names[row] for row in wrong[fitting[:, best]]]
            variant = variants[best]
            fits.append(Fit(responses.students[student], variant, items, holders[variant]))
    return fits


def _independent_keys(responses: Responses) -> tuple[list[str], Numbers]:
    """A row for each question and a column for each variant, with NaN where it was not drawn.

    Answers computed from one sample can say the same thing twice, and then count once.
    """
    rows: dict[str, Numbers] = {}
    computed: list[Numbers] = []
    for name in responses.items:
        drawn = [keys.get(name) for keys in responses.keys.values()]
        row = np.array([key.value if key else math.nan for key in drawn])
        if any(key and key.computed for key in drawn):
            links = [correlation(row, other) for other in computed]
            if any(not link or abs(link.value) > _SAME_INFORMATION for link in links):
                continue
            if row.min() < row.max():
                computed.append(row)
        rows[name] = row
    return list(rows), np.array(list(rows.values()))


def _wrong_answers(responses: Responses, names: list[str]) -> tuple[Numbers, Numbers]:
    """By question and student. NaN if it is right or blank, or a known slip explains the number."""
    answers = np.full((len(names), len(responses.students)), math.nan)
    tolerances = np.zeros_like(answers)
    for row, name in enumerate(names):
        item = responses.items[name]
        for student, result in zip(item.students, item.results, strict=True):
            if result.outcome not in ("wrong", "known_mistake", "partly_right"):
                continue
            key = responses.keys.get(responses.students[student].variant, {}).get(name)
            if key and result.marks:
                answers[row, student] = as_number(result.marks.values())
            elif key and key.is_number and result.given and not result.mistake:
                answers[row, student] = float(result.given)
                tolerances[row, student] = key.tolerance * FLOATING_POINT_SLACK
    return answers, tolerances


def _gains(keys: Numbers, answers: Numbers, tolerances: Numbers) -> Numbers:
    """The logarithm of what each answer wins on a variant that it fits, or 0 if it fits none."""
    gains = np.zeros_like(answers)
    for row, (given, tolerance) in enumerate(zip(answers, tolerances, strict=True)):
        drawn = np.sort(keys[row, ~np.isnan(keys[row])])
        fitting = drawn.searchsorted(given + tolerance, "right")
        fitting -= drawn.searchsorted(given - tolerance)
        some = fitting > 0
        gains[row, some] = np.log(1 - _COPIED + _COPIED * len(drawn) / fitting[some])
    return gains
