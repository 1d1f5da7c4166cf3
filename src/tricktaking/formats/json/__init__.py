"""JSON, for programs."""
