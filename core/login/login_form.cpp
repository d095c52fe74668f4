#include "login/login_form.h"

#include "base/ascii.h"
#include "base/tr.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

bool isPasswordField(const FormField& field)
{
    return field.type == "password";
}

// The box that says so, or else the last one before the password.
FormField* userFieldOf(Form& form)
{
    FormField* found = nullptr;
    for (FormField& field : form.fields) {
        if (field.isTypedInto() && field.autocomplete.find("username") != std::string::npos)
            return &field;
        if (isPasswordField(field))
            break;
        if (field.isTypedInto())
            found = &field;
    }
    return found;
}

FormField* fieldCalled(Form& form, const QString& name)
{
    const auto named = std::ranges::find(form.fields, name.toStdString(), &FormField::name);
    FormField* exact = named == form.fields.end() ? nullptr : &*named;
    if (exact && exact->type != "hidden")
        return exact;
    const auto password = std::ranges::find_if(form.fields, isPasswordField);
    FormField* meant = name == "user"                                        ? userFieldOf(form)
                       : name == "password" && password != form.fields.end() ? &*password
                                                                             : nullptr;
    return meant ? meant : exact;
}

// A page often has a form to register too, with a new password or with two boxes for it.
std::optional<Form> chooseLoginForm(const PageForms& page, const QStringList& values)
{
    const auto fitOf = [&](Form form) {
        const auto passwords = std::ranges::count_if(form.fields, isPasswordField);
        const bool registers = passwords > 1 || std::ranges::any_of(form.fields, [](const FormField& field) {
                                   return isPasswordField(field) && field.autocomplete == "new-password";
                               });
        const auto filled = std::ranges::count_if(
            values, [&](const QString& value) { return fieldCalled(form, value.section('=', 0, 0)) != nullptr; });
        return std::tuple(passwords > 0, filled, !registers,
                          -std::ranges::count_if(form.fields, &FormField::isTypedInto));
    };
    const auto best = std::ranges::max_element(page.forms, {}, fitOf);
    return best != page.forms.end() && std::get<0>(fitOf(*best)) ? std::optional(*best) : std::nullopt;
}

QString namesOfBoxes(const Form& form)
{
    QStringList names;
    for (const FormField& field : form.fields) {
        if (!ascii::isOneOf(field.type, {"hidden", "submit", "image"}))
            names << toQString(field.name).left(60);
    }
    names.removeDuplicates();
    return names.mid(0, 20).join(", ");
}

Status fillIn(Form& form, const QStringList& values)
{
    for (qsizetype index = 0; index < values.size(); ++index) {
        FormField* field = fieldCalled(form, values[index].section('=', 0, 0));
        // The name is not repeated: it may be part of a password that was given without one.
        if (!field)
            return Error{
                Tr::tr("The login form has no field with the name that you gave in field %1. Its fields are: %2.")
                    .arg(QString::number(index + 1), namesOfBoxes(form))};
        for (FormField& other : form.fields)
            other.isSent = other.isSent && other.name != field->name;
        field->isSent = true;
        field->value = values[index].section('=', 1).toStdString();
    }
    if (std::ranges::find_if(form.fields, isPasswordField)->value.empty())
        return Error{Tr::tr("No password is given for the login form. Its fields are: %1.").arg(namesOfBoxes(form))};
    return {};
}

QByteArray encodeFields(const Form& form, const Encoding& encoding)
{
    const auto escaped = [&](const std::string& text) {
        return toBytes(encoding.isUtf16() ? text : encoding.encodeForQuery(text)).toPercentEncoding();
    };
    QByteArrayList pairs;
    for (const FormField& field : form.fields) {
        if (field.isSent && field.type == "image")
            pairs << escaped(field.name) + ".x=0" << escaped(field.name) + ".y=0";
        else if (field.isSent)
            pairs << escaped(field.name) + '=' + escaped(field.value);
    }
    return pairs.join('&');
}

} // namespace

Result<FilledForm> fillLoginForm(const PageForms& page, const Url& url, const Encoding& encoding,
                                 const QStringList& values)
{
    auto form = chooseLoginForm(page, values);
    if (!form && !page.hasPasswordBox)
        return needsBrowser(
            Tr::tr(
                "%1 has no form with a password box. Check the URL. The form may also be made by a script, or ask for the password in a second step.")
                .arg(url.toString()));
    const auto action =
        !form || form->action.empty() ? url : url.resolve(page.base).value_or(url).resolve(form->action);
    if (!form || !form->isPost || !action)
        return needsBrowser(Tr::tr("The login form at %1 is sent by a script.").arg(url.toString()));
    if (form->hasCaptcha)
        return needsBrowser(Tr::tr("The login form at %1 has a CAPTCHA.").arg(url.toString()));
    if (const Status filled = fillIn(*form, values); !filled)
        return filled.error();
    return FilledForm{*action, encodeFields(*form, encoding),
                      std::ranges::find_if(form->fields, isPasswordField)->name};
}

bool hasPasswordField(const PageForms& page, const std::string& name)
{
    return std::ranges::any_of(page.forms, [&](const Form& form) {
        return std::ranges::any_of(
            form.fields, [&](const FormField& field) { return isPasswordField(field) && field.name == name; });
    });
}

bool asksForSecondFactor(const PageForms& page)
{
    static const QRegularExpression code(
        "(?:^|[^a-z])(?:t?otp|2fa|mfa|two.?factor|(?:auth|verification|sms).?code)(?:[^a-z]|code|token|$)",
        QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(page.forms, [](const Form& form) {
        return std::ranges::any_of(form.fields, [](const FormField& field) {
            return (field.isTypedInto() || isPasswordField(field)) &&
                   (field.autocomplete == "one-time-code" || code.match(toQString(field.name)).hasMatch());
        });
    });
}

Error needsBrowser(const QString& reason)
{
    return {reason + ' ' + Tr::tr("You can sign in in a browser window instead."), Error::Kind::NeedsBrowser};
}

} // namespace sitewalk
