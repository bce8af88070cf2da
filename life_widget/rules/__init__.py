"""Rules and grids: from text to what the engines run."""
