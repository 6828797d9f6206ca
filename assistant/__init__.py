"""An offline word predictor and editor for people to whom every key costs effort."""

NAME = "Typing Assistant"
IDENTIFIER = "typing-assistant"  # of the command, the distribution and the data folder
