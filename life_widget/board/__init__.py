"""Board, and the edits that make one board from another."""
