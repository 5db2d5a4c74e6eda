"""House style dictionaries: reading them, and finding what departs from them."""
