"""Pattern, and the `patterns` mapping over the library's data."""
