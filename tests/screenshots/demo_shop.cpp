#include "screenshots/demo_shop.h"

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>

namespace sitewalk::test {
namespace {

constexpr int productCount = 96;
constexpr int articleCount = 24;

const QStringList& shopKinds()
{
    static const QStringList kinds{"mug", "bowl", "vase", "plate", "teapot", "jug"};
    return kinds;
}

QString productName(int number)
{
    static const QStringList glazes{"Celadon", "Tenmoku",    "Shino",  "Oribe",
                                    "Ash",     "Copper red", "Cobalt", "Salt-glazed"};
    return glazes[number / 6 % 8] + (number < 48 ? " " : " large ") + shopKinds()[number % 6];
}

QString productSlug(int number)
{
    return productName(number).toLower().replace(' ', '-') + '/';
}

// Different for each seed, and the same on each run.
QString fillerText(const QString& seed, int words)
{
    static const QStringList vocabulary =
        QString(
            "clay glaze kiln thrown wheel stoneware fired hand studio rim foot handle matt glossy "
            "speckled iron oxide slip trimmed bisque dishwasher safe table morning coffee tea each piece differs slightly small batch warm "
            "smooth weight balance pours cleanly cools slowly overnight with and the a of in")
            .split(' ');
    QRandomGenerator random(static_cast<quint32>(qChecksum(seed.toUtf8())));
    QStringList text;
    while (text.size() < words)
        text << vocabulary[random.bounded(static_cast<int>(vocabulary.size()))];
    return text.join(' ');
}

// Pots on a shelf, with the grain that makes a photograph heavy.
Reply shelfPhoto()
{
    QImage photo(1200, 800, QImage::Format_RGB32);
    photo.fill(QColor("#e9dfd0"));
    QPainter painter(&photo);
    painter.fillRect(0, 620, 1200, 180, QColor("#8a6a4a"));
    painter.setPen(Qt::NoPen);
    for (int place = 0; const char* glaze : {"#7fa493", "#4b3628", "#35558a"}) {
        painter.setBrush(QColor(glaze));
        painter.drawRoundedRect(110 + 350 * place, 300 - 60 * place, 280, 340 + 60 * place, 70, 70);
        ++place;
    }
    painter.end();
    QRandomGenerator random(1);
    for (int pixel = 0; pixel < photo.width() * photo.height(); ++pixel) {
        const QPoint point(pixel % photo.width(), pixel / photo.width());
        photo.setPixelColor(point, photo.pixelColor(point).darker(random.bounded(100, 125)));
    }
    QBuffer file;
    photo.save(&file, "JPEG", 95);
    return {file.data(), 200, "image/jpeg"};
}

QString linkTo(const QString& path, const QString& text)
{
    return QString("<a href=\"%1\">%2</a>\n").arg(path, text);
}

} // namespace

DemoShop::DemoShop(QString host) : m_host(std::move(host))
{
    m_server.setFallback([this](const Hit& hit) { return replyTo('/' + hit.target.section('/', 3)); });
}

CrawlRequest DemoShop::request(const QString& project) const
{
    return {.project = project,
            .address = url("/"),
            .settingChanges = {{"proxy", m_server.origin()}, {"rate", 0}, {"external", false}, {"site-checks", false}},
            .trustsProject = true,
            .restart = true};
}

Reply DemoShop::shopPage(const QString& path, const QString& title, const QString& main, const QString& head) const
{
    QString menu = linkTo("/", "Home") + linkTo("/journal/", "Journal");
    for (const QString& kind : shopKinds())
        menu += linkTo("/shop/" + kind + "s/", kind + 's');
    const QString footer = linkTo("/about/", "About us") +
                           linkTo(m_edition == Edition::Relaunched ? "/shipping-info/" : "/shipping/", "Shipping") +
                           linkTo("/größen/", "Größen");
    const bool hasDescription = !path.startsWith("/journal/") || m_edition != Edition::Neglected;
    return {
        QString(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n"
            "<title>%1 | Kiln Lane Pottery</title>\n%2<link rel=\"canonical\" href=\"%3\">\n<link rel=\"stylesheet\" href=\"/shop.css\">\n%4</head>\n<body>\n<nav>\n%5</nav>\n"
            "<main>\n<h1>%1</h1>\n%6\n<p>%7.</p>\n</main>\n<footer>\n%8</footer>\n</body>\n</html>\n")
            .arg(title,
                 hasDescription
                     ? "<meta name=\"description\" content=\"" + title +
                           ", thrown and glazed by hand in our studio, and posted within two working days.\">\n"
                     : "",
                 url(path), head, menu, main, fillerText(title, 220), footer)
            .toUtf8()};
}

Reply DemoShop::product(int number) const
{
    const bool isRelaunched = m_edition == Edition::Relaunched;
    const QString head =
        QString(
            R"(<script type="application/ld+json">{"@context": "https://schema.org", "@type": "Product", "name": "%1", "image": "%2",
"offers": {"@type": "Offer", "price": "%3", "priceCurrency": "GBP"}}</script>)")
            .arg(productName(number), url("/img/piece.png"), number % 6 == 4 ? "£48" : "24.00") +
        (isRelaunched && number % 24 == 2 ? R"(<meta name="robots" content="noindex">)"
         : number == 1                    ? R"(<meta name="yandex" content="noindex">)"
                                          : "");
    const QString photo = m_edition == Edition::Neglected && number % 5 == 0 ? "/img/old.png" : "/img/piece.png";
    return shopPage(
        (isRelaunched ? "/product/" : "/item/") + productSlug(number),
        productName(number) + (number % 16 == 3 ? ", wheel-thrown stoneware with a hand-pulled handle" : ""),
        QString(
            "<figure><img src=\"%1\" width=\"40\" height=\"40\"%2></figure><form><button>Add to basket</button></form>")
            .arg(photo, number % 8 == 0 ? "" : " alt=\"The piece\""),
        head);
}

Reply DemoShop::replyTo(const QString& path) const
{
    const bool isRelaunched = m_edition == Edition::Relaunched;
    const QString folder = isRelaunched ? "/product/" : "/item/";
    const auto isSold = [&](int number) { return !isRelaunched || number % 12 != 5; };
    for (int number = 0; number < productCount; ++number) {
        if (path == folder + productSlug(number) && isSold(number))
            return product(number);
        if (path == "/item/" + productSlug(number) && isSold(number))
            return redirect(number % 31 == 7 ? "/" : folder + productSlug(number), number % 19 == 0 ? 302 : 301);
    }
    if (const qsizetype kind = shopKinds().indexOf(path.section('/', 2, 2).chopped(path.startsWith("/shop/") ? 1 : 0));
        kind >= 0) {
        QString list;
        for (int number = static_cast<int>(kind); number < productCount; number += 6)
            list += isSold(number) ? "<li>" + linkTo(folder + productSlug(number), productName(number)) : QString();
        return shopPage(
            path, "Handmade " + shopKinds()[kind] + 's',
            R"(<img class="hero" src="/img/shelf.jpg" alt="Pots on a shelf" width="1200" height="800"><ul>)" + list +
                "</ul>" + linkTo("/basket/", "Basket"));
    }
    if (const int article = path.section("/journal/firing-", 1).remove('/').toInt();
        article > 0 && article <= articleCount)
        return shopPage(
            path, QString("Notes from firing %1").arg(article),
            "<article>" +
                (article + 8 <= articleCount ? linkTo(QString("/journal/firing-%1/").arg(article + 8), "A later firing")
                                             : QString()) +
                linkTo("/item/" + productSlug(article * 3 + 2), productName(article * 3 + 2)) + "</article>");
    if (path == "/img/shelf.jpg")
        return shelfPhoto();
    QString articles;
    for (int article = 1; article <= 8; ++article)
        articles += linkTo(QString("/journal/firing-%1/").arg(article), QString("Firing %1").arg(article));
    const QMap<QString, Reply> others{
        {"/", shopPage("/", "Handmade stoneware", linkTo("/sale/", "Sale"))},
        {"/journal/", shopPage(path, "The studio journal", articles)},
        {"/about/", shopPage(path, "About our studio", {})},
        {"/shipping/", shopPage(path, "Shipping and returns", {})},
        {"/gr%C3%B6%C3%9Fen/", shopPage(path, "Sizes and measures", {})},
        {"/sale/", redirect("/shop/mugs/", 302)},
        {"/img/piece.png", pngOf(40, 40)},
        {"/shop.css",
         {"body { font: 16px/1.6 sans-serif } a { color: #35558a } nav a, li a, footer a { display: inline-block; padding: 2px 4px } footer a { color: #999 } .hero { width: 100%; height: auto }",
          200, "text/css"}},
        {"/robots.txt", plain("User-agent: *\nDisallow: /basket/\n")}};
    return others.value(path, {"<title>Not found</title>", 404});
}

QByteArray DemoShop::redirectMap() const
{
    QString map = "old,new\n";
    for (int number = 0; number < productCount - 12; ++number)
        map += url("/item/" + productSlug(number)) + ',' + url("/product/" + productSlug(number)) + '\n';
    return map.toUtf8();
}

QByteArray DemoShop::accessLog() const
{
    const QStringList bots{"Googlebot/2.1", "Googlebot/2.1", "Googlebot/2.1", "bingbot/2.0",
                           "bingbot/2.0",   "GPTBot/1.2",    "YandexBot/3.0"};
    QStringList mainPages{"/", "/journal/", "/about/"};
    for (const QString& kind : shopKinds())
        mainPages << "/shop/" + kind + "s/";
    QRandomGenerator random(1);
    QString log;
    for (int day = 30; day > 0; --day) {
        const QString date = QLocale::c().toString(QDate::currentDate().addDays(-day), "dd/MMM/yyyy");
        for (int hits = 40 + random.bounded(50); hits > 0; --hits) {
            const QString folder = random.bounded(5) == 0 ? "/item/" : "/product/";
            const QString path = random.bounded(4) == 0 ? mainPages[random.bounded(mainPages.size())]
                                                        : folder + productSlug(random.bounded(70));
            log +=
                QString(
                    "192.0.2.7 - - [%1:12:00:%2 +0000] \"GET %3 HTTP/1.1\" %4 5120 \"-\" \"Mozilla/5.0 (compatible; %5)\"\n")
                    .arg(date, QString::number(10 + hits % 50), path, QString::number(replyTo(path).status),
                         bots[random.bounded(7)]);
        }
    }
    return log.toUtf8();
}

} // namespace sitewalk::test
