#include "app/common/settings.h"

#define KEY "recent-files"
#define MAX_FILES 8

/* They are kept as URIs, because a path need not be UTF-8. */
void carom_recent_files_add(GSettings *settings, const char *path) {
  g_autofree char *newest = g_filename_to_uri(path, NULL, NULL);
  if (!newest)
    return;
  g_auto(GStrv) older = g_settings_get_strv(settings, KEY);
  const char *uris[MAX_FILES + 1] = {newest};
  size_t count = 1;
  for (char **uri = older; *uri && count < MAX_FILES; uri++)
    if (strcmp(*uri, newest) != 0)
      uris[count++] = *uri;
  g_settings_set_strv(settings, KEY, uris);
}

static void fill_menu(GMenu *menu, const char *key, GSettings *settings) {
  g_menu_remove_all(menu);
  g_auto(GStrv) uris = g_settings_get_strv(settings, key);
  for (char **uri = uris; *uri; uri++) {
    g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
    if (!path)
      continue;
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GString) label = g_string_new(g_strdelimit(name, "\r\n", ' '));
    g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-source", "s", *uri);
    g_menu_append_item(menu, item);
  }
}

void carom_recent_files_keep_menu(GSettings *settings, GMenu *menu) {
  g_signal_connect_object(settings, "changed::" KEY, G_CALLBACK(fill_menu), menu,
                          G_CONNECT_SWAPPED);
  fill_menu(menu, KEY, settings);
}
