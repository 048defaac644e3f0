#include "base/json-writer.h"

#include "base/number.h"

static void append_string(GString *buffer, const char *utf8) {
  g_string_append_c(buffer, '"');
  for (const char *c = utf8; *c; c++) {
    if (*c == '"' || *c == '\\')
      g_string_append_c(g_string_append_c(buffer, '\\'), *c);
    else if (*c == '\n')
      g_string_append(buffer, "\\n");
    else if ((unsigned char)*c < ' ')
      g_string_append_printf(buffer, "\\u%04x", (unsigned)*c);
    else
      g_string_append_c(buffer, *c);
  }
  g_string_append_c(buffer, '"');
}

static void start_line(CaromJsonWriter *json) {
  g_string_append_c(json->output->buffer, '\n');
  for (unsigned i = 0; i < json->depth; i++)
    g_string_append(json->output->buffer, "  ");
}

/* Writes all that comes before a value, and returns where the value goes. */
static GString *begin_value(CaromJsonWriter *json, const char *key) {
  carom_output_drain(json->output);
  GString *buffer = json->output->buffer;
  if (json->depth > 0) {
    unsigned top = json->depth - 1;
    bool on_lines = json->open[top].layout == CAROM_JSON_LINES;
    if (json->open[top].filled)
      g_string_append(buffer, on_lines ? "," : ", ");
    if (on_lines)
      start_line(json);
    json->open[top].filled = true;
  }
  if (key) {
    append_string(buffer, key);
    g_string_append(buffer, ": ");
  }
  return buffer;
}

static void begin(CaromJsonWriter *json, const char *key, CaromJsonLayout layout,
                  const char *brackets) {
  g_assert(json->depth < CAROM_JSON_MAX_DEPTH);
  g_string_append_c(begin_value(json, key), brackets[0]);
  json->open[json->depth].closer = brackets[1];
  json->open[json->depth].layout = layout;
  json->open[json->depth].filled = false;
  json->depth++;
}

void carom_json_begin_object(CaromJsonWriter *json, const char *key, CaromJsonLayout layout) {
  begin(json, key, layout, "{}");
}

void carom_json_begin_array(CaromJsonWriter *json, const char *key, CaromJsonLayout layout) {
  begin(json, key, layout, "[]");
}

void carom_json_end(CaromJsonWriter *json) {
  g_assert(json->depth > 0);
  unsigned top = --json->depth;
  if (json->open[top].filled && json->open[top].layout == CAROM_JSON_LINES)
    start_line(json);
  g_string_append_c(json->output->buffer, json->open[top].closer);
  if (top == 0)
    g_string_append_c(json->output->buffer, '\n');
}

void carom_json_number(CaromJsonWriter *json, const char *key, double value) {
  carom_json_raw(json, key, carom_number_exact(value).text);
}

void carom_json_count(CaromJsonWriter *json, const char *key, uint64_t value) {
  g_string_append_printf(begin_value(json, key), "%" G_GUINT64_FORMAT, value);
}

void carom_json_bool(CaromJsonWriter *json, const char *key, bool value) {
  carom_json_raw(json, key, value ? "true" : "false");
}

void carom_json_string(CaromJsonWriter *json, const char *key, const char *utf8) {
  append_string(begin_value(json, key), utf8);
}

void carom_json_vector(CaromJsonWriter *json, const char *key, CaromVec2 value) {
  carom_json_begin_array(json, key, CAROM_JSON_INLINE);
  carom_json_number(json, NULL, value.x);
  carom_json_number(json, NULL, value.y);
  carom_json_end(json);
}

void carom_json_raw(CaromJsonWriter *json, const char *key, const char *encoded) {
  g_string_append(begin_value(json, key), encoded);
}
