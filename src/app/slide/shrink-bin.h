/* Shows the whole of its child in any room, by scaling it down where it does not fit. A child whose
 * lines wrap is laid out wider as it shrinks; any other gets at least its natural size. */
#pragma once

#include <adwaita.h>

#define CAROM_TYPE_SHRINK_BIN (carom_shrink_bin_get_type())
G_DECLARE_FINAL_TYPE(CaromShrinkBin, carom_shrink_bin, CAROM, SHRINK_BIN, AdwBin)
