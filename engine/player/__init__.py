"""Plays from what a player can see: hints, knots and levels. Start with hints.py."""
