"""A model that runs on this machine, in a process of its own, served on loopback."""
