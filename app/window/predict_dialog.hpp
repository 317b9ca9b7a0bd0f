// Asks which files to predict genes from.
#pragma once

#include "core/genes/evidence.hpp"

#include <QDialog>

class QFormLayout;
class QLineEdit;
class QTableWidget;

namespace spliceglass::window {

struct GenomeRequest {
    std::filesystem::path target{};
    std::vector<genes::NamedFile> informants{}; ///< DNA or alignments, told apart by their content.
    std::filesystem::path reference{};          ///< This and the rest may be empty.
    std::filesystem::path model{};
    std::string region{};
};

class PredictDialog : public QDialog {
    Q_OBJECT

public:
    explicit PredictDialog(QWidget* parent);

    void showWith(const GenomeRequest& request);
    [[nodiscard]] GenomeRequest request() const;

private:
    void addFileRow(QFormLayout& form, const QString& label, QLineEdit* edit, const QString& hint);
    void addInformantRows(QFormLayout& form);
    void addInformant(const genes::NamedFile& file);
    void swapWithTarget();

    QLineEdit* target_;
    QTableWidget* informants_;
    QLineEdit* reference_;
    QLineEdit* region_;
    QLineEdit* model_;
};

} // namespace spliceglass::window
