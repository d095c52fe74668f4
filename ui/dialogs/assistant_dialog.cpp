#include "dialogs/assistant_dialog.h"

#include "base/tr.h"
#include "manual/help.h"
#include "widgets/fields.h"
#include "widgets/look.h"
#include "workflow/scheduling.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QFileInfo>
#include <QFontDatabase>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace sitewalk {
namespace {

QString configurationOfAssistant(const QString& program, const QString& project, bool allowsCrawl)
{
    QJsonArray arguments{"mcp", QFileInfo(project).absoluteFilePath()};
    if (allowsCrawl)
        arguments << "--allow-crawl";
    const QJsonObject server{{"command", program.isEmpty() ? "sitewalk-cli" : program}, {"args", arguments}};
    return QJsonDocument(QJsonObject{{"mcpServers", QJsonObject{{"sitewalk", server}}}}).toJson();
}

} // namespace

AssistantDialog::AssistantDialog(const QString& project, bool needsLogin, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(Tr::tr("Connect a coding assistant"));
    setHelp(this, "assistants.md");
    auto* allowsCrawl = new QCheckBox(Tr::tr("Let it recheck its fixes and crawl this site"));
    QPlainTextEdit* text = linesField({}, 15);
    text->setReadOnly(true);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setAccessibleName(Tr::tr("Configuration"));
    const auto showText = [text, project, program = commandLineProgram()](bool isAllowed) {
        text->setPlainText(configurationOfAssistant(program, project, isAllowed));
    };
    showText(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(Tr::tr("Copy"), QDialogButtonBox::ActionRole);

    auto* column = new QVBoxLayout(this);
    column->addWidget(paragraphLabel(Tr::tr(
        "An assistant that has the site's source can work through this audit, cause by cause. Add the text below to its MCP servers (Model Context Protocol), often in a file such as .mcp.json.")));
    column->addWidget(text, 1);
    column->addWidget(allowsCrawl);
    if (needsLogin)
        column->addWidget(helpLabel(Tr::tr(
            "For that it needs this site's login: add a flag such as --login-url to “args”, and a variable such as SITEWALK_LOGIN_FIELD to “env”.")));
    column->addWidget(
        helpLabel(Tr::tr("The assistant, and whoever runs its model, can then read all that this project holds.")));
    column->addWidget(buttons);
    copy->setDefault(true);
    connect(allowsCrawl, &QCheckBox::toggled, this, showText);
    connect(copy, &QPushButton::clicked, this, [text, copy] {
        QApplication::clipboard()->setText(text->toPlainText());
        copy->setText(Tr::tr("Copied"));
    });
    connect(allowsCrawl, &QCheckBox::toggled, copy, [copy] { copy->setText(Tr::tr("Copy")); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setMinimumWidth(fontMetrics().horizontalAdvance('0') * 84);
}

} // namespace sitewalk
