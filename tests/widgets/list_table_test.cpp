#include "tests/helpers/fixtures.hpp"
#include "widgets/list_table.hpp"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QSignalSpy>

using namespace spliceglass;
using namespace spliceglass::widgets;
using namespace spliceglass::testing;

class ListTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sortingAndFilteringKeepTheChoiceAndAValidModel() {
        const QStringList names{"b", "<b>C</b>", "a"};
        const std::array sizes{10.0, 9.0, 100.0};
        ListTable table({{"Name", [&](std::size_t item) { return names[static_cast<qsizetype>(item)]; }},
                         {"Size", [&](std::size_t item) { return QString::number(sizes[item]); },
                          [&](std::size_t item) { return sizes[item]; }}});
        const QAbstractItemModelTester tester(table.model());
        const QSignalSpy chosen(&table, &ListTable::chosen);
        table.setItems(3);
        table.show();
        table.choose(0);

        QTest::mouseClick(table.horizontalHeader()->viewport(), Qt::LeftButton, {},
                          QPoint(table.columnViewportPosition(1) + 20, 5));
        QCOMPARE(table.model()->index(0, 1).data().toString(), "9");
        QCOMPARE(table.currentIndex().row(), 1);
        QCOMPARE(chosen.size(), 1);
        QVERIFY(table.model()->index(0, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));

        table.items().setFilter([](std::size_t item) { return item != 1; });
        QCOMPARE(table.model()->rowCount(), 2);
        QCOMPARE(table.currentIndex().row(), 0);
    }
};

QTEST_MAIN(ListTableTest)
#include "list_table_test.moc"
