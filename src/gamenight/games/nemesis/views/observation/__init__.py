"""What a learning agent is given: the parts of a row, and two ways to fill them alike."""
