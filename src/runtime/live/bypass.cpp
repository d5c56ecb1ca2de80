#include "runtime/live/bypass.hpp"

namespace burgh::live {
namespace {

constexpr std::size_t kMostOfEachKind = 64;
/// From where a body would touch a corner to where she passes it.
constexpr std::array<float, 2> kBerthsM{0.2F, 0.01F};
/// A corner with less room than this beside it costs the difference.
constexpr float kAmpleRoomM = 1.5F;
constexpr float kDeepestJumpM = 1.2F;
constexpr float kLandingM = 0.15F;

}  // namespace

Bypass::Bypass(Space& space) : space_(&space) {
  constexpr std::size_t kUsualNodes = 3 * kMostOfEachKind;
  nodes_.reserve(kUsualNodes);
  path_.reserve(kUsualNodes);
  queue_.reserve(8 * kUsualNodes);
}

std::optional<Stance> Bypass::landing(const Stance& from, Vec2 heading, const Block& block) const {
  const Walker& walker = space_->walker();
  if (walker.jump_m <= 0 || block.top_m - from.at.y > walker.jump_m) return std::nullopt;
  const Vec2 at = block.to_own(flat(from.at) - block.centre);
  const Vec2 way = block.to_own(heading);
  float enters_m = 0;
  float leaves_m = 1e9F;
  for (const auto axis : {&Vec2::x, &Vec2::z}) {
    if (std::abs(way.*axis) < 1e-6F) continue;
    const float half = std::copysign(block.half.*axis, way.*axis);
    enters_m = std::max(enters_m, (-half - at.*axis) / way.*axis);
    leaves_m = std::min(leaves_m, (half - at.*axis) / way.*axis);
  }
  if (leaves_m - enters_m > kDeepestJumpM + 2 * walker.radius_m) return std::nullopt;
  const Vec2 move = heading * (leaves_m + kLandingM);
  const std::optional<Stance> beyond = space_->over_ground(from, move);
  if (!beyond || space_->block_at(beyond->spot()) != nullptr) return std::nullopt;
  // In the air she is stopped by whatever reaches higher than she jumps.
  Stance aloft = from;
  aloft.at.y += walker.jump_m + Space::kSlopeM;
  return space_->sweep(aloft, move).share == 1 ? beyond : std::nullopt;
}

float Bypass::excess_m(Vec2 via) const {
  const Vec2 from = flat(nodes_[0].stance.at);
  const Vec2 to = flat(nodes_[1].stance.at);
  return length(via - from) + length(to - via) - length(to - from);
}

void Bypass::add_corner(Vec2 corner, Vec2 outwards, float height_m, Ref<Map> map) {
  for (const float berth_m : kBerthsM) {
    const std::optional<Stance> stance = space_->stance({map, raised(corner + outwards * berth_m, height_m)}, 0);
    if (!stance || space_->block_at(stance->spot()) != nullptr) continue;
    const float room_m = berth_m + kAmpleRoomM * space_->sweep(*stance, outwards * kAmpleRoomM).share;
    nodes_.push_back({*stance, std::max(kAmpleRoomM - room_m, 0.0F)});
    return;
  }
}

void Bypass::add_solids(float most_excess_m) {
  const Ref<Map> map = nodes_[0].stance.map;
  const std::span<const Block> blocks = space_->blocks();
  const auto own_corner = [](std::size_t number) {
    return Vec2{number % 2 == 0 ? 1.0F : -1.0F, number % 4 < 2 ? 1.0F : -1.0F};
  };
  const auto corner = [&](std::size_t number) {
    const Block& block = blocks[number / 4];
    return block.centre + block.from_own({block.half.x * own_corner(number).x, block.half.z * own_corner(number).z});
  };
  queue_.clear();
  for (std::size_t number = 0; number < 4 * blocks.size(); ++number) {
    const float excess = blocks[number / 4].map == map ? excess_m(corner(number)) : most_excess_m;
    if (excess < most_excess_m) queue_.push(excess, number);
  }
  for (const std::size_t most = nodes_.size() + kMostOfEachKind; nodes_.size() < most && !queue_.empty();) {
    const std::uint32_t number = queue_.pop().number;
    const Block& block = blocks[number / 4];
    add_corner(corner(number), unit(block.from_own(own_corner(number))), block.low_m, map);
  }
}

void Bypass::add_walls(float most_excess_m) {
  const Stance start = nodes_[0].stance;
  const Vec2 middle = flat(lerp(start.at, nodes_[1].stance.at, 0.5F));
  const nav::Ground& ground = space_->ground(start.map);
  seen_.wipe(ground.face_count());
  queue_.clear();
  queue_.push(0, start.face);
  for (const std::size_t most = nodes_.size() + kMostOfEachKind; nodes_.size() < most && !queue_.empty();) {
    const std::uint32_t face = queue_.pop().number;
    if (std::exchange(seen_[face], true)) continue;
    for (const nav::Ground::Side& side : ground.sides(face)) {
      if (side.before != kNone && excess_m(side.from) < most_excess_m) {
        add_corner(side.from, ground.outwards(side), ground.height(face, side.from), start.map);
      }
      if (side.across == kNone || seen_[side.across]) continue;
      const Vec2 along = side.to - side.from;
      float excess = most_excess_m;
      for (const Vec2 near : {flat(start.at), middle, flat(nodes_[1].stance.at)}) {
        const float share = std::clamp(dot(near - side.from, along) / std::max(dot(along, along), 1e-9F), 0.0F, 1.0F);
        excess = std::min(excess, excess_m(side.from + along * share));
      }
      if (excess < most_excess_m) queue_.push(excess, side.across);
    }
  }
}

bool Bypass::search() {
  // A step is swept only when it comes to the front of the queue, since most never do.
  const std::size_t count = nodes_.size();
  const Vec3 goal = nodes_[1].stance.at;
  const auto spent_m = [&](std::size_t from, std::size_t to) {
    return nodes_[from].spent_m + flat_distance(nodes_[from].stance.at, nodes_[to].stance.at) + nodes_[to].toll_m;
  };
  queue_.clear();
  queue_.push(0, 0);
  while (!queue_.empty()) {
    const std::uint32_t step = queue_.pop().number;
    const auto from = static_cast<std::uint32_t>(step / count);
    const std::size_t reached = step % count;
    Node& node = nodes_[reached];
    if (node.closed || (reached != 0 && !space_->is_clear(nodes_[from].stance, node.stance.at))) continue;
    node.spent_m = spent_m(from, reached);
    node.parent = from;
    node.closed = true;
    if (reached == 1) return true;
    for (std::size_t next = 1; next < count; ++next) {
      if (nodes_[next].closed) continue;
      queue_.push(spent_m(reached, next) + flat_distance(nodes_[next].stance.at, goal), reached * count + next);
    }
  }
  return false;
}

const Path* Bypass::find(const Stance& from, const Stance& to, float most_excess_m) {
  nodes_.assign({{from}, {to}});
  add_solids(most_excess_m);
  add_walls(most_excess_m);
  if (!search()) return nullptr;
  path_.clear();
  for (std::uint32_t node = 1; node != 0; node = nodes_[node].parent) path_.push_back({nodes_[node].stance.spot()});
  path_.push_back({from.spot()});
  std::ranges::reverse(path_);
  return &path_;
}

}  // namespace burgh::live
