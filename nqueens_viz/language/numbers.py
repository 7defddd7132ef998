"""Short forms of large numbers."""

from nqueens_viz.language.catalogue import Words

BYTE_UNITS = ("B", "kB", "MB", "GB")


def _rounded(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0") if value < 10 else f"{value:.0f}"


def compact(number: float, words: Words) -> str:
    """Return a short form, such as 4.2M in English or 420万 in Chinese.

    Each locale lists its own units, largest first.
    """
    for unit in words("number.units").split():
        exponent, name = unit.split(":")
        size = 10 ** int(exponent)
        if number >= 0.9995 * size:  # or else 999,600 would be rounded to 1000k
            return _rounded(number / size) + name
    return _rounded(number)


def scientific(number: int) -> str:
    """Return the number in full below a billion, and otherwise in the form 1.2e19."""
    if number < 10**9:
        return f"{number:,}"
    mantissa, exponent = f"{number:.1e}".split("e")
    return f"{mantissa}e{int(exponent)}"


def byte_size(size: int) -> str:
    power = min((len(str(size)) - 1) // 3, len(BYTE_UNITS) - 1)
    return f"{_rounded(size / 1000**power)} {BYTE_UNITS[power]}"


def subscript(digits: str) -> str:
    return digits.translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
