collect_ignore_glob = ["*.py"]  # they run when they are imported
