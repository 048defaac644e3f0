/* The Code tab, and programs that are pasted. */
#include "harness.h"

/* The balls meet at t = 0.5 s along (0.8, 0.6). */
#define SCENE(panels)                                                                              \
  "{'kind':'collision','view':{'tab':'code'},'panels':[" panels "],"                               \
  "'balls':[{'x':0.6,'y':0.6,'vx':2,'radius':0.25},{'x':2,'y':0.9,'radius':0.25}]}"
#define SWAP(name)                                                                                 \
  "void " name "(Ball a, Ball b) {\n  double t = a.vx;\n  a.vx = b.vx;\n  b.vx = t;\n}\n"
#define MAZE "int maze[3][4] = {{1, 1, 1, 1}, {1, 0, 0, 1}, {1, 1, 1, 1}};\n"

static void paste(const char *text) {
  set_clipboard(text);
  activate("win.paste");
}

/* As typing over a selection of everything. */
static void replace_code(const char *text) {
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(find("Your code")));
  GtkTextIter start, end;
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  gtk_text_buffer_begin_user_action(buffer);
  gtk_text_buffer_delete(buffer, &start, &end);
  gtk_text_buffer_insert(buffer, &start, text, -1);
  gtk_text_buffer_end_user_action(buffer);
}

static void test_a_listing_is_stepped_and_copied(void) {
  open_scene(SCENE("{'method':'slope'},{'method':'impulse'}"));
  find("Listing");
  for (int i = 0; i < 3; i++)
    activate("play.step(true)");
  find("t = 0.500 s, line 3");
  says("k = 1.33", "Listing");
  says("divides by 0", "Head-on");
  choose("Whose code", "Impulse method");
  find("t = 0.500 s");
  says("Holds", "Head-on");
  click("Edit a Copy");
  says("(1 + e)", "Your code");
  expect_saved("panels/1/method", "'code'");
  activate("win.undo");
  expect_gone("Your code");
}

static void test_choosing_the_method_opens_the_editor(void) {
  open_window("right-angle");
  choose("Method of panel 2", "My code");
  says("(1 + e)", "Your code");
}

static void test_an_error_is_placed_and_saved(void) {
  open_scene(SCENE("{'method':'impulse'}"));
  click("Edit a Copy");
  replace_code("void f(Ball a, Ball b) {\n  a.vx = 速度;\n}");
  says("The last good run stays in view.", .holding = "At line 2, column 10");
  g_autofree char *saved = read_saved("panels/0/code");
  g_assert_nonnull(strstr(saved, "速度"));
  click("Go There");
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(find("Your code")));
  GtkTextIter cursor;
  gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
  g_assert_cmpuint(gtk_text_iter_get_char(&cursor), ==, g_utf8_get_char("速"));
}

/* The two characters share their first two bytes, and the last pair their last. */
static void test_undo_replaces_whole_characters(void) {
  static const char *const texts[] = {"// 速\n" SWAP("f"), "// 造\n" SWAP("f"),
                                      "// 张\n" SWAP("f")};
  open_scene(SCENE("{'method':'impulse'}"));
  click("Edit a Copy");
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    replace_code(texts[i]);
  says(texts[2], "Your code");
  for (int i = 1; i >= 0; i--) {
    activate("win.undo");
    says(texts[i], "Your code");
  }
}

static void test_show_me(void) {
  open_scene(SCENE("{'method':'slope'}"));
  click("Show me: Unequal masses");
  find("shown above");
  expect_saved("panels/1/method", "'impulse'");
  expect_saved("balls/1/mass", "3");
  activate("win.undo");
  expect_gone("shown above");
  expect_saved("panels/0/method", "'slope'");
}

static void test_a_pasted_program_asks_for_its_function(void) {
  open_window("right-angle");
  paste("My two attempts:\n" SWAP("first_try") SWAP("second"));
  find(.holding = "line 2");
  click("second, line 7");
  says("void second", "Your code");
  says("Holds", "Head-on");
  find("Show me: Oblique");
}

static void test_a_post_goes_to_the_lab_that_can_use_it(void) {
  open_window("post-maze");
  paste(MAZE SWAP("hit"));
  find("Use This Maze");
  click("Cancel");
  expect_gone("Use This Maze");
  paste(SWAP("hit"));
  says("void hit", "Your code");
  paste(MAZE SWAP("other"));
  says("void other", "Your code");
  paste(MAZE);
  find("Use This Maze");
}

void add_code_tests(void) {
  add_window_test("/code/listing", test_a_listing_is_stepped_and_copied);
  add_window_test("/code/method", test_choosing_the_method_opens_the_editor);
  add_window_test("/code/error", test_an_error_is_placed_and_saved);
  add_window_test("/code/undo", test_undo_replaces_whole_characters);
  add_window_test("/code/show-me", test_show_me);
  add_window_test("/code/paste/several", test_a_pasted_program_asks_for_its_function);
  add_window_test("/code/paste/either-lab", test_a_post_goes_to_the_lab_that_can_use_it);
}
