"""Isolation. `inside/` runs in the warm server and its workers, and the rest in the grader."""
