"""A course's folder: reading it, drawing variants from it, and starting a new one."""
