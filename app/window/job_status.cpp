#include "app/window/job_status.hpp"

#include "app/window/job_runner.hpp"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>

namespace spliceglass::window {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(JobStatus)
};

} // namespace

void showJobsIn(QStatusBar& status, JobRunner& jobs) {
    auto* stage = new QLabel;
    stage->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setFixedWidth(200);
    auto* cancel = new QPushButton(Text::tr("Cancel"));
    cancel->setObjectName("cancel");
    cancel->setShortcut(Qt::Key_Escape);
    auto* progress = new QWidget;
    auto* layout = new QHBoxLayout(progress);
    layout->setContentsMargins({});
    layout->addStretch();
    layout->addWidget(stage);
    layout->addWidget(bar);
    layout->addWidget(cancel);
    status.addPermanentWidget(progress);
    // The bar keeps its height when idle, so that the pages do not jump.
    status.setMinimumHeight(status.sizeHint().height());
    progress->hide();

    QObject::connect(&jobs, &JobRunner::progressed, progress, [=](const QString& text, double fraction) {
        stage->setText(text);
        bar->setValue(static_cast<int>(100 * fraction));
        progress->show();
    });
    QObject::connect(&jobs, &JobRunner::becameIdle, progress, &QWidget::hide);
    QObject::connect(cancel, &QPushButton::clicked, &jobs, [&status, &jobs] {
        jobs.cancelAll();
        status.showMessage(Text::tr("Cancelled."), 4000);
    });
}

} // namespace spliceglass::window
