#include "server/story/receipts.hpp"

#include "runtime/core/hash.hpp"
#include "runtime/state/codec.hpp"

namespace burgh::server {

/// What a request was answered.
struct Receipt {
  std::uint64_t request_hash = 0;
  std::int64_t status = 0;
  std::string reply;
};

auto saved_fields(MaybeConst<Receipt> auto& receipt) {
  auto& [request_hash, status, reply] = receipt;
  return std::tie(request_hash, status, reply);
}

namespace {

constexpr std::size_t kLongestRequestId = 100;

Response repeated_reply(std::span<const std::byte> bytes, std::uint64_t request_hash) {
  Receipt receipt;
  if (const Result<void> read = decode(bytes, receipt); !read) {
    throw std::runtime_error("cannot read a receipt: " + read.error().message);
  }
  if (receipt.request_hash != request_hash) {
    throw Refusal{409, "request-id-used", "another request has had this request_id"};
  }
  return {static_cast<int>(receipt.status), std::move(receipt.reply)};
}

void answer_with_receipt(Keeper& keeper, const Request& request, const Responder& responder, std::string player,
                         std::string receipts_player, DeskWork work) {
  const JsonValue body = JsonValue::parse(request.body);
  const std::optional<std::string> id =
      request.method == "DELETE" ? request.text("request_id") : body["request_id"].text_if_given();
  if (!id) return answer_after_writing(keeper, responder, std::move(player), std::move(work));
  if (id->empty() || id->size() > kLongestRequestId) bad_request("request_id must have from 1 to 100 bytes");

  // Written out again, so that spacing and the order of keys do not count.
  const std::string keys = body.dump();
  std::uint64_t hash = 0;
  for (const std::string_view part : {request.method, request.path, request.query, std::string_view(keys)}) {
    hash = combine(hash, hash_text(part));
  }
  const auto response = std::make_shared<Response>();
  Job job = answering_job(responder, response, std::move(work));
  job.player = std::move(player);
  const auto conclude = [response, hash](const std::exception_ptr& fault) {
    if (fault) *response = to_response(refusal_for(fault));
    return response->status >= 500 ? Bytes() : encode(Receipt{hash, response->status, response->body});
  };
  job.once = OnlyOnce{std::move(receipts_player), *id, conclude,
                      [response, hash](std::span<const std::byte> kept) { *response = repeated_reply(kept, hash); }};
  keeper.submit(std::move(job));
}

}  // namespace

void answer_once(Keeper& keeper, const Request& request, const Responder& responder, std::string player,
                 DeskWork work) {
  std::string own = player;
  answer_with_receipt(keeper, request, responder, std::move(player), std::move(own), std::move(work));
}

void answer_once_for_town(Keeper& keeper, const Request& request, const Responder& responder, std::string player,
                          DeskWork work) {
  answer_with_receipt(keeper, request, responder, std::move(player), {}, std::move(work));
}

}  // namespace burgh::server
