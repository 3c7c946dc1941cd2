"""A course declares its languages, and one is enough."""

import re

import pytest

import gabarito
import kit
from gabarito.core.errors import UserError

QUESTION = "type: numeric\ntitle: T\nprompt: {}\nkey: 1.5\ndecimals: 1\nexplanation: E\n"
FILE = "quizzes/topic/q.yaml"


def test_an_english_only_teacher_never_meets_portuguese(tmp_path):
    course = tmp_path / "course"
    kit.gabarito("init", course, "--empty", "--lang", "en")
    for command in ("new task lab/spread", "new question topic/q", "build lab --out release"):
        kit.gabarito(*command.split(), cwd=course)
    kit.gabarito("grade", "release", "release/private/solutions", "--out", "results", cwd=course)
    written = [path for kind in ("yaml", "py") for path in course.rglob(f"*.{kind}")]
    assert not [path for path in written if re.search(r"\bpt\b", path.read_text(encoding="utf-8"))]
    assert "Before you hand in" in (course / "release/student/lab.ipynb").read_text(
        encoding="utf-8"
    )
    with pytest.raises(UserError, match="written in en, and not in pt"):
        gabarito.open_course(course).build("lab", tmp_path / "other", language="pt")


@pytest.mark.parametrize(
    ("languages", "prompt", "said"),
    [
        ("[en]", "{en: Half?}", ""),
        ("en", "{pt: Metade, en: Half}", ""),
        ("[en]", "'<<pt: Metade | en: Half>>'", ""),
        ("[pt, en]", "{en: Half}", "q.yaml:3: `pt` is missing. Add it, or list in course.yaml"),
        ("[en]", "'<<pt: Metade | it: Metà>>'", "q.yaml:3: <<pt: Metade | it: Metà>> has no `en`"),
        ("[en]", "{english: Half}", "q.yaml:3: `english` is not a language's code"),
        ("[xx]", "Half", "course.yaml:1: Gabarito has no wording in `xx`"),
    ],
)
def test_texts_need_only_the_declared_languages(faults, languages, prompt, said):
    found = faults({"course.yaml": f"languages: {languages}", FILE: QUESTION.format(prompt)}, "q")
    assert said in found and bool(found) == bool(said)


def test_a_mistake_s_hint_needs_only_the_declared_languages(faults, root):
    gabarito.open_course(root).new_task("lab/f")
    english = re.sub(r"    pt=.*\n", "", (root / "solutions/lab/f.py").read_text(encoding="utf-8"))
    assert "has no hint in `pt`" in faults({"solutions/lab/f.py": english}, "f")
    assert faults({"course.yaml": "languages: [en]"}, "f") == ""


def test_a_portuguese_release_has_no_english_on_its_staff_pages(tmp_path, browser):
    from tools.messages import messages_in_code

    built = kit.build("ols-mle", tmp_path / "release", language="pt", variants=2)
    changes = {
        "rss": built.mistake("rss", "halved"),
        "housing-residuals": "O teto.",
        "best-line": "3",
    }
    for name in "ab":
        kit.save(built.cells(changes, student_id="7"), tmp_path / "in" / f"{name}.ipynb")
    (tmp_path / "in" / "c.pdf").write_bytes(b"%PDF-1.7")
    out = gabarito.open_release(built.folder).grade(tmp_path / "in", tmp_path / "out").folder
    page, shown = browser.new_page(), ""
    for name in ("report.html", "marking.html"):
        page.goto((out / name).as_uri())
        shown += page.text_content("main")
    shown += "".join(
        (out / f"{name}.csv").read_text(encoding="utf-8") for name in ("grades", "senders", "marks")
    )
    english = [
        re.split(r"[{`]", str(message.id))[0]
        for message in messages_in_code()
        if isinstance(message.id, str)
    ]
    assert [text for text in english if len(text) > 12 and text in shown] == []
    assert "2 entregas dizem ser de 7" in shown
    assert "2 submissions name 7" in kit.read_results(out)[0]["flags"][0]
