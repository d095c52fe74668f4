#include "audit/topics.h"

namespace sitewalk {
namespace {

std::string viewportOf(const Subject& s)
{
    std::string content = ascii::lowered(s.marked(MarkKind::Viewport).value_or(Evidence()).value);
    std::erase_if(content, ascii::isSpace);
    return ',' + content + ',';
}

Found blocksZoom(const Subject& s)
{
    const std::string viewport = viewportOf(s);
    for (const char* sign : {"user-scalable=no", "user-scalable=0", "maximum-scale=1,", "maximum-scale=1.0,"}) {
        if (viewport.find(sign) != std::string::npos)
            return s.marked(MarkKind::Viewport);
    }
    return std::nullopt;
}

std::optional<Encoding> charsetInHeader(const Subject& s)
{
    const std::string_view type = s.headers.find("Content-Type").value_or("");
    const std::size_t at = ascii::findIgnoringCase(type, "charset=");
    const auto words = ascii::split(at == std::string_view::npos ? "" : type.substr(at + 8), "\"; ");
    return words.empty() ? std::nullopt : Encoding::forLabel(words.front());
}

Found charsetsDisagree(const Subject& s)
{
    const auto inMeta = Encoding::forLabel(s.marked(MarkKind::MetaCharset).value_or(Evidence()).value);
    const auto inHeader = inMeta ? charsetInHeader(s) : std::nullopt;
    return inHeader && inHeader != inMeta ? when(true, inHeader->name(), inMeta->name()) : std::nullopt;
}

Found missingOpenGraphTags(const Subject& s)
{
    const Found has = s.marked(MarkKind::OpenGraph);
    std::string missing;
    for (const auto& [letter, name] :
         {std::pair('t', " og:title"), {'y', " og:type"}, {'i', " og:image"}, {'u', " og:url"}})
        missing += has && has->value.find(letter) == std::string::npos ? name : "";
    return when(!missing.empty(), ascii::trimmed(missing));
}

} // namespace

void addMarkupChecks(CheckList& checks)
{
    using enum Severity;
    checks.beginTopic(Topic::StructuredData);
    checks
        .add(
            "json-ld-invalid", Error,
            {Tr::tr("JSON-LD is not valid JSON"), Tr::tr("Engines drop the whole block."),
             Tr::tr(
                 "Produce it with a JSON encoder. Quotes in a text and a comma before a bracket are the usual causes.")})
        .on(Applies::Page, [](const Subject& s) -> Found { return s.marked(MarkKind::JsonLdInvalid); })
        .at("script[type*=json]");

    checks
        .add("json-ld-without-context", Warning,
             {Tr::tr("JSON-LD has no @context"), Tr::tr("Engines cannot tell that its names are those of schema.org."),
              Tr::tr("Add \"@context\": \"https://schema.org\".")})
        .on(Applies::Page, [](const Subject& s) -> Found { return s.marked(MarkKind::JsonLdWithoutContext); })
        .at("script[type*=json]");

    checks
        .add("json-ld-without-type", Warning,
             {Tr::tr("JSON-LD has no @type"), Tr::tr("Engines cannot tell what it describes."),
              Tr::tr("Add a type, such as Product or Article.")})
        .on(Applies::Page, [](const Subject& s) -> Found { return s.marked(MarkKind::JsonLdWithoutType); })
        .at("script[type*=json]");

    checks
        .add("structured-data-missing-field", Warning,
             {Tr::tr("Structured data lacks a required field"), Tr::tr("Google shows no rich result for it."),
              Tr::tr("Add the field. Where several are named, one is enough.")})
        .on(Applies::Indexable,
            [](const Subject& s) -> Found {
                std::string fields;
                for (const Mark& mark : s.page.marks) {
                    if (mark.kind == MarkKind::MissingField)
                        fields.append(fields.empty() ? "" : ", ").append(mark.text);
                }
                return when(!fields.empty(), fields);
            })
        .byValue()
        .at("script[type*=json], [itemscope]");

    checks
        .add("microdata-without-type", Notice,
             {Tr::tr("Microdata item has no type"), Tr::tr("Engines cannot tell what it describes."),
              Tr::tr("Add an itemtype from schema.org.")})
        .on(Applies::Page, [](const Subject& s) -> Found { return s.marked(MarkKind::MicrodataWithoutType); })
        .at("[itemscope]:not([itemtype])");

    checks
        .add("open-graph-missing", Notice,
             {Tr::tr("No Open Graph tags"),
              Tr::tr("Social networks and chat programs guess how to show a shared link."),
              Tr::tr("Add og:title, og:type, og:image and og:url.")})
        .on(Applies::Indexable, [](const Subject& s) -> Found { return when(!s.page.mark(MarkKind::OpenGraph)); })
        .at("head");

    checks
        .add("open-graph-incomplete", Notice,
             {Tr::tr("Open Graph tags are incomplete"),
              Tr::tr("A shared link may be shown without a picture or a title."), Tr::tr("Add the missing tags."),
              Tr::tr("Missing: %1")})
        .on(Applies::Indexable, missingOpenGraphTags)
        .byValue()
        .at("meta[property^=og:]");

    checks
        .add("open-graph-other-url", Notice,
             {Tr::tr("og:url names another address"), Tr::tr("Likes and shares are counted for that one."),
              Tr::tr("Make it the same as the canonical.")})
        .on(Applies::Indexable,
            [](const Subject& s) -> Found {
                const Found named = s.marked(MarkKind::OpenGraphUrl);
                return named && s.url.resolve(named->value) != s.url ? named : std::nullopt;
            })
        .at("meta[property=og:url]");

    checks
        .add("open-graph-relative-image", Notice,
             {Tr::tr("og:image is a relative address"), Tr::tr("Some networks cannot load it."),
              Tr::tr("Write the whole address.")})
        .on(Applies::Indexable, [](const Subject& s) -> Found { return s.marked(MarkKind::RelativeSocialImage); })
        .byValue()
        .at("meta[property=og:image]");

    checks.beginTopic(Topic::Markup);
    checks
        .add(
            "head-invalid", Warning,
            {Tr::tr("The head ends early"),
             Tr::tr(
                 "Something that may not stand in the head ends it, and Google ignores canonicals and hreflang after that."),
             Tr::tr("Move it into the body, or to the end of the head."), Tr::tr("It ends at %1")})
        .on(Applies::Page, [](const Subject& s) -> Found { return s.marked(MarkKind::HeadBreaker); })
        .byValue()
        .at("body > :first-child");

    checks
        .add("viewport-missing", Warning,
             {Tr::tr("No viewport"), Tr::tr("Phones show the page zoomed out, and Google indexes what phones see."),
              Tr::tr("Add <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">.")})
        .on(Applies::Indexable,
            [](const Subject& s) -> Found {
                return when(!s.page.mark(MarkKind::Viewport) && !s.facts.isResource && s.size > 0);
            })
        .at("head");

    checks
        .add("viewport-fixed-width", Warning,
             {Tr::tr("Viewport has a fixed width"), Tr::tr("The page does not fit the screens of phones."),
              Tr::tr("Use width=device-width.")})
        .on(Applies::Indexable,
            [](const Subject& s) -> Found {
                const std::string viewport = viewportOf(s);
                const std::size_t at = viewport.find(",width=");
                return at != std::string::npos && ascii::isDigit(viewport[at + 7]) ? s.marked(MarkKind::Viewport)
                                                                                   : std::nullopt;
            })
        .byValue()
        .at("meta[name=viewport i]");

    checks
        .add("viewport-blocks-zoom", Notice,
             {Tr::tr("Viewport forbids zooming"), Tr::tr("Visitors with weak sight cannot enlarge the text."),
              Tr::tr("Remove user-scalable and maximum-scale.")})
        .on(Applies::Indexable, blocksZoom)
        .byValue()
        .at("meta[name=viewport i]");

    checks
        .add("charset-conflict", Warning,
             {Tr::tr("Header and page name different encodings"),
              Tr::tr("Browsers follow the header, so accented letters may be garbled."),
              Tr::tr("Name the same encoding in both."), Tr::tr("Header %1, page %2")})
        .on(Applies::Page, charsetsDisagree)
        .at("meta[charset], meta[http-equiv]");

    checks
        .add("charset-missing", Notice,
             {Tr::tr("No encoding is declared"), Tr::tr("Browsers and engines have to guess it."),
              Tr::tr("Add <meta charset=\"utf-8\">.")})
        .on(Applies::Indexable,
            [](const Subject& s) -> Found { return when(!s.page.mark(MarkKind::MetaCharset) && !charsetInHeader(s)); })
        .at("head");

    checks
        .add("doctype-missing", Notice,
             {Tr::tr("No doctype"), Tr::tr("Browsers lay the page out by old rules."),
              Tr::tr("Begin it with <!doctype html>.")})
        .on(Applies::Indexable, [](const Subject& s) -> Found { return s.marked(MarkKind::NoDoctype); });

    checks
        .add("frameset", Warning,
             {Tr::tr("Page is a frameset"), Tr::tr("Engines list its frames alone, without their menu."),
              Tr::tr("Make each view a page of its own.")})
        .on(Applies::Page, [](const Subject& s) -> Found { return s.marked(MarkKind::Frameset); })
        .at("frameset");

    checks
        .add("plugin-content", Warning,
             {Tr::tr("Flash or Java content"), Tr::tr("No current browser or engine can show it."),
              Tr::tr("Replace it with HTML or video.")})
        .on(Applies::Page, [](const Subject& s) -> Found { return s.marked(MarkKind::Plugin); })
        .byValue()
        .at("object, embed, applet");
}

} // namespace sitewalk
