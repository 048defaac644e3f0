/* A panel and its balls in words, for those who cannot see the picture. */
#include "base/language.h"
#include "render/table/parts.h"
#include "timeline/collision/verdict.h"

char *carom_dup_ride_text(CaromRide ride) {
  if (ride.kind == CAROM_RIDE_BALL)
    return g_strdup_printf(_("Riding with ball %u"), ride.ball + 1);
  return ride.kind == CAROM_RIDE_TABLE ? NULL : g_strdup(_("Riding with the centre of mass"));
}

/* Each statement has a line, which a screen reader ends with a pause in any language. */
static void add_line(GString *text, char *line) {
  if (line != NULL)
    g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free(line);
}

static char *dup_stop_text(const CaromFrame *frame) {
  const CaromCollision *collision = frame->just_before ? frame->just_before : frame->just_after;
  if (collision == NULL || collision->response == CAROM_RESPONSE_UNDEFINED)
    return NULL;
  g_autofree char *name = carom_collision_dup_name(collision);
  /* Translators: %s names those that collide: "Balls 1 and 2". */
  return g_strdup_printf(frame->just_before ? _("Just before a collision: %s")
                                            : _("Just after a collision: %s"),
                         name);
}

static void describe_run(GString *text, const CaromTablePanel *panel, uint32_t index) {
  const CaromFrame *frame = carom_timeline_get_frame(panel->timeline, index);
  CaromRide ride = carom_panel_get_ride(panel);
  CaromObserver observer =
      carom_frame_get_observer(carom_timeline_get_frame(panel->timeline, panel->panel), ride);
  CaromMotion total = carom_frame_get_total(frame, &observer);
  uint32_t count = frame->setup.n_balls;
  int digits = panel->view->collision.digits;

  add_line(text, carom_scene_dup_panel_title(panel->timeline->scene, index));
  add_line(text,
           g_strdup_printf(ngettext("%u ball at t = %s", "%u balls at t = %s", count), count,
                           carom_quantity_format(frame->time, CAROM_QUANTITY_TIME, digits).text));
  add_line(text, carom_dup_ride_text(ride));
  add_line(text, dup_stop_text(frame));
  add_line(text, g_strdup_printf(
                     _("Total momentum %s, kinetic energy %s"),
                     carom_table_format_vector(panel, total.momentum, CAROM_QUANTITY_MOMENTUM).text,
                     carom_quantity_format(total.energy, CAROM_QUANTITY_ENERGY, digits).text));
  if (panel->overlay.predict == CAROM_PREDICT_HIDDEN || count == 0)
    return;
  CaromVerdict verdict = carom_frame_judge(frame);
  add_line(text, frame->status == CAROM_RUN_OK ? carom_verdict_dup_text(&verdict)
                                               : g_strdup(carom_run_status_reason(frame->status)));
}

char *carom_table_describe(const CaromTablePanel *panel) {
  GString *text = g_string_new(NULL);
  describe_run(text, panel, panel->panel);
  if (carom_panel_is_overlaid(panel))
    describe_run(text, panel, 1 - panel->panel);
  return g_string_free(text, FALSE);
}

char *carom_table_describe_ball(const CaromTablePanel *panel, uint32_t ball) {
  const CaromFrame *frame = carom_timeline_get_frame(panel->timeline, panel->panel);
  g_assert(ball < frame->setup.n_balls);
  CaromObserver observer = carom_frame_get_observer(frame, carom_panel_get_ride(panel));
  CaromMotion motion = carom_frame_get_motion(frame, &observer, ball);
  const char *label = panel->timeline->scene->collision.balls->tags[ball].label;
  GString *text = g_string_new(NULL);
  add_line(text, g_strdup_printf(
                     _("Ball %u: mass %s, position %s, velocity %s"), ball + 1,
                     carom_quantity_format(frame->setup.balls[ball].mass, CAROM_QUANTITY_MASS,
                                           panel->view->collision.digits)
                         .text,
                     carom_table_format_vector(panel, motion.position, CAROM_QUANTITY_LENGTH).text,
                     carom_table_format_vector(panel, motion.velocity, CAROM_QUANTITY_SPEED).text));
  if (label != NULL && *label != '\0')
    add_line(text, g_strdup_printf(_("Label: %s"), label));
  if (frame->balls[ball].body != ball)
    add_line(text, g_strdup_printf(_("Stuck to ball %u"), frame->balls[ball].body + 1));
  for (uint32_t i = 0; i < panel->overlay.n_guesses; i++) {
    CaromVec2 guess = carom_vec2_sub(panel->overlay.guesses[i].velocity, observer.velocity);
    if (panel->overlay.guesses[i].ball == ball && panel->overlay.predict != CAROM_PREDICT_OFF)
      add_line(text,
               g_strdup_printf(_("Guess: %s"),
                               carom_table_format_vector(panel, guess, CAROM_QUANTITY_SPEED).text));
  }
  return g_string_free(text, FALSE);
}
