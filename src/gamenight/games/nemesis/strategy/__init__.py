"""How bots play Nemesis. The rules never import from here."""
