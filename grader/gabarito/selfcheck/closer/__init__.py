"""A closer look at a result of which little more is known than that it is wrong.

It runs after the answer has been judged, and so changes no score.
"""
