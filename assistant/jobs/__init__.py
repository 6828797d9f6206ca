"""The long jobs, as plain functions that the dialog and the command line both call."""
