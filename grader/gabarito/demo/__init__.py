"""The whole flow, on a simulated class."""
