"""How the bots play. The expert searches with the guide, or in the standard duel by instinct."""
