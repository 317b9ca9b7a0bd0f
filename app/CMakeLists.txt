find_package(CLI11 REQUIRED)

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp commands/*.hpp)
add_executable(spliceglass main.cpp ${commands})
target_link_libraries(spliceglass PRIVATE Spliceglass::core CLI11::CLI11)
set_target_properties(spliceglass PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
