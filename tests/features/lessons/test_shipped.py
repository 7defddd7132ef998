"""What our own lessons say is true, is on screen, and is not given away."""

import math
import re
from dataclasses import replace
from functools import cache
from itertools import combinations, islice, takewhile

import pytest

from nqueens_viz import Puzzle, best_first, bfs, dfs, min_conflicts
from nqueens_viz.features.export.print.slides import slide_states
from nqueens_viz.features.lessons.lesson_file import SHIPPED_LESSONS, Lesson, shipped_lesson
from nqueens_viz.features.lessons.presenting import LessonPosition
from nqueens_viz.features.lessons.slide_fields import WORD_KEYS
from nqueens_viz.features.local_search.mode import walk_in
from nqueens_viz.features.local_search.search.runner import LocalSearch
from nqueens_viz.features.local_search.walk import try_starts
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.runs.totals import total_reads
from nqueens_viz.search.costs import random_costs
from nqueens_viz.specs.slide import Translated
from nqueens_viz.views.widgets.levels import queue_bytes
from tests.driver import App, text_faults
from tests.features.local_search.test_search import TEXTBOOK, every_move, pairs
from tests.oracle import brute_force, records

COSTED = Puzzle(5, costs=random_costs(5, 2))


@cache
def slides(name, language="en"):
    """The last screen of each stop, by its number and by whether its answer is shown."""
    state = App(f"--lesson {name} --lang {language} --present").state
    every = slide_states(state, state.guide.lesson, ignore_progress)
    return {(each.guide.number + 1, each.guide.revealed): each for each in every}


def words_of(state):
    app = App(size=(1280, 720), settled=False).do(lambda _: state)
    assert text_faults(app.canvas, app.box) == []
    return app.words


def numbers(text):
    return {int(each.replace(",", "")) for each in re.findall(r"[0-9]+(?:,[0-9]{3})*", text)}


def total(n, name, field):
    rows = records("totals.jsonl")
    return next(row[field] for row in rows if (row["n"], row["algorithm"]) == (n, name))


def checked(events):
    return sum(event.kind in ("place", "reject") for event in events)


def to_first(solver, puzzle):
    return checked(takewhile(lambda event: event.kind != "solution", solver(puzzle)))


def solved(sideways):
    return try_starts(LocalSearch(8, seed=1, sideways=sideways), 1000, ignore_progress).solved


def terms(queens):
    """Of the bound: what is paid, the cheapest of each empty row, and their sum."""
    paid = [row[column - 1] for row, column in zip(COSTED.costs, queens, strict=False)]
    cheapest = [min(row) for row in COSTED.costs[len(queens) :]]
    return {*paid, *cheapest, sum(paid + cheapest)}


def figures():
    """For each stop, the numbers of its texts: worked out, or a row, column or N."""
    reads = total_reads(Puzzle(8), ignore_progress)
    assert min(reads, key=reads.get) == "flags"
    tests = total(8, "dfs", "tested")
    assert round(checked(dfs(6)) / checked(dfs(Puzzle(6, prune="forward")))) == 7
    nodes = [1 + to_first(dfs, Puzzle(4, prune=e)) for e in ("none", "constraint", "forward")]
    permutation_tree = sum(math.perm(8, k) for k in range(9))
    assert permutation_tree == math.floor(math.e * math.factorial(8))
    peaks = {n: total(n, "bfs", "peak_frontier") for n in (8, 12, 16)}
    first, legal = brute_force(Puzzle(4))[0], brute_force(Puzzle(5))
    fewest = min(every_move(TEXTBOOK).values())
    kinds = [event.kind for event in best_first(COSTED)]
    left_over = 1 + kinds.count("place") - kinds.count("expand")
    return {
        "backtracking": {
            2: {4},
            3: {*first, 4**4},
            4: {*first, 4**4},
            6: {1, 3},
            8: {checked(islice(dfs(4), 21)), 4**3},
            13: {4, math.factorial(4)},
            14: {31},  # the book numbers are held in tests/search
        },
        "square-tests": {
            4: {3, 1, 4, 2},
            6: {2, 1, 2 * 4 - 1, 2 * 4},
            7: {1, 2},
            9: {8, tests, 3, reads["flags"]},
            10: {1},
        },
        "pruning": {
            2: {1, 4**2},
            3: set(nodes[:2]),
            4: {2, 3},
            7: {6, total(6, "dfs", "solutions")},
            8: {to_first(dfs, 8), to_first(dfs, Puzzle(8, order="middle")), tests},
            9: {1, total(8, "dfs", "solutions") // 2, total(8, "dfs", "solutions")},
            10: {4, *nodes},
        },
        "no-solution": {
            2: {3, 3**3},
            3: {2},
            4: {3},
            5: {total(3, "dfs", "rejected"), 3**3},
            7: {11, 1_000_000},
            8: {total(11, "bfs", "first_solution_step")},
            9: {6, 1, total(6, "dfs", "solutions")},
        },
        "branch-and-bound": {
            3: {1},
            6: {1},
            7: {1, 2, 4},
            8: {to_first(bfs, 4), to_first(dfs, 4)},
            9: {31, 38, 54},
        },
        "dfs-vs-bfs": {
            1: {8, 16},
            4: {tests},
            5: {8, peaks[8]},
            6: {to_first(dfs, 8), to_first(bfs, 8)},
            8: {8, permutation_tree, sum(total(8, "bfs", "levels"))},
            9: {12, peaks[12]},
            10: {16, peaks[16]},
        },
        "best-first": {
            2: {*terms(legal[0]), len(legal)},
            3: terms((1, 4)),
            4: {*terms((2, 4, 1)), COSTED.paid(legal[1])},
            6: {3, max(terms((3,)))},
            8: {min(map(COSTED.paid, legal)), left_over, max(terms((3, 1, 4)))},
            9: {checked(best_first(COSTED)), checked(dfs(COSTED))},
        },
        "local-search": {
            1: {100},
            2: {pairs(TEXTBOOK), fewest, [*every_move(TEXTBOOK).values()].count(fewest)},
            5: {1, round(1000 / solved(sideways=0))},
            7: {100, round(solved(sideways=100) / 10)},
            11: {1000, [*min_conflicts(1000, seed=5)][-1].move},
            12: {3, 200},
            13: {3**3},
        },
    }


def test_every_number_in_a_caption_is_right():
    expected = figures()
    for name in SHIPPED_LESSONS:
        for number, slide in enumerate(shipped_lesson(name).slides, start=1):
            for language in ("en", "zh"):
                text = " ".join(getattr(slide, key).text(language) for key in WORD_KEYS)
                is_title = (name, number, language) == (
                    "backtracking",
                    1,
                    "zh",
                )  # English spells it
                wanted = {4} if is_title else expected[name].get(number, set())
                assert numbers(text) == wanted, (name, number, language)


def figures_of_notes():
    """Those that a stop's notes add to the numbers of its slide."""
    tree = sum(4**k for k in range(5))
    permutations = sum(math.perm(4, k) for k in range(5))
    by_order = [to_first(dfs, Puzzle(7, order=each)) for each in ("left", "middle")]
    crosses = [len(event.queens) for event in dfs(3) if event.kind == "reject"]
    four, forward = Puzzle(4), Puzzle(4, prune="forward")
    levels, legal = total(8, "bfs", "levels"), brute_force(Puzzle(5))
    queens = [(1, 1), (2, 3), (3, 2), (4, 3)]
    pairs = sum(b == d or c - a == abs(d - b) for (a, b), (c, d) in combinations(queens, 2))
    assert COSTED.bound((3,)) == COSTED.bound((4,))
    return {
        "backtracking": {
            2: {pairs},
            3: {math.factorial(4)},
            4: {tree},
            6: {2, 4},
            7: {*slides("backtracking")[7, False].snapshot.expanding, 3},
            8: {4},
            11: {2, 4**2, 3, 4, to_first(dfs, 4)},
            12: {len(brute_force(four)), checked(dfs(4))},
            13: {tree, permutations},
            14: {1 + to_first(dfs, Puzzle(4, tree="permutation"))},
        },
        "square-tests": {
            5: {4},
            7: {4 - 1},
            8: {3},
            9: {total_reads(Puzzle(8), ignore_progress)["columns"]},
        },
        "pruning": {
            2: {4},
            3: {4**4, tree},
            6: {1 + to_first(dfs, four), 1 + to_first(dfs, forward)},
            7: {1 + checked(dfs(Puzzle(6, prune=each))) for each in ("constraint", "forward")},
            8: {7, *by_order},
        },
        "no-solution": {
            2: {4},
            3: {checked(dfs(2))},
            5: {2, crosses.count(2), 3, crosses.count(3)},
            8: {total(11, "dfs", "solutions")},
            10: {3},
        },
        "branch-and-bound": {2: {4}, 3: {4}},
        "dfs-vs-bfs": {
            5: {max(levels), sum(levels)},
            9: {8, total(8, "bfs", "peak_frontier")},
            11: {8},
        },
        "best-first": {
            5: {COSTED.paid((2, 4, 1, 3, 5)), COSTED.paid(legal[1])},
            6: {1, 4, COSTED.bound((1,))},
            9: {COSTED.paid(legal[0])},
        },
        "local-search": {1: {100}, 12: {8}},  # both are sizes of board
    }


def test_every_stop_has_notes_whose_numbers_are_right():
    on_slides, added = figures(), figures_of_notes()
    for name in SHIPPED_LESSONS:
        for number, slide in enumerate(shipped_lesson(name).slides, start=1):
            notes, own = dict(slide.notes.texts), added[name].get(number, set())
            known = own | on_slides[name].get(number, set())
            for language in ("en", "zh"):
                assert own <= numbers(notes[language]) <= known, (name, number, language)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", SHIPPED_LESSONS)
@pytest.mark.thorough
def test_an_open_questions_answer_is_not_on_screen(name, language):
    """Neither its words, nor any number of it that is too large for a row, column or bound."""
    asked = [each for each in slides(name, language).values() if each.has_open_question]
    assert asked
    for state in asked:
        slide, shown = state.slide, words_of(state)
        answer, told = (
            slide.answer.text(language),
            slides(name, language)[state.guide.number + 1, True],
        )
        assert answer.replace(" ", "") not in shown.replace(" ", "")
        assert answer.replace(" ", "") in words_of(told).replace(" ", "")
        given = numbers(slide.caption.text(language) + " " + slide.question.text(language))
        assert not {each for each in numbers(answer) - given if each > 16} & numbers(shown)


@pytest.mark.parametrize("name", SHIPPED_LESSONS)
def test_each_has_a_title_a_slow_walk_through_code_and_a_recap(name):
    lesson = shipped_lesson(name)
    assert not lesson.notes and not lesson.slides[0].has_picture
    assert any("code" in e.spec.view.shown and e.pace == "step" for e in lesson.slides)
    assert lesson.slides[-1].caption.text("en") == "Recap"
    texts = (getattr(slide, key) for slide in lesson.slides for key in WORD_KEYS)
    assert all(dict(each.texts).keys() == {"en", "zh"} for each in texts if each)


@pytest.mark.parametrize(
    ("name", "number", "figures"),
    [
        ("backtracking", 8, {17}),
        ("backtracking", 14, {31}),
        ("square-tests", 9, {24_648}),
        ("pruning", 3, {155}),
        ("pruning", 6, {27, 9}),
        ("no-solution", 7, {1_000_000}),
        ("no-solution", 8, {2_135_200}),
        ("branch-and-bound", 8, {60}),
        ("branch-and-bound", 9, {31, 38, 54}),
        ("dfs-vs-bfs", 5, {573}),
        ("dfs-vs-bfs", 6, {876, 15_720}),
        ("dfs-vs-bfs", 8, {2057, 109_601}),
        ("dfs-vs-bfs", 9, {223_174}),
        ("dfs-vs-bfs", 10, {260_307_061}),
        ("best-first", 8, {15, 16, 7}),
        ("best-first", 9, {45, 120}),
        ("local-search", 11, {50}),
        ("local-search", 12, {200}),
    ],
)
@pytest.mark.thorough
def test_the_picture_shows_the_figures_of_its_caption(name, number, figures):
    state = slides(name).get((number, True)) or slides(name)[number, False]
    wordless = replace(state.slide, **dict.fromkeys(WORD_KEYS, Translated()))
    state = replace(state, guide=LessonPosition(Lesson(Translated(), (wordless,))))
    assert figures <= numbers(words_of(state))


def test_what_the_captions_say_is_what_the_search_is_doing():
    assert slides("backtracking")[7, False].snapshot.expanding == (1, 4, 2)
    assert slides("branch-and-bound")[7, False].snapshot.event[:2] == ("expand", (2, 4))
    mixed = slides("branch-and-bound")[5, False]
    assert {*map(len, mixed.run.frontier(mixed.position))} == {1, 2}
    assert slides("pruning")[4, True].snapshot.event[1:3] == ((1, 3), "wipeout")
    assert [slides("no-solution")[e, False].snapshot.solutions for e in (7, 9)] == [0, 0]
    for number in (9, 10):
        state = slides("dfs-vs-bfs")[number, False]
        queue, now = state.timeline.sides[1].run, state.timeline.snapshots(state.position)[1]
        assert now.frontier == queue.peak(queue.final.step)
    assert 10e9 < queue_bytes(queue, now) < 100e9


def test_the_runs_of_local_search_do_what_their_captions_say():
    stuck, sideways, cooled = (slides("local-search")[each, False] for each in (4, 6, 9))
    minimum = walk_in(stuck).queens_at(stuck.position)
    assert pairs(minimum) == 1 < min(every_move(minimum).values())
    level = walk_in(sideways)
    assert level.pairs[4] == level.pairs[5] and level.is_solved
    cooling = walk_in(cooled)
    assert cooling.start == minimum and cooling.pairs[1] > 1 and cooling.is_solved


def test_the_board_of_best_first_has_every_kind_of_cut():
    shown = slides("best-first")
    assert shown[3, False].snapshot.queens == (1, 4)
    assert shown[4, True].snapshot.event[:3] == ("reject", (2, 4, 1), "bound")
    assert shown[5, False].snapshot.event[::2] == ("backtrack", "bound")
    assert shown[8, True].snapshot.frontier and shown[8, True].timeline.is_end(66)
