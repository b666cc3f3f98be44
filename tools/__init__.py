"""The project's commands: `python3 -m tools --help`."""
