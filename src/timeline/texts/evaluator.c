#include "timeline/texts/evaluator.h"

#include "base/error.h"
#include "base/language.h"
#include "timeline/texts/lab-values.h"

#include <string.h>

/* Each moment that a text names costs a run, so these bound the wait. */
#define MOST_FIELDS 1000
#define MOST_MOMENTS 32

struct CaromEvaluator {
  CaromValueSource source;
  const CaromLabValues *lab;
};

CaromEvaluator *carom_evaluator_new(const CaromScene *scene, const CaromView *view) {
  static const CaromLabValues *const by_lab[CAROM_N_SCENE_KINDS] = {
      [CAROM_SCENE_COLLISION] = &carom_collision_values, [CAROM_SCENE_MAZE] = &carom_maze_values};
  CaromEvaluator *evaluator = g_new(CaromEvaluator, 1);
  *evaluator = (CaromEvaluator){{carom_scene_ref(scene), *view,
                                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)},
                                by_lab[scene->kind]};
  return evaluator;
}

void carom_evaluator_free(CaromEvaluator *evaluator) {
  if (!evaluator)
    return;
  carom_scene_unref((CaromScene *)evaluator->source.scene);
  g_hash_table_unref(evaluator->source.found);
  g_free(evaluator);
}

const CaromScene *carom_evaluator_get_scene(const CaromEvaluator *evaluator) {
  return evaluator->source.scene;
}

/* Expressions */

static bool evaluate(CaromEvaluator *evaluator, const CaromNode *node, CaromFieldScope scope,
                     CaromFieldValue *value, GError **error);

static bool evaluate_name(CaromEvaluator *evaluator, const CaromNode *node, CaromFieldScope scope,
                          CaromFieldValue *value, GError **error) {
  CaromValueName name;
  if (g_str_equal(node->name, "pi") || g_str_equal(node->name, "π")) {
    *value = carom_field_value_new(G_PI, CAROM_QUANTITY_NUMBER, 0);
    return true;
  }
  if (!carom_value_name_find(evaluator->source.scene->kind, node->name, &name))
    return carom_fail(error, CAROM_ERROR_INVALID, _("The scene has no value named “%s”."),
                      node->name);
  if (g_hash_table_size(evaluator->source.found) > MOST_MOMENTS)
    return carom_fail(error, CAROM_ERROR_LIMIT, _("The texts name too many moments of the run."));
  if (node->primes > 0)
    scope = (CaromFieldScope){scope.panel, CAROM_AT_AFTER, node->primes};
  return evaluator->lab->get_value(&evaluator->source, name, scope, value, error);
}

static bool is_call(const CaromNode *node, const char *name) {
  return g_str_equal(node->name, name);
}

/* The moment that a call such as after(x) or after(3, x) names; the start if it names none. */
static CaromTimePoint find_point(const CaromNode *call) {
  static const char *const names[CAROM_AT_END] = {
      [CAROM_AT_BEFORE] = "before",    [CAROM_AT_AFTER] = "after",
      [CAROM_AT_WALL] = "wall",        [CAROM_AT_BEFORE_WALL] = "before_wall",
      [CAROM_AT_CONTACT] = "touch",    [CAROM_AT_COMMON_VELOCITY] = "common",
      [CAROM_AT_SEPARATION] = "apart", [CAROM_AT_TURN] = "turn",
      [CAROM_AT_REST] = "rest"};
  for (CaromTimePoint point = CAROM_AT_BEFORE; point < CAROM_AT_END; point++)
    if (is_call(call, names[point]))
      return point;
  return call->n_operands == 1 && is_call(call, "end") ? CAROM_AT_END : CAROM_AT_START;
}

static bool changes_scope(const CaromNode *call) {
  return find_point(call) != CAROM_AT_START || (call->n_operands == 1 && is_call(call, "second"));
}

static bool enter_scope(const CaromScene *scene, const CaromNode *call, CaromFieldScope *scope,
                        GError **error) {
  if (is_call(call, "second")) {
    scope->panel = 1;
    return scene->n_panels > 1 ||
           carom_fail(error, CAROM_ERROR_INVALID, _("There is no second panel."));
  }
  const CaromNode *first = call->operands[0];
  double count = call->n_operands == 1 ? 1 : first->kind == CAROM_NODE_NUMBER ? first->number : 0;
  if (count < 1 || count > UINT32_MAX || count != floor(count))
    return carom_fail(error, CAROM_ERROR_INVALID,
                      _("Number the collision from 1, as in after(2, v1)."));
  scope->collision = (uint32_t)count;
  scope->point = find_point(call);
  return true;
}

static bool evaluate(CaromEvaluator *evaluator, const CaromNode *node, CaromFieldScope scope,
                     CaromFieldValue *value, GError **error) {
  if (node->kind == CAROM_NODE_NAME)
    return evaluate_name(evaluator, node, scope, value, error);
  if (node->kind == CAROM_NODE_CALL && changes_scope(node))
    return enter_scope(evaluator->source.scene, node, &scope, error) &&
           evaluate(evaluator, node->operands[node->n_operands - 1], scope, value, error);

  CaromFieldValue operands[CAROM_MAX_OPERANDS] = {0};
  for (unsigned i = 0; i < node->n_operands; i++)
    if (!evaluate(evaluator, node->operands[i], scope, &operands[i], error))
      return false;
  if (node->kind == CAROM_NODE_CALL)
    return carom_field_value_call(node, operands, value, error);
  if (node->n_operands == 2) {
    *value = operands[0];
    return carom_field_value_combine(value, node->kind, &operands[1], error);
  }
  /* A number is multiplied too, which refuses one that is too large. */
  bool negates = node->kind == CAROM_NODE_NEGATE;
  *value = negates ? operands[0] : carom_field_value_new(1, CAROM_QUANTITY_NUMBER, 0);
  CaromFieldValue factor = {.number = negates ? -1 : node->number};
  return carom_field_value_combine(value, CAROM_NODE_MULTIPLY, &factor, error);
}

static bool evaluate_source(CaromEvaluator *evaluator, const char *source, CaromFieldValue *value,
                            GError **error) {
  g_autoptr(CaromNode) tree = carom_expression_parse(source, error);
  return tree && evaluate(evaluator, tree, (CaromFieldScope){0}, value, error);
}

char *carom_evaluator_format(CaromEvaluator *evaluator, const char *source, GError **error) {
  CaromFieldValue value = {0};
  return evaluate_source(evaluator, source, &value, error)
             ? carom_field_value_format(&value, evaluator->lab->get_digits(&evaluator->source.view))
             : NULL;
}

bool carom_evaluator_get_number(CaromEvaluator *evaluator, const char *source, double *number) {
  CaromFieldValue value = {0};
  if (!evaluate_source(evaluator, source, &value, NULL) || *value.words || value.is_vector)
    return false;
  *number = value.number;
  return true;
}

/* Texts */

static void clear_error(void *error) {
  g_free(((CaromFieldError *)error)->message);
}

GArray *carom_field_errors_new(void) {
  GArray *errors = g_array_new(FALSE, FALSE, sizeof(CaromFieldError));
  g_array_set_clear_func(errors, clear_error);
  return errors;
}

/* "v = {v1}" gives "v ≈ 0.667 m/s", with one sign and not two. */
static void append_value(GString *text, const char *value) {
  const size_t mark = strlen("≈");
  size_t end = text->len;
  while (end > 0 && text->str[end - 1] == ' ')
    end--;
  bool after_equals = end > 0 && text->str[end - 1] == '=';
  bool after_mark = end >= mark && strncmp(text->str + end - mark, "≈", mark) == 0;
  if (g_str_has_prefix(value, "≈") && (after_equals || after_mark)) {
    value += mark;
    if (after_equals)
      g_string_insert(g_string_erase(text, (gssize)end - 1, 1), (gssize)end - 1, "≈");
  }
  g_string_append(text, value);
}

char *carom_evaluator_fill(CaromEvaluator *evaluator, const char *text, GArray *errors) {
  g_autoptr(GArray) fields = carom_fields_find(evaluator->source.scene->kind, text);
  GString *filled = g_string_new(NULL);
  size_t done = 0;
  for (guint i = 0; i < fields->len; i++) {
    const CaromField *field = &g_array_index(fields, CaromField, i);
    g_string_append_len(filled, text + done, (gssize)(field->start - field->escaped - done));
    done = field->start;
    if (field->escaped)
      continue;
    g_autoptr(GError) error = NULL;
    g_autofree char *value =
        i < MOST_FIELDS ? carom_evaluator_format(evaluator, field->source, &error) : NULL;
    if (value) {
      append_value(filled, value);
      done = field->end;
    } else if (errors) {
      CaromFieldError fault = {
          field->start, field->end,
          g_strdup_printf(_("{%s}: %s"), field->source,
                          error ? error->message : _("The text has too many fields."))};
      g_array_append_val(errors, fault);
    }
  }
  return g_string_free(g_string_append(filled, text + done), FALSE);
}
