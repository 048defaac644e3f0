#include "rival.h"

#include <glib.h>

double rival_run(G_GNUC_UNUSED const CaromSetup *setup, G_GNUC_UNUSED double seconds,
                 G_GNUC_UNUSED RivalIndex index) {
  return NAN;
}
