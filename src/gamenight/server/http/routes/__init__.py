"""What the server answers to. docs/researchers/http-api.md is the contract; `pages` is private."""
