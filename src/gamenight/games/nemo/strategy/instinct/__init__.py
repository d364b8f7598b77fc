"""The expert in the standard game for two, where a trained network judges its turns."""
