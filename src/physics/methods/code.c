/* A panel's own code. `data` is its CaromPanelCode. */
#include "physics/code/panel-code.h"
#include "physics/code/response.h"
#include "physics/code/trace.h"
#include "physics/methods/striker.h"

#define MOST_LINES 24

static bool are_same(CaromVec2 a, CaromVec2 b) {
  return a.x == b.x && a.y == b.y;
}

static CaromResponse respond(CaromImpact *impact, const void *data) {
  const uint32_t striker = carom_striker_find(impact);
  CaromCodeRun run = carom_code_run_from_impact(impact);
  carom_code_collide(carom_panel_code_get_compiled(data), &run, impact->by_frames,
                     impact->least_closing, NULL);
  impact->ops = run.operations;
  impact->fault = run.fault;
  bool changed = false;
  for (uint32_t i = 0; i < 2; i++) {
    CaromParty *party = &impact->parties[i];
    const CaromCodeBall *ball = &run.balls[i != striker];
    party->after = run.fault.kind ? party->before : ball->velocity;
    impact->moves[i] = carom_vec2_sub(ball->position, party->position);
    if (impact->on_track) /* the rail takes whatever is not along it */
      party->after.y = impact->moves[i].y = 0;
    changed |=
        !are_same(party->after, party->before) || !are_same(impact->moves[i], (CaromVec2){0});
  }
  const CaromParty *second = &impact->parties[1];
  impact->contacts->impulse =
      second->mass *
      carom_vec2_dot(carom_vec2_sub(second->after, second->before), impact->contacts->normal);
  if (run.fault.kind)
    return CAROM_RESPONSE_UNDEFINED;
  return changed ? CAROM_RESPONSE_BOUNCED : CAROM_RESPONSE_NONE;
}

/* Takes both strings, which hold the user's own names and so pass through no pattern. */
static CaromWorkingLine *add_line(CaromWorkingWriter *writer, char *caption, char *text) {
  CaromWorkingLine line = {caption, {text}};
  GArray *lines = g_array_append_val(writer->working->lines, line);
  return &g_array_index(lines, CaromWorkingLine, lines->len - 1);
}

static void write_steps(CaromWorkingWriter *writer) {
  g_autoptr(CaromTrace) trace = carom_trace_new(writer->setup, writer->collision, writer->digits);
  for (guint i = 0, written = 0; trace && i < trace->steps->len; i++) {
    const CaromTraceStep *step = &g_array_index(trace->steps, CaromTraceStep, i);
    if (!*step->values)
      continue;
    if (written++ == MOST_LINES) {
      carom_working_remark(writer, NULL, CAROM_TONE_NOTE, N_("Only the first lines are listed."));
      return;
    }
    CaromWorkingLine *line =
        add_line(writer, g_strdup_printf(_("Line %u"), step->line), g_strdup(step->values));
    for (; line->n_vectors < step->n_vectors; line->n_vectors++)
      line->vectors[line->n_vectors] = step->vectors[line->n_vectors];
  }
}

static void explain(CaromWorkingWriter *writer) {
  const CaromImpact *impact = &writer->collision->impact;
  const uint32_t striker = carom_striker_find(impact);
  write_steps(writer);
  if (impact->fault.kind) {
    add_line(writer, g_strdup(_("Undefined")), carom_code_fault_dup_text(impact->fault))->tone =
        CAROM_TONE_WARNING;
    return;
  }
  for (uint32_t i = 0; i < 2; i++) {
    carom_working_select(writer, i, 1 - i);
    carom_working_write(writer, N_("Ball %s after"), "v%a′ ~ %v m/s",
                        CAROM_NUMBERS(CAROM_XY(writer->a.after)));
    carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, &writer->a, writer->a.after);
  }
  carom_working_select(writer, striker, 1 - striker);
  carom_working_write_momentum(writer);
  carom_working_write_energy(writer);
  carom_working_remark(writer, N_("Ball %s strikes"), CAROM_TONE_NOTE,
                       N_("The code’s first ball is the one that approaches faster."));
}

const CaromMethod carom_method_code = {
    .id = "code",
    .name = N_("My code"),
    .summary = N_("A collision function of your own, in the style of C, Java or Processing."),
    .respond = respond,
    .explain = explain,
};
