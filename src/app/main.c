#include "app/application.h"
#include "base/language.h"
#include "base/platform.h"

int main(int argc, char **argv) {
  carom_language_init();
  carom_platform_survive_size_limit();
  gtk_disable_setlocale();
  g_autoptr(CaromApplication) application = carom_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
