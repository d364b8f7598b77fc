"""From the objectives to where to go next: aims, ways out, errands and their order."""
