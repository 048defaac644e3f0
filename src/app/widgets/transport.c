#include "app/widgets/transport.h"

#include "app/common/typography.h"
#include "app/compat/workarounds.h"
#include "app/widgets/helpers.h"
#include "base/language.h"
#include "base/number.h"

#define SPEED_DIGITS 6
#define MEASURED_DIGITS 2
#define PIXELS_PER_SLOT 6
#define SNAP_PIXELS 4
#define PAGES 10

struct _CaromTransport {
  GtkBox parent_instance;
  CaromSession *session;
  CaromPlayer *player;
  GSimpleAction *speed_action;
  GtkWidget *play, *previous_mark, *next_mark, *marks;
  GtkRange *slider;
  AdwBin *slot;
  GtkSpinner *spinner;
  GtkLabel *clock;
  GtkMenuButton *speed;
  GMenu *speeds; /* the button's */
  double pace;   /* that they are named for */
  guint frame_callback;
  gint64 last_frame_time;
};

G_DEFINE_FINAL_TYPE(CaromTransport, carom_transport, GTK_TYPE_BOX)

static void name_button(GtkWidget *button, const char *name, const char *keys) {
  /* Translators: a button's name, then its key. */
  g_autofree char *tooltip = g_strdup_printf(C_("tooltip", "%s (%s)"), name, keys);
  gtk_widget_set_tooltip_text(button, tooltip);
  carom_widget_name(button, name);
}

static gboolean advance(GtkWidget *widget, GdkFrameClock *clock, void *data G_GNUC_UNUSED) {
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

static char *dup_speed_label(double speed, int digits) {
  return g_strconcat(carom_number_brief(speed, digits).text, "×", NULL);
}

/* The choices are named by the real speed that they give: a bullet is shown in slow motion. */
static void list_speeds(CaromTransport *self, bool discrete) {
  static const double speeds[] = {0.05, 0.1, 0.25, 0.5, 1, 2, 4, 10, 100, 1000, 100000};
  g_menu_remove_all(self->speeds);
  /* Only a search can be long enough for the last two. */
  for (size_t i = 0; i < G_N_ELEMENTS(speeds) - (discrete ? 0 : 2); i++) {
    g_autofree char *label = dup_speed_label(speeds[i] * self->pace, SPEED_DIGITS);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "play.speed", "d", speeds[i]);
    g_menu_append_item(self->speeds, item);
  }
}

static void follow_speed(CaromTransport *self) {
  const CaromTimeline *timeline = carom_player_get_timeline(self->player);
  const double pace = timeline->discrete ? 1 : timeline->pace;
  if (pace != self->pace) {
    self->pace = pace;
    list_speeds(self, timeline->discrete);
  }
  const double asked = carom_session_get_view(self->session)->speed;
  const double real = carom_player_get_real_speed(self->player);
  const bool slowed = real < asked * pace;
  g_autofree char *label = dup_speed_label(real, slowed ? MEASURED_DIGITS : SPEED_DIGITS);
  if (g_strcmp0(label, gtk_menu_button_get_label(self->speed)) != 0)
    gtk_menu_button_set_label(self->speed, label);
  g_simple_action_set_state(self->speed_action, g_variant_new_double(asked));
}

/* The frame clock runs only while playing, so that a paused window uses no CPU. */
static void follow_state(CaromTransport *self) {
  follow_speed(self);
  bool busy = carom_player_is_busy(self->player);
  gtk_spinner_set_spinning(self->spinner, busy);
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), busy);

  bool playing = carom_player_is_playing(self->player);
  if (playing == (self->frame_callback != 0))
    return;
  show_play_button(self, playing);
  if (self->frame_callback)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->frame_callback);
  self->frame_callback =
      playing ? gtk_widget_add_tick_callback(GTK_WIDGET(self), advance, NULL, NULL) : 0;
  self->last_frame_time = 0;
}

static double get_length(CaromTransport *self) {
  double length = carom_player_get_timeline(self->player)->length;
  return length > 0 ? length : 1;
}

/* Where the slider's ends lie, in the pixels of the marks above it. */
static CaromRect get_trough(CaromTransport *self) {
  GdkRectangle trough;
  gtk_range_get_range_rect(self->slider, &trough);
  graphene_point_t start = GRAPHENE_POINT_INIT((float)trough.x, 0), placed = start;
  if (!gtk_widget_compute_point(GTK_WIDGET(self->slider), self->marks, &start, &placed))
    placed = start;
  return (CaromRect){placed.x, 0, MAX(1, trough.width), gtk_widget_get_height(self->marks)};
}

/* While a student predicts, those that lie ahead would give the answer away. */
static GArray *list_visible_marks(CaromTransport *self) {
  CaromTimeline *timeline = carom_player_get_timeline(self->player);
  GArray *marks = g_array_new(FALSE, FALSE, sizeof(CaromMark));
  timeline->klass->list_marks(timeline, 1 + (uint32_t)get_trough(self).width / PIXELS_PER_SLOT,
                              marks);
  while (marks->len > 0 && carom_session_hides_moment(
                               self->session, g_array_index(marks, CaromMark, marks->len - 1).at))
    g_array_set_size(marks, marks->len - 1);
  return marks;
}

/* Kinds differ in shape as well as in colour. */
static void draw_marks(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width G_GNUC_UNUSED,
                       int height, void *data) {
  CaromTransport *self = data;
  g_auto(CaromPainter) painter = {0};
  carom_painter_init_for_widget(&painter, cr, self->marks, self->session->presenting);
  const CaromPalette *palette = painter.palette;
  const struct {
    CaromColor color;
    double width, height;
  } looks[] = {
      [CAROM_MARK_MINOR] = {palette->faint_ink, 0.17, 0.55},
      [CAROM_MARK_MAJOR] = {palette->accent, 0.25, 1},
      [CAROM_MARK_GOAL] = {palette->good, 0.65, 0.65},
      [CAROM_MARK_ALERT] = {palette->bad, 0.45, 1},
  };
  CaromRect trough = get_trough(self);
  g_autoptr(GArray) marks = list_visible_marks(self);
  for (unsigned i = 0; i < marks->len; i++) {
    CaromMark mark = g_array_index(marks, CaromMark, i);
    double wide = looks[mark.kind].width * height, high = looks[mark.kind].height * height;
    double x = trough.x + trough.width * mark.at / get_length(self);
    carom_painter_fill_rect(&painter, (CaromRect){x - wide / 2, height - high, wide, high},
                            wide / 2 / painter.scale, looks[mark.kind].color);
  }
}

static void seek_near(CaromTransport *self, double at) {
  double length = get_length(self);
  double reach = SNAP_PIXELS * length / get_trough(self).width;
  double chosen = CLAMP(at, 0, length);
  g_autoptr(GArray) marks = list_visible_marks(self);
  for (unsigned i = 0; i < marks->len && at > 0 && at < length; i++) {
    double mark = g_array_index(marks, CaromMark, i).at;
    if (fabs(mark - at) < reach) {
      reach = fabs(mark - at);
      chosen = mark;
    }
  }
  if (carom_player_get_timeline(self->player)->discrete)
    chosen = round(chosen);
  carom_player_seek(self->player, at > 0 ? (CaromPlayhead){chosen, 0} : CAROM_PLAYHEAD_START);
}

static gboolean slide(CaromTransport *self, GtkScrollType scroll, double value) {
  bool back = scroll == GTK_SCROLL_STEP_LEFT || scroll == GTK_SCROLL_STEP_DOWN ||
              scroll == GTK_SCROLL_STEP_BACKWARD;
  bool forward = scroll == GTK_SCROLL_STEP_RIGHT || scroll == GTK_SCROLL_STEP_UP ||
                 scroll == GTK_SCROLL_STEP_FORWARD;
  if (back || forward)
    gtk_widget_activate_action(GTK_WIDGET(self), "play.step", "b", forward);
  else
    seek_near(self, value);
  return GDK_EVENT_STOP;
}

static void press_marks(CaromTransport *self, int n_presses G_GNUC_UNUSED, double x) {
  CaromRect trough = get_trough(self);
  seek_near(self, (x - trough.x) / trough.width * get_length(self));
}

static void follow_playhead(CaromTransport *self) {
  const CaromTimeline *timeline = carom_player_get_timeline(self->player);
  g_autofree char *text = timeline->klass->dup_clock_text(timeline);
  carom_label_update(self->clock, text);
  gtk_widget_queue_draw(self->marks);

  double length = get_length(self);
  double at = MIN(carom_player_get_destination(self->player).at, length);
  GtkAdjustment *range = gtk_range_get_adjustment(self->slider);
  if (gtk_adjustment_get_upper(range) != length)
    gtk_adjustment_configure(range, at, 0, length, length / PAGES / PAGES, length / PAGES, 0);
  gtk_adjustment_set_value(range, at);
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
  gtk_widget_class_set_template_from_resource(widget_class, "/org/carom/Carom/ui/transport.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, play);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, previous_mark);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, next_mark);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, slot);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, marks);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, slider);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, spinner);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, clock);
  gtk_widget_class_bind_template_child(widget_class, CaromTransport, speed);
  gtk_widget_class_bind_template_callback(widget_class, slide);
  gtk_widget_class_bind_template_callback(widget_class, press_marks);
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

  bool discrete = carom_player_get_timeline(self->player)->discrete;
  name_button(self->previous_mark, discrete ? _("Previous Turning Point") : _("Previous Collision"),
              "Shift+←");
  name_button(self->next_mark, discrete ? _("Next Turning Point") : _("Next Collision"), "Shift+→");
  show_play_button(self, false);
  g_autoptr(GMenu) speeds = self->speeds = g_menu_new();
  carom_menu_button_set_lazy_model(self->speed, G_MENU_MODEL(speeds));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->marks), draw_marks, self, NULL);

  g_signal_connect_object(self->player, "changed", G_CALLBACK(follow_playhead), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "state-changed", G_CALLBACK(follow_state), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->session->document, "view-changed", G_CALLBACK(follow_speed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "changed", G_CALLBACK(gtk_widget_queue_draw), self->marks,
                          G_CONNECT_SWAPPED);
  follow_playhead(self);
  follow_state(self);
}

GtkWidget *carom_transport_get_play_button(CaromTransport *self) {
  return self->play;
}

AdwBin *carom_transport_get_slot(CaromTransport *self) {
  return self->slot;
}
