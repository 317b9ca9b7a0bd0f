# The Debian package, which packaging/deb builds. It holds the component `program`.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME spliceglass)
set(CPACK_PACKAGE_CONTACT "Spliceglass maintainers" CACHE STRING "The package's maintainer, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explorer for alternative splicing across species")
set(CPACK_PACKAGE_DESCRIPTION "\
Spliceglass finds the homologues of a splicing event in a database of isoforms,
and predicts alternative transcripts from DNA with several informant genomes.
It has a window, a command line and a workflow for clusters.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};program;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or run without being linked.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, fonts-dejavu-core, primer3, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-cjk)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland, snakemake")

include(CPack)
