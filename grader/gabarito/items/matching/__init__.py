"""A question in which each of several items is given its match."""
