"""Maze programs as first-year students write them in Python, right and wrong. Each prints to a file
of its name in the current folder; test_students.py says what it was set, and what it deserves."""
import contextlib
import sys
import traceback
from collections import deque
from collections.abc import Iterator

Cell = tuple[int, int]
MAZE = ["########", "#......#", "#.##.#.#", "#.#....#",
        "###.#..#", "#...#..#", "#.#....#", "########"]
START, GOAL = (1, 1), (5, 6)
MOVES = {"下": (1, 0), "上": (-1, 0), "右": (0, 1), "左": (0, -1)}


def neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + dr, cell[1] + dc) for dr, dc in MOVES.values()
            if MAZE[cell[0] + dr][cell[1] + dc] != "#"]


def search(cell: Cell, path: list[Cell], seen: set[Cell], goal: Cell = GOAL, pops: bool = True,
           returns: bool = True) -> bool:
    seen.add(cell)
    path.append(cell)
    if cell == goal:
        print(path)
        return True
    for other in neighbours(cell):
        if other not in seen and search(other, path, seen, goal, pops, returns) and returns:
            return True
    if pops:
        path.pop()
    return False


def every_path(path: list[Cell]) -> Iterator[list[Cell]]:
    if path[-1] == GOAL:
        yield path
        return
    for other in neighbours(path[-1]):
        if other not in path:
            yield from every_path(path + [other])


def bfs() -> dict[Cell, list[Cell]]:
    paths, queue = {START: [START]}, deque([START])
    while queue:
        cell = queue.popleft()
        for other in neighbours(cell):
            if other not in paths:
                paths[other] = paths[cell] + [other]
                queue.append(other)
    return paths


def path() -> None:
    search(START, [], set())


def no_pop() -> None:
    print("路徑：", end="")
    search(START, [], set(), pops=False)


def no_return() -> None:
    if not search(START, [], set(), returns=False):
        print("No path found.")


def swapped() -> None:
    search(START, [], set(), goal=GOAL[::-1])


def words() -> None:
    cells = bfs()[GOAL]
    names = {move: name for name, move in MOVES.items()}
    print("最短路徑：", "、".join(names[r - a, c - b] for (a, b), (r, c) in zip(cells, cells[1:])))
    print(f"共 {len(cells) - 1} 步")


def reversed_stack() -> None:
    stack, seen = [START], set()
    while GOAL not in seen:
        cell = stack.pop()
        if cell not in seen:
            seen.add(cell)
            print("visit", *cell)
            stack += neighbours(cell)


def early_goal_test() -> None:
    queue, seen = deque([START]), {START}
    while GOAL not in seen:
        print(cell := queue.popleft())
        queue += [other for other in neighbours(cell) if other not in seen]
        seen.update(queue)


def all_paths() -> None:
    found = sorted(every_path([START]), key=len, reverse=True)
    for number, cells in enumerate(found, 1):
        print(f"Path {number}: {' -> '.join(map(str, cells))} ({len(cells) - 1} steps)")
    print("Number of paths:", len(found))
    print("The shortest is", found[-1])


def distances() -> None:
    paths = bfs()
    for r in range(8):
        print([len(paths[r, c]) - 1 if (r, c) in paths else float("inf") for c in range(8)])


def distance_list() -> None:
    for cell, cells in bfs().items():
        print(f"Distance to {cell}: {len(cells) - 1}")


def crash() -> None:
    print(bfs()[8, 8])


if __name__ == "__main__":
    for program in (path, no_pop, no_return, swapped, words, reversed_stack, early_goal_test,
                    all_paths, distances, distance_list, crash):
        with open(f"python_{program.__name__}", "w", encoding="utf-8") as file:
            with contextlib.redirect_stdout(file):
                try:
                    program()
                except KeyError:
                    traceback.print_exc(file=sys.stdout)
