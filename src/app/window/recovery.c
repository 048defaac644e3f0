#include "app/window/recovery.h"

#include "app/common/context.h"
#include "app/common/dialogs.h"
#include "app/common/task.h"
#include "app/window/window.h"
#include "base/language.h"

#define MAX_NAMES 8

typedef struct {
  GtkWindow *window;
  GPtrArray *orphans;
} Offer;

static void free_offer(void *data) {
  Offer *offer = data;
  g_clear_pointer(&offer->orphans, g_ptr_array_unref);
  g_free(offer);
}

/* Never one that the user has changed something in, or that shows another file. */
static bool is_free(GtkWindow *window, const CaromOrphan *orphan) {
  CaromDocument *document =
      carom_context_get_workspace(window)->sessions[orphan->contents->scene->kind]->document;
  const CaromOrigin *origin = carom_document_get_origin(document);
  return !carom_document_is_modified(document) &&
         (!origin || (orphan->origin && g_str_equal(origin->path, orphan->origin->path)));
}

static void recover(Offer *offer) {
  g_autoptr(GPtrArray) windows = g_ptr_array_new();
  g_ptr_array_add(windows, offer->window);
  for (unsigned i = 0; i < offer->orphans->len; i++) {
    CaromOrphan *orphan = offer->orphans->pdata[i];
    CaromSceneKind kind = orphan->contents->scene->kind;
    unsigned place = 0;
    while (place < windows->len && !is_free(windows->pdata[place], orphan))
      place++;
    if (place == windows->len)
      g_ptr_array_add(windows, carom_window_new(NULL));
    GtkWindow *window = windows->pdata[place];
    carom_draft_adopt(carom_context_get_workspace(window)->drafts[kind], orphan);
    g_object_set(carom_context_get_workspace(window), "shown", kind, NULL);
    gtk_window_present(window);
  }
}

enum { LATER, DISCARD, RECOVER };

static void on_answered(unsigned answer, void *data) {
  Offer *offer = data;
  if (answer == RECOVER)
    recover(offer);
  for (unsigned i = 0; answer == DISCARD && i < offer->orphans->len; i++)
    carom_orphan_discard(offer->orphans->pdata[i]);
}

static char *dup_body(const GPtrArray *orphans) {
  GString *body = g_string_new(
      ngettext("Carom kept a draft of this scene, which has unsaved changes:",
               "Carom kept drafts of these scenes, which have unsaved changes:", orphans->len));
  for (unsigned i = 0; i < MIN(orphans->len, MAX_NAMES); i++) {
    const CaromOrphan *orphan = orphans->pdata[i];
    g_autofree char *name = carom_origin_dup_name(orphan->origin, orphan->contents->scene);
    g_string_append_printf(body, "\n%s", name);
  }
  if (orphans->len > MAX_NAMES)
    g_string_append(body, "\n…");
  return g_string_free(body, FALSE);
}

static bool collect_in_thread(void *data, const CaromProgress *progress G_GNUC_UNUSED,
                              GError **error G_GNUC_UNUSED) {
  ((Offer *)data)->orphans = carom_orphans_collect();
  return true;
}

static void on_collected(GtkWidget *widget, void *data, const GError *error G_GNUC_UNUSED) {
  Offer *found = data;
  if (found->orphans->len == 0)
    return;
  const CaromChoice answers[] = {
      [LATER] = {_("Later")},
      [DISCARD] = {_("Discard"), CAROM_CHOICE_DESTRUCTIVE},
      [RECOVER] = {_("Recover"), CAROM_CHOICE_SUGGESTED},
      {NULL},
  };
  g_autofree char *body = dup_body(found->orphans);
  Offer offer = {GTK_WINDOW(widget), g_steal_pointer(&found->orphans)};
  carom_dialog_ask(widget, _("Recover Unsaved Work?"), body, answers, on_answered,
                   g_memdup2(&offer, sizeof offer), free_offer);
}

void carom_recovery_offer(GtkWindow *window) {
  carom_task_run(GTK_WIDGET(window), _("Looking for unsaved work…"), collect_in_thread,
                 on_collected, g_new0(Offer, 1), free_offer);
}
