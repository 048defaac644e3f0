/* The rule of two balls of a session, as properties and actions; their table is in pair-editor.c.
 * "exists" turns false for good once the two may no longer be the same balls. */
#pragma once

#include "document/session/session.h"

#define CAROM_TYPE_PAIR_EDITOR (carom_pair_editor_get_type())
G_DECLARE_FINAL_TYPE(CaromPairEditor, carom_pair_editor, CAROM, PAIR_EDITOR, CaromProperties)

/* For two different balls. A `partner` of CAROM_NO_BALL is the nearest to `ball`. */
CaromProperties *carom_pair_editor_new(CaromSession *session, uint32_t ball, uint32_t partner);

/* "1 and 2: k = 50 N/m" */
char *carom_pair_rule_dup_text(const CaromScene *scene, const CaromPairRule *rule);
