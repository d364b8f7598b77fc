"""The `gamenight` command. Private: its flags are the contract."""
