"""All that is worked out from one census. It holds cursors, so give each thread its own."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.counted.bands import Bands
from nqueens_viz.runs.counted.bitboards import Floats
from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.timeline import Race, Solo, Track

SLICES = 800  # across a chart, a band or the timeline: about one for each pixel
MOST_NODES_SET_APART = 120  # on one band


@dataclass(frozen=True, eq=False)  # hashed by identity
class Series:
    positions: Floats
    sizes: Floats


class Searches:
    def __init__(self, census: Census) -> None:
        self.census = census
        self.lines = {name: algorithm(census) for name, algorithm in ALGORITHMS.items()}
        self._solos: dict[tuple[str, bool], Solo] = {}
        self._races: dict[bool, Race] = {}
        self._densities: dict[Track, bytes] = {}

    def solo(self, algorithm: str, first_only: bool) -> Solo:
        if (algorithm, first_only) not in self._solos:
            self._solos[algorithm, first_only] = Solo(self.lines[algorithm], first_only)
        return self._solos[algorithm, first_only]

    def race(self, first_only: bool) -> Race:
        if first_only not in self._races:
            self._races[first_only] = Race(list(self.lines.values()), first_only)
        return self._races[first_only]

    # The rest needs a complete census.

    @cached_property
    def bands(self) -> Bands:
        return Bands(self.census, [1] * len(self.census.levels))

    @cached_property
    def band_opacities(self) -> list[bytes]:
        """For each row. Sparse rows are strengthened, or a lone solution would not show."""
        gaps = [2 / SLICES * (nodes <= MOST_NODES_SET_APART) for nodes in self.census.levels]
        return [_opacities(self.bands.coverage(row, SLICES, gaps[row])) for row in self.bands.rows]

    def solution_opacities(self, track: Track) -> bytes:
        if track not in self._densities:
            counts = track.solution_density(self.bands, SLICES // 3)
            self._densities[track] = _opacities((counts > 0) * counts.max() / 4 + counts)
        return self._densities[track]

    @cached_property
    def frontier_series(self) -> list[Series]:
        """For each line, its frontier along the race: at every position, if they are few."""
        race = self.race(first_only=False)
        if race.last <= 2 * SLICES:
            rows = [race.snapshots(position) for position in range(race.last + 1)]
            return [
                Series(
                    np.arange(len(rows), dtype=float),
                    np.array([line.frontier(row[side]) for row in rows], float),
                )
                for side, line in enumerate(race.lines)
            ]
        tests = np.linspace(0, race.tests, SLICES // 2)
        positions = np.append(tests, race.last)
        return [Series(positions, np.append(line.frontier_curve(tests), 0)) for line in race.lines]


def _opacities(amounts: Floats) -> bytes:
    shares = np.clip(amounts / max(amounts.max(), 1e-9), 0, 1)
    shades = np.ceil(np.sqrt(shares.round(4)) * 15)  # few, so that vector files merge neighbours
    return bytes((shades * 17).astype(np.uint8))
