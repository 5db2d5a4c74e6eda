"""The recipe format: its schema, its templates, and loading it from files."""
