#include "app/gallery/gallery.h"

#include "app/common/context.h"
#include "app/common/typography.h"
#include "app/compat/workarounds.h"
#include "app/files/opening.h"
#include "app/gallery/thumbnail.h"
#include "app/lab-class.h"
#include "app/widgets/helpers.h"
#include "base/language.h"
#include "scene/lessons/lessons.h"
#include "timeline/texts/texts.h"

#define COLUMNS 4 /* of cards, after that of the headings */
#define MARGIN 24 /* by which it is smaller than its window, at least */
#define PICTURE_WIDTH 208
#define PICTURE_HEIGHT 120
#define PICTURE_SCALE 0.75 /* of text and lines */

#define CAROM_TYPE_LESSON_CARD (carom_lesson_card_get_type())
G_DECLARE_FINAL_TYPE(CaromLessonCard, carom_lesson_card, CAROM, LESSON_CARD, GtkButton)

/* A button with a lesson's picture, title and question. */
struct _CaromLessonCard {
  GtkButton parent;
  GtkPicture *picture;
  GtkLabel *title, *methods, *question;
  const CaromLesson *lesson;
  bool drawn;
  CaromSceneFile *file;
  char *index;
};

G_DEFINE_FINAL_TYPE(CaromLessonCard, carom_lesson_card, GTK_TYPE_BUTTON)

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
  gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, methods);
  gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, question);
}

static void carom_lesson_card_init(CaromLessonCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static char *dup_methods(const CaromScene *scene) {
  const CaromLabClass *lab = &carom_lab_classes[scene->kind];
  g_autofree char *first = lab->dup_method(scene, 0);
  g_autofree char *last = lab->dup_method(scene, scene->n_panels - 1);
  return g_str_equal(first, last) ? g_strdup(first) : g_strjoin(" | ", first, last, NULL);
}

static CaromLessonCard *new_card(const CaromLesson *lesson) {
  CaromLessonCard *self = g_object_new(CAROM_TYPE_LESSON_CARD, NULL);
  self->lesson = lesson;
  self->file = carom_lesson_load(lesson->id);
  const CaromSceneFile *file = self->file;
  g_autofree char *searchable = carom_scene_dup_searchable(file->scene, &file->view);
  self->index = carom_lesson_dup_index(lesson, searchable);
  g_autofree char *title = carom_scene_dup_filled(file->scene, &file->view, CAROM_TEXT_TITLE);
  g_autofree char *question = carom_scene_dup_filled(file->scene, &file->view, CAROM_TEXT_QUESTION);
  gtk_label_set_text(self->title, title);
  g_autofree char *methods = dup_methods(file->scene);
  gtk_label_set_text(self->methods, methods);
  g_autofree char *unbroken = carom_dup_label_text(question);
  gtk_label_set_text(self->question, unbroken);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, question, -1);
  return self;
}

#define CAROM_TYPE_GALLERY (carom_gallery_get_type())
G_DECLARE_FINAL_TYPE(CaromGallery, carom_gallery, CAROM, GALLERY, AdwWindow)

/* One grid holds headings and cards, so that the arrow keys cross from class to class. */
struct _CaromGallery {
  AdwWindow parent;
  GtkSearchEntry *search;
  GtkStack *pages;
  GtkScrolledWindow *scroller;
  GtkGrid *grid;
  GPtrArray *cards;    /* one for each lesson */
  GPtrArray *headings; /* for each lesson, that of its period */
  GtkBox *courses;
  CaromCourse course; /* on show, except during a search */
  guint drawing;
};

G_DEFINE_FINAL_TYPE(CaromGallery, carom_gallery, ADW_TYPE_WINDOW)

static gboolean draw_next(void *data) {
  CaromGallery *self = data;
  for (unsigned i = 0; i < self->cards->len; i++) {
    CaromLessonCard *card = self->cards->pdata[i];
    if (!card->drawn && gtk_widget_get_visible(GTK_WIDGET(card))) {
      carom_thumbnail_draw(card->picture, card->file, PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_SCALE);
      card->drawn = true;
      return G_SOURCE_CONTINUE;
    }
  }
  self->drawing = 0;
  return G_SOURCE_REMOVE;
}

/* One picture at a time, and only when there is nothing else to do. */
static void go_on_drawing(CaromGallery *self) {
  if (!self->drawing && gtk_widget_get_mapped(GTK_WIDGET(self)))
    self->drawing = g_idle_add(draw_next, self);
}

static void start_drawing(CaromGallery *self) {
  for (unsigned i = 0; i < self->cards->len; i++)
    CAROM_LESSON_CARD(self->cards->pdata[i])->drawn = false;
  go_on_drawing(self);
}

static void show_at(CaromGallery *self, GtkWidget *child, int row, int column) {
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self->grid));
  g_object_set(gtk_layout_manager_get_layout_child(layout, child), "row", row, "column", column,
               NULL);
  gtk_widget_set_visible(child, TRUE);
}

/* A search looks through both courses. */
static void show_matches(CaromGallery *self) {
  const char *query = gtk_editable_get_text(GTK_EDITABLE(self->search));
  GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->courses));
  for (CaromCourse course = 0; button; course++, button = gtk_widget_get_next_sibling(button))
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), !*query && course == self->course);
  for (unsigned i = 0; i < self->cards->len; i++) {
    gtk_widget_set_visible(self->headings->pdata[i], FALSE);
    gtk_widget_set_visible(self->cards->pdata[i], FALSE);
  }
  int row = 0, column = 0;
  for (unsigned i = 0; i < self->cards->len; i++) {
    const CaromLessonCard *card = self->cards->pdata[i];
    if (*query ? !carom_word_index_matches(card->index, query)
               : card->lesson->period->course != self->course)
      continue;
    const bool new_period = !gtk_widget_get_visible(self->headings->pdata[i]);
    if (new_period || column == COLUMNS) {
      row++;
      column = 0;
    }
    if (new_period)
      show_at(self, self->headings->pdata[i], row, 0);
    show_at(self, self->cards->pdata[i], row, ++column);
  }
  gtk_stack_set_visible_child_name(self->pages, row > 0 ? "lessons" : "nothing");
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  go_on_drawing(self);
}

/* The lesson's course becomes the window's sequence. */
static void leave_for(CaromGallery *self, const CaromLesson *chosen, bool present) {
  GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
  g_autofree const char **ids = g_new0(const char *, self->cards->len + 1);
  unsigned count = 0, position = 0;
  for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++) {
    if (lesson == chosen)
      position = count;
    if (lesson->period->course == chosen->period->course)
      ids[count++] = lesson->id;
  }
  gtk_window_destroy(GTK_WINDOW(self));
  (present ? carom_present_sources : carom_open_sources)(window, ids, position);
}

static void open_lesson(CaromGallery *self, GtkWidget *card) {
  leave_for(self, CAROM_LESSON_CARD(card)->lesson, false);
}

static void present_period(CaromGallery *self, GObject *button) {
  leave_for(self, g_object_get_data(button, "lesson"), true);
}

static void choose_course(CaromGallery *self, GtkWidget *button) {
  self->course = 0;
  while ((button = gtk_widget_get_prev_sibling(button)))
    self->course++;
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  show_matches(self);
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

/* `first` is the first lesson of its period. */
static GtkWidget *new_heading(CaromGallery *self, const CaromLesson *first) {
  GtkBuilder *parts = gtk_builder_new_from_resource("/org/carom/Carom/ui/gallery/period.ui");
  /* Translators: one teaching period of a course. */
  g_autofree char *number = g_strdup_printf(_("Class %u"), first->period->number);
  g_autofree char *name = g_strdup_printf(_("Present “%s”"), _(first->period->title));
  gtk_label_set_text(carom_part(parts, "number"), number);
  gtk_label_set_text(carom_part(parts, "title"), _(first->period->title));
  GObject *button = carom_part(parts, "present");
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  carom_widget_name(button, name);
  g_object_set_data(button, "lesson", (void *)first);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(present_period), self);
  return carom_parts_finish(parts);
}

static void add_courses(CaromGallery *self) {
  for (CaromCourse course = 0; course < CAROM_N_COURSES; course++) {
    GtkWidget *button = gtk_toggle_button_new_with_label(_(carom_course_titles[course]));
    gtk_widget_add_css_class(button, "flat");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(choose_course), self);
    gtk_box_append(self->courses, button);
  }
}

static void add_lessons(CaromGallery *self) {
  GtkWidget *heading = NULL;
  for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++) {
    if (lesson == carom_lessons || lesson->period != lesson[-1].period) {
      heading = new_heading(self, lesson);
      gtk_grid_attach(self->grid, heading, 0, 0, 1, 1);
    }
    GtkWidget *card = GTK_WIDGET(new_card(lesson));
    g_signal_connect_swapped(card, "clicked", G_CALLBACK(open_lesson), self);
    gtk_grid_attach(self->grid, card, 0, 0, 1, 1);
    g_ptr_array_add(self->cards, card);
    g_ptr_array_add(self->headings, heading);
  }
  /* These keep a card's width when a search fills few columns. */
  for (int column = 1; column <= COLUMNS; column++)
    gtk_grid_attach(self->grid, adw_bin_new(), column, 0, 1, 1);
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
  gtk_widget_class_bind_template_child(widget_class, CaromGallery, courses);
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
  add_courses(self);
  add_lessons(self);
}

/* The course that the window is going through, or else that of its lab. */
static CaromCourse find_course(const CaromWorkspace *workspace) {
  for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++)
    if (g_strcmp0(workspace->sequence[workspace->position], lesson->id) == 0)
      return lesson->period->course;
  return workspace->shown == CAROM_SCENE_MAZE ? CAROM_COURSE_PROGRAMMING : CAROM_COURSE_MOMENTUM;
}

void carom_gallery_present(GtkWindow *window) {
  CaromGallery *self = g_object_new(CAROM_TYPE_GALLERY, "transient-for", window, NULL);
  int width, height;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  gtk_window_set_default_size(GTK_WINDOW(self),
                              CLAMP(gtk_widget_get_width(GTK_WIDGET(window)) - MARGIN, 1, width),
                              CLAMP(gtk_widget_get_height(GTK_WIDGET(window)) - MARGIN, 1, height));
  self->course = find_course(carom_context_get_workspace(window));
  show_matches(self);
  gtk_window_present(GTK_WINDOW(self));
}
