"""The tests, and every process that they start, run as if this library were not installed.

jsonschema loads it if it can, for a format that notebooks never use. That takes up to seconds, in
each process that imports nbformat: otter, nbgrader, and every kernel that they start.
"""

raise ImportError
