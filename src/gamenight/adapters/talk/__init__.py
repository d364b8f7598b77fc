"""Environments in which an agent hears the table talk and joins in. See docs/researchers/talk.md."""
