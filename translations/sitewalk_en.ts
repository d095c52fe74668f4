<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln smaller folder(s)</source>
        <translation>
            <numerusform>%Ln smaller folder</numerusform>
            <numerusform>%Ln smaller folders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, it affects %Ln page(s).</source>
        <translation>
            <numerusform>In all, it affects %Ln page.</numerusform>
            <numerusform>In all, it affects %Ln pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URL(s) that match %1 were left out as a crawl trap, and so was whatever only they link to.</source>
        <translation>
            <numerusform>%Ln URL that matches %1 was left out as a crawl trap, and so was whatever only it links to.</numerusform>
            <numerusform>%Ln URLs that match %1 were left out as a crawl trap, and so was whatever only they link to.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare two or more different canonical URLs.</source>
        <translation>
            <numerusform>%Ln page declares two or more different canonical URLs.</numerusform>
            <numerusform>%Ln pages declare two or more different canonical URLs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages is not a valid HTTP or HTTPS URL.</source>
        <translation>
            <numerusform>The canonical on %Ln page is not a valid HTTP or HTTPS URL.</numerusform>
            <numerusform>The canonical on %Ln pages is not a valid HTTP or HTTPS URL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that returns an error or is a soft 404.</source>
        <translation>
            <numerusform>The canonical on %Ln page points to a URL that returns an error or is a soft 404.</numerusform>
            <numerusform>The canonical on %Ln pages points to a URL that returns an error or is a soft 404.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages leads back to the same page through other canonicals or redirects.</source>
        <translation>
            <numerusform>The canonical on %Ln page leads back to the same page through other canonicals or redirects.</numerusform>
            <numerusform>The canonical on %Ln pages leads back to the same page through other canonicals or redirects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a canonical tag outside the &lt;head&gt; element.</source>
        <translation>
            <numerusform>%Ln page has a canonical tag outside the &lt;head&gt; element.</numerusform>
            <numerusform>%Ln pages have a canonical tag outside the &lt;head&gt; element.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages has an hreflang, lang, media or type attribute.</source>
        <translation>
            <numerusform>The canonical on %Ln page has an hreflang, lang, media or type attribute.</numerusform>
            <numerusform>The canonical on %Ln pages has an hreflang, lang, media or type attribute.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that names yet another URL as canonical.</source>
        <translation>
            <numerusform>The canonical on %Ln page points to a URL that names yet another URL as canonical.</numerusform>
            <numerusform>The canonical on %Ln pages points to a URL that names yet another URL as canonical.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that redirects.</source>
        <translation>
            <numerusform>The canonical on %Ln page points to a URL that redirects.</numerusform>
            <numerusform>The canonical on %Ln pages points to a URL that redirects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that is marked noindex.</source>
        <translation>
            <numerusform>The canonical on %Ln page points to a URL that is marked noindex.</numerusform>
            <numerusform>The canonical on %Ln pages points to a URL that is marked noindex.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that robots.txt blocks.</source>
        <translation>
            <numerusform>The canonical on %Ln page points to a URL that robots.txt blocks.</numerusform>
            <numerusform>The canonical on %Ln pages points to a URL that robots.txt blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages name an HTTP URL as canonical.</source>
        <translation>
            <numerusform>%Ln HTTPS page names an HTTP URL as canonical.</numerusform>
            <numerusform>%Ln HTTPS pages name an HTTP URL as canonical.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a page with a different title and largely different text.</source>
        <translation>
            <numerusform>The canonical on %Ln page points to a page with a different title and largely different text.</numerusform>
            <numerusform>The canonical on %Ln pages points to a page with a different title and largely different text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to another site.</source>
        <translation>
            <numerusform>The canonical on %Ln page points to another site.</numerusform>
            <numerusform>The canonical on %Ln pages points to another site.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages are marked noindex and also name another URL as canonical.</source>
        <translation>
            <numerusform>%Ln page is marked noindex and also names another URL as canonical.</numerusform>
            <numerusform>%Ln pages are marked noindex and also name another URL as canonical.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have no canonical tag.</source>
        <translation>
            <numerusform>%Ln indexable page has no canonical tag.</numerusform>
            <numerusform>%Ln indexable pages have no canonical tag.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare their canonical more than once.</source>
        <translation>
            <numerusform>%Ln page declares its canonical more than once.</numerusform>
            <numerusform>%Ln pages declare their canonical more than once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use a relative URL as their canonical.</source>
        <translation>
            <numerusform>%Ln page uses a relative URL as its canonical.</numerusform>
            <numerusform>%Ln pages use a relative URL as their canonical.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The canonical URL on %Ln pages contains a fragment (the part after “#”).</source>
        <translation>
            <numerusform>The canonical URL on %Ln page contains a fragment (the part after “#”).</numerusform>
            <numerusform>The canonical URL on %Ln pages contains a fragment (the part after “#”).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, whose canonical is %2.</source>
        <translation>
            <numerusform>%Ln page links to %1, whose canonical is %2.</numerusform>
            <numerusform>%Ln pages link to %1, whose canonical is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have the same content as another indexable page.</source>
        <translation>
            <numerusform>%Ln indexable page has the same content as another indexable page.</numerusform>
            <numerusform>%Ln indexable pages have the same content as another indexable page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have almost the same text as another indexable page.</source>
        <translation>
            <numerusform>%Ln indexable page has almost the same text as another indexable page.</numerusform>
            <numerusform>%Ln indexable pages have almost the same text as another indexable page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable URLs differ from another page only by query parameters and show the same or nearly the same content, with no canonical to that page.</source>
        <translation>
            <numerusform>%Ln indexable URL differs from another page only by query parameters and shows the same or nearly the same content, with no canonical to that page.</numerusform>
            <numerusform>%Ln indexable URLs differ from another page only by query parameters and show the same or nearly the same content, with no canonical to that page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have almost no content or links until JavaScript runs.</source>
        <translation>
            <numerusform>%Ln page has almost no content or links until JavaScript runs.</numerusform>
            <numerusform>%Ln pages have almost no content or links until JavaScript runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages contain characters garbled by a wrong encoding.</source>
        <translation>
            <numerusform>%Ln page contains characters garbled by a wrong encoding.</numerusform>
            <numerusform>%Ln pages contain characters garbled by a wrong encoding.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages contain “Lorem ipsum” placeholder text.</source>
        <translation>
            <numerusform>%Ln indexable page contains “Lorem ipsum” placeholder text.</numerusform>
            <numerusform>%Ln indexable pages contain “Lorem ipsum” placeholder text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have fewer words than the minimum set for this crawl.</source>
        <translation>
            <numerusform>%Ln indexable page has fewer words than the minimum set for this crawl.</numerusform>
            <numerusform>%Ln indexable pages have fewer words than the minimum set for this crawl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln documents are damaged or not in the format that they claim to be.</source>
        <translation>
            <numerusform>%Ln document is damaged or not in the format that it claims to be.</numerusform>
            <numerusform>%Ln documents are damaged or not in the format that they claim to be.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln documents contain no text that can be extracted.</source>
        <translation>
            <numerusform>%Ln document contains no text that can be extracted.</numerusform>
            <numerusform>%Ln documents contain no text that can be extracted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable documents have no title in their properties.</source>
        <translation>
            <numerusform>%Ln indexable document has no title in its properties.</numerusform>
            <numerusform>%Ln indexable documents have no title in their properties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages that were indexable in an earlier crawl are now broken.</source>
        <translation>
            <numerusform>%Ln page that was indexable in an earlier crawl is now broken.</numerusform>
            <numerusform>%Ln pages that were indexable in an earlier crawl are now broken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln previously indexable pages are now noindex, blocked by robots.txt or canonicalized elsewhere, directly or at the end of a new redirect.</source>
        <translation>
            <numerusform>%Ln previously indexable page is now noindex, blocked by robots.txt or canonicalized elsewhere, directly or at the end of a new redirect.</numerusform>
            <numerusform>%Ln previously indexable pages are now noindex, blocked by robots.txt or canonicalized elsewhere, directly or at the end of a new redirect.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages work again after being broken for so many crawls that search engines have probably dropped them.</source>
        <translation>
            <numerusform>%Ln page works again after being broken for so many crawls that search engines have probably dropped it.</numerusform>
            <numerusform>%Ln pages work again after being broken for so many crawls that search engines have probably dropped them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs that have clicks in the imported Search Console data can no longer be indexed.</source>
        <translation>
            <numerusform>%Ln URL that has clicks in the imported Search Console data can no longer be indexed.</numerusform>
            <numerusform>%Ln URLs that have clicks in the imported Search Console data can no longer be indexed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs appear in the imported Search Console data but were not found by the crawl.</source>
        <translation>
            <numerusform>%Ln URL appears in the imported Search Console data but was not found by the crawl.</numerusform>
            <numerusform>%Ln URLs appear in the imported Search Console data but were not found by the crawl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages show the image %1 without an alt attribute.</source>
        <translation>
            <numerusform>%Ln page shows the image %1 without an alt attribute.</numerusform>
            <numerusform>%Ln pages show the image %1 without an alt attribute.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the alt text of %1 is longer than the limit set for this crawl.</source>
        <translation>
            <numerusform>On %Ln page, the alt text of %1 is longer than the limit set for this crawl.</numerusform>
            <numerusform>On %Ln pages, the alt text of %1 is longer than the limit set for this crawl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the image %1, which at %2 kB is at least ten times the size limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln page uses the image %1, which at %2 kB is at least ten times the size limit set for this crawl.</numerusform>
            <numerusform>%Ln pages use the image %1, which at %2 kB is at least ten times the size limit set for this crawl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the image %1, which at %2 kB is over the size limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln page uses the image %1, which at %2 kB is over the size limit set for this crawl.</numerusform>
            <numerusform>%Ln pages use the image %1, which at %2 kB is over the size limit set for this crawl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages show the image %1 with its width or height attribute missing.</source>
        <translation>
            <numerusform>%Ln page shows the image %1 with its width or height attribute missing.</numerusform>
            <numerusform>%Ln pages show the image %1 with its width or height attribute missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the invalid hreflang code “%1”.</source>
        <translation>
            <numerusform>%Ln page uses the invalid hreflang code “%1”.</numerusform>
            <numerusform>%Ln pages use the invalid hreflang code “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages point hreflang to %1, which returns an error or is not a valid URL.</source>
        <translation>
            <numerusform>%Ln page points hreflang to %1, which returns an error or is not a valid URL.</numerusform>
            <numerusform>%Ln pages point hreflang to %1, which returns an error or is not a valid URL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages assign the same hreflang code to more than one URL.</source>
        <translation>
            <numerusform>%Ln page assigns the same hreflang code to more than one URL.</numerusform>
            <numerusform>%Ln pages assign the same hreflang code to more than one URL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages point hreflang to %1, which is not indexable.</source>
        <translation>
            <numerusform>%Ln page points hreflang to %1, which is not indexable.</numerusform>
            <numerusform>%Ln pages point hreflang to %1, which is not indexable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have hreflang tags outside the &lt;head&gt; element.</source>
        <translation>
            <numerusform>%Ln page has hreflang tags outside the &lt;head&gt; element.</numerusform>
            <numerusform>%Ln pages have hreflang tags outside the &lt;head&gt; element.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use a relative URL in hreflang.</source>
        <translation>
            <numerusform>%Ln page uses a relative URL in hreflang.</numerusform>
            <numerusform>%Ln pages use a relative URL in hreflang.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages list other language versions in hreflang, but not themselves.</source>
        <translation>
            <numerusform>%Ln page lists other language versions in hreflang, but not itself.</numerusform>
            <numerusform>%Ln pages list other language versions in hreflang, but not themselves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have hreflang entries but no x-default.</source>
        <translation>
            <numerusform>%Ln page has hreflang entries but no x-default.</numerusform>
            <numerusform>%Ln pages have hreflang entries but no x-default.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare themselves as “%1” in hreflang, but as “%2” in the lang attribute.</source>
        <translation>
            <numerusform>%Ln page declares itself as “%1” in hreflang, but as “%2” in the lang attribute.</numerusform>
            <numerusform>%Ln pages declare themselves as “%1” in hreflang, but as “%2” in the lang attribute.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the invalid lang attribute “%1”.</source>
        <translation>
            <numerusform>%Ln page has the invalid lang attribute “%1”.</numerusform>
            <numerusform>%Ln pages have the invalid lang attribute “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a missing or empty lang attribute on the &lt;html&gt; element.</source>
        <translation>
            <numerusform>%Ln page has a missing or empty lang attribute on the &lt;html&gt; element.</numerusform>
            <numerusform>%Ln pages have a missing or empty lang attribute on the &lt;html&gt; element.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, but the target page has no element with that id.</source>
        <translation>
            <numerusform>%Ln page links to %1, but the target page has no element with that id.</numerusform>
            <numerusform>%Ln pages link to %1, but the target page has no element with that id.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to “%1”, which is not a valid URL.</source>
        <translation>
            <numerusform>%Ln page refers to “%1”, which is not a valid URL.</numerusform>
            <numerusform>%Ln pages refer to “%1”, which is not a valid URL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to %1, which looks like a staging site, a local host or a file on someone’s computer.</source>
        <translation>
            <numerusform>%Ln page refers to %1, which looks like a staging site, a local host or a file on someone’s computer.</numerusform>
            <numerusform>%Ln pages refer to %1, which looks like a staging site, a local host or a file on someone’s computer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages navigate with the script “%1” instead of a regular link.</source>
        <translation>
            <numerusform>%Ln page navigates with the script “%1” instead of a regular link.</numerusform>
            <numerusform>%Ln pages navigate with the script “%1” instead of a regular link.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages cannot be reached by following links from the home page.</source>
        <translation>
            <numerusform>%Ln page cannot be reached by following links from the home page.</numerusform>
            <numerusform>%Ln pages cannot be reached by following links from the home page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are linked only with nofollow, so this crawl did not request them.</source>
        <translation>
            <numerusform>%Ln URL is linked only with nofollow, so this crawl did not request it.</numerusform>
            <numerusform>%Ln URLs are linked only with nofollow, so this crawl did not request them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are many clicks away from the home page.</source>
        <translation>
            <numerusform>%Ln indexable page is many clicks away from the home page.</numerusform>
            <numerusform>%Ln indexable pages are many clicks away from the home page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are each linked from only one other page.</source>
        <translation>
            <numerusform>%Ln indexable page is linked from only one other page.</numerusform>
            <numerusform>%Ln indexable pages are each linked from only one other page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have no links to other pages of the site.</source>
        <translation>
            <numerusform>%Ln indexable page has no links to other pages of the site.</numerusform>
            <numerusform>%Ln indexable pages have no links to other pages of the site.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have more links than the limit set for this audit.</source>
        <translation>
            <numerusform>%Ln page has more links than the limit set for this audit.</numerusform>
            <numerusform>%Ln pages have more links than the limit set for this audit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link with nofollow to %1, which is indexable.</source>
        <translation>
            <numerusform>%Ln page links with nofollow to %1, which is indexable.</numerusform>
            <numerusform>%Ln pages link with nofollow to %1, which is indexable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1 with no anchor text.</source>
        <translation>
            <numerusform>%Ln page links to %1 with no anchor text.</numerusform>
            <numerusform>%Ln pages link to %1 with no anchor text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1 with generic anchor text such as “%2”.</source>
        <translation>
            <numerusform>%Ln page links to %1 with generic anchor text such as “%2”.</numerusform>
            <numerusform>%Ln pages link to %1 with generic anchor text such as “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs returned a 5xx error or 429 on a search engine bot’s latest hit in the logs.</source>
        <translation>
            <numerusform>%Ln URL returned a 5xx error or 429 on a search engine bot’s latest hit in the logs.</numerusform>
            <numerusform>%Ln URLs returned a 5xx error or 429 on a search engine bot’s latest hit in the logs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have no hits from search engine bots in the imported logs.</source>
        <translation>
            <numerusform>%Ln indexable page has no hits from search engine bots in the imported logs.</numerusform>
            <numerusform>%Ln indexable pages have no hits from search engine bots in the imported logs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search engine bots made ten or more requests for each of %Ln URLs that redirect, return a 4xx error or are canonicalized elsewhere.</source>
        <translation>
            <numerusform>Search engine bots made ten or more requests for %Ln URL that redirects, returns a 4xx error or is canonicalized elsewhere.</numerusform>
            <numerusform>Search engine bots made ten or more requests for each of %Ln URLs that redirect, return a 4xx error or are canonicalized elsewhere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search engine bots successfully fetched %Ln URLs that the crawl did not find.</source>
        <translation>
            <numerusform>Search engine bots successfully fetched %Ln URL that the crawl did not find.</numerusform>
            <numerusform>Search engine bots successfully fetched %Ln URLs that the crawl did not find.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 requested %Ln URLs that robots.txt now disallows for it.</source>
        <translation>
            <numerusform>%1 requested %Ln URL that robots.txt now disallows for it.</numerusform>
            <numerusform>%1 requested %Ln URLs that robots.txt now disallows for it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, “%1” closes the &lt;head&gt; early, with title, meta or link tags still to come.</source>
        <translation>
            <numerusform>On %Ln page, “%1” closes the &lt;head&gt; early, with title, meta or link tags still to come.</numerusform>
            <numerusform>On %Ln pages, “%1” closes the &lt;head&gt; early, with title, meta or link tags still to come.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no viewport meta tag.</source>
        <translation>
            <numerusform>%Ln page has no viewport meta tag.</numerusform>
            <numerusform>%Ln pages have no viewport meta tag.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages set a fixed width in the viewport meta tag: “%1”.</source>
        <translation>
            <numerusform>%Ln page sets a fixed width in the viewport meta tag: “%1”.</numerusform>
            <numerusform>%Ln pages set a fixed width in the viewport meta tag: “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages disable zooming with the viewport setting “%1”.</source>
        <translation>
            <numerusform>%Ln page disables zooming with the viewport setting “%1”.</numerusform>
            <numerusform>%Ln pages disable zooming with the viewport setting “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare one character encoding in the Content-Type header and another in the HTML.</source>
        <translation>
            <numerusform>%Ln page declares one character encoding in the Content-Type header and another in the HTML.</numerusform>
            <numerusform>%Ln pages declare one character encoding in the Content-Type header and another in the HTML.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare no character encoding in either the Content-Type header or the HTML.</source>
        <translation>
            <numerusform>%Ln page declares no character encoding in either the Content-Type header or the HTML.</numerusform>
            <numerusform>%Ln pages declare no character encoding in either the Content-Type header or the HTML.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no doctype declaration.</source>
        <translation>
            <numerusform>%Ln page has no doctype declaration.</numerusform>
            <numerusform>%Ln pages have no doctype declaration.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages are built with the obsolete &lt;frameset&gt; element.</source>
        <translation>
            <numerusform>%Ln page is built with the obsolete &lt;frameset&gt; element.</numerusform>
            <numerusform>%Ln pages are built with the obsolete &lt;frameset&gt; element.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages embed the Flash or Java content “%1”.</source>
        <translation>
            <numerusform>%Ln page embeds the Flash or Java content “%1”.</numerusform>
            <numerusform>%Ln pages embed the Flash or Java content “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages point with rel=&quot;next&quot; or rel=&quot;prev&quot; to %1, which is broken.</source>
        <translation>
            <numerusform>%Ln page points with rel=&quot;next&quot; or rel=&quot;prev&quot; to %1, which is broken.</numerusform>
            <numerusform>%Ln pages point with rel=&quot;next&quot; or rel=&quot;prev&quot; to %1, which is broken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln paginated pages name the first or another page of their list as canonical.</source>
        <translation>
            <numerusform>%Ln paginated page names the first or another page of its list as canonical.</numerusform>
            <numerusform>%Ln paginated pages name the first or another page of their list as canonical.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a rel=&quot;next&quot; or rel=&quot;prev&quot; tag whose target does not point back.</source>
        <translation>
            <numerusform>%Ln page has a rel=&quot;next&quot; or rel=&quot;prev&quot; tag whose target does not point back.</numerusform>
            <numerusform>%Ln pages have a rel=&quot;next&quot; or rel=&quot;prev&quot; tag whose target does not point back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages name a next or previous page in a &lt;link&gt; tag but have no ordinary link to it.</source>
        <translation>
            <numerusform>%Ln page names a next or previous page in a &lt;link&gt; tag but has no ordinary link to it.</numerusform>
            <numerusform>%Ln pages name a next or previous page in a &lt;link&gt; tag but have no ordinary link to it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect in a loop and never reach a page.</source>
        <translation>
            <numerusform>%Ln URL redirects in a loop and never reaches a page.</numerusform>
            <numerusform>%Ln URLs redirect in a loop and never reach a page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect without a valid target URL.</source>
        <translation>
            <numerusform>%Ln URL redirects without a valid target URL.</numerusform>
            <numerusform>%Ln URLs redirect without a valid target URL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect to a page that returns an error.</source>
        <translation>
            <numerusform>%Ln URL redirects to a page that returns an error.</numerusform>
            <numerusform>%Ln URLs redirect to a page that returns an error.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs go through two or more redirects in a row.</source>
        <translation>
            <numerusform>%Ln URL goes through two or more redirects in a row.</numerusform>
            <numerusform>%Ln URLs go through two or more redirects in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect from HTTPS to HTTP.</source>
        <translation>
            <numerusform>%Ln URL redirects from HTTPS to HTTP.</numerusform>
            <numerusform>%Ln URLs redirect from HTTPS to HTTP.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return a temporary redirect, such as 302 or 307.</source>
        <translation>
            <numerusform>%Ln URL returns a temporary redirect, such as 302 or 307.</numerusform>
            <numerusform>%Ln URLs return a temporary redirect, such as 302 or 307.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect with a meta refresh tag or a Refresh header.</source>
        <translation>
            <numerusform>%Ln URL redirects with a meta refresh tag or a Refresh header.</numerusform>
            <numerusform>%Ln URLs redirect with a meta refresh tag or a Refresh header.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs permanently redirect to %1, which is noindex or blocked by robots.txt.</source>
        <translation>
            <numerusform>%Ln URL permanently redirects to %1, which is noindex or blocked by robots.txt.</numerusform>
            <numerusform>%Ln URLs permanently redirect to %1, which is noindex or blocked by robots.txt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, which redirects to %2.</source>
        <translation>
            <numerusform>%Ln page links to %1, which redirects to %2.</numerusform>
            <numerusform>%Ln pages link to %1, which redirects to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load the resource %1, which redirects to %2.</source>
        <translation>
            <numerusform>%Ln page loads the resource %1, which redirects to %2.</numerusform>
            <numerusform>%Ln pages load the resource %1, which redirects to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1 on another site, which permanently redirects to %2.</source>
        <translation>
            <numerusform>%Ln page links to %1 on another site, which permanently redirects to %2.</numerusform>
            <numerusform>%Ln pages link to %1 on another site, which permanently redirects to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a noindex in the HTML that a script then removes.</source>
        <translation>
            <numerusform>%Ln page has a noindex in the HTML that a script then removes.</numerusform>
            <numerusform>%Ln pages have a noindex in the HTML that a script then removes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, a script changes or removes the canonical URL given in the HTML.</source>
        <translation>
            <numerusform>On %Ln page, a script changes or removes the canonical URL given in the HTML.</numerusform>
            <numerusform>On %Ln pages, a script changes or removes the canonical URL given in the HTML.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>During rendering, %Ln pages request %1, which robots.txt blocks.</source>
        <translation>
            <numerusform>During rendering, %Ln page requests %1, which robots.txt blocks.</numerusform>
            <numerusform>During rendering, %Ln pages request %1, which robots.txt blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>During rendering, %Ln pages request %1, which fails to load.</source>
        <translation>
            <numerusform>During rendering, %Ln page requests %1, which fails to load.</numerusform>
            <numerusform>During rendering, %Ln pages request %1, which fails to load.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages hung or crashed the browser during rendering.</source>
        <translation>
            <numerusform>%Ln page hung or crashed the browser during rendering.</numerusform>
            <numerusform>%Ln pages hung or crashed the browser during rendering.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use JavaScript to redirect or to change the URL on loading.</source>
        <translation>
            <numerusform>%Ln page uses JavaScript to redirect or to change the URL on loading.</numerusform>
            <numerusform>%Ln pages use JavaScript to redirect or to change the URL on loading.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, a script adds a noindex that is not in the HTML.</source>
        <translation>
            <numerusform>On %Ln page, a script adds a noindex that is not in the HTML.</numerusform>
            <numerusform>On %Ln pages, a script adds a noindex that is not in the HTML.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a canonical tag only after JavaScript runs.</source>
        <translation>
            <numerusform>%Ln page has a canonical tag only after JavaScript runs.</numerusform>
            <numerusform>%Ln pages have a canonical tag only after JavaScript runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, a script sets or changes the title.</source>
        <translation>
            <numerusform>On %Ln page, a script sets or changes the title.</numerusform>
            <numerusform>On %Ln pages, a script sets or changes the title.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, more than half of the text appears only after JavaScript runs.</source>
        <translation>
            <numerusform>On %Ln page, more than half of the text appears only after JavaScript runs.</numerusform>
            <numerusform>On %Ln pages, more than half of the text appears only after JavaScript runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have links that appear only after JavaScript runs.</source>
        <translation>
            <numerusform>%Ln page has links that appear only after JavaScript runs.</numerusform>
            <numerusform>%Ln pages have links that appear only after JavaScript runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages report the JavaScript error “%1”.</source>
        <translation>
            <numerusform>%Ln page reports the JavaScript error “%1”.</numerusform>
            <numerusform>%Ln pages report the JavaScript error “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, which is broken (status %2).</source>
        <translation>
            <numerusform>%Ln page links to %1, which is broken (status %2).</numerusform>
            <numerusform>%Ln pages link to %1, which is broken (status %2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the image %1, which does not load (status %2).</source>
        <translation>
            <numerusform>%Ln page uses the image %1, which does not load (status %2).</numerusform>
            <numerusform>%Ln pages use the image %1, which does not load (status %2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the file %1, which does not load (status %2).</source>
        <translation>
            <numerusform>%Ln page uses the file %1, which does not load (status %2).</numerusform>
            <numerusform>%Ln pages use the file %1, which does not load (status %2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages or style sheets have a CSS rule that refers to %1, which does not load.</source>
        <translation>
            <numerusform>%Ln page or style sheet has a CSS rule that refers to %1, which does not load.</numerusform>
            <numerusform>%Ln pages or style sheets have a CSS rule that refers to %1, which does not load.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The og:image of %Ln pages is %1, which returns %2.</source>
        <translation>
            <numerusform>The og:image of %Ln page is %1, which returns %2.</numerusform>
            <numerusform>The og:image of %Ln pages is %1, which returns %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load %1, which is served with the wrong content type.</source>
        <translation>
            <numerusform>%Ln page loads %1, which is served with the wrong content type.</numerusform>
            <numerusform>%Ln pages load %1, which is served with the wrong content type.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to the external URL %1, which failed during the crawl (status %2).</source>
        <translation>
            <numerusform>%Ln page refers to the external URL %1, which failed during the crawl (status %2).</numerusform>
            <numerusform>%Ln pages refer to the external URL %1, which failed during the crawl (status %2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to %1, which denies access with status %2.</source>
        <translation>
            <numerusform>%Ln page refers to %1, which denies access with status %2.</numerusform>
            <numerusform>%Ln pages refer to %1, which denies access with status %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return a server error (5xx).</source>
        <translation>
            <numerusform>%Ln URL returns a server error (5xx).</numerusform>
            <numerusform>%Ln URLs return a server error (5xx).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs gave no valid HTTP response.</source>
        <translation>
            <numerusform>%Ln URL gave no valid HTTP response.</numerusform>
            <numerusform>%Ln URLs gave no valid HTTP response.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return 404 (Not Found).</source>
        <translation>
            <numerusform>%Ln URL returns 404 (Not Found).</numerusform>
            <numerusform>%Ln URLs return 404 (Not Found).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return 410 (Gone).</source>
        <translation>
            <numerusform>%Ln URL returns 410 (Gone).</numerusform>
            <numerusform>%Ln URLs return 410 (Gone).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return a 4xx error other than 404 or 410.</source>
        <translation>
            <numerusform>%Ln URL returns a 4xx error other than 404 or 410.</numerusform>
            <numerusform>%Ln URLs return a 4xx error other than 404 or 410.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return 200 but show the same content as a URL that does not exist.</source>
        <translation>
            <numerusform>%Ln URL returns 200 but shows the same content as a URL that does not exist.</numerusform>
            <numerusform>%Ln URLs return 200 but show the same content as a URL that does not exist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages return 200 with an empty body.</source>
        <translation>
            <numerusform>%Ln page returns 200 with an empty body.</numerusform>
            <numerusform>%Ln pages return 200 with an empty body.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect in a loop unless the client accepts a cookie.</source>
        <translation>
            <numerusform>%Ln URL redirects in a loop unless the client accepts a cookie.</numerusform>
            <numerusform>%Ln URLs redirect in a loop unless the client accepts a cookie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load %1, which line %2 of robots.txt blocks for Googlebot.</source>
        <translation>
            <numerusform>%Ln page loads %1, which line %2 of robots.txt blocks for Googlebot.</numerusform>
            <numerusform>%Ln pages load %1, which line %2 of robots.txt blocks for Googlebot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs have a noindex that Google or Bing cannot see, because robots.txt blocks crawling.</source>
        <translation>
            <numerusform>%Ln URL has a noindex that Google or Bing cannot see, because robots.txt blocks crawling.</numerusform>
            <numerusform>%Ln URLs have a noindex that Google or Bing cannot see, because robots.txt blocks crawling.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs have robots directives that contradict each other, such as index and noindex.</source>
        <translation>
            <numerusform>%Ln URL has robots directives that contradict each other, such as index and noindex.</numerusform>
            <numerusform>%Ln URLs have robots directives that contradict each other, such as index and noindex.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs use the unknown robots directive “%1”.</source>
        <translation>
            <numerusform>%Ln URL uses the unknown robots directive “%1”.</numerusform>
            <numerusform>%Ln URLs use the unknown robots directive “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a robots meta tag outside the &lt;head&gt;.</source>
        <translation>
            <numerusform>%Ln page has a robots meta tag outside the &lt;head&gt;.</numerusform>
            <numerusform>%Ln pages have a robots meta tag outside the &lt;head&gt;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have an unavailable_after date that has passed.</source>
        <translation>
            <numerusform>%Ln page has an unavailable_after date that has passed.</numerusform>
            <numerusform>%Ln pages have an unavailable_after date that has passed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are marked noindex.</source>
        <translation>
            <numerusform>%Ln URL is marked noindex.</numerusform>
            <numerusform>%Ln URLs are marked noindex.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a nofollow directive that covers every link on the page.</source>
        <translation>
            <numerusform>%Ln page has a nofollow directive that covers every link on the page.</numerusform>
            <numerusform>%Ln pages have a nofollow directive that covers every link on the page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a nosnippet directive.</source>
        <translation>
            <numerusform>%Ln page has a nosnippet directive.</numerusform>
            <numerusform>%Ln pages have a nosnippet directive.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are blocked by robots.txt.</source>
        <translation>
            <numerusform>%Ln URL is blocked by robots.txt.</numerusform>
            <numerusform>%Ln URLs are blocked by robots.txt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are treated differently by Google, Bing, Yandex and Seznam.</source>
        <translation>
            <numerusform>%Ln URL is treated differently by Google, Bing, Yandex and Seznam.</numerusform>
            <numerusform>%Ln URLs are treated differently by Google, Bing, Yandex and Seznam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages load %1 over HTTP.</source>
        <translation>
            <numerusform>%Ln HTTPS page loads %1 over HTTP.</numerusform>
            <numerusform>%Ln HTTPS pages load %1 over HTTP.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages load the image or media file %1 over HTTP.</source>
        <translation>
            <numerusform>%Ln HTTPS page loads the image or media file %1 over HTTP.</numerusform>
            <numerusform>%Ln HTTPS pages load the image or media file %1 over HTTP.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages ask for a password over unencrypted HTTP.</source>
        <translation>
            <numerusform>%Ln page asks for a password over unencrypted HTTP.</numerusform>
            <numerusform>%Ln pages ask for a password over unencrypted HTTP.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages have a form that submits to %1 over HTTP.</source>
        <translation>
            <numerusform>%Ln HTTPS page has a form that submits to %1 over HTTP.</numerusform>
            <numerusform>%Ln HTTPS pages have a form that submits to %1 over HTTP.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are served over unencrypted HTTP.</source>
        <translation>
            <numerusform>%Ln indexable page is served over unencrypted HTTP.</numerusform>
            <numerusform>%Ln indexable pages are served over unencrypted HTTP.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages link to the HTTP URL %1.</source>
        <translation>
            <numerusform>%Ln HTTPS page links to the HTTP URL %1.</numerusform>
            <numerusform>%Ln HTTPS pages link to the HTTP URL %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages have no Strict-Transport-Security header in effect.</source>
        <translation>
            <numerusform>%Ln HTTPS page has no Strict-Transport-Security header in effect.</numerusform>
            <numerusform>%Ln HTTPS pages have no Strict-Transport-Security header in effect.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no Content-Security-Policy header.</source>
        <translation>
            <numerusform>%Ln page has no Content-Security-Policy header.</numerusform>
            <numerusform>%Ln pages have no Content-Security-Policy header.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no X-Content-Type-Options header.</source>
        <translation>
            <numerusform>%Ln page has no X-Content-Type-Options header.</numerusform>
            <numerusform>%Ln pages have no X-Content-Type-Options header.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages can be embedded in a frame by any other site.</source>
        <translation>
            <numerusform>%Ln page can be embedded in a frame by any other site.</numerusform>
            <numerusform>%Ln pages can be embedded in a frame by any other site.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages reveal the software version “%1” in a response header.</source>
        <translation>
            <numerusform>%Ln page reveals the software version “%1” in a response header.</numerusform>
            <numerusform>%Ln pages reveal the software version “%1” in a response header.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages set the cookie “%1” without the Secure attribute.</source>
        <translation>
            <numerusform>%Ln HTTPS page sets the cookie “%1” without the Secure attribute.</numerusform>
            <numerusform>%Ln HTTPS pages set the cookie “%1” without the Secure attribute.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap return an error or are soft 404s.</source>
        <translation>
            <numerusform>%Ln URL in the sitemap returns an error or is a soft 404.</numerusform>
            <numerusform>%Ln URLs in the sitemap return an error or are soft 404s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap redirect elsewhere.</source>
        <translation>
            <numerusform>%Ln URL in the sitemap redirects elsewhere.</numerusform>
            <numerusform>%Ln URLs in the sitemap redirect elsewhere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages in the sitemap are marked noindex.</source>
        <translation>
            <numerusform>%Ln page in the sitemap is marked noindex.</numerusform>
            <numerusform>%Ln pages in the sitemap are marked noindex.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages in the sitemap name another URL as canonical.</source>
        <translation>
            <numerusform>%Ln page in the sitemap names another URL as canonical.</numerusform>
            <numerusform>%Ln pages in the sitemap name another URL as canonical.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap are blocked for Googlebot by robots.txt.</source>
        <translation>
            <numerusform>%Ln URL in the sitemap is blocked for Googlebot by robots.txt.</numerusform>
            <numerusform>%Ln URLs in the sitemap are blocked for Googlebot by robots.txt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap have a lastmod date that is malformed, in the future or impossibly old.</source>
        <translation>
            <numerusform>%Ln URL in the sitemap has a lastmod date that is malformed, in the future or impossibly old.</numerusform>
            <numerusform>%Ln URLs in the sitemap have a lastmod date that is malformed, in the future or impossibly old.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are not listed in any sitemap.</source>
        <translation>
            <numerusform>%Ln indexable page is not listed in any sitemap.</numerusform>
            <numerusform>%Ln indexable pages are not listed in any sitemap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTML, CSS or JavaScript files are larger than Googlebot will fetch.</source>
        <translation>
            <numerusform>%Ln HTML, CSS or JavaScript file is larger than Googlebot will fetch.</numerusform>
            <numerusform>%Ln HTML, CSS or JavaScript files are larger than Googlebot will fetch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTML, CSS or JavaScript files are served without compression.</source>
        <translation>
            <numerusform>%Ln HTML, CSS or JavaScript file is served without compression.</numerusform>
            <numerusform>%Ln HTML, CSS or JavaScript files are served without compression.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln static files have neither a Cache-Control nor an Expires header.</source>
        <translation>
            <numerusform>%Ln static file has neither a Cache-Control nor an Expires header.</numerusform>
            <numerusform>%Ln static files have neither a Cache-Control nor an Expires header.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a JSON-LD block that is not valid JSON.</source>
        <translation>
            <numerusform>%Ln page has a JSON-LD block that is not valid JSON.</numerusform>
            <numerusform>%Ln pages have a JSON-LD block that is not valid JSON.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have JSON-LD with no @context.</source>
        <translation>
            <numerusform>%Ln page has JSON-LD with no @context.</numerusform>
            <numerusform>%Ln pages have JSON-LD with no @context.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a JSON-LD item with no @type.</source>
        <translation>
            <numerusform>%Ln page has a JSON-LD item with no @type.</numerusform>
            <numerusform>%Ln pages have a JSON-LD item with no @type.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages lacks required fields (%1).</source>
        <translation>
            <numerusform>The structured data on %Ln page lacks required fields (%1).</numerusform>
            <numerusform>The structured data on %Ln pages lacks required fields (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have an element with itemscope but no itemtype.</source>
        <translation>
            <numerusform>%Ln page has an element with itemscope but no itemtype.</numerusform>
            <numerusform>%Ln pages have an element with itemscope but no itemtype.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no Open Graph tags.</source>
        <translation>
            <numerusform>%Ln page has no Open Graph tags.</numerusform>
            <numerusform>%Ln pages have no Open Graph tags.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have Open Graph tags but lack %1.</source>
        <translation>
            <numerusform>%Ln page has Open Graph tags but lacks %1.</numerusform>
            <numerusform>%Ln pages have Open Graph tags but lack %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, og:url points to a URL other than the page’s own.</source>
        <translation>
            <numerusform>On %Ln page, og:url points to a URL other than the page’s own.</numerusform>
            <numerusform>On %Ln pages, og:url points to a URL other than the page’s own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the relative URL %1 as og:image.</source>
        <translation>
            <numerusform>%Ln page uses the relative URL %1 as og:image.</numerusform>
            <numerusform>%Ln pages use the relative URL %1 as og:image.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a missing or empty title tag.</source>
        <translation>
            <numerusform>%Ln page has a missing or empty title tag.</numerusform>
            <numerusform>%Ln pages have a missing or empty title tag.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the same title “%1”.</source>
        <translation>
            <numerusform>%Ln page has the duplicate title “%1”.</numerusform>
            <numerusform>%Ln pages have the same title “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have two or more title tags with different text.</source>
        <translation>
            <numerusform>%Ln page has two or more title tags with different text.</numerusform>
            <numerusform>%Ln pages have two or more title tags with different text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the title tag is outside the head.</source>
        <translation>
            <numerusform>On %Ln page, the title tag is outside the head.</numerusform>
            <numerusform>On %Ln pages, the title tag is outside the head.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a title that is within the character limit but over the pixel limit.</source>
        <translation>
            <numerusform>%Ln page has a title that is within the character limit but over the pixel limit.</numerusform>
            <numerusform>%Ln pages have a title that is within the character limit but over the pixel limit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the title is identical to the H1.</source>
        <translation>
            <numerusform>On %Ln page, the title is identical to the H1.</numerusform>
            <numerusform>On %Ln pages, the title is identical to the H1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have two or more meta descriptions with different text.</source>
        <translation>
            <numerusform>%Ln page has two or more meta descriptions with different text.</numerusform>
            <numerusform>%Ln pages have two or more meta descriptions with different text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the meta description is outside the head.</source>
        <translation>
            <numerusform>On %Ln page, the meta description is outside the head.</numerusform>
            <numerusform>On %Ln pages, the meta description is outside the head.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a missing or empty meta description.</source>
        <translation>
            <numerusform>%Ln page has a missing or empty meta description.</numerusform>
            <numerusform>%Ln pages have a missing or empty meta description.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the same meta description “%1”.</source>
        <translation>
            <numerusform>%Ln page has the duplicate meta description “%1”.</numerusform>
            <numerusform>%Ln pages have the same meta description “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a meta description that is within the character limit but over the pixel limit.</source>
        <translation>
            <numerusform>%Ln page has a meta description that is within the character limit but over the pixel limit.</numerusform>
            <numerusform>%Ln pages have a meta description that is within the character limit but over the pixel limit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no H1 heading.</source>
        <translation>
            <numerusform>%Ln page has no H1 heading.</numerusform>
            <numerusform>%Ln pages have no H1 heading.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have more than one H1 heading.</source>
        <translation>
            <numerusform>%Ln page has more than one H1 heading.</numerusform>
            <numerusform>%Ln pages have more than one H1 heading.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the same H1 “%1”.</source>
        <translation>
            <numerusform>%Ln page has the duplicate H1 “%1”.</numerusform>
            <numerusform>%Ln pages have the same H1 “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a long text with no H2 subheadings.</source>
        <translation>
            <numerusform>%Ln page has a long text with no H2 subheadings.</numerusform>
            <numerusform>%Ln pages have a long text with no H2 subheadings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the headings skip a level, for example from H2 to H4.</source>
        <translation>
            <numerusform>On %Ln page, the headings skip a level, for example from H2 to H4.</numerusform>
            <numerusform>On %Ln pages, the headings skip a level, for example from H2 to H4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs were skipped because they match a pattern that keeps producing the same content.</source>
        <translation>
            <numerusform>%Ln URL was skipped because it matches a pattern that keeps producing the same content.</numerusform>
            <numerusform>%Ln URLs were skipped because they match a pattern that keeps producing the same content.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs contain a session ID.</source>
        <translation>
            <numerusform>%Ln URL contains a session ID.</numerusform>
            <numerusform>%Ln URLs contain a session ID.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, an internal URL with UTM parameters.</source>
        <translation>
            <numerusform>%Ln page links to %1, an internal URL with UTM parameters.</numerusform>
            <numerusform>%Ln pages link to %1, an internal URL with UTM parameters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have query parameters in the URL.</source>
        <translation>
            <numerusform>%Ln indexable page has query parameters in the URL.</numerusform>
            <numerusform>%Ln indexable pages have query parameters in the URL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have uppercase letters in the URL path.</source>
        <translation>
            <numerusform>%Ln indexable page has uppercase letters in the URL path.</numerusform>
            <numerusform>%Ln indexable pages have uppercase letters in the URL path.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have a space in the URL path.</source>
        <translation>
            <numerusform>%Ln indexable page has a space in the URL path.</numerusform>
            <numerusform>%Ln indexable pages have a space in the URL path.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have two slashes in a row in the URL path.</source>
        <translation>
            <numerusform>%Ln indexable page has two slashes in a row in the URL path.</numerusform>
            <numerusform>%Ln indexable pages have two slashes in a row in the URL path.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs have the same segment three or more times in the path.</source>
        <translation>
            <numerusform>%Ln URL has the same segment three or more times in the path.</numerusform>
            <numerusform>%Ln URLs have the same segment three or more times in the path.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have a URL longer than the limit set for this audit.</source>
        <translation>
            <numerusform>%Ln indexable page has a URL longer than the limit set for this audit.</numerusform>
            <numerusform>%Ln indexable pages have a URL longer than the limit set for this audit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s)</source>
        <translation>
            <numerusform>%Ln case</numerusform>
            <numerusform>%Ln cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>on %Ln page(s)</source>
        <translation>
            <numerusform>on %Ln page</numerusform>
            <numerusform>on %Ln pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search Console counts %Ln click(s) for the affected URLs.</source>
        <translation>
            <numerusform>Search Console counts %Ln click for the affected URLs.</numerusform>
            <numerusform>Search Console counts %Ln clicks for the affected URLs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages name %1 as their hreflang alternate, but it does not link back.</source>
        <translation>
            <numerusform>%Ln page names %1 as its hreflang alternate, but that page does not link back.</numerusform>
            <numerusform>%Ln pages name %1 as their hreflang alternate, but it does not link back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln product pages or articles are marked noindex, which is nearly all of their kind.</source>
        <translation>
            <numerusform>%Ln product page or article is marked noindex, which is nearly all of its kind.</numerusform>
            <numerusform>%Ln product pages or articles are marked noindex, which is nearly all of their kind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln redirects it ends at %1.</source>
        <translation>
            <numerusform>After %Ln redirect it ends at %1.</numerusform>
            <numerusform>After %Ln redirects it ends at %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In crawl %1, %Ln pages linked to it.</source>
        <translation>
            <numerusform>In crawl %1, %Ln page linked to it.</numerusform>
            <numerusform>In crawl %1, %Ln pages linked to it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was %Ln clicks from the home page.</source>
        <translation>
            <numerusform>It was %Ln click from the home page.</numerusform>
            <numerusform>It was %Ln clicks from the home page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages shrink the image %1 to less than a third of its width (%2).</source>
        <translation>
            <numerusform>%Ln page shrinks the image %1 to less than a third of its width (%2).</numerusform>
            <numerusform>%Ln pages shrink the image %1 to less than a third of its width (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages lazy-load %1, the first large image of their content.</source>
        <translation>
            <numerusform>%Ln page lazy-loads %1, the first large image of its content.</numerusform>
            <numerusform>%Ln pages lazy-load %1, the first large image of their content.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages has an invalid value (%1), such as “%2”.</source>
        <translation>
            <numerusform>The structured data on %Ln page has an invalid value (%1), such as “%2”.</numerusform>
            <numerusform>The structured data on %Ln pages has an invalid value (%1), such as “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages uses the type “%1”, which schema.org does not have.</source>
        <translation>
            <numerusform>The structured data on %Ln page uses the type “%1”, which schema.org does not have.</numerusform>
            <numerusform>The structured data on %Ln pages uses the type “%1”, which schema.org does not have.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages has a property that schema.org does not define for its type (%1).</source>
        <translation>
            <numerusform>The structured data on %Ln page has a property that schema.org does not define for its type (%1).</numerusform>
            <numerusform>The structured data on %Ln pages has a property that schema.org does not define for its type (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln accepted redirect(s) left out, because the page is back: %1</source>
        <translation>
            <numerusform>%Ln accepted redirect left out, because the page is back: %1</numerusform>
            <numerusform>%Ln accepted redirects left out, because the page is back: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In crawl %1, %Ln URL(s) referred to it, none with a hyperlink.</source>
        <translation>
            <numerusform>In crawl %1, %Ln URL referred to it, none with a hyperlink.</numerusform>
            <numerusform>In crawl %1, %Ln URLs referred to it, none with a hyperlink.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) can no longer be indexed.</source>
        <translation>
            <numerusform>%Ln page can no longer be indexed.</numerusform>
            <numerusform>%Ln pages can no longer be indexed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) became indexable.</source>
        <translation>
            <numerusform>%Ln page became indexable.</numerusform>
            <numerusform>%Ln pages became indexable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) moved to a new URL.</source>
        <translation>
            <numerusform>%Ln page moved to a new URL.</numerusform>
            <numerusform>%Ln pages moved to a new URL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) appeared.</source>
        <translation>
            <numerusform>%Ln page appeared.</numerusform>
            <numerusform>%Ln pages appeared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The title of %Ln page(s) changed.</source>
        <translation>
            <numerusform>The title of %Ln page changed.</numerusform>
            <numerusform>The title of %Ln pages changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The meta description of %Ln page(s) changed.</source>
        <translation>
            <numerusform>The meta description of %Ln page changed.</numerusform>
            <numerusform>The meta description of %Ln pages changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text of %Ln page(s) changed.</source>
        <translation>
            <numerusform>The text of %Ln page changed.</numerusform>
            <numerusform>The text of %Ln pages changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new error(s) appeared.</source>
        <translation>
            <numerusform>%Ln new error appeared.</numerusform>
            <numerusform>%Ln new errors appeared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new warning(s) appeared.</source>
        <translation>
            <numerusform>%Ln new warning appeared.</numerusform>
            <numerusform>%Ln new warnings appeared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln issue(s) got fixed.</source>
        <translation>
            <numerusform>%Ln issue was fixed.</numerusform>
            <numerusform>%Ln issues were fixed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fixed</source>
        <translation>
            <numerusform>%Ln fixed</numerusform>
            <numerusform>%Ln fixed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln remain(s)</source>
        <translation>
            <numerusform>%Ln remains</numerusform>
            <numerusform>%Ln remain</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be checked</source>
        <translation>
            <numerusform>%Ln could not be checked</numerusform>
            <numerusform>%Ln could not be checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln ticket(s) as Markdown.</source>
        <translation>
            <numerusform>Copied %Ln ticket as Markdown.</numerusform>
            <numerusform>Copied %Ln tickets as Markdown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s)</source>
        <translation>
            <numerusform>%Ln click</numerusform>
            <numerusform>%Ln clicks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s)</source>
        <translation>
            <numerusform>%Ln cause</numerusform>
            <numerusform>%Ln causes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable</source>
        <translation>
            <numerusform>%Ln indexable</numerusform>
            <numerusform>%Ln indexable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notice(s)</source>
        <translation>
            <numerusform>%Ln notice</numerusform>
            <numerusform>%Ln notices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s) of the logs</source>
        <translation>
            <numerusform>Last %Ln day of the logs</numerusform>
            <numerusform>Last %Ln days of the logs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Last %Ln day</numerusform>
            <numerusform>Last %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s) undone.</source>
        <translation>
            <numerusform>%Ln decision undone.</numerusform>
            <numerusform>%Ln decisions undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s) rejected.</source>
        <translation>
            <numerusform>%Ln suggestion rejected.</numerusform>
            <numerusform>%Ln suggestions rejected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln redirect(s) accepted for the redirect map.</source>
        <translation>
            <numerusform>%Ln redirect accepted for the redirect map.</numerusform>
            <numerusform>%Ln redirects accepted for the redirect map.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URL(s) refer to it</source>
        <translation>
            <numerusform>%Ln URL refers to it</numerusform>
            <numerusform>%Ln URLs refer to it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new error(s)</source>
        <translation>
            <numerusform>%Ln new error</numerusform>
            <numerusform>%Ln new errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new warning(s)</source>
        <translation>
            <numerusform>%Ln new warning</numerusform>
            <numerusform>%Ln new warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages tried to send the request %1, which the crawler held back.</source>
        <translation>
            <numerusform>%Ln page tried to send the request %1, which the crawler held back.</numerusform>
            <numerusform>%Ln pages tried to send the request %1, which the crawler held back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to %1, which the crawler could not verify.</source>
        <translation>
            <numerusform>%Ln page refers to %1, which the crawler could not verify.</numerusform>
            <numerusform>%Ln pages refer to %1, which the crawler could not verify.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are too large or complex for the crawler to read in full.</source>
        <translation>
            <numerusform>%Ln URL is too large or complex for the crawler to read in full.</numerusform>
            <numerusform>%Ln URLs are too large or complex for the crawler to read in full.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages took longer to respond than the limit set for this audit.</source>
        <translation>
            <numerusform>%Ln page took longer to respond than the limit set for this audit.</numerusform>
            <numerusform>%Ln pages took longer to respond than the limit set for this audit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a title longer than the character limit set for this audit.</source>
        <translation>
            <numerusform>%Ln page has a title longer than the character limit set for this audit.</numerusform>
            <numerusform>%Ln pages have a title longer than the character limit set for this audit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a title shorter than the minimum set for this audit.</source>
        <translation>
            <numerusform>%Ln page has a title shorter than the minimum set for this audit.</numerusform>
            <numerusform>%Ln pages have a title shorter than the minimum set for this audit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a meta description longer than the character limit set for this audit.</source>
        <translation>
            <numerusform>%Ln page has a meta description longer than the character limit set for this audit.</numerusform>
            <numerusform>%Ln pages have a meta description longer than the character limit set for this audit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a meta description shorter than the minimum set for this audit.</source>
        <translation>
            <numerusform>%Ln page has a meta description shorter than the minimum set for this audit.</numerusform>
            <numerusform>%Ln pages have a meta description shorter than the minimum set for this audit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have an H1 longer than the character limit set for this audit.</source>
        <translation>
            <numerusform>%Ln page has an H1 longer than the character limit set for this audit.</numerusform>
            <numerusform>%Ln pages have an H1 longer than the character limit set for this audit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) moved to a new URL without a redirect to it.</source>
        <translation>
            <numerusform>%Ln page moved to a new URL without a redirect to it.</numerusform>
            <numerusform>%Ln pages moved to a new URL without a redirect to it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your %Ln site(s). Type above to find one.</source>
        <translation>
            <numerusform>Your %Ln site. Type above to find one.</numerusform>
            <numerusform>Your %Ln sites. Type above to find one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln search click(s) at stake</source>
        <translation>
            <numerusform>%Ln search click at stake</numerusform>
            <numerusform>%Ln search clicks at stake</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fix first lists %Ln more.</source>
        <translation>
            <numerusform>Fix first lists %Ln more.</numerusform>
            <numerusform>Fix first lists %Ln more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln page(s)</source>
        <translation>
            <numerusform>about %Ln page</numerusform>
            <numerusform>about %Ln pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only a sample of each template was measured. In all, this fault probably affects about %Ln page(s).</source>
        <translation>
            <numerusform>Only a sample of each template was measured. In all, this fault probably affects about %Ln page.</numerusform>
            <numerusform>Only a sample of each template was measured. In all, this fault probably affects about %Ln pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln measured pages, the element %1 has this fault (%2).</source>
        <translation>
            <numerusform>On %Ln measured page, the element %1 has this fault (%2).</numerusform>
            <numerusform>On %Ln measured pages, the element %1 has this fault (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load %1, which transfers %2 kB and is over the size limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln page loads %1, which transfers %2 kB and is over the size limit set for this crawl.</numerusform>
            <numerusform>%Ln pages load %1, which transfers %2 kB and is over the size limit set for this crawl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages weigh more, with their images, scripts and style sheets, than the limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln page weighs more, with its images, scripts and style sheets, than the limit set for this crawl.</numerusform>
            <numerusform>%Ln pages weigh more, with their images, scripts and style sheets, than the limit set for this crawl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages show nothing until the script %1 has been loaded and run.</source>
        <translation>
            <numerusform>%Ln page shows nothing until the script %1 has been loaded and run.</numerusform>
            <numerusform>%Ln pages show nothing until the script %1 has been loaded and run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln static files are served with Cache-Control: no-store.</source>
        <translation>
            <numerusform>%Ln static file is served with Cache-Control: no-store.</numerusform>
            <numerusform>%Ln static files are served with Cache-Control: no-store.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln measured pages took more than 2.5 s to show their largest image or text.</source>
        <translation>
            <numerusform>%Ln measured page took more than 2.5 s to show its largest image or text.</numerusform>
            <numerusform>%Ln measured pages took more than 2.5 s to show their largest image or text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln measured pages the content jumps while loading, with a Cumulative Layout Shift over 0.1.</source>
        <translation>
            <numerusform>On %Ln measured page the content jumps while loading, with a Cumulative Layout Shift over 0.1.</numerusform>
            <numerusform>On %Ln measured pages the content jumps while loading, with a Cumulative Layout Shift over 0.1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln measured pages, long tasks blocked the browser for more than 600 ms in all.</source>
        <translation>
            <numerusform>On %Ln measured page, long tasks blocked the browser for more than 600 ms in all.</numerusform>
            <numerusform>On %Ln measured pages, long tasks blocked the browser for more than 600 ms in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This computer was too busy for the times of %Ln page(s) to be trusted. Close other programs and measure again.</source>
        <translation>
            <numerusform>This computer was too busy for the times of %Ln page to be trusted. Close other programs and measure again.</numerusform>
            <numerusform>This computer was too busy for the times of %Ln pages to be trusted. Close other programs and measure again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln page(s), some requests were not sent, such as those to trackers, to other sites or for videos. Visitors may get a slower page.</source>
        <translation>
            <numerusform>On %Ln page, some requests were not sent, such as those to trackers, to other sites or for videos. Visitors may get a slower page.</numerusform>
            <numerusform>On %Ln pages, some requests were not sent, such as those to trackers, to other sites or for videos. Visitors may get a slower page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>about %Ln minute</numerusform>
            <numerusform>about %Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln hour(s)</source>
        <translation>
            <numerusform>about %Ln hour</numerusform>
            <numerusform>about %Ln hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Median of %Ln load(s)</source>
        <translation>
            <numerusform>Median of %Ln load</numerusform>
            <numerusform>Median of %Ln loads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This replaces the results that %Ln page(s) got on the other device.</source>
        <translation>
            <numerusform>This replaces the results that %Ln page got on the other device.</numerusform>
            <numerusform>This replaces the results that %Ln pages got on the other device.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln links lead to it.</source>
        <translation>
            <numerusform>%Ln link leads to it.</numerusform>
            <numerusform>%Ln links lead to it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>robots.txt allows %1 on %Ln pages, but the logs show that the server refused the verified bot there.</source>
        <translation>
            <numerusform>robots.txt allows %1 on %Ln page, but the logs show that the server refused the verified bot there.</numerusform>
            <numerusform>robots.txt allows %1 on %Ln pages, but the logs show that the server refused the verified bot there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>robots.txt refuses training on %Ln pages with __usage_ai-training, but has an Allow rule for the same path for %1, which fetches only for training.</source>
        <translation>
            <numerusform>robots.txt refuses training on %Ln page with __usage_ai-training, but has an Allow rule for the same path for %1, which fetches only for training.</numerusform>
            <numerusform>robots.txt refuses training on %Ln pages with __usage_ai-training, but has an Allow rule for the same path for %1, which fetches only for training.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) can no longer be indexed, for a reason other than noindex.</source>
        <translation>
            <numerusform>%Ln page can no longer be indexed, for a reason other than noindex.</numerusform>
            <numerusform>%Ln pages can no longer be indexed, for a reason other than noindex.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) moved to a new URL. This crawl did not check the redirects.</source>
        <translation>
            <numerusform>%Ln page moved to a new URL. This crawl did not check the redirects.</numerusform>
            <numerusform>%Ln pages moved to a new URL. This crawl did not check the redirects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect to the home page.</source>
        <translation>
            <numerusform>%Ln URL redirects to the home page.</numerusform>
            <numerusform>%Ln URLs redirect to the home page.</numerusform>
        </translation>
    </message>
</context>
</TS>
