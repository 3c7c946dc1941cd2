"""A value of the wrong kind is refused in an author's words, with what to write instead."""

import pytest

from gabarito.core.errors import UserError
from gabarito.course.course import Course
from gabarito.items.task.spec import TaskSpec

TASK = {
    "statement": "Write it.",
    "solution": "'def f(x): return x'",
    "cases": "{public: f(1), hidden: [f(2), f(3)]}",
}


@pytest.mark.parametrize(
    ("key", "value", "said"),
    [
        ("cases", "{public: f(1), hidden: [f(2)]}", "at least two `hidden` cases, with different"),
        ("cases", "{public: [], hidden: [f(2), f(3)]}", "`public` needs at least 1 entry."),
        ("cases", "{public: [f(1, 2)], hidden: [f(2), f(3)]}", "a comma ends a case"),
        ("cases", "[f(1)]", "`cases` is a list, but must be keys with their values."),
        ("points", "two", "`points` is `two`, but must be a number."),
        ("points", "-1", "`points` is `-1`, but must be at least 0."),
        ("points", "inf", "`points` is `inf`, but must be a finite number."),
        ("topics", "[a, b c]", "entry 2 of `topics` is `b c`, but must be an id:"),
        ("reference", "f", "must be a function of the reference, as `module.function`."),
        ("mistakes", "{id: a}", "`mistakes` is keys with values, but must be a list."),
        ("signature", "{a: b}", "must be text. Put text that holds `: `"),
        ("compare", "{texts: same}", "`texts` is `same`, but must be `present` or `exact`."),
        ("mistakes", "[{id: a, hint: b, replace: [x]}]", "entry 2 of `replace` is missing."),
        ("mistakes", "[{id: a, hint: b, replace: [x, y, z]}]", "`replace` takes at most 2 entries"),
    ],
)
def test_the_error_says_what_the_key_takes(tmp_path, key, value, said):
    path = tmp_path / "f.yaml"
    path.write_text("".join(f"{k}: {v}\n" for k, v in (TASK | {key: value}).items()))
    with pytest.raises(UserError) as refused:
        Course(tmp_path).read_file("f", path, TaskSpec)
    assert said in str(refused.value)
