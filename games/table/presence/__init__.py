"""Who is at a live table, what they say, and whether the site itself was there."""
