include("${PROJECT_SOURCE_DIR}/cmake/core_dependencies.cmake")
find_package(cereal REQUIRED)
find_package(seqan3 3.2 REQUIRED QUIET)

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
set_target_properties(spliceglass_core PROPERTIES EXPORT_NAME core)
target_compile_features(spliceglass_core INTERFACE cxx_std_20)
target_include_directories(spliceglass_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_link_libraries(spliceglass_core
  PUBLIC Eigen3::Eigen fmt::fmt
  PRIVATE ${bigwig} $<BUILD_INTERFACE:cereal::cereal> EXPAT::EXPAT hwy::hwy nlohmann_json::nlohmann_json PkgConfig::htslib
          PkgConfig::xxhash $<BUILD_INTERFACE:seqan3::seqan3> SQLiteCpp TBB::tbb ZLIB::ZLIB)
set_source_files_properties(support/version.cpp PROPERTIES COMPILE_DEFINITIONS SPLICEGLASS_VERSION="${PROJECT_VERSION}")
