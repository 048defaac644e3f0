/* One search of a maze, at one moment. It moves forward only, by steps (a cell is entered or left,
 * or a goal is reached) or by the lines of code that make up those steps. Its memory depends on the
 * maze, not on the number of steps. A search and its copies belong to one thread. */
#pragma once

#include "maze/maze.h"
#include "maze/solvers/solver.h"

/* Enough for every path through a 6×6 room. */
#define CAROM_SEARCH_BUDGET 100000000U

/* With no more steps than this, every count fits its type. */
#define CAROM_SEARCH_MAX_BUDGET 1000000000U

/* Of a search that has no marks to bound its depth. */
#define CAROM_SEARCH_MAX_DEPTH 1000U

/* Of a queue that can hold a cell many times over. */
#define CAROM_SEARCH_MAX_QUEUE 100000U

typedef enum {
  CAROM_SEARCH_RUNNING,
  CAROM_SEARCH_FOUND,
  CAROM_SEARCH_NO_PATH,
  CAROM_SEARCH_OVERFLOW,
  CAROM_SEARCH_OUT_OF_BUDGET,
  CAROM_SEARCH_DONE,          /* every region is filled */
  CAROM_SEARCH_OUT_OF_BOUNDS, /* before its next step it reads outside the grid */
} CaromSearchStatus;

typedef enum {
  CAROM_STEP_NONE,
  CAROM_STEP_ENTER,
  CAROM_STEP_BACK,
  CAROM_STEP_GOAL,
} CaromStepKind;

/* A byte for each cell. Entered and not on the path is a dead end to a solver that backtracks, and
 * simply done with to the others, which get a path only at the goal. */
typedef enum {
  CAROM_CELL_FROM = CAROM_MAX_MOVES - 1, /* the CaromDirection of the move into it */
  CAROM_CELL_MARKED = 1 << 3,
  CAROM_CELL_GOAL = 1 << 4,
  CAROM_CELL_ON_PATH = 1 << 5,
  CAROM_CELL_WAITING = 1 << 6, /* in the frontier */
  CAROM_CELL_ENTERED = 1 << 7, /* now or earlier; a goal only while it is on the path */
} CaromCellFlags;

/* Walls are marked from the beginning, so that one test refuses both. Any other marked cell is
 * also waiting or entered. */
static inline bool carom_cell_flags_are_wall(unsigned flags) {
  return flags == CAROM_CELL_MARKED;
}

/* Of the latest entry; all 0 for a cell that the search has not come to. */
typedef struct {
  uint32_t depth; /* on a stack the start is 1; else moves from the start, while waiting too */
  uint32_t order; /* from 1 */
  uint32_t entries;
} CaromCellCounts;

typedef struct {
  uint32_t steps;
  uint32_t entered; /* goals are not counted */
  uint32_t backtracks;
  uint32_t calls;   /* refused ones too; without calls, neighbours that were looked at */
  uint32_t repeats; /* entries into a cell that had been entered before */
  uint32_t size;    /* cells on the stack, which is the depth, or in the frontier */
  uint32_t peak;    /* of size */
  uint32_t paths;
  uint32_t moves;        /* of the first path */
  uint32_t fewest_moves; /* of any path so far */
  uint32_t regions;      /* that a fill has begun */
} CaromSearchCounts;

typedef enum {
  CAROM_REFUSAL_NONE,
  CAROM_REFUSAL_OUTSIDE,
  CAROM_REFUSAL_WALL,
  CAROM_REFUSAL_MARKED, /* with costs: already reached by a way at least as cheap */
  CAROM_REFUSAL_CORNER,
} CaromRefusal;

/* The neighbour that a line of code is about. It may lie outside the grid. */
typedef struct {
  bool active;
  CaromCell from, cell;
  const CaromMove *move;
  CaromRefusal refusal; /* once it has been tested */
} CaromProbe;

typedef enum {
  CAROM_RETURNS_NOT_YET,
  CAROM_RETURNS_FAILURE,
  CAROM_RETURNS_SUCCESS,
  CAROM_RETURNS_NOTHING, /* a search for all paths has no result to pass on */
} CaromReturns;

/* A call or a cell on the stack, or a cell of the frontier. */
typedef struct {
  CaromCell cell;        /* a refused call's may lie outside the grid */
  uint32_t depth;        /* as in CaromCellCounts */
  double cost, estimate; /* g and h, if the solver keeps them */
  uint32_t tried; /* on a path, the moves picked so far: the place of the next in the order */
  CaromDirection trying; /* or CAROM_NO_DIRECTION */
  CaromReturns returns;
} CaromSearchItem;

typedef struct {
  double g;        /* the cost of the best way so far; INFINITY until the cell is reached */
  double h;        /* 0 unless the solver estimates; f is g + h */
  double replaced; /* the finite g that the latest step has improved on, or 0 */
} CaromCellCosts;

/* The best that any path does. Both are -1 if there is no path. */
typedef struct {
  int32_t moves;
  double cost;
} CaromOptimum;

typedef struct CaromSearchStore CaromSearchStore;

/* Only the solver changes it. */
typedef struct {
  const CaromMaze *maze;
  const CaromSolver *solver;
  CaromOrder order;
  uint32_t max_steps;
  bool from_zero; /* its owner may set it: the start's depth is shown as 0, as a rival's is */

  CaromSearchStatus status;
  CaromSearchCounts counts;
  CaromStepKind step; /* the latest whole step... */
  CaromCell cell;     /* ...and its cell, or the one just taken; at first the start */
  bool turning;       /* that step turned back, branched off, began a new level or reached a goal */
  CaromLine line;
  uint32_t lines; /* run since that step; 0 if `line` ended it */

  uint8_t *flags;  /* CaromCellFlags, with a border of wall: see carom_search_get_row() */
  uint32_t stride; /* from one row of flags to the next */
  CaromSearchStore *store;
} CaromSearch;

CaromSearch *carom_search_new(const CaromMaze *maze, const CaromSolver *solver, CaromOrder order,
                              uint32_t max_steps);
CaromSearch *carom_search_copy(const CaromSearch *search);

/* A cheaper copy for looking ahead, whose CaromCellCounts must not be read. */
CaromSearch *carom_search_copy_light(const CaromSearch *search);

/* Puts `search` in the state of `other`. One is a copy of the other, or both of a third. */
void carom_search_assign(CaromSearch *search, const CaromSearch *other);
void carom_search_restart(CaromSearch *search);
void carom_search_free(CaromSearch *search);

/* What a copy would take. */
size_t carom_search_get_bytes(const CaromSearch *search);

/* Takes up to that many steps; finishing one that was begun by lines counts as one. */
void carom_search_run(CaromSearch *search, uint32_t steps);

/* False if there is none. Lines go on after the last step, while the calls return. */
bool carom_search_run_line(CaromSearch *search);

/* From 0 to 1, of the most steps that it could take. */
double carom_search_get_progress(const CaromSearch *search);

/* The flags of a row's cells, by column. */
static inline const uint8_t *carom_search_get_row(const CaromSearch *search, int32_t row) {
  return search->flags + (size_t)(row + 1) * search->stride + 1;
}

/* For these, the cell is inside the grid. */
static inline unsigned carom_search_get_flags(const CaromSearch *search, CaromCell cell) {
  return carom_search_get_row(search, cell.row)[cell.column];
}

CaromCellCounts carom_search_get_cell_counts(const CaromSearch *search, CaromCell cell);

/* The number that is shown for the `depth` of a reached cell or of an item. */
static inline uint32_t carom_search_show_depth(const CaromSearch *search, uint32_t depth) {
  return depth - (search->from_zero && search->solver->backtracks && depth > 0);
}

/* Of a solver that weighs. */
CaromCellCosts carom_search_get_cell_costs(const CaromSearch *search, CaromCell cell);

/* From 1; 0 if no fill has reached the cell. */
uint32_t carom_search_get_region(const CaromSearch *search, CaromCell cell);

/* The cells entered so far, of a region from 1 to counts.regions. */
uint32_t carom_search_get_region_size(const CaromSearch *search, uint32_t region);

/* Of an entered or waiting cell: false for the start, or for the first cell of a region. */
bool carom_search_has_parent(const CaromSearch *search, CaromCell cell);

/* The cell from which one that has a parent was last reached. */
CaromCell carom_search_get_parent(const CaromSearch *search, CaromCell cell);

/* Where the search stands: after a step back, the cell that it went back to; while it scans for
 * a region, the cell that it looks at. */
CaromCell carom_search_get_current(const CaromSearch *search);
CaromProbe carom_search_get_probe(const CaromSearch *search);

/* Item 0 is the top of the stack, or the next cell to be taken. A call stays, with what it
 * returns, until its return line has run. */
uint32_t carom_search_count_items(const CaromSearch *search);
CaromSearchItem carom_search_get_item(const CaromSearch *search, uint32_t index);

/* The CaromCells of the first path, from start to goal, or NULL. */
const GArray *carom_search_get_path(const CaromSearch *search);

/* Of that path, which it has. */
double carom_search_get_path_cost(const CaromSearch *search);

/* The ids that JSON and CSV use: "no-path", "enter". */
const char *carom_search_status_get_id(CaromSearchStatus status);
const char *carom_step_kind_get_id(CaromStepKind kind);

/* The fewest moves that reach a goal, or -1 if there is no path. */
int32_t carom_maze_measure_shortest(const CaromMaze *maze, const CaromNeighbourhood *neighbourhood);
CaromOptimum carom_maze_measure_optimum(const CaromMaze *maze,
                                        const CaromNeighbourhood *neighbourhood);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromSearch, carom_search_free)
