#include "app/gallery/gallery.h"

#include "app/common/typography.h"
#include "app/compat/workarounds.h"
#include "app/files/opening.h"
#include "app/lab-class.h"
#include "base/language.h"
#include "render/picture.h"
#include "scene/lessons/lessons.h"
#include "timeline/texts/texts.h"

#define COLUMNS 4
#define PICTURE_WIDTH 216
#define PICTURE_HEIGHT 104
#define PICTURE_MARGIN 5
#define PICTURE_SCALE 0.62 /* of text and lines */
#define PICTURE_WORK 20000

#define CAROM_TYPE_LESSON_CARD (carom_lesson_card_get_type())
G_DECLARE_FINAL_TYPE(CaromLessonCard, carom_lesson_card, CAROM, LESSON_CARD, GtkButton)

/* A button with a lesson's picture, title and question. */
struct _CaromLessonCard {
  GtkButton parent;
  GtkPicture *picture;
  GtkLabel *title, *question;
  CaromSceneFile *file;
  char *index;
};

G_DEFINE_FINAL_TYPE(CaromLessonCard, carom_lesson_card, GTK_TYPE_BUTTON)

static void draw_scene(CaromLessonCard *self, cairo_t *cr) {
  const CaromSceneFile *file = self->file;
  const CaromLabClass *lab = &carom_lab_classes[file->scene->kind];
  CaromView view = file->view;
  uint32_t panel = lab->simplify(file->scene, &view);
  g_autoptr(CaromTimeline) timeline = carom_timeline_new(file->scene, &view);
  timeline->klass->seek(timeline, (CaromPlayhead){lab->find_typical_moment(timeline, PICTURE_WORK)},
                        PICTURE_WORK);

  g_auto(CaromPainter) painter;
  carom_painter_init_for_widget(&painter, cr, GTK_WIDGET(self));
  painter.scale = PICTURE_SCALE;
  CaromRect area = {0, 0, PICTURE_WIDTH, PICTURE_HEIGHT};
  carom_picture_class_get(file->scene->kind)
      ->draw(&painter, carom_rect_grow(area, -PICTURE_MARGIN), timeline, &view, panel, true);
}

static void draw_card(CaromLessonCard *self) {
  int density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  int width = PICTURE_WIDTH * density, height = PICTURE_HEIGHT * density;
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_surface_set_device_scale(image, density, density);
  cairo_t *cr = cairo_create(image);
  draw_scene(self, cr);
  cairo_destroy(cr);

  cairo_surface_flush(image);
  size_t stride = (size_t)cairo_image_surface_get_stride(image);
  g_autoptr(GBytes) pixels =
      g_bytes_new(cairo_image_surface_get_data(image), stride * (size_t)height);
  cairo_surface_destroy(image);
  g_autoptr(GdkTexture) texture =
      gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, pixels, stride);
  gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(texture));
}

static void finalize_card(GObject *object) {
  CaromLessonCard *self = CAROM_LESSON_CARD(object);
  carom_scene_file_free(self->file);
  g_free(self->index);
  G_OBJECT_CLASS(carom_lesson_card_parent_class)->finalize(object);
}

static void carom_lesson_card_class_init(CaromLessonCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize_card;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/carom/Carom/ui/gallery/lesson-card.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, picture);
  gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, title);
  gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, question);
}

static void carom_lesson_card_init(CaromLessonCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static CaromLessonCard *new_card(const CaromLesson *lesson) {
  CaromLessonCard *self = g_object_new(CAROM_TYPE_LESSON_CARD, NULL);
  self->file = carom_lesson_load(lesson->id);
  const CaromSceneFile *file = self->file;
  g_autofree char *searchable = carom_scene_dup_searchable(file->scene, &file->view);
  self->index = carom_lesson_dup_index(lesson, searchable);
  g_autofree char *title = carom_scene_dup_filled(file->scene, &file->view, CAROM_TEXT_TITLE);
  g_autofree char *question = carom_scene_dup_filled(file->scene, &file->view, CAROM_TEXT_QUESTION);
  gtk_label_set_text(self->title, title);
  g_autofree char *unbroken = carom_dup_label_text(question);
  gtk_label_set_text(self->question, unbroken);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, question, -1);
  return self;
}

#define CAROM_TYPE_GALLERY (carom_gallery_get_type())
G_DECLARE_FINAL_TYPE(CaromGallery, carom_gallery, CAROM, GALLERY, AdwWindow)

/* One grid holds headings and cards, so that the arrow keys cross from topic to topic. */
struct _CaromGallery {
  AdwWindow parent;
  GtkSearchEntry *search;
  GtkStack *pages;
  GtkScrolledWindow *scroller;
  GtkGrid *grid;
  GPtrArray *cards;    /* one for each lesson */
  GPtrArray *headings; /* for each lesson, that of its topic */
  unsigned n_drawn;
  guint drawing;
};

G_DEFINE_FINAL_TYPE(CaromGallery, carom_gallery, ADW_TYPE_WINDOW)

static gboolean draw_next(void *data) {
  CaromGallery *self = data;
  draw_card(self->cards->pdata[self->n_drawn++]);
  if (self->n_drawn == self->cards->len)
    self->drawing = 0;
  return self->drawing != 0;
}

/* One picture at a time, and only when there is nothing else to do. */
static void start_drawing(CaromGallery *self) {
  self->n_drawn = 0;
  if (!self->drawing)
    self->drawing = g_idle_add(draw_next, self);
}

static void show_at(CaromGallery *self, GtkWidget *child, int row, int column) {
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self->grid));
  g_object_set(gtk_layout_manager_get_layout_child(layout, child), "row", row, "column", column,
               NULL);
  gtk_widget_set_visible(child, TRUE);
}

static void show_matches(CaromGallery *self) {
  const char *query = gtk_editable_get_text(GTK_EDITABLE(self->search));
  for (unsigned i = 0; i < self->cards->len; i++) {
    gtk_widget_set_visible(self->headings->pdata[i], FALSE);
    gtk_widget_set_visible(self->cards->pdata[i], FALSE);
  }
  int row = 0, column = 0;
  for (unsigned i = 0; i < self->cards->len; i++) {
    if (!carom_word_index_matches(CAROM_LESSON_CARD(self->cards->pdata[i])->index, query))
      continue;
    bool new_topic = !gtk_widget_get_visible(self->headings->pdata[i]);
    if (new_topic)
      show_at(self, self->headings->pdata[i], ++row, 0);
    if (new_topic || column == COLUMNS) {
      row++;
      column = 0;
    }
    show_at(self, self->cards->pdata[i], row, column++);
  }
  gtk_stack_set_visible_child_name(self->pages, row > 0 ? "lessons" : "nothing");
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void open_lesson(CaromGallery *self, GtkWidget *card) {
  GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
  unsigned position = 0;
  g_ptr_array_find(self->cards, card, &position);
  g_autofree const char **ids = g_new0(const char *, self->cards->len + 1);
  for (unsigned i = 0; i < self->cards->len; i++)
    ids[i] = carom_lessons[i].id;
  gtk_window_destroy(GTK_WINDOW(self));
  carom_open_sources(window, ids, position);
}

static GtkWidget *find_first_match(CaromGallery *self) {
  for (unsigned i = 0; i < self->cards->len; i++) {
    if (gtk_widget_get_visible(self->cards->pdata[i]))
      return self->cards->pdata[i];
  }
  return NULL;
}

static void open_first_match(CaromGallery *self) {
  GtkWidget *card = find_first_match(self);
  if (card)
    open_lesson(self, card);
}

static gboolean on_search_key(CaromGallery *self, guint key) {
  GtkWidget *card = find_first_match(self);
  return key == GDK_KEY_Down && card && gtk_widget_grab_focus(card);
}

/* Typing on a card goes on in the search field, where Enter then belongs. */
static void on_query_changed(CaromGallery *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  if (!(gtk_widget_get_state_flags(GTK_WIDGET(self->search)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
  show_matches(self);
}

static void add_lessons(CaromGallery *self) {
  GtkWidget *heading = NULL;
  for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++) {
    if (lesson == carom_lessons || lesson->period != lesson[-1].period) {
      heading =
          g_object_new(GTK_TYPE_LABEL, "label", _(lesson->period->title), "xalign", 0.0, NULL);
      gtk_widget_add_css_class(heading, "gallery-topic");
      gtk_grid_attach(self->grid, heading, 0, 0, COLUMNS, 1);
    }
    GtkWidget *card = GTK_WIDGET(new_card(lesson));
    g_signal_connect_swapped(card, "clicked", G_CALLBACK(open_lesson), self);
    gtk_grid_attach(self->grid, card, 0, 0, 1, 1);
    g_ptr_array_add(self->cards, card);
    g_ptr_array_add(self->headings, heading);
  }
}

/* The cards go with the window's content, and nothing may draw them after that. */
static void unmap(GtkWidget *widget) {
  CaromGallery *self = CAROM_GALLERY(widget);
  g_clear_handle_id(&self->drawing, g_source_remove);
  g_signal_handlers_disconnect_by_data(adw_style_manager_get_default(), self);
  GTK_WIDGET_CLASS(carom_gallery_parent_class)->unmap(widget);
}

static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(carom_gallery_parent_class)->map(widget);
  g_signal_connect_swapped(adw_style_manager_get_default(), "notify", G_CALLBACK(start_drawing),
                           widget);
  start_drawing(CAROM_GALLERY(widget));
}

static void dispose(GObject *object) {
  GtkSearchEntry *search = g_steal_pointer(&CAROM_GALLERY(object)->search);
  if (search)
    carom_search_entry_detach(search);
  G_OBJECT_CLASS(carom_gallery_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  CaromGallery *self = CAROM_GALLERY(object);
  g_ptr_array_unref(self->cards);
  g_ptr_array_unref(self->headings);
  G_OBJECT_CLASS(carom_gallery_parent_class)->finalize(object);
}

static void carom_gallery_class_init(CaromGalleryClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->map = map;
  widget_class->unmap = unmap;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/carom/Carom/ui/gallery/gallery.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromGallery, search);
  gtk_widget_class_bind_template_child(widget_class, CaromGallery, pages);
  gtk_widget_class_bind_template_child(widget_class, CaromGallery, scroller);
  gtk_widget_class_bind_template_child(widget_class, CaromGallery, grid);
  gtk_widget_class_bind_template_callback(widget_class, on_query_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_search_key);
  gtk_widget_class_bind_template_callback(widget_class, open_first_match);
  gtk_widget_class_bind_template_callback(widget_class, gtk_window_close);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_gallery_init(CaromGallery *self) {
  self->cards = g_ptr_array_new();
  self->headings = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_search_entry_set_key_capture_widget(self->search, GTK_WIDGET(self->pages));
  add_lessons(self);
  show_matches(self);
}

void carom_gallery_present(GtkWindow *window) {
  gtk_window_present(g_object_new(CAROM_TYPE_GALLERY, "transient-for", window, NULL));
}
