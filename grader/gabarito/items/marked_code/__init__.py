"""Code, and the picture that it draws, for a person to mark. It is a variable with a rubric."""
