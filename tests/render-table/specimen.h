/* A collision panel to test, with all that it borrows. */
#pragma once

#include "canvas.h"
#include "render/table/table.h"

/* The members of a scene file. Single quotes stand for double ones. */
#define TWO_PANELS "'panels': [{'method': 'slope'}, {'method': 'impulse'}], "
#define MOVING_TARGET                                                                              \
  TWO_PANELS "'balls': [{'x': 0.6, 'y': 1.2, 'vx': 2, 'radius': 0.25},"                            \
             "          {'x': 2, 'y': 2, 'vy': -1, 'radius': 0.25}]"
#define TRACK "'table': {'track': true, 'walls': false}, "
#define HEAD_ON                                                                                    \
  "'balls': [{'x': 0.5, 'y': 1, 'vx': 2, 'radius': 0.25},"                                         \
  "          {'x': 2, 'y': 1, 'mass': 3, 'radius': 0.25}]"

#define PANEL_WIDTH 505
#define PANEL_HEIGHT 345

typedef struct {
  CaromView view;
  CaromTablePanel panel; /* the scene's last, at the size it has in the window */
} Specimen;

/* Shows only `show`. */
Specimen *specimen_new(const char *members, unsigned show);
Specimen *specimen_new_for_scene(const CaromScene *scene, unsigned show);
void specimen_free(Specimen *specimen);

void specimen_seek(Specimen *specimen, double time);

/* To just before the next collision between balls, or just after it. */
void specimen_seek_contact(Specimen *specimen, bool after);

/* Also asserts that the picture is sound. */
Canvas *specimen_draw_with(const Specimen *specimen, CaromStyle style, double scale);
Canvas *specimen_draw(const Specimen *specimen);

CaromTableLayout specimen_get_layout(const Specimen *specimen);
CaromVec2 specimen_to_pixels(const Specimen *specimen, double x, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Specimen, specimen_free)
