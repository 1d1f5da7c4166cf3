"""What a game is written in: `Game`, `Rule`, and the values that rules see and give."""
