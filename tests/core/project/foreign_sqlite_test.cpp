#include "project/database.h"
#include "support/fixture.h"

#include <QTest>

#include <sqlite3.h>

using namespace sitewalk;
using namespace sitewalk::test;

// What this program sets now reaches Qt's driver as little as it would reach another copy of SQLite.
// NOLINTNEXTLINE(readability-*)
sqlite3_int64 sqlite3_soft_heap_limit64(sqlite3_int64)
{
    return 0;
}

class ForeignSqliteTest : public QObject {
    Q_OBJECT

private slots:
    void aDriverWithItsOwnSqliteIsRefused()
    {
        const Fixture fixture;
        const Database database(fixture.file("empty.sitewalk", ""), Database::Access::Write);
        QVERIFY(database.failed());
        VERIFY_CONTAINS(database.status().error().message, "its own copy of SQLite");
    }
};

QTEST_GUILESS_MAIN(ForeignSqliteTest)
#include "foreign_sqlite_test.moc"
