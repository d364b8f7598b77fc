"""Trains the network of Finding Nemo's expert, in a C model of the standard game for two."""
