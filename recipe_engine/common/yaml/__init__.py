"""Read YAML as people type it, and report each mistake with its line and its cure."""
