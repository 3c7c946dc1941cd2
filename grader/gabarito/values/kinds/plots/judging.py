"""Saying how a plot differs from the expected one, in the aspects that the author chose."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gabarito.core.comparison import Comparison
from gabarito.core.messages import Message, phrase, quoted
from gabarito.values.kinds.plots.marks import fault_in_marks
from gabarito.values.kinds.plots.records import AXES, Panel, Plot
from gabarito.values.tolerance import Tolerance


def fault_in(
    got: Plot, expected: Plot, tolerance: Tolerance, options: Comparison
) -> Message | None:
    """The first thing that is wrong, or None."""
    if expected.panels and not got.panels:
        return phrase("Nothing is drawn.")
    if len(got.panels) != len(expected.panels):
        counts = {"got": len(got.panels), "want": len(expected.panels)}
        return phrase("The number of panels is {got}, and should be {want}.", **counts)
    spare = list(got.panels)
    for number, right in enumerate(expected.panels, 1):
        faults = []
        for mine in spare if options.order == "ignored" else spare[:1]:
            with np.errstate(all="ignore"):
                faults.append(next(_faults(mine, right, tolerance, options), None))
            if faults[-1] is None:
                spare.remove(mine)
                break
        if (fault := faults[0]) and faults[-1]:
            in_panel = phrase("Panel {number}: {fault}", number=number, fault=fault)
            return in_panel if len(expected.panels) > 1 else fault
    return None


def _faults(
    got: Panel, expected: Panel, tolerance: Tolerance, options: Comparison
) -> Iterator[Message]:
    fault = fault_in_marks(got, expected, tolerance, options)
    if fault and _is_swapped(got, expected, tolerance, options):
        yield phrase("The axes are swapped.")
    # A wrong scale goes first, since plotting logarithms on a linear axis also moves the marks.
    if "scales" in options.plot:
        yield from _scale_faults(got, expected)
    if fault:
        yield fault
    is_exact = options.texts == "exact"
    if "labels" in options.plot:
        yield from _label_faults(got, expected, is_exact)
    if "title" in options.plot and expected.title:
        if not got.title:
            yield phrase("The plot has no title.")
        if is_exact and got.title != expected.title:
            yield phrase("The title should be `{text}`.", text=expected.title)
    if "legend" in options.plot and expected.legend:
        if len(set(got.legend)) < len(set(expected.legend)):
            yield phrase("The legend is missing, or lacks an entry.")
        if is_exact and not set(expected.legend) <= set(got.legend):
            yield phrase("The legend should list {names}.", names=quoted(expected.legend))


def _is_swapped(got: Panel, expected: Panel, tolerance: Tolerance, options: Comparison) -> bool:
    # A line that is fitted to swapped points is not the mirror image of the right one.
    if "points" in options.plot and len(expected.points):
        options = replace(options, plot=("points",))
        if not fault_in_marks(got, expected, tolerance, options):
            return False
    return not fault_in_marks(got.swapped(), expected, tolerance, options)


def _scale_faults(got: Panel, expected: Panel) -> Iterator[Message]:
    for axis in AXES:
        scale = getattr(expected, axis).scale
        if getattr(got, axis).scale == scale:
            continue
        if scale == "log":
            yield phrase("The {axis} axis should be logarithmic.", axis=axis)
        elif scale == "linear":
            yield phrase("The {axis} axis should be linear.", axis=axis)
        else:
            yield phrase("The {axis} axis should have the scale `{scale}`.", axis=axis, scale=scale)


def _label_faults(got: Panel, expected: Panel, is_exact: bool) -> Iterator[Message]:
    for axis in AXES:
        mine, right = getattr(got, axis).label, getattr(expected, axis).label
        if right and not mine:
            yield phrase("The {axis} axis has no label.", axis=axis)
        elif right and is_exact and mine != right:
            yield phrase("The label of the {axis} axis should be `{text}`.", axis=axis, text=right)
