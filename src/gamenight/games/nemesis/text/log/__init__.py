"""The log: a sentence for each event, from a template or composed from its data."""
