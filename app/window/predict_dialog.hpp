// Asks which files to predict genes from, to train on, or to judge a list of exons with.
#pragma once

#include "app/window/genome_request.hpp"

#include <QDialog>

class QGridLayout;
class QLineEdit;
class QPushButton;
class QTableWidget;

namespace spliceglass::window {

class PredictDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { predict, conserve, train };

    explicit PredictDialog(QWidget* parent);

    void showWith(const GenomeRequest& request, Purpose purpose);
    [[nodiscard]] Purpose purpose() const { return purpose_; }
    [[nodiscard]] GenomeRequest request() const;

private:
    void enableIfComplete();
    QWidgetList addFileRow(QGridLayout& grid, const QString& label, QLineEdit* edit, const QString& hint);
    void addInformantRows(QGridLayout& grid);
    void addInformant(const genes::NamedFile& file);
    void swapWithTarget();

    QLineEdit* target_;
    QTableWidget* informants_;
    QLineEdit* reference_;
    QLineEdit* region_;
    QLineEdit* model_;
    QLineEdit* list_;
    QPushButton* accept_ = nullptr;
    QWidgetList onlyToPredict_;
    QWidgetList onlyToConserve_;
    Purpose purpose_ = Purpose::predict;
    GenomeRequest offered_;
};

} // namespace spliceglass::window
