/* The languages in which a solver's code is shown. */
#pragma once

typedef enum {
  CAROM_LISTING_PSEUDOCODE,
  CAROM_LISTING_C,
  CAROM_LISTING_CPP,
  CAROM_LISTING_JAVA,
  CAROM_LISTING_PYTHON,
  CAROM_LISTING_FOUR_CALLS, /* Java, with a recursion's calls written out in place of its loop */
  CAROM_N_LISTINGS,
} CaromListingLanguage;

/* In files and on the command line. */
#define CAROM_LISTING_IDS "pseudocode", "c", "cpp", "java", "python", "four-calls"
