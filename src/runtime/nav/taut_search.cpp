#include "runtime/nav/taut_search.hpp"

#include <algorithm>

namespace burgh::nav {
namespace {

/// Lengths closer than this, in cells, are a tie.
constexpr double kTie = 1e-7;

/// The least length from a root, through its view of the edge from `a` to `b`, to the goal.
double least_through(Point root, Point right, Point left, Point a, Point b, Point goal) {
  const Point along = b - a;
  const double behind = cross(along, goal - a);
  if (behind > 0) goal = goal + Point{along.z, -along.x} * (2 * behind / dot(along, along));
  const bool to_right = cross(right, goal - root) < 0;
  if (!to_right && cross(left, goal - root) <= 0) return span(root, goal);
  const Point end = meet(a, b, root, to_right ? right : left);
  return span(root, end) + span(end, goal);
}

}  // namespace

bool TautSearch::is_open(const Edge& edge) const {
  return edge.across != kNone && (!mesh_->is_priced() || mesh_->faces()[edge.across].cost == cost_);
}

/// The root at an edge's corner; none if no way bends there or another way round it is as short.
std::uint32_t TautSearch::round(std::uint32_t from_root, const Edge& edge, Side side) {
  if (edge.bend == kNone) return kNone;
  const std::size_t slot = 2 * std::size_t{edge.bend} + (side == Side::kLeft ? 1 : 0);
  Rounding& best = roundings_[slot];
  if (best.from_root == from_root) return best.root;
  const double length = roots_[from_root].length + span(roots_[from_root].at, corner(edge));
  if (best.root != kNone && length > roots_[best.root].length - kTie) return kNone;
  const Rounding& other = roundings_[slot ^ 1U];
  if (other.root != kNone && length > roots_[other.root].length + kTie) return kNone;
  // Views from the root that this one beats are dropped when their turn comes.
  if (best.root != kNone) roots_[best.root].length = kFar;
  best = {static_cast<std::uint32_t>(roots_.size()), from_root};
  roots_.push_back({corner(edge), length, from_root});
  return best.root;
}

/// Queues the view out of a face through `edge`.
void TautSearch::look(std::uint32_t parent, std::uint32_t root, const Edge& edge, const Edge& after, Point right,
                      Point left) {
  const Point a = corner(edge);
  const Point b = corner(after);
  const Point eye = roots_[root].at;
  const bool in_line = cross(b - a, eye - a) <= 0;
  if (in_line && eye != a && eye != b) {
    root = dot(b - a, eye - a) < 0 ? round(root, edge, Side::kRight) : round(root, after, Side::kLeft);
    if (root == kNone) return;
  }
  const Root& from = roots_[root];
  const double rest = in_line ? span(from.at, goal_.at) : least_through(eye, right, left, a, b, goal_.at);
  queue_.push(from.length + rest, views_.size());
  views_.push_back({right, left, root, edge.across, edge.twin, parent, in_line});
}

void TautSearch::expand_whole(std::uint32_t number) {
  const View view = views_[number];
  const Face& face = mesh_->faces()[view.face];
  const std::span<const Edge> edges = mesh_->edges();
  const Point eye = roots_[view.root].at;
  for (std::uint32_t i = face.first_edge; i < face.first_edge + face.edge_count; ++i) {
    if (i == view.entry || !is_open(edges[i])) continue;
    const Edge& after = edges[next_edge(face, i)];
    look(number, view.root, edges[i], after, corner(edges[i]) - eye, corner(after) - eye);
  }
}

void TautSearch::expand(std::uint32_t number) {
  const View view = views_[number];
  const Face& face = mesh_->faces()[view.face];
  const std::span<const Edge> edges = mesh_->edges();
  const Point eye = roots_[view.root].at;
  const Edge& left_post = edges[view.entry];
  const Edge& right_post = edges[next_edge(face, view.entry)];
  const auto root_at = [&](const Edge& post, Point ray, Side side) {
    return post.bend != kNone && cross(ray, corner(post) - eye) == 0 ? round(view.root, post, side) : kNone;
  };
  const std::uint32_t right_root = root_at(right_post, view.right, Side::kRight);
  const std::uint32_t left_root = root_at(left_post, view.left, Side::kLeft);

  for (std::uint32_t i = next_edge(face, view.entry); i != view.entry; i = next_edge(face, i)) {
    const Edge& edge = edges[i];
    if (!is_open(edge)) continue;
    const Edge& after = edges[next_edge(face, i)];
    const Point a = corner(edge) - eye;
    const Point b = corner(after) - eye;
    const double a_right = cross(view.right, a);
    const double b_right = cross(view.right, b);
    const double a_left = cross(view.left, a);
    const double b_left = cross(view.left, b);
    if (b_right > 0 && a_left < 0) {
      look(number, view.root, edge, after, a_right >= 0 ? a : view.right, b_left <= 0 ? b : view.left);
    }
    // An edge along the very side of the view is crossed by bending at its nearer corner.
    if ((right_root == kNone && a_right == 0 && b_right == 0) || (left_root == kNone && a_left == 0 && b_left == 0)) {
      look(number, view.root, edge, after, a, b);
    }
    if (right_root != kNone && (a_right < 0 || (a_right == 0 && b_right <= 0))) {
      const Point post = corner(right_post);
      look(number, right_root, edge, after, corner(edge) - post, b_right <= 0 ? corner(after) - post : view.right);
    }
    if (left_root != kNone && (b_left > 0 || (b_left == 0 && a_left >= 0))) {
      const Point post = corner(left_post);
      look(number, left_root, edge, after, a_left >= 0 ? corner(edge) - post : view.left, corner(after) - post);
    }
  }
}

void TautSearch::write_trail(std::uint32_t last, Trail& trail) const {
  const std::span<const Edge> edges = mesh_->edges();
  const auto entry_at = [&](const View& view, Point direction) {
    return meet(corner(edges[view.entry]), corner(edges[next_edge(mesh_->faces()[view.face], view.entry)]),
                roots_[view.root].at, direction);
  };
  const std::size_t kept = trail.size();
  Point target = goal_.at;
  if (const View& view = views_[last]; !view.whole) {
    const Point to_goal = target - roots_[view.root].at;
    const bool to_right = cross(view.right, to_goal) < 0;
    if (to_right || cross(view.left, to_goal) > 0) {
      target = entry_at(view, to_right ? view.right : view.left);
      trail.push_back({target, view.face, true});
    }
  }
  const bool in_pieces = !mesh_->is_level() || mesh_->is_priced();
  for (std::uint32_t number = last; views_[number].parent != kNone; number = views_[number].parent) {
    const View& view = views_[number];
    const View& before = views_[view.parent];
    const Point root = roots_[view.root].at;
    if (in_pieces) trail.push_back({view.whole ? root : entry_at(view, target - root), view.face, false});
    for (std::uint32_t bend = view.root; bend != before.root; bend = roots_[bend].parent) {
      target = roots_[bend].at;
      trail.push_back({target, before.face, true});
    }
  }
  trail.push_back({roots_[0].at, views_[0].face, true});
  std::reverse(trail.begin() + static_cast<std::ptrdiff_t>(kept), trail.end());
}

bool TautSearch::find(const Mesh& mesh, Foothold from, Foothold to, Trail& trail) {
  mesh_ = &mesh;
  goal_ = to;
  cost_ = mesh.faces()[from.face].cost;
  roots_.assign(1, {from.at, 0});
  views_.assign(1, {.face = from.face, .whole = true});
  roundings_.wipe(2 * mesh.edges().size());
  queue_.clear();
  queue_.push(0, 0);
  // Only faces that overlap, which rounding can leave behind, could keep a search going for this long.
  const std::size_t most_views = 64 * mesh.edges().size();
  while (!queue_.empty() && views_.size() < most_views) {
    const std::uint32_t number = queue_.pop().number;
    const View& view = views_[number];
    if (roots_[view.root].length == kFar) continue;
    if (view.face == to.face) {
      write_trail(number, trail);
      return true;
    }
    if (view.whole) {
      expand_whole(number);
    } else {
      expand(number);
    }
  }
  return false;
}

}  // namespace burgh::nav
