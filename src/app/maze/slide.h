/* What the maze lab puts on a slide. */
#pragma once

#include "app/slide/slide.h"

extern const CaromSlideContents carom_maze_slide;
