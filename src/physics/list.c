#include "physics/list.h"

#include <stdlib.h>

void carom_list_grow(CaromList *list, uint32_t capacity) {
  list->capacity = capacity + capacity / 2 + 8;
  list->items = g_renew(uint64_t, list->items, list->capacity);
}

static int compare_items(const void *a, const void *b) {
  uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
  return (first > second) - (first < second);
}

void carom_list_sort(CaromList *list) {
  if (list->length < 2)
    return;
  qsort(list->items, list->length, sizeof(uint64_t), compare_items);
  uint32_t kept = 1;
  for (uint32_t i = 1; i < list->length; i++)
    if (list->items[i] != list->items[kept - 1])
      list->items[kept++] = list->items[i];
  list->length = kept;
}

uint32_t carom_list_find(const CaromList *list, uint64_t item) {
  uint32_t low = 0, high = list->length;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    if (list->items[middle] < item)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

CaromList carom_list_copy(const CaromList *list) {
  return (CaromList){g_memdup2(list->items, list->length * sizeof(uint64_t)), list->length,
                     list->length};
}

void carom_list_clear(CaromList *list) {
  g_free(list->items);
  *list = (CaromList){0};
}
