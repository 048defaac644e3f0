/* What the canvas's drawing, pointer and keyboard files share. */
#pragma once

#include "app/collision/canvas.h"

#define CAROM_NO_TARGET ((CaromTableTarget){CAROM_TABLE_PART_NONE, 0})

/* A press, and what has become of it. With no target, it pans. */
typedef struct {
  bool held, moving;
  CaromTableTarget target;
  CaromVec2 pressed; /* pixels */
  CaromVec2 offset;  /* from the pointer to the target's middle, in pixels */
  /* For Escape. */
  CaromView view;
  CaromPlayhead playhead;
  CaromVec2 guess;
} CaromGrip;

struct _CaromTableCanvas {
  GtkWidget parent_instance;
  CaromCollisionLab *lab;
  uint32_t panel;
  GtkWidget *menu;

  CaromGrip grip;
  CaromTableTarget hovered;
  CaromTableTarget handle; /* of the measuring tool, while it is chosen in place of a ball */
  bool is_frozen;
  CaromTableLayout frozen;
};

/* False while the scene has no such panel; the rest must not be called then. */
bool carom_table_canvas_is_live(CaromTableCanvas *self);

CaromTableLayout carom_table_canvas_get_layout(CaromTableCanvas *self);
CaromTableTarget carom_table_canvas_hit_test(CaromTableCanvas *self, CaromVec2 pixel);
CaromVec2 carom_table_canvas_locate(CaromTableCanvas *self, CaromTableTarget target);

/* The chosen ball or handle. */
CaromTableTarget carom_table_canvas_get_choice(CaromTableCanvas *self);
void carom_table_canvas_choose(CaromTableCanvas *self, CaromTableTarget target);

void carom_table_canvas_pan(CaromTableCanvas *self, CaromCamera from, CaromVec2 pixels);
void carom_table_canvas_show_menu(CaromTableCanvas *self, CaromVec2 pixel);

/* What a drag or a key rounds to: finer the closer the view. */
CaromSnap carom_layout_get_snap(const CaromTableLayout *layout);
double carom_layout_get_velocity_step(const CaromTableLayout *layout);

void carom_table_canvas_add_pointer(CaromTableCanvas *self);
void carom_table_canvas_add_keys(CaromTableCanvas *self);

/* Puts back what a drag has changed. False if there is no drag. */
bool carom_table_canvas_cancel_drag(CaromTableCanvas *self);
