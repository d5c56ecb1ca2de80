/* A game with its own allocator and log. It plays a little, and prints what it saw as `name value` lines.
 *
 * hooks TOWN.burgh RESIDENT [N]: with N, the Nth allocation and all later ones fail. */
#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <burgh/burgh.h>

/* Never reused, and no part of malloc's heap, so that whatever Burgh takes from there shows. */
static _Alignas(16) char arena[1 << 29];

typedef struct Game {
  atomic_size_t used, allocations, releases, strangers;
  size_t fails_at;
} Game;

static void* allocate(void* user, size_t size) {
  Game* game = user;
  if (game->fails_at != 0 && game->allocations + 1 >= game->fails_at) return NULL;
  const size_t start = atomic_fetch_add(&game->used, (size + 15) / 16 * 16);
  if (start + size > sizeof arena) return NULL;
  ++game->allocations;
  return arena + start;
}

static void release(void* user, void* block) {
  Game* game = user;
  ++game->releases;
  if ((uintptr_t)block - (uintptr_t)arena >= sizeof arena) ++game->strangers;
}

static void print_log(void* user, burgh_result result, const char* message) {
  (void)user;
  printf("log %d %s\n", (int)result, message);
}

typedef struct Batch {
  burgh_job* job;
  void* context;
  uint32_t count;
} Batch;

static void* run_batch(void* given) {
  const Batch* batch = given;
  for (uint32_t index = 0; index < batch->count; ++index) batch->job(batch->context, index);
  return NULL;
}

static void run_on_another_thread(void* user, burgh_job* job, void* context, uint32_t count) {
  (void)user;
  Batch batch = {job, context, count};
  pthread_t thread;
  if (pthread_create(&thread, NULL, run_batch, &batch) != 0 || pthread_join(thread, NULL) != 0) abort();
}

static burgh_result play(burgh_context* context, const char* path, const char* id) {
  burgh_pack pack;
  burgh_world world;
  /* As a game would pass it whose release had no `name`: what lies there is not Burgh's to read. */
  burgh_turn turn = {.size = offsetof(burgh_turn, name), .player = "a player with rather a long id", .name = ""};
  burgh_body_settings settings = burgh_default_body_settings();
  settings.everyone = true;
  settings.spawns_per_tick = settings.most_bodies;
  settings.run_jobs = run_on_another_thread;
  const burgh_reply* reply = NULL;
  const burgh_sighting* sightings = NULL;
  const burgh_spot centre = {{10, BURGH_ON_GROUND, 10}, 0};
  const char* line = "is there any bread left";
  const void* save = NULL;
  size_t count = 0;

  burgh_result result = burgh_open_pack(context, path, &pack);
  if (result == BURGH_OK) result = burgh_create_world(pack, &world);
  if (result == BURGH_OK) result = burgh_find_time(world, 0, 9 * 60 * 60 * 1000, &turn.time_ms);
  if (result == BURGH_OK) result = burgh_set_body_settings(world, &settings);
  for (int frame = 0; result == BURGH_OK && frame < 10; ++frame) result = burgh_step(world, turn.time_ms += 17);
  if (result == BURGH_OK) result = burgh_look(world, centre, 100, turn.time_ms, &sightings, &count);
  if (result == BURGH_OK) result = burgh_find_resident(world, id, &turn.resident);
  if (result == BURGH_OK) result = burgh_greet(world, &turn, &reply);
  if (result == BURGH_OK) result = burgh_say(world, &turn, line, strlen(line), &reply);
  if (result == BURGH_OK) printf("reply %s\n", reply->text);
  if (result == BURGH_OK) result = burgh_save(world, NULL, &save, &count);
  if (result == BURGH_OK) result = burgh_load(world, save, count);
  return result;
}

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  Game game = {.fails_at = argc > 3 ? strtoul(argv[3], NULL, 10) : 0};
  const burgh_context_def def = {sizeof def, allocate, release, print_log, &game};
  burgh_context* context = NULL;
  printf("version %s\n", burgh_version());
  const size_t before = mallinfo2().uordblks + mallinfo2().hblkhd;

  burgh_result result = burgh_create_context(BURGH_REVISION, &def, &context);
  if (result == BURGH_OK) result = play(context, argv[1], argv[2]);
  printf("result %d\nfrom_malloc %zu\n", (int)result, mallinfo2().uordblks + mallinfo2().hblkhd - before);
  burgh_destroy_context(context);
  printf("bytes %zu\nallocations %zu\nreleases %zu\nstrangers %zu\n", (size_t)game.used, (size_t)game.allocations,
         (size_t)game.releases, (size_t)game.strangers);
  return 0;
}
