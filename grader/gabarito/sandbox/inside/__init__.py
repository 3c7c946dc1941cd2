"""Code of the warm server and its workers. It never loads a course, a key or a reference."""
