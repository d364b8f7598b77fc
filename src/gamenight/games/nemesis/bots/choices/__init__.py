"""What each action, and each answer to a prompt, is worth under that plan."""
