"""A coding task: a function that is called on hidden cases."""
