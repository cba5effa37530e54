# shellcheck shell=bash
# Draws the manual's figures again, from the files in examples/.

draw_image() {
  local path=docs/images/$1.png
  shift
  build/release/gridsolve "$@" --plot "$path" >/dev/null
  echo "$path"
}

run_images() {
  run_build
  draw_image circle circle examples/lake.png --top 25
  draw_image distance circle examples/lake.png --plot-distance
  draw_image matrix route examples/route.txt
  draw_image route route --series examples/series_a.csv examples/series_b.csv
  draw_image search series search examples/series/{beat,recording}.csv --top 3 --band 4
  draw_image mines mines analyze examples/position.mine
  draw_image screenshot mines analyze examples/screenshot.png
}
