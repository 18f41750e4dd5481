"""The Daily Deal's pages."""
