"""For people with the real box: rules answers and the score pad."""
