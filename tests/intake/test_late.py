from datetime import datetime

import pytest

from gabarito.core.errors import UserError
from gabarito.core.records.submission import Submission
from gabarito.gradebook.late_policy import read_late_policy
from gabarito.gradebook.lateness import Lateness
from gabarito.intake.times import read_time
from intake.downloads import notebook

POLICY = """deadline: 2026-03-15 23:59
time_zone: America/Sao_Paulo
grace_minutes: 15
penalty_per_day: 0.1
cap: 50%
extensions:
  joao araujo: 2026-03-20 12:00
"""
CLASS = [
    Submission("a", student, name=name)
    for student, name in [("1", "Ana"), ("2", "Ana"), ("003", "João Araújo")]
]


@pytest.mark.parametrize(
    ("student", "time", "fraction", "days"),
    [
        ("1", "2026-03-16 00:14:59", 0, 0),
        ("1", "2026-03-16 00:15", 0.1, 1),
        ("1", "2026-03-16 03:14Z", 0, 0),
        ("1", "2026-03-16 23:59", 0.1, 1),
        ("1", "2026-03-18 00:00", 0.3, 3),
        ("1", "2026-03-30 10:00", 0.5, 15),
        ("003", "2026-03-20 12:00", 0, 0),
        ("003", "2026-03-20 13:00", 0.1, 1),
    ],
)
def test_penalties(write, student, time, fraction, days):
    submission = Submission("a", student, submitted_at=datetime.fromisoformat(time))
    assert read_late_policy(write(POLICY), CLASS).assess(submission) == Lateness(fraction, days)


def test_the_worksheet_gives_the_time(write, take):
    worksheet = "Identifier;Full name;Last modified (submission)\n"
    worksheet += "Participant 5;João Araújo;Saturday, 21 March 2026, 1:00 PM"
    found = take({"João Araújo_5_assignsubmission_file/a.ipynb": notebook()}, worksheet)
    assert read_late_policy(write(POLICY), found).assess(found[0]) == Lateness(0.2, 2)


def test_an_unknown_time_is_flagged_and_never_penalised(write, take):
    files = ["ana_LATE_11_100_a.ipynb", "bia_12_101_a.ipynb", "caio.ipynb"]
    policy = read_late_policy(write(POLICY), CLASS)
    late, on_time, unknown = map(policy.assess, take(dict.fromkeys(files, notebook())))
    assert "LATE" in late.notice("en") and not on_time.notice and "unknown" in unknown.notice("en")
    assert late.fraction == unknown.fraction == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2026-03-15 23:59", "03/04/2026 23:59", ":1: .*unambiguous"),
        ("2026-03-15 23:59", "2026-03-15", ":1: .*the hour"),
        ("time_zone: America/Sao_Paulo", "", ":1: .*no time zone"),
        ("America/Sao_Paulo", "BRT", ":2: .*no time zone"),
        ("0.1", "10", ":4: .*must be at most 1"),
        ("0.1", "0,1", ":4: .*decimal comma"),
        ("joao araujo", "Ana", ":7: .*could be '1' or '2'"),
        ("joao araujo", "Zé", ":7: .*nobody"),
        ("03-20", "03-02", ":7: .*before the deadline"),
        ("12:00", "12:00\n  3: 2026-03-21 12:00", ":8: .*already"),
    ],
)
def test_a_bad_policy_names_the_line(write, old, new, message):
    with pytest.raises(UserError, match=message):
        read_late_policy(write(POLICY.replace(old, new)), CLASS)


@pytest.mark.parametrize(
    ("text", "month"),
    [
        ("martes, 13 de enero de 2026, 09:00", 1),
        ("terça, 13 março 2026, 09:00", 3),
        ("Dienstag, 13. Oktober 2026, 09:00", 10),
        ("mardi 13 août 2026, 09:00", 8),
        ("Tue, 13 Sept 2026, 9:00 AM", 9),
        ("seg., 13 de set. de 2026, 09h00", 9),
        ("mar, 13 ene 2026, 09:00", None),
    ],
)
def test_months_by_name(text, month):
    assert read_time(text) == (month and datetime(2026, month, 13, 9))
