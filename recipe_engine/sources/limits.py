"""The limits on one source. Each is above what newsrooms bring, and listed in docs/sources.md."""

MEGABYTE = 1024 * 1024

MAX_FILE_BYTES = 100 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_CHARACTERS = 20_000_000
MAX_PAGES = 5_000
MAX_CELLS = 5_000_000
MAX_MAIL_DEPTH = 10
MAX_MAIL_PARTS = 1_000
