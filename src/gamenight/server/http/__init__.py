"""The web application: what a request passes through, and the routes."""
