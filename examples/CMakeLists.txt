# A project of its own, which uses an installed Spliceglass. See docs/library.md.
cmake_minimum_required(VERSION 3.25)
project(SpliceglassExample LANGUAGES C CXX)

find_package(Spliceglass 0.1 REQUIRED)

add_executable(find_homologues find_homologues.cpp)
target_link_libraries(find_homologues PRIVATE Spliceglass::core)
