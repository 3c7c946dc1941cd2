"""Numbers as each language writes them."""

from decimal import ROUND_HALF_UP, Context, Decimal

from gabarito.selfcheck.phrase import Language

_SCHOOL_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def rounded(value: float, decimals: int | None) -> Decimal:
    """Halves round up, as by hand. With no `decimals`, to twelve significant digits."""
    # Further digits are noise, except in a whole number that a float holds exactly.
    is_exact = abs(value) < 2**53 and value == int(value)
    number = Decimal(int(value) if is_exact else f"{value:.12g}")
    if decimals is None:
        return number
    return _SCHOOL_ROUNDING.quantize(number, Decimal(1).scaleb(-decimals))


def half_unit(decimals: int) -> float:
    """The most that rounding to these decimals can move a number."""
    return 0.5 * 10.0**-decimals


def write_number(
    value: float, language: Language, decimals: int | None = None, *, in_maths: bool = False
) -> str:
    number = rounded(value, decimals)
    text = f"{number if number else abs(number):f}"
    if language == "pt":
        text = text.replace(".", "{,}" if in_maths else ",")
    return text if in_maths else text.replace("-", "−")
