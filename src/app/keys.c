#include "app/keys.h"

#include "app/widgets/helpers.h"
#include "app/window/presenter.h"

typedef struct {
  const char *keys;
  const char *action;
  const char *argument; /* in GVariant's text form, or NULL */
} Binding;

/* The widget with the focus gets these first. */
static const Binding window_bindings[] = {
    {"<Control>n", "win.new", "'same'"},
    {"<Control><Shift>n", "app.new-window"},
    {"<Control>l", "win.lessons"},
    {"<Control>o", "win.open"},
    {"<Control>s", "win.save"},
    {"<Control><Shift>s", "win.save-as"},
    {"<Control>p", "export.print"},
    {"<Control>z", "win.undo"},
    {"<Control><Shift>z|<Control>y", "win.redo"},
    {"<Control>c", "win.copy"},
    {"<Control><Shift>c", "win.copy-scene"},
    {"<Control>v", "win.paste"},
    {"<Control>w", "window.close"},
    {"<Control>q", "app.quit"},
    {"<Control>question", "win.shortcuts"},
    {"<Alt>1", "win.lab", "'collision'"},
    {"<Alt>2", "win.lab", "'maze'"},
    {"<Alt>Left", "win.previous-scene"},
    {"<Alt>Right", "win.next-scene"},
    {"F1", "win.guide"},
    {"F2", "win.edit-texts"},
    {"F5|<Shift>F5", "win.present"},
    {"Escape", "win.stop-presenting"},
    {"F11", "win.fullscreen"},
};

/* These go to the lab in view, wherever in the window the focus is. */
static const Binding page_bindings[] = {
    {"space", "play.toggle"},
    {"Right", "play.step", "true"},
    {"Left", "play.step", "false"},
    {"<Shift>Right", "play.mark", "true"},
    {"<Shift>Left", "play.mark", "false"},
    {"End", "play.end", "true"},
    {"Home", "play.end", "false"},
    {"F9", "page.toggle-sidebar"},
    {"<Control>plus|<Control>equal|<Control>KP_Add", "lab.zoom-in"},
    {"<Control>minus|<Control>KP_Subtract", "lab.zoom-out"},
    {"<Control>0|<Control>KP_0", "lab.zoom-fit"},
    {"<Control>d", "lab.duplicate"},
    {"F8", "lab.step-over"},
    {"<Shift>F8", "lab.step-out"},
};

static bool focus_is_in(GtkWidget *window, GType type) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
  return focus && gtk_widget_get_ancestor(focus, type);
}

static gboolean activate_on_page(GtkWidget *window, GVariant *argument, void *action) {
  return !focus_is_in(window, GTK_TYPE_POPOVER) &&
         gtk_widget_activate_action_variant(GTK_WIDGET(carom_window_get_page(CAROM_WINDOW(window))),
                                            action, argument);
}

static void add_binding(GtkEventController *controller, const Binding *binding,
                        GtkShortcutAction *action) {
  GtkShortcut *shortcut =
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(binding->keys), action);
  g_autoptr(GVariant) argument =
      binding->argument ? g_variant_parse(NULL, binding->argument, NULL, NULL, NULL) : NULL;
  gtk_shortcut_set_arguments(shortcut, argument);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
}

/* A button keeps the focus after a click, and would take Space, as the sidebar around it would
 * take Home and End. They may only if Tab led there. */
typedef struct {
  CaromWindow *window;
  bool tabbing;
} Precedence;

static void on_click(Precedence *precedence) {
  precedence->tabbing = false;
}

static gboolean on_key_before_widgets(Precedence *precedence, guint key, guint code G_GNUC_UNUSED,
                                      GdkModifierType modifiers) {
  GtkWidget *window = GTK_WIDGET(precedence->window);
  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    precedence->tabbing = true;
  if (modifiers & gtk_accelerator_get_default_mod_mask() || focus_is_in(window, GTK_TYPE_POPOVER))
    return GDK_EVENT_PROPAGATE;
  /* A clicker must work whatever was touched last. */
  if ((key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up) &&
      carom_presenter_is_active(carom_window_get_presenter(precedence->window)))
    return gtk_widget_activate_action(window, "win.beat", "b", key == GDK_KEY_Page_Down);
  if (precedence->tabbing || focus_is_in(window, GTK_TYPE_TEXT) ||
      focus_is_in(window, GTK_TYPE_DRAWING_AREA))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_space)
    return activate_on_page(window, NULL, (void *)"play.toggle");
  if (key == GDK_KEY_Home || key == GDK_KEY_End)
    return activate_on_page(window, g_variant_new_boolean(key == GDK_KEY_End), (void *)"play.end");
  return GDK_EVENT_PROPAGATE;
}

static void add_precedence(CaromWindow *window) {
  Precedence *precedence = g_new(Precedence, 1);
  *precedence = (Precedence){window, false};
  g_object_set_data_full(G_OBJECT(window), "carom-precedence", precedence, g_free);

  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  carom_widget_listen(GTK_WIDGET(window), keys, "key-pressed", G_CALLBACK(on_key_before_widgets),
                      precedence);

  GtkEventController *clicks = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
  gtk_event_controller_set_propagation_phase(clicks, GTK_PHASE_CAPTURE);
  carom_widget_listen(GTK_WIDGET(window), clicks, "pressed", G_CALLBACK(on_click), precedence);
}

void carom_keys_install(CaromWindow *window) {
  GtkEventController *controller = gtk_shortcut_controller_new();
  for (size_t i = 0; i < G_N_ELEMENTS(window_bindings); i++)
    add_binding(controller, &window_bindings[i], gtk_named_action_new(window_bindings[i].action));
  for (size_t i = 0; i < G_N_ELEMENTS(page_bindings); i++)
    add_binding(controller, &page_bindings[i],
                gtk_callback_action_new(activate_on_page, (void *)page_bindings[i].action, NULL));
  gtk_widget_add_controller(GTK_WIDGET(window), controller);
  add_precedence(window);
}
