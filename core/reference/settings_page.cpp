#include "reference/markdown.h"
#include "reference/reference_pages.h"
#include "settings/options.h"
#include "settings/presets.h"

#include <QJsonValue>
#include <QLocale>

namespace sitewalk {
namespace {

constexpr auto settingsIntroduction = R"(# Settings

This page lists every setting of a crawl. [How Sitewalk crawls](crawling.md)
explains what the settings do, and [A first audit](guides/first-audit.md) shows a crawl that needs none of them.

You can give a setting in three ways: in the dialog, as a flag of `sitewalk-cli crawl`, or as a key in a JSON file that you
load in the dialog or pass with `--settings`. These two say the same:

```sh
sitewalk-cli crawl example.com --project site.sitewalk --rate 2 --no-external --exclude '^/cart/'
```

```json
{"rate": 2, "external": false, "exclude": ["^/cart/"]}
```

A setting that is on or off, and any setting that can be empty, has a second flag that begins with `--no-` and turns it off or
clears it. A project's next crawl inherits the settings of its last one, except where the table says otherwise. A setting that
*needs trust* reroutes requests or turns off a safety check, so Sitewalk tells you before it uses one from
[someone else's project](lists-and-staging.md#someone-elses-project).

`sitewalk-cli reference settings` prints this page.
)";

QString valueInWords(const QJsonValue& value)
{
    if (value.isBool())
        return value.toBool() ? "on" : "off";
    const QString text = value.toVariant().toString();
    if (text.isEmpty())
        return "none";
    return value.isString() ? markdown::code(text) : text;
}

QString meaningOfSetting(const Option& option)
{
    const auto number = [](double value) {
        return QLocale(QLocale::English).toString(value, 'f', QLocale::FloatingPointShortest);
    };
    QStringList sentences{"**" + markdown::prose(option.label) + ".**"};
    if (option.help != option.label)
        sentences << markdown::prose(option.help) + '.';
    if (option.maximum > 0)
        sentences << QString("From %1 to %2.").arg(number(option.minimum), number(option.maximum));
    if (option.holds<QStringList>())
        sentences << "The flag may be repeated, and the key takes a list.";
    if (!option.inherited)
        sentences << "The next crawl does not inherit it.";
    if (option.needsTrust)
        sentences << "It needs trust.";
    return sentences.join(' ');
}

QString rowOfSetting(const Option& option)
{
    const QString flag = QString("--") + option.key + (option.holds<bool>() ? "" : QString(" ") + option.valueName);
    return markdown::tableRow({markdown::code(flag), markdown::code(option.key), valueInWords(optionValue({}, option)),
                               meaningOfSetting(option)});
}

QString sectionOfPresets()
{
    QString text = "\n## Presets\n\nA [preset](crawling.md#presets) sets several settings at once.\n\n" +
                   markdown::tableHead({"Preset", "Flag", "How it differs from the defaults"});
    const QJsonObject defaults = settingsToJson({});
    for (const Preset& preset : presets()) {
        QStringList differences;
        for (const QString& key : preset.changes.keys()) {
            if (preset.changes[key] != defaults[key])
                differences << markdown::code(key) + " is " + valueInWords(preset.changes[key]);
        }
        text += markdown::tableRow({preset.label, markdown::code(QString("--preset ") + preset.key),
                                    differences.isEmpty() ? "It does not differ" : differences.join(", ")});
    }
    return text;
}

} // namespace

QString settingsPage()
{
    std::vector<OptionGroup> groups;
    for (const Option& option : options()) {
        if (std::ranges::count(groups, option.group) == 0)
            groups.push_back(option.group);
    }
    QString text = settingsIntroduction;
    for (const OptionGroup group : groups) {
        text += "\n## " + groupTitle(group) + "\n\n" + markdown::tableHead({"Flag", "JSON key", "Default", "Meaning"});
        for (const Option& option : options()) {
            if (option.group == group)
                text += rowOfSetting(option);
        }
    }
    return text + sectionOfPresets();
}

} // namespace sitewalk
