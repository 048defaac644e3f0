/* Balls as text for the clipboard: the lines that they have in a scene file. */
#pragma once

#include "scene/scene.h"

char *carom_ball_text_format(const CaromScene *scene, uint32_t ball);

/* Whether text is meant as balls, however broken, and not as a whole scene or anything else. */
bool carom_ball_text_recognise(const char *text);

/* Adds the balls: one a line or parted by commas, with or without brackets; see edit.h. */
CaromScene *carom_edit_paste_balls(const CaromScene *scene, const char *text, GError **error);
