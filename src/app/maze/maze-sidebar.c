#include "app/maze/maze-sidebar.h"

#include "app/common/task.h"
#include "app/maze/order-menu.h"
#include "app/widgets/helpers.h"
#include "app/widgets/value-row.h"
#include "maze/generator.h"
#include "scene/maze/maze-edits.h"

#include <glib/gi18n.h>

#define MAX_SEED UINT32_MAX
#define SETTINGS_KEY "generator-settings"

/* Kept with the document, which outlives the sidebar when the language changes. */
typedef struct {
  guint generator;
  double loops; /* in per cent */
  double seed;
} Settings;

static const char *const HINTS[CAROM_N_TOOLS] = {
    [CAROM_TOOL_WALL] = N_("Drag on the maze to paint walls. The right button erases."),
    [CAROM_TOOL_ERASER] = N_("Drag on the maze to erase walls and spare goals."),
    [CAROM_TOOL_START] = N_("Click a cell to move the start there."),
    [CAROM_TOOL_GOAL] = N_("Click a cell to move the nearest goal there."),
    [CAROM_TOOL_ADD_GOAL] = N_("Click a cell to add another goal."),
    [CAROM_TOOL_RUN] = N_("Click a cell to run the search to it."),
};

#define CAROM_TYPE_MAZE_SIDEBAR (carom_maze_sidebar_get_type())
G_DECLARE_FINAL_TYPE(CaromMazeSidebar, carom_maze_sidebar, CAROM, MAZE_SIDEBAR, GtkBox)

struct _CaromMazeSidebar {
  GtkBox parent_instance;
  CaromMazeSession *session;
  Settings *settings;
  GtkLabel *hint;
  GtkDropDown *order, *unit, *numbers, *generator;
  CaromValueRow *rows, *columns, *loops, *seed;
};

G_DEFINE_FINAL_TYPE(CaromMazeSidebar, carom_maze_sidebar, GTK_TYPE_BOX)

static void refresh(CaromMazeSidebar *self) {
  const CaromView *view = carom_maze_session_get_view(self->session);
  const CaromMaze *maze = self->session->scene->maze.grid;
  carom_label_show(
      self->hint, view->predict ? _("A click is a guess now. Choose a tool to edit the maze again.")
                                : _(HINTS[self->session->tool]));
  gtk_drop_down_set_selected(self->unit, view->maze.by_line);
  gtk_drop_down_set_selected(self->numbers, view->maze.numbers);
  if (carom_value_row_get_value(self->rows) != maze->rows)
    carom_value_row_set_value(self->rows, maze->rows);
  if (carom_value_row_get_value(self->columns) != maze->columns)
    carom_value_row_set_value(self->columns, maze->columns);
}

static void choose_view(CaromMazeSidebar *self, G_GNUC_UNUSED GParamSpec *property,
                        GtkDropDown *menu) {
  const CaromView *old = carom_maze_session_get_view(self->session);
  const guint chosen = gtk_drop_down_get_selected(menu);
  if (chosen == GTK_INVALID_LIST_POSITION)
    return;
  CaromView view = *old;
  if (menu == self->unit)
    view.maze.by_line = chosen;
  else
    view.maze.numbers = chosen;
  if (view.maze.by_line != old->maze.by_line || view.maze.numbers != old->maze.numbers)
    carom_document_set_view(self->session->document, &view);
}

static bool resize(CaromValueRow *row, double value, void *data, GError **error) {
  CaromMazeSidebar *self = data;
  const CaromScene *scene = self->session->scene;
  CaromScene *resized = carom_scene_resize_maze(
      scene, row == self->rows ? (int32_t)value : scene->maze.grid->rows,
      row == self->rows ? scene->maze.grid->columns : (int32_t)value, error);
  if (resized)
    carom_maze_session_commit(self->session, resized);
  return resized != NULL;
}

static bool keep_value(CaromValueRow *row, double value, void *data, G_GNUC_UNUSED GError **error) {
  CaromMazeSidebar *self = data;
  *(row == self->seed ? &self->settings->seed : &self->settings->loops) = value;
  carom_value_row_set_value(row, value);
  return true;
}

static void keep_generator(CaromMazeSidebar *self) {
  if (gtk_drop_down_get_selected(self->generator) != GTK_INVALID_LIST_POSITION)
    self->settings->generator = gtk_drop_down_get_selected(self->generator);
}

static void recall_settings(CaromMazeSidebar *self) {
  GObject *document = G_OBJECT(self->session->document);
  self->settings = g_object_get_data(document, SETTINGS_KEY);
  if (!self->settings) {
    self->settings = g_memdup2(&(Settings){.seed = 1}, sizeof(Settings));
    g_object_set_data_full(document, SETTINGS_KEY, self->settings, g_free);
  }
  gtk_drop_down_set_selected(self->generator, self->settings->generator);
  carom_value_row_set_value(self->loops, self->settings->loops);
  carom_value_row_set_value(self->seed, self->settings->seed);
  g_signal_connect_swapped(self->generator, "notify::selected", G_CALLBACK(keep_generator), self);
}

typedef struct {
  CaromGeneratorOptions recipe;
  CaromMaze *maze;
} Generation;

static void free_generation(void *data) {
  Generation *generation = data;
  g_clear_pointer(&generation->maze, carom_maze_unref);
  g_free(generation);
}

static bool run_generator(void *data, const CaromProgress *progress, GError **error) {
  Generation *generation = data;
  generation->maze = carom_maze_generate(&generation->recipe);
  return carom_progress_update(progress, 1, error);
}

static void take_maze(GtkWidget *widget, void *data, const GError *error) {
  const Generation *generation = data;
  CaromMazeSession *session = CAROM_MAZE_SIDEBAR(widget)->session;
  if (!error)
    carom_maze_session_commit(session, carom_scene_replace_maze(session->scene, generation->maze));
}

static void generate(GtkWidget *widget, const char *action, G_GNUC_UNUSED GVariant *parameter) {
  CaromMazeSidebar *self = CAROM_MAZE_SIDEBAR(widget);
  if (g_str_equal(action, "generator.run-next"))
    keep_value(self->seed, fmod(self->settings->seed + 1, MAX_SEED + 1.0), self, NULL);
  const CaromMaze *maze = self->session->scene->maze.grid;
  Generation *generation = g_new0(Generation, 1);
  generation->recipe = (CaromGeneratorOptions){
      .generator = carom_generators[self->settings->generator],
      .rows = MAX(maze->rows, CAROM_GENERATOR_MIN_SIDE),
      .columns = MAX(maze->columns, CAROM_GENERATOR_MIN_SIDE),
      .loops = self->settings->loops / 100,
      .seed = (uint64_t)self->settings->seed,
  };
  carom_task_run(widget, _("Generating…"), run_generator, take_maze, generation, free_generation);
}

GtkWidget *carom_maze_sidebar_new(CaromMazeSession *session, GtkWidget *tools) {
  CaromMazeSidebar *self = g_object_new(CAROM_TYPE_MAZE_SIDEBAR, NULL);
  self->session = session;
  gtk_box_prepend(GTK_BOX(self), tools);
  recall_settings(self);
  carom_order_menu_bind(self->order, session, CAROM_ALL_PANELS);
  carom_maze_session_watch(session, G_CALLBACK(refresh), self);
  g_signal_connect_swapped(self->unit, "notify::selected", G_CALLBACK(choose_view), self);
  g_signal_connect_swapped(self->numbers, "notify::selected", G_CALLBACK(choose_view), self);
  return GTK_WIDGET(self);
}

static void carom_maze_sidebar_class_init(CaromMazeSidebarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/carom/Carom/ui/maze/sidebar.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromMazeSidebar, hint);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeSidebar, order);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeSidebar, unit);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeSidebar, numbers);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeSidebar, generator);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeSidebar, rows);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeSidebar, columns);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeSidebar, loops);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeSidebar, seed);
  gtk_widget_class_install_action(widget_class, "generator.run", NULL, generate);
  gtk_widget_class_install_action(widget_class, "generator.run-next", NULL, generate);
}

static void carom_maze_sidebar_init(CaromMazeSidebar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (size_t i = 0; carom_generators[i]; i++)
    gtk_string_list_append(names, _(carom_generators[i]->name));
  gtk_drop_down_set_model(self->generator, G_LIST_MODEL(names));

  carom_value_row_bind(self->rows, CAROM_QUANTITY_COUNT, resize, self);
  carom_value_row_set_range(self->rows, 1, CAROM_MAZE_MAX_SIDE);
  carom_value_row_bind(self->columns, CAROM_QUANTITY_COUNT, resize, self);
  carom_value_row_set_range(self->columns, 1, CAROM_MAZE_MAX_SIDE);
  carom_value_row_bind(self->loops, CAROM_QUANTITY_PERCENT, keep_value, self);
  carom_value_row_set_range(self->loops, 0, 100);
  carom_value_row_bind(self->seed, CAROM_QUANTITY_COUNT, keep_value, self);
  carom_value_row_set_range(self->seed, 0, MAX_SEED);
}
