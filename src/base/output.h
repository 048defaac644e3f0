/* Where written text goes: into memory, or on to a stream in pieces, so that a long result never
 * has to fit in memory. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct {
  GString *buffer; /* append here; holds everything if there is no stream */
  FILE *stream;
} CaromOutput;

CaromOutput *carom_output_new_memory(void);
CaromOutput *carom_output_new_stream(FILE *stream);
void carom_output_free(CaromOutput *output);

void carom_output_printf(CaromOutput *output, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Passes a full buffer on. Call it now and then after appending to the buffer directly. */
void carom_output_drain(CaromOutput *output);

/* Passes everything on, and tells whether all of it was written, or else held in memory. */
bool carom_output_finish(CaromOutput *output, GError **error);

/* True once output held in memory has grown too large to go on with. */
bool carom_output_is_too_large(const CaromOutput *output, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromOutput, carom_output_free)
