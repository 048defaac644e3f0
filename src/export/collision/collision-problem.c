#include "base/language.h"
#include "base/number.h"
#include "base/quantity.h"
#include "export/collision/rescale-text.h"
#include "export/problem.h"
#include "render/charts/working-page.h"
#include "timeline/collision/pace.h"
#include "timeline/collision/panel-state.h"
#include "timeline/timeline.h"

#define GIVEN_DIGITS 6
#define MOST_LISTED_BALLS 30
#define CROWD_SAMPLE 5 /* the balls that are listed when there are more */
#define MOST_WORKINGS 6
#define SHORT_RUN 4         /* with no more collisions than this, all are worked out */
#define OPENING_WORK 400000 /* in the engine's units */
#define SAME_INSTANT 1e-9
#define WORKING_SCALE 0.9

static void note_collision(const CaromCollision *collision, void *data) {
  CaromOpening *opening = data;
  opening->count++;
  if (opening->earliest->len < SHORT_RUN)
    g_ptr_array_add(opening->earliest, carom_collision_dup(collision));
  if (collision->wall != CAROM_WALL_NONE || opening->contact->len == MOST_WORKINGS)
    return;
  const CaromCollision *first = opening->contact->len > 0 ? opening->contact->pdata[0] : collision;
  if (collision->time <= first->time * (1 + SAME_INSTANT))
    g_ptr_array_add(opening->contact, carom_collision_dup(collision));
}

CaromOpening carom_opening_find(const CaromSceneFile *problem, uint32_t panel) {
  CaromOpening opening = {g_ptr_array_new_with_free_func((GDestroyNotify)carom_collision_free),
                          g_ptr_array_new_with_free_func((GDestroyNotify)carom_collision_free)};
  const CaromSetup setup = carom_scene_get_setup(problem->scene, panel);
  g_autoptr(CaromEngine) engine = carom_engine_new(&setup);
  carom_engine_advance(
      engine, &(CaromAdvance){.until = carom_scene_get_length(problem->scene, &problem->view),
                              .max_index = UINT64_MAX,
                              .work = OPENING_WORK,
                              .listener = note_collision,
                              .data = &opening});
  opening.time = carom_engine_get_time(engine);
  return opening;
}

void carom_opening_clear(CaromOpening *opening) {
  g_clear_pointer(&opening->earliest, g_ptr_array_unref);
  g_clear_pointer(&opening->contact, g_ptr_array_unref);
}

static const char *get_question(const CaromSceneFile *problem) {
  bool walls = false;
  for (uint32_t i = 0; i < problem->scene->n_panels; i++) {
    g_auto(CaromOpening) opening = carom_opening_find(problem, i);
    if (opening.contact->len > 0)
      return _("Find the velocities just after balls first collide. Are the total momentum and "
               "the total kinetic energy conserved?");
    walls |= opening.count > 0;
  }
  return walls ? _("Find the velocity just after the first collision with a wall, and the impulse "
                   "that the wall gives.")
               : _("Will there be a collision? Give your reasons.");
}

static CaromNumberText given(double value) {
  return carom_number_brief(value, GIVEN_DIGITS);
}

static char *dup_vector(CaromVec2 value, bool track) {
  return track ? g_strdup(given(value.x).text)
               : g_strdup_printf("(%s, %s)", given(value.x).text, given(value.y).text);
}

static void set_ball(CaromTypesetter *setter, const CaromScene *scene, uint32_t index,
                     bool springs) {
  const CaromBall *ball = &scene->collision.balls->items[index];
  const char *label = scene->collision.balls->tags[index].label;
  g_autofree char *line = carom_text_dup_line(label ? label : "");
  g_autofree char *name = g_strdup_printf("%u%s%s", index + 1, *line ? " · " : "", line);
  g_autofree char *position = dup_vector(ball->position, scene->collision.table.track);
  g_autofree char *velocity = dup_vector(ball->velocity, scene->collision.table.track);
  CaromNumberText mass = given(ball->mass), radius = given(ball->radius);
  CaromNumberText spring = given(ball->spring);
  carom_typeset_row(setter,
                    (const char *[]){name, mass.text, radius.text, position, velocity,
                                     springs ? spring.text : NULL, NULL},
                    false);
}

static void set_balls(CaromTypesetter *setter, const CaromScene *scene) {
  uint32_t listed = scene->collision.balls->count > MOST_LISTED_BALLS
                        ? CROWD_SAMPLE
                        : scene->collision.balls->count,
           rest = scene->collision.balls->count - listed;
  bool springs = false;
  for (uint32_t i = 0; i < listed; i++)
    springs |= scene->collision.balls->items[i].spring > 0;
  const char *header[] = {_("Ball"),
                          _("Mass (kg)"),
                          _("Radius (m)"),
                          _("Position (m)"),
                          _("Velocity (m/s)"),
                          springs ? _("Spring (J)") : NULL,
                          NULL};
  for (uint32_t i = 0; i < listed; i++) {
    carom_typesetter_need(setter, 54);
    if (i == 0 || setter->y == setter->body.y)
      carom_typeset_row(setter, header, true);
    set_ball(setter, scene, i, springs);
  }
  setter->y += 8;
  if (rest > 0) {
    g_autofree char *note = g_strdup_printf(
        ngettext("%u more ball is not listed.", "%u more balls are not listed.", rest), rest);
    carom_typeset_note(setter, note);
  }
}

static char *dup_panel_rule(const CaromSetup *setup) {
  if (setup->stick)
    return g_strdup(_("Balls stick together when they meet."));
  return g_strdup_printf(_("Between balls, the coefficient of restitution is %s."),
                         given(setup->restitution).text);
}

static void set_panel_rules(CaromTypesetter *setter, const CaromScene *scene) {
  const CaromSetup first = carom_scene_get_setup(scene, 0);
  const CaromSetup last = carom_scene_get_setup(scene, scene->n_panels - 1);
  g_autofree char *first_rule = dup_panel_rule(&first), *last_rule = dup_panel_rule(&last);
  if (!g_str_equal(first_rule, last_rule)) {
    carom_typeset_format(setter, _("First case: %s"), first_rule);
    carom_typeset_format(setter, _("Second case: %s"), last_rule);
  } else if (first.n_balls > 1) {
    carom_typeset_text(setter, first_rule);
  }
  for (uint32_t i = 0; i < scene->n_panels; i++) {
    g_autofree char *title = carom_scene_dup_panel_title(scene, i);
    if (first.method != last.method || first.stepping != last.stepping)
      carom_typeset_format(setter, i == 0 ? _("First method: %s") : _("Second method: %s"), title);
    else if (i == 0 && !first.method->obeys_restitution)
      carom_typeset_format(setter, _("Method: %s"), title);
  }
  if (first.stepping == CAROM_STEPPING_FRAMES || last.stepping == CAROM_STEPPING_FRAMES)
    carom_typeset_format(setter, _("Frame by frame, there are %s frames in a second."),
                         given(scene->collision.frames.rate).text);
}

static bool has_digits(double value, int digits) {
  return carom_number_round(value, digits) == carom_number_round(value, 12);
}

double carom_problem_get_friction(const CaromSceneFile *problem) {
  const CaromDrag drag = problem->scene->collision.drag;
  return drag.law == CAROM_DRAG_CONSTANT
             ? carom_number_round(drag.strength / problem->view.collision.gravity, 12)
             : 0;
}

/* A ragged μ came from a typed deceleration, and one above 1 would puzzle a class. */
static bool states_coefficient(const CaromSceneFile *problem) {
  double friction = carom_problem_get_friction(problem);
  CaromText *const *texts = problem->scene->texts;
  return friction > 0 && has_digits(friction, 4) &&
         (friction <= 1 || carom_text_names_friction(carom_text_get(texts[CAROM_TEXT_QUESTION])) ||
          carom_text_names_friction(carom_text_get(texts[CAROM_TEXT_ANSWER])));
}

static void set_table_rules(CaromTypesetter *setter, const CaromSceneFile *problem) {
  const CaromScene *scene = problem->scene;
  const CaromTable table = scene->collision.table;
  if (table.walls && table.track)
    carom_typeset_format(setter, _("The track is %s m long. At its walls, e = %s."),
                         given(table.width).text, given(table.restitution).text);
  else if (table.walls)
    carom_typeset_format(setter, _("The table is %s m by %s m. At its walls, e = %s."),
                         given(table.width).text, given(table.height).text,
                         given(table.restitution).text);
  if (scene->collision.drag.law == CAROM_DRAG_NONE || scene->collision.drag.strength == 0)
    carom_typeset_text(setter, _("There is no friction."));
  else if (states_coefficient(problem))
    carom_typeset_format(setter, _("The coefficient of friction is μ = %s, and g = %s m/s²."),
                         given(carom_problem_get_friction(problem)).text,
                         given(problem->view.collision.gravity).text);
  else
    carom_typeset_format(setter,
                         scene->collision.drag.law == CAROM_DRAG_CONSTANT
                             ? _("Friction slows every moving ball by %s m/s².")
                             : _("Drag slows a ball at speed v by %s·√v, in SI units."),
                         given(scene->collision.drag.strength).text);
}

/* Enough for the picture and the working to agree with a given 2.025 kg. */
static int get_digits(const CaromSceneFile *problem) {
  const CaromBalls *balls = problem->scene->collision.balls;
  int digits = problem->view.collision.digits;
  for (uint32_t i = 0; i < MIN(balls->count, MOST_LISTED_BALLS); i++) {
    const CaromBall *ball = &balls->items[i];
    const double values[] = {ball->mass, ball->velocity.x, ball->velocity.y};
    for (size_t k = 0; k < G_N_ELEMENTS(values); k++)
      while (has_digits(values[k], GIVEN_DIGITS - 1) && !has_digits(values[k], digits))
        digits++;
  }
  return digits;
}

/* Without the totals, diagrams and frames of reference that would answer the question, and never
 * zoomed in, which could leave a ball out. */
static CaromView get_plain_view(const CaromSceneFile *problem) {
  CaromView view = carom_view_default(CAROM_SCENE_COLLISION);
  if (problem->view.camera.zoom <= 1)
    view.camera = problem->view.camera;
  view.collision.length = problem->view.collision.length;
  view.collision.digits = get_digits(problem);
  view.collision.show |= CAROM_SHOW_AXES;
  return view;
}

static void set_given(CaromTypesetter *setter, const CaromSceneFile *problem) {
  const CaromView view = get_plain_view(problem);
  g_autoptr(CaromTimeline) timeline = carom_timeline_new(problem->scene, &view);
  carom_typeset_start(setter, &(CaromFigure){CAROM_FIGURE_PANELS, timeline, &view},
                      problem->scene->collision.table.track ? 200 : 320);
  carom_typeset_heading(setter, _("Given at t = 0"));
  set_balls(setter, problem->scene);
  set_panel_rules(setter, problem->scene);
  set_table_rules(setter, problem);
}

static bool set_outcome(CaromTypesetter *setter, const CaromSceneFile *problem, double moment,
                        const CaromProgress *progress, GError **error) {
  const CaromView view = get_plain_view(problem);
  g_autoptr(CaromTimeline) timeline = carom_timeline_new(problem->scene, &view);
  const CaromFigure figure = {CAROM_FIGURE_PANELS, timeline, &view};
  if (!carom_figure_prepare(&figure, (CaromPlayhead){moment}, progress, error))
    return false;
  carom_typeset_panels(setter, &figure, problem->scene->collision.table.track ? 190 : 280, false);
  return true;
}

/* A working stays on one page, in smaller type if it must. */
static void set_working(CaromTypesetter *setter, const CaromSceneFile *problem, uint32_t panel,
                        const CaromCollision *collision) {
  const double heading_room = 70;
  const CaromSetup setup = carom_scene_get_setup(problem->scene, panel);
  g_autoptr(CaromWorking) working = carom_working_new(&setup, collision, get_digits(problem));
  g_autoptr(CaromWorkingPage) page =
      carom_working_page_new(&setter->painter, working, setter->body.width / WORKING_SCALE);
  double height = carom_working_page_get_height(page);
  double scale = fmin(WORKING_SCALE, (setter->body.height - heading_room) / height);
  carom_typesetter_need(setter, scale * height + heading_room);

  g_autofree char *method = carom_scene_dup_panel_title(problem->scene, panel);
  g_autofree char *heading = g_strdup_printf("%s · %s", method, working->title);
  carom_typeset_heading(setter, heading);
  CaromRect block = carom_typeset_block(setter, scale * height + 4);
  cairo_t *cr = setter->painter.cr;
  cairo_save(cr);
  cairo_translate(cr, block.x, block.y);
  cairo_scale(cr, scale, scale);
  carom_working_page_draw(&setter->painter, page, carom_vec2(0, 0), CAROM_NO_LINE);
  cairo_restore(cr);
}

static const GPtrArray *get_worked(const CaromOpening *opening) {
  return opening->count > SHORT_RUN && opening->contact->len > 0 ? opening->contact
                                                                 : opening->earliest;
}

static void set_workings(CaromTypesetter *setter, const CaromSceneFile *problem, uint32_t panel,
                         const CaromOpening *opening) {
  const GPtrArray *worked = get_worked(opening);
  for (guint i = 0; i < worked->len; i++)
    set_working(setter, problem, panel, worked->pdata[i]);
  CaromQuantityText time = carom_quantity_format(opening->time, CAROM_QUANTITY_TIME, 3);
  if (opening->count == 0) {
    g_autofree char *method = carom_scene_dup_panel_title(problem->scene, panel);
    carom_typeset_heading(setter, method);
    carom_typeset_format(setter, _("Nothing collides up to t = %s."), time.text);
  } else if (opening->count > worked->len) {
    g_autofree char *note =
        g_strdup_printf(_("Collisions up to t = %s, walls included: %lu. Worked out above: %u."),
                        time.text, (unsigned long)opening->count, worked->len);
    carom_typeset_note(setter, note);
  }
}

static bool set_solution(CaromTypesetter *setter, const CaromSceneFile *problem,
                         const CaromProgress *progress, GError **error) {
  CaromOpening openings[CAROM_MAX_PANELS] = {0};
  const uint32_t n_panels = problem->scene->n_panels;
  double moment = 0;
  for (uint32_t i = 0; i < n_panels; i++) {
    openings[i] = carom_opening_find(problem, i);
    const GPtrArray *first = openings[i].contact->len ? openings[i].contact : openings[i].earliest;
    if (first->len > 0)
      moment = fmax(moment, ((const CaromCollision *)first->pdata[0])->time);
  }
  bool drawn = set_outcome(setter, problem, moment, progress, error);
  for (uint32_t i = 0; i < n_panels; i++) {
    if (drawn)
      set_workings(setter, problem, i, &openings[i]);
    carom_opening_clear(&openings[i]);
  }
  return drawn;
}

const CaromProblemClass carom_collision_problem = {
    N_("Collisions"), get_question,         set_given,
    set_solution,     carom_vary_collision, carom_dup_collision_caveat};
