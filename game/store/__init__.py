"""Everything that is remembered between visits. docs/save-format.md lists the keys."""
