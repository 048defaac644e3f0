/* Why a student's code has no answer for a collision. */
#pragma once

#include <stdint.h>

typedef enum {
  CAROM_CODE_FAULT_NONE,
  CAROM_CODE_FAULT_NOT_COMPILED,
  CAROM_CODE_FAULT_DIVISION,
  CAROM_CODE_FAULT_DOMAIN, /* such as the root of a negative number */
  CAROM_CODE_FAULT_NOT_FINITE,
  CAROM_CODE_FAULT_ENDLESS,
  CAROM_CODE_FAULT_TOO_DEEP,
  CAROM_CODE_FAULT_MEMORY,
  CAROM_CODE_FAULT_NULL,
  CAROM_CODE_FAULT_INDEX,
  CAROM_CODE_FAULT_TOO_LARGE,
  CAROM_CODE_FAULT_CLOSING,
} CaromCodeFaultKind;

typedef struct {
  CaromCodeFaultKind kind;
  uint32_t line;
} CaromCodeFault;

/* A translated sentence, without the line. */
const char *carom_code_fault_get_cause(CaromCodeFault fault);

/* The same after its line. */
char *carom_code_fault_dup_text(CaromCodeFault fault);
