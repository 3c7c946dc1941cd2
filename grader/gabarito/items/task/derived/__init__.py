"""Mistakes that no author wrote, derived from a task's answers by editing their source."""
