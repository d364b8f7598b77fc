"""The HTTP server. Private: its routes are the contract; see docs/http-api.md."""
