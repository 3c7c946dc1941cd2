import csv
import io
import json
import re
import shutil
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from gabarito.core.errors import UserError
from gabarito.core.records.variant import Question, Variant
from gabarito.core.streams import stream
from gabarito.course.assignment import PaperSpec
from gabarito.course.course import Course
from gabarito.course.questions import QuestionDrawer
from gabarito.course.settings import DEFAULT_LANGUAGES
from gabarito.platforms.paper import volumes
from gabarito.platforms.paper.content import Exam
from gabarito.platforms.shared.drawing import QuizDrawer
from gabarito.platforms.shared.keys import short_key

HERE = Path(__file__).parent


def pages(pdf):
    reader = PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf)
    return [" ".join(page.extract_text().split()) for page in reader.pages]


def printed(*questions, language="pt", **settings):
    variant = Variant("gab-0", "1", questions)
    return dict(volumes.print_exams(Exam("Title", language, **settings), [variant]))


def with_prompt(prompt):
    return Question("q", "numeric", "numeric", "Title", prompt, 1)


@pytest.fixture(scope="module")
def exams(exported):
    return pages(exported("pdf")[0] / "exams.pdf")


def test_each_version_fills_whole_sheets_and_each_page_says_which(exams, variants):
    feet = [re.search(r"Versão (\d+) · Página (\d+) de (\d+)", page).groups() for page in exams]
    lengths = {label: int(length) for label, _, length in feet}
    assert list(lengths) == [variant.label for variant in variants]
    assert all(length % 2 == 0 for length in lengths.values())
    assert [(label, int(page)) for label, page, _ in feet] == [
        (label, page + 1) for label, length in lengths.items() for page in range(length)
    ]
    for text, (_, page, _) in zip(exams, feet, strict=True):
        assert ("Matrícula" in text) == ("Quadro de respostas" in text) == (page == "1")


def test_the_exam_keeps_text_as_text_and_has_no_solution(exams):
    text = " ".join(exams)
    for piece in ("US$ 5 ou R$ 25", "x[y[0]]>1", "<b>isto</b>", '#panic("x")', "desconta 50%"):
        assert piece in text
    assert "alinhados" not in text
    assert "Falta dividir" not in text


def test_the_key_has_every_answer_and_its_solution(exported, variants):
    summary, *solutions = pages(exported("pdf")[0] / "key.pdf")
    for index in range(len(variants[0].questions)):
        row = [short_key(variant.questions[index], "pt") for variant in variants]
        assert " ".join([str(index + 1), *row]).strip() in summary
    for piece in ("Os pontos não estão alinhados", "Falta dividir", "Cita o ruído"):
        assert " ".join(solutions).count(piece) == len(variants)


@pytest.mark.parametrize(("name", "points"), [("overlap", 8), ("homework", 4), ("edges", 12.5)])
def test_the_printed_keys_earn_full_marks(run, exported, tmp_path, name, points):
    folder = exported("pdf", name)[0]
    sheet = Path(shutil.copy(folder / "answers.csv", tmp_path))
    drawer = QuizDrawer(Course(HERE / "course"), name, 5, "pt")
    with sheet.open("a", encoding="utf-8", newline="") as file:
        for label in ("1", "6"):
            answers = [short_key(question, "pt") for question in drawer.draw(label).questions]
            csv.writer(file).writerow([f"2023000{label}", label, *answers])
    run("grade", folder / "release", sheet, "--out", tmp_path / "grades")
    lines = (tmp_path / "grades" / "results.jsonl").read_text(encoding="utf-8").splitlines()
    results = [json.loads(line) for line in lines]
    assert [result["score"] for result in results] == [points, points]
    # The written question of `edges` waits for a person.
    assert {result["status"] for result in results} == {"pending" if name == "edges" else "graded"}


@pytest.mark.parametrize("language", DEFAULT_LANGUAGES)
def test_every_formula_of_the_bank_is_printed(language):
    course = Course(HERE.parents[1])
    drawer = QuestionDrawer(course, 0, language)
    questions, plots = [], drawer.keep_vector_plots()
    for name in course.question_files:
        entry = course.question(name)
        scope = drawer.draw_values(entry, stream(0, name))
        pool = [
            entry.spec.option(scope, n, True) for n in range(len(getattr(entry.spec, "pool", ())))
        ]
        undrawn = "\n\n".join(f"{option.text}\n\n{option.explanation}" for option in pool)
        questions += [drawer.draw(name, "1"), with_prompt(undrawn)]
    key = printed(*questions, language=language, vector_plots=plots)["key.pdf"]
    text = " ".join(pages(key))
    assert all(name in text for name in course.question_files)
    assert not re.search(r"\\[a-z]+|\x00", text)


def test_a_decimal_comma_takes_no_space():
    text = pages(printed(with_prompt(r"$5{,}001 + \sqrt{0{,}47}$ $(3, 4)$"))["exams.pdf"])[0]
    assert "5,001" in text
    assert "0,47" in text
    assert "(3, 4)" in text


def test_less_common_markdown_and_latex_is_printed():
    prompt = r"""
$\begin{pmatrix} 11 & 12 \\ 13 & 14 \end{pmatrix} \begin{cases} 15 & x > 0 \\ 16 & \text{no} \end{cases}$

$$\underbrace{17}_{18} \overset{19}{=} \binom{20}{21} \boxed{22} \sqrt[23]{24} \overline{25}$$

# 26

- 27
  1. 28

> *29* [30](https://example.org)

```
31
```
"""  # noqa: E501
    text = pages(printed(with_prompt(prompt))["exams.pdf"])[0]
    assert [number for number in range(11, 32) if str(number) not in text] == []


def test_a_failed_export_names_the_cause_and_leaves_no_release(run, tmp_path):
    course = shutil.copytree(HERE / "course", tmp_path / "course")
    quiz = "title: Logo\nintro: '![logo](data:image/png;base64,AAAA)'\nitems: [pool-a]\n"
    (course / "quizzes" / "logo.yaml").write_text(quiz, encoding="utf-8")
    with pytest.raises(UserError, match=r"AAAA is not a PNG"):
        run("export", "logo", "--to", "pdf", "--out", tmp_path / "out", course=course)
    assert not (tmp_path / "out" / "release").exists()


def test_exporting_again_loses_neither_keys_nor_typed_answers(run, tmp_path):
    command = ("export", "overlap", "--to", "pdf", "--out", tmp_path, "--seed")
    run(*command, 1)
    sheet, before = tmp_path / "answers.csv", (tmp_path / "exams.pdf").read_bytes()
    assert sheet.read_text(encoding="utf-8") == "student,version,1,2,3,4\n"
    sheet.write_text("typed", encoding="utf-8")
    run(*command, 1)
    with pytest.raises(UserError, match="already holds a release"):
        run(*command, 2)
    assert sheet.read_text(encoding="utf-8") == "typed"
    assert (tmp_path / "exams.pdf").read_bytes() == before


def test_without_typst_the_error_says_what_to_install(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(UserError, match="pip install"):
        run("export", "edges", "--to", "pdf", "--out", tmp_path)
    assert not any(tmp_path.iterdir())


def test_many_versions_are_printed_in_parts_and_volumes(run, tmp_path, monkeypatch):
    monkeypatch.setattr(volumes, "VERSIONS_IN_A_FILE", 3)
    monkeypatch.setattr(volumes, "VERSIONS_AT_A_TIME", 2)
    run("export", "overlap", "--to", "pdf", "--out", tmp_path, "--variants", 4)
    for ending, labels in (("", "123"), ("-2", "4")):
        exams, key = (pages(tmp_path / f"{name}{ending}.pdf") for name in ("exams", "key"))
        assert re.findall(r"Versão (\d) · Página 1 ", " ".join(exams)) == list(labels)
        assert len(exams) == 2 * len(labels)
        assert re.findall(r"Versão (\d)", key[0]) == list(labels)
        assert [int(page.split()[-1]) for page in key] == list(range(1, len(key) + 1))
        assert f"Versão {labels[-1]}" in key[-1]
        assert (tmp_path / f"key{ending}.pdf").stat().st_mode & 0o077 == 0


def test_the_heading_has_the_fields_that_are_given_and_lines_for_the_rest(run, tmp_path):
    course = shutil.copytree(HERE / "course", tmp_path / "course")
    paper = "paper: {institution: 'A #b & C', date: 2027-03-01, duration: 90 min}"
    (course / "quizzes" / "sat.yaml").write_text(f"title: Sat\n{paper}\nitems: [pool-a]\n")
    run("export", "sat", "--to", "pdf", "--out", tmp_path / "out", "--variants", 1, course=course)
    cover = pages(tmp_path / "out" / "exams.pdf")[0]
    assert "Instituição: A #b & C Data: 2027-03-01 Disciplina Duração: 90 min" in cover


def test_a_calculation_gets_the_room_that_is_asked_for():
    def length(room):
        questions = [with_prompt("How many?")] * 4
        return len(pages(printed(*questions, paper=PaperSpec(room=room))["exams.pdf"]))

    assert (length(0), length(15)) == (2, 4)


@pytest.mark.parametrize("longer", ["\n\nA line." * 70, " word" * 1500], ids=["lines", "words"])
def test_a_long_version_of_a_short_question_goes_on_to_the_next_page(longer):
    prompts = ["The end.", f"{longer} The end."]
    variants = [Variant(f"gab-{n}", str(n), (with_prompt(p),)) for n, p in enumerate(prompts)]
    exams = dict(volumes.print_exams(Exam("Title", "en"), variants))["exams.pdf"]
    assert sum(longer.split()[-1] in page for page in pages(exams)) > 1


def test_a_plot_is_printed_as_lines_and_text():
    drawer = QuestionDrawer(Course(HERE.parents[1]), 0, "pt")
    plots = drawer.keep_vector_plots()
    pdf = printed(drawer.draw("noise-in-a-plot", "1"), vector_plots=plots)["exams.pdf"]
    assert not any(page.images for page in PdfReader(io.BytesIO(pdf)).pages)
    assert pages(pdf)[0].count("resíduo") > drawer.draw("noise-in-a-plot", "1").prompt.count(
        "resíduo"
    )
