"""A total that was given by hand counts only for the files and the release that it was for."""

import shutil

import pytest

import kit
from classroom import lms
from gabarito.api.graded_class import open_results
from gabarito.api.release import open_release

SCAN, SECOND_PAGE = (lms.moodle_path(1, "Ana Sá", name) for name in ("a.pdf", "b.jpg"))
SENT = {SCAN: b"%PDF-1.7 first", SECOND_PAGE: b"\xff\xd8\xff first"}


def give_total(out, route):
    if route == "store":
        open_results(out).mark("1", "total", 4, "Read by hand")
        return
    (row,) = lms.read_rows(out / "marks.csv")
    row |= {"mark": "4", "reason": "Read by hand"}
    if route == "own row":
        row |= {"made_for": "", "out_of": ""}
    lms.save_table(out / "marks.csv", [row, row.values()])


@pytest.fixture
def score(quiz, out, tmp_path):
    def score(files, release=quiz, *, unpacked=False):
        given = lms.download(tmp_path / "d.zip", files)
        if unpacked:
            shutil.unpack_archive(given, given := tmp_path / "unpacked")
        return open_release(release.folder).grade(given, out).result("1").score

    return score


@pytest.mark.parametrize("route", ["store", "prepared row", "own row"])
@pytest.mark.parametrize("changed", [SCAN, SECOND_PAGE])
def test_a_new_file_of_the_same_name_does_not_keep_the_total(score, out, route, changed):
    assert score(SENT) is None
    give_total(out, route)
    assert score(SENT) == score(SENT, unpacked=True) == 4
    assert score(SENT | {changed: SENT[changed].replace(b"first", b"later")}) is None
    assert "That mark does not count" in lms.by_student(out)["1"]["flags"][-1]


@pytest.mark.parametrize("route", ["store", "prepared row", "own row"])
def test_another_release_does_not_keep_the_total(score, course, out, tmp_path, route):
    score(SENT)
    give_total(out, route)
    assert score(SENT, kit.build("sums-quiz", tmp_path / "longer", variants=3, root=course)) == 4
    assert score(SENT, kit.build("sums-quiz", tmp_path / "other", seed=8, root=course)) is None


@pytest.mark.parametrize("route", ["store", "prepared row"])
def test_an_earlier_version_s_total_holds_until_the_file_changes(score, out, monkeypatch, route):
    with monkeypatch.context() as patch:
        patch.setattr("gabarito.classroom.assess.with_fingerprint", lambda result, *_: result)
        score(SENT)
        # This is the digest that 0.1.0 gives to any unreadable `a.pdf`.
        assert lms.read_rows(out / "marks.csv")[0]["made_for"].endswith("-590f7d2031")
        give_total(out, route)
    assert [score(SENT), score(SENT), score(SENT | {SCAN: b"%PDF-1.7 later"})] == [4, 4, None]
