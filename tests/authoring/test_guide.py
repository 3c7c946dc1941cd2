"""Following the instructor's guide, as written, gives a graded course on another subject."""

import re
import shlex

import kit

BLOCK = re.compile(
    r"(?:`(?P<file>[\w/.-]+)`(?: with)?:\n\n)?```(?P<kind>\w+)\n(?P<text>.*?)```", re.DOTALL
)


def test_the_guide(tmp_path):
    folder = tmp_path
    for block in BLOCK.finditer((kit.ROOT / "docs/instructors.md").read_text(encoding="utf-8")):
        if block["kind"] != "sh":
            (folder / block["file"]).parent.mkdir(exist_ok=True)
            (folder / block["file"]).write_text(block["text"], encoding="utf-8")
            continue
        for program, *arguments in map(shlex.split, block["text"].splitlines()):
            if program == "cd":
                folder /= arguments[0]
            else:
                assert program == "gabarito"
                kit.gabarito(*arguments, cwd=folder)
    results = kit.read_results(folder / "results")
    assert [(result["score"], result["max_score"]) for result in results] == [(2, 2)] * 3
    assert [item["id"] for item in results[0]["items"]] == ["kinetic", "braking"]
    assert len(list(folder.glob("falling/private/solutions/*.ipynb"))) == 2
    assert (folder / "motion.xml").stat().st_size
