"""The game itself: cards, rules, notation and deals. All of it is pure and immutable."""
