"""The Carnomorphs, a species that feeds and grows. C numbers are those of their page in docs/."""
