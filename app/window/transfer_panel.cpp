#include "app/window/transfer_panel.hpp"

#include "widgets/colours.hpp"
#include "widgets/curation_wording.hpp"
#include "widgets/list_table.hpp"
#include "widgets/wording.hpp"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>

namespace spliceglass::window {

TransferPanel::TransferPanel(ProjectSession& session)
    : session_(session), table_(makeTable()), weaker_(new QCheckBox(tr("Allow wea&ker evidence"))),
      copy_(new QPushButton) {
    table_->setObjectName("offers");
    table_->setAccessibleName(tr("What is known about the homologue"));
    table_->setPlaceholder(tr("The database says nothing about the homologue."));
    weaker_->setToolTip(tr("Also offers statements that are not experimental, or not from an orthologue"));
    copy_->setObjectName("copyToQuery");
    setFocusProxy(table_);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(table_, 0, 0, 1, 2);
    layout->addWidget(weaker_, 1, 0);
    layout->addWidget(copy_, 1, 1);
    layout->setColumnStretch(0, 1);
    connect(table_, &widgets::ListTable::chosen, this, &TransferPanel::showState);
    connect(weaker_, &QCheckBox::toggled, this, &TransferPanel::showState);
    connect(&session, &ProjectSession::changed, this, &TransferPanel::showState);
    connect(table_, &QTableView::activated, copy_, &QPushButton::click);
    connect(copy_, &QPushButton::clicked, this, &TransferPanel::copyOrWithdraw);
    showState();
}

widgets::ListTable* TransferPanel::makeTable() {
    const auto source = [this](std::size_t row) -> const Statement& { return offers_[row].transfer.source; };
    return new widgets::ListTable({
        {.title = tr("Kind"),
         .text =
             [=, this](std::size_t row) {
                 return (isCopied(offers_[row]) ? "✓ " : "") + widgets::labelOf(source(row).kind);
             },
         .widthInDigits = 10,
         .colour = [this](std::size_t row) { return isCopied(offers_[row]) ? widgets::colours::green : QColor(); }},
        {tr("Statement"), [=](std::size_t row) { return widgets::toQt(source(row).text); }, {}, 25},
        {tr("On the query"), [this](std::size_t row) { return widgets::targetOf(offers_[row].transfer); }, {}, 14},
        {tr("Standing"), [this](std::size_t row) { return widgets::labelOf(offers_[row].standing); }, {}, 18},
        {tr("Evidence"), [=](std::size_t row) { return widgets::joined(source(row).evidence); }, {}, 30},
    });
}

void TransferPanel::showOffers(std::size_t item, std::vector<project::Offer> offers) {
    table_->setItems(0);
    item_ = item;
    offers_ = std::move(offers);
    table_->setItems(offers_.size(), [this](std::size_t row) { return !isOffered(offers_[row]); });
    showState();
}

bool TransferPanel::isCopied(const project::Offer& offer) const {
    return std::ranges::count(session_.project()->judgementOf(item_).transfers, offer.transfer) > 0;
}

bool TransferPanel::isOffered(const project::Offer& offer) const {
    return weaker_->isChecked() ? offer.canBeCopied() : offer.standing == project::Standing::sound;
}

const project::Offer* TransferPanel::chosenOffer() const {
    const QModelIndexList rows = table_->selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : &offers_[table_->items().itemAt(rows.front().row())];
}

void TransferPanel::showState() {
    const project::Offer* const offer = chosenOffer();
    const bool copied = offer != nullptr && isCopied(*offer);
    copy_->setText(copied ? tr("Withdraw") : tr("Copy to &Query"));
    copy_->setEnabled(copied || (offer != nullptr && isOffered(*offer)));
    table_->viewport()->update();
}

void TransferPanel::copyOrWithdraw() {
    if (const project::Offer* const offer = chosenOffer()) {
        session_.edit({&item_, 1}, [offer](std::size_t /*item*/, project::Judgement& judgement) {
            if (std::erase(judgement.transfers, offer->transfer) == 0) {
                project::copyToQuery(judgement, *offer);
            }
        });
    }
}

} // namespace spliceglass::window
