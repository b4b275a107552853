"""One server process: daphne, sockets, publishing and chores."""
