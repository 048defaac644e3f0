#include "physics/methods/pencil.h"

#include "base/number.h"

#include <string.h>

#define SHOWN_EXACTLY 1e-9

void carom_pencil_init(CaromPencil *pencil, CaromWorking *working, const CaromSetup *setup,
                       const CaromCollision *collision) {
  *pencil = (CaromPencil){.working = working, .setup = setup, .collision = collision};
  for (uint32_t i = 0; i < collision->impact.n_parties; i++) {
    const CaromParty *party = &collision->impact.parties[i];
    pencil->speed = fmax(pencil->speed,
                         fmax(carom_vec2_length(party->before), carom_vec2_length(party->after)));
    pencil->momentum +=
        party->mass * fmax(carom_vec2_length(party->before), carom_vec2_length(party->after));
  }
  carom_pencil_hold(pencil, 0, collision->impact.n_parties > 1 ? 1 : 0);
}

static CaromHand take(const CaromPencil *pencil, uint32_t index) {
  const CaromParty *party = &pencil->collision->impact.parties[index];
  double scale = fmin(pencil->speed, pencil->momentum / party->mass);
  return (CaromHand){party->ball, party->mass, party->position,
                     carom_vec2_tidy(party->before, scale), carom_vec2_tidy(party->after, scale)};
}

void carom_pencil_hold(CaromPencil *pencil, uint32_t a, uint32_t b) {
  pencil->a = take(pencil, a);
  pencil->b = take(pencil, b);
}

typedef struct {
  const CaromPencil *pencil;
  CaromNumbers left;
  GString *part;
  bool rounded;
} Filling;

static double take_number(Filling *filling) {
  g_assert(filling->left.count > 0);
  filling->left.count--;
  return *filling->left.values++;
}

static void put_number(Filling *filling, double value, bool operand) {
  int digits = filling->pencil->working->digits;
  CaromNumberText number = carom_number_brief(value, digits);
  bool bracketed = operand && (value < 0 || strstr(number.text, "×"));
  g_string_append_printf(filling->part, bracketed ? "(%s)" : "%s", number.text);
  filling->rounded |= fabs(carom_number_round(value, digits) - value) > SHOWN_EXACTLY * fabs(value);
}

static void put_vector(Filling *filling, bool operand) {
  double x = take_number(filling), y = take_number(filling);
  if (filling->pencil->setup->table.track) {
    put_number(filling, x, operand);
    return;
  }
  g_string_append_c(filling->part, '(');
  put_number(filling, x, false);
  g_string_append(filling->part, ", ");
  put_number(filling, y, false);
  g_string_append_c(filling->part, ')');
}

static void put_subscript(GString *part, uint32_t ball) {
  char figures[16];
  g_snprintf(figures, sizeof figures, "%u", ball + 1);
  for (const char *figure = figures; *figure; figure++)
    g_string_append_unichar(part, U'₀' + (gunichar)(*figure - '0'));
}

static void put_directive(Filling *filling, char directive) {
  if (directive == 'n' || directive == 'N')
    put_number(filling, take_number(filling), directive == 'N');
  else if (directive == 'v' || directive == 'V')
    put_vector(filling, directive == 'V');
  else if (directive == 'J')
    g_string_append(filling->part, C_("symbol for impulse", "J"));
  else
    put_subscript(filling->part,
                  directive == 'a' ? filling->pencil->a.ball : filling->pencil->b.ball);
}

static char *fill_part(Filling *filling, const char *pattern) {
  filling->part = g_string_new(NULL);
  for (const char *c = pattern; *c; c++) {
    if (*c == '%')
      put_directive(filling, *++c);
    else
      g_string_append_c(filling->part, *c);
  }
  g_string_replace(filling->part, "~", filling->rounded ? "≈" : "=", 0);
  return g_string_free(filling->part, FALSE);
}

static CaromWorkingLine *get_last_line(const CaromPencil *pencil) {
  return &g_array_index(pencil->working->lines, CaromWorkingLine, pencil->working->lines->len - 1);
}

static CaromWorkingLine *add_line(CaromPencil *pencil, const char *caption) {
  CaromWorkingLine line = {.caption = caption ? g_strdup_printf(_(caption), pencil->a.ball + 1)
                                              : g_strdup("")};
  g_array_append_val(pencil->working->lines, line);
  return get_last_line(pencil);
}

void carom_pencil_write(CaromPencil *pencil, const char *caption, const char *pattern,
                        CaromNumbers numbers) {
  CaromWorkingLine *line = add_line(pencil, caption);
  g_auto(GStrv) parts = g_strsplit(pattern, "\t", CAROM_MAX_LINE_PARTS);
  Filling filling = {pencil, numbers};
  for (size_t i = 0; parts[i]; i++)
    line->parts[i] = fill_part(&filling, parts[i]);
  g_assert(filling.left.count == 0);
}

void carom_pencil_remark(CaromPencil *pencil, const char *caption, CaromTone tone,
                         const char *remark) {
  CaromWorkingLine *line = add_line(pencil, caption);
  line->parts[0] = g_strdup(_(remark));
  line->tone = tone;
}

void carom_pencil_set_tone(CaromPencil *pencil, CaromTone tone) {
  get_last_line(pencil)->tone = tone;
}

void carom_pencil_cue(CaromPencil *pencil, CaromVectorKind kind, const CaromHand *hand,
                      CaromVec2 vector) {
  CaromWorkingLine *line = get_last_line(pencil);
  if (line->n_vectors < CAROM_MAX_LINE_VECTORS)
    line->vectors[line->n_vectors++] =
        (CaromWorkingVector){kind, hand->ball, hand->position, vector};
}

CaromVec2 carom_pencil_get_normal(const CaromPencil *pencil) {
  return carom_vec2_tidy(carom_vec2_unit(carom_vec2_sub(pencil->b.position, pencil->a.position)),
                         1);
}

void carom_pencil_write_normal(CaromPencil *pencil) {
  CaromVec2 normal = carom_pencil_get_normal(pencil);
  double distance = carom_vec2_distance(pencil->b.position, pencil->a.position);
  carom_pencil_write(
      pencil, N_("Line of centres"), "n = (r%b − r%a) / d\t~ %V / %N\t~ %v",
      CAROM_NUMBERS(normal.x * distance, normal.y * distance, distance, CAROM_XY(normal)));
  carom_pencil_cue(pencil, CAROM_VECTOR_DIRECTION, &pencil->a, normal);
}

void carom_pencil_write_momentum(CaromPencil *pencil) {
  const CaromImpact *impact = &pencil->collision->impact;
  CaromVec2 before = {0, 0}, after = {0, 0};
  for (uint32_t i = 0; i < impact->n_parties; i++) {
    const CaromParty *party = &impact->parties[i];
    before = carom_vec2_add_scaled(before, party->before, party->mass);
    after = carom_vec2_add_scaled(after, party->after, party->mass);
  }
  before = carom_vec2_tidy(before, pencil->momentum);
  after = carom_vec2_tidy(after, pencil->momentum);
  bool kept = carom_vec2_distance(before, after) <= SHOWN_EXACTLY * pencil->momentum;
  carom_pencil_write(pencil, N_("Total momentum"), "p ~ %v kg·m/s\t→ p′ ~ %v kg·m/s",
                     CAROM_NUMBERS(CAROM_XY(before), CAROM_XY(after)));
  carom_pencil_set_tone(pencil, kept ? CAROM_TONE_GOOD : CAROM_TONE_WARNING);
  for (uint32_t i = 0; i < MIN(impact->n_parties, CAROM_MAX_LINE_VECTORS); i++) {
    CaromHand hand = take(pencil, i);
    carom_pencil_cue(pencil, CAROM_VECTOR_MOMENTUM, &hand, carom_vec2_scale(hand.after, hand.mass));
  }
}

void carom_pencil_write_energy(CaromPencil *pencil) {
  const CaromCollision *collision = pencil->collision;
  double before = 0, lost = carom_collision_get_energy_lost(collision);
  for (uint32_t i = 0; i < collision->impact.n_parties; i++) {
    CaromHand hand = take(pencil, i);
    before += hand.mass * carom_vec2_dot(hand.before, hand.before) / 2;
  }
  double after = carom_number_tidy(before - lost, before);
  if (lost < 0)
    carom_pencil_write(pencil, N_("Energy gained"), "Eₖ′ − Eₖ\t~ %n − %n\t~ %n J",
                       CAROM_NUMBERS(after, before, -lost));
  else
    carom_pencil_write(pencil, N_("Energy lost"),
                       lost > 0 ? "Eₖ − Eₖ′\t~ %n − %n\t~ %n J" : "Eₖ − Eₖ′\t~ %n − %n\t= %n J",
                       CAROM_NUMBERS(before, after, lost));
  if (fabs(collision->changes.energy[CAROM_OWNER_FORMULA]) > SHOWN_EXACTLY * fmax(before, after))
    carom_pencil_set_tone(pencil, CAROM_TONE_WARNING);
  else if (lost == 0)
    carom_pencil_set_tone(pencil, CAROM_TONE_GOOD);
}
