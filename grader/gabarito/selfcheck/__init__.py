"""Reading answers, calling functions and naming mistakes.

`session` and all that it imports are copied into each handout, so they need only numpy. The grader
uses the same modules, which is why a student's self-check and feedback agree.
"""
