/* The collision lab's part of the class table: students' programs, each with where it holds. */
#pragma once

#include "app/marking/class-dialog.h"

extern const CaromClassMarker carom_code_marker;
