"""Follows a page of the manual as its reader would, and checks the output that the page shows.

| On the page | Here |
|---|---|
| A `console` block | Each line that starts with `$` is run, and must print the lines below it |
| A block after "`PATH`:" or "`PATH` with:" | It is written to that file |
| A block after "the end of `PATH`:" | It is added to that file |
| A `python` block, on a student's page | It is a cell, and must print the `text` block after it |

In the output that a page shows, `...` stands for any text, and a long line may be wrapped.
"""

import doctest
import re
import shlex
import subprocess
import sys
from itertools import islice

import nbformat

import kit

BLOCK = re.compile(
    r"(?:(?P<append>the\send\sof\s)?`(?P<file>[\w/.-]+)`(?: with)?:\n\n)?"
    r"```(?P<kind>\w+)\n(?P<text>.*?)```",
    re.DOTALL,
)
CELL = re.compile(r"```python\n(.*?)```(?:\n\n```text\n(.*?)```)?", re.DOTALL)


def read(page):
    return (kit.ROOT / "docs" / page).read_text(encoding="utf-8")


def assert_shown(source, shown, printed):
    leniency = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    matches = doctest.OutputChecker().check_output(shown, printed, leniency)
    assert matches, f"{source}\n\nThe page shows:\n{shown}\nIt printed:\n{printed}"


def follow(page, folder):
    """Write the page's files and run its commands. Gives the folder where the reader ends up."""
    for block in BLOCK.finditer(read(page)):
        if block["kind"] == "console":
            for step in re.split(r"^\$ ", block["text"], flags=re.MULTILINE)[1:]:
                command, _, shown = step.replace("\\\n", "").partition("\n")
                program, *arguments = shlex.split(command)
                if program == "cd":
                    folder /= arguments[0]
                else:
                    assert program == "gabarito", command
                    assert_shown(command, shown, _printed(arguments, shown, folder))
        elif block["file"]:
            path = folder / block["file"]
            path.parent.mkdir(exist_ok=True)
            with path.open("a" if block["append"] else "w", encoding="utf-8") as file:
                file.write(block["text"])
    return folder


def _printed(arguments, shown, folder):
    command = [sys.executable, "-u", "-m", "gabarito", *arguments]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:
        if arguments[0] == "mark":
            # The desk runs until it is stopped, and says two lines when it starts.
            printed = "".join(islice(process.stdout, 2))
            process.terminate()
            return printed
        printed = process.stdout.read()
    # A command may fail only where the page shows it failing.
    assert bool(process.returncode) == ("FAIL" in shown), f"{shlex.join(arguments)}\n{printed}"
    return printed


def run_cells(page, handout, folder):
    """Run the blank handout and then the page's cells, in a kernel."""
    notebook = nbformat.read(handout, 4)
    steps = CELL.findall(read(page))
    notebook.cells += [nbformat.v4.new_code_cell(source) for source, _ in steps]
    saved = folder / handout.name
    nbformat.write(notebook, saved)
    # The handout's demonstrations fail while its tasks are blank.
    notebook = kit.executed(saved, handout.parent, allow_errors=True)
    for (source, shown), cell in zip(steps, notebook.cells[-len(steps) :], strict=True):
        printed = "".join(output.get("text", output.get("ename", "")) for output in cell.outputs)
        assert_shown(source, shown, printed)
