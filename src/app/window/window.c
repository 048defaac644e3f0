#include "app/window/window.h"

#include "app/collision/collision-lab.h"
#include "app/common/dialogs.h"
#include "app/common/settings.h"
#include "app/compat/toast.h"
#include "app/compat/workarounds.h"
#include "app/export/export-button.h"
#include "app/files/opening.h"
#include "app/files/saving.h"
#include "app/keys.h"
#include "app/maze/maze-lab.h"
#include "app/widgets/helpers.h"
#include "app/window/commands.h"
#include "app/window/presenter.h"
#include "base/language.h"

/* In pixels. Below this, the header's buttons give up some room to the file's name. */
#define NARROW_WIDTH 1150

struct _CaromWindow {
  AdwApplicationWindow parent_instance;
  CaromWorkspace *workspace;
  CaromPresenter *presenter;
  GSettings *settings;
  bool closing; /* a question about unsaved work is open */

  GtkWidget *header;
  GtkLabel *file_name;
  GtkMenuButton *new_button, *open_button, *language, *main_button;
  GMenuModel *new_menu, *open_menu, *main_menu;
  GMenu *recent_menu;
  AdwBin *export_slot;
  GtkStack *pages;
  CaromToast *toast;
  GtkBox *tasks;
};

G_DEFINE_FINAL_TYPE(CaromWindow, carom_window, ADW_TYPE_APPLICATION_WINDOW)

static const struct {
  const char *id;
  void (*build)(CaromLabPage *page);
} lab_kinds[CAROM_N_SCENE_KINDS] = {
    [CAROM_SCENE_COLLISION] = {"collision", carom_collision_lab_build},
    [CAROM_SCENE_MAZE] = {"maze", carom_maze_lab_build},
};

/* A page is built when it is first shown, which keeps start-up short. */
CaromLabPage *carom_window_get_page(CaromWindow *self) {
  CaromSceneKind kind = self->workspace->shown;
  GtkWidget *page = gtk_stack_get_child_by_name(self->pages, lab_kinds[kind].id);
  if (!page) {
    const CaromLab *lab = &self->workspace->labs[kind];
    page = GTK_WIDGET(carom_lab_page_new(lab->document, lab->player));
    lab_kinds[kind].build(CAROM_LAB_PAGE(page));
    gtk_stack_add_named(self->pages, page, lab_kinds[kind].id);
  }
  return CAROM_LAB_PAGE(page);
}

void carom_window_show_lab(CaromWindow *self, CaromSceneKind kind) {
  if (kind != self->workspace->shown) {
    carom_window_finish_typing(self);
    carom_player_pause(self->workspace->labs[self->workspace->shown].player);
  }
  self->workspace->shown = kind;
  gtk_stack_set_visible_child(self->pages, GTK_WIDGET(carom_window_get_page(self)));
  carom_actions_set_state(G_ACTION_MAP(self), "lab", g_variant_new_string(lab_kinds[kind].id));
  carom_presenter_fit(self->presenter);
  carom_window_refresh(self);
}

static void on_lab(GSimpleAction *action G_GNUC_UNUSED, GVariant *id, void *data) {
  for (int kind = 0; kind < CAROM_N_SCENE_KINDS; kind++)
    if (strcmp(lab_kinds[kind].id, g_variant_get_string(id, NULL)) == 0)
      carom_window_show_lab(data, (CaromSceneKind)kind);
}

static void show_file_name(CaromWindow *self) {
  CaromDocument *document = carom_window_get_document(self);
  const CaromOrigin *origin = carom_document_get_origin(document);
  const char *mark = carom_document_is_modified(document) ? "• " : "";
  g_autofree char *name =
      origin ? g_filename_display_basename(origin->path) : carom_document_dup_name(document);
  g_autofree char *title = g_strdup_printf("%s%s – Carom", mark, g_strdelimit(name, "\r\n", ' '));
  g_autofree char *label = g_strconcat(mark, origin ? name : _("Not saved yet"), NULL);
  g_autofree char *place = origin ? g_filename_display_name(origin->path) : NULL;
  if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), title);
  carom_label_update(self->file_name, label);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->file_name), place);
}

void carom_window_refresh(CaromWindow *self) {
  carom_lab_page_show_position(carom_window_get_page(self), self->workspace->position,
                               g_strv_length(self->workspace->sequence));
  gtk_widget_set_visible(self->header, !carom_presenter_is_active(self->presenter));
  show_file_name(self);
  carom_window_actions_update(self);
}

static void remember_size(CaromWindow *self) {
  int width, height;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  g_settings_set_int(self->settings, "window-width", width);
  g_settings_set_int(self->settings, "window-height", height);
  g_settings_set_boolean(self->settings, "maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
}

/* Asks about one lab after the other; `data` is the next kind. A file chooser needs its window
 * to the end, and a key that was under way can open one between two questions. */
static void go_on_closing(CaromWindow *self, bool agreed, void *data) {
  int kind = GPOINTER_TO_INT(data);
  agreed &= !carom_dialog_is_choosing(GTK_WIDGET(self));
  self->closing = agreed;
  if (agreed && kind < CAROM_N_SCENE_KINDS) {
    carom_confirm_leaving(self, (CaromSceneKind)kind,
                          (CaromSequel){go_on_closing, GINT_TO_POINTER(kind + 1)});
  } else if (agreed) {
    remember_size(self);
    gtk_window_destroy(GTK_WINDOW(self));
  }
}

static gboolean carom_window_close_request(GtkWindow *window) {
  g_autoptr(CaromWindow) self = g_object_ref(CAROM_WINDOW(window));
  carom_window_finish_typing(self);
  if (!self->closing)
    go_on_closing(self, true, GINT_TO_POINTER(0));
  return GDK_EVENT_STOP;
}

static void on_draft_failed(CaromWindow *self, const char *cause) {
  g_autofree char *message =
      g_strdup_printf(_("Save your work: no draft of it can be kept. %s"), cause);
  carom_window_tell(self, message);
}

static GMenuModel *new_language_menu(void) {
  GMenu *menu = g_menu_new();
  for (const CaromLanguage *language = carom_languages; language->id; language++) {
    g_autofree char *action = g_strconcat("app.language::", language->id, NULL);
    g_menu_append(menu, language->name, action);
  }
  return G_MENU_MODEL(menu);
}

static void follow_width(GtkWidget *window) {
  int width = gdk_surface_get_width(gtk_native_get_surface(GTK_NATIVE(window)));
  carom_widget_set_class(window, "narrow", width < NARROW_WIDTH);
}

static void carom_window_realize(GtkWidget *widget) {
  GTK_WIDGET_CLASS(carom_window_parent_class)->realize(widget);
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(widget));
  g_signal_connect_object(surface, "layout", G_CALLBACK(follow_width), widget,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void carom_window_dispose(GObject *object) {
  CaromWindow *self = CAROM_WINDOW(object);
  for (int kind = 0; self->workspace && kind < CAROM_N_SCENE_KINDS; kind++)
    g_signal_handlers_disconnect_by_data(self->workspace->labs[kind].document, self);
  g_clear_pointer(&self->presenter, carom_presenter_free);
  G_OBJECT_CLASS(carom_window_parent_class)->dispose(object);
  g_clear_pointer(&self->workspace, carom_workspace_unref);
  g_clear_object(&self->settings);
}

static void carom_window_class_init(CaromWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = carom_window_dispose;
  widget_class->realize = carom_window_realize;
  GTK_WINDOW_CLASS(klass)->close_request = carom_window_close_request;
  g_type_ensure(CAROM_TYPE_TOAST);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/carom/Carom/ui/window.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, header);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, export_slot);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, file_name);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, language);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, new_button);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, new_menu);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, open_button);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, open_menu);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, main_button);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, main_menu);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, recent_menu);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, toast);
  gtk_widget_class_bind_template_child(widget_class, CaromWindow, tasks);
}

static void carom_window_init(CaromWindow *self) {
  static const GActionEntry entries[] = {{"lab", NULL, "s", "''", on_lab}};
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GMenuModel) languages = new_language_menu();
  carom_menu_button_set_lazy_model(self->language, languages);
  carom_menu_button_set_lazy_model(self->new_button, self->new_menu);
  carom_menu_button_set_lazy_model(self->open_button, self->open_menu);
  carom_menu_button_set_lazy_model(self->main_button, self->main_menu);
  gtk_menu_button_set_label(self->language, carom_language_get()->name);
  adw_bin_set_child(self->export_slot, carom_export_button_new(self));
}

CaromWindow *carom_window_new(CaromApplication *application, CaromWorkspace *workspace) {
  GSettings *settings = carom_application_get_settings(application);
  CaromWindow *self = g_object_new(CAROM_TYPE_WINDOW, "application", application, "default-width",
                                   g_settings_get_int(settings, "window-width"), "default-height",
                                   g_settings_get_int(settings, "window-height"), "maximized",
                                   g_settings_get_boolean(settings, "maximized"), NULL);
  self->settings = g_object_ref(settings);
  self->workspace = workspace ? carom_workspace_ref(workspace) : carom_workspace_new();
  self->presenter = carom_presenter_new(self);
  /* A group of its own, so that a dialog here does not block the other windows. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));

  carom_window_actions_install(self);
  carom_keys_install(self);
  carom_open_accept_drops(self);
  carom_recent_files_keep_menu(settings, self->recent_menu);
  for (int kind = 0; kind < CAROM_N_SCENE_KINDS; kind++) {
    const CaromLab *lab = &self->workspace->labs[kind];
    g_signal_connect_swapped(lab->document, "state-changed", G_CALLBACK(carom_window_refresh),
                             self);
    g_signal_connect_object(lab->draft, "failed", G_CALLBACK(on_draft_failed), self,
                            G_CONNECT_SWAPPED);
  }
  carom_window_show_lab(self, self->workspace->shown);
  carom_lab_page_focus_play(carom_window_get_page(self));
  return self;
}

void carom_window_rebuild(CaromWindow *self) {
  carom_window_finish_typing(self);
  carom_document_cancel_preview(carom_window_get_document(self));
  remember_size(self);
  CaromWindow *successor = carom_window_new(
      CAROM_APPLICATION(gtk_window_get_application(GTK_WINDOW(self))), self->workspace);
  gtk_window_present(GTK_WINDOW(successor));
  if (carom_presenter_is_active(self->presenter))
    carom_presenter_set_active(successor->presenter, true);
  gtk_window_destroy(GTK_WINDOW(self));
}

CaromWindow *carom_window_find(GtkWidget *widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWindow *window = GTK_IS_WINDOW(root) ? GTK_WINDOW(root) : NULL;
  while (window && !CAROM_IS_WINDOW(window))
    window = gtk_window_get_transient_for(window);
  return window && CAROM_WINDOW(window)->presenter ? CAROM_WINDOW(window) : NULL;
}

CaromWorkspace *carom_window_get_workspace(CaromWindow *self) {
  return self->workspace;
}

CaromPresenter *carom_window_get_presenter(CaromWindow *self) {
  return self->presenter;
}

GSettings *carom_window_get_settings(CaromWindow *self) {
  return self->settings;
}

GtkBox *carom_window_get_task_list(CaromWindow *self) {
  return self->tasks;
}

CaromDocument *carom_window_get_document(CaromWindow *self) {
  return self->workspace->labs[self->workspace->shown].document;
}

void carom_window_tell(CaromWindow *self, const char *message) {
  carom_toast_show(self->toast, message);
}

void carom_window_finish_typing(CaromWindow *self) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (GTK_IS_TEXT(focus))
    gtk_widget_activate(focus);
}
