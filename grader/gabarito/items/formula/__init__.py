"""A question whose answer is a formula, judged by its values."""
