"""A bot of this process, in a seat at a server's table."""
