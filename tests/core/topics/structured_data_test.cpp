#include "base/ascii.h"
#include "html/extractor.h"
#include "topics/structured_data/item_summary.h"
#include "topics/structured_data/rich_results.h"
#include "topics/structured_data/schema_org_facts.h"
#include "topics/structured_data/vocabulary.h"

#include <QTest>

#include <set>

using namespace sitewalk;

namespace {

// With apostrophes for its quotes, and the context of schema.org unless it has its own.
QString block(QString json)
{
    if (!json.contains("@context"))
        json.insert(1, "'@context': 'https://schema.org', ");
    return "<script type=application/ld+json>" + json.replace('\'', '"') + "</script>";
}

FactValues factsOf(const QString& html)
{
    return extractHtml(html.toStdString(), "text/html; charset=utf-8", *Url::parse("https://example.com/mug"), 1000,
                       schemaOrgFacts())
        .facts.values;
}

// "Product [Product snippet] bad-value Offer.price; Person", without what is only recommended.
QString summaryOf(const QString& html)
{
    QStringList items;
    for (const ItemSummary& item : unpackSummaries(factsOf(html).first(facts::structuredItems).value_or(""))) {
        QString text = toQString(item.type + (item.richResults.empty() ? "" : " [" + item.richResults + ']'));
        for (const Problem& problem : item.problems) {
            if (problem.kind() != ProblemKind::MissingRecommended)
                text += toQString(std::string(" ") + enumEntry(problem.kind()).key + ' ' + problem.type + '.' +
                                  std::string(problem.firstProperty()));
        }
        items << text;
    }
    return items.join("; ");
}

bool areKnownFields(const std::vector<std::string>& fields)
{
    return std::ranges::all_of(fields, [](const std::string& field) {
        return std::ranges::all_of(ascii::split(field, "|."),
                                   [](std::string_view name) { return Vocabulary::get().property(name) != nullptr; });
    });
}

bool areKnownTypes(const std::vector<std::string>& types)
{
    return std::ranges::all_of(types, [](const std::string& type) { return Vocabulary::get().hasType(type); });
}

} // namespace

class StructuredDataTest : public QObject {
    Q_OBJECT

private slots:
    void items_data()
    {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& html, const QString& expected) {
            QTest::newRow(name) << html << expected;
        };
        const QString mug = "Product [Product snippet]";
        const QString offer = "{'@type': 'Offer', 'price': 9.5}";

        row("JSON-LD", block("{'@type': 'Product', 'name': 'Mug', 'offers': " + offer + '}'), mug);
        row("Microdata",
            "<div itemscope itemtype='http://schema.org/Product/'><h1 itemprop=name>Mug</h1><p itemprop=offers itemscope itemtype=//schema.org/Offer><span itemprop=price content=9.5>£9,50</span></div>",
            mug);
        row("itemref",
            "<div itemscope itemtype=https://schema.org/Product itemref='n o'></div><b id=n itemprop=name>Mug</b><p id=o itemprop=offers itemscope><meta itemprop=price content=1></p>",
            mug);
        row("RDFa",
            "<div vocab=https://schema.org/ typeof=Product><h1 property=name>Mug</h1><p property=offers typeof=Offer><meta property=price content=1></div>",
            mug);
        row("RDFa with rel",
            "<div typeof=schema:Product><meta property=schema:name content=Mug><div rel=schema:offers><p typeof=schema:Offer><meta property=schema:price content=1></div></div>",
            mug);
        row("RDFa of an editor", "<figure typeof=mw:File></figure><meta property=og:title content=Mug>", "");
        row("one id in two blocks and spellings",
            block("{'@type': 'Product', '@id': '#it', 'name': 'Mug'}") +
                block("{'@id': 'https://example.com/mug#it', 'offers': " + offer + '}'),
            mug);
        row("one id in two formats",
            block("{'@id': '#it', 'offers': " + offer + '}') +
                "<p itemscope itemid=#it itemtype=https://schema.org/Product><b itemprop=name>Mug</b>",
            mug);
        row("a part named by its id",
            block(
                "{'@graph': [{'@type': 'Offer', '@id': '#o'}, {'@type': 'Product', 'name': 'Mug', 'offers': {'@id': '#o'}}]}"),
            "Product missing-required Offer.price");
        row("blank ids hold within a block",
            block("{'@type': 'Person', '@id': '_:a'}") + block("{'@type': 'Place', '@id': '_:a'}"), "Person; Place");
        row("empty ids", block("{'@graph': [{'@type': 'Person', '@id': ''}, {'@type': 'Place', '@id': ''}]}"),
            "Person; Place");
        row("a circle",
            block(
                "{'@graph': [{'@type': 'Person', '@id': '#a', 'knows': {'@id': '#b'}}, {'@type': 'Person', '@id': '#b', 'knows': {'@id': '#a'}}]}"),
            "Person");
        row("main entity by its inverse",
            block(
                "{'@graph': [{'@type': 'ProfilePage', '@id': '#p'}, {'@type': 'Person', 'name': 'Ann', 'mainEntityOfPage': {'@id': '#p'}}]}"),
            "ProfilePage [Profile page]; Person");
        row("a mention needs no offer", block("{'@type': 'Article', 'about': {'@type': 'Product', 'name': 'Mug'}}"),
            "Article [Article]");
        row("a main entity does", block("{'@type': 'ItemPage', 'mainEntity': {'@type': 'Product', 'name': 'Mug'}}"),
            "ItemPage missing-required Product.offers");
        row("subtype", block("{'@type': 'Bakery', 'name': 'Crumb'}"), "Bakery missing-required Bakery.address");
        row("prefix and alias",
            block(
                "{'@context': {'s': 'http://schema.org/', 'called': 's:name'}, 'type': 's:Person', 'called': 'Ann', 's:nmae': 'A'}"),
            "Person unknown-property Person.nmae");
        row("another vocabulary", block("{'@context': 'https://example.org/terms', '@type': 'Note', 'body': 'A'}"),
            "https://example.org/terms#Note");
        row("beside another vocabulary",
            block("{'@context': ['https://schema.org', 'https://example.org/terms'], '@type': 'Person', 'mood': 'A'}"),
            "Person");
        row("language map",
            block(
                "{'@context': ['https://schema.org', {'name': {'@id': 'name', '@container': '@language'}}], '@type': 'Person', 'name': {'cs': 'Anna'}}"),
            "Person");
        row("role",
            block("{'@type': 'SportsTeam', 'member': {'@type': 'OrganizationRole', 'member': {'@type': 'Person'}}}"),
            "SportsTeam [Organization]");
        row("wrong type of value", block("{'@type': 'Book', 'author': {'@type': 'Place'}}"),
            "Book bad-value Book.author");
        row("property of another type", block("{'@type': 'Person', 'price': 1}"),
            "Person unknown-property Person.price");
        row("property of a second type", block("{'@type': ['Person', 'Place'], 'latitude': 1}"), "Person, Place");
        row("a bad price loses the result",
            block("{'@type': 'Product', 'name': 'Mug', 'offers': {'@type': 'Offer', 'price': '1,299'}}"),
            "Product bad-value Offer.price");
        row("a text for an offer", block("{'@type': 'Product', 'name': 'Mug', 'offers': '9.50'}"),
            "Product missing-required Product.offers.price");
        row("an id that names nothing", block("{'@type': 'Product', 'name': 'Mug', 'offers': {'@id': '#o'}}"),
            "Product missing-required Product.offers.price");
        row("a text for a name", block("{'@type': 'Review', 'author': 'Ann', 'itemReviewed': 'Mug'}"),
            "Review [Review snippet]");
        const auto rated = [](const QString& rating) {
            return block("{'@type': 'Book', 'name': 'A', 'aggregateRating': {'@type': 'AggregateRating', " + rating +
                         "}}");
        };
        row("a rating off its scale", rated("'ratingValue': 87, 'ratingCount': 1"),
            "Book bad-value AggregateRating.ratingValue");
        row("a scale of its own", rated("'ratingValue': 87, 'bestRating': '100', 'ratingCount': 1"),
            "Book [Review snippet]");
        row("a fraction above one", rated("'ratingValue': '7 / 5', 'ratingCount': 1"),
            "Book bad-value AggregateRating.ratingValue");
        row("a word for a rating", rated("'ratingValue': 'great', 'ratingCount': 1"),
            "Book bad-value AggregateRating.ratingValue");
        row("a percentage", rated("'ratingValue': '87%', 'ratingCount': 1"), "Book [Review snippet]");
        row("a decimal comma", rated("'ratingValue': '4,5', 'ratingCount': 1"),
            "Book bad-value AggregateRating.ratingValue");
        row("no ratings yet", rated("'ratingValue': 4, 'reviewCount': 0"),
            "Book bad-value AggregateRating.reviewCount");
        row("a free product is no merchant listing",
            block(
                "{'@type': 'Product', 'name': 'Mug', 'image': '/i', 'offers': {'@type': 'Offer', 'price': 0, 'priceCurrency': 'EUR'}}"),
            mug);
        row("a converter's note", block("{'@id': '#n', 'http://example.org/uses': 'A'}"), "");
        row("last step by position",
            block(
                "{'@type': 'BreadcrumbList', 'itemListElement': [{'position': 2, 'name': 'B'}, {'position': 1, 'name': 'A', 'item': '/'}]}"),
            "BreadcrumbList [Breadcrumb]");
    }

    void items()
    {
        QFETCH(QString, html);
        QTEST(summaryOf(html), "expected");
    }

    void values_data()
    {
        QTest::addColumn<QString>("typeAndProperty");
        QTest::addColumn<QStringList>("good");
        QTest::addColumn<QStringList>("bad");
        const auto row = [](const char* name, const QStringList& good, const QStringList& bad) {
            QTest::newRow(name) << name << good << bad;
        };
        row("Book datePublished",
            {"2026", "2026-03", "2026-03-31", "2026-03-31 09:00", "2026-03-31T09:00:00.5+0100", ""},
            {"31.3.2026", "2026-02-30", "March 2026"});
        row("Offer price", {"0", "1299.50"}, {"£9", "9,50", "free"});
        row("Offer priceCurrency", {"EUR", "czk"}, {"€", "Euro"});
        row("Offer availability", {"InStock", "http://schema.org/InStock", "schema:InStock"},
            {"yes", "https://schema.org/NewCondition"});
        row("Movie duration", {"PT1H30M", "P1D"}, {"90 min", "PT", "T0M15S"});
        row("Book isAccessibleForFree", {"true", "False", "https://schema.org/True"}, {"free"});
        row("Book numberOfPages", {"120"}, {"120 pages"});
        row("Book author", {"Ann"}, {});
        row("Book url", {"/book", "https://example.com/a b"}, {"our web site"});
    }

    void values()
    {
        QFETCH(QString, typeAndProperty);
        QFETCH(QStringList, good);
        QFETCH(QStringList, bad);
        for (const QString& value : good + bad) {
            const QString json = QString("{'@type': '%1', '%2': '%3'}")
                                     .arg(typeAndProperty.section(' ', 0, 0), typeAndProperty.section(' ', 1), value);
            QVERIFY2(factsOf(block(json)).has(facts::badValue) == bad.contains(value), qPrintable(value));
        }
    }

    void aRetiredResultIsNamedAndAsksForNothing()
    {
        const std::vector<ItemSummary> items =
            unpackSummaries(*factsOf(block("{'@type': 'FAQPage'}")).first(facts::structuredItems));
        QCOMPARE(items.at(0).retiredRichResult, "FAQ");
        QVERIFY(items.at(0).problems.empty());
    }

    void aSyntaxErrorQuotesItsPlace()
    {
        QVERIFY(factsOf(block("{'name': 'Mug', }")).first(facts::jsonLdError)->ends_with(R"("name": "Mug", }…)"));
    }

    void missingFieldsKeepTheirReleasedWording()
    {
        const QString html = block("{'@type': 'Dentist', 'name': 'A'}") +
                             block("{'@type': 'Product', 'name': 'A', 'offers': {'@type': 'Offer'}}");
        QCOMPARE(factsOf(html).all(facts::missingField),
                 (std::vector<std::string>{"LocalBusiness: address", "Offer: price|priceSpecification"}));
    }

    void theRequirementsNameOnlyWhatTheVocabularyHas()
    {
        QVERIFY(richResults().size() > 20);
        std::set<const Shape*> seen;
        for (const RichResult& result : richResults()) {
            QVERIFY2(areKnownTypes(result.types) && areKnownTypes(result.except) && areKnownFields({result.when}),
                     result.name.c_str());
            for (std::vector waiting{result.shape}; !waiting.empty();) {
                const Shape& shape = *waiting.back();
                waiting.pop_back();
                // A name that the file does not define would leave an empty one.
                QVERIFY2(shape.required.size() + shape.recommended.size() + shape.within.size() > 0,
                         result.name.c_str());
                QVERIFY2(areKnownTypes(shape.types) && areKnownFields(shape.required) &&
                             areKnownFields(shape.recommended),
                         result.name.c_str());
                for (const auto& [property, inner] : shape.within)
                    std::ranges::copy_if(inner, std::back_inserter(waiting),
                                         [&](const Shape* next) { return seen.insert(next).second; });
            }
        }
    }
};

QTEST_GUILESS_MAIN(StructuredDataTest)
#include "structured_data_test.moc"
