import os

import pytest

import gabarito
import kit
from gabarito.demo.flow import run_demo


def test_the_demo_grades_a_simulated_class_where_utf8_is_not_the_default(tmp_path):
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    printed = kit.gabarito("demo", cwd=tmp_path, env=os.environ | ascii_locale).stdout
    results = kit.read_results(tmp_path / "gabarito-demo" / "results")
    assert len(results) == 40
    assert "ISOLATION" not in printed
    assert all("Simulado" in result["name"] for result in results)
    assert {r["status"] for r in results} == {"graded", "pending", "unreadable", "missing"}
    outcomes = {item["outcome"] for result in results for item in result["items"]}
    assert outcomes >= {"right", "known_mistake", "right_given_prerequisites", "out_of_time"}
    to_open, _, desk = printed.partition("Open these:")[2].partition("To mark the rest")
    assert desk.endswith("gabarito mark gabarito-demo/results\n")
    largest = gabarito.open_results(tmp_path / "gabarito-demo" / "results").wrong_groups()[0]
    assert (largest.automatic.mistake, len(largest.students)) == (None, 3)
    files = to_open.split()
    assert len(files) == 3
    assert all((tmp_path / file).is_file() for file in files)


def test_the_demo_replaces_no_folder_but_its_own(tmp_path):
    (tmp_path / "results").mkdir()
    assert "would be lost" in kit.gabarito("demo", "--out", tmp_path, check=False).stderr
    assert (tmp_path / "results").exists()


def test_without_isolation_the_demo_says_so_and_goes_on(ols, tmp_path, monkeypatch):
    def stop_at_the_second_try(self, *arguments, trust_submissions=False, **options):
        if trust_submissions:
            raise InterruptedError
        return grade(self, *arguments, **options)

    release, said = gabarito.open_release(ols.folder), []
    grade = type(release).grade
    # Building, and grading with no fork, are slow, and have tests of their own.
    monkeypatch.setattr(type(gabarito.open_course(kit.ROOT)), "build", lambda *_, **__: release)
    monkeypatch.setattr(type(release), "grade", stop_at_the_second_try)
    monkeypatch.setattr("gabarito.sandbox.launch.can_fork", lambda: False)
    with pytest.raises(InterruptedError):
        run_demo(tmp_path, "en", said.append)
    assert "isolation needs Linux" in said[-2] and "WITHOUT ISOLATION" in said[-1]
