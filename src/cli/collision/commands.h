/* The collision lab's commands, and what they share. */
#pragma once

#include "base/json-writer.h"
#include "cli/command.h"
#include "physics/engine.h"
#include "physics/working.h"

#define CAROM_MAX_UNTIL 1e15 /* seconds */
#define CAROM_TEXT_DIGITS 4

extern const CaromCommand carom_command_run, carom_command_compare, carom_command_trials,
    carom_command_generate_gas;

/* Reads the scene that the first argument names. On NULL it has said what is wrong: bad input. */
CaromSceneFile *carom_call_open_collisions(CaromCall *call);

/* The default of --until: the length that the file gives its timeline, or else 10 s; extended to
 * reach the first collision. */
double carom_file_get_default_until(const CaromSceneFile *file);

CaromExit carom_exit_for_run(CaromRunStatus status);

/* Writes the members "method" and "stepping". */
void carom_json_setup(CaromJsonWriter *json, const CaromSetup *setup);

void carom_print_working(CaromOutput *output, const CaromWorking *working);
