"""Which native library each file is, and under what licence."""

import re
import tomllib
from collections.abc import Collection
from pathlib import Path

LIBRARIES = tomllib.loads(Path(__file__).with_name("libraries.toml").read_text("utf-8"))


def library_notices(files: Collection[str]) -> list[str]:
    """An unknown file stops the build, so that nothing is shipped without its notice."""
    notices, unknown = [], set(files)
    for name, library in LIBRARIES.items():
        own = {each for each in files if re.match(f"(lib)?({library['files']})", each, re.I)}
        unknown -= own
        if own or library.get("always"):
            notices.append(
                f"{name}: {library['licence']}\n"
                f"  Text: {library['text']}\n"
                f"  Source: {library['source']}\n"
                f"  Files: {', '.join(sorted(own)) or 'inside others'}"
            )
    if unknown:
        raise SystemExit(
            f"There is no notice for {', '.join(sorted(unknown))}. In .ci/bundling, add one to"
            " libraries.toml, or leave the file out in contents.py."
        )
    return notices
