"""What runs inside a worker: a notebook's cells, and then calls of its functions.

A worker's Python need not have Gabarito, so this package uses only numpy and IPython.
"""
