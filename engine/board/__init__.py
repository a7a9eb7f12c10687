"""A position packed for search, and the moves on it. Start with bits.py, which draws the bits."""
