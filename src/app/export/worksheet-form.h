/* The export dialog's rows for a worksheet. It emits "changed" whenever a choice does. */
#pragma once

#include "app/export/job.h"

#define CAROM_TYPE_WORKSHEET_FORM (carom_worksheet_form_get_type())
G_DECLARE_FINAL_TYPE(CaromWorksheetForm, carom_worksheet_form, CAROM, WORKSHEET_FORM, GtkBox)

/* For the lab in view, with the choices of that window's latest worksheet. */
void carom_worksheet_form_fill(CaromWorksheetForm *self, GtkWindow *window, CaromExportKind kind);

void carom_worksheet_form_read(CaromWorksheetForm *self, CaromExportJob *job);

/* So that Print gives the very sheets that were saved, and the other way round. */
void carom_worksheet_form_remember(CaromWorksheetForm *self);

/* Ticks what a preview found the question to need, unless the teacher has chosen. */
void carom_worksheet_form_show_given(CaromWorksheetForm *self, const CaromWorksheet *preview);
