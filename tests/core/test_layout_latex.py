"""LaTeX that only lays a formula out is accepted, and changes none of its symbols."""

import pytest
from math_core import LatexError

from gabarito.core.text.markdown import mathml


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        (r"p = \Large f(x)", "p = f(x)"),
        (r"\alpha\small x + {\Huge y}", r"\alpha x + {y}"),
        (r"\mbox{if } x", r"\text{if } x"),
        (r"\begin{split} a &= b \end{split}", r"\begin{aligned} a &= b \end{aligned}"),
        (r"\begin{eqnarray*} a &=& b \end{eqnarray*}", r"\begin{array}{rcl} a &=& b \end{array}"),
        (r"\begin{matrix} a \\small \end{matrix}", r"\begin{matrix} a \\ small \end{matrix}"),
    ],
)
def test_it_is_shown_as_the_plain_formula(written, plain):
    assert mathml(written, True) == mathml(plain, True)


def test_a_misspelt_command_is_still_refused():
    with pytest.raises(LatexError):
        mathml(r"\Larger x", True)
