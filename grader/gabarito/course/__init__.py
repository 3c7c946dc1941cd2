"""Reading a course: its YAML, its reference and its solutions."""
