"""Proving that a Pergunta's variants are fair, and that its evidence bears out its key."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from gabarito.course.course import Course, Entry
from gabarito.course.question import QuestionSpec
from gabarito.draw.questions import QuestionDrawer, fill_option, fill_question, numbers_shown
from gabarito.draw.scope import Flaw, Scope, names_used
from gabarito.draw.streams import stream
from gabarito.records.variant import Question
from gabarito.selfcheck.phrase import LANGUAGES
from gabarito.selfcheck.values import encode, plain
from gabarito.verify.text import prove_filled, prove_text

DRAWS = 200
EVIDENCE_DRAWS = 10
MOST_FLAWED = 1 / 3
MOST_ABOVE_CHANCE = 0.3


@dataclass(frozen=True)
class Variety:
    distinct: int
    """How many of the draws differ in more than their order."""
    redrawn: int
    statements: int
    evidenced: int


def prove_question(course: Course, name: str, seed: int) -> Variety:
    entry = course.question(name)
    spec = entry.spec
    prove_text(entry)
    drawers = [QuestionDrawer(course, seed, language) for language in LANGUAGES]
    drawn: list[Question] = []
    contents = set()
    flaws: Counter[str] = Counter()
    for number in range(DRAWS):
        try:
            scope, question, content = _sample(drawers[0], entry, number)
            drawn.append(question)
            contents.add(content)
            if len(drawn) <= EVIDENCE_DRAWS:
                if _sample(drawers[0], entry, number)[2] != content:
                    remedy = "Draw only from `rng`: `stats.norm.rvs(random_state=rng)`, say."
                    raise entry.error(f"one seed gives different values. {remedy}", "values")
                _prove_pool(entry, scope, first=len(drawn) == 1)
        except Flaw as flaw:
            flaws[str(flaw)] += 1
    if flaws.total() > MOST_FLAWED * DRAWS:
        commonest, count = flaws.most_common(1)[0]
        raise entry.error(
            f"{commonest}, in {count} of {DRAWS} draws. Change the values or the pool."
        )
    for drawer in drawers:
        prove_filled(drawer.draw(name, "1"), entry)
    _prove_unpredictable(entry, drawn)
    evidenced = sum(
        bool(option.evidence) or option.truth not in ("True", "False") for option in spec.pool
    )
    return Variety(len(contents), flaws.total(), len(spec.pool), evidenced)


def _sample(
    drawer: QuestionDrawer, entry: Entry[QuestionSpec], number: int
) -> tuple[Scope, Question, Hashable]:
    """A draw, and its content whatever the order of its options."""
    rng = stream(drawer.seed, "verify", entry.id, number)
    scope = drawer.draw_values(entry, rng)
    question = fill_question(entry, scope, rng)
    plotted = [encode(plain(scope.names[name])) for name in entry.spec.values if entry.spec.plot]
    options = frozenset((option.text, option.truth) for option in question.options)
    return scope, question, (question.prompt, question.key, options, repr(plotted))


def _prove_pool(entry: Entry[QuestionSpec], scope: Scope, *, first: bool) -> None:
    spec = entry.spec
    for index, option in enumerate(spec.pool):
        keys = (spec.pool_key, index)
        truth = scope.truth(option.truth, *keys, "truth")
        fill_option(spec, scope, index, truth)
        # Evidence that uses no drawn value is a fixed experiment, and once is enough.
        if not option.evidence or not (first or names_used(option.evidence) & spec.values.keys()):
            continue
        if scope.truth(option.evidence, *keys, "evidence") != truth:
            message = f"the key says {truth}, but the evidence finds {not truth}. Correct one."
            raise entry.error(message, *keys, "truth")


def _prove_unpredictable(entry: Entry[QuestionSpec], drawn: Sequence[Question]) -> None:
    spec = entry.spec
    if sum(0 < abs(question.key) <= question.tolerance for question in drawn) > len(drawn) / 2:
        message = "the key is so small that 0 is accepted. Ask for more `decimals`, or other units."
        raise entry.error(message, "key")
    if not spec.pool or len(drawn[0].options) < 2:
        return
    keys = Counter(tuple(option.truth for option in question.options) for question in drawn)
    chance = 1 / len(drawn[0].options) if spec.type == "single" else 0.5
    if max(keys.values()) / len(drawn) > chance + MOST_ABOVE_CHANCE:
        message = "the key's position is predictable. Mix true and false, and pin no key last."
        raise entry.error(message, spec.pool_key)
    if spec.type == "single" and spec.values:
        ranks = Counter(rank for question in drawn if (rank := _rank(question)))
        if ranks and max(ranks.values()) / len(drawn) > chance + MOST_ABOVE_CHANCE:
            rank, count = ranks.most_common(1)[0]
            message = (
                f"the key's rank is predictable: number {rank} from the smallest in {count} of "
                f"{len(drawn)} draws. Pick from more distractors, both above and below it."
            )
            raise entry.error(message, spec.pool_key)


def _rank(question: Question) -> int | None:
    shown = [(numbers_shown(option.text), option.truth) for option in question.options]
    # A number in every option is part of a unit or a name, as in m/s^2.
    shared = set.intersection(*(found for found, _ in shown))
    numbers = sorted(
        (own.pop(), truth) for found, truth in shown if len(own := found - shared) == 1
    )
    ranks = [rank for rank, (_, truth) in enumerate(numbers, 1) if truth]
    return ranks[0] if ranks and len(numbers) > 2 else None
