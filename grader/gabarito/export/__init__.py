"""Variants as Moodle XML, a Canvas package, a printed exam or a practice page."""
