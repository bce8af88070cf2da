"""Golly's rule tables: reading them, finding them, and running them as decision trees."""
