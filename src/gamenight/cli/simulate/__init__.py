"""`gamenight simulate`."""
