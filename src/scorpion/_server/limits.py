"""What one request may bring and may cost. Each is far above anything that a player needs."""

POSITION_CHARACTERS = 1_000
LAYOUT_CHARACTERS = 10_000
REVIEW_MOVES = 1_000
BODY_BYTES = 65_536

# A solve gets a short try among the hints, which settles nearly all, and then a long one.
QUICK_SOLVE_POSITIONS = 20_000
SOLVE_POSITIONS = 2_000_000
SOLVE_SECONDS = 5
