#include "server/ledger/ledger_routes.hpp"

#include <cmath>

#include "authoring/source/date_text.hpp"

namespace burgh::server {
namespace {

class NotingSink final : public Responder::Sink {
 public:
  NotingSink(Ledger& ledger, Responder responder, std::shared_ptr<std::optional<HeardLine>> line)
      : ledger_(ledger), responder_(std::move(responder)), line_(std::move(line)) {}

  void send(Response response) override {
    // First, so that a report asked for after the reply has the line.
    if (response.status == 200 && *line_) ledger_.note(*std::exchange(*line_, std::nullopt));
    responder_.send(std::move(response));
  }

 private:
  Ledger& ledger_;
  Responder responder_;
  std::shared_ptr<std::optional<HeardLine>> line_;
};

MissQuery query_in(const Request& request) {
  const auto whole = [&](const char* name, std::int64_t most, std::int64_t otherwise) {
    const double number = request.number(name, 1, static_cast<double>(most)).value_or(otherwise);
    if (std::trunc(number) != number) bad_request(std::string(name) + " must be a whole number");
    return static_cast<std::int64_t>(number);
  };
  MissQuery query{.npc = request.text("npc_id").value_or("")};
  query.days = whole("days", kLongestPeriodDays, query.days);
  query.top = whole("top", kLongestList, static_cast<std::int64_t>(query.top));
  if (const auto until = request.text("until")) {
    const std::optional<std::int64_t> day = parse_date(*until);
    if (!day) bad_request("until must be a date such as 2026-03-31");
    query.last_day = *day;
  }
  if (const auto kind = request.text("kind")) {
    query.kind = miss_kind_named(*kind);
    if (query.kind.value_or(MissKind::kLine) == MissKind::kLine)
      bad_request(std::string("kind must be ") + kMissKindList);
  }
  return query;
}

}  // namespace

void add_ledger_route(Routes& routes, Ledger& ledger) {
  routes.add("GET", "/story/misses", Access::kGame, [&ledger](const Request& request, const Responder& responder) {
    ledger.ask(query_in(request), [responder](const MissReport* report) {
      if (report != nullptr) return responder.send({.body = report_json(*report)});
      responder.refuse({503, "store-unavailable", "the miss ledger is busy, or its database cannot be used now"});
    });
  });
}

Responder noting_in(Ledger& ledger, Responder responder, std::shared_ptr<std::optional<HeardLine>> line) {
  return Responder(std::make_shared<NotingSink>(ledger, std::move(responder), std::move(line)));
}

}  // namespace burgh::server
