"""A computed answer is a number, but an error in a task that it uses is not charged again."""

from msgspec.structs import replace

from gabarito.core.messages import Language, quoted, say
from gabarito.core.records.result import ItemResult, unscored
from gabarito.core.records.variant import Question
from gabarito.items.numeric.kind import NumericKind, slips_matching
from gabarito.items.task.grading import TaskGrading
from gabarito.items.task.judge import RIGHT_GIVEN
from gabarito.items.variable.grading import VariableGrading
from gabarito.items.work import Work
from gabarito.values.encoding import decode


class ComputedKind(NumericKind):
    is_answered_in_code = True

    def blank_work(self, question: Question, language: Language) -> str:
        return "# " + say(language, "Compute here, and replace None with the result.") + "\nNone"

    def solved_work(self, item: Question, language: Language) -> str:
        # A correction of the key takes the solution away.
        return item.solution or super().solved_work(item, language)

    def grade_run(self, item: Question, work: Work) -> ItemResult:
        result = super().grade_run(item, work)
        if work.is_on_paper or not item.requires:
            return result
        if result.outcome == "not_attempted" and work.text.cells_with(item.id):
            no_value = say(
                work.language,
                "The answer's code gave no value. Is a `return` missing from some function?",
            )
            result = unscored(item.id, item.points, "wrong", no_value)
        if result.outcome in ("right", "not_attempted"):
            return result
        tasks = work.once(TaskGrading)
        if _is_own_mistake(item, result, tasks) or self._is_right_with_stand_ins(item, work):
            names = tasks.stand_in_sets(item.requires)[0]
        elif not (names := self._variables_that_mend(item, work)):
            return result
        given = result.safe_message if result.given else ""
        reason = RIGHT_GIVEN(work.language, names=quoted(names))
        return replace(
            result,
            score=item.points,
            outcome="right_given_prerequisites",
            mistake=None,
            message=f"{given} {reason}".strip(),
        )

    def _is_right_with_stand_ins(self, question: Question, work: Work) -> bool:
        if not work.once(TaskGrading).stand_in_sets(question.requires):
            return False
        # Every computed answer asks for the same stand-ins, so that they can share these runs.
        computed = [other for other in work.variant.questions if other.kind == question.kind]
        needed = {task for other in computed for task in other.requires}
        for stand_ins in work.once(TaskGrading).stand_in_sets(needed):
            value = decode(work.run_with_stand_ins(stand_ins).report.answers.get(question.id))
            if self.grade_value(question, value, work.language).outcome == "right":
                return True
        return False

    def _variables_that_mend(self, question: Question, work: Work) -> tuple[str, ...]:
        """The prerequisites with whose right values the answer is right, if there are any."""
        variables = work.once(VariableGrading)
        if variables.questions.keys().isdisjoint(question.requires):
            return ()
        for names, run in variables.runs_with_help(question):
            value = decode(run.report.answers.get(question.id))
            if self.grade_value(question, value, work.language).outcome == "right":
                return names
        return ()


def _is_own_mistake(question: Question, result: ItemResult, tasks: TaskGrading) -> bool:
    """Whether the student typed in the number that their own mistaken function gives."""
    number = float(result.given or 0)
    # Anyone could guess these two, whatever their function gives.
    if round(number, question.decimals) in (0, 1):
        return False
    slips = slips_matching(question, number)
    return any(tasks.mistake_in(slip.task or "") == slip.mistake for slip in slips)


KIND = ComputedKind()
