"""What makes a text fit to be an answer, whether an author or a correction gives it."""

import unicodedata
from collections.abc import Iterable

from gabarito.core.messages import ENGLISH
from gabarito.items.forms import AS_ON_A_KEYBOARD
from gabarito.selfcheck.answers import MAX_TEXT, Format, Unreadable, read_answer


def why_unfit(text: str) -> str | None:
    """If no student could be marked on this answer, the cause and the remedy."""
    if not text.strip():
        return "an answer is empty. Write it, or remove it."
    try:
        # Every language reads the text form alike.
        read = read_answer(text, Format("text"), ENGLISH)
    except Unreadable:
        return f"an answer has over {MAX_TEXT} characters, which no student may type. Shorten it."
    if read is None:
        return f"the grader reads `{text}` as a blank. Ask for another answer."
    return None


def spellings(texts: Iterable[str]) -> tuple[str, ...]:
    """Each text as a keyboard types it, and then as it was written, with no repeats.

    A drawn negative number has a typographic minus, which a student may either retype or copy.
    Both are listed because the exports know only the list.
    """
    tidy = (" ".join(unicodedata.normalize("NFC", text).split()) for text in texts)
    both = (each for text in tidy for each in (text.translate(AS_ON_A_KEYBOARD), text))
    return tuple(dict.fromkeys(both))
