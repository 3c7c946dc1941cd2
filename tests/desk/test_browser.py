"""The desk as a TA uses it, in Chromium."""

import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

import gabarito
import kit
from classroom import lms
from desk import simulated
from desk.simulated import ANA, BIA, CAIO, EVA, GIL, IVO


class Marker:
    def __init__(self, context, server, graded):
        self.page, self.address, self.graded = context.new_page(), server.address, graded
        self.errors = []
        self.page.on("pageerror", self.errors.append)
        self.page.set_default_timeout(20_000)
        self.page.goto(self.address)

    def open(self, student, item="why"):
        who = self.graded.current().aliases[student]
        self.page.goto(f"{self.address}answer?item={item}&who={who}")

    def press(self, *keys):
        """With no pause between them, as a quick marker would."""
        for key in keys:
            (self.page.keyboard.type if " " in key else self.page.keyboard.press)(key)
        self.wait()

    def click(self, text, within="body"):
        self.page.locator(f"{within} :is(a, button, summary)").filter(has_text=text).first.click()
        self.wait()

    def wait(self):
        self.page.wait_for_selector("html:not([aria-busy=true])")

    def text(self, selector="body"):
        return self.page.inner_text(selector)

    @property
    def student(self):
        return self.graded.current().students_by_alias[self.text("#who").removeprefix("#")]


@pytest.fixture
def new_marker(browser, server, graded):
    markers = []

    def new_marker(**options):
        markers.append(Marker(browser.new_context(**options), server, graded))
        return markers[-1]

    yield new_marker
    for marker in markers:
        marker.page.context.close()
        assert not marker.errors


@pytest.fixture
def ta(new_marker):
    return new_marker()


def score(graded, student, item="why"):
    return kit.items(graded.result(student))[item].score


def test_two_keystrokes_mark_an_answer_and_reach_the_gradebook_and_the_feedback(ta, graded):
    ta.click("Start marking", "tr:has-text('Why')")
    assert "0 of 3" in ta.text("#progress") and ta.page.locator("#guide math").count()
    first = ta.student
    ta.press("1", "Enter")
    assert ta.student != first and "1 of 3" in ta.text("#progress")
    ta.press("1", "Enter", "1", "Enter")
    assert "lack the latest changes" in ta.text("#hand-back")
    ta.page.check("[value=full]")
    ta.click("Write the gradebook")
    assert "are up to date" in ta.text("#hand-back")
    grades = lms.uploaded_grades(graded.folder)
    assert [grades[number] for number in (1, 2, 3, 5)] == ["50,00", "33,33", "50,00", ""]
    ta.page.goto((graded.folder / "feedback" / f"{ANA}.html").as_uri())
    assert "2 / 3" in ta.text("#why")
    lines = [" ".join(line.split()) for line in ta.page.locator(".rubric li").all_inner_texts()]
    assert lines == ["Mentions order. ✓ +2", "Gives an example. ✗ 0 of 1"]


def test_an_answer_is_shown_without_its_name_until_that_is_asked_for(ta):
    ta.open(ANA)
    assert ta.text("#work strong") == "Order" and ta.page.locator("#work math msup").count()
    assert ta.page.locator(".student img").evaluate("picture => picture.naturalWidth") == 1
    assert "Ana" not in ta.page.content()
    ta.press("o")
    assert "np.cos" in ta.text() and "Ana" not in ta.page.content()
    ta.press("o")
    ta.click("Marking as")
    ta.page.check("[name=names]")
    ta.page.check("[name=in_order]")
    ta.click("Save", ".menu")
    assert ta.text("#who").startswith("Ana Sá")
    ta.press("ArrowRight")
    assert ta.text("#who").startswith("Bia Luz")


def test_comments_are_reused_lines_are_edited_and_changes_are_undone(ta, graded):
    ta.open(ANA)
    ta.press("2", "c", "Say 1 more thing", "Enter")
    ta.open(BIA)
    ta.press("f", "q")
    assert "Say 1 more thing" in kit.items(graded.result(BIA))["why"].message
    ta.click("Edit the rubric")
    ta.page.locator(".edit [name=points]").nth(1).fill("0,5")
    ta.click("Save", ".edit:nth-of-type(2)")
    assert (score(graded, ANA), score(graded, BIA)) == (0.5, 2.5)
    ta.press("u", "u", "u", "u")
    assert (score(graded, ANA), score(graded, BIA), ta.student) == (1, None, ANA)
    assert ta.page.input_value("[name=comment]") == ""


def test_nobody_moves_on_from_a_mark_that_was_not_saved(ta, graded):
    ta.open(ANA)
    ta.press("p", "9", "Enter", "Enter")
    assert ta.student == ANA and "out of range" in ta.text("#alarm")
    ta.page.context.set_offline(True)
    ta.press("0", "Enter")
    assert ta.student == ANA and "not saved" in ta.text("#alarm")
    ta.page.context.set_offline(False)
    ta.press("Enter")
    assert ta.student != ANA and score(graded, ANA) == 0


def test_two_markers_are_kept_apart_and_see_a_conflict(new_marker, graded):
    first, second = new_marker(), new_marker()
    second.click("Marking as")
    second.page.fill("[name=marker]", "Second TA")
    second.click("Save", ".menu")
    second.click("Start marking", "tr:has-text('Why')")
    student = second.student
    first.open(student)
    second.page.goto(f"{second.address}next?item=why")
    assert second.student != student
    second.open(student)
    first.press("1")
    second.press("2", "1", "Enter")
    assert second.student == student and score(graded, student) is None
    assert all(name in second.text(".conflict") for name in ("Simulated TA", "Second TA"))
    second.click("Keep this", ".row:has-text('Simulated TA')")
    assert score(graded, student) == 2


def test_a_group_gets_credit_and_a_resubmission_is_shown(ta, graded, lab, folder):
    ta.click("Wrong code")
    assert "np.cos" in ta.text(".group")
    ta.click("Give credit")
    ta.page.fill("[name=points]", "1")
    ta.page.fill("[name=comment]", "No cosines")
    ta.click("Mark every")
    assert [score(graded, one, "spread") for one in (ANA, BIA, CAIO)] == [1, 1, 0]
    simulated.hand_in(lab, folder, 1, {})
    ta.click("To do")
    ta.click("Write the gradebook")
    assert "No cosines" in (graded.folder / "feedback" / f"{BIA}.html").read_text("utf-8")
    assert "still counts" in ta.text("#stale")
    ta.click("The range", "#stale")
    ta.click("Remove", "#warnings")
    assert score(graded, ANA, "spread") == 2


def test_pending_code_an_unreadable_file_and_a_variant_are_settled(ta, graded):
    ta.click("Start marking", "tr:has-text('The range')")
    assert "absent_library.ptp" in ta.text("#work")
    ta.press("f")
    ta.press("It is right", "Enter", "Enter")
    ta.click("Start marking", "tr:has-text('could not be graded')")
    with ta.page.expect_download() as download:
        ta.click("Download the file")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    ta.press("c", "Read it myself", "Enter", "p", "4", "Enter", "Enter")
    ta.click("Settle")
    ta.page.select_option("[name=variant]", index=2)
    ta.click("Save and grade again")
    assert [lms.by_student(graded.folder)[one]["score"] for one in (EVA, IVO, GIL)] == [6, 4, 6]


def test_a_file_is_given_to_another_student(ta, graded):
    ta.click("Files")
    ta.page.fill("tr:has-text('Duda Melo') [name=sender]", "Ivo Paz")
    ta.click("Save", "tr:has-text('Duda Melo')")
    assert graded.result(IVO).source.startswith("Duda")
    ta.page.fill("tr:has(a:has-text('Duda Melo')) [name=sender]", "")
    ta.click("Save", "tr:has(a:has-text('Duda Melo'))")
    assert graded.result(IVO).status == "unreadable"


def test_a_key_is_corrected_after_its_preview(ta, graded):
    ta.click("Keys")
    ta.click("Sum", "main")
    ta.page.fill("[name=tolerance]", "0,2")
    ta.page.fill("[name=reason]", "Rounding is fair")
    ta.click("See who would change")
    assert "Bia Luz" in ta.text("#preview") and score(graded, BIA, "sum") == 0
    ta.click("Apply")
    assert score(graded, BIA, "sum") == 1
    ta.click("Take back")
    ta.click("Apply")
    assert score(graded, BIA, "sum") == 0
    ta.click("History")
    assert ta.text("#history").count("Rounding is fair") == 2


def test_a_copy_is_merged_from_the_history(ta, graded, graded_once, tmp_path):
    copy = gabarito.open_results(shutil.copytree(graded_once, tmp_path / "copy") / "out")
    copy.mark(ANA, "why", 1, by="Second TA")
    ta.click("History")
    ta.page.set_input_files("[name=copy]", copy.folder / "class.sqlite")
    ta.click("Merge")
    assert "Second TA" in ta.text("#history") and score(graded, ANA) == 1
    ta.click("Undo")
    assert score(graded, ANA) is None


def test_a_hostile_notebook_is_inert_even_with_no_security_policy(new_marker):
    ta = new_marker(bypass_csp=True)
    requested = []
    ta.page.on("request", lambda request: requested.append(request.url))
    who = ta.graded.current().aliases[CAIO]
    for path in ("groups", f"answer?item=spread&who={who}", f"answer?item=why&who={who}"):
        assert_inert(ta, path)
    assert "{{ 7 * 7 }}" in ta.text(".student")
    assert_inert(ta, f"notebook?who={who}")
    assert ta.text(".output td") == "kept" and ta.page.locator(".output img").count() == 1
    assert all(address.startswith(ta.address) for address in requested)


def assert_inert(ta, path):
    response = ta.page.goto(ta.address + path)
    assert "script-src 'self';" in response.headers["content-security-policy"]
    assert ta.page.title() != "ran" and "<script>" in ta.text("main")
    active = "script, iframe, svg, [onerror], [onclick], [style], .student :is(a, form, input)"
    expect(ta.page.locator("main").locator(active)).to_have_count(0)


def test_another_site_can_neither_read_nor_mark_even_with_the_address(ta, graded):
    class OtherSite(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()

    ta.open(ANA)
    target, form = ta.page.url, {"tick": "1", "seen": ta.page.input_value("#seen")}
    with ThreadingHTTPServer(("127.0.0.1", 0), OtherSite) as site:
        threading.Thread(target=site.serve_forever, args=(0.05,)).start()
        ta.page.goto(f"http://127.0.0.1:{site.server_port}/")
        site.shutdown()
    assert ta.page.evaluate("url => fetch(url).then(r => r.text(), () => null)", target) is None
    fields = "".join(f'<input name="{name}" value="{value}">' for name, value in form.items())
    ta.page.set_content(f'<form method="post" action="{target}">{fields}<button>Go</button></form>')
    with ta.page.expect_response(target) as reply:
        ta.page.click("button")
    assert reply.value.status == 403 and not graded.history()
