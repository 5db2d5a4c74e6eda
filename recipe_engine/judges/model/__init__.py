"""Has a language model judge a whole draft in one call, and verifies what it quotes."""
