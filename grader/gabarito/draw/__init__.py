"""Drawing from a course with a seed: values, questions, cases and whole variants."""
