"""The public API, which `import gabarito` offers and the command line calls.

A method imports what it needs when it is called, so that each command loads only its own part.
"""
