"""Numbers too long to write out."""

from nqueens_viz.language.catalogue import Words

BYTE_UNITS = ("B", "kB", "MB", "GB")


def _rounded(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0") if value < 10 else f"{value:.0f}"


def compact(number: float, words: Words) -> str:
    """4.2M in English and 420万 in Chinese: each locale lists its own units, largest first."""
    for unit in words("number.units").split():
        exponent, name = unit.split(":")
        if number >= 0.9995 * 10 ** int(exponent):
            return _rounded(number / 10 ** int(exponent)) + name
    return _rounded(number)


def scientific(number: int) -> str:
    """In full below a billion, and as 1.2e19 from there."""
    return f"{number:,}" if number < 10**9 else f"{number:.1e}".replace("e+0", "e").replace("+", "")


def byte_size(size: int) -> str:
    power = min((len(str(size)) - 1) // 3, len(BYTE_UNITS) - 1)
    return f"{_rounded(size / 1000**power)} {BYTE_UNITS[power]}"


def subscript(digits: str) -> str:
    return digits.translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
