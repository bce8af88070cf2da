"""HashLife: the infinite plane as a quadtree in which equal squares are one node."""
