"""What each seat is shown: whole tables, events, and their words."""
