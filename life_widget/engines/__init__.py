"""The engines, and the ways of holding cells that they work on. `choice.run` is the way in."""
