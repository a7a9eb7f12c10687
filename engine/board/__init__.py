"""A position packed for search, and the moves on it."""
