"""The class report and the feedback pages in a real browser, with no network."""

import pytest
from msgspec.structs import replace

import kit
from gabarito.core.files import file_names, write_file
from gabarito.core.messages import verbatim
from gabarito.core.records.submission import Submission
from gabarito.reports.class_report import class_report
from gabarito.reports.feedback import FeedbackPages
from reports.simulated import flipping, graded, honest_class, rekeyed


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
    assert sections == ["attention", "scores", "mistakes", "items"]
    assert page.locator(".suspect a").all_inner_texts() == ["r-squared-meaning"]
    assert page.locator(".suspect code").first.inner_text() == "4"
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
