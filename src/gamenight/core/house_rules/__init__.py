"""Reading a user's house rules, and saying what is wrong with them."""
