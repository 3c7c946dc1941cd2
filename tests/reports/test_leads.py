import random

from msgspec.structs import replace

import kit
from gabarito.core.records.variant import Variant
from gabarito.reports.leads import fitting_answers, shared_variants
from gabarito.reports.responses import gather
from reports.simulated import InMemory, graded, honest_answers, honest_class, paper


def fits(stored, results):
    return {(f.student.student, f.variant) for f in fitting_answers(gather(stored, results))}


def copy(student, own, source):
    return paper(student, own, honest_answers(source, random.Random(1), ability=20))


def test_honest_classes_of_200_give_no_lead(quiz):
    stored = quiz.stored
    for seed in range(5):
        results = graded(stored, honest_class(quiz.variants, 200, seed))
        assert not fits(stored, results)
        assert not shared_variants(quiz.release, results)


def test_an_honest_class_of_5000_gives_no_lead(quiz):
    rng = random.Random(5)
    pools = list(zip(*(variant.questions[:7] for variant in quiz.variants), strict=True))
    variants = [
        Variant(f"gab-{n:010x}", f"s{n}", (*map(rng.choice, pools), *drawn.questions[7:]))
        for n, drawn in enumerate(rng.choices(quiz.variants, k=5000))
    ]
    stored = InMemory(quiz.release, variants)
    assert not fits(stored, graded(stored, honest_class(variants, 5000, seed=5)))


def test_copied_answers_point_to_their_variant(quiz, results):
    copies = [copy(f"s{n}", quiz.variants[n], quiz.variants[n + 50]) for n in range(5)]
    found = fitting_answers(gather(quiz.stored, [*graded(quiz.stored, copies), *results[5:]]))
    pairs = {(fit.student.student, *(r.student for r in fit.holders)) for fit in found}
    assert pairs == {(f"s{n}", f"s{n + 50}") for n in range(5)}
    assert all("slope-from-table" in fit.items for fit in found)


def test_one_number_that_fits_is_no_lead(quiz, papers, results):
    key = quiz.variants[9].questions[6].key
    answers = papers[0].typed_answers | {"log-likelihood-value": f"{key:.1f}"}
    lucky = graded(quiz.stored, [paper("s0", quiz.variants[0], answers)])
    assert "log-likelihood-value" in kit.lost(lucky[0])
    assert not fits(quiz.stored, [*lucky, *results[1:]])


def test_a_personal_notebook_handed_in_twice(quiz):
    sent = {"s0": 0, "s1": 0, "s2": 2, "s3": 4}
    notebooks = [kit.submission(quiz.cells(variant=n), student) for student, n in sent.items()]
    results = graded(quiz.stored, notebooks)
    again = replace(results[2], student="s9", status="superseded")
    [(variant, students)] = shared_variants(quiz.release, [*results, again])
    assert variant == quiz.variants[0].id
    assert [result.student for result in students] == ["s0", "s1"]


def test_numbered_variants_are_meant_to_be_shared(quiz):
    results = graded(quiz.stored, honest_class(quiz.variants[:2], 6, seed=1))
    assert len(shared_variants(quiz.release, results)) == 2
    assert not shared_variants(replace(quiz.release, personal=False), results)
