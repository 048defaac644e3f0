/* Plays a document's scene. It owns the timeline, makes a new one when the scene changes, and does
 * its work in short slices, so that the window never waits. It knows nothing of GTK.
 *
 * Signals, all without arguments:
 *   "changed"        the timeline is new, has moved or has recorded more: draw again
 *   "state-changed"  playing or paused, busy or not, the real speed, or the barrier
 *   "ran-out"        a step found no stop to go to */
#pragma once

#include "document/document.h"
#include "timeline/timeline.h"

#define CAROM_TYPE_PLAYER (carom_player_get_type())
G_DECLARE_FINAL_TYPE(CaromPlayer, carom_player, CAROM, PLAYER, GObject)

CaromPlayer *carom_player_new(CaromDocument *document);

/* Never NULL. Replaced when the scene changes, so do not keep it. The player follows its document
 * before any widget does, so in a "scene-changed" handler it is already the new scene's. */
CaromTimeline *carom_player_get_timeline(CaromPlayer *self);

bool carom_player_is_playing(CaromPlayer *self);
void carom_player_play(CaromPlayer *self);
void carom_player_pause(CaromPlayer *self);

/* These pause. They arrive at once if that takes little work, and else in later slices. */
void carom_player_seek(CaromPlayer *self, CaromPlayhead to);
void carom_player_step(CaromPlayer *self, CaromStride stride, bool forward);

/* The playhead cannot pass the barrier, and the marks past it are hidden: for predicting. NULL
 * lifts it, and so does a new timeline. */
void carom_player_set_barrier(CaromPlayer *self, const CaromPlayhead *barrier);
const CaromPlayhead *carom_player_get_barrier(CaromPlayer *self);

/* As a step forward, but plays its way there. Asked again on the way, it jumps the rest. */
void carom_player_glide(CaromPlayer *self, CaromStride stride);

/* The same, to any later playhead. */
void carom_player_glide_to(CaromPlayer *self, CaromPlayhead to);

/* The frame clock calls this while the player plays, with the time since its last call. */
void carom_player_advance(CaromPlayer *self, double seconds);

/* Simulated seconds in a second, or for a search the multiple of its usual pace. It is less than
 * was asked for while play cannot keep up. */
double carom_player_get_real_speed(CaromPlayer *self);

/* Whether a seek or a step is still on its way; pausing gives it up. */
bool carom_player_is_busy(CaromPlayer *self);

/* Where the playhead is, or where it is on its way to. */
CaromPlayhead carom_player_get_destination(CaromPlayer *self);
