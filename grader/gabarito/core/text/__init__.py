"""Markdown, maths and numbers, as every renderer needs them."""
