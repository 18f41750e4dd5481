"""What tests and benchmarks share: a real server, a visitor who fills in forms, and Chromium."""
