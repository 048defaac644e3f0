/* Draws a panel of either lab, so that exports and the gallery never switch on the kind of scene.
 */
#pragma once

#include "render/picture-class.h"

const CaromPictureClass *carom_picture_class_get(CaromSceneKind kind);
