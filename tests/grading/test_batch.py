"""One batch of every kind of notebook finishes, tidily, and no notebook affects another."""

import json
import os

import psutil

import kit
from gabarito.core.records.submission import Cell
from grading.samples import (
    ACCIDENTS_IN_ANSWERS,
    ACCIDENTS_IN_SCRATCH,
    HARMLESS,
    TRICKS,
    r_squared,
    rss,
    with_scratch,
)

HOSTILE = "=cmd|' /C calc'!A0<script>alert(1)</script>"


def as_saved_otherwise(cells):
    document = json.loads(kit.notebook_file(cells))
    picture = {"output_type": "display_data", "data": {"image/png": "A" * 30_000_000}}
    repeated_ids = [cell | {"id": "same"} for cell in document["cells"]]
    kernel = {"kernelspec": {"name": "conda-env-ml"}, "widgets": {"x": []}}
    script = [
        f"# %%\n{c.source}"
        if c.kind == "code"
        else "# %% [markdown]\n# " + c.source.replace("\n", "\n# ")
        for c in cells
    ]
    return {
        "lista1 (1).ipynb": json.dumps(document | {"nbformat_minor": 0, "metadata": kernel}),
        "sem extensão": "\ufeff" + json.dumps(document | {"cells": repeated_ids}),
        "pictures.ipynb": json.dumps(document).replace(
            '"outputs": []', f'"outputs": [{json.dumps(picture)}]', 1
        ),
        "export.py": "\n\n".join(script),
    }


def test_a_batch_of_everything(ols, tmp_path):
    clean = {"right": ols.cells(), "mistaken": ols.cells({"rss": ols.mistake("rss", "halved")})}
    unharmed = [
        with_scratch(ols, source) for source in HARMLESS + [s for s, _ in ACCIDENTS_IN_SCRATCH]
    ]
    unharmed.append(ols.cells(name=HOSTILE))
    losing = {"rss": [ols.cells(rss(body)) for body, _, _ in ACCIDENTS_IN_ANSWERS]}
    losing["r_squared"] = [ols.cells(r_squared(*trick)) for trick in TRICKS]
    folder, temporary = tmp_path / "class", tmp_path / "temporary"
    for number, cells in enumerate(unharmed):
        kit.save(cells, folder / f"unharmed-{number}.ipynb")
    for task, notebooks in losing.items():
        for number, cells in enumerate(notebooks):
            kit.save(cells, folder / f"{task}-{number}.ipynb")
    for number, (name, cells) in enumerate([*clean.items()] * 2):
        kit.save([Cell("code", f"# {number}"), *cells], folder / f"{'amsz'[number]}-{name}.ipynb")
    for number, name in enumerate(as_saved_otherwise(ols.cells())):
        text = as_saved_otherwise(ols.cells(student_id=f"unharmed{number}"))[name]
        (folder / name).write_text(text, encoding="utf-8")
    temporary.mkdir()

    options = ("--out", tmp_path / "out", "--jobs", 4, "--timeout", 0.5)
    kit.gabarito("grade", ols.folder, folder, *options, env=os.environ | {"TMPDIR": str(temporary)})

    assert list(temporary.iterdir()) == []
    working_in = [process.info["cwd"] or "" for process in psutil.process_iter(["cwd"])]
    assert not any(cwd.startswith(str(temporary)) for cwd in working_in)
    results = {result["source"]: result for result in kit.read_results(tmp_path / "out")}
    assert results.keys() == {path.name for path in folder.iterdir()}
    for name in clean:
        kit.gabarito(
            "grade",
            ols.folder,
            kit.save(clean[name], tmp_path / f"{name}.ipynb"),
            "--out",
            tmp_path / name,
        )
        (alone,) = kit.read_results(tmp_path / name)
        among_others = [results.pop(source) for source in list(results) if f"-{name}." in source]
        assert [result["items"] for result in among_others] == [alone["items"]] * 2
    for source, result in results.items():
        lost = {item["id"] for item in result["items"] if item["score"] != item["max_score"]}
        task = source.partition("-")[0]
        assert lost == ({task} if task in losing else set()), source
        assert result["items"]
    assert f"'{HOSTILE}" in (tmp_path / "out" / "grades.csv").read_text(encoding="utf-8")
