"""What pieces are built from: effects, triggers and goals."""
