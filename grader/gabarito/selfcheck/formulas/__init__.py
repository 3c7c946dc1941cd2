"""Typed formulas. Their text becomes a tree of arithmetic, and is never run as code."""
