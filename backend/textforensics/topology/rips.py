"""Vietoris-Rips persistence in dimensions 0 and 1, with the points behind each bar."""

from collections import deque
from functools import cache

import numpy as np

# ripser's compiled core. Its wrapper, `import ripser`, loads scikit-learn, which takes a second.
from pyRipser import doRipsFiltrationDM


class Rips:
    """Bars are held as the edges that open and close them, so each can be traced to its points."""

    def __init__(self, distances: np.ndarray) -> None:
        self.distances, self.size = distances, len(distances)
        first, second = _pairs(self.size)
        order = np.argsort(distances[first, second], kind="stable")
        self._edges = np.column_stack([first[order], second[order]])
        self._lengths = distances[first, second][order]
        self._merges, loops = _bars_by_rank(order)
        self._loops = loops[self._lengths[loops[:, 1]] > self._lengths[loops[:, 0]]]

    @property
    def deaths(self) -> np.ndarray:
        """H0: the distances at which components merge, ascending. All are born at 0."""
        return self._lengths[self._merges]

    @property
    def loops(self) -> np.ndarray:
        """H1: one row of birth and death for each loop."""
        return self._lengths[self._loops]

    def absorbed(self) -> list[list[int]]:
        """For each of `deaths`, the smaller of the two components that merge."""
        component_of = [[point] for point in range(self.size)]
        absorbed = []
        for first, second in self._edges[self._merges].tolist():
            smaller, larger = sorted((component_of[second], component_of[first]), key=len)
            absorbed.append(sorted(smaller))
            larger += smaller
            for point in smaller:
                component_of[point] = larger
        return absorbed

    def closing_edge(self, loop: int) -> list[int]:
        """The two points whose edge completes a loop, in ascending order."""
        return self._edges[self._loops[loop, 0]].tolist()

    def cycle(self, loop: int) -> list[int]:
        """The shortest way round a loop at the moment of its birth."""
        neighbours: list[list[int]] = [[] for _ in range(self.size)]
        for first, second in self._edges[: self._loops[loop, 0]].tolist():
            neighbours[first].append(second)
            neighbours[second].append(first)
        start, goal = self.closing_edge(loop)
        paths, queue = {start: [start]}, deque([start])
        while goal not in paths:
            point = queue.popleft()
            for neighbour in neighbours[point]:
                if neighbour not in paths:
                    paths[neighbour] = [*paths[point], neighbour]
                    queue.append(neighbour)
        return paths[goal]


def joined(distances: np.ndarray) -> np.ndarray:
    """Ties each point to the next (Zhu 2013), so that a loop is a return to an earlier point."""
    tied, steps = distances.copy(), np.arange(len(distances) - 1)
    tied[steps, steps + 1] = tied[steps + 1, steps] = 0
    return tied


@cache
def _pairs(size: int) -> tuple[np.ndarray, ...]:
    return np.triu_indices(size, 1)


def _bars_by_rank(order: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Only the order of edges matters, and ranks have no ties: each end of a bar then names one edge."""
    if not len(order):
        return np.zeros(0, int), np.zeros((0, 2), int)
    ranks = np.empty(len(order), np.float32)
    ranks[order] = np.arange(1, len(order) + 1)
    components, loops = doRipsFiltrationDM(ranks, 1, np.inf)["births_and_deaths_by_dim"]
    deaths = np.sort(components[1::2])[:-1]  # the last component never dies
    return deaths.astype(int) - 1, np.array(loops, int).reshape(-1, 2) - 1
