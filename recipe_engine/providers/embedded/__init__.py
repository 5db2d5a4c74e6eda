"""This package runs a model on this machine, in a process of its own, served on loopback."""
