"""Writing by pointer, dwell, switch or ear. Whatever `targets` finds, each of them can choose."""
