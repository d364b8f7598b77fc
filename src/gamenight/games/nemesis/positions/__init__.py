"""A state as JSON: how each field is written, who may see it, and the check on loading."""
