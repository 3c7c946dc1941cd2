"""Which Perguntas a variant gets: clashes, resits, and what goes beyond the lectures."""

import json

import pytest

import kit
from gabarito import open_course
from gabarito.core.errors import UserError
from gabarito.course.course import Course
from gabarito.course.variants import VariantDrawer, numbered
from gabarito.platforms.shared.drawing import QuizDrawer


@pytest.fixture
def write(tmp_path):
    """Writes a quiz on the Perguntas a1 to a4 and b1 to b4, some of which get further keys."""

    def write(quiz, **keys):
        (tmp_path / "course.yaml").write_text("languages: [en]\n")
        (tmp_path / "exercises").mkdir(exist_ok=True)
        for name in (topic + number for topic in "ab" for number in "1234"):
            (tmp_path / "quizzes" / name[0]).mkdir(parents=True, exist_ok=True)
            (tmp_path / "quizzes" / name[0] / f"{name}.yaml").write_text(
                f"type: numeric\ntitle: {name}\nprompt: How many?\nkey: 7\ndecimals: 0\n"
                f"explanation: Count.\n{keys.get(name, '')}\n"
            )
        (tmp_path / "quizzes" / "quiz.yaml").write_text(f"title: Quiz\n{quiz}\n")
        return tmp_path

    return write


BOTH = "items: [{draw: 1, topics: a}, {draw: 2, topics: b}]"


def drawn(root, count=40, seed=1):
    drawer = VariantDrawer(Course(root), "quiz", seed, "en")
    return [[q.id for q in drawer.draw(label).questions] for label in numbered(count)]


def faults(root, name="quiz"):
    return " ".join(fault for check in open_course(root).verify(name) for fault in check.faults)


def test_a_quiz_that_uses_none_of_this_is_drawn_as_it_always_was(write):
    assert drawn(write(BOTH), 3) == [["a1", "b1", "b4"], ["a2", "b3", "b4"], ["a4", "b3", "b4"]]


def test_no_variant_has_a_pergunta_and_one_that_it_gives_away(write):
    # With a1 the second draw cannot be filled, so the first has to be made again.
    keys = {"a1": "gives_away: [b1, b2, b3]", "b1": "gives_away: [a2, b2]"}
    variants = [set(names) for names in drawn(write(BOTH, **keys))]
    assert {len(names) for names in variants} == {3}
    assert set().union(*variants) == {"a2", "a3", "a4", "b1", "b2", "b3", "b4"}
    assert not any({"b1", "a2"} <= names or {"b1", "b2"} <= names for names in variants)


def test_a_draw_avoids_what_clashes_with_a_later_fixed_pergunta(write):
    root = write("items: [{draw: 2, topics: a}, b1]", a1="gives_away: b1", b1="gives_away: a2")
    assert {frozenset(names) for names in drawn(root)} == {frozenset({"a3", "a4", "b1"})}


def test_independent_positions_cannot_meet_a_clash_either(write):
    root = write(BOTH, a1="gives_away: [a2, b1]", b2="gives_away: b3")
    for seed in range(5):
        drawer = QuizDrawer(Course(root), "quiz", seed, "en")
        place = {q.id: each.number for each in drawer.positions(30) for q in each.versions}
        for pair in (("a1", "a2"), ("a1", "b1"), ("b2", "b3")):
            assert len({place[name] for name in pair if name in place}) <= 1
        assert len(drawer.notes) == 1
        assert ("b1" if "a1" in place else "a1") in drawer.notes[0]


@pytest.mark.parametrize(
    ("quiz", "keys", "fault"),
    [
        ("items: [a1, b1]", {"b1": "gives_away: a1"}, "one of `a1` and `b1` gives the other away"),
        ("items: [{draw: 4, topics: a}]", {"a1": "gives_away: a2"}, "no way was found"),
        ("items: [b1, {draw: 4, topics: a}]", {"a1": "gives_away: b1"}, "`a1` cannot stand beside"),
        ("items: [a1]", {"a1": "gives_away: b9"}, "b9"),
        ("items: [a1]", {"a1": "gives_away: a1"}, "a1.yaml:7"),
        ("lectures_only: true\nitems: [a1]", {"a1": "beyond_lectures: true"}, "goes beyond"),
    ],
)
def test_verify_refuses_what_cannot_be_satisfied(write, quiz, keys, fault):
    assert fault in faults(write(quiz, **keys))


def test_verify_refuses_a_clash_in_an_assignment(write):
    root = write(BOTH, a1="gives_away: b1")
    (root / "exercises" / "lab").mkdir(parents=True)
    lab = "title: Lab\nbody:\n- question: a1\n- question: b1\n"
    (root / "exercises" / "lab" / "assignment.yaml").write_text(lab)
    assert "assignment.yaml:4: one of `a1` and `b1`" in faults(root, "lab")


def test_what_goes_beyond_the_lectures_says_so_and_stays_off_an_exam(write):
    keys = {"a1": "beyond_lectures: true"}
    drawer = VariantDrawer(Course(write("items: [a1, a2]", **keys)), "quiz", 1, "en")
    assert ["beyond the lectures" in q.prompt for q in drawer.draw("1").questions] == [True, False]
    assert "a1" in {names[0] for names in drawn(write(BOTH, **keys))}
    exam = write(f"lectures_only: true\n{BOTH}", **keys)
    assert {names[0] for names in drawn(exam)} == {"a2", "a3", "a4"}


def test_same_questions_are_drawn_once_for_a_seed(write):
    root = write(f"same_questions: true\n{BOTH}")
    sittings = [{tuple(names) for names in drawn(root, 5, seed)} for seed in range(5)]
    assert {len(sitting) for sitting in sittings} == {1}
    assert len(set().union(*sittings)) > 1


def test_a_resit_has_nothing_of_the_earlier_sittings(write):
    root = write(f"same_questions: true\n{BOTH}")
    course = open_course(root)
    course.export("quiz", "pdf", root / "first", seed=1)
    kit.gabarito("build", "quiz", "--out", "resit", "--seed", 1, "--exclude", "first", cwd=root)
    first, resit = (
        set(json.loads((root / folder / "private" / "release.json").read_bytes())["order"])
        for folder in ("first/release", "resit")
    )
    assert len(first | resit) == 6
    with pytest.raises(UserError, match=r"quiz.yaml:3: .*`b1` was in an earlier sitting"):
        course.export("quiz", "moodle", root / "q.xml", exclude=[root / "first", root / "resit"])
    write(f"items: [{min(first)}]")
    with pytest.raises(UserError, match="cannot be asked: it was in an earlier sitting"):
        course.build("quiz", root / "third", exclude=root / "first")
