"""Cards, decks, hands and tricks: how they rank, and how people write them."""
