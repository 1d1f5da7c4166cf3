"""What a player's program uses: deals, states, views, matches and their words."""
