"""A trained model, read-only."""
