"""Regenerates the pictures that are kept in the repository."""
