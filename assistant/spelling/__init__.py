"""Likely words for a misspelled one."""
