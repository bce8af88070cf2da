"""Moving through a run: the clock, the player, and the frames that are made ahead of time."""
