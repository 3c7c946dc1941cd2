"""A question whose answer is a word or a short phrase."""
