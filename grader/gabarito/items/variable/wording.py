"""What a handout says of a variable, besides its prompt."""

from collections.abc import Collection, Sequence

from gabarito.core.messages import Language, phrase, quoted, say
from gabarito.core.records.variant import Band
from gabarito.core.text.numbers import write_number

COPY_NO_NUMBER = phrase("Use {names} in your code, and copy no number: grading draws again.")


def default_starter(names: Sequence[str], existing: Collection[str], language: Language) -> str:
    """A variable that is there already is to be changed, so it must not be emptied."""
    gaps = [f"{name} = ..." for name in names if name not in existing]
    invitation = say(language, "Write your code here.")
    return "\n".join([f"# {invitation}", *gaps])


def own_draws_notice(names: Sequence[str], language: Language) -> str:
    return f"*{COPY_NO_NUMBER(language, names=quoted(names))}*"


def bands_notice(bands: Sequence[Band], language: Language) -> str:
    return " ".join(f"*{_band_notice(band, language)}*" for band in bands)


def _band_notice(band: Band, language: Language) -> str:
    if band.high is None:
        notice = phrase("A score of at least {low} earns {share}% of the points.")
    elif band.low is None:
        notice = phrase("A score of at most {high} earns {share}% of the points.")
    else:
        notice = phrase("A score from {low} to {high} earns {share}% of the points.")
    low, high = (write_number(limit or 0.0, language) for limit in (band.low, band.high))
    return notice(language, low=low, high=high, share=round(100 * band.credit))
