// Requests to a whole server that listens on no socket. An input has one on each line:
//
//   WHO METHOD TARGET [BODY]     as over HTTP
//   WHO {"path": ...}            as a WebSocket's message
//
// WHO is `key`, `token`, or else the text of a credential, which must be refused. $TOKEN stands for a good token.

#include <future>
#include <sstream>

#include "server/front/tokens.hpp"
#include "server/http/json_value.hpp"
#include "server/http/json_writer.hpp"
#include "server/http/log.hpp"
#include "server/service/service.hpp"
#include "towns.hpp"

namespace burgh::fuzz {
namespace {

constexpr const char* kKey = "a key that is long enough for a server";
/// What one input writes is there for the next, until the server is started afresh.
constexpr int kInputsToAServer = 500;
constexpr std::size_t kMostRequests = 8;
constexpr std::int64_t kYear2200Ms = 7'258'118'400'000;

void expect_sound_response(const server::Response& response, const std::string& request) {
  const std::string both = request + '\n' + response.body;
  expect(response.status < 500 || response.status == 503, "no request fails inside", both);
  if (response.content_type != "application/json" || response.body.empty()) return;
  expect(server::is_utf8(response.body), "a reply is UTF-8", both);
  try {
    server::JsonValue::parse("{\"reply\":" + response.body + "}");
  } catch (const server::Refusal& refusal) {
    expect(refusal.message.find("nested") != std::string::npos, "a reply is JSON", both);
  }
}

class RequestsHarness final : public Harness {
 public:
  RequestsHarness() { server::set_log_level(server::Level::kWarning); }

  std::vector<std::string> seeds() override {
    const std::string text = content_of("tests/fuzz/seeds/requests.txt");
    std::vector<std::string> all{token_.substr(0, token_.size() - 1) + " GET /lots"};
    for (std::size_t at = 0; at < text.size(); at += all.back().size() + 2) {
      all.push_back(text.substr(at, text.find("\n\n", at) - at));
    }
    return all;
  }

  void run(std::string_view input) override {
    if (inputs_++ % kInputsToAServer == 0) restart();
    std::istringstream lines{std::string(input)};
    std::string line;
    for (std::size_t count = 0; count < kMostRequests && std::getline(lines, line); ++count) ask(line);
  }

 private:
  void restart() {
    service_.reset();
    desk_.emplace().strip();
    server::ServiceOptions options{.front = {.key = kKey, .limits = {.requests_per_s = 1e6}, .listens = false},
                                   .database = ":memory:",
                                   .voice_folder = (desk_->path() / "voice").string(),
                                   .town_folder = desk_->path().string(),
                                   .start_ms = 9 * 60'000,
                                   .hold_packs = true,
                                   .actors = actors_,
                                   .actors_database = ":memory:"};
    service_.emplace(pack_, options);
  }

  void ask(std::string line) {
    if (const std::size_t at = line.find("$TOKEN"); at != std::string::npos) line.replace(at, 6, token_);
    std::istringstream words(line);
    std::string who;
    server::Call call;
    if (words >> who >> std::ws; words.peek() != '{') words >> call.method >> call.target >> std::ws;
    std::getline(words, call.body);
    call.secret = who == "key" ? kKey : who == "token" ? token_ : who;
    // These compile the whole town.
    if (line.find("/desk/") != std::string::npos && !is_chosen(line, 8)) return;

    const bool is_known = call.secret == kKey || line.find(token_) != std::string::npos || who == "token";
    std::promise<server::Response> answer;
    service_->call(call, [&](server::Response response) { answer.set_value(std::move(response)); });
    const server::Response response = answer.get_future().get();
    expect_sound_response(response, line);
    expect(is_known || response.status >= 400 || !call.target.starts_with("/story/"), "a stranger is not let in", line);
  }

  static server::Actors example_actors() {
    Diagnostics ignored;
    return server::read_actors(testing::source_folder() / "examples/opensim", false, ignored);
  }

  TownPack pack_{bytes_of(Workshop().pack())};
  server::Actors actors_ = example_actors();
  std::string token_ = server::Tokens(kKey).mint("ana", kYear2200Ms);
  int inputs_ = 0;
  std::optional<Workshop> desk_;
  std::optional<server::Service> service_;
};

}  // namespace

Harness& requests_harness() {
  static RequestsHarness harness;
  return harness;
}

}  // namespace burgh::fuzz
