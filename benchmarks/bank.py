"""Authoring in a large bank: 500 Perguntas, and quizzes that draw from them."""

import itertools
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import gabarito
from benchmarks.measure import GABARITO, ROOT, seconds
from gabarito.course.course import Course
from gabarito.course.variants import VariantDrawer

SIZE, TOPICS, DRAWN, REPEATS = 500, 10, 10, 3


def write_bank(folder: Path, size: int = SIZE) -> None:
    """Each topic has a quiz, and an exam draws from all of them.

    The Perguntas are the bundled ones in turn, so that they have a real one's length and code. Each
    has its own id, which gives it its own draws, and its own title.
    """
    gabarito.new_course(folder, empty=True)
    shutil.copytree(ROOT / "src", folder / "src", dirs_exist_ok=True)
    originals = itertools.cycle(Course(ROOT).question_files.values())
    for number, original in zip(range(size), originals, strict=False):
        text = original.read_text(encoding="utf-8")
        # These keys, with any lines under them, are about the Pergunta's place in its own bank.
        text = re.sub(r"(?m)^(title|topics|gives_away|reserved):.*\n(?: .*\n)*", "", text)
        title = f"title: {{pt: Pergunta {number}, en: Question {number}}}\n"
        path = folder / "quizzes" / f"topic-{number % TOPICS}" / f"{original.stem}-{number}.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(title + text, encoding="utf-8")
    topics = [f"topic-{number}" for number in range(TOPICS)]
    quizzes = {f"{topic}-quiz": [topic] for topic in topics} | {"exam": topics}
    for name, among in quizzes.items():
        draw = f"{{draw: {DRAWN}, topics: [{', '.join(among)}]}}"
        (folder / "quizzes" / f"{name}.yaml").write_text(f"title: {name}\nitems: [{draw}]\n")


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
