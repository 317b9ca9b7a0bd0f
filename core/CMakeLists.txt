find_package(cereal REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(EXPAT REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(seqan3 3.2 REQUIRED QUIET)
find_package(SQLiteCpp REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)
find_library(bigwig BigWig REQUIRED)
pkg_check_modules(htslib REQUIRED IMPORTED_TARGET htslib)
pkg_check_modules(parasail REQUIRED IMPORTED_TARGET parasail-1)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

file(GLOB models CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/models/*.json")
add_custom_command(
  OUTPUT shipped_models.cpp
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/resources/models" -DOUTPUT=shipped_models.cpp
          -P "${PROJECT_SOURCE_DIR}/cmake/embed_models.cmake"
  DEPENDS ${models} "${PROJECT_SOURCE_DIR}/cmake/embed_models.cmake"
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(spliceglass_core STATIC ${sources} shipped_models.cpp)
add_library(Spliceglass::core ALIAS spliceglass_core)
target_include_directories(spliceglass_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(spliceglass_core
  PUBLIC Eigen3::Eigen fmt::fmt
  PRIVATE ${bigwig} EXPAT::EXPAT hwy::hwy nlohmann_json::nlohmann_json PkgConfig::htslib
          PkgConfig::parasail PkgConfig::xxhash seqan3::seqan3 SQLiteCpp TBB::tbb ZLIB::ZLIB)
set_source_files_properties(support/version.cpp PROPERTIES COMPILE_DEFINITIONS SPLICEGLASS_VERSION="${PROJECT_VERSION}")
