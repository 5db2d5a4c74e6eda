"""Scripts that measure speed. See docs/speed.md."""
