"""The games that come with the library. Each uses only what a user's own game can."""
