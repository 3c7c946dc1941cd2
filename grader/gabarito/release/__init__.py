"""Building a release, and opening one."""
