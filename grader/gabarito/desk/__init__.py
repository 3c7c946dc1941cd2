"""What a marker sees and does: answers, groups of wrong code, undoing and merging."""
