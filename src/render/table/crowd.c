#include "render/table/crowd.h"

#define MAX_PIXELS 4e7
#define MAX_SIDE 32000
#define LEAST_RADIUS 0.7 /* device pixels */

struct CaromCrowd {
  cairo_surface_t *image;
  uint32_t *pixels;
  int width, height, pitch;
  CaromVec2 origin; /* of the image, in the painter's pixels */
  double density;   /* of the image's pixels in one of the painter's */
};

CaromCrowd *carom_crowd_new(const CaromPainter *painter, CaromRect area) {
  double density = painter->density;
  double width = ceil(area.width * density) + 1, height = ceil(area.height * density) + 1;
  if (painter->vector || width * height > MAX_PIXELS || fmax(width, height) > MAX_SIDE)
    return NULL;
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)width, (int)height);
  CaromCrowd *crowd = g_new(CaromCrowd, 1);
  *crowd = (CaromCrowd){
      .image = image,
      .pixels = (uint32_t *)cairo_image_surface_get_data(image),
      .width = cairo_image_surface_get_width(image),
      .height = cairo_image_surface_get_height(image),
      .pitch = cairo_image_surface_get_stride(image) / 4,
      /* On the surface's own pixels, so that painting is a plain copy. */
      .origin = {floor(area.x * density) / density, floor(area.y * density) / density},
      .density = density,
  };
  return crowd;
}

static uint32_t pack(CaromColor color) {
  return 0xff000000U | (uint32_t)(color.red * 255 + 0.5) << 16 |
         (uint32_t)(color.green * 255 + 0.5) << 8 | (uint32_t)(color.blue * 255 + 0.5);
}

/* `share` is out of 256. Two channels at a time. */
static uint32_t blend(uint32_t below, uint32_t above, uint32_t share) {
  uint32_t even = (below & 0xff00ff) * (256 - share) + (above & 0xff00ff) * share;
  uint32_t odd = (below >> 8 & 0xff00ff) * (256 - share) + (above >> 8 & 0xff00ff) * share;
  return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

void carom_crowd_add_disc(CaromCrowd *crowd, CaromVec2 centre, double radius, CaromColor color) {
  centre = carom_vec2_scale(carom_vec2_sub(centre, crowd->origin), crowd->density);
  radius *= crowd->density;
  double outer = (radius > LEAST_RADIUS ? radius : LEAST_RADIUS) + 0.5;
  if (!(centre.x + outer > 0 && centre.x - outer < crowd->width && centre.y + outer > 0 &&
        centre.y - outer < crowd->height))
    return;
  int left = (int)MAX(centre.x - outer + 0.5, 0), top = (int)MAX(centre.y - outer + 0.5, 0);
  int right = (int)MIN(centre.x + outer + 0.5, crowd->width);
  int bottom = (int)MIN(centre.y + outer + 0.5, crowd->height);
  uint32_t packed = pack(color);

  /* Across the one pixel of the rim, the squared distance is as good as linear. */
  double outer_squared = outer * outer, to_share = 256 / (2 * outer - 1);
  for (int y = top; y < bottom; y++) {
    uint32_t *row = crowd->pixels + (ptrdiff_t)y * crowd->pitch;
    double dy = y + 0.5 - centre.y;
    for (int x = left; x < right; x++) {
      double dx = x + 0.5 - centre.x, share = (outer_squared - dx * dx - dy * dy) * to_share;
      row[x] = blend(row[x], packed, (uint32_t)CLAMP(share, 0, 256));
    }
  }
}

void carom_crowd_finish(CaromCrowd *crowd, const CaromPainter *painter) {
  cairo_t *cr = painter->cr;
  cairo_surface_mark_dirty(crowd->image);
  cairo_save(cr);
  cairo_translate(cr, crowd->origin.x, crowd->origin.y);
  cairo_scale(cr, 1 / crowd->density, 1 / crowd->density);
  cairo_set_source_surface(cr, crowd->image, 0, 0);
  cairo_paint(cr);
  cairo_restore(cr);
  cairo_surface_destroy(crowd->image);
  g_free(crowd);
}
