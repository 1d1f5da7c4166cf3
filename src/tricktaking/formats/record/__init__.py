"""Records: the text of a deal or match, for people."""
