"""The state behind each dialog. The view of the same name in `game.ui` draws it."""
