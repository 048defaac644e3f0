#include "app/widgets/transport.h"

#include "app/compat/workarounds.h"
#include "app/widgets/helpers.h"
#include "app/widgets/scrubber.h"
#include "base/language.h"
#include "base/number.h"

#define SPEED_DIGITS 6
#define MEASURED_DIGITS 2

static void name_button(GtkWidget *button, const char *name, const char *keys) {
  /* Translators: a button's name, then its key. */
  g_autofree char *tooltip = g_strdup_printf(C_("tooltip", "%s (%s)"), name, keys);
  gtk_widget_set_tooltip_text(button, tooltip);
  carom_widget_name(button, name);
}

/* The play button and the clock */

static void show_playing(CaromPlayer *player, GtkButton *button) {
  const bool playing = carom_player_is_playing(player);
  const char *icon = playing ? "carom-pause-symbolic" : "carom-play-symbolic";
  if (g_strcmp0(icon, gtk_button_get_icon_name(button)) == 0)
    return;
  gtk_button_set_icon_name(button, icon);
  name_button(GTK_WIDGET(button), playing ? _("Pause") : _("Play"), C_("key", "Space"));
}

void carom_play_button_attach(GtkButton *button, CaromSession *session) {
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "play.toggle");
  g_signal_connect_object(session->player, "state-changed", G_CALLBACK(show_playing), button, 0);
  show_playing(session->player, button);
}

static void show_clock(CaromPlayer *player, GtkLabel *label) {
  const CaromTimeline *timeline = carom_player_get_timeline(player);
  g_autofree char *text = timeline->klass->dup_clock_text(timeline);
  carom_label_update(label, text);
}

void carom_clock_label_attach(GtkLabel *label, CaromSession *session) {
  g_signal_connect_object(session->player, "changed", G_CALLBACK(show_clock), label, 0);
  show_clock(session->player, label);
}

/* The speed button */

typedef struct {
  GMenu *menu; /* the button's */
  double pace; /* that its items are named for */
} Speeds;

static char *dup_speed_label(double speed, int digits) {
  return g_strconcat(carom_number_brief(speed, digits).text, "×", NULL);
}

/* The choices are named by the real speed that they give: a bullet is shown in slow motion. */
static void list_speeds(const Speeds *choices, bool discrete) {
  static const double speeds[] = {0.05, 0.1, 0.25, 0.5, 1, 2, 4, 10, 100, 1000, 100000};
  g_menu_remove_all(choices->menu);
  /* Only a search can be long enough for the last two. */
  for (size_t i = 0; i < G_N_ELEMENTS(speeds) - (discrete ? 0 : 2); i++) {
    g_autofree char *label = dup_speed_label(speeds[i] * choices->pace, SPEED_DIGITS);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "play.speed", "d", speeds[i]);
    g_menu_append_item(choices->menu, item);
  }
}

static void show_speed(CaromSession *session, G_GNUC_UNUSED gboolean afresh,
                       GtkMenuButton *button) {
  Speeds *choices = g_object_get_data(G_OBJECT(button), "speeds");
  const CaromTimeline *timeline = carom_session_get_timeline(session);
  const double pace = timeline->discrete ? 1 : timeline->pace;
  if (pace != choices->pace) {
    choices->pace = pace;
    list_speeds(choices, timeline->discrete);
  }
  const double real = carom_player_get_real_speed(session->player);
  const bool slowed = real < carom_session_get_view(session)->speed * pace;
  g_autofree char *label = dup_speed_label(real, slowed ? MEASURED_DIGITS : SPEED_DIGITS);
  if (g_strcmp0(label, gtk_menu_button_get_label(button)) != 0)
    gtk_menu_button_set_label(button, label);
}

void carom_speed_button_attach(GtkMenuButton *button, CaromSession *session) {
  g_autoptr(GMenu) menu = g_menu_new();
  carom_menu_button_set_lazy_model(button, G_MENU_MODEL(menu));
  g_object_set_data_full(G_OBJECT(button), "speeds", g_memdup2(&(Speeds){menu}, sizeof(Speeds)),
                         g_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(show_speed), button, 0);
  show_speed(session, TRUE, button);
}

/* The bar */

struct _CaromTransport {
  GtkBox parent_instance;
  CaromSession *session;
  CaromPlayer *player;
  GtkWidget *page;
  GSimpleAction *speed_action;
  GtkWidget *play, *previous_mark, *next_mark;
  CaromScrubber *scrubber;
  AdwBin *slot;
  GtkSpinner *spinner;
  GtkLabel *clock;
  GtkMenuButton *speed;
  guint frame_callback;
  gint64 last_frame_time;
};

G_DEFINE_FINAL_TYPE(CaromTransport, carom_transport, GTK_TYPE_BOX)

static gboolean advance(G_GNUC_UNUSED GtkWidget *page, GdkFrameClock *clock, void *data) {
  CaromTransport *self = data;
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  gint64 elapsed = self->last_frame_time ? now - self->last_frame_time : 0;
  self->last_frame_time = now;
  carom_player_advance(self->player, (double)elapsed / G_USEC_PER_SEC);
  return G_SOURCE_CONTINUE;
}

static void follow_speed(CaromTransport *self) {
  g_simple_action_set_state(self->speed_action,
                            g_variant_new_double(carom_session_get_view(self->session)->speed));
}

/* The frame clock runs only while playing, so that a paused window uses no CPU. */
static void follow_state(CaromTransport *self) {
  bool busy = carom_player_is_busy(self->player);
  gtk_spinner_set_spinning(self->spinner, busy);
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), busy);

  bool playing = carom_player_is_playing(self->player);
  if (playing == (self->frame_callback != 0))
    return;
  if (self->frame_callback)
    gtk_widget_remove_tick_callback(self->page, self->frame_callback);
  self->frame_callback =
      playing ? gtk_widget_add_tick_callback(self->page, advance, self, NULL) : 0;
  self->last_frame_time = 0;
}

static void on_toggle(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                      void *data) {
  CaromTransport *self = data;
  if (carom_player_is_playing(self->player) || carom_player_is_busy(self->player))
    carom_player_pause(self->player);
  else
    carom_player_play(self->player);
}

static void on_step(GSimpleAction *action G_GNUC_UNUSED, GVariant *forward, void *data) {
  CaromTransport *self = data;
  bool by_line = carom_view_steps_by_line(carom_session_get_view(self->session));
  carom_player_step(self->player, by_line ? CAROM_STRIDE_LINE : CAROM_STRIDE_STEP,
                    g_variant_get_boolean(forward));
}

static void on_mark(GSimpleAction *action G_GNUC_UNUSED, GVariant *forward, void *data) {
  carom_player_step(CAROM_TRANSPORT(data)->player, CAROM_STRIDE_MARK,
                    g_variant_get_boolean(forward));
}

static void on_end(GSimpleAction *action G_GNUC_UNUSED, GVariant *forward, void *data) {
  carom_player_seek(CAROM_TRANSPORT(data)->player,
                    g_variant_get_boolean(forward) ? CAROM_PLAYHEAD_END : CAROM_PLAYHEAD_START);
}

static void on_speed(GSimpleAction *action G_GNUC_UNUSED, GVariant *speed, void *data) {
  CaromTransport *self = data;
  CaromView view = *carom_session_get_view(self->session);
  view.speed = g_variant_get_double(speed);
  carom_document_set_view(self->session->document, &view);
}

static void carom_transport_class_init(CaromTransportClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(CAROM_TYPE_SCRUBBER);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/carom/Carom/ui/transport.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, play);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, previous_mark);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, next_mark);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, slot);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, scrubber);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, spinner);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, clock);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, speed);
}

static void carom_transport_init(CaromTransport *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

void carom_transport_attach(CaromTransport *self, CaromSession *session, GtkWidget *page) {
  static const GActionEntry entries[] = {
      {"toggle", on_toggle},
      {"step", on_step, "b"},
      {"mark", on_mark, "b"},
      {"end", on_end, "b"},
      {"speed", NULL, "d", "1.0", on_speed},
  };
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
  gtk_widget_insert_action_group(page, "play", G_ACTION_GROUP(actions));
  self->speed_action = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(actions), "speed"));
  self->session = session;
  self->player = session->player;
  self->page = page;

  bool discrete = carom_player_get_timeline(self->player)->discrete;
  name_button(self->previous_mark, discrete ? _("Previous Turning Point") : _("Previous Collision"),
              "Shift+←");
  name_button(self->next_mark, discrete ? _("Next Turning Point") : _("Next Collision"), "Shift+→");
  carom_play_button_attach(GTK_BUTTON(self->play), session);
  carom_scrubber_attach(self->scrubber, session);
  carom_clock_label_attach(self->clock, session);
  carom_speed_button_attach(self->speed, session);

  g_signal_connect_object(self->player, "state-changed", G_CALLBACK(follow_state), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session->document, "view-changed", G_CALLBACK(follow_speed), self,
                          G_CONNECT_SWAPPED);
  follow_speed(self);
  follow_state(self);
}

GtkWidget *carom_transport_get_play_button(CaromTransport *self) {
  return self->play;
}

AdwBin *carom_transport_get_slot(CaromTransport *self) {
  return self->slot;
}
