#include "app/widgets/lab-page.h"

#include "app/common/context.h"
#include "app/common/typography.h"
#include "app/widgets/control-row.h"
#include "app/widgets/helpers.h"
#include "app/widgets/transport.h"
#include "app/widgets/value-row.h"
#include "app/widgets/zooming.h"

struct _CaromLabPage {
  CaromGridBin parent_instance;
  CaromDocument *document;
  CaromPlayer *player;
  double presenting_scale;

  GtkLabel *title, *question, *answer, *slide_question, *position;
  GtkWidget *sequence, *edit_texts, *side, *presenter_bar;
  GtkToggleButton *sidebar_toggle, *answer_toggle;
  CaromTransport *transport;
  AdwBin *stage, *drawer, *sidebar, *tools, *live;
};

G_DEFINE_FINAL_TYPE(CaromLabPage, carom_lab_page, CAROM_TYPE_GRID_BIN)

static void show_text(GtkLabel *label, const char *text, bool visible) {
  carom_label_show(label, visible && *text ? text : NULL);
}

static char *dup_line(const CaromText *text) {
  return g_strdelimit(carom_dup_label_text(text), "\r\n", ' ');
}

static void refresh(CaromLabPage *self) {
  CaromText *const *texts = carom_document_get_scene(self->document)->texts;
  g_autofree char *title = dup_line(texts[CAROM_TEXT_TITLE]);
  g_autofree char *question = dup_line(texts[CAROM_TEXT_QUESTION]);
  g_autofree char *answer = dup_line(texts[CAROM_TEXT_ANSWER]);
  g_autofree char *name = carom_document_dup_name(self->document);
  bool presenting = carom_lab_page_is_presenting(self);

  show_text(self->title, *title ? title : name, true);
  show_text(self->question, question, !presenting);
  show_text(self->slide_question, question,
            presenting && !(*answer && carom_lab_page_is_answer_shown(self)));
  show_text(self->answer, answer, presenting && carom_lab_page_is_answer_shown(self));
  gtk_widget_set_visible(GTK_WIDGET(self->answer_toggle), *answer);
  gtk_widget_set_visible(self->edit_texts, !presenting);
  gtk_widget_set_visible(GTK_WIDGET(self->sidebar_toggle), !presenting);
  gtk_widget_set_visible(self->side,
                         !presenting && gtk_toggle_button_get_active(self->sidebar_toggle));
  gtk_widget_set_visible(self->presenter_bar, presenting);
}

static void on_replaced(CaromLabPage *self) {
  carom_lab_page_show_answer(self, false);
}

static void announce_look(CaromLabPage *self) {
  g_signal_emit_by_name(self, "look-changed");
}

static void toggle_sidebar(GtkWidget *widget, const char *name G_GNUC_UNUSED,
                           GVariant *parameter G_GNUC_UNUSED) {
  GtkToggleButton *toggle = CAROM_LAB_PAGE(widget)->sidebar_toggle;
  gtk_toggle_button_set_active(toggle, !gtk_toggle_button_get_active(toggle));
}

static gboolean announce_painted(void *page) {
  if (gtk_widget_get_realized(page))
    g_signal_emit_by_name(page, "painted");
  return G_SOURCE_REMOVE;
}

static void on_first_paint(CaromLabPage *self, GdkFrameClock *clock) {
  g_signal_handlers_disconnect_by_func(clock, on_first_paint, self);
  g_idle_add_full(G_PRIORITY_HIGH_IDLE, announce_painted, g_object_ref(self), g_object_unref);
}

static void carom_lab_page_realize(GtkWidget *widget) {
  GTK_WIDGET_CLASS(carom_lab_page_parent_class)->realize(widget);
  g_signal_connect_object(gtk_widget_get_frame_clock(widget), "after-paint",
                          G_CALLBACK(on_first_paint), widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void carom_lab_page_finalize(GObject *object) {
  g_clear_object(&CAROM_LAB_PAGE(object)->player);
  g_clear_object(&CAROM_LAB_PAGE(object)->document);
  G_OBJECT_CLASS(carom_lab_page_parent_class)->finalize(object);
}

static void carom_lab_page_class_init(CaromLabPageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  GType type = CAROM_TYPE_LAB_PAGE;
  G_OBJECT_CLASS(klass)->finalize = carom_lab_page_finalize;
  widget_class->realize = carom_lab_page_realize;
  g_signal_new("painted", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("look-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("presenting-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("copy", type, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_first_wins, NULL, NULL,
               G_TYPE_STRING, 0);
  g_signal_new("paste", type, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL, NULL,
               G_TYPE_BOOLEAN, 1, G_TYPE_STRING);
  gtk_widget_class_install_action(widget_class, "page.toggle-sidebar", NULL, toggle_sidebar);

  /* The labs' templates name these. */
  g_type_ensure(CAROM_TYPE_CONTROL_ROW);
  g_type_ensure(CAROM_TYPE_VALUE_ROW);
  g_type_ensure(CAROM_TYPE_TRANSPORT);
  g_type_ensure(CAROM_TYPE_ZOOM_BUTTONS);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/carom/Carom/ui/lab-page.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, sequence);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, position);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, title);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, question);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, slide_question);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, answer);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, edit_texts);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, side);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, presenter_bar);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, sidebar_toggle);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, answer_toggle);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, transport);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, stage);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, drawer);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, sidebar);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, tools);
  gtk_widget_class_bind_template_child(widget_class, CaromLabPage, live);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
}

static void carom_lab_page_init(CaromLabPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

CaromLabPage *carom_lab_page_new(CaromDocument *document, CaromPlayer *player) {
  CaromLabPage *self = g_object_new(CAROM_TYPE_LAB_PAGE, NULL);
  self->document = g_object_ref(document);
  self->player = g_object_ref(player);
  carom_transport_attach(self->transport, self);

  AdwStyleManager *styles = adw_style_manager_get_default();
  g_signal_connect_object(styles, "notify::dark", G_CALLBACK(announce_look), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(styles, "notify::high-contrast", G_CALLBACK(announce_look), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(gtk_settings_get_default(), "notify::gtk-xft-dpi",
                          G_CALLBACK(announce_look), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "state-changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "replaced", G_CALLBACK(on_replaced), self, G_CONNECT_SWAPPED);
  refresh(self);
  return self;
}

void carom_lab_page_fill(CaromLabPage *self, CaromSlot slot, GtkWidget *child) {
  AdwBin *const slots[CAROM_N_SLOTS] = {
      [CAROM_SLOT_STAGE] = self->stage,
      [CAROM_SLOT_DRAWER] = self->drawer,
      [CAROM_SLOT_SIDEBAR] = self->sidebar,
      [CAROM_SLOT_TOOLS] = self->tools,
      [CAROM_SLOT_STRIDES] = carom_transport_get_slot(self->transport),
      [CAROM_SLOT_LIVE] = self->live,
  };
  adw_bin_set_child(slots[slot], child);
  gtk_widget_set_visible(GTK_WIDGET(slots[slot]), TRUE);
}

CaromDocument *carom_lab_page_get_document(CaromLabPage *self) {
  return self->document;
}

CaromPlayer *carom_lab_page_get_player(CaromLabPage *self) {
  return self->player;
}

bool carom_lab_page_is_presenting(CaromLabPage *self) {
  return self->presenting_scale > 0;
}

void carom_lab_page_init_painter(CaromLabPage *self, CaromPainter *painter, cairo_t *cr) {
  carom_painter_init_for_widget(painter, cr, GTK_WIDGET(self), self->presenting_scale);
}

void carom_lab_page_keep_drawn(CaromLabPage *self, GtkWidget *canvas) {
  GCallback redraw = G_CALLBACK(gtk_widget_queue_draw);
  g_signal_connect_object(self->player, "changed", redraw, canvas, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "state-changed", redraw, canvas, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->document, "view-changed", redraw, canvas, G_CONNECT_SWAPPED);
  g_signal_connect_object(self, "look-changed", redraw, canvas, G_CONNECT_SWAPPED);
}

void carom_lab_page_tell(CaromLabPage *self, const char *message) {
  carom_context_tell(self, message);
}

void carom_lab_page_set_presenting(CaromLabPage *self, double scale) {
  if (scale == self->presenting_scale)
    return;
  bool was_presenting = carom_lab_page_is_presenting(self);
  self->presenting_scale = scale;
  if (was_presenting != carom_lab_page_is_presenting(self)) {
    carom_lab_page_show_answer(self, false);
    g_signal_emit_by_name(self, "presenting-changed");
  }
  refresh(self);
  announce_look(self);
}

void carom_lab_page_show_position(CaromLabPage *self, unsigned position, unsigned n_scenes) {
  g_autofree char *text = g_strdup_printf("%u/%u", position + 1, n_scenes);
  show_text(self->position, text, true);
  gtk_widget_set_visible(self->sequence, n_scenes > 1);
}

void carom_lab_page_focus_play(CaromLabPage *self) {
  gtk_widget_grab_focus(carom_transport_get_play_button(self->transport));
}

void carom_lab_page_show_answer(CaromLabPage *self, bool shown) {
  gtk_toggle_button_set_active(self->answer_toggle, shown);
}

bool carom_lab_page_is_answer_shown(CaromLabPage *self) {
  return gtk_toggle_button_get_active(self->answer_toggle);
}
