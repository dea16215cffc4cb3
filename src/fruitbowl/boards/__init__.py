"""What any game builds on to be shown: in a browser, in a terminal and on the score pad."""
