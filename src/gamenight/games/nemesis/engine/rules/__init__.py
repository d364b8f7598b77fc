"""The rules, one topic in each module. Numbers in comments are those of docs/players/nemesis.md.

`s` is always the state. A rule that takes effect at once is a function. One that may need a roll
or a choice is a step. Steps that belong in order go into one `push`, since a later push runs first.
"""
