"""Views: they draw screen data and label controls with intents. They apply no rule."""
