"""Simulated downloads and gradebooks, and readers of what goes back that follow the LMS's rules."""

import csv
import io
import re
import zipfile

import kit
from gabarito.release.handout import notebook_file
from intake.downloads import zipped

WRITTEN = "housing-residuals"
MOODLE_HEADER = [
    *("Identificador", "Nome completo", "Endereço de email", "Status", "Nota", "Nota máxima"),
    *("Última modificação (envio)", "Última modificação (nota)", "Comentários de feedback"),
]
ON_TIME = "domingo, 15 março 2026, 20:00"
LATE_POLICY = "deadline: 2026-03-15 23:59\ntime_zone: America/Sao_Paulo\npenalty_per_day: 10%\n"


def table(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def save_table(path, rows, separator=",", encoding="utf-8-sig"):
    path.write_bytes(table(rows, separator).encode(encoding))
    return path


def read_rows(path, separator=","):
    text = path.read_bytes().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=separator))


def worksheet_row(number, name, time=ON_TIME, grade="", comment=""):
    email = f"p{number}@example.edu"
    return [f"Participante{number}", name, email, "", grade, "100,00", time, "-", comment]


def moodle_path(number, name, file="lista.ipynb"):
    return f"{name}_{number}_assignsubmission_file/{file}"


def notebook(built, changes=None, **options):
    return notebook_file(built.cells(changes, **options))


def download(path, files):
    path.write_bytes(zipped(files))
    return path


def uploaded_grades(out):
    rows = read_rows(out / "moodle-worksheet.csv")
    return {int(row["Identificador"].removeprefix("Participante")): row["Nota"] for row in rows}


def uploaded_files(path):
    """By participant and file name. Moodle splits a name at its first four underscores."""
    files = {}
    with zipfile.ZipFile(path) as archive:
        for entry in archive.namelist():
            _, number, *plugin, name = entry.split("_", 4)
            assert plugin == ["assignsubmission", "file"] and not re.search(r"^[.~]|/", entry)
            assert (int(number), name) not in files
            files[int(number), name] = archive.read(entry)
    return files


def snapshot(folder):
    """Every file but the cache of runs."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in files if not path.name.startswith(".runs")}


def by_student(out):
    return {r["student"]: r for r in kit.read_results(out) if r["status"] != "superseded"}


def item_of(result, name):
    return next(item for item in result["items"] if item["id"] == name)
