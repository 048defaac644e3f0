#include "render/picture.h"

#include "render/maze/maze-picture.h"
#include "render/table/table.h"

const CaromPictureClass *carom_picture_class_get(CaromSceneKind kind) {
  static const CaromPictureClass *const classes[CAROM_N_SCENE_KINDS] = {
      [CAROM_SCENE_COLLISION] = &carom_table_picture,
      [CAROM_SCENE_MAZE] = &carom_maze_picture,
  };
  return classes[kind];
}
