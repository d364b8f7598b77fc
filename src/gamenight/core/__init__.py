"""What every game shares. Private: import the public names from `gamenight`."""
