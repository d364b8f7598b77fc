"""What pieces are built from: effects, triggers and goals. docs/nemesis-packs.md lists them."""
