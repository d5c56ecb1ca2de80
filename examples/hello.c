/* Prints where everyone in a town is at nine in the morning: hello_c town.burgh */
#include <stdio.h>

#include <burgh/burgh.h>

static burgh_result print_resident(burgh_world world, uint32_t index, int64_t time_ms) {
  burgh_resident resident;
  burgh_resident_info info;
  burgh_status status;
  burgh_result result = burgh_resident_at(world, index, &resident);
  if (result == BURGH_OK) result = burgh_describe_resident(world, resident, &info);
  if (result == BURGH_OK) result = burgh_where(world, resident, time_ms, &status);
  if (result == BURGH_OK && status.pose.present) {
    const burgh_vec3 at = status.pose.spot.position;
    printf("%s is at %s (%.1f, %.1f)\n", info.name, status.place ? status.place : "large", at.x, at.z);
  }
  return result;
}

static burgh_result print_town(burgh_context* context, const char* path) {
  burgh_pack pack;
  burgh_world world;
  burgh_town_info town;
  int64_t time_ms = 0;
  burgh_result result = burgh_open_pack(context, path, &pack);
  if (result == BURGH_OK) result = burgh_create_world(pack, &world);
  if (result == BURGH_OK) result = burgh_describe_town(world, &town);
  if (result == BURGH_OK) result = burgh_find_time(world, 0, 9 * 60 * 60 * 1000, &time_ms);
  for (uint32_t i = 0; result == BURGH_OK && i < town.resident_count; ++i) result = print_resident(world, i, time_ms);
  return result;
}

int main(int argc, char** argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: %s TOWN.burgh\n", argv[0]);
    return 2;
  }
  burgh_context* context = NULL;
  if (burgh_create_context(BURGH_REVISION, NULL, &context) != BURGH_OK) return 1;
  const burgh_result result = print_town(context, argv[1]);
  if (result != BURGH_OK) fprintf(stderr, "%s\n", burgh_last_error(context));
  burgh_destroy_context(context); /* This frees the pack and the world too. */
  return result == BURGH_OK ? 0 : 1;
}
