#pragma once

#include "login/page_state.h"
#include "net/fetcher.h"

#include <QNetworkCookie>

namespace sitewalk {

struct SignedIn {
    QList<QNetworkCookie> cookies;
    Url landingPage;
    std::optional<PageState> landingState;
    std::optional<Error> likelyRefusal = {}; // It stands unless some page shows that the sign-in has worked.
};

// One attempt to sign in. Destroying it gives up.
class SignIn {
public:
    struct Task {
        Url loginPage;
        Access access;
        Settings settings;
        Headers headers; // Of the crawl's bot.
        // Called once, never from inside the call that begins the attempt. It must not destroy the attempt.
        std::function<void(const Result<SignedIn>&)> done;
    };

    SignIn() = default;
    virtual ~SignIn() = default;
    Q_DISABLE_COPY_MOVE(SignIn)
};

Url loginPageOf(const Access& access);
// Fills in the form and sends it, once.
std::unique_ptr<SignIn> signInWithForm(SignIn::Task task);
// Opens the login page in a browser, and takes its cookies when the user closes the window.
std::unique_ptr<SignIn> signInInBrowser(SignIn::Task task);

} // namespace sitewalk
