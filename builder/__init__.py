"""How gamenight is built: compiled where that works, and as pure Python elsewhere."""
