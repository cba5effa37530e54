#include "gridsolve/circle.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "call.hpp"
#include "gridsolve/maps.hpp"
#include "io/decode.hpp"
#include "io/names.hpp"
#include "io/raster/mask_builder.hpp"
#include "io/raster/progress.hpp"
#include "io/read_mask.hpp"
#include "io/reports/circle.hpp"
#include "read_options.hpp"
#include "tones.hpp"

namespace gridsolve::web {
namespace {

std::size_t byte_count(const BitMask& mask) {
  return mask.rows() * mask.words_per_row() * sizeof(std::uint64_t);
}

Reply mask_reply(const BitMask& mask, const io::Doubts& doubts) {
  return {{{"rows", mask.rows()}, {"columns", mask.columns()}, {"doubts", doubts_json(doubts)}},
          {reinterpret_cast<const char*>(mask.row(0)), byte_count(mask)}};
}

/// Reads a picture as `io::read_mask` does, and takes its tones on the way.
Reply picture_reply(io::Input& input, io::Format format, const io::ReadOptions& options,
                    const FreeRule& rule) {
  io::Doubts doubts;
  io::MaskBuilder builder(rule, options.selection.channel);
  ToneSampler sampler(builder, options.selection.channel);
  io::ProgressSink sink(sampler, options.execution);
  io::decode(format, {input, options.page, sink, doubts, options.selection});
  Reply reply = mask_reply(builder.finish(doubts), doubts);
  if (const auto tones = sampler.tones()) {
    reply.result["tones"] = {
        {"low", tones->low}, {"high", tones->high}, {"parting", tones->parting}};
  }
  if (builder.rule().threshold) reply.result["threshold"] = *builder.rule().threshold;
  return reply;
}

BitMask attached_mask(const Request& request) {
  BitMask mask(request.get<std::size_t>("rows"), request.get<std::size_t>("columns"));
  const std::string_view bytes = request.attachments.at(0);
  std::memcpy(mask.row(0), bytes.data(), std::min(bytes.size(), byte_count(mask)));
  return mask;
}

std::vector<RegionCircles> find_circles(const Request& request, const CircleOptions& options) {
  const BitMask mask = attached_mask(request);
  const auto count = request.get<std::size_t>("count");
  if (request.get<bool>("peaks")) return {{.circles = clearance_peaks(mask, {count}, options)}};
  const auto packing = count > 1 ? std::optional(Packing{.count = count}) : std::nullopt;
  if (request.get<bool>("components")) return circles_by_component(mask, options, packing);
  if (packing) return {{.circles = pack_circles(mask, *packing, options)}};
  RegionCircles region;
  if (const auto circle = largest_circle(mask, options)) region.circles.push_back(*circle);
  return {region};
}

}  // namespace

Reply circle_read(const Request& request) {
  FreeRule rule{.threshold = request.find<double>("threshold"),
                .invert = request.find<bool>("invert").value_or(false)};
  if (const auto value = request.find<double>("value")) rule.values = {*value};
  const io::ReadOptions options = read_options(request);
  io::Input input = request.open(0);
  const io::Format format = io::detect_format(input, options.from);
  if (io::is_picture(format)) return picture_reply(input, format, options, rule);
  io::Doubts doubts;
  const BitMask mask = io::read_mask(input, options, rule, doubts).mask;
  Reply reply = mask_reply(mask, doubts);
  reply.result["is_text"] = io::is_text(format);
  return reply;
}

Reply circle_solve(const Request& request) {
  const CircleOptions options{
      .model = io::named(io::model_names, request.get<std::string>("model"), "model"),
      .border = request.get<bool>("open_border") ? Border::open : Border::blocked,
      .execution = request.execution};
  const io::CircleReport report{find_circles(request, options), request.get<bool>("components"),
                                options.model};
  std::string csv;
  for (const std::string& line : io::circle_csv(report)) csv += line + '\n';
  return {{{"json", io::circle_json(report) + '\n'}, {"csv", std::move(csv)}}};
}

}  // namespace gridsolve::web
