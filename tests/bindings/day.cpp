// The scripted day of day.c.
#include <array>
#include <bit>
#include <burgh/burgh.hpp>
#include <cstdio>

namespace {

constexpr int kHourMs = 3'600'000, kFrames = 600, kFrameMs = 50;

class Hash {
 public:
  void byte(std::uint8_t value) { hash_ = (hash_ ^ value) * 16777619U; }
  void text(std::string_view value) {
    for (const char each : value) byte(each);
  }
  void word(std::uint32_t value) {
    for (int shift = 0; shift < 32; shift += 8) byte(value >> shift);
  }
  void number(float value) { word(std::bit_cast<std::uint32_t>(value)); }
  void pose(const burgh_pose& pose) {
    word(pose.spot.map);
    for (const float each : {pose.spot.position.x, pose.spot.position.y, pose.spot.position.z, pose.yaw}) number(each);
    word(pose.activity == BURGH_TRAVEL);
    word(pose.present);
  }
  void reply(const burgh_reply& reply) {
    text(reply.text);
    word(reply.open);
    for (const auto& link : std::span(reply.links, reply.link_count))
      text({reply.text + link.start, link.end - link.start});
    for (const auto& option : std::span(reply.options, reply.option_count)) text(option.id);
    for (const auto& event : std::span(reply.events, reply.event_count)) text(event.type);
  }
  void print(const char* stage) const { std::printf("%s %08x\n", stage, hash_); }

 private:
  std::uint32_t hash_ = 2166136261U;
};

void seek(const burgh::World& world, int day, Hash& hash) {
  std::array<burgh_pose, 6> poses{};
  for (int hour = 0; hour < 24; ++hour) {
    world.poses(world.find_time(day, hour * kHourMs), poses);
    for (const burgh_pose& pose : poses) hash.pose(pose);
  }
}

void talk(burgh::World& world, std::int64_t time_ms, Hash& hash) {
  const auto gold = [](void*, const char* player, const char* name) {
    return std::string_view(player) == "zoë" && std::string_view(name) == "gold" ? 9.0 : 0.0;
  };
  const burgh_turn turn{
      .player = "zoë", .time_ms = time_ms, .resident = world.find_resident("odile"), .game_value = gold};
  hash.reply(world.greet(turn));
  hash.reply(world.say(turn, "any bread?"));
  hash.reply(world.choose(turn, "purse"));
  hash.reply(world.say(turn, "bye"));
  hash.number(static_cast<float>(world.read_flag("zoë", "loaves", time_ms)));
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const burgh::TownPack pack(argv[1]);
  burgh::World world(pack);
  Hash hash;
  seek(world, 1, hash);
  hash.print("seek");

  std::int64_t now_ms = world.find_time(1, 9 * kHourMs);
  world.add_observer({.spot = {{12, 0, 14}, 0}, .body_radius_m = 0.25F});
  world.add_solid({.base = {{14, 0, 14}, 0}, .size_m = {1, 2, 1}});
  for (int frame = 0; frame < kFrames; ++frame, now_ms += kFrameMs) {
    world.step(now_ms);
    for (const burgh_body_event& event : world.body_events()) {
      hash.word(event.time_ms);
      if (event.place != nullptr) hash.text(event.place);
    }
    for (const burgh_body& body : world.bodies()) hash.pose(body.pose);
  }
  hash.print("step");

  talk(world, now_ms, hash);
  hash.print("talk");

  world.set_fact("rain", 1, now_ms);
  const std::vector<std::byte> save = world.save();
  for (const std::byte each : save) hash.byte(std::to_integer<std::uint8_t>(each));
  hash.print("save");

  burgh::World loaded(pack);
  loaded.load(save);
  talk(loaded, now_ms + 1000, hash);
  seek(loaded, 2, hash);
  hash.print("load");
}
