#include "document/session/table-editor.h"

#include "base/number.h"
#include "render/table/layout.h"
#include "scene/collision/add-edits.h"
#include "scene/collision/ball-edits.h"

/* In pixels: the least steps of a snapped drag, the gap that closes, and how near a ball's centre a
 * handle goes to it. */
#define PLACE_STEP 4.0
#define VELOCITY_STEP 3.5
#define TOUCH_GAP 7.0
#define CENTRE_PULL 10

static CaromSnap get_snap(const CaromTableLayout *layout, bool snap) {
  const double scale = layout->transform.scale;
  return snap ? (CaromSnap){carom_number_round_step(PLACE_STEP / scale), TOUCH_GAP / scale}
              : (CaromSnap){0};
}

static double get_velocity_step(const CaromTableLayout *layout, bool snap) {
  return snap ? carom_number_round_step(VELOCITY_STEP / layout->velocity_scale) : 0;
}

static bool edits_scene(CaromTableTarget target) {
  return target.part == CAROM_TABLE_PART_BALL || target.part == CAROM_TABLE_PART_VELOCITY;
}

CaromTableDrag carom_table_drag_begin(CaromSession *session, uint32_t panel,
                                      CaromTableTarget target, CaromVec2 pressed,
                                      CaromVec2 middle) {
  CaromPrediction *prediction = session->collision.prediction;
  CaromTableDrag drag = {session,
                         panel,
                         .held = true,
                         .target = target,
                         .from = middle,
                         .view = *carom_session_get_view(session),
                         .playhead = carom_session_get_timeline(session)->playhead};
  const CaromVelocityGuess *guess = carom_prediction_get_guess(prediction, target.index);
  if (guess)
    drag.guess = guess->velocity;

  /* A student who misses a guess's handle must not move the ball and lose the question: a drag
   * from the ball draws its guess instead. */
  if (carom_prediction_get_phase(prediction) == CAROM_PHASE_GUESSING && edits_scene(target)) {
    drag.target.part = CAROM_TABLE_PART_GUESS;
    drag.from = pressed;
  }
  return drag;
}

void carom_table_drag_start_moving(CaromTableDrag *drag) {
  const bool starts = !drag->moving;
  drag->moving = true;
  if (starts && edits_scene(drag->target)) {
    carom_player_seek(drag->session->player, CAROM_PLAYHEAD_START);
    carom_session_set_dragging(drag->session, true);
  }
}

static void preview(const CaromTableDrag *drag, const CaromTableLayout *layout, CaromVec2 pixel,
                    bool snap) {
  const CaromScene *scene = carom_document_get_committed(drag->session->document);
  const uint32_t ball = drag->target.index;
  const CaromBall *start = &scene->collision.balls->items[ball];
  g_autoptr(CaromScene) edited =
      drag->target.part == CAROM_TABLE_PART_BALL
          ? carom_edit_move_ball(scene, ball, carom_transform_to_world(&layout->transform, pixel),
                                 get_snap(layout, snap))
          : carom_edit_drag_velocity(
                scene, ball,
                carom_table_tip_to_velocity(layout, start->position, start->radius, pixel),
                get_velocity_step(layout, snap));
  drag->session->collision.arrow_ranges = carom_layout_keep_ranges(layout->ranges, edited);
  if (!carom_scene_same_start(edited, drag->session->scene))
    carom_document_preview(drag->session->document, edited);
}

static CaromVec2 snap_handle(const CaromPanelState *state, const CaromTableLayout *layout,
                             CaromVec2 place) {
  CaromVec2 snapped = carom_snap_vector(place, get_snap(layout, true).grid);
  double nearest = CENTRE_PULL / layout->transform.scale;
  for (uint32_t i = 0; i < state->setup.n_balls; i++) {
    const double distance = carom_vec2_distance(state->balls[i].position, place);
    if (distance < nearest) {
      nearest = distance;
      snapped = state->balls[i].position;
    }
  }
  return snapped;
}

void carom_table_drag_move(CaromTableDrag *drag, const CaromTableLayout *layout, CaromVec2 moved,
                           bool snap) {
  CaromSession *session = drag->session;
  const CaromPanelState *state =
      carom_timeline_get_state(carom_session_get_timeline(session), drag->panel);
  const CaromVec2 pixel = carom_vec2_add(drag->from, moved);
  const uint32_t index = drag->target.index;
  if (drag->target.part == CAROM_TABLE_PART_NONE) {
    carom_document_set_camera(session->document,
                              carom_camera_pan(drag->view.camera, &layout->transform, moved));
  } else if (drag->target.part == CAROM_TABLE_PART_MEASURE) {
    CaromView view = *carom_session_get_view(session);
    const CaromVec2 place = carom_transform_to_world(
        &layout->transform, carom_rect_clamp(layout->transform.area, pixel));
    view.collision.measure[index] = snap ? snap_handle(state, layout, place) : place;
    carom_document_set_view(session->document, &view);
  } else if (index >= state->setup.n_balls) {
    return; /* a shortcut has taken the ball away in the middle of the drag */
  } else if (drag->target.part == CAROM_TABLE_PART_GUESS) {
    const CaromVec2 velocity = carom_table_tip_to_velocity(layout, state->balls[index].position,
                                                           state->setup.balls[index].radius, pixel);
    carom_prediction_set_guess(session->collision.prediction, index,
                               carom_snap_vector(velocity, get_velocity_step(layout, snap)));
  } else {
    preview(drag, layout, pixel, snap);
  }
}

void carom_table_drag_end(CaromTableDrag *drag, bool keep) {
  CaromSession *session = drag->session;
  const bool moved = drag->moving;
  drag->held = drag->moving = false;
  if (!moved)
    return;
  if (keep) {
    carom_document_commit_preview(session->document);
  } else if (edits_scene(drag->target)) {
    carom_document_cancel_preview(session->document);
    carom_player_seek(session->player, drag->playhead);
  } else if (drag->target.part == CAROM_TABLE_PART_GUESS) {
    carom_prediction_set_guess(session->collision.prediction, drag->target.index, drag->guess);
  } else {
    carom_document_set_view(session->document, &drag->view);
  }
  carom_session_set_dragging(session, false);
}

/* One step along an axis, onto a round value; the other component stays to the bit. */
static CaromVec2 nudge(CaromVec2 value, CaromVec2 direction, double step) {
  const CaromVec2 moved = carom_snap_vector(carom_vec2_add_scaled(value, direction, step), step);
  return carom_vec2(direction.x != 0 ? moved.x : value.x, direction.y != 0 ? moved.y : value.y);
}

void carom_table_nudge(CaromSession *session, const CaromTableLayout *layout,
                       CaromTableTarget target, CaromVec2 direction, bool velocity) {
  const double place_step = get_snap(layout, true).grid;
  const double velocity_step = get_velocity_step(layout, true);
  const uint32_t index = target.index;
  if (target.part == CAROM_TABLE_PART_MEASURE) {
    CaromView view = *carom_session_get_view(session);
    view.collision.measure[index] = nudge(view.collision.measure[index], direction, place_step);
    carom_document_set_view(session->document, &view);
    return;
  }
  CaromPrediction *prediction = session->collision.prediction;
  const CaromBall *ball = &session->scene->collision.balls->items[index];
  const CaromVelocityGuess *guess = carom_prediction_get_guess(prediction, index);
  if (guess) {
    carom_prediction_set_guess(prediction, index, nudge(guess->velocity, direction, velocity_step));
  } else if (velocity) {
    const CaromVec2 wanted = nudge(ball->velocity, direction, velocity_step);
    carom_session_apply(session, carom_edit_drag_velocity(session->scene, index, wanted, 0),
                        "nudge-velocity");
  } else {
    const CaromVec2 wanted = nudge(ball->position, direction, place_step);
    carom_session_apply(session,
                        carom_edit_move_ball(session->scene, index, wanted, (CaromSnap){0}),
                        "nudge-place");
  }
}

void carom_table_add_ball_at(CaromSession *session, const CaromTableLayout *layout, CaromVec2 pixel,
                             bool snap) {
  if (!carom_rect_contains(layout->transform.area, pixel))
    return;
  const CaromVec2 place = carom_transform_to_world(&layout->transform, pixel);
  g_autoptr(GError) error = NULL;
  carom_session_add_balls(
      session, carom_edit_add_ball(session->scene, &place, get_snap(layout, snap), &error));
  carom_session_report(session, error);
}
