#include "authoring/graph/draw_graph.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "authoring/draw/palette.hpp"
#include "authoring/graph/layout.hpp"
#include "runtime/pack/talk_records.hpp"

namespace burgh {
namespace {

constexpr std::size_t kMostTopicsDrawn = 300;
/// So many topics may stand on one side of a word or a flag. One box stands for the rest.
constexpr std::size_t kMostEnds = 8;
constexpr double kMargin = 24;
constexpr double kHeadHeight = 112;
constexpr double kLeastWidth = 860;

enum class Thread : std::size_t { kWord, kFlag, kFact, kStep };

struct ThreadStyle {
  std::string_view colour;
  std::string_view fill;
  std::string_view dashes;
  std::string_view meaning;
};

constexpr std::array<ThreadStyle, 4> kThreads{{{"#1d63c4", "#e3eefc", "none", "teaches a word"},
                                               {"#b45f06", "#fdf0d9", "6 3", "sets a flag, which is read"},
                                               {"#1b8a4b", "#e1f3e6", "6 3", "sets a fact, which is read"},
                                               {"#6b6b6b", "none", "2 3", "asks, or carries on"}}};

const ThreadStyle& style_of(Thread thread) {
  return kThreads[static_cast<std::size_t>(thread)];
}

std::string arrow_along(const std::string& path, Thread thread, bool runs_back) {
  return fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="1.4" stroke-dasharray="{}" )"
                     "marker-{}=\"url(#{}{})\"/>\n",
                     path, style_of(thread).colour, style_of(thread).dashes, runs_back ? "start" : "end",
                     runs_back ? "back" : "head", static_cast<std::size_t>(thread));
}

std::string rectangle(const svg::Box& box, double radius, std::string_view fill, std::string_view stroke) {
  return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{}" fill="{}" stroke="{}"/>)",
                     box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y, radius, fill, stroke);
}

class GraphPicture {
 public:
  GraphPicture(const Pack& pack, const WordGraph& graph) : pack_(pack), graph_(graph) {
    for (const auto& [word, junction] : graph.words) add_junction(word, junction, Thread::kWord);
    for (const auto& [flag, junction] : graph.flags) add_junction(flag, junction, Thread::kFlag);
    for (const auto& [fact, junction] : graph.facts) add_junction(fact, junction, Thread::kFact);
    for (const auto& [from, to] : graph.steps) {
      if (!has_room()) break;
      const std::size_t tail = box_of(from);
      join(tail, box_of(to), Thread::kStep);
    }
  }

  [[nodiscard]] std::string finish(std::string_view title) const {
    std::vector<svg::Point> sizes;
    sizes.reserve(boxes_.size());
    for (const Box& box : boxes_) {
      const double width = std::max(svg::text_width(box.label, 13), svg::text_width(box.file, 10));
      sizes.push_back({width + 24, box.file.empty() ? 24.0 : 38.0});
    }
    const Layout layout = lay_out(sizes, arrows_);
    const double width = std::max(layout.size.x + 2 * kMargin, kLeastWidth);
    std::string page = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" )"
        "font-family=\"sans-serif\" fill=\"{2}\">\n<title>{3}</title>\n"
        "<rect width=\"100%\" height=\"100%\" fill=\"{4}\"/>\n",
        width, layout.size.y + kHeadHeight + kMargin, palette::kInk, svg::escape(title), palette::kPaper);
    page += heading(title) + fmt::format("<g transform=\"translate({} {})\">\n", kMargin, kHeadHeight);
    for (std::size_t at = 0; at < arrows_.size(); ++at) page += draw_arrow(at, layout);
    for (std::size_t at = 0; at < boxes_.size(); ++at) page += draw_box(boxes_[at], layout.boxes[at]);
    return page + "</g>\n</svg>\n";
  }

 private:
  struct Box {
    std::string label;
    std::string_view file;  ///< Of a topic.
    Thread thread = Thread::kStep;
    std::size_t colour = 0;
  };

  bool has_room() {
    is_cut_ = topic_boxes_.size() >= kMostTopicsDrawn;
    return !is_cut_;
  }

  std::size_t add(Box box) {
    boxes_.push_back(std::move(box));
    return boxes_.size() - 1;
  }

  std::size_t box_of(Ref<Topic> topic) {
    const auto [known, is_new] = topic_boxes_.try_emplace(topic, boxes_.size());
    if (!is_new) return known->second;
    const Ref<Script> script = graph_.topics.at(topic);
    return add({std::string(pack_[pack_[topic].key]), pack_[pack_[script].id], Thread::kStep,
                colours_.try_emplace(script, colours_.size()).first->second});
  }

  void join(std::size_t from, std::size_t to, Thread thread) {
    if (from == to) return;
    arrows_.push_back({from, to});
    threads_.push_back(thread);
  }

  std::vector<std::size_t> boxes_of(const std::set<Ref<Topic>>& topics) {
    const std::size_t shown = topics.size() > kMostEnds ? kMostEnds - 1 : topics.size();
    std::vector<std::size_t> boxes;
    for (auto topic = topics.begin(); boxes.size() < shown; ++topic) boxes.push_back(box_of(*topic));
    if (shown < topics.size()) boxes.push_back(add({fmt::format("{} more", topics.size() - shown)}));
    return boxes;
  }

  void add_junction(std::string_view name, const Junction& junction, Thread thread) {
    if (!has_room()) return;
    const std::vector<std::size_t> givers = boxes_of(junction.givers);
    const std::vector<std::size_t> takers = boxes_of(junction.takers);
    // A word needs no box of its own when it is the name of the one topic that answers it.
    const bool is_plain = thread == Thread::kWord && takers.size() == 1 && boxes_[takers.front()].label == name;
    const std::size_t middle = is_plain ? takers.front() : add({std::string(name), "", thread});
    for (const std::size_t giver : givers) join(giver, middle, thread);
    for (const std::size_t taker : takers) join(middle, taker, thread);
  }

  [[nodiscard]] std::string heading(std::string_view title) const {
    const std::string_view note = boxes_.empty() ? "No answer teaches a word or sets a flag."
                                  : is_cut_
                                      ? "Only a part fits in one picture. Name a character to see all that is hers."
                                      : "A box is a topic, under the name of its talk file.";
    std::string head =
        svg::text({kMargin, 40}, title, 22, R"(font-weight="bold")") + svg::text({kMargin, 62}, note, 13);
    double x = kMargin;
    for (std::size_t at = 0; at < kThreads.size(); ++at) {
      for (const bool is_back : {false, true}) {
        head += fmt::format(R"(<marker id="{}{}" markerWidth="9" markerHeight="8" refX="{}" refY="4" orient="auto" )"
                            R"(markerUnits="userSpaceOnUse"><path d="{}" fill="{}"/></marker>)",
                            is_back ? "back" : "head", at, is_back ? 0 : 9, is_back ? "M9 0L0 4L9 8Z" : "M0 0L9 4L0 8Z",
                            kThreads[at].colour);
      }
      if (std::ranges::count(threads_, static_cast<Thread>(at)) == 0) continue;
      head += arrow_along(fmt::format("M{:.1f} 82h34", x), static_cast<Thread>(at), false) +
              svg::text({x + 40, 86}, kThreads[at].meaning, 12);
      x += 56 + svg::text_width(kThreads[at].meaning, 12);
    }
    return head;
  }

  [[nodiscard]] std::string draw_arrow(std::size_t at, const Layout& layout) const {
    const ArrowRoute& route = layout.routes[at];
    // One that runs back keeps below any that runs forwards between the same boxes.
    const double drop = route.runs_back ? 7 : 0;
    const Arrow ends = route.runs_back ? Arrow{arrows_[at].to, arrows_[at].from} : arrows_[at];
    std::string path = fmt::format("M{:.1f} {:.1f}", layout.boxes[ends.from].max.x, route.points.front().y + drop);
    for (std::size_t step = 0; step < route.points.size(); step += 2) {
      const svg::Point from = route.points[step];
      const svg::Point to = route.points[step + 1];
      path += fmt::format("H{0:.1f}C{1:.1f} {2:.1f} {1:.1f} {3:.1f} {4:.1f} {3:.1f}", from.x + 4,
                          (from.x + to.x) / 2 - 3, from.y + drop, to.y + drop, to.x - 10);
    }
    return arrow_along(path + fmt::format("H{:.1f}", layout.boxes[ends.to].min.x), threads_[at], route.runs_back);
  }

  static std::string draw_box(const Box& box, const svg::Box& at) {
    const double middle = (at.min.x + at.max.x) / 2;
    const std::string label = svg::text({middle, at.max.y - 7.5}, box.label, 13, R"(text-anchor="middle")");
    if (box.file.empty()) {
      const ThreadStyle& style = style_of(box.thread);
      return rectangle(at, 12, style.fill, style.colour) + label;
    }
    const std::string_view colour = palette::trail(box.colour);
    return rectangle(at, 3, "#fff", colour) + rectangle({at.min, {at.max.x, at.min.y + 15}}, 3, colour, colour) +
           svg::text({middle, at.min.y + 11}, box.file, 10, R"(text-anchor="middle" fill="#fff" font-weight="bold")") +
           label;
  }

  const Pack& pack_;
  const WordGraph& graph_;
  std::vector<Box> boxes_;
  std::vector<Arrow> arrows_;
  std::vector<Thread> threads_;  ///< Of each arrow.
  std::map<Ref<Topic>, std::size_t> topic_boxes_;
  std::map<Ref<Script>, std::size_t> colours_;
  bool is_cut_ = false;
};

}  // namespace

std::string draw_graph(const Pack& pack, const WordGraph& graph, std::string_view title) {
  return GraphPicture(pack, graph).finish(title);
}

}  // namespace burgh
