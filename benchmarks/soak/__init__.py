"""Nemesis played at length across all of its options, looking for faults."""
