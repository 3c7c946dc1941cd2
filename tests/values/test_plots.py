"""A plot is judged by what is drawn, however it was drawn."""

import json

import matplotlib
import numpy as np
import pandas as pd
import pytest

from gabarito.core.calls import Attempt
from gabarito.core.comparison import Comparison
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.explain import explain, worked_case
from gabarito.selfcheck.standard import Example, Standard
from gabarito.values.encoding import decode, encode, encode_exactly
from gabarito.values.kind import Unsupported
from gabarito.values.tolerance import DEFAULT_TOLERANCE

matplotlib.use("agg")
from matplotlib import pyplot as plt

RNG = np.random.default_rng(0)
X, Y = RNG.uniform(1, 9, (2, 40))
DATA = {
    "x": X,
    "y": Y,
    "t": np.linspace(1, 9, 30),
    "df": pd.DataFrame({"x": X, "y": Y}),
    "s": pd.Series([3, 1, 2], ["tea", "milk", "rum"]),
    "years": pd.Series([3, 1, 2], [2001, 2002, 2005]),
    "days": pd.Series([3.0, 1, 2, 7], pd.date_range("2024-01-01", periods=4)),
    "months": pd.Series([3.0, 1, 2, 7], pd.date_range("2024-01-01", periods=4, freq="MS")),
    "m": RNG.normal(size=(3, 3)),
}
SCATTER, HIST, BARS = "plt.scatter(x, y)", "plt.hist(x, 25)", "plt.bar(s.index, s)"
FIT, RIGHT = f"{SCATTER}; plt.plot(t, 2 * t + 1)", "Correct."
LABELLED = f"{SCATTER}; plt.xlabel('Age'); plt.title('People')"
CURVE = "u = np.linspace(1, 9, {}); plt.plot(u, {})"
TWO = "_, a = plt.subplots(1, 2); a[{}].scatter(x, y); a[{}].hist(x)"


def drawing(code):
    exec(code, {"plt": plt, "np": np, **DATA})
    figure = plt.gcf()
    plt.close("all")
    return figure


def feedback(got, expected, **options):
    standard = Standard(DEFAULT_TOLERANCE, comparison=Comparison(**options))
    example = Example((), decode(encode_exactly(expected, allow_relatives=True)), {})
    tried = Attempt(json.loads(json.dumps(encode(got), allow_nan=False)))
    assert "Figure(Axes(" in worked_case((), example, tried, "en")
    return explain(diagnose("f", standard, [example], [tried]), [tried], {}, (), "en")


@pytest.mark.parametrize(
    ("model", "answer"),
    [
        (SCATTER, "plt.plot(x[::-1], y[::-1], 'ro')"),
        (SCATTER, "plt.scatter(x[:9], y[:9]); plt.plot(x[9:], y[9:], '.'); plt.plot([], [])"),
        (SCATTER, "df.plot.scatter('x', 'y', c='y', colormap='viridis')"),
        (SCATTER, f"{SCATTER}; plt.axhline(y.mean()); plt.xticks(range(10), list('abcdefghij'))"),
        (FIT, f"{SCATTER}; plt.axline((0, 1), slope=2); plt.axhline(5); plt.plot(t, t)"),
        (FIT, f"{SCATTER}; plt.plot(x, 2 * x + 1)"),
        (f"{SCATTER}; plt.axhline(0)", f"{SCATTER}; plt.hlines([-2, 0, 2], 1, 9)"),
        (f"{HIST}; plt.axvline(x.mean())", f"{HIST}; plt.plot([x.mean()] * 2, [0, 3])"),
        ("plt.plot(t, t**2)", "plt.plot(t[::-1], t[::-1] ** 2, 'o--')"),
        (CURVE.format(100, "np.sin(u)"), CURVE.format(1000, "np.sin(u)")),
        (CURVE.format(500, "np.sin(u)"), CURVE.format(50, "np.sin(u)")),
        (CURVE.format(9, "u**3"), CURVE.format(200, "u**3")),
        (CURVE.format(200, "np.maximum(u, 3.3)"), CURVE.format(101, "np.maximum(u, 3.3)")),
        ("plt.plot(days.index, days)", "days.plot()"),
        ("plt.plot(months.index, months)", "months.plot()"),
        ("plt.plot(s.index, s)", "s.plot()"),
        (HIST, "plt.hist(x, 25, histtype='step')"),
        (HIST, "plt.hist(x, 25, histtype='stepfilled')"),
        (HIST, "plt.hist(x, 25, rwidth=0.8); plt.xticks([1, 5, 9], ['low', 'mid', 'high'])"),
        (HIST, "plt.stairs(*np.histogram(x, 25))"),
        (HIST, "df.x.hist(bins=25)"),
        (
            "plt.hist(x, orientation='horizontal')",
            "plt.hist(x, orientation='horizontal', histtype='step')",
        ),
        (BARS, "s.sort_values().plot.bar()"),
        (f"{BARS}; plt.axhline(2)", "s.sort_values().plot.bar().axhline(2)"),
        ("s.plot.barh().axvline(2)", "s.sort_values().plot.barh().axvline(2)"),
        (BARS, "plt.bar([0, 2, 4], s, tick_label=s.index)"),
        ("plt.barh(s.index, s)", "s.sort_index().plot.barh()"),
        ("plt.bar(years.index, years)", "years.plot.bar()"),
        ("years.plot.bar()", "plt.bar(years.index, years)"),
        ("plt.imshow(m)", "plt.pcolormesh(m); plt.colorbar()"),
        (LABELLED, f"{SCATTER}; plt.xlabel('Idade'); plt.suptitle('Pessoas')"),
    ],
)
def test_the_same_picture_is_right_however_it_is_drawn(model, answer):
    assert feedback(drawing(answer), drawing(model)) == RIGHT


@pytest.mark.parametrize(
    ("model", "answer", "options", "said"),
    [
        (SCATTER, "plt.scatter(y, x)", {}, "The axes are swapped."),
        (SCATTER, "plt.scatter(x, y[::-1])", {}, "the wrong values on the y axis"),
        (SCATTER, "plt.scatter(2 * x, y)", {}, "the wrong values on the x axis"),
        (SCATTER, "plt.scatter(2 * x, 2 * y)", {}, "The points are not the expected ones."),
        (f"{SCATTER}; plt.axhline(0)", f"{SCATTER}; plt.axvline(0)", {}, "have a horizontal line"),
        (f"{SCATTER}; plt.axvline(0)", SCATTER, {}, "have a vertical line"),
        (SCATTER, "plt.scatter(x[1:], y[1:])", {}, "points is 39, and should be 40"),
        (SCATTER, f"{SCATTER}; plt.scatter(y, x)", {}, "points is 80, and should be 40"),
        (SCATTER, f"{SCATTER}; {HIST}", {}, "more drawn on it"),
        (SCATTER, "plt.plot(x, y)", {}, "should have points"),
        (SCATTER, "plt.scatter(x, y, alpha=0)", {}, "should have points"),
        (SCATTER, "plt.subplots()", {}, "Nothing is drawn."),
        (SCATTER, f"{SCATTER}; plt.axhline(0)", {"extra": "refused"}, "more drawn on it"),
        (FIT, "plt.scatter(y, x); plt.plot(t, t / 3)", {}, "The axes are swapped."),
        (CURVE.format(500, "np.sin(u)"), CURVE.format(12, "np.sin(u)"), {}, "The lines are not"),
        (CURVE.format(9, "u**3"), CURVE.format(200, "u**3 + (u - 1) * (9 - u) / 9"), {}, "lines"),
        (CURVE.format(99, "u**2"), CURVE.format(99, "u**2 + (u - 1) * (9 - u) / 1e4"), {}, "lines"),
        (CURVE.format(9, "u**3"), CURVE.format(41, "u**3 + 90 * np.sin(np.pi * u)"), {}, "lines"),
        ("plt.plot(y)", "plt.plot(np.delete(np.arange(40), 7), np.delete(y, 7))", {}, "lines"),
        (FIT, SCATTER, {}, "A line is missing"),
        (FIT, SCATTER, {"plot": ["points"]}, RIGHT),
        (FIT, f"{SCATTER}; plt.plot(t, 2 * t)", {}, "The lines are not"),
        (FIT, f"{FIT}; plt.plot(t, 2 * t)", {}, "more drawn on it"),
        ("plt.plot(t, t**2)", "plt.plot(t[:9], t[:9] ** 2)", {}, "The lines are not"),
        (f"{SCATTER}; plt.yscale('log')", SCATTER, {}, "The y axis should be logarithmic."),
        (HIST, "plt.hist(x, 3)", {}, "The number of bars is 3"),
        (HIST, "plt.hist(x, 25, density=True)", {}, "The bars are not"),
        (BARS, "plt.bar(s.index[::-1], s)", {}, "The bars are not"),
        (BARS, "plt.bar(range(3), s)", {}, "The bars are not"),
        (f"{BARS}; plt.axhline(2)", f"{BARS}; plt.axhline(3)", {}, "The lines are not"),
        (BARS, "s.plot.barh()", {}, "The axes are swapped."),
        (BARS, "s.sort_values().plot.bar()", {"order": "checked"}, "categories are not in"),
        ("plt.imshow(m)", "plt.imshow(m.T)", {}, "The axes are swapped."),
        ("plt.imshow(m)", "plt.imshow(-m)", {}, "heat map is not the expected one"),
        (LABELLED, SCATTER, {}, "The x axis has no label."),
        (LABELLED, f"{SCATTER}; plt.xlabel('Age')", {}, "The plot has no title."),
        (LABELLED, f"{LABELLED}; plt.xlabel('x')", {"texts": "exact"}, "should be `Age`"),
        (f"{SCATTER}; plt.legend(['a'])", SCATTER, {}, RIGHT),
        (f"{SCATTER}; plt.legend(['a'])", SCATTER, {"plot": ["legend"]}, "legend is missing"),
        (TWO.format(0, 1), SCATTER, {}, "The number of panels is 1, and should be 2."),
        (TWO.format(0, 1), TWO.format(1, 0), {}, "Panel 1: The plot should have points"),
        (TWO.format(0, 1), TWO.format(1, 0), {"order": "ignored"}, RIGHT),
    ],
)
def test_feedback_says_what_differs(model, answer, options, said):
    assert said in feedback(drawing(answer), drawing(model), **options)


def test_a_figure_and_its_axes_are_the_same_plot():
    figure = drawing(TWO.format(0, 1))
    axes = np.array(figure.axes)
    assert feedback(figure, axes) == feedback((figure, axes), figure) == RIGHT


def test_a_model_with_nothing_to_judge_is_refused():
    with pytest.raises(Unsupported, match="no points, lines, bars or image"):
        encode_exactly(drawing("plt.pie(s)"), allow_relatives=True)


@pytest.mark.parametrize("marks", [np.zeros(3), np.full((1, 2), np.nan), "text"])
def test_a_forged_plot_is_refused(marks):
    payload = encode(drawing(SCATTER))
    payload["plot"][0]["list"][0]["list"][0]["list"][0] = encode(marks)
    with pytest.raises(ValueError, match="not an encoded value"):
        decode(payload)
