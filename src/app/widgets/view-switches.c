#include "app/widgets/view-switches.h"

#define OFFSET_KEY "carom-offset"

static bool *find_field(GSimpleAction *action, CaromView *view) {
  return G_STRUCT_MEMBER_P(view, GPOINTER_TO_SIZE(g_object_get_data(G_OBJECT(action), OFFSET_KEY)));
}

static void flip(GSimpleAction *action, GVariant *state, CaromDocument *document) {
  CaromView view = *carom_document_get_view(document);
  *find_field(action, &view) = g_variant_get_boolean(state);
  carom_document_set_view(document, &view);
}

static void follow(CaromDocument *document, GSimpleAction *action) {
  CaromView view = *carom_document_get_view(document);
  g_simple_action_set_state(action, g_variant_new_boolean(*find_field(action, &view)));
}

void carom_view_switches_add(GActionMap *actions, CaromDocument *document,
                             const CaromViewSwitch *switches) {
  for (; switches->action; switches++) {
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(switches->action, NULL, g_variant_new_boolean(FALSE));
    g_object_set_data(G_OBJECT(action), OFFSET_KEY, GSIZE_TO_POINTER(switches->offset));
    g_signal_connect_object(action, "change-state", G_CALLBACK(flip), document, 0);
    g_signal_connect_object(document, "view-changed", G_CALLBACK(follow), action, 0);
    follow(document, action);
    g_action_map_add_action(actions, G_ACTION(action));
  }
}
