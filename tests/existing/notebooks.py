"""Small otter and nbgrader assignments, and the real tools' results on them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from gabarito.core.files import write_file, zipped

PICTURE = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ"
    "AAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
OPENING = 'import otter\ngrader = otter.Notebook("hw.ipynb")'


def code(source, **metadata):
    return new_code_cell(source, metadata=metadata)


def text(source, **metadata):
    return new_markdown_cell(source, metadata=metadata)


def with_picture(cell):
    cell.outputs = [nbformat.v4.new_output("display_data", {"image/png": PICTURE})]
    return cell


def was_run(cell, error=None):
    cell.execution_count = 3
    if error:
        cell.outputs = [nbformat.v4.new_output("error", ename=error, evalue="", traceback=[])]
    return cell


def write_notebook(path, cells, **metadata):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [code(cell) if isinstance(cell, str) else cell for cell in cells]
    notebook = new_notebook(cells=cells, metadata={"kernelspec": kernel, **metadata})
    write_file(path, nbformat.v4.writes(notebook))
    return path


def ok_test(name, *cases, **options):
    """A case is its doctest, which is then public, or a dict."""
    cases = [{"code": case, "hidden": False} if isinstance(case, str) else case for case in cases]
    spec = {"name": name, "suites": [{"type": "doctest", "cases": cases}], **options}
    return f"OK_FORMAT = True\ntest = {spec!r}\n"


def write_zip(path, tests, files=None, **config):
    contents = {f"tests/{name}.py": source for name, source in tests.items()}
    contents |= {f"files/{name}": content for name, content in (files or {}).items()}
    contents["otter_config.json"] = json.dumps(config)
    write_file(path, zipped({name: content.encode() for name, content in contents.items()}))
    return path


def graded(grade_id, points=None, **roles):
    """nbgrader's metadata for a cell."""
    label = {"grade": False, "solution": False, "locked": False, "task": False} | roles
    label |= {"grade_id": grade_id, "schema_version": 3}
    return {"nbgrader": label if points is None else label | {"points": points}}


def run_tool(*command, cwd):
    tools = Path(sys.executable).parent
    environment = os.environ | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=environment, capture_output=True, text=True
    )
    assert not done.returncode, done.stdout + done.stderr
    return done.stdout


def items_of(result):
    return {item.id: item for item in result.items}


def scores_of(result):
    return {item.id: item.score for item in result.items}
