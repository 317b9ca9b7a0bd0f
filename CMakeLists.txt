cmake_minimum_required(VERSION 3.25)
project(Spliceglass VERSION 0.1.0 DESCRIPTION "Alternative splicing across species" LANGUAGES C CXX)

option(SPLICEGLASS_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-Wall -Wextra -Wconversion)
# GCC 12 sees overlapping copies in std::string's own operators (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

add_subdirectory(core)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Network PrintSupport Svg)
find_package(QCustomPlotQt6 REQUIRED)
add_compile_definitions(QT_NO_EMIT)
set(CMAKE_AUTOMOC ON)

add_subdirectory(widgets)
add_subdirectory(app)

include(cmake/install.cmake)
include(cmake/package.cmake)

if(SPLICEGLASS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
