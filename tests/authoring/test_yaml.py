"""An author's error gives the file, the line and the remedy."""

import re

import pytest

import kit
from gabarito.core.text.markdown import to_html
from gabarito.course.course import Course
from gabarito.course.questions import QuestionDrawer
from gabarito.items.forms import key_of

QUESTION = """\
type: numeric
title: Half
prompt: Half of 3?
key: 3 / 2
decimals: 1
explanation: Divide.
"""
FILE = "quizzes/topic/half.yaml"


def drawn(root, language="en"):
    return QuestionDrawer(Course(root), 1, language).draw("half", "1")


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("Half of 3?", r'"$\beta$"', 3, "single quotes"),
        ("Half of 3?", r'"$\theta$"', 3, "single quotes"),
        ("Half of 3?", r'"$x \nu$"', 3, "single quotes"),
        ("Half of 3?", r'"$\sigma$"', 3, "single quotes"),
        ("Half of 3?", "Note: half of 3?", 3, "single quotes"),
        ("Half of 3?", "{pt: Olá, mundo, en: Hello}", 3, "holds a comma"),
        ("Half of 3?", "{pt: Metade}", 3, "`en` is missing"),
        ("Half of 3?", r"$\betta$", 3, "not valid LaTeX"),
        ("Half of 3?", "It is $3 + x", 3, "not closed"),
        ("Half of 3?", "<<size>>", 3, "NameError"),
        ("Half of 3?", "<<1 / 3>>", 3, "Give it `decimals`"),
        ("Half of 3?", "<<1 / 3:2>>", 3, "rounds only what is shown"),
        ("title: Half", "title: {pt: Metade, en: Half}\ntopics: [a]\nkey: 1", 6, "on line 4"),
        ("decimals: 1", "decimals: 1\ntolerance: 0,5", 6, "Write 0.5"),
        ("decimals: 1", "decimals: 1\ntopics: [0,5, 1,5]", 6, "Write 0.5"),
        ("decimals: 1", "decimals: 1\nscoring: {blank: 0,5}", 6, "Write 0.5"),
        ("numeric", "single\npick: {count: 1, true: [0,5,1,5]}", 2, "decimal comma"),
        ("decimals: 1", "decimals: 1\ndificulty: easy", 6, "Did you mean `difficulty`?"),
        ("decimals: 1\n", "", 1, "`decimals` is missing"),
        ("3 / 2", "", 4, "`key` is empty"),
        ("3 / 2", "3 /", 4, "is not Python"),
        ("numeric", "number", 1, "'numeric'"),
        ("Divide.", "[" * 200 + "]" * 200, 6, "nested more than"),
        ("Divide.", "&loop [*loop]", 6, "aliases"),
        (QUESTION, "", 1, "empty"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_errors(faults, old, new, line, said):
    found = faults({FILE: QUESTION.replace(old, new)})
    assert f"half.yaml:{line}: " in found
    assert said in found


def test_a_text_in_one_language_among_bilingual_ones(faults):
    text = QUESTION.replace("title: Half", "title: {pt: Metade, en: Half}")
    assert "half.yaml:3: this text is in one" in faults(
        {FILE: text.replace("Half of", "Find the half of")}
    )


def test_scalars_mean_what_they_seem(faults, root):
    text = QUESTION.replace("Half\n", "no\n").replace("Divide.", "010") + "tolerance: 1e-1\n"
    text = text.replace("numeric", "Numeric")
    assert faults({FILE: text}) == ""
    question = drawn(root)
    assert (question.title, question.explanation, question.tolerance) == ("no", "010", 0.1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(faults, root, encoding):
    assert (
        faults({FILE: QUESTION.replace("Half\n", "Média\n").replace("\n", "\r\n").encode(encoding)})
        == ""
    )
    assert drawn(root).title == "Média"


def test_an_old_encoding_is_named(faults):
    assert "half.yaml:2: " in faults({FILE: QUESTION.replace("Half\n", "Média\n").encode("cp1252")})


def test_numbers_follow_the_language_beside_currency(faults, root):
    prompt = "'R$ <<x>> e US$ 2, com $a = <<x>> <<x:+>>$ e `<<x>>`'"
    values = "values: {x: {value: -0.465, decimals: 2}}\n"
    assert faults({FILE: QUESTION.replace("Half of 3?", prompt) + values}) == ""
    assert drawn(root, "pt").prompt.startswith(
        "R$ −0,47 e US$ 2, com $a = -0{,}47 -0{,}47$ e `-0.47`"
    )
    assert drawn(root, "en").prompt.startswith("R$ −0.47 e US$ 2, com $a = -0.47 -0.47$")


def test_a_placeholder_may_have_spaces_and_a_whole_number_keeps_its_digits(faults, root):
    text = QUESTION.replace("Half of 3?", "<< 2**48 >>, if a << b or c >> d")
    assert faults({FILE: text.replace("3 / 2", "2**48")}) == ""
    assert drawn(root).prompt.startswith("281474976710656, if a << b or c >> d")
    assert key_of(drawn(root), "en") == "281474976710656.0"


def test_a_bar_stays_inside_its_table_cell(faults, root):
    table = "table: [{header: $P(A|B)$, values: 1}, {header: a|b, values: 2}]"
    assert faults({FILE: QUESTION + table}) == ""
    html = to_html(drawn(root).prompt)
    assert html.count("</th>") == html.count("</td>") == 2
    assert ">a|b</th>" in html


def test_an_option_that_starts_with_a_sign_keeps_it(faults, root):
    signs = {"> 7": "&gt; 7", "+": "+", "- 1": "- 1", "*a*": "<em>a</em>"}
    options = "".join(f"- {{text: '{s}', truth: {s == '+'}, explanation: E}}\n" for s in signs)
    assert faults({FILE: f"type: single\ntitle: T\nprompt: P\noptions:\n{options}"}) == ""
    shown = {to_html(option.text) for option in drawn(root).options}
    assert shown == {f"<p>{html}</p>\n" for html in signs.values()}


def test_a_short_text_in_both_languages_works_in_any_text(faults, root):
    quiz = "title: '<<pt: Prova | en: Exam>>'\nintro: '<<pt: Oi | en: Hi>>'\nitems: [half]"
    assert faults({FILE: QUESTION, "quizzes/z.yaml": quiz}) == ""
    assert kit.build("z", root / "out", root=root).cells()[0].source.startswith("# Exam\n\nHi\n")


def test_the_key_uses_values_as_displayed(faults, root):
    values = "values: {x: {value: 1 / 3, decimals: 1}}\n"
    assert faults({FILE: QUESTION.replace("3 / 2", "100 * x") + values}) == ""
    assert drawn(root).key == pytest.approx(30)


def block(*lines):
    return "|\n" + "\n".join(f"  {line}" for line in lines)


def table(cell):
    return block("| Name | Formula |", "|---|---|", f"| a | {cell} |")


@pytest.mark.parametrize(
    ("prompt", "said"),
    [
        ("In test #2, a car stops.", "`#2, a car stops.` is read as a comment"),
        ("What is the # of cars?", "`# of cars?` is read as a comment"),
        ("In test\n  #2, a car stops.", "is read as a comment"),
        ("!x negates x.", "drops the opening `!x`"),
        ("&x is an address.", "drops the opening `&x`"),
        ("One costs $3 and two cost $5.", "for a dollar sign"),
        ("From $3-$5.", "for a dollar sign"),
        ("From $<<1 + 2>> to $<<2 + 3>>.", "for a dollar sign"),
        ("Pay 3$ or 5$.", "for a dollar sign"),
        ("Set $HOME and $PATH.", "for a dollar sign"),
        (table("$P(A|B)$"), r"`\mid`"),
        (table(r"$\|x\|$"), r"`\Vert`"),
        (table("`a | b`"), "takes the bar"),
        (table("b | c"), "more cells"),
        (block("| $|x|$ | y |", "|---|---|", "| 1 | 2 |"), "takes the bar"),
        (table("b").replace("|", ">", 1), "joined into one line"),
    ],
)
def test_text_that_would_be_damaged_is_refused(faults, prompt, said):
    found = faults({FILE: QUESTION.replace("Half of 3?", prompt)})
    assert "half.yaml:3: " in found
    assert said in found


@pytest.mark.parametrize(
    ("prompt", "shown"),
    [
        ("'In test #2, a car'", "In test #2, a car"),
        ("In C#, half?  # A comment.", "In C#, half?</p>"),
        (r"One costs \$3 and two \$5.", "One costs $3 and two $5."),
        (r"A 2$\times$2 table, $3$ or $ 5 $.", "A 2<math>"),
        ("Run `print(8 << 2 >> 1)`.", "print(8 &lt;&lt; 2 &gt;&gt; 1)"),
        ("Run `8<<2>>1` or ``a << n >> b``.", "a &lt;&lt; n &gt;&gt; b"),
        ("Run `8 << <<1 + 1>>`.", "8 &lt;&lt; 2<"),
        (table(r"`a \| b` and $P(A \mid B)$"), "<code>a | b</code>"),
        (block("```", "a | b", "--|--", "1 | 2 | 3", "```"), "1 | 2 | 3"),
    ],
)
def test_text_arrives_as_written(root, faults, prompt, shown):
    assert not faults({FILE: QUESTION.replace("Half of 3?", prompt)})
    assert shown in to_html(drawn(root).prompt)


@pytest.mark.parametrize(
    "prompt",
    [
        "See ![a plot](plot.png).",
        "See ![a plot](https://example.org/plot.png).",
        'See <img src="plot.png">.',
        block("See ![a plot][p].", "", "[p]: plot.png"),
        table("![a plot](plot.png)"),
    ],
)
def test_an_image_that_an_export_would_lose_is_refused(faults, prompt):
    found = faults({FILE: QUESTION.replace("Half of 3?", prompt)})
    assert re.search(r"half.yaml:\d: the image \S*plot.png (does not exist|would not reach)", found)


def test_an_image_that_travels_with_its_text_is_accepted(faults):
    prompt = "An image is written as `![a](a.png)`."
    lab = "title: L\ndata: [a.png]\nbody:\n  - text: See ![a](data/a.png).\n  - question: half\n"
    files = {FILE: QUESTION.replace("Half of 3?", prompt), "exercises/data/a.png": b"png"}
    assert not faults(files | {"exercises/lab/assignment.yaml": lab})
    found = faults({"exercises/lab/assignment.yaml": lab.replace("data/a", "a")})
    assert "assignment.yaml:4: the image a.png does not exist" in found


@pytest.mark.parametrize("price", ["$6?", "$30 million", "$75,463.92"])
def test_a_lone_dollar_sign_before_a_price_is_currency(faults, root, price):
    assert not faults({FILE: QUESTION.replace("Half of 3?", f"Is $x$ under {price}")})
    assert Course(root).question("half").spec.prompt["en"] == f"Is $x$ under \\{price}"


@pytest.mark.parametrize("variants", [1, 30])
def test_an_unsound_pergunta_stops_an_export_of_any_size(tmp_path, variants):
    course = kit.course_with_lab(tmp_path, "title: L\nbody:\n  - question: half\n")
    (course.root / FILE).parent.mkdir()
    (course.root / FILE).write_text(QUESTION + "gives_away: [third]\n")
    out = tmp_path / "quiz.xml"
    command = ("export", "lab", "--to", "moodle", "--variants", variants, "--out", out)
    done = kit.gabarito(*command, cwd=course.root, check=False)
    assert re.search(r"half.yaml:7: .*third", done.stderr)
    assert not out.exists()
