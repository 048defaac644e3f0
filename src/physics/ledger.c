#include "physics/ledger.h"

#include <glib/gi18n.h>

static const struct {
  const char *id, *name;
} owners[CAROM_N_OWNERS] = {
    [CAROM_OWNER_WALLS] = {"walls", NC_("ledger", "Walls")},
    [CAROM_OWNER_DRAG] = {"drag", NC_("ledger", "Friction")},
    [CAROM_OWNER_RESTITUTION] = {"restitution", NC_("ledger", "Restitution")},
    [CAROM_OWNER_SPRING] = {"spring", NC_("ledger", "Spring")},
    [CAROM_OWNER_FORMULA] = {"formula", NC_("ledger", "Formula")},
    [CAROM_OWNER_GUARD] = {"guard", NC_("ledger", "Guard")},
};

const char *carom_owner_id(CaromOwner owner) {
  return owners[owner].id;
}

const char *carom_owner_name(CaromOwner owner) {
  return g_dpgettext2(NULL, "ledger", owners[owner].name);
}
