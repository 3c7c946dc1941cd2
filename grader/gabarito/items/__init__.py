"""The kinds of item. Each has a folder, and a line in `registry.py`.

The modules beside the folders are what kinds share. CONTRIBUTING.md says how to add a kind.
"""
