"""What a seat knows (rule 14): its view, and a state dealt afresh from that."""
