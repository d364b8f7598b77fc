"""The standard AI interfaces: PettingZoo, Gymnasium and OpenSpiel. See docs/researchers/ai.md."""
