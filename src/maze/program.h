/* A listing as a program that runs. */
#pragma once

#include "maze/search.h"

/* The listing with the maze and a main function around it: a program that prints the path, or the
 * number of regions and their sizes. Java's class is Maze. Not for pseudocode. */
char *carom_search_dup_program(const CaromSearch *search, CaromListingLanguage language);
