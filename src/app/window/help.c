#include "app/window/help.h"

#include "app/common/dialogs.h"
#include "app/widgets/helpers.h"
#include "base/file.h"
#include "base/language.h"
#include "base/platform.h"

static char *replace_all(char *text, const char *pattern, const char *replacement) {
  g_autofree char *old = text;
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
  return g_regex_replace(regex, old, -1, 0, replacement, 0, NULL);
}

static char *dup_markup(const char *block) {
  static const char *const rules[][2] = {
      {"^#+ ", ""},
      {"^- ", "• "},
      {"\n(?!• |[0-9]+\\. ) *", " "},
      {"\\*\\*(.+?)\\*\\*", "<b>\\1</b>"},
      {"`(.+?)`", "<tt>\\1</tt>"},
  };
  char *markup = g_markup_escape_text(block, -1);
  for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
    markup = replace_all(markup, rules[i][0], rules[i][1]);
  return markup;
}

static GtkWidget *new_block(const char *block, const char *folder) {
  g_auto(GStrv) picture = g_regex_split_simple("^!\\[(.*)\\]\\((.*)\\)$", block, 0, 0);
  if (g_strv_length(picture) > 2) {
    g_autofree char *path = g_build_filename(folder, picture[2], NULL);
    GtkWidget *widget = gtk_picture_new_for_filename(path);
    carom_widget_name(widget, picture[1]);
    return widget;
  }
  g_autofree char *markup = dup_markup(block);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "wrap", TRUE,
                                  "xalign", 0.0, NULL);
  if (*block == '#')
    gtk_widget_add_css_class(label, block[1] == '#' ? "title-3" : "title-1");
  return label;
}

static GBytes *read_guide(const char *folder, const char *language, GError **error) {
  g_autofree char *name = g_strconcat(language, ".md", NULL);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return carom_file_read(path, error);
}

void carom_guide_present(GtkWindow *parent) {
  g_autofree char *folder = carom_platform_dup_own_path("share/doc/carom/guide", "docs/guide");
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = read_guide(folder, carom_language_get()->id, NULL);
  if (!bytes && !(bytes = read_guide(folder, carom_languages[0].id, &error))) {
    carom_dialog_tell(GTK_WIDGET(parent), _("The Guide Is Not Installed"), error->message);
    return;
  }

  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/carom/Carom/ui/guide.ui");
  g_autofree char *text = g_utf8_make_valid(g_bytes_get_data(bytes, NULL), -1);
  g_auto(GStrv) blocks = g_strsplit(text, "\n\n", -1);
  for (char **block = blocks; *block; block++)
    gtk_box_append(GTK_BOX(gtk_builder_get_object(builder, "blocks")),
                   new_block(g_strstrip(*block), folder));
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  gtk_window_set_transient_for(window, parent);
  gtk_window_present(window);
}
