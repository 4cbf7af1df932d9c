#!/usr/bin/env python3
"""Writes one input of the second set of families: shapes and case mixes that maps.py lacks.

    more_maps.py FAMILY [--side N] [--seed N]      more_maps.py --list
"""
import random
from collections.abc import Callable

import maps
from maps import ICE, OPEN, WALL

Grid = list[bytearray]
Family = Callable[[int, random.Random], str]


def spiral(side: int, width: int = 1) -> Grid:
    """One corridor, `width` cells wide, that winds from the top left to the middle."""
    grid, pitch = maps.filled(side, WALL), width + 1
    rooms = (side - 1) // pitch
    r, c, down, right = 0, 0, 0, 1
    for length in [rooms - 1] + [n for n in range(rooms - 1, 0, -1) for _ in range(2)]:
        y, x = r + down * length, c + right * length
        left, end = min(c, x) * pitch + 1, (max(c, x) + 1) * pitch
        for row in grid[min(r, y) * pitch + 1 : (max(r, y) + 1) * pitch]:
            row[left:end] = b"." * (end - left)
        r, c, down, right = y, x, right, -down
    return grid


def pillars(side: int) -> Grid:
    grid = maps.room(side)
    for row in grid[2:-2:2]:
        row[2:-2:2] = b"#" * len(row[2:-2:2])
    return grid


def thick_maze(side: int, rng: random.Random, scale: int) -> Grid:
    small = maps.maze(side // scale, rng)
    grid = maps.filled(side, WALL)
    for r in range(len(small) * scale):
        grid[r][: len(small) * scale] = bytes(cell for cell in small[r // scale] for _ in range(scale))
    return grid


def nearest_open(grid: Grid, r: int, c: int) -> tuple[int, int]:
    cells = ((y, x) for y in range(r, len(grid)) for x in range(c, len(grid[0])))
    return next((y, x) for y, x in cells if grid[y][x] == OPEN)


def reduce_case(grid: Grid, finish: tuple[int, int], share: float) -> str:
    (sr, sc), (fr, fc) = nearest_open(grid, 1, 1), nearest_open(grid, *finish)
    longest, least = maps.distance(grid, (sr, sc), (fr, fc)), abs(sr - fr) + abs(sc - fc)
    grid[sr][sc], grid[fr][fc] = b"SF"
    return maps.text(f"{len(grid)} {len(grid[0])} {least + int((longest - least) * share) // 2 * 2}", grid)


def fire_case(grid: Grid, person: tuple[int, int], fires: list[tuple[int, int]]) -> str:
    r, c = nearest_open(grid, *person)
    for y, x in fires:
        grid[y][x] = ord("*")
    grid[r][c] = ord("@")
    return maps.text(f"{len(grid[0])} {len(grid)}", grid)


def cases(count: int, case: Family) -> Family:
    return lambda side, rng: f"{count}\n" + "".join(case(side, rng) for _ in range(count))


def scattered(side: int, rng: random.Random, count: int) -> list[tuple[int, int]]:
    return [(rng.randrange(side), rng.randrange(side)) for _ in range(count)]


def fire_spiral(width: int) -> Family:
    def case(side: int, rng: random.Random) -> str:
        grid = spiral(side, width)
        grid[0][1] = OPEN
        return fire_case(grid, (side // 3 + rng.randrange(9), side // 2), [nearest_open(grid, side // 2, side // 2)])

    return case


def slants(side: int) -> Grid:
    """One channel, four cells to a row, that runs to and fro along the diagonals."""
    grid = maps.room(side)
    for wall in range(5, 2 * side - 4, 5):
        rows = range(max(1, wall - side + 2), min(side - 2, wall - 1) + 1)
        for r in rows[2:] if wall % 2 else rows[:-2]:
            grid[r][wall - r] = WALL
    return grid


def fire_slants(side: int, _: random.Random) -> str:
    grid = slants(side)
    grid[-2][-2:] = b".."
    return fire_case(grid, (1, 3), [(1, 1)])


def fire_strip(side: int, rng: random.Random) -> Grid:
    return [bytearray(b"#" * side), bytearray(b"#" + b"." * (side - 1)), bytearray(b"#" * side)]


def fire_crowd(side: int, rng: random.Random) -> str:
    """Fires everywhere but in one walled corridor."""
    grid = maps.noise(side, rng, 0.05, ord("*"))
    grid[side // 2 - 1 : side // 2 + 2] = fire_strip(side, rng)
    return fire_case(grid, (side // 2, 1), [])


def fire_rubble(side: int, rng: random.Random) -> str:
    grid = maps.noise(side, rng, 0.2, WALL)
    grid[side // 2][side // 2] = OPEN
    return fire_case(grid, (side // 2, side // 2), scattered(side, rng, 2))


def lake(make: Callable[[int, random.Random], Grid]) -> Family:
    return maps.swans_input(lambda side, rng: [row.replace(b"#", b"X") for row in make(side, rng)])


def bands(side: int, rng: random.Random) -> Grid:
    grid = maps.filled(side, ICE)
    for r in range(0, side, 50):
        grid[r + rng.randrange(min(9, side - r))][:] = b"." * side
    return grid


def wall_of_ice(side: int, rng: random.Random) -> Grid:
    return [bytearray(b"." * (side // 3) + b"X" * (side - side // 3 * 2) + b"." * (side // 3)) for _ in range(side)]


FAMILIES: dict[str, Family] = {
    "reduce-spiral": cases(2, lambda side, rng: reduce_case(spiral(side), (side // 2, side // 2), rng.random())),
    "reduce-pillars": cases(2, lambda side, rng: reduce_case(pillars(side), (1, side - 3), rng.random())),
    "reduce-thick": cases(2, lambda side, rng: reduce_case(thick_maze(side, rng, 3), (side - 9, 9), rng.random())),
    "reduce-single": cases(1, lambda side, rng: reduce_case(maps.maze(side, rng, 0.002), (side - 9, 9), 0.5)),
    "reduce-hundred": cases(100, lambda side, rng: reduce_case(maps.maze(side // 6, rng), (side // 7, 1), rng.random())),
    "reduce-tiny": cases(10000, lambda _, rng: reduce_case(maps.maze(11, rng), (9, 1), rng.random())),
    "reduce-least": cases(30000, lambda _, rng: reduce_case(maps.maze(7, rng), (5, 1), rng.random())),
    "fire-spiral": cases(5, fire_spiral(1)),
    "fire-lanes": cases(5, fire_spiral(2)),
    "fire-slants": cases(5, fire_slants),
    "fire-ramp": cases(5, fire_spiral(3)),
    "fire-pillars": maps.fire_input(lambda side, _: pillars(side), fires=2),
    "fire-comb": maps.fire_input(lambda side, _: maps.transposed(maps.snake(side)), fires=1),
    "fire-tree": maps.fire_input(maps.maze, fires=0),
    "fire-exits": cases(5, fire_rubble),
    "fire-crowd": cases(5, fire_crowd),
    "fire-strips": cases(1000, lambda side, rng: fire_case(fire_strip(side, rng), (1, 2 + rng.randrange(9)), [(1, 1)])),
    "fire-shafts": cases(1000, lambda side, rng: fire_case(maps.transposed(fire_strip(side, rng)), (3, 1), [(1, 1)])),
    "fire-hundred": cases(100, lambda side, rng: fire_rubble(side // 5, rng)),
    "fire-tiny": cases(30000, lambda _, rng: fire_rubble(10, rng)),
    "swans-channels": lake(lambda side, rng: thick_maze(side, rng, 3)),
    "swans-maze": lake(maps.maze),
    "swans-spiral": lake(lambda side, _: spiral(side)),
    "swans-bands": lake(bands),
    "swans-strait": lake(wall_of_ice),
    "swans-floes": lake(lambda side, rng: maps.noise(side, rng, 0.3, ICE)),
}

if __name__ == "__main__":
    maps.FAMILIES, maps.__doc__ = FAMILIES, __doc__
    maps.main()
