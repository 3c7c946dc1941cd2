"""Numbers as each language writes them."""

from decimal import ROUND_HALF_UP, Context, Decimal

from gabarito.core.messages import Language, decimal_mark

FLOATING_POINT_SLACK = 1 + 1e-9
"""Widens a tolerance just enough that a number on its very edge passes."""
_SCHOOL_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def rounded(value: float, decimals: int | None) -> Decimal:
    """Rounds halves up, as people do by hand. With no `decimals`, keeps 12 significant digits."""
    # Further digits are noise, except in a whole number that a float holds exactly.
    is_exact = abs(value) < 2**53 and value == int(value)
    number = Decimal(int(value) if is_exact else f"{value:.12g}")
    if decimals is not None:
        number = _SCHOOL_ROUNDING.quantize(number, Decimal(1).scaleb(-decimals))
    return number if number else abs(number)  # Never -0.00.


def half_unit(decimals: int) -> float:
    """The most that rounding to these decimals can move a number."""
    return 0.5 * 10.0**-decimals


def write_number(
    value: float, language: Language, decimals: int | None = None, *, in_maths: bool = False
) -> str:
    """With no thousands separator. `in_maths` gives LaTeX, where a bare comma adds a space."""
    text = f"{rounded(value, decimals):f}"
    if decimal_mark(language) == ",":
        text = text.replace(".", "{,}" if in_maths else ",")
    return text if in_maths else text.replace("-", "−")


def list_separator(language: Language) -> str:
    """What separates numbers in a list, and so also the cells of a CSV that Excel can open."""
    return ";" if decimal_mark(language) == "," else ","
