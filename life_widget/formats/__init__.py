"""Pattern files: text in, cells out, and back. One module a format."""
