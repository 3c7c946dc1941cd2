"""The immutable records that data moves through: variant, release, submission and result."""
