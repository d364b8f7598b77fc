"""The bots of Finding Nemo."""
