"""A number that the student computes from their own variant's data."""
