"""Works out where a game was lost, and why."""
