"""The plugin that autograder zips name, and so cannot move. The rest is in `platforms/otter/`."""
