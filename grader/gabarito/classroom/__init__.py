"""A whole class: from a download to grades, feedback and gradebooks."""
