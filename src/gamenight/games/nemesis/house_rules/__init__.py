"""What a house-rule file may hold besides components: cards of its own, and a set-up."""
