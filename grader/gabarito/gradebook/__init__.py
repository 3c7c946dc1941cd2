"""A class's records: its store, people's marks, who sent what, and the late policy."""
