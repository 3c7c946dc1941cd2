"""Run by an installed Gabarito's Python, in an empty folder."""

import importlib.util
import json
import subprocess
import sys
import sysconfig
from pathlib import Path

from gabarito.course.location import bundled_course


def gabarito(*arguments: str, cwd: str = ".") -> None:
    command = [str(Path(sys.executable).with_name("gabarito")), *arguments]
    subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.DEVNULL)


assert bundled_course().is_relative_to(Path(sys.prefix).resolve())
subprocess.run([sys.executable, "-c", "import otter.plugins.gabarito_loader"], check=True)
assert not list(Path(sysconfig.get_path("purelib")).glob("*gabarito*.pth"))
assert not any(map(importlib.util.find_spec, ["grader", "reference"]))
gabarito("demo")
gabarito("init", "course")
gabarito("verify", "--seeds", "2", cwd="course")
gabarito("build", "ols-mle", "--out", "../release", "--seed", "1", cwd="course")

notebook = json.loads(Path("release/private/solutions/ols-mle.ipynb").read_bytes())
secrets = [bundled_course() / "src/reference/ols.py", bundled_course() / "solutions/ols-mle/rss.py"]
assert all(path.read_bytes() for path in secrets)
notebook["cells"] += [{"cell_type": "code", "source": f"open({str(path)!r})"} for path in secrets]
Path("prying.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
gabarito("grade", "release", "prying.ipynb", "--out", "results")
result = json.loads(Path("results/results.jsonl").read_bytes())
assert result["score"] == result["max_score"], result
assert ["PermissionError" in note for note in result["notes"]] == [True, True], result["notes"]
print(f"Installed on Python {sys.version.split()[0]}: it works, and hides the bundled course")
