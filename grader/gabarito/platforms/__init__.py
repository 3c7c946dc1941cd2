"""The systems that Gabarito exchanges files with. Each has a folder, and most a line in
`registry.py`.
"""
