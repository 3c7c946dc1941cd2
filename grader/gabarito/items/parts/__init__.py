"""A question in several parts, which share a stem. Each part is graded by its own kind."""
