"""Working with a Moodle site directly, through its web services."""
