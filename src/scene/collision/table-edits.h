/* Edits of the table, of the rules of collision and of the panels; see edit.h. */
#pragma once

#include "physics/engine.h"
#include "scene/scene.h"

typedef enum {
  CAROM_SETTING_RESTITUTION, /* the balls stop sticking, or it would have no effect */
  CAROM_SETTING_WALL_RESTITUTION,
  CAROM_SETTING_WIDTH,
  CAROM_SETTING_HEIGHT, /* a track stays in the middle */
  CAROM_SETTING_DRAG_STRENGTH,
  CAROM_SETTING_FRAME_RATE,
  CAROM_SETTING_FRAME_CONTACT,
  CAROM_SETTING_SLOPE,
  CAROM_SETTING_GRAVITY,      /* constant drag keeps its μ */
  CAROM_SETTING_CONTACT_TIME, /* 0 for none */
  CAROM_N_SETTINGS,
} CaromSetting;

typedef enum {
  CAROM_SWITCH_STICK,
  CAROM_SWITCH_WALLS, /* balls that lie outside are brought in */
  CAROM_SWITCH_TRACK, /* lines the balls up, in their order along x */
  CAROM_SWITCH_LATCH,
  CAROM_SWITCH_WALLS_AT_CENTRE,
  CAROM_SWITCH_LEFT_WALL, /* of a track */
  CAROM_SWITCH_RIGHT_WALL,
  CAROM_N_SWITCHES,
} CaromSwitch;

typedef enum { CAROM_POST_BILLIARDS, CAROM_POST_PROCESSING } CaromPost;

double carom_scene_get_setting(const CaromScene *scene, CaromSetting which);
bool carom_scene_get_switch(const CaromScene *scene, CaromSwitch which);

CaromScene *carom_edit_setting(const CaromScene *scene, CaromSetting which, double value,
                               GError **error);
CaromScene *carom_edit_switch(const CaromScene *scene, CaromSwitch which, bool on, GError **error);

/* A new law comes with a strength that shows: μ = 0.05, or the billiards post's. */
CaromScene *carom_edit_drag_law(const CaromScene *scene, CaromDragLaw law, GError **error);

/* The frame rules and the drag of a post, as it was written. */
CaromScene *carom_edit_follow_post(const CaromScene *scene, CaromPost post, GError **error);

/* Replaces a panel's settings. */
CaromScene *carom_edit_panel(const CaromScene *scene, uint32_t panel,
                             const CaromCollisionSettings *settings, GError **error);

/* Balls bounce in that panel with this restitution, whatever the scene says. */
CaromScene *carom_edit_panel_restitution(const CaromScene *scene, uint32_t panel,
                                         double restitution, GError **error);

/* For a scene of one panel: puts a method beside it that is worth comparing. */
CaromScene *carom_edit_add_panel(const CaromScene *scene);

/* For a scene of two panels. */
CaromScene *carom_edit_remove_panel(const CaromScene *scene, uint32_t panel);

/* “Start from Here”: a moment of a run becomes the new t = 0 */

/* What a scene cannot hold of that moment. */
typedef struct {
  uint32_t n_moved; /* balls that overlapped another or a wall, and took the nearest free place */
  bool came_apart;  /* stuck balls keep their places and velocity, but are joined no longer */
} CaromRestartLosses;

/* `states` has one element for each ball. Springs that have gone off stay spent. With `track`,
 * which may be NULL, releases keep their moments, and riders that have left stay off. */
CaromScene *carom_edit_start_from(const CaromScene *scene, const CaromBallState *states,
                                  const CaromTrackState *track, CaromRestartLosses *losses,
                                  GError **error);

/* The scenes that New starts from. Each has two balls that are about to collide */

/* The slope formula beside the impulse method, on a table with walls. */
CaromScene *carom_scene_new_comparison(void);

/* One impulse panel on a straight track without walls. */
CaromScene *carom_scene_new_track(void);
