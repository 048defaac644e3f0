#include "app/collision/actions.h"

#include "app/widgets/helpers.h"
#include "app/widgets/view-switches.h"
#include "app/widgets/zooming.h"
#include "base/number.h"

static const struct {
  const char *name;
  CaromShow flag;
} shown[] = {
    {"show-velocity", CAROM_SHOW_VELOCITY},
    {"show-momentum", CAROM_SHOW_MOMENTUM},
    {"show-components", CAROM_SHOW_COMPONENTS},
    {"show-momentum-change", CAROM_SHOW_MOMENTUM_CHANGE},
    {"show-values", CAROM_SHOW_VALUES},
    {"show-trails", CAROM_SHOW_TRAILS},
    {"show-strobe", CAROM_SHOW_STROBE},
    {"show-grid", CAROM_SHOW_GRID},
    {"show-axes", CAROM_SHOW_AXES},
    {"show-centre-of-mass", CAROM_SHOW_CENTRE_OF_MASS},
    {"show-momentum-diagram", CAROM_SHOW_MOMENTUM_DIAGRAM},
    {"show-measure", CAROM_SHOW_MEASURE},
    {"show-counter", CAROM_SHOW_COUNTER},
};

static const CaromViewSwitch switches[] = {
    {"overlaid", offsetof(CaromView, collision.overlaid)},
    {"pause-at-collisions", offsetof(CaromView, pause_at_marks)},
    {"predict", offsetof(CaromView, predict)},
    {NULL},
};

/* The tool comes back where it was left, unless that is off the table or too small to grasp. */
static void place_measuring_tool(CaromView *view, const CaromTable *table) {
  CaromRect bounds = {0, 0, table->width, table->height};
  double side = fmin(table->width, table->height);
  bool usable =
      carom_vec2_distance(view->collision.measure[0], view->collision.measure[1]) > side / 20;
  for (size_t i = 0; i < G_N_ELEMENTS(view->collision.measure); i++)
    usable &= carom_rect_contains(bounds, view->collision.measure[i]);
  if (usable)
    return;
  double step = carom_number_round_step(side / 20);
  CaromVec2 corner = carom_snap_vector(carom_vec2(table->width * 0.6, side * 0.2), step);
  double arm = carom_snap_value(side * 0.35, step);
  view->collision.measure[0] = carom_vec2(corner.x + arm, corner.y);
  view->collision.measure[1] = corner;
  view->collision.measure[2] = carom_vec2(corner.x + arm, corner.y + arm);
}

static void toggle(GAction *action, GVariant *parameter G_GNUC_UNUSED, CaromCollisionLab *lab) {
  const char *name = g_action_get_name(action);
  CaromView view = *carom_lab_get_view(lab);
  unsigned before = view.collision.show;
  for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
    if (g_str_equal(name, shown[i].name))
      view.collision.show ^= shown[i].flag;
  if (view.collision.show & ~before & CAROM_SHOW_MEASURE)
    place_measuring_tool(&view, &carom_lab_get_scene(lab)->collision.table);
  carom_document_set_view(lab->document, &view);
}

static void zoom_by(CaromCollisionLab *lab, double factor) {
  /* About the middle of the view, which stays put in any transform. */
  const CaromTransform any = {.scale = 1};
  carom_document_set_camera(lab->document, carom_camera_zoom(carom_lab_get_view(lab)->camera, &any,
                                                             carom_rect_centre(any.area), factor));
}

static void zoom_in(CaromCollisionLab *lab) {
  zoom_by(lab, CAROM_ZOOM_STEP);
}

static void zoom_out(CaromCollisionLab *lab) {
  zoom_by(lab, 1 / CAROM_ZOOM_STEP);
}

static void zoom_to_fit(CaromCollisionLab *lab) {
  carom_document_set_camera(lab->document, CAROM_CAMERA_FIT);
}

static void update(GActionMap *actions, CaromCollisionLab *lab) {
  CaromView view = *carom_lab_get_view(lab);
  for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
    carom_actions_set_state(actions, shown[i].name,
                            g_variant_new_boolean((view.collision.show & shown[i].flag) != 0));
  carom_actions_set_enabled(actions, "overlaid", carom_lab_get_scene(lab)->n_panels > 1);
}

static void add_toggle(CaromCollisionLab *lab, GActionMap *actions, const char *name) {
  g_autoptr(GSimpleAction) action =
      g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(FALSE));
  g_signal_connect_object(action, "activate", G_CALLBACK(toggle), lab, 0);
  g_action_map_add_action(actions, G_ACTION(action));
}

static void add_command(CaromCollisionLab *lab, GActionMap *actions, const char *name,
                        void (*run)(CaromCollisionLab *)) {
  g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
  g_signal_connect_object(action, "activate", G_CALLBACK(run), lab, G_CONNECT_SWAPPED);
  g_action_map_add_action(actions, G_ACTION(action));
}

void carom_lab_add_view_actions(CaromCollisionLab *lab, GActionMap *actions) {
  for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
    add_toggle(lab, actions, shown[i].name);
  carom_view_switches_add(actions, lab->document, switches);
  add_command(lab, actions, "zoom-in", zoom_in);
  add_command(lab, actions, "zoom-out", zoom_out);
  add_command(lab, actions, "zoom-fit", zoom_to_fit);
  carom_lab_follow(lab, actions, G_CALLBACK(update));
}
