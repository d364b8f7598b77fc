"""What helps a seat to choose: its plans with their odds and perils, and when to react."""
