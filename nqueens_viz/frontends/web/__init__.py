"""The page: this package under Pyodide. Its scripts, in assets/page, paint and pass on events."""
