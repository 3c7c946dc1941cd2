"""One module for each kind of value. `values/registry.py` lists them."""
