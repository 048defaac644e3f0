#include "app/collision/ball-section.h"

#include "app/collision/ball-looks.h"
#include "app/compat/workarounds.h"
#include "app/widgets/value-row.h"
#include "scene/collision/ball-edits.h"

#include <glib/gi18n.h>

struct _CaromBallSection {
  GtkBox parent_instance;
  GtkLabel *title;
  AdwBin *looks;
  GtkMenuButton *commands;
  GtkWidget *buttons, *values, *hint;
  CaromValueRow *rows[CAROM_N_BALL_VALUES];

  CaromCollisionLab *lab;
  uint32_t ball; /* the one whose values the rows hold */
};

G_DEFINE_FINAL_TYPE(CaromBallSection, carom_ball_section, GTK_TYPE_BOX)

static const struct {
  const char *id;
  CaromQuantity quantity;
  double min, max;
  bool on_track;
} fields[CAROM_N_BALL_VALUES] = {
    [CAROM_BALL_X] = {"x", CAROM_QUANTITY_LENGTH, -CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE,
                      true},
    [CAROM_BALL_Y] = {"y", CAROM_QUANTITY_LENGTH, -CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE},
    [CAROM_BALL_VX] = {"vx", CAROM_QUANTITY_SPEED, -CAROM_MAX_SPEED, CAROM_MAX_SPEED, true},
    [CAROM_BALL_VY] = {"vy", CAROM_QUANTITY_SPEED, -CAROM_MAX_SPEED, CAROM_MAX_SPEED},
    [CAROM_BALL_SPEED] = {"speed", CAROM_QUANTITY_SPEED, -INFINITY, INFINITY},
    [CAROM_BALL_DIRECTION] = {"direction", CAROM_QUANTITY_ANGLE, -INFINITY, INFINITY},
    [CAROM_BALL_MASS] = {"mass", CAROM_QUANTITY_MASS, CAROM_MIN_MASS, CAROM_MAX_MASS, true},
    [CAROM_BALL_RADIUS] = {"radius", CAROM_QUANTITY_LENGTH, CAROM_MIN_RADIUS, CAROM_MAX_RADIUS,
                           true},
    [CAROM_BALL_SPRING] = {"spring", CAROM_QUANTITY_ENERGY, 0, CAROM_MAX_SPRING, true},
};

char *carom_lab_dup_ball_title(CaromCollisionLab *lab) {
  if (lab->ball == CAROM_NO_BALL)
    return g_strdup(_("No balls yet"));
  const char *label = carom_lab_get_scene(lab)->collision.balls->tags[lab->ball].label;
  return label ? g_strdup_printf(_("Ball %u: %s"), lab->ball + 1, label)
               : g_strdup_printf(_("Ball %u"), lab->ball + 1);
}

static bool type_value(CaromValueRow *row, double value, void *data, GError **error) {
  CaromBallSection *self = data;
  const CaromScene *scene = carom_lab_get_scene(self->lab);
  CaromBallValue which = 0;
  while (self->rows[which] != row)
    which++;
  return self->ball >= scene->collision.balls->count ||
         carom_lab_apply(self->lab, carom_edit_ball_value(scene, self->ball, which, value, error));
}

static void update(CaromBallSection *self) {
  const CaromScene *scene = carom_lab_get_scene(self->lab);
  self->ball = self->lab->ball;
  bool any = self->ball != CAROM_NO_BALL;
  g_autofree char *title = carom_lab_dup_ball_title(self->lab);
  gtk_label_set_text(self->title, title);
  gtk_widget_set_visible(self->buttons, any);
  gtk_widget_set_visible(self->values, any);
  gtk_widget_set_visible(self->hint, !any);
  for (CaromBallValue which = 0; any && which < CAROM_N_BALL_VALUES; which++) {
    carom_value_row_set_value(
        self->rows[which], carom_ball_get_value(&scene->collision.balls->items[self->ball], which));
    gtk_widget_set_visible(GTK_WIDGET(self->rows[which]),
                           fields[which].on_track || !scene->collision.table.track);
  }
}

static void focus_first_value(CaromBallSection *self) {
  if (gtk_widget_get_mapped(self->values))
    gtk_widget_child_focus(self->values, GTK_DIR_TAB_FORWARD);
}

static void carom_ball_section_finalize(GObject *object) {
  g_object_unref(CAROM_BALL_SECTION(object)->lab);
  G_OBJECT_CLASS(carom_ball_section_parent_class)->finalize(object);
}

static void carom_ball_section_class_init(CaromBallSectionClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = carom_ball_section_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_COLLISION_UI("ball-section"));
  gtk_widget_class_bind_template_child(widget_class, CaromBallSection, title);
  gtk_widget_class_bind_template_child(widget_class, CaromBallSection, looks);
  gtk_widget_class_bind_template_child(widget_class, CaromBallSection, commands);
  gtk_widget_class_bind_template_child(widget_class, CaromBallSection, buttons);
  gtk_widget_class_bind_template_child(widget_class, CaromBallSection, values);
  gtk_widget_class_bind_template_child(widget_class, CaromBallSection, hint);
  for (size_t i = 0; i < CAROM_N_BALL_VALUES; i++)
    gtk_widget_class_bind_template_child_full(
        widget_class, fields[i].id, FALSE, offsetof(CaromBallSection, rows) + i * sizeof(void *));
}

static void carom_ball_section_init(CaromBallSection *self) {
  gtk_widget_init_template(GTK_WIDGET(self));

  for (size_t i = 0; i < CAROM_N_BALL_VALUES; i++) {
    carom_value_row_bind(self->rows[i], fields[i].quantity, type_value, self);
    carom_value_row_set_range(self->rows[i], fields[i].min, fields[i].max);
  }
}

GtkWidget *carom_ball_section_new(CaromCollisionLab *lab) {
  CaromBallSection *self = g_object_new(CAROM_TYPE_BALL_SECTION, NULL);
  self->lab = g_object_ref(lab);
  carom_menu_button_set_lazy_model(self->commands, carom_lab_get_menu(lab, "ball"));
  adw_bin_set_child(self->looks, carom_ball_looks_new(lab));
  g_signal_connect_object(lab, "type-values", G_CALLBACK(focus_first_value), self,
                          G_CONNECT_SWAPPED);
  carom_lab_follow(lab, self, G_CALLBACK(update));
  return GTK_WIDGET(self);
}
