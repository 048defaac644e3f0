/* The words around a panel: its title, and how its run ended. */
#include "base/language.h"
#include "base/number.h"
#include "physics/method.h"
#include "timeline/collision/frame.h"

char *carom_scene_dup_panel_title(const CaromScene *scene, uint32_t panel) {
  CaromSetup own = carom_scene_get_setup(scene, panel);
  CaromSetup other = carom_scene_get_setup(scene, scene->n_panels - 1 - panel);
  GString *title = g_string_new(_(own.method->name));
  if (own.stepping == CAROM_STEPPING_FRAMES)
    g_string_append_printf(title, " · %s", _("Frame by frame"));
  else if (own.stepping != other.stepping)
    g_string_append_printf(title, " · %s", _("Exact timing"));
  if (own.stick != other.stick || own.restitution != other.restitution) {
    if (own.stick)
      g_string_append_printf(title, " · %s", _("Balls stick"));
    else
      g_string_append_printf(title, " · e = %s", carom_number_brief(own.restitution, 3).text);
  }
  return g_string_free(title, FALSE);
}

const char *carom_run_status_id(CaromRunStatus status) {
  if (status == CAROM_RUN_OK)
    return "ok";
  return status == CAROM_RUN_UNDEFINED ? "undefined" : "budget";
}

const char *carom_run_status_reason(CaromRunStatus status) {
  switch (status) {
  case CAROM_RUN_UNDEFINED:
    return _("Undefined: the centres are level, so the slope formula divides by Δy = 0. "
             "Projection does the same job without dividing.");
  case CAROM_RUN_JAMMED:
    return _(
        "The balls are jammed: they collide endlessly in next to no time, so the run ends here.");
  case CAROM_RUN_EXHAUSTED:
    return _("The run ends here: it has reached the limit of 100 million collisions.");
  case CAROM_RUN_OUT_OF_FRAMES:
    return _("The run ends here: it has reached the limit of 100 million frames.");
  case CAROM_RUN_CROWDED:
    return _("The run ends here: more than 20,000 contacts would have to be solved together. "
             "The impulse method can take them pair by pair.");
  default:
    return NULL;
  }
}
