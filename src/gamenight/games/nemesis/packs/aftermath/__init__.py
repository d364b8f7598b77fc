"""The modules traits, turrets, rooms and crafting."""
