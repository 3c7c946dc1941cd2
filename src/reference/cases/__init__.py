"""Case generators. Each takes a random generator and settings, and names the values it draws.

Values have few decimals, so that a student can read a public case and retype it.
"""
