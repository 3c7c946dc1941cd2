"""LaTeX that only lays a formula out, which a notebook shows but our MathML converter refuses.

Pages and paper get the same formula in the nearest form that the converter knows.
"""

import re

_SIZES = "Tiny tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge"
_PLAINER = {
    **{rf"\{size}": " " for size in _SIZES.split()},
    r"\hfill": r"\quad",
    r"\mbox": r"\text",
    r"\hbox": r"\text",
    r"\begin{split}": r"\begin{aligned}",
    r"\end{split}": r"\end{aligned}",
    **{rf"\begin{{{name}}}": r"\begin{array}{rcl}" for name in ("eqnarray", "eqnarray*")},
    **{rf"\end{{{name}}}": r"\end{array}" for name in ("eqnarray", "eqnarray*")},
}
# A line break is matched too, so that its second backslash starts no command.
_COMMAND = re.compile(r"\\(?:(?:begin|end)\{[a-z]+\*?\}|[A-Za-z]+|\\)")


def in_plainer_latex(latex: str) -> str:
    return _COMMAND.sub(lambda command: _PLAINER.get(command[0], command[0]), latex)
