"""Single edits of a function's source.

Made to a right answer, they give the derived mistakes. Made to a student's wrong one, they can show
which line is at fault.
"""
