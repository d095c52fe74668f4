<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>Why it is no fault.</source>
        <translation>Dlaczego to nie jest błąd.</translation>
    </message>
    <message>
        <source>Only the check&apos;s finding on this URL.</source>
        <translation>Tylko problem wykryty przez test pod tym adresem URL.</translation>
    </message>
    <message>
        <source>Instead of a check: the findings of the cause of this number.</source>
        <translation>Zamiast testu: problemy z przyczyny o tym numerze.</translation>
    </message>
    <message>
        <source>Stop ignoring what has this id in the report ignored.</source>
        <translation>Przestań ignorować pozycję o tym identyfikatorze w raporcie ignored.</translation>
    </message>
    <message>
        <source>Say why, as in: sitewalk-cli ignore example.sitewalk thin-content --reason &apos;It is a gallery&apos;</source>
        <translation>Podaj powód, np.: sitewalk-cli ignore example.sitewalk thin-content --reason &apos;To galeria&apos;</translation>
    </message>
    <message>
        <source>Crawl %1 has no cause number %2.</source>
        <translation>Skanowanie %1 nie ma przyczyny numer %2.</translation>
    </message>
    <message>
        <source>There is no check “%1”. sitewalk-cli checks lists them.</source>
        <translation>Nie ma testu „%1”. Listę wyświetla sitewalk-cli checks.</translation>
    </message>
    <message>
        <source>“%1” is neither an http or https URL nor a path.</source>
        <translation>„%1” nie jest ani adresem URL http lub https, ani ścieżką.</translation>
    </message>
    <message>
        <source>No crawl of the project has the URL %1.</source>
        <translation>Żadne skanowanie w projekcie nie zawiera adresu %1.</translation>
    </message>
    <message>
        <source>Audit a stored crawl again, with other thresholds.</source>
        <translation>Powtórz audyt zapisanego skanowania z innymi progami.</translation>
    </message>
    <message>
        <source>Ignore a check or some of its findings, in later crawls too.</source>
        <translation>Ignoruj test lub część jego wyników, także w kolejnych skanowaniach.</translation>
    </message>
    <message>
        <source>Describe every check, in Markdown.</source>
        <translation>Opisz wszystkie testy w formacie Markdown.</translation>
    </message>
    <message>
        <source>robots, apache or nginx. By default robots.</source>
        <translation>robots, apache lub nginx. Domyślnie robots.</translation>
    </message>
    <message>
        <source>--for takes robots, apache or nginx, not “%1”.</source>
        <translation>--for przyjmuje robots, apache lub nginx, a nie „%1”.</translation>
    </message>
    <message>
        <source>Print rules that keep bots out: by their ids, or by pieces of their User-Agent.</source>
        <translation>Wypisz reguły blokujące boty: według identyfikatorów lub fragmentów User-Agent.</translation>
    </message>
    <message>
        <source>The crawl&apos;s number, from 1. By default the latest.</source>
        <translation>Numer skanowania, od 1. Domyślnie najnowsze.</translation>
    </message>
    <message>
        <source>Name a project.</source>
        <translation>Podaj projekt.</translation>
    </message>
    <message>
        <source>Crawl %1 is not finished; this is what it has found so far.</source>
        <translation>Skanowanie %1 nie jest ukończone; to jego dotychczasowe wyniki.</translation>
    </message>
    <message>
        <source>The latest crawl reached no page; this is crawl %1.</source>
        <translation>Najnowsze skanowanie nie dotarło do żadnej strony; to jest skanowanie %1.</translation>
    </message>
    <message>
        <source>Exit with status 1 if there is a finding of this severity or a graver one.</source>
        <translation>Zakończ z kodem 1, jeśli wykryto problem o tej lub większej ważności.</translation>
    </message>
    <message>
        <source>For --fail-on and --junit, count only the findings that the crawl before did not have.</source>
        <translation>Dla --fail-on i --junit licz tylko problemy, których nie było w poprzednim skanowaniu.</translation>
    </message>
    <message>
        <source>Write the checks as JUnit XML.</source>
        <translation>Zapisz testy jako JUnit XML.</translation>
    </message>
    <message>
        <source>--fail-on takes error, warning or notice, not “%1”.</source>
        <translation>--fail-on przyjmuje error, warning lub notice, a nie „%1”.</translation>
    </message>
    <message>
        <source>--%1 takes a crawl&apos;s number, not “%2”.</source>
        <translation>--%1 przyjmuje numer skanowania, a nie „%2”.</translation>
    </message>
    <message>
        <source>--%1 takes a name such as windows-1250, not “%2”.</source>
        <translation>--%1 przyjmuje nazwę taką jak windows-1250, a nie „%2”.</translation>
    </message>
    <message>
        <source>csv, jsonl or xlsx. By default the output&apos;s extension decides, else csv.</source>
        <translation>csv, jsonl lub xlsx. Domyślnie decyduje rozszerzenie pliku wyjściowego, w przeciwnym razie csv.</translation>
    </message>
    <message>
        <source>Write CSV with semicolons and decimal commas.</source>
        <translation>Zapisz CSV ze średnikami i przecinkami dziesiętnymi.</translation>
    </message>
    <message>
        <source>The file to write, whole or not at all. By default standard output.</source>
        <translation>Plik do zapisania, w całości albo wcale. Domyślnie standardowe wyjście.</translation>
    </message>
    <message>
        <source>A workbook needs a file: --output NAME.xlsx</source>
        <translation>Skoroszyt wymaga pliku: --output NAZWA.xlsx</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Nie można zapisać wyniku: %1.</translation>
    </message>
    <message>
        <source>--user NAME:PASSWORD signs in.</source>
        <translation>Do logowania służy --user NAZWA:HASŁO.</translation>
    </message>
    <message>
        <source>If you trust the site, --insecure accepts it.</source>
        <translation>Jeśli ufasz witrynie, zaakceptuj go opcją --insecure.</translation>
    </message>
    <message>
        <source>If the site is yours, --no-robots ignores the file.</source>
        <translation>Jeśli to Twoja witryna, zignoruj plik opcją --no-robots.</translation>
    </message>
    <message>
        <source>Done. %1</source>
        <translation>Gotowe. %1</translation>
    </message>
    <message>
        <source>Interrupted. Run the same command again to resume.</source>
        <translation>Przerwano. Aby wznowić, uruchom to samo polecenie ponownie.</translation>
    </message>
    <message>
        <source>The same command resumes it.</source>
        <translation>Wznowisz je tym samym poleceniem.</translation>
    </message>
    <message>
        <source>Resuming crawl %1 of %2 (--restart would begin a new one)</source>
        <translation>Wznawianie skanowania %1 witryny %2 (--restart rozpoczyna nowe)</translation>
    </message>
    <message>
        <source>Crawl %1 of %2</source>
        <translation>Skanowanie %1 witryny %2</translation>
    </message>
    <message>
        <source>If the site is yours, --no-crawl-delay overrides it.</source>
        <translation>Jeśli to Twoja witryna, pomiń to opóźnienie opcją --no-crawl-delay.</translation>
    </message>
    <message>
        <source>The URL of the new site. Paths in the map resolve against it.</source>
        <translation>Adres nowej witryny. Względem niego są rozwiązywane ścieżki z mapy.</translation>
    </message>
    <message>
        <source>The encoding of a file that is not Unicode, such as windows-1250.</source>
        <translation>Kodowanie pliku innego niż Unicode, np. windows-1250.</translation>
    </message>
    <message>
        <source>Take the old site&apos;s pages from this crawl only.</source>
        <translation>Weź strony starej witryny tylko z tego skanowania.</translation>
    </message>
    <message>
        <source>Take the old site&apos;s pages from this project.</source>
        <translation>Weź strony starej witryny z tego projektu.</translation>
    </message>
    <message>
        <source>Check where the old site&apos;s URLs lead.</source>
        <translation>Sprawdź, dokąd prowadzą adresy starej witryny.</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>jego folder jest tylko do odczytu</translation>
    </message>
    <message>
        <source>Crawl a site, or resume an interrupted crawl.</source>
        <translation>Przeskanuj witrynę lub wznów przerwane skanowanie.</translation>
    </message>
    <message>
        <source>The project file. It is created if need be.</source>
        <translation>Plik projektu. W razie potrzeby zostanie utworzony.</translation>
    </message>
    <message>
        <source>Fetch exactly the URLs in this text file, CSV, XLSX, ZIP or sitemap, and their redirects.</source>
        <translation>Pobierz dokładnie adresy URL z tego pliku tekstowego, CSV, XLSX, ZIP lub mapy witryny oraz ich przekierowania.</translation>
    </message>
    <message>
        <source>The encoding of a list that is not Unicode, such as windows-1250.</source>
        <translation>Kodowanie listy innej niż Unicode, np. windows-1250.</translation>
    </message>
    <message>
        <source>Fetch only the URLs that failed or are unverified in the last crawl.</source>
        <translation>Pobierz tylko adresy URL nieudane lub niezweryfikowane w ostatnim skanowaniu.</translation>
    </message>
    <message>
        <source>The browser has died twice on this page.</source>
        <translation>Przeglądarka dwukrotnie uległa awarii na tej stronie.</translation>
    </message>
    <message>
        <source>Begin a new crawl even if the last one was interrupted.</source>
        <translation>Rozpocznij nowe skanowanie, nawet jeśli ostatnie przerwano.</translation>
    </message>
    <message>
        <source>A Basic login, or set SITEWALK_USER. Credentials go to the start URL&apos;s origin only, and are never stored.</source>
        <translation>Logowanie Basic; można też ustawić SITEWALK_USER. Dane logowania trafiają tylko do źródła (origin) adresu startowego i nigdy nie są zapisywane.</translation>
    </message>
    <message>
        <source>A further header, or set SITEWALK_HEADER. May be repeated.</source>
        <translation>Dodatkowy nagłówek; można też ustawić SITEWALK_HEADER. Można powtarzać.</translation>
    </message>
    <message>
        <source>A cookie, or set SITEWALK_COOKIE. May be repeated.</source>
        <translation>Plik cookie; można też ustawić SITEWALK_COOKIE. Można powtarzać.</translation>
    </message>
    <message>
        <source>The proxy&apos;s login, or set SITEWALK_PROXY_USER.</source>
        <translation>Logowanie do proxy; można też ustawić SITEWALK_PROXY_USER.</translation>
    </message>
    <message>
        <source>Crawl without the credentials that the last crawl had.</source>
        <translation>Skanuj bez danych logowania użytych w ostatnim skanowaniu.</translation>
    </message>
    <message>
        <source>Take settings from this JSON file. Flags override it.</source>
        <translation>Wczytaj ustawienia z tego pliku JSON. Opcje mają pierwszeństwo.</translation>
    </message>
    <message>
        <source>Write the crawl&apos;s settings to this JSON file.</source>
        <translation>Zapisz ustawienia skanowania do tego pliku JSON.</translation>
    </message>
    <message>
        <source>Obey this file instead of the site&apos;s robots.txt. It sets robots-text.</source>
        <translation>Stosuj ten plik zamiast robots.txt witryny. Ustawia robots-text.</translation>
    </message>
    <message>
        <source>Fetch only the URLs of the last crawl&apos;s cause of this number.</source>
        <translation>Pobierz tylko adresy URL z przyczyny o tym numerze w ostatnim skanowaniu.</translation>
    </message>
    <message>
        <source>Add to the last crawl the URLs that only the logs, Search Console or the disk know.</source>
        <translation>Dodaj do ostatniego skanowania adresy URL znane tylko z logów, Search Console lub dysku.</translation>
    </message>
    <message>
        <source>Name the project file, as in: sitewalk-cli crawl example.com --project example.sitewalk</source>
        <translation>Podaj plik projektu, np.: sitewalk-cli crawl example.com --project example.sitewalk</translation>
    </message>
    <message>
        <source>crawl takes one URL, but was given %1 arguments. A value with spaces needs quotes.</source>
        <translation>crawl przyjmuje jeden adres, a liczba podanych argumentów to %1. Wartość ze spacjami wymaga cudzysłowu.</translation>
    </message>
    <message>
        <source>--recheck takes a number from the report causes, not “%1”.</source>
        <translation>--recheck przyjmuje numer z raportu causes, a nie „%1”.</translation>
    </message>
    <message>
        <source>--list-encoding goes with --list, and takes a name such as windows-1250, not “%1”.</source>
        <translation>--list-encoding działa z --list i przyjmuje nazwę taką jak windows-1250, a nie „%1”.</translation>
    </message>
    <message>
        <source>Only the URLs of this saved segment.</source>
        <translation>Tylko adresy URL z tego zapisanego segmentu.</translation>
    </message>
    <message>
        <source>A condition on a column, such as &apos;status &gt;= 400&apos;. May be repeated.</source>
        <translation>Warunek dla kolumny, np. &apos;status &gt;= 400&apos;. Można powtarzać.</translation>
    </message>
    <message>
        <source>REPORT is one of %1; or all, for a ZIP or a workbook of every report.</source>
        <translation>REPORT to jeden z: %1; albo all, czyli ZIP lub skoroszyt ze wszystkimi raportami.</translation>
    </message>
    <message>
        <source>For all reports, save the conditions as a segment.</source>
        <translation>Dla wszystkich raportów zapisz warunki jako segment.</translation>
    </message>
    <message>
        <source>The report “all” needs a file: --output reports.zip, or reports.xlsx</source>
        <translation>Raport „all” wymaga pliku: --output reports.zip lub reports.xlsx</translation>
    </message>
    <message>
        <source>Name a project and a report, as in: sitewalk-cli export example.sitewalk urls</source>
        <translation>Podaj projekt i raport, np.: sitewalk-cli export example.sitewalk urls</translation>
    </message>
    <message>
        <source>Name the segment, and give either --where or --delete.</source>
        <translation>Podaj nazwę segmentu oraz --where albo --delete.</translation>
    </message>
    <message>
        <source>Name the file to write, as in: sitewalk-cli sitemap example.sitewalk --output sitemap.xml</source>
        <translation>Podaj plik do zapisania, np.: sitewalk-cli sitemap example.sitewalk --output sitemap.xml</translation>
    </message>
    <message>
        <source>URLs in the sitemap: %1.</source>
        <translation>Adresy URL w mapie witryny: %1.</translation>
    </message>
    <message>
        <source>The crawl covered only part of the site.</source>
        <translation>Skanowanie objęło tylko część witryny.</translation>
    </message>
    <message>
        <source>The file to write; gzipped if it ends in .gz.</source>
        <translation>Plik do zapisania; kompresowany gzipem, jeśli kończy się na .gz.</translation>
    </message>
    <message>
        <source>Write a sitemap of the indexable pages.</source>
        <translation>Zapisz mapę witryny ze stronami indeksowalnymi.</translation>
    </message>
    <message>
        <source>The name of a report ends in .html or .pdf.</source>
        <translation>Nazwa raportu musi kończyć się na .html lub .pdf.</translation>
    </message>
    <message>
        <source>Write a report to hand to a client or a developer.</source>
        <translation>Zapisz raport dla klienta lub programisty.</translation>
    </message>
    <message>
        <source>Delete the segment.</source>
        <translation>Usuń segment.</translation>
    </message>
    <message>
        <source>List, save or delete segments.</source>
        <translation>Wyświetl, zapisz lub usuń segmenty.</translation>
    </message>
    <message>
        <source>Write a report of a crawl.</source>
        <translation>Zapisz raport ze skanowania.</translation>
    </message>
    <message>
        <source>The earlier crawl&apos;s number. By default the crawl before.</source>
        <translation>Numer wcześniejszego skanowania. Domyślnie poprzednie.</translation>
    </message>
    <message>
        <source>The project of the earlier crawl. Its host stands for this one&apos;s.</source>
        <translation>Projekt wcześniejszego skanowania. Jego host odpowiada hostowi tego projektu.</translation>
    </message>
    <message>
        <source>Ignore differences that come from a noindex, as on a staging site.</source>
        <translation>Pomiń różnice wynikające z noindex, np. w witrynie testowej.</translation>
    </message>
    <message>
        <source>Compare the findings instead of the URLs.</source>
        <translation>Porównaj problemy zamiast adresów URL.</translation>
    </message>
    <message>
        <source>Name a project, and either --crawl N or --logs.</source>
        <translation>Podaj projekt oraz --crawl N albo --logs.</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Usunięto.</translation>
    </message>
    <message>
        <source>Apache&apos;s LogFormat or nginx&apos;s log_format, for logs of an unusual form.</source>
        <translation>LogFormat z Apache lub log_format z nginx, dla logów w nietypowym formacie.</translation>
    </message>
    <message>
        <source>Name a project, then logs, search-console, screaming-frog or files, then the paths.</source>
        <translation>Podaj projekt, potem logs, search-console, screaming-frog lub files, a potem ścieżki.</translation>
    </message>
    <message>
        <source>Name the file to write with --output, and with --for one of csv, nginx and apache.</source>
        <translation>Podaj plik do zapisania w --output, a w --for jedno z: csv, nginx, apache.</translation>
    </message>
    <message>
        <source>List how two crawls differ.</source>
        <translation>Wyświetl różnice między dwoma skanowaniami.</translation>
    </message>
    <message>
        <source>The crawl to delete.</source>
        <translation>Skanowanie do usunięcia.</translation>
    </message>
    <message>
        <source>Forget the imported logs.</source>
        <translation>Zapomnij zaimportowane logi.</translation>
    </message>
    <message>
        <source>Delete a crawl, or the imported logs.</source>
        <translation>Usuń skanowanie lub zaimportowane logi.</translation>
    </message>
    <message>
        <source>Import logs, search-console, screaming-frog or files.</source>
        <translation>Importuj logs, search-console, screaming-frog lub files.</translation>
    </message>
    <message>
        <source>Use a search engine&apos;s published address ranges instead of DNS. May be repeated.</source>
        <translation>Użyj zakresów adresów publikowanych przez wyszukiwarkę zamiast DNS. Można powtarzać.</translation>
    </message>
    <message>
        <source>Tell genuine bots in the logs from impostors.</source>
        <translation>Odróżnij w logach prawdziwe boty od fałszywych.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Plik do zapisania.</translation>
    </message>
    <message>
        <source>csv, nginx or apache. By default .csv and .conf tell the first two.</source>
        <translation>csv, nginx lub apache. Domyślnie pierwsze dwa są rozpoznawane po .csv i .conf.</translation>
    </message>
    <message>
        <source>The page&apos;s URL, against which its links resolve.</source>
        <translation>Adres strony, względem którego są rozwiązywane jej linki.</translation>
    </message>
    <message>
        <source>The Content-Type that it would be served with (default text/html).</source>
        <translation>Content-Type, z jakim byłaby zwracana (domyślnie text/html).</translation>
    </message>
    <message>
        <source>Name a file and its URL, as in: sitewalk-cli inspect page.html --url https://example.com/page</source>
        <translation>Podaj plik i jego adres, np.: sitewalk-cli inspect page.html --url https://example.com/page</translation>
    </message>
    <message>
        <source>Print what a crawl reads from a saved page.</source>
        <translation>Wypisz, co skanowanie odczytuje z zapisanej strony.</translation>
    </message>
    <message>
        <source>Usage: sitewalk-cli COMMAND [options]</source>
        <translation>Użycie: sitewalk-cli POLECENIE [opcje]</translation>
    </message>
    <message>
        <source>sitewalk-cli COMMAND --help lists a command&apos;s options; --version prints the version.</source>
        <translation>sitewalk-cli POLECENIE --help wyświetla opcje polecenia; --version wypisuje wersję.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Nie ma polecenia „%1”.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Pokaż tę pomoc.</translation>
    </message>
    <message>
        <source>The language of messages and texts. By default the system&apos;s.</source>
        <translation>Język komunikatów i tekstów. Domyślnie systemowy.</translation>
    </message>
    <message>
        <source>See: sitewalk-cli %1 --help</source>
        <translation>Zobacz: sitewalk-cli %1 --help</translation>
    </message>
    <message>
        <source>Usage: sitewalk-cli %1 %2 [options]</source>
        <translation>Użycie: sitewalk-cli %1 %2 [opcje]</translation>
    </message>
    <message>
        <source>--language takes one of %1.</source>
        <translation>--language przyjmuje jedno z: %1.</translation>
    </message>
    <message>
        <source>The robots.txt to test.</source>
        <translation>Plik robots.txt do przetestowania.</translation>
    </message>
    <message>
        <source>Whose reading of it; sitewalk-cli bots lists them. By default sitewalk.</source>
        <translation>Bot, który go odczytuje; listę wyświetla sitewalk-cli bots. Domyślnie sitewalk.</translation>
    </message>
    <message>
        <source>Replace the bot&apos;s name and keep its dialect.</source>
        <translation>Zastąp nazwę bota, zachowując jego dialekt.</translation>
    </message>
    <message>
        <source>Give each URL&apos;s verdict for every bot.</source>
        <translation>Podaj werdykt dla każdego adresu URL i każdego bota.</translation>
    </message>
    <message>
        <source>List the file&apos;s problems instead.</source>
        <translation>Zamiast tego wyświetl problemy w pliku.</translation>
    </message>
    <message>
        <source>With --lint: also check the rules against this project&apos;s latest crawl.</source>
        <translation>Z --lint: sprawdź też reguły na najnowszym skanowaniu z tego projektu.</translation>
    </message>
    <message>
        <source>List what the file would change for this project&apos;s latest crawl.</source>
        <translation>Wyświetl, co plik zmieniłby w najnowszym skanowaniu z tego projektu.</translation>
    </message>
    <message>
        <source>Name a file and then URLs or paths, or --lint, or --what-if, as in: sitewalk-cli robots --file robots.txt /admin/</source>
        <translation>Podaj plik, a potem adresy URL lub ścieżki, --lint albo --what-if, np.: sitewalk-cli robots --file robots.txt /admin/</translation>
    </message>
    <message>
        <source>Test a robots.txt: against URLs, for problems, or against a crawl.</source>
        <translation>Przetestuj robots.txt: na adresach URL, pod kątem problemów lub na skanowaniu.</translation>
    </message>
    <message>
        <source>Seek the words as one text in the pages&apos; source.</source>
        <translation>Szukaj słów jako jednego tekstu w źródle stron.</translation>
    </message>
    <message>
        <source>Seek a regular expression in the pages&apos; source.</source>
        <translation>Szukaj wyrażenia regularnego w źródle stron.</translation>
    </message>
    <message>
        <source>List the pages whose source does not hold it.</source>
        <translation>Wyświetl strony, których źródło tego nie zawiera.</translation>
    </message>
    <message>
        <source>A column with the text of these elements, or with SELECTOR@NAME their attribute. May be repeated.</source>
        <translation>Kolumna z tekstem tych elementów lub, przy SELEKTOR@NAZWA, z ich atrybutem. Można powtarzać.</translation>
    </message>
    <message>
        <source>A column with what this expression, or its first group, matches in the source. May be repeated.</source>
        <translation>Kolumna z tym, co to wyrażenie lub jego pierwsza grupa dopasuje w źródle. Można powtarzać.</translation>
    </message>
    <message>
        <source>--%1 takes a name, “=” and an expression, not “%2”.</source>
        <translation>--%1 przyjmuje nazwę, „=” i wyrażenie, a nie „%2”.</translation>
    </message>
    <message>
        <source>Search the text of pages and documents, or the pages&apos; source.</source>
        <translation>Przeszukaj tekst stron i dokumentów lub źródło stron.</translation>
    </message>
    <message>
        <source>Extract columns from the stored pages; by default the last ones.</source>
        <translation>Wyodrębnij kolumny z zapisanych stron; domyślnie te same co ostatnio.</translation>
    </message>
    <message>
        <source>%1. On by default; --%2 turns it off.</source>
        <translation>%1. Domyślnie włączone; wyłącza to --%2.</translation>
    </message>
    <message>
        <source>%1. Off by default, or with --%2.</source>
        <translation>%1. Wyłączone domyślnie lub przez --%2.</translation>
    </message>
    <message>
        <source>%1. May be repeated; --%2 clears the list.</source>
        <translation>%1. Można powtarzać; --%2 czyści listę.</translation>
    </message>
    <message>
        <source>%1 (default %2).</source>
        <translation>%1 (domyślnie %2).</translation>
    </message>
    <message>
        <source>A site crawler and SEO auditor.</source>
        <translation>Narzędzie do skanowania witryn i audytów SEO.</translation>
    </message>
    <message>
        <source>A URL to crawl at once, or a project to open.</source>
        <translation>Adres do natychmiastowego przeskanowania lub projekt do otwarcia.</translation>
    </message>
    <message>
        <source>Following links</source>
        <translation>Śledzenie linków</translation>
    </message>
    <message>
        <source>Ranking pages</source>
        <translation>Obliczanie mocy linków</translation>
    </message>
    <message>
        <source>Comparing pages</source>
        <translation>Porównywanie stron</translation>
    </message>
    <message>
        <source>Finding the verdict of each search engine</source>
        <translation>Ocenianie stron dla każdej wyszukiwarki</translation>
    </message>
    <message>
        <source>Comparing with the crawl before</source>
        <translation>Porównywanie z poprzednim skanowaniem</translation>
    </message>
    <message>
        <source>Newly blocked</source>
        <translation>Nowo zablokowane</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Odcięte</translation>
    </message>
    <message>
        <source>Newly allowed</source>
        <translation>Nowo dozwolone</translation>
    </message>
    <message>
        <source>Compared with the rules that replaced robots.txt in the crawl, not with the live file.</source>
        <translation>Porównano z regułami, które zastąpiły robots.txt w skanowaniu, a nie z plikiem na serwerze.</translation>
    </message>
    <message>
        <source>Without style sheets and scripts a search engine cannot see pages as visitors do. This rule keeps %1 from %2 of them, such as %3.</source>
        <translation>Bez arkuszy stylów i skryptów wyszukiwarka nie widzi stron tak jak użytkownicy. Ta reguła blokuje je dla %1 (liczba plików: %2), np. %3.</translation>
    </message>
    <message>
        <source>This rule matches no URL that the crawl found. It may be mistyped or outdated, or guard what nothing links to.</source>
        <translation>Ta reguła nie pasuje do żadnego adresu URL ze skanowania. Może zawierać literówkę, być nieaktualna lub chronić coś, do czego nic nie linkuje.</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1.</source>
        <translation>Nie można utworzyć folderu tymczasowego: %1.</translation>
    </message>
    <message>
        <source>Matches %1</source>
        <translation>Pasuje do %1</translation>
    </message>
    <message>
        <source>Parameter %1</source>
        <translation>Parametr %1</translation>
    </message>
    <message>
        <source>Checking the site as a whole</source>
        <translation>Sprawdzanie całej witryny</translation>
    </message>
    <message>
        <source>Finding causes</source>
        <translation>Ustalanie przyczyn</translation>
    </message>
    <message>
        <source>Checking links</source>
        <translation>Sprawdzanie linków</translation>
    </message>
    <message>
        <source>Checking pages</source>
        <translation>Sprawdzanie stron</translation>
    </message>
    <message>
        <source>Canonical outside the head</source>
        <translation>Adres kanoniczny poza sekcją head</translation>
    </message>
    <message>
        <source>The crawl has been analysed.</source>
        <translation>Skanowanie zostało przeanalizowane.</translation>
    </message>
    <message>
        <source>Crawl %1 cannot be analysed now, so its depths, duplicates and findings may be missing or outdated.</source>
        <translation>Skanowania %1 nie można teraz przeanalizować, więc głębokości, duplikatów i wyników może brakować lub mogą być nieaktualne.</translation>
    </message>
    <message>
        <source>Canonical points to a redirect</source>
        <translation>Adres kanoniczny wskazuje przekierowanie</translation>
    </message>
    <message>
        <source>Canonical points to a noindex page</source>
        <translation>Adres kanoniczny wskazuje stronę z noindex</translation>
    </message>
    <message>
        <source>Canonical points to different content</source>
        <translation>Adres kanoniczny wskazuje inną treść</translation>
    </message>
    <message>
        <source>No program opens %1.</source>
        <translation>Żaden program nie otwiera pliku %1.</translation>
    </message>
    <message>
        <source>Most of the site</source>
        <translation>Większość witryny</translation>
    </message>
    <message>
        <source>The list has just changed. Choose the line again.</source>
        <translation>Lista właśnie się zmieniła. Wybierz wiersz ponownie.</translation>
    </message>
    <message>
        <source>One target</source>
        <translation>Jeden cel</translation>
    </message>
    <message>
        <source>A URL pattern</source>
        <translation>Wzorzec URL</translation>
    </message>
    <message>
        <source>One URL</source>
        <translation>Jeden URL</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Różne</translation>
    </message>
    <message>
        <source>Responses</source>
        <translation>Odpowiedzi</translation>
    </message>
    <message>
        <source>Redirects</source>
        <translation>Przekierowania</translation>
    </message>
    <message>
        <source>Robots rules</source>
        <translation>Reguły dla robotów</translation>
    </message>
    <message>
        <source>Open Graph description</source>
        <translation>Opis Open Graph</translation>
    </message>
    <message>
        <source>Canonicals</source>
        <translation>Adresy kanoniczne</translation>
    </message>
    <message>
        <source>Titles and headings</source>
        <translation>Tytuły i nagłówki</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Treść</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Linki</translation>
    </message>
    <message>
        <source>URLs</source>
        <translation>Adresy URL</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Języki</translation>
    </message>
    <message>
        <source>Pagination</source>
        <translation>Paginacja</translation>
    </message>
    <message>
        <source>Sitemaps</source>
        <translation>Mapy witryny</translation>
    </message>
    <message>
        <source>Structured data</source>
        <translation>Dane strukturalne</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Kod HTML</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Bezpieczeństwo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Szybkość</translation>
    </message>
    <message>
        <source>The site as a whole</source>
        <translation>Witryna jako całość</translation>
    </message>
    <message>
        <source>Server logs</source>
        <translation>Logi serwera</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Wykryto</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Nierozstrzygnięte</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nie wykonano</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignorowane</translation>
    </message>
    <message>
        <source>Clicks: %1</source>
        <translation>Kliknięcia: %1</translation>
    </message>
    <message>
        <source>%1: %2 kB</source>
        <translation>%1: %2 kB</translation>
    </message>
    <message>
        <source>hreflang outside the head</source>
        <translation>hreflang poza sekcją head</translation>
    </message>
    <message>
        <source>The page&apos;s DOM cannot be read.</source>
        <translation>Nie można odczytać DOM strony.</translation>
    </message>
    <message>
        <source>hreflang “%1”, lang “%2”</source>
        <translation>hreflang „%1”, lang „%2”</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Brakuje: %1</translation>
    </message>
    <message>
        <source>The project is of an older format and could not be upgraded. It is unchanged.</source>
        <translation>Projekt ma starszy format i nie udało się go zaktualizować. Pozostał bez zmian.</translation>
    </message>
    <message>
        <source>Redirect loop</source>
        <translation>Pętla przekierowań</translation>
    </message>
    <message>
        <source>Redirects to %1</source>
        <translation>Przekierowuje na %1</translation>
    </message>
    <message>
        <source>Ends at %1</source>
        <translation>Kończy się na %1</translation>
    </message>
    <message>
        <source>%2 hops to %1</source>
        <translation>Do %1, liczba skoków: %2</translation>
    </message>
    <message>
        <source>Temporary redirect</source>
        <translation>Przekierowanie tymczasowe</translation>
    </message>
    <message>
        <source>Internal link to a redirect</source>
        <translation>Link wewnętrzny do przekierowania</translation>
    </message>
    <message>
        <source>A script removes a noindex</source>
        <translation>Skrypt usuwa noindex</translation>
    </message>
    <message>
        <source>A script adds a noindex</source>
        <translation>Skrypt dodaje noindex</translation>
    </message>
    <message>
        <source>Words in the HTML: %1</source>
        <translation>Słowa w HTML: %1</translation>
    </message>
    <message>
        <source>%1 (status %2)</source>
        <translation>%1 (status %2)</translation>
    </message>
    <message>
        <source>Link could not be verified</source>
        <translation>Nie udało się zweryfikować linku</translation>
    </message>
    <message>
        <source>Server error (5xx)</source>
        <translation>Błąd serwera (5xx)</translation>
    </message>
    <message>
        <source>Status %1</source>
        <translation>Status %1</translation>
    </message>
    <message>
        <source>Other client error (4xx)</source>
        <translation>Inny błąd klienta (4xx)</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, wiersz %2</translation>
    </message>
    <message>
        <source>Unknown robots directive</source>
        <translation>Nieznana dyrektywa dla robotów</translation>
    </message>
    <message>
        <source>Waiting for another program that is writing to the project</source>
        <translation>Oczekiwanie na inny program, który zapisuje do projektu</translation>
    </message>
    <message>
        <source>Joining the imported URLs to the crawl</source>
        <translation>Dołączanie zaimportowanych adresów URL do skanowania</translation>
    </message>
    <message>
        <source>Robots meta tag outside the head</source>
        <translation>Metatag robots poza sekcją head</translation>
    </message>
    <message>
        <source>%1 kB; the limit is %2 MB</source>
        <translation>%1 kB; limit to %2 MB</translation>
    </message>
    <message>
        <source>The analysis was cancelled.</source>
        <translation>Analiza została anulowana.</translation>
    </message>
    <message>
        <source>The page crashed its tab.</source>
        <translation>Strona spowodowała awarię swojej karty.</translation>
    </message>
    <message>
        <source>%1 lists %2</source>
        <translation>%1 zawiera %2</translation>
    </message>
    <message>
        <source>Open the &amp;log file</source>
        <translation>Otwórz plik &amp;dziennika</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Anulowano.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Nie można odczytać %1: %2.</translation>
    </message>
    <message>
        <source>it is larger than %1</source>
        <translation>rozmiar przekracza %1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>to folder</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Nie można zapisać %1: %2.</translation>
    </message>
    <message>
        <source>%1 is not saved as Unicode. Save it as UTF-8.</source>
        <translation>%1 nie ma kodowania Unicode. Zapisz go w UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2 in line %3.</source>
        <translation>%1 nie jest prawidłowym JSON-em: %2 w wierszu %3.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Dodane</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Usunięte</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Zmienione</translation>
    </message>
    <message>
        <source>Not rechecked</source>
        <translation>Bez ponownego sprawdzenia</translation>
    </message>
    <message>
        <source>Comparing URLs</source>
        <translation>Porównywanie adresów URL</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nowe</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Powracające</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Naprawione</translation>
    </message>
    <message>
        <source>Comparing findings</source>
        <translation>Porównywanie problemów</translation>
    </message>
    <message>
        <source>Left out, because it would loop: %1</source>
        <translation>Pominięto, bo powstałaby pętla: %1</translation>
    </message>
    <message>
        <source>For the server block.</source>
        <translation>Do bloku server.</translation>
    </message>
    <message>
        <source>For .htaccess, above any other rewrite rules.</source>
        <translation>Do pliku .htaccess, przed innymi regułami przepisywania.</translation>
    </message>
    <message>
        <source>%1 fetched</source>
        <translation>pobrano %1</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>w kolejce %1</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>wstrzymano</translation>
    </message>
    <message>
        <source>waiting %1 as the server asked</source>
        <translation>oczekiwanie %1 na prośbę serwera</translation>
    </message>
    <message>
        <source>waiting for the site or the network to come back</source>
        <translation>oczekiwanie na powrót witryny lub sieci</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 na sekundę</translation>
    </message>
    <message>
        <source>slowed to spare the server</source>
        <translation>spowolniono, by odciążyć serwer</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>jeszcze ok. %1</translation>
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
        <translation>%1 godz. %2 min</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 dni</translation>
    </message>
    <message>
        <source>robots.txt asks for %1 s between requests (Crawl-delay), so every 1,000 URLs will take %2.</source>
        <translation>robots.txt wymaga %1 s przerwy między żądaniami (Crawl-delay), więc każde 1000 adresów URL zajmie %2.</translation>
    </message>
    <message>
        <source>%1, and a request to wait %2 s</source>
        <translation>%1 i prośba o odczekanie %2 s</translation>
    </message>
    <message>
        <source>a firewall&apos;s challenge page</source>
        <translation>strona weryfikacyjna zapory</translation>
    </message>
    <message>
        <source>It returned 401: the site asks for a name and a password</source>
        <translation>Zwraca 401: witryna wymaga nazwy użytkownika i hasła</translation>
    </message>
    <message>
        <source>It returned %1: the server or its firewall refuses this crawler</source>
        <translation>Zwraca %1: serwer lub jego zapora odrzuca tego robota</translation>
    </message>
    <message>
        <source>It returned %1: there is no such page</source>
        <translation>Zwraca %1: nie ma takiej strony</translation>
    </message>
    <message>
        <source>It returned %1: the server is failing or down</source>
        <translation>Zwraca %1: serwer ma awarię lub nie działa</translation>
    </message>
    <message>
        <source>It returned %1</source>
        <translation>Zwraca %1</translation>
    </message>
    <message>
        <source>robots.txt forbids it, in line %1 (%2)</source>
        <translation>Zabrania tego robots.txt w wierszu %1 (%2)</translation>
    </message>
    <message>
        <source>A firewall answers in its place, with a challenge page. Let this computer&apos;s address through the firewall</source>
        <translation>Zamiast witryny odpowiada zapora ze stroną weryfikacyjną. Przepuść adres tego komputera przez zaporę</translation>
    </message>
    <message>
        <source>It is not an HTML page</source>
        <translation>To nie jest strona HTML</translation>
    </message>
    <message>
        <source>It is not an HTML page, but %1</source>
        <translation>To nie jest strona HTML, tylko %1</translation>
    </message>
    <message>
        <source>If the site has no https, type its URL with http://</source>
        <translation>Jeśli witryna nie obsługuje https, wpisz jej adres z http://</translation>
    </message>
    <message>
        <source>Credentials go only to the URL that you type, so type the one that it leads to</source>
        <translation>Dane logowania trafiają tylko pod wpisany adres, więc wpisz adres docelowy</translation>
    </message>
    <message>
        <source>Reading the stored pages again</source>
        <translation>Ponowne czytanie zapisanych stron</translation>
    </message>
    <message>
        <source>%1 redirects to another site, %2. To audit that site, crawl its URL.</source>
        <translation>%1 przekierowuje do innej witryny, %2. Aby zrobić jej audyt, przeskanuj jej adres.</translation>
    </message>
    <message>
        <source>It redirects in a loop, back to %1</source>
        <translation>Przekierowuje w pętli, z powrotem na %1</translation>
    </message>
    <message>
        <source>It redirects more than %1 times in a row</source>
        <translation>Liczba przekierowań z rzędu przekracza %1</translation>
    </message>
    <message>
        <source>Cannot crawl %1. %2.</source>
        <translation>Nie można przeskanować %1. %2.</translation>
    </message>
    <message>
        <source>Cannot crawl %1, which leads to %2. %3.</source>
        <translation>Nie można przeskanować adresu %1, który prowadzi do %2. %3.</translation>
    </message>
    <message>
        <source>The selector “%1” is not complete.</source>
        <translation>Selektor „%1” jest niepełny.</translation>
    </message>
    <message>
        <source>The selector “%1” cannot be read from “%2” on.</source>
        <translation>Nie można odczytać selektora „%1” od miejsca „%2”.</translation>
    </message>
    <message>
        <source>Verifying the bots</source>
        <translation>Weryfikowanie botów</translation>
    </message>
    <message>
        <source>%1 is not a list of address ranges as Google, Bing and OpenAI publish them: it has no “prefixes”.</source>
        <translation>%1 nie jest listą zakresów adresów w formacie publikowanym przez Google, Bing i OpenAI: brakuje „prefixes”.</translation>
    </message>
    <message>
        <source>%1 lists no URL of %2. It begins with %3.</source>
        <translation>%1 nie zawiera żadnego adresu URL z %2. Zaczyna się od %3.</translation>
    </message>
    <message>
        <source>Left out as other hosts&apos;: %1.</source>
        <translation>Pominięte jako należące do innych hostów: %1.</translation>
    </message>
    <message>
        <source>%1 is not a folder. Give the site&apos;s document root.</source>
        <translation>%1 nie jest folderem. Podaj katalog główny witryny.</translation>
    </message>
    <message>
        <source>Listing the files</source>
        <translation>Tworzenie listy plików</translation>
    </message>
    <message>
        <source>%1 holds no page or document. Give the site&apos;s document root.</source>
        <translation>%1 nie zawiera stron ani dokumentów. Podaj katalog główny witryny.</translation>
    </message>
    <message>
        <source>This project is of an older format and could not be upgraded, so changes to it cannot be saved.</source>
        <translation>Ten projekt ma starszy format i nie udało się go zaktualizować, więc nie można zapisać w nim zmian.</translation>
    </message>
    <message>
        <source>Pages and documents on disk: %1. Those that nothing links to are orphans in Fix first.</source>
        <translation>Strony i dokumenty na dysku: %1. Te, do których nic nie linkuje, widnieją jako osierocone w widoku „Najpierw napraw”.</translation>
    </message>
    <message>
        <source>The project %1 holds the site %2. Use another project for %3.</source>
        <translation>Projekt %1 zawiera witrynę %2. Dla %3 użyj innego projektu.</translation>
    </message>
    <message>
        <source>The last crawl of %1 is not finished. Resume it first.</source>
        <translation>Ostatnie skanowanie %1 nie jest ukończone. Najpierw je wznów.</translation>
    </message>
    <message>
        <source>%1 holds no access log.</source>
        <translation>%1 nie zawiera logu dostępu.</translation>
    </message>
    <message>
        <source>Requests of bots added: %1. Known already: %2. Requests of visitors, which are not kept: %3.</source>
        <translation>Dodane żądania botów: %1. Już znane: %2. Żądania użytkowników, które nie są zapisywane: %3.</translation>
    </message>
    <message>
        <source>Lines that could not be read: %1, such as %2.</source>
        <translation>Nieodczytane wiersze: %1, np. %2.</translation>
    </message>
    <message>
        <source>%1 is a damaged or incomplete archive, or one with a password.</source>
        <translation>%1 to archiwum uszkodzone, niekompletne lub chronione hasłem.</translation>
    </message>
    <message>
        <source>Reading the logs</source>
        <translation>Odczytywanie logów</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged. What came before that was read.</source>
        <translation>Plik %1 jest ucięty lub uszkodzony. Odczytano go do tego miejsca.</translation>
    </message>
    <message>
        <source>%1 does not fit the given log format.</source>
        <translation>%1 nie pasuje do podanego formatu logu.</translation>
    </message>
    <message>
        <source>%1 has no User-Agent field, so bots cannot be told from visitors. Have the server log in the combined format.</source>
        <translation>%1 nie ma pola User-Agent, więc nie da się odróżnić botów od użytkowników. Ustaw na serwerze format logów combined.</translation>
    </message>
    <message>
        <source>A log format needs the time, the request and the status, as in: %1</source>
        <translation>Format logu musi zawierać czas, żądanie i status, np.: %1</translation>
    </message>
    <message>
        <source>Cannot use the bots in %1. %2</source>
        <translation>Nie można użyć botów z %1. %2</translation>
    </message>
    <message>
        <source>Search engines</source>
        <translation>Wyszukiwarki</translation>
    </message>
    <message>
        <source>Advertising</source>
        <translation>Reklamy</translation>
    </message>
    <message>
        <source>AI crawlers</source>
        <translation>Roboty AI</translation>
    </message>
    <message>
        <source>SEO crawlers</source>
        <translation>Roboty SEO</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Inne</translation>
    </message>
    <message>
        <source>%1 is only recognised in logs: its rules are not known.</source>
        <translation>%1 jest rozpoznawany tylko w logach: jego reguły nie są znane.</translation>
    </message>
    <message>
        <source>There is no bot “%1”. The bots are: %2.</source>
        <translation>Nie ma bota „%1”. Dostępne boty: %2.</translation>
    </message>
    <message>
        <source>This crawl borrows the name of %1, and firewalls turn away impostors: a refusal tells nothing about the real bot.</source>
        <translation>To skanowanie używa nazwy %1, a zapory odrzucają fałszywe boty: odmowa nic nie mówi o prawdziwym bocie.</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>tekst</translation>
    </message>
    <message>
        <source>one line of ASCII text</source>
        <translation>jeden wiersz tekstu ASCII</translation>
    </message>
    <message>
        <source>a list of names in ASCII</source>
        <translation>listę nazw w ASCII</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true lub false</translation>
    </message>
    <message>
        <source>a whole number above 0</source>
        <translation>liczbę całkowitą większą od 0</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>jedną z wartości: %1</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizuj</translation>
    </message>
    <message>
        <source>The bot “%1” is to be like “%2”, but no bot before it has that id.</source>
        <translation>Bot „%1” ma być jak „%2”, ale żaden wcześniejszy bot nie ma takiego identyfikatora.</translation>
    </message>
    <message>
        <source>Each bot needs an “id” of letters, digits and hyphens, not “%1”.</source>
        <translation>Każdy bot wymaga „id” z liter, cyfr i łączników, a nie „%1”.</translation>
    </message>
    <message>
        <source>The bot “%1” has a field “%2”, which does not exist.</source>
        <translation>Bot „%1” ma nieznane pole „%2”.</translation>
    </message>
    <message>
        <source>In the bot “%1”, “%2” takes %3.</source>
        <translation>W bocie „%1” pole „%2” przyjmuje %3.</translation>
    </message>
    <message>
        <source>The bot “%1” needs “tokens”: the names that it answers to in robots.txt.</source>
        <translation>Bot „%1” wymaga „tokens”: nazw, na które reaguje w robots.txt.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Plik</translation>
    </message>
    <message>
        <source>Genuine</source>
        <translation>Prawdziwe</translation>
    </message>
    <message>
        <source>Fake</source>
        <translation>Fałszywe</translation>
    </message>
    <message>
        <source>Cannot tell: no way is known for this bot</source>
        <translation>Nie ustalono: brak metody dla tego bota</translation>
    </message>
    <message>
        <source>Cannot tell: a proxy&apos;s or a private address</source>
        <translation>Nie ustalono: adres proxy lub prywatny</translation>
    </message>
    <message>
        <source>Upgrading the project: pages</source>
        <translation>Aktualizacja projektu: strony</translation>
    </message>
    <message>
        <source>Cannot tell: the address is anonymised</source>
        <translation>Nie ustalono: adres jest zanonimizowany</translation>
    </message>
    <message>
        <source>Cannot tell: DNS did not answer</source>
        <translation>Nie ustalono: DNS nie odpowiedział</translation>
    </message>
    <message>
        <source>Cannot tell: the log seems to hold a proxy&apos;s addresses</source>
        <translation>Nie ustalono: log zawiera chyba adresy proxy</translation>
    </message>
    <message>
        <source>Give the login as NAME:PASSWORD.</source>
        <translation>Podaj dane logowania jako NAZWA:HASŁO.</translation>
    </message>
    <message>
        <source>Header number %1 should be one line of the form “Name: value”.</source>
        <translation>Nagłówek numer %1 powinien być jednym wierszem w postaci „Nazwa: wartość”.</translation>
    </message>
    <message>
        <source>The header %1 is Sitewalk&apos;s own to set.</source>
        <translation>Nagłówek %1 ustawia sam Sitewalk.</translation>
    </message>
    <message>
        <source>Give each cookie as NAME=VALUE.</source>
        <translation>Podaj każdy plik cookie jako NAZWA=WARTOŚĆ.</translation>
    </message>
    <message>
        <source>Documented</source>
        <translation>Dokumentacja</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Doniesienia</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Założenie</translation>
    </message>
    <message>
        <source>Indexable</source>
        <translation>Indeksowalna</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Zablokowane</translation>
    </message>
    <message>
        <source>No response</source>
        <translation>Brak odpowiedzi</translation>
    </message>
    <message>
        <source>Redirect</source>
        <translation>Przekierowanie</translation>
    </message>
    <message>
        <source>Client error</source>
        <translation>Błąd klienta</translation>
    </message>
    <message>
        <source>Server error</source>
        <translation>Błąd serwera</translation>
    </message>
    <message>
        <source>Noindex</source>
        <translation>Noindex</translation>
    </message>
    <message>
        <source>Canonicalized</source>
        <translation>Niekanoniczna</translation>
    </message>
    <message>
        <source>Soft 404</source>
        <translation>Pozorny 404</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Za duża</translation>
    </message>
    <message>
        <source>Unusual status</source>
        <translation>Nietypowy status</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Nie wiadomo</translation>
    </message>
    <message>
        <source>Indexed</source>
        <translation>W indeksie</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Usunięta z indeksu</translation>
    </message>
    <message>
        <source>Never indexed</source>
        <translation>Nigdy w indeksie</translation>
    </message>
    <message>
        <source>Redirected</source>
        <translation>Przekierowana</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Wykluczona</translation>
    </message>
    <message>
        <source>Redirect it</source>
        <translation>Przekieruj</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Return 410</source>
        <translation>Zwracaj 410</translation>
    </message>
    <message>
        <source>Hyperlink</source>
        <translation>Hiperłącze</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skrypt</translation>
    </message>
    <message>
        <source>Style sheet</source>
        <translation>Arkusz stylów</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Ramka</translation>
    </message>
    <message>
        <source>Audio or video</source>
        <translation>Audio lub wideo</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Czcionka</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Ikona</translation>
    </message>
    <message>
        <source>Other resource</source>
        <translation>Inny zasób</translation>
    </message>
    <message>
        <source>Canonical</source>
        <translation>Adres kanoniczny</translation>
    </message>
    <message>
        <source>Alternate</source>
        <translation>Wersja alternatywna</translation>
    </message>
    <message>
        <source>Next or previous</source>
        <translation>Następna lub poprzednia</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Sekcja head</translation>
    </message>
    <message>
        <source>Page header</source>
        <translation>Nagłówek strony</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Nawigacja</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Pasek boczny</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>Stopka</translation>
    </message>
    <message>
        <source>The host name %1 was not found</source>
        <translation>Nie znaleziono hosta %1</translation>
    </message>
    <message>
        <source>The server refused the connection</source>
        <translation>Serwer odrzucił połączenie</translation>
    </message>
    <message>
        <source>The server closed the connection without an HTTP reply</source>
        <translation>Serwer zamknął połączenie bez odpowiedzi HTTP</translation>
    </message>
    <message>
        <source>No whole reply came within %1 s</source>
        <translation>Pełna odpowiedź nie nadeszła w ciągu %1 s</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not valid: %1</source>
        <translation>Certyfikat serwera jest nieprawidłowy: %1</translation>
    </message>
    <message>
        <source>No secure connection could be made: %1</source>
        <translation>Nie udało się nawiązać bezpiecznego połączenia: %1</translation>
    </message>
    <message>
        <source>The request failed: %1</source>
        <translation>Żądanie nie powiodło się: %1</translation>
    </message>
    <message>
        <source>The connection ended in the middle of the reply</source>
        <translation>Połączenie zostało przerwane w trakcie odpowiedzi</translation>
    </message>
    <message>
        <source>The reply is cut short or is not the %1 data that it claims</source>
        <translation>Odpowiedź jest ucięta lub nie zawiera deklarowanych danych %1</translation>
    </message>
    <message>
        <source>It is linked only with nofollow</source>
        <translation>Prowadzą tu tylko linki nofollow</translation>
    </message>
    <message>
        <source>External links are not checked in this crawl</source>
        <translation>Linki zewnętrzne nie są sprawdzane w tym skanowaniu</translation>
    </message>
    <message>
        <source>Not within the depth limit of %1</source>
        <translation>Poza limitem głębokości (%1)</translation>
    </message>
    <message>
        <source>Past the limit of %1 URLs</source>
        <translation>Poza limitem adresów URL (%1)</translation>
    </message>
    <message>
        <source>Excluded by the pattern %1</source>
        <translation>Wykluczono wzorcem %1</translation>
    </message>
    <message>
        <source>Matches no include pattern</source>
        <translation>Nie pasuje do żadnego wzorca uwzględniania</translation>
    </message>
    <message>
        <source>Outside the folder %1</source>
        <translation>Poza folderem %1</translation>
    </message>
    <message>
        <source>The crawl was stopped first</source>
        <translation>Skanowanie zatrzymano wcześniej</translation>
    </message>
    <message>
        <source>Its robots.txt could not be read (%1), and until it can, crawlers must keep out</source>
        <translation>Nie udało się odczytać robots.txt (%1), a dopóki się nie uda, roboty nie mają wstępu</translation>
    </message>
    <message>
        <source>The URL is longer than %1 characters</source>
        <translation>Liczba znaków w adresie przekracza %1</translation>
    </message>
    <message>
        <source>More than %1 redirects in a row lead here</source>
        <translation>Liczba prowadzących tu przekierowań z rzędu przekracza %1</translation>
    </message>
    <message>
        <source>Sitewalk cannot request this host name, so the link is unverified</source>
        <translation>Sitewalk nie może wysłać żądania do tego hosta, więc link jest niezweryfikowany</translation>
    </message>
    <message>
        <source>%1 is a private or local address, where a public site may not send the crawler</source>
        <translation>%1 to adres prywatny lub lokalny, pod który publiczna witryna nie może kierować robota</translation>
    </message>
    <message>
        <source>A request might change something on the site (%1)</source>
        <translation>Żądanie mogłoby coś zmienić w witrynie (%1)</translation>
    </message>
    <message>
        <source>A request would sign the crawler out</source>
        <translation>Żądanie wylogowałoby robota</translation>
    </message>
    <message>
        <source>A crawl trap: URLs that match %1 keep repeating the same content</source>
        <translation>Pułapka na roboty: adresy URL pasujące do %1 powtarzają tę samą treść</translation>
    </message>
    <message>
        <source>Unverified: the server had shut the crawler out (%1)</source>
        <translation>Nie zweryfikowano: serwer zablokował robota (%1)</translation>
    </message>
    <message>
        <source>The project is being crawled, so the findings will show it after the next analysis.</source>
        <translation>Trwa skanowanie, więc wyniki pokażą to po następnej analizie.</translation>
    </message>
    <message>
        <source>Unverified: its host asked for no requests for %1 s</source>
        <translation>Nie zweryfikowano: host poprosił o %1 s przerwy w żądaniach</translation>
    </message>
    <message>
        <source>Larger than %1 MB; only the beginning was read</source>
        <translation>Ponad %1 MB; odczytano tylko początek</translation>
    </message>
    <message>
        <source>More than %1 links; the rest were not read</source>
        <translation>Liczba linków przekracza %1; pozostałych nie odczytano</translation>
    </message>
    <message>
        <source>The markup is too tangled to parse whole; its title, tags, links and text were read without their structure</source>
        <translation>Kod jest zbyt zawiły, by przetworzyć go w całości; tytuł, tagi, linki i tekst odczytano bez struktury</translation>
    </message>
    <message>
        <source>The markup is too large or tangled to parse; only its beginning was read</source>
        <translation>Kod jest zbyt duży lub zawiły, by go przetworzyć; odczytano tylko początek</translation>
    </message>
    <message>
        <source>A redirect without a Location header</source>
        <translation>Przekierowanie bez nagłówka Location</translation>
    </message>
    <message>
        <source>Redirects to %1, which is no http or https URL</source>
        <translation>Przekierowuje na %1, a to nie jest adres http ani https</translation>
    </message>
    <message>
        <source>Needs cookies: without the one that its redirect sets, it redirects for ever</source>
        <translation>Wymaga plików cookie: bez tego, który ustawia przekierowanie, przekierowuje bez końca</translation>
    </message>
    <message>
        <source>Unverified: a firewall answered with a challenge page</source>
        <translation>Nie zweryfikowano: zapora zwróciła stronę weryfikacyjną</translation>
    </message>
    <message>
        <source>Unverified: the server kept asking the crawler to slow down</source>
        <translation>Nie zweryfikowano: serwer wciąż prosił robota o zwolnienie</translation>
    </message>
    <message>
        <source>Its refresh to another URL comes only after %1 s, and is not counted as a redirect</source>
        <translation>Odświeżenie na inny URL następuje dopiero po %1 s i nie liczy się jako przekierowanie</translation>
    </message>
    <message>
        <source>Unverified: the server seems to refuse crawlers, and may let visitors in</source>
        <translation>Nie zweryfikowano: serwer chyba odrzuca roboty, ale może wpuszczać użytkowników</translation>
    </message>
    <message>
        <source>The document is damaged, or is not the %1 file that it claims</source>
        <translation>Dokument jest uszkodzony lub nie jest deklarowanym plikiem %1</translation>
    </message>
    <message>
        <source>The document needs a password</source>
        <translation>Dokument wymaga hasła</translation>
    </message>
    <message>
        <source>The document is larger than %1 MB, so its text was not read</source>
        <translation>Dokument ma ponad %1 MB, więc nie odczytano jego tekstu</translation>
    </message>
    <message>
        <source>Its text was not read: install %1</source>
        <translation>Nie odczytano tekstu: zainstaluj %1</translation>
    </message>
    <message>
        <source>Its text could not be read within %1 s</source>
        <translation>Nie udało się odczytać tekstu w ciągu %1 s</translation>
    </message>
    <message>
        <source>Its scripts did not finish within %1 s, so these are the facts of its HTML</source>
        <translation>Skrypty nie zakończyły działania w ciągu %1 s, więc dane pochodzą z HTML</translation>
    </message>
    <message>
        <source>It crashed the browser, so these are the facts of its HTML</source>
        <translation>Strona spowodowała awarię przeglądarki, więc dane pochodzą z HTML</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Odczytano</translation>
    </message>
    <message>
        <source>There is no such file</source>
        <translation>Nie ma takiego pliku</translation>
    </message>
    <message>
        <source>Not requested: the settings replace it</source>
        <translation>Nie pobrano: zastępują go ustawienia</translation>
    </message>
    <message>
        <source>Read. URLs: %1</source>
        <translation>Odczytano. Adresy URL: %1</translation>
    </message>
    <message>
        <source>Read. Sitemaps: %1</source>
        <translation>Odczytano. Mapy witryny: %1</translation>
    </message>
    <message>
        <source>Read only up to a fault: %1</source>
        <translation>Odczytano tylko do błędu: %1</translation>
    </message>
    <message>
        <source>Not requested: robots.txt forbids it</source>
        <translation>Nie pobrano: zabrania tego robots.txt</translation>
    </message>
    <message>
        <source>Not requested: past the limit of %1 sitemaps</source>
        <translation>Nie pobrano: poza limitem map witryny (%1)</translation>
    </message>
    <message>
        <source>Leads to the home page</source>
        <translation>Prowadzi do strony głównej</translation>
    </message>
    <message>
        <source>Leads to the home page, but by a temporary redirect. Use a 301</source>
        <translation>Prowadzi do strony głównej, ale przez przekierowanie tymczasowe. Użyj 301</translation>
    </message>
    <message>
        <source>A mirror: %1 serves the home page without redirecting to it</source>
        <translation>Kopia lustrzana: %1 zwraca stronę główną, zamiast na nią przekierować</translation>
    </message>
    <message>
        <source>%1 serves the home page too, and names it as canonical. A 301 would be surer</source>
        <translation>%1 też zwraca stronę główną i wskazuje ją jako kanoniczną. Kod 301 byłby pewniejszy</translation>
    </message>
    <message>
        <source>%1 serves another page</source>
        <translation>%1 zwraca inną stronę</translation>
    </message>
    <message>
        <source>Serves no page: it returns %1</source>
        <translation>Nie udostępnia strony: zwraca %1</translation>
    </message>
    <message>
        <source>HEAD is answered like GET</source>
        <translation>Odpowiedź na HEAD jest taka jak na GET</translation>
    </message>
    <message>
        <source>HEAD returns %1, unlike GET. Link checkers and monitors may think the site broken</source>
        <translation>Odpowiedź na HEAD to %1, inaczej niż na GET. Testery linków i narzędzia monitorujące mogą uznać, że witryna nie działa</translation>
    </message>
    <message>
        <source>A made-up URL returns %1, as it should be</source>
        <translation>Zmyślony adres prawidłowo zwraca %1</translation>
    </message>
    <message>
        <source>A made-up URL gets a page with status %1, so search engines cannot tell what is missing. Return 404</source>
        <translation>Zmyślony adres zwraca stronę ze statusem %1, więc wyszukiwarki nie wiedzą, czego brakuje. Zwracaj 404</translation>
    </message>
    <message>
        <source>A made-up URL redirects to %1, so search engines cannot tell what is missing. Return 404</source>
        <translation>Zmyślony adres przekierowuje na %1, więc wyszukiwarki nie wiedzą, czego brakuje. Zwracaj 404</translation>
    </message>
    <message>
        <source>A made-up URL returns %1 rather than 404</source>
        <translation>Zmyślony adres zwraca %1 zamiast 404</translation>
    </message>
    <message>
        <source>A request with %1 is answered with 304, so search engines need not download an unchanged page</source>
        <translation>Żądanie z %1 dostaje odpowiedź 304, więc wyszukiwarki nie muszą pobierać niezmienionej strony</translation>
    </message>
    <message>
        <source>A request with %1 is not answered with 304</source>
        <translation>Żądanie z %1 nie dostaje odpowiedzi 304</translation>
    </message>
    <message>
        <source>The home page has neither ETag nor Last-Modified, so search engines download it whole each time</source>
        <translation>Strona główna nie ma ETag ani Last-Modified, więc wyszukiwarki za każdym razem pobierają ją w całości</translation>
    </message>
    <message>
        <source>The certificate is valid until %1</source>
        <translation>Certyfikat jest ważny do %1</translation>
    </message>
    <message>
        <source>The certificate expires soon, on %1</source>
        <translation>Certyfikat wkrótce wygaśnie: %1</translation>
    </message>
    <message>
        <source>The certificate expired on %1</source>
        <translation>Certyfikat wygasł %1</translation>
    </message>
    <message>
        <source>Usable: %1</source>
        <translation>Nadaje się: %1</translation>
    </message>
    <message>
        <source>There is no favicon: the URL returns %1</source>
        <translation>Brak favikony: adres zwraca %1</translation>
    </message>
    <message>
        <source>robots.txt keeps %1 away from it</source>
        <translation>robots.txt blokuje ją dla %1</translation>
    </message>
    <message>
        <source>It is not an image</source>
        <translation>To nie jest obraz</translation>
    </message>
    <message>
        <source>Its format, %1, is not one that this search engine lists</source>
        <translation>Formatu %1 nie ma na liście tej wyszukiwarki</translation>
    </message>
    <message>
        <source>It is not a square of at least 8 pixels: %1</source>
        <translation>Nie jest kwadratem o boku co najmniej 8 pikseli: %1</translation>
    </message>
    <message>
        <source>It is not of 120, 32 or 16 pixels square, as this search engine asks: %1</source>
        <translation>Nie jest kwadratem o boku 120, 32 lub 16 pikseli, jak wymaga ta wyszukiwarka: %1</translation>
    </message>
    <message>
        <source>It is animated, which this search engine does not accept</source>
        <translation>Jest animowana, a ta wyszukiwarka tego nie akceptuje</translation>
    </message>
    <message>
        <source>It is larger than %1 kB</source>
        <translation>Ma ponad %1 kB</translation>
    </message>
    <message>
        <source>Nothing keeps it out</source>
        <translation>Nic jej nie blokuje</translation>
    </message>
    <message>
        <source>robots.txt forbids it, in line %1</source>
        <translation>Blokuje ją robots.txt w wierszu %1</translation>
    </message>
    <message>
        <source>robots.txt returns %1, and while that lasts the search engine fetches nothing</source>
        <translation>robots.txt zwraca %1 i dopóki tak jest, wyszukiwarka niczego nie pobiera</translation>
    </message>
    <message>
        <source>robots.txt does not load, and while that lasts the search engine fetches nothing</source>
        <translation>robots.txt się nie wczytuje i dopóki tak jest, wyszukiwarka niczego nie pobiera</translation>
    </message>
    <message>
        <source>Nothing keeps it out: robots.txt returns %1, so the search engine obeys no rule</source>
        <translation>Nic jej nie blokuje: robots.txt zwraca %1, więc wyszukiwarka nie stosuje żadnych reguł</translation>
    </message>
    <message>
        <source>Nothing keeps it out: robots.txt is over 500 KB, so the search engine obeys none of it</source>
        <translation>Nic jej nie blokuje: robots.txt ma ponad 500 KB, więc wyszukiwarka ignoruje go w całości</translation>
    </message>
    <message>
        <source>Nothing keeps it out, unless the search engine reads robots.txt otherwise than is thought</source>
        <translation>Nic jej nie blokuje, chyba że wyszukiwarka odczytuje robots.txt inaczej, niż się sądzi</translation>
    </message>
    <message>
        <source>A firewall answered in place of robots.txt, so its rules are not known</source>
        <translation>Zamiast robots.txt odpowiedziała zapora, więc jego reguły nie są znane</translation>
    </message>
    <message>
        <source>robots.txt lets this search engine in, but not the bot of this crawl, so the page was not fetched</source>
        <translation>robots.txt wpuszcza tę wyszukiwarkę, ale nie bota tego skanowania, więc strony nie pobrano</translation>
    </message>
    <message>
        <source>The server refused this crawl, which borrowed the name of %1. That tells nothing about the real bot</source>
        <translation>Serwer odrzucił to skanowanie, które używało nazwy %1. To nic nie mówi o prawdziwym bocie</translation>
    </message>
    <message>
        <source>It returns %1, which keeps a page out of the index</source>
        <translation>Zwraca %1, co wyklucza stronę z indeksu</translation>
    </message>
    <message>
        <source>It returns %1. If that lasts, the search engine drops the page</source>
        <translation>Zwraca %1. Jeśli to potrwa, wyszukiwarka usunie stronę z indeksu</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>jest tylko do odczytu</translation>
    </message>
    <message>
        <source>It returns %1, and the search engine indexes only what returns 200</source>
        <translation>Zwraca %1, a wyszukiwarka indeksuje tylko to, co zwraca 200</translation>
    </message>
    <message>
        <source>It returns %1, without content</source>
        <translation>Zwraca %1, bez treści</translation>
    </message>
    <message>
        <source>It redirects temporarily to %1, so the search engine goes on showing this URL, with that content</source>
        <translation>Przekierowuje tymczasowo na %1, więc wyszukiwarka nadal pokazuje ten adres z tamtą treścią</translation>
    </message>
    <message>
        <source>It returns %1 without leading to a page</source>
        <translation>Zwraca %1 i nie prowadzi do żadnej strony</translation>
    </message>
    <message>
        <source>It redirects in a loop, so the search engine never reaches a page</source>
        <translation>Przekierowuje w pętli, więc wyszukiwarka nigdy nie dociera do strony</translation>
    </message>
    <message>
        <source>It redirects more than 10 times in a row, and the search engine gives up</source>
        <translation>Przekierowuje ponad 10 razy z rzędu i wyszukiwarka rezygnuje</translation>
    </message>
    <message>
        <source>It redirects to %1, which ends in an error or a noindex, so the search engine shows neither URL</source>
        <translation>Przekierowuje na %1, co kończy się błędem lub noindex, więc wyszukiwarka nie pokazuje żadnego z adresów</translation>
    </message>
    <message>
        <source>Nothing keeps it out under the rules that replaced robots.txt in this crawl. The live file was not read</source>
        <translation>Nic jej nie blokuje według reguł, które zastąpiły robots.txt w tym skanowaniu. Pliku z serwera nie odczytano</translation>
    </message>
    <message>
        <source>It redirects in a loop</source>
        <translation>Przekierowuje w pętli</translation>
    </message>
    <message>
        <source>Visitors who type it get an error, %1</source>
        <translation>Użytkownicy, którzy go wpiszą, zobaczą błąd %1</translation>
    </message>
    <message>
        <source>It is larger than %1 MB, which the search engine counts as a download error</source>
        <translation>Ma ponad %1 MB, co wyszukiwarka uznaje za błąd pobierania</translation>
    </message>
    <message>
        <source>Nothing keeps it out, but the search engine reads only its first %1 MB</source>
        <translation>Nic jej nie blokuje, ale wyszukiwarka odczytuje tylko pierwsze %1 MB</translation>
    </message>
    <message>
        <source>Nothing keeps it out, unless the search engine has a size limit: it is over %1 MB</source>
        <translation>Nic jej nie blokuje, chyba że wyszukiwarka ma limit rozmiaru: strona ma ponad %1 MB</translation>
    </message>
    <message>
        <source>It says %1</source>
        <translation>Ma dyrektywę %1</translation>
    </message>
    <message>
        <source>It says %1, which wins over its “index”</source>
        <translation>Ma dyrektywę %1, która przeważa nad „index”</translation>
    </message>
    <message>
        <source>It says %1, but also “index” or “all”, which wins with this search engine</source>
        <translation>Ma dyrektywę %1, ale też „index” lub „all”, która przeważa w tej wyszukiwarce</translation>
    </message>
    <message>
        <source>Its unavailable_after date, %1, has passed</source>
        <translation>Jej data unavailable_after (%1) minęła</translation>
    </message>
    <message>
        <source>Nothing keeps it out until its unavailable_after date, %1</source>
        <translation>Nic jej nie blokuje do daty unavailable_after (%1)</translation>
    </message>
    <message>
        <source>Its unavailable_after date has passed, but only Google is known to read that</source>
        <translation>Jej data unavailable_after minęła, ale o ile wiadomo, odczytuje ją tylko Google</translation>
    </message>
    <message>
        <source>It names %1 as canonical. That is a hint, which the search engine follows if the pages are alike</source>
        <translation>Wskazuje %1 jako adres kanoniczny. To wskazówka, którą wyszukiwarka uwzględnia, jeśli strony są podobne</translation>
    </message>
    <message>
        <source>It names several canonicals, so the search engine ignores them all</source>
        <translation>Wskazuje kilka adresów kanonicznych, więc wyszukiwarka ignoruje je wszystkie</translation>
    </message>
    <message>
        <source>Its canonical to another URL stands outside the head, where the search engine ignores it</source>
        <translation>Jej link kanoniczny do innego adresu jest poza sekcją head, gdzie wyszukiwarka go ignoruje</translation>
    </message>
    <message>
        <source>Its canonical link has hreflang, lang, media or type, so the search engine ignores it</source>
        <translation>Jej link kanoniczny ma hreflang, lang, media lub type, więc wyszukiwarka go ignoruje</translation>
    </message>
    <message>
        <source>The search engine ignores its canonical, %1, which is on another domain or scheme</source>
        <translation>Wyszukiwarka ignoruje jej adres kanoniczny %1, który ma inną domenę lub protokół</translation>
    </message>
    <message>
        <source>The search engine ignores its canonical, %1, which is blocked, fails or points further</source>
        <translation>Wyszukiwarka ignoruje jej adres kanoniczny %1, który jest zablokowany, nie działa lub wskazuje kolejny</translation>
    </message>
    <message>
        <source>It returns 200 with the page that a made-up URL gets</source>
        <translation>Zwraca 200 z tą samą stroną co zmyślony adres</translation>
    </message>
    <message>
        <source>Clean-param folds it into %1</source>
        <translation>Clean-param scala ją z %1</translation>
    </message>
    <message>
        <source>The search engine drops its tracking parameters, and folds it into %1</source>
        <translation>Wyszukiwarka odrzuca parametry śledzące i scala ją z %1</translation>
    </message>
    <message>
        <source>Depth limit</source>
        <translation>Limit głębokości</translation>
    </message>
    <message>
        <source>URLs more clicks than this from the start are listed as skipped</source>
        <translation>Adresy URL oddalone od startu o więcej kliknięć są oznaczane jako pominięte</translation>
    </message>
    <message>
        <source>URL limit</source>
        <translation>Limit adresów URL</translation>
    </message>
    <message>
        <source>After this many URLs, the rest are listed as skipped</source>
        <translation>Po tylu adresach URL pozostałe są oznaczane jako pominięte</translation>
    </message>
    <message>
        <source>Check external links</source>
        <translation>Sprawdzaj linki zewnętrzne</translation>
    </message>
    <message>
        <source>Request each URL on another site once, for its status</source>
        <translation>Pobierz raz każdy adres URL z innej witryny, by poznać jego status</translation>
    </message>
    <message>
        <source>Read sitemaps</source>
        <translation>Odczytuj mapy witryny</translation>
    </message>
    <message>
        <source>Also crawl the URLs in the sitemaps that robots.txt names, or else in /sitemap.xml</source>
        <translation>Skanuj też adresy URL z map witryny wskazanych w robots.txt, a gdy ich brak, z /sitemap.xml</translation>
    </message>
    <message>
        <source>Run the site checks</source>
        <translation>Wykonuj testy witryny</translation>
    </message>
    <message>
        <source>Further domains of the site</source>
        <translation>Inne domeny witryny</translation>
    </message>
    <message>
        <source>Check whether this domain redirects to the site or mirrors it</source>
        <translation>Sprawdź, czy ta domena przekierowuje do witryny, czy jest jej kopią lustrzaną</translation>
    </message>
    <message>
        <source>Stay in the start folder</source>
        <translation>Pozostań w folderze startowym</translation>
    </message>
    <message>
        <source>Skip pages outside the folder of the start URL</source>
        <translation>Pomijaj strony spoza folderu adresu startowego</translation>
    </message>
    <message>
        <source>Only pages that match</source>
        <translation>Tylko strony pasujące do</translation>
    </message>
    <message>
        <source>Crawl only the pages whose URL matches one of these regular expressions</source>
        <translation>Skanuj tylko strony, których URL pasuje do jednego z tych wyrażeń regularnych</translation>
    </message>
    <message>
        <source>Skip URLs that match</source>
        <translation>Pomijaj adresy pasujące do</translation>
    </message>
    <message>
        <source>Never request a URL that matches one of these regular expressions</source>
        <translation>Nigdy nie pobieraj adresu URL pasującego do jednego z tych wyrażeń regularnych</translation>
    </message>
    <message>
        <source>Download everything anew</source>
        <translation>Pobieraj wszystko od nowa</translation>
    </message>
    <message>
        <source>Do not ask whether a page has changed since an earlier crawl</source>
        <translation>Nie pytaj, czy strona zmieniła się od wcześniejszego skanowania</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Równoczesne żądania</translation>
    </message>
    <message>
        <source>Most requests in flight to the site</source>
        <translation>Maksymalna liczba równoczesnych żądań do witryny</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Żądania na sekundę</translation>
    </message>
    <message>
        <source>Most requests a second to the site, fewer when it slows; 0 lifts the cap and the slowdown</source>
        <translation>Maksymalna liczba żądań do witryny na sekundę, mniejsza, gdy witryna zwalnia; 0 wyłącza limit i spowalnianie</translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation>Limit czasu w sekundach</translation>
    </message>
    <message>
        <source>Deadline for a whole reply</source>
        <translation>Czas na pełną odpowiedź</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Ponowienia</translation>
    </message>
    <message>
        <source>Further tries after 429, 502, 503, 504 or a network error</source>
        <translation>Dodatkowe próby po 429, 502, 503, 504 lub błędzie sieci</translation>
    </message>
    <message>
        <source>Longest wait in seconds</source>
        <translation>Maks. oczekiwanie w sekundach</translation>
    </message>
    <message>
        <source>How long to wait for a site that is unreachable or asks for a pause, before the crawl is held</source>
        <translation>Jak długo czekać na witrynę, która jest niedostępna lub prosi o przerwę, zanim skanowanie zostanie wstrzymane</translation>
    </message>
    <message>
        <source>Crawl as</source>
        <translation>Skanuj jako</translation>
    </message>
    <message>
        <source>Whose User-Agent to send and whose robots rules to obey</source>
        <translation>Czyj User-Agent wysyłać i czyich reguł dla robotów przestrzegać</translation>
    </message>
    <message>
        <source>Obey robots.txt</source>
        <translation>Przestrzegaj robots.txt</translation>
    </message>
    <message>
        <source>Never request what the site&apos;s robots.txt forbids. Turn it off only for a site of your own</source>
        <translation>Nigdy nie pobieraj tego, czego zabrania robots.txt witryny. Wyłączaj tylko dla własnej witryny</translation>
    </message>
    <message>
        <source>Replace robots.txt with</source>
        <translation>Zastąp robots.txt przez</translation>
    </message>
    <message>
        <source>Rules to obey instead of the site&apos;s own file</source>
        <translation>Reguły stosowane zamiast pliku witryny</translation>
    </message>
    <message>
        <source>Obey Crawl-delay</source>
        <translation>Przestrzegaj Crawl-delay</translation>
    </message>
    <message>
        <source>Wait between requests as long as robots.txt asks</source>
        <translation>Czekaj między żądaniami tak długo, jak wymaga robots.txt</translation>
    </message>
    <message>
        <source>Follow internal nofollow links</source>
        <translation>Podążaj za wewnętrznymi linkami nofollow</translation>
    </message>
    <message>
        <source>Also crawl the pages that only nofollow links lead to</source>
        <translation>Skanuj też strony, do których prowadzą tylko linki nofollow</translation>
    </message>
    <message>
        <source>Follow links that act</source>
        <translation>Podążaj za linkami akcji</translation>
    </message>
    <message>
        <source>Also request links that add to a cart, delete something or carry a nonce</source>
        <translation>Pobieraj też linki, które dodają do koszyka, coś usuwają lub zawierają nonce</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Such as http://proxy:3128 or socks5://proxy:1080. Without one, the system&apos;s is used</source>
        <translation>Np. http://proxy:3128 lub socks5://proxy:1080. Jeśli go nie podano, używane jest systemowe</translation>
    </message>
    <message>
        <source>Connect to this IP address for this host, as in example.com=192.0.2.7</source>
        <translation>Dla tego hosta łącz się z tym adresem IP, np. example.com=192.0.2.7</translation>
    </message>
    <message>
        <source>Accept a bad certificate</source>
        <translation>Akceptuj nieprawidłowy certyfikat</translation>
    </message>
    <message>
        <source>A&amp;nalyse the crawl</source>
        <translation>A&amp;nalizuj skanowanie</translation>
    </message>
    <message>
        <source>Crawl the site even if its certificate is self-signed, expired or for another name</source>
        <translation>Skanuj witrynę, nawet jeśli jej certyfikat jest samopodpisany, wygasły lub wydany dla innej nazwy</translation>
    </message>
    <message>
        <source>Follow links to private addresses</source>
        <translation>Podążaj za linkami do adresów prywatnych</translation>
    </message>
    <message>
        <source>Let a public site lead the crawler to this computer or to the local network</source>
        <translation>Pozwól publicznej witrynie kierować robota do tego komputera lub sieci lokalnej</translation>
    </message>
    <message>
        <source>Cut off crawl traps</source>
        <translation>Odcinaj pułapki na roboty</translation>
    </message>
    <message>
        <source>Stop following a pattern of URLs once 500 of them have repeated other pages&apos; content</source>
        <translation>Przestań podążać za wzorcem adresów URL, gdy 500 z nich powtórzy treść innych stron</translation>
    </message>
    <message>
        <source>Run JavaScript</source>
        <translation>Wykonuj JavaScript</translation>
    </message>
    <message>
        <source>Render each page in Chromium, Chrome or Edge, as Google does. It is much slower</source>
        <translation>Renderuj każdą stronę w Chromium, Chrome lub Edge, tak jak Google. Trwa to znacznie dłużej</translation>
    </message>
    <message>
        <source>The browser has ended</source>
        <translation>Przeglądarka zakończyła działanie</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Przeglądarka</translation>
    </message>
    <message>
        <source>The program to render with, if it is not found on PATH</source>
        <translation>Program do renderowania, jeśli nie ma go w PATH</translation>
    </message>
    <message>
        <source>Block analytics and advertising</source>
        <translation>Blokuj analitykę i reklamy</translation>
    </message>
    <message>
        <source>So that the audit does not count as visits</source>
        <translation>Aby audyt nie liczył się jako wizyty</translation>
    </message>
    <message>
        <source>Let pages send POST and other requests</source>
        <translation>Pozwól stronom wysyłać POST i inne żądania</translation>
    </message>
    <message>
        <source>GraphQL sites need it. Such a request may change something on the server</source>
        <translation>Wymagają tego witryny z GraphQL. Takie żądanie może coś zmienić na serwerze</translation>
    </message>
    <message>
        <source>Keep a screenshot of each page</source>
        <translation>Zachowuj zrzut ekranu każdej strony</translation>
    </message>
    <message>
        <source>Images and fonts are then loaded too</source>
        <translation>Wczytywane są wtedy także obrazy i czcionki</translation>
    </message>
    <message>
        <source>Keep the source of pages</source>
        <translation>Zachowuj źródło stron</translation>
    </message>
    <message>
        <source>Store each page&apos;s source, compressed, in the project</source>
        <translation>Zapisuj w projekcie skompresowane źródło każdej strony</translation>
    </message>
    <message>
        <source>Read documents</source>
        <translation>Odczytuj dokumenty</translation>
    </message>
    <message>
        <source>Download PDF and office files for their text</source>
        <translation>Pobieraj pliki PDF i dokumenty biurowe, by odczytać ich tekst</translation>
    </message>
    <message>
        <source>Largest page in MB</source>
        <translation>Maks. rozmiar strony w MB</translation>
    </message>
    <message>
        <source>How much of a page or style sheet is read, after decompression</source>
        <translation>Ile danych strony lub arkusza stylów odczytać po dekompresji</translation>
    </message>
    <message>
        <source>Largest sitemap in MB</source>
        <translation>Maks. rozmiar mapy witryny w MB</translation>
    </message>
    <message>
        <source>How much of a sitemap is read, after decompression</source>
        <translation>Ile danych mapy witryny odczytać po dekompresji</translation>
    </message>
    <message>
        <source>Most links on a page</source>
        <translation>Maks. liczba linków na stronie</translation>
    </message>
    <message>
        <source>How many links of one page are read</source>
        <translation>Ile linków odczytać z jednej strony</translation>
    </message>
    <message>
        <source>Longest URL</source>
        <translation>Maks. długość URL</translation>
    </message>
    <message>
        <source>URLs of more characters are listed as skipped</source>
        <translation>Adresy URL o większej liczbie znaków są oznaczane jako pominięte</translation>
    </message>
    <message>
        <source>Most redirects in a row</source>
        <translation>Maks. liczba przekierowań z rzędu</translation>
    </message>
    <message>
        <source>How many hops of one redirect chain are followed</source>
        <translation>Ile skoków jednego łańcucha przekierowań śledzić</translation>
    </message>
    <message>
        <source>Shortest title, in characters</source>
        <translation>Min. długość tytułu w znakach</translation>
    </message>
    <message>
        <source>Longest title, in characters</source>
        <translation>Maks. długość tytułu w znakach</translation>
    </message>
    <message>
        <source>Widest title, in pixels</source>
        <translation>Maks. szerokość tytułu w pikselach</translation>
    </message>
    <message>
        <source>Longest H1, in characters</source>
        <translation>Maks. długość H1 w znakach</translation>
    </message>
    <message>
        <source>Longest good URL, in characters</source>
        <translation>Maks. długość dobrego URL w znakach</translation>
    </message>
    <message>
        <source>Longest alt text, in characters</source>
        <translation>Maks. długość tekstu alt w znakach</translation>
    </message>
    <message>
        <source>Largest image, in kB</source>
        <translation>Maks. rozmiar obrazu w kB</translation>
    </message>
    <message>
        <source>Fewest words of main text</source>
        <translation>Min. liczba słów w głównej treści</translation>
    </message>
    <message>
        <source>Clicks from which a page is deep</source>
        <translation>Od ilu kliknięć strona leży głęboko</translation>
    </message>
    <message>
        <source>Most hyperlinks on a good page</source>
        <translation>Maks. liczba hiperłączy na dobrej stronie</translation>
    </message>
    <message>
        <source>Slowest good reply, in ms</source>
        <translation>Maks. czas dobrej odpowiedzi w ms</translation>
    </message>
    <message>
        <source>Bad crawls in a row that drop a page</source>
        <translation>Skanowania z błędem z rzędu do wyindeksowania</translation>
    </message>
    <message>
        <source>Similarity of near duplicates, in per cent</source>
        <translation>Podobieństwo bliskich duplikatów w procentach</translation>
    </message>
    <message>
        <source>What to crawl</source>
        <translation>Co skanować</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Roboty</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Połączenie</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audyt</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limity</translation>
    </message>
    <message>
        <source>The setting “%1” takes %2, not “%3”.</source>
        <translation>Ustawienie „%1” przyjmuje %2, a nie „%3”.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>liczbę od %1 do %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>tekst</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>listę tekstów</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>Nie ma ustawienia „%1”.</translation>
    </message>
    <message>
        <source>The setting %1 is above %2.</source>
        <translation>Ustawienie %1 jest większe niż %2.</translation>
    </message>
    <message>
        <source>Meta tag</source>
        <translation>Metatag</translation>
    </message>
    <message>
        <source>X-Robots-Tag header</source>
        <translation>Nagłówek X-Robots-Tag</translation>
    </message>
    <message>
        <source>Sitemap</source>
        <translation>Mapa witryny</translation>
    </message>
    <message>
        <source>Other URL</source>
        <translation>Inny adres</translation>
    </message>
    <message>
        <source>HEAD request</source>
        <translation>Żądanie HEAD</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Strona główna</translation>
    </message>
    <message>
        <source>Made-up URL</source>
        <translation>Zmyślony adres</translation>
    </message>
    <message>
        <source>Favicon</source>
        <translation>Favikona</translation>
    </message>
    <message>
        <source>Conditional request</source>
        <translation>Żądanie warunkowe</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certyfikat</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Could be better</source>
        <translation>Można poprawić</translation>
    </message>
    <message>
        <source>No harm</source>
        <translation>Nieszkodliwe</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Dobrze</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Pętla</translation>
    </message>
    <message>
        <source>Not redirected</source>
        <translation>Bez przekierowania</translation>
    </message>
    <message>
        <source>To the home page</source>
        <translation>Na stronę główną</translation>
    </message>
    <message>
        <source>Wrong target</source>
        <translation>Błędny cel</translation>
    </message>
    <message>
        <source>Target not indexable</source>
        <translation>Cel nieindeksowalny</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>Tymczasowe</translation>
    </message>
    <message>
        <source>Print each request and each decision to standard error.</source>
        <translation>Wypisuj każde żądanie i każdą decyzję na standardowe wyjście błędów.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Łańcuch</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nie sprawdzono</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Pominięto</translation>
    </message>
    <message>
        <source>A pattern cannot be tested as a URL</source>
        <translation>Wzorca nie da się przetestować jako adresu URL</translation>
    </message>
    <message>
        <source>The rule is no redirect</source>
        <translation>Reguła nie jest przekierowaniem</translation>
    </message>
    <message>
        <source>It holds only for some visitors, or is switched off</source>
        <translation>Dotyczy tylko części użytkowników lub jest wyłączona</translation>
    </message>
    <message>
        <source>Give the proxy&apos;s name and password with the credentials (--proxy-user): settings are stored in the project.</source>
        <translation>Nazwę użytkownika i hasło do proxy podaj w danych logowania (--proxy-user): ustawienia są zapisywane w projekcie.</translation>
    </message>
    <message>
        <source>The proxy “%1” should look like http://proxy:3128 or socks5://proxy:1080.</source>
        <translation>Proxy „%1” powinno mieć postać http://proxy:3128 lub socks5://proxy:1080.</translation>
    </message>
    <message>
        <source>“%1” should give a host and an IP address, as in example.com=192.0.2.7.</source>
        <translation>„%1” powinno podawać host i adres IP, np. example.com=192.0.2.7.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Ostrzeżenie</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Uwaga</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>W kolejce</translation>
    </message>
    <message>
        <source>Fetched</source>
        <translation>Pobrano</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Niepowodzenie</translation>
    </message>
    <message>
        <source>Blocked by robots.txt</source>
        <translation>Blokada w robots.txt</translation>
    </message>
    <message>
        <source>HTTP status</source>
        <translation>Status HTTP</translation>
    </message>
    <message>
        <source>Meta refresh</source>
        <translation>Meta refresh</translation>
    </message>
    <message>
        <source>Refresh header</source>
        <translation>Nagłówek Refresh</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Itself</source>
        <translation>Ta sama strona</translation>
    </message>
    <message>
        <source>Another URL</source>
        <translation>Inny URL</translation>
    </message>
    <message>
        <source>Conflicting</source>
        <translation>Sprzeczne</translation>
    </message>
    <message>
        <source>Not an http or https URL</source>
        <translation>To nie adres WWW</translation>
    </message>
    <message>
        <source>Link element</source>
        <translation>Element link</translation>
    </message>
    <message>
        <source>Link header</source>
        <translation>Nagłówek Link</translation>
    </message>
    <message>
        <source>Element and header</source>
        <translation>Element i nagłówek</translation>
    </message>
    <message>
        <source>Index file</source>
        <translation>Plik index</translation>
    </message>
    <message>
        <source>With and without www</source>
        <translation>Z www i bez</translation>
    </message>
    <message>
        <source>http and https</source>
        <translation>http i https</translation>
    </message>
    <message>
        <source>Trailing slash</source>
        <translation>Końcowy ukośnik</translation>
    </message>
    <message>
        <source>Letter case</source>
        <translation>Wielkość liter</translation>
    </message>
    <message>
        <source>Parameter order</source>
        <translation>Kolejność parametrów</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Dokładny</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Bliski</translation>
    </message>
    <message>
        <source>status %1</source>
        <translation>status %1</translation>
    </message>
    <message>
        <source>The browser %1 is not a program that can be run.</source>
        <translation>Przeglądarka %1 nie jest programem, który można uruchomić.</translation>
    </message>
    <message>
        <source>The browser %1 does not start: %2</source>
        <translation>Przeglądarka %1 nie uruchamia się: %2</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Błędy</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Ostrzeżenia</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Uwagi</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 i jeszcze %2</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Ważność</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Dowód</translation>
    </message>
    <message>
        <source>Check id</source>
        <translation>ID testu</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wartość</translation>
    </message>
    <message>
        <source>Fix first</source>
        <translation>Najpierw napraw</translation>
    </message>
    <message>
        <source>The audit found nothing to fix.</source>
        <translation>Audyt nie wykrył niczego do naprawy.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Co jest nie tak</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Gdzie</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Położenie</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Strony</translation>
    </message>
    <message>
        <source>Grouped by</source>
        <translation>Grupowanie</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Temat</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Waga</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <translation>Dlaczego to ważne</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>Jak to naprawić</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Testy</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Nothing is ignored. In Fix first, a finding or a whole check can be.</source>
        <translation>Nic nie jest ignorowane. Problem lub cały test można zignorować w widoku „Najpierw napraw”.</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Tylko dla</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Powód</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Od</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Wszystkie problemy</translation>
    </message>
    <message>
        <source>Pages affected</source>
        <translation>Strony z problemem</translation>
    </message>
    <message>
        <source>The audit found nothing on this URL.</source>
        <translation>Audyt nie wykrył niczego pod tym adresem URL.</translation>
    </message>
    <message>
        <source>There is no report “%1”. The reports are: %2.</source>
        <translation>Nie ma raportu „%1”. Dostępne raporty: %2.</translation>
    </message>
    <message>
        <source>The site in figures</source>
        <translation>Witryna w liczbach</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln strona</numerusform>
            <numerusform>%Ln strony</numerusform>
            <numerusform>%Ln stron</numerusform>
        </translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>Audyt witryny %1</translation>
    </message>
    <message>
        <source>Segment: %1</source>
        <translation>Segment: %1</translation>
    </message>
    <message>
        <source>Changes since %1</source>
        <translation>Zmiany od %1</translation>
    </message>
    <message>
        <source>Causes and fixes</source>
        <translation>Przyczyny i rozwiązania</translation>
    </message>
    <message>
        <source>A PDF cannot be written without fonts.</source>
        <translation>Nie można zapisać pliku PDF bez czcionek.</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>zawiera</translation>
    </message>
    <message>
        <source>does not contain</source>
        <translation>nie zawiera</translation>
    </message>
    <message>
        <source>starts with</source>
        <translation>zaczyna się od</translation>
    </message>
    <message>
        <source>is</source>
        <translation>równa się</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>nie równa się</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>co najmniej</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>co najwyżej</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>jest puste</translation>
    </message>
    <message>
        <source>is not empty</source>
        <translation>nie jest puste</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>liczba</translation>
    </message>
    <message>
        <source>“%1” is no value of the column %2. It takes: %3.</source>
        <translation>„%1” nie jest wartością kolumny %2. Dozwolone: %3.</translation>
    </message>
    <message>
        <source>“%1” is no condition. Write a column, then one of %2, then a value.</source>
        <translation>„%1” nie jest warunkiem. Podaj kolumnę, potem jeden z operatorów %2, a potem wartość.</translation>
    </message>
    <message>
        <source>robots.txt rule</source>
        <translation>Reguła robots.txt</translation>
    </message>
    <message>
        <source>Meta robots</source>
        <translation>Meta robots</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>First heading</source>
        <translation>Pierwszy nagłówek</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Słowa</translation>
    </message>
    <message>
        <source>Links added</source>
        <translation>Dodane linki</translation>
    </message>
    <message>
        <source>Forbidden by robots.txt</source>
        <translation>Zabronione w robots.txt</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Wstrzymane</translation>
    </message>
    <message>
        <source>Still loading at the timeout</source>
        <translation>Wczytywanie trwało po upływie limitu czasu</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>This URL is still in the queue.</source>
        <translation>Ten adres URL jest jeszcze w kolejce.</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Właściwość</translation>
    </message>
    <message>
        <source>Path from home</source>
        <translation>Ścieżka od startu</translation>
    </message>
    <message>
        <source>No chain of links is known from the start page to this URL.</source>
        <translation>Nie jest znany żaden ciąg linków od strony startowej do tego adresu URL.</translation>
    </message>
    <message>
        <source>Reached by</source>
        <translation>Przejście przez</translation>
    </message>
    <message>
        <source>Anchor text</source>
        <translation>Anchor</translation>
    </message>
    <message>
        <source>Redirect chain</source>
        <translation>Łańcuch przekierowań</translation>
    </message>
    <message>
        <source>This URL does not redirect.</source>
        <translation>Ten adres URL nie przekierowuje.</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Skok</translation>
    </message>
    <message>
        <source>Redirects by</source>
        <translation>Przekierowuje przez</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Nagłówki</translation>
    </message>
    <message>
        <source>No reply came from this URL, or it was not requested.</source>
        <translation>Ten adres URL nie odpowiedział lub nie był pobierany.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Nagłówek</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Renderowanie</translation>
    </message>
    <message>
        <source>This URL was not rendered. The switch JavaScript in the toolbar does that for the next crawl.</source>
        <translation>Ten adres URL nie był renderowany. Przełącznik JavaScript na pasku narzędzi włącza to dla następnego skanowania.</translation>
    </message>
    <message>
        <source>In the HTML</source>
        <translation>W HTML</translation>
    </message>
    <message>
        <source>After rendering</source>
        <translation>Po renderowaniu</translation>
    </message>
    <message>
        <source>Search engine</source>
        <translation>Wyszukiwarka</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Werdykt</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Podstawa</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Dlaczego</translation>
    </message>
    <message>
        <source>No page has been judged yet.</source>
        <translation>Żadna strona nie została jeszcze oceniona.</translation>
    </message>
    <message>
        <source>Search engines disagree</source>
        <translation>Rozbieżne werdykty</translation>
    </message>
    <message>
        <source>Not indexable by %1</source>
        <translation>Nieindeksowalne dla %1</translation>
    </message>
    <message>
        <source>Indexable by all</source>
        <translation>Indeksowalne dla wszystkich</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>Rozbieżność</translation>
    </message>
    <message>
        <source>Why, for %1</source>
        <translation>Dlaczego: %1</translation>
    </message>
    <message>
        <source>Verdicts, a row for each search engine</source>
        <translation>Wyszukiwarki, każda w osobnym wierszu</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indeksowanie</translation>
    </message>
    <message>
        <source>Verdicts are given for the site&apos;s own pages, once they have been crawled.</source>
        <translation>Werdykty dotyczą własnych stron witryny i pojawiają się po ich przeskanowaniu.</translation>
    </message>
    <message>
        <source>Site checks</source>
        <translation>Testy witryny</translation>
    </message>
    <message>
        <source>Nothing has been checked yet.</source>
        <translation>Niczego jeszcze nie sprawdzono.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Problems and advice</source>
        <translation>Problemy i zalecenia</translation>
    </message>
    <message>
        <source>Should lead to</source>
        <translation>Ma prowadzić do</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Prowadzi do</translation>
    </message>
    <message>
        <source>Suggested target</source>
        <translation>Sugerowany cel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Wiersz</translation>
    </message>
    <message>
        <source>Why skipped</source>
        <translation>Powód pominięcia</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notatka</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorytet</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Usterki</translation>
    </message>
    <message>
        <source>Changed URLs</source>
        <translation>Zmienione adresy URL</translation>
    </message>
    <message>
        <source>The two crawls do not differ.</source>
        <translation>Te dwa skanowania się nie różnią.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmiana</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Przed</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Po</translation>
    </message>
    <message>
        <source>Changed findings</source>
        <translation>Zmienione problemy</translation>
    </message>
    <message>
        <source>The two crawls have the same findings.</source>
        <translation>Oba skanowania wykryły te same problemy.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Zalecenie</translation>
    </message>
    <message>
        <source>Redirect to</source>
        <translation>Przekieruj na</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Oś czasu</translation>
    </message>
    <message>
        <source>No crawl has this URL.</source>
        <translation>Żadne skanowanie nie zawiera tego adresu URL.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Skanowanie</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Redirect map</source>
        <translation>Mapa przekierowań</translation>
    </message>
    <message>
        <source>Check a redirect map, or the URLs of the old site, to see where each now leads.</source>
        <translation>Sprawdź mapę przekierowań lub adresy URL starej witryny, by zobaczyć, dokąd teraz prowadzą.</translation>
    </message>
    <message>
        <source>Forgotten URLs</source>
        <translation>Zapomniane adresy URL</translation>
    </message>
    <message>
        <source>No page of an earlier crawl was lost beside the map.</source>
        <translation>Poza mapą nie utracono żadnej strony z wcześniejszego skanowania.</translation>
    </message>
    <message>
        <source>Screaming Frog&apos;s internal_all</source>
        <translation>internal_all jak w Screaming Frog</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Skąd</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Dokąd</translation>
    </message>
    <message>
        <source>Upgrading the project: URLs</source>
        <translation>Aktualizacja projektu: adresy URL</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Rezultat</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>Nofollow</source>
        <translation>Nofollow</translation>
    </message>
    <message>
        <source>Only rendered</source>
        <translation>Tylko po renderowaniu</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>Fragment</translation>
    </message>
    <message>
        <source>Hyperlinks</source>
        <translation>Hiperłącza</translation>
    </message>
    <message>
        <source>Images and other resources</source>
        <translation>Obrazy i inne zasoby</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>Wszystkie linki</translation>
    </message>
    <message>
        <source>No link has been found.</source>
        <translation>Nie znaleziono żadnego linku.</translation>
    </message>
    <message>
        <source>Broken links</source>
        <translation>Niedziałające linki</translation>
    </message>
    <message>
        <source>No link leads to an error.</source>
        <translation>Żaden link nie prowadzi do błędu.</translation>
    </message>
    <message>
        <source>Inlinks</source>
        <translation>Przychodzące</translation>
    </message>
    <message>
        <source>No other URL refers to this one.</source>
        <translation>Żaden inny adres URL nie odwołuje się do tego.</translation>
    </message>
    <message>
        <source>Outlinks</source>
        <translation>Wychodzące</translation>
    </message>
    <message>
        <source>No links were read from this URL. Error pages and external pages are not searched for links.</source>
        <translation>Z tego adresu URL nie odczytano linków. Na stronach błędów i stronach zewnętrznych linki nie są wyszukiwane.</translation>
    </message>
    <message>
        <source>Screaming Frog&apos;s all_inlinks</source>
        <translation>all_inlinks jak w Screaming Frog</translation>
    </message>
    <message>
        <source>Drop your server&apos;s access logs on this window, or use File &gt; Import.</source>
        <translation>Upuść logi dostępu serwera na to okno lub wybierz Plik &gt; Importuj.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Last status</source>
        <translation>Ostatni status</translation>
    </message>
    <message>
        <source>In the crawl</source>
        <translation>W skanowaniu</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Zabronione</translation>
    </message>
    <message>
        <source>Indexable pages</source>
        <translation>Strony indeksowalne</translation>
    </message>
    <message>
        <source>By URL</source>
        <translation>Wg URL</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Boty</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Wg dni</translation>
    </message>
    <message>
        <source>Day (UTC)</source>
        <translation>Dzień (UTC)</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bajty</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udział</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>Wg folderów</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>By depth</source>
        <translation>Wg głębokości</translation>
    </message>
    <message>
        <source>Deep</source>
        <translation>Głęboko</translation>
    </message>
    <message>
        <source>Few inlinks</source>
        <translation>Mało linków przychodzących</translation>
    </message>
    <message>
        <source>Not in a sitemap</source>
        <translation>Poza mapą witryny</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Niejasny</translation>
    </message>
    <message>
        <source>Likely reason</source>
        <translation>Prawdopodobny powód</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikat</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parametry</translation>
    </message>
    <message>
        <source>Not in the crawl</source>
        <translation>Poza skanowaniem</translation>
    </message>
    <message>
        <source>The crawl has every URL that the logs, Search Console and the files on disk name.</source>
        <translation>Skanowanie obejmuje wszystkie adresy URL z logów, Search Console i plików na dysku.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Kliknięcia</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Na dysku</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Weryfikacja</translation>
    </message>
    <message>
        <source>IP address</source>
        <translation>Adres IP</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>Nazwa hosta</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (założenie)</translation>
    </message>
    <message>
        <source>Clicks from the start page</source>
        <translation>Kliknięcia od strony startowej</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Brak ścieżki</translation>
    </message>
    <message>
        <source>%1 s or more</source>
        <translation>%1 s lub więcej</translation>
    </message>
    <message>
        <source>Under %1 s</source>
        <translation>Poniżej %1 s</translation>
    </message>
    <message>
        <source>URLs of the site: %1. Pages: %2. Indexable pages: %3.</source>
        <translation>Adresy URL witryny: %1. Strony: %2. Strony indeksowalne: %3.</translation>
    </message>
    <message>
        <source>This crawl reached no page.</source>
        <translation>To skanowanie nie dotarło do żadnej strony.</translation>
    </message>
    <message>
        <source>The crawl is not finished.</source>
        <translation>Skanowanie nie jest ukończone.</translation>
    </message>
    <message>
        <source>The crawl ran to its end.</source>
        <translation>Skanowanie dobiegło końca.</translation>
    </message>
    <message>
        <source>URLs that were found but not checked: %1.</source>
        <translation>Adresy URL znalezione, ale niesprawdzone: %1.</translation>
    </message>
    <message>
        <source>External links were not checked.</source>
        <translation>Linków zewnętrznych nie sprawdzono.</translation>
    </message>
    <message>
        <source>Sitewalk does not write the format “%1”. The formats are csv, jsonl and xlsx.</source>
        <translation>Sitewalk nie zapisuje formatu „%1”. Dostępne formaty to csv, jsonl i xlsx.</translation>
    </message>
    <message>
        <source>The project has no segment “%1”.</source>
        <translation>Projekt nie ma segmentu „%1”.</translation>
    </message>
    <message>
        <source>Not indexable</source>
        <translation>Nieindeksowalna</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Niedziałająca</translation>
    </message>
    <message>
        <source>Not fetched</source>
        <translation>Niepobrana</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>All URLs</source>
        <translation>Wszystkie adresy</translation>
    </message>
    <message>
        <source>No URL has been fetched yet.</source>
        <translation>Nie pobrano jeszcze żadnego adresu URL.</translation>
    </message>
    <message>
        <source>Internal, not indexable</source>
        <translation>Wewnętrzne, nieindeksowalne</translation>
    </message>
    <message>
        <source>Internal</source>
        <translation>Wewnętrzne</translation>
    </message>
    <message>
        <source>External</source>
        <translation>Zewnętrzne</translation>
    </message>
    <message>
        <source>Scripts and style sheets</source>
        <translation>Skrypty i arkusze stylów</translation>
    </message>
    <message>
        <source>In a sitemap</source>
        <translation>W mapie witryny</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Niezweryfikowane</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nie znaleziono</translation>
    </message>
    <message>
        <source>It is saved, but the findings will show it only after the next analysis.</source>
        <translation>Zapisano, ale wyniki pokażą to dopiero po następnej analizie.</translation>
    </message>
    <message>
        <source>Gone for good</source>
        <translation>Trwale usunięto</translation>
    </message>
    <message>
        <source>Other client error</source>
        <translation>Inny błąd klienta</translation>
    </message>
    <message>
        <source>404 and 410</source>
        <translation>404 i 410</translation>
    </message>
    <message>
        <source>404 Not found</source>
        <translation>404 Nie znaleziono</translation>
    </message>
    <message>
        <source>410 Gone</source>
        <translation>410 Usunięto</translation>
    </message>
    <message>
        <source>Other client errors</source>
        <translation>Inne błędy klienta</translation>
    </message>
    <message>
        <source>Server errors</source>
        <translation>Błędy serwera</translation>
    </message>
    <message>
        <source>No URL redirects.</source>
        <translation>Żaden adres URL nie przekierowuje.</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>Adres końcowy</translation>
    </message>
    <message>
        <source>Final status</source>
        <translation>Status końcowy</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Skoki</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Sposób</translation>
    </message>
    <message>
        <source>Final outcome</source>
        <translation>Rezultat końcowy</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Łańcuchy</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Pętle</translation>
    </message>
    <message>
        <source>Ending in an error</source>
        <translation>Zakończone błędem</translation>
    </message>
    <message>
        <source>By refresh or script</source>
        <translation>Przez refresh lub skrypt</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikaty</translation>
    </message>
    <message>
        <source>No two pages have the same content.</source>
        <translation>Nie ma dwóch stron o tej samej treści.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupa</translation>
    </message>
    <message>
        <source>Differs by</source>
        <translation>Różnica</translation>
    </message>
    <message>
        <source>Representative</source>
        <translation>Reprezentant</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Podobieństwo</translation>
    </message>
    <message>
        <source>Copies only</source>
        <translation>Tylko kopie</translation>
    </message>
    <message>
        <source>Copies that are indexable</source>
        <translation>Kopie indeksowalne</translation>
    </message>
    <message>
        <source>No HTML page has been fetched.</source>
        <translation>Nie pobrano żadnej strony HTML.</translation>
    </message>
    <message>
        <source>Target&apos;s status</source>
        <translation>Status celu</translation>
    </message>
    <message>
        <source>Target&apos;s problem</source>
        <translation>Problem celu</translation>
    </message>
    <message>
        <source>Declared in</source>
        <translation>Zadeklarowany w</translation>
    </message>
    <message>
        <source>To itself</source>
        <translation>Na siebie</translation>
    </message>
    <message>
        <source>To another URL</source>
        <translation>Na inny URL</translation>
    </message>
    <message>
        <source>Directives</source>
        <translation>Dyrektywy</translation>
    </message>
    <message>
        <source>No URL has a robots meta tag or an X-Robots-Tag header.</source>
        <translation>Żaden adres URL nie ma metatagu robots ani nagłówka X-Robots-Tag.</translation>
    </message>
    <message>
        <source>Directive</source>
        <translation>Dyrektywa</translation>
    </message>
    <message>
        <source>For bot</source>
        <translation>Dla bota</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Źródło</translation>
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
        <translation>Inne ograniczenia</translation>
    </message>
    <message>
        <source>From headers</source>
        <translation>Z nagłówków</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Głębokość</translation>
    </message>
    <message>
        <source>Pages by depth</source>
        <translation>Strony wg głębokości</translation>
    </message>
    <message>
        <source>4 clicks or more</source>
        <translation>4 kliknięcia lub więcej</translation>
    </message>
    <message>
        <source>No path from home</source>
        <translation>Brak ścieżki od startu</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Foldery</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Reguła</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Pułapki</translation>
    </message>
    <message>
        <source>No endless space of URLs, such as a calendar or session ids, had to be cut off.</source>
        <translation>Nie trzeba było odcinać żadnej nieskończonej przestrzeni adresów URL, takiej jak kalendarz czy identyfikatory sesji.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Wzorzec</translation>
    </message>
    <message>
        <source>URLs cut off</source>
        <translation>Odcięte adresy</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Przykład</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>Strona HTML</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>First H1</source>
        <translation>Pierwszy H1</translation>
    </message>
    <message>
        <source>Redirects to</source>
        <translation>Przekierowuje na</translation>
    </message>
    <message>
        <source>robots.txt line</source>
        <translation>Wiersz robots.txt</translation>
    </message>
    <message>
        <source>%1 has been replaced by another file. Open it again.</source>
        <translation>Plik %1 został zastąpiony innym. Otwórz go ponownie.</translation>
    </message>
    <message>
        <source>Impressions</source>
        <translation>Wyświetlenia</translation>
    </message>
    <message>
        <source>Search Console says</source>
        <translation>Wg Search Console</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>Pierwsze wykrycie</translation>
    </message>
    <message>
        <source>Last changed</source>
        <translation>Ostatnia zmiana</translation>
    </message>
    <message>
        <source>Changed in crawls</source>
        <translation>Częstość zmian</translation>
    </message>
    <message>
        <source>Revisit after (days)</source>
        <translation>Odwiedź po (dni)</translation>
    </message>
    <message>
        <source>Found on</source>
        <translation>Znaleziono na</translation>
    </message>
    <message>
        <source>Size (bytes)</source>
        <translation>Rozmiar (bajty)</translation>
    </message>
    <message>
        <source>Transferred (bytes)</source>
        <translation>Przesłano (bajty)</translation>
    </message>
    <message>
        <source>Response time (ms)</source>
        <translation>Czas odpowiedzi (ms)</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokół</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodowanie</translation>
    </message>
    <message>
        <source>Content hash</source>
        <translation>Hash treści</translation>
    </message>
    <message>
        <source>A bot&apos;s name cannot hold a line break or a control character.</source>
        <translation>Nazwa bota nie może zawierać podziału wiersza ani znaku sterującego.</translation>
    </message>
    <message>
        <source>robots.txt cannot name “%1”: there “#” starts a comment and “*” means every bot.</source>
        <translation>W robots.txt nie można podać „%1”: „#” zaczyna tam komentarz, a „*” oznacza każdego bota.</translation>
    </message>
    <message>
        <source>Browsers have “%1” in their User-Agent too, so that would shut out your visitors.</source>
        <translation>Przeglądarki też mają „%1” w User-Agent, więc zablokowałoby to Twoich użytkowników.</translation>
    </message>
    <message>
        <source>%1 cannot be told apart by its User-Agent.</source>
        <translation>Bota %1 nie da się rozpoznać po User-Agent.</translation>
    </message>
    <message>
        <source>A rule for “%1” would also shut out %2. If you mean that, choose %2 as well.</source>
        <translation>Reguła dla „%1” zablokowałaby też %2. Jeśli o to chodzi, wybierz również %2.</translation>
    </message>
    <message>
        <source>Name at least one bot to keep out.</source>
        <translation>Podaj co najmniej jednego bota do zablokowania.</translation>
    </message>
    <message>
        <source>Column %1 holds a character from a word processor (%2) that crawlers take as part of the text. Delete it.</source>
        <translation>W kolumnie %1 jest znak z edytora tekstu (%2), który roboty uznają za część tekstu. Usuń go.</translation>
    </message>
    <message>
        <source>Column %1 holds %2, which only looks like “%3”. Crawlers do not take it for that, so the line is lost. Type it again.</source>
        <translation>W kolumnie %1 jest znak %2, który tylko wygląda jak „%3”. Roboty go tak nie odczytają, więc wiersz przepada. Wpisz go ponownie.</translation>
    </message>
    <message>
        <source>“\$” is a typesetter&apos;s way to write “$”. Crawlers look for the backslash in the URL. Delete it.</source>
        <translation>„\$” to zapis „$” używany w składzie tekstu. Roboty szukają tego ukośnika wstecznego w adresie URL. Usuń go.</translation>
    </message>
    <message>
        <source>This should be “%1”. Google forgives the spelling; no other crawler is known to.</source>
        <translation>Powinno być „%1”. Google toleruje taką pisownię; o innych robotach tego nie wiadomo.</translation>
    </message>
    <message>
        <source>The colon after “%1” is missing. Google forgives that; no other crawler is known to.</source>
        <translation>Brakuje dwukropka po „%1”. Google to toleruje; o innych robotach tego nie wiadomo.</translation>
    </message>
    <message>
        <source>This should begin with “%1:”. No crawler is known to forgive it, so the line is lost.</source>
        <translation>Wiersz powinien zaczynać się od „%1:”. O ile wiadomo, żaden robot tego nie toleruje, więc wiersz przepada.</translation>
    </message>
    <message>
        <source>Crawlers skip this line, for it is no directive. A comment starts with “#”.</source>
        <translation>Roboty pomijają ten wiersz, bo nie jest dyrektywą. Komentarz zaczyna się od „#”.</translation>
    </message>
    <message>
        <source>Google does not read this in robots.txt, and no other search engine is known to. Put it in a robots meta tag or an X-Robots-Tag header.</source>
        <translation>Google nie odczytuje tego w robots.txt i, o ile wiadomo, inne wyszukiwarki też nie. Umieść to w metatagu robots lub nagłówku X-Robots-Tag.</translation>
    </message>
    <message>
        <source>Google skips this directive, and neither Bing, Yandex nor Seznam is known to read it.</source>
        <translation>Google pomija tę dyrektywę i, o ile wiadomo, nie odczytuje jej też Bing, Yandex ani Seznam.</translation>
    </message>
    <message>
        <source>A rule takes a path, not a whole URL, so this one matches nothing. Write “%1”.</source>
        <translation>Reguła przyjmuje ścieżkę, a nie pełny URL, więc ta do niczego nie pasuje. Wpisz „%1”.</translation>
    </message>
    <message>
        <source>A path starts with “/” or “*”, so this rule matches nothing.</source>
        <translation>Ścieżka zaczyna się od „/” lub „*”, więc ta reguła do niczego nie pasuje.</translation>
    </message>
    <message>
        <source>Crawlers read all of this as one path. Give each path a line of its own.</source>
        <translation>Roboty odczytują to wszystko jako jedną ścieżkę. Podaj każdą ścieżkę w osobnym wierszu.</translation>
    </message>
    <message>
        <source>A URL holds a space as “%20”, and Google matches only that spelling.</source>
        <translation>Spacja w adresie URL ma postać „%20” i Google dopasowuje tylko taki zapis.</translation>
    </message>
    <message>
        <source>Yandex counts a rule of more than 1,024 characters as an error.</source>
        <translation>Yandex uznaje regułę dłuższą niż 1024 znaki za błąd.</translation>
    </message>
    <message>
        <source>This path holds a long dash. If a word processor made it of a hyphen, the rule matches nothing.</source>
        <translation>Ta ścieżka zawiera myślnik. Jeśli edytor tekstu wstawił go zamiast łącznika, reguła do niczego nie pasuje.</translation>
    </message>
    <message>
        <source>Yandex is reported to accept only percent-encoded paths. “%1” works for every crawler.</source>
        <translation>Yandex podobno akceptuje tylko ścieżki zakodowane procentowo. „%1” działa dla każdego robota.</translation>
    </message>
    <message>
        <source>Clean-param takes names joined by “&amp;”, then at most one path of letters, digits and . - / * _</source>
        <translation>Clean-param przyjmuje nazwy połączone znakiem „&amp;”, a po nich najwyżej jedną ścieżkę z liter, cyfr i znaków . - / * _</translation>
    </message>
    <message>
        <source>Yandex is reported to read Clean-param lines of at most 500 characters. Split this one.</source>
        <translation>Yandex podobno odczytuje wiersze Clean-param o długości do 500 znaków. Podziel ten wiersz.</translation>
    </message>
    <message>
        <source>This names no bot. Write one bot&apos;s name, or “*” by itself.</source>
        <translation>To nie wskazuje żadnego bota. Wpisz nazwę jednego bota lub samo „*”.</translation>
    </message>
    <message>
        <source>A name ends at a space, so Google reads this as “Googlebot”, its main crawler. Its other bots have a hyphen, as in Googlebot-Image.</source>
        <translation>Nazwa kończy się na spacji, więc Google odczytuje to jako „Googlebot”, czyli głównego robota. Pozostałe boty Google mają łącznik, np. Googlebot-Image.</translation>
    </message>
    <message>
        <source>Most crawlers read only the first name here. Give each bot a User-agent line of its own.</source>
        <translation>Większość robotów odczytuje tu tylko pierwszą nazwę. Podaj każdego bota w osobnym wierszu User-agent.</translation>
    </message>
    <message>
        <source>Search engines want a sitemap&apos;s absolute URL here, with https:// and the host.</source>
        <translation>Wyszukiwarki oczekują tu pełnego adresu URL mapy witryny, z https:// i hostem.</translation>
    </message>
    <message>
        <source>Crawl-delay takes a number of seconds.</source>
        <translation>Crawl-delay przyjmuje liczbę sekund.</translation>
    </message>
    <message>
        <source>Google and Yandex ignore Crawl-delay. Bing is reported to honour 1 to 30 seconds.</source>
        <translation>Google i Yandex ignorują Crawl-delay. Bing podobno respektuje od 1 do 30 sekund.</translation>
    </message>
    <message>
        <source>Only Seznam is thought to read Request-rate.</source>
        <translation>Request-rate odczytuje prawdopodobnie tylko Seznam.</translation>
    </message>
    <message>
        <source>Request-rate takes documents and a period, as in 10/1m.</source>
        <translation>Request-rate przyjmuje liczbę dokumentów i okres, np. 10/1m.</translation>
    </message>
    <message>
        <source>A legacy of Seznam&apos;s: with version 2.0 a rule must match the whole URL, not its beginning. Whether Seznam still honours it is not known. “*” and “$” work without it.</source>
        <translation>Dawna dyrektywa wyszukiwarki Seznam: w wersji 2.0 reguła musi pasować do całego adresu URL, a nie do jego początku. Nie wiadomo, czy Seznam nadal ją respektuje. „*” i „$” działają bez niej.</translation>
    </message>
    <message>
        <source>No search engine reads Host: Yandex is reported to have dropped it in 2018. Redirect the other hosts with a 301.</source>
        <translation>Żadna wyszukiwarka nie odczytuje Host: Yandex podobno zrezygnował z tej dyrektywy w 2018 r. Przekieruj pozostałe hosty kodem 301.</translation>
    </message>
    <message>
        <source>This line is not in UTF-8, so it will not match the URLs that it is meant for. Save the file as UTF-8.</source>
        <translation>Ten wiersz nie jest w UTF-8, więc nie będzie pasować do właściwych adresów URL. Zapisz plik w UTF-8.</translation>
    </message>
    <message>
        <source>This file is saved as UTF-16, in which crawlers find no rule at all. Save it as UTF-8.</source>
        <translation>Ten plik zapisano w UTF-16, więc roboty nie znajdą w nim żadnej reguły. Zapisz go w UTF-8.</translation>
    </message>
    <message>
        <source>This is an HTML page, not a robots.txt. Crawlers obey only those lines of it that read as rules.</source>
        <translation>To strona HTML, a nie robots.txt. Roboty stosują tylko te jej wiersze, które da się odczytać jako reguły.</translation>
    </message>
    <message>
        <source>This is a word processor&apos;s document. Save it as plain text in UTF-8.</source>
        <translation>To dokument edytora tekstu. Zapisz go jako zwykły tekst w UTF-8.</translation>
    </message>
    <message>
        <source>The file passes 500 KiB in this line. Google reads no further, and Yandex is reported to ignore the whole file.</source>
        <translation>W tym wierszu plik przekracza 500 KiB. Google nie czyta dalej, a Yandex podobno ignoruje cały plik.</translation>
    </message>
    <message>
        <source>Yandex counts more than 2,048 rules as an error.</source>
        <translation>Yandex uznaje ponad 2048 reguł za błąd.</translation>
    </message>
    <message>
        <source>No valid User-agent line stands above this rule, so crawlers ignore it.</source>
        <translation>Nad tą regułą nie ma prawidłowego wiersza User-agent, więc roboty ją ignorują.</translation>
    </message>
    <message>
        <source>Only Allow or Disallow ends a group, so the rules below also hold for “%1” in line %2. To part the groups, put an empty “Disallow:” above this line.</source>
        <translation>Grupę kończy tylko Allow lub Disallow, więc poniższe reguły dotyczą też „%1” z wiersza %2. Aby rozdzielić grupy, wstaw nad tym wierszem puste „Disallow:”.</translation>
    </message>
    <message>
        <source>Yandex allows no blank line between User-agent and its rules, and reports them as rules without a User-agent.</source>
        <translation>Yandex nie dopuszcza pustego wiersza między User-agent a regułami i zgłasza je jako reguły bez User-agent.</translation>
    </message>
    <message>
        <source>A bot with a group of its own ignores the group for “*”, so “%1” in line %2 does not hold for %3.</source>
        <translation>Bot z własną grupą ignoruje grupę dla „*”, więc „%1” z wiersza %2 nie dotyczy %3.</translation>
    </message>
    <message>
        <source>Other rules lost: %1.</source>
        <translation>Inne utracone reguły: %1.</translation>
    </message>
    <message>
        <source>Repeat here what should hold.</source>
        <translation>Powtórz tu to, co ma obowiązywać.</translation>
    </message>
    <message>
        <source>Not UTF-8</source>
        <translation>Nie UTF-8</translation>
    </message>
    <message>
        <source>Look-alike character</source>
        <translation>Łudząco podobny znak</translation>
    </message>
    <message>
        <source>Typo</source>
        <translation>Literówka</translation>
    </message>
    <message>
        <source>Not a directive</source>
        <translation>To nie dyrektywa</translation>
    </message>
    <message>
        <source>Rule before any group</source>
        <translation>Reguła przed grupami</translation>
    </message>
    <message>
        <source>Groups merge</source>
        <translation>Grupy się łączą</translation>
    </message>
    <message>
        <source>Blank line in a group</source>
        <translation>Pusty wiersz w grupie</translation>
    </message>
    <message>
        <source>Cancels the * rules</source>
        <translation>Znosi reguły dla *</translation>
    </message>
    <message>
        <source>Unsupported directive</source>
        <translation>Nieobsługiwana dyrektywa</translation>
    </message>
    <message>
        <source>Bad value</source>
        <translation>Błędna wartość</translation>
    </message>
    <message>
        <source>Matches no URL</source>
        <translation>Nie pasuje do żadnego URL</translation>
    </message>
    <message>
        <source>Blocks CSS or scripts</source>
        <translation>Blokuje CSS lub skrypty</translation>
    </message>
    <message>
        <source>Reading the stored pages</source>
        <translation>Odczytywanie zapisanych stron</translation>
    </message>
    <message>
        <source>Give something to search for.</source>
        <translation>Podaj, czego szukać.</translation>
    </message>
    <message>
        <source>“%1” is not a valid regular expression: %2.</source>
        <translation>„%1” nie jest prawidłowym wyrażeniem regularnym: %2.</translation>
    </message>
    <message>
        <source>The regular expression “%1” takes too long on %2. Avoid a repetition inside a repetition.</source>
        <translation>Wyrażenie regularne „%1” działa zbyt długo na %2. Unikaj powtórzeń wewnątrz powtórzeń.</translation>
    </message>
    <message>
        <source>CSS selector</source>
        <translation>Selektor CSS</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Wyrażenie regularne</translation>
    </message>
    <message>
        <source>Indexing the text</source>
        <translation>Indeksowanie tekstu</translation>
    </message>
    <message>
        <source>Give at least one word to search for.</source>
        <translation>Podaj co najmniej jedno słowo do wyszukania.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>wiersz %1: %2</translation>
    </message>
    <message>
        <source>The project has no crawl %1.</source>
        <translation>Projekt nie ma skanowania %1.</translation>
    </message>
    <message>
        <source>The project %1 is damaged: %2.</source>
        <translation>Projekt %1 jest uszkodzony: %2.</translation>
    </message>
    <message>
        <source>Cannot read the project %1: %2.</source>
        <translation>Nie można odczytać projektu %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write the project %1: %2.</source>
        <translation>Nie można zapisać projektu %1: %2.</translation>
    </message>
    <message>
        <source>There is no project %1.</source>
        <translation>Nie ma projektu %1.</translation>
    </message>
    <message>
        <source>%1 is not a Sitewalk project.</source>
        <translation>%1 nie jest projektem Sitewalk.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Sitewalk (format %2; this version reads up to %3). Update Sitewalk to open it.</source>
        <translation>Plik %1 zapisano w nowszej wersji programu Sitewalk (format %2; ta wersja odczytuje formaty do %3). Zaktualizuj Sitewalk, aby go otworzyć.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>jego folder nie istnieje</translation>
    </message>
    <message>
        <source>another Sitewalk (process %1) is writing to it</source>
        <translation>zapisuje do niego inny Sitewalk (proces %1)</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 MB.</source>
        <translation>%1 ma po rozpakowaniu ponad %2 MB.</translation>
    </message>
    <message>
        <source>%1 is not saved as Unicode, so line %2 could mean “%3” (windows-1252), “%4” (windows-1250) or “%5” (windows-1251). Name its encoding, or save it as UTF-8.</source>
        <translation>%1 nie ma kodowania Unicode, więc wiersz %2 może oznaczać „%3” (windows-1252), „%4” (windows-1250) lub „%5” (windows-1251). Podaj kodowanie lub zapisz plik w UTF-8.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>i jeszcze %1</translation>
    </message>
    <message>
        <source>%1 is not Screaming Frog&apos;s internal_all export, which has the columns Address and Status Code. Export its Internal tab, with the program set to English.</source>
        <translation>%1 nie jest eksportem internal_all ze Screaming Frog, który ma kolumny Address i Status Code. Wyeksportuj kartę Internal z programu ustawionego na język angielski.</translation>
    </message>
    <message>
        <source>Its dates have been rewritten, so it is taken as older than the project&apos;s crawls.</source>
        <translation>Daty w pliku zostały zmienione, więc uznano go za starszy od skanowań w projekcie.</translation>
    </message>
    <message>
        <source>%1 holds no redirect that can be tested. A map has an old and a new URL on each line; a pattern is no URL.</source>
        <translation>%1 nie zawiera przekierowań, które da się przetestować. Mapa ma w każdym wierszu stary i nowy adres; wzorzec nie jest adresem.</translation>
    </message>
    <message>
        <source>%1 is not a Search Console export with URLs. Export the Performance report, or open one reason under Indexing &gt; Pages and export that, and give the whole ZIP or workbook.</source>
        <translation>%1 nie jest eksportem z Search Console z adresami URL. Wyeksportuj raport Skuteczność albo otwórz jedną z przyczyn w sekcji Indeksowanie &gt; Strony i ją wyeksportuj, a potem podaj cały plik ZIP lub skoroszyt.</translation>
    </message>
    <message>
        <source>%1 is an old Excel file, or one with a password. Save it as XLSX or CSV.</source>
        <translation>%1 to plik Excela w starym formacie lub chroniony hasłem. Zapisz go jako XLSX lub CSV.</translation>
    </message>
    <message>
        <source>%1 is not a text file or a spreadsheet.</source>
        <translation>%1 nie jest plikiem tekstowym ani arkuszem kalkulacyjnym.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is damaged: line %2 holds a NUL character.</source>
        <translation>%1 nie jest plikiem tekstowym lub jest uszkodzony: wiersz %2 zawiera znak NUL.</translation>
    </message>
    <message>
        <source>Upgrading the project: analysis</source>
        <translation>Aktualizacja projektu: analiza</translation>
    </message>
    <message>
        <source>%1 is an office document that Sitewalk cannot read as a table. Save it as XLSX or CSV.</source>
        <translation>%1 to dokument biurowy, którego Sitewalk nie odczyta jako tabeli. Zapisz go jako XLSX lub CSV.</translation>
    </message>
    <message>
        <source>%1 is a damaged or incomplete archive.</source>
        <translation>%1 to uszkodzone lub niekompletne archiwum.</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds the path “%3”. Give the URL of the site that it belongs to.</source>
        <translation>Wiersz %1 w %2 zawiera ścieżkę „%3”. Podaj adres witryny, do której należy.</translation>
    </message>
    <message>
        <source>%1 holds no URL. Each should start with http://, https:// or /.</source>
        <translation>%1 nie zawiera adresów. Każdy powinien zaczynać się od http://, https:// lub /.</translation>
    </message>
    <message>
        <source>%1 is a damaged workbook.</source>
        <translation>%1 to uszkodzony skoroszyt.</translation>
    </message>
    <message>
        <source>The pattern “%1” is not a valid regular expression: %2. Write \? for a question mark and .* for any text.</source>
        <translation>Wzorzec „%1” nie jest prawidłowym wyrażeniem regularnym: %2. Znak zapytania zapisz jako \?, a dowolny tekst jako .* we wzorcu.</translation>
    </message>
    <message>
        <source>Type the URL of a site, such as example.com.</source>
        <translation>Wpisz adres witryny, np. example.com.</translation>
    </message>
    <message>
        <source>“%1” is not an http or https URL.</source>
        <translation>„%1” nie jest adresem http ani https.</translation>
    </message>
    <message>
        <source>“%1” is not a valid URL. It should look like https://example.com/.</source>
        <translation>„%1” nie jest prawidłowym adresem WWW. Powinien mieć postać https://example.com/.</translation>
    </message>
    <message>
        <source>They lead to other sites</source>
        <translation>Prowadzą do innych witryn</translation>
    </message>
    <message>
        <source>robots.txt forbids them (%1)</source>
        <translation>Blokuje je robots.txt (%1)</translation>
    </message>
    <message>
        <source>The commonest note on their targets is “%1”</source>
        <translation>Najczęstsza notatka przy ich celach to „%1”</translation>
    </message>
    <message>
        <source>They redirect, for example to %1</source>
        <translation>Przekierowują, np. na %1</translation>
    </message>
    <message>
        <source>They lead to files that are not pages</source>
        <translation>Prowadzą do plików, które nie są stronami</translation>
    </message>
    <message>
        <source>They return %1</source>
        <translation>Zwracają %1</translation>
    </message>
    <message>
        <source>Only the start page was crawled: its HTML has no link to another page. Its links may be built by JavaScript.</source>
        <translation>Przeskanowano tylko stronę startową: jej HTML nie zawiera linków do innych stron. Być może tworzy je JavaScript.</translation>
    </message>
    <message>
        <source>Only the start page was crawled: it has no link to another page.</source>
        <translation>Przeskanowano tylko stronę startową: nie zawiera linków do innych stron.</translation>
    </message>
    <message>
        <source>Only the start page was crawled, because its links led to no further page. %1.</source>
        <translation>Przeskanowano tylko stronę startową, bo jej linki nie doprowadziły do kolejnych stron. %1.</translation>
    </message>
    <message>
        <source>Unverified, because a server refused the crawler: %1.</source>
        <translation>Niezweryfikowane, bo serwer odrzucił robota: %1.</translation>
    </message>
    <message>
        <source>The sitemap %1 could not be fetched.</source>
        <translation>Nie udało się pobrać mapy witryny %1.</translation>
    </message>
    <message>
        <source>It covers only part of the site.</source>
        <translation>Obejmuje tylko część witryny.</translation>
    </message>
    <message>
        <source>A migration needs the URL of the new site.</source>
        <translation>Migracja wymaga adresu nowej witryny.</translation>
    </message>
    <message>
        <source>There is no project %1, so there is nothing to retry.</source>
        <translation>Nie ma projektu %1, więc nie ma czego ponawiać.</translation>
    </message>
    <message>
        <source>There is no project %1 yet, so a URL is needed.</source>
        <translation>Projekt %1 jeszcze nie istnieje, więc potrzebny jest adres.</translation>
    </message>
    <message>
        <source>The project %1 holds no crawl yet, so a URL is needed.</source>
        <translation>Projekt %1 nie zawiera jeszcze skanowania, więc potrzebny jest adres.</translation>
    </message>
    <message>
        <source>Give the URL of the site that the credentials are for, beside the list.</source>
        <translation>Oprócz listy podaj adres witryny, której dotyczą dane logowania.</translation>
    </message>
    <message>
        <source>The last crawl of %1 was interrupted. Resume it without a list, or add --restart to end it.</source>
        <translation>Ostatnie skanowanie %1 zostało przerwane. Wznów je bez listy lub dodaj --restart, aby je zakończyć.</translation>
    </message>
    <message>
        <source>The project %1 holds no crawl, so there is nothing to retry.</source>
        <translation>Projekt %1 nie zawiera skanowania, więc nie ma czego ponawiać.</translation>
    </message>
    <message>
        <source>The last crawl had credentials, which are never stored (%1). Give them again, or add --no-credentials.</source>
        <translation>Ostatnie skanowanie używało danych logowania, które nigdy nie są zapisywane (%1). Podaj je ponownie lub dodaj --no-credentials.</translation>
    </message>
    <message>
        <source>The server or its firewall has shut the crawler out: it now answers with %1. Those URLs are unverified, not broken. Lower the speed or let this computer&apos;s address through, then continue the crawl.</source>
        <translation>Serwer lub jego zapora blokuje robota: odpowiedź to teraz %1. Te adresy URL są niezweryfikowane, a nie niedziałające. Zmniejsz szybkość lub przepuść adres tego komputera, a potem kontynuuj skanowanie.</translation>
    </message>
    <message>
        <source>The site has stopped answering (%1). No URL was marked as failed for that. Continue the crawl once the site is back.</source>
        <translation>Witryna przestała odpowiadać (%1). Żadnego adresu URL nie oznaczono z tego powodu jako nieudanego. Kontynuuj skanowanie, gdy witryna znów będzie działać.</translation>
    </message>
    <message>
        <source>The site has stopped answering, or the network is down. The crawl waits for up to %1, and marks no URL as failed meanwhile.</source>
        <translation>Witryna przestała odpowiadać lub sieć nie działa. Skanowanie poczeka maksymalnie %1 i w tym czasie nie oznaczy żadnego adresu URL jako nieudanego.</translation>
    </message>
    <message>
        <source>Nothing is ignored under the number %1.</source>
        <translation>Pod numerem %1 nic nie jest ignorowane.</translation>
    </message>
    <message>
        <source>To fix: errors %1, warnings %2, notices %3.</source>
        <translation>Do naprawy – błędy: %1, ostrzeżenia: %2, uwagi: %3.</translation>
    </message>
    <message>
        <source>%1 is a Sitewalk project. Choose another name for the export.</source>
        <translation>%1 to projekt Sitewalk. Wybierz inną nazwę dla eksportu.</translation>
    </message>
    <message>
        <source>There is no crawl before crawl %1 to compare it with.</source>
        <translation>Przed skanowaniem %1 nie ma innego, z którym można je porównać.</translation>
    </message>
    <message>
        <source>The previous crawl has no data for these checks, so their findings were not counted as new: %1.</source>
        <translation>W poprzednim skanowaniu brakuje danych dla tych kontroli, więc znalezionych przez nie problemów nie uznano za nowe: %1.</translation>
    </message>
    <message>
        <source>An imported crawl is not audited, so every finding counts as new.</source>
        <translation>Zaimportowane skanowanie nie przechodzi audytu, więc każdy problem liczy się jako nowy.</translation>
    </message>
    <message>
        <source>This is the project&apos;s only crawl. To be rid of it, delete the project&apos;s file.</source>
        <translation>To jedyne skanowanie w projekcie. Aby się go pozbyć, usuń plik projektu.</translation>
    </message>
    <message>
        <source>Deleting the crawl</source>
        <translation>Usuwanie skanowania</translation>
    </message>
    <message>
        <source>Freeing the space</source>
        <translation>Zwalnianie miejsca</translation>
    </message>
    <message>
        <source>Crawl the site first, so that there is something to join this to.</source>
        <translation>Najpierw przeskanuj witrynę, aby było z czym połączyć te dane.</translation>
    </message>
    <message>
        <source>A site has one document root.</source>
        <translation>Witryna ma jeden katalog główny.</translation>
    </message>
    <message>
        <source>A Search Console export</source>
        <translation>Eksport z Search Console</translation>
    </message>
    <message>
        <source>A Screaming Frog crawl</source>
        <translation>Skanowanie ze Screaming Frog</translation>
    </message>
    <message>
        <source>The site&apos;s files on disk</source>
        <translation>Pliki witryny na dysku</translation>
    </message>
    <message>
        <source>Only HTML and CSS can be inspected, not “%1”.</source>
        <translation>Zbadać można tylko HTML i CSS, a nie „%1”.</translation>
    </message>
    <message>
        <source>Cannot use the sitemap %1. %2.</source>
        <translation>Nie można użyć mapy witryny %1. %2.</translation>
    </message>
    <message>
        <source>%1 is a sitemap index, which names sitemaps and no pages. Give one of those sitemaps, or crawl the site, which reads them all.</source>
        <translation>%1 to indeks map witryny, który wymienia mapy, a nie strony. Podaj jedną z tych map lub przeskanuj witrynę, aby odczytać wszystkie.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Wklejona lista</translation>
    </message>
    <message>
        <source>A migration needs a redirect map, or an earlier crawl of the old site.</source>
        <translation>Migracja wymaga mapy przekierowań lub wcześniejszego skanowania starej witryny.</translation>
    </message>
    <message>
        <source>The columns were not saved.</source>
        <translation>Kolumny nie zostały zapisane.</translation>
    </message>
    <message>
        <source>Crawl %1</source>
        <translation>Skanowanie %1</translation>
    </message>
    <message>
        <source>Its duplicate</source>
        <translation>Jej duplikat</translation>
    </message>
    <message>
        <source>Its canonical</source>
        <translation>Jej adres kanoniczny</translation>
    </message>
    <message>
        <source>Its HTML</source>
        <translation>Jej HTML</translation>
    </message>
    <message>
        <source>An earlier crawl</source>
        <translation>Wcześniejsze skanowanie</translation>
    </message>
    <message>
        <source>The project %1 holds no crawl.</source>
        <translation>Projekt %1 nie zawiera skanowania.</translation>
    </message>
    <message>
        <source>The project %1 has no crawl %2. Its latest is %3.</source>
        <translation>Projekt %1 nie ma skanowania %2. Najnowsze to %3.</translation>
    </message>
    <message>
        <source>While that lasts, everything is forbidden to %1.</source>
        <translation>Dopóki tak jest, wszystko jest zabronione dla: %1.</translation>
    </message>
    <message>
        <source>Everything is allowed to %1.</source>
        <translation>Wszystko jest dozwolone dla: %1.</translation>
    </message>
    <message>
        <source>Cannot fetch %1. A firewall answers in its place.</source>
        <translation>Nie można pobrać %1. Zamiast witryny odpowiada zapora.</translation>
    </message>
    <message>
        <source>Cannot fetch %1. %2.</source>
        <translation>Nie można pobrać %1. %2.</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 zwraca %2.</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Werdykty</translation>
    </message>
    <message>
        <source>List URLs or paths above. Their verdicts appear here as you type.</source>
        <translation>Wpisz powyżej adresy URL lub ścieżki. Werdykty pojawią się tu podczas pisania.</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Dozwolony</translation>
    </message>
    <message>
        <source>Deciding rule</source>
        <translation>Decydująca reguła</translation>
    </message>
    <message>
        <source>After Clean-param</source>
        <translation>Po Clean-param</translation>
    </message>
    <message>
        <source>Waits (s)</source>
        <translation>Czeka (s)</translation>
    </message>
    <message>
        <source>All bots</source>
        <translation>Wszystkie boty</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemy</translation>
    </message>
    <message>
        <source>No problem was found in these rules.</source>
        <translation>W tych regułach nie wykryto problemów.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Objaśnienie</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Symulacja</translation>
    </message>
    <message>
        <source>Not a URL or a path</source>
        <translation>To nie URL ani ścieżka</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>%1 should hold one JSON object, such as {&quot;rate&quot;: 5}.</source>
        <translation>%1 powinien zawierać jeden obiekt JSON, np. {&quot;rate&quot;: 5}.</translation>
    </message>
    <message>
        <source>Crawl %1 did not keep the source of pages, so there is nothing to search.</source>
        <translation>Skanowanie %1 nie zachowało źródła stron, więc nie ma czego przeszukiwać.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>No page or document holds all of these words.</source>
        <translation>Żadna strona ani dokument nie zawiera wszystkich tych słów.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Only the best %1 are listed.</source>
        <translation>Pokazano tylko najlepsze wyniki (%1).</translation>
    </message>
    <message>
        <source>No page fits.</source>
        <translation>Żadna strona nie pasuje.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Trafienia</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Wyodrębnij</translation>
    </message>
    <message>
        <source>Each column needs a name of its own, other than “url”.</source>
        <translation>Każda kolumna wymaga unikalnej nazwy, innej niż „url”.</translation>
    </message>
    <message>
        <source>Give at least one column to extract.</source>
        <translation>Podaj co najmniej jedną kolumnę do wyodrębnienia.</translation>
    </message>
    <message>
        <source>Crawl %1 has no indexable page to list.</source>
        <translation>Skanowanie %1 nie zawiera żadnej strony indeksowalnej.</translation>
    </message>
    <message>
        <source>URLs: %1. The first is %2.</source>
        <translation>Adresy URL: %1. Pierwszy to %2.</translation>
    </message>
    <message>
        <source>On other sites than %1, and so checked only for their status: %2.</source>
        <translation>Spoza witryny %1, więc sprawdzane tylko pod kątem statusu: %2.</translation>
    </message>
    <message>
        <source>Paste URLs, one per line, or cells from a spreadsheet</source>
        <translation>Wklej adresy, po jednym w wierszu, lub komórki z arkusza</translation>
    </message>
    <message>
        <source>Crawl a list</source>
        <translation>Skanuj listę</translation>
    </message>
    <message>
        <source>The project %1 has been upgraded to a new format, which older versions of Sitewalk cannot open.</source>
        <translation>Projekt %1 został zaktualizowany do nowego formatu, którego starsze wersje Sitewalka nie otworzą.</translation>
    </message>
    <message>
        <source>Needed only if the list holds bare paths</source>
        <translation>Potrzebna tylko, gdy lista zawiera same ścieżki</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Wybierz plik…</translation>
    </message>
    <message>
        <source>Exactly these URLs are fetched, and their redirects followed. A file may be text, CSV, XLSX, ZIP or a sitemap.</source>
        <translation>Pobierane są dokładnie te adresy URL oraz ich przekierowania. Plik może być tekstem, CSV, XLSX, ZIP lub mapą witryny.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Witryna</translation>
    </message>
    <message>
        <source>Choose a list of URLs</source>
        <translation>Wybierz listę adresów URL</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>Check a migration</source>
        <translation>Sprawdź migrację</translation>
    </message>
    <message>
        <source>Optional if the old site has been crawled</source>
        <translation>Opcjonalna, jeśli przeskanowano starą witrynę</translation>
    </message>
    <message>
        <source>Every page that the new site&apos;s project has known</source>
        <translation>Wszystkie strony znane projektowi nowej witryny</translation>
    </message>
    <message>
        <source>Another project…</source>
        <translation>Inny projekt…</translation>
    </message>
    <message>
        <source>Check the URLs</source>
        <translation>Sprawdź adresy</translation>
    </message>
    <message>
        <source>New site</source>
        <translation>Nowa witryna</translation>
    </message>
    <message>
        <source>Old pages</source>
        <translation>Stare strony</translation>
    </message>
    <message>
        <source>Choose a redirect map</source>
        <translation>Wybierz mapę przekierowań</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Otwórz projekt</translation>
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
        <translation>Ustawienia skanowania</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Wczytaj…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Zapisz…</translation>
    </message>
    <message>
        <source>The running crawl takes a new speed and Crawl-delay at once. The rest applies to the next crawl.</source>
        <translation>Trwające skanowanie od razu uwzględni nową szybkość i Crawl-delay. Reszta zadziała od następnego skanowania.</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>Wczytaj ustawienia</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation>Zapisz ustawienia</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>Name: value, one per line</source>
        <translation>Nazwa: wartość, po jednym w wierszu</translation>
    </message>
    <message>
        <source>name=value, one per line</source>
        <translation>nazwa=wartość, po jednym w wierszu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Hasło</translation>
    </message>
    <message>
        <source>Cookies</source>
        <translation>Pliki cookie</translation>
    </message>
    <message>
        <source>Name at the proxy</source>
        <translation>Użytkownik proxy</translation>
    </message>
    <message>
        <source>Password at the proxy</source>
        <translation>Hasło proxy</translation>
    </message>
    <message>
        <source>Resuming the interrupted crawl of %1.</source>
        <translation>Wznawianie przerwanego skanowania %1.</translation>
    </message>
    <message>
        <source>It is my site: ignore Crawl-delay</source>
        <translation>To moja witryna: ignoruj Crawl-delay</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>The crawl has been audited with the new thresholds.</source>
        <translation>Wykonano audyt skanowania z nowymi progami.</translation>
    </message>
    <message>
        <source>The next crawl will skip URLs that match %1. The pattern is now in the settings.</source>
        <translation>Następne skanowanie pominie adresy URL pasujące do %1. Wzorzec dodano do ustawień.</translation>
    </message>
    <message>
        <source>Crawl again with JavaScript</source>
        <translation>Skanuj ponownie z JavaScriptem</translation>
    </message>
    <message>
        <source>The crawl has ended. %1</source>
        <translation>Skanowanie zakończone. %1</translation>
    </message>
    <message>
        <source>The last crawl of this site was signed in, and credentials are never stored. Give them again, or confirm that there are none.</source>
        <translation>Ostatnie skanowanie tej witryny odbyło się po zalogowaniu, a dane logowania nigdy nie są zapisywane. Podaj je ponownie lub potwierdź ich brak.</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Zaloguj się…</translation>
    </message>
    <message>
        <source>I trust this site: crawl anyway</source>
        <translation>Ufam tej witrynie: skanuj mimo to</translation>
    </message>
    <message>
        <source>It is my site: ignore robots.txt</source>
        <translation>To moja witryna: ignoruj robots.txt</translation>
    </message>
    <message>
        <source>Recheck %1, %2</source>
        <translation>Sprawdzenie %1, %2</translation>
    </message>
    <message>
        <source>List %1, %2</source>
        <translation>Lista %1, %2</translation>
    </message>
    <message>
        <source>Migration %1, %2</source>
        <translation>Migracja %1, %2</translation>
    </message>
    <message>
        <source>Copying the project</source>
        <translation>Kopiowanie projektu</translation>
    </message>
    <message>
        <source>Import %1, %2</source>
        <translation>Import %1, %2</translation>
    </message>
    <message>
        <source>Crawl %1, %2</source>
        <translation>Skanowanie %1, %2</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (nieudane)</translation>
    </message>
    <message>
        <source>%1 (running)</source>
        <translation>%1 (w toku)</translation>
    </message>
    <message>
        <source>%1 (unfinished)</source>
        <translation>%1 (nieukończone)</translation>
    </message>
    <message>
        <source>%1 (partial)</source>
        <translation>%1 (częściowe)</translation>
    </message>
    <message>
        <source>This crawl is not finished. Resume continues it where it left off.</source>
        <translation>To skanowanie nie jest ukończone. Przycisk „Wznów” kontynuuje je od miejsca przerwania.</translation>
    </message>
    <message>
        <source>Saving the project as %1…</source>
        <translation>Zapisywanie projektu jako %1…</translation>
    </message>
    <message>
        <source>The project is saved as %1.</source>
        <translation>Projekt zapisano jako %1.</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>Eksportowanie do %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Wyeksportowano do %1.</translation>
    </message>
    <message>
        <source>Exported to %1. Rows: %2.</source>
        <translation>Wyeksportowano do %1. Wiersze: %2.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignoruj</translation>
    </message>
    <message>
        <source>Recheck</source>
        <translation>Sprawdź ponownie</translation>
    </message>
    <message>
        <source>Fetch just these pages again, and audit the result</source>
        <translation>Pobierz ponownie tylko te strony i wykonaj ich audyt</translation>
    </message>
    <message>
        <source>Ignore this check…</source>
        <translation>Ignoruj ten test…</translation>
    </message>
    <message>
        <source>Stop ignoring</source>
        <translation>Przestań ignorować</translation>
    </message>
    <message>
        <source>Other bots: a piece of their User-Agent on each line</source>
        <translation>Inne boty: w każdym wierszu fragment ich User-Agent</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Add to the rules above</source>
        <translation>Dodaj do reguł powyżej</translation>
    </message>
    <message>
        <source>Other bots</source>
        <translation>Inne boty</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Rules to paste</source>
        <translation>Reguły do wklejenia</translation>
    </message>
    <message>
        <source>robots.txt only asks a bot to keep out. A server rule refuses it, for as long as it gives its name.</source>
        <translation>robots.txt tylko prosi bota, by nie wchodził. Reguła serwera go odrzuca, dopóki bot podaje swoją nazwę.</translation>
    </message>
    <message>
        <source>Bots to keep out</source>
        <translation>Boty do zablokowania</translation>
    </message>
    <message>
        <source>The browser did not carry out %1: %2.</source>
        <translation>Przeglądarka nie wykonała polecenia %1: %2.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Porównaj z</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Co porównać</translation>
    </message>
    <message>
        <source>For a staging site, where every page says noindex</source>
        <translation>Dla witryny testowej, w której każda strona ma noindex</translation>
    </message>
    <message>
        <source>Compare with a project</source>
        <translation>Porównaj z projektem</translation>
    </message>
    <message>
        <source>Crawl the site again to see what has changed, or compare it with another project, such as its staging site.</source>
        <translation>Przeskanuj witrynę ponownie, by zobaczyć zmiany, lub porównaj ją z innym projektem, np. jej wersją testową.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Odczytywanie…</translation>
    </message>
    <message>
        <source>Reset columns</source>
        <translation>Resetuj kolumny</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Warunki</translation>
    </message>
    <message>
        <source>A segment is the URLs that meet all of these. Every view and export can keep to it.</source>
        <translation>Segment to adresy URL spełniające wszystkie te warunki. Można do niego zawęzić każdy widok i eksport.</translation>
    </message>
    <message>
        <source>Show the rows that meet all of these.</source>
        <translation>Pokaż wiersze spełniające wszystkie te warunki.</translation>
    </message>
    <message>
        <source>Another condition</source>
        <translation>Kolejny warunek</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolumna</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>A segment needs a name and a condition.</source>
        <translation>Segment wymaga nazwy i warunku.</translation>
    </message>
    <message>
        <source>All depths</source>
        <translation>Wszystkie głębokości</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Różnice</translation>
    </message>
    <message>
        <source>[%1 of %2 characters are shown.]</source>
        <translation>[Pokazane znaki: %1 z %2.]</translation>
    </message>
    <message>
        <source>Select a row above to see more about its URL.</source>
        <translation>Wybierz wiersz powyżej, by zobaczyć szczegóły jego adresu URL.</translation>
    </message>
    <message>
        <source>No source is stored for this URL. It is kept for the site&apos;s own pages and style sheets, unless the settings turn that off.</source>
        <translation>Dla tego adresu URL nie zapisano źródła. Jest ono zachowywane dla własnych stron i arkuszy stylów witryny, o ile nie wyłączono tego w ustawieniach.</translation>
    </message>
    <message>
        <source>Only pages and documents have a search result.</source>
        <translation>Tylko strony i dokumenty mają wynik wyszukiwania.</translation>
    </message>
    <message>
        <source>Description: %1 of %2 pixels.</source>
        <translation>Opis: %1 z %2 px.</translation>
    </message>
    <message>
        <source>Title: %1 of %2 pixels.</source>
        <translation>Tytuł: %1 z %2 px.</translation>
    </message>
    <message>
        <source>The other text</source>
        <translation>Drugi tekst</translation>
    </message>
    <message>
        <source>This text</source>
        <translation>Ten tekst</translation>
    </message>
    <message>
        <source>There is no stored text to compare this one with.</source>
        <translation>Nie ma zapisanego tekstu do porównania z tym.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Zrzut ekranu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln smaller folder(s)</source>
        <translation>
            <numerusform>%Ln mniejszy folder</numerusform>
            <numerusform>%Ln mniejsze foldery</numerusform>
            <numerusform>%Ln mniejszych folderów</numerusform>
        </translation>
    </message>
    <message>
        <source>E&amp;xport this table…</source>
        <translation>&amp;Eksportuj tę tabelę…</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>Żaden wiersz nie pasuje do filtra.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>The map needs a crawl that has followed links from the start page.</source>
        <translation>Mapa wymaga skanowania, które podążało za linkami od strony startowej.</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Zwinięte</translation>
    </message>
    <message>
        <source>&amp;Test against robots.txt</source>
        <translation>&amp;Testuj w robots.txt</translation>
    </message>
    <message>
        <source>There is nothing to export yet.</source>
        <translation>Nie ma jeszcze czego eksportować.</translation>
    </message>
    <message>
        <source>The crawl is not finished, so that may change.</source>
        <translation>Skanowanie nie jest ukończone, więc to może się zmienić.</translation>
    </message>
    <message>
        <source>Crawl a site first.</source>
        <translation>Najpierw przeskanuj witrynę.</translation>
    </message>
    <message>
        <source>Keep bots out</source>
        <translation>Blokowanie botów</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Czytaj jako</translation>
    </message>
    <message>
        <source>Crawl the site first. This then shows what the rules above would change, before they go live.</source>
        <translation>Najpierw przeskanuj witrynę. Zobaczysz tu wtedy, co zmieniłyby powyższe reguły, zanim je wdrożysz.</translation>
    </message>
    <message>
        <source>These rules are from another site than the crawl.</source>
        <translation>Te reguły pochodzą z innej witryny niż skanowanie.</translation>
    </message>
    <message>
        <source>Reading the crawl…</source>
        <translation>Odczytywanie skanowania…</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Pobierz</translation>
    </message>
    <message>
        <source>Fetch a site&apos;s robots.txt, open a file, or type or paste rules here.</source>
        <translation>Pobierz robots.txt witryny, otwórz plik albo wpisz lub wklej tu reguły.</translation>
    </message>
    <message>
        <source>Site whose robots.txt to fetch, such as example.com</source>
        <translation>Witryna, z której pobrać robots.txt, np. example.com</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>Otwórz plik…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Zapisz jako…</translation>
    </message>
    <message>
        <source>Fetching…</source>
        <translation>Pobieranie…</translation>
    </message>
    <message>
        <source>Open a robots.txt</source>
        <translation>Otwórz robots.txt</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Pliki tekstowe (*.txt)</translation>
    </message>
    <message>
        <source>Save the robots.txt</source>
        <translation>Zapisz robots.txt</translation>
    </message>
    <message>
        <source>Saved as %1, in UTF-8.</source>
        <translation>Zapisano jako %1, w UTF-8.</translation>
    </message>
    <message>
        <source>The crawl found no robots.txt rules on this site.</source>
        <translation>Skanowanie nie znalazło w tej witrynie reguł robots.txt.</translation>
    </message>
    <message>
        <source>These rules are from %1. The selected URL obeys another file.</source>
        <translation>Te reguły pochodzą z %1. Wybrany adres URL podlega innemu plikowi.</translation>
    </message>
    <message>
        <source>Fetch that file</source>
        <translation>Pobierz ten plik</translation>
    </message>
    <message>
        <source>&amp;Copy rows</source>
        <translation>&amp;Kopiuj wiersze</translation>
    </message>
    <message>
        <source>Copy c&amp;ell</source>
        <translation>Kopiuj k&amp;omórkę</translation>
    </message>
    <message>
        <source>Open in &amp;browser</source>
        <translation>Otwórz w &amp;przeglądarce</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Skoroszyt Excela (*.xlsx)</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>At most %1 rows can be copied. Export the table instead.</source>
        <translation>Limit kopiowanych wierszy to %1. Zamiast tego wyeksportuj tabelę.</translation>
    </message>
    <message>
        <source>Search the text of the site&apos;s pages and documents, or the source of its pages.</source>
        <translation>Przeszukaj tekst stron i dokumentów witryny lub źródło jej stron.</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>Szukany tekst</translation>
    </message>
    <message>
        <source>Kind of search</source>
        <translation>Rodzaj wyszukiwania</translation>
    </message>
    <message>
        <source>Text holds all the words</source>
        <translation>Tekst zawiera wszystkie słowa</translation>
    </message>
    <message>
        <source>Source holds the text</source>
        <translation>Źródło zawiera tekst</translation>
    </message>
    <message>
        <source>Source lacks the text</source>
        <translation>Źródło nie zawiera tekstu</translation>
    </message>
    <message>
        <source>Source matches the regular expression</source>
        <translation>Źródło pasuje do wyrażenia regularnego</translation>
    </message>
    <message>
        <source>Source does not match it</source>
        <translation>Źródło nie pasuje do wyrażenia</translation>
    </message>
    <message>
        <source>Make columns of your own from the stored pages, such as a price or an author. No new crawl is needed.</source>
        <translation>Twórz własne kolumny z zapisanych stron, np. z ceną lub autorem. Nowe skanowanie nie jest potrzebne.</translation>
    </message>
    <message>
        <source>Another column</source>
        <translation>Kolejna kolumna</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Wyrażenie</translation>
    </message>
    <message>
        <source>Such as .price, or meta[name=author]@content</source>
        <translation>Np. .price lub meta[name=author]@content</translation>
    </message>
    <message>
        <source>Whole site</source>
        <translation>Cała witryna</translation>
    </message>
    <message>
        <source>New segment…</source>
        <translation>Nowy segment…</translation>
    </message>
    <message>
        <source>Edit this segment…</source>
        <translation>Edytuj ten segment…</translation>
    </message>
    <message>
        <source>Delete this segment</source>
        <translation>Usuń ten segment</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Widoki</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtr</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln wiersz</numerusform>
            <numerusform>%Ln wiersze</numerusform>
            <numerusform>%Ln wierszy</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a segment…</source>
        <translation>Zapisz jako segment…</translation>
    </message>
    <message>
        <source>Clear the conditions</source>
        <translation>Wyczyść warunki</translation>
    </message>
    <message>
        <source>Detect the encoding</source>
        <translation>Wykryj kodowanie</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>No speed limit</source>
        <translation>Bez limitu szybkości</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>End the crawl and keep what it has found. To go on later, pause it instead.</source>
        <translation>Zakończ skanowanie i zachowaj jego wyniki. Aby kontynuować później, użyj przycisku „Pauza”.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Progress of the crawl</source>
        <translation>Postęp skanowania</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Zapisano w %1</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizowanie…</translation>
    </message>
    <message>
        <source>Open Graph title</source>
        <translation>Tytuł Open Graph</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Łączenie…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Eksportuj</translation>
    </message>
    <message>
        <source>&amp;This table, as shown…</source>
        <translation>Ta &amp;tabela w bieżącej postaci…</translation>
    </message>
    <message>
        <source>A whole &amp;report</source>
        <translation>Cały &amp;raport</translation>
    </message>
    <message>
        <source>All reports as a &amp;workbook…</source>
        <translation>Wszystkie raporty jako &amp;skoroszyt…</translation>
    </message>
    <message>
        <source>&amp;Everything as a ZIP…</source>
        <translation>&amp;Wszystko jako ZIP…</translation>
    </message>
    <message>
        <source>ZIP archive (*.zip)</source>
        <translation>Archiwum ZIP (*.zip)</translation>
    </message>
    <message>
        <source>A &amp;sitemap…</source>
        <translation>&amp;Mapa witryny…</translation>
    </message>
    <message>
        <source>Sitemap (*.xml)</source>
        <translation>Mapa witryny (*.xml)</translation>
    </message>
    <message>
        <source>Compressed sitemap (*.xml.gz)</source>
        <translation>Skompresowana mapa witryny (*.xml.gz)</translation>
    </message>
    <message>
        <source>Semi&amp;colons in CSV</source>
        <translation>Średniki w &amp;CSV</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Zmiany</translation>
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
        <translation>Zapomnij logi…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Zapomnij</translation>
    </message>
    <message>
        <source>Crawl all of these</source>
        <translation>Skanuj wszystkie</translation>
    </message>
    <message>
        <source>Verify by range files…</source>
        <translation>Weryfikuj wg zakresów…</translation>
    </message>
    <message>
        <source>Verify by DNS</source>
        <translation>Weryfikuj przez DNS</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importuj</translation>
    </message>
    <message>
        <source>Server &amp;logs…</source>
        <translation>&amp;Logi serwera…</translation>
    </message>
    <message>
        <source>A &amp;folder of logs…</source>
        <translation>&amp;Folder z logami…</translation>
    </message>
    <message>
        <source>A Search &amp;Console export…</source>
        <translation>Eksport z Search &amp;Console…</translation>
    </message>
    <message>
        <source>A &amp;Screaming Frog crawl…</source>
        <translation>Skanowanie ze &amp;Screaming Frog…</translation>
    </message>
    <message>
        <source>Open Graph image</source>
        <translation>Obraz Open Graph</translation>
    </message>
    <message>
        <source>The site&apos;s files on &amp;disk…</source>
        <translation>Pliki witryny na &amp;dysku…</translation>
    </message>
    <message>
        <source>Import it once the crawl has ended.</source>
        <translation>Zaimportuj to po zakończeniu skanowania.</translation>
    </message>
    <message>
        <source>Give the format…</source>
        <translation>Podaj format…</translation>
    </message>
    <message>
        <source>This crawl&apos;s depths, duplicates and findings are missing or outdated until it is analysed.</source>
        <translation>Dopóki to skanowanie nie zostanie przeanalizowane, głębokości, duplikaty i problemy są niepełne lub nieaktualne.</translation>
    </message>
    <message>
        <source>Choose the encoding…</source>
        <translation>Wybierz kodowanie…</translation>
    </message>
    <message>
        <source>Check a &amp;migration…</source>
        <translation>Sprawdź &amp;migrację…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>&amp;Nowy projekt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Otwórz os&amp;tatnie</translation>
    </message>
    <message>
        <source>No projects yet</source>
        <translation>Brak projektów</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Zapisz j&amp;ako…</translation>
    </message>
    <message>
        <source>The crawl is being saved as it runs. The project can be moved once it has ended.</source>
        <translation>Skanowanie jest zapisywane na bieżąco. Projekt można przenieść po jego zakończeniu.</translation>
    </message>
    <message>
        <source>The project can be moved once the import has ended.</source>
        <translation>Projekt można przenieść po zakończeniu importu.</translation>
    </message>
    <message>
        <source>Save the project as</source>
        <translation>Zapisz projekt jako</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Za&amp;kończ</translation>
    </message>
    <message>
        <source>&amp;Crawl</source>
        <translation>&amp;Skanowanie</translation>
    </message>
    <message>
        <source>Crawl a &amp;list…</source>
        <translation>Skanuj &amp;listę…</translation>
    </message>
    <message>
        <source>Sign &amp;in…</source>
        <translation>&amp;Zaloguj się…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>U&amp;stawienia…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtruj</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>&amp;About Sitewalk</source>
        <translation>&amp;O programie Sitewalk</translation>
    </message>
    <message>
        <source>About Sitewalk</source>
        <translation>O programie Sitewalk</translation>
    </message>
    <message>
        <source>A site crawler and SEO auditor. Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Narzędzie do skanowania witryn i audytów SEO. Wolne oprogramowanie na licencji GNU General Public License w wersji 3 lub nowszej.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>That takes effect when Sitewalk is next started.</source>
        <translation>Zmiana zadziała po ponownym uruchomieniu programu Sitewalk.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Język</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Kolory</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasne</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemne</translation>
    </message>
    <message>
        <source>See your site as search engines do</source>
        <translation>Zobacz swoją witrynę oczami wyszukiwarek</translation>
    </message>
    <message>
        <source>Sitewalk follows the site&apos;s links, and lists what to fix first. Everything stays on this computer.</source>
        <translation>Sitewalk podąża za linkami witryny i pokazuje, co naprawić najpierw. Wszystko zostaje na tym komputerze.</translation>
    </message>
    <message>
        <source>&amp;Retry failed URLs</source>
        <translation>&amp;Ponów nieudane adresy URL</translation>
    </message>
    <message>
        <source>Exclude from later crawls</source>
        <translation>Wyklucz z kolejnych skanowań</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Przegląd</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>Migracja</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Logi</translation>
    </message>
    <message>
        <source>Import logs…</source>
        <translation>Importuj logi…</translation>
    </message>
    <message>
        <source>With --what-if: only the URLs of this saved segment.</source>
        <translation>Z --what-if: tylko adresy URL tego zapisanego segmentu.</translation>
    </message>
    <message>
        <source>In “%1”, the test %2 takes no value.</source>
        <translation>W „%1” test %2 nie przyjmuje wartości.</translation>
    </message>
    <message>
        <source>“%1” lacks a value. For empty cells, write: %2 empty</source>
        <translation>W „%1” brakuje wartości. Dla pustych komórek wpisz: %2 empty</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 s</translation>
    </message>
    <message>
        <source>No URL of the site is in this segment.</source>
        <translation>W tym segmencie nie ma żadnego adresu URL witryny.</translation>
    </message>
    <message>
        <source>An imported crawl is only a table of URLs, and is not audited.</source>
        <translation>Zaimportowane skanowanie to tylko tabela adresów URL i nie podlega audytowi.</translation>
    </message>
    <message>
        <source>This crawl covered only a list of URLs, not the site.</source>
        <translation>To skanowanie objęło tylko listę adresów URL, a nie całą witrynę.</translation>
    </message>
    <message>
        <source>a crawl or another task is still writing to it</source>
        <translation>wciąż zapisuje do niego skanowanie lub inne zadanie</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Nazwa użytkownika</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A format of QDate. QLocale has none without the year.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>The segment “%1” is deleted.</source>
        <translation>Segment „%1” został usunięty.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>There is already a segment “%1”.</source>
        <translation>Segment „%1” już istnieje.</translation>
    </message>
    <message>
        <source>A crawl can do only one of these: take a list, check a migration, retry the failed URLs, recheck a cause, add the uncrawled URLs.</source>
        <translation>Skanowanie może wykonać tylko jedno z tych zadań: użyć listy, sprawdzić migrację, ponowić nieudane adresy URL, ponownie sprawdzić przyczynę, dodać nieskanowane adresy URL.</translation>
    </message>
    <message>
        <source>Only the pages of one template: give its name, or any of its pages.</source>
        <translation>Tylko strony jednego szablonu: podaj jego nazwę lub dowolną z jego stron.</translation>
    </message>
    <message>
        <source>To see more, crawl again with %1.</source>
        <translation>Aby zobaczyć więcej, przeskanuj ponownie z opcją %1.</translation>
    </message>
    <message>
        <source>No. in Fix first</source>
        <translation>Nr na liście poprawek</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Co znaleziono</translation>
    </message>
    <message>
        <source>Also explains</source>
        <translation>Wyjaśnia też</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Dokumentacja</translation>
    </message>
    <message>
        <source>A template</source>
        <translation>Szablon</translation>
    </message>
    <message>
        <source>A repeated block</source>
        <translation>Powtarzający się blok</translation>
    </message>
    <message>
        <source>Language folders</source>
        <translation>Foldery językowe</translation>
    </message>
    <message>
        <source>A change of URL</source>
        <translation>Zmiana adresu URL</translation>
    </message>
    <message>
        <source>It affects most of the site, so look for one setting or one shared template.</source>
        <translation>Dotyczy to większości witryny, więc poszukaj jednego ustawienia lub wspólnego szablonu.</translation>
    </message>
    <message>
        <source>These pages share one template, so one change there may fix them all.</source>
        <translation>Te strony mają wspólny szablon, więc jedna zmiana w nim może naprawić wszystkie.</translation>
    </message>
    <message>
        <source>The URLs all differ in the same way, so one rule or one search and replace may fix them all.</source>
        <translation>Wszystkie adresy URL różnią się w ten sam sposób, więc może je naprawić jedna reguła lub jedna zamiana tekstu.</translation>
    </message>
    <message>
        <source>It stands in a part that pages share, so one change to the template may fix them all.</source>
        <translation>Znajduje się w części wspólnej dla stron, więc jedna zmiana szablonu może naprawić wszystkie.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 i inne (%2)</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parametry: %1</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Na stronie %1</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Zobacz %1.</translation>
    </message>
    <message>
        <source>For an example, see %1.</source>
        <translation>Przykład: %1.</translation>
    </message>
    <message numerus="yes">
        <source>In all, it affects %Ln page(s).</source>
        <translation>
            <numerusform>Łącznie dotyczy %Ln strony.</numerusform>
            <numerusform>Łącznie dotyczy %Ln stron.</numerusform>
            <numerusform>Łącznie dotyczy %Ln stron.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in crawl %2</source>
        <translation>%1, w skanowaniu %2</translation>
    </message>
    <message>
        <source>Same title or name in the URL</source>
        <translation>Ten sam tytuł lub nazwa w adresie URL</translation>
    </message>
    <message>
        <source>Same content</source>
        <translation>Ta sama treść</translation>
    </message>
    <message>
        <source>Similar title or name in the URL</source>
        <translation>Podobny tytuł lub nazwa w adresie URL</translation>
    </message>
    <message>
        <source>Similar content</source>
        <translation>Podobna treść</translation>
    </message>
    <message>
        <source>Its category; no page is like it</source>
        <translation>Jej kategoria; brak podobnej strony</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Wysoka</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średnia</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niska</translation>
    </message>
    <message>
        <source>Read, but it does not name the namespace of sitemaps</source>
        <translation>Odczytano, ale brak przestrzeni nazw map witryn</translation>
    </message>
    <message>
        <source>Read, but it lists relative URLs, such as %1</source>
        <translation>Odczytano, ale zawiera względne adresy URL, np. %1</translation>
    </message>
    <message>
        <source>No rule keeps it out, but no link leads to it, so it may not be found or kept</source>
        <translation>Żadna reguła jej nie wyklucza, ale nie prowadzi do niej żaden link, więc może nie zostać znaleziona ani pozostać w indeksie</translation>
    </message>
    <message>
        <source>No rule keeps it out, but it duplicates %1, which may be listed instead</source>
        <translation>Żadna reguła jej nie wyklucza, ale jest duplikatem strony %1, która może być wyświetlana zamiast niej</translation>
    </message>
    <message>
        <source>Pages like %1</source>
        <translation>Strony takie jak %1</translation>
    </message>
    <message>
        <source>Product pages, like %1</source>
        <translation>Strony produktów, np. %1</translation>
    </message>
    <message>
        <source>Articles, like %1</source>
        <translation>Artykuły, np. %1</translation>
    </message>
    <message>
        <source>Lists, like %1</source>
        <translation>Listy, np. %1</translation>
    </message>
    <message>
        <source>Home page, %1</source>
        <translation>Strona główna, %1</translation>
    </message>
    <message>
        <source>The home page needs JavaScript to show its links, so the crawl may have missed most of the site.</source>
        <translation>Strona główna pokazuje linki tylko z JavaScriptem, więc skanowanie mogło pominąć większość witryny.</translation>
    </message>
    <message>
        <source>The home page says nofollow, so the crawl followed none of its links and may have missed most of the site.</source>
        <translation>Strona główna ma nofollow, więc skanowanie nie podążyło za żadnym jej linkiem i mogło pominąć większość witryny.</translation>
    </message>
    <message>
        <source>Nearly all canonicals name %1. If this is a preview of that site, its links and sitemap entries that name it were not crawled here.</source>
        <translation>Prawie wszystkie adresy kanoniczne wskazują %1. Jeśli to podgląd tej witryny, prowadzące do niej linki i wpisy mapy witryny nie zostały tu przeskanowane.</translation>
    </message>
    <message>
        <source>Crawl again and follow nofollow links</source>
        <translation>Skanuj ponownie z linkami nofollow</translation>
    </message>
    <message>
        <source>Crawl again as a preview of that site</source>
        <translation>Skanuj ponownie jako podgląd tej witryny</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URL(s) that match %1 were left out as a crawl trap, and so was whatever only they link to.</source>
        <translation>
            <numerusform>Jako pułapkę na roboty pominięto %Ln adres URL pasujący do %1 i wszystko, do czego linkuje tylko on.</numerusform>
            <numerusform>Jako pułapkę na roboty pominięto %Ln adresy URL pasujące do %1 i wszystko, do czego linkują tylko one.</numerusform>
            <numerusform>Jako pułapkę na roboty pominięto %Ln adresów URL pasujących do %1 i wszystko, do czego linkują tylko one.</numerusform>
        </translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Dotyczy</translation>
    </message>
    <message>
        <source>The answer differs for %1. URLs that change for it: %2. List them with --bot %3.</source>
        <translation>Dla %1 wynik jest inny. Adresy URL, które się dla niego zmieniają: %2. Wyświetlisz je opcją --bot %3.</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Zastępuje witrynę</translation>
    </message>
    <message>
        <source>The site is a preview of this live site, whose URLs are read as the same paths here</source>
        <translation>Witryna jest podglądem tej witryny produkcyjnej, której adresy URL są odczytywane jako te same ścieżki tutaj</translation>
    </message>
    <message>
        <source>there is text before the XML declaration</source>
        <translation>przed deklaracją XML znajduje się tekst</translation>
    </message>
    <message>
        <source>“%1” is neither a template nor a page of this crawl. The report templates lists them.</source>
        <translation>„%1” nie jest szablonem ani stroną tego skanowania. Szablony wymienia raport templates.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Szablon</translation>
    </message>
    <message>
        <source>Example of the template</source>
        <translation>Przykład szablonu</translation>
    </message>
    <message>
        <source>Why this target</source>
        <translation>Dlaczego ten cel</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Pewność</translation>
    </message>
    <message>
        <source>Conflicting canonical URLs</source>
        <translation>Sprzeczne kanoniczne adresy URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare two or more different canonical URLs.</source>
        <translation>
            <numerusform>%Ln strona wskazuje co najmniej dwa różne kanoniczne adresy URL.</numerusform>
            <numerusform>%Ln strony wskazują co najmniej dwa różne kanoniczne adresy URL.</numerusform>
            <numerusform>%Ln stron wskazuje co najmniej dwa różne kanoniczne adresy URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines are likely to ignore all of them and choose a canonical themselves, so a duplicate may be indexed in place of the page you want.</source>
        <translation>Wyszukiwarki prawdopodobnie zignorują wszystkie i same wybiorą stronę kanoniczną, więc zamiast właściwej strony do indeksu może trafić duplikat.</translation>
    </message>
    <message>
        <source>Keep the correct canonical and remove the others where they are generated. The usual source is a second SEO plugin, the theme or an HTTP Link header.</source>
        <translation>Zostaw poprawny tag kanoniczny, a pozostałe usuń tam, gdzie są generowane. Zwykle dodaje je druga wtyczka SEO, motyw lub nagłówek HTTP Link.</translation>
    </message>
    <message>
        <source>Invalid canonical URL</source>
        <translation>Nieprawidłowy kanoniczny adres URL</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages is not a valid HTTP or HTTPS URL.</source>
        <translation>
            <numerusform>Tag kanoniczny na %Ln stronie nie zawiera prawidłowego adresu URL z protokołem HTTP lub HTTPS.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach nie zawiera prawidłowego adresu URL z protokołem HTTP lub HTTPS.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach nie zawiera prawidłowego adresu URL z protokołem HTTP lub HTTPS.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore it and choose a canonical themselves, so duplicates may be indexed in place of the page you want.</source>
        <translation>Wyszukiwarki go ignorują i same wybierają stronę kanoniczną, więc zamiast właściwej strony do indeksu mogą trafić duplikaty.</translation>
    </message>
    <message>
        <source>Use the absolute URL of the page that should be indexed: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. If many pages are affected, check the template and the site’s base URL setting.</source>
        <translation>Podaj bezwzględny URL strony, która ma być indeksowana: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Jeśli błąd dotyczy wielu stron, sprawdź szablon i ustawienie bazowego adresu URL witryny.</translation>
    </message>
    <message>
        <source>Site canonicalized to another host</source>
        <translation>Tagi kanoniczne witryny wskazują inny host</translation>
    </message>
    <message>
        <source>Nearly every canonical on this site points to another host, %1 (pages affected: %2).</source>
        <translation>Prawie wszystkie tagi kanoniczne w witrynie wskazują inny host, %1 (liczba stron: %2).</translation>
    </message>
    <message>
        <source>In effect, the whole site asks search engines to index the other host instead, so its own pages can disappear from search results.</source>
        <translation>W praktyce cała witryna prosi wyszukiwarki, by zamiast niej indeksowały inny host, więc jej strony mogą zniknąć z wyników wyszukiwania.</translation>
    </message>
    <message>
        <source>%1, pages: %2</source>
        <translation>%1, liczba stron: %2</translation>
    </message>
    <message>
        <source>Preview of a live site</source>
        <translation>Podgląd witryny produkcyjnej</translation>
    </message>
    <message>
        <source>This local or private site looks like a preview of %1, which nearly all of its canonicals name (pages: %2).</source>
        <translation>Ta lokalna lub prywatna witryna wygląda na podgląd witryny %1, którą wskazują prawie wszystkie jej tagi kanoniczne (liczba stron: %2).</translation>
    </message>
    <message>
        <source>This is normal for a preview and does no harm. Its pages were audited as if their canonicals named this host.</source>
        <translation>W wersji podglądowej to normalne i nieszkodliwe. Strony sprawdzono tak, jakby ich tagi kanoniczne wskazywały ten host.</translation>
    </message>
    <message>
        <source>Canonical points to a broken URL</source>
        <translation>Tag kanoniczny wskazuje niedziałający URL</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that returns an error or is a soft 404.</source>
        <translation>
            <numerusform>Tag kanoniczny na %Ln stronie wskazuje URL, który zwraca błąd lub pozorny błąd 404 (soft 404).</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje URL, który zwraca błąd lub pozorny błąd 404 (soft 404).</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje URL, który zwraca błąd lub pozorny błąd 404 (soft 404).</numerusform>
        </translation>
    </message>
    <message>
        <source>A broken URL cannot be indexed. Search engines either ignore the canonical and choose their own, or leave both URLs out of search results.</source>
        <translation>Niedziałającego adresu URL nie da się zindeksować. Wyszukiwarki albo zignorują tag i same wybiorą stronę kanoniczną, albo pominą w wynikach oba adresy.</translation>
    </message>
    <message>
        <source>If the target should exist, restore it. Otherwise edit the page that declares the canonical: point it to the working original, or to the page’s own URL if it is not a copy.</source>
        <translation>Jeśli strona docelowa powinna istnieć, przywróć ją. W przeciwnym razie popraw stronę zawierającą tag: wskaż działający oryginał albo jej własny URL, jeśli nie jest kopią.</translation>
    </message>
    <message>
        <source>Canonical loop</source>
        <translation>Pętla tagów kanonicznych</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages leads back to the same page through other canonicals or redirects.</source>
        <translation>
            <numerusform>Tag kanoniczny na %Ln stronie prowadzi przez inne tagi kanoniczne lub przekierowania z powrotem do tej samej strony.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach prowadzi przez inne tagi kanoniczne lub przekierowania z powrotem do tej samej strony.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach prowadzi przez inne tagi kanoniczne lub przekierowania z powrotem do tej samej strony.</numerusform>
        </translation>
    </message>
    <message>
        <source>No URL in the loop is confirmed as the original, so search engines choose one themselves and may index the wrong version.</source>
        <translation>Żaden URL w pętli nie jest potwierdzony jako oryginał, więc wyszukiwarki wybierają same i mogą zindeksować niewłaściwą wersję.</translation>
    </message>
    <message>
        <source>Choose the URL that should be indexed, and make sure it returns 200 and names itself as canonical. Point the canonicals and redirects of its copies straight to it.</source>
        <translation>Wybierz URL, który ma być indeksowany, i zadbaj, by zwracał kod 200 oraz wskazywał sam siebie jako kanoniczny. Tagi kanoniczne i przekierowania jego kopii skieruj bezpośrednio na niego.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a canonical tag outside the &lt;head&gt; element.</source>
        <translation>
            <numerusform>%Ln strona ma tag kanoniczny poza elementem &lt;head&gt;.</numerusform>
            <numerusform>%Ln strony mają tag kanoniczny poza elementem &lt;head&gt;.</numerusform>
            <numerusform>%Ln stron ma tag kanoniczny poza elementem &lt;head&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google ignores a canonical in the body. The tag can end up there even when the source looks right, because an element such as &lt;div&gt; or &lt;img&gt; closes the head early.</source>
        <translation>Google ignoruje tag kanoniczny w sekcji body. Tag może tam trafić, nawet gdy kod wygląda poprawnie, bo element taki jak &lt;div&gt; lub &lt;img&gt; przedwcześnie zamyka sekcję head.</translation>
    </message>
    <message>
        <source>Move the canonical tag into &lt;head&gt;. If it is already there in the source, move any &lt;div&gt;, &lt;img&gt; or &lt;iframe&gt; that comes before it into the body.</source>
        <translation>Przenieś tag kanoniczny do &lt;head&gt;. Jeśli w kodzie już tam jest, przenieś do sekcji body poprzedzające go elementy &lt;div&gt;, &lt;img&gt; i &lt;iframe&gt;.</translation>
    </message>
    <message>
        <source>Canonical with unsupported attributes</source>
        <translation>Tag kanoniczny z nieobsługiwanymi atrybutami</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages has an hreflang, lang, media or type attribute.</source>
        <translation>
            <numerusform>Tag kanoniczny na %Ln stronie ma atrybut hreflang, lang, media lub type.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach ma atrybut hreflang, lang, media lub type.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach ma atrybut hreflang, lang, media lub type.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google does not use a canonical that has any of these attributes, so it chooses the canonical URL itself.</source>
        <translation>Google nie uwzględnia tagu kanonicznego z którymkolwiek z tych atrybutów i samodzielnie wybiera kanoniczny URL.</translation>
    </message>
    <message>
        <source>Keep only rel and href: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Declare language and mobile versions in separate rel=&quot;alternate&quot; tags.</source>
        <translation>Zostaw tylko rel i href: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Wersje językowe i mobilne podaj w osobnych tagach rel=&quot;alternate&quot;.</translation>
    </message>
    <message>
        <source>Canonical chain</source>
        <translation>Łańcuch tagów kanonicznych</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that names yet another URL as canonical.</source>
        <translation>
            <numerusform>Tag kanoniczny na %Ln stronie wskazuje URL, który jako kanoniczny podaje jeszcze inny adres.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje URL, który jako kanoniczny podaje jeszcze inny adres.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje URL, który jako kanoniczny podaje jeszcze inny adres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yandex ignores chained canonicals, and other search engines may not follow them to the end, so the wrong URL can be indexed.</source>
        <translation>Yandex ignoruje takie łańcuchy, a inne wyszukiwarki mogą nie dojść do ich końca, więc do indeksu może trafić niewłaściwy URL.</translation>
    </message>
    <message>
        <source>Edit the first page so that its canonical points straight to the last URL in the chain. If the middle page is the real original, correct that page’s canonical instead.</source>
        <translation>Na pierwszej stronie skieruj tag kanoniczny bezpośrednio na ostatni URL w łańcuchu. Jeśli oryginałem jest strona pośrednia, popraw tag właśnie na niej.</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that redirects.</source>
        <translation>
            <numerusform>Tag kanoniczny na %Ln stronie wskazuje URL, który przekierowuje.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje URL, który przekierowuje.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje URL, który przekierowuje.</numerusform>
        </translation>
    </message>
    <message>
        <source>The canonical and the redirect name different URLs, so search engines may ignore the canonical and choose for themselves.</source>
        <translation>Tag i przekierowanie wskazują różne adresy URL, więc wyszukiwarki mogą zignorować tag i zdecydować same.</translation>
    </message>
    <message>
        <source>On the page that declares the canonical, use the final URL of the redirect, provided it shows the same content. If many pages are affected, check the protocol, www and trailing slash in the template or the base URL setting.</source>
        <translation>Na stronie zawierającej tag podaj końcowy URL przekierowania, o ile ma tę samą treść. Jeśli błąd dotyczy wielu stron, sprawdź protokół, www i końcowy ukośnik w szablonie lub w ustawieniu bazowego adresu URL.</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that is marked noindex.</source>
        <translation>
            <numerusform>Tag kanoniczny na %Ln stronie wskazuje URL oznaczony jako noindex.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje URL oznaczony jako noindex.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje URL oznaczony jako noindex.</numerusform>
        </translation>
    </message>
    <message>
        <source>The page passes its place to a URL that refuses to be indexed, so both may drop out of search results.</source>
        <translation>Strona ustępuje miejsca adresowi, który zabrania indeksowania, więc oba adresy mogą zniknąć z wyników wyszukiwania.</translation>
    </message>
    <message>
        <source>Canonical URL blocked by robots.txt</source>
        <translation>Kanoniczny URL zablokowany w robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that robots.txt blocks.</source>
        <translation>
            <numerusform>Tag kanoniczny na %Ln stronie wskazuje URL zablokowany przez plik robots.txt.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje URL zablokowany przez plik robots.txt.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje URL zablokowany przez plik robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot read the target to confirm that it has the same content. They may ignore the canonical, or show the blocked URL without a snippet.</source>
        <translation>Wyszukiwarki nie mogą odczytać strony docelowej i potwierdzić, że ma tę samą treść. Mogą zignorować tag albo wyświetlać zablokowany URL bez opisu.</translation>
    </message>
    <message>
        <source>If the target is the right page to index, change the robots.txt rule that blocks it. Otherwise correct the canonical on the page that declares it.</source>
        <translation>Jeśli to strona docelowa ma być indeksowana, zmień blokującą ją regułę w robots.txt. W przeciwnym razie popraw tag kanoniczny na stronie, która go zawiera.</translation>
    </message>
    <message>
        <source>Canonical points from HTTPS to HTTP</source>
        <translation>Tag kanoniczny z HTTPS na HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages name an HTTP URL as canonical.</source>
        <translation>
            <numerusform>%Ln strona HTTPS wskazuje jako kanoniczny URL z protokołem HTTP.</numerusform>
            <numerusform>%Ln strony HTTPS wskazują jako kanoniczny URL z protokołem HTTP.</numerusform>
            <numerusform>%Ln stron HTTPS wskazuje jako kanoniczny URL z protokołem HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>This asks search engines to prefer the insecure version, and it contradicts any redirect from HTTP to HTTPS.</source>
        <translation>To prośba do wyszukiwarek o wybór niezabezpieczonej wersji, sprzeczna z ewentualnym przekierowaniem z HTTP na HTTPS.</translation>
    </message>
    <message>
        <source>Change the site’s base URL setting or template so that canonicals start with https://. Behind a proxy or CDN, check that the application receives and trusts the X-Forwarded-Proto header.</source>
        <translation>Zmień bazowy URL witryny lub szablon tak, aby adresy kanoniczne zaczynały się od https://. Jeśli używasz proxy lub CDN, sprawdź, czy aplikacja otrzymuje i uwzględnia nagłówek X-Forwarded-Proto.</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a page with a different title and largely different text.</source>
        <translation>
            <numerusform>Tag kanoniczny na %Ln stronie wskazuje stronę o innym tytule i w większości innym tekście.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje stronę o innym tytule i w większości innym tekście.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje stronę o innym tytule i w większości innym tekście.</numerusform>
        </translation>
    </message>
    <message>
        <source>Canonicals are meant for duplicates. If search engines follow this one, the page’s own content stays out of search results; otherwise they ignore it and choose for themselves.</source>
        <translation>Tag kanoniczny jest przeznaczony dla duplikatów. Jeśli wyszukiwarki go uwzględnią, treść tej strony nie trafi do wyników; w przeciwnym razie zignorują go i zdecydują same.</translation>
    </message>
    <message>
        <source>%2% similar to %1</source>
        <translation>%2% podobieństwa do %1</translation>
    </message>
    <message>
        <source>Cross-domain canonical</source>
        <translation>Kanoniczny URL w innej domenie</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to another site.</source>
        <translation>
            <numerusform>Tag kanoniczny na %Ln stronie wskazuje inną witrynę.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje inną witrynę.</numerusform>
            <numerusform>Tag kanoniczny na %Ln stronach wskazuje inną witrynę.</numerusform>
        </translation>
    </message>
    <message>
        <source>This asks search engines to show the other site’s URL instead of yours. That is right for content that has moved or is republished from there, but otherwise it can cost the page its search traffic.</source>
        <translation>To prośba do wyszukiwarek, by zamiast Twojego adresu URL wyświetlały adres innej witryny. Jest to poprawne przy treści przeniesionej lub przedrukowanej, ale w innych przypadkach strona może stracić ruch z wyszukiwarek.</translation>
    </message>
    <message>
        <source>If the other site holds the original, no change is needed. Otherwise point the canonical to the right URL on this site, and look for an old or staging domain in the template.</source>
        <translation>Jeśli oryginał jest w tamtej witrynie, niczego nie zmieniaj. W przeciwnym razie wskaż właściwy URL w tej witrynie i sprawdź, czy w szablonie nie została stara lub testowa domena.</translation>
    </message>
    <message>
        <source>Noindex combined with a canonical</source>
        <translation>Noindex razem z tagiem kanonicznym</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages are marked noindex and also name another URL as canonical.</source>
        <translation>
            <numerusform>%Ln strona ma noindex i jednocześnie wskazuje inny URL jako kanoniczny.</numerusform>
            <numerusform>%Ln strony mają noindex i jednocześnie wskazują inny URL jako kanoniczny.</numerusform>
            <numerusform>%Ln stron ma noindex i jednocześnie wskazuje inny URL jako kanoniczny.</numerusform>
        </translation>
    </message>
    <message>
        <source>The signals conflict: the canonical asks search engines to merge the page with another, while noindex asks them to drop it. The page stays out of search results, and links to it may not count for the canonical URL.</source>
        <translation>Sygnały są sprzeczne: tag kanoniczny prosi o połączenie strony z inną, a noindex o jej usunięcie z indeksu. Strona nie pojawi się w wynikach, a linki do niej mogą nie zostać przypisane stronie kanonicznej.</translation>
    </message>
    <message>
        <source>If the page is a duplicate, keep the canonical and remove noindex. If it must stay out of search results, keep noindex and remove the canonical to the other page.</source>
        <translation>Jeśli strona jest duplikatem, zostaw tag kanoniczny i usuń noindex. Jeśli nie może pojawiać się w wynikach, zostaw noindex i usuń tag wskazujący inną stronę.</translation>
    </message>
    <message>
        <source>Missing canonical tag</source>
        <translation>Brak tagu kanonicznego</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have no canonical tag.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona nie ma tagu kanonicznego.</numerusform>
            <numerusform>%Ln indeksowalne strony nie mają tagu kanonicznego.</numerusform>
            <numerusform>%Ln indeksowalnych stron nie ma tagu kanonicznego.</numerusform>
        </translation>
    </message>
    <message>
        <source>A canonical is optional, and its absence does not lower rankings. Without one, search engines choose among a page’s URLs themselves and may pick a version with tracking or sorting parameters.</source>
        <translation>Tag jest opcjonalny, a jego brak nie obniża pozycji. Bez niego wyszukiwarki same wybierają spośród adresów URL strony i mogą wybrać wersję z parametrami śledzenia lub sortowania.</translation>
    </message>
    <message>
        <source>Add the page’s preferred URL to its head: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Sorted, filtered and tracking copies should name the original page, not themselves.</source>
        <translation>Dodaj w sekcji head preferowany URL strony: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Kopie z sortowaniem, filtrami lub parametrami śledzenia powinny wskazywać oryginał, a nie same siebie.</translation>
    </message>
    <message>
        <source>Multiple canonical tags</source>
        <translation>Wiele tagów kanonicznych</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare their canonical more than once.</source>
        <translation>
            <numerusform>%Ln strona podaje kanoniczny URL więcej niż raz.</numerusform>
            <numerusform>%Ln strony podają kanoniczny URL więcej niż raz.</numerusform>
            <numerusform>%Ln stron podaje kanoniczny URL więcej niż raz.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is harmless while the declarations agree. If one of them changes later, search engines may ignore them all.</source>
        <translation>Nie szkodzi to, dopóki deklaracje są zgodne. Gdy jedna z nich się zmieni, wyszukiwarki mogą zignorować wszystkie.</translation>
    </message>
    <message>
        <source>Output the canonical in one place only. Look for a second one in the theme, an SEO plugin or an HTTP Link header.</source>
        <translation>Generuj tag kanoniczny tylko w jednym miejscu. Drugiej deklaracji szukaj w motywie, wtyczce SEO lub nagłówku HTTP Link.</translation>
    </message>
    <message>
        <source>Relative canonical URL</source>
        <translation>Względny kanoniczny adres URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use a relative URL as their canonical.</source>
        <translation>
            <numerusform>%Ln strona ma w tagu kanonicznym względny URL.</numerusform>
            <numerusform>%Ln strony mają w tagu kanonicznym względny URL.</numerusform>
            <numerusform>%Ln stron ma w tagu kanonicznym względny URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google accepts relative canonicals but recommends absolute ones. On a mirror, a staging site or the HTTP version, a relative URL points to that copy instead of the original.</source>
        <translation>Google akceptuje adresy względne, ale zaleca bezwzględne. W kopii lustrzanej, witrynie testowej lub wersji HTTP względny URL wskazuje tę kopię zamiast oryginału.</translation>
    </message>
    <message>
        <source>Write the absolute URL, with protocol and host: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;.</source>
        <translation>Podaj bezwzględny URL z protokołem i domeną: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>Canonical URL contains a fragment</source>
        <translation>Kanoniczny URL zawiera fragment</translation>
    </message>
    <message numerus="yes">
        <source>The canonical URL on %Ln pages contains a fragment (the part after “#”).</source>
        <translation>
            <numerusform>Kanoniczny URL na %Ln stronie zawiera fragment (część po znaku „#”).</numerusform>
            <numerusform>Kanoniczny URL na %Ln stronach zawiera fragment (część po znaku „#”).</numerusform>
            <numerusform>Kanoniczny URL na %Ln stronach zawiera fragment (część po znaku „#”).</numerusform>
        </translation>
    </message>
    <message>
        <source>Google generally does not support fragments in canonical URLs, so the tag may not work as intended.</source>
        <translation>Google zasadniczo nie obsługuje fragmentów w adresach kanonicznych, więc tag może nie działać zgodnie z zamierzeniem.</translation>
    </message>
    <message>
        <source>Remove “#” and everything after it from the canonical: use https://example.com/page/ instead of https://example.com/page/#section.</source>
        <translation>Usuń z adresu kanonicznego znak „#” i wszystko po nim: zamiast https://example.com/page/#section podaj https://example.com/page/.</translation>
    </message>
    <message>
        <source>Internal link to non-canonical URL</source>
        <translation>Link wewnętrzny do niekanonicznego adresu URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, whose canonical is %2.</source>
        <translation>
            <numerusform>%Ln strona linkuje do adresu %1, którego wersją kanoniczną jest %2.</numerusform>
            <numerusform>%Ln strony linkują do adresu %1, którego wersją kanoniczną jest %2.</numerusform>
            <numerusform>%Ln stron linkuje do adresu %1, którego wersją kanoniczną jest %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Links and canonicals that favour different URLs give search engines mixed signals and extra URLs to crawl. For sorting and filter links, this is normal and usually harmless.</source>
        <translation>Gdy linki i tagi kanoniczne wskazują różne adresy, wyszukiwarki dostają sprzeczne sygnały i skanują dodatkowe adresy URL. W przypadku linków sortowania i filtrów to normalne i zwykle nieszkodliwe.</translation>
    </message>
    <message>
        <source>First check that the target’s canonical is correct. If it is, change the links on the linking pages to the canonical URL, except for the sorting and filter links that visitors need.</source>
        <translation>Najpierw sprawdź, czy tag kanoniczny strony docelowej jest poprawny. Jeśli tak, zmień linki na stronach linkujących na kanoniczny URL, z wyjątkiem potrzebnych użytkownikom linków sortowania i filtrów.</translation>
    </message>
    <message>
        <source>%1 is canonicalized to %2</source>
        <translation>%1 ma kanoniczny URL %2</translation>
    </message>
    <message>
        <source>Duplicate content</source>
        <translation>Zduplikowana treść</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have the same content as another indexable page.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona ma taką samą treść jak inna indeksowalna strona.</numerusform>
            <numerusform>%Ln indeksowalne strony mają taką samą treść jak inna indeksowalna strona.</numerusform>
            <numerusform>%Ln indeksowalnych stron ma taką samą treść jak inna indeksowalna strona.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no penalty for this, but search engines usually show only one version, and it may not be the one you want. Links to the content are also split between its URLs.</source>
        <translation>Nie grozi za to kara, ale wyszukiwarki zwykle pokazują tylko jedną wersję, niekoniecznie tę właściwą. Linki do treści rozkładają się też na kilka adresów URL.</translation>
    </message>
    <message>
        <source>Choose one URL for the content, and point the others to it with a 301 redirect. If a copy must stay available, give it a canonical to the original: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;.</source>
        <translation>Wybierz dla treści jeden URL, a z pozostałych ustaw na niego przekierowanie 301. Jeśli kopia musi pozostać dostępna, dodaj na niej tag kanoniczny wskazujący oryginał: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>Duplicate of %1</source>
        <translation>Duplikat strony %1</translation>
    </message>
    <message>
        <source>Near-duplicate content</source>
        <translation>Prawie identyczna treść</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have almost the same text as another indexable page.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona ma prawie taki sam tekst jak inna indeksowalna strona.</numerusform>
            <numerusform>%Ln indeksowalne strony mają prawie taki sam tekst jak inna indeksowalna strona.</numerusform>
            <numerusform>%Ln indeksowalnych stron ma prawie taki sam tekst jak inna indeksowalna strona.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines may treat such pages as duplicates and show only one of them, so the others get little or no search traffic.</source>
        <translation>Wyszukiwarki mogą uznać takie strony za duplikaty i pokazywać tylko jedną z nich, przez co pozostałe zyskają niewiele ruchu lub wcale.</translation>
    </message>
    <message>
        <source>If the pages serve the same purpose, merge them with a 301 redirect, or give the variants a canonical to the main page. If each should rank in its own right, add the content that sets it apart.</source>
        <translation>Jeśli strony służą temu samemu celowi, połącz je przekierowaniem 301 albo wskaż na wariantach wersję podstawową jako kanoniczną. Jeśli każda ma być widoczna osobno, dodaj treść, która ją wyróżnia.</translation>
    </message>
    <message>
        <source>Duplicate content from URL parameters</source>
        <translation>Zduplikowana treść przez parametry URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable URLs differ from another page only by query parameters and show the same or nearly the same content, with no canonical to that page.</source>
        <translation>
            <numerusform>%Ln indeksowalny adres URL różni się od innej strony tylko parametrami, ma taką samą lub prawie taką samą treść i nie wskazuje jej jako kanonicznej.</numerusform>
            <numerusform>%Ln indeksowalne adresy URL różnią się od innej strony tylko parametrami, mają taką samą lub prawie taką samą treść i nie wskazują jej jako kanonicznej.</numerusform>
            <numerusform>%Ln indeksowalnych adresów URL różni się od innej strony tylko parametrami, ma taką samą lub prawie taką samą treść i nie wskazuje jej jako kanonicznej.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorting, filter, view and tracking parameters can turn one page into many URLs. Search engines spend time crawling the copies and may index one in place of the original.</source>
        <translation>Parametry sortowania, filtrów, widoku i śledzenia mogą zamienić jedną stronę w wiele adresów URL. Wyszukiwarki tracą czas na skanowanie kopii i mogą zindeksować jedną z nich zamiast oryginału.</translation>
    </message>
    <message>
        <source>In the template, give these URLs a canonical without those parameters: on /shoes/?sort=price, use &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/shoes/&quot;&gt;. Later pages of a list, such as ?page=2, are not copies and keep their own canonical.</source>
        <translation>W szablonie ustaw dla tych adresów kanoniczny URL bez tych parametrów: na /shoes/?sort=price podaj &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/shoes/&quot;&gt;. Kolejne strony listy, np. ?page=2, nie są kopiami i zachowują własny kanoniczny URL.</translation>
    </message>
    <message>
        <source>Page depends on JavaScript</source>
        <translation>Strona zależna od JavaScriptu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have almost no content or links until JavaScript runs.</source>
        <translation>
            <numerusform>%Ln strona bez JavaScriptu prawie nie ma treści lub linków.</numerusform>
            <numerusform>%Ln strony bez JavaScriptu prawie nie mają treści lub linków.</numerusform>
            <numerusform>%Ln stron bez JavaScriptu prawie nie ma treści lub linków.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines that render pages see the text and links only after rendering, and many other crawlers, including most AI bots, never see them. A crawl without rendering misses them too, so this audit may cover only part of the site.</source>
        <translation>Wyszukiwarki renderujące strony widzą tekst i linki dopiero po renderowaniu, a wiele innych robotów, w tym większość botów AI, nie widzi ich wcale. Pomija je też skanowanie bez renderowania, więc audyt może obejmować tylko część witryny.</translation>
    </message>
    <message>
        <source>Garbled text (encoding error)</source>
        <translation>Błędne kodowanie znaków</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages contain characters garbled by a wrong encoding.</source>
        <translation>
            <numerusform>%Ln strona zawiera znaki zniekształcone przez niewłaściwe kodowanie.</numerusform>
            <numerusform>%Ln strony zawierają znaki zniekształcone przez niewłaściwe kodowanie.</numerusform>
            <numerusform>%Ln stron zawiera znaki zniekształcone przez niewłaściwe kodowanie.</numerusform>
        </translation>
    </message>
    <message>
        <source>The affected words are hard to read, do not match what people search for, and can appear broken in search snippets.</source>
        <translation>Takie słowa trudno odczytać, nie pasują do zapytań i mogą być zniekształcone także w opisach w wynikach wyszukiwania.</translation>
    </message>
    <message>
        <source>Use UTF-8 in the files, the database and its connection, and send Content-Type: text/html; charset=utf-8. If the text is already stored garbled, correct it or import it again, since a new header will not repair it.</source>
        <translation>Używaj UTF-8 w plikach, bazie danych i połączeniu z nią oraz wysyłaj Content-Type: text/html; charset=utf-8. Jeśli tekst jest już zapisany z błędami, popraw go lub zaimportuj ponownie, bo nowy nagłówek go nie naprawi.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>Lorem ipsum placeholder text</source>
        <translation>Tekst zastępczy Lorem ipsum</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages contain “Lorem ipsum” placeholder text.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona zawiera tekst zastępczy „Lorem ipsum”.</numerusform>
            <numerusform>%Ln indeksowalne strony zawierają tekst zastępczy „Lorem ipsum”.</numerusform>
            <numerusform>%Ln indeksowalnych stron zawiera tekst zastępczy „Lorem ipsum”.</numerusform>
        </translation>
    </message>
    <message>
        <source>The page looks unfinished to visitors, and the filler can appear in its search snippet.</source>
        <translation>Strona wygląda na niedokończoną, a tekst zastępczy może trafić do jej opisu w wynikach wyszukiwania.</translation>
    </message>
    <message>
        <source>Replace the placeholder with real text. Unpublish leftover demo pages, and mark drafts noindex until they are ready.</source>
        <translation>Zastąp go właściwą treścią. Usuń pozostawione strony demonstracyjne, a wersje robocze oznacz jako noindex, dopóki nie będą gotowe.</translation>
    </message>
    <message>
        <source>Thin content</source>
        <translation>Uboga treść (thin content)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have fewer words than the minimum set for this crawl.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona ma mniej słów, niż wynosi minimum ustawione dla tego skanowania.</numerusform>
            <numerusform>%Ln indeksowalne strony mają mniej słów, niż wynosi minimum ustawione dla tego skanowania.</numerusform>
            <numerusform>%Ln indeksowalnych stron ma mniej słów, niż wynosi minimum ustawione dla tego skanowania.</numerusform>
        </translation>
    </message>
    <message>
        <source>Word count is not a ranking factor, but a page that says very little may match few searches or be left out of the index. Contact pages, galleries and tools are often fine as they are.</source>
        <translation>Liczba słów nie jest czynnikiem rankingowym, ale strona z bardzo skąpą treścią może pasować do niewielu zapytań lub nie trafić do indeksu. Strony kontaktowe, galerie i narzędzia często nie potrzebują więcej tekstu.</translation>
    </message>
    <message>
        <source>If the page should attract search traffic, add what a visitor needs to know, or merge it into a closely related page with a 301 redirect. Do not pad a page that already does its job.</source>
        <translation>Jeśli strona ma przyciągać ruch z wyszukiwarek, dodaj informacje potrzebne użytkownikom albo połącz ją z blisko powiązaną stroną i ustaw przekierowanie 301. Nie wydłużaj na siłę strony, która spełnia swoje zadanie.</translation>
    </message>
    <message>
        <source>Words: %1 (minimum: %2)</source>
        <translation>Liczba słów: %1 (minimum: %2)</translation>
    </message>
    <message>
        <source>Damaged document</source>
        <translation>Uszkodzony dokument</translation>
    </message>
    <message numerus="yes">
        <source>%Ln documents are damaged or not in the format that they claim to be.</source>
        <translation>
            <numerusform>%Ln dokument jest uszkodzony lub ma inny format niż deklarowany.</numerusform>
            <numerusform>%Ln dokumenty są uszkodzone lub mają inny format niż deklarowany.</numerusform>
            <numerusform>%Ln dokumentów jest uszkodzonych lub ma inny format niż deklarowany.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors may be unable to open the file, and search engines cannot index text that they cannot read.</source>
        <translation>Użytkownicy mogą nie otworzyć pliku, a wyszukiwarki nie zindeksują tekstu, którego nie mogą odczytać.</translation>
    </message>
    <message>
        <source>Download the file and try to open it. If that fails, export and upload it again at the same URL; if it opens, check that the Content-Type header matches its real format.</source>
        <translation>Pobierz plik i spróbuj go otworzyć. Jeśli się nie uda, wyeksportuj go i prześlij ponownie pod ten sam URL; jeśli się otworzy, sprawdź, czy nagłówek Content-Type odpowiada jego rzeczywistemu formatowi.</translation>
    </message>
    <message>
        <source>Document without searchable text</source>
        <translation>Dokument bez warstwy tekstowej</translation>
    </message>
    <message numerus="yes">
        <source>%Ln documents contain no text that can be extracted.</source>
        <translation>
            <numerusform>%Ln dokument nie zawiera tekstu, który da się wyodrębnić.</numerusform>
            <numerusform>%Ln dokumenty nie zawierają tekstu, który da się wyodrębnić.</numerusform>
            <numerusform>%Ln dokumentów nie zawiera tekstu, który da się wyodrębnić.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such files are usually scans. Search engines may recognise the text only in part or not at all, and screen readers cannot read it.</source>
        <translation>Zwykle są to skany. Wyszukiwarki mogą rozpoznać tekst tylko częściowo lub wcale, a czytniki ekranu go nie odczytają.</translation>
    </message>
    <message>
        <source>Export the document again from its source file, or add a text layer with OCR. Consider publishing important content as an HTML page too.</source>
        <translation>Wyeksportuj dokument ponownie z pliku źródłowego lub dodaj warstwę tekstową za pomocą OCR. Ważną treść warto opublikować także jako stronę HTML.</translation>
    </message>
    <message>
        <source>Missing document title</source>
        <translation>Brak tytułu dokumentu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable documents have no title in their properties.</source>
        <translation>
            <numerusform>%Ln indeksowalny dokument nie ma tytułu we właściwościach.</numerusform>
            <numerusform>%Ln indeksowalne dokumenty nie mają tytułu we właściwościach.</numerusform>
            <numerusform>%Ln indeksowalnych dokumentów nie ma tytułu we właściwościach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines build the result’s title from the text, the file name or links to the file, and it may describe the document poorly.</source>
        <translation>Wyszukiwarki tworzą tytuł wyniku z tekstu, nazwy pliku lub prowadzących do niego linków, więc może on źle opisywać dokument.</translation>
    </message>
    <message>
        <source>Enter a descriptive title in the document’s properties (in Word, File &gt; Info &gt; Title), then export it and upload it again at the same URL.</source>
        <translation>Wpisz opisowy tytuł we właściwościach dokumentu (w programie Word: Plik &gt; Informacje &gt; Tytuł), a potem wyeksportuj plik i prześlij go ponownie pod ten sam URL.</translation>
    </message>
    <message>
        <source>Moved from</source>
        <translation>Przeniesiono z</translation>
    </message>
    <message>
        <source>Previously indexable page is broken</source>
        <translation>Wcześniej indeksowalna strona nie działa</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages that were indexable in an earlier crawl are now broken.</source>
        <translation>
            <numerusform>%Ln strona, która była indeksowalna we wcześniejszym skanowaniu, teraz nie działa.</numerusform>
            <numerusform>%Ln strony, które były indeksowalne we wcześniejszym skanowaniu, teraz nie działają.</numerusform>
            <numerusform>%Ln stron, które były indeksowalne we wcześniejszym skanowaniu, teraz nie działa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines drop a page that keeps returning an error, and its rankings, its traffic and the value of links to it are lost.</source>
        <translation>Wyszukiwarki usuwają z indeksu stronę, która stale zwraca błąd, a wraz z nią przepadają jej pozycje, ruch i wartość prowadzących do niej linków.</translation>
    </message>
    <message>
        <source>Page is no longer indexable</source>
        <translation>Strona przestała być indeksowalna</translation>
    </message>
    <message numerus="yes">
        <source>%Ln previously indexable pages are now noindex, blocked by robots.txt or canonicalized elsewhere, directly or at the end of a new redirect.</source>
        <translation>
            <numerusform>%Ln wcześniej indeksowalna strona ma teraz noindex, blokadę w robots.txt lub inny kanoniczny URL, bezpośrednio albo na końcu nowego przekierowania.</numerusform>
            <numerusform>%Ln wcześniej indeksowalne strony mają teraz noindex, blokadę w robots.txt lub inny kanoniczny URL, bezpośrednio albo na końcu nowego przekierowania.</numerusform>
            <numerusform>%Ln wcześniej indeksowalnych stron ma teraz noindex, blokadę w robots.txt lub inny kanoniczny URL, bezpośrednio albo na końcu nowego przekierowania.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such a page is likely to lose its search traffic once search engines notice the change. When many change at once, the cause is often a staging setting that went live with a release.</source>
        <translation>Gdy wyszukiwarki zauważą zmianę, strona prawdopodobnie straci ruch z wyników wyszukiwania. Jeśli zmieniło się wiele stron naraz, przyczyną bywa ustawienie z wersji testowej wdrożone na produkcję.</translation>
    </message>
    <message>
        <source>Page restored after a long outage</source>
        <translation>Strona przywrócona po długiej awarii</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages work again after being broken for so many crawls that search engines have probably dropped them.</source>
        <translation>
            <numerusform>%Ln strona znów działa po awarii trwającej przez tyle skanowań, że wyszukiwarki prawdopodobnie usunęły ją z indeksu.</numerusform>
            <numerusform>%Ln strony znów działają po awarii trwającej przez tyle skanowań, że wyszukiwarki prawdopodobnie usunęły je z indeksu.</numerusform>
            <numerusform>%Ln stron znów działa po awarii trwającej przez tyle skanowań, że wyszukiwarki prawdopodobnie usunęły je z indeksu.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dropped page has to be crawled and indexed again, and its rankings can take time to return. This is an estimate from your crawl history, not data from a search engine.</source>
        <translation>Usunięta strona musi zostać ponownie zeskanowana i zindeksowana, a powrót pozycji może potrwać. To szacunek na podstawie historii Twoich skanowań, a nie dane z wyszukiwarki.</translation>
    </message>
    <message>
        <source>Make sure the page has internal links and is in the sitemap, and request indexing in Search Console if it is important. Find out why it was down so that it does not happen again.</source>
        <translation>Upewnij się, że do strony prowadzą linki wewnętrzne i że jest w mapie witryny, a jeśli jest ważna, poproś o zindeksowanie w Search Console. Ustal przyczynę awarii, aby się nie powtórzyła.</translation>
    </message>
    <message>
        <source>Non-indexable page with search clicks</source>
        <translation>Nieindeksowalna strona z kliknięciami z wyszukiwarki</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs that have clicks in the imported Search Console data can no longer be indexed.</source>
        <translation>
            <numerusform>%Ln adresu URL, który ma kliknięcia w zaimportowanych danych z Search Console, nie można już zindeksować.</numerusform>
            <numerusform>%Ln adresów URL, które mają kliknięcia w zaimportowanych danych z Search Console, nie można już zindeksować.</numerusform>
            <numerusform>%Ln adresów URL, które mają kliknięcia w zaimportowanych danych z Search Console, nie można już zindeksować.</numerusform>
        </translation>
    </message>
    <message>
        <source>These URLs brought visitors from Google. That traffic is likely to stop once Google crawls them again, if it has not already.</source>
        <translation>Te adresy URL przynosiły ruch z Google. Prawdopodobnie ustanie on po ich ponownym zeskanowaniu przez Google, o ile już się to nie stało.</translation>
    </message>
    <message>
        <source>Start with the URLs that have the most clicks, and fix the error, noindex, robots.txt rule or redirect loop; for a redirected URL, check its destination. If a page was removed on purpose, add a 301 redirect only if it has a close replacement.</source>
        <translation>Zacznij od adresów z największą liczbą kliknięć i usuń błąd, noindex, regułę w robots.txt lub pętlę przekierowań; przy przekierowaniu sprawdź stronę docelową. Dla celowo usuniętej strony ustaw przekierowanie 301 tylko wtedy, gdy ma bliski odpowiednik.</translation>
    </message>
    <message>
        <source>Possible orphan page in Search Console</source>
        <translation>Możliwa strona osierocona w Search Console</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs appear in the imported Search Console data but were not found by the crawl.</source>
        <translation>
            <numerusform>%Ln adres URL występuje w zaimportowanych danych z Search Console, ale skanowanie go nie znalazło.</numerusform>
            <numerusform>%Ln adresy URL występują w zaimportowanych danych z Search Console, ale skanowanie ich nie znalazło.</numerusform>
            <numerusform>%Ln adresów URL występuje w zaimportowanych danych z Search Console, ale skanowanie ich nie znalazło.</numerusform>
        </translation>
    </message>
    <message>
        <source>If such a URL still works, it is probably an orphan page: with no internal links, it is hard for visitors to find and tends to rank worse. Old URLs that redirect or were removed on purpose are harmless.</source>
        <translation>Jeśli taki URL nadal działa, jest to zapewne strona osierocona: bez linków wewnętrznych trudno ją znaleźć i zwykle zajmuje niższe pozycje. Stare adresy, które przekierowują lub zostały celowo usunięte, nie szkodzą.</translation>
    </message>
    <message>
        <source>Then at</source>
        <translation>Wtedy pod adresem</translation>
    </message>
    <message>
        <source>Missing image alt text</source>
        <translation>Brak tekstu alternatywnego obrazu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages show the image %1 without an alt attribute.</source>
        <translation>
            <numerusform>%Ln strona wyświetla obraz %1 bez atrybutu alt.</numerusform>
            <numerusform>%Ln strony wyświetlają obraz %1 bez atrybutu alt.</numerusform>
            <numerusform>%Ln stron wyświetla obraz %1 bez atrybutu alt.</numerusform>
        </translation>
    </message>
    <message>
        <source>People who use screen readers cannot tell what the image shows, and search engines have less to go on in image search.</source>
        <translation>Osoby korzystające z czytników ekranu nie wiedzą, co przedstawia obraz, a wyszukiwarki mają mniej informacji przy wyszukiwaniu grafiki.</translation>
    </message>
    <message>
        <source>Describe the image in its alt attribute: &lt;img src=&quot;boots.jpg&quot; alt=&quot;Brown leather hiking boots&quot;&gt;. If it is a link, say where it leads; if it is purely decorative, use alt=&quot;&quot;.</source>
        <translation>Opisz obraz w atrybucie alt: &lt;img src=&quot;boots.jpg&quot; alt=&quot;Brązowe skórzane buty trekkingowe&quot;&gt;. Jeśli jest linkiem, napisz, dokąd prowadzi; jeśli jest tylko ozdobą, użyj alt=&quot;&quot;.</translation>
    </message>
    <message>
        <source>Image alt text too long</source>
        <translation>Za długi tekst alternatywny</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the alt text of %1 is longer than the limit set for this crawl.</source>
        <translation>
            <numerusform>Na %Ln stronie tekst alternatywny obrazu %1 przekracza limit ustawiony dla tego skanowania.</numerusform>
            <numerusform>Na %Ln stronach tekst alternatywny obrazu %1 przekracza limit ustawiony dla tego skanowania.</numerusform>
            <numerusform>Na %Ln stronach tekst alternatywny obrazu %1 przekracza limit ustawiony dla tego skanowania.</numerusform>
        </translation>
    </message>
    <message>
        <source>Length alone does not hurt rankings, but long alt text is tiring to listen to in a screen reader. A list of keywords there can be treated as spam.</source>
        <translation>Sama długość nie szkodzi pozycjom, ale długi tekst alternatywny męczy użytkowników czytników ekranu. Umieszczona w nim lista słów kluczowych może zostać uznana za spam.</translation>
    </message>
    <message>
        <source>Say what the image shows in one short sentence. Put longer explanations in a &lt;figcaption&gt; or the surrounding text.</source>
        <translation>Opisz obraz jednym krótkim zdaniem. Dłuższe objaśnienia umieść w &lt;figcaption&gt; lub w tekście obok.</translation>
    </message>
    <message>
        <source>%1, characters: %2</source>
        <translation>%1, liczba znaków: %2</translation>
    </message>
    <message>
        <source>Extremely large image file</source>
        <translation>Bardzo duży plik obrazu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the image %1, which at %2 kB is at least ten times the size limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln strona używa obrazu %1, który ma %2 kB, czyli co najmniej dziesięciokrotność limitu ustawionego dla tego skanowania.</numerusform>
            <numerusform>%Ln strony używają obrazu %1, który ma %2 kB, czyli co najmniej dziesięciokrotność limitu ustawionego dla tego skanowania.</numerusform>
            <numerusform>%Ln stron używa obrazu %1, który ma %2 kB, czyli co najmniej dziesięciokrotność limitu ustawionego dla tego skanowania.</numerusform>
        </translation>
    </message>
    <message>
        <source>A file this large slows the page for every visitor who loads it and uses up mobile data. As the main image, it can add seconds to Largest Contentful Paint (LCP).</source>
        <translation>Tak duży plik spowalnia stronę każdemu, kto go wczytuje, i zużywa pakiet danych. Jako główny obraz może wydłużyć Largest Contentful Paint (LCP) o całe sekundy.</translation>
    </message>
    <message>
        <source>Replace it with a copy resized to the dimensions at which it is shown and compressed as WebP or AVIF; such files are often unedited camera originals. Turn a large animated GIF into a video.</source>
        <translation>Zastąp go kopią zmniejszoną do wyświetlanych wymiarów i skompresowaną do formatu WebP lub AVIF; często jest to nieprzetworzony oryginał z aparatu. Duży animowany GIF zamień na film.</translation>
    </message>
    <message>
        <source>Large image file</source>
        <translation>Duży plik obrazu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the image %1, which at %2 kB is over the size limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln strona używa obrazu %1, który ma %2 kB i przekracza limit ustawiony dla tego skanowania.</numerusform>
            <numerusform>%Ln strony używają obrazu %1, który ma %2 kB i przekracza limit ustawiony dla tego skanowania.</numerusform>
            <numerusform>%Ln stron używa obrazu %1, który ma %2 kB i przekracza limit ustawiony dla tego skanowania.</numerusform>
        </translation>
    </message>
    <message>
        <source>Large images take longer to load, especially on mobile connections. If this is the page’s main image, it can delay Largest Contentful Paint (LCP).</source>
        <translation>Duże obrazy wczytują się dłużej, zwłaszcza w sieci komórkowej. Jeśli to główny obraz strony, może pogorszyć wskaźnik Largest Contentful Paint (LCP).</translation>
    </message>
    <message>
        <source>Resize the image to the dimensions at which it is shown, and compress it as WebP or AVIF. Use srcset to send smaller versions to small screens.</source>
        <translation>Zmniejsz obraz do wymiarów, w jakich jest wyświetlany, i skompresuj go do formatu WebP lub AVIF. Użyj srcset, aby na małe ekrany wysyłać mniejsze wersje.</translation>
    </message>
    <message>
        <source>Missing image width and height</source>
        <translation>Brak szerokości i wysokości obrazu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages show the image %1 with its width or height attribute missing.</source>
        <translation>
            <numerusform>%Ln strona wyświetla obraz %1 bez atrybutu width lub height.</numerusform>
            <numerusform>%Ln strony wyświetlają obraz %1 bez atrybutu width lub height.</numerusform>
            <numerusform>%Ln stron wyświetla obraz %1 bez atrybutu width lub height.</numerusform>
        </translation>
    </message>
    <message>
        <source>The browser cannot reserve space for the image, so content may jump as it loads and worsen Cumulative Layout Shift (CLS). This is harmless if a style sheet already reserves the space.</source>
        <translation>Przeglądarka nie może zarezerwować miejsca na obraz, więc treść może przeskakiwać podczas wczytywania, co pogarsza wskaźnik Cumulative Layout Shift (CLS). Nie szkodzi to, jeśli miejsce rezerwuje już arkusz stylów.</translation>
    </message>
    <message>
        <source>Add the image’s dimensions in pixels: &lt;img src=&quot;boots.jpg&quot; width=&quot;800&quot; height=&quot;600&quot; alt=&quot;Hiking boots&quot;&gt;. To keep it responsive, set height: auto in your CSS.</source>
        <translation>Podaj wymiary obrazu w pikselach: &lt;img src=&quot;boots.jpg&quot; width=&quot;800&quot; height=&quot;600&quot; alt=&quot;Buty trekkingowe&quot;&gt;. Aby pozostał responsywny, ustaw w CSS height: auto.</translation>
    </message>
    <message>
        <source>Invalid hreflang code</source>
        <translation>Nieprawidłowy kod hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the invalid hreflang code “%1”.</source>
        <translation>
            <numerusform>%Ln strona używa nieprawidłowego kodu hreflang „%1”.</numerusform>
            <numerusform>%Ln strony używają nieprawidłowego kodu hreflang „%1”.</numerusform>
            <numerusform>%Ln stron używa nieprawidłowego kodu hreflang „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google ignores an hreflang entry whose code it does not support, so searchers may be shown the wrong language or regional version.</source>
        <translation>Google ignoruje wpis hreflang z nieobsługiwanym kodem, więc w wynikach może pojawiać się niewłaściwa wersja językowa lub regionalna.</translation>
    </message>
    <message>
        <source>Use an ISO 639-1 language code, optionally followed by a hyphen and an ISO 3166-1 country code: en, en-GB or de-AT. Common mistakes are en-UK, en_GB and a country code on its own.</source>
        <translation>Użyj kodu języka ISO 639-1, opcjonalnie z łącznikiem i kodem kraju ISO 3166-1: pl, en-GB lub de-AT. Częste błędy to en-UK, en_GB i sam kod kraju.</translation>
    </message>
    <message>
        <source>Broken hreflang URL</source>
        <translation>Niedziałający adres URL w hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages point hreflang to %1, which returns an error or is not a valid URL.</source>
        <translation>
            <numerusform>%Ln strona wskazuje w hreflang adres URL %1, który zwraca błąd lub jest nieprawidłowy.</numerusform>
            <numerusform>%Ln strony wskazują w hreflang adres URL %1, który zwraca błąd lub jest nieprawidłowy.</numerusform>
            <numerusform>%Ln stron wskazuje w hreflang adres URL %1, który zwraca błąd lub jest nieprawidłowy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot reach that language version, so they ignore the entry and may show its audience a page in another language.</source>
        <translation>Wyszukiwarki nie mogą pobrać tej wersji językowej, więc pomijają wpis i mogą pokazywać jej odbiorcom stronę w innym języku.</translation>
    </message>
    <message>
        <source>On the pages that declare it, change the hreflang entry to the working URL of that version, or restore the page if it should exist. If there is no such translation, remove the entry.</source>
        <translation>Na stronach z tym wpisem hreflang podaj działający adres URL danej wersji albo przywróć stronę docelową, jeśli powinna istnieć. Jeśli takiego tłumaczenia nie ma, usuń wpis.</translation>
    </message>
    <message>
        <source>Conflicting hreflang URLs</source>
        <translation>Sprzeczne adresy URL w hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages assign the same hreflang code to more than one URL.</source>
        <translation>
            <numerusform>%Ln strona przypisuje ten sam kod hreflang do kilku adresów URL.</numerusform>
            <numerusform>%Ln strony przypisują ten sam kod hreflang do kilku adresów URL.</numerusform>
            <numerusform>%Ln stron przypisuje ten sam kod hreflang do kilku adresów URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot tell which URL is meant for that language, and may ignore the entries or choose the wrong one.</source>
        <translation>Wyszukiwarki nie wiedzą, który adres URL dotyczy danego języka, więc mogą pominąć te wpisy lub wybrać niewłaściwy.</translation>
    </message>
    <message>
        <source>Keep one URL for each code, and make the HTML head, the HTTP Link header and the sitemap agree. Check whether both the theme and a plugin write hreflang. Give regional versions their own codes, such as en-US and en-GB.</source>
        <translation>Zostaw jeden adres URL dla każdego kodu, taki sam w sekcji head, nagłówku HTTP Link i mapie witryny. Sprawdź, czy hreflang nie jest dodawany jednocześnie przez motyw i wtyczkę. Wersjom regionalnym nadaj osobne kody, np. en-US i en-GB.</translation>
    </message>
    <message>
        <source>Missing hreflang return link</source>
        <translation>Brak linku zwrotnego hreflang</translation>
    </message>
    <message>
        <source>Google ignores an hreflang pair unless both pages point to each other, so searchers may be shown the wrong language version.</source>
        <translation>Google ignoruje parę hreflang, jeśli obie strony nie wskazują siebie nawzajem, więc w wynikach może pojawiać się niewłaściwa wersja językowa.</translation>
    </message>
    <message>
        <source>Edit the alternate page named in the finding, and add an entry that points back to the page that declares it: &lt;link rel=&quot;alternate&quot; hreflang=&quot;en&quot; href=&quot;https://example.com/en/page/&quot;&gt;. If the two are not versions of the same content, correct the entry on the declaring page instead.</source>
        <translation>Na stronie alternatywnej podanej w szczegółach dodaj wpis prowadzący z powrotem do strony, która ją wskazuje: &lt;link rel=&quot;alternate&quot; hreflang=&quot;pl&quot; href=&quot;https://example.com/pl/page/&quot;&gt;. Jeśli nie są to wersje tej samej treści, popraw wpis na stronie wskazującej.</translation>
    </message>
    <message>
        <source>%1 (%2) does not link back</source>
        <translation>%1 (%2) nie ma linku zwrotnego</translation>
    </message>
    <message>
        <source>Non-indexable hreflang URL</source>
        <translation>Nieindeksowalny adres URL w hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages point hreflang to %1, which is not indexable.</source>
        <translation>
            <numerusform>%Ln strona wskazuje w hreflang adres URL %1, którego nie można zindeksować.</numerusform>
            <numerusform>%Ln strony wskazują w hreflang adres URL %1, którego nie można zindeksować.</numerusform>
            <numerusform>%Ln stron wskazuje w hreflang adres URL %1, którego nie można zindeksować.</numerusform>
        </translation>
    </message>
    <message>
        <source>A URL that redirects, is blocked by robots.txt, is noindex or has another canonical cannot serve as a language version, so search engines may ignore the entry.</source>
        <translation>Adres URL, który przekierowuje, jest zablokowany w robots.txt, ma noindex lub wskazuje inną stronę kanoniczną, nie może być wersją językową, więc wyszukiwarki mogą pominąć ten wpis.</translation>
    </message>
    <message>
        <source>First check whether the target’s noindex, robots.txt rule or canonical is the mistake: a translation should not name another language as its canonical. Otherwise, on the pages that declare it, change the entry to that version’s final, canonical URL, or remove it if the version is meant to stay out of search.</source>
        <translation>Najpierw sprawdź, czy błędem nie jest noindex, reguła w robots.txt lub link kanoniczny strony docelowej: tłumaczenie nie powinno wskazywać jako kanonicznej wersji w innym języku. Jeśli są poprawne, na stronach z tym wpisem podaj końcowy, kanoniczny adres URL danej wersji albo usuń wpis, gdy nie ma ona trafiać do wyników.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have hreflang tags outside the &lt;head&gt; element.</source>
        <translation>
            <numerusform>%Ln strona ma tagi hreflang poza elementem &lt;head&gt;.</numerusform>
            <numerusform>%Ln strony mają tagi hreflang poza elementem &lt;head&gt;.</numerusform>
            <numerusform>%Ln stron ma tagi hreflang poza elementem &lt;head&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google reads hreflang tags only in the head, so these have no effect.</source>
        <translation>Google odczytuje tagi hreflang tylko w sekcji head, więc te nie działają.</translation>
    </message>
    <message>
        <source>Move the tags into &lt;head&gt;. If they are already there in the source, an element such as &lt;div&gt;, &lt;img&gt; or &lt;iframe&gt; is closing the head early: move it into the body, or put the hreflang tags above it.</source>
        <translation>Przenieś tagi do &lt;head&gt;. Jeśli w kodzie źródłowym już tam są, sekcję przedwcześnie zamyka element taki jak &lt;div&gt;, &lt;img&gt; lub &lt;iframe&gt;: przenieś go do body albo umieść tagi hreflang przed nim.</translation>
    </message>
    <message>
        <source>Relative hreflang URL</source>
        <translation>Względny adres URL w hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use a relative URL in hreflang.</source>
        <translation>
            <numerusform>%Ln strona używa w hreflang względnego adresu URL.</numerusform>
            <numerusform>%Ln strony używają w hreflang względnego adresu URL.</numerusform>
            <numerusform>%Ln stron używa w hreflang względnego adresu URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google requires absolute URLs in hreflang. A relative one may be ignored, or resolved against the wrong host or protocol.</source>
        <translation>Google wymaga w hreflang bezwzględnych adresów URL. Adres względny może zostać pominięty lub uzupełniony o niewłaściwy host albo protokół.</translation>
    </message>
    <message>
        <source>Write each URL in full, with its protocol and host: &lt;link rel=&quot;alternate&quot; hreflang=&quot;de&quot; href=&quot;https://example.com/de/page/&quot;&gt;.</source>
        <translation>Podaj każdy adres URL w całości, z protokołem i hostem: &lt;link rel=&quot;alternate&quot; hreflang=&quot;de&quot; href=&quot;https://example.com/de/page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>Missing self-referencing hreflang</source>
        <translation>Brak hreflang do samej strony</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages list other language versions in hreflang, but not themselves.</source>
        <translation>
            <numerusform>%Ln strona wymienia w hreflang inne wersje językowe, ale nie siebie.</numerusform>
            <numerusform>%Ln strony wymieniają w hreflang inne wersje językowe, ale nie siebie.</numerusform>
            <numerusform>%Ln stron wymienia w hreflang inne wersje językowe, ale nie siebie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google asks each language version to list itself along with the others. The set often works without that entry, but the page then does not say which language or region it is for.</source>
        <translation>Google zaleca, aby każda wersja językowa wymieniała obok pozostałych także siebie. Zestaw często działa bez tego wpisu, ale strona nie określa wtedy swojego języka ani regionu.</translation>
    </message>
    <message>
        <source>Add an entry with the page’s own code and canonical URL, so that all versions carry the same list: &lt;link rel=&quot;alternate&quot; hreflang=&quot;en&quot; href=&quot;https://example.com/en/page/&quot;&gt;. If the page is only a sorted or filtered copy, give it a canonical to the original instead.</source>
        <translation>Dodaj wpis z własnym kodem i kanonicznym adresem URL strony, aby wszystkie wersje miały tę samą listę: &lt;link rel=&quot;alternate&quot; hreflang=&quot;pl&quot; href=&quot;https://example.com/pl/page/&quot;&gt;. Jeśli strona jest tylko posortowaną lub przefiltrowaną kopią, zamiast tego ustaw na niej link kanoniczny do oryginału.</translation>
    </message>
    <message>
        <source>Missing x-default hreflang</source>
        <translation>Brak hreflang x-default</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have hreflang entries but no x-default.</source>
        <translation>
            <numerusform>%Ln strona ma wpisy hreflang, ale bez x-default.</numerusform>
            <numerusform>%Ln strony mają wpisy hreflang, ale bez x-default.</numerusform>
            <numerusform>%Ln stron ma wpisy hreflang, ale bez x-default.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines choose a version themselves for people whose language is not listed. The x-default entry is optional, and leaving it out does not affect rankings.</source>
        <translation>Dla osób, których języka nie ma na liście, wyszukiwarki same wybierają wersję. Wpis x-default jest opcjonalny, a jego brak nie wpływa na pozycje.</translation>
    </message>
    <message>
        <source>On every version, add an entry for the fallback page, such as the main language version or a language selector: &lt;link rel=&quot;alternate&quot; hreflang=&quot;x-default&quot; href=&quot;https://example.com/page/&quot;&gt;.</source>
        <translation>W każdej wersji dodaj wpis ze stroną domyślną, np. główną wersją językową lub stroną wyboru języka: &lt;link rel=&quot;alternate&quot; hreflang=&quot;x-default&quot; href=&quot;https://example.com/page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>hreflang and HTML lang mismatch</source>
        <translation>Niezgodność hreflang i atrybutu lang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare themselves as “%1” in hreflang, but as “%2” in the lang attribute.</source>
        <translation>
            <numerusform>%Ln strona określa swój język jako „%1” w hreflang, ale jako „%2” w atrybucie lang.</numerusform>
            <numerusform>%Ln strony określają swój język jako „%1” w hreflang, ale jako „%2” w atrybucie lang.</numerusform>
            <numerusform>%Ln stron określa swój język jako „%1” w hreflang, ale jako „%2” w atrybucie lang.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of the two is wrong. A wrong hreflang can send searchers to a language they do not read, while a wrong lang attribute mainly misleads screen readers and translation tools.</source>
        <translation>Jedna z tych wartości jest błędna. Błędny hreflang może kierować użytkowników do wersji, której nie rozumieją, a błędny atrybut lang myli głównie czytniki ekranu i narzędzia do tłumaczenia.</translation>
    </message>
    <message>
        <source>Check which language the page is written in, and correct the value that differs. Often the template has a fixed &lt;html lang=&quot;en&quot;&gt; for every language.</source>
        <translation>Sprawdź, w jakim języku jest napisana strona, i popraw niezgodną wartość. Często szablon ma na stałe wpisane &lt;html lang=&quot;en&quot;&gt; dla wszystkich języków.</translation>
    </message>
    <message>
        <source>Invalid HTML lang attribute</source>
        <translation>Nieprawidłowy atrybut lang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the invalid lang attribute “%1”.</source>
        <translation>
            <numerusform>%Ln strona ma nieprawidłowy atrybut lang „%1”.</numerusform>
            <numerusform>%Ln strony mają nieprawidłowy atrybut lang „%1”.</numerusform>
            <numerusform>%Ln stron ma nieprawidłowy atrybut lang „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Screen readers and translation tools may not recognise the language, so the text can be mispronounced. Google detects the language from the content, so its rankings are not affected.</source>
        <translation>Czytniki ekranu i narzędzia do tłumaczenia mogą nie rozpoznać języka, przez co tekst bywa źle odczytywany. Google ustala język na podstawie treści, więc nie wpływa to na pozycje w tej wyszukiwarce.</translation>
    </message>
    <message>
        <source>Set one valid language tag in the template, with a hyphen rather than an underscore before any region: &lt;html lang=&quot;en&quot;&gt; or &lt;html lang=&quot;en-GB&quot;&gt;.</source>
        <translation>Ustaw w szablonie jeden prawidłowy kod języka, a ewentualny region oddziel łącznikiem, nie podkreśleniem: &lt;html lang=&quot;pl&quot;&gt; lub &lt;html lang=&quot;pl-PL&quot;&gt;.</translation>
    </message>
    <message>
        <source>Missing HTML lang attribute</source>
        <translation>Brak atrybutu lang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a missing or empty lang attribute on the &lt;html&gt; element.</source>
        <translation>
            <numerusform>%Ln strona nie ma wypełnionego atrybutu lang w elemencie &lt;html&gt;.</numerusform>
            <numerusform>%Ln strony nie mają wypełnionego atrybutu lang w elemencie &lt;html&gt;.</numerusform>
            <numerusform>%Ln stron nie ma wypełnionego atrybutu lang w elemencie &lt;html&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Screen readers and translation tools have to guess the language. This is an accessibility issue: Google detects the language from the content, so its rankings are not affected.</source>
        <translation>Czytniki ekranu i narzędzia do tłumaczenia muszą zgadywać język. To problem z dostępnością: Google ustala język na podstawie treści, więc nie wpływa to na pozycje w tej wyszukiwarce.</translation>
    </message>
    <message>
        <source>Declare the page’s language in the template: &lt;html lang=&quot;en&quot;&gt;.</source>
        <translation>Zadeklaruj język strony w szablonie: &lt;html lang=&quot;pl&quot;&gt;.</translation>
    </message>
    <message>
        <source>Broken anchor link</source>
        <translation>Niedziałający link do kotwicy</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, but the target page has no element with that id.</source>
        <translation>
            <numerusform>%Ln strona linkuje do %1, ale na stronie docelowej nie ma elementu o takim id.</numerusform>
            <numerusform>%Ln strony linkują do %1, ale na stronie docelowej nie ma elementu o takim id.</numerusform>
            <numerusform>%Ln stron linkuje do %1, ale na stronie docelowej nie ma elementu o takim id.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors are not taken to the section that the link promised. Search engines ignore the part after the #, so rankings are not affected.</source>
        <translation>Użytkownicy nie trafiają do sekcji, którą zapowiadał link. Wyszukiwarki pomijają część po znaku #, więc nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Correct the part after the # in the link, or add the id to the target page: &lt;h2 id=&quot;pricing&quot;&gt;. If a heading was renamed, restoring its old id fixes every link at once.</source>
        <translation>Popraw w linku część po znaku # albo dodaj id na stronie docelowej: &lt;h2 id=&quot;cennik&quot;&gt;. Jeśli zmieniono nagłówek, przywrócenie jego dawnego id naprawi wszystkie linki naraz.</translation>
    </message>
    <message>
        <source>Malformed link URL</source>
        <translation>Nieprawidłowy adres URL w linku</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to “%1”, which is not a valid URL.</source>
        <translation>
            <numerusform>%Ln strona odwołuje się do „%1”, co nie jest prawidłowym adresem URL.</numerusform>
            <numerusform>%Ln strony odwołują się do „%1”, co nie jest prawidłowym adresem URL.</numerusform>
            <numerusform>%Ln stron odwołuje się do „%1”, co nie jest prawidłowym adresem URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers and search engines cannot request it, so the link leads nowhere or the file does not load.</source>
        <translation>Przeglądarki i wyszukiwarki nie mogą go pobrać, więc link prowadzi donikąd albo plik się nie wczytuje.</translation>
    </message>
    <message>
        <source>Correct the href or src on the pages that contain it. Look for a missing host, a space in the host name, a mistyped protocol or an unfilled template variable; a valid URL looks like https://example.com/page/.</source>
        <translation>Popraw atrybut href lub src na stronach, które go zawierają. Szukaj brakującego hosta, spacji w jego nazwie, literówki w protokole lub niewypełnionej zmiennej szablonu; prawidłowy adres URL ma postać https://example.com/page/.</translation>
    </message>
    <message>
        <source>Link to staging or localhost</source>
        <translation>Link do wersji testowej lub localhost</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to %1, which looks like a staging site, a local host or a file on someone’s computer.</source>
        <translation>
            <numerusform>%Ln strona odwołuje się do %1, co wygląda na wersję testową witryny, host lokalny lub plik na czyimś komputerze.</numerusform>
            <numerusform>%Ln strony odwołują się do %1, co wygląda na wersję testową witryny, host lokalny lub plik na czyimś komputerze.</numerusform>
            <numerusform>%Ln stron odwołuje się do %1, co wygląda na wersję testową witryny, host lokalny lub plik na czyimś komputerze.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors get an error or an unfinished copy of the site. If a staging site is open to the public, search engines can follow the link and index it.</source>
        <translation>Użytkownicy widzą błąd albo niedokończoną kopię witryny. Jeśli wersja testowa jest publicznie dostępna, wyszukiwarki mogą przejść po linku i ją zindeksować.</translation>
    </message>
    <message>
        <source>Replace it with the public URL on the pages that contain it. If there are many, check the site’s base URL setting and search the content for the old host. Protect a staging site with a password.</source>
        <translation>Na stronach z tym linkiem zastąp go publicznym adresem URL. Jeśli jest ich dużo, sprawdź ustawienie bazowego adresu URL witryny i wyszukaj stary host w treści. Wersję testową zabezpiecz hasłem.</translation>
    </message>
    <message>
        <source>Uncrawlable JavaScript link</source>
        <translation>Link działający tylko przez JavaScript</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages navigate with the script “%1” instead of a regular link.</source>
        <translation>
            <numerusform>%Ln strona używa skryptu „%1” zamiast zwykłego linku.</numerusform>
            <numerusform>%Ln strony używają skryptu „%1” zamiast zwykłego linku.</numerusform>
            <numerusform>%Ln stron używa skryptu „%1” zamiast zwykłego linku.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines do not click, and reliably follow only &lt;a&gt; elements with a URL in href. The target gains nothing from this link, and may go undiscovered if no other leads to it.</source>
        <translation>Wyszukiwarki nie klikają i niezawodnie podążają tylko za elementami &lt;a&gt; z adresem URL w atrybucie href. Strona docelowa nic nie zyskuje na takim linku, a jeśli nie prowadzi do niej inny, może nie zostać wykryta.</translation>
    </message>
    <message>
        <source>If the target should be found in search, use a regular link: &lt;a href=&quot;https://example.com/page/&quot;&gt;Page name&lt;/a&gt;. Buttons for actions, such as adding to the cart or signing out, can stay as they are.</source>
        <translation>Jeśli strona docelowa ma być widoczna w wyszukiwarce, użyj zwykłego linku: &lt;a href=&quot;https://example.com/page/&quot;&gt;Nazwa strony&lt;/a&gt;. Przyciski działań, takich jak dodanie do koszyka czy wylogowanie, mogą zostać bez zmian.</translation>
    </message>
    <message>
        <source>Orphan page</source>
        <translation>Strona osierocona</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages cannot be reached by following links from the home page.</source>
        <translation>
            <numerusform>Do %Ln strony nie można dotrzeć po linkach ze strony głównej.</numerusform>
            <numerusform>Do %Ln stron nie można dotrzeć po linkach ze strony głównej.</numerusform>
            <numerusform>Do %Ln stron nie można dotrzeć po linkach ze strony głównej.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors cannot browse to an orphan page. Search engines may still find it in the sitemap, but without internal links they tend to crawl it less and rank it lower.</source>
        <translation>Użytkownicy nie dotrą do osieroconej strony, przeglądając witrynę. Wyszukiwarki mogą ją znaleźć w mapie witryny, ale bez linków wewnętrznych zwykle rzadziej ją skanują i niżej wyświetlają.</translation>
    </message>
    <message>
        <source>Link to the page from a related page, a category or the menu. If it is obsolete, redirect it to its direct replacement, or return 404 or 410 and remove it from the sitemap. A campaign page that is unlinked on purpose can stay as it is.</source>
        <translation>Dodaj link do niej z powiązanej strony, kategorii lub menu. Jeśli jest nieaktualna, przekieruj ją na bezpośredni odpowiednik albo zwracaj 404 lub 410 i usuń ją z mapy witryny. Strona kampanii celowo pozbawiona linków może zostać bez zmian.</translation>
    </message>
    <message>
        <source>Only nofollow inlinks</source>
        <translation>Tylko linki przychodzące z nofollow</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are linked only with nofollow, so this crawl did not request them.</source>
        <translation>
            <numerusform>Do %Ln adresu URL prowadzą tylko linki z nofollow, więc skanowanie go pominęło.</numerusform>
            <numerusform>Do %Ln adresów URL prowadzą tylko linki z nofollow, więc skanowanie je pominęło.</numerusform>
            <numerusform>Do %Ln adresów URL prowadzą tylko linki z nofollow, więc skanowanie je pominęło.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines generally do not follow such links, so they may never discover the page. That is harmless for sign-in, cart or filter URLs.</source>
        <translation>Wyszukiwarki zazwyczaj nie podążają za takimi linkami, więc mogą nigdy nie wykryć strony. W przypadku logowania, koszyka czy filtrów to nie szkodzi.</translation>
    </message>
    <message>
        <source>High click depth</source>
        <translation>Duża głębokość kliknięć</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are many clicks away from the home page.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona znajduje się wiele kliknięć od strony głównej.</numerusform>
            <numerusform>%Ln indeksowalne strony znajdują się wiele kliknięć od strony głównej.</numerusform>
            <numerusform>%Ln indeksowalnych stron znajduje się wiele kliknięć od strony głównej.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deep pages are harder for visitors to find, and search engines tend to crawl them less often and treat them as less important. This is normal for old archive pages.</source>
        <translation>Głęboko położone strony trudniej znaleźć, a wyszukiwarki zwykle rzadziej je skanują i uznają za mniej ważne. W przypadku starych stron archiwalnych to normalne.</translation>
    </message>
    <message>
        <source>Link to the pages that matter from the home page, a category or another page near the top. In long lists, offer page numbers or subcategories as well as a “Next” link.</source>
        <translation>Dodaj linki do ważnych stron ze strony głównej, kategorii lub innej strony wysoko w strukturze. Na długich listach oprócz linku „Następna” udostępnij numery stron lub podkategorie.</translation>
    </message>
    <message>
        <source>Click depth: %1</source>
        <translation>Głębokość kliknięć: %1</translation>
    </message>
    <message>
        <source>Only one internal inlink</source>
        <translation>Tylko jeden przychodzący link wewnętrzny</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are each linked from only one other page.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona ma link przychodzący tylko z jednej innej strony.</numerusform>
            <numerusform>%Ln indeksowalne strony mają link przychodzący tylko z jednej innej strony.</numerusform>
            <numerusform>%Ln indeksowalnych stron ma link przychodzący tylko z jednej innej strony.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such a page usually has a low link score (internal PageRank), and becomes an orphan page if that link is removed. One link can be enough for a minor page.</source>
        <translation>Taka strona ma zwykle niską moc linków (wewnętrzny PageRank), a po usunięciu tego linku stanie się osierocona. Mniej ważnej stronie jeden link może wystarczyć.</translation>
    </message>
    <message>
        <source>For the pages that you want to rank, add links from related articles, products or categories, with anchor text that describes the page.</source>
        <translation>Do stron, na których pozycjach Ci zależy, dodaj linki z powiązanych artykułów, produktów lub kategorii, z opisowym anchorem.</translation>
    </message>
    <message>
        <source>Dead-end page</source>
        <translation>Strona bez wychodzących linków wewnętrznych</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have no links to other pages of the site.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona nie linkuje do żadnej innej strony witryny.</numerusform>
            <numerusform>%Ln indeksowalne strony nie linkują do żadnej innej strony witryny.</numerusform>
            <numerusform>%Ln indeksowalnych stron nie linkuje do żadnej innej strony witryny.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors who arrive from search have nowhere to go next, and the page passes no link score (internal PageRank) to the rest of the site.</source>
        <translation>Użytkownicy z wyszukiwarki nie mają dokąd przejść dalej, a strona nie przekazuje reszcie witryny mocy linków (wewnętrznego PageRanku).</translation>
    </message>
    <message>
        <source>Add the site’s menu, breadcrumbs or links to related pages. If the page has a menu that a script builds, put its links in the HTML as &lt;a href&gt; elements.</source>
        <translation>Dodaj menu witryny, ścieżkę nawigacji lub linki do powiązanych stron. Jeśli menu tworzy skrypt, umieść jego linki w kodzie HTML jako elementy &lt;a href&gt;.</translation>
    </message>
    <message>
        <source>Too many links on page</source>
        <translation>Zbyt wiele linków na stronie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have more links than the limit set for this audit.</source>
        <translation>
            <numerusform>%Ln strona ma więcej linków, niż wynosi limit ustawiony dla tego audytu.</numerusform>
            <numerusform>%Ln strony mają więcej linków, niż wynosi limit ustawiony dla tego audytu.</numerusform>
            <numerusform>%Ln stron ma więcej linków, niż wynosi limit ustawiony dla tego audytu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each link passes on a smaller share of the page’s link score, and visitors struggle to find the one they need. There is no search penalty for the number alone.</source>
        <translation>Każdy link przekazuje mniejszą część mocy linków strony, a użytkownikom trudno znaleźć ten właściwy. Wyszukiwarki nie karzą za samą liczbę linków.</translation>
    </message>
    <message>
        <source>Shorten the menus, filters and footer that repeat on every page, or split a long list into several pages. Make sure that every page is still linked from somewhere.</source>
        <translation>Skróć menu, filtry i stopkę powtarzane na każdej stronie albo podziel długą listę na kilka stron. Dopilnuj, aby do każdej strony nadal prowadził jakiś link.</translation>
    </message>
    <message>
        <source>Links: %1; the limit is %2</source>
        <translation>Liczba linków: %1; limit to %2</translation>
    </message>
    <message>
        <source>Nofollow internal link</source>
        <translation>Link wewnętrzny z nofollow</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link with nofollow to %1, which is indexable.</source>
        <translation>
            <numerusform>%Ln strona linkuje z nofollow do indeksowalnego adresu URL %1.</numerusform>
            <numerusform>%Ln strony linkują z nofollow do indeksowalnego adresu URL %1.</numerusform>
            <numerusform>%Ln stron linkuje z nofollow do indeksowalnego adresu URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link generally passes no link score (internal PageRank) to the target, and nofollow does not keep the target out of the index.</source>
        <translation>Taki link zazwyczaj nie przekazuje stronie docelowej mocy linków (wewnętrznego PageRanku), a nofollow nie chroni jej przed zindeksowaniem.</translation>
    </message>
    <message>
        <source>Remove rel=&quot;nofollow&quot; from the link, or nofollow from the linking page’s robots meta tag or X-Robots-Tag header. If the target should not be in search, give it noindex, or a canonical to the original if it is a sorted or filtered copy.</source>
        <translation>Usuń rel=&quot;nofollow&quot; z linku albo nofollow z metatagu robots lub nagłówka X-Robots-Tag strony linkującej. Jeśli strona docelowa nie ma trafiać do wyników, ustaw na niej noindex, a gdy jest posortowaną lub przefiltrowaną kopią, link kanoniczny do oryginału.</translation>
    </message>
    <message>
        <source>Missing anchor text</source>
        <translation>Brak tekstu linku</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1 with no anchor text.</source>
        <translation>
            <numerusform>%Ln strona linkuje do %1 bez tekstu linku (anchora).</numerusform>
            <numerusform>%Ln strony linkują do %1 bez tekstu linku (anchora).</numerusform>
            <numerusform>%Ln stron linkuje do %1 bez tekstu linku (anchora).</numerusform>
        </translation>
    </message>
    <message>
        <source>The link tells search engines nothing about its target, and screen reader users cannot tell where it leads.</source>
        <translation>Link nie mówi wyszukiwarkom nic o stronie docelowej, a użytkownicy czytników ekranu nie wiedzą, dokąd prowadzi.</translation>
    </message>
    <message>
        <source>Put descriptive text inside the link. Give a linked image alt text, and a link that is only an icon a label: &lt;a href=&quot;https://example.com/cart/&quot; aria-label=&quot;Shopping cart&quot;&gt;.</source>
        <translation>Umieść w linku opisowy tekst. Do obrazu w linku dodaj tekst alternatywny, a do linku będącego samą ikoną etykietę: &lt;a href=&quot;https://example.com/cart/&quot; aria-label=&quot;Koszyk&quot;&gt;.</translation>
    </message>
    <message>
        <source>Non-descriptive anchor text</source>
        <translation>Nieopisowy tekst linku</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1 with generic anchor text such as “%2”.</source>
        <translation>
            <numerusform>%Ln strona linkuje do %1 ogólnikowym tekstem, np. „%2”.</numerusform>
            <numerusform>%Ln strony linkują do %1 ogólnikowym tekstem, np. „%2”.</numerusform>
            <numerusform>%Ln stron linkuje do %1 ogólnikowym tekstem, np. „%2”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words like “click here” or “read more” tell search engines and screen reader users nothing about the target. It matters little if a descriptive link to the same page stands next to it.</source>
        <translation>Słowa takie jak „kliknij tutaj” czy „więcej” nie mówią nic o stronie docelowej ani wyszukiwarkom, ani użytkownikom czytników ekranu. Ma to małe znaczenie, jeśli obok jest opisowy link do tej samej strony.</translation>
    </message>
    <message>
        <source>Say in the link what the target is: &lt;a href=&quot;https://example.com/delivery/&quot;&gt;Delivery prices&lt;/a&gt;.</source>
        <translation>Napisz w linku, dokąd prowadzi: &lt;a href=&quot;https://example.com/delivery/&quot;&gt;Koszty dostawy&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>“%2” links to %1</source>
        <translation>„%2” prowadzi do %1</translation>
    </message>
    <message>
        <source>Server errors for search engine bots</source>
        <translation>Błędy serwera dla robotów wyszukiwarek</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs returned a 5xx error or 429 on a search engine bot’s latest hit in the logs.</source>
        <translation>
            <numerusform>%Ln adres URL zwrócił błąd 5xx lub 429 przy ostatnim żądaniu robota wyszukiwarki zapisanym w logach.</numerusform>
            <numerusform>%Ln adresy URL zwróciły błąd 5xx lub 429 przy ostatnim żądaniu robota wyszukiwarki zapisanym w logach.</numerusform>
            <numerusform>%Ln adresów URL zwróciło błąd 5xx lub 429 przy ostatnim żądaniu robota wyszukiwarki zapisanym w logach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines crawl more slowly when they get these responses and eventually drop URLs that keep failing, even if visitors rarely see the error.</source>
        <translation>Po takich odpowiedziach wyszukiwarki skanują wolniej, a adresy URL, które stale zawodzą, z czasem usuwają z indeksu, nawet jeśli użytkownicy rzadko widzą błąd.</translation>
    </message>
    <message>
        <source>Returned %2 to %1</source>
        <translation>Robot %1 otrzymał kod %2</translation>
    </message>
    <message>
        <source>Page not crawled by search engines</source>
        <translation>Strona nieskanowana przez wyszukiwarki</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have no hits from search engine bots in the imported logs.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona nie ma w zaimportowanych logach żadnych żądań robotów wyszukiwarek.</numerusform>
            <numerusform>%Ln indeksowalne strony nie mają w zaimportowanych logach żadnych żądań robotów wyszukiwarek.</numerusform>
            <numerusform>%Ln indeksowalnych stron nie ma w zaimportowanych logach żadnych żądań robotów wyszukiwarek.</numerusform>
        </translation>
    </message>
    <message>
        <source>A page that is never crawled is not indexed, and changes to a rarely crawled one reach search results late. A log that covers only a few days, or lacks requests served by a CDN, misses many pages that are fine.</source>
        <translation>Strona, która nigdy nie jest skanowana, nie trafia do indeksu, a zmiany na rzadko skanowanej późno pojawiają się w wynikach. W logu z kilku dni lub bez żądań obsłużonych przez CDN brakuje też wielu stron, z którymi wszystko jest w porządku.</translation>
    </message>
    <message>
        <source>Wasted crawl budget</source>
        <translation>Marnowany budżet indeksowania (crawl budget)</translation>
    </message>
    <message numerus="yes">
        <source>Search engine bots made ten or more requests for each of %Ln URLs that redirect, return a 4xx error or are canonicalized elsewhere.</source>
        <translation>
            <numerusform>Roboty wyszukiwarek co najmniej dziesięć razy pobrały %Ln adres URL z przekierowaniem, błędem 4xx lub tagiem kanonicznym wskazującym inną stronę.</numerusform>
            <numerusform>Roboty wyszukiwarek co najmniej dziesięć razy pobrały %Ln adresy URL z przekierowaniem, błędem 4xx lub tagiem kanonicznym wskazującym inną stronę.</numerusform>
            <numerusform>Roboty wyszukiwarek co najmniej dziesięć razy pobrały %Ln adresów URL z przekierowaniem, błędem 4xx lub tagiem kanonicznym wskazującym inną stronę.</numerusform>
        </translation>
    </message>
    <message>
        <source>On a very large or fast-changing site, these hits can delay the crawling of pages that matter. On a small site they do little harm, and it is normal for bots to revisit old URLs.</source>
        <translation>W bardzo dużej lub szybko zmieniającej się witrynie takie żądania mogą opóźniać skanowanie ważnych stron. W małej niewiele szkodzą, a powroty robotów do starych adresów URL są normalne.</translation>
    </message>
    <message>
        <source>First check that the redirect, error or canonical is intended, and fix it if it is not. If it is, update the internal links and sitemap entries that still name the URL, and leave any redirect in place.</source>
        <translation>Najpierw sprawdź, czy przekierowanie, błąd lub tag kanoniczny są zamierzone, a jeśli nie, popraw je. Jeśli tak, zaktualizuj linki wewnętrzne i wpisy w mapie witryny, które nadal wskazują ten URL, a przekierowanie zostaw.</translation>
    </message>
    <message>
        <source>Bot hits: %1</source>
        <translation>Żądania robotów: %1</translation>
    </message>
    <message>
        <source>Possible orphan page in server logs</source>
        <translation>Możliwa strona osierocona w logach serwera</translation>
    </message>
    <message numerus="yes">
        <source>Search engine bots successfully fetched %Ln URLs that the crawl did not find.</source>
        <translation>
            <numerusform>Roboty wyszukiwarek pomyślnie pobrały %Ln adres URL, którego nie znalazło skanowanie.</numerusform>
            <numerusform>Roboty wyszukiwarek pomyślnie pobrały %Ln adresy URL, których nie znalazło skanowanie.</numerusform>
            <numerusform>Roboty wyszukiwarek pomyślnie pobrały %Ln adresów URL, których nie znalazło skanowanie.</numerusform>
        </translation>
    </message>
    <message>
        <source>These may be orphan pages, with no internal links. Useful ones tend to rank worse without links, and outdated ones can stay in search results unnoticed.</source>
        <translation>Mogą to być strony osierocone, bez linków wewnętrznych. Przydatne strony zwykle zajmują bez linków niższe pozycje, a nieaktualne mogą niezauważone pozostawać w wynikach wyszukiwania.</translation>
    </message>
    <message>
        <source>Bot hits on disallowed URLs</source>
        <translation>Żądania robota do zablokowanych adresów URL</translation>
    </message>
    <message numerus="yes">
        <source>%1 requested %Ln URLs that robots.txt now disallows for it.</source>
        <translation>
            <numerusform>Robot %1 zażądał %Ln adresu URL, który plik robots.txt obecnie dla niego blokuje.</numerusform>
            <numerusform>Robot %1 zażądał %Ln adresów URL, które plik robots.txt obecnie dla niego blokuje.</numerusform>
            <numerusform>Robot %1 zażądał %Ln adresów URL, które plik robots.txt obecnie dla niego blokuje.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rule may be newer than the hits. If it is not, the bot ignores robots.txt, or another client is using its name.</source>
        <translation>Reguła może być nowsza niż te żądania. Jeśli nie jest, robot ignoruje plik robots.txt albo ktoś się pod niego podszywa.</translation>
    </message>
    <message>
        <source>%1, hits: %2</source>
        <translation>%1, liczba żądań: %2</translation>
    </message>
    <message>
        <source>Fake bot traffic</source>
        <translation>Ruch fałszywych robotów</translation>
    </message>
    <message>
        <source>Requests that claim to come from %1 failed verification (IP addresses: %2).</source>
        <translation>Żądania rzekomo pochodzące od robota %1 nie przeszły weryfikacji (liczba adresów IP: %2).</translation>
    </message>
    <message>
        <source>Such requests usually come from scrapers or scanners. They do not affect rankings, but they load the server and inflate the bot hits in your log reports.</source>
        <translation>Takie żądania zwykle wysyłają scrapery lub skanery. Nie wpływają na pozycje, ale obciążają serwer i zawyżają liczbę żądań robotów w raportach z logów.</translation>
    </message>
    <message>
        <source>%1, IP addresses: %2</source>
        <translation>%1, liczba adresów IP: %2</translation>
    </message>
    <message>
        <source>Invalid element in head</source>
        <translation>Nieprawidłowy element w sekcji head</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, “%1” closes the &lt;head&gt; early, with title, meta or link tags still to come.</source>
        <translation>
            <numerusform>Na %Ln stronie „%1” przedwcześnie zamyka sekcję &lt;head&gt;, choć dalej są jeszcze tagi title, meta lub link.</numerusform>
            <numerusform>Na %Ln stronach „%1” przedwcześnie zamyka sekcję &lt;head&gt;, choć dalej są jeszcze tagi title, meta lub link.</numerusform>
            <numerusform>Na %Ln stronach „%1” przedwcześnie zamyka sekcję &lt;head&gt;, choć dalej są jeszcze tagi title, meta lub link.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google stops reading the head at the first invalid element, so a canonical, hreflang or other metadata after it may be ignored.</source>
        <translation>Google przestaje czytać sekcję head na pierwszym nieprawidłowym elemencie, więc może pominąć umieszczone dalej link kanoniczny, hreflang i inne metadane.</translation>
    </message>
    <message>
        <source>In the template, move that element or text into &lt;body&gt;, or at least below all the metadata. The head may contain only title, meta, link, script, style, base, noscript and template elements.</source>
        <translation>W szablonie przenieś ten element lub tekst do &lt;body&gt; albo przynajmniej za wszystkie metadane. Sekcja head może zawierać tylko elementy title, meta, link, script, style, base, noscript i template.</translation>
    </message>
    <message>
        <source>The head ends at %1</source>
        <translation>Sekcję head zamyka %1</translation>
    </message>
    <message>
        <source>Missing viewport meta tag</source>
        <translation>Brak metatagu viewport</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no viewport meta tag.</source>
        <translation>
            <numerusform>%Ln strona nie ma metatagu viewport.</numerusform>
            <numerusform>%Ln strony nie mają metatagu viewport.</numerusform>
            <numerusform>%Ln stron nie ma metatagu viewport.</numerusform>
        </translation>
    </message>
    <message>
        <source>Phones lay the page out at desktop width and shrink it, so the text is too small to read without zooming. Google indexes and evaluates pages as a phone sees them.</source>
        <translation>Telefony układają stronę w szerokości komputerowej i ją pomniejszają, więc tekstu nie da się czytać bez powiększania. Google indeksuje i ocenia strony tak, jak widzi je telefon.</translation>
    </message>
    <message>
        <source>Add &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt; to the head, then check that the layout fits a narrow screen.</source>
        <translation>Dodaj do sekcji head &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt; i sprawdź, czy układ mieści się na wąskim ekranie.</translation>
    </message>
    <message>
        <source>Fixed-width viewport</source>
        <translation>Viewport o stałej szerokości</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages set a fixed width in the viewport meta tag: “%1”.</source>
        <translation>
            <numerusform>%Ln strona ma stałą szerokość w metatagu viewport: „%1”.</numerusform>
            <numerusform>%Ln strony mają stałą szerokość w metatagu viewport: „%1”.</numerusform>
            <numerusform>%Ln stron ma stałą szerokość w metatagu viewport: „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>The layout does not adapt to the screen, so visitors on phones may have to zoom or scroll sideways.</source>
        <translation>Układ nie dopasowuje się do ekranu, więc na telefonie stronę trzeba często powiększać lub przewijać w bok.</translation>
    </message>
    <message>
        <source>Use &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt;, and replace fixed pixel widths in the CSS so that the layout fits a narrow screen.</source>
        <translation>Użyj &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt; i zastąp w CSS stałe szerokości w pikselach, aby układ mieścił się na wąskim ekranie.</translation>
    </message>
    <message>
        <source>Viewport disables zoom</source>
        <translation>Viewport blokuje powiększanie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages disable zooming with the viewport setting “%1”.</source>
        <translation>
            <numerusform>%Ln strona blokuje powiększanie ustawieniem viewport „%1”.</numerusform>
            <numerusform>%Ln strony blokują powiększanie ustawieniem viewport „%1”.</numerusform>
            <numerusform>%Ln stron blokuje powiększanie ustawieniem viewport „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>In browsers that obey the setting, visitors with low vision cannot enlarge the page. This is an accessibility issue rather than a ranking one.</source>
        <translation>W przeglądarkach, które respektują to ustawienie, osoby słabowidzące nie mogą powiększyć strony. To problem z dostępnością, a nie z pozycjami.</translation>
    </message>
    <message>
        <source>Remove user-scalable and maximum-scale from the tag: &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt;.</source>
        <translation>Usuń z tagu user-scalable i maximum-scale: &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt;.</translation>
    </message>
    <message>
        <source>Conflicting charset declarations</source>
        <translation>Sprzeczne deklaracje kodowania</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare one character encoding in the Content-Type header and another in the HTML.</source>
        <translation>
            <numerusform>%Ln strona deklaruje inne kodowanie znaków w nagłówku Content-Type, a inne w kodzie HTML.</numerusform>
            <numerusform>%Ln strony deklarują inne kodowanie znaków w nagłówku Content-Type, a inne w kodzie HTML.</numerusform>
            <numerusform>%Ln stron deklaruje inne kodowanie znaków w nagłówku Content-Type, a inne w kodzie HTML.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers follow the header. If it is the wrong one, accented and non-Latin letters are garbled on the page, and possibly in search results.</source>
        <translation>Przeglądarki kierują się nagłówkiem. Jeśli to on jest błędny, znaki diakrytyczne są zniekształcone na stronie, a czasem także w wynikach wyszukiwania.</translation>
    </message>
    <message>
        <source>Find out which encoding the page is really saved in, and declare it in both places. For UTF-8, send Content-Type: text/html; charset=utf-8 and use &lt;meta charset=&quot;utf-8&quot;&gt;.</source>
        <translation>Ustal, w jakim kodowaniu strona jest naprawdę zapisana, i zadeklaruj je w obu miejscach. Dla UTF-8 wysyłaj Content-Type: text/html; charset=utf-8 i użyj &lt;meta charset=&quot;utf-8&quot;&gt;.</translation>
    </message>
    <message>
        <source>HTTP header: %1; HTML: %2</source>
        <translation>Nagłówek HTTP: %1; HTML: %2</translation>
    </message>
    <message>
        <source>Missing charset declaration</source>
        <translation>Brak deklaracji kodowania</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare no character encoding in either the Content-Type header or the HTML.</source>
        <translation>
            <numerusform>%Ln strona nie deklaruje kodowania znaków ani w nagłówku Content-Type, ani w kodzie HTML.</numerusform>
            <numerusform>%Ln strony nie deklarują kodowania znaków ani w nagłówku Content-Type, ani w kodzie HTML.</numerusform>
            <numerusform>%Ln stron nie deklaruje kodowania znaków ani w nagłówku Content-Type, ani w kodzie HTML.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers and search engines have to guess the encoding, and a wrong guess garbles accented letters and symbols.</source>
        <translation>Przeglądarki i wyszukiwarki muszą zgadywać kodowanie, a pomyłka zniekształca znaki diakrytyczne i symbole.</translation>
    </message>
    <message>
        <source>Save the page as UTF-8 and put &lt;meta charset=&quot;utf-8&quot;&gt; first in the head, within the first 1,024 bytes of the document.</source>
        <translation>Zapisz stronę w UTF-8 i umieść &lt;meta charset=&quot;utf-8&quot;&gt; na początku sekcji head, w pierwszych 1024 bajtach dokumentu.</translation>
    </message>
    <message>
        <source>Missing doctype</source>
        <translation>Brak deklaracji doctype</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no doctype declaration.</source>
        <translation>
            <numerusform>%Ln strona nie ma deklaracji doctype.</numerusform>
            <numerusform>%Ln strony nie mają deklaracji doctype.</numerusform>
            <numerusform>%Ln stron nie ma deklaracji doctype.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers render such a page in quirks mode, which imitates old browsers and can break the layout. It has no direct effect on rankings.</source>
        <translation>Przeglądarki wyświetlają taką stronę w trybie quirks, który naśladuje stare przeglądarki i może psuć układ. Nie wpływa to bezpośrednio na pozycje.</translation>
    </message>
    <message>
        <source>Make &lt;!doctype html&gt; the first line of the template, then check the layout, since it may have relied on quirks mode.</source>
        <translation>Wstaw &lt;!doctype html&gt; w pierwszym wierszu szablonu, a potem sprawdź układ, bo mógł zależeć od trybu quirks.</translation>
    </message>
    <message>
        <source>Page uses a frameset</source>
        <translation>Strona używa ramek frameset</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages are built with the obsolete &lt;frameset&gt; element.</source>
        <translation>
            <numerusform>%Ln strona używa przestarzałego elementu &lt;frameset&gt;.</numerusform>
            <numerusform>%Ln strony używają przestarzałego elementu &lt;frameset&gt;.</numerusform>
            <numerusform>%Ln stron używa przestarzałego elementu &lt;frameset&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>The content lives at the frames’ own URLs, so search engines may index a frame on its own and send visitors to it without the menu. Framesets also work poorly on phones.</source>
        <translation>Treść znajduje się pod osobnymi adresami URL ramek, więc wyszukiwarki mogą zindeksować samą ramkę i kierować do niej użytkowników bez menu. Ramki źle też działają na telefonach.</translation>
    </message>
    <message>
        <source>Give each view its own URL, with the menu and the content in one HTML document. If the frames’ URLs change, redirect each to its new page with a 301.</source>
        <translation>Nadaj każdemu widokowi własny adres URL, z menu i treścią w jednym dokumencie HTML. Jeśli adresy URL ramek się zmienią, przekieruj każdy kodem 301 na jego nową stronę.</translation>
    </message>
    <message>
        <source>Flash or Java applet</source>
        <translation>Flash lub aplet Javy</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages embed the Flash or Java content “%1”.</source>
        <translation>
            <numerusform>%Ln strona osadza obiekt Flash lub Java „%1”.</numerusform>
            <numerusform>%Ln strony osadzają obiekt Flash lub Java „%1”.</numerusform>
            <numerusform>%Ln stron osadza obiekt Flash lub Java „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Current browsers no longer run Flash or Java applets and Google does not index their content, so visitors see an empty space or a fallback message.</source>
        <translation>Współczesne przeglądarki nie uruchamiają już Flasha ani apletów Javy, a Google nie indeksuje ich treści, więc użytkownicy widzą puste miejsce lub komunikat zastępczy.</translation>
    </message>
    <message>
        <source>Replace it with HTML, or with &lt;video src=&quot;https://example.com/film.mp4&quot; controls&gt;&lt;/video&gt; for a video. Remove the element if it is no longer needed.</source>
        <translation>Zastąp go treścią HTML, a w przypadku filmu elementem &lt;video src=&quot;https://example.com/film.mp4&quot; controls&gt;&lt;/video&gt;. Jeśli nie jest już potrzebny, usuń go.</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Szablony</translation>
    </message>
    <message>
        <source>No page has a template yet. Templates are told from the markup when a crawl is analysed.</source>
        <translation>Żadna strona nie ma jeszcze szablonu. Szablony są rozpoznawane po kodzie stron podczas analizy skanowania.</translation>
    </message>
    <message>
        <source>Broken pagination URL</source>
        <translation>Niedziałający URL w paginacji</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages point with rel=&quot;next&quot; or rel=&quot;prev&quot; to %1, which is broken.</source>
        <translation>
            <numerusform>%Ln strona wskazuje w rel=&quot;next&quot; lub rel=&quot;prev&quot; niedziałający URL %1.</numerusform>
            <numerusform>%Ln strony wskazują w rel=&quot;next&quot; lub rel=&quot;prev&quot; niedziałający URL %1.</numerusform>
            <numerusform>%Ln stron wskazuje w rel=&quot;next&quot; lub rel=&quot;prev&quot; niedziałający URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Crawlers that follow these tags reach an error. If the visible pagination uses the same URL, visitors and search engines may not reach the rest of the list.</source>
        <translation>Roboty podążające za tymi tagami trafiają na błąd. Jeśli widoczna paginacja używa tego samego adresu URL, użytkownicy i wyszukiwarki mogą nie dotrzeć do reszty listy.</translation>
    </message>
    <message>
        <source>If that page should exist, restore it or correct the URL in the pagination template. Leave rel=&quot;next&quot; off the last page and rel=&quot;prev&quot; off the first.</source>
        <translation>Jeśli ta strona powinna istnieć, przywróć ją lub popraw URL w szablonie paginacji. Na ostatniej stronie pomiń rel=&quot;next&quot;, a na pierwszej rel=&quot;prev&quot;.</translation>
    </message>
    <message>
        <source>Canonicalized paginated page</source>
        <translation>Niekanoniczna strona paginacji</translation>
    </message>
    <message numerus="yes">
        <source>%Ln paginated pages name the first or another page of their list as canonical.</source>
        <translation>
            <numerusform>%Ln strona paginacji wskazuje jako kanoniczną pierwszą lub inną stronę tej samej listy.</numerusform>
            <numerusform>%Ln strony paginacji wskazują jako kanoniczną pierwszą lub inną stronę tej samej listy.</numerusform>
            <numerusform>%Ln stron paginacji wskazuje jako kanoniczną pierwszą lub inną stronę tej samej listy.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pages of a list are not duplicates. Search engines that accept the canonical crawl the page less often and may miss items that only it links to.</source>
        <translation>Kolejne strony listy nie są duplikatami. Wyszukiwarki, które uwzględnią tag, rzadziej skanują taką stronę i mogą pominąć elementy, do których linkuje tylko ona.</translation>
    </message>
    <message>
        <source>In the list’s template, keep the page number in the canonical. On page 2, use &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/blog/?page=2&quot;&gt;, without any sorting or tracking parameters.</source>
        <translation>W szablonie listy zachowaj numer strony w adresie kanonicznym. Na drugiej stronie podaj &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/blog/?page=2&quot;&gt;, bez parametrów sortowania i śledzenia.</translation>
    </message>
    <message>
        <source>Non-reciprocal pagination tags</source>
        <translation>Brak zwrotnego tagu paginacji</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a rel=&quot;next&quot; or rel=&quot;prev&quot; tag whose target does not point back.</source>
        <translation>
            <numerusform>%Ln strona ma tag rel=&quot;next&quot; lub rel=&quot;prev&quot;, którego cel nie wskazuje z powrotem.</numerusform>
            <numerusform>%Ln strony mają tag rel=&quot;next&quot; lub rel=&quot;prev&quot;, którego cel nie wskazuje z powrotem.</numerusform>
            <numerusform>%Ln stron ma tag rel=&quot;next&quot; lub rel=&quot;prev&quot;, którego cel nie wskazuje z powrotem.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google no longer uses these tags, so this does not affect rankings there. Other search engines may read them as a hint and get the order of the pages wrong.</source>
        <translation>Google nie używa już tych tagów, więc nie wpływa to na pozycje w tej wyszukiwarce. Inne mogą traktować je jako wskazówkę i błędnie ustalić kolejność stron.</translation>
    </message>
    <message>
        <source>Make the tags match in the pagination template: if page 1 has rel=&quot;next&quot; to page 2, page 2 needs rel=&quot;prev&quot; to exactly page 1’s URL. A common mistake is to point back to ?page=1 when the first page has no parameter.</source>
        <translation>Uzgodnij tagi w szablonie paginacji: jeśli pierwsza strona ma rel=&quot;next&quot; do drugiej, druga potrzebuje rel=&quot;prev&quot; z dokładnym adresem URL pierwszej. Częsty błąd to wskazanie ?page=1, gdy pierwsza strona nie ma parametru.</translation>
    </message>
    <message>
        <source>Pagination without crawlable links</source>
        <translation>Paginacja bez linków dla robotów</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages name a next or previous page in a &lt;link&gt; tag but have no ordinary link to it.</source>
        <translation>
            <numerusform>%Ln strona wskazuje następną lub poprzednią stronę w tagu &lt;link&gt;, ale nie ma do niej zwykłego linku.</numerusform>
            <numerusform>%Ln strony wskazują następną lub poprzednią stronę w tagu &lt;link&gt;, ale nie mają do niej zwykłego linku.</numerusform>
            <numerusform>%Ln stron wskazuje następną lub poprzednią stronę w tagu &lt;link&gt;, ale nie ma do niej zwykłego linku.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google no longer uses rel=&quot;next&quot; and rel=&quot;prev&quot;, and it does not click “Load more” buttons. Unless something else links to the later pages, it may not find the items on them.</source>
        <translation>Google nie używa już rel=&quot;next&quot; ani rel=&quot;prev&quot; i nie klika przycisków „Wczytaj więcej”. Jeśli do dalszych stron nie prowadzą inne linki, może nie znaleźć ich zawartości.</translation>
    </message>
    <message>
        <source>Add ordinary links to the pagination, such as &lt;a href=&quot;/blog/?page=2&quot;&gt;Next&lt;/a&gt;. Keep them in the HTML even if you use infinite scroll or a “Load more” button.</source>
        <translation>Dodaj do paginacji zwykłe linki, np. &lt;a href=&quot;/blog/?page=2&quot;&gt;Następna&lt;/a&gt;. Zostaw je w kodzie HTML, nawet jeśli używasz nieskończonego przewijania lub przycisku „Wczytaj więcej”.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect in a loop and never reach a page.</source>
        <translation>
            <numerusform>%Ln adres URL przekierowuje w pętli i nigdy nie prowadzi do strony.</numerusform>
            <numerusform>%Ln adresy URL przekierowują w pętli i nigdy nie prowadzą do strony.</numerusform>
            <numerusform>%Ln adresów URL przekierowuje w pętli i nigdy nie prowadzi do strony.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors get a “too many redirects” error, and search engines have nothing to index.</source>
        <translation>Użytkownicy widzą błąd „zbyt wiele przekierowań”, a wyszukiwarki nie mają czego zindeksować.</translation>
    </message>
    <message>
        <source>Find the rules that undo each other, such as one that adds a trailing slash or www and another that removes it, and keep only one. Check the CDN, the web server and the CMS; behind a proxy, make sure that the application knows the request came over HTTPS.</source>
        <translation>Znajdź reguły, które wzajemnie się znoszą, np. gdy jedna dodaje końcowy ukośnik lub www, a druga je usuwa, i zostaw tylko jedną. Sprawdź CDN, serwer WWW i CMS; za serwerem proxy upewnij się, że aplikacja rozpoznaje żądania HTTPS.</translation>
    </message>
    <message>
        <source>Missing or invalid redirect target</source>
        <translation>Brak prawidłowego celu przekierowania</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect without a valid target URL.</source>
        <translation>
            <numerusform>%Ln adres URL przekierowuje bez prawidłowego docelowego adresu URL.</numerusform>
            <numerusform>%Ln adresy URL przekierowują bez prawidłowego docelowego adresu URL.</numerusform>
            <numerusform>%Ln adresów URL przekierowuje bez prawidłowego docelowego adresu URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers and search engines have nowhere to go, so visitors get an error or an empty page and nothing is indexed.</source>
        <translation>Przeglądarki i wyszukiwarki nie mają dokąd przejść, więc użytkownicy widzą błąd lub pustą stronę i nic nie trafia do indeksu.</translation>
    </message>
    <message>
        <source>Correct the redirect rule so that it sends a valid URL: Location: https://example.com/new-page/. If the page has been removed and has no replacement, return 404 or 410 instead.</source>
        <translation>Popraw regułę przekierowania, aby wysyłała prawidłowy adres URL: Location: https://example.com/new-page/. Jeśli stronę usunięto i nie ma odpowiednika, zwracaj zamiast tego 404 lub 410.</translation>
    </message>
    <message>
        <source>Broken redirect</source>
        <translation>Niedziałające przekierowanie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect to a page that returns an error.</source>
        <translation>
            <numerusform>%Ln adres URL przekierowuje na stronę, która zwraca błąd.</numerusform>
            <numerusform>%Ln adresy URL przekierowują na stronę, która zwraca błąd.</numerusform>
            <numerusform>%Ln adresów URL przekierowuje na stronę, która zwraca błąd.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors end up on an error page. If the error persists, the rankings and backlinks that the old URL had earned benefit no page.</source>
        <translation>Użytkownicy trafiają na stronę błędu. Jeśli błąd się utrzyma, żadna strona nie skorzysta z pozycji i linków zdobytych przez stary adres URL.</translation>
    </message>
    <message>
        <source>Restore the target if it should exist, or change the redirect to the working page that replaces the old one. If there is no replacement, remove the redirect, let the old URL return 404 or 410, and remove the links to it.</source>
        <translation>Przywróć stronę docelową, jeśli powinna istnieć, albo przekieruj na działającą stronę, która zastępuje starą. Jeśli odpowiednika nie ma, usuń przekierowanie, zwracaj pod starym adresem URL kod 404 lub 410 i usuń prowadzące do niego linki.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs go through two or more redirects in a row.</source>
        <translation>
            <numerusform>%Ln adres URL prowadzi przez co najmniej dwa przekierowania z rzędu.</numerusform>
            <numerusform>%Ln adresy URL prowadzą przez co najmniej dwa przekierowania z rzędu.</numerusform>
            <numerusform>%Ln adresów URL prowadzi przez co najmniej dwa przekierowania z rzędu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each hop adds a request and delays the page. A short chain does little harm to rankings, but search engines give up on long ones; Googlebot follows up to 10 hops.</source>
        <translation>Każdy krok to dodatkowe żądanie i opóźnienie. Krótki łańcuch niewiele szkodzi pozycjom, ale długie wyszukiwarki porzucają; Googlebot podąża najwyżej za 10 przekierowaniami.</translation>
    </message>
    <message>
        <source>Change the first redirect so that it points straight to the final URL, and keep the later ones for links that still use them. Where you can, handle HTTPS, www and the trailing slash in a single rule.</source>
        <translation>Zmień pierwsze przekierowanie tak, aby prowadziło od razu na końcowy adres URL, a kolejne zostaw dla linków, które nadal z nich korzystają. W miarę możliwości obsłuż HTTPS, www i końcowy ukośnik jedną regułą.</translation>
    </message>
    <message>
        <source>Redirect to the home page</source>
        <translation>Przekierowanie na stronę główną</translation>
    </message>
    <message>
        <source>Google may treat such a redirect as a soft 404, so the old page’s rankings are not carried over. Visitors do not find what they came for.</source>
        <translation>Google może uznać takie przekierowanie za pozorny błąd 404 (soft 404), więc pozycje starej strony nie zostaną przeniesione. Użytkownicy nie znajdują tego, po co przyszli.</translation>
    </message>
    <message>
        <source>Redirect each URL to the page that replaces it, or return 404 or 410 if there is none. Keep the redirect only where the content has really moved to the home page.</source>
        <translation>Przekieruj każdy adres URL na stronę, która go zastępuje, a jeśli takiej nie ma, zwracaj 404 lub 410. Zostaw przekierowanie tylko tam, gdzie treść naprawdę przeniesiono na stronę główną.</translation>
    </message>
    <message>
        <source>HTTPS to HTTP redirect</source>
        <translation>Przekierowanie z HTTPS na HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect from HTTPS to HTTP.</source>
        <translation>
            <numerusform>%Ln adres URL przekierowuje z HTTPS na HTTP.</numerusform>
            <numerusform>%Ln adresy URL przekierowują z HTTPS na HTTP.</numerusform>
            <numerusform>%Ln adresów URL przekierowuje z HTTPS na HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>At least one request travels unencrypted, where it can be read or altered. If the redirect ends on HTTP, search engines are also steered towards the insecure URL.</source>
        <translation>Co najmniej jedno żądanie jest przesyłane bez szyfrowania, więc można je podejrzeć lub zmienić. Jeśli przekierowanie kończy się na HTTP, kieruje na niezabezpieczony adres URL także wyszukiwarki.</translation>
    </message>
    <message>
        <source>Change the rule to point to the https:// URL, after checking that it does not redirect back. Behind a proxy or CDN, send X-Forwarded-Proto: https and set the application to trust it.</source>
        <translation>Zmień cel reguły na adres URL z https://, sprawdzając wcześniej, czy nie przekierowuje on z powrotem. Za serwerem proxy lub CDN wysyłaj X-Forwarded-Proto: https i skonfiguruj aplikację tak, aby ufała temu nagłówkowi.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return a temporary redirect, such as 302 or 307.</source>
        <translation>
            <numerusform>%Ln adres URL zwraca przekierowanie tymczasowe, np. 302 lub 307.</numerusform>
            <numerusform>%Ln adresy URL zwracają przekierowanie tymczasowe, np. 302 lub 307.</numerusform>
            <numerusform>%Ln adresów URL zwraca przekierowanie tymczasowe, np. 302 lub 307.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines may keep showing the old URL in results instead of the target. That is what you want for a sign-in page, a language choice or a short-lived change.</source>
        <translation>Wyszukiwarki mogą nadal pokazywać w wynikach stary adres URL zamiast docelowego. Przy logowaniu, wyborze języka lub krótkotrwałej zmianie jest to pożądane.</translation>
    </message>
    <message>
        <source>If the page has moved for good, return 301 or 308 instead. Otherwise leave the redirect as it is.</source>
        <translation>Jeśli stronę przeniesiono na stałe, zwracaj 301 lub 308. W przeciwnym razie zostaw przekierowanie bez zmian.</translation>
    </message>
    <message>
        <source>Meta refresh redirect</source>
        <translation>Przekierowanie meta refresh</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect with a meta refresh tag or a Refresh header.</source>
        <translation>
            <numerusform>%Ln adres URL przekierowuje za pomocą tagu meta refresh lub nagłówka Refresh.</numerusform>
            <numerusform>%Ln adresy URL przekierowują za pomocą tagu meta refresh lub nagłówka Refresh.</numerusform>
            <numerusform>%Ln adresów URL przekierowuje za pomocą tagu meta refresh lub nagłówka Refresh.</numerusform>
        </translation>
    </message>
    <message>
        <source>The browser has to load the old page first, which is slower than a server redirect. Google treats an instant refresh as permanent and a delayed one as temporary, but other search engines may read it differently.</source>
        <translation>Przeglądarka musi najpierw wczytać starą stronę, co trwa dłużej niż przekierowanie po stronie serwera. Google traktuje natychmiastowe odświeżenie jako przekierowanie trwałe, a opóźnione jako tymczasowe, ale inne wyszukiwarki mogą je rozumieć inaczej.</translation>
    </message>
    <message>
        <source>For a permanent move, have the server return 301 with the new URL in the Location header. If your hosting cannot do that, use a delay of 0: &lt;meta http-equiv=&quot;refresh&quot; content=&quot;0; url=https://example.com/new-page/&quot;&gt;.</source>
        <translation>Przy trwałym przeniesieniu zwracaj z serwera kod 301 z nowym adresem URL w nagłówku Location. Jeśli hosting na to nie pozwala, ustaw zerowe opóźnienie: &lt;meta http-equiv=&quot;refresh&quot; content=&quot;0; url=https://example.com/new-page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>Redirect to non-indexable page</source>
        <translation>Przekierowanie na nieindeksowalną stronę</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs permanently redirect to %1, which is noindex or blocked by robots.txt.</source>
        <translation>
            <numerusform>%Ln adres URL trwale przekierowuje na adres %1, który ma noindex lub jest zablokowany w robots.txt.</numerusform>
            <numerusform>%Ln adresy URL trwale przekierowują na adres %1, który ma noindex lub jest zablokowany w robots.txt.</numerusform>
            <numerusform>%Ln adresów URL trwale przekierowuje na adres %1, który ma noindex lub jest zablokowany w robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The old URL drops out of search results and the target cannot take its place, so any search traffic that it had is lost.</source>
        <translation>Stary adres URL wypada z wyników wyszukiwania, a docelowy nie może go zastąpić, więc dotychczasowy ruch z wyszukiwarek przepada.</translation>
    </message>
    <message>
        <source>If the target should be in search, remove its noindex or the robots.txt rule that blocks it. If the redirect points to the wrong page, change it to the right one. A redirect to a private page, such as a sign-in form, can stay.</source>
        <translation>Jeśli strona docelowa ma być w wynikach, usuń z niej noindex lub blokującą ją regułę w robots.txt. Jeśli przekierowanie prowadzi na niewłaściwą stronę, popraw je. Przekierowanie na stronę prywatną, np. logowania, może zostać.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, which redirects to %2.</source>
        <translation>
            <numerusform>%Ln strona linkuje do adresu URL %1, który przekierowuje na %2.</numerusform>
            <numerusform>%Ln strony linkują do adresu URL %1, który przekierowuje na %2.</numerusform>
            <numerusform>%Ln stron linkuje do adresu URL %1, który przekierowuje na %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every click costs visitors and search engines an extra request. The effect on rankings is small, since a permanent redirect passes its signals on.</source>
        <translation>Każde kliknięcie oznacza dla użytkowników i wyszukiwarek dodatkowe żądanie. Wpływ na pozycje jest niewielki, bo trwałe przekierowanie przekazuje sygnały dalej.</translation>
    </message>
    <message>
        <source>On the linking pages, or in the menu or template they share, replace the link with the final URL, and keep the redirect for outside links. Leave the link alone if the redirect depends on the visitor, as with sign-in or language selection.</source>
        <translation>Na stronach linkujących lub we wspólnym menu czy szablonie zastąp link końcowym adresem URL, a przekierowanie zostaw dla linków z zewnątrz. Nie zmieniaj linku, jeśli przekierowanie zależy od użytkownika, np. przy logowaniu lub wyborze języka.</translation>
    </message>
    <message>
        <source>%1 redirects to %2</source>
        <translation>%1 przekierowuje na %2</translation>
    </message>
    <message>
        <source>Redirected page resource</source>
        <translation>Przekierowany zasób strony</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load the resource %1, which redirects to %2.</source>
        <translation>
            <numerusform>%Ln strona wczytuje zasób %1, który przekierowuje na %2.</numerusform>
            <numerusform>%Ln strony wczytują zasób %1, który przekierowuje na %2.</numerusform>
            <numerusform>%Ln stron wczytuje zasób %1, który przekierowuje na %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The browser needs an extra request before it gets the file. For a style sheet or a blocking script, that delays the display of the whole page.</source>
        <translation>Przeglądarka potrzebuje dodatkowego żądania, zanim pobierze plik. W przypadku arkusza stylów lub blokującego skryptu opóźnia to wyświetlenie całej strony.</translation>
    </message>
    <message>
        <source>Put the final URL in the src or href on these pages, or in the template they share. Keep the original if the redirect is there to pick the current version of the file or a temporary signed URL.</source>
        <translation>Na tych stronach lub w ich wspólnym szablonie podaj w src lub href końcowy adres URL. Zostaw dotychczasowy, jeśli przekierowanie wybiera aktualną wersję pliku lub tymczasowy podpisany adres URL.</translation>
    </message>
    <message>
        <source>External link to a redirect</source>
        <translation>Link zewnętrzny do przekierowania</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1 on another site, which permanently redirects to %2.</source>
        <translation>
            <numerusform>%Ln strona linkuje do zewnętrznego adresu URL %1, który trwale przekierowuje na %2.</numerusform>
            <numerusform>%Ln strony linkują do zewnętrznego adresu URL %1, który trwale przekierowuje na %2.</numerusform>
            <numerusform>%Ln stron linkuje do zewnętrznego adresu URL %1, który trwale przekierowuje na %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link still works and does not harm rankings, but the other site may drop the redirect, or it may now lead to something else.</source>
        <translation>Link nadal działa i nie szkodzi pozycjom, ale tamta witryna może usunąć przekierowanie albo może ono już prowadzić do innej treści.</translation>
    </message>
    <message>
        <source>Open the new URL and, if it is still the content you meant, link to it directly; otherwise replace or remove the link. Leave affiliate links and permanent identifiers such as DOIs as they are.</source>
        <translation>Otwórz nowy adres URL i jeśli to nadal właściwa treść, linkuj bezpośrednio do niego; w przeciwnym razie zastąp lub usuń link. Linki afiliacyjne i trwałe identyfikatory, takie jak DOI, zostaw bez zmian.</translation>
    </message>
    <message>
        <source>Noindex removed by JavaScript</source>
        <translation>JavaScript usuwa noindex</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a noindex in the HTML that a script then removes.</source>
        <translation>
            <numerusform>%Ln strona ma w kodzie HTML dyrektywę noindex, którą potem usuwa skrypt.</numerusform>
            <numerusform>%Ln strony mają w kodzie HTML dyrektywę noindex, którą potem usuwa skrypt.</numerusform>
            <numerusform>%Ln stron ma w kodzie HTML dyrektywę noindex, którą potem usuwa skrypt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google may skip rendering when the HTML says noindex, so the script never runs and the page stays out of search results.</source>
        <translation>Gdy HTML zawiera noindex, Google może pominąć renderowanie. Skrypt się wtedy nie uruchomi, a strona nie trafi do wyników wyszukiwania.</translation>
    </message>
    <message>
        <source>If the page should be indexed, remove &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt; from the HTML that the server sends. If it should not, stop the script from removing the tag.</source>
        <translation>Jeśli strona ma być indeksowana, usuń &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt; z kodu HTML wysyłanego przez serwer. Jeśli nie, zmień skrypt tak, aby nie usuwał tego tagu.</translation>
    </message>
    <message>
        <source>Canonical changed by JavaScript</source>
        <translation>JavaScript zmienia kanoniczny URL</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, a script changes or removes the canonical URL given in the HTML.</source>
        <translation>
            <numerusform>Na %Ln stronie skrypt zmienia lub usuwa kanoniczny URL podany w kodzie HTML.</numerusform>
            <numerusform>Na %Ln stronach skrypt zmienia lub usuwa kanoniczny URL podany w kodzie HTML.</numerusform>
            <numerusform>Na %Ln stronach skrypt zmienia lub usuwa kanoniczny URL podany w kodzie HTML.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines see one canonical before rendering and another, or none, after it. They may index a URL that you did not intend.</source>
        <translation>Wyszukiwarki widzą jeden kanoniczny URL przed renderowaniem, a po nim inny lub żaden. Mogą więc zaindeksować inny URL, niż chcesz.</translation>
    </message>
    <message>
        <source>Decide which URL is right and send it in the HTML: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Then make the script leave the tag alone, or set the same URL.</source>
        <translation>Ustal właściwy URL i podaj go w kodzie HTML: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Skrypt powinien zostawiać ten tag bez zmian albo ustawiać ten sam URL.</translation>
    </message>
    <message>
        <source>Canonical in the HTML: %1</source>
        <translation>Kanoniczny URL w HTML: %1</translation>
    </message>
    <message>
        <source>Rendering request blocked by robots.txt</source>
        <translation>Robots.txt blokuje żądanie podczas renderowania</translation>
    </message>
    <message numerus="yes">
        <source>During rendering, %Ln pages request %1, which robots.txt blocks.</source>
        <translation>
            <numerusform>%Ln strona podczas renderowania pobiera zasób %1, zablokowany w robots.txt.</numerusform>
            <numerusform>%Ln strony podczas renderowania pobierają zasób %1, zablokowany w robots.txt.</numerusform>
            <numerusform>%Ln stron podczas renderowania pobiera zasób %1, zablokowany w robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines render the page without the blocked file or API response, so any content that depends on it is not indexed. This is harmless if the request only serves tracking or a shopping cart.</source>
        <translation>Wyszukiwarki renderują stronę bez zablokowanego pliku lub odpowiedzi API, więc zależna od nich treść nie jest indeksowana. Nie szkodzi to, jeśli żądanie służy tylko do analityki lub obsługi koszyka.</translation>
    </message>
    <message>
        <source>If the page needs this URL to show its content, narrow the Disallow rule in robots.txt or add a more specific rule to the same group, such as Allow: /api/products/.</source>
        <translation>Jeśli strona potrzebuje tego zasobu do wyświetlenia treści, zawęź regułę Disallow w robots.txt albo dodaj w tej samej grupie dokładniejszą regułę, np. Allow: /api/products/.</translation>
    </message>
    <message>
        <source>Failed request during rendering</source>
        <translation>Nieudane żądanie podczas renderowania</translation>
    </message>
    <message numerus="yes">
        <source>During rendering, %Ln pages request %1, which fails to load.</source>
        <translation>
            <numerusform>%Ln strona podczas renderowania próbuje pobrać zasób %1, który się nie wczytuje.</numerusform>
            <numerusform>%Ln strony podczas renderowania próbują pobrać zasób %1, który się nie wczytuje.</numerusform>
            <numerusform>%Ln stron podczas renderowania próbuje pobrać zasób %1, który się nie wczytuje.</numerusform>
        </translation>
    </message>
    <message>
        <source>Content or features that depend on this request may be missing, both for visitors and for search engines that render the page.</source>
        <translation>Treści lub funkcji zależnych od tego żądania mogą nie zobaczyć ani użytkownicy, ani wyszukiwarki renderujące stronę.</translation>
    </message>
    <message>
        <source>Open the page with the Network tab of the browser’s developer tools to see which script sends the request. Correct the URL in that script, or restore the file or API endpoint.</source>
        <translation>Otwórz stronę z kartą Sieć w narzędziach deweloperskich i sprawdź, który skrypt wysyła żądanie. Popraw URL w tym skrypcie albo przywróć plik lub punkt końcowy API.</translation>
    </message>
    <message>
        <source>Page rendering failed</source>
        <translation>Błąd renderowania strony</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages hung or crashed the browser during rendering.</source>
        <translation>
            <numerusform>Podczas renderowania %Ln strony przeglądarka zawiesiła się lub uległa awarii.</numerusform>
            <numerusform>Podczas renderowania %Ln stron przeglądarka zawiesiła się lub uległa awarii.</numerusform>
            <numerusform>Podczas renderowania %Ln stron przeglądarka zawiesiła się lub uległa awarii.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the same happens to search engines, they may index only the initial HTML. The page may also freeze for visitors.</source>
        <translation>Jeśli to samo spotka wyszukiwarki, mogą zaindeksować tylko początkowy kod HTML. Strona może się też zawieszać użytkownikom.</translation>
    </message>
    <message>
        <source>JavaScript redirect</source>
        <translation>Przekierowanie JavaScript</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use JavaScript to redirect or to change the URL on loading.</source>
        <translation>
            <numerusform>%Ln strona podczas wczytywania przekierowuje lub zmienia URL za pomocą JavaScriptu.</numerusform>
            <numerusform>%Ln strony podczas wczytywania przekierowują lub zmieniają URL za pomocą JavaScriptu.</numerusform>
            <numerusform>%Ln stron podczas wczytywania przekierowuje lub zmienia URL za pomocą JavaScriptu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines notice the new URL only if they render the page. Other crawlers stay on the old one, and visitors may wait for two pages to load.</source>
        <translation>Wyszukiwarki zauważą nowy URL tylko wtedy, gdy wyrenderują stronę. Inne roboty zostają przy starym, a użytkownicy mogą czekać na wczytanie dwóch stron.</translation>
    </message>
    <message>
        <source>If the page has moved for good, redirect it on the server with status 301 or 308, and link straight to the new URL. A redirect that depends on the visitor, such as to a login page, should be temporary (302).</source>
        <translation>Jeśli strona została przeniesiona na stałe, przekieruj ją na serwerze kodem 301 lub 308 i linkuj bezpośrednio do nowego adresu URL. Przekierowanie zależne od użytkownika, np. do logowania, powinno być tymczasowe (302).</translation>
    </message>
    <message>
        <source>Noindex added by JavaScript</source>
        <translation>JavaScript dodaje noindex</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, a script adds a noindex that is not in the HTML.</source>
        <translation>
            <numerusform>Na %Ln stronie skrypt dodaje dyrektywę noindex, której nie ma w kodzie HTML.</numerusform>
            <numerusform>Na %Ln stronach skrypt dodaje dyrektywę noindex, której nie ma w kodzie HTML.</numerusform>
            <numerusform>Na %Ln stronach skrypt dodaje dyrektywę noindex, której nie ma w kodzie HTML.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines that render the page drop it from their results, while the others may still index it. This is normal for the “not found” view of a single-page app.</source>
        <translation>Wyszukiwarki renderujące stronę usuną ją z wyników, a pozostałe mogą ją nadal indeksować. To normalne w widoku „nie znaleziono” aplikacji SPA.</translation>
    </message>
    <message>
        <source>If the page should be indexed, find out why the script adds the tag; a failed API request is a common cause. If it should not, send &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt; in the HTML where you can.</source>
        <translation>Jeśli strona ma być indeksowana, ustal, dlaczego skrypt dodaje ten tag; częstą przyczyną jest nieudane żądanie do API. Jeśli nie, w miarę możliwości wysyłaj &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt; w kodzie HTML.</translation>
    </message>
    <message>
        <source>Canonical only in rendered HTML</source>
        <translation>Kanoniczny URL dopiero po renderowaniu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a canonical tag only after JavaScript runs.</source>
        <translation>
            <numerusform>%Ln strona ma tag canonical dopiero po wykonaniu JavaScriptu.</numerusform>
            <numerusform>%Ln strony mają tag canonical dopiero po wykonaniu JavaScriptu.</numerusform>
            <numerusform>%Ln stron ma tag canonical dopiero po wykonaniu JavaScriptu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google reads a canonical added by JavaScript, but only once it renders the page. Search engines that do not render it choose a canonical themselves.</source>
        <translation>Google odczytuje tag canonical dodany przez JavaScript, ale dopiero po wyrenderowaniu strony. Wyszukiwarki, które jej nie renderują, same wybierają kanoniczny URL.</translation>
    </message>
    <message>
        <source>Send the same tag in the &lt;head&gt; of the server’s HTML: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Make sure that the script does not then add a second one.</source>
        <translation>Wysyłaj ten sam tag z serwera w sekcji &lt;head&gt;: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Upewnij się, że skrypt nie dodaje potem drugiego.</translation>
    </message>
    <message>
        <source>Title changed by JavaScript</source>
        <translation>JavaScript zmienia tytuł strony</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, a script sets or changes the title.</source>
        <translation>
            <numerusform>Na %Ln stronie skrypt ustawia lub zmienia tytuł.</numerusform>
            <numerusform>Na %Ln stronach skrypt ustawia lub zmienia tytuł.</numerusform>
            <numerusform>Na %Ln stronach skrypt ustawia lub zmienia tytuł.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google can use the rendered title, but link previews and crawlers that do not run JavaScript see only what is in the HTML.</source>
        <translation>Google może użyć wyrenderowanego tytułu, ale podglądy linków i roboty niewykonujące JavaScriptu widzą tylko to, co jest w kodzie HTML.</translation>
    </message>
    <message>
        <source>Send each page’s final title in the &lt;title&gt; element of the server’s HTML.</source>
        <translation>Wysyłaj ostateczny tytuł każdej strony już z serwera, w elemencie &lt;title&gt;.</translation>
    </message>
    <message>
        <source>Title in the HTML: “%1”</source>
        <translation>Tytuł w HTML: „%1”</translation>
    </message>
    <message>
        <source>Most content loaded by JavaScript</source>
        <translation>Większość treści wczytuje JavaScript</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, more than half of the text appears only after JavaScript runs.</source>
        <translation>
            <numerusform>Na %Ln stronie ponad połowa tekstu pojawia się dopiero po wykonaniu JavaScriptu.</numerusform>
            <numerusform>Na %Ln stronach ponad połowa tekstu pojawia się dopiero po wykonaniu JavaScriptu.</numerusform>
            <numerusform>Na %Ln stronach ponad połowa tekstu pojawia się dopiero po wykonaniu JavaScriptu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google indexes this text once it renders the page. Crawlers that do not run JavaScript, including most AI bots, never see it.</source>
        <translation>Google zaindeksuje ten tekst po wyrenderowaniu strony. Roboty niewykonujące JavaScriptu, w tym większość botów AI, nigdy go nie zobaczą.</translation>
    </message>
    <message>
        <source>Put the main content in the HTML with server-side rendering or static generation. Widgets that need not appear in search, such as a chat, can stay in JavaScript.</source>
        <translation>Umieść główną treść w kodzie HTML, stosując renderowanie po stronie serwera lub generowanie statyczne. Widżety zbędne w wyszukiwarce, np. czat, mogą pozostać w JavaScripcie.</translation>
    </message>
    <message>
        <source>Links added by JavaScript</source>
        <translation>Linki dodane przez JavaScript</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have links that appear only after JavaScript runs.</source>
        <translation>
            <numerusform>%Ln strona ma linki, które pojawiają się dopiero po wykonaniu JavaScriptu.</numerusform>
            <numerusform>%Ln strony mają linki, które pojawiają się dopiero po wykonaniu JavaScriptu.</numerusform>
            <numerusform>%Ln stron ma linki, które pojawiają się dopiero po wykonaniu JavaScriptu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines find these links only after rendering, and crawlers that do not run JavaScript miss them. This matters mainly when no other link leads to the same pages.</source>
        <translation>Wyszukiwarki znajdują te linki dopiero po renderowaniu, a roboty niewykonujące JavaScriptu je pomijają. Ma to znaczenie głównie wtedy, gdy do stron docelowych nie prowadzi żaden inny link.</translation>
    </message>
    <message>
        <source>Put menus, pagination and other important links in the server’s HTML, such as &lt;a href=&quot;/products/&quot;&gt;Products&lt;/a&gt;.</source>
        <translation>Menu, paginację i inne ważne linki wysyłaj z serwera w kodzie HTML, np. &lt;a href=&quot;/products/&quot;&gt;Produkty&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Links added: %1</source>
        <translation>Dodane linki: %1</translation>
    </message>
    <message>
        <source>JavaScript console error</source>
        <translation>Błąd JavaScriptu w konsoli</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages report the JavaScript error “%1”.</source>
        <translation>
            <numerusform>%Ln strona zgłasza błąd JavaScriptu „%1”.</numerusform>
            <numerusform>%Ln strony zgłaszają błąd JavaScriptu „%1”.</numerusform>
            <numerusform>%Ln stron zgłasza błąd JavaScriptu „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>An error does not affect rankings by itself, but it can stop a script before it adds content or links.</source>
        <translation>Sam błąd nie wpływa na pozycje, ale może zatrzymać skrypt, zanim ten doda treść lub linki.</translation>
    </message>
    <message>
        <source>Open the page with the browser’s developer console, which shows the file and line of the error. Fix that script, or update the plugin that it comes from.</source>
        <translation>Otwórz stronę z konsolą deweloperską przeglądarki, która wskaże plik i wiersz z błędem. Popraw skrypt albo zaktualizuj wtyczkę, z której pochodzi.</translation>
    </message>
    <message>
        <source>POST or similar request not sent</source>
        <translation>Wstrzymane żądanie POST lub podobne</translation>
    </message>
    <message>
        <source>Broken link</source>
        <translation>Niedziałający link</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, which is broken (status %2).</source>
        <translation>
            <numerusform>%Ln strona linkuje do niedziałającego adresu URL %1 (kod %2).</numerusform>
            <numerusform>%Ln strony linkują do niedziałającego adresu URL %1 (kod %2).</numerusform>
            <numerusform>%Ln stron linkuje do niedziałającego adresu URL %1 (kod %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors who follow the link get an error, and search engines reach a dead end. A broken internal link also passes no link value to the page that it was meant for.</source>
        <translation>Użytkownicy po kliknięciu widzą błąd, a wyszukiwarki trafiają w ślepy zaułek. Niedziałający link wewnętrzny nie przekazuje też mocy stronie, do której miał prowadzić.</translation>
    </message>
    <message>
        <source>Correct or remove the link on the pages that contain it, or once in their shared template. If the target is your own page, restore it or, if it has moved, redirect it with 301 to its direct replacement.</source>
        <translation>Popraw lub usuń link na stronach, które go zawierają, albo raz w ich wspólnym szablonie. Jeśli celem jest Twoja strona, przywróć ją, a jeśli została przeniesiona, przekieruj ją kodem 301 na jej bezpośredni odpowiednik.</translation>
    </message>
    <message>
        <source>Broken image</source>
        <translation>Niedziałający obraz</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the image %1, which does not load (status %2).</source>
        <translation>
            <numerusform>%Ln strona używa obrazu %1, który się nie wczytuje (kod %2).</numerusform>
            <numerusform>%Ln strony używają obrazu %1, który się nie wczytuje (kod %2).</numerusform>
            <numerusform>%Ln stron używa obrazu %1, który się nie wczytuje (kod %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors see a gap or a broken-image icon, and the image cannot appear in image search.</source>
        <translation>Użytkownicy widzą puste miejsce lub ikonę brakującego obrazu, a obraz nie może pojawić się w wyszukiwarce grafiki.</translation>
    </message>
    <message>
        <source>Restore the file, or correct its URL in the src or srcset attribute on the pages that use it. If the image is no longer needed, remove it from those pages.</source>
        <translation>Przywróć plik albo popraw jego URL w atrybucie src lub srcset na stronach, które go używają. Jeśli obraz nie jest już potrzebny, usuń go z tych stron.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the file %1, which does not load (status %2).</source>
        <translation>
            <numerusform>%Ln strona używa pliku %1, który się nie wczytuje (kod %2).</numerusform>
            <numerusform>%Ln strony używają pliku %1, który się nie wczytuje (kod %2).</numerusform>
            <numerusform>%Ln stron używa pliku %1, który się nie wczytuje (kod %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>The page may lose its layout, content or features, both for visitors and for search engines that render it.</source>
        <translation>Strona może stracić układ, treść lub funkcje, zarówno u użytkowników, jak i w wyszukiwarkach, które ją renderują.</translation>
    </message>
    <message>
        <source>Restore the file, or correct its URL in the template or plugin that loads it. If nothing needs the file, remove the reference.</source>
        <translation>Przywróć plik albo popraw jego URL w szablonie lub wtyczce, która go wczytuje. Jeśli plik nie jest potrzebny, usuń odwołanie do niego.</translation>
    </message>
    <message>
        <source>Broken image or font in CSS</source>
        <translation>Niedziałający obraz lub font w CSS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages or style sheets have a CSS rule that refers to %1, which does not load.</source>
        <translation>
            <numerusform>Na %Ln stronie lub w arkuszu stylów reguła CSS odwołuje się do pliku %1, który się nie wczytuje.</numerusform>
            <numerusform>Na %Ln stronach lub w arkuszach stylów reguła CSS odwołuje się do pliku %1, który się nie wczytuje.</numerusform>
            <numerusform>Na %Ln stronach lub w arkuszach stylów reguła CSS odwołuje się do pliku %1, który się nie wczytuje.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wherever the rule applies, a background image or font is missing. If no page uses the rule, browsers never request the file and no harm is done.</source>
        <translation>Wszędzie tam, gdzie reguła ma zastosowanie, brakuje obrazu tła lub fontu. Jeśli żadna strona jej nie używa, przeglądarki nie pobierają pliku i nic złego się nie dzieje.</translation>
    </message>
    <message>
        <source>Restore the file or correct the path in url(), where a relative path starts from the style sheet’s own folder. Remove the rule if nothing uses it.</source>
        <translation>Przywróć plik albo popraw ścieżkę w url(); ścieżka względna liczy się od folderu arkusza stylów. Nieużywaną regułę usuń.</translation>
    </message>
    <message>
        <source>Broken og:image</source>
        <translation>Niedziałający obraz og:image</translation>
    </message>
    <message numerus="yes">
        <source>The og:image of %Ln pages is %1, which returns %2.</source>
        <translation>
            <numerusform>%Ln strona podaje w og:image obraz %1, który zwraca %2.</numerusform>
            <numerusform>%Ln strony podają w og:image obraz %1, który zwraca %2.</numerusform>
            <numerusform>%Ln stron podaje w og:image obraz %1, który zwraca %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Social networks and messaging apps cannot load the image, so shared links appear without it and attract fewer clicks. Rankings are not affected.</source>
        <translation>Serwisy społecznościowe i komunikatory nie mogą wczytać obrazu, więc udostępnione linki wyświetlają się bez niego i są rzadziej klikane. Nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Restore the image, or point og:image on these pages to one that returns 200 without a login. Social networks cache previews, so ask them to fetch the page again, for example in Facebook’s Sharing Debugger.</source>
        <translation>Przywróć obraz albo wskaż w og:image na tych stronach taki, który zwraca 200 bez logowania. Serwisy społecznościowe zapamiętują podglądy, więc poproś o ponowne pobranie strony, np. w narzędziu Facebook Sharing Debugger.</translation>
    </message>
    <message>
        <source>%1 returns %2</source>
        <translation>%1 zwraca %2</translation>
    </message>
    <message>
        <source>Resource has wrong MIME type</source>
        <translation>Zasób ma błędny typ MIME</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load %1, which is served with the wrong content type.</source>
        <translation>
            <numerusform>%Ln strona wczytuje plik %1, wysyłany z błędnym typem zawartości.</numerusform>
            <numerusform>%Ln strony wczytują plik %1, wysyłany z błędnym typem zawartości.</numerusform>
            <numerusform>%Ln stron wczytuje plik %1, wysyłany z błędnym typem zawartości.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers refuse a style sheet that is not served as text/css. HTML in place of a script, image or font usually means that the file is missing and the server sends a page instead.</source>
        <translation>Przeglądarki odrzucają arkusz stylów, który nie ma typu text/css. HTML zamiast skryptu, obrazu lub fontu zwykle oznacza, że pliku brakuje, a serwer wysyła w jego miejsce stronę.</translation>
    </message>
    <message>
        <source>Open the URL. If it shows a web page, restore the file or correct the reference to it. Otherwise, make the server send the right header, such as Content-Type: text/css.</source>
        <translation>Otwórz ten URL. Jeśli wyświetla się strona, przywróć plik lub popraw odwołanie do niego. W przeciwnym razie ustaw na serwerze właściwy nagłówek, np. Content-Type: text/css.</translation>
    </message>
    <message>
        <source>Unreachable external link</source>
        <translation>Niedostępny link zewnętrzny</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to the external URL %1, which failed during the crawl (status %2).</source>
        <translation>
            <numerusform>%Ln strona odwołuje się do zewnętrznego adresu URL %1, którego nie udało się pobrać podczas skanowania (kod %2).</numerusform>
            <numerusform>%Ln strony odwołują się do zewnętrznego adresu URL %1, którego nie udało się pobrać podczas skanowania (kod %2).</numerusform>
            <numerusform>%Ln stron odwołuje się do zewnętrznego adresu URL %1, którego nie udało się pobrać podczas skanowania (kod %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>The other site may have been down briefly, or may turn crawlers away. If the failure lasts, visitors get an error too.</source>
        <translation>Tamta witryna mogła mieć chwilową awarię albo odrzuca roboty. Jeśli problem się utrzymuje, błąd widzą też użytkownicy.</translation>
    </message>
    <message>
        <source>The server turned the crawler away, for example with bot protection or a rate limit. The link may well work for visitors.</source>
        <translation>Serwer odrzucił robota, np. przez ochronę przed botami lub limit żądań. U użytkowników link może działać poprawnie.</translation>
    </message>
    <message>
        <source>Link to restricted URL (401/403)</source>
        <translation>Link do chronionego zasobu (401/403)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to %1, which denies access with status %2.</source>
        <translation>
            <numerusform>%Ln strona odwołuje się do adresu URL %1, który odmawia dostępu kodem %2.</numerusform>
            <numerusform>%Ln strony odwołują się do adresu URL %1, który odmawia dostępu kodem %2.</numerusform>
            <numerusform>%Ln stron odwołuje się do adresu URL %1, który odmawia dostępu kodem %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot index the target, and visitors who are not signed in may get an error. That is fine for account and admin pages.</source>
        <translation>Wyszukiwarki nie mogą zaindeksować tego zasobu, a niezalogowani użytkownicy mogą zobaczyć błąd. W przypadku stron konta i panelu administracyjnego to normalne.</translation>
    </message>
    <message>
        <source>If the URL should be public, fix the permissions or the firewall rule that blocks it. If it is private, show the link only to signed-in users, or point it to the login page.</source>
        <translation>Jeśli URL ma być publiczny, popraw uprawnienia lub regułę zapory, która go blokuje. Jeśli jest prywatny, pokazuj link tylko zalogowanym albo skieruj go na stronę logowania.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return a server error (5xx).</source>
        <translation>
            <numerusform>%Ln adres URL zwraca błąd serwera (5xx).</numerusform>
            <numerusform>%Ln adresy URL zwracają błąd serwera (5xx).</numerusform>
            <numerusform>%Ln adresów URL zwraca błąd serwera (5xx).</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors cannot open these URLs. Search engines slow their crawling when they meet server errors, and drop URLs that keep failing from the index.</source>
        <translation>Użytkownicy nie mogą otworzyć tych stron. Przy błędach serwera wyszukiwarki zwalniają skanowanie, a adresy URL, które stale zawodzą, usuwają z indeksu.</translation>
    </message>
    <message>
        <source>No response from server</source>
        <translation>Brak odpowiedzi serwera</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs gave no valid HTTP response.</source>
        <translation>
            <numerusform>%Ln adres URL nie zwraca prawidłowej odpowiedzi HTTP.</numerusform>
            <numerusform>%Ln adresy URL nie zwracają prawidłowej odpowiedzi HTTP.</numerusform>
            <numerusform>%Ln adresów URL nie zwraca prawidłowej odpowiedzi HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>The request timed out, the connection failed or the response was malformed. Google treats this like a server error: it slows its crawling and drops URLs that stay unreachable.</source>
        <translation>Upłynął limit czasu, połączenie się nie powiodło lub odpowiedź była uszkodzona. Google traktuje to jak błąd serwera: zwalnia skanowanie i usuwa z indeksu adresy URL, które pozostają niedostępne.</translation>
    </message>
    <message>
        <source>Page not found (404)</source>
        <translation>Nie znaleziono strony (404)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return 404 (Not Found).</source>
        <translation>
            <numerusform>%Ln adres URL zwraca kod 404 (nie znaleziono).</numerusform>
            <numerusform>%Ln adresy URL zwracają kod 404 (nie znaleziono).</numerusform>
            <numerusform>%Ln adresów URL zwraca kod 404 (nie znaleziono).</numerusform>
        </translation>
    </message>
    <message>
        <source>A 404 is the right response for a page that does not exist, and does not hurt the rest of the site. If the page had visitors or backlinks, though, their value is lost.</source>
        <translation>Dla nieistniejącej strony 404 to właściwa odpowiedź, która nie szkodzi reszcie witryny. Jeśli jednak strona miała ruch lub linki zwrotne, ich wartość przepada.</translation>
    </message>
    <message>
        <source>Restore the page if it was removed by mistake, or redirect it with 301 if it has a direct replacement. Otherwise, keep the 404 and remove the links and sitemap entries that point to it.</source>
        <translation>Przywróć stronę, jeśli usunięto ją przez pomyłkę, albo przekieruj ją kodem 301, jeśli ma bezpośredni odpowiednik. W przeciwnym razie zostaw 404 i usuń prowadzące do niej linki oraz wpisy w mapie witryny.</translation>
    </message>
    <message>
        <source>Page gone (410)</source>
        <translation>Strona trwale usunięta (410)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return 410 (Gone).</source>
        <translation>
            <numerusform>%Ln adres URL zwraca kod 410 (trwale usunięto).</numerusform>
            <numerusform>%Ln adresy URL zwracają kod 410 (trwale usunięto).</numerusform>
            <numerusform>%Ln adresów URL zwraca kod 410 (trwale usunięto).</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines drop these URLs from the index. That is correct for content that was removed on purpose.</source>
        <translation>Wyszukiwarki usuwają te adresy URL z indeksu. W przypadku celowo usuniętej treści tak właśnie powinno być.</translation>
    </message>
    <message>
        <source>If the removal was intended, remove the links and sitemap entries that still point to the URL. If not, restore the page, or redirect it with 301 to its direct replacement.</source>
        <translation>Jeśli usunięcie było zamierzone, skasuj linki i wpisy w mapie witryny, które nadal prowadzą do tej strony. Jeśli nie, przywróć ją albo przekieruj kodem 301 na jej bezpośredni odpowiednik.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return a 4xx error other than 404 or 410.</source>
        <translation>
            <numerusform>%Ln adres URL zwraca błąd 4xx inny niż 404 i 410.</numerusform>
            <numerusform>%Ln adresy URL zwracają błąd 4xx inny niż 404 i 410.</numerusform>
            <numerusform>%Ln adresów URL zwraca błąd 4xx inny niż 404 i 410.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines do not index these URLs. That is fine for private pages, but a public page gets no search traffic.</source>
        <translation>Wyszukiwarki nie indeksują tych adresów URL. Dla stron prywatnych to normalne, ale strona publiczna traci przez to ruch z wyszukiwarek.</translation>
    </message>
    <message>
        <source>If the URL should be public, check the access and firewall rules for a 401 or 403, and look for a malformed link for a 400. If it is private, no change is needed.</source>
        <translation>Jeśli URL ma być publiczny, przy kodach 401 i 403 sprawdź uprawnienia oraz reguły zapory, a przy kodzie 400 poszukaj błędnie zapisanego linku. Jeśli jest prywatny, nie trzeba nic zmieniać.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return 200 but show the same content as a URL that does not exist.</source>
        <translation>
            <numerusform>%Ln adres URL zwraca kod 200, ale z taką samą treścią jak nieistniejący URL.</numerusform>
            <numerusform>%Ln adresy URL zwracają kod 200, ale z taką samą treścią jak nieistniejący URL.</numerusform>
            <numerusform>%Ln adresów URL zwraca kod 200, ale z taką samą treścią jak nieistniejący URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines usually leave such pages out of the index but keep spending crawl budget on them. The 200 status also hides broken links from link checkers.</source>
        <translation>Wyszukiwarki zwykle nie indeksują takich stron, ale nadal zużywają na nie budżet indeksowania. Kod 200 ukrywa też niedziałające linki przed narzędziami, które je sprawdzają.</translation>
    </message>
    <message>
        <source>Make the server return 404 or 410 for missing pages, or redirect with 301 where a page has a direct replacement. If the page should exist, restore its content.</source>
        <translation>Ustaw serwer tak, aby dla brakujących stron zwracał 404 lub 410, a strony mające bezpośredni odpowiednik przekieruj kodem 301. Jeśli strona powinna istnieć, przywróć jej treść.</translation>
    </message>
    <message>
        <source>Empty page (0 bytes)</source>
        <translation>Pusta strona (0 bajtów)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages return 200 with an empty body.</source>
        <translation>
            <numerusform>%Ln strona zwraca kod 200 z pustą treścią odpowiedzi.</numerusform>
            <numerusform>%Ln strony zwracają kod 200 z pustą treścią odpowiedzi.</numerusform>
            <numerusform>%Ln stron zwraca kod 200 z pustą treścią odpowiedzi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors see a blank page, and Google is likely to treat it as a soft 404. The usual cause is a server-side script that failed without showing an error.</source>
        <translation>Użytkownicy widzą pustą stronę, a Google prawdopodobnie uzna ją za pozorny błąd 404. Zwykle przyczyną jest skrypt na serwerze, który przerwał działanie bez komunikatu.</translation>
    </message>
    <message>
        <source>Look for the cause in the error log of the server or application, and clear any cached empty copy. If the page no longer exists, return 404 or 410.</source>
        <translation>Poszukaj przyczyny w logu błędów serwera lub aplikacji i usuń ewentualną pustą kopię z pamięci podręcznej. Jeśli strona już nie istnieje, zwracaj 404 lub 410.</translation>
    </message>
    <message>
        <source>Page requires cookies</source>
        <translation>Strona wymaga plików cookie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect in a loop unless the client accepts a cookie.</source>
        <translation>
            <numerusform>%Ln adres URL bez przyjęcia pliku cookie wpada w pętlę przekierowań.</numerusform>
            <numerusform>%Ln adresy URL bez przyjęcia pliku cookie wpadają w pętlę przekierowań.</numerusform>
            <numerusform>%Ln adresów URL bez przyjęcia pliku cookie wpada w pętlę przekierowań.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engine crawlers generally do not keep cookies, so they can get stuck in the loop and never index the page.</source>
        <translation>Roboty wyszukiwarek na ogół nie zachowują plików cookie, więc mogą utknąć w pętli i nie zaindeksować strony.</translation>
    </message>
    <message>
        <source>Serve the page with status 200 to visitors who have no cookies. Set session, language or consent cookies in that same response, without a redirect.</source>
        <translation>Zwracaj stronę z kodem 200 także użytkownikom bez plików cookie. Pliki cookie sesji, języka lub zgody ustawiaj w tej samej odpowiedzi, bez przekierowania.</translation>
    </message>
    <message>
        <source>Page only partly analysed</source>
        <translation>Strona przeanalizowana tylko częściowo</translation>
    </message>
    <message>
        <source>Robots.txt is unreachable</source>
        <translation>Plik robots.txt jest niedostępny</translation>
    </message>
    <message>
        <source>The file %1 could not be loaded.</source>
        <translation>Nie udało się pobrać pliku %1.</translation>
    </message>
    <message>
        <source>When robots.txt returns a server error or does not respond, Google pauses crawling of the whole host, then falls back on the last copy it has. New and changed pages may not be picked up in the meantime.</source>
        <translation>Gdy robots.txt zwraca błąd serwera lub nie odpowiada, Google wstrzymuje skanowanie całego hosta, a później korzysta z ostatniej zapisanej kopii. Nowe i zmienione strony mogą w tym czasie pozostać niezauważone.</translation>
    </message>
    <message>
        <source>Make /robots.txt return 200 with your rules, or 404 if you have none. Check the server’s error log, and any redirect, firewall or CDN rule that applies to the file.</source>
        <translation>Zadbaj, aby /robots.txt zwracał kod 200 z regułami albo 404, jeśli ich nie masz. Sprawdź log błędów serwera oraz przekierowania i reguły zapory lub CDN dotyczące tego pliku.</translation>
    </message>
    <message>
        <source>Errors in robots.txt</source>
        <translation>Błędy w pliku robots.txt</translation>
    </message>
    <message>
        <source>The file %1 has an error in line %2.</source>
        <translation>Plik %1 zawiera błąd w wierszu %2.</translation>
    </message>
    <message>
        <source>Crawlers skip or misread faulty lines, so they may crawl URLs that you meant to block, or stay away from pages that you want indexed.</source>
        <translation>Roboty pomijają błędne wiersze lub źle je interpretują. Mogą więc skanować adresy URL, które miały być zablokowane, albo omijać strony, które mają być w indeksie.</translation>
    </message>
    <message>
        <source>Home page is nofollow</source>
        <translation>Strona główna ma nofollow</translation>
    </message>
    <message>
        <source>The home page tells crawlers not to follow its links to other pages.</source>
        <translation>Strona główna zabrania robotom podążać za linkami do innych stron.</translation>
    </message>
    <message>
        <source>Search engines generally do not follow these links either, so they have to find the other pages through sitemaps or other sites. Those pages also get no link value from the home page.</source>
        <translation>Wyszukiwarki na ogół też nie podążają za tymi linkami, więc pozostałe strony muszą znaleźć przez mapy witryny lub inne witryny. Strony te nie otrzymują też mocy linków ze strony głównej.</translation>
    </message>
    <message>
        <source>JavaScript or CSS blocked by robots.txt</source>
        <translation>Robots.txt blokuje JavaScript lub CSS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load %1, which line %2 of robots.txt blocks for Googlebot.</source>
        <translation>
            <numerusform>%Ln strona wczytuje plik %1, zablokowany dla Googlebota w wierszu %2 pliku robots.txt.</numerusform>
            <numerusform>%Ln strony wczytują plik %1, zablokowany dla Googlebota w wierszu %2 pliku robots.txt.</numerusform>
            <numerusform>%Ln stron wczytuje plik %1, zablokowany dla Googlebota w wierszu %2 pliku robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google renders the page without this file, so it may miss content or see a broken layout. Blocking a script that only does tracking is harmless.</source>
        <translation>Google renderuje stronę bez tego pliku, więc może pominąć treść lub zobaczyć zepsuty układ. Blokowanie skryptu służącego tylko do analityki nie szkodzi.</translation>
    </message>
    <message>
        <source>If the file affects what the page shows, narrow the Disallow rule in robots.txt or add a more specific rule to the same group, such as Allow: /assets/js/.</source>
        <translation>Jeśli plik wpływa na to, co wyświetla strona, zawęź regułę Disallow w robots.txt albo dodaj w tej samej grupie dokładniejszą regułę, np. Allow: /assets/js/.</translation>
    </message>
    <message>
        <source>%1, blocked by line %2</source>
        <translation>%1, blokada w wierszu %2</translation>
    </message>
    <message>
        <source>Noindex page blocked by robots.txt</source>
        <translation>Strona z noindex zablokowana w robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs have a noindex that Google or Bing cannot see, because robots.txt blocks crawling.</source>
        <translation>
            <numerusform>%Ln adres URL ma dyrektywę noindex, której Google lub Bing nie widzi, bo robots.txt blokuje skanowanie.</numerusform>
            <numerusform>%Ln adresy URL mają dyrektywę noindex, której Google lub Bing nie widzi, bo robots.txt blokuje skanowanie.</numerusform>
            <numerusform>%Ln adresów URL ma dyrektywę noindex, której Google lub Bing nie widzi, bo robots.txt blokuje skanowanie.</numerusform>
        </translation>
    </message>
    <message>
        <source>A search engine has to fetch a page to see its noindex. While the page is blocked, its URL can still appear in results if something links to it.</source>
        <translation>Aby zobaczyć noindex, wyszukiwarka musi pobrać stronę. Dopóki strona jest zablokowana, jej URL może pojawiać się w wynikach, jeśli prowadzą do niej linki.</translation>
    </message>
    <message>
        <source>To keep the page out of results, allow it in robots.txt and keep the noindex. If the page should be indexed, remove both the block and the noindex.</source>
        <translation>Aby strony nie było w wynikach, odblokuj ją w robots.txt i zostaw noindex. Jeśli ma być indeksowana, usuń zarówno blokadę, jak i noindex.</translation>
    </message>
    <message>
        <source>Conflicting robots directives</source>
        <translation>Sprzeczne dyrektywy dla robotów</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs have robots directives that contradict each other, such as index and noindex.</source>
        <translation>
            <numerusform>%Ln adres URL ma sprzeczne dyrektywy dla robotów, np. index i noindex.</numerusform>
            <numerusform>%Ln adresy URL mają sprzeczne dyrektywy dla robotów, np. index i noindex.</numerusform>
            <numerusform>%Ln adresów URL ma sprzeczne dyrektywy dla robotów, np. index i noindex.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google obeys the stricter directive, while Yandex may obey the more permissive one. A page can therefore vanish from one search engine and stay in another.</source>
        <translation>Google stosuje bardziej restrykcyjną dyrektywę, a Yandex może zastosować łagodniejszą. Strona może więc zniknąć z jednej wyszukiwarki i pozostać w innej.</translation>
    </message>
    <message>
        <source>Decide which directive you mean and remove the other. Check both the robots meta tags and the X-Robots-Tag header, since the extra one often comes from a second plugin or the server configuration.</source>
        <translation>Zdecyduj, która dyrektywa ma obowiązywać, i usuń drugą. Sprawdź metatagi robots oraz nagłówek X-Robots-Tag, bo zbędną dyrektywę często dodaje druga wtyczka lub konfiguracja serwera.</translation>
    </message>
    <message>
        <source>%1 conflicts with %2</source>
        <translation>%1 koliduje z %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs use the unknown robots directive “%1”.</source>
        <translation>
            <numerusform>%Ln adres URL używa nieznanej dyrektywy „%1”.</numerusform>
            <numerusform>%Ln adresy URL używają nieznanej dyrektywy „%1”.</numerusform>
            <numerusform>%Ln adresów URL używa nieznanej dyrektywy „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore directives that they do not know. That is harmless, unless it is a typo of one that you rely on, such as “no-index” for noindex.</source>
        <translation>Wyszukiwarki ignorują dyrektywy, których nie znają. Nie szkodzi to, chyba że jest to literówka w dyrektywie, na której polegasz, np. „no-index” zamiast noindex.</translation>
    </message>
    <message>
        <source>If it is a typo and you still want the rule, correct it in the robots meta tag or X-Robots-Tag header. Otherwise, remove it, or keep it if it is meant for another crawler.</source>
        <translation>Jeśli to literówka, a reguła jest nadal potrzebna, popraw ją w metatagu robots lub nagłówku X-Robots-Tag. W przeciwnym razie usuń dyrektywę albo zostaw ją, jeśli jest przeznaczona dla innego robota.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a robots meta tag outside the &lt;head&gt;.</source>
        <translation>
            <numerusform>%Ln strona ma metatag robots poza sekcją &lt;head&gt;.</numerusform>
            <numerusform>%Ln strony mają metatag robots poza sekcją &lt;head&gt;.</numerusform>
            <numerusform>%Ln stron ma metatag robots poza sekcją &lt;head&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google obeys the tag in the body too, but other search engines may ignore it.</source>
        <translation>Google respektuje ten tag także w treści strony, ale inne wyszukiwarki mogą go zignorować.</translation>
    </message>
    <message>
        <source>Check that the directive is intended, then move the tag into the &lt;head&gt;. If it is already there in the source, look above it for an element such as &lt;div&gt; or &lt;img&gt; that ends the head early.</source>
        <translation>Upewnij się, że dyrektywa jest zamierzona, i przenieś tag do sekcji &lt;head&gt;. Jeśli w kodzie źródłowym już tam jest, poszukaj nad nim elementu takiego jak &lt;div&gt; lub &lt;img&gt;, który przedwcześnie zamyka tę sekcję.</translation>
    </message>
    <message>
        <source>Expired unavailable_after date</source>
        <translation>Minęła data unavailable_after</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have an unavailable_after date that has passed.</source>
        <translation>
            <numerusform>%Ln strona ma w dyrektywie unavailable_after datę, która już minęła.</numerusform>
            <numerusform>%Ln strony mają w dyrektywie unavailable_after datę, która już minęła.</numerusform>
            <numerusform>%Ln stron ma w dyrektywie unavailable_after datę, która już minęła.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google stops showing a page in search results after this date. That is fine for an offer or event that has ended.</source>
        <translation>Po tej dacie Google przestaje pokazywać stronę w wynikach wyszukiwania. W przypadku zakończonej oferty lub wydarzenia to normalne.</translation>
    </message>
    <message>
        <source>If the page should still appear in search, remove unavailable_after from its robots meta tag or X-Robots-Tag header, or set a later date. Otherwise, no change is needed.</source>
        <translation>Jeśli strona ma nadal pojawiać się w wynikach, usuń unavailable_after z metatagu robots lub nagłówka X-Robots-Tag albo ustaw późniejszą datę. W przeciwnym razie nie trzeba nic zmieniać.</translation>
    </message>
    <message>
        <source>Noindex page</source>
        <translation>Strona z dyrektywą noindex</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are marked noindex.</source>
        <translation>
            <numerusform>%Ln adres URL ma dyrektywę noindex.</numerusform>
            <numerusform>%Ln adresy URL mają dyrektywę noindex.</numerusform>
            <numerusform>%Ln adresów URL ma dyrektywę noindex.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search engines that the directive applies to keep these URLs out of their results. That is right for carts, logins and internal search, but costs any other page its search traffic.</source>
        <translation>Wyszukiwarki, których dotyczy dyrektywa, nie pokazują tych adresów URL w wynikach. To właściwe dla koszyka, logowania i wyszukiwarki wewnętrznej, ale inne strony tracą przez to ruch organiczny.</translation>
    </message>
    <message>
        <source>%1 (user agent: %2)</source>
        <translation>%1 (robot: %2)</translation>
    </message>
    <message>
        <source>Nofollow page</source>
        <translation>Strona z dyrektywą nofollow</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a nofollow directive that covers every link on the page.</source>
        <translation>
            <numerusform>%Ln strona ma dyrektywę nofollow, która obejmuje wszystkie linki na stronie.</numerusform>
            <numerusform>%Ln strony mają dyrektywę nofollow, która obejmuje wszystkie linki na stronie.</numerusform>
            <numerusform>%Ln stron ma dyrektywę nofollow, która obejmuje wszystkie linki na stronie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines generally do not follow these links or pass link value through them, internal links included. Pages that are linked only from here may not be discovered.</source>
        <translation>Wyszukiwarki na ogół nie podążają za tymi linkami, także wewnętrznymi, i nie przekazują przez nie mocy. Strony linkowane tylko stąd mogą nie zostać odkryte.</translation>
    </message>
    <message>
        <source>Unless this is intended, remove nofollow from the robots meta tag or X-Robots-Tag header; if it says none, write noindex instead to keep the page out of results. Mark individual untrusted links with rel=&quot;nofollow&quot; or rel=&quot;ugc&quot;.</source>
        <translation>Jeśli nie jest to zamierzone, usuń nofollow z metatagu robots lub nagłówka X-Robots-Tag; wartość none zamień na noindex, jeśli strona ma pozostać poza wynikami. Pojedyncze niezaufane linki oznacz atrybutem rel=&quot;nofollow&quot; lub rel=&quot;ugc&quot;.</translation>
    </message>
    <message>
        <source>Snippet blocked by nosnippet</source>
        <translation>Fragment zablokowany przez nosnippet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a nosnippet directive.</source>
        <translation>
            <numerusform>%Ln strona ma dyrektywę nosnippet.</numerusform>
            <numerusform>%Ln strony mają dyrektywę nosnippet.</numerusform>
            <numerusform>%Ln stron ma dyrektywę nosnippet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The page can still rank, but its result shows no description, which usually means fewer clicks. Google also does not use its text as direct input for AI Overviews.</source>
        <translation>Strona może nadal pojawiać się w wynikach, ale bez opisu, co zwykle oznacza mniej kliknięć. Google nie używa też jej tekstu jako bezpośredniego źródła przeglądów od AI.</translation>
    </message>
    <message>
        <source>Unless this is intended, remove nosnippet from the robots meta tag or X-Robots-Tag header. To keep just one passage out of Google’s snippets, wrap it in &lt;span data-nosnippet&gt;.</source>
        <translation>Jeśli nie jest to zamierzone, usuń nosnippet z metatagu robots lub nagłówka X-Robots-Tag. Aby wykluczyć z opisów w Google tylko część tekstu, umieść ją w elemencie &lt;span data-nosnippet&gt;.</translation>
    </message>
    <message>
        <source>Page blocked by robots.txt</source>
        <translation>Strona zablokowana przez robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are blocked by robots.txt.</source>
        <translation>
            <numerusform>Plik robots.txt blokuje %Ln adres URL.</numerusform>
            <numerusform>Plik robots.txt blokuje %Ln adresy URL.</numerusform>
            <numerusform>Plik robots.txt blokuje %Ln adresów URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot read a blocked page, though they may still list its URL without a description. Blocking is normal for carts, internal search and filters.</source>
        <translation>Wyszukiwarki nie mogą odczytać zablokowanej strony, ale mogą pokazać jej URL bez opisu. Blokowanie koszyka, wyszukiwarki wewnętrznej i filtrów jest normalne.</translation>
    </message>
    <message>
        <source>If a page should appear in search, remove or narrow the Disallow rule that matches it. To keep a page out of results for certain, allow crawling and add &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt;. Leave intended blocks as they are.</source>
        <translation>Jeśli strona ma być w wynikach, usuń lub zawęź pasującą do niej regułę Disallow. Aby na pewno wykluczyć ją z wyników, zezwól na skanowanie i dodaj &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt;. Zamierzone blokady zostaw bez zmian.</translation>
    </message>
    <message>
        <source>Indexability differs between search engines</source>
        <translation>Indeksowalność zależy od wyszukiwarki</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are treated differently by Google, Bing, Yandex and Seznam.</source>
        <translation>
            <numerusform>Google, Bing, Yandex i Seznam różnie traktują %Ln adres URL.</numerusform>
            <numerusform>Google, Bing, Yandex i Seznam różnie traktują %Ln adresy URL.</numerusform>
            <numerusform>Google, Bing, Yandex i Seznam różnie traktują %Ln adresów URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>A page may appear in one search engine and be missing from another. The usual cause is a rule aimed at one crawler, or one that not all of them support.</source>
        <translation>Strona może być widoczna w jednej wyszukiwarce, a w innej nie. Zwykle przyczyną jest reguła skierowana do jednego robota albo taka, której nie wszystkie obsługują.</translation>
    </message>
    <message>
        <source>Mixed content blocked by browsers</source>
        <translation>Treść mieszana blokowana przez przeglądarki</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages load %1 over HTTP.</source>
        <translation>
            <numerusform>%Ln strona HTTPS wczytuje %1 przez HTTP.</numerusform>
            <numerusform>%Ln strony HTTPS wczytują %1 przez HTTP.</numerusform>
            <numerusform>%Ln stron HTTPS wczytuje %1 przez HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers block scripts, style sheets, fonts, frames and responsive images that an HTTPS page loads over HTTP. The page may lose its layout, content or features.</source>
        <translation>Przeglądarki blokują skrypty, arkusze stylów, fonty, ramki i obrazy responsywne, które strona HTTPS wczytuje przez HTTP. Strona może przez to stracić układ, treść lub funkcje.</translation>
    </message>
    <message>
        <source>Change the URL to https:// in the template or content that loads it, such as &lt;script src=&quot;https://example.com/app.js&quot;&gt;. If its server has no HTTPS, host the file yourself or replace it.</source>
        <translation>Zmień URL na https:// w szablonie lub treści, np. &lt;script src=&quot;https://example.com/app.js&quot;&gt;. Jeśli dany serwer nie obsługuje HTTPS, umieść plik u siebie albo go zastąp.</translation>
    </message>
    <message>
        <source>Mixed content in images or media</source>
        <translation>Treść mieszana: obrazy i multimedia</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages load the image or media file %1 over HTTP.</source>
        <translation>
            <numerusform>%Ln strona HTTPS wczytuje obraz lub plik multimedialny %1 przez HTTP.</numerusform>
            <numerusform>%Ln strony HTTPS wczytują obraz lub plik multimedialny %1 przez HTTP.</numerusform>
            <numerusform>%Ln stron HTTPS wczytuje obraz lub plik multimedialny %1 przez HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers try HTTPS instead, and show nothing if the file is not available there.</source>
        <translation>Przeglądarki próbują wtedy użyć HTTPS, a jeśli plik nie jest tak dostępny, niczego nie wyświetlają.</translation>
    </message>
    <message>
        <source>Check that the file opens over HTTPS, then change its URL to https:// on the pages that use it. After a move to HTTPS, old URLs often remain in the content stored in the CMS.</source>
        <translation>Sprawdź, czy plik otwiera się przez HTTPS, i zmień jego URL na https:// na stronach, które go używają. Po przejściu na HTTPS stare adresy URL często zostają w treściach zapisanych w CMS.</translation>
    </message>
    <message>
        <source>Password field on HTTP page</source>
        <translation>Pole hasła na stronie HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages ask for a password over unencrypted HTTP.</source>
        <translation>
            <numerusform>%Ln strona prosi o hasło przez nieszyfrowane połączenie HTTP.</numerusform>
            <numerusform>%Ln strony proszą o hasło przez nieszyfrowane połączenie HTTP.</numerusform>
            <numerusform>%Ln stron prosi o hasło przez nieszyfrowane połączenie HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Anyone on the network path can read the password or alter the form. Browsers warn visitors that the page is not secure.</source>
        <translation>Każdy, kto pośredniczy w połączeniu, może odczytać hasło lub zmienić formularz. Przeglądarki ostrzegają, że strona jest niezabezpieczona.</translation>
    </message>
    <message>
        <source>Serve both the page and the form’s target over HTTPS, and redirect the page’s HTTP URL to HTTPS with 301.</source>
        <translation>Udostępniaj przez HTTPS zarówno stronę, jak i adres docelowy formularza, a wersję HTTP strony przekieruj kodem 301 na HTTPS.</translation>
    </message>
    <message>
        <source>Form submits over HTTP</source>
        <translation>Formularz wysyłany przez HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages have a form that submits to %1 over HTTP.</source>
        <translation>
            <numerusform>%Ln strona HTTPS ma formularz wysyłany przez HTTP do %1.</numerusform>
            <numerusform>%Ln strony HTTPS mają formularz wysyłany przez HTTP do %1.</numerusform>
            <numerusform>%Ln stron HTTPS ma formularz wysyłany przez HTTP do %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data is sent unencrypted, even if that URL then redirects to HTTPS. Browsers warn visitors before sending it, which puts many off.</source>
        <translation>Dane są przesyłane bez szyfrowania, nawet jeśli ten URL przekierowuje potem na HTTPS. Przed wysłaniem przeglądarki wyświetlają ostrzeżenie, które zniechęca wielu użytkowników.</translation>
    </message>
    <message>
        <source>Point the form to an HTTPS URL: &lt;form action=&quot;https://example.com/contact/&quot;&gt;. If the form comes from another service, get its current embed code.</source>
        <translation>Skieruj formularz na URL z HTTPS: &lt;form action=&quot;https://example.com/contact/&quot;&gt;. Jeśli formularz pochodzi z zewnętrznej usługi, pobierz jej aktualny kod do osadzenia.</translation>
    </message>
    <message>
        <source>Page not served over HTTPS</source>
        <translation>Strona nie używa HTTPS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are served over unencrypted HTTP.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona działa przez nieszyfrowane połączenie HTTP.</numerusform>
            <numerusform>%Ln indeksowalne strony działają przez nieszyfrowane połączenie HTTP.</numerusform>
            <numerusform>%Ln indeksowalnych stron działa przez nieszyfrowane połączenie HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers label these pages “Not secure” and may warn visitors before opening them. Google prefers the HTTPS version of a page, though the effect on rankings is small.</source>
        <translation>Przeglądarki oznaczają te strony jako niezabezpieczone i mogą ostrzegać przed ich otwarciem. Google preferuje wersję HTTPS, choć wpływ na pozycje jest niewielki.</translation>
    </message>
    <message>
        <source>Install a TLS certificate and redirect each HTTP URL to the same URL on HTTPS with 301. Then update internal links, canonicals and sitemaps to the HTTPS URLs.</source>
        <translation>Zainstaluj certyfikat TLS i przekieruj kodem 301 każdy URL z HTTP na ten sam URL z HTTPS. Następnie zaktualizuj linki wewnętrzne, kanoniczne adresy URL i mapy witryny.</translation>
    </message>
    <message>
        <source>Local site without HTTPS</source>
        <translation>Witryna lokalna bez HTTPS</translation>
    </message>
    <message>
        <source>This local site is served over HTTP, so the HTTPS checks did not run.</source>
        <translation>Ta lokalna witryna działa przez HTTP, więc testy HTTPS nie zostały wykonane.</translation>
    </message>
    <message>
        <source>That is fine for development. However, this crawl cannot reveal mixed content, insecure cookies or a missing HSTS header.</source>
        <translation>Podczas prac nad witryną to normalne. To skanowanie nie wykryje jednak treści mieszanej, niezabezpieczonych plików cookie ani braku nagłówka HSTS.</translation>
    </message>
    <message>
        <source>Internal link to HTTP URL</source>
        <translation>Link wewnętrzny do wersji HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages link to the HTTP URL %1.</source>
        <translation>
            <numerusform>%Ln strona HTTPS linkuje do niezabezpieczonego adresu URL %1.</numerusform>
            <numerusform>%Ln strony HTTPS linkują do niezabezpieczonego adresu URL %1.</numerusform>
            <numerusform>%Ln stron HTTPS linkuje do niezabezpieczonego adresu URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>At best, the link costs an extra redirect. At worst, it takes visitors and search engines to an unencrypted duplicate of the page.</source>
        <translation>W najlepszym razie link oznacza dodatkowe przekierowanie. W najgorszym prowadzi użytkowników i wyszukiwarki do nieszyfrowanego duplikatu strony.</translation>
    </message>
    <message>
        <source>Change the link to https:// on the pages that contain it, or use a path such as &lt;a href=&quot;/page/&quot;&gt;. If many links are affected, check the site URL setting in the CMS.</source>
        <translation>Zmień link na https:// na stronach, które go zawierają, albo użyj ścieżki, np. &lt;a href=&quot;/page/&quot;&gt;. Jeśli dotyczy to wielu linków, sprawdź ustawienie adresu URL witryny w CMS.</translation>
    </message>
    <message>
        <source>Missing HSTS header</source>
        <translation>Brak nagłówka HSTS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages have no Strict-Transport-Security header in effect.</source>
        <translation>
            <numerusform>%Ln strona HTTPS nie ma działającego nagłówka Strict-Transport-Security.</numerusform>
            <numerusform>%Ln strony HTTPS nie mają działającego nagłówka Strict-Transport-Security.</numerusform>
            <numerusform>%Ln stron HTTPS nie ma działającego nagłówka Strict-Transport-Security.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without HSTS, a browser may still send a request over HTTP, where it can be intercepted before the redirect to HTTPS. This does not affect rankings.</source>
        <translation>Bez HSTS przeglądarka może wysłać żądanie przez HTTP, gdzie da się je przechwycić przed przekierowaniem na HTTPS. Nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Once the whole site works over HTTPS, send Strict-Transport-Security: max-age=300, and raise the value to 31536000 when all is well. Add includeSubDomains only if every subdomain supports HTTPS.</source>
        <translation>Gdy cała witryna działa już przez HTTPS, wysyłaj Strict-Transport-Security: max-age=300, a po sprawdzeniu zwiększ wartość do 31536000. Dodaj includeSubDomains tylko wtedy, gdy wszystkie subdomeny obsługują HTTPS.</translation>
    </message>
    <message>
        <source>Missing Content-Security-Policy header</source>
        <translation>Brak nagłówka Content-Security-Policy</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no Content-Security-Policy header.</source>
        <translation>
            <numerusform>%Ln strona nie ma nagłówka Content-Security-Policy.</numerusform>
            <numerusform>%Ln strony nie mają nagłówka Content-Security-Policy.</numerusform>
            <numerusform>%Ln stron nie ma nagłówka Content-Security-Policy.</numerusform>
        </translation>
    </message>
    <message>
        <source>A policy restricts which scripts may run, which limits the damage from cross-site scripting (XSS). It does not affect rankings.</source>
        <translation>Polityka określa, które skrypty mogą się uruchamiać, co ogranicza skutki ataków cross-site scripting (XSS). Nie wpływa na pozycje.</translation>
    </message>
    <message>
        <source>Start with Content-Security-Policy-Report-Only: default-src &apos;self&apos;, which blocks nothing, and use the warnings in the browser console to add the sources that the site needs. When no violations remain, send the policy as Content-Security-Policy.</source>
        <translation>Zacznij od nagłówka Content-Security-Policy-Report-Only: default-src &apos;self&apos;, który niczego nie blokuje, i dodaj potrzebne źródła zgłaszane w konsoli przeglądarki. Gdy naruszenia znikną, wysyłaj politykę jako Content-Security-Policy.</translation>
    </message>
    <message>
        <source>Missing X-Content-Type-Options header</source>
        <translation>Brak nagłówka X-Content-Type-Options</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no X-Content-Type-Options header.</source>
        <translation>
            <numerusform>%Ln strona nie ma nagłówka X-Content-Type-Options.</numerusform>
            <numerusform>%Ln strony nie mają nagłówka X-Content-Type-Options.</numerusform>
            <numerusform>%Ln stron nie ma nagłówka X-Content-Type-Options.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without it, browsers may guess a file’s type and, for example, run an uploaded file as a script. This does not affect rankings.</source>
        <translation>Bez niego przeglądarki mogą zgadywać typ pliku i na przykład uruchomić przesłany plik jako skrypt. Nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Check that scripts and style sheets have the right Content-Type, then send X-Content-Type-Options: nosniff with every response. In nginx, use add_header X-Content-Type-Options nosniff always;</source>
        <translation>Sprawdź, czy skrypty i arkusze stylów mają właściwy Content-Type, a potem wysyłaj X-Content-Type-Options: nosniff w każdej odpowiedzi. W nginx użyj add_header X-Content-Type-Options nosniff always;</translation>
    </message>
    <message>
        <source>Missing clickjacking protection</source>
        <translation>Brak ochrony przed clickjackingiem</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages can be embedded in a frame by any other site.</source>
        <translation>
            <numerusform>Dowolna inna witryna może osadzić w ramce %Ln stronę.</numerusform>
            <numerusform>Dowolna inna witryna może osadzić w ramce %Ln strony.</numerusform>
            <numerusform>Dowolna inna witryna może osadzić w ramce %Ln stron.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another site can overlay the page and trick visitors into clicking its buttons (clickjacking). This matters mostly where visitors sign in or pay, and does not affect rankings.</source>
        <translation>Inna witryna może zasłonić stronę własną warstwą i podstępem skłonić użytkowników do klikania jej przycisków (clickjacking). Ma to znaczenie głównie przy logowaniu i płatnościach; nie wpływa na pozycje.</translation>
    </message>
    <message>
        <source>Send X-Frame-Options: SAMEORIGIN, or add frame-ancestors &apos;self&apos; to the Content-Security-Policy header. If other sites need to embed the page, list them in frame-ancestors.</source>
        <translation>Wysyłaj X-Frame-Options: SAMEORIGIN albo dodaj frame-ancestors &apos;self&apos; do nagłówka Content-Security-Policy. Jeśli inne witryny muszą osadzać stronę, wymień je w dyrektywie frame-ancestors.</translation>
    </message>
    <message>
        <source>Server version disclosed</source>
        <translation>Serwer ujawnia swoją wersję</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages reveal the software version “%1” in a response header.</source>
        <translation>
            <numerusform>%Ln strona ujawnia w nagłówku odpowiedzi wersję oprogramowania „%1”.</numerusform>
            <numerusform>%Ln strony ujawniają w nagłówku odpowiedzi wersję oprogramowania „%1”.</numerusform>
            <numerusform>%Ln stron ujawnia w nagłówku odpowiedzi wersję oprogramowania „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>A version number makes it easier for attackers to look up known vulnerabilities. It does not affect rankings, and hiding it is no substitute for updates.</source>
        <translation>Numer wersji ułatwia atakującym wyszukanie znanych luk. Nie wpływa na pozycje, a jego ukrycie nie zastąpi aktualizacji.</translation>
    </message>
    <message>
        <source>Keep the software up to date and hide its version: server_tokens off in nginx, ServerTokens Prod in Apache, or expose_php = Off in php.ini.</source>
        <translation>Aktualizuj oprogramowanie i ukryj jego wersję: server_tokens off w nginx, ServerTokens Prod w Apache lub expose_php = Off w php.ini.</translation>
    </message>
    <message>
        <source>Cookie without Secure attribute</source>
        <translation>Plik cookie bez atrybutu Secure</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages set the cookie “%1” without the Secure attribute.</source>
        <translation>
            <numerusform>%Ln strona HTTPS ustawia plik cookie „%1” bez atrybutu Secure.</numerusform>
            <numerusform>%Ln strony HTTPS ustawiają plik cookie „%1” bez atrybutu Secure.</numerusform>
            <numerusform>%Ln stron HTTPS ustawia plik cookie „%1” bez atrybutu Secure.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers also send this cookie with HTTP requests, where it can be intercepted. That matters most for session cookies, and does not affect rankings.</source>
        <translation>Przeglądarki wysyłają ten plik cookie także w żądaniach HTTP, gdzie można go przechwycić. Jest to najgroźniejsze dla plików cookie sesji; nie wpływa na pozycje.</translation>
    </message>
    <message>
        <source>Add the attribute where the cookie is set: Set-Cookie: name=value; Secure. For PHP sessions, set session.cookie_secure = 1 in php.ini.</source>
        <translation>Dodaj atrybut tam, gdzie ustawiany jest plik cookie: Set-Cookie: name=value; Secure. Dla sesji PHP ustaw session.cookie_secure = 1 w php.ini.</translation>
    </message>
    <message>
        <source>Expired SSL certificate</source>
        <translation>Wygasły certyfikat SSL</translation>
    </message>
    <message>
        <source>The site’s SSL certificate expired on %2.</source>
        <translation>Certyfikat SSL witryny wygasł %2.</translation>
    </message>
    <message>
        <source>Browsers show a full-page security warning instead of the site, and most visitors leave. If it lasts, search engines may stop showing the HTTPS URLs.</source>
        <translation>Przeglądarki zamiast witryny pokazują ostrzeżenie o zagrożeniu i większość użytkowników rezygnuje. Jeśli problem się utrzyma, wyszukiwarki mogą przestać wyświetlać adresy URL z HTTPS.</translation>
    </message>
    <message>
        <source>Renew the certificate, install it and reload the web server or CDN. Then set up automatic renewal, or find out why it failed.</source>
        <translation>Odnów certyfikat, zainstaluj go i przeładuj konfigurację serwera lub CDN. Następnie włącz automatyczne odnawianie albo ustal, dlaczego zawiodło.</translation>
    </message>
    <message>
        <source>Expired on %2</source>
        <translation>Wygasł %2</translation>
    </message>
    <message>
        <source>SSL certificate expires soon</source>
        <translation>Certyfikat SSL wkrótce wygaśnie</translation>
    </message>
    <message>
        <source>The site’s SSL certificate expires on %2.</source>
        <translation>Certyfikat SSL witryny wygasa %2.</translation>
    </message>
    <message>
        <source>Once it expires, browsers will show a security warning instead of the site. Unless the certificate is short-lived by design, automatic renewal should have replaced it by now.</source>
        <translation>Gdy wygaśnie, przeglądarki zamiast witryny pokażą ostrzeżenie o zagrożeniu. O ile nie jest to z założenia certyfikat krótkoterminowy, automatyczne odnawianie powinno było już go wymienić.</translation>
    </message>
    <message>
        <source>Renew the certificate and check the renewal job, for example with certbot renew --dry-run. If it has already been renewed, reload the web server so that it serves the new one.</source>
        <translation>Odnów certyfikat i sprawdź zadanie, które go odnawia, np. poleceniem certbot renew --dry-run. Jeśli został już odnowiony, przeładuj serwer, aby używał nowego.</translation>
    </message>
    <message>
        <source>Expires on %2</source>
        <translation>Wygasa %2</translation>
    </message>
    <message>
        <source>Home page not indexable</source>
        <translation>Nie można zindeksować strony głównej</translation>
    </message>
    <message>
        <source>The home page cannot be indexed by %2.</source>
        <translation>Strony głównej nie mogą zindeksować te wyszukiwarki: %2.</translation>
    </message>
    <message>
        <source>The home page is what people find when they search for your name, and where crawling usually starts. If the same rule covers the other pages, the whole site drops out of those search results.</source>
        <translation>Stronę główną znajdują osoby szukające Twojej marki i zwykle od niej zaczyna się skanowanie. Jeśli ta sama reguła obejmuje pozostałe strony, z tych wyników wyszukiwania zniknie cała witryna.</translation>
    </message>
    <message>
        <source>Not indexable for %2</source>
        <translation>Nieindeksowalna dla: %2</translation>
    </message>
    <message>
        <source>Duplicate site version</source>
        <translation>Zduplikowana wersja witryny</translation>
    </message>
    <message>
        <source>The site is also served at %1, with no redirect or canonical to the main version.</source>
        <translation>Witryna działa także pod adresem %1, bez przekierowania ani linku kanonicznego do wersji głównej.</translation>
    </message>
    <message>
        <source>Search engines have to choose between the versions, such as www and non-www or HTTP and HTTPS. They may index the wrong one, and backlinks may be split between them.</source>
        <translation>Wyszukiwarki muszą wybierać między wersjami, np. z www i bez www albo HTTP i HTTPS. Mogą zindeksować niewłaściwą, a linki zewnętrzne mogą się między nie rozproszyć.</translation>
    </message>
    <message>
        <source>Redirect every URL of that version to the same path on the main one with a 301. In nginx, put this in the server block of the duplicate only: return 301 https://example.com$request_uri;</source>
        <translation>Przekieruj każdy URL tej wersji kodem 301 na tę samą ścieżkę w wersji głównej. W nginx dodaj tylko w bloku server duplikatu: return 301 https://example.com$request_uri;</translation>
    </message>
    <message>
        <source>Invalid certificate on alternate hostname</source>
        <translation>Nieprawidłowy certyfikat alternatywnej domeny</translation>
    </message>
    <message>
        <source>The SSL certificate at %1, another version of the site’s URL, is not valid.</source>
        <translation>Certyfikat SSL pod adresem %1, czyli innym wariantem adresu witryny, jest nieprawidłowy.</translation>
    </message>
    <message>
        <source>Anyone who types that URL or follows a link to it gets a security warning before any redirect can take effect. The main version of the site is not affected.</source>
        <translation>Kto wpisze ten URL lub kliknie link do niego, zobaczy ostrzeżenie o zagrożeniu, zanim zadziała jakiekolwiek przekierowanie. Nie dotyczy to głównej wersji witryny.</translation>
    </message>
    <message>
        <source>Install a valid certificate that covers this hostname too, such as one for both example.com and www.example.com. Then redirect it to the main version with a 301.</source>
        <translation>Zainstaluj ważny certyfikat obejmujący także tę nazwę hosta, np. wspólny dla example.com i www.example.com. Następnie przekieruj ją kodem 301 na wersję główną.</translation>
    </message>
    <message>
        <source>Soft 404 for nonexistent URLs</source>
        <translation>Soft 404 dla nieistniejących adresów URL</translation>
    </message>
    <message>
        <source>A made-up URL, %1, returns a page or redirects instead of returning 404.</source>
        <translation>Zmyślony adres %1 zamiast kodu 404 zwraca stronę lub przekierowuje.</translation>
    </message>
    <message>
        <source>When a missing page looks like a working one (a soft 404), search engines keep crawling it and may index it. Broken links also go unnoticed, because they return no error.</source>
        <translation>Gdy nieistniejąca strona wygląda na działającą (pozorny błąd 404), wyszukiwarki nadal ją skanują i mogą ją zindeksować. Niedziałające linki pozostają niezauważone, bo nie zwracają błędu.</translation>
    </message>
    <message>
        <source>Make the server or CMS return status 404 for URLs that do not exist, without redirecting them to the home page. You can keep a helpful error page; in Apache, give it a local path: ErrorDocument 404 /404.html</source>
        <translation>Ustaw serwer lub CMS tak, aby dla nieistniejących adresów URL zwracał kod 404 i nie przekierowywał ich na stronę główną. Własną stronę błędu możesz zachować; w Apache podaj jej ścieżkę lokalną: ErrorDocument 404 /404.html</translation>
    </message>
    <message>
        <source>Temporary redirect to main domain</source>
        <translation>Tymczasowe przekierowanie na domenę główną</translation>
    </message>
    <message>
        <source>%1 leads to the main version of the site through a temporary redirect.</source>
        <translation>%1 prowadzi do głównej wersji witryny przez przekierowanie tymczasowe.</translation>
    </message>
    <message>
        <source>A temporary redirect is a weaker signal of which URL to index, so search engines may keep showing the redirecting one for a while. Visitors notice no difference.</source>
        <translation>Przekierowanie tymczasowe to słabszy sygnał, który URL indeksować, więc wyszukiwarki mogą przez jakiś czas pokazywać adres źródłowy. Użytkownicy nie zauważą różnicy.</translation>
    </message>
    <message>
        <source>Change the redirect to a 301 or 308 in the server, CDN or domain forwarding settings. In an Apache RewriteRule, write R=301, since a bare R sends a 302.</source>
        <translation>Zmień kod na 301 lub 308 w ustawieniach serwera, CDN albo przekierowania domeny. W regule RewriteRule w Apache wpisz R=301, bo samo R wysyła 302.</translation>
    </message>
    <message>
        <source>Duplicate home page URL</source>
        <translation>Zduplikowany URL strony głównej</translation>
    </message>
    <message>
        <source>The home page is also served at %1, with no redirect or canonical to its main URL.</source>
        <translation>Strona główna działa także pod adresem %1, bez przekierowania ani linku kanonicznego do głównego adresu URL.</translation>
    </message>
    <message>
        <source>If anything links to that URL, search engines find two copies of the home page and choose one themselves. If nothing does, it is harmless.</source>
        <translation>Jeśli cokolwiek linkuje do tego adresu, wyszukiwarki znajdą dwie kopie strony głównej i same wybiorą jedną. W przeciwnym razie to nie szkodzi.</translation>
    </message>
    <message>
        <source>Add a canonical with the main URL to the home page: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/&quot;&gt;. Use the same URL in internal links.</source>
        <translation>Dodaj na stronie głównej link kanoniczny z jej głównym adresem: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/&quot;&gt;. Tego samego adresu używaj w linkach wewnętrznych.</translation>
    </message>
    <message>
        <source>HEAD response differs from GET</source>
        <translation>Różne odpowiedzi na HEAD i GET</translation>
    </message>
    <message>
        <source>A HEAD request for the home page returns %2, which differs from the response to GET.</source>
        <translation>Żądanie HEAD do strony głównej zwraca %2, inaczej niż żądanie GET.</translation>
    </message>
    <message>
        <source>Link checkers and uptime monitors often use HEAD and may report the site as broken. Search engines fetch pages with GET, so rankings are not affected.</source>
        <translation>Narzędzia do sprawdzania linków i dostępności często używają HEAD i mogą zgłaszać awarię witryny. Wyszukiwarki pobierają strony metodą GET, więc nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Allow HEAD in the application, firewall and CDN, and return the same status and Content-Type as for GET. Test it with curl -I https://example.com/</source>
        <translation>Zezwól na HEAD w aplikacji, zaporze i CDN oraz zwracaj ten sam kod stanu i Content-Type co dla GET. Sprawdzisz to poleceniem curl -I https://example.com/</translation>
    </message>
    <message>
        <source>HEAD returns %2</source>
        <translation>HEAD zwraca %2</translation>
    </message>
    <message>
        <source>No 304 Not Modified support</source>
        <translation>Brak obsługi 304 Not Modified</translation>
    </message>
    <message>
        <source>The home page sends neither ETag nor Last-Modified, or does not return 304 to a conditional request.</source>
        <translation>Strona główna nie wysyła nagłówka ETag ani Last-Modified albo nie zwraca kodu 304 na żądanie warunkowe.</translation>
    </message>
    <message>
        <source>Search engines and browsers have to download unchanged pages in full. This does not affect rankings, and matters for crawl budget only on large sites.</source>
        <translation>Wyszukiwarki i przeglądarki muszą pobierać niezmienione strony w całości. Nie wpływa to na pozycje, a dla budżetu indeksowania ma znaczenie tylko w dużych witrynach.</translation>
    </message>
    <message>
        <source>Send an ETag header that changes only when the content does, and return 304 Not Modified when If-None-Match matches it. Last-Modified with If-Modified-Since works too.</source>
        <translation>Wysyłaj nagłówek ETag, który zmienia się tylko wraz z treścią, i zwracaj 304 Not Modified, gdy If-None-Match jest z nim zgodny. Działa też Last-Modified z If-Modified-Since.</translation>
    </message>
    <message>
        <source>Missing favicon</source>
        <translation>Brak favikony</translation>
    </message>
    <message>
        <source>The site has no working favicon: %1 returns %2.</source>
        <translation>Witryna nie ma działającej favikony: %1 zwraca %2.</translation>
    </message>
    <message>
        <source>Search results and browser tabs show a generic icon, so the site is harder to recognise. Rankings are not affected.</source>
        <translation>W wynikach wyszukiwania i na kartach przeglądarki widać ikonę domyślną, więc witrynę trudniej rozpoznać. Nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Upload a square icon and link to it in the head of the home page: &lt;link rel=&quot;icon&quot; href=&quot;/favicon.png&quot;&gt;. If the tag is already there, correct its URL.</source>
        <translation>Prześlij kwadratową ikonę i wskaż ją w sekcji head strony głównej: &lt;link rel=&quot;icon&quot; href=&quot;/favicon.png&quot;&gt;. Jeśli tag już tam jest, popraw jego URL.</translation>
    </message>
    <message>
        <source>Favicon unsuitable for search results</source>
        <translation>Favikona nieodpowiednia dla wyników wyszukiwania</translation>
    </message>
    <message>
        <source>The favicon %1 does not meet the guidelines of %2.</source>
        <translation>Favikona %1 nie spełnia wytycznych tych wyszukiwarek: %2.</translation>
    </message>
    <message>
        <source>A search engine may show a generic icon if the favicon is blocked by robots.txt or has a format or size that it does not accept. Rankings are not affected.</source>
        <translation>Wyszukiwarka może pokazać ikonę domyślną, jeśli favikona jest zablokowana w pliku robots.txt albo ma nieobsługiwany format lub rozmiar. Nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>%1: unsuitable for %2</source>
        <translation>%1: nieodpowiednia dla %2</translation>
    </message>
    <message>
        <source>Sitemap could not be read</source>
        <translation>Nie można odczytać mapy witryny</translation>
    </message>
    <message>
        <source>The sitemap %1 is unavailable, blocked or not a valid sitemap.</source>
        <translation>Mapa witryny %1 jest niedostępna, zablokowana lub nieprawidłowa.</translation>
    </message>
    <message>
        <source>Search engines may get none of the URLs in it, or only some. New and poorly linked pages then take longer to be found.</source>
        <translation>Wyszukiwarki mogą nie poznać żadnego z jej adresów URL albo tylko część. Nowe i słabo podlinkowane strony są wtedy wykrywane później.</translation>
    </message>
    <message>
        <source>Sitemap too large</source>
        <translation>Zbyt duża mapa witryny</translation>
    </message>
    <message>
        <source>The sitemap %1 exceeds the limit of 50,000 URLs or 50 MB uncompressed.</source>
        <translation>Mapa witryny %1 przekracza limit 50 000 adresów URL lub 50 MB bez kompresji.</translation>
    </message>
    <message>
        <source>Search engines may reject the file or read only part of it, so some pages are found only through links.</source>
        <translation>Wyszukiwarki mogą odrzucić plik lub odczytać tylko jego część, więc niektóre strony znajdą wyłącznie przez linki.</translation>
    </message>
    <message>
        <source>Split it into files within both limits, and list them in a sitemap index. Name the index in robots.txt: Sitemap: https://example.com/sitemap_index.xml</source>
        <translation>Podziel ją na pliki mieszczące się w obu limitach i wymień je w indeksie map witryny. Indeks wskaż w pliku robots.txt: Sitemap: https://example.com/sitemap_index.xml</translation>
    </message>
    <message>
        <source>Relative URLs in sitemap</source>
        <translation>Względne adresy URL w mapie witryny</translation>
    </message>
    <message>
        <source>The sitemap %1 lists relative URLs, such as %2.</source>
        <translation>Mapa witryny %1 zawiera względne adresy URL, np. %2.</translation>
    </message>
    <message>
        <source>The sitemap protocol requires absolute URLs, so search engines may skip these entries as invalid.</source>
        <translation>Protokół map witryn wymaga adresów bezwzględnych, więc wyszukiwarki mogą pominąć te wpisy jako nieprawidłowe.</translation>
    </message>
    <message>
        <source>Set the site’s full base URL in the CMS or sitemap generator, so that every entry has a protocol and a host: &lt;loc&gt;https://example.com/page/&lt;/loc&gt;.</source>
        <translation>Ustaw pełny bazowy URL witryny w CMS-ie lub generatorze mapy, aby każdy wpis zawierał protokół i domenę: &lt;loc&gt;https://example.com/page/&lt;/loc&gt;.</translation>
    </message>
    <message>
        <source>Missing or incorrect sitemap namespace</source>
        <translation>Nieprawidłowa przestrzeń nazw mapy witryny</translation>
    </message>
    <message>
        <source>The sitemap %1 does not declare the namespace of the sitemap protocol.</source>
        <translation>Mapa witryny %1 nie deklaruje przestrzeni nazw protokołu map witryn.</translation>
    </message>
    <message>
        <source>Search engines use the namespace to recognise the file as a sitemap. Without the right one they may report an error and ignore its URLs.</source>
        <translation>Po przestrzeni nazw wyszukiwarki rozpoznają, że plik jest mapą witryny. Bez właściwej mogą zgłosić błąd i zignorować zawarte w nim adresy URL.</translation>
    </message>
    <message>
        <source>Declare it on the root element exactly as here, with http rather than https: &lt;urlset xmlns=&quot;http://www.sitemaps.org/schemas/sitemap/0.9&quot;&gt;. A sitemap index needs the same attribute on &lt;sitemapindex&gt;.</source>
        <translation>Zadeklaruj ją w elemencie głównym dokładnie tak, z http, a nie https: &lt;urlset xmlns=&quot;http://www.sitemaps.org/schemas/sitemap/0.9&quot;&gt;. W indeksie map ten sam atrybut dodaj do &lt;sitemapindex&gt;.</translation>
    </message>
    <message>
        <source>External URLs in sitemap</source>
        <translation>Zewnętrzne adresy URL w mapie witryny</translation>
    </message>
    <message>
        <source>The sitemap %1 lists URLs that are not on this site, such as %2.</source>
        <translation>Mapa witryny %1 zawiera adresy URL spoza tej witryny, np. %2.</translation>
    </message>
    <message>
        <source>Search engines ignore entries for another host unless its owner has set up cross-site submission. They are often left over from a staging site or an old domain, and the real pages are then missing from the sitemap.</source>
        <translation>Wyszukiwarki ignorują wpisy z innego hosta, chyba że jego właściciel skonfigurował przesyłanie map między witrynami. Często to pozostałość po wersji testowej lub starej domenie, a właściwych stron wtedy w mapie brakuje.</translation>
    </message>
    <message>
        <source>Correct the base URL in the CMS or sitemap generator, including https:// and www if the site uses it, and regenerate the sitemap. If the URLs really belong to another site, list them in that site’s sitemap.</source>
        <translation>Popraw bazowy URL w CMS-ie lub generatorze, łącznie z https:// i ewentualnym www, i wygeneruj mapę ponownie. Jeśli adresy rzeczywiście należą do innej witryny, umieść je w jej mapie.</translation>
    </message>
    <message>
        <source>Broken URL in sitemap</source>
        <translation>Niedziałający URL w mapie witryny</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap return an error or are soft 404s.</source>
        <translation>
            <numerusform>%Ln adres URL z mapy witryny zwraca błąd lub soft 404.</numerusform>
            <numerusform>%Ln adresy URL z mapy witryny zwracają błąd lub soft 404.</numerusform>
            <numerusform>%Ln adresów URL z mapy witryny zwraca błąd lub soft 404.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap sends search engines to pages that they cannot index. This wastes crawl budget and clutters the indexing reports in Search Console.</source>
        <translation>Mapa kieruje wyszukiwarki do stron, których nie da się zindeksować. Marnuje to budżet indeksowania i zaśmieca raporty w Search Console.</translation>
    </message>
    <message>
        <source>If the page should exist, restore it or fix the error. If it has moved, redirect it and list the new URL. If it is gone for good, make the sitemap generator leave it out.</source>
        <translation>Jeśli strona powinna istnieć, przywróć ją lub napraw błąd. Jeśli została przeniesiona, przekieruj ją i podaj nowy URL. Jeśli usunięto ją na stałe, ustaw generator mapy tak, aby ją pomijał.</translation>
    </message>
    <message>
        <source>Redirected URL in sitemap</source>
        <translation>Przekierowany URL w mapie witryny</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap redirect elsewhere.</source>
        <translation>
            <numerusform>%Ln adres URL z mapy witryny przekierowuje gdzie indziej.</numerusform>
            <numerusform>%Ln adresy URL z mapy witryny przekierowują gdzie indziej.</numerusform>
            <numerusform>%Ln adresów URL z mapy witryny przekierowuje gdzie indziej.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap suggests one URL for indexing while the redirect points to another, and each entry costs an extra request. During a site move, listing the old URLs for a while is fine.</source>
        <translation>Mapa zgłasza do indeksowania jeden URL, przekierowanie wskazuje inny, a każdy wpis kosztuje dodatkowe żądanie. Podczas migracji witryny stare adresy można przez jakiś czas zostawić.</translation>
    </message>
    <message>
        <source>If the redirect is intended, list its final URL instead; otherwise remove the redirect. When most entries redirect, check the protocol, www and trailing slash in the sitemap generator’s settings.</source>
        <translation>Jeśli przekierowanie jest zamierzone, podaj jego docelowy URL; w przeciwnym razie usuń przekierowanie. Gdy przekierowuje większość wpisów, sprawdź protokół, www i końcowy ukośnik w ustawieniach generatora mapy.</translation>
    </message>
    <message>
        <source>Noindex page in sitemap</source>
        <translation>Strona z noindex w mapie witryny</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages in the sitemap are marked noindex.</source>
        <translation>
            <numerusform>%Ln strona z mapy witryny ma dyrektywę noindex.</numerusform>
            <numerusform>%Ln strony z mapy witryny mają dyrektywę noindex.</numerusform>
            <numerusform>%Ln stron z mapy witryny ma dyrektywę noindex.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap asks for indexing and the page forbids it. The noindex wins, so if it is a mistake, the page gets no search traffic.</source>
        <translation>Mapa prosi o zindeksowanie, a strona tego zabrania. Pierwszeństwo ma noindex, więc jeśli to pomyłka, strona traci ruch z wyszukiwarek.</translation>
    </message>
    <message>
        <source>First decide whether the page should appear in search. If so, remove noindex from its robots meta tag or X-Robots-Tag header. Only if the noindex is intended, leave the page out of the sitemap.</source>
        <translation>Najpierw ustal, czy strona ma być widoczna w wyszukiwarce. Jeśli tak, usuń noindex z jej metatagu robots lub nagłówka X-Robots-Tag. Z mapy usuń ją tylko wtedy, gdy noindex jest zamierzony.</translation>
    </message>
    <message>
        <source>Non-canonical URL in sitemap</source>
        <translation>Niekanoniczny URL w mapie witryny</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages in the sitemap name another URL as canonical.</source>
        <translation>
            <numerusform>%Ln strona z mapy witryny wskazuje inny URL jako kanoniczny.</numerusform>
            <numerusform>%Ln strony z mapy witryny wskazują inny URL jako kanoniczny.</numerusform>
            <numerusform>%Ln stron z mapy witryny wskazuje inny URL jako kanoniczny.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap and the canonical disagree about which URL to index. Search engines usually follow the canonical, so a wrong one can keep the page out of search results.</source>
        <translation>Mapa i link kanoniczny wskazują do indeksowania różne adresy. Wyszukiwarki zwykle kierują się linkiem kanonicznym, więc błędny może wykluczyć stronę z wyników.</translation>
    </message>
    <message>
        <source>First check whether the canonical is right. If the page has content of its own and should be indexed, correct the canonical on that page and keep it in the sitemap. If it really is a duplicate, list the canonical URL instead.</source>
        <translation>Najpierw sprawdź, czy link kanoniczny jest poprawny. Jeśli strona ma własną treść i powinna być indeksowana, popraw go na tej stronie i zostaw ją w mapie. Jeśli to rzeczywiście duplikat, podaj zamiast niej kanoniczny URL.</translation>
    </message>
    <message>
        <source>Sitemap URL blocked by robots.txt</source>
        <translation>URL z mapy zablokowany w robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap are blocked for Googlebot by robots.txt.</source>
        <translation>
            <numerusform>Plik robots.txt blokuje Googlebotowi %Ln adres URL z mapy witryny.</numerusform>
            <numerusform>Plik robots.txt blokuje Googlebotowi %Ln adresy URL z mapy witryny.</numerusform>
            <numerusform>Plik robots.txt blokuje Googlebotowi %Ln adresów URL z mapy witryny.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap invites Google to a page that it is not allowed to crawl. The content cannot be indexed, though the bare URL may still appear in results.</source>
        <translation>Mapa kieruje Google do strony, której nie wolno mu skanować. Jej treści nie da się zindeksować, choć sam URL może pojawić się w wynikach.</translation>
    </message>
    <message>
        <source>If the page should appear in search, remove or narrow the Disallow rule in robots.txt. Only if the block is intended, leave the URL out of the sitemap.</source>
        <translation>Jeśli strona ma być widoczna w wyszukiwarce, usuń lub zawęź regułę Disallow w pliku robots.txt. Z mapy usuń URL tylko wtedy, gdy blokada jest zamierzona.</translation>
    </message>
    <message>
        <source>Invalid lastmod date in sitemap</source>
        <translation>Nieprawidłowa data lastmod w mapie witryny</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap have a lastmod date that is malformed, in the future or impossibly old.</source>
        <translation>
            <numerusform>%Ln adres URL z mapy witryny ma datę lastmod w złym formacie, z przyszłości lub nierealnie starą.</numerusform>
            <numerusform>%Ln adresy URL z mapy witryny mają datę lastmod w złym formacie, z przyszłości lub nierealnie starą.</numerusform>
            <numerusform>%Ln adresów URL z mapy witryny ma datę lastmod w złym formacie, z przyszłości lub nierealnie starą.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines use lastmod to decide what to recrawl, but only while it proves accurate. The pages can still be indexed, though updates may be picked up later.</source>
        <translation>Na podstawie lastmod wyszukiwarki decydują, co ponownie zeskanować, ale tylko dopóki ta data jest wiarygodna. Strony nadal mogą być indeksowane, lecz zmiany mogą być wykrywane później.</translation>
    </message>
    <message>
        <source>Give the date of the last significant change, as in &lt;lastmod&gt;2026-03-31&lt;/lastmod&gt;; a time also needs its zone, as in 2026-03-31T14:30:00+01:00. If the date is unknown, leave lastmod out.</source>
        <translation>Podawaj datę ostatniej istotnej zmiany, np. &lt;lastmod&gt;2026-03-31&lt;/lastmod&gt;; godzina wymaga też strefy czasowej, np. 2026-03-31T14:30:00+01:00. Jeśli data nie jest znana, pomiń lastmod.</translation>
    </message>
    <message>
        <source>Indexable page missing from sitemap</source>
        <translation>Strona indeksowalna poza mapą witryny</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are not listed in any sitemap.</source>
        <translation>
            <numerusform>W żadnej mapie witryny nie ma %Ln indeksowalnej strony.</numerusform>
            <numerusform>W żadnej mapie witryny nie ma %Ln indeksowalnych stron.</numerusform>
            <numerusform>W żadnej mapie witryny nie ma %Ln indeksowalnych stron.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines can still find these pages through links, but may notice new and changed ones later. Rankings are not affected.</source>
        <translation>Wyszukiwarki znajdą te strony przez linki, ale nowe i zmienione mogą zauważyć później. Nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Include the pages that you want in search, usually by turning on their content type in the sitemap generator. Do not add sorted or filtered copies: give them a canonical to the original. Later pages of a paginated list need not be listed.</source>
        <translation>Dodaj strony, które mają być w wyszukiwarce, zwykle włączając ich typ treści w generatorze mapy. Nie dodawaj kopii powstałych przez sortowanie lub filtrowanie: ustaw im link kanoniczny do oryginału. Dalszych stron paginacji nie trzeba wymieniać.</translation>
    </message>
    <message>
        <source>No XML sitemap</source>
        <translation>Brak mapy witryny XML</translation>
    </message>
    <message>
        <source>No sitemap was found in robots.txt or at /sitemap.xml.</source>
        <translation>Nie znaleziono mapy witryny ani w pliku robots.txt, ani pod adresem /sitemap.xml.</translation>
    </message>
    <message>
        <source>Without one, search engines rely on links to find pages, so new ones may be indexed later. A small, well-linked site can do without a sitemap.</source>
        <translation>Bez niej wyszukiwarki znajdują strony przez linki, więc nowe mogą być indeksowane później. Mała, dobrze podlinkowana witryna może się bez niej obejść.</translation>
    </message>
    <message>
        <source>Sitemap not listed in robots.txt</source>
        <translation>Brak mapy witryny w robots.txt</translation>
    </message>
    <message>
        <source>The site has a sitemap, but no Sitemap line in robots.txt points to it.</source>
        <translation>Witryna ma mapę, ale nie wskazuje jej żaden wiersz Sitemap w pliku robots.txt.</translation>
    </message>
    <message>
        <source>Search engines to which you have not submitted the sitemap may never find it. Those to which you have are not affected.</source>
        <translation>Wyszukiwarki, do których mapy nie przesłano, mogą jej w ogóle nie znaleźć. Nie dotyczy to tych, do których została przesłana.</translation>
    </message>
    <message>
        <source>Add a line with the sitemap’s absolute URL anywhere in robots.txt: Sitemap: https://example.com/sitemap.xml</source>
        <translation>W dowolnym miejscu pliku robots.txt dodaj wiersz z bezwzględnym adresem URL mapy: Sitemap: https://example.com/sitemap.xml</translation>
    </message>
    <message>
        <source>File exceeds Googlebot’s size limit</source>
        <translation>Plik przekracza limit rozmiaru Googlebota</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTML, CSS or JavaScript files are larger than Googlebot will fetch.</source>
        <translation>
            <numerusform>%Ln plik HTML, CSS lub JavaScript przekracza rozmiar, jaki pobiera Googlebot.</numerusform>
            <numerusform>%Ln pliki HTML, CSS lub JavaScript przekraczają rozmiar, jaki pobiera Googlebot.</numerusform>
            <numerusform>%Ln plików HTML, CSS lub JavaScript przekracza rozmiar, jaki pobiera Googlebot.</numerusform>
        </translation>
    </message>
    <message>
        <source>Googlebot stops at its size limit, which applies to the uncompressed file. Text and links after that point are not indexed, and a truncated script or stylesheet can break rendering.</source>
        <translation>Googlebot przerywa pobieranie po osiągnięciu limitu, liczonego dla pliku bez kompresji. Dalszy tekst i linki nie są indeksowane, a ucięty skrypt lub arkusz stylów może zepsuć renderowanie.</translation>
    </message>
    <message>
        <source>In HTML, move inline scripts, styles, data and base64 images into separate files, or paginate a very long list. Split large JavaScript and CSS bundles into smaller files.</source>
        <translation>Przenieś z HTML wbudowane skrypty, style, dane i obrazy base64 do osobnych plików albo podziel bardzo długą listę na strony. Duże pakiety JavaScript i CSS podziel na mniejsze pliki.</translation>
    </message>
    <message>
        <source>Slow server response time</source>
        <translation>Długi czas odpowiedzi serwera</translation>
    </message>
    <message>
        <source>A slow response delays everything else on the page, including Largest Contentful Paint, and search engines crawl a slow server less. The load of this crawl may have added to the times.</source>
        <translation>Wolna odpowiedź opóźnia wszystko inne na stronie, w tym LCP, a wyszukiwarki rzadziej skanują wolny serwer. Czasy mogło wydłużyć także obciążenie wywołane tym skanowaniem.</translation>
    </message>
    <message>
        <source>About %1 ms; the limit is %2 ms</source>
        <translation>Około %1 ms; limit to %2 ms</translation>
    </message>
    <message>
        <source>Text compression not enabled</source>
        <translation>Brak kompresji tekstu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTML, CSS or JavaScript files are served without compression.</source>
        <translation>
            <numerusform>%Ln plik HTML, CSS lub JavaScript jest wysyłany bez kompresji.</numerusform>
            <numerusform>%Ln pliki HTML, CSS lub JavaScript są wysyłane bez kompresji.</numerusform>
            <numerusform>%Ln plików HTML, CSS lub JavaScript jest wysyłanych bez kompresji.</numerusform>
        </translation>
    </message>
    <message>
        <source>Uncompressed text is usually several times larger, so pages load more slowly, especially on mobile connections.</source>
        <translation>Nieskompresowany tekst jest zwykle kilka razy większy, więc strony wczytują się wolniej, zwłaszcza w sieci komórkowej.</translation>
    </message>
    <message>
        <source>Turn on Brotli or gzip in the web server or CDN. In nginx: gzip on; gzip_types text/css text/javascript application/javascript;</source>
        <translation>Włącz kompresję Brotli lub gzip na serwerze albo w CDN. W nginx: gzip on; gzip_types text/css text/javascript application/javascript;</translation>
    </message>
    <message>
        <source>Static file without caching headers</source>
        <translation>Plik statyczny bez nagłówków pamięci podręcznej</translation>
    </message>
    <message numerus="yes">
        <source>%Ln static files have neither a Cache-Control nor an Expires header.</source>
        <translation>
            <numerusform>%Ln plik statyczny nie ma nagłówka Cache-Control ani Expires.</numerusform>
            <numerusform>%Ln pliki statyczne nie mają nagłówka Cache-Control ani Expires.</numerusform>
            <numerusform>%Ln plików statycznych nie ma nagłówka Cache-Control ani Expires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers have to guess how long to keep these files, so returning visitors may download them again or see an outdated copy. There is no direct effect on rankings.</source>
        <translation>Przeglądarki muszą zgadywać, jak długo przechowywać te pliki, więc powracający użytkownicy mogą pobierać je ponownie lub widzieć nieaktualną kopię. Nie wpływa to bezpośrednio na pozycje.</translation>
    </message>
    <message>
        <source>For files whose URL changes with every version, send Cache-Control: max-age=31536000, immutable. For the rest, use a short lifetime, such as max-age=3600, so that updates reach visitors.</source>
        <translation>Dla plików, których URL zmienia się z każdą wersją, wysyłaj Cache-Control: max-age=31536000, immutable. Dla pozostałych ustaw krótki czas, np. max-age=3600, aby zmiany docierały do użytkowników.</translation>
    </message>
    <message>
        <source>Invalid JSON-LD</source>
        <translation>Nieprawidłowy JSON-LD</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a JSON-LD block that is not valid JSON.</source>
        <translation>
            <numerusform>%Ln strona zawiera blok JSON-LD z błędem składni JSON.</numerusform>
            <numerusform>%Ln strony zawierają blok JSON-LD z błędem składni JSON.</numerusform>
            <numerusform>%Ln stron zawiera blok JSON-LD z błędem składni JSON.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore a block that they cannot parse, so the page loses any rich results that depend on it, such as prices or review stars.</source>
        <translation>Wyszukiwarki ignorują blok, którego nie mogą przeanalizować, więc strona traci zależne od niego wyniki z elementami rozszerzonymi, np. ceny lub gwiazdki ocen.</translation>
    </message>
    <message>
        <source>Generate the block with a JSON encoder, such as json_encode or JSON.stringify, instead of pasting text into a template. The usual causes are an unescaped quotation mark inside a value and a comma before a closing bracket.</source>
        <translation>Generuj blok koderem JSON, np. json_encode lub JSON.stringify, zamiast wklejać tekst do szablonu. Typowe przyczyny to cudzysłów bez znaku ucieczki wewnątrz wartości i przecinek przed nawiasem zamykającym.</translation>
    </message>
    <message>
        <source>JSON-LD missing @context</source>
        <translation>Brak @context w JSON-LD</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have JSON-LD with no @context.</source>
        <translation>
            <numerusform>%Ln strona zawiera JSON-LD bez @context.</numerusform>
            <numerusform>%Ln strony zawierają JSON-LD bez @context.</numerusform>
            <numerusform>%Ln stron zawiera JSON-LD bez @context.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without it, search engines cannot tell that the types and properties come from schema.org, and may not use the markup for rich results.</source>
        <translation>Bez niego wyszukiwarki nie wiedzą, że typy i właściwości pochodzą ze schema.org, i mogą nie użyć danych w wynikach z elementami rozszerzonymi.</translation>
    </message>
    <message>
        <source>Add &quot;@context&quot;: &quot;https://schema.org&quot; to the top-level object. If the block is an array, add it to every item.</source>
        <translation>Dodaj &quot;@context&quot;: &quot;https://schema.org&quot; do obiektu najwyższego poziomu. Jeśli blok jest tablicą, dodaj go do każdego elementu.</translation>
    </message>
    <message>
        <source>JSON-LD missing @type</source>
        <translation>Brak @type w JSON-LD</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a JSON-LD item with no @type.</source>
        <translation>
            <numerusform>%Ln strona zawiera element JSON-LD bez @type.</numerusform>
            <numerusform>%Ln strony zawierają element JSON-LD bez @type.</numerusform>
            <numerusform>%Ln stron zawiera element JSON-LD bez @type.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot tell what the item describes, so it does not qualify for any rich result.</source>
        <translation>Wyszukiwarki nie wiedzą, co ten element opisuje, więc nie kwalifikuje się on do wyników z elementami rozszerzonymi.</translation>
    </message>
    <message>
        <source>Add the schema.org type that matches the content, such as &quot;@type&quot;: &quot;Product&quot; or &quot;@type&quot;: &quot;Article&quot;. If the block holds no data, remove it from the template.</source>
        <translation>Dodaj typ schema.org pasujący do treści, np. &quot;@type&quot;: &quot;Product&quot; lub &quot;@type&quot;: &quot;Article&quot;. Jeśli blok nie zawiera danych, usuń go z szablonu.</translation>
    </message>
    <message>
        <source>Structured data missing required field</source>
        <translation>Brak wymaganego pola danych strukturalnych</translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages lacks required fields (%1).</source>
        <translation>
            <numerusform>W danych strukturalnych na %Ln stronie brakuje wymaganych pól (%1).</numerusform>
            <numerusform>W danych strukturalnych na %Ln stronach brakuje wymaganych pól (%1).</numerusform>
            <numerusform>W danych strukturalnych na %Ln stronach brakuje wymaganych pól (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>An item that lacks a required field is not eligible for Google’s rich results. The page can still be indexed and rank as an ordinary result.</source>
        <translation>Element bez wymaganego pola nie kwalifikuje się do wyników z elementami rozszerzonymi w Google. Strona nadal może być indeksowana i wyświetlana jako zwykły wynik.</translation>
    </message>
    <message>
        <source>Add the fields in the template or plugin that writes the markup, using only real values that visitors can see on the page. Where a vertical bar separates fields, any one of them is enough. Confirm the result with Google’s Rich Results Test.</source>
        <translation>Dodaj pola w szablonie lub wtyczce generującej znaczniki, używając tylko prawdziwych wartości widocznych na stronie. Z pól rozdzielonych pionową kreską wystarczy jedno. Efekt sprawdź w teście wyników z elementami rozszerzonymi Google.</translation>
    </message>
    <message>
        <source>Microdata missing itemtype</source>
        <translation>Brak itemtype w mikrodanych</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have an element with itemscope but no itemtype.</source>
        <translation>
            <numerusform>%Ln strona zawiera element z atrybutem itemscope, ale bez itemtype.</numerusform>
            <numerusform>%Ln strony zawierają element z atrybutem itemscope, ale bez itemtype.</numerusform>
            <numerusform>%Ln stron zawiera element z atrybutem itemscope, ale bez itemtype.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot tell what the item describes, so they do not use it for rich results. Rankings are not affected.</source>
        <translation>Wyszukiwarki nie wiedzą, co ten element opisuje, więc nie użyją go w wynikach z elementami rozszerzonymi. Nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Add the matching schema.org type: &lt;div itemscope itemtype=&quot;https://schema.org/Product&quot;&gt;. If the element describes nothing, remove its itemscope attribute.</source>
        <translation>Dodaj odpowiedni typ schema.org: &lt;div itemscope itemtype=&quot;https://schema.org/Product&quot;&gt;. Jeśli element niczego nie opisuje, usuń atrybut itemscope.</translation>
    </message>
    <message>
        <source>Missing Open Graph tags</source>
        <translation>Brak tagów Open Graph</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no Open Graph tags.</source>
        <translation>
            <numerusform>%Ln strona nie ma tagów Open Graph.</numerusform>
            <numerusform>%Ln strony nie mają tagów Open Graph.</numerusform>
            <numerusform>%Ln stron nie ma tagów Open Graph.</numerusform>
        </translation>
    </message>
    <message>
        <source>Social networks and messaging apps have to guess the title and image for a shared link, and may show no image at all. Rankings are not affected.</source>
        <translation>Serwisy społecznościowe i komunikatory muszą zgadywać tytuł i obraz udostępnianego linku, a czasem nie pokazują obrazu wcale. Nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Add og:title, og:type, og:image and og:url to the head of the page template, for example &lt;meta property=&quot;og:image&quot; content=&quot;https://example.com/photo.jpg&quot;&gt;.</source>
        <translation>Dodaj og:title, og:type, og:image i og:url do sekcji head szablonu, np. &lt;meta property=&quot;og:image&quot; content=&quot;https://example.com/photo.jpg&quot;&gt;.</translation>
    </message>
    <message>
        <source>Incomplete Open Graph tags</source>
        <translation>Niekompletne tagi Open Graph</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have Open Graph tags but lack %1.</source>
        <translation>
            <numerusform>Na %Ln stronie wśród tagów Open Graph brakuje %1.</numerusform>
            <numerusform>Na %Ln stronach wśród tagów Open Graph brakuje %1.</numerusform>
            <numerusform>Na %Ln stronach wśród tagów Open Graph brakuje %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The protocol requires og:title, og:type, og:image and og:url. A missing image or title shows most in link previews; rankings are not affected.</source>
        <translation>Protokół wymaga og:title, og:type, og:image i og:url. W podglądzie linku najbardziej widać brak obrazu lub tytułu; nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Add the missing tags to the page template, such as &lt;meta property=&quot;og:type&quot; content=&quot;website&quot;&gt;. Set a default og:image for pages that have no picture of their own.</source>
        <translation>Dodaj brakujące tagi do szablonu, np. &lt;meta property=&quot;og:type&quot; content=&quot;website&quot;&gt;. Dla stron bez własnego obrazu ustaw domyślny og:image.</translation>
    </message>
    <message>
        <source>og:url differs from page URL</source>
        <translation>og:url inny niż URL strony</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, og:url points to a URL other than the page’s own.</source>
        <translation>
            <numerusform>Na %Ln stronie og:url wskazuje inny adres niż URL danej strony.</numerusform>
            <numerusform>Na %Ln stronach og:url wskazuje inny adres niż URL danej strony.</numerusform>
            <numerusform>Na %Ln stronach og:url wskazuje inny adres niż URL danej strony.</numerusform>
        </translation>
    </message>
    <message>
        <source>Social networks treat og:url as the page’s identity, so they may count shares for the other URL and show its preview instead. Rankings are not affected.</source>
        <translation>Serwisy społecznościowe identyfikują stronę po og:url, więc mogą zaliczać udostępnienia innemu adresowi i pokazywać jego podgląd. Nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Make the template write each page’s canonical URL into og:url: &lt;meta property=&quot;og:url&quot; content=&quot;https://example.com/page/&quot;&gt;. If the page is only a sorted or filtered copy of that URL, keep og:url and add a canonical to the same URL.</source>
        <translation>Zmień szablon tak, aby wpisywał w og:url kanoniczny URL każdej strony: &lt;meta property=&quot;og:url&quot; content=&quot;https://example.com/page/&quot;&gt;. Jeśli strona jest tylko posortowaną lub przefiltrowaną kopią wskazanego adresu, zostaw og:url i ustaw ten sam adres jako kanoniczny.</translation>
    </message>
    <message>
        <source>Relative og:image URL</source>
        <translation>Względny URL w og:image</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the relative URL %1 as og:image.</source>
        <translation>
            <numerusform>%Ln strona podaje w og:image względny URL %1.</numerusform>
            <numerusform>%Ln strony podają w og:image względny URL %1.</numerusform>
            <numerusform>%Ln stron podaje w og:image względny URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some social networks and messaging apps do not resolve relative URLs, so the shared link appears without its image. Rankings are not affected.</source>
        <translation>Niektóre serwisy społecznościowe i komunikatory nie obsługują adresów względnych, więc udostępniony link wyświetla się bez obrazu. Nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Use the image’s absolute URL, including https://: &lt;meta property=&quot;og:image&quot; content=&quot;https://example.com/photo.jpg&quot;&gt;.</source>
        <translation>Podaj bezwzględny URL obrazu, łącznie z https://: &lt;meta property=&quot;og:image&quot; content=&quot;https://example.com/photo.jpg&quot;&gt;.</translation>
    </message>
    <message>
        <source>Missing title tag</source>
        <translation>Brak tagu title</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a missing or empty title tag.</source>
        <translation>
            <numerusform>Na %Ln stronie brakuje tagu title lub jest on pusty.</numerusform>
            <numerusform>Na %Ln stronach brakuje tagu title lub jest on pusty.</numerusform>
            <numerusform>Na %Ln stronach brakuje tagu title lub jest on pusty.</numerusform>
        </translation>
    </message>
    <message>
        <source>The title helps search engines understand the page and is the main source of its headline in search results. Without one, they build a headline from headings or link text.</source>
        <translation>Tytuł pomaga wyszukiwarkom zrozumieć stronę i jest głównym źródłem jej nagłówka w wynikach wyszukiwania. Bez niego tworzą one nagłówek z treści strony lub tekstu linków.</translation>
    </message>
    <message>
        <source>Add a unique, descriptive title to the head of each page: &lt;title&gt;Oak dining tables – Example&lt;/title&gt;. If a whole section is affected, fix its template.</source>
        <translation>Dodaj w sekcji head każdej strony unikalny, opisowy tytuł: &lt;title&gt;Dębowe stoły do jadalni – Example&lt;/title&gt;. Jeśli problem dotyczy całego działu, popraw jego szablon.</translation>
    </message>
    <message>
        <source>Duplicate title tag</source>
        <translation>Zduplikowany tag title</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the same title “%1”.</source>
        <translation>
            <numerusform>%Ln strona ma zduplikowany tytuł „%1”.</numerusform>
            <numerusform>%Ln strony mają ten sam tytuł „%1”.</numerusform>
            <numerusform>%Ln stron ma ten sam tytuł „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searchers cannot tell these pages apart in the results. Search engines may rewrite the titles or show a less relevant page for a query.</source>
        <translation>Użytkownicy nie odróżnią tych stron w wynikach. Wyszukiwarki mogą zmienić tytuły lub pokazać na dane zapytanie mniej trafną stronę.</translation>
    </message>
    <message>
        <source>Make each title say what is specific to its page, such as the product name or the page number in a list. If a page is only a sorted or filtered copy, give it a canonical to the original instead.</source>
        <translation>W każdym tytule podaj to, co wyróżnia stronę, np. nazwę produktu lub numer strony listy. Jeśli strona jest tylko posortowaną lub przefiltrowaną kopią, ustaw jej zamiast tego link kanoniczny do oryginału.</translation>
    </message>
    <message>
        <source>“%1” is used on %2 pages</source>
        <translation>„%1”, liczba stron: %2</translation>
    </message>
    <message>
        <source>Multiple title tags</source>
        <translation>Wiele tagów title</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have two or more title tags with different text.</source>
        <translation>
            <numerusform>%Ln strona ma co najmniej dwa tagi title o różnej treści.</numerusform>
            <numerusform>%Ln strony mają co najmniej dwa tagi title o różnej treści.</numerusform>
            <numerusform>%Ln stron ma co najmniej dwa tagi title o różnej treści.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers use the first, but search engines may use another or combine them, so the result may not show the title you meant.</source>
        <translation>Przeglądarki używają pierwszego, ale wyszukiwarki mogą wybrać inny lub je połączyć, więc w wyniku może pojawić się niezamierzony tytuł.</translation>
    </message>
    <message>
        <source>Keep one title tag in the head. The extra one often appears because both the theme and an SEO plugin write a title, so turn off one of them.</source>
        <translation>Zostaw jeden tag title w sekcji head. Tytuł często dodają jednocześnie motyw i wtyczka SEO, więc wyłącz go w jednym z tych miejsc.</translation>
    </message>
    <message>
        <source>Extra title: “%1”</source>
        <translation>Dodatkowy tytuł: „%1”</translation>
    </message>
    <message>
        <source>Title tag outside head</source>
        <translation>Tag title poza sekcją head</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the title tag is outside the head.</source>
        <translation>
            <numerusform>Na %Ln stronie tag title znajduje się poza sekcją head.</numerusform>
            <numerusform>Na %Ln stronach tag title znajduje się poza sekcją head.</numerusform>
            <numerusform>Na %Ln stronach tag title znajduje się poza sekcją head.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines expect the title in the head and may ignore it elsewhere. Other tags that ended up in the body with it, such as the canonical, may be ignored too.</source>
        <translation>Wyszukiwarki oczekują tytułu w sekcji head i gdzie indziej mogą go pominąć. To samo grozi innym tagom, które trafiły z nim do body, np. linkowi kanonicznemu.</translation>
    </message>
    <message>
        <source>Move the title tag into &lt;head&gt;. If it is already there in the source, an element before it, such as &lt;div&gt;, &lt;img&gt; or &lt;iframe&gt;, ends the head early: move that element into &lt;body&gt;.</source>
        <translation>Przenieś tag title do &lt;head&gt;. Jeśli w kodzie źródłowym już tam jest, sekcję head przedwcześnie zamyka wcześniejszy element, np. &lt;div&gt;, &lt;img&gt; lub &lt;iframe&gt;: przenieś go do &lt;body&gt;.</translation>
    </message>
    <message>
        <source>Title too long</source>
        <translation>Zbyt długi tytuł</translation>
    </message>
    <message>
        <source>Search results may cut off or rewrite a long title. There is no ranking penalty for length.</source>
        <translation>Długi tytuł może zostać ucięty lub zmieniony w wynikach wyszukiwania. Sama długość nie obniża pozycji.</translation>
    </message>
    <message>
        <source>Put the subject first, and remove repeated keywords and boilerplate. If the template appends a long site name or slogan, shorten it there.</source>
        <translation>Zacznij od tematu strony, usuń powtórzone słowa kluczowe i szablonowe frazy. Jeśli szablon dopisuje długą nazwę witryny lub slogan, skróć je w szablonie.</translation>
    </message>
    <message>
        <source>Length: %1; maximum: %2 characters</source>
        <translation>Liczba znaków: %1; maksimum: %2</translation>
    </message>
    <message>
        <source>Title too wide in pixels</source>
        <translation>Tytuł zbyt szeroki w pikselach</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a title that is within the character limit but over the pixel limit.</source>
        <translation>
            <numerusform>%Ln strona ma tytuł, który mieści się w limicie znaków, ale przekracza limit pikseli.</numerusform>
            <numerusform>%Ln strony mają tytuł, który mieści się w limicie znaków, ale przekracza limit pikseli.</numerusform>
            <numerusform>%Ln stron ma tytuł, który mieści się w limicie znaków, ale przekracza limit pikseli.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search results cut titles by width, so one with many capitals or wide letters may lose its end. The width is an estimate, and rankings are not affected.</source>
        <translation>W wynikach tytuły są ucinane według szerokości, więc tytuł z wieloma wielkimi lub szerokimi literami może stracić końcówkę. Szerokość jest szacunkowa i nie wpływa na pozycje.</translation>
    </message>
    <message>
        <source>Drop a word or two and avoid writing in all capitals. Keep the most important words at the start.</source>
        <translation>Usuń jedno lub dwa słowa i nie pisz wersalikami. Najważniejsze słowa zostaw na początku.</translation>
    </message>
    <message>
        <source>Width: %1 px; maximum: %2 px</source>
        <translation>Szerokość: %1 px; maksimum: %2 px</translation>
    </message>
    <message>
        <source>Title too short</source>
        <translation>Zbyt krótki tytuł</translation>
    </message>
    <message>
        <source>A vague title such as “Products” gives searchers little reason to click and is more likely to be rewritten. A short title that describes the page well is fine.</source>
        <translation>Ogólnikowy tytuł, np. „Produkty”, nie zachęca do kliknięcia i częściej bywa zmieniany przez wyszukiwarki. Krótki tytuł, który dobrze opisuje stronę, nie jest problemem.</translation>
    </message>
    <message>
        <source>Add what sets the page apart, such as the product type, location or brand. Do not pad a title just to reach the minimum.</source>
        <translation>Dodaj to, co wyróżnia stronę, np. rodzaj produktu, lokalizację lub markę. Nie wydłużaj tytułu tylko po to, by osiągnąć minimum.</translation>
    </message>
    <message>
        <source>Length: %1; minimum: %2 characters</source>
        <translation>Liczba znaków: %1; minimum: %2</translation>
    </message>
    <message>
        <source>Title same as H1</source>
        <translation>Tytuł taki sam jak H1</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the title is identical to the H1.</source>
        <translation>
            <numerusform>Na %Ln stronie tytuł jest identyczny z nagłówkiem H1.</numerusform>
            <numerusform>Na %Ln stronach tytuł jest identyczny z nagłówkiem H1.</numerusform>
            <numerusform>Na %Ln stronach tytuł jest identyczny z nagłówkiem H1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not an error and does not harm rankings. At most, it is a missed chance to add context for people who see only the search result.</source>
        <translation>To nie błąd i nie szkodzi pozycjom. To najwyżej niewykorzystana okazja, by dodać kontekst dla osób, które widzą tylko wynik wyszukiwania.</translation>
    </message>
    <message>
        <source>On important pages, consider adding the brand or a useful detail to the title, while keeping it on the same subject as the H1. Otherwise you can ignore this.</source>
        <translation>Na ważnych stronach rozważ dodanie do tytułu marki lub przydatnego szczegółu, zachowując ten sam temat co w H1. W pozostałych przypadkach możesz to zignorować.</translation>
    </message>
    <message>
        <source>Multiple meta descriptions</source>
        <translation>Wiele tagów meta description</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have two or more meta descriptions with different text.</source>
        <translation>
            <numerusform>%Ln strona ma co najmniej dwa tagi meta description o różnej treści.</numerusform>
            <numerusform>%Ln strony mają co najmniej dwa tagi meta description o różnej treści.</numerusform>
            <numerusform>%Ln stron ma co najmniej dwa tagi meta description o różnej treści.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines may use any of them or combine them, so the snippet may not be the one you wrote for the page.</source>
        <translation>Wyszukiwarki mogą użyć dowolnego z nich lub je połączyć, więc opis w wynikach może różnić się od przygotowanego dla strony.</translation>
    </message>
    <message>
        <source>Keep one meta description in the head. The extra one often appears because both the theme and an SEO plugin write one, so turn off one of them.</source>
        <translation>Zostaw jeden tag meta description w sekcji head. Często dodają go jednocześnie motyw i wtyczka SEO, więc wyłącz go w jednym z tych miejsc.</translation>
    </message>
    <message>
        <source>Extra meta description: “%1”</source>
        <translation>Dodatkowy meta description: „%1”</translation>
    </message>
    <message>
        <source>Meta description outside head</source>
        <translation>Meta description poza sekcją head</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the meta description is outside the head.</source>
        <translation>
            <numerusform>Na %Ln stronie tag meta description znajduje się poza sekcją head.</numerusform>
            <numerusform>Na %Ln stronach tag meta description znajduje się poza sekcją head.</numerusform>
            <numerusform>Na %Ln stronach tag meta description znajduje się poza sekcją head.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines expect the meta description in the head. Elsewhere they may ignore it and build the snippet from the page’s text.</source>
        <translation>Wyszukiwarki oczekują tagu meta description w sekcji head. Gdzie indziej mogą go pominąć i utworzyć opis z tekstu strony.</translation>
    </message>
    <message>
        <source>Move the tag into &lt;head&gt;. If it is already there in the source, an element before it, such as &lt;div&gt;, &lt;img&gt; or &lt;iframe&gt;, ends the head early: move that element into &lt;body&gt;.</source>
        <translation>Przenieś tag do &lt;head&gt;. Jeśli w kodzie źródłowym już tam jest, sekcję head przedwcześnie zamyka wcześniejszy element, np. &lt;div&gt;, &lt;img&gt; lub &lt;iframe&gt;: przenieś go do &lt;body&gt;.</translation>
    </message>
    <message>
        <source>Missing meta description</source>
        <translation>Brak meta description</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a missing or empty meta description.</source>
        <translation>
            <numerusform>Na %Ln stronie brakuje tagu meta description lub jest on pusty.</numerusform>
            <numerusform>Na %Ln stronach brakuje tagu meta description lub jest on pusty.</numerusform>
            <numerusform>Na %Ln stronach brakuje tagu meta description lub jest on pusty.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines then take the snippet from the page’s text, which may be less inviting to click. In Google, the meta description is not a ranking factor.</source>
        <translation>Wyszukiwarki biorą wtedy opis z tekstu strony, co może mniej zachęcać do kliknięcia. W Google meta description nie jest czynnikiem rankingowym.</translation>
    </message>
    <message>
        <source>Write a sentence or two for each page, starting with the most important pages: &lt;meta name=&quot;description&quot; content=&quot;Solid oak dining tables, made to measure and delivered in three weeks.&quot;&gt;. On a large site, generate them from each page’s own data.</source>
        <translation>Napisz jedno lub dwa zdania dla każdej strony, zaczynając od najważniejszych: &lt;meta name=&quot;description&quot; content=&quot;Stoły z litego dębu na wymiar, z dostawą w trzy tygodnie.&quot;&gt;. W dużej witrynie generuj opisy z danych poszczególnych stron.</translation>
    </message>
    <message>
        <source>Duplicate meta description</source>
        <translation>Zduplikowany meta description</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the same meta description “%1”.</source>
        <translation>
            <numerusform>%Ln strona ma zduplikowany meta description „%1”.</numerusform>
            <numerusform>%Ln strony mają ten sam meta description „%1”.</numerusform>
            <numerusform>%Ln stron ma ten sam meta description „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>A shared meta description does not help searchers choose between pages, so search engines often replace it with text from the page. There is no ranking penalty.</source>
        <translation>Wspólny opis nie pomaga użytkownikom wybrać strony, więc wyszukiwarki często zastępują go tekstem ze strony. Nie grozi za to obniżenie pozycji.</translation>
    </message>
    <message>
        <source>Write a meta description for each page, or generate it from the page’s own data. If this one is a site-wide default, keep it on the home page only.</source>
        <translation>Napisz osobny meta description dla każdej strony albo generuj go z jej danych. Jeśli to domyślny opis całej witryny, zostaw go tylko na stronie głównej.</translation>
    </message>
    <message>
        <source>Meta description too long</source>
        <translation>Zbyt długi meta description</translation>
    </message>
    <message>
        <source>Search results may cut off the end of the snippet. Rankings are not affected.</source>
        <translation>W wynikach wyszukiwania koniec opisu może zostać ucięty. Nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Put the main point in the first sentence and trim the rest. If the template copies the start of the page’s text, limit its length there.</source>
        <translation>Najważniejszą informację podaj w pierwszym zdaniu, a resztę skróć. Jeśli szablon kopiuje początek tekstu strony, ogranicz długość w szablonie.</translation>
    </message>
    <message>
        <source>Meta description too wide in pixels</source>
        <translation>Meta description zbyt szeroki w pikselach</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a meta description that is within the character limit but over the pixel limit.</source>
        <translation>
            <numerusform>%Ln strona ma meta description, który mieści się w limicie znaków, ale przekracza limit pikseli.</numerusform>
            <numerusform>%Ln strony mają meta description, który mieści się w limicie znaków, ale przekracza limit pikseli.</numerusform>
            <numerusform>%Ln stron ma meta description, który mieści się w limicie znaków, ale przekracza limit pikseli.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search results cut snippets to fit the screen, so the last words may not be shown. The width is an estimate, and rankings are not affected.</source>
        <translation>Opisy w wynikach są przycinane do szerokości ekranu, więc ostatnie słowa mogą być niewidoczne. Szerokość jest szacunkowa i nie wpływa na pozycje.</translation>
    </message>
    <message>
        <source>Drop a few words and avoid writing in all capitals. Keep the main point at the start.</source>
        <translation>Usuń kilka słów i nie pisz wersalikami. Najważniejszą informację zostaw na początku.</translation>
    </message>
    <message>
        <source>Meta description too short</source>
        <translation>Zbyt krótki meta description</translation>
    </message>
    <message>
        <source>A few words give searchers little reason to click, and search engines are more likely to use other text from the page. Rankings are not affected.</source>
        <translation>Kilka słów słabo zachęca do kliknięcia, a wyszukiwarki częściej użyją innego tekstu ze strony. Nie wpływa to na pozycje.</translation>
    </message>
    <message>
        <source>Expand it to a sentence or two with specifics, such as what the page offers, for whom and at what price. Do not pad it with keywords.</source>
        <translation>Rozwiń opis do jednego lub dwóch konkretnych zdań, np. co strona oferuje, komu i w jakiej cenie. Nie upychaj w nim słów kluczowych.</translation>
    </message>
    <message>
        <source>Missing H1</source>
        <translation>Brak nagłówka H1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no H1 heading.</source>
        <translation>
            <numerusform>%Ln strona nie ma nagłówka H1.</numerusform>
            <numerusform>%Ln strony nie mają nagłówka H1.</numerusform>
            <numerusform>%Ln stron nie ma nagłówka H1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The H1 tells readers, screen readers and search engines what the page is about, and Google may use it as the headline of the result. A page can rank without one.</source>
        <translation>H1 mówi czytelnikom, czytnikom ekranu i wyszukiwarkom, o czym jest strona, a Google może go użyć jako tytułu wyniku. Strona może zajmować dobre pozycje także bez niego.</translation>
    </message>
    <message>
        <source>Mark up the visible main heading as an H1 in the page’s template: &lt;h1&gt;Oak dining tables&lt;/h1&gt;.</source>
        <translation>W szablonie strony oznacz widoczny nagłówek główny jako H1: &lt;h1&gt;Dębowe stoły do jadalni&lt;/h1&gt;.</translation>
    </message>
    <message>
        <source>Multiple H1 headings</source>
        <translation>Wiele nagłówków H1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have more than one H1 heading.</source>
        <translation>
            <numerusform>%Ln strona ma więcej niż jeden nagłówek H1.</numerusform>
            <numerusform>%Ln strony mają więcej niż jeden nagłówek H1.</numerusform>
            <numerusform>%Ln stron ma więcej niż jeden nagłówek H1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google does not penalise this, but it is less clear which heading names the page, especially to people who use a screen reader.</source>
        <translation>Google za to nie karze, ale trudniej ustalić, który nagłówek nazywa stronę, zwłaszcza osobom korzystającym z czytnika ekranu.</translation>
    </message>
    <message>
        <source>Keep H1 for the main heading and change section headings to H2. If the logo or a widget is marked as H1, use a &lt;div&gt; for it in the template.</source>
        <translation>Zostaw H1 dla nagłówka głównego, a nagłówki sekcji zmień na H2. Jeśli jako H1 oznaczono logo lub widżet, użyj dla nich w szablonie elementu &lt;div&gt;.</translation>
    </message>
    <message>
        <source>H1 headings: %1</source>
        <translation>Liczba nagłówków H1: %1</translation>
    </message>
    <message>
        <source>Duplicate H1</source>
        <translation>Zduplikowany nagłówek H1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the same H1 “%1”.</source>
        <translation>
            <numerusform>%Ln strona ma zduplikowany nagłówek H1 „%1”.</numerusform>
            <numerusform>%Ln strony mają ten sam nagłówek H1 „%1”.</numerusform>
            <numerusform>%Ln stron ma ten sam nagłówek H1 „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>A shared H1 does not tell readers or search engines how the pages differ. There is no penalty, and it is normal on the pages of one paginated list.</source>
        <translation>Wspólny H1 nie mówi czytelnikom ani wyszukiwarkom, czym strony się różnią. Nie grozi za to kara, a na kolejnych stronach jednej listy to normalne.</translation>
    </message>
    <message>
        <source>Give each page an H1 that names its own subject. If the template marks the site name or logo as H1, move the H1 to the page’s heading.</source>
        <translation>Nadaj każdej stronie H1, który nazywa jej temat. Jeśli szablon oznacza jako H1 nazwę witryny lub logo, przenieś H1 na nagłówek strony.</translation>
    </message>
    <message>
        <source>H1 too long</source>
        <translation>Zbyt długi nagłówek H1</translation>
    </message>
    <message>
        <source>A long heading is hard to take in at a glance, and may be a paragraph marked as H1 by mistake. There is no ranking penalty for length.</source>
        <translation>Długi nagłówek trudno szybko przeczytać, a może to być akapit omyłkowo oznaczony jako H1. Sama długość nie obniża pozycji.</translation>
    </message>
    <message>
        <source>Keep the H1 to the subject of the page, and move the rest into a paragraph below it. Check that the closing &lt;/h1&gt; tag is in the right place.</source>
        <translation>Zostaw w H1 sam temat strony, a resztę przenieś do akapitu poniżej. Sprawdź, czy tag zamykający &lt;/h1&gt; jest we właściwym miejscu.</translation>
    </message>
    <message>
        <source>Long page without H2 headings</source>
        <translation>Długa strona bez nagłówków H2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a long text with no H2 subheadings.</source>
        <translation>
            <numerusform>%Ln strona zawiera długi tekst bez nagłówków H2.</numerusform>
            <numerusform>%Ln strony zawierają długi tekst bez nagłówków H2.</numerusform>
            <numerusform>%Ln stron zawiera długi tekst bez nagłówków H2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Long text without subheadings is hard to skim and to navigate with a screen reader. Subheadings also help search engines understand its sections, but are not required for ranking.</source>
        <translation>Długi tekst bez śródtytułów trudno przeglądać, także z czytnikiem ekranu. Śródtytuły pomagają też wyszukiwarkom zrozumieć jego części, ale nie są warunkiem dobrych pozycji.</translation>
    </message>
    <message>
        <source>Divide the text into sections under descriptive headings, such as &lt;h2&gt;Delivery and returns&lt;/h2&gt;. If bold lines already serve as subheadings, mark them up as H2.</source>
        <translation>Podziel tekst na sekcje z opisowymi nagłówkami, np. &lt;h2&gt;Dostawa i zwroty&lt;/h2&gt;. Jeśli rolę śródtytułów pełnią już pogrubione wiersze, oznacz je jako H2.</translation>
    </message>
    <message>
        <source>Word count: %1</source>
        <translation>Liczba słów: %1</translation>
    </message>
    <message>
        <source>Skipped heading level</source>
        <translation>Pominięty poziom nagłówka</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the headings skip a level, for example from H2 to H4.</source>
        <translation>
            <numerusform>Na %Ln stronie nagłówki pomijają poziom, np. po H2 następuje H4.</numerusform>
            <numerusform>Na %Ln stronach nagłówki pomijają poziom, np. po H2 następuje H4.</numerusform>
            <numerusform>Na %Ln stronach nagłówki pomijają poziom, np. po H2 następuje H4.</numerusform>
        </translation>
    </message>
    <message>
        <source>People who navigate by headings with a screen reader may think that they have missed a section. This is a matter of accessibility and does not affect rankings.</source>
        <translation>Osoby poruszające się po nagłówkach z czytnikiem ekranu mogą uznać, że ominęły sekcję. To kwestia dostępności, która nie wpływa na pozycje.</translation>
    </message>
    <message>
        <source>Go down one level at a time, and set the size of headings in CSS. If the same heading is reported on many pages, change it in the shared footer, sidebar or template.</source>
        <translation>Schodź zawsze o jeden poziom, a rozmiar nagłówków ustawiaj w CSS. Jeśli ten sam nagłówek jest zgłaszany na wielu stronach, zmień go we wspólnej stopce, pasku bocznym lub szablonie.</translation>
    </message>
    <message>
        <source>Skips to H%2 “%1”</source>
        <translation>Przeskok do H%2 „%1”</translation>
    </message>
    <message>
        <source>Crawl trap</source>
        <translation>Pułapka na roboty (crawl trap)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs were skipped because they match a pattern that keeps producing the same content.</source>
        <translation>
            <numerusform>Skanowanie pominęło %Ln adres URL o wzorcu, który generuje wciąż tę samą treść.</numerusform>
            <numerusform>Skanowanie pominęło %Ln adresy URL o wzorcu, który generuje wciąż tę samą treść.</numerusform>
            <numerusform>Skanowanie pominęło %Ln adresów URL o wzorcu, który generuje wciąż tę samą treść.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendars, combined filters, session IDs and faulty relative links can generate URLs without end. Search engines waste crawl budget on them, and may reach new and updated pages later.</source>
        <translation>Kalendarze, kombinacje filtrów, identyfikatory sesji i błędne linki względne mogą tworzyć adresy URL bez końca. Wyszukiwarki marnują na nie budżet indeksowania i mogą później docierać do nowych i zmienionych stron.</translation>
    </message>
    <message>
        <source>Fix the links that generate these URLs: end the calendar, stop linking to every filter combination, or correct the relative link. If they must stay, disallow the pattern in robots.txt, for example Disallow: /*?*filter=, after checking that it covers no page you want indexed. If some are already indexed, let search engines see a noindex or canonical on them before you block them.</source>
        <translation>Popraw linki, które tworzą te adresy URL: ogranicz kalendarz, nie linkuj do każdej kombinacji filtrów lub popraw link względny. Jeśli muszą zostać, zablokuj wzorzec w robots.txt, np. Disallow: /*?*filter=, sprawdzając wcześniej, czy nie obejmuje stron, które mają być indeksowane. Jeśli część jest już w indeksie, przed blokadą pozwól wyszukiwarkom odczytać na nich noindex lub link kanoniczny.</translation>
    </message>
    <message>
        <source>Session ID in URL</source>
        <translation>Identyfikator sesji w adresie URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs contain a session ID.</source>
        <translation>
            <numerusform>%Ln adres URL zawiera identyfikator sesji.</numerusform>
            <numerusform>%Ln adresy URL zawierają identyfikator sesji.</numerusform>
            <numerusform>%Ln adresów URL zawiera identyfikator sesji.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every visit creates new URLs for the same pages, which causes duplicate content and wastes crawl budget. Anyone who is sent such a link may also take over the session.</source>
        <translation>Każda wizyta tworzy nowe adresy URL tych samych stron, co powoduje duplikację treści i marnuje budżet indeksowania. Osoba, która dostanie taki link, może też przejąć sesję.</translation>
    </message>
    <message>
        <source>Keep sessions in cookies only; in PHP, set session.use_only_cookies=1 and session.use_trans_sid=0. Give each page a canonical URL without the parameter, so that copies already indexed are consolidated.</source>
        <translation>Przechowuj sesje wyłącznie w plikach cookie; w PHP ustaw session.use_only_cookies=1 i session.use_trans_sid=0. Na każdej stronie wskaż kanoniczny adres URL bez tego parametru, aby skonsolidować już zindeksowane kopie.</translation>
    </message>
    <message>
        <source>Internal link with UTM parameters</source>
        <translation>Link wewnętrzny z parametrami UTM</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, an internal URL with UTM parameters.</source>
        <translation>
            <numerusform>%Ln strona linkuje do wewnętrznego adresu URL %1 z parametrami UTM.</numerusform>
            <numerusform>%Ln strony linkują do wewnętrznego adresu URL %1 z parametrami UTM.</numerusform>
            <numerusform>%Ln stron linkuje do wewnętrznego adresu URL %1 z parametrami UTM.</numerusform>
        </translation>
    </message>
    <message>
        <source>Analytics tools may credit the visit to this campaign instead of its real source. The link also gives search engines a duplicate URL to crawl.</source>
        <translation>Narzędzia analityczne mogą przypisać wizytę tej kampanii zamiast jej prawdziwemu źródłu. Link podsuwa też wyszukiwarkom zduplikowany adres URL do skanowania.</translation>
    </message>
    <message>
        <source>Remove the utm_ parameters from the link on these pages. To measure clicks within the site, use analytics events.</source>
        <translation>Usuń parametry utm_ z linku na tych stronach. Kliknięcia wewnątrz witryny mierz za pomocą zdarzeń w analityce.</translation>
    </message>
    <message>
        <source>Indexable URL with parameters</source>
        <translation>Indeksowalny adres URL z parametrami</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have query parameters in the URL.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona ma parametry w adresie URL.</numerusform>
            <numerusform>%Ln indeksowalne strony mają parametry w adresie URL.</numerusform>
            <numerusform>%Ln indeksowalnych stron ma parametry w adresie URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Parameters are harmless in themselves, but those that only sort, filter or track can turn one page into many near-duplicates.</source>
        <translation>Parametry same w sobie nie szkodzą, ale te, które tylko sortują, filtrują lub śledzą ruch, mogą zrobić z jednej strony wiele niemal identycznych kopii.</translation>
    </message>
    <message>
        <source>If the parameters only sort, filter or track, set the canonical to the URL without them: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/shoes/&quot;&gt;. URLs with content of their own, such as a product or page 2 of a list, keep their own canonical and need no change.</source>
        <translation>Jeśli parametry tylko sortują, filtrują lub śledzą ruch, wskaż jako kanoniczny adres URL bez nich: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/shoes/&quot;&gt;. Adresy URL z własną treścią, np. produkt lub druga strona listy, zachowują własny link kanoniczny i nie wymagają zmian.</translation>
    </message>
    <message>
        <source>Uppercase letters in URL</source>
        <translation>Wielkie litery w adresie URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have uppercase letters in the URL path.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona ma wielkie litery w ścieżce adresu URL.</numerusform>
            <numerusform>%Ln indeksowalne strony mają wielkie litery w ścieżce adresu URL.</numerusform>
            <numerusform>%Ln indeksowalnych stron ma wielkie litery w ścieżce adresu URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>URL paths are case-sensitive, so a link typed in lowercase may return 404 or create a duplicate. Uppercase letters do not affect rankings in themselves.</source>
        <translation>Wielkość liter w ścieżce ma znaczenie, więc link zapisany małymi literami może zwrócić 404 lub utworzyć duplikat. Same wielkie litery nie wpływają na pozycje.</translation>
    </message>
    <message>
        <source>Use lowercase for new URLs, and link to existing ones with consistent spelling. Renaming an indexed URL is rarely worth it; if you do, redirect the old one with a 301.</source>
        <translation>W nowych adresach URL używaj małych liter, a do istniejących linkuj zawsze w tej samej pisowni. Zmiana zindeksowanego adresu URL rzadko się opłaca; jeśli go zmienisz, przekieruj stary kodem 301.</translation>
    </message>
    <message>
        <source>Spaces in URL</source>
        <translation>Spacje w adresie URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have a space in the URL path.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona ma spację w ścieżce adresu URL.</numerusform>
            <numerusform>%Ln indeksowalne strony mają spację w ścieżce adresu URL.</numerusform>
            <numerusform>%Ln indeksowalnych stron ma spację w ścieżce adresu URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Encoded spaces make a URL hard to read, and email and chat apps may cut the link short at an unencoded one. Search engines can still index such URLs.</source>
        <translation>Zakodowane spacje utrudniają czytanie adresu URL, a na niezakodowanej programy pocztowe i komunikatory mogą uciąć link. Wyszukiwarki potrafią indeksować takie adresy.</translation>
    </message>
    <message>
        <source>Separate words with hyphens in new URLs: https://example.com/red-shoes/. If you rename an existing URL, redirect the old one with a 301 and update the links to it.</source>
        <translation>W nowych adresach URL oddzielaj słowa łącznikami: https://example.com/czerwone-buty/. Jeśli zmienisz istniejący adres URL, przekieruj stary kodem 301 i zaktualizuj prowadzące do niego linki.</translation>
    </message>
    <message>
        <source>Double slash in URL</source>
        <translation>Podwójny ukośnik w adresie URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have two slashes in a row in the URL path.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona ma dwa ukośniki z rzędu w ścieżce adresu URL.</numerusform>
            <numerusform>%Ln indeksowalne strony mają dwa ukośniki z rzędu w ścieżce adresu URL.</numerusform>
            <numerusform>%Ln indeksowalnych stron ma dwa ukośniki z rzędu w ścieżce adresu URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines treat this as a separate URL, while many servers return the same page as with one slash, so it often creates a duplicate.</source>
        <translation>Wyszukiwarki traktują taki adres URL jako osobny, a wiele serwerów zwraca pod nim tę samą stronę co z jednym ukośnikiem, więc często powstaje duplikat.</translation>
    </message>
    <message>
        <source>Correct the links that produce it; usually a template joins a base URL that ends in a slash to a path that starts with one. Then redirect these URLs to their single-slash versions with a 301.</source>
        <translation>Popraw linki, które go tworzą; zwykle szablon łączy bazowy adres URL zakończony ukośnikiem ze ścieżką, która się od niego zaczyna. Następnie przekieruj te adresy URL kodem 301 na wersje z jednym ukośnikiem.</translation>
    </message>
    <message>
        <source>Repeated URL path segment</source>
        <translation>Powtórzony segment w adresie URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs have the same segment three or more times in the path.</source>
        <translation>
            <numerusform>%Ln adres URL ma w ścieżce ten sam segment co najmniej trzy razy.</numerusform>
            <numerusform>%Ln adresy URL mają w ścieżce ten sam segment co najmniej trzy razy.</numerusform>
            <numerusform>%Ln adresów URL ma w ścieżce ten sam segment co najmniej trzy razy.</numerusform>
        </translation>
    </message>
    <message>
        <source>This often means that a relative link adds to the path each time it is followed, which creates duplicate pages and can become a crawl trap.</source>
        <translation>Często oznacza to, że link względny wydłuża ścieżkę przy każdym przejściu, co tworzy duplikaty stron i może stać się pułapką na roboty.</translation>
    </message>
    <message>
        <source>On the linking page, start the link with a slash: href=&quot;/shop/shoes/&quot; instead of href=&quot;shop/shoes/&quot;. Have the server return 404 for paths that do not exist. If the repetition is intended, nothing needs to change.</source>
        <translation>Na stronie linkującej zacznij link od ukośnika: href=&quot;/shop/shoes/&quot; zamiast href=&quot;shop/shoes/&quot;. Dla nieistniejących ścieżek zwracaj z serwera 404. Jeśli powtórzenie jest zamierzone, nie trzeba nic zmieniać.</translation>
    </message>
    <message>
        <source>“%1” is repeated</source>
        <translation>Powtarza się „%1”</translation>
    </message>
    <message>
        <source>URL too long</source>
        <translation>Zbyt długi adres URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have a URL longer than the limit set for this audit.</source>
        <translation>
            <numerusform>%Ln indeksowalna strona ma adres URL dłuższy niż limit ustawiony dla tego audytu.</numerusform>
            <numerusform>%Ln indeksowalne strony mają adres URL dłuższy niż limit ustawiony dla tego audytu.</numerusform>
            <numerusform>%Ln indeksowalnych stron ma adres URL dłuższy niż limit ustawiony dla tego audytu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Long URLs are harder to read and share. Length in itself does not affect rankings.</source>
        <translation>Długie adresy URL trudniej czytać i udostępniać. Sama długość nie wpływa na pozycje.</translation>
    </message>
    <message>
        <source>Keep new URLs to a few descriptive words, without needless folders or parameters. Do not rename an indexed URL for its length alone; if you change one, redirect the old URL with a 301.</source>
        <translation>Nowe adresy URL twórz z kilku opisowych słów, bez zbędnych katalogów i parametrów. Nie zmieniaj zindeksowanego adresu URL tylko z powodu długości; jeśli go zmienisz, przekieruj stary kodem 301.</translation>
    </message>
    <message>
        <source>Characters: %1; the limit is %2</source>
        <translation>Liczba znaków: %1; limit to %2</translation>
    </message>
    <message>
        <source>This also explains: %1.</source>
        <translation>To wyjaśnia również: %1.</translation>
    </message>
    <message>
        <source>Read more at %1</source>
        <translation>Więcej na %1</translation>
    </message>
    <message>
        <source>All search engines</source>
        <translation>Wszystkie wyszukiwarki</translation>
    </message>
    <message>
        <source>Show only its pages</source>
        <translation>Pokaż tylko jego strony</translation>
    </message>
    <message>
        <source>Indexability</source>
        <translation>Indeksowalność</translation>
    </message>
    <message>
        <source>URLs without a trailing slash</source>
        <translation>Adresy URL bez końcowego ukośnika</translation>
    </message>
    <message>
        <source>URLs with a trailing slash</source>
        <translation>Adresy URL z końcowym ukośnikiem</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s)</source>
        <translation>
            <numerusform>%Ln przypadek</numerusform>
            <numerusform>%Ln przypadki</numerusform>
            <numerusform>%Ln przypadków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>on %Ln page(s)</source>
        <translation>
            <numerusform>na %Ln stronie</numerusform>
            <numerusform>na %Ln stronach</numerusform>
            <numerusform>na %Ln stronach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search Console counts %Ln click(s) for the affected URLs.</source>
        <translation>
            <numerusform>Search Console podaje dla tych adresów URL %Ln kliknięcie.</numerusform>
            <numerusform>Search Console podaje dla tych adresów URL %Ln kliknięcia.</numerusform>
            <numerusform>Search Console podaje dla tych adresów URL %Ln kliknięć.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer differs for %1. See it with --bot %2.</source>
        <translation>Dla %1 odpowiedź jest inna. Zobaczysz ją z opcją --bot %2.</translation>
    </message>
    <message>
        <source>Cause: %2, for %1</source>
        <translation>Przyczyna: %2, dla %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages name %1 as their hreflang alternate, but it does not link back.</source>
        <translation>
            <numerusform>%Ln strona wskazuje w hreflang wersję %1, która nie ma linku zwrotnego.</numerusform>
            <numerusform>%Ln strony wskazują w hreflang wersję %1, która nie ma linku zwrotnego.</numerusform>
            <numerusform>%Ln stron wskazuje w hreflang wersję %1, która nie ma linku zwrotnego.</numerusform>
        </translation>
    </message>
    <message>
        <source>Broken page resource</source>
        <translation>Niedziałający zasób strony</translation>
    </message>
    <message>
        <source>Products or articles are noindex</source>
        <translation>Produkty lub artykuły mają noindex</translation>
    </message>
    <message numerus="yes">
        <source>%Ln product pages or articles are marked noindex, which is nearly all of their kind.</source>
        <translation>
            <numerusform>%Ln strona produktu lub artykułu ma noindex, czyli prawie wszystkie tego rodzaju.</numerusform>
            <numerusform>%Ln strony produktów lub artykułów mają noindex, czyli prawie wszystkie tego rodzaju.</numerusform>
            <numerusform>%Ln stron produktów lub artykułów ma noindex, czyli prawie wszystkie tego rodzaju.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are usually the pages that bring a site its search traffic. With noindex, search engines leave them out of their results.</source>
        <translation>Zwykle to właśnie te strony przynoszą witrynie ruch z wyszukiwarek. Z dyrektywą noindex wyszukiwarki pomijają je w wynikach.</translation>
    </message>
    <message>
        <source>Which column holds what, by its heading or number. The roles are %1. May be repeated.</source>
        <translation>Która kolumna co zawiera, według nagłówka lub numeru. Role to %1. Można powtarzać.</translation>
    </message>
    <message>
        <source>Only say how the file would be read.</source>
        <translation>Tylko powiedz, jak plik zostałby odczytany.</translation>
    </message>
    <message>
        <source>--column takes a role and a column, as in url=2 or old=Source, not “%1”. --help lists the roles.</source>
        <translation>--column wymaga roli i kolumny, np. url=2 lub old=Source, a nie „%1”. Role wymienia --help.</translation>
    </message>
    <message>
        <source>--column ROLE=COLUMN says which column holds what; --help lists the roles.</source>
        <translation>--column ROLE=COLUMN wskazuje, która kolumna co zawiera; role wymienia --help.</translation>
    </message>
    <message>
        <source>The crawl is saved, but its findings were not judged. sitewalk-cli audit takes the same flags.</source>
        <translation>Skanowanie zapisano, ale jego problemy nie zostały ocenione. sitewalk-cli audit przyjmuje te same opcje.</translation>
    </message>
    <message>
        <source>No request was made, because your credentials would go that way. --trust-project accepts the settings, and a flag such as --no-proxy turns one off.</source>
        <translation>Nie wysłano żadnego żądania, bo tą drogą trafiłyby Twoje dane logowania. --trust-project akceptuje te ustawienia, a opcja taka jak --no-proxy wyłącza jedno z nich.</translation>
    </message>
    <message>
        <source>Accept the project&apos;s proxy and its other settings that reroute requests or turn off a safety check.</source>
        <translation>Zaakceptuj proxy projektu i inne jego ustawienia, które zmieniają trasę żądań lub wyłączają zabezpieczenie.</translation>
    </message>
    <message>
        <source>--column and --preview go with --list.</source>
        <translation>--column i --preview działają tylko z --list.</translation>
    </message>
    <message>
        <source>Replace what an earlier import brought, without asking.</source>
        <translation>Zastąp dane z wcześniejszego importu bez pytania.</translation>
    </message>
    <message>
        <source>Keep what an earlier import brought for the URLs that this one lacks.</source>
        <translation>Zachowaj dane z wcześniejszego importu dla adresów URL, których w tym brakuje.</translation>
    </message>
    <message>
        <source>Undo the last import, or the last one of the kind that is named.</source>
        <translation>Cofnij ostatni import albo ostatni import podanego rodzaju.</translation>
    </message>
    <message>
        <source>Type r to replace them, k to keep them beside the new data, or nothing to stop.</source>
        <translation>Wpisz r, aby je zastąpić, k, aby zachować je obok nowych danych, albo nic, aby przerwać.</translation>
    </message>
    <message>
        <source>--undo takes a project, and perhaps logs, search-console, screaming-frog or files.</source>
        <translation>--undo wymaga projektu i ewentualnie logs, search-console, screaming-frog lub files.</translation>
    </message>
    <message>
        <source>Give either --keep or --replace.</source>
        <translation>Podaj albo --keep, albo --replace.</translation>
    </message>
    <message>
        <source>it belongs to an open Sitewalk project</source>
        <translation>należy do otwartego projektu Sitewalk</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: line %2 has a lone backslash. Write it twice, as \\.</source>
        <translation>%1 nie jest poprawnym JSON-em: w wierszu %2 jest pojedynczy ukośnik wsteczny. Wpisz go dwa razy, jako \\.</translation>
    </message>
    <message>
        <source>the XML is nested more than %1 levels deep</source>
        <translation>XML ma więcej poziomów zagnieżdżenia niż %1</translation>
    </message>
    <message>
        <source>an XML tag has more than %1 attributes</source>
        <translation>znacznik XML ma więcej atrybutów niż %1</translation>
    </message>
    <message>
        <source>the XML declares its own entities or attributes, which can multiply its size</source>
        <translation>XML deklaruje własne encje lub atrybuty, które mogą zwielokrotnić jego rozmiar</translation>
    </message>
    <message>
        <source>Cannot tell: the hits are older than the range file</source>
        <translation>Nie ustalono: żądania są starsze niż plik z zakresami</translation>
    </message>
    <message>
        <source>no temporary folder can be made in %1 (%2)</source>
        <translation>nie można utworzyć folderu tymczasowego w %1 (%2)</translation>
    </message>
    <message>
        <source>it gave no answer for %1 s</source>
        <translation>nie odpowiadała przez %1 s</translation>
    </message>
    <message>
        <source>it ended with status %1</source>
        <translation>zakończyła się z kodem %1</translation>
    </message>
    <message>
        <source>it loads no page</source>
        <translation>nie wczytuje żadnej strony</translation>
    </message>
    <message>
        <source>it opens no tab</source>
        <translation>nie otwiera żadnej karty</translation>
    </message>
    <message>
        <source>The browser %1 keeps failing: %2</source>
        <translation>Przeglądarka %1 ciągle zawodzi: %2</translation>
    </message>
    <message>
        <source>it could not be written to %1</source>
        <translation>nie udało się go zapisać w %1</translation>
    </message>
    <message>
        <source>it needs more than %1 MB of memory</source>
        <translation>wymaga ponad %1 MB pamięci</translation>
    </message>
    <message>
        <source>it has more than %1 parts</source>
        <translation>ma więcej części niż %1</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MB</source>
        <translation>po rozpakowaniu ma ponad %1 MB</translation>
    </message>
    <message>
        <source>its parts overlap</source>
        <translation>jego części nakładają się na siebie</translation>
    </message>
    <message>
        <source>Crawl %1 has been deleted from the project, so nothing was exported.</source>
        <translation>Skanowanie %1 usunięto z projektu, więc niczego nie wyeksportowano.</translation>
    </message>
    <message>
        <source>Crawl %1 has not been analysed, so it has no findings to export yet.</source>
        <translation>Skanowanie %1 nie zostało przeanalizowane, więc nie ma jeszcze problemów do wyeksportowania.</translation>
    </message>
    <message>
        <source>Redirects left out in all: %1. Comments in the file name each one.</source>
        <translation>Pominięte przekierowania łącznie: %1. Komentarze w pliku wymieniają każde z nich.</translation>
    </message>
    <message>
        <source>Left out, because an earlier rule redirects the same URL elsewhere: %1</source>
        <translation>Pominięto, bo wcześniejsza reguła przekierowuje ten sam URL gdzie indziej: %1</translation>
    </message>
    <message>
        <source>Left out, because it or its target is too long for the server&apos;s configuration: %1</source>
        <translation>Pominięto, bo URL lub jego cel jest za długi dla konfiguracji serwera: %1</translation>
    </message>
    <message>
        <source>Left out, because it or its target has an invalid host name: %1</source>
        <translation>Pominięto, bo URL lub jego cel ma nieprawidłową nazwę hosta: %1</translation>
    </message>
    <message>
        <source>Left out, because the server rejects this URL before it runs any rule: %1</source>
        <translation>Pominięto, bo serwer odrzuca ten URL, zanim wykona jakąkolwiek regułę: %1</translation>
    </message>
    <message>
        <source>Cannot pack the archive (error %1).</source>
        <translation>Nie można spakować archiwum (błąd %1).</translation>
    </message>
    <message>
        <source>The time pattern “%1” in the log format has a conversion that cannot be read.</source>
        <translation>Wzorzec czasu „%1” w formacie logu zawiera konwersję, której nie można odczytać.</translation>
    </message>
    <message>
        <source>The log format is too long. Give only the directive that defines it.</source>
        <translation>Format logu jest za długi. Podaj tylko dyrektywę, która go definiuje.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size, which is the limit.</source>
        <translation>%1 po rozpakowaniu jest ponad %2 razy większy, a to jest limit.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged (%2). What came before that was read.</source>
        <translation>%1 jest ucięty lub uszkodzony (%2). Wcześniejszą część odczytano.</translation>
    </message>
    <message>
        <source>%1 lies under more than %2 layers of packing, which is the limit.</source>
        <translation>%1 ma więcej warstw pakowania niż %2, a to jest limit.</translation>
    </message>
    <message>
        <source>%1 is packed as %2, which cannot be read. Unpack it first.</source>
        <translation>%1 jest spakowany jako %2, czego nie można odczytać. Najpierw go rozpakuj.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files, which is the limit.</source>
        <translation>%1 zawiera więcej plików niż %2, a to jest limit.</translation>
    </message>
    <message>
        <source>%1 needs a password. Unpack it first.</source>
        <translation>%1 wymaga hasła. Najpierw go rozpakuj.</translation>
    </message>
    <message>
        <source>The reply is compressed with a zstd window over 8 MB, which browsers refuse</source>
        <translation>Odpowiedź skompresowano zstd z oknem ponad 8 MB, co przeglądarki odrzucają</translation>
    </message>
    <message>
        <source>Too many relative links for a base URL of %1 characters; some were not read</source>
        <translation>Za dużo linków względnych jak na bazowy URL o długości %1 znaków; części nie odczytano</translation>
    </message>
    <message>
        <source>Its text was not read: %1</source>
        <translation>Jego tekstu nie odczytano: %1</translation>
    </message>
    <message>
        <source>Only the first %1 characters of its text were read</source>
        <translation>Odczytano tylko pierwsze %1 znaków jego tekstu</translation>
    </message>
    <message>
        <source>the reply is compressed more than %1 times</source>
        <translation>odpowiedź skompresowano więcej niż %1 razy</translation>
    </message>
    <message>
        <source>The proxy in the environment variable %1 cannot be used. It should look like http://proxy:3128 or socks5://proxy:1080.</source>
        <translation>Nie można użyć proxy ze zmiennej środowiskowej %1. Powinno wyglądać jak http://proxy:3128 lub socks5://proxy:1080.</translation>
    </message>
    <message>
        <source>it refers to the URL number %1, which it does not have</source>
        <translation>odwołuje się do adresu URL numer %1, którego nie zawiera</translation>
    </message>
    <message>
        <source>The project %1 has been moved or deleted. If it was moved, open it under its new name to go on.</source>
        <translation>Projekt %1 został przeniesiony lub usunięty. Jeśli go przeniesiono, otwórz go pod nową nazwą, aby kontynuować.</translation>
    </message>
    <message>
        <source>Another program changed the project %1 while it was being read. Try again.</source>
        <translation>Inny program zmienił projekt %1 podczas odczytu. Spróbuj ponownie.</translation>
    </message>
    <message>
        <source>its lock file %1 cannot be made (%2)</source>
        <translation>nie można utworzyć jego pliku blokady %1 (%2)</translation>
    </message>
    <message>
        <source>another program holds its lock file %1</source>
        <translation>inny program trzyma jego plik blokady %1</translation>
    </message>
    <message>
        <source>another Sitewalk (process %1 on %2) is writing to it</source>
        <translation>zapisuje do niego inny Sitewalk (proces %1 na %2)</translation>
    </message>
    <message>
        <source>it needs the name of another file, %1</source>
        <translation>potrzebuje nazwy, którą ma inny plik, %1</translation>
    </message>
    <message>
        <source>%1 beside it belongs to another account</source>
        <translation>%1 obok niego należy do innego konta</translation>
    </message>
    <message>
        <source>the table %1 has the impossible id %2</source>
        <translation>tabela %1 ma niemożliwy identyfikator %2</translation>
    </message>
    <message>
        <source>A bot&apos;s name cannot be longer than %1 characters.</source>
        <translation>Nazwa bota nie może być dłuższa niż %1 znaków.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2, without separators</source>
        <translation>liczba całkowita od %1 do %2, bez separatorów</translation>
    </message>
    <message>
        <source>Leave the login out of %1: settings are stored in the project.</source>
        <translation>Nie podawaj danych logowania w %1: ustawienia są zapisywane w projekcie.</translation>
    </message>
    <message>
        <source>%1 lists “%2”, which is not a range of IP addresses.</source>
        <translation>%1 zawiera „%2”, co nie jest zakresem adresów IP.</translation>
    </message>
    <message>
        <source>Outside the ranges, but last seen before the range file was made: %1. Ranges change, so verify these by DNS or with an older file.</source>
        <translation>Poza zakresami, ale ostatnio widziane przed powstaniem pliku z zakresami: %1. Zakresy się zmieniają, więc zweryfikuj je przez DNS lub starszym plikiem.</translation>
    </message>
    <message>
        <source>This import replaces them.</source>
        <translation>Ten import je zastępuje.</translation>
    </message>
    <message>
        <source>URLs that have the reason “%1” from an earlier import: %2.</source>
        <translation>Adresy URL z przyczyną „%1” z wcześniejszego importu: %2.</translation>
    </message>
    <message>
        <source>URLs that have clicks from an earlier import: %1.</source>
        <translation>Adresy URL z kliknięciami z wcześniejszego importu: %1.</translation>
    </message>
    <message>
        <source>Their indexing reason is “%1”.</source>
        <translation>Ich przyczyna w raporcie indeksowania to „%1”.</translation>
    </message>
    <message>
        <source>Files that are known from an earlier import: %1.</source>
        <translation>Pliki znane z wcześniejszego importu: %1.</translation>
    </message>
    <message>
        <source>Lines skipped because they or their URLs are too long: %1, such as %2.</source>
        <translation>Wiersze pominięte, bo one lub ich adresy URL są za długie: %1, np. %2.</translation>
    </message>
    <message>
        <source>Lines without a request (comments, other messages, empty connections): %1, such as %2.</source>
        <translation>Wiersze bez żądania (komentarze, inne komunikaty, puste połączenia): %1, np. %2.</translation>
    </message>
    <message>
        <source>Lines skipped because they are for other hosts: %1, such as %2.</source>
        <translation>Wiersze pominięte, bo dotyczą innych hostów: %1, np. %2.</translation>
    </message>
    <message>
        <source>Lines skipped because they come from fake bots: %1, such as %2.</source>
        <translation>Wiersze pominięte, bo pochodzą od fałszywych botów: %1, np. %2.</translation>
    </message>
    <message>
        <source>%1 and others (%2 in all)</source>
        <translation>%1 i inne (łącznie %2)</translation>
    </message>
    <message>
        <source>Read in the given format: %1.</source>
        <translation>Odczytano w podanym formacie: %1.</translation>
    </message>
    <message>
        <source>Read in the format “%1”: %2.</source>
        <translation>Odczytano w formacie „%1”: %2.</translation>
    </message>
    <message>
        <source>Lines used: %1 of %2.</source>
        <translation>Użyte wiersze: %1 z %2.</translation>
    </message>
    <message>
        <source>Times without a known time zone were taken as UTC.</source>
        <translation>Czasy bez znanej strefy czasowej przyjęto jako UTC.</translation>
    </message>
    <message>
        <source>More files like that: %1.</source>
        <translation>Więcej takich plików: %1.</translation>
    </message>
    <message>
        <source>Empty files: %1.</source>
        <translation>Puste pliki: %1.</translation>
    </message>
    <message>
        <source>In “%1”, the point is a decimal point.</source>
        <translation>W „%1” kropka jest separatorem dziesiętnym.</translation>
    </message>
    <message>
        <source>In “%1”, all that follows the first test is one value. Give each condition separately; all of them must hold.</source>
        <translation>W „%1” wszystko po pierwszym teście jest jedną wartością. Podaj każdy warunek osobno; wszystkie muszą być spełnione.</translation>
    </message>
    <message>
        <source>In “%1”, the quotes are part of the value. Leave them out unless the text has them.</source>
        <translation>W „%1” cudzysłowy są częścią wartości. Pomiń je, chyba że tekst je zawiera.</translation>
    </message>
    <message>
        <source>In “%1”, the value is one plain text: wildcards, regular expressions and lists have no meaning there.</source>
        <translation>W „%1” wartość to jeden zwykły tekst: symbole wieloznaczne, wyrażenia regularne i listy nie mają tam znaczenia.</translation>
    </message>
    <message>
        <source>In “%1”, the value is compared with whole URLs. Begin it with http, or with / for a path.</source>
        <translation>W „%1” wartość jest porównywana z całymi adresami URL. Zacznij ją od http albo od / dla ścieżki.</translation>
    </message>
    <message>
        <source>this is not Screaming Frog&apos;s internal_all export in English, which has the columns Address and Status Code.</source>
        <translation>to nie jest angielski eksport internal_all ze Screaming Frog, który ma kolumny Address i Status Code.</translation>
    </message>
    <message>
        <source>no row has a URL and a status code in these columns.</source>
        <translation>żaden wiersz nie ma w tych kolumnach adresu URL i kodu odpowiedzi.</translation>
    </message>
    <message>
        <source>the headings do not tell which URLs are old and which new, so column %1 was taken to redirect to column %2.</source>
        <translation>z nagłówków nie wynika, które adresy URL są stare, a które nowe, więc przyjęto przekierowanie z kolumny %1 na kolumnę %2.</translation>
    </message>
    <message>
        <source>%1 (rules for %2)</source>
        <translation>%1 (reguły dla %2)</translation>
    </message>
    <message>
        <source>%1 has several tables of URLs, such as %2 and %3. Give one export at a time.</source>
        <translation>%1 zawiera kilka tabel z adresami URL, np. %2 i %3. Podawaj eksporty pojedynczo.</translation>
    </message>
    <message>
        <source>no row has a URL and a number of clicks in these columns.</source>
        <translation>żaden wiersz nie ma w tych kolumnach adresu URL i liczby kliknięć.</translation>
    </message>
    <message>
        <source>this is not a Search Console export with clicks, or its column of clicks was not recognised.</source>
        <translation>to nie jest eksport z Search Console z kliknięciami albo nie rozpoznano jego kolumny kliknięć.</translation>
    </message>
    <message>
        <source>%1 is saved as formatted text (RTF). Save it as plain text.</source>
        <translation>%1 zapisano jako tekst sformatowany (RTF). Zapisz go jako zwykły tekst.</translation>
    </message>
    <message>
        <source>The folder %1 holds no CSV, text or XLSX file.</source>
        <translation>Folder %1 nie zawiera pliku CSV, tekstowego ani XLSX.</translation>
    </message>
    <message>
        <source>%1 has more than %2 rows or %3 cells. Delete the columns that are not needed, or split it.</source>
        <translation>%1 ma ponad %2 wierszy lub %3 komórek. Usuń zbędne kolumny albo podziel plik.</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Old URL</source>
        <translation>Stary URL</translation>
    </message>
    <message>
        <source>New URL</source>
        <translation>Nowy URL</translation>
    </message>
    <message>
        <source>Meta description</source>
        <translation>Meta description</translation>
    </message>
    <message>
        <source>This kind of file has no column for “%1”. It takes: %2.</source>
        <translation>Ten rodzaj pliku nie ma kolumny dla „%1”. Przyjmuje: %2.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Give its number, or one of these headings: %3.</source>
        <translation>%1 nie ma kolumny „%2”. Podaj jej numer albo jeden z tych nagłówków: %3.</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 („%2”)</translation>
    </message>
    <message>
        <source>%1 from column %2</source>
        <translation>%1 z kolumny %2</translation>
    </message>
    <message>
        <source>Rows used: %1.</source>
        <translation>Użyte wiersze: %1.</translation>
    </message>
    <message>
        <source>several columns hold URLs, and only column %1 was read.</source>
        <translation>adresy URL są w kilku kolumnach, a odczytano tylko kolumnę %1.</translation>
    </message>
    <message>
        <source>The pattern “%1” is read as a regular expression, and may not match what you expect. Did you mean “%2”?</source>
        <translation>Wzorzec „%1” jest czytany jako wyrażenie regularne i może nie pasować do tego, czego oczekujesz. Czy chodziło o „%2”?</translation>
    </message>
    <message>
        <source>The pattern “%1” holds a control character, which no URL does. In JSON, write each backslash twice.</source>
        <translation>Wzorzec „%1” zawiera znak sterujący, którego nie ma żaden URL. W JSON wpisuj każdy ukośnik wsteczny dwa razy.</translation>
    </message>
    <message>
        <source>%1, which takes too long to rule this URL out</source>
        <translation>%1, któremu wykluczenie tego adresu URL zajmuje za dużo czasu</translation>
    </message>
    <message>
        <source>The password in the URL holds “#”, “?” or “/”. Write them as %23, %3F and %2F, or give the login apart from the URL.</source>
        <translation>Hasło w adresie URL zawiera „#”, „?” lub „/”. Zapisz je jako %23, %3F i %2F albo podaj dane logowania poza adresem URL.</translation>
    </message>
    <message>
        <source>The project has settings that reroute requests or turn off a safety check, and you have not chosen them on this computer: %1.</source>
        <translation>Projekt ma ustawienia, które zmieniają trasę żądań lub wyłączają zabezpieczenie, a nie zostały wybrane na tym komputerze: %1.</translation>
    </message>
    <message>
        <source>The credentials are sent under these settings of the project: %1.</source>
        <translation>Dane logowania są wysyłane przy tych ustawieniach projektu: %1.</translation>
    </message>
    <message>
        <source>The project is intact. Once that is fixed, crawling again resumes where this stopped.</source>
        <translation>Projekt jest nienaruszony. Po usunięciu przyczyny ponowne skanowanie ruszy od miejsca, w którym to się zatrzymało.</translation>
    </message>
    <message>
        <source>Only a table has columns to choose.</source>
        <translation>Kolumny można wybierać tylko w tabeli.</translation>
    </message>
    <message>
        <source>Nothing was imported. Its columns are %1.</source>
        <translation>Niczego nie zaimportowano. Jego kolumny to %1.</translation>
    </message>
    <message>
        <source>Imported as crawl %1.</source>
        <translation>Zaimportowano jako skanowanie %1.</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Odczyt pliku</translation>
    </message>
    <message>
        <source>This is a preview: nothing was imported.</source>
        <translation>To jest podgląd: niczego nie zaimportowano.</translation>
    </message>
    <message>
        <source>There is no import to undo. Only the last one of each kind can be undone.</source>
        <translation>Nie ma importu do cofnięcia. Można cofnąć tylko ostatni import każdego rodzaju.</translation>
    </message>
    <message>
        <source>The import of %1 has been undone.</source>
        <translation>Import %1 został cofnięty.</translation>
    </message>
    <message>
        <source>The first rows of the file</source>
        <translation>Pierwsze wiersze pliku</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Brak kolumny</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
    <message>
        <source>If this is the right file, say which column holds what. Nothing has been imported yet.</source>
        <translation>Jeśli to właściwy plik, wskaż, która kolumna co zawiera. Niczego jeszcze nie zaimportowano.</translation>
    </message>
    <message>
        <source>Lists (*.txt *.csv *.tsv *.xlsx *.zip *.xml *.json *.gz)</source>
        <translation>Listy (*.txt *.csv *.tsv *.xlsx *.zip *.xml *.json *.gz)</translation>
    </message>
    <message>
        <source>The first redirect leads from %1 to %2.</source>
        <translation>Pierwsze przekierowanie prowadzi z %1 do %2.</translation>
    </message>
    <message>
        <source>Accept them, or change them in the settings.</source>
        <translation>Zaakceptuj je albo zmień w ustawieniach.</translation>
    </message>
    <message>
        <source>Accept them and crawl</source>
        <translation>Zaakceptuj i skanuj</translation>
    </message>
    <message>
        <source>The change was not saved.</source>
        <translation>Zmiany nie zapisano.</translation>
    </message>
    <message>
        <source>Confirm again to keep it as it is.</source>
        <translation>Potwierdź ponownie, aby zostawić bez zmian.</translation>
    </message>
    <message>
        <source>Saving to %1…</source>
        <translation>Zapisywanie w %1…</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted</source>
        <translation>%1 został przeniesiony lub usunięty</translation>
    </message>
    <message>
        <source>An un&amp;zipped Search Console export…</source>
        <translation>Ro&amp;zpakowany eksport z Search Console…</translation>
    </message>
    <message>
        <source>&amp;Undo an import</source>
        <translation>&amp;Cofnij import</translation>
    </message>
    <message>
        <source>Replace them all, or keep those that the new import lacks? Either can be undone.</source>
        <translation>Zastąpić wszystkie czy zachować te, których brakuje w nowym imporcie? Jedno i drugie można cofnąć.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Zachowaj</translation>
    </message>
    <message>
        <source>Sitewalk will quit as soon as your last changes are saved.</source>
        <translation>Sitewalk zakończy działanie, gdy tylko ostatnie zmiany zostaną zapisane.</translation>
    </message>
    <message>
        <source>Quit without them</source>
        <translation>Zakończ bez nich</translation>
    </message>
    <message>
        <source>The accents are separate characters, as macOS saves them. They were kept, though few sites spell URLs so.</source>
        <translation>Znaki diakrytyczne są osobnymi znakami, tak jak zapisuje je macOS. Zachowano je, choć mało która witryna tak zapisuje adresy URL.</translation>
    </message>
    <message>
        <source>One URL runs into another, and they were read as one.</source>
        <translation>Jeden URL zlewa się z drugim i odczytano je jako jeden.</translation>
    </message>
    <message>
        <source>Spaces were read as part of the URL.</source>
        <translation>Spacje odczytano jako część adresu URL.</translation>
    </message>
    <message>
        <source>Skipped. The URL or the status code is missing.</source>
        <translation>Pominięto. Brakuje adresu URL lub kodu odpowiedzi.</translation>
    </message>
    <message>
        <source>Skipped. %1.</source>
        <translation>Pominięto. %1.</translation>
    </message>
    <message>
        <source>An old URL is given a second target.</source>
        <translation>Stary URL dostaje drugi cel.</translation>
    </message>
    <message>
        <source>Skipped. There is no URL.</source>
        <translation>Pominięto. Brakuje adresu URL.</translation>
    </message>
    <message>
        <source>Skipped. The clicks or impressions are not a whole number.</source>
        <translation>Pominięto. Kliknięcia lub wyświetlenia nie są liczbą całkowitą.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>wiersz %1</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>wiersze %1</translation>
    </message>
    <message>
        <source>The text after the URL was left out.</source>
        <translation>Tekst po adresie URL pominięto.</translation>
    </message>
    <message>
        <source>What follows a comma, a semicolon or a bar was read as part of the URL. If it is a column, add a header.</source>
        <translation>Tekst po przecinku, średniku lub kresce pionowej odczytano jako część adresu URL. Jeśli to kolumna, dodaj nagłówek.</translation>
    </message>
    <message>
        <source>%1 has settings that reroute requests, turn off a safety check or run a program: %2.</source>
        <translation>%1 zawiera ustawienia, które przekierowują żądania, wyłączają zabezpieczenie lub uruchamiają program: %2.</translation>
    </message>
    <message>
        <source>--undo does not go with --%1. Nothing was changed.</source>
        <translation>--undo nie łączy się z --%1. Niczego nie zmieniono.</translation>
    </message>
    <message>
        <source>Rules written: %1. They are for the site %2.</source>
        <translation>Zapisane reguły: %1. Są przeznaczone dla witryny %2.</translation>
    </message>
    <message>
        <source>Left out, because the server redirects its target back to it: %1</source>
        <translation>Pominięto, bo serwer przekierowuje cel z powrotem na ten URL: %1</translation>
    </message>
    <message>
        <source>The proxy %1 cannot be reached</source>
        <translation>Nie można połączyć się z proxy %1</translation>
    </message>
    <message>
        <source>The reply is not valid HTTP, or its headers are over 256 kB</source>
        <translation>Odpowiedź nie jest poprawnym HTTP albo jej nagłówki przekraczają 256 kB</translation>
    </message>
    <message>
        <source>The project %1 has been moved or deleted while another program was reading it, so its latest changes are still in %1-wal. If it was moved, move it back before you open it.</source>
        <translation>Projekt %1 został przeniesiony lub usunięty, gdy czytał go inny program, więc jego ostatnie zmiany są nadal w %1-wal. Jeśli został przeniesiony, przenieś go z powrotem przed otwarciem.</translation>
    </message>
    <message>
        <source>%1 is not an access log in a known format. If it is one, give its Apache or nginx format string. A log of IIS or CloudFront needs its #Fields line.</source>
        <translation>%1 nie jest logiem dostępu w znanym formacie. Jeśli nim jest, podaj jego format dla Apache lub nginx. Log z IIS lub CloudFront wymaga wiersza #Fields.</translation>
    </message>
    <message>
        <source>several columns could hold the old or the new URLs, and only column %1 was taken to redirect to column %2.</source>
        <translation>stare lub nowe adresy URL mogą być w kilku kolumnach, a odczytano tylko przekierowania z kolumny %1 do kolumny %2.</translation>
    </message>
    <message>
        <source>The URL comes again, and its figures were added up.</source>
        <translation>URL się powtarza, a jego wartości zsumowano.</translation>
    </message>
    <message>
        <source>this looks like a crawler&apos;s export and not Search Console&apos;s, so column %1 may not hold the clicks from search.</source>
        <translation>to wygląda na eksport z crawlera, a nie z Search Console, więc kolumna %1 może nie zawierać kliknięć z wyszukiwarki.</translation>
    </message>
    <message>
        <source>A URL was left out, because it has no clear place in the line.</source>
        <translation>Pominięto URL, bo nie ma jasnego miejsca w wierszu.</translation>
    </message>
    <message>
        <source>%1 has no column %2. Its last is column %3.</source>
        <translation>%1 nie ma kolumny %2. Ostatnia to kolumna %3.</translation>
    </message>
    <message>
        <source>Column %1 of %2 was chosen for two things.</source>
        <translation>Kolumnę %1 w %2 wybrano do dwóch celów.</translation>
    </message>
    <message>
        <source>Hosts with an IP address of your choosing are reached directly, and not through the system&apos;s proxy: %1. To use a proxy for them, set it for this crawl.</source>
        <translation>Z hostami o wybranym przez Ciebie adresie łączymy się bezpośrednio, a nie przez systemowe proxy: %1. Aby użyć dla nich proxy, ustaw je dla tego skanowania.</translation>
    </message>
    <message>
        <source>The credentials are for %1, so the crawl of %2 goes on without them.</source>
        <translation>Dane logowania są dla %1, więc skanowanie %2 jest kontynuowane bez nich.</translation>
    </message>
    <message>
        <source>Crawl %1 reached no page, so it cannot pass.</source>
        <translation>Skanowanie %1 nie dotarło do żadnej strony, więc nie może zaliczyć kontroli.</translation>
    </message>
    <message>
        <source>Crawl %1 is not finished, so it cannot pass. Resume it first.</source>
        <translation>Skanowanie %1 nie jest ukończone, więc nie może zaliczyć kontroli. Najpierw je wznów.</translation>
    </message>
    <message>
        <source>The project is unchanged.</source>
        <translation>Projekt się nie zmienił.</translation>
    </message>
    <message>
        <source>it has a crawl with the number %1</source>
        <translation>zawiera skanowanie o numerze %1</translation>
    </message>
    <message>
        <source>Cause %1 is not one of the check “%2”.</source>
        <translation>Przyczyna %1 nie należy do testu „%2”.</translation>
    </message>
    <message>
        <source>Only the rows of one of the report&apos;s filters, such as title-too-long.</source>
        <translation>Tylko wiersze jednego z filtrów raportu, np. title-too-long.</translation>
    </message>
    <message>
        <source>The report %1 has no filters.</source>
        <translation>Raport %1 nie ma filtrów.</translation>
    </message>
    <message>
        <source>The report %1 has no filter “%2”. Its filters are: %3.</source>
        <translation>Raport %1 nie ma filtra „%2”. Jego filtry to: %3.</translation>
    </message>
    <message>
        <source>json (the default), or text for the sentences alone.</source>
        <translation>json (domyślnie) albo text dla samych zdań.</translation>
    </message>
    <message>
        <source>Name a project and a URL, as in: sitewalk-cli explain example.sitewalk https://example.com/page</source>
        <translation>Podaj projekt i URL, np.: sitewalk-cli explain example.sitewalk https://example.com/page</translation>
    </message>
    <message>
        <source>--format takes json or text.</source>
        <translation>--format przyjmuje json albo text.</translation>
    </message>
    <message>
        <source>The title to try. An empty one deletes the draft.</source>
        <translation>Tytuł do wypróbowania. Pusty usuwa wersję roboczą.</translation>
    </message>
    <message>
        <source>The meta description to try. An empty one deletes the draft.</source>
        <translation>Meta description do wypróbowania. Pusta wartość usuwa wersję roboczą.</translation>
    </message>
    <message>
        <source>Name a project, a page and a text, as in: sitewalk-cli draft example.sitewalk /page --title &quot;New title&quot;</source>
        <translation>Podaj projekt, stronę i tekst, np.: sitewalk-cli draft example.sitewalk /page --title &quot;Nowy tytuł&quot;</translation>
    </message>
    <message>
        <source>No crawl of this project has come across %1.</source>
        <translation>Żadne skanowanie tego projektu nie natrafiło na %1.</translation>
    </message>
    <message>
        <source>No crawl of this project has found an HTML page at %1.</source>
        <translation>Żadne skanowanie tego projektu nie znalazło strony HTML pod adresem %1.</translation>
    </message>
    <message>
        <source>Fetch one URL of the site now, and say whether it can be indexed and why.</source>
        <translation>Pobierz teraz jeden URL witryny i wyjaśnij, czy można go zaindeksować i dlaczego.</translation>
    </message>
    <message>
        <source>Keep a new title or meta description beside the live one.</source>
        <translation>Zachowaj nowy tytuł lub meta description obok opublikowanego tekstu.</translation>
    </message>
    <message>
        <source>A column with what this XPath 1.0 expression selects or computes. May be repeated.</source>
        <translation>Kolumna z tym, co wybiera lub oblicza to wyrażenie XPath 1.0. Można powtarzać.</translation>
    </message>
    <message>
        <source>The rows behind the check “%1”.</source>
        <translation>Wiersze, których dotyczy test „%1”.</translation>
    </message>
    <message>
        <source>“%1” calls %2(), which XPath 1.0 does not have. To test or cut a text, use contains(), starts-with(), substring() or translate(). Several matches are joined without a function.</source>
        <translation>„%1” wywołuje %2(), której nie ma w XPath 1.0. Aby sprawdzić lub przyciąć tekst, użyj contains(), starts-with(), substring() albo translate(). Wiele dopasowań łączy się bez funkcji.</translation>
    </message>
    <message>
        <source>“%1” is not valid XPath 1.0, at character %2: %3.</source>
        <translation>„%1” nie jest poprawnym XPath 1.0, przy znaku %2: %3.</translation>
    </message>
    <message>
        <source>This URL can be indexed.</source>
        <translation>Ten URL można zaindeksować.</translation>
    </message>
    <message>
        <source>This URL cannot be indexed.</source>
        <translation>Tego adresu URL nie można zaindeksować.</translation>
    </message>
    <message>
        <source>Whether this URL can be indexed could not be established.</source>
        <translation>Nie udało się ustalić, czy ten URL można zaindeksować.</translation>
    </message>
    <message>
        <source>%1 cannot index this URL.</source>
        <translation>Tego adresu URL nie może zaindeksować: %1.</translation>
    </message>
    <message>
        <source>%1 can index this URL.</source>
        <translation>Ten URL może zaindeksować: %1.</translation>
    </message>
    <message>
        <source>For the others it could not be established.</source>
        <translation>Dla pozostałych nie udało się tego ustalić.</translation>
    </message>
    <message>
        <source>It returns status %1.</source>
        <translation>Zwraca status %1.</translation>
    </message>
    <message>
        <source>It returns status %1 and redirects to %2.</source>
        <translation>Zwraca status %1 i przekierowuje na %2.</translation>
    </message>
    <message>
        <source>Its canonical is %1.</source>
        <translation>Jego adres kanoniczny to %1.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln redirects it ends at %1.</source>
        <translation>
            <numerusform>Po %Ln przekierowaniu kończy się na %1.</numerusform>
            <numerusform>Po %Ln przekierowaniach kończy się na %1.</numerusform>
            <numerusform>Po %Ln przekierowaniach kończy się na %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That URL is not indexable: %1.</source>
        <translation>Tamten URL jest nieindeksowalny: %1.</translation>
    </message>
    <message>
        <source>That URL returns status %1.</source>
        <translation>Tamten URL zwraca status %1.</translation>
    </message>
    <message>
        <source>Crawl %1 found no link to it and no sitemap that lists it.</source>
        <translation>Skanowanie %1 nie znalazło żadnego linku do niego ani mapy witryny, która go wymienia.</translation>
    </message>
    <message>
        <source>Crawl %1 did not come across it, but did not cover the whole site.</source>
        <translation>Skanowanie %1 nie natrafiło na niego, ale nie objęło całej witryny.</translation>
    </message>
    <message numerus="yes">
        <source>In crawl %1, %Ln pages linked to it.</source>
        <translation>
            <numerusform>W skanowaniu %1 linkowała do niego %Ln strona.</numerusform>
            <numerusform>W skanowaniu %1 linkowały do niego %Ln strony.</numerusform>
            <numerusform>W skanowaniu %1 linkowało do niego %Ln stron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was %Ln clicks from the home page.</source>
        <translation>
            <numerusform>Był o %Ln kliknięcie od strony głównej.</numerusform>
            <numerusform>Był o %Ln kliknięcia od strony głównej.</numerusform>
            <numerusform>Był o %Ln kliknięć od strony głównej.</numerusform>
        </translation>
    </message>
    <message>
        <source>A sitemap listed it.</source>
        <translation>Wymieniała go mapa witryny.</translation>
    </message>
    <message>
        <source>It was in no sitemap that was read.</source>
        <translation>Nie było go w żadnej odczytanej mapie witryny.</translation>
    </message>
    <message>
        <source>It has changed since that crawl, which saw status %1 (%2).</source>
        <translation>Zmienił się od tamtego skanowania; wtedy zwracał status %1 (%2).</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>Nie można utworzyć folderu tymczasowego: %1</translation>
    </message>
    <message>
        <source>Lazy attribute</source>
        <translation>Atrybut leniwego ładowania</translation>
    </message>
    <message>
        <source>Other element</source>
        <translation>Inny element</translation>
    </message>
    <message>
        <source>Read, but some entries are not URLs of this site, such as %1</source>
        <translation>Odczytano, ale niektóre wpisy nie są adresami URL tej witryny, np. %1</translation>
    </message>
    <message>
        <source>It is not a sitemap, a sitemap index, a feed or a list of URLs</source>
        <translation>To nie jest mapa witryny, indeks map, kanał ani lista adresów URL</translation>
    </message>
    <message>
        <source>It redirects temporarily to %1, yet the search engine shows the final URL</source>
        <translation>Przekierowuje tymczasowo na %1, a mimo to wyszukiwarka pokazuje końcowy URL</translation>
    </message>
    <message>
        <source>This crawl has no stored page at that URL.</source>
        <translation>To skanowanie nie ma zapisanej strony pod tym adresem URL.</translation>
    </message>
    <message>
        <source>URL, decoded</source>
        <translation>URL, zdekodowany</translation>
    </message>
    <message>
        <source>Indexability status</source>
        <translation>Status indeksowalności</translation>
    </message>
    <message>
        <source>Image much larger than shown</source>
        <translation>Obraz znacznie większy niż wyświetlany</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages shrink the image %1 to less than a third of its width (%2).</source>
        <translation>
            <numerusform>%Ln strona zmniejsza obraz %1 do mniej niż jednej trzeciej jego szerokości (%2).</numerusform>
            <numerusform>%Ln strony zmniejszają obraz %1 do mniej niż jednej trzeciej jego szerokości (%2).</numerusform>
            <numerusform>%Ln stron zmniejsza obraz %1 do mniej niż jednej trzeciej jego szerokości (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors download pixels that even the sharpest screens cannot show, which slows the page. The comparison is with the width and height attributes, so it does not apply if a style sheet shows the image larger.</source>
        <translation>Użytkownicy pobierają piksele, których nie pokażą nawet najostrzejsze ekrany, co spowalnia stronę. Porównanie dotyczy atrybutów width i height, więc nie ma zastosowania, jeśli arkusz stylów wyświetla obraz jako większy.</translation>
    </message>
    <message>
        <source>Use a copy that is at most twice as wide as the image is shown, or let the browser choose: &lt;img src=&quot;mug-400.jpg&quot; srcset=&quot;mug-400.jpg 1x, mug-800.jpg 2x&quot; width=&quot;400&quot; height=&quot;300&quot; alt=&quot;Blue mug&quot;&gt;.</source>
        <translation>Użyj kopii najwyżej dwa razy szerszej niż wyświetlany obraz albo pozwól wybrać przeglądarce: &lt;img src=&quot;mug-400.jpg&quot; srcset=&quot;mug-400.jpg 1x, mug-800.jpg 2x&quot; width=&quot;400&quot; height=&quot;300&quot; alt=&quot;Niebieski kubek&quot;&gt;.</translation>
    </message>
    <message>
        <source>First image is lazy-loaded</source>
        <translation>Pierwszy obraz jest ładowany leniwie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages lazy-load %1, the first large image of their content.</source>
        <translation>
            <numerusform>%Ln strona ładuje leniwie %1, pierwszy duży obraz swojej treści.</numerusform>
            <numerusform>%Ln strony ładują leniwie %1, pierwszy duży obraz swojej treści.</numerusform>
            <numerusform>%Ln stron ładuje leniwie %1, pierwszy duży obraz swojej treści.</numerusform>
        </translation>
    </message>
    <message>
        <source>The browser requests a lazy-loaded image late. If it is visible without scrolling, that delays Largest Contentful Paint (LCP).</source>
        <translation>Przeglądarka późno żąda obrazu ładowanego leniwie. Jeśli widać go bez przewijania, opóźnia to Largest Contentful Paint (LCP).</translation>
    </message>
    <message>
        <source>In the template, load the first image at once, and keep lazy loading for those further down: &lt;img src=&quot;hero.jpg&quot; fetchpriority=&quot;high&quot; width=&quot;1200&quot; height=&quot;600&quot; alt=&quot;Our workshop&quot;&gt;.</source>
        <translation>W szablonie ładuj pierwszy obraz od razu, a leniwe ładowanie zostaw dla tych niżej: &lt;img src=&quot;hero.jpg&quot; fetchpriority=&quot;high&quot; width=&quot;1200&quot; height=&quot;600&quot; alt=&quot;Nasz warsztat&quot;&gt;.</translation>
    </message>
    <message>
        <source>Over the size limit</source>
        <translation>Ponad limit rozmiaru</translation>
    </message>
    <message>
        <source>Larger than shown</source>
        <translation>Większe niż wyświetlane</translation>
    </message>
    <message>
        <source>Without alt text</source>
        <translation>Bez tekstu alternatywnego</translation>
    </message>
    <message>
        <source>Long alt text</source>
        <translation>Długi tekst alternatywny</translation>
    </message>
    <message>
        <source>Without width and height</source>
        <translation>Bez szerokości i wysokości</translation>
    </message>
    <message>
        <source>First and lazy-loaded</source>
        <translation>Pierwsze i ładowane leniwie</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Podany</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Pusty</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Strona</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>Tekst alternatywny</translation>
    </message>
    <message>
        <source>Declared width</source>
        <translation>Podana szerokość</translation>
    </message>
    <message>
        <source>Declared height</source>
        <translation>Podana wysokość</translation>
    </message>
    <message>
        <source>Real width</source>
        <translation>Rzeczywista szerokość</translation>
    </message>
    <message>
        <source>Real height</source>
        <translation>Rzeczywista wysokość</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Ładowanie</translation>
    </message>
    <message>
        <source>Named in</source>
        <translation>Podany w</translation>
    </message>
    <message>
        <source>No page shows an image.</source>
        <translation>Żadna strona nie wyświetla obrazu.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>Pages without alt</source>
        <translation>Strony bez alt</translation>
    </message>
    <message>
        <source>Images by page</source>
        <translation>Obrazy według stron</translation>
    </message>
    <message>
        <source>HTTP header</source>
        <translation>Nagłówek HTTP</translation>
    </message>
    <message>
        <source>Outside the head</source>
        <translation>Poza sekcją head</translation>
    </message>
    <message>
        <source>Page not indexable</source>
        <translation>Strona nieindeksowalna</translation>
    </message>
    <message>
        <source>Invalid code</source>
        <translation>Nieprawidłowy kod</translation>
    </message>
    <message>
        <source>Broken target</source>
        <translation>Niedziałający cel</translation>
    </message>
    <message>
        <source>Conflicting URLs</source>
        <translation>Sprzeczne adresy URL</translation>
    </message>
    <message>
        <source>No return link</source>
        <translation>Brak linku zwrotnego</translation>
    </message>
    <message>
        <source>Relative URL</source>
        <translation>Względny URL</translation>
    </message>
    <message>
        <source>Target not read</source>
        <translation>Cel nieodczytany</translation>
    </message>
    <message>
        <source>Return link</source>
        <translation>Link zwrotny</translation>
    </message>
    <message>
        <source>On other sites</source>
        <translation>W innych witrynach</translation>
    </message>
    <message>
        <source>With gaps</source>
        <translation>Z lukami</translation>
    </message>
    <message>
        <source>Without hreflang</source>
        <translation>Bez hreflang</translation>
    </message>
    <message>
        <source>Declarations</source>
        <translation>Deklaracje</translation>
    </message>
    <message>
        <source>No page, header or sitemap declares hreflang. A site in one language needs none.</source>
        <translation>Żadna strona, nagłówek ani mapa witryny nie deklaruje hreflang. Witryna w jednym języku go nie potrzebuje.</translation>
    </message>
    <message>
        <source>This page declares no hreflang.</source>
        <translation>Ta strona nie deklaruje hreflang.</translation>
    </message>
    <message>
        <source>Pages by language</source>
        <translation>Strony według języków</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Luki</translation>
    </message>
    <message>
        <source>Filling the tables</source>
        <translation>Wypełnianie tabel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>Looking for link opportunities</source>
        <translation>Szukanie okazji do linkowania</translation>
    </message>
    <message>
        <source>Anchor texts</source>
        <translation>Anchory</translation>
    </message>
    <message>
        <source>No page links to another page of the site.</source>
        <translation>Żadna strona nie linkuje do innej strony witryny.</translation>
    </message>
    <message>
        <source>Without text</source>
        <translation>Bez tekstu</translation>
    </message>
    <message>
        <source>Non-descriptive</source>
        <translation>Nieopisowe</translation>
    </message>
    <message>
        <source>To broken URLs</source>
        <translation>Do niedziałających URL</translation>
    </message>
    <message>
        <source>To redirects</source>
        <translation>Do przekierowań</translation>
    </message>
    <message>
        <source>To non-indexable URLs</source>
        <translation>Do nieindeksowalnych URL</translation>
    </message>
    <message>
        <source>rel values</source>
        <translation>Wartości rel</translation>
    </message>
    <message>
        <source>No link is known to have a rel attribute.</source>
        <translation>Nie wiadomo o żadnym linku z atrybutem rel.</translation>
    </message>
    <message>
        <source>Links to redirects</source>
        <translation>Linki do przekierowań</translation>
    </message>
    <message>
        <source>No internal link leads to a redirect.</source>
        <translation>Żaden link wewnętrzny nie prowadzi do przekierowania.</translation>
    </message>
    <message>
        <source>Final URL</source>
        <translation>Końcowy URL</translation>
    </message>
    <message>
        <source>Permanent</source>
        <translation>Trwałe</translation>
    </message>
    <message>
        <source>Temporary or by refresh</source>
        <translation>Tymczasowe lub przez refresh</translation>
    </message>
    <message>
        <source>Link opportunities</source>
        <translation>Okazje do linkowania</translation>
    </message>
    <message>
        <source>No page was found to name another’s subject without linking to it. They are sought when a crawl has ended, in the pages whose source it kept.</source>
        <translation>Nie znaleziono strony, która wymienia temat innej, nie linkując do niej. Szuka się ich po zakończeniu skanowania, w stronach z zachowanym kodem źródłowym.</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Fraza</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Zdanie</translation>
    </message>
    <message>
        <source>Target’s inlinks</source>
        <translation>Linki do celu</translation>
    </message>
    <message>
        <source>Target’s link score</source>
        <translation>Moc linków celu</translation>
    </message>
    <message>
        <source>Source’s link score</source>
        <translation>Moc linków źródła</translation>
    </message>
    <message>
        <source>To orphan pages</source>
        <translation>Do stron osieroconych</translation>
    </message>
    <message>
        <source>To pages with up to 3 inlinks</source>
        <translation>Do stron z najwyżej 3 linkami</translation>
    </message>
    <message>
        <source>The pages that need links most come first. Add a link only where it would help the reader.</source>
        <translation>Najpierw są strony, które najbardziej potrzebują linków. Dodaj link tylko tam, gdzie pomoże czytelnikowi.</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domeny</translation>
    </message>
    <message>
        <source>No page refers to another site.</source>
        <translation>Żadna strona nie odwołuje się do innej witryny.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domena</translation>
    </message>
    <message>
        <source>Broken URLs</source>
        <translation>Niedziałające URL</translation>
    </message>
    <message>
        <source>Followed links</source>
        <translation>Linki follow</translation>
    </message>
    <message>
        <source>Files loaded</source>
        <translation>Ładowane pliki</translation>
    </message>
    <message>
        <source>With broken URLs</source>
        <translation>Z niedziałającymi URL</translation>
    </message>
    <message>
        <source>With followed links</source>
        <translation>Z linkami follow</translation>
    </message>
    <message>
        <source>With files loaded</source>
        <translation>Z ładowanymi plikami</translation>
    </message>
    <message>
        <source>External URLs</source>
        <translation>Zewnętrzne URL</translation>
    </message>
    <message>
        <source>Internal links</source>
        <translation>Linki wewnętrzne</translation>
    </message>
    <message>
        <source>External links</source>
        <translation>Linki zewnętrzne</translation>
    </message>
    <message>
        <source>Non-canonical</source>
        <translation>Niekanoniczne</translation>
    </message>
    <message>
        <source>Invalid lastmod</source>
        <translation>Nieprawidłowy lastmod</translation>
    </message>
    <message>
        <source>Without lastmod</source>
        <translation>Bez lastmod</translation>
    </message>
    <message>
        <source>Listed more than once</source>
        <translation>Wymienione wielokrotnie</translation>
    </message>
    <message>
        <source>Not of this site</source>
        <translation>Spoza tej witryny</translation>
    </message>
    <message>
        <source>URLs in sitemaps</source>
        <translation>URL w mapach witryny</translation>
    </message>
    <message>
        <source>No sitemap with entries has been read.</source>
        <translation>Nie odczytano żadnej mapy witryny z wpisami.</translation>
    </message>
    <message>
        <source>Sitemap files</source>
        <translation>Pliki map</translation>
    </message>
    <message>
        <source>This crawl did not look for sitemaps.</source>
        <translation>To skanowanie nie szukało map witryny.</translation>
    </message>
    <message>
        <source>Newest lastmod</source>
        <translation>Najnowszy lastmod</translation>
    </message>
    <message>
        <source>No indexable page is known to be missing from the sitemaps.</source>
        <translation>Nie wiadomo o żadnej indeksowalnej stronie, której brakuje w mapach witryny.</translation>
    </message>
    <message>
        <source>(no type)</source>
        <translation>(bez typu)</translation>
    </message>
    <message>
        <source>Eligible for: %1.</source>
        <translation>Kwalifikuje się do: %1.</translation>
    </message>
    <message>
        <source>Google no longer shows the rich result “%1”.</source>
        <translation>Google nie wyświetla już wyniku rozszerzonego „%1”.</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(brak)</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Blok %1</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>To nie jest poprawny JSON: %1.</translation>
    </message>
    <message>
        <source>Required field missing</source>
        <translation>Brak wymaganego pola</translation>
    </message>
    <message>
        <source>Invalid value</source>
        <translation>Nieprawidłowa wartość</translation>
    </message>
    <message>
        <source>Unknown type</source>
        <translation>Nieznany typ</translation>
    </message>
    <message>
        <source>Unknown property</source>
        <translation>Nieznana właściwość</translation>
    </message>
    <message>
        <source>Recommended field missing</source>
        <translation>Brak zalecanego pola</translation>
    </message>
    <message>
        <source>Any one of these will do: %1.</source>
        <translation>Wystarczy dowolne z nich: %1.</translation>
    </message>
    <message>
        <source>schema.org has no such type. Check its spelling and capitals.</source>
        <translation>schema.org nie ma takiego typu. Sprawdź pisownię i wielkość liter.</translation>
    </message>
    <message>
        <source>schema.org has no such property. Check its spelling and capitals.</source>
        <translation>schema.org nie ma takiej właściwości. Sprawdź pisownię i wielkość liter.</translation>
    </message>
    <message>
        <source>schema.org defines this property only for: %1.</source>
        <translation>schema.org definiuje tę właściwość tylko dla: %1.</translation>
    </message>
    <message>
        <source>The value must be one of these types: %1.</source>
        <translation>Wartość musi być jednego z tych typów: %1.</translation>
    </message>
    <message>
        <source>The value must be a number with no unit and no comma, such as 1299 or 1299.50.</source>
        <translation>Wartość musi być liczbą bez jednostki i bez przecinka, np. 1299 lub 1299.50.</translation>
    </message>
    <message>
        <source>Google requires a number above zero for the rich result “%1”.</source>
        <translation>Google wymaga liczby większej od zera dla wyniku rozszerzonego „%1”.</translation>
    </message>
    <message>
        <source>The rating must lie between worstRating and bestRating, which are 1 and 5 unless they are given.</source>
        <translation>Ocena musi mieścić się między worstRating a bestRating; jeśli ich nie podano, są to 1 i 5.</translation>
    </message>
    <message>
        <source>The value must be a date or time in ISO 8601, such as 2026-03-31 or 2026-03-31T14:30:00+01:00.</source>
        <translation>Wartość musi być datą lub godziną w ISO 8601, np. 2026-03-31 lub 2026-03-31T14:30:00+01:00.</translation>
    </message>
    <message>
        <source>The value must be a duration in ISO 8601, such as PT1H30M.</source>
        <translation>Wartość musi być czasem trwania w ISO 8601, np. PT1H30M.</translation>
    </message>
    <message>
        <source>The value must be true or false.</source>
        <translation>Wartością musi być true albo false.</translation>
    </message>
    <message>
        <source>The value must be one of those listed at https://schema.org/%1.</source>
        <translation>Wartość musi być jedną z wymienionych na https://schema.org/%1.</translation>
    </message>
    <message>
        <source>The value must be a three-letter currency code, such as EUR.</source>
        <translation>Wartość musi być trzyliterowym kodem waluty, np. EUR.</translation>
    </message>
    <message>
        <source>The value must be a URL.</source>
        <translation>Wartość musi być adresem URL.</translation>
    </message>
    <message>
        <source>Google requires it for the rich result “%1”.</source>
        <translation>Google wymaga go dla wyniku rozszerzonego „%1”.</translation>
    </message>
    <message>
        <source>Google asks for it for the rich result “%1”.</source>
        <translation>Google zaleca je dla wyniku rozszerzonego „%1”.</translation>
    </message>
    <message>
        <source>Invalid structured data value</source>
        <translation>Nieprawidłowa wartość w danych strukturalnych</translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages has an invalid value (%1), such as “%2”.</source>
        <translation>
            <numerusform>Dane strukturalne na %Ln stronie mają nieprawidłową wartość (%1), np. „%2”.</numerusform>
            <numerusform>Dane strukturalne na %Ln stronach mają nieprawidłową wartość (%1), np. „%2”.</numerusform>
            <numerusform>Dane strukturalne na %Ln stronach mają nieprawidłową wartość (%1), np. „%2”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore a value that they cannot read. If the field is required, such as a price or a date, the page loses its rich result.</source>
        <translation>Wyszukiwarki pomijają wartość, której nie potrafią odczytać. Jeśli pole jest wymagane, jak cena lub data, strona traci wynik rozszerzony.</translation>
    </message>
    <message>
        <source>%1 is “%2”</source>
        <translation>%1 to „%2”</translation>
    </message>
    <message>
        <source>Unknown structured data type</source>
        <translation>Nieznany typ danych strukturalnych</translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages uses the type “%1”, which schema.org does not have.</source>
        <translation>
            <numerusform>Dane strukturalne na %Ln stronie używają typu „%1”, którego nie ma w schema.org.</numerusform>
            <numerusform>Dane strukturalne na %Ln stronach używają typu „%1”, którego nie ma w schema.org.</numerusform>
            <numerusform>Dane strukturalne na %Ln stronach używają typu „%1”, którego nie ma w schema.org.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the spelling and the capitals, as in &quot;@type&quot;: &quot;LocalBusiness&quot;. If schema.org has no type that specific, use the nearest more general one.</source>
        <translation>Sprawdź pisownię i wielkość liter, jak w &quot;@type&quot;: &quot;LocalBusiness&quot;. Jeśli schema.org nie ma tak szczegółowego typu, użyj najbliższego ogólniejszego.</translation>
    </message>
    <message>
        <source>Unknown structured data property</source>
        <translation>Nieznana właściwość danych strukturalnych</translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages has a property that schema.org does not define for its type (%1).</source>
        <translation>
            <numerusform>Dane strukturalne na %Ln stronie mają właściwość, której schema.org nie definiuje dla tego typu (%1).</numerusform>
            <numerusform>Dane strukturalne na %Ln stronach mają właściwość, której schema.org nie definiuje dla tego typu (%1).</numerusform>
            <numerusform>Dane strukturalne na %Ln stronach mają właściwość, której schema.org nie definiuje dla tego typu (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore the property, so what it says is lost. The rest of the item still counts.</source>
        <translation>Wyszukiwarki pomijają tę właściwość, więc jej treść przepada. Reszta elementu nadal się liczy.</translation>
    </message>
    <message>
        <source>Check the spelling and the capitals, or move the property to the item that it describes: a price belongs to the Offer, not to the Product.</source>
        <translation>Sprawdź pisownię i wielkość liter albo przenieś właściwość do elementu, który opisuje: cena należy do Offer, a nie do Product.</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>Z błędami</translation>
    </message>
    <message>
        <source>With warnings</source>
        <translation>Z ostrzeżeniami</translation>
    </message>
    <message>
        <source>Eligible for a rich result</source>
        <translation>Kwalifikujące się do wyniku rozszerzonego</translation>
    </message>
    <message>
        <source>Rich result retired</source>
        <translation>Wynik rozszerzony wycofany</translation>
    </message>
    <message>
        <source>Without structured data</source>
        <translation>Bez danych strukturalnych</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Elementy</translation>
    </message>
    <message>
        <source>No page is known to have JSON-LD, Microdata or RDFa.</source>
        <translation>Nie wiadomo o żadnej stronie z JSON-LD, Microdata lub RDFa.</translation>
    </message>
    <message>
        <source>Eligible for</source>
        <translation>Kwalifikuje się do</translation>
    </message>
    <message>
        <source>Retired rich result</source>
        <translation>Wycofany wynik rozszerzony</translation>
    </message>
    <message>
        <source>No problem is known in the items that could be read.</source>
        <translation>W elementach, które udało się odczytać, nie stwierdzono problemów.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Właściwość</translation>
    </message>
    <message>
        <source>Top-level item</source>
        <translation>Element główny</translation>
    </message>
    <message>
        <source>Top-level types</source>
        <translation>Typy główne</translation>
    </message>
    <message>
        <source>JSON error</source>
        <translation>Błąd JSON</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Długość</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Piksele</translation>
    </message>
    <message>
        <source>Description length</source>
        <translation>Długość opisu</translation>
    </message>
    <message>
        <source>Description pixels</source>
        <translation>Piksele opisu</translation>
    </message>
    <message>
        <source>Description duplicates</source>
        <translation>Duplikaty opisu</translation>
    </message>
    <message>
        <source>H1 length</source>
        <translation>Długość H1</translation>
    </message>
    <message>
        <source>Number of H1s</source>
        <translation>Liczba H1</translation>
    </message>
    <message>
        <source>H1 duplicates</source>
        <translation>Duplikaty H1</translation>
    </message>
    <message>
        <source>Draft title</source>
        <translation>Roboczy tytuł</translation>
    </message>
    <message>
        <source>Draft title pixels</source>
        <translation>Piksele roboczego tytułu</translation>
    </message>
    <message>
        <source>Draft description</source>
        <translation>Roboczy opis</translation>
    </message>
    <message>
        <source>Draft description pixels</source>
        <translation>Piksele roboczego opisu</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Wersje robocze</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Opublikowano</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Nagłówki</translation>
    </message>
    <message>
        <source>No page has a heading.</source>
        <translation>Żadna strona nie ma nagłówka.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Nagłówek</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Konspekt</translation>
    </message>
    <message>
        <source>This page has no headings.</source>
        <translation>Ta strona nie ma nagłówków.</translation>
    </message>
    <message>
        <source>Titles and text</source>
        <translation>Tytuły i tekst</translation>
    </message>
    <message>
        <source>Fetching the URL</source>
        <translation>Pobieranie adresu URL</translation>
    </message>
    <message>
        <source>“%1” is not a URL or a path.</source>
        <translation>„%1” nie jest adresem URL ani ścieżką.</translation>
    </message>
    <message>
        <source>%1 is not a URL of this project’s site, %2.</source>
        <translation>%1 nie jest adresem URL witryny tego projektu, %2.</translation>
    </message>
    <message>
        <source>The image is on another site, and the settings turn requests to other sites off.</source>
        <translation>Obraz jest w innej witrynie, a żądania do innych witryn są wyłączone w ustawieniach.</translation>
    </message>
    <message>
        <source>The image could not be fetched: %1.</source>
        <translation>Nie udało się pobrać obrazu: %1.</translation>
    </message>
    <message>
        <source>No thumbnail can be made of SVG, of AVIF, or of a file that is damaged or over %1 MB. Open it in the browser instead.</source>
        <translation>Nie można utworzyć miniatury z SVG, z AVIF ani z pliku uszkodzonego lub większego niż %1 MB. Otwórz go w przeglądarce.</translation>
    </message>
    <message>
        <source>Accept them and fetch</source>
        <translation>Zaakceptuj je i pobierz</translation>
    </message>
    <message>
        <source>A URL or a path of this site</source>
        <translation>URL lub ścieżka tej witryny</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Wyjaśnij</translation>
    </message>
    <message>
        <source>The URL was not fetched.</source>
        <translation>URL nie został pobrany.</translation>
    </message>
    <message>
        <source>Paste any URL of the site, crawled or not. Sitewalk fetches it now, and says whether it can be indexed and why.</source>
        <translation>Wklej dowolny URL witryny, zeskanowany lub nie. Sitewalk pobierze go teraz i wyjaśni, czy można go zaindeksować i dlaczego.</translation>
    </message>
    <message>
        <source>Such as //th[.=&apos;SKU&apos;]/following-sibling::td, or count(//h2)</source>
        <translation>Np. //th[.=&apos;SKU&apos;]/following-sibling::td albo count(//h2)</translation>
    </message>
    <message>
        <source>Such as GTM-\w+</source>
        <translation>Np. GTM-\w+</translation>
    </message>
    <message>
        <source>No match on this page.</source>
        <translation>Brak dopasowań na tej stronie.</translation>
    </message>
    <message>
        <source>It matches, but holds no text.</source>
        <translation>Jest dopasowanie, ale bez tekstu.</translation>
    </message>
    <message>
        <source>Preview on</source>
        <translation>Podgląd na</translation>
    </message>
    <message>
        <source>The home page. Type another URL, or select a row.</source>
        <translation>Strona główna. Wpisz inny URL albo wybierz wiersz.</translation>
    </message>
    <message>
        <source>%1 of %2 characters, %3 of %4 pixels</source>
        <translation>Znaki: %1 z %2, piksele: %3 z %4</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>Odrzuć wersję roboczą</translation>
    </message>
    <message>
        <source>This is your draft. It is kept in the project and listed under Drafts; the site is not changed.</source>
        <translation>To Twoja wersja robocza. Jest zapisana w projekcie i widoczna w Wersjach roboczych; witryna się nie zmienia.</translation>
    </message>
    <message>
        <source>Search engines may rewrite either text. Edit them to try others.</source>
        <translation>Wyszukiwarki mogą zmienić oba teksty. Edytuj je, aby wypróbować inne.</translation>
    </message>
    <message>
        <source>Ex&amp;plain this URL</source>
        <translation>Wy&amp;jaśnij ten URL</translation>
    </message>
    <message>
        <source>Item or property</source>
        <translation>Element lub właściwość</translation>
    </message>
    <message>
        <source>The tree is read from the page’s source, which this crawl did not keep.</source>
        <translation>Drzewo jest odczytywane z kodu źródłowego strony, którego to skanowanie nie zachowało.</translation>
    </message>
    <message>
        <source>This page has no structured data.</source>
        <translation>Ta strona nie ma danych strukturalnych.</translation>
    </message>
    <message>
        <source>Show thumbnail</source>
        <translation>Pokaż miniaturę</translation>
    </message>
    <message>
        <source>Fetch the selected image from the site</source>
        <translation>Pobierz wybrany obraz z witryny</translation>
    </message>
    <message>
        <source>Thumbnail</source>
        <translation>Miniatura</translation>
    </message>
    <message>
        <source>Select an image.</source>
        <translation>Wybierz obraz.</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtry</translation>
    </message>
    <message>
        <source>(not checked)</source>
        <translation>(nie sprawdzono)</translation>
    </message>
    <message>
        <source>Show its URLs</source>
        <translation>Pokaż jej adresy URL</translation>
    </message>
    <message>
        <source>Explain a URL</source>
        <translation>Wyjaśnij URL</translation>
    </message>
    <message>
        <source>This URL redirects temporarily, and has no content of its own to index.</source>
        <translation>Ten URL przekierowuje tymczasowo i nie ma własnej treści do zaindeksowania.</translation>
    </message>
    <message>
        <source>It redirects permanently to %1, so the search engine shows the final URL instead, if that is indexable</source>
        <translation>Przekierowuje trwale na %1, więc wyszukiwarka pokazuje zamiast niego końcowy URL, o ile jest indeksowalny</translation>
    </message>
    <message>
        <source>Settings for a kind of job. It overrides a settings file, and flags override it.</source>
        <translation>Ustawienia do danego rodzaju zadania. Mają pierwszeństwo przed plikiem ustawień, a flagi przed nimi.</translation>
    </message>
    <message>
        <source>In a report of the logs, count hits from this day on, in UTC.</source>
        <translation>W raporcie z logów licz żądania od tego dnia, według UTC.</translation>
    </message>
    <message>
        <source>In a report of the logs, count hits up to and including this day.</source>
        <translation>W raporcie z logów licz żądania do tego dnia włącznie.</translation>
    </message>
    <message>
        <source>--from and --to go with one report of the logs.</source>
        <translation>--from i --to stosuje się z jednym raportem z logów.</translation>
    </message>
    <message>
        <source>--%1 takes a day such as 2026-12-31, not “%2”.</source>
        <translation>--%1 przyjmuje dzień, np. 2026-12-31, a nie „%2”.</translation>
    </message>
    <message>
        <source>The report %1 has no date range. These have: %2.</source>
        <translation>Raport %1 nie ma zakresu dat. Mają go: %2.</translation>
    </message>
    <message>
        <source>The report is written, but the project will not remember its options.</source>
        <translation>Raport zapisano, ale projekt nie zapamięta jego opcji.</translation>
    </message>
    <message>
        <source>The project remembers the author, logo, note and sections. An empty value clears one.</source>
        <translation>Projekt zapamiętuje autora, logo, notatkę i sekcje. Pusta wartość czyści daną opcję.</translation>
    </message>
    <message>
        <source>Your name or your agency’s.</source>
        <translation>Twoje imię i nazwisko lub nazwa agencji.</translation>
    </message>
    <message>
        <source>An image for the first page.</source>
        <translation>Obraz na pierwszą stronę.</translation>
    </message>
    <message>
        <source>Your own words for the first page.</source>
        <translation>Własny tekst na pierwszą stronę.</translation>
    </message>
    <message>
        <source>Some of %1, separated by commas. By default all.</source>
        <translation>Wybrane spośród %1, rozdzielone przecinkami. Domyślnie wszystkie.</translation>
    </message>
    <message>
        <source>The crawl to compare with. By default the pinned baseline, else the audit before.</source>
        <translation>Skanowanie do porównania. Domyślnie przypięte skanowanie bazowe, a bez niego poprzedni audyt.</translation>
    </message>
    <message>
        <source>--cause takes a number from the report causes, not “%1”.</source>
        <translation>--cause przyjmuje numer z raportu causes, a nie „%1”.</translation>
    </message>
    <message>
        <source>Tickets: %1.</source>
        <translation>Zgłoszenia: %1.</translation>
    </message>
    <message>
        <source>The name of a file of tickets ends in .md or .csv.</source>
        <translation>Nazwa pliku zgłoszeń musi kończyć się na .md lub .csv.</translation>
    </message>
    <message>
        <source>Only the cause of this number in the report causes. May be repeated.</source>
        <translation>Tylko przyczyna o tym numerze w raporcie causes. Można powtarzać.</translation>
    </message>
    <message>
        <source>Write a ticket for each cause, as Markdown or as CSV for Jira.</source>
        <translation>Zapisz zgłoszenie dla każdej przyczyny jako Markdown lub CSV dla Jiry.</translation>
    </message>
    <message>
        <source>Accept the redirect that is suggested for this URL. May be repeated.</source>
        <translation>Zaakceptuj przekierowanie sugerowane dla tego adresu URL. Można powtarzać.</translation>
    </message>
    <message>
        <source>Reject the redirect that is suggested for this URL. May be repeated.</source>
        <translation>Odrzuć przekierowanie sugerowane dla tego adresu URL. Można powtarzać.</translation>
    </message>
    <message>
        <source>Redirect this URL to the target that --to gives. May be repeated.</source>
        <translation>Przekieruj ten URL na cel podany w --to. Można powtarzać.</translation>
    </message>
    <message>
        <source>The target for --edit: a URL or a path.</source>
        <translation>Cel dla --edit: adres URL lub ścieżka.</translation>
    </message>
    <message>
        <source>Take back the decision on this URL. May be repeated.</source>
        <translation>Cofnij decyzję dotyczącą tego adresu URL. Można powtarzać.</translation>
    </message>
    <message>
        <source>Print all decisions as CSV.</source>
        <translation>Wypisz wszystkie decyzje jako CSV.</translation>
    </message>
    <message>
        <source>Each --edit needs one --to, as in: --edit /old-page --to /new-page</source>
        <translation>Każde --edit wymaga jednego --to, np.: --edit /old-page --to /new-page</translation>
    </message>
    <message>
        <source>Decisions saved: %1.</source>
        <translation>Zapisane decyzje: %1.</translation>
    </message>
    <message>
        <source>Decide on suggested redirects, and write the redirect map.</source>
        <translation>Zdecyduj o sugerowanych przekierowaniach i zapisz mapę przekierowań.</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Zgłoszenie</translation>
    </message>
    <message>
        <source>Link score</source>
        <translation>Moc linków</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>Problemy</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Podsumowanie</translation>
    </message>
    <message>
        <source>Site health</source>
        <translation>Kondycja witryny</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>Częściowe</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>All checks</source>
        <translation>Wszystkie testy</translation>
    </message>
    <message>
        <source>Either the last status is 200, or the page no longer refers to that URL.</source>
        <translation>Ostatni status to 200 albo strona nie odwołuje się już do tego adresu URL.</translation>
    </message>
    <message>
        <source>Either the first status is 200, or the page now refers to the final URL instead.</source>
        <translation>Pierwszy status to 200 albo strona odwołuje się teraz do końcowego adresu URL.</translation>
    </message>
    <message>
        <source>The Content-Type header matches the kind of file.</source>
        <translation>Nagłówek Content-Type odpowiada rodzajowi pliku.</translation>
    </message>
    <message>
        <source>Either the Content-Length header is lower, or the page uses a smaller file.</source>
        <translation>Nagłówek Content-Length ma niższą wartość albo strona używa mniejszego pliku.</translation>
    </message>
    <message>
        <source>The last status is 200, or 404 or 410 for a page that was removed on purpose.</source>
        <translation>Ostatni status to 200, a dla strony usuniętej celowo 404 lub 410.</translation>
    </message>
    <message>
        <source>Either the last status is 200, or no page and no sitemap refers to the URL any more.</source>
        <translation>Ostatni status to 200 albo żadna strona ani mapa witryny nie odwołuje się już do tego adresu URL.</translation>
    </message>
    <message>
        <source>A page that does not exist returns 404 or 410, and one that does shows its content.</source>
        <translation>Nieistniejąca strona zwraca 404 lub 410, a istniejąca wyświetla swoją treść.</translation>
    </message>
    <message>
        <source>A single 301 or 308 leads to the right page, which returns 200.</source>
        <translation>Jedno przekierowanie 301 lub 308 prowadzi do właściwej strony, która zwraca 200.</translation>
    </message>
    <message>
        <source>The first status is 404 or 410.</source>
        <translation>Pierwszy status to 404 lub 410.</translation>
    </message>
    <message>
        <source>The headers are as the fix describes them.</source>
        <translation>Nagłówki są zgodne z opisem poprawki.</translation>
    </message>
    <message>
        <source>The same command with -I added gets the same status and Content-Type.</source>
        <translation>To samo polecenie z dodanym -I daje ten sam status i Content-Type.</translation>
    </message>
    <message>
        <source>The length of the text is within the limit.</source>
        <translation>Długość tekstu mieści się w limicie.</translation>
    </message>
    <message>
        <source>The page’s main text has at least the minimum of words.</source>
        <translation>Główny tekst strony ma co najmniej minimalną liczbę słów.</translation>
    </message>
    <message>
        <source>The tab shows the site’s icon, and the icon’s own URL opens.</source>
        <translation>Na karcie widać ikonę witryny, a adres URL samej ikony się otwiera.</translation>
    </message>
    <message>
        <source>Its counterpart on the live site opens over HTTPS.</source>
        <translation>Odpowiednik w witrynie produkcyjnej otwiera się przez HTTPS.</translation>
    </message>
    <message>
        <source>The Content-Encoding header names gzip, br or zstd.</source>
        <translation>Nagłówek Content-Encoding podaje gzip, br lub zstd.</translation>
    </message>
    <message>
        <source>In the Network tab of the developer tools, the wait for the server is below the limit.</source>
        <translation>Na karcie Sieć w narzędziach dla programistów czas oczekiwania na serwer jest poniżej limitu.</translation>
    </message>
    <message>
        <source>The browser shows no warning, and the certificate has a new expiry date.</source>
        <translation>Przeglądarka nie wyświetla ostrzeżenia, a certyfikat ma nową datę ważności.</translation>
    </message>
    <message>
        <source>The page loads, and the console of the developer tools shows no error or warning.</source>
        <translation>Strona się wczytuje, a konsola narzędzi dla programistów nie pokazuje błędów ani ostrzeżeń.</translation>
    </message>
    <message>
        <source>Neither the source nor an X-Robots-Tag header says noindex, any canonical names the page itself, and robots.txt allows it.</source>
        <translation>Ani kod źródłowy, ani nagłówek X-Robots-Tag nie zawiera noindex, ewentualny tag kanoniczny wskazuje tę samą stronę, a robots.txt jej nie blokuje.</translation>
    </message>
    <message>
        <source>The text differs from that of each other example.</source>
        <translation>Tekst różni się od tekstu każdego z pozostałych przykładów.</translation>
    </message>
    <message>
        <source>The page has exactly one such element, and it is not empty.</source>
        <translation>Strona ma dokładnie jeden taki element i nie jest on pusty.</translation>
    </message>
    <message>
        <source>The URL redirects to the original, names it as its canonical, or has content of its own.</source>
        <translation>URL przekierowuje na oryginał, wskazuje go jako stronę kanoniczną lub ma własną treść.</translation>
    </message>
    <message>
        <source>A click on the link scrolls to the section that it names.</source>
        <translation>Kliknięcie linku przewija stronę do wskazanej w nim sekcji.</translation>
    </message>
    <message>
        <source>The image has an alt attribute.</source>
        <translation>Obraz ma atrybut alt.</translation>
    </message>
    <message>
        <source>The image has width and height attributes.</source>
        <translation>Obraz ma atrybuty width i height.</translation>
    </message>
    <message>
        <source>You can reach this page from the home page by a few ordinary links without nofollow.</source>
        <translation>Do tej strony można dojść ze strony głównej przez kilka zwykłych linków bez nofollow.</translation>
    </message>
    <message>
        <source>The document opens, its text can be selected, and its properties hold a title.</source>
        <translation>Dokument się otwiera, jego tekst można zaznaczyć, a we właściwościach jest tytuł.</translation>
    </message>
    <message>
        <source>Either the sitemap no longer lists the URL, or the URL returns 200 and can be indexed.</source>
        <translation>Mapa witryny nie zawiera już tego adresu URL albo zwraca on 200 i może być indeksowany.</translation>
    </message>
    <message>
        <source>The sitemap that robots.txt names lists this URL.</source>
        <translation>Mapa witryny wskazana w robots.txt zawiera ten URL.</translation>
    </message>
    <message>
        <source>The site’s /robots.txt has a Sitemap line, and the URL in that line opens a sitemap.</source>
        <translation>Plik /robots.txt witryny ma wiersz Sitemap, a podany w nim URL otwiera mapę witryny.</translation>
    </message>
    <message>
        <source>No Disallow rule in the site’s /robots.txt applies to the URL that was blocked.</source>
        <translation>Żadna reguła Disallow w pliku /robots.txt witryny nie dotyczy adresu URL, który był zablokowany.</translation>
    </message>
    <message>
        <source>The status is 200, and the file is as the fix describes it.</source>
        <translation>Status to 200, a plik jest zgodny z opisem poprawki.</translation>
    </message>
    <message>
        <source>Some weeks after the change, the server’s access log shows the bots’ hits as you intend them.</source>
        <translation>Kilka tygodni po zmianie log dostępu serwera pokazuje żądania robotów zgodne z oczekiwaniami.</translation>
    </message>
    <message>
        <source>The page passes https://validator.schema.org without that error.</source>
        <translation>Strona przechodzi test https://validator.schema.org bez tego błędu.</translation>
    </message>
    <message>
        <source>Pages no longer indexable</source>
        <translation>Strony już nieindeksowalne</translation>
    </message>
    <message>
        <source>Pages that became indexable</source>
        <translation>Strony nowo indeksowalne</translation>
    </message>
    <message>
        <source>Pages moved</source>
        <translation>Przeniesione strony</translation>
    </message>
    <message>
        <source>New pages</source>
        <translation>Nowe strony</translation>
    </message>
    <message>
        <source>Titles changed</source>
        <translation>Zmienione tytuły</translation>
    </message>
    <message>
        <source>Meta descriptions changed</source>
        <translation>Zmienione meta description</translation>
    </message>
    <message>
        <source>Texts changed</source>
        <translation>Zmienione teksty</translation>
    </message>
    <message>
        <source>Counted as</source>
        <translation>Liczone jako</translation>
    </message>
    <message>
        <source>There is no decision on %1 to undo.</source>
        <translation>Dla %1 nie ma decyzji do cofnięcia.</translation>
    </message>
    <message>
        <source>%1 is neither a broken URL of the site nor an old URL of the migration.</source>
        <translation>%1 nie jest ani niedziałającym adresem URL witryny, ani starym adresem URL z migracji.</translation>
    </message>
    <message>
        <source>No redirect is suggested for %1. Give it a target of your own.</source>
        <translation>Dla %1 nie ma sugerowanego przekierowania. Podaj własny cel.</translation>
    </message>
    <message>
        <source>Leave the login out of the target: it would be published with the redirect.</source>
        <translation>Usuń z celu dane logowania: zostałyby opublikowane razem z przekierowaniem.</translation>
    </message>
    <message>
        <source>%1 cannot redirect to itself.</source>
        <translation>%1 nie może przekierowywać na siebie.</translation>
    </message>
    <message>
        <source>A redirect from %1 to %2 would end in a redirect loop.</source>
        <translation>Przekierowanie z %1 na %2 skończyłoby się pętlą przekierowań.</translation>
    </message>
    <message>
        <source>A report on crawl %1 can be compared only with an earlier crawl of the site, which crawl %2 is not.</source>
        <translation>Raport ze skanowania %1 można porównać tylko z wcześniejszym skanowaniem witryny, a skanowanie %2 nim nie jest.</translation>
    </message>
    <message>
        <source>SEO audit</source>
        <translation>Audyt SEO</translation>
    </message>
    <message>
        <source>Prepared by %1</source>
        <translation>Opracowanie: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln accepted redirect(s) left out, because the page is back: %1</source>
        <translation>
            <numerusform>Pominięto %Ln zaakceptowane przekierowanie, bo strona znów działa: %1</numerusform>
            <numerusform>Pominięto %Ln zaakceptowane przekierowania, bo strony znów działają: %1</numerusform>
            <numerusform>Pominięto %Ln zaakceptowanych przekierowań, bo strony znów działają: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The project %1 holds no migration and no accepted redirect.</source>
        <translation>Projekt %1 nie zawiera migracji ani zaakceptowanych przekierowań.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>str. %1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Spis treści</translation>
    </message>
    <message>
        <source>On %1, a crawler started at %2 and followed the site’s links, as a search engine does.</source>
        <translation>Dnia %1 robot rozpoczął skanowanie od %2 i podążał za linkami witryny tak jak wyszukiwarka.</translation>
    </message>
    <message>
        <source>It ran each page’s JavaScript in a browser.</source>
        <translation>Wykonywał JavaScript każdej strony w przeglądarce.</translation>
    </message>
    <message>
        <source>It read each page’s HTML, and did not run JavaScript.</source>
        <translation>Odczytywał HTML każdej strony i nie wykonywał JavaScriptu.</translation>
    </message>
    <message>
        <source>Some pages were fetched again on %1.</source>
        <translation>Niektóre strony pobrano ponownie %1.</translation>
    </message>
    <message>
        <source>The audit was made with Sitewalk %1.</source>
        <translation>Audyt wykonano w programie Sitewalk %1.</translation>
    </message>
    <message>
        <source>How the site was audited</source>
        <translation>Jak przeprowadzono audyt</translation>
    </message>
    <message>
        <source>How site health is worked out</source>
        <translation>Jak obliczana jest kondycja witryny</translation>
    </message>
    <message>
        <source>Site health is the share of the site’s worth that errors and warnings leave intact, and important pages count for more. Each kind of error on a page takes %1% of what that page has left, and each kind of warning %2%. A fault that keeps a page out of search results takes all of it, while other faults cost less on pages that searchers never see. Notices cost nothing, and only a site without errors and warnings reaches 100. It is this audit’s own measure, and no search engine uses it.</source>
        <translation>Kondycja witryny to część jej wartości, której nie naruszają błędy i ostrzeżenia, przy czym ważne strony liczą się bardziej. Każdy rodzaj błędu na stronie odbiera %1% tego, co jej zostało, a każdy rodzaj ostrzeżenia %2%. Usterka, która wyklucza stronę z wyników wyszukiwania, odbiera wszystko, a inne usterki kosztują mniej na stronach, których użytkownicy wyszukiwarek nie widzą. Uwagi nic nie kosztują, a wynik 100 osiąga tylko witryna bez błędów i ostrzeżeń. To własna miara tego audytu i nie używa jej żadna wyszukiwarka.</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Utracone punkty</translation>
    </message>
    <message>
        <source>These findings were ignored on purpose, and count neither as problems nor towards site health.</source>
        <translation>Te pozycje celowo zignorowano, więc nie liczą się jako problemy ani nie wpływają na kondycję witryny.</translation>
    </message>
    <message>
        <source>What was not checked</source>
        <translation>Czego nie sprawdzono</translation>
    </message>
    <message>
        <source>Checks in all: %1. Passed: %2. A check is not run if it does not apply or needs data that the audit did not have, such as server logs. It is inconclusive if the crawl saw too little to be sure.</source>
        <translation>Wszystkie testy: %1. Zaliczone: %2. Test nie jest wykonywany, jeśli nie ma zastosowania lub wymaga danych, których audyt nie miał, np. logów serwera. Jest nierozstrzygnięty, jeśli skanowanie objęło zbyt mało, by mieć pewność.</translation>
    </message>
    <message>
        <source>Example URLs</source>
        <translation>Przykładowe adresy URL</translation>
    </message>
    <message>
        <source>In this segment, it affects %1.</source>
        <translation>Zasięg w tym segmencie: %1.</translation>
    </message>
    <message>
        <source>It also causes: %1.</source>
        <translation>Powoduje też: %1.</translation>
    </message>
    <message>
        <source>Markup on %1</source>
        <translation>Kod na stronie %1</translation>
    </message>
    <message>
        <source>Other places</source>
        <translation>Inne miejsca</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>Błędy: %1</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>Ostrzeżenia: %1</translation>
    </message>
    <message>
        <source>Notices: %1</source>
        <translation>Uwagi: %1</translation>
    </message>
    <message>
        <source>The topics with the most urgent problems come first. Each place is usually one edit to the site, however many pages it affects.</source>
        <translation>Tematy z najpilniejszymi problemami są na początku. Każde miejsce to zwykle jedna zmiana w witrynie, niezależnie od tego, ilu stron dotyczy.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Wskaźnik</translation>
    </message>
    <message>
        <source>Site health over time</source>
        <translation>Kondycja witryny w czasie</translation>
    </message>
    <message>
        <source>New problems</source>
        <translation>Nowe problemy</translation>
    </message>
    <message>
        <source>Fixed problems</source>
        <translation>Naprawione problemy</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A format of QDate. QLocale&apos;s long one has the day of the week.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>/ (home page)</source>
        <translation>/ (strona główna)</translation>
    </message>
    <message>
        <source>The audit found no errors and no warnings.</source>
        <translation>Audyt nie wykrył błędów ani ostrzeżeń.</translation>
    </message>
    <message>
        <source>The site is in good shape overall, but some of its pages have errors that need fixing.</source>
        <translation>Witryna jest ogólnie w dobrym stanie, ale niektóre strony mają błędy wymagające naprawy.</translation>
    </message>
    <message>
        <source>The site is in good shape. It has no errors, and its warnings cost little.</source>
        <translation>Witryna jest w dobrym stanie. Nie ma błędów, a ostrzeżenia niewiele jej szkodzą.</translation>
    </message>
    <message>
        <source>The site needs work: problems that can cost it visitors reach a good part of its pages.</source>
        <translation>Witryna wymaga pracy: problemy, przez które może tracić użytkowników, dotyczą sporej części stron.</translation>
    </message>
    <message>
        <source>The site needs urgent work: serious problems reach most of its pages.</source>
        <translation>Witryna wymaga pilnych prac: poważne problemy dotyczą większości stron.</translation>
    </message>
    <message>
        <source>of 100</source>
        <translation>na 100</translation>
    </message>
    <message>
        <source>Partial crawl</source>
        <translation>Częściowe skanowanie</translation>
    </message>
    <message>
        <source>This holds for the part of the site that was crawled.</source>
        <translation>Dotyczy to przeskanowanej części witryny.</translation>
    </message>
    <message>
        <source>Indexable pages are those that search engines may show. Errors need fixing, warnings are likely to cost traffic, and notices are worth a look. Each counts once, however many pages it affects.</source>
        <translation>Strony indeksowalne to te, które wyszukiwarki mogą wyświetlać. Błędy wymagają naprawy, ostrzeżenia prawdopodobnie zmniejszają ruch, a uwagom warto się przyjrzeć. Każdy problem liczy się raz, niezależnie od tego, ilu stron dotyczy.</translation>
    </message>
    <message>
        <source>What to do first</source>
        <translation>Od czego zacząć</translation>
    </message>
    <message>
        <source>Other places: %1</source>
        <translation>Inne miejsca: %1</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (sugerowany)</translation>
    </message>
    <message>
        <source>On %1, the old site’s URLs were tested. Each should redirect permanently, in one step, to the page that replaces it; otherwise its visitors and rankings may be lost.</source>
        <translation>Dnia %1 przetestowano adresy URL starej witryny. Każdy powinien przekierowywać trwale i w jednym kroku na stronę, która go zastępuje; inaczej może stracić użytkowników i pozycje.</translation>
    </message>
    <message>
        <source>Redirects to fix first</source>
        <translation>Przekierowania do naprawy w pierwszej kolejności</translation>
    </message>
    <message>
        <source>Old pages that the redirect map forgets</source>
        <translation>Stare strony pominięte w mapie przekierowań</translation>
    </message>
    <message>
        <source>Migration check</source>
        <translation>Test migracji</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Załącznik</translation>
    </message>
    <message>
        <source>A report has no section “%1”. Its sections are: %2.</source>
        <translation>Raport nie ma sekcji „%1”. Jego sekcje to: %2.</translation>
    </message>
    <message>
        <source>The author’s name is longer than %1 characters.</source>
        <translation>Nazwa autora przekracza limit znaków (%1).</translation>
    </message>
    <message>
        <source>The note is longer than %1 characters.</source>
        <translation>Notatka przekracza limit znaków (%1).</translation>
    </message>
    <message>
        <source>Choose at least one section.</source>
        <translation>Wybierz co najmniej jedną sekcję.</translation>
    </message>
    <message>
        <source>The logo %1 has more than %2 million pixels. Use a smaller copy.</source>
        <translation>Logo %1 ma ponad %2 mln pikseli. Użyj mniejszej kopii.</translation>
    </message>
    <message>
        <source>The logo %1 is damaged or is not an image. Use a PNG or JPEG file.</source>
        <translation>Logo %1 jest uszkodzone lub nie jest obrazem. Użyj pliku PNG lub JPEG.</translation>
    </message>
    <message>
        <source>The logo %1 could not be converted to PNG.</source>
        <translation>Nie udało się przekonwertować logo %1 na PNG.</translation>
    </message>
    <message>
        <source>How to verify it</source>
        <translation>Jak to zweryfikować</translation>
    </message>
    <message>
        <source>Request the URL, and read the status and the headers of each response:</source>
        <translation>Wyślij żądanie pod ten URL i odczytaj status oraz nagłówki każdej odpowiedzi:</translation>
    </message>
    <message>
        <source>Request the URL that was found for %1:</source>
        <translation>Wyślij żądanie pod URL znaleziony dla %1:</translation>
    </message>
    <message>
        <source>Fetch the file:</source>
        <translation>Pobierz plik:</translation>
    </message>
    <message>
        <source>Open %1 in a private window of a browser.</source>
        <translation>Otwórz %1 w prywatnym oknie przeglądarki.</translation>
    </message>
    <message>
        <source>Fetch the page, and find its reference to %1:</source>
        <translation>Pobierz stronę i znajdź w niej odwołanie do %1:</translation>
    </message>
    <message>
        <source>Fetch the page, and read its headers and its source:</source>
        <translation>Pobierz stronę i odczytaj jej nagłówki oraz kod źródłowy:</translation>
    </message>
    <message>
        <source>Look at the elements that this selector matches:</source>
        <translation>Przejrzyj elementy pasujące do tego selektora:</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Oczekiwany wynik: %1</translation>
    </message>
    <message>
        <source>The page is as the fix describes it, and “%1” no longer applies.</source>
        <translation>Strona jest zgodna z opisem poprawki, a problem „%1” już nie występuje.</translation>
    </message>
    <message>
        <source>The audit recorded this: %1.</source>
        <translation>W audycie odnotowano: %1.</translation>
    </message>
    <message>
        <source>Repeat this for the other examples.</source>
        <translation>Powtórz to dla pozostałych przykładów.</translation>
    </message>
    <message>
        <source>Further cases:</source>
        <translation>Kolejne przypadki:</translation>
    </message>
    <message>
        <source>Crawl %1 has no open cause %2.</source>
        <translation>Skanowanie %1 nie ma otwartej przyczyny %2.</translation>
    </message>
    <message>
        <source>Crawl %1 has no open cause %2 in this segment.</source>
        <translation>Skanowanie %1 nie ma w tym segmencie otwartej przyczyny %2.</translation>
    </message>
    <message numerus="yes">
        <source>In crawl %1, %Ln URL(s) referred to it, none with a hyperlink.</source>
        <translation>
            <numerusform>W skanowaniu %1 odwoływał się do niego %Ln adres URL, ale nie przez hiperłącze.</numerusform>
            <numerusform>W skanowaniu %1 odwoływały się do niego %Ln adresy URL, ale żaden przez hiperłącze.</numerusform>
            <numerusform>W skanowaniu %1 odwoływało się do niego %Ln adresów URL, ale żaden przez hiperłącze.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix the links</source>
        <translation>Napraw linki</translation>
    </message>
    <message>
        <source>The line does not hold two URLs</source>
        <translation>Wiersz nie zawiera dwóch adresów URL</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Zaakceptowane</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Zmienione</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Odrzucone</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) can no longer be indexed.</source>
        <translation>
            <numerusform>%Ln strona nie może już być indeksowana.</numerusform>
            <numerusform>%Ln strony nie mogą już być indeksowane.</numerusform>
            <numerusform>%Ln stron nie może już być indeksowanych.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) became indexable.</source>
        <translation>
            <numerusform>%Ln strona stała się indeksowalna.</numerusform>
            <numerusform>%Ln strony stały się indeksowalne.</numerusform>
            <numerusform>%Ln stron stało się indeksowalnych.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) moved to a new URL.</source>
        <translation>
            <numerusform>Pod nowy URL przeniesiono %Ln stronę.</numerusform>
            <numerusform>Pod nowy URL przeniesiono %Ln strony.</numerusform>
            <numerusform>Pod nowy URL przeniesiono %Ln stron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) appeared.</source>
        <translation>
            <numerusform>Pojawiła się %Ln strona.</numerusform>
            <numerusform>Pojawiły się %Ln strony.</numerusform>
            <numerusform>Pojawiło się %Ln stron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The title of %Ln page(s) changed.</source>
        <translation>
            <numerusform>Zmienił się tytuł %Ln strony.</numerusform>
            <numerusform>Zmienił się tytuł %Ln stron.</numerusform>
            <numerusform>Zmienił się tytuł %Ln stron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The meta description of %Ln page(s) changed.</source>
        <translation>
            <numerusform>Zmieniono meta description %Ln strony.</numerusform>
            <numerusform>Zmieniono meta description %Ln stron.</numerusform>
            <numerusform>Zmieniono meta description %Ln stron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text of %Ln page(s) changed.</source>
        <translation>
            <numerusform>Zmienił się tekst %Ln strony.</numerusform>
            <numerusform>Zmienił się tekst %Ln stron.</numerusform>
            <numerusform>Zmienił się tekst %Ln stron.</numerusform>
        </translation>
    </message>
    <message>
        <source>Site health rose from %1 to %2.</source>
        <translation>Kondycja witryny wzrosła z %1 do %2.</translation>
    </message>
    <message>
        <source>Site health fell from %1 to %2.</source>
        <translation>Kondycja witryny spadła z %1 do %2.</translation>
    </message>
    <message>
        <source>Indexable pages rose from %1 to %2.</source>
        <translation>Liczba stron indeksowalnych wzrosła z %1 do %2.</translation>
    </message>
    <message>
        <source>Indexable pages fell from %1 to %2.</source>
        <translation>Liczba stron indeksowalnych spadła z %1 do %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new error(s) appeared.</source>
        <translation>
            <numerusform>Pojawił się %Ln nowy błąd.</numerusform>
            <numerusform>Pojawiły się %Ln nowe błędy.</numerusform>
            <numerusform>Pojawiło się %Ln nowych błędów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new warning(s) appeared.</source>
        <translation>
            <numerusform>Pojawiło się %Ln nowe ostrzeżenie.</numerusform>
            <numerusform>Pojawiły się %Ln nowe ostrzeżenia.</numerusform>
            <numerusform>Pojawiło się %Ln nowych ostrzeżeń.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln issue(s) got fixed.</source>
        <translation>
            <numerusform>Naprawiono %Ln problem.</numerusform>
            <numerusform>Naprawiono %Ln problemy.</numerusform>
            <numerusform>Naprawiono %Ln problemów.</numerusform>
        </translation>
    </message>
    <message>
        <source>No page was added, lost or rewritten, and there is no new error or warning.</source>
        <translation>Żadnej strony nie dodano, nie utracono ani nie przeredagowano i nie ma nowych błędów ani ostrzeżeń.</translation>
    </message>
    <message>
        <source>List of URLs</source>
        <translation>Lista adresów URL</translation>
    </message>
    <message>
        <source>Crawls</source>
        <translation>Skanowania</translation>
    </message>
    <message>
        <source>Not crawled yet</source>
        <translation>Jeszcze nie skanowano</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Kondycja</translation>
    </message>
    <message>
        <source>Rechecks</source>
        <translation>Sprawdzenia</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Bazowe</translation>
    </message>
    <message>
        <source>No. of the last recheck</source>
        <translation>Nr ostatniego sprawdzenia</translation>
    </message>
    <message>
        <source>URLs: %1, pages: %2, redirects: %3, broken: %4, blocked: %5, skipped: %6.</source>
        <translation>Adresy URL: %1, strony: %2, przekierowania: %3, niedziałające: %4, zablokowane: %5, pominięte: %6.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fixed</source>
        <translation>
            <numerusform>naprawiono %Ln</numerusform>
            <numerusform>naprawiono %Ln</numerusform>
            <numerusform>naprawiono %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>none remains</source>
        <translation>nic nie zostało</translation>
    </message>
    <message numerus="yes">
        <source>%Ln remain(s)</source>
        <translation>
            <numerusform>został %Ln</numerusform>
            <numerusform>zostały %Ln</numerusform>
            <numerusform>zostało %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be checked</source>
        <translation>
            <numerusform>nie udało się sprawdzić %Ln</numerusform>
            <numerusform>nie udało się sprawdzić %Ln</numerusform>
            <numerusform>nie udało się sprawdzić %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Status codes</source>
        <translation>Kody statusu</translation>
    </message>
    <message>
        <source>Crawl depth</source>
        <translation>Głębokość</translation>
    </message>
    <message>
        <source>Response times</source>
        <translation>Czasy odpowiedzi</translation>
    </message>
    <message>
        <source>An earlier version made it. Open it to see its health.</source>
        <translation>Projekt ze starszej wersji. Otwórz go, by zobaczyć kondycję.</translation>
    </message>
    <message>
        <source>Self-referencing</source>
        <translation>Wskazuje na siebie</translation>
    </message>
    <message>
        <source>At the start, ask for the site&apos;s www and http variants, its favicon and a made-up URL</source>
        <translation>Na początku sprawdzaj warianty www i http witryny, jej favikonę oraz zmyślony URL</translation>
    </message>
    <message>
        <source>IP addresses of hosts</source>
        <translation>Adresy IP hostów</translation>
    </message>
    <message>
        <source>Shortest meta description, in characters</source>
        <translation>Min. długość meta description w znakach</translation>
    </message>
    <message>
        <source>Longest meta description, in characters</source>
        <translation>Maks. długość meta description w znakach</translation>
    </message>
    <message>
        <source>Widest meta description, in pixels</source>
        <translation>Maks. szerokość meta description w pikselach</translation>
    </message>
    <message>
        <source>Quick look</source>
        <translation>Szybki przegląd</translation>
    </message>
    <message>
        <source>Stops after 500 URLs, and neither checks external links nor reads documents.</source>
        <translation>Kończy po 500 adresach URL, nie sprawdza linków zewnętrznych i nie odczytuje dokumentów.</translation>
    </message>
    <message>
        <source>Full audit</source>
        <translation>Pełny audyt</translation>
    </message>
    <message>
        <source>Crawls the whole site with its sitemaps and documents, and checks external links.</source>
        <translation>Skanuje całą witrynę z jej mapami i dokumentami oraz sprawdza linki zewnętrzne.</translation>
    </message>
    <message>
        <source>JavaScript site</source>
        <translation>Witryna JavaScript</translation>
    </message>
    <message>
        <source>A full audit that runs each page&apos;s JavaScript in a browser, which is much slower.</source>
        <translation>Pełny audyt, który wykonuje JavaScript każdej strony w przeglądarce, co trwa znacznie dłużej.</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Wersja testowa</translation>
    </message>
    <message>
        <source>For a test copy of your own site: ignores its robots.txt, follows nofollow links and does not check external links.</source>
        <translation>Do testowej kopii własnej witryny: ignoruje jej robots.txt, podąża za linkami nofollow i nie sprawdza linków zewnętrznych.</translation>
    </message>
    <message>
        <source>There is no preset “%1”. The presets are: %2.</source>
        <translation>Nie ma profilu „%1”. Dostępne profile: %2.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decyzja</translation>
    </message>
    <message>
        <source>Your target</source>
        <translation>Twój cel</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>Do decyzji</translation>
    </message>
    <message>
        <source>Redirects that you have accepted or edited</source>
        <translation>Przekierowania zaakceptowane lub zmienione przez Ciebie</translation>
    </message>
    <message>
        <source>Some of these logs were imported by Sitewalk 0.1, which did not keep the day of each hit. To choose dates, forget the logs and import them again.</source>
        <translation>Część tych logów zaimportował Sitewalk 0.1, który nie zapisywał dnia każdego żądania. Aby wybierać daty, zapomnij logi i zaimportuj je ponownie.</translation>
    </message>
    <message>
        <source>The first day, %1, is after the last, %2.</source>
        <translation>Pierwszy dzień (%1) jest późniejszy niż ostatni (%2).</translation>
    </message>
    <message>
        <source>All details</source>
        <translation>Wszystkie szczegóły</translation>
    </message>
    <message>
        <source>Bot hits</source>
        <translation>Żądania robotów</translation>
    </message>
    <message>
        <source>Referring URLs</source>
        <translation>Odsyłające URL</translation>
    </message>
    <message>
        <source>Set the base URL in the CMS or build configuration to this site’s public URL, then clear any caches or rebuild; a staging or old domain is often left there. If this site is meant to be a mirror, no change is needed.</source>
        <translation>W CMS lub konfiguracji budowania ustaw bazowy URL na publiczny adres tej witryny, a potem wyczyść pamięć podręczną lub zbuduj witrynę ponownie; często zostaje tam domena testowa lub stara. Jeśli ta witryna ma być kopią lustrzaną, nie trzeba nic zmieniać.</translation>
    </message>
    <message>
        <source>Leave the canonicals as they are. Links and sitemap entries that name the live host are covered only by an audit that treats this site as its preview.</source>
        <translation>Zostaw tagi kanoniczne bez zmian. Linki i wpisy mapy witryny wskazujące host produkcyjny obejmie tylko audyt, który traktuje tę witrynę jako jego podgląd.</translation>
    </message>
    <message>
        <source>If the content should appear in search, remove noindex from the target, or correct the canonical if it names the wrong page. If neither page should be indexed, no change is needed.</source>
        <translation>Jeśli treść ma się pojawiać w wyszukiwarce, usuń noindex ze strony docelowej lub popraw tag kanoniczny, jeżeli wskazuje niewłaściwą stronę. Jeśli żadna ze stron nie ma być indeksowana, nie trzeba nic zmieniać.</translation>
    </message>
    <message>
        <source>If the page has content of its own, set its canonical to its own URL, and look for a URL hard-coded in the template. If it is only a sorted or filtered view of the target, keep the canonical.</source>
        <translation>Jeśli strona ma własną treść, ustaw jej własny URL jako kanoniczny i poszukaj adresu URL wpisanego na stałe w szablonie. Jeśli to tylko posortowany lub przefiltrowany widok strony docelowej, zostaw tag kanoniczny.</translation>
    </message>
    <message>
        <source>Put the main content and the menu in the HTML, with server-side rendering or static generation, and write links as &lt;a href=&quot;/products/&quot;&gt;. Until then, only an audit that runs JavaScript sees the whole site.</source>
        <translation>Umieść główną treść i menu w kodzie HTML, korzystając z renderowania po stronie serwera lub generowania statycznego, a linki zapisuj jako &lt;a href=&quot;/products/&quot;&gt;. Do tego czasu całą witrynę zobaczy tylko audyt wykonujący JavaScript.</translation>
    </message>
    <message>
        <source>Restore the page if it broke by mistake, or add a 301 redirect if it has a close replacement. If it was removed on purpose, return 410 and remove the links to it.</source>
        <translation>Przywróć stronę, jeśli przestała działać przez pomyłkę, lub dodaj przekierowanie 301, jeśli ma bliski odpowiednik. Jeśli usunięto ją celowo, zwracaj 410 i usuń prowadzące do niej linki.</translation>
    </message>
    <message>
        <source>If the change was not intended, remove the noindex (robots meta tag or X-Robots-Tag header), lift the robots.txt rule or correct the canonical. If the URL now redirects, make the change on its destination. If it was intended, no change is needed.</source>
        <translation>Jeśli zmiana nie była zamierzona, usuń noindex (metatag robots lub nagłówek X-Robots-Tag), usuń regułę z robots.txt albo popraw tag kanoniczny. Jeśli URL teraz przekierowuje, wprowadź zmianę na stronie docelowej. Jeśli zmiana była zamierzona, nie trzeba nic robić.</translation>
    </message>
    <message>
        <source>Open these URLs to see what they return. Link to the pages worth keeping from related pages, and add them to the sitemap.</source>
        <translation>Otwórz te adresy URL i zobacz, co zwracają. Do stron wartych zachowania dodaj linki z powiązanych stron i umieść je w mapie witryny.</translation>
    </message>
    <message>
        <source>If the page should be found in search, remove rel=&quot;nofollow&quot; from the links to it, or nofollow from the linking page’s robots meta tag or X-Robots-Tag header.</source>
        <translation>Jeśli strona ma być widoczna w wyszukiwarce, usuń rel=&quot;nofollow&quot; z prowadzących do niej linków albo nofollow z metatagu robots lub nagłówka X-Robots-Tag strony linkującej.</translation>
    </message>
    <message>
        <source>Structure and depth</source>
        <translation>Struktura i głębokość</translation>
    </message>
    <message>
        <source>Check the server’s error log at the times when its access log shows these errors. Make sure that rate limits, the firewall and the CDN let verified search engine bots through.</source>
        <translation>Sprawdź log błędów serwera z chwil, w których log dostępu pokazuje te błędy. Upewnij się, że limity żądań, zapora i CDN przepuszczają zweryfikowane roboty wyszukiwarek.</translation>
    </message>
    <message>
        <source>Search several weeks of the server’s access log to confirm that no bot came. Link to important pages from pages near the home page, and list them in the sitemap.</source>
        <translation>Przeszukaj log dostępu serwera z kilku tygodni, by potwierdzić, że nie było żadnego robota. Dodaj linki do ważnych stron ze stron bliskich stronie głównej i umieść je w mapie witryny.</translation>
    </message>
    <message>
        <source>Open these URLs to see what they are, and link to the pages worth keeping. Redirect an outdated page to its replacement, or return 410 if it has none. Leave scripts, images and other files that your pages still use.</source>
        <translation>Otwórz te adresy URL, zobacz, co zawierają, i dodaj linki do stron wartych zachowania. Nieaktualną stronę przekieruj na jej odpowiednik, a jeśli go nie ma, zwracaj 410. Zostaw skrypty, obrazy i inne pliki, których strony nadal używają.</translation>
    </message>
    <message>
        <source>Compare the dates of the hits with the date of the rule, and verify the bot by a reverse DNS lookup of its IP address. If an unwanted bot keeps coming, block it at the server or CDN, but do not block a verified search engine. Protect private content with a login, since robots.txt is only a request.</source>
        <translation>Porównaj daty żądań z datą reguły i zweryfikuj robota odwrotnym zapytaniem DNS o jego adres IP. Jeśli niechciany robot wciąż wraca, zablokuj go na serwerze lub w CDN, ale nie blokuj zweryfikowanej wyszukiwarki. Treści prywatne chroń logowaniem, bo robots.txt to tylko prośba.</translation>
    </message>
    <message>
        <source>Make sure the log records each client’s real IP address, not a proxy’s or CDN’s. If the load matters, block those IP addresses, never the user agent, which the real bot shares.</source>
        <translation>Upewnij się, że log zapisuje prawdziwy adres IP klienta, a nie adres proxy lub CDN. Jeśli obciążenie ma znaczenie, zablokuj te adresy IP, ale nigdy klienta użytkownika (user agent), bo tego samego używa prawdziwy robot.</translation>
    </message>
    <message>
        <source>Last hit</source>
        <translation>Ostatnie żądanie</translation>
    </message>
    <message>
        <source>Returned 304</source>
        <translation>Zwrócono 304</translation>
    </message>
    <message>
        <source>Crawled by bots</source>
        <translation>Skanowane przez roboty</translation>
    </message>
    <message>
        <source>Hits per page</source>
        <translation>Żądania na stronę</translation>
    </message>
    <message>
        <source>No imported log has a bot hit on this URL.</source>
        <translation>W zaimportowanych logach nie ma żądań robotów do tego adresu URL.</translation>
    </message>
    <message>
        <source>These figures cover all dates of the logs.</source>
        <translation>Te dane obejmują wszystkie daty z logów.</translation>
    </message>
    <message>
        <source>Blocked for a search engine</source>
        <translation>Zablokowane dla wyszukiwarki</translation>
    </message>
    <message>
        <source>No bot hits</source>
        <translation>Bez żądań robotów</translation>
    </message>
    <message>
        <source>Search engines requested every indexable page, or no log has been imported.</source>
        <translation>Wyszukiwarki pobrały każdą indeksowalną stronę albo nie zaimportowano logów.</translation>
    </message>
    <message>
        <source>No crawl budget was wasted, or no log has been imported.</source>
        <translation>Budżet indeksowania nie był marnowany albo nie zaimportowano logów.</translation>
    </message>
    <message>
        <source>Returned 200 or 304</source>
        <translation>Zwrócono 200 lub 304</translation>
    </message>
    <message>
        <source>Last bot hit</source>
        <translation>Ost. żądanie robota</translation>
    </message>
    <message>
        <source>Open the page in a browser first, because a busy computer can cause this too. If it hangs or crashes, use the browser’s developer tools to look for an endless loop or a script that uses too much memory.</source>
        <translation>Najpierw otwórz stronę w przeglądarce, bo przyczyną może być też obciążony komputer. Jeśli strona się zawiesza lub ulega awarii, poszukaj w narzędziach dla programistów nieskończonej pętli lub skryptu, który zużywa za dużo pamięci.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages tried to send the request %1, which the crawler held back.</source>
        <translation>
            <numerusform>%Ln strona próbowała wysłać żądanie %1, które robot wstrzymał.</numerusform>
            <numerusform>%Ln strony próbowały wysłać żądanie %1, które robot wstrzymał.</numerusform>
            <numerusform>%Ln stron próbowało wysłać żądanie %1, które robot wstrzymał.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a fault of the site: the crawler holds back requests other than GET and HEAD because they can change data on the server. If the request loads content, that content is missing from the audit.</source>
        <translation>To nie jest usterka witryny: robot wstrzymuje żądania inne niż GET i HEAD, bo mogą zmieniać dane na serwerze. Jeśli żądanie wczytuje treść, brakuje jej w audycie.</translation>
    </message>
    <message>
        <source>If the site loads content this way, as with GraphQL, check that content in a browser, or have the next audit allow POST requests if they change nothing. Otherwise, no change is needed.</source>
        <translation>Jeśli witryna wczytuje w ten sposób treść, np. przez GraphQL, sprawdź tę treść w przeglądarce albo zezwól w następnym audycie na żądania POST, o ile niczego nie zmieniają. W przeciwnym razie nie trzeba nic zmieniać.</translation>
    </message>
    <message>
        <source>Open the URL in a browser, and try again later if it fails. Replace or remove the link only if it keeps failing.</source>
        <translation>Otwórz URL w przeglądarce, a jeśli nie działa, spróbuj ponownie później. Zastąp lub usuń link tylko wtedy, gdy błąd się powtarza.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to %1, which the crawler could not verify.</source>
        <translation>
            <numerusform>%Ln strona odwołuje się do adresu %1, którego robot nie mógł zweryfikować.</numerusform>
            <numerusform>%Ln strony odwołują się do adresu %1, którego robot nie mógł zweryfikować.</numerusform>
            <numerusform>%Ln stron odwołuje się do adresu %1, którego robot nie mógł zweryfikować.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the URL in a browser; if it works, the link can stay. If the server is yours, check that its firewall and rate limits let search engines through.</source>
        <translation>Otwórz URL w przeglądarce; jeśli działa, link może zostać. Jeśli to Twój serwer, sprawdź, czy jego zapora i limity żądań przepuszczają wyszukiwarki.</translation>
    </message>
    <message>
        <source>Find the cause in the error log of the server or application, at the time of the crawl. If the URLs work now, the server may have been overloaded, so check how many requests at once it can serve.</source>
        <translation>Znajdź przyczynę w logu błędów serwera lub aplikacji z czasu skanowania. Jeśli adresy URL teraz działają, serwer mógł być przeciążony, więc sprawdź, ile równoczesnych żądań może obsłużyć.</translation>
    </message>
    <message>
        <source>Open the URL in a browser. If it fails there too, check the site’s DNS, TLS certificate, firewall and server load.</source>
        <translation>Otwórz URL w przeglądarce. Jeśli tam też nie działa, sprawdź DNS witryny, certyfikat TLS, zaporę i obciążenie serwera.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are too large or complex for the crawler to read in full.</source>
        <translation>
            <numerusform>%Ln adres URL ma treść zbyt dużą lub złożoną, by robot odczytał ją w całości.</numerusform>
            <numerusform>%Ln adresy URL mają treść zbyt dużą lub złożoną, by robot odczytał ją w całości.</numerusform>
            <numerusform>%Ln adresów URL ma treść zbyt dużą lub złożoną, by robot odczytał ją w całości.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems and links in the unread part may be missing from the audit. Search engines also stop reading very large files, though their limits differ from this audit’s.</source>
        <translation>W audycie może brakować problemów i linków z nieodczytanej części. Wyszukiwarki też przerywają odczyt bardzo dużych plików, choć mają inne limity niż ten audyt.</translation>
    </message>
    <message>
        <source>Split very long pages, move inline data to separate files and close unclosed elements. If the size is intended, put the most important content and links first.</source>
        <translation>Podziel bardzo długie strony, przenieś osadzone dane do osobnych plików i zamknij niezamknięte elementy. Jeśli rozmiar jest zamierzony, umieść najważniejszą treść i linki na początku.</translation>
    </message>
    <message>
        <source>404, 410 and errors</source>
        <translation>404, 410 i błędy</translation>
    </message>
    <message>
        <source>Correct that line of robots.txt on the server, and look for the same mistake in the other lines. It must be plain text in UTF-8, with every Allow and Disallow rule under a User-agent line.</source>
        <translation>Popraw ten wiersz pliku robots.txt na serwerze i poszukaj tego samego błędu w pozostałych. Plik musi być zwykłym tekstem w UTF-8, a każda reguła Allow i Disallow musi znajdować się pod wierszem User-agent.</translation>
    </message>
    <message>
        <source>Remove nofollow from the home page’s robots meta tag, X-Robots-Tag header or links; it is often left over from development.</source>
        <translation>Usuń nofollow z metatagu robots, nagłówka X-Robots-Tag lub linków strony głównej; to częsta pozostałość po pracach nad witryną.</translation>
    </message>
    <message>
        <source>Remove noindex from their template, or allow indexing for this content type in the CMS or SEO plugin. If they are meant only for members, no change is needed.</source>
        <translation>Usuń noindex z ich szablonu albo zezwól na indeksowanie tego typu treści w CMS lub wtyczce SEO. Jeśli są przeznaczone tylko dla zalogowanych, nie trzeba nic zmieniać.</translation>
    </message>
    <message>
        <source>Decide which of these pages should be found in search. On those, remove noindex (or none) from the robots meta tag or X-Robots-Tag header, which is often a setting in the CMS or SEO plugin.</source>
        <translation>Zdecyduj, które z tych stron mają być widoczne w wyszukiwarce. Usuń na nich noindex (lub none) z metatagu robots albo nagłówka X-Robots-Tag; często odpowiada za to ustawienie w CMS lub wtyczce SEO.</translation>
    </message>
    <message>
        <source>Look in robots.txt, the robots meta tags and the X-Robots-Tag header for rules that name one crawler. If the difference is not intended, make the robots.txt groups and robots directives say the same for all crawlers.</source>
        <translation>Poszukaj w robots.txt, metatagach robots i nagłówku X-Robots-Tag reguł skierowanych do jednego robota. Jeśli różnica nie jest zamierzona, ujednolić grupy w robots.txt i dyrektywy dla wszystkich robotów.</translation>
    </message>
    <message>
        <source>Have the live site or an HTTPS staging copy audited as well, so that those checks run.</source>
        <translation>Przeprowadź też audyt witryny produkcyjnej lub kopii testowej z HTTPS, aby te testy zostały wykonane.</translation>
    </message>
    <message>
        <source>Check the home page’s status, robots directives and canonical, and the rules in robots.txt. Unless the block is intended, remove its cause, such as Disallow: / in robots.txt or a noindex left over from staging.</source>
        <translation>Sprawdź status, dyrektywy dla robotów i tag kanoniczny strony głównej oraz reguły w robots.txt. Jeśli blokada nie jest zamierzona, usuń jej przyczynę, np. Disallow: / w robots.txt lub noindex pozostały po wersji testowej.</translation>
    </message>
    <message>
        <source>Check the icon’s format and size, and that robots.txt does not block it. A small, static PNG of 120×120 pixels that robots.txt allows is a safe choice: &lt;link rel=&quot;icon&quot; type=&quot;image/png&quot; href=&quot;/favicon.png&quot;&gt;.</source>
        <translation>Sprawdź format i rozmiar ikony oraz to, czy nie blokuje jej robots.txt. Bezpieczny wybór to mały, statyczny plik PNG 120×120 pikseli dozwolony w robots.txt: &lt;link rel=&quot;icon&quot; type=&quot;image/png&quot; href=&quot;/favicon.png&quot;&gt;.</translation>
    </message>
    <message>
        <source>Open the sitemap’s URL in a browser to see what it returns, and make it return 200 with a valid sitemap that robots.txt allows. If the sitemap has moved, update its URL in robots.txt or the sitemap index.</source>
        <translation>Otwórz URL mapy witryny w przeglądarce, zobacz, co zwraca, i zadbaj, by zwracał 200 z prawidłową mapą, której nie blokuje robots.txt. Jeśli mapę przeniesiono, zaktualizuj jej URL w robots.txt lub w indeksie map witryny.</translation>
    </message>
    <message>
        <source>Turn on the sitemap in your CMS, or publish an XML file that lists the indexable pages. Then name it in robots.txt: Sitemap: https://example.com/sitemap.xml</source>
        <translation>Włącz mapę witryny w CMS lub opublikuj plik XML z listą indeksowalnych stron. Następnie wskaż ją w robots.txt: Sitemap: https://example.com/sitemap.xml</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages took longer to respond than the limit set for this audit.</source>
        <translation>
            <numerusform>%Ln strona przekroczyła limit czasu odpowiedzi ustawiony dla tego audytu.</numerusform>
            <numerusform>%Ln strony przekroczyły limit czasu odpowiedzi ustawiony dla tego audytu.</numerusform>
            <numerusform>%Ln stron przekroczyło limit czasu odpowiedzi ustawiony dla tego audytu.</numerusform>
        </translation>
    </message>
    <message>
        <source>First time the pages in a browser while the server is not busy. If the pages are still slow, turn on page caching or a CDN, and look for slow database queries and calls to other services.</source>
        <translation>Najpierw zmierz czas odpowiedzi stron w przeglądarce, gdy serwer nie jest obciążony. Jeśli nadal są wolne, włącz buforowanie stron lub CDN i poszukaj wolnych zapytań do bazy danych oraz wywołań innych usług.</translation>
    </message>
    <message>
        <source>In the template or plugin, write the value for machines rather than as it is displayed: &quot;price&quot;: &quot;1299.50&quot;, &quot;datePublished&quot;: &quot;2026-03-31&quot;, &quot;availability&quot;: &quot;https://schema.org/InStock&quot;. The property’s page on schema.org says which values it takes.</source>
        <translation>W szablonie lub wtyczce zapisz wartość w formacie maszynowym, a nie tak, jak jest wyświetlana: &quot;price&quot;: &quot;1299.50&quot;, &quot;datePublished&quot;: &quot;2026-03-31&quot;, &quot;availability&quot;: &quot;https://schema.org/InStock&quot;. Dozwolone wartości podaje strona danej właściwości w schema.org.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a title longer than the character limit set for this audit.</source>
        <translation>
            <numerusform>%Ln strona ma tytuł dłuższy niż limit znaków ustawiony dla tego audytu.</numerusform>
            <numerusform>%Ln strony mają tytuł dłuższy niż limit znaków ustawiony dla tego audytu.</numerusform>
            <numerusform>%Ln stron ma tytuł dłuższy niż limit znaków ustawiony dla tego audytu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a title shorter than the minimum set for this audit.</source>
        <translation>
            <numerusform>%Ln strona ma tytuł krótszy niż minimum ustawione dla tego audytu.</numerusform>
            <numerusform>%Ln strony mają tytuł krótszy niż minimum ustawione dla tego audytu.</numerusform>
            <numerusform>%Ln stron ma tytuł krótszy niż minimum ustawione dla tego audytu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a meta description longer than the character limit set for this audit.</source>
        <translation>
            <numerusform>%Ln strona ma meta description dłuższy niż limit znaków ustawiony dla tego audytu.</numerusform>
            <numerusform>%Ln strony mają meta description dłuższy niż limit znaków ustawiony dla tego audytu.</numerusform>
            <numerusform>%Ln stron ma meta description dłuższy niż limit znaków ustawiony dla tego audytu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a meta description shorter than the minimum set for this audit.</source>
        <translation>
            <numerusform>%Ln strona ma meta description krótszy niż minimum ustawione dla tego audytu.</numerusform>
            <numerusform>%Ln strony mają meta description krótszy niż minimum ustawione dla tego audytu.</numerusform>
            <numerusform>%Ln stron ma meta description krótszy niż minimum ustawione dla tego audytu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have an H1 longer than the character limit set for this audit.</source>
        <translation>
            <numerusform>%Ln strona ma nagłówek H1 dłuższy niż limit znaków ustawiony dla tego audytu.</numerusform>
            <numerusform>%Ln strony mają nagłówek H1 dłuższy niż limit znaków ustawiony dla tego audytu.</numerusform>
            <numerusform>%Ln stron ma nagłówek H1 dłuższy niż limit znaków ustawiony dla tego audytu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rechecked: %1</source>
        <translation>Sprawdzono ponownie: %1</translation>
    </message>
    <message>
        <source>Skipped: it matches the exclude pattern %1</source>
        <translation>Pomijany: pasuje do wzorca wykluczania %1</translation>
    </message>
    <message>
        <source>Skipped: it matches none of the include patterns.</source>
        <translation>Pomijany: nie pasuje do żadnego wzorca uwzględniania.</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Pomijany: %1</translation>
    </message>
    <message>
        <source>Crawled: the start URL is crawled whatever the patterns say.</source>
        <translation>Skanowany: początkowy URL jest skanowany niezależnie od wzorców.</translation>
    </message>
    <message>
        <source>Checked for its status only: it is on another site.</source>
        <translation>Sprawdzany jest tylko status: należy do innej witryny.</translation>
    </message>
    <message>
        <source>Crawled: it matches the include pattern %1</source>
        <translation>Skanowany: pasuje do wzorca uwzględniania %1</translation>
    </message>
    <message>
        <source>Crawled: no pattern excludes it.</source>
        <translation>Skanowany: nie wyklucza go żaden wzorzec.</translation>
    </message>
    <message>
        <source>Ignored. Fix first lists it under Ignored, where you can undo that.</source>
        <translation>Zignorowano. Możesz to cofnąć w widoku „Najpierw napraw”, na liście „Ignorowane”.</translation>
    </message>
    <message>
        <source>Copy as ticket</source>
        <translation>Kopiuj zgłoszenie</translation>
    </message>
    <message>
        <source>Pages, with the problem and the fix…</source>
        <translation>Strony z problemem i poprawką…</translation>
    </message>
    <message>
        <source>Tickets, as Markdown or for Jira…</source>
        <translation>Zgłoszenia, jako Markdown lub dla Jiry…</translation>
    </message>
    <message>
        <source>Ignore the selected lines…</source>
        <translation>Ignoruj wybrane wiersze…</translation>
    </message>
    <message>
        <source>Ignore on the selected page…</source>
        <translation>Ignoruj na wybranej stronie…</translation>
    </message>
    <message>
        <source>Ignore this check everywhere…</source>
        <translation>Ignoruj ten test wszędzie…</translation>
    </message>
    <message>
        <source>Keep a note and a ticket number with this cause</source>
        <translation>Zapisz przy tej przyczynie notatkę i numer zgłoszenia</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln ticket(s) as Markdown.</source>
        <translation>
            <numerusform>Skopiowano %Ln zgłoszenie jako Markdown.</numerusform>
            <numerusform>Skopiowano %Ln zgłoszenia jako Markdown.</numerusform>
            <numerusform>Skopiowano %Ln zgłoszeń jako Markdown.</numerusform>
        </translation>
    </message>
    <message>
        <source>CSV for Jira (*.csv)</source>
        <translation>CSV dla Jiry (*.csv)</translation>
    </message>
    <message>
        <source>Ticket number</source>
        <translation>Numer zgłoszenia</translation>
    </message>
    <message>
        <source>It is no longer ignored.</source>
        <translation>Nie jest już ignorowane.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s)</source>
        <translation>
            <numerusform>%Ln kliknięcie</numerusform>
            <numerusform>%Ln kliknięcia</numerusform>
            <numerusform>%Ln kliknięć</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignored everywhere since %1.</source>
        <translation>Ignorowane wszędzie od %1.</translation>
    </message>
    <message>
        <source>Ignored since %1, for:</source>
        <translation>Ignorowane od %1 dla:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s)</source>
        <translation>
            <numerusform>%Ln przyczyna</numerusform>
            <numerusform>%Ln przyczyny</numerusform>
            <numerusform>%Ln przyczyn</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Zaliczone</translation>
    </message>
    <message>
        <source>new since %1</source>
        <translation>nowe od: %1</translation>
    </message>
    <message>
        <source>Sitewalk no longer finds this. It had found:</source>
        <translation>Sitewalk już tego nie wykrywa. Wcześniej wykrył:</translation>
    </message>
    <message>
        <source>This check ran and found nothing. Why it matters:</source>
        <translation>Ten test wykonano i niczego nie wykrył. Dlaczego to ważne:</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Wszędzie</translation>
    </message>
    <message>
        <source>Ignore noindex</source>
        <translation>Ignoruj noindex</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Porównywanie…</translation>
    </message>
    <message>
        <source>What has changed</source>
        <translation>Co się zmieniło</translation>
    </message>
    <message>
        <source>New issues</source>
        <translation>Nowe problemy</translation>
    </message>
    <message>
        <source>Issues fixed</source>
        <translation>Naprawione problemy</translation>
    </message>
    <message>
        <source>Later audits are now compared with %1, in the overview and in the client report.</source>
        <translation>Punktem odniesienia dla późniejszych audytów, w przeglądzie i raporcie dla klienta, jest teraz %1.</translation>
    </message>
    <message>
        <source>Each audit is now compared with the one before it.</source>
        <translation>Każdy audyt jest teraz porównywany z poprzednim.</translation>
    </message>
    <message>
        <source>This is the site&apos;s only crawl. To be rid of it, remove the site under Sites.</source>
        <translation>To jedyne skanowanie tej witryny. Aby się go pozbyć, usuń witrynę w widoku „Witryny”.</translation>
    </message>
    <message>
        <source>Delete %1 and its rechecks? This cannot be undone.</source>
        <translation>Usunąć „%1” wraz z ponownymi sprawdzeniami? Nie można tego cofnąć.</translation>
    </message>
    <message>
        <source>Delete %1? This cannot be undone.</source>
        <translation>Usunąć „%1”? Nie można tego cofnąć.</translation>
    </message>
    <message>
        <source>Name and note…</source>
        <translation>Nazwa i notatka…</translation>
    </message>
    <message>
        <source>Compare with the current crawl</source>
        <translation>Porównaj z bieżącym</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>The overview and the client report compare later audits with the baseline</source>
        <translation>Przegląd i raport dla klienta porównują późniejsze audyty ze skanowaniem bazowym</translation>
    </message>
    <message>
        <source>Unpin the baseline</source>
        <translation>Odepnij bazowe</translation>
    </message>
    <message>
        <source>Pin as baseline</source>
        <translation>Przypnij jako bazowe</translation>
    </message>
    <message>
        <source>This crawl has no such figures.</source>
        <translation>To skanowanie nie ma takich danych.</translation>
    </message>
    <message>
        <source>New</source>
        <comment>issues</comment>
        <translation>Nowe</translation>
    </message>
    <message>
        <source>None of their findings was in the crawl that this one is compared with</source>
        <translation>Żaden z tych problemów nie występował w skanowaniu, z którym porównywane jest bieżące</translation>
    </message>
    <message>
        <source>Fixed</source>
        <comment>issues</comment>
        <translation>Naprawione</translation>
    </message>
    <message>
        <source>Gone since that crawl, or after a recheck</source>
        <translation>Zniknęły od tamtego skanowania lub po ponownym sprawdzeniu</translation>
    </message>
    <message>
        <source>Ignored</source>
        <comment>issues</comment>
        <translation>Ignorowane</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>checks</comment>
        <translation>Zaliczone</translation>
    </message>
    <message>
        <source>Checks that ran and found nothing</source>
        <translation>Wykonane testy, które niczego nie wykryły</translation>
    </message>
    <message>
        <source>Show all topics</source>
        <translation>Pokaż wszystkie tematy</translation>
    </message>
    <message>
        <source>Type your site&apos;s URL above and press Enter.</source>
        <translation>Wpisz powyżej URL witryny i naciśnij Enter.</translation>
    </message>
    <message>
        <source>Nothing is ignored. Choose Ignore on a cause that is meant to be so.</source>
        <translation>Nic nie jest ignorowane. Wybierz „Ignoruj” przy przyczynie, która jest zamierzona.</translation>
    </message>
    <message>
        <source>Crawl the site again later, and this shows what has changed.</source>
        <translation>Przeskanuj witrynę ponownie później, a zobaczysz tu, co się zmieniło.</translation>
    </message>
    <message>
        <source>No issue is new.</source>
        <translation>Nie ma nowych problemów.</translation>
    </message>
    <message>
        <source>No issue has been fixed since the crawl that this one is compared with.</source>
        <translation>Od skanowania, z którym porównywane jest bieżące, nie naprawiono żadnego problemu.</translation>
    </message>
    <message>
        <source>There is none of this kind.</source>
        <translation>Nie ma nic tego rodzaju.</translation>
    </message>
    <message>
        <source>A site without errors and warnings</source>
        <translation>Witryna bez błędów i ostrzeżeń</translation>
    </message>
    <message>
        <source>Site health is %1 of 100</source>
        <translation>Kondycja witryny: %1 na 100</translation>
    </message>
    <message>
        <source>No page was audited, so there is no health.</source>
        <translation>Audyt nie objął żadnej strony, więc nie ma oceny kondycji.</translation>
    </message>
    <message>
        <source>The health is that of the pages that were crawled.</source>
        <translation>Kondycja dotyczy stron, które przeskanowano.</translation>
    </message>
    <message>
        <source>How it is worked out</source>
        <translation>Jak to obliczamy</translation>
    </message>
    <message>
        <source>same</source>
        <translation>bez zmian</translation>
    </message>
    <message>
        <source>Show the latest audit</source>
        <translation>Pokaż ostatni audyt</translation>
    </message>
    <message>
        <source>Client report</source>
        <translation>Raport dla klienta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable</source>
        <translation>
            <numerusform>%Ln indeksowalna</numerusform>
            <numerusform>%Ln indeksowalne</numerusform>
            <numerusform>%Ln indeksowalnych</numerusform>
        </translation>
    </message>
    <message>
        <source>Rechecked on %1</source>
        <translation>Sprawdzono ponownie %1</translation>
    </message>
    <message>
        <source>Not audited</source>
        <translation>Bez audytu</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>Względem: %1</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>Bez błędów i ostrzeżeń</translation>
    </message>
    <message>
        <source>Out of 100</source>
        <translation>Na 100</translation>
    </message>
    <message>
        <source>Found so far</source>
        <translation>Dotąd wykryte</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Wszystkie (%1)</translation>
    </message>
    <message>
        <source>Nothing yet. The pages are audited as they arrive.</source>
        <translation>Jeszcze nic. Strony są sprawdzane w miarę pobierania.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln błąd</numerusform>
            <numerusform>%Ln błędy</numerusform>
            <numerusform>%Ln błędów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln ostrzeżenie</numerusform>
            <numerusform>%Ln ostrzeżenia</numerusform>
            <numerusform>%Ln ostrzeżeń</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notice(s)</source>
        <translation>
            <numerusform>%Ln uwaga</numerusform>
            <numerusform>%Ln uwagi</numerusform>
            <numerusform>%Ln uwag</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Brak problemów</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Wstrzymano</translation>
    </message>
    <message>
        <source>Crawling. The time left is for the URLs that have been found so far.</source>
        <translation>Trwa skanowanie. Pozostały czas dotyczy dotąd znalezionych adresów URL.</translation>
    </message>
    <message>
        <source>URLs a second</source>
        <translation>URL na sekundę</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Pozostało</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>Wszystkie zmiany</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Od: %1</translation>
    </message>
    <message>
        <source>No page was added, lost or rewritten, and no issue is new or fixed.</source>
        <translation>Żadnej strony nie dodano, nie utracono ani nie przeredagowano i nie ma nowych ani naprawionych problemów.</translation>
    </message>
    <message>
        <source>Test a URL or a path</source>
        <translation>Testuj URL lub ścieżkę</translation>
    </message>
    <message>
        <source>It is tested as a link to a page. robots.txt has a test of its own.</source>
        <translation>Jest testowany jako link do strony. Plik robots.txt ma osobny test.</translation>
    </message>
    <message>
        <source>On the command line: --%1</source>
        <translation>W wierszu poleceń: --%1</translation>
    </message>
    <message>
        <source>Choosing a preset undoes the one before. Your patterns, speed, proxy and safety checks stay as they are.</source>
        <translation>Wybór profilu cofa poprzedni. Twoje wzorce, szybkość, proxy i zabezpieczenia pozostają bez zmian.</translation>
    </message>
    <message>
        <source>The current settings match “%1”.</source>
        <translation>Bieżące ustawienia odpowiadają profilowi „%1”.</translation>
    </message>
    <message>
        <source>The current settings are your own: they match no preset.</source>
        <translation>Bieżące ustawienia są własne: nie odpowiadają żadnemu profilowi.</translation>
    </message>
    <message>
        <source>Summary: site health and the three things to do</source>
        <translation>Podsumowanie: kondycja witryny i trzy rzeczy do zrobienia</translation>
    </message>
    <message>
        <source>Changes since an earlier crawl</source>
        <translation>Zmiany od wcześniejszego skanowania</translation>
    </message>
    <message>
        <source>Causes and fixes, by topic</source>
        <translation>Przyczyny i rozwiązania wg tematów</translation>
    </message>
    <message>
        <source>The latest migration check, if there is one</source>
        <translation>Ostatni test migracji, jeśli istnieje</translation>
    </message>
    <message>
        <source>Appendix: figures and method</source>
        <translation>Załącznik: dane i metoda</translation>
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
        <translation>Sekcje</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Zapisz raport…</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Wybierz logo</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Usuń logo</translation>
    </message>
    <message>
        <source>There is no earlier crawl</source>
        <translation>Brak wcześniejszego skanowania</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Bez porównania</translation>
    </message>
    <message>
        <source>No logo</source>
        <translation>Brak logo</translation>
    </message>
    <message>
        <source>One per line</source>
        <translation>Po jednym w wierszu</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Szukaj ustawień</translation>
    </message>
    <message>
        <source>Groups of settings</source>
        <translation>Grupy ustawień</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Include and exclude</source>
        <translation>Uwzględnij i wyklucz</translation>
    </message>
    <message>
        <source>This is a page of a site that you have crawled, so Sitewalk explains it.</source>
        <translation>To strona już przeskanowanej witryny, więc Sitewalk ją objaśnia.</translation>
    </message>
    <message>
        <source>Crawl from this URL instead</source>
        <translation>Skanuj od tego adresu URL</translation>
    </message>
    <message>
        <source>Recheck waits until the running crawl has ended.</source>
        <translation>Ponowne sprawdzenie będzie możliwe po zakończeniu trwającego skanowania.</translation>
    </message>
    <message>
        <source>Resume or stop this crawl before you recheck it.</source>
        <translation>Wznów lub zatrzymaj to skanowanie, zanim sprawdzisz je ponownie.</translation>
    </message>
    <message>
        <source>This is an earlier crawl. Only the latest audit can be rechecked.</source>
        <translation>To wcześniejsze skanowanie. Ponownie można sprawdzić tylko ostatni audyt.</translation>
    </message>
    <message>
        <source>A crawl is running. Stop it, or wait until it has ended.</source>
        <translation>Trwa skanowanie. Zatrzymaj je lub poczekaj na jego koniec.</translation>
    </message>
    <message>
        <source>The migration has been checked. %1</source>
        <translation>Migracja została sprawdzona. %1</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1, „%2”</translation>
    </message>
    <message>
        <source>There is no row for these dates.</source>
        <translation>Brak wierszy dla tych dat.</translation>
    </message>
    <message>
        <source>Bot hits per day</source>
        <translation>Żądania robotów dziennie</translation>
    </message>
    <message>
        <source>Bot hits per day, by bot</source>
        <translation>Żądania dziennie wg robota</translation>
    </message>
    <message>
        <source>Bot hits per day, by status</source>
        <translation>Żądania robotów dziennie wg statusu</translation>
    </message>
    <message>
        <source>Hits of the selected bot, by status</source>
        <translation>Żądania wybranego robota wg statusu</translation>
    </message>
    <message>
        <source>Close the details</source>
        <translation>Zamknij szczegóły</translation>
    </message>
    <message>
        <source>Search result</source>
        <translation>Podgląd SERP</translation>
    </message>
    <message>
        <source>URLs that are broken, or have an error or a warning of their own. A fault in a shared block, such as the footer, or on most of the site is not counted here: see Fix first.</source>
        <translation>Adresy URL, które nie działają albo mają własny błąd lub ostrzeżenie. Usterki we wspólnym bloku, np. w stopce, lub w większości witryny nie są tu liczone: zobacz „Najpierw napraw”.</translation>
    </message>
    <message>
        <source>Date range: %1</source>
        <translation>Zakres dat: %1</translation>
    </message>
    <message>
        <source>Bot hits from %1 to %2, in UTC</source>
        <translation>Żądania robotów od %1 do %2, według UTC</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Cały okres</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s) of the logs</source>
        <translation>
            <numerusform>Ostatni %Ln dzień logów</numerusform>
            <numerusform>Ostatnie %Ln dni logów</numerusform>
            <numerusform>Ostatnie %Ln dni logów</numerusform>
        </translation>
    </message>
    <message>
        <source>From and to…</source>
        <translation>Od – do…</translation>
    </message>
    <message>
        <source>Date range</source>
        <translation>Zakres dat</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Pierwszy dzień</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Ostatni dzień</translation>
    </message>
    <message>
        <source>The logs cover %1 to %2. Days are in UTC.</source>
        <translation>Logi obejmują okres od %1 do %2. Dni są liczone według UTC.</translation>
    </message>
    <message>
        <source>The first day is after the last.</source>
        <translation>Pierwszy dzień jest późniejszy niż ostatni.</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Ostatni %Ln dzień</numerusform>
            <numerusform>Ostatnie %Ln dni</numerusform>
            <numerusform>Ostatnie %Ln dni</numerusform>
        </translation>
    </message>
    <message>
        <source>Size is link score. Scroll to zoom, drag to move, double-click to open a branch.</source>
        <translation>Rozmiar to moc linków. Kółko przybliża, przeciąganie przesuwa, dwuklik otwiera gałąź.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s) undone.</source>
        <translation>
            <numerusform>Cofnięto %Ln decyzję.</numerusform>
            <numerusform>Cofnięto %Ln decyzje.</numerusform>
            <numerusform>Cofnięto %Ln decyzji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s) rejected.</source>
        <translation>
            <numerusform>Odrzucono %Ln sugestię.</numerusform>
            <numerusform>Odrzucono %Ln sugestie.</numerusform>
            <numerusform>Odrzucono %Ln sugestii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln redirect(s) accepted for the redirect map.</source>
        <translation>
            <numerusform>Zaakceptowano %Ln przekierowanie do mapy przekierowań.</numerusform>
            <numerusform>Zaakceptowano %Ln przekierowania do mapy przekierowań.</numerusform>
            <numerusform>Zaakceptowano %Ln przekierowań do mapy przekierowań.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the redirect</source>
        <translation>Edytuj przekierowanie</translation>
    </message>
    <message>
        <source>A URL, or a path such as /new-page</source>
        <translation>URL lub ścieżka, np. /nowa-strona</translation>
    </message>
    <message>
        <source>Accept the suggestion</source>
        <translation>Zaakceptuj sugestię</translation>
    </message>
    <message>
        <source>Edit the target…</source>
        <translation>Edytuj cel…</translation>
    </message>
    <message>
        <source>Reject the suggestion</source>
        <translation>Odrzuć sugestię</translation>
    </message>
    <message>
        <source>Undo the decision</source>
        <translation>Cofnij decyzję</translation>
    </message>
    <message>
        <source>No selected row has an open suggestion. Edit a row to give it a target.</source>
        <translation>Żaden wybrany wiersz nie ma otwartej sugestii. Edytuj wiersz, by podać cel.</translation>
    </message>
    <message>
        <source>No selected row has a decision to undo.</source>
        <translation>Żaden wybrany wiersz nie ma decyzji do cofnięcia.</translation>
    </message>
    <message>
        <source>&amp;Go to this URL</source>
        <translation>Przej&amp;dź do tego adresu URL</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Go back to the unedited file. Undo in the editor brings the draft back</source>
        <translation>Wróć do pliku sprzed edycji. „Cofnij” w edytorze przywraca wersję roboczą</translation>
    </message>
    <message>
        <source>Draft, kept in the project</source>
        <translation>Wersja robocza, w projekcie</translation>
    </message>
    <message>
        <source>Draft, saved to a file</source>
        <translation>Wersja robocza, w pliku</translation>
    </message>
    <message>
        <source>Draft, not saved</source>
        <translation>Wersja robocza, niezapisana</translation>
    </message>
    <message>
        <source>This would replace your draft of robots.txt.</source>
        <translation>To zastąpi Twoją wersję roboczą robots.txt.</translation>
    </message>
    <message>
        <source>Replace the draft</source>
        <translation>Zastąp wersję roboczą</translation>
    </message>
    <message>
        <source>Your draft of robots.txt is not saved.</source>
        <translation>Wersja robocza robots.txt nie jest zapisana.</translation>
    </message>
    <message>
        <source>Discard and quit</source>
        <translation>Odrzuć i zakończ</translation>
    </message>
    <message>
        <source>Keep the draft</source>
        <translation>Zachowaj wersję roboczą</translation>
    </message>
    <message>
        <source>URLs or paths to test, one per line</source>
        <translation>Adresy URL lub ścieżki do testu, po jednym w wierszu</translation>
    </message>
    <message>
        <source>The part of the site that every view and export keeps to</source>
        <translation>Część witryny, do której ogranicza się każdy widok i eksport</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>W czasie</translation>
    </message>
    <message>
        <source>This crawl has not fetched the URL.</source>
        <translation>To skanowanie nie pobrało tego adresu URL.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URL(s) refer to it</source>
        <translation>
            <numerusform>Odwołuje się do niego %Ln adres URL</numerusform>
            <numerusform>Odwołują się do niego %Ln adresy URL</numerusform>
            <numerusform>Odwołuje się do niego %Ln adresów URL</numerusform>
        </translation>
    </message>
    <message>
        <source>Links %1 in, %2 out</source>
        <translation>Linki: %1 przych., %2 wych.</translation>
    </message>
    <message>
        <source>Links %1 in</source>
        <translation>Linki: %1 przych.</translation>
    </message>
    <message>
        <source>All links to it</source>
        <translation>Wszystkie linki tutaj</translation>
    </message>
    <message>
        <source>Compare with its duplicate</source>
        <translation>Porównaj z duplikatem</translation>
    </message>
    <message>
        <source>Try another title</source>
        <translation>Wypróbuj inny tytuł</translation>
    </message>
    <message>
        <source>Verdicts of search engines</source>
        <translation>Werdykty wyszukiwarek</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Brak wyników.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Znajdź</translation>
    </message>
    <message>
        <source>Find a view, a check, a URL or a command</source>
        <translation>Znajdź widok, test, URL lub polecenie</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Your site&apos;s URL, such as example.com</source>
        <translation>URL Twojej witryny, np. example.com</translation>
    </message>
    <message>
        <source>Site URL</source>
        <translation>URL witryny</translation>
    </message>
    <message>
        <source>Current crawl</source>
        <translation>Bieżące skanowanie</translation>
    </message>
    <message>
        <source>Crawl</source>
        <comment>verb</comment>
        <translation>Skanuj</translation>
    </message>
    <message>
        <source>Name, pin or delete crawls…</source>
        <translation>Nazwij, przypnij lub usuń skanowania…</translation>
    </message>
    <message>
        <source>C&amp;lient report…</source>
        <translation>Raport dla &amp;klienta…</translation>
    </message>
    <message>
        <source>T&amp;ickets…</source>
        <translation>&amp;Zgłoszenia…</translation>
    </message>
    <message>
        <source>Export the redirect map…</source>
        <translation>Eksportuj mapę przekierowań…</translation>
    </message>
    <message>
        <source>Export the redirect map</source>
        <translation>Eksportuj mapę przekierowań</translation>
    </message>
    <message>
        <source>Remove all imported bot hits from the project? The log files stay as they are.</source>
        <translation>Usunąć z projektu wszystkie zaimportowane żądania robotów? Pliki logów pozostaną bez zmian.</translation>
    </message>
    <message>
        <source>Block this bot…</source>
        <translation>Zablokuj bota…</translation>
    </message>
    <message>
        <source>Add every URL that the crawl lacks, whatever the dates and filters</source>
        <translation>Dodaj każdy URL, którego brakuje w skanowaniu, niezależnie od dat i filtrów</translation>
    </message>
    <message>
        <source>Choose the IP address ranges that the search engines publish</source>
        <translation>Wybierz zakresy adresów IP publikowane przez wyszukiwarki</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Weryfikuj</translation>
    </message>
    <message>
        <source>&amp;Sites</source>
        <translation>&amp;Witryny</translation>
    </message>
    <message>
        <source>Type a &amp;URL</source>
        <translation>Wpisz &amp;URL</translation>
    </message>
    <message>
        <source>Na&amp;me the current crawl…</source>
        <translation>Nazwij &amp;bieżące skanowanie…</translation>
    </message>
    <message>
        <source>&amp;Delete the current crawl…</source>
        <translation>Usuń bieżące s&amp;kanowanie…</translation>
    </message>
    <message>
        <source>Find &amp;anything…</source>
        <translation>&amp;Znajdź cokolwiek…</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Przejdź do</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Widok</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Polecenie</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Fetch again what failed, returned 5xx or is unverified</source>
        <translation>Pobierz ponownie to, co się nie udało, zwróciło 5xx lub jest niezweryfikowane</translation>
    </message>
    <message>
        <source>Test a robots.txt</source>
        <translation>Testuj robots.txt</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Witryny</translation>
    </message>
    <message>
        <source>Test and edit</source>
        <translation>Test i edycja</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Porównanie</translation>
    </message>
    <message>
        <source>Search and extract</source>
        <translation>Szukaj i wyodrębnij</translation>
    </message>
    <message>
        <source>%1 URLs/s</source>
        <translation>%1 URL/s</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>z limitem</translation>
    </message>
    <message>
        <source>Render JavaScript</source>
        <translation>Renderuj JavaScript</translation>
    </message>
    <message>
        <source>crawled today, %1</source>
        <translation>skanowano dziś, %1</translation>
    </message>
    <message>
        <source>crawled yesterday</source>
        <translation>skanowano wczoraj</translation>
    </message>
    <message>
        <source>crawled on %1</source>
        <translation>skanowano %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new error(s)</source>
        <translation>
            <numerusform>%Ln nowy błąd</numerusform>
            <numerusform>%Ln nowe błędy</numerusform>
            <numerusform>%Ln nowych błędów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new warning(s)</source>
        <translation>
            <numerusform>%Ln nowe ostrzeżenie</numerusform>
            <numerusform>%Ln nowe ostrzeżenia</numerusform>
            <numerusform>%Ln nowych ostrzeżeń</numerusform>
        </translation>
    </message>
    <message>
        <source>No new problems</source>
        <translation>Brak nowych problemów</translation>
    </message>
    <message>
        <source>Crawling…</source>
        <translation>Skanowanie…</translation>
    </message>
    <message>
        <source>Rename or remove</source>
        <translation>Zmień nazwę lub usuń</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Zmień nazwę…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Your sites</source>
        <translation>Twoje witryny</translation>
    </message>
    <message>
        <source>Start audit</source>
        <translation>Zacznij audyt</translation>
    </message>
    <message>
        <source>Rename the site</source>
        <translation>Zmień nazwę witryny</translation>
    </message>
    <message>
        <source>Its name here and in client reports. Leave it empty for the host&apos;s.</source>
        <translation>Nazwa widoczna tutaj i w raportach dla klienta. Zostaw puste, by użyć nazwy hosta.</translation>
    </message>
    <message>
        <source>Delete %1 with all of its crawls? This cannot be undone.</source>
        <translation>Usunąć %1 ze wszystkimi skanowaniami? Nie można tego cofnąć.</translation>
    </message>
    <message>
        <source>Remove %1 from the list? Its file stays where it is: %2</source>
        <translation>Usunąć %1 z listy? Plik pozostanie na miejscu: %2</translation>
    </message>
    <message>
        <source>The project is in use, and was not deleted.</source>
        <translation>Projekt jest w użyciu i nie został usunięty.</translation>
    </message>
    <message>
        <source>Show them in Fix first</source>
        <translation>Pokaż je w widoku „Najpierw napraw”</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Wstecz</translation>
    </message>
    <message>
        <source>the home page</source>
        <translation>strona główna</translation>
    </message>
    <message>
        <source>The audit found %1 %2. One of them:</source>
        <translation>Audyt wykrył %1 %2. Jeden z nich:</translation>
    </message>
    <message>
        <source>Newly broken</source>
        <translation>Nowo niedziałająca</translation>
    </message>
    <message>
        <source>Index state</source>
        <translation>Stan w indeksie</translation>
    </message>
    <message>
        <source>Index history</source>
        <translation>Historia indeksu</translation>
    </message>
    <message>
        <source>Note or ticket…</source>
        <translation>Notatka/zgłoszenie…</translation>
    </message>
    <message>
        <source>health %1</source>
        <translation>kondycja %1</translation>
    </message>
    <message>
        <source>Causes as a table</source>
        <translation>Przyczyny w tabeli</translation>
    </message>
    <message>
        <source>The crawl&apos;s name. An empty one removes it.</source>
        <translation>Nazwa skanowania. Pusta ją usuwa.</translation>
    </message>
    <message>
        <source>A note. An empty one removes it.</source>
        <translation>Notatka. Pusta ją usuwa.</translation>
    </message>
    <message>
        <source>Give at least one of these: %1.</source>
        <translation>Podaj co najmniej jedną z tych opcji: %1.</translation>
    </message>
    <message>
        <source>Only a finished crawl of the site, or an imported one, can be the baseline.</source>
        <translation>Bazowe może być tylko ukończone lub zaimportowane skanowanie witryny.</translation>
    </message>
    <message>
        <source>The cause&apos;s number in the report causes.</source>
        <translation>Numer przyczyny w raporcie causes.</translation>
    </message>
    <message>
        <source>Name the cause with --cause and its number in the report causes.</source>
        <translation>Wskaż przyczynę opcją --cause i jej numerem z raportu causes.</translation>
    </message>
    <message>
        <source>Name a crawl, keep a note on it, or pin it as the baseline.</source>
        <translation>Nazywa skanowanie, zapisuje do niego notatkę lub przypina je jako bazowe.</translation>
    </message>
    <message>
        <source>Keep a note and a ticket number with a cause.</source>
        <translation>Zapisuje przy przyczynie notatkę i numer zgłoszenia.</translation>
    </message>
    <message>
        <source>The status is 200, or 301 with a replacement that returns 200, or 410 for a page that was removed on purpose.</source>
        <translation>Kod stanu to 200, 301 z zamiennikiem zwracającym 200 albo 410 dla strony usuniętej celowo.</translation>
    </message>
    <message>
        <source>Pages moved without a redirect</source>
        <translation>Strony przeniesione bez przekierowania</translation>
    </message>
    <message>
        <source>After rechecks</source>
        <translation>Po sprawdzeniu</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Nie sprawdzono: %1.</translation>
    </message>
    <message>
        <source>Lost pages that the map forgets: %1.</source>
        <translation>Utracone strony, których brak w mapie: %1.</translation>
    </message>
    <message>
        <source>The target %1 returned %2 when it was last fetched.</source>
        <translation>Cel %1 przy ostatnim pobraniu zwrócił %2.</translation>
    </message>
    <message>
        <source>No crawl has seen the target %1, so check its spelling.</source>
        <translation>Żadne skanowanie nie napotkało celu %1, więc sprawdź jego pisownię.</translation>
    </message>
    <message>
        <source>should redirect to %1</source>
        <translation>powinien przekierowywać na %1</translation>
    </message>
    <message>
        <source>Targets to check in all: %1.</source>
        <translation>Łącznie celów do sprawdzenia: %1.</translation>
    </message>
    <message>
        <source>The redirects of the old site’s URLs were tested.</source>
        <translation>Przetestowano przekierowania adresów URL starej witryny.</translation>
    </message>
    <message>
        <source>The closest live page is %1.</source>
        <translation>Najbliższa działająca strona to %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) moved to a new URL without a redirect to it.</source>
        <translation>
            <numerusform>%Ln strona przeniosła się pod nowy adres URL bez przekierowania.</numerusform>
            <numerusform>%Ln strony przeniosły się pod nowy adres URL bez przekierowania.</numerusform>
            <numerusform>%Ln stron przeniosło się pod nowy adres URL bez przekierowania.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of the two crawls covered only part of the site, so more may have changed, and what seems new may only have been missed before.</source>
        <translation>Jedno z dwóch skanowań objęło tylko część witryny, więc zmian może być więcej, a to, co wydaje się nowe, mogło zostać wcześniej pominięte.</translation>
    </message>
    <message>
        <source>This check did not run to its end, so the audit keeps the last one that did.</source>
        <translation>Ten test nie dobiegł końca, więc audyt zachowuje ostatni ukończony.</translation>
    </message>
    <message>
        <source>Open it and press Analyse to see its health.</source>
        <translation>Otwórz ją i naciśnij Analizuj, aby zobaczyć jej kondycję.</translation>
    </message>
    <message>
        <source>The index state is an estimate, which no search engine has confirmed. Google says that it treats 404 and 410 alike.</source>
        <translation>Stan w indeksie to szacunek, którego nie potwierdziła żadna wyszukiwarka. Google podaje, że traktuje 404 i 410 tak samo.</translation>
    </message>
    <message>
        <source>Lost pages and traffic</source>
        <translation>Utracone strony i ruch</translation>
    </message>
    <message>
        <source>Status %2; crawls in a row: %1</source>
        <translation>Kod stanu %2; skanowań z rzędu: %1</translation>
    </message>
    <message>
        <source>No URL returned an error.</source>
        <translation>Żaden adres URL nie zwrócił błędu.</translation>
    </message>
    <message>
        <source>No URL has failed, so there is nothing to retry.</source>
        <translation>Żaden adres URL nie zawiódł, więc nie ma czego ponawiać.</translation>
    </message>
    <message>
        <source>URLs to retry: %1. The other results are kept.</source>
        <translation>Adresy URL do ponowienia: %1. Pozostałe wyniki zostają zachowane.</translation>
    </message>
    <message>
        <source>URLs to recheck: %1. The other results are kept.</source>
        <translation>Adresy URL do ponownego sprawdzenia: %1. Pozostałe wyniki zostają zachowane.</translation>
    </message>
    <message>
        <source>URLs to add: %1. The other results are kept.</source>
        <translation>Adresy URL do dodania: %1. Pozostałe wyniki zostają zachowane.</translation>
    </message>
    <message>
        <source>This will be ignored, in later crawls too:</source>
        <translation>To będzie ignorowane, także w kolejnych skanowaniach:</translation>
    </message>
    <message>
        <source>Show the page&apos;s source</source>
        <translation>Pokaż źródło strony</translation>
    </message>
    <message>
        <source>%1, after its rechecks</source>
        <translation>%1, po ponownych sprawdzeniach</translation>
    </message>
    <message>
        <source>It is the baseline that later audits are compared with.</source>
        <translation>To skanowanie bazowe, z którym porównywane są późniejsze audyty.</translation>
    </message>
    <message>
        <source>Each page has a share of the 100 points, by its link score and its clicks in Search Console, if you have imported those. Each kind of error on a page takes %1% of what the page has left, and each kind of warning %2%. A fault that keeps a page out of search results takes all of it. Where two causes of one kind share a page, the first is charged. Notices and ignored issues cost nothing.</source>
        <translation>Każda strona ma udział w 100 punktach według mocy linków oraz kliknięć w Search Console, jeśli zostały zaimportowane. Każdy rodzaj błędu na stronie odbiera %1% tego, co jej zostało, a każdy rodzaj ostrzeżenia %2%. Usterka, która wyklucza stronę z wyników wyszukiwania, odbiera wszystko. Gdy dwie przyczyny tego samego rodzaju dotyczą jednej strony, liczy się pierwsza. Uwagi i zignorowane problemy nic nie kosztują.</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Nie znaleziono</translation>
    </message>
    <message>
        <source>No setting matches “%1”. Try another word, or a flag of the command line. Passwords, cookies and headers are under Sign in, since they are never stored.</source>
        <translation>Żadne ustawienie nie pasuje do „%1”. Spróbuj innego słowa lub opcji wiersza poleceń. Hasła, pliki cookie i nagłówki są w oknie Zaloguj się, ponieważ nigdy nie są zapisywane.</translation>
    </message>
    <message>
        <source>Rechecking…</source>
        <translation>Ponowne sprawdzanie…</translation>
    </message>
    <message>
        <source>Stopped. The URLs that were not fetched again keep their earlier results.</source>
        <translation>Zatrzymano. Adresy URL, których nie pobrano ponownie, zachowują wcześniejsze wyniki.</translation>
    </message>
    <message>
        <source>The migration check was stopped. %1</source>
        <translation>Test migracji został zatrzymany. %1</translation>
    </message>
    <message>
        <source>A later crawl or recheck was interrupted. Resume continues it where it left off.</source>
        <translation>Późniejsze skanowanie lub ponowne sprawdzanie zostało przerwane. Przycisk Wznów kontynuuje je od miejsca przerwania.</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>W skrócie</translation>
    </message>
    <message numerus="yes">
        <source>Your %Ln site(s). Type above to find one.</source>
        <translation>
            <numerusform>Masz %Ln witrynę. Wpisz coś powyżej, aby ją znaleźć.</numerusform>
            <numerusform>Masz %Ln witryny. Wpisz coś powyżej, aby znaleźć jedną z nich.</numerusform>
            <numerusform>Masz %Ln witryn. Wpisz coś powyżej, aby znaleźć jedną z nich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Post new errors and warnings, or a failed crawl, to this webhook of Slack, Mattermost or your own. It is never stored in the project.</source>
        <translation>Wysyłaj nowe błędy i ostrzeżenia lub informację o nieudanym skanowaniu na ten webhook (Slack, Mattermost lub własny). Nigdy nie jest zapisywany w projekcie.</translation>
    </message>
    <message>
        <source>Mail them to this address. May be repeated.</source>
        <translation>Wysyłaj je e-mailem na ten adres. Można powtarzać.</translation>
    </message>
    <message>
        <source>Show them in a desktop notification.</source>
        <translation>Pokazuj je w powiadomieniu na pulpicie.</translation>
    </message>
    <message>
        <source>The mail server, or set SITEWALK_SMTP. Port 465 uses TLS at once, any other STARTTLS.</source>
        <translation>Serwer poczty; można też ustawić SITEWALK_SMTP. Port 465 używa od razu TLS, pozostałe STARTTLS.</translation>
    </message>
    <message>
        <source>The mail server&apos;s login, or set SITEWALK_SMTP_USER.</source>
        <translation>Logowanie do serwera poczty; można też ustawić SITEWALK_SMTP_USER.</translation>
    </message>
    <message>
        <source>The sender. By default that login, or else the first recipient.</source>
        <translation>Nadawca. Domyślnie ta nazwa użytkownika, w przeciwnym razie pierwszy odbiorca.</translation>
    </message>
    <message>
        <source>--login-browser opens one.</source>
        <translation>Otwiera je opcja --login-browser.</translation>
    </message>
    <message>
        <source>The page with the site&apos;s login form. The crawl signs in there, and again if the session ends.</source>
        <translation>Strona z formularzem logowania witryny. Sitewalk loguje się na niej przed skanowaniem i ponownie, gdy sesja wygaśnie.</translation>
    </message>
    <message>
        <source>A field of that form, or set SITEWALK_LOGIN_FIELD, one a line. The names user and password stand for its two boxes. May be repeated.</source>
        <translation>Pole tego formularza; można też ustawić SITEWALK_LOGIN_FIELD, po jednym w wierszu. Nazwy user i password oznaczają pola użytkownika i hasła. Można powtarzać.</translation>
    </message>
    <message>
        <source>Open the login page in a browser window, where you sign in yourself: for scripts, single sign-on or a second factor.</source>
        <translation>Otwórz stronę logowania w oknie przeglądarki, aby zalogować się samodzielnie: przy skryptach, logowaniu jednokrotnym (SSO) lub weryfikacji dwuetapowej.</translation>
    </message>
    <message>
        <source>Name a project, as in: sitewalk-cli mcp example.sitewalk</source>
        <translation>Podaj projekt, np.: sitewalk-cli mcp example.sitewalk</translation>
    </message>
    <message>
        <source>--allow-crawl repeats the last crawl of the site, and %1 has none. Crawl the site first.</source>
        <translation>--allow-crawl powtarza ostatnie skanowanie witryny, a %1 nie ma żadnego. Najpierw przeskanuj witrynę.</translation>
    </message>
    <message>
        <source>Let the assistant recheck causes and crawl the project&apos;s site, and no other.</source>
        <translation>Pozwól asystentowi ponownie sprawdzać przyczyny i skanować witrynę projektu, ale żadnej innej.</translation>
    </message>
    <message>
        <source>Serve the audit to a coding assistant, by the Model Context Protocol.</source>
        <translation>Udostępnij audyt asystentowi programowania przez Model Context Protocol.</translation>
    </message>
    <message>
        <source>It repeats the project&apos;s latest audit with its settings. What is not given stays as it was.</source>
        <translation>Powtarza ostatni audyt projektu z jego ustawieniami. To, czego nie podasz, pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>How often to crawl.</source>
        <translation>Jak często skanować.</translation>
    </message>
    <message>
        <source>The local time. By default 03:00.</source>
        <translation>Czas lokalny. Domyślnie 03:00.</translation>
    </message>
    <message>
        <source>The day of the week, such as monday, or of the month. By default today&apos;s.</source>
        <translation>Dzień tygodnia, np. monday, lub dzień miesiąca. Domyślnie dzisiejszy.</translation>
    </message>
    <message>
        <source>Which audits to keep: all (the default), the last N, or thin for fewer as they age. Named ones always stay.</source>
        <translation>Które audyty zachować: all (domyślnie), N ostatnich albo thin (im starsze, tym mniej). Nazwane zostają zawsze.</translation>
    </message>
    <message>
        <source>Remove the project&apos;s schedule.</source>
        <translation>Usuń harmonogram projektu.</translation>
    </message>
    <message>
        <source>Run the project&apos;s schedule at once.</source>
        <translation>Uruchom harmonogram projektu od razu.</translation>
    </message>
    <message>
        <source>Send a test alert to the targets of the project&apos;s schedule.</source>
        <translation>Wyślij alert testowy do odbiorców z harmonogramu projektu.</translation>
    </message>
    <message>
        <source>List all schedules, each with its last run.</source>
        <translation>Wyświetl wszystkie harmonogramy i ich ostatnie uruchomienia.</translation>
    </message>
    <message>
        <source>Run the schedules that are due. The timer calls this.</source>
        <translation>Uruchom harmonogramy, których termin nadszedł. Wywołuje to timer.</translation>
    </message>
    <message>
        <source>The crawl stays due.</source>
        <translation>Skanowanie nadal czeka na wykonanie.</translation>
    </message>
    <message>
        <source>--every takes day, week or month, not “%1”.</source>
        <translation>--every przyjmuje day, week lub month, a nie „%1”.</translation>
    </message>
    <message>
        <source>--at takes a time from 00:00 to 23:59, not “%1”.</source>
        <translation>--at przyjmuje godzinę od 00:00 do 23:59, a nie „%1”.</translation>
    </message>
    <message>
        <source>--trust-project accepts them.</source>
        <translation>Zaakceptujesz je opcją --trust-project.</translation>
    </message>
    <message>
        <source>The schedule is off.</source>
        <translation>Harmonogram jest wyłączony.</translation>
    </message>
    <message>
        <source>Name a project with --every day, week or month, or with one of --off, --run-now and --send-test. --list and --run-due stand alone.</source>
        <translation>Podaj projekt oraz --every day, week lub month albo jedną z opcji --off, --run-now i --send-test. --list i --run-due podaje się osobno.</translation>
    </message>
    <message>
        <source>%1 has no schedule.</source>
        <translation>%1 nie ma harmonogramu.</translation>
    </message>
    <message>
        <source>--every sets one.</source>
        <translation>Ustawisz go opcją --every.</translation>
    </message>
    <message>
        <source>Crawl a site regularly, and alert when something breaks.</source>
        <translation>Skanuj witrynę regularnie i wysyłaj alert, gdy coś się zepsuje.</translation>
    </message>
    <message>
        <source>Desktop notification</source>
        <translation>Powiadomienie na pulpicie</translation>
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
        <translation>Webhook musi być pełnym adresem URL zaczynającym się od https:// lub http://.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln search click(s) at stake</source>
        <translation>
            <numerusform>zagrożone %Ln kliknięcie z wyszukiwarki</numerusform>
            <numerusform>zagrożone %Ln kliknięcia z wyszukiwarki</numerusform>
            <numerusform>zagrożonych %Ln kliknięć z wyszukiwarki</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors and search engines may meet the same problem, and new faults go unnoticed until a crawl succeeds.</source>
        <translation>Na ten sam problem mogą trafić użytkownicy i wyszukiwarki, a nowe usterki pozostaną niezauważone, dopóki skanowanie się nie powiedzie.</translation>
    </message>
    <message>
        <source>This is a test. An alert comes when a crawl finds a new error or warning, or fails.</source>
        <translation>To jest test. Alert przychodzi, gdy skanowanie wykryje nowy błąd lub ostrzeżenie albo się nie powiedzie.</translation>
    </message>
    <message numerus="yes">
        <source>Fix first lists %Ln more.</source>
        <translation>
            <numerusform>W widoku „Najpierw napraw” jest jeszcze %Ln pozycja.</numerusform>
            <numerusform>W widoku „Najpierw napraw” są jeszcze %Ln pozycje.</numerusform>
            <numerusform>W widoku „Najpierw napraw” jest jeszcze %Ln pozycji.</numerusform>
        </translation>
    </message>
    <message>
        <source>The crawl of %1 failed</source>
        <translation>Skanowanie witryny %1 nie powiodło się</translation>
    </message>
    <message>
        <source>Test alert for %1</source>
        <translation>Alert testowy dla %1</translation>
    </message>
    <message>
        <source>The webhook at %1 did not take the message (%2).</source>
        <translation>Webhook pod adresem %1 nie przyjął wiadomości (%2).</translation>
    </message>
    <message>
        <source>No way to alert you is chosen, so there is nothing to test.</source>
        <translation>Nie wybrano żadnego sposobu wysyłania alertów, więc nie ma czego testować.</translation>
    </message>
    <message>
        <source>%1: sent.</source>
        <translation>%1: wysłano.</translation>
    </message>
    <message>
        <source>The mail server %1 refused the user name or the password.</source>
        <translation>Serwer poczty %1 odrzucił nazwę użytkownika lub hasło.</translation>
    </message>
    <message>
        <source>The certificate of the mail server %1 is not trusted (%2).</source>
        <translation>Certyfikat serwera poczty %1 nie jest zaufany (%2).</translation>
    </message>
    <message>
        <source>The mail server %1 offers no encryption on that port, so nothing was sent.</source>
        <translation>Serwer poczty %1 nie oferuje szyfrowania na tym porcie, więc niczego nie wysłano.</translation>
    </message>
    <message>
        <source>The mail server %1 did not take the message (%2).</source>
        <translation>Serwer poczty %1 nie przyjął wiadomości (%2).</translation>
    </message>
    <message>
        <source>“%1” is not an e-mail address such as ann@example.com.</source>
        <translation>„%1” nie jest adresem e-mail w postaci ann@example.com.</translation>
    </message>
    <message>
        <source>Alerts by e-mail need your SMTP server, such as smtp.example.com:587.</source>
        <translation>Alerty e-mail wymagają Twojego serwera SMTP, np. smtp.example.com:587.</translation>
    </message>
    <message>
        <source>Give the SMTP server as a host and a port, such as smtp.example.com:587, without a user name.</source>
        <translation>Podaj serwer SMTP jako host i port, np. smtp.example.com:587, bez nazwy użytkownika.</translation>
    </message>
    <message>
        <source>The session has ended. Sign in again in the browser window, then close that window.</source>
        <translation>Sesja wygasła. Zaloguj się ponownie w oknie przeglądarki, a potem je zamknij.</translation>
    </message>
    <message>
        <source>Sign in in the browser window, then close that window. The crawl begins with its session.</source>
        <translation>Zaloguj się w oknie przeglądarki, a potem je zamknij. Skanowanie rozpocznie się w tej sesji.</translation>
    </message>
    <message>
        <source>The sign-in may not have worked: some pages still ask for a login, and no page so far looks different from when signed out.</source>
        <translation>Logowanie mogło się nie udać: niektóre strony nadal go wymagają, a żadna jak dotąd nie wygląda inaczej niż bez logowania.</translation>
    </message>
    <message>
        <source>The browser window could not be opened: %1</source>
        <translation>Nie udało się otworzyć okna przeglądarki: %1</translation>
    </message>
    <message>
        <source>The browser window was closed before the site had set a cookie, so there is no session to take.</source>
        <translation>Okno przeglądarki zamknięto, zanim witryna ustawiła plik cookie, więc nie ma sesji, której można by użyć.</translation>
    </message>
    <message>
        <source>The login form would send the password to another host, %1, so it was not sent.</source>
        <translation>Formularz logowania przesłałby hasło do innego hosta, %1, więc nie został wysłany.</translation>
    </message>
    <message>
        <source>The login form would send the password unencrypted, to %1, so it was not sent.</source>
        <translation>Formularz logowania przesłałby hasło bez szyfrowania do %1, więc nie został wysłany.</translation>
    </message>
    <message>
        <source>The login page leads to another site, %1, as single sign-on does.</source>
        <translation>Strona logowania prowadzi do innej witryny, %1, jak przy logowaniu jednokrotnym (SSO).</translation>
    </message>
    <message>
        <source>The login page %1 could not be loaded: %2.</source>
        <translation>Nie udało się wczytać strony logowania %1: %2.</translation>
    </message>
    <message>
        <source>The login form could not be sent: %1.</source>
        <translation>Nie udało się wysłać formularza logowania: %1.</translation>
    </message>
    <message>
        <source>It showed the login form again.</source>
        <translation>Ponownie wyświetliła formularz logowania.</translation>
    </message>
    <message>
        <source>The site asks for a second factor, such as a code.</source>
        <translation>Witryna wymaga weryfikacji dwuetapowej, np. kodem.</translation>
    </message>
    <message>
        <source>The site refused the login. %1 The password was tried once.</source>
        <translation>Witryna odrzuciła logowanie. %1 Hasła użyto jeden raz.</translation>
    </message>
    <message>
        <source>It says: “%1”</source>
        <translation>Jej komunikat: „%1”</translation>
    </message>
    <message>
        <source>The login form has no field with the name that you gave in field %1. Its fields are: %2.</source>
        <translation>Formularz logowania nie ma pola o nazwie podanej w Twoim polu numer %1. Jego pola: %2.</translation>
    </message>
    <message>
        <source>No password is given for the login form. Its fields are: %1.</source>
        <translation>Nie podano hasła do formularza logowania. Jego pola: %1.</translation>
    </message>
    <message>
        <source>%1 has no form with a password box. Check the URL. The form may also be made by a script, or ask for the password in a second step.</source>
        <translation>Na stronie %1 nie ma formularza z polem hasła. Sprawdź adres URL. Formularz może też być tworzony przez skrypt lub pytać o hasło w drugim kroku.</translation>
    </message>
    <message>
        <source>The login form at %1 is sent by a script.</source>
        <translation>Formularz logowania na stronie %1 jest wysyłany przez skrypt.</translation>
    </message>
    <message>
        <source>The login form at %1 has a CAPTCHA.</source>
        <translation>Formularz logowania na stronie %1 zawiera test CAPTCHA.</translation>
    </message>
    <message>
        <source>You can sign in in a browser window instead.</source>
        <translation>Zamiast tego możesz zalogować się w oknie przeglądarki.</translation>
    </message>
    <message>
        <source>Give the URL of the login page too.</source>
        <translation>Podaj też adres URL strony logowania.</translation>
    </message>
    <message>
        <source>The login page “%1” is not a URL or a path.</source>
        <translation>Strona logowania „%1” nie jest adresem URL ani ścieżką.</translation>
    </message>
    <message>
        <source>Give the password for the login form, or sign in in a browser window.</source>
        <translation>Podaj hasło do formularza logowania lub zaloguj się w oknie przeglądarki.</translation>
    </message>
    <message>
        <source>Give each field of the login form as NAME=VALUE.</source>
        <translation>Podaj każde pole formularza logowania jako NAZWA=WARTOŚĆ.</translation>
    </message>
    <message>
        <source>No desktop notification could be shown: you were not logged in to a desktop, or it has no notification service.</source>
        <translation>Nie udało się pokazać powiadomienia na pulpicie: nie było aktywnej sesji graficznej albo nie ma w niej usługi powiadomień.</translation>
    </message>
    <message>
        <source>%1 could not be removed (%2).</source>
        <translation>Nie udało się usunąć %1 (%2).</translation>
    </message>
    <message>
        <source>A folder with a line break in its name cannot be given to a timer.</source>
        <translation>Folderu ze znakiem nowego wiersza w nazwie nie można przekazać do timera.</translation>
    </message>
    <message>
        <source>This computer has neither a systemd user session nor cron.</source>
        <translation>Na tym komputerze nie ma ani sesji użytkownika systemd, ani crona.</translation>
    </message>
    <message>
        <source>The crawls to keep are all, thin, or a number from %1 up, not “%2”.</source>
        <translation>Skanowania do zachowania podaj jako all, thin lub liczbę od %1 wzwyż, a nie „%2”.</translation>
    </message>
    <message>
        <source>it stayed locked</source>
        <translation>pozostała zablokowana</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Codziennie</translation>
    </message>
    <message>
        <source>Every week</source>
        <translation>Co tydzień</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>Co miesiąc</translation>
    </message>
    <message>
        <source>A daily schedule takes no day.</source>
        <translation>W harmonogramie codziennym nie podaje się dnia.</translation>
    </message>
    <message>
        <source>A weekly schedule takes a day from monday to sunday, not “%1”.</source>
        <translation>Harmonogram cotygodniowy przyjmuje dzień od monday do sunday, a nie „%1”.</translation>
    </message>
    <message>
        <source>A monthly schedule takes a day from 1 to 31, not “%1”.</source>
        <translation>Harmonogram comiesięczny przyjmuje dzień od 1 do 31, a nie „%1”.</translation>
    </message>
    <message>
        <source>Every day at %1</source>
        <translation>Codziennie o %1</translation>
    </message>
    <message>
        <source>Every week: %1 at %2</source>
        <translation>Co tydzień: %1 o %2</translation>
    </message>
    <message>
        <source>Every month on day %1 at %2</source>
        <translation>Co miesiąc, %1. dnia o %2</translation>
    </message>
    <message>
        <source>%1 is damaged, so no schedule runs. Correct it, or delete it and set the schedules again.</source>
        <translation>Plik %1 jest uszkodzony, więc żaden harmonogram nie działa. Popraw go albo usuń i ustaw harmonogramy ponownie.</translation>
    </message>
    <message>
        <source>%1 cannot be changed: its folder is read-only or full, or another Sitewalk holds it.</source>
        <translation>Nie można zmienić pliku %1: jego folder jest tylko do odczytu lub pełny albo plik blokuje inny Sitewalk.</translation>
    </message>
    <message>
        <source>The environment of scheduled runs lacks %1.</source>
        <translation>W środowisku zaplanowanych uruchomień brakuje %1.</translation>
    </message>
    <message>
        <source>The keyring did not give out the schedule&apos;s secrets (%1). It is open only while you are logged in.</source>
        <translation>Baza kluczy nie udostępniła poufnych danych harmonogramu (%1). Jest otwarta tylko po zalogowaniu do systemu.</translation>
    </message>
    <message>
        <source>There is no keyring, so the webhook is kept in %1, which only you can read.</source>
        <translation>Nie ma bazy kluczy, więc webhook jest przechowywany w pliku %1, który tylko Ty możesz odczytać.</translation>
    </message>
    <message>
        <source>The keyring still holds secrets of %1 under the name Sitewalk (%2).</source>
        <translation>W bazie kluczy pod nazwą Sitewalk nadal są poufne dane witryny %1 (%2).</translation>
    </message>
    <message>
        <source>The report %1 has no column “%2”. Its columns are: %3.</source>
        <translation>Raport %1 nie ma kolumny „%2”. Jego kolumny: %3.</translation>
    </message>
    <message>
        <source>The column %1 cannot be tested with “%2”. It takes: %3.</source>
        <translation>Kolumny %1 nie można sprawdzić warunkiem „%2”. Dostępne warunki: %3.</translation>
    </message>
    <message>
        <source>Its segments are: %1.</source>
        <translation>Jego segmenty: %1.</translation>
    </message>
    <message>
        <source>The last alert told of this failure already.</source>
        <translation>O tym niepowodzeniu informował już ostatni alert.</translation>
    </message>
    <message>
        <source>There is no earlier audit to compare with, so no alert was sent.</source>
        <translation>Nie ma wcześniejszego audytu do porównania, więc nie wysłano alertu.</translation>
    </message>
    <message>
        <source>There is no new error or warning, so no alert was sent.</source>
        <translation>Nie ma nowych błędów ani ostrzeżeń, więc nie wysłano alertu.</translation>
    </message>
    <message>
        <source>Sending the alert</source>
        <translation>Wysyłanie alertu</translation>
    </message>
    <message>
        <source>An alert was not delivered. %1</source>
        <translation>Alert nie został dostarczony. %1</translation>
    </message>
    <message>
        <source>The last crawl of this site had credentials that the schedule lacks. Give them to the schedule, or confirm that there are none.</source>
        <translation>Ostatnie skanowanie tej witryny używało danych logowania, których nie ma w harmonogramie. Podaj je w harmonogramie lub potwierdź ich brak.</translation>
    </message>
    <message>
        <source>Save the schedule again to accept them.</source>
        <translation>Aby je zaakceptować, zapisz harmonogram ponownie.</translation>
    </message>
    <message>
        <source>It is not tried again until you save the schedule anew.</source>
        <translation>Kolejna próba nastąpi dopiero po ponownym zapisaniu harmonogramu.</translation>
    </message>
    <message>
        <source>Sitewalk was killed or has crashed during this crawl, %1 times in a row. The computer may lack memory.</source>
        <translation>Podczas tego skanowania Sitewalk %1 razy z rzędu został przymusowo zamknięty lub uległ awarii. Komputer może mieć za mało pamięci.</translation>
    </message>
    <message>
        <source>The project %1 has been moved or deleted, or its disk is not there.</source>
        <translation>Projekt %1 został przeniesiony lub usunięty albo jego dysk jest niedostępny.</translation>
    </message>
    <message>
        <source>This computer has no network connection.</source>
        <translation>Ten komputer nie ma połączenia z siecią.</translation>
    </message>
    <message>
        <source>The project is in use by another crawl or task.</source>
        <translation>Projekt jest używany przez inne skanowanie lub zadanie.</translation>
    </message>
    <message>
        <source>Old crawls were not deleted. %1</source>
        <translation>Nie usunięto starych skanowań. %1</translation>
    </message>
    <message>
        <source>Old crawls deleted: %1.</source>
        <translation>Usunięte stare skanowania: %1.</translation>
    </message>
    <message>
        <source>Another scheduled crawl is still running.</source>
        <translation>Nadal trwa inne zaplanowane skanowanie.</translation>
    </message>
    <message>
        <source>A schedule repeats the last crawl of the site, and %1 has none. Crawl the site first.</source>
        <translation>Harmonogram powtarza ostatnie skanowanie witryny, a %1 nie ma żadnego. Najpierw przeskanuj witrynę.</translation>
    </message>
    <message>
        <source>A scheduled crawl cannot wait for you to sign in in a browser window. Give it a password, a header or a cookie.</source>
        <translation>Zaplanowane skanowanie nie może czekać, aż zalogujesz się w oknie przeglądarki. Podaj hasło, nagłówek lub plik cookie.</translation>
    </message>
    <message>
        <source>The program sitewalk-cli was not found.</source>
        <translation>Nie znaleziono programu sitewalk-cli.</translation>
    </message>
    <message>
        <source>The schedule is saved, but nothing will start it. %1 Have “sitewalk-cli schedule --run-due” called every few minutes.</source>
        <translation>Harmonogram zapisano, ale nic go nie uruchomi. %1 Zadbaj, aby co kilka minut było wywoływane polecenie „sitewalk-cli schedule --run-due”.</translation>
    </message>
    <message>
        <source>%1 is scheduled. %2; the next crawl is on %3.</source>
        <translation>Ustawiono harmonogram dla %1. %2; następne skanowanie: %3.</translation>
    </message>
    <message>
        <source>A systemd timer starts it while you are logged in.</source>
        <translation>Uruchamia je timer systemd, gdy trwa Twoja sesja w systemie.</translation>
    </message>
    <message>
        <source>cron starts it.</source>
        <translation>Uruchamia je cron.</translation>
    </message>
    <message>
        <source>No alert is set up.</source>
        <translation>Nie ustawiono żadnych alertów.</translation>
    </message>
    <message>
        <source>Its secrets are in the system&apos;s keyring.</source>
        <translation>Poufne dane harmonogramu są w systemowej bazie kluczy.</translation>
    </message>
    <message>
        <source>Kept in the keyring</source>
        <translation>Zapisano w bazie kluczy</translation>
    </message>
    <message>
        <source>The URL of an incoming webhook of Slack or Mattermost</source>
        <translation>URL webhooka przychodzącego Slack lub Mattermost</translation>
    </message>
    <message>
        <source>The user name, or else the first recipient</source>
        <translation>Nazwa użytkownika lub pierwszy odbiorca</translation>
    </message>
    <message>
        <source>SMTP server</source>
        <translation>Serwer SMTP</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Nadawca</translation>
    </message>
    <message>
        <source>Paste the URL of the webhook, or untick it.</source>
        <translation>Wklej adres URL webhooka albo go odznacz.</translation>
    </message>
    <message>
        <source>Type the e-mail address that alerts go to, or untick E-mail.</source>
        <translation>Wpisz adres e-mail, na który mają trafiać alerty, albo odznacz opcję „E-mail”.</translation>
    </message>
    <message>
        <source>Connect a coding assistant</source>
        <translation>Podłączanie asystenta programowania</translation>
    </message>
    <message>
        <source>Let it recheck its fixes and crawl this site</source>
        <translation>Pozwól mu sprawdzać poprawki i skanować tę witrynę</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Konfiguracja</translation>
    </message>
    <message>
        <source>An assistant that has the site&apos;s source can work through this audit, cause by cause. Add the text below to its MCP servers (Model Context Protocol), often in a file such as .mcp.json.</source>
        <translation>Asystent, który ma kod źródłowy witryny, może przejść przez ten audyt przyczyna po przyczynie. Dodaj poniższy tekst do jego serwerów MCP (Model Context Protocol), często w pliku takim jak .mcp.json.</translation>
    </message>
    <message>
        <source>The assistant, and whoever runs its model, can then read all that this project holds.</source>
        <translation>Asystent oraz operator jego modelu będą wtedy mogli odczytać całą zawartość tego projektu.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Skopiowano</translation>
    </message>
    <message>
        <source>Schedule and alerts for %1</source>
        <translation>Harmonogram i alerty dla %1</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Kiedy</translation>
    </message>
    <message>
        <source>Old crawls</source>
        <translation>Stare skanowania</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Logowanie</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Wyślij test</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Harmonogram</translation>
    </message>
    <message>
        <source>Sitewalk repeats the latest audit with its settings, even while this window is closed. A crawl that is missed is caught up. Named crawls are never deleted.</source>
        <translation>Sitewalk powtarza ostatni audyt z jego ustawieniami, nawet gdy to okno jest zamknięte. Pominięte skanowanie jest nadrabiane. Nazwane skanowania nigdy nie są usuwane.</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alerty</translation>
    </message>
    <message>
        <source>An alert comes only when a new error or warning appears or the crawl fails, and once for each.</source>
        <translation>Alert przychodzi tylko wtedy, gdy pojawi się nowy błąd lub ostrzeżenie albo skanowanie się nie powiedzie, i tylko raz w każdej sprawie.</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Wyłącz</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Jak często</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Dzień</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Godzina</translation>
    </message>
    <message>
        <source>on day %1</source>
        <translation>%1. dnia</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Zachowaj wszystkie</translation>
    </message>
    <message>
        <source>Keep only the latest</source>
        <translation>Zachowaj tylko ostatnie</translation>
    </message>
    <message>
        <source>Thin out to one a week, then one a month</source>
        <translation>Zostawiaj jedno na tydzień, potem na miesiąc</translation>
    </message>
    <message>
        <source>Crawls to keep</source>
        <translation>Liczba zachowywanych skanowań</translation>
    </message>
    <message>
        <source>Login form</source>
        <translation>Formularz logowania</translation>
    </message>
    <message>
        <source>HTTP login, headers and cookies</source>
        <translation>Logowanie HTTP, nagłówki i pliki cookie</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>Bez logowania</translation>
    </message>
    <message>
        <source>The last crawl of this site was signed in, and credentials are never stored in a project. Give them to the schedule, or confirm that there are none.</source>
        <translation>Ostatnie skanowanie tej witryny odbyło się po zalogowaniu, a dane logowania nigdy nie są zapisywane w projekcie. Podaj je w harmonogramie lub potwierdź ich brak.</translation>
    </message>
    <message>
        <source>Accept them</source>
        <translation>Zaakceptuj</translation>
    </message>
    <message>
        <source>Let me sign in myself, in a browser window</source>
        <translation>Zaloguję się samodzielnie w oknie przeglądarki</translation>
    </message>
    <message>
        <source>These go only to this site. For scheduled crawls they are kept in the system&apos;s keyring.</source>
        <translation>Te dane trafiają tylko do tej witryny. Na potrzeby zaplanowanych skanowań są przechowywane w systemowej bazie kluczy.</translation>
    </message>
    <message>
        <source>Sitewalk fills in the site&apos;s form, and signs in again if the session ends. Use an account that can only read.</source>
        <translation>Sitewalk wypełnia formularz witryny i loguje się ponownie, gdy sesja wygaśnie. Użyj konta z uprawnieniami tylko do odczytu.</translation>
    </message>
    <message>
        <source>Login page</source>
        <translation>Strona logowania</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>Inne pola</translation>
    </message>
    <message>
        <source>For a form that needs scripts, single sign-on or a second factor. The window opens when the crawl starts.</source>
        <translation>Dla formularza, który wymaga skryptów, logowania jednokrotnego (SSO) lub weryfikacji dwuetapowej. Okno otworzy się na początku skanowania.</translation>
    </message>
    <message>
        <source>For a site where the browser itself asks for a name and a password.</source>
        <translation>Dla witryny, w której o nazwę użytkownika i hasło pyta sama przeglądarka.</translation>
    </message>
    <message>
        <source>Sign in in a browser window</source>
        <translation>Zaloguj się w oknie przeglądarki</translation>
    </message>
    <message>
        <source>A scheduled crawl has been running since %1.</source>
        <translation>Zaplanowane skanowanie trwa od %1.</translation>
    </message>
    <message>
        <source>The scheduled crawl of %1 was interrupted. It resumes within a few minutes.</source>
        <translation>Zaplanowane skanowanie z %1 zostało przerwane. Zostanie wznowione w ciągu kilku minut.</translation>
    </message>
    <message>
        <source>The scheduled crawl has been waiting since %1. %2</source>
        <translation>Zaplanowane skanowanie czeka od %1. %2</translation>
    </message>
    <message>
        <source>The scheduled crawl of %1 failed. %2</source>
        <translation>Zaplanowane skanowanie z %1 nie powiodło się. %2</translation>
    </message>
    <message>
        <source>The scheduled crawl of %1 has ended. %2</source>
        <translation>Zaplanowane skanowanie z %1 zakończyło się. %2</translation>
    </message>
    <message>
        <source>A scheduled crawl has been due since %1. If it does not start within a few minutes, save the schedule again.</source>
        <translation>Zaplanowane skanowanie miało się rozpocząć %1. Jeśli nie ruszy w ciągu kilku minut, zapisz harmonogram ponownie.</translation>
    </message>
    <message>
        <source>next on %1</source>
        <translation>następne %1</translation>
    </message>
    <message>
        <source>&amp;Connect a coding assistant…</source>
        <translation>&amp;Podłącz asystenta programowania…</translation>
    </message>
    <message>
        <source>Schedule and alerts…</source>
        <translation>Harmonogram i alerty…</translation>
    </message>
    <message>
        <source>No schedule</source>
        <translation>Bez harmonogramu</translation>
    </message>
    <message>
        <source>Run the schedule now</source>
        <translation>Uruchom harmonogram teraz</translation>
    </message>
    <message>
        <source>The scheduled crawl is starting.</source>
        <translation>Rozpoczyna się zaplanowane skanowanie.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Its schedule will be turned off.</source>
        <translation>Harmonogram tej witryny zostanie wyłączony.</translation>
    </message>
    <message>
        <source>Take max-urls, max-depth, include, stay-in-folder and robots-text anew from the latest audit.</source>
        <translation>Pobierz max-urls, max-depth, include, stay-in-folder i robots-text na nowo z ostatniego audytu.</translation>
    </message>
    <message>
        <source>New faults go unnoticed until a crawl succeeds.</source>
        <translation>Dopóki skanowanie się nie powiedzie, nowe usterki pozostaną niezauważone.</translation>
    </message>
    <message>
        <source>The mail server %1 takes mail only with a login.</source>
        <translation>Serwer poczty %1 przyjmuje wiadomości tylko po zalogowaniu.</translation>
    </message>
    <message>
        <source>The site ends each session as soon as it has begun. Another crawl or person may be using the account.</source>
        <translation>Witryna kończy każdą sesję zaraz po jej rozpoczęciu. Z konta może korzystać inne skanowanie lub inna osoba.</translation>
    </message>
    <message>
        <source>The session ended during the crawl, and signing in again failed.</source>
        <translation>Sesja wygasła podczas skanowania, a ponowne logowanie się nie powiodło.</translation>
    </message>
    <message>
        <source>%1 ends the session, so it is skipped. Exclude it to spare later crawls the extra sign-ins.</source>
        <translation>%1 kończy sesję, więc zostaje pominięty. Wyklucz ten URL, aby kolejne skanowania nie logowały się dodatkowo.</translation>
    </message>
    <message>
        <source>The login did not work: %1 still leads to the login page, and no page looks different from when signed out. If only that URL is closed to this account, exclude it.</source>
        <translation>Logowanie nie zadziałało: %1 nadal prowadzi do strony logowania, a żadna strona nie wygląda inaczej niż bez logowania. Jeśli to konto nie ma dostępu tylko do tego URL-a, wyklucz go.</translation>
    </message>
    <message>
        <source>The server is failing or down</source>
        <translation>Serwer ma awarię lub nie działa</translation>
    </message>
    <message>
        <source>It set no cookie, and its pages look as they do when signed out.</source>
        <translation>Nie ustawiła żadnego pliku cookie, a jej strony wyglądają tak samo jak bez logowania.</translation>
    </message>
    <message>
        <source>An alert could not have been delivered. %1</source>
        <translation>Alertu nie dałoby się dostarczyć. %1</translation>
    </message>
    <message>
        <source>It is limited by these settings: %1.</source>
        <translation>Ograniczają go te ustawienia: %1.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Zakres</translation>
    </message>
    <message>
        <source>A scheduled crawl of %1 has ended.</source>
        <translation>Zaplanowane skanowanie witryny %1 zakończyło się.</translation>
    </message>
    <message>
        <source>--login-url and --login-field sign in.</source>
        <translation>Zalogować się można opcjami --login-url i --login-field.</translation>
    </message>
    <message>
        <source>Only the start page was crawled, and it asks for a password. The site seems to lie behind a login form.</source>
        <translation>Przeskanowano tylko stronę startową, która prosi o hasło. Witryna jest zapewne za formularzem logowania.</translation>
    </message>
    <message>
        <source>The crawl was signed in, so “indexable” holds only for pages that are also served without a login.</source>
        <translation>Skanowanie odbyło się po zalogowaniu, więc „indeksowalne” dotyczy tylko stron dostępnych także bez logowania.</translation>
    </message>
    <message>
        <source>It was fetched with your login. Search engines have none, and may get the login page instead.</source>
        <translation>Pobrano go z Twoimi danymi logowania. Wyszukiwarki ich nie mają i mogą dostać stronę logowania.</translation>
    </message>
    <message>
        <source>For that it needs this site&apos;s login: add a flag such as --login-url to “args”, and a variable such as SITEWALK_LOGIN_FIELD to “env”.</source>
        <translation>Potrzebuje do tego danych logowania do tej witryny: dodaj do „args” opcję taką jak --login-url, a do „env” zmienną taką jak SITEWALK_LOGIN_FIELD.</translation>
    </message>
    <message>
        <source>Sign in to %1</source>
        <translation>Logowanie do %1</translation>
    </message>
    <message>
        <source>Sign in to the site that you type next</source>
        <translation>Logowanie do witryny, którą wpiszesz jako następną</translation>
    </message>
    <message>
        <source>These go only to this site, and are forgotten when Sitewalk closes. To crawl without a login, leave all empty and press OK.</source>
        <translation>Te dane trafiają tylko do tej witryny i są zapominane po zamknięciu programu Sitewalk. Aby skanować bez logowania, zostaw wszystko puste i naciśnij OK.</translation>
    </message>
    <message>
        <source>No keyring holds its passwords, so its runs need these variables: %1.</source>
        <translation>Jego haseł nie ma w bazie kluczy, więc potrzebuje tych zmiennych: %1.</translation>
    </message>
    <message>
        <source>Without URLs it measures the home page and a few pages of each template. Export the results as the reports speed and accessibility. The crawl’s settings hold unless they are given here.</source>
        <translation>Bez adresów URL mierzy stronę główną i po kilka stron z każdego szablonu. Wyniki wyeksportujesz jako raporty speed i accessibility. Obowiązują ustawienia skanowania, chyba że podasz tu inne.</translation>
    </message>
    <message>
        <source>Measure speed. Without this or --accessibility, both are measured.</source>
        <translation>Zmierz szybkość. Bez tej opcji i bez --accessibility mierzone jest jedno i drugie.</translation>
    </message>
    <message>
        <source>Check accessibility with axe-core.</source>
        <translation>Sprawdź dostępność za pomocą axe-core.</translation>
    </message>
    <message>
        <source>How many pages of each template to measure: 3 by default, or none if URLs are given.</source>
        <translation>Ile stron z każdego szablonu zmierzyć: domyślnie 3, a jeśli podano adresy URL, żadnej.</translation>
    </message>
    <message>
        <source>The device and connection to emulate. By default a phone.</source>
        <translation>Emulowane urządzenie i łącze. Domyślnie telefon.</translation>
    </message>
    <message>
        <source>--device takes phone or desktop, not “%1”.</source>
        <translation>--device przyjmuje phone albo desktop, a nie „%1”.</translation>
    </message>
    <message>
        <source>--per-template takes a number from 1 to %1, not “%2”.</source>
        <translation>--per-template przyjmuje liczbę od 1 do %1, a nie „%2”.</translation>
    </message>
    <message>
        <source>Measure page speed and accessibility in a browser.</source>
        <translation>Zmierz szybkość i dostępność stron w przeglądarce.</translation>
    </message>
    <message>
        <source>Measure speed and accessibility after each crawl, as the site was last measured. This is on for a new schedule if the site has ever been measured.</source>
        <translation>Mierz szybkość i dostępność po każdym skanowaniu, tak jak przy ostatnim pomiarze witryny. Nowy harmonogram robi to, jeśli witryna była już kiedyś mierzona.</translation>
    </message>
    <message>
        <source>Only crawl.</source>
        <translation>Tylko skanuj.</translation>
    </message>
    <message>
        <source>The browser to render and measure with.</source>
        <translation>Przeglądarka do renderowania i pomiarów.</translation>
    </message>
    <message>
        <source>Give either --measure or --no-measure.</source>
        <translation>Podaj albo --measure, albo --no-measure.</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln page(s)</source>
        <translation>
            <numerusform>ok. %Ln strony</numerusform>
            <numerusform>ok. %Ln stron</numerusform>
            <numerusform>ok. %Ln stron</numerusform>
        </translation>
    </message>
    <message>
        <source>Stands for (pages)</source>
        <translation>Reprezentuje (strony)</translation>
    </message>
    <message numerus="yes">
        <source>Only a sample of each template was measured. In all, this fault probably affects about %Ln page(s).</source>
        <translation>
            <numerusform>Zmierzono tylko próbkę każdego szablonu. Ta usterka dotyczy ok. %Ln strony.</numerusform>
            <numerusform>Zmierzono tylko próbkę każdego szablonu. Ta usterka dotyczy ok. %Ln stron.</numerusform>
            <numerusform>Zmierzono tylko próbkę każdego szablonu. Ta usterka dotyczy ok. %Ln stron.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the Network tab of the developer tools, the transferred bytes are below the limit.</source>
        <translation>Na karcie Sieć w narzędziach dla programistów liczba przesłanych bajtów jest poniżej limitu.</translation>
    </message>
    <message>
        <source>The script has defer or async, or no longer stands in the head.</source>
        <translation>Skrypt ma atrybut defer lub async albo nie ma go już w sekcji head.</translation>
    </message>
    <message>
        <source>Lighthouse, in the developer tools, shows that figure below the limit. Its figures differ a little from run to run.</source>
        <translation>Lighthouse w narzędziach dla programistów pokazuje ten wskaźnik poniżej limitu. Jego wyniki nieco się różnią między pomiarami.</translation>
    </message>
    <message>
        <source>The axe DevTools extension, or Lighthouse in the developer tools, no longer reports that element.</source>
        <translation>Rozszerzenie axe DevTools lub Lighthouse w narzędziach dla programistów nie zgłasza już tego elementu.</translation>
    </message>
    <message>
        <source>What was measured in a browser takes no points, since that is only a sample.</source>
        <translation>Wyniki pomiarów w przeglądarce nie obniżają kondycji, bo to tylko próbka.</translation>
    </message>
    <message>
        <source>%1, as measured in a browser</source>
        <translation>%1 (pomiar w przeglądarce)</translation>
    </message>
    <message>
        <source>Pages of the template</source>
        <translation>Strony szablonu</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>LCP is the wait for the main content, and should be at most 2.5 s. CLS tells how much the page jumps while it loads, and should be at most 0.1. TBT is the time for which it does not react, and should be at most 200 ms.</source>
        <translation>LCP to czas oczekiwania na główną treść i nie powinien przekraczać 2,5 s. CLS mówi, jak bardzo strona skacze podczas wczytywania, i nie powinien przekraczać 0,1. TBT to czas, przez który strona nie reaguje, i nie powinien przekraczać 200 ms.</translation>
    </message>
    <message>
        <source>Emulated device: %1.</source>
        <translation>Emulowane urządzenie: %1.</translation>
    </message>
    <message>
        <source>The measuring computer was busy for some pages, so their times may be too high.</source>
        <translation>Podczas pomiaru niektórych stron komputer był obciążony, więc ich czasy mogą być zawyżone.</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>Naruszenia</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Do sprawdzenia</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Dostępność</translation>
    </message>
    <message>
        <source>axe-core tested these pages against WCAG 2.2, levels A and AA. What it could not decide needs review by a person.</source>
        <translation>Narzędzie axe-core sprawdziło zgodność tych stron z WCAG 2.2 na poziomach A i AA. To, czego nie rozstrzygnęło, musi sprawdzić człowiek.</translation>
    </message>
    <message>
        <source>Pages that share a template tend to share their faults, so only some were loaded in a browser. The other pages were not measured.</source>
        <translation>Strony o wspólnym szablonie mają zwykle te same usterki, więc w przeglądarce wczytano tylko niektóre. Pozostałych stron nie zmierzono.</translation>
    </message>
    <message>
        <source>Speed and accessibility</source>
        <translation>Szybkość i dostępność</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Desktop</source>
        <comment>device</comment>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>The server is slow to send the page</source>
        <translation>Serwer zwleka z wysłaniem strony</translation>
    </message>
    <message>
        <source>The HTML takes long to download</source>
        <translation>Pobieranie kodu HTML trwa długo</translation>
    </message>
    <message>
        <source>The LCP image %1 is lazy-loaded</source>
        <translation>Obraz LCP %1 jest ładowany leniwie</translation>
    </message>
    <message>
        <source>The LCP image %1 is requested late, by a style sheet or a script</source>
        <translation>Obraz LCP %1 jest pobierany późno, przez arkusz stylów lub skrypt</translation>
    </message>
    <message>
        <source>The server is slow to send the LCP image %1</source>
        <translation>Serwer zwleka z wysłaniem obrazu LCP %1</translation>
    </message>
    <message>
        <source>The LCP image %1 is a large file</source>
        <translation>Obraz LCP %1 to duży plik</translation>
    </message>
    <message>
        <source>The LCP image %1 competes with other downloads</source>
        <translation>Obraz LCP %1 konkuruje o łącze z innymi plikami</translation>
    </message>
    <message>
        <source>The script %1 blocks rendering</source>
        <translation>Skrypt %1 blokuje renderowanie</translation>
    </message>
    <message>
        <source>The style sheet %1 blocks rendering</source>
        <translation>Arkusz stylów %1 blokuje renderowanie</translation>
    </message>
    <message>
        <source>The text waits for the font %1</source>
        <translation>Tekst czeka na czcionkę %1</translation>
    </message>
    <message>
        <source>The content appears only after scripts have run</source>
        <translation>Treść pojawia się dopiero po wykonaniu skryptów</translation>
    </message>
    <message>
        <source>The image %1 has no width and height</source>
        <translation>Obraz %1 nie ma podanej szerokości i wysokości</translation>
    </message>
    <message>
        <source>The font %1 replaces one of another size</source>
        <translation>Czcionka %1 zastępuje czcionkę o innych wymiarach</translation>
    </message>
    <message>
        <source>A script inserts %1 above other content</source>
        <translation>Skrypt wstawia %1 nad inną treścią</translation>
    </message>
    <message>
        <source>The style sheet %1 arrives after the page is shown</source>
        <translation>Arkusz stylów %1 dociera po wyświetleniu strony</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dane</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Inne</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Niewielki</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Umiarkowany</translation>
    </message>
    <message>
        <source>Serious</source>
        <translation>Poważny</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Krytyczny</translation>
    </message>
    <message>
        <source>Its scripts kept the browser busy for over %1 s</source>
        <translation>Skrypty strony zajmowały przeglądarkę przez ponad %1 s</translation>
    </message>
    <message>
        <source>It crashed the browser</source>
        <translation>Strona spowodowała awarię przeglądarki</translation>
    </message>
    <message>
        <source>It redirects the browser to %1</source>
        <translation>Strona przekierowuje przeglądarkę na %1</translation>
    </message>
    <message>
        <source>The browser gets no page from it, but %1</source>
        <translation>Zamiast strony przeglądarka otrzymuje: %1</translation>
    </message>
    <message>
        <source>It showed no text and no image</source>
        <translation>Strona nie wyświetliła żadnego tekstu ani obrazu</translation>
    </message>
    <message>
        <source>It was still loading after %1 s, so the true figures may be worse</source>
        <translation>Po %1 s strona nadal się wczytywała, więc rzeczywiste wyniki mogą być gorsze</translation>
    </message>
    <message>
        <source>axe-core could not check it: %1</source>
        <translation>Narzędzie axe-core nie mogło sprawdzić strony: %1</translation>
    </message>
    <message>
        <source>axe-core did not finish within %1 s</source>
        <translation>Narzędzie axe-core nie zakończyło pracy w ciągu %1 s</translation>
    </message>
    <message>
        <source>Largest script, style sheet or font, in kB</source>
        <translation>Maks. rozmiar skryptu, arkusza stylów lub czcionki w kB</translation>
    </message>
    <message>
        <source>Heaviest page with its files, in kB</source>
        <translation>Maks. waga strony z plikami w kB</translation>
    </message>
    <message>
        <source>Accessibility test</source>
        <translation>Test dostępności</translation>
    </message>
    <message>
        <source>Automatic checks find only a part of all barriers. A page without violations can still be hard to use, so try it with a keyboard and a screen reader too.</source>
        <translation>Testy automatyczne wykrywają tylko część barier. Strona bez naruszeń nadal może być trudna w obsłudze, więc sprawdź ją też z klawiaturą i czytnikiem ekranu.</translation>
    </message>
    <message>
        <source>It fails WCAG %1, level %2. Impact according to axe-core: %3.</source>
        <translation>Narusza to WCAG %1, poziom %2. Wpływ według axe-core: %3.</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln measured pages, the element %1 has this fault (%2).</source>
        <translation>
            <numerusform>Na %Ln zmierzonej stronie element %1 ma tę usterkę (%2).</numerusform>
            <numerusform>Na %Ln zmierzonych stronach element %1 ma tę usterkę (%2).</numerusform>
            <numerusform>Na %Ln zmierzonych stronach element %1 ma tę usterkę (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Not run: no page has been checked for accessibility in this crawl. Measuring loads a few pages of each template in a browser.</source>
        <translation>Nie wykonano: w tym skanowaniu nie sprawdzono dostępności żadnej strony. Pomiar wczytuje w przeglądarce po kilka stron z każdego szablonu.</translation>
    </message>
    <message>
        <source>axe-core rule</source>
        <translation>Reguła axe-core</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Wpływ</translation>
    </message>
    <message>
        <source>WCAG level</source>
        <translation>Poziom WCAG</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>Shared element</source>
        <translation>Wspólny element</translation>
    </message>
    <message>
        <source>axe-core’s explanation</source>
        <translation>Wyjaśnienie axe-core</translation>
    </message>
    <message>
        <source>axe-core found no violation on the measured pages.</source>
        <translation>Narzędzie axe-core nie znalazło naruszeń na zmierzonych stronach.</translation>
    </message>
    <message>
        <source>axe-core left nothing undecided on the measured pages.</source>
        <translation>Narzędzie axe-core rozstrzygnęło wszystkie przypadki na zmierzonych stronach.</translation>
    </message>
    <message>
        <source>axe-core could not decide these, or they did not show on a second load. They count as no finding: a person has to look.</source>
        <translation>Tych przypadków narzędzie axe-core nie rozstrzygnęło albo nie powtórzyły się przy drugim wczytaniu. Nie liczą się jako problemy: musi je ocenić człowiek.</translation>
    </message>
    <message>
        <source>Measured pages</source>
        <translation>Zmierzone strony</translation>
    </message>
    <message>
        <source>Image map area without alt text</source>
        <translation>Obszar mapy obrazu bez tekstu alternatywnego</translation>
    </message>
    <message>
        <source>Say in alt where the area leads: &lt;area href=&quot;/north/&quot; alt=&quot;Northern shops&quot;&gt;.</source>
        <translation>Podaj w atrybucie alt, dokąd prowadzi obszar: &lt;area href=&quot;/north/&quot; alt=&quot;Northern shops&quot;&gt;.</translation>
    </message>
    <message>
        <source>ARIA attribute not supported by role</source>
        <translation>Atrybut ARIA nieobsługiwany przez rolę</translation>
    </message>
    <message>
        <source>Remove the attribute, or give the element a role that supports it.</source>
        <translation>Usuń atrybut albo nadaj elementowi rolę, która go obsługuje.</translation>
    </message>
    <message>
        <source>Braille label without spoken equivalent</source>
        <translation>Etykieta brajlowska bez odpowiednika głosowego</translation>
    </message>
    <message>
        <source>Beside aria-braillelabel give the element an accessible name, and beside aria-brailleroledescription an aria-roledescription.</source>
        <translation>Oprócz aria-braillelabel nadaj elementowi dostępną nazwę, a oprócz aria-brailleroledescription także aria-roledescription.</translation>
    </message>
    <message>
        <source>ARIA button or link without name</source>
        <translation>Przycisk lub link ARIA bez nazwy</translation>
    </message>
    <message>
        <source>Put text into the element, or give it an aria-label.</source>
        <translation>Umieść w elemencie tekst albo dodaj mu aria-label.</translation>
    </message>
    <message>
        <source>ARIA attribute used in wrong context</source>
        <translation>Atrybut ARIA w niewłaściwym kontekście</translation>
    </message>
    <message>
        <source>Remove aria-checked from a native checkbox, and keep attributes such as aria-expanded on a table row only within a treegrid.</source>
        <translation>Usuń aria-checked z natywnego pola wyboru, a atrybutów takich jak aria-expanded używaj w wierszu tabeli tylko wewnątrz treegrid.</translation>
    </message>
    <message>
        <source>Deprecated ARIA role</source>
        <translation>Przestarzała rola ARIA</translation>
    </message>
    <message>
        <source>Replace the role with a current one, or remove it.</source>
        <translation>Zastąp rolę aktualną albo ją usuń.</translation>
    </message>
    <message>
        <source>Whole page hidden from screen readers</source>
        <translation>Cała strona ukryta przed czytnikami ekranu</translation>
    </message>
    <message>
        <source>Remove aria-hidden=&quot;true&quot; from &lt;body&gt;.</source>
        <translation>Usuń aria-hidden=&quot;true&quot; z &lt;body&gt;.</translation>
    </message>
    <message>
        <source>Focusable element inside aria-hidden</source>
        <translation>Element przyjmujący fokus wewnątrz aria-hidden</translation>
    </message>
    <message>
        <source>Add the inert attribute to the hidden part, or remove aria-hidden from it.</source>
        <translation>Dodaj do ukrytej części atrybut inert albo usuń z niej aria-hidden.</translation>
    </message>
    <message>
        <source>ARIA input field without name</source>
        <translation>Pole wprowadzania ARIA bez nazwy</translation>
    </message>
    <message>
        <source>Give the element an aria-label, or point to its visible label with aria-labelledby.</source>
        <translation>Dodaj elementowi aria-label albo wskaż jego widoczną etykietę za pomocą aria-labelledby.</translation>
    </message>
    <message>
        <source>ARIA meter without name</source>
        <translation>Miernik ARIA bez nazwy</translation>
    </message>
    <message>
        <source>ARIA progress bar without name</source>
        <translation>Pasek postępu ARIA bez nazwy</translation>
    </message>
    <message>
        <source>ARIA attribute prohibited on element</source>
        <translation>Atrybut ARIA niedozwolony w elemencie</translation>
    </message>
    <message>
        <source>A plain &lt;div&gt; or &lt;span&gt; cannot take aria-label. Give it a fitting role, such as role=&quot;img&quot;, or put the text inside it.</source>
        <translation>Zwykły &lt;div&gt; lub &lt;span&gt; nie może mieć aria-label. Nadaj mu odpowiednią rolę, np. role=&quot;img&quot;, albo umieść tekst w jego wnętrzu.</translation>
    </message>
    <message>
        <source>Required ARIA attribute missing</source>
        <translation>Brak wymaganego atrybutu ARIA</translation>
    </message>
    <message>
        <source>Add the attribute that the role requires, such as aria-checked for role=&quot;checkbox&quot;, or use the native HTML element.</source>
        <translation>Dodaj atrybut wymagany przez rolę, np. aria-checked dla role=&quot;checkbox&quot;, albo użyj natywnego elementu HTML.</translation>
    </message>
    <message>
        <source>ARIA role lacks required children</source>
        <translation>Rola ARIA bez wymaganych elementów podrzędnych</translation>
    </message>
    <message>
        <source>Give the children the roles that the parent requires, such as role=&quot;tab&quot; within role=&quot;tablist&quot;. A site’s navigation needs no role=&quot;menu&quot;.</source>
        <translation>Nadaj elementom podrzędnym role, których wymaga element nadrzędny, np. role=&quot;tab&quot; wewnątrz role=&quot;tablist&quot;. Nawigacja witryny nie potrzebuje role=&quot;menu&quot;.</translation>
    </message>
    <message>
        <source>ARIA role lacks required parent</source>
        <translation>Rola ARIA bez wymaganego elementu nadrzędnego</translation>
    </message>
    <message>
        <source>Put the element into a parent with the role that it requires, such as role=&quot;tablist&quot; around role=&quot;tab&quot;.</source>
        <translation>Umieść element w elemencie nadrzędnym o wymaganej roli, np. role=&quot;tab&quot; wewnątrz role=&quot;tablist&quot;.</translation>
    </message>
    <message>
        <source>Invalid ARIA role</source>
        <translation>Nieprawidłowa rola ARIA</translation>
    </message>
    <message>
        <source>Correct the spelling of the role, or remove it.</source>
        <translation>Popraw pisownię roli albo ją usuń.</translation>
    </message>
    <message>
        <source>ARIA tab without name</source>
        <translation>Karta ARIA bez nazwy</translation>
    </message>
    <message>
        <source>ARIA checkbox or switch without name</source>
        <translation>Pole wyboru lub przełącznik ARIA bez nazwy</translation>
    </message>
    <message>
        <source>ARIA tooltip without name</source>
        <translation>Podpowiedź ARIA bez nazwy</translation>
    </message>
    <message>
        <source>Unknown ARIA attribute</source>
        <translation>Nieznany atrybut ARIA</translation>
    </message>
    <message>
        <source>Correct the spelling of the attribute, such as aria-labelledby, or remove it.</source>
        <translation>Popraw pisownię atrybutu, np. aria-labelledby, albo go usuń.</translation>
    </message>
    <message>
        <source>Invalid ARIA attribute value</source>
        <translation>Nieprawidłowa wartość atrybutu ARIA</translation>
    </message>
    <message>
        <source>Use a value that the attribute allows. One that names an id, such as aria-controls, must name an element of the page.</source>
        <translation>Użyj wartości dozwolonej dla tego atrybutu. Atrybut odwołujący się do id, np. aria-controls, musi wskazywać element istniejący na stronie.</translation>
    </message>
    <message>
        <source>Invalid autocomplete attribute</source>
        <translation>Nieprawidłowy atrybut autocomplete</translation>
    </message>
    <message>
        <source>Use one of the standard values: &lt;input type=&quot;email&quot; autocomplete=&quot;email&quot;&gt;.</source>
        <translation>Użyj jednej ze standardowych wartości: &lt;input type=&quot;email&quot; autocomplete=&quot;email&quot;&gt;.</translation>
    </message>
    <message>
        <source>Text spacing cannot be adjusted</source>
        <translation>Nie można zmienić odstępów w tekście</translation>
    </message>
    <message>
        <source>Remove !important from line-height, letter-spacing and word-spacing in the style attribute.</source>
        <translation>Usuń !important z line-height, letter-spacing i word-spacing w atrybucie style.</translation>
    </message>
    <message>
        <source>Blinking text</source>
        <translation>Migający tekst</translation>
    </message>
    <message>
        <source>Remove the &lt;blink&gt; element.</source>
        <translation>Usuń element &lt;blink&gt;.</translation>
    </message>
    <message>
        <source>Button without accessible name</source>
        <translation>Przycisk bez dostępnej nazwy</translation>
    </message>
    <message>
        <source>Put text into the button, or label one that is only an icon: &lt;button aria-label=&quot;Search&quot;&gt;.</source>
        <translation>Umieść w przycisku tekst, a jeśli jest samą ikoną, dodaj etykietę: &lt;button aria-label=&quot;Search&quot;&gt;.</translation>
    </message>
    <message>
        <source>No way to skip repeated blocks</source>
        <translation>Nie można pominąć powtarzających się bloków</translation>
    </message>
    <message>
        <source>Put the content into &lt;main&gt;, give it a heading, or begin the page with a “Skip to content” link.</source>
        <translation>Umieść treść w &lt;main&gt;, dodaj jej nagłówek albo zacznij stronę od linku „Przejdź do treści”.</translation>
    </message>
    <message>
        <source>Low text contrast</source>
        <translation>Niski kontrast tekstu</translation>
    </message>
    <message>
        <source>Darken the text or lighten its background, or the reverse, until the contrast is at least 4.5:1, or 3:1 for large text.</source>
        <translation>Przyciemnij tekst lub rozjaśnij tło (albo odwrotnie), aż kontrast wyniesie co najmniej 4,5:1, a dla dużego tekstu 3:1.</translation>
    </message>
    <message>
        <source>Invalid definition list</source>
        <translation>Nieprawidłowa lista definicji</translation>
    </message>
    <message>
        <source>Within &lt;dl&gt;, use only &lt;dt&gt; followed by &lt;dd&gt;, which may be wrapped in a &lt;div&gt;.</source>
        <translation>Wewnątrz &lt;dl&gt; używaj tylko &lt;dt&gt;, a po nich &lt;dd&gt;; można je ująć w &lt;div&gt;.</translation>
    </message>
    <message>
        <source>Definition outside its list</source>
        <translation>Definicja poza listą</translation>
    </message>
    <message>
        <source>Wrap &lt;dt&gt; and &lt;dd&gt; in a &lt;dl&gt;.</source>
        <translation>Umieść &lt;dt&gt; i &lt;dd&gt; wewnątrz &lt;dl&gt;.</translation>
    </message>
    <message>
        <source>Page without title</source>
        <translation>Strona bez tytułu</translation>
    </message>
    <message>
        <source>Add a &lt;title&gt; that says what the page is about.</source>
        <translation>Dodaj &lt;title&gt;, który mówi, o czym jest strona.</translation>
    </message>
    <message>
        <source>Duplicate id used by label or ARIA</source>
        <translation>Zduplikowany id używany przez etykietę lub ARIA</translation>
    </message>
    <message>
        <source>Give each element an id of its own, and update the for and aria-* attributes that name it.</source>
        <translation>Nadaj każdemu elementowi własny id i zaktualizuj atrybuty for oraz aria-*, które go wskazują.</translation>
    </message>
    <message>
        <source>Form field with several labels</source>
        <translation>Pole formularza z kilkoma etykietami</translation>
    </message>
    <message>
        <source>Keep one &lt;label&gt; for the field, and attach further text with aria-describedby.</source>
        <translation>Zostaw dla pola jeden &lt;label&gt;, a dodatkowy tekst dołącz za pomocą aria-describedby.</translation>
    </message>
    <message>
        <source>Frame closed to the keyboard</source>
        <translation>Ramka niedostępna z klawiatury</translation>
    </message>
    <message>
        <source>Remove tabindex=&quot;-1&quot; from a frame that holds links or controls.</source>
        <translation>Usuń tabindex=&quot;-1&quot; z ramki, która zawiera linki lub kontrolki.</translation>
    </message>
    <message>
        <source>Frame without title</source>
        <translation>Ramka bez tytułu</translation>
    </message>
    <message>
        <source>Say what the frame holds: &lt;iframe title=&quot;Map of our shops&quot;&gt;.</source>
        <translation>Podaj, co zawiera ramka: &lt;iframe title=&quot;Map of our shops&quot;&gt;.</translation>
    </message>
    <message>
        <source>Frames with the same title</source>
        <translation>Ramki o tym samym tytule</translation>
    </message>
    <message>
        <source>Give frames with different content different titles.</source>
        <translation>Ramkom o różnej treści nadaj różne tytuły.</translation>
    </message>
    <message>
        <source>Page language not set</source>
        <translation>Nie określono języka strony</translation>
    </message>
    <message>
        <source>Name the page’s language: &lt;html lang=&quot;en&quot;&gt;.</source>
        <translation>Podaj język strony: &lt;html lang=&quot;en&quot;&gt;.</translation>
    </message>
    <message>
        <source>Invalid page language</source>
        <translation>Nieprawidłowy język strony</translation>
    </message>
    <message>
        <source>Use a valid language code, such as lang=&quot;en&quot; or lang=&quot;pt-BR&quot;.</source>
        <translation>Użyj prawidłowego kodu języka, np. lang=&quot;en&quot; lub lang=&quot;pt-BR&quot;.</translation>
    </message>
    <message>
        <source>lang and xml:lang differ</source>
        <translation>lang i xml:lang się różnią</translation>
    </message>
    <message>
        <source>Give both attributes the same language, or remove xml:lang.</source>
        <translation>Podaj w obu atrybutach ten sam język albo usuń xml:lang.</translation>
    </message>
    <message>
        <source>Image without text alternative</source>
        <translation>Obraz bez alternatywy tekstowej</translation>
    </message>
    <message>
        <source>Describe the image in its alt attribute, or use alt=&quot;&quot; if it is purely decorative.</source>
        <translation>Opisz obraz w atrybucie alt albo użyj alt=&quot;&quot;, jeśli jest tylko ozdobą.</translation>
    </message>
    <message>
        <source>Input button without text</source>
        <translation>Przycisk input bez tekstu</translation>
    </message>
    <message>
        <source>Give it a value: &lt;input type=&quot;button&quot; value=&quot;Search&quot;&gt;.</source>
        <translation>Dodaj mu atrybut value: &lt;input type=&quot;button&quot; value=&quot;Search&quot;&gt;.</translation>
    </message>
    <message>
        <source>Image button without alt text</source>
        <translation>Przycisk graficzny bez tekstu alternatywnego</translation>
    </message>
    <message>
        <source>Say in alt what the button does: &lt;input type=&quot;image&quot; src=&quot;go.png&quot; alt=&quot;Search&quot;&gt;.</source>
        <translation>Podaj w atrybucie alt, co robi przycisk: &lt;input type=&quot;image&quot; src=&quot;go.png&quot; alt=&quot;Search&quot;&gt;.</translation>
    </message>
    <message>
        <source>Form field without label</source>
        <translation>Pole formularza bez etykiety</translation>
    </message>
    <message>
        <source>Give the field a label: &lt;label for=&quot;city&quot;&gt;City&lt;/label&gt; &lt;input id=&quot;city&quot;&gt;. Where there is no room for one, use aria-label.</source>
        <translation>Dodaj do pola etykietę: &lt;label for=&quot;city&quot;&gt;City&lt;/label&gt; &lt;input id=&quot;city&quot;&gt;. Jeśli nie ma na nią miejsca, użyj aria-label.</translation>
    </message>
    <message>
        <source>Accessible name lacks visible text</source>
        <translation>Dostępna nazwa nie zawiera widocznego tekstu</translation>
    </message>
    <message>
        <source>Make aria-label contain the element’s visible text, best at its start, or remove it.</source>
        <translation>Umieść w aria-label widoczny tekst elementu, najlepiej na początku, albo usuń ten atrybut.</translation>
    </message>
    <message>
        <source>Link marked by colour alone</source>
        <translation>Link wyróżniony tylko kolorem</translation>
    </message>
    <message>
        <source>Underline links within running text, or give them a contrast of 3:1 against the text around them.</source>
        <translation>Podkreśl linki w tekście ciągłym albo zapewnij im kontrast 3:1 względem otaczającego tekstu.</translation>
    </message>
    <message>
        <source>Link without accessible name</source>
        <translation>Link bez dostępnej nazwy</translation>
    </message>
    <message>
        <source>Put text into the link, give its image alt text, or label one that is only an icon: &lt;a href=&quot;/cart/&quot; aria-label=&quot;Shopping cart&quot;&gt;.</source>
        <translation>Umieść w linku tekst, dodaj jego obrazowi tekst alternatywny, a jeśli link jest samą ikoną, dodaj etykietę: &lt;a href=&quot;/cart/&quot; aria-label=&quot;Shopping cart&quot;&gt;.</translation>
    </message>
    <message>
        <source>List with children other than items</source>
        <translation>Lista z elementami innymi niż pozycje</translation>
    </message>
    <message>
        <source>Within &lt;ul&gt; and &lt;ol&gt;, wrap everything in &lt;li&gt;. A nested list belongs inside an &lt;li&gt;.</source>
        <translation>Wewnątrz &lt;ul&gt; i &lt;ol&gt; umieszczaj wszystko w &lt;li&gt;. Lista zagnieżdżona też powinna być wewnątrz &lt;li&gt;.</translation>
    </message>
    <message>
        <source>List item outside a list</source>
        <translation>Pozycja listy poza listą</translation>
    </message>
    <message>
        <source>Wrap the &lt;li&gt; in a &lt;ul&gt; or &lt;ol&gt; that has no other role.</source>
        <translation>Umieść &lt;li&gt; w elemencie &lt;ul&gt; lub &lt;ol&gt;, który nie ma innej roli.</translation>
    </message>
    <message>
        <source>Scrolling marquee text</source>
        <translation>Przewijany tekst marquee</translation>
    </message>
    <message>
        <source>Replace the &lt;marquee&gt; with text that stands still.</source>
        <translation>Zastąp &lt;marquee&gt; nieruchomym tekstem.</translation>
    </message>
    <message>
        <source>Timed page refresh</source>
        <translation>Automatyczne odświeżanie strony</translation>
    </message>
    <message>
        <source>Remove &lt;meta http-equiv=&quot;refresh&quot;&gt;. Redirect on the server, and update content without reloading the page.</source>
        <translation>Usuń &lt;meta http-equiv=&quot;refresh&quot;&gt;. Przekierowuj po stronie serwera, a treść aktualizuj bez ponownego wczytywania strony.</translation>
    </message>
    <message>
        <source>Zooming is disabled</source>
        <translation>Powiększanie jest zablokowane</translation>
    </message>
    <message>
        <source>Remove user-scalable=no, and any maximum-scale below 2, from the viewport tag.</source>
        <translation>Usuń z tagu viewport user-scalable=no oraz maximum-scale o wartości poniżej 2.</translation>
    </message>
    <message>
        <source>Control nested in another control</source>
        <translation>Kontrolka zagnieżdżona w innej kontrolce</translation>
    </message>
    <message>
        <source>Move the inner link or control out of the outer one, so that they stand side by side.</source>
        <translation>Przenieś wewnętrzny link lub kontrolkę poza element zewnętrzny, tak aby znalazły się obok siebie.</translation>
    </message>
    <message>
        <source>Sound plays automatically</source>
        <translation>Dźwięk odtwarza się automatycznie</translation>
    </message>
    <message>
        <source>Remove autoplay, or add muted or controls.</source>
        <translation>Usuń autoplay albo dodaj muted lub controls.</translation>
    </message>
    <message>
        <source>Object without text alternative</source>
        <translation>Obiekt bez alternatywy tekstowej</translation>
    </message>
    <message>
        <source>Say what it shows in an aria-label.</source>
        <translation>Opisz w aria-label, co przedstawia.</translation>
    </message>
    <message>
        <source>Image role without text alternative</source>
        <translation>Rola obrazu bez alternatywy tekstowej</translation>
    </message>
    <message>
        <source>Scrollable area closed to the keyboard</source>
        <translation>Przewijany obszar niedostępny z klawiatury</translation>
    </message>
    <message>
        <source>Add tabindex=&quot;0&quot; to the element that scrolls, such as a wide table or code sample.</source>
        <translation>Dodaj tabindex=&quot;0&quot; do przewijanego elementu, np. szerokiej tabeli lub przykładu kodu.</translation>
    </message>
    <message>
        <source>Select box without label</source>
        <translation>Lista wyboru bez etykiety</translation>
    </message>
    <message>
        <source>Server-side image map</source>
        <translation>Mapa obrazu po stronie serwera</translation>
    </message>
    <message>
        <source>Replace ismap with a &lt;map&gt; of &lt;area&gt; elements, or offer the same links as text.</source>
        <translation>Zastąp ismap elementem &lt;map&gt; z elementami &lt;area&gt; albo udostępnij te same linki jako tekst.</translation>
    </message>
    <message>
        <source>Summary element without text</source>
        <translation>Element summary bez tekstu</translation>
    </message>
    <message>
        <source>SVG image without text alternative</source>
        <translation>Obraz SVG bez alternatywy tekstowej</translation>
    </message>
    <message>
        <source>Add a &lt;title&gt; or an aria-label to the &lt;svg&gt;, or aria-hidden=&quot;true&quot; if it is purely decorative.</source>
        <translation>Dodaj do &lt;svg&gt; element &lt;title&gt; lub aria-label, a jeśli obraz jest tylko ozdobą, aria-hidden=&quot;true&quot;.</translation>
    </message>
    <message>
        <source>Touch target too small</source>
        <translation>Za mały element dotykowy</translation>
    </message>
    <message>
        <source>Make the link or button at least 24 by 24 pixels, for example with padding, or leave that much room around it.</source>
        <translation>Powiększ link lub przycisk do co najmniej 24 na 24 piksele, np. za pomocą właściwości padding, albo zostaw wokół niego tyle miejsca.</translation>
    </message>
    <message>
        <source>Table cell names wrong header</source>
        <translation>Komórka tabeli wskazuje zły nagłówek</translation>
    </message>
    <message>
        <source>Let the headers attribute name only the ids of header cells in the same table.</source>
        <translation>W atrybucie headers podawaj tylko identyfikatory komórek nagłówkowych tej samej tabeli.</translation>
    </message>
    <message>
        <source>Table header without data cells</source>
        <translation>Nagłówek tabeli bez komórek danych</translation>
    </message>
    <message>
        <source>Use &lt;th&gt; only for a cell that heads a row or a column of data.</source>
        <translation>Używaj &lt;th&gt; tylko dla komórki będącej nagłówkiem wiersza lub kolumny danych.</translation>
    </message>
    <message>
        <source>Invalid language of a passage</source>
        <translation>Nieprawidłowy język fragmentu</translation>
    </message>
    <message>
        <source>Video without captions</source>
        <translation>Film bez napisów</translation>
    </message>
    <message>
        <source>Add captions to a video that has speech: &lt;track kind=&quot;captions&quot; src=&quot;en.vtt&quot; srclang=&quot;en&quot;&gt;.</source>
        <translation>Dodaj napisy do filmu, który zawiera mowę: &lt;track kind=&quot;captions&quot; src=&quot;en.vtt&quot; srclang=&quot;en&quot;&gt;.</translation>
    </message>
    <message>
        <source>Screen readers announce it without saying what it is for, and people who use voice control cannot call it by name.</source>
        <translation>Czytniki ekranu ogłaszają element, nie mówiąc, do czego służy, a osoby korzystające ze sterowania głosem nie mogą wywołać go po nazwie.</translation>
    </message>
    <message>
        <source>Screen readers get wrong or incomplete information about what the element is and what state it is in.</source>
        <translation>Czytniki ekranu dostają błędne lub niepełne informacje o tym, czym jest element i w jakim jest stanie.</translation>
    </message>
    <message>
        <source>People who use a keyboard or a screen reader cannot reach the content, or lose their way in it.</source>
        <translation>Osoby korzystające z klawiatury lub czytnika ekranu nie mogą dotrzeć do treści albo się w niej gubią.</translation>
    </message>
    <message>
        <source>People who use a screen reader, or who rely on autofill, cannot tell what to enter.</source>
        <translation>Osoby korzystające z czytnika ekranu lub polegające na autouzupełnianiu nie wiedzą, co wpisać.</translation>
    </message>
    <message>
        <source>People with low vision or colour blindness, and anyone in bright sunlight, cannot make out the content.</source>
        <translation>Osoby słabowidzące lub z zaburzeniami widzenia barw, a w ostrym słońcu także wszyscy inni, nie mogą odczytać treści.</translation>
    </message>
    <message>
        <source>Content that moves or changes by itself is hard to use for people who read slowly or are easily distracted.</source>
        <translation>Treść, która sama się porusza lub zmienia, sprawia trudność osobom, które wolno czytają lub łatwo się rozpraszają.</translation>
    </message>
    <message>
        <source>Screen readers cannot tell how the items belong together, or how many there are.</source>
        <translation>Czytniki ekranu nie rozpoznają, jak pozycje są ze sobą powiązane ani ile ich jest.</translation>
    </message>
    <message>
        <source>Screen readers pronounce the text by the rules of the wrong language.</source>
        <translation>Czytniki ekranu wymawiają tekst według zasad niewłaściwego języka.</translation>
    </message>
    <message>
        <source>People who cannot see it get nothing in its place.</source>
        <translation>Osoby, które nie widzą tego elementu, nie dostają nic w zamian.</translation>
    </message>
    <message>
        <source>People who use voice control say the text that they see, and nothing happens.</source>
        <translation>Osoby korzystające ze sterowania głosem wypowiadają tekst, który widzą, i nic się nie dzieje.</translation>
    </message>
    <message>
        <source>The sound drowns out a screen reader, and its user cannot find the way to stop it.</source>
        <translation>Dźwięk zagłusza czytnik ekranu, a jego użytkownik nie może znaleźć sposobu, by ten dźwięk wyłączyć.</translation>
    </message>
    <message>
        <source>People with unsteady hands, and anyone on a small screen, miss it or hit its neighbour.</source>
        <translation>Osoby z drżeniem rąk, a na małym ekranie także wszyscy inni, nie trafiają w element albo trafiają w sąsiedni.</translation>
    </message>
    <message>
        <source>People who are deaf or hard of hearing miss what is said.</source>
        <translation>Osoby głuche i słabosłyszące nie wiedzą, o czym jest mowa.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Zmierzono</translation>
    </message>
    <message>
        <source>Template sampled</source>
        <translation>Zmierzono próbkę szablonu</translation>
    </message>
    <message>
        <source>Sample of its template</source>
        <translation>Próbka szablonu</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Urządzenie</translation>
    </message>
    <message>
        <source>Requests not sent</source>
        <translation>Niewysłane żądania</translation>
    </message>
    <message>
        <source>Measured at</source>
        <translation>Data pomiaru</translation>
    </message>
    <message>
        <source>Could not be measured</source>
        <translation>Nie udało się zmierzyć</translation>
    </message>
    <message>
        <source>Speed test</source>
        <translation>Test szybkości</translation>
    </message>
    <message>
        <source>Large script, style sheet or font</source>
        <translation>Duży skrypt, arkusz stylów lub czcionka</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load %1, which transfers %2 kB and is over the size limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln strona wczytuje plik %1, który wymaga przesłania %2 kB i przekracza limit rozmiaru ustawiony dla tego skanowania.</numerusform>
            <numerusform>%Ln strony wczytują plik %1, który wymaga przesłania %2 kB i przekracza limit rozmiaru ustawiony dla tego skanowania.</numerusform>
            <numerusform>%Ln stron wczytuje plik %1, który wymaga przesłania %2 kB i przekracza limit rozmiaru ustawiony dla tego skanowania.</numerusform>
        </translation>
    </message>
    <message>
        <source>On a mobile connection, each 200 kB takes about a second. A large script also keeps a phone busy while it is compiled and run.</source>
        <translation>W sieci komórkowej każde 200 kB to około sekundy. Duży skrypt dodatkowo obciąża telefon podczas kompilacji i wykonywania.</translation>
    </message>
    <message>
        <source>Minify and compress the file, remove what these pages do not use, and load the rest only where it is needed. Reduce a font to the characters of your languages, as WOFF2.</source>
        <translation>Zminifikuj i skompresuj plik, usuń to, czego te strony nie używają, a resztę wczytuj tylko tam, gdzie jest potrzebna. Czcionkę ogranicz do znaków używanych języków i zapisz jako WOFF2.</translation>
    </message>
    <message>
        <source>Heavy page</source>
        <translation>Ciężka strona</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages weigh more, with their images, scripts and style sheets, than the limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln strona waży wraz z obrazami, skryptami i arkuszami stylów więcej, niż wynosi limit ustawiony dla tego skanowania.</numerusform>
            <numerusform>%Ln strony ważą wraz z obrazami, skryptami i arkuszami stylów więcej, niż wynosi limit ustawiony dla tego skanowania.</numerusform>
            <numerusform>%Ln stron waży wraz z obrazami, skryptami i arkuszami stylów więcej, niż wynosi limit ustawiony dla tego skanowania.</numerusform>
        </translation>
    </message>
    <message>
        <source>A heavy page loads slowly on a phone and uses up mobile data. Lazy-loaded images count too, since a visitor who scrolls gets them all.</source>
        <translation>Ciężka strona wolno wczytuje się na telefonie i zużywa pakiet danych. Obrazy ładowane leniwie też się liczą, bo użytkownik, który przewija stronę, pobiera je wszystkie.</translation>
    </message>
    <message>
        <source>Find out whether images, scripts or style sheets weigh most, and begin with the largest files. Show fewer items on a long list, or use smaller thumbnails.</source>
        <translation>Sprawdź, czy najwięcej ważą obrazy, skrypty, czy arkusze stylów, i zacznij od największych plików. Na długiej liście pokazuj mniej pozycji albo użyj mniejszych miniatur.</translation>
    </message>
    <message>
        <source>%1 kB; the limit is %2 kB</source>
        <translation>%1 kB; limit to %2 kB</translation>
    </message>
    <message>
        <source>Render-blocking script</source>
        <translation>Skrypt blokujący renderowanie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages show nothing until the script %1 has been loaded and run.</source>
        <translation>
            <numerusform>%Ln strona niczego nie wyświetla, dopóki skrypt %1 nie zostanie wczytany i wykonany.</numerusform>
            <numerusform>%Ln strony niczego nie wyświetlają, dopóki skrypt %1 nie zostanie wczytany i wykonany.</numerusform>
            <numerusform>%Ln stron niczego nie wyświetla, dopóki skrypt %1 nie zostanie wczytany i wykonany.</numerusform>
        </translation>
    </message>
    <message>
        <source>A script in the head without defer or async stops the browser, so the page stays blank for longer. That delays First Contentful Paint (FCP) and Largest Contentful Paint (LCP).</source>
        <translation>Skrypt w sekcji head bez defer lub async wstrzymuje przeglądarkę, więc strona dłużej pozostaje pusta. Opóźnia to First Contentful Paint (FCP) i Largest Contentful Paint (LCP).</translation>
    </message>
    <message>
        <source>Add defer, which keeps the order of the scripts: &lt;script src=&quot;app.js&quot; defer&gt;&lt;/script&gt;. Check that no inline script relies on it earlier. A script that must run first is better written into the page.</source>
        <translation>Dodaj atrybut defer, który zachowuje kolejność skryptów: &lt;script src=&quot;app.js&quot; defer&gt;&lt;/script&gt;. Sprawdź, czy żaden skrypt osadzony w stronie nie potrzebuje tego pliku wcześniej. Skrypt, który musi wykonać się pierwszy, lepiej umieścić wprost w kodzie strony.</translation>
    </message>
    <message>
        <source>Caching turned off for static file</source>
        <translation>Plik statyczny z wyłączoną pamięcią podręczną</translation>
    </message>
    <message numerus="yes">
        <source>%Ln static files are served with Cache-Control: no-store.</source>
        <translation>
            <numerusform>%Ln plik statyczny jest wysyłany z nagłówkiem Cache-Control: no-store.</numerusform>
            <numerusform>%Ln pliki statyczne są wysyłane z nagłówkiem Cache-Control: no-store.</numerusform>
            <numerusform>%Ln plików statycznych jest wysyłanych z nagłówkiem Cache-Control: no-store.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers download these files again for every page that a visitor opens. Often a header that was meant for private pages is sent for the whole site.</source>
        <translation>Przeglądarki pobierają te pliki od nowa przy każdej stronie, którą otwiera użytkownik. Często nagłówek przeznaczony dla stron prywatnych jest wysyłany w całej witrynie.</translation>
    </message>
    <message>
        <source>Keep no-store for pages and files with personal data. For public images, scripts and style sheets, send a lifetime, such as Cache-Control: max-age=3600.</source>
        <translation>Zostaw no-store dla stron i plików z danymi osobowymi. Dla publicznych obrazów, skryptów i arkuszy stylów podaj czas ważności, np. Cache-Control: max-age=3600.</translation>
    </message>
    <message>
        <source>This computer was too busy for the times to be trusted</source>
        <translation>Ten komputer był zbyt obciążony, by czasy były wiarygodne</translation>
    </message>
    <message>
        <source>LCP element</source>
        <translation>Element LCP</translation>
    </message>
    <message>
        <source>Why LCP is slow</source>
        <translation>Powód wolnego LCP</translation>
    </message>
    <message>
        <source>What moved</source>
        <translation>Co się przesunęło</translation>
    </message>
    <message>
        <source>Why it moved</source>
        <translation>Powód przesunięcia</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Żądania</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Wczytania</translation>
    </message>
    <message>
        <source>Computer was busy</source>
        <translation>Komputer był obciążony</translation>
    </message>
    <message>
        <source>Slow LCP</source>
        <translation>Wolny LCP</translation>
    </message>
    <message>
        <source>Layout shift</source>
        <translation>Przesunięcie układu</translation>
    </message>
    <message>
        <source>High TBT</source>
        <translation>Wysoki TBT</translation>
    </message>
    <message>
        <source>These are lab figures, from an emulated device and connection with an empty cache. Real visitors’ figures differ.</source>
        <translation>To wyniki laboratoryjne, z emulowanego urządzenia i łącza, przy pustej pamięci podręcznej. Wyniki rzeczywistych użytkowników są inne.</translation>
    </message>
    <message>
        <source>Start (ms)</source>
        <translation>Początek (ms)</translation>
    </message>
    <message>
        <source>First byte (ms)</source>
        <translation>Pierwszy bajt (ms)</translation>
    </message>
    <message>
        <source>End (ms)</source>
        <translation>Koniec (ms)</translation>
    </message>
    <message>
        <source>Render-blocking</source>
        <translation>Blokuje renderowanie</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Nie wysłano</translation>
    </message>
    <message>
        <source>The element %1 moves</source>
        <translation>Element %1 się przesuwa</translation>
    </message>
    <message>
        <source>LCP %1 s</source>
        <translation>LCP %1 s</translation>
    </message>
    <message>
        <source>Slow Largest Contentful Paint</source>
        <translation>Wolny Largest Contentful Paint</translation>
    </message>
    <message numerus="yes">
        <source>%Ln measured pages took more than 2.5 s to show their largest image or text.</source>
        <translation>
            <numerusform>%Ln zmierzona strona potrzebowała ponad 2,5 s na wyświetlenie największego obrazu lub tekstu.</numerusform>
            <numerusform>%Ln zmierzone strony potrzebowały ponad 2,5 s na wyświetlenie największego obrazu lub tekstu.</numerusform>
            <numerusform>%Ln zmierzonych stron potrzebowało ponad 2,5 s na wyświetlenie największego obrazu lub tekstu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Largest Contentful Paint (LCP) is how long visitors wait for the main content. It is one of the Core Web Vitals, which Google uses in ranking. This is a lab figure from an emulated device, so real visitors’ times differ.</source>
        <translation>Largest Contentful Paint (LCP) to czas, przez który użytkownicy czekają na główną treść. Jest jednym ze wskaźników Core Web Vitals, które Google uwzględnia przy ustalaniu pozycji. To wynik laboratoryjny z emulowanego urządzenia, więc czasy rzeczywistych użytkowników są inne.</translation>
    </message>
    <message>
        <source>Keep the main image small, name it in the HTML and load it first: &lt;img src=&quot;hero.webp&quot; fetchpriority=&quot;high&quot;&gt;, without loading=&quot;lazy&quot;. Defer scripts, trim the style sheets in the head, and cache slow pages on the server.</source>
        <translation>Zadbaj, by główny obraz był lekki, podaj go w kodzie HTML i wczytuj jako pierwszy: &lt;img src=&quot;hero.webp&quot; fetchpriority=&quot;high&quot;&gt;, bez loading=&quot;lazy&quot;. Odrocz skrypty, odchudź arkusze stylów w sekcji head i buforuj wolne strony na serwerze.</translation>
    </message>
    <message>
        <source>High Cumulative Layout Shift</source>
        <translation>Wysoki Cumulative Layout Shift</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln measured pages the content jumps while loading, with a Cumulative Layout Shift over 0.1.</source>
        <translation>
            <numerusform>Na %Ln zmierzonej stronie treść skacze podczas wczytywania, a Cumulative Layout Shift przekracza 0,1.</numerusform>
            <numerusform>Na %Ln zmierzonych stronach treść skacze podczas wczytywania, a Cumulative Layout Shift przekracza 0,1.</numerusform>
            <numerusform>Na %Ln zmierzonych stronach treść skacze podczas wczytywania, a Cumulative Layout Shift przekracza 0,1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors lose their place or tap the wrong thing. Cumulative Layout Shift (CLS) is one of the Core Web Vitals, which Google uses in ranking. This is a lab figure, taken without scrolling.</source>
        <translation>Użytkownicy gubią się w treści albo dotykają nie tego, co chcieli. Cumulative Layout Shift (CLS) jest jednym ze wskaźników Core Web Vitals, które Google uwzględnia przy ustalaniu pozycji. To wynik laboratoryjny, zmierzony bez przewijania.</translation>
    </message>
    <message>
        <source>Give images and frames a width and a height, reserve room for banners and ads with min-height or lay them over the page, and preload web fonts or use font-display: optional.</source>
        <translation>Podaj szerokość i wysokość obrazów i ramek, zarezerwuj miejsce na banery i reklamy za pomocą min-height albo nakładaj je na stronę, a czcionki internetowe wczytuj z wyprzedzeniem (preload) lub użyj font-display: optional.</translation>
    </message>
    <message>
        <source>High Total Blocking Time</source>
        <translation>Wysoki Total Blocking Time</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln measured pages, long tasks blocked the browser for more than 600 ms in all.</source>
        <translation>
            <numerusform>Na %Ln zmierzonej stronie długie zadania blokowały przeglądarkę łącznie przez ponad 600 ms.</numerusform>
            <numerusform>Na %Ln zmierzonych stronach długie zadania blokowały przeglądarkę łącznie przez ponad 600 ms.</numerusform>
            <numerusform>Na %Ln zmierzonych stronach długie zadania blokowały przeglądarkę łącznie przez ponad 600 ms.</numerusform>
        </translation>
    </message>
    <message>
        <source>While a long task runs, the page does not react to taps or typing. Total Blocking Time (TBT) is the lab’s stand-in for Interaction to Next Paint (INP). It depends on the speed of the computer that measures.</source>
        <translation>Gdy trwa długie zadanie, strona nie reaguje na dotyk ani pisanie. Total Blocking Time (TBT) to laboratoryjny zamiennik wskaźnika Interaction to Next Paint (INP). Zależy od szybkości komputera, który wykonuje pomiar.</translation>
    </message>
    <message>
        <source>Remove scripts that the page does not need, load widgets only when they are used, and split long work into smaller tasks. A page with a great many elements is slow to lay out, too.</source>
        <translation>Usuń skrypty, których strona nie potrzebuje, wczytuj widżety dopiero wtedy, gdy są używane, i dziel długie zadania na mniejsze. Przy bardzo dużej liczbie elementów długo trwa też obliczanie układu strony.</translation>
    </message>
    <message>
        <source>TBT %1 ms</source>
        <translation>TBT %1 ms</translation>
    </message>
    <message>
        <source>Weight (bytes)</source>
        <translation>Waga (bajty)</translation>
    </message>
    <message>
        <source>Render-blocking files</source>
        <translation>Pliki blokujące renderowanie</translation>
    </message>
    <message>
        <source>Third-party hosts</source>
        <translation>Hosty zewnętrzne</translation>
    </message>
    <message>
        <source>Page weight</source>
        <translation>Waga stron</translation>
    </message>
    <message>
        <source>The crawl has no pages whose files are known.</source>
        <translation>W tym skanowaniu nie ma stron, których pliki są znane.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skrypty</translation>
    </message>
    <message>
        <source>Style sheets</source>
        <translation>Arkusze stylów</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Pliki</translation>
    </message>
    <message>
        <source>Files of unknown size</source>
        <translation>Pliki o nieznanym rozmiarze</translation>
    </message>
    <message>
        <source>With files of unknown size</source>
        <translation>Z plikami o nieznanym rozmiarze</translation>
    </message>
    <message>
        <source>The weight is what is transferred for the HTML and for the images, scripts and style sheets that it names. Fonts, media and what scripts load come on top.</source>
        <translation>Waga to ilość przesłanych danych: kod HTML oraz podane w nim obrazy, skrypty i arkusze stylów. Do tego dochodzą czcionki, multimedia i to, co wczytują skrypty.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Zasoby</translation>
    </message>
    <message>
        <source>No page loads a file.</source>
        <translation>Żadna strona nie wczytuje plików.</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Kompresja</translation>
    </message>
    <message>
        <source>Pages that wait for it</source>
        <translation>Czekające strony</translation>
    </message>
    <message>
        <source>Third party</source>
        <translation>Z innej domeny</translation>
    </message>
    <message>
        <source>Not compressed</source>
        <translation>Bez kompresji</translation>
    </message>
    <message>
        <source>No caching headers</source>
        <translation>Bez nagłówków pamięci podręcznej</translation>
    </message>
    <message>
        <source>Caching turned off</source>
        <translation>Pamięć podręczna wyłączona</translation>
    </message>
    <message>
        <source>Third parties</source>
        <translation>Usługi zewnętrzne</translation>
    </message>
    <message>
        <source>No page names a file on another domain.</source>
        <translation>Żadna strona nie odwołuje się do pliku w innej domenie.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>These are the hosts that the pages’ HTML and style sheets name. Their scripts often load more.</source>
        <translation>To hosty podane w kodzie HTML i arkuszach stylów stron. Ich skrypty często wczytują pliki z kolejnych.</translation>
    </message>
    <message>
        <source>Cause %1 was found in a browser, so fetching its pages proves nothing. Measure them again instead.</source>
        <translation>Przyczynę %1 wykryto w przeglądarce, więc samo pobranie jej stron niczego nie dowodzi. Zamiast tego zmierz je ponownie.</translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation>Logowanie</translation>
    </message>
    <message>
        <source>Measuring page %1 of %2, %3 left</source>
        <translation>Pomiar strony %1 z %2, jeszcze %3</translation>
    </message>
    <message>
        <source>Measuring was cancelled. Pages measured: %1 of %2.</source>
        <translation>Pomiar został anulowany. Zmierzone strony: %1 z %2.</translation>
    </message>
    <message>
        <source>Pages measured: %1 of %2.</source>
        <translation>Zmierzone strony: %1 z %2.</translation>
    </message>
    <message numerus="yes">
        <source>This computer was too busy for the times of %Ln page(s) to be trusted. Close other programs and measure again.</source>
        <translation>
            <numerusform>Ten komputer był zbyt obciążony, by czasy %Ln strony były wiarygodne. Zamknij inne programy i zmierz ponownie.</numerusform>
            <numerusform>Ten komputer był zbyt obciążony, by czasy %Ln stron były wiarygodne. Zamknij inne programy i zmierz ponownie.</numerusform>
            <numerusform>Ten komputer był zbyt obciążony, by czasy %Ln stron były wiarygodne. Zamknij inne programy i zmierz ponownie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln page(s), some requests were not sent, such as those to trackers, to other sites or for videos. Visitors may get a slower page.</source>
        <translation>
            <numerusform>Na %Ln stronie nie wysłano części żądań, np. do narzędzi śledzących, do innych witryn lub o filmy. U użytkowników strona może działać wolniej.</numerusform>
            <numerusform>Na %Ln stronach nie wysłano części żądań, np. do narzędzi śledzących, do innych witryn lub o filmy. U użytkowników strona może działać wolniej.</numerusform>
            <numerusform>Na %Ln stronach nie wysłano części żądań, np. do narzędzi śledzących, do innych witryn lub o filmy. U użytkowników strona może działać wolniej.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no HTML page of the site to measure.</source>
        <translation>Witryna nie ma strony HTML, którą można zmierzyć.</translation>
    </message>
    <message>
        <source>Crawl %1 was imported from a file, so its pages cannot be measured. Crawl the site first.</source>
        <translation>Skanowanie %1 zaimportowano z pliku, więc nie można zmierzyć jego stron. Najpierw przeskanuj witrynę.</translation>
    </message>
    <message>
        <source>Crawl %1 has not finished, so its pages cannot be measured yet.</source>
        <translation>Skanowanie %1 nie jest ukończone, więc nie można jeszcze zmierzyć jego stron.</translation>
    </message>
    <message>
        <source>Crawl %1 is an earlier one. Only the latest audit can be measured.</source>
        <translation>Skanowanie %1 nie jest najnowsze. Zmierzyć można tylko ostatni audyt.</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>niecała minuta</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>ok. %Ln minuty</numerusform>
            <numerusform>ok. %Ln minut</numerusform>
            <numerusform>ok. %Ln minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln hour(s)</source>
        <translation>
            <numerusform>ok. %Ln godziny</numerusform>
            <numerusform>ok. %Ln godzin</numerusform>
            <numerusform>ok. %Ln godzin</numerusform>
        </translation>
    </message>
    <message>
        <source>Crawl %1 got no HTML page from %2, and only its pages can be measured. If the page is new, crawl again first.</source>
        <translation>Skanowanie %1 nie pobrało strony HTML spod adresu %2, a mierzyć można tylko strony z tego skanowania. Jeśli strona jest nowa, najpierw skanuj ponownie.</translation>
    </message>
    <message>
        <source>No page was measured. %1</source>
        <translation>Nie zmierzono żadnej strony. %1</translation>
    </message>
    <message>
        <source>After each crawl, a sample of each template is measured in a browser.</source>
        <translation>Po każdym skanowaniu próbka każdego szablonu jest mierzona w przeglądarce.</translation>
    </message>
    <message>
        <source>Measure again…</source>
        <translation>Zmierz ponownie…</translation>
    </message>
    <message>
        <source>Load just these pages in the browser again</source>
        <translation>Wczytaj ponownie w przeglądarce tylko te strony</translation>
    </message>
    <message>
        <source>Speed: Core Web Vitals, with a screenshot and a waterfall</source>
        <translation>Szybkość: Core Web Vitals, ze zrzutem ekranu i wykresem kaskadowym</translation>
    </message>
    <message>
        <source>Accessibility: WCAG 2.2, levels A and AA</source>
        <translation>Dostępność: WCAG 2.2, poziomy A i AA</translation>
    </message>
    <message>
        <source>Measure speed and accessibility</source>
        <translation>Pomiar szybkości i dostępności</translation>
    </message>
    <message>
        <source>Phone on a slow mobile connection</source>
        <translation>Telefon w wolnej sieci komórkowej</translation>
    </message>
    <message>
        <source>Desktop on a cable connection</source>
        <translation>Komputer z łączem kablowym</translation>
    </message>
    <message>
        <source>Pages of each template</source>
        <translation>Strony z każdego szablonu</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Zmierz</translation>
    </message>
    <message>
        <source>Sitewalk loads the home page and the most important pages of each template in a browser on this computer.</source>
        <translation>Sitewalk wczytuje stronę główną i najważniejsze strony każdego szablonu w przeglądarce na tym komputerze.</translation>
    </message>
    <message>
        <source>Sitewalk loads the chosen pages in a browser on this computer.</source>
        <translation>Sitewalk wczytuje wybrane strony w przeglądarce na tym komputerze.</translation>
    </message>
    <message>
        <source>Other busy programs distort the timings.</source>
        <translation>Inne programy obciążające komputer zafałszują czasy.</translation>
    </message>
    <message>
        <source>Choose speed, accessibility or both.</source>
        <translation>Wybierz szybkość, dostępność lub jedno i drugie.</translation>
    </message>
    <message>
        <source>The figures of the pages that were measured in a browser, if any were</source>
        <translation>Wyniki stron zmierzonych w przeglądarce, jeśli takie są</translation>
    </message>
    <message>
        <source>Measure speed and accessibility after each crawl</source>
        <translation>Mierz szybkość i dostępność po każdym skanowaniu</translation>
    </message>
    <message>
        <source>Show it larger</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>The largest element is %1.</source>
        <translation>Największy element to %1.</translation>
    </message>
    <message>
        <source>Lab figures</source>
        <translation>Wyniki laboratoryjne</translation>
    </message>
    <message numerus="yes">
        <source>Median of %Ln load(s)</source>
        <translation>
            <numerusform>Mediana z %Ln wczytania</numerusform>
            <numerusform>Mediana z %Ln wczytań</numerusform>
            <numerusform>Mediana z %Ln wczytań</numerusform>
        </translation>
    </message>
    <message>
        <source>Measure this page…</source>
        <translation>Zmierz tę stronę…</translation>
    </message>
    <message>
        <source>Not run: this URL has not been measured in this crawl.</source>
        <translation>Nie wykonano: tego adresu URL nie zmierzono w tym skanowaniu.</translation>
    </message>
    <message>
        <source>axe-core found no violation on this page.</source>
        <translation>Narzędzie axe-core nie znalazło naruszeń na tej stronie.</translation>
    </message>
    <message>
        <source>&amp;Measure these pages…</source>
        <translation>Z&amp;mierz te strony…</translation>
    </message>
    <message>
        <source>At most %1 rows can be measured at once.</source>
        <translation>Maksymalna liczba wierszy w jednym pomiarze: %1.</translation>
    </message>
    <message>
        <source>Page experience</source>
        <translation>Jakość strony</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Od %1 do %2</translation>
    </message>
    <message>
        <source>From %1, unfinished</source>
        <translation>Od %1, nie ukończono</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>A thin bar is the wait and a thick one the download. Orange blocks rendering, and red has failed. The grey line is FCP and the green one LCP.</source>
        <translation>Cienki pasek to oczekiwanie, a gruby to pobieranie. Pomarańczowy oznacza blokowanie renderowania, a czerwony niepowodzenie. Szara linia to FCP, a zielona to LCP.</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>Measure speed and accessibilit&amp;y…</source>
        <translation>Zmierz szybkość i &amp;dostępność…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Zmierz…</translation>
    </message>
    <message>
        <source>Starting the browser</source>
        <translation>Uruchamianie przeglądarki</translation>
    </message>
    <message>
        <source>Chromium, Chrome or Edge is needed to render, measure or sign in, and none was found. Install one (on Debian: sudo apt install chromium), or name it in the setting “browser”.</source>
        <translation>Renderowanie, pomiar i logowanie wymagają Chromium, Chrome lub Edge, a żadnej z tych przeglądarek nie znaleziono. Zainstaluj jedną z nich (w Debianie: sudo apt install chromium) albo wskaż ją w ustawieniu „browser”.</translation>
    </message>
    <message>
        <source>The two crawls were not measured alike, so these figures leave out what only a browser found.</source>
        <translation>Obu skanowań nie zmierzono tak samo, więc te liczby pomijają to, co wykryła tylko przeglądarka.</translation>
    </message>
    <message>
        <source>The element %1 appears or grows after the page is shown</source>
        <translation>Element %1 pojawia się lub rośnie po wyświetleniu strony</translation>
    </message>
    <message>
        <source>axe-core says: “%1”.</source>
        <translation>axe-core podaje: „%1”.</translation>
    </message>
    <message>
        <source>Not run: no page has been measured for speed in this crawl. Measuring loads a few pages of each template in a browser.</source>
        <translation>Nie wykonano: w tym skanowaniu nie zmierzono szybkości żadnej strony. Pomiar wczytuje w przeglądarce po kilka stron z każdego szablonu.</translation>
    </message>
    <message>
        <source>Cache the finished page on the server or in a CDN, or find the queries and plugins that hold it up.</source>
        <translation>Buforuj gotową stronę na serwerze lub w CDN albo znajdź zapytania i wtyczki, które ją opóźniają.</translation>
    </message>
    <message>
        <source>Compress the HTML, and move large inline scripts, styles and images into files of their own.</source>
        <translation>Kompresuj HTML, a duże osadzone skrypty, style i obrazy przenieś do osobnych plików.</translation>
    </message>
    <message>
        <source>Take lazy loading off this image, name it in src, and give it fetchpriority=&quot;high&quot;.</source>
        <translation>Wyłącz leniwe ładowanie tego obrazu, podaj go w src i dodaj mu fetchpriority=&quot;high&quot;.</translation>
    </message>
    <message>
        <source>Name the image in an &lt;img&gt; of the HTML, or preload it: &lt;link rel=&quot;preload&quot; as=&quot;image&quot; href=&quot;hero.webp&quot;&gt;.</source>
        <translation>Podaj obraz w &lt;img&gt; w kodzie HTML albo wczytaj go z wyprzedzeniem: &lt;link rel=&quot;preload&quot; as=&quot;image&quot; href=&quot;hero.webp&quot;&gt;.</translation>
    </message>
    <message>
        <source>Serve the image as a stored file or from a cache, rather than making it for each request.</source>
        <translation>Wysyłaj obraz jako zapisany plik lub z pamięci podręcznej, zamiast tworzyć go przy każdym żądaniu.</translation>
    </message>
    <message>
        <source>Save the image as WebP or AVIF, and offer phones a smaller one with srcset.</source>
        <translation>Zapisz obraz jako WebP lub AVIF, a telefonom podaj mniejszy za pomocą srcset.</translation>
    </message>
    <message>
        <source>Give this image fetchpriority=&quot;high&quot;, and those below the first screen loading=&quot;lazy&quot;.</source>
        <translation>Dodaj temu obrazowi fetchpriority=&quot;high&quot;, a obrazom poniżej pierwszego ekranu loading=&quot;lazy&quot;.</translation>
    </message>
    <message>
        <source>Give the script defer or async, or remove it from pages that do not need it.</source>
        <translation>Dodaj skryptowi defer lub async albo usuń go ze stron, które go nie potrzebują.</translation>
    </message>
    <message>
        <source>Compress the style sheet, remove unused rules and @import from it, and merge it with the others.</source>
        <translation>Kompresuj arkusz stylów, usuń z niego nieużywane reguły i @import oraz połącz go z pozostałymi.</translation>
    </message>
    <message>
        <source>Preload the font, and give it font-display: optional.</source>
        <translation>Wczytaj czcionkę z wyprzedzeniem (preload) i ustaw jej font-display: optional.</translation>
    </message>
    <message>
        <source>Send the content of the first screen in the HTML, and do not hide it until scripts have run.</source>
        <translation>Treść pierwszego ekranu wysyłaj w kodzie HTML i nie ukrywaj jej do czasu wykonania skryptów.</translation>
    </message>
    <message>
        <source>Give the image the attributes width and height, so that the browser keeps room for it.</source>
        <translation>Dodaj obrazowi atrybuty width i height, aby przeglądarka zarezerwowała na niego miejsce.</translation>
    </message>
    <message>
        <source>Reserve its room with min-height, or lay it over the page with position: fixed.</source>
        <translation>Zarezerwuj miejsce na ten element za pomocą min-height albo nałóż go na stronę za pomocą position: fixed.</translation>
    </message>
    <message>
        <source>Load the rules that lay out the first screen with an ordinary &lt;link&gt; in the head.</source>
        <translation>Reguły układu pierwszego ekranu wczytuj zwykłym &lt;link&gt; w sekcji head.</translation>
    </message>
    <message numerus="yes">
        <source>This replaces the results that %Ln page(s) got on the other device.</source>
        <translation>
            <numerusform>Zastąpi to wyniki %Ln strony z drugiego urządzenia.</numerusform>
            <numerusform>Zastąpi to wyniki %Ln stron z drugiego urządzenia.</numerusform>
            <numerusform>Zastąpi to wyniki %Ln stron z drugiego urządzenia.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier findings on them: gone %1, remaining %2.</source>
        <translation>Wcześniejsze problemy na nich – usunięte: %1, pozostałe: %2.</translation>
    </message>
    <message>
        <source>Pages are being measured. Cancel that, or wait until it has ended.</source>
        <translation>Trwa pomiar stron. Anuluj go lub poczekaj na jego koniec.</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Pokaż wyniki</translation>
    </message>
    <message>
        <source>--wish takes cite-only, allow-both or refuse-both, not “%1”.</source>
        <translation>--wish przyjmuje cite-only, allow-both albo refuse-both, a nie „%1”.</translation>
    </message>
    <message>
        <source>Print the robots.txt of --file or --project with a wish about AI assistants written into it: cite-only, allow-both or refuse-both. With --what-if, list what that would change instead.</source>
        <translation>Wypisz robots.txt z --file lub --project z wpisaną preferencją dotyczącą asystentów AI: cite-only, allow-both albo refuse-both. Z --what-if wyświetl zamiast tego, co by to zmieniło.</translation>
    </message>
    <message>
        <source>With --what-if: list what the file would change for AI assistants.</source>
        <translation>Z --what-if: wyświetl, co plik zmieniłby dla asystentów AI.</translation>
    </message>
    <message>
        <source>With --wish or --assistants: go by the assistants’ rules of that day. By default today.</source>
        <translation>Z --wish lub --assistants: stosuj reguły asystentów z tego dnia. Domyślnie z dzisiaj.</translation>
    </message>
    <message>
        <source>Give --wish with --file, --project or --what-if, or --assistants with --file and --what-if, as in: sitewalk-cli robots --wish cite-only --project example.sitewalk</source>
        <translation>Podaj --wish z --file, --project lub --what-if albo --assistants z --file i --what-if, np.: sitewalk-cli robots --wish cite-only --project example.sitewalk</translation>
    </message>
    <message>
        <source>--on takes a day such as 2027-02-01, not “%1”.</source>
        <translation>--on przyjmuje datę, np. 2027-02-01, a nie „%1”.</translation>
    </message>
    <message>
        <source>Instead, ask this project’s site for its home page and one more, or the URLs given, under the name of each AI bot that robots.txt allows, and list the replies.</source>
        <translation>Zamiast tego zażądaj od witryny projektu strony głównej i jeszcze jednej (lub podanych adresów URL) pod nazwą każdego bota AI dozwolonego w robots.txt i wyświetl odpowiedzi.</translation>
    </message>
    <message>
        <source>List the bots that a crawl or a test can be, or test a server with AI bots’ names.</source>
        <translation>Wyświetl boty, jako które można skanować lub testować, albo przetestuj serwer nazwami botów AI.</translation>
    </message>
    <message>
        <source>Redirect rules: .htaccess, nginx, Netlify&apos;s _redirects, or a map.</source>
        <translation>Reguły przekierowań: .htaccess, nginx, _redirects z Netlify lub mapa.</translation>
    </message>
    <message>
        <source>Pages that would be removed: a URL, a path such as /old/*, or a condition such as &apos;words &lt;= 50&apos;. May be repeated.</source>
        <translation>Strony do usunięcia: adres URL, ścieżka, np. /old/*, lub warunek, np. &apos;words &lt;= 50&apos;. Można powtarzać.</translation>
    </message>
    <message>
        <source>Pages that would get noindex, named in the same way. May be repeated.</source>
        <translation>Strony, które dostałyby noindex, podane w ten sam sposób. Można powtarzać.</translation>
    </message>
    <message>
        <source>The new robots.txt.</source>
        <translation>Nowy plik robots.txt.</translation>
    </message>
    <message>
        <source>Say which column of a map is which, as in old=2 or new=Target. May be repeated.</source>
        <translation>Wskaż, która kolumna mapy jest która, np. old=2 lub new=Target. Można powtarzać.</translation>
    </message>
    <message>
        <source>List the problems of the rules instead.</source>
        <translation>Zamiast tego wyświetl problemy w regułach.</translation>
    </message>
    <message>
        <source>Follow one URL or path hop by hop instead.</source>
        <translation>Zamiast tego prześledź jeden adres URL lub ścieżkę skok po skoku.</translation>
    </message>
    <message>
        <source>After the release: fetch these URLs as a new list crawl, and compare them with the rehearsal.</source>
        <translation>Po wdrożeniu: pobierz te adresy URL jako nowe skanowanie listy i porównaj je z symulacją.</translation>
    </message>
    <message>
        <source>After the release: compare the rehearsal with this later crawl.</source>
        <translation>Po wdrożeniu: porównaj symulację z tym późniejszym skanowaniem.</translation>
    </message>
    <message>
        <source>%1 is saved as UTF-16, which crawlers cannot read. Save it as UTF-8.</source>
        <translation>Plik %1 jest zapisany w UTF-16, którego roboty nie odczytują. Zapisz go w UTF-8.</translation>
    </message>
    <message>
        <source>URLs affected: %1.</source>
        <translation>Adresy URL, których to dotyczy: %1.</translation>
    </message>
    <message>
        <source>Further problems: %1. --problems lists them all.</source>
        <translation>Pozostałe problemy: %1. --problems wyświetla wszystkie.</translation>
    </message>
    <message>
        <source>The check is stored as crawl %1, a list. To go on with the audit, give other commands --crawl %2.</source>
        <translation>Sprawdzenie zapisano jako skanowanie %1 (listę). Aby kontynuować audyt, podawaj innym poleceniom --crawl %2.</translation>
    </message>
    <message>
        <source>The change affects no URL of crawl %1, so there is nothing to check. If it was live then already, name the crawl before it with --crawl.</source>
        <translation>Zmiana nie wpływa na skanowanie %1, więc nie ma czego sprawdzać. Jeśli była już wtedy wdrożona, wskaż wcześniejsze skanowanie opcją --crawl.</translation>
    </message>
    <message>
        <source>Crawl %1 is not later than the rehearsed one. Name the crawl from before the release with --crawl.</source>
        <translation>Skanowanie %1 nie jest późniejsze niż to użyte w symulacji. Wskaż skanowanie sprzed wdrożenia opcją --crawl.</translation>
    </message>
    <message>
        <source>Name a project and a change, as in: sitewalk-cli rehearse example.sitewalk --redirects .htaccess</source>
        <translation>Podaj projekt i zmianę, np.: sitewalk-cli rehearse example.sitewalk --redirects .htaccess</translation>
    </message>
    <message>
        <source>Give only one of --problems, --trace, --check-live and --against.</source>
        <translation>Podaj tylko jedną z opcji --problems, --trace, --check-live i --against.</translation>
    </message>
    <message>
        <source>--%1 takes a URL, a path or a condition.</source>
        <translation>--%1 przyjmuje adres URL, ścieżkę lub warunek.</translation>
    </message>
    <message>
        <source>Give one file of redirect rules. If the server reads several, put them into one, in its order.</source>
        <translation>Podaj jeden plik z regułami przekierowań. Jeśli serwer czyta kilka, połącz je w jeden w kolejności, w jakiej je czyta.</translation>
    </message>
    <message>
        <source>Try redirects, removals, noindex or a robots.txt on a stored crawl.</source>
        <translation>Symuluj przekierowania, usunięcia, noindex lub robots.txt na zapisanym skanowaniu.</translation>
    </message>
    <message>
        <source>Testing the server</source>
        <translation>Testowanie serwera</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Odpowiedzi</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Trenowanie</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>Ograniczony</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Zabroniony</translation>
    </message>
    <message>
        <source>The page says %1, which limits this use.</source>
        <translation>Strona ma dyrektywę %1, która ogranicza to użycie.</translation>
    </message>
    <message>
        <source>The page says %1, which leaves this use open to this assistant.</source>
        <translation>Strona ma dyrektywę %1, która pozwala temu asystentowi na to użycie.</translation>
    </message>
    <message>
        <source>The page says %1.</source>
        <translation>Strona ma dyrektywę %1.</translation>
    </message>
    <message>
        <source>Nothing keeps %1 out.</source>
        <translation>Nic nie blokuje bota %1.</translation>
    </message>
    <message>
        <source>%1 says that its crawler gathers nothing for training, and offers no rule for it.</source>
        <translation>%1 deklaruje, że jego robot nie zbiera niczego do trenowania, i nie udostępnia do tego reguły.</translation>
    </message>
    <message>
        <source>robots.txt allows %1 in line %2 (%3).</source>
        <translation>robots.txt dopuszcza bota %1 w wierszu %2 (%3).</translation>
    </message>
    <message>
        <source>robots.txt disallows %1 in line %2 (%3).</source>
        <translation>robots.txt blokuje bota %1 w wierszu %2 (%3).</translation>
    </message>
    <message>
        <source>robots.txt refuses training with %1 in line %2 (%3).</source>
        <translation>robots.txt zabrania trenowania za pomocą %1 w wierszu %2 (%3).</translation>
    </message>
    <message>
        <source>robots.txt does not load, and while that lasts %1 fetches nothing.</source>
        <translation>robots.txt się nie wczytuje, a dopóki to trwa, %1 niczego nie pobiera.</translation>
    </message>
    <message>
        <source>The crawl could not read robots.txt, so its rules are not known.</source>
        <translation>Podczas skanowania nie udało się odczytać robots.txt, więc jego reguły nie są znane.</translation>
    </message>
    <message>
        <source>robots.txt lets it in, but the crawl did not get to see the page.</source>
        <translation>robots.txt dopuszcza bota, ale skanowanie nie zobaczyło tej strony.</translation>
    </message>
    <message>
        <source>The URL redirects, so its target counts instead.</source>
        <translation>Adres URL przekierowuje, więc zamiast niego liczy się jego cel.</translation>
    </message>
    <message>
        <source>The URL returns %1, so it has no content to use.</source>
        <translation>Adres URL zwraca %1, więc nie ma treści do wykorzystania.</translation>
    </message>
    <message>
        <source>The URL does not load.</source>
        <translation>Adres URL się nie wczytuje.</translation>
    </message>
    <message>
        <source>The URL is a soft 404, so it has no content to use.</source>
        <translation>Adres URL to pozorny błąd 404, więc nie ma treści do wykorzystania.</translation>
    </message>
    <message>
        <source>%1 does not index this URL. %2.</source>
        <translation>%1 nie indeksuje tego adresu URL. %2.</translation>
    </message>
    <message>
        <source>It is not known whether %1 indexes this URL. %2.</source>
        <translation>Nie wiadomo, czy %1 indeksuje ten adres URL. %2.</translation>
    </message>
    <message>
        <source>data-nosnippet keeps a part of the page’s text out.</source>
        <translation>data-nosnippet wyklucza część tekstu strony.</translation>
    </message>
    <message>
        <source>Most of the text appears only after JavaScript runs, and this assistant’s bots run none.</source>
        <translation>Większość tekstu pojawia się dopiero po wykonaniu JavaScriptu, a boty tego asystenta go nie wykonują.</translation>
    </message>
    <message>
        <source>robots.txt allows %1, but the server turned that name away in the test (%2). It may only be guarding against impostors.</source>
        <translation>robots.txt dopuszcza bota %1, ale w teście serwer odrzucił tę nazwę (%2). Być może tylko chroni się przed fałszywymi botami.</translation>
    </message>
    <message>
        <source>robots.txt allows %1, but the logs show only errors for that name here (%2). The hits may have been an impostor’s.</source>
        <translation>robots.txt dopuszcza bota %1, ale logi pokazują tu dla tej nazwy same błędy (%2). Żądania mogły pochodzić od fałszywego bota.</translation>
    </message>
    <message>
        <source>robots.txt allows %1, but the logs show that the server refused the verified bot on every page that it asked for (%2).</source>
        <translation>robots.txt dopuszcza bota %1, ale według logów serwer odrzucił zweryfikowanego bota na każdej stronie, której ten zażądał (%2).</translation>
    </message>
    <message>
        <source>robots.txt allows %1, but the logs show that the server refused the verified bot here (%2).</source>
        <translation>robots.txt dopuszcza bota %1, ale według logów serwer odrzucił tu zweryfikowanego bota (%2).</translation>
    </message>
    <message>
        <source>That stops counting on %1.</source>
        <translation>Od %1 przestaje to obowiązywać.</translation>
    </message>
    <message>
        <source>Nothing keeps %1 or %2 out.</source>
        <translation>Nic nie blokuje bota %1 ani %2.</translation>
    </message>
    <message>
        <source>Training: %1 Answers: %2</source>
        <translation>Trenowanie: %1 Odpowiedzi: %2</translation>
    </message>
    <message>
        <source>Answers: %1 Training: %2</source>
        <translation>Odpowiedzi: %1 Trenowanie: %2</translation>
    </message>
    <message>
        <source>The vendor has announced that %1 will count, but not from when.</source>
        <translation>Dostawca zapowiedział, że będzie uwzględniać %1, ale nie podał, od kiedy.</translation>
    </message>
    <message>
        <source>%1 counts only from %2.</source>
        <translation>%1 obowiązuje dopiero od %2.</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>Obsłużono</translation>
    </message>
    <message>
        <source>Turned away</source>
        <translation>Odrzucono</translation>
    </message>
    <message>
        <source>Not asked: robots.txt</source>
        <translation>Pominięto: robots.txt</translation>
    </message>
    <message>
        <source>The new file refuses %1.</source>
        <translation>Nowy plik blokuje: %1.</translation>
    </message>
    <message>
        <source>The new file lets in %1. Paths that are disallowed for other crawlers are disallowed for these too.</source>
        <translation>Nowy plik dopuszcza: %1. To, co jest zamknięte dla innych robotów, pozostaje zamknięte i dla nich.</translation>
    </message>
    <message>
        <source>The new file lets in %1, with the rules that Googlebot has.</source>
        <translation>Nowy plik dopuszcza na tych samych regułach co Googlebota: %1.</translation>
    </message>
    <message>
        <source>The old lines for %1 went against the wish, and have become comments.</source>
        <translation>Dotychczasowe wiersze dla %1 były sprzeczne z preferencją i stały się komentarzami.</translation>
    </message>
    <message>
        <source>The file’s own exceptions for %1 stay as they are.</source>
        <translation>Zapisane w pliku wyjątki dla %1 pozostają bez zmian.</translation>
    </message>
    <message>
        <source>The file closes the site to Googlebot too, so it stays closed to %1.</source>
        <translation>Plik zamyka witrynę także dla Googlebota, więc pozostaje ona zamknięta dla %1.</translation>
    </message>
    <message>
        <source>robots.txt already says this, so nothing has to change.</source>
        <translation>robots.txt już to określa, więc nie trzeba niczego zmieniać.</translation>
    </message>
    <message>
        <source>Cloudflare adds the lines up to “END Cloudflare Managed Content” by itself, so changing them in your file has no effect. Turn off its managed robots.txt in its dashboard, or upload only the lines below them.</source>
        <translation>Cloudflare samodzielnie dodaje wiersze aż do „END Cloudflare Managed Content”, więc ich zmiana w Twoim pliku nic nie da. Wyłącz zarządzany robots.txt w panelu Cloudflare albo prześlij tylko wiersze pod nimi.</translation>
    </message>
    <message>
        <source>The Content-Signal in line %1 says the opposite of the wish, and stays as it is.</source>
        <translation>Content-Signal w wierszu %1 jest sprzeczny z preferencją i pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>The file closes most or all of the site to %1, so %2 cannot cite those pages. A wish never changes the rules for a search engine.</source>
        <translation>Plik zamyka dla bota %1 całą witrynę lub jej większość, więc %2 nie może cytować tych stron. Preferencja nigdy nie zmienia reguł dla wyszukiwarki.</translation>
    </message>
    <message>
        <source>Be cited, refuse training</source>
        <translation>Cytowanie bez trenowania</translation>
    </message>
    <message>
        <source>Be cited, allow training</source>
        <translation>Cytowanie i trenowanie</translation>
    </message>
    <message>
        <source>Refuse answers and training</source>
        <translation>Bez odpowiedzi i trenowania</translation>
    </message>
    <message>
        <source>This robots.txt is not in UTF-8, so crawlers read none of it. Save it in UTF-8 first.</source>
        <translation>Ten plik robots.txt nie jest w UTF-8, więc roboty nic z niego nie odczytają. Najpierw zapisz go w UTF-8.</translation>
    </message>
    <message>
        <source>The site returns an HTML page in place of robots.txt, so this is a new file.</source>
        <translation>Witryna zwraca stronę HTML zamiast robots.txt, więc to jest nowy plik.</translation>
    </message>
    <message>
        <source>Fix this in robots.txt first.</source>
        <translation>Najpierw napraw to w robots.txt.</translation>
    </message>
    <message>
        <source>The wish cannot be written into this robots.txt without changing it for a search engine. The file is too long, or has lines that crawlers read differently. Fix its problems first.</source>
        <translation>Nie da się wpisać preferencji do tego pliku robots.txt bez zmiany jego znaczenia dla którejś wyszukiwarki. Plik jest za długi albo ma wiersze, które roboty odczytują różnie. Najpierw napraw jego problemy.</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1 przed %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 od %2</translation>
    </message>
    <message>
        <source>robots.txt cannot keep pages out of %1’s answers without taking them out of search. A tag on each page can: %2.</source>
        <translation>robots.txt nie może wykluczyć stron z odpowiedzi asystenta %1 bez usunięcia ich z wyszukiwarki. Może to zrobić tag na każdej stronie: %2.</translation>
    </message>
    <message>
        <source>%1 may ignore robots.txt when a user asks for a page. Only a rule on the server stops it.</source>
        <translation>%1 może zignorować robots.txt, gdy o stronę prosi użytkownik. Zatrzyma go tylko reguła na serwerze.</translation>
    </message>
    <message>
        <source>robots.txt cannot refuse training to %1 yet.</source>
        <translation>robots.txt nie może jeszcze zabronić trenowania asystentowi %1.</translation>
    </message>
    <message>
        <source>Refusing %1 also keeps the site out of the answers of %2, but not out of those of search (%3).</source>
        <translation>Zablokowanie %1 wyklucza witrynę także z odpowiedzi %2, ale nie z odpowiedzi w wyszukiwarce (%3).</translation>
    </message>
    <message>
        <source>robots.txt cannot lift a firewall’s block, or a page’s noindex or nosnippet.</source>
        <translation>robots.txt nie może znieść blokady zapory ani dyrektywy noindex czy nosnippet na stronie.</translation>
    </message>
    <message>
        <source>A refusal is a request, and does not remove what has been gathered already.</source>
        <translation>Zakaz jest tylko prośbą i nie usuwa tego, co już zebrano.</translation>
    </message>
    <message>
        <source>robots.txt would block it for %1.</source>
        <translation>robots.txt blokowałby go dla: %1.</translation>
    </message>
    <message>
        <source>Its redirects would never end.</source>
        <translation>Jego przekierowania nigdy by się nie skończyły.</translation>
    </message>
    <message>
        <source>It redirects already, and what it leads to would change.</source>
        <translation>Już przekierowuje, a zmieniłoby się to, do czego prowadzi.</translation>
    </message>
    <message>
        <source>robots.txt would no longer block it for %1.</source>
        <translation>robots.txt przestałby go blokować dla: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln links lead to it.</source>
        <translation>
            <numerusform>Prowadzi do niego %Ln link.</numerusform>
            <numerusform>Prowadzą do niego %Ln linki.</numerusform>
            <numerusform>Prowadzi do niego %Ln linków.</numerusform>
        </translation>
    </message>
    <message>
        <source>What its target returns is unknown.</source>
        <translation>Nie wiadomo, co zwraca jego cel.</translation>
    </message>
    <message>
        <source>Its target returns %1.</source>
        <translation>Jego cel zwraca %1.</translation>
    </message>
    <message>
        <source>Search engines may take a redirect to the home page for a soft 404.</source>
        <translation>Wyszukiwarki mogą uznać przekierowanie na stronę główną za pozorny błąd 404.</translation>
    </message>
    <message>
        <source>No crawl has seen its target.</source>
        <translation>Żadne skanowanie nie widziało jego celu.</translation>
    </message>
    <message>
        <source>It is a chain of redirects. Hops: %1.</source>
        <translation>To łańcuch przekierowań. Liczba skoków: %1.</translation>
    </message>
    <message>
        <source>The redirect is temporary.</source>
        <translation>Przekierowanie jest tymczasowe.</translation>
    </message>
    <message>
        <source>Depth %1 → %2, because of %3.</source>
        <translation>Głębokość %1 → %2 z powodu %3.</translation>
    </message>
    <message>
        <source>No links would lead to it from the start page. Today they do through %1.</source>
        <translation>Ze strony startowej nie prowadziłyby do niego żadne linki. Dziś prowadzą przez %1.</translation>
    </message>
    <message>
        <source>Orphaned</source>
        <translation>Osierocona</translation>
    </message>
    <message>
        <source>Another error status</source>
        <translation>Inny status błędu</translation>
    </message>
    <message>
        <source>Deeper</source>
        <translation>Głębiej</translation>
    </message>
    <message>
        <source>Shallower</source>
        <translation>Płycej</translation>
    </message>
    <message>
        <source>No longer blocked</source>
        <translation>Odblokowana</translation>
    </message>
    <message>
        <source>This crawl</source>
        <translation>To skanowanie</translation>
    </message>
    <message>
        <source>A link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Files on disk</source>
        <translation>Pliki na dysku</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>głębokość %1</translation>
    </message>
    <message>
        <source>Not as rehearsed</source>
        <translation>Wbrew symulacji</translation>
    </message>
    <message>
        <source>Still as before</source>
        <translation>Nadal bez zmian</translation>
    </message>
    <message>
        <source>Was unknown</source>
        <translation>Już wiadomo</translation>
    </message>
    <message>
        <source>As rehearsed</source>
        <translation>Jak w symulacji</translation>
    </message>
    <message>
        <source>After the release</source>
        <translation>Po wdrożeniu</translation>
    </message>
    <message>
        <source>Rehearsed</source>
        <translation>W symulacji</translation>
    </message>
    <message>
        <source>On the live site</source>
        <translation>Na produkcji</translation>
    </message>
    <message>
        <source>Part of the change</source>
        <translation>Część zmiany</translation>
    </message>
    <message>
        <source>The live robots.txt is not as rehearsed for %1.</source>
        <translation>Produkcyjny robots.txt różni się od symulacji dla: %1.</translation>
    </message>
    <message>
        <source>Other URLs that are unchanged, as they should be: %1.</source>
        <translation>Inne adresy URL, które zgodnie z planem się nie zmieniły: %1.</translation>
    </message>
    <message>
        <source>Orphan pages and depth take a crawl of the whole site to check.</source>
        <translation>Sprawdzenie stron osieroconych i głębokości wymaga skanowania całej witryny.</translation>
    </message>
    <message>
        <source>stays as it is</source>
        <translation>pozostaje bez zmian</translation>
    </message>
    <message>
        <source>gets an X-Robots-Tag</source>
        <translation>dostaje nagłówek X-Robots-Tag</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>zwraca %1</translation>
    </message>
    <message>
        <source>redirects to %1</source>
        <translation>przekierowuje na %1</translation>
    </message>
    <message>
        <source>Either the URL %1, or it %2.</source>
        <translation>Adres URL albo %1, albo %2.</translation>
    </message>
    <message>
        <source>Redirect rules</source>
        <translation>Przekierowania</translation>
    </message>
    <message>
        <source>Removed pages</source>
        <translation>Usuwane strony</translation>
    </message>
    <message>
        <source>The project knows no URL that this line names.</source>
        <translation>Projekt nie zna żadnego adresu URL wskazanego w tym wierszu.</translation>
    </message>
    <message>
        <source>Of the AI bots, robots.txt would newly refuse %1.</source>
        <translation>Spośród botów AI robots.txt zacząłby blokować: %1.</translation>
    </message>
    <message>
        <source>Of the AI bots, robots.txt would newly let in %1.</source>
        <translation>Spośród botów AI robots.txt zacząłby dopuszczać: %1.</translation>
    </message>
    <message>
        <source>Nothing would change. URLs tried: %1.</source>
        <translation>Nic by się nie zmieniło. Sprawdzone adresy URL: %1.</translation>
    </message>
    <message>
        <source>Nothing would change for search engines.</source>
        <translation>Dla wyszukiwarek nic by się nie zmieniło.</translation>
    </message>
    <message>
        <source>URLs that would change: %1 of %2.</source>
        <translation>Adresy URL, które by się zmieniły: %1 z %2.</translation>
    </message>
    <message>
        <source>At risk: %1.</source>
        <translation>Zagrożone: %1.</translation>
    </message>
    <message>
        <source>Clicks at stake: %1.</source>
        <translation>Zagrożone kliknięcia: %1.</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>Nie wiadomo: %1.</translation>
    </message>
    <message>
        <source>This crawl did not follow links, so orphan pages and depth cannot be rehearsed.</source>
        <translation>To skanowanie nie podążało za linkami, więc nie można symulować stron osieroconych ani głębokości.</translation>
    </message>
    <message>
        <source>The crawl covered only part of the site, so a page may have links that it did not see.</source>
        <translation>Skanowanie objęło tylko część witryny, więc do strony mogą prowadzić linki, których nie widziało.</translation>
    </message>
    <message>
        <source>A page that moves to a URL which this crawl has not seen is taken to keep its links.</source>
        <translation>Przyjęto, że strona przeniesiona pod adres URL nieznany temu skanowaniu zachowuje swoje linki.</translation>
    </message>
    <message>
        <source>The crawl saw the same response.</source>
        <translation>Skanowanie otrzymało tę samą odpowiedź.</translation>
    </message>
    <message>
        <source>No rule applies, and no crawl has seen this URL.</source>
        <translation>Żadna reguła nie odpowiada, a żadne skanowanie nie widziało tego adresu URL.</translation>
    </message>
    <message>
        <source>It is on another site, and no crawl has seen it.</source>
        <translation>Należy do innej witryny i nie widziało go żadne skanowanie.</translation>
    </message>
    <message>
        <source>No rule applies, so this is what the crawl saw.</source>
        <translation>Żadna reguła nie odpowiada, więc to jest wynik ze skanowania.</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Co by się zmieniło</translation>
    </message>
    <message>
        <source>Status now</source>
        <translation>Status teraz</translation>
    </message>
    <message>
        <source>Depth now</source>
        <translation>Głębokość teraz</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>Zagrożone</translation>
    </message>
    <message>
        <source>Leaves the index of</source>
        <translation>Wypada z indeksu w</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>Znany z</translation>
    </message>
    <message>
        <source>Leaves the index</source>
        <translation>Wypada z indeksu</translation>
    </message>
    <message>
        <source>Trace a URL</source>
        <translation>Prześledź URL</translation>
    </message>
    <message>
        <source>Type a URL or a path to follow it through the change, hop by hop.</source>
        <translation>Wpisz adres URL lub ścieżkę, aby prześledzić skok po skoku, co zrobi z nimi zmiana.</translation>
    </message>
    <message>
        <source>A rehearsal takes at most %1 lines of rules.</source>
        <translation>Maksymalna liczba wierszy reguł w symulacji to %1.</translation>
    </message>
    <message>
        <source>%1 holds no rules.</source>
        <translation>%1 nie zawiera reguł.</translation>
    </message>
    <message>
        <source>%1 has a byte order mark or is in UTF-16, and a server would fail to read it. Save it as plain UTF-8 before you upload it.</source>
        <translation>Plik %1 ma znacznik kolejności bajtów (BOM) lub jest w UTF-16, więc serwer by go nie odczytał. Przed przesłaniem zapisz go w zwykłym UTF-8.</translation>
    </message>
    <message>
        <source>No rule was recognised. Give rules for Apache, nginx or Netlify, or a map with an old and a new URL on each line.</source>
        <translation>Nie rozpoznano żadnej reguły. Podaj reguły dla Apache, nginx lub Netlify albo mapę ze starym i nowym adresem URL w każdym wierszu.</translation>
    </message>
    <message>
        <source>This line has %1 served without a redirect, by a script or by the server itself. Sitewalk assumes that it returns what the crawl saw.</source>
        <translation>Ten wiersz obsługuje %1 bez przekierowania, przez skrypt lub samodzielnie. Przyjęto, że odpowiedź jest taka jak w skanowaniu.</translation>
    </message>
    <message>
        <source>No server block of this file is for %1. If you crawled a preview, set “Stands for” to the live site, and crawl again.</source>
        <translation>Żaden serwer w tym pliku nie obsługuje %1. Jeśli skanowano podgląd, wpisz witrynę produkcyjną w polu „Zastępuje witrynę” i przeskanuj ponownie.</translation>
    </message>
    <message>
        <source>The redirects of %1 would never end.</source>
        <translation>Przekierowania adresu %1 nigdy by się nie skończyły.</translation>
    </message>
    <message>
        <source>%1 would be redirected to a URL that is broken.</source>
        <translation>Adres %1 zostałby przekierowany na niedziałający URL.</translation>
    </message>
    <message>
        <source>%1 would lead to the home page, as would other pages. Search engines may take that for a soft 404, so send each page to its successor, or return 410.</source>
        <translation>Adres %1 prowadziłby do strony głównej, podobnie jak inne strony. Wyszukiwarki mogą uznać to za pozorny błąd 404, więc przekieruj każdą stronę na jej odpowiednik albo zwracaj 410.</translation>
    </message>
    <message>
        <source>Netlify passes this rule over while a file is published at the path, as at %1. The rehearsal takes that file to be deleted. If it stays, write “!” after the status.</source>
        <translation>Netlify pomija tę regułę, dopóki pod daną ścieżką jest opublikowany plik, jak pod %1. Symulacja przyjmuje, że ten plik zostanie usunięty. Jeśli ma zostać, dopisz „!” po statusie.</translation>
    </message>
    <message>
        <source>The redirect drops the query of %1.</source>
        <translation>Przekierowanie gubi parametry adresu %1.</translation>
    </message>
    <message>
        <source>The redirect drops any query, so campaign tags such as utm_source are lost.</source>
        <translation>Przekierowanie gubi wszystkie parametry, więc tagi kampanii, np. utm_source, przepadają.</translation>
    </message>
    <message>
        <source>This rule never applies, because line %1 takes its URLs first, such as %2.</source>
        <translation>Ta reguła nigdy nie działa, bo wiersz %1 wcześniej przejmuje jej adresy URL, np. %2.</translation>
    </message>
    <message>
        <source>No URL that the project knows matches this rule. It may be mistyped or outdated.</source>
        <translation>Do tej reguły nie pasuje żaden adres URL znany projektowi. Może mieć literówkę lub być nieaktualna.</translation>
    </message>
    <message>
        <source>This rule is switched off by “RewriteEngine Off”.</source>
        <translation>Tę regułę wyłącza „RewriteEngine Off”.</translation>
    </message>
    <message>
        <source>This rule can never match: in .htaccess, the path that RewriteRule sees has no slash at its start.</source>
        <translation>Ta reguła nigdy nie zadziała: w .htaccess ścieżka, którą widzi RewriteRule, nie ma ukośnika na początku.</translation>
    </message>
    <message>
        <source>This rule can never match: it sees only the path, so the query needs a test of its own.</source>
        <translation>Ta reguła nigdy nie zadziała: widzi tylko ścieżkę, więc parametry wymagają osobnego warunku.</translation>
    </message>
    <message>
        <source>This rule sees the path decoded, so write its characters themselves in place of escapes such as %20.</source>
        <translation>Ta reguła widzi ścieżkę zdekodowaną, więc wpisz same znaki zamiast sekwencji takich jak %20.</translation>
    </message>
    <message>
        <source>This rule can never match: it sees only the path, without the scheme and the host.</source>
        <translation>Ta reguła nigdy nie zadziała: widzi tylko ścieżkę, bez schematu i hosta.</translation>
    </message>
    <message>
        <source>Either all options begin with + or -, or none does.</source>
        <translation>Albo wszystkie opcje zaczynają się od + lub -, albo żadna.</translation>
    </message>
    <message>
        <source>Without FollowSymLinks or SymLinksIfOwnerMatch, Apache returns 403 wherever the rewrite engine is on. The server is taken to allow the latter.</source>
        <translation>Bez FollowSymLinks lub SymLinksIfOwnerMatch Apache zwraca 403 wszędzie, gdzie włączono przepisywanie adresów. Przyjęto, że serwer zezwala na tę drugą opcję.</translation>
    </message>
    <message>
        <source>This directive has too many arguments. A value with spaces needs quotes.</source>
        <translation>Ta dyrektywa ma za dużo argumentów. Wartość ze spacjami wymaga cudzysłowu.</translation>
    </message>
    <message>
        <source>PHP is taken to run as a module of Apache. Otherwise this line makes every URL return 500.</source>
        <translation>Przyjęto, że PHP działa jako moduł Apache. W przeciwnym razie przez ten wiersz każdy adres URL zwraca 500.</translation>
    </message>
    <message>
        <source>The “&gt;” at the end of this line is missing.</source>
        <translation>Na końcu tego wiersza brakuje znaku „&gt;”.</translation>
    </message>
    <message>
        <source>This section is never closed.</source>
        <translation>Ta sekcja nie została zamknięta.</translation>
    </message>
    <message>
        <source>Apache does not allow this in .htaccess. If these lines are from the server&apos;s configuration, put them in a &lt;VirtualHost&gt; section.</source>
        <translation>Apache nie zezwala na to w .htaccess. Jeśli te wiersze pochodzą z konfiguracji serwera, umieść je w sekcji &lt;VirtualHost&gt;.</translation>
    </message>
    <message>
        <source>The sections are nested too deeply.</source>
        <translation>Sekcje są zbyt głęboko zagnieżdżone.</translation>
    </message>
    <message>
        <source>This line closes a section that is not open.</source>
        <translation>Ten wiersz zamyka sekcję, która nie jest otwarta.</translation>
    </message>
    <message>
        <source>RewriteEngine takes On or Off, and a comment needs a line of its own.</source>
        <translation>RewriteEngine przyjmuje On albo Off, a komentarz wymaga osobnego wiersza.</translation>
    </message>
    <message>
        <source>RewriteBase takes one path, which begins with a slash.</source>
        <translation>RewriteBase przyjmuje jedną ścieżkę, zaczynającą się od ukośnika.</translation>
    </message>
    <message>
        <source>The file is taken to lie in the folder %1, and so holds only for the URLs in it.</source>
        <translation>Przyjęto, że plik leży w folderze %1, więc dotyczy tylko adresów URL w tym folderze.</translation>
    </message>
    <message>
        <source>This directive has too few arguments.</source>
        <translation>Ta dyrektywa ma za mało argumentów.</translation>
    </message>
    <message>
        <source>This directive needs two arguments.</source>
        <translation>Ta dyrektywa wymaga dwóch argumentów.</translation>
    </message>
    <message>
        <source>Flags stand in square brackets without spaces, as in [R=301,L], and a comment needs a line of its own.</source>
        <translation>Flagi zapisuje się w nawiasach kwadratowych bez spacji, np. [R=301,L], a komentarz wymaga osobnego wiersza.</translation>
    </message>
    <message>
        <source>Apache does not know the flag “%1”.</source>
        <translation>Apache nie zna flagi „%1”.</translation>
    </message>
    <message>
        <source>Write this directive as in “Redirect 301 /old /new” or “Redirect 410 /old”. A path with a space needs quotes, and a comment needs a line of its own.</source>
        <translation>Zapisz tę dyrektywę w postaci „Redirect 301 /old /new” lub „Redirect 410 /old”. Ścieżka ze spacją wymaga cudzysłowu, a komentarz osobnego wiersza.</translation>
    </message>
    <message>
        <source>The target of a redirect must be an absolute URL, or begin with a slash.</source>
        <translation>Cel przekierowania musi być adresem URL lub zaczynać się od ukośnika.</translation>
    </message>
    <message>
        <source>A redirect map holds plain URLs, so the result is unknown for the URLs that this pattern could touch. To rehearse it, write the rules for Apache, nginx or Netlify.</source>
        <translation>Mapa zawiera adresy URL, a nie wzorce, więc wynik dla adresów, których ten wzorzec może dotyczyć, jest nieznany. Aby go zasymulować, zapisz reguły dla Apache, nginx lub Netlify.</translation>
    </message>
    <message>
        <source>Netlify passes over this line. A rule is a path, a target and perhaps a status, as in: /old /new 301</source>
        <translation>Netlify pomija ten wiersz. Reguła to ścieżka, cel i ewentualnie status, np.: /old /new 301</translation>
    </message>
    <message>
        <source>“%1” has too many or too few arguments. A semicolon may be missing, and a pattern with braces needs quotes.</source>
        <translation>„%1” ma za dużo lub za mało argumentów. Może brakować średnika, a wzorzec z nawiasami klamrowymi wymaga cudzysłowu.</translation>
    </message>
    <message>
        <source>nginx needs a space after “if”.</source>
        <translation>nginx wymaga spacji po „if”.</translation>
    </message>
    <message>
        <source>nginx does not allow “%1” in this block.</source>
        <translation>nginx nie zezwala na „%1” w tym bloku.</translation>
    </message>
    <message>
        <source>A location takes one of =, ~, ~* and ^~ before its path.</source>
        <translation>Blok location przyjmuje przed ścieżką jedno z: =, ~, ~* i ^~.</translation>
    </message>
    <message>
        <source>There is already a location for this path.</source>
        <translation>Dla tej ścieżki istnieje już blok location.</translation>
    </message>
    <message>
        <source>nginx cannot read this condition. Write it as in: if ($host = example.com)</source>
        <translation>nginx nie może odczytać tego warunku. Zapisz go w postaci: if ($host = example.com)</translation>
    </message>
    <message>
        <source>The map has this key already. nginx compares keys without regard to case.</source>
        <translation>Blok map ma już ten klucz. nginx porównuje klucze bez względu na wielkość liter.</translation>
    </message>
    <message>
        <source>nginx loads a key as long as this only if map_hash_bucket_size is raised, before the map.</source>
        <translation>nginx wczyta tak długi klucz tylko wtedy, gdy przed blokiem map zwiększysz map_hash_bucket_size.</translation>
    </message>
    <message>
        <source>“return” takes a status first, as in: return 301 /new;</source>
        <translation>„return” przyjmuje najpierw status, np.: return 301 /new;</translation>
    </message>
    <message>
        <source>“rewrite” takes a pattern, a target, and one of last, break, redirect and permanent.</source>
        <translation>„rewrite” przyjmuje wzorzec, cel i jedną z flag: last, break, redirect i permanent.</translation>
    </message>
    <message>
        <source>Nothing in the file uses this map of %1, so each of its entries is taken for a 301 redirect.</source>
        <translation>Nic w pliku nie używa tego bloku map dla %1, więc każdy jego wpis uznano za przekierowanie 301.</translation>
    </message>
    <message>
        <source>The semicolon at the end of this directive is missing.</source>
        <translation>Na końcu tej dyrektywy brakuje średnika.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Ten cudzysłów nie został zamknięty.</translation>
    </message>
    <message>
        <source>This line has a brace or a semicolon too many.</source>
        <translation>W tym wierszu jest o jeden nawias klamrowy lub średnik za dużo.</translation>
    </message>
    <message>
        <source>This block is never closed. A pattern with braces needs quotes.</source>
        <translation>Ten blok nie został zamknięty. Wzorzec z nawiasami klamrowymi wymaga cudzysłowu.</translation>
    </message>
    <message>
        <source>Sitewalk cannot tell what “%1” does, so the result is unknown for the URLs that it could touch. If it has no bearing on them, put a # before it.</source>
        <translation>Sitewalk nie potrafi ustalić, co robi „%1”, więc wynik dla adresów URL, których może to dotyczyć, jest nieznany. Jeśli nie ma to na nie wpływu, wstaw # na początku wiersza.</translation>
    </message>
    <message>
        <source>This line decides which files are served. Sitewalk cannot see the server&apos;s disk, and takes them to be those of the crawl.</source>
        <translation>Ten wiersz decyduje, które pliki są udostępniane. Sitewalk nie widzi dysku serwera i przyjmuje, że są to pliki ze skanowania.</translation>
    </message>
    <message>
        <source>Invalid rule</source>
        <translation>Błędna reguła</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Założenie</translation>
    </message>
    <message>
        <source>Many pages to the home page</source>
        <translation>Wiele stron na stronę główną</translation>
    </message>
    <message>
        <source>Shadowed by another rule</source>
        <translation>Przesłonięta inną regułą</translation>
    </message>
    <message>
        <source>Drops the query</source>
        <translation>Gubi parametry</translation>
    </message>
    <message>
        <source>Result unknown</source>
        <translation>Wynik nieznany</translation>
    </message>
    <message>
        <source>Line %1 depends on the files and folders on the server&apos;s disk.</source>
        <translation>Wiersz %1 zależy od plików i folderów na dysku serwera.</translation>
    </message>
    <message>
        <source>If this URL is served from an index file, such as index.html, line %1 catches that file too.</source>
        <translation>Jeśli ten adres URL jest obsługiwany z pliku index, np. index.html, wiersz %1 przechwytuje także ten plik.</translation>
    </message>
    <message>
        <source>What line %1 leads to depends on which parts of the path are folders on the server&apos;s disk.</source>
        <translation>To, dokąd prowadzi wiersz %1, zależy od tego, które części ścieżki są folderami na dysku serwera.</translation>
    </message>
    <message>
        <source>Line %1 is not supported, and could touch this URL.</source>
        <translation>Wiersz %1 nie jest obsługiwany, a może dotyczyć tego adresu URL.</translation>
    </message>
    <message>
        <source>Line %1 uses a value that the file does not give.</source>
        <translation>Wiersz %1 używa wartości, której plik nie podaje.</translation>
    </message>
    <message>
        <source>Line %1 treats some visitors or search engines differently from others.</source>
        <translation>Wiersz %1 traktuje niektórych użytkowników lub niektóre wyszukiwarki inaczej niż resztę.</translation>
    </message>
    <message>
        <source>Line %1 depends on how the server is installed.</source>
        <translation>Wiersz %1 zależy od sposobu instalacji serwera.</translation>
    </message>
    <message>
        <source>The pattern in line %1 takes too long to match, and would slow the server down too.</source>
        <translation>Dopasowanie wzorca w wierszu %1 trwa zbyt długo i spowalniałoby także serwer.</translation>
    </message>
    <message>
        <source>From line %1 on, there are too many cases to try.</source>
        <translation>Od wiersza %1 jest zbyt wiele przypadków do sprawdzenia.</translation>
    </message>
    <message>
        <source>Line %1 works only with “RewriteEngine On”, which the file lacks.</source>
        <translation>Wiersz %1 działa tylko z „RewriteEngine On”, którego w pliku brakuje.</translation>
    </message>
    <message>
        <source>Line %1 puts the site&apos;s folder on the server&apos;s disk into the redirect. Begin its target with a slash, or add “RewriteBase /”.</source>
        <translation>Wiersz %1 wstawia do przekierowania folder witryny na dysku serwera. Zacznij jego cel od ukośnika lub dodaj „RewriteBase /”.</translation>
    </message>
    <message>
        <source>The redirect in line %1 lacks the flag L, so a later rule overwrites its target.</source>
        <translation>Przekierowanie w wierszu %1 nie ma flagi L, więc późniejsza reguła nadpisuje jego cel.</translation>
    </message>
    <message>
        <source>Line %1 lacks the flag R, so Apache may serve its target without a redirect.</source>
        <translation>Wiersz %1 nie ma flagi R, więc Apache może zwrócić jego cel bez przekierowania.</translation>
    </message>
    <message>
        <source>Line %1 rewrites its own result again and again. Apache then returns 500, unless that folder has rules of its own.</source>
        <translation>Wiersz %1 w kółko przepisuje własny wynik. Apache zwraca wtedy 500, chyba że ten folder ma własne reguły.</translation>
    </message>
    <message>
        <source>The error page of line %1 may change the status or redirect.</source>
        <translation>Strona błędu z wiersza %1 może zmienić status lub przekierować.</translation>
    </message>
    <message>
        <source>The server in line %1 does not listen for HTTPS. If a proxy passes HTTPS requests on to it as HTTP, they loop.</source>
        <translation>Serwer w wierszu %1 nie nasłuchuje na HTTPS. Jeśli proxy przekazuje mu te żądania, wpadają one w pętlę.</translation>
    </message>
    <message>
        <source>Line %1 is a pattern, whose meaning depends on the program that reads the map.</source>
        <translation>Wiersz %1 to wzorzec, którego znaczenie zależy od programu odczytującego mapę.</translation>
    </message>
    <message>
        <source>Line %1 may not match, because Netlify wants paths percent-encoded.</source>
        <translation>Wiersz %1 może nie pasować, bo Netlify wymaga ścieżek w kodowaniu procentowym.</translation>
    </message>
    <message>
        <source>Line %1 may serve this URL from another path without a redirect, so what it returns is not known.</source>
        <translation>Wiersz %1 może obsługiwać ten adres URL z innej ścieżki bez przekierowania, więc nie wiadomo, co ten adres zwraca.</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation>Wyrażenie regularne jest nieprawidłowe: %1.</translation>
    </message>
    <message>
        <source>AI assistants</source>
        <translation>Asystenci AI</translation>
    </message>
    <message>
        <source>Users’ requests</source>
        <translation>Prośby użytkowników</translation>
    </message>
    <message>
        <source>Both uses</source>
        <translation>Oba cele</translation>
    </message>
    <message>
        <source>The real bot is refused</source>
        <translation>Prawdziwy bot jest odrzucany</translation>
    </message>
    <message>
        <source>Only impostors are refused</source>
        <translation>Odrzucane są tylko fałszywe boty</translation>
    </message>
    <message>
        <source>Perhaps only impostors are refused</source>
        <translation>Być może odrzucane są tylko fałszywe boty</translation>
    </message>
    <message>
        <source>May ignore robots.txt, and did</source>
        <translation>Może ignorować robots.txt i to zrobił</translation>
    </message>
    <message>
        <source>Fetched URLs that are now disallowed</source>
        <translation>Pobrał adresy URL, które są teraz blokowane</translation>
    </message>
    <message>
        <source>Bots and logs</source>
        <translation>Boty i logi</translation>
    </message>
    <message>
        <source>Fetches for</source>
        <translation>Cel pobierania</translation>
    </message>
    <message>
        <source>Server test</source>
        <translation>Test serwera</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Uwaga</translation>
    </message>
    <message>
        <source>“Home page” is what robots.txt says. The hits cover all dates of the imported logs, and “Turned away” counts the allowed pages whose last hit was refused.</source>
        <translation>„Strona główna” pokazuje, co mówi robots.txt. Żądania obejmują cały okres zaimportowanych logów, a „Odrzucono” to liczba dozwolonych stron, których ostatnie żądanie odrzucono.</translation>
    </message>
    <message>
        <source>The server has not been tested. The test asks for two pages under the name of each AI bot that robots.txt allows, and compares the replies with those to Sitewalk’s own name.</source>
        <translation>Serwer nie był testowany. Test żąda dwóch stron pod nazwą każdego bota AI dozwolonego w robots.txt i porównuje odpowiedzi z tymi, które Sitewalk dostaje pod własną nazwą.</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Data testu</translation>
    </message>
    <message>
        <source>The requests come from this computer, so a firewall that verifies bots is right to refuse them. Only verified server logs show what the real bot gets.</source>
        <translation>Żądania pochodzą z tego komputera, więc zapora weryfikująca boty słusznie je odrzuca. Tylko zweryfikowane logi serwera pokazują, co dostaje prawdziwy bot.</translation>
    </message>
    <message>
        <source>Server blocks an allowed AI search bot</source>
        <translation>Serwer blokuje dozwolonego bota wyszukiwania AI</translation>
    </message>
    <message numerus="yes">
        <source>robots.txt allows %1 on %Ln pages, but the logs show that the server refused the verified bot there.</source>
        <translation>
            <numerusform>robots.txt dopuszcza bota %1 na %Ln stronie, ale według logów serwer odrzucił tam zweryfikowanego bota.</numerusform>
            <numerusform>robots.txt dopuszcza bota %1 na %Ln stronach, ale według logów serwer odrzucił tam zweryfikowanego bota.</numerusform>
            <numerusform>robots.txt dopuszcza bota %1 na %Ln stronach, ale według logów serwer odrzucił tam zweryfikowanego bota.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assistant cannot cite a page that its bot cannot fetch. The usual cause is a setting of the firewall or the CDN that blocks all AI bots, although only training was meant.</source>
        <translation>Asystent nie może cytować strony, której jego bot nie może pobrać. Zwykle przyczyną jest ustawienie zapory lub CDN, które blokuje wszystkie boty AI, choć chodziło tylko o trenowanie.</translation>
    </message>
    <message>
        <source>If you want to be cited, let the bot’s published IP addresses through the firewall, the CDN and the server’s own rules. If you do not, disallow the bot in robots.txt too, so that both say the same.</source>
        <translation>Jeśli chcesz, by witryna była cytowana, przepuść opublikowane adresy IP bota przez zaporę, CDN i reguły samego serwera. Jeśli nie, zablokuj bota także w robots.txt, aby oba ustawienia były zgodne.</translation>
    </message>
    <message>
        <source>%1 was refused (%2)</source>
        <translation>Odrzucono bota %1 (%2)</translation>
    </message>
    <message>
        <source>Conflicting AI training rules</source>
        <translation>Sprzeczne reguły trenowania AI</translation>
    </message>
    <message numerus="yes">
        <source>robots.txt refuses training on %Ln pages with __usage_ai-training, but has an Allow rule for the same path for %1, which fetches only for training.</source>
        <translation>
            <numerusform>robots.txt zabrania trenowania na %Ln stronie za pomocą __usage_ai-training, ale dla tej samej ścieżki ma regułę Allow dla bota %1, który pobiera strony tylko do trenowania.</numerusform>
            <numerusform>robots.txt zabrania trenowania na %Ln stronach za pomocą __usage_ai-training, ale dla tej samej ścieżki ma regułę Allow dla bota %1, który pobiera strony tylko do trenowania.</numerusform>
            <numerusform>robots.txt zabrania trenowania na %Ln stronach za pomocą __usage_ai-training, ale dla tej samej ścieżki ma regułę Allow dla bota %1, który pobiera strony tylko do trenowania.</numerusform>
        </translation>
    </message>
    <message>
        <source>The vendor gets two opposite instructions. It may follow the rule for its own bot, and train on pages that you meant to keep out.</source>
        <translation>Dostawca otrzymuje dwie sprzeczne informacje. Może zastosować regułę dla własnego bota i trenować modele na stronach, które miały być wykluczone.</translation>
    </message>
    <message>
        <source>To refuse training, change Allow to Disallow in that bot’s group. This does not keep you out of the assistant’s answers, for which another bot fetches. If the vendor has your permission, nothing has to change.</source>
        <translation>Aby zabronić trenowania, zmień Allow na Disallow w grupie tego bota. Nie wyklucza to witryny z odpowiedzi asystenta, do których strony pobiera inny bot. Jeśli dostawca ma Twoją zgodę, nie trzeba niczego zmieniać.</translation>
    </message>
    <message>
        <source>%1 is allowed in line %2</source>
        <translation>%1 jest dozwolony w wierszu %2</translation>
    </message>
    <message>
        <source>Answers refused</source>
        <translation>Zakaz odpowiedzi</translation>
    </message>
    <message>
        <source>Answers limited</source>
        <translation>Odpowiedzi ograniczone</translation>
    </message>
    <message>
        <source>Training refused</source>
        <translation>Zakaz trenowania</translation>
    </message>
    <message>
        <source>Training but no answers</source>
        <translation>Trenowanie bez odpowiedzi</translation>
    </message>
    <message>
        <source>robots.txt lets the assistant learn from the page but not cite it, which few owners intend.</source>
        <translation>robots.txt pozwala asystentowi uczyć się na stronie, ale nie pozwala jej cytować, co rzadko jest zamiarem właściciela.</translation>
    </message>
    <message>
        <source>Turned away by the server</source>
        <translation>Odrzucone przez serwer</translation>
    </message>
    <message>
        <source>robots.txt allows a bot, but the server test or the logs show a refusal.</source>
        <translation>robots.txt dopuszcza bota, ale test serwera lub logi pokazują, że jest odrzucany.</translation>
    </message>
    <message>
        <source>Text needs JavaScript</source>
        <translation>Tekst wymaga JS</translation>
    </message>
    <message>
        <source>A crawl without JavaScript can tell only pages that are all but empty.</source>
        <translation>Skanowanie bez JavaScriptu wykrywa tylko strony niemal puste.</translation>
    </message>
    <message>
        <source>In the logs</source>
        <translation>W logach</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Asystent</translation>
    </message>
    <message>
        <source>robots.txt line for answers</source>
        <translation>Wiersz robots.txt: odpowiedzi</translation>
    </message>
    <message>
        <source>robots.txt line for training</source>
        <translation>Wiersz robots.txt: trenowanie</translation>
    </message>
    <message>
        <source>Basis for answers</source>
        <translation>Podstawa: odpowiedzi</translation>
    </message>
    <message>
        <source>Basis for training</source>
        <translation>Podstawa: trenowanie</translation>
    </message>
    <message>
        <source>Needs JavaScript</source>
        <translation>Wymaga JavaScriptu</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Użycie</translation>
    </message>
    <message>
        <source>Commonest reason</source>
        <translation>Najczęstszy powód</translation>
    </message>
    <message>
        <source>Pages with that reason</source>
        <translation>Strony z tym powodem</translation>
    </message>
    <message>
        <source>These rules change no assistant’s verdict on the pages of the crawl.</source>
        <translation>Te reguły nie zmieniają werdyktu żadnego asystenta dla stron z tego skanowania.</translation>
    </message>
    <message>
        <source>Answers now</source>
        <translation>Odpowiedzi teraz</translation>
    </message>
    <message>
        <source>Answers after</source>
        <translation>Odpowiedzi potem</translation>
    </message>
    <message>
        <source>Training now</source>
        <translation>Trenowanie teraz</translation>
    </message>
    <message>
        <source>Training after</source>
        <translation>Trenowanie potem</translation>
    </message>
    <message>
        <source>Changed for answers</source>
        <translation>Zmiana odpowiedzi</translation>
    </message>
    <message>
        <source>Changed for training</source>
        <translation>Zmiana trenowania</translation>
    </message>
    <message>
        <source>Pages whose verdicts would change, by the rules of %1: %2.</source>
        <translation>Strony, których werdykty zmieniłyby się według reguł z dnia %1: %2.</translation>
    </message>
    <message>
        <source>The server test takes at most %1 pages at a time.</source>
        <translation>Maksymalna liczba stron w jednym teście serwera to %1.</translation>
    </message>
    <message>
        <source>The crawl got no page from %1, so there is nothing to compare with.</source>
        <translation>Skanowanie nie otrzymało strony spod adresu %1, więc nie ma z czym porównać.</translation>
    </message>
    <message>
        <source>This crawl has no page to test the server with.</source>
        <translation>To skanowanie nie ma strony, na której można przetestować serwer.</translation>
    </message>
    <message>
        <source>The server turned away %1, which robots.txt allows. It may only be guarding against impostors: only verified server logs can tell.</source>
        <translation>Serwer odrzucił boty dozwolone w robots.txt: %1. Być może tylko chroni się przed fałszywymi botami: rozstrzygną to jedynie zweryfikowane logi serwera.</translation>
    </message>
    <message>
        <source>The test is inconclusive, because Sitewalk did not get every page under its own name either.</source>
        <translation>Test jest nierozstrzygnięty, bo Sitewalk także pod własną nazwą nie otrzymał wszystkich stron.</translation>
    </message>
    <message>
        <source>The server served every AI bot’s name that robots.txt allows.</source>
        <translation>Serwer obsłużył żądania pod nazwą każdego bota AI dozwolonego w robots.txt.</translation>
    </message>
    <message>
        <source>robots.txt disallows these pages for every AI bot, so no request was sent.</source>
        <translation>robots.txt blokuje te strony dla wszystkich botów AI, więc nie wysłano żądań pod nazwą żadnego z nich.</translation>
    </message>
    <message>
        <source>This crawl did not read the site’s own robots.txt, so a file written from it could lose rules. Crawl again, or start from a copy of the file.</source>
        <translation>To skanowanie nie odczytało własnego pliku robots.txt witryny, więc utworzony z niego plik mógłby stracić reguły. Przeskanuj ponownie albo zacznij od kopii pliku.</translation>
    </message>
    <message>
        <source>Reading the pages</source>
        <translation>Odczytywanie stron</translation>
    </message>
    <message>
        <source>Can it cite the site in answers?</source>
        <translation>Czy może cytować witrynę?</translation>
    </message>
    <message>
        <source>May it train on the site?</source>
        <translation>Czy może trenować na witrynie?</translation>
    </message>
    <message>
        <source>A firewall may turn AI bots away whatever robots.txt says.</source>
        <translation>Zapora może odrzucać boty AI bez względu na robots.txt.</translation>
    </message>
    <message>
        <source>Test the server</source>
        <translation>Testuj serwer</translation>
    </message>
    <message>
        <source>The figures count pages. The verdicts say what the site permits, not that an assistant uses it. They follow the vendors’ rules for %1, the day of the crawl, as they were known on %2.</source>
        <translation>Liczby oznaczają strony. Werdykty mówią, na co witryna pozwala, a nie czy asystent z niej korzysta. Opierają się na regułach dostawców z dnia skanowania (%1), według stanu wiedzy na %2.</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Na przykład: %1</translation>
    </message>
    <message>
        <source>Basis: %1</source>
        <translation>Podstawa: %1</translation>
    </message>
    <message>
        <source>What you want</source>
        <translation>Twoja preferencja</translation>
    </message>
    <message>
        <source>There is no file to rehearse.</source>
        <translation>Nie ma pliku do symulacji.</translation>
    </message>
    <message>
        <source>Rehearse &amp;removing</source>
        <translation>Symuluj &amp;usunięcie</translation>
    </message>
    <message>
        <source>Rehearse &amp;noindex</source>
        <translation>Symuluj &amp;noindex</translation>
    </message>
    <message>
        <source>At most %1 rows can be added to a rehearsal at once. Name more with a condition, such as: url starts-with /old/</source>
        <translation>Maksymalna liczba wierszy dodawanych naraz do symulacji to %1. Więcej wskażesz warunkiem, np.: url starts-with /old/</translation>
    </message>
    <message>
        <source>Paste or open .htaccess, an nginx configuration, Netlify&apos;s _redirects, or a map with an old and a new URL on each line.</source>
        <translation>Wklej lub otwórz .htaccess, konfigurację nginx, _redirects z Netlify albo mapę ze starym i nowym adresem URL w każdym wierszu.</translation>
    </message>
    <message>
        <source>Choose pages with one of these on each line: a URL, a path such as /old/*, or a condition such as: words &lt;= 50. You can also choose “Rehearse removing” or “Rehearse noindex” on the rows of any table.</source>
        <translation>Wskaż strony, w każdym wierszu na jeden sposób: adresem URL, ścieżką, np. /old/*, lub warunkiem, np.: words &lt;= 50. Możesz też wybrać „Symuluj usunięcie” lub „Symuluj noindex” dla wierszy dowolnej tabeli.</translation>
    </message>
    <message>
        <source>Use the draft</source>
        <translation>Użyj wersji roboczej</translation>
    </message>
    <message>
        <source>Rehearse the draft that you have written in the robots.txt view</source>
        <translation>Symuluj wersję roboczą napisaną w widoku robots.txt</translation>
    </message>
    <message>
        <source>What you have under “%1” would be lost.</source>
        <translation>Zawartość karty „%1” zostałaby utracona.</translation>
    </message>
    <message>
        <source>The robots.txt view has no draft for this site.</source>
        <translation>Widok robots.txt nie ma wersji roboczej dla tej witryny.</translation>
    </message>
    <message>
        <source>The change was already live in this crawl</source>
        <translation>Wdrożono przed tym skanowaniem</translation>
    </message>
    <message>
        <source>Trace this URL</source>
        <translation>Prześledź ten URL</translation>
    </message>
    <message>
        <source>No URL would change.</source>
        <translation>Żaden adres URL by się nie zmienił.</translation>
    </message>
    <message>
        <source>Nothing differs from the rehearsal.</source>
        <translation>Nic nie odbiega od symulacji.</translation>
    </message>
    <message>
        <source>Rehearse the change on the crawl before, and compare that with this crawl</source>
        <translation>Symuluj zmianę na poprzednim skanowaniu i porównaj wynik z tym skanowaniem</translation>
    </message>
    <message>
        <source>Check the live site</source>
        <translation>Sprawdź na produkcji</translation>
    </message>
    <message>
        <source>After the release, fetch these URLs and compare what they return with the rehearsal</source>
        <translation>Po wdrożeniu pobierz te adresy URL i porównaj ich odpowiedzi z symulacją</translation>
    </message>
    <message>
        <source>Crawl the site first. This then shows what a change would do, before it goes live.</source>
        <translation>Najpierw przeskanuj witrynę. Potem zobaczysz tu skutki zmiany, zanim ją wdrożysz.</translation>
    </message>
    <message>
        <source>Write or open a change above. This then shows what it would do to every URL that the project knows, without a request to the site.</source>
        <translation>Wpisz lub otwórz zmianę powyżej. Zobaczysz tu jej skutki dla każdego adresu URL znanego projektowi, bez wysyłania żądań do witryny.</translation>
    </message>
    <message>
        <source>The change cannot be rehearsed as it stands.</source>
        <translation>Zmiany w tej postaci nie można symulować.</translation>
    </message>
    <message>
        <source>The comparison appears when the crawl has ended.</source>
        <translation>Porównanie pojawi się po zakończeniu skanowania.</translation>
    </message>
    <message>
        <source>Once the change is live, press “Check the live site”. It fetches the rehearsed URLs, and compares what they return with the rehearsal.</source>
        <translation>Po wdrożeniu zmiany kliknij „Sprawdź na produkcji”. Adresy URL z symulacji zostaną pobrane, a ich odpowiedzi porównane z symulacją.</translation>
    </message>
    <message>
        <source>Compared with the crawl of %1.</source>
        <translation>Porównano ze skanowaniem z %1.</translation>
    </message>
    <message>
        <source>Ask for two pages under the name of each AI bot that robots.txt allows</source>
        <translation>Zażądaj dwóch stron pod nazwą każdego bota AI dozwolonego w robots.txt</translation>
    </message>
    <message>
        <source>Test this page</source>
        <translation>Testuj tę stronę</translation>
    </message>
    <message>
        <source>Show its hits</source>
        <translation>Pokaż żądania</translation>
    </message>
    <message>
        <source>Write robots.txt</source>
        <translation>Utwórz robots.txt</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Symulacja</translation>
    </message>
    <message>
        <source>Name one of these pages: %1.</source>
        <translation>Podaj jedną z tych stron: %1.</translation>
    </message>
    <message>
        <source>Describe all checks, columns, commands or settings, in Markdown.</source>
        <translation>Opisz wszystkie testy, kolumny, polecenia lub ustawienia w formacie Markdown.</translation>
    </message>
    <message>
        <source>Learn more</source>
        <translation>Dowiedz się więcej</translation>
    </message>
    <message>
        <source>Nothing matches. The manual is in English.</source>
        <translation>Brak wyników. Podręcznik jest po angielsku.</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Szukaj w podręczniku</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Sitewalk manual</source>
        <translation>Podręcznik programu Sitewalk</translation>
    </message>
    <message>
        <source>&amp;Help on this view</source>
        <translation>&amp;Pomoc do tego widoku</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Pod&amp;ręcznik</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Podręcznik</translation>
    </message>
    <message>
        <source>Set them at the top of your crontab, or in ~/.config/environment.d/.</source>
        <translation>Ustaw je na początku pliku crontab lub w ~/.config/environment.d/.</translation>
    </message>
    <message>
        <source>launchd starts it while you are logged in.</source>
        <translation>Uruchamia je launchd, gdy trwa Twoja sesja w systemie.</translation>
    </message>
    <message>
        <source>Set them with “launchctl setenv” after each login.</source>
        <translation>Po każdym zalogowaniu ustaw je poleceniem „launchctl setenv”.</translation>
    </message>
    <message>
        <source>The Task Scheduler starts it while you are logged in.</source>
        <translation>Uruchamia je Harmonogram zadań, gdy trwa Twoja sesja w systemie.</translation>
    </message>
    <message>
        <source>Set them among the environment variables of your Windows account.</source>
        <translation>Ustaw je wśród zmiennych środowiskowych swojego konta Windows.</translation>
    </message>
    <message>
        <source>Sitewalk cannot open projects with this build of Qt, whose SQLite driver has its own copy of SQLite. Use a Qt that is built with the system&apos;s SQLite.</source>
        <translation>Z tą kompilacją Qt Sitewalk nie może otwierać projektów, ponieważ jej sterownik SQLite ma własną kopię SQLite. Użyj Qt zbudowanego z systemowym SQLite.</translation>
    </message>
    <message>
        <source>No keyring could be used, so no password is stored. Scheduled runs need these variables, each with one value such as NAME:PASSWORD or, for a login form, user=NAME and password=PASSWORD: %1.</source>
        <translation>Nie udało się użyć bazy kluczy, więc żadne hasło nie jest zapisane. Zaplanowane skanowania potrzebują tych zmiennych, każdej z jedną wartością, np. NAZWA:HASŁO lub, dla formularza logowania, user=NAZWA i password=HASŁO: %1.</translation>
    </message>
    <message>
        <source>Lines in the redirect map: %1. Faults: %2.</source>
        <translation>Wiersze mapy przekierowań: %1. Usterki: %2.</translation>
    </message>
    <message>
        <source>Old URLs: %1. Faults: %2.</source>
        <translation>Stare adresy URL: %1. Usterki: %2.</translation>
    </message>
    <message>
        <source>Genuine IP addresses: %1. Fake: %2. Could not be verified: %3.</source>
        <translation>Prawdziwe adresy IP: %1. Fałszywe: %2. Nie udało się zweryfikować: %3.</translation>
    </message>
    <message>
        <source>There are no drafts. Select a page, and press “Try another title” in its summary.</source>
        <translation>Nie ma wersji roboczych. Wybierz stronę i w jej podsumowaniu naciśnij „Wypróbuj inny tytuł”.</translation>
    </message>
    <message>
        <source>The crawl fails because of these new findings:</source>
        <translation>Skanowanie nie przeszło kontroli z powodu tych nowych problemów:</translation>
    </message>
    <message>
        <source>The crawl fails because of these findings:</source>
        <translation>Skanowanie nie przeszło kontroli z powodu tych problemów:</translation>
    </message>
    <message>
        <source>The crawl passes, but it did not cover the whole site. The URLs that it left out may have problems.</source>
        <translation>Skanowanie przeszło kontrolę, ale nie objęło całej witryny. Pominięte adresy URL mogą mieć problemy.</translation>
    </message>
    <message>
        <source>Each old URL is fetched, to see whether it redirects permanently, in one step, to the right page.</source>
        <translation>Każdy stary adres jest pobierany, by sprawdzić, czy przekierowuje trwale, w jednym kroku, na właściwą stronę.</translation>
    </message>
    <message>
        <source>The same, but without old faults that new pages only repeat, such as a broken link in the footer.</source>
        <translation>To samo, ale bez starych usterek, które nowe strony tylko powtarzają, np. niedziałającego linku w stopce.</translation>
    </message>
    <message>
        <source>The new site has not been crawled, so its pages cannot be suggested as targets. Crawl it, and check again.</source>
        <translation>Nowa witryna nie została przeskanowana, więc jej stron nie można zaproponować jako celów. Przeskanuj ją i sprawdź ponownie.</translation>
    </message>
    <message>
        <source>The live site has been checked. The verdicts are in Rehearsal, under “After the release”.</source>
        <translation>Działająca witryna została sprawdzona. Wyniki są w widoku Symulacja, na karcie „Po wdrożeniu”.</translation>
    </message>
    <message>
        <source>Pages moved, redirect not checked</source>
        <translation>Strony przeniesione, przekierowań nie sprawdzono</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) can no longer be indexed, for a reason other than noindex.</source>
        <translation>
            <numerusform>%Ln strona nie może już być indeksowana z powodu innego niż noindex.</numerusform>
            <numerusform>%Ln strony nie mogą już być indeksowane z powodu innego niż noindex.</numerusform>
            <numerusform>%Ln stron nie może już być indeksowanych z powodu innego niż noindex.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) moved to a new URL. This crawl did not check the redirects.</source>
        <translation>
            <numerusform>Pod nowy URL przeniesiono %Ln stronę. To skanowanie nie sprawdziło przekierowań.</numerusform>
            <numerusform>Pod nowy URL przeniesiono %Ln strony. To skanowanie nie sprawdziło przekierowań.</numerusform>
            <numerusform>Pod nowy URL przeniesiono %Ln stron. To skanowanie nie sprawdziło przekierowań.</numerusform>
        </translation>
    </message>
    <message>
        <source>New pages repeat these old faults, which were not counted: %1.</source>
        <translation>Nowe strony powtarzają te stare błędy, których nie policzono: %1.</translation>
    </message>
    <message>
        <source>--undo takes back the last import that changed the project.</source>
        <translation>--undo cofa ostatni import, który zmienił projekt.</translation>
    </message>
    <message>
        <source>For the bots that were tested, these rules change nothing in the crawl. “All search engines” does not include the bots of AI assistants.</source>
        <translation>Dla sprawdzonych botów te reguły nic nie zmieniają w skanowaniu. „Wszystkie wyszukiwarki” nie obejmują botów asystentów AI.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect to the home page.</source>
        <translation>
            <numerusform>%Ln adres URL przekierowuje na stronę główną.</numerusform>
            <numerusform>%Ln adresy URL przekierowują na stronę główną.</numerusform>
            <numerusform>%Ln adresów URL przekierowuje na stronę główną.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the URLs found is blocked for the bot that crawled. A rule for a single search engine shows under Indexability.</source>
        <translation>Żaden ze znalezionych adresów URL nie jest zablokowany dla bota, który skanował witrynę. Regułę dla jednej wyszukiwarki widać w widoku Indeksowalność.</translation>
    </message>
    <message>
        <source>A range file is used only for a bot whose hits came mostly from within it. Verify the others by DNS.</source>
        <translation>Plik z zakresami jest używany tylko dla bota, którego żądania pochodziły głównie z tych zakresów. Pozostałe zweryfikuj przez DNS.</translation>
    </message>
</context>
</TS>
