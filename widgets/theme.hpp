// A dark theme, for desktops that do not pass theirs on to Qt.
#pragma once

namespace spliceglass::widgets {

/// Otherwise the desktop's own colours hold.
void setDarkTheme(bool dark);

} // namespace spliceglass::widgets
