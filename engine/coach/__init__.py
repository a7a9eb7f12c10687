"""Works out where a game was lost, and why. Start with review.py."""
