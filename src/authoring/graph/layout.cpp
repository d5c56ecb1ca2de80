// Sugiyama's steps: turn the arrows that close loops, deal the boxes into columns, give a long arrow a slot in each
// column that it passes, then order and place each column by its neighbours.

#include "authoring/graph/layout.hpp"

#include <algorithm>
#include <numeric>

namespace burgh {
namespace {

constexpr double kColumnGap = 56;
constexpr double kRowGap = 12;
constexpr double kGroupGap = 26;
constexpr int kSweeps = 12;

/// A box, or the room for an arrow that passes a column.
struct Slot {
  svg::Point size;
  std::size_t column = 0;
  double y = 0;  ///< Of its middle.
  std::vector<std::size_t> before;
  std::vector<std::size_t> after;
};
using Column = std::vector<std::size_t>;

class Arranger {
 public:
  Arranger(std::span<const svg::Point> sizes, std::span<const Arrow> arrows)
      : box_count_(sizes.size()), arrows_(arrows) {
    for (const svg::Point size : sizes) slots_.push_back({size});
  }

  Layout arrange() {
    const std::vector<std::size_t> order = walk();
    deal_columns(order);
    std::vector<std::vector<std::size_t>> chains;
    chains.reserve(arrows_.size());
    for (const Arrow& arrow : arrows_) chains.push_back(thread(arrow));

    Layout layout;
    std::vector<svg::Box> cells(slots_.size());
    for (std::vector<Column>& group : find_groups(order)) {
      order_columns(group);
      place(group, layout.size, cells);
    }
    for (std::size_t at = 0; at < box_count_; ++at) {
      const double margin = (cells[at].max.x - cells[at].min.x - slots_[at].size.x) / 2;
      layout.boxes.push_back(
          {{cells[at].min.x + margin, cells[at].min.y}, {cells[at].max.x - margin, cells[at].max.y}});
    }
    for (std::size_t at = 0; at < arrows_.size(); ++at) {
      ArrowRoute& route = layout.routes.emplace_back(ArrowRoute{{}, chains[at].front() != arrows_[at].from});
      for (std::size_t step = 1; step < chains[at].size(); ++step) {
        const svg::Box& left = cells[chains[at][step - 1]];
        const svg::Box& right = cells[chains[at][step]];
        route.points.push_back({left.max.x, (left.min.y + left.max.y) / 2});
        route.points.push_back({right.min.x, (right.min.y + right.max.y) / 2});
      }
    }
    return layout;
  }

 private:
  /// The boxes in an order in which only the arrows that close loops run backwards.
  std::vector<std::size_t> walk() {
    std::vector<std::vector<std::size_t>> targets(box_count_);
    std::vector<std::size_t> arrivals(box_count_);
    for (const Arrow& arrow : arrows_) {
      targets[arrow.from].push_back(arrow.to);
      ++arrivals[arrow.to];
    }
    std::vector<std::size_t> starts(box_count_);
    std::iota(starts.begin(), starts.end(), 0);
    std::ranges::stable_partition(starts, [&](std::size_t box) { return arrivals[box] == 0; });
    std::vector<bool> is_seen(box_count_);
    std::vector<std::size_t> order;
    for (const std::size_t start : starts) {
      if (is_seen[start]) continue;
      is_seen[start] = true;
      for (std::vector<std::size_t> trail{start}; !trail.empty();) {
        std::vector<std::size_t>& left = targets[trail.back()];
        if (left.empty()) {
          order.push_back(trail.back());
          trail.pop_back();
          continue;
        }
        if (!is_seen[left.back()]) trail.push_back(left.back());
        is_seen[left.back()] = true;
        left.pop_back();
      }
    }
    std::ranges::reverse(order);
    ranks_.resize(box_count_);
    for (std::size_t rank = 0; rank < order.size(); ++rank) ranks_[order[rank]] = rank;
    return order;
  }

  [[nodiscard]] Arrow forwards(const Arrow& arrow) const {
    return ranks_[arrow.from] < ranks_[arrow.to] ? arrow : Arrow{arrow.to, arrow.from};
  }

  void deal_columns(const std::vector<std::size_t>& order) {
    std::vector<std::vector<std::size_t>> targets(box_count_);
    std::vector<std::size_t> arrivals(box_count_);
    for (const Arrow& arrow : arrows_) {
      targets[forwards(arrow).from].push_back(forwards(arrow).to);
      ++arrivals[forwards(arrow).to];
    }
    for (const std::size_t box : order) {
      for (const std::size_t to : targets[box]) slots_[to].column = std::max(slots_[to].column, slots_[box].column + 1);
    }
    // A box with more arrows out than in shortens them by standing as far right as it can.
    for (auto box = order.rbegin(); box != order.rend(); ++box) {
      if (targets[*box].size() <= arrivals[*box]) continue;
      const auto column_of = [&](std::size_t to) { return slots_[to].column; };
      slots_[*box].column = column_of(std::ranges::min(targets[*box], {}, column_of)) - 1;
    }
  }

  /// The slots that an arrow passes, from left to right.
  std::vector<std::size_t> thread(const Arrow& arrow) {
    const auto [from, to] = forwards(arrow);
    std::vector<std::size_t> chain{from};
    for (std::size_t column = slots_[from].column + 1; column < slots_[to].column; ++column) {
      chain.push_back(slots_.size());
      slots_.push_back({{}, column});
    }
    chain.push_back(to);
    for (std::size_t at = 1; at < chain.size(); ++at) {
      slots_[chain[at - 1]].after.push_back(chain[at]);
      slots_[chain[at]].before.push_back(chain[at - 1]);
    }
    return chain;
  }

  [[nodiscard]] std::vector<std::vector<Column>> find_groups(std::vector<std::size_t> starts) const {
    std::ranges::sort(starts);
    std::vector<std::pair<std::size_t, std::vector<Column>>> sized;
    std::vector<bool> is_seen(slots_.size());
    for (const std::size_t start : starts) {
      if (is_seen[start]) continue;
      auto& [size, columns] = sized.emplace_back();
      for (std::vector<std::size_t> pending{start}; !pending.empty();) {
        const std::size_t at = pending.back();
        pending.pop_back();
        if (is_seen[at]) continue;
        is_seen[at] = true;
        ++size;
        columns.resize(std::max(columns.size(), slots_[at].column + 1));
        columns[slots_[at].column].push_back(at);
        pending.insert(pending.end(), slots_[at].before.rbegin(), slots_[at].before.rend());
        pending.insert(pending.end(), slots_[at].after.rbegin(), slots_[at].after.rend());
      }
      std::erase(columns, Column());
    }
    std::ranges::stable_sort(sized, std::greater(), [](const auto& group) { return group.first; });
    std::vector<std::vector<Column>> groups;
    groups.reserve(sized.size());
    for (auto& group : sized) groups.push_back(std::move(group.second));
    return groups;
  }

  /// Puts the column's slots as near to the heights that they have as their order allows.
  void spread(const Column& column) {
    struct Run {
      double sum = 0;  ///< Of where each member would have the column start.
      std::size_t count = 0;
      [[nodiscard]] double start() const { return sum / static_cast<double>(count); }
    };
    std::vector<double> offsets;
    std::vector<Run> runs;
    double bottom = 0;
    for (const std::size_t at : column) {
      offsets.push_back(bottom + slots_[at].size.y / 2);
      bottom += slots_[at].size.y + kRowGap;
      Run run{slots_[at].y - offsets.back(), 1};
      for (; !runs.empty() && runs.back().start() > run.start(); runs.pop_back())
        run = {run.sum + runs.back().sum, run.count + runs.back().count};
      runs.push_back(run);
    }
    std::size_t row = 0;
    for (const Run& run : runs) {
      for (const std::size_t end = row + run.count; row < end; ++row)
        slots_[column[row]].y = run.start() + offsets[row];
    }
  }

  void draw_towards(Column& column, bool minds_before, bool minds_after) {
    for (const std::size_t at : column) {
      Slot& slot = slots_[at];
      double sum = 0;
      for (const std::size_t other : slot.before) sum += minds_before ? slots_[other].y : 0;
      for (const std::size_t other : slot.after) sum += minds_after ? slots_[other].y : 0;
      const std::size_t count = (minds_before ? slot.before.size() : 0) + (minds_after ? slot.after.size() : 0);
      if (count > 0) slot.y = sum / static_cast<double>(count);
    }
    // The order is settled by one side at a time.
    if (minds_before != minds_after) std::ranges::stable_sort(column, {}, [&](std::size_t at) { return slots_[at].y; });
    spread(column);
  }

  void order_columns(std::vector<Column>& columns) {
    for (const Column& column : columns) spread(column);
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
      for (auto column = columns.rbegin(); column != columns.rend(); ++column) draw_towards(*column, false, true);
      for (Column& column : columns) draw_towards(column, true, false);
    }
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
      for (Column& column : columns) draw_towards(column, true, true);
    }
  }

  /// Gives each slot its column's width, below all that is on the page, and grows the page.
  void place(const std::vector<Column>& columns, svg::Point& page, std::vector<svg::Box>& cells) const {
    double top = slots_[columns.front().front()].y;
    for (const Column& column : columns)
      top = std::min(top, slots_[column.front()].y - slots_[column.front()].size.y / 2);
    const double shift = page.y + (page.y > 0 ? kGroupGap : 0) - top;
    double left = 0;
    for (const Column& column : columns) {
      double width = 0;
      for (const std::size_t at : column) width = std::max(width, slots_[at].size.x);
      for (const std::size_t at : column) {
        const Slot& slot = slots_[at];
        cells[at] = {{left, slot.y + shift - slot.size.y / 2}, {left + width, slot.y + shift + slot.size.y / 2}};
        page = {std::max(page.x, cells[at].max.x), std::max(page.y, cells[at].max.y)};
      }
      left += width + kColumnGap;
    }
  }

  std::size_t box_count_;
  std::span<const Arrow> arrows_;
  std::vector<Slot> slots_;  ///< The boxes come first.
  std::vector<std::size_t> ranks_;
};

}  // namespace

Layout lay_out(std::span<const svg::Point> sizes, std::span<const Arrow> arrows) {
  return Arranger(sizes, arrows).arrange();
}

}  // namespace burgh
