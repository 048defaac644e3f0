#include "render/maze/tree-picture.h"

#include "render/maze/maze-marks.h"

#include <glib/gi18n.h>

/* In pixels, before the painter's scale. */
#define MARGIN 14.0
#define NOTE_HEIGHT 20.0
#define LARGEST_LEVEL_GAP 40.0
#define LARGEST_LEAF_GAP 110.0
#define LABEL_WIDTH 58.0
#define LABEL_SIZE 12.0
#define REACH 18.0

/* In the order of drawing, as branches share their first stretch. */
typedef enum { BRANCH_PLAIN, BRANCH_TO_GOAL, BRANCH_ON_PATH, N_BRANCH_KINDS } BranchKind;

typedef struct {
  CaromVec2 at;
  uint32_t leaves;    /* below it */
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

  uint32_t deepest = 1;
  for (uint32_t i = count; i-- > 0;) {
    places[i].leaves = MAX(1, places[i].leaves);
    places[i].leads_to_goal |= nodes[i].goal;
    if (nodes[i].parent >= 0) {
      places[nodes[i].parent].leaves += places[i].leaves;
      places[nodes[i].parent].leads_to_goal |= places[i].leads_to_goal;
    }
    deepest = MAX(deepest, nodes[i].level);
  }
  const CaromRect room = carom_rect_grow(picture->area, -MARGIN * scale);
  const double height = fmax(0, room.height - (is_outgrown(picture) ? NOTE_HEIGHT * scale : 0));
  layout->leaf_gap = fmin(LARGEST_LEAF_GAP * scale, room.width / places[0].leaves);
  layout->level_gap = fmin(LARGEST_LEVEL_GAP * scale, height / deepest);
  for (uint32_t i = 0; i < count; i++) {
    if (nodes[i].parent >= 0) {
      places[i].next_leaf = places[nodes[i].parent].next_leaf;
      places[nodes[i].parent].next_leaf += places[i].leaves;
    }
    const double across = places[i].next_leaf + places[i].leaves / 2.0 - places[0].leaves / 2.0;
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
    const CaromVec2 parent = layout->places[picture->tree->nodes[i].parent].at;
    if (get_kind(place) == kind) {
      cairo_move_to(painter->cr, parent.x, parent.y);
      /* Square corners keep the branch clear of the labels beside its ends. */
      cairo_rel_line_to(painter->cr, 0, layout->level_gap / 2);
      cairo_rel_line_to(painter->cr, place->at.x - parent.x, 0);
      cairo_line_to(painter->cr, place->at.x, place->at.y);
    }
  }
  const CaromColor color = get_color(painter->palette, kind);
  /* In a crowded tree, thick lines to every goal would run together. */
  const double widths[] = {1, CLAMP(layout->leaf_gap / painter->scale / 4, 1, 2), 3};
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

static void draw_label(const CaromTreePicture *picture, const CaromPainter *painter,
                       const Layout *layout, int32_t node, bool bold) {
  if (node < 0 || (uint32_t)node >= layout->count)
    return;
  const CaromCellText name = carom_cell_format(picture->tree->nodes[node].cell, picture->from_one);
  CaromVec2 at = layout->places[node].at;
  const double spare = picture->area.x + picture->area.width - at.x;
  const bool to_the_left = spare < LABEL_WIDTH * painter->scale;
  at.x += (to_the_left ? -12 : 12) * painter->scale;
  const CaromTextStyle style = {
      .size = LABEL_SIZE, .bold = bold, .halo = true, .anchor = {to_the_left, 0.5}};
  carom_painter_draw_text(painter, name.text, at, &style);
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

  const bool roomy = layout->leaf_gap >= LABEL_WIDTH * painter->scale &&
                     layout->level_gap >= LABEL_SIZE * painter->scale;
  for (int32_t node = 0; roomy && (uint32_t)node < layout->count; node++) {
    if (node != layout->current && node != picture->lit)
      draw_label(picture, painter, layout, node, false);
  }
  draw_label(picture, painter, layout, layout->current, true);
  draw_label(picture, painter, layout, picture->lit, true);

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
