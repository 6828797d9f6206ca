"""The My Words dialog: what the program knows of this writer, and every way to change it."""
