"""What a seat knows (rule 14): its view, its odds, its observation, and a state dealt afresh."""
