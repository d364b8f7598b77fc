"""What the browser's table is told besides the view: the box, the rules and the checklists."""
