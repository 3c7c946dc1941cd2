"""Gradescope: its export of submissions, and its autograder's input and output."""
