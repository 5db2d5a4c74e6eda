"""What an editor does with a story: edit it, check it again, vouch for it and hand it over."""
