"""Reading answers, calling functions and naming mistakes.

A handout carries its session with all that it imports, so these modules need only numpy. The
grader uses the same ones, which is why a student's self-check and feedback agree.
"""
