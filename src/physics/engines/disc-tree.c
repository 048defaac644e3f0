#include "physics/engines/disc-tree.h"

#define LEAF_SIZE 8

/* Searches reach a little too far into the boxes, so that rounding never hides an overlap. */
#define BOX_SLACK 1.001

typedef struct {
  CaromDisc disc;
  uint32_t number;
} Entry;

typedef struct {
  CaromVec2 low, high; /* around the centres */
  double radius;       /* the largest */
} Box;

/* Node 1 covers all discs; nodes 2k and 2k + 1 cover the two halves of node k's range. */
typedef struct {
  uint32_t node, begin, end;
} Span;

struct CaromDiscTree {
  Entry *entries;
  Box *boxes;
  uint32_t n_discs;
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

static Box box_union(Box a, Box b) {
  return (Box){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y)},
               {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y)},
               MAX(a.radius, b.radius)};
}

static bool box_is_near(const Box *box, CaromDisc probe, double reach) {
  double x = MAX(box->low.x - probe.centre.x, probe.centre.x - box->high.x);
  double y = MAX(box->low.y - probe.centre.y, probe.centre.y - box->high.y);
  return MAX(x, y) < BOX_SLACK * reach * (box->radius + probe.radius);
}

static Box box_of_span(const Entry *entries, Span span) {
  Box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}, 0};
  for (uint32_t i = span.begin; i < span.end; i++) {
    CaromDisc disc = entries[i].disc;
    box = box_union(box, (Box){disc.centre, disc.centre, disc.radius});
  }
  return box;
}

static double coordinate(const Entry *entry, bool along_x) {
  return along_x ? entry->disc.centre.x : entry->disc.centre.y;
}

/* Quickselect. Its pivots are scattered, as scenes often list their balls in a pattern. */
static void split_at_median(Entry *entries, Span span, bool along_x) {
  int64_t low = span.begin, high = (int64_t)span.end - 1, median = lower_half(span).end;
  for (uint32_t scatter = span.node; low < high;) {
    scatter = scatter * 1664525U + 1013904223U;
    double pivot = coordinate(&entries[low + (((high - low + 1) * scatter) >> 32)], along_x);
    int64_t i = low, j = high;
    while (i <= j) {
      while (coordinate(&entries[i], along_x) < pivot)
        i++;
      while (coordinate(&entries[j], along_x) > pivot)
        j--;
      if (i <= j) {
        Entry held = entries[i];
        entries[i++] = entries[j];
        entries[j--] = held;
      }
    }
    if (median > j)
      low = i;
    if (median < i)
      high = j;
  }
}

static void arrange(Entry *entries, Span span) {
  if (is_leaf(span))
    return;
  Box centres = box_of_span(entries, span);
  split_at_median(entries, span, centres.high.x - centres.low.x >= centres.high.y - centres.low.y);
  arrange(entries, lower_half(span));
  arrange(entries, upper_half(span));
}

static Box fit(CaromDiscTree *tree, Span span) {
  tree->boxes[span.node] =
      is_leaf(span) ? box_of_span(tree->entries, span)
                    : box_union(fit(tree, lower_half(span)), fit(tree, upper_half(span)));
  return tree->boxes[span.node];
}

CaromDisc carom_disc_of_ball(uint32_t number, const void *balls) {
  const CaromBall *ball = (const CaromBall *)balls + number;
  return (CaromDisc){ball->position, ball->radius};
}

static size_t count_boxes(uint32_t n_discs) {
  return 4 * ((size_t)n_discs / LEAF_SIZE + 1);
}

CaromDiscTree *carom_disc_tree_new(uint32_t n_discs, CaromDiscFunc get_disc, const void *data) {
  CaromDiscTree *tree = g_new(CaromDiscTree, 1);
  *tree = (CaromDiscTree){g_new(Entry, n_discs), g_new(Box, count_boxes(n_discs)), n_discs};
  for (uint32_t i = 0; i < n_discs; i++)
    tree->entries[i] = (Entry){get_disc(i, data), i};
  Span all = {1, 0, n_discs};
  arrange(tree->entries, all);
  fit(tree, all);
  return tree;
}

void carom_disc_tree_free(CaromDiscTree *tree) {
  if (!tree)
    return;
  g_free(tree->entries);
  g_free(tree->boxes);
  g_free(tree);
}

size_t carom_disc_tree_get_bytes(const CaromDiscTree *tree) {
  return sizeof *tree + tree->n_discs * sizeof(Entry) + count_boxes(tree->n_discs) * sizeof(Box);
}

void carom_disc_tree_refit(CaromDiscTree *tree, CaromDiscFunc get_disc, const void *data) {
  for (uint32_t i = 0; i < tree->n_discs; i++)
    tree->entries[i].disc = get_disc(tree->entries[i].number, data);
  fit(tree, (Span){1, 0, tree->n_discs});
}

void carom_disc_tree_search(const CaromDiscTree *tree, CaromDisc probe, double reach,
                            uint32_t first, CaromList *found) {
  Span stack[32];
  uint32_t depth = 0;
  stack[depth++] = (Span){1, 0, tree->n_discs};
  found->length = 0;
  while (depth > 0) {
    Span span = stack[--depth];
    if (!is_leaf(span)) {
      stack[depth] = upper_half(span);
      depth += box_is_near(&tree->boxes[stack[depth].node], probe, reach);
      stack[depth] = lower_half(span);
      depth += box_is_near(&tree->boxes[stack[depth].node], probe, reach);
      continue;
    }
    for (uint32_t i = span.begin; i < span.end; i++) {
      const Entry *entry = &tree->entries[i];
      CaromVec2 offset = carom_vec2_sub(entry->disc.centre, probe.centre);
      double limit = reach * (entry->disc.radius + probe.radius);
      if ((carom_vec2_dot(offset, offset) < limit * limit) & (entry->number >= first))
        carom_list_add(found, entry->number);
    }
  }
  carom_list_sort(found);
}
