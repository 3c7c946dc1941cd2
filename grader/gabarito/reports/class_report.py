"""The class report: one offline page for the instructor and the TAs."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from urllib.parse import quote

import numpy as np
from markupsafe import Markup

from gabarito.core.files import file_names
from gabarito.core.messages import Language, Message, phrase
from gabarito.core.records.result import Result, counted
from gabarito.core.text.numbers import list_separator, write_number
from gabarito.intake.spelling import fold
from gabarito.release.stored import StoredRelease
from gabarito.reports.analysis import ranked_items, reliability
from gabarito.reports.attention import attention_groups
from gabarito.reports.leads import FALSE_ALARMS, fitting_answers, shared_variants
from gabarito.reports.losses import ranked_losses
from gabarito.reports.pages import render_page
from gabarito.reports.responses import gather
from gabarito.reports.statistics import SMALLEST_GROUP, Estimate
from gabarito.reports.suspect_keys import suspect_keys
from gabarito.reports.wording import OUTCOMES, STATUSES
from gabarito.selfcheck.answers import truth_letter

LOSSES_OPEN = 10
"""The smaller losses are folded away."""
NAMES_SHOWN = 60
"""Of those who wait for one item's mark. The table of students has everybody."""
STUDENTS_OPEN = 200
"""A longer table is folded away, so that a browser need not lay it out to show the page."""
_BINS = 10
_NO_FIGURE = Markup("<b>–</b>")


class Distribution(NamedTuple):
    counts: list[int]
    figures: dict[Message, float]


def distribution(totals: list[float]) -> Distribution | None:
    if not totals:
        return None
    shares = np.array(totals)
    # Rounded first, so that 0.7 falls in the bin that starts at 70 %.
    bins = (shares * _BINS).round(9).clip(0, _BINS - 1).astype(int)
    lower, median, upper = np.quantile(shares, [0.25, 0.5, 0.75]).tolist()
    figures = {
        phrase("mean"): float(shares.mean()),
        phrase("lower quartile"): lower,
        phrase("median"): median,
        phrase("upper quartile"): upper,
    }
    return Distribution(np.bincount(bins, minlength=_BINS).tolist(), figures)


def class_report(stored: StoredRelease, results: Sequence[Result]) -> str:
    release, responses = stored.release, gather(stored, results)
    pages = file_names(result.student for result in results)
    items = ranked_items(responses)
    return render_page(
        "class_report.html",
        release.language,
        release.images,
        release=release,
        students=sorted(counted(results), key=_neediest_first),
        graded=sum(result.status == "graded" for result in results),
        scored=len(responses.totals),
        suspects=suspect_keys(responses),
        shared=shared_variants(release, results),
        fits=fitting_answers(responses),
        groups=attention_groups(results),
        distribution=distribution(responses.totals),
        losses=ranked_losses(responses),
        items={item.id: item for item in items},
        by_hand={name for name, answers in responses.items.items() if answers.is_marked_by_hand},
        has_work=any(
            result.status not in ("graded", "missing", "superseded") for result in results
        ),
        reliability=reliability(responses),
        smallest_group=SMALLEST_GROUP,
        false_alarms=FALSE_ALARMS,
        losses_open=LOSSES_OPEN,
        names_shown=NAMES_SHOWN,
        students_open=STUDENTS_OPEN,
        outcomes=OUTCOMES,
        statuses=STATUSES,
        page=lambda result: f"feedback/{quote(pages[result.student])}.html",
        percent=_percent,
        truth_letter=partial(truth_letter, language=release.language),
        decimal=partial(_decimal, release.language),
        tally=partial(_tally, release.language),
    )


def _neediest_first(result: Result) -> tuple[bool, bool, float, str]:
    """Those with no score, then those whose score is not final, then from the lowest score up."""
    share = (result.score or 0.0) / result.max_score if result.max_score else 0.0
    name = fold(result.name or result.student)
    return result.score is not None, result.status == "graded", share, name


def _percent(estimate: Estimate | None) -> Markup:
    if not estimate:
        return _NO_FIGURE
    value, low, high = estimate
    return Markup(f"<b>{value:.0%}</b> <small>({low * 100:.0f}–{high:.0%})</small>")


def _decimal(language: Language, estimate: Estimate | None) -> Markup:
    if not estimate:
        return _NO_FIGURE
    value, low, high = (write_number(number, language, 2) for number in estimate)
    separator = list_separator(language)
    return Markup(f"<b>{value}</b> <small>({low}{separator} {high})</small>")


def _tally(language: Language, outcomes: list[tuple[str, int]]) -> str:
    return " · ".join(f"{OUTCOMES[name](language)}: {count}" for name, count in outcomes)
