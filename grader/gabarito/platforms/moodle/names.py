"""The name that makes Moodle hand a file in a zip to one student."""

import re

FEEDBACK_PAGE = "feedback.html"


def moodle_entry(name: str, participant: str, file: str) -> str:
    # Moodle reads the number after the first underscore, and skips what looks like a hidden file.
    name = re.sub(r"[_/\\\x00-\x1f]+", " ", name)[:80].strip(" .~")
    return f"{name or 'Participant'}_{participant}_assignsubmission_file_{file}"
