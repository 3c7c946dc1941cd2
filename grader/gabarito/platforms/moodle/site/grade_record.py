"""Reading and replacing one student's grade, comment and feedback files."""

from decimal import Decimal
from typing import Any, NamedTuple

from gabarito.platforms.moodle.site import answers
from gabarito.platforms.moodle.site.assignment import Assignment
from gabarito.platforms.moodle.site.connection import Refusal
from gabarito.platforms.moodle.site.participants import Participant

_HTML = 1
_NO_GRADE = -1


class GradeRecord(NamedTuple):
    grade: Decimal | None
    comment: str
    comment_format: int
    files: tuple[answers.File, ...]


def read_record(assignment: Assignment, participant: Participant) -> GradeRecord:
    status = assignment.connection.call(
        "mod_assign_get_submission_status",
        answers.Status,
        assignid=assignment.settings.id,
        userid=participant.user,
    )
    feedback = status.feedback or answers.Feedback()
    grade, plugins = feedback.grade, feedback.plugins
    # Saving a grade can itself open a new attempt.
    for earlier in status.previousattempts:
        if earlier.attemptnumber == participant.attempt:
            grade, plugins = earlier.grade, earlier.feedbackplugins
    if not grade and status.lastattempt and status.lastattempt.gradingstatus == "graded":
        grade = _anonymous_grade(assignment, participant)
    fields = [one for plugin in plugins if plugin.type == "comments" for one in plugin.editorfields]
    comment = next((one for one in fields if one.text), answers.EditorField("", _HTML))
    number = Decimal(grade.grade if grade and grade.grade else _NO_GRADE)
    return GradeRecord(
        number if number >= 0 else None,
        comment.text,
        _HTML if comment.format is None else comment.format,
        answers.files_in(plugins),
    )


def _anonymous_grade(assignment: Assignment, participant: Participant) -> answers.Grade:
    """Under anonymous marking, a student's status leaves out a grade that has no feedback."""
    for grade in assignment.records("mod_assign_get_grades").grades:
        if grade.userid == participant.user:
            return grade
    raise Refusal("Moodle has a grade that it does not show. Give this one by hand.")


def is_fixed(assignment: Assignment, participant: Participant) -> bool:
    """Whether the gradebook has the grade locked or overridden, as far as it will tell."""
    try:
        reports = assignment.connection.call(
            "gradereport_user_get_grade_items",
            answers.GradeReports,
            courseid=assignment.settings.course,
            userid=participant.user,
        ).usergrades
    except Refusal:
        return False
    return any(
        item.cmid == assignment.address.module and (item.gradeislocked or item.gradeisoverridden)
        for report in reports
        for item in report.gradeitems
    )


def save_record(
    assignment: Assignment, participant: Participant, record: GradeRecord, draft_area: int
) -> None:
    """Moodle takes only all of it at once. A draft area, unless it is 0, replaces every file."""
    comment = {"text": record.comment, "format": record.comment_format}
    plugins: dict[str, Any] = {"files_filemanager": draft_area} if draft_area else {}
    if assignment.settings.takes_feedback("comments"):
        plugins["assignfeedbackcomments_editor"] = comment
    assignment.connection.call(
        "mod_assign_save_grade",
        type(None),
        assignmentid=assignment.settings.id,
        userid=participant.user,
        grade=_NO_GRADE if record.grade is None else f"{record.grade:f}",
        attemptnumber=participant.attempt,
        addattempt=0,
        workflowstate="",
        # Members of a group can differ in their marks, their deadlines and their files.
        applytoall=0,
        plugindata=plugins,
    )
