/* The canvas under the keyboard: an equivalent for every drag. */
#include "app/collision/canvas-private.h"

#include "app/widgets/helpers.h"
#include "scene/collision/ball-edits.h"

#define PAN_PIXELS 40
#define N_HANDLES G_N_ELEMENTS(((CaromView *)NULL)->collision.measure)

/* Tab walks the balls, then the handles of the measuring tool. False past either end. */
static bool choose_next(CaromTableCanvas *self, int step) {
  int64_t n_balls = carom_lab_get_scene(self->lab)->collision.balls->count;
  int64_t n_handles =
      carom_lab_get_view(self->lab)->collision.show & CAROM_SHOW_MEASURE ? N_HANDLES : 0;
  CaromTableTarget choice = carom_table_canvas_get_choice(self);
  int64_t next = choice.index + (choice.part == CAROM_TABLE_PART_MEASURE ? n_balls : 0) + step;
  if (choice.part == CAROM_TABLE_PART_NONE)
    next = step > 0 ? 0 : -1;
  if (next < 0 || next >= n_balls + n_handles)
    return false;
  carom_table_canvas_choose(
      self, next < n_balls
                ? (CaromTableTarget){CAROM_TABLE_PART_BALL, (uint32_t)next}
                : (CaromTableTarget){CAROM_TABLE_PART_MEASURE, (uint32_t)(next - n_balls)});
  return true;
}

/* One step along an axis, onto a round value; the other component stays to the bit. */
static CaromVec2 nudge(CaromVec2 value, CaromVec2 direction, double step) {
  CaromVec2 moved = carom_snap_vector(carom_vec2_add_scaled(value, direction, step), step);
  return carom_vec2(direction.x != 0 ? moved.x : value.x, direction.y != 0 ? moved.y : value.y);
}

static void nudge_choice(CaromTableCanvas *self, CaromVec2 direction, bool velocity) {
  CaromCollisionLab *lab = self->lab;
  CaromTableTarget choice = carom_table_canvas_get_choice(self);
  CaromTableLayout layout = carom_table_canvas_get_layout(self);
  double place_step = carom_layout_get_snap(&layout).grid;
  double velocity_step = carom_layout_get_velocity_step(&layout);
  if (choice.part == CAROM_TABLE_PART_MEASURE) {
    CaromView view = *carom_lab_get_view(lab);
    view.collision.measure[choice.index] =
        nudge(view.collision.measure[choice.index], direction, place_step);
    carom_document_set_view(lab->document, &view);
  }
  if (choice.part != CAROM_TABLE_PART_BALL)
    return;

  const CaromScene *scene = carom_lab_get_scene(lab);
  const CaromBall *ball = &scene->collision.balls->items[choice.index];
  const CaromVelocityGuess *guess = carom_prediction_get_guess(lab->prediction, choice.index);
  if (guess) {
    carom_prediction_set_guess(lab->prediction, choice.index,
                               nudge(guess->velocity, direction, velocity_step));
  } else if (velocity) {
    CaromVec2 wanted = nudge(ball->velocity, direction, velocity_step);
    carom_lab_apply_merging(lab, carom_edit_drag_velocity(scene, choice.index, wanted, 0),
                            "nudge-velocity");
  } else {
    CaromVec2 wanted = nudge(ball->position, direction, place_step);
    carom_lab_apply_merging(lab, carom_edit_move_ball(scene, choice.index, wanted, (CaromSnap){0}),
                            "nudge-place");
  }
}

static bool press_arrow(CaromTableCanvas *self, CaromVec2 direction, GdkModifierType modifiers) {
  if (!(modifiers & GDK_CONTROL_MASK))
    return false;
  if (carom_table_canvas_get_choice(self).part == CAROM_TABLE_PART_NONE)
    carom_table_canvas_pan(self, carom_lab_get_view(self->lab)->camera,
                           carom_vec2(-direction.x * PAN_PIXELS, direction.y * PAN_PIXELS));
  else
    nudge_choice(self, direction, modifiers & GDK_SHIFT_MASK);
  return true;
}

static bool show_menu(CaromTableCanvas *self) {
  CaromTableTarget choice = carom_table_canvas_get_choice(self);
  CaromRect area = carom_table_canvas_get_layout(self).transform.area;
  carom_table_canvas_show_menu(
      self, choice.part == CAROM_TABLE_PART_NONE
                ? carom_rect_centre(area)
                : carom_rect_clamp(area, carom_table_canvas_locate(self, choice)));
  return true;
}

static bool activate(CaromTableCanvas *self, const char *action) {
  return gtk_widget_activate_action(GTK_WIDGET(self), action, NULL);
}

static bool press_on_choice(CaromTableCanvas *self, guint key) {
  CaromTablePart part = carom_table_canvas_get_choice(self).part;
  if (key == GDK_KEY_Escape && part != CAROM_TABLE_PART_NONE) {
    carom_table_canvas_choose(self, CAROM_NO_TARGET);
    return !carom_lab_page_is_presenting(self->lab->page); /* which the same press ends */
  }
  if (part != CAROM_TABLE_PART_BALL)
    return false;
  if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace)
    return activate(self, "lab.delete");
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return false;
  if (carom_prediction_get_phase(self->lab->prediction) == CAROM_PHASE_GUESSING)
    return activate(self, "lab.proceed");
  g_signal_emit_by_name(self->lab, "type-values");
  return true;
}

static gboolean press_key(CaromTableCanvas *self, guint key, guint code G_GNUC_UNUSED,
                          GdkModifierType modifiers) {
  if (self->grip.held) /* other keys would edit behind the drag's back */
    return key != GDK_KEY_Escape || carom_table_canvas_cancel_drag(self);
  if (!carom_table_canvas_is_live(self) || !gtk_widget_is_focus(GTK_WIDGET(self)))
    return false;
  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    return press_arrow(self, carom_vec2(key == GDK_KEY_Right ? 1 : -1, 0), modifiers);
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    return press_arrow(self, carom_vec2(0, key == GDK_KEY_Up ? 1 : -1), modifiers);
  case GDK_KEY_Tab:
  case GDK_KEY_ISO_Left_Tab:
    return !(modifiers & GDK_CONTROL_MASK) &&
           choose_next(self, modifiers & GDK_SHIFT_MASK ? -1 : 1);
  case GDK_KEY_Insert:
    return !(modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) && activate(self, "lab.add-ball");
  case GDK_KEY_F10:
    return (modifiers & GDK_SHIFT_MASK) && show_menu(self);
  case GDK_KEY_Menu:
    return show_menu(self);
  default:
    return press_on_choice(self, key);
  }
}

void carom_table_canvas_add_keys(CaromTableCanvas *self) {
  carom_widget_listen(GTK_WIDGET(self), gtk_event_controller_key_new(), "key-pressed",
                      G_CALLBACK(press_key), self);
}
