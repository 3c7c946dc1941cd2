"""The trust boundary. `inside/` runs in the warm server and its workers; the rest in the grader."""
