/* Mazes in other people's forms. Expected mazes are written in characters, with "/" between rows.
 */
#include "base/error.h"
#include "base/random.h"
#include "maze/import/import.h"
#include "maze/maze-text.h"

#include <string.h>

#define SMALL "#####/#S.##/##.G#/#####"

typedef struct {
  const char *text;
  const char *expected; /* the maze; or "!" and a part of the refusal; or "?" and of the question */
  CaromImportOptions options;
} Case;

static bool read_text(const char *text, const CaromImportOptions *options, CaromImport *import,
                      GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return carom_import_read(bytes, options, import, error);
}

static void check_cases(const void *data) {
  for (const Case *c = data; c->text; c++) {
    g_auto(CaromImport) import = {0};
    g_autoptr(GError) error = NULL;
    g_autofree char *got = NULL;
    bool right;
    if (read_text(c->text, &c->options, &import, &error)) {
      got = carom_maze_dup_text(import.maze, CAROM_MAZE_TEXT_CHARACTERS);
      right = g_str_equal(g_strdelimit(g_strchomp(got), "\n", '/'), c->expected);
    } else {
      got = g_strconcat(error->code == CAROM_ERROR_ASK ? "?" : "!", error->message, NULL);
      right = *got == *c->expected && strstr(got, c->expected + 1) &&
              (import.question != CAROM_ASK_NOTHING) == (*got == '?');
    }
    if (!right) {
      g_autofree char *text = g_strescape(c->text, NULL);
      g_test_message("%s gave %s, not %s", text, got, c->expected);
      g_test_fail();
    }
  }
}

static const Case digit_grids[] = {
    {"11111\r10011\r11001\r11111\r", SMALL},
    {"\n\n  11111\n  10011\n\n  11001\n  11111  \n\n", SMALL},
    {"1,1,1,1,1,,\n,,,,,,\n1,0,0,1,1,,\n1,1,0,0,1,,\n1,1,1,1,1,,\n", SMALL},
    {",1,1,1,1,1\n,1,0,0,1,1\n,1,1,0,0,1\n,1,1,1,1,1\n", SMALL},
    {"sep=;\n1,0;1;1;1;1\n1;0,0;\"0\";1;1\n1; 1; 0.00; 0; 1\n1;1;1;1;1\n", SMALL},
    {"c1,c2,c3,c4,c5\n1,1,1,1,1\n1,0,0,1,1\n1,1,0,0,1\n1,1,1,1,1\n", SMALL},
    {"迷宫\n１，１，１，１，１\n1,0,0,1,1\n1,1,0,0,1\n1,1,1,1,1\n", SMALL},
    {"\xC3\xD4\xB9\xAC\xD2\xBB\n11111\n10011\n11001\n11111\n", SMALL},
    {"Try this:\n```text\n11111\n10011\n11001\n11111\n```\nGood luck!", SMALL},
    {"5 4\n11111\n10011\n11001\n11111\n", SMALL},
    {"2 3\n1 1 0\n0 1 1\n1 1 2 3\n", "S.#/#.G"},
    {"110\n011\n", "G.#/#.S", {.has_start = true, .start = {1, 2}, .has_goal = true}},
    {"1111\n1221\n1111\n", "?line 2: It is not clear whether “2”"},
    {"1,1,1\n1,,1\n1,0,1\n", "?line 2: It is not clear whether blank"},
    {"1,1,1,1\n1,,,1\n1,1,1,1\n", "####/#SG#/####", {.walls = "1"}},
    {"0e0 0.000e+00 1.000e+00\n1.000e+00 0.000e+00 0.000e+00\n", "S.#/#.G"},
    {"1,NaN,1,1\n1,1,1,1\n1,0,0,1\n1,1,1,1\n", "!line 1: “NaN”"},
    {"1,1,1\n1,0.5,1\n1,1,1\n", "!line 2: “0.5”"},
    {"1,1,1\n1,10,1\n1,1,1\n", "!line 2: “10”"},
    {"```\n1111\n10001\n1001\n1111\n```", "!line 3: This row’s length is 5, where 4"},
    {"111\n101\n111\n\n111\n101\n111\n", "!line 5: A second maze"},
    {"2 3\n0 0 1\n1 0 0\n0 0\n1 2\n", "S.#/#.G"},
    {"2 3\n0 0 1\n1 0 0\n1 1\n3 2\n", "?line 5: (2, 1) is outside"},
    {"3 3\n0 0 1\n1 0\n1 0 0\n", "!line 3"},
    {"111\n111\n", "!Every cell"},
    {" \n\n", "!empty"},
    {NULL},
};

static const Case character_grids[] = {
    {"    #####\n    #s ##\n    ## g#  \n    #####\n", SMALL},
    {"\t█████\n\t█A ██\n\t██ B█\n\t█████\n", SMALL},
    {"# # # # #\n# S   # #\n# #   G #\n# # # # #\n", SMALL},
    {"xxxxx\n\nxSoxx\n\nxxoEx\n\nxxxxx\n", SMALL},
    {"My maze\nWWWWW\nWS_WW\nWW_GW\nWWWWW\n", "?line 2: It is not clear whether “W”"},
    {"WWWWW\nWS_WW\nWW_GW\nWWWWW\n", SMALL, {.walls = "w"}},
    {"■■■■■\n■□□■■\n■■□□■\n■■■■■\n", SMALL, {.walls = "■"}},
    {"S #\n\n#G#\n", "S.#/.../#G#"},
    {"S#G \n #  \n##  \n", "S#G./.#../##.."},
    {"####\n...#\n####\n", "####/GS.#/####"},
    {"####\n.G.#\n####\n", "####/SG.#/####"},
    {"###\n#.#\n###\n", "###/#$#/###"},
    {"S.G\n#.G\n", "S../#G.", {.has_goal = true, .goal = {1, 1}}},
    {"S.#\n#.G\n", "!The goal is on a wall", {.has_goal = true, .goal = {1, 0}}},
    {"S.#\n#.G\n", "!(2, 0) is outside", {.has_start = true, .start = {2, 0}}},
    {"\xA1\xF6\xA1\xF6\n\xA1\xF6.\n", "!UTF-8"},
    {NULL},
};

static const Case surroundings[] = {
    {",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,1,1\n2,1,1,0,0,1\n3,1,1,1,1,1\n", SMALL},
    {"1;2;3;4;5\n1;1;1;1;1\n1;0;0;1;1\n1;1;0;0;1\n1;1;1;1;1\n", SMALL},
    {"\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\"\n"
     "\"1\",1,1,1,1,1\n\"2\",1,0,0,1,1\n\"3\",1,1,0,0,1\n\"4\",1,1,1,1,1\n",
     SMALL},
    {"\tA\tB\tC\n1\tS\t\t#\n2\t#\t\t\n3\t#\t#\tG\n", "S.#/#../##G"},
    {"  0 1 2 3 4\n0 # # # # #\n1 # S . # #\n2 # # . G #\n3 # # # # #\n", SMALL},
    {"012345678901\nS..........G\n", "S..........G"},
    {"1  S#\n2   #\n3  # \n4  ##\n5  ##\n6  ##\n7  ##\n8  ##\n9  ##\n10 #G\n",
     "S#/.#/#./##/##/##/##/##/##/#G"},
    {"0 1 2\n1 0 0\n2 0 1\n", "?line 1: It is not clear whether “2”"},
    {"1,1,1,1,1\n1,0,0,1,1\n1,1,0,0,1\n1,1,1,1,1\n\n1 = wall, 0 = path\n", SMALL},
    {"1,1,1,1,1\n1,0,0,1,1\n1,1,0,0,1\n1,1,1,1,1\n注：1表示墙,,,,\n", SMALL},
    {"TEST\n#####\n#S.##\n##.G#\n#####\nEOF\n请按任意键继续. . .\n", SMALL},
    {"Stage 1\n\n11111\n10011\n11001\n11111\n", SMALL},
    {"墙墙墙墙墙\n墙起路路墙\n墙路路终墙\n墙墙墙墙墙\n",
     "#####/#S..#/#..G#/#####",
     {.walls = "墙"}},
    {"Maze (small)\nS.#\n#.G\n", "S.#/#.G"},
    {"SOG\nXOXX\n", "S.G./#.##"},
    {"S.#\n?!G\n", "?line 2: It is not clear whether “?”"},
    {"1,1,1,1\n1,0,0,1\n1,error,1,1\n", "!line 3: “error”"},
    {"#,#REF!,#,#\n#,S,G,#\n#,#,#,#\n", "!line 1: “#REF!”"},
    {"S,0,#VALUE!\n1,0,1\n1,0,G\n", "!line 1: “#VALUE!”"},
    {"#;#;#;#\n#;S;G;#\n#;#NAME?;#;#\n", "!line 3: “#NAME?”"},
    {"S,#N/A,.\n#,.,#\n#,.,G\n", "!line 1: “#N/A”"},
    {"wall,#,open,.\nS,.,#,#\n#,.,.,G\n", "S.##/#..G"},
    {"1111\n1001\n1bad\n", "?line 3"},
    {"-1,-1,-1\n0,0,-1\n-1,0,0\n", "!line 1: “-1” is not one cell"},
    {"\u200b1、1、1、1、1\n1、0、0、1、1\n1、1、0、0、1\n1、1、1、1、1\n\x1a", SMALL},
    {NULL},
};

static const Case source_code[] = {
    {"/* {{0,1,0},{1,0,1}} */ int m[][3] = {{0,0,1}, /* x */ {1,0,0}};", "S.#/#.G", {.walls = "1"}},
    {"m = np.array([[0., 0., 1.],\n  [1., 0., 0.]])  # [[1,1,0],[0,1,1]]", "S.#/#.G"},
    {"[[0 0 1]\n [1 0 0]]", "S.#/#.G"},
    {"[0, 0, 1]\n[1, 0, 0]\n", "S.#/#.G"},
    {"m = (('0','0','1'), ('1','0','0'))", "S.#/#.G"},
    {"int[][] m = new int[][]{new int[]{0,0,1}, new int[]{1,0,0}};", "S.#/#.G"},
    {"{\"name\": \"one\", \"grid\": [[0,0,1],[1,0,0]]}", "S.#/#.G"},
    {"char *m[] = {\"#####\",\n \"#S ##\", \"## G#\", \"#####\"};", SMALL},
    {"m = [list('001'), list('100')]", "S.#/#.G"},
    {"d = [[0,1,0,-1],[1,0,-1,0]]\nm = [[0,0,1],[1,0,0]]", "S.#/#.G"},
    {"m = [[0,0,1],\n[1,0],\n[1,0,0]]", "!line 2: This row’s length is 2"},
    {"m = [[0,0,1],\n[1,10,0]]", "!line 2: Item 2"},
    {"m = [[0,0,1],\nwall,\n[1,0,0]]", "!line 2: A row written out"},
    {"m = [[0,0,1],\n[1,0,0],\n[0] * 3]", "!line 3: A row written out"},
    {"int m[3][3] = {{0,0,1},\n{1,0,0},\n{1,", "!line 3"},
    {"a = [[0,0,1],[1,0,0]]\nb = [[0,0,1],[1,l,0]]", "?several arrays"},
    {"a = [[0,0,1],[1,0,0]]\nb = [[0,0,1],[1,l,0]]", "!line 2: Item 2", {.array = 2}},
    {"m = [[0,0,1],[1,0,0]]", "!no array 2", {.array = 2}},
    {"int a[] = {1, 2, 3};", "!no array of 0s and 1s"},
    {"m = [['#####'], ['#S.##'], ['##.G#'], ['#####']]", SMALL},
    {"# m = [\n#   [1, 0, 1],\n#   [1, 0, 0],\n# ]\n", "!all commented out"},
    {"/*\nint m[2][3] = {\n{1,0,1},\n{1,0,0}};\n*/", "!all commented out"},
    {"import sys\nmaze = sys.stdin.read().split()\nprint(len(maze))\n", "!source code"},
    {NULL},
};

#define TWOS "int m[4][5] = {{2,2,2,2,2},\n{2,0,0,2,2},\n{2,2,0,0,2},\n{2,2,2,2,2}};"

static const Case unusual_source_code[] = {
    {TWOS, "?line 1: It is not clear whether “2”"},
    {TWOS, SMALL, {.walls = "2"}},
    {TWOS "int n[2][3] = {{0,0,1},{1,0,0}};", "S.#/#.G"},
    {"level = ['WWWWW', 'WS WW', 'WW EW', 'WWWWW']", "?whether “W”"},
    {"m = [[X,X,X,X,X], [X,S,O,X,X], [X,X,O,G,X], [X,X,X,X,X]]", SMALL},
    {"boolean[][] wall = {{false,false,true}, {true,false,true}, {true,false,false}};",
     "S.#/#.#/#.G"},
    {"m = [[2,2,2],\n[0,00,0],\n[2,2,2]]", "!line 2: Item 2"},
    {"magic = [[2,7,6], [9,5,1], [4,3,8]]", "!no array"},
    {"\"\"\"aaa\nbab\naaa\"\"\"\nmoves = [(0,1), (1,0)]\n"
     "m = \"\"\"\\\n#####\n#S ##\n## G#\n#####\"\"\".split('\\n')",
     SMALL},
    {"print('''Find the way\nout of this\nlittle maze''')\n"
     "m = parse('''\n    1 1 1 1 1\n    1 0 0 1 1\n    1 1 0 0 1\n    1 1 1 1 1\n    ''')",
     SMALL},
    {"moves = [(0,1)]\nm = \"\"\"\n#####\n#S.S#\n#####\"\"\"", "!line 4: A maze can have only one"},
    {NULL},
};

#define ROOM "m = [[1,1,1,1], [1,0,0,1], [1,0,0,1], [1,1,1,1]]\n"
#define RAT "int m[3][3] = {{1,0,0}, {1,1,0}, {0,1,1}};\n"
#define WALLED "#####\n#...#\n#...#\n#...#\n#####\n"

static const Case stated_ends[] = {
    {ROOM "start = (1, 2)\nend = (2, 1)", "####/#.S#/#G.#/####"},
    {ROOM "sx, sy = 1, 2", "?line 2: The ends can be read in two ways"},
    {ROOM "sx, sy = 1, 2", "####/#..#/#SG#/####", {.reading = 2}},
    {ROOM "sx, sy = 1, 2", "####/#S.#/#.G#/####", {.has_start = true, .start = {1, 1}}},
    {ROOM "sx = sy = 2\nex, ey = 1, 1", "####/#G.#/#.S#/####"},
    {ROOM "start = (0, 0)", "?line 2: The start is on a wall"},
    {ROOM "end = (4, 4)", "?line 2: (4, 4) is outside"},
    {RAT "int main() { solve(m, 0, 0); }", "S##/..#/#.G"},
    {RAT "void go(int x, int y) { if (x == 2 && y == 2) return; }", "S##/..#/#.G"},
    {"m = ['#####', '#.S.#', '#E..#']\nstart = (1, 1)\nend = (2, 3)", "#####/#.S.#/#G..#"},
    {"m = [[1,1,1,1], [1,3,0,1], [1,0,2,1], [1,1,1,1]]\nstart = (2, 2)\nend = (1, 1)",
     "####/#G.#/#.S#/####"},
    {"m = [[0,0,0], [0,1,0]]\nstart = (1, 0)\nend = (0, 0)\n"
     "m = [[0,0,0], [1,1,0]]\nstart = (1, 2)\nend = (0, 1)",
     "G../S#.",
     {.array = 1}},
    {"a = [[0,0,0], [0,1,0]]\nb = [[0,0,0], [1,1,0]]\n"
     "solve(b, (1, 2), (0, 1))\nsolve(a, (1, 0), (0, 0))",
     "G../S#.",
     {.array = 1}},
    {"m = \"\"\"\n" WALLED "\"\"\"\nstart = (3, 1)\ngoal = (1, 2)",
     "#####/#.G.#/#...#/#S..#/#####"},
    {"5 5\n2 2\n4 4\n" WALLED, "#####/#S..#/#...#/#..G#/#####"},
    {"5 5\n1 1 3 3\n" WALLED, "#####/#S..#/#...#/#..G#/#####"},
    {"5 5\n2 2\n3 3\n" WALLED, "?line 2: The ends can be read in two ways"},
    {"Start: (3, 1)\nGoal: (1, 3)\n" WALLED, "#####/#..G#/#...#/#S..#/#####"},
    {WALLED "起点：4，2 终点：2，4\n", "#####/#..G#/#...#/#S..#/#####"},
    {"2 4 9\n0 0 1 1\n1 0 0 0\n", "S.##/#..G"},
    {"3 3 3\n3 0 3\n3 0 3\n3 3 3\n", "###/#S#/#G#/###", {.walls = "3"}},
    {"11111\n10301\n12001\n11111\n", "#####/#.S.#/#G..#/#####", {.walls = "1"}},
    {"11111\n10301\n12001\n11111\n",
     "#####/#.G.#/#S..#/#####",
     {.walls = "1", .has_start = true, .start = {2, 1}}},
    {"11011\n10001\n11111\n", "!The start is on a wall", {.has_start = true}},
    {"+--+--+\n|     |\n+  +  +\n|  |G |\n+--+--+\n", "#####/#...#/#.#.#/#S#G#/#####"},
    {NULL},
};

static const Case blank_rows[] = {
    {"S\tX\tG\r\n\tX\t\r\n\t\t\r\n\r\n", "S#G/.#./..."},
    {",,\n,X,\nS,X,G\n", ".../.#./S#G"},
    {"S#G\n # \n   \n", "S#G/.#./..."},
    {"S,,\nX,X,\nG,,\n", "S../##./G.."},
    {"My maze,,\n,,\nS,X,G\n,,\n,X,\n", "S#G/.../.#."},
    {",,,,,\n,X,X,X,X,X\n,X,S,,G,X\n,X,X,X,X,X\n,,,,,\n", "#####/#S.G#/#####"},
    {NULL},
};

static const Case other_forms[] = {
    {"type octile\nheight 2\nwidth 3\nmap\n.GT\n@S.\n", "S.#/#.G"},
    {"type octile\nheight 3\nwidth 3\nmap\n..T\n@..\n", "!line 4: The number of rows"},
    {"type octile\nheight 1\nwidth 3\nmap\n..T\n@..\n", "!line 4: The number of rows"},
    {"type octile\nheight 2\nwidth 3\nmap\n..T\n@.\n", "!line 6"},
    {"type octile\nheight 2\nmap\n..T\n", "!line 3"},
    {"type octile\nheight 9999\nwidth 3\nmap\n", "!at most 2048"},
    {"o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n", "#####/#S#G#/#.#.#/#...#/#####"},
    {"Heat 1\n +  +--+\n |     |\n +--+  +\n", "#S###/#...#/###G#"},
    {"+--+--+\n|   | |\n+--+--+\n", "!line 2: The posts"},
    {"+--+--+\n|     |\n", "!bottom line"},
    {"2 3 2\n1 1 2 3\n1 3\n2 1\n", "S.#/#.G"},
    {"2 3 2\n1 1 2 3\n1 3\n", "!line 3: The list ends"},
    {"2 3 1\n1 1 2 3\n1 3\n2 1\n", "!line 4: The list goes on"},
    {"2 3 1\n1 1 2 3\n3 3\n", "!line 3: (3, 3) is outside"},
    {"2 3 1\n1 1 2 3\n1\n", "!line 3: A row and a column"},
    {"2 3 1\n1 1 2 3\n2 3\n", "?line 2: The goal is on a wall"},
    {NULL},
};

static void test_chosen_legend(void) {
  const char *text = "9999\n9239\n9999\n";
  g_auto(CaromImport) import = {0};
  g_assert_false(read_text(text, NULL, &import, NULL));
  g_autoptr(GArray) legend = g_array_ref(import.legend);
  CaromLegendEntry *entries = (CaromLegendEntry *)legend->data;
  g_assert_cmpuint(legend->len, ==, 3);
  g_assert_true(entries[0].symbol == '9' && entries[0].role == CAROM_ROLE_WALL);
  g_assert_cmpuint(entries[0].count, ==, 10);
  entries[1].role = CAROM_ROLE_GOAL;
  entries[2].role = CAROM_ROLE_START;
  check_cases((Case[]){{text, "####/#GS#/####", {.legend = legend}}, {NULL}});
}

static void test_limits(void) {
  g_autofree char *widest = g_strnfill(CAROM_MAZE_MAX_SIDE, '.');
  g_autofree char *too_wide = g_strconcat(widest, ".", NULL);
  g_autoptr(GString) too_high = g_string_new(NULL);
  for (int i = 0; i <= CAROM_MAZE_MAX_SIDE; i++)
    g_string_append(too_high, "#.\n");
  g_autofree char *brackets = g_strnfill(100000, '[');
  check_cases((Case[]){{too_wide, "!at most 2048"},
                       {too_high->str, "!at most 2048"},
                       {brackets, "!no array"},
                       {NULL}});
  g_auto(CaromImport) import = {0};
  g_assert_true(read_text(widest, NULL, &import, NULL));
  g_assert_cmpint(import.maze->columns, ==, CAROM_MAZE_MAX_SIDE);
}

static void test_best_guess(void) {
  static const struct {
    const char *text, *maze, *doubt;
    bool has_path;
  } cases[] = {
      {"S.#\n#.G\n", "S.#/#.G", NULL, true},
      {"S#.\n#.G\n", "S#./#.G", NULL, false},
      {TWOS, SMALL, "“2”", true},
      {ROOM "sx, sy = 1, 2", "####/#.S#/#.G#/####", "two ways", true},
      {ROOM "start = (0, 0)\nend = (2, 1)", "####/#S.#/#G.#/####", "line 2: The start is on a wall",
       true},
      {"1100\n0100\n0111\n", "S.##/#.##/#..G", "the 1s or the 0s", true},
      {"a = [[0,0,1],[1,0,0]]\nb = [[0,1,1],[0,0,0]]", "S.#/#.G", "several arrays", true},
      {"11111\n13011\n11021\n11111\n", SMALL, "“3”", true},
      {"11111\n10911\n11001\n11111\n", "#####/#SG##/##..#/#####", "“9”", true},
      {"#####\n#G.##\n##.M#\n#####\n", "#####/#G.##/##.S#/#####", "“M”", true},
      {"墙墙墙墙墙\n墙起路墙墙\n墙墙路终墙\n墙墙墙墙墙\n", SMALL, "“墙”", true},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(cases[i].text, strlen(cases[i].text));
    g_autoptr(GString) doubts = g_string_new(NULL);
    g_auto(CaromImport) import = {0};
    g_assert_true(carom_import_guess(bytes, (CaromImportOptions){0}, &import, doubts, NULL));
    g_autofree char *got = carom_maze_dup_text(import.maze, CAROM_MAZE_TEXT_CHARACTERS);
    g_assert_cmpstr(g_strdelimit(g_strchomp(got), "\n", '/'), ==, cases[i].maze);
    g_assert_true(cases[i].doubt ? strstr(doubts->str, cases[i].doubt) != NULL : doubts->len == 0);
    const char *last_note = import.report->pdata[import.report->len - 1];
    g_assert_cmpint(strstr(last_note, "no path") == NULL, ==, cases[i].has_path);
  }
}

static CaromMaze *new_random_maze(CaromRandom *random) {
  CaromMaze *maze = carom_maze_new(1 + (int32_t)carom_random_below(random, 7),
                                   1 + (int32_t)carom_random_below(random, 7));
  uint32_t size = (uint32_t)(maze->rows * maze->columns), walls = carom_random_below(random, 10);
  for (uint32_t i = 0; i < size; i++)
    maze->tiles[i] = carom_random_below(random, 10) < walls ? CAROM_TILE_WALL : CAROM_TILE_OPEN;
  int32_t start = (int32_t)carom_random_below(random, size);
  maze->start = (CaromCell){start / maze->columns, start % maze->columns};
  maze->tiles[start] = CAROM_TILE_OPEN;
  for (uint32_t goals = 1 + carom_random_below(random, 3); goals > 0; goals--)
    maze->tiles[carom_random_below(random, size)] = CAROM_TILE_GOAL;
  return maze;
}

static void test_round_trip(void) {
  CaromRandom random = carom_random_seeded(5);
  for (int i = 0; i < 2000; i++) {
    g_autoptr(CaromMaze) maze = new_random_maze(&random);
    g_autofree char *text = carom_maze_dup_text(maze, (CaromMazeTextStyle)(i % 4));
    g_auto(CaromImport) import = {0};
    g_autoptr(GError) error = NULL;
    if (!read_text(text, NULL, &import, &error) || !carom_maze_equal(import.maze, maze))
      g_error("This did not read back (%s):\n%s", error ? error->message : "another maze", text);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/import/digit-grids", digit_grids, check_cases);
  g_test_add_data_func("/import/character-grids", character_grids, check_cases);
  g_test_add_data_func("/import/surroundings", surroundings, check_cases);
  g_test_add_data_func("/import/source-code", source_code, check_cases);
  g_test_add_data_func("/import/unusual-source-code", unusual_source_code, check_cases);
  g_test_add_data_func("/import/stated-ends", stated_ends, check_cases);
  g_test_add_data_func("/import/blank-rows", blank_rows, check_cases);
  g_test_add_data_func("/import/other-forms", other_forms, check_cases);
  g_test_add_func("/import/chosen-legend", test_chosen_legend);
  g_test_add_func("/import/best-guess", test_best_guess);
  g_test_add_func("/import/limits", test_limits);
  g_test_add_func("/import/round-trip", test_round_trip);
  return g_test_run();
}
