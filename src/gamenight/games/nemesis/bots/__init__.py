"""How bots play Nemesis. The rules never import from here.

Each folder builds on those before it: knowledge, costs, plans, choices.
"""
