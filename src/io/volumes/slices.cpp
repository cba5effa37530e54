#include "io/volumes/slices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/counted.hpp"
#include "io/decode.hpp"
#include "io/foreign.hpp"
#include "io/raster/checks.hpp"
#include "io/raster/header_text.hpp"
#include "io/raster/mask_builder.hpp"
#include "io/raster/progress.hpp"
#include "io/raster/stack.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

std::string_view name_of(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

/// Scanners leave logs and previews beside their slices, so the commonest kind of picture counts.
std::vector<std::string> choose_slices(const std::vector<std::string>& files, Doubts& doubts) {
  const std::vector<std::vector<std::string_view>> kinds = {
      {".tif", ".tiff"},
      {".png"},
      {".bmp"},
      {".npy"},
      {".pgm", ".pbm", ".ppm", ".pnm", ".pam", ".pfm"},
      {".jpg", ".jpeg"},
      {".gif"}};
  std::vector<std::string> slices;
  std::size_t pictures = 0;
  for (const std::vector<std::string_view>& extensions : kinds) {
    std::vector<std::string> found;
    std::copy_if(
        files.begin(), files.end(), std::back_inserter(found), [&](const std::string& path) {
          return std::any_of(extensions.begin(), extensions.end(), [&](std::string_view extension) {
            return has_extension(path, extension);
          });
        });
    pictures += found.size();
    if (found.size() > slices.size()) slices = std::move(found);
  }
  if (slices.empty()) {
    if (std::any_of(files.begin(), files.end(), is_zarr_part)) fail_for_zarr();
    if (!files.empty()) {
      Input first = Input::open(files[0]);
      refuse_foreign(first);
    }
    throw Error("this folder has no slices: no file in it is named as a picture or a .npy array");
  }
  if (pictures > slices.size()) {
    doubts.warn("slices",
                fmt::format("the slices are the {} like {}, without the {} of another format",
                            counted(slices.size(), "file"), quote(name_of(slices[0])),
                            counted(pictures - slices.size(), "picture")));
  }
  return slices;
}

/// A name's last number, and the name without it.
std::pair<std::optional<std::int64_t>, std::string> split_number(std::string_view name) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t end = name.find_last_of(digits) + 1;
  if (end == 0) return {std::nullopt, std::string(name)};
  const std::size_t start = name.find_last_not_of(digits, end - 1) + 1;
  return {number_in<std::int64_t>(name.substr(start)),
          std::string(name.substr(0, start)).append(name.substr(end))};
}

/// A missing slice or a stray picture shows as a break in the numbering.
void doubt_numbering(const std::vector<std::string>& slices, Doubts& doubts) {
  std::optional<std::int64_t> first_step;
  for (std::size_t at = 1; at < slices.size(); ++at) {
    const auto [before, pattern_before] = split_number(name_of(slices[at - 1]));
    const auto [number, pattern] = split_number(name_of(slices[at]));
    if (!before && !number) continue;
    if (before && number && pattern == pattern_before) {
      if (!first_step) first_step = *number - *before;
      if (*number - *before == first_step) continue;
    }
    return doubts.warn("slices",
                       fmt::format("the slices are not numbered evenly: {} follows {}",
                                   quote(name_of(slices[at])), quote(name_of(slices[at - 1]))));
  }
}

template <class Builder>
MaskSource stack_slices(const std::vector<std::string>& files, const ReadOptions& options,
                        Builder& builder, Doubts& doubts) {
  const Selection& selection = options.selection;
  check_index("time", selection.time.value_or(0), 1, "time frame");
  const std::vector<std::string> slices = choose_slices(files, doubts);
  doubt_numbering(slices, doubts);
  ProgressSink sink(builder, options.execution);
  StackingSink stack(slices.size(), sink);
  for (const std::string& path : slices) {
    const auto named = [&](const Error& failure) {
      return fmt::format("its slice {}: {}", name_of(path), failure.what());
    };
    try {
      Input input = Input::open(path);
      Doubts repeated;
      decode(detect_format(input, options.from),
             {input, {}, stack, &path == slices.data() ? doubts : repeated, {selection.channel}});
    } catch (const Refusal& refusal) {
      if (refusal.doubt.kind == stack_doubt)
        throw Error(named(refusal) + ", but a slice is one picture");
      throw Refusal({refusal.doubt.kind, named(refusal), refusal.doubt.remedy});
    } catch (const Error& failure) {
      throw Error(named(failure));
    }
  }
  MaskSource source = source_of(builder.raster(), selection);
  source.placement.other_inputs = slices;
  return source;
}

}  // namespace

MaskFile read_mask(const std::vector<std::string>& files, const ReadOptions& options,
                   const FreeRule& rule, Doubts& doubts) {
  MaskBuilder builder(rule, options.selection.channel);
  MaskSource source = stack_slices(files, options, builder, doubts);
  return {builder.finish(doubts), std::move(source)};
}

LabelFile read_labels(const std::vector<std::string>& files, const ReadOptions& options,
                      const LabelRule& rule, Doubts& doubts) {
  GridBuilder builder(GridBuilder::Purpose::labels, rule, options.selection.channel);
  MaskSource source = stack_slices(files, options, builder, doubts);
  builder.doubt(doubts);
  return {builder.grid(), std::move(source)};
}

}  // namespace gridsolve::io
