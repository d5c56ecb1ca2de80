// Choosing whom to plan, and playing their events in order of time.

#include "runtime/plan/loot/errands.hpp"

#include <algorithm>

namespace burgh {

Errands::Errands(Edits& edits, Roads& roads, TimeMs from_ms)
    : edits_(edits),
      plan_(*edits.plan_),
      pack_(plan_.tools().pack),
      roads_(roads),
      from_ms_(from_ms),
      viewing_(plan_, {}) {
  for (auto& [number, pile] : edits.deviations().piles) {
    if (pile.delivery.delivered_ms <= from_ms) continue;
    const Spot spot = spot_of(pack_, pile.where);
    const std::vector<Ref<Resident>>& passers = roads.passers(spot);
    if (passers.empty() && pile.delivery.finder.empty()) continue;
    tasks_.push_back({number, &pile, spot, passers, pile.delivery, std::max(pile.dropped_ms, from_ms)});
  }
  for (Task& task : tasks_) {
    const Ref<Resident> finder = plan_.find(task.before.finder);
    // A patch may have taken away the finder or the shop, and then the pile is where it was dropped.
    task.is_claimed = task.before.noticed_ms <= from_ms && Roads::travel(plan_, finder) &&
                      plan_.find(task.before.shop) &&
                      is_on_ground(plan_.tools().navigator, spot_of(pack_, task.before.counter));
    if (task.is_claimed && task.before.picked_ms <= from_ms) task.passers.clear();
    if (Roads::travel(plan_, finder) && std::ranges::count(task.passers, finder) == 0) concerns_.emplace(finder, &task);
    for (const Ref<Resident> passer : task.passers) concerns_.emplace(passer, &task);
  }
}

void Errands::include(Ref<Resident> wayfarer) {
  const auto [runner, is_new] = runners_.try_emplace(plan_.subject(wayfarer).id, Runner{wayfarer});
  if (!is_new) return;
  for (auto [item, end] = concerns_.equal_range(wayfarer); item != end; ++item) include(*item->second);
}

void Errands::include(Task& task) {
  if (std::exchange(task.included, true)) return;
  if (const Ref<Resident> finder = plan_.find(task.before.finder); Roads::travel(plan_, finder)) include(finder);
  for (const Ref<Resident> passer : task.passers) include(passer);
}

void Errands::include_all() {
  for (Task& task : tasks_) include(task);
  for (const Ref<Resident> wayfarer : roads_.wayfarers()) {
    if (plan_.overlay().deviates(wayfarer)) include(wayfarer);
  }
}

void Errands::rewind(Task& task) {
  Delivery& delivery = task.delivery();
  if (!task.is_claimed) {
    delivery = {};
  } else {
    Runner& runner = runners_.at(plan_.subject(plan_.find(delivery.finder)).id);
    delivery.delivered_ms = kNever;
    if (delivery.picked_ms > from_ms_) delivery.picked_ms = kNever;
    (delivery.picked_ms == kNever ? runner.to_fetch : runner.carried).push_back(&task);
  }
  for (const Ref<Resident> passer : task.passers) runners_.at(plan_.subject(passer).id).beside_trail.push_back(&task);
}

void Errands::rewind(Runner& runner) {
  const Viewed key = edits_.key(runner.resident, {});
  runner.lap = plan_.tools().ways.lap(Roads::travel(plan_, runner.resident));
  runner.now_ms = from_ms_;
  runner.before = edits_.list(key);
  runner.was_touched = edits_.deviations().touched.residents.contains(key);
  std::ranges::stable_sort(runner.to_fetch, {}, [](const Task* task) { return task->delivery().noticed_ms; });
  std::ranges::stable_sort(runner.carried, {}, [](const Task* task) { return task->delivery().picked_ms; });

  std::vector<Deviation> kept = runner.before;
  if (std::erase_if(kept, [&](const Deviation& it) { return it.is_errand_step() && it.from_ms > from_ms_; }) == 0)
    return;
  edits_.store(runner.resident, key, std::move(kept));
  edits_.refresh_after(runner.resident, from_ms_);
}

void Errands::happen(Runner& runner) {
  const Event event = runner.next;
  runner.now_ms = event.time_ms;
  if (event.kind == Event::Kind::kStep) return take_step(runner);

  std::vector<Task*> changed;
  if (event.kind == Event::Kind::kNotice) {
    event.task->delivery() = {.finder = std::string(plan_.subject(runner.resident).id),
                              .shop = std::string(plan_.subject(event.counter.keeper).id),
                              .counter = mark_of(plan_.tools(), event.counter.spot),
                              .noticed_ms = event.time_ms};
    runner.to_fetch.push_back(event.task);
    changed = {event.task};
  } else {
    changed = std::exchange(runner.to_fetch, {});
    for (Task* task : changed) {
      task->delivery() = {};
      task->open_from_ms = event.time_ms;
    }
  }
  for (const Task* task : changed) {
    for (const Ref<Resident> passer : task->passers) {
      Runner& rival = runners_.at(plan_.subject(passer).id);
      const bool minds = event.kind == Event::Kind::kGiveUp || rival.next.task == task;
      if (minds && &rival != &runner) rival.next = next_event(rival);
    }
  }
}

void Errands::run(TimeMs now_ms) {
  for (Task& task : tasks_) {
    if (task.included) rewind(task);
  }
  for (auto& [id, runner] : runners_) rewind(runner);
  for (auto& [id, runner] : runners_) runner.next = next_event(runner);

  while (!runners_.empty()) {
    Runner& first =
        std::ranges::min_element(runners_, {}, [](const auto& item) { return item.second.next.time_ms; })->second;
    if (first.next.time_ms > kTimeLimitMs) break;
    happen(first);
    first.next = next_event(first);
  }

  Deviations::Touched& touched = edits_.deviations().touched;
  for (const Task& task : tasks_) {
    if (task.delivery() != task.before) touched.piles.insert(task.number);
  }
  for (const auto& [id, runner] : runners_) {
    const Viewed key = edits_.key(runner.resident, {});
    edits_.fold(key, now_ms);
    if (!runner.was_touched && edits_.list(key) == runner.before) touched.residents.erase(key);
  }
}

}  // namespace burgh
