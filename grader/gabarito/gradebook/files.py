"""The names of the files in a folder of results."""

STORE = "class.sqlite"
RUN_CACHE = ".runs.sqlite"

MARKS = "marks.csv"
SENDERS = "senders.csv"
"""These two are the only files that people write in."""

RESULTS = "results.jsonl"
GRADES = "grades.csv"
OTTER_GRADES = "final_grades.csv"
NBGRADER_GRADES = "nbgrader_grades.csv"
WORKBOOK = "grades.xlsx"
MARKING = "marking.html"
REPORT = "report.html"
FEEDBACK = "feedback"
RELEASE = "release"
"""What was read of an otter or nbgrader assignment."""
