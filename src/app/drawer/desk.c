#include "app/drawer/desk.h"

#include "timeline/collision/collision-timeline.h"
#include "timeline/collision/panel-state.h"

#include <glib/gi18n.h>

CaromTimeline *carom_desk_get_timeline(const CaromDesk *desk) {
  return carom_player_get_timeline(desk->player);
}

const CaromView *carom_desk_get_view(const CaromDesk *desk) {
  return carom_document_get_view(desk->document);
}

bool carom_desk_is_secret(const CaromDesk *desk) {
  return carom_lab_state_is_answer_hidden(desk->state);
}

double carom_desk_get_scale(const CaromDesk *desk) {
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(desk->page, &painter, NULL);
  return painter.scale;
}

bool carom_desk_can_record(const CaromDesk *desk, uint32_t panel) {
  const CaromTimeline *timeline = carom_desk_get_timeline(desk);
  if (panel >= timeline->scene->n_panels || carom_desk_is_secret(desk))
    return false;
  const CaromCollision *collision = carom_timeline_get_state(timeline, panel)->explained;
  return collision && collision->response != CAROM_RESPONSE_UNDEFINED &&
         collision->impact.n_parties <= 2;
}

void carom_desk_record(const CaromDesk *desk, uint32_t panel) {
  if (!carom_desk_can_record(desk, panel))
    return;
  const CaromPanelState *state = carom_timeline_get_state(carom_desk_get_timeline(desk), panel);
  CaromTrial trial = carom_trial_from_collision(state->setup.method, state->explained);
  g_autoptr(GArray) trials = g_array_copy(carom_document_get_trials(desk->document));
  g_array_append_val(trials, trial);
  carom_document_set_trials(desk->document, trials);
  if (carom_desk_get_view(desk)->collision.tab == CAROM_TAB_VALUES)
    return;
  g_autofree char *message =
      g_strdup_printf(_("Recorded as trial %u, in the Values tab."), trials->len);
  carom_lab_page_tell(desk->page, message);
}
