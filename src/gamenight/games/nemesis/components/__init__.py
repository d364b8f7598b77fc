"""What is in the box: the ship, the cards, and the names and words for them."""
