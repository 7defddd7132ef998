"""The findings on a program that has run: its verdict, its tree, and the squares it skipped."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from nqueens_viz.features.student_program.judging.output import StudentTree, numbers_in, read_output
from nqueens_viz.features.student_program.judging.verdict import (
    End,
    ProgramJudge,
    end_of,
    no_verdict,
)
from nqueens_viz.features.student_program.program import Program, Result, Skip, Verdict
from nqueens_viz.features.student_program.running.events import Story, Untried, story_of
from nqueens_viz.features.student_program.running.file_kinds import method_to_call
from nqueens_viz.features.student_program.running.found import Found
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.solutions import all_solutions, count_solutions, is_slow
from nqueens_viz.search.puzzle import Puzzle

EMPTY_N = 4  # the board of a program whose N is not known
MOST_SKIPS_COUNTED = 12  # on a board too large to list its solutions
_READS_INPUT = re.compile(r"\b(?:input|stdin|argv|argparse)\b")
_PROMPT = re.compile(r"""\binput\(\s*f?["']([^"'\n]*)""")
_BRACKETED = re.compile(r"^ *[\[(][0-9]{1,2}(?:, ?[0-9]{1,2})*,?[\])] *\r?$", re.M)


_ASKS_FOR_N = re.compile(r"queen|board|\bn\b|皇后|棋盘", re.I)
_ASKS_FOR_OTHER = re.compile(
    r"restart|iteration|generation|population|seed|choice|option|次数", re.I
)


class Findings(NamedTuple):
    verdict: Verdict
    story: Story  # has no events if there is no tree
    no_tree: Message | None  # why there is no tree


def findings_of(program: Program, source: str, found: Found, progress: Progress) -> Findings:
    given = numbers_in(f"{program.typed} {program.args or ''}")
    given = given if _may_read_n(source) else []
    is_called = bool(method_to_call(source))  # If so, we gave the program its N.
    sizes = [n for n in (found.n, *given[:1], program.n) if n and n <= MAX_N]
    printed = read_output(_without_trace(found), [*dict.fromkeys(sizes)], progress)
    tree = None
    if found.n and found.placements and printed:
        kept = {bytes(each.columns) for each in printed.attacked}
        story = story_of(found.placements, found.n, found.is_over, progress, kept)
        tree = StudentTree(found, story, source)
    no_tree = found.halt.cause if found.halt and not found.line else found.no_tree
    if found.halt and found.lacks_arguments and found.stop:
        no_tree = found.stop.cause
    if tree and printed and not tree.holds(printed):
        tree, no_tree = None, message("verdict.not_its_tree")

    line = found.halt.line if found.halt else None
    end = end_of(found, "".join(source.split("\n")[line - 1 : line]) if line else "")
    if end is End.CRASHED:
        never_ran = found.halt and found.halt.kind == "syntax"
        key = "program.never_ran" if never_ran else "verdict.crashed"
        verdict = Verdict(Result.WRONG, message(key))
    elif printed:
        is_n_sure = bool(tree or printed.legal) or is_called or given == [printed.n]
        judge = ProgramJudge(found, end, printed, tree, is_n_sure, progress)
        verdict = judge.verdict()
        counts_more = tree and judge.states_total and 2 * len(tree.solutions) < judge.total
        if counts_more and not (found.is_cut or printed.legal):  # half may be mirror images
            tree, no_tree = None, message("verdict.not_its_tree")
    else:
        verdict = no_verdict(found, end, None)
    shows_n = printed and len(printed.legal) > len(printed.misshapen)  # One may fit by chance.
    is_n_known = printed and (tree or shows_n or verdict.result is not Result.UNREADABLE)
    verdict = verdict._replace(n=printed.n if printed and is_n_known else found.n)
    verdict = _with_facts(verdict, program, found, tree)
    if tree:
        return Findings(verdict, tree.story, None)
    nothing = story_of((), verdict.n or program.n or EMPTY_N, False)
    return Findings(verdict, nothing, no_tree or message("program.no_search"))


def _without_trace(found: Found) -> str:
    """Return the output with blank lines in place of the partial boards of a printed trace.

    They are a trace if they are nodes of the search, on at least two of its levels.
    """
    vectors = {each: bytes(numbers_in(each)) for each in set(_BRACKETED.findall(found.output))}
    short = {line: node for line, node in vectors.items() if len(node) < (found.n or 0)}
    if len(set(map(len, short.values()))) < 2:
        return found.output
    nodes = {bytes(each.queens) for each in found.placements}
    nodes |= {bytes(column - 1 for column in node) for node in nodes if 0 not in node}
    if not (found.is_cut or nodes.issuperset(short.values())):
        return found.output
    return _BRACKETED.sub(lambda match: "" if match[0] in short else match[0], found.output)


def _may_read_n(source: str) -> bool:
    """Return whether a program reads input, and its first prompt may be asking for N."""
    prompt = match[1] if (match := _PROMPT.search(source)) else ""
    asks_for_other = _ASKS_FOR_OTHER.search(prompt) and not _ASKS_FOR_N.search(prompt)
    return bool(_READS_INPUT.search(source)) and not asks_for_other


def _with_facts(
    verdict: Verdict, program: Program, found: Found, tree: StudentTree | None
) -> Verdict:
    """Return the verdict with further details added, starting with why the program stopped."""
    facts = list(verdict.details)
    if found.halt and found.question is None:
        facts.insert(0, (found.stop if found.lacks_arguments and found.stop else found.halt).cause)
    if program.n and verdict.n and program.n != verdict.n:
        facts.append(message("program.other_n", n=verdict.n, given=program.n))
    if tree and verdict.result is not Result.WRONG:
        facts += tree.habits(verdict.result is Result.RIGHT)
    return verdict._replace(details=tuple(facts))


def skips_of(untried: Sequence[Untried], n: int, progress: Progress) -> list[Skip]:
    if untried and is_slow(Puzzle(n)):
        counts = [
            count_solutions(Puzzle(n, pins=list(enumerate(each.queens, start=1))), progress)
            for each in untried[:MOST_SKIPS_COUNTED]
        ]
        return [Skip(step, node, count) for (step, node), count in zip_longest(untried, counts)]
    solutions = all_solutions(Puzzle(n), progress) if untried else ()
    beneath = Counter(each[:depth] for each in solutions for depth in range(1, n + 1))
    return [Skip(*each, beneath[each.queens]) for each in untried]
