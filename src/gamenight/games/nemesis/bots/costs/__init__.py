"""What each danger is expected to cost, in points."""
