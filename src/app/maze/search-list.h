/* A list about the search in focus. Only the rows in view are ever made, so a stack of a million
 * frames costs no more than one of ten, even while it changes with every frame of play. */
#pragma once

#include "app/maze/maze-session.h"
#include "maze/narration.h"

typedef struct {
  CaromNarration words; /* on the left and on the right */
  bool current;
  CaromHighlight spot;   /* lit while the row is pointed at */
  CaromDirection trying; /* how far its loop over the neighbours is; CAROM_N_DIRECTIONS for none */
  CaromReturns returns;
} CaromListRow;

typedef struct {
  uint32_t (*count)(const CaromMazeSession *session);
  CaromListRow (*make_row)(const CaromMazeSession *session, uint32_t index);
  void (*activate)(CaromMazeSession *session, uint32_t index); /* may be NULL */
  const char *(*get_empty_text)(const CaromMazeSession *session);
} CaromListSource;

/* The call stack, queue or open list; and the paths found so far. */
extern const CaromListSource carom_frontier_source, carom_paths_source;

#define CAROM_TYPE_SEARCH_LIST (carom_search_list_get_type())
G_DECLARE_FINAL_TYPE(CaromSearchList, carom_search_list, CAROM, SEARCH_LIST, GtkDrawingArea)

/* `scrollbar` counts in rows, and is hidden when all of them fit. */
void carom_search_list_bind(CaromSearchList *self, CaromMazeSession *session,
                            const CaromListSource *source, GtkScrollbar *scrollbar);
