#include "app/slide/shrink-bin.h"

#include "app/widgets/helpers.h"

#include <math.h>

#define BISECTIONS 6

struct _CaromShrinkBin {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(CaromShrinkBin, carom_shrink_bin, ADW_TYPE_BIN)

static int get_needed_width(GtkWidget *child) {
  int least, natural;
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return gtk_widget_get_request_mode(child) == GTK_SIZE_REQUEST_CONSTANT_SIZE ? natural : least;
}

static int get_inner_width(GtkWidget *child, int width, double factor) {
  const int needed = get_needed_width(child);
  return MAX((int)(width / factor), needed);
}

static int get_needed_height(GtkWidget *child, int width, double factor) {
  int natural;
  gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, get_inner_width(child, width, factor), NULL,
                     &natural, NULL, NULL);
  return natural;
}

static double fit_width(GtkWidget *child, int width) {
  const int needed = get_needed_width(child);
  return needed > width ? fmax(width, 1) / needed : 1;
}

static double fit(GtkWidget *child, int width, int height) {
  double high = fit_width(child, width);
  const int needed = get_needed_height(child, width, high);
  if (high * needed <= height)
    return high;
  /* This one fits, since a wider child is never taller. */
  double low = fmax(height, 1) / needed;
  for (int i = 0; i < BISECTIONS; i++) {
    const double middle = (low + high) / 2;
    *(middle * get_needed_height(child, width, middle) <= height ? &low : &high) = middle;
  }
  return low;
}

static void measure(GtkWidget *bin, GtkOrientation orientation, int width, int *least, int *natural,
                    G_GNUC_UNUSED int *least_baseline, G_GNUC_UNUSED int *natural_baseline) {
  GtkWidget *child = adw_bin_get_child(ADW_BIN(bin));
  *least = *natural = 0;
  if (!child || !gtk_widget_get_visible(child))
    return;
  if (orientation == GTK_ORIENTATION_HORIZONTAL || width < 0) {
    gtk_widget_measure(child, orientation, -1, NULL, natural, NULL, NULL);
  } else {
    const double factor = fit_width(child, width);
    *natural = (int)ceil(factor * get_needed_height(child, width, factor));
  }
}

static void allocate(GtkWidget *bin, int width, int height, G_GNUC_UNUSED int baseline) {
  GtkWidget *child = adw_bin_get_child(ADW_BIN(bin));
  if (!child || !gtk_widget_get_visible(child))
    return;
  const double factor = fit(child, width, height);
  const int needed = get_needed_height(child, width, factor);
  gtk_widget_allocate(child, get_inner_width(child, width, factor),
                      MAX((int)(height / factor), needed), -1,
                      factor < 1 ? gsk_transform_scale(NULL, (float)factor, (float)factor) : NULL);
}

static void carom_shrink_bin_class_init(G_GNUC_UNUSED CaromShrinkBinClass *klass) {}

static void carom_shrink_bin_init(CaromShrinkBin *self) {
  carom_widget_set_layout(GTK_WIDGET(self), measure, allocate);
}
