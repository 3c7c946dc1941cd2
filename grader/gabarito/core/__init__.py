"""What every other package shares: records, messages, text, files and errors."""
