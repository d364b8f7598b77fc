"""Where others reach the server, and who owns it."""
