"""The expert in the standard game for two, where a trained value network rates its turns."""
