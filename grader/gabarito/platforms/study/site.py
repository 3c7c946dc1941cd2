"""Choosing what a study site may publish, and writing it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, get_args

from gabarito.core.errors import UserError
from gabarito.core.files import shown_path, write_file
from gabarito.core.messages import Language, phrase, phrase_in
from gabarito.core.records.variant import Question
from gabarito.core.streams import fingerprint
from gabarito.course.course import Course
from gabarito.course.questions import QuestionDrawer
from gabarito.course.selection import clashes
from gabarito.course.study import StudyFolder
from gabarito.items.forms import items_of
from gabarito.platforms.practice.cards import not_followed, page_with_cards
from gabarito.specs.fields import Difficulty
from gabarito.specs.text_checks import prove_filled
from gabarito.verify.questions import prove_question

DEFAULT_VERSIONS = 6
FORMULA_SHEET = "formulas"
_EASIEST_FIRST = get_args(get_args(Difficulty)[0])
_WORDS = {
    "progress": phrase("{right} of {count} right"),
    "toReview": phrase("To review: {count}"),
    "later": phrase("Coming back tomorrow: {count}"),
    "minutesLeft": phrase("Time left: {minutes} min"),
    "timeUp": phrase("Time is up."),
    "handIn": phrase("Hand in the exam?"),
    "handInGaps": phrase("These questions are blank or cannot be read: {numbers}. Hand in anyway?"),
    "noAnswer": phrase("No answer that could be read."),
    "erase": phrase("Erase all your answers and your progress on this site?"),
}


class Page(NamedTuple):
    """A note, a topic's Perguntas, or both."""

    name: str
    title: str
    text: str
    perguntas: list[str]


def write_site(course: Course, out: Path, count: int, seed: int, language: Language) -> list[str]:
    """Writes up to `count` versions of each Pergunta, and returns what to tell the instructor."""
    folder = StudyFolder(course)
    settings = folder.settings
    reserved = {name for name in course.question_files if course.question(name).spec.reserved}
    graded = course.assigned_questions().union(*map(folder.drawn_by, settings.graded)) - reserved
    published = [name for name in course.question_files if name not in reserved | graded]
    pages = _pages(folder, published, language)
    if not pages:
        raise UserError(
            f"{course.root} has nothing for a study site. Add a Pergunta that is neither reserved "
            f"nor graded, or a note in {shown_path(folder.path)}/."
        )
    drawer = QuestionDrawer(course, seed, language)
    versions = {name: _versions(drawer, name, count) for name in published}
    write_file(out, _render(folder, pages, versions, language), private=True)
    return [
        f"It has {len(published)} Pergunta(s). Notes: {', '.join(folder.note_names) or 'none'}.",
        f"Left out {len(reserved)} reserved Pergunta(s), and {len(graded)} that are graded.",
        *not_followed(drawn[0] for drawn in versions.values()),
        *_overlap_warning(folder, published),
        f"Only you can read it. To publish it from this machine, run: chmod a+r {out}",
    ]


def _pages(folder: StudyFolder, published: Sequence[str], language: Language) -> list[Page]:
    def difficulty(name: str) -> int:
        return _EASIEST_FIRST.index(folder.course.question(name).spec.difficulty)

    pages = []
    for name in folder.pages():
        perguntas = sorted((q for q in published if folder.topic_of(q) == name), key=difficulty)
        pages.append(Page(name, *folder.note(name, language), perguntas))
    return [page for page in pages if page.text or page.perguntas]


def _versions(drawer: QuestionDrawer, name: str, count: int) -> list[Question]:
    prove_question(drawer.course, name, 0)
    drawn = dict.fromkeys(drawer.draw(name, f"site-{number}") for number in range(count))
    for question in drawn:
        prove_filled(question, drawer.course.question(name))
    return list(drawn)


def _render(
    folder: StudyFolder, pages: list[Page], versions: dict[str, list[Question]], language: Language
) -> str:
    course, settings = folder.course, folder.settings
    numbers = {q: n for n, q in enumerate(q for drawn in versions.values() for q in drawn)}
    perguntas = [
        {
            "id": name,
            "topic": page.name,
            "versions": [numbers[question] for question in versions[name]],
            "inExam": folder.suits_mock_exam(name) and _is_marked_by_rule(versions[name][0]),
            "clashes": clashes(course, name, versions),
        }
        for page in pages
        for name in page.perguntas
    ]
    size = min(settings.mock_exam.questions, sum(bool(entry["inExam"]) for entry in perguntas))
    return page_with_cards(
        __package__,
        "site.html",
        language,
        questions=list(numbers),
        images=course.images.contents,
        words=_WORDS,
        data={
            # Progress outlives a new export, and is the same in each of the course's languages.
            "page": fingerprint("site", _title(folder, course.languages[0]))[:12],
            "perguntas": perguntas,
            "exam": {"size": size, "minutes": settings.mock_exam.minutes},
        },
        title=_title(folder, language),
        intro=settings.intro[language],
        pages=pages,
        review=phrase_in("going over what was missed", "Review")(language),
        formula_sheet=next((p for p in pages if p.name == FORMULA_SHEET and p.text), None),
    )


def _is_marked_by_rule(question: Question) -> bool:
    return all(item.form != "written" for item in items_of(question))


def _title(folder: StudyFolder, language: Language) -> str:
    return folder.settings.title[language] or folder.course.root.name


def _overlap_warning(folder: StudyFolder, published: Sequence[str]) -> list[str]:
    """Nothing in a quiz's own file says whether it counts for a grade."""
    quizzes = [q for q in folder.course.quiz_files if not folder.drawn_by(q).isdisjoint(published)]
    if not quizzes:
        return []
    return [
        f"These quizzes draw Perguntas whose keys the site shows: {', '.join(quizzes)}. If one "
        f"counts for a grade, list it under `graded` in {shown_path(folder.path / 'site.yaml')}."
    ]
