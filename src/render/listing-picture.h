/* Draws a listing, for either lab: numbered lines in syntax colour, the current line lit, other
 * lines marked, and a note of values beside any line. The type is sized so that no line wraps.
 * Lines are numbered from 1, and a number that no line has is ignored. */
#pragma once

#include "render/painter.h"

typedef enum {
  CAROM_SYNTAX_PROSE, /* pseudocode, in the ordinary font */
  CAROM_SYNTAX_C,     /* also C++, Java and Processing */
  CAROM_SYNTAX_PYTHON,
} CaromListingSyntax;

typedef enum {
  CAROM_LISTING_UNMARKED,
  CAROM_LISTING_DIFFERS, /* from the other panel's listing */
  CAROM_LISTING_FAULTY,
} CaromListingMark;

typedef struct CaromListingPicture CaromListingPicture;

/* `text` is UTF-8. `note_columns` are kept free beside the longest line, so that the type keeps its
 * size while notes come and go; a note also takes whatever room its own line leaves. Where they
 * would make the type much smaller, a row at the foot is kept instead. */
CaromListingPicture *carom_listing_picture_new(const char *text, CaromListingSyntax syntax,
                                               unsigned note_columns);
void carom_listing_picture_free(CaromListingPicture *picture);

bool carom_listing_picture_shows(const CaromListingPicture *picture, const char *text,
                                 CaromListingSyntax syntax);

/* Takes away the current line, the marks and the notes. */
void carom_listing_picture_reset(CaromListingPicture *picture);
void carom_listing_picture_set_current(CaromListingPicture *picture, unsigned line);
void carom_listing_picture_set_mark(CaromListingPicture *picture, unsigned line,
                                    CaromListingMark mark);
void carom_listing_picture_set_note(CaromListingPicture *picture, unsigned line, const char *note);

/* For a screen reader: the current line with its note, or else the whole text. */
char *carom_listing_picture_describe(const CaromListingPicture *picture);

/* In pixels. Only where the type would be too small to read are fewer lines shown than there are.
 */
typedef struct {
  double size, pitch;
  unsigned n_lines, n_shown;
  double height, tight_height; /* of what is shown; and the least that shows it in this size */
  bool has_footer;             /* for the notes that have no room beside their lines */
} CaromListingLayout;

/* `scale` is the painter's. With a height of INFINITY, it says what height suits that width. */
CaromListingLayout carom_listing_picture_fit(const CaromListingPicture *picture, double width,
                                             double height, double scale);

/* The room in which all of it shows in type of that size, with its notes below. */
CaromVec2 carom_listing_picture_measure(const CaromListingPicture *picture, double size);

/* How many lines to skip, as near to `skipped` as shows the current line and its neighbours. */
unsigned carom_listing_picture_reveal(const CaromListingPicture *picture, CaromListingLayout layout,
                                      unsigned skipped);

/* Leaves out the first `skipped` lines, as far as not all fit. */
void carom_listing_picture_draw(const CaromListingPicture *picture, const CaromPainter *painter,
                                CaromRect area, unsigned skipped);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromListingPicture, carom_listing_picture_free)
