"""A study site: notes, practice by topic, review and a mock exam, in one offline file."""
