/* The code that a session of the collision lab shows: that of one panel, which the view chooses. */
#pragma once

#include "document/session/session.h"
#include "physics/code/panel-code.h"
#include "physics/code/situations.h"

/* The listing at the playhead. Lines count from 1, and 0 is none. */
typedef struct {
  uint32_t panel;
  const CaromPanelCode *program; /* borrowed; NULL for a built-in method */
  char *text;                    /* under frames, with the loop... */
  unsigned first_loop_line;      /* ...from this line on */
  GPtrArray *values;             /* for each of the first lines, what it last produced, or NULL */
  unsigned current;
  CaromCodePlace faulty; /* an error, or with column 0 where the run stopped */
  char *message;         /* translated, on that; or NULL */
} CaromShownCode;

CaromShownCode carom_session_get_code(const CaromSession *self);
void carom_shown_code_clear(CaromShownCode *code);

/* Whether values and verdicts on the code would give away what the class is to find. */
bool carom_session_hides_code_results(const CaromSession *self);

/* The user has typed. With `goes_on`, it may join the last undo step. */
void carom_session_type_code(CaromSession *self, const char *text, bool goes_on);

/* The next three are one undo step each, and go to the first collision. */

/* Makes a built-in method's listing the panel's own code. */
void carom_session_copy_listing(CaromSession *self);

/* Also opens the Code tab. False if this scene cannot be run by code. */
bool carom_session_paste_code(CaromSession *self, const char *text, GError **error);

void carom_session_show_situation(CaromSession *self, CaromSituation situation);

/* Whether the scene is the one that the last function would give. */
bool carom_session_shows_situation(const CaromSession *self, CaromSituation situation);

/* For the session: hands the view to the timeline, and lights the current line's vectors. */
void carom_session_follow_code(CaromSession *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromShownCode, carom_shown_code_clear)
