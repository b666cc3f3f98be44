"""Where rounds come from: one source for each row of `game.modes`."""
