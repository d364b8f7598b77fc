"""`gamenight review`: a finished game's review, in the terminal or as a page."""
