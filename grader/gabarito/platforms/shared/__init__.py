"""What several platforms have in common."""
