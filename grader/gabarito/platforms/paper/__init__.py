"""Printed exams, and the answers that are typed in from them."""
