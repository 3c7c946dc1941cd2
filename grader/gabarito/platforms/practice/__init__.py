"""An offline page for self-study."""
