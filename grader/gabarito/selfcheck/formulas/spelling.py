"""The many ways to type a formula, brought down to a list of tokens.

The practice page reads formulas with these same tables, so each pattern is also valid JavaScript.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

Token = tuple[str, str]
"""Its kind, which is `number`, `variable`, `constant`, `function` or `sign`, and its text.

The kind `root` is the square root of the variable that its text names.
"""

_GREEK = {
    letter: unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
    for letter in "αβγδεζηθικλμνξπρστυφχψω"
}
CHARACTERS = {
    **_GREEK,
    **{letter.upper(): name.title() for letter, name in _GREEK.items()},
    **dict.fromkeys("−–—‐", "-"),
    **dict.fromkeys("×·⋅∙∗•", "*"),
    **dict.fromkeys("÷:⁄∕", "/"),
    **dict.fromkeys("[{", "("),
    **dict.fromkeys("]}", ")"),
    **dict.fromkeys("$`_", ""),
    **dict.fromkeys("\\", " "),
    "√": " sqrt ",
    "ˆ": "^",
    "\u0302": "hat",
    "\u0304": "bar",
    "\u0305": "bar",
    ";": ", ",
}
RAISED = (
    # In a Python string, the backslash of \frac or \beta has made a control character.
    ("\x07", " a"),
    ("\x08", " b"),
    (r"\f(?=rac)", " f"),
    (r"\t(?=heta|imes|au|an|ext|frac)", " t"),
    (r"\r(?=ight|ho)", " r"),
    (r"\n(?=u\b)", " n"),
    (r"\v(?=ar)", " v"),
    ("([⁰¹²³⁴-⁹⁺⁻ⁿ]+)", r"^(\1)"),
    ("([¼-¾⅐-⅞])", r"(\1)"),
    ("ˆ", "^"),
)
"""Rewritten first, since Unicode's normal form would make x² into x2."""
LATEX = (
    (r"^[\s\S]*=", ""),
    (r"\\[,;:! ()\[\]]|\b(?:left|right|displaystyle)\b", " "),
    (r"\b(?:mathrm|text|operatorname)\{([A-Za-z]+)\}", r" \1"),
    # LaTeX needs no braces around an argument of one letter, digit or command.
    (r"(\b[dt]?frac)(?:\s*(\d|\\[A-Za-z]+)|\s+([A-Za-z]))", r"\1{\2\3}"),
    (r"(\b[dt]?frac\{(?:[^{}]|\{[^{}]*\})*\})\s*(\\[A-Za-z]+|[A-Za-z\d])", r"\1{\2}"),
    (r"\b(hat|bar)\s+([A-Za-z])", r"\1{\2}"),
    (r"\b(?:wide)?hat\s*(?:\{\s*\\?([A-Za-z]+)\}|\\([A-Za-z]+))", r" \1\2hat"),
    (r"\b(?:bar|overline)\s*(?:\{\s*\\?([A-Za-z]+)\}|\\([A-Za-z]+))", r" \1\2bar"),
    (r"_\{\s*\\?([A-Za-z0-9]+)\}", r"_\1"),
    (r"\bvar(?=epsilon|phi|theta)", ""),
    (r"\b(?:np|numpy|math|sp|sympy)\.(?=[a-z]{2}|e\b)", ""),
    (r"log(?:_(2|10)|(2|10)(?=\s*\())", r"log#\1\2 "),
)
SIGNS = (
    (r"\*\*", "^"),
    (r"\^\s*\(2\)", "^2 "),
    (r"(\d)\.(?=\s*(?:[-+*/^)]|$))", r"\1"),
    # A dot that is no decimal point is a product, as Brazilians write it.
    (r"([A-Za-z)!])\s*\.|\.(?!\d)", r"\1*"),
    (r"(^|[^\dA-Za-z)!\s])\s*\.(?=\d)", r"\1 0."),
)
_FUNCTIONS = {
    **{name: name for name in ("ln", "log", "exp", "sqrt", "abs", "min", "max", "pow", "frac")},
    **{name: name for name in ("sin", "cos", "tan", "tanh", "asin", "acos", "atan")},
    **dict.fromkeys(["comb", "binom", "choose"], "comb"),
    **dict.fromkeys(["factorial", "fatorial"], "factorial"),
    **dict.fromkeys(["raiz", "raizq", "rai\u0301z"], "sqrt"),
    **dict.fromkeys(["dfrac", "tfrac"], "frac"),
    **dict.fromkeys(["arcsin", "arcsen"], "asin"),
    **dict.fromkeys(["arctan", "arctg"], "atan"),
    **{"arccos": "acos", "sen": "sin", "tg": "tan", "log#2": "log2", "log#10": "log10"},
}
_WORDS: dict[str, Token] = {
    **{word: ("function", name) for word, name in _FUNCTIONS.items()},
    **{name: ("constant", name) for name in ("pi", "e")},
    **dict.fromkeys(("cdot", "times", " x "), ("sign", "*")),
    **{sign: ("sign", sign) for sign in "+-*/^()|!%,"},
}
NUMBER = r"\d+(?:[{marks}]\d+)?(?:[eE][-+]?\d+)?"


class NotAFormula(ValueError):
    """Its argument is the piece of text at which reading stopped, or empty at the text's end."""


def plain_spelling(text: str) -> str:
    text = unicodedata.normalize("NFKD", _rewritten(text, RAISED))
    text = "".join(CHARACTERS.get(sign, sign) for sign in _rewritten(text, LATEX))
    return _rewritten(" ".join(text.split()), SIGNS)


def _rewritten(text: str, rules: Sequence[tuple[str, str]]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text, flags=re.ASCII)
    return text


@lru_cache(maxsize=64)
def vocabulary(variables: tuple[str, ...]) -> dict[str, Token]:
    """Every word that a formula in these variables may have, with the longest first.

    A word that is not here as it was typed is looked up in lower case.
    """
    own = {word: ("variable", name) for name in variables for word in _spellings(name, variables)}
    lowered = [word.lower() for word in own]
    in_any_case = {w.lower(): token for w, token in own.items() if lowered.count(w.lower()) == 1}
    roots = {w.removesuffix("^2"): ("root", own[w][1]) for w in own if w.endswith("^2")}
    words = roots | _WORDS | in_any_case | own
    if "x" in lowered:
        del words[" x "]
    return dict(sorted(words.items(), key=lambda entry: -len(entry[0])))


def _spellings(name: str, variables: tuple[str, ...]) -> list[str]:
    word = plain_spelling(name)
    # An accent may come before a subscript or after it.
    spellings = [word, re.sub(r"(\d+)(hat|bar)$", r"\2\1", word)]
    spellings.append(re.sub(r"(hat|bar)(\d+)$", r"\2\1", word))
    # With no variable `sigma`, the variable `sigma2` is what σ² means, and σ is its root.
    bases = {plain_spelling(other).lower() for other in variables}
    if word.endswith("2") and bases.isdisjoint({word[:-1].lower(), f"{word[:-1].lower()}1"}):
        spellings.append(f"{word[:-1]}^2")
    return spellings


@lru_cache(maxsize=8)
def tokens_of(text: str, variables: tuple[str, ...], decimal_marks: str) -> tuple[Token, ...]:
    """`text` is in its plain spelling. Names need nothing between them: `np` is n times p."""
    words, number = vocabulary(variables), re.compile(NUMBER.format(marks=decimal_marks), re.ASCII)
    tokens, position = [], 0
    while position < len(text):
        pieces = (text[position : position + len(word)] for word in words)
        piece = next((p for p, w in zip(pieces, words, strict=True) if w in (p, p.lower())), "")
        if piece:
            tokens.append(words.get(piece) or words[piece.lower()])
        elif found := number.match(text, position):
            piece = found[0]
            tokens.append(("number", piece.replace(",", ".")))
        elif text[position] != " ":
            raise NotAFormula(_word_around(text, position))
        position += len(piece) or 1
    return tuple(tokens)


def _word_around(text: str, position: int) -> str:
    words = re.finditer(r"[A-Za-z]+|\S", text)
    return next(word[0] for word in words if word.end() > position)
