"""The rates in docs/report.md. From tests/: python -m reports.alarm_rates"""

import random
import tempfile
from collections import defaultdict
from pathlib import Path

import kit
from gabarito.reports.leads import fitting_answers
from gabarito.reports.responses import gather
from gabarito.reports.suspect_keys import suspect_keys
from reports.simulated import (
    InMemory,
    flipping,
    graded,
    honest_answers,
    honest_class,
    paper,
    rekeyed,
)


def alarms(release, pool, size, versions, classes):
    leads = keys = 0
    caught = {"perfect": [], "good": []}
    for seed in range(classes):
        rng = random.Random(seed)
        variants = rng.sample(pool, versions)
        stored = InMemory(release, variants)
        results = graded(stored, honest_class(variants, size, seed))
        responses = gather(stored, results)
        leads += bool(fitting_answers(responses))
        keys += bool(suspect_keys(responses))
        if seed < 20:
            sources = list(enumerate([("perfect", 20), ("good", 1)] * 5))
            for n, (_, ability) in sources:
                answers = honest_answers(variants[(n + 15) % versions], rng, ability)
                [results[n]] = graded(stored, [paper(f"s{n}", variants[n % versions], answers)])
            found = {fit.student.student for fit in fitting_answers(gather(stored, results))}
            for n, (kind, _) in sources:
                caught[kind].append(f"s{n}" in found)
    print(f"{classes} classes of {size}, {versions} variants: {leads} with a false lead, ", end="")
    print(f"{keys} with a false key alarm. Copiers found, by source: {rates(caught)}")


def flips(quiz):
    statements = {
        (question.id, option.id)
        for variant in quiz.variants
        for question in variant.questions
        if question.form in ("true-false", "multiple")
        for option in question.options
    }
    found = defaultdict(list)
    papers = honest_class(quiz.variants, 200, seed=0)
    for item, name in sorted(statements):
        stored = rekeyed(quiz, item, flipping(name))
        responses = gather(stored, graded(stored, papers))
        options = responses.items[item].options.values()
        seen = sum(len(met.rows) for met in options if met.option.id == name)
        doubts = {(d.item, d.option.id) for d in suspect_keys(responses) if d.option}
        found["80 or more" if seen >= 80 else "under 80"].append((item, name) in doubts)
    print(f"Flipped statements found, by students who saw them: {rates(found)}")


def rates(trials):
    return {name: f"{sum(hits)} of {len(hits)}" for name, hits in trials.items()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        quiz = kit.build("regression-quiz", Path(folder), variants=200)
    flips(quiz)
    pool = [quiz.drawer.draw(f"s{number}") for number in range(5000)]
    for setting in [(30, 30, 300), (200, 200, 300), (200, 4, 50), (5000, 5000, 20)]:
        alarms(quiz.release, pool, *setting)
