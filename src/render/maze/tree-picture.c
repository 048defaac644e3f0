#include "render/maze/tree-picture.h"

#include "render/maze/maze-symbols.h"

#include <glib/gi18n.h>

/* In pixels, before the painter's scale. */
#define MARGIN 14.0
#define NOTE_HEIGHT 20.0
#define LARGEST_LEVEL_GAP 64.0
#define LARGEST_LEAF_GAP 150.0
#define LABEL_SIZE 14.0
#define LABEL_GAP 12.0
#define LABEL_WIDTH 42.0 /* of a short one */
#define REACH 18.0

/* In a larger tree, only the nodes that are singled out have labels. */
#define MAX_LABELLED_NODES 250

/* In the order of drawing, as branches share their first stretch. */
typedef enum { BRANCH_PLAIN, BRANCH_TO_GOAL, BRANCH_ON_PATH, N_BRANCH_KINDS } BranchKind;

typedef struct {
  CaromVec2 at;
  uint32_t leaves; /* below it */
  uint32_t children;
  uint32_t next_leaf; /* the first of their places that no child has taken */
  bool on_path;
  bool leads_to_goal; /* that has been reached so far */
} Place;

typedef struct {
  uint32_t count;
  int32_t current;
  double leaf_gap, level_gap;
  Place places[];
} Layout;

uint32_t carom_tree_picture_count_grown(const CaromTreePicture *picture) {
  uint32_t count = 0;
  while (count < picture->tree->count && picture->tree->nodes[count].entered <= picture->step)
    count++;
  return count;
}

static bool is_left(const CaromTreePicture *picture, uint32_t node) {
  const uint32_t left = picture->tree->nodes[node].left;
  return left != 0 && left <= picture->step;
}

static bool is_outgrown(const CaromTreePicture *picture) {
  const CaromSearchTree *tree = picture->tree;
  return tree->cut && picture->step > tree->nodes[tree->count - 1].entered;
}

static void find_path(const CaromTreePicture *picture, Layout *layout) {
  layout->current = is_outgrown(picture) ? CAROM_NO_NODE : (int32_t)layout->count - 1;
  while (layout->current >= 0 && is_left(picture, (uint32_t)layout->current))
    layout->current--;
  for (int32_t node = layout->current; node >= 0; node = picture->tree->nodes[node].parent)
    layout->places[node].on_path = true;
}

/* Leaves stand side by side in the order of their branches, and each node over its leaves. */
static Layout *lay_out(const CaromTreePicture *picture, double scale) {
  const CaromTreeNode *nodes = picture->tree->nodes;
  const uint32_t count = carom_tree_picture_count_grown(picture);
  Layout *layout = g_malloc0(sizeof(Layout) + count * sizeof(Place));
  Place *places = layout->places;
  layout->count = count;
  find_path(picture, layout);
  if (count == 0)
    return layout;

  uint32_t deepest = 1, n_leaves = 0, next_leaf = 0;
  for (uint32_t i = count; i-- > 0;) {
    places[i].leaves = MAX(1, places[i].leaves);
    places[i].leads_to_goal |= nodes[i].goal;
    if (nodes[i].parent >= 0) {
      places[nodes[i].parent].leaves += places[i].leaves;
      places[nodes[i].parent].leads_to_goal |= places[i].leads_to_goal;
      places[nodes[i].parent].children++;
    } else {
      n_leaves += places[i].leaves;
    }
    deepest = MAX(deepest, nodes[i].level);
  }
  /* The labels stand to the right of their nodes. */
  CaromRect room = carom_rect_grow(picture->area, -MARGIN * scale);
  room.width -= fmin(room.width / 8, LABEL_WIDTH * scale / 2);
  const double height = fmax(0, room.height - (is_outgrown(picture) ? NOTE_HEIGHT * scale : 0));
  layout->leaf_gap = fmin(LARGEST_LEAF_GAP * scale, room.width / n_leaves);
  layout->level_gap = fmin(LARGEST_LEVEL_GAP * scale, height / deepest);
  for (uint32_t i = 0; i < count; i++) {
    uint32_t *first_free = nodes[i].parent >= 0 ? &places[nodes[i].parent].next_leaf : &next_leaf;
    places[i].next_leaf = *first_free;
    *first_free += places[i].leaves;
    const double across = places[i].next_leaf + places[i].leaves / 2.0 - n_leaves / 2.0;
    places[i].at = carom_vec2(room.x + room.width / 2 + across * layout->leaf_gap,
                              room.y + nodes[i].level * layout->level_gap);
  }
  return layout;
}

static BranchKind get_kind(const Place *place) {
  if (place->on_path)
    return BRANCH_ON_PATH;
  return place->leads_to_goal ? BRANCH_TO_GOAL : BRANCH_PLAIN;
}

static CaromColor get_color(const CaromPalette *palette, BranchKind kind) {
  return (CaromColor[]){palette->faint_ink, palette->good, palette->accent}[kind];
}

static void draw_branches(const CaromTreePicture *picture, const CaromPainter *painter,
                          const Layout *layout, BranchKind kind) {
  for (uint32_t i = 1; i < layout->count; i++) {
    const Place *place = &layout->places[i];
    if (get_kind(place) == kind && picture->tree->nodes[i].parent >= 0) {
      const CaromVec2 parent = layout->places[picture->tree->nodes[i].parent].at;
      cairo_move_to(painter->cr, parent.x, parent.y);
      /* Square corners keep the branch clear of the labels beside its ends. */
      cairo_rel_line_to(painter->cr, 0, layout->level_gap / 2);
      cairo_rel_line_to(painter->cr, place->at.x - parent.x, 0);
      cairo_line_to(painter->cr, place->at.x, place->at.y);
    }
  }
  const CaromColor color = get_color(painter->palette, kind);
  /* In a crowded tree, thick lines to every goal would run together. */
  const double widths[] = {CLAMP(layout->leaf_gap / painter->scale / 20, 1, 1.8),
                           CLAMP(layout->leaf_gap / painter->scale / 4, 1, 2.5), 3.5};
  carom_painter_stroke(painter, widths[kind],
                       kind == BRANCH_PLAIN ? carom_color_fade(color, 0.7) : color);
}

static void draw_node(const CaromTreePicture *picture, const CaromPainter *painter,
                      const Layout *layout, uint32_t node) {
  const CaromPalette *palette = painter->palette;
  const Place *place = &layout->places[node];
  const double room = fmin(layout->leaf_gap, layout->level_gap);
  const double radius = fmin(0.3 * room, 7 * painter->scale);
  if (picture->tree->nodes[node].goal) {
    carom_draw_star(painter, place->at,
                    CLAMP(layout->leaf_gap / 2, 4 * painter->scale, 10 * painter->scale));
  } else if ((int32_t)node == layout->current) {
    carom_painter_trace_circle(painter, place->at, fmax(1.4 * radius, 4 * painter->scale));
    carom_painter_fill(painter, palette->focus);
  } else if (radius >= 2) {
    const bool dead = is_left(picture, node) && !place->leads_to_goal;
    carom_painter_trace_circle(painter, place->at, radius);
    carom_painter_fill(painter, dead ? palette->focus_wash : get_color(palette, get_kind(place)));
    if (dead)
      carom_draw_cross(painter, place->at, 0.6 * radius, palette->focus);
  }
}

static bool is_clear(const Layout *layout, const GArray *taken, CaromRect box, double clearance) {
  for (guint i = 0; i < taken->len; i++)
    if (carom_rect_overlaps(box, g_array_index(taken, CaromRect, i)))
      return false;
  box.x -= clearance;
  box.width += 2 * clearance;
  for (uint32_t node = 0; node < layout->count; node++)
    if (carom_rect_contains(box, layout->places[node].at))
      return false;
  return true;
}

/* To the right of its node, or else to the left. A bold one is drawn even if it covers something.
 */
static void draw_label(const CaromTreePicture *picture, const CaromPainter *painter,
                       const Layout *layout, int32_t node, bool bold, GArray *taken) {
  if (node < 0 || (uint32_t)node >= layout->count)
    return;
  const CaromCellText name = carom_cell_format(picture->tree->nodes[node].cell, picture->from_one);
  const CaromVec2 at = layout->places[node].at;
  const double gap = LABEL_GAP * painter->scale;
  const CaromTextStyle style = {.size = LABEL_SIZE, .bold = bold, .halo = true, .anchor = {0, 0.5}};
  CaromRect box =
      carom_painter_measure_text(painter, name.text, carom_vec2(at.x + gap, at.y), &style);
  if (box.x + box.width > picture->area.x + picture->area.width)
    box.x = at.x - gap - box.width;
  if (!bold && !is_clear(layout, taken, box, 0.7 * gap))
    return;
  carom_painter_draw_text(painter, name.text, carom_vec2(box.x, at.y), &style);
  g_array_append_val(taken, box);
}

/* Where not all have room, forks and leaves come before the corridors between them. */
static void draw_labels(const CaromTreePicture *picture, const CaromPainter *painter,
                        const Layout *layout) {
  g_autoptr(GArray) taken = g_array_new(false, false, sizeof(CaromRect));
  draw_label(picture, painter, layout, layout->current, true, taken);
  if (picture->lit != layout->current)
    draw_label(picture, painter, layout, picture->lit, true, taken);
  for (int corridors = 0; corridors <= 1 && layout->count <= MAX_LABELLED_NODES; corridors++)
    for (uint32_t node = 0; node < layout->count; node++)
      if ((layout->places[node].children == 1 && node > 0) == corridors)
        draw_label(picture, painter, layout, (int32_t)node, false, taken);
}

static void draw_note(const CaromTreePicture *picture, const CaromPainter *painter,
                      const char *text, double height_share) {
  const CaromRect area = picture->area;
  const CaromTextStyle style = {.size = 13,
                                .color = painter->palette->faint_ink,
                                .anchor = {0.5, height_share},
                                .max_width = area.width,
                                .wrap = true};
  carom_painter_draw_text(painter, text,
                          carom_vec2(area.x + area.width / 2, area.y + height_share * area.height),
                          &style);
}

void carom_tree_picture_draw(const CaromTreePicture *picture, const CaromPainter *painter) {
  g_autofree Layout *layout = lay_out(picture, painter->scale);
  if (picture->lit >= 0 && (uint32_t)picture->lit < layout->count) {
    carom_painter_trace_circle(painter, layout->places[picture->lit].at, 12 * painter->scale);
    carom_painter_fill(painter, painter->palette->highlight_wash);
  }
  for (BranchKind kind = 0; kind < N_BRANCH_KINDS; kind++)
    draw_branches(picture, painter, layout, kind);
  for (uint32_t node = 0; node < layout->count; node++)
    draw_node(picture, painter, layout, node);

  draw_labels(picture, painter, layout);

  if (layout->count == 0) {
    draw_note(picture, painter, _("Each cell that is entered will grow a branch here."), 0.5);
  } else if (is_outgrown(picture)) {
    g_autofree char *note =
        g_strdup_printf(ngettext("Only the first %u entry is drawn.",
                                 "Only the first %u entries are drawn.", layout->count),
                        layout->count);
    draw_note(picture, painter, note, 1);
  }
}

int32_t carom_tree_picture_find_node(const CaromTreePicture *picture, double scale,
                                     CaromVec2 pixel) {
  g_autofree Layout *layout = lay_out(picture, scale);
  int32_t nearest = CAROM_NO_NODE;
  double least = REACH * scale;
  for (uint32_t node = 0; node < layout->count; node++) {
    const double distance = carom_vec2_distance(pixel, layout->places[node].at);
    if (distance < least) {
      least = distance;
      nearest = (int32_t)node;
    }
  }
  return nearest;
}
