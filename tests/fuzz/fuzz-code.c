/* Any bytes give an error with a readable cause, or code that ends with finite velocities, the same
 * each time. */
#include "physics/code/situations.h"
#include "physics/code/trace.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autofree char *text = carom_code_dup_text(bytes, NULL);
  if (!text)
    return 0;
  CaromCodePlace place;
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromCode) code = carom_code_compile(text, NULL, &place, &error);
  if (!code) {
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    return 0;
  }
  g_free(carom_code_dup_extract(text, carom_code_get_function(code)->line));
  g_free(carom_situation_dup_reason(CAROM_SITUATION_RESTITUTION, code));
  CaromCodeRun run = {{{{1, 2}, {3, 4}, 0.5, 2}, {{1.6, 2.4}, {-1, 0.5}, 0.25, 5}}, 0.75};
  CaromCodeRun again = run;
  carom_code_run(code, &run, NULL);
  g_autoptr(CaromTrace) trace = carom_trace_new_for_code(text, code, &again, (uint32_t[]){0, 1}, 3);
  g_assert_cmpmem(run.balls, sizeof run.balls, again.balls, sizeof again.balls);
  g_assert_cmpint(run.fault.kind, ==, again.fault.kind);
  for (int i = 0; i < 2; i++)
    g_assert_true(isfinite(carom_vec2_length(run.balls[i].velocity)));
  for (guint i = 0; i < trace->steps->len; i++)
    g_assert_true(g_utf8_validate(g_array_index(trace->steps, CaromTraceStep, i).values, -1, NULL));
  return 0;
}
