"""The day's deal: choosing and solving it, tries, the board and the review."""
