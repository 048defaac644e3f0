#include "app/maze/lab.h"

#include "app/common/task.h"
#include "app/maze/canvas.h"
#include "app/maze/check-dialog.h"
#include "app/maze/listing-card.h"
#include "app/maze/tabs-card.h"
#include "app/widgets/helpers.h"
#include "document/session/maze.h"
#include "maze/check/printout.h"
#include "maze/generator.h"
#include "maze/maze-text.h"
#include "scene/maze/maze-edits.h"

#include <glib/gi18n.h>

#define SUMMARY_WIDTH_CHARS 48

/* Fills a drop-down with `names`, which it takes, and binds its choice to a property. */
static void offer(GtkDropDown *menu, GtkStringList *names, void *source, const char *property) {
  gtk_drop_down_set_model(menu, G_LIST_MODEL(names));
  g_object_unref(names);
  g_object_bind_property(source, property, menu, "selected",
                         G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

static GtkStringList *list_orders(void) {
  GtkStringList *names = gtk_string_list_new(NULL);
  for (unsigned n = 0; n < CAROM_N_ORDERS; n++) {
    const char *arrows[CAROM_N_DIRECTIONS + 1] = {NULL};
    for (int i = 0; i < CAROM_N_DIRECTIONS; i++)
      arrows[i] = carom_direction_get_arrow(carom_order_nth(n).directions[i]);
    gtk_string_list_take(names, g_strjoinv(" ", (char **)arrows));
  }
  return names;
}

/* In the open menu, each solver has its summary under its name. */
static void set_up_solver_item(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item) {
  GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  GtkWidget *summary =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "width-chars", SUMMARY_WIDTH_CHARS,
                   "max-width-chars", SUMMARY_WIDTH_CHARS, NULL);
  gtk_widget_add_css_class(name, "heading");
  gtk_widget_add_css_class(summary, "caption");
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), name);
  gtk_box_append(GTK_BOX(box), summary);
  gtk_list_item_set_child(item, box);
}

static void bind_solver_item(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item) {
  const CaromSolver *solver = carom_solvers[gtk_list_item_get_position(item)];
  GtkWidget *box = gtk_list_item_get_child(item);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(box)), _(solver->name));
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), _(solver->summary));
}

static GtkWidget *new_panel_card(CaromLabPage *page, uint32_t panel) {
  CaromProperties *properties = carom_lab_page_get_session(page)->panels[panel];
  GtkBuilder *parts = carom_lab_page_load(page, "maze/panel-card", panel);
  GtkStringList *solvers = gtk_string_list_new(NULL);
  for (size_t i = 0; carom_solvers[i]; i++)
    gtk_string_list_append(solvers, _(carom_solvers[i]->name));
  g_signal_connect(carom_part(parts, "solver_items"), "setup", G_CALLBACK(set_up_solver_item),
                   NULL);
  g_signal_connect(carom_part(parts, "solver_items"), "bind", G_CALLBACK(bind_solver_item), NULL);
  offer(carom_part(parts, "solver"), solvers, properties, "solver");
  offer(carom_part(parts, "order"), list_orders(), properties, "order");
  gtk_overlay_set_child(carom_part(parts, "overlay"), carom_maze_canvas_new(page, panel));
  return carom_parts_finish(parts);
}

/* Says what a panel's search has just done and why, while the panel's property `shown` is true. */
static GtkWidget *new_narration_card(CaromLabPage *page, uint32_t panel, const char *shown) {
  CaromProperties *properties = carom_lab_page_get_session(page)->panels[panel];
  GtkBuilder *parts = carom_lab_page_load(page, "maze/narration-card", panel);
  carom_widget_bind_class(carom_part(parts, "words"), "right", properties, "right");
  carom_widget_bind_class(carom_part(parts, "words"), "wrong", properties, "wrong");
  g_object_bind_property(properties, shown, carom_part(parts, "root"), "visible",
                         G_BINDING_SYNC_CREATE);
  return carom_parts_finish(parts);
}

/* The first row of the race's grid holds the titles of its columns. */
static void add_race_row(GtkGrid *grid, CaromProperties *properties, int row) {
  static const char *const columns[] = {"solver-name", "entered", "backtracks", "peak", "moves"};
  for (int column = 0; column < (int)G_N_ELEMENTS(columns); column++) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", column == 0 ? 0.0 : 1.0, "ellipsize",
                                    column == 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
    carom_widget_set_class(label, "figure", column > 0);
    g_object_bind_property(properties, columns[column], label, "label", G_BINDING_SYNC_CREATE);
    gtk_grid_attach(grid, label, column, row, 1, 1);
  }
}

static GtkWidget *new_stage(CaromLabPage *page) {
  GtkBuilder *parts = carom_lab_page_load(page, "maze/stage", CAROM_NO_PANEL);
  GtkGrid *panels = carom_part(parts, "panels");
  GtkBox *details = carom_part(parts, "details");
  for (uint32_t panel = 0; panel < CAROM_MAX_PANELS; panel++) {
    gtk_grid_attach(panels, new_panel_card(page, panel), (int)panel, 0, 1, 1);
    gtk_grid_attach(panels, new_narration_card(page, panel, "narrated-below"), (int)panel, 1, 1, 1);
    gtk_box_append(details, new_narration_card(page, panel, "explained"));
    add_race_row(carom_part(parts, "figures"), carom_lab_page_get_session(page)->panels[panel],
                 (int)panel + 1);
  }
  gtk_box_append(details, carom_listing_card_new(page));
  gtk_box_append(details, carom_tabs_card_new(page));
  return carom_parts_finish(parts);
}

typedef struct {
  CaromGeneratorOptions options;
  CaromMaze *maze;
} Generation;

static void free_generation(void *data) {
  g_clear_pointer(&((Generation *)data)->maze, carom_maze_unref);
  g_free(data);
}

static bool run_generator(void *data, const CaromProgress *progress, GError **error) {
  Generation *generation = data;
  generation->maze = carom_maze_generate(&generation->options);
  return carom_progress_update(progress, 1, error);
}

static void take_maze(GtkWidget *page, void *data, const GError *error) {
  CaromSession *session = carom_lab_page_get_session(CAROM_LAB_PAGE(page));
  if (!error)
    carom_session_apply(session,
                        carom_scene_replace_maze(session->scene, ((Generation *)data)->maze), NULL);
}

static void generate(CaromLabPage *page, GVariant *next_seed) {
  CaromSession *session = carom_lab_page_get_session(page);
  const CaromMaze *maze = session->scene->maze.grid;
  if (g_variant_get_boolean(next_seed))
    g_object_set(session, "seed", (double)((uint32_t)session->maze.seed + 1), NULL);
  Generation *generation = g_new0(Generation, 1);
  generation->options = (CaromGeneratorOptions){
      .generator = carom_generators[(int)session->maze.generator],
      .rows = MAX(maze->rows, CAROM_GENERATOR_MIN_SIDE),
      .columns = MAX(maze->columns, CAROM_GENERATOR_MIN_SIDE),
      .loops = session->maze.loops / 100,
      .seed = (uint64_t)session->maze.seed,
  };
  carom_task_run(GTK_WIDGET(page), _("Generating…"), run_generator, take_maze, generation,
                 free_generation);
}

/* As characters, as an array in a language, or with "-program" as a whole program. */
static void copy(CaromLabPage *page, GVariant *parameter) {
  static const struct {
    const char *name;
    CaromMazeTextStyle style;
    CaromListingLanguage language;
  } forms[] = {
      {"characters", CAROM_MAZE_TEXT_CHARACTERS},
      {"c", CAROM_MAZE_TEXT_C},
      {"java", CAROM_MAZE_TEXT_JAVA},
      {"python", CAROM_MAZE_TEXT_PYTHON},
      {"c-program", .language = CAROM_LISTING_C},
      {"java-program", .language = CAROM_LISTING_JAVA},
      {"python-program", .language = CAROM_LISTING_PYTHON},
  };
  CaromSession *session = carom_lab_page_get_session(page);
  const CaromSearch *search = carom_session_get_search(session, session->maze.focus);
  for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
    if (!g_str_equal(g_variant_get_string(parameter, NULL), forms[i].name))
      continue;
    const bool program = g_str_has_suffix(forms[i].name, "-program");
    g_autofree char *text = program ? carom_listing_dup_program(search->solver, forms[i].language,
                                                                search->order, search->maze)
                                    : carom_maze_dup_text(search->maze, forms[i].style);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(page)), text);
    carom_session_tell(session, "%s",
                       program ? _("The program is copied.") : _("The maze is copied."));
  }
}

static gboolean paste(CaromLabPage *page, const char *text) {
  const bool is_output = carom_printout_recognise(text);
  if (is_output)
    carom_check_output(page, text);
  return is_output;
}

static GtkWidget *new_tools(CaromLabPage *page) {
  return carom_parts_finish(carom_lab_page_load(page, "maze/tools", CAROM_NO_PANEL));
}

void carom_maze_lab_build(CaromLabPage *page) {
  CaromSession *session = carom_lab_page_get_session(page);
  carom_lab_page_add_command(page, "generate", "b", G_CALLBACK(generate), page);
  carom_lab_page_add_command(page, "copy", "s", G_CALLBACK(copy), page);
  carom_lab_page_add_command(page, "check-output", NULL, G_CALLBACK(carom_check_dialog_present),
                             page);
  g_signal_connect(page, "paste", G_CALLBACK(paste), NULL);
  carom_lab_page_fill(page, CAROM_SLOT_STAGE, new_stage(page));

  g_autoptr(GtkBuilder) parts = carom_lab_page_load(page, "maze/sidebar", CAROM_NO_PANEL);
  GtkStringList *generators = gtk_string_list_new(NULL);
  for (size_t i = 0; carom_generators[i]; i++)
    gtk_string_list_append(generators, _(carom_generators[i]->name));
  offer(carom_part(parts, "generator"), generators, session, "generator");
  offer(carom_part(parts, "order"), list_orders(), session, "order");
  gtk_box_prepend(carom_part(parts, "root"), new_tools(page));
  carom_lab_page_fill(page, CAROM_SLOT_SIDEBAR, carom_part(parts, "root"));
  carom_lab_page_fill(page, CAROM_SLOT_TOOLS, carom_part(parts, "practice"));
  carom_lab_page_fill(page, CAROM_SLOT_STRIDES, carom_part(parts, "strides"));
}
