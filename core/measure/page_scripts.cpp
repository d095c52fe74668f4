#include "measure/page_scripts.h"

#include <QResource>

namespace sitewalk {

QString pageScript(const char* name)
{
    return QString::fromUtf8(QResource(QString(":/sitewalk/") + name).uncompressedData());
}

} // namespace sitewalk
