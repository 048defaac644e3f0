/* Prints a run, as JSON or as text for people. */
#pragma once

#include "cli/collision/commands.h"

typedef struct {
  const CaromScene *scene; /* its first panel is run */
  double until;
  double every; /* seconds between samples; 0 for none */
  bool events;
  bool working;                  /* text only: each event is written out in full */
  CaromReferenceFrame reference; /* text only: of the working and the ledger */
  unsigned show; /* text only: the view's CaromShow, which may add directions to the working */
} CaromRunRequest;

/* Each returns how the run ended. */
CaromRunStatus carom_report_json(CaromCall *call, const CaromRunRequest *request);
CaromRunStatus carom_report_text(CaromCall *call, const CaromRunRequest *request);
