#include "app/slide/layout.h"

/* Type that shrinks by 10% must make the scene this many times 10% larger. */
#define WEIGHT_OF_TYPE 1.5

/* The scene's sizes that are tried, from that of the whole body down. */
#define SCENE_SIZES 48
#define SCENE_STEP 0.95

#define LEAST_STRIP_FACTOR 0.8 /* for captions and notes, whose type is small already */

#define MAX_NODES (2 * CAROM_MAX_COMPANIONS + 10)

/* An arrangement has one of these for each group that is a row, and not a column. */
enum {
  SHARED_BESIDE = 1 << 0,
  PANELS_IN_A_ROW = 1 << 1,
  OWN_BESIDE = 1 << 2,
  OWN_IN_A_ROW = 1 << 3,
  SHARED_IN_A_ROW = 1 << 4,
  N_ARRANGEMENTS = 1 << 5,
};

/* A rectangle that is cut into a row or a column. Children come after their parent. */
typedef struct {
  int parent;
  bool is_row;
  uint32_t copies; /* of its contents; 0 is 1 */
  bool rigid;      /* it takes no share of spare room */
  CaromVec2 size;  /* wanted by all its copies */
  CaromRect *result;
} Node;

typedef struct {
  Node nodes[MAX_NODES];
  int count, panels;
} Tree;

static int add(Tree *tree, Node node) {
  tree->nodes[tree->count] = node;
  return tree->count++;
}

static double *along(CaromVec2 *size, bool is_row) {
  return is_row ? &size->x : &size->y;
}

static void add_companions(Tree *tree, int parent, CaromCompanions *companions, bool is_row) {
  const int group = add(tree, (Node){parent, is_row});
  for (uint32_t i = 0; i < companions->count; i++) {
    CaromCompanion *companion = &companions->items[i];
    add(tree, (Node){group, is_row, companion->tiles, false, companion->size, &companion->rect});
  }
}

/* `side` is that of a square as large as the scene. */
static Tree build(CaromSlideLayout *layout, unsigned arrangement, double side) {
  const CaromVec2 scene = {side * sqrt(layout->aspect),
                           side / sqrt(layout->aspect) + layout->scene_margin};
  Tree tree = {0};
  const int body = add(&tree, (Node){-1, arrangement & SHARED_BESIDE});
  tree.panels = add(&tree, (Node){body, arrangement & PANELS_IN_A_ROW, layout->n_panels});
  const int panel = add(&tree, (Node){tree.panels});
  add(&tree, (Node){panel, .rigid = true, {0, layout->caption_height}, &layout->caption});
  const int middle = add(&tree, (Node){panel, arrangement & OWN_BESIDE});
  add(&tree, (Node){middle, .size = scene, &layout->scene});
  add_companions(&tree, middle, &layout->own, arrangement & OWN_IN_A_ROW);
  add(&tree, (Node){panel, .rigid = true, {0, layout->note_height}, &layout->note});
  add_companions(&tree, body, &layout->shared, arrangement & SHARED_IN_A_ROW);

  for (int i = tree.count - 1; i > 0; i--) {
    Node *node = &tree.nodes[i], *parent = &tree.nodes[node->parent];
    *along(&node->size, node->is_row) *= MAX(node->copies, 1);
    *along(&parent->size, parent->is_row) += *along(&node->size, parent->is_row);
    double *across = along(&parent->size, !parent->is_row);
    *across = fmax(*across, *along(&node->size, !parent->is_row));
  }
  return tree;
}

/* By how much all must shrink to fit. */
static double get_factor(const Tree *tree, CaromVec2 room) {
  return fmin(1, fmin(room.x / tree->nodes[0].size.x, room.y / tree->nodes[0].size.y));
}

/* Returns the score of the best side. */
static double choose_side(CaromSlideLayout *layout, unsigned arrangement, CaromVec2 room,
                          double *best_side) {
  double best = 0, side = *best_side = sqrt(room.x * room.y);
  for (int i = 0; i < SCENE_SIZES; i++) {
    const Tree tree = build(layout, arrangement, side);
    const double factor = get_factor(&tree, room);
    const double scene_type =
        fmin(1, factor * side * sqrt(layout->aspect) / fmax(layout->least_width, 1));
    const double score = factor * side * scene_type * scene_type * pow(factor, WEIGHT_OF_TYPE);
    if (score > best) {
      best = score;
      *best_side = side;
    }
    side *= SCENE_STEP;
  }
  /* Where the scene comes out alike, companions are better off with the squarer fit. */
  const Tree tree = build(layout, arrangement, *best_side);
  return best * (1 + 1e-3 * get_factor(&tree, carom_vec2(room.x / 2, room.y / 2)));
}

/* Rigid strips shrink by `factor`. */
static void cut(Tree *tree, int index, CaromRect rect, double factor, CaromVec2 *stride) {
  const Node *node = &tree->nodes[index];
  if (node->result) {
    *node->result = rect;
    return;
  }
  double *start = node->is_row ? &rect.x : &rect.y;
  double *length = node->is_row ? &rect.width : &rect.height;
  *length /= MAX(node->copies, 1);
  if (index == tree->panels)
    *along(stride, node->is_row) = *length;

  double wanted[2] = {0, 0}; /* by the children that stretch, and by the rigid ones */
  for (int i = index + 1; i < tree->count; i++)
    if (tree->nodes[i].parent == index)
      wanted[tree->nodes[i].rigid] += *along(&tree->nodes[i].size, node->is_row);
  const double stretch = wanted[0] > 0 ? fmax(*length - factor * wanted[1], 0) / wanted[0] : 0;
  for (int i = index + 1; i < tree->count; i++) {
    Node *child = &tree->nodes[i];
    if (child->parent != index)
      continue;
    *length = *along(&child->size, node->is_row) * (child->rigid ? factor : stretch);
    cut(tree, i, rect, factor, stride);
    *start += *length;
  }
}

/* The choices that make a difference. */
static unsigned list_choices(const CaromSlideLayout *layout) {
  return (layout->n_panels > 1 ? PANELS_IN_A_ROW : 0U) | (layout->own.count > 0 ? OWN_BESIDE : 0U) |
         (layout->own.count > 1 ? OWN_IN_A_ROW : 0U) |
         (layout->shared.count > 0 ? SHARED_BESIDE | SHARED_IN_A_ROW : 0U);
}

void carom_slide_layout_place(CaromSlideLayout *layout, CaromRect body, double least_height) {
  const CaromVec2 room = {fmax(body.width, 1), fmax(body.height, 1)};
  unsigned chosen = 0;
  double best = 0, side;
  for (unsigned arrangement = 0; arrangement < N_ARRANGEMENTS; arrangement++) {
    if (arrangement & ~list_choices(layout))
      continue;
    const double score =
        choose_side(layout, arrangement, carom_vec2(room.x, fmax(least_height, 1)), &side);
    if (score > best) {
      best = score;
      chosen = arrangement;
    }
  }
  choose_side(layout, chosen, room, &side);
  Tree tree = build(layout, chosen, side);
  layout->stride = carom_vec2(0, 0);
  cut(&tree, 0, body, CLAMP(room.y / tree.nodes[0].size.y, LEAST_STRIP_FACTOR, 1), &layout->stride);
}
