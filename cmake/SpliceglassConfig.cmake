# Read by find_package(Spliceglass). It defines the target Spliceglass::core.
include("${CMAKE_CURRENT_LIST_DIR}/core_dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SpliceglassTargets.cmake")
