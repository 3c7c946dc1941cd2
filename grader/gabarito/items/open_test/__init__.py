"""A notebook test whose mark its assignment lets students see before the deadline."""
