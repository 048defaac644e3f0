#include "app/common/typography.h"

#include "base/language.h"
#include "render/painter.h"

#define ORDINARY_DPI 96.0
#define ORDINARY_POINTS 11.0
#define MAX_LABEL_LETTERS 5000

/* A widget's Pango language is not inherited, and without one Han characters come out in Japanese
 * shapes. English needs none, and setting one makes Pango load every font again. */
static gboolean on_any_realize(GSignalInvocationHint *hint G_GNUC_UNUSED,
                               guint n_values G_GNUC_UNUSED, const GValue *values,
                               void *data G_GNUC_UNUSED) {
  GtkWidget *widget = g_value_get_object(values);
  if (g_str_equal(carom_language_get()->id, "en"))
    return TRUE;
  if (GTK_IS_LABEL(widget) || GTK_IS_TEXT(widget) || GTK_IS_INSCRIPTION(widget) ||
      GTK_IS_TEXT_VIEW(widget))
    pango_context_set_language(gtk_widget_get_pango_context(widget),
                               pango_language_from_string(carom_language_get()->tag));
  return TRUE;
}

static PangoFontDescription *dup_system_font(GtkSettings *settings) {
  g_autofree char *name = NULL;
  g_object_get(settings, "gtk-font-name", &name, NULL);
  return pango_font_description_from_string(name ? name : "");
}

void carom_typography_init(GtkCssProvider *fonts) {
  g_autoptr(GTypeClass) widget_class G_GNUC_UNUSED = g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_any_realize, NULL,
                             NULL);
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(fonts),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  carom_typography_follow_language(fonts);
}

void carom_typography_follow_language(GtkCssProvider *fonts) {
  g_autoptr(PangoFontDescription) system = dup_system_font(gtk_settings_get_default());
  const char *family = pango_font_description_get_family(system);
  /* An alias would lose to the Han family after it, whose ’ is a whole character wide. */
  if (!family || g_regex_match_simple("^(sans|sans-serif|system-ui)$", family, G_REGEX_CASELESS, 0))
    family = CAROM_LATIN_FAMILIES;
  g_autoptr(GString) families = g_string_new(NULL);
  g_string_printf(families, "%s,%s", family, carom_language_get()->han_family);
  g_string_replace(families, "\"", "", 0);
  g_string_replace(families, ",", "\",\"", 0);
  g_autofree char *css = g_strdup_printf("window, tooltip { font-family: \"%s\"; }", families->str);
  gtk_css_provider_load_from_data(fonts, css, -1);
}

double carom_typography_get_system_scale(GtkWidget *widget) {
  GtkSettings *settings = gtk_widget_get_settings(widget);
  int dpi_1024ths = 0;
  g_object_get(settings, "gtk-xft-dpi", &dpi_1024ths, NULL);
  g_autoptr(PangoFontDescription) font = dup_system_font(settings);
  double points = pango_units_to_double(pango_font_description_get_size(font));
  double scale = dpi_1024ths / 1024.0 / ORDINARY_DPI * points / ORDINARY_POINTS;
  return CLAMP(scale, 1, 3);
}

char *carom_dup_label_text(const CaromText *text) {
  const char *whole = carom_text_get(text);
  const char *end = whole;
  for (int i = 0; *end && i < MAX_LABEL_LETTERS; i++)
    end = g_utf8_next_char(end);
  GString *label = g_string_new_len(whole, end - whole);
  g_string_append(label, *end ? "…" : "");
  g_string_replace(label, "m/s", "m/\u2060s", 0);
  g_string_replace(label, "m/h", "m/\u2060h", 0);
  return g_string_free(label, FALSE);
}
