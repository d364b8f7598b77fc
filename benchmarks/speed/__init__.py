"""The engine's speed beside its peers'. The method is in docs/researchers/performance.md."""
