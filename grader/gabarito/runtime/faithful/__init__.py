"""Running a notebook as otter and nbgrader do, with their tests beside its code."""
