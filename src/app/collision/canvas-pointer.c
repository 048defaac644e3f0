/* The canvas under a mouse, a pen or fingers. */
#include "app/collision/canvas-private.h"

#include "app/widgets/zooming.h"
#include "scene/collision/add-edits.h"
#include "scene/collision/ball-edits.h"
#include "timeline/collision/collision-timeline.h"

/* In pixels: a press that moves less is a click, and a handle this near a centre goes to it. */
#define MOUSE_SLOP 3
#define FINGER_SLOP 10
#define CENTRE_PULL 10

static bool edits_scene(CaromTableTarget target) {
  return target.part == CAROM_TABLE_PART_BALL || target.part == CAROM_TABLE_PART_VELOCITY;
}

static bool is_freed(void *controller) {
  return gtk_event_controller_get_current_event_state(controller) & GDK_ALT_MASK;
}

static const CaromPanelState *get_panel_state(CaromTableCanvas *self) {
  return carom_timeline_get_state(carom_player_get_timeline(self->lab->player), self->panel);
}

static void set_hovered(CaromTableCanvas *self, CaromTableTarget target) {
  const char *cursor = target.part == CAROM_TABLE_PART_NONE ? NULL : "grab";
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), self->grip.moving ? "grabbing" : cursor);
  if (target.part != self->hovered.part || target.index != self->hovered.index)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->hovered = target;
}

void carom_table_canvas_pan(CaromTableCanvas *self, CaromCamera from, CaromVec2 pixels) {
  CaromTableLayout layout = carom_table_canvas_get_layout(self);
  carom_document_set_camera(self->lab->document, carom_camera_pan(from, &layout.transform, pixels));
}

static void drag_in_scene(CaromTableCanvas *self, const CaromTableLayout *layout, CaromVec2 pixel,
                          bool freed) {
  const CaromScene *scene = carom_document_get_committed(self->lab->document);
  uint32_t ball = self->grip.target.index;
  g_autoptr(CaromScene) edited = NULL;
  if (self->grip.target.part == CAROM_TABLE_PART_BALL)
    edited = carom_edit_move_ball(scene, ball, carom_transform_to_world(&layout->transform, pixel),
                                  freed ? (CaromSnap){0} : carom_layout_get_snap(layout));
  else
    edited = carom_edit_drag_velocity(
        scene, ball,
        carom_table_tip_to_velocity(layout, scene->collision.balls->items[ball].position, pixel),
        freed ? 0 : carom_layout_get_velocity_step(layout));
  if (!carom_scene_same_start(edited, carom_lab_get_scene(self->lab)))
    carom_document_preview(self->lab->document, edited);
}

static void drag_guess(CaromTableCanvas *self, const CaromTableLayout *layout, CaromVec2 pixel,
                       bool freed) {
  uint32_t ball = self->grip.target.index;
  CaromVec2 velocity =
      carom_table_tip_to_velocity(layout, get_panel_state(self)->balls[ball].position, pixel);
  double step = freed ? 0 : carom_layout_get_velocity_step(layout);
  carom_prediction_set_guess(self->lab->prediction, ball, carom_snap_vector(velocity, step));
}

static CaromVec2 snap_handle(CaromTableCanvas *self, const CaromTableLayout *layout,
                             CaromVec2 place) {
  const CaromPanelState *state = get_panel_state(self);
  CaromVec2 snapped = carom_snap_vector(place, carom_layout_get_snap(layout).grid);
  double nearest = CENTRE_PULL / layout->transform.scale;
  for (uint32_t i = 0; i < state->setup.n_balls; i++) {
    double distance = carom_vec2_distance(state->balls[i].position, place);
    if (distance < nearest) {
      nearest = distance;
      snapped = state->balls[i].position;
    }
  }
  return snapped;
}

static void drag_handle(CaromTableCanvas *self, const CaromTableLayout *layout, CaromVec2 pixel,
                        bool freed) {
  CaromView view = *carom_lab_get_view(self->lab);
  CaromVec2 place =
      carom_transform_to_world(&layout->transform, carom_rect_clamp(layout->transform.area, pixel));
  view.collision.measure[self->grip.target.index] =
      freed ? place : snap_handle(self, layout, place);
  carom_document_set_view(self->lab->document, &view);
}

/* A student who misses a guess's handle must not move the ball and lose the question: a drag from
 * the ball draws its guess instead. */
static void hold_guess(CaromTableCanvas *self, CaromGrip *grip) {
  const CaromVelocityGuess *guess =
      carom_prediction_get_guess(self->lab->prediction, grip->target.index);
  if (guess)
    grip->guess = guess->velocity;
  if (edits_scene(grip->target)) {
    grip->target.part = CAROM_TABLE_PART_GUESS;
    grip->offset = carom_vec2(0, 0);
  }
}

static void begin_drag(GtkGesture *gesture, double x, double y, CaromTableCanvas *self) {
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
  if (button == GDK_BUTTON_SECONDARY || !carom_table_canvas_is_live(self))
    return;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  CaromGrip grip = {
      .held = true,
      .pressed = {x, y},
      .view = *carom_lab_get_view(self->lab),
      .playhead = carom_player_get_timeline(self->lab->player)->playhead,
  };
  if (button == GDK_BUTTON_PRIMARY)
    grip.target = carom_table_canvas_hit_test(self, grip.pressed);
  if (grip.target.part != CAROM_TABLE_PART_NONE) {
    grip.offset = carom_vec2_sub(carom_table_canvas_locate(self, grip.target), grip.pressed);
    carom_table_canvas_choose(self, grip.target);
  }
  if (carom_prediction_get_phase(self->lab->prediction) == CAROM_PHASE_GUESSING)
    hold_guess(self, &grip);
  self->grip = grip;
  set_hovered(self, grip.target);
}

static bool start_moving(CaromTableCanvas *self, GtkGesture *gesture, CaromVec2 moved) {
  bool finger = gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture)) != NULL;
  if (carom_vec2_length(moved) < (finger ? FINGER_SLOP : MOUSE_SLOP))
    return false;
  self->grip.moving = true;
  set_hovered(self, self->grip.target);
  if (edits_scene(self->grip.target)) {
    carom_player_seek(self->lab->player, CAROM_PLAYHEAD_START);
    carom_lab_set_dragging(self->lab, true);
  }
  return true;
}

/* A shortcut can take the ball or the panel away in the middle of a drag. */
static bool has_lost_target(CaromTableCanvas *self) {
  CaromTableTarget target = self->grip.target;
  bool on_ball = edits_scene(target) || target.part == CAROM_TABLE_PART_GUESS;
  return !carom_table_canvas_is_live(self) ||
         (on_ball && target.index >=
                         carom_document_get_committed(self->lab->document)->collision.balls->count);
}

static void update_drag(GtkGesture *gesture, double dx, double dy, CaromTableCanvas *self) {
  CaromGrip *grip = &self->grip;
  CaromVec2 moved = {dx, dy};
  if (!grip->held || has_lost_target(self) ||
      (!grip->moving && !start_moving(self, gesture, moved)))
    return;
  CaromTableLayout layout = carom_table_canvas_get_layout(self);
  CaromVec2 pixel = carom_vec2_add(carom_vec2_add(grip->pressed, moved), grip->offset);
  if (edits_scene(grip->target))
    drag_in_scene(self, &layout, pixel, is_freed(gesture));
  else if (grip->target.part == CAROM_TABLE_PART_GUESS)
    drag_guess(self, &layout, pixel, is_freed(gesture));
  else if (grip->target.part == CAROM_TABLE_PART_MEASURE)
    drag_handle(self, &layout, pixel, is_freed(gesture));
  else
    carom_table_canvas_pan(self, grip->view.camera, moved);
}

static void let_go(CaromTableCanvas *self) {
  self->grip.held = self->grip.moving = false;
  set_hovered(self, CAROM_NO_TARGET);
  carom_lab_set_dragging(self->lab, false);
}

static void end_drag(CaromTableCanvas *self) {
  if (!self->grip.held)
    return;
  if (self->grip.moving && edits_scene(self->grip.target))
    carom_document_commit_preview(self->lab->document);
  else if (!self->grip.moving && self->grip.target.part == CAROM_TABLE_PART_NONE)
    carom_table_canvas_choose(self, CAROM_NO_TARGET);
  let_go(self);
}

bool carom_table_canvas_cancel_drag(CaromTableCanvas *self) {
  const CaromGrip *grip = &self->grip;
  if (!grip->held)
    return false;
  if (grip->moving && edits_scene(grip->target)) {
    carom_document_cancel_preview(self->lab->document);
    carom_player_seek(self->lab->player, grip->playhead);
  } else if (grip->moving && grip->target.part == CAROM_TABLE_PART_GUESS) {
    carom_prediction_set_guess(self->lab->prediction, grip->target.index, grip->guess);
  } else if (grip->moving) {
    carom_document_set_view(self->lab->document, &grip->view);
  }
  let_go(self);
  return true;
}

static void add_ball_at(CaromTableCanvas *self, CaromVec2 pixel, bool freed) {
  CaromTableLayout layout = carom_table_canvas_get_layout(self);
  if (!carom_rect_contains(layout.transform.area, pixel))
    return;
  CaromVec2 place = carom_transform_to_world(&layout.transform, pixel);
  CaromSnap snap = freed ? (CaromSnap){0} : carom_layout_get_snap(&layout);
  g_autoptr(GError) error = NULL;
  carom_lab_apply_addition(
      self->lab, carom_edit_add_ball(carom_lab_get_scene(self->lab), &place, snap, &error));
  carom_lab_report(self->lab, error);
}

static void add_ball_at_menu(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                             void *data) {
  CaromTableCanvas *self = data;
  if (carom_table_canvas_is_live(self))
    add_ball_at(self, self->grip.pressed, false);
}

static void open_menu(GtkGesture *gesture, double x, double y, CaromTableCanvas *self) {
  if (self->grip.moving || !carom_table_canvas_is_live(self))
    return;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  carom_table_canvas_cancel_drag(self);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  carom_table_canvas_choose(self, carom_table_canvas_hit_test(self, carom_vec2(x, y)));
  carom_table_canvas_show_menu(self, carom_vec2(x, y));
}

static void press(GtkGesture *gesture, int n_presses, double x, double y, CaromTableCanvas *self) {
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
  if (button == GDK_BUTTON_SECONDARY) {
    open_menu(gesture, x, y, self);
  } else if (button == GDK_BUTTON_PRIMARY && n_presses == 2 && carom_table_canvas_is_live(self) &&
             carom_table_canvas_hit_test(self, carom_vec2(x, y)).part == CAROM_TABLE_PART_NONE) {
    carom_table_canvas_cancel_drag(self);
    add_ball_at(self, carom_vec2(x, y), is_freed(gesture));
  }
}

static void hover(CaromTableCanvas *self, double x, double y) {
  if (!self->grip.held && carom_table_canvas_is_live(self))
    set_hovered(self, carom_table_canvas_hit_test(self, carom_vec2(x, y)));
}

static void leave(CaromTableCanvas *self) {
  if (!self->grip.held)
    set_hovered(self, CAROM_NO_TARGET);
}

static void zoom(GtkWidget *canvas, CaromVec2 pixel, double factor) {
  CaromTableCanvas *self = CAROM_TABLE_CANVAS(canvas);
  if (self->grip.held || !carom_table_canvas_is_live(self))
    return;
  CaromTableLayout layout = carom_table_canvas_get_layout(self);
  CaromCamera camera = carom_lab_get_view(self->lab)->camera;
  carom_document_set_camera(self->lab->document,
                            carom_camera_zoom(camera, &layout.transform, pixel, factor));
}

static void pan(GtkWidget *canvas, CaromVec2 pixels) {
  CaromTableCanvas *self = CAROM_TABLE_CANVAS(canvas);
  if (!self->grip.held && carom_table_canvas_is_live(self))
    carom_table_canvas_pan(self, carom_lab_get_view(self->lab)->camera, pixels);
}

static void cancel_drag(GtkWidget *canvas) {
  carom_table_canvas_cancel_drag(CAROM_TABLE_CANVAS(canvas));
}

static void *add_controller(CaromTableCanvas *self, void *controller) {
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
  return controller;
}

void carom_table_canvas_add_pointer(CaromTableCanvas *self) {
  void *click = add_controller(self, gtk_gesture_click_new());
  gtk_gesture_single_set_button(click, 0);
  g_signal_connect(click, "pressed", G_CALLBACK(press), self);

  void *drag = add_controller(self, gtk_gesture_drag_new());
  gtk_gesture_single_set_button(drag, 0);
  g_signal_connect(drag, "drag-begin", G_CALLBACK(begin_drag), self);
  g_signal_connect(drag, "drag-update", G_CALLBACK(update_drag), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(end_drag), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(carom_table_canvas_cancel_drag), self);

  void *hold = add_controller(self, gtk_gesture_long_press_new());
  gtk_gesture_single_set_touch_only(hold, TRUE);
  g_signal_connect(hold, "pressed", G_CALLBACK(open_menu), self);

  void *motion = add_controller(self, gtk_event_controller_motion_new());
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(hover), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave), self);

  static const CaromZoomable zoomable = {zoom, pan, cancel_drag};
  carom_widget_add_zooming(GTK_WIDGET(self), &zoomable);

  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  const GActionEntry entry = {"add-ball", add_ball_at_menu};
  g_action_map_add_action_entries(G_ACTION_MAP(actions), &entry, 1, self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "canvas", G_ACTION_GROUP(actions));
}
