<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>Why it is no fault.</source>
        <translation>Proč nejde o chybu.</translation>
    </message>
    <message>
        <source>Only the check&apos;s finding on this URL.</source>
        <translation>Jen nález kontroly na této URL.</translation>
    </message>
    <message>
        <source>Instead of a check: the findings of the cause of this number.</source>
        <translation>Místo kontroly: nálezy příčiny s tímto číslem.</translation>
    </message>
    <message>
        <source>Stop ignoring what has this id in the report ignored.</source>
        <translation>Přestat ignorovat to, co má v přehledu ignored toto id.</translation>
    </message>
    <message>
        <source>Say why, as in: sitewalk-cli ignore example.sitewalk thin-content --reason &apos;It is a gallery&apos;</source>
        <translation>Uveďte důvod, například: sitewalk-cli ignore example.sitewalk thin-content --reason &apos;Je to galerie&apos;</translation>
    </message>
    <message>
        <source>Crawl %1 has no cause number %2.</source>
        <translation>Procházení %1 nemá příčinu číslo %2.</translation>
    </message>
    <message>
        <source>There is no check “%1”. sitewalk-cli checks lists them.</source>
        <translation>Kontrola „%1“ neexistuje. Kontroly vypíše sitewalk-cli checks.</translation>
    </message>
    <message>
        <source>“%1” is neither an http or https URL nor a path.</source>
        <translation>„%1“ není URL s http či https ani cesta.</translation>
    </message>
    <message>
        <source>No crawl of the project has the URL %1.</source>
        <translation>Žádné procházení v projektu neobsahuje URL %1.</translation>
    </message>
    <message>
        <source>Audit a stored crawl again, with other thresholds.</source>
        <translation>Znovu provést audit uloženého procházení s jinými prahovými hodnotami.</translation>
    </message>
    <message>
        <source>Ignore a check or some of its findings, in later crawls too.</source>
        <translation>Ignorovat kontrolu nebo některé její nálezy, i v dalších procházeních.</translation>
    </message>
    <message>
        <source>Describe every check, in Markdown.</source>
        <translation>Popsat všechny kontroly ve formátu Markdown.</translation>
    </message>
    <message>
        <source>robots, apache or nginx. By default robots.</source>
        <translation>robots, apache nebo nginx. Výchozí je robots.</translation>
    </message>
    <message>
        <source>--for takes robots, apache or nginx, not “%1”.</source>
        <translation>--for přijímá robots, apache nebo nginx, ne „%1“.</translation>
    </message>
    <message>
        <source>Print rules that keep bots out: by their ids, or by pieces of their User-Agent.</source>
        <translation>Vypsat pravidla, která zablokují roboty: podle jejich id nebo částí hlavičky User-Agent.</translation>
    </message>
    <message>
        <source>The crawl&apos;s number, from 1. By default the latest.</source>
        <translation>Číslo procházení, od 1. Výchozí je poslední.</translation>
    </message>
    <message>
        <source>Name a project.</source>
        <translation>Zadejte projekt.</translation>
    </message>
    <message>
        <source>Crawl %1 is not finished; this is what it has found so far.</source>
        <translation>Procházení %1 není dokončeno; toto jsou dosavadní výsledky.</translation>
    </message>
    <message>
        <source>The latest crawl reached no page; this is crawl %1.</source>
        <translation>Poslední procházení se nedostalo k žádné stránce; toto je procházení %1.</translation>
    </message>
    <message>
        <source>Exit with status 1 if there is a finding of this severity or a graver one.</source>
        <translation>Skončit s kódem 1, pokud existuje nález této nebo vyšší závažnosti.</translation>
    </message>
    <message>
        <source>For --fail-on and --junit, count only the findings that the crawl before did not have.</source>
        <translation>Pro --fail-on a --junit počítat jen nálezy, které v předchozím procházení nebyly.</translation>
    </message>
    <message>
        <source>Write the checks as JUnit XML.</source>
        <translation>Zapsat kontroly jako JUnit XML.</translation>
    </message>
    <message>
        <source>--fail-on takes error, warning or notice, not “%1”.</source>
        <translation>--fail-on přijímá error, warning nebo notice, ne „%1“.</translation>
    </message>
    <message>
        <source>--%1 takes a crawl&apos;s number, not “%2”.</source>
        <translation>--%1 přijímá číslo procházení, ne „%2“.</translation>
    </message>
    <message>
        <source>--%1 takes a name such as windows-1250, not “%2”.</source>
        <translation>--%1 přijímá název jako windows-1250, ne „%2“.</translation>
    </message>
    <message>
        <source>csv, jsonl or xlsx. By default the output&apos;s extension decides, else csv.</source>
        <translation>csv, jsonl nebo xlsx. Ve výchozím stavu rozhoduje přípona výstupu, jinak csv.</translation>
    </message>
    <message>
        <source>Write CSV with semicolons and decimal commas.</source>
        <translation>Zapsat CSV se středníky a desetinnými čárkami.</translation>
    </message>
    <message>
        <source>The file to write, whole or not at all. By default standard output.</source>
        <translation>Výstupní soubor; zapíše se celý, nebo vůbec. Výchozí je standardní výstup.</translation>
    </message>
    <message>
        <source>A workbook needs a file: --output NAME.xlsx</source>
        <translation>Sešit vyžaduje soubor: --output NÁZEV.xlsx</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Výstup nelze zapsat: %1.</translation>
    </message>
    <message>
        <source>--user NAME:PASSWORD signs in.</source>
        <translation>K přihlášení slouží --user JMÉNO:HESLO.</translation>
    </message>
    <message>
        <source>If you trust the site, --insecure accepts it.</source>
        <translation>Pokud webu důvěřujete, --insecure ho přijme.</translation>
    </message>
    <message>
        <source>If the site is yours, --no-robots ignores the file.</source>
        <translation>Pokud je web váš, --no-robots bude soubor ignorovat.</translation>
    </message>
    <message>
        <source>Done. %1</source>
        <translation>Hotovo. %1</translation>
    </message>
    <message>
        <source>Interrupted. Run the same command again to resume.</source>
        <translation>Přerušeno. Chcete-li pokračovat, spusťte stejný příkaz znovu.</translation>
    </message>
    <message>
        <source>The same command resumes it.</source>
        <translation>Pokračovat lze stejným příkazem.</translation>
    </message>
    <message>
        <source>Resuming crawl %1 of %2 (--restart would begin a new one)</source>
        <translation>Pokračuje procházení %1 webu %2 (--restart by zahájil nové)</translation>
    </message>
    <message>
        <source>Crawl %1 of %2</source>
        <translation>Procházení %1 webu %2</translation>
    </message>
    <message>
        <source>If the site is yours, --no-crawl-delay overrides it.</source>
        <translation>Pokud je web váš, --no-crawl-delay prodlevu zruší.</translation>
    </message>
    <message>
        <source>The URL of the new site. Paths in the map resolve against it.</source>
        <translation>URL nového webu. K ní se vztahují cesty v mapě.</translation>
    </message>
    <message>
        <source>The encoding of a file that is not Unicode, such as windows-1250.</source>
        <translation>Kódování souboru, který není v Unicode, například windows-1250.</translation>
    </message>
    <message>
        <source>Take the old site&apos;s pages from this crawl only.</source>
        <translation>Vzít stránky starého webu jen z tohoto procházení.</translation>
    </message>
    <message>
        <source>Take the old site&apos;s pages from this project.</source>
        <translation>Vzít stránky starého webu z tohoto projektu.</translation>
    </message>
    <message>
        <source>Check where the old site&apos;s URLs lead.</source>
        <translation>Zkontrolovat, kam vedou URL starého webu.</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>jeho složka je jen pro čtení</translation>
    </message>
    <message>
        <source>Crawl a site, or resume an interrupted crawl.</source>
        <translation>Projít web nebo pokračovat v přerušeném procházení.</translation>
    </message>
    <message>
        <source>The project file. It is created if need be.</source>
        <translation>Soubor projektu. V případě potřeby se vytvoří.</translation>
    </message>
    <message>
        <source>Fetch exactly the URLs in this text file, CSV, XLSX, ZIP or sitemap, and their redirects.</source>
        <translation>Načíst právě URL z tohoto textového souboru, CSV, XLSX, ZIP nebo mapy webu a jejich přesměrování.</translation>
    </message>
    <message>
        <source>The encoding of a list that is not Unicode, such as windows-1250.</source>
        <translation>Kódování seznamu, který není v Unicode, například windows-1250.</translation>
    </message>
    <message>
        <source>Fetch only the URLs that failed or are unverified in the last crawl.</source>
        <translation>Načíst jen URL, které v posledním procházení selhaly nebo zůstaly neověřené.</translation>
    </message>
    <message>
        <source>The browser has died twice on this page.</source>
        <translation>Prohlížeč na této stránce dvakrát spadl.</translation>
    </message>
    <message>
        <source>Begin a new crawl even if the last one was interrupted.</source>
        <translation>Zahájit nové procházení, i když bylo poslední přerušeno.</translation>
    </message>
    <message>
        <source>A Basic login, or set SITEWALK_USER. Credentials go to the start URL&apos;s origin only, and are never stored.</source>
        <translation>Přihlášení Basic; lze též nastavit SITEWALK_USER. Údaje se posílají jen na origin výchozí URL a nikdy se neukládají.</translation>
    </message>
    <message>
        <source>A further header, or set SITEWALK_HEADER. May be repeated.</source>
        <translation>Další hlavička; lze též nastavit SITEWALK_HEADER. Lze opakovat.</translation>
    </message>
    <message>
        <source>A cookie, or set SITEWALK_COOKIE. May be repeated.</source>
        <translation>Cookie; lze též nastavit SITEWALK_COOKIE. Lze opakovat.</translation>
    </message>
    <message>
        <source>The proxy&apos;s login, or set SITEWALK_PROXY_USER.</source>
        <translation>Přihlášení k proxy; lze též nastavit SITEWALK_PROXY_USER.</translation>
    </message>
    <message>
        <source>Crawl without the credentials that the last crawl had.</source>
        <translation>Procházet bez přihlašovacích údajů, které mělo poslední procházení.</translation>
    </message>
    <message>
        <source>Take settings from this JSON file. Flags override it.</source>
        <translation>Načíst nastavení z tohoto souboru JSON. Přepínače mají přednost.</translation>
    </message>
    <message>
        <source>Write the crawl&apos;s settings to this JSON file.</source>
        <translation>Zapsat nastavení procházení do tohoto souboru JSON.</translation>
    </message>
    <message>
        <source>Obey this file instead of the site&apos;s robots.txt. It sets robots-text.</source>
        <translation>Řídit se tímto souborem místo robots.txt webu. Nastaví robots-text.</translation>
    </message>
    <message>
        <source>Fetch only the URLs of the last crawl&apos;s cause of this number.</source>
        <translation>Načíst jen URL příčiny s tímto číslem z posledního procházení.</translation>
    </message>
    <message>
        <source>Add to the last crawl the URLs that only the logs, Search Console or the disk know.</source>
        <translation>Přidat k poslednímu procházení URL známé jen z logů, Search Console nebo z disku.</translation>
    </message>
    <message>
        <source>Name the project file, as in: sitewalk-cli crawl example.com --project example.sitewalk</source>
        <translation>Zadejte soubor projektu, například: sitewalk-cli crawl example.com --project example.sitewalk</translation>
    </message>
    <message>
        <source>crawl takes one URL, but was given %1 arguments. A value with spaces needs quotes.</source>
        <translation>crawl přijímá jednu URL, ale počet argumentů je %1. Hodnotu s mezerami dejte do uvozovek.</translation>
    </message>
    <message>
        <source>--recheck takes a number from the report causes, not “%1”.</source>
        <translation>--recheck přijímá číslo z přehledu causes, ne „%1“.</translation>
    </message>
    <message>
        <source>--list-encoding goes with --list, and takes a name such as windows-1250, not “%1”.</source>
        <translation>--list-encoding patří k --list a přijímá název jako windows-1250, ne „%1“.</translation>
    </message>
    <message>
        <source>Only the URLs of this saved segment.</source>
        <translation>Jen URL tohoto uloženého segmentu.</translation>
    </message>
    <message>
        <source>A condition on a column, such as &apos;status &gt;= 400&apos;. May be repeated.</source>
        <translation>Podmínka pro sloupec, například &apos;status &gt;= 400&apos;. Lze opakovat.</translation>
    </message>
    <message>
        <source>REPORT is one of %1; or all, for a ZIP or a workbook of every report.</source>
        <translation>REPORT je jeden z těchto: %1; nebo all pro ZIP či sešit se všemi přehledy.</translation>
    </message>
    <message>
        <source>For all reports, save the conditions as a segment.</source>
        <translation>Pro všechny přehledy uložte podmínky jako segment.</translation>
    </message>
    <message>
        <source>The report “all” needs a file: --output reports.zip, or reports.xlsx</source>
        <translation>Přehled „all“ vyžaduje soubor: --output reports.zip nebo reports.xlsx</translation>
    </message>
    <message>
        <source>Name a project and a report, as in: sitewalk-cli export example.sitewalk urls</source>
        <translation>Zadejte projekt a přehled, například: sitewalk-cli export example.sitewalk urls</translation>
    </message>
    <message>
        <source>Name the segment, and give either --where or --delete.</source>
        <translation>Zadejte název segmentu a buď --where, nebo --delete.</translation>
    </message>
    <message>
        <source>Name the file to write, as in: sitewalk-cli sitemap example.sitewalk --output sitemap.xml</source>
        <translation>Zadejte výstupní soubor, například: sitewalk-cli sitemap example.sitewalk --output sitemap.xml</translation>
    </message>
    <message>
        <source>URLs in the sitemap: %1.</source>
        <translation>Počet URL v mapě webu: %1.</translation>
    </message>
    <message>
        <source>The crawl covered only part of the site.</source>
        <translation>Procházení pokrylo jen část webu.</translation>
    </message>
    <message>
        <source>The file to write; gzipped if it ends in .gz.</source>
        <translation>Výstupní soubor; končí-li na .gz, zkomprimuje se gzipem.</translation>
    </message>
    <message>
        <source>Write a sitemap of the indexable pages.</source>
        <translation>Zapsat mapu webu s indexovatelnými stránkami.</translation>
    </message>
    <message>
        <source>The name of a report ends in .html or .pdf.</source>
        <translation>Název zprávy musí končit na .html nebo .pdf.</translation>
    </message>
    <message>
        <source>Write a report to hand to a client or a developer.</source>
        <translation>Vytvořit zprávu pro klienta nebo vývojáře.</translation>
    </message>
    <message>
        <source>Delete the segment.</source>
        <translation>Odstranit segment.</translation>
    </message>
    <message>
        <source>List, save or delete segments.</source>
        <translation>Vypsat, uložit nebo odstranit segmenty.</translation>
    </message>
    <message>
        <source>Write a report of a crawl.</source>
        <translation>Zapsat přehled z procházení.</translation>
    </message>
    <message>
        <source>The earlier crawl&apos;s number. By default the crawl before.</source>
        <translation>Číslo dřívějšího procházení. Výchozí je předchozí.</translation>
    </message>
    <message>
        <source>The project of the earlier crawl. Its host stands for this one&apos;s.</source>
        <translation>Projekt dřívějšího procházení. Jeho hostitel se považuje za totožný s tímto.</translation>
    </message>
    <message>
        <source>Ignore differences that come from a noindex, as on a staging site.</source>
        <translation>Pominout rozdíly způsobené direktivou noindex, například na testovacím webu.</translation>
    </message>
    <message>
        <source>Compare the findings instead of the URLs.</source>
        <translation>Porovnat nálezy místo URL.</translation>
    </message>
    <message>
        <source>Name a project, and either --crawl N or --logs.</source>
        <translation>Zadejte projekt a buď --crawl N, nebo --logs.</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Odstraněno.</translation>
    </message>
    <message>
        <source>Apache&apos;s LogFormat or nginx&apos;s log_format, for logs of an unusual form.</source>
        <translation>LogFormat z Apache nebo log_format z nginx pro logy v neobvyklém formátu.</translation>
    </message>
    <message>
        <source>Name a project, then logs, search-console, screaming-frog or files, then the paths.</source>
        <translation>Zadejte projekt, pak logs, search-console, screaming-frog nebo files a nakonec cesty.</translation>
    </message>
    <message>
        <source>Name the file to write with --output, and with --for one of csv, nginx and apache.</source>
        <translation>Zadejte výstupní soubor pomocí --output a formát csv, nginx nebo apache pomocí --for.</translation>
    </message>
    <message>
        <source>List how two crawls differ.</source>
        <translation>Vypsat rozdíly mezi dvěma procházeními.</translation>
    </message>
    <message>
        <source>The crawl to delete.</source>
        <translation>Procházení, které se má odstranit.</translation>
    </message>
    <message>
        <source>Forget the imported logs.</source>
        <translation>Zapomenout importované logy.</translation>
    </message>
    <message>
        <source>Delete a crawl, or the imported logs.</source>
        <translation>Odstranit procházení nebo importované logy.</translation>
    </message>
    <message>
        <source>Import logs, search-console, screaming-frog or files.</source>
        <translation>Importovat logs, search-console, screaming-frog nebo files.</translation>
    </message>
    <message>
        <source>Use a search engine&apos;s published address ranges instead of DNS. May be repeated.</source>
        <translation>Místo DNS použít rozsahy adres zveřejněné vyhledávačem. Lze opakovat.</translation>
    </message>
    <message>
        <source>Tell genuine bots in the logs from impostors.</source>
        <translation>Odlišit v logu pravé roboty od falešných.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Výstupní soubor.</translation>
    </message>
    <message>
        <source>csv, nginx or apache. By default .csv and .conf tell the first two.</source>
        <translation>csv, nginx nebo apache. První dva se ve výchozím stavu poznají podle .csv a .conf.</translation>
    </message>
    <message>
        <source>The page&apos;s URL, against which its links resolve.</source>
        <translation>URL stránky, ke které se vztahují její odkazy.</translation>
    </message>
    <message>
        <source>The Content-Type that it would be served with (default text/html).</source>
        <translation>Content-Type, se kterým by se odesílala (výchozí text/html).</translation>
    </message>
    <message>
        <source>Name a file and its URL, as in: sitewalk-cli inspect page.html --url https://example.com/page</source>
        <translation>Zadejte soubor a jeho URL, například: sitewalk-cli inspect page.html --url https://example.com/page</translation>
    </message>
    <message>
        <source>Print what a crawl reads from a saved page.</source>
        <translation>Vypsat, co procházení vyčte z uložené stránky.</translation>
    </message>
    <message>
        <source>Usage: sitewalk-cli COMMAND [options]</source>
        <translation>Použití: sitewalk-cli PŘÍKAZ [volby]</translation>
    </message>
    <message>
        <source>sitewalk-cli COMMAND --help lists a command&apos;s options; --version prints the version.</source>
        <translation>sitewalk-cli PŘÍKAZ --help vypíše volby příkazu; --version vypíše verzi.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Příkaz „%1“ neexistuje.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Zobrazit tuto nápovědu.</translation>
    </message>
    <message>
        <source>The language of messages and texts. By default the system&apos;s.</source>
        <translation>Jazyk zpráv a textů. Výchozí je jazyk systému.</translation>
    </message>
    <message>
        <source>See: sitewalk-cli %1 --help</source>
        <translation>Viz: sitewalk-cli %1 --help</translation>
    </message>
    <message>
        <source>Usage: sitewalk-cli %1 %2 [options]</source>
        <translation>Použití: sitewalk-cli %1 %2 [volby]</translation>
    </message>
    <message>
        <source>--language takes one of %1.</source>
        <translation>--language přijímá jednu z hodnot %1.</translation>
    </message>
    <message>
        <source>The robots.txt to test.</source>
        <translation>Soubor robots.txt k otestování.</translation>
    </message>
    <message>
        <source>Whose reading of it; sitewalk-cli bots lists them. By default sitewalk.</source>
        <translation>Který robot ho čte; vypíše je sitewalk-cli bots. Výchozí je sitewalk.</translation>
    </message>
    <message>
        <source>Replace the bot&apos;s name and keep its dialect.</source>
        <translation>Nahradit název robota a ponechat jeho výklad pravidel.</translation>
    </message>
    <message>
        <source>Give each URL&apos;s verdict for every bot.</source>
        <translation>Uvést u každé URL verdikt pro všechny roboty.</translation>
    </message>
    <message>
        <source>List the file&apos;s problems instead.</source>
        <translation>Místo toho vypsat problémy v souboru.</translation>
    </message>
    <message>
        <source>With --lint: also check the rules against this project&apos;s latest crawl.</source>
        <translation>S --lint: ověřit pravidla také na posledním procházení tohoto projektu.</translation>
    </message>
    <message>
        <source>List what the file would change for this project&apos;s latest crawl.</source>
        <translation>Vypsat, co by soubor změnil v posledním procházení tohoto projektu.</translation>
    </message>
    <message>
        <source>Name a file and then URLs or paths, or --lint, or --what-if, as in: sitewalk-cli robots --file robots.txt /admin/</source>
        <translation>Zadejte soubor a pak URL či cesty, nebo --lint, nebo --what-if, například: sitewalk-cli robots --file robots.txt /admin/</translation>
    </message>
    <message>
        <source>Test a robots.txt: against URLs, for problems, or against a crawl.</source>
        <translation>Otestovat robots.txt: na URL, na problémy nebo na procházení.</translation>
    </message>
    <message>
        <source>Seek the words as one text in the pages&apos; source.</source>
        <translation>Hledat slova jako souvislý text ve zdrojovém kódu stránek.</translation>
    </message>
    <message>
        <source>Seek a regular expression in the pages&apos; source.</source>
        <translation>Hledat regulární výraz ve zdrojovém kódu stránek.</translation>
    </message>
    <message>
        <source>List the pages whose source does not hold it.</source>
        <translation>Vypsat stránky, jejichž zdrojový kód hledaný výraz neobsahuje.</translation>
    </message>
    <message>
        <source>A column with the text of these elements, or with SELECTOR@NAME their attribute. May be repeated.</source>
        <translation>Sloupec s textem těchto prvků, při zápisu SELECTOR@NAME s jejich atributem. Lze opakovat.</translation>
    </message>
    <message>
        <source>A column with what this expression, or its first group, matches in the source. May be repeated.</source>
        <translation>Sloupec s tím, co ve zdrojovém kódu odpovídá tomuto výrazu nebo jeho první skupině. Lze opakovat.</translation>
    </message>
    <message>
        <source>--%1 takes a name, “=” and an expression, not “%2”.</source>
        <translation>--%1 přijímá název, „=“ a výraz, ne „%2“.</translation>
    </message>
    <message>
        <source>Search the text of pages and documents, or the pages&apos; source.</source>
        <translation>Hledat v textu stránek a dokumentů nebo ve zdrojovém kódu stránek.</translation>
    </message>
    <message>
        <source>Extract columns from the stored pages; by default the last ones.</source>
        <translation>Extrahovat sloupce z uložených stránek; ve výchozím stavu ty naposledy použité.</translation>
    </message>
    <message>
        <source>%1. On by default; --%2 turns it off.</source>
        <translation>%1. Ve výchozím stavu zapnuto; vypne se pomocí --%2.</translation>
    </message>
    <message>
        <source>%1. Off by default, or with --%2.</source>
        <translation>%1. Vypnuto ve výchozím stavu nebo pomocí --%2.</translation>
    </message>
    <message>
        <source>%1. May be repeated; --%2 clears the list.</source>
        <translation>%1. Lze opakovat; --%2 seznam vymaže.</translation>
    </message>
    <message>
        <source>%1 (default %2).</source>
        <translation>%1 (výchozí: %2).</translation>
    </message>
    <message>
        <source>A site crawler and SEO auditor.</source>
        <translation>Nástroj pro procházení webů a SEO audit.</translation>
    </message>
    <message>
        <source>A URL to crawl at once, or a project to open.</source>
        <translation>URL, která se má hned projít, nebo projekt k otevření.</translation>
    </message>
    <message>
        <source>Following links</source>
        <translation>Sledování odkazů</translation>
    </message>
    <message>
        <source>Ranking pages</source>
        <translation>Výpočet skóre odkazů</translation>
    </message>
    <message>
        <source>Comparing pages</source>
        <translation>Porovnávání stránek</translation>
    </message>
    <message>
        <source>Finding the verdict of each search engine</source>
        <translation>Posuzování stránek pro jednotlivé vyhledávače</translation>
    </message>
    <message>
        <source>Comparing with the crawl before</source>
        <translation>Porovnávání s předchozím procházením</translation>
    </message>
    <message>
        <source>Newly blocked</source>
        <translation>Nově blokováno</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Odříznuto</translation>
    </message>
    <message>
        <source>Newly allowed</source>
        <translation>Nově povoleno</translation>
    </message>
    <message>
        <source>Compared with the rules that replaced robots.txt in the crawl, not with the live file.</source>
        <translation>Porovnáno s pravidly, která při procházení nahradila robots.txt, ne se souborem na webu.</translation>
    </message>
    <message>
        <source>Without style sheets and scripts a search engine cannot see pages as visitors do. This rule keeps %1 from %2 of them, such as %3.</source>
        <translation>Bez stylů a skriptů nevidí vyhledávač stránky tak jako návštěvníci. Toto pravidlo je blokuje robotu %1 (počet: %2), například %3.</translation>
    </message>
    <message>
        <source>This rule matches no URL that the crawl found. It may be mistyped or outdated, or guard what nothing links to.</source>
        <translation>Tomuto pravidlu neodpovídá žádná nalezená URL. Může obsahovat překlep, být zastaralé nebo chránit něco, na co nic neodkazuje.</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1.</source>
        <translation>Nelze vytvořit dočasnou složku: %1.</translation>
    </message>
    <message>
        <source>Matches %1</source>
        <translation>Odpovídá vzoru %1</translation>
    </message>
    <message>
        <source>Parameter %1</source>
        <translation>Parametr %1</translation>
    </message>
    <message>
        <source>Checking the site as a whole</source>
        <translation>Kontrola webu jako celku</translation>
    </message>
    <message>
        <source>Finding causes</source>
        <translation>Hledání příčin</translation>
    </message>
    <message>
        <source>Checking links</source>
        <translation>Kontrola odkazů</translation>
    </message>
    <message>
        <source>Checking pages</source>
        <translation>Kontrola stránek</translation>
    </message>
    <message>
        <source>Canonical outside the head</source>
        <translation>Kanonická URL mimo sekci head</translation>
    </message>
    <message>
        <source>The crawl has been analysed.</source>
        <translation>Procházení bylo zanalyzováno.</translation>
    </message>
    <message>
        <source>Crawl %1 cannot be analysed now, so its depths, duplicates and findings may be missing or outdated.</source>
        <translation>Procházení %1 teď nelze analyzovat, takže jeho hloubky, duplicity a nálezy mohou chybět nebo být zastaralé.</translation>
    </message>
    <message>
        <source>Canonical points to a redirect</source>
        <translation>Kanonická URL vede na přesměrování</translation>
    </message>
    <message>
        <source>Canonical points to a noindex page</source>
        <translation>Kanonická URL vede na stránku s noindex</translation>
    </message>
    <message>
        <source>Canonical points to different content</source>
        <translation>Kanonická URL vede na jiný obsah</translation>
    </message>
    <message>
        <source>No program opens %1.</source>
        <translation>Žádný program neotevře %1.</translation>
    </message>
    <message>
        <source>Most of the site</source>
        <translation>Většina webu</translation>
    </message>
    <message>
        <source>The list has just changed. Choose the line again.</source>
        <translation>Seznam se právě změnil. Vyberte řádek znovu.</translation>
    </message>
    <message>
        <source>One target</source>
        <translation>Jeden cíl</translation>
    </message>
    <message>
        <source>A URL pattern</source>
        <translation>Vzor URL</translation>
    </message>
    <message>
        <source>One URL</source>
        <translation>Jedna URL</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Různé</translation>
    </message>
    <message>
        <source>Responses</source>
        <translation>Odpovědi</translation>
    </message>
    <message>
        <source>Redirects</source>
        <translation>Přesměrování</translation>
    </message>
    <message>
        <source>Robots rules</source>
        <translation>Pravidla pro roboty</translation>
    </message>
    <message>
        <source>Open Graph description</source>
        <translation>Popis Open Graph</translation>
    </message>
    <message>
        <source>Canonicals</source>
        <translation>Kanonické URL</translation>
    </message>
    <message>
        <source>Titles and headings</source>
        <translation>Titulky a nadpisy</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Obsah</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Odkazy</translation>
    </message>
    <message>
        <source>URLs</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Obrázky</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Jazyky</translation>
    </message>
    <message>
        <source>Pagination</source>
        <translation>Stránkování</translation>
    </message>
    <message>
        <source>Sitemaps</source>
        <translation>Mapy webu</translation>
    </message>
    <message>
        <source>Structured data</source>
        <translation>Strukturovaná data</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Kód HTML</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Zabezpečení</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rychlost</translation>
    </message>
    <message>
        <source>The site as a whole</source>
        <translation>Web jako celek</translation>
    </message>
    <message>
        <source>Server logs</source>
        <translation>Logy serveru</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Nalezeno</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Neprůkazné</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Neprovedeno</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignorováno</translation>
    </message>
    <message>
        <source>Clicks: %1</source>
        <translation>Prokliky: %1</translation>
    </message>
    <message>
        <source>%1: %2 kB</source>
        <translation>%1: %2 kB</translation>
    </message>
    <message>
        <source>hreflang outside the head</source>
        <translation>hreflang mimo sekci head</translation>
    </message>
    <message>
        <source>The page&apos;s DOM cannot be read.</source>
        <translation>DOM stránky nelze přečíst.</translation>
    </message>
    <message>
        <source>hreflang “%1”, lang “%2”</source>
        <translation>hreflang „%1“, lang „%2“</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Chybí: %1</translation>
    </message>
    <message>
        <source>The project is of an older format and could not be upgraded. It is unchanged.</source>
        <translation>Projekt je ve starším formátu a nepodařilo se jej převést. Zůstal beze změny.</translation>
    </message>
    <message>
        <source>Redirect loop</source>
        <translation>Smyčka přesměrování</translation>
    </message>
    <message>
        <source>Redirects to %1</source>
        <translation>Přesměrovává na %1</translation>
    </message>
    <message>
        <source>Ends at %1</source>
        <translation>Končí na %1</translation>
    </message>
    <message>
        <source>%2 hops to %1</source>
        <translation>Vede na %1, počet kroků: %2</translation>
    </message>
    <message>
        <source>Temporary redirect</source>
        <translation>Dočasné přesměrování</translation>
    </message>
    <message>
        <source>Internal link to a redirect</source>
        <translation>Interní odkaz na přesměrování</translation>
    </message>
    <message>
        <source>A script removes a noindex</source>
        <translation>Skript odstraňuje noindex</translation>
    </message>
    <message>
        <source>A script adds a noindex</source>
        <translation>Skript přidává noindex</translation>
    </message>
    <message>
        <source>Words in the HTML: %1</source>
        <translation>Počet slov v HTML: %1</translation>
    </message>
    <message>
        <source>%1 (status %2)</source>
        <translation>%1 (kód %2)</translation>
    </message>
    <message>
        <source>Link could not be verified</source>
        <translation>Odkaz se nepodařilo ověřit</translation>
    </message>
    <message>
        <source>Server error (5xx)</source>
        <translation>Chyba serveru (5xx)</translation>
    </message>
    <message>
        <source>Status %1</source>
        <translation>Kód %1</translation>
    </message>
    <message>
        <source>Other client error (4xx)</source>
        <translation>Jiná chyba klienta (4xx)</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, řádek %2</translation>
    </message>
    <message>
        <source>Unknown robots directive</source>
        <translation>Neznámá direktiva pro roboty</translation>
    </message>
    <message>
        <source>Waiting for another program that is writing to the project</source>
        <translation>Čekání na jiný program, který do projektu zapisuje</translation>
    </message>
    <message>
        <source>Joining the imported URLs to the crawl</source>
        <translation>Připojování importovaných URL k procházení</translation>
    </message>
    <message>
        <source>Robots meta tag outside the head</source>
        <translation>Meta tag robots mimo sekci head</translation>
    </message>
    <message>
        <source>%1 kB; the limit is %2 MB</source>
        <translation>%1 kB; limit je %2 MB</translation>
    </message>
    <message>
        <source>The analysis was cancelled.</source>
        <translation>Analýza byla zrušena.</translation>
    </message>
    <message>
        <source>The page crashed its tab.</source>
        <translation>Stránka způsobila pád své karty.</translation>
    </message>
    <message>
        <source>%1 lists %2</source>
        <translation>%1 uvádí %2</translation>
    </message>
    <message>
        <source>Open the &amp;log file</source>
        <translation>Otevřít soubor s &amp;protokolem</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Zrušeno.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Nelze přečíst %1: %2.</translation>
    </message>
    <message>
        <source>it is larger than %1</source>
        <translation>je větší než %1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>je to složka</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Nelze zapsat %1: %2.</translation>
    </message>
    <message>
        <source>%1 is not saved as Unicode. Save it as UTF-8.</source>
        <translation>Soubor %1 není uložen v Unicode. Uložte ho v UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2 in line %3.</source>
        <translation>%1 není platný JSON: %2 na řádku %3.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Přidáno</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Odebráno</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Změněno</translation>
    </message>
    <message>
        <source>Not rechecked</source>
        <translation>Znovu nekontrolováno</translation>
    </message>
    <message>
        <source>Comparing URLs</source>
        <translation>Porovnávání URL</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nové</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Vrátilo se</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Opraveno</translation>
    </message>
    <message>
        <source>Comparing findings</source>
        <translation>Porovnávání nálezů</translation>
    </message>
    <message>
        <source>Left out, because it would loop: %1</source>
        <translation>Vynecháno, protože by vznikla smyčka: %1</translation>
    </message>
    <message>
        <source>For the server block.</source>
        <translation>Pro blok server.</translation>
    </message>
    <message>
        <source>For .htaccess, above any other rewrite rules.</source>
        <translation>Pro .htaccess, nad všechna ostatní přepisovací pravidla.</translation>
    </message>
    <message>
        <source>%1 fetched</source>
        <translation>načteno %1</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>ve frontě %1</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pozastaveno</translation>
    </message>
    <message>
        <source>waiting %1 as the server asked</source>
        <translation>čeká se %1 na žádost serveru</translation>
    </message>
    <message>
        <source>waiting for the site or the network to come back</source>
        <translation>čeká se, až bude web nebo síť opět k dispozici</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 za sekundu</translation>
    </message>
    <message>
        <source>slowed to spare the server</source>
        <translation>zpomaleno kvůli zátěži serveru</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>zbývá asi %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>robots.txt asks for %1 s between requests (Crawl-delay), so every 1,000 URLs will take %2.</source>
        <translation>robots.txt žádá %1 s mezi požadavky (Crawl-delay), takže každých 1 000 URL potrvá %2.</translation>
    </message>
    <message>
        <source>%1, and a request to wait %2 s</source>
        <translation>%1 a žádost počkat %2 s</translation>
    </message>
    <message>
        <source>a firewall&apos;s challenge page</source>
        <translation>ověřovací stránka firewallu</translation>
    </message>
    <message>
        <source>It returned 401: the site asks for a name and a password</source>
        <translation>Odpověď 401: web vyžaduje jméno a heslo</translation>
    </message>
    <message>
        <source>It returned %1: the server or its firewall refuses this crawler</source>
        <translation>Odpověď %1: server nebo jeho firewall tohoto robota odmítá</translation>
    </message>
    <message>
        <source>It returned %1: there is no such page</source>
        <translation>Odpověď %1: taková stránka neexistuje</translation>
    </message>
    <message>
        <source>It returned %1: the server is failing or down</source>
        <translation>Odpověď %1: server selhává nebo neběží</translation>
    </message>
    <message>
        <source>It returned %1</source>
        <translation>Odpověď %1</translation>
    </message>
    <message>
        <source>robots.txt forbids it, in line %1 (%2)</source>
        <translation>Zakazuje to robots.txt na řádku %1 (%2)</translation>
    </message>
    <message>
        <source>A firewall answers in its place, with a challenge page. Let this computer&apos;s address through the firewall</source>
        <translation>Místo webu odpovídá firewall ověřovací stránkou. Povolte ve firewallu adresu tohoto počítače</translation>
    </message>
    <message>
        <source>It is not an HTML page</source>
        <translation>Není to stránka HTML</translation>
    </message>
    <message>
        <source>It is not an HTML page, but %1</source>
        <translation>Není to stránka HTML, ale %1</translation>
    </message>
    <message>
        <source>If the site has no https, type its URL with http://</source>
        <translation>Pokud web nemá https, zadejte jeho URL s http://</translation>
    </message>
    <message>
        <source>Credentials go only to the URL that you type, so type the one that it leads to</source>
        <translation>Přihlašovací údaje se posílají jen na zadanou URL, zadejte proto tu, na kterou vede</translation>
    </message>
    <message>
        <source>Reading the stored pages again</source>
        <translation>Opětovné čtení uložených stránek</translation>
    </message>
    <message>
        <source>%1 redirects to another site, %2. To audit that site, crawl its URL.</source>
        <translation>%1 přesměrovává na jiný web, %2. Chcete-li jeho audit, projděte jeho URL.</translation>
    </message>
    <message>
        <source>It redirects in a loop, back to %1</source>
        <translation>Přesměrovává ve smyčce zpět na %1</translation>
    </message>
    <message>
        <source>It redirects more than %1 times in a row</source>
        <translation>Přesměrovává více než %1× za sebou</translation>
    </message>
    <message>
        <source>Cannot crawl %1. %2.</source>
        <translation>Nelze projít %1. %2.</translation>
    </message>
    <message>
        <source>Cannot crawl %1, which leads to %2. %3.</source>
        <translation>Nelze projít adresu %1, která vede na %2. %3.</translation>
    </message>
    <message>
        <source>The selector “%1” is not complete.</source>
        <translation>Selektor „%1“ není úplný.</translation>
    </message>
    <message>
        <source>The selector “%1” cannot be read from “%2” on.</source>
        <translation>Selektor „%1“ nelze přečíst od místa „%2“.</translation>
    </message>
    <message>
        <source>Verifying the bots</source>
        <translation>Ověřování robotů</translation>
    </message>
    <message>
        <source>%1 is not a list of address ranges as Google, Bing and OpenAI publish them: it has no “prefixes”.</source>
        <translation>%1 není seznam rozsahů adres, jaký zveřejňují Google, Bing a OpenAI: neobsahuje „prefixes“.</translation>
    </message>
    <message>
        <source>%1 lists no URL of %2. It begins with %3.</source>
        <translation>%1 neuvádí žádnou URL webu %2. Začíná URL %3.</translation>
    </message>
    <message>
        <source>Left out as other hosts&apos;: %1.</source>
        <translation>Vynecháno, protože patří jiným hostitelům: %1.</translation>
    </message>
    <message>
        <source>%1 is not a folder. Give the site&apos;s document root.</source>
        <translation>%1 není složka. Zadejte kořenovou složku webu.</translation>
    </message>
    <message>
        <source>Listing the files</source>
        <translation>Načítání seznamu souborů</translation>
    </message>
    <message>
        <source>%1 holds no page or document. Give the site&apos;s document root.</source>
        <translation>%1 neobsahuje žádnou stránku ani dokument. Zadejte kořenovou složku webu.</translation>
    </message>
    <message>
        <source>This project is of an older format and could not be upgraded, so changes to it cannot be saved.</source>
        <translation>Tento projekt je ve starším formátu a nepodařilo se jej převést, takže změny v něm nelze uložit.</translation>
    </message>
    <message>
        <source>Pages and documents on disk: %1. Those that nothing links to are orphans in Fix first.</source>
        <translation>Stránky a dokumenty na disku: %1. Ty, na které nic neodkazuje, najdete jako osiřelé v zobrazení Co opravit.</translation>
    </message>
    <message>
        <source>The project %1 holds the site %2. Use another project for %3.</source>
        <translation>Projekt %1 obsahuje web %2. Pro %3 použijte jiný projekt.</translation>
    </message>
    <message>
        <source>The last crawl of %1 is not finished. Resume it first.</source>
        <translation>Poslední procházení %1 není dokončeno. Nejprve ho dokončete.</translation>
    </message>
    <message>
        <source>%1 holds no access log.</source>
        <translation>%1 neobsahuje žádný přístupový log.</translation>
    </message>
    <message>
        <source>Requests of bots added: %1. Known already: %2. Requests of visitors, which are not kept: %3.</source>
        <translation>Přidané požadavky robotů: %1. Již známé: %2. Požadavky návštěvníků, které se neukládají: %3.</translation>
    </message>
    <message>
        <source>Lines that could not be read: %1, such as %2.</source>
        <translation>Řádky, které nešlo přečíst: %1, například %2.</translation>
    </message>
    <message>
        <source>%1 is a damaged or incomplete archive, or one with a password.</source>
        <translation>%1 je poškozený, neúplný nebo zaheslovaný archiv.</translation>
    </message>
    <message>
        <source>Reading the logs</source>
        <translation>Čtení logů</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged. What came before that was read.</source>
        <translation>Soubor %1 je useknutý nebo poškozený. Část před tímto místem byla načtena.</translation>
    </message>
    <message>
        <source>%1 does not fit the given log format.</source>
        <translation>%1 neodpovídá zadanému formátu logu.</translation>
    </message>
    <message>
        <source>%1 has no User-Agent field, so bots cannot be told from visitors. Have the server log in the combined format.</source>
        <translation>%1 nemá pole User-Agent, takže roboty nelze odlišit od návštěvníků. Nastavte na serveru formát logu combined.</translation>
    </message>
    <message>
        <source>A log format needs the time, the request and the status, as in: %1</source>
        <translation>Formát logu musí obsahovat čas, požadavek a stavový kód, například: %1</translation>
    </message>
    <message>
        <source>Cannot use the bots in %1. %2</source>
        <translation>Roboty ze souboru %1 nelze použít. %2</translation>
    </message>
    <message>
        <source>Search engines</source>
        <translation>Vyhledávače</translation>
    </message>
    <message>
        <source>Advertising</source>
        <translation>Reklama</translation>
    </message>
    <message>
        <source>AI crawlers</source>
        <translation>Roboti AI</translation>
    </message>
    <message>
        <source>SEO crawlers</source>
        <translation>Roboti SEO nástrojů</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Ostatní</translation>
    </message>
    <message>
        <source>%1 is only recognised in logs: its rules are not known.</source>
        <translation>%1 se rozpoznává jen v logu: jeho pravidla nejsou známa.</translation>
    </message>
    <message>
        <source>There is no bot “%1”. The bots are: %2.</source>
        <translation>Robot „%1“ neexistuje. Dostupní roboti: %2.</translation>
    </message>
    <message>
        <source>This crawl borrows the name of %1, and firewalls turn away impostors: a refusal tells nothing about the real bot.</source>
        <translation>Toto procházení se vydává za robota %1 a firewally falešné roboty odmítají: odmítnutí o skutečném robotu nic neříká.</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>text</translation>
    </message>
    <message>
        <source>one line of ASCII text</source>
        <translation>jeden řádek textu v ASCII</translation>
    </message>
    <message>
        <source>a list of names in ASCII</source>
        <translation>seznam názvů v ASCII</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true nebo false</translation>
    </message>
    <message>
        <source>a whole number above 0</source>
        <translation>celé číslo větší než 0</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>jednu z hodnot %1</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyzovat</translation>
    </message>
    <message>
        <source>The bot “%1” is to be like “%2”, but no bot before it has that id.</source>
        <translation>Robot „%1“ má být jako „%2“, ale žádný robot před ním toto id nemá.</translation>
    </message>
    <message>
        <source>Each bot needs an “id” of letters, digits and hyphens, not “%1”.</source>
        <translation>Každý robot musí mít „id“ z písmen, číslic a spojovníků, ne „%1“.</translation>
    </message>
    <message>
        <source>The bot “%1” has a field “%2”, which does not exist.</source>
        <translation>Robot „%1“ má pole „%2“, které neexistuje.</translation>
    </message>
    <message>
        <source>In the bot “%1”, “%2” takes %3.</source>
        <translation>U robota „%1“ přijímá pole „%2“ %3.</translation>
    </message>
    <message>
        <source>The bot “%1” needs “tokens”: the names that it answers to in robots.txt.</source>
        <translation>Robot „%1“ musí mít „tokens“: názvy, na které reaguje v robots.txt.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Soubor</translation>
    </message>
    <message>
        <source>Genuine</source>
        <translation>Pravý</translation>
    </message>
    <message>
        <source>Fake</source>
        <translation>Falešný</translation>
    </message>
    <message>
        <source>Cannot tell: no way is known for this bot</source>
        <translation>Nelze určit: pro tohoto robota není znám postup</translation>
    </message>
    <message>
        <source>Cannot tell: a proxy&apos;s or a private address</source>
        <translation>Nelze určit: adresa proxy nebo privátní adresa</translation>
    </message>
    <message>
        <source>Upgrading the project: pages</source>
        <translation>Převod projektu: stránky</translation>
    </message>
    <message>
        <source>Cannot tell: the address is anonymised</source>
        <translation>Nelze určit: adresa je anonymizovaná</translation>
    </message>
    <message>
        <source>Cannot tell: DNS did not answer</source>
        <translation>Nelze určit: DNS neodpovědělo</translation>
    </message>
    <message>
        <source>Cannot tell: the log seems to hold a proxy&apos;s addresses</source>
        <translation>Nelze určit: log zřejmě obsahuje adresy proxy</translation>
    </message>
    <message>
        <source>Give the login as NAME:PASSWORD.</source>
        <translation>Zadejte přihlášení ve tvaru JMÉNO:HESLO.</translation>
    </message>
    <message>
        <source>Header number %1 should be one line of the form “Name: value”.</source>
        <translation>Hlavička číslo %1 má být jeden řádek ve tvaru „Název: hodnota“.</translation>
    </message>
    <message>
        <source>The header %1 is Sitewalk&apos;s own to set.</source>
        <translation>Hlavičku %1 si Sitewalk nastavuje sám.</translation>
    </message>
    <message>
        <source>Give each cookie as NAME=VALUE.</source>
        <translation>Každou cookie zadejte ve tvaru NÁZEV=HODNOTA.</translation>
    </message>
    <message>
        <source>Documented</source>
        <translation>Zdokumentováno</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Uváděno</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Předpoklad</translation>
    </message>
    <message>
        <source>Indexable</source>
        <translation>Indexovatelná</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blokováno</translation>
    </message>
    <message>
        <source>No response</source>
        <translation>Bez odpovědi</translation>
    </message>
    <message>
        <source>Redirect</source>
        <translation>Přesměrování</translation>
    </message>
    <message>
        <source>Client error</source>
        <translation>Chyba klienta</translation>
    </message>
    <message>
        <source>Server error</source>
        <translation>Chyba serveru</translation>
    </message>
    <message>
        <source>Noindex</source>
        <translation>Noindex</translation>
    </message>
    <message>
        <source>Canonicalized</source>
        <translation>Kanonizovaná</translation>
    </message>
    <message>
        <source>Soft 404</source>
        <translation>Soft 404</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Příliš velká</translation>
    </message>
    <message>
        <source>Unusual status</source>
        <translation>Neobvyklý kód</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Neznámé</translation>
    </message>
    <message>
        <source>Indexed</source>
        <translation>Indexovaná</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Vyřazená</translation>
    </message>
    <message>
        <source>Never indexed</source>
        <translation>Nikdy neindexovaná</translation>
    </message>
    <message>
        <source>Redirected</source>
        <translation>Přesměrovaná</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Vyloučená</translation>
    </message>
    <message>
        <source>Redirect it</source>
        <translation>Přesměrovat</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Obnovit</translation>
    </message>
    <message>
        <source>Return 410</source>
        <translation>Vracet 410</translation>
    </message>
    <message>
        <source>Hyperlink</source>
        <translation>Hypertextový odkaz</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Obrázek</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Style sheet</source>
        <translation>Styl</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rám</translation>
    </message>
    <message>
        <source>Audio or video</source>
        <translation>Zvuk nebo video</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Písmo</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Ikona</translation>
    </message>
    <message>
        <source>Other resource</source>
        <translation>Jiný zdroj</translation>
    </message>
    <message>
        <source>Canonical</source>
        <translation>Kanonická URL</translation>
    </message>
    <message>
        <source>Alternate</source>
        <translation>Alternativa</translation>
    </message>
    <message>
        <source>Next or previous</source>
        <translation>Další nebo předchozí</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Sekce head</translation>
    </message>
    <message>
        <source>Page header</source>
        <translation>Záhlaví stránky</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigace</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Postranní panel</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>Patička</translation>
    </message>
    <message>
        <source>The host name %1 was not found</source>
        <translation>Název hostitele %1 nebyl nalezen</translation>
    </message>
    <message>
        <source>The server refused the connection</source>
        <translation>Server odmítl spojení</translation>
    </message>
    <message>
        <source>The server closed the connection without an HTTP reply</source>
        <translation>Server ukončil spojení bez odpovědi HTTP</translation>
    </message>
    <message>
        <source>No whole reply came within %1 s</source>
        <translation>Úplná odpověď nepřišla do %1 s</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not valid: %1</source>
        <translation>Certifikát serveru není platný: %1</translation>
    </message>
    <message>
        <source>No secure connection could be made: %1</source>
        <translation>Nepodařilo se navázat zabezpečené spojení: %1</translation>
    </message>
    <message>
        <source>The request failed: %1</source>
        <translation>Požadavek selhal: %1</translation>
    </message>
    <message>
        <source>The connection ended in the middle of the reply</source>
        <translation>Spojení skončilo uprostřed odpovědi</translation>
    </message>
    <message>
        <source>The reply is cut short or is not the %1 data that it claims</source>
        <translation>Odpověď je useknutá nebo neobsahuje data %1, jak tvrdí</translation>
    </message>
    <message>
        <source>It is linked only with nofollow</source>
        <translation>Vedou na ni jen odkazy s nofollow</translation>
    </message>
    <message>
        <source>External links are not checked in this crawl</source>
        <translation>Externí odkazy se v tomto procházení nekontrolují</translation>
    </message>
    <message>
        <source>Not within the depth limit of %1</source>
        <translation>Mimo limit hloubky %1</translation>
    </message>
    <message>
        <source>Past the limit of %1 URLs</source>
        <translation>Nad limitem %1 URL</translation>
    </message>
    <message>
        <source>Excluded by the pattern %1</source>
        <translation>Vyloučeno vzorem %1</translation>
    </message>
    <message>
        <source>Matches no include pattern</source>
        <translation>Neodpovídá žádnému vzoru pro zahrnutí</translation>
    </message>
    <message>
        <source>Outside the folder %1</source>
        <translation>Mimo složku %1</translation>
    </message>
    <message>
        <source>The crawl was stopped first</source>
        <translation>Procházení bylo zastaveno dříve</translation>
    </message>
    <message>
        <source>Its robots.txt could not be read (%1), and until it can, crawlers must keep out</source>
        <translation>Její robots.txt se nepodařilo přečíst (%1), a dokud to nepůjde, roboti sem nesmějí</translation>
    </message>
    <message>
        <source>The URL is longer than %1 characters</source>
        <translation>URL překračuje limit počtu znaků (%1)</translation>
    </message>
    <message>
        <source>More than %1 redirects in a row lead here</source>
        <translation>Vede sem více než %1 přesměrování za sebou</translation>
    </message>
    <message>
        <source>Sitewalk cannot request this host name, so the link is unverified</source>
        <translation>Na tento název hostitele neumí Sitewalk poslat požadavek, odkaz je proto neověřený</translation>
    </message>
    <message>
        <source>%1 is a private or local address, where a public site may not send the crawler</source>
        <translation>%1 je privátní nebo místní adresa, kam veřejný web nesmí robota poslat</translation>
    </message>
    <message>
        <source>A request might change something on the site (%1)</source>
        <translation>Požadavek by mohl na webu něco změnit (%1)</translation>
    </message>
    <message>
        <source>A request would sign the crawler out</source>
        <translation>Požadavek by robota odhlásil</translation>
    </message>
    <message>
        <source>A crawl trap: URLs that match %1 keep repeating the same content</source>
        <translation>Past na roboty: URL odpovídající vzoru %1 stále opakují stejný obsah</translation>
    </message>
    <message>
        <source>Unverified: the server had shut the crawler out (%1)</source>
        <translation>Neověřeno: server robota zablokoval (%1)</translation>
    </message>
    <message>
        <source>The project is being crawled, so the findings will show it after the next analysis.</source>
        <translation>Web se právě prochází, takže se to v nálezech projeví po příští analýze.</translation>
    </message>
    <message>
        <source>Unverified: its host asked for no requests for %1 s</source>
        <translation>Neověřeno: hostitel požádal o přestávku v požadavcích na %1 s</translation>
    </message>
    <message>
        <source>Larger than %1 MB; only the beginning was read</source>
        <translation>Větší než %1 MB; přečten byl jen začátek</translation>
    </message>
    <message>
        <source>More than %1 links; the rest were not read</source>
        <translation>Počet odkazů přesahuje %1; zbytek nebyl přečten</translation>
    </message>
    <message>
        <source>The markup is too tangled to parse whole; its title, tags, links and text were read without their structure</source>
        <translation>Kód je na úplné zpracování příliš spletitý; titulek, značky, odkazy a text byly přečteny bez struktury</translation>
    </message>
    <message>
        <source>The markup is too large or tangled to parse; only its beginning was read</source>
        <translation>Kód je na zpracování příliš velký nebo spletitý; přečten byl jen začátek</translation>
    </message>
    <message>
        <source>A redirect without a Location header</source>
        <translation>Přesměrování bez hlavičky Location</translation>
    </message>
    <message>
        <source>Redirects to %1, which is no http or https URL</source>
        <translation>Přesměrovává na %1, což není URL s http ani https</translation>
    </message>
    <message>
        <source>Needs cookies: without the one that its redirect sets, it redirects for ever</source>
        <translation>Vyžaduje cookies: bez té, kterou nastavuje její přesměrování, přesměrovává donekonečna</translation>
    </message>
    <message>
        <source>Unverified: a firewall answered with a challenge page</source>
        <translation>Neověřeno: firewall odpověděl ověřovací stránkou</translation>
    </message>
    <message>
        <source>Unverified: the server kept asking the crawler to slow down</source>
        <translation>Neověřeno: server robota opakovaně žádal o zpomalení</translation>
    </message>
    <message>
        <source>Its refresh to another URL comes only after %1 s, and is not counted as a redirect</source>
        <translation>Refresh na jinou URL nastane až po %1 s a nepočítá se jako přesměrování</translation>
    </message>
    <message>
        <source>Unverified: the server seems to refuse crawlers, and may let visitors in</source>
        <translation>Neověřeno: server zřejmě odmítá roboty, návštěvníky ale může pouštět</translation>
    </message>
    <message>
        <source>The document is damaged, or is not the %1 file that it claims</source>
        <translation>Dokument je poškozený nebo není souborem %1, jak tvrdí</translation>
    </message>
    <message>
        <source>The document needs a password</source>
        <translation>Dokument vyžaduje heslo</translation>
    </message>
    <message>
        <source>The document is larger than %1 MB, so its text was not read</source>
        <translation>Dokument je větší než %1 MB, proto jeho text nebyl přečten</translation>
    </message>
    <message>
        <source>Its text was not read: install %1</source>
        <translation>Text nebyl přečten: nainstalujte %1</translation>
    </message>
    <message>
        <source>Its text could not be read within %1 s</source>
        <translation>Text se nepodařilo přečíst do %1 s</translation>
    </message>
    <message>
        <source>Its scripts did not finish within %1 s, so these are the facts of its HTML</source>
        <translation>Její skripty nedoběhly do %1 s, údaje proto pocházejí z HTML</translation>
    </message>
    <message>
        <source>It crashed the browser, so these are the facts of its HTML</source>
        <translation>Shodila prohlížeč, údaje proto pocházejí z HTML</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Přečteno</translation>
    </message>
    <message>
        <source>There is no such file</source>
        <translation>Takový soubor neexistuje</translation>
    </message>
    <message>
        <source>Not requested: the settings replace it</source>
        <translation>Nevyžádáno: nahrazuje ho nastavení</translation>
    </message>
    <message>
        <source>Read. URLs: %1</source>
        <translation>Přečteno. Počet URL: %1</translation>
    </message>
    <message>
        <source>Read. Sitemaps: %1</source>
        <translation>Přečteno. Počet map webu: %1</translation>
    </message>
    <message>
        <source>Read only up to a fault: %1</source>
        <translation>Přečteno jen po chybu: %1</translation>
    </message>
    <message>
        <source>Not requested: robots.txt forbids it</source>
        <translation>Nevyžádáno: zakazuje to robots.txt</translation>
    </message>
    <message>
        <source>Not requested: past the limit of %1 sitemaps</source>
        <translation>Nevyžádáno: nad limitem počtu map webu (%1)</translation>
    </message>
    <message>
        <source>Leads to the home page</source>
        <translation>Vede na úvodní stránku</translation>
    </message>
    <message>
        <source>Leads to the home page, but by a temporary redirect. Use a 301</source>
        <translation>Vede na úvodní stránku, ale dočasným přesměrováním. Použijte 301</translation>
    </message>
    <message>
        <source>A mirror: %1 serves the home page without redirecting to it</source>
        <translation>Zrcadlo: %1 vrací úvodní stránku, aniž by na ni přesměrovalo</translation>
    </message>
    <message>
        <source>%1 serves the home page too, and names it as canonical. A 301 would be surer</source>
        <translation>%1 také vrací úvodní stránku a uvádí ji jako kanonickou. Přesměrování 301 by bylo jistější</translation>
    </message>
    <message>
        <source>%1 serves another page</source>
        <translation>%1 vrací jinou stránku</translation>
    </message>
    <message>
        <source>Serves no page: it returns %1</source>
        <translation>Nevrací žádnou stránku: odpovídá kódem %1</translation>
    </message>
    <message>
        <source>HEAD is answered like GET</source>
        <translation>Odpověď na HEAD je stejná jako na GET</translation>
    </message>
    <message>
        <source>HEAD returns %1, unlike GET. Link checkers and monitors may think the site broken</source>
        <translation>HEAD na rozdíl od GET vrací %1. Kontroly odkazů a monitoring mohou web považovat za nefunkční</translation>
    </message>
    <message>
        <source>A made-up URL returns %1, as it should be</source>
        <translation>Smyšlená URL správně vrací %1</translation>
    </message>
    <message>
        <source>A made-up URL gets a page with status %1, so search engines cannot tell what is missing. Return 404</source>
        <translation>Smyšlená URL vrací stránku s kódem %1, takže vyhledávače nepoznají, co chybí. Vracejte 404</translation>
    </message>
    <message>
        <source>A made-up URL redirects to %1, so search engines cannot tell what is missing. Return 404</source>
        <translation>Smyšlená URL přesměrovává na %1, takže vyhledávače nepoznají, co chybí. Vracejte 404</translation>
    </message>
    <message>
        <source>A made-up URL returns %1 rather than 404</source>
        <translation>Smyšlená URL vrací %1 místo 404</translation>
    </message>
    <message>
        <source>A request with %1 is answered with 304, so search engines need not download an unchanged page</source>
        <translation>Požadavek s %1 vrací 304, takže vyhledávače nemusí nezměněnou stránku stahovat</translation>
    </message>
    <message>
        <source>A request with %1 is not answered with 304</source>
        <translation>Požadavek s %1 nevrací 304</translation>
    </message>
    <message>
        <source>The home page has neither ETag nor Last-Modified, so search engines download it whole each time</source>
        <translation>Úvodní stránka nemá ETag ani Last-Modified, takže ji vyhledávače pokaždé stahují celou</translation>
    </message>
    <message>
        <source>The certificate is valid until %1</source>
        <translation>Certifikát platí do %1</translation>
    </message>
    <message>
        <source>The certificate expires soon, on %1</source>
        <translation>Platnost certifikátu brzy vyprší, dne %1</translation>
    </message>
    <message>
        <source>The certificate expired on %1</source>
        <translation>Platnost certifikátu vypršela dne %1</translation>
    </message>
    <message>
        <source>Usable: %1</source>
        <translation>Použitelná: %1</translation>
    </message>
    <message>
        <source>There is no favicon: the URL returns %1</source>
        <translation>Favicon chybí: URL vrací %1</translation>
    </message>
    <message>
        <source>robots.txt keeps %1 away from it</source>
        <translation>robots.txt k ní nepouští robota %1</translation>
    </message>
    <message>
        <source>It is not an image</source>
        <translation>Není to obrázek</translation>
    </message>
    <message>
        <source>Its format, %1, is not one that this search engine lists</source>
        <translation>Její formát, %1, tento vyhledávač neuvádí mezi podporovanými</translation>
    </message>
    <message>
        <source>It is not a square of at least 8 pixels: %1</source>
        <translation>Není to čtverec o straně alespoň 8 pixelů: %1</translation>
    </message>
    <message>
        <source>It is not of 120, 32 or 16 pixels square, as this search engine asks: %1</source>
        <translation>Není to čtverec o straně 120, 32 nebo 16 pixelů, jak tento vyhledávač žádá: %1</translation>
    </message>
    <message>
        <source>It is animated, which this search engine does not accept</source>
        <translation>Je animovaná, což tento vyhledávač nepřijímá</translation>
    </message>
    <message>
        <source>It is larger than %1 kB</source>
        <translation>Je větší než %1 kB</translation>
    </message>
    <message>
        <source>Nothing keeps it out</source>
        <translation>Indexaci nic nebrání</translation>
    </message>
    <message>
        <source>robots.txt forbids it, in line %1</source>
        <translation>Zakazuje ji robots.txt na řádku %1</translation>
    </message>
    <message>
        <source>robots.txt returns %1, and while that lasts the search engine fetches nothing</source>
        <translation>robots.txt vrací %1, a dokud to trvá, vyhledávač nic nenačítá</translation>
    </message>
    <message>
        <source>robots.txt does not load, and while that lasts the search engine fetches nothing</source>
        <translation>robots.txt se nenačítá, a dokud to trvá, vyhledávač nic neprochází</translation>
    </message>
    <message>
        <source>Nothing keeps it out: robots.txt returns %1, so the search engine obeys no rule</source>
        <translation>Indexaci nic nebrání: robots.txt vrací %1, takže se vyhledávač neřídí žádným pravidlem</translation>
    </message>
    <message>
        <source>Nothing keeps it out: robots.txt is over 500 KB, so the search engine obeys none of it</source>
        <translation>Indexaci nic nebrání: robots.txt má přes 500 KB, takže se jím vyhledávač vůbec neřídí</translation>
    </message>
    <message>
        <source>Nothing keeps it out, unless the search engine reads robots.txt otherwise than is thought</source>
        <translation>Indexaci nic nebrání, ledaže vyhledávač čte robots.txt jinak, než se předpokládá</translation>
    </message>
    <message>
        <source>A firewall answered in place of robots.txt, so its rules are not known</source>
        <translation>Místo robots.txt odpověděl firewall, takže pravidla nejsou známa</translation>
    </message>
    <message>
        <source>robots.txt lets this search engine in, but not the bot of this crawl, so the page was not fetched</source>
        <translation>robots.txt pouští tento vyhledávač, ale ne robota tohoto procházení, takže stránka nebyla načtena</translation>
    </message>
    <message>
        <source>The server refused this crawl, which borrowed the name of %1. That tells nothing about the real bot</source>
        <translation>Server odmítl toto procházení, které se vydávalo za robota %1. O skutečném robotu to nic neříká</translation>
    </message>
    <message>
        <source>It returns %1, which keeps a page out of the index</source>
        <translation>Vrací %1, což brání indexaci stránky</translation>
    </message>
    <message>
        <source>It returns %1. If that lasts, the search engine drops the page</source>
        <translation>Vrací %1. Pokud to potrvá, vyhledávač stránku vyřadí</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>je jen pro čtení</translation>
    </message>
    <message>
        <source>It returns %1, and the search engine indexes only what returns 200</source>
        <translation>Vrací %1 a vyhledávač indexuje jen to, co vrací 200</translation>
    </message>
    <message>
        <source>It returns %1, without content</source>
        <translation>Vrací %1 bez obsahu</translation>
    </message>
    <message>
        <source>It redirects temporarily to %1, so the search engine goes on showing this URL, with that content</source>
        <translation>Dočasně přesměrovává na %1, takže vyhledávač dál zobrazuje tuto URL s obsahem cíle</translation>
    </message>
    <message>
        <source>It returns %1 without leading to a page</source>
        <translation>Vrací %1 a nevede na žádnou stránku</translation>
    </message>
    <message>
        <source>It redirects in a loop, so the search engine never reaches a page</source>
        <translation>Přesměrovává ve smyčce, takže se vyhledávač na stránku nikdy nedostane</translation>
    </message>
    <message>
        <source>It redirects more than 10 times in a row, and the search engine gives up</source>
        <translation>Přesměrovává více než 10× za sebou a vyhledávač to vzdá</translation>
    </message>
    <message>
        <source>It redirects to %1, which ends in an error or a noindex, so the search engine shows neither URL</source>
        <translation>Přesměrovává na %1, což končí chybou nebo noindex, takže vyhledávač nezobrazí ani jednu URL</translation>
    </message>
    <message>
        <source>Nothing keeps it out under the rules that replaced robots.txt in this crawl. The live file was not read</source>
        <translation>Podle pravidel, která v tomto procházení nahradila robots.txt, indexaci nic nebrání. Soubor na webu nebyl přečten</translation>
    </message>
    <message>
        <source>It redirects in a loop</source>
        <translation>Přesměrovává ve smyčce</translation>
    </message>
    <message>
        <source>Visitors who type it get an error, %1</source>
        <translation>Návštěvníci, kteří ji zadají, dostanou chybu %1</translation>
    </message>
    <message>
        <source>It is larger than %1 MB, which the search engine counts as a download error</source>
        <translation>Je větší než %1 MB, což vyhledávač považuje za chybu stahování</translation>
    </message>
    <message>
        <source>Nothing keeps it out, but the search engine reads only its first %1 MB</source>
        <translation>Indexaci nic nebrání, ale vyhledávač z ní čte jen úvodní %1 MB</translation>
    </message>
    <message>
        <source>Nothing keeps it out, unless the search engine has a size limit: it is over %1 MB</source>
        <translation>Indexaci nic nebrání, ledaže má vyhledávač limit velikosti: má přes %1 MB</translation>
    </message>
    <message>
        <source>It says %1</source>
        <translation>Uvádí %1</translation>
    </message>
    <message>
        <source>It says %1, which wins over its “index”</source>
        <translation>Uvádí %1, což má přednost před jejím „index“</translation>
    </message>
    <message>
        <source>It says %1, but also “index” or “all”, which wins with this search engine</source>
        <translation>Uvádí %1, ale také „index“ nebo „all“, což má u tohoto vyhledávače přednost</translation>
    </message>
    <message>
        <source>Its unavailable_after date, %1, has passed</source>
        <translation>Její datum unavailable_after, %1, uplynulo</translation>
    </message>
    <message>
        <source>Nothing keeps it out until its unavailable_after date, %1</source>
        <translation>Indexaci nic nebrání až do jejího data unavailable_after, %1</translation>
    </message>
    <message>
        <source>Its unavailable_after date has passed, but only Google is known to read that</source>
        <translation>Její datum unavailable_after uplynulo, ale pokud je známo, čte ho jen Google</translation>
    </message>
    <message>
        <source>It names %1 as canonical. That is a hint, which the search engine follows if the pages are alike</source>
        <translation>Jako kanonickou uvádí %1. Jde o doporučení, kterým se vyhledávač řídí, jsou-li si stránky podobné</translation>
    </message>
    <message>
        <source>It names several canonicals, so the search engine ignores them all</source>
        <translation>Uvádí několik kanonických URL, takže je vyhledávač všechny ignoruje</translation>
    </message>
    <message>
        <source>Its canonical to another URL stands outside the head, where the search engine ignores it</source>
        <translation>Její kanonický odkaz na jinou URL je mimo sekci head, kde ho vyhledávač ignoruje</translation>
    </message>
    <message>
        <source>Its canonical link has hreflang, lang, media or type, so the search engine ignores it</source>
        <translation>Její kanonický odkaz má hreflang, lang, media nebo type, takže ho vyhledávač ignoruje</translation>
    </message>
    <message>
        <source>The search engine ignores its canonical, %1, which is on another domain or scheme</source>
        <translation>Vyhledávač ignoruje její kanonickou URL %1, která má jinou doménu nebo protokol</translation>
    </message>
    <message>
        <source>The search engine ignores its canonical, %1, which is blocked, fails or points further</source>
        <translation>Vyhledávač ignoruje její kanonickou URL %1, která je blokovaná, selhává nebo ukazuje dál</translation>
    </message>
    <message>
        <source>It returns 200 with the page that a made-up URL gets</source>
        <translation>Vrací 200 se stejnou stránkou jako smyšlená URL</translation>
    </message>
    <message>
        <source>Clean-param folds it into %1</source>
        <translation>Clean-param ji slučuje s %1</translation>
    </message>
    <message>
        <source>The search engine drops its tracking parameters, and folds it into %1</source>
        <translation>Vyhledávač vypustí její sledovací parametry a sloučí ji s %1</translation>
    </message>
    <message>
        <source>Depth limit</source>
        <translation>Limit hloubky</translation>
    </message>
    <message>
        <source>URLs more clicks than this from the start are listed as skipped</source>
        <translation>URL vzdálené od začátku více kliknutí se uvedou jako přeskočené</translation>
    </message>
    <message>
        <source>URL limit</source>
        <translation>Limit počtu URL</translation>
    </message>
    <message>
        <source>After this many URLs, the rest are listed as skipped</source>
        <translation>Po tomto počtu URL se zbytek uvede jako přeskočený</translation>
    </message>
    <message>
        <source>Check external links</source>
        <translation>Kontrolovat externí odkazy</translation>
    </message>
    <message>
        <source>Request each URL on another site once, for its status</source>
        <translation>Každou URL na jiném webu jednou vyžádat a zjistit její stavový kód</translation>
    </message>
    <message>
        <source>Read sitemaps</source>
        <translation>Číst mapy webu</translation>
    </message>
    <message>
        <source>Also crawl the URLs in the sitemaps that robots.txt names, or else in /sitemap.xml</source>
        <translation>Projít také URL z map webu uvedených v robots.txt, jinak ze /sitemap.xml</translation>
    </message>
    <message>
        <source>Run the site checks</source>
        <translation>Provádět kontroly webu</translation>
    </message>
    <message>
        <source>Further domains of the site</source>
        <translation>Další domény webu</translation>
    </message>
    <message>
        <source>Check whether this domain redirects to the site or mirrors it</source>
        <translation>Zkontrolovat, zda tato doména na web přesměrovává, nebo ho zrcadlí</translation>
    </message>
    <message>
        <source>Stay in the start folder</source>
        <translation>Zůstat ve výchozí složce</translation>
    </message>
    <message>
        <source>Skip pages outside the folder of the start URL</source>
        <translation>Přeskočit stránky mimo složku výchozí URL</translation>
    </message>
    <message>
        <source>Only pages that match</source>
        <translation>Jen stránky podle vzoru</translation>
    </message>
    <message>
        <source>Crawl only the pages whose URL matches one of these regular expressions</source>
        <translation>Procházet jen stránky, jejichž URL odpovídá některému z těchto regulárních výrazů</translation>
    </message>
    <message>
        <source>Skip URLs that match</source>
        <translation>Přeskočit URL podle vzoru</translation>
    </message>
    <message>
        <source>Never request a URL that matches one of these regular expressions</source>
        <translation>Nikdy nenačítat URL, která odpovídá některému z těchto regulárních výrazů</translation>
    </message>
    <message>
        <source>Download everything anew</source>
        <translation>Stáhnout vše znovu</translation>
    </message>
    <message>
        <source>Do not ask whether a page has changed since an earlier crawl</source>
        <translation>Neptat se, zda se stránka od dřívějšího procházení změnila</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Souběžné požadavky</translation>
    </message>
    <message>
        <source>Most requests in flight to the site</source>
        <translation>Nejvyšší počet současných požadavků na web</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Požadavky za sekundu</translation>
    </message>
    <message>
        <source>Most requests a second to the site, fewer when it slows; 0 lifts the cap and the slowdown</source>
        <translation>Nejvyšší počet požadavků na web za sekundu, při jeho zpomalení méně; 0 ruší limit i zpomalování</translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation>Časový limit v sekundách</translation>
    </message>
    <message>
        <source>Deadline for a whole reply</source>
        <translation>Lhůta pro celou odpověď</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Opakování</translation>
    </message>
    <message>
        <source>Further tries after 429, 502, 503, 504 or a network error</source>
        <translation>Další pokusy po 429, 502, 503, 504 nebo chybě sítě</translation>
    </message>
    <message>
        <source>Longest wait in seconds</source>
        <translation>Nejdelší čekání v sekundách</translation>
    </message>
    <message>
        <source>How long to wait for a site that is unreachable or asks for a pause, before the crawl is held</source>
        <translation>Jak dlouho čekat na web, který je nedostupný nebo žádá o přestávku, než se procházení pozastaví</translation>
    </message>
    <message>
        <source>Crawl as</source>
        <translation>Procházet jako</translation>
    </message>
    <message>
        <source>Whose User-Agent to send and whose robots rules to obey</source>
        <translation>Čí User-Agent posílat a čí pravidla pro roboty dodržovat</translation>
    </message>
    <message>
        <source>Obey robots.txt</source>
        <translation>Dodržovat robots.txt</translation>
    </message>
    <message>
        <source>Never request what the site&apos;s robots.txt forbids. Turn it off only for a site of your own</source>
        <translation>Nikdy nenačítat, co robots.txt webu zakazuje. Vypínejte jen u vlastního webu</translation>
    </message>
    <message>
        <source>Replace robots.txt with</source>
        <translation>Nahradit robots.txt tímto</translation>
    </message>
    <message>
        <source>Rules to obey instead of the site&apos;s own file</source>
        <translation>Pravidla, která se mají dodržovat místo souboru na webu</translation>
    </message>
    <message>
        <source>Obey Crawl-delay</source>
        <translation>Dodržovat Crawl-delay</translation>
    </message>
    <message>
        <source>Wait between requests as long as robots.txt asks</source>
        <translation>Čekat mezi požadavky tak dlouho, jak žádá robots.txt</translation>
    </message>
    <message>
        <source>Follow internal nofollow links</source>
        <translation>Sledovat interní odkazy s nofollow</translation>
    </message>
    <message>
        <source>Also crawl the pages that only nofollow links lead to</source>
        <translation>Projít i stránky, na které vedou jen odkazy s nofollow</translation>
    </message>
    <message>
        <source>Follow links that act</source>
        <translation>Sledovat odkazy s akcí</translation>
    </message>
    <message>
        <source>Also request links that add to a cart, delete something or carry a nonce</source>
        <translation>Načítat i odkazy, které přidávají do košíku, něco mažou nebo obsahují nonce</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Such as http://proxy:3128 or socks5://proxy:1080. Without one, the system&apos;s is used</source>
        <translation>Například http://proxy:3128 nebo socks5://proxy:1080. Není-li zadána, použije se systémová</translation>
    </message>
    <message>
        <source>Connect to this IP address for this host, as in example.com=192.0.2.7</source>
        <translation>Pro tohoto hostitele se připojit k této IP adrese, například example.com=192.0.2.7</translation>
    </message>
    <message>
        <source>Accept a bad certificate</source>
        <translation>Přijmout vadný certifikát</translation>
    </message>
    <message>
        <source>A&amp;nalyse the crawl</source>
        <translation>A&amp;nalyzovat procházení</translation>
    </message>
    <message>
        <source>Crawl the site even if its certificate is self-signed, expired or for another name</source>
        <translation>Projít web, i když má certifikát podepsaný sám sebou, prošlý nebo vystavený na jiný název</translation>
    </message>
    <message>
        <source>Follow links to private addresses</source>
        <translation>Sledovat odkazy na privátní adresy</translation>
    </message>
    <message>
        <source>Let a public site lead the crawler to this computer or to the local network</source>
        <translation>Dovolit veřejnému webu zavést robota na tento počítač nebo do místní sítě</translation>
    </message>
    <message>
        <source>Cut off crawl traps</source>
        <translation>Odříznout pasti na roboty</translation>
    </message>
    <message>
        <source>Stop following a pattern of URLs once 500 of them have repeated other pages&apos; content</source>
        <translation>Přestat sledovat vzor URL, jakmile 500 z nich zopakuje obsah jiných stránek</translation>
    </message>
    <message>
        <source>Run JavaScript</source>
        <translation>Spouštět JavaScript</translation>
    </message>
    <message>
        <source>Render each page in Chromium, Chrome or Edge, as Google does. It is much slower</source>
        <translation>Vykreslit každou stránku v prohlížeči Chromium, Chrome nebo Edge, jako to dělá Google. Je to mnohem pomalejší</translation>
    </message>
    <message>
        <source>The browser has ended</source>
        <translation>Prohlížeč skončil</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Prohlížeč</translation>
    </message>
    <message>
        <source>The program to render with, if it is not found on PATH</source>
        <translation>Program pro vykreslování, pokud se nenajde v PATH</translation>
    </message>
    <message>
        <source>Block analytics and advertising</source>
        <translation>Blokovat analytiku a reklamu</translation>
    </message>
    <message>
        <source>So that the audit does not count as visits</source>
        <translation>Aby se audit nepočítal do návštěvnosti</translation>
    </message>
    <message>
        <source>Let pages send POST and other requests</source>
        <translation>Povolit stránkám POST a další požadavky</translation>
    </message>
    <message>
        <source>GraphQL sites need it. Such a request may change something on the server</source>
        <translation>Potřebují to weby s GraphQL. Takový požadavek může na serveru něco změnit</translation>
    </message>
    <message>
        <source>Keep a screenshot of each page</source>
        <translation>Ukládat snímek každé stránky</translation>
    </message>
    <message>
        <source>Images and fonts are then loaded too</source>
        <translation>Načítají se pak i obrázky a písma</translation>
    </message>
    <message>
        <source>Keep the source of pages</source>
        <translation>Ukládat zdrojový kód stránek</translation>
    </message>
    <message>
        <source>Store each page&apos;s source, compressed, in the project</source>
        <translation>Uložit komprimovaný zdrojový kód každé stránky do projektu</translation>
    </message>
    <message>
        <source>Read documents</source>
        <translation>Číst dokumenty</translation>
    </message>
    <message>
        <source>Download PDF and office files for their text</source>
        <translation>Stahovat PDF a kancelářské soubory kvůli jejich textu</translation>
    </message>
    <message>
        <source>Largest page in MB</source>
        <translation>Největší stránka v MB</translation>
    </message>
    <message>
        <source>How much of a page or style sheet is read, after decompression</source>
        <translation>Kolik se ze stránky nebo stylu přečte po dekompresi</translation>
    </message>
    <message>
        <source>Largest sitemap in MB</source>
        <translation>Největší mapa webu v MB</translation>
    </message>
    <message>
        <source>How much of a sitemap is read, after decompression</source>
        <translation>Kolik se z mapy webu přečte po dekompresi</translation>
    </message>
    <message>
        <source>Most links on a page</source>
        <translation>Nejvíce odkazů na stránce</translation>
    </message>
    <message>
        <source>How many links of one page are read</source>
        <translation>Kolik odkazů z jedné stránky se přečte</translation>
    </message>
    <message>
        <source>Longest URL</source>
        <translation>Nejdelší URL</translation>
    </message>
    <message>
        <source>URLs of more characters are listed as skipped</source>
        <translation>URL s více znaky se uvedou jako přeskočené</translation>
    </message>
    <message>
        <source>Most redirects in a row</source>
        <translation>Nejvíce přesměrování za sebou</translation>
    </message>
    <message>
        <source>How many hops of one redirect chain are followed</source>
        <translation>Kolik kroků jednoho řetězce přesměrování se sleduje</translation>
    </message>
    <message>
        <source>Shortest title, in characters</source>
        <translation>Nejkratší titulek ve znacích</translation>
    </message>
    <message>
        <source>Longest title, in characters</source>
        <translation>Nejdelší titulek ve znacích</translation>
    </message>
    <message>
        <source>Widest title, in pixels</source>
        <translation>Nejširší titulek v pixelech</translation>
    </message>
    <message>
        <source>Longest H1, in characters</source>
        <translation>Nejdelší H1 ve znacích</translation>
    </message>
    <message>
        <source>Longest good URL, in characters</source>
        <translation>Nejdelší vyhovující URL ve znacích</translation>
    </message>
    <message>
        <source>Longest alt text, in characters</source>
        <translation>Nejdelší alternativní text ve znacích</translation>
    </message>
    <message>
        <source>Largest image, in kB</source>
        <translation>Největší obrázek v kB</translation>
    </message>
    <message>
        <source>Fewest words of main text</source>
        <translation>Nejméně slov hlavního textu</translation>
    </message>
    <message>
        <source>Clicks from which a page is deep</source>
        <translation>Od kolika kliknutí je stránka hluboko</translation>
    </message>
    <message>
        <source>Most hyperlinks on a good page</source>
        <translation>Nejvíce odkazů na vyhovující stránce</translation>
    </message>
    <message>
        <source>Slowest good reply, in ms</source>
        <translation>Nejpomalejší vyhovující odpověď v ms</translation>
    </message>
    <message>
        <source>Bad crawls in a row that drop a page</source>
        <translation>Chybná procházení v řadě do vyřazení stránky</translation>
    </message>
    <message>
        <source>Similarity of near duplicates, in per cent</source>
        <translation>Podobnost částečných duplicit v procentech</translation>
    </message>
    <message>
        <source>What to crawl</source>
        <translation>Co procházet</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Roboti</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Připojení</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limity</translation>
    </message>
    <message>
        <source>The setting “%1” takes %2, not “%3”.</source>
        <translation>Nastavení „%1“ přijímá %2, ne „%3“.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>číslo od %1 do %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>text</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>seznam textů</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>Nastavení „%1“ neexistuje.</translation>
    </message>
    <message>
        <source>The setting %1 is above %2.</source>
        <translation>Nastavení %1 je vyšší než %2.</translation>
    </message>
    <message>
        <source>Meta tag</source>
        <translation>Meta tag</translation>
    </message>
    <message>
        <source>X-Robots-Tag header</source>
        <translation>Hlavička X-Robots-Tag</translation>
    </message>
    <message>
        <source>Sitemap</source>
        <translation>Mapa webu</translation>
    </message>
    <message>
        <source>Other URL</source>
        <translation>Jiná URL</translation>
    </message>
    <message>
        <source>HEAD request</source>
        <translation>Požadavek HEAD</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Úvodní stránka</translation>
    </message>
    <message>
        <source>Made-up URL</source>
        <translation>Smyšlená URL</translation>
    </message>
    <message>
        <source>Favicon</source>
        <translation>Favicon</translation>
    </message>
    <message>
        <source>Conditional request</source>
        <translation>Podmíněný požadavek</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certifikát</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problém</translation>
    </message>
    <message>
        <source>Could be better</source>
        <translation>Lze zlepšit</translation>
    </message>
    <message>
        <source>No harm</source>
        <translation>Nevadí</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>V pořádku</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Smyčka</translation>
    </message>
    <message>
        <source>Not redirected</source>
        <translation>Nepřesměrováno</translation>
    </message>
    <message>
        <source>To the home page</source>
        <translation>Na úvodní stránku</translation>
    </message>
    <message>
        <source>Wrong target</source>
        <translation>Nesprávný cíl</translation>
    </message>
    <message>
        <source>Target not indexable</source>
        <translation>Neindexovatelný cíl</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>Dočasné</translation>
    </message>
    <message>
        <source>Print each request and each decision to standard error.</source>
        <translation>Vypisovat každý požadavek a každé rozhodnutí na standardní chybový výstup.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Řetězec</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nekontrolováno</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Přeskočeno</translation>
    </message>
    <message>
        <source>A pattern cannot be tested as a URL</source>
        <translation>Vzor nelze testovat jako URL</translation>
    </message>
    <message>
        <source>The rule is no redirect</source>
        <translation>Pravidlo není přesměrování</translation>
    </message>
    <message>
        <source>It holds only for some visitors, or is switched off</source>
        <translation>Platí jen pro některé návštěvníky nebo je vypnuté</translation>
    </message>
    <message>
        <source>Give the proxy&apos;s name and password with the credentials (--proxy-user): settings are stored in the project.</source>
        <translation>Jméno a heslo k proxy zadejte s přihlašovacími údaji (--proxy-user): nastavení se ukládá do projektu.</translation>
    </message>
    <message>
        <source>The proxy “%1” should look like http://proxy:3128 or socks5://proxy:1080.</source>
        <translation>Proxy „%1“ má mít tvar http://proxy:3128 nebo socks5://proxy:1080.</translation>
    </message>
    <message>
        <source>“%1” should give a host and an IP address, as in example.com=192.0.2.7.</source>
        <translation>„%1“ má uvádět hostitele a IP adresu, například example.com=192.0.2.7.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Chyba</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Varování</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Upozornění</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Ve frontě</translation>
    </message>
    <message>
        <source>Fetched</source>
        <translation>Načteno</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Selhalo</translation>
    </message>
    <message>
        <source>Blocked by robots.txt</source>
        <translation>Blokováno v robots.txt</translation>
    </message>
    <message>
        <source>HTTP status</source>
        <translation>Stavový kód HTTP</translation>
    </message>
    <message>
        <source>Meta refresh</source>
        <translation>Meta refresh</translation>
    </message>
    <message>
        <source>Refresh header</source>
        <translation>Hlavička Refresh</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Chybí</translation>
    </message>
    <message>
        <source>Itself</source>
        <translation>Sama na sebe</translation>
    </message>
    <message>
        <source>Another URL</source>
        <translation>Jiná URL</translation>
    </message>
    <message>
        <source>Conflicting</source>
        <translation>V rozporu</translation>
    </message>
    <message>
        <source>Not an http or https URL</source>
        <translation>Není URL s http ani https</translation>
    </message>
    <message>
        <source>Link element</source>
        <translation>Prvek link</translation>
    </message>
    <message>
        <source>Link header</source>
        <translation>Hlavička Link</translation>
    </message>
    <message>
        <source>Element and header</source>
        <translation>Prvek i hlavička</translation>
    </message>
    <message>
        <source>Index file</source>
        <translation>Soubor index</translation>
    </message>
    <message>
        <source>With and without www</source>
        <translation>S www a bez www</translation>
    </message>
    <message>
        <source>http and https</source>
        <translation>http a https</translation>
    </message>
    <message>
        <source>Trailing slash</source>
        <translation>Koncové lomítko</translation>
    </message>
    <message>
        <source>Letter case</source>
        <translation>Velikost písmen</translation>
    </message>
    <message>
        <source>Parameter order</source>
        <translation>Pořadí parametrů</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Úplná</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Částečná</translation>
    </message>
    <message>
        <source>status %1</source>
        <translation>kód %1</translation>
    </message>
    <message>
        <source>The browser %1 is not a program that can be run.</source>
        <translation>Prohlížeč %1 není spustitelný program.</translation>
    </message>
    <message>
        <source>The browser %1 does not start: %2</source>
        <translation>Prohlížeč %1 nelze spustit: %2</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Chyby</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Varování</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Upozornění</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 a další (%2)</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Závažnost</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Nález</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Doklad</translation>
    </message>
    <message>
        <source>Check id</source>
        <translation>ID kontroly</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Hodnota</translation>
    </message>
    <message>
        <source>Fix first</source>
        <translation>Co opravit</translation>
    </message>
    <message>
        <source>The audit found nothing to fix.</source>
        <translation>Audit nenašel nic k opravě.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Č.</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Co je špatně</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Kde</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Umístění</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Stránky</translation>
    </message>
    <message>
        <source>Grouped by</source>
        <translation>Seskupeno podle</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Téma</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Váha</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <translation>Proč na tom záleží</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>Jak to opravit</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Kontroly</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kontrola</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stav</translation>
    </message>
    <message>
        <source>Nothing is ignored. In Fix first, a finding or a whole check can be.</source>
        <translation>Nic se neignoruje. V zobrazení Co opravit lze ignorovat nález i celou kontrolu.</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Jen pro</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Důvod</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Od</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Všechny nálezy</translation>
    </message>
    <message>
        <source>Pages affected</source>
        <translation>Dotčené stránky</translation>
    </message>
    <message>
        <source>The audit found nothing on this URL.</source>
        <translation>Audit na této URL nic nenašel.</translation>
    </message>
    <message>
        <source>There is no report “%1”. The reports are: %2.</source>
        <translation>Přehled „%1“ neexistuje. Dostupné přehledy: %2.</translation>
    </message>
    <message>
        <source>The site in figures</source>
        <translation>Web v číslech</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln stránka</numerusform>
            <numerusform>%Ln stránky</numerusform>
            <numerusform>%Ln stránek</numerusform>
        </translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>Audit webu %1</translation>
    </message>
    <message>
        <source>Segment: %1</source>
        <translation>Segment: %1</translation>
    </message>
    <message>
        <source>Changes since %1</source>
        <translation>Změny od %1</translation>
    </message>
    <message>
        <source>Causes and fixes</source>
        <translation>Příčiny a opravy</translation>
    </message>
    <message>
        <source>A PDF cannot be written without fonts.</source>
        <translation>Bez písem nelze PDF vytvořit.</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>obsahuje</translation>
    </message>
    <message>
        <source>does not contain</source>
        <translation>neobsahuje</translation>
    </message>
    <message>
        <source>starts with</source>
        <translation>začíná na</translation>
    </message>
    <message>
        <source>is</source>
        <translation>je</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>není</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>je alespoň</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>je nejvýše</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>je prázdné</translation>
    </message>
    <message>
        <source>is not empty</source>
        <translation>není prázdné</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>číslo</translation>
    </message>
    <message>
        <source>“%1” is no value of the column %2. It takes: %3.</source>
        <translation>„%1“ není hodnota sloupce %2. Sloupec přijímá: %3.</translation>
    </message>
    <message>
        <source>“%1” is no condition. Write a column, then one of %2, then a value.</source>
        <translation>„%1“ není podmínka. Napište sloupec, pak jeden z operátorů %2 a nakonec hodnotu.</translation>
    </message>
    <message>
        <source>robots.txt rule</source>
        <translation>Pravidlo robots.txt</translation>
    </message>
    <message>
        <source>Meta robots</source>
        <translation>Meta robots</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titulek</translation>
    </message>
    <message>
        <source>First heading</source>
        <translation>První nadpis</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Slova</translation>
    </message>
    <message>
        <source>Links added</source>
        <translation>Přidané odkazy</translation>
    </message>
    <message>
        <source>Forbidden by robots.txt</source>
        <translation>Zakázáno v robots.txt</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Zadrženo</translation>
    </message>
    <message>
        <source>Still loading at the timeout</source>
        <translation>Nenačteno v časovém limitu</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ano</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Podrobnosti</translation>
    </message>
    <message>
        <source>This URL is still in the queue.</source>
        <translation>Tato URL je ještě ve frontě.</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Údaj</translation>
    </message>
    <message>
        <source>Path from home</source>
        <translation>Cesta z úvodu</translation>
    </message>
    <message>
        <source>No chain of links is known from the start page to this URL.</source>
        <translation>Z výchozí stránky není k této URL známa žádná cesta po odkazech.</translation>
    </message>
    <message>
        <source>Reached by</source>
        <translation>Dosaženo přes</translation>
    </message>
    <message>
        <source>Anchor text</source>
        <translation>Text odkazu</translation>
    </message>
    <message>
        <source>Redirect chain</source>
        <translation>Řetězec přesměrování</translation>
    </message>
    <message>
        <source>This URL does not redirect.</source>
        <translation>Tato URL nepřesměrovává.</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Redirects by</source>
        <translation>Způsob přesměrování</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Hlavičky</translation>
    </message>
    <message>
        <source>No reply came from this URL, or it was not requested.</source>
        <translation>Z této URL nepřišla odpověď, nebo nebyla vyžádána.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Hlavička</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Vykreslení</translation>
    </message>
    <message>
        <source>This URL was not rendered. The switch JavaScript in the toolbar does that for the next crawl.</source>
        <translation>Tato URL nebyla vykreslena. Pro příští procházení to zapne přepínač JavaScript na panelu nástrojů.</translation>
    </message>
    <message>
        <source>In the HTML</source>
        <translation>V HTML</translation>
    </message>
    <message>
        <source>After rendering</source>
        <translation>Po vykreslení</translation>
    </message>
    <message>
        <source>Search engine</source>
        <translation>Vyhledávač</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdikt</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Podklad</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Proč</translation>
    </message>
    <message>
        <source>No page has been judged yet.</source>
        <translation>Zatím nebyla posouzena žádná stránka.</translation>
    </message>
    <message>
        <source>Search engines disagree</source>
        <translation>Vyhledávače se neshodují</translation>
    </message>
    <message>
        <source>Not indexable by %1</source>
        <translation>Neindexovatelné pro %1</translation>
    </message>
    <message>
        <source>Indexable by all</source>
        <translation>Indexovatelné pro všechny</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>Neshoda</translation>
    </message>
    <message>
        <source>Why, for %1</source>
        <translation>Proč (%1)</translation>
    </message>
    <message>
        <source>Verdicts, a row for each search engine</source>
        <translation>Vyhledávače po řádcích</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indexace</translation>
    </message>
    <message>
        <source>Verdicts are given for the site&apos;s own pages, once they have been crawled.</source>
        <translation>Verdikty se vydávají pro vlastní stránky webu, jakmile jsou načteny.</translation>
    </message>
    <message>
        <source>Site checks</source>
        <translation>Kontroly webu</translation>
    </message>
    <message>
        <source>Nothing has been checked yet.</source>
        <translation>Zatím nebylo nic zkontrolováno.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Kód</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Výsledek</translation>
    </message>
    <message>
        <source>Problems and advice</source>
        <translation>Problémy a rady</translation>
    </message>
    <message>
        <source>Should lead to</source>
        <translation>Má vést na</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Vede na</translation>
    </message>
    <message>
        <source>Suggested target</source>
        <translation>Navržený cíl</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Řádek</translation>
    </message>
    <message>
        <source>Why skipped</source>
        <translation>Proč přeskočeno</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Poznámka</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorita</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Závady</translation>
    </message>
    <message>
        <source>Changed URLs</source>
        <translation>Změněné URL</translation>
    </message>
    <message>
        <source>The two crawls do not differ.</source>
        <translation>Procházení se od sebe neliší.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Změna</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Před</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Po</translation>
    </message>
    <message>
        <source>Changed findings</source>
        <translation>Změněné nálezy</translation>
    </message>
    <message>
        <source>The two crawls have the same findings.</source>
        <translation>Obě procházení mají stejné nálezy.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Rada</translation>
    </message>
    <message>
        <source>Redirect to</source>
        <translation>Přesměrovat na</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Časová osa</translation>
    </message>
    <message>
        <source>No crawl has this URL.</source>
        <translation>Tuto URL neobsahuje žádné procházení.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Procházení</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Redirect map</source>
        <translation>Mapa přesměrování</translation>
    </message>
    <message>
        <source>Check a redirect map, or the URLs of the old site, to see where each now leads.</source>
        <translation>Zkontrolujte mapu přesměrování nebo URL starého webu a uvidíte, kam teď která vede.</translation>
    </message>
    <message>
        <source>Forgotten URLs</source>
        <translation>Zapomenuté URL</translation>
    </message>
    <message>
        <source>No page of an earlier crawl was lost beside the map.</source>
        <translation>Mimo mapu se neztratila žádná stránka z dřívějšího procházení.</translation>
    </message>
    <message>
        <source>Screaming Frog&apos;s internal_all</source>
        <translation>internal_all (Screaming Frog)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Odkud</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Kam</translation>
    </message>
    <message>
        <source>Upgrading the project: URLs</source>
        <translation>Převod projektu: URL</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Výsledek</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Druh</translation>
    </message>
    <message>
        <source>Nofollow</source>
        <translation>Nofollow</translation>
    </message>
    <message>
        <source>Only rendered</source>
        <translation>Jen po vykreslení</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>Fragment</translation>
    </message>
    <message>
        <source>Hyperlinks</source>
        <translation>Hypertextové odkazy</translation>
    </message>
    <message>
        <source>Images and other resources</source>
        <translation>Obrázky a další zdroje</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>Všechny odkazy</translation>
    </message>
    <message>
        <source>No link has been found.</source>
        <translation>Nebyl nalezen žádný odkaz.</translation>
    </message>
    <message>
        <source>Broken links</source>
        <translation>Nefunkční odkazy</translation>
    </message>
    <message>
        <source>No link leads to an error.</source>
        <translation>Žádný odkaz nevede k chybě.</translation>
    </message>
    <message>
        <source>Inlinks</source>
        <translation>Příchozí odkazy</translation>
    </message>
    <message>
        <source>No other URL refers to this one.</source>
        <translation>Na tuto URL žádná jiná neodkazuje.</translation>
    </message>
    <message>
        <source>Outlinks</source>
        <translation>Odchozí odkazy</translation>
    </message>
    <message>
        <source>No links were read from this URL. Error pages and external pages are not searched for links.</source>
        <translation>Z této URL nebyly přečteny žádné odkazy. Na chybových a externích stránkách se odkazy nehledají.</translation>
    </message>
    <message>
        <source>Screaming Frog&apos;s all_inlinks</source>
        <translation>all_inlinks (Screaming Frog)</translation>
    </message>
    <message>
        <source>Drop your server&apos;s access logs on this window, or use File &gt; Import.</source>
        <translation>Přetáhněte do tohoto okna přístupové logy serveru nebo použijte Soubor &gt; Import.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Last status</source>
        <translation>Poslední kód</translation>
    </message>
    <message>
        <source>In the crawl</source>
        <translation>V procházení</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Zakázáno</translation>
    </message>
    <message>
        <source>Indexable pages</source>
        <translation>Indexovatelné stránky</translation>
    </message>
    <message>
        <source>By URL</source>
        <translation>Podle URL</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Roboti</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Podle dnů</translation>
    </message>
    <message>
        <source>Day (UTC)</source>
        <translation>Den (UTC)</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bajty</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Podíl</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>Podle složek</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Složka</translation>
    </message>
    <message>
        <source>By depth</source>
        <translation>Podle hloubky</translation>
    </message>
    <message>
        <source>Deep</source>
        <translation>Hluboko</translation>
    </message>
    <message>
        <source>Few inlinks</source>
        <translation>Málo příchozích odkazů</translation>
    </message>
    <message>
        <source>Not in a sitemap</source>
        <translation>Není v mapě webu</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Nejasné</translation>
    </message>
    <message>
        <source>Likely reason</source>
        <translation>Pravděpodobný důvod</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicita</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parametry</translation>
    </message>
    <message>
        <source>Not in the crawl</source>
        <translation>Mimo procházení</translation>
    </message>
    <message>
        <source>The crawl has every URL that the logs, Search Console and the files on disk name.</source>
        <translation>Procházení obsahuje všechny URL z logů, Search Console i souborů na disku.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Prokliky</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Na disku</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Ověření</translation>
    </message>
    <message>
        <source>IP address</source>
        <translation>IP adresa</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>Název hostitele</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (předpoklad)</translation>
    </message>
    <message>
        <source>Clicks from the start page</source>
        <translation>Kliknutí od výchozí stránky</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Bez cesty</translation>
    </message>
    <message>
        <source>%1 s or more</source>
        <translation>%1 s a více</translation>
    </message>
    <message>
        <source>Under %1 s</source>
        <translation>Pod %1 s</translation>
    </message>
    <message>
        <source>URLs of the site: %1. Pages: %2. Indexable pages: %3.</source>
        <translation>URL webu: %1. Stránky: %2. Indexovatelné stránky: %3.</translation>
    </message>
    <message>
        <source>This crawl reached no page.</source>
        <translation>Toto procházení se nedostalo k žádné stránce.</translation>
    </message>
    <message>
        <source>The crawl is not finished.</source>
        <translation>Procházení není dokončeno.</translation>
    </message>
    <message>
        <source>The crawl ran to its end.</source>
        <translation>Procházení doběhlo do konce.</translation>
    </message>
    <message>
        <source>URLs that were found but not checked: %1.</source>
        <translation>Nalezené, ale nezkontrolované URL: %1.</translation>
    </message>
    <message>
        <source>External links were not checked.</source>
        <translation>Externí odkazy se nekontrolovaly.</translation>
    </message>
    <message>
        <source>Sitewalk does not write the format “%1”. The formats are csv, jsonl and xlsx.</source>
        <translation>Formát „%1“ Sitewalk nezapisuje. Dostupné formáty jsou csv, jsonl a xlsx.</translation>
    </message>
    <message>
        <source>The project has no segment “%1”.</source>
        <translation>Projekt nemá segment „%1“.</translation>
    </message>
    <message>
        <source>Not indexable</source>
        <translation>Neindexovatelná</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Nefunkční</translation>
    </message>
    <message>
        <source>Not fetched</source>
        <translation>Nenačteno</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ne</translation>
    </message>
    <message>
        <source>All URLs</source>
        <translation>Všechny URL</translation>
    </message>
    <message>
        <source>No URL has been fetched yet.</source>
        <translation>Zatím nebyla načtena žádná URL.</translation>
    </message>
    <message>
        <source>Internal, not indexable</source>
        <translation>Interní neindexovatelné</translation>
    </message>
    <message>
        <source>Internal</source>
        <translation>Interní</translation>
    </message>
    <message>
        <source>External</source>
        <translation>Externí</translation>
    </message>
    <message>
        <source>Scripts and style sheets</source>
        <translation>Skripty a styly</translation>
    </message>
    <message>
        <source>In a sitemap</source>
        <translation>V mapě webu</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Neověřeno</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nenalezeno</translation>
    </message>
    <message>
        <source>It is saved, but the findings will show it only after the next analysis.</source>
        <translation>Je to uloženo, ale v nálezech se to projeví až po příští analýze.</translation>
    </message>
    <message>
        <source>Gone for good</source>
        <translation>Trvale odstraněno</translation>
    </message>
    <message>
        <source>Other client error</source>
        <translation>Jiná chyba klienta</translation>
    </message>
    <message>
        <source>404 and 410</source>
        <translation>404 a 410</translation>
    </message>
    <message>
        <source>404 Not found</source>
        <translation>404 Nenalezeno</translation>
    </message>
    <message>
        <source>410 Gone</source>
        <translation>410 Odstraněno</translation>
    </message>
    <message>
        <source>Other client errors</source>
        <translation>Jiné chyby klienta</translation>
    </message>
    <message>
        <source>Server errors</source>
        <translation>Chyby serveru</translation>
    </message>
    <message>
        <source>No URL redirects.</source>
        <translation>Žádná URL nepřesměrovává.</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>Končí na</translation>
    </message>
    <message>
        <source>Final status</source>
        <translation>Konečný kód</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Kroky</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Způsob</translation>
    </message>
    <message>
        <source>Final outcome</source>
        <translation>Konečný výsledek</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Řetězce</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Smyčky</translation>
    </message>
    <message>
        <source>Ending in an error</source>
        <translation>Končící chybou</translation>
    </message>
    <message>
        <source>By refresh or script</source>
        <translation>Přes refresh nebo skript</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicity</translation>
    </message>
    <message>
        <source>No two pages have the same content.</source>
        <translation>Žádné dvě stránky nemají stejný obsah.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Skupina</translation>
    </message>
    <message>
        <source>Differs by</source>
        <translation>Rozdíl</translation>
    </message>
    <message>
        <source>Representative</source>
        <translation>Zástupce</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Podobnost</translation>
    </message>
    <message>
        <source>Copies only</source>
        <translation>Jen kopie</translation>
    </message>
    <message>
        <source>Copies that are indexable</source>
        <translation>Indexovatelné kopie</translation>
    </message>
    <message>
        <source>No HTML page has been fetched.</source>
        <translation>Nebyla načtena žádná stránka HTML.</translation>
    </message>
    <message>
        <source>Target&apos;s status</source>
        <translation>Kód cíle</translation>
    </message>
    <message>
        <source>Target&apos;s problem</source>
        <translation>Problém cíle</translation>
    </message>
    <message>
        <source>Declared in</source>
        <translation>Kde je uvedena</translation>
    </message>
    <message>
        <source>To itself</source>
        <translation>Na sebe</translation>
    </message>
    <message>
        <source>To another URL</source>
        <translation>Na jinou URL</translation>
    </message>
    <message>
        <source>Directives</source>
        <translation>Direktivy</translation>
    </message>
    <message>
        <source>No URL has a robots meta tag or an X-Robots-Tag header.</source>
        <translation>Žádná URL nemá meta tag robots ani hlavičku X-Robots-Tag.</translation>
    </message>
    <message>
        <source>Directive</source>
        <translation>Direktiva</translation>
    </message>
    <message>
        <source>For bot</source>
        <translation>Pro robota</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Zdroj</translation>
    </message>
    <message>
        <source>noindex</source>
        <translation>noindex</translation>
    </message>
    <message>
        <source>nofollow</source>
        <translation>nofollow</translation>
    </message>
    <message>
        <source>Other restrictions</source>
        <translation>Jiná omezení</translation>
    </message>
    <message>
        <source>From headers</source>
        <translation>Z hlaviček</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Hloubka</translation>
    </message>
    <message>
        <source>Pages by depth</source>
        <translation>Stránky podle hloubky</translation>
    </message>
    <message>
        <source>4 clicks or more</source>
        <translation>4 a více kliknutí</translation>
    </message>
    <message>
        <source>No path from home</source>
        <translation>Bez cesty z úvodu</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Složky</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Pravidlo</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Pasti</translation>
    </message>
    <message>
        <source>No endless space of URLs, such as a calendar or session ids, had to be cut off.</source>
        <translation>Nebylo nutné odříznout žádný nekonečný prostor URL, jako je kalendář nebo ID relací.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Vzor</translation>
    </message>
    <message>
        <source>URLs cut off</source>
        <translation>Odříznuté URL</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Příklad</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>Stránka HTML</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>First H1</source>
        <translation>První H1</translation>
    </message>
    <message>
        <source>Redirects to</source>
        <translation>Přesměrovává na</translation>
    </message>
    <message>
        <source>robots.txt line</source>
        <translation>Řádek robots.txt</translation>
    </message>
    <message>
        <source>%1 has been replaced by another file. Open it again.</source>
        <translation>Soubor %1 byl nahrazen jiným. Otevřete jej znovu.</translation>
    </message>
    <message>
        <source>Impressions</source>
        <translation>Zobrazení</translation>
    </message>
    <message>
        <source>Search Console says</source>
        <translation>Podle Search Console</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>Poprvé nalezeno</translation>
    </message>
    <message>
        <source>Last changed</source>
        <translation>Poslední změna</translation>
    </message>
    <message>
        <source>Changed in crawls</source>
        <translation>Četnost změn</translation>
    </message>
    <message>
        <source>Revisit after (days)</source>
        <translation>Znovu navštívit za (dny)</translation>
    </message>
    <message>
        <source>Found on</source>
        <translation>Nalezeno na</translation>
    </message>
    <message>
        <source>Size (bytes)</source>
        <translation>Velikost (bajty)</translation>
    </message>
    <message>
        <source>Transferred (bytes)</source>
        <translation>Přeneseno (bajty)</translation>
    </message>
    <message>
        <source>Response time (ms)</source>
        <translation>Doba odezvy (ms)</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokol</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kódování</translation>
    </message>
    <message>
        <source>Content hash</source>
        <translation>Hash obsahu</translation>
    </message>
    <message>
        <source>A bot&apos;s name cannot hold a line break or a control character.</source>
        <translation>Název robota nesmí obsahovat konec řádku ani řídicí znak.</translation>
    </message>
    <message>
        <source>robots.txt cannot name “%1”: there “#” starts a comment and “*” means every bot.</source>
        <translation>V robots.txt nelze uvést „%1“: znak „#“ tam začíná komentář a „*“ znamená všechny roboty.</translation>
    </message>
    <message>
        <source>Browsers have “%1” in their User-Agent too, so that would shut out your visitors.</source>
        <translation>„%1“ mají v hlavičce User-Agent i prohlížeče, takže byste zablokovali své návštěvníky.</translation>
    </message>
    <message>
        <source>%1 cannot be told apart by its User-Agent.</source>
        <translation>%1 nelze podle hlavičky User-Agent rozpoznat.</translation>
    </message>
    <message>
        <source>A rule for “%1” would also shut out %2. If you mean that, choose %2 as well.</source>
        <translation>Pravidlo pro „%1“ by zablokovalo i %2. Pokud to chcete, vyberte také %2.</translation>
    </message>
    <message>
        <source>Name at least one bot to keep out.</source>
        <translation>Zadejte alespoň jednoho robota k zablokování.</translation>
    </message>
    <message>
        <source>Column %1 holds a character from a word processor (%2) that crawlers take as part of the text. Delete it.</source>
        <translation>Ve sloupci %1 je znak z textového procesoru (%2), který roboti berou jako součást textu. Smažte ho.</translation>
    </message>
    <message>
        <source>Column %1 holds %2, which only looks like “%3”. Crawlers do not take it for that, so the line is lost. Type it again.</source>
        <translation>Ve sloupci %1 je znak %2, který jen vypadá jako „%3“. Roboti ho tak nečtou, takže se řádek neuplatní. Napište ho znovu.</translation>
    </message>
    <message>
        <source>“\$” is a typesetter&apos;s way to write “$”. Crawlers look for the backslash in the URL. Delete it.</source>
        <translation>„\$“ je sazečský zápis znaku „$“. Roboti hledají zpětné lomítko v URL. Smažte ho.</translation>
    </message>
    <message>
        <source>This should be “%1”. Google forgives the spelling; no other crawler is known to.</source>
        <translation>Správně má být „%1“. Google tento zápis promine; o žádném jiném robotu to není známo.</translation>
    </message>
    <message>
        <source>The colon after “%1” is missing. Google forgives that; no other crawler is known to.</source>
        <translation>Za „%1“ chybí dvojtečka. Google to promine; o žádném jiném robotu to není známo.</translation>
    </message>
    <message>
        <source>This should begin with “%1:”. No crawler is known to forgive it, so the line is lost.</source>
        <translation>Na začátku má být „%1:“. O žádném robotu není známo, že by to prominul, takže se řádek neuplatní.</translation>
    </message>
    <message>
        <source>Crawlers skip this line, for it is no directive. A comment starts with “#”.</source>
        <translation>Roboti tento řádek přeskočí, protože není direktivou. Komentář začíná znakem „#“.</translation>
    </message>
    <message>
        <source>Google does not read this in robots.txt, and no other search engine is known to. Put it in a robots meta tag or an X-Robots-Tag header.</source>
        <translation>Google toto v robots.txt nečte a není to známo ani o jiném vyhledávači. Uveďte to v meta tagu robots nebo v hlavičce X-Robots-Tag.</translation>
    </message>
    <message>
        <source>Google skips this directive, and neither Bing, Yandex nor Seznam is known to read it.</source>
        <translation>Google tuto direktivu přeskakuje a není známo, že by ji četl Bing, Yandex nebo Seznam.</translation>
    </message>
    <message>
        <source>A rule takes a path, not a whole URL, so this one matches nothing. Write “%1”.</source>
        <translation>Do pravidla patří cesta, ne celá URL, takže tomuto nic neodpovídá. Napište „%1“.</translation>
    </message>
    <message>
        <source>A path starts with “/” or “*”, so this rule matches nothing.</source>
        <translation>Cesta začíná znakem „/“ nebo „*“, takže tomuto pravidlu nic neodpovídá.</translation>
    </message>
    <message>
        <source>Crawlers read all of this as one path. Give each path a line of its own.</source>
        <translation>Roboti to celé čtou jako jednu cestu. Dejte každou cestu na samostatný řádek.</translation>
    </message>
    <message>
        <source>A URL holds a space as “%20”, and Google matches only that spelling.</source>
        <translation>Mezera se v URL zapisuje jako „%20“ a Google porovnává jen tento zápis.</translation>
    </message>
    <message>
        <source>Yandex counts a rule of more than 1,024 characters as an error.</source>
        <translation>Pravidlo delší než 1 024 znaků považuje Yandex za chybu.</translation>
    </message>
    <message>
        <source>This path holds a long dash. If a word processor made it of a hyphen, the rule matches nothing.</source>
        <translation>Tato cesta obsahuje pomlčku. Pokud ji textový procesor udělal ze spojovníku, pravidlu nic neodpovídá.</translation>
    </message>
    <message>
        <source>Yandex is reported to accept only percent-encoded paths. “%1” works for every crawler.</source>
        <translation>Yandex údajně přijímá jen cesty v procentovém kódování. „%1“ funguje u všech robotů.</translation>
    </message>
    <message>
        <source>Clean-param takes names joined by “&amp;”, then at most one path of letters, digits and . - / * _</source>
        <translation>Clean-param přijímá názvy spojené znakem „&amp;“ a za nimi nejvýše jednu cestu z písmen, číslic a . - / * _</translation>
    </message>
    <message>
        <source>Yandex is reported to read Clean-param lines of at most 500 characters. Split this one.</source>
        <translation>Yandex údajně čte řádky Clean-param dlouhé nejvýše 500 znaků. Tento rozdělte.</translation>
    </message>
    <message>
        <source>This names no bot. Write one bot&apos;s name, or “*” by itself.</source>
        <translation>Toto neoznačuje žádného robota. Napište název jednoho robota nebo samotnou „*“.</translation>
    </message>
    <message>
        <source>A name ends at a space, so Google reads this as “Googlebot”, its main crawler. Its other bots have a hyphen, as in Googlebot-Image.</source>
        <translation>Název končí mezerou, takže to Google čte jako „Googlebot“, svého hlavního robota. Jeho ostatní roboti mají v názvu spojovník, například Googlebot-Image.</translation>
    </message>
    <message>
        <source>Most crawlers read only the first name here. Give each bot a User-agent line of its own.</source>
        <translation>Většina robotů zde čte jen první název. Dejte každému robotu vlastní řádek User-agent.</translation>
    </message>
    <message>
        <source>Search engines want a sitemap&apos;s absolute URL here, with https:// and the host.</source>
        <translation>Vyhledávače zde vyžadují úplnou URL mapy webu, včetně https:// a hostitele.</translation>
    </message>
    <message>
        <source>Crawl-delay takes a number of seconds.</source>
        <translation>Crawl-delay přijímá počet sekund.</translation>
    </message>
    <message>
        <source>Google and Yandex ignore Crawl-delay. Bing is reported to honour 1 to 30 seconds.</source>
        <translation>Google a Yandex direktivu Crawl-delay ignorují. Bing údajně respektuje 1 až 30 sekund.</translation>
    </message>
    <message>
        <source>Only Seznam is thought to read Request-rate.</source>
        <translation>Request-rate čte zřejmě jen Seznam.</translation>
    </message>
    <message>
        <source>Request-rate takes documents and a period, as in 10/1m.</source>
        <translation>Request-rate přijímá počet dokumentů a dobu, například 10/1m.</translation>
    </message>
    <message>
        <source>A legacy of Seznam&apos;s: with version 2.0 a rule must match the whole URL, not its beginning. Whether Seznam still honours it is not known. “*” and “$” work without it.</source>
        <translation>Pozůstatek Seznamu: ve verzi 2.0 musí pravidlo odpovídat celé URL, ne jejímu začátku. Zda ho Seznam stále respektuje, není známo. „*“ a „$“ fungují i bez něj.</translation>
    </message>
    <message>
        <source>No search engine reads Host: Yandex is reported to have dropped it in 2018. Redirect the other hosts with a 301.</source>
        <translation>Host nečte žádný vyhledávač: Yandex ho údajně opustil v roce 2018. Ostatní hostitele přesměrujte kódem 301.</translation>
    </message>
    <message>
        <source>This line is not in UTF-8, so it will not match the URLs that it is meant for. Save the file as UTF-8.</source>
        <translation>Tento řádek není v UTF-8, takže nebude odpovídat URL, pro které je určen. Uložte soubor v UTF-8.</translation>
    </message>
    <message>
        <source>This file is saved as UTF-16, in which crawlers find no rule at all. Save it as UTF-8.</source>
        <translation>Tento soubor je uložen v UTF-16, takže v něm roboti nenajdou žádné pravidlo. Uložte ho v UTF-8.</translation>
    </message>
    <message>
        <source>This is an HTML page, not a robots.txt. Crawlers obey only those lines of it that read as rules.</source>
        <translation>Toto je stránka HTML, ne robots.txt. Roboti se řídí jen těmi jejími řádky, které lze číst jako pravidla.</translation>
    </message>
    <message>
        <source>This is a word processor&apos;s document. Save it as plain text in UTF-8.</source>
        <translation>Toto je dokument textového procesoru. Uložte ho jako prostý text v UTF-8.</translation>
    </message>
    <message>
        <source>The file passes 500 KiB in this line. Google reads no further, and Yandex is reported to ignore the whole file.</source>
        <translation>Na tomto řádku soubor překračuje 500 KiB. Google dál nečte a Yandex údajně ignoruje celý soubor.</translation>
    </message>
    <message>
        <source>Yandex counts more than 2,048 rules as an error.</source>
        <translation>Více než 2 048 pravidel považuje Yandex za chybu.</translation>
    </message>
    <message>
        <source>No valid User-agent line stands above this rule, so crawlers ignore it.</source>
        <translation>Nad tímto pravidlem není platný řádek User-agent, takže ho roboti ignorují.</translation>
    </message>
    <message>
        <source>Only Allow or Disallow ends a group, so the rules below also hold for “%1” in line %2. To part the groups, put an empty “Disallow:” above this line.</source>
        <translation>Skupinu ukončuje jen Allow nebo Disallow, takže pravidla níže platí i pro „%1“ na řádku %2. Skupiny oddělíte prázdným „Disallow:“ nad tímto řádkem.</translation>
    </message>
    <message>
        <source>Yandex allows no blank line between User-agent and its rules, and reports them as rules without a User-agent.</source>
        <translation>Yandex nepřipouští prázdný řádek mezi User-agent a jeho pravidly a hlásí je jako pravidla bez User-agent.</translation>
    </message>
    <message>
        <source>A bot with a group of its own ignores the group for “*”, so “%1” in line %2 does not hold for %3.</source>
        <translation>Robot s vlastní skupinou ignoruje skupinu pro „*“, takže „%1“ na řádku %2 neplatí pro %3.</translation>
    </message>
    <message>
        <source>Other rules lost: %1.</source>
        <translation>Další neuplatněná pravidla: %1.</translation>
    </message>
    <message>
        <source>Repeat here what should hold.</source>
        <translation>Co má platit, zde zopakujte.</translation>
    </message>
    <message>
        <source>Not UTF-8</source>
        <translation>Není UTF-8</translation>
    </message>
    <message>
        <source>Look-alike character</source>
        <translation>Zaměnitelný znak</translation>
    </message>
    <message>
        <source>Typo</source>
        <translation>Překlep</translation>
    </message>
    <message>
        <source>Not a directive</source>
        <translation>Není direktiva</translation>
    </message>
    <message>
        <source>Rule before any group</source>
        <translation>Pravidlo před první skupinou</translation>
    </message>
    <message>
        <source>Groups merge</source>
        <translation>Skupiny splývají</translation>
    </message>
    <message>
        <source>Blank line in a group</source>
        <translation>Prázdný řádek ve skupině</translation>
    </message>
    <message>
        <source>Cancels the * rules</source>
        <translation>Ruší pravidla pro *</translation>
    </message>
    <message>
        <source>Unsupported directive</source>
        <translation>Nepodporovaná direktiva</translation>
    </message>
    <message>
        <source>Bad value</source>
        <translation>Chybná hodnota</translation>
    </message>
    <message>
        <source>Matches no URL</source>
        <translation>Neodpovídá žádné URL</translation>
    </message>
    <message>
        <source>Blocks CSS or scripts</source>
        <translation>Blokuje CSS nebo skripty</translation>
    </message>
    <message>
        <source>Reading the stored pages</source>
        <translation>Čtení uložených stránek</translation>
    </message>
    <message>
        <source>Give something to search for.</source>
        <translation>Zadejte, co se má hledat.</translation>
    </message>
    <message>
        <source>“%1” is not a valid regular expression: %2.</source>
        <translation>„%1“ není platný regulární výraz: %2.</translation>
    </message>
    <message>
        <source>The regular expression “%1” takes too long on %2. Avoid a repetition inside a repetition.</source>
        <translation>Regulární výraz „%1“ se na %2 vyhodnocuje příliš dlouho. Vyhněte se opakování uvnitř opakování.</translation>
    </message>
    <message>
        <source>CSS selector</source>
        <translation>Selektor CSS</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulární výraz</translation>
    </message>
    <message>
        <source>Indexing the text</source>
        <translation>Indexování textu</translation>
    </message>
    <message>
        <source>Give at least one word to search for.</source>
        <translation>Zadejte alespoň jedno hledané slovo.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>řádek %1: %2</translation>
    </message>
    <message>
        <source>The project has no crawl %1.</source>
        <translation>Projekt nemá procházení %1.</translation>
    </message>
    <message>
        <source>The project %1 is damaged: %2.</source>
        <translation>Projekt %1 je poškozený: %2.</translation>
    </message>
    <message>
        <source>Cannot read the project %1: %2.</source>
        <translation>Projekt %1 nelze přečíst: %2.</translation>
    </message>
    <message>
        <source>Cannot write the project %1: %2.</source>
        <translation>Projekt %1 nelze zapsat: %2.</translation>
    </message>
    <message>
        <source>There is no project %1.</source>
        <translation>Projekt %1 neexistuje.</translation>
    </message>
    <message>
        <source>%1 is not a Sitewalk project.</source>
        <translation>%1 není projekt programu Sitewalk.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Sitewalk (format %2; this version reads up to %3). Update Sitewalk to open it.</source>
        <translation>Projekt %1 byl zapsán novější verzí programu Sitewalk (formát %2; tato verze čte nejvýše %3). Chcete-li ho otevřít, aktualizujte Sitewalk.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>jeho složka neexistuje</translation>
    </message>
    <message>
        <source>another Sitewalk (process %1) is writing to it</source>
        <translation>zapisuje do něj jiný Sitewalk (proces %1)</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 MB.</source>
        <translation>%1 má po rozbalení více než %2 MB.</translation>
    </message>
    <message>
        <source>%1 is not saved as Unicode, so line %2 could mean “%3” (windows-1252), “%4” (windows-1250) or “%5” (windows-1251). Name its encoding, or save it as UTF-8.</source>
        <translation>Soubor %1 není uložen v Unicode, takže řádek %2 může znamenat „%3“ (windows-1252), „%4“ (windows-1250) nebo „%5“ (windows-1251). Zadejte jeho kódování nebo ho uložte v UTF-8.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>a další (%1)</translation>
    </message>
    <message>
        <source>%1 is not Screaming Frog&apos;s internal_all export, which has the columns Address and Status Code. Export its Internal tab, with the program set to English.</source>
        <translation>%1 není export internal_all z programu Screaming Frog, který má sloupce Address a Status Code. Přepněte program do angličtiny a exportujte kartu Internal.</translation>
    </message>
    <message>
        <source>Its dates have been rewritten, so it is taken as older than the project&apos;s crawls.</source>
        <translation>Kalendářní data v něm byla přepsána, proto se považuje za starší než procházení v projektu.</translation>
    </message>
    <message>
        <source>%1 holds no redirect that can be tested. A map has an old and a new URL on each line; a pattern is no URL.</source>
        <translation>%1 neobsahuje žádné přesměrování, které lze otestovat. Mapa má na každém řádku starou a novou URL; vzor není URL.</translation>
    </message>
    <message>
        <source>%1 is not a Search Console export with URLs. Export the Performance report, or open one reason under Indexing &gt; Pages and export that, and give the whole ZIP or workbook.</source>
        <translation>%1 není export ze Search Console s URL. Exportujte přehled Výkon, nebo v části Indexování &gt; Stránky otevřete jeden důvod a exportujte ten, a zadejte celý ZIP nebo sešit.</translation>
    </message>
    <message>
        <source>%1 is an old Excel file, or one with a password. Save it as XLSX or CSV.</source>
        <translation>%1 je starý nebo zaheslovaný soubor Excelu. Uložte ho jako XLSX nebo CSV.</translation>
    </message>
    <message>
        <source>%1 is not a text file or a spreadsheet.</source>
        <translation>%1 není textový soubor ani tabulka.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is damaged: line %2 holds a NUL character.</source>
        <translation>%1 není textový soubor nebo je poškozený: řádek %2 obsahuje znak NUL.</translation>
    </message>
    <message>
        <source>Upgrading the project: analysis</source>
        <translation>Převod projektu: analýza</translation>
    </message>
    <message>
        <source>%1 is an office document that Sitewalk cannot read as a table. Save it as XLSX or CSV.</source>
        <translation>%1 je kancelářský dokument, který Sitewalk neumí přečíst jako tabulku. Uložte ho jako XLSX nebo CSV.</translation>
    </message>
    <message>
        <source>%1 is a damaged or incomplete archive.</source>
        <translation>%1 je poškozený nebo neúplný archiv.</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds the path “%3”. Give the URL of the site that it belongs to.</source>
        <translation>Řádek %1 v %2 obsahuje cestu „%3“. Zadejte URL webu, ke kterému patří.</translation>
    </message>
    <message>
        <source>%1 holds no URL. Each should start with http://, https:// or /.</source>
        <translation>%1 neobsahuje žádnou URL. Každá má začínat na http://, https:// nebo /.</translation>
    </message>
    <message>
        <source>%1 is a damaged workbook.</source>
        <translation>%1 je poškozený sešit.</translation>
    </message>
    <message>
        <source>The pattern “%1” is not a valid regular expression: %2. Write \? for a question mark and .* for any text.</source>
        <translation>Vzor „%1“ není platný regulární výraz: %2. Pište \? pro otazník a .* pro libovolný text.</translation>
    </message>
    <message>
        <source>Type the URL of a site, such as example.com.</source>
        <translation>Zadejte URL webu, například example.com.</translation>
    </message>
    <message>
        <source>“%1” is not an http or https URL.</source>
        <translation>„%1“ není URL s http ani https.</translation>
    </message>
    <message>
        <source>“%1” is not a valid URL. It should look like https://example.com/.</source>
        <translation>„%1“ není platná URL. Má vypadat jako https://example.com/.</translation>
    </message>
    <message>
        <source>They lead to other sites</source>
        <translation>Vedou na jiné weby</translation>
    </message>
    <message>
        <source>robots.txt forbids them (%1)</source>
        <translation>Zakazuje je robots.txt (%1)</translation>
    </message>
    <message>
        <source>The commonest note on their targets is “%1”</source>
        <translation>Nejčastější poznámka u jejich cílů je „%1“</translation>
    </message>
    <message>
        <source>They redirect, for example to %1</source>
        <translation>Přesměrovávají, například na %1</translation>
    </message>
    <message>
        <source>They lead to files that are not pages</source>
        <translation>Vedou na soubory, které nejsou stránkami</translation>
    </message>
    <message>
        <source>They return %1</source>
        <translation>Vracejí %1</translation>
    </message>
    <message>
        <source>Only the start page was crawled: its HTML has no link to another page. Its links may be built by JavaScript.</source>
        <translation>Načtena byla jen výchozí stránka: její HTML neobsahuje odkaz na jinou stránku. Odkazy možná vytváří JavaScript.</translation>
    </message>
    <message>
        <source>Only the start page was crawled: it has no link to another page.</source>
        <translation>Načtena byla jen výchozí stránka: neobsahuje odkaz na jinou stránku.</translation>
    </message>
    <message>
        <source>Only the start page was crawled, because its links led to no further page. %1.</source>
        <translation>Načtena byla jen výchozí stránka, protože její odkazy nevedly na žádnou další. %1.</translation>
    </message>
    <message>
        <source>Unverified, because a server refused the crawler: %1.</source>
        <translation>Neověřeno, protože server robota odmítl: %1.</translation>
    </message>
    <message>
        <source>The sitemap %1 could not be fetched.</source>
        <translation>Mapu webu %1 se nepodařilo načíst.</translation>
    </message>
    <message>
        <source>It covers only part of the site.</source>
        <translation>Pokrývá jen část webu.</translation>
    </message>
    <message>
        <source>A migration needs the URL of the new site.</source>
        <translation>Migrace vyžaduje URL nového webu.</translation>
    </message>
    <message>
        <source>There is no project %1, so there is nothing to retry.</source>
        <translation>Projekt %1 neexistuje, takže není co opakovat.</translation>
    </message>
    <message>
        <source>There is no project %1 yet, so a URL is needed.</source>
        <translation>Projekt %1 zatím neexistuje, je proto třeba zadat URL.</translation>
    </message>
    <message>
        <source>The project %1 holds no crawl yet, so a URL is needed.</source>
        <translation>Projekt %1 zatím neobsahuje žádné procházení, je proto třeba zadat URL.</translation>
    </message>
    <message>
        <source>Give the URL of the site that the credentials are for, beside the list.</source>
        <translation>Kromě seznamu zadejte i URL webu, pro který jsou přihlašovací údaje určeny.</translation>
    </message>
    <message>
        <source>The last crawl of %1 was interrupted. Resume it without a list, or add --restart to end it.</source>
        <translation>Poslední procházení %1 bylo přerušeno. Pokračujte v něm bez seznamu, nebo ho ukončete přidáním --restart.</translation>
    </message>
    <message>
        <source>The project %1 holds no crawl, so there is nothing to retry.</source>
        <translation>Projekt %1 neobsahuje žádné procházení, takže není co opakovat.</translation>
    </message>
    <message>
        <source>The last crawl had credentials, which are never stored (%1). Give them again, or add --no-credentials.</source>
        <translation>Poslední procházení mělo přihlašovací údaje, které se nikdy neukládají (%1). Zadejte je znovu, nebo přidejte --no-credentials.</translation>
    </message>
    <message>
        <source>The server or its firewall has shut the crawler out: it now answers with %1. Those URLs are unverified, not broken. Lower the speed or let this computer&apos;s address through, then continue the crawl.</source>
        <translation>Server nebo jeho firewall robota zablokoval; odpovědí je teď %1. Tyto URL jsou neověřené, ne nefunkční. Snižte rychlost nebo povolte adresu tohoto počítače a pak v procházení pokračujte.</translation>
    </message>
    <message>
        <source>The site has stopped answering (%1). No URL was marked as failed for that. Continue the crawl once the site is back.</source>
        <translation>Web přestal odpovídat (%1). Žádná URL kvůli tomu nebyla označena jako neúspěšná. Až bude web opět dostupný, v procházení pokračujte.</translation>
    </message>
    <message>
        <source>The site has stopped answering, or the network is down. The crawl waits for up to %1, and marks no URL as failed meanwhile.</source>
        <translation>Web přestal odpovídat nebo nefunguje síť. Procházení počká nejvýše %1 a žádnou URL mezitím neoznačí jako neúspěšnou.</translation>
    </message>
    <message>
        <source>Nothing is ignored under the number %1.</source>
        <translation>Pod číslem %1 se nic neignoruje.</translation>
    </message>
    <message>
        <source>To fix: errors %1, warnings %2, notices %3.</source>
        <translation>K opravě: chyby %1, varování %2, upozornění %3.</translation>
    </message>
    <message>
        <source>%1 is a Sitewalk project. Choose another name for the export.</source>
        <translation>%1 je projekt programu Sitewalk. Zvolte pro export jiný název.</translation>
    </message>
    <message>
        <source>There is no crawl before crawl %1 to compare it with.</source>
        <translation>Před procházením %1 není žádné, se kterým by šlo porovnat.</translation>
    </message>
    <message>
        <source>The previous crawl has no data for these checks, so their findings were not counted as new: %1.</source>
        <translation>Předchozímu procházení chybí údaje pro tyto kontroly, a jejich nálezy se proto nepočítaly jako nové: %1.</translation>
    </message>
    <message>
        <source>An imported crawl is not audited, so every finding counts as new.</source>
        <translation>U importovaného procházení se audit neprovádí, takže se každý nález počítá jako nový.</translation>
    </message>
    <message>
        <source>This is the project&apos;s only crawl. To be rid of it, delete the project&apos;s file.</source>
        <translation>Toto je jediné procházení v projektu. Chcete-li se ho zbavit, smažte soubor projektu.</translation>
    </message>
    <message>
        <source>Deleting the crawl</source>
        <translation>Odstraňování procházení</translation>
    </message>
    <message>
        <source>Freeing the space</source>
        <translation>Uvolňování místa</translation>
    </message>
    <message>
        <source>Crawl the site first, so that there is something to join this to.</source>
        <translation>Nejprve web projděte, aby bylo k čemu data připojit.</translation>
    </message>
    <message>
        <source>A site has one document root.</source>
        <translation>Web má jen jednu kořenovou složku.</translation>
    </message>
    <message>
        <source>A Search Console export</source>
        <translation>Export ze Search Console</translation>
    </message>
    <message>
        <source>A Screaming Frog crawl</source>
        <translation>Procházení ze Screaming Frog</translation>
    </message>
    <message>
        <source>The site&apos;s files on disk</source>
        <translation>Soubory webu na disku</translation>
    </message>
    <message>
        <source>Only HTML and CSS can be inspected, not “%1”.</source>
        <translation>Prozkoumat lze jen HTML a CSS, ne „%1“.</translation>
    </message>
    <message>
        <source>Cannot use the sitemap %1. %2.</source>
        <translation>Mapu webu %1 nelze použít. %2.</translation>
    </message>
    <message>
        <source>%1 is a sitemap index, which names sitemaps and no pages. Give one of those sitemaps, or crawl the site, which reads them all.</source>
        <translation>%1 je index map webu, který uvádí mapy, a ne stránky. Zadejte jednu z těchto map, nebo projděte web, čímž se přečtou všechny.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Vložený seznam</translation>
    </message>
    <message>
        <source>A migration needs a redirect map, or an earlier crawl of the old site.</source>
        <translation>Migrace vyžaduje mapu přesměrování nebo dřívější procházení starého webu.</translation>
    </message>
    <message>
        <source>The columns were not saved.</source>
        <translation>Sloupce nebyly uloženy.</translation>
    </message>
    <message>
        <source>Crawl %1</source>
        <translation>Procházení %1</translation>
    </message>
    <message>
        <source>Its duplicate</source>
        <translation>Její duplicita</translation>
    </message>
    <message>
        <source>Its canonical</source>
        <translation>Její kanonická URL</translation>
    </message>
    <message>
        <source>Its HTML</source>
        <translation>Její HTML</translation>
    </message>
    <message>
        <source>An earlier crawl</source>
        <translation>Dřívější procházení</translation>
    </message>
    <message>
        <source>The project %1 holds no crawl.</source>
        <translation>Projekt %1 neobsahuje žádné procházení.</translation>
    </message>
    <message>
        <source>The project %1 has no crawl %2. Its latest is %3.</source>
        <translation>Projekt %1 nemá procházení %2. Poslední má číslo %3.</translation>
    </message>
    <message>
        <source>While that lasts, everything is forbidden to %1.</source>
        <translation>Dokud to trvá, má %1 vše zakázáno.</translation>
    </message>
    <message>
        <source>Everything is allowed to %1.</source>
        <translation>%1 má vše povoleno.</translation>
    </message>
    <message>
        <source>Cannot fetch %1. A firewall answers in its place.</source>
        <translation>Nelze načíst %1. Místo něj odpovídá firewall.</translation>
    </message>
    <message>
        <source>Cannot fetch %1. %2.</source>
        <translation>Nelze načíst %1. %2.</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 vrací %2.</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Verdikty</translation>
    </message>
    <message>
        <source>List URLs or paths above. Their verdicts appear here as you type.</source>
        <translation>Výše zadejte URL nebo cesty. Verdikty se zde zobrazují už při psaní.</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Povoleno</translation>
    </message>
    <message>
        <source>Deciding rule</source>
        <translation>Rozhodující pravidlo</translation>
    </message>
    <message>
        <source>After Clean-param</source>
        <translation>Po Clean-param</translation>
    </message>
    <message>
        <source>Waits (s)</source>
        <translation>Čeká (s)</translation>
    </message>
    <message>
        <source>All bots</source>
        <translation>Všichni roboti</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problémy</translation>
    </message>
    <message>
        <source>No problem was found in these rules.</source>
        <translation>V těchto pravidlech nebyl nalezen žádný problém.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Vysvětlení</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Co kdyby</translation>
    </message>
    <message>
        <source>Not a URL or a path</source>
        <translation>Není URL ani cesta</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Řádek %1: %2</translation>
    </message>
    <message>
        <source>%1 should hold one JSON object, such as {&quot;rate&quot;: 5}.</source>
        <translation>%1 má obsahovat jeden objekt JSON, například {&quot;rate&quot;: 5}.</translation>
    </message>
    <message>
        <source>Crawl %1 did not keep the source of pages, so there is nothing to search.</source>
        <translation>Procházení %1 neukládalo zdrojový kód stránek, takže není v čem hledat.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Hledat</translation>
    </message>
    <message>
        <source>No page or document holds all of these words.</source>
        <translation>Žádná stránka ani dokument neobsahuje všechna tato slova.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Only the best %1 are listed.</source>
        <translation>Uvedeny jsou jen nejlepší výsledky (%1).</translation>
    </message>
    <message>
        <source>No page fits.</source>
        <translation>Žádná stránka nevyhovuje.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Shody</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extrahovat</translation>
    </message>
    <message>
        <source>Each column needs a name of its own, other than “url”.</source>
        <translation>Každý sloupec musí mít vlastní název, jiný než „url“.</translation>
    </message>
    <message>
        <source>Give at least one column to extract.</source>
        <translation>Zadejte alespoň jeden sloupec k extrakci.</translation>
    </message>
    <message>
        <source>Crawl %1 has no indexable page to list.</source>
        <translation>Procházení %1 nemá žádnou indexovatelnou stránku, kterou by šlo uvést.</translation>
    </message>
    <message>
        <source>URLs: %1. The first is %2.</source>
        <translation>Počet URL: %1. První je %2.</translation>
    </message>
    <message>
        <source>On other sites than %1, and so checked only for their status: %2.</source>
        <translation>Na jiných webech než %1, a proto jen s kontrolou stavového kódu: %2.</translation>
    </message>
    <message>
        <source>Paste URLs, one per line, or cells from a spreadsheet</source>
        <translation>Vložte URL, každou na jeden řádek, nebo buňky z tabulky</translation>
    </message>
    <message>
        <source>Crawl a list</source>
        <translation>Projít seznam</translation>
    </message>
    <message>
        <source>The project %1 has been upgraded to a new format, which older versions of Sitewalk cannot open.</source>
        <translation>Projekt %1 byl převeden do nového formátu, který starší verze Sitewalku neotevřou.</translation>
    </message>
    <message>
        <source>Needed only if the list holds bare paths</source>
        <translation>Nutné, jen pokud seznam obsahuje samotné cesty</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Vložit</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Vybrat soubor…</translation>
    </message>
    <message>
        <source>Exactly these URLs are fetched, and their redirects followed. A file may be text, CSV, XLSX, ZIP or a sitemap.</source>
        <translation>Načtou se právě tyto URL a sledují se jejich přesměrování. Soubor může být text, CSV, XLSX, ZIP nebo mapa webu.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Choose a list of URLs</source>
        <translation>Vyberte seznam URL</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Všechny soubory (*)</translation>
    </message>
    <message>
        <source>Check a migration</source>
        <translation>Kontrola migrace</translation>
    </message>
    <message>
        <source>Optional if the old site has been crawled</source>
        <translation>Nepovinné, pokud už jste starý web prošli</translation>
    </message>
    <message>
        <source>Every page that the new site&apos;s project has known</source>
        <translation>Všechny stránky, které kdy znal projekt nového webu</translation>
    </message>
    <message>
        <source>Another project…</source>
        <translation>Jiný projekt…</translation>
    </message>
    <message>
        <source>Check the URLs</source>
        <translation>Zkontrolovat URL</translation>
    </message>
    <message>
        <source>New site</source>
        <translation>Nový web</translation>
    </message>
    <message>
        <source>Old pages</source>
        <translation>Staré stránky</translation>
    </message>
    <message>
        <source>Choose a redirect map</source>
        <translation>Vyberte mapu přesměrování</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Otevřít projekt</translation>
    </message>
    <message>
        <source>Sitewalk projects (*.sitewalk)</source>
        <translation>Projekty Sitewalk (*.sitewalk)</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>Crawl settings</source>
        <translation>Nastavení procházení</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Načíst…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Uložit…</translation>
    </message>
    <message>
        <source>The running crawl takes a new speed and Crawl-delay at once. The rest applies to the next crawl.</source>
        <translation>Novou rychlost a Crawl-delay převezme běžící procházení ihned. Zbytek platí až pro příští.</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>Načíst nastavení</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation>Uložit nastavení</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Uloženo jako %1.</translation>
    </message>
    <message>
        <source>Name: value, one per line</source>
        <translation>Název: hodnota, každá na jeden řádek</translation>
    </message>
    <message>
        <source>name=value, one per line</source>
        <translation>název=hodnota, každá na jeden řádek</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Název</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Heslo</translation>
    </message>
    <message>
        <source>Cookies</source>
        <translation>Cookies</translation>
    </message>
    <message>
        <source>Name at the proxy</source>
        <translation>Jméno pro proxy</translation>
    </message>
    <message>
        <source>Password at the proxy</source>
        <translation>Heslo pro proxy</translation>
    </message>
    <message>
        <source>Resuming the interrupted crawl of %1.</source>
        <translation>Pokračuje přerušené procházení webu %1.</translation>
    </message>
    <message>
        <source>It is my site: ignore Crawl-delay</source>
        <translation>Je to můj web: ignorovat Crawl-delay</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>The crawl has been audited with the new thresholds.</source>
        <translation>Audit procházení proběhl s novými prahovými hodnotami.</translation>
    </message>
    <message>
        <source>The next crawl will skip URLs that match %1. The pattern is now in the settings.</source>
        <translation>Příští procházení přeskočí URL odpovídající vzoru %1. Vzor je nyní v nastavení.</translation>
    </message>
    <message>
        <source>Crawl again with JavaScript</source>
        <translation>Projít znovu s JavaScriptem</translation>
    </message>
    <message>
        <source>The crawl has ended. %1</source>
        <translation>Procházení skončilo. %1</translation>
    </message>
    <message>
        <source>The last crawl of this site was signed in, and credentials are never stored. Give them again, or confirm that there are none.</source>
        <translation>Poslední procházení tohoto webu proběhlo s přihlášením a přihlašovací údaje se nikdy neukládají. Zadejte je znovu, nebo potvrďte, že žádné nejsou.</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Přihlásit se…</translation>
    </message>
    <message>
        <source>I trust this site: crawl anyway</source>
        <translation>Tomuto webu důvěřuji: přesto projít</translation>
    </message>
    <message>
        <source>It is my site: ignore robots.txt</source>
        <translation>Je to můj web: ignorovat robots.txt</translation>
    </message>
    <message>
        <source>Recheck %1, %2</source>
        <translation>Nová kontrola %1, %2</translation>
    </message>
    <message>
        <source>List %1, %2</source>
        <translation>Seznam %1, %2</translation>
    </message>
    <message>
        <source>Migration %1, %2</source>
        <translation>Migrace %1, %2</translation>
    </message>
    <message>
        <source>Copying the project</source>
        <translation>Kopírování projektu</translation>
    </message>
    <message>
        <source>Import %1, %2</source>
        <translation>Import %1, %2</translation>
    </message>
    <message>
        <source>Crawl %1, %2</source>
        <translation>Procházení %1, %2</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (selhalo)</translation>
    </message>
    <message>
        <source>%1 (running)</source>
        <translation>%1 (běží)</translation>
    </message>
    <message>
        <source>%1 (unfinished)</source>
        <translation>%1 (nedokončeno)</translation>
    </message>
    <message>
        <source>%1 (partial)</source>
        <translation>%1 (zčásti)</translation>
    </message>
    <message>
        <source>This crawl is not finished. Resume continues it where it left off.</source>
        <translation>Toto procházení není dokončeno. Tlačítkem Pokračovat navážete tam, kde skončilo.</translation>
    </message>
    <message>
        <source>Saving the project as %1…</source>
        <translation>Ukládání projektu jako %1…</translation>
    </message>
    <message>
        <source>The project is saved as %1.</source>
        <translation>Projekt je uložen jako %1.</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>Exportování do %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportováno do %1.</translation>
    </message>
    <message>
        <source>Exported to %1. Rows: %2.</source>
        <translation>Exportováno do %1. Počet řádků: %2.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorovat</translation>
    </message>
    <message>
        <source>Recheck</source>
        <translation>Zkontrolovat znovu</translation>
    </message>
    <message>
        <source>Fetch just these pages again, and audit the result</source>
        <translation>Znovu načíst jen tyto stránky a provést audit výsledku</translation>
    </message>
    <message>
        <source>Ignore this check…</source>
        <translation>Ignorovat tuto kontrolu…</translation>
    </message>
    <message>
        <source>Stop ignoring</source>
        <translation>Přestat ignorovat</translation>
    </message>
    <message>
        <source>Other bots: a piece of their User-Agent on each line</source>
        <translation>Další roboti: na každý řádek část jejich hlavičky User-Agent</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovat</translation>
    </message>
    <message>
        <source>Add to the rules above</source>
        <translation>Přidat k pravidlům výše</translation>
    </message>
    <message>
        <source>Other bots</source>
        <translation>Další roboti</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formát</translation>
    </message>
    <message>
        <source>Rules to paste</source>
        <translation>Pravidla ke vložení</translation>
    </message>
    <message>
        <source>robots.txt only asks a bot to keep out. A server rule refuses it, for as long as it gives its name.</source>
        <translation>robots.txt robota jen žádá, aby nevstupoval. Pravidlo na serveru ho odmítne, dokud se hlásí svým názvem.</translation>
    </message>
    <message>
        <source>Bots to keep out</source>
        <translation>Roboti k zablokování</translation>
    </message>
    <message>
        <source>The browser did not carry out %1: %2.</source>
        <translation>Prohlížeč neprovedl příkaz %1: %2.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Porovnat s</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Co porovnat</translation>
    </message>
    <message>
        <source>For a staging site, where every page says noindex</source>
        <translation>Pro testovací web, kde má každá stránka noindex</translation>
    </message>
    <message>
        <source>Compare with a project</source>
        <translation>Porovnat s projektem</translation>
    </message>
    <message>
        <source>Crawl the site again to see what has changed, or compare it with another project, such as its staging site.</source>
        <translation>Projděte web znovu a uvidíte, co se změnilo, nebo ho porovnejte s jiným projektem, třeba s jeho testovací verzí.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Načítání…</translation>
    </message>
    <message>
        <source>Reset columns</source>
        <translation>Obnovit výchozí sloupce</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Podmínky</translation>
    </message>
    <message>
        <source>A segment is the URLs that meet all of these. Every view and export can keep to it.</source>
        <translation>Segment tvoří URL, které splňují všechny tyto podmínky. Lze na něj omezit každé zobrazení i export.</translation>
    </message>
    <message>
        <source>Show the rows that meet all of these.</source>
        <translation>Zobrazit řádky, které splňují všechny tyto podmínky.</translation>
    </message>
    <message>
        <source>Another condition</source>
        <translation>Další podmínka</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sloupec</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>A segment needs a name and a condition.</source>
        <translation>Segment musí mít název a podmínku.</translation>
    </message>
    <message>
        <source>All depths</source>
        <translation>Všechny hloubky</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Rozdíl</translation>
    </message>
    <message>
        <source>[%1 of %2 characters are shown.]</source>
        <translation>[Zobrazené znaky: %1 z %2.]</translation>
    </message>
    <message>
        <source>Select a row above to see more about its URL.</source>
        <translation>Vyberte výše řádek a zobrazí se podrobnosti o jeho URL.</translation>
    </message>
    <message>
        <source>No source is stored for this URL. It is kept for the site&apos;s own pages and style sheets, unless the settings turn that off.</source>
        <translation>Pro tuto URL není uložen zdrojový kód. Ukládá se u vlastních stránek a stylů webu, není-li to v nastavení vypnuto.</translation>
    </message>
    <message>
        <source>Only pages and documents have a search result.</source>
        <translation>Výsledek vyhledávání mají jen stránky a dokumenty.</translation>
    </message>
    <message>
        <source>Description: %1 of %2 pixels.</source>
        <translation>Popisek: %1 z %2 px.</translation>
    </message>
    <message>
        <source>Title: %1 of %2 pixels.</source>
        <translation>Titulek: %1 z %2 px.</translation>
    </message>
    <message>
        <source>The other text</source>
        <translation>Druhý text</translation>
    </message>
    <message>
        <source>This text</source>
        <translation>Tento text</translation>
    </message>
    <message>
        <source>There is no stored text to compare this one with.</source>
        <translation>Není uložen žádný text, se kterým by šlo tento porovnat.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Snímek</translation>
    </message>
    <message numerus="yes">
        <source>%Ln smaller folder(s)</source>
        <translation>
            <numerusform>%Ln menší složka</numerusform>
            <numerusform>%Ln menší složky</numerusform>
            <numerusform>%Ln menších složek</numerusform>
        </translation>
    </message>
    <message>
        <source>E&amp;xport this table…</source>
        <translation>E&amp;xportovat tuto tabulku…</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>Filtru neodpovídá žádný řádek.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The map needs a crawl that has followed links from the start page.</source>
        <translation>Mapa vyžaduje procházení, které sledovalo odkazy z výchozí stránky.</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Sbaleno</translation>
    </message>
    <message>
        <source>&amp;Test against robots.txt</source>
        <translation>&amp;Otestovat podle robots.txt</translation>
    </message>
    <message>
        <source>There is nothing to export yet.</source>
        <translation>Zatím není co exportovat.</translation>
    </message>
    <message>
        <source>The crawl is not finished, so that may change.</source>
        <translation>Procházení není dokončeno, takže se to může změnit.</translation>
    </message>
    <message>
        <source>Crawl a site first.</source>
        <translation>Nejprve projděte nějaký web.</translation>
    </message>
    <message>
        <source>Keep bots out</source>
        <translation>Blokování robotů</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Číst jako</translation>
    </message>
    <message>
        <source>Crawl the site first. This then shows what the rules above would change, before they go live.</source>
        <translation>Nejprve web projděte. Pak zde uvidíte, co by pravidla výše změnila, ještě než je nasadíte.</translation>
    </message>
    <message>
        <source>These rules are from another site than the crawl.</source>
        <translation>Tato pravidla pocházejí z jiného webu než procházení.</translation>
    </message>
    <message>
        <source>Reading the crawl…</source>
        <translation>Načítání procházení…</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Načíst</translation>
    </message>
    <message>
        <source>Fetch a site&apos;s robots.txt, open a file, or type or paste rules here.</source>
        <translation>Načtěte robots.txt z webu, otevřete soubor nebo sem pravidla napište či vložte.</translation>
    </message>
    <message>
        <source>Site whose robots.txt to fetch, such as example.com</source>
        <translation>Web, jehož robots.txt načíst, např. example.com</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>Otevřít soubor…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Uložit jako…</translation>
    </message>
    <message>
        <source>Fetching…</source>
        <translation>Načítání…</translation>
    </message>
    <message>
        <source>Open a robots.txt</source>
        <translation>Otevřít robots.txt</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textové soubory (*.txt)</translation>
    </message>
    <message>
        <source>Save the robots.txt</source>
        <translation>Uložit robots.txt</translation>
    </message>
    <message>
        <source>Saved as %1, in UTF-8.</source>
        <translation>Uloženo jako %1 v UTF-8.</translation>
    </message>
    <message>
        <source>The crawl found no robots.txt rules on this site.</source>
        <translation>Procházení na tomto webu nenašlo žádná pravidla robots.txt.</translation>
    </message>
    <message>
        <source>These rules are from %1. The selected URL obeys another file.</source>
        <translation>Tato pravidla pocházejí z %1. Vybraná URL se řídí jiným souborem.</translation>
    </message>
    <message>
        <source>Fetch that file</source>
        <translation>Načíst ten soubor</translation>
    </message>
    <message>
        <source>&amp;Copy rows</source>
        <translation>&amp;Kopírovat řádky</translation>
    </message>
    <message>
        <source>Copy c&amp;ell</source>
        <translation>Kopírovat &amp;buňku</translation>
    </message>
    <message>
        <source>Open in &amp;browser</source>
        <translation>Otevřít v &amp;prohlížeči</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Sešit Excelu (*.xlsx)</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>At most %1 rows can be copied. Export the table instead.</source>
        <translation>Nejvyšší počet řádků ke zkopírování je %1. Tabulku raději exportujte.</translation>
    </message>
    <message>
        <source>Search the text of the site&apos;s pages and documents, or the source of its pages.</source>
        <translation>Hledejte v textu stránek a dokumentů webu nebo ve zdrojovém kódu jeho stránek.</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>Hledaný výraz</translation>
    </message>
    <message>
        <source>Kind of search</source>
        <translation>Druh hledání</translation>
    </message>
    <message>
        <source>Text holds all the words</source>
        <translation>Text obsahuje všechna slova</translation>
    </message>
    <message>
        <source>Source holds the text</source>
        <translation>Zdroj obsahuje text</translation>
    </message>
    <message>
        <source>Source lacks the text</source>
        <translation>Zdroj neobsahuje text</translation>
    </message>
    <message>
        <source>Source matches the regular expression</source>
        <translation>Zdroj odpovídá regulárnímu výrazu</translation>
    </message>
    <message>
        <source>Source does not match it</source>
        <translation>Zdroj mu neodpovídá</translation>
    </message>
    <message>
        <source>Make columns of your own from the stored pages, such as a price or an author. No new crawl is needed.</source>
        <translation>Vytvořte si z uložených stránek vlastní sloupce, třeba cenu nebo autora. Nové procházení není potřeba.</translation>
    </message>
    <message>
        <source>Another column</source>
        <translation>Další sloupec</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Výraz</translation>
    </message>
    <message>
        <source>Such as .price, or meta[name=author]@content</source>
        <translation>Například .price nebo meta[name=author]@content</translation>
    </message>
    <message>
        <source>Whole site</source>
        <translation>Celý web</translation>
    </message>
    <message>
        <source>New segment…</source>
        <translation>Nový segment…</translation>
    </message>
    <message>
        <source>Edit this segment…</source>
        <translation>Upravit tento segment…</translation>
    </message>
    <message>
        <source>Delete this segment</source>
        <translation>Odstranit tento segment</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Zobrazení</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtr</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Vše</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sloupce</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln řádek</numerusform>
            <numerusform>%Ln řádky</numerusform>
            <numerusform>%Ln řádků</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a segment…</source>
        <translation>Uložit jako segment…</translation>
    </message>
    <message>
        <source>Clear the conditions</source>
        <translation>Vymazat podmínky</translation>
    </message>
    <message>
        <source>Detect the encoding</source>
        <translation>Rozpoznat kódování</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>No speed limit</source>
        <translation>Bez limitu rychlosti</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zastavit</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Začít znovu</translation>
    </message>
    <message>
        <source>End the crawl and keep what it has found. To go on later, pause it instead.</source>
        <translation>Ukončit procházení a ponechat, co našlo. Chcete-li pokračovat později, raději ho pozastavte.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pozastavit</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Spustit</translation>
    </message>
    <message>
        <source>Progress of the crawl</source>
        <translation>Průběh procházení</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Uloženo v %1</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyzování…</translation>
    </message>
    <message>
        <source>Open Graph title</source>
        <translation>Titulek Open Graph</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Připojování…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Export</translation>
    </message>
    <message>
        <source>&amp;This table, as shown…</source>
        <translation>Tato &amp;tabulka, jak je zobrazena…</translation>
    </message>
    <message>
        <source>A whole &amp;report</source>
        <translation>Celý &amp;přehled</translation>
    </message>
    <message>
        <source>All reports as a &amp;workbook…</source>
        <translation>Všechny přehledy jako &amp;sešit…</translation>
    </message>
    <message>
        <source>&amp;Everything as a ZIP…</source>
        <translation>&amp;Vše jako ZIP…</translation>
    </message>
    <message>
        <source>ZIP archive (*.zip)</source>
        <translation>Archiv ZIP (*.zip)</translation>
    </message>
    <message>
        <source>A &amp;sitemap…</source>
        <translation>&amp;Mapa webu…</translation>
    </message>
    <message>
        <source>Sitemap (*.xml)</source>
        <translation>Mapa webu (*.xml)</translation>
    </message>
    <message>
        <source>Compressed sitemap (*.xml.gz)</source>
        <translation>Komprimovaná mapa webu (*.xml.gz)</translation>
    </message>
    <message>
        <source>Semi&amp;colons in CSV</source>
        <translation>Středníky v &amp;CSV</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Změny</translation>
    </message>
    <message>
        <source>nginx (*.conf)</source>
        <translation>nginx (*.conf)</translation>
    </message>
    <message>
        <source>Apache (*.htaccess)</source>
        <translation>Apache (*.htaccess)</translation>
    </message>
    <message>
        <source>Forget the logs…</source>
        <translation>Zapomenout logy…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Zapomenout</translation>
    </message>
    <message>
        <source>Crawl all of these</source>
        <translation>Projít všechny</translation>
    </message>
    <message>
        <source>Verify by range files…</source>
        <translation>Ověřit podle rozsahů…</translation>
    </message>
    <message>
        <source>Verify by DNS</source>
        <translation>Ověřit přes DNS</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Odstranit</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Import</translation>
    </message>
    <message>
        <source>Server &amp;logs…</source>
        <translation>&amp;Logy serveru…</translation>
    </message>
    <message>
        <source>A &amp;folder of logs…</source>
        <translation>Složk&amp;a s logy…</translation>
    </message>
    <message>
        <source>A Search &amp;Console export…</source>
        <translation>Export ze Search &amp;Console…</translation>
    </message>
    <message>
        <source>A &amp;Screaming Frog crawl…</source>
        <translation>Procházení ze &amp;Screaming Frog…</translation>
    </message>
    <message>
        <source>Open Graph image</source>
        <translation>Obrázek Open Graph</translation>
    </message>
    <message>
        <source>The site&apos;s files on &amp;disk…</source>
        <translation>Soubory webu na &amp;disku…</translation>
    </message>
    <message>
        <source>Import it once the crawl has ended.</source>
        <translation>Importujte až po skončení procházení.</translation>
    </message>
    <message>
        <source>Give the format…</source>
        <translation>Zadat formát…</translation>
    </message>
    <message>
        <source>This crawl&apos;s depths, duplicates and findings are missing or outdated until it is analysed.</source>
        <translation>Dokud se toto procházení nezanalyzuje, jeho hloubky, duplicity a nálezy chybějí nebo jsou zastaralé.</translation>
    </message>
    <message>
        <source>Choose the encoding…</source>
        <translation>Vybrat kódování…</translation>
    </message>
    <message>
        <source>Check a &amp;migration…</source>
        <translation>Zkontrolovat &amp;migraci…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Soubor</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>&amp;Nový projekt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otevřít…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Otevřít ne&amp;dávné</translation>
    </message>
    <message>
        <source>No projects yet</source>
        <translation>Zatím žádné projekty</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Uložit j&amp;ako…</translation>
    </message>
    <message>
        <source>The crawl is being saved as it runs. The project can be moved once it has ended.</source>
        <translation>Procházení se průběžně ukládá. Projekt půjde přesunout, až skončí.</translation>
    </message>
    <message>
        <source>The project can be moved once the import has ended.</source>
        <translation>Projekt půjde přesunout, až import skončí.</translation>
    </message>
    <message>
        <source>Save the project as</source>
        <translation>Uložit projekt jako</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Ukončit</translation>
    </message>
    <message>
        <source>&amp;Crawl</source>
        <translation>&amp;Procházení</translation>
    </message>
    <message>
        <source>Crawl a &amp;list…</source>
        <translation>Projít &amp;seznam…</translation>
    </message>
    <message>
        <source>Sign &amp;in…</source>
        <translation>&amp;Přihlásit se…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Nastavení…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Zobrazení</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtrovat</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Nápověda</translation>
    </message>
    <message>
        <source>&amp;About Sitewalk</source>
        <translation>&amp;O programu Sitewalk</translation>
    </message>
    <message>
        <source>About Sitewalk</source>
        <translation>O programu Sitewalk</translation>
    </message>
    <message>
        <source>A site crawler and SEO auditor. Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Nástroj pro procházení webů a SEO audit. Svobodný software pod licencí GNU General Public License verze 3 nebo novější.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Podle systému</translation>
    </message>
    <message>
        <source>That takes effect when Sitewalk is next started.</source>
        <translation>Změna se projeví při příštím spuštění programu Sitewalk.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Jazyk</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Barvy</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Světlé</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tmavé</translation>
    </message>
    <message>
        <source>See your site as search engines do</source>
        <translation>Podívejte se na svůj web očima vyhledávačů</translation>
    </message>
    <message>
        <source>Sitewalk follows the site&apos;s links, and lists what to fix first. Everything stays on this computer.</source>
        <translation>Sitewalk projde odkazy webu a vypíše, co opravit nejdřív. Vše zůstává v tomto počítači.</translation>
    </message>
    <message>
        <source>&amp;Retry failed URLs</source>
        <translation>&amp;Opakovat neúspěšné URL</translation>
    </message>
    <message>
        <source>Exclude from later crawls</source>
        <translation>Vyloučit z dalších procházení</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Souhrn</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>Migrace</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Logy</translation>
    </message>
    <message>
        <source>Import logs…</source>
        <translation>Importovat logy…</translation>
    </message>
    <message>
        <source>With --what-if: only the URLs of this saved segment.</source>
        <translation>S --what-if: jen URL tohoto uloženého segmentu.</translation>
    </message>
    <message>
        <source>In “%1”, the test %2 takes no value.</source>
        <translation>V „%1“ nemá mít test %2 žádnou hodnotu.</translation>
    </message>
    <message>
        <source>“%1” lacks a value. For empty cells, write: %2 empty</source>
        <translation>V „%1“ chybí hodnota. Pro prázdné buňky napište: %2 empty</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 s</translation>
    </message>
    <message>
        <source>No URL of the site is in this segment.</source>
        <translation>V tomto segmentu není žádná URL webu.</translation>
    </message>
    <message>
        <source>An imported crawl is only a table of URLs, and is not audited.</source>
        <translation>Importované procházení je jen tabulka URL a audit se na něm neprovádí.</translation>
    </message>
    <message>
        <source>This crawl covered only a list of URLs, not the site.</source>
        <translation>Toto procházení pokrylo jen seznam URL, ne celý web.</translation>
    </message>
    <message>
        <source>a crawl or another task is still writing to it</source>
        <translation>ještě do něj zapisuje procházení nebo jiná úloha</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Uživatelské jméno</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A format of QDate. QLocale has none without the year.</extracomment>
        <translation>d. M.</translation>
    </message>
    <message>
        <source>The segment “%1” is deleted.</source>
        <translation>Segment „%1“ je smazán.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Vrátit</translation>
    </message>
    <message>
        <source>There is already a segment “%1”.</source>
        <translation>Segment „%1“ už existuje.</translation>
    </message>
    <message>
        <source>A crawl can do only one of these: take a list, check a migration, retry the failed URLs, recheck a cause, add the uncrawled URLs.</source>
        <translation>Procházení může dělat jen jedno z tohoto: vzít seznam, zkontrolovat migraci, zopakovat neúspěšné URL, znovu ověřit příčinu, přidat neprojité URL.</translation>
    </message>
    <message>
        <source>Only the pages of one template: give its name, or any of its pages.</source>
        <translation>Jen stránky jedné šablony: zadejte její název nebo kteroukoli její stránku.</translation>
    </message>
    <message>
        <source>To see more, crawl again with %1.</source>
        <translation>Chcete-li vidět víc, projděte web znovu s volbou %1.</translation>
    </message>
    <message>
        <source>No. in Fix first</source>
        <translation>Číslo v seznamu oprav</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cíl</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Co se našlo</translation>
    </message>
    <message>
        <source>Also explains</source>
        <translation>Vysvětluje také</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Dokumentace</translation>
    </message>
    <message>
        <source>A template</source>
        <translation>Šablona</translation>
    </message>
    <message>
        <source>A repeated block</source>
        <translation>Opakovaný blok</translation>
    </message>
    <message>
        <source>Language folders</source>
        <translation>Jazykové složky</translation>
    </message>
    <message>
        <source>A change of URL</source>
        <translation>Změna URL</translation>
    </message>
    <message>
        <source>It affects most of the site, so look for one setting or one shared template.</source>
        <translation>Týká se většiny webu, hledejte proto jedno nastavení nebo společnou šablonu.</translation>
    </message>
    <message>
        <source>These pages share one template, so one change there may fix them all.</source>
        <translation>Tyto stránky mají společnou šablonu, takže jedna změna v ní může opravit všechny.</translation>
    </message>
    <message>
        <source>The URLs all differ in the same way, so one rule or one search and replace may fix them all.</source>
        <translation>Všechny URL se liší stejně, takže je může opravit jedno pravidlo nebo jedno hromadné nahrazení.</translation>
    </message>
    <message>
        <source>It stands in a part that pages share, so one change to the template may fix them all.</source>
        <translation>Je v části, kterou mají stránky společnou, takže jedna změna šablony může opravit všechny.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 a další (%2)</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parametry: %1</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Na stránce %1</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Viz %1.</translation>
    </message>
    <message>
        <source>For an example, see %1.</source>
        <translation>Příklad: %1.</translation>
    </message>
    <message numerus="yes">
        <source>In all, it affects %Ln page(s).</source>
        <translation>
            <numerusform>Celkem se týká %Ln stránky.</numerusform>
            <numerusform>Celkem se týká %Ln stránek.</numerusform>
            <numerusform>Celkem se týká %Ln stránek.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in crawl %2</source>
        <translation>%1, v procházení %2</translation>
    </message>
    <message>
        <source>Same title or name in the URL</source>
        <translation>Stejný titulek nebo název v URL</translation>
    </message>
    <message>
        <source>Same content</source>
        <translation>Stejný obsah</translation>
    </message>
    <message>
        <source>Similar title or name in the URL</source>
        <translation>Podobný titulek nebo název v URL</translation>
    </message>
    <message>
        <source>Similar content</source>
        <translation>Podobný obsah</translation>
    </message>
    <message>
        <source>Its category; no page is like it</source>
        <translation>Její kategorie; podobná stránka neexistuje</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Vysoká</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Střední</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Nízká</translation>
    </message>
    <message>
        <source>Read, but it does not name the namespace of sitemaps</source>
        <translation>Načteno, ale chybí jmenný prostor souborů Sitemap</translation>
    </message>
    <message>
        <source>Read, but it lists relative URLs, such as %1</source>
        <translation>Načteno, ale obsahuje relativní URL, například %1</translation>
    </message>
    <message>
        <source>No rule keeps it out, but no link leads to it, so it may not be found or kept</source>
        <translation>Žádné pravidlo indexaci nebrání, ale nevede sem žádný odkaz, takže stránka nemusí být nalezena ani zůstat v indexu</translation>
    </message>
    <message>
        <source>No rule keeps it out, but it duplicates %1, which may be listed instead</source>
        <translation>Žádné pravidlo indexaci nebrání, ale jde o duplikát stránky %1, která se může zobrazovat místo ní</translation>
    </message>
    <message>
        <source>Pages like %1</source>
        <translation>Stránky jako %1</translation>
    </message>
    <message>
        <source>Product pages, like %1</source>
        <translation>Stránky produktů, například %1</translation>
    </message>
    <message>
        <source>Articles, like %1</source>
        <translation>Články, například %1</translation>
    </message>
    <message>
        <source>Lists, like %1</source>
        <translation>Výpisy, například %1</translation>
    </message>
    <message>
        <source>Home page, %1</source>
        <translation>Úvodní stránka, %1</translation>
    </message>
    <message>
        <source>The home page needs JavaScript to show its links, so the crawl may have missed most of the site.</source>
        <translation>Úvodní stránka zobrazí odkazy jen s JavaScriptem, takže procházení mohlo minout většinu webu.</translation>
    </message>
    <message>
        <source>The home page says nofollow, so the crawl followed none of its links and may have missed most of the site.</source>
        <translation>Úvodní stránka má nofollow, takže procházení nesledovalo žádný její odkaz a mohlo minout většinu webu.</translation>
    </message>
    <message>
        <source>Nearly all canonicals name %1. If this is a preview of that site, its links and sitemap entries that name it were not crawled here.</source>
        <translation>Téměř všechny kanonické URL vedou na %1. Pokud jde o náhled tohoto webu, odkazy a položky mapy webu, které na něj vedou, se zde neprošly.</translation>
    </message>
    <message>
        <source>Crawl again and follow nofollow links</source>
        <translation>Projít znovu i s odkazy nofollow</translation>
    </message>
    <message>
        <source>Crawl again as a preview of that site</source>
        <translation>Projít znovu jako náhled tohoto webu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URL(s) that match %1 were left out as a crawl trap, and so was whatever only they link to.</source>
        <translation>
            <numerusform>Jako past na roboty byla vynechána %Ln URL odpovídající vzoru %1 a vše, na co odkazuje jen ona.</numerusform>
            <numerusform>Jako past na roboty byly vynechány %Ln URL odpovídající vzoru %1 a vše, na co odkazují jen ony.</numerusform>
            <numerusform>Jako past na roboty bylo vynecháno %Ln URL odpovídajících vzoru %1 a vše, na co odkazují jen ony.</numerusform>
        </translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Platí pro</translation>
    </message>
    <message>
        <source>The answer differs for %1. URLs that change for it: %2. List them with --bot %3.</source>
        <translation>Pro %1 je výsledek jiný. Počet URL, které se pro něj mění: %2. Vypíšete je volbou --bot %3.</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Zastupuje web</translation>
    </message>
    <message>
        <source>The site is a preview of this live site, whose URLs are read as the same paths here</source>
        <translation>Web je náhledem tohoto ostrého webu, jehož URL se čtou jako stejné cesty zde</translation>
    </message>
    <message>
        <source>there is text before the XML declaration</source>
        <translation>před deklarací XML je text</translation>
    </message>
    <message>
        <source>“%1” is neither a template nor a page of this crawl. The report templates lists them.</source>
        <translation>„%1“ není šablona ani stránka tohoto procházení. Šablony vypíše přehled templates.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Šablona</translation>
    </message>
    <message>
        <source>Example of the template</source>
        <translation>Příklad šablony</translation>
    </message>
    <message>
        <source>Why this target</source>
        <translation>Proč tento cíl</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Jistota</translation>
    </message>
    <message>
        <source>Conflicting canonical URLs</source>
        <translation>Konfliktní kanonické URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare two or more different canonical URLs.</source>
        <translation>
            <numerusform>%Ln stránka uvádí dvě nebo více různých kanonických URL.</numerusform>
            <numerusform>%Ln stránky uvádějí dvě nebo více různých kanonických URL.</numerusform>
            <numerusform>%Ln stránek uvádí dvě nebo více různých kanonických URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines are likely to ignore all of them and choose a canonical themselves, so a duplicate may be indexed in place of the page you want.</source>
        <translation>Vyhledávače je nejspíš budou všechny ignorovat a kanonickou URL zvolí samy, takže místo správné stránky mohou zaindexovat duplicitu.</translation>
    </message>
    <message>
        <source>Keep the correct canonical and remove the others where they are generated. The usual source is a second SEO plugin, the theme or an HTTP Link header.</source>
        <translation>Ponechte správnou kanonickou URL a ostatní odstraňte tam, kde vznikají. Obvykle je přidává druhý SEO plugin, šablona nebo HTTP hlavička Link.</translation>
    </message>
    <message>
        <source>Invalid canonical URL</source>
        <translation>Neplatná kanonická URL</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages is not a valid HTTP or HTTPS URL.</source>
        <translation>
            <numerusform>Značka canonical na %Ln stránce neobsahuje platnou URL s protokolem HTTP nebo HTTPS.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách neobsahuje platnou URL s protokolem HTTP nebo HTTPS.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách neobsahuje platnou URL s protokolem HTTP nebo HTTPS.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore it and choose a canonical themselves, so duplicates may be indexed in place of the page you want.</source>
        <translation>Vyhledávače ji ignorují a kanonickou URL zvolí samy, takže místo správné stránky mohou zaindexovat duplicity.</translation>
    </message>
    <message>
        <source>Use the absolute URL of the page that should be indexed: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. If many pages are affected, check the template and the site’s base URL setting.</source>
        <translation>Uveďte absolutní URL stránky, která se má indexovat: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Pokud se chyba týká mnoha stránek, zkontrolujte šablonu a nastavení základní URL webu.</translation>
    </message>
    <message>
        <source>Site canonicalized to another host</source>
        <translation>Celý web kanonizovaný na jinou doménu</translation>
    </message>
    <message>
        <source>Nearly every canonical on this site points to another host, %1 (pages affected: %2).</source>
        <translation>Téměř všechny značky canonical na webu odkazují na jinou doménu, %1 (počet stránek: %2).</translation>
    </message>
    <message>
        <source>In effect, the whole site asks search engines to index the other host instead, so its own pages can disappear from search results.</source>
        <translation>Celý web tím vyhledávače žádá, aby místo něj indexovaly jinou doménu, takže jeho stránky mohou z výsledků vyhledávání zmizet.</translation>
    </message>
    <message>
        <source>%1, pages: %2</source>
        <translation>%1, počet stránek: %2</translation>
    </message>
    <message>
        <source>Preview of a live site</source>
        <translation>Náhled ostrého webu</translation>
    </message>
    <message>
        <source>This local or private site looks like a preview of %1, which nearly all of its canonicals name (pages: %2).</source>
        <translation>Tento místní nebo neveřejný web vypadá jako náhled webu %1, na který odkazují téměř všechny jeho značky canonical (počet stránek: %2).</translation>
    </message>
    <message>
        <source>This is normal for a preview and does no harm. Its pages were audited as if their canonicals named this host.</source>
        <translation>U náhledu je to běžné a ničemu to nevadí. Stránky prošly auditem, jako by jejich značky canonical uváděly tohoto hostitele.</translation>
    </message>
    <message>
        <source>Canonical points to a broken URL</source>
        <translation>Kanonická URL je nefunkční</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that returns an error or is a soft 404.</source>
        <translation>
            <numerusform>Značka canonical na %Ln stránce odkazuje na URL, která vrací chybu nebo je soft 404.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na URL, která vrací chybu nebo je soft 404.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na URL, která vrací chybu nebo je soft 404.</numerusform>
        </translation>
    </message>
    <message>
        <source>A broken URL cannot be indexed. Search engines either ignore the canonical and choose their own, or leave both URLs out of search results.</source>
        <translation>Nefunkční URL nelze zaindexovat. Vyhledávače buď značku ignorují a kanonickou URL zvolí samy, nebo ve výsledcích nezobrazí ani jednu z obou URL.</translation>
    </message>
    <message>
        <source>If the target should exist, restore it. Otherwise edit the page that declares the canonical: point it to the working original, or to the page’s own URL if it is not a copy.</source>
        <translation>Pokud má cílová stránka existovat, obnovte ji. Jinak upravte stránku, která značku obsahuje: uveďte funkční originál, nebo její vlastní URL, není-li kopií.</translation>
    </message>
    <message>
        <source>Canonical loop</source>
        <translation>Smyčka kanonických URL</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages leads back to the same page through other canonicals or redirects.</source>
        <translation>
            <numerusform>Značka canonical na %Ln stránce vede přes další kanonické URL nebo přesměrování zpět na tutéž stránku.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách vede přes další kanonické URL nebo přesměrování zpět na tutéž stránku.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách vede přes další kanonické URL nebo přesměrování zpět na tutéž stránku.</numerusform>
        </translation>
    </message>
    <message>
        <source>No URL in the loop is confirmed as the original, so search engines choose one themselves and may index the wrong version.</source>
        <translation>Žádná URL ve smyčce není potvrzena jako originál, takže vyhledávače vybírají samy a mohou zaindexovat nesprávnou verzi.</translation>
    </message>
    <message>
        <source>Choose the URL that should be indexed, and make sure it returns 200 and names itself as canonical. Point the canonicals and redirects of its copies straight to it.</source>
        <translation>Zvolte URL, která se má indexovat, a zajistěte, aby vracela kód 200 a jako kanonickou uváděla samu sebe. Značky canonical a přesměrování jejích kopií nasměrujte přímo na ni.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a canonical tag outside the &lt;head&gt; element.</source>
        <translation>
            <numerusform>%Ln stránka má značku canonical mimo prvek &lt;head&gt;.</numerusform>
            <numerusform>%Ln stránky mají značku canonical mimo prvek &lt;head&gt;.</numerusform>
            <numerusform>%Ln stránek má značku canonical mimo prvek &lt;head&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google ignores a canonical in the body. The tag can end up there even when the source looks right, because an element such as &lt;div&gt; or &lt;img&gt; closes the head early.</source>
        <translation>Google značku canonical v těle stránky ignoruje. Může se tam ocitnout, i když zdrojový kód vypadá správně, protože prvek jako &lt;div&gt; nebo &lt;img&gt; sekci head předčasně ukončí.</translation>
    </message>
    <message>
        <source>Move the canonical tag into &lt;head&gt;. If it is already there in the source, move any &lt;div&gt;, &lt;img&gt; or &lt;iframe&gt; that comes before it into the body.</source>
        <translation>Přesuňte značku canonical do &lt;head&gt;. Pokud tam ve zdrojovém kódu už je, přesuňte do těla stránky všechny prvky &lt;div&gt;, &lt;img&gt; a &lt;iframe&gt;, které stojí před ní.</translation>
    </message>
    <message>
        <source>Canonical with unsupported attributes</source>
        <translation>Značka canonical s nepodporovanými atributy</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages has an hreflang, lang, media or type attribute.</source>
        <translation>
            <numerusform>Značka canonical na %Ln stránce má atribut hreflang, lang, media nebo type.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách má atribut hreflang, lang, media nebo type.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách má atribut hreflang, lang, media nebo type.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google does not use a canonical that has any of these attributes, so it chooses the canonical URL itself.</source>
        <translation>Google značku canonical s kterýmkoli z těchto atributů nepoužije a kanonickou URL zvolí sám.</translation>
    </message>
    <message>
        <source>Keep only rel and href: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Declare language and mobile versions in separate rel=&quot;alternate&quot; tags.</source>
        <translation>Ponechte jen rel a href: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Jazykové a mobilní verze uveďte v samostatných značkách rel=&quot;alternate&quot;.</translation>
    </message>
    <message>
        <source>Canonical chain</source>
        <translation>Řetězec kanonických URL</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that names yet another URL as canonical.</source>
        <translation>
            <numerusform>Značka canonical na %Ln stránce odkazuje na URL, která jako kanonickou uvádí ještě jinou URL.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na URL, která jako kanonickou uvádí ještě jinou URL.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na URL, která jako kanonickou uvádí ještě jinou URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yandex ignores chained canonicals, and other search engines may not follow them to the end, so the wrong URL can be indexed.</source>
        <translation>Yandex řetězce kanonických URL ignoruje a ostatní vyhledávače je nemusí projít až na konec, takže se může zaindexovat nesprávná URL.</translation>
    </message>
    <message>
        <source>Edit the first page so that its canonical points straight to the last URL in the chain. If the middle page is the real original, correct that page’s canonical instead.</source>
        <translation>Na první stránce nasměrujte značku canonical přímo na poslední URL v řetězci. Pokud je skutečným originálem prostřední stránka, opravte značku na ní.</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that redirects.</source>
        <translation>
            <numerusform>Značka canonical na %Ln stránce odkazuje na URL, která přesměrovává jinam.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na URL, která přesměrovává jinam.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na URL, která přesměrovává jinam.</numerusform>
        </translation>
    </message>
    <message>
        <source>The canonical and the redirect name different URLs, so search engines may ignore the canonical and choose for themselves.</source>
        <translation>Značka a přesměrování ukazují na různé URL, takže vyhledávače mohou značku ignorovat a rozhodnout samy.</translation>
    </message>
    <message>
        <source>On the page that declares the canonical, use the final URL of the redirect, provided it shows the same content. If many pages are affected, check the protocol, www and trailing slash in the template or the base URL setting.</source>
        <translation>Na stránce se značkou uveďte konečnou URL přesměrování, pokud má stejný obsah. Týká-li se chyba mnoha stránek, zkontrolujte protokol, www a koncové lomítko v šabloně nebo v nastavení základní URL.</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that is marked noindex.</source>
        <translation>
            <numerusform>Značka canonical na %Ln stránce odkazuje na URL označenou jako noindex.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na URL označenou jako noindex.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na URL označenou jako noindex.</numerusform>
        </translation>
    </message>
    <message>
        <source>The page passes its place to a URL that refuses to be indexed, so both may drop out of search results.</source>
        <translation>Stránka přenechává své místo URL, která indexování zakazuje, takže z výsledků vyhledávání mohou vypadnout obě.</translation>
    </message>
    <message>
        <source>Canonical URL blocked by robots.txt</source>
        <translation>Kanonická URL blokovaná v robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that robots.txt blocks.</source>
        <translation>
            <numerusform>Značka canonical na %Ln stránce odkazuje na URL blokovanou souborem robots.txt.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na URL blokovanou souborem robots.txt.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na URL blokovanou souborem robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot read the target to confirm that it has the same content. They may ignore the canonical, or show the blocked URL without a snippet.</source>
        <translation>Vyhledávače nemohou cílovou stránku načíst a ověřit, že má stejný obsah. Mohou proto značku ignorovat, nebo blokovanou URL zobrazit bez úryvku.</translation>
    </message>
    <message>
        <source>If the target is the right page to index, change the robots.txt rule that blocks it. Otherwise correct the canonical on the page that declares it.</source>
        <translation>Pokud se má indexovat právě cílová stránka, změňte pravidlo v robots.txt, které ji blokuje. Jinak opravte značku canonical na stránce, která ji obsahuje.</translation>
    </message>
    <message>
        <source>Canonical points from HTTPS to HTTP</source>
        <translation>Canonical vede z HTTPS na HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages name an HTTP URL as canonical.</source>
        <translation>
            <numerusform>%Ln stránka na HTTPS uvádí jako kanonickou URL s protokolem HTTP.</numerusform>
            <numerusform>%Ln stránky na HTTPS uvádějí jako kanonickou URL s protokolem HTTP.</numerusform>
            <numerusform>%Ln stránek na HTTPS uvádí jako kanonickou URL s protokolem HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>This asks search engines to prefer the insecure version, and it contradicts any redirect from HTTP to HTTPS.</source>
        <translation>Vyhledávače tím žádáte, aby upřednostnily nezabezpečenou verzi, což odporuje případnému přesměrování z HTTP na HTTPS.</translation>
    </message>
    <message>
        <source>Change the site’s base URL setting or template so that canonicals start with https://. Behind a proxy or CDN, check that the application receives and trusts the X-Forwarded-Proto header.</source>
        <translation>Upravte základní URL webu nebo šablonu tak, aby kanonické URL začínaly na https://. Za proxy nebo CDN ověřte, že aplikace dostává hlavičku X-Forwarded-Proto a důvěřuje jí.</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a page with a different title and largely different text.</source>
        <translation>
            <numerusform>Značka canonical na %Ln stránce odkazuje na stránku s jiným titulkem a převážně jiným textem.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na stránku s jiným titulkem a převážně jiným textem.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na stránku s jiným titulkem a převážně jiným textem.</numerusform>
        </translation>
    </message>
    <message>
        <source>Canonicals are meant for duplicates. If search engines follow this one, the page’s own content stays out of search results; otherwise they ignore it and choose for themselves.</source>
        <translation>Značka canonical je určena pro duplicity. Pokud se jí vyhledávače budou řídit, vlastní obsah stránky se do výsledků nedostane; jinak ji ignorují a rozhodnou samy.</translation>
    </message>
    <message>
        <source>%2% similar to %1</source>
        <translation>Shoda %2 % s %1</translation>
    </message>
    <message>
        <source>Cross-domain canonical</source>
        <translation>Kanonická URL na jiné doméně</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to another site.</source>
        <translation>
            <numerusform>Značka canonical na %Ln stránce odkazuje na jiný web.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na jiný web.</numerusform>
            <numerusform>Značka canonical na %Ln stránkách odkazuje na jiný web.</numerusform>
        </translation>
    </message>
    <message>
        <source>This asks search engines to show the other site’s URL instead of yours. That is right for content that has moved or is republished from there, but otherwise it can cost the page its search traffic.</source>
        <translation>Vyhledávače tím žádáte, aby místo vaší URL zobrazovaly URL jiného webu. U přesunutého nebo převzatého obsahu je to správně, jinak tím stránka může přijít o návštěvnost z vyhledávání.</translation>
    </message>
    <message>
        <source>If the other site holds the original, no change is needed. Otherwise point the canonical to the right URL on this site, and look for an old or staging domain in the template.</source>
        <translation>Pokud je originál na druhém webu, není třeba nic měnit. Jinak uveďte správnou URL na tomto webu a zkontrolujte, zda v šabloně nezůstala stará nebo testovací doména.</translation>
    </message>
    <message>
        <source>Noindex combined with a canonical</source>
        <translation>Noindex spolu se značkou canonical</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages are marked noindex and also name another URL as canonical.</source>
        <translation>
            <numerusform>%Ln stránka má noindex a zároveň uvádí jako kanonickou jinou URL.</numerusform>
            <numerusform>%Ln stránky mají noindex a zároveň uvádějí jako kanonickou jinou URL.</numerusform>
            <numerusform>%Ln stránek má noindex a zároveň uvádí jako kanonickou jinou URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>The signals conflict: the canonical asks search engines to merge the page with another, while noindex asks them to drop it. The page stays out of search results, and links to it may not count for the canonical URL.</source>
        <translation>Signály si odporují: canonical žádá o sloučení s jinou stránkou, noindex o vyřazení. Stránka se ve výsledcích nezobrazí a odkazy na ni se kanonické URL nemusí započítat.</translation>
    </message>
    <message>
        <source>If the page is a duplicate, keep the canonical and remove noindex. If it must stay out of search results, keep noindex and remove the canonical to the other page.</source>
        <translation>Je-li stránka duplicitní, ponechte canonical a odstraňte noindex. Pokud se ve výsledcích objevit nesmí, ponechte noindex a odstraňte canonical na jinou stránku.</translation>
    </message>
    <message>
        <source>Missing canonical tag</source>
        <translation>Chybějící značka canonical</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have no canonical tag.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka nemá značku canonical.</numerusform>
            <numerusform>%Ln indexovatelné stránky nemají značku canonical.</numerusform>
            <numerusform>%Ln indexovatelných stránek nemá značku canonical.</numerusform>
        </translation>
    </message>
    <message>
        <source>A canonical is optional, and its absence does not lower rankings. Without one, search engines choose among a page’s URLs themselves and may pick a version with tracking or sorting parameters.</source>
        <translation>Značka je nepovinná a její absence pozice nezhoršuje. Bez ní ale vyhledávače vybírají mezi URL stránky samy a mohou zvolit verzi s měřicími parametry nebo s parametry řazení.</translation>
    </message>
    <message>
        <source>Add the page’s preferred URL to its head: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Sorted, filtered and tracking copies should name the original page, not themselves.</source>
        <translation>Do sekce head přidejte preferovanou URL stránky: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Kopie s řazením, filtry nebo měřicími parametry mají uvádět původní stránku, ne samy sebe.</translation>
    </message>
    <message>
        <source>Multiple canonical tags</source>
        <translation>Více značek canonical</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare their canonical more than once.</source>
        <translation>
            <numerusform>%Ln stránka uvádí kanonickou URL více než jednou.</numerusform>
            <numerusform>%Ln stránky uvádějí kanonickou URL více než jednou.</numerusform>
            <numerusform>%Ln stránek uvádí kanonickou URL více než jednou.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is harmless while the declarations agree. If one of them changes later, search engines may ignore them all.</source>
        <translation>Dokud se údaje shodují, ničemu to nevadí. Jakmile se jeden z nich změní, mohou vyhledávače ignorovat všechny.</translation>
    </message>
    <message>
        <source>Output the canonical in one place only. Look for a second one in the theme, an SEO plugin or an HTTP Link header.</source>
        <translation>Kanonickou URL vypisujte jen na jednom místě. Druhý výskyt hledejte v šabloně, SEO pluginu nebo HTTP hlavičce Link.</translation>
    </message>
    <message>
        <source>Relative canonical URL</source>
        <translation>Relativní kanonická URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use a relative URL as their canonical.</source>
        <translation>
            <numerusform>%Ln stránka má ve značce canonical relativní URL.</numerusform>
            <numerusform>%Ln stránky mají ve značce canonical relativní URL.</numerusform>
            <numerusform>%Ln stránek má ve značce canonical relativní URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google accepts relative canonicals but recommends absolute ones. On a mirror, a staging site or the HTTP version, a relative URL points to that copy instead of the original.</source>
        <translation>Google relativní kanonické URL přijímá, ale doporučuje absolutní. Na zrcadle, testovacím webu nebo verzi s HTTP ukazuje relativní URL na tuto kopii, a ne na originál.</translation>
    </message>
    <message>
        <source>Write the absolute URL, with protocol and host: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;.</source>
        <translation>Uveďte absolutní URL včetně protokolu a domény: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>Canonical URL contains a fragment</source>
        <translation>Kanonická URL obsahuje fragment</translation>
    </message>
    <message numerus="yes">
        <source>The canonical URL on %Ln pages contains a fragment (the part after “#”).</source>
        <translation>
            <numerusform>Kanonická URL na %Ln stránce obsahuje fragment (část za „#“).</numerusform>
            <numerusform>Kanonická URL na %Ln stránkách obsahuje fragment (část za „#“).</numerusform>
            <numerusform>Kanonická URL na %Ln stránkách obsahuje fragment (část za „#“).</numerusform>
        </translation>
    </message>
    <message>
        <source>Google generally does not support fragments in canonical URLs, so the tag may not work as intended.</source>
        <translation>Google fragmenty v kanonických URL obecně nepodporuje, takže značka nemusí fungovat podle očekávání.</translation>
    </message>
    <message>
        <source>Remove “#” and everything after it from the canonical: use https://example.com/page/ instead of https://example.com/page/#section.</source>
        <translation>Odstraňte z kanonické URL znak „#“ a vše za ním: místo https://example.com/page/#section uveďte https://example.com/page/.</translation>
    </message>
    <message>
        <source>Internal link to non-canonical URL</source>
        <translation>Interní odkaz na nekanonickou URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, whose canonical is %2.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na %1, jejíž kanonická URL je %2.</numerusform>
            <numerusform>%Ln stránky odkazují na %1, jejíž kanonická URL je %2.</numerusform>
            <numerusform>%Ln stránek odkazuje na %1, jejíž kanonická URL je %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Links and canonicals that favour different URLs give search engines mixed signals and extra URLs to crawl. For sorting and filter links, this is normal and usually harmless.</source>
        <translation>Když odkazy a značky canonical upřednostňují různé URL, dostávají vyhledávače rozporné signály a procházejí URL navíc. U odkazů pro řazení a filtry je to běžné a obvykle neškodné.</translation>
    </message>
    <message>
        <source>First check that the target’s canonical is correct. If it is, change the links on the linking pages to the canonical URL, except for the sorting and filter links that visitors need.</source>
        <translation>Nejprve ověřte, že je značka canonical na cílové stránce správná. Pokud ano, změňte odkazy na odkazujících stránkách na kanonickou URL, kromě odkazů pro řazení a filtry, které návštěvníci potřebují.</translation>
    </message>
    <message>
        <source>%1 is canonicalized to %2</source>
        <translation>%1 má kanonickou URL %2</translation>
    </message>
    <message>
        <source>Duplicate content</source>
        <translation>Duplicitní obsah</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have the same content as another indexable page.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka má stejný obsah jako jiná indexovatelná stránka.</numerusform>
            <numerusform>%Ln indexovatelné stránky mají stejný obsah jako jiná indexovatelná stránka.</numerusform>
            <numerusform>%Ln indexovatelných stránek má stejný obsah jako jiná indexovatelná stránka.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no penalty for this, but search engines usually show only one version, and it may not be the one you want. Links to the content are also split between its URLs.</source>
        <translation>Penalizace za to nehrozí, ale vyhledávače obvykle zobrazí jen jednu verzi a nemusí to být ta, kterou chcete. Odkazy na obsah se navíc tříští mezi více URL.</translation>
    </message>
    <message>
        <source>Choose one URL for the content, and point the others to it with a 301 redirect. If a copy must stay available, give it a canonical to the original: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;.</source>
        <translation>Zvolte pro obsah jednu URL a ostatní na ni přesměrujte kódem 301. Pokud musí kopie zůstat dostupná, přidejte na ni značku canonical s originálem: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>Duplicate of %1</source>
        <translation>Duplicita stránky %1</translation>
    </message>
    <message>
        <source>Near-duplicate content</source>
        <translation>Téměř duplicitní obsah</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have almost the same text as another indexable page.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka má téměř stejný text jako jiná indexovatelná stránka.</numerusform>
            <numerusform>%Ln indexovatelné stránky mají téměř stejný text jako jiná indexovatelná stránka.</numerusform>
            <numerusform>%Ln indexovatelných stránek má téměř stejný text jako jiná indexovatelná stránka.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines may treat such pages as duplicates and show only one of them, so the others get little or no search traffic.</source>
        <translation>Vyhledávače mohou takové stránky považovat za duplicity a zobrazovat jen jednu z nich, takže ostatní získají z vyhledávání málo návštěv, nebo žádné.</translation>
    </message>
    <message>
        <source>If the pages serve the same purpose, merge them with a 301 redirect, or give the variants a canonical to the main page. If each should rank in its own right, add the content that sets it apart.</source>
        <translation>Slouží-li stránky stejnému účelu, slučte je přesměrováním 301, nebo na variantách uveďte jako kanonickou hlavní stránku. Má-li se každá zobrazovat samostatně, doplňte obsah, kterým se liší.</translation>
    </message>
    <message>
        <source>Duplicate content from URL parameters</source>
        <translation>Duplicitní obsah kvůli parametrům URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable URLs differ from another page only by query parameters and show the same or nearly the same content, with no canonical to that page.</source>
        <translation>
            <numerusform>%Ln indexovatelná URL se od jiné stránky liší jen parametry, má stejný nebo téměř stejný obsah a neuvádí ji jako kanonickou.</numerusform>
            <numerusform>%Ln indexovatelné URL se od jiné stránky liší jen parametry, mají stejný nebo téměř stejný obsah a neuvádějí ji jako kanonickou.</numerusform>
            <numerusform>%Ln indexovatelných URL se od jiné stránky liší jen parametry, má stejný nebo téměř stejný obsah a neuvádí ji jako kanonickou.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorting, filter, view and tracking parameters can turn one page into many URLs. Search engines spend time crawling the copies and may index one in place of the original.</source>
        <translation>Parametry pro řazení, filtry, zobrazení a měření mohou z jedné stránky vytvořit mnoho URL. Vyhledávače ztrácejí čas procházením kopií a některou mohou zaindexovat místo originálu.</translation>
    </message>
    <message>
        <source>In the template, give these URLs a canonical without those parameters: on /shoes/?sort=price, use &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/shoes/&quot;&gt;. Later pages of a list, such as ?page=2, are not copies and keep their own canonical.</source>
        <translation>V šabloně nastavte těmto URL kanonickou URL bez těchto parametrů: na /shoes/?sort=price uveďte &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/shoes/&quot;&gt;. Další stránky výpisu, například ?page=2, kopiemi nejsou a ponechávají si vlastní kanonickou URL.</translation>
    </message>
    <message>
        <source>Page depends on JavaScript</source>
        <translation>Stránka závisí na JavaScriptu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have almost no content or links until JavaScript runs.</source>
        <translation>
            <numerusform>%Ln stránka nemá bez JavaScriptu téměř žádný obsah nebo odkazy.</numerusform>
            <numerusform>%Ln stránky nemají bez JavaScriptu téměř žádný obsah nebo odkazy.</numerusform>
            <numerusform>%Ln stránek nemá bez JavaScriptu téměř žádný obsah nebo odkazy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines that render pages see the text and links only after rendering, and many other crawlers, including most AI bots, never see them. A crawl without rendering misses them too, so this audit may cover only part of the site.</source>
        <translation>Vyhledávače, které stránky vykreslují, uvidí text a odkazy až po vykreslení a řada dalších robotů včetně většiny robotů AI je neuvidí vůbec. Nenajde je ani procházení bez vykreslování, takže audit možná pokrývá jen část webu.</translation>
    </message>
    <message>
        <source>Garbled text (encoding error)</source>
        <translation>Chybné kódování textu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages contain characters garbled by a wrong encoding.</source>
        <translation>
            <numerusform>%Ln stránka obsahuje znaky poškozené nesprávným kódováním.</numerusform>
            <numerusform>%Ln stránky obsahují znaky poškozené nesprávným kódováním.</numerusform>
            <numerusform>%Ln stránek obsahuje znaky poškozené nesprávným kódováním.</numerusform>
        </translation>
    </message>
    <message>
        <source>The affected words are hard to read, do not match what people search for, and can appear broken in search snippets.</source>
        <translation>Poškozená slova se špatně čtou, neodpovídají hledaným dotazům a mohou se objevit i v úryvcích ve výsledcích vyhledávání.</translation>
    </message>
    <message>
        <source>Use UTF-8 in the files, the database and its connection, and send Content-Type: text/html; charset=utf-8. If the text is already stored garbled, correct it or import it again, since a new header will not repair it.</source>
        <translation>Používejte UTF-8 v souborech, v databázi i v připojení k ní a posílejte Content-Type: text/html; charset=utf-8. Je-li text poškozený už v uložené podobě, opravte ho nebo znovu importujte, protože nová hlavička ho nespraví.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Lorem ipsum placeholder text</source>
        <translation>Výplňový text Lorem ipsum</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages contain “Lorem ipsum” placeholder text.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka obsahuje výplňový text „Lorem ipsum“.</numerusform>
            <numerusform>%Ln indexovatelné stránky obsahují výplňový text „Lorem ipsum“.</numerusform>
            <numerusform>%Ln indexovatelných stránek obsahuje výplňový text „Lorem ipsum“.</numerusform>
        </translation>
    </message>
    <message>
        <source>The page looks unfinished to visitors, and the filler can appear in its search snippet.</source>
        <translation>Stránka působí na návštěvníky nedokončeně a výplň se může objevit v jejím úryvku ve výsledcích vyhledávání.</translation>
    </message>
    <message>
        <source>Replace the placeholder with real text. Unpublish leftover demo pages, and mark drafts noindex until they are ready.</source>
        <translation>Nahraďte výplň skutečným textem. Zapomenuté ukázkové stránky odstraňte a rozpracované označte jako noindex, dokud nebudou hotové.</translation>
    </message>
    <message>
        <source>Thin content</source>
        <translation>Nedostatečný obsah (thin content)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have fewer words than the minimum set for this crawl.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka má méně slov, než je minimum nastavené pro toto procházení.</numerusform>
            <numerusform>%Ln indexovatelné stránky mají méně slov, než je minimum nastavené pro toto procházení.</numerusform>
            <numerusform>%Ln indexovatelných stránek má méně slov, než je minimum nastavené pro toto procházení.</numerusform>
        </translation>
    </message>
    <message>
        <source>Word count is not a ranking factor, but a page that says very little may match few searches or be left out of the index. Contact pages, galleries and tools are often fine as they are.</source>
        <translation>Počet slov není faktorem hodnocení, ale stránka, která říká velmi málo, může odpovídat jen málo dotazům nebo zůstat mimo index. Kontakty, galerie a nástroje často více textu nepotřebují.</translation>
    </message>
    <message>
        <source>If the page should attract search traffic, add what a visitor needs to know, or merge it into a closely related page with a 301 redirect. Do not pad a page that already does its job.</source>
        <translation>Má-li stránka přivádět návštěvy z vyhledávání, doplňte, co návštěvník potřebuje vědět, nebo ji slučte s úzce související stránkou a přesměrujte kódem 301. Stránku, která svůj účel plní, uměle nenatahujte.</translation>
    </message>
    <message>
        <source>Words: %1 (minimum: %2)</source>
        <translation>Počet slov: %1 (minimum: %2)</translation>
    </message>
    <message>
        <source>Damaged document</source>
        <translation>Poškozený dokument</translation>
    </message>
    <message numerus="yes">
        <source>%Ln documents are damaged or not in the format that they claim to be.</source>
        <translation>
            <numerusform>%Ln dokument je poškozený nebo neodpovídá uváděnému formátu.</numerusform>
            <numerusform>%Ln dokumenty jsou poškozené nebo neodpovídají uváděnému formátu.</numerusform>
            <numerusform>%Ln dokumentů je poškozených nebo neodpovídá uváděnému formátu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors may be unable to open the file, and search engines cannot index text that they cannot read.</source>
        <translation>Návštěvníkům se soubor nemusí podařit otevřít a vyhledávače nezaindexují text, který nepřečtou.</translation>
    </message>
    <message>
        <source>Download the file and try to open it. If that fails, export and upload it again at the same URL; if it opens, check that the Content-Type header matches its real format.</source>
        <translation>Soubor stáhněte a zkuste otevřít. Pokud to nejde, znovu ho exportujte a nahrajte na stejnou URL; pokud ano, ověřte, že hlavička Content-Type odpovídá jeho skutečnému formátu.</translation>
    </message>
    <message>
        <source>Document without searchable text</source>
        <translation>Dokument bez textové vrstvy</translation>
    </message>
    <message numerus="yes">
        <source>%Ln documents contain no text that can be extracted.</source>
        <translation>
            <numerusform>%Ln dokument neobsahuje žádný strojově čitelný text.</numerusform>
            <numerusform>%Ln dokumenty neobsahují žádný strojově čitelný text.</numerusform>
            <numerusform>%Ln dokumentů neobsahuje žádný strojově čitelný text.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such files are usually scans. Search engines may recognise the text only in part or not at all, and screen readers cannot read it.</source>
        <translation>Obvykle jde o skeny. Vyhledávače v nich mohou text rozpoznat jen zčásti, nebo vůbec, a čtečky obrazovky ho nepřečtou.</translation>
    </message>
    <message>
        <source>Export the document again from its source file, or add a text layer with OCR. Consider publishing important content as an HTML page too.</source>
        <translation>Exportujte dokument znovu ze zdrojového souboru, nebo přidejte textovou vrstvu pomocí OCR. Důležitý obsah můžete zveřejnit také jako stránku HTML.</translation>
    </message>
    <message>
        <source>Missing document title</source>
        <translation>Chybějící název dokumentu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable documents have no title in their properties.</source>
        <translation>
            <numerusform>%Ln indexovatelný dokument nemá ve vlastnostech vyplněný název.</numerusform>
            <numerusform>%Ln indexovatelné dokumenty nemají ve vlastnostech vyplněný název.</numerusform>
            <numerusform>%Ln indexovatelných dokumentů nemá ve vlastnostech vyplněný název.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines build the result’s title from the text, the file name or links to the file, and it may describe the document poorly.</source>
        <translation>Vyhledávače sestaví titulek výsledku z textu, názvu souboru nebo odkazů na něj a ten nemusí dokument dobře vystihovat.</translation>
    </message>
    <message>
        <source>Enter a descriptive title in the document’s properties (in Word, File &gt; Info &gt; Title), then export it and upload it again at the same URL.</source>
        <translation>Vyplňte výstižný název ve vlastnostech dokumentu (ve Wordu Soubor &gt; Informace &gt; Název), pak dokument exportujte a znovu nahrajte na stejnou URL.</translation>
    </message>
    <message>
        <source>Moved from</source>
        <translation>Přesunuto z</translation>
    </message>
    <message>
        <source>Previously indexable page is broken</source>
        <translation>Dříve indexovatelná stránka je nefunkční</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages that were indexable in an earlier crawl are now broken.</source>
        <translation>
            <numerusform>%Ln stránka, která byla při dřívějším procházení indexovatelná, nyní nefunguje.</numerusform>
            <numerusform>%Ln stránky, které byly při dřívějším procházení indexovatelné, nyní nefungují.</numerusform>
            <numerusform>%Ln stránek, které byly při dřívějším procházení indexovatelné, nyní nefunguje.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines drop a page that keeps returning an error, and its rankings, its traffic and the value of links to it are lost.</source>
        <translation>Stránku, která trvale vrací chybu, vyhledávače vyřadí z indexu, a tím přijde o pozice, návštěvnost i hodnotu odkazů, které na ni vedou.</translation>
    </message>
    <message>
        <source>Page is no longer indexable</source>
        <translation>Stránka přestala být indexovatelná</translation>
    </message>
    <message numerus="yes">
        <source>%Ln previously indexable pages are now noindex, blocked by robots.txt or canonicalized elsewhere, directly or at the end of a new redirect.</source>
        <translation>
            <numerusform>%Ln dříve indexovatelná stránka má nyní noindex, zákaz v robots.txt nebo jinou kanonickou URL, a to přímo, nebo v cíli nového přesměrování.</numerusform>
            <numerusform>%Ln dříve indexovatelné stránky mají nyní noindex, zákaz v robots.txt nebo jinou kanonickou URL, a to přímo, nebo v cíli nového přesměrování.</numerusform>
            <numerusform>%Ln dříve indexovatelných stránek má nyní noindex, zákaz v robots.txt nebo jinou kanonickou URL, a to přímo, nebo v cíli nového přesměrování.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such a page is likely to lose its search traffic once search engines notice the change. When many change at once, the cause is often a staging setting that went live with a release.</source>
        <translation>Jakmile vyhledávače změnu zjistí, stránka nejspíš přijde o návštěvnost z vyhledávání. Změní-li se mnoho stránek naráz, bývá příčinou nastavení z testovacího webu, které se dostalo do ostré verze.</translation>
    </message>
    <message>
        <source>Page restored after a long outage</source>
        <translation>Stránka obnovená po dlouhém výpadku</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages work again after being broken for so many crawls that search engines have probably dropped them.</source>
        <translation>
            <numerusform>%Ln stránka opět funguje po výpadku trvajícím tolik procházení, že ji vyhledávače nejspíš vyřadily z indexu.</numerusform>
            <numerusform>%Ln stránky opět fungují po výpadku trvajícím tolik procházení, že je vyhledávače nejspíš vyřadily z indexu.</numerusform>
            <numerusform>%Ln stránek opět funguje po výpadku trvajícím tolik procházení, že je vyhledávače nejspíš vyřadily z indexu.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dropped page has to be crawled and indexed again, and its rankings can take time to return. This is an estimate from your crawl history, not data from a search engine.</source>
        <translation>Vyřazenou stránku musí vyhledávače znovu projít a zaindexovat a návrat pozic může nějakou dobu trvat. Jde o odhad z historie vašich procházení, ne o údaj z vyhledávače.</translation>
    </message>
    <message>
        <source>Make sure the page has internal links and is in the sitemap, and request indexing in Search Console if it is important. Find out why it was down so that it does not happen again.</source>
        <translation>Ověřte, že na stránku vedou interní odkazy a že je v souboru Sitemap, a je-li důležitá, požádejte v Search Console o indexování. Zjistěte příčinu výpadku, aby se neopakoval.</translation>
    </message>
    <message>
        <source>Non-indexable page with search clicks</source>
        <translation>Neindexovatelná stránka s prokliky z vyhledávání</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs that have clicks in the imported Search Console data can no longer be indexed.</source>
        <translation>
            <numerusform>%Ln URL s prokliky v importovaných datech ze Search Console už nelze indexovat.</numerusform>
            <numerusform>%Ln URL s prokliky v importovaných datech ze Search Console už nelze indexovat.</numerusform>
            <numerusform>%Ln URL s prokliky v importovaných datech ze Search Console už nelze indexovat.</numerusform>
        </translation>
    </message>
    <message>
        <source>These URLs brought visitors from Google. That traffic is likely to stop once Google crawls them again, if it has not already.</source>
        <translation>Tyto URL přiváděly návštěvníky z Googlu. Jakmile je Google znovu projde, tato návštěvnost nejspíš skončí, pokud se to už nestalo.</translation>
    </message>
    <message>
        <source>Start with the URLs that have the most clicks, and fix the error, noindex, robots.txt rule or redirect loop; for a redirected URL, check its destination. If a page was removed on purpose, add a 301 redirect only if it has a close replacement.</source>
        <translation>Začněte u URL s nejvíce prokliky a odstraňte chybu, noindex, pravidlo v robots.txt nebo smyčku přesměrování; u přesměrované URL zkontrolujte její cíl. Záměrně odstraněnou stránku přesměrujte kódem 301 jen tehdy, má-li blízkou náhradu.</translation>
    </message>
    <message>
        <source>Possible orphan page in Search Console</source>
        <translation>Možná osiřelá stránka ze Search Console</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs appear in the imported Search Console data but were not found by the crawl.</source>
        <translation>
            <numerusform>%Ln URL je v importovaných datech ze Search Console, ale procházení ji nenašlo.</numerusform>
            <numerusform>%Ln URL jsou v importovaných datech ze Search Console, ale procházení je nenašlo.</numerusform>
            <numerusform>%Ln URL je v importovaných datech ze Search Console, ale procházení je nenašlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>If such a URL still works, it is probably an orphan page: with no internal links, it is hard for visitors to find and tends to rank worse. Old URLs that redirect or were removed on purpose are harmless.</source>
        <translation>Pokud taková URL stále funguje, jde nejspíš o osiřelou stránku: bez interních odkazů ji návštěvníci těžko najdou a mívá horší pozice. Staré URL, které přesměrovávají nebo byly odstraněny záměrně, nevadí.</translation>
    </message>
    <message>
        <source>Then at</source>
        <translation>Tehdy na</translation>
    </message>
    <message>
        <source>Missing image alt text</source>
        <translation>Chybějící alternativní text obrázku</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages show the image %1 without an alt attribute.</source>
        <translation>
            <numerusform>%Ln stránka zobrazuje obrázek %1 bez atributu alt.</numerusform>
            <numerusform>%Ln stránky zobrazují obrázek %1 bez atributu alt.</numerusform>
            <numerusform>%Ln stránek zobrazuje obrázek %1 bez atributu alt.</numerusform>
        </translation>
    </message>
    <message>
        <source>People who use screen readers cannot tell what the image shows, and search engines have less to go on in image search.</source>
        <translation>Uživatelé čteček obrazovky se nedozvědí, co na obrázku je, a vyhledávače mají méně podkladů pro vyhledávání obrázků.</translation>
    </message>
    <message>
        <source>Describe the image in its alt attribute: &lt;img src=&quot;boots.jpg&quot; alt=&quot;Brown leather hiking boots&quot;&gt;. If it is a link, say where it leads; if it is purely decorative, use alt=&quot;&quot;.</source>
        <translation>Popište obrázek v atributu alt: &lt;img src=&quot;boots.jpg&quot; alt=&quot;Hnědé kožené pohorky&quot;&gt;. Je-li odkazem, uveďte, kam vede; u čistě dekorativního obrázku použijte alt=&quot;&quot;.</translation>
    </message>
    <message>
        <source>Image alt text too long</source>
        <translation>Příliš dlouhý alternativní text</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the alt text of %1 is longer than the limit set for this crawl.</source>
        <translation>
            <numerusform>Na %Ln stránce je alternativní text obrázku %1 delší než limit nastavený pro toto procházení.</numerusform>
            <numerusform>Na %Ln stránkách je alternativní text obrázku %1 delší než limit nastavený pro toto procházení.</numerusform>
            <numerusform>Na %Ln stránkách je alternativní text obrázku %1 delší než limit nastavený pro toto procházení.</numerusform>
        </translation>
    </message>
    <message>
        <source>Length alone does not hurt rankings, but long alt text is tiring to listen to in a screen reader. A list of keywords there can be treated as spam.</source>
        <translation>Samotná délka pozicím neškodí, ale dlouhý alternativní text se ve čtečce obrazovky špatně poslouchá. Výčet klíčových slov v něm může být považován za spam.</translation>
    </message>
    <message>
        <source>Say what the image shows in one short sentence. Put longer explanations in a &lt;figcaption&gt; or the surrounding text.</source>
        <translation>Popište obrázek jednou krátkou větou. Delší vysvětlení dejte do &lt;figcaption&gt; nebo do okolního textu.</translation>
    </message>
    <message>
        <source>%1, characters: %2</source>
        <translation>%1, počet znaků: %2</translation>
    </message>
    <message>
        <source>Extremely large image file</source>
        <translation>Extrémně velký soubor obrázku</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the image %1, which at %2 kB is at least ten times the size limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln stránka používá obrázek %1, který má %2 kB, tedy nejméně desetinásobek limitu nastaveného pro toto procházení.</numerusform>
            <numerusform>%Ln stránky používají obrázek %1, který má %2 kB, tedy nejméně desetinásobek limitu nastaveného pro toto procházení.</numerusform>
            <numerusform>%Ln stránek používá obrázek %1, který má %2 kB, tedy nejméně desetinásobek limitu nastaveného pro toto procházení.</numerusform>
        </translation>
    </message>
    <message>
        <source>A file this large slows the page for every visitor who loads it and uses up mobile data. As the main image, it can add seconds to Largest Contentful Paint (LCP).</source>
        <translation>Takto velký soubor zpomaluje stránku každému, kdo ho načítá, a spotřebovává mobilní data. Jako hlavní obrázek může metriku Largest Contentful Paint (LCP) prodloužit o celé sekundy.</translation>
    </message>
    <message>
        <source>Replace it with a copy resized to the dimensions at which it is shown and compressed as WebP or AVIF; such files are often unedited camera originals. Turn a large animated GIF into a video.</source>
        <translation>Nahraďte ho kopií zmenšenou na zobrazované rozměry a zkomprimovanou do formátu WebP nebo AVIF; často jde o neupravený originál z fotoaparátu. Velký animovaný GIF převeďte na video.</translation>
    </message>
    <message>
        <source>Large image file</source>
        <translation>Velký soubor obrázku</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the image %1, which at %2 kB is over the size limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln stránka používá obrázek %1, který má %2 kB a překračuje limit nastavený pro toto procházení.</numerusform>
            <numerusform>%Ln stránky používají obrázek %1, který má %2 kB a překračuje limit nastavený pro toto procházení.</numerusform>
            <numerusform>%Ln stránek používá obrázek %1, který má %2 kB a překračuje limit nastavený pro toto procházení.</numerusform>
        </translation>
    </message>
    <message>
        <source>Large images take longer to load, especially on mobile connections. If this is the page’s main image, it can delay Largest Contentful Paint (LCP).</source>
        <translation>Velké obrázky se načítají déle, zvlášť na mobilním připojení. Jde-li o hlavní obrázek stránky, může zhoršit metriku Largest Contentful Paint (LCP).</translation>
    </message>
    <message>
        <source>Resize the image to the dimensions at which it is shown, and compress it as WebP or AVIF. Use srcset to send smaller versions to small screens.</source>
        <translation>Zmenšete obrázek na rozměry, ve kterých se zobrazuje, a zkomprimujte ho do formátu WebP nebo AVIF. Malým displejům posílejte menší verze pomocí srcset.</translation>
    </message>
    <message>
        <source>Missing image width and height</source>
        <translation>Chybějící šířka a výška obrázku</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages show the image %1 with its width or height attribute missing.</source>
        <translation>
            <numerusform>%Ln stránka zobrazuje obrázek %1 bez atributu width nebo height.</numerusform>
            <numerusform>%Ln stránky zobrazují obrázek %1 bez atributu width nebo height.</numerusform>
            <numerusform>%Ln stránek zobrazuje obrázek %1 bez atributu width nebo height.</numerusform>
        </translation>
    </message>
    <message>
        <source>The browser cannot reserve space for the image, so content may jump as it loads and worsen Cumulative Layout Shift (CLS). This is harmless if a style sheet already reserves the space.</source>
        <translation>Prohlížeč nemůže pro obrázek vyhradit místo, takže obsah může při načítání poskakovat a zhoršit metriku Cumulative Layout Shift (CLS). Pokud místo vyhrazují styly, ničemu to nevadí.</translation>
    </message>
    <message>
        <source>Add the image’s dimensions in pixels: &lt;img src=&quot;boots.jpg&quot; width=&quot;800&quot; height=&quot;600&quot; alt=&quot;Hiking boots&quot;&gt;. To keep it responsive, set height: auto in your CSS.</source>
        <translation>Doplňte rozměry obrázku v pixelech: &lt;img src=&quot;boots.jpg&quot; width=&quot;800&quot; height=&quot;600&quot; alt=&quot;Pohorky&quot;&gt;. Aby zůstal responzivní, nastavte v CSS height: auto.</translation>
    </message>
    <message>
        <source>Invalid hreflang code</source>
        <translation>Neplatný kód hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the invalid hreflang code “%1”.</source>
        <translation>
            <numerusform>%Ln stránka používá neplatný kód hreflang „%1“.</numerusform>
            <numerusform>%Ln stránky používají neplatný kód hreflang „%1“.</numerusform>
            <numerusform>%Ln stránek používá neplatný kód hreflang „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google ignores an hreflang entry whose code it does not support, so searchers may be shown the wrong language or regional version.</source>
        <translation>Google položku hreflang s nepodporovaným kódem ignoruje, takže se ve vyhledávání může zobrazit nesprávná jazyková nebo regionální verze.</translation>
    </message>
    <message>
        <source>Use an ISO 639-1 language code, optionally followed by a hyphen and an ISO 3166-1 country code: en, en-GB or de-AT. Common mistakes are en-UK, en_GB and a country code on its own.</source>
        <translation>Použijte kód jazyka podle ISO 639-1, případně doplněný spojovníkem a kódem země podle ISO 3166-1: cs, en-GB nebo de-AT. Častými chybami jsou en-UK, en_GB a samotný kód země, například cz.</translation>
    </message>
    <message>
        <source>Broken hreflang URL</source>
        <translation>Nefunkční URL v hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages point hreflang to %1, which returns an error or is not a valid URL.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje v hreflang na URL %1, která vrací chybu nebo není platná.</numerusform>
            <numerusform>%Ln stránky odkazují v hreflang na URL %1, která vrací chybu nebo není platná.</numerusform>
            <numerusform>%Ln stránek odkazuje v hreflang na URL %1, která vrací chybu nebo není platná.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot reach that language version, so they ignore the entry and may show its audience a page in another language.</source>
        <translation>Vyhledávače se k této jazykové verzi nedostanou, položku proto ignorují a uživatelům mohou nabídnout stránku v jiném jazyce.</translation>
    </message>
    <message>
        <source>On the pages that declare it, change the hreflang entry to the working URL of that version, or restore the page if it should exist. If there is no such translation, remove the entry.</source>
        <translation>Na stránkách, které položku hreflang uvádějí, ji změňte na funkční URL dané verze, nebo cílovou stránku obnovte, pokud má existovat. Jestliže takový překlad nemáte, položku odstraňte.</translation>
    </message>
    <message>
        <source>Conflicting hreflang URLs</source>
        <translation>Konfliktní URL v hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages assign the same hreflang code to more than one URL.</source>
        <translation>
            <numerusform>%Ln stránka přiřazuje stejný kód hreflang více různým URL.</numerusform>
            <numerusform>%Ln stránky přiřazují stejný kód hreflang více různým URL.</numerusform>
            <numerusform>%Ln stránek přiřazuje stejný kód hreflang více různým URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot tell which URL is meant for that language, and may ignore the entries or choose the wrong one.</source>
        <translation>Vyhledávače nepoznají, která URL pro daný jazyk platí, a mohou položky ignorovat nebo vybrat tu nesprávnou.</translation>
    </message>
    <message>
        <source>Keep one URL for each code, and make the HTML head, the HTTP Link header and the sitemap agree. Check whether both the theme and a plugin write hreflang. Give regional versions their own codes, such as en-US and en-GB.</source>
        <translation>Pro každý kód ponechte jednu URL, stejnou v sekci head, v HTTP hlavičce Link i v mapě webu. Ověřte, zda hreflang nevkládá šablona i plugin zároveň. Regionálním verzím dejte vlastní kódy, například en-US a en-GB.</translation>
    </message>
    <message>
        <source>Missing hreflang return link</source>
        <translation>Chybí zpětný odkaz hreflang</translation>
    </message>
    <message>
        <source>Google ignores an hreflang pair unless both pages point to each other, so searchers may be shown the wrong language version.</source>
        <translation>Google dvojici hreflang ignoruje, pokud na sebe obě stránky neodkazují navzájem, takže se ve vyhledávání může zobrazit nesprávná jazyková verze.</translation>
    </message>
    <message>
        <source>Edit the alternate page named in the finding, and add an entry that points back to the page that declares it: &lt;link rel=&quot;alternate&quot; hreflang=&quot;en&quot; href=&quot;https://example.com/en/page/&quot;&gt;. If the two are not versions of the same content, correct the entry on the declaring page instead.</source>
        <translation>Upravte alternativní stránku uvedenou v nálezu a přidejte do ní odkaz zpět na stránku, která ji uvádí: &lt;link rel=&quot;alternate&quot; hreflang=&quot;cs&quot; href=&quot;https://example.com/cs/page/&quot;&gt;. Pokud nejde o verze téhož obsahu, opravte naopak položku na odkazující stránce.</translation>
    </message>
    <message>
        <source>%1 (%2) does not link back</source>
        <translation>%1 (%2) neodkazuje zpět</translation>
    </message>
    <message>
        <source>Non-indexable hreflang URL</source>
        <translation>Neindexovatelná URL v hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages point hreflang to %1, which is not indexable.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje v hreflang na URL %1, kterou nelze indexovat.</numerusform>
            <numerusform>%Ln stránky odkazují v hreflang na URL %1, kterou nelze indexovat.</numerusform>
            <numerusform>%Ln stránek odkazuje v hreflang na URL %1, kterou nelze indexovat.</numerusform>
        </translation>
    </message>
    <message>
        <source>A URL that redirects, is blocked by robots.txt, is noindex or has another canonical cannot serve as a language version, so search engines may ignore the entry.</source>
        <translation>URL, která přesměrovává, je blokovaná v robots.txt, má noindex nebo jinou kanonickou URL, nemůže sloužit jako jazyková verze, a vyhledávače proto mohou položku ignorovat.</translation>
    </message>
    <message>
        <source>First check whether the target’s noindex, robots.txt rule or canonical is the mistake: a translation should not name another language as its canonical. Otherwise, on the pages that declare it, change the entry to that version’s final, canonical URL, or remove it if the version is meant to stay out of search.</source>
        <translation>Nejprve ověřte, zda není chybou noindex, pravidlo v robots.txt nebo kanonická URL cílové stránky: překlad nemá uvádět jako kanonickou verzi v jiném jazyce. Jinak na odkazujících stránkách změňte položku na konečnou kanonickou URL dané verze, nebo ji odstraňte, pokud verze ve vyhledávání být nemá.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have hreflang tags outside the &lt;head&gt; element.</source>
        <translation>
            <numerusform>%Ln stránka má značky hreflang mimo prvek &lt;head&gt;.</numerusform>
            <numerusform>%Ln stránky mají značky hreflang mimo prvek &lt;head&gt;.</numerusform>
            <numerusform>%Ln stránek má značky hreflang mimo prvek &lt;head&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google reads hreflang tags only in the head, so these have no effect.</source>
        <translation>Google čte značky hreflang jen v sekci head, takže tyto nemají žádný účinek.</translation>
    </message>
    <message>
        <source>Move the tags into &lt;head&gt;. If they are already there in the source, an element such as &lt;div&gt;, &lt;img&gt; or &lt;iframe&gt; is closing the head early: move it into the body, or put the hreflang tags above it.</source>
        <translation>Přesuňte značky do &lt;head&gt;. Pokud tam ve zdrojovém kódu už jsou, ukončuje sekci předčasně prvek jako &lt;div&gt;, &lt;img&gt; nebo &lt;iframe&gt;: přesuňte ho do body, nebo dejte značky hreflang před něj.</translation>
    </message>
    <message>
        <source>Relative hreflang URL</source>
        <translation>Relativní URL v hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use a relative URL in hreflang.</source>
        <translation>
            <numerusform>%Ln stránka používá v hreflang relativní URL.</numerusform>
            <numerusform>%Ln stránky používají v hreflang relativní URL.</numerusform>
            <numerusform>%Ln stránek používá v hreflang relativní URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google requires absolute URLs in hreflang. A relative one may be ignored, or resolved against the wrong host or protocol.</source>
        <translation>Google vyžaduje v hreflang absolutní URL. Relativní může ignorovat nebo k ní doplnit nesprávnou doménu či protokol.</translation>
    </message>
    <message>
        <source>Write each URL in full, with its protocol and host: &lt;link rel=&quot;alternate&quot; hreflang=&quot;de&quot; href=&quot;https://example.com/de/page/&quot;&gt;.</source>
        <translation>Každou URL uveďte celou, včetně protokolu a domény: &lt;link rel=&quot;alternate&quot; hreflang=&quot;de&quot; href=&quot;https://example.com/de/page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>Missing self-referencing hreflang</source>
        <translation>Chybí hreflang na sebe sama</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages list other language versions in hreflang, but not themselves.</source>
        <translation>
            <numerusform>%Ln stránka uvádí v hreflang ostatní jazykové verze, ale ne sebe.</numerusform>
            <numerusform>%Ln stránky uvádějí v hreflang ostatní jazykové verze, ale ne sebe.</numerusform>
            <numerusform>%Ln stránek uvádí v hreflang ostatní jazykové verze, ale ne sebe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google asks each language version to list itself along with the others. The set often works without that entry, but the page then does not say which language or region it is for.</source>
        <translation>Google žádá, aby každá jazyková verze uváděla vedle ostatních i sebe. Sada často funguje i bez této položky, stránka však neříká, pro který jazyk či region je určena.</translation>
    </message>
    <message>
        <source>Add an entry with the page’s own code and canonical URL, so that all versions carry the same list: &lt;link rel=&quot;alternate&quot; hreflang=&quot;en&quot; href=&quot;https://example.com/en/page/&quot;&gt;. If the page is only a sorted or filtered copy, give it a canonical to the original instead.</source>
        <translation>Přidejte položku s vlastním kódem a kanonickou URL stránky, aby měly všechny verze stejný seznam: &lt;link rel=&quot;alternate&quot; hreflang=&quot;cs&quot; href=&quot;https://example.com/cs/page/&quot;&gt;. Je-li stránka jen seřazenou nebo filtrovanou kopií, nastavte jí místo toho kanonickou URL na originál.</translation>
    </message>
    <message>
        <source>Missing x-default hreflang</source>
        <translation>Chybí hreflang x-default</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have hreflang entries but no x-default.</source>
        <translation>
            <numerusform>%Ln stránka má položky hreflang, ale žádnou x-default.</numerusform>
            <numerusform>%Ln stránky mají položky hreflang, ale žádnou x-default.</numerusform>
            <numerusform>%Ln stránek má položky hreflang, ale žádnou x-default.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines choose a version themselves for people whose language is not listed. The x-default entry is optional, and leaving it out does not affect rankings.</source>
        <translation>Pro uživatele, jejichž jazyk v seznamu není, vybírají verzi vyhledávače samy. Položka x-default je nepovinná a její absence nemá vliv na pozice.</translation>
    </message>
    <message>
        <source>On every version, add an entry for the fallback page, such as the main language version or a language selector: &lt;link rel=&quot;alternate&quot; hreflang=&quot;x-default&quot; href=&quot;https://example.com/page/&quot;&gt;.</source>
        <translation>Do každé verze přidejte položku s výchozí stránkou, například hlavní jazykovou verzí nebo výběrem jazyka: &lt;link rel=&quot;alternate&quot; hreflang=&quot;x-default&quot; href=&quot;https://example.com/page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>hreflang and HTML lang mismatch</source>
        <translation>Nesoulad hreflang a atributu lang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare themselves as “%1” in hreflang, but as “%2” in the lang attribute.</source>
        <translation>
            <numerusform>%Ln stránka o sobě uvádí v hreflang „%1“, ale v atributu lang „%2“.</numerusform>
            <numerusform>%Ln stránky o sobě uvádějí v hreflang „%1“, ale v atributu lang „%2“.</numerusform>
            <numerusform>%Ln stránek o sobě uvádí v hreflang „%1“, ale v atributu lang „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of the two is wrong. A wrong hreflang can send searchers to a language they do not read, while a wrong lang attribute mainly misleads screen readers and translation tools.</source>
        <translation>Jedna z hodnot je chybná. Chybný hreflang může přivést uživatele na verzi, které nerozumějí, zatímco chybný atribut lang mate hlavně čtečky obrazovky a překladače.</translation>
    </message>
    <message>
        <source>Check which language the page is written in, and correct the value that differs. Often the template has a fixed &lt;html lang=&quot;en&quot;&gt; for every language.</source>
        <translation>Ověřte, v jakém jazyce je stránka napsaná, a opravte hodnotu, která mu neodpovídá. Šablona má často pro všechny jazyky napevno &lt;html lang=&quot;en&quot;&gt;.</translation>
    </message>
    <message>
        <source>Invalid HTML lang attribute</source>
        <translation>Neplatný atribut lang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the invalid lang attribute “%1”.</source>
        <translation>
            <numerusform>%Ln stránka má neplatný atribut lang „%1“.</numerusform>
            <numerusform>%Ln stránky mají neplatný atribut lang „%1“.</numerusform>
            <numerusform>%Ln stránek má neplatný atribut lang „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Screen readers and translation tools may not recognise the language, so the text can be mispronounced. Google detects the language from the content, so its rankings are not affected.</source>
        <translation>Čtečky obrazovky a překladače nemusí jazyk rozpoznat, takže text může být předčítán se špatnou výslovností. Google určuje jazyk z obsahu, na pozice v něm to tedy vliv nemá.</translation>
    </message>
    <message>
        <source>Set one valid language tag in the template, with a hyphen rather than an underscore before any region: &lt;html lang=&quot;en&quot;&gt; or &lt;html lang=&quot;en-GB&quot;&gt;.</source>
        <translation>Nastavte v šabloně jeden platný kód jazyka a případný region oddělte spojovníkem, ne podtržítkem: &lt;html lang=&quot;cs&quot;&gt; nebo &lt;html lang=&quot;cs-CZ&quot;&gt;.</translation>
    </message>
    <message>
        <source>Missing HTML lang attribute</source>
        <translation>Chybí atribut lang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a missing or empty lang attribute on the &lt;html&gt; element.</source>
        <translation>
            <numerusform>%Ln stránka nemá u prvku &lt;html&gt; vyplněný atribut lang.</numerusform>
            <numerusform>%Ln stránky nemají u prvku &lt;html&gt; vyplněný atribut lang.</numerusform>
            <numerusform>%Ln stránek nemá u prvku &lt;html&gt; vyplněný atribut lang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Screen readers and translation tools have to guess the language. This is an accessibility issue: Google detects the language from the content, so its rankings are not affected.</source>
        <translation>Čtečky obrazovky a překladače musí jazyk odhadovat. Jde o problém přístupnosti: Google určuje jazyk z obsahu, na pozice v něm to tedy vliv nemá.</translation>
    </message>
    <message>
        <source>Declare the page’s language in the template: &lt;html lang=&quot;en&quot;&gt;.</source>
        <translation>Uveďte jazyk stránky v šabloně: &lt;html lang=&quot;cs&quot;&gt;.</translation>
    </message>
    <message>
        <source>Broken anchor link</source>
        <translation>Nefunkční odkaz na kotvu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, but the target page has no element with that id.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na %1, ale na cílové stránce prvek s takovým id není.</numerusform>
            <numerusform>%Ln stránky odkazují na %1, ale na cílové stránce prvek s takovým id není.</numerusform>
            <numerusform>%Ln stránek odkazuje na %1, ale na cílové stránce prvek s takovým id není.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors are not taken to the section that the link promised. Search engines ignore the part after the #, so rankings are not affected.</source>
        <translation>Návštěvníci se nedostanou k části stránky, kterou odkaz sliboval. Vyhledávače část za znakem # ignorují, na pozice to tedy vliv nemá.</translation>
    </message>
    <message>
        <source>Correct the part after the # in the link, or add the id to the target page: &lt;h2 id=&quot;pricing&quot;&gt;. If a heading was renamed, restoring its old id fixes every link at once.</source>
        <translation>Opravte v odkazu část za znakem #, nebo id doplňte na cílovou stránku: &lt;h2 id=&quot;cenik&quot;&gt;. Pokud se přejmenoval nadpis, vrácením původního id opravíte všechny odkazy najednou.</translation>
    </message>
    <message>
        <source>Malformed link URL</source>
        <translation>Neplatná URL v odkazu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to “%1”, which is not a valid URL.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na „%1“, což není platná URL.</numerusform>
            <numerusform>%Ln stránky odkazují na „%1“, což není platná URL.</numerusform>
            <numerusform>%Ln stránek odkazuje na „%1“, což není platná URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers and search engines cannot request it, so the link leads nowhere or the file does not load.</source>
        <translation>Prohlížeče ani vyhledávače ji nedokážou načíst, takže odkaz nikam nevede nebo se soubor nestáhne.</translation>
    </message>
    <message>
        <source>Correct the href or src on the pages that contain it. Look for a missing host, a space in the host name, a mistyped protocol or an unfilled template variable; a valid URL looks like https://example.com/page/.</source>
        <translation>Opravte atribut href nebo src na stránkách, které ji obsahují. Hledejte chybějící doménu, mezeru v jejím názvu, překlep v protokolu nebo nevyplněnou proměnnou šablony; platná URL vypadá jako https://example.com/page/.</translation>
    </message>
    <message>
        <source>Link to staging or localhost</source>
        <translation>Odkaz na testovací web či localhost</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to %1, which looks like a staging site, a local host or a file on someone’s computer.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na %1, což vypadá jako testovací web, místní server nebo soubor v něčím počítači.</numerusform>
            <numerusform>%Ln stránky odkazují na %1, což vypadá jako testovací web, místní server nebo soubor v něčím počítači.</numerusform>
            <numerusform>%Ln stránek odkazuje na %1, což vypadá jako testovací web, místní server nebo soubor v něčím počítači.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors get an error or an unfinished copy of the site. If a staging site is open to the public, search engines can follow the link and index it.</source>
        <translation>Návštěvníci uvidí chybu nebo nehotovou kopii webu. Je-li testovací web veřejně přístupný, mohou na něj vyhledávače po odkazu přejít a zaindexovat ho.</translation>
    </message>
    <message>
        <source>Replace it with the public URL on the pages that contain it. If there are many, check the site’s base URL setting and search the content for the old host. Protect a staging site with a password.</source>
        <translation>Na stránkách, které odkaz obsahují, ho nahraďte veřejnou URL. Je-li jich mnoho, zkontrolujte nastavení základní URL webu a vyhledejte starou doménu v obsahu. Testovací web chraňte heslem.</translation>
    </message>
    <message>
        <source>Uncrawlable JavaScript link</source>
        <translation>Odkaz fungující jen přes JavaScript</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages navigate with the script “%1” instead of a regular link.</source>
        <translation>
            <numerusform>%Ln stránka používá místo běžného odkazu skript „%1“.</numerusform>
            <numerusform>%Ln stránky používají místo běžného odkazu skript „%1“.</numerusform>
            <numerusform>%Ln stránek používá místo běžného odkazu skript „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines do not click, and reliably follow only &lt;a&gt; elements with a URL in href. The target gains nothing from this link, and may go undiscovered if no other leads to it.</source>
        <translation>Vyhledávače neklikají a spolehlivě sledují jen prvky &lt;a&gt; s URL v atributu href. Cílová stránka z takového odkazu nic nezíská, a pokud na ni nevede jiný, nemusí být vůbec objevena.</translation>
    </message>
    <message>
        <source>If the target should be found in search, use a regular link: &lt;a href=&quot;https://example.com/page/&quot;&gt;Page name&lt;/a&gt;. Buttons for actions, such as adding to the cart or signing out, can stay as they are.</source>
        <translation>Má-li být cíl k nalezení ve vyhledávání, použijte běžný odkaz: &lt;a href=&quot;https://example.com/page/&quot;&gt;Název stránky&lt;/a&gt;. Tlačítka pro akce, jako je vložení do košíku nebo odhlášení, mohou zůstat beze změny.</translation>
    </message>
    <message>
        <source>Orphan page</source>
        <translation>Osiřelá stránka</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages cannot be reached by following links from the home page.</source>
        <translation>
            <numerusform>Na %Ln stránku se nelze dostat po odkazech z úvodní stránky.</numerusform>
            <numerusform>Na %Ln stránky se nelze dostat po odkazech z úvodní stránky.</numerusform>
            <numerusform>Na %Ln stránek se nelze dostat po odkazech z úvodní stránky.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors cannot browse to an orphan page. Search engines may still find it in the sitemap, but without internal links they tend to crawl it less and rank it lower.</source>
        <translation>Návštěvníci se na osiřelou stránku neproklikají. Vyhledávače ji mohou najít v mapě webu, ale bez interních odkazů ji obvykle procházejí méně často a řadí níže.</translation>
    </message>
    <message>
        <source>Link to the page from a related page, a category or the menu. If it is obsolete, redirect it to its direct replacement, or return 404 or 410 and remove it from the sitemap. A campaign page that is unlinked on purpose can stay as it is.</source>
        <translation>Odkažte na stránku ze související stránky, z kategorie nebo z menu. Je-li zastaralá, přesměrujte ji na její přímou náhradu, nebo vracejte 404 či 410 a odeberte ji z mapy webu. Kampaňová stránka, na kterou neodkazujete záměrně, může zůstat beze změny.</translation>
    </message>
    <message>
        <source>Only nofollow inlinks</source>
        <translation>Pouze příchozí odkazy s nofollow</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are linked only with nofollow, so this crawl did not request them.</source>
        <translation>
            <numerusform>Na %Ln URL vedou jen odkazy s nofollow, a proto ji toto procházení vynechalo.</numerusform>
            <numerusform>Na %Ln URL vedou jen odkazy s nofollow, a proto je toto procházení vynechalo.</numerusform>
            <numerusform>Na %Ln URL vedou jen odkazy s nofollow, a proto je toto procházení vynechalo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines generally do not follow such links, so they may never discover the page. That is harmless for sign-in, cart or filter URLs.</source>
        <translation>Vyhledávače takové odkazy zpravidla nesledují, takže stránku nemusí nikdy objevit. U přihlášení, košíku nebo filtrů to nevadí.</translation>
    </message>
    <message>
        <source>High click depth</source>
        <translation>Velká hloubka prokliku</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are many clicks away from the home page.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka je mnoho kliknutí od úvodní stránky.</numerusform>
            <numerusform>%Ln indexovatelné stránky jsou mnoho kliknutí od úvodní stránky.</numerusform>
            <numerusform>%Ln indexovatelných stránek je mnoho kliknutí od úvodní stránky.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deep pages are harder for visitors to find, and search engines tend to crawl them less often and treat them as less important. This is normal for old archive pages.</source>
        <translation>Hluboko zanořené stránky návštěvníci hůře najdou a vyhledávače je obvykle procházejí méně často a považují za méně důležité. U starých archivních stránek je to běžné.</translation>
    </message>
    <message>
        <source>Link to the pages that matter from the home page, a category or another page near the top. In long lists, offer page numbers or subcategories as well as a “Next” link.</source>
        <translation>Na důležité stránky odkažte z úvodní stránky, z kategorie nebo z jiné stránky vysoko ve struktuře. V dlouhých výpisech nabídněte vedle odkazu „Další“ i čísla stránek nebo podkategorie.</translation>
    </message>
    <message>
        <source>Click depth: %1</source>
        <translation>Hloubka prokliku: %1</translation>
    </message>
    <message>
        <source>Only one internal inlink</source>
        <translation>Jediný příchozí interní odkaz</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are each linked from only one other page.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka má příchozí odkaz jen z jedné další stránky.</numerusform>
            <numerusform>%Ln indexovatelné stránky mají příchozí odkaz jen z jedné další stránky.</numerusform>
            <numerusform>%Ln indexovatelných stránek má příchozí odkaz jen z jedné další stránky.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such a page usually has a low link score (internal PageRank), and becomes an orphan page if that link is removed. One link can be enough for a minor page.</source>
        <translation>Taková stránka má obvykle nízké skóre odkazů (interní PageRank) a po odstranění tohoto odkazu osiří. Méně důležité stránce může jeden odkaz stačit.</translation>
    </message>
    <message>
        <source>For the pages that you want to rank, add links from related articles, products or categories, with anchor text that describes the page.</source>
        <translation>Na stránky, které mají mít dobré pozice, odkažte ze souvisejících článků, produktů nebo kategorií textem, který je vystihuje.</translation>
    </message>
    <message>
        <source>Dead-end page</source>
        <translation>Stránka bez odchozích interních odkazů</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have no links to other pages of the site.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka neodkazuje na žádnou další stránku webu.</numerusform>
            <numerusform>%Ln indexovatelné stránky neodkazují na žádnou další stránku webu.</numerusform>
            <numerusform>%Ln indexovatelných stránek neodkazuje na žádnou další stránku webu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors who arrive from search have nowhere to go next, and the page passes no link score (internal PageRank) to the rest of the site.</source>
        <translation>Návštěvníci z vyhledávání nemají kam pokračovat a stránka nepředává zbytku webu žádné skóre odkazů (interní PageRank).</translation>
    </message>
    <message>
        <source>Add the site’s menu, breadcrumbs or links to related pages. If the page has a menu that a script builds, put its links in the HTML as &lt;a href&gt; elements.</source>
        <translation>Přidejte menu webu, drobečkovou navigaci nebo odkazy na související stránky. Pokud menu vytváří skript, vložte jeho odkazy přímo do HTML jako prvky &lt;a href&gt;.</translation>
    </message>
    <message>
        <source>Too many links on page</source>
        <translation>Příliš mnoho odkazů na stránce</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have more links than the limit set for this audit.</source>
        <translation>
            <numerusform>%Ln stránka má více odkazů, než je limit nastavený pro tento audit.</numerusform>
            <numerusform>%Ln stránky mají více odkazů, než je limit nastavený pro tento audit.</numerusform>
            <numerusform>%Ln stránek má více odkazů, než je limit nastavený pro tento audit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each link passes on a smaller share of the page’s link score, and visitors struggle to find the one they need. There is no search penalty for the number alone.</source>
        <translation>Každý odkaz předává menší díl skóre odkazů stránky a návštěvníci ten správný hledají obtížně. Za samotný počet odkazů vyhledávače nepenalizují.</translation>
    </message>
    <message>
        <source>Shorten the menus, filters and footer that repeat on every page, or split a long list into several pages. Make sure that every page is still linked from somewhere.</source>
        <translation>Zkraťte menu, filtry a patičku, které se opakují na každé stránce, nebo dlouhý výpis rozdělte na více stránek. Dbejte, aby na každou stránku dál vedl nějaký odkaz.</translation>
    </message>
    <message>
        <source>Links: %1; the limit is %2</source>
        <translation>Počet odkazů: %1; limit je %2</translation>
    </message>
    <message>
        <source>Nofollow internal link</source>
        <translation>Interní odkaz s nofollow</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link with nofollow to %1, which is indexable.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje s nofollow na indexovatelnou URL %1.</numerusform>
            <numerusform>%Ln stránky odkazují s nofollow na indexovatelnou URL %1.</numerusform>
            <numerusform>%Ln stránek odkazuje s nofollow na indexovatelnou URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link generally passes no link score (internal PageRank) to the target, and nofollow does not keep the target out of the index.</source>
        <translation>Odkaz cílové stránce zpravidla nepředává skóre odkazů (interní PageRank) a nofollow přitom její indexaci nezabrání.</translation>
    </message>
    <message>
        <source>Remove rel=&quot;nofollow&quot; from the link, or nofollow from the linking page’s robots meta tag or X-Robots-Tag header. If the target should not be in search, give it noindex, or a canonical to the original if it is a sorted or filtered copy.</source>
        <translation>Odstraňte rel=&quot;nofollow&quot; z odkazu, případně nofollow z meta tagu robots či hlavičky X-Robots-Tag odkazující stránky. Pokud cíl ve vyhledávání být nemá, nastavte mu noindex, nebo kanonickou URL na originál, jde-li o seřazenou či filtrovanou kopii.</translation>
    </message>
    <message>
        <source>Missing anchor text</source>
        <translation>Chybí text odkazu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1 with no anchor text.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na %1 odkazem bez textu.</numerusform>
            <numerusform>%Ln stránky odkazují na %1 odkazem bez textu.</numerusform>
            <numerusform>%Ln stránek odkazuje na %1 odkazem bez textu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link tells search engines nothing about its target, and screen reader users cannot tell where it leads.</source>
        <translation>Odkaz vyhledávačům o cílové stránce nic neříká a uživatelé čteček obrazovky nepoznají, kam vede.</translation>
    </message>
    <message>
        <source>Put descriptive text inside the link. Give a linked image alt text, and a link that is only an icon a label: &lt;a href=&quot;https://example.com/cart/&quot; aria-label=&quot;Shopping cart&quot;&gt;.</source>
        <translation>Vložte do odkazu výstižný text. Obrázku v odkazu doplňte atribut alt a odkazu tvořenému jen ikonou popisek: &lt;a href=&quot;https://example.com/cart/&quot; aria-label=&quot;Nákupní košík&quot;&gt;.</translation>
    </message>
    <message>
        <source>Non-descriptive anchor text</source>
        <translation>Nevýstižný text odkazu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1 with generic anchor text such as “%2”.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na %1 obecným textem, například „%2“.</numerusform>
            <numerusform>%Ln stránky odkazují na %1 obecným textem, například „%2“.</numerusform>
            <numerusform>%Ln stránek odkazuje na %1 obecným textem, například „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words like “click here” or “read more” tell search engines and screen reader users nothing about the target. It matters little if a descriptive link to the same page stands next to it.</source>
        <translation>Slova jako „klikněte zde“ nebo „více“ neříkají vyhledávačům ani uživatelům čteček obrazovky o cíli nic. Pokud je hned vedle výstižný odkaz na stejnou stránku, příliš to nevadí.</translation>
    </message>
    <message>
        <source>Say in the link what the target is: &lt;a href=&quot;https://example.com/delivery/&quot;&gt;Delivery prices&lt;/a&gt;.</source>
        <translation>Napište do odkazu, kam vede: &lt;a href=&quot;https://example.com/delivery/&quot;&gt;Ceny dopravy&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>“%2” links to %1</source>
        <translation>„%2“ odkazuje na %1</translation>
    </message>
    <message>
        <source>Server errors for search engine bots</source>
        <translation>Chyby serveru pro roboty vyhledávačů</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs returned a 5xx error or 429 on a search engine bot’s latest hit in the logs.</source>
        <translation>
            <numerusform>%Ln URL vrátila při posledním přístupu robota vyhledávače v logu chybu 5xx nebo 429.</numerusform>
            <numerusform>%Ln URL vrátily při posledním přístupu robota vyhledávače v logu chybu 5xx nebo 429.</numerusform>
            <numerusform>%Ln URL vrátilo při posledním přístupu robota vyhledávače v logu chybu 5xx nebo 429.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines crawl more slowly when they get these responses and eventually drop URLs that keep failing, even if visitors rarely see the error.</source>
        <translation>Po těchto odpovědích vyhledávače procházení zpomalí a URL, které selhávají trvale, časem vyřadí, i když návštěvníci chybu vidí jen zřídka.</translation>
    </message>
    <message>
        <source>Returned %2 to %1</source>
        <translation>Robot %1 dostal kód %2</translation>
    </message>
    <message>
        <source>Page not crawled by search engines</source>
        <translation>Stránka neprocházená vyhledávači</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have no hits from search engine bots in the imported logs.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka nemá v importovaných lozích žádný přístup robota vyhledávače.</numerusform>
            <numerusform>%Ln indexovatelné stránky nemají v importovaných lozích žádný přístup robota vyhledávače.</numerusform>
            <numerusform>%Ln indexovatelných stránek nemá v importovaných lozích žádný přístup robota vyhledávače.</numerusform>
        </translation>
    </message>
    <message>
        <source>A page that is never crawled is not indexed, and changes to a rarely crawled one reach search results late. A log that covers only a few days, or lacks requests served by a CDN, misses many pages that are fine.</source>
        <translation>Stránka, kterou robot nikdy neprojde, se nezaindexuje a změny zřídka procházené stránky se do výsledků dostanou pozdě. V logu za pár dní nebo bez požadavků vyřízených přes CDN chybí i mnoho stránek, které jsou v pořádku.</translation>
    </message>
    <message>
        <source>Wasted crawl budget</source>
        <translation>Plýtvání rozpočtem procházení (crawl budget)</translation>
    </message>
    <message numerus="yes">
        <source>Search engine bots made ten or more requests for each of %Ln URLs that redirect, return a 4xx error or are canonicalized elsewhere.</source>
        <translation>
            <numerusform>Roboti vyhledávačů nejméně desetkrát načetli %Ln URL s přesměrováním, chybou 4xx nebo jinou kanonickou URL.</numerusform>
            <numerusform>Roboti vyhledávačů nejméně desetkrát načetli %Ln URL s přesměrováním, chybou 4xx nebo jinou kanonickou URL.</numerusform>
            <numerusform>Roboti vyhledávačů nejméně desetkrát načetli %Ln URL s přesměrováním, chybou 4xx nebo jinou kanonickou URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>On a very large or fast-changing site, these hits can delay the crawling of pages that matter. On a small site they do little harm, and it is normal for bots to revisit old URLs.</source>
        <translation>Na velmi velkém nebo rychle se měnícím webu mohou tyto přístupy zdržovat procházení důležitých stránek. Na malém webu příliš nevadí a je běžné, že se roboti ke starým URL vracejí.</translation>
    </message>
    <message>
        <source>First check that the redirect, error or canonical is intended, and fix it if it is not. If it is, update the internal links and sitemap entries that still name the URL, and leave any redirect in place.</source>
        <translation>Nejprve ověřte, zda jsou přesměrování, chyba nebo značka canonical záměrné, a pokud ne, opravte je. Pokud ano, upravte interní odkazy a položky souboru Sitemap, které URL stále uvádějí, a případné přesměrování ponechte.</translation>
    </message>
    <message>
        <source>Bot hits: %1</source>
        <translation>Přístupy robotů: %1</translation>
    </message>
    <message>
        <source>Possible orphan page in server logs</source>
        <translation>Možná osiřelá stránka z logů serveru</translation>
    </message>
    <message numerus="yes">
        <source>Search engine bots successfully fetched %Ln URLs that the crawl did not find.</source>
        <translation>
            <numerusform>Roboti vyhledávačů úspěšně načetli %Ln URL, kterou procházení nenašlo.</numerusform>
            <numerusform>Roboti vyhledávačů úspěšně načetli %Ln URL, které procházení nenašlo.</numerusform>
            <numerusform>Roboti vyhledávačů úspěšně načetli %Ln URL, které procházení nenašlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>These may be orphan pages, with no internal links. Useful ones tend to rank worse without links, and outdated ones can stay in search results unnoticed.</source>
        <translation>Může jít o osiřelé stránky, na které nevedou interní odkazy. Užitečné stránky mívají bez odkazů horší pozice a zastaralé mohou nepozorovaně zůstávat ve výsledcích vyhledávání.</translation>
    </message>
    <message>
        <source>Bot hits on disallowed URLs</source>
        <translation>Přístupy robota na zakázané URL</translation>
    </message>
    <message numerus="yes">
        <source>%1 requested %Ln URLs that robots.txt now disallows for it.</source>
        <translation>
            <numerusform>Robot %1 si vyžádal %Ln URL, kterou mu robots.txt nyní zakazuje.</numerusform>
            <numerusform>Robot %1 si vyžádal %Ln URL, které mu robots.txt nyní zakazuje.</numerusform>
            <numerusform>Robot %1 si vyžádal %Ln URL, které mu robots.txt nyní zakazuje.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rule may be newer than the hits. If it is not, the bot ignores robots.txt, or another client is using its name.</source>
        <translation>Pravidlo může být novější než tyto přístupy. Pokud není, robot soubor robots.txt ignoruje, nebo se za něj vydává někdo jiný.</translation>
    </message>
    <message>
        <source>%1, hits: %2</source>
        <translation>%1, počet přístupů: %2</translation>
    </message>
    <message>
        <source>Fake bot traffic</source>
        <translation>Provoz falešných robotů</translation>
    </message>
    <message>
        <source>Requests that claim to come from %1 failed verification (IP addresses: %2).</source>
        <translation>Požadavky, které se vydávají za robota %1, neprošly ověřením (počet IP adres: %2).</translation>
    </message>
    <message>
        <source>Such requests usually come from scrapers or scanners. They do not affect rankings, but they load the server and inflate the bot hits in your log reports.</source>
        <translation>Takové požadavky obvykle posílají scrapery nebo skenery. Na pozice nemají vliv, ale zatěžují server a navyšují počty přístupů robotů v přehledech z logů.</translation>
    </message>
    <message>
        <source>%1, IP addresses: %2</source>
        <translation>%1, počet IP adres: %2</translation>
    </message>
    <message>
        <source>Invalid element in head</source>
        <translation>Neplatný prvek v sekci head</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, “%1” closes the &lt;head&gt; early, with title, meta or link tags still to come.</source>
        <translation>
            <numerusform>Na %Ln stránce ukončuje „%1“ sekci &lt;head&gt; předčasně, ačkoli ještě následují značky title, meta nebo link.</numerusform>
            <numerusform>Na %Ln stránkách ukončuje „%1“ sekci &lt;head&gt; předčasně, ačkoli ještě následují značky title, meta nebo link.</numerusform>
            <numerusform>Na %Ln stránkách ukončuje „%1“ sekci &lt;head&gt; předčasně, ačkoli ještě následují značky title, meta nebo link.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google stops reading the head at the first invalid element, so a canonical, hreflang or other metadata after it may be ignored.</source>
        <translation>Google přestává číst sekci head u prvního neplatného prvku, takže kanonickou URL, hreflang a další metadata za ním může ignorovat.</translation>
    </message>
    <message>
        <source>In the template, move that element or text into &lt;body&gt;, or at least below all the metadata. The head may contain only title, meta, link, script, style, base, noscript and template elements.</source>
        <translation>V šabloně přesuňte tento prvek nebo text do &lt;body&gt;, nebo alespoň za všechna metadata. Sekce head smí obsahovat jen prvky title, meta, link, script, style, base, noscript a template.</translation>
    </message>
    <message>
        <source>The head ends at %1</source>
        <translation>Sekci head ukončuje %1</translation>
    </message>
    <message>
        <source>Missing viewport meta tag</source>
        <translation>Chybí meta tag viewport</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no viewport meta tag.</source>
        <translation>
            <numerusform>%Ln stránka nemá meta tag viewport.</numerusform>
            <numerusform>%Ln stránky nemají meta tag viewport.</numerusform>
            <numerusform>%Ln stránek nemá meta tag viewport.</numerusform>
        </translation>
    </message>
    <message>
        <source>Phones lay the page out at desktop width and shrink it, so the text is too small to read without zooming. Google indexes and evaluates pages as a phone sees them.</source>
        <translation>Telefony stránku vykreslí v šířce pro počítač a zmenší ji, takže text nejde bez přiblížení přečíst. Google stránky indexuje a hodnotí tak, jak je vidí telefon.</translation>
    </message>
    <message>
        <source>Add &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt; to the head, then check that the layout fits a narrow screen.</source>
        <translation>Přidejte do sekce head &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt; a ověřte, že se rozvržení vejde na úzký displej.</translation>
    </message>
    <message>
        <source>Fixed-width viewport</source>
        <translation>Viewport s pevnou šířkou</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages set a fixed width in the viewport meta tag: “%1”.</source>
        <translation>
            <numerusform>%Ln stránka má v meta tagu viewport pevnou šířku: „%1“.</numerusform>
            <numerusform>%Ln stránky mají v meta tagu viewport pevnou šířku: „%1“.</numerusform>
            <numerusform>%Ln stránek má v meta tagu viewport pevnou šířku: „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>The layout does not adapt to the screen, so visitors on phones may have to zoom or scroll sideways.</source>
        <translation>Rozvržení se nepřizpůsobí displeji, takže návštěvníci na telefonu mohou být nuceni stránku přibližovat nebo posouvat do stran.</translation>
    </message>
    <message>
        <source>Use &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt;, and replace fixed pixel widths in the CSS so that the layout fits a narrow screen.</source>
        <translation>Použijte &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt; a nahraďte v CSS pevné šířky v pixelech, aby se rozvržení vešlo na úzký displej.</translation>
    </message>
    <message>
        <source>Viewport disables zoom</source>
        <translation>Viewport zakazuje přiblížení</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages disable zooming with the viewport setting “%1”.</source>
        <translation>
            <numerusform>%Ln stránka zakazuje přiblížení nastavením viewportu „%1“.</numerusform>
            <numerusform>%Ln stránky zakazují přiblížení nastavením viewportu „%1“.</numerusform>
            <numerusform>%Ln stránek zakazuje přiblížení nastavením viewportu „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>In browsers that obey the setting, visitors with low vision cannot enlarge the page. This is an accessibility issue rather than a ranking one.</source>
        <translation>V prohlížečích, které toto nastavení respektují, si slabozrací návštěvníci nemohou stránku zvětšit. Jde o problém přístupnosti, nikoli pozic.</translation>
    </message>
    <message>
        <source>Remove user-scalable and maximum-scale from the tag: &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt;.</source>
        <translation>Odstraňte z tagu user-scalable a maximum-scale: &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt;.</translation>
    </message>
    <message>
        <source>Conflicting charset declarations</source>
        <translation>Rozpor v deklaraci kódování</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare one character encoding in the Content-Type header and another in the HTML.</source>
        <translation>
            <numerusform>%Ln stránka uvádí jiné kódování znaků v hlavičce Content-Type a jiné v HTML.</numerusform>
            <numerusform>%Ln stránky uvádějí jiné kódování znaků v hlavičce Content-Type a jiné v HTML.</numerusform>
            <numerusform>%Ln stránek uvádí jiné kódování znaků v hlavičce Content-Type a jiné v HTML.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers follow the header. If it is the wrong one, accented and non-Latin letters are garbled on the page, and possibly in search results.</source>
        <translation>Prohlížeče se řídí hlavičkou. Je-li chybná právě ona, zobrazí se diakritika poškozeně na stránce a případně i ve výsledcích vyhledávání.</translation>
    </message>
    <message>
        <source>Find out which encoding the page is really saved in, and declare it in both places. For UTF-8, send Content-Type: text/html; charset=utf-8 and use &lt;meta charset=&quot;utf-8&quot;&gt;.</source>
        <translation>Zjistěte, v jakém kódování je stránka skutečně uložena, a uveďte ho na obou místech. Pro UTF-8 posílejte Content-Type: text/html; charset=utf-8 a použijte &lt;meta charset=&quot;utf-8&quot;&gt;.</translation>
    </message>
    <message>
        <source>HTTP header: %1; HTML: %2</source>
        <translation>HTTP hlavička: %1; HTML: %2</translation>
    </message>
    <message>
        <source>Missing charset declaration</source>
        <translation>Chybí deklarace kódování</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare no character encoding in either the Content-Type header or the HTML.</source>
        <translation>
            <numerusform>%Ln stránka neuvádí kódování znaků v hlavičce Content-Type ani v HTML.</numerusform>
            <numerusform>%Ln stránky neuvádějí kódování znaků v hlavičce Content-Type ani v HTML.</numerusform>
            <numerusform>%Ln stránek neuvádí kódování znaků v hlavičce Content-Type ani v HTML.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers and search engines have to guess the encoding, and a wrong guess garbles accented letters and symbols.</source>
        <translation>Prohlížeče a vyhledávače musí kódování odhadovat a při špatném odhadu se poškodí diakritika a symboly.</translation>
    </message>
    <message>
        <source>Save the page as UTF-8 and put &lt;meta charset=&quot;utf-8&quot;&gt; first in the head, within the first 1,024 bytes of the document.</source>
        <translation>Uložte stránku v UTF-8 a vložte &lt;meta charset=&quot;utf-8&quot;&gt; na začátek sekce head, do prvních 1024 bajtů dokumentu.</translation>
    </message>
    <message>
        <source>Missing doctype</source>
        <translation>Chybí doctype</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no doctype declaration.</source>
        <translation>
            <numerusform>%Ln stránka nemá deklaraci doctype.</numerusform>
            <numerusform>%Ln stránky nemají deklaraci doctype.</numerusform>
            <numerusform>%Ln stránek nemá deklaraci doctype.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers render such a page in quirks mode, which imitates old browsers and can break the layout. It has no direct effect on rankings.</source>
        <translation>Prohlížeče takovou stránku vykreslují v režimu quirks, který napodobuje staré prohlížeče a může rozbít rozvržení. Na pozice to přímý vliv nemá.</translation>
    </message>
    <message>
        <source>Make &lt;!doctype html&gt; the first line of the template, then check the layout, since it may have relied on quirks mode.</source>
        <translation>Vložte &lt;!doctype html&gt; na první řádek šablony a poté zkontrolujte rozvržení, protože mohlo na režim quirks spoléhat.</translation>
    </message>
    <message>
        <source>Page uses a frameset</source>
        <translation>Stránka používá frameset</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages are built with the obsolete &lt;frameset&gt; element.</source>
        <translation>
            <numerusform>%Ln stránka používá zastaralý prvek &lt;frameset&gt;.</numerusform>
            <numerusform>%Ln stránky používají zastaralý prvek &lt;frameset&gt;.</numerusform>
            <numerusform>%Ln stránek používá zastaralý prvek &lt;frameset&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>The content lives at the frames’ own URLs, so search engines may index a frame on its own and send visitors to it without the menu. Framesets also work poorly on phones.</source>
        <translation>Obsah leží na vlastních URL jednotlivých rámů, takže vyhledávače mohou zaindexovat samotný rám a posílat na něj návštěvníky bez menu. Rámy navíc špatně fungují na telefonech.</translation>
    </message>
    <message>
        <source>Give each view its own URL, with the menu and the content in one HTML document. If the frames’ URLs change, redirect each to its new page with a 301.</source>
        <translation>Dejte každému zobrazení vlastní URL s menu i obsahem v jednom dokumentu HTML. Pokud se URL rámů změní, přesměrujte každou kódem 301 na její novou stránku.</translation>
    </message>
    <message>
        <source>Flash or Java applet</source>
        <translation>Flash nebo Java applet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages embed the Flash or Java content “%1”.</source>
        <translation>
            <numerusform>%Ln stránka vkládá obsah ve Flashi nebo Javě „%1“.</numerusform>
            <numerusform>%Ln stránky vkládají obsah ve Flashi nebo Javě „%1“.</numerusform>
            <numerusform>%Ln stránek vkládá obsah ve Flashi nebo Javě „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Current browsers no longer run Flash or Java applets and Google does not index their content, so visitors see an empty space or a fallback message.</source>
        <translation>Současné prohlížeče už Flash ani Java applety nespouštějí a Google jejich obsah neindexuje, takže návštěvníci vidí prázdné místo nebo náhradní zprávu.</translation>
    </message>
    <message>
        <source>Replace it with HTML, or with &lt;video src=&quot;https://example.com/film.mp4&quot; controls&gt;&lt;/video&gt; for a video. Remove the element if it is no longer needed.</source>
        <translation>Nahraďte ho obsahem v HTML, v případě videa prvkem &lt;video src=&quot;https://example.com/film.mp4&quot; controls&gt;&lt;/video&gt;. Pokud už není potřeba, prvek odstraňte.</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Šablony</translation>
    </message>
    <message>
        <source>No page has a template yet. Templates are told from the markup when a crawl is analysed.</source>
        <translation>Žádná stránka zatím nemá šablonu. Šablony se určují z kódu stránek při analýze procházení.</translation>
    </message>
    <message>
        <source>Broken pagination URL</source>
        <translation>Nefunkční URL ve stránkování</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages point with rel=&quot;next&quot; or rel=&quot;prev&quot; to %1, which is broken.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje pomocí rel=&quot;next&quot; nebo rel=&quot;prev&quot; na nefunkční URL %1.</numerusform>
            <numerusform>%Ln stránky odkazují pomocí rel=&quot;next&quot; nebo rel=&quot;prev&quot; na nefunkční URL %1.</numerusform>
            <numerusform>%Ln stránek odkazuje pomocí rel=&quot;next&quot; nebo rel=&quot;prev&quot; na nefunkční URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Crawlers that follow these tags reach an error. If the visible pagination uses the same URL, visitors and search engines may not reach the rest of the list.</source>
        <translation>Roboti, kteří tyto značky sledují, narazí na chybu. Pokud stejnou URL používá i viditelné stránkování, návštěvníci ani vyhledávače se nemusí dostat ke zbytku výpisu.</translation>
    </message>
    <message>
        <source>If that page should exist, restore it or correct the URL in the pagination template. Leave rel=&quot;next&quot; off the last page and rel=&quot;prev&quot; off the first.</source>
        <translation>Má-li tato stránka existovat, obnovte ji, nebo opravte URL v šabloně stránkování. Na poslední stránce vynechte rel=&quot;next&quot; a na první rel=&quot;prev&quot;.</translation>
    </message>
    <message>
        <source>Canonicalized paginated page</source>
        <translation>Kanonizovaná stránka ve stránkování</translation>
    </message>
    <message numerus="yes">
        <source>%Ln paginated pages name the first or another page of their list as canonical.</source>
        <translation>
            <numerusform>%Ln stránka výpisu uvádí jako kanonickou první nebo jinou stránku téhož výpisu.</numerusform>
            <numerusform>%Ln stránky výpisu uvádějí jako kanonickou první nebo jinou stránku téhož výpisu.</numerusform>
            <numerusform>%Ln stránek výpisu uvádí jako kanonickou první nebo jinou stránku téhož výpisu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pages of a list are not duplicates. Search engines that accept the canonical crawl the page less often and may miss items that only it links to.</source>
        <translation>Stránky výpisu nejsou duplicity. Vyhledávače, které značku přijmou, procházejí stránku méně často a mohou minout položky, na které odkazuje jen ona.</translation>
    </message>
    <message>
        <source>In the list’s template, keep the page number in the canonical. On page 2, use &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/blog/?page=2&quot;&gt;, without any sorting or tracking parameters.</source>
        <translation>V šabloně výpisu ponechte v kanonické URL číslo stránky. Na druhé stránce uveďte &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/blog/?page=2&quot;&gt;, bez parametrů pro řazení a měření.</translation>
    </message>
    <message>
        <source>Non-reciprocal pagination tags</source>
        <translation>Chybějící zpětná značka stránkování</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a rel=&quot;next&quot; or rel=&quot;prev&quot; tag whose target does not point back.</source>
        <translation>
            <numerusform>%Ln stránka má značku rel=&quot;next&quot; nebo rel=&quot;prev&quot;, jejíž cíl neodkazuje zpět.</numerusform>
            <numerusform>%Ln stránky mají značku rel=&quot;next&quot; nebo rel=&quot;prev&quot;, jejíž cíl neodkazuje zpět.</numerusform>
            <numerusform>%Ln stránek má značku rel=&quot;next&quot; nebo rel=&quot;prev&quot;, jejíž cíl neodkazuje zpět.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google no longer uses these tags, so this does not affect rankings there. Other search engines may read them as a hint and get the order of the pages wrong.</source>
        <translation>Google už tyto značky nepoužívá, takže na pozice v něm to nemá vliv. Jiné vyhledávače je mohou brát jako nápovědu a určit pořadí stránek chybně.</translation>
    </message>
    <message>
        <source>Make the tags match in the pagination template: if page 1 has rel=&quot;next&quot; to page 2, page 2 needs rel=&quot;prev&quot; to exactly page 1’s URL. A common mistake is to point back to ?page=1 when the first page has no parameter.</source>
        <translation>Slaďte značky v šabloně stránkování: má-li první stránka rel=&quot;next&quot; na druhou, musí mít druhá rel=&quot;prev&quot; přesně na URL první. Častou chybou je odkaz zpět na ?page=1, když první stránka žádný parametr nemá.</translation>
    </message>
    <message>
        <source>Pagination without crawlable links</source>
        <translation>Stránkování bez procházitelných odkazů</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages name a next or previous page in a &lt;link&gt; tag but have no ordinary link to it.</source>
        <translation>
            <numerusform>%Ln stránka uvádí následující nebo předchozí stránku ve značce &lt;link&gt;, ale nemá na ni běžný odkaz.</numerusform>
            <numerusform>%Ln stránky uvádějí následující nebo předchozí stránku ve značce &lt;link&gt;, ale nemají na ni běžný odkaz.</numerusform>
            <numerusform>%Ln stránek uvádí následující nebo předchozí stránku ve značce &lt;link&gt;, ale nemá na ni běžný odkaz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google no longer uses rel=&quot;next&quot; and rel=&quot;prev&quot;, and it does not click “Load more” buttons. Unless something else links to the later pages, it may not find the items on them.</source>
        <translation>Google už rel=&quot;next&quot; a rel=&quot;prev&quot; nepoužívá a na tlačítka „Načíst další“ nekliká. Pokud na další stránky nevede jiný odkaz, nemusí jejich položky najít.</translation>
    </message>
    <message>
        <source>Add ordinary links to the pagination, such as &lt;a href=&quot;/blog/?page=2&quot;&gt;Next&lt;/a&gt;. Keep them in the HTML even if you use infinite scroll or a “Load more” button.</source>
        <translation>Přidejte do stránkování běžné odkazy, například &lt;a href=&quot;/blog/?page=2&quot;&gt;Další&lt;/a&gt;. Ponechte je v HTML, i když používáte nekonečné posouvání nebo tlačítko „Načíst další“.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect in a loop and never reach a page.</source>
        <translation>
            <numerusform>%Ln URL přesměrovává ve smyčce a nikdy nedojde na stránku.</numerusform>
            <numerusform>%Ln URL přesměrovávají ve smyčce a nikdy nedojdou na stránku.</numerusform>
            <numerusform>%Ln URL přesměrovává ve smyčce a nikdy nedojde na stránku.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors get a “too many redirects” error, and search engines have nothing to index.</source>
        <translation>Návštěvníci uvidí chybu „příliš mnoho přesměrování“ a vyhledávače nemají co indexovat.</translation>
    </message>
    <message>
        <source>Find the rules that undo each other, such as one that adds a trailing slash or www and another that removes it, and keep only one. Check the CDN, the web server and the CMS; behind a proxy, make sure that the application knows the request came over HTTPS.</source>
        <translation>Najděte pravidla, která se navzájem ruší, například když jedno přidává koncové lomítko či www a druhé je odebírá, a ponechte jen jedno. Zkontrolujte CDN, webový server i CMS; za proxy ověřte, že aplikace pozná požadavek přijatý přes HTTPS.</translation>
    </message>
    <message>
        <source>Missing or invalid redirect target</source>
        <translation>Chybějící nebo neplatný cíl přesměrování</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect without a valid target URL.</source>
        <translation>
            <numerusform>%Ln URL přesměrovává bez platné cílové URL.</numerusform>
            <numerusform>%Ln URL přesměrovávají bez platné cílové URL.</numerusform>
            <numerusform>%Ln URL přesměrovává bez platné cílové URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers and search engines have nowhere to go, so visitors get an error or an empty page and nothing is indexed.</source>
        <translation>Prohlížeče ani vyhledávače nemají kam pokračovat, takže návštěvníci uvidí chybu nebo prázdnou stránku a nic se nezaindexuje.</translation>
    </message>
    <message>
        <source>Correct the redirect rule so that it sends a valid URL: Location: https://example.com/new-page/. If the page has been removed and has no replacement, return 404 or 410 instead.</source>
        <translation>Opravte pravidlo přesměrování, aby posílalo platnou URL: Location: https://example.com/new-page/. Pokud byla stránka odstraněna bez náhrady, vracejte místo toho 404 nebo 410.</translation>
    </message>
    <message>
        <source>Broken redirect</source>
        <translation>Nefunkční přesměrování</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect to a page that returns an error.</source>
        <translation>
            <numerusform>%Ln URL přesměrovává na stránku, která vrací chybu.</numerusform>
            <numerusform>%Ln URL přesměrovávají na stránku, která vrací chybu.</numerusform>
            <numerusform>%Ln URL přesměrovává na stránku, která vrací chybu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors end up on an error page. If the error persists, the rankings and backlinks that the old URL had earned benefit no page.</source>
        <translation>Návštěvníci skončí na chybové stránce. Pokud chyba přetrvá, z pozic a zpětných odkazů původní URL nebude těžit žádná stránka.</translation>
    </message>
    <message>
        <source>Restore the target if it should exist, or change the redirect to the working page that replaces the old one. If there is no replacement, remove the redirect, let the old URL return 404 or 410, and remove the links to it.</source>
        <translation>Obnovte cílovou stránku, má-li existovat, nebo přesměrujte na funkční stránku, která tu původní nahrazuje. Jestliže náhrada není, přesměrování zrušte, nechte původní URL vracet 404 či 410 a odstraňte odkazy na ni.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs go through two or more redirects in a row.</source>
        <translation>
            <numerusform>%Ln URL vede přes dvě nebo více přesměrování za sebou.</numerusform>
            <numerusform>%Ln URL vedou přes dvě nebo více přesměrování za sebou.</numerusform>
            <numerusform>%Ln URL vede přes dvě nebo více přesměrování za sebou.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each hop adds a request and delays the page. A short chain does little harm to rankings, but search engines give up on long ones; Googlebot follows up to 10 hops.</source>
        <translation>Každý krok znamená další požadavek a zdržení. Krátký řetězec pozicím příliš neškodí, dlouhý ale vyhledávače vzdají; Googlebot sleduje nejvýše 10 přesměrování.</translation>
    </message>
    <message>
        <source>Change the first redirect so that it points straight to the final URL, and keep the later ones for links that still use them. Where you can, handle HTTPS, www and the trailing slash in a single rule.</source>
        <translation>Změňte první přesměrování tak, aby vedlo rovnou na konečnou URL, a ta další ponechte pro odkazy, které je stále používají. Pokud to jde, řešte HTTPS, www a koncové lomítko jediným pravidlem.</translation>
    </message>
    <message>
        <source>Redirect to the home page</source>
        <translation>Přesměrování na úvodní stránku</translation>
    </message>
    <message>
        <source>Google may treat such a redirect as a soft 404, so the old page’s rankings are not carried over. Visitors do not find what they came for.</source>
        <translation>Google může takové přesměrování vyhodnotit jako soft 404, takže se pozice původní stránky nepřenesou. Návštěvníci nenajdou, pro co přišli.</translation>
    </message>
    <message>
        <source>Redirect each URL to the page that replaces it, or return 404 or 410 if there is none. Keep the redirect only where the content has really moved to the home page.</source>
        <translation>Každou URL přesměrujte na stránku, která ji nahrazuje, a pokud žádná není, vracejte 404 nebo 410. Přesměrování ponechte jen tam, kde se obsah na úvodní stránku opravdu přesunul.</translation>
    </message>
    <message>
        <source>HTTPS to HTTP redirect</source>
        <translation>Přesměrování z HTTPS na HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect from HTTPS to HTTP.</source>
        <translation>
            <numerusform>%Ln URL přesměrovává z HTTPS na HTTP.</numerusform>
            <numerusform>%Ln URL přesměrovávají z HTTPS na HTTP.</numerusform>
            <numerusform>%Ln URL přesměrovává z HTTPS na HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>At least one request travels unencrypted, where it can be read or altered. If the redirect ends on HTTP, search engines are also steered towards the insecure URL.</source>
        <translation>Nejméně jeden požadavek putuje nešifrovaně a lze ho odposlechnout nebo změnit. Pokud přesměrování na HTTP končí, navádí na nezabezpečenou URL i vyhledávače.</translation>
    </message>
    <message>
        <source>Change the rule to point to the https:// URL, after checking that it does not redirect back. Behind a proxy or CDN, send X-Forwarded-Proto: https and set the application to trust it.</source>
        <translation>Změňte cíl pravidla na URL s https://, ale nejprve ověřte, že nepřesměrovává zpět. Za proxy nebo CDN posílejte X-Forwarded-Proto: https a nastavte aplikaci, aby této hlavičce důvěřovala.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return a temporary redirect, such as 302 or 307.</source>
        <translation>
            <numerusform>%Ln URL vrací dočasné přesměrování, například 302 nebo 307.</numerusform>
            <numerusform>%Ln URL vracejí dočasné přesměrování, například 302 nebo 307.</numerusform>
            <numerusform>%Ln URL vrací dočasné přesměrování, například 302 nebo 307.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines may keep showing the old URL in results instead of the target. That is what you want for a sign-in page, a language choice or a short-lived change.</source>
        <translation>Vyhledávače mohou ve výsledcích dál zobrazovat původní URL místo cílové. U přihlášení, volby jazyka nebo krátkodobé změny je to žádoucí.</translation>
    </message>
    <message>
        <source>If the page has moved for good, return 301 or 308 instead. Otherwise leave the redirect as it is.</source>
        <translation>Pokud se stránka přesunula natrvalo, vracejte 301 nebo 308. Jinak přesměrování ponechte beze změny.</translation>
    </message>
    <message>
        <source>Meta refresh redirect</source>
        <translation>Přesměrování přes meta refresh</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect with a meta refresh tag or a Refresh header.</source>
        <translation>
            <numerusform>%Ln URL přesměrovává pomocí tagu meta refresh nebo hlavičky Refresh.</numerusform>
            <numerusform>%Ln URL přesměrovávají pomocí tagu meta refresh nebo hlavičky Refresh.</numerusform>
            <numerusform>%Ln URL přesměrovává pomocí tagu meta refresh nebo hlavičky Refresh.</numerusform>
        </translation>
    </message>
    <message>
        <source>The browser has to load the old page first, which is slower than a server redirect. Google treats an instant refresh as permanent and a delayed one as temporary, but other search engines may read it differently.</source>
        <translation>Prohlížeč musí nejprve načíst původní stránku, což je pomalejší než přesměrování na serveru. Google bere okamžitý refresh jako trvalé přesměrování a zpožděný jako dočasné, jiné vyhledávače ho ale mohou chápat odlišně.</translation>
    </message>
    <message>
        <source>For a permanent move, have the server return 301 with the new URL in the Location header. If your hosting cannot do that, use a delay of 0: &lt;meta http-equiv=&quot;refresh&quot; content=&quot;0; url=https://example.com/new-page/&quot;&gt;.</source>
        <translation>Při trvalém přesunu vracejte ze serveru 301 s novou URL v hlavičce Location. Pokud to hosting neumožňuje, použijte nulovou prodlevu: &lt;meta http-equiv=&quot;refresh&quot; content=&quot;0; url=https://example.com/new-page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>Redirect to non-indexable page</source>
        <translation>Přesměrování na neindexovatelnou stránku</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs permanently redirect to %1, which is noindex or blocked by robots.txt.</source>
        <translation>
            <numerusform>%Ln URL trvale přesměrovává na URL %1, která má noindex nebo je blokovaná v robots.txt.</numerusform>
            <numerusform>%Ln URL trvale přesměrovávají na URL %1, která má noindex nebo je blokovaná v robots.txt.</numerusform>
            <numerusform>%Ln URL trvale přesměrovává na URL %1, která má noindex nebo je blokovaná v robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The old URL drops out of search results and the target cannot take its place, so any search traffic that it had is lost.</source>
        <translation>Původní URL z výsledků vyhledávání vypadne a cílová ji nemůže nahradit, takže o její případnou návštěvnost z vyhledávání přijdete.</translation>
    </message>
    <message>
        <source>If the target should be in search, remove its noindex or the robots.txt rule that blocks it. If the redirect points to the wrong page, change it to the right one. A redirect to a private page, such as a sign-in form, can stay.</source>
        <translation>Má-li být cíl ve vyhledávání, odstraňte jeho noindex nebo pravidlo v robots.txt, které ho blokuje. Pokud přesměrování vede na nesprávnou stránku, opravte ho. Přesměrování na neveřejnou stránku, například přihlášení, může zůstat.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, which redirects to %2.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na URL %1, která přesměrovává na %2.</numerusform>
            <numerusform>%Ln stránky odkazují na URL %1, která přesměrovává na %2.</numerusform>
            <numerusform>%Ln stránek odkazuje na URL %1, která přesměrovává na %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every click costs visitors and search engines an extra request. The effect on rankings is small, since a permanent redirect passes its signals on.</source>
        <translation>Každé kliknutí stojí návštěvníky i vyhledávače požadavek navíc. Vliv na pozice je malý, protože trvalé přesměrování signály předává dál.</translation>
    </message>
    <message>
        <source>On the linking pages, or in the menu or template they share, replace the link with the final URL, and keep the redirect for outside links. Leave the link alone if the redirect depends on the visitor, as with sign-in or language selection.</source>
        <translation>Na odkazujících stránkách nebo ve společném menu či šabloně nahraďte odkaz konečnou URL a přesměrování ponechte pro odkazy zvenčí. Odkaz neměňte, pokud přesměrování závisí na návštěvníkovi, například u přihlášení nebo volby jazyka.</translation>
    </message>
    <message>
        <source>%1 redirects to %2</source>
        <translation>%1 přesměrovává na %2</translation>
    </message>
    <message>
        <source>Redirected page resource</source>
        <translation>Přesměrovaný zdroj stránky</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load the resource %1, which redirects to %2.</source>
        <translation>
            <numerusform>%Ln stránka načítá zdroj %1, který přesměrovává na %2.</numerusform>
            <numerusform>%Ln stránky načítají zdroj %1, který přesměrovává na %2.</numerusform>
            <numerusform>%Ln stránek načítá zdroj %1, který přesměrovává na %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The browser needs an extra request before it gets the file. For a style sheet or a blocking script, that delays the display of the whole page.</source>
        <translation>Prohlížeč potřebuje k získání souboru požadavek navíc. U stylů nebo blokujícího skriptu to zdrží zobrazení celé stránky.</translation>
    </message>
    <message>
        <source>Put the final URL in the src or href on these pages, or in the template they share. Keep the original if the redirect is there to pick the current version of the file or a temporary signed URL.</source>
        <translation>Na těchto stránkách nebo v jejich společné šabloně uveďte v src či href konečnou URL. Původní ponechte, pokud přesměrování vybírá aktuální verzi souboru nebo dočasnou podepsanou URL.</translation>
    </message>
    <message>
        <source>External link to a redirect</source>
        <translation>Externí odkaz na přesměrování</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1 on another site, which permanently redirects to %2.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na externí URL %1, která trvale přesměrovává na %2.</numerusform>
            <numerusform>%Ln stránky odkazují na externí URL %1, která trvale přesměrovává na %2.</numerusform>
            <numerusform>%Ln stránek odkazuje na externí URL %1, která trvale přesměrovává na %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link still works and does not harm rankings, but the other site may drop the redirect, or it may now lead to something else.</source>
        <translation>Odkaz stále funguje a pozicím neškodí, cizí web ale může přesměrování zrušit nebo už může vést na něco jiného.</translation>
    </message>
    <message>
        <source>Open the new URL and, if it is still the content you meant, link to it directly; otherwise replace or remove the link. Leave affiliate links and permanent identifiers such as DOIs as they are.</source>
        <translation>Otevřete novou URL, a pokud jde stále o zamýšlený obsah, odkažte přímo na ni; jinak odkaz nahraďte nebo odstraňte. Affiliate odkazy a trvalé identifikátory, jako je DOI, neměňte.</translation>
    </message>
    <message>
        <source>Noindex removed by JavaScript</source>
        <translation>JavaScript odstraňuje noindex</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a noindex in the HTML that a script then removes.</source>
        <translation>
            <numerusform>%Ln stránka má v HTML direktivu noindex, kterou pak skript odstraní.</numerusform>
            <numerusform>%Ln stránky mají v HTML direktivu noindex, kterou pak skript odstraní.</numerusform>
            <numerusform>%Ln stránek má v HTML direktivu noindex, kterou pak skript odstraní.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google may skip rendering when the HTML says noindex, so the script never runs and the page stays out of search results.</source>
        <translation>Když Google najde v HTML noindex, může vykreslení vynechat. Skript se pak nespustí a stránka se do výsledků vyhledávání nedostane.</translation>
    </message>
    <message>
        <source>If the page should be indexed, remove &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt; from the HTML that the server sends. If it should not, stop the script from removing the tag.</source>
        <translation>Má-li se stránka indexovat, odstraňte &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt; z HTML, které posílá server. Pokud ne, upravte skript, aby značku neodstraňoval.</translation>
    </message>
    <message>
        <source>Canonical changed by JavaScript</source>
        <translation>JavaScript mění kanonickou URL</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, a script changes or removes the canonical URL given in the HTML.</source>
        <translation>
            <numerusform>Na %Ln stránce skript mění nebo odstraňuje kanonickou URL uvedenou v HTML.</numerusform>
            <numerusform>Na %Ln stránkách skript mění nebo odstraňuje kanonickou URL uvedenou v HTML.</numerusform>
            <numerusform>Na %Ln stránkách skript mění nebo odstraňuje kanonickou URL uvedenou v HTML.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines see one canonical before rendering and another, or none, after it. They may index a URL that you did not intend.</source>
        <translation>Vyhledávače vidí před vykreslením jednu kanonickou URL a po něm jinou, nebo žádnou. Mohou tak zaindexovat jinou URL, než chcete.</translation>
    </message>
    <message>
        <source>Decide which URL is right and send it in the HTML: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Then make the script leave the tag alone, or set the same URL.</source>
        <translation>Určete správnou URL a posílejte ji v HTML: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Skript pak musí značku nechat beze změny, nebo nastavit tutéž URL.</translation>
    </message>
    <message>
        <source>Canonical in the HTML: %1</source>
        <translation>Kanonická URL v HTML: %1</translation>
    </message>
    <message>
        <source>Rendering request blocked by robots.txt</source>
        <translation>Robots.txt blokuje požadavek při vykreslování</translation>
    </message>
    <message numerus="yes">
        <source>During rendering, %Ln pages request %1, which robots.txt blocks.</source>
        <translation>
            <numerusform>%Ln stránka si při vykreslování vyžádá URL %1, kterou blokuje robots.txt.</numerusform>
            <numerusform>%Ln stránky si při vykreslování vyžádají URL %1, kterou blokuje robots.txt.</numerusform>
            <numerusform>%Ln stránek si při vykreslování vyžádá URL %1, kterou blokuje robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines render the page without the blocked file or API response, so any content that depends on it is not indexed. This is harmless if the request only serves tracking or a shopping cart.</source>
        <translation>Vyhledávače stránku vykreslí bez blokovaného souboru nebo odpovědi API, takže obsah, který na nich závisí, nezaindexují. Pokud požadavek slouží jen k měření nebo pro košík, nevadí to.</translation>
    </message>
    <message>
        <source>If the page needs this URL to show its content, narrow the Disallow rule in robots.txt or add a more specific rule to the same group, such as Allow: /api/products/.</source>
        <translation>Potřebuje-li stránka tuto URL k zobrazení obsahu, zužte v robots.txt pravidlo Disallow, nebo do stejné skupiny přidejte konkrétnější pravidlo, například Allow: /api/products/.</translation>
    </message>
    <message>
        <source>Failed request during rendering</source>
        <translation>Neúspěšný požadavek při vykreslování</translation>
    </message>
    <message numerus="yes">
        <source>During rendering, %Ln pages request %1, which fails to load.</source>
        <translation>
            <numerusform>%Ln stránka si při vykreslování vyžádá URL %1, která se nenačte.</numerusform>
            <numerusform>%Ln stránky si při vykreslování vyžádají URL %1, která se nenačte.</numerusform>
            <numerusform>%Ln stránek si při vykreslování vyžádá URL %1, která se nenačte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Content or features that depend on this request may be missing, both for visitors and for search engines that render the page.</source>
        <translation>Obsah nebo funkce závislé na tomto požadavku mohou chybět návštěvníkům i vyhledávačům, které stránku vykreslují.</translation>
    </message>
    <message>
        <source>Open the page with the Network tab of the browser’s developer tools to see which script sends the request. Correct the URL in that script, or restore the file or API endpoint.</source>
        <translation>Otevřete stránku s kartou Síť v nástrojích pro vývojáře a zjistěte, který skript požadavek posílá. Opravte v něm URL, nebo obnovte soubor či koncový bod API.</translation>
    </message>
    <message>
        <source>Page rendering failed</source>
        <translation>Stránku se nepodařilo vykreslit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages hung or crashed the browser during rendering.</source>
        <translation>
            <numerusform>Při vykreslování %Ln stránky prohlížeč zamrzl nebo spadl.</numerusform>
            <numerusform>Při vykreslování %Ln stránek prohlížeč zamrzl nebo spadl.</numerusform>
            <numerusform>Při vykreslování %Ln stránek prohlížeč zamrzl nebo spadl.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the same happens to search engines, they may index only the initial HTML. The page may also freeze for visitors.</source>
        <translation>Pokud se totéž stane vyhledávačům, mohou zaindexovat jen původní HTML. Stránka může zamrzat i návštěvníkům.</translation>
    </message>
    <message>
        <source>JavaScript redirect</source>
        <translation>Přesměrování JavaScriptem</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use JavaScript to redirect or to change the URL on loading.</source>
        <translation>
            <numerusform>%Ln stránka při načtení JavaScriptem přesměrovává nebo mění URL.</numerusform>
            <numerusform>%Ln stránky při načtení JavaScriptem přesměrovávají nebo mění URL.</numerusform>
            <numerusform>%Ln stránek při načtení JavaScriptem přesměrovává nebo mění URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines notice the new URL only if they render the page. Other crawlers stay on the old one, and visitors may wait for two pages to load.</source>
        <translation>Vyhledávače novou URL zaznamenají, jen když stránku vykreslí. Ostatní roboti zůstanou na původní a návštěvníci mohou čekat na načtení dvou stránek.</translation>
    </message>
    <message>
        <source>If the page has moved for good, redirect it on the server with status 301 or 308, and link straight to the new URL. A redirect that depends on the visitor, such as to a login page, should be temporary (302).</source>
        <translation>Pokud se stránka přesunula natrvalo, přesměrujte ji na serveru kódem 301 nebo 308 a odkazujte rovnou na novou URL. Přesměrování závislé na návštěvníkovi, například na přihlášení, má být dočasné (302).</translation>
    </message>
    <message>
        <source>Noindex added by JavaScript</source>
        <translation>JavaScript přidává noindex</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, a script adds a noindex that is not in the HTML.</source>
        <translation>
            <numerusform>Na %Ln stránce skript přidává direktivu noindex, která v HTML není.</numerusform>
            <numerusform>Na %Ln stránkách skript přidává direktivu noindex, která v HTML není.</numerusform>
            <numerusform>Na %Ln stránkách skript přidává direktivu noindex, která v HTML není.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines that render the page drop it from their results, while the others may still index it. This is normal for the “not found” view of a single-page app.</source>
        <translation>Vyhledávače, které stránku vykreslí, ji z výsledků vyřadí, ostatní ji mohou indexovat dál. U zobrazení „nenalezeno“ v jednostránkové aplikaci je to běžné.</translation>
    </message>
    <message>
        <source>If the page should be indexed, find out why the script adds the tag; a failed API request is a common cause. If it should not, send &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt; in the HTML where you can.</source>
        <translation>Má-li se stránka indexovat, zjistěte, proč skript značku přidává; častou příčinou je neúspěšný požadavek na API. Pokud ne, posílejte &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt; pokud možno přímo v HTML.</translation>
    </message>
    <message>
        <source>Canonical only in rendered HTML</source>
        <translation>Kanonická URL až po vykreslení</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a canonical tag only after JavaScript runs.</source>
        <translation>
            <numerusform>%Ln stránka má značku canonical až po spuštění JavaScriptu.</numerusform>
            <numerusform>%Ln stránky mají značku canonical až po spuštění JavaScriptu.</numerusform>
            <numerusform>%Ln stránek má značku canonical až po spuštění JavaScriptu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google reads a canonical added by JavaScript, but only once it renders the page. Search engines that do not render it choose a canonical themselves.</source>
        <translation>Google kanonickou URL přidanou JavaScriptem přečte, ale až při vykreslení stránky. Vyhledávače, které ji nevykreslí, si kanonickou URL vyberou samy.</translation>
    </message>
    <message>
        <source>Send the same tag in the &lt;head&gt; of the server’s HTML: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Make sure that the script does not then add a second one.</source>
        <translation>Posílejte stejnou značku už ze serveru v sekci &lt;head&gt;: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Ověřte, že skript pak nepřidá druhou.</translation>
    </message>
    <message>
        <source>Title changed by JavaScript</source>
        <translation>JavaScript mění titulek</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, a script sets or changes the title.</source>
        <translation>
            <numerusform>Na %Ln stránce skript nastavuje nebo mění titulek.</numerusform>
            <numerusform>Na %Ln stránkách skript nastavuje nebo mění titulek.</numerusform>
            <numerusform>Na %Ln stránkách skript nastavuje nebo mění titulek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google can use the rendered title, but link previews and crawlers that do not run JavaScript see only what is in the HTML.</source>
        <translation>Google umí použít vykreslený titulek, ale náhledy odkazů a roboti, kteří JavaScript nespouštějí, vidí jen to, co je v HTML.</translation>
    </message>
    <message>
        <source>Send each page’s final title in the &lt;title&gt; element of the server’s HTML.</source>
        <translation>Posílejte konečný titulek každé stránky už ze serveru v prvku &lt;title&gt;.</translation>
    </message>
    <message>
        <source>Title in the HTML: “%1”</source>
        <translation>Titulek v HTML: „%1“</translation>
    </message>
    <message>
        <source>Most content loaded by JavaScript</source>
        <translation>Většinu obsahu načítá JavaScript</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, more than half of the text appears only after JavaScript runs.</source>
        <translation>
            <numerusform>Na %Ln stránce se více než polovina textu objeví až po spuštění JavaScriptu.</numerusform>
            <numerusform>Na %Ln stránkách se více než polovina textu objeví až po spuštění JavaScriptu.</numerusform>
            <numerusform>Na %Ln stránkách se více než polovina textu objeví až po spuštění JavaScriptu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google indexes this text once it renders the page. Crawlers that do not run JavaScript, including most AI bots, never see it.</source>
        <translation>Google tento text zaindexuje, až stránku vykreslí. Roboti, kteří JavaScript nespouštějí, včetně většiny robotů AI, ho neuvidí vůbec.</translation>
    </message>
    <message>
        <source>Put the main content in the HTML with server-side rendering or static generation. Widgets that need not appear in search, such as a chat, can stay in JavaScript.</source>
        <translation>Vložte hlavní obsah přímo do HTML pomocí vykreslování na serveru nebo statického generování. Prvky, které ve vyhledávání být nemusí, například chat, mohou zůstat v JavaScriptu.</translation>
    </message>
    <message>
        <source>Links added by JavaScript</source>
        <translation>Odkazy přidané JavaScriptem</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have links that appear only after JavaScript runs.</source>
        <translation>
            <numerusform>%Ln stránka má odkazy, které se objeví až po spuštění JavaScriptu.</numerusform>
            <numerusform>%Ln stránky mají odkazy, které se objeví až po spuštění JavaScriptu.</numerusform>
            <numerusform>%Ln stránek má odkazy, které se objeví až po spuštění JavaScriptu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines find these links only after rendering, and crawlers that do not run JavaScript miss them. This matters mainly when no other link leads to the same pages.</source>
        <translation>Vyhledávače tyto odkazy najdou až po vykreslení a roboti, kteří JavaScript nespouštějí, je minou. Vadí to hlavně tehdy, když na cílové stránky nevede jiný odkaz.</translation>
    </message>
    <message>
        <source>Put menus, pagination and other important links in the server’s HTML, such as &lt;a href=&quot;/products/&quot;&gt;Products&lt;/a&gt;.</source>
        <translation>Menu, stránkování a další důležité odkazy posílejte v HTML už ze serveru, například &lt;a href=&quot;/products/&quot;&gt;Produkty&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Links added: %1</source>
        <translation>Přidané odkazy: %1</translation>
    </message>
    <message>
        <source>JavaScript console error</source>
        <translation>Chyba JavaScriptu v konzoli</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages report the JavaScript error “%1”.</source>
        <translation>
            <numerusform>%Ln stránka hlásí chybu JavaScriptu „%1“.</numerusform>
            <numerusform>%Ln stránky hlásí chybu JavaScriptu „%1“.</numerusform>
            <numerusform>%Ln stránek hlásí chybu JavaScriptu „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>An error does not affect rankings by itself, but it can stop a script before it adds content or links.</source>
        <translation>Chyba sama o sobě pozice neovlivňuje, může ale zastavit skript dřív, než doplní obsah nebo odkazy.</translation>
    </message>
    <message>
        <source>Open the page with the browser’s developer console, which shows the file and line of the error. Fix that script, or update the plugin that it comes from.</source>
        <translation>Otevřete stránku s vývojářskou konzolí prohlížeče, která ukáže soubor a řádek chyby. Skript opravte, nebo aktualizujte plugin, ze kterého pochází.</translation>
    </message>
    <message>
        <source>POST or similar request not sent</source>
        <translation>Neodeslaný požadavek POST nebo podobný</translation>
    </message>
    <message>
        <source>Broken link</source>
        <translation>Nefunkční odkaz</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, which is broken (status %2).</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na nefunkční URL %1 (kód %2).</numerusform>
            <numerusform>%Ln stránky odkazují na nefunkční URL %1 (kód %2).</numerusform>
            <numerusform>%Ln stránek odkazuje na nefunkční URL %1 (kód %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors who follow the link get an error, and search engines reach a dead end. A broken internal link also passes no link value to the page that it was meant for.</source>
        <translation>Návštěvníci po kliknutí uvidí chybu a vyhledávače skončí ve slepé uličce. Nefunkční interní odkaz navíc nepředá žádnou hodnotu stránce, na kterou měl vést.</translation>
    </message>
    <message>
        <source>Correct or remove the link on the pages that contain it, or once in their shared template. If the target is your own page, restore it or, if it has moved, redirect it with 301 to its direct replacement.</source>
        <translation>Opravte nebo odstraňte odkaz na stránkách, které ho obsahují, případně jednou v jejich společné šabloně. Je-li cílem vaše stránka, obnovte ji, a pokud se přesunula, přesměrujte ji kódem 301 na její přímou náhradu.</translation>
    </message>
    <message>
        <source>Broken image</source>
        <translation>Nefunkční obrázek</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the image %1, which does not load (status %2).</source>
        <translation>
            <numerusform>%Ln stránka používá obrázek %1, který se nenačte (kód %2).</numerusform>
            <numerusform>%Ln stránky používají obrázek %1, který se nenačte (kód %2).</numerusform>
            <numerusform>%Ln stránek používá obrázek %1, který se nenačte (kód %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors see a gap or a broken-image icon, and the image cannot appear in image search.</source>
        <translation>Návštěvníci vidí prázdné místo nebo ikonu chybějícího obrázku a obrázek se nemůže objevit ve vyhledávání obrázků.</translation>
    </message>
    <message>
        <source>Restore the file, or correct its URL in the src or srcset attribute on the pages that use it. If the image is no longer needed, remove it from those pages.</source>
        <translation>Obnovte soubor, nebo opravte jeho URL v atributu src či srcset na stránkách, které ho používají. Pokud už obrázek nepotřebujete, z těchto stránek ho odstraňte.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the file %1, which does not load (status %2).</source>
        <translation>
            <numerusform>%Ln stránka používá soubor %1, který se nenačte (kód %2).</numerusform>
            <numerusform>%Ln stránky používají soubor %1, který se nenačte (kód %2).</numerusform>
            <numerusform>%Ln stránek používá soubor %1, který se nenačte (kód %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>The page may lose its layout, content or features, both for visitors and for search engines that render it.</source>
        <translation>Stránka může přijít o rozvržení, obsah nebo funkce, a to u návštěvníků i u vyhledávačů, které ji vykreslují.</translation>
    </message>
    <message>
        <source>Restore the file, or correct its URL in the template or plugin that loads it. If nothing needs the file, remove the reference.</source>
        <translation>Obnovte soubor, nebo opravte jeho URL v šabloně či pluginu, který ho načítá. Pokud soubor není potřeba, odkaz na něj odstraňte.</translation>
    </message>
    <message>
        <source>Broken image or font in CSS</source>
        <translation>Nefunkční obrázek nebo písmo v CSS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages or style sheets have a CSS rule that refers to %1, which does not load.</source>
        <translation>
            <numerusform>Na soubor %1, který se nenačte, odkazují pravidla CSS na %Ln stránce nebo v souboru stylů.</numerusform>
            <numerusform>Na soubor %1, který se nenačte, odkazují pravidla CSS na %Ln stránkách nebo v souborech stylů.</numerusform>
            <numerusform>Na soubor %1, který se nenačte, odkazují pravidla CSS na %Ln stránkách nebo v souborech stylů.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wherever the rule applies, a background image or font is missing. If no page uses the rule, browsers never request the file and no harm is done.</source>
        <translation>Všude, kde se pravidlo uplatní, chybí obrázek na pozadí nebo písmo. Pokud pravidlo žádná stránka nepoužívá, prohlížeče soubor nestahují a nic se neděje.</translation>
    </message>
    <message>
        <source>Restore the file or correct the path in url(), where a relative path starts from the style sheet’s own folder. Remove the rule if nothing uses it.</source>
        <translation>Obnovte soubor, nebo opravte cestu v url(); relativní cesta se počítá od složky souboru se styly. Nepoužívané pravidlo odstraňte.</translation>
    </message>
    <message>
        <source>Broken og:image</source>
        <translation>Nefunkční obrázek og:image</translation>
    </message>
    <message numerus="yes">
        <source>The og:image of %Ln pages is %1, which returns %2.</source>
        <translation>
            <numerusform>%Ln stránka uvádí v og:image obrázek %1, který vrací %2.</numerusform>
            <numerusform>%Ln stránky uvádějí v og:image obrázek %1, který vrací %2.</numerusform>
            <numerusform>%Ln stránek uvádí v og:image obrázek %1, který vrací %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Social networks and messaging apps cannot load the image, so shared links appear without it and attract fewer clicks. Rankings are not affected.</source>
        <translation>Sociální sítě a chatovací aplikace obrázek nenačtou, takže se sdílené odkazy zobrazí bez něj a získají méně kliknutí. Na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Restore the image, or point og:image on these pages to one that returns 200 without a login. Social networks cache previews, so ask them to fetch the page again, for example in Facebook’s Sharing Debugger.</source>
        <translation>Obnovte obrázek, nebo na těchto stránkách uveďte v og:image takový, který bez přihlášení vrací 200. Sociální sítě si náhledy ukládají, proto si vyžádejte nové načtení stránky, například v nástroji Facebook Sharing Debugger.</translation>
    </message>
    <message>
        <source>%1 returns %2</source>
        <translation>%1 vrací %2</translation>
    </message>
    <message>
        <source>Resource has wrong MIME type</source>
        <translation>Zdroj má nesprávný typ MIME</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load %1, which is served with the wrong content type.</source>
        <translation>
            <numerusform>%Ln stránka načítá soubor %1, který server posílá s nesprávným typem obsahu.</numerusform>
            <numerusform>%Ln stránky načítají soubor %1, který server posílá s nesprávným typem obsahu.</numerusform>
            <numerusform>%Ln stránek načítá soubor %1, který server posílá s nesprávným typem obsahu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers refuse a style sheet that is not served as text/css. HTML in place of a script, image or font usually means that the file is missing and the server sends a page instead.</source>
        <translation>Prohlížeče odmítnou styly, které nemají typ text/css. HTML místo skriptu, obrázku nebo písma obvykle znamená, že soubor chybí a server místo něj posílá stránku.</translation>
    </message>
    <message>
        <source>Open the URL. If it shows a web page, restore the file or correct the reference to it. Otherwise, make the server send the right header, such as Content-Type: text/css.</source>
        <translation>Otevřete URL. Pokud se zobrazí webová stránka, obnovte soubor nebo opravte odkaz na něj. Jinak na serveru nastavte správnou hlavičku, například Content-Type: text/css.</translation>
    </message>
    <message>
        <source>Unreachable external link</source>
        <translation>Nedostupný externí odkaz</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to the external URL %1, which failed during the crawl (status %2).</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na externí URL %1, kterou se při procházení nepodařilo načíst (kód %2).</numerusform>
            <numerusform>%Ln stránky odkazují na externí URL %1, kterou se při procházení nepodařilo načíst (kód %2).</numerusform>
            <numerusform>%Ln stránek odkazuje na externí URL %1, kterou se při procházení nepodařilo načíst (kód %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>The other site may have been down briefly, or may turn crawlers away. If the failure lasts, visitors get an error too.</source>
        <translation>Cizí web mohl mít krátký výpadek, nebo odmítá roboty. Pokud potíže trvají, uvidí chybu i návštěvníci.</translation>
    </message>
    <message>
        <source>The server turned the crawler away, for example with bot protection or a rate limit. The link may well work for visitors.</source>
        <translation>Server robota odmítl, například ochranou proti botům nebo omezením počtu požadavků. Návštěvníkům odkaz nejspíš funguje.</translation>
    </message>
    <message>
        <source>Link to restricted URL (401/403)</source>
        <translation>Odkaz na nepřístupnou URL (401/403)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to %1, which denies access with status %2.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na URL %1, která odpírá přístup kódem %2.</numerusform>
            <numerusform>%Ln stránky odkazují na URL %1, která odpírá přístup kódem %2.</numerusform>
            <numerusform>%Ln stránek odkazuje na URL %1, která odpírá přístup kódem %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot index the target, and visitors who are not signed in may get an error. That is fine for account and admin pages.</source>
        <translation>Vyhledávače nemohou cíl zaindexovat a nepřihlášení návštěvníci mohou narazit na chybu. U stránek účtu a administrace je to v pořádku.</translation>
    </message>
    <message>
        <source>If the URL should be public, fix the permissions or the firewall rule that blocks it. If it is private, show the link only to signed-in users, or point it to the login page.</source>
        <translation>Má-li být URL veřejná, opravte oprávnění nebo pravidlo firewallu, které ji blokuje. Je-li soukromá, zobrazujte odkaz jen přihlášeným, nebo ho nasměrujte na přihlašovací stránku.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return a server error (5xx).</source>
        <translation>
            <numerusform>%Ln URL vrací chybu serveru (5xx).</numerusform>
            <numerusform>%Ln URL vrací chybu serveru (5xx).</numerusform>
            <numerusform>%Ln URL vrací chybu serveru (5xx).</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors cannot open these URLs. Search engines slow their crawling when they meet server errors, and drop URLs that keep failing from the index.</source>
        <translation>Návštěvníci tyto URL neotevřou. Vyhledávače při chybách serveru zpomalí procházení a URL, které selhávají opakovaně, vyřadí z indexu.</translation>
    </message>
    <message>
        <source>No response from server</source>
        <translation>Server neodpovídá</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs gave no valid HTTP response.</source>
        <translation>
            <numerusform>U %Ln URL nepřišla platná odpověď HTTP.</numerusform>
            <numerusform>U %Ln URL nepřišla platná odpověď HTTP.</numerusform>
            <numerusform>U %Ln URL nepřišla platná odpověď HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>The request timed out, the connection failed or the response was malformed. Google treats this like a server error: it slows its crawling and drops URLs that stay unreachable.</source>
        <translation>Vypršel časový limit, selhalo spojení, nebo byla odpověď poškozená. Google to bere jako chybu serveru: zpomalí procházení a trvale nedostupné URL vyřadí z indexu.</translation>
    </message>
    <message>
        <source>Page not found (404)</source>
        <translation>Stránka nenalezena (404)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return 404 (Not Found).</source>
        <translation>
            <numerusform>%Ln URL vrací kód 404 (nenalezeno).</numerusform>
            <numerusform>%Ln URL vrací kód 404 (nenalezeno).</numerusform>
            <numerusform>%Ln URL vrací kód 404 (nenalezeno).</numerusform>
        </translation>
    </message>
    <message>
        <source>A 404 is the right response for a page that does not exist, and does not hurt the rest of the site. If the page had visitors or backlinks, though, their value is lost.</source>
        <translation>Pro neexistující stránku je 404 správná odpověď a zbytku webu neškodí. Pokud ale stránka měla návštěvnost nebo zpětné odkazy, přicházíte o ně.</translation>
    </message>
    <message>
        <source>Restore the page if it was removed by mistake, or redirect it with 301 if it has a direct replacement. Otherwise, keep the 404 and remove the links and sitemap entries that point to it.</source>
        <translation>Omylem odstraněnou stránku obnovte, a má-li přímou náhradu, přesměrujte ji kódem 301. Jinak 404 ponechte a odstraňte odkazy a položky mapy webu, které na ni vedou.</translation>
    </message>
    <message>
        <source>Page gone (410)</source>
        <translation>Stránka trvale odstraněna (410)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return 410 (Gone).</source>
        <translation>
            <numerusform>%Ln URL vrací kód 410 (trvale odstraněno).</numerusform>
            <numerusform>%Ln URL vrací kód 410 (trvale odstraněno).</numerusform>
            <numerusform>%Ln URL vrací kód 410 (trvale odstraněno).</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines drop these URLs from the index. That is correct for content that was removed on purpose.</source>
        <translation>Vyhledávače tyto URL vyřadí z indexu. U záměrně odstraněného obsahu je to správně.</translation>
    </message>
    <message>
        <source>If the removal was intended, remove the links and sitemap entries that still point to the URL. If not, restore the page, or redirect it with 301 to its direct replacement.</source>
        <translation>Bylo-li odstranění záměrné, smažte odkazy a položky mapy webu, které na URL stále vedou. Pokud ne, stránku obnovte, nebo ji přesměrujte kódem 301 na její přímou náhradu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return a 4xx error other than 404 or 410.</source>
        <translation>
            <numerusform>%Ln URL vrací jinou chybu 4xx než 404 nebo 410.</numerusform>
            <numerusform>%Ln URL vrací jinou chybu 4xx než 404 nebo 410.</numerusform>
            <numerusform>%Ln URL vrací jinou chybu 4xx než 404 nebo 410.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines do not index these URLs. That is fine for private pages, but a public page gets no search traffic.</source>
        <translation>Vyhledávače tyto URL neindexují. U soukromých stránek to nevadí, veřejná stránka tak ale přijde o návštěvnost z vyhledávání.</translation>
    </message>
    <message>
        <source>If the URL should be public, check the access and firewall rules for a 401 or 403, and look for a malformed link for a 400. If it is private, no change is needed.</source>
        <translation>Má-li být URL veřejná, prověřte u kódů 401 a 403 přístupová práva a pravidla firewallu, u kódu 400 hledejte chybně zapsaný odkaz. Je-li soukromá, nemusíte nic měnit.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return 200 but show the same content as a URL that does not exist.</source>
        <translation>
            <numerusform>%Ln URL vrací kód 200, ale se stejným obsahem jako neexistující URL.</numerusform>
            <numerusform>%Ln URL vrací kód 200, ale se stejným obsahem jako neexistující URL.</numerusform>
            <numerusform>%Ln URL vrací kód 200, ale se stejným obsahem jako neexistující URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines usually leave such pages out of the index but keep spending crawl budget on them. The 200 status also hides broken links from link checkers.</source>
        <translation>Vyhledávače takové stránky obvykle neindexují, ale dál na ně plýtvají rozpočtem procházení. Kód 200 navíc skrývá nefunkční odkazy před kontrolními nástroji.</translation>
    </message>
    <message>
        <source>Make the server return 404 or 410 for missing pages, or redirect with 301 where a page has a direct replacement. If the page should exist, restore its content.</source>
        <translation>Nastavte server tak, aby pro chybějící stránky vracel 404 nebo 410, a stránky s přímou náhradou přesměrujte kódem 301. Má-li stránka existovat, obnovte její obsah.</translation>
    </message>
    <message>
        <source>Empty page (0 bytes)</source>
        <translation>Prázdná stránka (0 bajtů)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages return 200 with an empty body.</source>
        <translation>
            <numerusform>%Ln stránka vrací kód 200 s prázdným tělem odpovědi.</numerusform>
            <numerusform>%Ln stránky vrací kód 200 s prázdným tělem odpovědi.</numerusform>
            <numerusform>%Ln stránek vrací kód 200 s prázdným tělem odpovědi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors see a blank page, and Google is likely to treat it as a soft 404. The usual cause is a server-side script that failed without showing an error.</source>
        <translation>Návštěvníci vidí prázdnou stránku a Google ji nejspíš vyhodnotí jako soft 404. Obvyklou příčinou je skript na serveru, který selhal bez chybového hlášení.</translation>
    </message>
    <message>
        <source>Look for the cause in the error log of the server or application, and clear any cached empty copy. If the page no longer exists, return 404 or 410.</source>
        <translation>Příčinu hledejte v chybovém logu serveru nebo aplikace a případnou prázdnou kopii smažte z mezipaměti. Pokud stránka už neexistuje, vracejte 404 nebo 410.</translation>
    </message>
    <message>
        <source>Page requires cookies</source>
        <translation>Stránka vyžaduje cookies</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect in a loop unless the client accepts a cookie.</source>
        <translation>
            <numerusform>%Ln URL se bez přijetí cookie přesměrovává ve smyčce.</numerusform>
            <numerusform>%Ln URL se bez přijetí cookie přesměrovávají ve smyčce.</numerusform>
            <numerusform>%Ln URL se bez přijetí cookie přesměrovává ve smyčce.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engine crawlers generally do not keep cookies, so they can get stuck in the loop and never index the page.</source>
        <translation>Roboti vyhledávačů cookies zpravidla neukládají, takže mohou ve smyčce uváznout a stránku nezaindexovat.</translation>
    </message>
    <message>
        <source>Serve the page with status 200 to visitors who have no cookies. Set session, language or consent cookies in that same response, without a redirect.</source>
        <translation>Vracejte stránku s kódem 200 i návštěvníkům bez cookies. Cookies relace, jazyka nebo souhlasu nastavujte v téže odpovědi, bez přesměrování.</translation>
    </message>
    <message>
        <source>Page only partly analysed</source>
        <translation>Stránka analyzována jen zčásti</translation>
    </message>
    <message>
        <source>Robots.txt is unreachable</source>
        <translation>Soubor robots.txt je nedostupný</translation>
    </message>
    <message>
        <source>The file %1 could not be loaded.</source>
        <translation>Soubor %1 se nepodařilo načíst.</translation>
    </message>
    <message>
        <source>When robots.txt returns a server error or does not respond, Google pauses crawling of the whole host, then falls back on the last copy it has. New and changed pages may not be picked up in the meantime.</source>
        <translation>Když robots.txt vrací chybu serveru nebo neodpovídá, Google pozastaví procházení celého webu a později použije poslední uloženou kopii. Nové a změněné stránky mezitím nemusí zaznamenat.</translation>
    </message>
    <message>
        <source>Make /robots.txt return 200 with your rules, or 404 if you have none. Check the server’s error log, and any redirect, firewall or CDN rule that applies to the file.</source>
        <translation>Zajistěte, aby /robots.txt vracel kód 200 s vašimi pravidly, nebo 404, pokud žádná nemáte. Prověřte chybový log serveru a také přesměrování a pravidla firewallu či CDN, která se souboru týkají.</translation>
    </message>
    <message>
        <source>Errors in robots.txt</source>
        <translation>Chyby v souboru robots.txt</translation>
    </message>
    <message>
        <source>The file %1 has an error in line %2.</source>
        <translation>Soubor %1 obsahuje chybu na řádku %2.</translation>
    </message>
    <message>
        <source>Crawlers skip or misread faulty lines, so they may crawl URLs that you meant to block, or stay away from pages that you want indexed.</source>
        <translation>Roboti chybné řádky přeskočí nebo si je vyloží jinak. Mohou tak procházet URL, které jste chtěli blokovat, nebo vynechat stránky, které chcete mít v indexu.</translation>
    </message>
    <message>
        <source>Home page is nofollow</source>
        <translation>Úvodní stránka má nofollow</translation>
    </message>
    <message>
        <source>The home page tells crawlers not to follow its links to other pages.</source>
        <translation>Úvodní stránka zakazuje robotům sledovat odkazy na ostatní stránky.</translation>
    </message>
    <message>
        <source>Search engines generally do not follow these links either, so they have to find the other pages through sitemaps or other sites. Those pages also get no link value from the home page.</source>
        <translation>Tyto odkazy zpravidla nesledují ani vyhledávače, takže ostatní stránky musí najít přes mapy webu nebo cizí weby. Z úvodní stránky na ně navíc nepřechází žádná hodnota odkazů.</translation>
    </message>
    <message>
        <source>JavaScript or CSS blocked by robots.txt</source>
        <translation>Robots.txt blokuje JavaScript nebo CSS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load %1, which line %2 of robots.txt blocks for Googlebot.</source>
        <translation>
            <numerusform>%Ln stránka načítá soubor %1, který Googlebotu blokuje řádek %2 v robots.txt.</numerusform>
            <numerusform>%Ln stránky načítají soubor %1, který Googlebotu blokuje řádek %2 v robots.txt.</numerusform>
            <numerusform>%Ln stránek načítá soubor %1, který Googlebotu blokuje řádek %2 v robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google renders the page without this file, so it may miss content or see a broken layout. Blocking a script that only does tracking is harmless.</source>
        <translation>Google stránku vykreslí bez tohoto souboru, takže mu může uniknout obsah nebo uvidí rozbité rozvržení. Blokování čistě měřicího skriptu nevadí.</translation>
    </message>
    <message>
        <source>If the file affects what the page shows, narrow the Disallow rule in robots.txt or add a more specific rule to the same group, such as Allow: /assets/js/.</source>
        <translation>Pokud soubor ovlivňuje, co stránka zobrazuje, zužte v robots.txt pravidlo Disallow, nebo do stejné skupiny přidejte konkrétnější pravidlo, například Allow: /assets/js/.</translation>
    </message>
    <message>
        <source>%1, blocked by line %2</source>
        <translation>%1, blokuje řádek %2</translation>
    </message>
    <message>
        <source>Noindex page blocked by robots.txt</source>
        <translation>Stránka s noindex blokovaná v robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs have a noindex that Google or Bing cannot see, because robots.txt blocks crawling.</source>
        <translation>
            <numerusform>%Ln URL má direktivu noindex, kterou Google nebo Bing nevidí, protože robots.txt zakazuje procházení.</numerusform>
            <numerusform>%Ln URL mají direktivu noindex, kterou Google nebo Bing nevidí, protože robots.txt zakazuje procházení.</numerusform>
            <numerusform>%Ln URL má direktivu noindex, kterou Google nebo Bing nevidí, protože robots.txt zakazuje procházení.</numerusform>
        </translation>
    </message>
    <message>
        <source>A search engine has to fetch a page to see its noindex. While the page is blocked, its URL can still appear in results if something links to it.</source>
        <translation>Aby vyhledávač noindex viděl, musí stránku stáhnout. Dokud je blokovaná, může se její URL ve výsledcích objevit, pokud na ni vede odkaz.</translation>
    </message>
    <message>
        <source>To keep the page out of results, allow it in robots.txt and keep the noindex. If the page should be indexed, remove both the block and the noindex.</source>
        <translation>Nemá-li být stránka ve výsledcích, povolte ji v robots.txt a noindex ponechte. Má-li se indexovat, odstraňte blokování i noindex.</translation>
    </message>
    <message>
        <source>Conflicting robots directives</source>
        <translation>Protichůdné direktivy pro roboty</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs have robots directives that contradict each other, such as index and noindex.</source>
        <translation>
            <numerusform>%Ln URL má protichůdné direktivy pro roboty, například index a noindex.</numerusform>
            <numerusform>%Ln URL mají protichůdné direktivy pro roboty, například index a noindex.</numerusform>
            <numerusform>%Ln URL má protichůdné direktivy pro roboty, například index a noindex.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google obeys the stricter directive, while Yandex may obey the more permissive one. A page can therefore vanish from one search engine and stay in another.</source>
        <translation>Google se řídí přísnější direktivou, zatímco Yandex se může řídit tou volnější. Stránka tak může z jednoho vyhledávače zmizet a v jiném zůstat.</translation>
    </message>
    <message>
        <source>Decide which directive you mean and remove the other. Check both the robots meta tags and the X-Robots-Tag header, since the extra one often comes from a second plugin or the server configuration.</source>
        <translation>Rozhodněte, která direktiva má platit, a druhou odstraňte. Zkontrolujte značky meta robots i hlavičku X-Robots-Tag; nadbytečnou direktivu často přidává druhý plugin nebo konfigurace serveru.</translation>
    </message>
    <message>
        <source>%1 conflicts with %2</source>
        <translation>%1 je v rozporu s %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs use the unknown robots directive “%1”.</source>
        <translation>
            <numerusform>%Ln URL používá neznámou direktivu „%1“.</numerusform>
            <numerusform>%Ln URL používají neznámou direktivu „%1“.</numerusform>
            <numerusform>%Ln URL používá neznámou direktivu „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore directives that they do not know. That is harmless, unless it is a typo of one that you rely on, such as “no-index” for noindex.</source>
        <translation>Vyhledávače neznámé direktivy ignorují. Nevadí to, pokud nejde o překlep v direktivě, na kterou spoléháte, například „no-index“ místo noindex.</translation>
    </message>
    <message>
        <source>If it is a typo and you still want the rule, correct it in the robots meta tag or X-Robots-Tag header. Otherwise, remove it, or keep it if it is meant for another crawler.</source>
        <translation>Jde-li o překlep a pravidlo stále chcete, opravte ho ve značce meta robots nebo v hlavičce X-Robots-Tag. Jinak direktivu odstraňte, případně ji ponechte, pokud je určena jinému robotovi.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a robots meta tag outside the &lt;head&gt;.</source>
        <translation>
            <numerusform>%Ln stránka má značku meta robots mimo sekci &lt;head&gt;.</numerusform>
            <numerusform>%Ln stránky mají značku meta robots mimo sekci &lt;head&gt;.</numerusform>
            <numerusform>%Ln stránek má značku meta robots mimo sekci &lt;head&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google obeys the tag in the body too, but other search engines may ignore it.</source>
        <translation>Google značku respektuje i v těle stránky, ale jiné vyhledávače ji mohou ignorovat.</translation>
    </message>
    <message>
        <source>Check that the directive is intended, then move the tag into the &lt;head&gt;. If it is already there in the source, look above it for an element such as &lt;div&gt; or &lt;img&gt; that ends the head early.</source>
        <translation>Ověřte, že je direktiva záměrná, a přesuňte značku do sekce &lt;head&gt;. Pokud tam ve zdrojovém kódu už je, hledejte nad ní prvek jako &lt;div&gt; nebo &lt;img&gt;, který sekci předčasně ukončí.</translation>
    </message>
    <message>
        <source>Expired unavailable_after date</source>
        <translation>Datum unavailable_after uplynulo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have an unavailable_after date that has passed.</source>
        <translation>
            <numerusform>%Ln stránka má v direktivě unavailable_after datum, které už uplynulo.</numerusform>
            <numerusform>%Ln stránky mají v direktivě unavailable_after datum, které už uplynulo.</numerusform>
            <numerusform>%Ln stránek má v direktivě unavailable_after datum, které už uplynulo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google stops showing a page in search results after this date. That is fine for an offer or event that has ended.</source>
        <translation>Po tomto datu Google přestane stránku zobrazovat ve výsledcích vyhledávání. U skončené nabídky nebo akce je to v pořádku.</translation>
    </message>
    <message>
        <source>If the page should still appear in search, remove unavailable_after from its robots meta tag or X-Robots-Tag header, or set a later date. Otherwise, no change is needed.</source>
        <translation>Má-li se stránka ve vyhledávání dál zobrazovat, odstraňte unavailable_after ze značky meta robots či hlavičky X-Robots-Tag, nebo nastavte pozdější datum. Jinak nemusíte nic měnit.</translation>
    </message>
    <message>
        <source>Noindex page</source>
        <translation>Stránka s direktivou noindex</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are marked noindex.</source>
        <translation>
            <numerusform>%Ln URL má direktivu noindex.</numerusform>
            <numerusform>%Ln URL mají direktivu noindex.</numerusform>
            <numerusform>%Ln URL má direktivu noindex.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search engines that the directive applies to keep these URLs out of their results. That is right for carts, logins and internal search, but costs any other page its search traffic.</source>
        <translation>Vyhledávače, pro které direktiva platí, tyto URL ve výsledcích nezobrazují. U košíku, přihlášení a interního vyhledávání je to správně, jiné stránky tím ale přijdou o návštěvnost z vyhledávání.</translation>
    </message>
    <message>
        <source>%1 (user agent: %2)</source>
        <translation>%1 (robot: %2)</translation>
    </message>
    <message>
        <source>Nofollow page</source>
        <translation>Stránka s direktivou nofollow</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a nofollow directive that covers every link on the page.</source>
        <translation>
            <numerusform>%Ln stránka má direktivu nofollow, která platí pro všechny odkazy na stránce.</numerusform>
            <numerusform>%Ln stránky mají direktivu nofollow, která platí pro všechny odkazy na stránce.</numerusform>
            <numerusform>%Ln stránek má direktivu nofollow, která platí pro všechny odkazy na stránce.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines generally do not follow these links or pass link value through them, internal links included. Pages that are linked only from here may not be discovered.</source>
        <translation>Vyhledávače tyto odkazy včetně interních zpravidla nesledují a nepředávají přes ně hodnotu. Stránky, na které se odkazuje jen odsud, nemusí objevit.</translation>
    </message>
    <message>
        <source>Unless this is intended, remove nofollow from the robots meta tag or X-Robots-Tag header; if it says none, write noindex instead to keep the page out of results. Mark individual untrusted links with rel=&quot;nofollow&quot; or rel=&quot;ugc&quot;.</source>
        <translation>Není-li to záměr, odstraňte nofollow ze značky meta robots či hlavičky X-Robots-Tag; hodnotu none nahraďte hodnotou noindex, má-li stránka zůstat mimo výsledky. Jednotlivé nedůvěryhodné odkazy označte rel=&quot;nofollow&quot; nebo rel=&quot;ugc&quot;.</translation>
    </message>
    <message>
        <source>Snippet blocked by nosnippet</source>
        <translation>Úryvek zakázaný direktivou nosnippet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a nosnippet directive.</source>
        <translation>
            <numerusform>%Ln stránka má direktivu nosnippet.</numerusform>
            <numerusform>%Ln stránky mají direktivu nosnippet.</numerusform>
            <numerusform>%Ln stránek má direktivu nosnippet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The page can still rank, but its result shows no description, which usually means fewer clicks. Google also does not use its text as direct input for AI Overviews.</source>
        <translation>Stránka se může ve výsledcích dál zobrazovat, ale bez popisku, což obvykle znamená méně kliknutí. Google její text nepoužije ani jako přímý podklad pro přehledy od AI.</translation>
    </message>
    <message>
        <source>Unless this is intended, remove nosnippet from the robots meta tag or X-Robots-Tag header. To keep just one passage out of Google’s snippets, wrap it in &lt;span data-nosnippet&gt;.</source>
        <translation>Není-li to záměr, odstraňte nosnippet ze značky meta robots nebo hlavičky X-Robots-Tag. Chcete-li z úryvků na Googlu vynechat jen určitou pasáž, obalte ji prvkem &lt;span data-nosnippet&gt;.</translation>
    </message>
    <message>
        <source>Page blocked by robots.txt</source>
        <translation>Stránka blokovaná souborem robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are blocked by robots.txt.</source>
        <translation>
            <numerusform>Soubor robots.txt blokuje %Ln URL.</numerusform>
            <numerusform>Soubor robots.txt blokuje %Ln URL.</numerusform>
            <numerusform>Soubor robots.txt blokuje %Ln URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot read a blocked page, though they may still list its URL without a description. Blocking is normal for carts, internal search and filters.</source>
        <translation>Blokovanou stránku vyhledávače nepřečtou, její URL ale mohou zobrazit bez popisku. U košíku, interního vyhledávání a filtrů je blokování běžné.</translation>
    </message>
    <message>
        <source>If a page should appear in search, remove or narrow the Disallow rule that matches it. To keep a page out of results for certain, allow crawling and add &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt;. Leave intended blocks as they are.</source>
        <translation>Má-li být stránka ve vyhledávání, odstraňte nebo zužte příslušné pravidlo Disallow. Chcete-li ji z výsledků spolehlivě vyloučit, povolte procházení a přidejte &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt;. Záměrné blokování ponechte.</translation>
    </message>
    <message>
        <source>Indexability differs between search engines</source>
        <translation>Indexovatelnost se mezi vyhledávači liší</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are treated differently by Google, Bing, Yandex and Seznam.</source>
        <translation>
            <numerusform>Google, Bing, Yandex a Seznam vyhodnocují %Ln URL rozdílně.</numerusform>
            <numerusform>Google, Bing, Yandex a Seznam vyhodnocují %Ln URL rozdílně.</numerusform>
            <numerusform>Google, Bing, Yandex a Seznam vyhodnocují %Ln URL rozdílně.</numerusform>
        </translation>
    </message>
    <message>
        <source>A page may appear in one search engine and be missing from another. The usual cause is a rule aimed at one crawler, or one that not all of them support.</source>
        <translation>Stránka může v jednom vyhledávači být a v jiném chybět. Obvyklou příčinou je pravidlo určené jednomu robotovi nebo takové, které nepodporují všichni.</translation>
    </message>
    <message>
        <source>Mixed content blocked by browsers</source>
        <translation>Smíšený obsah blokovaný prohlížeči</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages load %1 over HTTP.</source>
        <translation>
            <numerusform>%Ln stránka na HTTPS načítá %1 přes HTTP.</numerusform>
            <numerusform>%Ln stránky na HTTPS načítají %1 přes HTTP.</numerusform>
            <numerusform>%Ln stránek na HTTPS načítá %1 přes HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers block scripts, style sheets, fonts, frames and responsive images that an HTTPS page loads over HTTP. The page may lose its layout, content or features.</source>
        <translation>Prohlížeče blokují skripty, styly, písma, rámce a responzivní obrázky, které stránka na HTTPS načítá přes HTTP. Stránka tak může přijít o rozvržení, obsah nebo funkce.</translation>
    </message>
    <message>
        <source>Change the URL to https:// in the template or content that loads it, such as &lt;script src=&quot;https://example.com/app.js&quot;&gt;. If its server has no HTTPS, host the file yourself or replace it.</source>
        <translation>V šabloně nebo obsahu změňte URL na https://, například &lt;script src=&quot;https://example.com/app.js&quot;&gt;. Pokud daný server HTTPS nepodporuje, umístěte soubor na svůj web nebo ho nahraďte.</translation>
    </message>
    <message>
        <source>Mixed content in images or media</source>
        <translation>Smíšený obsah: obrázky a média</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages load the image or media file %1 over HTTP.</source>
        <translation>
            <numerusform>%Ln stránka na HTTPS načítá obrázek nebo mediální soubor %1 přes HTTP.</numerusform>
            <numerusform>%Ln stránky na HTTPS načítají obrázek nebo mediální soubor %1 přes HTTP.</numerusform>
            <numerusform>%Ln stránek na HTTPS načítá obrázek nebo mediální soubor %1 přes HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers try HTTPS instead, and show nothing if the file is not available there.</source>
        <translation>Prohlížeče místo toho zkusí HTTPS, a pokud tam soubor dostupný není, nezobrazí nic.</translation>
    </message>
    <message>
        <source>Check that the file opens over HTTPS, then change its URL to https:// on the pages that use it. After a move to HTTPS, old URLs often remain in the content stored in the CMS.</source>
        <translation>Ověřte, že se soubor přes HTTPS otevře, a na stránkách, které ho používají, změňte jeho URL na https://. Po přechodu na HTTPS staré URL často zůstávají v obsahu uloženém v redakčním systému.</translation>
    </message>
    <message>
        <source>Password field on HTTP page</source>
        <translation>Pole pro heslo na HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages ask for a password over unencrypted HTTP.</source>
        <translation>
            <numerusform>%Ln stránka žádá o heslo přes nešifrované HTTP.</numerusform>
            <numerusform>%Ln stránky žádají o heslo přes nešifrované HTTP.</numerusform>
            <numerusform>%Ln stránek žádá o heslo přes nešifrované HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Anyone on the network path can read the password or alter the form. Browsers warn visitors that the page is not secure.</source>
        <translation>Kdokoli na cestě sítí může heslo přečíst nebo formulář pozměnit. Prohlížeče návštěvníky varují, že stránka není zabezpečená.</translation>
    </message>
    <message>
        <source>Serve both the page and the form’s target over HTTPS, and redirect the page’s HTTP URL to HTTPS with 301.</source>
        <translation>Provozujte stránku i cíl formuláře na HTTPS a verzi stránky na HTTP přesměrujte kódem 301 na HTTPS.</translation>
    </message>
    <message>
        <source>Form submits over HTTP</source>
        <translation>Formulář se odesílá přes HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages have a form that submits to %1 over HTTP.</source>
        <translation>
            <numerusform>%Ln stránka na HTTPS má formulář, který se odesílá přes HTTP na %1.</numerusform>
            <numerusform>%Ln stránky na HTTPS mají formulář, který se odesílá přes HTTP na %1.</numerusform>
            <numerusform>%Ln stránek na HTTPS má formulář, který se odesílá přes HTTP na %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data is sent unencrypted, even if that URL then redirects to HTTPS. Browsers warn visitors before sending it, which puts many off.</source>
        <translation>Data putují nešifrovaně, i když cílová URL následně přesměruje na HTTPS. Prohlížeče před odesláním zobrazí varování, které řadu návštěvníků odradí.</translation>
    </message>
    <message>
        <source>Point the form to an HTTPS URL: &lt;form action=&quot;https://example.com/contact/&quot;&gt;. If the form comes from another service, get its current embed code.</source>
        <translation>Nasměrujte formulář na URL s HTTPS: &lt;form action=&quot;https://example.com/contact/&quot;&gt;. Pochází-li formulář z cizí služby, použijte její aktuální kód pro vložení.</translation>
    </message>
    <message>
        <source>Page not served over HTTPS</source>
        <translation>Stránka nepoužívá HTTPS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are served over unencrypted HTTP.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka běží na nešifrovaném HTTP.</numerusform>
            <numerusform>%Ln indexovatelné stránky běží na nešifrovaném HTTP.</numerusform>
            <numerusform>%Ln indexovatelných stránek běží na nešifrovaném HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers label these pages “Not secure” and may warn visitors before opening them. Google prefers the HTTPS version of a page, though the effect on rankings is small.</source>
        <translation>Prohlížeče tyto stránky označují jako nezabezpečené a před otevřením mohou návštěvníky varovat. Google dává přednost verzi na HTTPS, vliv na pozice je ale malý.</translation>
    </message>
    <message>
        <source>Install a TLS certificate and redirect each HTTP URL to the same URL on HTTPS with 301. Then update internal links, canonicals and sitemaps to the HTTPS URLs.</source>
        <translation>Nainstalujte certifikát TLS a každou URL na HTTP přesměrujte kódem 301 na tutéž URL na HTTPS. Potom na HTTPS převeďte interní odkazy, kanonické URL a mapy webu.</translation>
    </message>
    <message>
        <source>Local site without HTTPS</source>
        <translation>Lokální web bez HTTPS</translation>
    </message>
    <message>
        <source>This local site is served over HTTP, so the HTTPS checks did not run.</source>
        <translation>Tento lokální web běží na HTTP, proto kontroly HTTPS neproběhly.</translation>
    </message>
    <message>
        <source>That is fine for development. However, this crawl cannot reveal mixed content, insecure cookies or a missing HSTS header.</source>
        <translation>Při vývoji je to v pořádku. Toto procházení ale nemůže odhalit smíšený obsah, nezabezpečené cookies ani chybějící hlavičku HSTS.</translation>
    </message>
    <message>
        <source>Internal link to HTTP URL</source>
        <translation>Interní odkaz na HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages link to the HTTP URL %1.</source>
        <translation>
            <numerusform>%Ln stránka na HTTPS odkazuje na nezabezpečenou URL %1.</numerusform>
            <numerusform>%Ln stránky na HTTPS odkazují na nezabezpečenou URL %1.</numerusform>
            <numerusform>%Ln stránek na HTTPS odkazuje na nezabezpečenou URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>At best, the link costs an extra redirect. At worst, it takes visitors and search engines to an unencrypted duplicate of the page.</source>
        <translation>V lepším případě odkaz stojí jedno přesměrování navíc. V horším zavede návštěvníky i vyhledávače na nešifrovanou duplicitu stránky.</translation>
    </message>
    <message>
        <source>Change the link to https:// on the pages that contain it, or use a path such as &lt;a href=&quot;/page/&quot;&gt;. If many links are affected, check the site URL setting in the CMS.</source>
        <translation>Na stránkách, které odkaz obsahují, ho změňte na https://, nebo použijte cestu jako &lt;a href=&quot;/page/&quot;&gt;. Týká-li se to mnoha odkazů, zkontrolujte nastavení URL webu v redakčním systému.</translation>
    </message>
    <message>
        <source>Missing HSTS header</source>
        <translation>Chybí hlavička HSTS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages have no Strict-Transport-Security header in effect.</source>
        <translation>
            <numerusform>%Ln stránka na HTTPS nemá účinnou hlavičku Strict-Transport-Security.</numerusform>
            <numerusform>%Ln stránky na HTTPS nemají účinnou hlavičku Strict-Transport-Security.</numerusform>
            <numerusform>%Ln stránek na HTTPS nemá účinnou hlavičku Strict-Transport-Security.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without HSTS, a browser may still send a request over HTTP, where it can be intercepted before the redirect to HTTPS. This does not affect rankings.</source>
        <translation>Bez HSTS může prohlížeč poslat požadavek přes HTTP, kde ho lze zachytit ještě před přesměrováním na HTTPS. Na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Once the whole site works over HTTPS, send Strict-Transport-Security: max-age=300, and raise the value to 31536000 when all is well. Add includeSubDomains only if every subdomain supports HTTPS.</source>
        <translation>Až bude celý web fungovat na HTTPS, posílejte Strict-Transport-Security: max-age=300 a po ověření hodnotu zvyšte na 31536000. Direktivu includeSubDomains přidejte, jen pokud HTTPS podporují všechny subdomény.</translation>
    </message>
    <message>
        <source>Missing Content-Security-Policy header</source>
        <translation>Chybí hlavička Content-Security-Policy</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no Content-Security-Policy header.</source>
        <translation>
            <numerusform>%Ln stránka nemá hlavičku Content-Security-Policy.</numerusform>
            <numerusform>%Ln stránky nemají hlavičku Content-Security-Policy.</numerusform>
            <numerusform>%Ln stránek nemá hlavičku Content-Security-Policy.</numerusform>
        </translation>
    </message>
    <message>
        <source>A policy restricts which scripts may run, which limits the damage from cross-site scripting (XSS). It does not affect rankings.</source>
        <translation>Tato hlavička určuje, které skripty se smějí spustit, a omezuje tak škody při útoku cross-site scripting (XSS). Na pozice vliv nemá.</translation>
    </message>
    <message>
        <source>Start with Content-Security-Policy-Report-Only: default-src &apos;self&apos;, which blocks nothing, and use the warnings in the browser console to add the sources that the site needs. When no violations remain, send the policy as Content-Security-Policy.</source>
        <translation>Začněte hlavičkou Content-Security-Policy-Report-Only: default-src &apos;self&apos;, která nic neblokuje, a podle hlášení v konzoli prohlížeče doplňte potřebné zdroje. Až hlášení ustanou, posílejte pravidla jako Content-Security-Policy.</translation>
    </message>
    <message>
        <source>Missing X-Content-Type-Options header</source>
        <translation>Chybí hlavička X-Content-Type-Options</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no X-Content-Type-Options header.</source>
        <translation>
            <numerusform>%Ln stránka nemá hlavičku X-Content-Type-Options.</numerusform>
            <numerusform>%Ln stránky nemají hlavičku X-Content-Type-Options.</numerusform>
            <numerusform>%Ln stránek nemá hlavičku X-Content-Type-Options.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without it, browsers may guess a file’s type and, for example, run an uploaded file as a script. This does not affect rankings.</source>
        <translation>Bez ní mohou prohlížeče typ souboru odhadovat a například spustit nahraný soubor jako skript. Na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Check that scripts and style sheets have the right Content-Type, then send X-Content-Type-Options: nosniff with every response. In nginx, use add_header X-Content-Type-Options nosniff always;</source>
        <translation>Ověřte, že skripty a styly mají správný Content-Type, a pak v každé odpovědi posílejte X-Content-Type-Options: nosniff. V nginx použijte add_header X-Content-Type-Options nosniff always;</translation>
    </message>
    <message>
        <source>Missing clickjacking protection</source>
        <translation>Chybí ochrana proti clickjackingu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages can be embedded in a frame by any other site.</source>
        <translation>
            <numerusform>%Ln stránku může kterýkoli cizí web vložit do rámce.</numerusform>
            <numerusform>%Ln stránky může kterýkoli cizí web vložit do rámce.</numerusform>
            <numerusform>%Ln stránek může kterýkoli cizí web vložit do rámce.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another site can overlay the page and trick visitors into clicking its buttons (clickjacking). This matters mostly where visitors sign in or pay, and does not affect rankings.</source>
        <translation>Cizí web může stránku překrýt a přimět návštěvníky, aby nevědomky klikali na její tlačítka (clickjacking). Vadí to hlavně tam, kde se lidé přihlašují nebo platí; na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Send X-Frame-Options: SAMEORIGIN, or add frame-ancestors &apos;self&apos; to the Content-Security-Policy header. If other sites need to embed the page, list them in frame-ancestors.</source>
        <translation>Posílejte X-Frame-Options: SAMEORIGIN, nebo do hlavičky Content-Security-Policy přidejte frame-ancestors &apos;self&apos;. Pokud stránku potřebují vkládat jiné weby, uveďte je v direktivě frame-ancestors.</translation>
    </message>
    <message>
        <source>Server version disclosed</source>
        <translation>Server prozrazuje svou verzi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages reveal the software version “%1” in a response header.</source>
        <translation>
            <numerusform>%Ln stránka prozrazuje v hlavičce odpovědi verzi softwaru „%1“.</numerusform>
            <numerusform>%Ln stránky prozrazují v hlavičce odpovědi verzi softwaru „%1“.</numerusform>
            <numerusform>%Ln stránek prozrazuje v hlavičce odpovědi verzi softwaru „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>A version number makes it easier for attackers to look up known vulnerabilities. It does not affect rankings, and hiding it is no substitute for updates.</source>
        <translation>Číslo verze útočníkům usnadňuje hledání známých zranitelností. Na pozice vliv nemá a jeho skrytí nenahradí aktualizace.</translation>
    </message>
    <message>
        <source>Keep the software up to date and hide its version: server_tokens off in nginx, ServerTokens Prod in Apache, or expose_php = Off in php.ini.</source>
        <translation>Udržujte software aktuální a verzi skryjte: server_tokens off v nginx, ServerTokens Prod v Apachi nebo expose_php = Off v php.ini.</translation>
    </message>
    <message>
        <source>Cookie without Secure attribute</source>
        <translation>Cookie bez atributu Secure</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages set the cookie “%1” without the Secure attribute.</source>
        <translation>
            <numerusform>%Ln stránka na HTTPS nastavuje cookie „%1“ bez atributu Secure.</numerusform>
            <numerusform>%Ln stránky na HTTPS nastavují cookie „%1“ bez atributu Secure.</numerusform>
            <numerusform>%Ln stránek na HTTPS nastavuje cookie „%1“ bez atributu Secure.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers also send this cookie with HTTP requests, where it can be intercepted. That matters most for session cookies, and does not affect rankings.</source>
        <translation>Prohlížeče tuto cookie posílají i v požadavcích přes HTTP, kde ji lze zachytit. Nejvíc to vadí u cookies relace; na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Add the attribute where the cookie is set: Set-Cookie: name=value; Secure. For PHP sessions, set session.cookie_secure = 1 in php.ini.</source>
        <translation>Přidejte atribut tam, kde se cookie nastavuje: Set-Cookie: name=value; Secure. Pro relace PHP nastavte v php.ini session.cookie_secure = 1.</translation>
    </message>
    <message>
        <source>Expired SSL certificate</source>
        <translation>Prošlý certifikát SSL</translation>
    </message>
    <message>
        <source>The site’s SSL certificate expired on %2.</source>
        <translation>Platnost certifikátu SSL skončila %2.</translation>
    </message>
    <message>
        <source>Browsers show a full-page security warning instead of the site, and most visitors leave. If it lasts, search engines may stop showing the HTTPS URLs.</source>
        <translation>Prohlížeče místo webu zobrazí bezpečnostní varování a většina návštěvníků odejde. Pokud problém trvá, vyhledávače mohou URL s HTTPS přestat zobrazovat.</translation>
    </message>
    <message>
        <source>Renew the certificate, install it and reload the web server or CDN. Then set up automatic renewal, or find out why it failed.</source>
        <translation>Obnovte certifikát, nainstalujte ho a znovu načtěte konfiguraci serveru nebo CDN. Pak nastavte automatické obnovování, případně zjistěte, proč selhalo.</translation>
    </message>
    <message>
        <source>Expired on %2</source>
        <translation>Platnost skončila %2</translation>
    </message>
    <message>
        <source>SSL certificate expires soon</source>
        <translation>Certifikát SSL brzy vyprší</translation>
    </message>
    <message>
        <source>The site’s SSL certificate expires on %2.</source>
        <translation>Platnost certifikátu SSL skončí %2.</translation>
    </message>
    <message>
        <source>Once it expires, browsers will show a security warning instead of the site. Unless the certificate is short-lived by design, automatic renewal should have replaced it by now.</source>
        <translation>Jakmile vyprší, prohlížeče místo webu zobrazí bezpečnostní varování. Nejde-li o záměrně krátkodobý certifikát, automatické obnovování ho už mělo vyměnit.</translation>
    </message>
    <message>
        <source>Renew the certificate and check the renewal job, for example with certbot renew --dry-run. If it has already been renewed, reload the web server so that it serves the new one.</source>
        <translation>Obnovte certifikát a zkontrolujte úlohu, která ho obnovuje, například příkazem certbot renew --dry-run. Pokud už obnoven je, znovu načtěte konfiguraci serveru, aby používal ten nový.</translation>
    </message>
    <message>
        <source>Expires on %2</source>
        <translation>Platí do %2</translation>
    </message>
    <message>
        <source>Home page not indexable</source>
        <translation>Úvodní stránku nelze indexovat</translation>
    </message>
    <message>
        <source>The home page cannot be indexed by %2.</source>
        <translation>Úvodní stránku nemohou indexovat tyto vyhledávače: %2.</translation>
    </message>
    <message>
        <source>The home page is what people find when they search for your name, and where crawling usually starts. If the same rule covers the other pages, the whole site drops out of those search results.</source>
        <translation>Úvodní stránku lidé najdou, když hledají vaši značku, a obvykle na ní začíná procházení. Platí-li stejné pravidlo i pro ostatní stránky, zmizí z těchto výsledků vyhledávání celý web.</translation>
    </message>
    <message>
        <source>Not indexable for %2</source>
        <translation>Neindexovatelná pro: %2</translation>
    </message>
    <message>
        <source>Duplicate site version</source>
        <translation>Duplicitní verze webu</translation>
    </message>
    <message>
        <source>The site is also served at %1, with no redirect or canonical to the main version.</source>
        <translation>Web je dostupný také na %1, a to bez přesměrování či kanonické URL vedoucí na hlavní verzi.</translation>
    </message>
    <message>
        <source>Search engines have to choose between the versions, such as www and non-www or HTTP and HTTPS. They may index the wrong one, and backlinks may be split between them.</source>
        <translation>Vyhledávače musí volit mezi verzemi, například s www a bez www nebo HTTP a HTTPS. Mohou zaindexovat nesprávnou a zpětné odkazy se mezi ně mohou tříštit.</translation>
    </message>
    <message>
        <source>Redirect every URL of that version to the same path on the main one with a 301. In nginx, put this in the server block of the duplicate only: return 301 https://example.com$request_uri;</source>
        <translation>Každou URL této verze přesměrujte kódem 301 na stejnou cestu v hlavní verzi. V nginx vložte pouze do bloku server duplicitní verze: return 301 https://example.com$request_uri;</translation>
    </message>
    <message>
        <source>Invalid certificate on alternate hostname</source>
        <translation>Neplatný certifikát alternativní domény</translation>
    </message>
    <message>
        <source>The SSL certificate at %1, another version of the site’s URL, is not valid.</source>
        <translation>Certifikát SSL na %1, což je jiná varianta URL webu, není platný.</translation>
    </message>
    <message>
        <source>Anyone who types that URL or follows a link to it gets a security warning before any redirect can take effect. The main version of the site is not affected.</source>
        <translation>Kdo tuto URL zadá nebo na ni přejde z odkazu, uvidí bezpečnostní varování dřív, než může proběhnout přesměrování. Hlavní verze webu se to netýká.</translation>
    </message>
    <message>
        <source>Install a valid certificate that covers this hostname too, such as one for both example.com and www.example.com. Then redirect it to the main version with a 301.</source>
        <translation>Nainstalujte platný certifikát, který pokrývá i tento název, například pro example.com i www.example.com. Pak tuto variantu přesměrujte kódem 301 na hlavní verzi.</translation>
    </message>
    <message>
        <source>Soft 404 for nonexistent URLs</source>
        <translation>Soft 404 u neexistujících URL</translation>
    </message>
    <message>
        <source>A made-up URL, %1, returns a page or redirects instead of returning 404.</source>
        <translation>Smyšlená URL %1 místo kódu 404 vrací stránku nebo přesměrovává.</translation>
    </message>
    <message>
        <source>When a missing page looks like a working one (a soft 404), search engines keep crawling it and may index it. Broken links also go unnoticed, because they return no error.</source>
        <translation>Když se neexistující stránka tváří jako funkční (soft 404), vyhledávače ji dál procházejí a mohou ji zaindexovat. Unikají také nefunkční odkazy, protože nevracejí chybu.</translation>
    </message>
    <message>
        <source>Make the server or CMS return status 404 for URLs that do not exist, without redirecting them to the home page. You can keep a helpful error page; in Apache, give it a local path: ErrorDocument 404 /404.html</source>
        <translation>Nastavte server nebo CMS tak, aby pro neexistující URL vracel kód 404 a nepřesměrovával je na úvodní stránku. Vlastní chybovou stránku si můžete ponechat; v Apache ji uveďte místní cestou: ErrorDocument 404 /404.html</translation>
    </message>
    <message>
        <source>Temporary redirect to main domain</source>
        <translation>Dočasné přesměrování na hlavní doménu</translation>
    </message>
    <message>
        <source>%1 leads to the main version of the site through a temporary redirect.</source>
        <translation>%1 vede na hlavní verzi webu přes dočasné přesměrování.</translation>
    </message>
    <message>
        <source>A temporary redirect is a weaker signal of which URL to index, so search engines may keep showing the redirecting one for a while. Visitors notice no difference.</source>
        <translation>Dočasné přesměrování je slabší signál, kterou URL indexovat, takže vyhledávače mohou nějakou dobu zobrazovat tu původní. Návštěvníci rozdíl nepoznají.</translation>
    </message>
    <message>
        <source>Change the redirect to a 301 or 308 in the server, CDN or domain forwarding settings. In an Apache RewriteRule, write R=301, since a bare R sends a 302.</source>
        <translation>V nastavení serveru, CDN nebo přesměrování domény změňte kód na 301 nebo 308. V pravidle RewriteRule v Apache pište R=301, samotné R posílá 302.</translation>
    </message>
    <message>
        <source>Duplicate home page URL</source>
        <translation>Duplicitní URL úvodní stránky</translation>
    </message>
    <message>
        <source>The home page is also served at %1, with no redirect or canonical to its main URL.</source>
        <translation>Úvodní stránka je dostupná také na %1, a to bez přesměrování či kanonické URL vedoucí na hlavní URL.</translation>
    </message>
    <message>
        <source>If anything links to that URL, search engines find two copies of the home page and choose one themselves. If nothing does, it is harmless.</source>
        <translation>Pokud na tuto URL něco odkazuje, vyhledávače najdou dvě kopie úvodní stránky a jednu si vyberou samy. Jinak to nevadí.</translation>
    </message>
    <message>
        <source>Add a canonical with the main URL to the home page: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/&quot;&gt;. Use the same URL in internal links.</source>
        <translation>Uveďte na úvodní stránce její hlavní URL jako kanonickou: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/&quot;&gt;. Stejnou URL používejte v interních odkazech.</translation>
    </message>
    <message>
        <source>HEAD response differs from GET</source>
        <translation>Rozdílné odpovědi na HEAD a GET</translation>
    </message>
    <message>
        <source>A HEAD request for the home page returns %2, which differs from the response to GET.</source>
        <translation>Požadavek HEAD na úvodní stránku vrací %2, což se liší od odpovědi na GET.</translation>
    </message>
    <message>
        <source>Link checkers and uptime monitors often use HEAD and may report the site as broken. Search engines fetch pages with GET, so rankings are not affected.</source>
        <translation>Nástroje pro kontrolu odkazů a dostupnosti často používají HEAD a mohou web hlásit jako nefunkční. Vyhledávače načítají stránky metodou GET, takže pozice to neovlivní.</translation>
    </message>
    <message>
        <source>Allow HEAD in the application, firewall and CDN, and return the same status and Content-Type as for GET. Test it with curl -I https://example.com/</source>
        <translation>Povolte HEAD v aplikaci, firewallu i CDN a vracejte stejný stavový kód a Content-Type jako pro GET. Ověříte to příkazem curl -I https://example.com/</translation>
    </message>
    <message>
        <source>HEAD returns %2</source>
        <translation>HEAD vrací %2</translation>
    </message>
    <message>
        <source>No 304 Not Modified support</source>
        <translation>Chybí podpora 304 Not Modified</translation>
    </message>
    <message>
        <source>The home page sends neither ETag nor Last-Modified, or does not return 304 to a conditional request.</source>
        <translation>Úvodní stránka neposílá ETag ani Last-Modified, nebo na podmíněný požadavek nevrací 304.</translation>
    </message>
    <message>
        <source>Search engines and browsers have to download unchanged pages in full. This does not affect rankings, and matters for crawl budget only on large sites.</source>
        <translation>Vyhledávače i prohlížeče musí nezměněné stránky stahovat celé. Na pozice to vliv nemá a pro rozpočet procházení je to důležité jen u velkých webů.</translation>
    </message>
    <message>
        <source>Send an ETag header that changes only when the content does, and return 304 Not Modified when If-None-Match matches it. Last-Modified with If-Modified-Since works too.</source>
        <translation>Posílejte hlavičku ETag, která se mění jen se změnou obsahu, a když se s ní If-None-Match shoduje, vracejte 304 Not Modified. Funguje také Last-Modified s If-Modified-Since.</translation>
    </message>
    <message>
        <source>Missing favicon</source>
        <translation>Chybějící favicon</translation>
    </message>
    <message>
        <source>The site has no working favicon: %1 returns %2.</source>
        <translation>Web nemá funkční favicon: %1 vrací %2.</translation>
    </message>
    <message>
        <source>Search results and browser tabs show a generic icon, so the site is harder to recognise. Rankings are not affected.</source>
        <translation>Ve výsledcích vyhledávání a na kartách prohlížeče se zobrazuje obecná ikona, takže se web hůř pozná. Na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Upload a square icon and link to it in the head of the home page: &lt;link rel=&quot;icon&quot; href=&quot;/favicon.png&quot;&gt;. If the tag is already there, correct its URL.</source>
        <translation>Nahrajte čtvercovou ikonu a odkažte na ni v sekci head úvodní stránky: &lt;link rel=&quot;icon&quot; href=&quot;/favicon.png&quot;&gt;. Pokud tam značka už je, opravte její URL.</translation>
    </message>
    <message>
        <source>Favicon unsuitable for search results</source>
        <translation>Favicon nevhodný pro výsledky vyhledávání</translation>
    </message>
    <message>
        <source>The favicon %1 does not meet the guidelines of %2.</source>
        <translation>Favicon %1 nesplňuje pokyny těchto vyhledávačů: %2.</translation>
    </message>
    <message>
        <source>A search engine may show a generic icon if the favicon is blocked by robots.txt or has a format or size that it does not accept. Rankings are not affected.</source>
        <translation>Vyhledávač může zobrazit obecnou ikonu, pokud favicon blokuje robots.txt nebo pokud má nepodporovaný formát či velikost. Na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>%1: unsuitable for %2</source>
        <translation>%1: nevhodný pro %2</translation>
    </message>
    <message>
        <source>Sitemap could not be read</source>
        <translation>Soubor Sitemap nelze přečíst</translation>
    </message>
    <message>
        <source>The sitemap %1 is unavailable, blocked or not a valid sitemap.</source>
        <translation>Soubor Sitemap %1 je nedostupný, blokovaný nebo neplatný.</translation>
    </message>
    <message>
        <source>Search engines may get none of the URLs in it, or only some. New and poorly linked pages then take longer to be found.</source>
        <translation>Vyhledávače z něj nemusí získat žádné URL, nebo jen některé. Nové a slabě prolinkované stránky pak najdou později.</translation>
    </message>
    <message>
        <source>Sitemap too large</source>
        <translation>Příliš velký soubor Sitemap</translation>
    </message>
    <message>
        <source>The sitemap %1 exceeds the limit of 50,000 URLs or 50 MB uncompressed.</source>
        <translation>Soubor Sitemap %1 překračuje limit 50 000 URL nebo 50 MB bez komprese.</translation>
    </message>
    <message>
        <source>Search engines may reject the file or read only part of it, so some pages are found only through links.</source>
        <translation>Vyhledávače mohou soubor odmítnout nebo přečíst jen zčásti, takže některé stránky najdou pouze přes odkazy.</translation>
    </message>
    <message>
        <source>Split it into files within both limits, and list them in a sitemap index. Name the index in robots.txt: Sitemap: https://example.com/sitemap_index.xml</source>
        <translation>Rozdělte ho na soubory, které splňují oba limity, a uveďte je v indexu souborů Sitemap. Index zapište do robots.txt: Sitemap: https://example.com/sitemap_index.xml</translation>
    </message>
    <message>
        <source>Relative URLs in sitemap</source>
        <translation>Relativní URL v souboru Sitemap</translation>
    </message>
    <message>
        <source>The sitemap %1 lists relative URLs, such as %2.</source>
        <translation>Soubor Sitemap %1 obsahuje relativní URL, například %2.</translation>
    </message>
    <message>
        <source>The sitemap protocol requires absolute URLs, so search engines may skip these entries as invalid.</source>
        <translation>Protokol Sitemap vyžaduje absolutní URL, takže vyhledávače mohou tyto položky přeskočit jako neplatné.</translation>
    </message>
    <message>
        <source>Set the site’s full base URL in the CMS or sitemap generator, so that every entry has a protocol and a host: &lt;loc&gt;https://example.com/page/&lt;/loc&gt;.</source>
        <translation>V CMS nebo generátoru nastavte úplnou základní URL webu, aby každá položka obsahovala protokol i doménu: &lt;loc&gt;https://example.com/page/&lt;/loc&gt;.</translation>
    </message>
    <message>
        <source>Missing or incorrect sitemap namespace</source>
        <translation>Chybný jmenný prostor souboru Sitemap</translation>
    </message>
    <message>
        <source>The sitemap %1 does not declare the namespace of the sitemap protocol.</source>
        <translation>Soubor Sitemap %1 nedeklaruje jmenný prostor protokolu Sitemap.</translation>
    </message>
    <message>
        <source>Search engines use the namespace to recognise the file as a sitemap. Without the right one they may report an error and ignore its URLs.</source>
        <translation>Podle jmenného prostoru vyhledávače poznají, že jde o soubor Sitemap. Bez toho správného mohou nahlásit chybu a jeho URL ignorovat.</translation>
    </message>
    <message>
        <source>Declare it on the root element exactly as here, with http rather than https: &lt;urlset xmlns=&quot;http://www.sitemaps.org/schemas/sitemap/0.9&quot;&gt;. A sitemap index needs the same attribute on &lt;sitemapindex&gt;.</source>
        <translation>Deklarujte ho v kořenovém prvku přesně takto, s http, nikoli https: &lt;urlset xmlns=&quot;http://www.sitemaps.org/schemas/sitemap/0.9&quot;&gt;. V indexu patří stejný atribut do prvku &lt;sitemapindex&gt;.</translation>
    </message>
    <message>
        <source>External URLs in sitemap</source>
        <translation>Cizí URL v souboru Sitemap</translation>
    </message>
    <message>
        <source>The sitemap %1 lists URLs that are not on this site, such as %2.</source>
        <translation>Soubor Sitemap %1 obsahuje URL, které nepatří k tomuto webu, například %2.</translation>
    </message>
    <message>
        <source>Search engines ignore entries for another host unless its owner has set up cross-site submission. They are often left over from a staging site or an old domain, and the real pages are then missing from the sitemap.</source>
        <translation>Položky z jiné domény vyhledávače ignorují, pokud její vlastník nenastavil odesílání napříč weby. Často jde o pozůstatek testovací verze nebo staré domény a skutečné stránky pak v souboru chybějí.</translation>
    </message>
    <message>
        <source>Correct the base URL in the CMS or sitemap generator, including https:// and www if the site uses it, and regenerate the sitemap. If the URLs really belong to another site, list them in that site’s sitemap.</source>
        <translation>Opravte v CMS nebo generátoru základní URL včetně https:// a případného www a soubor vygenerujte znovu. Pokud URL opravdu patří jinému webu, uveďte je v jeho souboru Sitemap.</translation>
    </message>
    <message>
        <source>Broken URL in sitemap</source>
        <translation>Nefunkční URL v souboru Sitemap</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap return an error or are soft 404s.</source>
        <translation>
            <numerusform>%Ln URL v souboru Sitemap vrací chybu nebo soft 404.</numerusform>
            <numerusform>%Ln URL v souboru Sitemap vracejí chybu nebo soft 404.</numerusform>
            <numerusform>%Ln URL v souboru Sitemap vrací chybu nebo soft 404.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap sends search engines to pages that they cannot index. This wastes crawl budget and clutters the indexing reports in Search Console.</source>
        <translation>Soubor Sitemap posílá vyhledávače na stránky, které nelze indexovat. Plýtvá se tím rozpočtem procházení a přehledy indexování v Search Console se plní chybami.</translation>
    </message>
    <message>
        <source>If the page should exist, restore it or fix the error. If it has moved, redirect it and list the new URL. If it is gone for good, make the sitemap generator leave it out.</source>
        <translation>Má-li stránka existovat, obnovte ji nebo opravte chybu. Pokud se přesunula, přesměrujte ji a uveďte novou URL. Pokud zanikla natrvalo, nastavte generátor tak, aby ji vynechal.</translation>
    </message>
    <message>
        <source>Redirected URL in sitemap</source>
        <translation>Přesměrovaná URL v souboru Sitemap</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap redirect elsewhere.</source>
        <translation>
            <numerusform>%Ln URL v souboru Sitemap přesměrovává jinam.</numerusform>
            <numerusform>%Ln URL v souboru Sitemap přesměrovávají jinam.</numerusform>
            <numerusform>%Ln URL v souboru Sitemap přesměrovává jinam.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap suggests one URL for indexing while the redirect points to another, and each entry costs an extra request. During a site move, listing the old URLs for a while is fine.</source>
        <translation>Soubor Sitemap nabízí k indexování jednu URL, přesměrování ukazuje na jinou a každá položka stojí požadavek navíc. Při stěhování webu je v pořádku staré URL dočasně ponechat.</translation>
    </message>
    <message>
        <source>If the redirect is intended, list its final URL instead; otherwise remove the redirect. When most entries redirect, check the protocol, www and trailing slash in the sitemap generator’s settings.</source>
        <translation>Je-li přesměrování záměrné, uveďte jeho cílovou URL; jinak přesměrování zrušte. Pokud přesměrovává většina položek, zkontrolujte v nastavení generátoru protokol, www a koncové lomítko.</translation>
    </message>
    <message>
        <source>Noindex page in sitemap</source>
        <translation>Stránka s noindex v souboru Sitemap</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages in the sitemap are marked noindex.</source>
        <translation>
            <numerusform>%Ln stránka v souboru Sitemap má direktivu noindex.</numerusform>
            <numerusform>%Ln stránky v souboru Sitemap mají direktivu noindex.</numerusform>
            <numerusform>%Ln stránek v souboru Sitemap má direktivu noindex.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap asks for indexing and the page forbids it. The noindex wins, so if it is a mistake, the page gets no search traffic.</source>
        <translation>Soubor Sitemap o indexování žádá, ale stránka ho zakazuje. Přednost má noindex, takže pokud je tam omylem, stránka přichází o návštěvnost z vyhledávání.</translation>
    </message>
    <message>
        <source>First decide whether the page should appear in search. If so, remove noindex from its robots meta tag or X-Robots-Tag header. Only if the noindex is intended, leave the page out of the sitemap.</source>
        <translation>Nejprve rozhodněte, zda má stránka být ve vyhledávání. Pokud ano, odstraňte noindex z její metaznačky robots nebo hlavičky X-Robots-Tag. Ze souboru Sitemap ji vyřaďte, jen když je noindex záměrný.</translation>
    </message>
    <message>
        <source>Non-canonical URL in sitemap</source>
        <translation>Nekanonická URL v souboru Sitemap</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages in the sitemap name another URL as canonical.</source>
        <translation>
            <numerusform>%Ln stránka v souboru Sitemap uvádí jako kanonickou jinou URL.</numerusform>
            <numerusform>%Ln stránky v souboru Sitemap uvádějí jako kanonickou jinou URL.</numerusform>
            <numerusform>%Ln stránek v souboru Sitemap uvádí jako kanonickou jinou URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap and the canonical disagree about which URL to index. Search engines usually follow the canonical, so a wrong one can keep the page out of search results.</source>
        <translation>Soubor Sitemap a značka canonical se neshodují v tom, kterou URL indexovat. Vyhledávače se obvykle řídí značkou, takže chybná kanonická URL může stránku vyřadit z výsledků.</translation>
    </message>
    <message>
        <source>First check whether the canonical is right. If the page has content of its own and should be indexed, correct the canonical on that page and keep it in the sitemap. If it really is a duplicate, list the canonical URL instead.</source>
        <translation>Nejprve ověřte, zda je kanonická URL správná. Má-li stránka vlastní obsah a má se indexovat, opravte na ní značku canonical a v souboru Sitemap ji ponechte. Je-li to skutečně duplicita, uveďte místo ní kanonickou URL.</translation>
    </message>
    <message>
        <source>Sitemap URL blocked by robots.txt</source>
        <translation>URL ze Sitemap blokovaná v robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap are blocked for Googlebot by robots.txt.</source>
        <translation>
            <numerusform>Soubor robots.txt zakazuje Googlebotu procházet %Ln URL ze souboru Sitemap.</numerusform>
            <numerusform>Soubor robots.txt zakazuje Googlebotu procházet %Ln URL ze souboru Sitemap.</numerusform>
            <numerusform>Soubor robots.txt zakazuje Googlebotu procházet %Ln URL ze souboru Sitemap.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap invites Google to a page that it is not allowed to crawl. The content cannot be indexed, though the bare URL may still appear in results.</source>
        <translation>Soubor Sitemap zve Google na stránku, kterou nesmí procházet. Její obsah nelze indexovat, samotná URL se však ve výsledcích objevit může.</translation>
    </message>
    <message>
        <source>If the page should appear in search, remove or narrow the Disallow rule in robots.txt. Only if the block is intended, leave the URL out of the sitemap.</source>
        <translation>Má-li stránka být ve vyhledávání, odstraňte nebo zužte pravidlo Disallow v robots.txt. Ze souboru Sitemap URL vyřaďte, jen když je blokování záměrné.</translation>
    </message>
    <message>
        <source>Invalid lastmod date in sitemap</source>
        <translation>Neplatné datum lastmod v souboru Sitemap</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap have a lastmod date that is malformed, in the future or impossibly old.</source>
        <translation>
            <numerusform>%Ln URL v souboru Sitemap má datum lastmod v chybném formátu, v budoucnosti nebo nereálně staré.</numerusform>
            <numerusform>%Ln URL v souboru Sitemap mají datum lastmod v chybném formátu, v budoucnosti nebo nereálně staré.</numerusform>
            <numerusform>%Ln URL v souboru Sitemap má datum lastmod v chybném formátu, v budoucnosti nebo nereálně staré.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines use lastmod to decide what to recrawl, but only while it proves accurate. The pages can still be indexed, though updates may be picked up later.</source>
        <translation>Podle lastmod se vyhledávače rozhodují, co znovu projít, ale jen dokud je údaj spolehlivý. Stránky lze dál indexovat, změny se však mohou projevit později.</translation>
    </message>
    <message>
        <source>Give the date of the last significant change, as in &lt;lastmod&gt;2026-03-31&lt;/lastmod&gt;; a time also needs its zone, as in 2026-03-31T14:30:00+01:00. If the date is unknown, leave lastmod out.</source>
        <translation>Uvádějte datum poslední podstatné změny, například &lt;lastmod&gt;2026-03-31&lt;/lastmod&gt;; k času patří i časové pásmo, například 2026-03-31T14:30:00+01:00. Pokud datum neznáte, lastmod vynechte.</translation>
    </message>
    <message>
        <source>Indexable page missing from sitemap</source>
        <translation>Indexovatelná stránka chybí v souboru Sitemap</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are not listed in any sitemap.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka není v žádném souboru Sitemap.</numerusform>
            <numerusform>%Ln indexovatelné stránky nejsou v žádném souboru Sitemap.</numerusform>
            <numerusform>%Ln indexovatelných stránek není v žádném souboru Sitemap.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines can still find these pages through links, but may notice new and changed ones later. Rankings are not affected.</source>
        <translation>Vyhledávače tyto stránky najdou i přes odkazy, ale nových a změněných si mohou všimnout později. Na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Include the pages that you want in search, usually by turning on their content type in the sitemap generator. Do not add sorted or filtered copies: give them a canonical to the original. Later pages of a paginated list need not be listed.</source>
        <translation>Doplňte stránky, které chcete mít ve vyhledávání, obvykle zapnutím jejich typu obsahu v generátoru. Seřazené ani filtrované kopie nepřidávejte: nastavte jim kanonickou URL na originál. Další strany stránkovaného výpisu uvádět nemusíte.</translation>
    </message>
    <message>
        <source>No XML sitemap</source>
        <translation>Chybí soubor Sitemap</translation>
    </message>
    <message>
        <source>No sitemap was found in robots.txt or at /sitemap.xml.</source>
        <translation>Soubor Sitemap nebyl nalezen v robots.txt ani na /sitemap.xml.</translation>
    </message>
    <message>
        <source>Without one, search engines rely on links to find pages, so new ones may be indexed later. A small, well-linked site can do without a sitemap.</source>
        <translation>Bez něj vyhledávače hledají stránky podle odkazů, takže nové mohou zaindexovat později. Malý a dobře prolinkovaný web se bez něj obejde.</translation>
    </message>
    <message>
        <source>Sitemap not listed in robots.txt</source>
        <translation>Soubor Sitemap není uveden v robots.txt</translation>
    </message>
    <message>
        <source>The site has a sitemap, but no Sitemap line in robots.txt points to it.</source>
        <translation>Web má soubor Sitemap, ale v robots.txt na něj neodkazuje žádný řádek Sitemap.</translation>
    </message>
    <message>
        <source>Search engines to which you have not submitted the sitemap may never find it. Those to which you have are not affected.</source>
        <translation>Vyhledávače, kterým jste soubor neodeslali, ho nemusí vůbec najít. Těch, kterým jste ho odeslali, se to netýká.</translation>
    </message>
    <message>
        <source>Add a line with the sitemap’s absolute URL anywhere in robots.txt: Sitemap: https://example.com/sitemap.xml</source>
        <translation>Kamkoli do robots.txt přidejte řádek s absolutní URL souboru: Sitemap: https://example.com/sitemap.xml</translation>
    </message>
    <message>
        <source>File exceeds Googlebot’s size limit</source>
        <translation>Soubor překračuje limit velikosti Googlebota</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTML, CSS or JavaScript files are larger than Googlebot will fetch.</source>
        <translation>
            <numerusform>%Ln soubor HTML, CSS nebo JavaScriptu překračuje velikost, kterou Googlebot stáhne.</numerusform>
            <numerusform>%Ln soubory HTML, CSS nebo JavaScriptu překračují velikost, kterou Googlebot stáhne.</numerusform>
            <numerusform>%Ln souborů HTML, CSS nebo JavaScriptu překračuje velikost, kterou Googlebot stáhne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Googlebot stops at its size limit, which applies to the uncompressed file. Text and links after that point are not indexed, and a truncated script or stylesheet can break rendering.</source>
        <translation>Googlebot po dosažení limitu přestane číst; rozhoduje velikost bez komprese. Text a odkazy za touto hranicí se neindexují a useknutý skript nebo styl může narušit vykreslení.</translation>
    </message>
    <message>
        <source>In HTML, move inline scripts, styles, data and base64 images into separate files, or paginate a very long list. Split large JavaScript and CSS bundles into smaller files.</source>
        <translation>Z HTML přesuňte vložené skripty, styly, data a obrázky v base64 do samostatných souborů, případně velmi dlouhý výpis stránkujte. Velké balíky JavaScriptu a CSS rozdělte na menší soubory.</translation>
    </message>
    <message>
        <source>Slow server response time</source>
        <translation>Pomalá odezva serveru</translation>
    </message>
    <message>
        <source>A slow response delays everything else on the page, including Largest Contentful Paint, and search engines crawl a slow server less. The load of this crawl may have added to the times.</source>
        <translation>Pomalá odezva zdrží na stránce vše ostatní včetně metriky LCP a vyhledávače pomalý server procházejí méně. Časy mohla prodloužit i zátěž z tohoto procházení.</translation>
    </message>
    <message>
        <source>About %1 ms; the limit is %2 ms</source>
        <translation>Asi %1 ms; limit je %2 ms</translation>
    </message>
    <message>
        <source>Text compression not enabled</source>
        <translation>Komprese textu není zapnutá</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTML, CSS or JavaScript files are served without compression.</source>
        <translation>
            <numerusform>%Ln soubor HTML, CSS nebo JavaScriptu se odesílá bez komprese.</numerusform>
            <numerusform>%Ln soubory HTML, CSS nebo JavaScriptu se odesílají bez komprese.</numerusform>
            <numerusform>%Ln souborů HTML, CSS nebo JavaScriptu se odesílá bez komprese.</numerusform>
        </translation>
    </message>
    <message>
        <source>Uncompressed text is usually several times larger, so pages load more slowly, especially on mobile connections.</source>
        <translation>Nekomprimovaný text bývá několikanásobně větší, takže se stránky načítají pomaleji, zejména přes mobilní připojení.</translation>
    </message>
    <message>
        <source>Turn on Brotli or gzip in the web server or CDN. In nginx: gzip on; gzip_types text/css text/javascript application/javascript;</source>
        <translation>Zapněte na serveru nebo v CDN kompresi Brotli či gzip. V nginx: gzip on; gzip_types text/css text/javascript application/javascript;</translation>
    </message>
    <message>
        <source>Static file without caching headers</source>
        <translation>Statický soubor bez hlaviček pro mezipaměť</translation>
    </message>
    <message numerus="yes">
        <source>%Ln static files have neither a Cache-Control nor an Expires header.</source>
        <translation>
            <numerusform>%Ln statický soubor nemá hlavičku Cache-Control ani Expires.</numerusform>
            <numerusform>%Ln statické soubory nemají hlavičku Cache-Control ani Expires.</numerusform>
            <numerusform>%Ln statických souborů nemá hlavičku Cache-Control ani Expires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers have to guess how long to keep these files, so returning visitors may download them again or see an outdated copy. There is no direct effect on rankings.</source>
        <translation>Prohlížeče musí odhadovat, jak dlouho soubory uchovat, takže je vracející se návštěvníci mohou stahovat znovu nebo vidět zastaralou kopii. Na pozice to přímý vliv nemá.</translation>
    </message>
    <message>
        <source>For files whose URL changes with every version, send Cache-Control: max-age=31536000, immutable. For the rest, use a short lifetime, such as max-age=3600, so that updates reach visitors.</source>
        <translation>U souborů, jejichž URL se mění s každou verzí, posílejte Cache-Control: max-age=31536000, immutable. U ostatních zvolte krátkou platnost, například max-age=3600, aby se změny k návštěvníkům dostaly.</translation>
    </message>
    <message>
        <source>Invalid JSON-LD</source>
        <translation>Neplatný JSON-LD</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a JSON-LD block that is not valid JSON.</source>
        <translation>
            <numerusform>%Ln stránka obsahuje blok JSON-LD, který není platným JSON.</numerusform>
            <numerusform>%Ln stránky obsahují blok JSON-LD, který není platným JSON.</numerusform>
            <numerusform>%Ln stránek obsahuje blok JSON-LD, který není platným JSON.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore a block that they cannot parse, so the page loses any rich results that depend on it, such as prices or review stars.</source>
        <translation>Blok, který nelze analyzovat, vyhledávače ignorují, takže stránka přijde o rozšířené výsledky, které na něm závisejí, například o ceny nebo hvězdičky hodnocení.</translation>
    </message>
    <message>
        <source>Generate the block with a JSON encoder, such as json_encode or JSON.stringify, instead of pasting text into a template. The usual causes are an unescaped quotation mark inside a value and a comma before a closing bracket.</source>
        <translation>Blok generujte funkcí pro kódování JSON, například json_encode nebo JSON.stringify, a ne vkládáním textu do šablony. Obvyklou příčinou jsou neescapované uvozovky uvnitř hodnoty nebo čárka před uzavírací závorkou.</translation>
    </message>
    <message>
        <source>JSON-LD missing @context</source>
        <translation>V JSON-LD chybí @context</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have JSON-LD with no @context.</source>
        <translation>
            <numerusform>%Ln stránka obsahuje JSON-LD bez @context.</numerusform>
            <numerusform>%Ln stránky obsahují JSON-LD bez @context.</numerusform>
            <numerusform>%Ln stránek obsahuje JSON-LD bez @context.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without it, search engines cannot tell that the types and properties come from schema.org, and may not use the markup for rich results.</source>
        <translation>Vyhledávače bez něj nepoznají, že typy a vlastnosti pocházejí ze schema.org, a data nemusí použít pro rozšířené výsledky.</translation>
    </message>
    <message>
        <source>Add &quot;@context&quot;: &quot;https://schema.org&quot; to the top-level object. If the block is an array, add it to every item.</source>
        <translation>Do objektu na nejvyšší úrovni přidejte &quot;@context&quot;: &quot;https://schema.org&quot;. Je-li blok polem, přidejte ho do každé položky.</translation>
    </message>
    <message>
        <source>JSON-LD missing @type</source>
        <translation>V JSON-LD chybí @type</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a JSON-LD item with no @type.</source>
        <translation>
            <numerusform>%Ln stránka obsahuje položku JSON-LD bez @type.</numerusform>
            <numerusform>%Ln stránky obsahují položku JSON-LD bez @type.</numerusform>
            <numerusform>%Ln stránek obsahuje položku JSON-LD bez @type.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot tell what the item describes, so it does not qualify for any rich result.</source>
        <translation>Vyhledávače nepoznají, co položka popisuje, takže z ní žádný rozšířený výsledek nevznikne.</translation>
    </message>
    <message>
        <source>Add the schema.org type that matches the content, such as &quot;@type&quot;: &quot;Product&quot; or &quot;@type&quot;: &quot;Article&quot;. If the block holds no data, remove it from the template.</source>
        <translation>Doplňte typ ze schema.org, který odpovídá obsahu, například &quot;@type&quot;: &quot;Product&quot; nebo &quot;@type&quot;: &quot;Article&quot;. Pokud blok žádná data neobsahuje, odstraňte ho ze šablony.</translation>
    </message>
    <message>
        <source>Structured data missing required field</source>
        <translation>Chybí povinné pole strukturovaných dat</translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages lacks required fields (%1).</source>
        <translation>
            <numerusform>Ve strukturovaných datech na %Ln stránce chybějí povinná pole (%1).</numerusform>
            <numerusform>Ve strukturovaných datech na %Ln stránkách chybějí povinná pole (%1).</numerusform>
            <numerusform>Ve strukturovaných datech na %Ln stránkách chybějí povinná pole (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>An item that lacks a required field is not eligible for Google’s rich results. The page can still be indexed and rank as an ordinary result.</source>
        <translation>Položka bez povinného pole se nemůže zobrazit v rozšířených výsledcích Googlu. Stránka se přesto může indexovat a zobrazovat jako běžný výsledek.</translation>
    </message>
    <message>
        <source>Add the fields in the template or plugin that writes the markup, using only real values that visitors can see on the page. Where a vertical bar separates fields, any one of them is enough. Confirm the result with Google’s Rich Results Test.</source>
        <translation>Doplňte pole v šabloně nebo pluginu, který data vytváří, a použijte jen skutečné hodnoty, které návštěvníci na stránce vidí. Z polí oddělených svislou čarou stačí jedno. Výsledek ověřte v Testu rozšířených výsledků od Googlu.</translation>
    </message>
    <message>
        <source>Microdata missing itemtype</source>
        <translation>V mikrodatech chybí itemtype</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have an element with itemscope but no itemtype.</source>
        <translation>
            <numerusform>%Ln stránka obsahuje prvek s atributem itemscope, ale bez itemtype.</numerusform>
            <numerusform>%Ln stránky obsahují prvek s atributem itemscope, ale bez itemtype.</numerusform>
            <numerusform>%Ln stránek obsahuje prvek s atributem itemscope, ale bez itemtype.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot tell what the item describes, so they do not use it for rich results. Rankings are not affected.</source>
        <translation>Vyhledávače nepoznají, co položka popisuje, a pro rozšířené výsledky ji nepoužijí. Na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Add the matching schema.org type: &lt;div itemscope itemtype=&quot;https://schema.org/Product&quot;&gt;. If the element describes nothing, remove its itemscope attribute.</source>
        <translation>Doplňte odpovídající typ ze schema.org: &lt;div itemscope itemtype=&quot;https://schema.org/Product&quot;&gt;. Pokud prvek nic nepopisuje, atribut itemscope odstraňte.</translation>
    </message>
    <message>
        <source>Missing Open Graph tags</source>
        <translation>Chybějící značky Open Graph</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no Open Graph tags.</source>
        <translation>
            <numerusform>%Ln stránka nemá žádné značky Open Graph.</numerusform>
            <numerusform>%Ln stránky nemají žádné značky Open Graph.</numerusform>
            <numerusform>%Ln stránek nemá žádné značky Open Graph.</numerusform>
        </translation>
    </message>
    <message>
        <source>Social networks and messaging apps have to guess the title and image for a shared link, and may show no image at all. Rankings are not affected.</source>
        <translation>Sociální sítě a chatovací aplikace musí titulek a obrázek sdíleného odkazu odhadovat a obrázek nemusí zobrazit vůbec. Na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Add og:title, og:type, og:image and og:url to the head of the page template, for example &lt;meta property=&quot;og:image&quot; content=&quot;https://example.com/photo.jpg&quot;&gt;.</source>
        <translation>Do sekce head v šabloně přidejte og:title, og:type, og:image a og:url, například &lt;meta property=&quot;og:image&quot; content=&quot;https://example.com/photo.jpg&quot;&gt;.</translation>
    </message>
    <message>
        <source>Incomplete Open Graph tags</source>
        <translation>Neúplné značky Open Graph</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have Open Graph tags but lack %1.</source>
        <translation>
            <numerusform>Na %Ln stránce mezi značkami Open Graph chybí %1.</numerusform>
            <numerusform>Na %Ln stránkách mezi značkami Open Graph chybí %1.</numerusform>
            <numerusform>Na %Ln stránkách mezi značkami Open Graph chybí %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The protocol requires og:title, og:type, og:image and og:url. A missing image or title shows most in link previews; rankings are not affected.</source>
        <translation>Protokol vyžaduje og:title, og:type, og:image a og:url. V náhledu odkazu je nejvíc znát chybějící obrázek nebo titulek; na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Add the missing tags to the page template, such as &lt;meta property=&quot;og:type&quot; content=&quot;website&quot;&gt;. Set a default og:image for pages that have no picture of their own.</source>
        <translation>Doplňte chybějící značky do šablony, například &lt;meta property=&quot;og:type&quot; content=&quot;website&quot;&gt;. Pro stránky bez vlastního obrázku nastavte výchozí og:image.</translation>
    </message>
    <message>
        <source>og:url differs from page URL</source>
        <translation>og:url neodpovídá URL stránky</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, og:url points to a URL other than the page’s own.</source>
        <translation>
            <numerusform>Na %Ln stránce ukazuje og:url jinam než na URL dané stránky.</numerusform>
            <numerusform>Na %Ln stránkách ukazuje og:url jinam než na URL dané stránky.</numerusform>
            <numerusform>Na %Ln stránkách ukazuje og:url jinam než na URL dané stránky.</numerusform>
        </translation>
    </message>
    <message>
        <source>Social networks treat og:url as the page’s identity, so they may count shares for the other URL and show its preview instead. Rankings are not affected.</source>
        <translation>Sociální sítě podle og:url stránku identifikují, takže mohou sdílení připsat jiné URL a zobrazit její náhled. Na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Make the template write each page’s canonical URL into og:url: &lt;meta property=&quot;og:url&quot; content=&quot;https://example.com/page/&quot;&gt;. If the page is only a sorted or filtered copy of that URL, keep og:url and add a canonical to the same URL.</source>
        <translation>Upravte šablonu tak, aby do og:url vypisovala kanonickou URL každé stránky: &lt;meta property=&quot;og:url&quot; content=&quot;https://example.com/page/&quot;&gt;. Je-li stránka jen seřazenou nebo filtrovanou kopií uvedené URL, og:url ponechte a tutéž URL nastavte jako kanonickou.</translation>
    </message>
    <message>
        <source>Relative og:image URL</source>
        <translation>Relativní URL v og:image</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the relative URL %1 as og:image.</source>
        <translation>
            <numerusform>%Ln stránka uvádí v og:image relativní URL %1.</numerusform>
            <numerusform>%Ln stránky uvádějí v og:image relativní URL %1.</numerusform>
            <numerusform>%Ln stránek uvádí v og:image relativní URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some social networks and messaging apps do not resolve relative URLs, so the shared link appears without its image. Rankings are not affected.</source>
        <translation>Některé sociální sítě a chatovací aplikace relativní URL nezpracují, takže se sdílený odkaz zobrazí bez obrázku. Na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Use the image’s absolute URL, including https://: &lt;meta property=&quot;og:image&quot; content=&quot;https://example.com/photo.jpg&quot;&gt;.</source>
        <translation>Uveďte absolutní URL obrázku včetně https://: &lt;meta property=&quot;og:image&quot; content=&quot;https://example.com/photo.jpg&quot;&gt;.</translation>
    </message>
    <message>
        <source>Missing title tag</source>
        <translation>Chybějící titulek stránky</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a missing or empty title tag.</source>
        <translation>
            <numerusform>Na %Ln stránce značka title chybí nebo je prázdná.</numerusform>
            <numerusform>Na %Ln stránkách značka title chybí nebo je prázdná.</numerusform>
            <numerusform>Na %Ln stránkách značka title chybí nebo je prázdná.</numerusform>
        </translation>
    </message>
    <message>
        <source>The title helps search engines understand the page and is the main source of its headline in search results. Without one, they build a headline from headings or link text.</source>
        <translation>Titulek pomáhá vyhledávačům pochopit stránku a je hlavním zdrojem nadpisu ve výsledcích vyhledávání. Bez něj nadpis sestaví z textu stránky nebo z odkazů.</translation>
    </message>
    <message>
        <source>Add a unique, descriptive title to the head of each page: &lt;title&gt;Oak dining tables – Example&lt;/title&gt;. If a whole section is affected, fix its template.</source>
        <translation>Do sekce head každé stránky přidejte jedinečný a výstižný titulek: &lt;title&gt;Dubové jídelní stoly – Example&lt;/title&gt;. Týká-li se to celé části webu, opravte její šablonu.</translation>
    </message>
    <message>
        <source>Duplicate title tag</source>
        <translation>Duplicitní titulek stránky</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the same title “%1”.</source>
        <translation>
            <numerusform>%Ln stránka má duplicitní titulek „%1“.</numerusform>
            <numerusform>%Ln stránky mají stejný titulek „%1“.</numerusform>
            <numerusform>%Ln stránek má stejný titulek „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searchers cannot tell these pages apart in the results. Search engines may rewrite the titles or show a less relevant page for a query.</source>
        <translation>Uživatelé tyto stránky ve výsledcích nerozliší. Vyhledávače mohou titulky přepsat nebo na dotaz zobrazit méně vhodnou stránku.</translation>
    </message>
    <message>
        <source>Make each title say what is specific to its page, such as the product name or the page number in a list. If a page is only a sorted or filtered copy, give it a canonical to the original instead.</source>
        <translation>V každém titulku uveďte, čím se stránka liší, například název produktu nebo číslo strany výpisu. Je-li stránka jen seřazenou nebo filtrovanou kopií, nastavte jí raději kanonickou URL na originál.</translation>
    </message>
    <message>
        <source>“%1” is used on %2 pages</source>
        <translation>„%1“, počet stránek: %2</translation>
    </message>
    <message>
        <source>Multiple title tags</source>
        <translation>Více značek title</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have two or more title tags with different text.</source>
        <translation>
            <numerusform>%Ln stránka má více značek title s různým textem.</numerusform>
            <numerusform>%Ln stránky mají více značek title s různým textem.</numerusform>
            <numerusform>%Ln stránek má více značek title s různým textem.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers use the first, but search engines may use another or combine them, so the result may not show the title you meant.</source>
        <translation>Prohlížeče použijí první, ale vyhledávače mohou vybrat jinou nebo je spojit, takže se ve výsledku nemusí objevit zamýšlený titulek.</translation>
    </message>
    <message>
        <source>Keep one title tag in the head. The extra one often appears because both the theme and an SEO plugin write a title, so turn off one of them.</source>
        <translation>Ponechte v sekci head jedinou značku title. Titulek často vypisuje šablona i SEO plugin zároveň, proto ho na jednom místě vypněte.</translation>
    </message>
    <message>
        <source>Extra title: “%1”</source>
        <translation>Další titulek: „%1“</translation>
    </message>
    <message>
        <source>Title tag outside head</source>
        <translation>Značka title mimo sekci head</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the title tag is outside the head.</source>
        <translation>
            <numerusform>Na %Ln stránce je značka title mimo sekci head.</numerusform>
            <numerusform>Na %Ln stránkách je značka title mimo sekci head.</numerusform>
            <numerusform>Na %Ln stránkách je značka title mimo sekci head.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines expect the title in the head and may ignore it elsewhere. Other tags that ended up in the body with it, such as the canonical, may be ignored too.</source>
        <translation>Vyhledávače čekají titulek v sekci head a jinde ho mohou ignorovat. Totéž hrozí dalším značkám, které se s ním ocitly v body, například canonical.</translation>
    </message>
    <message>
        <source>Move the title tag into &lt;head&gt;. If it is already there in the source, an element before it, such as &lt;div&gt;, &lt;img&gt; or &lt;iframe&gt;, ends the head early: move that element into &lt;body&gt;.</source>
        <translation>Přesuňte značku title do &lt;head&gt;. Pokud tam ve zdrojovém kódu už je, ukončuje sekci head předčasně některý prvek před ní, například &lt;div&gt;, &lt;img&gt; nebo &lt;iframe&gt;: ten přesuňte do &lt;body&gt;.</translation>
    </message>
    <message>
        <source>Title too long</source>
        <translation>Příliš dlouhý titulek</translation>
    </message>
    <message>
        <source>Search results may cut off or rewrite a long title. There is no ranking penalty for length.</source>
        <translation>Dlouhý titulek mohou vyhledávače ve výsledcích zkrátit nebo přepsat. Za délku žádná penalizace nehrozí.</translation>
    </message>
    <message>
        <source>Put the subject first, and remove repeated keywords and boilerplate. If the template appends a long site name or slogan, shorten it there.</source>
        <translation>Začněte tématem stránky a odstraňte opakovaná klíčová slova a obecné fráze. Pokud šablona připojuje dlouhý název webu nebo slogan, zkraťte ho přímo v ní.</translation>
    </message>
    <message>
        <source>Length: %1; maximum: %2 characters</source>
        <translation>Počet znaků: %1; maximum: %2</translation>
    </message>
    <message>
        <source>Title too wide in pixels</source>
        <translation>Příliš široký titulek v pixelech</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a title that is within the character limit but over the pixel limit.</source>
        <translation>
            <numerusform>%Ln stránka má titulek, který splňuje limit znaků, ale překračuje limit v pixelech.</numerusform>
            <numerusform>%Ln stránky mají titulek, který splňuje limit znaků, ale překračuje limit v pixelech.</numerusform>
            <numerusform>%Ln stránek má titulek, který splňuje limit znaků, ale překračuje limit v pixelech.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search results cut titles by width, so one with many capitals or wide letters may lose its end. The width is an estimate, and rankings are not affected.</source>
        <translation>Ve výsledcích se titulky zkracují podle šířky, takže titulek s mnoha velkými nebo širokými písmeny může přijít o konec. Šířka je odhad a na pozice vliv nemá.</translation>
    </message>
    <message>
        <source>Drop a word or two and avoid writing in all capitals. Keep the most important words at the start.</source>
        <translation>Uberte jedno či dvě slova a nepište verzálkami. Nejdůležitější slova nechte na začátku.</translation>
    </message>
    <message>
        <source>Width: %1 px; maximum: %2 px</source>
        <translation>Šířka: %1 px; maximum: %2 px</translation>
    </message>
    <message>
        <source>Title too short</source>
        <translation>Příliš krátký titulek</translation>
    </message>
    <message>
        <source>A vague title such as “Products” gives searchers little reason to click and is more likely to be rewritten. A short title that describes the page well is fine.</source>
        <translation>Neurčitý titulek jako „Produkty“ neláká ke kliknutí a vyhledávače ho spíš přepíšou. Krátký titulek, který stránku dobře vystihuje, nevadí.</translation>
    </message>
    <message>
        <source>Add what sets the page apart, such as the product type, location or brand. Do not pad a title just to reach the minimum.</source>
        <translation>Doplňte, čím se stránka liší, například druh zboží, lokalitu nebo značku. Nenatahujte titulek jen kvůli dosažení minima.</translation>
    </message>
    <message>
        <source>Length: %1; minimum: %2 characters</source>
        <translation>Počet znaků: %1; minimum: %2</translation>
    </message>
    <message>
        <source>Title same as H1</source>
        <translation>Titulek shodný s H1</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the title is identical to the H1.</source>
        <translation>
            <numerusform>Na %Ln stránce je titulek stejný jako nadpis H1.</numerusform>
            <numerusform>Na %Ln stránkách je titulek stejný jako nadpis H1.</numerusform>
            <numerusform>Na %Ln stránkách je titulek stejný jako nadpis H1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not an error and does not harm rankings. At most, it is a missed chance to add context for people who see only the search result.</source>
        <translation>Není to chyba a pozicím to neškodí. Nanejvýš jde o nevyužitou možnost dodat kontext lidem, kteří vidí jen výsledek vyhledávání.</translation>
    </message>
    <message>
        <source>On important pages, consider adding the brand or a useful detail to the title, while keeping it on the same subject as the H1. Otherwise you can ignore this.</source>
        <translation>U důležitých stránek zvažte doplnění značky nebo užitečného údaje do titulku; téma by mělo zůstat stejné jako v H1. Jinak můžete nález ignorovat.</translation>
    </message>
    <message>
        <source>Multiple meta descriptions</source>
        <translation>Více značek meta description</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have two or more meta descriptions with different text.</source>
        <translation>
            <numerusform>%Ln stránka má více značek meta description s různým textem.</numerusform>
            <numerusform>%Ln stránky mají více značek meta description s různým textem.</numerusform>
            <numerusform>%Ln stránek má více značek meta description s různým textem.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines may use any of them or combine them, so the snippet may not be the one you wrote for the page.</source>
        <translation>Vyhledávače mohou použít kteroukoli z nich nebo je spojit, takže úryvek nemusí odpovídat tomu, co jste pro stránku napsali.</translation>
    </message>
    <message>
        <source>Keep one meta description in the head. The extra one often appears because both the theme and an SEO plugin write one, so turn off one of them.</source>
        <translation>Ponechte v sekci head jedinou značku meta description. Často ji vypisuje šablona i SEO plugin zároveň, proto ji na jednom místě vypněte.</translation>
    </message>
    <message>
        <source>Extra meta description: “%1”</source>
        <translation>Další meta description: „%1“</translation>
    </message>
    <message>
        <source>Meta description outside head</source>
        <translation>Meta description mimo sekci head</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the meta description is outside the head.</source>
        <translation>
            <numerusform>Na %Ln stránce je značka meta description mimo sekci head.</numerusform>
            <numerusform>Na %Ln stránkách je značka meta description mimo sekci head.</numerusform>
            <numerusform>Na %Ln stránkách je značka meta description mimo sekci head.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines expect the meta description in the head. Elsewhere they may ignore it and build the snippet from the page’s text.</source>
        <translation>Vyhledávače čekají meta description v sekci head. Jinde mohou značku ignorovat a úryvek sestavit z textu stránky.</translation>
    </message>
    <message>
        <source>Move the tag into &lt;head&gt;. If it is already there in the source, an element before it, such as &lt;div&gt;, &lt;img&gt; or &lt;iframe&gt;, ends the head early: move that element into &lt;body&gt;.</source>
        <translation>Přesuňte značku do &lt;head&gt;. Pokud tam ve zdrojovém kódu už je, ukončuje sekci head předčasně některý prvek před ní, například &lt;div&gt;, &lt;img&gt; nebo &lt;iframe&gt;: ten přesuňte do &lt;body&gt;.</translation>
    </message>
    <message>
        <source>Missing meta description</source>
        <translation>Chybějící meta description</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a missing or empty meta description.</source>
        <translation>
            <numerusform>Na %Ln stránce značka meta description chybí nebo je prázdná.</numerusform>
            <numerusform>Na %Ln stránkách značka meta description chybí nebo je prázdná.</numerusform>
            <numerusform>Na %Ln stránkách značka meta description chybí nebo je prázdná.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines then take the snippet from the page’s text, which may be less inviting to click. In Google, the meta description is not a ranking factor.</source>
        <translation>Vyhledávače pak úryvek vyberou z textu stránky a ten může méně lákat ke kliknutí. V Googlu není meta description faktorem hodnocení.</translation>
    </message>
    <message>
        <source>Write a sentence or two for each page, starting with the most important pages: &lt;meta name=&quot;description&quot; content=&quot;Solid oak dining tables, made to measure and delivered in three weeks.&quot;&gt;. On a large site, generate them from each page’s own data.</source>
        <translation>Napište pro každou stránku jednu až dvě věty a začněte nejdůležitějšími stránkami: &lt;meta name=&quot;description&quot; content=&quot;Jídelní stoly z masivního dubu na míru, s dodáním do tří týdnů.&quot;&gt;. Na velkém webu popisy generujte z dat jednotlivých stránek.</translation>
    </message>
    <message>
        <source>Duplicate meta description</source>
        <translation>Duplicitní meta description</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the same meta description “%1”.</source>
        <translation>
            <numerusform>%Ln stránka má v meta description duplicitní text „%1“.</numerusform>
            <numerusform>%Ln stránky mají v meta description stejný text „%1“.</numerusform>
            <numerusform>%Ln stránek má v meta description stejný text „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>A shared meta description does not help searchers choose between pages, so search engines often replace it with text from the page. There is no ranking penalty.</source>
        <translation>Společný popis uživatelům nepomůže mezi stránkami vybrat, a proto ho vyhledávače často nahradí textem ze stránky. Penalizace za to nehrozí.</translation>
    </message>
    <message>
        <source>Write a meta description for each page, or generate it from the page’s own data. If this one is a site-wide default, keep it on the home page only.</source>
        <translation>Napište každé stránce vlastní meta description, nebo popis generujte z jejích dat. Jde-li o výchozí text celého webu, ponechte ho jen na úvodní stránce.</translation>
    </message>
    <message>
        <source>Meta description too long</source>
        <translation>Příliš dlouhý text meta description</translation>
    </message>
    <message>
        <source>Search results may cut off the end of the snippet. Rankings are not affected.</source>
        <translation>Ve výsledcích vyhledávání může být konec úryvku useknutý. Na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Put the main point in the first sentence and trim the rest. If the template copies the start of the page’s text, limit its length there.</source>
        <translation>To hlavní řekněte v první větě a zbytek zkraťte. Pokud šablona přebírá začátek textu stránky, omezte délku přímo v ní.</translation>
    </message>
    <message>
        <source>Meta description too wide in pixels</source>
        <translation>Příliš široký text meta description</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a meta description that is within the character limit but over the pixel limit.</source>
        <translation>
            <numerusform>%Ln stránka má text meta description, který splňuje limit znaků, ale překračuje limit v pixelech.</numerusform>
            <numerusform>%Ln stránky mají text meta description, který splňuje limit znaků, ale překračuje limit v pixelech.</numerusform>
            <numerusform>%Ln stránek má text meta description, který splňuje limit znaků, ale překračuje limit v pixelech.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search results cut snippets to fit the screen, so the last words may not be shown. The width is an estimate, and rankings are not affected.</source>
        <translation>Úryvky se ve výsledcích zkracují podle šířky obrazovky, takže se poslední slova nemusí zobrazit. Šířka je odhad a na pozice vliv nemá.</translation>
    </message>
    <message>
        <source>Drop a few words and avoid writing in all capitals. Keep the main point at the start.</source>
        <translation>Uberte několik slov a nepište verzálkami. To hlavní nechte na začátku.</translation>
    </message>
    <message>
        <source>Meta description too short</source>
        <translation>Příliš krátký text meta description</translation>
    </message>
    <message>
        <source>A few words give searchers little reason to click, and search engines are more likely to use other text from the page. Rankings are not affected.</source>
        <translation>Pár slov ke kliknutí příliš neláká a vyhledávače spíš použijí jiný text ze stránky. Na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Expand it to a sentence or two with specifics, such as what the page offers, for whom and at what price. Do not pad it with keywords.</source>
        <translation>Rozšiřte popis na jednu až dvě konkrétní věty, například co stránka nabízí, komu a za kolik. Nevyplňujte ho klíčovými slovy.</translation>
    </message>
    <message>
        <source>Missing H1</source>
        <translation>Chybějící nadpis H1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no H1 heading.</source>
        <translation>
            <numerusform>%Ln stránka nemá nadpis H1.</numerusform>
            <numerusform>%Ln stránky nemají nadpis H1.</numerusform>
            <numerusform>%Ln stránek nemá nadpis H1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The H1 tells readers, screen readers and search engines what the page is about, and Google may use it as the headline of the result. A page can rank without one.</source>
        <translation>H1 říká čtenářům, čtečkám obrazovky i vyhledávačům, o čem stránka je, a Google ho může použít jako nadpis výsledku. Stránka se může umístit i bez něj.</translation>
    </message>
    <message>
        <source>Mark up the visible main heading as an H1 in the page’s template: &lt;h1&gt;Oak dining tables&lt;/h1&gt;.</source>
        <translation>V šabloně stránky označte viditelný hlavní nadpis jako H1: &lt;h1&gt;Dubové jídelní stoly&lt;/h1&gt;.</translation>
    </message>
    <message>
        <source>Multiple H1 headings</source>
        <translation>Více nadpisů H1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have more than one H1 heading.</source>
        <translation>
            <numerusform>%Ln stránka má více než jeden nadpis H1.</numerusform>
            <numerusform>%Ln stránky mají více než jeden nadpis H1.</numerusform>
            <numerusform>%Ln stránek má více než jeden nadpis H1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google does not penalise this, but it is less clear which heading names the page, especially to people who use a screen reader.</source>
        <translation>Google za to nepenalizuje, ale je méně jasné, který nadpis stránku pojmenovává, zejména pro uživatele čteček obrazovky.</translation>
    </message>
    <message>
        <source>Keep H1 for the main heading and change section headings to H2. If the logo or a widget is marked as H1, use a &lt;div&gt; for it in the template.</source>
        <translation>H1 ponechte hlavnímu nadpisu a nadpisy sekcí změňte na H2. Je-li jako H1 označeno logo nebo widget, použijte pro ně v šabloně &lt;div&gt;.</translation>
    </message>
    <message>
        <source>H1 headings: %1</source>
        <translation>Počet nadpisů H1: %1</translation>
    </message>
    <message>
        <source>Duplicate H1</source>
        <translation>Duplicitní nadpis H1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the same H1 “%1”.</source>
        <translation>
            <numerusform>%Ln stránka má duplicitní nadpis H1 „%1“.</numerusform>
            <numerusform>%Ln stránky mají stejný nadpis H1 „%1“.</numerusform>
            <numerusform>%Ln stránek má stejný nadpis H1 „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>A shared H1 does not tell readers or search engines how the pages differ. There is no penalty, and it is normal on the pages of one paginated list.</source>
        <translation>Společný nadpis H1 čtenářům ani vyhledávačům neřekne, čím se stránky liší. Penalizace nehrozí a u stran jednoho stránkovaného výpisu je to běžné.</translation>
    </message>
    <message>
        <source>Give each page an H1 that names its own subject. If the template marks the site name or logo as H1, move the H1 to the page’s heading.</source>
        <translation>Dejte každé stránce nadpis H1, který vystihuje její téma. Pokud šablona označuje jako H1 název webu nebo logo, přesuňte H1 na nadpis stránky.</translation>
    </message>
    <message>
        <source>H1 too long</source>
        <translation>Příliš dlouhý nadpis H1</translation>
    </message>
    <message>
        <source>A long heading is hard to take in at a glance, and may be a paragraph marked as H1 by mistake. There is no ranking penalty for length.</source>
        <translation>Dlouhý nadpis se špatně čte a může jít o odstavec omylem označený jako H1. Za délku žádná penalizace nehrozí.</translation>
    </message>
    <message>
        <source>Keep the H1 to the subject of the page, and move the rest into a paragraph below it. Check that the closing &lt;/h1&gt; tag is in the right place.</source>
        <translation>V H1 ponechte jen téma stránky a zbytek přesuňte do odstavce pod ním. Zkontrolujte, že je koncová značka &lt;/h1&gt; na správném místě.</translation>
    </message>
    <message>
        <source>Long page without H2 headings</source>
        <translation>Dlouhá stránka bez nadpisů H2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a long text with no H2 subheadings.</source>
        <translation>
            <numerusform>%Ln stránka obsahuje dlouhý text bez podnadpisů H2.</numerusform>
            <numerusform>%Ln stránky obsahují dlouhý text bez podnadpisů H2.</numerusform>
            <numerusform>%Ln stránek obsahuje dlouhý text bez podnadpisů H2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Long text without subheadings is hard to skim and to navigate with a screen reader. Subheadings also help search engines understand its sections, but are not required for ranking.</source>
        <translation>V dlouhém textu bez podnadpisů se špatně orientuje, a to i se čtečkou obrazovky. Podnadpisy také pomáhají vyhledávačům pochopit jeho části, podmínkou dobrých pozic ale nejsou.</translation>
    </message>
    <message>
        <source>Divide the text into sections under descriptive headings, such as &lt;h2&gt;Delivery and returns&lt;/h2&gt;. If bold lines already serve as subheadings, mark them up as H2.</source>
        <translation>Rozdělte text do částí s výstižnými nadpisy, například &lt;h2&gt;Doprava a vrácení zboží&lt;/h2&gt;. Pokud už jako podnadpisy slouží tučné řádky, označte je jako H2.</translation>
    </message>
    <message>
        <source>Word count: %1</source>
        <translation>Počet slov: %1</translation>
    </message>
    <message>
        <source>Skipped heading level</source>
        <translation>Přeskočená úroveň nadpisu</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the headings skip a level, for example from H2 to H4.</source>
        <translation>
            <numerusform>Na %Ln stránce nadpisy přeskakují úroveň, například z H2 na H4.</numerusform>
            <numerusform>Na %Ln stránkách nadpisy přeskakují úroveň, například z H2 na H4.</numerusform>
            <numerusform>Na %Ln stránkách nadpisy přeskakují úroveň, například z H2 na H4.</numerusform>
        </translation>
    </message>
    <message>
        <source>People who navigate by headings with a screen reader may think that they have missed a section. This is a matter of accessibility and does not affect rankings.</source>
        <translation>Kdo se čtečkou obrazovky prochází stránku po nadpisech, může mít dojem, že část vynechal. Jde o přístupnost, na pozice to vliv nemá.</translation>
    </message>
    <message>
        <source>Go down one level at a time, and set the size of headings in CSS. If the same heading is reported on many pages, change it in the shared footer, sidebar or template.</source>
        <translation>Postupujte vždy jen o jednu úroveň níž a velikost nadpisů nastavte v CSS. Pokud se stejný nadpis hlásí na mnoha stránkách, změňte ho ve společné patičce, postranním panelu nebo šabloně.</translation>
    </message>
    <message>
        <source>Skips to H%2 “%1”</source>
        <translation>Skok na H%2 „%1“</translation>
    </message>
    <message>
        <source>Crawl trap</source>
        <translation>Past na roboty (crawl trap)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs were skipped because they match a pattern that keeps producing the same content.</source>
        <translation>
            <numerusform>Procházení vynechalo %Ln URL se vzorem, který vytváří stále stejný obsah.</numerusform>
            <numerusform>Procházení vynechalo %Ln URL se vzorem, který vytváří stále stejný obsah.</numerusform>
            <numerusform>Procházení vynechalo %Ln URL se vzorem, který vytváří stále stejný obsah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendars, combined filters, session IDs and faulty relative links can generate URLs without end. Search engines waste crawl budget on them, and may reach new and updated pages later.</source>
        <translation>Kalendáře, kombinace filtrů, ID relací a chybné relativní odkazy mohou vytvářet URL donekonečna. Vyhledávače na nich plýtvají rozpočtem procházení a k novým či změněným stránkám se mohou dostat později.</translation>
    </message>
    <message>
        <source>Fix the links that generate these URLs: end the calendar, stop linking to every filter combination, or correct the relative link. If they must stay, disallow the pattern in robots.txt, for example Disallow: /*?*filter=, after checking that it covers no page you want indexed. If some are already indexed, let search engines see a noindex or canonical on them before you block them.</source>
        <translation>Opravte odkazy, které tyto URL vytvářejí: omezte kalendář, neodkazujte na každou kombinaci filtrů nebo opravte relativní odkaz. Musí-li zůstat, zakažte vzor v robots.txt, například Disallow: /*?*filter=, ale nejprve ověřte, že nezahrnuje stránky, které chcete indexovat. Pokud už jsou některé v indexu, nechte vyhledávače před zablokováním načíst jejich noindex nebo kanonickou URL.</translation>
    </message>
    <message>
        <source>Session ID in URL</source>
        <translation>ID relace v URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs contain a session ID.</source>
        <translation>
            <numerusform>%Ln URL obsahuje ID relace.</numerusform>
            <numerusform>%Ln URL obsahují ID relace.</numerusform>
            <numerusform>%Ln URL obsahuje ID relace.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every visit creates new URLs for the same pages, which causes duplicate content and wastes crawl budget. Anyone who is sent such a link may also take over the session.</source>
        <translation>Každá návštěva vytváří nové URL týchž stránek, což vede k duplicitnímu obsahu a plýtvá rozpočtem procházení. Kdo takový odkaz dostane, může navíc převzít cizí relaci.</translation>
    </message>
    <message>
        <source>Keep sessions in cookies only; in PHP, set session.use_only_cookies=1 and session.use_trans_sid=0. Give each page a canonical URL without the parameter, so that copies already indexed are consolidated.</source>
        <translation>Ukládejte relace jen do cookies; v PHP nastavte session.use_only_cookies=1 a session.use_trans_sid=0. Každé stránce dejte kanonickou URL bez tohoto parametru, aby se již zaindexované kopie sloučily.</translation>
    </message>
    <message>
        <source>Internal link with UTM parameters</source>
        <translation>Interní odkaz s parametry UTM</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, an internal URL with UTM parameters.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na interní URL %1 s parametry UTM.</numerusform>
            <numerusform>%Ln stránky odkazují na interní URL %1 s parametry UTM.</numerusform>
            <numerusform>%Ln stránek odkazuje na interní URL %1 s parametry UTM.</numerusform>
        </translation>
    </message>
    <message>
        <source>Analytics tools may credit the visit to this campaign instead of its real source. The link also gives search engines a duplicate URL to crawl.</source>
        <translation>Analytické nástroje mohou návštěvu připsat této kampani místo jejího skutečného zdroje. Odkaz navíc dává vyhledávačům k procházení duplicitní URL.</translation>
    </message>
    <message>
        <source>Remove the utm_ parameters from the link on these pages. To measure clicks within the site, use analytics events.</source>
        <translation>Odstraňte na těchto stránkách z odkazu parametry utm_. Kliknutí uvnitř webu měřte v analytice pomocí událostí.</translation>
    </message>
    <message>
        <source>Indexable URL with parameters</source>
        <translation>Indexovatelná URL s parametry</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have query parameters in the URL.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka má v URL parametry.</numerusform>
            <numerusform>%Ln indexovatelné stránky mají v URL parametry.</numerusform>
            <numerusform>%Ln indexovatelných stránek má v URL parametry.</numerusform>
        </translation>
    </message>
    <message>
        <source>Parameters are harmless in themselves, but those that only sort, filter or track can turn one page into many near-duplicates.</source>
        <translation>Parametry samy o sobě nevadí, ale ty, které jen řadí, filtrují nebo měří návštěvnost, mohou z jedné stránky udělat mnoho téměř shodných kopií.</translation>
    </message>
    <message>
        <source>If the parameters only sort, filter or track, set the canonical to the URL without them: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/shoes/&quot;&gt;. URLs with content of their own, such as a product or page 2 of a list, keep their own canonical and need no change.</source>
        <translation>Pokud parametry jen řadí, filtrují nebo měří, nastavte jako kanonickou URL bez nich: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/shoes/&quot;&gt;. URL s vlastním obsahem, například produkt nebo druhá strana výpisu, si ponechají vlastní kanonickou URL a měnit je netřeba.</translation>
    </message>
    <message>
        <source>Uppercase letters in URL</source>
        <translation>Velká písmena v URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have uppercase letters in the URL path.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka má v cestě URL velká písmena.</numerusform>
            <numerusform>%Ln indexovatelné stránky mají v cestě URL velká písmena.</numerusform>
            <numerusform>%Ln indexovatelných stránek má v cestě URL velká písmena.</numerusform>
        </translation>
    </message>
    <message>
        <source>URL paths are case-sensitive, so a link typed in lowercase may return 404 or create a duplicate. Uppercase letters do not affect rankings in themselves.</source>
        <translation>V cestě URL záleží na velikosti písmen, takže odkaz napsaný malými písmeny může vrátit 404 nebo vytvořit duplicitu. Na pozice velká písmena sama o sobě vliv nemají.</translation>
    </message>
    <message>
        <source>Use lowercase for new URLs, and link to existing ones with consistent spelling. Renaming an indexed URL is rarely worth it; if you do, redirect the old one with a 301.</source>
        <translation>Nové URL pište malými písmeny a na stávající odkazujte vždy stejným zápisem. Přejmenovat zaindexovanou URL se vyplatí jen zřídka; pokud to uděláte, původní přesměrujte kódem 301.</translation>
    </message>
    <message>
        <source>Spaces in URL</source>
        <translation>Mezery v URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have a space in the URL path.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka má v cestě URL mezeru.</numerusform>
            <numerusform>%Ln indexovatelné stránky mají v cestě URL mezeru.</numerusform>
            <numerusform>%Ln indexovatelných stránek má v cestě URL mezeru.</numerusform>
        </translation>
    </message>
    <message>
        <source>Encoded spaces make a URL hard to read, and email and chat apps may cut the link short at an unencoded one. Search engines can still index such URLs.</source>
        <translation>Zakódované mezery zhoršují čitelnost URL a u nezakódované mohou e-mailové a chatovací aplikace odkaz useknout. Vyhledávače takové URL indexovat dokážou.</translation>
    </message>
    <message>
        <source>Separate words with hyphens in new URLs: https://example.com/red-shoes/. If you rename an existing URL, redirect the old one with a 301 and update the links to it.</source>
        <translation>V nových URL oddělujte slova spojovníky: https://example.com/cervene-boty/. Pokud stávající URL přejmenujete, původní přesměrujte kódem 301 a upravte odkazy na ni.</translation>
    </message>
    <message>
        <source>Double slash in URL</source>
        <translation>Dvojité lomítko v URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have two slashes in a row in the URL path.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka má v cestě URL dvě lomítka za sebou.</numerusform>
            <numerusform>%Ln indexovatelné stránky mají v cestě URL dvě lomítka za sebou.</numerusform>
            <numerusform>%Ln indexovatelných stránek má v cestě URL dvě lomítka za sebou.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines treat this as a separate URL, while many servers return the same page as with one slash, so it often creates a duplicate.</source>
        <translation>Vyhledávače takovou URL považují za samostatnou, ale mnoho serverů na ní vrací stejnou stránku jako s jedním lomítkem, takže často vzniká duplicita.</translation>
    </message>
    <message>
        <source>Correct the links that produce it; usually a template joins a base URL that ends in a slash to a path that starts with one. Then redirect these URLs to their single-slash versions with a 301.</source>
        <translation>Opravte odkazy, které ji vytvářejí; šablona obvykle spojuje základní URL končící lomítkem s cestou, která lomítkem začíná. Poté tyto URL přesměrujte kódem 301 na verze s jedním lomítkem.</translation>
    </message>
    <message>
        <source>Repeated URL path segment</source>
        <translation>Opakující se segment v URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs have the same segment three or more times in the path.</source>
        <translation>
            <numerusform>%Ln URL má v cestě třikrát nebo vícekrát stejný segment.</numerusform>
            <numerusform>%Ln URL mají v cestě třikrát nebo vícekrát stejný segment.</numerusform>
            <numerusform>%Ln URL má v cestě třikrát nebo vícekrát stejný segment.</numerusform>
        </translation>
    </message>
    <message>
        <source>This often means that a relative link adds to the path each time it is followed, which creates duplicate pages and can become a crawl trap.</source>
        <translation>Často to znamená, že relativní odkaz cestu při každém přechodu prodlužuje, čímž vznikají duplicitní stránky a případně i past na roboty.</translation>
    </message>
    <message>
        <source>On the linking page, start the link with a slash: href=&quot;/shop/shoes/&quot; instead of href=&quot;shop/shoes/&quot;. Have the server return 404 for paths that do not exist. If the repetition is intended, nothing needs to change.</source>
        <translation>Na odkazující stránce začněte odkaz lomítkem: href=&quot;/shop/shoes/&quot; místo href=&quot;shop/shoes/&quot;. Pro neexistující cesty vracejte ze serveru 404. Je-li opakování záměrné, není třeba nic měnit.</translation>
    </message>
    <message>
        <source>“%1” is repeated</source>
        <translation>Opakuje se „%1“</translation>
    </message>
    <message>
        <source>URL too long</source>
        <translation>Příliš dlouhá URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have a URL longer than the limit set for this audit.</source>
        <translation>
            <numerusform>%Ln indexovatelná stránka má URL delší, než je limit nastavený pro tento audit.</numerusform>
            <numerusform>%Ln indexovatelné stránky mají URL delší, než je limit nastavený pro tento audit.</numerusform>
            <numerusform>%Ln indexovatelných stránek má URL delší, než je limit nastavený pro tento audit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Long URLs are harder to read and share. Length in itself does not affect rankings.</source>
        <translation>Dlouhé URL se hůře čtou a sdílejí. Na pozice délka sama o sobě vliv nemá.</translation>
    </message>
    <message>
        <source>Keep new URLs to a few descriptive words, without needless folders or parameters. Do not rename an indexed URL for its length alone; if you change one, redirect the old URL with a 301.</source>
        <translation>Nové URL tvořte z několika výstižných slov, bez zbytečných složek a parametrů. Zaindexovanou URL nepřejmenovávejte jen kvůli délce; pokud ji změníte, původní přesměrujte kódem 301.</translation>
    </message>
    <message>
        <source>Characters: %1; the limit is %2</source>
        <translation>Počet znaků: %1; limit je %2</translation>
    </message>
    <message>
        <source>This also explains: %1.</source>
        <translation>Tím se vysvětluje také: %1.</translation>
    </message>
    <message>
        <source>Read more at %1</source>
        <translation>Více na %1</translation>
    </message>
    <message>
        <source>All search engines</source>
        <translation>Všechny vyhledávače</translation>
    </message>
    <message>
        <source>Show only its pages</source>
        <translation>Zobrazit jen její stránky</translation>
    </message>
    <message>
        <source>Indexability</source>
        <translation>Indexovatelnost</translation>
    </message>
    <message>
        <source>URLs without a trailing slash</source>
        <translation>URL bez koncového lomítka</translation>
    </message>
    <message>
        <source>URLs with a trailing slash</source>
        <translation>URL s koncovým lomítkem</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s)</source>
        <translation>
            <numerusform>%Ln případ</numerusform>
            <numerusform>%Ln případy</numerusform>
            <numerusform>%Ln případů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>on %Ln page(s)</source>
        <translation>
            <numerusform>na %Ln stránce</numerusform>
            <numerusform>na %Ln stránkách</numerusform>
            <numerusform>na %Ln stránkách</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search Console counts %Ln click(s) for the affected URLs.</source>
        <translation>
            <numerusform>Search Console u dotčených URL uvádí %Ln kliknutí.</numerusform>
            <numerusform>Search Console u dotčených URL uvádí %Ln kliknutí.</numerusform>
            <numerusform>Search Console u dotčených URL uvádí %Ln kliknutí.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer differs for %1. See it with --bot %2.</source>
        <translation>Pro %1 je odpověď jiná. Zobrazíte ji pomocí --bot %2.</translation>
    </message>
    <message>
        <source>Cause: %2, for %1</source>
        <translation>Příčina: %2, u %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages name %1 as their hreflang alternate, but it does not link back.</source>
        <translation>
            <numerusform>%Ln stránka uvádí v hreflangu alternativu %1, která ale neodkazuje zpět.</numerusform>
            <numerusform>%Ln stránky uvádějí v hreflangu alternativu %1, která ale neodkazuje zpět.</numerusform>
            <numerusform>%Ln stránek uvádí v hreflangu alternativu %1, která ale neodkazuje zpět.</numerusform>
        </translation>
    </message>
    <message>
        <source>Broken page resource</source>
        <translation>Nefunkční zdroj stránky</translation>
    </message>
    <message>
        <source>Products or articles are noindex</source>
        <translation>Produkty nebo články mají noindex</translation>
    </message>
    <message numerus="yes">
        <source>%Ln product pages or articles are marked noindex, which is nearly all of their kind.</source>
        <translation>
            <numerusform>%Ln stránka produktu nebo článku má noindex, tedy téměř všechny svého druhu.</numerusform>
            <numerusform>%Ln stránky produktů nebo článků mají noindex, tedy téměř všechny svého druhu.</numerusform>
            <numerusform>%Ln stránek produktů nebo článků má noindex, tedy téměř všechny svého druhu.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are usually the pages that bring a site its search traffic. With noindex, search engines leave them out of their results.</source>
        <translation>Právě tyto stránky obvykle přivádějí na web návštěvnost z vyhledávání. S noindex je vyhledávače ve výsledcích nezobrazí.</translation>
    </message>
    <message>
        <source>Which column holds what, by its heading or number. The roles are %1. May be repeated.</source>
        <translation>Který sloupec co obsahuje, podle záhlaví nebo čísla. Role jsou %1. Lze opakovat.</translation>
    </message>
    <message>
        <source>Only say how the file would be read.</source>
        <translation>Jen vypsat, jak by se soubor přečetl.</translation>
    </message>
    <message>
        <source>--column takes a role and a column, as in url=2 or old=Source, not “%1”. --help lists the roles.</source>
        <translation>--column očekává roli a sloupec, například url=2 nebo old=Source, ne „%1“. Role vypíše --help.</translation>
    </message>
    <message>
        <source>--column ROLE=COLUMN says which column holds what; --help lists the roles.</source>
        <translation>--column ROLE=COLUMN určí, který sloupec co obsahuje; role vypíše --help.</translation>
    </message>
    <message>
        <source>The crawl is saved, but its findings were not judged. sitewalk-cli audit takes the same flags.</source>
        <translation>Procházení je uloženo, ale jeho nálezy nebyly posouzeny. sitewalk-cli audit přijímá stejné přepínače.</translation>
    </message>
    <message>
        <source>No request was made, because your credentials would go that way. --trust-project accepts the settings, and a flag such as --no-proxy turns one off.</source>
        <translation>Nebyl odeslán žádný požadavek, protože by tudy šly vaše přihlašovací údaje. --trust-project nastavení přijme a přepínač jako --no-proxy některé vypne.</translation>
    </message>
    <message>
        <source>Accept the project&apos;s proxy and its other settings that reroute requests or turn off a safety check.</source>
        <translation>Přijmout proxy projektu a jeho další nastavení, která vedou požadavky jinudy nebo vypínají ochranu.</translation>
    </message>
    <message>
        <source>--column and --preview go with --list.</source>
        <translation>--column a --preview patří k --list.</translation>
    </message>
    <message>
        <source>Replace what an earlier import brought, without asking.</source>
        <translation>Bez ptaní nahradit data z dřívějšího importu.</translation>
    </message>
    <message>
        <source>Keep what an earlier import brought for the URLs that this one lacks.</source>
        <translation>Ponechat data z dřívějšího importu u URL, které v tomto chybějí.</translation>
    </message>
    <message>
        <source>Undo the last import, or the last one of the kind that is named.</source>
        <translation>Vrátit poslední import, nebo poslední import uvedeného druhu.</translation>
    </message>
    <message>
        <source>Type r to replace them, k to keep them beside the new data, or nothing to stop.</source>
        <translation>Napište r pro nahrazení, k pro ponechání vedle nových dat, nebo nic pro ukončení.</translation>
    </message>
    <message>
        <source>--undo takes a project, and perhaps logs, search-console, screaming-frog or files.</source>
        <translation>--undo očekává projekt a případně logs, search-console, screaming-frog nebo files.</translation>
    </message>
    <message>
        <source>Give either --keep or --replace.</source>
        <translation>Zadejte buď --keep, nebo --replace.</translation>
    </message>
    <message>
        <source>it belongs to an open Sitewalk project</source>
        <translation>patří k otevřenému projektu Sitewalku</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: line %2 has a lone backslash. Write it twice, as \\.</source>
        <translation>%1 není platný JSON: na řádku %2 je samotné zpětné lomítko. Napište ho dvakrát, jako \\.</translation>
    </message>
    <message>
        <source>the XML is nested more than %1 levels deep</source>
        <translation>XML má více než %1 úrovní vnoření</translation>
    </message>
    <message>
        <source>an XML tag has more than %1 attributes</source>
        <translation>značka XML má více než %1 atributů</translation>
    </message>
    <message>
        <source>the XML declares its own entities or attributes, which can multiply its size</source>
        <translation>XML deklaruje vlastní entity nebo atributy, které mohou znásobit jeho velikost</translation>
    </message>
    <message>
        <source>Cannot tell: the hits are older than the range file</source>
        <translation>Nelze určit: přístupy jsou starší než soubor s rozsahy</translation>
    </message>
    <message>
        <source>no temporary folder can be made in %1 (%2)</source>
        <translation>v %1 nelze vytvořit dočasnou složku (%2)</translation>
    </message>
    <message>
        <source>it gave no answer for %1 s</source>
        <translation>neodpověděl po dobu %1 s</translation>
    </message>
    <message>
        <source>it ended with status %1</source>
        <translation>skončil se stavem %1</translation>
    </message>
    <message>
        <source>it loads no page</source>
        <translation>nenačítá žádnou stránku</translation>
    </message>
    <message>
        <source>it opens no tab</source>
        <translation>neotevírá žádnou kartu</translation>
    </message>
    <message>
        <source>The browser %1 keeps failing: %2</source>
        <translation>Prohlížeč %1 opakovaně selhává: %2</translation>
    </message>
    <message>
        <source>it could not be written to %1</source>
        <translation>nepodařilo se ho zapsat do %1</translation>
    </message>
    <message>
        <source>it needs more than %1 MB of memory</source>
        <translation>potřebuje více než %1 MB paměti</translation>
    </message>
    <message>
        <source>it has more than %1 parts</source>
        <translation>má více než %1 částí</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MB</source>
        <translation>po rozbalení má více než %1 MB</translation>
    </message>
    <message>
        <source>its parts overlap</source>
        <translation>jeho části se překrývají</translation>
    </message>
    <message>
        <source>Crawl %1 has been deleted from the project, so nothing was exported.</source>
        <translation>Procházení %1 bylo z projektu smazáno, takže se nic neexportovalo.</translation>
    </message>
    <message>
        <source>Crawl %1 has not been analysed, so it has no findings to export yet.</source>
        <translation>Procházení %1 nebylo analyzováno, takže zatím nemá nálezy k exportu.</translation>
    </message>
    <message>
        <source>Redirects left out in all: %1. Comments in the file name each one.</source>
        <translation>Vynechaných přesměrování celkem: %1. Každé je uvedeno v komentáři v souboru.</translation>
    </message>
    <message>
        <source>Left out, because an earlier rule redirects the same URL elsewhere: %1</source>
        <translation>Vynecháno, protože dřívější pravidlo přesměrovává stejnou URL jinam: %1</translation>
    </message>
    <message>
        <source>Left out, because it or its target is too long for the server&apos;s configuration: %1</source>
        <translation>Vynecháno, protože URL nebo její cíl jsou pro konfiguraci serveru příliš dlouhé: %1</translation>
    </message>
    <message>
        <source>Left out, because it or its target has an invalid host name: %1</source>
        <translation>Vynecháno, protože URL nebo její cíl mají neplatný název hostitele: %1</translation>
    </message>
    <message>
        <source>Left out, because the server rejects this URL before it runs any rule: %1</source>
        <translation>Vynecháno, protože server tuto URL odmítne dřív, než spustí jakékoli pravidlo: %1</translation>
    </message>
    <message>
        <source>Cannot pack the archive (error %1).</source>
        <translation>Archiv nelze zabalit (chyba %1).</translation>
    </message>
    <message>
        <source>The time pattern “%1” in the log format has a conversion that cannot be read.</source>
        <translation>Vzor času „%1“ ve formátu logu obsahuje konverzi, kterou nelze přečíst.</translation>
    </message>
    <message>
        <source>The log format is too long. Give only the directive that defines it.</source>
        <translation>Formát logu je příliš dlouhý. Zadejte jen direktivu, která ho definuje.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size, which is the limit.</source>
        <translation>%1 je po rozbalení více než %2× větší, což je limit.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged (%2). What came before that was read.</source>
        <translation>%1 je useknutý nebo poškozený (%2). Co bylo před tím, se přečetlo.</translation>
    </message>
    <message>
        <source>%1 lies under more than %2 layers of packing, which is the limit.</source>
        <translation>%1 je zabalen ve více než %2 vrstvách, což je limit.</translation>
    </message>
    <message>
        <source>%1 is packed as %2, which cannot be read. Unpack it first.</source>
        <translation>%1 je zabalen jako %2, což nelze přečíst. Nejdřív ho rozbalte.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files, which is the limit.</source>
        <translation>%1 obsahuje více než %2 souborů, což je limit.</translation>
    </message>
    <message>
        <source>%1 needs a password. Unpack it first.</source>
        <translation>%1 vyžaduje heslo. Nejdřív ho rozbalte.</translation>
    </message>
    <message>
        <source>The reply is compressed with a zstd window over 8 MB, which browsers refuse</source>
        <translation>Odpověď je komprimována zstd s oknem nad 8 MB, což prohlížeče odmítají</translation>
    </message>
    <message>
        <source>Too many relative links for a base URL of %1 characters; some were not read</source>
        <translation>Příliš mnoho relativních odkazů na základní URL o délce %1 znaků; některé nebyly přečteny</translation>
    </message>
    <message>
        <source>Its text was not read: %1</source>
        <translation>Jeho text nebyl přečten: %1</translation>
    </message>
    <message>
        <source>Only the first %1 characters of its text were read</source>
        <translation>Přečteno bylo jen prvních %1 znaků jeho textu</translation>
    </message>
    <message>
        <source>the reply is compressed more than %1 times</source>
        <translation>odpověď je komprimována více než %1krát</translation>
    </message>
    <message>
        <source>The proxy in the environment variable %1 cannot be used. It should look like http://proxy:3128 or socks5://proxy:1080.</source>
        <translation>Proxy v proměnné prostředí %1 nelze použít. Má vypadat jako http://proxy:3128 nebo socks5://proxy:1080.</translation>
    </message>
    <message>
        <source>it refers to the URL number %1, which it does not have</source>
        <translation>odkazuje na URL číslo %1, kterou nemá</translation>
    </message>
    <message>
        <source>The project %1 has been moved or deleted. If it was moved, open it under its new name to go on.</source>
        <translation>Projekt %1 byl přesunut nebo smazán. Pokud byl přesunut, otevřete ho pod novým názvem a pokračujte.</translation>
    </message>
    <message>
        <source>Another program changed the project %1 while it was being read. Try again.</source>
        <translation>Jiný program změnil projekt %1 během čtení. Zkuste to znovu.</translation>
    </message>
    <message>
        <source>its lock file %1 cannot be made (%2)</source>
        <translation>nelze vytvořit jeho zámek %1 (%2)</translation>
    </message>
    <message>
        <source>another program holds its lock file %1</source>
        <translation>jeho zámek %1 drží jiný program</translation>
    </message>
    <message>
        <source>another Sitewalk (process %1 on %2) is writing to it</source>
        <translation>zapisuje do něj jiný Sitewalk (proces %1 na %2)</translation>
    </message>
    <message>
        <source>it needs the name of another file, %1</source>
        <translation>potřebuje název, který má jiný soubor, %1</translation>
    </message>
    <message>
        <source>%1 beside it belongs to another account</source>
        <translation>%1 vedle něj patří jinému účtu</translation>
    </message>
    <message>
        <source>the table %1 has the impossible id %2</source>
        <translation>tabulka %1 má nemožné id %2</translation>
    </message>
    <message>
        <source>A bot&apos;s name cannot be longer than %1 characters.</source>
        <translation>Název robota nesmí být delší než %1 znaků.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2, without separators</source>
        <translation>celé číslo od %1 do %2, bez oddělovačů</translation>
    </message>
    <message>
        <source>Leave the login out of %1: settings are stored in the project.</source>
        <translation>Přihlašovací údaje v %1 neuvádějte: nastavení se ukládá do projektu.</translation>
    </message>
    <message>
        <source>%1 lists “%2”, which is not a range of IP addresses.</source>
        <translation>%1 uvádí „%2“, což není rozsah IP adres.</translation>
    </message>
    <message>
        <source>Outside the ranges, but last seen before the range file was made: %1. Ranges change, so verify these by DNS or with an older file.</source>
        <translation>Mimo rozsahy, ale naposledy viděno před vznikem souboru s rozsahy: %1. Rozsahy se mění, proto je ověřte přes DNS nebo starším souborem.</translation>
    </message>
    <message>
        <source>This import replaces them.</source>
        <translation>Tento import je nahradí.</translation>
    </message>
    <message>
        <source>URLs that have the reason “%1” from an earlier import: %2.</source>
        <translation>URL, které mají z dřívějšího importu důvod „%1“: %2.</translation>
    </message>
    <message>
        <source>URLs that have clicks from an earlier import: %1.</source>
        <translation>URL, které mají kliknutí z dřívějšího importu: %1.</translation>
    </message>
    <message>
        <source>Their indexing reason is “%1”.</source>
        <translation>Jejich důvod indexování je „%1“.</translation>
    </message>
    <message>
        <source>Files that are known from an earlier import: %1.</source>
        <translation>Soubory známé z dřívějšího importu: %1.</translation>
    </message>
    <message>
        <source>Lines skipped because they or their URLs are too long: %1, such as %2.</source>
        <translation>Řádky přeskočené proto, že ony nebo jejich URL jsou příliš dlouhé: %1, například %2.</translation>
    </message>
    <message>
        <source>Lines without a request (comments, other messages, empty connections): %1, such as %2.</source>
        <translation>Řádky bez požadavku (komentáře, jiné zprávy, prázdná spojení): %1, například %2.</translation>
    </message>
    <message>
        <source>Lines skipped because they are for other hosts: %1, such as %2.</source>
        <translation>Řádky přeskočené proto, že patří jiným hostitelům: %1, například %2.</translation>
    </message>
    <message>
        <source>Lines skipped because they come from fake bots: %1, such as %2.</source>
        <translation>Řádky přeskočené proto, že pocházejí od falešných robotů: %1, například %2.</translation>
    </message>
    <message>
        <source>%1 and others (%2 in all)</source>
        <translation>%1 a další (celkem %2)</translation>
    </message>
    <message>
        <source>Read in the given format: %1.</source>
        <translation>Přečteno v zadaném formátu: %1.</translation>
    </message>
    <message>
        <source>Read in the format “%1”: %2.</source>
        <translation>Přečteno ve formátu „%1“: %2.</translation>
    </message>
    <message>
        <source>Lines used: %1 of %2.</source>
        <translation>Použité řádky: %1 z %2.</translation>
    </message>
    <message>
        <source>Times without a known time zone were taken as UTC.</source>
        <translation>Časy bez známého časového pásma byly brány jako UTC.</translation>
    </message>
    <message>
        <source>More files like that: %1.</source>
        <translation>Další takové soubory: %1.</translation>
    </message>
    <message>
        <source>Empty files: %1.</source>
        <translation>Prázdné soubory: %1.</translation>
    </message>
    <message>
        <source>In “%1”, the point is a decimal point.</source>
        <translation>V „%1“ je tečka desetinnou tečkou.</translation>
    </message>
    <message>
        <source>In “%1”, all that follows the first test is one value. Give each condition separately; all of them must hold.</source>
        <translation>V „%1“ je vše za prvním testem jedna hodnota. Zadejte každou podmínku zvlášť; platit musí všechny.</translation>
    </message>
    <message>
        <source>In “%1”, the quotes are part of the value. Leave them out unless the text has them.</source>
        <translation>V „%1“ jsou uvozovky součástí hodnoty. Vynechte je, pokud je text neobsahuje.</translation>
    </message>
    <message>
        <source>In “%1”, the value is one plain text: wildcards, regular expressions and lists have no meaning there.</source>
        <translation>V „%1“ je hodnota jeden prostý text: zástupné znaky, regulární výrazy ani seznamy tam nemají význam.</translation>
    </message>
    <message>
        <source>In “%1”, the value is compared with whole URLs. Begin it with http, or with / for a path.</source>
        <translation>V „%1“ se hodnota porovnává s celými URL. Začněte ji http, nebo / pro cestu.</translation>
    </message>
    <message>
        <source>this is not Screaming Frog&apos;s internal_all export in English, which has the columns Address and Status Code.</source>
        <translation>toto není anglický export internal_all ze Screaming Frogu, který má sloupce Address a Status Code.</translation>
    </message>
    <message>
        <source>no row has a URL and a status code in these columns.</source>
        <translation>žádný řádek nemá v těchto sloupcích URL a stavový kód.</translation>
    </message>
    <message>
        <source>the headings do not tell which URLs are old and which new, so column %1 was taken to redirect to column %2.</source>
        <translation>ze záhlaví nelze poznat, které URL jsou staré a které nové, takže se předpokládá přesměrování ze sloupce %1 na sloupec %2.</translation>
    </message>
    <message>
        <source>%1 (rules for %2)</source>
        <translation>%1 (pravidla pro %2)</translation>
    </message>
    <message>
        <source>%1 has several tables of URLs, such as %2 and %3. Give one export at a time.</source>
        <translation>%1 má několik tabulek s URL, například %2 a %3. Zadávejte exporty po jednom.</translation>
    </message>
    <message>
        <source>no row has a URL and a number of clicks in these columns.</source>
        <translation>žádný řádek nemá v těchto sloupcích URL a počet kliknutí.</translation>
    </message>
    <message>
        <source>this is not a Search Console export with clicks, or its column of clicks was not recognised.</source>
        <translation>toto není export ze Search Console s kliknutími, nebo jeho sloupec kliknutí nebyl rozpoznán.</translation>
    </message>
    <message>
        <source>%1 is saved as formatted text (RTF). Save it as plain text.</source>
        <translation>%1 je uložen jako formátovaný text (RTF). Uložte ho jako prostý text.</translation>
    </message>
    <message>
        <source>The folder %1 holds no CSV, text or XLSX file.</source>
        <translation>Složka %1 neobsahuje žádný soubor CSV, textový ani XLSX.</translation>
    </message>
    <message>
        <source>%1 has more than %2 rows or %3 cells. Delete the columns that are not needed, or split it.</source>
        <translation>%1 má více než %2 řádků nebo %3 buněk. Smažte nepotřebné sloupce, nebo ho rozdělte.</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Old URL</source>
        <translation>Stará URL</translation>
    </message>
    <message>
        <source>New URL</source>
        <translation>Nová URL</translation>
    </message>
    <message>
        <source>Meta description</source>
        <translation>Meta description</translation>
    </message>
    <message>
        <source>This kind of file has no column for “%1”. It takes: %2.</source>
        <translation>Tento druh souboru nemá sloupec pro „%1“. Přijímá: %2.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Give its number, or one of these headings: %3.</source>
        <translation>%1 nemá sloupec „%2“. Zadejte jeho číslo, nebo jedno z těchto záhlaví: %3.</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 („%2“)</translation>
    </message>
    <message>
        <source>%1 from column %2</source>
        <translation>%1 ze sloupce %2</translation>
    </message>
    <message>
        <source>Rows used: %1.</source>
        <translation>Použité řádky: %1.</translation>
    </message>
    <message>
        <source>several columns hold URLs, and only column %1 was read.</source>
        <translation>URL jsou v několika sloupcích a přečten byl jen sloupec %1.</translation>
    </message>
    <message>
        <source>The pattern “%1” is read as a regular expression, and may not match what you expect. Did you mean “%2”?</source>
        <translation>Vzor „%1“ se čte jako regulární výraz a nemusí odpovídat tomu, co čekáte. Mysleli jste „%2“?</translation>
    </message>
    <message>
        <source>The pattern “%1” holds a control character, which no URL does. In JSON, write each backslash twice.</source>
        <translation>Vzor „%1“ obsahuje řídicí znak, který žádná URL nemá. V JSON pište každé zpětné lomítko dvakrát.</translation>
    </message>
    <message>
        <source>%1, which takes too long to rule this URL out</source>
        <translation>%1, kterému trvá příliš dlouho tuto URL vyloučit</translation>
    </message>
    <message>
        <source>The password in the URL holds “#”, “?” or “/”. Write them as %23, %3F and %2F, or give the login apart from the URL.</source>
        <translation>Heslo v URL obsahuje „#“, „?“ nebo „/“. Zapište je jako %23, %3F a %2F, nebo zadejte přihlašovací údaje mimo URL.</translation>
    </message>
    <message>
        <source>The project has settings that reroute requests or turn off a safety check, and you have not chosen them on this computer: %1.</source>
        <translation>Projekt má nastavení, která vedou požadavky jinudy nebo vypínají ochranu, a na tomto počítači jste je nezvolili: %1.</translation>
    </message>
    <message>
        <source>The credentials are sent under these settings of the project: %1.</source>
        <translation>Přihlašovací údaje se odesílají s tímto nastavením projektu: %1.</translation>
    </message>
    <message>
        <source>The project is intact. Once that is fixed, crawling again resumes where this stopped.</source>
        <translation>Projekt je v pořádku. Až to napravíte, další procházení naváže tam, kde toto skončilo.</translation>
    </message>
    <message>
        <source>Only a table has columns to choose.</source>
        <translation>Sloupce lze vybírat jen u tabulky.</translation>
    </message>
    <message>
        <source>Nothing was imported. Its columns are %1.</source>
        <translation>Nic nebylo importováno. Jeho sloupce jsou %1.</translation>
    </message>
    <message>
        <source>Imported as crawl %1.</source>
        <translation>Importováno jako procházení %1.</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Čtení souboru</translation>
    </message>
    <message>
        <source>This is a preview: nothing was imported.</source>
        <translation>Toto je náhled: nic nebylo importováno.</translation>
    </message>
    <message>
        <source>There is no import to undo. Only the last one of each kind can be undone.</source>
        <translation>Není žádný import, který by šlo vrátit. Vrátit lze jen poslední od každého druhu.</translation>
    </message>
    <message>
        <source>The import of %1 has been undone.</source>
        <translation>Import %1 byl vrácen.</translation>
    </message>
    <message>
        <source>The first rows of the file</source>
        <translation>První řádky souboru</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Žádný sloupec</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importovat</translation>
    </message>
    <message>
        <source>If this is the right file, say which column holds what. Nothing has been imported yet.</source>
        <translation>Pokud je to správný soubor, určete, který sloupec co obsahuje. Zatím nebylo nic importováno.</translation>
    </message>
    <message>
        <source>Lists (*.txt *.csv *.tsv *.xlsx *.zip *.xml *.json *.gz)</source>
        <translation>Seznamy (*.txt *.csv *.tsv *.xlsx *.zip *.xml *.json *.gz)</translation>
    </message>
    <message>
        <source>The first redirect leads from %1 to %2.</source>
        <translation>První přesměrování vede z %1 na %2.</translation>
    </message>
    <message>
        <source>Accept them, or change them in the settings.</source>
        <translation>Přijměte je, nebo je změňte v nastavení.</translation>
    </message>
    <message>
        <source>Accept them and crawl</source>
        <translation>Přijmout a procházet</translation>
    </message>
    <message>
        <source>The change was not saved.</source>
        <translation>Změna nebyla uložena.</translation>
    </message>
    <message>
        <source>Confirm again to keep it as it is.</source>
        <translation>Chcete-li to ponechat beze změny, potvrďte znovu.</translation>
    </message>
    <message>
        <source>Saving to %1…</source>
        <translation>Ukládání do %1…</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted</source>
        <translation>%1 byl přesunut nebo smazán</translation>
    </message>
    <message>
        <source>An un&amp;zipped Search Console export…</source>
        <translation>Ro&amp;zbalený export ze Search Console…</translation>
    </message>
    <message>
        <source>&amp;Undo an import</source>
        <translation>&amp;Vrátit import</translation>
    </message>
    <message>
        <source>Replace them all, or keep those that the new import lacks? Either can be undone.</source>
        <translation>Nahradit všechny, nebo ponechat ty, které v novém importu chybějí? Obojí lze vrátit.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Nahradit</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Ponechat</translation>
    </message>
    <message>
        <source>Sitewalk will quit as soon as your last changes are saved.</source>
        <translation>Sitewalk se ukončí, jakmile budou vaše poslední změny uloženy.</translation>
    </message>
    <message>
        <source>Quit without them</source>
        <translation>Ukončit bez nich</translation>
    </message>
    <message>
        <source>The accents are separate characters, as macOS saves them. They were kept, though few sites spell URLs so.</source>
        <translation>Diakritika je zapsána samostatnými znaky, jak ji ukládá macOS. Byla ponechána, ačkoli tak URL píše jen málo webů.</translation>
    </message>
    <message>
        <source>One URL runs into another, and they were read as one.</source>
        <translation>Jedna URL přechází v druhou a byly přečteny jako jedna.</translation>
    </message>
    <message>
        <source>Spaces were read as part of the URL.</source>
        <translation>Mezery byly přečteny jako součást URL.</translation>
    </message>
    <message>
        <source>Skipped. The URL or the status code is missing.</source>
        <translation>Přeskočeno. Chybí URL nebo stavový kód.</translation>
    </message>
    <message>
        <source>Skipped. %1.</source>
        <translation>Přeskočeno. %1.</translation>
    </message>
    <message>
        <source>An old URL is given a second target.</source>
        <translation>Stará URL dostává druhý cíl.</translation>
    </message>
    <message>
        <source>Skipped. There is no URL.</source>
        <translation>Přeskočeno. Chybí URL.</translation>
    </message>
    <message>
        <source>Skipped. The clicks or impressions are not a whole number.</source>
        <translation>Přeskočeno. Kliknutí nebo zobrazení nejsou celé číslo.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>řádek %1</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>řádky %1</translation>
    </message>
    <message>
        <source>The text after the URL was left out.</source>
        <translation>Text za URL byl vynechán.</translation>
    </message>
    <message>
        <source>What follows a comma, a semicolon or a bar was read as part of the URL. If it is a column, add a header.</source>
        <translation>Text za čárkou, středníkem nebo svislou čarou byl přečten jako součást URL. Jde-li o sloupec, přidejte záhlaví.</translation>
    </message>
    <message>
        <source>%1 has settings that reroute requests, turn off a safety check or run a program: %2.</source>
        <translation>%1 obsahuje nastavení, která přesměrují požadavky, vypnou ochranu nebo spustí program: %2.</translation>
    </message>
    <message>
        <source>--undo does not go with --%1. Nothing was changed.</source>
        <translation>--undo nelze použít s --%1. Nic se nezměnilo.</translation>
    </message>
    <message>
        <source>Rules written: %1. They are for the site %2.</source>
        <translation>Zapsaná pravidla: %1. Jsou určena pro web %2.</translation>
    </message>
    <message>
        <source>Left out, because the server redirects its target back to it: %1</source>
        <translation>Vynecháno, protože server přesměrovává cíl zpět na tuto URL: %1</translation>
    </message>
    <message>
        <source>The proxy %1 cannot be reached</source>
        <translation>Proxy %1 není dostupná</translation>
    </message>
    <message>
        <source>The reply is not valid HTTP, or its headers are over 256 kB</source>
        <translation>Odpověď není platné HTTP, nebo její hlavičky přesahují 256 kB</translation>
    </message>
    <message>
        <source>The project %1 has been moved or deleted while another program was reading it, so its latest changes are still in %1-wal. If it was moved, move it back before you open it.</source>
        <translation>Projekt %1 byl přesunut nebo smazán, zatímco jej četl jiný program, takže jeho poslední změny jsou stále v %1-wal. Pokud byl přesunut, před otevřením jej přesuňte zpět.</translation>
    </message>
    <message>
        <source>%1 is not an access log in a known format. If it is one, give its Apache or nginx format string. A log of IIS or CloudFront needs its #Fields line.</source>
        <translation>%1 není přístupový log ve známém formátu. Pokud jím je, zadejte jeho formátovací řetězec pro Apache nebo nginx. Log z IIS nebo CloudFrontu potřebuje řádek #Fields.</translation>
    </message>
    <message>
        <source>several columns could hold the old or the new URLs, and only column %1 was taken to redirect to column %2.</source>
        <translation>staré nebo nové URL může obsahovat více sloupců a přečteno bylo jen přesměrování ze sloupce %1 na sloupec %2.</translation>
    </message>
    <message>
        <source>The URL comes again, and its figures were added up.</source>
        <translation>URL se opakuje a její hodnoty byly sečteny.</translation>
    </message>
    <message>
        <source>this looks like a crawler&apos;s export and not Search Console&apos;s, so column %1 may not hold the clicks from search.</source>
        <translation>vypadá to jako export z crawleru, nikoli ze Search Console, takže sloupec %1 nemusí obsahovat kliknutí z vyhledávání.</translation>
    </message>
    <message>
        <source>A URL was left out, because it has no clear place in the line.</source>
        <translation>URL byla vynechána, protože v řádku nemá jasné místo.</translation>
    </message>
    <message>
        <source>%1 has no column %2. Its last is column %3.</source>
        <translation>%1 nemá sloupec %2. Poslední je sloupec %3.</translation>
    </message>
    <message>
        <source>Column %1 of %2 was chosen for two things.</source>
        <translation>Sloupec %1 v %2 byl zvolen pro dvě věci.</translation>
    </message>
    <message>
        <source>Hosts with an IP address of your choosing are reached directly, and not through the system&apos;s proxy: %1. To use a proxy for them, set it for this crawl.</source>
        <translation>Hostitelé s adresou, kterou jste zvolili, jsou kontaktováni přímo, nikoli přes systémovou proxy: %1. Chcete-li pro ně proxy použít, nastavte ji pro toto procházení.</translation>
    </message>
    <message>
        <source>The credentials are for %1, so the crawl of %2 goes on without them.</source>
        <translation>Přihlašovací údaje jsou pro %1, takže procházení %2 pokračuje bez nich.</translation>
    </message>
    <message>
        <source>Crawl %1 reached no page, so it cannot pass.</source>
        <translation>Procházení %1 se nedostalo na žádnou stránku, a proto nemůže vyhovět.</translation>
    </message>
    <message>
        <source>Crawl %1 is not finished, so it cannot pass. Resume it first.</source>
        <translation>Procházení %1 není dokončeno, a proto nemůže vyhovět. Nejprve v něm pokračujte.</translation>
    </message>
    <message>
        <source>The project is unchanged.</source>
        <translation>Projekt se nezměnil.</translation>
    </message>
    <message>
        <source>it has a crawl with the number %1</source>
        <translation>obsahuje procházení s číslem %1</translation>
    </message>
    <message>
        <source>Cause %1 is not one of the check “%2”.</source>
        <translation>Příčina %1 nepatří ke kontrole „%2“.</translation>
    </message>
    <message>
        <source>Only the rows of one of the report&apos;s filters, such as title-too-long.</source>
        <translation>Jen řádky jednoho z filtrů přehledu, například title-too-long.</translation>
    </message>
    <message>
        <source>The report %1 has no filters.</source>
        <translation>Přehled %1 nemá filtry.</translation>
    </message>
    <message>
        <source>The report %1 has no filter “%2”. Its filters are: %3.</source>
        <translation>Přehled %1 nemá filtr „%2“. Jeho filtry jsou: %3.</translation>
    </message>
    <message>
        <source>json (the default), or text for the sentences alone.</source>
        <translation>json (výchozí), nebo text pro samotné věty.</translation>
    </message>
    <message>
        <source>Name a project and a URL, as in: sitewalk-cli explain example.sitewalk https://example.com/page</source>
        <translation>Zadejte projekt a URL, například: sitewalk-cli explain example.sitewalk https://example.com/page</translation>
    </message>
    <message>
        <source>--format takes json or text.</source>
        <translation>--format přijímá json nebo text.</translation>
    </message>
    <message>
        <source>The title to try. An empty one deletes the draft.</source>
        <translation>Titulek k vyzkoušení. Prázdný koncept smaže.</translation>
    </message>
    <message>
        <source>The meta description to try. An empty one deletes the draft.</source>
        <translation>Meta description k vyzkoušení. Prázdná hodnota koncept smaže.</translation>
    </message>
    <message>
        <source>Name a project, a page and a text, as in: sitewalk-cli draft example.sitewalk /page --title &quot;New title&quot;</source>
        <translation>Zadejte projekt, stránku a text, například: sitewalk-cli draft example.sitewalk /page --title &quot;Nový titulek&quot;</translation>
    </message>
    <message>
        <source>No crawl of this project has come across %1.</source>
        <translation>Žádné procházení tohoto projektu na %1 nenarazilo.</translation>
    </message>
    <message>
        <source>No crawl of this project has found an HTML page at %1.</source>
        <translation>Žádné procházení tohoto projektu nenašlo na %1 stránku HTML.</translation>
    </message>
    <message>
        <source>Fetch one URL of the site now, and say whether it can be indexed and why.</source>
        <translation>Hned stáhnout jednu URL webu a říct, zda ji lze indexovat a proč.</translation>
    </message>
    <message>
        <source>Keep a new title or meta description beside the live one.</source>
        <translation>Uložit nový titulek nebo meta description vedle zveřejněného textu.</translation>
    </message>
    <message>
        <source>A column with what this XPath 1.0 expression selects or computes. May be repeated.</source>
        <translation>Sloupec s tím, co tento výraz XPath 1.0 vybere nebo spočítá. Lze opakovat.</translation>
    </message>
    <message>
        <source>The rows behind the check “%1”.</source>
        <translation>Řádky, kterých se týká kontrola „%1“.</translation>
    </message>
    <message>
        <source>“%1” calls %2(), which XPath 1.0 does not have. To test or cut a text, use contains(), starts-with(), substring() or translate(). Several matches are joined without a function.</source>
        <translation>„%1“ volá %2(), kterou XPath 1.0 nemá. K testování nebo zkrácení textu použijte contains(), starts-with(), substring() nebo translate(). Více shod se spojí i bez funkce.</translation>
    </message>
    <message>
        <source>“%1” is not valid XPath 1.0, at character %2: %3.</source>
        <translation>„%1“ není platný XPath 1.0, u znaku %2: %3.</translation>
    </message>
    <message>
        <source>This URL can be indexed.</source>
        <translation>Tuto URL lze indexovat.</translation>
    </message>
    <message>
        <source>This URL cannot be indexed.</source>
        <translation>Tuto URL nelze indexovat.</translation>
    </message>
    <message>
        <source>Whether this URL can be indexed could not be established.</source>
        <translation>Nepodařilo se zjistit, zda lze tuto URL indexovat.</translation>
    </message>
    <message>
        <source>%1 cannot index this URL.</source>
        <translation>Tuto URL nemůže indexovat: %1.</translation>
    </message>
    <message>
        <source>%1 can index this URL.</source>
        <translation>Tuto URL může indexovat: %1.</translation>
    </message>
    <message>
        <source>For the others it could not be established.</source>
        <translation>U ostatních se to nepodařilo zjistit.</translation>
    </message>
    <message>
        <source>It returns status %1.</source>
        <translation>Vrací kód %1.</translation>
    </message>
    <message>
        <source>It returns status %1 and redirects to %2.</source>
        <translation>Vrací kód %1 a přesměrovává na %2.</translation>
    </message>
    <message>
        <source>Its canonical is %1.</source>
        <translation>Její kanonická URL je %1.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln redirects it ends at %1.</source>
        <translation>
            <numerusform>Po %Ln přesměrování končí na %1.</numerusform>
            <numerusform>Po %Ln přesměrováních končí na %1.</numerusform>
            <numerusform>Po %Ln přesměrováních končí na %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That URL is not indexable: %1.</source>
        <translation>Ta není indexovatelná: %1.</translation>
    </message>
    <message>
        <source>That URL returns status %1.</source>
        <translation>Ta vrací kód %1.</translation>
    </message>
    <message>
        <source>Crawl %1 found no link to it and no sitemap that lists it.</source>
        <translation>Procházení %1 nenašlo žádný odkaz na ni ani mapu webu, která ji uvádí.</translation>
    </message>
    <message>
        <source>Crawl %1 did not come across it, but did not cover the whole site.</source>
        <translation>Procházení %1 na ni nenarazilo, ale nepokrylo celý web.</translation>
    </message>
    <message numerus="yes">
        <source>In crawl %1, %Ln pages linked to it.</source>
        <translation>
            <numerusform>V procházení %1 na ni odkazovala %Ln stránka.</numerusform>
            <numerusform>V procházení %1 na ni odkazovaly %Ln stránky.</numerusform>
            <numerusform>V procházení %1 na ni odkazovalo %Ln stránek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was %Ln clicks from the home page.</source>
        <translation>
            <numerusform>Byla %Ln kliknutí od úvodní stránky.</numerusform>
            <numerusform>Byla %Ln kliknutí od úvodní stránky.</numerusform>
            <numerusform>Byla %Ln kliknutí od úvodní stránky.</numerusform>
        </translation>
    </message>
    <message>
        <source>A sitemap listed it.</source>
        <translation>Uváděla ji mapa webu.</translation>
    </message>
    <message>
        <source>It was in no sitemap that was read.</source>
        <translation>Nebyla v žádné přečtené mapě webu.</translation>
    </message>
    <message>
        <source>It has changed since that crawl, which saw status %1 (%2).</source>
        <translation>Od toho procházení se změnila; tehdy vracela kód %1 (%2).</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>Nelze vytvořit dočasnou složku: %1</translation>
    </message>
    <message>
        <source>Lazy attribute</source>
        <translation>Atribut líného načítání</translation>
    </message>
    <message>
        <source>Other element</source>
        <translation>Jiný prvek</translation>
    </message>
    <message>
        <source>Read, but some entries are not URLs of this site, such as %1</source>
        <translation>Přečteno, ale některé položky nejsou URL tohoto webu, například %1</translation>
    </message>
    <message>
        <source>It is not a sitemap, a sitemap index, a feed or a list of URLs</source>
        <translation>Není to mapa webu, index map, kanál ani seznam URL</translation>
    </message>
    <message>
        <source>It redirects temporarily to %1, yet the search engine shows the final URL</source>
        <translation>Dočasně přesměrovává na %1, přesto vyhledávač zobrazuje konečnou URL</translation>
    </message>
    <message>
        <source>This crawl has no stored page at that URL.</source>
        <translation>Toto procházení nemá na této URL uloženou stránku.</translation>
    </message>
    <message>
        <source>URL, decoded</source>
        <translation>URL, dekódovaná</translation>
    </message>
    <message>
        <source>Indexability status</source>
        <translation>Stav indexovatelnosti</translation>
    </message>
    <message>
        <source>Image much larger than shown</source>
        <translation>Obrázek mnohem větší, než se zobrazuje</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages shrink the image %1 to less than a third of its width (%2).</source>
        <translation>
            <numerusform>%Ln stránka zmenšuje obrázek %1 na méně než třetinu jeho šířky (%2).</numerusform>
            <numerusform>%Ln stránky zmenšují obrázek %1 na méně než třetinu jeho šířky (%2).</numerusform>
            <numerusform>%Ln stránek zmenšuje obrázek %1 na méně než třetinu jeho šířky (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors download pixels that even the sharpest screens cannot show, which slows the page. The comparison is with the width and height attributes, so it does not apply if a style sheet shows the image larger.</source>
        <translation>Návštěvníci stahují pixely, které nezobrazí ani nejjemnější displeje, a stránka se tím zpomaluje. Porovnává se s atributy width a height, takže to neplatí, pokud styl zobrazuje obrázek větší.</translation>
    </message>
    <message>
        <source>Use a copy that is at most twice as wide as the image is shown, or let the browser choose: &lt;img src=&quot;mug-400.jpg&quot; srcset=&quot;mug-400.jpg 1x, mug-800.jpg 2x&quot; width=&quot;400&quot; height=&quot;300&quot; alt=&quot;Blue mug&quot;&gt;.</source>
        <translation>Použijte kopii nejvýše dvakrát širší, než se obrázek zobrazuje, nebo nechte vybrat prohlížeč: &lt;img src=&quot;mug-400.jpg&quot; srcset=&quot;mug-400.jpg 1x, mug-800.jpg 2x&quot; width=&quot;400&quot; height=&quot;300&quot; alt=&quot;Modrý hrnek&quot;&gt;.</translation>
    </message>
    <message>
        <source>First image is lazy-loaded</source>
        <translation>První obrázek se načítá líně</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages lazy-load %1, the first large image of their content.</source>
        <translation>
            <numerusform>%Ln stránka načítá líně %1, první velký obrázek svého obsahu.</numerusform>
            <numerusform>%Ln stránky načítají líně %1, první velký obrázek svého obsahu.</numerusform>
            <numerusform>%Ln stránek načítá líně %1, první velký obrázek svého obsahu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The browser requests a lazy-loaded image late. If it is visible without scrolling, that delays Largest Contentful Paint (LCP).</source>
        <translation>Líně načítaný obrázek si prohlížeč vyžádá pozdě. Je-li vidět bez posouvání, zpožďuje to Largest Contentful Paint (LCP).</translation>
    </message>
    <message>
        <source>In the template, load the first image at once, and keep lazy loading for those further down: &lt;img src=&quot;hero.jpg&quot; fetchpriority=&quot;high&quot; width=&quot;1200&quot; height=&quot;600&quot; alt=&quot;Our workshop&quot;&gt;.</source>
        <translation>V šabloně načítejte první obrázek hned a líné načítání ponechte těm níže: &lt;img src=&quot;hero.jpg&quot; fetchpriority=&quot;high&quot; width=&quot;1200&quot; height=&quot;600&quot; alt=&quot;Naše dílna&quot;&gt;.</translation>
    </message>
    <message>
        <source>Over the size limit</source>
        <translation>Nad limitem velikosti</translation>
    </message>
    <message>
        <source>Larger than shown</source>
        <translation>Větší, než se zobrazují</translation>
    </message>
    <message>
        <source>Without alt text</source>
        <translation>Bez alternativního textu</translation>
    </message>
    <message>
        <source>Long alt text</source>
        <translation>Dlouhý alternativní text</translation>
    </message>
    <message>
        <source>Without width and height</source>
        <translation>Bez šířky a výšky</translation>
    </message>
    <message>
        <source>First and lazy-loaded</source>
        <translation>První a líně načítané</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Vyplněný</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Prázdný</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Stránka</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>Alternativní text</translation>
    </message>
    <message>
        <source>Declared width</source>
        <translation>Uvedená šířka</translation>
    </message>
    <message>
        <source>Declared height</source>
        <translation>Uvedená výška</translation>
    </message>
    <message>
        <source>Real width</source>
        <translation>Skutečná šířka</translation>
    </message>
    <message>
        <source>Real height</source>
        <translation>Skutečná výška</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Načítání</translation>
    </message>
    <message>
        <source>Named in</source>
        <translation>Uveden v</translation>
    </message>
    <message>
        <source>No page shows an image.</source>
        <translation>Žádná stránka nezobrazuje obrázek.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Šířka</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Výška</translation>
    </message>
    <message>
        <source>Pages without alt</source>
        <translation>Stránky bez alt</translation>
    </message>
    <message>
        <source>Images by page</source>
        <translation>Obrázky podle stránek</translation>
    </message>
    <message>
        <source>HTTP header</source>
        <translation>Hlavička HTTP</translation>
    </message>
    <message>
        <source>Outside the head</source>
        <translation>Mimo head</translation>
    </message>
    <message>
        <source>Page not indexable</source>
        <translation>Neindexovatelná stránka</translation>
    </message>
    <message>
        <source>Invalid code</source>
        <translation>Neplatný kód</translation>
    </message>
    <message>
        <source>Broken target</source>
        <translation>Nefunkční cíl</translation>
    </message>
    <message>
        <source>Conflicting URLs</source>
        <translation>Protichůdné URL</translation>
    </message>
    <message>
        <source>No return link</source>
        <translation>Bez zpětného odkazu</translation>
    </message>
    <message>
        <source>Relative URL</source>
        <translation>Relativní URL</translation>
    </message>
    <message>
        <source>Target not read</source>
        <translation>Cíl nepřečten</translation>
    </message>
    <message>
        <source>Return link</source>
        <translation>Zpětný odkaz</translation>
    </message>
    <message>
        <source>On other sites</source>
        <translation>Na jiných webech</translation>
    </message>
    <message>
        <source>With gaps</source>
        <translation>S mezerami</translation>
    </message>
    <message>
        <source>Without hreflang</source>
        <translation>Bez hreflang</translation>
    </message>
    <message>
        <source>Declarations</source>
        <translation>Deklarace</translation>
    </message>
    <message>
        <source>No page, header or sitemap declares hreflang. A site in one language needs none.</source>
        <translation>Žádná stránka, hlavička ani mapa webu neuvádí hreflang. Web v jednom jazyce ho nepotřebuje.</translation>
    </message>
    <message>
        <source>This page declares no hreflang.</source>
        <translation>Tato stránka neuvádí hreflang.</translation>
    </message>
    <message>
        <source>Pages by language</source>
        <translation>Stránky podle jazyků</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Mezery</translation>
    </message>
    <message>
        <source>Filling the tables</source>
        <translation>Plnění tabulek</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>Looking for link opportunities</source>
        <translation>Hledání příležitostí k odkazům</translation>
    </message>
    <message>
        <source>Anchor texts</source>
        <translation>Texty odkazů</translation>
    </message>
    <message>
        <source>No page links to another page of the site.</source>
        <translation>Žádná stránka neodkazuje na jinou stránku webu.</translation>
    </message>
    <message>
        <source>Without text</source>
        <translation>Bez textu</translation>
    </message>
    <message>
        <source>Non-descriptive</source>
        <translation>Nevýstižné</translation>
    </message>
    <message>
        <source>To broken URLs</source>
        <translation>Na nefunkční URL</translation>
    </message>
    <message>
        <source>To redirects</source>
        <translation>Na přesměrování</translation>
    </message>
    <message>
        <source>To non-indexable URLs</source>
        <translation>Na neindexovatelné URL</translation>
    </message>
    <message>
        <source>rel values</source>
        <translation>Hodnoty rel</translation>
    </message>
    <message>
        <source>No link is known to have a rel attribute.</source>
        <translation>O žádném odkazu není známo, že by měl atribut rel.</translation>
    </message>
    <message>
        <source>Links to redirects</source>
        <translation>Odkazy na přesměrování</translation>
    </message>
    <message>
        <source>No internal link leads to a redirect.</source>
        <translation>Žádný interní odkaz nevede na přesměrování.</translation>
    </message>
    <message>
        <source>Final URL</source>
        <translation>Konečná URL</translation>
    </message>
    <message>
        <source>Permanent</source>
        <translation>Trvalá</translation>
    </message>
    <message>
        <source>Temporary or by refresh</source>
        <translation>Dočasná nebo přes refresh</translation>
    </message>
    <message>
        <source>Link opportunities</source>
        <translation>Příležitosti k odkazům</translation>
    </message>
    <message>
        <source>No page was found to name another’s subject without linking to it. They are sought when a crawl has ended, in the pages whose source it kept.</source>
        <translation>Nenašla se stránka, která by zmiňovala téma jiné a neodkazovala na ni. Hledají se po skončení procházení, ve stránkách s uloženým zdrojovým kódem.</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Fráze</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Věta</translation>
    </message>
    <message>
        <source>Target’s inlinks</source>
        <translation>Odkazy na cíl</translation>
    </message>
    <message>
        <source>Target’s link score</source>
        <translation>Skóre odkazů cíle</translation>
    </message>
    <message>
        <source>Source’s link score</source>
        <translation>Skóre odkazů zdroje</translation>
    </message>
    <message>
        <source>To orphan pages</source>
        <translation>Na osiřelé stránky</translation>
    </message>
    <message>
        <source>To pages with up to 3 inlinks</source>
        <translation>Na stránky s nejvýše 3 odkazy</translation>
    </message>
    <message>
        <source>The pages that need links most come first. Add a link only where it would help the reader.</source>
        <translation>Nejdřív jsou stránky, které odkazy potřebují nejvíc. Odkaz přidejte jen tam, kde čtenáři pomůže.</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domény</translation>
    </message>
    <message>
        <source>No page refers to another site.</source>
        <translation>Žádná stránka se neodkazuje na jiný web.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Doména</translation>
    </message>
    <message>
        <source>Broken URLs</source>
        <translation>Nefunkční URL</translation>
    </message>
    <message>
        <source>Followed links</source>
        <translation>Sledované odkazy</translation>
    </message>
    <message>
        <source>Files loaded</source>
        <translation>Načítané soubory</translation>
    </message>
    <message>
        <source>With broken URLs</source>
        <translation>S nefunkčními URL</translation>
    </message>
    <message>
        <source>With followed links</source>
        <translation>Se sledovanými odkazy</translation>
    </message>
    <message>
        <source>With files loaded</source>
        <translation>S načítanými soubory</translation>
    </message>
    <message>
        <source>External URLs</source>
        <translation>Externí URL</translation>
    </message>
    <message>
        <source>Internal links</source>
        <translation>Interní odkazy</translation>
    </message>
    <message>
        <source>External links</source>
        <translation>Externí odkazy</translation>
    </message>
    <message>
        <source>Non-canonical</source>
        <translation>Nekanonické</translation>
    </message>
    <message>
        <source>Invalid lastmod</source>
        <translation>Neplatný lastmod</translation>
    </message>
    <message>
        <source>Without lastmod</source>
        <translation>Bez lastmod</translation>
    </message>
    <message>
        <source>Listed more than once</source>
        <translation>Uvedené vícekrát</translation>
    </message>
    <message>
        <source>Not of this site</source>
        <translation>Z jiného webu</translation>
    </message>
    <message>
        <source>URLs in sitemaps</source>
        <translation>URL v mapách webu</translation>
    </message>
    <message>
        <source>No sitemap with entries has been read.</source>
        <translation>Nebyla přečtena žádná mapa webu s položkami.</translation>
    </message>
    <message>
        <source>Sitemap files</source>
        <translation>Soubory map</translation>
    </message>
    <message>
        <source>This crawl did not look for sitemaps.</source>
        <translation>Toto procházení mapy webu nehledalo.</translation>
    </message>
    <message>
        <source>Newest lastmod</source>
        <translation>Nejnovější lastmod</translation>
    </message>
    <message>
        <source>No indexable page is known to be missing from the sitemaps.</source>
        <translation>O žádné indexovatelné stránce není známo, že by v mapách webu chyběla.</translation>
    </message>
    <message>
        <source>(no type)</source>
        <translation>(bez typu)</translation>
    </message>
    <message>
        <source>Eligible for: %1.</source>
        <translation>Splňuje požadavky pro: %1.</translation>
    </message>
    <message>
        <source>Google no longer shows the rich result “%1”.</source>
        <translation>Google už rozšířený výsledek „%1“ nezobrazuje.</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(chybí)</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Blok %1</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>Není to platný JSON: %1.</translation>
    </message>
    <message>
        <source>Required field missing</source>
        <translation>Chybí povinné pole</translation>
    </message>
    <message>
        <source>Invalid value</source>
        <translation>Neplatná hodnota</translation>
    </message>
    <message>
        <source>Unknown type</source>
        <translation>Neznámý typ</translation>
    </message>
    <message>
        <source>Unknown property</source>
        <translation>Neznámá vlastnost</translation>
    </message>
    <message>
        <source>Recommended field missing</source>
        <translation>Chybí doporučené pole</translation>
    </message>
    <message>
        <source>Any one of these will do: %1.</source>
        <translation>Stačí kterékoli z těchto: %1.</translation>
    </message>
    <message>
        <source>schema.org has no such type. Check its spelling and capitals.</source>
        <translation>schema.org takový typ nemá. Zkontrolujte pravopis a velká písmena.</translation>
    </message>
    <message>
        <source>schema.org has no such property. Check its spelling and capitals.</source>
        <translation>schema.org takovou vlastnost nemá. Zkontrolujte pravopis a velká písmena.</translation>
    </message>
    <message>
        <source>schema.org defines this property only for: %1.</source>
        <translation>schema.org definuje tuto vlastnost jen pro: %1.</translation>
    </message>
    <message>
        <source>The value must be one of these types: %1.</source>
        <translation>Hodnota musí být jednoho z těchto typů: %1.</translation>
    </message>
    <message>
        <source>The value must be a number with no unit and no comma, such as 1299 or 1299.50.</source>
        <translation>Hodnota musí být číslo bez jednotky a bez čárky, například 1299 nebo 1299.50.</translation>
    </message>
    <message>
        <source>Google requires a number above zero for the rich result “%1”.</source>
        <translation>Google pro rozšířený výsledek „%1“ vyžaduje číslo větší než nula.</translation>
    </message>
    <message>
        <source>The rating must lie between worstRating and bestRating, which are 1 and 5 unless they are given.</source>
        <translation>Hodnocení musí ležet mezi worstRating a bestRating; nejsou-li uvedeny, jsou to 1 a 5.</translation>
    </message>
    <message>
        <source>The value must be a date or time in ISO 8601, such as 2026-03-31 or 2026-03-31T14:30:00+01:00.</source>
        <translation>Hodnota musí být datum nebo čas podle ISO 8601, například 2026-03-31 nebo 2026-03-31T14:30:00+01:00.</translation>
    </message>
    <message>
        <source>The value must be a duration in ISO 8601, such as PT1H30M.</source>
        <translation>Hodnota musí být doba trvání podle ISO 8601, například PT1H30M.</translation>
    </message>
    <message>
        <source>The value must be true or false.</source>
        <translation>Hodnota musí být true nebo false.</translation>
    </message>
    <message>
        <source>The value must be one of those listed at https://schema.org/%1.</source>
        <translation>Hodnota musí být jedna z uvedených na https://schema.org/%1.</translation>
    </message>
    <message>
        <source>The value must be a three-letter currency code, such as EUR.</source>
        <translation>Hodnota musí být třípísmenný kód měny, například EUR.</translation>
    </message>
    <message>
        <source>The value must be a URL.</source>
        <translation>Hodnota musí být URL.</translation>
    </message>
    <message>
        <source>Google requires it for the rich result “%1”.</source>
        <translation>Google je vyžaduje pro rozšířený výsledek „%1“.</translation>
    </message>
    <message>
        <source>Google asks for it for the rich result “%1”.</source>
        <translation>Google je doporučuje pro rozšířený výsledek „%1“.</translation>
    </message>
    <message>
        <source>Invalid structured data value</source>
        <translation>Neplatná hodnota ve strukturovaných datech</translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages has an invalid value (%1), such as “%2”.</source>
        <translation>
            <numerusform>Strukturovaná data na %Ln stránce mají neplatnou hodnotu (%1), například „%2“.</numerusform>
            <numerusform>Strukturovaná data na %Ln stránkách mají neplatnou hodnotu (%1), například „%2“.</numerusform>
            <numerusform>Strukturovaná data na %Ln stránkách mají neplatnou hodnotu (%1), například „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore a value that they cannot read. If the field is required, such as a price or a date, the page loses its rich result.</source>
        <translation>Hodnotu, kterou nedokážou přečíst, vyhledávače ignorují. Je-li pole povinné, jako cena nebo datum, stránka přijde o rozšířený výsledek.</translation>
    </message>
    <message>
        <source>%1 is “%2”</source>
        <translation>%1 je „%2“</translation>
    </message>
    <message>
        <source>Unknown structured data type</source>
        <translation>Neznámý typ strukturovaných dat</translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages uses the type “%1”, which schema.org does not have.</source>
        <translation>
            <numerusform>Strukturovaná data na %Ln stránce používají typ „%1“, který schema.org nemá.</numerusform>
            <numerusform>Strukturovaná data na %Ln stránkách používají typ „%1“, který schema.org nemá.</numerusform>
            <numerusform>Strukturovaná data na %Ln stránkách používají typ „%1“, který schema.org nemá.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the spelling and the capitals, as in &quot;@type&quot;: &quot;LocalBusiness&quot;. If schema.org has no type that specific, use the nearest more general one.</source>
        <translation>Zkontrolujte pravopis a velká písmena, jako v &quot;@type&quot;: &quot;LocalBusiness&quot;. Nemá-li schema.org tak konkrétní typ, použijte nejbližší obecnější.</translation>
    </message>
    <message>
        <source>Unknown structured data property</source>
        <translation>Neznámá vlastnost strukturovaných dat</translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages has a property that schema.org does not define for its type (%1).</source>
        <translation>
            <numerusform>Strukturovaná data na %Ln stránce mají vlastnost, kterou schema.org pro daný typ nedefinuje (%1).</numerusform>
            <numerusform>Strukturovaná data na %Ln stránkách mají vlastnost, kterou schema.org pro daný typ nedefinuje (%1).</numerusform>
            <numerusform>Strukturovaná data na %Ln stránkách mají vlastnost, kterou schema.org pro daný typ nedefinuje (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore the property, so what it says is lost. The rest of the item still counts.</source>
        <translation>Vyhledávače vlastnost ignorují, takže se její údaj ztratí. Zbytek položky platí dál.</translation>
    </message>
    <message>
        <source>Check the spelling and the capitals, or move the property to the item that it describes: a price belongs to the Offer, not to the Product.</source>
        <translation>Zkontrolujte pravopis a velká písmena, nebo vlastnost přesuňte k položce, kterou popisuje: cena patří k Offer, ne k Product.</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>S chybami</translation>
    </message>
    <message>
        <source>With warnings</source>
        <translation>S varováními</translation>
    </message>
    <message>
        <source>Eligible for a rich result</source>
        <translation>Způsobilé pro rozšířený výsledek</translation>
    </message>
    <message>
        <source>Rich result retired</source>
        <translation>Rozšířený výsledek zrušen</translation>
    </message>
    <message>
        <source>Without structured data</source>
        <translation>Bez strukturovaných dat</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Položky</translation>
    </message>
    <message>
        <source>No page is known to have JSON-LD, Microdata or RDFa.</source>
        <translation>O žádné stránce není známo, že by měla JSON-LD, Microdata nebo RDFa.</translation>
    </message>
    <message>
        <source>Eligible for</source>
        <translation>Způsobilé pro</translation>
    </message>
    <message>
        <source>Retired rich result</source>
        <translation>Zrušený rozšířený výsledek</translation>
    </message>
    <message>
        <source>No problem is known in the items that could be read.</source>
        <translation>V položkách, které šlo přečíst, není znám žádný problém.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Vlastnost</translation>
    </message>
    <message>
        <source>Top-level item</source>
        <translation>Hlavní položka</translation>
    </message>
    <message>
        <source>Top-level types</source>
        <translation>Hlavní typy</translation>
    </message>
    <message>
        <source>JSON error</source>
        <translation>Chyba JSON</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Délka</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixely</translation>
    </message>
    <message>
        <source>Description length</source>
        <translation>Délka popisu</translation>
    </message>
    <message>
        <source>Description pixels</source>
        <translation>Pixely popisu</translation>
    </message>
    <message>
        <source>Description duplicates</source>
        <translation>Duplicity popisu</translation>
    </message>
    <message>
        <source>H1 length</source>
        <translation>Délka H1</translation>
    </message>
    <message>
        <source>Number of H1s</source>
        <translation>Počet H1</translation>
    </message>
    <message>
        <source>H1 duplicates</source>
        <translation>Duplicity H1</translation>
    </message>
    <message>
        <source>Draft title</source>
        <translation>Koncept titulku</translation>
    </message>
    <message>
        <source>Draft title pixels</source>
        <translation>Pixely konceptu titulku</translation>
    </message>
    <message>
        <source>Draft description</source>
        <translation>Koncept popisu</translation>
    </message>
    <message>
        <source>Draft description pixels</source>
        <translation>Pixely konceptu popisu</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Koncepty</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Zveřejněno</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Nadpisy</translation>
    </message>
    <message>
        <source>No page has a heading.</source>
        <translation>Žádná stránka nemá nadpis.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Úroveň</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Nadpis</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Osnova</translation>
    </message>
    <message>
        <source>This page has no headings.</source>
        <translation>Tato stránka nemá nadpisy.</translation>
    </message>
    <message>
        <source>Titles and text</source>
        <translation>Titulky a text</translation>
    </message>
    <message>
        <source>Fetching the URL</source>
        <translation>Stahování URL</translation>
    </message>
    <message>
        <source>“%1” is not a URL or a path.</source>
        <translation>„%1“ není URL ani cesta.</translation>
    </message>
    <message>
        <source>%1 is not a URL of this project’s site, %2.</source>
        <translation>%1 není URL webu tohoto projektu, %2.</translation>
    </message>
    <message>
        <source>The image is on another site, and the settings turn requests to other sites off.</source>
        <translation>Obrázek je na jiném webu a požadavky na jiné weby jsou v nastavení vypnuté.</translation>
    </message>
    <message>
        <source>The image could not be fetched: %1.</source>
        <translation>Obrázek se nepodařilo stáhnout: %1.</translation>
    </message>
    <message>
        <source>No thumbnail can be made of SVG, of AVIF, or of a file that is damaged or over %1 MB. Open it in the browser instead.</source>
        <translation>Miniaturu nelze vytvořit z SVG, z AVIF ani ze souboru, který je poškozený nebo větší než %1 MB. Otevřete ho v prohlížeči.</translation>
    </message>
    <message>
        <source>Accept them and fetch</source>
        <translation>Přijmout je a stáhnout</translation>
    </message>
    <message>
        <source>A URL or a path of this site</source>
        <translation>URL nebo cesta tohoto webu</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Vysvětlit</translation>
    </message>
    <message>
        <source>The URL was not fetched.</source>
        <translation>URL nebyla stažena.</translation>
    </message>
    <message>
        <source>Paste any URL of the site, crawled or not. Sitewalk fetches it now, and says whether it can be indexed and why.</source>
        <translation>Vložte libovolnou URL webu, ať už byla procházena, nebo ne. Sitewalk ji hned stáhne a řekne, zda ji lze indexovat a proč.</translation>
    </message>
    <message>
        <source>Such as //th[.=&apos;SKU&apos;]/following-sibling::td, or count(//h2)</source>
        <translation>Například //th[.=&apos;SKU&apos;]/following-sibling::td nebo count(//h2)</translation>
    </message>
    <message>
        <source>Such as GTM-\w+</source>
        <translation>Například GTM-\w+</translation>
    </message>
    <message>
        <source>No match on this page.</source>
        <translation>Na této stránce žádná shoda.</translation>
    </message>
    <message>
        <source>It matches, but holds no text.</source>
        <translation>Shoda existuje, ale neobsahuje text.</translation>
    </message>
    <message>
        <source>Preview on</source>
        <translation>Náhled na</translation>
    </message>
    <message>
        <source>The home page. Type another URL, or select a row.</source>
        <translation>Úvodní stránka. Napište jinou URL, nebo vyberte řádek.</translation>
    </message>
    <message>
        <source>%1 of %2 characters, %3 of %4 pixels</source>
        <translation>Znaky: %1 z %2, pixely: %3 z %4</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>Zahodit koncept</translation>
    </message>
    <message>
        <source>This is your draft. It is kept in the project and listed under Drafts; the site is not changed.</source>
        <translation>Toto je váš koncept. Ukládá se do projektu a najdete ho v Konceptech; web se nemění.</translation>
    </message>
    <message>
        <source>Search engines may rewrite either text. Edit them to try others.</source>
        <translation>Vyhledávače mohou oba texty přepsat. Úpravou vyzkoušíte jiné.</translation>
    </message>
    <message>
        <source>Ex&amp;plain this URL</source>
        <translation>Vysvět&amp;lit tuto URL</translation>
    </message>
    <message>
        <source>Item or property</source>
        <translation>Položka nebo vlastnost</translation>
    </message>
    <message>
        <source>The tree is read from the page’s source, which this crawl did not keep.</source>
        <translation>Strom se čte ze zdrojového kódu stránky, který toto procházení neuložilo.</translation>
    </message>
    <message>
        <source>This page has no structured data.</source>
        <translation>Tato stránka nemá strukturovaná data.</translation>
    </message>
    <message>
        <source>Show thumbnail</source>
        <translation>Zobrazit miniaturu</translation>
    </message>
    <message>
        <source>Fetch the selected image from the site</source>
        <translation>Stáhnout vybraný obrázek z webu</translation>
    </message>
    <message>
        <source>Thumbnail</source>
        <translation>Miniatura</translation>
    </message>
    <message>
        <source>Select an image.</source>
        <translation>Vyberte obrázek.</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtry</translation>
    </message>
    <message>
        <source>(not checked)</source>
        <translation>(nekontrolováno)</translation>
    </message>
    <message>
        <source>Show its URLs</source>
        <translation>Zobrazit její URL</translation>
    </message>
    <message>
        <source>Explain a URL</source>
        <translation>Vysvětlit URL</translation>
    </message>
    <message>
        <source>This URL redirects temporarily, and has no content of its own to index.</source>
        <translation>Tato URL dočasně přesměrovává a nemá vlastní obsah k indexování.</translation>
    </message>
    <message>
        <source>It redirects permanently to %1, so the search engine shows the final URL instead, if that is indexable</source>
        <translation>Trvale přesměrovává na %1, takže vyhledávač místo ní zobrazuje konečnou URL, je-li indexovatelná</translation>
    </message>
    <message>
        <source>Settings for a kind of job. It overrides a settings file, and flags override it.</source>
        <translation>Nastavení pro určitý druh práce. Má přednost před souborem s nastavením a přepínače mají přednost před ním.</translation>
    </message>
    <message>
        <source>In a report of the logs, count hits from this day on, in UTC.</source>
        <translation>V přehledu logů počítat přístupy od tohoto dne, v UTC.</translation>
    </message>
    <message>
        <source>In a report of the logs, count hits up to and including this day.</source>
        <translation>V přehledu logů počítat přístupy do tohoto dne včetně.</translation>
    </message>
    <message>
        <source>--from and --to go with one report of the logs.</source>
        <translation>--from a --to patří k jednomu přehledu logů.</translation>
    </message>
    <message>
        <source>--%1 takes a day such as 2026-12-31, not “%2”.</source>
        <translation>--%1 přijímá den, například 2026-12-31, nikoli „%2“.</translation>
    </message>
    <message>
        <source>The report %1 has no date range. These have: %2.</source>
        <translation>Přehled %1 nemá volbu období. Mají ji tyto: %2.</translation>
    </message>
    <message>
        <source>The report is written, but the project will not remember its options.</source>
        <translation>Přehled je zapsán, ale projekt si jeho volby nezapamatuje.</translation>
    </message>
    <message>
        <source>The project remembers the author, logo, note and sections. An empty value clears one.</source>
        <translation>Projekt si pamatuje autora, logo, poznámku a oddíly. Prázdná hodnota údaj vymaže.</translation>
    </message>
    <message>
        <source>Your name or your agency’s.</source>
        <translation>Vaše jméno nebo název vaší agentury.</translation>
    </message>
    <message>
        <source>An image for the first page.</source>
        <translation>Obrázek na první stranu.</translation>
    </message>
    <message>
        <source>Your own words for the first page.</source>
        <translation>Váš vlastní text na první stranu.</translation>
    </message>
    <message>
        <source>Some of %1, separated by commas. By default all.</source>
        <translation>Některé z hodnot %1, oddělené čárkami. Výchozí jsou všechny.</translation>
    </message>
    <message>
        <source>The crawl to compare with. By default the pinned baseline, else the audit before.</source>
        <translation>Procházení k porovnání. Výchozí je připnuté referenční procházení, jinak předchozí audit.</translation>
    </message>
    <message>
        <source>--cause takes a number from the report causes, not “%1”.</source>
        <translation>--cause přijímá číslo z přehledu causes, nikoli „%1“.</translation>
    </message>
    <message>
        <source>Tickets: %1.</source>
        <translation>Tikety: %1.</translation>
    </message>
    <message>
        <source>The name of a file of tickets ends in .md or .csv.</source>
        <translation>Název souboru s tikety musí končit na .md nebo .csv.</translation>
    </message>
    <message>
        <source>Only the cause of this number in the report causes. May be repeated.</source>
        <translation>Jen příčina s tímto číslem v přehledu causes. Lze opakovat.</translation>
    </message>
    <message>
        <source>Write a ticket for each cause, as Markdown or as CSV for Jira.</source>
        <translation>Zapsat tiket pro každou příčinu jako Markdown nebo jako CSV pro Jiru.</translation>
    </message>
    <message>
        <source>Accept the redirect that is suggested for this URL. May be repeated.</source>
        <translation>Přijmout přesměrování navržené pro tuto URL. Lze opakovat.</translation>
    </message>
    <message>
        <source>Reject the redirect that is suggested for this URL. May be repeated.</source>
        <translation>Odmítnout přesměrování navržené pro tuto URL. Lze opakovat.</translation>
    </message>
    <message>
        <source>Redirect this URL to the target that --to gives. May be repeated.</source>
        <translation>Přesměrovat tuto URL na cíl zadaný v --to. Lze opakovat.</translation>
    </message>
    <message>
        <source>The target for --edit: a URL or a path.</source>
        <translation>Cíl pro --edit: URL nebo cesta.</translation>
    </message>
    <message>
        <source>Take back the decision on this URL. May be repeated.</source>
        <translation>Vrátit rozhodnutí o této URL. Lze opakovat.</translation>
    </message>
    <message>
        <source>Print all decisions as CSV.</source>
        <translation>Vypsat všechna rozhodnutí jako CSV.</translation>
    </message>
    <message>
        <source>Each --edit needs one --to, as in: --edit /old-page --to /new-page</source>
        <translation>Každé --edit vyžaduje jedno --to, například: --edit /stara-stranka --to /nova-stranka</translation>
    </message>
    <message>
        <source>Decisions saved: %1.</source>
        <translation>Uložená rozhodnutí: %1.</translation>
    </message>
    <message>
        <source>Decide on suggested redirects, and write the redirect map.</source>
        <translation>Rozhodnout o navržených přesměrováních a zapsat mapu přesměrování.</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Tiket</translation>
    </message>
    <message>
        <source>Link score</source>
        <translation>Skóre odkazů</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>Problémy</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Shrnutí</translation>
    </message>
    <message>
        <source>Site health</source>
        <translation>Zdraví webu</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>Částečné</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Zahájeno</translation>
    </message>
    <message>
        <source>All checks</source>
        <translation>Všechny kontroly</translation>
    </message>
    <message>
        <source>Either the last status is 200, or the page no longer refers to that URL.</source>
        <translation>Buď je poslední stavový kód 200, nebo už stránka na tuto URL neodkazuje.</translation>
    </message>
    <message>
        <source>Either the first status is 200, or the page now refers to the final URL instead.</source>
        <translation>Buď je první stavový kód 200, nebo stránka nyní odkazuje přímo na konečnou URL.</translation>
    </message>
    <message>
        <source>The Content-Type header matches the kind of file.</source>
        <translation>Hlavička Content-Type odpovídá druhu souboru.</translation>
    </message>
    <message>
        <source>Either the Content-Length header is lower, or the page uses a smaller file.</source>
        <translation>Buď je hodnota hlavičky Content-Length nižší, nebo stránka používá menší soubor.</translation>
    </message>
    <message>
        <source>The last status is 200, or 404 or 410 for a page that was removed on purpose.</source>
        <translation>Poslední stavový kód je 200, u záměrně odstraněné stránky 404 nebo 410.</translation>
    </message>
    <message>
        <source>Either the last status is 200, or no page and no sitemap refers to the URL any more.</source>
        <translation>Buď je poslední stavový kód 200, nebo už na URL neodkazuje žádná stránka ani mapa webu.</translation>
    </message>
    <message>
        <source>A page that does not exist returns 404 or 410, and one that does shows its content.</source>
        <translation>Neexistující stránka vrací 404 nebo 410 a existující zobrazuje svůj obsah.</translation>
    </message>
    <message>
        <source>A single 301 or 308 leads to the right page, which returns 200.</source>
        <translation>Jediné přesměrování 301 nebo 308 vede na správnou stránku, která vrací 200.</translation>
    </message>
    <message>
        <source>The first status is 404 or 410.</source>
        <translation>První stavový kód je 404 nebo 410.</translation>
    </message>
    <message>
        <source>The headers are as the fix describes them.</source>
        <translation>Hlavičky odpovídají popisu opravy.</translation>
    </message>
    <message>
        <source>The same command with -I added gets the same status and Content-Type.</source>
        <translation>Stejný příkaz s přidaným -I dostane stejný stavový kód i Content-Type.</translation>
    </message>
    <message>
        <source>The length of the text is within the limit.</source>
        <translation>Délka textu je v rámci limitu.</translation>
    </message>
    <message>
        <source>The page’s main text has at least the minimum of words.</source>
        <translation>Hlavní text stránky má alespoň minimální počet slov.</translation>
    </message>
    <message>
        <source>The tab shows the site’s icon, and the icon’s own URL opens.</source>
        <translation>Na kartě je vidět ikona webu a URL samotné ikony lze otevřít.</translation>
    </message>
    <message>
        <source>Its counterpart on the live site opens over HTTPS.</source>
        <translation>Její protějšek na ostrém webu se otevře přes HTTPS.</translation>
    </message>
    <message>
        <source>The Content-Encoding header names gzip, br or zstd.</source>
        <translation>Hlavička Content-Encoding uvádí gzip, br nebo zstd.</translation>
    </message>
    <message>
        <source>In the Network tab of the developer tools, the wait for the server is below the limit.</source>
        <translation>Na kartě Síť v nástrojích pro vývojáře je čekání na server pod limitem.</translation>
    </message>
    <message>
        <source>The browser shows no warning, and the certificate has a new expiry date.</source>
        <translation>Prohlížeč nezobrazuje žádné varování a certifikát má nové datum konce platnosti.</translation>
    </message>
    <message>
        <source>The page loads, and the console of the developer tools shows no error or warning.</source>
        <translation>Stránka se načte a konzole nástrojů pro vývojáře neukazuje žádnou chybu ani varování.</translation>
    </message>
    <message>
        <source>Neither the source nor an X-Robots-Tag header says noindex, any canonical names the page itself, and robots.txt allows it.</source>
        <translation>Zdrojový kód ani hlavička X-Robots-Tag neuvádí noindex, případná kanonická URL ukazuje na stránku samotnou a robots.txt ji povoluje.</translation>
    </message>
    <message>
        <source>The text differs from that of each other example.</source>
        <translation>Text se liší od textu všech ostatních příkladů.</translation>
    </message>
    <message>
        <source>The page has exactly one such element, and it is not empty.</source>
        <translation>Stránka má právě jeden takový prvek a ten není prázdný.</translation>
    </message>
    <message>
        <source>The URL redirects to the original, names it as its canonical, or has content of its own.</source>
        <translation>URL přesměrovává na originál, uvádí ho jako kanonickou URL, nebo má vlastní obsah.</translation>
    </message>
    <message>
        <source>A click on the link scrolls to the section that it names.</source>
        <translation>Kliknutí na odkaz posune stránku na část, kterou odkaz uvádí.</translation>
    </message>
    <message>
        <source>The image has an alt attribute.</source>
        <translation>Obrázek má atribut alt.</translation>
    </message>
    <message>
        <source>The image has width and height attributes.</source>
        <translation>Obrázek má atributy width a height.</translation>
    </message>
    <message>
        <source>You can reach this page from the home page by a few ordinary links without nofollow.</source>
        <translation>Na tuto stránku se z úvodní stránky dostanete přes několik běžných odkazů bez nofollow.</translation>
    </message>
    <message>
        <source>The document opens, its text can be selected, and its properties hold a title.</source>
        <translation>Dokument se otevře, jeho text lze označit a ve vlastnostech má název.</translation>
    </message>
    <message>
        <source>Either the sitemap no longer lists the URL, or the URL returns 200 and can be indexed.</source>
        <translation>Buď už mapa webu tuto URL neuvádí, nebo URL vrací 200 a lze ji indexovat.</translation>
    </message>
    <message>
        <source>The sitemap that robots.txt names lists this URL.</source>
        <translation>Mapa webu uvedená v robots.txt tuto URL obsahuje.</translation>
    </message>
    <message>
        <source>The site’s /robots.txt has a Sitemap line, and the URL in that line opens a sitemap.</source>
        <translation>Soubor /robots.txt webu má řádek Sitemap a URL na tomto řádku otevře mapu webu.</translation>
    </message>
    <message>
        <source>No Disallow rule in the site’s /robots.txt applies to the URL that was blocked.</source>
        <translation>Na dříve blokovanou URL se nevztahuje žádné pravidlo Disallow v souboru /robots.txt webu.</translation>
    </message>
    <message>
        <source>The status is 200, and the file is as the fix describes it.</source>
        <translation>Stavový kód je 200 a soubor odpovídá popisu opravy.</translation>
    </message>
    <message>
        <source>Some weeks after the change, the server’s access log shows the bots’ hits as you intend them.</source>
        <translation>Několik týdnů po změně ukazuje přístupový log serveru takové přístupy robotů, jaké chcete.</translation>
    </message>
    <message>
        <source>The page passes https://validator.schema.org without that error.</source>
        <translation>Stránka projde validátorem https://validator.schema.org bez této chyby.</translation>
    </message>
    <message>
        <source>Pages no longer indexable</source>
        <translation>Nově neindexovatelné stránky</translation>
    </message>
    <message>
        <source>Pages that became indexable</source>
        <translation>Nově indexovatelné stránky</translation>
    </message>
    <message>
        <source>Pages moved</source>
        <translation>Přesunuté stránky</translation>
    </message>
    <message>
        <source>New pages</source>
        <translation>Nové stránky</translation>
    </message>
    <message>
        <source>Titles changed</source>
        <translation>Změněné titulky</translation>
    </message>
    <message>
        <source>Meta descriptions changed</source>
        <translation>Změněné meta description</translation>
    </message>
    <message>
        <source>Texts changed</source>
        <translation>Změněné texty</translation>
    </message>
    <message>
        <source>Counted as</source>
        <translation>Počítá se jako</translation>
    </message>
    <message>
        <source>There is no decision on %1 to undo.</source>
        <translation>Pro %1 není žádné rozhodnutí, které by šlo vrátit.</translation>
    </message>
    <message>
        <source>%1 is neither a broken URL of the site nor an old URL of the migration.</source>
        <translation>%1 není nefunkční URL webu ani stará URL z migrace.</translation>
    </message>
    <message>
        <source>No redirect is suggested for %1. Give it a target of your own.</source>
        <translation>Pro %1 není navrženo žádné přesměrování. Zadejte vlastní cíl.</translation>
    </message>
    <message>
        <source>Leave the login out of the target: it would be published with the redirect.</source>
        <translation>Vynechte z cíle přihlašovací údaje: byly by zveřejněny spolu s přesměrováním.</translation>
    </message>
    <message>
        <source>%1 cannot redirect to itself.</source>
        <translation>%1 nemůže přesměrovávat sama na sebe.</translation>
    </message>
    <message>
        <source>A redirect from %1 to %2 would end in a redirect loop.</source>
        <translation>Přesměrování z %1 na %2 by skončilo smyčkou přesměrování.</translation>
    </message>
    <message>
        <source>A report on crawl %1 can be compared only with an earlier crawl of the site, which crawl %2 is not.</source>
        <translation>Přehled procházení %1 lze porovnat jen s dřívějším procházením webu, a tím procházení %2 není.</translation>
    </message>
    <message>
        <source>SEO audit</source>
        <translation>SEO audit</translation>
    </message>
    <message>
        <source>Prepared by %1</source>
        <translation>Zpracoval(a): %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln accepted redirect(s) left out, because the page is back: %1</source>
        <translation>
            <numerusform>Vynecháno %Ln přijaté přesměrování, protože stránka je zpět: %1</numerusform>
            <numerusform>Vynechána %Ln přijatá přesměrování, protože stránky jsou zpět: %1</numerusform>
            <numerusform>Vynecháno %Ln přijatých přesměrování, protože stránky jsou zpět: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The project %1 holds no migration and no accepted redirect.</source>
        <translation>Projekt %1 neobsahuje žádnou migraci ani přijaté přesměrování.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>strana %1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Obsah</translation>
    </message>
    <message>
        <source>On %1, a crawler started at %2 and followed the site’s links, as a search engine does.</source>
        <translation>Dne %1 začal robot na %2 a sledoval odkazy webu tak, jak to dělá vyhledávač.</translation>
    </message>
    <message>
        <source>It ran each page’s JavaScript in a browser.</source>
        <translation>JavaScript každé stránky spustil v prohlížeči.</translation>
    </message>
    <message>
        <source>It read each page’s HTML, and did not run JavaScript.</source>
        <translation>Četl HTML každé stránky a JavaScript nespouštěl.</translation>
    </message>
    <message>
        <source>Some pages were fetched again on %1.</source>
        <translation>Některé stránky byly znovu načteny dne %1.</translation>
    </message>
    <message>
        <source>The audit was made with Sitewalk %1.</source>
        <translation>Audit byl proveden programem Sitewalk %1.</translation>
    </message>
    <message>
        <source>How the site was audited</source>
        <translation>Jak audit webu probíhal</translation>
    </message>
    <message>
        <source>How site health is worked out</source>
        <translation>Jak se počítá zdraví webu</translation>
    </message>
    <message>
        <source>Site health is the share of the site’s worth that errors and warnings leave intact, and important pages count for more. Each kind of error on a page takes %1% of what that page has left, and each kind of warning %2%. A fault that keeps a page out of search results takes all of it, while other faults cost less on pages that searchers never see. Notices cost nothing, and only a site without errors and warnings reaches 100. It is this audit’s own measure, and no search engine uses it.</source>
        <translation>Zdraví webu je podíl hodnoty webu, který chyby a varování nechávají nedotčený; důležité stránky mají větší váhu. Každý druh chyby na stránce ubírá %1 % z toho, co stránce zbývá, a každý druh varování %2 %. Závada, která stránku vyřazuje z výsledků vyhledávání, ubírá vše, zatímco ostatní závady ubírají méně na stránkách, které lidé ve vyhledávání nikdy neuvidí. Upozornění neubírají nic a hodnoty 100 dosáhne jen web bez chyb a varování. Jde o vlastní měřítko tohoto auditu a žádný vyhledávač ho nepoužívá.</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Ztráta bodů</translation>
    </message>
    <message>
        <source>These findings were ignored on purpose, and count neither as problems nor towards site health.</source>
        <translation>Tyto nálezy byly záměrně ignorovány a nepočítají se mezi problémy ani do zdraví webu.</translation>
    </message>
    <message>
        <source>What was not checked</source>
        <translation>Co nebylo zkontrolováno</translation>
    </message>
    <message>
        <source>Checks in all: %1. Passed: %2. A check is not run if it does not apply or needs data that the audit did not have, such as server logs. It is inconclusive if the crawl saw too little to be sure.</source>
        <translation>Kontrol celkem: %1. V pořádku: %2. Kontrola se neprovádí, pokud se webu netýká nebo potřebuje data, která audit neměl, například logy serveru. Neprůkazná je tehdy, když procházení zjistilo příliš málo na spolehlivý závěr.</translation>
    </message>
    <message>
        <source>Example URLs</source>
        <translation>Příklady URL</translation>
    </message>
    <message>
        <source>In this segment, it affects %1.</source>
        <translation>Rozsah v tomto segmentu: %1.</translation>
    </message>
    <message>
        <source>It also causes: %1.</source>
        <translation>Způsobuje také: %1.</translation>
    </message>
    <message>
        <source>Markup on %1</source>
        <translation>Kód na stránce %1</translation>
    </message>
    <message>
        <source>Other places</source>
        <translation>Další místa</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>Chyby: %1</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>Varování: %1</translation>
    </message>
    <message>
        <source>Notices: %1</source>
        <translation>Upozornění: %1</translation>
    </message>
    <message>
        <source>The topics with the most urgent problems come first. Each place is usually one edit to the site, however many pages it affects.</source>
        <translation>Témata s nejnaléhavějšími problémy jsou první. Každé místo obvykle znamená jednu úpravu webu, ať se týká jakéhokoli počtu stránek.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Ukazatel</translation>
    </message>
    <message>
        <source>Site health over time</source>
        <translation>Zdraví webu v čase</translation>
    </message>
    <message>
        <source>New problems</source>
        <translation>Nové problémy</translation>
    </message>
    <message>
        <source>Fixed problems</source>
        <translation>Opravené problémy</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A format of QDate. QLocale&apos;s long one has the day of the week.</extracomment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>/ (home page)</source>
        <translation>/ (úvodní stránka)</translation>
    </message>
    <message>
        <source>The audit found no errors and no warnings.</source>
        <translation>Audit nenašel žádné chyby ani varování.</translation>
    </message>
    <message>
        <source>The site is in good shape overall, but some of its pages have errors that need fixing.</source>
        <translation>Web je celkově v dobrém stavu, ale některé stránky mají chyby, které je třeba opravit.</translation>
    </message>
    <message>
        <source>The site is in good shape. It has no errors, and its warnings cost little.</source>
        <translation>Web je v dobrém stavu. Nemá žádné chyby a jeho varování mají malý dopad.</translation>
    </message>
    <message>
        <source>The site needs work: problems that can cost it visitors reach a good part of its pages.</source>
        <translation>Web potřebuje úpravy: problémy, které ho mohou stát návštěvníky, zasahují značnou část stránek.</translation>
    </message>
    <message>
        <source>The site needs urgent work: serious problems reach most of its pages.</source>
        <translation>Web potřebuje naléhavé úpravy: vážné problémy zasahují většinu stránek.</translation>
    </message>
    <message>
        <source>of 100</source>
        <translation>ze 100</translation>
    </message>
    <message>
        <source>Partial crawl</source>
        <translation>Částečné procházení</translation>
    </message>
    <message>
        <source>This holds for the part of the site that was crawled.</source>
        <translation>Platí to pro tu část webu, kterou procházení pokrylo.</translation>
    </message>
    <message>
        <source>Indexable pages are those that search engines may show. Errors need fixing, warnings are likely to cost traffic, and notices are worth a look. Each counts once, however many pages it affects.</source>
        <translation>Indexovatelné stránky jsou ty, které vyhledávače smějí zobrazit. Chyby je třeba opravit, varování pravděpodobně snižují návštěvnost a upozornění stojí za pozornost. Každý problém se počítá jednou, ať se týká jakéhokoli počtu stránek.</translation>
    </message>
    <message>
        <source>What to do first</source>
        <translation>Co udělat nejdřív</translation>
    </message>
    <message>
        <source>Other places: %1</source>
        <translation>Další místa: %1</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (návrh)</translation>
    </message>
    <message>
        <source>On %1, the old site’s URLs were tested. Each should redirect permanently, in one step, to the page that replaces it; otherwise its visitors and rankings may be lost.</source>
        <translation>Dne %1 byly otestovány URL starého webu. Každá má trvale a jedním krokem přesměrovávat na stránku, která ji nahrazuje; jinak může přijít o návštěvníky i pozice.</translation>
    </message>
    <message>
        <source>Redirects to fix first</source>
        <translation>Přesměrování k přednostní opravě</translation>
    </message>
    <message>
        <source>Old pages that the redirect map forgets</source>
        <translation>Staré stránky, které v mapě přesměrování chybějí</translation>
    </message>
    <message>
        <source>Migration check</source>
        <translation>Kontrola migrace</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Příloha</translation>
    </message>
    <message>
        <source>A report has no section “%1”. Its sections are: %2.</source>
        <translation>Přehled nemá oddíl „%1“. Jeho oddíly jsou: %2.</translation>
    </message>
    <message>
        <source>The author’s name is longer than %1 characters.</source>
        <translation>Jméno autora překračuje limit počtu znaků (%1).</translation>
    </message>
    <message>
        <source>The note is longer than %1 characters.</source>
        <translation>Poznámka překračuje limit počtu znaků (%1).</translation>
    </message>
    <message>
        <source>Choose at least one section.</source>
        <translation>Vyberte alespoň jeden oddíl.</translation>
    </message>
    <message>
        <source>The logo %1 has more than %2 million pixels. Use a smaller copy.</source>
        <translation>Logo %1 má více než %2 mil. pixelů. Použijte menší kopii.</translation>
    </message>
    <message>
        <source>The logo %1 is damaged or is not an image. Use a PNG or JPEG file.</source>
        <translation>Logo %1 je poškozené nebo není obrázek. Použijte soubor PNG nebo JPEG.</translation>
    </message>
    <message>
        <source>The logo %1 could not be converted to PNG.</source>
        <translation>Logo %1 se nepodařilo převést do PNG.</translation>
    </message>
    <message>
        <source>How to verify it</source>
        <translation>Jak to ověřit</translation>
    </message>
    <message>
        <source>Request the URL, and read the status and the headers of each response:</source>
        <translation>Odešlete požadavek na URL a přečtěte si stavový kód a hlavičky každé odpovědi:</translation>
    </message>
    <message>
        <source>Request the URL that was found for %1:</source>
        <translation>Odešlete požadavek na URL nalezenou pro %1:</translation>
    </message>
    <message>
        <source>Fetch the file:</source>
        <translation>Načtěte soubor:</translation>
    </message>
    <message>
        <source>Open %1 in a private window of a browser.</source>
        <translation>Otevřete %1 v anonymním okně prohlížeče.</translation>
    </message>
    <message>
        <source>Fetch the page, and find its reference to %1:</source>
        <translation>Načtěte stránku a najděte v ní odkaz na %1:</translation>
    </message>
    <message>
        <source>Fetch the page, and read its headers and its source:</source>
        <translation>Načtěte stránku a přečtěte si její hlavičky a zdrojový kód:</translation>
    </message>
    <message>
        <source>Look at the elements that this selector matches:</source>
        <translation>Prohlédněte si prvky, které odpovídají tomuto selektoru:</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Očekávaný výsledek: %1</translation>
    </message>
    <message>
        <source>The page is as the fix describes it, and “%1” no longer applies.</source>
        <translation>Stránka odpovídá popisu opravy a nález „%1“ už neplatí.</translation>
    </message>
    <message>
        <source>The audit recorded this: %1.</source>
        <translation>Audit zaznamenal toto: %1.</translation>
    </message>
    <message>
        <source>Repeat this for the other examples.</source>
        <translation>Zopakujte to u ostatních příkladů.</translation>
    </message>
    <message>
        <source>Further cases:</source>
        <translation>Další případy:</translation>
    </message>
    <message>
        <source>Crawl %1 has no open cause %2.</source>
        <translation>Procházení %1 nemá nevyřešenou příčinu %2.</translation>
    </message>
    <message>
        <source>Crawl %1 has no open cause %2 in this segment.</source>
        <translation>Procházení %1 nemá v tomto segmentu nevyřešenou příčinu %2.</translation>
    </message>
    <message numerus="yes">
        <source>In crawl %1, %Ln URL(s) referred to it, none with a hyperlink.</source>
        <translation>
            <numerusform>V procházení %1 na ni odkazovala %Ln URL, ne však hypertextovým odkazem.</numerusform>
            <numerusform>V procházení %1 na ni odkazovaly %Ln URL, žádná hypertextovým odkazem.</numerusform>
            <numerusform>V procházení %1 na ni odkazovalo %Ln URL, žádná hypertextovým odkazem.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix the links</source>
        <translation>Opravit odkazy</translation>
    </message>
    <message>
        <source>The line does not hold two URLs</source>
        <translation>Řádek neobsahuje dvě URL</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Přijato</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Upraveno</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Odmítnuto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) can no longer be indexed.</source>
        <translation>
            <numerusform>%Ln stránku už nelze indexovat.</numerusform>
            <numerusform>%Ln stránky už nelze indexovat.</numerusform>
            <numerusform>%Ln stránek už nelze indexovat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) became indexable.</source>
        <translation>
            <numerusform>%Ln stránku lze nově indexovat.</numerusform>
            <numerusform>%Ln stránky lze nově indexovat.</numerusform>
            <numerusform>%Ln stránek lze nově indexovat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) moved to a new URL.</source>
        <translation>
            <numerusform>%Ln stránka se přesunula na novou URL.</numerusform>
            <numerusform>%Ln stránky se přesunuly na novou URL.</numerusform>
            <numerusform>%Ln stránek se přesunulo na novou URL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) appeared.</source>
        <translation>
            <numerusform>Přibyla %Ln stránka.</numerusform>
            <numerusform>Přibyly %Ln stránky.</numerusform>
            <numerusform>Přibylo %Ln stránek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The title of %Ln page(s) changed.</source>
        <translation>
            <numerusform>Změnil se titulek %Ln stránky.</numerusform>
            <numerusform>Změnil se titulek %Ln stránek.</numerusform>
            <numerusform>Změnil se titulek %Ln stránek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The meta description of %Ln page(s) changed.</source>
        <translation>
            <numerusform>Změnil se meta description %Ln stránky.</numerusform>
            <numerusform>Změnil se meta description %Ln stránek.</numerusform>
            <numerusform>Změnil se meta description %Ln stránek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text of %Ln page(s) changed.</source>
        <translation>
            <numerusform>Změnil se text %Ln stránky.</numerusform>
            <numerusform>Změnil se text %Ln stránek.</numerusform>
            <numerusform>Změnil se text %Ln stránek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Site health rose from %1 to %2.</source>
        <translation>Zdraví webu stouplo z %1 na %2.</translation>
    </message>
    <message>
        <source>Site health fell from %1 to %2.</source>
        <translation>Zdraví webu kleslo z %1 na %2.</translation>
    </message>
    <message>
        <source>Indexable pages rose from %1 to %2.</source>
        <translation>Počet indexovatelných stránek stoupl z %1 na %2.</translation>
    </message>
    <message>
        <source>Indexable pages fell from %1 to %2.</source>
        <translation>Počet indexovatelných stránek klesl z %1 na %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new error(s) appeared.</source>
        <translation>
            <numerusform>Přibyla %Ln nová chyba.</numerusform>
            <numerusform>Přibyly %Ln nové chyby.</numerusform>
            <numerusform>Přibylo %Ln nových chyb.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new warning(s) appeared.</source>
        <translation>
            <numerusform>Přibylo %Ln nové varování.</numerusform>
            <numerusform>Přibyla %Ln nová varování.</numerusform>
            <numerusform>Přibylo %Ln nových varování.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln issue(s) got fixed.</source>
        <translation>
            <numerusform>Byl opraven %Ln problém.</numerusform>
            <numerusform>Byly opraveny %Ln problémy.</numerusform>
            <numerusform>Bylo opraveno %Ln problémů.</numerusform>
        </translation>
    </message>
    <message>
        <source>No page was added, lost or rewritten, and there is no new error or warning.</source>
        <translation>Žádná stránka nepřibyla, nezmizela ani nebyla přepsána a nepřibyla žádná chyba ani varování.</translation>
    </message>
    <message>
        <source>List of URLs</source>
        <translation>Seznam URL</translation>
    </message>
    <message>
        <source>Crawls</source>
        <translation>Procházení</translation>
    </message>
    <message>
        <source>Not crawled yet</source>
        <translation>Zatím bez procházení</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zdraví</translation>
    </message>
    <message>
        <source>Rechecks</source>
        <translation>Nové kontroly</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenční</translation>
    </message>
    <message>
        <source>No. of the last recheck</source>
        <translation>Č. poslední nové kontroly</translation>
    </message>
    <message>
        <source>URLs: %1, pages: %2, redirects: %3, broken: %4, blocked: %5, skipped: %6.</source>
        <translation>URL: %1, stránky: %2, přesměrování: %3, nefunkční: %4, blokované: %5, přeskočené: %6.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fixed</source>
        <translation>
            <numerusform>%Ln opraven</numerusform>
            <numerusform>%Ln opraveny</numerusform>
            <numerusform>%Ln opraveno</numerusform>
        </translation>
    </message>
    <message>
        <source>none remains</source>
        <translation>žádný nezbývá</translation>
    </message>
    <message numerus="yes">
        <source>%Ln remain(s)</source>
        <translation>
            <numerusform>%Ln zbývá</numerusform>
            <numerusform>%Ln zbývají</numerusform>
            <numerusform>%Ln zbývá</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be checked</source>
        <translation>
            <numerusform>%Ln se nepodařilo zkontrolovat</numerusform>
            <numerusform>%Ln se nepodařilo zkontrolovat</numerusform>
            <numerusform>%Ln se nepodařilo zkontrolovat</numerusform>
        </translation>
    </message>
    <message>
        <source>Status codes</source>
        <translation>Stavové kódy</translation>
    </message>
    <message>
        <source>Crawl depth</source>
        <translation>Hloubka procházení</translation>
    </message>
    <message>
        <source>Response times</source>
        <translation>Doby odezvy</translation>
    </message>
    <message>
        <source>An earlier version made it. Open it to see its health.</source>
        <translation>Pochází ze starší verze. Zdraví webu uvidíte po otevření.</translation>
    </message>
    <message>
        <source>Self-referencing</source>
        <translation>Sama na sebe</translation>
    </message>
    <message>
        <source>At the start, ask for the site&apos;s www and http variants, its favicon and a made-up URL</source>
        <translation>Na začátku vyzkoušet varianty webu s www a http, jeho favicon a smyšlenou URL</translation>
    </message>
    <message>
        <source>IP addresses of hosts</source>
        <translation>IP adresy hostitelů</translation>
    </message>
    <message>
        <source>Shortest meta description, in characters</source>
        <translation>Nejkratší meta description, ve znacích</translation>
    </message>
    <message>
        <source>Longest meta description, in characters</source>
        <translation>Nejdelší meta description, ve znacích</translation>
    </message>
    <message>
        <source>Widest meta description, in pixels</source>
        <translation>Nejširší meta description, v pixelech</translation>
    </message>
    <message>
        <source>Quick look</source>
        <translation>Rychlý pohled</translation>
    </message>
    <message>
        <source>Stops after 500 URLs, and neither checks external links nor reads documents.</source>
        <translation>Skončí po 500 URL, nekontroluje externí odkazy a nečte dokumenty.</translation>
    </message>
    <message>
        <source>Full audit</source>
        <translation>Úplný audit</translation>
    </message>
    <message>
        <source>Crawls the whole site with its sitemaps and documents, and checks external links.</source>
        <translation>Projde celý web včetně map webu a dokumentů a zkontroluje externí odkazy.</translation>
    </message>
    <message>
        <source>JavaScript site</source>
        <translation>Web s JavaScriptem</translation>
    </message>
    <message>
        <source>A full audit that runs each page&apos;s JavaScript in a browser, which is much slower.</source>
        <translation>Úplný audit, který spouští JavaScript každé stránky v prohlížeči, což je mnohem pomalejší.</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Testovací web</translation>
    </message>
    <message>
        <source>For a test copy of your own site: ignores its robots.txt, follows nofollow links and does not check external links.</source>
        <translation>Pro testovací kopii vašeho webu: ignoruje její robots.txt, sleduje odkazy nofollow a nekontroluje externí odkazy.</translation>
    </message>
    <message>
        <source>There is no preset “%1”. The presets are: %2.</source>
        <translation>Předvolba „%1“ neexistuje. Předvolby jsou: %2.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Rozhodnutí</translation>
    </message>
    <message>
        <source>Your target</source>
        <translation>Váš cíl</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>K rozhodnutí</translation>
    </message>
    <message>
        <source>Redirects that you have accepted or edited</source>
        <translation>Přesměrování, která jste přijali nebo upravili</translation>
    </message>
    <message>
        <source>Some of these logs were imported by Sitewalk 0.1, which did not keep the day of each hit. To choose dates, forget the logs and import them again.</source>
        <translation>Některé z těchto logů importoval Sitewalk 0.1, který neukládal den jednotlivých přístupů. Chcete-li volit období, zapomeňte logy a importujte je znovu.</translation>
    </message>
    <message>
        <source>The first day, %1, is after the last, %2.</source>
        <translation>První den (%1) je pozdější než poslední (%2).</translation>
    </message>
    <message>
        <source>All details</source>
        <translation>Všechny údaje</translation>
    </message>
    <message>
        <source>Bot hits</source>
        <translation>Přístupy robotů</translation>
    </message>
    <message>
        <source>Referring URLs</source>
        <translation>Odkazující URL</translation>
    </message>
    <message>
        <source>Set the base URL in the CMS or build configuration to this site’s public URL, then clear any caches or rebuild; a staging or old domain is often left there. If this site is meant to be a mirror, no change is needed.</source>
        <translation>Nastavte základní URL v CMS nebo v konfiguraci sestavení na veřejnou URL tohoto webu a pak vymažte mezipaměti nebo web znovu sestavte; často tam zůstává testovací nebo stará doména. Má-li být tento web zrcadlem, není třeba nic měnit.</translation>
    </message>
    <message>
        <source>Leave the canonicals as they are. Links and sitemap entries that name the live host are covered only by an audit that treats this site as its preview.</source>
        <translation>Ponechte kanonické URL beze změny. Odkazy a položky mapy webu, které uvádějí ostrý web, pokryje jen audit, který tento web bere jako jeho náhled.</translation>
    </message>
    <message>
        <source>If the content should appear in search, remove noindex from the target, or correct the canonical if it names the wrong page. If neither page should be indexed, no change is needed.</source>
        <translation>Má-li se obsah zobrazovat ve vyhledávání, odstraňte z cíle noindex, nebo opravte kanonickou URL, pokud uvádí nesprávnou stránku. Nemá-li se indexovat ani jedna stránka, není třeba nic měnit.</translation>
    </message>
    <message>
        <source>If the page has content of its own, set its canonical to its own URL, and look for a URL hard-coded in the template. If it is only a sorted or filtered view of the target, keep the canonical.</source>
        <translation>Má-li stránka vlastní obsah, nastavte jako kanonickou její vlastní URL a hledejte URL zapsanou napevno v šabloně. Jde-li jen o seřazené nebo filtrované zobrazení cíle, kanonickou URL ponechte.</translation>
    </message>
    <message>
        <source>Put the main content and the menu in the HTML, with server-side rendering or static generation, and write links as &lt;a href=&quot;/products/&quot;&gt;. Until then, only an audit that runs JavaScript sees the whole site.</source>
        <translation>Vložte hlavní obsah a menu přímo do HTML pomocí vykreslování na serveru nebo statického generování a odkazy zapisujte jako &lt;a href=&quot;/products/&quot;&gt;. Do té doby uvidí celý web jen audit, který spouští JavaScript.</translation>
    </message>
    <message>
        <source>Restore the page if it broke by mistake, or add a 301 redirect if it has a close replacement. If it was removed on purpose, return 410 and remove the links to it.</source>
        <translation>Pokud stránka přestala fungovat omylem, obnovte ji, nebo přidejte přesměrování 301, má-li blízkou náhradu. Byla-li odstraněna záměrně, vracejte 410 a odstraňte odkazy na ni.</translation>
    </message>
    <message>
        <source>If the change was not intended, remove the noindex (robots meta tag or X-Robots-Tag header), lift the robots.txt rule or correct the canonical. If the URL now redirects, make the change on its destination. If it was intended, no change is needed.</source>
        <translation>Pokud změna nebyla záměrná, odstraňte noindex (meta tag robots nebo hlavička X-Robots-Tag), zrušte pravidlo v robots.txt nebo opravte kanonickou URL. Pokud URL nyní přesměrovává, proveďte změnu v jejím cíli. Byla-li změna záměrná, není třeba nic měnit.</translation>
    </message>
    <message>
        <source>Open these URLs to see what they return. Link to the pages worth keeping from related pages, and add them to the sitemap.</source>
        <translation>Otevřete tyto URL a podívejte se, co vracejí. Na stránky, které stojí za zachování, odkažte ze souvisejících stránek a přidejte je do mapy webu.</translation>
    </message>
    <message>
        <source>If the page should be found in search, remove rel=&quot;nofollow&quot; from the links to it, or nofollow from the linking page’s robots meta tag or X-Robots-Tag header.</source>
        <translation>Má-li být stránka k nalezení ve vyhledávání, odstraňte rel=&quot;nofollow&quot; z odkazů na ni, případně nofollow z meta tagu robots nebo hlavičky X-Robots-Tag odkazující stránky.</translation>
    </message>
    <message>
        <source>Structure and depth</source>
        <translation>Struktura a hloubka</translation>
    </message>
    <message>
        <source>Check the server’s error log at the times when its access log shows these errors. Make sure that rate limits, the firewall and the CDN let verified search engine bots through.</source>
        <translation>Projděte chybový log serveru v časech, kdy přístupový log ukazuje tyto chyby. Ověřte, že limity požadavků, firewall a CDN propouštějí ověřené roboty vyhledávačů.</translation>
    </message>
    <message>
        <source>Search several weeks of the server’s access log to confirm that no bot came. Link to important pages from pages near the home page, and list them in the sitemap.</source>
        <translation>Prohledejte přístupový log serveru za několik týdnů a ověřte, že žádný robot nepřišel. Na důležité stránky odkažte ze stránek blízko úvodní stránky a uveďte je v mapě webu.</translation>
    </message>
    <message>
        <source>Open these URLs to see what they are, and link to the pages worth keeping. Redirect an outdated page to its replacement, or return 410 if it has none. Leave scripts, images and other files that your pages still use.</source>
        <translation>Otevřete tyto URL, zjistěte, o co jde, a na stránky, které stojí za zachování, odkažte. Zastaralou stránku přesměrujte na její náhradu, a pokud žádnou nemá, vracejte 410. Skripty, obrázky a další soubory, které vaše stránky stále používají, ponechte.</translation>
    </message>
    <message>
        <source>Compare the dates of the hits with the date of the rule, and verify the bot by a reverse DNS lookup of its IP address. If an unwanted bot keeps coming, block it at the server or CDN, but do not block a verified search engine. Protect private content with a login, since robots.txt is only a request.</source>
        <translation>Porovnejte data přístupů s datem zavedení pravidla a ověřte robota reverzním dotazem DNS na jeho IP adresu. Pokud nežádoucí robot chodí dál, zablokujte ho na serveru nebo v CDN, ověřený vyhledávač ale neblokujte. Soukromý obsah chraňte přihlášením, protože robots.txt je pouze žádost.</translation>
    </message>
    <message>
        <source>Make sure the log records each client’s real IP address, not a proxy’s or CDN’s. If the load matters, block those IP addresses, never the user agent, which the real bot shares.</source>
        <translation>Ověřte, že log zaznamenává skutečnou IP adresu každého klienta, nikoli adresu proxy nebo CDN. Pokud zátěž vadí, blokujte tyto IP adresy, nikdy ne user agent, který používá i pravý robot.</translation>
    </message>
    <message>
        <source>Last hit</source>
        <translation>Poslední přístup</translation>
    </message>
    <message>
        <source>Returned 304</source>
        <translation>Vráceno 304</translation>
    </message>
    <message>
        <source>Crawled by bots</source>
        <translation>Prošli roboti</translation>
    </message>
    <message>
        <source>Hits per page</source>
        <translation>Přístupy na stránku</translation>
    </message>
    <message>
        <source>No imported log has a bot hit on this URL.</source>
        <translation>V žádném importovaném logu není přístup robota na tuto URL.</translation>
    </message>
    <message>
        <source>These figures cover all dates of the logs.</source>
        <translation>Tyto údaje pokrývají celé období logů.</translation>
    </message>
    <message>
        <source>Blocked for a search engine</source>
        <translation>Blokováno pro vyhledávač</translation>
    </message>
    <message>
        <source>No bot hits</source>
        <translation>Bez přístupů robotů</translation>
    </message>
    <message>
        <source>Search engines requested every indexable page, or no log has been imported.</source>
        <translation>Vyhledávače si vyžádaly všechny indexovatelné stránky, nebo nebyl importován žádný log.</translation>
    </message>
    <message>
        <source>No crawl budget was wasted, or no log has been imported.</source>
        <translation>Rozpočtem procházení se neplýtvalo, nebo nebyl importován žádný log.</translation>
    </message>
    <message>
        <source>Returned 200 or 304</source>
        <translation>Vráceno 200 nebo 304</translation>
    </message>
    <message>
        <source>Last bot hit</source>
        <translation>Poslední přístup robota</translation>
    </message>
    <message>
        <source>Open the page in a browser first, because a busy computer can cause this too. If it hangs or crashes, use the browser’s developer tools to look for an endless loop or a script that uses too much memory.</source>
        <translation>Nejprve stránku otevřete v prohlížeči, protože příčinou může být i vytížený počítač. Pokud zamrzne nebo spadne, hledejte v nástrojích pro vývojáře nekonečnou smyčku nebo skript, který spotřebovává příliš mnoho paměti.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages tried to send the request %1, which the crawler held back.</source>
        <translation>
            <numerusform>%Ln stránka se pokusila odeslat požadavek %1, který robot zadržel.</numerusform>
            <numerusform>%Ln stránky se pokusily odeslat požadavek %1, který robot zadržel.</numerusform>
            <numerusform>%Ln stránek se pokusilo odeslat požadavek %1, který robot zadržel.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a fault of the site: the crawler holds back requests other than GET and HEAD because they can change data on the server. If the request loads content, that content is missing from the audit.</source>
        <translation>Nejde o chybu webu: robot zadržuje jiné požadavky než GET a HEAD, protože mohou měnit data na serveru. Pokud požadavek načítá obsah, tento obsah v auditu chybí.</translation>
    </message>
    <message>
        <source>If the site loads content this way, as with GraphQL, check that content in a browser, or have the next audit allow POST requests if they change nothing. Otherwise, no change is needed.</source>
        <translation>Pokud web takto načítá obsah, například přes GraphQL, zkontrolujte tento obsah v prohlížeči, nebo v příštím auditu nechte povolit požadavky POST, pokud nic nemění. Jinak není třeba nic měnit.</translation>
    </message>
    <message>
        <source>Open the URL in a browser, and try again later if it fails. Replace or remove the link only if it keeps failing.</source>
        <translation>Otevřete URL v prohlížeči, a pokud selže, zkuste to později znovu. Odkaz nahraďte nebo odstraňte, jen když selhává opakovaně.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to %1, which the crawler could not verify.</source>
        <translation>
            <numerusform>%Ln stránka odkazuje na URL %1, kterou robot nedokázal ověřit.</numerusform>
            <numerusform>%Ln stránky odkazují na URL %1, kterou robot nedokázal ověřit.</numerusform>
            <numerusform>%Ln stránek odkazuje na URL %1, kterou robot nedokázal ověřit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the URL in a browser; if it works, the link can stay. If the server is yours, check that its firewall and rate limits let search engines through.</source>
        <translation>Otevřete URL v prohlížeči; pokud funguje, odkaz může zůstat. Je-li server váš, ověřte, že jeho firewall a limity požadavků propouštějí vyhledávače.</translation>
    </message>
    <message>
        <source>Find the cause in the error log of the server or application, at the time of the crawl. If the URLs work now, the server may have been overloaded, so check how many requests at once it can serve.</source>
        <translation>Příčinu hledejte v chybovém logu serveru nebo aplikace v době procházení. Pokud URL nyní fungují, mohl být server přetížený, proto ověřte, kolik souběžných požadavků zvládne obsloužit.</translation>
    </message>
    <message>
        <source>Open the URL in a browser. If it fails there too, check the site’s DNS, TLS certificate, firewall and server load.</source>
        <translation>Otevřete URL v prohlížeči. Pokud selže i tam, zkontrolujte DNS webu, certifikát TLS, firewall a zatížení serveru.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are too large or complex for the crawler to read in full.</source>
        <translation>
            <numerusform>%Ln URL je příliš velká nebo složitá na to, aby ji robot přečetl celou.</numerusform>
            <numerusform>%Ln URL jsou příliš velké nebo složité na to, aby je robot přečetl celé.</numerusform>
            <numerusform>%Ln URL je příliš velkých nebo složitých na to, aby je robot přečetl celé.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems and links in the unread part may be missing from the audit. Search engines also stop reading very large files, though their limits differ from this audit’s.</source>
        <translation>Problémy a odkazy z nepřečtené části mohou v auditu chybět. Velmi velké soubory přestávají číst i vyhledávače, jejich limity se však od limitů tohoto auditu liší.</translation>
    </message>
    <message>
        <source>Split very long pages, move inline data to separate files and close unclosed elements. If the size is intended, put the most important content and links first.</source>
        <translation>Velmi dlouhé stránky rozdělte, vložená data přesuňte do samostatných souborů a uzavřete neuzavřené prvky. Je-li velikost záměrná, dejte nejdůležitější obsah a odkazy na začátek.</translation>
    </message>
    <message>
        <source>404, 410 and errors</source>
        <translation>404, 410 a chyby</translation>
    </message>
    <message>
        <source>Correct that line of robots.txt on the server, and look for the same mistake in the other lines. It must be plain text in UTF-8, with every Allow and Disallow rule under a User-agent line.</source>
        <translation>Opravte tento řádek robots.txt na serveru a hledejte stejnou chybu i na ostatních řádcích. Soubor musí být prostý text v UTF-8 a každé pravidlo Allow a Disallow musí být pod řádkem User-agent.</translation>
    </message>
    <message>
        <source>Remove nofollow from the home page’s robots meta tag, X-Robots-Tag header or links; it is often left over from development.</source>
        <translation>Odstraňte nofollow z meta tagu robots, hlavičky X-Robots-Tag nebo odkazů úvodní stránky; často tam zůstává z vývoje.</translation>
    </message>
    <message>
        <source>Remove noindex from their template, or allow indexing for this content type in the CMS or SEO plugin. If they are meant only for members, no change is needed.</source>
        <translation>Odstraňte noindex z jejich šablony, nebo v CMS či SEO pluginu povolte indexaci tohoto typu obsahu. Jsou-li určeny jen členům, není třeba nic měnit.</translation>
    </message>
    <message>
        <source>Decide which of these pages should be found in search. On those, remove noindex (or none) from the robots meta tag or X-Robots-Tag header, which is often a setting in the CMS or SEO plugin.</source>
        <translation>Rozhodněte, které z těchto stránek mají být k nalezení ve vyhledávání. U nich odstraňte noindex (nebo none) z meta tagu robots či hlavičky X-Robots-Tag; často jde o nastavení v CMS nebo SEO pluginu.</translation>
    </message>
    <message>
        <source>Look in robots.txt, the robots meta tags and the X-Robots-Tag header for rules that name one crawler. If the difference is not intended, make the robots.txt groups and robots directives say the same for all crawlers.</source>
        <translation>V robots.txt, meta tazích robots a hlavičce X-Robots-Tag hledejte pravidla určená jen jednomu robotovi. Není-li rozdíl záměrný, sjednoťte skupiny v robots.txt a direktivy robots pro všechny roboty.</translation>
    </message>
    <message>
        <source>Have the live site or an HTTPS staging copy audited as well, so that those checks run.</source>
        <translation>Nechte provést také audit ostrého webu nebo testovací kopie s HTTPS, aby tyto kontroly proběhly.</translation>
    </message>
    <message>
        <source>Check the home page’s status, robots directives and canonical, and the rules in robots.txt. Unless the block is intended, remove its cause, such as Disallow: / in robots.txt or a noindex left over from staging.</source>
        <translation>Zkontrolujte stavový kód, direktivy robots a kanonickou URL úvodní stránky a pravidla v robots.txt. Není-li blokování záměrné, odstraňte jeho příčinu, například Disallow: / v robots.txt nebo noindex, který zůstal z testovacího webu.</translation>
    </message>
    <message>
        <source>Check the icon’s format and size, and that robots.txt does not block it. A small, static PNG of 120×120 pixels that robots.txt allows is a safe choice: &lt;link rel=&quot;icon&quot; type=&quot;image/png&quot; href=&quot;/favicon.png&quot;&gt;.</source>
        <translation>Zkontrolujte formát a velikost ikony a to, že ji neblokuje robots.txt. Bezpečnou volbou je malý statický obrázek PNG o 120×120 pixelech, který robots.txt povoluje: &lt;link rel=&quot;icon&quot; type=&quot;image/png&quot; href=&quot;/favicon.png&quot;&gt;.</translation>
    </message>
    <message>
        <source>Open the sitemap’s URL in a browser to see what it returns, and make it return 200 with a valid sitemap that robots.txt allows. If the sitemap has moved, update its URL in robots.txt or the sitemap index.</source>
        <translation>Otevřete URL mapy webu v prohlížeči, podívejte se, co vrací, a zajistěte, aby vracela 200 s platnou mapou webu, kterou robots.txt povoluje. Pokud se mapa přesunula, aktualizujte její URL v robots.txt nebo v indexu map webu.</translation>
    </message>
    <message>
        <source>Turn on the sitemap in your CMS, or publish an XML file that lists the indexable pages. Then name it in robots.txt: Sitemap: https://example.com/sitemap.xml</source>
        <translation>Zapněte mapu webu ve svém CMS, nebo zveřejněte soubor XML se seznamem indexovatelných stránek. Pak ho uveďte v robots.txt: Sitemap: https://example.com/sitemap.xml</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages took longer to respond than the limit set for this audit.</source>
        <translation>
            <numerusform>Odezva %Ln stránky překročila limit nastavený pro tento audit.</numerusform>
            <numerusform>Odezva %Ln stránek překročila limit nastavený pro tento audit.</numerusform>
            <numerusform>Odezva %Ln stránek překročila limit nastavený pro tento audit.</numerusform>
        </translation>
    </message>
    <message>
        <source>First time the pages in a browser while the server is not busy. If the pages are still slow, turn on page caching or a CDN, and look for slow database queries and calls to other services.</source>
        <translation>Nejprve změřte stránky v prohlížeči, když server není vytížený. Jsou-li stále pomalé, zapněte ukládání stránek do mezipaměti nebo CDN a hledejte pomalé databázové dotazy a volání jiných služeb.</translation>
    </message>
    <message>
        <source>In the template or plugin, write the value for machines rather than as it is displayed: &quot;price&quot;: &quot;1299.50&quot;, &quot;datePublished&quot;: &quot;2026-03-31&quot;, &quot;availability&quot;: &quot;https://schema.org/InStock&quot;. The property’s page on schema.org says which values it takes.</source>
        <translation>V šabloně nebo pluginu zapište hodnotu ve strojové podobě, ne tak, jak se zobrazuje: &quot;price&quot;: &quot;1299.50&quot;, &quot;datePublished&quot;: &quot;2026-03-31&quot;, &quot;availability&quot;: &quot;https://schema.org/InStock&quot;. Povolené hodnoty uvádí stránka dané vlastnosti na schema.org.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a title longer than the character limit set for this audit.</source>
        <translation>
            <numerusform>%Ln stránka má titulek delší než limit počtu znaků nastavený pro tento audit.</numerusform>
            <numerusform>%Ln stránky mají titulek delší než limit počtu znaků nastavený pro tento audit.</numerusform>
            <numerusform>%Ln stránek má titulek delší než limit počtu znaků nastavený pro tento audit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a title shorter than the minimum set for this audit.</source>
        <translation>
            <numerusform>%Ln stránka má titulek kratší než minimum nastavené pro tento audit.</numerusform>
            <numerusform>%Ln stránky mají titulek kratší než minimum nastavené pro tento audit.</numerusform>
            <numerusform>%Ln stránek má titulek kratší než minimum nastavené pro tento audit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a meta description longer than the character limit set for this audit.</source>
        <translation>
            <numerusform>%Ln stránka má meta description delší než limit počtu znaků nastavený pro tento audit.</numerusform>
            <numerusform>%Ln stránky mají meta description delší než limit počtu znaků nastavený pro tento audit.</numerusform>
            <numerusform>%Ln stránek má meta description delší než limit počtu znaků nastavený pro tento audit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a meta description shorter than the minimum set for this audit.</source>
        <translation>
            <numerusform>%Ln stránka má meta description kratší než minimum nastavené pro tento audit.</numerusform>
            <numerusform>%Ln stránky mají meta description kratší než minimum nastavené pro tento audit.</numerusform>
            <numerusform>%Ln stránek má meta description kratší než minimum nastavené pro tento audit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have an H1 longer than the character limit set for this audit.</source>
        <translation>
            <numerusform>%Ln stránka má nadpis H1 delší než limit počtu znaků nastavený pro tento audit.</numerusform>
            <numerusform>%Ln stránky mají nadpis H1 delší než limit počtu znaků nastavený pro tento audit.</numerusform>
            <numerusform>%Ln stránek má nadpis H1 delší než limit počtu znaků nastavený pro tento audit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rechecked: %1</source>
        <translation>Znovu zkontrolováno: %1</translation>
    </message>
    <message>
        <source>Skipped: it matches the exclude pattern %1</source>
        <translation>Přeskočeno: odpovídá vzoru pro vyloučení %1</translation>
    </message>
    <message>
        <source>Skipped: it matches none of the include patterns.</source>
        <translation>Přeskočeno: neodpovídá žádnému vzoru pro zahrnutí.</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Přeskočeno: %1</translation>
    </message>
    <message>
        <source>Crawled: the start URL is crawled whatever the patterns say.</source>
        <translation>Prochází se: počáteční URL se prochází bez ohledu na vzory.</translation>
    </message>
    <message>
        <source>Checked for its status only: it is on another site.</source>
        <translation>Kontroluje se jen stavový kód: je na jiném webu.</translation>
    </message>
    <message>
        <source>Crawled: it matches the include pattern %1</source>
        <translation>Prochází se: odpovídá vzoru pro zahrnutí %1</translation>
    </message>
    <message>
        <source>Crawled: no pattern excludes it.</source>
        <translation>Prochází se: žádný vzor ji nevylučuje.</translation>
    </message>
    <message>
        <source>Ignored. Fix first lists it under Ignored, where you can undo that.</source>
        <translation>Ignorováno. Vrátit to můžete v zobrazení Co opravit pod filtrem Ignorováno.</translation>
    </message>
    <message>
        <source>Copy as ticket</source>
        <translation>Kopírovat jako tiket</translation>
    </message>
    <message>
        <source>Pages, with the problem and the fix…</source>
        <translation>Stránky s problémem a opravou…</translation>
    </message>
    <message>
        <source>Tickets, as Markdown or for Jira…</source>
        <translation>Tikety v Markdownu nebo pro Jiru…</translation>
    </message>
    <message>
        <source>Ignore the selected lines…</source>
        <translation>Ignorovat vybrané řádky…</translation>
    </message>
    <message>
        <source>Ignore on the selected page…</source>
        <translation>Ignorovat na vybrané stránce…</translation>
    </message>
    <message>
        <source>Ignore this check everywhere…</source>
        <translation>Ignorovat tuto kontrolu všude…</translation>
    </message>
    <message>
        <source>Keep a note and a ticket number with this cause</source>
        <translation>Uložit k této příčině poznámku a číslo tiketu</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln ticket(s) as Markdown.</source>
        <translation>
            <numerusform>Zkopírován %Ln tiket jako Markdown.</numerusform>
            <numerusform>Zkopírovány %Ln tikety jako Markdown.</numerusform>
            <numerusform>Zkopírováno %Ln tiketů jako Markdown.</numerusform>
        </translation>
    </message>
    <message>
        <source>CSV for Jira (*.csv)</source>
        <translation>CSV pro Jiru (*.csv)</translation>
    </message>
    <message>
        <source>Ticket number</source>
        <translation>Číslo tiketu</translation>
    </message>
    <message>
        <source>It is no longer ignored.</source>
        <translation>Už se neignoruje.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s)</source>
        <translation>
            <numerusform>%Ln proklik</numerusform>
            <numerusform>%Ln prokliky</numerusform>
            <numerusform>%Ln prokliků</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignored everywhere since %1.</source>
        <translation>Ignorováno všude od %1.</translation>
    </message>
    <message>
        <source>Ignored since %1, for:</source>
        <translation>Ignorováno od %1 pro:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s)</source>
        <translation>
            <numerusform>%Ln příčina</numerusform>
            <numerusform>%Ln příčiny</numerusform>
            <numerusform>%Ln příčin</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>V pořádku</translation>
    </message>
    <message>
        <source>new since %1</source>
        <translation>nové od %1</translation>
    </message>
    <message>
        <source>Sitewalk no longer finds this. It had found:</source>
        <translation>Sitewalk už to nenachází. Dříve našel:</translation>
    </message>
    <message>
        <source>This check ran and found nothing. Why it matters:</source>
        <translation>Tato kontrola proběhla a nic nenašla. Proč na tom záleží:</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Všude</translation>
    </message>
    <message>
        <source>Ignore noindex</source>
        <translation>Ignorovat noindex</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Porovnávání…</translation>
    </message>
    <message>
        <source>What has changed</source>
        <translation>Co se změnilo</translation>
    </message>
    <message>
        <source>New issues</source>
        <translation>Nové problémy</translation>
    </message>
    <message>
        <source>Issues fixed</source>
        <translation>Opravené problémy</translation>
    </message>
    <message>
        <source>Later audits are now compared with %1, in the overview and in the client report.</source>
        <translation>Pozdější audity se nyní v souhrnu i v přehledu pro klienta porovnávají s tímto: %1.</translation>
    </message>
    <message>
        <source>Each audit is now compared with the one before it.</source>
        <translation>Každý audit se nyní porovnává s předchozím.</translation>
    </message>
    <message>
        <source>This is the site&apos;s only crawl. To be rid of it, remove the site under Sites.</source>
        <translation>Toto je jediné procházení webu. Chcete-li se ho zbavit, odeberte web v zobrazení Weby.</translation>
    </message>
    <message>
        <source>Delete %1 and its rechecks? This cannot be undone.</source>
        <translation>Odstranit „%1“ včetně nových kontrol? Tuto akci nelze vrátit.</translation>
    </message>
    <message>
        <source>Delete %1? This cannot be undone.</source>
        <translation>Odstranit „%1“? Tuto akci nelze vrátit.</translation>
    </message>
    <message>
        <source>Name and note…</source>
        <translation>Název a poznámka…</translation>
    </message>
    <message>
        <source>Compare with the current crawl</source>
        <translation>Porovnat s aktuálním procházením</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Odstranit…</translation>
    </message>
    <message>
        <source>The overview and the client report compare later audits with the baseline</source>
        <translation>Souhrn a přehled pro klienta porovnávají pozdější audity s referenčním procházením</translation>
    </message>
    <message>
        <source>Unpin the baseline</source>
        <translation>Odepnout referenční</translation>
    </message>
    <message>
        <source>Pin as baseline</source>
        <translation>Připnout jako referenční</translation>
    </message>
    <message>
        <source>This crawl has no such figures.</source>
        <translation>Toto procházení takové údaje nemá.</translation>
    </message>
    <message>
        <source>New</source>
        <comment>issues</comment>
        <translation>Nové</translation>
    </message>
    <message>
        <source>None of their findings was in the crawl that this one is compared with</source>
        <translation>Žádný z jejich nálezů nebyl v procházení, se kterým se toto porovnává</translation>
    </message>
    <message>
        <source>Fixed</source>
        <comment>issues</comment>
        <translation>Opraveno</translation>
    </message>
    <message>
        <source>Gone since that crawl, or after a recheck</source>
        <translation>Zmizely od onoho procházení nebo po nové kontrole</translation>
    </message>
    <message>
        <source>Ignored</source>
        <comment>issues</comment>
        <translation>Ignorováno</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>checks</comment>
        <translation>V pořádku</translation>
    </message>
    <message>
        <source>Checks that ran and found nothing</source>
        <translation>Kontroly, které proběhly a nic nenašly</translation>
    </message>
    <message>
        <source>Show all topics</source>
        <translation>Zobrazit všechna témata</translation>
    </message>
    <message>
        <source>Type your site&apos;s URL above and press Enter.</source>
        <translation>Zadejte nahoře URL svého webu a stiskněte Enter.</translation>
    </message>
    <message>
        <source>Nothing is ignored. Choose Ignore on a cause that is meant to be so.</source>
        <translation>Nic se neignoruje. U příčiny, která je záměrná, zvolte Ignorovat.</translation>
    </message>
    <message>
        <source>Crawl the site again later, and this shows what has changed.</source>
        <translation>Projděte web později znovu a uvidíte zde, co se změnilo.</translation>
    </message>
    <message>
        <source>No issue is new.</source>
        <translation>Žádný problém není nový.</translation>
    </message>
    <message>
        <source>No issue has been fixed since the crawl that this one is compared with.</source>
        <translation>Od procházení, se kterým se toto porovnává, nebyl opraven žádný problém.</translation>
    </message>
    <message>
        <source>There is none of this kind.</source>
        <translation>Nic tohoto druhu tu není.</translation>
    </message>
    <message>
        <source>A site without errors and warnings</source>
        <translation>Web bez chyb a varování</translation>
    </message>
    <message>
        <source>Site health is %1 of 100</source>
        <translation>Zdraví webu je %1 ze 100</translation>
    </message>
    <message>
        <source>No page was audited, so there is no health.</source>
        <translation>Auditem neprošla žádná stránka, zdraví proto nelze určit.</translation>
    </message>
    <message>
        <source>The health is that of the pages that were crawled.</source>
        <translation>Zdraví se týká jen stránek, které procházení pokrylo.</translation>
    </message>
    <message>
        <source>How it is worked out</source>
        <translation>Jak se počítá</translation>
    </message>
    <message>
        <source>same</source>
        <translation>stejně</translation>
    </message>
    <message>
        <source>Show the latest audit</source>
        <translation>Zobrazit poslední audit</translation>
    </message>
    <message>
        <source>Client report</source>
        <translation>Přehled pro klienta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable</source>
        <translation>
            <numerusform>%Ln indexovatelná</numerusform>
            <numerusform>%Ln indexovatelné</numerusform>
            <numerusform>%Ln indexovatelných</numerusform>
        </translation>
    </message>
    <message>
        <source>Rechecked on %1</source>
        <translation>Nová kontrola %1</translation>
    </message>
    <message>
        <source>Not audited</source>
        <translation>Bez auditu</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>Oproti: %1</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>Bez chyb a varování</translation>
    </message>
    <message>
        <source>Out of 100</source>
        <translation>Ze 100</translation>
    </message>
    <message>
        <source>Found so far</source>
        <translation>Zatím nalezeno</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Vše (%1)</translation>
    </message>
    <message>
        <source>Nothing yet. The pages are audited as they arrive.</source>
        <translation>Zatím nic. Audit stránek probíhá průběžně, jak se načítají.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln chyba</numerusform>
            <numerusform>%Ln chyby</numerusform>
            <numerusform>%Ln chyb</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln varování</numerusform>
            <numerusform>%Ln varování</numerusform>
            <numerusform>%Ln varování</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notice(s)</source>
        <translation>
            <numerusform>%Ln upozornění</numerusform>
            <numerusform>%Ln upozornění</numerusform>
            <numerusform>%Ln upozornění</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Bez problémů</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pozastaveno</translation>
    </message>
    <message>
        <source>Crawling. The time left is for the URLs that have been found so far.</source>
        <translation>Probíhá procházení. Zbývající čas platí pro dosud nalezené URL.</translation>
    </message>
    <message>
        <source>URLs a second</source>
        <translation>URL za sekundu</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Zbývá</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>Všechny změny</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Od %1</translation>
    </message>
    <message>
        <source>No page was added, lost or rewritten, and no issue is new or fixed.</source>
        <translation>Žádná stránka nepřibyla, nezmizela ani nebyla přepsána a žádný problém není nový ani opravený.</translation>
    </message>
    <message>
        <source>Test a URL or a path</source>
        <translation>Otestovat URL nebo cestu</translation>
    </message>
    <message>
        <source>It is tested as a link to a page. robots.txt has a test of its own.</source>
        <translation>Testuje se jako odkaz na stránku. Pro robots.txt je samostatný test.</translation>
    </message>
    <message>
        <source>On the command line: --%1</source>
        <translation>Na příkazovém řádku: --%1</translation>
    </message>
    <message>
        <source>Choosing a preset undoes the one before. Your patterns, speed, proxy and safety checks stay as they are.</source>
        <translation>Výběr předvolby zruší tu předchozí. Vaše vzory, rychlost, proxy a bezpečnostní kontroly se nezmění.</translation>
    </message>
    <message>
        <source>The current settings match “%1”.</source>
        <translation>Aktuální nastavení odpovídá předvolbě „%1“.</translation>
    </message>
    <message>
        <source>The current settings are your own: they match no preset.</source>
        <translation>Aktuální nastavení je vaše vlastní: neodpovídá žádné předvolbě.</translation>
    </message>
    <message>
        <source>Summary: site health and the three things to do</source>
        <translation>Shrnutí: zdraví webu a tři hlavní úkoly</translation>
    </message>
    <message>
        <source>Changes since an earlier crawl</source>
        <translation>Změny od dřívějšího procházení</translation>
    </message>
    <message>
        <source>Causes and fixes, by topic</source>
        <translation>Příčiny a opravy podle témat</translation>
    </message>
    <message>
        <source>The latest migration check, if there is one</source>
        <translation>Poslední kontrola migrace, pokud existuje</translation>
    </message>
    <message>
        <source>Appendix: figures and method</source>
        <translation>Příloha: údaje a metodika</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Oddíly</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Uložit přehled…</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Vybrat logo</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Odebrat logo</translation>
    </message>
    <message>
        <source>There is no earlier crawl</source>
        <translation>Žádné dřívější procházení</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>S ničím</translation>
    </message>
    <message>
        <source>No logo</source>
        <translation>Bez loga</translation>
    </message>
    <message>
        <source>One per line</source>
        <translation>Jeden na řádek</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Hledat v nastavení</translation>
    </message>
    <message>
        <source>Groups of settings</source>
        <translation>Skupiny nastavení</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Předvolby</translation>
    </message>
    <message>
        <source>Include and exclude</source>
        <translation>Zahrnout a vyloučit</translation>
    </message>
    <message>
        <source>This is a page of a site that you have crawled, so Sitewalk explains it.</source>
        <translation>Toto je stránka webu, který jste už prošli, proto ji Sitewalk vysvětluje.</translation>
    </message>
    <message>
        <source>Crawl from this URL instead</source>
        <translation>Raději procházet od této URL</translation>
    </message>
    <message>
        <source>Recheck waits until the running crawl has ended.</source>
        <translation>Nová kontrola počká, až skončí běžící procházení.</translation>
    </message>
    <message>
        <source>Resume or stop this crawl before you recheck it.</source>
        <translation>Před novou kontrolou toto procházení dokončete nebo zastavte.</translation>
    </message>
    <message>
        <source>This is an earlier crawl. Only the latest audit can be rechecked.</source>
        <translation>Toto je dřívější procházení. Znovu zkontrolovat lze jen poslední audit.</translation>
    </message>
    <message>
        <source>A crawl is running. Stop it, or wait until it has ended.</source>
        <translation>Běží procházení. Zastavte ho, nebo počkejte, až skončí.</translation>
    </message>
    <message>
        <source>The migration has been checked. %1</source>
        <translation>Migrace byla zkontrolována. %1</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1, „%2“</translation>
    </message>
    <message>
        <source>There is no row for these dates.</source>
        <translation>Pro toto období není žádný řádek.</translation>
    </message>
    <message>
        <source>Bot hits per day</source>
        <translation>Přístupy robotů za den</translation>
    </message>
    <message>
        <source>Bot hits per day, by bot</source>
        <translation>Přístupy za den podle robota</translation>
    </message>
    <message>
        <source>Bot hits per day, by status</source>
        <translation>Přístupy robotů za den podle kódu</translation>
    </message>
    <message>
        <source>Hits of the selected bot, by status</source>
        <translation>Přístupy vybraného robota podle kódu</translation>
    </message>
    <message>
        <source>Close the details</source>
        <translation>Zavřít podrobnosti</translation>
    </message>
    <message>
        <source>Search result</source>
        <translation>Ve vyhledávání</translation>
    </message>
    <message>
        <source>URLs that are broken, or have an error or a warning of their own. A fault in a shared block, such as the footer, or on most of the site is not counted here: see Fix first.</source>
        <translation>URL, které jsou nefunkční nebo mají vlastní chybu či varování. Závada ve sdíleném bloku, například v patičce, nebo na většině webu se zde nepočítá: viz Co opravit.</translation>
    </message>
    <message>
        <source>Date range: %1</source>
        <translation>Období: %1</translation>
    </message>
    <message>
        <source>Bot hits from %1 to %2, in UTC</source>
        <translation>Přístupy robotů od %1 do %2, v UTC</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Celé období</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s) of the logs</source>
        <translation>
            <numerusform>Poslední %Ln den logů</numerusform>
            <numerusform>Poslední %Ln dny logů</numerusform>
            <numerusform>Posledních %Ln dnů logů</numerusform>
        </translation>
    </message>
    <message>
        <source>From and to…</source>
        <translation>Od–do…</translation>
    </message>
    <message>
        <source>Date range</source>
        <translation>Období</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>První den</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Poslední den</translation>
    </message>
    <message>
        <source>The logs cover %1 to %2. Days are in UTC.</source>
        <translation>Logy pokrývají období od %1 do %2. Dny jsou v UTC.</translation>
    </message>
    <message>
        <source>The first day is after the last.</source>
        <translation>První den je pozdější než poslední.</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Poslední %Ln den</numerusform>
            <numerusform>Poslední %Ln dny</numerusform>
            <numerusform>Posledních %Ln dnů</numerusform>
        </translation>
    </message>
    <message>
        <source>Size is link score. Scroll to zoom, drag to move, double-click to open a branch.</source>
        <translation>Velikost je skóre odkazů. Kolečkem přiblížíte, tažením posunete, dvojklikem otevřete větev.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s) undone.</source>
        <translation>
            <numerusform>Vráceno %Ln rozhodnutí.</numerusform>
            <numerusform>Vrácena %Ln rozhodnutí.</numerusform>
            <numerusform>Vráceno %Ln rozhodnutí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s) rejected.</source>
        <translation>
            <numerusform>Odmítnut %Ln návrh.</numerusform>
            <numerusform>Odmítnuty %Ln návrhy.</numerusform>
            <numerusform>Odmítnuto %Ln návrhů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln redirect(s) accepted for the redirect map.</source>
        <translation>
            <numerusform>Do mapy přesměrování přijato %Ln přesměrování.</numerusform>
            <numerusform>Do mapy přesměrování přijata %Ln přesměrování.</numerusform>
            <numerusform>Do mapy přesměrování přijato %Ln přesměrování.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the redirect</source>
        <translation>Upravit přesměrování</translation>
    </message>
    <message>
        <source>A URL, or a path such as /new-page</source>
        <translation>URL nebo cesta, například /nova-stranka</translation>
    </message>
    <message>
        <source>Accept the suggestion</source>
        <translation>Přijmout návrh</translation>
    </message>
    <message>
        <source>Edit the target…</source>
        <translation>Upravit cíl…</translation>
    </message>
    <message>
        <source>Reject the suggestion</source>
        <translation>Odmítnout návrh</translation>
    </message>
    <message>
        <source>Undo the decision</source>
        <translation>Vrátit rozhodnutí</translation>
    </message>
    <message>
        <source>No selected row has an open suggestion. Edit a row to give it a target.</source>
        <translation>Žádný vybraný řádek nemá nevyřízený návrh. Cíl zadáte úpravou řádku.</translation>
    </message>
    <message>
        <source>No selected row has a decision to undo.</source>
        <translation>Žádný vybraný řádek nemá rozhodnutí, které by šlo vrátit.</translation>
    </message>
    <message>
        <source>&amp;Go to this URL</source>
        <translation>Pře&amp;jít na tuto URL</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Zahodit</translation>
    </message>
    <message>
        <source>Go back to the unedited file. Undo in the editor brings the draft back</source>
        <translation>Vrátit se k neupravenému souboru. Příkaz Zpět v editoru koncept obnoví</translation>
    </message>
    <message>
        <source>Draft, kept in the project</source>
        <translation>Koncept, uložen v projektu</translation>
    </message>
    <message>
        <source>Draft, saved to a file</source>
        <translation>Koncept, uložen do souboru</translation>
    </message>
    <message>
        <source>Draft, not saved</source>
        <translation>Koncept, neuložen</translation>
    </message>
    <message>
        <source>This would replace your draft of robots.txt.</source>
        <translation>Tím se nahradí váš koncept robots.txt.</translation>
    </message>
    <message>
        <source>Replace the draft</source>
        <translation>Nahradit koncept</translation>
    </message>
    <message>
        <source>Your draft of robots.txt is not saved.</source>
        <translation>Váš koncept robots.txt není uložen.</translation>
    </message>
    <message>
        <source>Discard and quit</source>
        <translation>Zahodit a ukončit</translation>
    </message>
    <message>
        <source>Keep the draft</source>
        <translation>Ponechat koncept</translation>
    </message>
    <message>
        <source>URLs or paths to test, one per line</source>
        <translation>URL nebo cesty k otestování, každá na jeden řádek</translation>
    </message>
    <message>
        <source>The part of the site that every view and export keeps to</source>
        <translation>Část webu, na kterou se omezují všechna zobrazení a exporty</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>V čase</translation>
    </message>
    <message>
        <source>This crawl has not fetched the URL.</source>
        <translation>Toto procházení danou URL nenačetlo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URL(s) refer to it</source>
        <translation>
            <numerusform>Odkazuje na ni %Ln URL</numerusform>
            <numerusform>Odkazují na ni %Ln URL</numerusform>
            <numerusform>Odkazuje na ni %Ln URL</numerusform>
        </translation>
    </message>
    <message>
        <source>Links %1 in, %2 out</source>
        <translation>Odkazy: %1 sem, %2 ven</translation>
    </message>
    <message>
        <source>Links %1 in</source>
        <translation>Odkazy: %1 sem</translation>
    </message>
    <message>
        <source>All links to it</source>
        <translation>Všechny odkazy na ni</translation>
    </message>
    <message>
        <source>Compare with its duplicate</source>
        <translation>Porovnat s duplicitou</translation>
    </message>
    <message>
        <source>Try another title</source>
        <translation>Zkusit jiný titulek</translation>
    </message>
    <message>
        <source>Verdicts of search engines</source>
        <translation>Verdikty vyhledávačů</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Další</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nic neodpovídá.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Najít</translation>
    </message>
    <message>
        <source>Find a view, a check, a URL or a command</source>
        <translation>Najít zobrazení, kontrolu, URL nebo příkaz</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Výsledky</translation>
    </message>
    <message>
        <source>Your site&apos;s URL, such as example.com</source>
        <translation>URL vašeho webu, např. example.com</translation>
    </message>
    <message>
        <source>Site URL</source>
        <translation>URL webu</translation>
    </message>
    <message>
        <source>Current crawl</source>
        <translation>Aktuální procházení</translation>
    </message>
    <message>
        <source>Crawl</source>
        <comment>verb</comment>
        <translation>Projít</translation>
    </message>
    <message>
        <source>Name, pin or delete crawls…</source>
        <translation>Pojmenovat, připnout či odstranit procházení…</translation>
    </message>
    <message>
        <source>C&amp;lient report…</source>
        <translation>Přehled pro &amp;klienta…</translation>
    </message>
    <message>
        <source>T&amp;ickets…</source>
        <translation>T&amp;ikety…</translation>
    </message>
    <message>
        <source>Export the redirect map…</source>
        <translation>Exportovat mapu přesměrování…</translation>
    </message>
    <message>
        <source>Export the redirect map</source>
        <translation>Export mapy přesměrování</translation>
    </message>
    <message>
        <source>Remove all imported bot hits from the project? The log files stay as they are.</source>
        <translation>Odebrat z projektu všechny importované přístupy robotů? Soubory logů zůstanou beze změny.</translation>
    </message>
    <message>
        <source>Block this bot…</source>
        <translation>Blokovat robota…</translation>
    </message>
    <message>
        <source>Add every URL that the crawl lacks, whatever the dates and filters</source>
        <translation>Přidat všechny URL, které v procházení chybějí, bez ohledu na období a filtry</translation>
    </message>
    <message>
        <source>Choose the IP address ranges that the search engines publish</source>
        <translation>Vyberte rozsahy IP adres, které zveřejňují vyhledávače</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Ověřit</translation>
    </message>
    <message>
        <source>&amp;Sites</source>
        <translation>&amp;Weby</translation>
    </message>
    <message>
        <source>Type a &amp;URL</source>
        <translation>Zadat &amp;URL</translation>
    </message>
    <message>
        <source>Na&amp;me the current crawl…</source>
        <translation>Po&amp;jmenovat aktuální procházení…</translation>
    </message>
    <message>
        <source>&amp;Delete the current crawl…</source>
        <translation>O&amp;dstranit aktuální procházení…</translation>
    </message>
    <message>
        <source>Find &amp;anything…</source>
        <translation>&amp;Najít cokoli…</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Přejít na</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Zobrazení</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Příkaz</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Nabídka</translation>
    </message>
    <message>
        <source>Fetch again what failed, returned 5xx or is unverified</source>
        <translation>Znovu načíst, co selhalo, vrátilo 5xx nebo není ověřeno</translation>
    </message>
    <message>
        <source>Test a robots.txt</source>
        <translation>Otestovat robots.txt</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Weby</translation>
    </message>
    <message>
        <source>Test and edit</source>
        <translation>Test a úpravy</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Porovnání</translation>
    </message>
    <message>
        <source>Search and extract</source>
        <translation>Hledání a extrakce</translation>
    </message>
    <message>
        <source>%1 URLs/s</source>
        <translation>%1 URL/s</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>omezeno</translation>
    </message>
    <message>
        <source>Render JavaScript</source>
        <translation>Vykreslit JavaScript</translation>
    </message>
    <message>
        <source>crawled today, %1</source>
        <translation>procházeno dnes, %1</translation>
    </message>
    <message>
        <source>crawled yesterday</source>
        <translation>procházeno včera</translation>
    </message>
    <message>
        <source>crawled on %1</source>
        <translation>procházeno %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new error(s)</source>
        <translation>
            <numerusform>%Ln nová chyba</numerusform>
            <numerusform>%Ln nové chyby</numerusform>
            <numerusform>%Ln nových chyb</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new warning(s)</source>
        <translation>
            <numerusform>%Ln nové varování</numerusform>
            <numerusform>%Ln nová varování</numerusform>
            <numerusform>%Ln nových varování</numerusform>
        </translation>
    </message>
    <message>
        <source>No new problems</source>
        <translation>Bez nových problémů</translation>
    </message>
    <message>
        <source>Crawling…</source>
        <translation>Procházení…</translation>
    </message>
    <message>
        <source>Rename or remove</source>
        <translation>Přejmenovat nebo odebrat</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Přejmenovat…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Odebrat…</translation>
    </message>
    <message>
        <source>Your sites</source>
        <translation>Vaše weby</translation>
    </message>
    <message>
        <source>Start audit</source>
        <translation>Spustit audit</translation>
    </message>
    <message>
        <source>Rename the site</source>
        <translation>Přejmenovat web</translation>
    </message>
    <message>
        <source>Its name here and in client reports. Leave it empty for the host&apos;s.</source>
        <translation>Jeho název zde a v přehledech pro klienta. Necháte-li pole prázdné, použije se název hostitele.</translation>
    </message>
    <message>
        <source>Delete %1 with all of its crawls? This cannot be undone.</source>
        <translation>Odstranit %1 se všemi procházeními? Tuto akci nelze vrátit.</translation>
    </message>
    <message>
        <source>Remove %1 from the list? Its file stays where it is: %2</source>
        <translation>Odebrat %1 ze seznamu? Soubor zůstane na svém místě: %2</translation>
    </message>
    <message>
        <source>The project is in use, and was not deleted.</source>
        <translation>Projekt se právě používá, a nebyl proto odstraněn.</translation>
    </message>
    <message>
        <source>Show them in Fix first</source>
        <translation>Zobrazit v Co opravit</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zpět</translation>
    </message>
    <message>
        <source>the home page</source>
        <translation>úvodní stránka</translation>
    </message>
    <message>
        <source>The audit found %1 %2. One of them:</source>
        <translation>Audit našel %1 %2. Jeden z nich:</translation>
    </message>
    <message>
        <source>Newly broken</source>
        <translation>Nově nefunkční</translation>
    </message>
    <message>
        <source>Index state</source>
        <translation>Stav v indexu</translation>
    </message>
    <message>
        <source>Index history</source>
        <translation>Historie indexace</translation>
    </message>
    <message>
        <source>Note or ticket…</source>
        <translation>Poznámka či tiket…</translation>
    </message>
    <message>
        <source>health %1</source>
        <translation>zdraví %1</translation>
    </message>
    <message>
        <source>Causes as a table</source>
        <translation>Příčiny jako tabulka</translation>
    </message>
    <message>
        <source>The crawl&apos;s name. An empty one removes it.</source>
        <translation>Název procházení. Prázdný ho odstraní.</translation>
    </message>
    <message>
        <source>A note. An empty one removes it.</source>
        <translation>Poznámka. Prázdná ji odstraní.</translation>
    </message>
    <message>
        <source>Give at least one of these: %1.</source>
        <translation>Zadejte alespoň jednu z těchto voleb: %1.</translation>
    </message>
    <message>
        <source>Only a finished crawl of the site, or an imported one, can be the baseline.</source>
        <translation>Referenční může být jen dokončené nebo importované procházení webu.</translation>
    </message>
    <message>
        <source>The cause&apos;s number in the report causes.</source>
        <translation>Číslo příčiny v přehledu causes.</translation>
    </message>
    <message>
        <source>Name the cause with --cause and its number in the report causes.</source>
        <translation>Určete příčinu volbou --cause a jejím číslem z přehledu causes.</translation>
    </message>
    <message>
        <source>Name a crawl, keep a note on it, or pin it as the baseline.</source>
        <translation>Pojmenuje procházení, uloží k němu poznámku nebo ho připne jako referenční.</translation>
    </message>
    <message>
        <source>Keep a note and a ticket number with a cause.</source>
        <translation>Uloží k příčině poznámku a číslo tiketu.</translation>
    </message>
    <message>
        <source>The status is 200, or 301 with a replacement that returns 200, or 410 for a page that was removed on purpose.</source>
        <translation>Stav je 200, nebo 301 s náhradou, která vrací 200, nebo 410 u záměrně odstraněné stránky.</translation>
    </message>
    <message>
        <source>Pages moved without a redirect</source>
        <translation>Stránky přesunuté bez přesměrování</translation>
    </message>
    <message>
        <source>After rechecks</source>
        <translation>Po nové kontrole</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Nezkontrolováno: %1.</translation>
    </message>
    <message>
        <source>Lost pages that the map forgets: %1.</source>
        <translation>Ztracené stránky, které v mapě chybějí: %1.</translation>
    </message>
    <message>
        <source>The target %1 returned %2 when it was last fetched.</source>
        <translation>Cíl %1 při posledním stažení vrátil %2.</translation>
    </message>
    <message>
        <source>No crawl has seen the target %1, so check its spelling.</source>
        <translation>Na cíl %1 žádné procházení nenarazilo, zkontrolujte proto, zda v něm není překlep.</translation>
    </message>
    <message>
        <source>should redirect to %1</source>
        <translation>má přesměrovat na %1</translation>
    </message>
    <message>
        <source>Targets to check in all: %1.</source>
        <translation>Cílů ke kontrole celkem: %1.</translation>
    </message>
    <message>
        <source>The redirects of the old site’s URLs were tested.</source>
        <translation>Přesměrování URL starého webu byla otestována.</translation>
    </message>
    <message>
        <source>The closest live page is %1.</source>
        <translation>Nejbližší funkční stránka je %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) moved to a new URL without a redirect to it.</source>
        <translation>
            <numerusform>%Ln stránka se přesunula na novou URL bez přesměrování.</numerusform>
            <numerusform>%Ln stránky se přesunuly na novou URL bez přesměrování.</numerusform>
            <numerusform>%Ln stránek se přesunulo na novou URL bez přesměrování.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of the two crawls covered only part of the site, so more may have changed, and what seems new may only have been missed before.</source>
        <translation>Jedno z obou procházení pokrylo jen část webu, takže se mohlo změnit více a to, co se zdá nové, mohlo být dříve jen přehlédnuto.</translation>
    </message>
    <message>
        <source>This check did not run to its end, so the audit keeps the last one that did.</source>
        <translation>Tato kontrola nedoběhla do konce, proto audit ponechává poslední, která doběhla.</translation>
    </message>
    <message>
        <source>Open it and press Analyse to see its health.</source>
        <translation>Otevřete ho a stiskněte Analyzovat, abyste viděli jeho zdraví.</translation>
    </message>
    <message>
        <source>The index state is an estimate, which no search engine has confirmed. Google says that it treats 404 and 410 alike.</source>
        <translation>Stav v indexu je odhad, který žádný vyhledávač nepotvrdil. Google uvádí, že s 404 a 410 zachází stejně.</translation>
    </message>
    <message>
        <source>Lost pages and traffic</source>
        <translation>Ztracené stránky a návštěvnost</translation>
    </message>
    <message>
        <source>Status %2; crawls in a row: %1</source>
        <translation>Stav %2; procházení v řadě: %1</translation>
    </message>
    <message>
        <source>No URL returned an error.</source>
        <translation>Žádná URL nevrátila chybu.</translation>
    </message>
    <message>
        <source>No URL has failed, so there is nothing to retry.</source>
        <translation>Žádná URL neselhala, není tedy co opakovat.</translation>
    </message>
    <message>
        <source>URLs to retry: %1. The other results are kept.</source>
        <translation>URL k opakování: %1. Ostatní výsledky zůstávají.</translation>
    </message>
    <message>
        <source>URLs to recheck: %1. The other results are kept.</source>
        <translation>URL k nové kontrole: %1. Ostatní výsledky zůstávají.</translation>
    </message>
    <message>
        <source>URLs to add: %1. The other results are kept.</source>
        <translation>URL k přidání: %1. Ostatní výsledky zůstávají.</translation>
    </message>
    <message>
        <source>This will be ignored, in later crawls too:</source>
        <translation>Toto se bude ignorovat, a to i v dalších procházeních:</translation>
    </message>
    <message>
        <source>Show the page&apos;s source</source>
        <translation>Zobrazit zdroj stránky</translation>
    </message>
    <message>
        <source>%1, after its rechecks</source>
        <translation>%1, po nových kontrolách</translation>
    </message>
    <message>
        <source>It is the baseline that later audits are compared with.</source>
        <translation>Je to referenční procházení, s nímž se porovnávají pozdější audity.</translation>
    </message>
    <message>
        <source>Each page has a share of the 100 points, by its link score and its clicks in Search Console, if you have imported those. Each kind of error on a page takes %1% of what the page has left, and each kind of warning %2%. A fault that keeps a page out of search results takes all of it. Where two causes of one kind share a page, the first is charged. Notices and ignored issues cost nothing.</source>
        <translation>Každá stránka má podíl na 100 bodech podle svého skóre odkazů a podle kliknutí v Search Console, pokud jste je importovali. Každý druh chyby na stránce ubírá %1 % z toho, co stránce zbývá, a každý druh varování %2 %. Závada, která stránku vyřazuje z výsledků vyhledávání, ubírá vše. Mají-li dvě příčiny téhož druhu společnou stránku, započte se první. Upozornění a ignorované problémy neubírají nic.</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Nic nenalezeno</translation>
    </message>
    <message>
        <source>No setting matches “%1”. Try another word, or a flag of the command line. Passwords, cookies and headers are under Sign in, since they are never stored.</source>
        <translation>Výrazu „%1“ neodpovídá žádné nastavení. Zkuste jiné slovo nebo volbu příkazového řádku. Hesla, cookies a hlavičky najdete pod Přihlásit se, protože se nikdy neukládají.</translation>
    </message>
    <message>
        <source>Rechecking…</source>
        <translation>Probíhá nová kontrola…</translation>
    </message>
    <message>
        <source>Stopped. The URLs that were not fetched again keep their earlier results.</source>
        <translation>Zastaveno. URL, které se znovu nestáhly, si ponechávají dřívější výsledky.</translation>
    </message>
    <message>
        <source>The migration check was stopped. %1</source>
        <translation>Kontrola migrace byla zastavena. %1</translation>
    </message>
    <message>
        <source>A later crawl or recheck was interrupted. Resume continues it where it left off.</source>
        <translation>Pozdější procházení nebo nová kontrola byly přerušeny. Tlačítko Pokračovat naváže tam, kde skončily.</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>Ve zkratce</translation>
    </message>
    <message numerus="yes">
        <source>Your %Ln site(s). Type above to find one.</source>
        <translation>
            <numerusform>Máte %Ln web. Najdete ho psaním do pole výše.</numerusform>
            <numerusform>Máte %Ln weby. Hledejte psaním do pole výše.</numerusform>
            <numerusform>Máte %Ln webů. Hledejte psaním do pole výše.</numerusform>
        </translation>
    </message>
    <message>
        <source>Post new errors and warnings, or a failed crawl, to this webhook of Slack, Mattermost or your own. It is never stored in the project.</source>
        <translation>Posílat nové chyby a varování nebo zprávu o selhání procházení na tento webhook (Slack, Mattermost nebo vlastní). Do projektu se nikdy neukládá.</translation>
    </message>
    <message>
        <source>Mail them to this address. May be repeated.</source>
        <translation>Posílat je e-mailem na tuto adresu. Lze opakovat.</translation>
    </message>
    <message>
        <source>Show them in a desktop notification.</source>
        <translation>Zobrazovat je v oznámení na ploše.</translation>
    </message>
    <message>
        <source>The mail server, or set SITEWALK_SMTP. Port 465 uses TLS at once, any other STARTTLS.</source>
        <translation>Poštovní server; lze též nastavit SITEWALK_SMTP. Port 465 používá rovnou TLS, ostatní STARTTLS.</translation>
    </message>
    <message>
        <source>The mail server&apos;s login, or set SITEWALK_SMTP_USER.</source>
        <translation>Přihlášení k poštovnímu serveru; lze též nastavit SITEWALK_SMTP_USER.</translation>
    </message>
    <message>
        <source>The sender. By default that login, or else the first recipient.</source>
        <translation>Odesílatel. Výchozí je toto přihlašovací jméno, jinak první příjemce.</translation>
    </message>
    <message>
        <source>--login-browser opens one.</source>
        <translation>Otevře ho --login-browser.</translation>
    </message>
    <message>
        <source>The page with the site&apos;s login form. The crawl signs in there, and again if the session ends.</source>
        <translation>Stránka s přihlašovacím formulářem webu. Procházení se na ní přihlásí, a skončí-li relace, přihlásí se znovu.</translation>
    </message>
    <message>
        <source>A field of that form, or set SITEWALK_LOGIN_FIELD, one a line. The names user and password stand for its two boxes. May be repeated.</source>
        <translation>Pole tohoto formuláře; lze též nastavit SITEWALK_LOGIN_FIELD, jedno na řádek. Názvy user a password zastupují pole pro jméno a heslo. Lze opakovat.</translation>
    </message>
    <message>
        <source>Open the login page in a browser window, where you sign in yourself: for scripts, single sign-on or a second factor.</source>
        <translation>Otevřít přihlašovací stránku v okně prohlížeče, kde se přihlásíte sami: pro skripty, jednotné přihlášení (SSO) nebo dvoufázové ověření.</translation>
    </message>
    <message>
        <source>Name a project, as in: sitewalk-cli mcp example.sitewalk</source>
        <translation>Zadejte projekt, například: sitewalk-cli mcp example.sitewalk</translation>
    </message>
    <message>
        <source>--allow-crawl repeats the last crawl of the site, and %1 has none. Crawl the site first.</source>
        <translation>--allow-crawl opakuje poslední procházení webu, ale %1 žádné nemá. Nejprve web projděte.</translation>
    </message>
    <message>
        <source>Let the assistant recheck causes and crawl the project&apos;s site, and no other.</source>
        <translation>Povolit asistentovi znovu kontrolovat příčiny a procházet web projektu, ale žádný jiný.</translation>
    </message>
    <message>
        <source>Serve the audit to a coding assistant, by the Model Context Protocol.</source>
        <translation>Zpřístupnit audit programovacímu asistentovi přes Model Context Protocol.</translation>
    </message>
    <message>
        <source>It repeats the project&apos;s latest audit with its settings. What is not given stays as it was.</source>
        <translation>Opakuje poslední audit projektu s jeho nastavením. Co nezadáte, zůstane beze změny.</translation>
    </message>
    <message>
        <source>How often to crawl.</source>
        <translation>Jak často procházet.</translation>
    </message>
    <message>
        <source>The local time. By default 03:00.</source>
        <translation>Místní čas. Výchozí je 03:00.</translation>
    </message>
    <message>
        <source>The day of the week, such as monday, or of the month. By default today&apos;s.</source>
        <translation>Den v týdnu, například monday, nebo den v měsíci. Výchozí je dnešní.</translation>
    </message>
    <message>
        <source>Which audits to keep: all (the default), the last N, or thin for fewer as they age. Named ones always stay.</source>
        <translation>Které audity ponechat: all (výchozí), posledních N, nebo thin (čím starší, tím méně). Pojmenované zůstávají vždy.</translation>
    </message>
    <message>
        <source>Remove the project&apos;s schedule.</source>
        <translation>Odstranit plán projektu.</translation>
    </message>
    <message>
        <source>Run the project&apos;s schedule at once.</source>
        <translation>Spustit plán projektu hned.</translation>
    </message>
    <message>
        <source>Send a test alert to the targets of the project&apos;s schedule.</source>
        <translation>Poslat zkušební výstrahu příjemcům z plánu projektu.</translation>
    </message>
    <message>
        <source>List all schedules, each with its last run.</source>
        <translation>Vypsat všechny plány a jejich poslední spuštění.</translation>
    </message>
    <message>
        <source>Run the schedules that are due. The timer calls this.</source>
        <translation>Spustit plány, jejichž čas nastal. Toto volá časovač.</translation>
    </message>
    <message>
        <source>The crawl stays due.</source>
        <translation>Procházení dál čeká na spuštění.</translation>
    </message>
    <message>
        <source>--every takes day, week or month, not “%1”.</source>
        <translation>--every přijímá day, week nebo month, ne „%1“.</translation>
    </message>
    <message>
        <source>--at takes a time from 00:00 to 23:59, not “%1”.</source>
        <translation>--at přijímá čas od 00:00 do 23:59, ne „%1“.</translation>
    </message>
    <message>
        <source>--trust-project accepts them.</source>
        <translation>Přijmete je pomocí --trust-project.</translation>
    </message>
    <message>
        <source>The schedule is off.</source>
        <translation>Plán je vypnutý.</translation>
    </message>
    <message>
        <source>Name a project with --every day, week or month, or with one of --off, --run-now and --send-test. --list and --run-due stand alone.</source>
        <translation>Zadejte projekt a k němu --every day, week nebo month, případně jednu z voleb --off, --run-now a --send-test. --list a --run-due se zadávají samostatně.</translation>
    </message>
    <message>
        <source>%1 has no schedule.</source>
        <translation>%1 nemá žádný plán.</translation>
    </message>
    <message>
        <source>--every sets one.</source>
        <translation>Nastavíte ho pomocí --every.</translation>
    </message>
    <message>
        <source>Crawl a site regularly, and alert when something breaks.</source>
        <translation>Pravidelně procházet web a poslat výstrahu, když se něco pokazí.</translation>
    </message>
    <message>
        <source>Desktop notification</source>
        <translation>Oznámení na ploše</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>The webhook must be a whole URL that begins with https:// or http://.</source>
        <translation>Webhook musí být úplná URL začínající na https:// nebo http://.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln search click(s) at stake</source>
        <translation>
            <numerusform>v ohrožení %Ln proklik z vyhledávání</numerusform>
            <numerusform>v ohrožení %Ln prokliky z vyhledávání</numerusform>
            <numerusform>v ohrožení %Ln prokliků z vyhledávání</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors and search engines may meet the same problem, and new faults go unnoticed until a crawl succeeds.</source>
        <translation>Na stejný problém mohou narazit i návštěvníci a vyhledávače. Dokud se procházení nezdaří, zůstanou nové závady neodhaleny.</translation>
    </message>
    <message>
        <source>This is a test. An alert comes when a crawl finds a new error or warning, or fails.</source>
        <translation>Toto je zkouška. Výstraha přijde, když procházení najde novou chybu či varování nebo když selže.</translation>
    </message>
    <message numerus="yes">
        <source>Fix first lists %Ln more.</source>
        <translation>
            <numerusform>V zobrazení Co opravit je ještě %Ln další.</numerusform>
            <numerusform>V zobrazení Co opravit jsou ještě %Ln další.</numerusform>
            <numerusform>V zobrazení Co opravit je ještě %Ln dalších.</numerusform>
        </translation>
    </message>
    <message>
        <source>The crawl of %1 failed</source>
        <translation>Procházení webu %1 selhalo</translation>
    </message>
    <message>
        <source>Test alert for %1</source>
        <translation>Zkušební výstraha pro %1</translation>
    </message>
    <message>
        <source>The webhook at %1 did not take the message (%2).</source>
        <translation>Webhook na %1 zprávu nepřijal (%2).</translation>
    </message>
    <message>
        <source>No way to alert you is chosen, so there is nothing to test.</source>
        <translation>Není zvolen žádný způsob doručení výstrah, takže není co zkoušet.</translation>
    </message>
    <message>
        <source>%1: sent.</source>
        <translation>%1: odesláno.</translation>
    </message>
    <message>
        <source>The mail server %1 refused the user name or the password.</source>
        <translation>Poštovní server %1 odmítl uživatelské jméno nebo heslo.</translation>
    </message>
    <message>
        <source>The certificate of the mail server %1 is not trusted (%2).</source>
        <translation>Certifikát poštovního serveru %1 není důvěryhodný (%2).</translation>
    </message>
    <message>
        <source>The mail server %1 offers no encryption on that port, so nothing was sent.</source>
        <translation>Poštovní server %1 na tomto portu nenabízí šifrování, proto se nic neodeslalo.</translation>
    </message>
    <message>
        <source>The mail server %1 did not take the message (%2).</source>
        <translation>Poštovní server %1 zprávu nepřijal (%2).</translation>
    </message>
    <message>
        <source>“%1” is not an e-mail address such as ann@example.com.</source>
        <translation>„%1“ není e-mailová adresa ve tvaru ann@example.com.</translation>
    </message>
    <message>
        <source>Alerts by e-mail need your SMTP server, such as smtp.example.com:587.</source>
        <translation>Pro výstrahy e-mailem je potřeba váš server SMTP, například smtp.example.com:587.</translation>
    </message>
    <message>
        <source>Give the SMTP server as a host and a port, such as smtp.example.com:587, without a user name.</source>
        <translation>Server SMTP zadejte jako hostitele a port, například smtp.example.com:587, bez uživatelského jména.</translation>
    </message>
    <message>
        <source>The session has ended. Sign in again in the browser window, then close that window.</source>
        <translation>Relace skončila. Přihlaste se znovu v okně prohlížeče a pak ho zavřete.</translation>
    </message>
    <message>
        <source>Sign in in the browser window, then close that window. The crawl begins with its session.</source>
        <translation>Přihlaste se v okně prohlížeče a pak ho zavřete. Procházení začne s jeho relací.</translation>
    </message>
    <message>
        <source>The sign-in may not have worked: some pages still ask for a login, and no page so far looks different from when signed out.</source>
        <translation>Přihlášení se možná nezdařilo: některé stránky ho stále vyžadují a žádná zatím nevypadá jinak než bez přihlášení.</translation>
    </message>
    <message>
        <source>The browser window could not be opened: %1</source>
        <translation>Okno prohlížeče se nepodařilo otevřít: %1</translation>
    </message>
    <message>
        <source>The browser window was closed before the site had set a cookie, so there is no session to take.</source>
        <translation>Okno prohlížeče bylo zavřeno dřív, než web nastavil cookie, takže nelze převzít žádnou relaci.</translation>
    </message>
    <message>
        <source>The login form would send the password to another host, %1, so it was not sent.</source>
        <translation>Přihlašovací formulář by poslal heslo jinému hostiteli, %1, proto nebyl odeslán.</translation>
    </message>
    <message>
        <source>The login form would send the password unencrypted, to %1, so it was not sent.</source>
        <translation>Přihlašovací formulář by poslal heslo nešifrovaně na %1, proto nebyl odeslán.</translation>
    </message>
    <message>
        <source>The login page leads to another site, %1, as single sign-on does.</source>
        <translation>Přihlašovací stránka vede na jiný web, %1, jako u jednotného přihlášení (SSO).</translation>
    </message>
    <message>
        <source>The login page %1 could not be loaded: %2.</source>
        <translation>Přihlašovací stránku %1 se nepodařilo načíst: %2.</translation>
    </message>
    <message>
        <source>The login form could not be sent: %1.</source>
        <translation>Přihlašovací formulář se nepodařilo odeslat: %1.</translation>
    </message>
    <message>
        <source>It showed the login form again.</source>
        <translation>Znovu zobrazil přihlašovací formulář.</translation>
    </message>
    <message>
        <source>The site asks for a second factor, such as a code.</source>
        <translation>Web vyžaduje dvoufázové ověření, například kódem.</translation>
    </message>
    <message>
        <source>The site refused the login. %1 The password was tried once.</source>
        <translation>Web přihlášení odmítl. %1 Heslo bylo vyzkoušeno jednou.</translation>
    </message>
    <message>
        <source>It says: “%1”</source>
        <translation>Uvádí: „%1“</translation>
    </message>
    <message>
        <source>The login form has no field with the name that you gave in field %1. Its fields are: %2.</source>
        <translation>Přihlašovací formulář nemá pole s názvem, který jste zadali u pole číslo %1. Jeho pole: %2.</translation>
    </message>
    <message>
        <source>No password is given for the login form. Its fields are: %1.</source>
        <translation>Pro přihlašovací formulář není zadáno heslo. Jeho pole: %1.</translation>
    </message>
    <message>
        <source>%1 has no form with a password box. Check the URL. The form may also be made by a script, or ask for the password in a second step.</source>
        <translation>Na %1 není formulář s polem pro heslo. Zkontrolujte URL. Formulář také může vytvářet skript, nebo se na heslo ptá až ve druhém kroku.</translation>
    </message>
    <message>
        <source>The login form at %1 is sent by a script.</source>
        <translation>Přihlašovací formulář na %1 se odesílá skriptem.</translation>
    </message>
    <message>
        <source>The login form at %1 has a CAPTCHA.</source>
        <translation>Přihlašovací formulář na %1 obsahuje test CAPTCHA.</translation>
    </message>
    <message>
        <source>You can sign in in a browser window instead.</source>
        <translation>Místo toho se můžete přihlásit v okně prohlížeče.</translation>
    </message>
    <message>
        <source>Give the URL of the login page too.</source>
        <translation>Zadejte i URL přihlašovací stránky.</translation>
    </message>
    <message>
        <source>The login page “%1” is not a URL or a path.</source>
        <translation>Přihlašovací stránka „%1“ není URL ani cesta.</translation>
    </message>
    <message>
        <source>Give the password for the login form, or sign in in a browser window.</source>
        <translation>Zadejte heslo pro přihlašovací formulář, nebo se přihlaste v okně prohlížeče.</translation>
    </message>
    <message>
        <source>Give each field of the login form as NAME=VALUE.</source>
        <translation>Každé pole přihlašovacího formuláře zadejte ve tvaru NÁZEV=HODNOTA.</translation>
    </message>
    <message>
        <source>No desktop notification could be shown: you were not logged in to a desktop, or it has no notification service.</source>
        <translation>Oznámení na ploše nešlo zobrazit: nebyli jste přihlášeni do grafického prostředí, nebo v něm chybí služba oznámení.</translation>
    </message>
    <message>
        <source>%1 could not be removed (%2).</source>
        <translation>%1 se nepodařilo odstranit (%2).</translation>
    </message>
    <message>
        <source>A folder with a line break in its name cannot be given to a timer.</source>
        <translation>Složku se zalomením řádku v názvu nelze předat časovači.</translation>
    </message>
    <message>
        <source>This computer has neither a systemd user session nor cron.</source>
        <translation>V tomto počítači není uživatelská relace systemd ani cron.</translation>
    </message>
    <message>
        <source>The crawls to keep are all, thin, or a number from %1 up, not “%2”.</source>
        <translation>Ponechávaná procházení zadejte jako all, thin nebo číslo od %1 výš, ne „%2“.</translation>
    </message>
    <message>
        <source>it stayed locked</source>
        <translation>zůstala zamčená</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Každý den</translation>
    </message>
    <message>
        <source>Every week</source>
        <translation>Každý týden</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>Každý měsíc</translation>
    </message>
    <message>
        <source>A daily schedule takes no day.</source>
        <translation>U denního plánu se den nezadává.</translation>
    </message>
    <message>
        <source>A weekly schedule takes a day from monday to sunday, not “%1”.</source>
        <translation>Týdenní plán přijímá den od monday do sunday, ne „%1“.</translation>
    </message>
    <message>
        <source>A monthly schedule takes a day from 1 to 31, not “%1”.</source>
        <translation>Měsíční plán přijímá den od 1 do 31, ne „%1“.</translation>
    </message>
    <message>
        <source>Every day at %1</source>
        <translation>Každý den v %1</translation>
    </message>
    <message>
        <source>Every week: %1 at %2</source>
        <translation>Každý týden: %1 v %2</translation>
    </message>
    <message>
        <source>Every month on day %1 at %2</source>
        <translation>Každý měsíc %1. dne v %2</translation>
    </message>
    <message>
        <source>%1 is damaged, so no schedule runs. Correct it, or delete it and set the schedules again.</source>
        <translation>Soubor %1 je poškozený, proto se žádný plán nespouští. Opravte ho, nebo ho odstraňte a nastavte plány znovu.</translation>
    </message>
    <message>
        <source>%1 cannot be changed: its folder is read-only or full, or another Sitewalk holds it.</source>
        <translation>Soubor %1 nelze změnit: jeho složka je jen pro čtení nebo plná, případně ho používá jiný Sitewalk.</translation>
    </message>
    <message>
        <source>The environment of scheduled runs lacks %1.</source>
        <translation>V prostředí plánovaných spuštění chybí %1.</translation>
    </message>
    <message>
        <source>The keyring did not give out the schedule&apos;s secrets (%1). It is open only while you are logged in.</source>
        <translation>Klíčenka nevydala tajné údaje plánu (%1). Je odemčená, jen když jste přihlášeni do systému.</translation>
    </message>
    <message>
        <source>There is no keyring, so the webhook is kept in %1, which only you can read.</source>
        <translation>Klíčenka není k dispozici, proto je webhook uložen v souboru %1, který můžete číst jen vy.</translation>
    </message>
    <message>
        <source>The keyring still holds secrets of %1 under the name Sitewalk (%2).</source>
        <translation>V klíčence pod názvem Sitewalk zůstávají tajné údaje webu %1 (%2).</translation>
    </message>
    <message>
        <source>The report %1 has no column “%2”. Its columns are: %3.</source>
        <translation>Přehled %1 nemá sloupec „%2“. Jeho sloupce: %3.</translation>
    </message>
    <message>
        <source>The column %1 cannot be tested with “%2”. It takes: %3.</source>
        <translation>Sloupec %1 nelze testovat pomocí „%2“. Přijímá: %3.</translation>
    </message>
    <message>
        <source>Its segments are: %1.</source>
        <translation>Jeho segmenty: %1.</translation>
    </message>
    <message>
        <source>The last alert told of this failure already.</source>
        <translation>O tomto selhání už informovala poslední výstraha.</translation>
    </message>
    <message>
        <source>There is no earlier audit to compare with, so no alert was sent.</source>
        <translation>Chybí dřívější audit k porovnání, proto se výstraha neposlala.</translation>
    </message>
    <message>
        <source>There is no new error or warning, so no alert was sent.</source>
        <translation>Nepřibyla žádná chyba ani varování, proto se výstraha neposlala.</translation>
    </message>
    <message>
        <source>Sending the alert</source>
        <translation>Odesílání výstrahy</translation>
    </message>
    <message>
        <source>An alert was not delivered. %1</source>
        <translation>Výstraha nebyla doručena. %1</translation>
    </message>
    <message>
        <source>The last crawl of this site had credentials that the schedule lacks. Give them to the schedule, or confirm that there are none.</source>
        <translation>Poslední procházení tohoto webu mělo přihlašovací údaje, které plán nemá. Zadejte je do plánu, nebo potvrďte, že žádné nejsou.</translation>
    </message>
    <message>
        <source>Save the schedule again to accept them.</source>
        <translation>Přijmete je opětovným uložením plánu.</translation>
    </message>
    <message>
        <source>It is not tried again until you save the schedule anew.</source>
        <translation>Další pokus proběhne, až plán znovu uložíte.</translation>
    </message>
    <message>
        <source>Sitewalk was killed or has crashed during this crawl, %1 times in a row. The computer may lack memory.</source>
        <translation>Sitewalk byl během tohoto procházení %1× po sobě násilně ukončen nebo spadl. Počítač má možná málo paměti.</translation>
    </message>
    <message>
        <source>The project %1 has been moved or deleted, or its disk is not there.</source>
        <translation>Projekt %1 byl přesunut nebo odstraněn, případně není připojen jeho disk.</translation>
    </message>
    <message>
        <source>This computer has no network connection.</source>
        <translation>Tento počítač není připojen k síti.</translation>
    </message>
    <message>
        <source>The project is in use by another crawl or task.</source>
        <translation>Projekt právě používá jiné procházení nebo úloha.</translation>
    </message>
    <message>
        <source>Old crawls were not deleted. %1</source>
        <translation>Stará procházení nebyla odstraněna. %1</translation>
    </message>
    <message>
        <source>Old crawls deleted: %1.</source>
        <translation>Odstraněno starých procházení: %1.</translation>
    </message>
    <message>
        <source>Another scheduled crawl is still running.</source>
        <translation>Ještě běží jiné plánované procházení.</translation>
    </message>
    <message>
        <source>A schedule repeats the last crawl of the site, and %1 has none. Crawl the site first.</source>
        <translation>Plán opakuje poslední procházení webu, ale %1 žádné nemá. Nejprve web projděte.</translation>
    </message>
    <message>
        <source>A scheduled crawl cannot wait for you to sign in in a browser window. Give it a password, a header or a cookie.</source>
        <translation>Plánované procházení nemůže čekat, až se přihlásíte v okně prohlížeče. Zadejte pro ně heslo, hlavičku nebo cookie.</translation>
    </message>
    <message>
        <source>The program sitewalk-cli was not found.</source>
        <translation>Program sitewalk-cli nebyl nalezen.</translation>
    </message>
    <message>
        <source>The schedule is saved, but nothing will start it. %1 Have “sitewalk-cli schedule --run-due” called every few minutes.</source>
        <translation>Plán je uložen, ale nemá ho co spouštět. %1 Zajistěte, aby se každých pár minut volal příkaz „sitewalk-cli schedule --run-due“.</translation>
    </message>
    <message>
        <source>%1 is scheduled. %2; the next crawl is on %3.</source>
        <translation>Plán pro %1 je nastaven. %2; příští procházení: %3.</translation>
    </message>
    <message>
        <source>A systemd timer starts it while you are logged in.</source>
        <translation>Spouští ho časovač systemd, když jste přihlášeni do systému.</translation>
    </message>
    <message>
        <source>cron starts it.</source>
        <translation>Spouští ho cron.</translation>
    </message>
    <message>
        <source>No alert is set up.</source>
        <translation>Není nastavena žádná výstraha.</translation>
    </message>
    <message>
        <source>Its secrets are in the system&apos;s keyring.</source>
        <translation>Tajné údaje plánu jsou v systémové klíčence.</translation>
    </message>
    <message>
        <source>Kept in the keyring</source>
        <translation>Uloženo v klíčence</translation>
    </message>
    <message>
        <source>The URL of an incoming webhook of Slack or Mattermost</source>
        <translation>URL příchozího webhooku pro Slack nebo Mattermost</translation>
    </message>
    <message>
        <source>The user name, or else the first recipient</source>
        <translation>Uživatelské jméno, jinak první příjemce</translation>
    </message>
    <message>
        <source>SMTP server</source>
        <translation>Server SMTP</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Odesílatel</translation>
    </message>
    <message>
        <source>Paste the URL of the webhook, or untick it.</source>
        <translation>Vložte URL webhooku, nebo zrušte jeho zaškrtnutí.</translation>
    </message>
    <message>
        <source>Type the e-mail address that alerts go to, or untick E-mail.</source>
        <translation>Zadejte e-mailovou adresu pro výstrahy, nebo zrušte zaškrtnutí volby E-mail.</translation>
    </message>
    <message>
        <source>Connect a coding assistant</source>
        <translation>Připojení programovacího asistenta</translation>
    </message>
    <message>
        <source>Let it recheck its fixes and crawl this site</source>
        <translation>Povolit mu kontrolovat své opravy a procházet tento web</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Konfigurace</translation>
    </message>
    <message>
        <source>An assistant that has the site&apos;s source can work through this audit, cause by cause. Add the text below to its MCP servers (Model Context Protocol), often in a file such as .mcp.json.</source>
        <translation>Asistent, který má zdrojový kód webu, může tento audit řešit příčinu po příčině. Přidejte text níže mezi jeho servery MCP (Model Context Protocol), často v souboru jako .mcp.json.</translation>
    </message>
    <message>
        <source>The assistant, and whoever runs its model, can then read all that this project holds.</source>
        <translation>Asistent i provozovatel jeho modelu pak mohou číst vše, co tento projekt obsahuje.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Zkopírováno</translation>
    </message>
    <message>
        <source>Schedule and alerts for %1</source>
        <translation>Plán a výstrahy pro %1</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Kdy</translation>
    </message>
    <message>
        <source>Old crawls</source>
        <translation>Stará procházení</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Přihlášení</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Poslat test</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Plán</translation>
    </message>
    <message>
        <source>Sitewalk repeats the latest audit with its settings, even while this window is closed. A crawl that is missed is caught up. Named crawls are never deleted.</source>
        <translation>Sitewalk opakuje poslední audit s jeho nastavením, i když je toto okno zavřené. Zmeškané procházení provede dodatečně. Pojmenovaná procházení se nikdy neodstraňují.</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Výstrahy</translation>
    </message>
    <message>
        <source>An alert comes only when a new error or warning appears or the crawl fails, and once for each.</source>
        <translation>Výstraha přijde, jen když se objeví nová chyba či varování nebo když procházení selže, a to pro každý případ jednou.</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Vypnout</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Jak často</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Den</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Čas</translation>
    </message>
    <message>
        <source>on day %1</source>
        <translation>%1. dne</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Ponechat všechna</translation>
    </message>
    <message>
        <source>Keep only the latest</source>
        <translation>Ponechat jen poslední</translation>
    </message>
    <message>
        <source>Thin out to one a week, then one a month</source>
        <translation>Prořeďovat na jedno týdně, pak měsíčně</translation>
    </message>
    <message>
        <source>Crawls to keep</source>
        <translation>Počet ponechaných procházení</translation>
    </message>
    <message>
        <source>Login form</source>
        <translation>Přihlašovací formulář</translation>
    </message>
    <message>
        <source>HTTP login, headers and cookies</source>
        <translation>Přihlášení HTTP, hlavičky a cookies</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>Bez přihlášení</translation>
    </message>
    <message>
        <source>The last crawl of this site was signed in, and credentials are never stored in a project. Give them to the schedule, or confirm that there are none.</source>
        <translation>Poslední procházení tohoto webu proběhlo s přihlášením a přihlašovací údaje se do projektu nikdy neukládají. Zadejte je do plánu, nebo potvrďte, že žádné nejsou.</translation>
    </message>
    <message>
        <source>Accept them</source>
        <translation>Přijmout</translation>
    </message>
    <message>
        <source>Let me sign in myself, in a browser window</source>
        <translation>Přihlásit se ručně v okně prohlížeče</translation>
    </message>
    <message>
        <source>These go only to this site. For scheduled crawls they are kept in the system&apos;s keyring.</source>
        <translation>Údaje se posílají jen tomuto webu. Pro plánovaná procházení se ukládají do systémové klíčenky.</translation>
    </message>
    <message>
        <source>Sitewalk fills in the site&apos;s form, and signs in again if the session ends. Use an account that can only read.</source>
        <translation>Sitewalk vyplní formulář webu, a skončí-li relace, přihlásí se znovu. Použijte účet, který smí jen číst.</translation>
    </message>
    <message>
        <source>Login page</source>
        <translation>Přihlašovací stránka</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>Další pole</translation>
    </message>
    <message>
        <source>For a form that needs scripts, single sign-on or a second factor. The window opens when the crawl starts.</source>
        <translation>Pro formulář, který vyžaduje skripty, jednotné přihlášení (SSO) nebo dvoufázové ověření. Okno se otevře při zahájení procházení.</translation>
    </message>
    <message>
        <source>For a site where the browser itself asks for a name and a password.</source>
        <translation>Pro web, u kterého se na jméno a heslo ptá sám prohlížeč.</translation>
    </message>
    <message>
        <source>Sign in in a browser window</source>
        <translation>Přihlásit se v okně prohlížeče</translation>
    </message>
    <message>
        <source>A scheduled crawl has been running since %1.</source>
        <translation>Plánované procházení běží od %1.</translation>
    </message>
    <message>
        <source>The scheduled crawl of %1 was interrupted. It resumes within a few minutes.</source>
        <translation>Plánované procházení z %1 bylo přerušeno. Během několika minut bude pokračovat.</translation>
    </message>
    <message>
        <source>The scheduled crawl has been waiting since %1. %2</source>
        <translation>Plánované procházení čeká od %1. %2</translation>
    </message>
    <message>
        <source>The scheduled crawl of %1 failed. %2</source>
        <translation>Plánované procházení z %1 selhalo. %2</translation>
    </message>
    <message>
        <source>The scheduled crawl of %1 has ended. %2</source>
        <translation>Plánované procházení z %1 skončilo. %2</translation>
    </message>
    <message>
        <source>A scheduled crawl has been due since %1. If it does not start within a few minutes, save the schedule again.</source>
        <translation>Plánované procházení mělo začít %1. Pokud se během několika minut nespustí, uložte plán znovu.</translation>
    </message>
    <message>
        <source>next on %1</source>
        <translation>příště %1</translation>
    </message>
    <message>
        <source>&amp;Connect a coding assistant…</source>
        <translation>&amp;Připojit programovacího asistenta…</translation>
    </message>
    <message>
        <source>Schedule and alerts…</source>
        <translation>Plán a výstrahy…</translation>
    </message>
    <message>
        <source>No schedule</source>
        <translation>Bez plánu</translation>
    </message>
    <message>
        <source>Run the schedule now</source>
        <translation>Spustit plán hned</translation>
    </message>
    <message>
        <source>The scheduled crawl is starting.</source>
        <translation>Plánované procházení se spouští.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Zobrazit</translation>
    </message>
    <message>
        <source>Its schedule will be turned off.</source>
        <translation>Jeho plán se vypne.</translation>
    </message>
    <message>
        <source>Take max-urls, max-depth, include, stay-in-folder and robots-text anew from the latest audit.</source>
        <translation>Převzít max-urls, max-depth, include, stay-in-folder a robots-text znovu z posledního auditu.</translation>
    </message>
    <message>
        <source>New faults go unnoticed until a crawl succeeds.</source>
        <translation>Dokud se procházení nezdaří, nové chyby zůstanou bez povšimnutí.</translation>
    </message>
    <message>
        <source>The mail server %1 takes mail only with a login.</source>
        <translation>Poštovní server %1 přijímá poštu jen po přihlášení.</translation>
    </message>
    <message>
        <source>The site ends each session as soon as it has begun. Another crawl or person may be using the account.</source>
        <translation>Web ukončí každou relaci hned, jak začne. Účet možná používá jiné procházení nebo jiná osoba.</translation>
    </message>
    <message>
        <source>The session ended during the crawl, and signing in again failed.</source>
        <translation>Relace během procházení skončila a nové přihlášení se nezdařilo.</translation>
    </message>
    <message>
        <source>%1 ends the session, so it is skipped. Exclude it to spare later crawls the extra sign-ins.</source>
        <translation>%1 ukončuje relaci, proto se přeskakuje. Vyloučíte-li tuto URL, ušetříte dalším procházením přihlašování navíc.</translation>
    </message>
    <message>
        <source>The login did not work: %1 still leads to the login page, and no page looks different from when signed out. If only that URL is closed to this account, exclude it.</source>
        <translation>Přihlášení nefungovalo: %1 stále vede na přihlašovací stránku a žádná stránka nevypadá jinak než bez přihlášení. Je-li pro tento účet zavřená jen tato URL, vylučte ji.</translation>
    </message>
    <message>
        <source>The server is failing or down</source>
        <translation>Server selhává nebo neběží</translation>
    </message>
    <message>
        <source>It set no cookie, and its pages look as they do when signed out.</source>
        <translation>Nenastavil žádnou cookie a jeho stránky vypadají stejně jako bez přihlášení.</translation>
    </message>
    <message>
        <source>An alert could not have been delivered. %1</source>
        <translation>Výstrahu by nebylo možné doručit. %1</translation>
    </message>
    <message>
        <source>It is limited by these settings: %1.</source>
        <translation>Omezují ho tato nastavení: %1.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Rozsah</translation>
    </message>
    <message>
        <source>A scheduled crawl of %1 has ended.</source>
        <translation>Plánované procházení webu %1 skončilo.</translation>
    </message>
    <message>
        <source>--login-url and --login-field sign in.</source>
        <translation>Přihlásit se lze pomocí --login-url a --login-field.</translation>
    </message>
    <message>
        <source>Only the start page was crawled, and it asks for a password. The site seems to lie behind a login form.</source>
        <translation>Prošla se jen počáteční stránka a ta žádá heslo. Web je zřejmě za přihlašovacím formulářem.</translation>
    </message>
    <message>
        <source>The crawl was signed in, so “indexable” holds only for pages that are also served without a login.</source>
        <translation>Procházení bylo přihlášené, takže „indexovatelné“ platí jen pro stránky, které jsou dostupné i bez přihlášení.</translation>
    </message>
    <message>
        <source>It was fetched with your login. Search engines have none, and may get the login page instead.</source>
        <translation>Byla stažena s vaším přihlášením. Vyhledávače žádné nemají a mohou místo ní dostat přihlašovací stránku.</translation>
    </message>
    <message>
        <source>For that it needs this site&apos;s login: add a flag such as --login-url to “args”, and a variable such as SITEWALK_LOGIN_FIELD to “env”.</source>
        <translation>K tomu potřebuje přihlášení k tomuto webu: do „args“ přidejte přepínač jako --login-url a do „env“ proměnnou jako SITEWALK_LOGIN_FIELD.</translation>
    </message>
    <message>
        <source>Sign in to %1</source>
        <translation>Přihlášení k %1</translation>
    </message>
    <message>
        <source>Sign in to the site that you type next</source>
        <translation>Přihlášení k webu, který zadáte jako další</translation>
    </message>
    <message>
        <source>These go only to this site, and are forgotten when Sitewalk closes. To crawl without a login, leave all empty and press OK.</source>
        <translation>Tyto údaje se posílají jen na tento web a po zavření Sitewalku se zapomenou. Chcete-li procházet bez přihlášení, nechte vše prázdné a stiskněte OK.</translation>
    </message>
    <message>
        <source>No keyring holds its passwords, so its runs need these variables: %1.</source>
        <translation>Jeho hesla nejsou v klíčence, proto potřebuje tyto proměnné: %1.</translation>
    </message>
    <message>
        <source>Without URLs it measures the home page and a few pages of each template. Export the results as the reports speed and accessibility. The crawl’s settings hold unless they are given here.</source>
        <translation>Bez zadaných URL změří úvodní stránku a několik stránek z každé šablony. Výsledky exportujete jako přehledy speed a accessibility. Platí nastavení procházení, pokud zde nezadáte jiná.</translation>
    </message>
    <message>
        <source>Measure speed. Without this or --accessibility, both are measured.</source>
        <translation>Měřit rychlost. Bez této volby i bez --accessibility se měří obojí.</translation>
    </message>
    <message>
        <source>Check accessibility with axe-core.</source>
        <translation>Zkontrolovat přístupnost nástrojem axe-core.</translation>
    </message>
    <message>
        <source>How many pages of each template to measure: 3 by default, or none if URLs are given.</source>
        <translation>Kolik stránek z každé šablony změřit: ve výchozím stavu 3, a jsou-li zadány URL, žádnou.</translation>
    </message>
    <message>
        <source>The device and connection to emulate. By default a phone.</source>
        <translation>Emulované zařízení a připojení. Výchozí je telefon.</translation>
    </message>
    <message>
        <source>--device takes phone or desktop, not “%1”.</source>
        <translation>--device přijímá phone nebo desktop, ne „%1“.</translation>
    </message>
    <message>
        <source>--per-template takes a number from 1 to %1, not “%2”.</source>
        <translation>--per-template přijímá číslo od 1 do %1, ne „%2“.</translation>
    </message>
    <message>
        <source>Measure page speed and accessibility in a browser.</source>
        <translation>Změřit v prohlížeči rychlost a přístupnost stránek.</translation>
    </message>
    <message>
        <source>Measure speed and accessibility after each crawl, as the site was last measured. This is on for a new schedule if the site has ever been measured.</source>
        <translation>Po každém procházení změřit rychlost a přístupnost stejně jako při posledním měření webu. Nový plán to dělá, pokud už byl web někdy měřen.</translation>
    </message>
    <message>
        <source>Only crawl.</source>
        <translation>Jen procházet.</translation>
    </message>
    <message>
        <source>The browser to render and measure with.</source>
        <translation>Prohlížeč pro vykreslování a měření.</translation>
    </message>
    <message>
        <source>Give either --measure or --no-measure.</source>
        <translation>Zadejte buď --measure, nebo --no-measure.</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln page(s)</source>
        <translation>
            <numerusform>asi %Ln stránka</numerusform>
            <numerusform>asi %Ln stránky</numerusform>
            <numerusform>asi %Ln stránek</numerusform>
        </translation>
    </message>
    <message>
        <source>Stands for (pages)</source>
        <translation>Zastupuje (stránky)</translation>
    </message>
    <message numerus="yes">
        <source>Only a sample of each template was measured. In all, this fault probably affects about %Ln page(s).</source>
        <translation>
            <numerusform>Z každé šablony se měřil jen vzorek. Tato závada se týká odhadem %Ln stránky.</numerusform>
            <numerusform>Z každé šablony se měřil jen vzorek. Tato závada se týká odhadem %Ln stránek.</numerusform>
            <numerusform>Z každé šablony se měřil jen vzorek. Tato závada se týká odhadem %Ln stránek.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the Network tab of the developer tools, the transferred bytes are below the limit.</source>
        <translation>Na kartě Síť v nástrojích pro vývojáře je počet přenesených bajtů pod limitem.</translation>
    </message>
    <message>
        <source>The script has defer or async, or no longer stands in the head.</source>
        <translation>Skript má defer nebo async, případně už není v sekci head.</translation>
    </message>
    <message>
        <source>Lighthouse, in the developer tools, shows that figure below the limit. Its figures differ a little from run to run.</source>
        <translation>Lighthouse v nástrojích pro vývojáře ukazuje tuto hodnotu pod limitem. Jeho výsledky se při každém spuštění trochu liší.</translation>
    </message>
    <message>
        <source>The axe DevTools extension, or Lighthouse in the developer tools, no longer reports that element.</source>
        <translation>Rozšíření axe DevTools nebo Lighthouse v nástrojích pro vývojáře už tento prvek nehlásí.</translation>
    </message>
    <message>
        <source>What was measured in a browser takes no points, since that is only a sample.</source>
        <translation>Co bylo naměřeno v prohlížeči, body neubírá, protože jde jen o vzorek.</translation>
    </message>
    <message>
        <source>%1, as measured in a browser</source>
        <translation>%1 (měření v prohlížeči)</translation>
    </message>
    <message>
        <source>Pages of the template</source>
        <translation>Stránky šablony</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>LCP is the wait for the main content, and should be at most 2.5 s. CLS tells how much the page jumps while it loads, and should be at most 0.1. TBT is the time for which it does not react, and should be at most 200 ms.</source>
        <translation>LCP je doba čekání na hlavní obsah a má být nejvýše 2,5 s. CLS udává, jak moc stránka při načítání poskakuje, a má být nejvýše 0,1. TBT je doba, po kterou stránka nereaguje, a má být nejvýše 200 ms.</translation>
    </message>
    <message>
        <source>Emulated device: %1.</source>
        <translation>Emulované zařízení: %1.</translation>
    </message>
    <message>
        <source>The measuring computer was busy for some pages, so their times may be too high.</source>
        <translation>Měřicí počítač byl u některých stránek vytížený, takže jejich časy mohou být nadsazené.</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>Porušení</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>K posouzení</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Přístupnost</translation>
    </message>
    <message>
        <source>axe-core tested these pages against WCAG 2.2, levels A and AA. What it could not decide needs review by a person.</source>
        <translation>Nástroj axe-core otestoval tyto stránky podle WCAG 2.2, úrovní A a AA. Co nedokázal rozhodnout, musí posoudit člověk.</translation>
    </message>
    <message>
        <source>Pages that share a template tend to share their faults, so only some were loaded in a browser. The other pages were not measured.</source>
        <translation>Stránky se stejnou šablonou mívají stejné závady, proto se v prohlížeči načetly jen některé. Ostatní stránky se neměřily.</translation>
    </message>
    <message>
        <source>Speed and accessibility</source>
        <translation>Rychlost a přístupnost</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Desktop</source>
        <comment>device</comment>
        <translation>Počítač</translation>
    </message>
    <message>
        <source>The server is slow to send the page</source>
        <translation>Server odesílá stránku se zpožděním</translation>
    </message>
    <message>
        <source>The HTML takes long to download</source>
        <translation>HTML se dlouho stahuje</translation>
    </message>
    <message>
        <source>The LCP image %1 is lazy-loaded</source>
        <translation>Obrázek LCP %1 se načítá líně</translation>
    </message>
    <message>
        <source>The LCP image %1 is requested late, by a style sheet or a script</source>
        <translation>Obrázek LCP %1 se vyžádá pozdě, až stylem nebo skriptem</translation>
    </message>
    <message>
        <source>The server is slow to send the LCP image %1</source>
        <translation>Server odesílá obrázek LCP %1 se zpožděním</translation>
    </message>
    <message>
        <source>The LCP image %1 is a large file</source>
        <translation>Obrázek LCP %1 je velký soubor</translation>
    </message>
    <message>
        <source>The LCP image %1 competes with other downloads</source>
        <translation>Obrázek LCP %1 se dělí o připojení s dalšími soubory</translation>
    </message>
    <message>
        <source>The script %1 blocks rendering</source>
        <translation>Skript %1 blokuje vykreslení</translation>
    </message>
    <message>
        <source>The style sheet %1 blocks rendering</source>
        <translation>Styl %1 blokuje vykreslení</translation>
    </message>
    <message>
        <source>The text waits for the font %1</source>
        <translation>Text čeká na písmo %1</translation>
    </message>
    <message>
        <source>The content appears only after scripts have run</source>
        <translation>Obsah se objeví až po provedení skriptů</translation>
    </message>
    <message>
        <source>The image %1 has no width and height</source>
        <translation>Obrázek %1 nemá uvedenou šířku a výšku</translation>
    </message>
    <message>
        <source>The font %1 replaces one of another size</source>
        <translation>Písmo %1 nahrazuje písmo jiné velikosti</translation>
    </message>
    <message>
        <source>A script inserts %1 above other content</source>
        <translation>Skript vkládá %1 nad ostatní obsah</translation>
    </message>
    <message>
        <source>The style sheet %1 arrives after the page is shown</source>
        <translation>Styl %1 dorazí až po zobrazení stránky</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Jiné</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Malý</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Střední</translation>
    </message>
    <message>
        <source>Serious</source>
        <translation>Vážný</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritický</translation>
    </message>
    <message>
        <source>Its scripts kept the browser busy for over %1 s</source>
        <translation>Její skripty zaměstnaly prohlížeč na více než %1 s</translation>
    </message>
    <message>
        <source>It crashed the browser</source>
        <translation>Způsobila pád prohlížeče</translation>
    </message>
    <message>
        <source>It redirects the browser to %1</source>
        <translation>Přesměrovává prohlížeč na %1</translation>
    </message>
    <message>
        <source>The browser gets no page from it, but %1</source>
        <translation>Prohlížeč z ní místo stránky dostává %1</translation>
    </message>
    <message>
        <source>It showed no text and no image</source>
        <translation>Nezobrazila žádný text ani obrázek</translation>
    </message>
    <message>
        <source>It was still loading after %1 s, so the true figures may be worse</source>
        <translation>Po %1 s se stále načítala, takže skutečné hodnoty mohou být horší</translation>
    </message>
    <message>
        <source>axe-core could not check it: %1</source>
        <translation>Nástroj axe-core ji nedokázal zkontrolovat: %1</translation>
    </message>
    <message>
        <source>axe-core did not finish within %1 s</source>
        <translation>Nástroj axe-core nedokončil kontrolu do %1 s</translation>
    </message>
    <message>
        <source>Largest script, style sheet or font, in kB</source>
        <translation>Největší skript, styl nebo písmo v kB</translation>
    </message>
    <message>
        <source>Heaviest page with its files, in kB</source>
        <translation>Největší stránka včetně souborů v kB</translation>
    </message>
    <message>
        <source>Accessibility test</source>
        <translation>Test přístupnosti</translation>
    </message>
    <message>
        <source>Automatic checks find only a part of all barriers. A page without violations can still be hard to use, so try it with a keyboard and a screen reader too.</source>
        <translation>Automatické kontroly odhalí jen část bariér. I stránka, která žádné pravidlo neporušuje, se může špatně používat, proto ji vyzkoušejte také s klávesnicí a čtečkou obrazovky.</translation>
    </message>
    <message>
        <source>It fails WCAG %1, level %2. Impact according to axe-core: %3.</source>
        <translation>Jde o porušení kritéria WCAG %1, úroveň %2. Dopad podle axe-core: %3.</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln measured pages, the element %1 has this fault (%2).</source>
        <translation>
            <numerusform>Na %Ln měřené stránce má tuto závadu prvek %1 (%2).</numerusform>
            <numerusform>Na %Ln měřených stránkách má tuto závadu prvek %1 (%2).</numerusform>
            <numerusform>Na %Ln měřených stránkách má tuto závadu prvek %1 (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Not run: no page has been checked for accessibility in this crawl. Measuring loads a few pages of each template in a browser.</source>
        <translation>Neprovedeno: v tomto procházení nebyla zkontrolována přístupnost žádné stránky. Měření načte v prohlížeči několik stránek z každé šablony.</translation>
    </message>
    <message>
        <source>axe-core rule</source>
        <translation>Pravidlo axe-core</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Dopad</translation>
    </message>
    <message>
        <source>WCAG level</source>
        <translation>Úroveň WCAG</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>Shared element</source>
        <translation>Společný prvek</translation>
    </message>
    <message>
        <source>axe-core’s explanation</source>
        <translation>Vysvětlení axe-core</translation>
    </message>
    <message>
        <source>axe-core found no violation on the measured pages.</source>
        <translation>Nástroj axe-core nenašel na měřených stránkách žádné porušení pravidel.</translation>
    </message>
    <message>
        <source>axe-core left nothing undecided on the measured pages.</source>
        <translation>Nástroj axe-core nenechal na měřených stránkách nic nerozhodnuto.</translation>
    </message>
    <message>
        <source>axe-core could not decide these, or they did not show on a second load. They count as no finding: a person has to look.</source>
        <translation>Tyto případy axe-core nedokázal rozhodnout, nebo se při druhém načtení neprojevily. Mezi nálezy se nepočítají: musí je posoudit člověk.</translation>
    </message>
    <message>
        <source>Measured pages</source>
        <translation>Měřené stránky</translation>
    </message>
    <message>
        <source>Image map area without alt text</source>
        <translation>Oblast obrázkové mapy bez alternativního textu</translation>
    </message>
    <message>
        <source>Say in alt where the area leads: &lt;area href=&quot;/north/&quot; alt=&quot;Northern shops&quot;&gt;.</source>
        <translation>V atributu alt uveďte, kam oblast vede: &lt;area href=&quot;/north/&quot; alt=&quot;Northern shops&quot;&gt;.</translation>
    </message>
    <message>
        <source>ARIA attribute not supported by role</source>
        <translation>Atribut ARIA nepodporovaný rolí</translation>
    </message>
    <message>
        <source>Remove the attribute, or give the element a role that supports it.</source>
        <translation>Atribut odstraňte, nebo dejte prvku roli, která ho podporuje.</translation>
    </message>
    <message>
        <source>Braille label without spoken equivalent</source>
        <translation>Braillský popisek bez mluveného ekvivalentu</translation>
    </message>
    <message>
        <source>Beside aria-braillelabel give the element an accessible name, and beside aria-brailleroledescription an aria-roledescription.</source>
        <translation>K aria-braillelabel doplňte prvku přístupný název a k aria-brailleroledescription atribut aria-roledescription.</translation>
    </message>
    <message>
        <source>ARIA button or link without name</source>
        <translation>Tlačítko nebo odkaz ARIA bez názvu</translation>
    </message>
    <message>
        <source>Put text into the element, or give it an aria-label.</source>
        <translation>Vložte do prvku text, nebo mu přidejte aria-label.</translation>
    </message>
    <message>
        <source>ARIA attribute used in wrong context</source>
        <translation>Atribut ARIA v nesprávném kontextu</translation>
    </message>
    <message>
        <source>Remove aria-checked from a native checkbox, and keep attributes such as aria-expanded on a table row only within a treegrid.</source>
        <translation>Z nativního zaškrtávacího políčka odstraňte aria-checked a atributy jako aria-expanded nechte na řádku tabulky jen uvnitř prvku s rolí treegrid.</translation>
    </message>
    <message>
        <source>Deprecated ARIA role</source>
        <translation>Zastaralá role ARIA</translation>
    </message>
    <message>
        <source>Replace the role with a current one, or remove it.</source>
        <translation>Nahraďte roli aktuální rolí, nebo ji odstraňte.</translation>
    </message>
    <message>
        <source>Whole page hidden from screen readers</source>
        <translation>Celá stránka skrytá před čtečkami obrazovky</translation>
    </message>
    <message>
        <source>Remove aria-hidden=&quot;true&quot; from &lt;body&gt;.</source>
        <translation>Odstraňte aria-hidden=&quot;true&quot; z prvku &lt;body&gt;.</translation>
    </message>
    <message>
        <source>Focusable element inside aria-hidden</source>
        <translation>Fokusovatelný prvek uvnitř aria-hidden</translation>
    </message>
    <message>
        <source>Add the inert attribute to the hidden part, or remove aria-hidden from it.</source>
        <translation>Přidejte skryté části atribut inert, nebo z ní odstraňte aria-hidden.</translation>
    </message>
    <message>
        <source>ARIA input field without name</source>
        <translation>Vstupní pole ARIA bez názvu</translation>
    </message>
    <message>
        <source>Give the element an aria-label, or point to its visible label with aria-labelledby.</source>
        <translation>Přidejte prvku aria-label, nebo pomocí aria-labelledby odkažte na jeho viditelný popisek.</translation>
    </message>
    <message>
        <source>ARIA meter without name</source>
        <translation>Měřidlo ARIA (meter) bez názvu</translation>
    </message>
    <message>
        <source>ARIA progress bar without name</source>
        <translation>Ukazatel průběhu ARIA bez názvu</translation>
    </message>
    <message>
        <source>ARIA attribute prohibited on element</source>
        <translation>Atribut ARIA u prvku zakázaný</translation>
    </message>
    <message>
        <source>A plain &lt;div&gt; or &lt;span&gt; cannot take aria-label. Give it a fitting role, such as role=&quot;img&quot;, or put the text inside it.</source>
        <translation>Obyčejný &lt;div&gt; nebo &lt;span&gt; nesmí mít aria-label. Dejte mu vhodnou roli, například role=&quot;img&quot;, nebo text vložte přímo do něj.</translation>
    </message>
    <message>
        <source>Required ARIA attribute missing</source>
        <translation>Chybějící povinný atribut ARIA</translation>
    </message>
    <message>
        <source>Add the attribute that the role requires, such as aria-checked for role=&quot;checkbox&quot;, or use the native HTML element.</source>
        <translation>Doplňte atribut, který role vyžaduje, například aria-checked pro role=&quot;checkbox&quot;, nebo použijte nativní prvek HTML.</translation>
    </message>
    <message>
        <source>ARIA role lacks required children</source>
        <translation>Role ARIA bez povinných potomků</translation>
    </message>
    <message>
        <source>Give the children the roles that the parent requires, such as role=&quot;tab&quot; within role=&quot;tablist&quot;. A site’s navigation needs no role=&quot;menu&quot;.</source>
        <translation>Dejte potomkům role, které rodič vyžaduje, například role=&quot;tab&quot; uvnitř role=&quot;tablist&quot;. Navigace webu role=&quot;menu&quot; nepotřebuje.</translation>
    </message>
    <message>
        <source>ARIA role lacks required parent</source>
        <translation>Role ARIA bez povinného rodiče</translation>
    </message>
    <message>
        <source>Put the element into a parent with the role that it requires, such as role=&quot;tablist&quot; around role=&quot;tab&quot;.</source>
        <translation>Vložte prvek do rodiče s požadovanou rolí, například role=&quot;tab&quot; do role=&quot;tablist&quot;.</translation>
    </message>
    <message>
        <source>Invalid ARIA role</source>
        <translation>Neplatná role ARIA</translation>
    </message>
    <message>
        <source>Correct the spelling of the role, or remove it.</source>
        <translation>Opravte překlep v názvu role, nebo ji odstraňte.</translation>
    </message>
    <message>
        <source>ARIA tab without name</source>
        <translation>Karta ARIA (tab) bez názvu</translation>
    </message>
    <message>
        <source>ARIA checkbox or switch without name</source>
        <translation>Zaškrtávací políčko nebo přepínač ARIA bez názvu</translation>
    </message>
    <message>
        <source>ARIA tooltip without name</source>
        <translation>Tooltip ARIA bez názvu</translation>
    </message>
    <message>
        <source>Unknown ARIA attribute</source>
        <translation>Neznámý atribut ARIA</translation>
    </message>
    <message>
        <source>Correct the spelling of the attribute, such as aria-labelledby, or remove it.</source>
        <translation>Opravte překlep v názvu atributu, například aria-labelledby, nebo ho odstraňte.</translation>
    </message>
    <message>
        <source>Invalid ARIA attribute value</source>
        <translation>Neplatná hodnota atributu ARIA</translation>
    </message>
    <message>
        <source>Use a value that the attribute allows. One that names an id, such as aria-controls, must name an element of the page.</source>
        <translation>Použijte hodnotu, kterou atribut připouští. Atribut odkazující na id, například aria-controls, musí uvádět prvek, který na stránce existuje.</translation>
    </message>
    <message>
        <source>Invalid autocomplete attribute</source>
        <translation>Neplatný atribut autocomplete</translation>
    </message>
    <message>
        <source>Use one of the standard values: &lt;input type=&quot;email&quot; autocomplete=&quot;email&quot;&gt;.</source>
        <translation>Použijte některou ze standardních hodnot: &lt;input type=&quot;email&quot; autocomplete=&quot;email&quot;&gt;.</translation>
    </message>
    <message>
        <source>Text spacing cannot be adjusted</source>
        <translation>Rozestupy textu nelze upravit</translation>
    </message>
    <message>
        <source>Remove !important from line-height, letter-spacing and word-spacing in the style attribute.</source>
        <translation>V atributu style odstraňte !important u vlastností line-height, letter-spacing a word-spacing.</translation>
    </message>
    <message>
        <source>Blinking text</source>
        <translation>Blikající text</translation>
    </message>
    <message>
        <source>Remove the &lt;blink&gt; element.</source>
        <translation>Odstraňte prvek &lt;blink&gt;.</translation>
    </message>
    <message>
        <source>Button without accessible name</source>
        <translation>Tlačítko bez přístupného názvu</translation>
    </message>
    <message>
        <source>Put text into the button, or label one that is only an icon: &lt;button aria-label=&quot;Search&quot;&gt;.</source>
        <translation>Vložte do tlačítka text, a tvoří-li ho jen ikona, přidejte mu popisek: &lt;button aria-label=&quot;Search&quot;&gt;.</translation>
    </message>
    <message>
        <source>No way to skip repeated blocks</source>
        <translation>Opakující se bloky nelze přeskočit</translation>
    </message>
    <message>
        <source>Put the content into &lt;main&gt;, give it a heading, or begin the page with a “Skip to content” link.</source>
        <translation>Vložte obsah do &lt;main&gt;, dejte mu nadpis, nebo začněte stránku odkazem „Přejít na obsah“.</translation>
    </message>
    <message>
        <source>Low text contrast</source>
        <translation>Nízký kontrast textu</translation>
    </message>
    <message>
        <source>Darken the text or lighten its background, or the reverse, until the contrast is at least 4.5:1, or 3:1 for large text.</source>
        <translation>Ztmavte text nebo zesvětlete jeho pozadí, případně naopak, aby byl kontrast alespoň 4,5:1, u velkého textu 3:1.</translation>
    </message>
    <message>
        <source>Invalid definition list</source>
        <translation>Neplatný seznam definic</translation>
    </message>
    <message>
        <source>Within &lt;dl&gt;, use only &lt;dt&gt; followed by &lt;dd&gt;, which may be wrapped in a &lt;div&gt;.</source>
        <translation>Uvnitř &lt;dl&gt; používejte jen &lt;dt&gt; a za ním &lt;dd&gt;; můžete je obalit prvkem &lt;div&gt;.</translation>
    </message>
    <message>
        <source>Definition outside its list</source>
        <translation>Definice mimo svůj seznam</translation>
    </message>
    <message>
        <source>Wrap &lt;dt&gt; and &lt;dd&gt; in a &lt;dl&gt;.</source>
        <translation>Obalte &lt;dt&gt; a &lt;dd&gt; prvkem &lt;dl&gt;.</translation>
    </message>
    <message>
        <source>Page without title</source>
        <translation>Stránka bez titulku</translation>
    </message>
    <message>
        <source>Add a &lt;title&gt; that says what the page is about.</source>
        <translation>Přidejte &lt;title&gt;, který říká, o čem stránka je.</translation>
    </message>
    <message>
        <source>Duplicate id used by label or ARIA</source>
        <translation>Duplicitní id použité v popisku nebo ARIA</translation>
    </message>
    <message>
        <source>Give each element an id of its own, and update the for and aria-* attributes that name it.</source>
        <translation>Dejte každému prvku vlastní id a upravte atributy for a aria-*, které na ně odkazují.</translation>
    </message>
    <message>
        <source>Form field with several labels</source>
        <translation>Pole formuláře s více popisky</translation>
    </message>
    <message>
        <source>Keep one &lt;label&gt; for the field, and attach further text with aria-describedby.</source>
        <translation>Ponechte poli jeden &lt;label&gt; a další text připojte pomocí aria-describedby.</translation>
    </message>
    <message>
        <source>Frame closed to the keyboard</source>
        <translation>Rám nedostupný z klávesnice</translation>
    </message>
    <message>
        <source>Remove tabindex=&quot;-1&quot; from a frame that holds links or controls.</source>
        <translation>Z rámu, který obsahuje odkazy nebo ovládací prvky, odstraňte tabindex=&quot;-1&quot;.</translation>
    </message>
    <message>
        <source>Frame without title</source>
        <translation>Rám bez titulku</translation>
    </message>
    <message>
        <source>Say what the frame holds: &lt;iframe title=&quot;Map of our shops&quot;&gt;.</source>
        <translation>Uveďte, co rám obsahuje: &lt;iframe title=&quot;Map of our shops&quot;&gt;.</translation>
    </message>
    <message>
        <source>Frames with the same title</source>
        <translation>Rámy se stejným titulkem</translation>
    </message>
    <message>
        <source>Give frames with different content different titles.</source>
        <translation>Rámům s různým obsahem dejte různé titulky.</translation>
    </message>
    <message>
        <source>Page language not set</source>
        <translation>Neuvedený jazyk stránky</translation>
    </message>
    <message>
        <source>Name the page’s language: &lt;html lang=&quot;en&quot;&gt;.</source>
        <translation>Uveďte jazyk stránky: &lt;html lang=&quot;en&quot;&gt;.</translation>
    </message>
    <message>
        <source>Invalid page language</source>
        <translation>Neplatný jazyk stránky</translation>
    </message>
    <message>
        <source>Use a valid language code, such as lang=&quot;en&quot; or lang=&quot;pt-BR&quot;.</source>
        <translation>Použijte platný kód jazyka, například lang=&quot;en&quot; nebo lang=&quot;pt-BR&quot;.</translation>
    </message>
    <message>
        <source>lang and xml:lang differ</source>
        <translation>lang a xml:lang se liší</translation>
    </message>
    <message>
        <source>Give both attributes the same language, or remove xml:lang.</source>
        <translation>Uveďte v obou atributech stejný jazyk, nebo xml:lang odstraňte.</translation>
    </message>
    <message>
        <source>Image without text alternative</source>
        <translation>Obrázek bez textové alternativy</translation>
    </message>
    <message>
        <source>Describe the image in its alt attribute, or use alt=&quot;&quot; if it is purely decorative.</source>
        <translation>Popište obrázek v atributu alt; je-li čistě dekorativní, použijte alt=&quot;&quot;.</translation>
    </message>
    <message>
        <source>Input button without text</source>
        <translation>Tlačítko input bez textu</translation>
    </message>
    <message>
        <source>Give it a value: &lt;input type=&quot;button&quot; value=&quot;Search&quot;&gt;.</source>
        <translation>Přidejte mu atribut value: &lt;input type=&quot;button&quot; value=&quot;Search&quot;&gt;.</translation>
    </message>
    <message>
        <source>Image button without alt text</source>
        <translation>Obrázkové tlačítko bez alternativního textu</translation>
    </message>
    <message>
        <source>Say in alt what the button does: &lt;input type=&quot;image&quot; src=&quot;go.png&quot; alt=&quot;Search&quot;&gt;.</source>
        <translation>V atributu alt uveďte, co tlačítko dělá: &lt;input type=&quot;image&quot; src=&quot;go.png&quot; alt=&quot;Search&quot;&gt;.</translation>
    </message>
    <message>
        <source>Form field without label</source>
        <translation>Pole formuláře bez popisku</translation>
    </message>
    <message>
        <source>Give the field a label: &lt;label for=&quot;city&quot;&gt;City&lt;/label&gt; &lt;input id=&quot;city&quot;&gt;. Where there is no room for one, use aria-label.</source>
        <translation>Přidejte poli popisek: &lt;label for=&quot;city&quot;&gt;City&lt;/label&gt; &lt;input id=&quot;city&quot;&gt;. Kde na něj není místo, použijte aria-label.</translation>
    </message>
    <message>
        <source>Accessible name lacks visible text</source>
        <translation>Přístupný název neobsahuje viditelný text</translation>
    </message>
    <message>
        <source>Make aria-label contain the element’s visible text, best at its start, or remove it.</source>
        <translation>Uveďte v aria-label viditelný text prvku, nejlépe hned na začátku, nebo atribut odstraňte.</translation>
    </message>
    <message>
        <source>Link marked by colour alone</source>
        <translation>Odkaz odlišený jen barvou</translation>
    </message>
    <message>
        <source>Underline links within running text, or give them a contrast of 3:1 against the text around them.</source>
        <translation>Odkazy v souvislém textu podtrhněte, nebo jim dejte kontrast 3:1 vůči okolnímu textu.</translation>
    </message>
    <message>
        <source>Link without accessible name</source>
        <translation>Odkaz bez přístupného názvu</translation>
    </message>
    <message>
        <source>Put text into the link, give its image alt text, or label one that is only an icon: &lt;a href=&quot;/cart/&quot; aria-label=&quot;Shopping cart&quot;&gt;.</source>
        <translation>Vložte do odkazu text nebo doplňte jeho obrázku alternativní text. Tvoří-li odkaz jen ikona, přidejte mu popisek: &lt;a href=&quot;/cart/&quot; aria-label=&quot;Shopping cart&quot;&gt;.</translation>
    </message>
    <message>
        <source>List with children other than items</source>
        <translation>Seznam s jinými potomky než položkami</translation>
    </message>
    <message>
        <source>Within &lt;ul&gt; and &lt;ol&gt;, wrap everything in &lt;li&gt;. A nested list belongs inside an &lt;li&gt;.</source>
        <translation>Uvnitř &lt;ul&gt; a &lt;ol&gt; obalte vše prvkem &lt;li&gt;. Vnořený seznam patří dovnitř &lt;li&gt;.</translation>
    </message>
    <message>
        <source>List item outside a list</source>
        <translation>Položka seznamu mimo seznam</translation>
    </message>
    <message>
        <source>Wrap the &lt;li&gt; in a &lt;ul&gt; or &lt;ol&gt; that has no other role.</source>
        <translation>Obalte &lt;li&gt; prvkem &lt;ul&gt; nebo &lt;ol&gt;, který nemá jinou roli.</translation>
    </message>
    <message>
        <source>Scrolling marquee text</source>
        <translation>Běžící text (marquee)</translation>
    </message>
    <message>
        <source>Replace the &lt;marquee&gt; with text that stands still.</source>
        <translation>Nahraďte &lt;marquee&gt; textem, který se nepohybuje.</translation>
    </message>
    <message>
        <source>Timed page refresh</source>
        <translation>Časované obnovení stránky</translation>
    </message>
    <message>
        <source>Remove &lt;meta http-equiv=&quot;refresh&quot;&gt;. Redirect on the server, and update content without reloading the page.</source>
        <translation>Odstraňte &lt;meta http-equiv=&quot;refresh&quot;&gt;. Přesměrovávejte na serveru a obsah aktualizujte bez nového načtení stránky.</translation>
    </message>
    <message>
        <source>Zooming is disabled</source>
        <translation>Zakázané přiblížení</translation>
    </message>
    <message>
        <source>Remove user-scalable=no, and any maximum-scale below 2, from the viewport tag.</source>
        <translation>Z meta tagu viewport odstraňte user-scalable=no a také maximum-scale s hodnotou menší než 2.</translation>
    </message>
    <message>
        <source>Control nested in another control</source>
        <translation>Ovládací prvek vnořený do jiného</translation>
    </message>
    <message>
        <source>Move the inner link or control out of the outer one, so that they stand side by side.</source>
        <translation>Přesuňte vnitřní odkaz nebo ovládací prvek ven z vnějšího, aby stály vedle sebe.</translation>
    </message>
    <message>
        <source>Sound plays automatically</source>
        <translation>Zvuk se přehrává automaticky</translation>
    </message>
    <message>
        <source>Remove autoplay, or add muted or controls.</source>
        <translation>Odstraňte autoplay, nebo přidejte muted či controls.</translation>
    </message>
    <message>
        <source>Object without text alternative</source>
        <translation>Objekt bez textové alternativy</translation>
    </message>
    <message>
        <source>Say what it shows in an aria-label.</source>
        <translation>V atributu aria-label uveďte, co prvek zobrazuje.</translation>
    </message>
    <message>
        <source>Image role without text alternative</source>
        <translation>Prvek s rolí obrázku bez textové alternativy</translation>
    </message>
    <message>
        <source>Scrollable area closed to the keyboard</source>
        <translation>Posuvná oblast nedostupná z klávesnice</translation>
    </message>
    <message>
        <source>Add tabindex=&quot;0&quot; to the element that scrolls, such as a wide table or code sample.</source>
        <translation>Přidejte tabindex=&quot;0&quot; prvku, jehož obsah se posouvá, například široké tabulce nebo ukázce kódu.</translation>
    </message>
    <message>
        <source>Select box without label</source>
        <translation>Výběrové pole bez popisku</translation>
    </message>
    <message>
        <source>Server-side image map</source>
        <translation>Obrázková mapa na straně serveru</translation>
    </message>
    <message>
        <source>Replace ismap with a &lt;map&gt; of &lt;area&gt; elements, or offer the same links as text.</source>
        <translation>Nahraďte ismap prvkem &lt;map&gt; s prvky &lt;area&gt;, nebo nabídněte stejné odkazy i jako text.</translation>
    </message>
    <message>
        <source>Summary element without text</source>
        <translation>Prvek summary bez textu</translation>
    </message>
    <message>
        <source>SVG image without text alternative</source>
        <translation>Obrázek SVG bez textové alternativy</translation>
    </message>
    <message>
        <source>Add a &lt;title&gt; or an aria-label to the &lt;svg&gt;, or aria-hidden=&quot;true&quot; if it is purely decorative.</source>
        <translation>Přidejte do &lt;svg&gt; prvek &lt;title&gt; nebo atribut aria-label; je-li čistě dekorativní, použijte aria-hidden=&quot;true&quot;.</translation>
    </message>
    <message>
        <source>Touch target too small</source>
        <translation>Příliš malá dotyková plocha</translation>
    </message>
    <message>
        <source>Make the link or button at least 24 by 24 pixels, for example with padding, or leave that much room around it.</source>
        <translation>Zvětšete odkaz nebo tlačítko alespoň na 24 × 24 pixelů, například vlastností padding, nebo kolem něj nechte tolik volného místa.</translation>
    </message>
    <message>
        <source>Table cell names wrong header</source>
        <translation>Buňka tabulky odkazuje na nesprávné záhlaví</translation>
    </message>
    <message>
        <source>Let the headers attribute name only the ids of header cells in the same table.</source>
        <translation>V atributu headers uvádějte jen id buněk záhlaví téže tabulky.</translation>
    </message>
    <message>
        <source>Table header without data cells</source>
        <translation>Záhlaví tabulky bez datových buněk</translation>
    </message>
    <message>
        <source>Use &lt;th&gt; only for a cell that heads a row or a column of data.</source>
        <translation>Používejte &lt;th&gt; jen pro buňku, která je záhlavím řádku nebo sloupce s daty.</translation>
    </message>
    <message>
        <source>Invalid language of a passage</source>
        <translation>Neplatný jazyk části textu</translation>
    </message>
    <message>
        <source>Video without captions</source>
        <translation>Video bez titulků</translation>
    </message>
    <message>
        <source>Add captions to a video that has speech: &lt;track kind=&quot;captions&quot; src=&quot;en.vtt&quot; srclang=&quot;en&quot;&gt;.</source>
        <translation>K videu s mluveným slovem přidejte titulky: &lt;track kind=&quot;captions&quot; src=&quot;en.vtt&quot; srclang=&quot;en&quot;&gt;.</translation>
    </message>
    <message>
        <source>Screen readers announce it without saying what it is for, and people who use voice control cannot call it by name.</source>
        <translation>Čtečky obrazovky prvek ohlásí, ale neřeknou, k čemu slouží, a uživatelé hlasového ovládání ho nemohou vyvolat názvem.</translation>
    </message>
    <message>
        <source>Screen readers get wrong or incomplete information about what the element is and what state it is in.</source>
        <translation>Čtečky obrazovky dostávají nesprávné nebo neúplné informace o tom, o jaký prvek jde a v jakém je stavu.</translation>
    </message>
    <message>
        <source>People who use a keyboard or a screen reader cannot reach the content, or lose their way in it.</source>
        <translation>Lidé, kteří používají klávesnici nebo čtečku obrazovky, se k obsahu nedostanou, nebo se v něm ztratí.</translation>
    </message>
    <message>
        <source>People who use a screen reader, or who rely on autofill, cannot tell what to enter.</source>
        <translation>Lidé, kteří používají čtečku obrazovky nebo spoléhají na automatické vyplňování, nepoznají, co mají zadat.</translation>
    </message>
    <message>
        <source>People with low vision or colour blindness, and anyone in bright sunlight, cannot make out the content.</source>
        <translation>Slabozrací a barvoslepí lidé obsah nerozeznají, stejně jako kdokoli na ostrém slunci.</translation>
    </message>
    <message>
        <source>Content that moves or changes by itself is hard to use for people who read slowly or are easily distracted.</source>
        <translation>Obsah, který se sám pohybuje nebo mění, dělá potíže lidem, kteří čtou pomalu nebo se snadno rozptýlí.</translation>
    </message>
    <message>
        <source>Screen readers cannot tell how the items belong together, or how many there are.</source>
        <translation>Čtečky obrazovky nepoznají, jak k sobě položky patří ani kolik jich je.</translation>
    </message>
    <message>
        <source>Screen readers pronounce the text by the rules of the wrong language.</source>
        <translation>Čtečky obrazovky vyslovují text podle pravidel nesprávného jazyka.</translation>
    </message>
    <message>
        <source>People who cannot see it get nothing in its place.</source>
        <translation>Lidé, kteří tento obsah nevidí, za něj nedostanou žádnou náhradu.</translation>
    </message>
    <message>
        <source>People who use voice control say the text that they see, and nothing happens.</source>
        <translation>Uživatelé hlasového ovládání vysloví text, který vidí, a nic se nestane.</translation>
    </message>
    <message>
        <source>The sound drowns out a screen reader, and its user cannot find the way to stop it.</source>
        <translation>Zvuk přehluší čtečku obrazovky a její uživatel nezjistí, jak ho zastavit.</translation>
    </message>
    <message>
        <source>People with unsteady hands, and anyone on a small screen, miss it or hit its neighbour.</source>
        <translation>Lidé s nejistou rukou a všichni na malém displeji prvek minou, nebo trefí sousední.</translation>
    </message>
    <message>
        <source>People who are deaf or hard of hearing miss what is said.</source>
        <translation>Neslyšící a nedoslýchaví lidé přijdou o to, co se říká.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Změřeno</translation>
    </message>
    <message>
        <source>Template sampled</source>
        <translation>Změřen vzorek šablony</translation>
    </message>
    <message>
        <source>Sample of its template</source>
        <translation>Vzorek své šablony</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Zařízení</translation>
    </message>
    <message>
        <source>Requests not sent</source>
        <translation>Neodeslané požadavky</translation>
    </message>
    <message>
        <source>Measured at</source>
        <translation>Čas měření</translation>
    </message>
    <message>
        <source>Could not be measured</source>
        <translation>Nepodařilo se změřit</translation>
    </message>
    <message>
        <source>Speed test</source>
        <translation>Test rychlosti</translation>
    </message>
    <message>
        <source>Large script, style sheet or font</source>
        <translation>Velký skript, styl nebo písmo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load %1, which transfers %2 kB and is over the size limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln stránka načítá soubor %1, který má při přenosu %2 kB a překračuje limit velikosti nastavený pro toto procházení.</numerusform>
            <numerusform>%Ln stránky načítají soubor %1, který má při přenosu %2 kB a překračuje limit velikosti nastavený pro toto procházení.</numerusform>
            <numerusform>%Ln stránek načítá soubor %1, který má při přenosu %2 kB a překračuje limit velikosti nastavený pro toto procházení.</numerusform>
        </translation>
    </message>
    <message>
        <source>On a mobile connection, each 200 kB takes about a second. A large script also keeps a phone busy while it is compiled and run.</source>
        <translation>Na mobilním připojení trvá každých 200 kB asi sekundu. Velký skript navíc vytěžuje telefon, když se kompiluje a provádí.</translation>
    </message>
    <message>
        <source>Minify and compress the file, remove what these pages do not use, and load the rest only where it is needed. Reduce a font to the characters of your languages, as WOFF2.</source>
        <translation>Soubor minifikujte a komprimujte, odstraňte z něj, co tyto stránky nepoužívají, a zbytek načítejte jen tam, kde je potřeba. Písmo omezte na znaky svých jazyků a použijte formát WOFF2.</translation>
    </message>
    <message>
        <source>Heavy page</source>
        <translation>Datově objemná stránka</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages weigh more, with their images, scripts and style sheets, than the limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln stránka překračuje včetně obrázků, skriptů a stylů limit objemu nastavený pro toto procházení.</numerusform>
            <numerusform>%Ln stránky překračují včetně obrázků, skriptů a stylů limit objemu nastavený pro toto procházení.</numerusform>
            <numerusform>%Ln stránek překračuje včetně obrázků, skriptů a stylů limit objemu nastavený pro toto procházení.</numerusform>
        </translation>
    </message>
    <message>
        <source>A heavy page loads slowly on a phone and uses up mobile data. Lazy-loaded images count too, since a visitor who scrolls gets them all.</source>
        <translation>Objemná stránka se na telefonu načítá pomalu a spotřebovává mobilní data. Počítají se i líně načítané obrázky, protože návštěvník, který stránku posouvá, je stáhne všechny.</translation>
    </message>
    <message>
        <source>Find out whether images, scripts or style sheets weigh most, and begin with the largest files. Show fewer items on a long list, or use smaller thumbnails.</source>
        <translation>Zjistěte, zda nejvíc zabírají obrázky, skripty, nebo styly, a začněte největšími soubory. V dlouhém výpisu zobrazujte méně položek, nebo použijte menší náhledy.</translation>
    </message>
    <message>
        <source>%1 kB; the limit is %2 kB</source>
        <translation>%1 kB; limit je %2 kB</translation>
    </message>
    <message>
        <source>Render-blocking script</source>
        <translation>Skript blokující vykreslení</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages show nothing until the script %1 has been loaded and run.</source>
        <translation>
            <numerusform>%Ln stránka nic nezobrazí, dokud se nenačte a neprovede skript %1.</numerusform>
            <numerusform>%Ln stránky nic nezobrazí, dokud se nenačte a neprovede skript %1.</numerusform>
            <numerusform>%Ln stránek nic nezobrazí, dokud se nenačte a neprovede skript %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A script in the head without defer or async stops the browser, so the page stays blank for longer. That delays First Contentful Paint (FCP) and Largest Contentful Paint (LCP).</source>
        <translation>Skript v sekci head bez defer nebo async zastaví prohlížeč, takže stránka zůstane déle prázdná. To zhoršuje metriky First Contentful Paint (FCP) a Largest Contentful Paint (LCP).</translation>
    </message>
    <message>
        <source>Add defer, which keeps the order of the scripts: &lt;script src=&quot;app.js&quot; defer&gt;&lt;/script&gt;. Check that no inline script relies on it earlier. A script that must run first is better written into the page.</source>
        <translation>Přidejte atribut defer, který zachová pořadí skriptů: &lt;script src=&quot;app.js&quot; defer&gt;&lt;/script&gt;. Ověřte, že ho žádný vložený skript nepotřebuje dříve. Skript, který musí běžet jako první, je lepší vložit přímo do stránky.</translation>
    </message>
    <message>
        <source>Caching turned off for static file</source>
        <translation>Statický soubor s vypnutou mezipamětí</translation>
    </message>
    <message numerus="yes">
        <source>%Ln static files are served with Cache-Control: no-store.</source>
        <translation>
            <numerusform>%Ln statický soubor se posílá s hlavičkou Cache-Control: no-store.</numerusform>
            <numerusform>%Ln statické soubory se posílají s hlavičkou Cache-Control: no-store.</numerusform>
            <numerusform>%Ln statických souborů se posílá s hlavičkou Cache-Control: no-store.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers download these files again for every page that a visitor opens. Often a header that was meant for private pages is sent for the whole site.</source>
        <translation>Prohlížeče tyto soubory stahují znovu pro každou stránku, kterou návštěvník otevře. Často se pro celý web posílá hlavička, která byla určena jen pro soukromé stránky.</translation>
    </message>
    <message>
        <source>Keep no-store for pages and files with personal data. For public images, scripts and style sheets, send a lifetime, such as Cache-Control: max-age=3600.</source>
        <translation>Hodnotu no-store ponechte u stránek a souborů s osobními údaji. U veřejných obrázků, skriptů a stylů posílejte dobu platnosti, například Cache-Control: max-age=3600.</translation>
    </message>
    <message>
        <source>This computer was too busy for the times to be trusted</source>
        <translation>Tento počítač byl příliš vytížený, takže časy nejsou spolehlivé</translation>
    </message>
    <message>
        <source>LCP element</source>
        <translation>Prvek LCP</translation>
    </message>
    <message>
        <source>Why LCP is slow</source>
        <translation>Proč je LCP pomalé</translation>
    </message>
    <message>
        <source>What moved</source>
        <translation>Co se posunulo</translation>
    </message>
    <message>
        <source>Why it moved</source>
        <translation>Proč se to posunulo</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Požadavky</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Počet načtení</translation>
    </message>
    <message>
        <source>Computer was busy</source>
        <translation>Počítač byl vytížený</translation>
    </message>
    <message>
        <source>Slow LCP</source>
        <translation>Pomalé LCP</translation>
    </message>
    <message>
        <source>Layout shift</source>
        <translation>Posun rozvržení</translation>
    </message>
    <message>
        <source>High TBT</source>
        <translation>Vysoké TBT</translation>
    </message>
    <message>
        <source>These are lab figures, from an emulated device and connection with an empty cache. Real visitors’ figures differ.</source>
        <translation>Jde o laboratorní hodnoty z emulovaného zařízení a připojení s prázdnou mezipamětí. U skutečných návštěvníků se hodnoty liší.</translation>
    </message>
    <message>
        <source>Start (ms)</source>
        <translation>Začátek (ms)</translation>
    </message>
    <message>
        <source>First byte (ms)</source>
        <translation>První bajt (ms)</translation>
    </message>
    <message>
        <source>End (ms)</source>
        <translation>Konec (ms)</translation>
    </message>
    <message>
        <source>Render-blocking</source>
        <translation>Blokuje vykreslení</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Neodesláno</translation>
    </message>
    <message>
        <source>The element %1 moves</source>
        <translation>Prvek %1 se posouvá</translation>
    </message>
    <message>
        <source>LCP %1 s</source>
        <translation>LCP %1 s</translation>
    </message>
    <message>
        <source>Slow Largest Contentful Paint</source>
        <translation>Pomalé Largest Contentful Paint</translation>
    </message>
    <message numerus="yes">
        <source>%Ln measured pages took more than 2.5 s to show their largest image or text.</source>
        <translation>
            <numerusform>%Ln měřená stránka zobrazila svůj největší obrázek nebo text až za více než 2,5 s.</numerusform>
            <numerusform>%Ln měřené stránky zobrazily svůj největší obrázek nebo text až za více než 2,5 s.</numerusform>
            <numerusform>%Ln měřených stránek zobrazilo svůj největší obrázek nebo text až za více než 2,5 s.</numerusform>
        </translation>
    </message>
    <message>
        <source>Largest Contentful Paint (LCP) is how long visitors wait for the main content. It is one of the Core Web Vitals, which Google uses in ranking. This is a lab figure from an emulated device, so real visitors’ times differ.</source>
        <translation>Largest Contentful Paint (LCP) udává, jak dlouho návštěvníci čekají na hlavní obsah. Patří mezi metriky Core Web Vitals, které Google používá při řazení výsledků. Jde o laboratorní hodnotu z emulovaného zařízení, takže časy skutečných návštěvníků se liší.</translation>
    </message>
    <message>
        <source>Keep the main image small, name it in the HTML and load it first: &lt;img src=&quot;hero.webp&quot; fetchpriority=&quot;high&quot;&gt;, without loading=&quot;lazy&quot;. Defer scripts, trim the style sheets in the head, and cache slow pages on the server.</source>
        <translation>Hlavní obrázek mějte malý, uveďte ho přímo v HTML a načítejte ho jako první: &lt;img src=&quot;hero.webp&quot; fetchpriority=&quot;high&quot;&gt;, bez loading=&quot;lazy&quot;. Odložte skripty, zmenšete styly v sekci head a pomalé stránky ukládejte do mezipaměti na serveru.</translation>
    </message>
    <message>
        <source>High Cumulative Layout Shift</source>
        <translation>Vysoké Cumulative Layout Shift</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln measured pages the content jumps while loading, with a Cumulative Layout Shift over 0.1.</source>
        <translation>
            <numerusform>Na %Ln měřené stránce obsah při načítání poskakuje a Cumulative Layout Shift přesahuje 0,1.</numerusform>
            <numerusform>Na %Ln měřených stránkách obsah při načítání poskakuje a Cumulative Layout Shift přesahuje 0,1.</numerusform>
            <numerusform>Na %Ln měřených stránkách obsah při načítání poskakuje a Cumulative Layout Shift přesahuje 0,1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors lose their place or tap the wrong thing. Cumulative Layout Shift (CLS) is one of the Core Web Vitals, which Google uses in ranking. This is a lab figure, taken without scrolling.</source>
        <translation>Návštěvníci ztratí místo, kde četli, nebo klepnou jinam, než chtěli. Cumulative Layout Shift (CLS) patří mezi metriky Core Web Vitals, které Google používá při řazení výsledků. Jde o laboratorní hodnotu naměřenou bez posouvání stránky.</translation>
    </message>
    <message>
        <source>Give images and frames a width and a height, reserve room for banners and ads with min-height or lay them over the page, and preload web fonts or use font-display: optional.</source>
        <translation>Obrázkům a rámům zadejte šířku a výšku, bannerům a reklamám vyhraďte místo pomocí min-height nebo je zobrazte přes stránku a webová písma načítejte předem (preload) nebo použijte font-display: optional.</translation>
    </message>
    <message>
        <source>High Total Blocking Time</source>
        <translation>Vysoké Total Blocking Time</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln measured pages, long tasks blocked the browser for more than 600 ms in all.</source>
        <translation>
            <numerusform>Na %Ln měřené stránce blokovaly dlouhé úlohy prohlížeč celkem déle než 600 ms.</numerusform>
            <numerusform>Na %Ln měřených stránkách blokovaly dlouhé úlohy prohlížeč celkem déle než 600 ms.</numerusform>
            <numerusform>Na %Ln měřených stránkách blokovaly dlouhé úlohy prohlížeč celkem déle než 600 ms.</numerusform>
        </translation>
    </message>
    <message>
        <source>While a long task runs, the page does not react to taps or typing. Total Blocking Time (TBT) is the lab’s stand-in for Interaction to Next Paint (INP). It depends on the speed of the computer that measures.</source>
        <translation>Dokud běží dlouhá úloha, stránka nereaguje na klepnutí ani na psaní. Total Blocking Time (TBT) je laboratorní náhradou metriky Interaction to Next Paint (INP). Závisí na rychlosti počítače, na kterém se měří.</translation>
    </message>
    <message>
        <source>Remove scripts that the page does not need, load widgets only when they are used, and split long work into smaller tasks. A page with a great many elements is slow to lay out, too.</source>
        <translation>Odstraňte skripty, které stránka nepotřebuje, widgety načítejte až při použití a dlouhou práci rozdělte na menší úlohy. U stránky s velkým množstvím prvků trvá dlouho i výpočet rozvržení.</translation>
    </message>
    <message>
        <source>TBT %1 ms</source>
        <translation>TBT %1 ms</translation>
    </message>
    <message>
        <source>Weight (bytes)</source>
        <translation>Objem (bajty)</translation>
    </message>
    <message>
        <source>Render-blocking files</source>
        <translation>Soubory blokující vykreslení</translation>
    </message>
    <message>
        <source>Third-party hosts</source>
        <translation>Hostitelé třetích stran</translation>
    </message>
    <message>
        <source>Page weight</source>
        <translation>Objem stránek</translation>
    </message>
    <message>
        <source>The crawl has no pages whose files are known.</source>
        <translation>Procházení nemá žádné stránky, jejichž soubory jsou známé.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripty</translation>
    </message>
    <message>
        <source>Style sheets</source>
        <translation>Styly</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Soubory</translation>
    </message>
    <message>
        <source>Files of unknown size</source>
        <translation>Soubory neznámé velikosti</translation>
    </message>
    <message>
        <source>With files of unknown size</source>
        <translation>Se soubory neznámé velikosti</translation>
    </message>
    <message>
        <source>The weight is what is transferred for the HTML and for the images, scripts and style sheets that it names. Fonts, media and what scripts load come on top.</source>
        <translation>Objem jsou data přenesená pro HTML a pro obrázky, skripty a styly, které jsou v něm uvedeny. Písma, média a to, co načtou skripty, v něm započítány nejsou.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Zdroje</translation>
    </message>
    <message>
        <source>No page loads a file.</source>
        <translation>Žádná stránka nenačítá žádný soubor.</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Komprese</translation>
    </message>
    <message>
        <source>Pages that wait for it</source>
        <translation>Čekající stránky</translation>
    </message>
    <message>
        <source>Third party</source>
        <translation>Třetí strana</translation>
    </message>
    <message>
        <source>Not compressed</source>
        <translation>Bez komprese</translation>
    </message>
    <message>
        <source>No caching headers</source>
        <translation>Bez hlaviček pro mezipaměť</translation>
    </message>
    <message>
        <source>Caching turned off</source>
        <translation>Vypnutá mezipaměť</translation>
    </message>
    <message>
        <source>Third parties</source>
        <translation>Třetí strany</translation>
    </message>
    <message>
        <source>No page names a file on another domain.</source>
        <translation>Žádná stránka neuvádí soubor z jiné domény.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hostitel</translation>
    </message>
    <message>
        <source>These are the hosts that the pages’ HTML and style sheets name. Their scripts often load more.</source>
        <translation>Toto jsou hostitelé uvedení v HTML a stylech stránek. Jejich skripty často načítají další.</translation>
    </message>
    <message>
        <source>Cause %1 was found in a browser, so fetching its pages proves nothing. Measure them again instead.</source>
        <translation>Příčina %1 byla zjištěna v prohlížeči, takže stažení jejích stránek nic neprokáže. Místo toho je změřte znovu.</translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation>Přihlašování</translation>
    </message>
    <message>
        <source>Measuring page %1 of %2, %3 left</source>
        <translation>Měření stránky %1 z %2, zbývající čas: %3</translation>
    </message>
    <message>
        <source>Measuring was cancelled. Pages measured: %1 of %2.</source>
        <translation>Měření bylo zrušeno. Změřené stránky: %1 z %2.</translation>
    </message>
    <message>
        <source>Pages measured: %1 of %2.</source>
        <translation>Změřené stránky: %1 z %2.</translation>
    </message>
    <message numerus="yes">
        <source>This computer was too busy for the times of %Ln page(s) to be trusted. Close other programs and measure again.</source>
        <translation>
            <numerusform>Tento počítač byl příliš vytížený, takže časy %Ln stránky nejsou spolehlivé. Zavřete ostatní programy a měření zopakujte.</numerusform>
            <numerusform>Tento počítač byl příliš vytížený, takže časy %Ln stránek nejsou spolehlivé. Zavřete ostatní programy a měření zopakujte.</numerusform>
            <numerusform>Tento počítač byl příliš vytížený, takže časy %Ln stránek nejsou spolehlivé. Zavřete ostatní programy a měření zopakujte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln page(s), some requests were not sent, such as those to trackers, to other sites or for videos. Visitors may get a slower page.</source>
        <translation>
            <numerusform>Na %Ln stránce nebyly odeslány některé požadavky, například na sledovací služby, jiné weby nebo videa. Návštěvníkům se stránka může načítat pomaleji.</numerusform>
            <numerusform>Na %Ln stránkách nebyly odeslány některé požadavky, například na sledovací služby, jiné weby nebo videa. Návštěvníkům se stránka může načítat pomaleji.</numerusform>
            <numerusform>Na %Ln stránkách nebyly odeslány některé požadavky, například na sledovací služby, jiné weby nebo videa. Návštěvníkům se stránka může načítat pomaleji.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no HTML page of the site to measure.</source>
        <translation>Web nemá žádnou stránku HTML, kterou by šlo změřit.</translation>
    </message>
    <message>
        <source>Crawl %1 was imported from a file, so its pages cannot be measured. Crawl the site first.</source>
        <translation>Procházení %1 bylo importováno ze souboru, takže jeho stránky nelze změřit. Nejprve web projděte.</translation>
    </message>
    <message>
        <source>Crawl %1 has not finished, so its pages cannot be measured yet.</source>
        <translation>Procházení %1 není dokončeno, takže jeho stránky zatím nelze změřit.</translation>
    </message>
    <message>
        <source>Crawl %1 is an earlier one. Only the latest audit can be measured.</source>
        <translation>Procházení %1 patří k dřívějším. Změřit lze jen poslední audit.</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>méně než minuta</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>asi %Ln minuta</numerusform>
            <numerusform>asi %Ln minuty</numerusform>
            <numerusform>asi %Ln minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln hour(s)</source>
        <translation>
            <numerusform>asi %Ln hodina</numerusform>
            <numerusform>asi %Ln hodiny</numerusform>
            <numerusform>asi %Ln hodin</numerusform>
        </translation>
    </message>
    <message>
        <source>Crawl %1 got no HTML page from %2, and only its pages can be measured. If the page is new, crawl again first.</source>
        <translation>Procházení %1 nezískalo z %2 žádnou stránku HTML a měřit lze jen stránky, které obsahuje. Je-li stránka nová, projděte nejprve web znovu.</translation>
    </message>
    <message>
        <source>No page was measured. %1</source>
        <translation>Nebyla změřena žádná stránka. %1</translation>
    </message>
    <message>
        <source>After each crawl, a sample of each template is measured in a browser.</source>
        <translation>Po každém procházení se v prohlížeči změří vzorek z každé šablony.</translation>
    </message>
    <message>
        <source>Measure again…</source>
        <translation>Změřit znovu…</translation>
    </message>
    <message>
        <source>Load just these pages in the browser again</source>
        <translation>Znovu načíst v prohlížeči jen tyto stránky</translation>
    </message>
    <message>
        <source>Speed: Core Web Vitals, with a screenshot and a waterfall</source>
        <translation>Rychlost: Core Web Vitals se snímkem a vodopádovým grafem</translation>
    </message>
    <message>
        <source>Accessibility: WCAG 2.2, levels A and AA</source>
        <translation>Přístupnost: WCAG 2.2, úrovně A a AA</translation>
    </message>
    <message>
        <source>Measure speed and accessibility</source>
        <translation>Měření rychlosti a přístupnosti</translation>
    </message>
    <message>
        <source>Phone on a slow mobile connection</source>
        <translation>Telefon s pomalým mobilním připojením</translation>
    </message>
    <message>
        <source>Desktop on a cable connection</source>
        <translation>Počítač s kabelovým připojením</translation>
    </message>
    <message>
        <source>Pages of each template</source>
        <translation>Stránek z každé šablony</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Změřit</translation>
    </message>
    <message>
        <source>Sitewalk loads the home page and the most important pages of each template in a browser on this computer.</source>
        <translation>Sitewalk načte v prohlížeči na tomto počítači úvodní stránku a nejdůležitější stránky každé šablony.</translation>
    </message>
    <message>
        <source>Sitewalk loads the chosen pages in a browser on this computer.</source>
        <translation>Sitewalk načte vybrané stránky v prohlížeči na tomto počítači.</translation>
    </message>
    <message>
        <source>Other busy programs distort the timings.</source>
        <translation>Jiné programy, které počítač vytěžují, časy zkreslí.</translation>
    </message>
    <message>
        <source>Choose speed, accessibility or both.</source>
        <translation>Vyberte rychlost, přístupnost nebo obojí.</translation>
    </message>
    <message>
        <source>The figures of the pages that were measured in a browser, if any were</source>
        <translation>Hodnoty stránek změřených v prohlížeči, pokud se nějaké měřily</translation>
    </message>
    <message>
        <source>Measure speed and accessibility after each crawl</source>
        <translation>Po každém procházení změřit rychlost a přístupnost</translation>
    </message>
    <message>
        <source>Show it larger</source>
        <translation>Zvětšit</translation>
    </message>
    <message>
        <source>The largest element is %1.</source>
        <translation>Největší prvek je %1.</translation>
    </message>
    <message>
        <source>Lab figures</source>
        <translation>Laboratorní hodnoty</translation>
    </message>
    <message numerus="yes">
        <source>Median of %Ln load(s)</source>
        <translation>
            <numerusform>Medián z %Ln načtení</numerusform>
            <numerusform>Medián z %Ln načtení</numerusform>
            <numerusform>Medián z %Ln načtení</numerusform>
        </translation>
    </message>
    <message>
        <source>Measure this page…</source>
        <translation>Změřit tuto stránku…</translation>
    </message>
    <message>
        <source>Not run: this URL has not been measured in this crawl.</source>
        <translation>Neprovedeno: tato URL nebyla v tomto procházení změřena.</translation>
    </message>
    <message>
        <source>axe-core found no violation on this page.</source>
        <translation>Nástroj axe-core nenašel na této stránce žádné porušení pravidel.</translation>
    </message>
    <message>
        <source>&amp;Measure these pages…</source>
        <translation>Z&amp;měřit tyto stránky…</translation>
    </message>
    <message>
        <source>At most %1 rows can be measured at once.</source>
        <translation>Počet řádků, které lze změřit najednou, je nejvýše %1.</translation>
    </message>
    <message>
        <source>Page experience</source>
        <translation>Uživatelský dojem</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Od %1 do %2</translation>
    </message>
    <message>
        <source>From %1, unfinished</source>
        <translation>Od %1, nedokončeno</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Velikost</translation>
    </message>
    <message>
        <source>A thin bar is the wait and a thick one the download. Orange blocks rendering, and red has failed. The grey line is FCP and the green one LCP.</source>
        <translation>Tenký pruh je čekání, silný stahování. Oranžová značí blokování vykreslení, červená selhání. Šedá čára je FCP, zelená LCP.</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>Measure speed and accessibilit&amp;y…</source>
        <translation>Změřit &amp;rychlost a přístupnost…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Změřit…</translation>
    </message>
    <message>
        <source>Starting the browser</source>
        <translation>Spouštění prohlížeče</translation>
    </message>
    <message>
        <source>Chromium, Chrome or Edge is needed to render, measure or sign in, and none was found. Install one (on Debian: sudo apt install chromium), or name it in the setting “browser”.</source>
        <translation>Vykreslování, měření i přihlášení vyžadují Chromium, Chrome nebo Edge, ale žádný z nich nebyl nalezen. Některý nainstalujte (v Debianu: sudo apt install chromium), nebo ho uveďte v nastavení „browser“.</translation>
    </message>
    <message>
        <source>The two crawls were not measured alike, so these figures leave out what only a browser found.</source>
        <translation>Obě procházení nebyla měřena stejně, proto tato čísla nezahrnují to, co našel jen prohlížeč.</translation>
    </message>
    <message>
        <source>The element %1 appears or grows after the page is shown</source>
        <translation>Prvek %1 se objeví nebo zvětší až po zobrazení stránky</translation>
    </message>
    <message>
        <source>axe-core says: “%1”.</source>
        <translation>axe-core uvádí: „%1“.</translation>
    </message>
    <message>
        <source>Not run: no page has been measured for speed in this crawl. Measuring loads a few pages of each template in a browser.</source>
        <translation>Neprovedeno: v tomto procházení nebyla změřena rychlost žádné stránky. Měření načte v prohlížeči několik stránek z každé šablony.</translation>
    </message>
    <message>
        <source>Cache the finished page on the server or in a CDN, or find the queries and plugins that hold it up.</source>
        <translation>Ukládejte hotovou stránku do mezipaměti na serveru nebo v CDN, nebo najděte dotazy a pluginy, které ji zdržují.</translation>
    </message>
    <message>
        <source>Compress the HTML, and move large inline scripts, styles and images into files of their own.</source>
        <translation>Komprimujte HTML a velké vložené skripty, styly a obrázky přesuňte do samostatných souborů.</translation>
    </message>
    <message>
        <source>Take lazy loading off this image, name it in src, and give it fetchpriority=&quot;high&quot;.</source>
        <translation>U tohoto obrázku vypněte odložené načítání, uveďte ho v src a přidejte mu fetchpriority=&quot;high&quot;.</translation>
    </message>
    <message>
        <source>Name the image in an &lt;img&gt; of the HTML, or preload it: &lt;link rel=&quot;preload&quot; as=&quot;image&quot; href=&quot;hero.webp&quot;&gt;.</source>
        <translation>Uveďte obrázek v &lt;img&gt; přímo v HTML, nebo ho načtěte předem: &lt;link rel=&quot;preload&quot; as=&quot;image&quot; href=&quot;hero.webp&quot;&gt;.</translation>
    </message>
    <message>
        <source>Serve the image as a stored file or from a cache, rather than making it for each request.</source>
        <translation>Posílejte obrázek jako uložený soubor nebo z mezipaměti a nevytvářejte ho při každém požadavku.</translation>
    </message>
    <message>
        <source>Save the image as WebP or AVIF, and offer phones a smaller one with srcset.</source>
        <translation>Uložte obrázek jako WebP nebo AVIF a telefonům nabídněte menší pomocí srcset.</translation>
    </message>
    <message>
        <source>Give this image fetchpriority=&quot;high&quot;, and those below the first screen loading=&quot;lazy&quot;.</source>
        <translation>Tomuto obrázku přidejte fetchpriority=&quot;high&quot; a obrázkům pod první obrazovkou loading=&quot;lazy&quot;.</translation>
    </message>
    <message>
        <source>Give the script defer or async, or remove it from pages that do not need it.</source>
        <translation>Přidejte skriptu defer nebo async, nebo ho odeberte ze stránek, které ho nepotřebují.</translation>
    </message>
    <message>
        <source>Compress the style sheet, remove unused rules and @import from it, and merge it with the others.</source>
        <translation>Soubor stylů komprimujte, odstraňte z něj nepoužitá pravidla a @import a slučte ho s ostatními.</translation>
    </message>
    <message>
        <source>Preload the font, and give it font-display: optional.</source>
        <translation>Načtěte písmo předem (preload) a nastavte mu font-display: optional.</translation>
    </message>
    <message>
        <source>Send the content of the first screen in the HTML, and do not hide it until scripts have run.</source>
        <translation>Obsah první obrazovky posílejte v HTML a neskrývejte ho do doby, než doběhnou skripty.</translation>
    </message>
    <message>
        <source>Give the image the attributes width and height, so that the browser keeps room for it.</source>
        <translation>Zadejte obrázku atributy width a height, aby pro něj prohlížeč vyhradil místo.</translation>
    </message>
    <message>
        <source>Reserve its room with min-height, or lay it over the page with position: fixed.</source>
        <translation>Vyhraďte prvku místo pomocí min-height, nebo ho zobrazte přes stránku pomocí position: fixed.</translation>
    </message>
    <message>
        <source>Load the rules that lay out the first screen with an ordinary &lt;link&gt; in the head.</source>
        <translation>Pravidla pro rozvržení první obrazovky načítejte běžným &lt;link&gt; v sekci head.</translation>
    </message>
    <message numerus="yes">
        <source>This replaces the results that %Ln page(s) got on the other device.</source>
        <translation>
            <numerusform>Nahradí se výsledky %Ln stránky z druhého zařízení.</numerusform>
            <numerusform>Nahradí se výsledky %Ln stránek z druhého zařízení.</numerusform>
            <numerusform>Nahradí se výsledky %Ln stránek z druhého zařízení.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier findings on them: gone %1, remaining %2.</source>
        <translation>Dřívější nálezy na nich: odstraněné %1, zbývající %2.</translation>
    </message>
    <message>
        <source>Pages are being measured. Cancel that, or wait until it has ended.</source>
        <translation>Probíhá měření stránek. Zrušte ho, nebo počkejte, až skončí.</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Zobrazit výsledky</translation>
    </message>
    <message>
        <source>--wish takes cite-only, allow-both or refuse-both, not “%1”.</source>
        <translation>--wish přijímá cite-only, allow-both nebo refuse-both, ne „%1“.</translation>
    </message>
    <message>
        <source>Print the robots.txt of --file or --project with a wish about AI assistants written into it: cite-only, allow-both or refuse-both. With --what-if, list what that would change instead.</source>
        <translation>Vypsat robots.txt z --file nebo --project se zapsaným záměrem ohledně asistentů AI: cite-only, allow-both nebo refuse-both. S --what-if místo toho vypsat, co by se tím změnilo.</translation>
    </message>
    <message>
        <source>With --what-if: list what the file would change for AI assistants.</source>
        <translation>S --what-if: vypsat, co by soubor změnil pro asistenty AI.</translation>
    </message>
    <message>
        <source>With --wish or --assistants: go by the assistants’ rules of that day. By default today.</source>
        <translation>S --wish nebo --assistants: řídit se pravidly asistentů platnými v daný den. Výchozí je dnešek.</translation>
    </message>
    <message>
        <source>Give --wish with --file, --project or --what-if, or --assistants with --file and --what-if, as in: sitewalk-cli robots --wish cite-only --project example.sitewalk</source>
        <translation>Zadejte --wish s --file, --project nebo --what-if, anebo --assistants s --file a --what-if, například: sitewalk-cli robots --wish cite-only --project example.sitewalk</translation>
    </message>
    <message>
        <source>--on takes a day such as 2027-02-01, not “%1”.</source>
        <translation>--on přijímá datum, například 2027-02-01, ne „%1“.</translation>
    </message>
    <message>
        <source>Instead, ask this project’s site for its home page and one more, or the URLs given, under the name of each AI bot that robots.txt allows, and list the replies.</source>
        <translation>Místo toho si z webu tohoto projektu vyžádat úvodní stránku a jednu další, nebo zadané URL, pod jménem každého robota AI, kterého robots.txt povoluje, a vypsat odpovědi.</translation>
    </message>
    <message>
        <source>List the bots that a crawl or a test can be, or test a server with AI bots’ names.</source>
        <translation>Vypsat roboty, za které se procházení nebo test může vydávat, nebo otestovat server pod jmény robotů AI.</translation>
    </message>
    <message>
        <source>Redirect rules: .htaccess, nginx, Netlify&apos;s _redirects, or a map.</source>
        <translation>Pravidla přesměrování: .htaccess, nginx, _redirects pro Netlify nebo mapa.</translation>
    </message>
    <message>
        <source>Pages that would be removed: a URL, a path such as /old/*, or a condition such as &apos;words &lt;= 50&apos;. May be repeated.</source>
        <translation>Stránky, které by byly odstraněny: URL, cesta jako /old/* nebo podmínka jako &apos;words &lt;= 50&apos;. Lze opakovat.</translation>
    </message>
    <message>
        <source>Pages that would get noindex, named in the same way. May be repeated.</source>
        <translation>Stránky, které by dostaly noindex, zadané stejným způsobem. Lze opakovat.</translation>
    </message>
    <message>
        <source>The new robots.txt.</source>
        <translation>Nový robots.txt.</translation>
    </message>
    <message>
        <source>Say which column of a map is which, as in old=2 or new=Target. May be repeated.</source>
        <translation>Určit, který sloupec mapy je který, například old=2 nebo new=Target. Lze opakovat.</translation>
    </message>
    <message>
        <source>List the problems of the rules instead.</source>
        <translation>Místo toho vypsat problémy v pravidlech.</translation>
    </message>
    <message>
        <source>Follow one URL or path hop by hop instead.</source>
        <translation>Místo toho sledovat jednu URL nebo cestu krok za krokem.</translation>
    </message>
    <message>
        <source>After the release: fetch these URLs as a new list crawl, and compare them with the rehearsal.</source>
        <translation>Po nasazení: načíst tyto URL jako nové procházení seznamu a porovnat je se simulací.</translation>
    </message>
    <message>
        <source>After the release: compare the rehearsal with this later crawl.</source>
        <translation>Po nasazení: porovnat simulaci s tímto pozdějším procházením.</translation>
    </message>
    <message>
        <source>%1 is saved as UTF-16, which crawlers cannot read. Save it as UTF-8.</source>
        <translation>Soubor %1 je uložen v UTF-16, které roboti nepřečtou. Uložte ho v UTF-8.</translation>
    </message>
    <message>
        <source>URLs affected: %1.</source>
        <translation>Dotčené URL: %1.</translation>
    </message>
    <message>
        <source>Further problems: %1. --problems lists them all.</source>
        <translation>Další problémy: %1. Všechny vypíše --problems.</translation>
    </message>
    <message>
        <source>The check is stored as crawl %1, a list. To go on with the audit, give other commands --crawl %2.</source>
        <translation>Kontrola je uložena jako procházení %1 (seznam). Chcete-li pokračovat v auditu, zadávejte ostatním příkazům --crawl %2.</translation>
    </message>
    <message>
        <source>The change affects no URL of crawl %1, so there is nothing to check. If it was live then already, name the crawl before it with --crawl.</source>
        <translation>Změna nemá na procházení %1 žádný vliv, takže není co kontrolovat. Pokud už tehdy byla nasazena, zadejte pomocí --crawl předchozí procházení.</translation>
    </message>
    <message>
        <source>Crawl %1 is not later than the rehearsed one. Name the crawl from before the release with --crawl.</source>
        <translation>Procházení %1 není pozdější než to, na kterém proběhla simulace. Zadejte pomocí --crawl procházení z doby před nasazením.</translation>
    </message>
    <message>
        <source>Name a project and a change, as in: sitewalk-cli rehearse example.sitewalk --redirects .htaccess</source>
        <translation>Zadejte projekt a změnu, například: sitewalk-cli rehearse example.sitewalk --redirects .htaccess</translation>
    </message>
    <message>
        <source>Give only one of --problems, --trace, --check-live and --against.</source>
        <translation>Zadejte jen jeden z přepínačů --problems, --trace, --check-live a --against.</translation>
    </message>
    <message>
        <source>--%1 takes a URL, a path or a condition.</source>
        <translation>--%1 přijímá URL, cestu nebo podmínku.</translation>
    </message>
    <message>
        <source>Give one file of redirect rules. If the server reads several, put them into one, in its order.</source>
        <translation>Zadejte jeden soubor s pravidly přesměrování. Pokud jich server čte více, spojte je do jednoho v pořadí, v jakém je čte.</translation>
    </message>
    <message>
        <source>Try redirects, removals, noindex or a robots.txt on a stored crawl.</source>
        <translation>Simulovat přesměrování, odstranění stránek, noindex nebo robots.txt na uloženém procházení.</translation>
    </message>
    <message>
        <source>Testing the server</source>
        <translation>Testování serveru</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Odpovědi</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Trénování</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>Omezeno</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Zakázáno</translation>
    </message>
    <message>
        <source>The page says %1, which limits this use.</source>
        <translation>Stránka uvádí %1, což toto použití omezuje.</translation>
    </message>
    <message>
        <source>The page says %1, which leaves this use open to this assistant.</source>
        <translation>Stránka uvádí %1, což tomuto asistentovi toto použití ponechává povolené.</translation>
    </message>
    <message>
        <source>The page says %1.</source>
        <translation>Stránka uvádí %1.</translation>
    </message>
    <message>
        <source>Nothing keeps %1 out.</source>
        <translation>Robotovi %1 nic nebrání.</translation>
    </message>
    <message>
        <source>%1 says that its crawler gathers nothing for training, and offers no rule for it.</source>
        <translation>%1 uvádí, že jeho robot nic nesbírá pro trénování, a žádné pravidlo k tomu nenabízí.</translation>
    </message>
    <message>
        <source>robots.txt allows %1 in line %2 (%3).</source>
        <translation>robots.txt povoluje robota %1 na řádku %2 (%3).</translation>
    </message>
    <message>
        <source>robots.txt disallows %1 in line %2 (%3).</source>
        <translation>robots.txt zakazuje robota %1 na řádku %2 (%3).</translation>
    </message>
    <message>
        <source>robots.txt refuses training with %1 in line %2 (%3).</source>
        <translation>robots.txt zakazuje trénování pomocí %1 na řádku %2 (%3).</translation>
    </message>
    <message>
        <source>robots.txt does not load, and while that lasts %1 fetches nothing.</source>
        <translation>robots.txt se nenačítá, a dokud to trvá, %1 nic nestahuje.</translation>
    </message>
    <message>
        <source>The crawl could not read robots.txt, so its rules are not known.</source>
        <translation>Při procházení se nepodařilo přečíst robots.txt, takže jeho pravidla nejsou známa.</translation>
    </message>
    <message>
        <source>robots.txt lets it in, but the crawl did not get to see the page.</source>
        <translation>robots.txt přístup povoluje, ale procházení stránku nevidělo.</translation>
    </message>
    <message>
        <source>The URL redirects, so its target counts instead.</source>
        <translation>URL přesměrovává, takže se místo ní počítá její cíl.</translation>
    </message>
    <message>
        <source>The URL returns %1, so it has no content to use.</source>
        <translation>URL vrací %1, takže nemá žádný použitelný obsah.</translation>
    </message>
    <message>
        <source>The URL does not load.</source>
        <translation>URL se nenačítá.</translation>
    </message>
    <message>
        <source>The URL is a soft 404, so it has no content to use.</source>
        <translation>URL je soft 404, takže nemá žádný použitelný obsah.</translation>
    </message>
    <message>
        <source>%1 does not index this URL. %2.</source>
        <translation>%1 tuto URL neindexuje. %2.</translation>
    </message>
    <message>
        <source>It is not known whether %1 indexes this URL. %2.</source>
        <translation>Není známo, zda %1 tuto URL indexuje. %2.</translation>
    </message>
    <message>
        <source>data-nosnippet keeps a part of the page’s text out.</source>
        <translation>data-nosnippet vylučuje část textu stránky.</translation>
    </message>
    <message>
        <source>Most of the text appears only after JavaScript runs, and this assistant’s bots run none.</source>
        <translation>Většina textu se objeví až po spuštění JavaScriptu, který roboti tohoto asistenta nespouštějí.</translation>
    </message>
    <message>
        <source>robots.txt allows %1, but the server turned that name away in the test (%2). It may only be guarding against impostors.</source>
        <translation>robots.txt robota %1 povoluje, ale server toto jméno v testu odmítl (%2). Možná se jen brání falešným robotům.</translation>
    </message>
    <message>
        <source>robots.txt allows %1, but the logs show only errors for that name here (%2). The hits may have been an impostor’s.</source>
        <translation>robots.txt robota %1 povoluje, ale logy zde u tohoto jména ukazují jen chyby (%2). Mohlo jít o přístupy falešného robota.</translation>
    </message>
    <message>
        <source>robots.txt allows %1, but the logs show that the server refused the verified bot on every page that it asked for (%2).</source>
        <translation>robots.txt robota %1 povoluje, ale podle logů server ověřeného robota odmítl na každé stránce, kterou si vyžádal (%2).</translation>
    </message>
    <message>
        <source>robots.txt allows %1, but the logs show that the server refused the verified bot here (%2).</source>
        <translation>robots.txt robota %1 povoluje, ale podle logů zde server ověřeného robota odmítl (%2).</translation>
    </message>
    <message>
        <source>That stops counting on %1.</source>
        <translation>To přestává platit dne %1.</translation>
    </message>
    <message>
        <source>Nothing keeps %1 or %2 out.</source>
        <translation>Robotům %1 ani %2 nic nebrání.</translation>
    </message>
    <message>
        <source>Training: %1 Answers: %2</source>
        <translation>Trénování: %1 Odpovědi: %2</translation>
    </message>
    <message>
        <source>Answers: %1 Training: %2</source>
        <translation>Odpovědi: %1 Trénování: %2</translation>
    </message>
    <message>
        <source>The vendor has announced that %1 will count, but not from when.</source>
        <translation>Provozovatel oznámil, že %1 bude platit, ale neuvedl odkdy.</translation>
    </message>
    <message>
        <source>%1 counts only from %2.</source>
        <translation>%1 platí až od %2.</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>Obslouženo</translation>
    </message>
    <message>
        <source>Turned away</source>
        <translation>Odmítnuto</translation>
    </message>
    <message>
        <source>Not asked: robots.txt</source>
        <translation>Netestováno: robots.txt</translation>
    </message>
    <message>
        <source>The new file refuses %1.</source>
        <translation>Nový soubor zakazuje přístup pro %1.</translation>
    </message>
    <message>
        <source>The new file lets in %1. Paths that are disallowed for other crawlers are disallowed for these too.</source>
        <translation>Nový soubor povoluje přístup pro %1. Co je uzavřeno ostatním robotům, zůstává uzavřeno i jim.</translation>
    </message>
    <message>
        <source>The new file lets in %1, with the rules that Googlebot has.</source>
        <translation>Nový soubor povoluje přístup pro %1, a to se stejnými pravidly, jaká má Googlebot.</translation>
    </message>
    <message>
        <source>The old lines for %1 went against the wish, and have become comments.</source>
        <translation>Původní řádky pro %1 odporovaly záměru, a tak se z nich staly komentáře.</translation>
    </message>
    <message>
        <source>The file’s own exceptions for %1 stay as they are.</source>
        <translation>Výjimky, které soubor pro %1 už obsahuje, zůstávají beze změny.</translation>
    </message>
    <message>
        <source>The file closes the site to Googlebot too, so it stays closed to %1.</source>
        <translation>Soubor uzavírá web i pro Googlebota, takže zůstává uzavřen i pro %1.</translation>
    </message>
    <message>
        <source>robots.txt already says this, so nothing has to change.</source>
        <translation>robots.txt už to uvádí, takže není třeba nic měnit.</translation>
    </message>
    <message>
        <source>Cloudflare adds the lines up to “END Cloudflare Managed Content” by itself, so changing them in your file has no effect. Turn off its managed robots.txt in its dashboard, or upload only the lines below them.</source>
        <translation>Řádky až po „END Cloudflare Managed Content“ přidává Cloudflare sám, takže jejich změna ve vašem souboru nemá žádný účinek. Vypněte v jeho administraci spravovaný robots.txt, nebo nahrajte jen řádky pod nimi.</translation>
    </message>
    <message>
        <source>The Content-Signal in line %1 says the opposite of the wish, and stays as it is.</source>
        <translation>Content-Signal na řádku %1 říká opak záměru a zůstává beze změny.</translation>
    </message>
    <message>
        <source>The file closes most or all of the site to %1, so %2 cannot cite those pages. A wish never changes the rules for a search engine.</source>
        <translation>Soubor uzavírá robotovi %1 většinu webu nebo celý web, takže %2 nemůže tyto stránky citovat. Záměr nikdy nemění pravidla pro vyhledávač.</translation>
    </message>
    <message>
        <source>Be cited, refuse training</source>
        <translation>Citovat, ale netrénovat</translation>
    </message>
    <message>
        <source>Be cited, allow training</source>
        <translation>Citovat i trénovat</translation>
    </message>
    <message>
        <source>Refuse answers and training</source>
        <translation>Zakázat odpovědi i trénování</translation>
    </message>
    <message>
        <source>This robots.txt is not in UTF-8, so crawlers read none of it. Save it in UTF-8 first.</source>
        <translation>Tento robots.txt není v UTF-8, takže z něj roboti nic nepřečtou. Nejprve ho uložte v UTF-8.</translation>
    </message>
    <message>
        <source>The site returns an HTML page in place of robots.txt, so this is a new file.</source>
        <translation>Web vrací místo robots.txt stránku HTML, takže toto je nový soubor.</translation>
    </message>
    <message>
        <source>Fix this in robots.txt first.</source>
        <translation>Nejprve to opravte v robots.txt.</translation>
    </message>
    <message>
        <source>The wish cannot be written into this robots.txt without changing it for a search engine. The file is too long, or has lines that crawlers read differently. Fix its problems first.</source>
        <translation>Záměr nelze do tohoto robots.txt zapsat, aniž by se změnil pro některý vyhledávač. Soubor je příliš dlouhý nebo obsahuje řádky, které různí roboti čtou různě. Nejprve opravte jeho problémy.</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1 před %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 od %2</translation>
    </message>
    <message>
        <source>robots.txt cannot keep pages out of %1’s answers without taking them out of search. A tag on each page can: %2.</source>
        <translation>robots.txt nedokáže vyloučit stránky z odpovědí asistenta %1, aniž by je vyřadil z vyhledávání. Dokáže to značka na každé stránce: %2.</translation>
    </message>
    <message>
        <source>%1 may ignore robots.txt when a user asks for a page. Only a rule on the server stops it.</source>
        <translation>%1 může robots.txt ignorovat, když o stránku požádá uživatel. Zastaví ho jen pravidlo na serveru.</translation>
    </message>
    <message>
        <source>robots.txt cannot refuse training to %1 yet.</source>
        <translation>robots.txt zatím nedokáže asistentovi %1 zakázat trénování.</translation>
    </message>
    <message>
        <source>Refusing %1 also keeps the site out of the answers of %2, but not out of those of search (%3).</source>
        <translation>Zákaz pro %1 vyloučí web také z odpovědí služby %2, ale ne z odpovědí ve vyhledávání (%3).</translation>
    </message>
    <message>
        <source>robots.txt cannot lift a firewall’s block, or a page’s noindex or nosnippet.</source>
        <translation>robots.txt nedokáže zrušit blokování firewallem ani noindex či nosnippet na stránce.</translation>
    </message>
    <message>
        <source>A refusal is a request, and does not remove what has been gathered already.</source>
        <translation>Zákaz je jen žádost a neodstraní to, co už bylo shromážděno.</translation>
    </message>
    <message>
        <source>robots.txt would block it for %1.</source>
        <translation>robots.txt by ji blokoval pro %1.</translation>
    </message>
    <message>
        <source>Its redirects would never end.</source>
        <translation>Její přesměrování by nikdy neskončila.</translation>
    </message>
    <message>
        <source>It redirects already, and what it leads to would change.</source>
        <translation>Už přesměrovává a změnilo by se to, kam vede.</translation>
    </message>
    <message>
        <source>robots.txt would no longer block it for %1.</source>
        <translation>robots.txt by ji už neblokoval pro %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln links lead to it.</source>
        <translation>
            <numerusform>Vede na ni %Ln odkaz.</numerusform>
            <numerusform>Vedou na ni %Ln odkazy.</numerusform>
            <numerusform>Vede na ni %Ln odkazů.</numerusform>
        </translation>
    </message>
    <message>
        <source>What its target returns is unknown.</source>
        <translation>Není známo, co vrací její cíl.</translation>
    </message>
    <message>
        <source>Its target returns %1.</source>
        <translation>Její cíl vrací %1.</translation>
    </message>
    <message>
        <source>Search engines may take a redirect to the home page for a soft 404.</source>
        <translation>Vyhledávače mohou přesměrování na úvodní stránku vyhodnotit jako soft 404.</translation>
    </message>
    <message>
        <source>No crawl has seen its target.</source>
        <translation>Její cíl nevidělo žádné procházení.</translation>
    </message>
    <message>
        <source>It is a chain of redirects. Hops: %1.</source>
        <translation>Jde o řetězec přesměrování. Počet kroků: %1.</translation>
    </message>
    <message>
        <source>The redirect is temporary.</source>
        <translation>Přesměrování je dočasné.</translation>
    </message>
    <message>
        <source>Depth %1 → %2, because of %3.</source>
        <translation>Hloubka %1 → %2 kvůli %3.</translation>
    </message>
    <message>
        <source>No links would lead to it from the start page. Today they do through %1.</source>
        <translation>Z výchozí stránky by k ní nevedly žádné odkazy. Dnes vedou přes %1.</translation>
    </message>
    <message>
        <source>Orphaned</source>
        <translation>Osiřelá</translation>
    </message>
    <message>
        <source>Another error status</source>
        <translation>Jiný chybový kód</translation>
    </message>
    <message>
        <source>Deeper</source>
        <translation>Hlouběji</translation>
    </message>
    <message>
        <source>Shallower</source>
        <translation>Méně hluboko</translation>
    </message>
    <message>
        <source>No longer blocked</source>
        <translation>Odblokováno</translation>
    </message>
    <message>
        <source>This crawl</source>
        <translation>Toto procházení</translation>
    </message>
    <message>
        <source>A link</source>
        <translation>Odkaz</translation>
    </message>
    <message>
        <source>Files on disk</source>
        <translation>Soubory na disku</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>hloubka %1</translation>
    </message>
    <message>
        <source>Not as rehearsed</source>
        <translation>Jinak než v simulaci</translation>
    </message>
    <message>
        <source>Still as before</source>
        <translation>Stále jako dřív</translation>
    </message>
    <message>
        <source>Was unknown</source>
        <translation>Dříve neznámé</translation>
    </message>
    <message>
        <source>As rehearsed</source>
        <translation>Podle simulace</translation>
    </message>
    <message>
        <source>After the release</source>
        <translation>Po nasazení</translation>
    </message>
    <message>
        <source>Rehearsed</source>
        <translation>V simulaci</translation>
    </message>
    <message>
        <source>On the live site</source>
        <translation>Na ostrém webu</translation>
    </message>
    <message>
        <source>Part of the change</source>
        <translation>Součást změny</translation>
    </message>
    <message>
        <source>The live robots.txt is not as rehearsed for %1.</source>
        <translation>robots.txt na ostrém webu neodpovídá simulaci pro %1.</translation>
    </message>
    <message>
        <source>Other URLs that are unchanged, as they should be: %1.</source>
        <translation>Ostatní URL, které správně zůstaly beze změny: %1.</translation>
    </message>
    <message>
        <source>Orphan pages and depth take a crawl of the whole site to check.</source>
        <translation>Ke kontrole osiřelých stránek a hloubky je třeba projít celý web.</translation>
    </message>
    <message>
        <source>stays as it is</source>
        <translation>zůstane beze změny</translation>
    </message>
    <message>
        <source>gets an X-Robots-Tag</source>
        <translation>dostane X-Robots-Tag</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>vrátí %1</translation>
    </message>
    <message>
        <source>redirects to %1</source>
        <translation>přesměruje na %1</translation>
    </message>
    <message>
        <source>Either the URL %1, or it %2.</source>
        <translation>URL buď %1, nebo %2.</translation>
    </message>
    <message>
        <source>Redirect rules</source>
        <translation>Přesměrování</translation>
    </message>
    <message>
        <source>Removed pages</source>
        <translation>Odstraněné stránky</translation>
    </message>
    <message>
        <source>The project knows no URL that this line names.</source>
        <translation>Projekt nezná žádnou URL, která by tomuto řádku odpovídala.</translation>
    </message>
    <message>
        <source>Of the AI bots, robots.txt would newly refuse %1.</source>
        <translation>Z robotů AI by robots.txt nově zakázal přístup pro %1.</translation>
    </message>
    <message>
        <source>Of the AI bots, robots.txt would newly let in %1.</source>
        <translation>Z robotů AI by robots.txt nově povolil přístup pro %1.</translation>
    </message>
    <message>
        <source>Nothing would change. URLs tried: %1.</source>
        <translation>Nic by se nezměnilo. Vyzkoušené URL: %1.</translation>
    </message>
    <message>
        <source>Nothing would change for search engines.</source>
        <translation>Pro vyhledávače by se nic nezměnilo.</translation>
    </message>
    <message>
        <source>URLs that would change: %1 of %2.</source>
        <translation>URL, které by se změnily: %1 z %2.</translation>
    </message>
    <message>
        <source>At risk: %1.</source>
        <translation>Ohrožené: %1.</translation>
    </message>
    <message>
        <source>Clicks at stake: %1.</source>
        <translation>Ohrožené prokliky: %1.</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>Neznámé: %1.</translation>
    </message>
    <message>
        <source>This crawl did not follow links, so orphan pages and depth cannot be rehearsed.</source>
        <translation>Toto procházení nesledovalo odkazy, takže osiřelé stránky a hloubku nelze simulovat.</translation>
    </message>
    <message>
        <source>The crawl covered only part of the site, so a page may have links that it did not see.</source>
        <translation>Procházení pokrylo jen část webu, takže na stránku mohou vést odkazy, které nevidělo.</translation>
    </message>
    <message>
        <source>A page that moves to a URL which this crawl has not seen is taken to keep its links.</source>
        <translation>U stránky přesunuté na URL, kterou toto procházení nevidělo, se předpokládá, že si své odkazy ponechá.</translation>
    </message>
    <message>
        <source>The crawl saw the same response.</source>
        <translation>Procházení dostalo stejnou odpověď.</translation>
    </message>
    <message>
        <source>No rule applies, and no crawl has seen this URL.</source>
        <translation>Neuplatní se žádné pravidlo a tuto URL nevidělo žádné procházení.</translation>
    </message>
    <message>
        <source>It is on another site, and no crawl has seen it.</source>
        <translation>Je na jiném webu a nevidělo ji žádné procházení.</translation>
    </message>
    <message>
        <source>No rule applies, so this is what the crawl saw.</source>
        <translation>Neuplatní se žádné pravidlo, takže toto je výsledek z procházení.</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Co by se změnilo</translation>
    </message>
    <message>
        <source>Status now</source>
        <translation>Kód nyní</translation>
    </message>
    <message>
        <source>Depth now</source>
        <translation>Hloubka nyní</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>Ohrožené</translation>
    </message>
    <message>
        <source>Leaves the index of</source>
        <translation>Vypadne z indexu (kde)</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>Známá z</translation>
    </message>
    <message>
        <source>Leaves the index</source>
        <translation>Vypadne z indexu</translation>
    </message>
    <message>
        <source>Trace a URL</source>
        <translation>Sledovat URL</translation>
    </message>
    <message>
        <source>Type a URL or a path to follow it through the change, hop by hop.</source>
        <translation>Zadejte URL nebo cestu a sledujte krok za krokem, co s ní změna udělá.</translation>
    </message>
    <message>
        <source>A rehearsal takes at most %1 lines of rules.</source>
        <translation>Nejvyšší počet řádků pravidel v simulaci je %1.</translation>
    </message>
    <message>
        <source>%1 holds no rules.</source>
        <translation>%1 neobsahuje žádná pravidla.</translation>
    </message>
    <message>
        <source>%1 has a byte order mark or is in UTF-16, and a server would fail to read it. Save it as plain UTF-8 before you upload it.</source>
        <translation>Soubor %1 obsahuje značku BOM nebo je v UTF-16 a server by ho nepřečetl. Před nahráním ho uložte v UTF-8 bez BOM.</translation>
    </message>
    <message>
        <source>No rule was recognised. Give rules for Apache, nginx or Netlify, or a map with an old and a new URL on each line.</source>
        <translation>Nebylo rozpoznáno žádné pravidlo. Zadejte pravidla pro Apache, nginx nebo Netlify, anebo mapu se starou a novou URL na každém řádku.</translation>
    </message>
    <message>
        <source>This line has %1 served without a redirect, by a script or by the server itself. Sitewalk assumes that it returns what the crawl saw.</source>
        <translation>Tento řádek odpovídá na %1 bez přesměrování, skriptem nebo sám. Předpokládá se, že vrací totéž co při procházení.</translation>
    </message>
    <message>
        <source>No server block of this file is for %1. If you crawled a preview, set “Stands for” to the live site, and crawl again.</source>
        <translation>Žádný server v tomto souboru není určen pro %1. Pokud jste procházeli náhled, nastavte „Zastupuje web“ na ostrý web a spusťte procházení znovu.</translation>
    </message>
    <message>
        <source>The redirects of %1 would never end.</source>
        <translation>Přesměrování z %1 by nikdy neskončila.</translation>
    </message>
    <message>
        <source>%1 would be redirected to a URL that is broken.</source>
        <translation>%1 by se přesměrovala na nefunkční URL.</translation>
    </message>
    <message>
        <source>%1 would lead to the home page, as would other pages. Search engines may take that for a soft 404, so send each page to its successor, or return 410.</source>
        <translation>%1 by vedla na úvodní stránku, stejně jako další stránky. Vyhledávače to mohou vyhodnotit jako soft 404, proto každou stránku přesměrujte na její náhradu, nebo vracejte 410.</translation>
    </message>
    <message>
        <source>Netlify passes this rule over while a file is published at the path, as at %1. The rehearsal takes that file to be deleted. If it stays, write “!” after the status.</source>
        <translation>Netlify toto pravidlo přeskakuje, dokud je na dané cestě zveřejněn soubor, jako na %1. Simulace předpokládá, že soubor bude smazán. Pokud zůstane, napište za stavový kód „!“.</translation>
    </message>
    <message>
        <source>The redirect drops the query of %1.</source>
        <translation>Přesměrování zahazuje parametry z %1.</translation>
    </message>
    <message>
        <source>The redirect drops any query, so campaign tags such as utm_source are lost.</source>
        <translation>Přesměrování zahazuje všechny parametry, takže se ztratí i značky kampaní, například utm_source.</translation>
    </message>
    <message>
        <source>This rule never applies, because line %1 takes its URLs first, such as %2.</source>
        <translation>Toto pravidlo se nikdy neuplatní, protože jeho URL, například %2, dříve zachytí řádek %1.</translation>
    </message>
    <message>
        <source>No URL that the project knows matches this rule. It may be mistyped or outdated.</source>
        <translation>Tomuto pravidlu neodpovídá žádná URL, kterou projekt zná. Možná obsahuje překlep nebo je zastaralé.</translation>
    </message>
    <message>
        <source>This rule is switched off by “RewriteEngine Off”.</source>
        <translation>Toto pravidlo je vypnuto direktivou „RewriteEngine Off“.</translation>
    </message>
    <message>
        <source>This rule can never match: in .htaccess, the path that RewriteRule sees has no slash at its start.</source>
        <translation>Toto pravidlo nemůže nikdy nic zachytit: v .htaccess nemá cesta, kterou RewriteRule vidí, na začátku lomítko.</translation>
    </message>
    <message>
        <source>This rule can never match: it sees only the path, so the query needs a test of its own.</source>
        <translation>Toto pravidlo nemůže nikdy nic zachytit: vidí jen cestu, takže parametry je třeba testovat zvlášť.</translation>
    </message>
    <message>
        <source>This rule sees the path decoded, so write its characters themselves in place of escapes such as %20.</source>
        <translation>Toto pravidlo vidí cestu dekódovanou, proto místo sekvencí jako %20 pište přímo dané znaky.</translation>
    </message>
    <message>
        <source>This rule can never match: it sees only the path, without the scheme and the host.</source>
        <translation>Toto pravidlo nemůže nikdy nic zachytit: vidí jen cestu, bez schématu a hostitele.</translation>
    </message>
    <message>
        <source>Either all options begin with + or -, or none does.</source>
        <translation>Znakem + nebo - musí začínat buď všechny volby, nebo žádná.</translation>
    </message>
    <message>
        <source>Without FollowSymLinks or SymLinksIfOwnerMatch, Apache returns 403 wherever the rewrite engine is on. The server is taken to allow the latter.</source>
        <translation>Bez FollowSymLinks nebo SymLinksIfOwnerMatch vrací Apache 403 všude, kde je zapnuto přepisování URL. Předpokládá se, že server druhou z těchto voleb povoluje.</translation>
    </message>
    <message>
        <source>This directive has too many arguments. A value with spaces needs quotes.</source>
        <translation>Tato direktiva má příliš mnoho argumentů. Hodnota s mezerami musí být v uvozovkách.</translation>
    </message>
    <message>
        <source>PHP is taken to run as a module of Apache. Otherwise this line makes every URL return 500.</source>
        <translation>Předpokládá se, že PHP běží jako modul Apache. Jinak kvůli tomuto řádku vrátí každá URL kód 500.</translation>
    </message>
    <message>
        <source>The “&gt;” at the end of this line is missing.</source>
        <translation>Na konci tohoto řádku chybí „&gt;“.</translation>
    </message>
    <message>
        <source>This section is never closed.</source>
        <translation>Tato sekce není uzavřena.</translation>
    </message>
    <message>
        <source>Apache does not allow this in .htaccess. If these lines are from the server&apos;s configuration, put them in a &lt;VirtualHost&gt; section.</source>
        <translation>Toto Apache v .htaccess nepovoluje. Pokud tyto řádky pocházejí z konfigurace serveru, vložte je do sekce &lt;VirtualHost&gt;.</translation>
    </message>
    <message>
        <source>The sections are nested too deeply.</source>
        <translation>Sekce jsou vnořeny příliš hluboko.</translation>
    </message>
    <message>
        <source>This line closes a section that is not open.</source>
        <translation>Tento řádek uzavírá sekci, která není otevřena.</translation>
    </message>
    <message>
        <source>RewriteEngine takes On or Off, and a comment needs a line of its own.</source>
        <translation>RewriteEngine přijímá On nebo Off a komentář musí být na samostatném řádku.</translation>
    </message>
    <message>
        <source>RewriteBase takes one path, which begins with a slash.</source>
        <translation>RewriteBase přijímá jednu cestu, která začíná lomítkem.</translation>
    </message>
    <message>
        <source>The file is taken to lie in the folder %1, and so holds only for the URLs in it.</source>
        <translation>Předpokládá se, že soubor leží ve složce %1, a platí tedy jen pro URL v ní.</translation>
    </message>
    <message>
        <source>This directive has too few arguments.</source>
        <translation>Tato direktiva má příliš málo argumentů.</translation>
    </message>
    <message>
        <source>This directive needs two arguments.</source>
        <translation>Tato direktiva vyžaduje dva argumenty.</translation>
    </message>
    <message>
        <source>Flags stand in square brackets without spaces, as in [R=301,L], and a comment needs a line of its own.</source>
        <translation>Příznaky se píší do hranatých závorek bez mezer, například [R=301,L], a komentář musí být na samostatném řádku.</translation>
    </message>
    <message>
        <source>Apache does not know the flag “%1”.</source>
        <translation>Apache nezná příznak „%1“.</translation>
    </message>
    <message>
        <source>Write this directive as in “Redirect 301 /old /new” or “Redirect 410 /old”. A path with a space needs quotes, and a comment needs a line of its own.</source>
        <translation>Zapište tuto direktivu ve tvaru „Redirect 301 /old /new“ nebo „Redirect 410 /old“. Cesta s mezerou musí být v uvozovkách a komentář na samostatném řádku.</translation>
    </message>
    <message>
        <source>The target of a redirect must be an absolute URL, or begin with a slash.</source>
        <translation>Cíl přesměrování musí být URL nebo začínat lomítkem.</translation>
    </message>
    <message>
        <source>A redirect map holds plain URLs, so the result is unknown for the URLs that this pattern could touch. To rehearse it, write the rules for Apache, nginx or Netlify.</source>
        <translation>Mapa obsahuje URL, ne vzory, takže u URL, kterých by se tento vzor mohl týkat, není výsledek znám. Chcete-li ho simulovat, napište pravidla pro Apache, nginx nebo Netlify.</translation>
    </message>
    <message>
        <source>Netlify passes over this line. A rule is a path, a target and perhaps a status, as in: /old /new 301</source>
        <translation>Netlify tento řádek přeskočí. Pravidlo tvoří cesta, cíl a případně stavový kód, například: /old /new 301</translation>
    </message>
    <message>
        <source>“%1” has too many or too few arguments. A semicolon may be missing, and a pattern with braces needs quotes.</source>
        <translation>„%1“ má příliš mnoho nebo příliš málo argumentů. Možná chybí středník; vzor se složenými závorkami musí být v uvozovkách.</translation>
    </message>
    <message>
        <source>nginx needs a space after “if”.</source>
        <translation>nginx vyžaduje za „if“ mezeru.</translation>
    </message>
    <message>
        <source>nginx does not allow “%1” in this block.</source>
        <translation>nginx v tomto bloku nepovoluje „%1“.</translation>
    </message>
    <message>
        <source>A location takes one of =, ~, ~* and ^~ before its path.</source>
        <translation>Direktiva location přijímá před cestou jeden z modifikátorů =, ~, ~* a ^~.</translation>
    </message>
    <message>
        <source>There is already a location for this path.</source>
        <translation>Blok location pro tuto cestu už existuje.</translation>
    </message>
    <message>
        <source>nginx cannot read this condition. Write it as in: if ($host = example.com)</source>
        <translation>nginx tuto podmínku nepřečte. Zapište ji ve tvaru: if ($host = example.com)</translation>
    </message>
    <message>
        <source>The map has this key already. nginx compares keys without regard to case.</source>
        <translation>Blok map už tento klíč obsahuje. nginx porovnává klíče bez ohledu na velikost písmen.</translation>
    </message>
    <message>
        <source>nginx loads a key as long as this only if map_hash_bucket_size is raised, before the map.</source>
        <translation>Takto dlouhý klíč nginx načte, jen pokud před blokem map zvýšíte map_hash_bucket_size.</translation>
    </message>
    <message>
        <source>“return” takes a status first, as in: return 301 /new;</source>
        <translation>„return“ přijímá nejprve stavový kód, například: return 301 /new;</translation>
    </message>
    <message>
        <source>“rewrite” takes a pattern, a target, and one of last, break, redirect and permanent.</source>
        <translation>„rewrite“ přijímá vzor, cíl a jeden z příznaků last, break, redirect a permanent.</translation>
    </message>
    <message>
        <source>Nothing in the file uses this map of %1, so each of its entries is taken for a 301 redirect.</source>
        <translation>Tento blok map pro %1 se v souboru nikde nepoužívá, proto se každá jeho položka považuje za přesměrování 301.</translation>
    </message>
    <message>
        <source>The semicolon at the end of this directive is missing.</source>
        <translation>Na konci této direktivy chybí středník.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Tyto uvozovky nejsou uzavřeny.</translation>
    </message>
    <message>
        <source>This line has a brace or a semicolon too many.</source>
        <translation>Na tomto řádku přebývá složená závorka nebo středník.</translation>
    </message>
    <message>
        <source>This block is never closed. A pattern with braces needs quotes.</source>
        <translation>Tento blok není uzavřen. Vzor se složenými závorkami musí být v uvozovkách.</translation>
    </message>
    <message>
        <source>Sitewalk cannot tell what “%1” does, so the result is unknown for the URLs that it could touch. If it has no bearing on them, put a # before it.</source>
        <translation>Sitewalk nedokáže určit, co „%1“ dělá, takže u URL, kterých by se to mohlo týkat, není výsledek znám. Pokud na ně řádek nemá vliv, napište před něj #.</translation>
    </message>
    <message>
        <source>This line decides which files are served. Sitewalk cannot see the server&apos;s disk, and takes them to be those of the crawl.</source>
        <translation>Tento řádek určuje, které soubory server poskytuje. Sitewalk na disk serveru nevidí a předpokládá, že jsou stejné jako při procházení.</translation>
    </message>
    <message>
        <source>Invalid rule</source>
        <translation>Neplatné pravidlo</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Předpoklad</translation>
    </message>
    <message>
        <source>Many pages to the home page</source>
        <translation>Mnoho stránek na úvodní</translation>
    </message>
    <message>
        <source>Shadowed by another rule</source>
        <translation>Překryto jiným pravidlem</translation>
    </message>
    <message>
        <source>Drops the query</source>
        <translation>Zahazuje parametry</translation>
    </message>
    <message>
        <source>Result unknown</source>
        <translation>Neznámý výsledek</translation>
    </message>
    <message>
        <source>Line %1 depends on the files and folders on the server&apos;s disk.</source>
        <translation>Řádek %1 závisí na souborech a složkách na disku serveru.</translation>
    </message>
    <message>
        <source>If this URL is served from an index file, such as index.html, line %1 catches that file too.</source>
        <translation>Pokud se tato URL poskytuje z indexového souboru, například index.html, zachytí řádek %1 i tento soubor.</translation>
    </message>
    <message>
        <source>What line %1 leads to depends on which parts of the path are folders on the server&apos;s disk.</source>
        <translation>Výsledek řádku %1 závisí na tom, které části cesty jsou složkami na disku serveru.</translation>
    </message>
    <message>
        <source>Line %1 is not supported, and could touch this URL.</source>
        <translation>Řádek %1 není podporován a mohl by se této URL týkat.</translation>
    </message>
    <message>
        <source>Line %1 uses a value that the file does not give.</source>
        <translation>Řádek %1 používá hodnotu, kterou soubor neuvádí.</translation>
    </message>
    <message>
        <source>Line %1 treats some visitors or search engines differently from others.</source>
        <translation>Řádek %1 zachází s některými návštěvníky nebo vyhledávači jinak než s ostatními.</translation>
    </message>
    <message>
        <source>Line %1 depends on how the server is installed.</source>
        <translation>Řádek %1 závisí na tom, jak je server nainstalován.</translation>
    </message>
    <message>
        <source>The pattern in line %1 takes too long to match, and would slow the server down too.</source>
        <translation>Vyhodnocení vzoru na řádku %1 trvá příliš dlouho a zpomalovalo by i server.</translation>
    </message>
    <message>
        <source>From line %1 on, there are too many cases to try.</source>
        <translation>Od řádku %1 je příliš mnoho případů, než aby se daly vyzkoušet.</translation>
    </message>
    <message>
        <source>Line %1 works only with “RewriteEngine On”, which the file lacks.</source>
        <translation>Řádek %1 funguje jen s „RewriteEngine On“, které v souboru chybí.</translation>
    </message>
    <message>
        <source>Line %1 puts the site&apos;s folder on the server&apos;s disk into the redirect. Begin its target with a slash, or add “RewriteBase /”.</source>
        <translation>Řádek %1 vkládá do přesměrování složku webu na disku serveru. Začněte jeho cíl lomítkem, nebo přidejte „RewriteBase /“.</translation>
    </message>
    <message>
        <source>The redirect in line %1 lacks the flag L, so a later rule overwrites its target.</source>
        <translation>Přesměrování na řádku %1 nemá příznak L, takže jeho cíl přepíše pozdější pravidlo.</translation>
    </message>
    <message>
        <source>Line %1 lacks the flag R, so Apache may serve its target without a redirect.</source>
        <translation>Řádek %1 nemá příznak R, takže Apache může jeho cíl vrátit bez přesměrování.</translation>
    </message>
    <message>
        <source>Line %1 rewrites its own result again and again. Apache then returns 500, unless that folder has rules of its own.</source>
        <translation>Řádek %1 stále dokola přepisuje vlastní výsledek. Apache pak vrací 500, pokud daná složka nemá vlastní pravidla.</translation>
    </message>
    <message>
        <source>The error page of line %1 may change the status or redirect.</source>
        <translation>Chybová stránka z řádku %1 může změnit stavový kód nebo přesměrovat.</translation>
    </message>
    <message>
        <source>The server in line %1 does not listen for HTTPS. If a proxy passes HTTPS requests on to it as HTTP, they loop.</source>
        <translation>Server na řádku %1 nenaslouchá na HTTPS. Pokud mu tyto požadavky předává proxy, vznikne smyčka.</translation>
    </message>
    <message>
        <source>Line %1 is a pattern, whose meaning depends on the program that reads the map.</source>
        <translation>Řádek %1 je vzor, jehož význam závisí na programu, který mapu čte.</translation>
    </message>
    <message>
        <source>Line %1 may not match, because Netlify wants paths percent-encoded.</source>
        <translation>Řádek %1 nemusí nic zachytit, protože Netlify vyžaduje cesty v procentovém kódování.</translation>
    </message>
    <message>
        <source>Line %1 may serve this URL from another path without a redirect, so what it returns is not known.</source>
        <translation>Řádek %1 může tuto URL obsloužit z jiné cesty bez přesměrování, takže není známo, co vrací.</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation>Regulární výraz není platný: %1.</translation>
    </message>
    <message>
        <source>AI assistants</source>
        <translation>Asistenti AI</translation>
    </message>
    <message>
        <source>Users’ requests</source>
        <translation>Žádosti uživatelů</translation>
    </message>
    <message>
        <source>Both uses</source>
        <translation>Obě použití</translation>
    </message>
    <message>
        <source>The real bot is refused</source>
        <translation>Pravý robot je odmítán</translation>
    </message>
    <message>
        <source>Only impostors are refused</source>
        <translation>Odmítáni jsou jen falešní</translation>
    </message>
    <message>
        <source>Perhaps only impostors are refused</source>
        <translation>Odmítáni jsou možná jen falešní</translation>
    </message>
    <message>
        <source>May ignore robots.txt, and did</source>
        <translation>Může ignorovat robots.txt a ignoroval</translation>
    </message>
    <message>
        <source>Fetched URLs that are now disallowed</source>
        <translation>Načetl URL, které jsou nyní zakázány</translation>
    </message>
    <message>
        <source>Bots and logs</source>
        <translation>Roboti a logy</translation>
    </message>
    <message>
        <source>Fetches for</source>
        <translation>Účel</translation>
    </message>
    <message>
        <source>Server test</source>
        <translation>Test serveru</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Poznámka</translation>
    </message>
    <message>
        <source>“Home page” is what robots.txt says. The hits cover all dates of the imported logs, and “Turned away” counts the allowed pages whose last hit was refused.</source>
        <translation>„Úvodní stránka“ ukazuje, co říká robots.txt. Přístupy pokrývají celé období importovaných logů a „Odmítnuto“ je počet povolených stránek, u nichž byl poslední přístup odmítnut.</translation>
    </message>
    <message>
        <source>The server has not been tested. The test asks for two pages under the name of each AI bot that robots.txt allows, and compares the replies with those to Sitewalk’s own name.</source>
        <translation>Server nebyl otestován. Test si vyžádá dvě stránky pod jménem každého robota AI, kterého robots.txt povoluje, a porovná odpovědi s těmi, které Sitewalk dostane pod vlastním jménem.</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Testováno</translation>
    </message>
    <message>
        <source>The requests come from this computer, so a firewall that verifies bots is right to refuse them. Only verified server logs show what the real bot gets.</source>
        <translation>Požadavky přicházejí z tohoto počítače, takže firewall, který roboty ověřuje, je odmítá právem. Co dostává pravý robot, ukážou jen ověřené logy serveru.</translation>
    </message>
    <message>
        <source>Server blocks an allowed AI search bot</source>
        <translation>Server blokuje povoleného vyhledávacího robota AI</translation>
    </message>
    <message numerus="yes">
        <source>robots.txt allows %1 on %Ln pages, but the logs show that the server refused the verified bot there.</source>
        <translation>
            <numerusform>robots.txt povoluje robota %1 na %Ln stránce, ale podle logů na ní server ověřeného robota odmítl.</numerusform>
            <numerusform>robots.txt povoluje robota %1 na %Ln stránkách, ale podle logů na nich server ověřeného robota odmítl.</numerusform>
            <numerusform>robots.txt povoluje robota %1 na %Ln stránkách, ale podle logů na nich server ověřeného robota odmítl.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assistant cannot cite a page that its bot cannot fetch. The usual cause is a setting of the firewall or the CDN that blocks all AI bots, although only training was meant.</source>
        <translation>Asistent nemůže citovat stránku, kterou jeho robot nenačte. Obvyklou příčinou je nastavení firewallu nebo CDN, které blokuje všechny roboty AI, ačkoli mělo zabránit jen trénování.</translation>
    </message>
    <message>
        <source>If you want to be cited, let the bot’s published IP addresses through the firewall, the CDN and the server’s own rules. If you do not, disallow the bot in robots.txt too, so that both say the same.</source>
        <translation>Chcete-li být citováni, povolte zveřejněné IP adresy robota ve firewallu, v CDN i v pravidlech samotného serveru. Pokud ne, zakažte robota také v robots.txt, aby obojí říkalo totéž.</translation>
    </message>
    <message>
        <source>%1 was refused (%2)</source>
        <translation>Robot %1 byl odmítnut (%2)</translation>
    </message>
    <message>
        <source>Conflicting AI training rules</source>
        <translation>Protichůdná pravidla pro trénování AI</translation>
    </message>
    <message numerus="yes">
        <source>robots.txt refuses training on %Ln pages with __usage_ai-training, but has an Allow rule for the same path for %1, which fetches only for training.</source>
        <translation>
            <numerusform>robots.txt zakazuje pomocí __usage_ai-training trénování na %Ln stránce, ale pro stejnou cestu má pravidlo Allow pro robota %1, který načítá stránky jen pro trénování.</numerusform>
            <numerusform>robots.txt zakazuje pomocí __usage_ai-training trénování na %Ln stránkách, ale pro stejnou cestu má pravidlo Allow pro robota %1, který načítá stránky jen pro trénování.</numerusform>
            <numerusform>robots.txt zakazuje pomocí __usage_ai-training trénování na %Ln stránkách, ale pro stejnou cestu má pravidlo Allow pro robota %1, který načítá stránky jen pro trénování.</numerusform>
        </translation>
    </message>
    <message>
        <source>The vendor gets two opposite instructions. It may follow the rule for its own bot, and train on pages that you meant to keep out.</source>
        <translation>Provozovatel dostává dva opačné pokyny. Může se řídit pravidlem pro svého robota a trénovat na stránkách, které jste chtěli vyloučit.</translation>
    </message>
    <message>
        <source>To refuse training, change Allow to Disallow in that bot’s group. This does not keep you out of the assistant’s answers, for which another bot fetches. If the vendor has your permission, nothing has to change.</source>
        <translation>Chcete-li trénování zakázat, změňte ve skupině tohoto robota Allow na Disallow. Z odpovědí asistenta vás to nevyloučí, protože pro ně stránky načítá jiný robot. Pokud má provozovatel vaše svolení, není třeba nic měnit.</translation>
    </message>
    <message>
        <source>%1 is allowed in line %2</source>
        <translation>Robot %1 je povolen na řádku %2</translation>
    </message>
    <message>
        <source>Answers refused</source>
        <translation>Odpovědi zakázány</translation>
    </message>
    <message>
        <source>Answers limited</source>
        <translation>Odpovědi omezeny</translation>
    </message>
    <message>
        <source>Training refused</source>
        <translation>Trénování zakázáno</translation>
    </message>
    <message>
        <source>Training but no answers</source>
        <translation>Trénování bez odpovědí</translation>
    </message>
    <message>
        <source>robots.txt lets the assistant learn from the page but not cite it, which few owners intend.</source>
        <translation>robots.txt dovoluje asistentovi učit se ze stránky, ale ne ji citovat, což chce málokterý majitel webu.</translation>
    </message>
    <message>
        <source>Turned away by the server</source>
        <translation>Odmítnuto serverem</translation>
    </message>
    <message>
        <source>robots.txt allows a bot, but the server test or the logs show a refusal.</source>
        <translation>robots.txt robota povoluje, ale test serveru nebo logy ukazují odmítnutí.</translation>
    </message>
    <message>
        <source>Text needs JavaScript</source>
        <translation>Text vyžaduje JavaScript</translation>
    </message>
    <message>
        <source>A crawl without JavaScript can tell only pages that are all but empty.</source>
        <translation>Procházení bez JavaScriptu rozpozná jen stránky, které jsou téměř prázdné.</translation>
    </message>
    <message>
        <source>In the logs</source>
        <translation>V logech</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Asistent</translation>
    </message>
    <message>
        <source>robots.txt line for answers</source>
        <translation>Řádek robots.txt pro odpovědi</translation>
    </message>
    <message>
        <source>robots.txt line for training</source>
        <translation>Řádek robots.txt pro trénování</translation>
    </message>
    <message>
        <source>Basis for answers</source>
        <translation>Podklad pro odpovědi</translation>
    </message>
    <message>
        <source>Basis for training</source>
        <translation>Podklad pro trénování</translation>
    </message>
    <message>
        <source>Needs JavaScript</source>
        <translation>Vyžaduje JavaScript</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Použití</translation>
    </message>
    <message>
        <source>Commonest reason</source>
        <translation>Nejčastější důvod</translation>
    </message>
    <message>
        <source>Pages with that reason</source>
        <translation>Stránky s tímto důvodem</translation>
    </message>
    <message>
        <source>These rules change no assistant’s verdict on the pages of the crawl.</source>
        <translation>Tato pravidla nemění u stránek z procházení verdikt pro žádného asistenta.</translation>
    </message>
    <message>
        <source>Answers now</source>
        <translation>Odpovědi nyní</translation>
    </message>
    <message>
        <source>Answers after</source>
        <translation>Odpovědi poté</translation>
    </message>
    <message>
        <source>Training now</source>
        <translation>Trénování nyní</translation>
    </message>
    <message>
        <source>Training after</source>
        <translation>Trénování poté</translation>
    </message>
    <message>
        <source>Changed for answers</source>
        <translation>Změna u odpovědí</translation>
    </message>
    <message>
        <source>Changed for training</source>
        <translation>Změna u trénování</translation>
    </message>
    <message>
        <source>Pages whose verdicts would change, by the rules of %1: %2.</source>
        <translation>Stránky, jejichž verdikty by se změnily podle pravidel ke dni %1: %2.</translation>
    </message>
    <message>
        <source>The server test takes at most %1 pages at a time.</source>
        <translation>Nejvyšší počet stránek v jednom testu serveru je %1.</translation>
    </message>
    <message>
        <source>The crawl got no page from %1, so there is nothing to compare with.</source>
        <translation>Procházení nezískalo z %1 žádnou stránku, takže není s čím porovnávat.</translation>
    </message>
    <message>
        <source>This crawl has no page to test the server with.</source>
        <translation>Toto procházení nemá žádnou stránku, na které by šlo server otestovat.</translation>
    </message>
    <message>
        <source>The server turned away %1, which robots.txt allows. It may only be guarding against impostors: only verified server logs can tell.</source>
        <translation>Server odmítl %1, ačkoli robots.txt přístup povoluje. Možná se jen brání falešným robotům: jistotu dají jen ověřené logy serveru.</translation>
    </message>
    <message>
        <source>The test is inconclusive, because Sitewalk did not get every page under its own name either.</source>
        <translation>Test je neprůkazný, protože Sitewalk nezískal všechny stránky ani pod vlastním jménem.</translation>
    </message>
    <message>
        <source>The server served every AI bot’s name that robots.txt allows.</source>
        <translation>Server obsloužil požadavky pod jmény všech robotů AI, které robots.txt povoluje.</translation>
    </message>
    <message>
        <source>robots.txt disallows these pages for every AI bot, so no request was sent.</source>
        <translation>robots.txt tyto stránky zakazuje všem robotům AI, takže se žádný netestoval.</translation>
    </message>
    <message>
        <source>This crawl did not read the site’s own robots.txt, so a file written from it could lose rules. Crawl again, or start from a copy of the file.</source>
        <translation>Toto procházení nepřečetlo vlastní robots.txt webu, takže v souboru z něj vytvořeném by mohla chybět pravidla. Projděte web znovu, nebo vyjděte z kopie souboru.</translation>
    </message>
    <message>
        <source>Reading the pages</source>
        <translation>Čtení stránek</translation>
    </message>
    <message>
        <source>Can it cite the site in answers?</source>
        <translation>Může web citovat v odpovědích?</translation>
    </message>
    <message>
        <source>May it train on the site?</source>
        <translation>Smí na webu trénovat?</translation>
    </message>
    <message>
        <source>A firewall may turn AI bots away whatever robots.txt says.</source>
        <translation>Firewall může roboty AI odmítat bez ohledu na robots.txt.</translation>
    </message>
    <message>
        <source>Test the server</source>
        <translation>Otestovat server</translation>
    </message>
    <message>
        <source>The figures count pages. The verdicts say what the site permits, not that an assistant uses it. They follow the vendors’ rules for %1, the day of the crawl, as they were known on %2.</source>
        <translation>Čísla udávají počty stránek. Verdikty říkají, co web dovoluje, ne že ho asistent používá. Řídí se pravidly provozovatelů pro %1, tedy den procházení, jak byla známa ke dni %2.</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Například: %1</translation>
    </message>
    <message>
        <source>Basis: %1</source>
        <translation>Podklad: %1</translation>
    </message>
    <message>
        <source>What you want</source>
        <translation>Váš záměr</translation>
    </message>
    <message>
        <source>There is no file to rehearse.</source>
        <translation>Není k dispozici žádný soubor k simulaci.</translation>
    </message>
    <message>
        <source>Rehearse &amp;removing</source>
        <translation>Simulovat o&amp;dstranění</translation>
    </message>
    <message>
        <source>Rehearse &amp;noindex</source>
        <translation>Simulovat &amp;noindex</translation>
    </message>
    <message>
        <source>At most %1 rows can be added to a rehearsal at once. Name more with a condition, such as: url starts-with /old/</source>
        <translation>Nejvyšší počet řádků, které lze do simulace přidat najednou, je %1. Více jich zadáte podmínkou, například: url starts-with /old/</translation>
    </message>
    <message>
        <source>Paste or open .htaccess, an nginx configuration, Netlify&apos;s _redirects, or a map with an old and a new URL on each line.</source>
        <translation>Vložte nebo otevřete .htaccess, konfiguraci nginx, _redirects pro Netlify nebo mapu se starou a novou URL na každém řádku.</translation>
    </message>
    <message>
        <source>Choose pages with one of these on each line: a URL, a path such as /old/*, or a condition such as: words &lt;= 50. You can also choose “Rehearse removing” or “Rehearse noindex” on the rows of any table.</source>
        <translation>Zadejte stránky, na každém řádku jedním způsobem: URL, cestou jako /old/* nebo podmínkou jako: words &lt;= 50. Můžete také u řádků libovolné tabulky zvolit „Simulovat odstranění“ nebo „Simulovat noindex“.</translation>
    </message>
    <message>
        <source>Use the draft</source>
        <translation>Převzít koncept</translation>
    </message>
    <message>
        <source>Rehearse the draft that you have written in the robots.txt view</source>
        <translation>Simulovat koncept, který jste napsali v zobrazení robots.txt</translation>
    </message>
    <message>
        <source>What you have under “%1” would be lost.</source>
        <translation>O to, co máte v části „%1“, byste přišli.</translation>
    </message>
    <message>
        <source>The robots.txt view has no draft for this site.</source>
        <translation>Zobrazení robots.txt nemá pro tento web žádný koncept.</translation>
    </message>
    <message>
        <source>The change was already live in this crawl</source>
        <translation>V tomto procházení už byla nasazena</translation>
    </message>
    <message>
        <source>Trace this URL</source>
        <translation>Sledovat tuto URL</translation>
    </message>
    <message>
        <source>No URL would change.</source>
        <translation>Žádná URL by se nezměnila.</translation>
    </message>
    <message>
        <source>Nothing differs from the rehearsal.</source>
        <translation>Nic se od simulace neliší.</translation>
    </message>
    <message>
        <source>Rehearse the change on the crawl before, and compare that with this crawl</source>
        <translation>Simulovat změnu na předchozím procházení a výsledek porovnat s tímto procházením</translation>
    </message>
    <message>
        <source>Check the live site</source>
        <translation>Ověřit ostrý web</translation>
    </message>
    <message>
        <source>After the release, fetch these URLs and compare what they return with the rehearsal</source>
        <translation>Po nasazení načíst tyto URL a porovnat jejich odpovědi se simulací</translation>
    </message>
    <message>
        <source>Crawl the site first. This then shows what a change would do, before it goes live.</source>
        <translation>Nejprve web projděte. Pak zde uvidíte, co by změna způsobila, ještě než ji nasadíte.</translation>
    </message>
    <message>
        <source>Write or open a change above. This then shows what it would do to every URL that the project knows, without a request to the site.</source>
        <translation>Nahoře napište nebo otevřete změnu. Pak zde uvidíte, co by udělala s každou URL, kterou projekt zná, a to bez jediného požadavku na web.</translation>
    </message>
    <message>
        <source>The change cannot be rehearsed as it stands.</source>
        <translation>Změnu v této podobě nelze simulovat.</translation>
    </message>
    <message>
        <source>The comparison appears when the crawl has ended.</source>
        <translation>Porovnání se zobrazí, až procházení skončí.</translation>
    </message>
    <message>
        <source>Once the change is live, press “Check the live site”. It fetches the rehearsed URLs, and compares what they return with the rehearsal.</source>
        <translation>Až bude změna nasazena, stiskněte „Ověřit ostrý web“. Tím se simulované URL načtou a jejich odpovědi se porovnají se simulací.</translation>
    </message>
    <message>
        <source>Compared with the crawl of %1.</source>
        <translation>Porovnáno s procházením z %1.</translation>
    </message>
    <message>
        <source>Ask for two pages under the name of each AI bot that robots.txt allows</source>
        <translation>Vyžádat si dvě stránky pod jménem každého robota AI, kterého robots.txt povoluje</translation>
    </message>
    <message>
        <source>Test this page</source>
        <translation>Otestovat stránku</translation>
    </message>
    <message>
        <source>Show its hits</source>
        <translation>Zobrazit přístupy</translation>
    </message>
    <message>
        <source>Write robots.txt</source>
        <translation>Vytvořit robots.txt</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Simulace</translation>
    </message>
    <message>
        <source>Name one of these pages: %1.</source>
        <translation>Zadejte jednu z těchto stránek: %1.</translation>
    </message>
    <message>
        <source>Describe all checks, columns, commands or settings, in Markdown.</source>
        <translation>Popsat všechny kontroly, sloupce, příkazy nebo nastavení ve formátu Markdown.</translation>
    </message>
    <message>
        <source>Learn more</source>
        <translation>Další informace</translation>
    </message>
    <message>
        <source>Nothing matches. The manual is in English.</source>
        <translation>Nic neodpovídá. Příručka je v angličtině.</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Hledat v příručce</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vpřed</translation>
    </message>
    <message>
        <source>Sitewalk manual</source>
        <translation>Příručka programu Sitewalk</translation>
    </message>
    <message>
        <source>&amp;Help on this view</source>
        <translation>&amp;Nápověda k tomuto zobrazení</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Pří&amp;ručka</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Příručka</translation>
    </message>
    <message>
        <source>Set them at the top of your crontab, or in ~/.config/environment.d/.</source>
        <translation>Nastavte je na začátku svého crontabu nebo v ~/.config/environment.d/.</translation>
    </message>
    <message>
        <source>launchd starts it while you are logged in.</source>
        <translation>Spouští ho launchd, když jste přihlášeni do systému.</translation>
    </message>
    <message>
        <source>Set them with “launchctl setenv” after each login.</source>
        <translation>Po každém přihlášení je nastavte příkazem „launchctl setenv“.</translation>
    </message>
    <message>
        <source>The Task Scheduler starts it while you are logged in.</source>
        <translation>Spouští ho Plánovač úloh, když jste přihlášeni do systému.</translation>
    </message>
    <message>
        <source>Set them among the environment variables of your Windows account.</source>
        <translation>Nastavte je mezi proměnnými prostředí svého účtu ve Windows.</translation>
    </message>
    <message>
        <source>Sitewalk cannot open projects with this build of Qt, whose SQLite driver has its own copy of SQLite. Use a Qt that is built with the system&apos;s SQLite.</source>
        <translation>S tímto sestavením Qt nemůže Sitewalk otevírat projekty, protože jeho ovladač SQLite má vlastní kopii SQLite. Použijte Qt sestavené se systémovým SQLite.</translation>
    </message>
    <message>
        <source>No keyring could be used, so no password is stored. Scheduled runs need these variables, each with one value such as NAME:PASSWORD or, for a login form, user=NAME and password=PASSWORD: %1.</source>
        <translation>Nebylo možné použít žádnou klíčenku, proto není uloženo žádné heslo. Plánovaná procházení potřebují tyto proměnné, každou s jednou hodnotou, například JMÉNO:HESLO nebo pro přihlašovací formulář user=JMÉNO a password=HESLO: %1.</translation>
    </message>
    <message>
        <source>Lines in the redirect map: %1. Faults: %2.</source>
        <translation>Řádky mapy přesměrování: %1. Závady: %2.</translation>
    </message>
    <message>
        <source>Old URLs: %1. Faults: %2.</source>
        <translation>Staré URL: %1. Závady: %2.</translation>
    </message>
    <message>
        <source>Genuine IP addresses: %1. Fake: %2. Could not be verified: %3.</source>
        <translation>Pravé IP adresy: %1. Falešné: %2. Nepodařilo se ověřit: %3.</translation>
    </message>
    <message>
        <source>There are no drafts. Select a page, and press “Try another title” in its summary.</source>
        <translation>Nejsou žádné koncepty. Vyberte stránku a v jejím souhrnu stiskněte „Zkusit jiný titulek“.</translation>
    </message>
    <message>
        <source>The crawl fails because of these new findings:</source>
        <translation>Procházení neprošlo kvůli těmto novým nálezům:</translation>
    </message>
    <message>
        <source>The crawl fails because of these findings:</source>
        <translation>Procházení neprošlo kvůli těmto nálezům:</translation>
    </message>
    <message>
        <source>The crawl passes, but it did not cover the whole site. The URLs that it left out may have problems.</source>
        <translation>Procházení prošlo, ale nepokrylo celý web. Vynechané URL mohou mít problémy.</translation>
    </message>
    <message>
        <source>Each old URL is fetched, to see whether it redirects permanently, in one step, to the right page.</source>
        <translation>Každá stará URL se načte a ověří se, zda přesměrovává trvale, jedním krokem a na správnou stránku.</translation>
    </message>
    <message>
        <source>The same, but without old faults that new pages only repeat, such as a broken link in the footer.</source>
        <translation>Totéž, ale bez starých závad, které nové stránky jen opakují, například nefunkčního odkazu v patičce.</translation>
    </message>
    <message>
        <source>The new site has not been crawled, so its pages cannot be suggested as targets. Crawl it, and check again.</source>
        <translation>Nový web ještě nebyl procházen, proto jeho stránky nelze navrhnout jako cíle. Projděte ho a kontrolu zopakujte.</translation>
    </message>
    <message>
        <source>The live site has been checked. The verdicts are in Rehearsal, under “After the release”.</source>
        <translation>Ostrý web byl zkontrolován. Výsledky jsou v zobrazení Simulace na kartě „Po nasazení“.</translation>
    </message>
    <message>
        <source>Pages moved, redirect not checked</source>
        <translation>Přesunuté stránky, přesměrování neověřeno</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) can no longer be indexed, for a reason other than noindex.</source>
        <translation>
            <numerusform>%Ln stránku už nelze indexovat, a to z jiného důvodu než kvůli noindex.</numerusform>
            <numerusform>%Ln stránky už nelze indexovat, a to z jiného důvodu než kvůli noindex.</numerusform>
            <numerusform>%Ln stránek už nelze indexovat, a to z jiného důvodu než kvůli noindex.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) moved to a new URL. This crawl did not check the redirects.</source>
        <translation>
            <numerusform>%Ln stránka se přesunula na novou URL. Toto procházení přesměrování neověřilo.</numerusform>
            <numerusform>%Ln stránky se přesunuly na novou URL. Toto procházení přesměrování neověřilo.</numerusform>
            <numerusform>%Ln stránek se přesunulo na novou URL. Toto procházení přesměrování neověřilo.</numerusform>
        </translation>
    </message>
    <message>
        <source>New pages repeat these old faults, which were not counted: %1.</source>
        <translation>Nové stránky opakují tyto staré chyby, které se nepočítaly: %1.</translation>
    </message>
    <message>
        <source>--undo takes back the last import that changed the project.</source>
        <translation>--undo vrátí poslední import, který projekt změnil.</translation>
    </message>
    <message>
        <source>For the bots that were tested, these rules change nothing in the crawl. “All search engines” does not include the bots of AI assistants.</source>
        <translation>Pro testované roboty tato pravidla v procházení nic nemění. „Všechny vyhledávače“ nezahrnují roboty asistentů AI.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect to the home page.</source>
        <translation>
            <numerusform>%Ln URL přesměrovává na úvodní stránku.</numerusform>
            <numerusform>%Ln URL přesměrovávají na úvodní stránku.</numerusform>
            <numerusform>%Ln URL přesměrovává na úvodní stránku.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the URLs found is blocked for the bot that crawled. A rule for a single search engine shows under Indexability.</source>
        <translation>Žádná z nalezených URL není blokována pro robota, který web procházel. Pravidlo pro jediný vyhledávač najdete v části Indexovatelnost.</translation>
    </message>
    <message>
        <source>A range file is used only for a bot whose hits came mostly from within it. Verify the others by DNS.</source>
        <translation>Soubor s rozsahy se použije jen pro robota, jehož přístupy pocházely převážně z těchto rozsahů. Ostatní ověřte přes DNS.</translation>
    </message>
</context>
</TS>
