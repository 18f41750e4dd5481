"""Crazy Eights: a daily deal, a full game, and tables for friends."""
