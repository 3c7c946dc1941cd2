"""Grading an assignment that was written for otter or nbgrader."""
