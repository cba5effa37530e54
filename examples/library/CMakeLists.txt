cmake_minimum_required(VERSION 3.22)
project(gridsolve_example LANGUAGES CXX)

if(GRIDSOLVE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(gridsolve GIT_REPOSITORY ${GRIDSOLVE_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(gridsolve)
else()
  find_package(gridsolve 0.1 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE gridsolve::gridsolve)
