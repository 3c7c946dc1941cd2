"""Proving that a Pergunta's variants are fair, and that its evidence bears out its key."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import partial

from gabarito.core.errors import Faults, require_known
from gabarito.core.forking import in_background
from gabarito.core.records.variant import Question, Variant
from gabarito.core.streams import stream
from gabarito.course.course import Course
from gabarito.course.questions import QuestionDrawer
from gabarito.course.variants import VariantDrawer
from gabarito.items.question_spec import QuestionSpec, draw_question
from gabarito.items.registry import QUESTION_KINDS
from gabarito.specs.package import off_screen
from gabarito.specs.scope import Scope, UnfairDraw
from gabarito.specs.text_checks import prove_filled, prove_text
from gabarito.specs.yamlfile import SpecFile
from gabarito.values.encoding import encode

DRAWS = 200
CLOSELY_CHECKED_DRAWS = 10
MOST_UNFAIR = 1 / 3
_DRAWN_BEFORE_FORKING = 5


def draw_proven_variants(drawer: VariantDrawer, labels: Sequence[str]) -> list[Variant]:
    """These variants, once each Pergunta of the bank that they have has been proved."""
    prove = partial(prove_question, drawer.course, seed=0)
    # The first variants are drawn before forking, so that the fork has the libraries that they
    # load. If there are no more, forking would save no time.
    variants = [drawer.draw(label) for label in labels[:_DRAWN_BEFORE_FORKING]]
    if not (later := labels[_DRAWN_BEFORE_FORKING:]):
        for name in _perguntas_in(variants):
            prove(name)
        return variants
    with in_background(prove) as queue:
        proofs = {name: queue(name) for name in _perguntas_in(variants)}
        for label in later:
            variants.append(drawer.draw(label))
            new = (name for name in _perguntas_in(variants[-1:]) if name not in proofs)
            proofs |= {name: queue(name) for name in new}
        for wait in proofs.values():
            wait()
    return variants


def _perguntas_in(variants: Iterable[Variant]) -> list[str]:
    drawn = (q.pergunta for v in variants for q in v.questions if q.kind in QUESTION_KINDS)
    return list(dict.fromkeys(drawn))


def prove_question(course: Course, name: str, seed: int) -> str:
    """Returns a summary of its draws."""
    entry = course.question(name)
    with Faults() as faults:
        with faults.collect():
            prove_text(entry, course.languages, lambda keys: True)
        with faults.collect():
            for other in entry.spec.gives_away:
                others = course.question_files.keys() - {name}
                require_known(other, others, "other Pergunta", entry.document.where("gives_away"))
        # Each of its thousands of expressions would otherwise set this up, and undo it.
        with off_screen():
            return _prove_draws(course, entry, seed)


def _prove_draws(course: Course, entry: SpecFile[QuestionSpec], seed: int) -> str:
    name, spec = entry.id, entry.spec
    drawers = [QuestionDrawer(course, seed, language) for language in course.languages]
    drawn: list[Question] = []
    contents = set()
    unfair: Counter[str] = Counter()
    for number in range(DRAWS):
        try:
            scope, question, content = _sample(drawers[0], entry, number)
            if fault := spec.contradiction(scope):
                raise fault
            drawn.append(question)
            contents.add(content)
            if len(drawn) <= CLOSELY_CHECKED_DRAWS:
                if _sample(drawers[0], entry, number)[2] != content:
                    remedy = "Draw only from `rng`: `stats.norm.rvs(random_state=rng)`, say."
                    raise entry.error(f"one seed gives different values. {remedy}", "values")
                spec.verify_draw(scope, is_first=len(drawn) == 1)
        except UnfairDraw as reason:
            unfair[str(reason)] += 1
    if unfair.total() > MOST_UNFAIR * DRAWS:
        commonest, count = unfair.most_common(1)[0]
        raise entry.error(
            f"{commonest}, in {count} of {DRAWS} draws. Change the values or the pool."
        )
    for drawer in drawers:
        prove_filled(drawer.draw(name, "1"), entry)
    if not spec.guessable:
        spec.verify_variety(entry, drawn)
    summary = f"{len(contents)} distinct in {DRAWS} draws"
    if spec.plot:
        summary += f", of which a release plots {spec.plot.versions}"
    if unfair:
        summary += f", {unfair.total()} to redraw"
    return "; ".join(filter(None, [summary, spec.verified_detail()]))


def _sample(
    drawer: QuestionDrawer, entry: SpecFile[QuestionSpec], number: int
) -> tuple[Scope, Question, Hashable]:
    """A draw, and its content whatever the order of its options."""
    rng = stream(drawer.seed, "verify", entry.id, number)
    scope = drawer.draw_values(entry, rng)
    question = draw_question(entry, scope, rng)
    plotted = [encode(scope.names[name]) for name in entry.spec.values if entry.spec.plot]
    return scope, question, (_content(question), repr(plotted))


def _content(question: Question) -> Hashable:
    options = frozenset((option.text, option.truth) for option in question.options)
    parts = frozenset(map(_content, question.parts))
    # A matching's prompt lists its rows and their matches in a shuffled order.
    prompt = "" if question.form == "matching" else question.prompt
    return prompt, question.key, question.accepted, options, parts
