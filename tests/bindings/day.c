/* The scripted day: seek, step, talk, save and load. After each it prints the hash of all that it has seen. day.cpp,
 * day.lua, csharp/Day.cs and godot/day.gd do the same. The hash is FNV-1a of bytes and of 32-bit little-endian words.
 */
#include <burgh/burgh.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { kPeople = 6, kHourMs = 3600000, kFrames = 600, kFrameMs = 50 };

static burgh_context* context;
static uint32_t hash = 2166136261U;

static void check(burgh_result result) {
  if (result == BURGH_OK) return;
  fprintf(stderr, "%s\n", burgh_last_error(context));
  exit(1);
}

static void add_bytes(const void* bytes, size_t size) {
  for (size_t i = 0; i < size; ++i) hash = (hash ^ ((const uint8_t*)bytes)[i]) * 16777619U;
}

static void add_text(const char* text) {
  add_bytes(text, text ? strlen(text) : 0);
}

static void add_word(uint32_t word) {
  for (int shift = 0; shift < 32; shift += 8) hash = (hash ^ ((word >> shift) & 255U)) * 16777619U;
}

static void add_float(float value) {
  const union {
    float value;
    uint32_t word;
  } bits = {value};
  add_word(bits.word);
}

static void add_pose(burgh_pose pose) {
  add_word(pose.spot.map);
  add_float(pose.spot.position.x);
  add_float(pose.spot.position.y);
  add_float(pose.spot.position.z);
  add_float(pose.yaw);
  add_word(pose.activity == BURGH_TRAVEL);
  add_word(pose.present);
}

static void add_reply(const burgh_reply* reply) {
  add_text(reply->text);
  add_word(reply->open);
  for (size_t i = 0; i < reply->link_count; ++i) {
    add_bytes(reply->text + reply->links[i].start, reply->links[i].end - reply->links[i].start);
  }
  for (size_t i = 0; i < reply->option_count; ++i) add_text(reply->options[i].id);
  for (size_t i = 0; i < reply->event_count; ++i) add_text(reply->events[i].type);
}

static void seek(burgh_world world, int day) {
  for (int hour = 0; hour < 24; ++hour) {
    int64_t time_ms = 0;
    burgh_pose poses[kPeople];
    check(burgh_find_time(world, day, hour * kHourMs, &time_ms));
    check(burgh_poses(world, time_ms, 0, kPeople, poses));
    for (int i = 0; i < kPeople; ++i) add_pose(poses[i]);
  }
}

static void step(burgh_world world, int64_t from_ms) {
  const burgh_observer_def eyes = {.size = sizeof eyes, .spot = {{12, 0, 14}, 0}, .body_radius_m = 0.25F};
  const burgh_solid_def cart = {.size = sizeof cart, .base = {{14, 0, 14}, 0}, .size_m = {1, 2, 1}};
  burgh_observer observer;
  burgh_solid solid;
  check(burgh_add_observer(world, &eyes, &observer));
  check(burgh_add_solid(world, &cart, &solid));
  for (int frame = 0; frame < kFrames; ++frame) {
    const burgh_body* bodies = NULL;
    const burgh_body_event* events = NULL;
    size_t count = 0;
    check(burgh_step(world, from_ms + frame * kFrameMs));
    check(burgh_body_events(world, &events, &count));
    for (size_t i = 0; i < count; ++i) {
      add_word((uint32_t)events[i].time_ms);
      add_text(events[i].place);
    }
    check(burgh_bodies(world, &bodies, &count));
    for (size_t i = 0; i < count; ++i) add_pose(bodies[i].pose);
  }
}

static double game_value(void* user, const char* player, const char* name) {
  (void)user;
  return strcmp(player, "zoë") == 0 && strcmp(name, "gold") == 0 ? 9 : 0;
}

static void talk(burgh_world world, int64_t time_ms) {
  burgh_turn turn = {.size = sizeof turn, .player = "zoë", .time_ms = time_ms, .game_value = game_value};
  const burgh_reply* reply = NULL;
  double loaves = 0;
  check(burgh_find_resident(world, "odile", &turn.resident));
  check(burgh_greet(world, &turn, &reply));
  add_reply(reply);
  check(burgh_say(world, &turn, "any bread?", 10, &reply));
  add_reply(reply);
  check(burgh_choose(world, &turn, "purse", &reply));
  add_reply(reply);
  check(burgh_say(world, &turn, "bye", 3, &reply));
  add_reply(reply);
  check(burgh_read_flag(world, "zoë", "loaves", time_ms, &loaves));
  add_float((float)loaves);
}

int main(int argc, char** argv) {
  burgh_pack pack;
  burgh_world world, loaded;
  int64_t now_ms = 0;
  const void* save = NULL;
  size_t size = 0;
  if (argc != 2) return 2;
  check(burgh_create_context(BURGH_REVISION, NULL, &context));
  check(burgh_open_pack(context, argv[1], &pack));
  check(burgh_create_world(pack, &world));
  seek(world, 1);
  printf("seek %08x\n", hash);

  check(burgh_find_time(world, 1, 9 * kHourMs, &now_ms));
  step(world, now_ms);
  printf("step %08x\n", hash);

  now_ms += kFrames * kFrameMs;
  talk(world, now_ms);
  printf("talk %08x\n", hash);

  check(burgh_set_fact(world, "rain", 1, now_ms, now_ms));
  check(burgh_save(world, NULL, &save, &size));
  add_bytes(save, size);
  printf("save %08x\n", hash);

  check(burgh_create_world(pack, &loaded));
  check(burgh_load(loaded, save, size));
  talk(loaded, now_ms + 1000);
  seek(loaded, 2);
  printf("load %08x\n", hash);
  burgh_destroy_context(context);
  return 0;
}
