/* The parts of a working that do not depend on the method: walls, frames and the guard. */
#include "base/number.h"
#include "physics/methods/pencil.h"

#define MAX_GUARD_LINES 2

static void explain_wall(CaromPencil *pencil) {
  const CaromHand *ball = &pencil->a;
  bool side = pencil->collision->wall <= CAROM_WALL_RIGHT;
  CaromVec2 across = side ? carom_vec2(1, 0) : carom_vec2(0, 1);
  CaromVec2 along = carom_vec2(across.y, across.x);
  double before = carom_vec2_dot(ball->before, across), after = carom_vec2_dot(ball->after, across);
  double kept = carom_vec2_dot(ball->after, along), impulse = ball->mass * (after - before);

  carom_pencil_write(pencil, N_("Across the wall"),
                     side ? "vx′ = −e vx\t~ %n × %N\t~ %n m/s" : "vy′ = −e vy\t~ %n × %N\t~ %n m/s",
                     CAROM_NUMBERS(-pencil->collision->impact.restitution, before, after));
  carom_pencil_cue(pencil, CAROM_VECTOR_VELOCITY, ball, carom_vec2_scale(across, after));
  if (!pencil->setup->table.track) {
    carom_pencil_write(pencil, N_("Along the wall"),
                       side ? "vy′ = vy\t~ %n m/s" : "vx′ = vx\t~ %n m/s", CAROM_NUMBERS(kept));
    carom_pencil_cue(pencil, CAROM_VECTOR_VELOCITY, ball, carom_vec2_scale(along, kept));
  }
  carom_pencil_write(pencil, N_("Impulse"),
                     side ? "%J = m%a (vx′ − vx)\t~ %N × (%n − %N)\t~ %n N·s"
                          : "%J = m%a (vy′ − vy)\t~ %N × (%n − %N)\t~ %n N·s",
                     CAROM_NUMBERS(ball->mass, after, before, impulse));
  carom_pencil_cue(pencil, CAROM_VECTOR_MOMENTUM, ball, carom_vec2_scale(across, impulse));
  carom_pencil_write_energy(pencil);
  carom_pencil_remark(pencil, NULL, CAROM_TONE_NOTE,
                      N_("The wall’s push is an external force, so the balls’ momentum changes."));
}

static void explain_frame(CaromPencil *pencil) {
  const CaromSetup *setup = pencil->setup;
  if (pencil->collision->wall != CAROM_WALL_NONE) {
    carom_pencil_remark(
        pencil, N_("Frames"), CAROM_TONE_NOTE,
        setup->frames.walls == CAROM_WALLS_AT_EDGE
            ? N_("It bounces early: a frame later its edge would be past the wall.")
            : N_("It bounces now: a frame later its centre would be past the wall."));
    return;
  }
  const CaromContact *contact = pencil->collision->impact.contacts;
  carom_pencil_hold(pencil, contact->first, contact->second);
  double first = setup->balls[pencil->a.ball].radius, second = setup->balls[pencil->b.ball].radius;
  double distance = carom_vec2_length(contact->offset);
  carom_pencil_write(pencil, N_("Overlap"), "R%a + R%b − d\t~ %n + %n − %n\t~ %n m",
                     CAROM_NUMBERS(first, second, distance,
                                   carom_number_tidy(first + second - distance, distance)));
  carom_pencil_cue(pencil, CAROM_VECTOR_LENGTH, &pencil->a, contact->offset);
  carom_pencil_remark(
      pencil, N_("Frames"), CAROM_TONE_NOTE,
      N_("The contact is noticed only at a whole frame, when the balls may have sunk in."));
}

static void explain_bodies(CaromPencil *pencil) {
  for (uint32_t i = 0; i < MIN(pencil->collision->impact.n_parties, 2); i++) {
    if (pencil->collision->impact.parties[i].n_joined == 1)
      continue;
    carom_pencil_hold(pencil, i, i);
    carom_pencil_remark(pencil, N_("Ball %u"), CAROM_TONE_NOTE,
                        N_("It is stuck to others, and the mass is that of them all."));
  }
}

static void explain_guard(CaromPencil *pencil) {
  uint32_t lines = 0;
  for (uint32_t i = 0; i < pencil->collision->impact.n_parties && lines < MAX_GUARD_LINES; i++) {
    const CaromParty *party = &pencil->collision->impact.parties[i];
    if (party->guard.x == 0 && party->guard.y == 0)
      continue;
    carom_pencil_hold(pencil, i, i);
    carom_pencil_write(pencil, lines++ == 0 ? N_("The guard adds") : NULL, "Δv%a ~ %v m/s",
                       CAROM_NUMBERS(CAROM_XY(party->guard)));
    carom_pencil_cue(pencil, CAROM_VECTOR_VELOCITY, &pencil->a, party->guard);
  }
  if (lines > 0)
    carom_pencil_remark(
        pencil, NULL, CAROM_TONE_NOTE,
        N_("Without this nudge the balls would collide endlessly in a finite time."));
}

static void clear_line(void *data) {
  CaromWorkingLine *line = data;
  g_free(line->caption);
  for (size_t i = 0; line->parts[i]; i++)
    g_free(line->parts[i]);
}

static char *dup_title(const CaromSetup *setup, const CaromCollision *collision, int digits) {
  g_autofree char *name = carom_collision_dup_name(collision);
  CaromNumberText time = carom_number_fixed(collision->time, digits);
  if (setup->stepping == CAROM_STEPPING_EXACT)
    return g_strdup_printf(_("%s at t = %s s"), name, time.text);
  return g_strdup_printf(_("%s at t = %s s, in frame %.0f"), name, time.text,
                         (double)collision->frame);
}

CaromWorking *carom_working_new(const CaromSetup *setup, const CaromCollision *collision,
                                int digits) {
  CaromWorking *working = g_new0(CaromWorking, 1);
  working->title = dup_title(setup, collision, digits);
  working->lines = g_array_new(FALSE, FALSE, sizeof(CaromWorkingLine));
  working->digits = digits;
  g_array_set_clear_func(working->lines, clear_line);

  CaromPencil pencil;
  carom_pencil_init(&pencil, working, setup, collision);
  if (collision->wall != CAROM_WALL_NONE)
    explain_wall(&pencil);
  else
    setup->method->explain(&pencil);
  explain_bodies(&pencil);
  if (setup->stepping == CAROM_STEPPING_FRAMES)
    explain_frame(&pencil);
  explain_guard(&pencil);
  return working;
}

void carom_working_free(CaromWorking *working) {
  g_free(working->title);
  g_array_unref(working->lines);
  g_free(working);
}

char *carom_working_dup_text(const CaromWorking *working) {
  GString *text = g_string_new(working->title);
  for (guint i = 0; i < working->lines->len; i++) {
    CaromWorkingLine *line = &g_array_index(working->lines, CaromWorkingLine, i);
    g_autofree char *body = g_strjoinv(" ", line->parts);
    g_string_append_c(text, '\n');
    if (*line->caption)
      g_string_append_printf(text, C_("caption and line of working", "%s: %s"), line->caption,
                             body);
    else
      g_string_append_printf(text, "  %s", body);
  }
  g_string_append_c(text, '\n');
  return g_string_free(text, FALSE);
}
