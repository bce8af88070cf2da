"""Colours, pictures and the frame codec: arrays in, something to look at out."""
