"""Questions in parts: how an error follows through, and what an author is told."""

import json
import shutil

import pytest
from msgspec.structs import replace

import gabarito
import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.items.forms import key_of

FOLLOWED = "right_given_prerequisites"


@pytest.fixture(scope="module")
def marked(sitting):
    """The results of a Pergunta's parts, for these typed answers."""
    with Grader(sitting.stored, Settings()) as grader:

        def marked(name, *answers):
            typed = {f"{name}-{letter}": text for letter, text in zip("abc", answers, strict=False)}
            sheet = replace(kit.submission([]), typed_answers=typed, variant=sitting.variants[0].id)
            results = kit.items(grader.grade(sheet))
            return [results[part] for part in typed]

        yield marked


def letter_of(sitting, text):
    return "abc"[[option.text for option in sitting.question("ride-c").options].index(text)]


@pytest.mark.parametrize(
    ("name", "answers", "outcomes"),
    [
        ("ride", ("17", "2.40"), ["right", "right"]),
        # 40 / 17 and 40 / 16.7 go on from a right answer, rounded.
        ("ride", ("17", "2.35"), ["right", "right"]),
        ("ride", ("16.7", "2.395"), ["right", "right"]),
        ("ride", ("17", "2.38"), ["right", "wrong"]),
        ("ride", ("10", "4"), ["wrong", FOLLOWED]),
        ("ride", ("10", "2.40"), ["wrong", "right"]),
        ("ride", ("10", "5"), ["wrong", "wrong"]),
        ("ride", ("150", "0.27"), ["known_mistake", FOLLOWED]),
        ("ride", ("", "2.40"), ["not_attempted", "right"]),
        ("ride", ("fast", "4"), ["unreadable", "wrong"]),
        ("solve", ("3 7; 7 21", "0 1.71"), ["right", "right"]),
        ("solve", ("3 7; 7 20", "-1.09 2.18"), ["partly_right", FOLLOWED]),
        ("solve", ("3 6; 6 12", "5 5"), ["partly_right", "wrong"]),
        ("loss", ("(3+2w)^2", "169", "(3+2w)^2 + w^2"), ["wrong", FOLLOWED, FOLLOWED]),
        ("loss", ("4w^2 - 12w + 9", "49", "5w^2 - 12w + 9"), ["right"] * 3),
    ],
)
def test_a_part_is_right_if_it_is_right_for_the_student_s_earlier_answer(
    marked, name, answers, outcomes
):
    assert [result.outcome for result in marked(name, *answers)] == outcomes


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("ride", ("1", "40")),
        ("ride", ("0", "0")),
        ("ride", ("40", "1")),
        ("ride", ("20000", "0")),
        ("ride", ("1e300", "0")),
        ("solve", ("1 0; 0 1", "12 36")),
        ("loss", ("7", "7", "7 + w^2")),
        ("loss", ("w", "5", "w + w^2")),
        ("loss", ("w - 5", "0")),
        ("loss", ("-w^2", "1", "0")),
    ],
)
def test_a_trivial_answer_makes_nothing_free(marked, name, answers):
    assert {result.score for result in marked(name, *answers)} == {0}


def test_an_error_follows_through_a_chain_to_a_choice_and_is_explained(marked, sitting):
    speed, time, choice = marked("ride", "10", "4", letter_of(sitting, "No"))
    assert (speed.score, time.score, choice.score) == (0, 2, 1)
    assert "your own answer to (b)" in choice.message and choice.followed
    assert choice.safe_message == f"Your answer: `{letter_of(sitting, 'No')}`."
    assert marked("ride", "17", "2.4", letter_of(sitting, "No"))[2].score == 0
    assert marked("ride", "10", "4", letter_of(sitting, "Never"))[2].score == 0


def test_a_notebook_is_checked_graded_explained_and_corrected(sitting, tmp_path):
    work = {
        "ride-a": "10",
        "ride-b": "40 / 10",
        "ride-c": f'"{letter_of(sitting, "No")}"',
        "solve-a": "__import__('numpy').array([[3, 7], [7, 21]])",
        "variance": '"RSS/N - p - 1"',
    }
    path = kit.save(sitting.cells(work), tmp_path / "in/ana.ipynb")
    assert path.read_text(encoding="utf-8").count("She has covered") == 1
    # The solved notebook leaves the self-check unpacked.
    kit.executed(sitting.folder / "private/solutions/sitting.ipynb", tmp_path)
    shown = json.dumps([cell.get("outputs") for cell in kit.executed(path, tmp_path).cells])
    assert "Answer recorded: RSS/N - p - 1." in shown and "[[3, 7], [7, 21]]" in shown

    release = gabarito.open_release(shutil.copytree(sitting.folder, tmp_path / "release"))
    out = tmp_path / "out"
    (result,) = release.grade(path.parent, out, feedback="full").results()
    assert kit.lost(result) == {"ride-a", "variance"}
    (page,) = (file.read_text(encoding="utf-8") for file in out.glob("feedback/*.html"))
    assert page.count("She has covered") == 1 and "you were wrong" not in page

    # The author's code gave the old key, so a corrected part follows nothing.
    release.correct("ride-b", "Misprint", key=3, results=out, apply=True)
    assert kit.lost(gabarito.open_results(out).results()[0]) == {"ride-a", "ride-b", "variance"}


HEAD = "type: parts\ntitle: T\nprompt: Stem\nvalues: {n: 'rng.integers(2, 9)'}\nparts:\n"
NUMBER = "  - {{type: numeric, prompt: P, decimals: 0, explanation: E, {}}}\n".format


@pytest.mark.parametrize(
    ("parts", "fault"),
    [
        (NUMBER("key: n, name: n") + NUMBER("key: n"), "item.yaml:6: `n` already names"),
        (NUMBER("key: later") + NUMBER("key: n, name: later"), "item.yaml:6"),
        (NUMBER("key: n") + NUMBER("key: n, reserved: true"), "item.yaml:7: `reserved` belongs"),
        (NUMBER("key: n") + "  - {prompt: P}", "a part needs a `type`"),
        (NUMBER("key: n, name: a") + NUMBER("key: a + rng.integers(9)"), "Draw from `rng` only"),
        (NUMBER("key: n") + "  - {type: short-text, prompt: P, accepted: x, name: a}", "Remove it"),
    ],
)
def test_an_author_is_told_of_a_faulty_part(tmp_path, parts, fault):
    assert fault in kit.faults_of_question(HEAD + parts, tmp_path)


def test_a_part_that_can_be_guessed_is_refused_unless_its_author_says_so(tmp_path):
    options = ", ".join(f"{{text: {text}, truth: true, explanation: E}}" for text in "AB")
    text = f"{HEAD}{NUMBER('key: n')}  - type: multiple\n    prompt: P\n    options: [{options}]\n"
    assert "item.yaml:9: the key's position is predictable" in kit.faults_of_question(
        text, tmp_path / "a"
    )
    assert kit.faults_of_question(f"{text}    guessable: true", tmp_path / "b") == ""


def test_a_shared_plot_may_replace_its_axes_with_panels(tmp_path):
    plot = "plot: {alt: Panels, code: 'ax.remove(); fig.subplots(1, 2)'}\n"
    assert kit.faults_of_question(plot + HEAD + NUMBER("key: n") * 2, tmp_path) == ""


def test_a_part_is_not_labelled_as_its_options_are(sitting):
    assert sitting.question("ride-c").part.prompt.startswith("**Part (c).** ")


def test_a_whole_number_is_asked_for_in_words_that_suit_a_count_too(sitting):
    assert sitting.question("ride-a").prompt.endswith("Give a whole number, rounding if necessary.")


def test_a_key_that_rounds_to_zero_has_no_sign(sitting):
    assert key_of(replace(sitting.question("ride-b"), key=-1e-17), "en") == "0.00"
