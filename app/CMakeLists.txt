find_package(CLI11 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# A library, so that tests drive the same window that users get.
file(GLOB window CONFIGURE_DEPENDS window/*.[ch]pp downloads/*.[ch]pp programs/*.[ch]pp storage/*.[ch]pp)
add_library(spliceglass_window STATIC ${window})
target_link_libraries(spliceglass_window PUBLIC spliceglass_widgets Qt6::Network)

file(GLOB resources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/example/*.gz" "${PROJECT_SOURCE_DIR}/resources/icons/*")
qt_add_resources(spliceglass_window resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${resources})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*")
file(GLOB linked_pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/*.md" "${PROJECT_SOURCE_DIR}/resources/*/*.md")
qt_add_resources(spliceglass_window manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}" FILES ${manual} ${linked_pages})

# Qt's own translations, for its dialogs and buttons, are embedded beside ours.
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(spliceglass_window TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
foreach(translation IN LISTS translations)
  string(REGEX REPLACE ".*/spliceglass_(.+)\\.ts$" "qtbase_\\1.qm" name "${translation}")
  configure_file("${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/${name}" "${name}" COPYONLY)
  list(APPEND compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}")
endforeach()
qt_add_resources(spliceglass_window translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp commands/*.hpp)
add_executable(spliceglass main.cpp ${commands})
target_link_libraries(spliceglass PRIVATE spliceglass_window CLI11::CLI11)
# Searches make many small objects, at which mimalloc is far quicker than glibc. Sanitizers bring their own allocator.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  find_library(mimalloc mimalloc REQUIRED)
  target_link_libraries(spliceglass_window PUBLIC ${mimalloc})
endif()
set_target_properties(spliceglass PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
