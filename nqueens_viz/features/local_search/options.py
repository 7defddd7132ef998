"""Local search's flags and slide keys, and the checks on their values."""

from dataclasses import replace
from typing import Any

from nqueens_viz.features.local_search import LARGEST_N
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.features.local_search.walk import opening_walk
from nqueens_viz.files.puzzles import MAX_N, check_squares
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.runs.track import Track
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.specs.fields import Field, FieldForm, Values, held_by
from nqueens_viz.specs.mode_kinds import ModeKind
from nqueens_viz.specs.names import Panel
from nqueens_viz.specs.view_spec import Search, ViewSpec

MODE = "repair"
SHOWS_TRIALS = "trials"  # the switch for the share of many starts that is solved
LARGEST_MOVE_LIMIT = 1_000_000  # the window keeps every move, so that the user can go back
FIELDS = (
    Field("--method", "method", LocalSearch, "method", among=tuple(Method)),
    Field("--start", "start", LocalSearch, "columns", FieldForm.COLUMNS),
    Field("--seed", "seed", LocalSearch, "seed", FieldForm.SEED, about="repair-seed"),
    Field("--sideways", "sideways", LocalSearch, "sideways", FieldForm.NUMBER),
    Field("--max-moves", "max_moves", LocalSearch, "max_moves", FieldForm.NUMBER),
)


def local_search_of(n: int, values: Values) -> LocalSearch:
    return _checked(n, **held_by(LocalSearch, values))


def _checked(n: int, columns: Queens = (), **choices: Any) -> LocalSearch:
    if not 1 <= n <= LARGEST_N:
        raise BadInput("bad.n", n=n, most=LARGEST_N)
    if columns and len(columns) != n:
        raise BadInput("repair.bad_start", count=len(columns), n=n)
    check_squares(n, list(enumerate(columns, start=1)))
    search = LocalSearch(n, columns=columns, **choices)
    if search.sideways and search.method is not Method.HILL:
        raise BadInput("repair.bad_sideways")
    return search


class LocalSearchKind(ModeKind):
    def subject(self, search: Search) -> object:
        return search.get(LocalSearch)

    def n(self, search: Search) -> int:
        return search.get(LocalSearch).n

    def track(self, search: Search, runs: RunCache) -> Track:
        return opening_walk(search.get(LocalSearch))

    def sizes(self, n: int | None, values: Values) -> tuple[int, int]:
        if n is None:
            n = len(held_by(LocalSearch, values)["columns"]) or LocalSearch.n
        return n, n if 1 <= n <= MAX_N else LocalSearch.n

    def with_options(self, spec: ViewSpec, values: Values, n: int) -> ViewSpec:
        """Return the search with local search's options applied.

        Local search and tree search share no options, so one given to the other raises BadInput.
        """
        search, mode = spec.search, spec.mode
        for field, value in values.items():
            if value and value != field.default and not field.applies(mode):
                if mode == MODE:
                    raise BadInput("repair.not_for_repair", flag=field.flag)
                if field in FIELDS:
                    raise BadInput("repair.only_for_repair", flag=field.flag)
        if mode != MODE:
            return spec
        if search.puzzle != Puzzle(search.puzzle.n):
            flag = "--costs" if search.puzzle.costs else "--board"
            raise BadInput("repair.not_for_repair", flag=flag)
        local = local_search_of(n, values)
        if local.max_moves > LARGEST_MOVE_LIMIT:
            raise BadInput("repair.bad_limit", most=LARGEST_MOVE_LIMIT)
        return replace(spec, search=replace(search, parts=search.parts.with_part(local)))


KIND = LocalSearchKind(
    MODE,
    (Panel.BOARD, Panel.CODE, Panel.CHART),
    plays=True,
    is_tab=False,  # it is chosen from the list of searches
    has_tree=False,
    switches=(SHOWS_TRIALS,),
    fields=FIELDS,
)
