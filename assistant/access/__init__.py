"""The rules of writing by pointer, dwell, switch or ear. Time is handed in, in milliseconds."""
