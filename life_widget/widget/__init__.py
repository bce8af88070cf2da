"""The Jupyter side: the public widgets and their traits."""
