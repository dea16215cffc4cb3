"""Three fruit card games for browsers, terminals and AI research."""
