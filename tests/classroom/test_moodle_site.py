"""Pulling and pushing, against what a real Moodle 4.5 answered for a simulated class."""

import csv
import os
from decimal import Decimal

import pytest

import gabarito
import kit
from classroom import lms
from classroom.recorder import Recorder
from classroom.replay import SAVE, TOKEN, Replay, seconds, serving
from gabarito.core.errors import UserError

ON_TIME, TWO_DAYS_LATE = "2026-03-15 23:59:40", "2026-03-17 10:00"
KEY = b"four and a half"
UPLOAD = "/webservice/upload.php"


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def site(request, language, monkeypatch):
    name = request.node.name.removeprefix("test_").replace("[", "_").rstrip("]")
    command = os.environ.get("GABARITO_RECORD_MOODLE")
    site = Recorder(name, command, language) if command else Replay(name)
    monkeypatch.setenv("GABARITO_MOODLE_TOKEN", TOKEN)
    with serving(site.respond) as site.origin:
        yield site
    assert not site.unrecorded
    if command:
        site.save()


@pytest.fixture
def pull_and_grade(quiz, tmp_path, out):
    def pull_and_grade(moodle, release=quiz, **options):
        (policy := tmp_path / "late.yaml").write_text(lms.LATE_POLICY)
        options = {"late_policy": policy, "feedback": "full"} | options
        pulled = moodle.pull(tmp_path / "pulled")
        return gabarito.open_release(release.folder).grade(pulled.folder, out, **options)

    return pull_and_grade


def grades(site, where="grade"):
    return {name: one[where] for name, one in site.stored().items() if one[where] is not None}


def outcomes(push):
    return {change.student.split()[0].lower(): change.outcome for change in push.changes}


def extend(site, student, until):
    site.run_sql(
        "INSERT INTO mdl_assign_user_flags (assignment, userid, extensionduedate)"
        f" VALUES ({{assignment}}, {{{student}}}, {seconds(until)})"
    )


def override_in_gradebook(site, student):
    site.run_sql(
        "INSERT INTO mdl_grade_grades (itemid, userid, finalgrade, overridden)"
        f" SELECT id, {{{student}}}, 4, 1 FROM mdl_grade_items WHERE itemmodule = 'assign'"
        " AND iteminstance = {assignment}"
        " ON CONFLICT (userid, itemid) DO UPDATE SET finalgrade = 4, overridden = 1"
    )


@pytest.mark.parametrize("language", ["pt", "en"])
def test_a_class_with_groups(site, language, course, tmp_path, out):
    quiz = kit.build("sums-quiz", tmp_path / "release", language=language, root=course)
    address, said = site.address("groups"), []
    site.hand_in("ana", lms.notebook(quiz, {"sum": "4.4", "why": "Order."}), ON_TIME)
    site.hand_in("davi", lms.notebook(quiz, {"why": "It commutes."}), TWO_DAYS_LATE)
    extend(site, "caio", "2026-03-20 12:00")
    (tmp_path / "late.yaml").write_text(lms.LATE_POLICY)

    def command(*arguments):
        said.append(kit.gabarito(*arguments, cwd=tmp_path).stdout)
        return said[-1]

    pulled = command("moodle", "pull", address, "--out", "pulled")
    assert "5 student(s), 2 submission(s)" in pulled and "deadline: Caio Conceição" in pulled
    options = ("--out", out, "--late-policy", "late.yaml", "--feedback", "full")
    assert "4 pending, 1 missing" in command("grade", "release", "pulled", *options)
    # Moodle would take a pull's numbers for those of other students.
    assert not list(out.glob("moodle-*"))
    moodle, graded = gabarito.open_moodle(address), gabarito.open_results(out)
    assert set(outcomes(moodle.push(out, apply=True)).values()) == {"held back"}

    graded.mark("001", "why", 1.5)
    graded.mark("002", "why", 1)
    with (out / "marks.csv").open("a", newline="") as marks:
        separator = ";" if language == "pt" else ","
        header = list(lms.read_rows(out / "marks.csv", separator)[0])
        row = {"student": "003", "item": "why", "mark": 0.25}
        csv.DictWriter(marks, header, delimiter=separator).writerow(row)
    preview = command("moodle", "push", address, out)
    assert "Ana D'Ávila (001): grade none -> 7, comment, feedback.html" in preview
    assert "Davi Müller (004): the total is pending" in preview and "Nothing was sent" in preview
    assert site.saves == 0
    assert "3 sent, 2 held back" in command("moodle", "push", address, out, "--apply")
    assert grades(site) == grades(site, "gradebook") == {"ana": 7, "bia": 6, "caio": 6.5}
    assert site.stored().keys() == {"ana", "bia", "caio"}

    notes = {"notas/correção.txt": b"See me.", "photo.png": b"\x89PNG\r\n\0"}
    remark = '<p>Good &amp; <img src="@@PLUGINFILE@@/a.png"></p>'
    site.colleague_saves("ana", 7, f"{remark} [Gabarito: old]", notes)
    site.colleague_saves("bia", 9.5, "Oral exam.")
    graded.mark("004", "why", 2)
    gabarito.open_release(quiz.folder).correct("sum", "Near enough", tolerance=0.2, apply=True)
    # A new pull must not make the colleague's grade look like an old one.
    moodle.pull(tmp_path / "pulled")
    push = moodle.push(out, apply=True)
    assert [*outcomes(push).values()] == ["sent", "kept", "up to date", "sent", "held back"]
    assert (push.changes[0].before, push.changes[0].after) == (7, 9)
    expected = {"ana": 9, "bia": 9.5, "caio": 6.5, "davi": 8}
    assert grades(site) == grades(site, "gradebook") == expected
    stored = site.stored()
    assert stored["ana"]["files"] == notes | {
        "feedback.html": (out / "feedback" / "001.html").read_bytes()
    }
    assert stored["ana"]["comment"].startswith(f"{remark} [Gabarito: ")
    assert ("4,5 / 5" if language == "pt" else "4.5 / 5") in stored["ana"]["comment"]
    assert stored["bia"]["comment"] == "Oral exam."

    push = moodle.push(out, replace=["Bia Luz"], apply=True)
    assert (push.count("sent"), push.count("up to date")) == (1, 3)
    assert grades(site, "gradebook") == expected | {"bia": 8}
    assert TOKEN.encode() not in b"".join(
        ["".join(said).encode(), *lms.snapshot(tmp_path).values()]
    )


@pytest.mark.parametrize("language", ["pt"])
def test_personal_handouts(site, course, pull_and_grade, tmp_path, out):
    moodle = gabarito.open_moodle(site.address("personal"))
    roster = moodle.pull(tmp_path / "pulled").roster
    labels = [row["ID number"] for row in lms.read_rows(roster)]
    quiz = kit.build("sums-quiz", tmp_path / "own", labels=[*labels[:4], "999"], root=course)
    assert moodle.hand_out(quiz.folder).count("to send") == 4 and site.saves == 0
    push = moodle.hand_out(quiz.folder, apply=True)
    assert [one.student for one in push.changes if one.outcome != "sent"] == ["999", "Eva 李 (005)"]
    handouts = {name: one["files"]["sums-quiz.ipynb"] for name, one in site.stored().items()}
    assert handouts["bia"] == (quiz.folder / "student/002/sums-quiz.ipynb").read_bytes()
    assert not grades(site)

    rebuilt = kit.build("sums-quiz", tmp_path / "again", labels=labels[:1], seed=8, root=course)
    assert outcomes(moodle.hand_out(rebuilt.folder, apply=True))["ana"] == "kept"

    site.hand_in("ana", lms.notebook(quiz, {"sum": "1"}), ON_TIME, submit=True)
    site.hand_in("bia", lms.notebook(quiz, variant=1), ON_TIME)
    site.hand_in("caio", lms.notebook(quiz, variant=2), TWO_DAYS_LATE, submit=True)
    site.hand_in("davi", b"%PDF-1.7", ON_TIME, name="lista.pdf", submit=True)
    site.run_sql(
        "INSERT INTO mdl_assign_overrides (assignid, userid, duedate)"
        f" VALUES ({{assignment}}, {{caio}}, {seconds('2026-03-16 23:59')})"
    )
    graded = pull_and_grade(moodle, quiz)
    assert "as a draft" in str(graded.result("002").flags)
    graded.mark("005", "total", 0, "Nothing handed in")
    push = moodle.push(out, apply=True)
    assert "(a draft)" in push.changes[1].detail
    assert grades(site, "gradebook") == {"ana": 80, "bia": 100, "caio": 90, "eva": 0}
    for name, handout in handouts.items():
        files = site.stored()[name]["files"]
        assert files["sums-quiz.ipynb"] == handout and "feedback.html" in files


def test_anonymous_marking(site, quiz, pull_and_grade, tmp_path, out):
    site.sign_in("colleague")
    moodle = gabarito.open_moodle(site.address("anonymous"))
    moodle.pull(tmp_path / "pulled")
    site.hand_in("ana", lms.notebook(quiz, {"sum": "1"}, name="Ana D'Ávila"), ON_TIME)
    site.hand_in("bia", lms.notebook(quiz, student_id="002"), ON_TIME)
    site.colleague_saves("bia", 3)
    graded = pull_and_grade(moodle)
    push = moodle.push(out, apply=True)
    assert (push.count("sent"), push.count("kept")) == (1, 1)
    assert grades(site) == {"ana": 5.6, "bia": 3}
    shown = [push.summary, graded.summary(), (tmp_path / "pulled/moodle-roster.csv").read_text()]
    shown += [(out / name).read_text() for name in ("results.jsonl", "senders.csv")]
    assert not any(clue in "".join(shown) for clue in ("Ávila", "Luz", "example.invalid"))


def test_an_interruption(site, quiz, pull_and_grade, out):
    moodle = gabarito.open_moodle(site.address("solo"))
    for student in ("ana", "bia"):
        site.hand_in(student, lms.notebook(quiz), ON_TIME)
    graded = pull_and_grade(moodle)
    for moment in (UPLOAD, SAVE):
        site.after(moment, lambda: True)
        with pytest.raises(UserError, match="the next run resumes"):
            moodle.push(out, apply=True)
    assert grades(site) == {"ana": 10}
    # The grade whose saving was never confirmed is still known to be ours.
    graded.mark("001", "sum", 0.5, "Copied")
    assert moodle.push(out, apply=True).count("sent") == 2
    assert grades(site) == {"ana": 9, "bia": 10}
    assert moodle.push(out, apply=True).count("up to date") == 2 and site.saves == 3


def test_a_colleague_at_work(site, quiz, pull_and_grade, out):
    moodle = gabarito.open_moodle(site.address("solo"))
    for student in ("ana", "bia", "caio", "davi"):
        site.hand_in(student, lms.notebook(quiz), ON_TIME)
    graded = pull_and_grade(moodle)

    def meanwhile():
        site.colleague_saves("ana", 2)
        site.after(UPLOAD, lambda: override_in_gradebook(site, "bia"))

    site.after(UPLOAD, meanwhile)
    done = kit.gabarito("moodle", "push", site.address("solo"), out, "--apply", check=False)
    assert done.returncode == 1 and "2 failed, 2 sent" in done.stdout
    assert "just now" in done.stdout and "has the grade none, and not 10" in done.stdout

    graded.mark("003", "sum", 0, "Copied")
    moodle.push(out, apply=True)
    # One goes back to a grade that we once gave, and another is erased.
    site.colleague_saves("caio", 10)
    site.colleague_saves("davi", -1)
    push = moodle.push(out, apply=True)
    assert [*outcomes(push).values()] == ["kept", "held back", "kept", "kept", "held back"]
    assert grades(site, "gradebook") == {"ana": 2, "bia": 4, "caio": 10}


def test_changes_since_the_pull(site, quiz, pull_and_grade, out):
    moodle = gabarito.open_moodle(site.address("groups"))
    site.hand_in("ana", lms.notebook(quiz), ON_TIME)
    site.hand_in("caio", lms.notebook(quiz, {"sum": "1"}), ON_TIME)
    pull_and_grade(moodle)
    extend(site, "ana", "2099-01-01 12:00")
    site.hand_in("caio", lms.notebook(quiz), TWO_DAYS_LATE)
    push = moodle.push(out, apply=True)
    assert push.count("sent") == 1 and push.summary.count("pull again") == 1
    assert not grades(site) and KEY not in site.stored()["bia"]["files"]["feedback.html"]
    pull_and_grade(moodle)
    moodle.push(out, apply=True)
    assert grades(site) == {"caio": 8, "davi": 8}
    shows_key = {name: KEY in one["files"]["feedback.html"] for name, one in site.stored().items()}
    assert shows_key == {"ana": False, "bia": False, "caio": True, "davi": True}


def test_a_filter_that_hides_due_dates(site, quiz, pull_and_grade, tmp_path, out):
    moodle = gabarito.open_moodle(site.address("solo"))
    site.hand_in("ana", lms.notebook(quiz), TWO_DAYS_LATE)
    site.run_sql(
        "INSERT INTO mdl_user_preferences (userid, name, value)"
        " VALUES ({teacher}, 'assign_filter', 'notsubmitted')"
    )
    assert "1 marked late" in pull_and_grade(moodle, late_policy=None).summary()
    said = [moodle.pull(tmp_path / "pulled").summary, moodle.push(out).summary]
    site.run_sql("DELETE FROM mdl_user_preferences WHERE name = 'assign_filter'")
    assert all("of their own: Ana D'Ávila (001). Clear" in one for one in said)


def test_before_the_due_date(site, quiz, pull_and_grade, out):
    moodle = gabarito.open_moodle(site.address("open"))
    site.hand_in("ana", lms.notebook(quiz), ON_TIME)
    site.hand_in("bia", lms.notebook(quiz, {"why": "Order."}), ON_TIME)
    pull_and_grade(moodle, late_policy=None)
    assert moodle.push(out, apply=True).count("sent") == 2 and not grades(site)
    for one in site.stored().values():
        assert KEY not in one["files"]["feedback.html"] and "/ 5" not in one["comment"]


def test_a_file_over_the_limit(site, quiz, pull_and_grade, out):
    moodle = gabarito.open_moodle(site.address("solo"))
    site.hand_in("ana", lms.notebook(quiz), ON_TIME)
    handout = {"handout.zip": bytes(600_000)}
    site.colleague_saves("ana", -1, files=handout)
    site.run_sql("UPDATE mdl_course SET maxbytes = 500000 WHERE id = {course}")
    pull_and_grade(moodle)
    assert "handout.zip is over" in moodle.push(out, apply=True).summary
    assert site.stored()["ana"]["files"] == handout


@pytest.mark.parametrize("assignment", ["reopen", "bare", "separate"])
def test_other_settings(site, quiz, pull_and_grade, out, assignment):
    """A grade opens a new attempt; there is no feedback or due date; a TA sees their groups."""
    moodle = gabarito.open_moodle(site.address(assignment))
    site.hand_in("ana", lms.notebook(quiz, {"sum": "1"}), ON_TIME)
    if assignment == "separate":
        site.run_sql(
            "INSERT INTO mdl_groups_members (groupid, userid)"
            " SELECT id, {colleague} FROM mdl_groups WHERE courseid = {course}"
        )
        site.sign_in("colleague")
    pull_and_grade(moodle)
    push = moodle.push(out, apply=True)
    assert push.changes[0].outcome == "sent" and push.changes[0].after == Decimal(8)
    assert grades(site, "gradebook") == {"ana": 8}
    assert ("turned off" in push.summary) == (assignment == "bare")


def test_what_is_refused(site, quiz, tmp_path, out):
    for assignment, problem in {
        "workflow": "workflow",
        "rubric": "rubric",
        "scale": "Point",
    }.items():
        moodle = gabarito.open_moodle(site.address(assignment))
        site.hand_in("ana", lms.notebook(quiz), ON_TIME)
        pulled, _, summary = moodle.pull(tmp_path / assignment)
        assert "Nothing can be sent" in summary
        gabarito.open_release(quiz.folder).grade(pulled, out)
        with pytest.raises(UserError, match=f"since .*{problem}"):
            moodle.push(out, apply=True)
    other = gabarito.open_moodle(site.address("solo"))
    with pytest.raises(UserError, match="has the results of"):
        other.push(out, apply=True)
    with pytest.raises(UserError, match="was pulled from"):
        other.pull(pulled)
    with pytest.raises(UserError, match="no variant for each student"):
        other.hand_out(quiz.folder)
    sheet = lms.save_table(tmp_path / "w.csv", [lms.MOODLE_HEADER, lms.worksheet_row(1, "Ana")])
    with pytest.raises(UserError, match="Drop --gradebook"):
        gabarito.open_release(quiz.folder).grade(pulled, out, gradebook=sheet)
    kit.save(quiz.cells(), pulled / "by e-mail.ipynb")
    with pytest.raises(UserError, match="would not be graded"):
        gabarito.open_release(quiz.folder).grade(pulled, out)
    gabarito.open_release(quiz.folder).grade(quiz.folder / "private/solutions", out)
    with pytest.raises(UserError, match="not graded from a pull"):
        other.push(out)
    with pytest.raises(UserError, match="Check the address"):
        gabarito.open_moodle(f"{site.origin}/mod/assign/view.php?id=999999").pull(tmp_path / "x")
    site.sign_in("ana")
    with pytest.raises(UserError, match="of a teacher"):
        other.pull(tmp_path / "x")
    assert site.saves == 0 and not (tmp_path / "x").exists()
