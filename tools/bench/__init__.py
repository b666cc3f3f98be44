"""`python3 -m tools bench`: see docs/performance.md."""
