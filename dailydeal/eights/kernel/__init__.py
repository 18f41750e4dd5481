"""The rules, written once, as compiled functions over a record of integers."""
