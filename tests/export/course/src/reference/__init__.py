"""This course needs no reference."""
