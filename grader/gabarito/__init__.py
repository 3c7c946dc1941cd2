"""Autograded notebook exercises and quizzes."""
