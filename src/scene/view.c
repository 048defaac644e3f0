#include "scene/view.h"

CaromView carom_view_default(void) {
  return (CaromView){
      .camera = {.zoom = 1},
      .speed = 1,
      .show = CAROM_SHOW_VELOCITY | CAROM_SHOW_VALUES | CAROM_SHOW_TRAILS | CAROM_SHOW_GRID,
      .measure = {{2, 0.5}, {1, 0.5}, {1, 1.5}},
      .gravity = 9.8,
      .digits = 3,
      .drawer = true,
      .tab = CAROM_TAB_WORKING,
      .graph = CAROM_GRAPH_VX,
  };
}
