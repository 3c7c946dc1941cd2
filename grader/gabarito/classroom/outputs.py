"""The files that a run writes, some of which depend on the LMS."""

from gabarito.gradebook import files
from gabarito.platforms.registry import lmses


def tables() -> list[str]:
    """Those that a person might edit by mistake, and whose edits are therefore kept."""
    gradebooks = [lms.gradebook_file for lms in lmses() if lms.gradebook_file]
    others = [files.OTTER_GRADES, files.NBGRADER_GRADES, *gradebooks]
    return [files.RESULTS, files.GRADES, files.WORKBOOK, *others]


def outputs() -> list[str]:
    """Those that every run replaces, or removes if it has none."""
    zips = [lms.feedback_zip for lms in lmses() if lms.feedback_zip]
    return [*tables(), files.MARKING, files.REPORT, *zips]
