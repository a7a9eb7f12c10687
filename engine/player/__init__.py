"""Plays from what a player can see."""
