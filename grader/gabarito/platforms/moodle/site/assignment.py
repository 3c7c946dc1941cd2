"""Reading an assignment and its class from the site."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from gabarito.core.errors import UserError
from gabarito.intake.spelling import tidy
from gabarito.platforms.moodle.site import answers
from gabarito.platforms.moodle.site.connection import Connection, Refusal
from gabarito.platforms.moodle.site.participants import Participant, Work

Progress = Callable[[int, str], AbstractContextManager[Callable[[], None]]]
"""Given the number of steps and a title, it gives a function to call after each step."""


class Assignment:
    def __init__(self, connection: Connection, progress: Progress) -> None:
        self.connection, self.progress = connection, progress
        self.address = connection.address
        try:
            module = connection.call(
                "core_course_get_course_module", answers.ModuleAnswer, cmid=self.address.module
            ).cm
        except Refusal as refusal:
            raise self._not_yours(refusal) from None
        courses = connection.call(
            "mod_assign_get_assignments",
            answers.Courses,
            courseids=[module.course],
            includenotenrolledcourses=1,
        ).courses
        found = [one for c in courses for one in c.assignments if one.id == module.instance]
        if module.modname != "assign" or not found:
            raise self._not_yours("It is not an assignment that you can see.")
        self.settings = found[0]
        self.name = tidy(self.settings.name)
        problem = _problem_with(self.settings, module)
        self.obstacle = problem and f"Nothing can be sent to {self.name}, since {problem}"
        """Empty unless its settings rule out a push."""

    def records(self, function: str) -> answers.Records:
        answer = self.connection.call(
            function, answers.RecordsAnswer, assignmentids=[self.settings.id]
        )
        return answer.assignments[0] if answer.assignments else answers.Records()

    def largest_file(self) -> int:
        """The course's limit in bytes, or 0 if it has none."""
        courses = self.connection.call(
            "core_course_get_courses_by_field",
            answers.Courses,
            field="id",
            value=self.settings.course,
        ).courses
        return courses[0].maxbytes if courses else 0

    def participants(self) -> list[Participant]:
        users = self._users()
        flags = self.records("mod_assign_get_user_flags").userflags
        extensions = {one.userid: one.extensionduedate for one in flags}
        submissions = {
            (one.userid, 0) if one.userid else (0, one.groupid): one
            for one in self.records("mod_assign_get_submissions").submissions
        }
        participants = []
        with self.progress(len(users), "Reading the class") as advance:
            for user in users:
                owner = (0, user.groupid) if self.settings.teamsubmission else (user.id, 0)
                due = extensions.get(user.id) or self._due_date(user)
                participants.append(self._participant(user, submissions.get(owner), due))
                advance()
        return sorted(participants, key=lambda one: (one.name, one.key))

    def _users(self) -> list[answers.User]:
        try:
            users = self._users_in(0) or self._users_in_own_groups()
        except Refusal as refusal:
            raise self._not_yours(refusal) from None
        if not users:
            raise UserError(f"{self.address} has no student whom you can see. Check the address.")
        return users

    def _users_in_own_groups(self) -> list[answers.User]:
        """With separate groups, a non-editing teacher may ask only for their own."""
        groups = self.connection.call(
            "core_group_get_activity_allowed_groups", answers.Groups, cmid=self.address.module
        ).groups
        return list({user.id: user for one in groups for user in self._users_in(one.id)}.values())

    def _users_in(self, group: int) -> list[answers.User]:
        def listed() -> list[answers.User]:
            return self.connection.call(
                "mod_assign_list_participants",
                list[answers.User],
                assignid=self.settings.id,
                groupid=group,
                filter="",
                includeenrolments=0,
            )

        users = listed()
        if self.settings.blindmarking and any(user.recordid < 0 for user in users):
            # Moodle draws the anonymous numbers while it first answers, too late to include them.
            users = listed()
        return users

    def _due_date(self, user: answers.User) -> int | None:
        """The student's due date, with any override.

        None if an override removes the date, or if Moodle does not tell. It tells only of those
        who pass the filters on the teacher's page of submissions.
        """
        if not self.settings.duedate:
            return 0
        try:
            own = self.connection.call(
                "mod_assign_get_participant",
                answers.DueDate,
                assignid=self.settings.id,
                userid=user.id,
            )
        except Refusal:
            return None
        return own.duedate or None

    def _participant(
        self, user: answers.User, submission: answers.Submission | None, due: int | None
    ) -> Participant:
        # They stay anonymous once Moodle has revealed them, since marks refer to their numbers.
        is_anonymous, in_groups = self.settings.blindmarking, self.settings.teamsubmission
        key = str(user.recordid) if is_anonymous and user.recordid > 0 else f"u{user.id}"
        return Participant(
            key=key,
            user=user.id,
            name="" if is_anonymous else tidy(user.fullname),
            email="" if is_anonymous else user.email,
            school_id="" if is_anonymous else tidy(user.idnumber),
            group=(tidy(user.groupname) or "Default group") if in_groups else "",
            team=f"g{user.groupid}" if in_groups else key,
            attempt=submission.attemptnumber if submission else 0,
            work=_work(submission) if submission else None,
            due=due or self.settings.duedate,
            due_is_known=due is not None,
        )

    def _not_yours(self, reason: object) -> UserError:
        return UserError(
            f"{self.address}: {reason} Check the address, and that the token is of a teacher there."
        )


def _problem_with(settings: answers.Assignment, module: answers.Module) -> str:
    if settings.markingworkflow:
        return (
            "its marking workflow hides the feedback that saving would replace. Download its "
            "submissions and worksheet in your browser, and grade those."
        )
    if any(one.method for one in module.advancedgrading):
        return "it has a rubric or a marking guide. Set its method to Simple direct grading."
    return "" if settings.grade > 0 else "it takes no points. Set its grade type to Point."


def _work(submission: answers.Submission) -> Work | None:
    """Moodle also keeps an empty submission for whoever has merely looked, or been graded."""
    files, is_submitted = answers.files_in(submission.plugins), submission.status == "submitted"
    return Work(submission.timemodified, not is_submitted, files) if files or is_submitted else None
