/* Mends GTK's own tooltip window, which it shares among all windows and offers no handle on. */
#pragma once

/* Call once, before the first window opens. */
void carom_tooltips_init(void);
