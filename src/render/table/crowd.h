/* Many small discs, written straight into one image: far cheaper than a cairo path for each. */
#pragma once

#include "render/painter.h"

typedef struct CaromCrowd CaromCrowd;

/* The image covers `area` at the resolution of the painter's surface, on a ground of nothing.
 * NULL when the painter wants vectors, or the area is huge. */
CaromCrowd *carom_crowd_new(const CaromPainter *painter, CaromRect area);

/* A disc smaller than a pixel is still drawn large enough to see. */
void carom_crowd_add_disc(CaromCrowd *crowd, CaromVec2 centre, double radius, CaromColor color);

/* Paints the discs and frees the crowd. */
void carom_crowd_finish(CaromCrowd *crowd, const CaromPainter *painter);
