"""Tests whether a deal is fair, and gives it a level."""
