#include "export/worksheet/rescale-text.h"

#include "base/number.h"

#include <glib.h>
#include <math.h>

#define EXACT_DIGITS 2 /* a number with more is taken to be rounded */
#define SHOWN_DIGITS 6

#define NUMBER "[0-9]++(?:\\.[0-9]++)?+"
#define SPACE "[ \u00a0\u202f]*+"
#define SYMBOL "kg[·⋅ ]m/s|N[·⋅ ]s|m/s²|c?m/s|km/h|k?g|t(?! ?=)|[kM]?J|m?s|[ckm]?m"
#define UNIT "(?:" SYMBOL ")(?![A-Za-z²^]| ?[/·⋅])|(?:千克|公斤|[克吨噸])(?![·⋅/每])|[°%]"
#define OTHER_UNIT "(?:[kcm]?[gm]|[kM]J)(?![A-Za-z])|[米克焦秒吨噸]|千[米焦]|公[尺克里噸]"
#define BALL_NUMBER "[0-9]++(?![.,/][0-9]|" SPACE "(?:" UNIT "|" OTHER_UNIT "))"
#define NOUN "\\b(?i:ball|block|car|cart|glider|panel|puck|trolley)s?|[球块塊车車]|面板"
#define EQUALS SPACE "[=取]" SPACE

/* One of: things by number; a restitution or gravity; a coefficient of friction; a number or a pair
 * with its unit; any other number. */
static const char pattern[] =
    "(?:(?:" NOUN ")" SPACE BALL_NUMBER "(?:(?: and | or |" SPACE "[和与與或、]" SPACE
    ")" BALL_NUMBER ")*+|(?<![A-Za-zμµ])[eg]" EQUALS NUMBER ")"
    "|(?<friction>[μµ]" EQUALS ")(?<coefficient>" NUMBER ")(?![,/][0-9])"
    "|(?<value>\\([-−+]?" NUMBER ", ?[-−+]?" NUMBER "\\)|" NUMBER ")" SPACE "(?<unit>" UNIT ")"
    "|(?<bare>\\p{Nd}++(?:[.,]\\p{Nd}++)?+)";

static const struct {
  const char *start;
  int mass, speed; /* the powers of the two factors */
} units[] = {
    {"kg·", 1, 1},  {"kg⋅", 1, 1},  {"kg ", 1, 1}, {"N", 1, 1},  {"m/s²", 0, 2}, {"m/s", 0, 1},
    {"cm/s", 0, 1}, {"km/h", 0, 1}, {"kg", 1, 0},  {"g", 1, 0},  {"t", 1, 0},    {"千克", 1, 0},
    {"公斤", 1, 0}, {"克", 1, 0},   {"吨", 1, 0},  {"噸", 1, 0}, {"J", 1, 2},    {"kJ", 1, 2},
    {"MJ", 1, 2},   {"s", 0, -1},   {"ms", 0, -1},
};

typedef struct {
  CaromScaling scaling;
  bool doubtful;
  bool has_friction, has_acceleration;
} Rewrite;

static double get_factor(const char *unit, CaromScaling scaling) {
  for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
    if (g_str_has_prefix(unit, units[i].start))
      return pow(scaling.mass, units[i].mass) * pow(scaling.speed, units[i].speed);
  return NAN;
}

/* Puts "≈" before the value that begins at `start` and before its sign, in place of any "=". */
static void mark_as_rounded(GString *result, size_t start) {
  g_autofree char *before = g_strndup(result->str, start);
  g_autoptr(GRegex) regex = g_regex_new("(?:[=≈](" SPACE "))?([-−+]?)\\z", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_regex_match(regex, before, 0, &match);
  int from;
  g_match_info_fetch_pos(match, 0, &from, NULL);
  g_autofree char *mark = g_match_info_expand_references(match, "≈\\1\\2", NULL);
  g_string_erase(result, from, (gssize)start - from);
  g_string_insert(result, from, mark);
}

static int count_digits(double number) {
  int digits = 1;
  while (digits < SHOWN_DIGITS && carom_number_round(number, digits) != number)
    digits++;
  return digits;
}

static void append_scaled(GString *result, const char *value, double factor, Rewrite *rewrite) {
  size_t start = result->len;
  bool rounded = false;
  while (*value) {
    if (!g_ascii_isdigit(*value)) {
      g_string_append_c(result, *value++);
      continue;
    }
    char *end;
    double number = g_ascii_strtod(value, &end);
    if (!isfinite(number * factor)) {
      rewrite->doubtful = true;
      return;
    }
    int digits = count_digits(number);
    rounded |= digits > EXACT_DIGITS;
    double scaled =
        carom_number_round(number * factor, digits > EXACT_DIGITS ? digits : SHOWN_DIGITS);
    g_string_append(result, carom_number_brief(scaled, SHOWN_DIGITS).text);
    value = end;
  }
  if (rounded)
    mark_as_rounded(result, start);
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
  g_autofree char *friction = fetch(match, "friction"), *coefficient = fetch(match, "coefficient");
  rewrite->has_friction |= *friction != '\0';
  rewrite->has_acceleration |= g_str_equal(unit, "m/s²");
  /* Beside a coefficient, an acceleration may be gravity's, which stays. */
  rewrite->doubtful |= rewrite->has_friction && rewrite->has_acceleration;
  if (*friction) {
    g_string_append(result, friction);
    append_scaled(result, coefficient, get_factor("m/s²", rewrite->scaling), rewrite);
  } else if (isnan(factor)) {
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
