"""The values that tasks take and return: how they cross to a worker and back, and how they compare.

A decoded value is built by this package from JSON, so no method of a student's object ever takes
part in grading. Handouts carry this package, so it needs only numpy.
"""
