"""Text as people save and type it, and the forms in which two spellings are compared."""

import re
import unicodedata
from contextlib import suppress

_MAX_NAME_WORDS = 12
_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


def decode_text(data: bytes) -> str | None:
    """None if it is not text."""
    # Valid UTF-8 is never another encoding by chance, though a detector may think so.
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode("utf-8-sig")
    from charset_normalizer import from_bytes

    # A list of foreign names looks like noise to the default threshold.
    encodings = ["utf_8", "utf_16", "utf_32", "cp1252"]
    match = from_bytes(
        data, cp_isolation=encodings, preemptive_behaviour=False, threshold=10
    ).best()
    return None if match is None else str(match)


def tidy(text: str) -> str:
    """On one line, with single spaces, composed accents and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def words(text: str) -> list[str]:
    """Without accents, letter case or punctuation."""
    return _WORD.findall(_ACCENT.sub("", unicodedata.normalize("NFKD", tidy(text))).casefold())


def fold(text: str) -> str:
    """Equal for `Matrícula`, ` MATRICULA:` and `matricula`."""
    return "".join(words(text))


def id_key(text: str) -> str:
    """Equal for `2023.001-5` and `20230015`. In an e-mail or login, punctuation counts."""
    text = tidy(text).casefold()
    if "@" in text or not any(map(str.isdigit, text)):
        return text
    return fold(re.sub(r"^(\d+)[.,]0$", r"\1", text))


def unpadded_id(text: str) -> str:
    """Equal also for `007` and `7`, since a spreadsheet drops leading zeros."""
    return id_key(text).lstrip("0")


def names_agree(one: str, other: str) -> bool:
    """Whether one could be a short or reordered form of the other, such as Canvas's `silvaana`.

    Names are compared by whole words, so "Ana Silva" is not "Mariana Silva".
    """
    return any(
        _has_words_of(full, short) or _is_made_from(short, full) or _is_squashed_in(short, full)
        for short, full in ((one, other), (other, one))
    )


def rotations(name: str) -> list[str]:
    """The name with no spaces, starting at each of its words: `anasilva` and `silvaana`."""
    return [
        "".join(parts[start:] + parts[:start])
        for parts in (words(name), _ascii_words(name))
        for start in range(len(parts[:_MAX_NAME_WORDS]))
    ]


def _ascii_words(name: str) -> list[str]:
    """Canvas's file names may drop accented letters whole."""
    return words(re.sub(r"[^\x00-\x7f]", "", tidy(name)))


def _has_words_of(full: str, short: str) -> bool:
    known = {form for word in words(full) for form in (word, word[0])}
    return known.issuperset(words(short))


def _is_made_from(short: str, full: str) -> bool:
    """Whether it is some of the full name's words, however they are spaced."""
    rest = fold(short)
    for word in sorted(words(full) + _ascii_words(full), key=len, reverse=True):
        rest = rest.replace(word, "", 1)
    return not rest


def _is_squashed_in(short: str, full: str) -> bool:
    """A name that has lost its spaces shows no words, so the short one must be in it unbroken."""
    is_squashed = full.islower() and len(words(full)) == 1
    return is_squashed and any(turned in fold(full) for turned in rotations(short))
