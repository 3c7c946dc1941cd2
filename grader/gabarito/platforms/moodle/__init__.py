"""Moodle: its downloads, its grading worksheet, its feedback files and its question bank."""
