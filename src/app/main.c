#include "app/application.h"
#include "base/language.h"
#include "base/platform.h"

int main(int argc, char **argv) {
  carom_platform_init();
  carom_language_init();
  gtk_disable_setlocale();
  g_autoptr(CaromApplication) application = carom_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
