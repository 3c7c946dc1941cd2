"""The class report: one offline page for the instructor and the TAs."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

import numpy as np
from markupsafe import Markup

from gabarito.files import file_names
from gabarito.records.result import Result
from gabarito.release.store import StoredRelease
from gabarito.reports.analysis import analyse_item, common_mistakes, reliability
from gabarito.reports.attention import attention_groups
from gabarito.reports.doubts import doubtful_keys
from gabarito.reports.leads import FALSE_ALARMS, fitting_answers, shared_variants
from gabarito.reports.pages import template
from gabarito.reports.responses import gather
from gabarito.reports.statistics import SMALLEST_GROUP, Estimate, quantiles
from gabarito.reports.wording import OUTCOMES

MISTAKES_SHOWN = 10
_BINS = 10
_NO_FIGURE = Markup("<b>–</b>")


class Distribution(NamedTuple):
    counts: list[int]
    figures: dict[str, float]


def distribution(totals: list[float]) -> Distribution | None:
    if not totals:
        return None
    shares = np.array(totals)
    # Rounded first, so that 0.7 falls in the bin that starts at 70 %.
    bins = (shares * _BINS).round(9).clip(0, _BINS - 1).astype(int)
    lower, median, upper = quantiles(shares, [0.25, 0.5, 0.75])
    figures = {
        "mean": float(shares.mean()),
        "lower quartile": lower,
        "median": median,
        "upper quartile": upper,
    }
    return Distribution(np.bincount(bins, minlength=_BINS).tolist(), figures)


def class_report(stored: StoredRelease, results: Sequence[Result]) -> str:
    release, responses = stored.release, gather(stored, results)
    pages = file_names(result.student for result in results)
    items = [analyse_item(name, answers) for name, answers in responses.items.items()]
    return template("class_report.html").render(
        language="en",
        release=release,
        students=len({result.student for result in results}),
        graded=sum(result.status == "graded" for result in results),
        scored=len(responses.totals),
        doubts=doubtful_keys(responses),
        shared=shared_variants(release, results),
        fits=fitting_answers(responses),
        groups=attention_groups(results),
        distribution=distribution(responses.totals),
        mistakes=common_mistakes(responses)[:MISTAKES_SHOWN],
        items=[item for item in items if item.count or item.left_out],
        reliability=reliability(responses),
        smallest_group=SMALLEST_GROUP,
        false_alarms=FALSE_ALARMS,
        page=lambda result: f"feedback/{quote(pages[result.student])}.html",
        percent=_percent,
        decimal=_decimal,
        tally=_tally,
    )


def _percent(estimate: Estimate | None) -> Markup:
    if not estimate:
        return _NO_FIGURE
    value, low, high = estimate
    return Markup(f"<b>{value:.0%}</b> <small>({low * 100:.0f}–{high:.0%})</small>")


def _decimal(estimate: Estimate | None) -> Markup:
    if not estimate:
        return _NO_FIGURE
    value, low, high = (f"{number:z.2f}".replace("-", "−") for number in estimate)
    return Markup(f"<b>{value}</b> <small>({low}, {high})</small>")


def _tally(outcomes: list[tuple[str, int]]) -> str:
    return " · ".join(f"{count} {OUTCOMES[name]('en').lower()}" for name, count in outcomes)
