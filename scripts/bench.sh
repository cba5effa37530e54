# shellcheck shell=bash disable=SC2154 # $python is set by use_environment.
# Runs the benchmark scripts, each in the environment that has its peers.

benchmarks=(contest circle_memory circle_files sphere_memory route_memory route_steps many_series
  python_calls mines_engine mines_generate mines_next mines_simulate tables screenshots figures web
  chart)

run_bench() {
  local argument name names=() options=()
  for argument in "$@"; do
    if [[ $argument == --full ]]; then
      options+=("$argument")
    elif [[ " ${benchmarks[*]} " == *" $argument "* ]]; then
      names+=("$argument")
    else
      fail "'$argument' is not one of: ${benchmarks[*]}"
    fi
  done
  prepare_tests
  build_preset develop gridsolve_command benchmarks
  for name in "${names[@]:-${benchmarks[@]}}"; do
    if [[ $name == web ]]; then
      prepare_web
      need_program chromium chromium
      scripts/web.sh bench
      continue
    fi
    case $name in
      chart | figures) use_environment circle-peers ;;
      circle_memory | sphere_memory) install_package circle-peers ;;
      route_memory | route_steps | many_series) install_package route-peers ;;
      python_calls) install_package test ;;
      mines_generate) need_packages sgt-puzzles ;&
      *) use_environment test ;;
    esac
    announce "bench/$name.py"
    "$python" "bench/$name.py" "${options[@]}"
  done
}
