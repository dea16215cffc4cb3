"""Tables in memory: their connections, bots, timers and the other servers that share them."""
