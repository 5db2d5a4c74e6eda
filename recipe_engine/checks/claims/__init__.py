"""Holds each sentence of a draft to the meaning of its sources, with the help of a judge."""
