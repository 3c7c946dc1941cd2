"""Points and scoring rules, in a student's words."""

from gabarito.records.variant import Question
from gabarito.selfcheck.phrase import Language, Phrase
from gabarito.text.numbers import write_number

_RULES = {
    "by-statement": Phrase(
        "Cada acerto vale uma parte igual dos pontos.",
        "Each one that you get right earns an equal share of the points.",
    ),
    "penalty": Phrase(
        "Cada acerto vale uma parte igual dos pontos, e cada erro desconta {penalty}% de uma "
        "parte.",
        "Each one that you get right earns an equal share of the points, and each error takes "
        "away {penalty}% of a share.",
    ),
    "all-or-nothing": Phrase(
        "Só pontua a resposta sem nenhum erro.", "Only an answer with no error earns points."
    ),
    "half-for-one-error": Phrase(
        "Com um erro, a resposta vale metade; com mais, zero.",
        "With one error the answer earns half; with more, nothing.",
    ),
}
_BLANK_EARNS = Phrase(
    "Uma afirmação em branco vale {blank}% de uma parte.",
    "A blank statement earns {blank}% of a share.",
)
_BLANK_IS_SAFE = Phrase("Deixar em branco não desconta.", "A blank takes nothing away.")
_BLANK_COSTS = Phrase(
    "Uma afirmação em branco conta como {cost}% de um erro.",
    "A blank statement counts as {cost}% of an error.",
)
_BLANK_IS_ERROR = Phrase("Deixar em branco conta como erro.", "A blank counts as an error.")
_POINT = Phrase("{points} ponto", "{points} point")
_POINTS = Phrase("{points} pontos", "{points} points")


def scoring_notice(question: Question, language: Language) -> str:
    if question.kind not in ("true-false", "multiple"):
        return ""
    scoring = question.scoring
    percent = {"penalty": scoring.penalty, "blank": scoring.blank, "cost": 1 - scoring.blank}
    values = {name: write_number(round(100 * part, 1), language) for name, part in percent.items()}
    phrases = [_RULES[scoring.rule]]
    if question.kind == "true-false":
        if scoring.rule in ("all-or-nothing", "half-for-one-error"):
            phrases.append(_BLANK_COSTS if scoring.blank else _BLANK_IS_ERROR)
        elif scoring.blank or scoring.rule == "penalty":
            phrases.append(_BLANK_EARNS if scoring.blank else _BLANK_IS_SAFE)
    return " ".join(phrase(language, **values) for phrase in phrases)


def write_points(points: float, language: Language) -> str:
    singular = points == 1 or (language == "pt" and 0 < points < 2)
    return (_POINT if singular else _POINTS)(language, points=write_number(points, language))
