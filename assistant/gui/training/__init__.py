"""The training dialog. It is slow to import, so the window does that only when asked."""
