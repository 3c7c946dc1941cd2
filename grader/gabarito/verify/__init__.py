"""Proving a course sound. Each check raises a UserError that names the place and the remedy."""
