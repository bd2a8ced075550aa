"""Finds what rolls in a page's tree of elements, and marks it. It guesses only what is plain."""
