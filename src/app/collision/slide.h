/* What the collision lab puts on a slide. */
#pragma once

#include "app/slide/slide.h"

extern const CaromSlideContents carom_collision_slide;
