find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(hwy REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(htslib REQUIRED IMPORTED_TARGET htslib)
find_package(seqan3 REQUIRED QUIET)
find_package(ZLIB REQUIRED)

file(GLOB helpers CONFIGURE_DEPENDS helpers/*.cpp)
add_library(test_helpers STATIC ${helpers})
target_link_libraries(test_helpers PUBLIC Spliceglass::core Qt6::Test Qt6::Network hwy::hwy PkgConfig::htslib ${bigwig} PRIVATE seqan3::seqan3 ZLIB::ZLIB)
target_compile_definitions(test_helpers PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM="${PROJECT_BINARY_DIR}/spliceglass")

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
foreach(source IN LISTS tests)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE test_helpers)
  if(NOT source MATCHES "^core/")
    target_link_libraries(${name} PRIVATE spliceglass_window)
    add_dependencies(${name} spliceglass)
  endif()
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
    "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config;XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache;XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data")
endforeach()

# tests/fuzz/run links this with libFuzzer. Compiling it here keeps it in step with the readers, and under the linters.
add_library(fuzz_targets OBJECT fuzz/parsers.cpp)
target_link_libraries(fuzz_targets PRIVATE Spliceglass::core)

foreach(name IN ITEMS project_speed view_speed)
  add_executable(${name} EXCLUDE_FROM_ALL bench/${name}.cpp)
  target_link_libraries(${name} PRIVATE test_helpers spliceglass_window)
endforeach()
