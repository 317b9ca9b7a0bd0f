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
endforeach()

set(scripts "${CMAKE_CURRENT_SOURCE_DIR}/packaging")
add_test(NAME workflow_test COMMAND Python3::Interpreter "${scripts}/workflow_test.py" $<TARGET_FILE:spliceglass>)
add_test(NAME install_test COMMAND Python3::Interpreter "${scripts}/install_test.py" "${PROJECT_BINARY_DIR}"
  "-G${CMAKE_GENERATOR}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}" "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}")

get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES ENVIRONMENT
  "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config;XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache;XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data")

# tests/fuzz/run links this with libFuzzer. Compiling it here keeps it in step with the readers, and under the linters.
add_library(fuzz_targets OBJECT fuzz/parsers.cpp)
target_link_libraries(fuzz_targets PRIVATE Spliceglass::core)

# install_test builds this against an installed library. Here the linters learn how it compiles.
add_library(library_example OBJECT EXCLUDE_FROM_ALL ../examples/find_homologues.cpp)
target_link_libraries(library_example PRIVATE Spliceglass::core)

foreach(name IN ITEMS project_speed view_speed window_speed)
  add_executable(${name} EXCLUDE_FROM_ALL bench/${name}.cpp)
  target_link_libraries(${name} PRIVATE test_helpers spliceglass_window)
endforeach()
