"""The parts of bundle.spec that need no PyInstaller."""
