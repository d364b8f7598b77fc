"""What helps a seat to choose: its plans, their odds and perils, payments, and when to react."""
