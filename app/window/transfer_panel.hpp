// What is known about the homologue of one item, and copying it to the query.
#pragma once

#include "app/window/project_session.hpp"
#include "core/project/transfer.hpp"

#include <QWidget>

class QCheckBox;
class QPushButton;

namespace spliceglass::widgets {
class ListTable;
}

namespace spliceglass::window {

class TransferPanel : public QWidget {
    Q_OBJECT

public:
    explicit TransferPanel(ProjectSession& session);

    void showOffers(std::size_t item, std::vector<project::Offer> offers);

private:
    [[nodiscard]] widgets::ListTable* makeTable();
    [[nodiscard]] bool isCopied(const project::Offer& offer) const;
    [[nodiscard]] bool isOffered(const project::Offer& offer) const;
    [[nodiscard]] const project::Offer* chosenOffer() const;
    void showState();
    void copyOrWithdraw();

    ProjectSession& session_;
    std::size_t item_ = 0;
    std::vector<project::Offer> offers_;
    widgets::ListTable* table_;
    QCheckBox* weaker_;
    QPushButton* copy_;
};

} // namespace spliceglass::window
