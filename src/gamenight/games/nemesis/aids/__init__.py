"""What helps a seat to choose: its plans, their odds and perils, and the cards to pay with."""
