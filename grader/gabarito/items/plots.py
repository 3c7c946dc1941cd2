"""A question's plot, as a PNG for screens and as a PDF for paper."""

import io

from matplotlib import rc_context
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import ScalarFormatter
from PIL import Image

from gabarito.core.messages import decimal_mark
from gabarito.core.records.variant import Figure
from gabarito.items.question_spec import Plot
from gabarito.specs.fields import translate
from gabarito.specs.scope import Scope


class _DecimalComma(ScalarFormatter):
    def __call__(self, value: float, pos: int | None = None) -> str:
        return super().__call__(value, pos).replace(".", ",")


# Placing titles automatically would lay out every axis once more.
@rc_context({"axes.titley": 1.0})
def draw_plot(plot: Plot, scope: Scope, vectors: dict[Figure, bytes] | None = None) -> Figure:
    """`vectors`, if it is given, gets the same drawing as a PDF."""
    canvas = Canvas(figsize=(5.6, 3.5), dpi=110, layout="tight")
    raster = FigureCanvasAgg(canvas)
    code = translate(plot.code, scope.language)
    first = canvas.add_subplot()
    scope.evaluate(code, "plot", "code", fig=canvas, ax=first)
    if first in canvas.axes and len(canvas.axes) > 1 and not first.has_data():
        first.remove()
    uses_comma = decimal_mark(scope.language) == ","
    for axes in canvas.axes:
        axes.spines[["top", "right"]].set_visible(False)
        for axis in (axes.xaxis, axes.yaxis):
            if uses_comma and type(axis.get_major_formatter()) is ScalarFormatter:
                axis.set_major_formatter(_DecimalComma())
    raster.draw()
    # A palette makes the file a third of the size, and it is embedded in every variant.
    picture = Image.frombuffer("RGBA", raster.get_width_height(), bytes(raster.buffer_rgba()))
    png = io.BytesIO()
    picture.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE).save(png, "png")
    figure = Figure(png.getvalue(), scope.text(plot.alt, "plot", "alt"))
    if vectors is not None:
        pdf = io.BytesIO()
        # It has just been laid out, which would otherwise be done again.
        canvas.set_layout_engine(None)
        canvas.savefig(pdf, format="pdf", metadata={"CreationDate": None})
        vectors[figure] = pdf.getvalue()
    return figure
