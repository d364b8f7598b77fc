"""The HTTP server. Private: its routes are the contract; see docs/researchers/http-api.md."""
