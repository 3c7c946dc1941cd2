"""Authoring in a large bank: 500 Perguntas, and quizzes that draw from them."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

import gabarito
from benchmarks.measure import GABARITO, seconds
from gabarito.core.files import write_file
from gabarito.course.course import Course
from gabarito.course.variants import VariantDrawer

SIZE, TOPICS, DRAWN, REPEATS = 500, 10, 10, 3
_HEAD = """title: {pt: Pergunta NUMBER, en: Question NUMBER}
values:
  distance: NUMBER + rng.integers(20, 90)
  hours: {value: 'rng.uniform(1.5, 4)', decimals: 1}
prompt:
  pt: Um trem da linha NUMBER percorre $<<distance>>$ km em $<<hours>>$ h.
  en: A train on line NUMBER covers $<<distance>>$ km in $<<hours>>$ h.
"""
_NUMERIC = r"""type: numeric
key: distance / hours
decimals: 1
mistakes:
  - id: multiplied
    value: distance * hours
    hint: {pt: Divida a distância pelo tempo., en: Divide the distance by the time.}
explanation: $<<distance>> / <<hours>> \approx <<distance / hours:2>>$
"""
_STATEMENT = """  - text:
      pt: A distância é um múltiplo de DIVISOR.
      en: The distance is a multiple of DIVISOR.
    truth: distance % DIVISOR == 0
    explanation: $<<distance>> / DIVISOR = <<distance / DIVISOR:2>>$
"""
_TRUE_FALSE = "type: true-false\nstatements:\n" + "".join(
    _STATEMENT.replace("DIVISOR", divisor) for divisor in "2345"
)


def write_bank(folder: Path) -> None:
    """Each topic has a quiz, and an exam draws from all of them."""
    gabarito.new_course(folder, empty=True)
    for number in range(SIZE):
        text = _HEAD + (_TRUE_FALSE if number % 3 else _NUMERIC)
        path = folder / "quizzes" / f"topic-{number % TOPICS}" / f"train-{number}.yaml"
        write_file(path, text.replace("NUMBER", str(number)))
    topics = [f"topic-{number}" for number in range(TOPICS)]
    quizzes = {f"{topic}-quiz": [topic] for topic in topics} | {"exam": topics}
    for name, among in quizzes.items():
        draw = f"{{draw: {DRAWN}, topics: [{', '.join(among)}]}}"
        write_file(folder / "quizzes" / f"{name}.yaml", f"title: {name}\nitems: [{draw}]\n")


def large_bank(folder: Path) -> Iterator[tuple[str, str]]:
    write_bank(folder)
    title, course = f"A bank of {SIZE} Perguntas", Course(folder)
    yield f"{title}: the first verify", f"{seconds(GABARITO, 'verify', cwd=folder):.1f} s"
    # `verify` grades the notebooks of each quiz's first variant, so these take longer.
    choices = (VariantDrawer(course, quiz, 0, "en").choice("1") for quiz in course.quiz_files)
    tried = [name for choice in choices for names in choice for name in names]
    edits = {
        "one edit": [name for name in course.question_files if name not in tried],
        "one edit, to a Pergunta in a quiz's trial notebook": tried,
    }
    for edit, names in edits.items():
        taken = median(_after_edit(folder, course.question_files[n]) for n in names[:REPEATS])
        yield f"{title}: verify after {edit}", f"{taken:.2f} s"
    taken = median(seconds(GABARITO, "list", cwd=folder) for _ in range(REPEATS))
    yield f"{title}: list", f"{taken:.2f} s"


def _after_edit(folder: Path, path: Path) -> float:
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("en: Question", "en: Edited question", 1), encoding="utf-8")
    return seconds(GABARITO, "verify", cwd=folder)
