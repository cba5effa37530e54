#include "gridsolve/circle.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "call.hpp"
#include "io/names.hpp"
#include "io/raster/mask_builder.hpp"
#include "io/read_mask.hpp"
#include "io/reports/circle.hpp"
#include "read_options.hpp"

namespace gridsolve::web {
namespace {

std::size_t byte_count(const BitMask& mask) {
  return mask.rows() * mask.words_per_row() * sizeof(std::uint64_t);
}

BitMask read_mask(const Request& request, const FreeRule& rule, io::Warnings& warnings) {
  const Attachment& file = request.attachments.at(0);
  if (file.picture) {
    io::MaskBuilder builder(rule);
    put_picture(*file.picture, builder, warnings);
    return builder.finish(warnings);
  }
  io::Input input = io::Input::from_memory(file.bytes);
  return io::read_mask(input, read_options(request), rule, warnings).mask;
}

BitMask attached_mask(const Request& request) {
  BitMask mask(request.get<std::size_t>("rows"), request.get<std::size_t>("columns"));
  const std::string_view bytes = request.attachments.at(0).bytes;
  std::memcpy(mask.row(0), bytes.data(), std::min(bytes.size(), byte_count(mask)));
  return mask;
}

std::vector<RegionCircles> find_circles(const Request& request, const CircleOptions& options) {
  const BitMask mask = attached_mask(request);
  const auto count = request.get<std::size_t>("count");
  const auto packing = count > 1 ? std::optional(Packing{.count = count}) : std::nullopt;
  if (request.get<bool>("components")) return circles_by_component(mask, options, packing);
  if (packing) return {{.circles = pack_circles(mask, *packing, options)}};
  RegionCircles region;
  if (const auto circle = largest_circle(mask, options)) region.circles.push_back(*circle);
  return {region};
}

}  // namespace

Reply circle_read(const Request& request) {
  const FreeRule rule{.threshold = request.find<double>("threshold"),
                      .invert = request.get<bool>("invert")};
  io::Warnings warnings;
  const BitMask mask = read_mask(request, rule, warnings);
  return {{{"rows", mask.rows()},
           {"columns", mask.columns()},
           {"is_picture", request.attachments.at(0).picture.has_value()},
           {"warnings", warnings}},
          {reinterpret_cast<const char*>(mask.row(0)), byte_count(mask)}};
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
