#include "io/maps/ros_yaml.hpp"

#include <fmt/format.h>
#include <yaml.h>

#include <algorithm>
#include <cmath>
#include <new>

#include "io/input.hpp"
#include "io/raster/header_text.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

[[noreturn]] void fail_at(const yaml_node_t& node, const std::string& cause) {
  throw LineError(node.start_mark.line + 1, cause);
}

/// Empty for a list or a mapping.
std::string_view text_of(const yaml_node_t& node) {
  if (node.type != YAML_SCALAR_NODE) return {};
  return {reinterpret_cast<const char*>(node.data.scalar.value), node.data.scalar.length};
}

class Document {
 public:
  explicit Document(std::string_view text) {
    yaml_parser_t parser;
    if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc();
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                                 text.size());
    const bool loaded = yaml_parser_load(&parser, &document_) != 0;
    const char* const problem = parser.problem != nullptr ? parser.problem : "it is too large";
    const std::size_t line = parser.problem_mark.line + 1;
    yaml_parser_delete(&parser);
    if (!loaded) throw LineError(line, fmt::format("this is not valid YAML: {}", problem));
  }
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  ~Document() { yaml_document_delete(&document_); }

  const yaml_node_t& node(int index) { return *yaml_document_get_node(&document_, index); }

  const yaml_node_t* find(std::string_view key) {
    const yaml_node_t* const root = yaml_document_get_root_node(&document_);
    if (root == nullptr || root->type != YAML_MAPPING_NODE) return nullptr;
    const yaml_node_t* found = nullptr;
    const auto& pairs = root->data.mapping.pairs;
    for (const yaml_node_pair_t* pair = pairs.start; pair != pairs.top; ++pair) {
      if (!equal_ignoring_case(text_of(node(pair->key)), key)) continue;
      if (found != nullptr) fail_at(node(pair->key), fmt::format("'{}' is given twice", key));
      found = &node(pair->value);
    }
    return found;
  }

  const yaml_node_t& require(std::string_view key) {
    if (const yaml_node_t* const value = find(key)) return *value;
    throw Error(
        fmt::format("this ROS map has no '{}'; it needs image, resolution, origin, negate, "
                    "occupied_thresh and free_thresh",
                    key));
  }

 private:
  yaml_document_t document_{};
};

double number_of(const yaml_node_t& node, std::string_view key) {
  const std::optional<double> value = number_in<double>(text_of(node), true);
  if (!value || !std::isfinite(*value)) {
    fail_at(node,
            fmt::format("'{}' needs a number such as 0.25, not {}", key, quote(text_of(node))));
  }
  return *value;
}

double read_threshold(Document& document, std::string_view key) {
  const yaml_node_t& node = document.require(key);
  const double threshold = number_of(node, key);
  if (threshold < 0 || threshold > 1) fail_at(node, fmt::format("'{}' must lie from 0 to 1", key));
  return threshold;
}

bool is_among(const yaml_node_t& node, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
    return equal_ignoring_case(text_of(node), word);
  });
}

void read_origin(Document& document, RosDescription& map) {
  const yaml_node_t& node = document.require("origin");
  const auto& items = node.data.sequence.items;
  if (node.type != YAML_SEQUENCE_NODE || items.top - items.start != 3) {
    fail_at(node, "'origin' needs three numbers: [x, y, yaw]");
  }
  const auto item = [&](int index) {
    return number_of(document.node(items.start[index]), "origin");
  };
  map.origin = {item(0), item(1)};
  map.has_yaw = !is_among(document.node(items.start[2]), {"nan", "-nan", ".nan", "-.nan"});
  if (map.has_yaw) map.yaw = item(2);
}

bool read_negate(const yaml_node_t& node) {
  if (is_among(node, {"true", "yes", "on", "y"})) return true;
  if (is_among(node, {"false", "no", "off", "n"})) return false;
  return number_of(node, "negate") != 0;
}

RosDescription::Mode read_mode(const yaml_node_t* node) {
  if (node == nullptr || is_among(*node, {"trinary"})) return RosDescription::Mode::trinary;
  if (is_among(*node, {"scale"})) return RosDescription::Mode::scale;
  if (is_among(*node, {"raw"})) return RosDescription::Mode::raw;
  fail_at(*node, "'mode' must be trinary, scale or raw, not " + quote(text_of(*node)));
}

}  // namespace

RosDescription parse_ros_yaml(std::string_view text) {
  Document document(text);
  RosDescription map;
  const yaml_node_t& image = document.require("image");
  map.image = text_of(image);
  if (map.image.empty()) fail_at(image, "'image' needs the path of the map's picture");
  const yaml_node_t& resolution = document.require("resolution");
  map.resolution = number_of(resolution, "resolution");
  if (map.resolution <= 0) fail_at(resolution, "'resolution' must be above 0");
  read_origin(document, map);
  map.free_threshold = read_threshold(document, "free_thresh");
  // The map server needs this too, though it cannot make a free cell blocked.
  read_threshold(document, "occupied_thresh");
  map.negate = read_negate(document.require("negate"));
  map.mode = read_mode(document.find("mode"));
  return map;
}

}  // namespace gridsolve::io
