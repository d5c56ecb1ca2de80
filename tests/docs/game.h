/* The game round the manual's C snippet, which must reach its end with memory from the game's allocator. */
#pragma once

#include <burgh/burgh.h>
#include <stdlib.h>

static int game;
static int finished;

static void* my_malloc(void* user, size_t size) {
  ++*(int*)user;
  return malloc(size);
}

static void my_free(void* user, void* block) {
  free(block);
}

static void my_log(void* user, burgh_result result, const char* message) {}

static void run(void);

int main(void) {
  run();
  return finished && game > 0 ? 0 : 1;
}
