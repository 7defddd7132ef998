"""Whether a tree is a search for queens, even a faulty one, and not some other program's work."""

from nqueens_viz.runs.own.records import LAST_ROW, Fact, Form, Origin, Role
from nqueens_viz.runs.own.walk import COLUMNS, Tree, is_attacked

LEAST_FIT = 0.75  # the share of facts that make a node
LEAST_FIT_UNPRUNED = 0.95  # where there is no pruning to show that it is about queens
LEAST_PRUNED = 0.97  # the share of parents that are legal
MOST = 0.75
LEAST_SOLVED = 4  # the smallest board, but for one square, that has a solution


def is_search(tree: Tree, origin: Origin, is_cut_short: bool) -> bool:
    """`is_cut_short`: the program, or our sample of it, ended before its time."""
    if tree.fit < LEAST_FIT or _wanders(tree):
        return False
    if origin.is_turned and origin.form == Form.LIST:  # `row_of[c] = r`: rare, and often chance
        return _prunes(tree) and tree.depth >= LEAST_SOLVED
    if _prunes(tree):
        return True
    attempt = _longest_attempt(tree)
    if _goes_back(attempt):
        return _prunes(attempt) or _fills_a_board(attempt, origin, is_cut_short)
    is_convincing = attempt.depth >= LEAST_SOLVED and attempt.parents <= attempt.legal
    if tree.repeats and not (is_convincing or is_cut_short):
        return False
    is_typical = len(attempt.positions) >= MOST * len(tree.positions)
    return is_typical and _descends(attempt, origin, is_cut_short)


def is_worth_following(tree: Tree, origin: Origin) -> bool:
    """Whether a series may yet prove to be a search, or a part of one."""
    if origin.family:
        return True
    facts = tree.facts
    if tree.depth == 1:  # a line for the last row writes legal boards
        boards = {fact.above + COLUMNS[fact.column] for fact in facts if fact.above}
        return origin.role <= Role.EXTENDS and len(boards) == len(facts)
    if origin.role == Role.PASSES and tree.repeats > MOST * len(facts):
        return False
    return is_search(tree, origin, is_cut_short=True)


def _goes_back(tree: Tree) -> bool:
    """It went beneath two nodes of one row."""
    return tree.depth > 1 and len(tree.parents) >= tree.depth


def _wanders(tree: Tree) -> bool:
    """As a local search does: to and fro among the rows of a few boards."""
    if tree.is_path or not (tree.repeats or tree.orphans) or len(tree.parents) >= 3 * tree.depth:
        return False
    return len(tree.legal) < len(tree.positions) or not _goes_back(tree)


def _prunes(tree: Tree) -> bool:
    """It went back, and went beneath legal nodes only."""
    deep = [node for node in tree.parents if len(node) > 1]
    legal = sum(node in tree.legal for node in deep)
    if not (_goes_back(tree) and legal >= LEAST_PRUNED * len(deep)):
        return False
    if len(deep) >= 2:
        return True
    # Two rows say little, unless every square was judged as a queen's would be.
    if tree.repeats or tree.orphans:
        return False
    columns = {node[-1] for node in tree.positions}
    second_row = {node for node in tree.positions if len(node) == 2}
    top_row = [node for node in tree.parents if len(node) == 1]
    children = {parent + COLUMNS[column] for parent in top_row for column in columns}
    safe = {node for node in children if not is_attacked(node)}
    has_every_column = tree.width >= 3 and len(columns) == tree.width
    return has_every_column and len(safe - second_row) < len(safe) / 2


def _longest_attempt(tree: Tree) -> Tree:
    """The most facts in a row that never come back to a square of the top row."""
    attempts: list[list[Fact]] = [[]]
    seen: set[int] = set()
    for fact in tree.facts:
        if fact.row == tree.rows.top:
            if fact.column in seen:
                attempts.append([])
                seen.clear()
            seen.add(fact.column)
        attempts[-1].append(fact)
    return tree if len(attempts) == 1 else Tree(max(attempts, key=len), tree.rows)


def _fills_a_board(tree: Tree, origin: Origin, is_cut_short: bool) -> bool:
    """It keeps attacked queens, but works through a square board in an orderly way."""
    if tree.fit < LEAST_FIT_UNPRUNED or tree.repeats > len(tree.facts) / 3:
        return False
    if all(node == bytes(sorted(node)) for node in tree.positions):  # subsets, and not boards
        return False
    grandparents = [node[:-1] for node in tree.parents if len(node) > 1]
    forks_below_the_top = len(set(grandparents)) < len(grandparents)
    if not (forks_below_the_top or (origin.is_recursive and origin.is_in_loop)):
        return False
    kept = {node[-1] for node in tree.parents}
    is_square = tree.depth in (tree.width, max(kept) - min(kept) + 1)
    if is_square or not is_cut_short:
        return is_square and tree.depth >= LEAST_SOLVED
    # With a column missing, or in a queue, the rows and the columns seen so far may differ.
    is_level_by_level = not tree.is_path and tree.depth < tree.width
    return tree.width >= LEAST_SOLVED and (is_level_by_level or abs(tree.depth - tree.width) <= 2)


def _descends(tree: Tree, origin: Origin, is_cut_short: bool) -> bool:
    """It never went back. Any loop that fills a list does as much, so ask for more."""
    nodes = tree.positions.keys()
    if tree.orphans or not nodes:
        return False
    is_backtracker = origin.is_recursive and origin.is_in_loop and not tree.repeats
    is_full = tree.depth == tree.width and tree.depth >= LEAST_SOLVED
    if len(tree.legal) == len(nodes):
        if is_full or _is_greedy(tree):
            return True
        is_placing = origin.role <= Role.MARKS and tree.width <= LAST_ROW
        return is_placing and (is_backtracker or (is_cut_short and _may_be_a_start(tree, origin)))
    if tree.parents <= tree.legal and _tests_in_turn(tree):
        return tree.depth >= 3 or (tree.depth == 2 and (is_cut_short or is_backtracker))
    is_chain = len(nodes) == tree.depth
    is_filled = tree.depth >= max(tree.width, LEAST_SOLVED)
    return is_backtracker and is_chain and origin.role <= Role.MARKS and (is_filled or is_cut_short)


def _may_be_a_start(tree: Tree, origin: Origin) -> bool:
    is_in_turn = tree.depth > 1 or tree.width == len(tree.positions)
    is_repeated = origin.is_in_loop or tree.depth > 1
    return is_in_turn and is_repeated and (len(tree.positions) > 1 or origin.is_recursive)


def _is_greedy(tree: Tree) -> bool:
    """Each queen stands on the first safe square of her row."""
    deepest = max(tree.positions, key=len)
    return len(deepest) >= LEAST_SOLVED and all(
        is_attacked(deepest[:row] + COLUMNS[earlier])
        for row, column in enumerate(deepest)
        for earlier in range(deepest[0], column)
    )


def _tests_in_turn(tree: Tree) -> bool:
    """It passed over attacked squares, and went beneath the first safe one."""
    passed_over = [node for node in tree.legal - tree.parents if len(node) < tree.depth]
    return tree.is_path and not passed_over and len(tree.positions) > tree.depth
