"""Checks that students get, as source. Each knows one right answer, and not how to find it."""
