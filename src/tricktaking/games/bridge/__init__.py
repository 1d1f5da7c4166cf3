"""Bridge: the sheet is in `game`, and its own rules and calls are beside it."""
