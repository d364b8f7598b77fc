"""The Medic, a seventh character."""
