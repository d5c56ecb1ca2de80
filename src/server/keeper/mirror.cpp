#include "server/keeper/mirror.hpp"

#include <utility>

#include "runtime/state/loot_rows.hpp"
#include "runtime/street/board.hpp"
#include "server/keeper/feed.hpp"
#include "server/store/store.hpp"

namespace burgh::server {

Mirror::Mirror(Keeper& keeper, std::function<void()> wake) : feed_(keeper.feed()), pack_(feed_->pack()), world_(pack_) {
  inbox_ = feed_->subscribe(std::move(wake));
  TownNews first;
  read_inbox(first);
}

Mirror::~Mirror() {
  feed_->unsubscribe(inbox_);
}

void Mirror::use(const TownPack& pack, TownNews& news) {
  // Each pack has a context of its own.
  if (pack.handle().context == pack_.handle().context) return;
  look_as(nullptr);
  world_.replace_pack(pack);
  pack_ = pack;
  news.everyone = news.new_pack = true;
}

void Mirror::read_inbox(TownNews& news) {
  for (const auto& bulletin : feed_->take(*inbox_)) {
    if (bulletin->pack) {
      use(*bulletin->pack, news);
      next_pack_ = bulletin->planned ? std::optional(bulletin->planned->pack) : std::nullopt;
      next_pack_ms_ = bulletin->planned ? bulletin->planned->from_ms : 0;
    }
    apply_to(world_, bulletin->rows);
    for (const Rows* rows : {&bulletin->rows, &bulletin->overrides}) {
      for (const Row& row : *rows) {
        if (street::Board::owns(row)) continue;  // It moves nobody.
        if (is_override(row)) {
          news.residents.push_back({std::string(row.name()), row.player});
        } else {
          (is_loot(row) ? news.loot : news.everyone) = true;
        }
      }
    }
  }
}

TownNews Mirror::refresh(std::int64_t now_ms) {
  TownNews news;
  if (inbox_->has_news) read_inbox(news);
  if (next_pack_ && now_ms >= next_pack_ms_) use(*std::exchange(next_pack_, std::nullopt), news);
  return news;
}

void Mirror::look_as(const std::shared_ptr<const PlayerView>& view) {
  // With no overrides, a player sees what everyone does.
  const bool differs = view && !view->overrides.empty();
  if (differs ? view == viewer_ : !viewer_) return;
  if (viewer_) {
    world_.view_as(nullptr);
    drop_player(world_, std::exchange(viewer_, nullptr)->player);
  }
  if (!differs) return;
  apply_to(world_, view->overrides);
  world_.view_as(view->player.c_str());
  viewer_ = view;
}

}  // namespace burgh::server
