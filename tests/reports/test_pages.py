"""The class report and the feedback pages in a real browser, with no network."""

import re

import pytest
from msgspec.structs import replace

import kit
from gabarito.core.files import file_names, write_file
from gabarito.core.messages import verbatim
from gabarito.core.records.result import ItemResult, with_items
from gabarito.core.records.submission import Submission
from gabarito.gradebook.lateness import Lateness, penalised
from gabarito.reports.class_report import class_report
from gabarito.reports.feedback import FeedbackPages
from gabarito.selfcheck.answers import write_answer
from reports.simulated import InMemory, flipping, graded, honest_class, paper, rekeyed


def hostile(label):
    return f'"></title></pre><img class=injected src=x onerror=alert(1)><script>{label}</script>'


@pytest.fixture
def show(browser, tmp_path):
    """Opens a page on a phone, and checks that it asks for nothing and fits the screen."""
    context = browser.new_context(viewport={"width": 360, "height": 740}, offline=True)
    page, requests = context.new_page(), []
    page.on("request", lambda request: requests.append(request.url))

    def show(html):
        write_file(tmp_path / "report.html", html)
        page.goto((tmp_path / "report.html").as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")
        assert all(url.startswith(("data:", page.url)) for url in requests)
        assert page.locator("script, .injected, [onerror], merror").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        return page

    yield show
    context.close()


def draws_maths(page):
    return page.locator("math").first.evaluate(
        "node => node instanceof MathMLElement && node.getBoundingClientRect().width > 0"
    )


def test_a_class_with_a_flipped_key_and_a_shared_variant(quiz, papers, show):
    stored = rekeyed(quiz, "r-squared-meaning", flipping("4"))
    page = show(class_report(stored, graded(stored, [*papers, replace(papers[0], student="x")])))
    sections = page.locator("section").evaluate_all("all => all.map(section => section.id)")
    assert sections == ["attention", "scores", "mistakes", "items", "students"]
    assert page.locator(".suspect a").get_attribute("href") == "#item-r-squared-meaning"
    assert page.locator(".suspect .id").first.inner_text() == "4"
    assert page.locator(".shared a").all_inner_texts() == ["s0", "x"]
    bars = page.locator(".histogram li").all_inner_texts()
    assert sum(int(bar.split()[0]) for bar in bars) == 201
    assert page.locator(".item").count() == len(quiz.release.order)
    assert draws_maths(page)
    assert "$" not in page.inner_text("#items").replace("R$", "")


def test_a_sound_class_needs_no_attention(quiz, results, show):
    page = show(class_report(quiz.stored, results))
    assert page.inner_text("#attention").split() == ["Needs", "attention", "Nothing."]


def test_a_copier_is_shown_with_their_source(quiz, papers, results, show):
    best = max(range(1, 200), key=lambda number: results[number].score)
    copied = graded(quiz.stored, [replace(papers[0], typed_answers=papers[best].typed_answers)])
    page = show(class_report(quiz.stored, [*copied, *results[1:]]))
    assert page.locator(".fit a").all_inner_texts() == ["s0", f"s{best}"]


@pytest.mark.parametrize("size", [1, 2, 19])
def test_a_tiny_class_gets_no_correlation_or_reliability(quiz, show, size):
    page = show(
        class_report(quiz.stored, graded(quiz.stored, honest_class(quiz.variants, size, 1)))
    )
    assert set(page.locator(".whole > :last-child, #reliability b").all_inner_texts()) == {"–"}
    assert f"{size} counted" in page.inner_text("#scores")
    assert "Keys are not checked" in page.inner_text("#attention")


@pytest.mark.parametrize("statuses", [[], ["missing", "unreadable", "superseded"]])
def test_nobody_graded(quiz, show, statuses):
    absent = [Submission("", status, status=status) for status in statuses]
    page = show(class_report(quiz.stored, graded(quiz.stored, absent)))
    assert "no scores yet" in page.inner_text("#scores")
    assert page.locator(".group").count() == len(statuses)


@pytest.fixture(scope="module")
def attack(ols, grade):
    changes = {
        "rss": f"def rss(X, y, beta):\n    raise ValueError({hostile('raised')!r})",
        "r_squared": "def r_squared(y, y_hat):\n    return '<img class=injected>'",
        "sigma2_mle": ols.mistake("sigma2_mle", "sigma-for-variance"),
        "best-line": repr("<b class=injected>"),
        "housing-residuals": hostile("written"),
    }
    result = grade([*ols.cells(changes), kit.code(f"raise KeyError({hostile('cell')!r})")])
    return replace(result, student=hostile("id"), name=hostile("name"), source=hostile("file"))


@pytest.mark.parametrize("level", ["safe", "full"])
def test_feedback_shows_what_a_student_wrote_as_text(ols, attack, show, level):
    page = show(FeedbackPages(ols.stored, level).page(attack))
    text = page.inner_text("main")
    for label in ("name", "file", "written", "raised", "cell"):
        assert hostile(label) in text
    assert "<img class=injected>" in page.inner_text("#r_squared")
    assert "<b class=injected>" in page.inner_text("#best-line")
    assert hostile("name") in page.title()
    assert draws_maths(page)


def test_the_report_shows_it_as_text_and_links_to_the_feedback(ols, attack, show, tmp_path):
    broken = Submission(
        hostile("path"), "Zé #1?", status="unreadable", problem=verbatim(hostile("why"))
    )
    results = [replace(attack, notices=(verbatim(hostile("flag")),)), *graded(ols.stored, [broken])]
    page = show(class_report(ols.stored, results))
    for label in ("name", "id", "flag", "path", "why"):
        assert hostile(label) in page.inner_text("#attention")
    [task] = [task for task in ols.release.tasks if task.id == "sigma2_mle"]
    [hint] = [mistake.hint for mistake in task.mistakes if mistake.id == "sigma-for-variance"]
    assert hint.replace("`", "") in page.inner_text("#mistakes")
    assert "Left out · Pending: 1" in page.inner_text("#item-housing-residuals")
    name = file_names(result.student for result in results)["Zé #1?"]
    write_file(
        tmp_path / "feedback" / f"{name}.html", FeedbackPages(ols.stored, "safe").page(results[1])
    )
    page.click("text=Zé #1?")
    assert "Not graded" in page.inner_text("header")


def numbers(page, selector):
    return [float(text.replace("−", "-")) for text in page.locator(selector).all_inner_texts()]


def test_the_report_ranks_under_titles_and_lists_everybody(quiz, results, show):
    absent = graded(quiz.stored, [Submission("", "gone", status="missing")])
    page = show(class_report(quiz.stored, [*results, *absent]))
    lost = sum(result.max_score - result.score for result in results)
    for selector in (".loss > span > b", ".whole > td:first-of-type > b"):
        points = numbers(page, selector)
        assert points == sorted(points, reverse=True)
        assert sum(points) == pytest.approx(lost, abs=0.005 * len(points))
    headings = set(page.locator(".loss a").all_inner_texts())
    assert len(headings) == len(quiz.release.order) and not headings & {*quiz.release.order}
    first, *others = page.locator("#students td:first-child a").all_inner_texts()
    scores = {result.student: result.score for result in results}
    assert first == "gone" and sorted(others) == sorted(scores)
    assert [scores[student] for student in others] == sorted(scores.values())


def test_pending_work_leads_to_where_it_is_settled(ols, attack, show):
    waiting = ItemResult("rss", None, 1.0, "pending")
    result = with_items(replace(attack, student="ana", name=""), [*attack.items[-1:], waiting])
    page = show(class_report(ols.stored, [result]))
    written, code = (
        group.locator("a").evaluate_all("all => all.map(link => link.getAttribute('href'))")
        for group in page.locator(".group", has_text="Waiting for a mark").all()
    )
    assert written == ["marking.html", "feedback/ana.html#housing-residuals"]
    assert code == ["feedback/ana.html#rss"]
    page.click("#students >> text=Pending")
    assert "gabarito mark DIR" in page.inner_text(":target")


def test_a_student_adds_only_a_short_row_to_a_large_report(ols, attack):
    def report(size):
        students = [replace(attack, student=f"s{n}", name="", notices=()) for n in range(size)]
        return class_report(ols.stored, students)

    assert len(report(600)) - len(report(100)) < 500 * 120


@pytest.fixture(scope="module")
def late(ols, grade):
    """Grades a notebook that is a day late and has a wrong task."""

    def late(changes):
        result = grade(ols.cells({"rss": ols.mistake("rss", "halved")} | changes))
        return penalised(result, Lateness(0.1, 1), "en")

    return late


def answer_to(question, marks):
    return write_answer(tuple(marks), question.form, "en")


def test_feedback_opens_with_the_losses_which_add_up(ols, late, show):
    block = next(q for q in ols.variants[0].questions if q.id == "best-line")
    first, *others = (option.truth for option in block.options)
    result = late({block.id: repr(answer_to(block, [not first, *others]))})
    page = show(FeedbackPages(ols.stored, "full").page(result))
    assert page.locator("section").first.get_attribute("class") == "losses"
    links = page.locator(".losses a").evaluate_all("all => all.map(link => link.hash)")
    assert links == ["#rss", "#best-line"]
    assert "Late penalty" in page.locator(".losses li").last.inner_text()
    assert result.max_score + sum(numbers(page, ".losses li > b")) == pytest.approx(result.score)


def test_the_safe_summary_is_the_same_whatever_the_questions_earned(ols, late, show):
    block = next(q for q in ols.variants[0].questions if q.id == "best-line")
    opposite = answer_to(block, [not option.truth for option in block.options])
    right, wrong = late({}), late({block.id: repr(opposite), "sample-slope": "123.5"})
    assert right.penalty != wrong.penalty
    pages = [FeedbackPages(ols.stored, "safe").page(result) for result in (right, wrong)]
    pages.append(FeedbackPages(ols.stored, "full").page(replace(wrong, can_still_submit=True)))
    assert len({re.sub("Your answer: [^.<]*(<code>.*?</code>)?", "", page) for page in pages}) == 1
    page = show(pages[1])
    assert numbers(page, ".losses li > b") == [-0.5]


def test_a_safe_page_does_not_depend_on_the_key(quiz, papers):
    """The same answers, to every form of choice, under the true keys and under others."""

    def rotated(question):
        truths = [option.truth for option in question.options]
        moved = zip(question.options, truths[1:] + truths[:1], strict=True)
        options = tuple(replace(option, truth=truth) for option, truth in moved)
        return replace(question, options=options, key=question.key + 1000)

    variants = [replace(v, questions=tuple(map(rotated, v.questions))) for v in quiz.variants[:20]]
    assert {q.form for v in variants for q in v.questions} >= {"true-false", "single", "multiple"}

    def pages(stored, level):
        return [FeedbackPages(stored, level).page(one) for one in graded(stored, papers[:20])]

    other = InMemory(quiz.release, variants)
    assert pages(quiz.stored, "safe") == pages(other, "safe")
    assert pages(quiz.stored, "full") != pages(other, "full")


@pytest.mark.parametrize("level", ["safe", "full"])
def test_each_statement_shows_the_student_s_own_choice(quiz, show, level):
    variant = quiz.variants[0]
    block = next(q for q in variant.questions if q.form == "true-false")
    single = next(q for q in variant.questions if q.form == "single")
    key = [option.truth for option in block.options]
    marks = [not key[0], None, *key[2:]]
    picked = next(place for place, option in enumerate(single.options) if not option.truth)
    answers = {block.id: answer_to(block, marks), single.id: "abcdefgh"[picked]}
    [result] = graded(quiz.stored, [paper("ana", variant, answers)])
    page = show(FeedbackPages(quiz.stored, level).page(result))
    wrong, right = (" (✗ you were wrong)", " (✓ you were right)") if level == "full" else ("", "")
    assert page.locator(f"#{block.id} .choice").all_inner_texts() == [
        f"Your answer: {str(marks[0]).lower()}{wrong}",
        "Your answer: blank",
        *(f"Your answer: {str(mark).lower()}{right}" for mark in marks[2:]),
    ]
    options = page.locator(f"#{single.id} .option").all()
    shown = {
        n: text for n, o in enumerate(options) for text in o.locator(".choice").all_inner_texts()
    }
    assert shown == {picked: f"You chose this{wrong}"}


def test_a_perfect_page_says_so_only_once_every_mark_is_shown(ols, grade):
    result = grade(ols.cells())
    assert "You lost no points." in FeedbackPages(ols.stored, "full").page(result)
    assert "no points in the marks shown so far" in FeedbackPages(ols.stored, "safe").page(result)


def test_a_written_answer_is_shown_without_a_rubric_or_a_model_answer(ols, attack, show):
    questions = tuple(replace(q, rubric=(), explanation="") for q in ols.variants[0].questions)
    stored = InMemory(ols.release, [replace(ols.variants[0], questions=questions)])
    page = show(FeedbackPages(stored, "full").page(attack))
    assert hostile("written") in page.inner_text("#housing-residuals blockquote")
    assert page.locator("#housing-residuals details").count() == 0
