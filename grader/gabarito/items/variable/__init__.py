"""A question whose answer is the value of a variable: a table, an array, a model or a plot."""
