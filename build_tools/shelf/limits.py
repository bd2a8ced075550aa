"""How large a book may be. Past these, the build stops before it reads a page."""

MEGABYTE = 1_000_000

PAGES = 10_000
FILES = 100_000
FOLDERS_DEEP = 20
PAGE_BYTES = 5 * MEGABYTE
TEXT_BYTES = 50 * MEGABYTE
FILE_BYTES = 100 * MEGABYTE
PIXELS = 100_000_000

# Past this, the build goes on, and makes no booklet.
BOOKLET_CHARACTERS = 400_000
