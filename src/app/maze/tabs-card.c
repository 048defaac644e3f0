#include "app/maze/tabs-card.h"

#include "app/widgets/drawn-view.h"
#include "app/widgets/helpers.h"
#include "document/session/maze.h"
#include "render/maze/tree-picture.h"
#include "timeline/maze/maze-timeline.h"

#include <glib/gi18n.h>

/* In pixels, before the painter's scale. */
#define ROW_PITCH 25.0
#define ROW_GAP 2.0
#define PADDING 10.0
#define CHIP_WIDTH 19.0
#define DETAIL_SIZE 13.5

#define NO_ROW UINT32_MAX

static const CaromSearch *get_search(const CaromSession *session) {
  return carom_session_get_search(session, session->maze.focus);
}

static bool counts_from_one(const CaromSession *session) {
  return carom_session_get_view(session)->maze.count_from_one;
}

/* The list of waiting cells or calls, or of paths. It is drawn, and makes only the rows in view: a
 * GtkListView keeps widgets for 200 rows, and takes 9 times the instructions for a push, and 280
 * times for a jump of the playhead. */

G_DECLARE_FINAL_TYPE(CaromSearchList, carom_search_list, CAROM, SEARCH_LIST, CaromDrawnView)

struct _CaromSearchList {
  CaromDrawnView base;
  bool of_paths;
  uint32_t chosen; /* by the pointer or the keyboard */
};

G_DEFINE_FINAL_TYPE(CaromSearchList, carom_search_list, CAROM_TYPE_DRAWN_VIEW)

typedef struct {
  CaromNarration words; /* on the left and on the right */
  bool current;
  CaromHighlight cell;   /* lit while the row is pointed at */
  CaromDirection trying; /* how far its loop over the neighbours is; CAROM_NO_DIRECTION for none */
  CaromReturns returns;
} Row;

static CaromFoundPath get_path(const CaromSession *session, uint32_t index) {
  const GArray *paths =
      carom_maze_timeline_get_paths(carom_session_get_timeline(session), session->maze.focus);
  return g_array_index(paths, CaromFoundPath, index);
}

static uint32_t count_rows(CaromSearchList *self) {
  const CaromSession *session = self->base.session;
  if (self->of_paths)
    return carom_session_count_paths(session);
  return carom_session_hides_frontier(session) ? 0 : carom_search_count_items(get_search(session));
}

static Row make_row(CaromSearchList *self, uint32_t index) {
  const CaromSession *session = self->base.session;
  const CaromSearch *search = get_search(session);
  if (!self->of_paths) {
    const CaromSearchItem item = carom_search_get_item(search, index);
    return (Row){carom_search_describe_item(search, item, counts_from_one(session)), index == 0,
                 (CaromHighlight){true, item.cell}, item.trying, item.returns};
  }
  const CaromFoundPath path = get_path(session, index);
  const bool last_listed = index + 1 == CAROM_MAX_LISTED_PATHS;
  return (Row){
      .words = {g_strdup_printf(last_listed ? _("Path %u (the list ends here)") : _("Path %u"),
                                index + 1),
                g_strdup_printf(ngettext("%u move", "%u moves", path.moves), path.moves)},
      .current = search->counts.steps == path.step,
      .trying = CAROM_NO_DIRECTION,
  };
}

static const char *get_empty_text(CaromSearchList *self) {
  const CaromSearch *search = get_search(self->base.session);
  if (self->of_paths)
    return search->status != CAROM_SEARCH_RUNNING
               ? _("The search found no path.")
               : _("Paths are listed as the search finds them. Run to the end to see them all.");
  if (carom_session_hides_frontier(self->base.session))
    return _("This list is hidden in Your Turn, because its first cell is the answer.");
  if (!search->solver->backtracks)
    return _("No cell is waiting.");
  return search->counts.steps > 0
             ? _("Every call has returned.")
             : _("Each call waits here, on top of the call that made it, until it returns.");
}

static double get_pitch(CaromSearchList *self) {
  return ROW_PITCH * carom_lab_page_get_scale(self->base.page);
}

static GtkAdjustment *get_scroll(CaromSearchList *self) {
  return self->base.adjustments[GTK_ORIENTATION_VERTICAL];
}

/* A frame's directions: those behind it are struck out, and the one it is at is filled. */
static void draw_chips(const CaromPainter *painter, CaromOrder order, CaromDirection trying,
                       CaromVec2 left) {
  const CaromPalette *palette = painter->palette;
  const double width = CHIP_WIDTH * painter->scale;
  bool behind = true;
  for (int i = 0; i < CAROM_N_DIRECTIONS; i++) {
    const CaromRect chip = {left.x + i * width, left.y - width / 2, width, width};
    CaromTextStyle style = {.size = DETAIL_SIZE, .anchor = {0.5, 0.5}};
    if (order.directions[i] == trying) {
      behind = false;
      carom_painter_fill_rect(painter, chip, 5, palette->focus);
      style.color = carom_color_get_ink(palette->focus);
    } else if (behind) {
      const CaromRect slash = carom_rect_grow(chip, -0.22 * width);
      style.color = carom_color_fade(palette->faint_ink, 0.6);
      carom_painter_draw_line(painter, carom_vec2(slash.x, slash.y + slash.height),
                              carom_vec2(slash.x + slash.width, slash.y), 1, style.color);
    }
    carom_painter_draw_text(painter, carom_direction_get_arrow(order.directions[i]),
                            carom_rect_centre(chip), &style);
  }
}

static CaromColor get_row_color(const CaromPalette *palette, const Row *row, bool chosen) {
  if (chosen)
    return palette->highlight_wash;
  if (row->returns == CAROM_RETURNS_SUCCESS)
    return palette->good_wash;
  if (row->returns == CAROM_RETURNS_FAILURE)
    return palette->bad_wash;
  return row->current ? palette->focus_wash : carom_color_fade(palette->ink, 0.055);
}

static void draw_row(CaromSearchList *self, const CaromPainter *painter, uint32_t index,
                     CaromRect rect) {
  Row row = make_row(self, index);
  const double padding = PADDING * painter->scale, middle = carom_rect_centre(rect).y;
  carom_painter_fill_rect(painter, rect, 6,
                          get_row_color(painter->palette, &row, index == self->chosen));
  const CaromTextStyle name_style = {.bold = row.current, .anchor = {0, 0.5}};
  const CaromRect name = carom_painter_draw_text(painter, row.words.headline,
                                                 carom_vec2(rect.x + padding, middle), &name_style);
  CaromVec2 end = carom_vec2(rect.x + rect.width - padding, middle);
  const CaromTextStyle detail_style = {
      .size = DETAIL_SIZE,
      .bold = row.returns != CAROM_RETURNS_NOT_YET,
      .anchor = {1, 0.5},
      .max_width = fmax(1, end.x - name.x - name.width - padding),
  };
  if (row.trying != CAROM_NO_DIRECTION && row.returns == CAROM_RETURNS_NOT_YET) {
    end.x -= CAROM_N_DIRECTIONS * CHIP_WIDTH * painter->scale;
    draw_chips(painter, get_search(self->base.session)->order, row.trying, end);
    end.x -= padding;
  }
  if (carom_painter_measure_text(painter, row.words.reason, end, &detail_style).x >
      name.x + name.width + padding / 2)
    carom_painter_draw_text(painter, row.words.reason, end, &detail_style);
  carom_narration_clear(&row.words);
}

static void draw_list(CaromDrawnView *drawing, CaromPainter *painter) {
  CaromSearchList *self = CAROM_SEARCH_LIST(drawing);
  const CaromRect area = carom_drawn_view_get_area(drawing);
  const uint32_t count = count_rows(self);
  const double pitch = get_pitch(self), top = gtk_adjustment_get_value(get_scroll(self));
  if (count == 0)
    carom_painter_draw_text(painter, get_empty_text(self), carom_rect_centre(area),
                            &(CaromTextStyle){.color = painter->palette->faint_ink,
                                              .anchor = {0.5, 0.5},
                                              .max_width = 0.9 * area.width,
                                              .wrap = true});
  for (uint32_t i = (uint32_t)(top / pitch); i < count && i * pitch - top < area.height; i++)
    draw_row(self, painter, i,
             (CaromRect){0, round(i * pitch - top), area.width,
                         round(pitch - ROW_GAP * painter->scale)});
}

/* This also runs during layout, when no other widget may change its size. */
static void fit_scrollbar(CaromSearchList *self) {
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW(gtk_widget_get_parent(GTK_WIDGET(self)));
  const double length = count_rows(self) * get_pitch(self);
  const int height = gtk_widget_get_height(GTK_WIDGET(self));
  carom_drawn_view_set_extent(&self->base, GTK_ORIENTATION_VERTICAL, length, height,
                              get_pitch(self));
  gtk_widget_set_opacity(gtk_scrolled_window_get_vscrollbar(scroller), length > height);
}

/* Lights the chosen row's cell, and gives that row, or else the first, to a screen reader. */
static void refresh_list(CaromDrawnView *drawing, G_GNUC_UNUSED bool afresh) {
  CaromSearchList *self = CAROM_SEARCH_LIST(drawing);
  const uint32_t count = count_rows(self);
  const bool chosen = self->chosen < count;
  Row row = count > 0 ? make_row(self, chosen ? self->chosen : 0) : (Row){0};
  fit_scrollbar(self);
  if (!carom_player_is_playing(drawing->session->player)) {
    g_autofree char *text = count > 0 ? g_strjoin(" ", row.words.headline, row.words.reason, NULL)
                                      : g_strdup(get_empty_text(self));
    carom_widget_describe(GTK_WIDGET(self), text);
  }
  carom_narration_clear(&row.words);
  if (self->chosen != NO_ROW)
    carom_session_light_cell(drawing->session, chosen ? row.cell : (CaromHighlight){0});
}

static void choose_row(CaromDrawnView *drawing, uint32_t index) {
  CaromSearchList *self = CAROM_SEARCH_LIST(drawing);
  if (index == self->chosen)
    return;
  self->chosen = index;
  if (index == NO_ROW)
    carom_session_light_cell(drawing->session, (CaromHighlight){0});
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    refresh_list(drawing, false);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void leave_list(CaromDrawnView *drawing) {
  choose_row(drawing, NO_ROW);
}

static void point_at_list(CaromDrawnView *drawing, CaromVec2 pixel) {
  CaromSearchList *self = CAROM_SEARCH_LIST(drawing);
  const double y = gtk_adjustment_get_value(get_scroll(self)) + pixel.y;
  choose_row(drawing, (uint32_t)fmax(0, y / get_pitch(self)));
}

static void go_to_path(CaromSearchList *self) {
  if (self->of_paths && self->chosen < count_rows(self))
    carom_player_seek(self->base.session->player,
                      (CaromPlayhead){get_path(self->base.session, self->chosen).step, 0});
}

static void click_list(CaromDrawnView *drawing, CaromVec2 pixel) {
  point_at_list(drawing, pixel);
  go_to_path(CAROM_SEARCH_LIST(drawing));
}

static bool press_list_key(CaromDrawnView *drawing, guint key, G_GNUC_UNUSED GdkModifierType held) {
  CaromSearchList *self = CAROM_SEARCH_LIST(drawing);
  const uint32_t count = count_rows(self);
  if (key == GDK_KEY_Return)
    go_to_path(self);
  if (count == 0 || (key != GDK_KEY_Down && key != GDK_KEY_Up))
    return key == GDK_KEY_Return;
  if (self->chosen >= count)
    choose_row(drawing, key == GDK_KEY_Down ? 0 : count - 1);
  else
    choose_row(drawing, (self->chosen + (key == GDK_KEY_Down ? 1 : count - 1)) % count);
  gtk_adjustment_clamp_page(get_scroll(self), self->chosen * get_pitch(self),
                            (self->chosen + 1) * get_pitch(self));
  return true;
}

static void carom_search_list_class_init(CaromSearchListClass *klass) {
  CaromDrawnViewClass *drawing_class = CAROM_DRAWN_VIEW_CLASS(klass);
  drawing_class->draw = draw_list;
  drawing_class->refresh = refresh_list;
  drawing_class->point = point_at_list;
  drawing_class->leave = leave_list;
  drawing_class->click = click_list;
  drawing_class->press_key = press_list_key;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_LIST);
}

static void carom_search_list_init(CaromSearchList *self) {
  self->chosen = NO_ROW;
  g_signal_connect(self, "resize", G_CALLBACK(fit_scrollbar), NULL);
}

/* The tree. Pointing at a node lights its cell, and a click goes to the step that entered it; Up,
 * Down and Enter do the same. */

G_DECLARE_FINAL_TYPE(CaromTreeView, carom_tree_view, CAROM, TREE_VIEW, CaromDrawnView)

struct _CaromTreeView {
  CaromDrawnView base;
  int32_t chosen;
};

G_DEFINE_FINAL_TYPE(CaromTreeView, carom_tree_view, CAROM_TYPE_DRAWN_VIEW)

static CaromTreePicture get_tree(CaromDrawnView *drawing) {
  const CaromSession *session = drawing->session;
  return (CaromTreePicture){
      carom_maze_timeline_get_tree(carom_session_get_timeline(session), session->maze.focus),
      get_search(session)->counts.steps, counts_from_one(session),
      carom_drawn_view_get_area(drawing), CAROM_TREE_VIEW(drawing)->chosen};
}

/* NULL if none is chosen, or if it has not grown yet. */
static const CaromTreeNode *get_chosen_node(CaromDrawnView *drawing) {
  const int32_t chosen = CAROM_TREE_VIEW(drawing)->chosen;
  if (chosen == CAROM_NO_NODE)
    return NULL;
  const CaromTreePicture picture = get_tree(drawing);
  return (uint32_t)chosen < carom_tree_picture_count_grown(&picture) ? &picture.tree->nodes[chosen]
                                                                     : NULL;
}

static void draw_tree(CaromDrawnView *drawing, CaromPainter *painter) {
  const CaromTreePicture picture = get_tree(drawing);
  carom_tree_picture_draw(&picture, painter);
}

static void choose_node(CaromDrawnView *drawing, int32_t index) {
  if (index == CAROM_TREE_VIEW(drawing)->chosen)
    return;
  CAROM_TREE_VIEW(drawing)->chosen = index;
  const CaromTreeNode *node = get_chosen_node(drawing);
  g_autofree char *text =
      node ? g_strdup_printf(_("%s, entered at step %u"),
                             carom_cell_format(node->cell, counts_from_one(drawing->session)).text,
                             node->entered)
           : g_strdup("");
  carom_widget_describe(GTK_WIDGET(drawing), text);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(drawing), node ? "pointer" : NULL);
  gtk_widget_queue_draw(GTK_WIDGET(drawing));
  carom_session_light_cell(drawing->session,
                           node ? (CaromHighlight){true, node->cell} : (CaromHighlight){0});
}

static void leave_tree(CaromDrawnView *drawing) {
  choose_node(drawing, CAROM_NO_NODE);
}

static void point_at_tree(CaromDrawnView *drawing, CaromVec2 pixel) {
  const CaromTreePicture picture = get_tree(drawing);
  choose_node(drawing, carom_tree_picture_find_node(
                           &picture, carom_lab_page_get_scale(drawing->page), pixel));
}

static void go_to_node(CaromDrawnView *drawing) {
  const CaromTreeNode *node = get_chosen_node(drawing);
  if (node)
    carom_player_seek(drawing->session->player, (CaromPlayhead){node->entered, 0});
}

static void click_tree(CaromDrawnView *drawing, CaromVec2 pixel) {
  point_at_tree(drawing, pixel);
  go_to_node(drawing);
}

static bool press_tree_key(CaromDrawnView *drawing, guint key, G_GNUC_UNUSED GdkModifierType held) {
  const CaromTreePicture picture = get_tree(drawing);
  const int32_t chosen = CAROM_TREE_VIEW(drawing)->chosen;
  const int32_t last = (int32_t)carom_tree_picture_count_grown(&picture) - 1;
  if (key == GDK_KEY_Return)
    go_to_node(drawing);
  else if (key == GDK_KEY_Down)
    choose_node(drawing, MIN(chosen + 1, last));
  else if (key == GDK_KEY_Up)
    choose_node(drawing, chosen > 0 ? MIN(chosen - 1, last) : last);
  else
    return false;
  return true;
}

static void carom_tree_view_class_init(CaromTreeViewClass *klass) {
  CaromDrawnViewClass *drawing_class = CAROM_DRAWN_VIEW_CLASS(klass);
  drawing_class->draw = draw_tree;
  drawing_class->point = point_at_tree;
  drawing_class->leave = leave_tree;
  drawing_class->click = click_tree;
  drawing_class->press_key = press_tree_key;
}

static void carom_tree_view_init(CaromTreeView *self) {
  self->chosen = CAROM_NO_NODE;
}

/* The card. Its pages are in the order of CaromMazeTab. */

static void choose_tab(GtkSelectionModel *pages, G_GNUC_UNUSED guint position,
                       G_GNUC_UNUSED guint count, GtkWidget *stack) {
  g_autoptr(GtkBitset) selection = gtk_selection_model_get_selection(pages);
  if (!gtk_bitset_is_empty(selection) && gtk_widget_get_mapped(stack))
    g_object_set(g_object_get_data(G_OBJECT(stack), "session"), "maze-tab",
                 (int)gtk_bitset_get_minimum(selection), NULL);
}

static void refresh_tabs(GtkWidget *stack, G_GNUC_UNUSED bool afresh) {
  const CaromSession *session = g_object_get_data(G_OBJECT(stack), "session");
  GtkSelectionModel *pages = g_object_get_data(G_OBJECT(stack), "pages");
  g_autoptr(GObject) paths = g_list_model_get_item(G_LIST_MODEL(pages), CAROM_MAZE_TAB_PATHS);
  g_signal_handlers_block_by_func(pages, choose_tab, stack);
  gtk_stack_page_set_visible(GTK_STACK_PAGE(paths), get_search(session)->solver->all_paths);
  gtk_selection_model_select_item(pages, carom_session_get_maze_tab(session), TRUE);
  g_signal_handlers_unblock_by_func(pages, choose_tab, stack);
}

static void name_frontier(GtkWidget *list) {
  g_autofree char *name = NULL;
  g_object_get(CAROM_DRAWN_VIEW(list)->session, "frontier-name", &name, NULL);
  carom_widget_name(list, name);
}

GtkWidget *carom_tabs_card_new(CaromLabPage *page) {
  CaromSession *session = carom_lab_page_get_session(page);
  GtkBuilder *parts = carom_lab_page_load(page, "maze/tabs-card", CAROM_NO_PANEL);
  GtkWidget *frontier = carom_drawn_view_new(carom_search_list_get_type(), page, 0, "");
  CaromSearchList *paths =
      carom_drawn_view_new(carom_search_list_get_type(), page, 0, _("Paths found"));
  paths->of_paths = true;
  name_frontier(frontier);
  g_signal_connect_object(session, "notify::frontier-name", G_CALLBACK(name_frontier), frontier,
                          G_CONNECT_SWAPPED);
  gtk_scrolled_window_set_child(carom_part(parts, "frontier"), frontier);
  gtk_scrolled_window_set_child(carom_part(parts, "paths"), GTK_WIDGET(paths));
  adw_bin_set_child(carom_part(parts, "tree"),
                    carom_drawn_view_new(carom_tree_view_get_type(), page, 0, _("Search tree")));
  adw_bin_set_child(carom_part(parts, "notes"), carom_lab_page_new_notes(page));

  void *stack = carom_part(parts, "tabs");
  GtkSelectionModel *pages = gtk_stack_get_pages(stack);
  g_object_set_data(stack, "session", session);
  g_object_set_data_full(stack, "pages", pages, g_object_unref);
  g_signal_connect_object(pages, "selection-changed", G_CALLBACK(choose_tab), stack, 0);
  carom_lab_page_follow(page, stack, refresh_tabs);
  return carom_parts_finish(parts);
}
