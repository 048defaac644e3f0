#include "app/drawer/sentence.h"

#include "app/widgets/helpers.h"
#include "timeline/collision/collision-timeline.h"
#include "timeline/collision/verdict.h"

#include <float.h>

struct _CaromSentence {
  AdwBin parent_instance;
  GtkWidget *button;
  GtkLabel *label, *whole;
};

G_DEFINE_FINAL_TYPE(CaromSentence, carom_sentence, ADW_TYPE_BIN)

/* With one panel there is nothing to compare, and its verdict stands here instead. */
static char *dup_sentence(const CaromDesk *desk, bool *warns) {
  const CaromTimeline *timeline = carom_desk_get_timeline(desk);
  const CaromComparison *comparison = carom_timeline_get_comparison(timeline);
  if (carom_desk_is_secret(desk) || timeline->scene->collision.balls->count == 0)
    return NULL;
  if (comparison) {
    /* Just before a collision, the methods have yet to part at it. */
    double now = timeline->playhead.at;
    if (timeline->playhead.stage > 0)
      now = now * (1 - 1e-7) - DBL_MIN;
    *warns = comparison->diverges && now >= comparison->time * (1 - 1e-8);
    return carom_comparison_dup_text(comparison, now);
  }
  const CaromPanelState *state = carom_timeline_get_state(timeline, 0);
  if (state->status != CAROM_RUN_OK) {
    *warns = true;
    return g_strdup(carom_run_status_reason(state->status));
  }
  CaromVerdict verdict = carom_state_judge(state);
  if (carom_verdict_is_premature(&verdict, state))
    return NULL;
  *warns = verdict.tone == CAROM_TONE_WARNING;
  return carom_verdict_dup_text(&verdict);
}

void carom_sentence_refresh(CaromSentence *self, const CaromDesk *desk) {
  bool warns = false;
  g_autofree char *text = dup_sentence(desk, &warns);
  gtk_widget_set_visible(self->button, text != NULL);
  if (!text || !carom_label_update(self->label, text))
    return;
  gtk_label_set_text(self->whole, text);
  carom_widget_set_class(self->button, "parting", warns);
}

static void carom_sentence_class_init(CaromSentenceClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_DRAWER_UI("sentence"));
  gtk_widget_class_bind_template_child(widget_class, CaromSentence, button);
  gtk_widget_class_bind_template_child(widget_class, CaromSentence, label);
  gtk_widget_class_bind_template_child(widget_class, CaromSentence, whole);
}

static void carom_sentence_init(CaromSentence *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* GTK 4.8 centres a menu button's child, at the least width that its lines allow. */
  gtk_widget_set_halign(gtk_widget_get_parent(GTK_WIDGET(self->label)), GTK_ALIGN_FILL);
}
