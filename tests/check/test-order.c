#include "../maze/mazes.h"
#include "maze/check/task.h"

#include <string.h>

/* Depth-first, it enters (0,0) (1,0) (2,0), goes back twice, and enters (0,1) (0,2) (1,2). */
#define FORK "S../.#./.#G"
#define ROOM "S../.../..G"

static CaromAnswer *check(const char *rows, const char *solver, const char *text) {
  g_autoptr(CaromMaze) maze = parse_maze(rows);
  g_autoptr(CaromAssignment) assignment =
      carom_assignment_new(maze, carom_solver_find(solver), CAROM_ORDER_DEFAULT, NULL);
  g_autoptr(GBytes) output = g_bytes_new_static(text, strlen(text));
  return carom_assignment_check(assignment, output);
}

static bool is_right(const CaromAnswer *answer) {
  return answer->status == CAROM_ANSWER_RIGHT;
}

static void test_punctuation(void) {
  static const char *const texts[] = {
      "(0,0)(1,0)(1,1)",
      "[(0, 0), (1, 0), (1, 1)]",
      "[[0, 0],\r\n [1, 0],\r\n [1, 1]]",
      "\xef\xbb\xbf（０，０）→（１，０）→（１，１）",
      "【0、0】【1、0】【1、1】",
      "maze[0][0] maze[1][0] maze[1][1]",
      "step 1: (0, 0)\nstep 2: (1, 0)\nstep 3: (1, 1)\n2 moves",
      "{r=0, c=0} {r=1, c=0} {r=1, c=1}",
      "search(0, 0, 1)\nsearch(1, 0, 2)\nsearch(1, 1, 3)",
      "0,0->1,0->1,1",
      "0,0-1,0-1,1",
      "0 0\n1 0\n1 1\n",
      "0 0, 1 0, 1 1",
      "0\t0\t1\n1\t0\t2\n1\t1\t3",
      "1: 0 0\n2: 1 0\n3: 1 1",
      "第0行第0列\n第1行第0列\n第1行第1列",
      "\xc2\xb7\xbe\xb6: 0;0 1;0 1;1",
      "(0.0, 0.0) (1.0, 0.0) (1.0, 1.0)",
      "0.0 1.0 1.1",
      "[(np.int64(0), np.int64(0)), (np.int64(1), 0), (1, np.int64(1))]",
      "0 0\n1 0\n1 1\n\n-----\nProcess exited after 0.02 seconds with return value 0\n",
      "0 0\n1 0\n1 1\nProcess returned 0 (0x0)   execution time : 0.031 s\nPress any key",
      "From (0,0) to (1,1):\n(0,0) (1,0) (1,1)\nmaze.exe (进程 1234)已退出，代码为 0 (0x0)。",
      "Student 2023, class 3\n0 0\n1 0\n1 1",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(CaromAnswer) answer = check("S./.G", "dfs", texts[i]);
    if (!is_right(answer) || answer->n_cells != 3)
      g_error("Misread: %s", texts[i]);
  }
}

static void test_remarks(void) {
  g_autoptr(CaromAnswer) right = check("S./.G", "dfs", "Class 3, seat 9\n0 0\n1 0\n1 1");
  assert_says(right->note, "above line 2 and below line 4");
  g_autoptr(CaromAnswer) wrong =
      check("S./.G", "dfs", "entering (0,0)\nentering (1,0)\nentering (0,1)");
  g_assert_false(is_right(wrong));
}

static void test_readings(void) {
  static const char *const cases[][4] = {
      {FORK, "dfs", "0,0 1,0 2,0 0,1 0,2 1,2 2,2", "cells entered"},
      {FORK, "dfs", "0,0 1,0 2,0 0,1 0,2 1,2", "cells entered"},
      {FORK, "dfs", "0,0 1,0 2,0 2,0 1,0 0,1 0,2 1,2 2,2", "entered or left"},
      {FORK, "dfs", "0,0 1,0 2,0 1,0 0,0 0,1 0,2 1,2 2,2", "gone back to"},
      {FORK, "dfs", "0,0 0,1 0,2 1,2 2,2", "as the path:"},
      {FORK, "dfs", "2,2 1,2 0,2 0,1 0,0", "from the goal to the start"},
      {FORK, "dfs", "1,1 2,1 3,1 1,2 1,3 2,3 3,3", "counted from 1"},
      {FORK, "dfs", "0,0 0,1 0,2 1,0 2,0 2,1 2,2", "column first"},
      {FORK, "dfs", "0,0 1,0 2,0 0,1 0,2 1,2\npath: 0,0 0,1 0,2 1,2 2,2", "cells entered"},
      {"SG", "dfs", "(0,0) (1,0) (-1,0) (0,1)", "every call"},
      {"SG./...", "bfs", "0,0 1,0 0,1 1,1", "cells entered"},
      {"S./.G", "bfs",
       "dequeue (0,0)\n enqueue (1,0)\n enqueue (0,1)\ndequeue (1,0)\n enqueue (1,1)\ndequeue (0,1)\ndequeue (1,1)",
       "all 4 cells"},
      {"S./.G", "bfs",
       "取出 (0,0) 佇列：(1,0) (0,1)\n取出 (1,0) 佇列：(0,1) (1,1)\n取出 (0,1) 佇列：(1,1)\n取出 (1,1)",
       "all 4 cells"},
      {"S./.G", "dfs-all", "0,0 1,0 1,1\n0,0 0,1 1,1", "cells entered|path"},
      {"S./.G", "dfs-all", "0,0 1,0 1,1", "as the path:"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromAnswer) answer = check(cases[i][0], cases[i][1], cases[i][2]);
    g_autofree char *text = carom_answer_dup_text(answer, " ");
    if (!is_right(answer) || !g_regex_match_simple(cases[i][3], text, 0, 0))
      g_error("%s: %s", cases[i][2], text);
  }
}

static void test_mistakes(void) {
  static const char *const cases[][5] = {
      {FORK, "dfs", "0,0\n1,0\n1,1", "Step 3, on line 3, is wrong: (1, 1) should be (2, 0)",
       "wall"},
      {FORK, "dfs", "1,1 2,1 2,2", "(2, 2) should be (3, 1)", "(2, 2) is a wall"},
      {FORK, "dfs", "2,0 0,2", "Step 1, on line 1, is wrong: (2, 0) should be (0, 0)", "start"},
      {FORK, "dfs", "0,0 1,0 2,0", "Step 4 is missing: it should be (0, 1)", "stops before"},
      {FORK, "dfs", "0,0 1,0 2,0 0,1 0,2 1,2 2,2 2,1", "Step 8, on line 1, is one too", "over"},
      {FORK, "dfs", "0,0 1,0 2,0 2,0 0,1", "Step 5", "No way on from (1, 0)"},
      {FORK, "dfs", "0,0 1,0 2,0 2,0 1,0 0,1 0,1", "Step 7", "too early to go back"},
      {FORK, "dfs", "0,0 1,0 2,0 1,0 0,0 0,1 0,0", "Step 7", "too early to go back"},
      {FORK, "dfs", "0,0 0,1 0,2 2,0", "(2, 0) should be (1, 2)", "(2, 0) is not next to (0, 2)"},
      {FORK, "dfs", "0,0 0,1 0,2 0,1", "Step 4", "does not go that way"},
      {FORK, "dfs", "(0,0) (1,0) (2,0) (3,0) (2,1)", "(2, 1) should be (1, 0)", "in the order"},
      {ROOM, "bfs", "0,0 1,0 1,1 1,2 2,2", "(1, 1) should be (2, 0)", "real path, of length 4"},
      {ROOM, "bfs", "0,0 1,0 0,1 1,1", "(1, 1) should be (2, 0)", "number 2 in the queue"},
      {ROOM, "bfs",
       "pop (0,0)\npush (1,0)\npush (0,1)\npop (1,0)\npush (2,0)\npush (1,1)\npop (0,1)\npush (0,2)\npop (1,1)",
       "on line 9, is wrong: (1, 1) should be (2, 0)", "number 2 in the queue"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromAnswer) answer = check(cases[i][0], cases[i][1], cases[i][2]);
    g_assert_false(is_right(answer));
    assert_says(answer->headline, cases[i][3]);
    assert_says(answer->reason, cases[i][4]);
  }
}

static void test_hints(void) {
  /* The mirror image of the right answer must not pass as one with the column first. */
  g_autoptr(CaromAnswer) mirrored = check("S./.G", "dfs", "0,0 0,1 1,1");
  g_assert_false(is_right(mirrored));
  assert_says(mirrored->note, "right for the order");
  g_autoptr(CaromAnswer) waves = check(FORK, "dfs", "0,0 1,0 0,1 2,0 0,2 1,2 2,2");
  assert_says(waves->note, "(bfs)");
}

static void test_unreadable(void) {
  static const char *const texts[] = {"", "No path", "18\n"};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(CaromAnswer) answer = check(FORK, "dfs", texts[i]);
    g_assert_cmpint(answer->status, ==, CAROM_ANSWER_UNREADABLE);
    assert_says(answer->headline, "holds no cells");
  }
}

static void test_output_is_told_from_a_maze(void) {
  static const char *const outputs[] = {
      "走到（1，1）\n走到（1，2）\n",
      "Visiting row 1, col 1\n  Visiting row 2, col 1\nSolved!\n",
      "path = [(1, 1), (1, 2), (2, 2)]",
      "RRDD\n",
      "路径：右 右 下 下",
      "#####\n#S.##\n##.G#\n#####\nPath: (1,1) (1,2) (2,2) (2,3)\n",
  };
  static const char *const mazes[] = {
      "0 1\n0 0\n1 0\n",
      "int m[2][3] = {{0,0,1},{1,0,0}}; go(0,0); go(1,2);",
      "maze = [list('#S#'), list('#E#')]\nmoves = [(1,0), (-1,0), (0,1), (0,-1)]\n",
      "start, end = (1, 1), (1, 3)\nmaze = \"\"\"\n#####\n#...#\n#####\"\"\"\n",
      "String[] m = {\"S..#\", \"#.G\"};\nq.add(new Point(0, 0)); seen(0, 0);",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++)
    g_assert_true(carom_printout_recognise(outputs[i]));
  for (size_t i = 0; i < G_N_ELEMENTS(mazes); i++)
    g_assert_false(carom_printout_recognise(mazes[i]));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/answer/punctuation", test_punctuation);
  g_test_add_func("/answer/remarks", test_remarks);
  g_test_add_func("/answer/readings", test_readings);
  g_test_add_func("/answer/mistakes", test_mistakes);
  g_test_add_func("/answer/hints", test_hints);
  g_test_add_func("/answer/unreadable", test_unreadable);
  g_test_add_func("/answer/told-from-a-maze", test_output_is_told_from_a_maze);
  return g_test_run();
}
