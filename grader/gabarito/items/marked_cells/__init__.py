"""A question of an otter or nbgrader assignment that a person marks."""
