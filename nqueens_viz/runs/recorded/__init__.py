"""Any generator at all, by keeping its events. Nothing outside `runs` imports this."""
