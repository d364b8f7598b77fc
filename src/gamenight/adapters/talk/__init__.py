"""Environments in which an agent joins the table talk. See docs/researchers/talk.md."""
