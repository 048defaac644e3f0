#include "physics/code/program.h"

#include "base/error.h"
#include "base/language.h"
#include "physics/code/situations.h"
#include "physics/method.h"

static const char sticking_listing[] = "void collide(Ball a, Ball b) {\n"
                                       "  double dx = b.x - a.x, dy = b.y - a.y;\n"
                                       "  if ((a.vx - b.vx) * dx + (a.vy - b.vy) * dy <= 0) return;\n"
                                       "  double px = a.m * a.vx + b.m * b.vx;\n"
                                       "  double py = a.m * a.vy + b.m * b.vy;\n"
                                       "  a.vx = px / (a.m + b.m);  a.vy = py / (a.m + b.m);\n"
                                       "  b.vx = a.vx;  b.vy = a.vy;\n"
                                       "}\n";

CaromProgram *carom_program_new(const char *text, const char *choice,
                                const CaromProgram *replaced) {
  CaromProgram *program = g_atomic_rc_box_new0(CaromProgram);
  program->text = g_strdup(text);
  program->code = carom_code_compile(text, choice, &program->place, &program->error);
  if (program->code)
    program->tests_closing = carom_situation_holds(CAROM_SITUATION_PARTING, program->code);
  else if (replaced)
    program->last_good = carom_program_ref(replaced->code ? replaced : replaced->last_good);
  if (program->last_good)
    program->tests_closing = program->last_good->tests_closing;
  return program;
}

CaromProgram *carom_program_ref(const CaromProgram *program) {
  return program ? g_atomic_rc_box_acquire((CaromProgram *)program) : NULL;
}

static void clear_program(void *data) {
  CaromProgram *program = data;
  g_free(program->text);
  carom_code_free(program->code);
  g_clear_error(&program->error);
  carom_program_unref(program->last_good);
}

void carom_program_unref(CaromProgram *program) {
  if (program)
    g_atomic_rc_box_release_full(program, clear_program);
}

const CaromCode *carom_program_get_code(const CaromProgram *program) {
  if (!program)
    return NULL;
  return program->last_good ? program->last_good->code : program->code;
}

bool carom_program_check(const CaromProgram *program, GError **error) {
  if (!program->error)
    return true;
  if (program->place.line == 0)
    return carom_fail(error, program->error->code, "%s", program->error->message);
  return carom_fail(error, program->error->code, _("At line %u, column %u: %s"),
                    program->place.line, program->place.column, program->error->message);
}

const CaromProgram *carom_setup_get_program(const CaromSetup *setup) {
  return setup->method == &carom_method_code ? setup->method_data : NULL;
}

const char *carom_setup_get_listing(const CaromSetup *setup) {
  const CaromProgram *program = carom_setup_get_program(setup);
  if (program)
    return program->text;
  return setup->stick && setup->method->obeys_restitution ? sticking_listing
                                                          : setup->method->listing;
}

bool carom_setup_tests_closing(const CaromSetup *setup) {
  const CaromProgram *program = carom_setup_get_program(setup);
  return program ? program->tests_closing : setup->method->tests_closing;
}
