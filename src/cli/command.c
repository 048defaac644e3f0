#include "cli/command.h"

#include "base/file.h"
#include "base/language.h"
#include "base/platform.h"
#include "cli/terminal.h"
#include "scene/lessons/lessons.h"

/* main() has read these already; they are here for --help. */
static void add_common_options(GOptionContext *context, char **unused) {
  const GOptionEntry common[] = {
      {"format", 0, 0, G_OPTION_ARG_FILENAME, unused,
       N_("Print text for people (the default), json or csv"), CAROM_FORMAT_CHOICES},
      {"lang", 0, 0, G_OPTION_ARG_FILENAME, unused, N_("The language of text: en, zh_CN or zh_TW"),
       N_("LANGUAGE")},
      {NULL},
  };
  g_option_context_add_main_entries(context, common, GETTEXT_PACKAGE);
}

/* In lower case, with its dot; empty if there is none. */
static char *dup_suffix(const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  const char *dot = strrchr(name, '.');
  return g_ascii_strdown(dot && dot > name ? dot : "", -1);
}

static CaromExit redirect_result(CaromCall *call, const char *path) {
  static const char *const suffixes[] = {
      [CAROM_FORMAT_TEXT] = ".txt", [CAROM_FORMAT_JSON] = ".json", [CAROM_FORMAT_CSV] = ".csv"};
  g_autofree char *suffix = dup_suffix(path);
  for (unsigned i = 0; !call->format_given && i < G_N_ELEMENTS(suffixes); i++)
    if (g_str_equal(suffix, suffixes[i]))
      call->format = i;
  if (*suffix && !g_str_equal(suffix, suffixes[call->format]))
    return carom_call_refuse_usage(call, _("The file named by -o must end in %s."),
                                   call->format_given ? suffixes[call->format]
                                                      : _(".txt, .json or .csv"));
  for (char **name = call->arguments; *name; name++)
    if (carom_file_is_same(*name, path))
      return carom_call_refuse_usage(call, _("-o names a file that this command reads."));
  call->result_path = g_strdup(path);
  call->output->stream = NULL;
  return CAROM_EXIT_OK;
}

CaromExit carom_call_finish(CaromCall *call, CaromExit status) {
  g_autofree char *path = g_steal_pointer(&call->result_path);
  const GString *result = call->output->buffer;
  g_autoptr(GError) error = NULL;
  /* A command that failed before it had a result leaves an old file as it was. */
  if (!carom_output_finish(call->output, &error) ||
      (path && result->len > 0 && !carom_file_write(path, result->str, result->len, &error)))
    return carom_call_refuse_file(path, error);
  return status;
}

bool carom_call_parse(CaromCall *call, const GOptionEntry *options) {
  const CaromCommand *command = call->command;
  g_autofree char *program = g_strconcat("carom-cli ", command->name, NULL);
  g_set_prgname(program);

  g_autofree char *unused = NULL, *path = NULL;
  g_autoptr(GOptionContext) context =
      g_option_context_new(*command->arguments ? _(command->arguments) : NULL);
  g_option_context_set_summary(context, _(command->summary));
  if (options)
    g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
  const GOptionEntry result_option[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &path,
       N_("Write the result to this file: .txt, .json or .csv"), N_("FILE")},
      {NULL},
  };
  if (command->takes_result_path)
    g_option_context_add_main_entries(context, result_option, GETTEXT_PACKAGE);
  add_common_options(context, &unused);

  g_autoptr(GError) error = NULL;
  if (!g_option_context_parse_strv(context, &call->arguments, &error)) {
    carom_call_refuse_usage(call, "%s", error->message);
    return false;
  }

  /* What is left starts with the command's name, and may hold a "--". */
  g_autoptr(GStrvBuilder) rest = g_strv_builder_new();
  for (char **word = call->arguments + 1; *word; word++)
    if (strcmp(*word, "--") != 0)
      carom_platform_add_file_argument(rest, *word);
  g_strfreev(call->arguments);
  call->arguments = g_strv_builder_end(rest);

  unsigned count = g_strv_length(call->arguments);
  if (count < command->min_arguments)
    carom_call_refuse_usage(call, _("Something is missing. This command takes: %s"),
                            _(command->arguments));
  else if (count > command->max_arguments)
    carom_call_refuse_usage(call, _("“%s” is one argument too many."),
                            call->arguments[command->max_arguments]);
  else
    return !path || g_str_equal(path, "-") || redirect_result(call, path) == CAROM_EXIT_OK;
  return false;
}

bool carom_call_read_quantity(CaromCall *call, const char *option, const char *typed,
                              CaromQuantity quantity, double min, double max, double *value) {
  g_autoptr(GError) error = NULL;
  if (!typed || (carom_quantity_parse(typed, quantity, value, &error) &&
                 carom_quantity_check_range(*value, quantity, min, max, &error)))
    return true;
  /* Translators: the name of a file or option, then what is wrong with it. */
  carom_call_refuse_usage(call, _("%s: %s"), option, error->message);
  return false;
}

static bool read_word(CaromCall *call, const char *option, const char *typed, char **words,
                      unsigned *index) {
  for (unsigned i = 0; typed && words[i]; i++)
    if (g_ascii_strcasecmp(typed, words[i]) == 0) {
      *index = i;
      return true;
    }
  if (typed) {
    g_autofree char *valid = g_utf8_make_valid(typed, -1), *list = g_strjoinv(", ", words);
    carom_call_refuse_usage(call, _("%s cannot be “%s”. Choose from: %s"), option, valid, list);
  }
  return !typed;
}

bool carom_call_read_choice(CaromCall *call, const char *option, const char *typed,
                            const char *choices, unsigned *index) {
  g_auto(GStrv) words = g_strsplit(choices, "|", -1);
  return read_word(call, option, typed, words, index);
}

bool carom_call_read_id(CaromCall *call, const char *option, const char *typed,
                        const char *(*get_id)(unsigned index), unsigned *index) {
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
  for (unsigned i = 0; get_id(i); i++)
    g_strv_builder_add(ids, get_id(i));
  g_auto(GStrv) words = g_strv_builder_end(ids);
  return read_word(call, option, typed, words, index);
}

CaromExit carom_call_refuse_usage(CaromCall *call, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *help = g_strdup_printf(
      "carom-cli %s%s--help", call->command ? call->command->name : "", call->command ? " " : "");
  g_autofree char *hint = g_strdup_printf(_("For help, run “%s”."), help);
  carom_terminal_tell(NULL, message);
  carom_terminal_tell(NULL, hint);
  return CAROM_EXIT_USAGE;
}

CaromExit carom_call_refuse_file(const char *name, const GError *error) {
  carom_terminal_tell(name, error->message);
  return CAROM_EXIT_BAD_INPUT;
}

GBytes *carom_call_read_input(const char *name, GError **error) {
  if (strcmp(name, "-") == 0)
    return carom_file_read_stream(stdin, error);
  GBytes *lesson = g_file_test(name, G_FILE_TEST_IS_REGULAR) ? NULL : carom_lesson_read(name);
  return lesson ? lesson : carom_file_read(name, error);
}

CaromSceneFile *carom_call_parse_scene(const char *name, GBytes *bytes, GError **error) {
  CaromSceneFile *file = carom_scene_file_parse(bytes, error);
  for (unsigned i = 0; file && i < file->warnings->len; i++)
    carom_terminal_tell(name, file->warnings->pdata[i]);
  return file;
}

CaromExit carom_call_write(CaromCall *call, const char *path, GBytes *bytes) {
  size_t size;
  const char *text = g_bytes_get_data(bytes, &size);
  g_autoptr(GError) error = NULL;
  if (strcmp(path, "-") == 0)
    g_string_append_len(call->output->buffer, text, (gssize)size);
  else if (!carom_file_write(path, text, size, &error))
    return carom_call_refuse_file(path, error);
  return CAROM_EXIT_OK;
}

CaromExit carom_call_save_scene(CaromCall *call, const CaromSceneFile *file, const char *path) {
  g_autofree char *suffix = dup_suffix(path);
  if (g_strv_contains((const char *const[]){".png", ".svg", ".pdf", ".gif", ".csv", NULL}, suffix))
    return carom_call_refuse_usage(call, _("The file named by -o must end in %s."), ".carom");
  g_autoptr(GBytes) bytes = carom_scene_file_format(file);
  return carom_call_write(call, path, bytes);
}
