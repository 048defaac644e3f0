#include "app/compat/workarounds.h"

static void give_model(GtkMenuButton *button, void *model) {
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, model);
}

void carom_menu_button_set_lazy_model(GtkMenuButton *button, GMenuModel *model) {
  gtk_menu_button_set_create_popup_func(button, give_model, g_object_ref(model), g_object_unref);
}
