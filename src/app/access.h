/* Names for the parts that GTK makes by itself, which a screen reader would otherwise call after
 * their types: the button and the rows of a drop-down, the popover of a menu button, and the
 * version in About. */
#pragma once

void carom_access_init(void);
