#include "app/widgets/transport.h"

#include "app/compat/workarounds.h"
#include "app/widgets/helpers.h"
#include "app/widgets/scrubber.h"
#include "base/language.h"
#include "base/number.h"

#define SPEED_DIGITS 6

struct _CaromTransport {
  GtkBox parent_instance;
  CaromDocument *document;
  CaromPlayer *player;
  GSimpleAction *speed_action;
  GtkWidget *play, *previous_mark, *next_mark;
  AdwBin *slot, *scrubber;
  GtkSpinner *spinner;
  GtkLabel *clock;
  GtkMenuButton *speed;
  guint tick;
  gint64 last_frame_time;
};

G_DEFINE_FINAL_TYPE(CaromTransport, carom_transport, GTK_TYPE_BOX)

static void name_button(GtkWidget *button, const char *name, const char *keys) {
  /* Translators: a button's name, then its key. */
  g_autofree char *tooltip = g_strdup_printf(C_("tooltip", "%s (%s)"), name, keys);
  gtk_widget_set_tooltip_text(button, tooltip);
  carom_widget_name(button, name);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, void *data G_GNUC_UNUSED) {
  CaromTransport *self = CAROM_TRANSPORT(widget);
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  gint64 elapsed = self->last_frame_time ? now - self->last_frame_time : 0;
  self->last_frame_time = now;
  carom_player_advance(self->player, (double)elapsed / G_USEC_PER_SEC);
  return G_SOURCE_CONTINUE;
}

static void show_play_button(CaromTransport *self, bool playing) {
  gtk_button_set_icon_name(GTK_BUTTON(self->play),
                           playing ? "carom-pause-symbolic" : "carom-play-symbolic");
  name_button(self->play, playing ? _("Pause") : _("Play"), C_("key", "Space"));
}

/* The frame clock runs only while playing, so that a paused window uses no CPU. */
static void follow_state(CaromTransport *self) {
  bool busy = carom_player_is_busy(self->player);
  gtk_spinner_set_spinning(self->spinner, busy);
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), busy);

  bool playing = carom_player_is_playing(self->player);
  if (playing == (self->tick != 0))
    return;
  show_play_button(self, playing);
  if (self->tick)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
  self->tick = playing ? gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL) : 0;
  self->last_frame_time = 0;
}

static void follow_clock(CaromTransport *self) {
  const CaromTimeline *timeline = carom_player_get_timeline(self->player);
  g_autofree char *text = timeline->klass->dup_clock_text(timeline);
  carom_label_update(self->clock, text);
}

static void follow_view(CaromTransport *self) {
  double speed = carom_document_get_view(self->document)->speed;
  g_autofree char *label = g_strconcat(carom_number_brief(speed, SPEED_DIGITS).text, "×", NULL);
  gtk_menu_button_set_label(self->speed, label);
  g_simple_action_set_state(self->speed_action, g_variant_new_double(speed));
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
  bool by_line = carom_view_steps_by_line(carom_document_get_view(self->document));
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
  CaromView view = *carom_document_get_view(self->document);
  view.speed = g_variant_get_double(speed);
  carom_document_set_view(self->document, &view);
}

static GMenuModel *new_speed_menu(bool discrete) {
  static const double speeds[] = {0.05, 0.1, 0.25, 0.5, 1, 2, 4, 10, 100, 1000, 100000};
  GMenu *menu = g_menu_new();
  /* Only a search can be long enough for the last two. */
  for (size_t i = 0; i < G_N_ELEMENTS(speeds) - (discrete ? 0 : 2); i++) {
    g_autofree char *label =
        g_strconcat(carom_number_brief(speeds[i], SPEED_DIGITS).text, "×", NULL);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "play.speed", "d", speeds[i]);
    g_menu_append_item(menu, item);
  }
  return G_MENU_MODEL(menu);
}

static void carom_transport_class_init(CaromTransportClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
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

void carom_transport_attach(CaromTransport *self, CaromLabPage *page) {
  static const GActionEntry entries[] = {
      {"toggle", on_toggle},
      {"step", on_step, "b"},
      {"mark", on_mark, "b"},
      {"end", on_end, "b"},
      {"speed", NULL, "d", "1.0", on_speed},
  };
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
  gtk_widget_insert_action_group(GTK_WIDGET(page), "play", G_ACTION_GROUP(actions));
  self->speed_action = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(actions), "speed"));
  self->document = carom_lab_page_get_document(page);
  self->player = carom_lab_page_get_player(page);

  bool discrete = carom_player_get_timeline(self->player)->discrete;
  name_button(self->previous_mark, discrete ? _("Previous Turning Point") : _("Previous Collision"),
              "Shift+←");
  name_button(self->next_mark, discrete ? _("Next Turning Point") : _("Next Collision"), "Shift+→");
  show_play_button(self, false);
  g_autoptr(GMenuModel) speeds = new_speed_menu(discrete);
  carom_menu_button_set_lazy_model(self->speed, speeds);
  adw_bin_set_child(self->scrubber, carom_scrubber_new(page));

  g_signal_connect_object(self->player, "changed", G_CALLBACK(follow_clock), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "state-changed", G_CALLBACK(follow_state), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->document, "view-changed", G_CALLBACK(follow_view), self,
                          G_CONNECT_SWAPPED);
  follow_clock(self);
  follow_state(self);
  follow_view(self);
}

GtkWidget *carom_transport_get_play_button(CaromTransport *self) {
  return self->play;
}

AdwBin *carom_transport_get_slot(CaromTransport *self) {
  return self->slot;
}
