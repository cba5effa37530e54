#include "cli/circle/cells.hpp"

#include <fmt/format.h>

#include <utility>

#include "io/foreign.hpp"
#include "io/raster/checks.hpp"
#include "io/volumes/slices.hpp"
#include "platform/folder.hpp"

namespace gridsolve::cli {
namespace {

/// `origin` is an input, or the files of a folder.
template <class Origin>
Cells read_from(Origin& origin, const CircleSettings& settings, const io::ReadOptions& reading,
                io::Doubts& doubts) {
  Cells cells;
  if (settings.labels) {
    io::LabelFile file =
        io::read_labels(origin, reading, {settings.rule.values, settings.background}, doubts);
    cells.labels = std::move(file.labels);
    cells.source = std::move(file.source);
    return cells;
  }
  FreeRule rule = settings.rule;
  if (settings.background) {
    rule = {.values = {static_cast<double>(*settings.background)}, .invert = !rule.invert};
  }
  io::MaskFile file = io::read_mask(origin, reading, rule, doubts);
  cells.mask = std::move(file.mask);
  cells.source = std::move(file.source);
  return cells;
}

Cells read_file_or_folder(const CircleSettings& settings, const io::ReadOptions& reading,
                          Job& job) {
  const bool is_volume = settings.is_sphere();
  if (const auto files = platform::list_folder(job.path)) {
    if (io::is_zarr_part(job.path)) io::fail_for_zarr();
    refuse_if(
        !is_volume,
        "this is a directory; name the files in it, or measure them as the slices of a volume "
        "with `gridsolve sphere`");
    return read_from(*files, settings, reading, job.warnings);
  }
  io::Input input = io::Input::open(job.path);
  try {
    return read_from(input, settings, reading, job.warnings);
  } catch (io::Refusal& refusal) {
    if (refusal.doubt.kind != io::stack_doubt) throw;
    refuse_if(is_volume, refusal.doubt.text +
                             ", in a format that is not read as a volume; save it as a TIFF stack");
    refusal.doubt.text += ", and `gridsolve sphere` measures a volume whole";
    throw;
  }
}

void take_file_spacing(const io::Spacing& spacing, const CircleSettings& settings, Cells& cells,
                       io::Doubts& doubts) {
  const bool is_volume = settings.is_sphere();
  const auto [width, height, depth] = spacing.sides;
  const bool lacks_depth = is_volume && depth == 0;
  if (spacing.is_on_request && !settings.takes_file_pixel_size) {
    if (lacks_depth) return;
    return doubts.note(
        "pixel-size",
        fmt::format("radii are in cells, though the file states a pixel size of {:g} x {:g}{} {}",
                    width, height, is_volume ? fmt::format(" x {:g}", depth) : "", spacing.unit),
        {"to use it", "pixel-size", "file"});
  }
  refuse_if(lacks_depth, fmt::format("this file states no distance between its planes; give "
                                     "--pixel-size {:g}x{:g}xDEPTH, in {}",
                                     width, height, spacing.unit));
  if (!spacing.why_no_lengths.empty()) {
    cells.unit = "cell";
    return doubts.warn(
        "unit", spacing.why_no_lengths + ", so radii are in cells",
        {"for lengths, project it first (`gdalwarp -t_srs`); or else", "pixel-size", "WxH"});
  }
  cells.sides = spacing.sides;
  cells.unit = spacing.unit;
  const std::optional<io::MapFrame>& frame = cells.source.placement.frame;
  if (spacing.unit == io::unknown_unit && frame && !frame->scan) {
    doubts.warn("unit", "this map's unit is unknown, and radii are in it; `gdalinfo` may name it");
  }
}

}  // namespace

Cells read_cells(const CircleSettings& settings, const Execution& execution, Job& job) {
  io::ReadOptions reading = settings.reading;
  reading.execution = execution;
  reading.selection.ignores_spacing = settings.pixel_size.has_value();
  Cells cells = read_file_or_folder(settings, reading, job);
  if (settings.is_sphere() && cells.source.planes == 1) {
    job.warnings.warn("flat", "this has only one plane; `gridsolve circle` measures flat masks");
  }
  const io::Placement& placement = cells.source.placement;
  if (settings.pixel_size) {
    cells.sides = *settings.pixel_size;
    if (placement.frame) cells.unit = "";
  } else if (placement.spacing) {
    take_file_spacing(*placement.spacing, settings, cells, job.warnings);
  } else {
    refuse_if(settings.takes_file_pixel_size,
              "this file states no pixel size; give one in numbers with --pixel-size");
  }
  return cells;
}

}  // namespace gridsolve::cli
