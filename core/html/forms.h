#pragma once

#include <string>
#include <vector>

namespace sitewalk {

struct FormField {
    std::string name;
    std::string type; // In lower case. Also "select" and "textarea".
    std::string value;
    std::string autocomplete;
    bool isSent = true; // Not a box that is unticked, nor a button other than the one that Enter presses.

    bool isTypedInto() const { return type == "text" || type == "email" || type == "tel" || type == "number"; }
};

struct Form {
    std::string action; // As written.
    bool isPost = false;
    bool hasCaptcha = false;
    std::vector<FormField> fields; // Those with a name, and not disabled.
};

// What a page offers to someone who wants to sign in.
struct PageForms {
    std::vector<Form> forms;
    std::string base;            // The href of <base>.
    bool hasPasswordBox = false; // Even one that no form would send.
    std::string errorMessage;    // The first text that is marked as an error.
};

PageForms readForms(const std::string& utf8Html);

} // namespace sitewalk
