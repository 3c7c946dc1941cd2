import os

import gabarito
import kit


def test_the_demo_grades_a_simulated_class_where_utf8_is_not_the_default(tmp_path):
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    printed = kit.gabarito("demo", cwd=tmp_path, env=os.environ | ascii_locale).stdout
    results = kit.read_results(tmp_path / "gabarito-demo" / "results")
    assert len(results) == 40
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
