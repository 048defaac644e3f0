#include "physics/collision.h"

CaromCollision *carom_collision_dup(const CaromCollision *collision) {
  CaromCollision *copy = g_memdup2(collision, sizeof *collision);
  CaromImpact *impact = &copy->impact;
  impact->parties = g_memdup2(impact->parties, impact->n_parties * sizeof(CaromParty));
  impact->contacts = g_memdup2(impact->contacts, impact->n_contacts * sizeof(CaromContact));
  return copy;
}

void carom_collision_free(CaromCollision *collision) {
  if (!collision)
    return;
  g_free(collision->impact.parties);
  g_free(collision->impact.contacts);
  g_free(collision);
}
