#include "app/drawer/drawer.h"

#include "app/compat/workarounds.h"
#include "app/drawer/desk.h"
#include "app/drawer/header.h"
#include "app/drawer/sentence.h"
#include "app/widgets/helpers.h"
#include "app/widgets/notes-view.h"

#include <glib/gi18n.h>

/* Heights, before the scale of text. Dragged below the least, the drawer folds. */
#define USUAL_HEIGHT 214.0
#define PRESENTING_HEIGHT 175.0
#define LEAST_HEIGHT 110.0
#define FOLDED_HEIGHT 45.0
#define KEY_STEP 30.0
#define USUAL_SHARE 0.275 /* of a tall window */

/* Milliseconds between refreshes: nobody reads faster, and the frames are the canvas's. */
#define PLAYING_REST 250
#define PAUSED_REST 50

#define CAROM_TYPE_DRAWER (carom_drawer_get_type())
G_DECLARE_FINAL_TYPE(CaromDrawer, carom_drawer, CAROM, DRAWER, GtkWidget)

static GtkWidget *build_notes(const CaromDesk *desk) {
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                      carom_notes_view_new(desk->page), NULL);
}

static const CaromTabKind notes_tab = {build_notes};

static const CaromTabKind *const kinds[] = {
    [CAROM_TAB_WORKING] = &carom_working_tab_kind,
    [CAROM_TAB_GRAPHS] = &carom_graphs_tab_kind,
    [CAROM_TAB_VALUES] = &carom_values_tab_kind,
    [CAROM_TAB_LEDGER] = &carom_ledger_tab_kind,
    [CAROM_TAB_NOTES] = &notes_tab,
};

struct _CaromDrawer {
  GtkWidget parent_instance;
  CaromDesk desk;
  GActionMap *actions;
  GtkWidget *card, *grip, *fold;
  GtkMenuButton *digits;
  CaromSentence *sentence;
  GMenuModel *digits_menu;
  GtkStack *stack;
  GtkWidget *tabs[G_N_ELEMENTS(kinds)];

  /* The first is for the desk and the second for presenting; 0 until it is dragged. */
  double heights[2];
  bool open_presenting; /* apart from the view's, so that presenting changes no file */
  double scale;
  double grip_level; /* the pointer's y in the window plus the height, during a drag */

  bool secret;
  guint rest_source;
  bool overdue; /* the player changed during the rest */
};

G_DEFINE_FINAL_TYPE(CaromDrawer, carom_drawer, GTK_TYPE_WIDGET)

static const CaromView *get_view(CaromDrawer *self) {
  return carom_desk_get_view(&self->desk);
}

static bool is_presenting(CaromDrawer *self) {
  return carom_lab_page_is_presenting(self->desk.page);
}

static bool is_open(CaromDrawer *self) {
  return is_presenting(self) ? self->open_presenting : get_view(self)->collision.drawer;
}

static void refresh(CaromDrawer *self, bool afresh) {
  CaromTab tab = get_view(self)->collision.tab;
  self->overdue = false;
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  carom_sentence_refresh(self->sentence, &self->desk);
  if (is_open(self) && self->tabs[tab] && kinds[tab]->refresh)
    kinds[tab]->refresh(self->tabs[tab], afresh);
}

static gboolean end_rest(void *data) {
  CaromDrawer *self = data;
  if (self->overdue) {
    refresh(self, false);
    return G_SOURCE_CONTINUE;
  }
  self->rest_source = 0;
  return G_SOURCE_REMOVE;
}

static void note_seen(CaromDesk *desk) {
  CaromPlayhead playhead = carom_desk_get_timeline(desk)->playhead;
  desk->seen = fmax(desk->seen, playhead.at * (playhead.stage > 0 ? 1 : 1 + 1e-6));
}

static void follow_player(CaromDrawer *self) {
  note_seen(&self->desk);
  self->overdue = true;
  if (self->rest_source)
    return;
  refresh(self, false);
  self->rest_source = g_timeout_add(
      carom_player_is_playing(self->desk.player) ? PLAYING_REST : PAUSED_REST, end_rest, self);
}

static void follow_player_at_once(CaromDrawer *self) {
  g_clear_handle_id(&self->rest_source, g_source_remove);
  follow_player(self);
}

static void show_tab(CaromDrawer *self, CaromTab tab) {
  if (!self->tabs[tab]) {
    self->tabs[tab] = kinds[tab]->build(&self->desk);
    gtk_stack_add_child(self->stack, self->tabs[tab]);
  }
  gtk_stack_set_visible_child(self->stack, self->tabs[tab]);
}

static void refresh_all(CaromDrawer *self) {
  const CaromView *view = get_view(self);
  bool open = is_open(self);
  if (open)
    show_tab(self, view->collision.tab);
  gtk_widget_set_visible(GTK_WIDGET(self->stack), open);
  gtk_widget_set_visible(GTK_WIDGET(self->digits), open && !is_presenting(self));
  gtk_button_set_icon_name(GTK_BUTTON(self->fold), open ? "pan-down-symbolic" : "pan-up-symbolic");
  gtk_accessible_update_state(GTK_ACCESSIBLE(self->fold), GTK_ACCESSIBLE_STATE_EXPANDED, open, -1);
  carom_actions_set_state(self->actions, "tab",
                          g_variant_new_int32(open ? (int)view->collision.tab : -1));
  carom_actions_set_state(self->actions, "values",
                          g_variant_new_int32((int)view->collision.values));
  carom_actions_set_state(self->actions, "digits", g_variant_new_int32(view->collision.digits));
  carom_actions_set_enabled(self->actions, "copy", open && kinds[view->collision.tab]->copy);
  refresh(self, true);
}

static void follow_state(CaromDrawer *self) {
  bool was_secret = self->secret;
  self->secret = carom_desk_is_secret(&self->desk);
  if (self->secret != was_secret)
    refresh(self, true);
}

static void follow_look(CaromDrawer *self) {
  self->scale = carom_desk_get_scale(&self->desk);
  gtk_widget_queue_resize(GTK_WIDGET(self));
  refresh_all(self);
}

static bool lists_outcomes(CaromDrawer *self) {
  const CaromView *view = get_view(self);
  bool has_trials = carom_document_get_trials(self->desk.document)->len > 0;
  return view->collision.tab == CAROM_TAB_VALUES &&
         (view->collision.values == CAROM_VALUES_COLLISIONS ||
          (view->collision.values == CAROM_VALUES_TRIALS && has_trials));
}

/* On a projector the panels come first, unless the scene was left showing a graph or the like. */
static void begin_slide(CaromDrawer *self) {
  const CaromView *view = get_view(self);
  const CaromScene *scene = carom_document_get_scene(self->desk.document);
  bool asks = *carom_text_get(scene->texts[CAROM_TEXT_QUESTION]) &&
              (view->collision.tab == CAROM_TAB_GRAPHS || is_presenting(self));
  self->open_presenting = view->collision.drawer && view->collision.tab != CAROM_TAB_WORKING &&
                          view->collision.tab != CAROM_TAB_NOTES && !(asks && lists_outcomes(self));
  self->desk.seen = asks ? 0 : INFINITY;
  note_seen(&self->desk);
  refresh_all(self);
}

static void set_open(CaromDrawer *self, CaromTab tab, bool open) {
  CaromView view = *get_view(self);
  if (view.collision.tab == tab && open == is_open(self))
    return;
  view.collision.tab = tab;
  *(is_presenting(self) ? &self->open_presenting : &view.collision.drawer) = open;
  carom_document_set_view(self->desk.document, &view);
  refresh_all(self);
}

/* In pixels. */
static double get_wanted_height(CaromDrawer *self) {
  double chosen = self->heights[is_presenting(self)];
  if (chosen > 0 || is_presenting(self))
    return (chosen > 0 ? chosen : PRESENTING_HEIGHT) * self->scale;
  GtkNative *native = gtk_widget_get_native(GTK_WIDGET(self));
  GdkSurface *surface = native ? gtk_native_get_surface(native) : NULL;
  return fmax(USUAL_HEIGHT * self->scale,
              surface ? USUAL_SHARE * gdk_surface_get_height(surface) : 0);
}

static void set_height(CaromDrawer *self, double pixels) {
  double height = pixels / self->scale;
  self->heights[is_presenting(self)] = height < LEAST_HEIGHT ? 0 : height;
  set_open(self, get_view(self)->collision.tab, height >= LEAST_HEIGHT);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

/* The grip moves with the drag, so its own coordinates are no use. */
static double get_pointer_y(GtkEventController *gesture) {
  double x, y = 0;
  gdk_event_get_position(gtk_event_controller_get_current_event(gesture), &x, &y);
  return y;
}

static void grasp(CaromDrawer *self, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                  GtkEventController *gesture) {
  self->grip_level = get_pointer_y(gesture) + gtk_widget_get_height(GTK_WIDGET(self));
}

static void pull(CaromDrawer *self, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                 GtkEventController *gesture) {
  set_height(self, self->grip_level - get_pointer_y(gesture));
}

static gboolean press_fold_key(CaromDrawer *self, guint key) {
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  double step = (key == GDK_KEY_Up ? KEY_STEP : -KEY_STEP) * self->scale;
  int height = gtk_widget_get_height(GTK_WIDGET(self));
  bool at_least = get_wanted_height(self) < height - 1;
  if (is_open(self))
    set_height(self, step < 0 && at_least ? 0 : height + step);
  else
    set_open(self, get_view(self)->collision.tab, step > 0);
  return GDK_EVENT_STOP;
}

static void choose_tab(G_GNUC_UNUSED GSimpleAction *action, GVariant *tab, void *self) {
  set_open(self, (CaromTab)g_variant_get_int32(tab), true);
}

static void fold(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *none, void *self) {
  set_open(self, get_view(self)->collision.tab, !is_open(self));
}

static void choose_values(G_GNUC_UNUSED GSimpleAction *action, GVariant *page, void *self) {
  CaromView view = *get_view(self);
  view.collision.values = (CaromValuesPage)g_variant_get_int32(page);
  carom_document_set_view(CAROM_DRAWER(self)->desk.document, &view);
}

static void choose_digits(G_GNUC_UNUSED GSimpleAction *action, GVariant *digits, void *self) {
  CaromView view = *get_view(self);
  view.collision.digits = g_variant_get_int32(digits);
  carom_document_set_view(CAROM_DRAWER(self)->desk.document, &view);
}

static void copy(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *none, void *data) {
  CaromDrawer *self = data;
  CaromTab tab = get_view(self)->collision.tab;
  g_autoptr(CaromOutput) output = carom_output_new_memory();
  CaromCsvWriter csv = carom_csv_begin_clipboard(output);
  g_autofree char *message = kinds[tab]->copy(self->tabs[tab], &csv);
  if (output->buffer->len > 0)
    gdk_clipboard_set_text(gtk_widget_get_clipboard(data), output->buffer->str);
  carom_lab_page_tell(self->desk.page,
                      message ? message : _("Copied, ready to paste into a spreadsheet."));
}

/* It asks for its height but does not insist, so that the window still fits a small screen. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline) {
  CaromDrawer *self = CAROM_DRAWER(widget);
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? (int)(FOLDED_HEIGHT * self->scale) : 0;
  if (self->card)
    gtk_widget_measure(self->card, orientation, for_size, minimum, NULL, NULL, NULL);
  *natural = *minimum;
  if (orientation == GTK_ORIENTATION_VERTICAL && is_open(self))
    *natural = MAX(*minimum, (int)get_wanted_height(self));
}

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline) {
  if (CAROM_DRAWER(widget)->card)
    gtk_widget_allocate(CAROM_DRAWER(widget)->card, width, height, baseline, NULL);
}

static void realize(GtkWidget *widget) {
  GTK_WIDGET_CLASS(carom_drawer_parent_class)->realize(widget);
  g_signal_connect_object(gtk_native_get_surface(gtk_widget_get_native(widget)), "notify::height",
                          G_CALLBACK(gtk_widget_queue_resize), widget, G_CONNECT_SWAPPED);
}

static void dispose(GObject *object) {
  CaromDrawer *self = CAROM_DRAWER(object);
  g_clear_handle_id(&self->rest_source, g_source_remove);
  g_clear_pointer(&self->card, gtk_widget_unparent);
  g_clear_object(&self->actions);
  g_clear_object(&self->desk.state);
  G_OBJECT_CLASS(carom_drawer_parent_class)->dispose(object);
}

static void carom_drawer_class_init(CaromDrawerClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  widget_class->realize = realize;
  widget_class->measure = measure;
  widget_class->get_request_mode = get_request_mode;
  widget_class->size_allocate = allocate;
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "drawer.copy",
                                      NULL);
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_DRAWER_UI("drawer"));
  gtk_widget_class_bind_template_child(widget_class, CaromDrawer, card);
  gtk_widget_class_bind_template_child(widget_class, CaromDrawer, grip);
  gtk_widget_class_bind_template_child(widget_class, CaromDrawer, fold);
  gtk_widget_class_bind_template_child(widget_class, CaromDrawer, sentence);
  gtk_widget_class_bind_template_child(widget_class, CaromDrawer, digits);
  gtk_widget_class_bind_template_child(widget_class, CaromDrawer, digits_menu);
  gtk_widget_class_bind_template_child(widget_class, CaromDrawer, stack);
  gtk_widget_class_bind_template_callback(widget_class, grasp);
  gtk_widget_class_bind_template_callback(widget_class, pull);
  gtk_widget_class_bind_template_callback(widget_class, press_fold_key);
}

static void carom_drawer_init(CaromDrawer *self) {
  static const GActionEntry entries[] = {
      {"tab", choose_tab, "i", "0"},
      {"values", choose_values, "i", "0"},
      {"digits", choose_digits, "i", "3"},
      {"fold", fold},
      {"copy", copy},
  };
  self->actions = G_ACTION_MAP(g_simple_action_group_new());
  g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "drawer", G_ACTION_GROUP(self->actions));
}

/* Until the window's first frame is out, the drawer only keeps its room. */
static void furnish(CaromDrawer *self) {
  g_type_ensure(CAROM_TYPE_DRAWER_HEADER);
  g_type_ensure(CAROM_TYPE_SENTENCE);
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_cursor_from_name(self->grip, "row-resize");
  carom_menu_button_set_lazy_model(self->digits, self->digits_menu);
  self->secret = carom_desk_is_secret(&self->desk);
  const struct {
    void *source;
    const char *signal;
    void (*follow)(CaromDrawer *self);
  } links[] = {
      {self->desk.player, "changed", follow_player},
      {self->desk.player, "state-changed", follow_player_at_once},
      {self->desk.document, "scene-changed", refresh_all},
      {self->desk.document, "view-changed", refresh_all},
      {self->desk.document, "trials-changed", refresh_all},
      {self->desk.document, "replaced", begin_slide},
      {self->desk.page, "presenting-changed", begin_slide},
      {self->desk.page, "look-changed", follow_look},
      {self->desk.state, "changed", follow_state},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(links); i++)
    g_signal_connect_object(links[i].source, links[i].signal, G_CALLBACK(links[i].follow), self,
                            G_CONNECT_SWAPPED);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh_all), NULL);
  begin_slide(self);
  follow_look(self);
}

GtkWidget *carom_drawer_new(CaromLabPage *page, CaromLabState *state) {
  CaromDrawer *self = g_object_new(CAROM_TYPE_DRAWER, NULL);
  self->desk = (CaromDesk){page, carom_lab_page_get_document(page), carom_lab_page_get_player(page),
                           g_object_ref(state)};
  self->scale = carom_desk_get_scale(&self->desk);
  g_signal_connect_object(page, "painted", G_CALLBACK(furnish), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
