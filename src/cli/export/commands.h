/* The commands that write pictures and worksheets, and what they share. */
#pragma once

#include "cli/maze/maze-input.h"
#include "export/surface.h"

CaromExit carom_command_render(CaromCall *call);
CaromExit carom_command_worksheet(CaromCall *call);

#define CAROM_STYLE_CHOICES "color|bw"

/* In the order of CaromGraphKind. */
#define CAROM_GRAPH_CHOICES "x|y|vx|vy|speed|px|py|energy|force|acceleration"
#define CAROM_CHART_CHOICES CAROM_GRAPH_CHOICES "|bars|histogram"

/* On false it has said what is wrong. */
bool carom_call_read_style(CaromCall *call, const char *typed, CaromStyle *style);
