"""nbgrader: its assignments, the layout of its submissions, and its table of grades."""
