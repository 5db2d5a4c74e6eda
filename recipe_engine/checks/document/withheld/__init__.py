"""Finds the words of the sources that may not be used: off the record, embargoed or taken back."""
