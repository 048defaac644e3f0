#include "base/output.h"

#include "base/error.h"
#include "base/language.h"
#include "base/platform.h"

#include <errno.h>

#define DRAIN_BYTES ((size_t)1 << 16)
#define MAX_MEMORY_BYTES ((size_t)1 << 29)

CaromOutput *carom_output_new_memory(void) {
  return carom_output_new_stream(NULL);
}

CaromOutput *carom_output_new_stream(FILE *stream) {
  CaromOutput *output = g_new(CaromOutput, 1);
  *output = (CaromOutput){g_string_new(NULL), stream};
  return output;
}

void carom_output_free(CaromOutput *output) {
  g_string_free(output->buffer, TRUE);
  g_free(output);
}

/* A failure stays in the stream's error flag for carom_output_finish(). */
static void pass_on(CaromOutput *output) {
  carom_platform_write(output->stream, output->buffer->str, output->buffer->len);
  g_string_truncate(output->buffer, 0);
}

void carom_output_drain(CaromOutput *output) {
  if (output->stream && output->buffer->len >= DRAIN_BYTES)
    pass_on(output);
  else if (output->buffer->len > MAX_MEMORY_BYTES) /* already too large: it need grow no more */
    g_string_truncate(output->buffer, MAX_MEMORY_BYTES + 1);
}

void carom_output_printf(CaromOutput *output, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(output->buffer, format, arguments);
  va_end(arguments);
  carom_output_drain(output);
}

bool carom_output_finish(CaromOutput *output, GError **error) {
  if (!output->stream)
    return !carom_output_is_too_large(output, error);
  pass_on(output);
  if (fflush(output->stream) == 0 && !ferror(output->stream))
    return true;
  return carom_fail(error, CAROM_ERROR_FAILED, _("The result could not be written: %s"),
                    g_strerror(errno));
}

bool carom_output_is_too_large(const CaromOutput *output, GError **error) {
  if (output->buffer->len <= MAX_MEMORY_BYTES)
    return false;
  carom_fail(error, CAROM_ERROR_LIMIT,
             _("The result would be larger than 512 MB. Choose a shorter run."));
  return true;
}
