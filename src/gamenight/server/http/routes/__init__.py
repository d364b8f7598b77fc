"""What the server answers to. docs/http-api.md is the contract; `pages` is private."""
