"""Ways to hold cells that know nothing of rules: arrays, point lists and quadtrees."""
