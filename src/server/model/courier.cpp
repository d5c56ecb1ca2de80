#include "server/model/courier.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

#include <curl/curl.h>

namespace burgh::server {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

constexpr std::size_t kLargestDelivery = 256 * 1024;

class Url {
 public:
  explicit Url(const std::string& text) : is_sound_(curl_url_set(url_.get(), CURLUPART_URL, text.c_str(), 0) == 0) {}

  /// Empty for a part that it lacks.
  [[nodiscard]] std::string get(CURLUPart part) const {
    char* found = nullptr;
    if (!is_sound_ || curl_url_get(url_.get(), part, &found, 0) != CURLUE_OK) return "";
    std::string text = found;
    curl_free(found);
    return text;
  }
  void set(CURLUPart part, const std::string& text) { curl_url_set(url_.get(), part, text.c_str(), 0); }

 private:
  std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url_{curl_url(), curl_url_cleanup};
  bool is_sound_;
};

bool is_on_this_machine(const std::string& url) {
  const std::string host = Url(url).get(CURLUPART_HOST);
  return host == "localhost" || host == "[::1]" ||
         (host.starts_with("127.") && host.find_first_not_of("0123456789.") == host.npos);
}

}  // namespace

/// One request.
class Parcel {
 public:
  Parcel(const Endpoint& endpoint, std::string body, Courier::Time deadline, std::function<void(Delivery)> done)
      : body_(std::move(body)), done_(std::move(done)) {
    add_header("Content-Type: application/json");
    // Some servers never answer an `Expect`.
    add_header("Expect:");
    if (!endpoint.key.empty()) add_header("Authorization: Bearer " + endpoint.key);
    const auto left = std::chrono::ceil<milliseconds>(deadline - steady_clock::now());
    curl_easy_setopt(easy, CURLOPT_URL, endpoint.url.c_str());
    curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
    if (is_on_this_machine(endpoint.url)) curl_easy_setopt(easy, CURLOPT_PROXY, "");
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, headers_.get());
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "burgh");
    curl_easy_setopt(easy, CURLOPT_POSTFIELDS, body_.c_str());
    curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, std::max<long>(left.count(), 1));
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    // Otherwise a timeout waits for a name to be looked up, and every other request with it.
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, &Parcel::receive);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, this);
  }
  Parcel(const Parcel&) = delete;
  Parcel& operator=(const Parcel&) = delete;
  ~Parcel() { curl_easy_cleanup(easy); }

  void finish(CURLcode code) {
    if (code == CURLE_OK) curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &delivery_.status);
    delivery_.timed_out = code == CURLE_OPERATION_TIMEDOUT;
    delivery_.fault = code == CURLE_WRITE_ERROR           ? "the reply is too large"
                      : code == CURLE_ABORTED_BY_CALLBACK ? "the server is stopping"
                                                          : curl_easy_strerror(code);
    done_(std::move(delivery_));
  }

  CURL* const easy = curl_easy_init();

 private:
  void add_header(const std::string& line) { headers_.reset(curl_slist_append(headers_.release(), line.c_str())); }

  static std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t size, void* parcel) {
    std::string& body = static_cast<Parcel*>(parcel)->delivery_.body;
    if (body.size() + size > kLargestDelivery) return 0;
    body.append(bytes, size);
    return size;
  }

  std::string body_;
  std::function<void(Delivery)> done_;
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr, curl_slist_free_all};
  Delivery delivery_;
};

std::optional<std::string> endpoint_url(const std::string& url, std::string_view path) {
  Url parts(url);
  const std::string scheme = parts.get(CURLUPART_SCHEME);
  if (scheme != "http" && scheme != "https") return std::nullopt;
  if (!parts.get(CURLUPART_USER).empty() || !parts.get(CURLUPART_PASSWORD).empty()) return std::nullopt;
  std::string whole = parts.get(CURLUPART_PATH);
  while (whole.ends_with('/')) whole.pop_back();
  parts.set(CURLUPART_PATH, whole.ends_with(path) ? whole : whole.append(path));
  return parts.get(CURLUPART_URL);
}

struct Courier::Rounds {
  void send_waiting() {
    std::unique_lock lock(mutex);
    std::vector<std::unique_ptr<Parcel>> parcels = std::exchange(waiting, {});
    lock.unlock();
    for (std::unique_ptr<Parcel>& parcel : parcels) {
      if (curl_multi_add_handle(multi, parcel->easy) != CURLM_OK) {
        parcel->finish(CURLE_FAILED_INIT);
        continue;
      }
      CURL* easy = parcel->easy;
      sent.emplace(easy, std::move(parcel));
    }
  }

  void finish(CURL* easy, CURLcode code) {
    curl_multi_remove_handle(multi, easy);
    sent.extract(easy).mapped()->finish(code);
  }

  /// Gives how long it is until the next.
  milliseconds run_tasks_before(Time time) {
    std::unique_lock lock(mutex);
    while (!tasks.empty() && tasks.begin()->first <= time) {
      const auto task = tasks.extract(tasks.begin());
      lock.unlock();
      task.mapped()();
      lock.lock();
    }
    const milliseconds longest(1000);
    return tasks.empty() ? longest : std::min(longest, std::chrono::ceil<milliseconds>(tasks.begin()->first - time));
  }

  void work() {
    while (!stopped) {
      send_waiting();
      int count = 0;
      curl_multi_perform(multi, &count);
      while (const CURLMsg* message = curl_multi_info_read(multi, &count)) {
        if (message->msg == CURLMSG_DONE) finish(message->easy_handle, message->data.result);
      }
      curl_multi_poll(multi, nullptr, 0, static_cast<int>(run_tasks_before(steady_clock::now()).count()), nullptr);
    }
    send_waiting();
    while (!sent.empty()) finish(sent.begin()->first, CURLE_ABORTED_BY_CALLBACK);
    run_tasks_before(Time::max());
  }

  CURLM* multi = nullptr;
  std::map<CURL*, std::unique_ptr<Parcel>> sent;
  std::thread thread;

  std::mutex mutex;  ///< For the rest. `stopped` is set under it.
  std::vector<std::unique_ptr<Parcel>> waiting;
  std::multimap<Time, std::function<void()>> tasks;
  std::atomic<bool> stopped = false;
};

Courier::Courier() : rounds_(std::make_unique<Rounds>()) {
  if (curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK) rounds_->multi = curl_multi_init();
  if (rounds_->multi == nullptr) throw std::runtime_error("libcurl cannot start");
  rounds_->thread = std::thread(&Rounds::work, rounds_.get());
}

Courier::~Courier() {
  stop();
  curl_multi_cleanup(rounds_->multi);
}

void Courier::post(const Endpoint& endpoint, std::string body, Time deadline, std::function<void(Delivery)> done) {
  auto parcel = std::make_unique<Parcel>(endpoint, std::move(body), deadline, std::move(done));
  std::unique_lock lock(rounds_->mutex);
  if (rounds_->stopped) {
    lock.unlock();
    return parcel->finish(CURLE_ABORTED_BY_CALLBACK);
  }
  rounds_->waiting.push_back(std::move(parcel));
  curl_multi_wakeup(rounds_->multi);
}

void Courier::run_at(Time time, std::function<void()> task) {
  std::unique_lock lock(rounds_->mutex);
  if (rounds_->stopped) {
    lock.unlock();
    return task();
  }
  rounds_->tasks.emplace(time, std::move(task));
  curl_multi_wakeup(rounds_->multi);
}

void Courier::stop() {
  {
    const std::lock_guard lock(rounds_->mutex);
    rounds_->stopped = true;
  }
  curl_multi_wakeup(rounds_->multi);
  if (rounds_->thread.joinable()) rounds_->thread.join();
}

bool Courier::is_stopped() const {
  return rounds_->stopped;
}

}  // namespace burgh::server
