/* The parts of a collision panel's picture, by the file that draws them. Private to this folder. */
#pragma once

#include "render/table/pen.h"

/* ground.c */
void carom_draw_table(const CaromTableContext *ctx);
void carom_draw_axis_numbers(const CaromTableContext *ctx);
void carom_draw_scale_bar(const CaromTableContext *ctx);
void carom_draw_speed_key(const CaromTableContext *ctx);

/* track.c */
void carom_draw_track(const CaromTableContext *ctx);
void carom_draw_slope(const CaromTableContext *ctx);
void carom_draw_ruler_numbers(const CaromTableContext *ctx);

/* looks.c */
void carom_draw_body(const CaromTableContext *ctx, const CaromBodyShape *shape, CaromColor color);
void carom_draw_car_from_above(const CaromTableContext *ctx, const CaromBodyShape *disc,
                               CaromVec2 heading, CaromColor color);

/* The part of a body that can be written on. */
CaromRect carom_shape_get_face(const CaromBodyShape *shape);

/* pairs.c */
void carom_draw_pairs(const CaromTableContext *ctx);
void carom_draw_gap_buttons(const CaromTableContext *ctx);
CaromVec2 carom_locate_gap(const CaromTableContext *ctx, uint32_t first, uint32_t second);
CaromTableTarget carom_find_gap(const CaromTableContext *ctx, CaromVec2 pixel);

/* forces.c */
void carom_draw_forces(const CaromTableContext *ctx);

/* paths.c */
void carom_draw_trails(const CaromTableContext *ctx);
void carom_draw_strobe(const CaromTableContext *ctx);
void carom_draw_preview(const CaromTableContext *ctx);

/* balls.c */
void carom_draw_balls(const CaromTableContext *ctx);
void carom_draw_ball_outlines(const CaromTableContext *ctx);
void carom_draw_selection(const CaromTableContext *ctx);

/* names.c */
void carom_draw_ball_names(const CaromTableContext *ctx);

/* NULL if the mass is written on the body. */
char *carom_dup_mass_label(const CaromTableContext *ctx, uint32_t ball);

/* arrows.c */
void carom_draw_values(const CaromTableContext *ctx);
void carom_draw_momenta(const CaromTableContext *ctx);
void carom_draw_velocities(const CaromTableContext *ctx);
void carom_draw_guesses(const CaromTableContext *ctx);

/* contact.c */
void carom_draw_contact_lines(const CaromTableContext *ctx);
void carom_draw_contact_arrows(const CaromTableContext *ctx);
void carom_draw_vectors(const CaromTableContext *ctx);
void carom_draw_flashes(const CaromTableContext *ctx);
void carom_draw_directions(const CaromTableContext *ctx);
void carom_draw_parting_angle(const CaromTableContext *ctx);

/* tools.c */
void carom_draw_centre_of_mass(const CaromTableContext *ctx);
void carom_draw_measure(const CaromTableContext *ctx);

/* badges.c */
void carom_draw_notice(const CaromTableContext *ctx);
void carom_draw_badges(const CaromTableContext *ctx);
void carom_draw_pointers(const CaromTableContext *ctx);

/* totals.c */
void carom_draw_totals(const CaromTableContext *ctx);
