noted_line: That makes a line!
noted_full: The grid is full.
