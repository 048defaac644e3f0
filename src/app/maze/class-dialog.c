#include "app/maze/class-dialog.h"

#include "app/common/context.h"
#include "app/common/dialogs.h"
#include "app/common/task.h"
#include "app/common/typography.h"
#include "app/compat/toast.h"
#include "app/maze/task-choice.h"
#include "app/widgets/helpers.h"
#include "base/error.h"
#include "base/file.h"
#include "maze/check/class.h"
#include "render/maze/maze-picture.h"

#include <glib/gi18n.h>

typedef enum { COLUMN_NAME, COLUMN_VERDICT, COLUMN_REASON, N_COLUMNS } Column;

#define CAROM_TYPE_CLASS_DIALOG (carom_class_dialog_get_type())
G_DECLARE_FINAL_TYPE(CaromClassDialog, carom_class_dialog, CAROM, CLASS_DIALOG, AdwWindow)

struct _CaromClassDialog {
  AdwWindow parent_instance;
  CaromSession *session;
  char *folder;
  guint round;         /* of marking; the result of an earlier one is dropped */
  GArray *submissions; /* NULL while there are no marks */
  CaromSearch *search; /* at its start: it draws the bare maze */
  GListStore *rows;    /* plain objects, each with its "submission" */
  GtkSingleSelection *selection;

  AdwWindowTitle *heading;
  CaromToast *toast;
  GtkDropDown *task;
  GtkLabel *rule, *summary, *axes, *headline, *reason;
  GtkStack *pages;
  AdwStatusPage *failure;
  GtkColumnView *table;
  GtkDrawingArea *maze;
  GtkWidget *verdict;
};

G_DEFINE_FINAL_TYPE(CaromClassDialog, carom_class_dialog, ADW_TYPE_WINDOW)

static const CaromSubmission *get_submission(const void *row) {
  return row ? g_object_get_data(G_OBJECT(row), "submission") : NULL;
}

/* The chosen student */

static const CaromAnswer *get_chosen(CaromClassDialog *self) {
  const CaromSubmission *chosen =
      self->selection ? get_submission(gtk_single_selection_get_selected_item(self->selection))
                      : NULL;
  return chosen ? chosen->answer : NULL;
}

static void draw_maze(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  CaromClassDialog *self = data;
  const CaromAnswer *answer = get_chosen(self);
  if (!answer)
    return;
  g_auto(CaromPainter) painter = {0};
  carom_painter_init_for_widget(&painter, cr, GTK_WIDGET(area), 0);
  CaromView view = carom_view_default(CAROM_SCENE_MAZE);
  view.maze.count_from_one = answer->from_one;
  const CaromMazePanel panel = {
      self->search,
      &view,
      {0, 0, width, height},
      .bare = true,
      .highlights = {[CAROM_HIGHLIGHT_WRONG] = {answer->has_given, answer->given},
                     [CAROM_HIGHLIGHT_EXPECTED] = {answer->has_expected, answer->expected}},
      .route = answer->route,
      .route_is_unordered = answer->route_is_unordered};
  carom_maze_panel_draw(&panel, &painter);
}

static void show_chosen(CaromClassDialog *self) {
  const CaromAnswer *answer = get_chosen(self);
  if (!answer)
    return;
  g_autofree char *axes =
      g_strdup_printf(answer->column_first ? _("A cell is (x, y): (column, row), counted from %d.")
                                           : _("A cell is (row, column), counted from %d."),
                      answer->from_one);
  g_autofree char *text = carom_answer_dup_text(answer, "\n");
  const char *rest = text + strlen(answer->headline);
  gtk_label_set_text(self->axes, axes);
  gtk_label_set_text(self->headline, answer->headline);
  carom_label_show(self->reason, *rest ? rest + 1 : NULL);
  carom_widget_set_class(self->verdict, "right", answer->status == CAROM_ANSWER_RIGHT);
  carom_widget_set_class(self->verdict, "wrong", answer->status == CAROM_ANSWER_WRONG);
  carom_widget_describe(GTK_WIDGET(self->maze), text);
  gtk_widget_queue_draw(GTK_WIDGET(self->maze));
}

/* The table */

static const char *get_text(const CaromSubmission *submission, Column column) {
  return column == COLUMN_NAME      ? submission->name
         : column == COLUMN_VERDICT ? carom_answer_status_get_name(submission->answer->status)
                                    : carom_answer_get_gist(submission->answer);
}

static void set_up_cell(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item, void *data) {
  const Column column = GPOINTER_TO_UINT(data);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "single-line-mode", TRUE, NULL);
  if (column != COLUMN_VERDICT)
    g_object_set(label, "ellipsize",
                 column == COLUMN_NAME ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END,
                 "width-chars", 12, "max-width-chars", 20, NULL);
  gtk_list_item_set_child(item, label);
}

static void fill_cell(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item, void *data) {
  static const char *const colours[CAROM_N_ANSWER_STATUSES] = {"error", "success", "warning",
                                                               "warning", "dim-label"};
  const CaromSubmission *submission = get_submission(gtk_list_item_get_item(item));
  GtkWidget *label = gtk_list_item_get_child(item);
  gtk_label_set_text(GTK_LABEL(label), get_text(submission, GPOINTER_TO_UINT(data)));
  /* GTK 4.8 gives a row no name, and no way to reach it but through its cell. */
  g_autofree char *name = g_strjoin(", ", get_text(submission, COLUMN_NAME),
                                    get_text(submission, COLUMN_VERDICT), NULL);
  GtkWidget *row = gtk_widget_get_parent(gtk_widget_get_parent(label));
  if (row)
    carom_widget_name(row, name);
  if (GPOINTER_TO_UINT(data) == COLUMN_VERDICT)
    gtk_widget_set_css_classes(
        label, (const char *[]){"heading", colours[submission->answer->status], NULL});
}

/* The submissions lie in one array, in the order of their names. */
static int compare_rows(const void *a, const void *b, void *data) {
  const Column column = GPOINTER_TO_UINT(data);
  const CaromSubmission *first = get_submission(a), *second = get_submission(b);
  const int order = column == COLUMN_NAME
                        ? (first > second) - (first < second)
                        : strcmp(get_text(first, column), get_text(second, column));
  return CLAMP(order, -1, 1);
}

static void build_table(CaromClassDialog *self) {
  for (Column i = 0; i < N_COLUMNS; i++) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), GUINT_TO_POINTER(i));
    g_signal_connect(factory, "bind", G_CALLBACK(fill_cell), GUINT_TO_POINTER(i));
    g_autoptr(GtkColumnViewColumn) column =
        gtk_column_view_column_new(_(carom_class_headings[i]), factory);
    g_autoptr(GtkSorter) sorter =
        GTK_SORTER(gtk_custom_sorter_new(compare_rows, GUINT_TO_POINTER(i), NULL));
    gtk_column_view_column_set_sorter(column, sorter);
    gtk_column_view_column_set_expand(column, i == COLUMN_REASON);
    gtk_column_view_append_column(self->table, column);
  }
  /* GTK 4.8 makes the row of headings focusable, but no key reaches it or does anything there. */
  gtk_widget_set_focusable(gtk_widget_get_first_child(GTK_WIDGET(self->table)), FALSE);
  self->rows = g_list_store_new(G_TYPE_OBJECT);
  self->selection = gtk_single_selection_new(
      G_LIST_MODEL(gtk_sort_list_model_new(g_object_ref(G_LIST_MODEL(self->rows)),
                                           g_object_ref(gtk_column_view_get_sorter(self->table)))));
  gtk_column_view_set_model(self->table, GTK_SELECTION_MODEL(self->selection));
  g_signal_connect_object(self->selection, "notify::selected-item", G_CALLBACK(show_chosen), self,
                          G_CONNECT_SWAPPED);
}

/* Takes a reference to `submissions`, which may be NULL. */
static void show_marks(CaromClassDialog *self, GArray *submissions) {
  g_list_store_remove_all(self->rows);
  g_clear_pointer(&self->submissions, g_array_unref);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "marks.export", submissions != NULL);
  if (!submissions)
    return;
  self->submissions = g_array_ref(submissions);
  g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; i < submissions->len; i++) {
    g_ptr_array_add(rows, g_object_new(G_TYPE_OBJECT, NULL));
    g_object_set_data(rows->pdata[i], "submission",
                      &g_array_index(submissions, CaromSubmission, i));
  }
  g_list_store_splice(self->rows, 0, 0, rows->pdata, rows->len);
  g_autofree char *summary = carom_class_dup_summary(submissions);
  gtk_label_set_text(self->summary, summary);
  gtk_stack_set_visible_child_name(self->pages, "marks");
  show_chosen(self);
}

/* Marking */

typedef struct {
  CaromScene *scene;
  uint32_t panel;
  guint round;
  char *folder;
  GArray *submissions;
} Marking;

static void free_marking(void *data) {
  Marking *marking = data;
  carom_scene_unref(marking->scene);
  g_free(marking->folder);
  g_array_unref(marking->submissions);
  g_free(marking);
}

static bool run_marking(void *data, const CaromProgress *progress, GError **error) {
  Marking *marking = data;
  if (!g_path_is_absolute(marking->folder))
    return carom_fail(error, CAROM_ERROR_INVALID,
                      _("The folder is not on this computer. Copy it here first."));
  g_autoptr(CaromAssignment) assignment =
      carom_scene_new_assignment(marking->scene, marking->panel);
  return carom_class_add_folder(marking->submissions, assignment, marking->folder, NULL, progress,
                                error);
}

static void finish_marking(GtkWidget *widget, void *data, const GError *error) {
  CaromClassDialog *self = CAROM_CLASS_DIALOG(widget);
  const Marking *marking = data;
  if (marking->round != self->round)
    return;
  show_marks(self, error ? NULL : marking->submissions);
  if (error) {
    g_autofree char *markup = g_markup_escape_text(error->message, -1);
    adw_status_page_set_description(self->failure, markup);
    gtk_stack_set_visible_child_name(self->pages, "failure");
  }
}

static void mark(CaromClassDialog *self) {
  show_marks(self, NULL);
  gtk_stack_set_visible_child_name(self->pages, "waiting");
  Marking *marking = g_new(Marking, 1);
  *marking = (Marking){carom_scene_ref(self->session->scene), self->session->maze.focus,
                       ++self->round, g_strdup(self->folder), carom_class_new()};
  carom_task_run(GTK_WIDGET(self), _("Checking…"), run_marking, finish_marking, marking,
                 free_marking);
}

static void mark_folder(GtkWindow *window, const char *const *folders) {
  CaromClassDialog *self = CAROM_CLASS_DIALOG(window);
  g_free(self->folder);
  self->folder = g_strdup(folders[0]);
  g_autofree char *name = g_filename_display_basename(self->folder);
  adw_window_title_set_subtitle(self->heading, name);
  mark(self);
}

static void choose_folder(GtkWidget *widget, CaromPathsFunc chosen) {
  carom_dialog_choose_folder(widget, _("Choose the Folder of Students’ Outputs"), chosen);
}

static void choose_another(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                           G_GNUC_UNUSED GVariant *parameter) {
  choose_folder(widget, mark_folder);
}

/* Exporting */

typedef struct {
  GArray *submissions;
  char *path;
} Export;

static void free_export(void *data) {
  Export *export = data;
  g_array_unref(export->submissions);
  g_free(export->path);
  g_free(export);
}

static bool run_export(void *data, G_GNUC_UNUSED const CaromProgress *progress, GError **error) {
  const Export *export = data;
  g_autoptr(CaromOutput) output = carom_output_new_memory();
  CaromCsvWriter csv = carom_csv_begin(output);
  csv.for_people = true;
  carom_class_write_csv(export->submissions, &csv);
  return carom_file_write(export->path, output->buffer->str, output->buffer->len, error);
}

static void finish_export(GtkWidget *widget, void *data, const GError *error) {
  g_autofree char *name = g_filename_display_basename(((const Export *)data)->path);
  g_autofree char *message =
      g_strdup_printf(error ? _("Could Not Export “%s”") : _("Exported “%s”"), name);
  if (error)
    carom_dialog_tell(widget, message, error->message);
  else
    carom_toast_show(CAROM_CLASS_DIALOG(widget)->toast, message);
}

static void export_to(const char *path, void *data) {
  CaromClassDialog *self = data;
  if (!path || !self->submissions)
    return;
  Export *export = g_new(Export, 1);
  *export = (Export){g_array_ref(self->submissions), g_strdup(path)};
  carom_task_run_to_end(GTK_WIDGET(self), _("Exporting…"), run_export, finish_export, export,
                        free_export);
}

static void ask_where_to_export(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                                G_GNUC_UNUSED GVariant *parameter) {
  CaromClassDialog *self = CAROM_CLASS_DIALOG(widget);
  g_autofree char *beside = g_path_get_dirname(self->folder);
  g_autofree char *file = g_strconcat(adw_window_title_get_subtitle(self->heading), ".csv", NULL);
  carom_dialog_choose_save(widget, _("Export the Marks"), beside, file, NULL, export_to, self,
                           NULL);
}

/* The dialog */

static void present(GtkWindow *window, const char *const *folders) {
  CaromSession *session =
      carom_lab_page_get_session(CAROM_LAB_PAGE(carom_context_get_page(window)));
  if (session->kind != CAROM_SCENE_MAZE)
    return;
  CaromClassDialog *self = g_object_new(CAROM_TYPE_CLASS_DIALOG, "transient-for", window, NULL);
  self->session = g_object_ref(session);
  self->search = carom_search_new(session->scene->maze.grid, &carom_solver_dfs,
                                  carom_scene_get_order(session->scene, session->maze.focus), 1);
  carom_task_choice_bind(self->task, self->rule, session);
  g_signal_connect_object(self->task, "notify::selected", G_CALLBACK(mark), self,
                          G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(self));
  mark_folder(GTK_WINDOW(self), folders);
}

void carom_class_dialog_choose_folder(CaromLabPage *page) {
  choose_folder(GTK_WIDGET(page), present);
}

static gboolean close_request(GtkWindow *window) {
  return carom_dialog_get_chooser(GTK_WIDGET(window)) != NULL;
}

static void dispose(GObject *object) {
  CaromClassDialog *self = CAROM_CLASS_DIALOG(object);
  if (self->selection) {
    g_signal_handlers_disconnect_by_data(self->task, self);
    g_signal_handlers_disconnect_by_data(self->selection, self);
  }
  g_clear_object(&self->selection);
  G_OBJECT_CLASS(carom_class_dialog_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  CaromClassDialog *self = CAROM_CLASS_DIALOG(object);
  g_object_unref(self->rows);
  g_clear_object(&self->session);
  g_clear_pointer(&self->submissions, g_array_unref);
  g_clear_pointer(&self->search, carom_search_free);
  g_free(self->folder);
  G_OBJECT_CLASS(carom_class_dialog_parent_class)->finalize(object);
}

static void carom_class_dialog_class_init(CaromClassDialogClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  GTK_WINDOW_CLASS(klass)->close_request = close_request;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/carom/Carom/ui/maze/class-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, heading);
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, toast);
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, task);
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, rule);
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, summary);
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, axes);
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, headline);
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, reason);
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, pages);
  gtk_widget_class_bind_template_callback(widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback(widget_class, gtk_spinner_stop);
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, failure);
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, table);
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, maze);
  gtk_widget_class_bind_template_child(widget_class, CaromClassDialog, verdict);
  gtk_widget_class_install_action(widget_class, "marks.choose-folder", NULL, choose_another);
  gtk_widget_class_install_action(widget_class, "marks.export", NULL, ask_where_to_export);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_class_dialog_init(CaromClassDialog *self) {
  g_type_ensure(CAROM_TYPE_TOAST);
  gtk_widget_init_template(GTK_WIDGET(self));
  build_table(self);
  gtk_drawing_area_set_draw_func(self->maze, draw_maze, self, NULL);
}
