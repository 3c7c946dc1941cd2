"""Reading otter's test files, with otter's own code for their cases and points."""

import ast
import re
import sys
from pathlib import Path
from typing import Any

from gabarito.core.errors import UserError
from gabarito.core.imported_modules import packages_in
from gabarito.core.records.existing import Test, TestCase
from gabarito.items.notebook_test.doctests import examples_in

_DESCRIBES = re.compile(r"(test|name|points|all_or_nothing|OK_FORMAT) = ")
"""The variables that otter reads, none of which may fail unnoticed."""


def read_test(path: Path, place: str) -> Test:
    """`place` is what a message should call the file."""
    # This takes a second, and is not needed while the zip stays the same.
    from otter.test_files import ExceptionTestFile, OKTestFile

    try:
        source = path.read_text(encoding="utf-8-sig")
        describing = _without_course_libraries(source)
        variables: dict[str, Any] = {}
        exec(describing, variables)
        # Before its fourth version, otter had one format and did not name it.
        if is_doctest := variables.get("OK_FORMAT", isinstance(variables.get("test"), dict)):
            parsed = OKTestFile.from_spec(variables["test"])
        else:
            parsed = ExceptionTestFile.from_string(describing)
        cases = tuple(_case(case, is_doctest) for case in parsed.test_cases)
    except AssertionError:
        raise UserError(
            f"{place}: otter takes one suite of doctests, with a name and no `setup` or "
            "`teardown`, and points that are numbers. Correct it, and generate the zip again."
        ) from None
    except Exception as error:
        raise UserError(
            f"{place} is not a test that otter can read ({type(error).__name__}: {error}). "
            "Correct it, and generate the zip again."
        ) from None
    return Test(
        item=str(parsed.name),
        checked_as=path.stem,
        style="doctest" if is_doctest else "function",
        cases=cases,
        source="" if is_doctest else source,
        all_or_nothing=bool(parsed.all_or_nothing),
    )


def _case(case: Any, is_doctest: bool) -> TestCase:
    if is_doctest:
        examples_in(case.body)
    return TestCase(
        name=str(case.name),
        points=float(case.points),
        code=case.body if is_doctest else "",
        is_hidden=bool(case.hidden),
        success_message=str(case.success_message or ""),
        failure_message=str(case.failure_message or ""),
    )


def _without_course_libraries(source: str) -> str:
    """The file, less what needs the course's libraries or data, which only a worker may have.

    Names and points seldom need those, and the bodies of the cases do not run here.
    """
    lines = []
    for statement in ast.parse(source).body:
        text = ast.unparse(statement)
        if isinstance(statement, ast.Import | ast.ImportFrom):
            lines += [text] if packages_in(text) <= {"otter", *sys.stdlib_module_names} else []
        elif isinstance(statement, ast.FunctionDef) or _DESCRIBES.match(text):
            lines.append(text)
        else:
            attempt = ast.parse("try: pass\nexcept Exception: pass").body[0]
            attempt.body = [statement]  # type: ignore[attr-defined]
            lines.append(ast.unparse(attempt))
    return "\n".join(lines)
