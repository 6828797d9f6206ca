"""Rules about written text that hold whatever the model."""
