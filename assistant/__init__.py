"""An offline word predictor and editor for people to whom every key costs effort."""
