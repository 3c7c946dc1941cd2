"""Reading and running what authors write: YAML files, text with values in it, and Python."""
