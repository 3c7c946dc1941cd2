"""Questions with statements or options: `true-false`, `single` and `multiple`."""
