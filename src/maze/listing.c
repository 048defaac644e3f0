#include "maze/listing.h"

#include "maze/solvers/source.h"

static void clear_line(void *data) {
  g_free(((CaromListingLine *)data)->text);
}

static const char *get_text(const CaromStatement *statement, CaromListingLanguage language) {
  switch (language) {
  case CAROM_LISTING_PSEUDOCODE:
    return statement->pseudocode ? _(statement->pseudocode) : NULL;
  case CAROM_LISTING_PYTHON:
    return statement->python;
  case CAROM_LISTING_JAVA:
    return statement->java ? statement->java : statement->c;
  default:
    return statement->c;
  }
}

static char *fill_in_order(const char *pattern, CaromOrder order) {
  CaromCell m[CAROM_N_DIRECTIONS];
  for (int i = 0; i < CAROM_N_DIRECTIONS; i++)
    m[i] = carom_cell_neighbour((CaromCell){0, 0}, order.directions[i]);
  struct {
    const char *name;
    char *value;
  } fields[] = {
      {"{order}", carom_order_dup_words(order)},
      {"{dr}", g_strdup_printf("%d, %d, %d, %d", m[0].row, m[1].row, m[2].row, m[3].row)},
      {"{dc}",
       g_strdup_printf("%d, %d, %d, %d", m[0].column, m[1].column, m[2].column, m[3].column)},
      {"{moves}",
       g_strjoin(", ", carom_cell_format(m[0], false).text, carom_cell_format(m[1], false).text,
                 carom_cell_format(m[2], false).text, carom_cell_format(m[3], false).text, NULL)},
  };
  GString *text = g_string_new(pattern);
  for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
    g_string_replace(text, fields[i].name, fields[i].value, 0);
    g_free(fields[i].value);
  }
  return g_string_free(text, false);
}

GArray *carom_listing_new(const CaromSolver *solver, CaromListingLanguage language,
                          CaromOrder order) {
  GArray *listing = g_array_new(false, false, sizeof(CaromListingLine));
  g_array_set_clear_func(listing, clear_line);
  for (const CaromSource *source = solver->source; source->statement; source++) {
    const char *text = get_text(source->statement, language);
    if (!text)
      continue;
    CaromListingLine line = {fill_in_order(text, order), source->indent, source->statement->lit};
    g_array_append_val(listing, line);
  }
  return listing;
}

int carom_listing_find_line(const GArray *listing, CaromLine line) {
  for (guint i = 0; i < listing->len; i++)
    if (g_array_index(listing, CaromListingLine, i).lit & 1U << line)
      return (int)i;
  return -1;
}

const char *carom_listing_get_name(CaromListingLanguage language) {
  static const char *const names[] = {NULL, "C", "Java", "Python"};
  return language == CAROM_LISTING_PSEUDOCODE ? _("Pseudocode") : names[language];
}
