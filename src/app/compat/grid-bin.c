#include "app/compat/grid-bin.h"

/* In pixels: no line wraps at this width. */
#define AMPLE_WIDTH 30000

G_DEFINE_TYPE(CaromGridBin, carom_grid_bin, ADW_TYPE_BIN)

static void measure(GtkWidget *bin, GtkOrientation orientation, int for_size, int *least,
                    int *natural, G_GNUC_UNUSED int *least_baseline,
                    G_GNUC_UNUSED int *natural_baseline) {
  int width = for_size < 0 ? AMPLE_WIDTH : for_size;
  gtk_widget_measure(gtk_widget_get_first_child(bin), orientation,
                     orientation == GTK_ORIENTATION_VERTICAL ? width : -1, least, natural, NULL,
                     NULL);
  /* While the text size changes, a height just measured can exceed one that GTK remembers. */
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size < 0)
    *least = 0;
}

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *bin) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void allocate(GtkWidget *bin, int width, int height, int baseline) {
  gtk_widget_allocate(gtk_widget_get_first_child(bin), width, height, baseline, NULL);
}

static void carom_grid_bin_class_init(G_GNUC_UNUSED CaromGridBinClass *klass) {}

static void carom_grid_bin_init(CaromGridBin *self) {
  gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                gtk_custom_layout_new(get_request_mode, measure, allocate));
}
