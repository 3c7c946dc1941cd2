"""From what a TA downloads or types to one submission for each student."""
