"""Groups of friends who compare their daily results."""
