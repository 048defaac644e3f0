#include "render/listing-picture.h"
#include "support.h"

#define LONG_LINE "if (wall(r, c) || mark[r][c]) return false;"
#define PROGRAM "bool search(int r, int c) {\r\n\t" LONG_LINE "\r\n  r = 12;\r\n}\r\n"

static Canvas *draw(const CaromListingPicture *picture, int width, int height, CaromStyle style) {
  Canvas *canvas = canvas_new(width, height, style, 1);
  const CaromListingLayout layout = carom_listing_picture_fit(picture, width, height, 1);
  carom_listing_picture_draw(picture, &canvas->painter, canvas_get_area(canvas),
                             carom_listing_picture_reveal(picture, layout, 0));
  return canvas;
}

static void test_lines_and_notes_fit_whole(void) {
  g_autoptr(CaromListingPicture) picture = carom_listing_picture_new(PROGRAM, CAROM_SYNTAX_C, 0);
  carom_listing_picture_set_current(picture, 3);
  carom_listing_picture_set_note(picture, 3, "r: 3 → 12");
  carom_listing_picture_set_note(picture, 5, "past the end");
  double last_width = 0;
  for (int width = 280; width <= 480; width += 100) {
    g_autoptr(Canvas) canvas = draw(picture, width, 200, CAROM_STYLE_LIGHT);
    canvas_assert_sound(canvas);
    const CaromRect line = *canvas_find_text(canvas, LONG_LINE);
    g_assert_cmpfloat(line.x + line.width, <, width - 2);
    g_assert_cmpfloat(line.width, >, last_width);
    last_width = line.width;
    const CaromRect own = *canvas_find_text(canvas, "r = 12;");
    const CaromRect note = *canvas_find_text(canvas, "r: 3 → 12");
    g_assert_cmpfloat_with_epsilon(carom_rect_centre(note).y, carom_rect_centre(own).y, 1);
    g_assert_cmpfloat(note.x, >, own.x + own.width);
    g_assert_null(canvas_find_text(canvas, "5"));
  }
}

static void test_a_long_listing_follows_the_current_line(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 1; i <= 60; i++)
    g_string_append_printf(text, "x = %d\n", i);
  g_autoptr(CaromListingPicture) picture =
      carom_listing_picture_new(text->str, CAROM_SYNTAX_PYTHON, 0);
  for (unsigned current = 1; current <= 60; current += 59) {
    for (int height = 5; height < 200; height += 45) {
      carom_listing_picture_set_current(picture, current);
      g_autoptr(Canvas) canvas = draw(picture, 300, height, CAROM_STYLE_DARK);
      g_assert_nonnull(canvas_find_text(canvas, current == 1 ? "x = 1" : "x = 60"));
      g_assert_null(canvas_find_text(canvas, "x = 30"));
    }
  }
}

static guint count_literal_pixels(const char *text, CaromListingSyntax syntax) {
  g_autoptr(CaromListingPicture) picture = carom_listing_picture_new(text, syntax, 0);
  g_autoptr(Canvas) canvas = draw(picture, 400, 80, CAROM_STYLE_LIGHT);
  return canvas_count_color(canvas, canvas->painter.palette->focus);
}

static void test_comments_follow_the_language(void) {
  g_assert_cmpuint(count_literal_pixels("a // 1447", CAROM_SYNTAX_C), ==, 0);
  g_assert_cmpuint(count_literal_pixels("a // 1447", CAROM_SYNTAX_PYTHON), >, 0);
  g_assert_cmpuint(count_literal_pixels("a # 1447", CAROM_SYNTAX_PYTHON), ==, 0);
  g_assert_cmpuint(count_literal_pixels("/* 墙\n1447 */ a1447", CAROM_SYNTAX_C), ==, 0);
  g_assert_cmpuint(count_literal_pixels("/*\n*/ 1447 '\\", CAROM_SYNTAX_C), >, 0);
  g_assert_cmpuint(count_literal_pixels("1447", CAROM_SYNTAX_PROSE), ==, 0);
  g_assert_cmpuint(count_literal_pixels("", CAROM_SYNTAX_C), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/listing-picture/lines-and-notes-fit-whole", test_lines_and_notes_fit_whole);
  g_test_add_func("/listing-picture/a-long-listing-follows-the-current-line",
                  test_a_long_listing_follows_the_current_line);
  g_test_add_func("/listing-picture/comments-follow-the-language",
                  test_comments_follow_the_language);
  return g_test_run();
}
