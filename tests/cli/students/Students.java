// Maze programs as first-year students write them in Java, right and wrong. Each prints to a file
// of its name in the current folder; test_students.py says what it was set, and what it deserves.
import java.io.PrintStream;
import java.util.*;

public class Students {
  static final String[] ROWS = {"########", "#......#", "#.##.#.#", "#.#....#",
                                "###.#..#", "#...#..#", "#.#....#", "########"};
  static final int[][] DURL = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  static final int[][] CLOCKWISE = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  static final int[][] LRUD = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
  static char[][] maze = new char[8][];
  static boolean[][] seen;
  static PrintStream out;

  static class Cell {
    final int row, col;
    final Cell parent;

    Cell(int row, int col, Cell parent) {
      this.row = row;
      this.col = col;
      this.parent = parent;
    }

    public String toString() {
      return "Cell{row=" + row + ", col=" + col + "}";
    }
  }

  static boolean dfs(int r, int c, int[][] order) {
    if (maze[r][c] == '#' || seen[r][c]) return false;
    seen[r][c] = true;
    out.println("Visiting: [" + r + "][" + c + "]");
    if (r == 5 && c == 6) return true;
    for (int[] d : order)
      if (dfs(r + d[0], c + d[1], order)) return true;
    return false;
  }

  static boolean unmarked(int r, int c) {
    if (maze[r][c] == '#') return false;
    out.println(r + ", " + c);
    return r == 5 && c == 6 || unmarked(r + 1, c) || unmarked(r - 1, c) || unmarked(r, c + 1);
  }

  static Cell loop(int[][] order, boolean stack, boolean marksLate, boolean prints) {
    Deque<Cell> waiting = new ArrayDeque<>(List.of(new Cell(1, 1, null)));
    while (true) {
      Cell here = stack ? waiting.pollLast() : waiting.pollFirst();
      seen[here.row][here.col] = true;
      if (prints) out.println("(" + here.row + ", " + here.col + ")");
      if (here.row == 5 && here.col == 6) return here;
      for (int[] d : order) {
        int r = here.row + d[0], c = here.col + d[1];
        if (maze[r][c] == '#' || seen[r][c]) continue;
        seen[r][c] = !marksLate;
        waiting.add(new Cell(r, c, here));
      }
    }
  }

  static List<Cell> route(boolean stack) {
    LinkedList<Cell> route = new LinkedList<>();
    for (Cell cell = loop(DURL, stack, false, false); cell != null; cell = cell.parent)
      route.addFirst(cell);
    return route;
  }

  static String letters(int r, int c, String sofar) {
    if (maze[r][c] == '#' || seen[r][c]) return null;
    if (r == 5 && c == 6) return sofar;
    seen[r][c] = true;
    for (int i = 0; i < 4; i++) {
      String found = letters(r + DURL[i][0], c + DURL[i][1], sofar + "SNEW".charAt(i));
      if (found != null) return found;
    }
    return null;
  }

  static void run(String name, Runnable program) throws Exception {
    for (int r = 0; r < 8; r++) maze[r] = ROWS[r].toCharArray();
    seen = new boolean[8][8];
    out = new PrintStream("java_" + name, "UTF-8");
    try {
      program.run();
    } catch (StackOverflowError error) {
      out.print("Exception in thread \"main\" ");
      error.printStackTrace(out);
    }
    out.close();
  }

  public static void main(String[] args) throws Exception {
    run("dfs", () -> out.println(dfs(1, 1, DURL) ? "Solved!" : "No solution"));
    run("clockwise", () -> dfs(1, 1, CLOCKWISE));
    run("no_mark", () -> unmarked(1, 1));
    run("stack", () -> loop(DURL, true, false, true));
    run("stack_reversed", () -> loop(LRUD, true, false, true));
    run("bfs", () -> loop(DURL, false, false, true));
    run("late_mark", () -> loop(DURL, false, true, true));
    run("objects", () -> out.println("Shortest path: " + route(false)));
    run("stack_for_queue", () -> out.println("Shortest path: " + route(true)));
    run("compass", () -> out.println("Directions: " + letters(1, 1, "")));
    run("backward", () -> {
      for (Cell cell = loop(DURL, false, false, false); cell != null; cell = cell.parent)
        out.printf("x=%d y=%d%n", cell.col + 1, cell.row + 1);
    });
    run("stars", () -> {
      for (Cell cell : route(false)) maze[cell.row][cell.col] = '*';
      for (char[] row : maze) out.println(Arrays.toString(row));
    });
  }
}
