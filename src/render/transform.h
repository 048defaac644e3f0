/* The one mapping between a lab's world (metres or cells) and pixels. */
#pragma once

#include "render/painter.h"
#include "scene/view.h"

typedef struct {
  CaromRect area;   /* the pixels looked through */
  CaromVec2 centre; /* the world point in their middle */
  double scale;     /* pixels for a unit of the world; finite and above 0 */
  bool y_up;
} CaromTransform;

/* Fits `world` into `area`, then applies the camera. */
CaromTransform carom_transform_fit(CaromRect world, CaromRect area, CaromCamera camera, bool y_up);
CaromVec2 carom_transform_to_pixels(const CaromTransform *transform, CaromVec2 world);
CaromVec2 carom_transform_to_world(const CaromTransform *transform, CaromVec2 pixels);

/* The camera after zooming, within its limits, about a pixel that keeps its place in the world. */
CaromCamera carom_camera_zoom(CaromCamera camera, const CaromTransform *transform, CaromVec2 pixel,
                              double factor);

/* The camera after the world is dragged by so many pixels. */
CaromCamera carom_camera_pan(CaromCamera camera, const CaromTransform *transform, CaromVec2 pixels);
