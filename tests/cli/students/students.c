/* Maze programs as first-year students write them in C, right and wrong. Each prints to a file of
 * its name in the current folder; test_students.py says what it was set, and what it deserves. */
#include <stdio.h>
#include <string.h>

#define N 8

static const char *const rows[N] = {"########", "#......#", "#.##.#.#", "#.#....#",
                                    "###.#..#", "#...#..#", "#.#....#", "########"};
static const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
static int maze[N][N], visited[N][N], path_x[4096], path_y[4096], top;

static int is_free(int x, int y) {
  return maze[x][y] == 0 && !visited[x][y];
}

static void push(int x, int y) {
  path_x[top] = x;
  path_y[top++] = y;
}

static void print_path(void) {
  for (int i = 0; i < top; i++)
    printf("(%d,%d)%s", path_x[i], path_y[i], i + 1 < top ? "->" : "\n");
}

static void print_array(int array[N][N], const char *format) {
  for (int i = 0; i < N * N; i++) {
    printf(format, array[i / N][i % N]);
    if (i % N == N - 1)
      printf("\n");
  }
}

static int find(int x, int y, int pops) {
  if (!is_free(x, y))
    return 0;
  visited[x][y] = 1;
  push(x, y);
  if (x == 5 && y == 6)
    return 1;
  for (int i = 0; i < 4; i++)
    if (find(x + dx[i], y + dy[i], pops))
      return 1;
  top -= pops;
  return 0;
}

static void path(void) {
  find(1, 1, 1);
  printf("迷宫路径如下：\n");
  print_path();
  printf("路径长度：%d\n", top);
}

static void no_pop(void) {
  find(1, 1, 0);
  printf("Path:\n");
  print_path();
}

static void wrong_length(void) {
  find(1, 1, 1);
  print_path();
  printf("共%d步\n", top + 1);
}

static int number(int x, int y, int depth) {
  if (x == 5 && y == 6)
    return 1;
  if (!is_free(x, y))
    return 0;
  visited[x][y] = depth;
  for (int i = 0; i < 4; i++)
    if (number(x + dx[i], y + dy[i], depth + 1))
      return 1;
  visited[x][y] = 0;
  return 0;
}

static void depths(void) {
  number(1, 1, 1);
  print_array(visited, "%d\t");
}

static int colour(int x, int y, int dead_end) {
  if (maze[x][y] != 0)
    return 0;
  maze[x][y] = 2;
  if (x == 5 && y == 6)
    return 1;
  for (int i = 0; i < 4; i++)
    if (colour(x + dx[i], y + dy[i], dead_end))
      return 1;
  maze[x][y] = dead_end;
  return 0;
}

static void twos_and_threes(void) {
  print_array(maze, "%d ");
  colour(1, 1, 3);
  printf("\n");
  print_array(maze, "%d ");
}

static void dead_ends_drawn(void) {
  colour(1, 1, 2);
  for (int i = 0; i < N * N; i++)
    printf("%s%s", (const char *[]){"  ", "█", "◇"}[maze[i / N][i % N]],
           i % N == N - 1 ? "\n" : "");
}

static void visit(int x, int y) {
  if (!is_free(x, y))
    return;
  visited[x][y] = 1;
  printf("%d %d\n", x, y);
  if (x == 5 && y == 6)
    return;
  for (int i = 0; i < 4; i++)
    visit(x + dx[i], y + dy[i]);
}

static void no_return(void) {
  visit(1, 1);
}

/* The data-structures textbook's loop. */
static void textbook_stack(void) {
  int way[N * N] = {0};
  push(1, 1);
  visited[1][1] = 1;
  printf("进入(1,1)\n");
  while (path_x[top - 1] != 5 || path_y[top - 1] != 6) {
    if (way[top - 1] == 4) {
      way[--top] = 0;
      printf("回退(%d,%d)\n", path_x[top], path_y[top]);
      continue;
    }
    int i = way[top - 1]++, x = path_x[top - 1] + dx[i], y = path_y[top - 1] + dy[i];
    if (is_free(x, y)) {
      visited[x][y] = 1;
      push(x, y);
      printf("进入(%d,%d)\n", x, y);
    }
  }
}

static void spread(int stops_at_goal) {
  memset(visited, -1, sizeof visited);
  visited[1][1] = 0;
  push(1, 1);
  for (int head = 0; head < top && !(stops_at_goal && visited[5][6] >= 0); head++)
    for (int i = 0; i < 4; i++) {
      int x = path_x[head] + dx[i], y = path_y[head] + dy[i];
      if (maze[x][y] == 0 && visited[x][y] < 0) {
        visited[x][y] = visited[path_x[head]][path_y[head]] + 1;
        push(x, y);
      }
    }
}

static void distances(void) {
  spread(0);
  print_array(visited, "%3d");
}

static void distances_cut_short(void) {
  spread(1);
  print_array(visited, "%3d");
}

static void length(void) {
  spread(1);
  printf("%d", visited[5][6]);
}

static void length_by_dfs(void) {
  find(1, 1, 1);
  printf("最少步数为%d\n", top - 1);
}

static int list_paths(int x, int y, int count, int erases) {
  if (!is_free(x, y))
    return count;
  push(x, y);
  if (x == 5 && y == 6) {
    printf("%4d: ", ++count);
    for (int i = 0; i < top; i++)
      printf("(%d,%d) %s", path_x[i], path_y[i], i % 5 == 4 ? "\n\t" : "");
    printf("\n");
  } else {
    visited[x][y] = 1;
    for (int i = 0; i < 4; i++)
      count = list_paths(x + dx[i], y + dy[i], count, erases);
    visited[x][y] = !erases;
  }
  top--;
  return count;
}

static void all_paths(void) {
  printf("迷宫所有路径如下:\n");
  printf("一共有%d条路径\n", list_paths(1, 1, 0, 1));
}

static void no_erase(void) {
  list_paths(1, 1, 0, 0);
}

#define PROGRAM(name)                                                                              \
  { "c_" #name, name }

int main(void) {
  static const struct {
    const char *name;
    void (*run)(void);
  } programs[] = {
      PROGRAM(path),      PROGRAM(no_pop),          PROGRAM(wrong_length),
      PROGRAM(depths),    PROGRAM(twos_and_threes), PROGRAM(dead_ends_drawn),
      PROGRAM(no_return), PROGRAM(textbook_stack),  PROGRAM(distances),
      PROGRAM(length),    PROGRAM(length_by_dfs),   PROGRAM(distances_cut_short),
      PROGRAM(all_paths), PROGRAM(no_erase),
  };
  for (size_t k = 0; k < sizeof programs / sizeof *programs; k++) {
    for (int i = 0; i < N * N; i++)
      maze[i / N][i % N] = rows[i / N][i % N] == '#';
    memset(visited, 0, sizeof visited);
    top = 0;
    if (!freopen(programs[k].name, "w", stdout))
      return 1;
    programs[k].run();
  }
  return 0;
}
