/* Edits of a panel's own code. Each returns a new scene, or NULL with the reason. A text with an
 * error is not refused: see CaromPanelCode. */
#pragma once

#include "physics/code/situations.h"
#include "scene/scene.h"

/* The panel's method becomes `code`. */
CaromScene *carom_edit_code(const CaromScene *scene, uint32_t panel, const char *text,
                            GError **error);

/* Puts a program in the panel that has code, or else in the first with the impulse method beside
 * it. `panel` is set to which. */
CaromScene *carom_edit_paste_code(const CaromScene *scene, const char *text, uint32_t *panel,
                                  GError **error);

/* Two balls about to meet in that situation as the panel's code gets it wrong, with the impulse
 * method beside it. The texts stay. */
CaromScene *carom_edit_show_situation(const CaromScene *scene, uint32_t panel,
                                      CaromSituation situation, GError **error);
