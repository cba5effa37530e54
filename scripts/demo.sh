# shellcheck shell=bash
# Solves an example of each problem.

show() {
  printf '\n$ %s\n' "$*"
  PATH=$PWD/build/release:$PATH "$@"
}

run_demo() {
  run_build
  announce "circle: the largest empty disc, as x, y and the radius squared"
  show cat examples/circle.txt
  show gridsolve circle examples/circle.txt
  announce "route: the way right and down with the largest sum"
  show cat examples/route.txt
  show gridsolve route examples/route.txt
  announce "mines: the odds of a position, then our player against the judge"
  show gridsolve mines analyze examples/position.mine
  show gridsolve mines judge examples/boards.txt -- gridsolve mines play
  printf '\nThe command is build/release/gridsolve. Try it with --help.\n'
}
