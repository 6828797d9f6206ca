"""What one writer has taught the program."""
