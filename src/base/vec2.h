/* Plane vectors, passed by value. */
#pragma once

#include <math.h>

typedef struct {
  double x, y;
} CaromVec2;

static inline CaromVec2 carom_vec2(double x, double y) {
  return (CaromVec2){x, y};
}
static inline CaromVec2 carom_vec2_add(CaromVec2 a, CaromVec2 b) {
  return (CaromVec2){a.x + b.x, a.y + b.y};
}
static inline CaromVec2 carom_vec2_sub(CaromVec2 a, CaromVec2 b) {
  return (CaromVec2){a.x - b.x, a.y - b.y};
}
static inline CaromVec2 carom_vec2_scale(CaromVec2 a, double factor) {
  return (CaromVec2){a.x * factor, a.y * factor};
}

/* a + factor·b */
static inline CaromVec2 carom_vec2_add_scaled(CaromVec2 a, CaromVec2 b, double factor) {
  return (CaromVec2){a.x + b.x * factor, a.y + b.y * factor};
}
static inline double carom_vec2_dot(CaromVec2 a, CaromVec2 b) {
  return a.x * b.x + a.y * b.y;
}
static inline double carom_vec2_cross(CaromVec2 a, CaromVec2 b) {
  return a.x * b.y - a.y * b.x;
}
static inline double carom_vec2_length(CaromVec2 a) {
  return sqrt(carom_vec2_dot(a, a));
}
static inline double carom_vec2_distance(CaromVec2 a, CaromVec2 b) {
  return carom_vec2_length(carom_vec2_sub(a, b));
}

/* A quarter turn anticlockwise, with y up. */
static inline CaromVec2 carom_vec2_perpendicular(CaromVec2 a) {
  return (CaromVec2){-a.y, a.x};
}

/* The zero vector stays zero. */
static inline CaromVec2 carom_vec2_unit(CaromVec2 a) {
  double length = carom_vec2_length(a);
  return length > 0 ? (CaromVec2){a.x / length, a.y / length} : a;
}

/* carom_number_tidy() on each part. */
CaromVec2 carom_vec2_tidy(CaromVec2 a, double scale);

/* Degrees anticlockwise from +x; whole quarter turns give exact zeros. */
CaromVec2 carom_vec2_from_polar(double length, double degrees);

/* Degrees anticlockwise from +x, in (−180, 180]; 0 for the zero vector. */
double carom_vec2_direction(CaromVec2 a);
