file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(spliceglass_widgets STATIC ${sources})
target_link_libraries(spliceglass_widgets PUBLIC Spliceglass::core Qt6::Widgets Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
