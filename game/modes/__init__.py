"""The ways to play. Each module that `table.py` names has a class `Mode`."""
