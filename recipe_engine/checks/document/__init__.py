"""A draft and its sources, analysed once for all the checks that read them."""
