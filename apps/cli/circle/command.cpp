#include "cli/batch.hpp"
#include "cli/circle/answer.hpp"
#include "cli/circle/settings.hpp"
#include "cli/commands.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* circle_footer =
    R"(A mask is a grid of free and blocked cells. By default 0, or black, is blocked.
x runs right and y down, in cells from 0.

Reads PNG, TIFF, GeoTIFF, Netpbm, JPEG, BMP, GIF, .npy, .npz, CSV, ROS maps, Moving AI
maps, and the contest's text: a line "ROWS COLUMNS", then rows of 1 and 0.

Examples:
  printf '2 3\n111\n111\n' | gridsolve circle     prints "1 1 1": x, y, radius squared
  gridsolve circle scan.png --threshold 128 --invert --plot out.png
  gridsolve circle cells.tif --labels --pixel-size 0.65 --format csv
  gridsolve circle map.yaml --peaks 5 --format json
  gridsolve circle masks/*.png --model pixel --distance-map '{name}-distance.npy')";

constexpr const char* sphere_footer =
    R"(Reads NIfTI, NRRD, TIFF stacks, .npy, .npz, and a folder of slices.
By default a cell that holds 0 is blocked, and the others are free.
x is an array's last axis and z its first; in NIfTI and NRRD, x is the first. All count from 0.

Examples:
  gridsolve sphere organs.nii.gz --labels --details --format csv
  gridsolve sphere rock.npy --peaks 10 --plot peaks.png
  gridsolve sphere stack.tif --channel 1 --threshold 128 --pixel-size file
  gridsolve sphere slices/ --pixel-size 0.5x0.5x2 --thickness-map thickness.tif)";

void define_circle_or_sphere(Command& command, bool is_sphere) {
  auto& settings = command.settings<CircleSettings>();
  settings.reading.selection.is_volume = is_sphere;
  add_circle_options(command, settings);
  command.footer(is_sphere ? sphere_footer : circle_footer);
  command.action([&settings] {
    check_combination(settings);
    return run_batch({settings.files,
                      settings.common,
                      {settings.distance_map, settings.thickness_map, settings.plot.path},
                      true,
                      {settings.plot.picture}},
                     [&settings](Job& job) { answer_circle_or_sphere(settings, job); });
  });
}

}  // namespace

void define_circle(Command& command) {
  define_circle_or_sphere(command, false);
}

void define_sphere(Command& command) {
  define_circle_or_sphere(command, true);
}

}  // namespace gridsolve::cli
