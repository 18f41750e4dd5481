"""Regenerates what is kept in the repository but follows from the source: pictures, catalogues."""
