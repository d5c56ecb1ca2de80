#include "server/loot/receipts.hpp"

#include "runtime/core/hash.hpp"
#include "runtime/state/codec.hpp"

namespace burgh::server {

/// What a request was answered. Its row's number is a hash of `request_id`, so that a search decodes no other.
struct Receipt {
  std::string request_id;
  std::uint64_t request_hash = 0;
  std::string reply;
};

auto saved_fields(MaybeConst<Receipt> auto& receipt) {
  auto& [request_id, request_hash, reply] = receipt;
  return std::tie(request_id, request_hash, reply);
}

namespace {

/// Each has a row, and the next takes that of the oldest.
constexpr std::int64_t kKeptReceipts = 4096;
constexpr std::size_t kLongestRequestId = 100;
constexpr std::string_view kReceiptNote = "receipt/";
constexpr std::string_view kReceiptCountNote = "receipts";

double receipt_number(std::string_view request_id) {
  return static_cast<double>(hash_text(request_id) >> 16U);
}

std::optional<Receipt> find_receipt(const Desk& desk, const std::string& request_id) {
  const std::string prefix = std::string(kNoteKind).append("/").append(kReceiptNote);
  const double number = receipt_number(request_id);
  for (auto next = desk.rows.lower_bound(prefix); next != desk.rows.end() && next->first.starts_with(prefix); ++next) {
    if (next->second.number != number) continue;
    Receipt receipt;
    if (const Result<void> read = decode(next->second.bytes, receipt); !read) {
      throw std::runtime_error("cannot read a receipt: " + read.error().message);
    }
    if (receipt.request_id == request_id) return receipt;
  }
  return std::nullopt;
}

void keep_receipt(Desk& desk, const Receipt& receipt) {
  const Row* counter = desk.note(kReceiptCountNote);
  const std::int64_t count = counter == nullptr ? 0 : static_cast<std::int64_t>(counter->number);
  const Bytes bytes = encode(receipt);
  desk.keep_note(std::string(kReceiptNote) + std::to_string(count % kKeptReceipts), receipt_number(receipt.request_id),
                 {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  desk.keep_note(kReceiptCountNote, static_cast<double>(count + 1), "");
}

}  // namespace

void answer_once(Keeper& keeper, const Request& request, const JsonValue& body, const Responder& responder,
                 DeskWork work) {
  if (!body["request_id"].given()) return answer_after_writing(keeper, responder, {}, std::move(work));
  Receipt asked{body["request_id"].text(), combine(hash_text(request.path), hash_text(body.dump()))};
  if (asked.request_id.empty() || asked.request_id.size() > kLongestRequestId) {
    bad_request("request_id must have from 1 to 100 bytes");
  }
  answer_after_writing(keeper, responder, {}, [asked = std::move(asked), work = std::move(work)](Desk& desk) {
    if (std::optional<Receipt> earlier = find_receipt(desk, asked.request_id)) {
      if (earlier->request_hash == asked.request_hash) return Response{200, std::move(earlier->reply)};
      throw Refusal{409, "request-id-used", "another request has had this request_id"};
    }
    Response response = work(desk);
    keep_receipt(desk, {asked.request_id, asked.request_hash, response.body});
    return response;
  });
}

}  // namespace burgh::server
