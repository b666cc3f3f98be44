"""Players' own word lists: from a file or pasted text, to entries, to a link and back."""
