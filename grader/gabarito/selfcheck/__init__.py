"""The public self-check. It is copied into each handout, so it needs only numpy.

The grader compares and diagnoses with these same modules.
"""

from .notebook import start

__all__ = ["start"]
