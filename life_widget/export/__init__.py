"""Pictures and pages of a board, made without a browser."""
