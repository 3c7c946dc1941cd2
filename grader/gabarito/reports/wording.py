"""The words of a student's feedback."""

from gabarito.core.messages import phrase, phrase_in

OUTCOMES = {
    "right": phrase("Right"),
    "right_given_prerequisites": phrase("Right, given earlier steps"),
    "known_mistake": phrase("Known mistake"),
    "partly_right": phrase("Partly right"),
    "wrong": phrase("Wrong"),
    "not_attempted": phrase("Not attempted"),
    "unreadable": phrase("Unreadable"),
    "error": phrase("Error"),
    "out_of_time": phrase("Out of time"),
    "out_of_memory": phrase("Out of memory"),
    "grader_fault": phrase("Grader fault"),
    "pending": phrase("Pending"),
    "marked": phrase("Marked by hand"),
    "voided": phrase("Voided"),
    "ungraded": phrase("Ungraded"),
    "withheld": phrase("Score comes after the deadline"),
}
LABELS = {
    "total": phrase("Score"),
    "tasks_total": phrase("Score on the coding tasks"),
    "not_graded": phrase("Not graded"),
    "withheld": phrase(
        "Marks and explanations for the questions come after the deadline.",
    ),
    "pending": phrase(
        "Some items are pending, so the score may still rise.",
    ),
    "notes": phrase("About your submission"),
    "statement": phrase("Statement"),
    "case": phrase("A case that fails"),
    "solution": phrase("One solution"),
    "model_answer": phrase("A good answer"),
    "your_text": phrase("Your answer"),
    "rubric": phrase("Rubric"),
    "true": phrase("True."),
    "false": phrase("False."),
    "correct_option": phrase_in("an option is", "Right."),
    "wrong_option": phrase_in("an option is", "Wrong."),
}


STATUSES = {
    "unreadable": phrase("unreadable"),
    "wrong_assignment": phrase("wrong assignment"),
    "missing": phrase("missing"),
    "superseded": phrase("superseded"),
    "grader_fault": phrase("grader fault"),
}
"""Those of a submission that has no score."""
