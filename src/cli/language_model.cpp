#include "cli/language_model.hpp"

#ifdef BURGH_HAS_SERVER

#include <cmath>
#include <cstdio>
#include <future>

#include <fmt/core.h>

#include "cli/secrets.hpp"
#include "server/model/model_client.hpp"

namespace burgh::cli {
namespace {

/// `--WORD-url` and `--WORD-key-file`, or the variables `PREFIX_URL` and `PREFIX_KEY`.
server::Endpoint chosen_endpoint(const Arguments& arguments, const std::string& word, const std::string& prefix,
                                 std::string_view path) {
  const std::string url_option = "--" + word + "-url";
  const std::string key_option = "--" + word + "-key-file";
  const std::string given = arguments.text(url_option, environment_value((prefix + "_URL").c_str()).value_or(""));
  if (given.empty()) {
    if (arguments.has(key_option)) wrong_usage(fmt::format("{} needs {}", key_option, url_option));
    return {};
  }
  const std::optional<std::string> url = server::endpoint_url(given, path);
  if (!url) {
    wrong_usage(
        fmt::format("{0} and {1}_URL take a URL such as http://localhost:8081/v1, with no user or password; "
                    "a key goes in {2} or {1}_KEY",
                    url_option, prefix, key_option));
  }
  const std::string key =
      key_from_file(arguments, key_option, environment_value((prefix + "_KEY").c_str())).value_or("");
  if (!is_sendable_key(key)) wrong_usage(fmt::format("the {} key must be one word of ASCII", word));
  return {*url, key};
}

const burgh_reply& say_with_model(server::ModelClient& client, World& world, const burgh_turn& turn,
                                  std::string_view line) {
  burgh_fenced fenced = world.say_or_prompt(turn, line);
  server::ModelAnswer answer;
  if (fenced.prompt != nullptr) {
    const auto promise = std::make_shared<std::promise<server::ModelAnswer>>();
    std::future<server::ModelAnswer> coming = promise->get_future();
    client.ask(client.question(*fenced.prompt),
               [promise](server::ModelAnswer given) { promise->set_value(std::move(given)); });
    answer = coming.get();
    fenced = world.hand_back(turn, fenced.prompt->id, answer.failure == nullptr ? answer.text.c_str() : nullptr,
                             answer.verb.c_str());
  }
  if (answer.failure != nullptr) {
    fmt::print(stderr, "model: {}: {}\n", answer.failure, answer.cause);
  } else if (fenced.stopped != nullptr) {
    fmt::print(stderr, "model: {}\n", fenced.stopped);
  }
  return *fenced.reply;
}

}  // namespace

std::vector<Option> with_model_options(std::vector<Option> options) {
  options.insert(
      options.end(),
      {{"--model-url", "URL", "An OpenAI-compatible endpoint for companions (default: BURGH_MODEL_URL, or none)"},
       {"--model", "NAME", "Which of its models (default: BURGH_MODEL)"},
       {"--model-key-file", "FILE", "Holds its key (default: BURGH_MODEL_KEY holds it)"},
       {"--model-timeout-s", "SECONDS", "How long one line may take, moderation included (default: 5)"},
       {"--moderation-url", "URL", "An endpoint that checks what goes to the model and what comes back"},
       {"--moderation-key-file", "FILE", "Holds its key (default: BURGH_MODERATION_KEY holds it)"}});
  return options;
}

server::ModelOptions chosen_model(const Arguments& arguments) {
  server::ModelOptions options{
      .chat = chosen_endpoint(arguments, "model", "BURGH_MODEL", "/chat/completions"),
      .moderation = chosen_endpoint(arguments, "moderation", "BURGH_MODERATION", "/moderations"),
      .model = arguments.text("--model", environment_value("BURGH_MODEL").value_or(""))};
  for (const char* option : {"--model", "--model-timeout-s", "--moderation-url"}) {
    if (arguments.has(option) && options.chat.url.empty()) wrong_usage(fmt::format("{} needs --model-url", option));
  }
  if (arguments.has("--model-timeout-s"))
    options.timeout = std::chrono::milliseconds(std::llround(1000 * arguments.number("--model-timeout-s", 0.1, 120)));
  return options;
}

Say chosen_say(const Arguments& arguments) {
  const server::ModelOptions options = chosen_model(arguments);
  if (options.chat.url.empty()) return &World::say;
  return [client = std::make_shared<server::ModelClient>(options)](World& world, const burgh_turn& turn,
                                                                   std::string_view line) -> const burgh_reply& {
    return say_with_model(*client, world, turn, line);
  };
}

}  // namespace burgh::cli

#else

namespace burgh::cli {

std::vector<Option> with_model_options(std::vector<Option> options) {
  return options;
}

Say chosen_say(const Arguments& /*arguments*/) {
  return &World::say;
}

}  // namespace burgh::cli

#endif
