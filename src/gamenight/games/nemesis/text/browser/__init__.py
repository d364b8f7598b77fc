"""What the browser's table is told besides the view: the pieces, the rules and the checklists."""
