"""YAML as people type it: its lines, its values, and mistakes that come with a cure."""
