// Errors and notes, shown above the work without interrupting it.
#pragma once

#include <QFrame>

class QLabel;

namespace spliceglass::widgets {

class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void addError(const QString& text);
    void addNote(const QString& text);
    void clear();
    [[nodiscard]] QString text() const { return lines_.join('\n'); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void add(const QString& text);

    QLabel* icon_;
    QLabel* label_;
    QStringList lines_;
    bool hasError_ = false;
};

} // namespace spliceglass::widgets
