// The module's two exports. The worker adds a buffer of JSON and one for each attachment, and then
// calls; the reply comes back through a hook. Nothing is kept from one call to the next.
#include <emscripten.h>

#include <map>
#include <memory>
#include <new>
#include <utility>

#include "call.hpp"
#include "gridsolve/error.hpp"
#include "needs_codecs.hpp"

// clang-format off
EM_JS(void, send_reply, (const char* json, size_t json_size, const char* bytes, size_t size), {
  Module.onReply(HEAPU8.subarray(json, json + json_size), HEAPU8.subarray(bytes, bytes + size));
});
EM_JS(void, send_progress, (double share), { Module.onProgress(share); });
// clang-format on

namespace gridsolve::web {
namespace {

struct Buffer {
  std::unique_ptr<char[]> data;
  std::size_t size = 0;

  [[nodiscard]] std::string_view bytes() const { return {data.get(), size}; }
};

std::vector<Buffer> pending_buffers;

Json doubt_json(const io::Doubt& doubt) {
  Json json = {{"kind", doubt.kind}, {"text", doubt.text}, {"is_note", doubt.is_note}};
  if (doubt.line != 0) json["line"] = doubt.line;
  const auto& [when, option, value] = doubt.remedy;
  if (!option.empty()) json["remedy"] = {{"when", when}, {"option", option}, {"value", value}};
  return json;
}

Reply dispatch(const std::string& name, const Request& request) {
  static const std::map<std::string, Reply (*)(const Request&)> calls = {
      {"circle.read", circle_read},     {"circle.solve", circle_solve},
      {"route.read", route_read},       {"route.costs", route_costs},
      {"route.solve", route_solve},     {"mines.deal", mines_deal},
      {"mines.play", mines_play},       {"mines.read", mines_read},
      {"mines.analyze", mines_analyze}, {"mines.levels", mines_levels},
      {"mines.check", mines_check},
  };
  return calls.at(name)(request);
}

void send(const char* key, Json value, std::string_view bytes = {}) {
  Json reply;
  reply[key] = std::move(value);
  // An error may quote bytes of a file that are no UTF-8.
  const std::string text = reply.dump(-1, ' ', false, Json::error_handler_t::replace);
  send_reply(text.data(), text.size(), bytes.data(), bytes.size());
}

/// Describes the exception that is being handled.
Json failure_json() {
  try {
    throw;
  } catch (const NeedsCodecs&) {
    return {{"needs_codecs", true}};
  } catch (const io::Refusal& refusal) {
    return doubt_json(refusal.doubt);
  } catch (const io::LineError& error) {
    return {{"text", error.what()}, {"line", error.line()}};
  } catch (const NoAnswer& error) {
    return {{"text", error.what()}, {"no_answer", true}};
  } catch (const std::bad_alloc&) {
    return {{"text", "the page has too little memory for this; use the command"}};
  } catch (const std::exception& error) {
    return {{"text", error.what()}};
  }
}

void answer(const std::vector<Buffer>& buffers) {
  const Json message = Json::parse(buffers.at(0).bytes());
  Request request{message.at("parameters"), {}, {.progress = send_progress}};
  for (std::size_t index = 1; index < buffers.size(); ++index) {
    request.attachments.push_back(buffers[index].bytes());
  }
  try {
    Reply reply = dispatch(message.at("name"), request);
    send("result", std::move(reply.result), reply.bytes);
  } catch (...) {
    Json failure = failure_json();
    if (request.file_in_use) failure["file"] = *request.file_in_use;
    send("failure", std::move(failure));
  }
}

}  // namespace

Json doubts_json(const io::Doubts& doubts) {
  Json list = Json::array();
  for (const io::Doubt& doubt : doubts) list.push_back(doubt_json(doubt));
  return list;
}

/// Room for `size` bytes of the next call, or null if there is none.
extern "C" EMSCRIPTEN_KEEPALIVE char* gridsolve_add_buffer(std::size_t size) {
  pending_buffers.push_back({std::unique_ptr<char[]>(new (std::nothrow) char[size]), size});
  return pending_buffers.back().data.get();
}

extern "C" EMSCRIPTEN_KEEPALIVE void gridsolve_call() {
  answer(std::exchange(pending_buffers, {}));
}

}  // namespace gridsolve::web
