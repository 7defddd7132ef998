"""Solvers with the bugs that students write. Each returns what it would print, from column 0."""

from itertools import permutations


def is_safe(x, column):
    row = len(x)
    return all(x[i] != column and abs(x[i] - column) != row - i for i in range(row))


def solve(n, safe=is_safe, x=(), columns=lambda n, row: range(n)):
    if len(x) == n:
        return [x]
    safe_ones = (column for column in columns(n, len(x)) if safe(x, column))
    return [each for column in safe_ones for each in solve(n, safe, (*x, column), columns)]


def against(x, column, rows):
    return all(x[i] != column and abs(x[i] - column) != len(x) - i for i in rows)


def forgets_the_sum(n):
    return solve(n, lambda x, c: c not in x and all(i - e != len(x) - c for i, e in enumerate(x)))


def forgets_the_difference(n):
    return solve(n, lambda x, c: c not in x and all(i + e != len(x) + c for i, e in enumerate(x)))


def forgets_both_diagonals(n):
    return solve(n, lambda x, c: c not in x)


def forgets_the_column(n):
    return solve(n, lambda x, c: all(abs(e - c) != len(x) - i for i, e in enumerate(x)))


def looks_one_row_up(n):
    return solve(n, lambda x, c: against(x, c, range(len(x))[-1:]))


def skips_the_first_queen(n):
    return solve(n, lambda x, c: against(x, c, range(1, len(x))))


def skips_the_nearest_queen(n):
    return solve(n, lambda x, c: against(x, c, range(len(x) - 1)))


def reports_before_testing(n):
    return solve(n, lambda x, c: len(x) == n - 1 or is_safe(x, c))


def stores_no_copy(n):
    return [(n - 1,) * n for _ in solve(n)]


def returns_at_the_first(n):
    return solve(n)[:1]


def leaves_out_the_last_column(n):
    return solve(n, columns=lambda n, row: range(n - 1))


def first_row_stops_short(n):
    return solve(n, columns=lambda n, row: range(n - (row == 0)))


def first_row_starts_late(n):
    return solve(n, columns=lambda n, row: range(row == 0, n))


def forgets_the_mirror_images(n):
    return solve(n, columns=lambda n, row: range(n if row else n // 2))


def fills_rows_in_any_order(n):
    return [each for each in solve(n) for _ in permutations(range(n))]
