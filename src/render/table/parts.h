/* The parts of a collision panel's picture, by the file that draws them. Private to this folder. */
#pragma once

#include "render/table/pen.h"

/* ground.c */
void carom_draw_ground(const CaromTableContext *ctx);
void carom_draw_walls(const CaromTableContext *ctx);
void carom_draw_axes(const CaromTableContext *ctx);
void carom_draw_axis_numbers(const CaromTableContext *ctx);
void carom_draw_scale_bar(const CaromTableContext *ctx);

/* paths.c */
void carom_draw_trails(const CaromTableContext *ctx);
void carom_draw_strobe(const CaromTableContext *ctx);
void carom_draw_preview(const CaromTableContext *ctx);

/* balls.c */
void carom_draw_balls(const CaromTableContext *ctx);
void carom_draw_ball_outlines(const CaromTableContext *ctx);
void carom_draw_selection(const CaromTableContext *ctx);
void carom_draw_ball_names(const CaromTableContext *ctx);

/* arrows.c */
void carom_draw_values(const CaromTableContext *ctx);
void carom_draw_momenta(const CaromTableContext *ctx);
void carom_draw_velocities(const CaromTableContext *ctx);
void carom_draw_guesses(const CaromTableContext *ctx);

/* contact.c */
void carom_draw_contact_lines(const CaromTableContext *ctx);
void carom_draw_contact_arrows(const CaromTableContext *ctx);
void carom_draw_vectors(const CaromTableContext *ctx);

/* tools.c */
void carom_draw_centre_of_mass(const CaromTableContext *ctx);
void carom_draw_measure(const CaromTableContext *ctx);

/* badges.c */
void carom_draw_notice(const CaromTableContext *ctx);
void carom_draw_badges(const CaromTableContext *ctx);
void carom_draw_pointers(const CaromTableContext *ctx);

/* totals.c */
void carom_draw_totals(const CaromTableContext *ctx);
