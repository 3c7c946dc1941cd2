"""Reading answers, calling functions and naming mistakes.

`session`, `code_session` and all that they import are copied into handouts, so they need only
numpy. The grader uses the same modules, which is why a student's self-check and feedback agree.
"""
