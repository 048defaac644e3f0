#include "app/collision/code/editor.h"

#include "app/common/typography.h"
#include "base/platform.h"

#include <adwaita.h>

#define TEXT_MARGIN 3
#define VALUES_GAP 28
/* Of the width: the values begin no further right, if their line lets them. */
#define VALUES_SHARE 0.62
#define LINE_RADIUS 6.0F

struct _CaromCodeEditor {
  GtkSourceView parent_instance;
  GPtrArray *values;
  uint32_t lit, error_line;
  GtkTextTag *error;
  uint32_t wanted_line; /* to scroll to */
  bool wanted_at_top;
  guint scroll_idle;
  bool setting;                            /* the change is not the user's */
  int last_cursor, last_line, last_length; /* as the user's last change left them */
  bool in_action, changed; /* between the start and the end of one action of the user */
};

G_DEFINE_FINAL_TYPE(CaromCodeEditor, carom_code_editor, GTK_SOURCE_TYPE_VIEW)

static GtkTextBuffer *get_buffer(CaromCodeEditor *self) {
  return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self));
}

static GtkTextIter get_place(CaromCodeEditor *self, uint32_t line, uint32_t column) {
  GtkTextIter place;
  gtk_text_buffer_get_iter_at_line_offset(get_buffer(self), &place, (int)MAX(line, 1) - 1,
                                          (int)MAX(column, 1) - 1);
  return place;
}

static GtkTextIter get_cursor(CaromCodeEditor *self) {
  GtkTextIter cursor;
  gtk_text_buffer_get_iter_at_mark(get_buffer(self), &cursor,
                                   gtk_text_buffer_get_insert(get_buffer(self)));
  return cursor;
}

/* Drawing, in the buffer's coordinates */

static const CaromPalette *get_palette(CaromCodeEditor *self) {
  g_auto(CaromPainter) painter = {0};
  carom_painter_init_for_widget(&painter, NULL, GTK_WIDGET(self));
  return painter.palette;
}

static GdkRGBA to_rgba(CaromColor color) {
  return (GdkRGBA){(float)color.red, (float)color.green, (float)color.blue, (float)color.alpha};
}

static void shade_line(CaromCodeEditor *self, GtkSnapshot *snapshot, uint32_t line,
                       CaromColor color) {
  if (line == 0 || line > (uint32_t)gtk_text_buffer_get_line_count(get_buffer(self)))
    return;
  const GtkTextIter start = get_place(self, line, 1);
  GdkRectangle box;
  gtk_text_view_get_visible_rect(GTK_TEXT_VIEW(self), &box);
  gtk_text_view_get_line_yrange(GTK_TEXT_VIEW(self), &start, &box.y, &box.height);
  GskRoundedRect outline;
  gsk_rounded_rect_init_from_rect(
      &outline,
      &GRAPHENE_RECT_INIT((float)box.x, (float)box.y, (float)box.width, (float)box.height),
      LINE_RADIUS);
  const GdkRGBA shade = to_rgba(color);
  gtk_snapshot_push_rounded_clip(snapshot, &outline);
  gtk_snapshot_append_color(snapshot, &shade, &outline.bounds);
  gtk_snapshot_pop(snapshot);
}

static GdkRectangle get_line_end(CaromCodeEditor *self, int index) {
  GtkTextIter end = get_place(self, index + 1, 1);
  if (!gtk_text_iter_ends_line(&end))
    gtk_text_iter_forward_to_line_end(&end);
  GdkRectangle box;
  gtk_text_view_get_iter_location(GTK_TEXT_VIEW(self), &end, &box);
  return box;
}

static int get_line_at(CaromCodeEditor *self, int y) {
  GtkTextIter start;
  gtk_text_view_get_line_at_y(GTK_TEXT_VIEW(self), &start, y, NULL);
  return gtk_text_iter_get_line(&start);
}

static PangoLayout *new_values_layout(CaromCodeEditor *self) {
  /* The parent's, for the window's font in place of the code's. */
  PangoLayout *layout =
      gtk_widget_create_pango_layout(gtk_widget_get_parent(GTK_WIDGET(self)), NULL);
  g_autoptr(PangoAttrList) bold = pango_attr_list_new();
  pango_attr_list_insert(bold, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes(layout, bold);
  return layout;
}

static void draw_values(CaromCodeEditor *self, GtkSnapshot *snapshot) {
  GdkRectangle shown;
  gtk_text_view_get_visible_rect(GTK_TEXT_VIEW(self), &shown);
  const int first = get_line_at(self, shown.y), last = get_line_at(self, shown.y + shown.height);
  int column = 0;
  for (int i = first; i <= last; i++)
    column = MAX(column, get_line_end(self, i).x + VALUES_GAP);
  column = MIN(column, (int)(VALUES_SHARE * shown.width));

  g_autoptr(PangoLayout) layout = new_values_layout(self);
  const GdkRGBA ink = to_rgba(get_palette(self)->accent);
  for (int i = first; i <= last && i < (int)self->values->len; i++) {
    if (!self->values->pdata[i])
      continue;
    const GdkRectangle end = get_line_end(self, i);
    int height;
    pango_layout_set_text(layout, self->values->pdata[i], -1);
    pango_layout_get_pixel_size(layout, NULL, &height);
    const int x = MAX(column, end.x + VALUES_GAP / 2), y = end.y + (end.height - height) / 2;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)x, (float)y));
    gtk_snapshot_append_layout(snapshot, layout, &ink);
    gtk_snapshot_restore(snapshot);
  }
}

static void snapshot_layer(GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot) {
  CaromCodeEditor *self = CAROM_CODE_EDITOR(view);
  GTK_TEXT_VIEW_CLASS(carom_code_editor_parent_class)->snapshot_layer(view, layer, snapshot);
  if (layer == GTK_TEXT_VIEW_LAYER_BELOW_TEXT) {
    shade_line(self, snapshot, self->lit, get_palette(self)->highlight_wash);
    shade_line(self, snapshot, self->error_line, get_palette(self)->bad_wash);
  } else if (self->values) {
    draw_values(self, snapshot);
  }
}

static void follow_style(CaromCodeEditor *self) {
  const bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  gtk_source_buffer_set_style_scheme(
      GTK_SOURCE_BUFFER(get_buffer(self)),
      gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(),
                                                 dark ? "carom-dark" : "carom-light"));
  const GdkRGBA red = to_rgba(get_palette(self)->bad);
  g_object_set(self->error, "underline-rgba", &red, NULL);
}

/* GTK's own scrolling goes astray in a view that has no size yet. */
static gboolean scroll_now(void *data) {
  CaromCodeEditor *self = data;
  self->scroll_idle = 0;
  GtkAdjustment *view = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self));
  const GtkTextIter start = get_place(self, self->wanted_line, 1);
  int y, height;
  gtk_text_view_get_line_yrange(GTK_TEXT_VIEW(self), &start, &y, &height);
  const double page = gtk_adjustment_get_page_size(view);
  /* With a line of room on either side. */
  const double top = fmax(gtk_adjustment_get_value(view), y + 2 * (height + TEXT_MARGIN) - page);
  gtk_adjustment_set_value(view, self->wanted_at_top || page == 0 ? y : fmin(top, y - height));
  self->wanted_at_top = false;
  return G_SOURCE_REMOVE;
}

static void scroll_to(CaromCodeEditor *self, uint32_t line, bool to_top) {
  self->wanted_line = line;
  self->wanted_at_top = to_top;
  if (!self->scroll_idle)
    self->scroll_idle = g_idle_add(scroll_now, self);
}

/* Unless it is resized first, a text view that has changed lays its text out while it is drawn, and
 * so resizes itself and its scrollbars too late for that frame. */
static void queue_layout(CaromCodeEditor *self) {
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

/* A margin lets the view scroll as far as the values of a long line. */
static void make_room_for_values(CaromCodeEditor *self) {
  g_autoptr(PangoLayout) layout = new_values_layout(self);
  const int column = (int)(VALUES_SHARE * gtk_widget_get_width(GTK_WIDGET(self)));
  int text_end = 0, values_end = 0;
  const guint n_lines = gtk_text_buffer_get_line_count(get_buffer(self));
  for (guint i = 0; self->values && i < MIN(self->values->len, n_lines); i++) {
    if (!self->values->pdata[i])
      continue;
    int width;
    pango_layout_set_text(layout, self->values->pdata[i], -1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    const int end = get_line_end(self, (int)i).x;
    text_end = MAX(text_end, end);
    values_end = MAX(values_end, MAX(column, end + VALUES_GAP) + width);
  }
  gtk_text_view_set_right_margin(GTK_TEXT_VIEW(self), values_end - text_end);
}

void carom_code_editor_annotate(CaromCodeEditor *self, GPtrArray *values, uint32_t lit) {
  G_GNUC_UNUSED g_autoptr(GPtrArray) old = self->values;
  self->values = values ? g_ptr_array_ref(values) : NULL;
  if (lit > 0 && lit != self->lit)
    scroll_to(self, lit, false);
  self->lit = lit;
  make_room_for_values(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static bool is_in_word(gunichar letter) {
  return g_unichar_isalnum(letter) || letter == '_';
}

void carom_code_editor_mark_error(CaromCodeEditor *self, uint32_t line, uint32_t column) {
  GtkTextIter start, end;
  gtk_text_buffer_get_bounds(get_buffer(self), &start, &end);
  gtk_text_buffer_remove_tag(get_buffer(self), self->error, &start, &end);
  if (line > 0 && line != self->error_line && !gtk_widget_is_focus(GTK_WIDGET(self)))
    scroll_to(self, line, false);
  if (line > 0 || self->error_line > 0)
    queue_layout(self);
  self->error_line = line;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (line == 0 || column == 0)
    return;
  start = end = get_place(self, line, column);
  while (is_in_word(gtk_text_iter_get_char(&end)))
    gtk_text_iter_forward_char(&end);
  /* What is missing at the end of a line is marked on the character before it. */
  if (gtk_text_iter_ends_line(&start))
    gtk_text_iter_backward_char(&start);
  else if (gtk_text_iter_equal(&start, &end))
    gtk_text_iter_forward_char(&end);
  gtk_text_buffer_apply_tag(get_buffer(self), self->error, &start, &end);
}

void carom_code_editor_place_cursor(CaromCodeEditor *self, uint32_t line, uint32_t column) {
  const GtkTextIter place = get_place(self, line, column);
  gtk_text_buffer_place_cursor(get_buffer(self), &place);
  scroll_to(self, line, false);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

void carom_code_editor_show_from(CaromCodeEditor *self, uint32_t line) {
  const GtkTextIter place = get_place(self, line, 1);
  gtk_text_buffer_place_cursor(get_buffer(self), &place);
  scroll_to(self, line, true);
}

/* The text */

char *carom_code_editor_dup_text(CaromCodeEditor *self) {
  char *text;
  g_object_get(get_buffer(self), "text", &text, NULL);
  return text;
}

static bool splits_letter(const char *text, size_t at) {
  return (text[at] & 0xC0) == 0x80 || (at > 0 && text[at - 1] == '\r' && text[at] == '\n');
}

bool carom_code_editor_set_text(CaromCodeEditor *self, const char *text) {
  g_autofree char *old = carom_code_editor_dup_text(self);
  if (g_str_equal(old, text))
    return false;
  size_t from = 0, old_end = strlen(old), new_end = strlen(text);
  while (old[from] == text[from])
    from++;
  while (splits_letter(old, from) || splits_letter(text, from))
    from--;
  for (; old_end > from && new_end > from && old[old_end - 1] == text[new_end - 1]; new_end--)
    old_end--;
  for (; splits_letter(old, old_end) || splits_letter(text, new_end); new_end++)
    old_end++;

  GtkTextBuffer *buffer = get_buffer(self);
  GtkTextIter start, end;
  gtk_text_buffer_get_iter_at_offset(buffer, &start, (int)g_utf8_strlen(old, (gssize)from));
  gtk_text_buffer_get_iter_at_offset(buffer, &end, (int)g_utf8_strlen(old, (gssize)old_end));
  self->setting = true;
  gtk_text_buffer_delete(buffer, &start, &end);
  gtk_text_buffer_insert(buffer, &start, text + from, (int)(new_end - from));
  gtk_text_buffer_place_cursor(buffer, &start);
  self->setting = false;
  self->last_line = -1;
  const GtkTextIter cursor = get_cursor(self);
  scroll_to(self, gtk_text_iter_get_line(&cursor) + 1, false);
  return true;
}

static void announce(CaromCodeEditor *self) {
  const GtkTextIter cursor = get_cursor(self);
  const int length = gtk_text_buffer_get_char_count(get_buffer(self));
  const int line = gtk_text_iter_get_line(&cursor), offset = gtk_text_iter_get_offset(&cursor);
  /* An input method gives a few characters at once; more than that is a paste or a cut. */
  const int most_typed = 8, change = length - self->last_length;
  const bool typed = change != 0 && ABS(change) <= most_typed;
  const bool goes_on =
      typed && line == self->last_line && ABS(offset - self->last_cursor) <= ABS(change);
  self->last_line = typed ? line : -1;
  self->last_cursor = offset;
  self->last_length = length;
  g_signal_emit_by_name(self, "edited", goes_on);
}

/* Typing over a selection is one edit, though the buffer changes twice. */
static void begin_action(CaromCodeEditor *self) {
  self->in_action = true;
}

static void end_action(CaromCodeEditor *self) {
  self->in_action = false;
  if (self->changed)
    announce(self);
  self->changed = false;
}

static void note_change(CaromCodeEditor *self) {
  if (self->setting) {
    self->last_length = gtk_text_buffer_get_char_count(get_buffer(self));
    return;
  }
  self->changed = true;
  if (!self->in_action)
    end_action(self);
}

static void dispose(GObject *object) {
  g_clear_handle_id(&CAROM_CODE_EDITOR(object)->scroll_idle, g_source_remove);
  G_OBJECT_CLASS(carom_code_editor_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  g_clear_pointer(&CAROM_CODE_EDITOR(object)->values, g_ptr_array_unref);
  G_OBJECT_CLASS(carom_code_editor_parent_class)->finalize(object);
}

static void carom_code_editor_class_init(CaromCodeEditorClass *klass) {
  gtk_source_init();
  carom_platform_bind_library_catalogues("gtksourceview-5");
  g_autofree char *styles =
      carom_platform_dup_own_path("share/carom/editor-styles", "data/editor-styles");
  gtk_source_style_scheme_manager_append_search_path(gtk_source_style_scheme_manager_get_default(),
                                                     styles);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  GTK_TEXT_VIEW_CLASS(klass)->snapshot_layer = snapshot_layer;
  g_signal_new("edited", CAROM_TYPE_CODE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void carom_code_editor_init(G_GNUC_UNUSED CaromCodeEditor *self) {}

CaromCodeEditor *carom_code_editor_new(void) {
  CaromCodeEditor *self = g_object_new(
      CAROM_TYPE_CODE_EDITOR, "monospace", TRUE, "show-line-numbers", TRUE, "auto-indent", TRUE,
      "tab-width", 2, "insert-spaces-instead-of-tabs", TRUE, "smart-backspace", TRUE,
      "smart-home-end", GTK_SOURCE_SMART_HOME_END_BEFORE, "pixels-above-lines", 2,
      "pixels-below-lines", 2, "left-margin", 6, "top-margin", TEXT_MARGIN, "bottom-margin",
      TEXT_MARGIN, "input-hints", GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "code-editor");
  GtkTextBuffer *buffer = get_buffer(self);
  gtk_text_buffer_set_enable_undo(buffer, FALSE);
  /* Java's words cover what Carom runs of C and Processing too. */
  gtk_source_buffer_set_language(
      GTK_SOURCE_BUFFER(buffer),
      gtk_source_language_manager_get_language(gtk_source_language_manager_get_default(), "java"));
  self->error = gtk_text_buffer_create_tag(buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                           "weight", PANGO_WEIGHT_BOLD, NULL);
  g_signal_connect_object(buffer, "changed", G_CALLBACK(note_change), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(buffer, "changed", G_CALLBACK(queue_layout), self, G_CONNECT_SWAPPED);
  g_signal_connect(self, "notify::right-margin", G_CALLBACK(queue_layout), NULL);
  g_signal_connect_object(buffer, "begin-user-action", G_CALLBACK(begin_action), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(buffer, "end-user-action", G_CALLBACK(end_action), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style),
                          self, G_CONNECT_SWAPPED);
  follow_style(self);
  return self;
}
