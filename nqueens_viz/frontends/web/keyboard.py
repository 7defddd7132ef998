"""A browser's key events, as the names in the key table."""

_NAMED = {" ": "space", "=": "+"}
_BY_PLACE = {"Period": ".", "BracketLeft": "[", "BracketRight": "]"}
_SIGNS = set("+-.[]/?")
_MODIFIERS = ("shift", "control", "alt", "meta", "capslock", "altgraph")


def key_name(key: str, code: str, is_shifted: bool, has_control: bool) -> str:
    """Return the key's name in the key table. `key` is what it types, and `code` is where it is."""
    name = _NAMED.get(key, key.lower().removeprefix("arrow"))
    if name in _MODIFIERS:
        return ""
    # A Russian layout has other letters, a French one has signs where the digits are, and an
    # input method reports every key as "Process".
    is_ours = name.isascii() and (name[:1].isalnum() or name in _SIGNS) and name != "process"
    if not is_ours:
        name = _BY_PLACE.get(code) or code.removeprefix("Key").removeprefix("Digit").lower()
    if is_shifted and name[:1].isalpha():
        name = f"shift+{name}"
    return f"ctrl+{name}" if has_control else name
