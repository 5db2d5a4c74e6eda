"""Keys, roles, limits and spending. See docs/teams.md."""
