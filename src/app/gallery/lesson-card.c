#include "app/gallery/lesson-card.h"
#include "timeline/texts/texts.h"

#include "app/common/typography.h"
#include "app/lab-class.h"
#include "render/picture.h"

#define PICTURE_WIDTH 216
#define PICTURE_HEIGHT 104
#define PICTURE_MARGIN 5
#define PICTURE_SCALE 0.62 /* of text and lines */
#define PICTURE_WORK 20000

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
  carom_painter_init_for_widget(&painter, cr, GTK_WIDGET(self), 0);
  painter.scale = PICTURE_SCALE;
  CaromRect area = {0, 0, PICTURE_WIDTH, PICTURE_HEIGHT};
  carom_picture_class_get(file->scene->kind)
      ->draw(&painter, carom_rect_grow(area, -PICTURE_MARGIN), timeline, &view, panel, true);
}

void carom_lesson_card_draw(CaromLessonCard *self) {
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

bool carom_lesson_card_matches(CaromLessonCard *self, const char *query) {
  return carom_lesson_index_matches(self->index, query);
}

static void finalize(GObject *object) {
  CaromLessonCard *self = CAROM_LESSON_CARD(object);
  carom_scene_file_free(self->file);
  g_free(self->index);
  G_OBJECT_CLASS(carom_lesson_card_parent_class)->finalize(object);
}

static void carom_lesson_card_class_init(CaromLessonCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/carom/Carom/ui/gallery/lesson-card.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, picture);
  gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, title);
  gtk_widget_class_bind_template_child(widget_class, CaromLessonCard, question);
}

static void carom_lesson_card_init(CaromLessonCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

CaromLessonCard *carom_lesson_card_new(const CaromLesson *lesson) {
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
