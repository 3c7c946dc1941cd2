"""Speed and memory, measured on whole commands. See docs/benchmark.md."""
