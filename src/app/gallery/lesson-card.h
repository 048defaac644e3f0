/* A lesson in the gallery: a button with its picture, title and question. */
#pragma once

#include "scene/lessons/lessons.h"

#include <adwaita.h>

#define CAROM_TYPE_LESSON_CARD (carom_lesson_card_get_type())
G_DECLARE_FINAL_TYPE(CaromLessonCard, carom_lesson_card, CAROM, LESSON_CARD, GtkButton)

/* Its picture stays empty until it is drawn. */
CaromLessonCard *carom_lesson_card_new(const CaromLesson *lesson);

/* Takes a few milliseconds. */
void carom_lesson_card_draw(CaromLessonCard *self);

bool carom_lesson_card_matches(CaromLessonCard *self, const char *query);
