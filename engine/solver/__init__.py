"""Finds a win or proves that there is none. It sees every card."""
