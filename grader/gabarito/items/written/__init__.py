"""A question that is answered in prose and marked by a person."""
