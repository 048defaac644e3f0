/* What the drawer's tabs work with, and what each of them offers the drawer. */
#pragma once

#include "app/collision/lab-state.h"
#include "app/widgets/lab-page.h"
#include "base/csv-writer.h"

#define CAROM_DRAWER_UI(name) "/org/carom/Carom/ui/drawer/" name ".ui"

/* The drawer's own, which outlives its tabs. */
typedef struct {
  CaromLabPage *page;
  CaromDocument *document;
  CaromPlayer *player;
  CaromLabState *state;

  /* A scene that asks a question over its graph must not answer it at once, so the graph grows as
   * it plays. This is the furthest time reached, or INFINITY for any other scene. */
  double seen;
} CaromDesk;

/* Only `build` is needed. */
typedef struct {
  GtkWidget *(*build)(const CaromDesk *desk);

  /* Called while the tab is in view, a few times a second at most while playing. Unless `afresh`,
   * the timeline has only moved or recorded more. */
  void (*refresh)(GtkWidget *tab, bool afresh);

  /* Writes what is copied. Returns the message to show, or NULL for the usual one. */
  char *(*copy)(GtkWidget *tab, CaromCsvWriter *csv);
} CaromTabKind;

extern const CaromTabKind carom_working_tab_kind, carom_graphs_tab_kind, carom_values_tab_kind,
    carom_ledger_tab_kind;

CaromTimeline *carom_desk_get_timeline(const CaromDesk *desk);
const CaromView *carom_desk_get_view(const CaromDesk *desk);

/* Whether a student is predicting, so that nothing may give the answer away. */
bool carom_desk_is_secret(const CaromDesk *desk);

/* Of text and lines. */
double carom_desk_get_scale(const CaromDesk *desk);

/* Whether a panel has a collision at the playhead that makes a trial. */
bool carom_desk_can_record(const CaromDesk *desk, uint32_t panel);
void carom_desk_record(const CaromDesk *desk, uint32_t panel);
