"""Finds a win or proves that there is none, seeing every card. Start with depth_first.py."""
