/* Actions that flip a bool in a document's view, and whose state follows it. */
#pragma once

#include "document/document.h"

#include <gio/gio.h>

typedef struct {
  const char *action;
  size_t offset; /* in CaromView */
} CaromViewSwitch;

/* `switches` ends with an empty row. */
void carom_view_switches_add(GActionMap *actions, CaromDocument *document,
                             const CaromViewSwitch *switches);
