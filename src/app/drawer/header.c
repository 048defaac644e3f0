#include "app/drawer/header.h"

#include <stdbool.h>

struct _CaromDrawerHeader {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(CaromDrawerHeader, carom_drawer_header, GTK_TYPE_WIDGET)

typedef struct {
  GtkWidget *tabs, *sentence, *tools;
  int tabs_width, tools_width, gap;
  int buttons_height, least_height, wanted_height;
} Plan;

static int get_least(GtkWidget *child, GtkOrientation orientation, int for_size) {
  int least;
  gtk_widget_measure(child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

/* `width` is -1 if it is not known. */
static Plan make_plan(GtkWidget *header, int width) {
  const GtkOrientation across = GTK_ORIENTATION_HORIZONTAL, down = GTK_ORIENTATION_VERTICAL;
  Plan plan = {.tabs = gtk_widget_get_first_child(header),
               .tools = gtk_widget_get_last_child(header)};
  plan.sentence = gtk_widget_get_next_sibling(plan.tabs);
  plan.tabs_width = get_least(plan.tabs, across, -1);
  plan.tools_width = get_least(plan.tools, across, -1);
  plan.gap = MAX(width - plan.tabs_width - plan.tools_width, get_least(plan.sentence, across, -1));
  plan.buttons_height = MAX(get_least(plan.tabs, down, -1), get_least(plan.tools, down, -1));
  plan.least_height =
      MAX(plan.buttons_height, get_least(plan.sentence, down, width < 0 ? -1 : plan.gap));
  plan.wanted_height = plan.least_height;
  /* The tabs are the yardstick, since they grow with the text size and the language. */
  if (width >= 0 && plan.gap < plan.tabs_width)
    plan.wanted_height =
        MAX(plan.least_height, plan.buttons_height + get_least(plan.sentence, down, width));
  return plan;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline) {
  bool across = orientation == GTK_ORIENTATION_HORIZONTAL;
  Plan plan = make_plan(widget, across ? -1 : for_size);
  *minimum = across ? plan.tabs_width + plan.gap + plan.tools_width : plan.least_height;
  *natural = across ? *minimum : plan.wanted_height;
}

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline) {
  Plan plan = make_plan(widget, width);
  bool beneath = plan.wanted_height > plan.least_height && height >= plan.wanted_height;
  int row = beneath ? plan.buttons_height : height;
  GtkAllocation sentence = beneath ? (GtkAllocation){0, row, width, height - row}
                                   : (GtkAllocation){plan.tabs_width, 0, plan.gap, row};
  gtk_widget_size_allocate(plan.tabs, &(GtkAllocation){0, 0, plan.tabs_width, row}, -1);
  gtk_widget_size_allocate(plan.sentence, &sentence, -1);
  gtk_widget_size_allocate(
      plan.tools, &(GtkAllocation){width - plan.tools_width, 0, plan.tools_width, row}, -1);
}

static void dispose(GObject *object) {
  GtkWidget *child;
  while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))))
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(carom_drawer_header_parent_class)->dispose(object);
}

static void carom_drawer_header_class_init(CaromDrawerHeaderClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  widget_class->measure = measure;
  widget_class->get_request_mode = get_request_mode;
  widget_class->size_allocate = allocate;
}

static void carom_drawer_header_init(G_GNUC_UNUSED CaromDrawerHeader *self) {}
