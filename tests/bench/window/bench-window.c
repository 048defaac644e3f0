/* Times the real window, for bench_window.py, which gives it a display and judges the figures.
 *
 *   bench-window carom|blank   prints the CPU and the monotonic clock at the first frame, in ms
 *   bench-window frames        prints the median CPU time of a frame of each case, in ms, in a
 *                              window that fills the screen
 *   bench-window lessons       prints the median CPU time of recording a minute of each lesson on
 *                              forces, in ms */
#include "app/application.h"
#include "app/common/context.h"
#include "base/language.h"
#include "maze/generator.h"
#include "scene/collision/add-edits.h"
#include "scene/collision/ball-edits.h"
#include "scene/collision/table-edits.h"
#include "scene/lessons/lessons.h"
#include "timeline/timeline.h"

#include <time.h>

#define WIDTH 1366
#define HEIGHT 768
#define WARM_UP_FRAMES 20
#define TIMED_FRAMES 61

static CaromScene *new_empty_table(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_comparison();
  return carom_edit_remove_all_balls(scene);
}

/* A quarter of the table is covered, and both panels use the impulse method. */
static CaromScene *new_gas(void) {
  g_autoptr(CaromScene) empty = new_empty_table();
  empty->panels[0] = empty->panels[1];
  return carom_edit_add_gas(empty, &(CaromGas){2000, 0.02, 1, 0.2, 1}, NULL);
}

static CaromScene *new_maze(int32_t side) {
  g_autoptr(CaromMaze) maze =
      carom_maze_generate(&(CaromGeneratorOptions){carom_generators[0], side, side, 0, 1});
  return carom_scene_new_maze(maze);
}

static CaromScene *new_least_maze(void) {
  return new_maze(CAROM_GENERATOR_MIN_SIDE);
}

static CaromScene *new_large_maze(void) {
  return new_maze(1000);
}

static CaromScene *new_large_ripples(void) {
  CaromScene *scene = new_maze(1000);
  scene->panels[0].maze.solver = &carom_solver_bfs;
  return scene;
}

static const struct {
  const char *name;
  CaromScene *(*new_scene)(void);
  CaromCloth surface;
  unsigned show; /* besides the usual */
} cases[] = {
    {"empty-table", new_empty_table},
    {"gas", new_gas},
    {"colored-gas", new_gas, CAROM_CLOTH_GRID, CAROM_SHOW_SPEED_COLORS},
    {"felt", carom_scene_new_comparison, CAROM_CLOTH_FELT},
    {"track", carom_scene_new_track},
    {"least-maze", new_least_maze},
    {"large-maze", new_large_maze},
    {"large-ripples", new_large_ripples},
};

typedef struct {
  bool times_frames;
  GtkWindow *window;
  CaromPlayer *player; /* NULL until the first case is open */
  size_t next_case;
  int frame; /* negative while warming up */
  double began, times[TIMED_FRAMES];
} Bench;

static double get_cpu_ms(void) {
  return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static int compare_times(const void *a, const void *b) {
  double first = *(const double *)a, second = *(const double *)b;
  return (first > second) - (first < second);
}

static double time_recording(const CaromSceneFile *file) {
  CaromView view = file->view;
  view.collision.length = 60;
  double times[TIMED_FRAMES];
  for (int i = 0; i < TIMED_FRAMES; i++) {
    double began = get_cpu_ms();
    g_autoptr(CaromTimeline) timeline = carom_timeline_new(file->scene, &view);
    while (!timeline->klass->record(timeline, UINT32_MAX))
      continue;
    times[i] = get_cpu_ms() - began;
  }
  qsort(times, TIMED_FRAMES, sizeof(double), compare_times);
  return times[TIMED_FRAMES / 2];
}

static int time_lessons(void) {
  for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++) {
    g_autoptr(CaromSceneFile) file = carom_lesson_load(lesson->id);
    if (file->scene->kind != CAROM_SCENE_COLLISION)
      continue;
    const CaromSetup setup = carom_scene_get_setup(file->scene, 0);
    if (setup.n_pairs > 0 || setup.contact_time > 0 || carom_setup_find_track_key(&setup))
      printf("%s %f\n", lesson->id, time_recording(file));
  }
  return EXIT_SUCCESS;
}

static void open_next_case(Bench *bench) {
  if (bench->next_case == G_N_ELEMENTS(cases))
    exit(EXIT_SUCCESS);
  GtkWindow *window = bench->window;
  g_autoptr(CaromScene) scene = cases[bench->next_case].new_scene();
  g_autoptr(CaromSceneFile) file = carom_scene_file_new(scene, NULL, NULL);
  if (scene->kind == CAROM_SCENE_COLLISION) {
    file->view.collision.surface = cases[bench->next_case].surface;
    file->view.collision.show |= cases[bench->next_case].show;
  }
  bench->next_case++;
  gtk_window_maximize(window);
  g_object_set(carom_context_get_workspace(window), "shown", scene->kind, NULL);
  carom_document_replace(carom_context_get_document(window), file, NULL, false);
  bench->player = carom_context_get_player(window);
  bench->frame = -WARM_UP_FRAMES;
}

/* It plays, and every frame draws the panels, even where the playhead has not moved. */
static void before_paint(Bench *bench) {
  bench->began = get_cpu_ms();
  if (!bench->player)
    return;
  if (!carom_player_is_playing(bench->player))
    carom_player_play(bench->player);
  g_signal_emit_by_name(bench->player, "changed");
}

static void after_paint(Bench *bench, GdkFrameClock *clock) {
  if (!bench->times_frames) {
    printf("%f %f\n", get_cpu_ms(), (double)g_get_monotonic_time() / 1000);
    exit(EXIT_SUCCESS);
  }
  if (bench->player && bench->frame >= 0)
    bench->times[bench->frame] = get_cpu_ms() - bench->began;
  if (++bench->frame == TIMED_FRAMES) {
    qsort(bench->times, TIMED_FRAMES, sizeof(double), compare_times);
    printf("%s %f\n", cases[bench->next_case - 1].name, bench->times[TIMED_FRAMES / 2]);
    carom_player_pause(bench->player);
  }
  if (!bench->player || bench->frame == TIMED_FRAMES)
    open_next_case(bench);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_PAINT);
}

static void watch_frames(Bench *bench, GtkWidget *window) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
  g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(before_paint), bench);
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(after_paint), bench);
}

static void watch_window(Bench *bench, GtkWindow *window) {
  bench->window = window;
  g_signal_connect_swapped(window, "map", G_CALLBACK(watch_frames), bench);
}

static void show_blank_window(GtkApplication *application) {
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(content), adw_header_bar_new());
  gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application, "title",
                                  "Blank", "content", content, "default-width", WIDTH,
                                  "default-height", HEIGHT, NULL));
}

int main(int argc, char **argv) {
  const char *mode = argc > 1 ? argv[1] : "frames";
  if (g_str_equal(mode, "lessons"))
    return time_lessons();
  Bench bench = {.times_frames = g_str_equal(mode, "frames")};
  g_autoptr(GApplication) application = NULL;
  if (g_str_equal(mode, "blank")) {
    application =
        G_APPLICATION(adw_application_new("org.carom.Blank", G_APPLICATION_DEFAULT_FLAGS));
    g_signal_connect(application, "activate", G_CALLBACK(show_blank_window), NULL);
  } else {
    carom_language_init();
    gtk_disable_setlocale();
    application = G_APPLICATION(carom_application_new());
  }
  g_signal_connect_swapped(application, "window-added", G_CALLBACK(watch_window), &bench);
  return g_application_run(application, 1, argv);
}
