#include "export/worksheet/rescale-text.h"

#include "base/number.h"

#include <glib.h>
#include <math.h>

#define EXACT_DIGITS 2 /* a number with more is taken to be rounded */
#define SHOWN_DIGITS 6

#define NUMBER "[0-9]++(?:\\.[0-9]++)?+"
#define SPACE "[ \u00a0\u202f]*+"
#define UNIT                                                                                       \
  "(?:kg[·⋅ ]m/s|N[·⋅ ]s|m/s²|m/s|kg|J|s|m|cm)(?![A-Za-z²^]| ?[/·⋅])|千克(?![·⋅])|公斤(?![·⋅])|[°%]"
#define OTHER_UNIT "(?:[kcm]?[gm]|[kM]J)(?![A-Za-z])|[米克焦秒吨噸]|千[米焦]|公[尺克里噸]"
#define BALL_NUMBER "[0-9]++(?![.,/][0-9]|" SPACE "(?:" UNIT "|" OTHER_UNIT "))"

/* One of: balls by number; a restitution; a number or a pair with its unit; any other number. */
static const char pattern[] =
    "(?:(?:\\b[Bb]alls?|球)" SPACE BALL_NUMBER "(?:(?: and | or |" SPACE "[和与與或、]" SPACE
    ")" BALL_NUMBER ")*+|(?<![A-Za-z])e" SPACE "=" SPACE NUMBER ")"
    "|(?<value>\\([-−+]?" NUMBER ", ?[-−+]?" NUMBER "\\)|" NUMBER ")" SPACE "(?<unit>" UNIT ")"
    "|(?<bare>\\p{Nd}++(?:[.,]\\p{Nd}++)?+)";

static const struct {
  const char *start;
  int mass, speed; /* the powers of the two factors */
} units[] = {
    {"kg·", 1, 1}, {"kg⋅", 1, 1},  {"kg ", 1, 1},  {"N", 1, 1}, {"m/s²", 0, 2}, {"m/s", 0, 1},
    {"kg", 1, 0},  {"千克", 1, 0}, {"公斤", 1, 0}, {"J", 1, 2}, {"s", 0, -1},
};

typedef struct {
  CaromScaling scaling;
  bool doubtful;
} Rewrite;

static double get_factor(const char *unit, CaromScaling scaling) {
  for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
    if (g_str_has_prefix(unit, units[i].start))
      return pow(scaling.mass, units[i].mass) * pow(scaling.speed, units[i].speed);
  return NAN;
}

static void append_scaled(GString *result, const char *value, double factor, Rewrite *rewrite) {
  while (*value) {
    if (!g_ascii_isdigit(*value)) {
      g_string_append_c(result, *value++);
      continue;
    }
    char *end;
    double number = g_ascii_strtod(value, &end);
    if (!isfinite(number * factor) || carom_number_round(number, EXACT_DIGITS) != number) {
      rewrite->doubtful = true;
      return;
    }
    g_string_append(result, carom_number_brief(number * factor, SHOWN_DIGITS).text);
    value = end;
  }
}

static char *fetch(const GMatchInfo *match, const char *name) {
  char *text = g_match_info_fetch_named(match, name);
  return text ? text : g_strdup("");
}

static gboolean rewrite_number(const GMatchInfo *match, GString *result, void *data) {
  Rewrite *rewrite = data;
  g_autofree char *whole = g_match_info_fetch(match, 0), *bare = fetch(match, "bare");
  g_autofree char *value = fetch(match, "value"), *unit = fetch(match, "unit");
  double factor = get_factor(unit, rewrite->scaling);
  rewrite->doubtful |= *bare && !g_str_equal(bare, "0");
  if (isnan(factor)) {
    g_string_append(result, whole);
  } else {
    append_scaled(result, value, factor, rewrite);
    g_string_append(result, whole + strlen(value));
  }
  return rewrite->doubtful;
}

char *carom_rescale_text(const char *text, CaromScaling scaling) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  Rewrite rewrite = {scaling};
  g_autofree char *result =
      g_regex_replace_eval(regex, text, -1, 0, 0, rewrite_number, &rewrite, NULL);
  return rewrite.doubtful ? NULL : g_steal_pointer(&result);
}
