/* A solver's code, as it is shown to students. */
#pragma once

typedef enum {
  CAROM_LISTING_PSEUDOCODE,
  CAROM_LISTING_C,
  CAROM_LISTING_JAVA,
  CAROM_LISTING_PYTHON,
  CAROM_N_LISTINGS,
} CaromListingLanguage;
