"""Sentences as data, and what each language calls things."""
