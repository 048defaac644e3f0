#include "app/drawer/panel-columns.h"

#include "app/widgets/helpers.h"

G_DEFINE_FINAL_TYPE(CaromPanelColumn, carom_panel_column, GTK_TYPE_BOX)

static void carom_panel_column_class_init(CaromPanelColumnClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_DRAWER_UI("panel-column"));
  gtk_widget_class_bind_template_child(widget_class, CaromPanelColumn, title);
  gtk_widget_class_bind_template_child(widget_class, CaromPanelColumn, record);
  gtk_widget_class_bind_template_child(widget_class, CaromPanelColumn, remark);
  gtk_widget_class_bind_template_child(widget_class, CaromPanelColumn, frame_remark);
  gtk_widget_class_bind_template_child(widget_class, CaromPanelColumn, content);
}

static void carom_panel_column_init(CaromPanelColumn *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_panel_columns_new(const CaromDesk *desk,
                                   GtkWidget *(*new_body)(CaromPanelColumn *column)) {
  GtkWidget *columns = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  for (uint32_t panel = 0; panel < CAROM_MAX_PANELS; panel++) {
    CaromPanelColumn *column = g_object_new(CAROM_TYPE_PANEL_COLUMN, NULL);
    column->desk = desk;
    column->panel = panel;
    column->body = new_body(column);
    gtk_box_prepend(column->content, column->body);
    gtk_box_append(GTK_BOX(columns), GTK_WIDGET(column));
  }
  return columns;
}

CaromPanelColumn *carom_panel_columns_get(GtkWidget *columns, uint32_t panel) {
  CaromPanelColumn *column = CAROM_PANEL_COLUMN(panel == 0 ? gtk_widget_get_first_child(columns)
                                                           : gtk_widget_get_last_child(columns));
  return panel < carom_desk_get_timeline(column->desk)->scene->n_panels ? column : NULL;
}

void carom_panel_columns_refresh(GtkWidget *columns, bool afresh,
                                 void (*refresh)(CaromPanelColumn *column, bool afresh)) {
  gtk_widget_set_visible(gtk_widget_get_last_child(columns),
                         carom_panel_columns_get(columns, 1) != NULL);
  CaromPanelColumn *column;
  for (uint32_t panel = 0; (column = carom_panel_columns_get(columns, panel)); panel++) {
    refresh(column, afresh);
    bool reference_frames =
        carom_desk_get_view(column->desk)->collision.reference_frames[panel].kind !=
        CAROM_REFERENCE_TABLE;
    gtk_widget_set_visible(GTK_WIDGET(column->frame_remark),
                           reference_frames && gtk_widget_get_visible(column->body));
  }
}
