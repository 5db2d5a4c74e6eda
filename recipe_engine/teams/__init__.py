"""This package keeps a team's keys, roles, limits and spending. See docs/teams.md."""
