/* The Processing post's first sketch: it detects an overlap, and does nothing about it. */
#include "base/language.h"
#include "physics/method.h"

const CaromMethod carom_method_none = {
    .id = "none",
    .listing = "void collide(Ball a, Ball b) {\n"
               "}\n",
    .name = N_("No response"),
    .summary = N_("Balls pass through each other, and are tinted while they overlap."),
};
