"""Hangman. Everything outside `ui` and `browser` is pure: no page, no clock, no global random."""
