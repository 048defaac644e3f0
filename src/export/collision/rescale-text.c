#include "export/collision/rescale-text.h"

#include "base/number.h"
#include "base/quantity.h"

#include <math.h>

#define EXACT_DIGITS 2 /* a number with more is taken to be rounded */
#define SHOWN_DIGITS 6
#define NEIGHBOURS 8 /* characters on each side of a number that is quoted */

#define NUMBER "[0-9]++(?:\\.[0-9]++)?+"
#define SPACE "[ \u00a0\u202f]*+"
#define SYMBOL "kg[·⋅ ]m/s|N[·⋅ ]s|m/s²|c?m/s|km/h|k?g|t(?! ?=)|[kM]?J|m?s|[ckm]?m"
#define UNIT "(?:" SYMBOL ")(?![A-Za-z²^]| ?[/·⋅])|(?:千克|公斤|[克吨噸])(?![·⋅/每])|[°%]"
#define OTHER_UNIT "(?:[kcm]?[gm]|[kM]J)(?![A-Za-z])|[米克焦秒吨噸]|千[米焦]|公[尺克里噸]"
#define BALL_NUMBER "[0-9]++(?![.,/][0-9]|" SPACE "(?:" UNIT "|" OTHER_UNIT "))"
#define NOUN "\\b(?i:ball|block|car|cart|glider|panel|puck|trolley)s?|[球块塊车車]|面板"
#define EQUALS SPACE "[=取]" SPACE

#define GROUPED "[1-9][0-9]{0,2}(?:[, \u00a0\u202f][0-9]{3})++(?:\\.[0-9]++)?+"
/* No lengths: "每秒 3 米" is a speed. */
#define HAN_SPEED "(?:[千厘]?米|公[尺里分])[/每](?:秒|小?[时時])"
#define HAN_UNIT "(?:" HAN_SPEED "|千?焦耳?+|秒|公[克噸])(?! ?[·⋅/每²^0-9]|的?[平二])"

/* Tried before the plain ones. One of: a symbol with an index; an ordinal; the number of a part of
 * the question; a sine, cosine or tangent; a value with its digits in groups, or its unit in words.
 */
static const char textbook_pattern[] =
    "(?<![A-Za-z])(?:[mupxrtEFIJ]|m?v|Ek)_?[1-9](?![0-9]|\\.[0-9])"
    "|\\b(?:1st|2nd|3rd|[4-9]th)\\b|第" SPACE "[1-9]" SPACE "[次个個]"
    "|(?<![^\n.?!:;。？！：；，\\p{Han}])" SPACE "[(（][1-9][)）](?!" SPACE "(?:[(（×]|" UNIT "))"
    "|(?:sin|cos|tan)" SPACE "(?:" NUMBER "°|[αβθ])" SPACE "[=≈]" SPACE NUMBER "(?:/" NUMBER ")?+"
    "|(?<value>" GROUPED "|" NUMBER ")" SPACE "(?<unit>" UNIT "|" HAN_UNIT ")";

/* One of: things by number; a restitution or gravity; a coefficient of friction; a number or a pair
 * with its unit; any other number. */
static const char plain_pattern[] =
    "(?:(?:" NOUN ")" SPACE BALL_NUMBER "(?:(?: and | or |" SPACE "[和与與或、]" SPACE
    ")" BALL_NUMBER ")*+|(?<![A-Za-zμµ])[eg]" EQUALS NUMBER ")"
    "|(?<friction>[μµ]" EQUALS ")(?<coefficient>" NUMBER ")(?![,/][0-9])"
    "|(?<value>\\([-−+]?" NUMBER ", ?[-−+]?" NUMBER "\\)|" NUMBER ")" SPACE "(?<unit>" UNIT ")"
    "|(?<bare>\\p{Nd}++(?:[.,]\\p{Nd}++)?+)";

/* The first that matches counts. Any other unit, such as a length's, stays. */
static const struct {
  const char *pattern;
  int mass, speed; /* the powers of the two factors */
} units[] = {
    {"^(kg.m/s|N)", 1, 1},  {"m/s²", 0, 2},  {"[/每]", 0, 1},
    {"[gt克斤吨噸]", 1, 0}, {"[J焦]", 1, 2}, {"[s秒]", 0, -1},
};

typedef struct {
  CaromScaling scaling;
  const CaromBalls *balls;
  bool doubtful;
  int from, to; /* the latest number, in bytes */
  bool has_friction, has_acceleration;
} Rewrite;

static double get_factor(const char *unit, CaromScaling scaling) {
  for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
    if (g_regex_match_simple(units[i].pattern, unit, 0, 0))
      return carom_number_power(scaling.mass, units[i].mass) *
             carom_number_power(scaling.speed, units[i].speed);
  return NAN;
}

/* Puts "≈" before the value that begins at `start` and before its sign, in place of any "=", unless
 * a word says as much. */
static void mark_as_rounded(GString *result, size_t start) {
  g_autofree char *before = g_strndup(result->str, start);
  if (g_regex_match_simple("(\\b(?i:about|roughly)|[约約][为為是]?)" SPACE "[-−+]?\\z", before, 0,
                           0))
    return;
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

static bool is_near(double a, double b) {
  return fabs(a - b) <= 1e-9 * b;
}

/* Whether a value and its unit, once scaled, are a ball's mass or speed. */
static bool is_given(const char *number, const char *unit, double factor, const CaromBalls *balls) {
  g_autofree char *text = g_strconcat(number, " ", unit, NULL);
  double value;
  bool mass = carom_quantity_parse(text, CAROM_QUANTITY_MASS, &value, NULL);
  if (!balls || !(mass || carom_quantity_parse(text, CAROM_QUANTITY_SPEED, &value, NULL)))
    return false;
  for (const CaromBall *ball = balls->items; ball < balls->items + balls->count; ball++)
    if (is_near(value * factor, mass ? ball->mass : carom_vec2_length(ball->velocity)))
      return true;
  return false;
}

static void append_scaled(GString *result, const char *value, double factor, bool exact,
                          Rewrite *rewrite) {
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
    bool inexact =
        digits > EXACT_DIGITS &&
        !(exact && is_near(carom_number_round(number * factor, SHOWN_DIGITS), number * factor));
    rounded |= inexact;
    double scaled = carom_number_round(number * factor, inexact ? digits : SHOWN_DIGITS);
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

/* A pair stays as it is. */
static char *dup_ungrouped(const char *value) {
  GString *number = g_string_new(NULL);
  for (const char *at = value; *at; at++)
    if (*value == '(' || *at == '.' || g_ascii_isdigit(*at))
      g_string_append_c(number, *at);
  return g_string_free(number, FALSE);
}

static gboolean rewrite_number(const GMatchInfo *match, GString *result, void *data) {
  Rewrite *rewrite = data;
  g_autofree char *whole = g_match_info_fetch(match, 0), *bare = fetch(match, "bare");
  g_autofree char *value = fetch(match, "value"), *unit = fetch(match, "unit");
  double factor = get_factor(unit, rewrite->scaling);
  g_match_info_fetch_pos(match, 0, &rewrite->from, &rewrite->to);
  rewrite->doubtful |= *bare && !g_str_equal(bare, "0");
  g_autofree char *friction = fetch(match, "friction"), *coefficient = fetch(match, "coefficient");
  rewrite->has_friction |= *friction != '\0';
  rewrite->has_acceleration |= g_str_equal(unit, "m/s²");
  /* Beside a coefficient, an acceleration may be gravity's, which stays. */
  rewrite->doubtful |= rewrite->has_friction && rewrite->has_acceleration;
  if (*friction) {
    g_string_append(result, friction);
    append_scaled(result, coefficient, get_factor("m/s²", rewrite->scaling), false, rewrite);
  } else if (isnan(factor)) {
    g_string_append(result, whole);
  } else {
    g_autofree char *number = dup_ungrouped(value);
    append_scaled(result, number, factor, is_given(number, unit, factor, rewrite->balls), rewrite);
    g_string_append(result, whole + strlen(value));
  }
  return rewrite->doubtful;
}

static char *rewrite_text(const char *text, CaromSpellings spellings, Rewrite *rewrite) {
  g_autofree char *both = g_strconcat(textbook_pattern, "|", plain_pattern, NULL);
  g_autoptr(GRegex) regex = g_regex_new(spellings == CAROM_SPELLINGS_PLAIN ? plain_pattern : both,
                                        G_REGEX_DUPNAMES, 0, NULL);
  g_autofree char *result =
      g_regex_replace_eval(regex, text, -1, 0, 0, rewrite_number, rewrite, NULL);
  return rewrite->doubtful ? NULL : g_steal_pointer(&result);
}

char *carom_rescale_text(const char *text, CaromScaling scaling, CaromSpellings spellings,
                         const CaromBalls *balls) {
  return rewrite_text(text, spellings, &(Rewrite){scaling, balls});
}

char *carom_dup_unscalable(const char *text, CaromSpellings spellings) {
  Rewrite rewrite = {{1, 1}};
  g_free(rewrite_text(text, spellings, &rewrite));
  if (!rewrite.doubtful)
    return NULL;
  long from = g_utf8_strlen(text, rewrite.from), length = g_utf8_strlen(text, -1);
  long to = MIN(g_utf8_strlen(text, rewrite.to), from + NEIGHBOURS) + NEIGHBOURS;
  from -= NEIGHBOURS;
  g_autofree char *part = g_utf8_substring(text, MAX(from, 0), MIN(to, length));
  return g_strconcat(from > 0 ? "…" : "", g_strstrip(g_strdelimit(part, "\n\r\t", ' ')),
                     to < length ? "…" : "", NULL);
}

bool carom_text_names_friction(const char *text) {
  return g_regex_match_simple("[μµ]", text, 0, 0);
}
