"""Text as people save and type it, and the forms in which two spellings are compared."""

import re
import unicodedata
from contextlib import suppress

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


def names_agree(one: str, other: str) -> bool:
    """Whether one could be a short or reordered form of the other, such as Canvas's `silvaana`."""
    for short, full in ((one, other), (other, one)):
        rest = fold(short)
        unaccented = re.sub(r"[^\x00-\x7f]", "", tidy(full))
        if all(word in fold(full) for word in words(short)):
            return True
        for word in sorted(words(full) + words(unaccented), key=len, reverse=True):
            rest = rest.replace(word, "", 1)
        if not rest:
            return True
    return False
