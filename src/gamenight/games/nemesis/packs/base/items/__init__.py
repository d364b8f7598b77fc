"""The found items, the crafted ones, and the objects."""
