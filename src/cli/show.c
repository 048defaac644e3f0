/* carom-cli show: a scene's texts, with their fields filled in. */
#include "base/csv-writer.h"
#include "base/language.h"
#include "cli/command.h"
#include "timeline/texts/texts.h"

static const struct {
  CaromTextRole role;
  const char *key, *heading;
} parts[] = {
    {CAROM_TEXT_TITLE, "title", N_("Title")},
    {CAROM_TEXT_QUESTION, "question", N_("Question")},
    {CAROM_TEXT_ANSWER, "answer", N_("Answer")},
    {CAROM_TEXT_NOTES, "notes", N_("Notes for the teacher")},
};

/* As on a slide, an answer that is not current gives way to the computed result. */
static const char *get_text(const CaromFilledTexts *texts, size_t part) {
  return parts[part].role == CAROM_TEXT_ANSWER ? texts->answer : texts->filled[parts[part].role];
}

static void print_text(CaromOutput *output, const CaromFilledTexts *texts) {
  const char *gap = "";
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
    if (!*get_text(texts, i))
      continue;
    carom_output_printf(output, "%s%s\n%s\n", gap, _(parts[i].heading), get_text(texts, i));
    gap = "\n";
  }
  if (!texts->answer_current)
    carom_output_printf(output, "\n%s\n",
                        _("The scene has changed since its answer was written, so the computed "
                          "result stands in its place."));
}

static void print_json(CaromOutput *output, const CaromFilledTexts *texts) {
  CaromJsonWriter json = {.output = output};
  carom_json_begin_object(&json, NULL, CAROM_JSON_LINES);
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
    carom_json_string(&json, parts[i].key, get_text(texts, i));
  carom_json_bool(&json, "answer_current", texts->answer_current);
  carom_json_end(&json);
}

static void print_csv(CaromOutput *output, const CaromFilledTexts *texts) {
  CaromCsvWriter csv = carom_csv_begin(output);
  for (int row = 0; row < 2; row++) {
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
      carom_csv_text(&csv, row == 0 ? parts[i].key : get_text(texts, i));
    carom_csv_text(&csv, row == 0 ? "answer_current" : texts->answer_current ? "true" : "false");
    carom_csv_end_row(&csv);
  }
}

static CaromExit run(CaromCall *call) {
  static void (*const printers[])(CaromOutput * output, const CaromFilledTexts *texts) = {
      [CAROM_FORMAT_TEXT] = print_text,
      [CAROM_FORMAT_JSON] = print_json,
      [CAROM_FORMAT_CSV] = print_csv};
  if (!carom_call_parse(call, NULL))
    return CAROM_EXIT_USAGE;
  const char *name = call->arguments[0];
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = carom_call_read_input(name, &error);
  g_autoptr(CaromSceneFile) file = bytes ? carom_call_parse_scene(name, bytes, &error) : NULL;
  if (!file)
    return carom_call_refuse_file(name, error);
  g_autoptr(CaromFilledTexts) texts = carom_filled_texts_new(file->scene, &file->view);
  if (texts->error)
    return carom_call_refuse_file(name, texts->error);
  printers[call->format](call->output, texts);
  return CAROM_EXIT_OK;
}

const CaromCommand carom_command_show = {
    .name = "show",
    .arguments = N_("SCENE"),
    .summary = N_("Print a scene’s title, question, answer and notes, with their fields filled in"),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = run,
};
