"""Checks for tasks with no single answer. Each gives how far a value is from right."""
