"""One of otter's or nbgrader's tests, which runs beside the student's code."""
