"""Telling students which texts a plot needs, since a model answer can get some by itself."""

from typing import Any

from gabarito.core.comparison import Comparison
from gabarito.core.messages import Language, phrase, say
from gabarito.values.encoding import decode
from gabarito.values.kinds.plots.records import Plot


def with_plot_notice(text: str, expected: Any, comparison: Comparison, language: Language) -> str:
    """`expected` is encoded. The text stays as it is unless that is a plot."""
    if not isinstance(expected, dict) or "plot" not in expected:
        return text
    plot: Plot = decode(expected)
    judged = comparison.plot
    needs = {
        phrase("a label on the x axis"): "labels" in judged and any(p.x.label for p in plot.panels),
        phrase("a label on the y axis"): "labels" in judged and any(p.y.label for p in plot.panels),
        phrase("a title"): "title" in judged and any(p.title for p in plot.panels),
        phrase("a legend"): "legend" in judged and any(p.legend for p in plot.panels),
    }
    if not (texts := ", ".join(need(language) for need, is_met in needs.items() if is_met)):
        return text
    notice = say(language, "The plot must have: {texts}.", texts=texts)
    return f"{text}\n\n*{notice}*"
