// The Help menu: the manual, which the program holds, and the credits.
#pragma once

class QMenu;
class QWidget;

namespace spliceglass::window {

void addHelpActions(QMenu& menu, QWidget& window);

} // namespace spliceglass::window
