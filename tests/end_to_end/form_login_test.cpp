#include "browser/browser.h"
#include "net/session.h"
#include "support/fixture.h"
#include "support/members_site.h"

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

CrawlRequest signedIn(Fixture& fixture, const Site& site, const QString& password = MembersSite::password,
                      const QJsonObject& settings = {})
{
    CrawlRequest request = fixture.request(site, settings);
    request.credentials.form = {"/login", {"user=ann", "password=" + password}};
    return request;
}

QStringList unreadMemberPages(const Fixture& fixture)
{
    const auto rows = fixture.byUrl();
    QStringList pages = MembersSite::memberPages();
    pages.removeIf([&](const QString& target) { return cells(rows[target], "status title") == "200 " + target; });
    return pages;
}

Reply loginPage(const QString& action)
{
    return page("Sign in",
                "<form method=post action='" + action + "'><input name=u><input type=password name=p></form>");
}

} // namespace

class FormLoginTest : public QObject {
    Q_OBJECT

private slots:
    void opensTheMembersAreaAndKeepsNoSecret()
    {
        const MembersSite site;
        Fixture fixture;
        fixture.request(site);
        const QStringList crawl{"crawl", site.url("/"), "--project", fixture.project(), "--rate", "0", "--verbose"};
        qputenv("SITEWALK_LOGIN_FIELD", QByteArray("log=ann\r\npwd=") + MembersSite::password);
        const auto ended = fixture.cli(crawl + QStringList{"--login-url", site.url("/login")});
        QCOMPARE(ended.status, 0);
        QCOMPARE(unreadMemberPages(fixture), QStringList());
        QCOMPARE(site.logins(), 1);
        QVERIFY(site.hitsOn("/logout").empty());
        for (const char* secret : {"tiger", "key1z"})
            QVERIFY(!contentOf(fixture.project()).contains(secret) && !ended.errors.contains(secret));

        const auto forgotten = fixture.cli(crawl);
        qunsetenv("SITEWALK_LOGIN_FIELD");
        QCOMPARE(forgotten.status, 2);
        VERIFY_CONTAINS(forgotten.errors, "--login-url");
    }

    void aSessionThatEndsIsRenewed_data()
    {
        QTest::addColumn<Reply>("signedOut");
        QTest::newRow("to the login page") << redirect("/login?next=x", 302);
        QTest::newRow("to the home page") << redirect("/", 302);
        QTest::newRow("401") << plain("", 401);
        QTest::newRow("403") << plain("", 403);
        QTest::newRow("500") << plain("", 500);
        QTest::newRow("404") << plain("", 404);
        QTest::newRow("the form in place") << loginPage("/login");
    }

    void aSessionThatEndsIsRenewed()
    {
        QFETCH(Reply, signedOut);
        const MembersSite site(signedOut, 5);
        Fixture fixture;
        QCOMPARE(fixture.run(signedIn(fixture, site)).message, "");
        QCOMPARE(unreadMemberPages(fixture), QStringList());
        QVERIFY(site.logins() >= 4); // More if replies overtake one another, and a page comes under suspicion.
    }

    void thePublicVersionOfAPageIsNotTakenForTheMembers_data()
    {
        QTest::addColumn<QString>("signOut");
        QTest::newRow("by its URL") << links({"/logout"});
        QTest::newRow("by its text") << "<a href=/bye><i>exit_to_app</i> Log out</a>";
        QTest::newRow("a button") << "<button onclick=leave()>Sign out</button>";
    }

    void thePublicVersionOfAPageIsNotTakenForTheMembers()
    {
        QFETCH(QString, signOut);
        MembersSite site(page("Subscribe to read on"), 6);
        site.guard("/", page("Home", links({"/members/"}) + signOut));
        site.guard("/members/", page("Members", links(MembersSite::memberPages()) + signOut));
        for (const QString& target : MembersSite::memberPages())
            site.guard(target, page(target, signOut));
        Fixture fixture;
        QCOMPARE(fixture.run(signedIn(fixture, site)).kind, CrawlEnd::Kind::Finished);
        QCOMPARE(unreadMemberPages(fixture), QStringList());
    }

    void aPagesOwnRefusalCostsNoSignIn()
    {
        MembersSite site;
        site.route("/", page("Home", links({"/members/", "/admin/", "/forbidden", "/gone"})));
        site.route("/admin/", redirect("/login", 302));
        site.route("/forbidden", plain("", 403));
        Fixture fixture;
        fixture.run(signedIn(fixture, site));
        const auto rows = fixture.byUrl();
        QCOMPARE(cells({rows["/admin/"], rows["/forbidden"], rows["/gone"]}, "status"),
                 (QStringList{"302", "403", "404"}));
        QCOMPARE(site.logins(), 1);
    }

    void aWrongPasswordIsTriedOnce()
    {
        const MembersSite site;
        Fixture fixture;
        CrawlRequest request = signedIn(fixture, site, "hunter2");
        request.session = std::make_shared<Session>();
        for (int crawl = 0; crawl < 2; ++crawl) {
            const CrawlEnd end = fixture.run(request);
            QCOMPARE(end.kind, CrawlEnd::Kind::NoPage);
            VERIFY_CONTAINS(end.message, "It says: “Wrong password …”");
        }
        QCOMPARE(site.logins(), 1);
        QVERIFY(site.hitsOn("/").empty());
    }

    void aRefusalWithoutTheFormIsNoticed()
    {
        Site site({{"/", page("Home")}, {"/login", loginPage("/check")}, {"/check", page("Sorry, go back")}});
        Fixture fixture;
        VERIFY_CONTAINS(fixture.run(signedIn(fixture, site)).message, "It set no cookie");
        site.route("/check",
                   withHeaders(page("Code", "<form method=post><input name=otp></form>"), {{"Set-Cookie", "half=1"}}));
        QCOMPARE(fixture.run(signedIn(fixture, site)).remedy, StartFailure::Remedy::SignInInBrowser);
    }

    void aRefusalThatSetsACookieIsStillARefusal_data()
    {
        QTest::addColumn<Reply>("refusal");
        QTest::addColumn<QString>("message");
        QTest::newRow("an error page") << page("Oops", "<p class=error>No such user</p>") << "It says: “No such user”";
        QTest::newRow("to the home page") << redirect("/", 302) << "/members/ still leads to the login page";
    }

    void aRefusalThatSetsACookieIsStillARefusal()
    {
        QFETCH(Reply, refusal);
        QFETCH(QString, message);
        for (const QJsonObject& settings : {QJsonObject(), {{"max-depth", 3}}}) {
            MembersSite site;
            site.route("/login", [&](const Hit& hit) {
                return hit.isPost ? withHeaders(refusal, {{"Set-Cookie", "flash=1"}}) : loginPage("/login");
            });
            Fixture fixture;
            const CrawlEnd end = fixture.run(signedIn(fixture, site, "wrong", settings));
            QCOMPARE(end.remedy, StartFailure::Remedy::CorrectLogin);
            VERIFY_CONTAINS(end.message, message);
            QCOMPARE(site.logins(), 1);
        }
    }

    void aLoginThatLandsOnAPublicPageIsConfirmedLater()
    {
        MembersSite site;
        site.setLandingPage("/");
        site.route("/", page("Home", links({"/admin/", "/about"})));
        site.route("/admin/", redirect("/login", 302));
        site.route("/about", delayed(page("About", links({"/members/"})), 300ms));
        Fixture fixture;
        QCOMPARE(fixture.run(signedIn(fixture, site)).message, "");
        QCOMPARE(unreadMemberPages(fixture), QStringList());
        QCOMPARE(cells(fixture.byUrl()["/admin/"], "status"), "302");
    }

    void aLinkThatSignsOutUnannouncedIsFoundAndSkipped()
    {
        MembersSite site;
        site.guard("/members/", page("Members", links(QStringList{"/bye"} + MembersSite::memberPages())));
        site.route("/bye", [&](const Hit&) {
            site.endSessions();
            return redirect("/", 302);
        });
        Fixture fixture;
        QCOMPARE(fixture.run(signedIn(fixture, site)).message, "");
        QCOMPARE(unreadMemberPages(fixture), QStringList());
        QCOMPARE(cells(fixture.byUrl()["/bye"], "outcome"), "skipped");
    }

    void aPasswordThatChangesMeanwhileHaltsTheCrawlAndLosesNothing()
    {
        MembersSite site;
        site.route("/", [&](const Hit&) {
            if (!site.hitsOn("/robots.txt").empty()) {
                site.endSessions();
                site.changePassword();
            }
            return page("Home", links({"/members/"}));
        });
        Fixture fixture;
        QCOMPARE(fixture.run(signedIn(fixture, site)).kind, CrawlEnd::Kind::Halted);
        QCOMPARE(site.logins(), 2);
        QCOMPARE(fixture.byUrl().keys(), QStringList{"/"}); // The redirect to the login page is no result.
    }

    void sessionsThatEndAtOnceDoNotLoop()
    {
        const MembersSite site(redirect("/login", 302), 1);
        Fixture fixture;
        VERIFY_CONTAINS(fixture.run(signedIn(fixture, site)).message, "as soon as it has begun");
        QVERIFY(site.logins() <= 4);
    }

    void neitherPasswordNorSessionLeavesTheSite()
    {
        const Site other({{"/", page("Other")}}, "127.0.0.2");
        MembersSite site;
        site.route("/", page("Home", links({other.url("/")}) + "<img src=/logout>" + links({"/members/"})));
        Fixture fixture;
        fixture.run(signedIn(fixture, site));
        QCOMPARE(site.logins(), 1);
        QVERIFY(!other.hitsOn("/").at(0).headers.find("Cookie"));

        site.route("/onward", redirect(other.url("/take"), 307));
        for (const Reply& login :
             {loginPage(other.url("/take")), loginPage("/onward"), redirect(other.url("/take"), 302)}) {
            site.route("/login", login);
            VERIFY_CONTAINS(fixture.run(signedIn(fixture, site)).message, "127.0.0.2");
        }
        QVERIFY(other.hitsOn("/take").empty());
    }

    void aCookieThatChangesIsFollowedAndNoOtherIsKept()
    {
        Session session;
        const Url url = *Url::parse("https://a.test/");
        CookieJar jar;
        jar.take(url, {QNetworkCookie("s", "1")});
        session.begin(jar.allCookies(), url);
        session.update(url, {{"Set-Cookie", "s=2"}, {"Set-Cookie", "lang=de"}}, 1);
        session.update(url, {{"Set-Cookie", "s=deleted; Max-Age=-1"}}, 1);
        session.update(url, {{"Set-Cookie", "s=of-an-earlier-sign-in"}}, 0);
        QCOMPARE(session.cookiesFor(url).header, "s=2");
        QCOMPARE(session.cookiesFor(*url.resolve("/icons/logout.png")).header, "s=2");
        QCOMPARE(session.cookiesFor(*Url::parse("http://a.test/")).header, "");
    }

    void theSessionOfABrowserWindowIsTaken()
    {
        const auto browser = findBrowser({});
        if (!browser)
            QSKIP("No browser is installed.");
        MembersSite site;
        // The script stands in for a person, who signs in and closes the window.
        site.route(
            "/app",
            page(
                "App",
                "<script>fetch('/login').then(() => fetch('/login', {method: 'POST', body: new URLSearchParams({token: 't0k', log: 'ann', pwd: '" +
                    QString(MembersSite::password) +
                    "'})})).then(() => setTimeout(() => window.close(), 3000))</script>"));
        Fixture fixture;
        const QString unseen = fixture.file(
            "unseen", "#!/bin/sh\nexec " + browser->toLocal8Bit() +
                          " --headless '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' \"$@\"\n");
        QFile::setPermissions(unseen, QFile::ReadOwner | QFile::ExeOwner);
        CrawlRequest request = fixture.request(site, {{"browser", unseen}});
        request.credentials.form = {.url = "/app", .inBrowser = true};
        QCOMPARE(fixture.run(request).message, "");
        QCOMPARE(unreadMemberPages(fixture), QStringList());
    }
};

QTEST_GUILESS_MAIN(FormLoginTest)
#include "form_login_test.moc"
