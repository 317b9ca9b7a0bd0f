# What `cmake --install` puts where. The component `program` is for users, and `library` for those who link core.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_custom_command(
  OUTPUT spliceglass.1.gz
  COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/packaging/man_page.py" "$<TARGET_FILE:spliceglass>" spliceglass.1.gz
  DEPENDS spliceglass packaging/man_page.py
  VERBATIM)
add_custom_command(
  OUTPUT changelog.gz
  COMMAND gzip -9 --no-name --stdout "${PROJECT_SOURCE_DIR}/CHANGELOG.md" > changelog.gz
  DEPENDS CHANGELOG.md
  VERBATIM)
add_custom_target(installed_files ALL DEPENDS spliceglass.1.gz changelog.gz)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(share "${CMAKE_INSTALL_DATADIR}")
install(TARGETS spliceglass)
install(FILES "${PROJECT_BINARY_DIR}/spliceglass.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES packaging/desktop/spliceglass.desktop DESTINATION "${share}/applications")
install(FILES packaging/desktop/spliceglass.xml DESTINATION "${share}/mime/packages")
install(FILES packaging/desktop/local.spliceglass.Spliceglass.metainfo.xml DESTINATION "${share}/metainfo")
install(FILES resources/icons/spliceglass.svg DESTINATION "${share}/icons/hicolor/scalable/apps")
install(DIRECTORY resources/example packaging/workflow DESTINATION "${share}/spliceglass")
install(FILES README.md packaging/copyright "${PROJECT_BINARY_DIR}/changelog.gz" DESTINATION "${share}/doc/spliceglass")
install(DIRECTORY docs DESTINATION "${share}/doc/spliceglass")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Spliceglass")
write_basic_package_version_file(SpliceglassConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS spliceglass_core EXPORT SpliceglassTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/spliceglass")
install(EXPORT SpliceglassTargets NAMESPACE Spliceglass:: DESTINATION "${config_folder}")
install(DIRECTORY core DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/spliceglass" FILES_MATCHING PATTERN *.hpp)
install(FILES cmake/SpliceglassConfig.cmake cmake/core_dependencies.cmake
              "${PROJECT_BINARY_DIR}/SpliceglassConfigVersion.cmake" DESTINATION "${config_folder}")
