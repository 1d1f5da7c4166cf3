"""Tootatoo: the sheet is in `game`, and its own rules are beside it."""
