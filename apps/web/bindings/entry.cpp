// The module's two exports. The worker adds a buffer of JSON and one for each attachment, and then
// calls; the reply comes back through a hook. Nothing is kept from one call to the next.
#include <emscripten.h>

#include <map>
#include <memory>
#include <new>
#include <utility>

#include "call.hpp"
#include "gridsolve/error.hpp"
#include "io/input.hpp"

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

std::optional<Picture> picture_of(const Json& json, std::size_t index) {
  if (json.is_null()) return std::nullopt;
  return Picture{index,
                 json.at("rows"),
                 json.at("columns"),
                 json.at("is_lossy"),
                 json.at("is_grey"),
                 json.at("warnings")};
}

Reply dispatch(const std::vector<Buffer>& buffers) {
  static const std::map<std::string, Reply (*)(const Request&)> calls = {
      {"circle.read", circle_read},     {"circle.solve", circle_solve},
      {"route.read", route_read},       {"route.costs", route_costs},
      {"route.solve", route_solve},     {"mines.deal", mines_deal},
      {"mines.play", mines_play},       {"mines.read", mines_read},
      {"mines.analyze", mines_analyze}, {"mines.levels", mines_levels},
  };
  const Json message = Json::parse(buffers.at(0).bytes());
  Request request{message.at("parameters"), {}, {.progress = send_progress}};
  for (std::size_t index = 1; index < buffers.size(); ++index) {
    const Json& picture = message.at("pictures").at(index - 1);
    request.attachments.push_back({buffers[index].bytes(), picture_of(picture, index - 1)});
  }
  return calls.at(message.at("name"))(request);
}

void send(const char* key, Json value, std::string_view bytes = {}) {
  Json reply;
  reply[key] = std::move(value);
  // An error may quote bytes of a file that are no UTF-8.
  const std::string text = reply.dump(-1, ' ', false, Json::error_handler_t::replace);
  send_reply(text.data(), text.size(), bytes.data(), bytes.size());
}

void answer(const std::vector<Buffer>& buffers) {
  try {
    Reply reply = dispatch(buffers);
    send("result", std::move(reply.result), reply.bytes);
  } catch (const io::Refusal& refusal) {
    Json failure = refusal.doubt;
    failure["message"] = refusal.what();
    send("failure", std::move(failure));
  } catch (const io::LineError& error) {
    send("failure", {{"message", error.what()}, {"line", error.line()}});
  } catch (const NoAnswer& error) {
    send("failure", {{"message", error.what()}, {"no_answer", true}});
  } catch (const std::bad_alloc&) {
    send("failure", {{"message", "the page has too little memory for this; use the command"}});
  } catch (const std::exception& error) {
    send("failure", {{"message", error.what()}});
  }
}

}  // namespace

/// Room for `size` bytes of the next call, or null if there is none.
extern "C" EMSCRIPTEN_KEEPALIVE char* gridsolve_add_buffer(std::size_t size) {
  pending_buffers.push_back({std::unique_ptr<char[]>(new (std::nothrow) char[size]), size});
  return pending_buffers.back().data.get();
}

extern "C" EMSCRIPTEN_KEEPALIVE void gridsolve_call() {
  answer(std::exchange(pending_buffers, {}));
}

}  // namespace gridsolve::web
