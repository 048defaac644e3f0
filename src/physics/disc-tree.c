#include "physics/disc-tree.h"

#define LEAF_SIZE 8

/* Boxes are a little too large, so that rounding in them never hides an overlap. */
#define BOX_SLACK 1.001

typedef struct {
  CaromVec2 centre;
  double radius;
  uint32_t ball;
} Disc;

typedef struct {
  CaromVec2 low, high;
} Box;

/* Node 1 covers all discs; nodes 2k and 2k + 1 cover the two halves of node k's range. */
typedef struct {
  uint32_t node, begin, end;
} Span;

struct CaromDiscTree {
  Disc *discs;
  Box *boxes;
  uint32_t n_discs;
  double reach;
};

static bool is_leaf(Span span) {
  return span.end - span.begin <= LEAF_SIZE;
}

static Span lower_half(Span span) {
  return (Span){2 * span.node, span.begin, (span.begin + span.end) / 2};
}

static Span upper_half(Span span) {
  return (Span){2 * span.node + 1, (span.begin + span.end) / 2, span.end};
}

static Box box_around(CaromVec2 centre, double radius) {
  double half = radius * BOX_SLACK;
  return (Box){{centre.x - half, centre.y - half}, {centre.x + half, centre.y + half}};
}

static Box box_union(Box a, Box b) {
  return (Box){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y)},
               {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y)}};
}

static bool boxes_meet(const Box *a, const Box *b) {
  return (a->low.x <= b->high.x) & (b->low.x <= a->high.x) & (a->low.y <= b->high.y) &
         (b->low.y <= a->high.y);
}

static Box box_of_span(const Disc *discs, Span span, double reach) {
  Box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
  for (uint32_t i = span.begin; i < span.end; i++)
    box = box_union(box, box_around(discs[i].centre, discs[i].radius * reach));
  return box;
}

static double coordinate(const Disc *disc, bool along_x) {
  return along_x ? disc->centre.x : disc->centre.y;
}

/* Quickselect. Its pivots are scattered, as scenes often list their balls in a pattern. */
static void split_at_median(Disc *discs, Span span, bool along_x) {
  int64_t low = span.begin, high = (int64_t)span.end - 1, median = lower_half(span).end;
  for (uint32_t scatter = span.node; low < high;) {
    scatter = scatter * 1664525U + 1013904223U;
    double pivot = coordinate(&discs[low + (((high - low + 1) * scatter) >> 32)], along_x);
    int64_t i = low, j = high;
    while (i <= j) {
      while (coordinate(&discs[i], along_x) < pivot)
        i++;
      while (coordinate(&discs[j], along_x) > pivot)
        j--;
      if (i <= j) {
        Disc held = discs[i];
        discs[i++] = discs[j];
        discs[j--] = held;
      }
    }
    if (median > j)
      low = i;
    if (median < i)
      high = j;
  }
}

static void arrange(Disc *discs, Span span) {
  if (is_leaf(span))
    return;
  Box centres = box_of_span(discs, span, 0);
  split_at_median(discs, span, centres.high.x - centres.low.x >= centres.high.y - centres.low.y);
  arrange(discs, lower_half(span));
  arrange(discs, upper_half(span));
}

static Box fit(CaromDiscTree *tree, Span span) {
  tree->boxes[span.node] =
      is_leaf(span) ? box_of_span(tree->discs, span, tree->reach)
                    : box_union(fit(tree, lower_half(span)), fit(tree, upper_half(span)));
  return tree->boxes[span.node];
}

CaromDiscTree *carom_disc_tree_new(const CaromBall *balls, uint32_t n_balls, double reach) {
  CaromDiscTree *tree = g_new(CaromDiscTree, 1);
  *tree = (CaromDiscTree){.discs = g_new(Disc, n_balls),
                          .boxes = g_new(Box, 4 * (n_balls / LEAF_SIZE + 1)),
                          .n_discs = n_balls,
                          .reach = reach};
  for (uint32_t i = 0; i < n_balls; i++)
    tree->discs[i] = (Disc){balls[i].position, balls[i].radius, i};
  Span all = {1, 0, n_balls};
  arrange(tree->discs, all);
  fit(tree, all);
  return tree;
}

void carom_disc_tree_free(CaromDiscTree *tree) {
  if (!tree)
    return;
  g_free(tree->discs);
  g_free(tree->boxes);
  g_free(tree);
}

void carom_disc_tree_refit(CaromDiscTree *tree, const CaromBall *balls) {
  for (uint32_t i = 0; i < tree->n_discs; i++)
    tree->discs[i].centre = balls[tree->discs[i].ball].position;
  fit(tree, (Span){1, 0, tree->n_discs});
}

static void search_leaf(const CaromDiscTree *tree, Span leaf, const Disc *probe, GArray *found) {
  for (uint32_t i = leaf.begin; i < leaf.end; i++) {
    const Disc *disc = &tree->discs[i];
    CaromVec2 offset = carom_vec2_sub(disc->centre, probe->centre);
    double limit = tree->reach * (disc->radius + probe->radius);
    if (carom_vec2_dot(offset, offset) < limit * limit && disc->ball >= probe->ball)
      g_array_append_vals(found, &disc->ball, 1);
  }
}

static int compare_numbers(const void *a, const void *b) {
  uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
  return (first > second) - (first < second);
}

void carom_disc_tree_search(const CaromDiscTree *tree, CaromVec2 centre, double radius,
                            uint32_t first, GArray *found) {
  const Disc probe = {centre, radius, first};
  const Box box = box_around(centre, radius * tree->reach);
  Span stack[32];
  uint32_t depth = 0;
  stack[depth++] = (Span){1, 0, tree->n_discs};
  if (found->len > 0)
    g_array_set_size(found, 0);
  while (depth > 0) {
    Span span = stack[--depth];
    if (is_leaf(span)) {
      search_leaf(tree, span, &probe, found);
      continue;
    }
    stack[depth] = upper_half(span);
    depth += boxes_meet(&tree->boxes[stack[depth].node], &box);
    stack[depth] = lower_half(span);
    depth += boxes_meet(&tree->boxes[stack[depth].node], &box);
  }
  if (found->len > 1)
    g_array_sort(found, compare_numbers);
}
