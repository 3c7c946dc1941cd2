"""A question whose answer is a vector, a matrix or a table of numbers."""
