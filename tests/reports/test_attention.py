from gabarito.core.messages import phrase
from gabarito.core.records.result import ItemResult, Result
from gabarito.reports.attention import attention_groups
from gabarito.reports.responses import gather


def result(student, status="graded", **fields):
    return Result(student, f"{student}.ipynb", status, None, 10.0, **fields)


def test_alike_lines_are_one_group_and_the_rare_flag_comes_first():
    waiting = (ItemResult("essay", None, 1.0, "pending"),)
    late = [
        result(
            f"s{n}",
            "pending",
            items=waiting,
            variant="v",
            notices=(phrase("Late by {n} minutes.", n=n),),
        )
        for n in range(200)
    ]
    names = [("Ana Sá", "Bruno"), ("Caio", "Érica Lima")]
    swapped = [
        result(a, notices=(phrase("Handed in as {a}, but it says {b}.", a=a, b=b),))
        for a, b in names
    ]
    others = [result("gone", "missing"), result("s1", "superseded", notices=(phrase("Ignored."),))]
    groups = attention_groups([*late, *swapped, *others])
    assert [(group.summary("en"), len(group.members)) for group in groups] == [
        ("Nothing was handed in.", 1),
        ("Waiting for a mark:", 200),
        ("Handed in as …, but it says ….", 2),
        ("Late by … minutes.", 200),
        ("Another file of the same student counts.", 1),
    ]
    assert groups[1].item == "essay"
    assert groups[3].members[7] == (late[7], phrase("Late by {n} minutes.", n=7))


def test_a_student_who_is_mostly_pending_has_no_total(quiz):
    blank = ItemResult("candidate-lines", 0.0, 1.0, "not_attempted")
    waiting = ItemResult("slope-from-table", None, 9.0, "pending")
    assert gather(quiz.stored, [result("s0", "pending", items=(blank, waiting))]).totals == []
