"""Every request passes through this middleware before it reaches a route."""
