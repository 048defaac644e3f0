#include "app/maze/maze-lab.h"

#include "app/compat/grid-bin.h"
#include "app/maze/listing-card.h"
#include "app/maze/maze-actions.h"
#include "app/maze/maze-card.h"
#include "app/maze/maze-sidebar.h"
#include "app/maze/practice.h"
#include "app/maze/race-card.h"
#include "app/maze/sentence-card.h"
#include "app/maze/tabs-card.h"
#include "maze/check/printed-cells.h"

#define CAROM_TYPE_MAZE_STAGE (carom_maze_stage_get_type())
G_DECLARE_FINAL_TYPE(CaromMazeStage, carom_maze_stage, CAROM, MAZE_STAGE, GtkGrid)

struct _CaromMazeStage {
  GtkGrid parent_instance;
  CaromMazeSession *session;
  CaromMazeCard *first_card, *second_card;
  CaromSentenceCard *first_sentence, *second_sentence, *side_sentence;
  CaromRaceCard *race;
  GtkWidget *details;
  CaromListingCard *listing;
  CaromTabsCard *tabs;
};

G_DEFINE_FINAL_TYPE(CaromMazeStage, carom_maze_stage, GTK_TYPE_GRID)

/* The sentence heads the details if they are on show, and else each panel has its own below it. */
static void refresh(CaromMazeStage *self) {
  const bool details = self->session->details, racing = self->session->scene->n_panels > 1;
  gtk_widget_set_visible(self->details, details);
  gtk_widget_set_visible(GTK_WIDGET(self->first_sentence), !details);
  gtk_widget_set_visible(GTK_WIDGET(self->second_sentence), !details && racing);
}

static void carom_maze_stage_class_init(CaromMazeStageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(CAROM_TYPE_LISTING_CARD);
  g_type_ensure(CAROM_TYPE_MAZE_CARD);
  g_type_ensure(CAROM_TYPE_RACE_CARD);
  g_type_ensure(CAROM_TYPE_SENTENCE_CARD);
  g_type_ensure(CAROM_TYPE_TABS_CARD);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/carom/Carom/ui/maze/stage.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromMazeStage, first_card);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeStage, second_card);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeStage, first_sentence);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeStage, second_sentence);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeStage, side_sentence);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeStage, race);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeStage, details);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeStage, listing);
  gtk_widget_class_bind_template_child(widget_class, CaromMazeStage, tabs);
}

static void carom_maze_stage_init(CaromMazeStage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static CaromMazeStage *new_stage(CaromMazeSession *session) {
  CaromMazeStage *self = g_object_new(CAROM_TYPE_MAZE_STAGE, NULL);
  self->session = session;
  carom_maze_card_bind(self->first_card, session, 0);
  carom_maze_card_bind(self->second_card, session, 1);
  carom_sentence_card_bind(self->first_sentence, session, 0);
  carom_sentence_card_bind(self->second_sentence, session, 1);
  carom_sentence_card_bind(self->side_sentence, session, CAROM_FOCUSED_PANEL);
  carom_race_card_bind(self->race, session);
  carom_listing_card_bind(self->listing, session);
  carom_tabs_card_bind(self->tabs, session);
  carom_maze_session_watch(session, G_CALLBACK(refresh), self);
  return self;
}

static gboolean paste(CaromMazeSession *session, const char *text) {
  const bool is_output = carom_printed_cells_recognise(text);
  if (is_output)
    carom_practice_check(session, text);
  return is_output;
}

/* A fresh copy of one of the rows of buttons in bars.ui, which need no code. */
static GtkWidget *new_bar(const char *id) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new();
  gtk_builder_add_objects_from_resource(builder, "/org/carom/Carom/ui/maze/bars.ui",
                                        (const char *[]){id, NULL}, NULL);
  GObject *bar = g_object_ref(gtk_builder_get_object(builder, id));
  g_clear_object(&builder);
  g_object_force_floating(bar);
  return GTK_WIDGET(bar);
}

void carom_maze_lab_build(CaromLabPage *page) {
  CaromMazeSession *session = carom_maze_session_attach(page);
  CaromMazeStage *stage = new_stage(session);
  carom_maze_actions_install(session, carom_maze_card_get_canvas(stage->first_card));
  carom_lab_page_fill(page, CAROM_SLOT_STAGE,
                      g_object_new(CAROM_TYPE_GRID_BIN, "child", stage, NULL));
  carom_lab_page_fill(page, CAROM_SLOT_SIDEBAR, carom_maze_sidebar_new(session, new_bar("tools")));
  carom_lab_page_fill(page, CAROM_SLOT_TOOLS, new_bar("practice"));
  carom_lab_page_fill(page, CAROM_SLOT_STRIDES, new_bar("strides"));
  GtkWidget *live_tools = new_bar("tools");
  gtk_widget_set_halign(live_tools, GTK_ALIGN_START);
  carom_lab_page_fill(page, CAROM_SLOT_LIVE, live_tools);
  g_signal_connect_object(page, "paste", G_CALLBACK(paste), session, G_CONNECT_SWAPPED);
}
