#pragma once

#include <QImage>
#include <QString>

class QWidget;

namespace sitewalk::test {

// Writes pictures as PNG with a small palette, since the manual is compiled into the program.
class Camera {
public:
    explicit Camera(QString folder);

    // Once nothing has moved for a while.
    void take(QWidget& widget, const QString& name) const;
    void takeFirstPage(const QString& pdf, const QString& name) const;

private:
    void save(QImage picture, const QString& name) const;

    QString m_folder;
};

} // namespace sitewalk::test
