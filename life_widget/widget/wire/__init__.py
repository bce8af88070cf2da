"""The messages to and from the browser."""
