"""This package defines the recipe format, loads recipes and fills in their templates."""
