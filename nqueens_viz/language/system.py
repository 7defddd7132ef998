"""Detecting the language that the user's computer is set to."""

import os
import plistlib
import sys
from pathlib import Path


def system_language() -> str:
    return "zh" if _system_locale().lower().startswith("zh") else "en"


def _system_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return os.environ[variable]
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":  # programs opened from the Finder get no LANG
        return _first_mac_language()
    return ""


def _first_mac_language() -> str:
    try:
        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    except (OSError, ValueError, LookupError):
        return ""
