#include "app/window/presenter.h"

#include "app/common/context.h"
#include "app/common/typography.h"
#include "app/lab-class.h"
#include "base/language.h"
#include "base/platform.h"

/* Type is as large as it would be if the screen had only this many pixels. */
#define FITTED_WIDTH 780.0
#define FITTED_HEIGHT 600.0
#define WIDGET_FONT_PIXELS 13.5

/* Past these, clicking through every stop would outlast the lesson. */
#define MAX_STEP_BEATS 48
#define MAX_MARK_BEATS 16
#define MARK_SLOTS 1000

struct _CaromPresenter {
  GObject parent_instance;
  GtkWindow *window;
  CaromWorkspace *workspace; /* the window's */
  bool was_fullscreen, keeps_awake;
  guint inhibition;
  GtkCssProvider *sizes;
  double scale;
  bool stepping, forward; /* the player's last step was a beat, and its direction */
};

G_DEFINE_FINAL_TYPE(CaromPresenter, carom_presenter, G_TYPE_OBJECT)

static CaromLabPage *get_page(const CaromPresenter *presenter) {
  return CAROM_LAB_PAGE(carom_context_get_page(presenter->window));
}

static double find_scale(const CaromPresenter *presenter) {
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(presenter->window));
  if (!presenter->workspace->presenting || !surface)
    return 0;
  GdkMonitor *monitor =
      gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface);
  GdkRectangle screen = {0};
  if (monitor)
    gdk_monitor_get_geometry(monitor, &screen);
  double fitted = MIN(screen.width / FITTED_WIDTH, screen.height / FITTED_HEIGHT);
  return MAX(fitted, carom_typography_get_system_scale(GTK_WIDGET(presenter->window)));
}

/* Sizes the page in view for the screen, or back for editing. */
static void fit(CaromPresenter *presenter) {
  double scale = find_scale(presenter);
  if (scale != presenter->scale && scale > 0) {
    g_autofree char *css =
        g_strdup_printf("window.presenting, window.presenting popover { font-size: %dpx; }",
                        (int)round(WIDGET_FONT_PIXELS * scale));
    gtk_css_provider_load_from_data(presenter->sizes, css, -1);
  }
  presenter->scale = scale;
  carom_lab_page_set_presenting(get_page(presenter), scale);
}

static void keep_awake(CaromPresenter *presenter, bool wanted) {
  if (wanted == presenter->keeps_awake)
    return;
  presenter->keeps_awake = wanted;
  carom_platform_keep_awake(wanted);
  GtkApplication *application = GTK_APPLICATION(g_application_get_default());
  if (wanted)
    presenter->inhibition = gtk_application_inhibit(application, presenter->window,
                                                    GTK_APPLICATION_INHIBIT_IDLE, _("Presenting"));
  else if (presenter->inhibition)
    gtk_application_uninhibit(application, presenter->inhibition);
}

static void follow_presenting(CaromPresenter *presenter) {
  GtkWindow *window = presenter->window;
  carom_context_finish_typing(window);
  keep_awake(presenter, presenter->workspace->presenting);
  if (presenter->workspace->presenting) {
    presenter->was_fullscreen = gtk_window_is_fullscreen(window);
    gtk_widget_add_css_class(GTK_WIDGET(window), "presenting");
    gtk_window_fullscreen(window);
    carom_lab_page_focus_play(get_page(presenter));
  } else {
    gtk_widget_remove_css_class(GTK_WIDGET(window), "presenting");
    if (!presenter->was_fullscreen)
      gtk_window_unfullscreen(window);
  }
  fit(presenter);
}

static GArray *list_marks(CaromTimeline *timeline) {
  GArray *marks = g_array_new(FALSE, FALSE, sizeof(CaromMark));
  timeline->klass->list_marks(timeline, MARK_SLOTS, marks);
  return marks;
}

/* False if the run is too eventful for any stride, and so is played as one beat. */
static bool choose_stride(CaromLabPage *page, CaromStride *stride) {
  CaromTimeline *timeline = carom_session_get_timeline(carom_lab_page_get_session(page));
  const CaromView *view = carom_session_get_view(carom_lab_page_get_session(page));
  bool few_steps =
      !view->pause_at_marks && timeline->length_known && timeline->length <= MAX_STEP_BEATS;
  *stride = timeline->discrete && !few_steps ? CAROM_STRIDE_MARK : CAROM_STRIDE_BEAT;
  if (timeline->discrete && few_steps)
    return true;
  g_autoptr(GArray) marks = list_marks(timeline);
  unsigned n_major = 0;
  for (unsigned i = 0; i < marks->len; i++)
    n_major += g_array_index(marks, CaromMark, i).kind != CAROM_MARK_MINOR;
  return timeline->length_known && n_major > 0 && n_major <= MAX_MARK_BEATS;
}

static void move_on(CaromPresenter *presenter) {
  if (carom_workspace_has_neighbour(presenter->workspace, true))
    gtk_widget_activate_action(GTK_WIDGET(presenter->window), "win.next-scene", NULL);
  else
    carom_context_tell(presenter->window, _("That was the last scene."));
}

static bool has_answer(const CaromTimeline *timeline) {
  return *carom_text_get(timeline->scene->texts[CAROM_TEXT_ANSWER]) != '\0';
}

/* Whether the playhead is past the collisions that the scene was set up for. */
static bool is_past_the_opening(const CaromTimeline *timeline, const CaromView *view,
                                const GArray *marks) {
  const CaromLabClass *lab = &carom_lab_classes[timeline->scene->kind];
  if (!lab->goes_on_by_chance || !lab->goes_on_by_chance(timeline->scene, view))
    return false;
  const CaromMark *last = NULL;
  for (unsigned i = 0; i < marks->len; i++) {
    const CaromMark *mark = &g_array_index(marks, CaromMark, i);
    if (mark->kind == CAROM_MARK_MAJOR)
      last = mark;
    else if (last)
      return carom_playhead_compare(timeline->playhead, (CaromPlayhead){last->at}) >= 0;
  }
  return false;
}

/* Once the panels have parted, their later collisions cannot be compared. */
static bool is_past_the_result(CaromTimeline *timeline, const CaromView *view) {
  g_autoptr(GArray) marks = list_marks(timeline);
  for (unsigned i = 0; i < marks->len; i++) {
    CaromMark mark = g_array_index(marks, CaromMark, i);
    if (mark.kind == CAROM_MARK_ALERT)
      return carom_playhead_compare(timeline->playhead, (CaromPlayhead){mark.at}) >= 0;
  }
  return is_past_the_opening(timeline, view, marks);
}

static void finish_run(CaromPresenter *presenter) {
  CaromLabPage *page = get_page(presenter);
  CaromPlayer *player = carom_lab_page_get_session(page)->player;
  const CaromTimeline *timeline = carom_player_get_timeline(player);
  if (!has_answer(timeline)) {
    move_on(presenter);
    return;
  }
  if (carom_lab_page_get_session(page)->answer_hidden) {
    gtk_widget_activate_action(GTK_WIDGET(page), "lab.proceed", NULL);
    return;
  }
  /* The last stop leaves the balls in contact. If the scene or friction ends the run, let them
   * part; but not in Predict, where playing on asks the next question. */
  const CaromView *view = carom_session_get_view(carom_lab_page_get_session(page));
  const CaromLabClass *lab = &carom_lab_classes[timeline->scene->kind];
  bool ends = lab->has_ending && lab->has_ending(timeline->scene, view);
  if (ends && !view->predict && timeline->playhead.at < timeline->length)
    carom_player_play(player);
  g_object_set(carom_lab_page_get_session(page), "answer-shown", TRUE, NULL);
}

static void on_ran_out(CaromPlayer *player, CaromPresenter *presenter) {
  if (!presenter->stepping || !presenter->workspace->presenting)
    return;
  presenter->stepping = false;
  if (presenter->forward)
    finish_run(presenter);
  else
    carom_player_seek(player, CAROM_PLAYHEAD_START);
}

/* A step has ended without running out. */
static void on_player_changed(CaromPlayer *player, CaromPresenter *presenter) {
  if (!carom_player_is_busy(player))
    presenter->stepping = false;
}

static void beat_forward(CaromPresenter *presenter, CaromLabPage *page, CaromPlayer *player) {
  CaromTimeline *timeline = carom_player_get_timeline(player);
  const CaromPlayhead *barrier = carom_player_get_barrier(player);
  const CaromView *view = carom_session_get_view(carom_lab_page_get_session(page));
  bool answer_is_due = has_answer(timeline) && is_past_the_result(timeline, view);
  CaromStride stride;
  if (carom_lab_page_get_session(page)->answer_shown) {
    move_on(presenter);
  } else if (barrier && carom_playhead_compare(timeline->playhead, *barrier) >= 0) {
    gtk_widget_activate_action(GTK_WIDGET(page), "lab.proceed", NULL);
  } else if (!answer_is_due && choose_stride(page, &stride)) {
    presenter->stepping = true;
    carom_player_glide(player, stride);
  } else if (!answer_is_due && timeline->playhead.at == 0 && !carom_player_is_playing(player)) {
    carom_player_play(player);
  } else {
    finish_run(presenter);
  }
}

static void beat_back(CaromPresenter *presenter, CaromLabPage *page, CaromPlayer *player) {
  CaromTimeline *timeline = carom_player_get_timeline(player);
  CaromStride stride;
  if (carom_lab_page_get_session(page)->answer_shown) {
    g_object_set(carom_lab_page_get_session(page), "answer-shown", FALSE, NULL);
  } else if (timeline->playhead.at == 0) {
    gtk_widget_activate_action(GTK_WIDGET(presenter->window), "win.previous-scene", NULL);
  } else if (choose_stride(page, &stride)) {
    presenter->stepping = true;
    carom_player_step(player, stride, false);
  } else {
    carom_player_seek(player, CAROM_PLAYHEAD_START);
  }
}

static void beat(CaromPresenter *presenter, GVariant *forward) {
  CaromLabPage *page = get_page(presenter);
  presenter->forward = g_variant_get_boolean(forward);
  (presenter->forward ? beat_forward : beat_back)(presenter, page,
                                                  carom_lab_page_get_session(page)->player);
}

static void present(CaromPresenter *presenter) {
  carom_player_seek(carom_context_get_player(presenter->window), CAROM_PLAYHEAD_START);
  g_object_set(presenter->workspace, "presenting", TRUE, NULL);
}

static void stop_presenting(CaromWorkspace *workspace) {
  g_object_set(workspace, "presenting", FALSE, NULL);
}

static void finalize(GObject *object) {
  CaromPresenter *presenter = CAROM_PRESENTER(object);
  keep_awake(presenter, false);
  gtk_style_context_remove_provider_for_display(gdk_display_get_default(),
                                                GTK_STYLE_PROVIDER(presenter->sizes));
  g_object_unref(presenter->sizes);
  G_OBJECT_CLASS(carom_presenter_parent_class)->finalize(object);
}

static void carom_presenter_class_init(CaromPresenterClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void carom_presenter_init(CaromPresenter *presenter) {
  presenter->sizes = gtk_css_provider_new();
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(presenter->sizes),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

CaromPresenter *carom_presenter_new(GtkWindow *window) {
  CaromPresenter *presenter = g_object_new(CAROM_TYPE_PRESENTER, NULL);
  CaromWorkspace *workspace = carom_context_get_workspace(window);
  presenter->window = window;
  presenter->workspace = workspace;
  carom_context_add_action(window, "beat", G_VARIANT_TYPE_BOOLEAN, G_CALLBACK(beat), presenter);
  carom_context_add_action(window, "present", NULL, G_CALLBACK(present), presenter);
  GAction *stop = carom_context_add_action(window, "stop-presenting", NULL,
                                           G_CALLBACK(stop_presenting), workspace);
  g_object_bind_property(workspace, "presenting", stop, "enabled", G_BINDING_SYNC_CREATE);

  g_signal_connect_object(workspace, "notify::presenting", G_CALLBACK(follow_presenting), presenter,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(window, "notify::fullscreened", G_CALLBACK(fit), presenter,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(window, "notify::page", G_CALLBACK(fit), presenter, G_CONNECT_SWAPPED);
  for (int kind = 0; kind < CAROM_N_SCENE_KINDS; kind++) {
    CaromPlayer *player = workspace->sessions[kind]->player;
    g_signal_connect_object(player, "ran-out", G_CALLBACK(on_ran_out), presenter, 0);
    g_signal_connect_object(player, "state-changed", G_CALLBACK(on_player_changed), presenter, 0);
  }
  if (workspace->presenting)
    follow_presenting(presenter);
  return presenter;
}
