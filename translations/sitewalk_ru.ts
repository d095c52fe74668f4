<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>Why it is no fault.</source>
        <translation>Почему это не ошибка.</translation>
    </message>
    <message>
        <source>Only the check&apos;s finding on this URL.</source>
        <translation>Только проблема этой проверки на этом URL.</translation>
    </message>
    <message>
        <source>Instead of a check: the findings of the cause of this number.</source>
        <translation>Вместо проверки: проблемы, вызванные причиной с этим номером.</translation>
    </message>
    <message>
        <source>Stop ignoring what has this id in the report ignored.</source>
        <translation>Перестать игнорировать запись с этим id из отчёта ignored.</translation>
    </message>
    <message>
        <source>Say why, as in: sitewalk-cli ignore example.sitewalk thin-content --reason &apos;It is a gallery&apos;</source>
        <translation>Укажите причину, например: sitewalk-cli ignore example.sitewalk thin-content --reason &apos;Это галерея&apos;</translation>
    </message>
    <message>
        <source>Crawl %1 has no cause number %2.</source>
        <translation>В обходе %1 нет причины с номером %2.</translation>
    </message>
    <message>
        <source>There is no check “%1”. sitewalk-cli checks lists them.</source>
        <translation>Проверки «%1» нет. Список выводит sitewalk-cli checks.</translation>
    </message>
    <message>
        <source>“%1” is neither an http or https URL nor a path.</source>
        <translation>«%1» — не URL http или https и не путь.</translation>
    </message>
    <message>
        <source>No crawl of the project has the URL %1.</source>
        <translation>URL %1 нет ни в одном обходе проекта.</translation>
    </message>
    <message>
        <source>Audit a stored crawl again, with other thresholds.</source>
        <translation>Повторить аудит сохранённого обхода с другими порогами.</translation>
    </message>
    <message>
        <source>Ignore a check or some of its findings, in later crawls too.</source>
        <translation>Игнорировать проверку или часть её проблем, в том числе в следующих обходах.</translation>
    </message>
    <message>
        <source>Describe every check, in Markdown.</source>
        <translation>Описать все проверки в формате Markdown.</translation>
    </message>
    <message>
        <source>robots, apache or nginx. By default robots.</source>
        <translation>robots, apache или nginx. По умолчанию robots.</translation>
    </message>
    <message>
        <source>--for takes robots, apache or nginx, not “%1”.</source>
        <translation>--for принимает robots, apache или nginx, а не «%1».</translation>
    </message>
    <message>
        <source>Print rules that keep bots out: by their ids, or by pieces of their User-Agent.</source>
        <translation>Вывести правила для блокировки роботов: по их id или по фрагментам User-Agent.</translation>
    </message>
    <message>
        <source>The crawl&apos;s number, from 1. By default the latest.</source>
        <translation>Номер обхода, начиная с 1. По умолчанию последний.</translation>
    </message>
    <message>
        <source>Name a project.</source>
        <translation>Укажите проект.</translation>
    </message>
    <message>
        <source>Crawl %1 is not finished; this is what it has found so far.</source>
        <translation>Обход %1 не завершён; показано найденное на данный момент.</translation>
    </message>
    <message>
        <source>The latest crawl reached no page; this is crawl %1.</source>
        <translation>Последний обход не получил ни одной страницы; показан обход %1.</translation>
    </message>
    <message>
        <source>Exit with status 1 if there is a finding of this severity or a graver one.</source>
        <translation>Завершиться с кодом 1, если есть проблема этого или более высокого уровня.</translation>
    </message>
    <message>
        <source>For --fail-on and --junit, count only the findings that the crawl before did not have.</source>
        <translation>Для --fail-on и --junit учитывать только проблемы, которых не было в предыдущем обходе.</translation>
    </message>
    <message>
        <source>Write the checks as JUnit XML.</source>
        <translation>Записать проверки в формате JUnit XML.</translation>
    </message>
    <message>
        <source>--fail-on takes error, warning or notice, not “%1”.</source>
        <translation>--fail-on принимает error, warning или notice, а не «%1».</translation>
    </message>
    <message>
        <source>--%1 takes a crawl&apos;s number, not “%2”.</source>
        <translation>--%1 принимает номер обхода, а не «%2».</translation>
    </message>
    <message>
        <source>--%1 takes a name such as windows-1250, not “%2”.</source>
        <translation>--%1 принимает название вроде windows-1250, а не «%2».</translation>
    </message>
    <message>
        <source>csv, jsonl or xlsx. By default the output&apos;s extension decides, else csv.</source>
        <translation>csv, jsonl или xlsx. По умолчанию определяется по расширению выходного файла, иначе csv.</translation>
    </message>
    <message>
        <source>Write CSV with semicolons and decimal commas.</source>
        <translation>Записывать CSV с точкой с запятой и десятичной запятой.</translation>
    </message>
    <message>
        <source>The file to write, whole or not at all. By default standard output.</source>
        <translation>Выходной файл; записывается целиком или не записывается вовсе. По умолчанию стандартный вывод.</translation>
    </message>
    <message>
        <source>A workbook needs a file: --output NAME.xlsx</source>
        <translation>Для книги Excel нужен файл: --output NAME.xlsx</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Не удалось записать результат: %1.</translation>
    </message>
    <message>
        <source>--user NAME:PASSWORD signs in.</source>
        <translation>Для входа укажите --user NAME:PASSWORD.</translation>
    </message>
    <message>
        <source>If you trust the site, --insecure accepts it.</source>
        <translation>Если вы доверяете сайту, --insecure позволит его принять.</translation>
    </message>
    <message>
        <source>If the site is yours, --no-robots ignores the file.</source>
        <translation>Если сайт ваш, --no-robots позволит не учитывать этот файл.</translation>
    </message>
    <message>
        <source>Done. %1</source>
        <translation>Готово. %1</translation>
    </message>
    <message>
        <source>Interrupted. Run the same command again to resume.</source>
        <translation>Прервано. Чтобы продолжить, запустите ту же команду ещё раз.</translation>
    </message>
    <message>
        <source>The same command resumes it.</source>
        <translation>Та же команда продолжит обход.</translation>
    </message>
    <message>
        <source>Resuming crawl %1 of %2 (--restart would begin a new one)</source>
        <translation>Продолжается обход %1 сайта %2 (--restart начнёт новый)</translation>
    </message>
    <message>
        <source>Crawl %1 of %2</source>
        <translation>Обход %1 сайта %2</translation>
    </message>
    <message>
        <source>If the site is yours, --no-crawl-delay overrides it.</source>
        <translation>Если сайт ваш, --no-crawl-delay отменит эту задержку.</translation>
    </message>
    <message>
        <source>The URL of the new site. Paths in the map resolve against it.</source>
        <translation>URL нового сайта. От него отсчитываются пути в карте редиректов.</translation>
    </message>
    <message>
        <source>The encoding of a file that is not Unicode, such as windows-1250.</source>
        <translation>Кодировка файла, если он не в Юникоде, например windows-1250.</translation>
    </message>
    <message>
        <source>Take the old site&apos;s pages from this crawl only.</source>
        <translation>Взять страницы старого сайта только из этого обхода.</translation>
    </message>
    <message>
        <source>Take the old site&apos;s pages from this project.</source>
        <translation>Взять страницы старого сайта из этого проекта.</translation>
    </message>
    <message>
        <source>Check where the old site&apos;s URLs lead.</source>
        <translation>Проверить, куда ведут URL старого сайта.</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>его папка доступна только для чтения</translation>
    </message>
    <message>
        <source>Crawl a site, or resume an interrupted crawl.</source>
        <translation>Обойти сайт или продолжить прерванный обход.</translation>
    </message>
    <message>
        <source>The project file. It is created if need be.</source>
        <translation>Файл проекта. При необходимости будет создан.</translation>
    </message>
    <message>
        <source>Fetch exactly the URLs in this text file, CSV, XLSX, ZIP or sitemap, and their redirects.</source>
        <translation>Загрузить только URL из этого текстового файла, CSV, XLSX, ZIP или карты сайта и их редиректы.</translation>
    </message>
    <message>
        <source>The encoding of a list that is not Unicode, such as windows-1250.</source>
        <translation>Кодировка списка, если он не в Юникоде, например windows-1250.</translation>
    </message>
    <message>
        <source>Fetch only the URLs that failed or are unverified in the last crawl.</source>
        <translation>Загрузить только URL, которые в последнем обходе дали сбой или не подтверждены.</translation>
    </message>
    <message>
        <source>The browser has died twice on this page.</source>
        <translation>Браузер дважды аварийно завершился на этой странице.</translation>
    </message>
    <message>
        <source>Begin a new crawl even if the last one was interrupted.</source>
        <translation>Начать новый обход, даже если последний был прерван.</translation>
    </message>
    <message>
        <source>A Basic login, or set SITEWALK_USER. Credentials go to the start URL&apos;s origin only, and are never stored.</source>
        <translation>Данные для Basic-авторизации; можно задать в SITEWALK_USER. Учётные данные передаются только источнику (origin) начального URL и никогда не сохраняются.</translation>
    </message>
    <message>
        <source>A further header, or set SITEWALK_HEADER. May be repeated.</source>
        <translation>Дополнительный заголовок; можно задать в SITEWALK_HEADER. Можно повторять.</translation>
    </message>
    <message>
        <source>A cookie, or set SITEWALK_COOKIE. May be repeated.</source>
        <translation>Cookie; можно задать в SITEWALK_COOKIE. Можно повторять.</translation>
    </message>
    <message>
        <source>The proxy&apos;s login, or set SITEWALK_PROXY_USER.</source>
        <translation>Данные для входа на прокси; можно задать в SITEWALK_PROXY_USER.</translation>
    </message>
    <message>
        <source>Crawl without the credentials that the last crawl had.</source>
        <translation>Обойти без учётных данных, которые были у последнего обхода.</translation>
    </message>
    <message>
        <source>Take settings from this JSON file. Flags override it.</source>
        <translation>Взять настройки из этого файла JSON. Флаги имеют приоритет.</translation>
    </message>
    <message>
        <source>Write the crawl&apos;s settings to this JSON file.</source>
        <translation>Записать настройки обхода в этот файл JSON.</translation>
    </message>
    <message>
        <source>Obey this file instead of the site&apos;s robots.txt. It sets robots-text.</source>
        <translation>Соблюдать этот файл вместо robots.txt сайта. Задаёт robots-text.</translation>
    </message>
    <message>
        <source>Fetch only the URLs of the last crawl&apos;s cause of this number.</source>
        <translation>Загрузить только URL причины с этим номером из последнего обхода.</translation>
    </message>
    <message>
        <source>Add to the last crawl the URLs that only the logs, Search Console or the disk know.</source>
        <translation>Добавить в последний обход URL, известные только по логам, Search Console или файлам на диске.</translation>
    </message>
    <message>
        <source>Name the project file, as in: sitewalk-cli crawl example.com --project example.sitewalk</source>
        <translation>Укажите файл проекта, например: sitewalk-cli crawl example.com --project example.sitewalk</translation>
    </message>
    <message>
        <source>crawl takes one URL, but was given %1 arguments. A value with spaces needs quotes.</source>
        <translation>crawl принимает один URL, а передано аргументов: %1. Значение с пробелами нужно взять в кавычки.</translation>
    </message>
    <message>
        <source>--recheck takes a number from the report causes, not “%1”.</source>
        <translation>--recheck принимает номер из отчёта causes, а не «%1».</translation>
    </message>
    <message>
        <source>--list-encoding goes with --list, and takes a name such as windows-1250, not “%1”.</source>
        <translation>--list-encoding используется вместе с --list и принимает название вроде windows-1250, а не «%1».</translation>
    </message>
    <message>
        <source>Only the URLs of this saved segment.</source>
        <translation>Только URL этого сохранённого сегмента.</translation>
    </message>
    <message>
        <source>A condition on a column, such as &apos;status &gt;= 400&apos;. May be repeated.</source>
        <translation>Условие по столбцу, например &apos;status &gt;= 400&apos;. Можно повторять.</translation>
    </message>
    <message>
        <source>REPORT is one of %1; or all, for a ZIP or a workbook of every report.</source>
        <translation>REPORT — один из отчётов: %1; либо all — все отчёты в ZIP или книге Excel.</translation>
    </message>
    <message>
        <source>For all reports, save the conditions as a segment.</source>
        <translation>Для экспорта всех отчётов сохраните условия как сегмент.</translation>
    </message>
    <message>
        <source>The report “all” needs a file: --output reports.zip, or reports.xlsx</source>
        <translation>Для отчёта «all» нужен файл: --output reports.zip или reports.xlsx</translation>
    </message>
    <message>
        <source>Name a project and a report, as in: sitewalk-cli export example.sitewalk urls</source>
        <translation>Укажите проект и отчёт, например: sitewalk-cli export example.sitewalk urls</translation>
    </message>
    <message>
        <source>Name the segment, and give either --where or --delete.</source>
        <translation>Укажите имя сегмента и либо --where, либо --delete.</translation>
    </message>
    <message>
        <source>Name the file to write, as in: sitewalk-cli sitemap example.sitewalk --output sitemap.xml</source>
        <translation>Укажите выходной файл, например: sitewalk-cli sitemap example.sitewalk --output sitemap.xml</translation>
    </message>
    <message>
        <source>URLs in the sitemap: %1.</source>
        <translation>URL в карте сайта: %1.</translation>
    </message>
    <message>
        <source>The crawl covered only part of the site.</source>
        <translation>Обход охватил только часть сайта.</translation>
    </message>
    <message>
        <source>The file to write; gzipped if it ends in .gz.</source>
        <translation>Выходной файл; сжимается gzip, если имя оканчивается на .gz.</translation>
    </message>
    <message>
        <source>Write a sitemap of the indexable pages.</source>
        <translation>Создать карту сайта из индексируемых страниц.</translation>
    </message>
    <message>
        <source>The name of a report ends in .html or .pdf.</source>
        <translation>Имя отчёта должно оканчиваться на .html или .pdf.</translation>
    </message>
    <message>
        <source>Write a report to hand to a client or a developer.</source>
        <translation>Создать отчёт для клиента или разработчика.</translation>
    </message>
    <message>
        <source>Delete the segment.</source>
        <translation>Удалить сегмент.</translation>
    </message>
    <message>
        <source>List, save or delete segments.</source>
        <translation>Показать, сохранить или удалить сегменты.</translation>
    </message>
    <message>
        <source>Write a report of a crawl.</source>
        <translation>Записать отчёт по обходу.</translation>
    </message>
    <message>
        <source>The earlier crawl&apos;s number. By default the crawl before.</source>
        <translation>Номер более раннего обхода. По умолчанию предыдущий.</translation>
    </message>
    <message>
        <source>The project of the earlier crawl. Its host stands for this one&apos;s.</source>
        <translation>Проект более раннего обхода. Его хост приравнивается к хосту этого проекта.</translation>
    </message>
    <message>
        <source>Ignore differences that come from a noindex, as on a staging site.</source>
        <translation>Не учитывать различия из-за noindex, как на тестовом сайте.</translation>
    </message>
    <message>
        <source>Compare the findings instead of the URLs.</source>
        <translation>Сравнить проблемы, а не URL.</translation>
    </message>
    <message>
        <source>Name a project, and either --crawl N or --logs.</source>
        <translation>Укажите проект и либо --crawl N, либо --logs.</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Удалено.</translation>
    </message>
    <message>
        <source>Apache&apos;s LogFormat or nginx&apos;s log_format, for logs of an unusual form.</source>
        <translation>LogFormat Apache или log_format nginx для логов нестандартного вида.</translation>
    </message>
    <message>
        <source>Name a project, then logs, search-console, screaming-frog or files, then the paths.</source>
        <translation>Укажите проект, затем logs, search-console, screaming-frog или files, затем пути.</translation>
    </message>
    <message>
        <source>Name the file to write with --output, and with --for one of csv, nginx and apache.</source>
        <translation>Укажите выходной файл в --output, а в --for — csv, nginx или apache.</translation>
    </message>
    <message>
        <source>List how two crawls differ.</source>
        <translation>Показать различия двух обходов.</translation>
    </message>
    <message>
        <source>The crawl to delete.</source>
        <translation>Обход, который нужно удалить.</translation>
    </message>
    <message>
        <source>Forget the imported logs.</source>
        <translation>Удалить импортированные логи.</translation>
    </message>
    <message>
        <source>Delete a crawl, or the imported logs.</source>
        <translation>Удалить обход или импортированные логи.</translation>
    </message>
    <message>
        <source>Import logs, search-console, screaming-frog or files.</source>
        <translation>Импортировать logs, search-console, screaming-frog или files.</translation>
    </message>
    <message>
        <source>Use a search engine&apos;s published address ranges instead of DNS. May be repeated.</source>
        <translation>Использовать опубликованные поисковиком диапазоны адресов вместо DNS. Можно повторять.</translation>
    </message>
    <message>
        <source>Tell genuine bots in the logs from impostors.</source>
        <translation>Отличить в логах настоящих роботов от поддельных.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Выходной файл.</translation>
    </message>
    <message>
        <source>csv, nginx or apache. By default .csv and .conf tell the first two.</source>
        <translation>csv, nginx или apache. По умолчанию первые два определяются по .csv и .conf.</translation>
    </message>
    <message>
        <source>The page&apos;s URL, against which its links resolve.</source>
        <translation>URL страницы, от которого отсчитываются её ссылки.</translation>
    </message>
    <message>
        <source>The Content-Type that it would be served with (default text/html).</source>
        <translation>Content-Type, с которым она отдавалась бы (по умолчанию text/html).</translation>
    </message>
    <message>
        <source>Name a file and its URL, as in: sitewalk-cli inspect page.html --url https://example.com/page</source>
        <translation>Укажите файл и его URL, например: sitewalk-cli inspect page.html --url https://example.com/page</translation>
    </message>
    <message>
        <source>Print what a crawl reads from a saved page.</source>
        <translation>Показать, что обход извлекает из сохранённой страницы.</translation>
    </message>
    <message>
        <source>Usage: sitewalk-cli COMMAND [options]</source>
        <translation>Использование: sitewalk-cli COMMAND [параметры]</translation>
    </message>
    <message>
        <source>sitewalk-cli COMMAND --help lists a command&apos;s options; --version prints the version.</source>
        <translation>sitewalk-cli COMMAND --help выводит параметры команды; --version — версию.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Команды «%1» нет.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>The language of messages and texts. By default the system&apos;s.</source>
        <translation>Язык сообщений и текстов. По умолчанию системный.</translation>
    </message>
    <message>
        <source>See: sitewalk-cli %1 --help</source>
        <translation>См.: sitewalk-cli %1 --help</translation>
    </message>
    <message>
        <source>Usage: sitewalk-cli %1 %2 [options]</source>
        <translation>Использование: sitewalk-cli %1 %2 [параметры]</translation>
    </message>
    <message>
        <source>--language takes one of %1.</source>
        <translation>--language принимает одно из значений: %1.</translation>
    </message>
    <message>
        <source>The robots.txt to test.</source>
        <translation>Проверяемый robots.txt.</translation>
    </message>
    <message>
        <source>Whose reading of it; sitewalk-cli bots lists them. By default sitewalk.</source>
        <translation>Каким роботом его читать; список выводит sitewalk-cli bots. По умолчанию sitewalk.</translation>
    </message>
    <message>
        <source>Replace the bot&apos;s name and keep its dialect.</source>
        <translation>Заменить имя робота, сохранив его трактовку правил.</translation>
    </message>
    <message>
        <source>Give each URL&apos;s verdict for every bot.</source>
        <translation>Вывести вердикт по каждому URL для всех роботов.</translation>
    </message>
    <message>
        <source>List the file&apos;s problems instead.</source>
        <translation>Вместо этого показать проблемы файла.</translation>
    </message>
    <message>
        <source>With --lint: also check the rules against this project&apos;s latest crawl.</source>
        <translation>Вместе с --lint: также сверить правила с последним обходом этого проекта.</translation>
    </message>
    <message>
        <source>List what the file would change for this project&apos;s latest crawl.</source>
        <translation>Показать, что файл изменил бы для последнего обхода этого проекта.</translation>
    </message>
    <message>
        <source>Name a file and then URLs or paths, or --lint, or --what-if, as in: sitewalk-cli robots --file robots.txt /admin/</source>
        <translation>Укажите файл, а затем URL или пути, либо --lint, либо --what-if, например: sitewalk-cli robots --file robots.txt /admin/</translation>
    </message>
    <message>
        <source>Test a robots.txt: against URLs, for problems, or against a crawl.</source>
        <translation>Проверить robots.txt: на URL, на ошибки или на данных обхода.</translation>
    </message>
    <message>
        <source>Seek the words as one text in the pages&apos; source.</source>
        <translation>Искать слова как единую строку в коде страниц.</translation>
    </message>
    <message>
        <source>Seek a regular expression in the pages&apos; source.</source>
        <translation>Искать регулярное выражение в коде страниц.</translation>
    </message>
    <message>
        <source>List the pages whose source does not hold it.</source>
        <translation>Показать страницы, в коде которых этого нет.</translation>
    </message>
    <message>
        <source>A column with the text of these elements, or with SELECTOR@NAME their attribute. May be repeated.</source>
        <translation>Столбец с текстом этих элементов или, в виде SELECTOR@NAME, с их атрибутом. Можно повторять.</translation>
    </message>
    <message>
        <source>A column with what this expression, or its first group, matches in the source. May be repeated.</source>
        <translation>Столбец с тем, что это выражение или его первая группа находит в коде. Можно повторять.</translation>
    </message>
    <message>
        <source>--%1 takes a name, “=” and an expression, not “%2”.</source>
        <translation>--%1 принимает имя, «=» и выражение, а не «%2».</translation>
    </message>
    <message>
        <source>Search the text of pages and documents, or the pages&apos; source.</source>
        <translation>Искать в тексте страниц и документов или в коде страниц.</translation>
    </message>
    <message>
        <source>Extract columns from the stored pages; by default the last ones.</source>
        <translation>Извлечь столбцы из сохранённых страниц; по умолчанию те же, что в прошлый раз.</translation>
    </message>
    <message>
        <source>%1. On by default; --%2 turns it off.</source>
        <translation>%1. По умолчанию включено; --%2 выключает.</translation>
    </message>
    <message>
        <source>%1. Off by default, or with --%2.</source>
        <translation>%1. Выключено по умолчанию или с --%2.</translation>
    </message>
    <message>
        <source>%1. May be repeated; --%2 clears the list.</source>
        <translation>%1. Можно повторять; --%2 очищает список.</translation>
    </message>
    <message>
        <source>%1 (default %2).</source>
        <translation>%1 (по умолчанию %2).</translation>
    </message>
    <message>
        <source>A site crawler and SEO auditor.</source>
        <translation>Программа для обхода сайтов и SEO-аудита.</translation>
    </message>
    <message>
        <source>A URL to crawl at once, or a project to open.</source>
        <translation>URL, обход которого нужно сразу начать, или проект, который нужно открыть.</translation>
    </message>
    <message>
        <source>Following links</source>
        <translation>Анализ ссылок</translation>
    </message>
    <message>
        <source>Ranking pages</source>
        <translation>Расчёт веса страниц</translation>
    </message>
    <message>
        <source>Comparing pages</source>
        <translation>Сравнение страниц</translation>
    </message>
    <message>
        <source>Finding the verdict of each search engine</source>
        <translation>Оценка страниц для каждого поисковика</translation>
    </message>
    <message>
        <source>Comparing with the crawl before</source>
        <translation>Сравнение с предыдущим обходом</translation>
    </message>
    <message>
        <source>Newly blocked</source>
        <translation>Будет запрещён</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Будет отрезан</translation>
    </message>
    <message>
        <source>Newly allowed</source>
        <translation>Будет разрешён</translation>
    </message>
    <message>
        <source>Compared with the rules that replaced robots.txt in the crawl, not with the live file.</source>
        <translation>Сравнение с правилами, заменявшими robots.txt при обходе, а не с файлом на сайте.</translation>
    </message>
    <message>
        <source>Without style sheets and scripts a search engine cannot see pages as visitors do. This rule keeps %1 from %2 of them, such as %3.</source>
        <translation>Без стилей и скриптов поисковик не видит страницы так, как посетители. Это правило закрывает от %1 такие файлы (всего: %2), например %3.</translation>
    </message>
    <message>
        <source>This rule matches no URL that the crawl found. It may be mistyped or outdated, or guard what nothing links to.</source>
        <translation>Под это правило не подходит ни один найденный URL. Возможно, в нём опечатка, оно устарело или закрывает то, на что нет ссылок.</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1.</source>
        <translation>Не удалось создать временную папку: %1.</translation>
    </message>
    <message>
        <source>Matches %1</source>
        <translation>Подходит под %1</translation>
    </message>
    <message>
        <source>Parameter %1</source>
        <translation>Параметр %1</translation>
    </message>
    <message>
        <source>Checking the site as a whole</source>
        <translation>Проверка сайта в целом</translation>
    </message>
    <message>
        <source>Finding causes</source>
        <translation>Поиск причин</translation>
    </message>
    <message>
        <source>Checking links</source>
        <translation>Проверка ссылок</translation>
    </message>
    <message>
        <source>Checking pages</source>
        <translation>Проверка страниц</translation>
    </message>
    <message>
        <source>Canonical outside the head</source>
        <translation>Canonical вне head</translation>
    </message>
    <message>
        <source>The crawl has been analysed.</source>
        <translation>Обход проанализирован.</translation>
    </message>
    <message>
        <source>Crawl %1 cannot be analysed now, so its depths, duplicates and findings may be missing or outdated.</source>
        <translation>Обход %1 сейчас нельзя проанализировать, поэтому глубина, дубли и результаты могут отсутствовать или быть устаревшими.</translation>
    </message>
    <message>
        <source>Canonical points to a redirect</source>
        <translation>Канонический адрес ведёт на редирект</translation>
    </message>
    <message>
        <source>Canonical points to a noindex page</source>
        <translation>Канонический адрес ведёт на страницу с noindex</translation>
    </message>
    <message>
        <source>Canonical points to different content</source>
        <translation>Канонический адрес ведёт на другой контент</translation>
    </message>
    <message>
        <source>No program opens %1.</source>
        <translation>Ни одна программа не открывает %1.</translation>
    </message>
    <message>
        <source>Most of the site</source>
        <translation>Большая часть сайта</translation>
    </message>
    <message>
        <source>The list has just changed. Choose the line again.</source>
        <translation>Список только что изменился. Выберите строку ещё раз.</translation>
    </message>
    <message>
        <source>One target</source>
        <translation>Одна цель</translation>
    </message>
    <message>
        <source>A URL pattern</source>
        <translation>Шаблон URL</translation>
    </message>
    <message>
        <source>One URL</source>
        <translation>Один URL</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Разное</translation>
    </message>
    <message>
        <source>Responses</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Redirects</source>
        <translation>Редиректы</translation>
    </message>
    <message>
        <source>Robots rules</source>
        <translation>Правила для роботов</translation>
    </message>
    <message>
        <source>Open Graph description</source>
        <translation>Описание Open Graph</translation>
    </message>
    <message>
        <source>Canonicals</source>
        <translation>Канонические</translation>
    </message>
    <message>
        <source>Titles and headings</source>
        <translation>Title и заголовки</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Контент</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Ссылки</translation>
    </message>
    <message>
        <source>URLs</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Языки</translation>
    </message>
    <message>
        <source>Pagination</source>
        <translation>Пагинация</translation>
    </message>
    <message>
        <source>Sitemaps</source>
        <translation>Карты сайта</translation>
    </message>
    <message>
        <source>Structured data</source>
        <translation>Микроразметка</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Разметка</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Безопасность</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>The site as a whole</source>
        <translation>Сайт в целом</translation>
    </message>
    <message>
        <source>Server logs</source>
        <translation>Логи сервера</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Найдено</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Не определено</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Не выполнялась</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Игнорируется</translation>
    </message>
    <message>
        <source>Clicks: %1</source>
        <translation>Кликов: %1</translation>
    </message>
    <message>
        <source>%1: %2 kB</source>
        <translation>%1: %2 КБ</translation>
    </message>
    <message>
        <source>hreflang outside the head</source>
        <translation>hreflang вне head</translation>
    </message>
    <message>
        <source>The page&apos;s DOM cannot be read.</source>
        <translation>Не удаётся прочитать DOM страницы.</translation>
    </message>
    <message>
        <source>hreflang “%1”, lang “%2”</source>
        <translation>hreflang «%1», lang «%2»</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Не хватает: %1</translation>
    </message>
    <message>
        <source>The project is of an older format and could not be upgraded. It is unchanged.</source>
        <translation>Проект имеет старый формат, и обновить его не удалось. Он не изменён.</translation>
    </message>
    <message>
        <source>Redirect loop</source>
        <translation>Циклический редирект</translation>
    </message>
    <message>
        <source>Redirects to %1</source>
        <translation>Редирект на %1</translation>
    </message>
    <message>
        <source>Ends at %1</source>
        <translation>Заканчивается на %1</translation>
    </message>
    <message>
        <source>%2 hops to %1</source>
        <translation>Шагов до %1: %2</translation>
    </message>
    <message>
        <source>Temporary redirect</source>
        <translation>Временный редирект</translation>
    </message>
    <message>
        <source>Internal link to a redirect</source>
        <translation>Внутренняя ссылка на редирект</translation>
    </message>
    <message>
        <source>A script removes a noindex</source>
        <translation>Скрипт убирает noindex</translation>
    </message>
    <message>
        <source>A script adds a noindex</source>
        <translation>Скрипт добавляет noindex</translation>
    </message>
    <message>
        <source>Words in the HTML: %1</source>
        <translation>Слов в HTML: %1</translation>
    </message>
    <message>
        <source>%1 (status %2)</source>
        <translation>%1 (код %2)</translation>
    </message>
    <message>
        <source>Link could not be verified</source>
        <translation>Ссылку не удалось подтвердить</translation>
    </message>
    <message>
        <source>Server error (5xx)</source>
        <translation>Ошибка сервера (5xx)</translation>
    </message>
    <message>
        <source>Status %1</source>
        <translation>Код %1</translation>
    </message>
    <message>
        <source>Other client error (4xx)</source>
        <translation>Другая ошибка клиента (4xx)</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
    <message>
        <source>Unknown robots directive</source>
        <translation>Неизвестная директива для роботов</translation>
    </message>
    <message>
        <source>Waiting for another program that is writing to the project</source>
        <translation>Ожидание другой программы, которая записывает в проект</translation>
    </message>
    <message>
        <source>Joining the imported URLs to the crawl</source>
        <translation>Добавление импортированных URL к обходу</translation>
    </message>
    <message>
        <source>Robots meta tag outside the head</source>
        <translation>Метатег robots вне head</translation>
    </message>
    <message>
        <source>%1 kB; the limit is %2 MB</source>
        <translation>%1 КБ; предел: %2 МБ</translation>
    </message>
    <message>
        <source>The analysis was cancelled.</source>
        <translation>Анализ отменён.</translation>
    </message>
    <message>
        <source>The page crashed its tab.</source>
        <translation>Страница вызвала сбой своей вкладки.</translation>
    </message>
    <message>
        <source>%1 lists %2</source>
        <translation>%1 содержит %2</translation>
    </message>
    <message>
        <source>Open the &amp;log file</source>
        <translation>Открыть файл &amp;журнала</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Не удалось прочитать %1: %2.</translation>
    </message>
    <message>
        <source>it is larger than %1</source>
        <translation>размер больше %1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Не удалось записать %1: %2.</translation>
    </message>
    <message>
        <source>%1 is not saved as Unicode. Save it as UTF-8.</source>
        <translation>Файл %1 сохранён не в Юникоде. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2 in line %3.</source>
        <translation>%1 — некорректный JSON: %2 в строке %3.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Добавлен</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Удалён</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Изменён</translation>
    </message>
    <message>
        <source>Not rechecked</source>
        <translation>Не перепроверено</translation>
    </message>
    <message>
        <source>Comparing URLs</source>
        <translation>Сравнение URL</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новая</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Вернулась</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Исправлена</translation>
    </message>
    <message>
        <source>Comparing findings</source>
        <translation>Сравнение проблем</translation>
    </message>
    <message>
        <source>Left out, because it would loop: %1</source>
        <translation>Пропущено, так как получился бы цикл: %1</translation>
    </message>
    <message>
        <source>For the server block.</source>
        <translation>Для блока server.</translation>
    </message>
    <message>
        <source>For .htaccess, above any other rewrite rules.</source>
        <translation>Для .htaccess, выше всех остальных правил rewrite.</translation>
    </message>
    <message>
        <source>%1 fetched</source>
        <translation>загружено: %1</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>в очереди: %1</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>пауза</translation>
    </message>
    <message>
        <source>waiting %1 as the server asked</source>
        <translation>ожидание %1 по просьбе сервера</translation>
    </message>
    <message>
        <source>waiting for the site or the network to come back</source>
        <translation>ожидание восстановления сайта или сети</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 в секунду</translation>
    </message>
    <message>
        <source>slowed to spare the server</source>
        <translation>замедлено, чтобы не нагружать сервер</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>осталось около %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 ч %2 мин</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 дн</translation>
    </message>
    <message>
        <source>robots.txt asks for %1 s between requests (Crawl-delay), so every 1,000 URLs will take %2.</source>
        <translation>robots.txt требует паузы %1 с между запросами (Crawl-delay), поэтому каждая 1000 URL займёт %2.</translation>
    </message>
    <message>
        <source>%1, and a request to wait %2 s</source>
        <translation>%1 и просьба подождать %2 с</translation>
    </message>
    <message>
        <source>a firewall&apos;s challenge page</source>
        <translation>проверочная страница файрвола</translation>
    </message>
    <message>
        <source>It returned 401: the site asks for a name and a password</source>
        <translation>Получен ответ 401: сайт запрашивает имя и пароль</translation>
    </message>
    <message>
        <source>It returned %1: the server or its firewall refuses this crawler</source>
        <translation>Получен ответ %1: сервер или его файрвол не пускает этого робота</translation>
    </message>
    <message>
        <source>It returned %1: there is no such page</source>
        <translation>Получен ответ %1: такой страницы нет</translation>
    </message>
    <message>
        <source>It returned %1: the server is failing or down</source>
        <translation>Получен ответ %1: сервер сбоит или не работает</translation>
    </message>
    <message>
        <source>It returned %1</source>
        <translation>Получен ответ %1</translation>
    </message>
    <message>
        <source>robots.txt forbids it, in line %1 (%2)</source>
        <translation>Запрещено в robots.txt, строка %1 (%2)</translation>
    </message>
    <message>
        <source>A firewall answers in its place, with a challenge page. Let this computer&apos;s address through the firewall</source>
        <translation>Вместо сайта отвечает файрвол с проверочной страницей. Разрешите в файрволе адрес этого компьютера</translation>
    </message>
    <message>
        <source>It is not an HTML page</source>
        <translation>Это не HTML-страница</translation>
    </message>
    <message>
        <source>It is not an HTML page, but %1</source>
        <translation>Это не HTML-страница, а %1</translation>
    </message>
    <message>
        <source>If the site has no https, type its URL with http://</source>
        <translation>Если у сайта нет https, введите его URL с http://</translation>
    </message>
    <message>
        <source>Credentials go only to the URL that you type, so type the one that it leads to</source>
        <translation>Учётные данные передаются только на введённый URL, поэтому введите тот, на который он ведёт</translation>
    </message>
    <message>
        <source>Reading the stored pages again</source>
        <translation>Повторное чтение сохранённых страниц</translation>
    </message>
    <message>
        <source>%1 redirects to another site, %2. To audit that site, crawl its URL.</source>
        <translation>%1 перенаправляет на другой сайт, %2. Для аудита того сайта запустите обход его URL.</translation>
    </message>
    <message>
        <source>It redirects in a loop, back to %1</source>
        <translation>Циклический редирект, обратно на %1</translation>
    </message>
    <message>
        <source>It redirects more than %1 times in a row</source>
        <translation>Редиректов подряд больше %1</translation>
    </message>
    <message>
        <source>Cannot crawl %1. %2.</source>
        <translation>Не удалось обойти %1. %2.</translation>
    </message>
    <message>
        <source>Cannot crawl %1, which leads to %2. %3.</source>
        <translation>Не удалось обойти адрес %1, ведущий на %2. %3.</translation>
    </message>
    <message>
        <source>The selector “%1” is not complete.</source>
        <translation>Селектор «%1» не закончен.</translation>
    </message>
    <message>
        <source>The selector “%1” cannot be read from “%2” on.</source>
        <translation>Не удаётся разобрать селектор «%1», начиная с «%2».</translation>
    </message>
    <message>
        <source>Verifying the bots</source>
        <translation>Проверка подлинности роботов</translation>
    </message>
    <message>
        <source>%1 is not a list of address ranges as Google, Bing and OpenAI publish them: it has no “prefixes”.</source>
        <translation>%1 — не список диапазонов адресов в том виде, в каком их публикуют Google, Bing и OpenAI: в нём нет «prefixes».</translation>
    </message>
    <message>
        <source>%1 lists no URL of %2. It begins with %3.</source>
        <translation>В %1 нет ни одного URL сайта %2. Первым идёт %3.</translation>
    </message>
    <message>
        <source>Left out as other hosts&apos;: %1.</source>
        <translation>Пропущено как относящиеся к другим хостам: %1.</translation>
    </message>
    <message>
        <source>%1 is not a folder. Give the site&apos;s document root.</source>
        <translation>%1 — не папка. Укажите корневую папку сайта.</translation>
    </message>
    <message>
        <source>Listing the files</source>
        <translation>Составление списка файлов</translation>
    </message>
    <message>
        <source>%1 holds no page or document. Give the site&apos;s document root.</source>
        <translation>В %1 нет ни страниц, ни документов. Укажите корневую папку сайта.</translation>
    </message>
    <message>
        <source>This project is of an older format and could not be upgraded, so changes to it cannot be saved.</source>
        <translation>Этот проект имеет старый формат, и обновить его не удалось, поэтому изменения в нём нельзя сохранить.</translation>
    </message>
    <message>
        <source>Pages and documents on disk: %1. Those that nothing links to are orphans in Fix first.</source>
        <translation>Страниц и документов на диске: %1. Те, на которые нет ссылок, показаны как сироты в разделе «Что исправить».</translation>
    </message>
    <message>
        <source>The project %1 holds the site %2. Use another project for %3.</source>
        <translation>Проект %1 содержит сайт %2. Для %3 используйте другой проект.</translation>
    </message>
    <message>
        <source>The last crawl of %1 is not finished. Resume it first.</source>
        <translation>Последний обход %1 не завершён. Сначала продолжите его.</translation>
    </message>
    <message>
        <source>%1 holds no access log.</source>
        <translation>В %1 нет лога доступа.</translation>
    </message>
    <message>
        <source>Requests of bots added: %1. Known already: %2. Requests of visitors, which are not kept: %3.</source>
        <translation>Добавлено запросов роботов: %1. Уже известных: %2. Запросов посетителей (не сохраняются): %3.</translation>
    </message>
    <message>
        <source>Lines that could not be read: %1, such as %2.</source>
        <translation>Не удалось прочитать строк: %1, например %2.</translation>
    </message>
    <message>
        <source>%1 is a damaged or incomplete archive, or one with a password.</source>
        <translation>Архив %1 повреждён, неполон или защищён паролем.</translation>
    </message>
    <message>
        <source>Reading the logs</source>
        <translation>Чтение логов</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged. What came before that was read.</source>
        <translation>Файл %1 обрезан или повреждён. Всё до этого места прочитано.</translation>
    </message>
    <message>
        <source>%1 does not fit the given log format.</source>
        <translation>%1 не соответствует заданному формату лога.</translation>
    </message>
    <message>
        <source>%1 has no User-Agent field, so bots cannot be told from visitors. Have the server log in the combined format.</source>
        <translation>В %1 нет поля User-Agent, поэтому роботов не отличить от посетителей. Настройте на сервере формат логов combined.</translation>
    </message>
    <message>
        <source>A log format needs the time, the request and the status, as in: %1</source>
        <translation>В формате лога должны быть время, запрос и код ответа, например: %1</translation>
    </message>
    <message>
        <source>Cannot use the bots in %1. %2</source>
        <translation>Не удалось использовать роботов из %1. %2</translation>
    </message>
    <message>
        <source>Search engines</source>
        <translation>Поисковые системы</translation>
    </message>
    <message>
        <source>Advertising</source>
        <translation>Реклама</translation>
    </message>
    <message>
        <source>AI crawlers</source>
        <translation>Роботы ИИ</translation>
    </message>
    <message>
        <source>SEO crawlers</source>
        <translation>SEO-роботы</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Прочие</translation>
    </message>
    <message>
        <source>%1 is only recognised in logs: its rules are not known.</source>
        <translation>%1 распознаётся только в логах: его правила неизвестны.</translation>
    </message>
    <message>
        <source>There is no bot “%1”. The bots are: %2.</source>
        <translation>Робота «%1» нет. Доступные роботы: %2.</translation>
    </message>
    <message>
        <source>This crawl borrows the name of %1, and firewalls turn away impostors: a refusal tells nothing about the real bot.</source>
        <translation>Этот обход идёт под именем %1, а файрволы не пускают поддельных роботов: отказ ничего не говорит о настоящем.</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>one line of ASCII text</source>
        <translation>одну строку текста ASCII</translation>
    </message>
    <message>
        <source>a list of names in ASCII</source>
        <translation>список имён в ASCII</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a whole number above 0</source>
        <translation>целое число больше 0</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из значений %1</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Анализировать</translation>
    </message>
    <message>
        <source>The bot “%1” is to be like “%2”, but no bot before it has that id.</source>
        <translation>Робот «%1» должен быть как «%2», но выше нет робота с таким id.</translation>
    </message>
    <message>
        <source>Each bot needs an “id” of letters, digits and hyphens, not “%1”.</source>
        <translation>Каждому роботу нужен «id» из букв, цифр и дефисов, а не «%1».</translation>
    </message>
    <message>
        <source>The bot “%1” has a field “%2”, which does not exist.</source>
        <translation>У робота «%1» указано несуществующее поле «%2».</translation>
    </message>
    <message>
        <source>In the bot “%1”, “%2” takes %3.</source>
        <translation>У робота «%1» поле «%2» принимает %3.</translation>
    </message>
    <message>
        <source>The bot “%1” needs “tokens”: the names that it answers to in robots.txt.</source>
        <translation>Роботу «%1» нужно поле «tokens»: имена, на которые он отзывается в robots.txt.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Genuine</source>
        <translation>Настоящий</translation>
    </message>
    <message>
        <source>Fake</source>
        <translation>Поддельный</translation>
    </message>
    <message>
        <source>Cannot tell: no way is known for this bot</source>
        <translation>Не определить: для этого робота способ неизвестен</translation>
    </message>
    <message>
        <source>Cannot tell: a proxy&apos;s or a private address</source>
        <translation>Не определить: адрес прокси или частный адрес</translation>
    </message>
    <message>
        <source>Upgrading the project: pages</source>
        <translation>Обновление проекта: страницы</translation>
    </message>
    <message>
        <source>Cannot tell: the address is anonymised</source>
        <translation>Не определить: адрес обезличен</translation>
    </message>
    <message>
        <source>Cannot tell: DNS did not answer</source>
        <translation>Не определить: DNS не ответил</translation>
    </message>
    <message>
        <source>Cannot tell: the log seems to hold a proxy&apos;s addresses</source>
        <translation>Не определить: похоже, в логе адреса прокси</translation>
    </message>
    <message>
        <source>Give the login as NAME:PASSWORD.</source>
        <translation>Укажите данные для входа в виде ИМЯ:ПАРОЛЬ.</translation>
    </message>
    <message>
        <source>Header number %1 should be one line of the form “Name: value”.</source>
        <translation>Заголовок номер %1 должен быть одной строкой вида «Имя: значение».</translation>
    </message>
    <message>
        <source>The header %1 is Sitewalk&apos;s own to set.</source>
        <translation>Заголовок %1 Sitewalk задаёт сам.</translation>
    </message>
    <message>
        <source>Give each cookie as NAME=VALUE.</source>
        <translation>Укажите каждый cookie в виде ИМЯ=ЗНАЧЕНИЕ.</translation>
    </message>
    <message>
        <source>Documented</source>
        <translation>По документации</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>По сообщениям</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Предположение</translation>
    </message>
    <message>
        <source>Indexable</source>
        <translation>Индексируемая</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Запрещено</translation>
    </message>
    <message>
        <source>No response</source>
        <translation>Нет ответа</translation>
    </message>
    <message>
        <source>Redirect</source>
        <translation>Редирект</translation>
    </message>
    <message>
        <source>Client error</source>
        <translation>Ошибка клиента</translation>
    </message>
    <message>
        <source>Server error</source>
        <translation>Ошибка сервера</translation>
    </message>
    <message>
        <source>Noindex</source>
        <translation>Noindex</translation>
    </message>
    <message>
        <source>Canonicalized</source>
        <translation>Неканоническая</translation>
    </message>
    <message>
        <source>Soft 404</source>
        <translation>Soft 404</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Слишком большая</translation>
    </message>
    <message>
        <source>Unusual status</source>
        <translation>Необычный код</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>Indexed</source>
        <translation>В индексе</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Выпала</translation>
    </message>
    <message>
        <source>Never indexed</source>
        <translation>Не была в индексе</translation>
    </message>
    <message>
        <source>Redirected</source>
        <translation>Перенаправлена</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Исключена</translation>
    </message>
    <message>
        <source>Redirect it</source>
        <translation>Настройте редирект</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Восстановите</translation>
    </message>
    <message>
        <source>Return 410</source>
        <translation>Отвечайте 410</translation>
    </message>
    <message>
        <source>Hyperlink</source>
        <translation>Гиперссылка</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Скрипт</translation>
    </message>
    <message>
        <source>Style sheet</source>
        <translation>Стили</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Фрейм</translation>
    </message>
    <message>
        <source>Audio or video</source>
        <translation>Аудио или видео</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Шрифт</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Значок</translation>
    </message>
    <message>
        <source>Other resource</source>
        <translation>Другой ресурс</translation>
    </message>
    <message>
        <source>Canonical</source>
        <translation>Canonical</translation>
    </message>
    <message>
        <source>Alternate</source>
        <translation>Alternate</translation>
    </message>
    <message>
        <source>Next or previous</source>
        <translation>Next или prev</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Head</translation>
    </message>
    <message>
        <source>Page header</source>
        <translation>Шапка</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Навигация</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Сайдбар</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>Подвал</translation>
    </message>
    <message>
        <source>The host name %1 was not found</source>
        <translation>Хост %1 не найден</translation>
    </message>
    <message>
        <source>The server refused the connection</source>
        <translation>Сервер отклонил соединение</translation>
    </message>
    <message>
        <source>The server closed the connection without an HTTP reply</source>
        <translation>Сервер закрыл соединение без HTTP-ответа</translation>
    </message>
    <message>
        <source>No whole reply came within %1 s</source>
        <translation>Полный ответ не получен за %1 с</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not valid: %1</source>
        <translation>Сертификат сервера недействителен: %1</translation>
    </message>
    <message>
        <source>No secure connection could be made: %1</source>
        <translation>Не удалось установить защищённое соединение: %1</translation>
    </message>
    <message>
        <source>The request failed: %1</source>
        <translation>Сбой запроса: %1</translation>
    </message>
    <message>
        <source>The connection ended in the middle of the reply</source>
        <translation>Соединение оборвалось посреди ответа</translation>
    </message>
    <message>
        <source>The reply is cut short or is not the %1 data that it claims</source>
        <translation>Ответ обрезан или не является заявленными данными %1</translation>
    </message>
    <message>
        <source>It is linked only with nofollow</source>
        <translation>Сюда ведут только ссылки с nofollow</translation>
    </message>
    <message>
        <source>External links are not checked in this crawl</source>
        <translation>В этом обходе внешние ссылки не проверяются</translation>
    </message>
    <message>
        <source>Not within the depth limit of %1</source>
        <translation>За пределом глубины (%1)</translation>
    </message>
    <message>
        <source>Past the limit of %1 URLs</source>
        <translation>Сверх лимита в %1 URL</translation>
    </message>
    <message>
        <source>Excluded by the pattern %1</source>
        <translation>Исключён шаблоном %1</translation>
    </message>
    <message>
        <source>Matches no include pattern</source>
        <translation>Не подходит ни под один шаблон включения</translation>
    </message>
    <message>
        <source>Outside the folder %1</source>
        <translation>Вне папки %1</translation>
    </message>
    <message>
        <source>The crawl was stopped first</source>
        <translation>Обход был остановлен раньше</translation>
    </message>
    <message>
        <source>Its robots.txt could not be read (%1), and until it can, crawlers must keep out</source>
        <translation>Не удалось прочитать robots.txt этого сайта (%1), и до тех пор роботам туда нельзя</translation>
    </message>
    <message>
        <source>The URL is longer than %1 characters</source>
        <translation>Символов в URL больше %1</translation>
    </message>
    <message>
        <source>More than %1 redirects in a row lead here</source>
        <translation>Сюда ведёт цепочка, в которой редиректов больше %1</translation>
    </message>
    <message>
        <source>Sitewalk cannot request this host name, so the link is unverified</source>
        <translation>Sitewalk не может запросить такое имя хоста, поэтому ссылка не подтверждена</translation>
    </message>
    <message>
        <source>%1 is a private or local address, where a public site may not send the crawler</source>
        <translation>%1 — частный или локальный адрес, куда публичному сайту нельзя направлять робота</translation>
    </message>
    <message>
        <source>A request might change something on the site (%1)</source>
        <translation>Запрос мог бы что-то изменить на сайте (%1)</translation>
    </message>
    <message>
        <source>A request would sign the crawler out</source>
        <translation>Запрос завершил бы сеанс робота на сайте</translation>
    </message>
    <message>
        <source>A crawl trap: URLs that match %1 keep repeating the same content</source>
        <translation>Ловушка для робота: URL по шаблону %1 повторяют один и тот же контент</translation>
    </message>
    <message>
        <source>Unverified: the server had shut the crawler out (%1)</source>
        <translation>Не подтверждено: сервер заблокировал робота (%1)</translation>
    </message>
    <message>
        <source>The project is being crawled, so the findings will show it after the next analysis.</source>
        <translation>Идёт обход сайта, поэтому в результатах это отразится после следующего анализа.</translation>
    </message>
    <message>
        <source>Unverified: its host asked for no requests for %1 s</source>
        <translation>Не подтверждено: хост попросил не слать запросы %1 с</translation>
    </message>
    <message>
        <source>Larger than %1 MB; only the beginning was read</source>
        <translation>Больше %1 МБ; прочитано только начало</translation>
    </message>
    <message>
        <source>More than %1 links; the rest were not read</source>
        <translation>Ссылок больше %1; остальные не прочитаны</translation>
    </message>
    <message>
        <source>The markup is too tangled to parse whole; its title, tags, links and text were read without their structure</source>
        <translation>Разметка слишком запутанна для полного разбора; title, теги, ссылки и текст прочитаны без структуры</translation>
    </message>
    <message>
        <source>The markup is too large or tangled to parse; only its beginning was read</source>
        <translation>Разметка слишком велика или запутанна; прочитано только начало</translation>
    </message>
    <message>
        <source>A redirect without a Location header</source>
        <translation>Редирект без заголовка Location</translation>
    </message>
    <message>
        <source>Redirects to %1, which is no http or https URL</source>
        <translation>Редирект на %1, а это не URL http или https</translation>
    </message>
    <message>
        <source>Needs cookies: without the one that its redirect sets, it redirects for ever</source>
        <translation>Нужны cookie: без того, который ставит редирект, перенаправление бесконечно</translation>
    </message>
    <message>
        <source>Unverified: a firewall answered with a challenge page</source>
        <translation>Не подтверждено: файрвол ответил проверочной страницей</translation>
    </message>
    <message>
        <source>Unverified: the server kept asking the crawler to slow down</source>
        <translation>Не подтверждено: сервер постоянно просил робота замедлиться</translation>
    </message>
    <message>
        <source>Its refresh to another URL comes only after %1 s, and is not counted as a redirect</source>
        <translation>Refresh на другой URL срабатывает только через %1 с и не считается редиректом</translation>
    </message>
    <message>
        <source>Unverified: the server seems to refuse crawlers, and may let visitors in</source>
        <translation>Не подтверждено: похоже, сервер не пускает роботов, но может пускать посетителей</translation>
    </message>
    <message>
        <source>The document is damaged, or is not the %1 file that it claims</source>
        <translation>Документ повреждён или не является заявленным файлом %1</translation>
    </message>
    <message>
        <source>The document needs a password</source>
        <translation>Документ защищён паролем</translation>
    </message>
    <message>
        <source>The document is larger than %1 MB, so its text was not read</source>
        <translation>Документ больше %1 МБ, поэтому его текст не прочитан</translation>
    </message>
    <message>
        <source>Its text was not read: install %1</source>
        <translation>Текст не прочитан: установите %1</translation>
    </message>
    <message>
        <source>Its text could not be read within %1 s</source>
        <translation>Не удалось прочитать текст за %1 с</translation>
    </message>
    <message>
        <source>Its scripts did not finish within %1 s, so these are the facts of its HTML</source>
        <translation>Скрипты не завершились за %1 с, поэтому данные взяты из HTML</translation>
    </message>
    <message>
        <source>It crashed the browser, so these are the facts of its HTML</source>
        <translation>Страница вызвала сбой браузера, поэтому данные взяты из HTML</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Прочитано</translation>
    </message>
    <message>
        <source>There is no such file</source>
        <translation>Такого файла нет</translation>
    </message>
    <message>
        <source>Not requested: the settings replace it</source>
        <translation>Не запрашивался: заменён в настройках</translation>
    </message>
    <message>
        <source>Read. URLs: %1</source>
        <translation>Прочитано. URL: %1</translation>
    </message>
    <message>
        <source>Read. Sitemaps: %1</source>
        <translation>Прочитано. Карт сайта: %1</translation>
    </message>
    <message>
        <source>Read only up to a fault: %1</source>
        <translation>Прочитано только до ошибки: %1</translation>
    </message>
    <message>
        <source>Not requested: robots.txt forbids it</source>
        <translation>Не запрашивалось: запрещено в robots.txt</translation>
    </message>
    <message>
        <source>Not requested: past the limit of %1 sitemaps</source>
        <translation>Не запрашивалось: превышен лимит карт сайта (%1)</translation>
    </message>
    <message>
        <source>Leads to the home page</source>
        <translation>Ведёт на главную страницу</translation>
    </message>
    <message>
        <source>Leads to the home page, but by a temporary redirect. Use a 301</source>
        <translation>Ведёт на главную страницу, но временным редиректом. Используйте 301</translation>
    </message>
    <message>
        <source>A mirror: %1 serves the home page without redirecting to it</source>
        <translation>Зеркало: %1 отдаёт главную страницу без редиректа на неё</translation>
    </message>
    <message>
        <source>%1 serves the home page too, and names it as canonical. A 301 would be surer</source>
        <translation>%1 тоже отдаёт главную страницу и указывает её как каноническую. Редирект 301 надёжнее</translation>
    </message>
    <message>
        <source>%1 serves another page</source>
        <translation>%1 отдаёт другую страницу</translation>
    </message>
    <message>
        <source>Serves no page: it returns %1</source>
        <translation>Не отдаёт страницу: ответ %1</translation>
    </message>
    <message>
        <source>HEAD is answered like GET</source>
        <translation>Ответ на HEAD такой же, как на GET</translation>
    </message>
    <message>
        <source>HEAD returns %1, unlike GET. Link checkers and monitors may think the site broken</source>
        <translation>На HEAD, в отличие от GET, приходит %1. Сервисы проверки ссылок и мониторинга могут счесть сайт неработающим</translation>
    </message>
    <message>
        <source>A made-up URL returns %1, as it should be</source>
        <translation>Выдуманный URL отвечает %1, как и должен</translation>
    </message>
    <message>
        <source>A made-up URL gets a page with status %1, so search engines cannot tell what is missing. Return 404</source>
        <translation>Выдуманный URL отдаёт страницу с кодом %1, и поисковики не поймут, чего на сайте нет. Отвечайте 404</translation>
    </message>
    <message>
        <source>A made-up URL redirects to %1, so search engines cannot tell what is missing. Return 404</source>
        <translation>Выдуманный URL перенаправляет на %1, и поисковики не поймут, чего на сайте нет. Отвечайте 404</translation>
    </message>
    <message>
        <source>A made-up URL returns %1 rather than 404</source>
        <translation>Выдуманный URL отвечает %1, а не 404</translation>
    </message>
    <message>
        <source>A request with %1 is answered with 304, so search engines need not download an unchanged page</source>
        <translation>На запрос с %1 приходит 304, поэтому поисковикам не нужно скачивать неизменённую страницу</translation>
    </message>
    <message>
        <source>A request with %1 is not answered with 304</source>
        <translation>На запрос с %1 не приходит 304</translation>
    </message>
    <message>
        <source>The home page has neither ETag nor Last-Modified, so search engines download it whole each time</source>
        <translation>У главной страницы нет ни ETag, ни Last-Modified, поэтому поисковики каждый раз скачивают её целиком</translation>
    </message>
    <message>
        <source>The certificate is valid until %1</source>
        <translation>Сертификат действителен до %1</translation>
    </message>
    <message>
        <source>The certificate expires soon, on %1</source>
        <translation>Срок действия сертификата скоро истечёт: %1</translation>
    </message>
    <message>
        <source>The certificate expired on %1</source>
        <translation>Срок действия сертификата истёк %1</translation>
    </message>
    <message>
        <source>Usable: %1</source>
        <translation>Подходит: %1</translation>
    </message>
    <message>
        <source>There is no favicon: the URL returns %1</source>
        <translation>Фавиконки нет: URL отвечает %1</translation>
    </message>
    <message>
        <source>robots.txt keeps %1 away from it</source>
        <translation>robots.txt закрывает её от %1</translation>
    </message>
    <message>
        <source>It is not an image</source>
        <translation>Это не изображение</translation>
    </message>
    <message>
        <source>Its format, %1, is not one that this search engine lists</source>
        <translation>Её формата, %1, нет в списке этого поисковика</translation>
    </message>
    <message>
        <source>It is not a square of at least 8 pixels: %1</source>
        <translation>Это не квадрат со стороной от 8 пикселей: %1</translation>
    </message>
    <message>
        <source>It is not of 120, 32 or 16 pixels square, as this search engine asks: %1</source>
        <translation>Это не квадрат со стороной 120, 32 или 16 пикселей, как требует этот поисковик: %1</translation>
    </message>
    <message>
        <source>It is animated, which this search engine does not accept</source>
        <translation>Она анимирована, а этот поисковик такие не принимает</translation>
    </message>
    <message>
        <source>It is larger than %1 kB</source>
        <translation>Она больше %1 КБ</translation>
    </message>
    <message>
        <source>Nothing keeps it out</source>
        <translation>Препятствий нет</translation>
    </message>
    <message>
        <source>robots.txt forbids it, in line %1</source>
        <translation>Запрещено в robots.txt, строка %1</translation>
    </message>
    <message>
        <source>robots.txt returns %1, and while that lasts the search engine fetches nothing</source>
        <translation>robots.txt отвечает %1, и пока это так, поисковик ничего не загружает</translation>
    </message>
    <message>
        <source>robots.txt does not load, and while that lasts the search engine fetches nothing</source>
        <translation>robots.txt не загружается, и пока это так, поисковик ничего не загружает</translation>
    </message>
    <message>
        <source>Nothing keeps it out: robots.txt returns %1, so the search engine obeys no rule</source>
        <translation>Препятствий нет: robots.txt отвечает %1, поэтому поисковик не соблюдает никаких правил</translation>
    </message>
    <message>
        <source>Nothing keeps it out: robots.txt is over 500 KB, so the search engine obeys none of it</source>
        <translation>Препятствий нет: robots.txt больше 500 КБ, поэтому поисковик его не соблюдает</translation>
    </message>
    <message>
        <source>Nothing keeps it out, unless the search engine reads robots.txt otherwise than is thought</source>
        <translation>Препятствий нет, если только поисковик не читает robots.txt иначе, чем принято считать</translation>
    </message>
    <message>
        <source>A firewall answered in place of robots.txt, so its rules are not known</source>
        <translation>Вместо robots.txt ответил файрвол, поэтому правила неизвестны</translation>
    </message>
    <message>
        <source>robots.txt lets this search engine in, but not the bot of this crawl, so the page was not fetched</source>
        <translation>robots.txt пускает этот поисковик, но не робота этого обхода, поэтому страница не загружалась</translation>
    </message>
    <message>
        <source>The server refused this crawl, which borrowed the name of %1. That tells nothing about the real bot</source>
        <translation>Сервер отказал этому обходу, шедшему под именем %1. О настоящем роботе это ничего не говорит</translation>
    </message>
    <message>
        <source>It returns %1, which keeps a page out of the index</source>
        <translation>Отвечает %1, а с таким кодом страница не попадает в индекс</translation>
    </message>
    <message>
        <source>It returns %1. If that lasts, the search engine drops the page</source>
        <translation>Отвечает %1. Если это затянется, поисковик удалит страницу из индекса</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>он доступен только для чтения</translation>
    </message>
    <message>
        <source>It returns %1, and the search engine indexes only what returns 200</source>
        <translation>Отвечает %1, а поисковик индексирует только то, что отвечает 200</translation>
    </message>
    <message>
        <source>It returns %1, without content</source>
        <translation>Отвечает %1 без содержимого</translation>
    </message>
    <message>
        <source>It redirects temporarily to %1, so the search engine goes on showing this URL, with that content</source>
        <translation>Временный редирект на %1, поэтому поисковик продолжает показывать этот адрес с тем контентом</translation>
    </message>
    <message>
        <source>It returns %1 without leading to a page</source>
        <translation>Отвечает %1 и не ведёт на страницу</translation>
    </message>
    <message>
        <source>It redirects in a loop, so the search engine never reaches a page</source>
        <translation>Циклический редирект, поэтому поисковик не доходит до страницы</translation>
    </message>
    <message>
        <source>It redirects more than 10 times in a row, and the search engine gives up</source>
        <translation>Больше 10 редиректов подряд, и поисковик прекращает переходы</translation>
    </message>
    <message>
        <source>It redirects to %1, which ends in an error or a noindex, so the search engine shows neither URL</source>
        <translation>Редирект на %1 заканчивается ошибкой или noindex, поэтому поисковик не показывает ни один из URL</translation>
    </message>
    <message>
        <source>Nothing keeps it out under the rules that replaced robots.txt in this crawl. The live file was not read</source>
        <translation>По правилам, заменявшим robots.txt в этом обходе, препятствий нет. Файл на сайте не читался</translation>
    </message>
    <message>
        <source>It redirects in a loop</source>
        <translation>Циклический редирект</translation>
    </message>
    <message>
        <source>Visitors who type it get an error, %1</source>
        <translation>Посетители, набравшие его, получают ошибку %1</translation>
    </message>
    <message>
        <source>It is larger than %1 MB, which the search engine counts as a download error</source>
        <translation>Размер больше %1 МБ, а поисковик считает это ошибкой загрузки</translation>
    </message>
    <message>
        <source>Nothing keeps it out, but the search engine reads only its first %1 MB</source>
        <translation>Препятствий нет, но поисковик читает только первые %1 МБ</translation>
    </message>
    <message>
        <source>Nothing keeps it out, unless the search engine has a size limit: it is over %1 MB</source>
        <translation>Препятствий нет, если у поисковика нет предела размера: здесь больше %1 МБ</translation>
    </message>
    <message>
        <source>It says %1</source>
        <translation>Указано %1</translation>
    </message>
    <message>
        <source>It says %1, which wins over its “index”</source>
        <translation>Указано %1, и это приоритетнее «index»</translation>
    </message>
    <message>
        <source>It says %1, but also “index” or “all”, which wins with this search engine</source>
        <translation>Указано %1, но также «index» или «all», что для этого поисковика приоритетнее</translation>
    </message>
    <message>
        <source>Its unavailable_after date, %1, has passed</source>
        <translation>Дата unavailable_after, %1, прошла</translation>
    </message>
    <message>
        <source>Nothing keeps it out until its unavailable_after date, %1</source>
        <translation>Препятствий нет до даты unavailable_after, %1</translation>
    </message>
    <message>
        <source>Its unavailable_after date has passed, but only Google is known to read that</source>
        <translation>Дата unavailable_after прошла, но, насколько известно, её учитывает только Google</translation>
    </message>
    <message>
        <source>It names %1 as canonical. That is a hint, which the search engine follows if the pages are alike</source>
        <translation>Каноническим указан %1. Это рекомендация, которой поисковик следует, если страницы похожи</translation>
    </message>
    <message>
        <source>It names several canonicals, so the search engine ignores them all</source>
        <translation>Указано несколько канонических адресов, поэтому поисковик игнорирует их все</translation>
    </message>
    <message>
        <source>Its canonical to another URL stands outside the head, where the search engine ignores it</source>
        <translation>Canonical на другой URL стоит вне head, где поисковик его игнорирует</translation>
    </message>
    <message>
        <source>Its canonical link has hreflang, lang, media or type, so the search engine ignores it</source>
        <translation>У ссылки canonical есть hreflang, lang, media или type, поэтому поисковик её игнорирует</translation>
    </message>
    <message>
        <source>The search engine ignores its canonical, %1, which is on another domain or scheme</source>
        <translation>Поисковик игнорирует канонический адрес %1: у него другой домен или протокол</translation>
    </message>
    <message>
        <source>The search engine ignores its canonical, %1, which is blocked, fails or points further</source>
        <translation>Поисковик игнорирует канонический адрес %1: он запрещён, не работает или указывает дальше</translation>
    </message>
    <message>
        <source>It returns 200 with the page that a made-up URL gets</source>
        <translation>Отвечает 200 той же страницей, что и выдуманный URL</translation>
    </message>
    <message>
        <source>Clean-param folds it into %1</source>
        <translation>Clean-param склеивает адрес с %1</translation>
    </message>
    <message>
        <source>The search engine drops its tracking parameters, and folds it into %1</source>
        <translation>Поисковик отбрасывает метки отслеживания и склеивает адрес с %1</translation>
    </message>
    <message>
        <source>Depth limit</source>
        <translation>Предел глубины</translation>
    </message>
    <message>
        <source>URLs more clicks than this from the start are listed as skipped</source>
        <translation>URL, до которых от начала больше кликов, помечаются как пропущенные</translation>
    </message>
    <message>
        <source>URL limit</source>
        <translation>Лимит URL</translation>
    </message>
    <message>
        <source>After this many URLs, the rest are listed as skipped</source>
        <translation>После этого числа URL остальные помечаются как пропущенные</translation>
    </message>
    <message>
        <source>Check external links</source>
        <translation>Проверять внешние ссылки</translation>
    </message>
    <message>
        <source>Request each URL on another site once, for its status</source>
        <translation>Запрашивать каждый URL других сайтов один раз, чтобы узнать код ответа</translation>
    </message>
    <message>
        <source>Read sitemaps</source>
        <translation>Читать карты сайта</translation>
    </message>
    <message>
        <source>Also crawl the URLs in the sitemaps that robots.txt names, or else in /sitemap.xml</source>
        <translation>Обходить также URL из карт сайта, указанных в robots.txt, а если их нет — из /sitemap.xml</translation>
    </message>
    <message>
        <source>Run the site checks</source>
        <translation>Выполнять проверки сайта</translation>
    </message>
    <message>
        <source>Further domains of the site</source>
        <translation>Другие домены сайта</translation>
    </message>
    <message>
        <source>Check whether this domain redirects to the site or mirrors it</source>
        <translation>Проверить, перенаправляет ли этот домен на сайт или служит его зеркалом</translation>
    </message>
    <message>
        <source>Stay in the start folder</source>
        <translation>Не выходить из начальной папки</translation>
    </message>
    <message>
        <source>Skip pages outside the folder of the start URL</source>
        <translation>Пропускать страницы вне папки начального URL</translation>
    </message>
    <message>
        <source>Only pages that match</source>
        <translation>Только страницы по шаблону</translation>
    </message>
    <message>
        <source>Crawl only the pages whose URL matches one of these regular expressions</source>
        <translation>Обходить только страницы, URL которых подходит под одно из этих регулярных выражений</translation>
    </message>
    <message>
        <source>Skip URLs that match</source>
        <translation>Пропускать URL по шаблону</translation>
    </message>
    <message>
        <source>Never request a URL that matches one of these regular expressions</source>
        <translation>Не запрашивать URL, подходящие под одно из этих регулярных выражений</translation>
    </message>
    <message>
        <source>Download everything anew</source>
        <translation>Скачивать всё заново</translation>
    </message>
    <message>
        <source>Do not ask whether a page has changed since an earlier crawl</source>
        <translation>Не спрашивать, изменилась ли страница с прошлого обхода</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Одновременных запросов</translation>
    </message>
    <message>
        <source>Most requests in flight to the site</source>
        <translation>Максимум одновременных запросов к сайту</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Запросов в секунду</translation>
    </message>
    <message>
        <source>Most requests a second to the site, fewer when it slows; 0 lifts the cap and the slowdown</source>
        <translation>Максимум запросов к сайту в секунду, при его замедлении — меньше; 0 отключает и лимит, и замедление</translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation>Тайм-аут, с</translation>
    </message>
    <message>
        <source>Deadline for a whole reply</source>
        <translation>Время на получение полного ответа</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>Further tries after 429, 502, 503, 504 or a network error</source>
        <translation>Число повторных попыток после 429, 502, 503, 504 или сетевой ошибки</translation>
    </message>
    <message>
        <source>Longest wait in seconds</source>
        <translation>Макс. ожидание, с</translation>
    </message>
    <message>
        <source>How long to wait for a site that is unreachable or asks for a pause, before the crawl is held</source>
        <translation>Сколько ждать сайт, который недоступен или просит паузу, прежде чем приостановить обход</translation>
    </message>
    <message>
        <source>Crawl as</source>
        <translation>Обходить как</translation>
    </message>
    <message>
        <source>Whose User-Agent to send and whose robots rules to obey</source>
        <translation>Чей User-Agent отправлять и чьи правила для роботов соблюдать</translation>
    </message>
    <message>
        <source>Obey robots.txt</source>
        <translation>Соблюдать robots.txt</translation>
    </message>
    <message>
        <source>Never request what the site&apos;s robots.txt forbids. Turn it off only for a site of your own</source>
        <translation>Не запрашивать то, что запрещает robots.txt сайта. Отключайте только для своего сайта</translation>
    </message>
    <message>
        <source>Replace robots.txt with</source>
        <translation>Заменить robots.txt на</translation>
    </message>
    <message>
        <source>Rules to obey instead of the site&apos;s own file</source>
        <translation>Правила, которые нужно соблюдать вместо файла сайта</translation>
    </message>
    <message>
        <source>Obey Crawl-delay</source>
        <translation>Соблюдать Crawl-delay</translation>
    </message>
    <message>
        <source>Wait between requests as long as robots.txt asks</source>
        <translation>Ждать между запросами столько, сколько требует robots.txt</translation>
    </message>
    <message>
        <source>Follow internal nofollow links</source>
        <translation>Переходить по внутренним ссылкам с nofollow</translation>
    </message>
    <message>
        <source>Also crawl the pages that only nofollow links lead to</source>
        <translation>Обходить также страницы, на которые ведут только ссылки с nofollow</translation>
    </message>
    <message>
        <source>Follow links that act</source>
        <translation>Переходить по ссылкам-действиям</translation>
    </message>
    <message>
        <source>Also request links that add to a cart, delete something or carry a nonce</source>
        <translation>Запрашивать также ссылки, которые добавляют в корзину, что-то удаляют или содержат nonce</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Прокси</translation>
    </message>
    <message>
        <source>Such as http://proxy:3128 or socks5://proxy:1080. Without one, the system&apos;s is used</source>
        <translation>Например, http://proxy:3128 или socks5://proxy:1080. Если не указан, используется системный</translation>
    </message>
    <message>
        <source>Connect to this IP address for this host, as in example.com=192.0.2.7</source>
        <translation>Подключаться к этому хосту по этому IP-адресу, например example.com=192.0.2.7</translation>
    </message>
    <message>
        <source>Accept a bad certificate</source>
        <translation>Принимать недействительный сертификат</translation>
    </message>
    <message>
        <source>A&amp;nalyse the crawl</source>
        <translation>Ана&amp;лизировать обход</translation>
    </message>
    <message>
        <source>Crawl the site even if its certificate is self-signed, expired or for another name</source>
        <translation>Обходить сайт, даже если сертификат самоподписанный, просрочен или выдан на другое имя</translation>
    </message>
    <message>
        <source>Follow links to private addresses</source>
        <translation>Переходить по ссылкам на частные адреса</translation>
    </message>
    <message>
        <source>Let a public site lead the crawler to this computer or to the local network</source>
        <translation>Разрешить публичному сайту направлять робота на этот компьютер или в локальную сеть</translation>
    </message>
    <message>
        <source>Cut off crawl traps</source>
        <translation>Отсекать ловушки для робота</translation>
    </message>
    <message>
        <source>Stop following a pattern of URLs once 500 of them have repeated other pages&apos; content</source>
        <translation>Прекращать обход URL одного шаблона, когда 500 из них повторили контент других страниц</translation>
    </message>
    <message>
        <source>Run JavaScript</source>
        <translation>Выполнять JavaScript</translation>
    </message>
    <message>
        <source>Render each page in Chromium, Chrome or Edge, as Google does. It is much slower</source>
        <translation>Рендерить каждую страницу в Chromium, Chrome или Edge, как это делает Google. Намного медленнее</translation>
    </message>
    <message>
        <source>The browser has ended</source>
        <translation>Браузер завершил работу</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Браузер</translation>
    </message>
    <message>
        <source>The program to render with, if it is not found on PATH</source>
        <translation>Программа для рендеринга, если её нет в PATH</translation>
    </message>
    <message>
        <source>Block analytics and advertising</source>
        <translation>Блокировать аналитику и рекламу</translation>
    </message>
    <message>
        <source>So that the audit does not count as visits</source>
        <translation>Чтобы аудит не учитывался как посещения</translation>
    </message>
    <message>
        <source>Let pages send POST and other requests</source>
        <translation>Разрешить страницам POST и другие запросы</translation>
    </message>
    <message>
        <source>GraphQL sites need it. Such a request may change something on the server</source>
        <translation>Нужно сайтам на GraphQL. Такой запрос может что-то изменить на сервере</translation>
    </message>
    <message>
        <source>Keep a screenshot of each page</source>
        <translation>Сохранять скриншот каждой страницы</translation>
    </message>
    <message>
        <source>Images and fonts are then loaded too</source>
        <translation>При этом загружаются также изображения и шрифты</translation>
    </message>
    <message>
        <source>Keep the source of pages</source>
        <translation>Сохранять код страниц</translation>
    </message>
    <message>
        <source>Store each page&apos;s source, compressed, in the project</source>
        <translation>Хранить исходный код каждой страницы в проекте в сжатом виде</translation>
    </message>
    <message>
        <source>Read documents</source>
        <translation>Читать документы</translation>
    </message>
    <message>
        <source>Download PDF and office files for their text</source>
        <translation>Скачивать PDF и офисные файлы, чтобы извлечь текст</translation>
    </message>
    <message>
        <source>Largest page in MB</source>
        <translation>Макс. размер страницы, МБ</translation>
    </message>
    <message>
        <source>How much of a page or style sheet is read, after decompression</source>
        <translation>Какой объём страницы или файла стилей читать после распаковки</translation>
    </message>
    <message>
        <source>Largest sitemap in MB</source>
        <translation>Макс. размер карты сайта, МБ</translation>
    </message>
    <message>
        <source>How much of a sitemap is read, after decompression</source>
        <translation>Какой объём карты сайта читать после распаковки</translation>
    </message>
    <message>
        <source>Most links on a page</source>
        <translation>Макс. ссылок на странице</translation>
    </message>
    <message>
        <source>How many links of one page are read</source>
        <translation>Сколько ссылок читать с одной страницы</translation>
    </message>
    <message>
        <source>Longest URL</source>
        <translation>Макс. длина URL</translation>
    </message>
    <message>
        <source>URLs of more characters are listed as skipped</source>
        <translation>Более длинные URL помечаются как пропущенные</translation>
    </message>
    <message>
        <source>Most redirects in a row</source>
        <translation>Макс. редиректов подряд</translation>
    </message>
    <message>
        <source>How many hops of one redirect chain are followed</source>
        <translation>Сколько шагов одной цепочки редиректов проходить</translation>
    </message>
    <message>
        <source>Shortest title, in characters</source>
        <translation>Мин. длина title, символов</translation>
    </message>
    <message>
        <source>Longest title, in characters</source>
        <translation>Макс. длина title, символов</translation>
    </message>
    <message>
        <source>Widest title, in pixels</source>
        <translation>Макс. ширина title, пикселей</translation>
    </message>
    <message>
        <source>Longest H1, in characters</source>
        <translation>Макс. длина H1, символов</translation>
    </message>
    <message>
        <source>Longest good URL, in characters</source>
        <translation>Допустимая длина URL, символов</translation>
    </message>
    <message>
        <source>Longest alt text, in characters</source>
        <translation>Макс. длина alt, символов</translation>
    </message>
    <message>
        <source>Largest image, in kB</source>
        <translation>Макс. размер изображения, КБ</translation>
    </message>
    <message>
        <source>Fewest words of main text</source>
        <translation>Мин. слов в основном тексте</translation>
    </message>
    <message>
        <source>Clicks from which a page is deep</source>
        <translation>Со скольких кликов страница глубокая</translation>
    </message>
    <message>
        <source>Most hyperlinks on a good page</source>
        <translation>Допустимое число гиперссылок на странице</translation>
    </message>
    <message>
        <source>Slowest good reply, in ms</source>
        <translation>Допустимое время ответа, мс</translation>
    </message>
    <message>
        <source>Bad crawls in a row that drop a page</source>
        <translation>Обходов с ошибкой подряд до выпадения</translation>
    </message>
    <message>
        <source>Similarity of near duplicates, in per cent</source>
        <translation>Сходство частичных дублей, в процентах</translation>
    </message>
    <message>
        <source>What to crawl</source>
        <translation>Что обходить</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Роботы</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Соединение</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Аудит</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Лимиты</translation>
    </message>
    <message>
        <source>The setting “%1” takes %2, not “%3”.</source>
        <translation>Настройка «%1» принимает %2, а не «%3».</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>число от %1 до %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>список строк</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>Настройки «%1» нет.</translation>
    </message>
    <message>
        <source>The setting %1 is above %2.</source>
        <translation>Настройка %1 больше, чем %2.</translation>
    </message>
    <message>
        <source>Meta tag</source>
        <translation>Метатег</translation>
    </message>
    <message>
        <source>X-Robots-Tag header</source>
        <translation>Заголовок X-Robots-Tag</translation>
    </message>
    <message>
        <source>Sitemap</source>
        <translation>Карта сайта</translation>
    </message>
    <message>
        <source>Other URL</source>
        <translation>Другой URL</translation>
    </message>
    <message>
        <source>HEAD request</source>
        <translation>Запрос HEAD</translation>
    </message>
    <message>
        <source>Home page</source>
        <translation>Главная страница</translation>
    </message>
    <message>
        <source>Made-up URL</source>
        <translation>Выдуманный URL</translation>
    </message>
    <message>
        <source>Favicon</source>
        <translation>Фавиконка</translation>
    </message>
    <message>
        <source>Conditional request</source>
        <translation>Условный запрос</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Сертификат</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Could be better</source>
        <translation>Можно улучшить</translation>
    </message>
    <message>
        <source>No harm</source>
        <translation>Безвредно</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Хорошо</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Цикл</translation>
    </message>
    <message>
        <source>Not redirected</source>
        <translation>Нет редиректа</translation>
    </message>
    <message>
        <source>To the home page</source>
        <translation>На главную</translation>
    </message>
    <message>
        <source>Wrong target</source>
        <translation>Не та цель</translation>
    </message>
    <message>
        <source>Target not indexable</source>
        <translation>Цель неиндексируема</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>Временный</translation>
    </message>
    <message>
        <source>Print each request and each decision to standard error.</source>
        <translation>Выводить каждый запрос и каждое решение в стандартный поток ошибок.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Цепочка</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Не проверено</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>A pattern cannot be tested as a URL</source>
        <translation>Шаблон нельзя проверить как URL</translation>
    </message>
    <message>
        <source>The rule is no redirect</source>
        <translation>Это правило — не редирект</translation>
    </message>
    <message>
        <source>It holds only for some visitors, or is switched off</source>
        <translation>Действует лишь для части посетителей или отключено</translation>
    </message>
    <message>
        <source>Give the proxy&apos;s name and password with the credentials (--proxy-user): settings are stored in the project.</source>
        <translation>Укажите имя и пароль прокси вместе с учётными данными (--proxy-user): настройки сохраняются в проекте.</translation>
    </message>
    <message>
        <source>The proxy “%1” should look like http://proxy:3128 or socks5://proxy:1080.</source>
        <translation>Прокси «%1» должен иметь вид http://proxy:3128 или socks5://proxy:1080.</translation>
    </message>
    <message>
        <source>“%1” should give a host and an IP address, as in example.com=192.0.2.7.</source>
        <translation>В «%1» должны быть хост и IP-адрес, например example.com=192.0.2.7.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Замечание</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>В очереди</translation>
    </message>
    <message>
        <source>Fetched</source>
        <translation>Загружено</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>Blocked by robots.txt</source>
        <translation>Запрещено в robots.txt</translation>
    </message>
    <message>
        <source>HTTP status</source>
        <translation>Код HTTP</translation>
    </message>
    <message>
        <source>Meta refresh</source>
        <translation>Meta refresh</translation>
    </message>
    <message>
        <source>Refresh header</source>
        <translation>Заголовок Refresh</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Не указан</translation>
    </message>
    <message>
        <source>Itself</source>
        <translation>На себя</translation>
    </message>
    <message>
        <source>Another URL</source>
        <translation>Другой URL</translation>
    </message>
    <message>
        <source>Conflicting</source>
        <translation>Конфликт</translation>
    </message>
    <message>
        <source>Not an http or https URL</source>
        <translation>Не URL http или https</translation>
    </message>
    <message>
        <source>Link element</source>
        <translation>Элемент link</translation>
    </message>
    <message>
        <source>Link header</source>
        <translation>Заголовок Link</translation>
    </message>
    <message>
        <source>Element and header</source>
        <translation>Элемент и заголовок</translation>
    </message>
    <message>
        <source>Index file</source>
        <translation>Индексный файл</translation>
    </message>
    <message>
        <source>With and without www</source>
        <translation>С www и без</translation>
    </message>
    <message>
        <source>http and https</source>
        <translation>http и https</translation>
    </message>
    <message>
        <source>Trailing slash</source>
        <translation>Слеш в конце</translation>
    </message>
    <message>
        <source>Letter case</source>
        <translation>Регистр букв</translation>
    </message>
    <message>
        <source>Parameter order</source>
        <translation>Порядок параметров</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Полный</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Частичный</translation>
    </message>
    <message>
        <source>status %1</source>
        <translation>код %1</translation>
    </message>
    <message>
        <source>The browser %1 is not a program that can be run.</source>
        <translation>Браузер %1 не является исполняемой программой.</translation>
    </message>
    <message>
        <source>The browser %1 does not start: %2</source>
        <translation>Браузер %1 не запускается: %2</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Предупреждения</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Замечания</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 и ещё %2</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>Check id</source>
        <translation>ID проверки</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Fix first</source>
        <translation>Что исправить</translation>
    </message>
    <message>
        <source>The audit found nothing to fix.</source>
        <translation>Аудит не нашёл, что исправлять.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Что не так</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Grouped by</source>
        <translation>Группировка</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Важность</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <translation>Почему это важно</translation>
    </message>
    <message>
        <source>How to fix it</source>
        <translation>Как исправить</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Проверки</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Nothing is ignored. In Fix first, a finding or a whole check can be.</source>
        <translation>Ничего не игнорируется. Игнорировать проблему или всю проверку можно в разделе «Что исправить».</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Только для</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>С даты</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Все проблемы</translation>
    </message>
    <message>
        <source>Pages affected</source>
        <translation>Затронутые страницы</translation>
    </message>
    <message>
        <source>The audit found nothing on this URL.</source>
        <translation>Аудит не нашёл проблем на этом URL.</translation>
    </message>
    <message>
        <source>There is no report “%1”. The reports are: %2.</source>
        <translation>Отчёта «%1» нет. Доступные отчёты: %2.</translation>
    </message>
    <message>
        <source>The site in figures</source>
        <translation>Сайт в цифрах</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln страница</numerusform>
            <numerusform>%Ln страницы</numerusform>
            <numerusform>%Ln страниц</numerusform>
        </translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>Аудит сайта %1</translation>
    </message>
    <message>
        <source>Segment: %1</source>
        <translation>Сегмент: %1</translation>
    </message>
    <message>
        <source>Changes since %1</source>
        <translation>Изменения с %1</translation>
    </message>
    <message>
        <source>Causes and fixes</source>
        <translation>Причины и решения</translation>
    </message>
    <message>
        <source>A PDF cannot be written without fonts.</source>
        <translation>Без шрифтов создать PDF невозможно.</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>содержит</translation>
    </message>
    <message>
        <source>does not contain</source>
        <translation>не содержит</translation>
    </message>
    <message>
        <source>starts with</source>
        <translation>начинается с</translation>
    </message>
    <message>
        <source>is</source>
        <translation>равно</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>не равно</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>не меньше</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>не больше</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>is not empty</source>
        <translation>не пусто</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>“%1” is no value of the column %2. It takes: %3.</source>
        <translation>«%1» — недопустимое значение столбца %2. Он принимает: %3.</translation>
    </message>
    <message>
        <source>“%1” is no condition. Write a column, then one of %2, then a value.</source>
        <translation>«%1» — не условие. Укажите столбец, затем один из операторов %2, затем значение.</translation>
    </message>
    <message>
        <source>robots.txt rule</source>
        <translation>Правило robots.txt</translation>
    </message>
    <message>
        <source>Meta robots</source>
        <translation>Meta robots</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Title</translation>
    </message>
    <message>
        <source>First heading</source>
        <translation>Первый заголовок</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Links added</source>
        <translation>Добавлено ссылок</translation>
    </message>
    <message>
        <source>Forbidden by robots.txt</source>
        <translation>Запрещено в robots.txt</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Не отправлено</translation>
    </message>
    <message>
        <source>Still loading at the timeout</source>
        <translation>Не загрузилось до тайм-аута</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Сведения</translation>
    </message>
    <message>
        <source>This URL is still in the queue.</source>
        <translation>Этот URL ещё в очереди.</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Свойство</translation>
    </message>
    <message>
        <source>Path from home</source>
        <translation>Путь от главной</translation>
    </message>
    <message>
        <source>No chain of links is known from the start page to this URL.</source>
        <translation>Цепочка ссылок от начальной страницы до этого URL неизвестна.</translation>
    </message>
    <message>
        <source>Reached by</source>
        <translation>Переход через</translation>
    </message>
    <message>
        <source>Anchor text</source>
        <translation>Анкор</translation>
    </message>
    <message>
        <source>Redirect chain</source>
        <translation>Цепочка редиректов</translation>
    </message>
    <message>
        <source>This URL does not redirect.</source>
        <translation>У этого URL нет редиректа.</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Redirects by</source>
        <translation>Способ редиректа</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Заголовки</translation>
    </message>
    <message>
        <source>No reply came from this URL, or it was not requested.</source>
        <translation>Этот URL не ответил или не запрашивался.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Рендеринг</translation>
    </message>
    <message>
        <source>This URL was not rendered. The switch JavaScript in the toolbar does that for the next crawl.</source>
        <translation>Рендеринг этого URL не выполнялся. Включите его для следующего обхода переключателем JavaScript на панели инструментов.</translation>
    </message>
    <message>
        <source>In the HTML</source>
        <translation>В HTML</translation>
    </message>
    <message>
        <source>After rendering</source>
        <translation>После рендеринга</translation>
    </message>
    <message>
        <source>Search engine</source>
        <translation>Поисковик</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вердикт</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Основание</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Почему</translation>
    </message>
    <message>
        <source>No page has been judged yet.</source>
        <translation>Ни одна страница ещё не оценена.</translation>
    </message>
    <message>
        <source>Search engines disagree</source>
        <translation>Вердикты расходятся</translation>
    </message>
    <message>
        <source>Not indexable by %1</source>
        <translation>Неиндексируемые в %1</translation>
    </message>
    <message>
        <source>Indexable by all</source>
        <translation>Индексируемые везде</translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation>Расхождение</translation>
    </message>
    <message>
        <source>Why, for %1</source>
        <translation>Почему (%1)</translation>
    </message>
    <message>
        <source>Verdicts, a row for each search engine</source>
        <translation>Поисковики, по строке на каждый</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Индексация</translation>
    </message>
    <message>
        <source>Verdicts are given for the site&apos;s own pages, once they have been crawled.</source>
        <translation>Вердикты выносятся для страниц самого сайта после их обхода.</translation>
    </message>
    <message>
        <source>Site checks</source>
        <translation>Проверки сайта</translation>
    </message>
    <message>
        <source>Nothing has been checked yet.</source>
        <translation>Пока ничего не проверено.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Problems and advice</source>
        <translation>Проблемы и советы</translation>
    </message>
    <message>
        <source>Should lead to</source>
        <translation>Должен вести на</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Ведёт на</translation>
    </message>
    <message>
        <source>Suggested target</source>
        <translation>Предлагаемая цель</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Why skipped</source>
        <translation>Причина пропуска</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Приоритет</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Changed URLs</source>
        <translation>Изменённые URL</translation>
    </message>
    <message>
        <source>The two crawls do not differ.</source>
        <translation>Два обхода не различаются.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Было</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Стало</translation>
    </message>
    <message>
        <source>Changed findings</source>
        <translation>Изменения в проблемах</translation>
    </message>
    <message>
        <source>The two crawls have the same findings.</source>
        <translation>Проблемы в обоих обходах одинаковы.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Redirect to</source>
        <translation>Куда направить</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Хронология</translation>
    </message>
    <message>
        <source>No crawl has this URL.</source>
        <translation>Этого URL нет ни в одном обходе.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Обход</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Redirect map</source>
        <translation>Карта редиректов</translation>
    </message>
    <message>
        <source>Check a redirect map, or the URLs of the old site, to see where each now leads.</source>
        <translation>Проверьте карту редиректов или URL старого сайта, чтобы увидеть, куда теперь ведёт каждый URL.</translation>
    </message>
    <message>
        <source>Forgotten URLs</source>
        <translation>Забытые URL</translation>
    </message>
    <message>
        <source>No page of an earlier crawl was lost beside the map.</source>
        <translation>Вне карты редиректов не потеряна ни одна страница прежних обходов.</translation>
    </message>
    <message>
        <source>Screaming Frog&apos;s internal_all</source>
        <translation>internal_all как в Screaming Frog</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Откуда</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>Upgrading the project: URLs</source>
        <translation>Обновление проекта: URL</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Nofollow</source>
        <translation>Nofollow</translation>
    </message>
    <message>
        <source>Only rendered</source>
        <translation>Только с JS</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>Фрагмент</translation>
    </message>
    <message>
        <source>Hyperlinks</source>
        <translation>Гиперссылки</translation>
    </message>
    <message>
        <source>Images and other resources</source>
        <translation>Изображения и другие ресурсы</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>Все ссылки</translation>
    </message>
    <message>
        <source>No link has been found.</source>
        <translation>Ссылок не найдено.</translation>
    </message>
    <message>
        <source>Broken links</source>
        <translation>Битые ссылки</translation>
    </message>
    <message>
        <source>No link leads to an error.</source>
        <translation>Ни одна ссылка не ведёт на ошибку.</translation>
    </message>
    <message>
        <source>Inlinks</source>
        <translation>Входящие</translation>
    </message>
    <message>
        <source>No other URL refers to this one.</source>
        <translation>Другие URL на этот не ссылаются.</translation>
    </message>
    <message>
        <source>Outlinks</source>
        <translation>Исходящие</translation>
    </message>
    <message>
        <source>No links were read from this URL. Error pages and external pages are not searched for links.</source>
        <translation>С этого URL не прочитано ни одной ссылки. На страницах ошибок и внешних страницах ссылки не ищутся.</translation>
    </message>
    <message>
        <source>Screaming Frog&apos;s all_inlinks</source>
        <translation>all_inlinks как в Screaming Frog</translation>
    </message>
    <message>
        <source>Drop your server&apos;s access logs on this window, or use File &gt; Import.</source>
        <translation>Перетащите логи доступа сервера в это окно или выберите «Файл» &gt; «Импорт».</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Робот</translation>
    </message>
    <message>
        <source>Last status</source>
        <translation>Посл. код</translation>
    </message>
    <message>
        <source>In the crawl</source>
        <translation>В обходе</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Под запретом</translation>
    </message>
    <message>
        <source>Indexable pages</source>
        <translation>Индексируемые страницы</translation>
    </message>
    <message>
        <source>By URL</source>
        <translation>По URL</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Роботы</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>По дням</translation>
    </message>
    <message>
        <source>Day (UTC)</source>
        <translation>День (UTC)</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Байты</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>МБ</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>По папкам</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>By depth</source>
        <translation>По глубине</translation>
    </message>
    <message>
        <source>Deep</source>
        <translation>Глубоко</translation>
    </message>
    <message>
        <source>Few inlinks</source>
        <translation>Мало входящих</translation>
    </message>
    <message>
        <source>Not in a sitemap</source>
        <translation>Нет в карте сайта</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Неясно</translation>
    </message>
    <message>
        <source>Likely reason</source>
        <translation>Вероятная причина</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дубль</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Not in the crawl</source>
        <translation>Нет в обходе</translation>
    </message>
    <message>
        <source>The crawl has every URL that the logs, Search Console and the files on disk name.</source>
        <translation>В обходе есть все URL из логов, Search Console и файлов на диске.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Клики</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>На диске</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Подлинность</translation>
    </message>
    <message>
        <source>IP address</source>
        <translation>IP-адрес</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>Имя хоста</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (предположительно)</translation>
    </message>
    <message>
        <source>Clicks from the start page</source>
        <translation>Кликов от начальной страницы</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Нет пути</translation>
    </message>
    <message>
        <source>%1 s or more</source>
        <translation>От %1 с</translation>
    </message>
    <message>
        <source>Under %1 s</source>
        <translation>Менее %1 с</translation>
    </message>
    <message>
        <source>URLs of the site: %1. Pages: %2. Indexable pages: %3.</source>
        <translation>URL сайта: %1. Страниц: %2. Индексируемых страниц: %3.</translation>
    </message>
    <message>
        <source>This crawl reached no page.</source>
        <translation>Этот обход не получил ни одной страницы.</translation>
    </message>
    <message>
        <source>The crawl is not finished.</source>
        <translation>Обход не завершён.</translation>
    </message>
    <message>
        <source>The crawl ran to its end.</source>
        <translation>Обход выполнен до конца.</translation>
    </message>
    <message>
        <source>URLs that were found but not checked: %1.</source>
        <translation>Найдено, но не проверено URL: %1.</translation>
    </message>
    <message>
        <source>External links were not checked.</source>
        <translation>Внешние ссылки не проверялись.</translation>
    </message>
    <message>
        <source>Sitewalk does not write the format “%1”. The formats are csv, jsonl and xlsx.</source>
        <translation>Sitewalk не записывает формат «%1». Доступны csv, jsonl и xlsx.</translation>
    </message>
    <message>
        <source>The project has no segment “%1”.</source>
        <translation>В проекте нет сегмента «%1».</translation>
    </message>
    <message>
        <source>Not indexable</source>
        <translation>Неиндексируемая</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Битая</translation>
    </message>
    <message>
        <source>Not fetched</source>
        <translation>Не загружена</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>All URLs</source>
        <translation>Все URL</translation>
    </message>
    <message>
        <source>No URL has been fetched yet.</source>
        <translation>Ни один URL ещё не загружен.</translation>
    </message>
    <message>
        <source>Internal, not indexable</source>
        <translation>Внутренние неиндексируемые</translation>
    </message>
    <message>
        <source>Internal</source>
        <translation>Внутренние</translation>
    </message>
    <message>
        <source>External</source>
        <translation>Внешние</translation>
    </message>
    <message>
        <source>Scripts and style sheets</source>
        <translation>Скрипты и стили</translation>
    </message>
    <message>
        <source>In a sitemap</source>
        <translation>В карте сайта</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Не подтверждено</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найдено</translation>
    </message>
    <message>
        <source>It is saved, but the findings will show it only after the next analysis.</source>
        <translation>Сохранено, но в результатах это отразится только после следующего анализа.</translation>
    </message>
    <message>
        <source>Gone for good</source>
        <translation>Удалено навсегда</translation>
    </message>
    <message>
        <source>Other client error</source>
        <translation>Другая ошибка клиента</translation>
    </message>
    <message>
        <source>404 and 410</source>
        <translation>404 и 410</translation>
    </message>
    <message>
        <source>404 Not found</source>
        <translation>404 Не найдено</translation>
    </message>
    <message>
        <source>410 Gone</source>
        <translation>410 Удалено</translation>
    </message>
    <message>
        <source>Other client errors</source>
        <translation>Другие ошибки клиента</translation>
    </message>
    <message>
        <source>Server errors</source>
        <translation>Ошибки сервера</translation>
    </message>
    <message>
        <source>No URL redirects.</source>
        <translation>URL с редиректами нет.</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>Конечный адрес</translation>
    </message>
    <message>
        <source>Final status</source>
        <translation>Конечный код</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Способ</translation>
    </message>
    <message>
        <source>Final outcome</source>
        <translation>Конечный итог</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Цепочки</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Циклы</translation>
    </message>
    <message>
        <source>Ending in an error</source>
        <translation>С ошибкой в конце</translation>
    </message>
    <message>
        <source>By refresh or script</source>
        <translation>Через refresh или скрипт</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Дубли</translation>
    </message>
    <message>
        <source>No two pages have the same content.</source>
        <translation>Страниц с одинаковым контентом нет.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Differs by</source>
        <translation>Отличие</translation>
    </message>
    <message>
        <source>Representative</source>
        <translation>Основная</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Сходство</translation>
    </message>
    <message>
        <source>Copies only</source>
        <translation>Только дубли</translation>
    </message>
    <message>
        <source>Copies that are indexable</source>
        <translation>Индексируемые дубли</translation>
    </message>
    <message>
        <source>No HTML page has been fetched.</source>
        <translation>Не загружено ни одной HTML-страницы.</translation>
    </message>
    <message>
        <source>Target&apos;s status</source>
        <translation>Код цели</translation>
    </message>
    <message>
        <source>Target&apos;s problem</source>
        <translation>Проблема цели</translation>
    </message>
    <message>
        <source>Declared in</source>
        <translation>Где указан</translation>
    </message>
    <message>
        <source>To itself</source>
        <translation>На себя</translation>
    </message>
    <message>
        <source>To another URL</source>
        <translation>На другой URL</translation>
    </message>
    <message>
        <source>Directives</source>
        <translation>Директивы</translation>
    </message>
    <message>
        <source>No URL has a robots meta tag or an X-Robots-Tag header.</source>
        <translation>Ни у одного URL нет метатега robots или заголовка X-Robots-Tag.</translation>
    </message>
    <message>
        <source>Directive</source>
        <translation>Директива</translation>
    </message>
    <message>
        <source>For bot</source>
        <translation>Для робота</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Исходник</translation>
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
        <translation>Другие ограничения</translation>
    </message>
    <message>
        <source>From headers</source>
        <translation>Из заголовков</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Pages by depth</source>
        <translation>Страницы по глубине</translation>
    </message>
    <message>
        <source>4 clicks or more</source>
        <translation>От 4 кликов</translation>
    </message>
    <message>
        <source>No path from home</source>
        <translation>Нет пути от главной</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Папки</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Ловушки</translation>
    </message>
    <message>
        <source>No endless space of URLs, such as a calendar or session ids, had to be cut off.</source>
        <translation>Отсекать бесконечные множества URL, вроде календаря или идентификаторов сессий, не пришлось.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>URLs cut off</source>
        <translation>Отсечено URL</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>HTML-страница</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>First H1</source>
        <translation>Первый H1</translation>
    </message>
    <message>
        <source>Redirects to</source>
        <translation>Редирект на</translation>
    </message>
    <message>
        <source>robots.txt line</source>
        <translation>Строка robots.txt</translation>
    </message>
    <message>
        <source>%1 has been replaced by another file. Open it again.</source>
        <translation>Файл %1 заменён другим. Откройте его заново.</translation>
    </message>
    <message>
        <source>Impressions</source>
        <translation>Показы</translation>
    </message>
    <message>
        <source>Search Console says</source>
        <translation>Статус в Search Console</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>Обнаружен</translation>
    </message>
    <message>
        <source>Last changed</source>
        <translation>Посл. изменение</translation>
    </message>
    <message>
        <source>Changed in crawls</source>
        <translation>Менялся в обходах</translation>
    </message>
    <message>
        <source>Revisit after (days)</source>
        <translation>Повтор через (дн.)</translation>
    </message>
    <message>
        <source>Found on</source>
        <translation>Найден на</translation>
    </message>
    <message>
        <source>Size (bytes)</source>
        <translation>Размер (байт)</translation>
    </message>
    <message>
        <source>Transferred (bytes)</source>
        <translation>Передано (байт)</translation>
    </message>
    <message>
        <source>Response time (ms)</source>
        <translation>Время ответа (мс)</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Протокол</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Content hash</source>
        <translation>Хеш контента</translation>
    </message>
    <message>
        <source>A bot&apos;s name cannot hold a line break or a control character.</source>
        <translation>В имени робота не может быть перевода строки или управляющего символа.</translation>
    </message>
    <message>
        <source>robots.txt cannot name “%1”: there “#” starts a comment and “*” means every bot.</source>
        <translation>В robots.txt нельзя указать «%1»: там «#» начинает комментарий, а «*» означает всех роботов.</translation>
    </message>
    <message>
        <source>Browsers have “%1” in their User-Agent too, so that would shut out your visitors.</source>
        <translation>«%1» есть и в User-Agent браузеров, так что это заблокировало бы ваших посетителей.</translation>
    </message>
    <message>
        <source>%1 cannot be told apart by its User-Agent.</source>
        <translation>%1 нельзя распознать по User-Agent.</translation>
    </message>
    <message>
        <source>A rule for “%1” would also shut out %2. If you mean that, choose %2 as well.</source>
        <translation>Правило для «%1» заблокировало бы и %2. Если так и нужно, выберите также %2.</translation>
    </message>
    <message>
        <source>Name at least one bot to keep out.</source>
        <translation>Укажите хотя бы одного робота для блокировки.</translation>
    </message>
    <message>
        <source>Column %1 holds a character from a word processor (%2) that crawlers take as part of the text. Delete it.</source>
        <translation>В позиции %1 стоит символ из текстового процессора (%2), который роботы считают частью текста. Удалите его.</translation>
    </message>
    <message>
        <source>Column %1 holds %2, which only looks like “%3”. Crawlers do not take it for that, so the line is lost. Type it again.</source>
        <translation>В позиции %1 стоит символ %2, лишь похожий на «%3». Роботы его так не воспринимают, и строка не работает. Наберите её заново.</translation>
    </message>
    <message>
        <source>“\$” is a typesetter&apos;s way to write “$”. Crawlers look for the backslash in the URL. Delete it.</source>
        <translation>«\$» — это запись «$» в системах вёрстки. Роботы будут искать в URL обратный слеш. Удалите его.</translation>
    </message>
    <message>
        <source>This should be “%1”. Google forgives the spelling; no other crawler is known to.</source>
        <translation>Здесь должно быть «%1». Google прощает такое написание; о других роботах это неизвестно.</translation>
    </message>
    <message>
        <source>The colon after “%1” is missing. Google forgives that; no other crawler is known to.</source>
        <translation>После «%1» нет двоеточия. Google это прощает; о других роботах это неизвестно.</translation>
    </message>
    <message>
        <source>This should begin with “%1:”. No crawler is known to forgive it, so the line is lost.</source>
        <translation>Строка должна начинаться с «%1:». Насколько известно, этого не прощает ни один робот, и строка не работает.</translation>
    </message>
    <message>
        <source>Crawlers skip this line, for it is no directive. A comment starts with “#”.</source>
        <translation>Роботы пропускают эту строку: это не директива. Комментарий начинается с «#».</translation>
    </message>
    <message>
        <source>Google does not read this in robots.txt, and no other search engine is known to. Put it in a robots meta tag or an X-Robots-Tag header.</source>
        <translation>Google не читает это в robots.txt; другие поисковики, насколько известно, тоже. Перенесите это в метатег robots или заголовок X-Robots-Tag.</translation>
    </message>
    <message>
        <source>Google skips this directive, and neither Bing, Yandex nor Seznam is known to read it.</source>
        <translation>Google пропускает эту директиву; Bing, Яндекс и Seznam, насколько известно, тоже её не читают.</translation>
    </message>
    <message>
        <source>A rule takes a path, not a whole URL, so this one matches nothing. Write “%1”.</source>
        <translation>В правиле указывают путь, а не полный URL, поэтому под него ничего не подходит. Напишите «%1».</translation>
    </message>
    <message>
        <source>A path starts with “/” or “*”, so this rule matches nothing.</source>
        <translation>Путь начинается с «/» или «*», поэтому под это правило ничего не подходит.</translation>
    </message>
    <message>
        <source>Crawlers read all of this as one path. Give each path a line of its own.</source>
        <translation>Роботы читают всё это как один путь. Укажите каждый путь в отдельной строке.</translation>
    </message>
    <message>
        <source>A URL holds a space as “%20”, and Google matches only that spelling.</source>
        <translation>Пробел в URL записывается как «%20», и Google распознаёт только такую запись.</translation>
    </message>
    <message>
        <source>Yandex counts a rule of more than 1,024 characters as an error.</source>
        <translation>Правило длиннее 1024 символов Яндекс считает ошибкой.</translation>
    </message>
    <message>
        <source>This path holds a long dash. If a word processor made it of a hyphen, the rule matches nothing.</source>
        <translation>В этом пути есть тире. Если текстовый процессор подставил его вместо дефиса, под правило ничего не подходит.</translation>
    </message>
    <message>
        <source>Yandex is reported to accept only percent-encoded paths. “%1” works for every crawler.</source>
        <translation>По сообщениям, Яндекс принимает пути только в процентной кодировке. «%1» работает для всех роботов.</translation>
    </message>
    <message>
        <source>Clean-param takes names joined by “&amp;”, then at most one path of letters, digits and . - / * _</source>
        <translation>В Clean-param указывают имена через «&amp;», затем не более одного пути из букв, цифр и . - / * _</translation>
    </message>
    <message>
        <source>Yandex is reported to read Clean-param lines of at most 500 characters. Split this one.</source>
        <translation>По сообщениям, Яндекс читает строки Clean-param не длиннее 500 символов. Разделите эту строку.</translation>
    </message>
    <message>
        <source>This names no bot. Write one bot&apos;s name, or “*” by itself.</source>
        <translation>Здесь не назван ни один робот. Укажите имя одного робота или только «*».</translation>
    </message>
    <message>
        <source>A name ends at a space, so Google reads this as “Googlebot”, its main crawler. Its other bots have a hyphen, as in Googlebot-Image.</source>
        <translation>Имя заканчивается на пробеле, поэтому Google читает это как «Googlebot», своего основного робота. Имена других его роботов пишутся через дефис, например Googlebot-Image.</translation>
    </message>
    <message>
        <source>Most crawlers read only the first name here. Give each bot a User-agent line of its own.</source>
        <translation>Большинство роботов читает здесь только первое имя. Укажите каждого робота в отдельной строке User-agent.</translation>
    </message>
    <message>
        <source>Search engines want a sitemap&apos;s absolute URL here, with https:// and the host.</source>
        <translation>Поисковикам здесь нужен полный URL карты сайта, с https:// и хостом.</translation>
    </message>
    <message>
        <source>Crawl-delay takes a number of seconds.</source>
        <translation>В Crawl-delay указывают число секунд.</translation>
    </message>
    <message>
        <source>Google and Yandex ignore Crawl-delay. Bing is reported to honour 1 to 30 seconds.</source>
        <translation>Google и Яндекс игнорируют Crawl-delay. Bing, по сообщениям, учитывает значения от 1 до 30 секунд.</translation>
    </message>
    <message>
        <source>Only Seznam is thought to read Request-rate.</source>
        <translation>Считается, что Request-rate читает только Seznam.</translation>
    </message>
    <message>
        <source>Request-rate takes documents and a period, as in 10/1m.</source>
        <translation>В Request-rate указывают число документов и период, например 10/1m.</translation>
    </message>
    <message>
        <source>A legacy of Seznam&apos;s: with version 2.0 a rule must match the whole URL, not its beginning. Whether Seznam still honours it is not known. “*” and “$” work without it.</source>
        <translation>Наследие Seznam: в версии 2.0 правило должно совпадать со всем URL, а не с его началом. Учитывает ли это Seznam до сих пор, неизвестно. «*» и «$» работают и без этого.</translation>
    </message>
    <message>
        <source>No search engine reads Host: Yandex is reported to have dropped it in 2018. Redirect the other hosts with a 301.</source>
        <translation>Host не читает ни один поисковик: Яндекс, по сообщениям, отказался от этой директивы в 2018 году. Настройте редирект 301 с остальных зеркал.</translation>
    </message>
    <message>
        <source>This line is not in UTF-8, so it will not match the URLs that it is meant for. Save the file as UTF-8.</source>
        <translation>Эта строка не в UTF-8, поэтому не совпадёт с нужными URL. Сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>This file is saved as UTF-16, in which crawlers find no rule at all. Save it as UTF-8.</source>
        <translation>Файл сохранён в UTF-16, и роботы не найдут в нём ни одного правила. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>This is an HTML page, not a robots.txt. Crawlers obey only those lines of it that read as rules.</source>
        <translation>Это HTML-страница, а не robots.txt. Роботы выполняют только те её строки, которые читаются как правила.</translation>
    </message>
    <message>
        <source>This is a word processor&apos;s document. Save it as plain text in UTF-8.</source>
        <translation>Это документ текстового процессора. Сохраните его как обычный текст в UTF-8.</translation>
    </message>
    <message>
        <source>The file passes 500 KiB in this line. Google reads no further, and Yandex is reported to ignore the whole file.</source>
        <translation>На этой строке файл превышает 500 КиБ. Google дальше не читает, а Яндекс, по сообщениям, игнорирует весь файл.</translation>
    </message>
    <message>
        <source>Yandex counts more than 2,048 rules as an error.</source>
        <translation>Больше 2048 правил Яндекс считает ошибкой.</translation>
    </message>
    <message>
        <source>No valid User-agent line stands above this rule, so crawlers ignore it.</source>
        <translation>Над этим правилом нет корректной строки User-agent, поэтому роботы его игнорируют.</translation>
    </message>
    <message>
        <source>Only Allow or Disallow ends a group, so the rules below also hold for “%1” in line %2. To part the groups, put an empty “Disallow:” above this line.</source>
        <translation>Группу завершает только Allow или Disallow, поэтому правила ниже действуют и для «%1» из строки %2. Чтобы разделить группы, поставьте над этой строкой пустой «Disallow:».</translation>
    </message>
    <message>
        <source>Yandex allows no blank line between User-agent and its rules, and reports them as rules without a User-agent.</source>
        <translation>Яндекс не допускает пустой строки между User-agent и его правилами и считает их правилами без User-agent.</translation>
    </message>
    <message>
        <source>A bot with a group of its own ignores the group for “*”, so “%1” in line %2 does not hold for %3.</source>
        <translation>Робот с собственной группой игнорирует группу для «*», поэтому «%1» в строке %2 не действует для %3.</translation>
    </message>
    <message>
        <source>Other rules lost: %1.</source>
        <translation>Других потерянных правил: %1.</translation>
    </message>
    <message>
        <source>Repeat here what should hold.</source>
        <translation>Повторите здесь то, что должно действовать.</translation>
    </message>
    <message>
        <source>Not UTF-8</source>
        <translation>Не UTF-8</translation>
    </message>
    <message>
        <source>Look-alike character</source>
        <translation>Похожий символ</translation>
    </message>
    <message>
        <source>Typo</source>
        <translation>Опечатка</translation>
    </message>
    <message>
        <source>Not a directive</source>
        <translation>Не директива</translation>
    </message>
    <message>
        <source>Rule before any group</source>
        <translation>Правило вне группы</translation>
    </message>
    <message>
        <source>Groups merge</source>
        <translation>Группы сливаются</translation>
    </message>
    <message>
        <source>Blank line in a group</source>
        <translation>Пустая строка в группе</translation>
    </message>
    <message>
        <source>Cancels the * rules</source>
        <translation>Отменяет правила для *</translation>
    </message>
    <message>
        <source>Unsupported directive</source>
        <translation>Неподдерживаемая директива</translation>
    </message>
    <message>
        <source>Bad value</source>
        <translation>Неверное значение</translation>
    </message>
    <message>
        <source>Matches no URL</source>
        <translation>Нет подходящих URL</translation>
    </message>
    <message>
        <source>Blocks CSS or scripts</source>
        <translation>Запрещает CSS или скрипты</translation>
    </message>
    <message>
        <source>Reading the stored pages</source>
        <translation>Чтение сохранённых страниц</translation>
    </message>
    <message>
        <source>Give something to search for.</source>
        <translation>Укажите, что искать.</translation>
    </message>
    <message>
        <source>“%1” is not a valid regular expression: %2.</source>
        <translation>«%1» — некорректное регулярное выражение: %2.</translation>
    </message>
    <message>
        <source>The regular expression “%1” takes too long on %2. Avoid a repetition inside a repetition.</source>
        <translation>Регулярное выражение «%1» слишком долго выполняется на %2. Избегайте вложенных повторений.</translation>
    </message>
    <message>
        <source>CSS selector</source>
        <translation>CSS-селектор</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Регулярное выражение</translation>
    </message>
    <message>
        <source>Indexing the text</source>
        <translation>Индексация текста</translation>
    </message>
    <message>
        <source>Give at least one word to search for.</source>
        <translation>Укажите хотя бы одно слово для поиска.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>The project has no crawl %1.</source>
        <translation>В проекте нет обхода %1.</translation>
    </message>
    <message>
        <source>The project %1 is damaged: %2.</source>
        <translation>Проект %1 повреждён: %2.</translation>
    </message>
    <message>
        <source>Cannot read the project %1: %2.</source>
        <translation>Не удалось прочитать проект %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write the project %1: %2.</source>
        <translation>Не удалось записать проект %1: %2.</translation>
    </message>
    <message>
        <source>There is no project %1.</source>
        <translation>Проекта %1 нет.</translation>
    </message>
    <message>
        <source>%1 is not a Sitewalk project.</source>
        <translation>%1 — не проект Sitewalk.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Sitewalk (format %2; this version reads up to %3). Update Sitewalk to open it.</source>
        <translation>Файл %1 создан более новой версией Sitewalk (формат %2; эта версия читает форматы до %3). Чтобы открыть его, обновите Sitewalk.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>его папка не существует</translation>
    </message>
    <message>
        <source>another Sitewalk (process %1) is writing to it</source>
        <translation>в него пишет другой экземпляр Sitewalk (процесс %1)</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 MB.</source>
        <translation>После распаковки %1 занимает больше %2 МБ.</translation>
    </message>
    <message>
        <source>%1 is not saved as Unicode, so line %2 could mean “%3” (windows-1252), “%4” (windows-1250) or “%5” (windows-1251). Name its encoding, or save it as UTF-8.</source>
        <translation>Файл %1 сохранён не в Юникоде, поэтому строка %2 может означать «%3» (windows-1252), «%4» (windows-1250) или «%5» (windows-1251). Укажите его кодировку или сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>%1 is not Screaming Frog&apos;s internal_all export, which has the columns Address and Status Code. Export its Internal tab, with the program set to English.</source>
        <translation>%1 — не выгрузка internal_all из Screaming Frog, в которой есть столбцы Address и Status Code. Экспортируйте вкладку Internal, переключив программу на английский язык.</translation>
    </message>
    <message>
        <source>Its dates have been rewritten, so it is taken as older than the project&apos;s crawls.</source>
        <translation>Даты в файле изменены, поэтому он считается старше обходов проекта.</translation>
    </message>
    <message>
        <source>%1 holds no redirect that can be tested. A map has an old and a new URL on each line; a pattern is no URL.</source>
        <translation>В %1 нет редиректов, которые можно проверить. В каждой строке карты должны быть старый и новый URL; шаблон — не URL.</translation>
    </message>
    <message>
        <source>%1 is not a Search Console export with URLs. Export the Performance report, or open one reason under Indexing &gt; Pages and export that, and give the whole ZIP or workbook.</source>
        <translation>%1 — не выгрузка Search Console с URL. Экспортируйте отчёт «Эффективность» или откройте одну причину в разделе «Индексирование» &gt; «Страницы» и экспортируйте её, а затем укажите весь ZIP или книгу Excel.</translation>
    </message>
    <message>
        <source>%1 is an old Excel file, or one with a password. Save it as XLSX or CSV.</source>
        <translation>%1 — файл Excel старого формата или с паролем. Сохраните его как XLSX или CSV.</translation>
    </message>
    <message>
        <source>%1 is not a text file or a spreadsheet.</source>
        <translation>%1 — не текстовый файл и не таблица.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is damaged: line %2 holds a NUL character.</source>
        <translation>Файл %1 не текстовый или повреждён: в строке %2 есть символ NUL.</translation>
    </message>
    <message>
        <source>Upgrading the project: analysis</source>
        <translation>Обновление проекта: анализ</translation>
    </message>
    <message>
        <source>%1 is an office document that Sitewalk cannot read as a table. Save it as XLSX or CSV.</source>
        <translation>%1 — офисный документ, который Sitewalk не может прочитать как таблицу. Сохраните его как XLSX или CSV.</translation>
    </message>
    <message>
        <source>%1 is a damaged or incomplete archive.</source>
        <translation>Архив %1 повреждён или неполон.</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds the path “%3”. Give the URL of the site that it belongs to.</source>
        <translation>В строке %1 файла %2 указан путь «%3». Укажите URL сайта, к которому он относится.</translation>
    </message>
    <message>
        <source>%1 holds no URL. Each should start with http://, https:// or /.</source>
        <translation>В %1 нет URL. Каждый должен начинаться с http://, https:// или /.</translation>
    </message>
    <message>
        <source>%1 is a damaged workbook.</source>
        <translation>Книга Excel %1 повреждена.</translation>
    </message>
    <message>
        <source>The pattern “%1” is not a valid regular expression: %2. Write \? for a question mark and .* for any text.</source>
        <translation>Шаблон «%1» — некорректное регулярное выражение: %2. Пишите \? для вопросительного знака и .* для любого текста.</translation>
    </message>
    <message>
        <source>Type the URL of a site, such as example.com.</source>
        <translation>Введите URL сайта, например example.com.</translation>
    </message>
    <message>
        <source>“%1” is not an http or https URL.</source>
        <translation>«%1» — не URL http или https.</translation>
    </message>
    <message>
        <source>“%1” is not a valid URL. It should look like https://example.com/.</source>
        <translation>«%1» — некорректный URL. Он должен иметь вид https://example.com/.</translation>
    </message>
    <message>
        <source>They lead to other sites</source>
        <translation>Они ведут на другие сайты</translation>
    </message>
    <message>
        <source>robots.txt forbids them (%1)</source>
        <translation>Их запрещает robots.txt (%1)</translation>
    </message>
    <message>
        <source>The commonest note on their targets is “%1”</source>
        <translation>Самое частое примечание к их целям: «%1»</translation>
    </message>
    <message>
        <source>They redirect, for example to %1</source>
        <translation>Они перенаправляют, например, на %1</translation>
    </message>
    <message>
        <source>They lead to files that are not pages</source>
        <translation>Они ведут на файлы, а не на страницы</translation>
    </message>
    <message>
        <source>They return %1</source>
        <translation>Они отвечают %1</translation>
    </message>
    <message>
        <source>Only the start page was crawled: its HTML has no link to another page. Its links may be built by JavaScript.</source>
        <translation>Обойдена только начальная страница: в её HTML нет ссылок на другие страницы. Возможно, ссылки создаёт JavaScript.</translation>
    </message>
    <message>
        <source>Only the start page was crawled: it has no link to another page.</source>
        <translation>Обойдена только начальная страница: на ней нет ссылок на другие страницы.</translation>
    </message>
    <message>
        <source>Only the start page was crawled, because its links led to no further page. %1.</source>
        <translation>Обойдена только начальная страница: её ссылки не привели к другим страницам. %1.</translation>
    </message>
    <message>
        <source>Unverified, because a server refused the crawler: %1.</source>
        <translation>Не подтверждено из-за отказа сервера роботу: %1.</translation>
    </message>
    <message>
        <source>The sitemap %1 could not be fetched.</source>
        <translation>Не удалось загрузить карту сайта %1.</translation>
    </message>
    <message>
        <source>It covers only part of the site.</source>
        <translation>Охвачена только часть сайта.</translation>
    </message>
    <message>
        <source>A migration needs the URL of the new site.</source>
        <translation>Для проверки переезда нужен URL нового сайта.</translation>
    </message>
    <message>
        <source>There is no project %1, so there is nothing to retry.</source>
        <translation>Проекта %1 нет, поэтому повторять нечего.</translation>
    </message>
    <message>
        <source>There is no project %1 yet, so a URL is needed.</source>
        <translation>Проекта %1 ещё нет, поэтому нужен URL.</translation>
    </message>
    <message>
        <source>The project %1 holds no crawl yet, so a URL is needed.</source>
        <translation>В проекте %1 ещё нет обходов, поэтому нужен URL.</translation>
    </message>
    <message>
        <source>Give the URL of the site that the credentials are for, beside the list.</source>
        <translation>Вместе со списком укажите URL сайта, для которого предназначены учётные данные.</translation>
    </message>
    <message>
        <source>The last crawl of %1 was interrupted. Resume it without a list, or add --restart to end it.</source>
        <translation>Последний обход %1 был прерван. Продолжите его без списка или добавьте --restart, чтобы его завершить.</translation>
    </message>
    <message>
        <source>The project %1 holds no crawl, so there is nothing to retry.</source>
        <translation>В проекте %1 нет обходов, поэтому повторять нечего.</translation>
    </message>
    <message>
        <source>The last crawl had credentials, which are never stored (%1). Give them again, or add --no-credentials.</source>
        <translation>В последнем обходе использовались учётные данные, а они не сохраняются (%1). Укажите их снова или добавьте --no-credentials.</translation>
    </message>
    <message>
        <source>The server or its firewall has shut the crawler out: it now answers with %1. Those URLs are unverified, not broken. Lower the speed or let this computer&apos;s address through, then continue the crawl.</source>
        <translation>Сервер или его файрвол заблокировал робота; теперь его ответ — %1. Эти URL не битые, а лишь не подтверждены. Снизьте скорость или разрешите адрес этого компьютера, затем продолжите обход.</translation>
    </message>
    <message>
        <source>The site has stopped answering (%1). No URL was marked as failed for that. Continue the crawl once the site is back.</source>
        <translation>Сайт перестал отвечать (%1). Ни один URL не помечен из-за этого как сбойный. Продолжите обход, когда сайт заработает.</translation>
    </message>
    <message>
        <source>The site has stopped answering, or the network is down. The crawl waits for up to %1, and marks no URL as failed meanwhile.</source>
        <translation>Сайт перестал отвечать или пропала сеть. Обход ждёт до %1 и пока не помечает URL как сбойные.</translation>
    </message>
    <message>
        <source>Nothing is ignored under the number %1.</source>
        <translation>Под номером %1 ничего не игнорируется.</translation>
    </message>
    <message>
        <source>To fix: errors %1, warnings %2, notices %3.</source>
        <translation>Нужно исправить: ошибок — %1, предупреждений — %2, замечаний — %3.</translation>
    </message>
    <message>
        <source>%1 is a Sitewalk project. Choose another name for the export.</source>
        <translation>%1 — проект Sitewalk. Выберите для экспорта другое имя.</translation>
    </message>
    <message>
        <source>There is no crawl before crawl %1 to compare it with.</source>
        <translation>Перед обходом %1 нет обхода для сравнения.</translation>
    </message>
    <message>
        <source>The previous crawl has no data for these checks, so their findings were not counted as new: %1.</source>
        <translation>В предыдущем обходе нет данных для этих проверок, поэтому их находки не засчитаны как новые: %1.</translation>
    </message>
    <message>
        <source>An imported crawl is not audited, so every finding counts as new.</source>
        <translation>Импортированный обход не проходит аудит, поэтому все проблемы считаются новыми.</translation>
    </message>
    <message>
        <source>This is the project&apos;s only crawl. To be rid of it, delete the project&apos;s file.</source>
        <translation>Это единственный обход в проекте. Чтобы избавиться от него, удалите файл проекта.</translation>
    </message>
    <message>
        <source>Deleting the crawl</source>
        <translation>Удаление обхода</translation>
    </message>
    <message>
        <source>Freeing the space</source>
        <translation>Освобождение места</translation>
    </message>
    <message>
        <source>Crawl the site first, so that there is something to join this to.</source>
        <translation>Сначала обойдите сайт, чтобы было с чем связать эти данные.</translation>
    </message>
    <message>
        <source>A site has one document root.</source>
        <translation>У сайта одна корневая папка.</translation>
    </message>
    <message>
        <source>A Search Console export</source>
        <translation>Выгрузка Search Console</translation>
    </message>
    <message>
        <source>A Screaming Frog crawl</source>
        <translation>Обход Screaming Frog</translation>
    </message>
    <message>
        <source>The site&apos;s files on disk</source>
        <translation>Файлы сайта на диске</translation>
    </message>
    <message>
        <source>Only HTML and CSS can be inspected, not “%1”.</source>
        <translation>Разобрать можно только HTML и CSS, но не «%1».</translation>
    </message>
    <message>
        <source>Cannot use the sitemap %1. %2.</source>
        <translation>Не удалось использовать карту сайта %1. %2.</translation>
    </message>
    <message>
        <source>%1 is a sitemap index, which names sitemaps and no pages. Give one of those sitemaps, or crawl the site, which reads them all.</source>
        <translation>%1 — индекс карт сайта: в нём перечислены карты, а не страницы. Укажите одну из этих карт или обойдите сайт — тогда будут прочитаны все.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Вставленный список</translation>
    </message>
    <message>
        <source>A migration needs a redirect map, or an earlier crawl of the old site.</source>
        <translation>Для проверки переезда нужна карта редиректов или прежний обход старого сайта.</translation>
    </message>
    <message>
        <source>The columns were not saved.</source>
        <translation>Столбцы не сохранены.</translation>
    </message>
    <message>
        <source>Crawl %1</source>
        <translation>Обход %1</translation>
    </message>
    <message>
        <source>Its duplicate</source>
        <translation>Её дубль</translation>
    </message>
    <message>
        <source>Its canonical</source>
        <translation>Её каноническая страница</translation>
    </message>
    <message>
        <source>Its HTML</source>
        <translation>Её HTML</translation>
    </message>
    <message>
        <source>An earlier crawl</source>
        <translation>Более ранний обход</translation>
    </message>
    <message>
        <source>The project %1 holds no crawl.</source>
        <translation>В проекте %1 нет обходов.</translation>
    </message>
    <message>
        <source>The project %1 has no crawl %2. Its latest is %3.</source>
        <translation>В проекте %1 нет обхода %2. Последний — %3.</translation>
    </message>
    <message>
        <source>While that lasts, everything is forbidden to %1.</source>
        <translation>Пока это так, для %1 запрещено всё.</translation>
    </message>
    <message>
        <source>Everything is allowed to %1.</source>
        <translation>Для %1 разрешено всё.</translation>
    </message>
    <message>
        <source>Cannot fetch %1. A firewall answers in its place.</source>
        <translation>Не удалось загрузить %1. Вместо него отвечает файрвол.</translation>
    </message>
    <message>
        <source>Cannot fetch %1. %2.</source>
        <translation>Не удалось загрузить %1. %2.</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 отвечает %2.</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Вердикты</translation>
    </message>
    <message>
        <source>List URLs or paths above. Their verdicts appear here as you type.</source>
        <translation>Перечислите выше URL или пути. Вердикты появятся здесь по мере ввода.</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Разрешено</translation>
    </message>
    <message>
        <source>Deciding rule</source>
        <translation>Решающее правило</translation>
    </message>
    <message>
        <source>After Clean-param</source>
        <translation>После Clean-param</translation>
    </message>
    <message>
        <source>Waits (s)</source>
        <translation>Пауза (с)</translation>
    </message>
    <message>
        <source>All bots</source>
        <translation>Все роботы</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>No problem was found in these rules.</source>
        <translation>В этих правилах проблем не найдено.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Пояснение</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Что, если</translation>
    </message>
    <message>
        <source>Not a URL or a path</source>
        <translation>Не URL и не путь</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>%1 should hold one JSON object, such as {&quot;rate&quot;: 5}.</source>
        <translation>В %1 должен быть один объект JSON, например {&quot;rate&quot;: 5}.</translation>
    </message>
    <message>
        <source>Crawl %1 did not keep the source of pages, so there is nothing to search.</source>
        <translation>В обходе %1 код страниц не сохранялся, поэтому искать негде.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>No page or document holds all of these words.</source>
        <translation>Нет страниц или документов со всеми этими словами.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Only the best %1 are listed.</source>
        <translation>Показаны только лучшие результаты: %1.</translation>
    </message>
    <message>
        <source>No page fits.</source>
        <translation>Подходящих страниц нет.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Парсинг</translation>
    </message>
    <message>
        <source>Each column needs a name of its own, other than “url”.</source>
        <translation>Каждому столбцу нужно своё имя, отличное от «url».</translation>
    </message>
    <message>
        <source>Give at least one column to extract.</source>
        <translation>Укажите хотя бы один столбец для извлечения.</translation>
    </message>
    <message>
        <source>Crawl %1 has no indexable page to list.</source>
        <translation>В обходе %1 нет индексируемых страниц для карты сайта.</translation>
    </message>
    <message>
        <source>URLs: %1. The first is %2.</source>
        <translation>URL: %1. Первый — %2.</translation>
    </message>
    <message>
        <source>On other sites than %1, and so checked only for their status: %2.</source>
        <translation>Вне сайта %1 (проверяется только код ответа): %2.</translation>
    </message>
    <message>
        <source>Paste URLs, one per line, or cells from a spreadsheet</source>
        <translation>Вставьте URL, по одному в строке, или ячейки из таблицы</translation>
    </message>
    <message>
        <source>Crawl a list</source>
        <translation>Обход списка</translation>
    </message>
    <message>
        <source>The project %1 has been upgraded to a new format, which older versions of Sitewalk cannot open.</source>
        <translation>Проект %1 обновлён до нового формата, который старые версии Sitewalk открыть не смогут.</translation>
    </message>
    <message>
        <source>Needed only if the list holds bare paths</source>
        <translation>Нужен, только если в списке пути без домена</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Выбрать файл…</translation>
    </message>
    <message>
        <source>Exactly these URLs are fetched, and their redirects followed. A file may be text, CSV, XLSX, ZIP or a sitemap.</source>
        <translation>Загружаются только эти URL и их редиректы. Подойдёт текстовый файл, CSV, XLSX, ZIP или карта сайта.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Сайт</translation>
    </message>
    <message>
        <source>Choose a list of URLs</source>
        <translation>Выберите список URL</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Check a migration</source>
        <translation>Проверка переезда</translation>
    </message>
    <message>
        <source>Optional if the old site has been crawled</source>
        <translation>Необязательно, если есть обход старого сайта</translation>
    </message>
    <message>
        <source>Every page that the new site&apos;s project has known</source>
        <translation>Все страницы, известные проекту нового сайта</translation>
    </message>
    <message>
        <source>Another project…</source>
        <translation>Другой проект…</translation>
    </message>
    <message>
        <source>Check the URLs</source>
        <translation>Проверить URL</translation>
    </message>
    <message>
        <source>New site</source>
        <translation>Новый сайт</translation>
    </message>
    <message>
        <source>Old pages</source>
        <translation>Старые страницы</translation>
    </message>
    <message>
        <source>Choose a redirect map</source>
        <translation>Выберите карту редиректов</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Открыть проект</translation>
    </message>
    <message>
        <source>Sitewalk projects (*.sitewalk)</source>
        <translation>Проекты Sitewalk (*.sitewalk)</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без лимита</translation>
    </message>
    <message>
        <source>Crawl settings</source>
        <translation>Настройки обхода</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Загрузить…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>The running crawl takes a new speed and Crawl-delay at once. The rest applies to the next crawl.</source>
        <translation>Новая скорость и Crawl-delay сразу применяются к идущему обходу. Остальное — к следующему.</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>Загрузить настройки</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation>Сохранить настройки</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Сохранено как %1.</translation>
    </message>
    <message>
        <source>Name: value, one per line</source>
        <translation>Имя: значение, по одному в строке</translation>
    </message>
    <message>
        <source>name=value, one per line</source>
        <translation>имя=значение, по одному в строке</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>Cookies</source>
        <translation>Cookie</translation>
    </message>
    <message>
        <source>Name at the proxy</source>
        <translation>Имя для прокси</translation>
    </message>
    <message>
        <source>Password at the proxy</source>
        <translation>Пароль для прокси</translation>
    </message>
    <message>
        <source>Resuming the interrupted crawl of %1.</source>
        <translation>Продолжается прерванный обход %1.</translation>
    </message>
    <message>
        <source>It is my site: ignore Crawl-delay</source>
        <translation>Это мой сайт: игнорировать Crawl-delay</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>The crawl has been audited with the new thresholds.</source>
        <translation>Аудит обхода выполнен с новыми порогами.</translation>
    </message>
    <message>
        <source>The next crawl will skip URLs that match %1. The pattern is now in the settings.</source>
        <translation>Следующий обход пропустит URL по шаблону %1. Шаблон добавлен в настройки.</translation>
    </message>
    <message>
        <source>Crawl again with JavaScript</source>
        <translation>Обойти заново с JavaScript</translation>
    </message>
    <message>
        <source>The crawl has ended. %1</source>
        <translation>Обход завершён. %1</translation>
    </message>
    <message>
        <source>The last crawl of this site was signed in, and credentials are never stored. Give them again, or confirm that there are none.</source>
        <translation>Последний обход этого сайта шёл с авторизацией, а учётные данные не сохраняются. Укажите их снова или подтвердите, что их нет.</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Войти…</translation>
    </message>
    <message>
        <source>I trust this site: crawl anyway</source>
        <translation>Я доверяю сайту: всё равно обойти</translation>
    </message>
    <message>
        <source>It is my site: ignore robots.txt</source>
        <translation>Это мой сайт: игнорировать robots.txt</translation>
    </message>
    <message>
        <source>Recheck %1, %2</source>
        <translation>Перепроверка %1, %2</translation>
    </message>
    <message>
        <source>List %1, %2</source>
        <translation>Список %1, %2</translation>
    </message>
    <message>
        <source>Migration %1, %2</source>
        <translation>Переезд %1, %2</translation>
    </message>
    <message>
        <source>Copying the project</source>
        <translation>Копирование проекта</translation>
    </message>
    <message>
        <source>Import %1, %2</source>
        <translation>Импорт %1, %2</translation>
    </message>
    <message>
        <source>Crawl %1, %2</source>
        <translation>Обход %1, %2</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (сбой)</translation>
    </message>
    <message>
        <source>%1 (running)</source>
        <translation>%1 (идёт)</translation>
    </message>
    <message>
        <source>%1 (unfinished)</source>
        <translation>%1 (не завершено)</translation>
    </message>
    <message>
        <source>%1 (partial)</source>
        <translation>%1 (частично)</translation>
    </message>
    <message>
        <source>This crawl is not finished. Resume continues it where it left off.</source>
        <translation>Этот обход не завершён. Кнопка «Продолжить» возобновит его с места остановки.</translation>
    </message>
    <message>
        <source>Saving the project as %1…</source>
        <translation>Сохранение проекта как %1…</translation>
    </message>
    <message>
        <source>The project is saved as %1.</source>
        <translation>Проект сохранён как %1.</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>Экспорт в %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Экспортировано в %1.</translation>
    </message>
    <message>
        <source>Exported to %1. Rows: %2.</source>
        <translation>Экспортировано в %1. Строк: %2.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Игнорировать</translation>
    </message>
    <message>
        <source>Recheck</source>
        <translation>Перепроверить</translation>
    </message>
    <message>
        <source>Fetch just these pages again, and audit the result</source>
        <translation>Заново загрузить только эти страницы и провести их аудит</translation>
    </message>
    <message>
        <source>Ignore this check…</source>
        <translation>Игнорировать проверку…</translation>
    </message>
    <message>
        <source>Stop ignoring</source>
        <translation>Не игнорировать</translation>
    </message>
    <message>
        <source>Other bots: a piece of their User-Agent on each line</source>
        <translation>Другие роботы: по фрагменту User-Agent в строке</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Add to the rules above</source>
        <translation>Добавить к правилам выше</translation>
    </message>
    <message>
        <source>Other bots</source>
        <translation>Другие роботы</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Rules to paste</source>
        <translation>Правила для вставки</translation>
    </message>
    <message>
        <source>robots.txt only asks a bot to keep out. A server rule refuses it, for as long as it gives its name.</source>
        <translation>robots.txt лишь просит робота не заходить. Правило сервера отказывает ему, пока он называет своё имя.</translation>
    </message>
    <message>
        <source>Bots to keep out</source>
        <translation>Кого блокировать</translation>
    </message>
    <message>
        <source>The browser did not carry out %1: %2.</source>
        <translation>Браузер не выполнил команду %1: %2.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Сравнить с</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Что сравнивать</translation>
    </message>
    <message>
        <source>For a staging site, where every page says noindex</source>
        <translation>Для тестового сайта, где на всех страницах стоит noindex</translation>
    </message>
    <message>
        <source>Compare with a project</source>
        <translation>Сравнить с проектом</translation>
    </message>
    <message>
        <source>Crawl the site again to see what has changed, or compare it with another project, such as its staging site.</source>
        <translation>Обойдите сайт ещё раз, чтобы увидеть изменения, или сравните его с другим проектом, например с тестовым сайтом.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>Reset columns</source>
        <translation>Сбросить столбцы</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Сегмент</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Условия</translation>
    </message>
    <message>
        <source>A segment is the URLs that meet all of these. Every view and export can keep to it.</source>
        <translation>Сегмент — это URL, отвечающие всем этим условиям. Им можно ограничить любой раздел и экспорт.</translation>
    </message>
    <message>
        <source>Show the rows that meet all of these.</source>
        <translation>Показывать строки, отвечающие всем этим условиям.</translation>
    </message>
    <message>
        <source>Another condition</source>
        <translation>Ещё условие</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>A segment needs a name and a condition.</source>
        <translation>Сегменту нужны имя и условие.</translation>
    </message>
    <message>
        <source>All depths</source>
        <translation>Любая глубина</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Различия</translation>
    </message>
    <message>
        <source>[%1 of %2 characters are shown.]</source>
        <translation>[Показано символов: %1 из %2.]</translation>
    </message>
    <message>
        <source>Select a row above to see more about its URL.</source>
        <translation>Выберите строку выше, чтобы узнать больше о её URL.</translation>
    </message>
    <message>
        <source>No source is stored for this URL. It is kept for the site&apos;s own pages and style sheets, unless the settings turn that off.</source>
        <translation>Код этого URL не сохранён. Он хранится для страниц и стилей самого сайта, если это не отключено в настройках.</translation>
    </message>
    <message>
        <source>Only pages and documents have a search result.</source>
        <translation>Сниппет есть только у страниц и документов.</translation>
    </message>
    <message>
        <source>Description: %1 of %2 pixels.</source>
        <translation>Description: %1 из %2 пикс.</translation>
    </message>
    <message>
        <source>Title: %1 of %2 pixels.</source>
        <translation>Title: %1 из %2 пикс.</translation>
    </message>
    <message>
        <source>The other text</source>
        <translation>Другой текст</translation>
    </message>
    <message>
        <source>This text</source>
        <translation>Этот текст</translation>
    </message>
    <message>
        <source>There is no stored text to compare this one with.</source>
        <translation>Нет сохранённого текста для сравнения с этим.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Скриншот</translation>
    </message>
    <message numerus="yes">
        <source>%Ln smaller folder(s)</source>
        <translation>
            <numerusform>%Ln папка поменьше</numerusform>
            <numerusform>%Ln папки поменьше</numerusform>
            <numerusform>%Ln папок поменьше</numerusform>
        </translation>
    </message>
    <message>
        <source>E&amp;xport this table…</source>
        <translation>&amp;Экспорт этой таблицы…</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>Нет строк, подходящих под фильтр.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Схема</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>The map needs a crawl that has followed links from the start page.</source>
        <translation>Для схемы нужен обход по ссылкам от начальной страницы.</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Свёрнуто</translation>
    </message>
    <message>
        <source>&amp;Test against robots.txt</source>
        <translation>&amp;Проверить по robots.txt</translation>
    </message>
    <message>
        <source>There is nothing to export yet.</source>
        <translation>Пока нечего экспортировать.</translation>
    </message>
    <message>
        <source>The crawl is not finished, so that may change.</source>
        <translation>Обход не завершён, так что это может измениться.</translation>
    </message>
    <message>
        <source>Crawl a site first.</source>
        <translation>Сначала обойдите сайт.</translation>
    </message>
    <message>
        <source>Keep bots out</source>
        <translation>Блокировка роботов</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Читать как</translation>
    </message>
    <message>
        <source>Crawl the site first. This then shows what the rules above would change, before they go live.</source>
        <translation>Сначала обойдите сайт. Тогда здесь ещё до публикации будет видно, что изменят правила выше.</translation>
    </message>
    <message>
        <source>These rules are from another site than the crawl.</source>
        <translation>Эти правила относятся не к тому сайту, что в обходе.</translation>
    </message>
    <message>
        <source>Reading the crawl…</source>
        <translation>Чтение обхода…</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Загрузить</translation>
    </message>
    <message>
        <source>Fetch a site&apos;s robots.txt, open a file, or type or paste rules here.</source>
        <translation>Загрузите robots.txt сайта, откройте файл либо введите или вставьте правила сюда.</translation>
    </message>
    <message>
        <source>Site whose robots.txt to fetch, such as example.com</source>
        <translation>Сайт, чей robots.txt загрузить, например example.com</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Fetching…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>Open a robots.txt</source>
        <translation>Открыть robots.txt</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Текстовые файлы (*.txt)</translation>
    </message>
    <message>
        <source>Save the robots.txt</source>
        <translation>Сохранить robots.txt</translation>
    </message>
    <message>
        <source>Saved as %1, in UTF-8.</source>
        <translation>Сохранено как %1 в UTF-8.</translation>
    </message>
    <message>
        <source>The crawl found no robots.txt rules on this site.</source>
        <translation>Обход не нашёл на этом сайте правил robots.txt.</translation>
    </message>
    <message>
        <source>These rules are from %1. The selected URL obeys another file.</source>
        <translation>Эти правила взяты из %1. Для выбранного URL действует другой файл.</translation>
    </message>
    <message>
        <source>Fetch that file</source>
        <translation>Загрузить тот файл</translation>
    </message>
    <message>
        <source>&amp;Copy rows</source>
        <translation>&amp;Копировать строки</translation>
    </message>
    <message>
        <source>Copy c&amp;ell</source>
        <translation>Копировать &amp;ячейку</translation>
    </message>
    <message>
        <source>Open in &amp;browser</source>
        <translation>Открыть в &amp;браузере</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Книга Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>At most %1 rows can be copied. Export the table instead.</source>
        <translation>Скопировать можно строк не более %1. Вместо этого экспортируйте таблицу.</translation>
    </message>
    <message>
        <source>Search the text of the site&apos;s pages and documents, or the source of its pages.</source>
        <translation>Поиск по тексту страниц и документов сайта или по коду его страниц.</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>Что искать</translation>
    </message>
    <message>
        <source>Kind of search</source>
        <translation>Вид поиска</translation>
    </message>
    <message>
        <source>Text holds all the words</source>
        <translation>В тексте есть все слова</translation>
    </message>
    <message>
        <source>Source holds the text</source>
        <translation>В коде есть строка</translation>
    </message>
    <message>
        <source>Source lacks the text</source>
        <translation>В коде нет строки</translation>
    </message>
    <message>
        <source>Source matches the regular expression</source>
        <translation>Код подходит под рег. выражение</translation>
    </message>
    <message>
        <source>Source does not match it</source>
        <translation>Код не подходит под него</translation>
    </message>
    <message>
        <source>Make columns of your own from the stored pages, such as a price or an author. No new crawl is needed.</source>
        <translation>Создайте из сохранённых страниц свои столбцы, например с ценой или автором. Новый обход не нужен.</translation>
    </message>
    <message>
        <source>Another column</source>
        <translation>Ещё столбец</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Выражение</translation>
    </message>
    <message>
        <source>Such as .price, or meta[name=author]@content</source>
        <translation>Например, .price или meta[name=author]@content</translation>
    </message>
    <message>
        <source>Whole site</source>
        <translation>Весь сайт</translation>
    </message>
    <message>
        <source>New segment…</source>
        <translation>Новый сегмент…</translation>
    </message>
    <message>
        <source>Edit this segment…</source>
        <translation>Изменить сегмент…</translation>
    </message>
    <message>
        <source>Delete this segment</source>
        <translation>Удалить сегмент</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln строка</numerusform>
            <numerusform>%Ln строки</numerusform>
            <numerusform>%Ln строк</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a segment…</source>
        <translation>Сохранить как сегмент…</translation>
    </message>
    <message>
        <source>Clear the conditions</source>
        <translation>Сбросить условия</translation>
    </message>
    <message>
        <source>Detect the encoding</source>
        <translation>Определить кодировку</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>No speed limit</source>
        <translation>Без лимита</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>End the crawl and keep what it has found. To go on later, pause it instead.</source>
        <translation>Завершить обход и сохранить найденное. Чтобы продолжить позже, вместо этого поставьте его на паузу.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Progress of the crawl</source>
        <translation>Ход обхода</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Сохранено в %1</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Анализ…</translation>
    </message>
    <message>
        <source>Open Graph title</source>
        <translation>Заголовок Open Graph</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспорт</translation>
    </message>
    <message>
        <source>&amp;This table, as shown…</source>
        <translation>Эта &amp;таблица, как на экране…</translation>
    </message>
    <message>
        <source>A whole &amp;report</source>
        <translation>&amp;Отчёт целиком</translation>
    </message>
    <message>
        <source>All reports as a &amp;workbook…</source>
        <translation>Все отчёты в &amp;книге Excel…</translation>
    </message>
    <message>
        <source>&amp;Everything as a ZIP…</source>
        <translation>&amp;Всё в ZIP…</translation>
    </message>
    <message>
        <source>ZIP archive (*.zip)</source>
        <translation>Архив ZIP (*.zip)</translation>
    </message>
    <message>
        <source>A &amp;sitemap…</source>
        <translation>Карта &amp;сайта…</translation>
    </message>
    <message>
        <source>Sitemap (*.xml)</source>
        <translation>Карта сайта (*.xml)</translation>
    </message>
    <message>
        <source>Compressed sitemap (*.xml.gz)</source>
        <translation>Сжатая карта сайта (*.xml.gz)</translation>
    </message>
    <message>
        <source>Semi&amp;colons in CSV</source>
        <translation>Точка с &amp;запятой в CSV</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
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
        <translation>Удалить логи…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Crawl all of these</source>
        <translation>Обойти их все</translation>
    </message>
    <message>
        <source>Verify by range files…</source>
        <translation>Проверить по диапазонам…</translation>
    </message>
    <message>
        <source>Verify by DNS</source>
        <translation>Проверить по DNS</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Импорт</translation>
    </message>
    <message>
        <source>Server &amp;logs…</source>
        <translation>&amp;Логи сервера…</translation>
    </message>
    <message>
        <source>A &amp;folder of logs…</source>
        <translation>&amp;Папка с логами…</translation>
    </message>
    <message>
        <source>A Search &amp;Console export…</source>
        <translation>&amp;Выгрузка Search Console…</translation>
    </message>
    <message>
        <source>A &amp;Screaming Frog crawl…</source>
        <translation>&amp;Обход Screaming Frog…</translation>
    </message>
    <message>
        <source>Open Graph image</source>
        <translation>Изображение Open Graph</translation>
    </message>
    <message>
        <source>The site&apos;s files on &amp;disk…</source>
        <translation>Файлы сайта на &amp;диске…</translation>
    </message>
    <message>
        <source>Import it once the crawl has ended.</source>
        <translation>Импортируйте после завершения обхода.</translation>
    </message>
    <message>
        <source>Give the format…</source>
        <translation>Указать формат…</translation>
    </message>
    <message>
        <source>This crawl&apos;s depths, duplicates and findings are missing or outdated until it is analysed.</source>
        <translation>Пока этот обход не проанализирован, глубина, дубли и проблемы отсутствуют или устарели.</translation>
    </message>
    <message>
        <source>Choose the encoding…</source>
        <translation>Выбрать кодировку…</translation>
    </message>
    <message>
        <source>Check a &amp;migration…</source>
        <translation>Проверить &amp;переезд…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>&amp;Создать проект</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Недавние проекты</translation>
    </message>
    <message>
        <source>No projects yet</source>
        <translation>Проектов пока нет</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>The crawl is being saved as it runs. The project can be moved once it has ended.</source>
        <translation>Обход сохраняется по ходу работы. Переместить проект можно после его завершения.</translation>
    </message>
    <message>
        <source>The project can be moved once the import has ended.</source>
        <translation>Переместить проект можно после завершения импорта.</translation>
    </message>
    <message>
        <source>Save the project as</source>
        <translation>Сохранить проект как</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Crawl</source>
        <translation>&amp;Обход</translation>
    </message>
    <message>
        <source>Crawl a &amp;list…</source>
        <translation>Обойти &amp;список…</translation>
    </message>
    <message>
        <source>Sign &amp;in…</source>
        <translation>&amp;Войти…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Фильтр</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;About Sitewalk</source>
        <translation>&amp;О программе Sitewalk</translation>
    </message>
    <message>
        <source>About Sitewalk</source>
        <translation>О программе Sitewalk</translation>
    </message>
    <message>
        <source>A site crawler and SEO auditor. Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Программа для обхода сайтов и SEO-аудита. Свободное ПО под лицензией GNU General Public License версии 3 или более поздней.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>That takes effect when Sitewalk is next started.</source>
        <translation>Изменение вступит в силу при следующем запуске Sitewalk.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>See your site as search engines do</source>
        <translation>Взгляните на сайт глазами поисковиков</translation>
    </message>
    <message>
        <source>Sitewalk follows the site&apos;s links, and lists what to fix first. Everything stays on this computer.</source>
        <translation>Sitewalk проходит по ссылкам сайта и показывает, что исправить в первую очередь. Все данные остаются на этом компьютере.</translation>
    </message>
    <message>
        <source>&amp;Retry failed URLs</source>
        <translation>П&amp;овторить URL со сбоями</translation>
    </message>
    <message>
        <source>Exclude from later crawls</source>
        <translation>Исключить из следующих обходов</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>Переезд</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Логи</translation>
    </message>
    <message>
        <source>Import logs…</source>
        <translation>Импорт логов…</translation>
    </message>
    <message>
        <source>With --what-if: only the URLs of this saved segment.</source>
        <translation>С --what-if: только URL этого сохранённого сегмента.</translation>
    </message>
    <message>
        <source>In “%1”, the test %2 takes no value.</source>
        <translation>В «%1» проверка %2 не принимает значения.</translation>
    </message>
    <message>
        <source>“%1” lacks a value. For empty cells, write: %2 empty</source>
        <translation>В «%1» нет значения. Для пустых ячеек напишите: %2 empty</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 с</translation>
    </message>
    <message>
        <source>No URL of the site is in this segment.</source>
        <translation>В этом сегменте нет ни одного URL сайта.</translation>
    </message>
    <message>
        <source>An imported crawl is only a table of URLs, and is not audited.</source>
        <translation>Импортированный обход — лишь таблица URL, аудит для него не проводится.</translation>
    </message>
    <message>
        <source>This crawl covered only a list of URLs, not the site.</source>
        <translation>Этот обход охватил только список URL, а не весь сайт.</translation>
    </message>
    <message>
        <source>a crawl or another task is still writing to it</source>
        <translation>в него ещё пишет обход или другая задача</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Имя пользователя</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A format of QDate. QLocale has none without the year.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>The segment “%1” is deleted.</source>
        <translation>Сегмент «%1» удалён.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>There is already a segment “%1”.</source>
        <translation>Сегмент «%1» уже существует.</translation>
    </message>
    <message>
        <source>A crawl can do only one of these: take a list, check a migration, retry the failed URLs, recheck a cause, add the uncrawled URLs.</source>
        <translation>Обход может делать только что-то одно: взять список, проверить переезд, повторить неудачные URL, перепроверить причину, добавить необойдённые URL.</translation>
    </message>
    <message>
        <source>Only the pages of one template: give its name, or any of its pages.</source>
        <translation>Только страницы одного шаблона: укажите его название или любую его страницу.</translation>
    </message>
    <message>
        <source>To see more, crawl again with %1.</source>
        <translation>Чтобы увидеть больше, повторите обход с параметром %1.</translation>
    </message>
    <message>
        <source>No. in Fix first</source>
        <translation>№ в списке исправлений</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Что найдено</translation>
    </message>
    <message>
        <source>Also explains</source>
        <translation>Также объясняет</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Документация</translation>
    </message>
    <message>
        <source>A template</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>A repeated block</source>
        <translation>Сквозной блок</translation>
    </message>
    <message>
        <source>Language folders</source>
        <translation>Языковые разделы</translation>
    </message>
    <message>
        <source>A change of URL</source>
        <translation>Изменение URL</translation>
    </message>
    <message>
        <source>It affects most of the site, so look for one setting or one shared template.</source>
        <translation>Это касается большей части сайта, поэтому ищите одну настройку или общий шаблон.</translation>
    </message>
    <message>
        <source>These pages share one template, so one change there may fix them all.</source>
        <translation>У этих страниц общий шаблон, поэтому одна правка в нём может исправить их все.</translation>
    </message>
    <message>
        <source>The URLs all differ in the same way, so one rule or one search and replace may fix them all.</source>
        <translation>Все URL отличаются одинаково, поэтому их может исправить одно правило или одна автозамена.</translation>
    </message>
    <message>
        <source>It stands in a part that pages share, so one change to the template may fix them all.</source>
        <translation>Это находится в общей части страниц, поэтому одна правка шаблона может исправить их все.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 и ещё %2</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Параметры: %1</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>На странице %1</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>См. %1.</translation>
    </message>
    <message>
        <source>For an example, see %1.</source>
        <translation>Пример: %1.</translation>
    </message>
    <message numerus="yes">
        <source>In all, it affects %Ln page(s).</source>
        <translation>
            <numerusform>Всего затронута %Ln страница.</numerusform>
            <numerusform>Всего затронуты %Ln страницы.</numerusform>
            <numerusform>Всего затронуто %Ln страниц.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in crawl %2</source>
        <translation>%1, в обходе %2</translation>
    </message>
    <message>
        <source>Same title or name in the URL</source>
        <translation>Тот же заголовок или название в URL</translation>
    </message>
    <message>
        <source>Same content</source>
        <translation>Тот же контент</translation>
    </message>
    <message>
        <source>Similar title or name in the URL</source>
        <translation>Похожий заголовок или название в URL</translation>
    </message>
    <message>
        <source>Similar content</source>
        <translation>Похожий контент</translation>
    </message>
    <message>
        <source>Its category; no page is like it</source>
        <translation>Её категория; похожей страницы нет</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Высокая</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Низкая</translation>
    </message>
    <message>
        <source>Read, but it does not name the namespace of sitemaps</source>
        <translation>Прочитан, но не указано пространство имён Sitemap</translation>
    </message>
    <message>
        <source>Read, but it lists relative URLs, such as %1</source>
        <translation>Прочитан, но содержит относительные URL, например %1</translation>
    </message>
    <message>
        <source>No rule keeps it out, but no link leads to it, so it may not be found or kept</source>
        <translation>Запретов нет, но на страницу не ведёт ни одна ссылка, поэтому она может не попасть в индекс или выпасть из него</translation>
    </message>
    <message>
        <source>No rule keeps it out, but it duplicates %1, which may be listed instead</source>
        <translation>Запретов нет, но это дубль страницы %1, которая может показываться вместо неё</translation>
    </message>
    <message>
        <source>Pages like %1</source>
        <translation>Страницы вроде %1</translation>
    </message>
    <message>
        <source>Product pages, like %1</source>
        <translation>Страницы товаров, например %1</translation>
    </message>
    <message>
        <source>Articles, like %1</source>
        <translation>Статьи, например %1</translation>
    </message>
    <message>
        <source>Lists, like %1</source>
        <translation>Списки, например %1</translation>
    </message>
    <message>
        <source>Home page, %1</source>
        <translation>Главная страница, %1</translation>
    </message>
    <message>
        <source>The home page needs JavaScript to show its links, so the crawl may have missed most of the site.</source>
        <translation>Главная страница показывает ссылки только с JavaScript, поэтому обход мог пропустить большую часть сайта.</translation>
    </message>
    <message>
        <source>The home page says nofollow, so the crawl followed none of its links and may have missed most of the site.</source>
        <translation>На главной странице указан nofollow, поэтому обход не перешёл ни по одной её ссылке и мог пропустить большую часть сайта.</translation>
    </message>
    <message>
        <source>Nearly all canonicals name %1. If this is a preview of that site, its links and sitemap entries that name it were not crawled here.</source>
        <translation>Почти все канонические URL указывают на %1. Если это тестовая копия того сайта, ведущие на него ссылки и записи Sitemap здесь не обходились.</translation>
    </message>
    <message>
        <source>Crawl again and follow nofollow links</source>
        <translation>Повторить обход со ссылками nofollow</translation>
    </message>
    <message>
        <source>Crawl again as a preview of that site</source>
        <translation>Повторить обход как копии того сайта</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URL(s) that match %1 were left out as a crawl trap, and so was whatever only they link to.</source>
        <translation>
            <numerusform>Как ловушка для роботов пропущен %Ln URL по шаблону %1 и всё, на что есть ссылки только оттуда.</numerusform>
            <numerusform>Как ловушка для роботов пропущены %Ln URL по шаблону %1 и всё, на что есть ссылки только оттуда.</numerusform>
            <numerusform>Как ловушка для роботов пропущено %Ln URL по шаблону %1 и всё, на что есть ссылки только оттуда.</numerusform>
        </translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Действует для</translation>
    </message>
    <message>
        <source>The answer differs for %1. URLs that change for it: %2. List them with --bot %3.</source>
        <translation>Для %1 результат другой. URL, которые для него меняются: %2. Чтобы вывести их, укажите --bot %3.</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Копия сайта</translation>
    </message>
    <message>
        <source>The site is a preview of this live site, whose URLs are read as the same paths here</source>
        <translation>Сайт является тестовой копией этого рабочего сайта, чьи URL читаются как те же пути здесь</translation>
    </message>
    <message>
        <source>there is text before the XML declaration</source>
        <translation>перед объявлением XML есть текст</translation>
    </message>
    <message>
        <source>“%1” is neither a template nor a page of this crawl. The report templates lists them.</source>
        <translation>«%1» не является ни шаблоном, ни страницей этого обхода. Шаблоны перечислены в отчёте templates.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Example of the template</source>
        <translation>Пример шаблона</translation>
    </message>
    <message>
        <source>Why this target</source>
        <translation>Почему эта цель</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Уверенность</translation>
    </message>
    <message>
        <source>Conflicting canonical URLs</source>
        <translation>Конфликт канонических URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare two or more different canonical URLs.</source>
        <translation>
            <numerusform>На %Ln странице указано несколько разных канонических URL.</numerusform>
            <numerusform>На %Ln страницах указано несколько разных канонических URL.</numerusform>
            <numerusform>На %Ln страницах указано несколько разных канонических URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines are likely to ignore all of them and choose a canonical themselves, so a duplicate may be indexed in place of the page you want.</source>
        <translation>Поисковые системы, скорее всего, проигнорируют их все и выберут каноническую страницу сами, поэтому вместо нужной страницы в индекс может попасть дубль.</translation>
    </message>
    <message>
        <source>Keep the correct canonical and remove the others where they are generated. The usual source is a second SEO plugin, the theme or an HTTP Link header.</source>
        <translation>Оставьте правильный канонический URL, а остальные уберите там, где они формируются. Обычно их добавляет второй SEO-плагин, тема оформления или HTTP-заголовок Link.</translation>
    </message>
    <message>
        <source>Invalid canonical URL</source>
        <translation>Некорректный канонический URL</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages is not a valid HTTP or HTTPS URL.</source>
        <translation>
            <numerusform>На %Ln странице в canonical нет корректного URL с протоколом HTTP или HTTPS.</numerusform>
            <numerusform>На %Ln страницах в canonical нет корректного URL с протоколом HTTP или HTTPS.</numerusform>
            <numerusform>На %Ln страницах в canonical нет корректного URL с протоколом HTTP или HTTPS.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore it and choose a canonical themselves, so duplicates may be indexed in place of the page you want.</source>
        <translation>Поисковые системы игнорируют такое указание и выбирают каноническую страницу сами, поэтому вместо нужной страницы в индекс могут попасть дубли.</translation>
    </message>
    <message>
        <source>Use the absolute URL of the page that should be indexed: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. If many pages are affected, check the template and the site’s base URL setting.</source>
        <translation>Укажите абсолютный URL страницы, которая должна индексироваться: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Если затронуто много страниц, проверьте шаблон и базовый URL в настройках сайта.</translation>
    </message>
    <message>
        <source>Site canonicalized to another host</source>
        <translation>Canonical сайта ведут на другой хост</translation>
    </message>
    <message>
        <source>Nearly every canonical on this site points to another host, %1 (pages affected: %2).</source>
        <translation>Почти все теги canonical на сайте указывают на другой хост, %1 (затронуто страниц: %2).</translation>
    </message>
    <message>
        <source>In effect, the whole site asks search engines to index the other host instead, so its own pages can disappear from search results.</source>
        <translation>По сути весь сайт просит поисковые системы индексировать вместо него другой хост, поэтому его страницы могут исчезнуть из поиска.</translation>
    </message>
    <message>
        <source>%1, pages: %2</source>
        <translation>%1, страниц: %2</translation>
    </message>
    <message>
        <source>Preview of a live site</source>
        <translation>Тестовая копия рабочего сайта</translation>
    </message>
    <message>
        <source>This local or private site looks like a preview of %1, which nearly all of its canonicals name (pages: %2).</source>
        <translation>Этот локальный или закрытый сайт похож на тестовую копию %1: туда указывают почти все его теги canonical (страниц: %2).</translation>
    </message>
    <message>
        <source>This is normal for a preview and does no harm. Its pages were audited as if their canonicals named this host.</source>
        <translation>Для тестовой копии это нормально и безвредно. Страницы проверены так, как если бы их canonical указывали на этот хост.</translation>
    </message>
    <message>
        <source>Canonical points to a broken URL</source>
        <translation>Canonical указывает на нерабочий URL</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that returns an error or is a soft 404.</source>
        <translation>
            <numerusform>На %Ln странице canonical указывает на URL, который возвращает ошибку или является soft 404.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на URL, который возвращает ошибку или является soft 404.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на URL, который возвращает ошибку или является soft 404.</numerusform>
        </translation>
    </message>
    <message>
        <source>A broken URL cannot be indexed. Search engines either ignore the canonical and choose their own, or leave both URLs out of search results.</source>
        <translation>Нерабочий URL нельзя проиндексировать. Поисковые системы либо проигнорируют canonical и выберут каноническую страницу сами, либо не покажут в поиске ни один из двух URL.</translation>
    </message>
    <message>
        <source>If the target should exist, restore it. Otherwise edit the page that declares the canonical: point it to the working original, or to the page’s own URL if it is not a copy.</source>
        <translation>Если целевая страница должна существовать, восстановите её. Иначе исправьте страницу с этим тегом: укажите рабочий оригинал или её собственный URL, если она не копия.</translation>
    </message>
    <message>
        <source>Canonical loop</source>
        <translation>Цикл канонических URL</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages leads back to the same page through other canonicals or redirects.</source>
        <translation>
            <numerusform>На %Ln странице canonical через другие канонические URL или редиректы ведёт обратно на ту же страницу.</numerusform>
            <numerusform>На %Ln страницах canonical через другие канонические URL или редиректы ведёт обратно на ту же страницу.</numerusform>
            <numerusform>На %Ln страницах canonical через другие канонические URL или редиректы ведёт обратно на ту же страницу.</numerusform>
        </translation>
    </message>
    <message>
        <source>No URL in the loop is confirmed as the original, so search engines choose one themselves and may index the wrong version.</source>
        <translation>Ни один URL в цикле не подтверждён как оригинал, поэтому поисковые системы выбирают сами и могут проиндексировать не ту версию.</translation>
    </message>
    <message>
        <source>Choose the URL that should be indexed, and make sure it returns 200 and names itself as canonical. Point the canonicals and redirects of its copies straight to it.</source>
        <translation>Выберите URL, который должен индексироваться: он должен возвращать код 200 и указывать в canonical на себя. Canonical и редиректы его копий направьте прямо на него.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a canonical tag outside the &lt;head&gt; element.</source>
        <translation>
            <numerusform>На %Ln странице тег canonical находится вне элемента &lt;head&gt;.</numerusform>
            <numerusform>На %Ln страницах тег canonical находится вне элемента &lt;head&gt;.</numerusform>
            <numerusform>На %Ln страницах тег canonical находится вне элемента &lt;head&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google ignores a canonical in the body. The tag can end up there even when the source looks right, because an element such as &lt;div&gt; or &lt;img&gt; closes the head early.</source>
        <translation>Google игнорирует canonical в теле страницы. Тег может оказаться там, даже если код выглядит правильно: такие элементы, как &lt;div&gt; или &lt;img&gt;, закрывают head раньше времени.</translation>
    </message>
    <message>
        <source>Move the canonical tag into &lt;head&gt;. If it is already there in the source, move any &lt;div&gt;, &lt;img&gt; or &lt;iframe&gt; that comes before it into the body.</source>
        <translation>Перенесите тег canonical в &lt;head&gt;. Если в исходном коде он уже там, перенесите в тело страницы стоящие перед ним элементы &lt;div&gt;, &lt;img&gt; и &lt;iframe&gt;.</translation>
    </message>
    <message>
        <source>Canonical with unsupported attributes</source>
        <translation>Canonical с неподдерживаемыми атрибутами</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages has an hreflang, lang, media or type attribute.</source>
        <translation>
            <numerusform>На %Ln странице у тега canonical есть атрибут hreflang, lang, media или type.</numerusform>
            <numerusform>На %Ln страницах у тега canonical есть атрибут hreflang, lang, media или type.</numerusform>
            <numerusform>На %Ln страницах у тега canonical есть атрибут hreflang, lang, media или type.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google does not use a canonical that has any of these attributes, so it chooses the canonical URL itself.</source>
        <translation>Google не учитывает canonical с любым из этих атрибутов и выбирает канонический URL сам.</translation>
    </message>
    <message>
        <source>Keep only rel and href: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Declare language and mobile versions in separate rel=&quot;alternate&quot; tags.</source>
        <translation>Оставьте только rel и href: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Языковые и мобильные версии укажите в отдельных тегах rel=&quot;alternate&quot;.</translation>
    </message>
    <message>
        <source>Canonical chain</source>
        <translation>Цепочка канонических URL</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that names yet another URL as canonical.</source>
        <translation>
            <numerusform>На %Ln странице canonical указывает на URL, для которого каноническим задан ещё один URL.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на URL, для которого каноническим задан ещё один URL.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на URL, для которого каноническим задан ещё один URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yandex ignores chained canonicals, and other search engines may not follow them to the end, so the wrong URL can be indexed.</source>
        <translation>Яндекс игнорирует такие цепочки, а другие поисковые системы могут не пройти их до конца, поэтому в индекс может попасть не тот URL.</translation>
    </message>
    <message>
        <source>Edit the first page so that its canonical points straight to the last URL in the chain. If the middle page is the real original, correct that page’s canonical instead.</source>
        <translation>На первой странице укажите в canonical сразу последний URL цепочки. Если оригиналом является промежуточная страница, исправьте canonical на ней.</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that redirects.</source>
        <translation>
            <numerusform>На %Ln странице canonical указывает на URL с редиректом.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на URL с редиректом.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на URL с редиректом.</numerusform>
        </translation>
    </message>
    <message>
        <source>The canonical and the redirect name different URLs, so search engines may ignore the canonical and choose for themselves.</source>
        <translation>Canonical и редирект ведут на разные URL, поэтому поисковые системы могут проигнорировать canonical и сделать выбор сами.</translation>
    </message>
    <message>
        <source>On the page that declares the canonical, use the final URL of the redirect, provided it shows the same content. If many pages are affected, check the protocol, www and trailing slash in the template or the base URL setting.</source>
        <translation>На странице с этим тегом укажите конечный URL редиректа, если там тот же контент. Если затронуто много страниц, проверьте протокол, www и слеш в конце URL в шаблоне или в настройке базового URL.</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that is marked noindex.</source>
        <translation>
            <numerusform>На %Ln странице canonical указывает на URL с директивой noindex.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на URL с директивой noindex.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на URL с директивой noindex.</numerusform>
        </translation>
    </message>
    <message>
        <source>The page passes its place to a URL that refuses to be indexed, so both may drop out of search results.</source>
        <translation>Страница уступает своё место URL, закрытому от индексирования, поэтому из поиска могут выпасть обе страницы.</translation>
    </message>
    <message>
        <source>Canonical URL blocked by robots.txt</source>
        <translation>Канонический URL закрыт в robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a URL that robots.txt blocks.</source>
        <translation>
            <numerusform>На %Ln странице canonical указывает на URL, закрытый в robots.txt.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на URL, закрытый в robots.txt.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на URL, закрытый в robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot read the target to confirm that it has the same content. They may ignore the canonical, or show the blocked URL without a snippet.</source>
        <translation>Поисковые системы не могут загрузить целевую страницу и убедиться, что на ней тот же контент. Они могут проигнорировать canonical или показать закрытый URL без сниппета.</translation>
    </message>
    <message>
        <source>If the target is the right page to index, change the robots.txt rule that blocks it. Otherwise correct the canonical on the page that declares it.</source>
        <translation>Если индексироваться должна именно целевая страница, измените запрещающее правило в robots.txt. Иначе исправьте canonical на странице, где он указан.</translation>
    </message>
    <message>
        <source>Canonical points from HTTPS to HTTP</source>
        <translation>Canonical ведёт с HTTPS на HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages name an HTTP URL as canonical.</source>
        <translation>
            <numerusform>На %Ln HTTPS-странице каноническим указан URL с протоколом HTTP.</numerusform>
            <numerusform>На %Ln HTTPS-страницах каноническим указан URL с протоколом HTTP.</numerusform>
            <numerusform>На %Ln HTTPS-страницах каноническим указан URL с протоколом HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>This asks search engines to prefer the insecure version, and it contradicts any redirect from HTTP to HTTPS.</source>
        <translation>Так сайт просит поисковые системы предпочесть незащищённую версию, а это противоречит редиректу с HTTP на HTTPS, если он настроен.</translation>
    </message>
    <message>
        <source>Change the site’s base URL setting or template so that canonicals start with https://. Behind a proxy or CDN, check that the application receives and trusts the X-Forwarded-Proto header.</source>
        <translation>Измените базовый URL сайта или шаблон, чтобы канонические URL начинались с https://. Если сайт работает за прокси или CDN, проверьте, что приложение получает и учитывает заголовок X-Forwarded-Proto.</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to a page with a different title and largely different text.</source>
        <translation>
            <numerusform>На %Ln странице canonical указывает на страницу с другим заголовком и в основном другим текстом.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на страницу с другим заголовком и в основном другим текстом.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на страницу с другим заголовком и в основном другим текстом.</numerusform>
        </translation>
    </message>
    <message>
        <source>Canonicals are meant for duplicates. If search engines follow this one, the page’s own content stays out of search results; otherwise they ignore it and choose for themselves.</source>
        <translation>Canonical предназначен для дублей. Если поисковые системы его учтут, собственный контент страницы не попадёт в поиск; иначе они проигнорируют тег и сделают выбор сами.</translation>
    </message>
    <message>
        <source>%2% similar to %1</source>
        <translation>Сходство с %1: %2%</translation>
    </message>
    <message>
        <source>Cross-domain canonical</source>
        <translation>Междоменный canonical</translation>
    </message>
    <message numerus="yes">
        <source>The canonical on %Ln pages points to another site.</source>
        <translation>
            <numerusform>На %Ln странице canonical указывает на другой сайт.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на другой сайт.</numerusform>
            <numerusform>На %Ln страницах canonical указывает на другой сайт.</numerusform>
        </translation>
    </message>
    <message>
        <source>This asks search engines to show the other site’s URL instead of yours. That is right for content that has moved or is republished from there, but otherwise it can cost the page its search traffic.</source>
        <translation>Так вы просите поисковые системы показывать URL другого сайта вместо вашего. Это верно для перенесённого или перепечатанного контента, а в остальных случаях страница может потерять поисковый трафик.</translation>
    </message>
    <message>
        <source>If the other site holds the original, no change is needed. Otherwise point the canonical to the right URL on this site, and look for an old or staging domain in the template.</source>
        <translation>Если оригинал находится на другом сайте, менять ничего не нужно. Иначе укажите правильный URL этого сайта и проверьте, не остался ли в шаблоне старый или тестовый домен.</translation>
    </message>
    <message>
        <source>Noindex combined with a canonical</source>
        <translation>Noindex вместе с canonical</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages are marked noindex and also name another URL as canonical.</source>
        <translation>
            <numerusform>%Ln страница закрыта директивой noindex, но при этом каноническим указан другой URL.</numerusform>
            <numerusform>%Ln страницы закрыты директивой noindex, но при этом каноническим указан другой URL.</numerusform>
            <numerusform>%Ln страниц закрыто директивой noindex, но при этом каноническим указан другой URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>The signals conflict: the canonical asks search engines to merge the page with another, while noindex asks them to drop it. The page stays out of search results, and links to it may not count for the canonical URL.</source>
        <translation>Сигналы противоречат друг другу: canonical просит объединить страницу с другой, а noindex требует исключить её. Страница не попадёт в поиск, а ссылки на неё могут не засчитаться каноническому URL.</translation>
    </message>
    <message>
        <source>If the page is a duplicate, keep the canonical and remove noindex. If it must stay out of search results, keep noindex and remove the canonical to the other page.</source>
        <translation>Если страница является дублем, оставьте canonical и уберите noindex. Если её не должно быть в поиске, оставьте noindex и уберите canonical на другую страницу.</translation>
    </message>
    <message>
        <source>Missing canonical tag</source>
        <translation>Отсутствует тег canonical</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have no canonical tag.</source>
        <translation>
            <numerusform>На %Ln индексируемой странице нет тега canonical.</numerusform>
            <numerusform>На %Ln индексируемых страницах нет тега canonical.</numerusform>
            <numerusform>На %Ln индексируемых страницах нет тега canonical.</numerusform>
        </translation>
    </message>
    <message>
        <source>A canonical is optional, and its absence does not lower rankings. Without one, search engines choose among a page’s URLs themselves and may pick a version with tracking or sorting parameters.</source>
        <translation>Тег необязателен, и его отсутствие не снижает позиции. Но без него поисковые системы сами выбирают один из URL страницы и могут предпочесть вариант с метками или параметрами сортировки.</translation>
    </message>
    <message>
        <source>Add the page’s preferred URL to its head: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Sorted, filtered and tracking copies should name the original page, not themselves.</source>
        <translation>Добавьте в head основной URL страницы: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Копии с сортировкой, фильтрами или метками должны указывать на оригинал, а не на себя.</translation>
    </message>
    <message>
        <source>Multiple canonical tags</source>
        <translation>Несколько тегов canonical</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare their canonical more than once.</source>
        <translation>
            <numerusform>На %Ln странице канонический URL указан больше одного раза.</numerusform>
            <numerusform>На %Ln страницах канонический URL указан больше одного раза.</numerusform>
            <numerusform>На %Ln страницах канонический URL указан больше одного раза.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is harmless while the declarations agree. If one of them changes later, search engines may ignore them all.</source>
        <translation>Пока значения совпадают, это безвредно. Если одно из них изменится, поисковые системы могут проигнорировать все.</translation>
    </message>
    <message>
        <source>Output the canonical in one place only. Look for a second one in the theme, an SEO plugin or an HTTP Link header.</source>
        <translation>Выводите canonical только в одном месте. Второй ищите в теме оформления, SEO-плагине или HTTP-заголовке Link.</translation>
    </message>
    <message>
        <source>Relative canonical URL</source>
        <translation>Относительный канонический URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use a relative URL as their canonical.</source>
        <translation>
            <numerusform>На %Ln странице в canonical указан относительный URL.</numerusform>
            <numerusform>На %Ln страницах в canonical указан относительный URL.</numerusform>
            <numerusform>На %Ln страницах в canonical указан относительный URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google accepts relative canonicals but recommends absolute ones. On a mirror, a staging site or the HTTP version, a relative URL points to that copy instead of the original.</source>
        <translation>Google принимает относительные URL, но рекомендует абсолютные. На зеркале, тестовом сайте или HTTP-версии относительный URL указывает на эту копию, а не на оригинал.</translation>
    </message>
    <message>
        <source>Write the absolute URL, with protocol and host: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;.</source>
        <translation>Укажите абсолютный URL с протоколом и доменом: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>Canonical URL contains a fragment</source>
        <translation>Канонический URL содержит фрагмент</translation>
    </message>
    <message numerus="yes">
        <source>The canonical URL on %Ln pages contains a fragment (the part after “#”).</source>
        <translation>
            <numerusform>На %Ln странице канонический URL содержит фрагмент (часть после «#»).</numerusform>
            <numerusform>На %Ln страницах канонический URL содержит фрагмент (часть после «#»).</numerusform>
            <numerusform>На %Ln страницах канонический URL содержит фрагмент (часть после «#»).</numerusform>
        </translation>
    </message>
    <message>
        <source>Google generally does not support fragments in canonical URLs, so the tag may not work as intended.</source>
        <translation>Google, как правило, не поддерживает фрагменты в канонических URL, поэтому тег может сработать не так, как задумано.</translation>
    </message>
    <message>
        <source>Remove “#” and everything after it from the canonical: use https://example.com/page/ instead of https://example.com/page/#section.</source>
        <translation>Удалите из канонического URL знак «#» и всё после него: вместо https://example.com/page/#section укажите https://example.com/page/.</translation>
    </message>
    <message>
        <source>Internal link to non-canonical URL</source>
        <translation>Внутренняя ссылка на неканонический URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, whose canonical is %2.</source>
        <translation>
            <numerusform>%Ln страница ссылается на URL %1, для которого каноническим указан %2.</numerusform>
            <numerusform>%Ln страницы ссылаются на URL %1, для которого каноническим указан %2.</numerusform>
            <numerusform>%Ln страниц ссылаются на URL %1, для которого каноническим указан %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Links and canonicals that favour different URLs give search engines mixed signals and extra URLs to crawl. For sorting and filter links, this is normal and usually harmless.</source>
        <translation>Когда ссылки и canonical ведут на разные URL, поисковые системы получают противоречивые сигналы и обходят лишние страницы. Для ссылок сортировки и фильтров это нормально и обычно безвредно.</translation>
    </message>
    <message>
        <source>First check that the target’s canonical is correct. If it is, change the links on the linking pages to the canonical URL, except for the sorting and filter links that visitors need.</source>
        <translation>Сначала проверьте, верен ли canonical на целевой странице. Если да, замените ссылки на ссылающихся страницах каноническим URL, кроме нужных посетителям ссылок сортировки и фильтров.</translation>
    </message>
    <message>
        <source>%1 is canonicalized to %2</source>
        <translation>Для %1 канонический URL: %2</translation>
    </message>
    <message>
        <source>Duplicate content</source>
        <translation>Дублированный контент</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have the same content as another indexable page.</source>
        <translation>
            <numerusform>%Ln индексируемая страница повторяет контент другой индексируемой страницы.</numerusform>
            <numerusform>%Ln индексируемые страницы повторяют контент другой индексируемой страницы.</numerusform>
            <numerusform>%Ln индексируемых страниц повторяют контент другой индексируемой страницы.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no penalty for this, but search engines usually show only one version, and it may not be the one you want. Links to the content are also split between its URLs.</source>
        <translation>Санкций за это нет, но поисковые системы обычно показывают только одну версию, и не всегда нужную. Кроме того, ссылки на контент распределяются между несколькими URL.</translation>
    </message>
    <message>
        <source>Choose one URL for the content, and point the others to it with a 301 redirect. If a copy must stay available, give it a canonical to the original: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;.</source>
        <translation>Выберите для контента один URL, а с остальных настройте на него редирект 301. Если копия должна оставаться доступной, добавьте на неё canonical на оригинал: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>Duplicate of %1</source>
        <translation>Дубль страницы %1</translation>
    </message>
    <message>
        <source>Near-duplicate content</source>
        <translation>Частичные дубли страниц</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have almost the same text as another indexable page.</source>
        <translation>
            <numerusform>%Ln индексируемая страница почти полностью повторяет текст другой индексируемой страницы.</numerusform>
            <numerusform>%Ln индексируемые страницы почти полностью повторяют текст другой индексируемой страницы.</numerusform>
            <numerusform>%Ln индексируемых страниц почти полностью повторяют текст другой индексируемой страницы.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines may treat such pages as duplicates and show only one of them, so the others get little or no search traffic.</source>
        <translation>Поисковые системы могут счесть такие страницы дублями и показывать только одну из них, а остальные почти не получат поискового трафика.</translation>
    </message>
    <message>
        <source>If the pages serve the same purpose, merge them with a 301 redirect, or give the variants a canonical to the main page. If each should rank in its own right, add the content that sets it apart.</source>
        <translation>Если страницы решают одну задачу, объедините их редиректом 301 или укажите на вариантах canonical на основную страницу. Если каждая должна ранжироваться отдельно, добавьте контент, который её отличает.</translation>
    </message>
    <message>
        <source>Duplicate content from URL parameters</source>
        <translation>Дубли страниц с GET-параметрами</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable URLs differ from another page only by query parameters and show the same or nearly the same content, with no canonical to that page.</source>
        <translation>
            <numerusform>%Ln индексируемый URL отличается от другой страницы только GET-параметрами, показывает тот же или почти тот же контент и не указывает её как каноническую.</numerusform>
            <numerusform>%Ln индексируемых URL отличаются от другой страницы только GET-параметрами, показывают тот же или почти тот же контент и не указывают её как каноническую.</numerusform>
            <numerusform>%Ln индексируемых URL отличаются от другой страницы только GET-параметрами, показывают тот же или почти тот же контент и не указывают её как каноническую.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorting, filter, view and tracking parameters can turn one page into many URLs. Search engines spend time crawling the copies and may index one in place of the original.</source>
        <translation>Параметры сортировки, фильтров, вида и метки могут превратить одну страницу во множество URL. Поисковые системы тратят время на обход копий и могут проиндексировать одну из них вместо оригинала.</translation>
    </message>
    <message>
        <source>In the template, give these URLs a canonical without those parameters: on /shoes/?sort=price, use &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/shoes/&quot;&gt;. Later pages of a list, such as ?page=2, are not copies and keep their own canonical.</source>
        <translation>Задайте в шаблоне для этих URL canonical без таких параметров: на /shoes/?sort=price укажите &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/shoes/&quot;&gt;. Следующие страницы списка, например ?page=2, не являются копиями и сохраняют собственный canonical.</translation>
    </message>
    <message>
        <source>Page depends on JavaScript</source>
        <translation>Страница зависит от JavaScript</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have almost no content or links until JavaScript runs.</source>
        <translation>
            <numerusform>На %Ln странице без JavaScript почти нет контента или ссылок.</numerusform>
            <numerusform>На %Ln страницах без JavaScript почти нет контента или ссылок.</numerusform>
            <numerusform>На %Ln страницах без JavaScript почти нет контента или ссылок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines that render pages see the text and links only after rendering, and many other crawlers, including most AI bots, never see them. A crawl without rendering misses them too, so this audit may cover only part of the site.</source>
        <translation>Поисковые системы, выполняющие JavaScript, видят текст и ссылки только после рендеринга, а многие другие роботы, включая большинство ИИ-ботов, не видят их вовсе. Обход без рендеринга их тоже не находит, поэтому аудит может охватывать лишь часть сайта.</translation>
    </message>
    <message>
        <source>Garbled text (encoding error)</source>
        <translation>Ошибка кодировки текста</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages contain characters garbled by a wrong encoding.</source>
        <translation>
            <numerusform>На %Ln странице есть символы, искажённые неверной кодировкой.</numerusform>
            <numerusform>На %Ln страницах есть символы, искажённые неверной кодировкой.</numerusform>
            <numerusform>На %Ln страницах есть символы, искажённые неверной кодировкой.</numerusform>
        </translation>
    </message>
    <message>
        <source>The affected words are hard to read, do not match what people search for, and can appear broken in search snippets.</source>
        <translation>Такие слова трудно прочитать, они не совпадают с поисковыми запросами и могут в искажённом виде попасть в сниппеты.</translation>
    </message>
    <message>
        <source>Use UTF-8 in the files, the database and its connection, and send Content-Type: text/html; charset=utf-8. If the text is already stored garbled, correct it or import it again, since a new header will not repair it.</source>
        <translation>Используйте UTF-8 в файлах, базе данных и соединении с ней и отправляйте Content-Type: text/html; charset=utf-8. Если текст уже сохранён с искажениями, исправьте его или импортируйте заново: новый заголовок его не восстановит.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Lorem ipsum placeholder text</source>
        <translation>Текст-заглушка Lorem ipsum</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages contain “Lorem ipsum” placeholder text.</source>
        <translation>
            <numerusform>На %Ln индексируемой странице есть текст-заглушка «Lorem ipsum».</numerusform>
            <numerusform>На %Ln индексируемых страницах есть текст-заглушка «Lorem ipsum».</numerusform>
            <numerusform>На %Ln индексируемых страницах есть текст-заглушка «Lorem ipsum».</numerusform>
        </translation>
    </message>
    <message>
        <source>The page looks unfinished to visitors, and the filler can appear in its search snippet.</source>
        <translation>Страница выглядит недоделанной, а заглушка может попасть в её сниппет в результатах поиска.</translation>
    </message>
    <message>
        <source>Replace the placeholder with real text. Unpublish leftover demo pages, and mark drafts noindex until they are ready.</source>
        <translation>Замените заглушку настоящим текстом. Забытые демонстрационные страницы снимите с публикации, а черновики закройте директивой noindex, пока они не готовы.</translation>
    </message>
    <message>
        <source>Thin content</source>
        <translation>Мало контента (thin content)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have fewer words than the minimum set for this crawl.</source>
        <translation>
            <numerusform>На %Ln индексируемой странице меньше слов, чем задано в настройках обхода.</numerusform>
            <numerusform>На %Ln индексируемых страницах меньше слов, чем задано в настройках обхода.</numerusform>
            <numerusform>На %Ln индексируемых страницах меньше слов, чем задано в настройках обхода.</numerusform>
        </translation>
    </message>
    <message>
        <source>Word count is not a ranking factor, but a page that says very little may match few searches or be left out of the index. Contact pages, galleries and tools are often fine as they are.</source>
        <translation>Число слов не является фактором ранжирования, но страница почти без информации может отвечать лишь на немногие запросы или не попасть в индекс как малоценная. Контактам, галереям и онлайн-инструментам больше текста часто не нужно.</translation>
    </message>
    <message>
        <source>If the page should attract search traffic, add what a visitor needs to know, or merge it into a closely related page with a 301 redirect. Do not pad a page that already does its job.</source>
        <translation>Если страница должна приносить поисковый трафик, добавьте нужные посетителю сведения или объедините её с близкой по теме страницей и настройте редирект 301. Не раздувайте страницу, которая и так решает свою задачу.</translation>
    </message>
    <message>
        <source>Words: %1 (minimum: %2)</source>
        <translation>Слов: %1 (минимум: %2)</translation>
    </message>
    <message>
        <source>Damaged document</source>
        <translation>Повреждённый документ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln documents are damaged or not in the format that they claim to be.</source>
        <translation>
            <numerusform>%Ln документ повреждён или не соответствует заявленному формату.</numerusform>
            <numerusform>%Ln документа повреждены или не соответствуют заявленному формату.</numerusform>
            <numerusform>%Ln документов повреждены или не соответствуют заявленному формату.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors may be unable to open the file, and search engines cannot index text that they cannot read.</source>
        <translation>У посетителей файл может не открыться, а поисковые системы не проиндексируют текст, который не могут прочитать.</translation>
    </message>
    <message>
        <source>Download the file and try to open it. If that fails, export and upload it again at the same URL; if it opens, check that the Content-Type header matches its real format.</source>
        <translation>Скачайте файл и попробуйте открыть его. Если не получится, заново экспортируйте и загрузите его по тому же URL; если он открывается, проверьте, что заголовок Content-Type соответствует его настоящему формату.</translation>
    </message>
    <message>
        <source>Document without searchable text</source>
        <translation>Документ без текстового слоя</translation>
    </message>
    <message numerus="yes">
        <source>%Ln documents contain no text that can be extracted.</source>
        <translation>
            <numerusform>В %Ln документе нет текста, который можно извлечь.</numerusform>
            <numerusform>В %Ln документах нет текста, который можно извлечь.</numerusform>
            <numerusform>В %Ln документах нет текста, который можно извлечь.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such files are usually scans. Search engines may recognise the text only in part or not at all, and screen readers cannot read it.</source>
        <translation>Обычно это сканы. Поисковые системы могут распознать текст лишь частично или не распознать вовсе, а программы экранного доступа его не прочитают.</translation>
    </message>
    <message>
        <source>Export the document again from its source file, or add a text layer with OCR. Consider publishing important content as an HTML page too.</source>
        <translation>Заново экспортируйте документ из исходного файла или добавьте текстовый слой с помощью OCR. Важный контент стоит опубликовать и в виде HTML-страницы.</translation>
    </message>
    <message>
        <source>Missing document title</source>
        <translation>Отсутствует название документа</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable documents have no title in their properties.</source>
        <translation>
            <numerusform>У %Ln индексируемого документа в свойствах не указано название.</numerusform>
            <numerusform>У %Ln индексируемых документов в свойствах не указано название.</numerusform>
            <numerusform>У %Ln индексируемых документов в свойствах не указано название.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines build the result’s title from the text, the file name or links to the file, and it may describe the document poorly.</source>
        <translation>Поисковые системы составят заголовок результата из текста, имени файла или ссылок на него, и он может плохо описывать документ.</translation>
    </message>
    <message>
        <source>Enter a descriptive title in the document’s properties (in Word, File &gt; Info &gt; Title), then export it and upload it again at the same URL.</source>
        <translation>Введите понятное название в свойствах документа (в Word: Файл &gt; Сведения &gt; Название), затем экспортируйте файл и загрузите его по тому же URL.</translation>
    </message>
    <message>
        <source>Moved from</source>
        <translation>Перенесено с</translation>
    </message>
    <message>
        <source>Previously indexable page is broken</source>
        <translation>Ранее индексируемая страница не работает</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages that were indexable in an earlier crawl are now broken.</source>
        <translation>
            <numerusform>%Ln страница, доступная для индексирования при одном из прошлых обходов, теперь не работает.</numerusform>
            <numerusform>%Ln страницы, доступные для индексирования при одном из прошлых обходов, теперь не работают.</numerusform>
            <numerusform>%Ln страниц, доступных для индексирования при одном из прошлых обходов, теперь не работают.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines drop a page that keeps returning an error, and its rankings, its traffic and the value of links to it are lost.</source>
        <translation>Страницу, которая постоянно возвращает ошибку, поисковые системы исключают из индекса, и она теряет позиции, трафик и вес ведущих на неё ссылок.</translation>
    </message>
    <message>
        <source>Page is no longer indexable</source>
        <translation>Страница стала неиндексируемой</translation>
    </message>
    <message numerus="yes">
        <source>%Ln previously indexable pages are now noindex, blocked by robots.txt or canonicalized elsewhere, directly or at the end of a new redirect.</source>
        <translation>
            <numerusform>У %Ln ранее индексируемой страницы появился noindex, запрет в robots.txt или canonical на другой URL, напрямую или в конце нового редиректа.</numerusform>
            <numerusform>У %Ln ранее индексируемых страниц появился noindex, запрет в robots.txt или canonical на другой URL, напрямую или в конце нового редиректа.</numerusform>
            <numerusform>У %Ln ранее индексируемых страниц появился noindex, запрет в robots.txt или canonical на другой URL, напрямую или в конце нового редиректа.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such a page is likely to lose its search traffic once search engines notice the change. When many change at once, the cause is often a staging setting that went live with a release.</source>
        <translation>Когда поисковые системы заметят изменение, страница, скорее всего, потеряет поисковый трафик. Если изменилось сразу много страниц, причиной часто бывает настройка тестового сайта, попавшая в релиз.</translation>
    </message>
    <message>
        <source>Page restored after a long outage</source>
        <translation>Страница восстановлена после долгого сбоя</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages work again after being broken for so many crawls that search engines have probably dropped them.</source>
        <translation>
            <numerusform>%Ln страница снова работает после сбоя, который длился столько обходов, что поисковые системы, вероятно, исключили её из индекса.</numerusform>
            <numerusform>%Ln страницы снова работают после сбоя, который длился столько обходов, что поисковые системы, вероятно, исключили их из индекса.</numerusform>
            <numerusform>%Ln страниц снова работают после сбоя, который длился столько обходов, что поисковые системы, вероятно, исключили их из индекса.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dropped page has to be crawled and indexed again, and its rankings can take time to return. This is an estimate from your crawl history, not data from a search engine.</source>
        <translation>Исключённую страницу нужно заново обойти и проиндексировать, а позиции могут вернуться не сразу. Это оценка по истории ваших обходов, а не данные поисковой системы.</translation>
    </message>
    <message>
        <source>Make sure the page has internal links and is in the sitemap, and request indexing in Search Console if it is important. Find out why it was down so that it does not happen again.</source>
        <translation>Убедитесь, что на страницу ведут внутренние ссылки и она есть в файле Sitemap, а важную страницу отправьте на переобход в Яндекс Вебмастере или Search Console. Выясните причину сбоя, чтобы он не повторился.</translation>
    </message>
    <message>
        <source>Non-indexable page with search clicks</source>
        <translation>Неиндексируемая страница с кликами из поиска</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs that have clicks in the imported Search Console data can no longer be indexed.</source>
        <translation>
            <numerusform>%Ln URL с кликами в импортированных данных Search Console больше не доступен для индексирования.</numerusform>
            <numerusform>%Ln URL с кликами в импортированных данных Search Console больше не доступны для индексирования.</numerusform>
            <numerusform>%Ln URL с кликами в импортированных данных Search Console больше не доступны для индексирования.</numerusform>
        </translation>
    </message>
    <message>
        <source>These URLs brought visitors from Google. That traffic is likely to stop once Google crawls them again, if it has not already.</source>
        <translation>Эти URL приводили посетителей из Google. После повторного обхода этот трафик, скорее всего, пропадёт, если уже не пропал.</translation>
    </message>
    <message>
        <source>Start with the URLs that have the most clicks, and fix the error, noindex, robots.txt rule or redirect loop; for a redirected URL, check its destination. If a page was removed on purpose, add a 301 redirect only if it has a close replacement.</source>
        <translation>Начните с URL с наибольшим числом кликов и устраните ошибку, noindex, запрет в robots.txt или циклический редирект; у URL с редиректом проверьте конечную страницу. Для намеренно удалённой страницы настраивайте редирект 301, только если есть близкая замена.</translation>
    </message>
    <message>
        <source>Possible orphan page in Search Console</source>
        <translation>Возможная страница-сирота из Search Console</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs appear in the imported Search Console data but were not found by the crawl.</source>
        <translation>
            <numerusform>%Ln URL есть в импортированных данных Search Console, но не найден при обходе.</numerusform>
            <numerusform>%Ln URL есть в импортированных данных Search Console, но не найдены при обходе.</numerusform>
            <numerusform>%Ln URL есть в импортированных данных Search Console, но не найдены при обходе.</numerusform>
        </translation>
    </message>
    <message>
        <source>If such a URL still works, it is probably an orphan page: with no internal links, it is hard for visitors to find and tends to rank worse. Old URLs that redirect or were removed on purpose are harmless.</source>
        <translation>Если такой URL ещё работает, это, вероятно, страница-сирота: без внутренних ссылок её трудно найти, и она обычно хуже ранжируется. Старые URL с редиректом и намеренно удалённые страницы безвредны.</translation>
    </message>
    <message>
        <source>Then at</source>
        <translation>Тогда по адресу</translation>
    </message>
    <message>
        <source>Missing image alt text</source>
        <translation>Нет атрибута alt у изображения</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages show the image %1 without an alt attribute.</source>
        <translation>
            <numerusform>На %Ln странице у изображения %1 нет атрибута alt.</numerusform>
            <numerusform>На %Ln страницах у изображения %1 нет атрибута alt.</numerusform>
            <numerusform>На %Ln страницах у изображения %1 нет атрибута alt.</numerusform>
        </translation>
    </message>
    <message>
        <source>People who use screen readers cannot tell what the image shows, and search engines have less to go on in image search.</source>
        <translation>Пользователи программ экранного доступа не узнают, что изображено, а у поисковых систем меньше данных для поиска по картинкам.</translation>
    </message>
    <message>
        <source>Describe the image in its alt attribute: &lt;img src=&quot;boots.jpg&quot; alt=&quot;Brown leather hiking boots&quot;&gt;. If it is a link, say where it leads; if it is purely decorative, use alt=&quot;&quot;.</source>
        <translation>Опишите изображение в атрибуте alt: &lt;img src=&quot;boots.jpg&quot; alt=&quot;Коричневые кожаные ботинки&quot;&gt;. Если оно служит ссылкой, напишите, куда она ведёт; для чисто декоративного укажите alt=&quot;&quot;.</translation>
    </message>
    <message>
        <source>Image alt text too long</source>
        <translation>Слишком длинный текст alt</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the alt text of %1 is longer than the limit set for this crawl.</source>
        <translation>
            <numerusform>На %Ln странице текст alt изображения %1 длиннее, чем задано в настройках обхода.</numerusform>
            <numerusform>На %Ln страницах текст alt изображения %1 длиннее, чем задано в настройках обхода.</numerusform>
            <numerusform>На %Ln страницах текст alt изображения %1 длиннее, чем задано в настройках обхода.</numerusform>
        </translation>
    </message>
    <message>
        <source>Length alone does not hurt rankings, but long alt text is tiring to listen to in a screen reader. A list of keywords there can be treated as spam.</source>
        <translation>Сама по себе длина не вредит позициям, но длинный alt утомительно слушать в программе экранного доступа. Перечень ключевых слов в нём может быть расценён как спам.</translation>
    </message>
    <message>
        <source>Say what the image shows in one short sentence. Put longer explanations in a &lt;figcaption&gt; or the surrounding text.</source>
        <translation>Опишите изображение одним коротким предложением. Подробности перенесите в &lt;figcaption&gt; или в текст рядом.</translation>
    </message>
    <message>
        <source>%1, characters: %2</source>
        <translation>%1, символов: %2</translation>
    </message>
    <message>
        <source>Extremely large image file</source>
        <translation>Очень большой файл изображения</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the image %1, which at %2 kB is at least ten times the size limit set for this crawl.</source>
        <translation>
            <numerusform>На %Ln странице используется изображение %1 размером %2 КБ, что как минимум в десять раз больше лимита в настройках обхода.</numerusform>
            <numerusform>На %Ln страницах используется изображение %1 размером %2 КБ, что как минимум в десять раз больше лимита в настройках обхода.</numerusform>
            <numerusform>На %Ln страницах используется изображение %1 размером %2 КБ, что как минимум в десять раз больше лимита в настройках обхода.</numerusform>
        </translation>
    </message>
    <message>
        <source>A file this large slows the page for every visitor who loads it and uses up mobile data. As the main image, it can add seconds to Largest Contentful Paint (LCP).</source>
        <translation>Такой файл замедляет страницу у каждого, кто его загружает, и расходует мобильный трафик. Если это главное изображение, оно может увеличить Largest Contentful Paint (LCP) на несколько секунд.</translation>
    </message>
    <message>
        <source>Replace it with a copy resized to the dimensions at which it is shown and compressed as WebP or AVIF; such files are often unedited camera originals. Turn a large animated GIF into a video.</source>
        <translation>Замените его копией, уменьшенной до размеров показа и сжатой в WebP или AVIF: часто это необработанный оригинал с камеры. Большую GIF-анимацию преобразуйте в видео.</translation>
    </message>
    <message>
        <source>Large image file</source>
        <translation>Большой файл изображения</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the image %1, which at %2 kB is over the size limit set for this crawl.</source>
        <translation>
            <numerusform>На %Ln странице используется изображение %1 размером %2 КБ, что больше лимита в настройках обхода.</numerusform>
            <numerusform>На %Ln страницах используется изображение %1 размером %2 КБ, что больше лимита в настройках обхода.</numerusform>
            <numerusform>На %Ln страницах используется изображение %1 размером %2 КБ, что больше лимита в настройках обхода.</numerusform>
        </translation>
    </message>
    <message>
        <source>Large images take longer to load, especially on mobile connections. If this is the page’s main image, it can delay Largest Contentful Paint (LCP).</source>
        <translation>Большие изображения загружаются дольше, особенно в мобильных сетях. Если это главное изображение страницы, оно может ухудшить показатель Largest Contentful Paint (LCP).</translation>
    </message>
    <message>
        <source>Resize the image to the dimensions at which it is shown, and compress it as WebP or AVIF. Use srcset to send smaller versions to small screens.</source>
        <translation>Уменьшите изображение до размеров, в которых оно показывается, и сожмите его в формате WebP или AVIF. Для небольших экранов отдавайте уменьшенные версии через srcset.</translation>
    </message>
    <message>
        <source>Missing image width and height</source>
        <translation>Не указаны размеры изображения</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages show the image %1 with its width or height attribute missing.</source>
        <translation>
            <numerusform>На %Ln странице у изображения %1 нет атрибута width или height.</numerusform>
            <numerusform>На %Ln страницах у изображения %1 нет атрибута width или height.</numerusform>
            <numerusform>На %Ln страницах у изображения %1 нет атрибута width или height.</numerusform>
        </translation>
    </message>
    <message>
        <source>The browser cannot reserve space for the image, so content may jump as it loads and worsen Cumulative Layout Shift (CLS). This is harmless if a style sheet already reserves the space.</source>
        <translation>Браузер не может зарезервировать место под изображение, поэтому при загрузке контент может сдвигаться, ухудшая показатель Cumulative Layout Shift (CLS). Если место уже зарезервировано в стилях, это безвредно.</translation>
    </message>
    <message>
        <source>Add the image’s dimensions in pixels: &lt;img src=&quot;boots.jpg&quot; width=&quot;800&quot; height=&quot;600&quot; alt=&quot;Hiking boots&quot;&gt;. To keep it responsive, set height: auto in your CSS.</source>
        <translation>Укажите размеры изображения в пикселях: &lt;img src=&quot;boots.jpg&quot; width=&quot;800&quot; height=&quot;600&quot; alt=&quot;Походные ботинки&quot;&gt;. Чтобы оно оставалось адаптивным, задайте в CSS height: auto.</translation>
    </message>
    <message>
        <source>Invalid hreflang code</source>
        <translation>Недопустимый код hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the invalid hreflang code “%1”.</source>
        <translation>
            <numerusform>%Ln страница использует недопустимый код hreflang «%1».</numerusform>
            <numerusform>%Ln страницы используют недопустимый код hreflang «%1».</numerusform>
            <numerusform>%Ln страниц используют недопустимый код hreflang «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Google ignores an hreflang entry whose code it does not support, so searchers may be shown the wrong language or regional version.</source>
        <translation>Google игнорирует запись hreflang с неподдерживаемым кодом, поэтому в поиске может показываться не та языковая или региональная версия.</translation>
    </message>
    <message>
        <source>Use an ISO 639-1 language code, optionally followed by a hyphen and an ISO 3166-1 country code: en, en-GB or de-AT. Common mistakes are en-UK, en_GB and a country code on its own.</source>
        <translation>Укажите код языка по ISO 639-1 и при необходимости через дефис код страны по ISO 3166-1: ru, ru-KZ или en-GB. Частые ошибки: en-UK, en_GB и код страны без языка.</translation>
    </message>
    <message>
        <source>Broken hreflang URL</source>
        <translation>Битый URL в hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages point hreflang to %1, which returns an error or is not a valid URL.</source>
        <translation>
            <numerusform>%Ln страница ссылается в hreflang на URL %1, который возвращает ошибку или записан некорректно.</numerusform>
            <numerusform>%Ln страницы ссылаются в hreflang на URL %1, который возвращает ошибку или записан некорректно.</numerusform>
            <numerusform>%Ln страниц ссылаются в hreflang на URL %1, который возвращает ошибку или записан некорректно.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot reach that language version, so they ignore the entry and may show its audience a page in another language.</source>
        <translation>Поисковые системы не могут загрузить эту языковую версию, поэтому игнорируют запись и могут показывать пользователям страницу на другом языке.</translation>
    </message>
    <message>
        <source>On the pages that declare it, change the hreflang entry to the working URL of that version, or restore the page if it should exist. If there is no such translation, remove the entry.</source>
        <translation>На страницах с этой записью hreflang укажите рабочий URL нужной версии или восстановите целевую страницу, если она должна существовать. Если такого перевода нет, удалите запись.</translation>
    </message>
    <message>
        <source>Conflicting hreflang URLs</source>
        <translation>Конфликт URL в hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages assign the same hreflang code to more than one URL.</source>
        <translation>
            <numerusform>%Ln страница указывает для одного кода hreflang несколько разных URL.</numerusform>
            <numerusform>%Ln страницы указывают для одного кода hreflang несколько разных URL.</numerusform>
            <numerusform>%Ln страниц указывают для одного кода hreflang несколько разных URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot tell which URL is meant for that language, and may ignore the entries or choose the wrong one.</source>
        <translation>Поисковые системы не могут определить, какой URL относится к этому языку, и могут проигнорировать записи или выбрать не ту страницу.</translation>
    </message>
    <message>
        <source>Keep one URL for each code, and make the HTML head, the HTTP Link header and the sitemap agree. Check whether both the theme and a plugin write hreflang. Give regional versions their own codes, such as en-US and en-GB.</source>
        <translation>Оставьте для каждого кода один URL, одинаковый в разделе head, HTTP-заголовке Link и файле Sitemap. Проверьте, не выводят ли hreflang одновременно тема и плагин. Региональным версиям задайте свои коды, например en-US и en-GB.</translation>
    </message>
    <message>
        <source>Missing hreflang return link</source>
        <translation>Нет обратной ссылки hreflang</translation>
    </message>
    <message>
        <source>Google ignores an hreflang pair unless both pages point to each other, so searchers may be shown the wrong language version.</source>
        <translation>Google игнорирует пару hreflang, если страницы не ссылаются друг на друга, поэтому в поиске может показываться не та языковая версия.</translation>
    </message>
    <message>
        <source>Edit the alternate page named in the finding, and add an entry that points back to the page that declares it: &lt;link rel=&quot;alternate&quot; hreflang=&quot;en&quot; href=&quot;https://example.com/en/page/&quot;&gt;. If the two are not versions of the same content, correct the entry on the declaring page instead.</source>
        <translation>На альтернативной странице, указанной в подробностях, добавьте обратную ссылку на исходную: &lt;link rel=&quot;alternate&quot; hreflang=&quot;ru&quot; href=&quot;https://example.com/ru/page/&quot;&gt;. Если это не версии одного и того же контента, исправьте запись на исходной странице.</translation>
    </message>
    <message>
        <source>%1 (%2) does not link back</source>
        <translation>На %1 (%2) нет обратной ссылки</translation>
    </message>
    <message>
        <source>Non-indexable hreflang URL</source>
        <translation>Неиндексируемый URL в hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages point hreflang to %1, which is not indexable.</source>
        <translation>
            <numerusform>%Ln страница ссылается в hreflang на неиндексируемый URL %1.</numerusform>
            <numerusform>%Ln страницы ссылаются в hreflang на неиндексируемый URL %1.</numerusform>
            <numerusform>%Ln страниц ссылаются в hreflang на неиндексируемый URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A URL that redirects, is blocked by robots.txt, is noindex or has another canonical cannot serve as a language version, so search engines may ignore the entry.</source>
        <translation>URL с редиректом, запретом в robots.txt, директивой noindex или другим каноническим URL не может быть языковой версией, поэтому поисковые системы могут проигнорировать запись.</translation>
    </message>
    <message>
        <source>First check whether the target’s noindex, robots.txt rule or canonical is the mistake: a translation should not name another language as its canonical. Otherwise, on the pages that declare it, change the entry to that version’s final, canonical URL, or remove it if the version is meant to stay out of search.</source>
        <translation>Сначала проверьте, нет ли ошибки в noindex, правиле robots.txt или canonical целевой страницы: перевод не должен указывать канонической версию на другом языке. Если там всё верно, на ссылающихся страницах замените запись конечным каноническим URL этой версии или удалите её, если версия не нужна в поиске.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have hreflang tags outside the &lt;head&gt; element.</source>
        <translation>
            <numerusform>%Ln страница содержит теги hreflang вне элемента &lt;head&gt;.</numerusform>
            <numerusform>%Ln страницы содержат теги hreflang вне элемента &lt;head&gt;.</numerusform>
            <numerusform>%Ln страниц содержат теги hreflang вне элемента &lt;head&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google reads hreflang tags only in the head, so these have no effect.</source>
        <translation>Google учитывает теги hreflang только в разделе head, поэтому эти теги не работают.</translation>
    </message>
    <message>
        <source>Move the tags into &lt;head&gt;. If they are already there in the source, an element such as &lt;div&gt;, &lt;img&gt; or &lt;iframe&gt; is closing the head early: move it into the body, or put the hreflang tags above it.</source>
        <translation>Перенесите теги в &lt;head&gt;. Если в исходном коде они уже там, раздел досрочно закрывает элемент вроде &lt;div&gt;, &lt;img&gt; или &lt;iframe&gt;: перенесите его в body или поставьте теги hreflang перед ним.</translation>
    </message>
    <message>
        <source>Relative hreflang URL</source>
        <translation>Относительный URL в hreflang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use a relative URL in hreflang.</source>
        <translation>
            <numerusform>%Ln страница использует в hreflang относительный URL.</numerusform>
            <numerusform>%Ln страницы используют в hreflang относительный URL.</numerusform>
            <numerusform>%Ln страниц используют в hreflang относительный URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google requires absolute URLs in hreflang. A relative one may be ignored, or resolved against the wrong host or protocol.</source>
        <translation>Google требует указывать в hreflang абсолютные URL. Относительный может быть проигнорирован или дополнен не тем хостом или протоколом.</translation>
    </message>
    <message>
        <source>Write each URL in full, with its protocol and host: &lt;link rel=&quot;alternate&quot; hreflang=&quot;de&quot; href=&quot;https://example.com/de/page/&quot;&gt;.</source>
        <translation>Указывайте каждый URL полностью, с протоколом и хостом: &lt;link rel=&quot;alternate&quot; hreflang=&quot;de&quot; href=&quot;https://example.com/de/page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>Missing self-referencing hreflang</source>
        <translation>Нет hreflang на саму страницу</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages list other language versions in hreflang, but not themselves.</source>
        <translation>
            <numerusform>%Ln страница перечисляет в hreflang другие языковые версии, но не себя.</numerusform>
            <numerusform>%Ln страницы перечисляют в hreflang другие языковые версии, но не себя.</numerusform>
            <numerusform>%Ln страниц перечисляют в hreflang другие языковые версии, но не себя.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google asks each language version to list itself along with the others. The set often works without that entry, but the page then does not say which language or region it is for.</source>
        <translation>Google рекомендует, чтобы каждая языковая версия указывала наряду с остальными и себя. Разметка часто работает и без этой записи, но тогда страница не сообщает свой язык и регион.</translation>
    </message>
    <message>
        <source>Add an entry with the page’s own code and canonical URL, so that all versions carry the same list: &lt;link rel=&quot;alternate&quot; hreflang=&quot;en&quot; href=&quot;https://example.com/en/page/&quot;&gt;. If the page is only a sorted or filtered copy, give it a canonical to the original instead.</source>
        <translation>Добавьте запись с собственным кодом и каноническим URL страницы, чтобы список у всех версий совпадал: &lt;link rel=&quot;alternate&quot; hreflang=&quot;ru&quot; href=&quot;https://example.com/ru/page/&quot;&gt;. Если страница лишь копия с сортировкой или фильтром, вместо этого укажите на ней canonical на оригинал.</translation>
    </message>
    <message>
        <source>Missing x-default hreflang</source>
        <translation>Нет hreflang x-default</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have hreflang entries but no x-default.</source>
        <translation>
            <numerusform>%Ln страница содержит записи hreflang, но без x-default.</numerusform>
            <numerusform>%Ln страницы содержат записи hreflang, но без x-default.</numerusform>
            <numerusform>%Ln страниц содержат записи hreflang, но без x-default.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines choose a version themselves for people whose language is not listed. The x-default entry is optional, and leaving it out does not affect rankings.</source>
        <translation>Для пользователей, чьего языка нет в списке, поисковые системы выбирают версию сами. Запись x-default необязательна, и её отсутствие не влияет на позиции.</translation>
    </message>
    <message>
        <source>On every version, add an entry for the fallback page, such as the main language version or a language selector: &lt;link rel=&quot;alternate&quot; hreflang=&quot;x-default&quot; href=&quot;https://example.com/page/&quot;&gt;.</source>
        <translation>Добавьте во все версии запись со страницей по умолчанию, например основной языковой версией или страницей выбора языка: &lt;link rel=&quot;alternate&quot; hreflang=&quot;x-default&quot; href=&quot;https://example.com/page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>hreflang and HTML lang mismatch</source>
        <translation>Несовпадение hreflang и атрибута lang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare themselves as “%1” in hreflang, but as “%2” in the lang attribute.</source>
        <translation>
            <numerusform>%Ln страница указывает для себя «%1» в hreflang, но «%2» в атрибуте lang.</numerusform>
            <numerusform>%Ln страницы указывают для себя «%1» в hreflang, но «%2» в атрибуте lang.</numerusform>
            <numerusform>%Ln страниц указывают для себя «%1» в hreflang, но «%2» в атрибуте lang.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of the two is wrong. A wrong hreflang can send searchers to a language they do not read, while a wrong lang attribute mainly misleads screen readers and translation tools.</source>
        <translation>Одно из значений неверно. Ошибка в hreflang может привести пользователей на версию на незнакомом языке, а ошибка в lang мешает в основном программам чтения с экрана и переводчикам.</translation>
    </message>
    <message>
        <source>Check which language the page is written in, and correct the value that differs. Often the template has a fixed &lt;html lang=&quot;en&quot;&gt; for every language.</source>
        <translation>Проверьте, на каком языке написана страница, и исправьте значение, которое ему не соответствует. Часто в шаблоне для всех языков жёстко задано &lt;html lang=&quot;en&quot;&gt;.</translation>
    </message>
    <message>
        <source>Invalid HTML lang attribute</source>
        <translation>Недопустимый атрибут lang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the invalid lang attribute “%1”.</source>
        <translation>
            <numerusform>%Ln страница содержит недопустимое значение атрибута lang «%1».</numerusform>
            <numerusform>%Ln страницы содержат недопустимое значение атрибута lang «%1».</numerusform>
            <numerusform>%Ln страниц содержат недопустимое значение атрибута lang «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Screen readers and translation tools may not recognise the language, so the text can be mispronounced. Google detects the language from the content, so its rankings are not affected.</source>
        <translation>Программы чтения с экрана и переводчики могут не распознать язык, и текст будет озвучен неправильно. Google определяет язык по контенту, поэтому на позиции в нём это не влияет.</translation>
    </message>
    <message>
        <source>Set one valid language tag in the template, with a hyphen rather than an underscore before any region: &lt;html lang=&quot;en&quot;&gt; or &lt;html lang=&quot;en-GB&quot;&gt;.</source>
        <translation>Задайте в шаблоне один допустимый код языка, а регион отделяйте дефисом, а не подчёркиванием: &lt;html lang=&quot;ru&quot;&gt; или &lt;html lang=&quot;ru-RU&quot;&gt;.</translation>
    </message>
    <message>
        <source>Missing HTML lang attribute</source>
        <translation>Нет атрибута lang</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a missing or empty lang attribute on the &lt;html&gt; element.</source>
        <translation>
            <numerusform>%Ln страница не содержит заполненного атрибута lang в элементе &lt;html&gt;.</numerusform>
            <numerusform>%Ln страницы не содержат заполненного атрибута lang в элементе &lt;html&gt;.</numerusform>
            <numerusform>%Ln страниц не содержат заполненного атрибута lang в элементе &lt;html&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Screen readers and translation tools have to guess the language. This is an accessibility issue: Google detects the language from the content, so its rankings are not affected.</source>
        <translation>Программам чтения с экрана и переводчикам приходится угадывать язык. Это проблема доступности: Google определяет язык по контенту, поэтому на позиции в нём это не влияет.</translation>
    </message>
    <message>
        <source>Declare the page’s language in the template: &lt;html lang=&quot;en&quot;&gt;.</source>
        <translation>Укажите язык страницы в шаблоне: &lt;html lang=&quot;ru&quot;&gt;.</translation>
    </message>
    <message>
        <source>Broken anchor link</source>
        <translation>Битая якорная ссылка</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, but the target page has no element with that id.</source>
        <translation>
            <numerusform>%Ln страница ссылается на %1, но на целевой странице нет элемента с таким id.</numerusform>
            <numerusform>%Ln страницы ссылаются на %1, но на целевой странице нет элемента с таким id.</numerusform>
            <numerusform>%Ln страниц ссылаются на %1, но на целевой странице нет элемента с таким id.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors are not taken to the section that the link promised. Search engines ignore the part after the #, so rankings are not affected.</source>
        <translation>Посетители не попадают в раздел, который обещала ссылка. Поисковые системы игнорируют часть после знака #, поэтому на позиции это не влияет.</translation>
    </message>
    <message>
        <source>Correct the part after the # in the link, or add the id to the target page: &lt;h2 id=&quot;pricing&quot;&gt;. If a heading was renamed, restoring its old id fixes every link at once.</source>
        <translation>Исправьте в ссылке часть после знака # или добавьте id на целевую страницу: &lt;h2 id=&quot;prices&quot;&gt;. Если заголовок переименовали, верните ему прежний id, и заработают сразу все ссылки.</translation>
    </message>
    <message>
        <source>Malformed link URL</source>
        <translation>Некорректный URL в ссылке</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to “%1”, which is not a valid URL.</source>
        <translation>
            <numerusform>%Ln страница ссылается на некорректный URL «%1».</numerusform>
            <numerusform>%Ln страницы ссылаются на некорректный URL «%1».</numerusform>
            <numerusform>%Ln страниц ссылаются на некорректный URL «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers and search engines cannot request it, so the link leads nowhere or the file does not load.</source>
        <translation>Браузеры и поисковые системы не могут его запросить, поэтому ссылка никуда не ведёт или файл не загружается.</translation>
    </message>
    <message>
        <source>Correct the href or src on the pages that contain it. Look for a missing host, a space in the host name, a mistyped protocol or an unfilled template variable; a valid URL looks like https://example.com/page/.</source>
        <translation>Исправьте атрибут href или src на страницах, где он встречается. Проверьте, не пропущен ли хост, нет ли пробела в его имени, опечатки в протоколе или незаполненной переменной шаблона; корректный URL выглядит так: https://example.com/page/.</translation>
    </message>
    <message>
        <source>Link to staging or localhost</source>
        <translation>Ссылка на тестовый сайт или localhost</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to %1, which looks like a staging site, a local host or a file on someone’s computer.</source>
        <translation>
            <numerusform>%Ln страница ссылается на %1: похоже, это тестовый сайт, локальный хост или файл на чьём-то компьютере.</numerusform>
            <numerusform>%Ln страницы ссылаются на %1: похоже, это тестовый сайт, локальный хост или файл на чьём-то компьютере.</numerusform>
            <numerusform>%Ln страниц ссылаются на %1: похоже, это тестовый сайт, локальный хост или файл на чьём-то компьютере.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors get an error or an unfinished copy of the site. If a staging site is open to the public, search engines can follow the link and index it.</source>
        <translation>Посетители видят ошибку или недоделанную копию сайта. Если тестовый сайт открыт для всех, поисковые системы могут перейти по ссылке и проиндексировать его.</translation>
    </message>
    <message>
        <source>Replace it with the public URL on the pages that contain it. If there are many, check the site’s base URL setting and search the content for the old host. Protect a staging site with a password.</source>
        <translation>На страницах с этой ссылкой замените её публичным URL. Если их много, проверьте базовый URL в настройках сайта и найдите старый хост в контенте. Тестовый сайт закройте паролем.</translation>
    </message>
    <message>
        <source>Uncrawlable JavaScript link</source>
        <translation>Ссылка работает только через JavaScript</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages navigate with the script “%1” instead of a regular link.</source>
        <translation>
            <numerusform>%Ln страница использует для перехода скрипт «%1» вместо обычной ссылки.</numerusform>
            <numerusform>%Ln страницы используют для перехода скрипт «%1» вместо обычной ссылки.</numerusform>
            <numerusform>%Ln страниц используют для перехода скрипт «%1» вместо обычной ссылки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines do not click, and reliably follow only &lt;a&gt; elements with a URL in href. The target gains nothing from this link, and may go undiscovered if no other leads to it.</source>
        <translation>Поисковые роботы не нажимают на элементы и надёжно переходят только по тегам &lt;a&gt; с URL в атрибуте href. Целевая страница не получает веса от такой ссылки, а без других ссылок может остаться необнаруженной.</translation>
    </message>
    <message>
        <source>If the target should be found in search, use a regular link: &lt;a href=&quot;https://example.com/page/&quot;&gt;Page name&lt;/a&gt;. Buttons for actions, such as adding to the cart or signing out, can stay as they are.</source>
        <translation>Если целевая страница нужна в поиске, поставьте обычную ссылку: &lt;a href=&quot;https://example.com/page/&quot;&gt;Название страницы&lt;/a&gt;. Кнопки действий, например добавления в корзину или выхода, можно не менять.</translation>
    </message>
    <message>
        <source>Orphan page</source>
        <translation>Страница-сирота</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages cannot be reached by following links from the home page.</source>
        <translation>
            <numerusform>На %Ln страницу нельзя попасть по ссылкам с главной.</numerusform>
            <numerusform>На %Ln страницы нельзя попасть по ссылкам с главной.</numerusform>
            <numerusform>На %Ln страниц нельзя попасть по ссылкам с главной.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors cannot browse to an orphan page. Search engines may still find it in the sitemap, but without internal links they tend to crawl it less and rank it lower.</source>
        <translation>Посетители не найдут страницу-сироту, переходя по сайту. Поисковые системы могут узнать о ней из файла Sitemap, но без внутренних ссылок обычно реже её обходят и ниже ранжируют.</translation>
    </message>
    <message>
        <source>Link to the page from a related page, a category or the menu. If it is obsolete, redirect it to its direct replacement, or return 404 or 410 and remove it from the sitemap. A campaign page that is unlinked on purpose can stay as it is.</source>
        <translation>Поставьте на неё ссылку с близкой по теме страницы, из категории или меню. Если она устарела, настройте редирект на её прямую замену либо отдавайте 404 или 410 и уберите её из Sitemap. Рекламную страницу, на которую нет ссылок намеренно, можно не трогать.</translation>
    </message>
    <message>
        <source>Only nofollow inlinks</source>
        <translation>Входящие ссылки только с nofollow</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are linked only with nofollow, so this crawl did not request them.</source>
        <translation>
            <numerusform>На %Ln URL ведут только ссылки с nofollow, поэтому при обходе запросы по ним не отправлялись.</numerusform>
            <numerusform>На %Ln URL ведут только ссылки с nofollow, поэтому при обходе запросы по ним не отправлялись.</numerusform>
            <numerusform>На %Ln URL ведут только ссылки с nofollow, поэтому при обходе запросы по ним не отправлялись.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines generally do not follow such links, so they may never discover the page. That is harmless for sign-in, cart or filter URLs.</source>
        <translation>Поисковые системы обычно не переходят по таким ссылкам и могут не узнать о странице. Для страниц входа, корзины и фильтров это не проблема.</translation>
    </message>
    <message>
        <source>High click depth</source>
        <translation>Большая глубина вложенности</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are many clicks away from the home page.</source>
        <translation>
            <numerusform>%Ln индексируемая страница находится на расстоянии многих кликов от главной.</numerusform>
            <numerusform>%Ln индексируемые страницы находятся на расстоянии многих кликов от главной.</numerusform>
            <numerusform>%Ln индексируемых страниц находятся на расстоянии многих кликов от главной.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deep pages are harder for visitors to find, and search engines tend to crawl them less often and treat them as less important. This is normal for old archive pages.</source>
        <translation>Глубоко вложенные страницы труднее найти посетителям, а поисковые системы обычно реже их обходят и считают менее важными. Для старых архивных страниц это нормально.</translation>
    </message>
    <message>
        <source>Link to the pages that matter from the home page, a category or another page near the top. In long lists, offer page numbers or subcategories as well as a “Next” link.</source>
        <translation>Поставьте ссылки на важные страницы с главной, из категории или с другой страницы верхнего уровня. В длинных списках добавьте к ссылке «Далее» номера страниц или подкатегории.</translation>
    </message>
    <message>
        <source>Click depth: %1</source>
        <translation>Кликов от главной: %1</translation>
    </message>
    <message>
        <source>Only one internal inlink</source>
        <translation>Только одна входящая внутренняя ссылка</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are each linked from only one other page.</source>
        <translation>
            <numerusform>%Ln индексируемая страница получает ссылку только с одной другой страницы.</numerusform>
            <numerusform>%Ln индексируемые страницы получают ссылку только с одной другой страницы.</numerusform>
            <numerusform>%Ln индексируемых страниц получают ссылку только с одной другой страницы.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such a page usually has a low link score (internal PageRank), and becomes an orphan page if that link is removed. One link can be enough for a minor page.</source>
        <translation>У такой страницы обычно низкий ссылочный вес (внутренний PageRank), а без этой ссылки она станет сиротой. Второстепенной странице одной ссылки может быть достаточно.</translation>
    </message>
    <message>
        <source>For the pages that you want to rank, add links from related articles, products or categories, with anchor text that describes the page.</source>
        <translation>На страницы, которые вы продвигаете, поставьте ссылки с понятными анкорами из близких по теме статей, карточек товаров или категорий.</translation>
    </message>
    <message>
        <source>Dead-end page</source>
        <translation>Тупиковая страница</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have no links to other pages of the site.</source>
        <translation>
            <numerusform>%Ln индексируемая страница не содержит ссылок на другие страницы сайта.</numerusform>
            <numerusform>%Ln индексируемые страницы не содержат ссылок на другие страницы сайта.</numerusform>
            <numerusform>%Ln индексируемых страниц не содержат ссылок на другие страницы сайта.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors who arrive from search have nowhere to go next, and the page passes no link score (internal PageRank) to the rest of the site.</source>
        <translation>Посетителям из поиска некуда идти дальше, а страница не передаёт ссылочный вес (внутренний PageRank) остальному сайту.</translation>
    </message>
    <message>
        <source>Add the site’s menu, breadcrumbs or links to related pages. If the page has a menu that a script builds, put its links in the HTML as &lt;a href&gt; elements.</source>
        <translation>Добавьте меню сайта, хлебные крошки или ссылки на близкие по теме страницы. Если меню создаёт скрипт, выведите его ссылки в HTML как элементы &lt;a href&gt;.</translation>
    </message>
    <message>
        <source>Too many links on page</source>
        <translation>Слишком много ссылок на странице</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have more links than the limit set for this audit.</source>
        <translation>
            <numerusform>%Ln страница содержит больше ссылок, чем допускает порог, заданный для этого аудита.</numerusform>
            <numerusform>%Ln страницы содержат больше ссылок, чем допускает порог, заданный для этого аудита.</numerusform>
            <numerusform>%Ln страниц содержат больше ссылок, чем допускает порог, заданный для этого аудита.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each link passes on a smaller share of the page’s link score, and visitors struggle to find the one they need. There is no search penalty for the number alone.</source>
        <translation>Каждая ссылка передаёт меньшую долю веса страницы, а посетителям трудно найти нужную. За само количество ссылок поисковые системы санкций не накладывают.</translation>
    </message>
    <message>
        <source>Shorten the menus, filters and footer that repeat on every page, or split a long list into several pages. Make sure that every page is still linked from somewhere.</source>
        <translation>Сократите сквозные меню, фильтры и подвал или разбейте длинный список на несколько страниц. Проследите, чтобы на каждую страницу по-прежнему вела хотя бы одна ссылка.</translation>
    </message>
    <message>
        <source>Links: %1; the limit is %2</source>
        <translation>Ссылок: %1; порог: %2</translation>
    </message>
    <message>
        <source>Nofollow internal link</source>
        <translation>Внутренняя ссылка с nofollow</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link with nofollow to %1, which is indexable.</source>
        <translation>
            <numerusform>%Ln страница ссылается с nofollow на индексируемый URL %1.</numerusform>
            <numerusform>%Ln страницы ссылаются с nofollow на индексируемый URL %1.</numerusform>
            <numerusform>%Ln страниц ссылаются с nofollow на индексируемый URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link generally passes no link score (internal PageRank) to the target, and nofollow does not keep the target out of the index.</source>
        <translation>Такая ссылка обычно не передаёт целевой странице вес (внутренний PageRank), при этом nofollow не закрывает её от индексирования.</translation>
    </message>
    <message>
        <source>Remove rel=&quot;nofollow&quot; from the link, or nofollow from the linking page’s robots meta tag or X-Robots-Tag header. If the target should not be in search, give it noindex, or a canonical to the original if it is a sorted or filtered copy.</source>
        <translation>Уберите rel=&quot;nofollow&quot; из ссылки или nofollow из метатега robots либо заголовка X-Robots-Tag ссылающейся страницы. Если целевая страница не нужна в поиске, задайте ей noindex, а если это копия с сортировкой или фильтром, то canonical на оригинал.</translation>
    </message>
    <message>
        <source>Missing anchor text</source>
        <translation>Ссылка без анкора</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1 with no anchor text.</source>
        <translation>
            <numerusform>%Ln страница ссылается на %1 без анкора.</numerusform>
            <numerusform>%Ln страницы ссылаются на %1 без анкора.</numerusform>
            <numerusform>%Ln страниц ссылаются на %1 без анкора.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link tells search engines nothing about its target, and screen reader users cannot tell where it leads.</source>
        <translation>Ссылка ничего не сообщает поисковым системам о целевой странице, а пользователи программ чтения с экрана не понимают, куда она ведёт.</translation>
    </message>
    <message>
        <source>Put descriptive text inside the link. Give a linked image alt text, and a link that is only an icon a label: &lt;a href=&quot;https://example.com/cart/&quot; aria-label=&quot;Shopping cart&quot;&gt;.</source>
        <translation>Добавьте в ссылку понятный текст. Изображению в ссылке задайте alt, а ссылке из одной иконки подпись: &lt;a href=&quot;https://example.com/cart/&quot; aria-label=&quot;Корзина&quot;&gt;.</translation>
    </message>
    <message>
        <source>Non-descriptive anchor text</source>
        <translation>Неинформативный анкор</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1 with generic anchor text such as “%2”.</source>
        <translation>
            <numerusform>%Ln страница ссылается на %1 с неинформативным анкором, например «%2».</numerusform>
            <numerusform>%Ln страницы ссылаются на %1 с неинформативным анкором, например «%2».</numerusform>
            <numerusform>%Ln страниц ссылаются на %1 с неинформативным анкором, например «%2».</numerusform>
        </translation>
    </message>
    <message>
        <source>Words like “click here” or “read more” tell search engines and screen reader users nothing about the target. It matters little if a descriptive link to the same page stands next to it.</source>
        <translation>Слова вроде «здесь» или «подробнее» ничего не говорят о целевой странице ни поисковым системам, ни пользователям программ чтения с экрана. Это не так важно, если рядом есть ссылка на ту же страницу с понятным текстом.</translation>
    </message>
    <message>
        <source>Say in the link what the target is: &lt;a href=&quot;https://example.com/delivery/&quot;&gt;Delivery prices&lt;/a&gt;.</source>
        <translation>Напишите в ссылке, куда она ведёт: &lt;a href=&quot;https://example.com/delivery/&quot;&gt;Стоимость доставки&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>“%2” links to %1</source>
        <translation>«%2» ведёт на %1</translation>
    </message>
    <message>
        <source>Server errors for search engine bots</source>
        <translation>Ошибки сервера для поисковых роботов</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs returned a 5xx error or 429 on a search engine bot’s latest hit in the logs.</source>
        <translation>
            <numerusform>%Ln URL вернул ошибку 5xx или 429 при последнем обращении поискового робота в логах.</numerusform>
            <numerusform>%Ln URL вернули ошибку 5xx или 429 при последнем обращении поискового робота в логах.</numerusform>
            <numerusform>%Ln URL вернули ошибку 5xx или 429 при последнем обращении поискового робота в логах.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines crawl more slowly when they get these responses and eventually drop URLs that keep failing, even if visitors rarely see the error.</source>
        <translation>Получая такие ответы, поисковые системы замедляют обход, а постоянно недоступные URL со временем исключают из индекса, даже если посетители редко видят ошибку.</translation>
    </message>
    <message>
        <source>Returned %2 to %1</source>
        <translation>Робот %1 получил код %2</translation>
    </message>
    <message>
        <source>Page not crawled by search engines</source>
        <translation>Поисковые роботы не посещали страницу</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have no hits from search engine bots in the imported logs.</source>
        <translation>
            <numerusform>К %Ln индексируемой странице в импортированных логах нет обращений поисковых роботов.</numerusform>
            <numerusform>К %Ln индексируемым страницам в импортированных логах нет обращений поисковых роботов.</numerusform>
            <numerusform>К %Ln индексируемым страницам в импортированных логах нет обращений поисковых роботов.</numerusform>
        </translation>
    </message>
    <message>
        <source>A page that is never crawled is not indexed, and changes to a rarely crawled one reach search results late. A log that covers only a few days, or lacks requests served by a CDN, misses many pages that are fine.</source>
        <translation>Страница, которую роботы не обходят, не индексируется, а изменения на редко посещаемой поздно попадают в поиск. В лог за несколько дней или без запросов, обработанных CDN, не попадают и многие страницы, с которыми всё в порядке.</translation>
    </message>
    <message>
        <source>Wasted crawl budget</source>
        <translation>Лишний расход краулингового бюджета</translation>
    </message>
    <message numerus="yes">
        <source>Search engine bots made ten or more requests for each of %Ln URLs that redirect, return a 4xx error or are canonicalized elsewhere.</source>
        <translation>
            <numerusform>Поисковые роботы не менее десяти раз запрашивали %Ln URL с редиректом, ошибкой 4xx или canonical на другую страницу.</numerusform>
            <numerusform>Поисковые роботы не менее десяти раз запрашивали %Ln URL с редиректом, ошибкой 4xx или canonical на другую страницу.</numerusform>
            <numerusform>Поисковые роботы не менее десяти раз запрашивали %Ln URL с редиректом, ошибкой 4xx или canonical на другую страницу.</numerusform>
        </translation>
    </message>
    <message>
        <source>On a very large or fast-changing site, these hits can delay the crawling of pages that matter. On a small site they do little harm, and it is normal for bots to revisit old URLs.</source>
        <translation>На очень большом или часто обновляемом сайте такие обращения могут задерживать обход важных страниц. Небольшому сайту они почти не вредят, а возвращаться к старым URL для роботов нормально.</translation>
    </message>
    <message>
        <source>First check that the redirect, error or canonical is intended, and fix it if it is not. If it is, update the internal links and sitemap entries that still name the URL, and leave any redirect in place.</source>
        <translation>Сначала проверьте, намеренно ли появились редирект, ошибка или canonical, и если нет, исправьте их. Если да, обновите внутренние ссылки и записи Sitemap, где ещё указан этот URL, а редирект оставьте.</translation>
    </message>
    <message>
        <source>Bot hits: %1</source>
        <translation>Обращений роботов: %1</translation>
    </message>
    <message>
        <source>Possible orphan page in server logs</source>
        <translation>Возможная страница-сирота из логов сервера</translation>
    </message>
    <message numerus="yes">
        <source>Search engine bots successfully fetched %Ln URLs that the crawl did not find.</source>
        <translation>
            <numerusform>Поисковые роботы успешно загрузили %Ln URL, который не найден при обходе.</numerusform>
            <numerusform>Поисковые роботы успешно загрузили %Ln URL, которые не найдены при обходе.</numerusform>
            <numerusform>Поисковые роботы успешно загрузили %Ln URL, которые не найдены при обходе.</numerusform>
        </translation>
    </message>
    <message>
        <source>These may be orphan pages, with no internal links. Useful ones tend to rank worse without links, and outdated ones can stay in search results unnoticed.</source>
        <translation>Это могут быть страницы-сироты без внутренних ссылок. Полезные страницы без ссылок обычно хуже ранжируются, а устаревшие могут незаметно оставаться в поиске.</translation>
    </message>
    <message>
        <source>Bot hits on disallowed URLs</source>
        <translation>Обращения робота к запрещённым URL</translation>
    </message>
    <message numerus="yes">
        <source>%1 requested %Ln URLs that robots.txt now disallows for it.</source>
        <translation>
            <numerusform>Робот %1 запрашивал %Ln URL, который сейчас запрещён для него в robots.txt.</numerusform>
            <numerusform>Робот %1 запрашивал %Ln URL, которые сейчас запрещены для него в robots.txt.</numerusform>
            <numerusform>Робот %1 запрашивал %Ln URL, которые сейчас запрещены для него в robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rule may be newer than the hits. If it is not, the bot ignores robots.txt, or another client is using its name.</source>
        <translation>Правило могло появиться позже этих обращений. Если это не так, робот игнорирует robots.txt или кто-то выдаёт себя за него.</translation>
    </message>
    <message>
        <source>%1, hits: %2</source>
        <translation>%1, обращений: %2</translation>
    </message>
    <message>
        <source>Fake bot traffic</source>
        <translation>Трафик поддельных роботов</translation>
    </message>
    <message>
        <source>Requests that claim to come from %1 failed verification (IP addresses: %2).</source>
        <translation>Запросы от имени робота %1 не прошли проверку подлинности (IP-адресов: %2).</translation>
    </message>
    <message>
        <source>Such requests usually come from scrapers or scanners. They do not affect rankings, but they load the server and inflate the bot hits in your log reports.</source>
        <translation>Обычно такие запросы отправляют парсеры или сканеры. На позиции они не влияют, но нагружают сервер и завышают число обращений роботов в отчётах по логам.</translation>
    </message>
    <message>
        <source>%1, IP addresses: %2</source>
        <translation>%1, IP-адресов: %2</translation>
    </message>
    <message>
        <source>Invalid element in head</source>
        <translation>Недопустимый элемент в разделе head</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, “%1” closes the &lt;head&gt; early, with title, meta or link tags still to come.</source>
        <translation>
            <numerusform>На %Ln странице «%1» досрочно закрывает раздел &lt;head&gt;, хотя дальше ещё идут теги title, meta или link.</numerusform>
            <numerusform>На %Ln страницах «%1» досрочно закрывает раздел &lt;head&gt;, хотя дальше ещё идут теги title, meta или link.</numerusform>
            <numerusform>На %Ln страницах «%1» досрочно закрывает раздел &lt;head&gt;, хотя дальше ещё идут теги title, meta или link.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google stops reading the head at the first invalid element, so a canonical, hreflang or other metadata after it may be ignored.</source>
        <translation>Google прекращает читать head на первом недопустимом элементе, поэтому canonical, hreflang и другие метаданные после него могут быть проигнорированы.</translation>
    </message>
    <message>
        <source>In the template, move that element or text into &lt;body&gt;, or at least below all the metadata. The head may contain only title, meta, link, script, style, base, noscript and template elements.</source>
        <translation>В шаблоне перенесите этот элемент или текст в &lt;body&gt; или хотя бы ниже всех метаданных. В head допустимы только элементы title, meta, link, script, style, base, noscript и template.</translation>
    </message>
    <message>
        <source>The head ends at %1</source>
        <translation>Раздел head обрывается на %1</translation>
    </message>
    <message>
        <source>Missing viewport meta tag</source>
        <translation>Нет метатега viewport</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no viewport meta tag.</source>
        <translation>
            <numerusform>%Ln страница не содержит метатега viewport.</numerusform>
            <numerusform>%Ln страницы не содержат метатега viewport.</numerusform>
            <numerusform>%Ln страниц не содержат метатега viewport.</numerusform>
        </translation>
    </message>
    <message>
        <source>Phones lay the page out at desktop width and shrink it, so the text is too small to read without zooming. Google indexes and evaluates pages as a phone sees them.</source>
        <translation>Телефоны строят страницу по ширине компьютерного экрана и уменьшают её, поэтому текст не прочитать без увеличения. Google индексирует и оценивает страницы такими, какими их видит телефон.</translation>
    </message>
    <message>
        <source>Add &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt; to the head, then check that the layout fits a narrow screen.</source>
        <translation>Добавьте в head тег &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt; и проверьте, что вёрстка помещается на узком экране.</translation>
    </message>
    <message>
        <source>Fixed-width viewport</source>
        <translation>Фиксированная ширина в viewport</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages set a fixed width in the viewport meta tag: “%1”.</source>
        <translation>
            <numerusform>%Ln страница задаёт фиксированную ширину в метатеге viewport: «%1».</numerusform>
            <numerusform>%Ln страницы задают фиксированную ширину в метатеге viewport: «%1».</numerusform>
            <numerusform>%Ln страниц задают фиксированную ширину в метатеге viewport: «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>The layout does not adapt to the screen, so visitors on phones may have to zoom or scroll sideways.</source>
        <translation>Вёрстка не подстраивается под экран, поэтому на телефоне страницу часто приходится увеличивать или прокручивать вбок.</translation>
    </message>
    <message>
        <source>Use &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt;, and replace fixed pixel widths in the CSS so that the layout fits a narrow screen.</source>
        <translation>Используйте &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt; и замените в CSS фиксированные значения ширины в пикселях, чтобы вёрстка помещалась на узком экране.</translation>
    </message>
    <message>
        <source>Viewport disables zoom</source>
        <translation>Viewport запрещает масштабирование</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages disable zooming with the viewport setting “%1”.</source>
        <translation>
            <numerusform>%Ln страница запрещает масштабирование настройкой viewport «%1».</numerusform>
            <numerusform>%Ln страницы запрещают масштабирование настройкой viewport «%1».</numerusform>
            <numerusform>%Ln страниц запрещают масштабирование настройкой viewport «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>In browsers that obey the setting, visitors with low vision cannot enlarge the page. This is an accessibility issue rather than a ranking one.</source>
        <translation>В браузерах, которые соблюдают эту настройку, слабовидящие посетители не могут увеличить страницу. Это проблема доступности, а не ранжирования.</translation>
    </message>
    <message>
        <source>Remove user-scalable and maximum-scale from the tag: &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt;.</source>
        <translation>Уберите из тега user-scalable и maximum-scale: &lt;meta name=&quot;viewport&quot; content=&quot;width=device-width, initial-scale=1&quot;&gt;.</translation>
    </message>
    <message>
        <source>Conflicting charset declarations</source>
        <translation>Конфликт кодировок</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare one character encoding in the Content-Type header and another in the HTML.</source>
        <translation>
            <numerusform>%Ln страница указывает одну кодировку в заголовке Content-Type и другую в HTML.</numerusform>
            <numerusform>%Ln страницы указывают одну кодировку в заголовке Content-Type и другую в HTML.</numerusform>
            <numerusform>%Ln страниц указывают одну кодировку в заголовке Content-Type и другую в HTML.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers follow the header. If it is the wrong one, accented and non-Latin letters are garbled on the page, and possibly in search results.</source>
        <translation>Браузеры следуют заголовку. Если ошибка в нём, кириллица и буквы с диакритикой искажаются на странице, а иногда и в результатах поиска.</translation>
    </message>
    <message>
        <source>Find out which encoding the page is really saved in, and declare it in both places. For UTF-8, send Content-Type: text/html; charset=utf-8 and use &lt;meta charset=&quot;utf-8&quot;&gt;.</source>
        <translation>Выясните, в какой кодировке на самом деле сохранена страница, и укажите её в обоих местах. Для UTF-8 отправляйте Content-Type: text/html; charset=utf-8 и используйте &lt;meta charset=&quot;utf-8&quot;&gt;.</translation>
    </message>
    <message>
        <source>HTTP header: %1; HTML: %2</source>
        <translation>HTTP-заголовок: %1; HTML: %2</translation>
    </message>
    <message>
        <source>Missing charset declaration</source>
        <translation>Не указана кодировка</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages declare no character encoding in either the Content-Type header or the HTML.</source>
        <translation>
            <numerusform>%Ln страница не указывает кодировку ни в заголовке Content-Type, ни в HTML.</numerusform>
            <numerusform>%Ln страницы не указывают кодировку ни в заголовке Content-Type, ни в HTML.</numerusform>
            <numerusform>%Ln страниц не указывают кодировку ни в заголовке Content-Type, ни в HTML.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers and search engines have to guess the encoding, and a wrong guess garbles accented letters and symbols.</source>
        <translation>Браузерам и поисковым системам приходится угадывать кодировку, а при ошибке буквы и символы искажаются.</translation>
    </message>
    <message>
        <source>Save the page as UTF-8 and put &lt;meta charset=&quot;utf-8&quot;&gt; first in the head, within the first 1,024 bytes of the document.</source>
        <translation>Сохраните страницу в UTF-8 и поставьте &lt;meta charset=&quot;utf-8&quot;&gt; в самое начало head, в пределах первых 1024 байт документа.</translation>
    </message>
    <message>
        <source>Missing doctype</source>
        <translation>Нет объявления doctype</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no doctype declaration.</source>
        <translation>
            <numerusform>%Ln страница не содержит объявления doctype.</numerusform>
            <numerusform>%Ln страницы не содержат объявления doctype.</numerusform>
            <numerusform>%Ln страниц не содержат объявления doctype.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers render such a page in quirks mode, which imitates old browsers and can break the layout. It has no direct effect on rankings.</source>
        <translation>Браузеры показывают такую страницу в режиме совместимости (quirks mode), который имитирует старые браузеры и может нарушить вёрстку. На позиции это напрямую не влияет.</translation>
    </message>
    <message>
        <source>Make &lt;!doctype html&gt; the first line of the template, then check the layout, since it may have relied on quirks mode.</source>
        <translation>Поставьте &lt;!doctype html&gt; первой строкой шаблона и проверьте вёрстку: она могла зависеть от режима совместимости.</translation>
    </message>
    <message>
        <source>Page uses a frameset</source>
        <translation>Страница построена на фреймах</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages are built with the obsolete &lt;frameset&gt; element.</source>
        <translation>
            <numerusform>%Ln страница использует устаревший элемент &lt;frameset&gt;.</numerusform>
            <numerusform>%Ln страницы используют устаревший элемент &lt;frameset&gt;.</numerusform>
            <numerusform>%Ln страниц используют устаревший элемент &lt;frameset&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>The content lives at the frames’ own URLs, so search engines may index a frame on its own and send visitors to it without the menu. Framesets also work poorly on phones.</source>
        <translation>Контент находится на отдельных URL фреймов, поэтому поисковые системы могут проиндексировать сам фрейм и приводить на него посетителей без меню. Кроме того, фреймы плохо работают на телефонах.</translation>
    </message>
    <message>
        <source>Give each view its own URL, with the menu and the content in one HTML document. If the frames’ URLs change, redirect each to its new page with a 301.</source>
        <translation>Сделайте для каждого раздела свой URL с меню и контентом в одном HTML-документе. Если URL фреймов изменятся, настройте с каждого редирект 301 на его новую страницу.</translation>
    </message>
    <message>
        <source>Flash or Java applet</source>
        <translation>Flash или Java-апплет</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages embed the Flash or Java content “%1”.</source>
        <translation>
            <numerusform>%Ln страница содержит объект Flash или Java «%1».</numerusform>
            <numerusform>%Ln страницы содержат объект Flash или Java «%1».</numerusform>
            <numerusform>%Ln страниц содержат объект Flash или Java «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Current browsers no longer run Flash or Java applets and Google does not index their content, so visitors see an empty space or a fallback message.</source>
        <translation>Современные браузеры больше не запускают Flash и Java-апплеты, а Google не индексирует их содержимое, поэтому посетители видят пустое место или заглушку.</translation>
    </message>
    <message>
        <source>Replace it with HTML, or with &lt;video src=&quot;https://example.com/film.mp4&quot; controls&gt;&lt;/video&gt; for a video. Remove the element if it is no longer needed.</source>
        <translation>Замените его HTML-контентом, а для видео используйте &lt;video src=&quot;https://example.com/film.mp4&quot; controls&gt;&lt;/video&gt;. Если элемент больше не нужен, удалите его.</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Шаблоны</translation>
    </message>
    <message>
        <source>No page has a template yet. Templates are told from the markup when a crawl is analysed.</source>
        <translation>Ни у одной страницы пока нет шаблона. Шаблоны определяются по разметке при анализе обхода.</translation>
    </message>
    <message>
        <source>Broken pagination URL</source>
        <translation>Нерабочий URL в пагинации</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages point with rel=&quot;next&quot; or rel=&quot;prev&quot; to %1, which is broken.</source>
        <translation>
            <numerusform>На %Ln странице rel=&quot;next&quot; или rel=&quot;prev&quot; указывает на нерабочий URL %1.</numerusform>
            <numerusform>На %Ln страницах rel=&quot;next&quot; или rel=&quot;prev&quot; указывает на нерабочий URL %1.</numerusform>
            <numerusform>На %Ln страницах rel=&quot;next&quot; или rel=&quot;prev&quot; указывает на нерабочий URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Crawlers that follow these tags reach an error. If the visible pagination uses the same URL, visitors and search engines may not reach the rest of the list.</source>
        <translation>Роботы, которые переходят по этим тегам, получают ошибку. Если тот же URL используется в видимой пагинации, посетители и поисковые системы могут не добраться до конца списка.</translation>
    </message>
    <message>
        <source>If that page should exist, restore it or correct the URL in the pagination template. Leave rel=&quot;next&quot; off the last page and rel=&quot;prev&quot; off the first.</source>
        <translation>Если эта страница должна существовать, восстановите её или исправьте URL в шаблоне пагинации. Не выводите rel=&quot;next&quot; на последней странице и rel=&quot;prev&quot; на первой.</translation>
    </message>
    <message>
        <source>Canonicalized paginated page</source>
        <translation>Неканоническая страница пагинации</translation>
    </message>
    <message numerus="yes">
        <source>%Ln paginated pages name the first or another page of their list as canonical.</source>
        <translation>
            <numerusform>На %Ln странице пагинации канонической указана первая или другая страница того же списка.</numerusform>
            <numerusform>На %Ln страницах пагинации канонической указана первая или другая страница того же списка.</numerusform>
            <numerusform>На %Ln страницах пагинации канонической указана первая или другая страница того же списка.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pages of a list are not duplicates. Search engines that accept the canonical crawl the page less often and may miss items that only it links to.</source>
        <translation>Страницы списка не являются дублями. Поисковые системы, которые учтут такой canonical, будут реже обходить страницу и могут пропустить материалы, на которые ссылается только она.</translation>
    </message>
    <message>
        <source>In the list’s template, keep the page number in the canonical. On page 2, use &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/blog/?page=2&quot;&gt;, without any sorting or tracking parameters.</source>
        <translation>В шаблоне списка сохраняйте номер страницы в каноническом URL. На второй странице укажите &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/blog/?page=2&quot;&gt;, без параметров сортировки и меток.</translation>
    </message>
    <message>
        <source>Non-reciprocal pagination tags</source>
        <translation>Нет обратного тега пагинации</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a rel=&quot;next&quot; or rel=&quot;prev&quot; tag whose target does not point back.</source>
        <translation>
            <numerusform>На %Ln странице rel=&quot;next&quot; или rel=&quot;prev&quot; ведёт на страницу, которая не указывает обратно.</numerusform>
            <numerusform>На %Ln страницах rel=&quot;next&quot; или rel=&quot;prev&quot; ведёт на страницу, которая не указывает обратно.</numerusform>
            <numerusform>На %Ln страницах rel=&quot;next&quot; или rel=&quot;prev&quot; ведёт на страницу, которая не указывает обратно.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google no longer uses these tags, so this does not affect rankings there. Other search engines may read them as a hint and get the order of the pages wrong.</source>
        <translation>Google больше не использует эти теги, поэтому на позиции в нём это не влияет. Другие поисковые системы могут учитывать их как подсказку и неверно определить порядок страниц.</translation>
    </message>
    <message>
        <source>Make the tags match in the pagination template: if page 1 has rel=&quot;next&quot; to page 2, page 2 needs rel=&quot;prev&quot; to exactly page 1’s URL. A common mistake is to point back to ?page=1 when the first page has no parameter.</source>
        <translation>Согласуйте теги в шаблоне пагинации: если на первой странице rel=&quot;next&quot; ведёт на вторую, то на второй нужен rel=&quot;prev&quot; с точным URL первой. Частая ошибка: обратный тег ведёт на ?page=1, хотя у первой страницы нет параметра.</translation>
    </message>
    <message>
        <source>Pagination without crawlable links</source>
        <translation>Пагинация без обычных ссылок</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages name a next or previous page in a &lt;link&gt; tag but have no ordinary link to it.</source>
        <translation>
            <numerusform>На %Ln странице следующая или предыдущая страница указана в теге &lt;link&gt;, но обычной ссылки на неё нет.</numerusform>
            <numerusform>На %Ln страницах следующая или предыдущая страница указана в теге &lt;link&gt;, но обычной ссылки на неё нет.</numerusform>
            <numerusform>На %Ln страницах следующая или предыдущая страница указана в теге &lt;link&gt;, но обычной ссылки на неё нет.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google no longer uses rel=&quot;next&quot; and rel=&quot;prev&quot;, and it does not click “Load more” buttons. Unless something else links to the later pages, it may not find the items on them.</source>
        <translation>Google больше не использует rel=&quot;next&quot; и rel=&quot;prev&quot; и не нажимает кнопки «Показать ещё». Если других ссылок на следующие страницы нет, он может не найти размещённые на них материалы.</translation>
    </message>
    <message>
        <source>Add ordinary links to the pagination, such as &lt;a href=&quot;/blog/?page=2&quot;&gt;Next&lt;/a&gt;. Keep them in the HTML even if you use infinite scroll or a “Load more” button.</source>
        <translation>Добавьте в пагинацию обычные ссылки, например &lt;a href=&quot;/blog/?page=2&quot;&gt;Далее&lt;/a&gt;. Оставьте их в HTML, даже если используете бесконечную прокрутку или кнопку «Показать ещё».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect in a loop and never reach a page.</source>
        <translation>
            <numerusform>%Ln URL перенаправляет по кругу и так и не приводит на страницу.</numerusform>
            <numerusform>%Ln URL перенаправляют по кругу и так и не приводят на страницу.</numerusform>
            <numerusform>%Ln URL перенаправляют по кругу и так и не приводят на страницу.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors get a “too many redirects” error, and search engines have nothing to index.</source>
        <translation>Посетители видят ошибку «слишком много переадресаций», а поисковым системам нечего индексировать.</translation>
    </message>
    <message>
        <source>Find the rules that undo each other, such as one that adds a trailing slash or www and another that removes it, and keep only one. Check the CDN, the web server and the CMS; behind a proxy, make sure that the application knows the request came over HTTPS.</source>
        <translation>Найдите правила, которые отменяют друг друга, например одно добавляет слеш в конце или www, а другое убирает, и оставьте только одно. Проверьте CDN, веб-сервер и CMS; если сайт работает за прокси, убедитесь, что приложение распознаёт запросы по HTTPS.</translation>
    </message>
    <message>
        <source>Missing or invalid redirect target</source>
        <translation>Редирект без корректного целевого URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect without a valid target URL.</source>
        <translation>
            <numerusform>%Ln URL возвращает редирект без корректного целевого URL.</numerusform>
            <numerusform>%Ln URL возвращают редирект без корректного целевого URL.</numerusform>
            <numerusform>%Ln URL возвращают редирект без корректного целевого URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers and search engines have nowhere to go, so visitors get an error or an empty page and nothing is indexed.</source>
        <translation>Браузерам и поисковым системам некуда переходить, поэтому посетители видят ошибку или пустую страницу, а в индекс ничего не попадает.</translation>
    </message>
    <message>
        <source>Correct the redirect rule so that it sends a valid URL: Location: https://example.com/new-page/. If the page has been removed and has no replacement, return 404 or 410 instead.</source>
        <translation>Исправьте правило редиректа, чтобы оно отправляло корректный URL: Location: https://example.com/new-page/. Если страница удалена и замены нет, отдавайте вместо редиректа 404 или 410.</translation>
    </message>
    <message>
        <source>Broken redirect</source>
        <translation>Битый редирект</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect to a page that returns an error.</source>
        <translation>
            <numerusform>%Ln URL перенаправляет на страницу, которая возвращает ошибку.</numerusform>
            <numerusform>%Ln URL перенаправляют на страницу, которая возвращает ошибку.</numerusform>
            <numerusform>%Ln URL перенаправляют на страницу, которая возвращает ошибку.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors end up on an error page. If the error persists, the rankings and backlinks that the old URL had earned benefit no page.</source>
        <translation>Посетители попадают на страницу ошибки. Если ошибка сохранится, позиции и внешние ссылки старого URL не достанутся ни одной странице.</translation>
    </message>
    <message>
        <source>Restore the target if it should exist, or change the redirect to the working page that replaces the old one. If there is no replacement, remove the redirect, let the old URL return 404 or 410, and remove the links to it.</source>
        <translation>Восстановите целевую страницу, если она должна существовать, или направьте редирект на рабочую страницу, заменившую старую. Если замены нет, уберите редирект, отдавайте на старом URL 404 или 410 и удалите ссылки на него.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs go through two or more redirects in a row.</source>
        <translation>
            <numerusform>%Ln URL ведёт через два и более редиректа подряд.</numerusform>
            <numerusform>%Ln URL ведут через два и более редиректа подряд.</numerusform>
            <numerusform>%Ln URL ведут через два и более редиректа подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each hop adds a request and delays the page. A short chain does little harm to rankings, but search engines give up on long ones; Googlebot follows up to 10 hops.</source>
        <translation>Каждый шаг добавляет запрос и замедляет загрузку. Короткая цепочка почти не вредит позициям, но длинные поисковые системы не проходят до конца; Googlebot выполняет не более 10 переходов.</translation>
    </message>
    <message>
        <source>Change the first redirect so that it points straight to the final URL, and keep the later ones for links that still use them. Where you can, handle HTTPS, www and the trailing slash in a single rule.</source>
        <translation>Направьте первый редирект сразу на конечный URL, а последующие сохраните для ссылок, которые ещё ведут на них. По возможности обрабатывайте HTTPS, www и слеш в конце одним правилом.</translation>
    </message>
    <message>
        <source>Redirect to the home page</source>
        <translation>Редирект на главную страницу</translation>
    </message>
    <message>
        <source>Google may treat such a redirect as a soft 404, so the old page’s rankings are not carried over. Visitors do not find what they came for.</source>
        <translation>Google может расценить такой редирект как ложную ошибку 404 (soft 404), и позиции старой страницы не перенесутся. Посетители не находят того, за чем пришли.</translation>
    </message>
    <message>
        <source>Redirect each URL to the page that replaces it, or return 404 or 410 if there is none. Keep the redirect only where the content has really moved to the home page.</source>
        <translation>Направьте каждый URL на страницу, которая его заменяет, а если такой нет, отдавайте 404 или 410. Оставьте редирект только там, где контент действительно переехал на главную.</translation>
    </message>
    <message>
        <source>HTTPS to HTTP redirect</source>
        <translation>Редирект с HTTPS на HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect from HTTPS to HTTP.</source>
        <translation>
            <numerusform>%Ln URL перенаправляет с HTTPS на HTTP.</numerusform>
            <numerusform>%Ln URL перенаправляют с HTTPS на HTTP.</numerusform>
            <numerusform>%Ln URL перенаправляют с HTTPS на HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>At least one request travels unencrypted, where it can be read or altered. If the redirect ends on HTTP, search engines are also steered towards the insecure URL.</source>
        <translation>Как минимум один запрос идёт без шифрования, и его можно перехватить или изменить. Если редирект заканчивается на HTTP, он ведёт на незащищённый URL и поисковые системы.</translation>
    </message>
    <message>
        <source>Change the rule to point to the https:// URL, after checking that it does not redirect back. Behind a proxy or CDN, send X-Forwarded-Proto: https and set the application to trust it.</source>
        <translation>Укажите в правиле URL с https://, предварительно проверив, что он не перенаправляет обратно. Если сайт работает за прокси или CDN, передавайте X-Forwarded-Proto: https и настройте приложение доверять этому заголовку.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return a temporary redirect, such as 302 or 307.</source>
        <translation>
            <numerusform>%Ln URL возвращает временный редирект, например 302 или 307.</numerusform>
            <numerusform>%Ln URL возвращают временный редирект, например 302 или 307.</numerusform>
            <numerusform>%Ln URL возвращают временный редирект, например 302 или 307.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines may keep showing the old URL in results instead of the target. That is what you want for a sign-in page, a language choice or a short-lived change.</source>
        <translation>Поисковые системы могут и дальше показывать в результатах старый URL вместо целевого. Для входа в аккаунт, выбора языка или краткосрочного изменения так и должно быть.</translation>
    </message>
    <message>
        <source>If the page has moved for good, return 301 or 308 instead. Otherwise leave the redirect as it is.</source>
        <translation>Если страница переехала навсегда, отдавайте 301 или 308. В остальных случаях оставьте редирект как есть.</translation>
    </message>
    <message>
        <source>Meta refresh redirect</source>
        <translation>Редирект через meta refresh</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect with a meta refresh tag or a Refresh header.</source>
        <translation>
            <numerusform>%Ln URL перенаправляет с помощью метатега refresh или заголовка Refresh.</numerusform>
            <numerusform>%Ln URL перенаправляют с помощью метатега refresh или заголовка Refresh.</numerusform>
            <numerusform>%Ln URL перенаправляют с помощью метатега refresh или заголовка Refresh.</numerusform>
        </translation>
    </message>
    <message>
        <source>The browser has to load the old page first, which is slower than a server redirect. Google treats an instant refresh as permanent and a delayed one as temporary, but other search engines may read it differently.</source>
        <translation>Браузер сначала загружает старую страницу, а это медленнее серверного редиректа. Google считает мгновенный refresh постоянным редиректом, а отложенный временным, но другие поисковые системы могут трактовать его иначе.</translation>
    </message>
    <message>
        <source>For a permanent move, have the server return 301 with the new URL in the Location header. If your hosting cannot do that, use a delay of 0: &lt;meta http-equiv=&quot;refresh&quot; content=&quot;0; url=https://example.com/new-page/&quot;&gt;.</source>
        <translation>При окончательном переезде отдавайте с сервера код 301 с новым URL в заголовке Location. Если хостинг этого не позволяет, задайте нулевую задержку: &lt;meta http-equiv=&quot;refresh&quot; content=&quot;0; url=https://example.com/new-page/&quot;&gt;.</translation>
    </message>
    <message>
        <source>Redirect to non-indexable page</source>
        <translation>Редирект на неиндексируемую страницу</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs permanently redirect to %1, which is noindex or blocked by robots.txt.</source>
        <translation>
            <numerusform>%Ln URL ведёт постоянным редиректом на страницу %1, закрытую через noindex или robots.txt.</numerusform>
            <numerusform>%Ln URL ведут постоянным редиректом на страницу %1, закрытую через noindex или robots.txt.</numerusform>
            <numerusform>%Ln URL ведут постоянным редиректом на страницу %1, закрытую через noindex или robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The old URL drops out of search results and the target cannot take its place, so any search traffic that it had is lost.</source>
        <translation>Старый URL выпадает из результатов поиска, а целевой не может его заменить, поэтому прежний поисковый трафик теряется.</translation>
    </message>
    <message>
        <source>If the target should be in search, remove its noindex or the robots.txt rule that blocks it. If the redirect points to the wrong page, change it to the right one. A redirect to a private page, such as a sign-in form, can stay.</source>
        <translation>Если целевая страница нужна в поиске, уберите с неё noindex или запрещающее правило из robots.txt. Если редирект ведёт не на ту страницу, исправьте его. Редирект на служебную страницу, например форму входа, можно оставить.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, which redirects to %2.</source>
        <translation>
            <numerusform>%Ln страница ссылается на URL %1, который перенаправляет на %2.</numerusform>
            <numerusform>%Ln страницы ссылаются на URL %1, который перенаправляет на %2.</numerusform>
            <numerusform>%Ln страниц ссылаются на URL %1, который перенаправляет на %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every click costs visitors and search engines an extra request. The effect on rankings is small, since a permanent redirect passes its signals on.</source>
        <translation>Каждый переход стоит посетителям и поисковым роботам лишнего запроса. На позиции это влияет мало, поскольку постоянный редирект передаёт сигналы дальше.</translation>
    </message>
    <message>
        <source>On the linking pages, or in the menu or template they share, replace the link with the final URL, and keep the redirect for outside links. Leave the link alone if the redirect depends on the visitor, as with sign-in or language selection.</source>
        <translation>На ссылающихся страницах или в общем меню либо шаблоне замените ссылку конечным URL, а редирект оставьте для внешних ссылок. Не меняйте ссылку, если редирект зависит от посетителя, например при входе или выборе языка.</translation>
    </message>
    <message>
        <source>%1 redirects to %2</source>
        <translation>%1 перенаправляет на %2</translation>
    </message>
    <message>
        <source>Redirected page resource</source>
        <translation>Ресурс страницы с редиректом</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load the resource %1, which redirects to %2.</source>
        <translation>
            <numerusform>%Ln страница загружает ресурс %1, который перенаправляет на %2.</numerusform>
            <numerusform>%Ln страницы загружают ресурс %1, который перенаправляет на %2.</numerusform>
            <numerusform>%Ln страниц загружают ресурс %1, который перенаправляет на %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The browser needs an extra request before it gets the file. For a style sheet or a blocking script, that delays the display of the whole page.</source>
        <translation>Чтобы получить файл, браузеру нужен лишний запрос. Если это таблица стилей или блокирующий скрипт, задерживается отображение всей страницы.</translation>
    </message>
    <message>
        <source>Put the final URL in the src or href on these pages, or in the template they share. Keep the original if the redirect is there to pick the current version of the file or a temporary signed URL.</source>
        <translation>На этих страницах или в их общем шаблоне укажите в src или href конечный URL. Оставьте прежний, если редирект выбирает актуальную версию файла или временный подписанный URL.</translation>
    </message>
    <message>
        <source>External link to a redirect</source>
        <translation>Внешняя ссылка на редирект</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1 on another site, which permanently redirects to %2.</source>
        <translation>
            <numerusform>%Ln страница ссылается на внешний URL %1, с которого стоит постоянный редирект на %2.</numerusform>
            <numerusform>%Ln страницы ссылаются на внешний URL %1, с которого стоит постоянный редирект на %2.</numerusform>
            <numerusform>%Ln страниц ссылаются на внешний URL %1, с которого стоит постоянный редирект на %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link still works and does not harm rankings, but the other site may drop the redirect, or it may now lead to something else.</source>
        <translation>Ссылка пока работает и не вредит позициям, но чужой сайт может убрать редирект, или он уже может вести на другой контент.</translation>
    </message>
    <message>
        <source>Open the new URL and, if it is still the content you meant, link to it directly; otherwise replace or remove the link. Leave affiliate links and permanent identifiers such as DOIs as they are.</source>
        <translation>Откройте новый URL и, если там по-прежнему нужный контент, сошлитесь на него напрямую; иначе замените или удалите ссылку. Партнёрские ссылки и постоянные идентификаторы вроде DOI не меняйте.</translation>
    </message>
    <message>
        <source>Noindex removed by JavaScript</source>
        <translation>JavaScript удаляет noindex</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a noindex in the HTML that a script then removes.</source>
        <translation>
            <numerusform>На %Ln странице в HTML указана директива noindex, которую затем удаляет скрипт.</numerusform>
            <numerusform>На %Ln страницах в HTML указана директива noindex, которую затем удаляет скрипт.</numerusform>
            <numerusform>На %Ln страницах в HTML указана директива noindex, которую затем удаляет скрипт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google may skip rendering when the HTML says noindex, so the script never runs and the page stays out of search results.</source>
        <translation>Увидев noindex в HTML, Google может пропустить рендеринг. Тогда скрипт не выполнится и страница не попадёт в результаты поиска.</translation>
    </message>
    <message>
        <source>If the page should be indexed, remove &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt; from the HTML that the server sends. If it should not, stop the script from removing the tag.</source>
        <translation>Если страница должна индексироваться, уберите &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt; из HTML, который отдаёт сервер. Если нет, исправьте скрипт, чтобы он не удалял этот тег.</translation>
    </message>
    <message>
        <source>Canonical changed by JavaScript</source>
        <translation>JavaScript меняет канонический URL</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, a script changes or removes the canonical URL given in the HTML.</source>
        <translation>
            <numerusform>На %Ln странице скрипт меняет или удаляет канонический URL, указанный в HTML.</numerusform>
            <numerusform>На %Ln страницах скрипт меняет или удаляет канонический URL, указанный в HTML.</numerusform>
            <numerusform>На %Ln страницах скрипт меняет или удаляет канонический URL, указанный в HTML.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines see one canonical before rendering and another, or none, after it. They may index a URL that you did not intend.</source>
        <translation>До рендеринга поисковые системы видят один канонический URL, а после — другой или никакого. В индекс может попасть не тот URL, который вам нужен.</translation>
    </message>
    <message>
        <source>Decide which URL is right and send it in the HTML: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Then make the script leave the tag alone, or set the same URL.</source>
        <translation>Определите правильный URL и отдавайте его в HTML: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Скрипт должен оставлять этот тег без изменений или задавать тот же URL.</translation>
    </message>
    <message>
        <source>Canonical in the HTML: %1</source>
        <translation>Канонический URL в HTML: %1</translation>
    </message>
    <message>
        <source>Rendering request blocked by robots.txt</source>
        <translation>Запрос при рендеринге запрещён в robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>During rendering, %Ln pages request %1, which robots.txt blocks.</source>
        <translation>
            <numerusform>%Ln страница при рендеринге запрашивает ресурс %1, запрещённый в robots.txt.</numerusform>
            <numerusform>%Ln страницы при рендеринге запрашивают ресурс %1, запрещённый в robots.txt.</numerusform>
            <numerusform>%Ln страниц при рендеринге запрашивают ресурс %1, запрещённый в robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines render the page without the blocked file or API response, so any content that depends on it is not indexed. This is harmless if the request only serves tracking or a shopping cart.</source>
        <translation>Поисковые системы отрисуют страницу без запрещённого файла или ответа API, и зависящий от него контент не попадёт в индекс. Если запрос нужен только для аналитики или корзины, вреда нет.</translation>
    </message>
    <message>
        <source>If the page needs this URL to show its content, narrow the Disallow rule in robots.txt or add a more specific rule to the same group, such as Allow: /api/products/.</source>
        <translation>Если этот URL нужен для показа контента, сузьте правило Disallow в robots.txt или добавьте в ту же группу более точное правило, например Allow: /api/products/.</translation>
    </message>
    <message>
        <source>Failed request during rendering</source>
        <translation>Ошибка запроса при рендеринге</translation>
    </message>
    <message numerus="yes">
        <source>During rendering, %Ln pages request %1, which fails to load.</source>
        <translation>
            <numerusform>%Ln страница при рендеринге запрашивает ресурс %1, который не загружается.</numerusform>
            <numerusform>%Ln страницы при рендеринге запрашивают ресурс %1, который не загружается.</numerusform>
            <numerusform>%Ln страниц при рендеринге запрашивают ресурс %1, который не загружается.</numerusform>
        </translation>
    </message>
    <message>
        <source>Content or features that depend on this request may be missing, both for visitors and for search engines that render the page.</source>
        <translation>Контент или функции, зависящие от этого запроса, могут быть недоступны и посетителям, и поисковым системам, выполняющим JavaScript.</translation>
    </message>
    <message>
        <source>Open the page with the Network tab of the browser’s developer tools to see which script sends the request. Correct the URL in that script, or restore the file or API endpoint.</source>
        <translation>Откройте страницу с вкладкой «Сеть» в инструментах разработчика и найдите скрипт, который отправляет запрос. Исправьте URL в этом скрипте либо восстановите файл или метод API.</translation>
    </message>
    <message>
        <source>Page rendering failed</source>
        <translation>Ошибка рендеринга страницы</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages hung or crashed the browser during rendering.</source>
        <translation>
            <numerusform>При рендеринге %Ln страницы браузер завис или аварийно завершил работу.</numerusform>
            <numerusform>При рендеринге %Ln страниц браузер завис или аварийно завершил работу.</numerusform>
            <numerusform>При рендеринге %Ln страниц браузер завис или аварийно завершил работу.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the same happens to search engines, they may index only the initial HTML. The page may also freeze for visitors.</source>
        <translation>Если то же случится у поисковых систем, в индекс может попасть только исходный HTML. Страница может зависать и у посетителей.</translation>
    </message>
    <message>
        <source>JavaScript redirect</source>
        <translation>Редирект через JavaScript</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use JavaScript to redirect or to change the URL on loading.</source>
        <translation>
            <numerusform>%Ln страница при загрузке выполняет редирект или меняет URL с помощью JavaScript.</numerusform>
            <numerusform>%Ln страницы при загрузке выполняют редирект или меняют URL с помощью JavaScript.</numerusform>
            <numerusform>%Ln страниц при загрузке выполняют редирект или меняют URL с помощью JavaScript.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines notice the new URL only if they render the page. Other crawlers stay on the old one, and visitors may wait for two pages to load.</source>
        <translation>Поисковые системы заметят новый URL, только если выполнят рендеринг. Остальные роботы останутся на старом, а посетителям, возможно, придётся ждать загрузки двух страниц.</translation>
    </message>
    <message>
        <source>If the page has moved for good, redirect it on the server with status 301 or 308, and link straight to the new URL. A redirect that depends on the visitor, such as to a login page, should be temporary (302).</source>
        <translation>Если страница переехала навсегда, настройте на сервере редирект 301 или 308 и ссылайтесь сразу на новый URL. Редирект, зависящий от посетителя, например на страницу входа, должен быть временным (302).</translation>
    </message>
    <message>
        <source>Noindex added by JavaScript</source>
        <translation>JavaScript добавляет noindex</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, a script adds a noindex that is not in the HTML.</source>
        <translation>
            <numerusform>На %Ln странице скрипт добавляет директиву noindex, которой нет в HTML.</numerusform>
            <numerusform>На %Ln страницах скрипт добавляет директиву noindex, которой нет в HTML.</numerusform>
            <numerusform>На %Ln страницах скрипт добавляет директиву noindex, которой нет в HTML.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines that render the page drop it from their results, while the others may still index it. This is normal for the “not found” view of a single-page app.</source>
        <translation>Поисковые системы, выполняющие JavaScript, исключат страницу из поиска, а остальные могут её индексировать. Для экрана «не найдено» в одностраничном приложении это нормально.</translation>
    </message>
    <message>
        <source>If the page should be indexed, find out why the script adds the tag; a failed API request is a common cause. If it should not, send &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt; in the HTML where you can.</source>
        <translation>Если страница должна индексироваться, выясните, почему скрипт добавляет тег: часто причина в неудачном запросе к API. Если нет, по возможности отдавайте &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt; сразу в HTML.</translation>
    </message>
    <message>
        <source>Canonical only in rendered HTML</source>
        <translation>Канонический URL только после рендеринга</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a canonical tag only after JavaScript runs.</source>
        <translation>
            <numerusform>На %Ln странице тег canonical появляется только после выполнения JavaScript.</numerusform>
            <numerusform>На %Ln страницах тег canonical появляется только после выполнения JavaScript.</numerusform>
            <numerusform>На %Ln страницах тег canonical появляется только после выполнения JavaScript.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google reads a canonical added by JavaScript, but only once it renders the page. Search engines that do not render it choose a canonical themselves.</source>
        <translation>Google учитывает canonical, добавленный скриптом, но лишь после рендеринга страницы. Поисковые системы, которые его не выполняют, выбирают канонический URL сами.</translation>
    </message>
    <message>
        <source>Send the same tag in the &lt;head&gt; of the server’s HTML: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Make sure that the script does not then add a second one.</source>
        <translation>Отдавайте тот же тег с сервера в разделе &lt;head&gt;: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/page/&quot;&gt;. Убедитесь, что скрипт после этого не добавляет второй.</translation>
    </message>
    <message>
        <source>Title changed by JavaScript</source>
        <translation>JavaScript меняет title</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, a script sets or changes the title.</source>
        <translation>
            <numerusform>На %Ln странице скрипт задаёт или меняет title.</numerusform>
            <numerusform>На %Ln страницах скрипт задаёт или меняет title.</numerusform>
            <numerusform>На %Ln страницах скрипт задаёт или меняет title.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google can use the rendered title, but link previews and crawlers that do not run JavaScript see only what is in the HTML.</source>
        <translation>Google может использовать title, полученный после рендеринга, но в превью ссылок и к роботам без JavaScript попадает только то, что есть в HTML.</translation>
    </message>
    <message>
        <source>Send each page’s final title in the &lt;title&gt; element of the server’s HTML.</source>
        <translation>Отдавайте окончательный заголовок каждой страницы с сервера в элементе &lt;title&gt;.</translation>
    </message>
    <message>
        <source>Title in the HTML: “%1”</source>
        <translation>Title в HTML: «%1»</translation>
    </message>
    <message>
        <source>Most content loaded by JavaScript</source>
        <translation>Большую часть контента загружает JavaScript</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, more than half of the text appears only after JavaScript runs.</source>
        <translation>
            <numerusform>На %Ln странице больше половины текста появляется только после выполнения JavaScript.</numerusform>
            <numerusform>На %Ln страницах больше половины текста появляется только после выполнения JavaScript.</numerusform>
            <numerusform>На %Ln страницах больше половины текста появляется только после выполнения JavaScript.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google indexes this text once it renders the page. Crawlers that do not run JavaScript, including most AI bots, never see it.</source>
        <translation>Google проиндексирует этот текст после рендеринга страницы. Роботы, не выполняющие JavaScript, включая большинство ИИ-ботов, его не увидят.</translation>
    </message>
    <message>
        <source>Put the main content in the HTML with server-side rendering or static generation. Widgets that need not appear in search, such as a chat, can stay in JavaScript.</source>
        <translation>Выводите основной контент в HTML с помощью серверного рендеринга или статической генерации. Виджеты, которые не нужны в поиске, например чат, можно оставить на JavaScript.</translation>
    </message>
    <message>
        <source>Links added by JavaScript</source>
        <translation>Ссылки добавляются через JavaScript</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have links that appear only after JavaScript runs.</source>
        <translation>
            <numerusform>На %Ln странице есть ссылки, которые появляются только после выполнения JavaScript.</numerusform>
            <numerusform>На %Ln страницах есть ссылки, которые появляются только после выполнения JavaScript.</numerusform>
            <numerusform>На %Ln страницах есть ссылки, которые появляются только после выполнения JavaScript.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines find these links only after rendering, and crawlers that do not run JavaScript miss them. This matters mainly when no other link leads to the same pages.</source>
        <translation>Поисковые системы находят эти ссылки лишь после рендеринга, а роботы без JavaScript их пропускают. Это важно прежде всего тогда, когда других ссылок на те же страницы нет.</translation>
    </message>
    <message>
        <source>Put menus, pagination and other important links in the server’s HTML, such as &lt;a href=&quot;/products/&quot;&gt;Products&lt;/a&gt;.</source>
        <translation>Отдавайте меню, пагинацию и другие важные ссылки с сервера в HTML, например &lt;a href=&quot;/products/&quot;&gt;Товары&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Links added: %1</source>
        <translation>Добавлено ссылок: %1</translation>
    </message>
    <message>
        <source>JavaScript console error</source>
        <translation>Ошибка JavaScript в консоли</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages report the JavaScript error “%1”.</source>
        <translation>
            <numerusform>На %Ln странице возникает ошибка JavaScript «%1».</numerusform>
            <numerusform>На %Ln страницах возникает ошибка JavaScript «%1».</numerusform>
            <numerusform>На %Ln страницах возникает ошибка JavaScript «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>An error does not affect rankings by itself, but it can stop a script before it adds content or links.</source>
        <translation>Сама по себе ошибка не влияет на позиции, но может остановить скрипт до того, как он добавит контент или ссылки.</translation>
    </message>
    <message>
        <source>Open the page with the browser’s developer console, which shows the file and line of the error. Fix that script, or update the plugin that it comes from.</source>
        <translation>Откройте страницу с консолью разработчика: она покажет файл и строку с ошибкой. Исправьте скрипт или обновите плагин, к которому он относится.</translation>
    </message>
    <message>
        <source>POST or similar request not sent</source>
        <translation>Не отправлен POST или подобный запрос</translation>
    </message>
    <message>
        <source>Broken link</source>
        <translation>Битая ссылка</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, which is broken (status %2).</source>
        <translation>
            <numerusform>%Ln страница ссылается на неработающий URL %1 (код %2).</numerusform>
            <numerusform>%Ln страницы ссылаются на неработающий URL %1 (код %2).</numerusform>
            <numerusform>%Ln страниц ссылаются на неработающий URL %1 (код %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors who follow the link get an error, and search engines reach a dead end. A broken internal link also passes no link value to the page that it was meant for.</source>
        <translation>Посетители по такой ссылке получают ошибку, а поисковые роботы попадают в тупик. Битая внутренняя ссылка к тому же не передаёт вес странице, на которую должна была вести.</translation>
    </message>
    <message>
        <source>Correct or remove the link on the pages that contain it, or once in their shared template. If the target is your own page, restore it or, if it has moved, redirect it with 301 to its direct replacement.</source>
        <translation>Исправьте или удалите ссылку на страницах, где она стоит, либо один раз в их общем шаблоне. Если она ведёт на вашу страницу, восстановите её, а если страница переехала, настройте редирект 301 на её прямую замену.</translation>
    </message>
    <message>
        <source>Broken image</source>
        <translation>Битое изображение</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the image %1, which does not load (status %2).</source>
        <translation>
            <numerusform>На %Ln странице не загружается изображение %1 (код %2).</numerusform>
            <numerusform>На %Ln страницах не загружается изображение %1 (код %2).</numerusform>
            <numerusform>На %Ln страницах не загружается изображение %1 (код %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors see a gap or a broken-image icon, and the image cannot appear in image search.</source>
        <translation>Посетители видят пустое место или значок ошибки, а изображение не может попасть в поиск по картинкам.</translation>
    </message>
    <message>
        <source>Restore the file, or correct its URL in the src or srcset attribute on the pages that use it. If the image is no longer needed, remove it from those pages.</source>
        <translation>Восстановите файл или исправьте его URL в атрибуте src или srcset на страницах, где он используется. Если изображение больше не нужно, уберите его с этих страниц.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the file %1, which does not load (status %2).</source>
        <translation>
            <numerusform>На %Ln странице не загружается файл %1 (код %2).</numerusform>
            <numerusform>На %Ln страницах не загружается файл %1 (код %2).</numerusform>
            <numerusform>На %Ln страницах не загружается файл %1 (код %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>The page may lose its layout, content or features, both for visitors and for search engines that render it.</source>
        <translation>У страницы может сломаться вёрстка, пропасть контент или функции — и для посетителей, и для поисковых систем, выполняющих рендеринг.</translation>
    </message>
    <message>
        <source>Restore the file, or correct its URL in the template or plugin that loads it. If nothing needs the file, remove the reference.</source>
        <translation>Восстановите файл или исправьте его URL в шаблоне или плагине, который его подключает. Если файл не нужен, уберите его подключение.</translation>
    </message>
    <message>
        <source>Broken image or font in CSS</source>
        <translation>Битое изображение или шрифт в CSS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages or style sheets have a CSS rule that refers to %1, which does not load.</source>
        <translation>
            <numerusform>На %Ln странице или в таблице стилей правило CSS ссылается на файл %1, который не загружается.</numerusform>
            <numerusform>На %Ln страницах или в таблицах стилей правило CSS ссылается на файл %1, который не загружается.</numerusform>
            <numerusform>На %Ln страницах или в таблицах стилей правило CSS ссылается на файл %1, который не загружается.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wherever the rule applies, a background image or font is missing. If no page uses the rule, browsers never request the file and no harm is done.</source>
        <translation>Везде, где применяется правило, не хватает фонового изображения или шрифта. Если правило нигде не используется, браузеры не запрашивают файл и вреда нет.</translation>
    </message>
    <message>
        <source>Restore the file or correct the path in url(), where a relative path starts from the style sheet’s own folder. Remove the rule if nothing uses it.</source>
        <translation>Восстановите файл или исправьте путь в url(): относительный путь отсчитывается от папки таблицы стилей. Неиспользуемое правило удалите.</translation>
    </message>
    <message>
        <source>Broken og:image</source>
        <translation>Битое изображение в og:image</translation>
    </message>
    <message numerus="yes">
        <source>The og:image of %Ln pages is %1, which returns %2.</source>
        <translation>
            <numerusform>На %Ln странице в og:image указано изображение %1, которое возвращает %2.</numerusform>
            <numerusform>На %Ln страницах в og:image указано изображение %1, которое возвращает %2.</numerusform>
            <numerusform>На %Ln страницах в og:image указано изображение %1, которое возвращает %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Social networks and messaging apps cannot load the image, so shared links appear without it and attract fewer clicks. Rankings are not affected.</source>
        <translation>Соцсети и мессенджеры не могут загрузить изображение, поэтому ссылки показываются без картинки и получают меньше переходов. На позиции это не влияет.</translation>
    </message>
    <message>
        <source>Restore the image, or point og:image on these pages to one that returns 200 without a login. Social networks cache previews, so ask them to fetch the page again, for example in Facebook’s Sharing Debugger.</source>
        <translation>Восстановите изображение или укажите в og:image на этих страницах другое, которое возвращает 200 без авторизации. Соцсети кешируют превью, поэтому после исправления сбросьте кеш ссылки в их инструментах.</translation>
    </message>
    <message>
        <source>%1 returns %2</source>
        <translation>%1 возвращает %2</translation>
    </message>
    <message>
        <source>Resource has wrong MIME type</source>
        <translation>Неверный MIME-тип ресурса</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load %1, which is served with the wrong content type.</source>
        <translation>
            <numerusform>%Ln страница загружает файл %1, который отдаётся с неверным типом содержимого.</numerusform>
            <numerusform>%Ln страницы загружают файл %1, который отдаётся с неверным типом содержимого.</numerusform>
            <numerusform>%Ln страниц загружают файл %1, который отдаётся с неверным типом содержимого.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers refuse a style sheet that is not served as text/css. HTML in place of a script, image or font usually means that the file is missing and the server sends a page instead.</source>
        <translation>Браузеры не применяют таблицу стилей, если её тип не text/css. HTML вместо скрипта, изображения или шрифта обычно означает, что файла нет и сервер отдаёт вместо него страницу.</translation>
    </message>
    <message>
        <source>Open the URL. If it shows a web page, restore the file or correct the reference to it. Otherwise, make the server send the right header, such as Content-Type: text/css.</source>
        <translation>Откройте URL. Если отображается веб-страница, восстановите файл или исправьте ссылку на него. Иначе настройте на сервере правильный заголовок, например Content-Type: text/css.</translation>
    </message>
    <message>
        <source>Unreachable external link</source>
        <translation>Недоступная внешняя ссылка</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to the external URL %1, which failed during the crawl (status %2).</source>
        <translation>
            <numerusform>%Ln страница ссылается на внешний URL %1, который не удалось загрузить при обходе (код %2).</numerusform>
            <numerusform>%Ln страницы ссылаются на внешний URL %1, который не удалось загрузить при обходе (код %2).</numerusform>
            <numerusform>%Ln страниц ссылаются на внешний URL %1, который не удалось загрузить при обходе (код %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>The other site may have been down briefly, or may turn crawlers away. If the failure lasts, visitors get an error too.</source>
        <translation>Возможно, чужой сайт был временно недоступен или не пускает роботов. Если сбой постоянный, ошибку видят и посетители.</translation>
    </message>
    <message>
        <source>The server turned the crawler away, for example with bot protection or a rate limit. The link may well work for visitors.</source>
        <translation>Сервер отказал роботу, например из-за защиты от ботов или ограничения частоты запросов. У посетителей ссылка вполне может работать.</translation>
    </message>
    <message>
        <source>Link to restricted URL (401/403)</source>
        <translation>Ссылка на закрытый URL (401/403)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to %1, which denies access with status %2.</source>
        <translation>
            <numerusform>%Ln страница ссылается на URL %1, который отказывает в доступе с кодом %2.</numerusform>
            <numerusform>%Ln страницы ссылаются на URL %1, который отказывает в доступе с кодом %2.</numerusform>
            <numerusform>%Ln страниц ссылаются на URL %1, который отказывает в доступе с кодом %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot index the target, and visitors who are not signed in may get an error. That is fine for account and admin pages.</source>
        <translation>Поисковые системы не могут проиндексировать этот URL, а неавторизованные посетители могут увидеть ошибку. Для личного кабинета и админ-панели это нормально.</translation>
    </message>
    <message>
        <source>If the URL should be public, fix the permissions or the firewall rule that blocks it. If it is private, show the link only to signed-in users, or point it to the login page.</source>
        <translation>Если URL должен быть общедоступным, исправьте права доступа или правило файрвола. Если он закрытый, показывайте ссылку только авторизованным пользователям или направьте её на страницу входа.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return a server error (5xx).</source>
        <translation>
            <numerusform>%Ln URL возвращает ошибку сервера (5xx).</numerusform>
            <numerusform>%Ln URL возвращают ошибку сервера (5xx).</numerusform>
            <numerusform>%Ln URL возвращают ошибку сервера (5xx).</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors cannot open these URLs. Search engines slow their crawling when they meet server errors, and drop URLs that keep failing from the index.</source>
        <translation>Посетители не могут открыть эти URL. При ошибках сервера поисковые системы замедляют обход, а URL с постоянными сбоями исключают из индекса.</translation>
    </message>
    <message>
        <source>No response from server</source>
        <translation>Нет ответа от сервера</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs gave no valid HTTP response.</source>
        <translation>
            <numerusform>Для %Ln URL не получен корректный HTTP-ответ.</numerusform>
            <numerusform>Для %Ln URL не получен корректный HTTP-ответ.</numerusform>
            <numerusform>Для %Ln URL не получен корректный HTTP-ответ.</numerusform>
        </translation>
    </message>
    <message>
        <source>The request timed out, the connection failed or the response was malformed. Google treats this like a server error: it slows its crawling and drops URLs that stay unreachable.</source>
        <translation>Истекло время ожидания, не удалось соединение или ответ был повреждён. Google считает это ошибкой сервера: замедляет обход и исключает из индекса URL, которые остаются недоступными.</translation>
    </message>
    <message>
        <source>Page not found (404)</source>
        <translation>Страница не найдена (404)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return 404 (Not Found).</source>
        <translation>
            <numerusform>%Ln URL возвращает код 404 (не найдено).</numerusform>
            <numerusform>%Ln URL возвращают код 404 (не найдено).</numerusform>
            <numerusform>%Ln URL возвращают код 404 (не найдено).</numerusform>
        </translation>
    </message>
    <message>
        <source>A 404 is the right response for a page that does not exist, and does not hurt the rest of the site. If the page had visitors or backlinks, though, their value is lost.</source>
        <translation>Для несуществующей страницы 404 — правильный ответ, и остальному сайту он не вредит. Но если у страницы были трафик или внешние ссылки, их ценность теряется.</translation>
    </message>
    <message>
        <source>Restore the page if it was removed by mistake, or redirect it with 301 if it has a direct replacement. Otherwise, keep the 404 and remove the links and sitemap entries that point to it.</source>
        <translation>Восстановите страницу, если она удалена по ошибке, или настройте редирект 301, если у неё есть прямая замена. Иначе оставьте 404 и уберите ссылки на неё и её записи в файле Sitemap.</translation>
    </message>
    <message>
        <source>Page gone (410)</source>
        <translation>Страница удалена (410)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return 410 (Gone).</source>
        <translation>
            <numerusform>%Ln URL возвращает код 410 (удалено).</numerusform>
            <numerusform>%Ln URL возвращают код 410 (удалено).</numerusform>
            <numerusform>%Ln URL возвращают код 410 (удалено).</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines drop these URLs from the index. That is correct for content that was removed on purpose.</source>
        <translation>Поисковые системы исключают такие URL из индекса. Для намеренно удалённого контента так и должно быть.</translation>
    </message>
    <message>
        <source>If the removal was intended, remove the links and sitemap entries that still point to the URL. If not, restore the page, or redirect it with 301 to its direct replacement.</source>
        <translation>Если страница удалена намеренно, уберите оставшиеся ссылки на неё и записи в файле Sitemap. Если нет, восстановите её или настройте редирект 301 на её прямую замену.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return a 4xx error other than 404 or 410.</source>
        <translation>
            <numerusform>%Ln URL возвращает ошибку 4xx, отличную от 404 и 410.</numerusform>
            <numerusform>%Ln URL возвращают ошибку 4xx, отличную от 404 и 410.</numerusform>
            <numerusform>%Ln URL возвращают ошибку 4xx, отличную от 404 и 410.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines do not index these URLs. That is fine for private pages, but a public page gets no search traffic.</source>
        <translation>Поисковые системы не индексируют такие URL. Для закрытых страниц это нормально, но общедоступная страница остаётся без поискового трафика.</translation>
    </message>
    <message>
        <source>If the URL should be public, check the access and firewall rules for a 401 or 403, and look for a malformed link for a 400. If it is private, no change is needed.</source>
        <translation>Если URL должен быть общедоступным, при кодах 401 и 403 проверьте права доступа и правила файрвола, а при коде 400 поищите ошибку в ссылке. Если он закрытый, ничего менять не нужно.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs return 200 but show the same content as a URL that does not exist.</source>
        <translation>
            <numerusform>%Ln URL возвращает код 200, но с тем же содержимым, что и несуществующий URL.</numerusform>
            <numerusform>%Ln URL возвращают код 200, но с тем же содержимым, что и несуществующий URL.</numerusform>
            <numerusform>%Ln URL возвращают код 200, но с тем же содержимым, что и несуществующий URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines usually leave such pages out of the index but keep spending crawl budget on them. The 200 status also hides broken links from link checkers.</source>
        <translation>Поисковые системы обычно не индексируют такие страницы, но продолжают тратить на них краулинговый бюджет. К тому же код 200 скрывает битые ссылки от инструментов проверки.</translation>
    </message>
    <message>
        <source>Make the server return 404 or 410 for missing pages, or redirect with 301 where a page has a direct replacement. If the page should exist, restore its content.</source>
        <translation>Настройте сервер так, чтобы для отсутствующих страниц он возвращал 404 или 410, а для страниц с прямой заменой — редирект 301. Если страница должна существовать, восстановите её содержимое.</translation>
    </message>
    <message>
        <source>Empty page (0 bytes)</source>
        <translation>Пустая страница (0 байт)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages return 200 with an empty body.</source>
        <translation>
            <numerusform>%Ln страница возвращает код 200 с пустым телом ответа.</numerusform>
            <numerusform>%Ln страницы возвращают код 200 с пустым телом ответа.</numerusform>
            <numerusform>%Ln страниц возвращают код 200 с пустым телом ответа.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors see a blank page, and Google is likely to treat it as a soft 404. The usual cause is a server-side script that failed without showing an error.</source>
        <translation>Посетители видят пустую страницу, а Google, скорее всего, сочтёт её ложной ошибкой 404. Обычная причина — серверный скрипт, который завершился сбоем без сообщения.</translation>
    </message>
    <message>
        <source>Look for the cause in the error log of the server or application, and clear any cached empty copy. If the page no longer exists, return 404 or 410.</source>
        <translation>Поищите причину в журнале ошибок сервера или приложения и удалите пустую копию из кеша, если она там есть. Если страницы больше нет, возвращайте 404 или 410.</translation>
    </message>
    <message>
        <source>Page requires cookies</source>
        <translation>Страница требует cookie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect in a loop unless the client accepts a cookie.</source>
        <translation>
            <numerusform>%Ln URL без cookie уходит в циклический редирект.</numerusform>
            <numerusform>%Ln URL без cookie уходят в циклический редирект.</numerusform>
            <numerusform>%Ln URL без cookie уходят в циклический редирект.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engine crawlers generally do not keep cookies, so they can get stuck in the loop and never index the page.</source>
        <translation>Поисковые роботы, как правило, не сохраняют cookie, поэтому могут застрять в цикле и не проиндексировать страницу.</translation>
    </message>
    <message>
        <source>Serve the page with status 200 to visitors who have no cookies. Set session, language or consent cookies in that same response, without a redirect.</source>
        <translation>Отдавайте страницу с кодом 200 и посетителям без cookie. Cookie сессии, языка или согласия устанавливайте в том же ответе, без редиректа.</translation>
    </message>
    <message>
        <source>Page only partly analysed</source>
        <translation>Страница проанализирована частично</translation>
    </message>
    <message>
        <source>Robots.txt is unreachable</source>
        <translation>Файл robots.txt недоступен</translation>
    </message>
    <message>
        <source>The file %1 could not be loaded.</source>
        <translation>Не удалось загрузить файл %1.</translation>
    </message>
    <message>
        <source>When robots.txt returns a server error or does not respond, Google pauses crawling of the whole host, then falls back on the last copy it has. New and changed pages may not be picked up in the meantime.</source>
        <translation>Если robots.txt возвращает ошибку сервера или не отвечает, Google приостанавливает обход всего хоста, а затем использует последнюю сохранённую копию. Новые и изменённые страницы в это время могут остаться незамеченными.</translation>
    </message>
    <message>
        <source>Make /robots.txt return 200 with your rules, or 404 if you have none. Check the server’s error log, and any redirect, firewall or CDN rule that applies to the file.</source>
        <translation>Настройте сервер так, чтобы /robots.txt возвращал код 200 с вашими правилами или 404, если правил нет. Проверьте журнал ошибок сервера, а также редиректы и правила файрвола или CDN, которые затрагивают этот файл.</translation>
    </message>
    <message>
        <source>Errors in robots.txt</source>
        <translation>Ошибки в robots.txt</translation>
    </message>
    <message>
        <source>The file %1 has an error in line %2.</source>
        <translation>В файле %1 есть ошибка в строке %2.</translation>
    </message>
    <message>
        <source>Crawlers skip or misread faulty lines, so they may crawl URLs that you meant to block, or stay away from pages that you want indexed.</source>
        <translation>Роботы пропускают ошибочные строки или понимают их неверно. Поэтому они могут обходить URL, которые вы хотели закрыть, или пропускать страницы, нужные в индексе.</translation>
    </message>
    <message>
        <source>Home page is nofollow</source>
        <translation>Nofollow на главной странице</translation>
    </message>
    <message>
        <source>The home page tells crawlers not to follow its links to other pages.</source>
        <translation>Главная страница запрещает роботам переходить по ссылкам на другие страницы.</translation>
    </message>
    <message>
        <source>Search engines generally do not follow these links either, so they have to find the other pages through sitemaps or other sites. Those pages also get no link value from the home page.</source>
        <translation>Поисковые системы, как правило, тоже не переходят по этим ссылкам, и остальные страницы им приходится искать через файлы Sitemap или другие сайты. Ссылочный вес с главной на эти страницы также не передаётся.</translation>
    </message>
    <message>
        <source>JavaScript or CSS blocked by robots.txt</source>
        <translation>JavaScript или CSS запрещён в robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load %1, which line %2 of robots.txt blocks for Googlebot.</source>
        <translation>
            <numerusform>%Ln страница загружает файл %1, запрещённый для Googlebot в строке %2 файла robots.txt.</numerusform>
            <numerusform>%Ln страницы загружают файл %1, запрещённый для Googlebot в строке %2 файла robots.txt.</numerusform>
            <numerusform>%Ln страниц загружают файл %1, запрещённый для Googlebot в строке %2 файла robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google renders the page without this file, so it may miss content or see a broken layout. Blocking a script that only does tracking is harmless.</source>
        <translation>Google отрисует страницу без этого файла и может не увидеть часть контента или получить сломанную вёрстку. Запрет скрипта, нужного только для аналитики, не вредит.</translation>
    </message>
    <message>
        <source>If the file affects what the page shows, narrow the Disallow rule in robots.txt or add a more specific rule to the same group, such as Allow: /assets/js/.</source>
        <translation>Если файл влияет на отображение страницы, сузьте правило Disallow в robots.txt или добавьте в ту же группу более точное правило, например Allow: /assets/js/.</translation>
    </message>
    <message>
        <source>%1, blocked by line %2</source>
        <translation>%1, запрет в строке %2</translation>
    </message>
    <message>
        <source>Noindex page blocked by robots.txt</source>
        <translation>Страница с noindex запрещена в robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs have a noindex that Google or Bing cannot see, because robots.txt blocks crawling.</source>
        <translation>
            <numerusform>У %Ln URL есть директива noindex, которую Google или Bing не видит из-за запрета в robots.txt.</numerusform>
            <numerusform>У %Ln URL есть директива noindex, которую Google или Bing не видит из-за запрета в robots.txt.</numerusform>
            <numerusform>У %Ln URL есть директива noindex, которую Google или Bing не видит из-за запрета в robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A search engine has to fetch a page to see its noindex. While the page is blocked, its URL can still appear in results if something links to it.</source>
        <translation>Чтобы увидеть noindex, поисковая система должна загрузить страницу. Пока обход запрещён, URL может появляться в результатах поиска, если на него есть ссылки.</translation>
    </message>
    <message>
        <source>To keep the page out of results, allow it in robots.txt and keep the noindex. If the page should be indexed, remove both the block and the noindex.</source>
        <translation>Чтобы страницы не было в поиске, разрешите её обход в robots.txt и оставьте noindex. Если она должна индексироваться, уберите и запрет, и noindex.</translation>
    </message>
    <message>
        <source>Conflicting robots directives</source>
        <translation>Противоречивые директивы для роботов</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs have robots directives that contradict each other, such as index and noindex.</source>
        <translation>
            <numerusform>У %Ln URL есть противоречащие друг другу директивы, например index и noindex.</numerusform>
            <numerusform>У %Ln URL есть противоречащие друг другу директивы, например index и noindex.</numerusform>
            <numerusform>У %Ln URL есть противоречащие друг другу директивы, например index и noindex.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google obeys the stricter directive, while Yandex may obey the more permissive one. A page can therefore vanish from one search engine and stay in another.</source>
        <translation>Google выполняет более строгую директиву, а Яндекс может выполнить разрешающую. В итоге страница может пропасть из одной поисковой системы и остаться в другой.</translation>
    </message>
    <message>
        <source>Decide which directive you mean and remove the other. Check both the robots meta tags and the X-Robots-Tag header, since the extra one often comes from a second plugin or the server configuration.</source>
        <translation>Решите, какая директива нужна, и удалите вторую. Проверьте и метатеги robots, и заголовок X-Robots-Tag: лишнюю директиву часто добавляет второй плагин или конфигурация сервера.</translation>
    </message>
    <message>
        <source>%1 conflicts with %2</source>
        <translation>%1 противоречит %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs use the unknown robots directive “%1”.</source>
        <translation>
            <numerusform>У %Ln URL указана неизвестная директива «%1».</numerusform>
            <numerusform>У %Ln URL указана неизвестная директива «%1».</numerusform>
            <numerusform>У %Ln URL указана неизвестная директива «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore directives that they do not know. That is harmless, unless it is a typo of one that you rely on, such as “no-index” for noindex.</source>
        <translation>Поисковые системы игнорируют незнакомые директивы. Это безвредно, если только это не опечатка в нужной вам директиве, например «no-index» вместо noindex.</translation>
    </message>
    <message>
        <source>If it is a typo and you still want the rule, correct it in the robots meta tag or X-Robots-Tag header. Otherwise, remove it, or keep it if it is meant for another crawler.</source>
        <translation>Если это опечатка и правило по-прежнему нужно, исправьте его в метатеге robots или заголовке X-Robots-Tag. Иначе удалите директиву либо оставьте, если она предназначена другому роботу.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a robots meta tag outside the &lt;head&gt;.</source>
        <translation>
            <numerusform>На %Ln странице метатег robots находится вне раздела &lt;head&gt;.</numerusform>
            <numerusform>На %Ln страницах метатег robots находится вне раздела &lt;head&gt;.</numerusform>
            <numerusform>На %Ln страницах метатег robots находится вне раздела &lt;head&gt;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google obeys the tag in the body too, but other search engines may ignore it.</source>
        <translation>Google учитывает этот тег и в теле страницы, но другие поисковые системы могут его проигнорировать.</translation>
    </message>
    <message>
        <source>Check that the directive is intended, then move the tag into the &lt;head&gt;. If it is already there in the source, look above it for an element such as &lt;div&gt; or &lt;img&gt; that ends the head early.</source>
        <translation>Убедитесь, что директива нужна, и перенесите тег в &lt;head&gt;. Если в исходном коде он уже там, поищите выше элемент вроде &lt;div&gt; или &lt;img&gt;, который закрывает раздел раньше времени.</translation>
    </message>
    <message>
        <source>Expired unavailable_after date</source>
        <translation>Истёк срок unavailable_after</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have an unavailable_after date that has passed.</source>
        <translation>
            <numerusform>На %Ln странице в директиве unavailable_after указана уже прошедшая дата.</numerusform>
            <numerusform>На %Ln страницах в директиве unavailable_after указана уже прошедшая дата.</numerusform>
            <numerusform>На %Ln страницах в директиве unavailable_after указана уже прошедшая дата.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google stops showing a page in search results after this date. That is fine for an offer or event that has ended.</source>
        <translation>После этой даты Google перестаёт показывать страницу в результатах поиска. Для завершившейся акции или мероприятия это нормально.</translation>
    </message>
    <message>
        <source>If the page should still appear in search, remove unavailable_after from its robots meta tag or X-Robots-Tag header, or set a later date. Otherwise, no change is needed.</source>
        <translation>Если страница должна оставаться в поиске, уберите unavailable_after из метатега robots или заголовка X-Robots-Tag либо укажите более позднюю дату. Иначе ничего менять не нужно.</translation>
    </message>
    <message>
        <source>Noindex page</source>
        <translation>Страница с директивой noindex</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are marked noindex.</source>
        <translation>
            <numerusform>%Ln URL закрыт от индексирования директивой noindex.</numerusform>
            <numerusform>%Ln URL закрыты от индексирования директивой noindex.</numerusform>
            <numerusform>%Ln URL закрыты от индексирования директивой noindex.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search engines that the directive applies to keep these URLs out of their results. That is right for carts, logins and internal search, but costs any other page its search traffic.</source>
        <translation>Поисковые системы, к которым относится директива, не показывают эти URL в результатах. Для корзины, страницы входа и поиска по сайту это правильно, но другие страницы теряют поисковый трафик.</translation>
    </message>
    <message>
        <source>%1 (user agent: %2)</source>
        <translation>%1 (робот: %2)</translation>
    </message>
    <message>
        <source>Nofollow page</source>
        <translation>Страница с директивой nofollow</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a nofollow directive that covers every link on the page.</source>
        <translation>
            <numerusform>На %Ln странице указана директива nofollow, действующая на все ссылки страницы.</numerusform>
            <numerusform>На %Ln страницах указана директива nofollow, действующая на все ссылки страницы.</numerusform>
            <numerusform>На %Ln страницах указана директива nofollow, действующая на все ссылки страницы.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines generally do not follow these links or pass link value through them, internal links included. Pages that are linked only from here may not be discovered.</source>
        <translation>Поисковые системы, как правило, не переходят по этим ссылкам, включая внутренние, и не передают по ним вес. Страницы, на которые ссылаются только отсюда, могут остаться ненайденными.</translation>
    </message>
    <message>
        <source>Unless this is intended, remove nofollow from the robots meta tag or X-Robots-Tag header; if it says none, write noindex instead to keep the page out of results. Mark individual untrusted links with rel=&quot;nofollow&quot; or rel=&quot;ugc&quot;.</source>
        <translation>Если это не задумано, уберите nofollow из метатега robots или заголовка X-Robots-Tag; значение none замените на noindex, если страница не нужна в поиске. Отдельные ненадёжные ссылки помечайте атрибутом rel=&quot;nofollow&quot; или rel=&quot;ugc&quot;.</translation>
    </message>
    <message>
        <source>Snippet blocked by nosnippet</source>
        <translation>Сниппет запрещён директивой nosnippet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a nosnippet directive.</source>
        <translation>
            <numerusform>На %Ln странице указана директива nosnippet.</numerusform>
            <numerusform>На %Ln страницах указана директива nosnippet.</numerusform>
            <numerusform>На %Ln страницах указана директива nosnippet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The page can still rank, but its result shows no description, which usually means fewer clicks. Google also does not use its text as direct input for AI Overviews.</source>
        <translation>Страница может ранжироваться, но показывается без описания, что обычно снижает число кликов. Google также не использует её текст напрямую в обзорах от ИИ.</translation>
    </message>
    <message>
        <source>Unless this is intended, remove nosnippet from the robots meta tag or X-Robots-Tag header. To keep just one passage out of Google’s snippets, wrap it in &lt;span data-nosnippet&gt;.</source>
        <translation>Если это не задумано, уберите nosnippet из метатега robots или заголовка X-Robots-Tag. Чтобы исключить из сниппетов Google только часть текста, оберните её в &lt;span data-nosnippet&gt;.</translation>
    </message>
    <message>
        <source>Page blocked by robots.txt</source>
        <translation>Страница запрещена в robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are blocked by robots.txt.</source>
        <translation>
            <numerusform>Файл robots.txt запрещает обход %Ln URL.</numerusform>
            <numerusform>Файл robots.txt запрещает обход %Ln URL.</numerusform>
            <numerusform>Файл robots.txt запрещает обход %Ln URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot read a blocked page, though they may still list its URL without a description. Blocking is normal for carts, internal search and filters.</source>
        <translation>Поисковые системы не могут прочитать такую страницу, но могут показать её URL без описания. Для корзины, поиска по сайту и фильтров запрет обычен.</translation>
    </message>
    <message>
        <source>If a page should appear in search, remove or narrow the Disallow rule that matches it. To keep a page out of results for certain, allow crawling and add &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt;. Leave intended blocks as they are.</source>
        <translation>Если страница нужна в поиске, удалите или сузьте соответствующее правило Disallow. Чтобы надёжно исключить её из результатов, разрешите обход и добавьте &lt;meta name=&quot;robots&quot; content=&quot;noindex&quot;&gt;. Намеренные запреты оставьте как есть.</translation>
    </message>
    <message>
        <source>Indexability differs between search engines</source>
        <translation>Индексируемость различается в поисковых системах</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are treated differently by Google, Bing, Yandex and Seznam.</source>
        <translation>
            <numerusform>Google, Bing, Яндекс и Seznam по-разному обрабатывают %Ln URL.</numerusform>
            <numerusform>Google, Bing, Яндекс и Seznam по-разному обрабатывают %Ln URL.</numerusform>
            <numerusform>Google, Bing, Яндекс и Seznam по-разному обрабатывают %Ln URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>A page may appear in one search engine and be missing from another. The usual cause is a rule aimed at one crawler, or one that not all of them support.</source>
        <translation>Страница может быть в одной поисковой системе и отсутствовать в другой. Обычная причина — правило для отдельного робота или правило, которое поддерживают не все.</translation>
    </message>
    <message>
        <source>Mixed content blocked by browsers</source>
        <translation>Смешанный контент, блокируемый браузерами</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages load %1 over HTTP.</source>
        <translation>
            <numerusform>%Ln HTTPS-страница загружает %1 по HTTP.</numerusform>
            <numerusform>%Ln HTTPS-страницы загружают %1 по HTTP.</numerusform>
            <numerusform>%Ln HTTPS-страниц загружают %1 по HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers block scripts, style sheets, fonts, frames and responsive images that an HTTPS page loads over HTTP. The page may lose its layout, content or features.</source>
        <translation>Браузеры блокируют скрипты, стили, шрифты, фреймы и адаптивные изображения, которые HTTPS-страница загружает по HTTP. У страницы может сломаться вёрстка, пропасть контент или функции.</translation>
    </message>
    <message>
        <source>Change the URL to https:// in the template or content that loads it, such as &lt;script src=&quot;https://example.com/app.js&quot;&gt;. If its server has no HTTPS, host the file yourself or replace it.</source>
        <translation>Замените URL на https:// в шаблоне или контенте, например &lt;script src=&quot;https://example.com/app.js&quot;&gt;. Если тот сервер не поддерживает HTTPS, разместите файл у себя или замените его.</translation>
    </message>
    <message>
        <source>Mixed content in images or media</source>
        <translation>Смешанный контент: изображения и медиа</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages load the image or media file %1 over HTTP.</source>
        <translation>
            <numerusform>%Ln HTTPS-страница загружает изображение или медиафайл %1 по HTTP.</numerusform>
            <numerusform>%Ln HTTPS-страницы загружают изображение или медиафайл %1 по HTTP.</numerusform>
            <numerusform>%Ln HTTPS-страниц загружают изображение или медиафайл %1 по HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers try HTTPS instead, and show nothing if the file is not available there.</source>
        <translation>Браузеры пробуют загрузить файл по HTTPS, а если он там недоступен, ничего не показывают.</translation>
    </message>
    <message>
        <source>Check that the file opens over HTTPS, then change its URL to https:// on the pages that use it. After a move to HTTPS, old URLs often remain in the content stored in the CMS.</source>
        <translation>Убедитесь, что файл открывается по HTTPS, и замените его URL на https:// на страницах, где он используется. После переезда на HTTPS старые URL часто остаются в материалах, сохранённых в CMS.</translation>
    </message>
    <message>
        <source>Password field on HTTP page</source>
        <translation>Поле пароля на HTTP-странице</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages ask for a password over unencrypted HTTP.</source>
        <translation>
            <numerusform>%Ln страница запрашивает пароль по незашифрованному протоколу HTTP.</numerusform>
            <numerusform>%Ln страницы запрашивают пароль по незашифрованному протоколу HTTP.</numerusform>
            <numerusform>%Ln страниц запрашивают пароль по незашифрованному протоколу HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Anyone on the network path can read the password or alter the form. Browsers warn visitors that the page is not secure.</source>
        <translation>Любой, через кого проходит трафик, может прочитать пароль или подменить форму. Браузеры предупреждают посетителей, что страница не защищена.</translation>
    </message>
    <message>
        <source>Serve both the page and the form’s target over HTTPS, and redirect the page’s HTTP URL to HTTPS with 301.</source>
        <translation>Переведите на HTTPS и страницу, и обработчик формы, а с HTTP-версии страницы настройте редирект 301 на HTTPS.</translation>
    </message>
    <message>
        <source>Form submits over HTTP</source>
        <translation>Форма отправляется по HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages have a form that submits to %1 over HTTP.</source>
        <translation>
            <numerusform>На %Ln HTTPS-странице есть форма, которая отправляется по HTTP на %1.</numerusform>
            <numerusform>На %Ln HTTPS-страницах есть форма, которая отправляется по HTTP на %1.</numerusform>
            <numerusform>На %Ln HTTPS-страницах есть форма, которая отправляется по HTTP на %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data is sent unencrypted, even if that URL then redirects to HTTPS. Browsers warn visitors before sending it, which puts many off.</source>
        <translation>Данные передаются без шифрования, даже если этот URL затем перенаправляет на HTTPS. Перед отправкой браузеры показывают предупреждение, которое отпугивает многих посетителей.</translation>
    </message>
    <message>
        <source>Point the form to an HTTPS URL: &lt;form action=&quot;https://example.com/contact/&quot;&gt;. If the form comes from another service, get its current embed code.</source>
        <translation>Укажите в форме URL с HTTPS: &lt;form action=&quot;https://example.com/contact/&quot;&gt;. Если форма взята из стороннего сервиса, получите актуальный код для вставки.</translation>
    </message>
    <message>
        <source>Page not served over HTTPS</source>
        <translation>Страница не использует HTTPS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are served over unencrypted HTTP.</source>
        <translation>
            <numerusform>%Ln индексируемая страница отдаётся по незашифрованному протоколу HTTP.</numerusform>
            <numerusform>%Ln индексируемые страницы отдаются по незашифрованному протоколу HTTP.</numerusform>
            <numerusform>%Ln индексируемых страниц отдаются по незашифрованному протоколу HTTP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers label these pages “Not secure” and may warn visitors before opening them. Google prefers the HTTPS version of a page, though the effect on rankings is small.</source>
        <translation>Браузеры помечают такие страницы как незащищённые и могут предупреждать посетителей перед открытием. Google предпочитает HTTPS-версию страницы, хотя влияние на позиции невелико.</translation>
    </message>
    <message>
        <source>Install a TLS certificate and redirect each HTTP URL to the same URL on HTTPS with 301. Then update internal links, canonicals and sitemaps to the HTTPS URLs.</source>
        <translation>Установите TLS-сертификат и настройте редирект 301 с каждого URL на HTTP на тот же URL на HTTPS. Затем обновите внутренние ссылки, канонические URL и файлы Sitemap.</translation>
    </message>
    <message>
        <source>Local site without HTTPS</source>
        <translation>Локальный сайт без HTTPS</translation>
    </message>
    <message>
        <source>This local site is served over HTTP, so the HTTPS checks did not run.</source>
        <translation>Этот локальный сайт работает по HTTP, поэтому проверки HTTPS не выполнялись.</translation>
    </message>
    <message>
        <source>That is fine for development. However, this crawl cannot reveal mixed content, insecure cookies or a missing HSTS header.</source>
        <translation>Для разработки это нормально. Но такой обход не выявит смешанный контент, незащищённые cookie и отсутствие заголовка HSTS.</translation>
    </message>
    <message>
        <source>Internal link to HTTP URL</source>
        <translation>Внутренняя ссылка на HTTP</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages link to the HTTP URL %1.</source>
        <translation>
            <numerusform>%Ln HTTPS-страница ссылается на незащищённый URL %1.</numerusform>
            <numerusform>%Ln HTTPS-страницы ссылаются на незащищённый URL %1.</numerusform>
            <numerusform>%Ln HTTPS-страниц ссылаются на незащищённый URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>At best, the link costs an extra redirect. At worst, it takes visitors and search engines to an unencrypted duplicate of the page.</source>
        <translation>В лучшем случае ссылка вызывает лишний редирект. В худшем — ведёт посетителей и поисковые системы на незашифрованный дубль страницы.</translation>
    </message>
    <message>
        <source>Change the link to https:// on the pages that contain it, or use a path such as &lt;a href=&quot;/page/&quot;&gt;. If many links are affected, check the site URL setting in the CMS.</source>
        <translation>Замените ссылку на https:// на страницах, где она стоит, или используйте путь вида &lt;a href=&quot;/page/&quot;&gt;. Если таких ссылок много, проверьте URL сайта в настройках CMS.</translation>
    </message>
    <message>
        <source>Missing HSTS header</source>
        <translation>Нет заголовка HSTS</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages have no Strict-Transport-Security header in effect.</source>
        <translation>
            <numerusform>У %Ln HTTPS-страницы нет действующего заголовка Strict-Transport-Security.</numerusform>
            <numerusform>У %Ln HTTPS-страниц нет действующего заголовка Strict-Transport-Security.</numerusform>
            <numerusform>У %Ln HTTPS-страниц нет действующего заголовка Strict-Transport-Security.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without HSTS, a browser may still send a request over HTTP, where it can be intercepted before the redirect to HTTPS. This does not affect rankings.</source>
        <translation>Без HSTS браузер может отправить запрос по HTTP, и его можно перехватить до редиректа на HTTPS. На позиции это не влияет.</translation>
    </message>
    <message>
        <source>Once the whole site works over HTTPS, send Strict-Transport-Security: max-age=300, and raise the value to 31536000 when all is well. Add includeSubDomains only if every subdomain supports HTTPS.</source>
        <translation>Когда весь сайт заработает по HTTPS, отправляйте Strict-Transport-Security: max-age=300, а после проверки увеличьте значение до 31536000. Добавляйте includeSubDomains, только если HTTPS поддерживают все поддомены.</translation>
    </message>
    <message>
        <source>Missing Content-Security-Policy header</source>
        <translation>Нет заголовка Content-Security-Policy</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no Content-Security-Policy header.</source>
        <translation>
            <numerusform>У %Ln страницы нет заголовка Content-Security-Policy.</numerusform>
            <numerusform>У %Ln страниц нет заголовка Content-Security-Policy.</numerusform>
            <numerusform>У %Ln страниц нет заголовка Content-Security-Policy.</numerusform>
        </translation>
    </message>
    <message>
        <source>A policy restricts which scripts may run, which limits the damage from cross-site scripting (XSS). It does not affect rankings.</source>
        <translation>Политика определяет, какие скрипты могут выполняться, и тем самым снижает ущерб от межсайтового скриптинга (XSS). На позиции она не влияет.</translation>
    </message>
    <message>
        <source>Start with Content-Security-Policy-Report-Only: default-src &apos;self&apos;, which blocks nothing, and use the warnings in the browser console to add the sources that the site needs. When no violations remain, send the policy as Content-Security-Policy.</source>
        <translation>Начните с заголовка Content-Security-Policy-Report-Only: default-src &apos;self&apos;, который ничего не блокирует, и добавьте нужные источники по сообщениям в консоли браузера. Когда нарушений не останется, отправляйте политику как Content-Security-Policy.</translation>
    </message>
    <message>
        <source>Missing X-Content-Type-Options header</source>
        <translation>Нет заголовка X-Content-Type-Options</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no X-Content-Type-Options header.</source>
        <translation>
            <numerusform>У %Ln страницы нет заголовка X-Content-Type-Options.</numerusform>
            <numerusform>У %Ln страниц нет заголовка X-Content-Type-Options.</numerusform>
            <numerusform>У %Ln страниц нет заголовка X-Content-Type-Options.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without it, browsers may guess a file’s type and, for example, run an uploaded file as a script. This does not affect rankings.</source>
        <translation>Без него браузеры могут угадывать тип файла и, например, выполнить загруженный пользователем файл как скрипт. На позиции это не влияет.</translation>
    </message>
    <message>
        <source>Check that scripts and style sheets have the right Content-Type, then send X-Content-Type-Options: nosniff with every response. In nginx, use add_header X-Content-Type-Options nosniff always;</source>
        <translation>Убедитесь, что у скриптов и стилей правильный Content-Type, и отправляйте X-Content-Type-Options: nosniff в каждом ответе. В nginx используйте add_header X-Content-Type-Options nosniff always;</translation>
    </message>
    <message>
        <source>Missing clickjacking protection</source>
        <translation>Нет защиты от кликджекинга</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages can be embedded in a frame by any other site.</source>
        <translation>
            <numerusform>Любой сторонний сайт может встроить во фрейм %Ln страницу.</numerusform>
            <numerusform>Любой сторонний сайт может встроить во фрейм %Ln страницы.</numerusform>
            <numerusform>Любой сторонний сайт может встроить во фрейм %Ln страниц.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another site can overlay the page and trick visitors into clicking its buttons (clickjacking). This matters mostly where visitors sign in or pay, and does not affect rankings.</source>
        <translation>Чужой сайт может перекрыть страницу своим слоем и обманом заставить посетителей нажимать её кнопки (кликджекинг). Это важно прежде всего там, где входят в аккаунт или платят; на позиции это не влияет.</translation>
    </message>
    <message>
        <source>Send X-Frame-Options: SAMEORIGIN, or add frame-ancestors &apos;self&apos; to the Content-Security-Policy header. If other sites need to embed the page, list them in frame-ancestors.</source>
        <translation>Отправляйте X-Frame-Options: SAMEORIGIN или добавьте frame-ancestors &apos;self&apos; в заголовок Content-Security-Policy. Если страницу должны встраивать другие сайты или сервисы, например Вебвизор, перечислите их в frame-ancestors.</translation>
    </message>
    <message>
        <source>Server version disclosed</source>
        <translation>Сервер раскрывает свою версию</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages reveal the software version “%1” in a response header.</source>
        <translation>
            <numerusform>%Ln страница раскрывает в заголовке ответа версию ПО «%1».</numerusform>
            <numerusform>%Ln страницы раскрывают в заголовке ответа версию ПО «%1».</numerusform>
            <numerusform>%Ln страниц раскрывают в заголовке ответа версию ПО «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>A version number makes it easier for attackers to look up known vulnerabilities. It does not affect rankings, and hiding it is no substitute for updates.</source>
        <translation>Номер версии помогает злоумышленникам искать известные уязвимости. На позиции он не влияет, а его скрытие не заменяет обновлений.</translation>
    </message>
    <message>
        <source>Keep the software up to date and hide its version: server_tokens off in nginx, ServerTokens Prod in Apache, or expose_php = Off in php.ini.</source>
        <translation>Обновляйте ПО и скройте его версию: server_tokens off в nginx, ServerTokens Prod в Apache или expose_php = Off в php.ini.</translation>
    </message>
    <message>
        <source>Cookie without Secure attribute</source>
        <translation>Cookie без атрибута Secure</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTTPS pages set the cookie “%1” without the Secure attribute.</source>
        <translation>
            <numerusform>%Ln HTTPS-страница устанавливает cookie «%1» без атрибута Secure.</numerusform>
            <numerusform>%Ln HTTPS-страницы устанавливают cookie «%1» без атрибута Secure.</numerusform>
            <numerusform>%Ln HTTPS-страниц устанавливают cookie «%1» без атрибута Secure.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers also send this cookie with HTTP requests, where it can be intercepted. That matters most for session cookies, and does not affect rankings.</source>
        <translation>Браузеры отправляют этот файл cookie и в запросах по HTTP, где его можно перехватить. Опаснее всего это для сессионных cookie; на позиции это не влияет.</translation>
    </message>
    <message>
        <source>Add the attribute where the cookie is set: Set-Cookie: name=value; Secure. For PHP sessions, set session.cookie_secure = 1 in php.ini.</source>
        <translation>Добавьте атрибут там, где устанавливается cookie: Set-Cookie: name=value; Secure. Для сессий PHP задайте session.cookie_secure = 1 в php.ini.</translation>
    </message>
    <message>
        <source>Expired SSL certificate</source>
        <translation>Истёк срок действия SSL-сертификата</translation>
    </message>
    <message>
        <source>The site’s SSL certificate expired on %2.</source>
        <translation>Срок действия SSL-сертификата сайта истёк %2.</translation>
    </message>
    <message>
        <source>Browsers show a full-page security warning instead of the site, and most visitors leave. If it lasts, search engines may stop showing the HTTPS URLs.</source>
        <translation>Браузеры показывают вместо сайта предупреждение об опасности, и большинство посетителей уходит. Если проблема затянется, поисковые системы могут перестать показывать URL с HTTPS.</translation>
    </message>
    <message>
        <source>Renew the certificate, install it and reload the web server or CDN. Then set up automatic renewal, or find out why it failed.</source>
        <translation>Перевыпустите сертификат, установите его и перезагрузите конфигурацию сервера или CDN. Затем настройте автопродление или выясните, почему оно не сработало.</translation>
    </message>
    <message>
        <source>Expired on %2</source>
        <translation>Истёк %2</translation>
    </message>
    <message>
        <source>SSL certificate expires soon</source>
        <translation>Срок действия SSL-сертификата скоро истечёт</translation>
    </message>
    <message>
        <source>The site’s SSL certificate expires on %2.</source>
        <translation>Срок действия SSL-сертификата сайта истекает %2.</translation>
    </message>
    <message>
        <source>Once it expires, browsers will show a security warning instead of the site. Unless the certificate is short-lived by design, automatic renewal should have replaced it by now.</source>
        <translation>После этого браузеры будут показывать вместо сайта предупреждение об опасности. Если сертификат не выпущен намеренно на короткий срок, автопродление уже должно было его заменить.</translation>
    </message>
    <message>
        <source>Renew the certificate and check the renewal job, for example with certbot renew --dry-run. If it has already been renewed, reload the web server so that it serves the new one.</source>
        <translation>Перевыпустите сертификат и проверьте автопродление, например командой certbot renew --dry-run. Если он уже перевыпущен, перезагрузите конфигурацию сервера, чтобы тот отдавал новый.</translation>
    </message>
    <message>
        <source>Expires on %2</source>
        <translation>Действует до %2</translation>
    </message>
    <message>
        <source>Home page not indexable</source>
        <translation>Главная страница недоступна для индексирования</translation>
    </message>
    <message>
        <source>The home page cannot be indexed by %2.</source>
        <translation>Главную страницу не могут проиндексировать следующие поисковые системы: %2.</translation>
    </message>
    <message>
        <source>The home page is what people find when they search for your name, and where crawling usually starts. If the same rule covers the other pages, the whole site drops out of those search results.</source>
        <translation>Главную страницу находят по названию бренда, и с неё обычно начинается обход. Если то же правило действует и на остальных страницах, из выдачи этих систем пропадёт весь сайт.</translation>
    </message>
    <message>
        <source>Not indexable for %2</source>
        <translation>Не индексируется: %2</translation>
    </message>
    <message>
        <source>Duplicate site version</source>
        <translation>Зеркало сайта без редиректа</translation>
    </message>
    <message>
        <source>The site is also served at %1, with no redirect or canonical to the main version.</source>
        <translation>Сайт открывается также по адресу %1, без редиректа и без canonical на основную версию.</translation>
    </message>
    <message>
        <source>Search engines have to choose between the versions, such as www and non-www or HTTP and HTTPS. They may index the wrong one, and backlinks may be split between them.</source>
        <translation>Поисковым системам приходится выбирать между версиями, например с www и без www или HTTP и HTTPS. В индекс может попасть не та, а внешние ссылки могут распределиться между ними.</translation>
    </message>
    <message>
        <source>Redirect every URL of that version to the same path on the main one with a 301. In nginx, put this in the server block of the duplicate only: return 301 https://example.com$request_uri;</source>
        <translation>Настройте редирект 301 с каждого URL зеркала на тот же путь основной версии. В nginx добавьте только в блок server зеркала: return 301 https://example.com$request_uri;</translation>
    </message>
    <message>
        <source>Invalid certificate on alternate hostname</source>
        <translation>Недействительный SSL-сертификат у зеркала</translation>
    </message>
    <message>
        <source>The SSL certificate at %1, another version of the site’s URL, is not valid.</source>
        <translation>SSL-сертификат зеркала %1 недействителен.</translation>
    </message>
    <message>
        <source>Anyone who types that URL or follows a link to it gets a security warning before any redirect can take effect. The main version of the site is not affected.</source>
        <translation>Тот, кто введёт этот URL или перейдёт на него по ссылке, увидит предупреждение об опасности раньше, чем сработает редирект. Основную версию сайта это не затрагивает.</translation>
    </message>
    <message>
        <source>Install a valid certificate that covers this hostname too, such as one for both example.com and www.example.com. Then redirect it to the main version with a 301.</source>
        <translation>Установите действительный сертификат, который покрывает и это имя, например общий для example.com и www.example.com. Затем настройте с зеркала редирект 301 на основную версию.</translation>
    </message>
    <message>
        <source>Soft 404 for nonexistent URLs</source>
        <translation>Soft 404 на несуществующих URL</translation>
    </message>
    <message>
        <source>A made-up URL, %1, returns a page or redirects instead of returning 404.</source>
        <translation>Заведомо несуществующий URL %1 вместо кода 404 возвращает страницу или редирект.</translation>
    </message>
    <message>
        <source>When a missing page looks like a working one (a soft 404), search engines keep crawling it and may index it. Broken links also go unnoticed, because they return no error.</source>
        <translation>Когда несуществующая страница выглядит как рабочая (ложная ошибка 404), поисковые системы продолжают её обходить и могут проиндексировать. Битые ссылки остаются незамеченными, потому что не возвращают ошибку.</translation>
    </message>
    <message>
        <source>Make the server or CMS return status 404 for URLs that do not exist, without redirecting them to the home page. You can keep a helpful error page; in Apache, give it a local path: ErrorDocument 404 /404.html</source>
        <translation>Настройте сервер или CMS так, чтобы несуществующие URL возвращали код 404 без редиректа на главную. Собственную страницу ошибки можно оставить; в Apache укажите для неё локальный путь: ErrorDocument 404 /404.html</translation>
    </message>
    <message>
        <source>Temporary redirect to main domain</source>
        <translation>Временный редирект на основной домен</translation>
    </message>
    <message>
        <source>%1 leads to the main version of the site through a temporary redirect.</source>
        <translation>%1 ведёт на основную версию сайта через временный редирект.</translation>
    </message>
    <message>
        <source>A temporary redirect is a weaker signal of which URL to index, so search engines may keep showing the redirecting one for a while. Visitors notice no difference.</source>
        <translation>Временный редирект слабее указывает, какой URL индексировать, поэтому поисковые системы могут ещё какое-то время показывать исходный. Посетители разницы не заметят.</translation>
    </message>
    <message>
        <source>Change the redirect to a 301 or 308 in the server, CDN or domain forwarding settings. In an Apache RewriteRule, write R=301, since a bare R sends a 302.</source>
        <translation>Замените код на 301 или 308 в настройках сервера, CDN или переадресации домена. В правиле RewriteRule в Apache пишите R=301: просто R отдаёт 302.</translation>
    </message>
    <message>
        <source>Duplicate home page URL</source>
        <translation>Дубль главной страницы</translation>
    </message>
    <message>
        <source>The home page is also served at %1, with no redirect or canonical to its main URL.</source>
        <translation>Главная страница открывается также по адресу %1, без редиректа и без canonical на основной URL.</translation>
    </message>
    <message>
        <source>If anything links to that URL, search engines find two copies of the home page and choose one themselves. If nothing does, it is harmless.</source>
        <translation>Если на этот URL есть ссылки, поисковые системы найдут две копии главной и выберут одну сами. Если ссылок нет, вреда нет.</translation>
    </message>
    <message>
        <source>Add a canonical with the main URL to the home page: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/&quot;&gt;. Use the same URL in internal links.</source>
        <translation>Укажите на главной странице её основной URL как канонический: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/&quot;&gt;. Используйте тот же URL во внутренних ссылках.</translation>
    </message>
    <message>
        <source>HEAD response differs from GET</source>
        <translation>Разные ответы на HEAD и GET</translation>
    </message>
    <message>
        <source>A HEAD request for the home page returns %2, which differs from the response to GET.</source>
        <translation>Запрос HEAD к главной странице возвращает %2, в отличие от запроса GET.</translation>
    </message>
    <message>
        <source>Link checkers and uptime monitors often use HEAD and may report the site as broken. Search engines fetch pages with GET, so rankings are not affected.</source>
        <translation>Сервисы проверки ссылок и мониторинга часто используют HEAD и могут счесть сайт неработающим. Поисковые системы загружают страницы методом GET, поэтому на позиции это не влияет.</translation>
    </message>
    <message>
        <source>Allow HEAD in the application, firewall and CDN, and return the same status and Content-Type as for GET. Test it with curl -I https://example.com/</source>
        <translation>Разрешите HEAD в приложении, файрволе и CDN и возвращайте тот же код ответа и Content-Type, что и для GET. Проверить можно командой curl -I https://example.com/</translation>
    </message>
    <message>
        <source>HEAD returns %2</source>
        <translation>HEAD возвращает %2</translation>
    </message>
    <message>
        <source>No 304 Not Modified support</source>
        <translation>Нет поддержки 304 Not Modified</translation>
    </message>
    <message>
        <source>The home page sends neither ETag nor Last-Modified, or does not return 304 to a conditional request.</source>
        <translation>Главная страница не отдаёт ни ETag, ни Last-Modified либо не возвращает 304 на условный запрос.</translation>
    </message>
    <message>
        <source>Search engines and browsers have to download unchanged pages in full. This does not affect rankings, and matters for crawl budget only on large sites.</source>
        <translation>Поисковым системам и браузерам приходится целиком загружать неизменившиеся страницы. На позиции это не влияет, а для краулингового бюджета важно только на больших сайтах.</translation>
    </message>
    <message>
        <source>Send an ETag header that changes only when the content does, and return 304 Not Modified when If-None-Match matches it. Last-Modified with If-Modified-Since works too.</source>
        <translation>Отдавайте заголовок ETag, который меняется только вместе с содержимым, и возвращайте 304 Not Modified, когда If-None-Match с ним совпадает. Подойдёт и Last-Modified с If-Modified-Since.</translation>
    </message>
    <message>
        <source>Missing favicon</source>
        <translation>Отсутствует фавиконка</translation>
    </message>
    <message>
        <source>The site has no working favicon: %1 returns %2.</source>
        <translation>У сайта нет рабочей фавиконки: %1 возвращает %2.</translation>
    </message>
    <message>
        <source>Search results and browser tabs show a generic icon, so the site is harder to recognise. Rankings are not affected.</source>
        <translation>В результатах поиска и на вкладках браузера показывается стандартный значок, и сайт труднее узнать. На позиции это не влияет.</translation>
    </message>
    <message>
        <source>Upload a square icon and link to it in the head of the home page: &lt;link rel=&quot;icon&quot; href=&quot;/favicon.png&quot;&gt;. If the tag is already there, correct its URL.</source>
        <translation>Загрузите квадратную иконку и укажите её в head главной страницы: &lt;link rel=&quot;icon&quot; href=&quot;/favicon.png&quot;&gt;. Если тег уже есть, исправьте его URL.</translation>
    </message>
    <message>
        <source>Favicon unsuitable for search results</source>
        <translation>Фавиконка не подходит для поиска</translation>
    </message>
    <message>
        <source>The favicon %1 does not meet the guidelines of %2.</source>
        <translation>Фавиконка %1 не соответствует рекомендациям следующих поисковых систем: %2.</translation>
    </message>
    <message>
        <source>A search engine may show a generic icon if the favicon is blocked by robots.txt or has a format or size that it does not accept. Rankings are not affected.</source>
        <translation>Поисковая система может показать стандартный значок, если фавиконка закрыта в robots.txt либо имеет неподдерживаемый формат или размер. На позиции это не влияет.</translation>
    </message>
    <message>
        <source>%1: unsuitable for %2</source>
        <translation>%1: не подходит для %2</translation>
    </message>
    <message>
        <source>Sitemap could not be read</source>
        <translation>Не удалось прочитать файл Sitemap</translation>
    </message>
    <message>
        <source>The sitemap %1 is unavailable, blocked or not a valid sitemap.</source>
        <translation>Файл Sitemap %1 недоступен, заблокирован или содержит ошибки.</translation>
    </message>
    <message>
        <source>Search engines may get none of the URLs in it, or only some. New and poorly linked pages then take longer to be found.</source>
        <translation>Поисковые системы могут не получить из него ни одного URL или получить лишь часть. Новые страницы и страницы с малым числом ссылок будут найдены позже.</translation>
    </message>
    <message>
        <source>Sitemap too large</source>
        <translation>Слишком большой файл Sitemap</translation>
    </message>
    <message>
        <source>The sitemap %1 exceeds the limit of 50,000 URLs or 50 MB uncompressed.</source>
        <translation>Файл Sitemap %1 превышает лимит в 50 000 URL или 50 МБ без сжатия.</translation>
    </message>
    <message>
        <source>Search engines may reject the file or read only part of it, so some pages are found only through links.</source>
        <translation>Поисковые системы могут отклонить файл или прочитать его частично, и тогда некоторые страницы найдут только по ссылкам.</translation>
    </message>
    <message>
        <source>Split it into files within both limits, and list them in a sitemap index. Name the index in robots.txt: Sitemap: https://example.com/sitemap_index.xml</source>
        <translation>Разбейте его на файлы в пределах обоих лимитов и перечислите их в индексном файле Sitemap. Укажите индекс в robots.txt: Sitemap: https://example.com/sitemap_index.xml</translation>
    </message>
    <message>
        <source>Relative URLs in sitemap</source>
        <translation>Относительные URL в файле Sitemap</translation>
    </message>
    <message>
        <source>The sitemap %1 lists relative URLs, such as %2.</source>
        <translation>Файл Sitemap %1 содержит относительные URL, например %2.</translation>
    </message>
    <message>
        <source>The sitemap protocol requires absolute URLs, so search engines may skip these entries as invalid.</source>
        <translation>Протокол Sitemap требует абсолютных URL, поэтому поисковые системы могут пропустить эти записи как ошибочные.</translation>
    </message>
    <message>
        <source>Set the site’s full base URL in the CMS or sitemap generator, so that every entry has a protocol and a host: &lt;loc&gt;https://example.com/page/&lt;/loc&gt;.</source>
        <translation>Задайте в CMS или генераторе полный базовый URL сайта, чтобы в каждой записи были протокол и домен: &lt;loc&gt;https://example.com/page/&lt;/loc&gt;.</translation>
    </message>
    <message>
        <source>Missing or incorrect sitemap namespace</source>
        <translation>Неверное пространство имён в Sitemap</translation>
    </message>
    <message>
        <source>The sitemap %1 does not declare the namespace of the sitemap protocol.</source>
        <translation>В файле Sitemap %1 не объявлено пространство имён протокола Sitemap.</translation>
    </message>
    <message>
        <source>Search engines use the namespace to recognise the file as a sitemap. Without the right one they may report an error and ignore its URLs.</source>
        <translation>По пространству имён поисковые системы распознают файл как Sitemap. Без правильного значения они могут сообщить об ошибке и проигнорировать его URL.</translation>
    </message>
    <message>
        <source>Declare it on the root element exactly as here, with http rather than https: &lt;urlset xmlns=&quot;http://www.sitemaps.org/schemas/sitemap/0.9&quot;&gt;. A sitemap index needs the same attribute on &lt;sitemapindex&gt;.</source>
        <translation>Объявите его в корневом элементе точно так, с http, а не https: &lt;urlset xmlns=&quot;http://www.sitemaps.org/schemas/sitemap/0.9&quot;&gt;. В индексном файле тот же атрибут нужен у &lt;sitemapindex&gt;.</translation>
    </message>
    <message>
        <source>External URLs in sitemap</source>
        <translation>URL другого сайта в Sitemap</translation>
    </message>
    <message>
        <source>The sitemap %1 lists URLs that are not on this site, such as %2.</source>
        <translation>Файл Sitemap %1 содержит URL, не относящиеся к этому сайту, например %2.</translation>
    </message>
    <message>
        <source>Search engines ignore entries for another host unless its owner has set up cross-site submission. They are often left over from a staging site or an old domain, and the real pages are then missing from the sitemap.</source>
        <translation>Поисковые системы игнорируют записи с другим хостом, если его владелец не настроил межсайтовую отправку. Часто они остаются от тестовой версии или старого домена, а настоящих страниц в файле тогда нет.</translation>
    </message>
    <message>
        <source>Correct the base URL in the CMS or sitemap generator, including https:// and www if the site uses it, and regenerate the sitemap. If the URLs really belong to another site, list them in that site’s sitemap.</source>
        <translation>Исправьте базовый URL в CMS или генераторе, включая https:// и www, если оно используется, и создайте файл заново. Если URL действительно относятся к другому сайту, перенесите их в его Sitemap.</translation>
    </message>
    <message>
        <source>Broken URL in sitemap</source>
        <translation>Битый URL в файле Sitemap</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap return an error or are soft 404s.</source>
        <translation>
            <numerusform>%Ln URL из файла Sitemap возвращает ошибку или soft 404.</numerusform>
            <numerusform>%Ln URL из файла Sitemap возвращают ошибку или soft 404.</numerusform>
            <numerusform>%Ln URL из файла Sitemap возвращают ошибку или soft 404.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap sends search engines to pages that they cannot index. This wastes crawl budget and clutters the indexing reports in Search Console.</source>
        <translation>Файл Sitemap ведёт поисковые системы на страницы, которые нельзя проиндексировать. Это расходует краулинговый бюджет и засоряет отчёты об индексировании.</translation>
    </message>
    <message>
        <source>If the page should exist, restore it or fix the error. If it has moved, redirect it and list the new URL. If it is gone for good, make the sitemap generator leave it out.</source>
        <translation>Если страница должна существовать, восстановите её или устраните ошибку. Если она переехала, настройте редирект и укажите новый URL. Если она удалена навсегда, исключите её в генераторе Sitemap.</translation>
    </message>
    <message>
        <source>Redirected URL in sitemap</source>
        <translation>URL с редиректом в Sitemap</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap redirect elsewhere.</source>
        <translation>
            <numerusform>%Ln URL из файла Sitemap возвращает редирект.</numerusform>
            <numerusform>%Ln URL из файла Sitemap возвращают редирект.</numerusform>
            <numerusform>%Ln URL из файла Sitemap возвращают редирект.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap suggests one URL for indexing while the redirect points to another, and each entry costs an extra request. During a site move, listing the old URLs for a while is fine.</source>
        <translation>Sitemap предлагает индексировать один URL, редирект указывает на другой, и каждая запись требует лишнего запроса. При переезде сайта старые URL можно на время оставить.</translation>
    </message>
    <message>
        <source>If the redirect is intended, list its final URL instead; otherwise remove the redirect. When most entries redirect, check the protocol, www and trailing slash in the sitemap generator’s settings.</source>
        <translation>Если редирект намеренный, укажите конечный URL; иначе уберите редирект. Если перенаправляется большинство записей, проверьте протокол, www и завершающий слеш в настройках генератора.</translation>
    </message>
    <message>
        <source>Noindex page in sitemap</source>
        <translation>Страница с noindex в Sitemap</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages in the sitemap are marked noindex.</source>
        <translation>
            <numerusform>%Ln страница из файла Sitemap закрыта директивой noindex.</numerusform>
            <numerusform>%Ln страницы из файла Sitemap закрыты директивой noindex.</numerusform>
            <numerusform>%Ln страниц из файла Sitemap закрыты директивой noindex.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap asks for indexing and the page forbids it. The noindex wins, so if it is a mistake, the page gets no search traffic.</source>
        <translation>Sitemap предлагает проиндексировать страницу, а она сама это запрещает. Приоритет у noindex, поэтому, если он стоит по ошибке, страница не получает поискового трафика.</translation>
    </message>
    <message>
        <source>First decide whether the page should appear in search. If so, remove noindex from its robots meta tag or X-Robots-Tag header. Only if the noindex is intended, leave the page out of the sitemap.</source>
        <translation>Сначала решите, нужна ли страница в поиске. Если да, уберите noindex из её метатега robots или заголовка X-Robots-Tag. Исключайте её из Sitemap, только если noindex поставлен намеренно.</translation>
    </message>
    <message>
        <source>Non-canonical URL in sitemap</source>
        <translation>Неканонический URL в файле Sitemap</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages in the sitemap name another URL as canonical.</source>
        <translation>
            <numerusform>У %Ln страницы из файла Sitemap каноническим указан другой URL.</numerusform>
            <numerusform>У %Ln страниц из файла Sitemap каноническим указан другой URL.</numerusform>
            <numerusform>У %Ln страниц из файла Sitemap каноническим указан другой URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap and the canonical disagree about which URL to index. Search engines usually follow the canonical, so a wrong one can keep the page out of search results.</source>
        <translation>Sitemap и canonical предлагают индексировать разные URL. Поисковые системы обычно следуют canonical, поэтому ошибка в нём может исключить страницу из поиска.</translation>
    </message>
    <message>
        <source>First check whether the canonical is right. If the page has content of its own and should be indexed, correct the canonical on that page and keep it in the sitemap. If it really is a duplicate, list the canonical URL instead.</source>
        <translation>Сначала проверьте, верен ли canonical. Если у страницы собственный контент и она нужна в поиске, исправьте canonical на ней и оставьте её в Sitemap. Если это действительно дубль, укажите вместо неё канонический URL.</translation>
    </message>
    <message>
        <source>Sitemap URL blocked by robots.txt</source>
        <translation>URL из Sitemap запрещён в robots.txt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap are blocked for Googlebot by robots.txt.</source>
        <translation>
            <numerusform>%Ln URL из файла Sitemap запрещён для Googlebot в robots.txt.</numerusform>
            <numerusform>%Ln URL из файла Sitemap запрещены для Googlebot в robots.txt.</numerusform>
            <numerusform>%Ln URL из файла Sitemap запрещены для Googlebot в robots.txt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sitemap invites Google to a page that it is not allowed to crawl. The content cannot be indexed, though the bare URL may still appear in results.</source>
        <translation>Sitemap ведёт Google на страницу, которую ему запрещено обходить. Её содержимое не попадёт в индекс, хотя сам URL может появиться в выдаче.</translation>
    </message>
    <message>
        <source>If the page should appear in search, remove or narrow the Disallow rule in robots.txt. Only if the block is intended, leave the URL out of the sitemap.</source>
        <translation>Если страница нужна в поиске, удалите или уточните правило Disallow в robots.txt. Исключайте URL из Sitemap, только если запрет намеренный.</translation>
    </message>
    <message>
        <source>Invalid lastmod date in sitemap</source>
        <translation>Неверная дата lastmod в Sitemap</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs in the sitemap have a lastmod date that is malformed, in the future or impossibly old.</source>
        <translation>
            <numerusform>У %Ln URL из файла Sitemap дата lastmod записана в неверном формате, относится к будущему или неправдоподобно старая.</numerusform>
            <numerusform>У %Ln URL из файла Sitemap дата lastmod записана в неверном формате, относится к будущему или неправдоподобно старая.</numerusform>
            <numerusform>У %Ln URL из файла Sitemap дата lastmod записана в неверном формате, относится к будущему или неправдоподобно старая.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines use lastmod to decide what to recrawl, but only while it proves accurate. The pages can still be indexed, though updates may be picked up later.</source>
        <translation>По lastmod поисковые системы решают, что обойти повторно, но лишь пока эта дата достоверна. Страницы по-прежнему могут индексироваться, однако изменения могут учитываться позже.</translation>
    </message>
    <message>
        <source>Give the date of the last significant change, as in &lt;lastmod&gt;2026-03-31&lt;/lastmod&gt;; a time also needs its zone, as in 2026-03-31T14:30:00+01:00. If the date is unknown, leave lastmod out.</source>
        <translation>Указывайте дату последнего существенного изменения, например &lt;lastmod&gt;2026-03-31&lt;/lastmod&gt;; для времени нужен и часовой пояс, например 2026-03-31T14:30:00+01:00. Если дата неизвестна, не указывайте lastmod.</translation>
    </message>
    <message>
        <source>Indexable page missing from sitemap</source>
        <translation>Индексируемой страницы нет в Sitemap</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages are not listed in any sitemap.</source>
        <translation>
            <numerusform>%Ln индексируемая страница не указана ни в одном файле Sitemap.</numerusform>
            <numerusform>%Ln индексируемые страницы не указаны ни в одном файле Sitemap.</numerusform>
            <numerusform>%Ln индексируемых страниц не указаны ни в одном файле Sitemap.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines can still find these pages through links, but may notice new and changed ones later. Rankings are not affected.</source>
        <translation>Поисковые системы найдут эти страницы и по ссылкам, но новые и изменённые могут заметить позже. На позиции это не влияет.</translation>
    </message>
    <message>
        <source>Include the pages that you want in search, usually by turning on their content type in the sitemap generator. Do not add sorted or filtered copies: give them a canonical to the original. Later pages of a paginated list need not be listed.</source>
        <translation>Добавьте страницы, которые нужны в поиске: обычно достаточно включить их тип в генераторе Sitemap. Копии с сортировкой или фильтрами не добавляйте, а укажите на них canonical на оригинал. Страницы пагинации перечислять не обязательно.</translation>
    </message>
    <message>
        <source>No XML sitemap</source>
        <translation>Нет файла Sitemap</translation>
    </message>
    <message>
        <source>No sitemap was found in robots.txt or at /sitemap.xml.</source>
        <translation>Файл Sitemap не найден ни в robots.txt, ни по адресу /sitemap.xml.</translation>
    </message>
    <message>
        <source>Without one, search engines rely on links to find pages, so new ones may be indexed later. A small, well-linked site can do without a sitemap.</source>
        <translation>Без него поисковые системы находят страницы по ссылкам, и новые могут индексироваться позже. Небольшой сайт с хорошей перелинковкой может без него обойтись.</translation>
    </message>
    <message>
        <source>Sitemap not listed in robots.txt</source>
        <translation>Sitemap не указан в robots.txt</translation>
    </message>
    <message>
        <source>The site has a sitemap, but no Sitemap line in robots.txt points to it.</source>
        <translation>У сайта есть файл Sitemap, но в robots.txt нет директивы Sitemap.</translation>
    </message>
    <message>
        <source>Search engines to which you have not submitted the sitemap may never find it. Those to which you have are not affected.</source>
        <translation>Поисковые системы, которым вы не отправляли этот файл, могут его не найти. Тех, которым отправляли, это не касается.</translation>
    </message>
    <message>
        <source>Add a line with the sitemap’s absolute URL anywhere in robots.txt: Sitemap: https://example.com/sitemap.xml</source>
        <translation>Добавьте в любое место robots.txt строку с абсолютным URL файла: Sitemap: https://example.com/sitemap.xml</translation>
    </message>
    <message>
        <source>File exceeds Googlebot’s size limit</source>
        <translation>Файл превышает лимит размера Googlebot</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTML, CSS or JavaScript files are larger than Googlebot will fetch.</source>
        <translation>
            <numerusform>%Ln файл HTML, CSS или JavaScript превышает размер, который загружает Googlebot.</numerusform>
            <numerusform>%Ln файла HTML, CSS или JavaScript превышают размер, который загружает Googlebot.</numerusform>
            <numerusform>%Ln файлов HTML, CSS или JavaScript превышают размер, который загружает Googlebot.</numerusform>
        </translation>
    </message>
    <message>
        <source>Googlebot stops at its size limit, which applies to the uncompressed file. Text and links after that point are not indexed, and a truncated script or stylesheet can break rendering.</source>
        <translation>Googlebot прекращает загрузку по достижении лимита, который считается без сжатия. Текст и ссылки после этой границы не индексируются, а обрезанный скрипт или файл стилей может нарушить отрисовку.</translation>
    </message>
    <message>
        <source>In HTML, move inline scripts, styles, data and base64 images into separate files, or paginate a very long list. Split large JavaScript and CSS bundles into smaller files.</source>
        <translation>Вынесите из HTML встроенные скрипты, стили, данные и изображения base64 в отдельные файлы или разбейте очень длинный список на страницы. Крупные сборки JavaScript и CSS разделите на файлы поменьше.</translation>
    </message>
    <message>
        <source>Slow server response time</source>
        <translation>Долгий ответ сервера</translation>
    </message>
    <message>
        <source>A slow response delays everything else on the page, including Largest Contentful Paint, and search engines crawl a slow server less. The load of this crawl may have added to the times.</source>
        <translation>Долгий ответ задерживает загрузку всего остального и ухудшает LCP, а медленный сервер поисковые системы обходят реже. Время могло вырасти и из-за нагрузки от этого обхода.</translation>
    </message>
    <message>
        <source>About %1 ms; the limit is %2 ms</source>
        <translation>Около %1 мс; лимит — %2 мс</translation>
    </message>
    <message>
        <source>Text compression not enabled</source>
        <translation>Не включено сжатие текста</translation>
    </message>
    <message numerus="yes">
        <source>%Ln HTML, CSS or JavaScript files are served without compression.</source>
        <translation>
            <numerusform>%Ln файл HTML, CSS или JavaScript отдаётся без сжатия.</numerusform>
            <numerusform>%Ln файла HTML, CSS или JavaScript отдаются без сжатия.</numerusform>
            <numerusform>%Ln файлов HTML, CSS или JavaScript отдаются без сжатия.</numerusform>
        </translation>
    </message>
    <message>
        <source>Uncompressed text is usually several times larger, so pages load more slowly, especially on mobile connections.</source>
        <translation>Несжатый текст обычно в несколько раз больше, поэтому страницы загружаются медленнее, особенно в мобильных сетях.</translation>
    </message>
    <message>
        <source>Turn on Brotli or gzip in the web server or CDN. In nginx: gzip on; gzip_types text/css text/javascript application/javascript;</source>
        <translation>Включите Brotli или gzip на сервере или в CDN. В nginx: gzip on; gzip_types text/css text/javascript application/javascript;</translation>
    </message>
    <message>
        <source>Static file without caching headers</source>
        <translation>Статический файл без заголовков кеширования</translation>
    </message>
    <message numerus="yes">
        <source>%Ln static files have neither a Cache-Control nor an Expires header.</source>
        <translation>
            <numerusform>У %Ln статического файла нет ни заголовка Cache-Control, ни Expires.</numerusform>
            <numerusform>У %Ln статических файлов нет ни заголовка Cache-Control, ни Expires.</numerusform>
            <numerusform>У %Ln статических файлов нет ни заголовка Cache-Control, ни Expires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers have to guess how long to keep these files, so returning visitors may download them again or see an outdated copy. There is no direct effect on rankings.</source>
        <translation>Браузерам приходится угадывать, как долго хранить эти файлы, поэтому вернувшиеся посетители могут загружать их заново или видеть устаревшую копию. Напрямую на позиции это не влияет.</translation>
    </message>
    <message>
        <source>For files whose URL changes with every version, send Cache-Control: max-age=31536000, immutable. For the rest, use a short lifetime, such as max-age=3600, so that updates reach visitors.</source>
        <translation>Для файлов, URL которых меняется с каждой версией, отдавайте Cache-Control: max-age=31536000, immutable. Для остальных задайте короткий срок, например max-age=3600, чтобы обновления доходили до посетителей.</translation>
    </message>
    <message>
        <source>Invalid JSON-LD</source>
        <translation>Синтаксическая ошибка в JSON-LD</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a JSON-LD block that is not valid JSON.</source>
        <translation>
            <numerusform>На %Ln странице есть блок JSON-LD с некорректным JSON.</numerusform>
            <numerusform>На %Ln страницах есть блок JSON-LD с некорректным JSON.</numerusform>
            <numerusform>На %Ln страницах есть блок JSON-LD с некорректным JSON.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore a block that they cannot parse, so the page loses any rich results that depend on it, such as prices or review stars.</source>
        <translation>Поисковые системы игнорируют блок, который не могут разобрать, и страница теряет зависящие от него расширенные результаты, например цены или звёзды рейтинга.</translation>
    </message>
    <message>
        <source>Generate the block with a JSON encoder, such as json_encode or JSON.stringify, instead of pasting text into a template. The usual causes are an unescaped quotation mark inside a value and a comma before a closing bracket.</source>
        <translation>Формируйте блок JSON-сериализатором, например json_encode или JSON.stringify, а не подстановкой текста в шаблон. Обычные причины — неэкранированная кавычка внутри значения и запятая перед закрывающей скобкой.</translation>
    </message>
    <message>
        <source>JSON-LD missing @context</source>
        <translation>В JSON-LD нет @context</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have JSON-LD with no @context.</source>
        <translation>
            <numerusform>На %Ln странице есть JSON-LD без @context.</numerusform>
            <numerusform>На %Ln страницах есть JSON-LD без @context.</numerusform>
            <numerusform>На %Ln страницах есть JSON-LD без @context.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without it, search engines cannot tell that the types and properties come from schema.org, and may not use the markup for rich results.</source>
        <translation>Без него поисковые системы не знают, что типы и свойства взяты из schema.org, и могут не использовать разметку для расширенных результатов.</translation>
    </message>
    <message>
        <source>Add &quot;@context&quot;: &quot;https://schema.org&quot; to the top-level object. If the block is an array, add it to every item.</source>
        <translation>Добавьте &quot;@context&quot;: &quot;https://schema.org&quot; в объект верхнего уровня. Если блок — массив, добавьте это поле в каждый элемент.</translation>
    </message>
    <message>
        <source>JSON-LD missing @type</source>
        <translation>В JSON-LD нет @type</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a JSON-LD item with no @type.</source>
        <translation>
            <numerusform>На %Ln странице есть объект JSON-LD без @type.</numerusform>
            <numerusform>На %Ln страницах есть объект JSON-LD без @type.</numerusform>
            <numerusform>На %Ln страницах есть объект JSON-LD без @type.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot tell what the item describes, so it does not qualify for any rich result.</source>
        <translation>Поисковые системы не понимают, что описывает объект, поэтому расширенного результата он не даст.</translation>
    </message>
    <message>
        <source>Add the schema.org type that matches the content, such as &quot;@type&quot;: &quot;Product&quot; or &quot;@type&quot;: &quot;Article&quot;. If the block holds no data, remove it from the template.</source>
        <translation>Добавьте подходящий по содержанию тип schema.org, например &quot;@type&quot;: &quot;Product&quot; или &quot;@type&quot;: &quot;Article&quot;. Если в блоке нет данных, уберите его из шаблона.</translation>
    </message>
    <message>
        <source>Structured data missing required field</source>
        <translation>В микроразметке нет обязательного поля</translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages lacks required fields (%1).</source>
        <translation>
            <numerusform>В структурированных данных на %Ln странице не хватает обязательных полей (%1).</numerusform>
            <numerusform>В структурированных данных на %Ln страницах не хватает обязательных полей (%1).</numerusform>
            <numerusform>В структурированных данных на %Ln страницах не хватает обязательных полей (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>An item that lacks a required field is not eligible for Google’s rich results. The page can still be indexed and rank as an ordinary result.</source>
        <translation>Объект без обязательного поля не попадёт в расширенные результаты Google. Страница при этом может индексироваться и ранжироваться как обычный результат.</translation>
    </message>
    <message>
        <source>Add the fields in the template or plugin that writes the markup, using only real values that visitors can see on the page. Where a vertical bar separates fields, any one of them is enough. Confirm the result with Google’s Rich Results Test.</source>
        <translation>Добавьте поля в шаблоне или плагине, который выводит разметку, и указывайте только реальные значения, видимые на странице. Из полей, разделённых вертикальной чертой, достаточно одного. Проверьте разметку в инструменте Google «Проверка расширенных результатов».</translation>
    </message>
    <message>
        <source>Microdata missing itemtype</source>
        <translation>В микроданных нет itemtype</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have an element with itemscope but no itemtype.</source>
        <translation>
            <numerusform>На %Ln странице есть элемент с itemscope, но без itemtype.</numerusform>
            <numerusform>На %Ln страницах есть элемент с itemscope, но без itemtype.</numerusform>
            <numerusform>На %Ln страницах есть элемент с itemscope, но без itemtype.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines cannot tell what the item describes, so they do not use it for rich results. Rankings are not affected.</source>
        <translation>Поисковые системы не понимают, что описывает объект, и не используют его для расширенных результатов. На позиции это не влияет.</translation>
    </message>
    <message>
        <source>Add the matching schema.org type: &lt;div itemscope itemtype=&quot;https://schema.org/Product&quot;&gt;. If the element describes nothing, remove its itemscope attribute.</source>
        <translation>Добавьте подходящий тип schema.org: &lt;div itemscope itemtype=&quot;https://schema.org/Product&quot;&gt;. Если элемент ничего не описывает, уберите атрибут itemscope.</translation>
    </message>
    <message>
        <source>Missing Open Graph tags</source>
        <translation>Нет разметки Open Graph</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no Open Graph tags.</source>
        <translation>
            <numerusform>На %Ln странице нет тегов Open Graph.</numerusform>
            <numerusform>На %Ln страницах нет тегов Open Graph.</numerusform>
            <numerusform>На %Ln страницах нет тегов Open Graph.</numerusform>
        </translation>
    </message>
    <message>
        <source>Social networks and messaging apps have to guess the title and image for a shared link, and may show no image at all. Rankings are not affected.</source>
        <translation>Соцсети и мессенджеры сами подбирают заголовок и картинку для превью ссылки и могут не показать картинку вовсе. На позиции это не влияет.</translation>
    </message>
    <message>
        <source>Add og:title, og:type, og:image and og:url to the head of the page template, for example &lt;meta property=&quot;og:image&quot; content=&quot;https://example.com/photo.jpg&quot;&gt;.</source>
        <translation>Добавьте в head шаблона og:title, og:type, og:image и og:url, например &lt;meta property=&quot;og:image&quot; content=&quot;https://example.com/photo.jpg&quot;&gt;.</translation>
    </message>
    <message>
        <source>Incomplete Open Graph tags</source>
        <translation>Неполная разметка Open Graph</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have Open Graph tags but lack %1.</source>
        <translation>
            <numerusform>На %Ln странице в разметке Open Graph не хватает %1.</numerusform>
            <numerusform>На %Ln страницах в разметке Open Graph не хватает %1.</numerusform>
            <numerusform>На %Ln страницах в разметке Open Graph не хватает %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The protocol requires og:title, og:type, og:image and og:url. A missing image or title shows most in link previews; rankings are not affected.</source>
        <translation>Протокол требует og:title, og:type, og:image и og:url. В превью ссылки заметнее всего отсутствие картинки или заголовка; на позиции это не влияет.</translation>
    </message>
    <message>
        <source>Add the missing tags to the page template, such as &lt;meta property=&quot;og:type&quot; content=&quot;website&quot;&gt;. Set a default og:image for pages that have no picture of their own.</source>
        <translation>Добавьте недостающие теги в шаблон, например &lt;meta property=&quot;og:type&quot; content=&quot;website&quot;&gt;. Для страниц без собственной картинки задайте og:image по умолчанию.</translation>
    </message>
    <message>
        <source>og:url differs from page URL</source>
        <translation>og:url не совпадает с URL страницы</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, og:url points to a URL other than the page’s own.</source>
        <translation>
            <numerusform>На %Ln странице og:url указывает не на URL самой страницы.</numerusform>
            <numerusform>На %Ln страницах og:url указывает не на URL самой страницы.</numerusform>
            <numerusform>На %Ln страницах og:url указывает не на URL самой страницы.</numerusform>
        </translation>
    </message>
    <message>
        <source>Social networks treat og:url as the page’s identity, so they may count shares for the other URL and show its preview instead. Rankings are not affected.</source>
        <translation>Соцсети определяют страницу по og:url, поэтому могут засчитывать репосты другому URL и показывать его превью. На позиции это не влияет.</translation>
    </message>
    <message>
        <source>Make the template write each page’s canonical URL into og:url: &lt;meta property=&quot;og:url&quot; content=&quot;https://example.com/page/&quot;&gt;. If the page is only a sorted or filtered copy of that URL, keep og:url and add a canonical to the same URL.</source>
        <translation>Настройте шаблон так, чтобы в og:url выводился канонический URL каждой страницы: &lt;meta property=&quot;og:url&quot; content=&quot;https://example.com/page/&quot;&gt;. Если страница — лишь копия указанного URL с сортировкой или фильтром, оставьте og:url и укажите тот же URL в canonical.</translation>
    </message>
    <message>
        <source>Relative og:image URL</source>
        <translation>Относительный URL в og:image</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages use the relative URL %1 as og:image.</source>
        <translation>
            <numerusform>На %Ln странице в og:image указан относительный URL %1.</numerusform>
            <numerusform>На %Ln страницах в og:image указан относительный URL %1.</numerusform>
            <numerusform>На %Ln страницах в og:image указан относительный URL %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some social networks and messaging apps do not resolve relative URLs, so the shared link appears without its image. Rankings are not affected.</source>
        <translation>Некоторые соцсети и мессенджеры не обрабатывают относительные URL, и превью ссылки остаётся без картинки. На позиции это не влияет.</translation>
    </message>
    <message>
        <source>Use the image’s absolute URL, including https://: &lt;meta property=&quot;og:image&quot; content=&quot;https://example.com/photo.jpg&quot;&gt;.</source>
        <translation>Укажите абсолютный URL изображения вместе с https://: &lt;meta property=&quot;og:image&quot; content=&quot;https://example.com/photo.jpg&quot;&gt;.</translation>
    </message>
    <message>
        <source>Missing title tag</source>
        <translation>Отсутствует тег title</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a missing or empty title tag.</source>
        <translation>
            <numerusform>На %Ln странице тег title отсутствует или пуст.</numerusform>
            <numerusform>На %Ln страницах тег title отсутствует или пуст.</numerusform>
            <numerusform>На %Ln страницах тег title отсутствует или пуст.</numerusform>
        </translation>
    </message>
    <message>
        <source>The title helps search engines understand the page and is the main source of its headline in search results. Without one, they build a headline from headings or link text.</source>
        <translation>Title помогает поисковым системам понять страницу и служит основным источником заголовка сниппета. Без него заголовок составляется из текста страницы или ссылок на неё.</translation>
    </message>
    <message>
        <source>Add a unique, descriptive title to the head of each page: &lt;title&gt;Oak dining tables – Example&lt;/title&gt;. If a whole section is affected, fix its template.</source>
        <translation>Добавьте в head каждой страницы уникальный и содержательный title: &lt;title&gt;Дубовые обеденные столы — Example&lt;/title&gt;. Если затронут целый раздел, исправьте его шаблон.</translation>
    </message>
    <message>
        <source>Duplicate title tag</source>
        <translation>Дублирующийся title</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the same title “%1”.</source>
        <translation>
            <numerusform>У %Ln страницы повторяется title «%1».</numerusform>
            <numerusform>У %Ln страниц повторяется title «%1».</numerusform>
            <numerusform>У %Ln страниц повторяется title «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Searchers cannot tell these pages apart in the results. Search engines may rewrite the titles or show a less relevant page for a query.</source>
        <translation>Пользователи не различат эти страницы в выдаче. Поисковые системы могут переписать заголовки или показать по запросу менее подходящую страницу.</translation>
    </message>
    <message>
        <source>Make each title say what is specific to its page, such as the product name or the page number in a list. If a page is only a sorted or filtered copy, give it a canonical to the original instead.</source>
        <translation>Укажите в каждом title то, что отличает страницу, например название товара или номер страницы списка. Если страница — лишь копия с сортировкой или фильтром, вместо этого укажите на ней canonical на оригинал.</translation>
    </message>
    <message>
        <source>“%1” is used on %2 pages</source>
        <translation>«%1», страниц: %2</translation>
    </message>
    <message>
        <source>Multiple title tags</source>
        <translation>Несколько тегов title</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have two or more title tags with different text.</source>
        <translation>
            <numerusform>На %Ln странице несколько тегов title с разным текстом.</numerusform>
            <numerusform>На %Ln страницах несколько тегов title с разным текстом.</numerusform>
            <numerusform>На %Ln страницах несколько тегов title с разным текстом.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers use the first, but search engines may use another or combine them, so the result may not show the title you meant.</source>
        <translation>Браузеры используют первый, а поисковые системы могут взять другой или объединить их, и в выдаче окажется не тот заголовок.</translation>
    </message>
    <message>
        <source>Keep one title tag in the head. The extra one often appears because both the theme and an SEO plugin write a title, so turn off one of them.</source>
        <translation>Оставьте в head один тег title. Часто его выводят одновременно тема и SEO-плагин — отключите вывод в одном из них.</translation>
    </message>
    <message>
        <source>Extra title: “%1”</source>
        <translation>Лишний title: «%1»</translation>
    </message>
    <message>
        <source>Title tag outside head</source>
        <translation>Тег title вне head</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the title tag is outside the head.</source>
        <translation>
            <numerusform>На %Ln странице тег title находится вне head.</numerusform>
            <numerusform>На %Ln страницах тег title находится вне head.</numerusform>
            <numerusform>На %Ln страницах тег title находится вне head.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines expect the title in the head and may ignore it elsewhere. Other tags that ended up in the body with it, such as the canonical, may be ignored too.</source>
        <translation>Поисковые системы ищут title в head и в другом месте могут его не учесть. То же грозит другим тегам, попавшим вместе с ним в body, например canonical.</translation>
    </message>
    <message>
        <source>Move the title tag into &lt;head&gt;. If it is already there in the source, an element before it, such as &lt;div&gt;, &lt;img&gt; or &lt;iframe&gt;, ends the head early: move that element into &lt;body&gt;.</source>
        <translation>Перенесите тег title в &lt;head&gt;. Если в исходном коде он уже там, значит, head досрочно закрывает стоящий выше элемент, например &lt;div&gt;, &lt;img&gt; или &lt;iframe&gt;: перенесите его в &lt;body&gt;.</translation>
    </message>
    <message>
        <source>Title too long</source>
        <translation>Слишком длинный title</translation>
    </message>
    <message>
        <source>Search results may cut off or rewrite a long title. There is no ranking penalty for length.</source>
        <translation>Длинный заголовок в выдаче могут обрезать или переписать. Сама по себе длина позиции не снижает.</translation>
    </message>
    <message>
        <source>Put the subject first, and remove repeated keywords and boilerplate. If the template appends a long site name or slogan, shorten it there.</source>
        <translation>Начните с темы страницы, уберите повторы ключевых слов и шаблонные фразы. Если шаблон добавляет длинное название сайта или слоган, сократите их в шаблоне.</translation>
    </message>
    <message>
        <source>Length: %1; maximum: %2 characters</source>
        <translation>Символов: %1; максимум: %2</translation>
    </message>
    <message>
        <source>Title too wide in pixels</source>
        <translation>Title слишком широкий в пикселях</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a title that is within the character limit but over the pixel limit.</source>
        <translation>
            <numerusform>У %Ln страницы title укладывается в лимит символов, но превышает лимит в пикселях.</numerusform>
            <numerusform>У %Ln страниц title укладывается в лимит символов, но превышает лимит в пикселях.</numerusform>
            <numerusform>У %Ln страниц title укладывается в лимит символов, но превышает лимит в пикселях.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search results cut titles by width, so one with many capitals or wide letters may lose its end. The width is an estimate, and rankings are not affected.</source>
        <translation>В выдаче заголовки обрезаются по ширине, поэтому title с множеством заглавных или широких букв может не поместиться. Ширина рассчитана приблизительно и на позиции не влияет.</translation>
    </message>
    <message>
        <source>Drop a word or two and avoid writing in all capitals. Keep the most important words at the start.</source>
        <translation>Уберите одно-два слова и не пишите заглавными буквами. Самые важные слова оставьте в начале.</translation>
    </message>
    <message>
        <source>Width: %1 px; maximum: %2 px</source>
        <translation>Ширина: %1 пикс.; максимум: %2 пикс.</translation>
    </message>
    <message>
        <source>Title too short</source>
        <translation>Слишком короткий title</translation>
    </message>
    <message>
        <source>A vague title such as “Products” gives searchers little reason to click and is more likely to be rewritten. A short title that describes the page well is fine.</source>
        <translation>Расплывчатый заголовок вроде «Товары» не побуждает перейти, и поисковые системы чаще его переписывают. Короткий title, который точно описывает страницу, — не проблема.</translation>
    </message>
    <message>
        <source>Add what sets the page apart, such as the product type, location or brand. Do not pad a title just to reach the minimum.</source>
        <translation>Добавьте то, что отличает страницу, например тип товара, город или бренд. Не удлиняйте title только ради минимума.</translation>
    </message>
    <message>
        <source>Length: %1; minimum: %2 characters</source>
        <translation>Символов: %1; минимум: %2</translation>
    </message>
    <message>
        <source>Title same as H1</source>
        <translation>Title совпадает с H1</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the title is identical to the H1.</source>
        <translation>
            <numerusform>На %Ln странице title полностью совпадает с заголовком H1.</numerusform>
            <numerusform>На %Ln страницах title полностью совпадает с заголовком H1.</numerusform>
            <numerusform>На %Ln страницах title полностью совпадает с заголовком H1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not an error and does not harm rankings. At most, it is a missed chance to add context for people who see only the search result.</source>
        <translation>Это не ошибка, и позициям это не вредит. Разве что упущена возможность дать больше контекста тем, кто видит только сниппет.</translation>
    </message>
    <message>
        <source>On important pages, consider adding the brand or a useful detail to the title, while keeping it on the same subject as the H1. Otherwise you can ignore this.</source>
        <translation>На важных страницах можно дополнить title брендом или полезной деталью, сохранив ту же тему, что и в H1. В остальных случаях замечание можно игнорировать.</translation>
    </message>
    <message>
        <source>Multiple meta descriptions</source>
        <translation>Несколько метатегов description</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have two or more meta descriptions with different text.</source>
        <translation>
            <numerusform>На %Ln странице несколько метатегов description с разным текстом.</numerusform>
            <numerusform>На %Ln страницах несколько метатегов description с разным текстом.</numerusform>
            <numerusform>На %Ln страницах несколько метатегов description с разным текстом.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines may use any of them or combine them, so the snippet may not be the one you wrote for the page.</source>
        <translation>Поисковые системы могут взять любой из них или объединить их, и в сниппет попадёт не тот текст, который вы написали для страницы.</translation>
    </message>
    <message>
        <source>Keep one meta description in the head. The extra one often appears because both the theme and an SEO plugin write one, so turn off one of them.</source>
        <translation>Оставьте в head один метатег description. Часто его выводят одновременно тема и SEO-плагин — отключите вывод в одном из них.</translation>
    </message>
    <message>
        <source>Extra meta description: “%1”</source>
        <translation>Лишний description: «%1»</translation>
    </message>
    <message>
        <source>Meta description outside head</source>
        <translation>Метатег description вне head</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the meta description is outside the head.</source>
        <translation>
            <numerusform>На %Ln странице метатег description находится вне head.</numerusform>
            <numerusform>На %Ln страницах метатег description находится вне head.</numerusform>
            <numerusform>На %Ln страницах метатег description находится вне head.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines expect the meta description in the head. Elsewhere they may ignore it and build the snippet from the page’s text.</source>
        <translation>Поисковые системы ищут метатег description в head. В другом месте они могут его не учесть и составить сниппет из текста страницы.</translation>
    </message>
    <message>
        <source>Move the tag into &lt;head&gt;. If it is already there in the source, an element before it, such as &lt;div&gt;, &lt;img&gt; or &lt;iframe&gt;, ends the head early: move that element into &lt;body&gt;.</source>
        <translation>Перенесите метатег в &lt;head&gt;. Если в исходном коде он уже там, значит, head досрочно закрывает стоящий выше элемент, например &lt;div&gt;, &lt;img&gt; или &lt;iframe&gt;: перенесите его в &lt;body&gt;.</translation>
    </message>
    <message>
        <source>Missing meta description</source>
        <translation>Отсутствует метатег description</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a missing or empty meta description.</source>
        <translation>
            <numerusform>На %Ln странице метатег description отсутствует или пуст.</numerusform>
            <numerusform>На %Ln страницах метатег description отсутствует или пуст.</numerusform>
            <numerusform>На %Ln страницах метатег description отсутствует или пуст.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines then take the snippet from the page’s text, which may be less inviting to click. In Google, the meta description is not a ranking factor.</source>
        <translation>Поисковые системы тогда берут сниппет из текста страницы, и он может привлекать меньше переходов. В Google description не является фактором ранжирования.</translation>
    </message>
    <message>
        <source>Write a sentence or two for each page, starting with the most important pages: &lt;meta name=&quot;description&quot; content=&quot;Solid oak dining tables, made to measure and delivered in three weeks.&quot;&gt;. On a large site, generate them from each page’s own data.</source>
        <translation>Напишите одно-два предложения для каждой страницы, начав с самых важных: &lt;meta name=&quot;description&quot; content=&quot;Обеденные столы из массива дуба на заказ с доставкой за три недели.&quot;&gt;. На большом сайте формируйте описания из данных каждой страницы.</translation>
    </message>
    <message>
        <source>Duplicate meta description</source>
        <translation>Дублирующийся метатег description</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the same meta description “%1”.</source>
        <translation>
            <numerusform>У %Ln страницы повторяется description «%1».</numerusform>
            <numerusform>У %Ln страниц повторяется description «%1».</numerusform>
            <numerusform>У %Ln страниц повторяется description «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>A shared meta description does not help searchers choose between pages, so search engines often replace it with text from the page. There is no ranking penalty.</source>
        <translation>Общее описание не помогает пользователям выбрать страницу, поэтому поисковые системы часто заменяют его текстом со страницы. Санкций за это нет.</translation>
    </message>
    <message>
        <source>Write a meta description for each page, or generate it from the page’s own data. If this one is a site-wide default, keep it on the home page only.</source>
        <translation>Напишите отдельный description для каждой страницы или формируйте его из её данных. Если это описание по умолчанию для всего сайта, оставьте его только на главной.</translation>
    </message>
    <message>
        <source>Meta description too long</source>
        <translation>Слишком длинный метатег description</translation>
    </message>
    <message>
        <source>Search results may cut off the end of the snippet. Rankings are not affected.</source>
        <translation>В выдаче конец сниппета может быть обрезан. На позиции это не влияет.</translation>
    </message>
    <message>
        <source>Put the main point in the first sentence and trim the rest. If the template copies the start of the page’s text, limit its length there.</source>
        <translation>Скажите главное в первом предложении, а остальное сократите. Если шаблон подставляет начало текста страницы, ограничьте длину в шаблоне.</translation>
    </message>
    <message>
        <source>Meta description too wide in pixels</source>
        <translation>Метатег description слишком широкий в пикселях</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a meta description that is within the character limit but over the pixel limit.</source>
        <translation>
            <numerusform>У %Ln страницы description укладывается в лимит символов, но превышает лимит в пикселях.</numerusform>
            <numerusform>У %Ln страниц description укладывается в лимит символов, но превышает лимит в пикселях.</numerusform>
            <numerusform>У %Ln страниц description укладывается в лимит символов, но превышает лимит в пикселях.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search results cut snippets to fit the screen, so the last words may not be shown. The width is an estimate, and rankings are not affected.</source>
        <translation>Сниппеты в выдаче обрезаются по ширине экрана, и последние слова могут не поместиться. Ширина рассчитана приблизительно и на позиции не влияет.</translation>
    </message>
    <message>
        <source>Drop a few words and avoid writing in all capitals. Keep the main point at the start.</source>
        <translation>Уберите несколько слов и не пишите заглавными буквами. Главное оставьте в начале.</translation>
    </message>
    <message>
        <source>Meta description too short</source>
        <translation>Слишком короткий метатег description</translation>
    </message>
    <message>
        <source>A few words give searchers little reason to click, and search engines are more likely to use other text from the page. Rankings are not affected.</source>
        <translation>Несколько слов слабо побуждают перейти, и поисковые системы скорее возьмут другой текст со страницы. На позиции это не влияет.</translation>
    </message>
    <message>
        <source>Expand it to a sentence or two with specifics, such as what the page offers, for whom and at what price. Do not pad it with keywords.</source>
        <translation>Расширьте описание до одного-двух конкретных предложений: что предлагает страница, кому и по какой цене. Не заполняйте его ключевыми словами.</translation>
    </message>
    <message>
        <source>Missing H1</source>
        <translation>Отсутствует заголовок H1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have no H1 heading.</source>
        <translation>
            <numerusform>На %Ln странице нет заголовка H1.</numerusform>
            <numerusform>На %Ln страницах нет заголовка H1.</numerusform>
            <numerusform>На %Ln страницах нет заголовка H1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The H1 tells readers, screen readers and search engines what the page is about, and Google may use it as the headline of the result. A page can rank without one.</source>
        <translation>H1 сообщает читателям, программам чтения с экрана и поисковым системам, о чём страница, а Google может взять его для заголовка сниппета. Ранжироваться страница может и без него.</translation>
    </message>
    <message>
        <source>Mark up the visible main heading as an H1 in the page’s template: &lt;h1&gt;Oak dining tables&lt;/h1&gt;.</source>
        <translation>Разметьте в шаблоне видимый главный заголовок как H1: &lt;h1&gt;Дубовые обеденные столы&lt;/h1&gt;.</translation>
    </message>
    <message>
        <source>Multiple H1 headings</source>
        <translation>Несколько заголовков H1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have more than one H1 heading.</source>
        <translation>
            <numerusform>На %Ln странице больше одного заголовка H1.</numerusform>
            <numerusform>На %Ln страницах больше одного заголовка H1.</numerusform>
            <numerusform>На %Ln страницах больше одного заголовка H1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Google does not penalise this, but it is less clear which heading names the page, especially to people who use a screen reader.</source>
        <translation>Google за это не наказывает, но труднее понять, какой заголовок главный, особенно пользователям программ чтения с экрана.</translation>
    </message>
    <message>
        <source>Keep H1 for the main heading and change section headings to H2. If the logo or a widget is marked as H1, use a &lt;div&gt; for it in the template.</source>
        <translation>Оставьте H1 для главного заголовка, а заголовки разделов замените на H2. Если как H1 размечен логотип или виджет, используйте для него в шаблоне &lt;div&gt;.</translation>
    </message>
    <message>
        <source>H1 headings: %1</source>
        <translation>Заголовков H1: %1</translation>
    </message>
    <message>
        <source>Duplicate H1</source>
        <translation>Дублирующийся заголовок H1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have the same H1 “%1”.</source>
        <translation>
            <numerusform>У %Ln страницы повторяется заголовок H1 «%1».</numerusform>
            <numerusform>У %Ln страниц повторяется заголовок H1 «%1».</numerusform>
            <numerusform>У %Ln страниц повторяется заголовок H1 «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>A shared H1 does not tell readers or search engines how the pages differ. There is no penalty, and it is normal on the pages of one paginated list.</source>
        <translation>Одинаковый H1 не объясняет читателям и поисковым системам, чем страницы различаются. Санкций за это нет, а для страниц пагинации одного списка это нормально.</translation>
    </message>
    <message>
        <source>Give each page an H1 that names its own subject. If the template marks the site name or logo as H1, move the H1 to the page’s heading.</source>
        <translation>Дайте каждой странице H1, который называет её тему. Если в шаблоне как H1 размечено название сайта или логотип, перенесите H1 на заголовок страницы.</translation>
    </message>
    <message>
        <source>H1 too long</source>
        <translation>Слишком длинный заголовок H1</translation>
    </message>
    <message>
        <source>A long heading is hard to take in at a glance, and may be a paragraph marked as H1 by mistake. There is no ranking penalty for length.</source>
        <translation>Длинный заголовок трудно охватить взглядом; возможно, как H1 по ошибке размечен абзац. Сама по себе длина позиции не снижает.</translation>
    </message>
    <message>
        <source>Keep the H1 to the subject of the page, and move the rest into a paragraph below it. Check that the closing &lt;/h1&gt; tag is in the right place.</source>
        <translation>Оставьте в H1 только тему страницы, а остальное перенесите в абзац под ним. Проверьте, на месте ли закрывающий тег &lt;/h1&gt;.</translation>
    </message>
    <message>
        <source>Long page without H2 headings</source>
        <translation>Длинная страница без заголовков H2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a long text with no H2 subheadings.</source>
        <translation>
            <numerusform>На %Ln странице длинный текст без подзаголовков H2.</numerusform>
            <numerusform>На %Ln страницах длинный текст без подзаголовков H2.</numerusform>
            <numerusform>На %Ln страницах длинный текст без подзаголовков H2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Long text without subheadings is hard to skim and to navigate with a screen reader. Subheadings also help search engines understand its sections, but are not required for ranking.</source>
        <translation>В длинном тексте без подзаголовков трудно ориентироваться, в том числе с программой чтения с экрана. Подзаголовки помогают и поисковым системам понять его структуру, но для ранжирования не обязательны.</translation>
    </message>
    <message>
        <source>Divide the text into sections under descriptive headings, such as &lt;h2&gt;Delivery and returns&lt;/h2&gt;. If bold lines already serve as subheadings, mark them up as H2.</source>
        <translation>Разбейте текст на разделы с содержательными заголовками, например &lt;h2&gt;Доставка и возврат&lt;/h2&gt;. Если подзаголовками уже служат строки жирным шрифтом, разметьте их как H2.</translation>
    </message>
    <message>
        <source>Word count: %1</source>
        <translation>Слов: %1</translation>
    </message>
    <message>
        <source>Skipped heading level</source>
        <translation>Пропущен уровень заголовка</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln pages, the headings skip a level, for example from H2 to H4.</source>
        <translation>
            <numerusform>На %Ln странице пропущен уровень заголовков, например после H2 идёт H4.</numerusform>
            <numerusform>На %Ln страницах пропущен уровень заголовков, например после H2 идёт H4.</numerusform>
            <numerusform>На %Ln страницах пропущен уровень заголовков, например после H2 идёт H4.</numerusform>
        </translation>
    </message>
    <message>
        <source>People who navigate by headings with a screen reader may think that they have missed a section. This is a matter of accessibility and does not affect rankings.</source>
        <translation>Тем, кто перемещается по заголовкам с программой чтения с экрана, может показаться, что они пропустили раздел. Это вопрос доступности, на позиции он не влияет.</translation>
    </message>
    <message>
        <source>Go down one level at a time, and set the size of headings in CSS. If the same heading is reported on many pages, change it in the shared footer, sidebar or template.</source>
        <translation>Понижайте уровень по одному, а размер заголовков задавайте в CSS. Если один и тот же заголовок отмечен на многих страницах, исправьте его в общем подвале, боковой колонке или шаблоне.</translation>
    </message>
    <message>
        <source>Skips to H%2 “%1”</source>
        <translation>Переход к H%2 «%1»</translation>
    </message>
    <message>
        <source>Crawl trap</source>
        <translation>Ловушка для роботов (crawl trap)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs were skipped because they match a pattern that keeps producing the same content.</source>
        <translation>
            <numerusform>При обходе пропущен %Ln URL с шаблоном, который снова и снова выдаёт один и тот же контент.</numerusform>
            <numerusform>При обходе пропущено %Ln URL с шаблоном, который снова и снова выдаёт один и тот же контент.</numerusform>
            <numerusform>При обходе пропущено %Ln URL с шаблоном, который снова и снова выдаёт один и тот же контент.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendars, combined filters, session IDs and faulty relative links can generate URLs without end. Search engines waste crawl budget on them, and may reach new and updated pages later.</source>
        <translation>Календари, сочетания фильтров, идентификаторы сессий и ошибочные относительные ссылки могут порождать URL без конца. Поисковые системы тратят на них краулинговый бюджет и могут позже доходить до новых и обновлённых страниц.</translation>
    </message>
    <message>
        <source>Fix the links that generate these URLs: end the calendar, stop linking to every filter combination, or correct the relative link. If they must stay, disallow the pattern in robots.txt, for example Disallow: /*?*filter=, after checking that it covers no page you want indexed. If some are already indexed, let search engines see a noindex or canonical on them before you block them.</source>
        <translation>Исправьте ссылки, которые порождают эти URL: ограничьте календарь, не ссылайтесь на каждое сочетание фильтров или поправьте относительную ссылку. Если они нужны, закройте шаблон в robots.txt, например Disallow: /*?*filter=, проверив, что под него не попадают страницы, нужные в поиске. Если часть URL уже в индексе, до запрета дайте роботам увидеть на них noindex или canonical.</translation>
    </message>
    <message>
        <source>Session ID in URL</source>
        <translation>Идентификатор сессии в URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs contain a session ID.</source>
        <translation>
            <numerusform>%Ln URL содержит идентификатор сессии.</numerusform>
            <numerusform>%Ln URL содержат идентификатор сессии.</numerusform>
            <numerusform>%Ln URL содержат идентификатор сессии.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every visit creates new URLs for the same pages, which causes duplicate content and wastes crawl budget. Anyone who is sent such a link may also take over the session.</source>
        <translation>Каждый визит создаёт новые URL тех же страниц, что плодит дубли и расходует краулинговый бюджет. Кроме того, получивший такую ссылку может завладеть чужой сессией.</translation>
    </message>
    <message>
        <source>Keep sessions in cookies only; in PHP, set session.use_only_cookies=1 and session.use_trans_sid=0. Give each page a canonical URL without the parameter, so that copies already indexed are consolidated.</source>
        <translation>Храните сессии только в cookie; в PHP задайте session.use_only_cookies=1 и session.use_trans_sid=0. Укажите на каждой странице канонический URL без этого параметра, чтобы уже проиндексированные дубли склеились.</translation>
    </message>
    <message>
        <source>Internal link with UTM parameters</source>
        <translation>Внутренняя ссылка с UTM-метками</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages link to %1, an internal URL with UTM parameters.</source>
        <translation>
            <numerusform>%Ln страница ссылается на внутренний URL %1 с UTM-метками.</numerusform>
            <numerusform>%Ln страницы ссылаются на внутренний URL %1 с UTM-метками.</numerusform>
            <numerusform>%Ln страниц ссылаются на внутренний URL %1 с UTM-метками.</numerusform>
        </translation>
    </message>
    <message>
        <source>Analytics tools may credit the visit to this campaign instead of its real source. The link also gives search engines a duplicate URL to crawl.</source>
        <translation>Системы аналитики могут приписать визит этой кампании вместо настоящего источника. Кроме того, ссылка создаёт дубль страницы, который будут обходить поисковые роботы.</translation>
    </message>
    <message>
        <source>Remove the utm_ parameters from the link on these pages. To measure clicks within the site, use analytics events.</source>
        <translation>Уберите параметры utm_ из ссылки на этих страницах. Клики внутри сайта отслеживайте через события или цели в аналитике.</translation>
    </message>
    <message>
        <source>Indexable URL with parameters</source>
        <translation>Индексируемый URL с параметрами</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have query parameters in the URL.</source>
        <translation>
            <numerusform>%Ln индексируемая страница содержит GET-параметры в URL.</numerusform>
            <numerusform>%Ln индексируемые страницы содержат GET-параметры в URL.</numerusform>
            <numerusform>%Ln индексируемых страниц содержат GET-параметры в URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Parameters are harmless in themselves, but those that only sort, filter or track can turn one page into many near-duplicates.</source>
        <translation>Сами по себе параметры безвредны, но те, что нужны только для сортировки, фильтрации или отслеживания, могут превратить одну страницу во множество дублей.</translation>
    </message>
    <message>
        <source>If the parameters only sort, filter or track, set the canonical to the URL without them: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/shoes/&quot;&gt;. URLs with content of their own, such as a product or page 2 of a list, keep their own canonical and need no change.</source>
        <translation>Если параметры нужны только для сортировки, фильтрации или отслеживания, укажите каноническим URL без них: &lt;link rel=&quot;canonical&quot; href=&quot;https://example.com/shoes/&quot;&gt;. URL с собственным контентом, например товар или вторая страница списка, сохраняют свой canonical, и менять их не нужно.</translation>
    </message>
    <message>
        <source>Uppercase letters in URL</source>
        <translation>Заглавные буквы в URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have uppercase letters in the URL path.</source>
        <translation>
            <numerusform>%Ln индексируемая страница содержит заглавные буквы в пути URL.</numerusform>
            <numerusform>%Ln индексируемые страницы содержат заглавные буквы в пути URL.</numerusform>
            <numerusform>%Ln индексируемых страниц содержат заглавные буквы в пути URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>URL paths are case-sensitive, so a link typed in lowercase may return 404 or create a duplicate. Uppercase letters do not affect rankings in themselves.</source>
        <translation>Путь URL чувствителен к регистру, поэтому ссылка, набранная строчными буквами, может вернуть 404 или создать дубль. Сами по себе заглавные буквы на позиции не влияют.</translation>
    </message>
    <message>
        <source>Use lowercase for new URLs, and link to existing ones with consistent spelling. Renaming an indexed URL is rarely worth it; if you do, redirect the old one with a 301.</source>
        <translation>Новые URL пишите строчными буквами, а на существующие ссылайтесь всегда в одном написании. Менять проиндексированный URL обычно не стоит; если меняете, настройте со старого редирект 301.</translation>
    </message>
    <message>
        <source>Spaces in URL</source>
        <translation>Пробелы в URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have a space in the URL path.</source>
        <translation>
            <numerusform>%Ln индексируемая страница содержит пробел в пути URL.</numerusform>
            <numerusform>%Ln индексируемые страницы содержат пробел в пути URL.</numerusform>
            <numerusform>%Ln индексируемых страниц содержат пробел в пути URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Encoded spaces make a URL hard to read, and email and chat apps may cut the link short at an unencoded one. Search engines can still index such URLs.</source>
        <translation>Закодированные пробелы мешают читать URL, а на незакодированном почтовые программы и мессенджеры могут обрезать ссылку. Индексировать такие URL поисковые системы умеют.</translation>
    </message>
    <message>
        <source>Separate words with hyphens in new URLs: https://example.com/red-shoes/. If you rename an existing URL, redirect the old one with a 301 and update the links to it.</source>
        <translation>В новых URL разделяйте слова дефисами: https://example.com/krasnye-tufli/. Если меняете существующий URL, настройте со старого редирект 301 и обновите ссылки на него.</translation>
    </message>
    <message>
        <source>Double slash in URL</source>
        <translation>Двойной слеш в URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have two slashes in a row in the URL path.</source>
        <translation>
            <numerusform>%Ln индексируемая страница содержит два слеша подряд в пути URL.</numerusform>
            <numerusform>%Ln индексируемые страницы содержат два слеша подряд в пути URL.</numerusform>
            <numerusform>%Ln индексируемых страниц содержат два слеша подряд в пути URL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines treat this as a separate URL, while many servers return the same page as with one slash, so it often creates a duplicate.</source>
        <translation>Поисковые системы считают такой URL отдельным, а многие серверы отдают по нему ту же страницу, что и с одним слешем, поэтому часто возникает дубль.</translation>
    </message>
    <message>
        <source>Correct the links that produce it; usually a template joins a base URL that ends in a slash to a path that starts with one. Then redirect these URLs to their single-slash versions with a 301.</source>
        <translation>Исправьте ссылки, которые его создают: обычно шаблон склеивает базовый URL со слешем в конце и путь со слешем в начале. Затем настройте с этих URL редирект 301 на версии с одним слешем.</translation>
    </message>
    <message>
        <source>Repeated URL path segment</source>
        <translation>Повторяющийся сегмент в URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs have the same segment three or more times in the path.</source>
        <translation>
            <numerusform>%Ln URL содержит в пути один и тот же сегмент три раза или больше.</numerusform>
            <numerusform>%Ln URL содержат в пути один и тот же сегмент три раза или больше.</numerusform>
            <numerusform>%Ln URL содержат в пути один и тот же сегмент три раза или больше.</numerusform>
        </translation>
    </message>
    <message>
        <source>This often means that a relative link adds to the path each time it is followed, which creates duplicate pages and can become a crawl trap.</source>
        <translation>Часто это значит, что относительная ссылка удлиняет путь при каждом переходе: так появляются дубли страниц, а иногда и ловушка для роботов.</translation>
    </message>
    <message>
        <source>On the linking page, start the link with a slash: href=&quot;/shop/shoes/&quot; instead of href=&quot;shop/shoes/&quot;. Have the server return 404 for paths that do not exist. If the repetition is intended, nothing needs to change.</source>
        <translation>На ссылающейся странице начните ссылку со слеша: href=&quot;/shop/shoes/&quot; вместо href=&quot;shop/shoes/&quot;. Для несуществующих путей сервер должен отдавать 404. Если повтор задуман, ничего менять не нужно.</translation>
    </message>
    <message>
        <source>“%1” is repeated</source>
        <translation>Повторяется «%1»</translation>
    </message>
    <message>
        <source>URL too long</source>
        <translation>Слишком длинный URL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable pages have a URL longer than the limit set for this audit.</source>
        <translation>
            <numerusform>%Ln индексируемая страница имеет URL длиннее порога, заданного для этого аудита.</numerusform>
            <numerusform>%Ln индексируемые страницы имеют URL длиннее порога, заданного для этого аудита.</numerusform>
            <numerusform>%Ln индексируемых страниц имеют URL длиннее порога, заданного для этого аудита.</numerusform>
        </translation>
    </message>
    <message>
        <source>Long URLs are harder to read and share. Length in itself does not affect rankings.</source>
        <translation>Длинные URL труднее читать и пересылать. Сама по себе длина на позиции не влияет.</translation>
    </message>
    <message>
        <source>Keep new URLs to a few descriptive words, without needless folders or parameters. Do not rename an indexed URL for its length alone; if you change one, redirect the old URL with a 301.</source>
        <translation>Составляйте новые URL из нескольких понятных слов, без лишних папок и параметров. Не меняйте проиндексированный URL только из-за длины; если меняете, настройте со старого редирект 301.</translation>
    </message>
    <message>
        <source>Characters: %1; the limit is %2</source>
        <translation>Символов: %1; порог: %2</translation>
    </message>
    <message>
        <source>This also explains: %1.</source>
        <translation>Этим также объясняется: %1.</translation>
    </message>
    <message>
        <source>Read more at %1</source>
        <translation>Подробнее на %1</translation>
    </message>
    <message>
        <source>All search engines</source>
        <translation>Все поисковые системы</translation>
    </message>
    <message>
        <source>Show only its pages</source>
        <translation>Показать только его страницы</translation>
    </message>
    <message>
        <source>Indexability</source>
        <translation>Индексируемость</translation>
    </message>
    <message>
        <source>URLs without a trailing slash</source>
        <translation>URL без завершающего слеша</translation>
    </message>
    <message>
        <source>URLs with a trailing slash</source>
        <translation>URL с завершающим слешем</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s)</source>
        <translation>
            <numerusform>%Ln случай</numerusform>
            <numerusform>%Ln случая</numerusform>
            <numerusform>%Ln случаев</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>on %Ln page(s)</source>
        <translation>
            <numerusform>на %Ln странице</numerusform>
            <numerusform>на %Ln страницах</numerusform>
            <numerusform>на %Ln страницах</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search Console counts %Ln click(s) for the affected URLs.</source>
        <translation>
            <numerusform>По данным Search Console, у затронутых URL %Ln клик.</numerusform>
            <numerusform>По данным Search Console, у затронутых URL %Ln клика.</numerusform>
            <numerusform>По данным Search Console, у затронутых URL %Ln кликов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer differs for %1. See it with --bot %2.</source>
        <translation>Для %1 ответ другой. Чтобы увидеть его, укажите --bot %2.</translation>
    </message>
    <message>
        <source>Cause: %2, for %1</source>
        <translation>Причина: %2, для %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages name %1 as their hreflang alternate, but it does not link back.</source>
        <translation>
            <numerusform>%Ln страница указывает в hreflang версию %1, на которой нет обратной ссылки.</numerusform>
            <numerusform>%Ln страницы указывают в hreflang версию %1, на которой нет обратной ссылки.</numerusform>
            <numerusform>%Ln страниц указывают в hreflang версию %1, на которой нет обратной ссылки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Broken page resource</source>
        <translation>Битый ресурс страницы</translation>
    </message>
    <message>
        <source>Products or articles are noindex</source>
        <translation>Товары или статьи закрыты noindex</translation>
    </message>
    <message numerus="yes">
        <source>%Ln product pages or articles are marked noindex, which is nearly all of their kind.</source>
        <translation>
            <numerusform>%Ln страница товара или статьи помечена noindex, то есть почти все страницы этого типа.</numerusform>
            <numerusform>%Ln страницы товаров или статей помечены noindex, то есть почти все страницы этого типа.</numerusform>
            <numerusform>%Ln страниц товаров или статей помечены noindex, то есть почти все страницы этого типа.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are usually the pages that bring a site its search traffic. With noindex, search engines leave them out of their results.</source>
        <translation>Обычно именно эти страницы приносят сайту поисковый трафик. С noindex поисковые системы не показывают их в результатах.</translation>
    </message>
    <message>
        <source>Which column holds what, by its heading or number. The roles are %1. May be repeated.</source>
        <translation>Что в каком столбце, по заголовку или номеру. Роли: %1. Можно повторять.</translation>
    </message>
    <message>
        <source>Only say how the file would be read.</source>
        <translation>Только сообщить, как будет прочитан файл.</translation>
    </message>
    <message>
        <source>--column takes a role and a column, as in url=2 or old=Source, not “%1”. --help lists the roles.</source>
        <translation>--column принимает роль и столбец, например url=2 или old=Source, а не «%1». Роли перечислены в --help.</translation>
    </message>
    <message>
        <source>--column ROLE=COLUMN says which column holds what; --help lists the roles.</source>
        <translation>--column ROLE=COLUMN указывает, что в каком столбце; роли перечислены в --help.</translation>
    </message>
    <message>
        <source>The crawl is saved, but its findings were not judged. sitewalk-cli audit takes the same flags.</source>
        <translation>Обход сохранён, но его замечания не оценены. sitewalk-cli audit принимает те же флаги.</translation>
    </message>
    <message>
        <source>No request was made, because your credentials would go that way. --trust-project accepts the settings, and a flag such as --no-proxy turns one off.</source>
        <translation>Запросы не отправлялись, потому что этим путём ушли бы ваши учётные данные. --trust-project принимает эти настройки, а флаг вроде --no-proxy отключает одну из них.</translation>
    </message>
    <message>
        <source>Accept the project&apos;s proxy and its other settings that reroute requests or turn off a safety check.</source>
        <translation>Принять прокси проекта и другие его настройки, которые меняют маршрут запросов или отключают защиту.</translation>
    </message>
    <message>
        <source>--column and --preview go with --list.</source>
        <translation>--column и --preview используются вместе с --list.</translation>
    </message>
    <message>
        <source>Replace what an earlier import brought, without asking.</source>
        <translation>Заменить данные прежнего импорта без вопроса.</translation>
    </message>
    <message>
        <source>Keep what an earlier import brought for the URLs that this one lacks.</source>
        <translation>Сохранить данные прежнего импорта для URL, которых нет в этом.</translation>
    </message>
    <message>
        <source>Undo the last import, or the last one of the kind that is named.</source>
        <translation>Отменить последний импорт или последний импорт указанного вида.</translation>
    </message>
    <message>
        <source>Type r to replace them, k to keep them beside the new data, or nothing to stop.</source>
        <translation>Введите r, чтобы заменить их, k, чтобы оставить их рядом с новыми данными, или ничего, чтобы остановиться.</translation>
    </message>
    <message>
        <source>--undo takes a project, and perhaps logs, search-console, screaming-frog or files.</source>
        <translation>--undo принимает проект и, возможно, logs, search-console, screaming-frog или files.</translation>
    </message>
    <message>
        <source>Give either --keep or --replace.</source>
        <translation>Укажите либо --keep, либо --replace.</translation>
    </message>
    <message>
        <source>it belongs to an open Sitewalk project</source>
        <translation>он относится к открытому проекту Sitewalk</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: line %2 has a lone backslash. Write it twice, as \\.</source>
        <translation>%1 — некорректный JSON: в строке %2 одиночная обратная косая черта. Напишите её дважды: \\.</translation>
    </message>
    <message>
        <source>the XML is nested more than %1 levels deep</source>
        <translation>уровней вложенности в XML больше, чем %1</translation>
    </message>
    <message>
        <source>an XML tag has more than %1 attributes</source>
        <translation>атрибутов у тега XML больше, чем %1</translation>
    </message>
    <message>
        <source>the XML declares its own entities or attributes, which can multiply its size</source>
        <translation>XML объявляет собственные сущности или атрибуты, которые могут многократно увеличить его размер</translation>
    </message>
    <message>
        <source>Cannot tell: the hits are older than the range file</source>
        <translation>Не определить: обращения старше файла с диапазонами</translation>
    </message>
    <message>
        <source>no temporary folder can be made in %1 (%2)</source>
        <translation>не удаётся создать временную папку в %1 (%2)</translation>
    </message>
    <message>
        <source>it gave no answer for %1 s</source>
        <translation>он не отвечал %1 с</translation>
    </message>
    <message>
        <source>it ended with status %1</source>
        <translation>он завершился с кодом %1</translation>
    </message>
    <message>
        <source>it loads no page</source>
        <translation>он не загружает страницы</translation>
    </message>
    <message>
        <source>it opens no tab</source>
        <translation>он не открывает вкладки</translation>
    </message>
    <message>
        <source>The browser %1 keeps failing: %2</source>
        <translation>Браузер %1 постоянно даёт сбой: %2</translation>
    </message>
    <message>
        <source>it could not be written to %1</source>
        <translation>его не удалось записать в %1</translation>
    </message>
    <message>
        <source>it needs more than %1 MB of memory</source>
        <translation>ему нужно больше %1 МБ памяти</translation>
    </message>
    <message>
        <source>it has more than %1 parts</source>
        <translation>частей в нём больше, чем %1</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MB</source>
        <translation>после распаковки он больше %1 МБ</translation>
    </message>
    <message>
        <source>its parts overlap</source>
        <translation>его части перекрываются</translation>
    </message>
    <message>
        <source>Crawl %1 has been deleted from the project, so nothing was exported.</source>
        <translation>Обход %1 удалён из проекта, поэтому ничего не экспортировано.</translation>
    </message>
    <message>
        <source>Crawl %1 has not been analysed, so it has no findings to export yet.</source>
        <translation>Обход %1 не проанализирован, поэтому замечаний для экспорта пока нет.</translation>
    </message>
    <message>
        <source>Redirects left out in all: %1. Comments in the file name each one.</source>
        <translation>Всего пропущено редиректов: %1. Каждый назван в комментариях в файле.</translation>
    </message>
    <message>
        <source>Left out, because an earlier rule redirects the same URL elsewhere: %1</source>
        <translation>Пропущено, так как более раннее правило перенаправляет тот же URL в другое место: %1</translation>
    </message>
    <message>
        <source>Left out, because it or its target is too long for the server&apos;s configuration: %1</source>
        <translation>Пропущено, так как URL или его цель слишком длинные для конфигурации сервера: %1</translation>
    </message>
    <message>
        <source>Left out, because it or its target has an invalid host name: %1</source>
        <translation>Пропущено, так как у URL или его цели недопустимое имя хоста: %1</translation>
    </message>
    <message>
        <source>Left out, because the server rejects this URL before it runs any rule: %1</source>
        <translation>Пропущено, так как сервер отклоняет этот URL до выполнения правил: %1</translation>
    </message>
    <message>
        <source>Cannot pack the archive (error %1).</source>
        <translation>Не удаётся упаковать архив (ошибка %1).</translation>
    </message>
    <message>
        <source>The time pattern “%1” in the log format has a conversion that cannot be read.</source>
        <translation>В шаблоне времени «%1» в формате лога есть спецификатор, который не удаётся прочитать.</translation>
    </message>
    <message>
        <source>The log format is too long. Give only the directive that defines it.</source>
        <translation>Формат лога слишком длинный. Укажите только директиву, которая его задаёт.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size, which is the limit.</source>
        <translation>%1 после распаковки вырастает больше чем в %2 раз, а это предел.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged (%2). What came before that was read.</source>
        <translation>%1 обрезан или повреждён (%2). Всё, что было до этого места, прочитано.</translation>
    </message>
    <message>
        <source>%1 lies under more than %2 layers of packing, which is the limit.</source>
        <translation>У %1 слоёв упаковки больше, чем %2, а это предел.</translation>
    </message>
    <message>
        <source>%1 is packed as %2, which cannot be read. Unpack it first.</source>
        <translation>%1 упакован в %2, а этот формат не читается. Сначала распакуйте его.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files, which is the limit.</source>
        <translation>В %1 файлов больше, чем %2, а это предел.</translation>
    </message>
    <message>
        <source>%1 needs a password. Unpack it first.</source>
        <translation>Для %1 нужен пароль. Сначала распакуйте его.</translation>
    </message>
    <message>
        <source>The reply is compressed with a zstd window over 8 MB, which browsers refuse</source>
        <translation>Ответ сжат zstd с окном больше 8 МБ, а такие браузеры не принимают</translation>
    </message>
    <message>
        <source>Too many relative links for a base URL of %1 characters; some were not read</source>
        <translation>Слишком много относительных ссылок для базового URL длиной %1 симв.; часть не прочитана</translation>
    </message>
    <message>
        <source>Its text was not read: %1</source>
        <translation>Его текст не прочитан: %1</translation>
    </message>
    <message>
        <source>Only the first %1 characters of its text were read</source>
        <translation>Прочитаны только первые %1 символов его текста</translation>
    </message>
    <message>
        <source>the reply is compressed more than %1 times</source>
        <translation>ответ сжат больше %1 раз</translation>
    </message>
    <message>
        <source>The proxy in the environment variable %1 cannot be used. It should look like http://proxy:3128 or socks5://proxy:1080.</source>
        <translation>Прокси из переменной окружения %1 использовать нельзя. Он должен выглядеть как http://proxy:3128 или socks5://proxy:1080.</translation>
    </message>
    <message>
        <source>it refers to the URL number %1, which it does not have</source>
        <translation>он ссылается на URL номер %1, которого в нём нет</translation>
    </message>
    <message>
        <source>The project %1 has been moved or deleted. If it was moved, open it under its new name to go on.</source>
        <translation>Проект %1 перемещён или удалён. Если он перемещён, откройте его под новым именем, чтобы продолжить.</translation>
    </message>
    <message>
        <source>Another program changed the project %1 while it was being read. Try again.</source>
        <translation>Другая программа изменила проект %1 во время чтения. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>its lock file %1 cannot be made (%2)</source>
        <translation>не удаётся создать его файл блокировки %1 (%2)</translation>
    </message>
    <message>
        <source>another program holds its lock file %1</source>
        <translation>его файл блокировки %1 занят другой программой</translation>
    </message>
    <message>
        <source>another Sitewalk (process %1 on %2) is writing to it</source>
        <translation>в него пишет другой Sitewalk (процесс %1 на %2)</translation>
    </message>
    <message>
        <source>it needs the name of another file, %1</source>
        <translation>ему нужно имя, занятое другим файлом, %1</translation>
    </message>
    <message>
        <source>%1 beside it belongs to another account</source>
        <translation>%1 рядом с ним принадлежит другой учётной записи</translation>
    </message>
    <message>
        <source>the table %1 has the impossible id %2</source>
        <translation>в таблице %1 невозможный идентификатор %2</translation>
    </message>
    <message>
        <source>A bot&apos;s name cannot be longer than %1 characters.</source>
        <translation>Имя робота не может быть длиннее %1 символов.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2, without separators</source>
        <translation>целое число от %1 до %2, без разделителей</translation>
    </message>
    <message>
        <source>Leave the login out of %1: settings are stored in the project.</source>
        <translation>Не указывайте логин в %1: настройки сохраняются в проекте.</translation>
    </message>
    <message>
        <source>%1 lists “%2”, which is not a range of IP addresses.</source>
        <translation>В %1 указано «%2», а это не диапазон IP-адресов.</translation>
    </message>
    <message>
        <source>Outside the ranges, but last seen before the range file was made: %1. Ranges change, so verify these by DNS or with an older file.</source>
        <translation>Вне диапазонов, но последнее обращение было до создания файла с диапазонами: %1. Диапазоны меняются, поэтому проверьте их через DNS или по более старому файлу.</translation>
    </message>
    <message>
        <source>This import replaces them.</source>
        <translation>Этот импорт заменяет их.</translation>
    </message>
    <message>
        <source>URLs that have the reason “%1” from an earlier import: %2.</source>
        <translation>URL с причиной «%1» из прежнего импорта: %2.</translation>
    </message>
    <message>
        <source>URLs that have clicks from an earlier import: %1.</source>
        <translation>URL с кликами из прежнего импорта: %1.</translation>
    </message>
    <message>
        <source>Their indexing reason is “%1”.</source>
        <translation>Их причина в отчёте об индексировании: «%1».</translation>
    </message>
    <message>
        <source>Files that are known from an earlier import: %1.</source>
        <translation>Файлы, известные из прежнего импорта: %1.</translation>
    </message>
    <message>
        <source>Lines skipped because they or their URLs are too long: %1, such as %2.</source>
        <translation>Строки, пропущенные из-за их длины или длины URL: %1, например %2.</translation>
    </message>
    <message>
        <source>Lines without a request (comments, other messages, empty connections): %1, such as %2.</source>
        <translation>Строки без запроса (комментарии, другие сообщения, пустые соединения): %1, например %2.</translation>
    </message>
    <message>
        <source>Lines skipped because they are for other hosts: %1, such as %2.</source>
        <translation>Строки, пропущенные как относящиеся к другим хостам: %1, например %2.</translation>
    </message>
    <message>
        <source>Lines skipped because they come from fake bots: %1, such as %2.</source>
        <translation>Строки, пропущенные как запросы поддельных роботов: %1, например %2.</translation>
    </message>
    <message>
        <source>%1 and others (%2 in all)</source>
        <translation>%1 и другие (всего %2)</translation>
    </message>
    <message>
        <source>Read in the given format: %1.</source>
        <translation>Прочитано в указанном формате: %1.</translation>
    </message>
    <message>
        <source>Read in the format “%1”: %2.</source>
        <translation>Прочитано в формате «%1»: %2.</translation>
    </message>
    <message>
        <source>Lines used: %1 of %2.</source>
        <translation>Использовано строк: %1 из %2.</translation>
    </message>
    <message>
        <source>Times without a known time zone were taken as UTC.</source>
        <translation>Время без известного часового пояса принято за UTC.</translation>
    </message>
    <message>
        <source>More files like that: %1.</source>
        <translation>Ещё таких файлов: %1.</translation>
    </message>
    <message>
        <source>Empty files: %1.</source>
        <translation>Пустые файлы: %1.</translation>
    </message>
    <message>
        <source>In “%1”, the point is a decimal point.</source>
        <translation>В «%1» точка — десятичный разделитель.</translation>
    </message>
    <message>
        <source>In “%1”, all that follows the first test is one value. Give each condition separately; all of them must hold.</source>
        <translation>В «%1» всё после первой проверки — одно значение. Задайте каждое условие отдельно; выполняться должны все.</translation>
    </message>
    <message>
        <source>In “%1”, the quotes are part of the value. Leave them out unless the text has them.</source>
        <translation>В «%1» кавычки входят в значение. Уберите их, если в тексте их нет.</translation>
    </message>
    <message>
        <source>In “%1”, the value is one plain text: wildcards, regular expressions and lists have no meaning there.</source>
        <translation>В «%1» значение — один простой текст: подстановочные знаки, регулярные выражения и списки там не действуют.</translation>
    </message>
    <message>
        <source>In “%1”, the value is compared with whole URLs. Begin it with http, or with / for a path.</source>
        <translation>В «%1» значение сравнивается с полными URL. Начните его с http или с / для пути.</translation>
    </message>
    <message>
        <source>this is not Screaming Frog&apos;s internal_all export in English, which has the columns Address and Status Code.</source>
        <translation>это не английский экспорт internal_all из Screaming Frog, в котором есть столбцы Address и Status Code.</translation>
    </message>
    <message>
        <source>no row has a URL and a status code in these columns.</source>
        <translation>ни в одной строке в этих столбцах нет URL и кода ответа.</translation>
    </message>
    <message>
        <source>the headings do not tell which URLs are old and which new, so column %1 was taken to redirect to column %2.</source>
        <translation>по заголовкам не понять, какие URL старые, а какие новые, поэтому принят редирект со столбца %1 на столбец %2.</translation>
    </message>
    <message>
        <source>%1 (rules for %2)</source>
        <translation>%1 (правила для %2)</translation>
    </message>
    <message>
        <source>%1 has several tables of URLs, such as %2 and %3. Give one export at a time.</source>
        <translation>В %1 несколько таблиц с URL, например %2 и %3. Указывайте по одному экспорту.</translation>
    </message>
    <message>
        <source>no row has a URL and a number of clicks in these columns.</source>
        <translation>ни в одной строке в этих столбцах нет URL и числа кликов.</translation>
    </message>
    <message>
        <source>this is not a Search Console export with clicks, or its column of clicks was not recognised.</source>
        <translation>это не экспорт из Search Console с кликами, или его столбец кликов не распознан.</translation>
    </message>
    <message>
        <source>%1 is saved as formatted text (RTF). Save it as plain text.</source>
        <translation>%1 сохранён как форматированный текст (RTF). Сохраните его как обычный текст.</translation>
    </message>
    <message>
        <source>The folder %1 holds no CSV, text or XLSX file.</source>
        <translation>В папке %1 нет файлов CSV, текстовых или XLSX.</translation>
    </message>
    <message>
        <source>%1 has more than %2 rows or %3 cells. Delete the columns that are not needed, or split it.</source>
        <translation>В %1 больше %2 строк или %3 ячеек. Удалите ненужные столбцы или разделите файл.</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Old URL</source>
        <translation>Старый URL</translation>
    </message>
    <message>
        <source>New URL</source>
        <translation>Новый URL</translation>
    </message>
    <message>
        <source>Meta description</source>
        <translation>Метатег description</translation>
    </message>
    <message>
        <source>This kind of file has no column for “%1”. It takes: %2.</source>
        <translation>В файлах этого вида нет столбца для «%1». Допустимы: %2.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Give its number, or one of these headings: %3.</source>
        <translation>В %1 нет столбца «%2». Укажите его номер или один из этих заголовков: %3.</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 («%2»)</translation>
    </message>
    <message>
        <source>%1 from column %2</source>
        <translation>%1 из столбца %2</translation>
    </message>
    <message>
        <source>Rows used: %1.</source>
        <translation>Использовано строк: %1.</translation>
    </message>
    <message>
        <source>several columns hold URLs, and only column %1 was read.</source>
        <translation>URL есть в нескольких столбцах, а прочитан только столбец %1.</translation>
    </message>
    <message>
        <source>The pattern “%1” is read as a regular expression, and may not match what you expect. Did you mean “%2”?</source>
        <translation>Шаблон «%1» читается как регулярное выражение и может совпасть не с тем, что вы ожидаете. Вы имели в виду «%2»?</translation>
    </message>
    <message>
        <source>The pattern “%1” holds a control character, which no URL does. In JSON, write each backslash twice.</source>
        <translation>В шаблоне «%1» есть управляющий символ, которого не бывает в URL. В JSON пишите каждую обратную косую черту дважды.</translation>
    </message>
    <message>
        <source>%1, which takes too long to rule this URL out</source>
        <translation>%1, который слишком долго проверяет этот URL</translation>
    </message>
    <message>
        <source>The password in the URL holds “#”, “?” or “/”. Write them as %23, %3F and %2F, or give the login apart from the URL.</source>
        <translation>В пароле в URL есть «#», «?» или «/». Запишите их как %23, %3F и %2F или укажите логин отдельно от URL.</translation>
    </message>
    <message>
        <source>The project has settings that reroute requests or turn off a safety check, and you have not chosen them on this computer: %1.</source>
        <translation>В проекте есть настройки, которые меняют маршрут запросов или отключают защиту, и на этом компьютере вы их не выбирали: %1.</translation>
    </message>
    <message>
        <source>The credentials are sent under these settings of the project: %1.</source>
        <translation>Учётные данные отправляются при таких настройках проекта: %1.</translation>
    </message>
    <message>
        <source>The project is intact. Once that is fixed, crawling again resumes where this stopped.</source>
        <translation>Проект цел. Когда это будет исправлено, повторный обход продолжится с места остановки.</translation>
    </message>
    <message>
        <source>Only a table has columns to choose.</source>
        <translation>Столбцы можно выбирать только у таблицы.</translation>
    </message>
    <message>
        <source>Nothing was imported. Its columns are %1.</source>
        <translation>Ничего не импортировано. Его столбцы: %1.</translation>
    </message>
    <message>
        <source>Imported as crawl %1.</source>
        <translation>Импортировано как обход %1.</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Чтение файла</translation>
    </message>
    <message>
        <source>This is a preview: nothing was imported.</source>
        <translation>Это предпросмотр: ничего не импортировано.</translation>
    </message>
    <message>
        <source>There is no import to undo. Only the last one of each kind can be undone.</source>
        <translation>Нет импорта, который можно отменить. Отменить можно только последний импорт каждого вида.</translation>
    </message>
    <message>
        <source>The import of %1 has been undone.</source>
        <translation>Импорт %1 отменён.</translation>
    </message>
    <message>
        <source>The first rows of the file</source>
        <translation>Первые строки файла</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Нет столбца</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импортировать</translation>
    </message>
    <message>
        <source>If this is the right file, say which column holds what. Nothing has been imported yet.</source>
        <translation>Если это нужный файл, укажите, что в каком столбце. Пока ничего не импортировано.</translation>
    </message>
    <message>
        <source>Lists (*.txt *.csv *.tsv *.xlsx *.zip *.xml *.json *.gz)</source>
        <translation>Списки (*.txt *.csv *.tsv *.xlsx *.zip *.xml *.json *.gz)</translation>
    </message>
    <message>
        <source>The first redirect leads from %1 to %2.</source>
        <translation>Первый редирект ведёт с %1 на %2.</translation>
    </message>
    <message>
        <source>Accept them, or change them in the settings.</source>
        <translation>Примите их или измените в настройках.</translation>
    </message>
    <message>
        <source>Accept them and crawl</source>
        <translation>Принять и начать обход</translation>
    </message>
    <message>
        <source>The change was not saved.</source>
        <translation>Изменение не сохранено.</translation>
    </message>
    <message>
        <source>Confirm again to keep it as it is.</source>
        <translation>Подтвердите ещё раз, чтобы оставить как есть.</translation>
    </message>
    <message>
        <source>Saving to %1…</source>
        <translation>Сохранение в %1…</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted</source>
        <translation>%1 перемещён или удалён</translation>
    </message>
    <message>
        <source>An un&amp;zipped Search Console export…</source>
        <translation>&amp;Распакованный экспорт из Search Console…</translation>
    </message>
    <message>
        <source>&amp;Undo an import</source>
        <translation>&amp;Отменить импорт</translation>
    </message>
    <message>
        <source>Replace them all, or keep those that the new import lacks? Either can be undone.</source>
        <translation>Заменить все или оставить те, которых нет в новом импорте? И то и другое можно отменить.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Sitewalk will quit as soon as your last changes are saved.</source>
        <translation>Sitewalk закроется, как только сохранит последние изменения.</translation>
    </message>
    <message>
        <source>Quit without them</source>
        <translation>Выйти без них</translation>
    </message>
    <message>
        <source>The accents are separate characters, as macOS saves them. They were kept, though few sites spell URLs so.</source>
        <translation>Диакритика записана отдельными символами, как её сохраняет macOS. Она сохранена, хотя так URL пишут редко.</translation>
    </message>
    <message>
        <source>One URL runs into another, and they were read as one.</source>
        <translation>Один URL слит с другим, и они прочитаны как один.</translation>
    </message>
    <message>
        <source>Spaces were read as part of the URL.</source>
        <translation>Пробелы прочитаны как часть URL.</translation>
    </message>
    <message>
        <source>Skipped. The URL or the status code is missing.</source>
        <translation>Пропущено. Нет URL или кода ответа.</translation>
    </message>
    <message>
        <source>Skipped. %1.</source>
        <translation>Пропущено. %1.</translation>
    </message>
    <message>
        <source>An old URL is given a second target.</source>
        <translation>Для старого URL задана вторая цель.</translation>
    </message>
    <message>
        <source>Skipped. There is no URL.</source>
        <translation>Пропущено. Нет URL.</translation>
    </message>
    <message>
        <source>Skipped. The clicks or impressions are not a whole number.</source>
        <translation>Пропущено. Клики или показы не являются целым числом.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>строки %1</translation>
    </message>
    <message>
        <source>The text after the URL was left out.</source>
        <translation>Текст после URL отброшен.</translation>
    </message>
    <message>
        <source>What follows a comma, a semicolon or a bar was read as part of the URL. If it is a column, add a header.</source>
        <translation>Текст после запятой, точки с запятой или вертикальной черты прочитан как часть URL. Если это столбец, добавьте заголовок.</translation>
    </message>
    <message>
        <source>%1 has settings that reroute requests, turn off a safety check or run a program: %2.</source>
        <translation>В %1 есть настройки, которые перенаправляют запросы, отключают защиту или запускают программу: %2.</translation>
    </message>
    <message>
        <source>--undo does not go with --%1. Nothing was changed.</source>
        <translation>--undo несовместим с --%1. Ничего не изменено.</translation>
    </message>
    <message>
        <source>Rules written: %1. They are for the site %2.</source>
        <translation>Записано правил: %1. Они предназначены для сайта %2.</translation>
    </message>
    <message>
        <source>Left out, because the server redirects its target back to it: %1</source>
        <translation>Пропущено, потому что сервер перенаправляет цель обратно на этот URL: %1</translation>
    </message>
    <message>
        <source>The proxy %1 cannot be reached</source>
        <translation>Прокси %1 недоступен</translation>
    </message>
    <message>
        <source>The reply is not valid HTTP, or its headers are over 256 kB</source>
        <translation>Ответ не является корректным HTTP, или его заголовки больше 256 кБ</translation>
    </message>
    <message>
        <source>The project %1 has been moved or deleted while another program was reading it, so its latest changes are still in %1-wal. If it was moved, move it back before you open it.</source>
        <translation>Проект %1 был перемещён или удалён, пока его читала другая программа, поэтому последние изменения остались в %1-wal. Если он был перемещён, верните его на место, прежде чем открывать.</translation>
    </message>
    <message>
        <source>%1 is not an access log in a known format. If it is one, give its Apache or nginx format string. A log of IIS or CloudFront needs its #Fields line.</source>
        <translation>%1 не является логом доступа в известном формате. Если это лог, укажите строку его формата для Apache или nginx. Логу IIS или CloudFront нужна строка #Fields.</translation>
    </message>
    <message>
        <source>several columns could hold the old or the new URLs, and only column %1 was taken to redirect to column %2.</source>
        <translation>старые или новые URL могут быть в нескольких столбцах, а прочитаны только редиректы из столбца %1 в столбец %2.</translation>
    </message>
    <message>
        <source>The URL comes again, and its figures were added up.</source>
        <translation>URL повторяется, и его значения сложены.</translation>
    </message>
    <message>
        <source>this looks like a crawler&apos;s export and not Search Console&apos;s, so column %1 may not hold the clicks from search.</source>
        <translation>это похоже на экспорт краулера, а не Search Console, поэтому столбец %1 может не содержать кликов из поиска.</translation>
    </message>
    <message>
        <source>A URL was left out, because it has no clear place in the line.</source>
        <translation>URL пропущен, потому что его место в строке неясно.</translation>
    </message>
    <message>
        <source>%1 has no column %2. Its last is column %3.</source>
        <translation>В %1 нет столбца %2. Последний столбец — %3.</translation>
    </message>
    <message>
        <source>Column %1 of %2 was chosen for two things.</source>
        <translation>Столбец %1 в %2 выбран для двух целей.</translation>
    </message>
    <message>
        <source>Hosts with an IP address of your choosing are reached directly, and not through the system&apos;s proxy: %1. To use a proxy for them, set it for this crawl.</source>
        <translation>К хостам с выбранным вами адресом запросы идут напрямую, а не через системный прокси: %1. Чтобы использовать для них прокси, задайте его для этого обхода.</translation>
    </message>
    <message>
        <source>The credentials are for %1, so the crawl of %2 goes on without them.</source>
        <translation>Учётные данные предназначены для %1, поэтому обход %2 продолжается без них.</translation>
    </message>
    <message>
        <source>Crawl %1 reached no page, so it cannot pass.</source>
        <translation>Обход %1 не дошёл ни до одной страницы, поэтому не может пройти проверку.</translation>
    </message>
    <message>
        <source>Crawl %1 is not finished, so it cannot pass. Resume it first.</source>
        <translation>Обход %1 не завершён, поэтому не может пройти проверку. Сначала продолжите его.</translation>
    </message>
    <message>
        <source>The project is unchanged.</source>
        <translation>Проект не изменился.</translation>
    </message>
    <message>
        <source>it has a crawl with the number %1</source>
        <translation>в нём есть обход с номером %1</translation>
    </message>
    <message>
        <source>Cause %1 is not one of the check “%2”.</source>
        <translation>Причина %1 не относится к проверке «%2».</translation>
    </message>
    <message>
        <source>Only the rows of one of the report&apos;s filters, such as title-too-long.</source>
        <translation>Только строки одного из фильтров отчёта, например title-too-long.</translation>
    </message>
    <message>
        <source>The report %1 has no filters.</source>
        <translation>У отчёта %1 нет фильтров.</translation>
    </message>
    <message>
        <source>The report %1 has no filter “%2”. Its filters are: %3.</source>
        <translation>У отчёта %1 нет фильтра «%2». Его фильтры: %3.</translation>
    </message>
    <message>
        <source>json (the default), or text for the sentences alone.</source>
        <translation>json (по умолчанию) или text, чтобы вывести только пояснения.</translation>
    </message>
    <message>
        <source>Name a project and a URL, as in: sitewalk-cli explain example.sitewalk https://example.com/page</source>
        <translation>Укажите проект и URL, например: sitewalk-cli explain example.sitewalk https://example.com/page</translation>
    </message>
    <message>
        <source>--format takes json or text.</source>
        <translation>--format принимает json или text.</translation>
    </message>
    <message>
        <source>The title to try. An empty one deletes the draft.</source>
        <translation>Title для примерки. Пустое значение удаляет черновик.</translation>
    </message>
    <message>
        <source>The meta description to try. An empty one deletes the draft.</source>
        <translation>Description для примерки. Пустое значение удаляет черновик.</translation>
    </message>
    <message>
        <source>Name a project, a page and a text, as in: sitewalk-cli draft example.sitewalk /page --title &quot;New title&quot;</source>
        <translation>Укажите проект, страницу и текст, например: sitewalk-cli draft example.sitewalk /page --title &quot;Новый заголовок&quot;</translation>
    </message>
    <message>
        <source>No crawl of this project has come across %1.</source>
        <translation>Ни в одном обходе этого проекта не встретился %1.</translation>
    </message>
    <message>
        <source>No crawl of this project has found an HTML page at %1.</source>
        <translation>Ни один обход этого проекта не нашёл HTML-страницы по адресу %1.</translation>
    </message>
    <message>
        <source>Fetch one URL of the site now, and say whether it can be indexed and why.</source>
        <translation>Загрузить сейчас один URL сайта и объяснить, может ли он индексироваться и почему.</translation>
    </message>
    <message>
        <source>Keep a new title or meta description beside the live one.</source>
        <translation>Сохранить новый title или description рядом с опубликованным.</translation>
    </message>
    <message>
        <source>A column with what this XPath 1.0 expression selects or computes. May be repeated.</source>
        <translation>Столбец с тем, что выбирает или вычисляет это выражение XPath 1.0. Можно повторять.</translation>
    </message>
    <message>
        <source>The rows behind the check “%1”.</source>
        <translation>Строки, к которым относится проверка «%1».</translation>
    </message>
    <message>
        <source>“%1” calls %2(), which XPath 1.0 does not have. To test or cut a text, use contains(), starts-with(), substring() or translate(). Several matches are joined without a function.</source>
        <translation>«%1» вызывает %2(), которой нет в XPath 1.0. Чтобы проверить или обрезать текст, используйте contains(), starts-with(), substring() или translate(). Несколько совпадений объединяются и без функции.</translation>
    </message>
    <message>
        <source>“%1” is not valid XPath 1.0, at character %2: %3.</source>
        <translation>«%1» — некорректный XPath 1.0, символ %2: %3.</translation>
    </message>
    <message>
        <source>This URL can be indexed.</source>
        <translation>Этот URL может индексироваться.</translation>
    </message>
    <message>
        <source>This URL cannot be indexed.</source>
        <translation>Этот URL не может индексироваться.</translation>
    </message>
    <message>
        <source>Whether this URL can be indexed could not be established.</source>
        <translation>Не удалось установить, может ли этот URL индексироваться.</translation>
    </message>
    <message>
        <source>%1 cannot index this URL.</source>
        <translation>Этот URL не может проиндексировать: %1.</translation>
    </message>
    <message>
        <source>%1 can index this URL.</source>
        <translation>Этот URL может проиндексировать: %1.</translation>
    </message>
    <message>
        <source>For the others it could not be established.</source>
        <translation>Для остальных это установить не удалось.</translation>
    </message>
    <message>
        <source>It returns status %1.</source>
        <translation>Возвращает код %1.</translation>
    </message>
    <message>
        <source>It returns status %1 and redirects to %2.</source>
        <translation>Возвращает код %1 и перенаправляет на %2.</translation>
    </message>
    <message>
        <source>Its canonical is %1.</source>
        <translation>Его canonical — %1.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln redirects it ends at %1.</source>
        <translation>
            <numerusform>После %Ln редиректа приводит на %1.</numerusform>
            <numerusform>После %Ln редиректов приводит на %1.</numerusform>
            <numerusform>После %Ln редиректов приводит на %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That URL is not indexable: %1.</source>
        <translation>Тот URL неиндексируем: %1.</translation>
    </message>
    <message>
        <source>That URL returns status %1.</source>
        <translation>Тот URL возвращает код %1.</translation>
    </message>
    <message>
        <source>Crawl %1 found no link to it and no sitemap that lists it.</source>
        <translation>Обход %1 не нашёл ни ссылки на него, ни карты сайта, где он указан.</translation>
    </message>
    <message>
        <source>Crawl %1 did not come across it, but did not cover the whole site.</source>
        <translation>В обходе %1 он не встретился, но обход охватил не весь сайт.</translation>
    </message>
    <message numerus="yes">
        <source>In crawl %1, %Ln pages linked to it.</source>
        <translation>
            <numerusform>В обходе %1 на него ссылалась %Ln страница.</numerusform>
            <numerusform>В обходе %1 на него ссылались %Ln страницы.</numerusform>
            <numerusform>В обходе %1 на него ссылалось %Ln страниц.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was %Ln clicks from the home page.</source>
        <translation>
            <numerusform>Он был в %Ln клике от главной страницы.</numerusform>
            <numerusform>Он был в %Ln кликах от главной страницы.</numerusform>
            <numerusform>Он был в %Ln кликах от главной страницы.</numerusform>
        </translation>
    </message>
    <message>
        <source>A sitemap listed it.</source>
        <translation>Он был указан в карте сайта.</translation>
    </message>
    <message>
        <source>It was in no sitemap that was read.</source>
        <translation>Его не было ни в одной прочитанной карте сайта.</translation>
    </message>
    <message>
        <source>It has changed since that crawl, which saw status %1 (%2).</source>
        <translation>С того обхода он изменился; тогда он возвращал код %1 (%2).</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>Не удалось создать временную папку: %1</translation>
    </message>
    <message>
        <source>Lazy attribute</source>
        <translation>Атрибут отложенной загрузки</translation>
    </message>
    <message>
        <source>Other element</source>
        <translation>Другой элемент</translation>
    </message>
    <message>
        <source>Read, but some entries are not URLs of this site, such as %1</source>
        <translation>Прочитана, но некоторые записи не являются URL этого сайта, например %1</translation>
    </message>
    <message>
        <source>It is not a sitemap, a sitemap index, a feed or a list of URLs</source>
        <translation>Это не карта сайта, не индекс карт, не лента и не список URL</translation>
    </message>
    <message>
        <source>It redirects temporarily to %1, yet the search engine shows the final URL</source>
        <translation>Временно перенаправляет на %1, но поисковая система всё же показывает конечный URL</translation>
    </message>
    <message>
        <source>This crawl has no stored page at that URL.</source>
        <translation>В этом обходе нет сохранённой страницы по этому URL.</translation>
    </message>
    <message>
        <source>URL, decoded</source>
        <translation>URL, декодированный</translation>
    </message>
    <message>
        <source>Indexability status</source>
        <translation>Статус индексируемости</translation>
    </message>
    <message>
        <source>Image much larger than shown</source>
        <translation>Изображение намного больше, чем показано</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages shrink the image %1 to less than a third of its width (%2).</source>
        <translation>
            <numerusform>На %Ln странице изображение %1 уменьшено по ширине более чем втрое (%2).</numerusform>
            <numerusform>На %Ln страницах изображение %1 уменьшено по ширине более чем втрое (%2).</numerusform>
            <numerusform>На %Ln страницах изображение %1 уменьшено по ширине более чем втрое (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors download pixels that even the sharpest screens cannot show, which slows the page. The comparison is with the width and height attributes, so it does not apply if a style sheet shows the image larger.</source>
        <translation>Посетители загружают пиксели, которых не покажут даже самые чёткие экраны, и страница замедляется. Сравнение ведётся с атрибутами width и height, поэтому оно неверно, если стили показывают изображение крупнее.</translation>
    </message>
    <message>
        <source>Use a copy that is at most twice as wide as the image is shown, or let the browser choose: &lt;img src=&quot;mug-400.jpg&quot; srcset=&quot;mug-400.jpg 1x, mug-800.jpg 2x&quot; width=&quot;400&quot; height=&quot;300&quot; alt=&quot;Blue mug&quot;&gt;.</source>
        <translation>Используйте копию не более чем вдвое шире показанного изображения или предоставьте выбор браузеру: &lt;img src=&quot;mug-400.jpg&quot; srcset=&quot;mug-400.jpg 1x, mug-800.jpg 2x&quot; width=&quot;400&quot; height=&quot;300&quot; alt=&quot;Синяя кружка&quot;&gt;.</translation>
    </message>
    <message>
        <source>First image is lazy-loaded</source>
        <translation>Отложенная загрузка первого изображения</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages lazy-load %1, the first large image of their content.</source>
        <translation>
            <numerusform>На %Ln странице отложена загрузка %1, первого крупного изображения в контенте.</numerusform>
            <numerusform>На %Ln страницах отложена загрузка %1, первого крупного изображения в контенте.</numerusform>
            <numerusform>На %Ln страницах отложена загрузка %1, первого крупного изображения в контенте.</numerusform>
        </translation>
    </message>
    <message>
        <source>The browser requests a lazy-loaded image late. If it is visible without scrolling, that delays Largest Contentful Paint (LCP).</source>
        <translation>Изображение с отложенной загрузкой браузер запрашивает поздно. Если оно видно без прокрутки, это задерживает Largest Contentful Paint (LCP).</translation>
    </message>
    <message>
        <source>In the template, load the first image at once, and keep lazy loading for those further down: &lt;img src=&quot;hero.jpg&quot; fetchpriority=&quot;high&quot; width=&quot;1200&quot; height=&quot;600&quot; alt=&quot;Our workshop&quot;&gt;.</source>
        <translation>В шаблоне загружайте первое изображение сразу, а отложенную загрузку оставьте для тех, что ниже: &lt;img src=&quot;hero.jpg&quot; fetchpriority=&quot;high&quot; width=&quot;1200&quot; height=&quot;600&quot; alt=&quot;Наша мастерская&quot;&gt;.</translation>
    </message>
    <message>
        <source>Over the size limit</source>
        <translation>Сверх лимита размера</translation>
    </message>
    <message>
        <source>Larger than shown</source>
        <translation>Больше, чем показано</translation>
    </message>
    <message>
        <source>Without alt text</source>
        <translation>Без alt</translation>
    </message>
    <message>
        <source>Long alt text</source>
        <translation>Длинный alt</translation>
    </message>
    <message>
        <source>Without width and height</source>
        <translation>Без ширины и высоты</translation>
    </message>
    <message>
        <source>First and lazy-loaded</source>
        <translation>Первые с отложенной загрузкой</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Задан</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пустой</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>Текст alt</translation>
    </message>
    <message>
        <source>Declared width</source>
        <translation>Заданная ширина</translation>
    </message>
    <message>
        <source>Declared height</source>
        <translation>Заданная высота</translation>
    </message>
    <message>
        <source>Real width</source>
        <translation>Реальная ширина</translation>
    </message>
    <message>
        <source>Real height</source>
        <translation>Реальная высота</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Загрузка</translation>
    </message>
    <message>
        <source>Named in</source>
        <translation>Где указано</translation>
    </message>
    <message>
        <source>No page shows an image.</source>
        <translation>Ни на одной странице нет изображений.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Pages without alt</source>
        <translation>Страниц без alt</translation>
    </message>
    <message>
        <source>Images by page</source>
        <translation>Изображения по страницам</translation>
    </message>
    <message>
        <source>HTTP header</source>
        <translation>Заголовок HTTP</translation>
    </message>
    <message>
        <source>Outside the head</source>
        <translation>Вне head</translation>
    </message>
    <message>
        <source>Page not indexable</source>
        <translation>Страница неиндексируема</translation>
    </message>
    <message>
        <source>Invalid code</source>
        <translation>Неверный код</translation>
    </message>
    <message>
        <source>Broken target</source>
        <translation>Цель не работает</translation>
    </message>
    <message>
        <source>Conflicting URLs</source>
        <translation>Противоречивые URL</translation>
    </message>
    <message>
        <source>No return link</source>
        <translation>Нет обратной ссылки</translation>
    </message>
    <message>
        <source>Relative URL</source>
        <translation>Относительный URL</translation>
    </message>
    <message>
        <source>Target not read</source>
        <translation>Цель не прочитана</translation>
    </message>
    <message>
        <source>Return link</source>
        <translation>Обратная ссылка</translation>
    </message>
    <message>
        <source>On other sites</source>
        <translation>На других сайтах</translation>
    </message>
    <message>
        <source>With gaps</source>
        <translation>С пропусками</translation>
    </message>
    <message>
        <source>Without hreflang</source>
        <translation>Без hreflang</translation>
    </message>
    <message>
        <source>Declarations</source>
        <translation>Объявления</translation>
    </message>
    <message>
        <source>No page, header or sitemap declares hreflang. A site in one language needs none.</source>
        <translation>Ни на страницах, ни в заголовках, ни в картах сайта нет hreflang. Сайту на одном языке он не нужен.</translation>
    </message>
    <message>
        <source>This page declares no hreflang.</source>
        <translation>На этой странице нет hreflang.</translation>
    </message>
    <message>
        <source>Pages by language</source>
        <translation>Страницы по языкам</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Пропуски</translation>
    </message>
    <message>
        <source>Filling the tables</source>
        <translation>Заполнение таблиц</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Looking for link opportunities</source>
        <translation>Поиск возможностей перелинковки</translation>
    </message>
    <message>
        <source>Anchor texts</source>
        <translation>Анкоры</translation>
    </message>
    <message>
        <source>No page links to another page of the site.</source>
        <translation>Ни одна страница не ссылается на другую страницу сайта.</translation>
    </message>
    <message>
        <source>Without text</source>
        <translation>Без текста</translation>
    </message>
    <message>
        <source>Non-descriptive</source>
        <translation>Неинформативные</translation>
    </message>
    <message>
        <source>To broken URLs</source>
        <translation>На битые URL</translation>
    </message>
    <message>
        <source>To redirects</source>
        <translation>На редиректы</translation>
    </message>
    <message>
        <source>To non-indexable URLs</source>
        <translation>На неиндексируемые URL</translation>
    </message>
    <message>
        <source>rel values</source>
        <translation>Значения rel</translation>
    </message>
    <message>
        <source>No link is known to have a rel attribute.</source>
        <translation>Ссылок с атрибутом rel не обнаружено.</translation>
    </message>
    <message>
        <source>Links to redirects</source>
        <translation>Ссылки на редиректы</translation>
    </message>
    <message>
        <source>No internal link leads to a redirect.</source>
        <translation>Ни одна внутренняя ссылка не ведёт на редирект.</translation>
    </message>
    <message>
        <source>Final URL</source>
        <translation>Конечный URL</translation>
    </message>
    <message>
        <source>Permanent</source>
        <translation>Постоянные</translation>
    </message>
    <message>
        <source>Temporary or by refresh</source>
        <translation>Временные или через refresh</translation>
    </message>
    <message>
        <source>Link opportunities</source>
        <translation>Возможности перелинковки</translation>
    </message>
    <message>
        <source>No page was found to name another’s subject without linking to it. They are sought when a crawl has ended, in the pages whose source it kept.</source>
        <translation>Не найдено страниц, которые упоминают тему другой страницы без ссылки на неё. Их ищут по окончании обхода среди страниц с сохранённым исходным кодом.</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Фраза</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Предложение</translation>
    </message>
    <message>
        <source>Target’s inlinks</source>
        <translation>Входящие у цели</translation>
    </message>
    <message>
        <source>Target’s link score</source>
        <translation>Ссылочный вес цели</translation>
    </message>
    <message>
        <source>Source’s link score</source>
        <translation>Ссылочный вес источника</translation>
    </message>
    <message>
        <source>To orphan pages</source>
        <translation>На страницы-сироты</translation>
    </message>
    <message>
        <source>To pages with up to 3 inlinks</source>
        <translation>На страницы, где до 3 входящих</translation>
    </message>
    <message>
        <source>The pages that need links most come first. Add a link only where it would help the reader.</source>
        <translation>Первыми идут страницы, которым ссылки нужнее всего. Добавляйте ссылку только там, где она поможет читателю.</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Домены</translation>
    </message>
    <message>
        <source>No page refers to another site.</source>
        <translation>Ни одна страница не обращается к другому сайту.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Домен</translation>
    </message>
    <message>
        <source>Broken URLs</source>
        <translation>Битые URL</translation>
    </message>
    <message>
        <source>Followed links</source>
        <translation>Ссылки follow</translation>
    </message>
    <message>
        <source>Files loaded</source>
        <translation>Загружаемые файлы</translation>
    </message>
    <message>
        <source>With broken URLs</source>
        <translation>С битыми URL</translation>
    </message>
    <message>
        <source>With followed links</source>
        <translation>Со ссылками follow</translation>
    </message>
    <message>
        <source>With files loaded</source>
        <translation>С загружаемыми файлами</translation>
    </message>
    <message>
        <source>External URLs</source>
        <translation>Внешние URL</translation>
    </message>
    <message>
        <source>Internal links</source>
        <translation>Внутренние ссылки</translation>
    </message>
    <message>
        <source>External links</source>
        <translation>Внешние ссылки</translation>
    </message>
    <message>
        <source>Non-canonical</source>
        <translation>Неканонические</translation>
    </message>
    <message>
        <source>Invalid lastmod</source>
        <translation>Неверный lastmod</translation>
    </message>
    <message>
        <source>Without lastmod</source>
        <translation>Без lastmod</translation>
    </message>
    <message>
        <source>Listed more than once</source>
        <translation>Указаны несколько раз</translation>
    </message>
    <message>
        <source>Not of this site</source>
        <translation>С другого сайта</translation>
    </message>
    <message>
        <source>URLs in sitemaps</source>
        <translation>URL в картах сайта</translation>
    </message>
    <message>
        <source>No sitemap with entries has been read.</source>
        <translation>Не прочитано ни одной карты сайта с записями.</translation>
    </message>
    <message>
        <source>Sitemap files</source>
        <translation>Файлы карт</translation>
    </message>
    <message>
        <source>This crawl did not look for sitemaps.</source>
        <translation>Этот обход не искал карты сайта.</translation>
    </message>
    <message>
        <source>Newest lastmod</source>
        <translation>Последний lastmod</translation>
    </message>
    <message>
        <source>No indexable page is known to be missing from the sitemaps.</source>
        <translation>Индексируемых страниц, отсутствующих в картах сайта, не обнаружено.</translation>
    </message>
    <message>
        <source>(no type)</source>
        <translation>(без типа)</translation>
    </message>
    <message>
        <source>Eligible for: %1.</source>
        <translation>Подходит для: %1.</translation>
    </message>
    <message>
        <source>Google no longer shows the rich result “%1”.</source>
        <translation>Google больше не показывает расширенный результат «%1».</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(нет)</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Блок %1</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>Это некорректный JSON: %1.</translation>
    </message>
    <message>
        <source>Required field missing</source>
        <translation>Нет обязательного поля</translation>
    </message>
    <message>
        <source>Invalid value</source>
        <translation>Неверное значение</translation>
    </message>
    <message>
        <source>Unknown type</source>
        <translation>Неизвестный тип</translation>
    </message>
    <message>
        <source>Unknown property</source>
        <translation>Неизвестное свойство</translation>
    </message>
    <message>
        <source>Recommended field missing</source>
        <translation>Нет рекомендуемого поля</translation>
    </message>
    <message>
        <source>Any one of these will do: %1.</source>
        <translation>Достаточно любого из них: %1.</translation>
    </message>
    <message>
        <source>schema.org has no such type. Check its spelling and capitals.</source>
        <translation>В schema.org нет такого типа. Проверьте написание и регистр.</translation>
    </message>
    <message>
        <source>schema.org has no such property. Check its spelling and capitals.</source>
        <translation>В schema.org нет такого свойства. Проверьте написание и регистр.</translation>
    </message>
    <message>
        <source>schema.org defines this property only for: %1.</source>
        <translation>В schema.org это свойство определено только для: %1.</translation>
    </message>
    <message>
        <source>The value must be one of these types: %1.</source>
        <translation>Значение должно быть одного из этих типов: %1.</translation>
    </message>
    <message>
        <source>The value must be a number with no unit and no comma, such as 1299 or 1299.50.</source>
        <translation>Значение должно быть числом без единиц и без запятой, например 1299 или 1299.50.</translation>
    </message>
    <message>
        <source>Google requires a number above zero for the rich result “%1”.</source>
        <translation>Для расширенного результата «%1» Google требует число больше нуля.</translation>
    </message>
    <message>
        <source>The rating must lie between worstRating and bestRating, which are 1 and 5 unless they are given.</source>
        <translation>Оценка должна быть между worstRating и bestRating; если они не заданы, это 1 и 5.</translation>
    </message>
    <message>
        <source>The value must be a date or time in ISO 8601, such as 2026-03-31 or 2026-03-31T14:30:00+01:00.</source>
        <translation>Значение должно быть датой или временем по ISO 8601, например 2026-03-31 или 2026-03-31T14:30:00+01:00.</translation>
    </message>
    <message>
        <source>The value must be a duration in ISO 8601, such as PT1H30M.</source>
        <translation>Значение должно быть длительностью по ISO 8601, например PT1H30M.</translation>
    </message>
    <message>
        <source>The value must be true or false.</source>
        <translation>Значение должно быть true или false.</translation>
    </message>
    <message>
        <source>The value must be one of those listed at https://schema.org/%1.</source>
        <translation>Значение должно быть одним из перечисленных на https://schema.org/%1.</translation>
    </message>
    <message>
        <source>The value must be a three-letter currency code, such as EUR.</source>
        <translation>Значение должно быть трёхбуквенным кодом валюты, например EUR.</translation>
    </message>
    <message>
        <source>The value must be a URL.</source>
        <translation>Значение должно быть URL.</translation>
    </message>
    <message>
        <source>Google requires it for the rich result “%1”.</source>
        <translation>Google требует его для расширенного результата «%1».</translation>
    </message>
    <message>
        <source>Google asks for it for the rich result “%1”.</source>
        <translation>Google рекомендует его для расширенного результата «%1».</translation>
    </message>
    <message>
        <source>Invalid structured data value</source>
        <translation>Неверное значение в микроразметке</translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages has an invalid value (%1), such as “%2”.</source>
        <translation>
            <numerusform>В микроразметке на %Ln странице есть неверное значение (%1), например «%2».</numerusform>
            <numerusform>В микроразметке на %Ln страницах есть неверное значение (%1), например «%2».</numerusform>
            <numerusform>В микроразметке на %Ln страницах есть неверное значение (%1), например «%2».</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore a value that they cannot read. If the field is required, such as a price or a date, the page loses its rich result.</source>
        <translation>Значение, которое не удаётся прочитать, поисковые системы игнорируют. Если поле обязательное, например цена или дата, страница теряет расширенный результат.</translation>
    </message>
    <message>
        <source>%1 is “%2”</source>
        <translation>%1 — «%2»</translation>
    </message>
    <message>
        <source>Unknown structured data type</source>
        <translation>Неизвестный тип в микроразметке</translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages uses the type “%1”, which schema.org does not have.</source>
        <translation>
            <numerusform>В микроразметке на %Ln странице указан тип «%1», которого нет в schema.org.</numerusform>
            <numerusform>В микроразметке на %Ln страницах указан тип «%1», которого нет в schema.org.</numerusform>
            <numerusform>В микроразметке на %Ln страницах указан тип «%1», которого нет в schema.org.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the spelling and the capitals, as in &quot;@type&quot;: &quot;LocalBusiness&quot;. If schema.org has no type that specific, use the nearest more general one.</source>
        <translation>Проверьте написание и регистр, как в &quot;@type&quot;: &quot;LocalBusiness&quot;. Если в schema.org нет столь узкого типа, возьмите ближайший более общий.</translation>
    </message>
    <message>
        <source>Unknown structured data property</source>
        <translation>Неизвестное свойство в микроразметке</translation>
    </message>
    <message numerus="yes">
        <source>The structured data on %Ln pages has a property that schema.org does not define for its type (%1).</source>
        <translation>
            <numerusform>В микроразметке на %Ln странице есть свойство, не определённое в schema.org для этого типа (%1).</numerusform>
            <numerusform>В микроразметке на %Ln страницах есть свойство, не определённое в schema.org для этого типа (%1).</numerusform>
            <numerusform>В микроразметке на %Ln страницах есть свойство, не определённое в schema.org для этого типа (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>Search engines ignore the property, so what it says is lost. The rest of the item still counts.</source>
        <translation>Поисковые системы игнорируют это свойство, и его содержание теряется. Остальная часть объекта учитывается.</translation>
    </message>
    <message>
        <source>Check the spelling and the capitals, or move the property to the item that it describes: a price belongs to the Offer, not to the Product.</source>
        <translation>Проверьте написание и регистр или перенесите свойство в объект, который оно описывает: цена относится к Offer, а не к Product.</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>С ошибками</translation>
    </message>
    <message>
        <source>With warnings</source>
        <translation>С предупреждениями</translation>
    </message>
    <message>
        <source>Eligible for a rich result</source>
        <translation>Подходят для расширенного результата</translation>
    </message>
    <message>
        <source>Rich result retired</source>
        <translation>Расширенный результат упразднён</translation>
    </message>
    <message>
        <source>Without structured data</source>
        <translation>Без микроразметки</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>No page is known to have JSON-LD, Microdata or RDFa.</source>
        <translation>Страниц с JSON-LD, Microdata или RDFa не обнаружено.</translation>
    </message>
    <message>
        <source>Eligible for</source>
        <translation>Подходит для</translation>
    </message>
    <message>
        <source>Retired rich result</source>
        <translation>Упразднённый расширенный результат</translation>
    </message>
    <message>
        <source>No problem is known in the items that could be read.</source>
        <translation>В объектах, которые удалось прочитать, проблем не обнаружено.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Свойство</translation>
    </message>
    <message>
        <source>Top-level item</source>
        <translation>Объект верхнего уровня</translation>
    </message>
    <message>
        <source>Top-level types</source>
        <translation>Типы верхнего уровня</translation>
    </message>
    <message>
        <source>JSON error</source>
        <translation>Ошибка JSON</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Пиксели</translation>
    </message>
    <message>
        <source>Description length</source>
        <translation>Длина description</translation>
    </message>
    <message>
        <source>Description pixels</source>
        <translation>Пиксели description</translation>
    </message>
    <message>
        <source>Description duplicates</source>
        <translation>Дубли description</translation>
    </message>
    <message>
        <source>H1 length</source>
        <translation>Длина H1</translation>
    </message>
    <message>
        <source>Number of H1s</source>
        <translation>Число H1</translation>
    </message>
    <message>
        <source>H1 duplicates</source>
        <translation>Дубли H1</translation>
    </message>
    <message>
        <source>Draft title</source>
        <translation>Черновик title</translation>
    </message>
    <message>
        <source>Draft title pixels</source>
        <translation>Пиксели черновика title</translation>
    </message>
    <message>
        <source>Draft description</source>
        <translation>Черновик description</translation>
    </message>
    <message>
        <source>Draft description pixels</source>
        <translation>Пиксели черновика description</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Черновики</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Опубликовано</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Заголовки</translation>
    </message>
    <message>
        <source>No page has a heading.</source>
        <translation>Ни на одной странице нет заголовков.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Структура заголовков</translation>
    </message>
    <message>
        <source>This page has no headings.</source>
        <translation>На этой странице нет заголовков.</translation>
    </message>
    <message>
        <source>Titles and text</source>
        <translation>Заголовки и текст</translation>
    </message>
    <message>
        <source>Fetching the URL</source>
        <translation>Загрузка URL</translation>
    </message>
    <message>
        <source>“%1” is not a URL or a path.</source>
        <translation>«%1» — не URL и не путь.</translation>
    </message>
    <message>
        <source>%1 is not a URL of this project’s site, %2.</source>
        <translation>%1 не является URL сайта этого проекта, %2.</translation>
    </message>
    <message>
        <source>The image is on another site, and the settings turn requests to other sites off.</source>
        <translation>Изображение находится на другом сайте, а запросы к другим сайтам отключены в настройках.</translation>
    </message>
    <message>
        <source>The image could not be fetched: %1.</source>
        <translation>Не удалось загрузить изображение: %1.</translation>
    </message>
    <message>
        <source>No thumbnail can be made of SVG, of AVIF, or of a file that is damaged or over %1 MB. Open it in the browser instead.</source>
        <translation>Миниатюру нельзя создать из SVG, AVIF, а также из повреждённого файла или файла больше %1 МБ. Откройте его в браузере.</translation>
    </message>
    <message>
        <source>Accept them and fetch</source>
        <translation>Принять их и загрузить</translation>
    </message>
    <message>
        <source>A URL or a path of this site</source>
        <translation>URL или путь на этом сайте</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Объяснить</translation>
    </message>
    <message>
        <source>The URL was not fetched.</source>
        <translation>URL не был загружен.</translation>
    </message>
    <message>
        <source>Paste any URL of the site, crawled or not. Sitewalk fetches it now, and says whether it can be indexed and why.</source>
        <translation>Вставьте любой URL сайта, даже если его не было в обходе. Sitewalk загрузит его сейчас и объяснит, может ли он индексироваться и почему.</translation>
    </message>
    <message>
        <source>Such as //th[.=&apos;SKU&apos;]/following-sibling::td, or count(//h2)</source>
        <translation>Например, //th[.=&apos;SKU&apos;]/following-sibling::td или count(//h2)</translation>
    </message>
    <message>
        <source>Such as GTM-\w+</source>
        <translation>Например, GTM-\w+</translation>
    </message>
    <message>
        <source>No match on this page.</source>
        <translation>На этой странице совпадений нет.</translation>
    </message>
    <message>
        <source>It matches, but holds no text.</source>
        <translation>Совпадение есть, но в нём нет текста.</translation>
    </message>
    <message>
        <source>Preview on</source>
        <translation>Предпросмотр на</translation>
    </message>
    <message>
        <source>The home page. Type another URL, or select a row.</source>
        <translation>Главная страница. Введите другой URL или выберите строку.</translation>
    </message>
    <message>
        <source>%1 of %2 characters, %3 of %4 pixels</source>
        <translation>Символы: %1 из %2, пиксели: %3 из %4</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>Удалить черновик</translation>
    </message>
    <message>
        <source>This is your draft. It is kept in the project and listed under Drafts; the site is not changed.</source>
        <translation>Это ваш черновик. Он хранится в проекте и виден на вкладке Черновики; сайт не меняется.</translation>
    </message>
    <message>
        <source>Search engines may rewrite either text. Edit them to try others.</source>
        <translation>Поисковые системы могут переписать оба текста. Измените их, чтобы примерить другие.</translation>
    </message>
    <message>
        <source>Ex&amp;plain this URL</source>
        <translation>&amp;Объяснить этот URL</translation>
    </message>
    <message>
        <source>Item or property</source>
        <translation>Объект или свойство</translation>
    </message>
    <message>
        <source>The tree is read from the page’s source, which this crawl did not keep.</source>
        <translation>Дерево строится по исходному коду страницы, а этот обход его не сохранил.</translation>
    </message>
    <message>
        <source>This page has no structured data.</source>
        <translation>На этой странице нет микроразметки.</translation>
    </message>
    <message>
        <source>Show thumbnail</source>
        <translation>Показать миниатюру</translation>
    </message>
    <message>
        <source>Fetch the selected image from the site</source>
        <translation>Загрузить выбранное изображение с сайта</translation>
    </message>
    <message>
        <source>Thumbnail</source>
        <translation>Миниатюра</translation>
    </message>
    <message>
        <source>Select an image.</source>
        <translation>Выберите изображение.</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Фильтры</translation>
    </message>
    <message>
        <source>(not checked)</source>
        <translation>(не проверено)</translation>
    </message>
    <message>
        <source>Show its URLs</source>
        <translation>Показать его URL</translation>
    </message>
    <message>
        <source>Explain a URL</source>
        <translation>Объяснить URL</translation>
    </message>
    <message>
        <source>This URL redirects temporarily, and has no content of its own to index.</source>
        <translation>Этот URL временно перенаправляет, и своего контента для индексации у него нет.</translation>
    </message>
    <message>
        <source>It redirects permanently to %1, so the search engine shows the final URL instead, if that is indexable</source>
        <translation>Постоянно перенаправляет на %1, поэтому поисковая система показывает вместо него конечный URL, если тот индексируем</translation>
    </message>
    <message>
        <source>Settings for a kind of job. It overrides a settings file, and flags override it.</source>
        <translation>Настройки для типовой задачи. Важнее файла настроек, но уступают флагам.</translation>
    </message>
    <message>
        <source>In a report of the logs, count hits from this day on, in UTC.</source>
        <translation>В отчёте по логам считать обращения начиная с этого дня (UTC).</translation>
    </message>
    <message>
        <source>In a report of the logs, count hits up to and including this day.</source>
        <translation>В отчёте по логам считать обращения по этот день включительно.</translation>
    </message>
    <message>
        <source>--from and --to go with one report of the logs.</source>
        <translation>--from и --to указываются с одним отчётом по логам.</translation>
    </message>
    <message>
        <source>--%1 takes a day such as 2026-12-31, not “%2”.</source>
        <translation>--%1 принимает дату вида 2026-12-31, а не «%2».</translation>
    </message>
    <message>
        <source>The report %1 has no date range. These have: %2.</source>
        <translation>У отчёта %1 нет выбора периода. Он есть у этих: %2.</translation>
    </message>
    <message>
        <source>The report is written, but the project will not remember its options.</source>
        <translation>Отчёт записан, но проект не запомнит его параметры.</translation>
    </message>
    <message>
        <source>The project remembers the author, logo, note and sections. An empty value clears one.</source>
        <translation>Проект запоминает автора, логотип, примечание и разделы. Пустое значение очищает параметр.</translation>
    </message>
    <message>
        <source>Your name or your agency’s.</source>
        <translation>Ваше имя или название агентства.</translation>
    </message>
    <message>
        <source>An image for the first page.</source>
        <translation>Изображение для первой страницы.</translation>
    </message>
    <message>
        <source>Your own words for the first page.</source>
        <translation>Ваш текст для первой страницы.</translation>
    </message>
    <message>
        <source>Some of %1, separated by commas. By default all.</source>
        <translation>Любые из %1 через запятую. По умолчанию все.</translation>
    </message>
    <message>
        <source>The crawl to compare with. By default the pinned baseline, else the audit before.</source>
        <translation>Обход для сравнения. По умолчанию закреплённый эталон, а без него предыдущий аудит.</translation>
    </message>
    <message>
        <source>--cause takes a number from the report causes, not “%1”.</source>
        <translation>--cause принимает номер из отчёта causes, а не «%1».</translation>
    </message>
    <message>
        <source>Tickets: %1.</source>
        <translation>Задач: %1.</translation>
    </message>
    <message>
        <source>The name of a file of tickets ends in .md or .csv.</source>
        <translation>Имя файла задач должно оканчиваться на .md или .csv.</translation>
    </message>
    <message>
        <source>Only the cause of this number in the report causes. May be repeated.</source>
        <translation>Только причина с этим номером из отчёта causes. Можно повторять.</translation>
    </message>
    <message>
        <source>Write a ticket for each cause, as Markdown or as CSV for Jira.</source>
        <translation>Записать задачу по каждой причине в Markdown или в CSV для Jira.</translation>
    </message>
    <message>
        <source>Accept the redirect that is suggested for this URL. May be repeated.</source>
        <translation>Принять редирект, предложенный для этого URL. Можно повторять.</translation>
    </message>
    <message>
        <source>Reject the redirect that is suggested for this URL. May be repeated.</source>
        <translation>Отклонить редирект, предложенный для этого URL. Можно повторять.</translation>
    </message>
    <message>
        <source>Redirect this URL to the target that --to gives. May be repeated.</source>
        <translation>Перенаправить этот URL на цель из --to. Можно повторять.</translation>
    </message>
    <message>
        <source>The target for --edit: a URL or a path.</source>
        <translation>Цель для --edit: URL или путь.</translation>
    </message>
    <message>
        <source>Take back the decision on this URL. May be repeated.</source>
        <translation>Отменить решение по этому URL. Можно повторять.</translation>
    </message>
    <message>
        <source>Print all decisions as CSV.</source>
        <translation>Вывести все решения в CSV.</translation>
    </message>
    <message>
        <source>Each --edit needs one --to, as in: --edit /old-page --to /new-page</source>
        <translation>Каждому --edit нужен один --to, например: --edit /old-page --to /new-page</translation>
    </message>
    <message>
        <source>Decisions saved: %1.</source>
        <translation>Сохранено решений: %1.</translation>
    </message>
    <message>
        <source>Decide on suggested redirects, and write the redirect map.</source>
        <translation>Принять решения по предложенным редиректам и записать карту редиректов.</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Link score</source>
        <translation>Ссылочный вес</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Site health</source>
        <translation>Здоровье сайта</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>Частичный</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>All checks</source>
        <translation>Все проверки</translation>
    </message>
    <message>
        <source>Either the last status is 200, or the page no longer refers to that URL.</source>
        <translation>Либо последний код ответа — 200, либо страница больше не ссылается на этот URL.</translation>
    </message>
    <message>
        <source>Either the first status is 200, or the page now refers to the final URL instead.</source>
        <translation>Либо первый код ответа — 200, либо страница теперь ссылается на конечный URL.</translation>
    </message>
    <message>
        <source>The Content-Type header matches the kind of file.</source>
        <translation>Заголовок Content-Type соответствует типу файла.</translation>
    </message>
    <message>
        <source>Either the Content-Length header is lower, or the page uses a smaller file.</source>
        <translation>Либо значение заголовка Content-Length стало меньше, либо страница использует файл меньшего размера.</translation>
    </message>
    <message>
        <source>The last status is 200, or 404 or 410 for a page that was removed on purpose.</source>
        <translation>Последний код ответа — 200, а для намеренно удалённой страницы — 404 или 410.</translation>
    </message>
    <message>
        <source>Either the last status is 200, or no page and no sitemap refers to the URL any more.</source>
        <translation>Либо последний код ответа — 200, либо на этот URL больше не ссылаются ни страницы, ни файлы Sitemap.</translation>
    </message>
    <message>
        <source>A page that does not exist returns 404 or 410, and one that does shows its content.</source>
        <translation>Несуществующая страница возвращает 404 или 410, а существующая показывает свой контент.</translation>
    </message>
    <message>
        <source>A single 301 or 308 leads to the right page, which returns 200.</source>
        <translation>Один редирект 301 или 308 ведёт на нужную страницу, и она возвращает 200.</translation>
    </message>
    <message>
        <source>The first status is 404 or 410.</source>
        <translation>Первый код ответа — 404 или 410.</translation>
    </message>
    <message>
        <source>The headers are as the fix describes them.</source>
        <translation>Заголовки соответствуют описанию исправления.</translation>
    </message>
    <message>
        <source>The same command with -I added gets the same status and Content-Type.</source>
        <translation>Та же команда с флагом -I получает тот же код ответа и Content-Type.</translation>
    </message>
    <message>
        <source>The length of the text is within the limit.</source>
        <translation>Длина текста не выходит за установленные пределы.</translation>
    </message>
    <message>
        <source>The page’s main text has at least the minimum of words.</source>
        <translation>Число слов в основном тексте страницы не меньше минимума.</translation>
    </message>
    <message>
        <source>The tab shows the site’s icon, and the icon’s own URL opens.</source>
        <translation>На вкладке виден значок сайта, а URL самого значка открывается.</translation>
    </message>
    <message>
        <source>Its counterpart on the live site opens over HTTPS.</source>
        <translation>Соответствующая страница рабочего сайта открывается по HTTPS.</translation>
    </message>
    <message>
        <source>The Content-Encoding header names gzip, br or zstd.</source>
        <translation>В заголовке Content-Encoding указан gzip, br или zstd.</translation>
    </message>
    <message>
        <source>In the Network tab of the developer tools, the wait for the server is below the limit.</source>
        <translation>На вкладке «Сеть» в инструментах разработчика время ожидания сервера ниже лимита.</translation>
    </message>
    <message>
        <source>The browser shows no warning, and the certificate has a new expiry date.</source>
        <translation>Браузер не показывает предупреждений, а у сертификата новый срок действия.</translation>
    </message>
    <message>
        <source>The page loads, and the console of the developer tools shows no error or warning.</source>
        <translation>Страница загружается, а в консоли инструментов разработчика нет ошибок и предупреждений.</translation>
    </message>
    <message>
        <source>Neither the source nor an X-Robots-Tag header says noindex, any canonical names the page itself, and robots.txt allows it.</source>
        <translation>Ни в исходном коде, ни в заголовке X-Robots-Tag нет noindex, canonical (если он есть) указывает на саму страницу, а robots.txt её разрешает.</translation>
    </message>
    <message>
        <source>The text differs from that of each other example.</source>
        <translation>Текст отличается от текста каждого из остальных примеров.</translation>
    </message>
    <message>
        <source>The page has exactly one such element, and it is not empty.</source>
        <translation>На странице ровно один такой элемент, и он не пуст.</translation>
    </message>
    <message>
        <source>The URL redirects to the original, names it as its canonical, or has content of its own.</source>
        <translation>URL перенаправляет на оригинал, указывает его как канонический или имеет собственный контент.</translation>
    </message>
    <message>
        <source>A click on the link scrolls to the section that it names.</source>
        <translation>Щелчок по ссылке прокручивает страницу к указанному разделу.</translation>
    </message>
    <message>
        <source>The image has an alt attribute.</source>
        <translation>У изображения есть атрибут alt.</translation>
    </message>
    <message>
        <source>The image has width and height attributes.</source>
        <translation>У изображения есть атрибуты width и height.</translation>
    </message>
    <message>
        <source>You can reach this page from the home page by a few ordinary links without nofollow.</source>
        <translation>На эту страницу можно попасть с главной за несколько переходов по обычным ссылкам без nofollow.</translation>
    </message>
    <message>
        <source>The document opens, its text can be selected, and its properties hold a title.</source>
        <translation>Документ открывается, его текст можно выделить, а в свойствах указан заголовок.</translation>
    </message>
    <message>
        <source>Either the sitemap no longer lists the URL, or the URL returns 200 and can be indexed.</source>
        <translation>Либо этого URL больше нет в файле Sitemap, либо он возвращает 200 и доступен для индексирования.</translation>
    </message>
    <message>
        <source>The sitemap that robots.txt names lists this URL.</source>
        <translation>Этот URL есть в файле Sitemap, указанном в robots.txt.</translation>
    </message>
    <message>
        <source>The site’s /robots.txt has a Sitemap line, and the URL in that line opens a sitemap.</source>
        <translation>В /robots.txt сайта есть строка Sitemap, и по URL из неё открывается файл Sitemap.</translation>
    </message>
    <message>
        <source>No Disallow rule in the site’s /robots.txt applies to the URL that was blocked.</source>
        <translation>Ни одно правило Disallow в /robots.txt сайта не действует на URL, который был запрещён.</translation>
    </message>
    <message>
        <source>The status is 200, and the file is as the fix describes it.</source>
        <translation>Код ответа — 200, а файл соответствует описанию исправления.</translation>
    </message>
    <message>
        <source>Some weeks after the change, the server’s access log shows the bots’ hits as you intend them.</source>
        <translation>Через несколько недель после изменения обращения роботов в логе доступа сервера выглядят так, как вы задумали.</translation>
    </message>
    <message>
        <source>The page passes https://validator.schema.org without that error.</source>
        <translation>Страница проходит проверку на https://validator.schema.org без этой ошибки.</translation>
    </message>
    <message>
        <source>Pages no longer indexable</source>
        <translation>Стали неиндексируемыми</translation>
    </message>
    <message>
        <source>Pages that became indexable</source>
        <translation>Стали индексируемыми</translation>
    </message>
    <message>
        <source>Pages moved</source>
        <translation>Перенесённые страницы</translation>
    </message>
    <message>
        <source>New pages</source>
        <translation>Новые страницы</translation>
    </message>
    <message>
        <source>Titles changed</source>
        <translation>Изменённые title</translation>
    </message>
    <message>
        <source>Meta descriptions changed</source>
        <translation>Изменённые description</translation>
    </message>
    <message>
        <source>Texts changed</source>
        <translation>Изменённые тексты</translation>
    </message>
    <message>
        <source>Counted as</source>
        <translation>Учтено как</translation>
    </message>
    <message>
        <source>There is no decision on %1 to undo.</source>
        <translation>По %1 нет решения, которое можно отменить.</translation>
    </message>
    <message>
        <source>%1 is neither a broken URL of the site nor an old URL of the migration.</source>
        <translation>%1 — не битый URL сайта и не старый URL из переезда.</translation>
    </message>
    <message>
        <source>No redirect is suggested for %1. Give it a target of your own.</source>
        <translation>Для %1 редирект не предложен. Укажите цель сами.</translation>
    </message>
    <message>
        <source>Leave the login out of the target: it would be published with the redirect.</source>
        <translation>Уберите из цели данные для входа: они будут опубликованы вместе с редиректом.</translation>
    </message>
    <message>
        <source>%1 cannot redirect to itself.</source>
        <translation>%1 не может перенаправлять сам на себя.</translation>
    </message>
    <message>
        <source>A redirect from %1 to %2 would end in a redirect loop.</source>
        <translation>Редирект с %1 на %2 привёл бы к циклу.</translation>
    </message>
    <message>
        <source>A report on crawl %1 can be compared only with an earlier crawl of the site, which crawl %2 is not.</source>
        <translation>Отчёт по обходу %1 можно сравнить только с более ранним обходом этого сайта, а обход %2 им не является.</translation>
    </message>
    <message>
        <source>SEO audit</source>
        <translation>SEO-аудит</translation>
    </message>
    <message>
        <source>Prepared by %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln accepted redirect(s) left out, because the page is back: %1</source>
        <translation>
            <numerusform>%Ln принятый редирект пропущен, так как страница снова доступна: %1</numerusform>
            <numerusform>%Ln принятых редиректа пропущены, так как страницы снова доступны: %1</numerusform>
            <numerusform>%Ln принятых редиректов пропущено, так как страницы снова доступны: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The project %1 holds no migration and no accepted redirect.</source>
        <translation>В проекте %1 нет ни переезда, ни принятых редиректов.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>стр. %1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>On %1, a crawler started at %2 and followed the site’s links, as a search engine does.</source>
        <translation>%1 робот начал обход с %2 и прошёл по ссылкам сайта, как это делает поисковая система.</translation>
    </message>
    <message>
        <source>It ran each page’s JavaScript in a browser.</source>
        <translation>JavaScript каждой страницы выполнялся в браузере.</translation>
    </message>
    <message>
        <source>It read each page’s HTML, and did not run JavaScript.</source>
        <translation>Он читал HTML каждой страницы, не выполняя JavaScript.</translation>
    </message>
    <message>
        <source>Some pages were fetched again on %1.</source>
        <translation>Некоторые страницы загружены повторно (%1).</translation>
    </message>
    <message>
        <source>The audit was made with Sitewalk %1.</source>
        <translation>Аудит выполнен в Sitewalk %1.</translation>
    </message>
    <message>
        <source>How the site was audited</source>
        <translation>Как проводился аудит</translation>
    </message>
    <message>
        <source>How site health is worked out</source>
        <translation>Как рассчитывается здоровье сайта</translation>
    </message>
    <message>
        <source>Site health is the share of the site’s worth that errors and warnings leave intact, and important pages count for more. Each kind of error on a page takes %1% of what that page has left, and each kind of warning %2%. A fault that keeps a page out of search results takes all of it, while other faults cost less on pages that searchers never see. Notices cost nothing, and only a site without errors and warnings reaches 100. It is this audit’s own measure, and no search engine uses it.</source>
        <translation>Здоровье сайта — это доля его ценности, не затронутая ошибками и предупреждениями; важные страницы весят больше. Каждый вид ошибки на странице отнимает %1% от того, что у неё осталось, а каждый вид предупреждения — %2%. Проблема, из-за которой страница не попадает в поиск, отнимает всё, а прочие проблемы обходятся дешевле на страницах, которых пользователи поиска не видят. Замечания ничего не отнимают, и 100 баллов получает только сайт без ошибок и предупреждений. Это собственный показатель аудита, поисковые системы его не используют.</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Потеря баллов</translation>
    </message>
    <message>
        <source>These findings were ignored on purpose, and count neither as problems nor towards site health.</source>
        <translation>Эти результаты намеренно игнорируются: они не считаются проблемами и не влияют на здоровье сайта.</translation>
    </message>
    <message>
        <source>What was not checked</source>
        <translation>Что не проверялось</translation>
    </message>
    <message>
        <source>Checks in all: %1. Passed: %2. A check is not run if it does not apply or needs data that the audit did not have, such as server logs. It is inconclusive if the crawl saw too little to be sure.</source>
        <translation>Всего проверок: %1. Пройдено: %2. Проверка не выполняется, если она неприменима или требует данных, которых у аудита не было, например логов сервера. Её результат не определён, если при обходе собрано слишком мало данных для вывода.</translation>
    </message>
    <message>
        <source>Example URLs</source>
        <translation>Примеры URL</translation>
    </message>
    <message>
        <source>In this segment, it affects %1.</source>
        <translation>В этом сегменте затронуто: %1.</translation>
    </message>
    <message>
        <source>It also causes: %1.</source>
        <translation>Также вызывает: %1.</translation>
    </message>
    <message>
        <source>Markup on %1</source>
        <translation>Разметка на %1</translation>
    </message>
    <message>
        <source>Other places</source>
        <translation>Другие места</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>Ошибок: %1</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>Предупреждений: %1</translation>
    </message>
    <message>
        <source>Notices: %1</source>
        <translation>Замечаний: %1</translation>
    </message>
    <message>
        <source>The topics with the most urgent problems come first. Each place is usually one edit to the site, however many pages it affects.</source>
        <translation>Сначала идут темы с самыми срочными проблемами. Каждое место — это обычно одна правка на сайте, сколько бы страниц она ни затрагивала.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>Site health over time</source>
        <translation>Динамика здоровья сайта</translation>
    </message>
    <message>
        <source>New problems</source>
        <translation>Новые проблемы</translation>
    </message>
    <message>
        <source>Fixed problems</source>
        <translation>Исправленные проблемы</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A format of QDate. QLocale&apos;s long one has the day of the week.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>/ (home page)</source>
        <translation>/ (главная)</translation>
    </message>
    <message>
        <source>The audit found no errors and no warnings.</source>
        <translation>Аудит не выявил ни ошибок, ни предупреждений.</translation>
    </message>
    <message>
        <source>The site is in good shape overall, but some of its pages have errors that need fixing.</source>
        <translation>В целом сайт в хорошем состоянии, но на некоторых страницах есть ошибки, которые нужно исправить.</translation>
    </message>
    <message>
        <source>The site is in good shape. It has no errors, and its warnings cost little.</source>
        <translation>Сайт в хорошем состоянии. Ошибок нет, а предупреждения мало на что влияют.</translation>
    </message>
    <message>
        <source>The site needs work: problems that can cost it visitors reach a good part of its pages.</source>
        <translation>Сайту нужна доработка: проблемы, из-за которых он может терять посетителей, затрагивают заметную часть страниц.</translation>
    </message>
    <message>
        <source>The site needs urgent work: serious problems reach most of its pages.</source>
        <translation>Сайту нужна срочная доработка: серьёзные проблемы затрагивают большинство страниц.</translation>
    </message>
    <message>
        <source>of 100</source>
        <translation>из 100</translation>
    </message>
    <message>
        <source>Partial crawl</source>
        <translation>Частичный обход</translation>
    </message>
    <message>
        <source>This holds for the part of the site that was crawled.</source>
        <translation>Это относится к той части сайта, которую удалось обойти.</translation>
    </message>
    <message>
        <source>Indexable pages are those that search engines may show. Errors need fixing, warnings are likely to cost traffic, and notices are worth a look. Each counts once, however many pages it affects.</source>
        <translation>Индексируемые страницы — те, которые поисковые системы могут показывать. Ошибки нужно исправить, предупреждения, вероятно, снижают трафик, а на замечания стоит взглянуть. Каждая проблема считается один раз, сколько бы страниц она ни затрагивала.</translation>
    </message>
    <message>
        <source>What to do first</source>
        <translation>С чего начать</translation>
    </message>
    <message>
        <source>Other places: %1</source>
        <translation>Других мест: %1</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (предложено)</translation>
    </message>
    <message>
        <source>On %1, the old site’s URLs were tested. Each should redirect permanently, in one step, to the page that replaces it; otherwise its visitors and rankings may be lost.</source>
        <translation>%1 были проверены URL старого сайта. Каждый должен одним постоянным редиректом вести на заменившую его страницу, иначе можно потерять его посетителей и позиции.</translation>
    </message>
    <message>
        <source>Redirects to fix first</source>
        <translation>Какие редиректы исправить сначала</translation>
    </message>
    <message>
        <source>Old pages that the redirect map forgets</source>
        <translation>Старые страницы, забытые в карте редиректов</translation>
    </message>
    <message>
        <source>Migration check</source>
        <translation>Проверка переезда</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Приложение</translation>
    </message>
    <message>
        <source>A report has no section “%1”. Its sections are: %2.</source>
        <translation>В отчёте нет раздела «%1». Его разделы: %2.</translation>
    </message>
    <message>
        <source>The author’s name is longer than %1 characters.</source>
        <translation>Имя автора слишком длинное. Максимум символов: %1.</translation>
    </message>
    <message>
        <source>The note is longer than %1 characters.</source>
        <translation>Примечание слишком длинное. Максимум символов: %1.</translation>
    </message>
    <message>
        <source>Choose at least one section.</source>
        <translation>Выберите хотя бы один раздел.</translation>
    </message>
    <message>
        <source>The logo %1 has more than %2 million pixels. Use a smaller copy.</source>
        <translation>В логотипе %1 больше %2 млн пикселей. Возьмите уменьшенную копию.</translation>
    </message>
    <message>
        <source>The logo %1 is damaged or is not an image. Use a PNG or JPEG file.</source>
        <translation>Логотип %1 повреждён или не является изображением. Возьмите файл PNG или JPEG.</translation>
    </message>
    <message>
        <source>The logo %1 could not be converted to PNG.</source>
        <translation>Не удалось преобразовать логотип %1 в PNG.</translation>
    </message>
    <message>
        <source>How to verify it</source>
        <translation>Как проверить</translation>
    </message>
    <message>
        <source>Request the URL, and read the status and the headers of each response:</source>
        <translation>Запросите URL и посмотрите код и заголовки каждого ответа:</translation>
    </message>
    <message>
        <source>Request the URL that was found for %1:</source>
        <translation>Запросите URL, найденный для %1:</translation>
    </message>
    <message>
        <source>Fetch the file:</source>
        <translation>Загрузите файл:</translation>
    </message>
    <message>
        <source>Open %1 in a private window of a browser.</source>
        <translation>Откройте %1 в приватном окне браузера.</translation>
    </message>
    <message>
        <source>Fetch the page, and find its reference to %1:</source>
        <translation>Загрузите страницу и найдите в ней ссылку на %1:</translation>
    </message>
    <message>
        <source>Fetch the page, and read its headers and its source:</source>
        <translation>Загрузите страницу и посмотрите её заголовки и исходный код:</translation>
    </message>
    <message>
        <source>Look at the elements that this selector matches:</source>
        <translation>Посмотрите на элементы, подходящие под этот селектор:</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Ожидаемый результат: %1</translation>
    </message>
    <message>
        <source>The page is as the fix describes it, and “%1” no longer applies.</source>
        <translation>Страница соответствует описанию исправления, и проблемы «%1» больше нет.</translation>
    </message>
    <message>
        <source>The audit recorded this: %1.</source>
        <translation>Аудит зафиксировал: %1.</translation>
    </message>
    <message>
        <source>Repeat this for the other examples.</source>
        <translation>Повторите это для остальных примеров.</translation>
    </message>
    <message>
        <source>Further cases:</source>
        <translation>Другие случаи:</translation>
    </message>
    <message>
        <source>Crawl %1 has no open cause %2.</source>
        <translation>В обходе %1 нет неустранённой причины %2.</translation>
    </message>
    <message>
        <source>Crawl %1 has no open cause %2 in this segment.</source>
        <translation>В обходе %1 нет неустранённой причины %2 в этом сегменте.</translation>
    </message>
    <message numerus="yes">
        <source>In crawl %1, %Ln URL(s) referred to it, none with a hyperlink.</source>
        <translation>
            <numerusform>В обходе %1 на него ссылался %Ln URL, но не гиперссылкой.</numerusform>
            <numerusform>В обходе %1 на него ссылались %Ln URL, но не гиперссылкой.</numerusform>
            <numerusform>В обходе %1 на него ссылались %Ln URL, но не гиперссылкой.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix the links</source>
        <translation>Исправьте ссылки</translation>
    </message>
    <message>
        <source>The line does not hold two URLs</source>
        <translation>В строке нет двух URL</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Принят</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Изменён</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Отклонён</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) can no longer be indexed.</source>
        <translation>
            <numerusform>%Ln страница стала неиндексируемой.</numerusform>
            <numerusform>%Ln страницы стали неиндексируемыми.</numerusform>
            <numerusform>%Ln страниц стали неиндексируемыми.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) became indexable.</source>
        <translation>
            <numerusform>%Ln страница стала индексируемой.</numerusform>
            <numerusform>%Ln страницы стали индексируемыми.</numerusform>
            <numerusform>%Ln страниц стали индексируемыми.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) moved to a new URL.</source>
        <translation>
            <numerusform>%Ln страница перенесена на новый URL.</numerusform>
            <numerusform>%Ln страницы перенесены на новые URL.</numerusform>
            <numerusform>%Ln страниц перенесено на новые URL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) appeared.</source>
        <translation>
            <numerusform>Появилась %Ln страница.</numerusform>
            <numerusform>Появились %Ln страницы.</numerusform>
            <numerusform>Появилось %Ln страниц.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The title of %Ln page(s) changed.</source>
        <translation>
            <numerusform>У %Ln страницы изменился title.</numerusform>
            <numerusform>У %Ln страниц изменился title.</numerusform>
            <numerusform>У %Ln страниц изменился title.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The meta description of %Ln page(s) changed.</source>
        <translation>
            <numerusform>У %Ln страницы изменился метатег description.</numerusform>
            <numerusform>У %Ln страниц изменился метатег description.</numerusform>
            <numerusform>У %Ln страниц изменился метатег description.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text of %Ln page(s) changed.</source>
        <translation>
            <numerusform>У %Ln страницы изменился текст.</numerusform>
            <numerusform>У %Ln страниц изменился текст.</numerusform>
            <numerusform>У %Ln страниц изменился текст.</numerusform>
        </translation>
    </message>
    <message>
        <source>Site health rose from %1 to %2.</source>
        <translation>Здоровье сайта выросло с %1 до %2.</translation>
    </message>
    <message>
        <source>Site health fell from %1 to %2.</source>
        <translation>Здоровье сайта снизилось с %1 до %2.</translation>
    </message>
    <message>
        <source>Indexable pages rose from %1 to %2.</source>
        <translation>Число индексируемых страниц выросло с %1 до %2.</translation>
    </message>
    <message>
        <source>Indexable pages fell from %1 to %2.</source>
        <translation>Число индексируемых страниц снизилось с %1 до %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new error(s) appeared.</source>
        <translation>
            <numerusform>Появилась %Ln новая ошибка.</numerusform>
            <numerusform>Появились %Ln новые ошибки.</numerusform>
            <numerusform>Появилось %Ln новых ошибок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new warning(s) appeared.</source>
        <translation>
            <numerusform>Появилось %Ln новое предупреждение.</numerusform>
            <numerusform>Появилось %Ln новых предупреждения.</numerusform>
            <numerusform>Появилось %Ln новых предупреждений.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln issue(s) got fixed.</source>
        <translation>
            <numerusform>Исправлена %Ln проблема.</numerusform>
            <numerusform>Исправлены %Ln проблемы.</numerusform>
            <numerusform>Исправлено %Ln проблем.</numerusform>
        </translation>
    </message>
    <message>
        <source>No page was added, lost or rewritten, and there is no new error or warning.</source>
        <translation>Нет ни добавленных, ни потерянных, ни переписанных страниц; новых ошибок и предупреждений тоже нет.</translation>
    </message>
    <message>
        <source>List of URLs</source>
        <translation>Список URL</translation>
    </message>
    <message>
        <source>Crawls</source>
        <translation>Обходы</translation>
    </message>
    <message>
        <source>Not crawled yet</source>
        <translation>Обхода ещё не было</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Rechecks</source>
        <translation>Перепроверки</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>No. of the last recheck</source>
        <translation>№ посл. перепроверки</translation>
    </message>
    <message>
        <source>URLs: %1, pages: %2, redirects: %3, broken: %4, blocked: %5, skipped: %6.</source>
        <translation>URL: %1, страниц: %2, редиректов: %3, битых: %4, запрещено: %5, пропущено: %6.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fixed</source>
        <translation>
            <numerusform>исправлено: %Ln</numerusform>
            <numerusform>исправлено: %Ln</numerusform>
            <numerusform>исправлено: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>none remains</source>
        <translation>ничего не осталось</translation>
    </message>
    <message numerus="yes">
        <source>%Ln remain(s)</source>
        <translation>
            <numerusform>осталось: %Ln</numerusform>
            <numerusform>осталось: %Ln</numerusform>
            <numerusform>осталось: %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be checked</source>
        <translation>
            <numerusform>не удалось проверить: %Ln</numerusform>
            <numerusform>не удалось проверить: %Ln</numerusform>
            <numerusform>не удалось проверить: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Status codes</source>
        <translation>Коды ответа</translation>
    </message>
    <message>
        <source>Crawl depth</source>
        <translation>Глубина обхода</translation>
    </message>
    <message>
        <source>Response times</source>
        <translation>Время ответа</translation>
    </message>
    <message>
        <source>An earlier version made it. Open it to see its health.</source>
        <translation>Создан в прежней версии. Откройте, чтобы увидеть здоровье сайта.</translation>
    </message>
    <message>
        <source>Self-referencing</source>
        <translation>На себя</translation>
    </message>
    <message>
        <source>At the start, ask for the site&apos;s www and http variants, its favicon and a made-up URL</source>
        <translation>В начале запрашивать варианты сайта с www и http, фавиконку и выдуманный URL</translation>
    </message>
    <message>
        <source>IP addresses of hosts</source>
        <translation>IP-адреса хостов</translation>
    </message>
    <message>
        <source>Shortest meta description, in characters</source>
        <translation>Мин. длина description, символов</translation>
    </message>
    <message>
        <source>Longest meta description, in characters</source>
        <translation>Макс. длина description, символов</translation>
    </message>
    <message>
        <source>Widest meta description, in pixels</source>
        <translation>Макс. ширина description, пикселей</translation>
    </message>
    <message>
        <source>Quick look</source>
        <translation>Экспресс</translation>
    </message>
    <message>
        <source>Stops after 500 URLs, and neither checks external links nor reads documents.</source>
        <translation>Останавливается после 500 URL, не проверяет внешние ссылки и не читает документы.</translation>
    </message>
    <message>
        <source>Full audit</source>
        <translation>Полный аудит</translation>
    </message>
    <message>
        <source>Crawls the whole site with its sitemaps and documents, and checks external links.</source>
        <translation>Обходит весь сайт с картами сайта и документами и проверяет внешние ссылки.</translation>
    </message>
    <message>
        <source>JavaScript site</source>
        <translation>Сайт на JavaScript</translation>
    </message>
    <message>
        <source>A full audit that runs each page&apos;s JavaScript in a browser, which is much slower.</source>
        <translation>Полный аудит с выполнением JavaScript каждой страницы в браузере, что намного медленнее.</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Тестовый сайт</translation>
    </message>
    <message>
        <source>For a test copy of your own site: ignores its robots.txt, follows nofollow links and does not check external links.</source>
        <translation>Для тестовой копии вашего сайта: игнорирует её robots.txt, переходит по ссылкам nofollow и не проверяет внешние ссылки.</translation>
    </message>
    <message>
        <source>There is no preset “%1”. The presets are: %2.</source>
        <translation>Пресета «%1» нет. Есть такие: %2.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Your target</source>
        <translation>Ваша цель</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>Без решения</translation>
    </message>
    <message>
        <source>Redirects that you have accepted or edited</source>
        <translation>Редиректы, которые вы приняли или изменили</translation>
    </message>
    <message>
        <source>Some of these logs were imported by Sitewalk 0.1, which did not keep the day of each hit. To choose dates, forget the logs and import them again.</source>
        <translation>Часть этих логов импортирована в Sitewalk 0.1, где день обращения не сохранялся. Чтобы выбирать даты, удалите логи из проекта и импортируйте их заново.</translation>
    </message>
    <message>
        <source>The first day, %1, is after the last, %2.</source>
        <translation>Первый день (%1) позже последнего (%2).</translation>
    </message>
    <message>
        <source>All details</source>
        <translation>Все сведения</translation>
    </message>
    <message>
        <source>Bot hits</source>
        <translation>Обращения роботов</translation>
    </message>
    <message>
        <source>Referring URLs</source>
        <translation>Ссылающиеся URL</translation>
    </message>
    <message>
        <source>Set the base URL in the CMS or build configuration to this site’s public URL, then clear any caches or rebuild; a staging or old domain is often left there. If this site is meant to be a mirror, no change is needed.</source>
        <translation>Укажите публичный URL этого сайта как базовый URL в CMS или конфигурации сборки, затем очистите кеши или пересоберите сайт: там часто остаётся тестовый или старый домен. Если этот сайт задуман как зеркало, ничего менять не нужно.</translation>
    </message>
    <message>
        <source>Leave the canonicals as they are. Links and sitemap entries that name the live host are covered only by an audit that treats this site as its preview.</source>
        <translation>Оставьте канонические URL как есть. Ссылки и записи Sitemap с хостом рабочего сайта охватит только аудит, в котором этот сайт считается его тестовой копией.</translation>
    </message>
    <message>
        <source>If the content should appear in search, remove noindex from the target, or correct the canonical if it names the wrong page. If neither page should be indexed, no change is needed.</source>
        <translation>Если контент должен быть в поиске, уберите noindex с целевой страницы или исправьте canonical, если он указывает не на ту страницу. Если ни одна из двух страниц не должна индексироваться, ничего менять не нужно.</translation>
    </message>
    <message>
        <source>If the page has content of its own, set its canonical to its own URL, and look for a URL hard-coded in the template. If it is only a sorted or filtered view of the target, keep the canonical.</source>
        <translation>Если у страницы собственный контент, укажите каноническим её собственный URL и поищите URL, жёстко прописанный в шаблоне. Если это лишь целевая страница с сортировкой или фильтром, оставьте canonical.</translation>
    </message>
    <message>
        <source>Put the main content and the menu in the HTML, with server-side rendering or static generation, and write links as &lt;a href=&quot;/products/&quot;&gt;. Until then, only an audit that runs JavaScript sees the whole site.</source>
        <translation>Поместите основной контент и меню в HTML с помощью серверного рендеринга или статической генерации, а ссылки записывайте как &lt;a href=&quot;/products/&quot;&gt;. До тех пор весь сайт увидит только аудит с выполнением JavaScript.</translation>
    </message>
    <message>
        <source>Restore the page if it broke by mistake, or add a 301 redirect if it has a close replacement. If it was removed on purpose, return 410 and remove the links to it.</source>
        <translation>Восстановите страницу, если она сломалась по ошибке, или настройте редирект 301, если есть близкая замена. Если она удалена намеренно, возвращайте 410 и уберите ссылки на неё.</translation>
    </message>
    <message>
        <source>If the change was not intended, remove the noindex (robots meta tag or X-Robots-Tag header), lift the robots.txt rule or correct the canonical. If the URL now redirects, make the change on its destination. If it was intended, no change is needed.</source>
        <translation>Если изменение случайное, уберите noindex (метатег robots или заголовок X-Robots-Tag), снимите запрет в robots.txt или исправьте canonical. Если URL теперь перенаправляет, внесите правку на конечной странице. Если так и задумано, ничего менять не нужно.</translation>
    </message>
    <message>
        <source>Open these URLs to see what they return. Link to the pages worth keeping from related pages, and add them to the sitemap.</source>
        <translation>Откройте эти URL и посмотрите, что они возвращают. На нужные страницы поставьте ссылки с близких по теме страниц и добавьте их в файл Sitemap.</translation>
    </message>
    <message>
        <source>If the page should be found in search, remove rel=&quot;nofollow&quot; from the links to it, or nofollow from the linking page’s robots meta tag or X-Robots-Tag header.</source>
        <translation>Если страница должна быть в поиске, уберите rel=&quot;nofollow&quot; из ссылок на неё либо nofollow из метатега robots или заголовка X-Robots-Tag ссылающейся страницы.</translation>
    </message>
    <message>
        <source>Structure and depth</source>
        <translation>Структура и глубина</translation>
    </message>
    <message>
        <source>Check the server’s error log at the times when its access log shows these errors. Make sure that rate limits, the firewall and the CDN let verified search engine bots through.</source>
        <translation>Посмотрите лог ошибок сервера за то время, когда эти ошибки видны в логе доступа. Убедитесь, что лимиты запросов, файрвол и CDN пропускают подтверждённых поисковых роботов.</translation>
    </message>
    <message>
        <source>Search several weeks of the server’s access log to confirm that no bot came. Link to important pages from pages near the home page, and list them in the sitemap.</source>
        <translation>Просмотрите лог доступа сервера за несколько недель и убедитесь, что роботы не приходили. Поставьте ссылки на важные страницы со страниц, близких к главной, и добавьте их в файл Sitemap.</translation>
    </message>
    <message>
        <source>Open these URLs to see what they are, and link to the pages worth keeping. Redirect an outdated page to its replacement, or return 410 if it has none. Leave scripts, images and other files that your pages still use.</source>
        <translation>Откройте эти URL, посмотрите, что это, и поставьте ссылки на нужные страницы. С устаревшей страницы настройте редирект на её замену, а если замены нет, возвращайте 410. Не трогайте скрипты, изображения и другие файлы, которые ещё используются на страницах.</translation>
    </message>
    <message>
        <source>Compare the dates of the hits with the date of the rule, and verify the bot by a reverse DNS lookup of its IP address. If an unwanted bot keeps coming, block it at the server or CDN, but do not block a verified search engine. Protect private content with a login, since robots.txt is only a request.</source>
        <translation>Сравните даты обращений с датой появления правила и проверьте робота обратным DNS-запросом по его IP-адресу. Если нежелательный робот продолжает приходить, заблокируйте его на сервере или в CDN, но не блокируйте подтверждённого поискового робота. Закрытый контент защищайте авторизацией: robots.txt — лишь просьба.</translation>
    </message>
    <message>
        <source>Make sure the log records each client’s real IP address, not a proxy’s or CDN’s. If the load matters, block those IP addresses, never the user agent, which the real bot shares.</source>
        <translation>Убедитесь, что в лог пишется настоящий IP-адрес клиента, а не адрес прокси или CDN. Если нагрузка существенна, блокируйте эти IP-адреса, но не User-Agent: у настоящего робота он такой же.</translation>
    </message>
    <message>
        <source>Last hit</source>
        <translation>Посл. обращение</translation>
    </message>
    <message>
        <source>Returned 304</source>
        <translation>Ответы 304</translation>
    </message>
    <message>
        <source>Crawled by bots</source>
        <translation>Обойдено роботами</translation>
    </message>
    <message>
        <source>Hits per page</source>
        <translation>Обращ. на стр.</translation>
    </message>
    <message>
        <source>No imported log has a bot hit on this URL.</source>
        <translation>В импортированных логах нет обращений роботов к этому URL.</translation>
    </message>
    <message>
        <source>These figures cover all dates of the logs.</source>
        <translation>Эти данные охватывают весь период логов.</translation>
    </message>
    <message>
        <source>Blocked for a search engine</source>
        <translation>Запрещено для поисковика</translation>
    </message>
    <message>
        <source>No bot hits</source>
        <translation>Без обращений</translation>
    </message>
    <message>
        <source>Search engines requested every indexable page, or no log has been imported.</source>
        <translation>Поисковые системы запросили все индексируемые страницы, либо логи не импортированы.</translation>
    </message>
    <message>
        <source>No crawl budget was wasted, or no log has been imported.</source>
        <translation>Краулинговый бюджет не расходовался впустую, либо логи не импортированы.</translation>
    </message>
    <message>
        <source>Returned 200 or 304</source>
        <translation>Ответы 200 или 304</translation>
    </message>
    <message>
        <source>Last bot hit</source>
        <translation>Посл. обращение робота</translation>
    </message>
    <message>
        <source>Open the page in a browser first, because a busy computer can cause this too. If it hangs or crashes, use the browser’s developer tools to look for an endless loop or a script that uses too much memory.</source>
        <translation>Сначала откройте страницу в браузере: причиной может быть и загруженный компьютер. Если она зависает или падает, поищите в инструментах разработчика бесконечный цикл или скрипт, который расходует слишком много памяти.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages tried to send the request %1, which the crawler held back.</source>
        <translation>
            <numerusform>%Ln страница пыталась отправить запрос %1, который робот не пропустил.</numerusform>
            <numerusform>%Ln страницы пытались отправить запрос %1, который робот не пропустил.</numerusform>
            <numerusform>%Ln страниц пытались отправить запрос %1, который робот не пропустил.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a fault of the site: the crawler holds back requests other than GET and HEAD because they can change data on the server. If the request loads content, that content is missing from the audit.</source>
        <translation>Это не ошибка сайта: робот не пропускает никаких запросов, кроме GET и HEAD, поскольку они могут менять данные на сервере. Если запрос загружает контент, этот контент не попал в аудит.</translation>
    </message>
    <message>
        <source>If the site loads content this way, as with GraphQL, check that content in a browser, or have the next audit allow POST requests if they change nothing. Otherwise, no change is needed.</source>
        <translation>Если сайт загружает так контент, например через GraphQL, проверьте этот контент в браузере или разрешите POST-запросы в следующем аудите, если они ничего не меняют. В остальных случаях ничего менять не нужно.</translation>
    </message>
    <message>
        <source>Open the URL in a browser, and try again later if it fails. Replace or remove the link only if it keeps failing.</source>
        <translation>Откройте URL в браузере, а если он не открывается, повторите позже. Заменяйте или удаляйте ссылку, только если сбой повторяется.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages refer to %1, which the crawler could not verify.</source>
        <translation>
            <numerusform>%Ln страница ссылается на URL %1, который робот не смог проверить.</numerusform>
            <numerusform>%Ln страницы ссылаются на URL %1, который робот не смог проверить.</numerusform>
            <numerusform>%Ln страниц ссылаются на URL %1, который робот не смог проверить.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the URL in a browser; if it works, the link can stay. If the server is yours, check that its firewall and rate limits let search engines through.</source>
        <translation>Откройте URL в браузере: если он работает, ссылку можно оставить. Если сервер ваш, проверьте, что его файрвол и лимиты запросов пропускают поисковых роботов.</translation>
    </message>
    <message>
        <source>Find the cause in the error log of the server or application, at the time of the crawl. If the URLs work now, the server may have been overloaded, so check how many requests at once it can serve.</source>
        <translation>Найдите причину в логе ошибок сервера или приложения за время обхода. Если сейчас URL работают, сервер мог быть перегружен: проверьте, сколько одновременных запросов он выдерживает.</translation>
    </message>
    <message>
        <source>Open the URL in a browser. If it fails there too, check the site’s DNS, TLS certificate, firewall and server load.</source>
        <translation>Откройте URL в браузере. Если он не открывается и там, проверьте DNS сайта, сертификат TLS, файрвол и нагрузку на сервер.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs are too large or complex for the crawler to read in full.</source>
        <translation>
            <numerusform>%Ln URL слишком велик или сложен, чтобы робот прочитал его целиком.</numerusform>
            <numerusform>%Ln URL слишком велики или сложны, чтобы робот прочитал их целиком.</numerusform>
            <numerusform>%Ln URL слишком велики или сложны, чтобы робот прочитал их целиком.</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems and links in the unread part may be missing from the audit. Search engines also stop reading very large files, though their limits differ from this audit’s.</source>
        <translation>Проблемы и ссылки из непрочитанной части могли не попасть в аудит. Поисковые системы тоже не дочитывают очень большие файлы, хотя их лимиты отличаются от лимитов этого аудита.</translation>
    </message>
    <message>
        <source>Split very long pages, move inline data to separate files and close unclosed elements. If the size is intended, put the most important content and links first.</source>
        <translation>Разделите очень длинные страницы, вынесите встроенные данные в отдельные файлы и закройте незакрытые элементы. Если такой размер задуман, поместите самый важный контент и ссылки в начало.</translation>
    </message>
    <message>
        <source>404, 410 and errors</source>
        <translation>404, 410 и ошибки</translation>
    </message>
    <message>
        <source>Correct that line of robots.txt on the server, and look for the same mistake in the other lines. It must be plain text in UTF-8, with every Allow and Disallow rule under a User-agent line.</source>
        <translation>Исправьте эту строку robots.txt на сервере и поищите ту же ошибку в других строках. Файл должен быть простым текстом в UTF-8, а каждое правило Allow и Disallow должно стоять под строкой User-agent.</translation>
    </message>
    <message>
        <source>Remove nofollow from the home page’s robots meta tag, X-Robots-Tag header or links; it is often left over from development.</source>
        <translation>Уберите nofollow из метатега robots, заголовка X-Robots-Tag или ссылок главной страницы: он часто остаётся со времён разработки.</translation>
    </message>
    <message>
        <source>Remove noindex from their template, or allow indexing for this content type in the CMS or SEO plugin. If they are meant only for members, no change is needed.</source>
        <translation>Уберите noindex из их шаблона или разрешите индексирование этого типа контента в CMS или SEO-плагине. Если они только для зарегистрированных пользователей, ничего менять не нужно.</translation>
    </message>
    <message>
        <source>Decide which of these pages should be found in search. On those, remove noindex (or none) from the robots meta tag or X-Robots-Tag header, which is often a setting in the CMS or SEO plugin.</source>
        <translation>Решите, какие из этих страниц должны быть в поиске. Уберите на них noindex (или none) из метатега robots или заголовка X-Robots-Tag: часто это настройка в CMS или SEO-плагине.</translation>
    </message>
    <message>
        <source>Look in robots.txt, the robots meta tags and the X-Robots-Tag header for rules that name one crawler. If the difference is not intended, make the robots.txt groups and robots directives say the same for all crawlers.</source>
        <translation>Поищите в robots.txt, метатегах robots и заголовке X-Robots-Tag правила для отдельного робота. Если различие не задумано, сделайте группы robots.txt и директивы robots одинаковыми для всех роботов.</translation>
    </message>
    <message>
        <source>Have the live site or an HTTPS staging copy audited as well, so that those checks run.</source>
        <translation>Проведите также аудит рабочего сайта или тестовой копии на HTTPS, чтобы эти проверки выполнились.</translation>
    </message>
    <message>
        <source>Check the home page’s status, robots directives and canonical, and the rules in robots.txt. Unless the block is intended, remove its cause, such as Disallow: / in robots.txt or a noindex left over from staging.</source>
        <translation>Проверьте код ответа, директивы robots и canonical главной страницы, а также правила robots.txt. Если запрет не задуман, устраните его причину, например Disallow: / в robots.txt или noindex, оставшийся от тестового сайта.</translation>
    </message>
    <message>
        <source>Check the icon’s format and size, and that robots.txt does not block it. A small, static PNG of 120×120 pixels that robots.txt allows is a safe choice: &lt;link rel=&quot;icon&quot; type=&quot;image/png&quot; href=&quot;/favicon.png&quot;&gt;.</source>
        <translation>Проверьте формат и размер значка и убедитесь, что он не запрещён в robots.txt. Надёжный вариант — небольшой статичный PNG 120×120 пикселей, разрешённый в robots.txt: &lt;link rel=&quot;icon&quot; type=&quot;image/png&quot; href=&quot;/favicon.png&quot;&gt;.</translation>
    </message>
    <message>
        <source>Open the sitemap’s URL in a browser to see what it returns, and make it return 200 with a valid sitemap that robots.txt allows. If the sitemap has moved, update its URL in robots.txt or the sitemap index.</source>
        <translation>Откройте URL файла Sitemap в браузере и посмотрите ответ. Добейтесь, чтобы он возвращал 200 и корректный Sitemap, разрешённый в robots.txt. Если файл перенесён, обновите его URL в robots.txt или в индексе Sitemap.</translation>
    </message>
    <message>
        <source>Turn on the sitemap in your CMS, or publish an XML file that lists the indexable pages. Then name it in robots.txt: Sitemap: https://example.com/sitemap.xml</source>
        <translation>Включите Sitemap в CMS или опубликуйте XML-файл со списком индексируемых страниц. Затем укажите его в robots.txt: Sitemap: https://example.com/sitemap.xml</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages took longer to respond than the limit set for this audit.</source>
        <translation>
            <numerusform>%Ln страница отвечала дольше лимита, заданного для этого аудита.</numerusform>
            <numerusform>%Ln страницы отвечали дольше лимита, заданного для этого аудита.</numerusform>
            <numerusform>%Ln страниц отвечали дольше лимита, заданного для этого аудита.</numerusform>
        </translation>
    </message>
    <message>
        <source>First time the pages in a browser while the server is not busy. If the pages are still slow, turn on page caching or a CDN, and look for slow database queries and calls to other services.</source>
        <translation>Сначала замерьте время ответа страниц в браузере, когда сервер не загружен. Если они всё равно медленные, включите кеширование страниц или CDN и поищите медленные запросы к базе данных и обращения к другим сервисам.</translation>
    </message>
    <message>
        <source>In the template or plugin, write the value for machines rather than as it is displayed: &quot;price&quot;: &quot;1299.50&quot;, &quot;datePublished&quot;: &quot;2026-03-31&quot;, &quot;availability&quot;: &quot;https://schema.org/InStock&quot;. The property’s page on schema.org says which values it takes.</source>
        <translation>В шаблоне или плагине записывайте значение в машиночитаемом виде, а не так, как оно показано на странице: &quot;price&quot;: &quot;1299.50&quot;, &quot;datePublished&quot;: &quot;2026-03-31&quot;, &quot;availability&quot;: &quot;https://schema.org/InStock&quot;. Допустимые значения указаны на странице свойства на schema.org.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a title longer than the character limit set for this audit.</source>
        <translation>
            <numerusform>На %Ln странице title длиннее лимита символов, заданного для этого аудита.</numerusform>
            <numerusform>На %Ln страницах title длиннее лимита символов, заданного для этого аудита.</numerusform>
            <numerusform>На %Ln страницах title длиннее лимита символов, заданного для этого аудита.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a title shorter than the minimum set for this audit.</source>
        <translation>
            <numerusform>На %Ln странице title короче минимума, заданного для этого аудита.</numerusform>
            <numerusform>На %Ln страницах title короче минимума, заданного для этого аудита.</numerusform>
            <numerusform>На %Ln страницах title короче минимума, заданного для этого аудита.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a meta description longer than the character limit set for this audit.</source>
        <translation>
            <numerusform>На %Ln странице метатег description длиннее лимита символов, заданного для этого аудита.</numerusform>
            <numerusform>На %Ln страницах метатег description длиннее лимита символов, заданного для этого аудита.</numerusform>
            <numerusform>На %Ln страницах метатег description длиннее лимита символов, заданного для этого аудита.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have a meta description shorter than the minimum set for this audit.</source>
        <translation>
            <numerusform>На %Ln странице метатег description короче минимума, заданного для этого аудита.</numerusform>
            <numerusform>На %Ln страницах метатег description короче минимума, заданного для этого аудита.</numerusform>
            <numerusform>На %Ln страницах метатег description короче минимума, заданного для этого аудита.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages have an H1 longer than the character limit set for this audit.</source>
        <translation>
            <numerusform>На %Ln странице заголовок H1 длиннее лимита символов, заданного для этого аудита.</numerusform>
            <numerusform>На %Ln страницах заголовок H1 длиннее лимита символов, заданного для этого аудита.</numerusform>
            <numerusform>На %Ln страницах заголовок H1 длиннее лимита символов, заданного для этого аудита.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rechecked: %1</source>
        <translation>Перепроверено — %1</translation>
    </message>
    <message>
        <source>Skipped: it matches the exclude pattern %1</source>
        <translation>Пропуск: подходит под шаблон исключения %1</translation>
    </message>
    <message>
        <source>Skipped: it matches none of the include patterns.</source>
        <translation>Пропуск: не подходит ни под один шаблон включения.</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Пропуск: %1</translation>
    </message>
    <message>
        <source>Crawled: the start URL is crawled whatever the patterns say.</source>
        <translation>Обходится: начальный URL обходится независимо от шаблонов.</translation>
    </message>
    <message>
        <source>Checked for its status only: it is on another site.</source>
        <translation>Проверяется только код ответа: это другой сайт.</translation>
    </message>
    <message>
        <source>Crawled: it matches the include pattern %1</source>
        <translation>Обходится: подходит под шаблон включения %1</translation>
    </message>
    <message>
        <source>Crawled: no pattern excludes it.</source>
        <translation>Обходится: ни один шаблон его не исключает.</translation>
    </message>
    <message>
        <source>Ignored. Fix first lists it under Ignored, where you can undo that.</source>
        <translation>Игнорируется. Отменить это можно в разделе «Что исправить», в списке «Игнорируются».</translation>
    </message>
    <message>
        <source>Copy as ticket</source>
        <translation>Копировать как задачу</translation>
    </message>
    <message>
        <source>Pages, with the problem and the fix…</source>
        <translation>Страницы с проблемой и решением…</translation>
    </message>
    <message>
        <source>Tickets, as Markdown or for Jira…</source>
        <translation>Задачи в Markdown или для Jira…</translation>
    </message>
    <message>
        <source>Ignore the selected lines…</source>
        <translation>Игнорировать выбранные строки…</translation>
    </message>
    <message>
        <source>Ignore on the selected page…</source>
        <translation>Игнорировать на выбранной странице…</translation>
    </message>
    <message>
        <source>Ignore this check everywhere…</source>
        <translation>Игнорировать эту проверку везде…</translation>
    </message>
    <message>
        <source>Keep a note and a ticket number with this cause</source>
        <translation>Сохранить для этой причины примечание и номер задачи</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln ticket(s) as Markdown.</source>
        <translation>
            <numerusform>Скопирована %Ln задача в формате Markdown.</numerusform>
            <numerusform>Скопированы %Ln задачи в формате Markdown.</numerusform>
            <numerusform>Скопировано %Ln задач в формате Markdown.</numerusform>
        </translation>
    </message>
    <message>
        <source>CSV for Jira (*.csv)</source>
        <translation>CSV для Jira (*.csv)</translation>
    </message>
    <message>
        <source>Ticket number</source>
        <translation>Номер задачи</translation>
    </message>
    <message>
        <source>It is no longer ignored.</source>
        <translation>Больше не игнорируется.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln click(s)</source>
        <translation>
            <numerusform>%Ln клик</numerusform>
            <numerusform>%Ln клика</numerusform>
            <numerusform>%Ln кликов</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignored everywhere since %1.</source>
        <translation>Игнорируется везде с %1.</translation>
    </message>
    <message>
        <source>Ignored since %1, for:</source>
        <translation>Игнорируется с %1 для:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s)</source>
        <translation>
            <numerusform>%Ln причина</numerusform>
            <numerusform>%Ln причины</numerusform>
            <numerusform>%Ln причин</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Пройдена</translation>
    </message>
    <message>
        <source>new since %1</source>
        <translation>новая с %1</translation>
    </message>
    <message>
        <source>Sitewalk no longer finds this. It had found:</source>
        <translation>Sitewalk больше этого не находит. Ранее было найдено:</translation>
    </message>
    <message>
        <source>This check ran and found nothing. Why it matters:</source>
        <translation>Проверка выполнена и ничего не нашла. Почему это важно:</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>Ignore noindex</source>
        <translation>Без учёта noindex</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Сравнение…</translation>
    </message>
    <message>
        <source>What has changed</source>
        <translation>Что изменилось</translation>
    </message>
    <message>
        <source>New issues</source>
        <translation>Новые проблемы</translation>
    </message>
    <message>
        <source>Issues fixed</source>
        <translation>Исправлено</translation>
    </message>
    <message>
        <source>Later audits are now compared with %1, in the overview and in the client report.</source>
        <translation>Теперь в обзоре и в отчёте для клиента последующие аудиты сравниваются с эталоном: %1.</translation>
    </message>
    <message>
        <source>Each audit is now compared with the one before it.</source>
        <translation>Теперь каждый аудит сравнивается с предыдущим.</translation>
    </message>
    <message>
        <source>This is the site&apos;s only crawl. To be rid of it, remove the site under Sites.</source>
        <translation>Это единственный обход сайта. Чтобы избавиться от него, уберите сайт в разделе «Сайты».</translation>
    </message>
    <message>
        <source>Delete %1 and its rechecks? This cannot be undone.</source>
        <translation>Удалить %1 и его перепроверки? Это нельзя отменить.</translation>
    </message>
    <message>
        <source>Delete %1? This cannot be undone.</source>
        <translation>Удалить %1? Это нельзя отменить.</translation>
    </message>
    <message>
        <source>Name and note…</source>
        <translation>Название и примечание…</translation>
    </message>
    <message>
        <source>Compare with the current crawl</source>
        <translation>Сравнить с текущим обходом</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>The overview and the client report compare later audits with the baseline</source>
        <translation>В обзоре и в отчёте для клиента последующие аудиты сравниваются с эталоном</translation>
    </message>
    <message>
        <source>Unpin the baseline</source>
        <translation>Открепить эталон</translation>
    </message>
    <message>
        <source>Pin as baseline</source>
        <translation>Сделать эталоном</translation>
    </message>
    <message>
        <source>This crawl has no such figures.</source>
        <translation>У этого обхода нет таких данных.</translation>
    </message>
    <message>
        <source>New</source>
        <comment>issues</comment>
        <translation>Новые</translation>
    </message>
    <message>
        <source>None of their findings was in the crawl that this one is compared with</source>
        <translation>Ни одной из их проблем не было в обходе, с которым идёт сравнение</translation>
    </message>
    <message>
        <source>Fixed</source>
        <comment>issues</comment>
        <translation>Исправлены</translation>
    </message>
    <message>
        <source>Gone since that crawl, or after a recheck</source>
        <translation>Исчезли после того обхода или после перепроверки</translation>
    </message>
    <message>
        <source>Ignored</source>
        <comment>issues</comment>
        <translation>Игнорируются</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>checks</comment>
        <translation>Пройдены</translation>
    </message>
    <message>
        <source>Checks that ran and found nothing</source>
        <translation>Проверки, которые выполнены и ничего не нашли</translation>
    </message>
    <message>
        <source>Show all topics</source>
        <translation>Показать все темы</translation>
    </message>
    <message>
        <source>Type your site&apos;s URL above and press Enter.</source>
        <translation>Введите выше URL своего сайта и нажмите Enter.</translation>
    </message>
    <message>
        <source>Nothing is ignored. Choose Ignore on a cause that is meant to be so.</source>
        <translation>Ничего не игнорируется. Если что-то так и задумано, выберите для этой причины «Игнорировать».</translation>
    </message>
    <message>
        <source>Crawl the site again later, and this shows what has changed.</source>
        <translation>Позже обойдите сайт ещё раз, и здесь будет видно, что изменилось.</translation>
    </message>
    <message>
        <source>No issue is new.</source>
        <translation>Новых проблем нет.</translation>
    </message>
    <message>
        <source>No issue has been fixed since the crawl that this one is compared with.</source>
        <translation>После обхода, с которым идёт сравнение, не исправлено ни одной проблемы.</translation>
    </message>
    <message>
        <source>There is none of this kind.</source>
        <translation>Таких нет.</translation>
    </message>
    <message>
        <source>A site without errors and warnings</source>
        <translation>Сайт без ошибок и предупреждений</translation>
    </message>
    <message>
        <source>Site health is %1 of 100</source>
        <translation>Здоровье сайта: %1 из 100</translation>
    </message>
    <message>
        <source>No page was audited, so there is no health.</source>
        <translation>Ни одна страница не проверена, поэтому оценки здоровья нет.</translation>
    </message>
    <message>
        <source>The health is that of the pages that were crawled.</source>
        <translation>Здоровье рассчитано по обойдённым страницам.</translation>
    </message>
    <message>
        <source>How it is worked out</source>
        <translation>Как это считается</translation>
    </message>
    <message>
        <source>same</source>
        <translation>без изм.</translation>
    </message>
    <message>
        <source>Show the latest audit</source>
        <translation>К последнему аудиту</translation>
    </message>
    <message>
        <source>Client report</source>
        <translation>Отчёт для клиента</translation>
    </message>
    <message numerus="yes">
        <source>%Ln indexable</source>
        <translation>
            <numerusform>%Ln индексируемая</numerusform>
            <numerusform>%Ln индексируемые</numerusform>
            <numerusform>%Ln индексируемых</numerusform>
        </translation>
    </message>
    <message>
        <source>Rechecked on %1</source>
        <translation>Перепроверено %1</translation>
    </message>
    <message>
        <source>Not audited</source>
        <translation>Без аудита</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>Сравнение с %1</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>Нет ошибок и предупреждений</translation>
    </message>
    <message>
        <source>Out of 100</source>
        <translation>Из 100</translation>
    </message>
    <message>
        <source>Found so far</source>
        <translation>Уже найдено</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Все (%1)</translation>
    </message>
    <message>
        <source>Nothing yet. The pages are audited as they arrive.</source>
        <translation>Пока ничего. Страницы проверяются по мере загрузки.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln ошибка</numerusform>
            <numerusform>%Ln ошибки</numerusform>
            <numerusform>%Ln ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln предупреждение</numerusform>
            <numerusform>%Ln предупреждения</numerusform>
            <numerusform>%Ln предупреждений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notice(s)</source>
        <translation>
            <numerusform>%Ln замечание</numerusform>
            <numerusform>%Ln замечания</numerusform>
            <numerusform>%Ln замечаний</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Crawling. The time left is for the URLs that have been found so far.</source>
        <translation>Идёт обход. Оставшееся время рассчитано по уже найденным URL.</translation>
    </message>
    <message>
        <source>URLs a second</source>
        <translation>URL в секунду</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>Все изменения</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>С %1</translation>
    </message>
    <message>
        <source>No page was added, lost or rewritten, and no issue is new or fixed.</source>
        <translation>Нет ни добавленных, ни потерянных, ни переписанных страниц; новых и исправленных проблем тоже нет.</translation>
    </message>
    <message>
        <source>Test a URL or a path</source>
        <translation>Проверить URL или путь</translation>
    </message>
    <message>
        <source>It is tested as a link to a page. robots.txt has a test of its own.</source>
        <translation>Проверяется как ссылка на страницу. Для robots.txt есть отдельная проверка.</translation>
    </message>
    <message>
        <source>On the command line: --%1</source>
        <translation>В командной строке: --%1</translation>
    </message>
    <message>
        <source>Choosing a preset undoes the one before. Your patterns, speed, proxy and safety checks stay as they are.</source>
        <translation>Выбор пресета отменяет предыдущий. Ваши шаблоны, скорость, прокси и защитные проверки не меняются.</translation>
    </message>
    <message>
        <source>The current settings match “%1”.</source>
        <translation>Текущие настройки соответствуют пресету «%1».</translation>
    </message>
    <message>
        <source>The current settings are your own: they match no preset.</source>
        <translation>У вас свои настройки: они не совпадают ни с одним пресетом.</translation>
    </message>
    <message>
        <source>Summary: site health and the three things to do</source>
        <translation>Сводка: здоровье сайта и три главных дела</translation>
    </message>
    <message>
        <source>Changes since an earlier crawl</source>
        <translation>Изменения с прошлого обхода</translation>
    </message>
    <message>
        <source>Causes and fixes, by topic</source>
        <translation>Причины и решения по темам</translation>
    </message>
    <message>
        <source>The latest migration check, if there is one</source>
        <translation>Последняя проверка переезда, если она есть</translation>
    </message>
    <message>
        <source>Appendix: figures and method</source>
        <translation>Приложение: показатели и методика</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Логотип</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Сохранить отчёт…</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Выбрать логотип</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Убрать логотип</translation>
    </message>
    <message>
        <source>There is no earlier crawl</source>
        <translation>Более ранних обходов нет</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Не сравнивать</translation>
    </message>
    <message>
        <source>No logo</source>
        <translation>Без логотипа</translation>
    </message>
    <message>
        <source>One per line</source>
        <translation>По одному в строке</translation>
    </message>
    <message>
        <source>Search settings</source>
        <translation>Поиск настроек</translation>
    </message>
    <message>
        <source>Groups of settings</source>
        <translation>Группы настроек</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Пресеты</translation>
    </message>
    <message>
        <source>Include and exclude</source>
        <translation>Включить и исключить</translation>
    </message>
    <message>
        <source>This is a page of a site that you have crawled, so Sitewalk explains it.</source>
        <translation>Это страница сайта, который вы уже обошли, поэтому Sitewalk объясняет её.</translation>
    </message>
    <message>
        <source>Crawl from this URL instead</source>
        <translation>Начать обход с этого URL</translation>
    </message>
    <message>
        <source>Recheck waits until the running crawl has ended.</source>
        <translation>Перепроверка станет доступна после текущего обхода.</translation>
    </message>
    <message>
        <source>Resume or stop this crawl before you recheck it.</source>
        <translation>Перед перепроверкой продолжите или остановите этот обход.</translation>
    </message>
    <message>
        <source>This is an earlier crawl. Only the latest audit can be rechecked.</source>
        <translation>Это один из прежних обходов. Перепроверить можно только последний аудит.</translation>
    </message>
    <message>
        <source>A crawl is running. Stop it, or wait until it has ended.</source>
        <translation>Идёт обход. Остановите его или дождитесь окончания.</translation>
    </message>
    <message>
        <source>The migration has been checked. %1</source>
        <translation>Переезд проверен. %1</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1, «%2»</translation>
    </message>
    <message>
        <source>There is no row for these dates.</source>
        <translation>За эти даты строк нет.</translation>
    </message>
    <message>
        <source>Bot hits per day</source>
        <translation>Обращения роботов в день</translation>
    </message>
    <message>
        <source>Bot hits per day, by bot</source>
        <translation>Обращения в день по роботам</translation>
    </message>
    <message>
        <source>Bot hits per day, by status</source>
        <translation>Обращения в день по кодам ответа</translation>
    </message>
    <message>
        <source>Hits of the selected bot, by status</source>
        <translation>Обращения выбранного робота по кодам</translation>
    </message>
    <message>
        <source>Close the details</source>
        <translation>Закрыть сведения</translation>
    </message>
    <message>
        <source>Search result</source>
        <translation>Сниппет</translation>
    </message>
    <message>
        <source>URLs that are broken, or have an error or a warning of their own. A fault in a shared block, such as the footer, or on most of the site is not counted here: see Fix first.</source>
        <translation>Битые URL и URL с собственной ошибкой или предупреждением. Проблемы в общем блоке, например в подвале, или на большей части сайта здесь не учитываются: см. «Что исправить».</translation>
    </message>
    <message>
        <source>Date range: %1</source>
        <translation>Период: %1</translation>
    </message>
    <message>
        <source>Bot hits from %1 to %2, in UTC</source>
        <translation>Обращения роботов с %1 по %2 (UTC)</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Все даты</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s) of the logs</source>
        <translation>
            <numerusform>Последний %Ln день логов</numerusform>
            <numerusform>Последние %Ln дня логов</numerusform>
            <numerusform>Последние %Ln дней логов</numerusform>
        </translation>
    </message>
    <message>
        <source>From and to…</source>
        <translation>Свой период…</translation>
    </message>
    <message>
        <source>Date range</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Первый день</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Последний день</translation>
    </message>
    <message>
        <source>The logs cover %1 to %2. Days are in UTC.</source>
        <translation>Логи охватывают период с %1 по %2. Дни указаны в UTC.</translation>
    </message>
    <message>
        <source>The first day is after the last.</source>
        <translation>Первый день позже последнего.</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>За %Ln день</numerusform>
            <numerusform>За %Ln дня</numerusform>
            <numerusform>За %Ln дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Size is link score. Scroll to zoom, drag to move, double-click to open a branch.</source>
        <translation>Размер — ссылочный вес. Колесо меняет масштаб, перетаскивание сдвигает, двойной щелчок раскрывает ветку.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s) undone.</source>
        <translation>
            <numerusform>Отменено %Ln решение.</numerusform>
            <numerusform>Отменено %Ln решения.</numerusform>
            <numerusform>Отменено %Ln решений.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s) rejected.</source>
        <translation>
            <numerusform>Отклонено %Ln предложение.</numerusform>
            <numerusform>Отклонено %Ln предложения.</numerusform>
            <numerusform>Отклонено %Ln предложений.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln redirect(s) accepted for the redirect map.</source>
        <translation>
            <numerusform>В карту редиректов принят %Ln редирект.</numerusform>
            <numerusform>В карту редиректов принято %Ln редиректа.</numerusform>
            <numerusform>В карту редиректов принято %Ln редиректов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the redirect</source>
        <translation>Изменить редирект</translation>
    </message>
    <message>
        <source>A URL, or a path such as /new-page</source>
        <translation>URL или путь, например /new-page</translation>
    </message>
    <message>
        <source>Accept the suggestion</source>
        <translation>Принять предложение</translation>
    </message>
    <message>
        <source>Edit the target…</source>
        <translation>Изменить цель…</translation>
    </message>
    <message>
        <source>Reject the suggestion</source>
        <translation>Отклонить предложение</translation>
    </message>
    <message>
        <source>Undo the decision</source>
        <translation>Отменить решение</translation>
    </message>
    <message>
        <source>No selected row has an open suggestion. Edit a row to give it a target.</source>
        <translation>В выбранных строках нет предложений без решения. Чтобы задать цель, измените строку.</translation>
    </message>
    <message>
        <source>No selected row has a decision to undo.</source>
        <translation>В выбранных строках нет решений для отмены.</translation>
    </message>
    <message>
        <source>&amp;Go to this URL</source>
        <translation>Пере&amp;йти к этому URL</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Go back to the unedited file. Undo in the editor brings the draft back</source>
        <translation>Вернуться к исходному файлу. Отмена в редакторе вернёт черновик</translation>
    </message>
    <message>
        <source>Draft, kept in the project</source>
        <translation>Черновик, хранится в проекте</translation>
    </message>
    <message>
        <source>Draft, saved to a file</source>
        <translation>Черновик, сохранён в файл</translation>
    </message>
    <message>
        <source>Draft, not saved</source>
        <translation>Черновик, не сохранён</translation>
    </message>
    <message>
        <source>This would replace your draft of robots.txt.</source>
        <translation>Ваш черновик robots.txt будет заменён.</translation>
    </message>
    <message>
        <source>Replace the draft</source>
        <translation>Заменить черновик</translation>
    </message>
    <message>
        <source>Your draft of robots.txt is not saved.</source>
        <translation>Ваш черновик robots.txt не сохранён.</translation>
    </message>
    <message>
        <source>Discard and quit</source>
        <translation>Сбросить и выйти</translation>
    </message>
    <message>
        <source>Keep the draft</source>
        <translation>Оставить черновик</translation>
    </message>
    <message>
        <source>URLs or paths to test, one per line</source>
        <translation>URL или пути для проверки, по одному в строке</translation>
    </message>
    <message>
        <source>The part of the site that every view and export keeps to</source>
        <translation>Часть сайта, которой ограничены все разделы и экспорт</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Динамика</translation>
    </message>
    <message>
        <source>This crawl has not fetched the URL.</source>
        <translation>В этом обходе URL не загружался.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URL(s) refer to it</source>
        <translation>
            <numerusform>На него ссылается %Ln URL</numerusform>
            <numerusform>На него ссылаются %Ln URL</numerusform>
            <numerusform>На него ссылаются %Ln URL</numerusform>
        </translation>
    </message>
    <message>
        <source>Links %1 in, %2 out</source>
        <translation>Ссылки: %1 вх., %2 исх.</translation>
    </message>
    <message>
        <source>Links %1 in</source>
        <translation>Ссылки: %1 вх.</translation>
    </message>
    <message>
        <source>All links to it</source>
        <translation>Все входящие</translation>
    </message>
    <message>
        <source>Compare with its duplicate</source>
        <translation>Сравнить с дублем</translation>
    </message>
    <message>
        <source>Try another title</source>
        <translation>Примерить title</translation>
    </message>
    <message>
        <source>Verdicts of search engines</source>
        <translation>Вердикты поисковиков</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Вкладки</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Find a view, a check, a URL or a command</source>
        <translation>Найти раздел, проверку, URL или команду</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Your site&apos;s URL, such as example.com</source>
        <translation>URL вашего сайта, например example.com</translation>
    </message>
    <message>
        <source>Site URL</source>
        <translation>URL сайта</translation>
    </message>
    <message>
        <source>Current crawl</source>
        <translation>Текущий обход</translation>
    </message>
    <message>
        <source>Crawl</source>
        <comment>verb</comment>
        <translation>Обойти</translation>
    </message>
    <message>
        <source>Name, pin or delete crawls…</source>
        <translation>Назвать, закрепить, удалить обходы…</translation>
    </message>
    <message>
        <source>C&amp;lient report…</source>
        <translation>Отчёт для к&amp;лиента…</translation>
    </message>
    <message>
        <source>T&amp;ickets…</source>
        <translation>За&amp;дачи…</translation>
    </message>
    <message>
        <source>Export the redirect map…</source>
        <translation>Экспорт карты редиректов…</translation>
    </message>
    <message>
        <source>Export the redirect map</source>
        <translation>Экспорт карты редиректов</translation>
    </message>
    <message>
        <source>Remove all imported bot hits from the project? The log files stay as they are.</source>
        <translation>Удалить из проекта все импортированные обращения роботов? Файлы логов не изменятся.</translation>
    </message>
    <message>
        <source>Block this bot…</source>
        <translation>Заблокировать робота…</translation>
    </message>
    <message>
        <source>Add every URL that the crawl lacks, whatever the dates and filters</source>
        <translation>Добавить все URL, которых нет в обходе, независимо от дат и фильтров</translation>
    </message>
    <message>
        <source>Choose the IP address ranges that the search engines publish</source>
        <translation>Выбрать диапазоны IP-адресов, которые публикуют поисковые системы</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>&amp;Sites</source>
        <translation>С&amp;айты</translation>
    </message>
    <message>
        <source>Type a &amp;URL</source>
        <translation>Ввести &amp;URL</translation>
    </message>
    <message>
        <source>Na&amp;me the current crawl…</source>
        <translation>Н&amp;азвать текущий обход…</translation>
    </message>
    <message>
        <source>&amp;Delete the current crawl…</source>
        <translation>&amp;Удалить текущий обход…</translation>
    </message>
    <message>
        <source>Find &amp;anything…</source>
        <translation>&amp;Найти что угодно…</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Перейти</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Раздел</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Fetch again what failed, returned 5xx or is unverified</source>
        <translation>Заново загрузить URL со сбоем, кодом 5xx или без подтверждения</translation>
    </message>
    <message>
        <source>Test a robots.txt</source>
        <translation>Проверить robots.txt</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Сайты</translation>
    </message>
    <message>
        <source>Test and edit</source>
        <translation>Тест и правка</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Search and extract</source>
        <translation>Поиск и парсинг</translation>
    </message>
    <message>
        <source>%1 URLs/s</source>
        <translation>%1 URL/с</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>с лимитом</translation>
    </message>
    <message>
        <source>Render JavaScript</source>
        <translation>Выполнять JavaScript</translation>
    </message>
    <message>
        <source>crawled today, %1</source>
        <translation>обход сегодня, %1</translation>
    </message>
    <message>
        <source>crawled yesterday</source>
        <translation>обход вчера</translation>
    </message>
    <message>
        <source>crawled on %1</source>
        <translation>обход %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new error(s)</source>
        <translation>
            <numerusform>%Ln новая ошибка</numerusform>
            <numerusform>%Ln новые ошибки</numerusform>
            <numerusform>%Ln новых ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new warning(s)</source>
        <translation>
            <numerusform>%Ln новое предупр.</numerusform>
            <numerusform>%Ln новых предупр.</numerusform>
            <numerusform>%Ln новых предупр.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new problems</source>
        <translation>Новых проблем нет</translation>
    </message>
    <message>
        <source>Crawling…</source>
        <translation>Идёт обход…</translation>
    </message>
    <message>
        <source>Rename or remove</source>
        <translation>Переименовать или убрать</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Убрать…</translation>
    </message>
    <message>
        <source>Your sites</source>
        <translation>Ваши сайты</translation>
    </message>
    <message>
        <source>Start audit</source>
        <translation>Начать аудит</translation>
    </message>
    <message>
        <source>Rename the site</source>
        <translation>Переименовать сайт</translation>
    </message>
    <message>
        <source>Its name here and in client reports. Leave it empty for the host&apos;s.</source>
        <translation>Название здесь и в отчётах для клиента. Если пусто, берётся имя хоста.</translation>
    </message>
    <message>
        <source>Delete %1 with all of its crawls? This cannot be undone.</source>
        <translation>Удалить %1 со всеми обходами? Это нельзя отменить.</translation>
    </message>
    <message>
        <source>Remove %1 from the list? Its file stays where it is: %2</source>
        <translation>Убрать %1 из списка? Файл останется на месте: %2</translation>
    </message>
    <message>
        <source>The project is in use, and was not deleted.</source>
        <translation>Проект используется и не был удалён.</translation>
    </message>
    <message>
        <source>Show them in Fix first</source>
        <translation>Показать в «Что исправить»</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>На&amp;зад</translation>
    </message>
    <message>
        <source>the home page</source>
        <translation>главную страницу</translation>
    </message>
    <message>
        <source>The audit found %1 %2. One of them:</source>
        <translation>Аудит выявил %1 %2. Один из них:</translation>
    </message>
    <message>
        <source>Newly broken</source>
        <translation>Новый сбой</translation>
    </message>
    <message>
        <source>Index state</source>
        <translation>Статус в индексе</translation>
    </message>
    <message>
        <source>Index history</source>
        <translation>История индексации</translation>
    </message>
    <message>
        <source>Note or ticket…</source>
        <translation>Примечание или задача…</translation>
    </message>
    <message>
        <source>health %1</source>
        <translation>здоровье %1</translation>
    </message>
    <message>
        <source>Causes as a table</source>
        <translation>Причины в таблице</translation>
    </message>
    <message>
        <source>The crawl&apos;s name. An empty one removes it.</source>
        <translation>Название обхода. Пустое значение удаляет его.</translation>
    </message>
    <message>
        <source>A note. An empty one removes it.</source>
        <translation>Заметка. Пустое значение удаляет её.</translation>
    </message>
    <message>
        <source>Give at least one of these: %1.</source>
        <translation>Укажите хотя бы один из параметров: %1.</translation>
    </message>
    <message>
        <source>Only a finished crawl of the site, or an imported one, can be the baseline.</source>
        <translation>Эталоном может быть только завершённый или импортированный обход сайта.</translation>
    </message>
    <message>
        <source>The cause&apos;s number in the report causes.</source>
        <translation>Номер причины в отчёте causes.</translation>
    </message>
    <message>
        <source>Name the cause with --cause and its number in the report causes.</source>
        <translation>Укажите причину через --cause и её номер в отчёте causes.</translation>
    </message>
    <message>
        <source>Name a crawl, keep a note on it, or pin it as the baseline.</source>
        <translation>Дать обходу название, оставить к нему заметку или закрепить его как эталон.</translation>
    </message>
    <message>
        <source>Keep a note and a ticket number with a cause.</source>
        <translation>Сохранить для причины заметку и номер задачи.</translation>
    </message>
    <message>
        <source>The status is 200, or 301 with a replacement that returns 200, or 410 for a page that was removed on purpose.</source>
        <translation>Код ответа — 200, либо 301 на замену, которая отвечает 200, либо 410 для страницы, удалённой намеренно.</translation>
    </message>
    <message>
        <source>Pages moved without a redirect</source>
        <translation>Страницы переехали без редиректа</translation>
    </message>
    <message>
        <source>After rechecks</source>
        <translation>После перепроверок</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Не проверено: %1.</translation>
    </message>
    <message>
        <source>Lost pages that the map forgets: %1.</source>
        <translation>Потерянных страниц, которых нет в карте: %1.</translation>
    </message>
    <message>
        <source>The target %1 returned %2 when it was last fetched.</source>
        <translation>Цель %1 при последнем запросе вернула %2.</translation>
    </message>
    <message>
        <source>No crawl has seen the target %1, so check its spelling.</source>
        <translation>Цель %1 не встречалась ни в одном обходе: проверьте, нет ли в ней опечатки.</translation>
    </message>
    <message>
        <source>should redirect to %1</source>
        <translation>нужен редирект на %1</translation>
    </message>
    <message>
        <source>Targets to check in all: %1.</source>
        <translation>Всего целей для проверки: %1.</translation>
    </message>
    <message>
        <source>The redirects of the old site’s URLs were tested.</source>
        <translation>Редиректы с URL старого сайта проверены.</translation>
    </message>
    <message>
        <source>The closest live page is %1.</source>
        <translation>Самая близкая из работающих страниц — %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) moved to a new URL without a redirect to it.</source>
        <translation>
            <numerusform>%Ln страница переехала на новый URL без редиректа.</numerusform>
            <numerusform>%Ln страницы переехали на новый URL без редиректа.</numerusform>
            <numerusform>%Ln страниц переехало на новый URL без редиректа.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of the two crawls covered only part of the site, so more may have changed, and what seems new may only have been missed before.</source>
        <translation>Один из двух обходов охватил только часть сайта, поэтому изменений может быть больше, а то, что кажется новым, раньше могло быть просто пропущено.</translation>
    </message>
    <message>
        <source>This check did not run to its end, so the audit keeps the last one that did.</source>
        <translation>Эта проверка не дошла до конца, поэтому в аудите остаётся последняя завершённая.</translation>
    </message>
    <message>
        <source>Open it and press Analyse to see its health.</source>
        <translation>Откройте его и нажмите «Анализировать», чтобы увидеть здоровье.</translation>
    </message>
    <message>
        <source>The index state is an estimate, which no search engine has confirmed. Google says that it treats 404 and 410 alike.</source>
        <translation>Статус в индексе — оценка, которую не подтверждал ни один поисковик. По словам Google, 404 и 410 для него равнозначны.</translation>
    </message>
    <message>
        <source>Lost pages and traffic</source>
        <translation>Потерянные страницы и трафик</translation>
    </message>
    <message>
        <source>Status %2; crawls in a row: %1</source>
        <translation>Код %2; обходов подряд: %1</translation>
    </message>
    <message>
        <source>No URL returned an error.</source>
        <translation>Ни один URL не вернул ошибку.</translation>
    </message>
    <message>
        <source>No URL has failed, so there is nothing to retry.</source>
        <translation>Неудачных URL нет, поэтому повторять нечего.</translation>
    </message>
    <message>
        <source>URLs to retry: %1. The other results are kept.</source>
        <translation>URL для повтора: %1. Остальные результаты сохраняются.</translation>
    </message>
    <message>
        <source>URLs to recheck: %1. The other results are kept.</source>
        <translation>URL для перепроверки: %1. Остальные результаты сохраняются.</translation>
    </message>
    <message>
        <source>URLs to add: %1. The other results are kept.</source>
        <translation>URL для добавления: %1. Остальные результаты сохраняются.</translation>
    </message>
    <message>
        <source>This will be ignored, in later crawls too:</source>
        <translation>Это будет игнорироваться, в том числе в следующих обходах:</translation>
    </message>
    <message>
        <source>Show the page&apos;s source</source>
        <translation>Показать код страницы</translation>
    </message>
    <message>
        <source>%1, after its rechecks</source>
        <translation>%1, после перепроверок</translation>
    </message>
    <message>
        <source>It is the baseline that later audits are compared with.</source>
        <translation>Это эталон, с которым сравниваются более поздние аудиты.</translation>
    </message>
    <message>
        <source>Each page has a share of the 100 points, by its link score and its clicks in Search Console, if you have imported those. Each kind of error on a page takes %1% of what the page has left, and each kind of warning %2%. A fault that keeps a page out of search results takes all of it. Where two causes of one kind share a page, the first is charged. Notices and ignored issues cost nothing.</source>
        <translation>У каждой страницы есть доля в 100 баллах — по её ссылочному весу и кликам из Search Console, если вы их импортировали. Каждый вид ошибки на странице отнимает %1% от того, что у неё осталось, а каждый вид предупреждения — %2%. Проблема, из-за которой страница не попадает в поиск, отнимает всё. Если на странице две причины одного вида, учитывается первая. Замечания и игнорируемые проблемы ничего не отнимают.</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Не найдено</translation>
    </message>
    <message>
        <source>No setting matches “%1”. Try another word, or a flag of the command line. Passwords, cookies and headers are under Sign in, since they are never stored.</source>
        <translation>По запросу «%1» настроек нет. Попробуйте другое слово или параметр командной строки. Пароли, cookie и заголовки задаются в окне «Войти», так как они никогда не сохраняются.</translation>
    </message>
    <message>
        <source>Rechecking…</source>
        <translation>Перепроверка…</translation>
    </message>
    <message>
        <source>Stopped. The URLs that were not fetched again keep their earlier results.</source>
        <translation>Остановлено. У URL, которые не были загружены заново, остаются прежние результаты.</translation>
    </message>
    <message>
        <source>The migration check was stopped. %1</source>
        <translation>Проверка переезда остановлена. %1</translation>
    </message>
    <message>
        <source>A later crawl or recheck was interrupted. Resume continues it where it left off.</source>
        <translation>Более поздний обход или перепроверка были прерваны. Кнопка «Продолжить» возобновит их с того же места.</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>Кратко</translation>
    </message>
    <message numerus="yes">
        <source>Your %Ln site(s). Type above to find one.</source>
        <translation>
            <numerusform>У вас %Ln сайт. Для поиска начните вводить адрес выше.</numerusform>
            <numerusform>У вас %Ln сайта. Для поиска начните вводить адрес выше.</numerusform>
            <numerusform>У вас %Ln сайтов. Для поиска начните вводить адрес выше.</numerusform>
        </translation>
    </message>
    <message>
        <source>Post new errors and warnings, or a failed crawl, to this webhook of Slack, Mattermost or your own. It is never stored in the project.</source>
        <translation>Отправлять новые ошибки и предупреждения или сообщение о сбое обхода на этот вебхук (Slack, Mattermost или ваш собственный). В проекте он никогда не сохраняется.</translation>
    </message>
    <message>
        <source>Mail them to this address. May be repeated.</source>
        <translation>Отправлять их по почте на этот адрес. Можно повторять.</translation>
    </message>
    <message>
        <source>Show them in a desktop notification.</source>
        <translation>Показывать их в уведомлении на рабочем столе.</translation>
    </message>
    <message>
        <source>The mail server, or set SITEWALK_SMTP. Port 465 uses TLS at once, any other STARTTLS.</source>
        <translation>Почтовый сервер; можно задать в SITEWALK_SMTP. На порту 465 сразу используется TLS, на остальных — STARTTLS.</translation>
    </message>
    <message>
        <source>The mail server&apos;s login, or set SITEWALK_SMTP_USER.</source>
        <translation>Данные для входа на почтовый сервер; можно задать в SITEWALK_SMTP_USER.</translation>
    </message>
    <message>
        <source>The sender. By default that login, or else the first recipient.</source>
        <translation>Отправитель. По умолчанию это имя пользователя, иначе первый получатель.</translation>
    </message>
    <message>
        <source>--login-browser opens one.</source>
        <translation>Его открывает --login-browser.</translation>
    </message>
    <message>
        <source>The page with the site&apos;s login form. The crawl signs in there, and again if the session ends.</source>
        <translation>Страница с формой входа на сайт. Вход выполняется перед обходом и повторяется, если сессия завершится.</translation>
    </message>
    <message>
        <source>A field of that form, or set SITEWALK_LOGIN_FIELD, one a line. The names user and password stand for its two boxes. May be repeated.</source>
        <translation>Поле этой формы; можно задать в SITEWALK_LOGIN_FIELD, по одному в строке. Имена user и password обозначают поля логина и пароля. Можно повторять.</translation>
    </message>
    <message>
        <source>Open the login page in a browser window, where you sign in yourself: for scripts, single sign-on or a second factor.</source>
        <translation>Открыть страницу входа в окне браузера, где вы войдёте сами: для скриптов, единого входа (SSO) или двухфакторной аутентификации.</translation>
    </message>
    <message>
        <source>Name a project, as in: sitewalk-cli mcp example.sitewalk</source>
        <translation>Укажите проект, например: sitewalk-cli mcp example.sitewalk</translation>
    </message>
    <message>
        <source>--allow-crawl repeats the last crawl of the site, and %1 has none. Crawl the site first.</source>
        <translation>--allow-crawl повторяет последний обход сайта, а в %1 обходов нет. Сначала обойдите сайт.</translation>
    </message>
    <message>
        <source>Let the assistant recheck causes and crawl the project&apos;s site, and no other.</source>
        <translation>Разрешить ассистенту перепроверять причины и обходить сайт проекта, но никакой другой.</translation>
    </message>
    <message>
        <source>Serve the audit to a coding assistant, by the Model Context Protocol.</source>
        <translation>Открыть ИИ-ассистенту доступ к аудиту по Model Context Protocol.</translation>
    </message>
    <message>
        <source>It repeats the project&apos;s latest audit with its settings. What is not given stays as it was.</source>
        <translation>Повторяет последний аудит проекта с его настройками. Всё, что не указано, остаётся прежним.</translation>
    </message>
    <message>
        <source>How often to crawl.</source>
        <translation>Как часто выполнять обход.</translation>
    </message>
    <message>
        <source>The local time. By default 03:00.</source>
        <translation>Местное время. По умолчанию 03:00.</translation>
    </message>
    <message>
        <source>The day of the week, such as monday, or of the month. By default today&apos;s.</source>
        <translation>День недели, например monday, или число месяца. По умолчанию как сегодня.</translation>
    </message>
    <message>
        <source>Which audits to keep: all (the default), the last N, or thin for fewer as they age. Named ones always stay.</source>
        <translation>Какие аудиты хранить: all (по умолчанию), последние N или thin (чем старше, тем меньше). Аудиты с названием остаются всегда.</translation>
    </message>
    <message>
        <source>Remove the project&apos;s schedule.</source>
        <translation>Удалить расписание проекта.</translation>
    </message>
    <message>
        <source>Run the project&apos;s schedule at once.</source>
        <translation>Запустить плановый обход проекта сейчас.</translation>
    </message>
    <message>
        <source>Send a test alert to the targets of the project&apos;s schedule.</source>
        <translation>Отправить тестовое оповещение получателям из расписания проекта.</translation>
    </message>
    <message>
        <source>List all schedules, each with its last run.</source>
        <translation>Показать все расписания и их последние запуски.</translation>
    </message>
    <message>
        <source>Run the schedules that are due. The timer calls this.</source>
        <translation>Запустить плановые обходы, время которых наступило. Эту команду вызывает таймер.</translation>
    </message>
    <message>
        <source>The crawl stays due.</source>
        <translation>Обход по-прежнему ждёт запуска.</translation>
    </message>
    <message>
        <source>--every takes day, week or month, not “%1”.</source>
        <translation>--every принимает day, week или month, а не «%1».</translation>
    </message>
    <message>
        <source>--at takes a time from 00:00 to 23:59, not “%1”.</source>
        <translation>--at принимает время от 00:00 до 23:59, а не «%1».</translation>
    </message>
    <message>
        <source>--trust-project accepts them.</source>
        <translation>Принять их можно с помощью --trust-project.</translation>
    </message>
    <message>
        <source>The schedule is off.</source>
        <translation>Расписание отключено.</translation>
    </message>
    <message>
        <source>Name a project with --every day, week or month, or with one of --off, --run-now and --send-test. --list and --run-due stand alone.</source>
        <translation>Укажите проект и --every day, week или month либо один из флагов --off, --run-now и --send-test. --list и --run-due указываются отдельно.</translation>
    </message>
    <message>
        <source>%1 has no schedule.</source>
        <translation>У %1 нет расписания.</translation>
    </message>
    <message>
        <source>--every sets one.</source>
        <translation>Задать его можно с помощью --every.</translation>
    </message>
    <message>
        <source>Crawl a site regularly, and alert when something breaks.</source>
        <translation>Регулярно обходить сайт и оповещать, если что-то сломалось.</translation>
    </message>
    <message>
        <source>Desktop notification</source>
        <translation>Уведомление на рабочем столе</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Вебхук</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>Эл. почта</translation>
    </message>
    <message>
        <source>The webhook must be a whole URL that begins with https:// or http://.</source>
        <translation>Вебхук должен быть полным URL, который начинается с https:// или http://.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln search click(s) at stake</source>
        <translation>
            <numerusform>под угрозой %Ln клик из поиска</numerusform>
            <numerusform>под угрозой %Ln клика из поиска</numerusform>
            <numerusform>под угрозой %Ln кликов из поиска</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors and search engines may meet the same problem, and new faults go unnoticed until a crawl succeeds.</source>
        <translation>С тем же могут столкнуться посетители и поисковые системы, а новые проблемы останутся незамеченными до первого успешного обхода.</translation>
    </message>
    <message>
        <source>This is a test. An alert comes when a crawl finds a new error or warning, or fails.</source>
        <translation>Это тест. Оповещение приходит, когда обход находит новую ошибку или предупреждение либо завершается сбоем.</translation>
    </message>
    <message numerus="yes">
        <source>Fix first lists %Ln more.</source>
        <translation>
            <numerusform>В разделе «Что исправить» ещё %Ln проблема.</numerusform>
            <numerusform>В разделе «Что исправить» ещё %Ln проблемы.</numerusform>
            <numerusform>В разделе «Что исправить» ещё %Ln проблем.</numerusform>
        </translation>
    </message>
    <message>
        <source>The crawl of %1 failed</source>
        <translation>Обход сайта %1 не удался</translation>
    </message>
    <message>
        <source>Test alert for %1</source>
        <translation>Тестовое оповещение для %1</translation>
    </message>
    <message>
        <source>The webhook at %1 did not take the message (%2).</source>
        <translation>Вебхук на %1 не принял сообщение (%2).</translation>
    </message>
    <message>
        <source>No way to alert you is chosen, so there is nothing to test.</source>
        <translation>Не выбран ни один способ оповещения, поэтому проверять нечего.</translation>
    </message>
    <message>
        <source>%1: sent.</source>
        <translation>%1: отправлено.</translation>
    </message>
    <message>
        <source>The mail server %1 refused the user name or the password.</source>
        <translation>Почтовый сервер %1 отклонил имя пользователя или пароль.</translation>
    </message>
    <message>
        <source>The certificate of the mail server %1 is not trusted (%2).</source>
        <translation>Сертификат почтового сервера %1 не является доверенным (%2).</translation>
    </message>
    <message>
        <source>The mail server %1 offers no encryption on that port, so nothing was sent.</source>
        <translation>Почтовый сервер %1 не поддерживает шифрование на этом порту, поэтому ничего не отправлено.</translation>
    </message>
    <message>
        <source>The mail server %1 did not take the message (%2).</source>
        <translation>Почтовый сервер %1 не принял сообщение (%2).</translation>
    </message>
    <message>
        <source>“%1” is not an e-mail address such as ann@example.com.</source>
        <translation>«%1» — не адрес электронной почты вида ann@example.com.</translation>
    </message>
    <message>
        <source>Alerts by e-mail need your SMTP server, such as smtp.example.com:587.</source>
        <translation>Для оповещений по почте нужен ваш SMTP-сервер, например smtp.example.com:587.</translation>
    </message>
    <message>
        <source>Give the SMTP server as a host and a port, such as smtp.example.com:587, without a user name.</source>
        <translation>Укажите SMTP-сервер как хост и порт, например smtp.example.com:587, без имени пользователя.</translation>
    </message>
    <message>
        <source>The session has ended. Sign in again in the browser window, then close that window.</source>
        <translation>Сессия завершилась. Войдите снова в окне браузера, затем закройте его.</translation>
    </message>
    <message>
        <source>Sign in in the browser window, then close that window. The crawl begins with its session.</source>
        <translation>Войдите на сайт в окне браузера, затем закройте окно. Обход начнётся с этой сессией.</translation>
    </message>
    <message>
        <source>The sign-in may not have worked: some pages still ask for a login, and no page so far looks different from when signed out.</source>
        <translation>Возможно, войти не удалось: некоторые страницы всё ещё требуют входа, и пока ни одна не выглядит иначе, чем без него.</translation>
    </message>
    <message>
        <source>The browser window could not be opened: %1</source>
        <translation>Не удалось открыть окно браузера: %1</translation>
    </message>
    <message>
        <source>The browser window was closed before the site had set a cookie, so there is no session to take.</source>
        <translation>Окно браузера закрыто раньше, чем сайт установил cookie, поэтому сессии для обхода нет.</translation>
    </message>
    <message>
        <source>The login form would send the password to another host, %1, so it was not sent.</source>
        <translation>Форма входа передала бы пароль на другой хост, %1, поэтому она не отправлена.</translation>
    </message>
    <message>
        <source>The login form would send the password unencrypted, to %1, so it was not sent.</source>
        <translation>Форма входа передала бы пароль на %1 без шифрования, поэтому она не отправлена.</translation>
    </message>
    <message>
        <source>The login page leads to another site, %1, as single sign-on does.</source>
        <translation>Страница входа ведёт на другой сайт, %1, как при едином входе (SSO).</translation>
    </message>
    <message>
        <source>The login page %1 could not be loaded: %2.</source>
        <translation>Не удалось загрузить страницу входа %1: %2.</translation>
    </message>
    <message>
        <source>The login form could not be sent: %1.</source>
        <translation>Не удалось отправить форму входа: %1.</translation>
    </message>
    <message>
        <source>It showed the login form again.</source>
        <translation>Он снова показал форму входа.</translation>
    </message>
    <message>
        <source>The site asks for a second factor, such as a code.</source>
        <translation>Сайт запрашивает второй фактор, например код.</translation>
    </message>
    <message>
        <source>The site refused the login. %1 The password was tried once.</source>
        <translation>Сайт отказал во входе. %1 Пароль был отправлен один раз.</translation>
    </message>
    <message>
        <source>It says: “%1”</source>
        <translation>Его сообщение: «%1»</translation>
    </message>
    <message>
        <source>The login form has no field with the name that you gave in field %1. Its fields are: %2.</source>
        <translation>В форме входа нет поля с именем, указанным в вашем поле № %1. Её поля: %2.</translation>
    </message>
    <message>
        <source>No password is given for the login form. Its fields are: %1.</source>
        <translation>Для формы входа не указан пароль. Её поля: %1.</translation>
    </message>
    <message>
        <source>%1 has no form with a password box. Check the URL. The form may also be made by a script, or ask for the password in a second step.</source>
        <translation>На %1 нет формы с полем пароля. Проверьте URL. Возможно также, что форма создаётся скриптом или запрашивает пароль на втором шаге.</translation>
    </message>
    <message>
        <source>The login form at %1 is sent by a script.</source>
        <translation>Форма входа на %1 отправляется скриптом.</translation>
    </message>
    <message>
        <source>The login form at %1 has a CAPTCHA.</source>
        <translation>В форме входа на %1 есть капча.</translation>
    </message>
    <message>
        <source>You can sign in in a browser window instead.</source>
        <translation>Вместо этого можно войти в окне браузера.</translation>
    </message>
    <message>
        <source>Give the URL of the login page too.</source>
        <translation>Укажите также URL страницы входа.</translation>
    </message>
    <message>
        <source>The login page “%1” is not a URL or a path.</source>
        <translation>Страница входа «%1» — не URL и не путь.</translation>
    </message>
    <message>
        <source>Give the password for the login form, or sign in in a browser window.</source>
        <translation>Укажите пароль для формы входа или войдите в окне браузера.</translation>
    </message>
    <message>
        <source>Give each field of the login form as NAME=VALUE.</source>
        <translation>Укажите каждое поле формы входа в виде ИМЯ=ЗНАЧЕНИЕ.</translation>
    </message>
    <message>
        <source>No desktop notification could be shown: you were not logged in to a desktop, or it has no notification service.</source>
        <translation>Не удалось показать уведомление на рабочем столе: вы не вошли в графическую среду или в ней нет службы уведомлений.</translation>
    </message>
    <message>
        <source>%1 could not be removed (%2).</source>
        <translation>Не удалось удалить %1 (%2).</translation>
    </message>
    <message>
        <source>A folder with a line break in its name cannot be given to a timer.</source>
        <translation>Папку с переводом строки в имени нельзя передать таймеру.</translation>
    </message>
    <message>
        <source>This computer has neither a systemd user session nor cron.</source>
        <translation>На этом компьютере нет ни пользовательской сессии systemd, ни cron.</translation>
    </message>
    <message>
        <source>The crawls to keep are all, thin, or a number from %1 up, not “%2”.</source>
        <translation>Хранимые обходы задаются как all, thin или число не меньше %1, а не «%2».</translation>
    </message>
    <message>
        <source>it stayed locked</source>
        <translation>она осталась заблокированной</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Каждый день</translation>
    </message>
    <message>
        <source>Every week</source>
        <translation>Каждую неделю</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>Каждый месяц</translation>
    </message>
    <message>
        <source>A daily schedule takes no day.</source>
        <translation>В ежедневном расписании день не указывается.</translation>
    </message>
    <message>
        <source>A weekly schedule takes a day from monday to sunday, not “%1”.</source>
        <translation>Для еженедельного расписания нужен день от monday до sunday, а не «%1».</translation>
    </message>
    <message>
        <source>A monthly schedule takes a day from 1 to 31, not “%1”.</source>
        <translation>Для ежемесячного расписания нужно число от 1 до 31, а не «%1».</translation>
    </message>
    <message>
        <source>Every day at %1</source>
        <translation>Каждый день в %1</translation>
    </message>
    <message>
        <source>Every week: %1 at %2</source>
        <translation>Каждую неделю: %1 в %2</translation>
    </message>
    <message>
        <source>Every month on day %1 at %2</source>
        <translation>Каждый месяц %1-го числа в %2</translation>
    </message>
    <message>
        <source>%1 is damaged, so no schedule runs. Correct it, or delete it and set the schedules again.</source>
        <translation>Файл %1 повреждён, поэтому ни одно расписание не работает. Исправьте его или удалите и задайте расписания заново.</translation>
    </message>
    <message>
        <source>%1 cannot be changed: its folder is read-only or full, or another Sitewalk holds it.</source>
        <translation>Файл %1 нельзя изменить: его папка доступна только для чтения или заполнена, либо он занят другим экземпляром Sitewalk.</translation>
    </message>
    <message>
        <source>The environment of scheduled runs lacks %1.</source>
        <translation>В окружении плановых запусков не хватает %1.</translation>
    </message>
    <message>
        <source>The keyring did not give out the schedule&apos;s secrets (%1). It is open only while you are logged in.</source>
        <translation>Связка ключей не выдала секретные данные расписания (%1). Она открыта, только пока вы в системе.</translation>
    </message>
    <message>
        <source>There is no keyring, so the webhook is kept in %1, which only you can read.</source>
        <translation>Связки ключей нет, поэтому вебхук хранится в файле %1, который можете прочитать только вы.</translation>
    </message>
    <message>
        <source>The keyring still holds secrets of %1 under the name Sitewalk (%2).</source>
        <translation>В связке ключей под именем Sitewalk остались секретные данные сайта %1 (%2).</translation>
    </message>
    <message>
        <source>The report %1 has no column “%2”. Its columns are: %3.</source>
        <translation>В отчёте %1 нет столбца «%2». Его столбцы: %3.</translation>
    </message>
    <message>
        <source>The column %1 cannot be tested with “%2”. It takes: %3.</source>
        <translation>К столбцу %1 нельзя применить условие «%2». Допустимы: %3.</translation>
    </message>
    <message>
        <source>Its segments are: %1.</source>
        <translation>Его сегменты: %1.</translation>
    </message>
    <message>
        <source>The last alert told of this failure already.</source>
        <translation>Об этом сбое уже сообщалось в последнем оповещении.</translation>
    </message>
    <message>
        <source>There is no earlier audit to compare with, so no alert was sent.</source>
        <translation>Более раннего аудита для сравнения нет, поэтому оповещение не отправлено.</translation>
    </message>
    <message>
        <source>There is no new error or warning, so no alert was sent.</source>
        <translation>Новых ошибок и предупреждений нет, поэтому оповещение не отправлено.</translation>
    </message>
    <message>
        <source>Sending the alert</source>
        <translation>Отправка оповещения</translation>
    </message>
    <message>
        <source>An alert was not delivered. %1</source>
        <translation>Оповещение не доставлено. %1</translation>
    </message>
    <message>
        <source>The last crawl of this site had credentials that the schedule lacks. Give them to the schedule, or confirm that there are none.</source>
        <translation>В последнем обходе этого сайта использовались учётные данные, которых нет в расписании. Укажите их в расписании или подтвердите, что их нет.</translation>
    </message>
    <message>
        <source>Save the schedule again to accept them.</source>
        <translation>Чтобы принять их, сохраните расписание ещё раз.</translation>
    </message>
    <message>
        <source>It is not tried again until you save the schedule anew.</source>
        <translation>Новых попыток не будет, пока вы не сохраните расписание заново.</translation>
    </message>
    <message>
        <source>Sitewalk was killed or has crashed during this crawl, %1 times in a row. The computer may lack memory.</source>
        <translation>Во время этого обхода Sitewalk завершался принудительно или аварийно (раз подряд: %1). Возможно, компьютеру не хватает памяти.</translation>
    </message>
    <message>
        <source>The project %1 has been moved or deleted, or its disk is not there.</source>
        <translation>Проект %1 перемещён или удалён, либо его диск не подключён.</translation>
    </message>
    <message>
        <source>This computer has no network connection.</source>
        <translation>Этот компьютер не подключён к сети.</translation>
    </message>
    <message>
        <source>The project is in use by another crawl or task.</source>
        <translation>Проект занят другим обходом или задачей.</translation>
    </message>
    <message>
        <source>Old crawls were not deleted. %1</source>
        <translation>Старые обходы не удалены. %1</translation>
    </message>
    <message>
        <source>Old crawls deleted: %1.</source>
        <translation>Удалено старых обходов: %1.</translation>
    </message>
    <message>
        <source>Another scheduled crawl is still running.</source>
        <translation>Ещё идёт другой плановый обход.</translation>
    </message>
    <message>
        <source>A schedule repeats the last crawl of the site, and %1 has none. Crawl the site first.</source>
        <translation>Расписание повторяет последний обход сайта, а в %1 обходов нет. Сначала обойдите сайт.</translation>
    </message>
    <message>
        <source>A scheduled crawl cannot wait for you to sign in in a browser window. Give it a password, a header or a cookie.</source>
        <translation>Плановый обход не может ждать, пока вы войдёте в окне браузера. Укажите для него пароль, заголовок или cookie.</translation>
    </message>
    <message>
        <source>The program sitewalk-cli was not found.</source>
        <translation>Программа sitewalk-cli не найдена.</translation>
    </message>
    <message>
        <source>The schedule is saved, but nothing will start it. %1 Have “sitewalk-cli schedule --run-due” called every few minutes.</source>
        <translation>Расписание сохранено, но запускать его нечему. %1 Настройте вызов «sitewalk-cli schedule --run-due» каждые несколько минут.</translation>
    </message>
    <message>
        <source>%1 is scheduled. %2; the next crawl is on %3.</source>
        <translation>Расписание для %1 задано. %2; следующий обход: %3.</translation>
    </message>
    <message>
        <source>A systemd timer starts it while you are logged in.</source>
        <translation>Его запускает таймер systemd, пока вы в системе.</translation>
    </message>
    <message>
        <source>cron starts it.</source>
        <translation>Его запускает cron.</translation>
    </message>
    <message>
        <source>No alert is set up.</source>
        <translation>Оповещения не настроены.</translation>
    </message>
    <message>
        <source>Its secrets are in the system&apos;s keyring.</source>
        <translation>Секретные данные расписания хранятся в системной связке ключей.</translation>
    </message>
    <message>
        <source>Kept in the keyring</source>
        <translation>Хранится в связке ключей</translation>
    </message>
    <message>
        <source>The URL of an incoming webhook of Slack or Mattermost</source>
        <translation>URL входящего вебхука Slack или Mattermost</translation>
    </message>
    <message>
        <source>The user name, or else the first recipient</source>
        <translation>Имя пользователя, иначе первый получатель</translation>
    </message>
    <message>
        <source>SMTP server</source>
        <translation>SMTP-сервер</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Отправитель</translation>
    </message>
    <message>
        <source>Paste the URL of the webhook, or untick it.</source>
        <translation>Вставьте URL вебхука или снимите его флажок.</translation>
    </message>
    <message>
        <source>Type the e-mail address that alerts go to, or untick E-mail.</source>
        <translation>Введите адрес для оповещений или снимите флажок «Эл. почта».</translation>
    </message>
    <message>
        <source>Connect a coding assistant</source>
        <translation>Подключение ИИ-ассистента</translation>
    </message>
    <message>
        <source>Let it recheck its fixes and crawl this site</source>
        <translation>Разрешить ему перепроверять исправления и обходить этот сайт</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Конфигурация</translation>
    </message>
    <message>
        <source>An assistant that has the site&apos;s source can work through this audit, cause by cause. Add the text below to its MCP servers (Model Context Protocol), often in a file such as .mcp.json.</source>
        <translation>Ассистент для программирования, у которого есть исходный код сайта, может проработать этот аудит причину за причиной. Добавьте текст ниже в список его MCP-серверов (Model Context Protocol); часто это файл вроде .mcp.json.</translation>
    </message>
    <message>
        <source>The assistant, and whoever runs its model, can then read all that this project holds.</source>
        <translation>После этого ассистент и оператор его модели смогут читать всё содержимое проекта.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Schedule and alerts for %1</source>
        <translation>Расписание и оповещения для %1</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Old crawls</source>
        <translation>Старые обходы</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Вход</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Отправить тест</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Расписание</translation>
    </message>
    <message>
        <source>Sitewalk repeats the latest audit with its settings, even while this window is closed. A crawl that is missed is caught up. Named crawls are never deleted.</source>
        <translation>Sitewalk повторяет последний аудит с его настройками, даже когда это окно закрыто. Пропущенный обход выполняется позже. Обходы с названием никогда не удаляются.</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Оповещения</translation>
    </message>
    <message>
        <source>An alert comes only when a new error or warning appears or the crawl fails, and once for each.</source>
        <translation>Оповещение приходит только при новой ошибке, новом предупреждении или сбое обхода, по одному разу на каждый случай.</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Отключить</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Как часто</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>День</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>on day %1</source>
        <translation>%1-го числа</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Хранить все</translation>
    </message>
    <message>
        <source>Keep only the latest</source>
        <translation>Хранить только последние</translation>
    </message>
    <message>
        <source>Thin out to one a week, then one a month</source>
        <translation>Оставлять по одному в неделю, затем в месяц</translation>
    </message>
    <message>
        <source>Crawls to keep</source>
        <translation>Сколько обходов хранить</translation>
    </message>
    <message>
        <source>Login form</source>
        <translation>Форма входа</translation>
    </message>
    <message>
        <source>HTTP login, headers and cookies</source>
        <translation>HTTP-авторизация, заголовки и cookie</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>Без входа</translation>
    </message>
    <message>
        <source>The last crawl of this site was signed in, and credentials are never stored in a project. Give them to the schedule, or confirm that there are none.</source>
        <translation>Последний обход этого сайта шёл с авторизацией, а учётные данные в проекте не сохраняются. Укажите их в расписании или подтвердите, что их нет.</translation>
    </message>
    <message>
        <source>Accept them</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Let me sign in myself, in a browser window</source>
        <translation>Войти вручную в окне браузера</translation>
    </message>
    <message>
        <source>These go only to this site. For scheduled crawls they are kept in the system&apos;s keyring.</source>
        <translation>Эти данные передаются только этому сайту. Для плановых обходов они хранятся в системной связке ключей.</translation>
    </message>
    <message>
        <source>Sitewalk fills in the site&apos;s form, and signs in again if the session ends. Use an account that can only read.</source>
        <translation>Sitewalk заполняет форму сайта и входит снова, если сессия завершится. Используйте учётную запись с правами только на чтение.</translation>
    </message>
    <message>
        <source>Login page</source>
        <translation>Страница входа</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>Другие поля</translation>
    </message>
    <message>
        <source>For a form that needs scripts, single sign-on or a second factor. The window opens when the crawl starts.</source>
        <translation>Для формы, которой нужны скрипты, единый вход (SSO) или второй фактор. Окно откроется в начале обхода.</translation>
    </message>
    <message>
        <source>For a site where the browser itself asks for a name and a password.</source>
        <translation>Для сайта, где имя и пароль запрашивает сам браузер.</translation>
    </message>
    <message>
        <source>Sign in in a browser window</source>
        <translation>Войти в окне браузера</translation>
    </message>
    <message>
        <source>A scheduled crawl has been running since %1.</source>
        <translation>Плановый обход идёт с %1.</translation>
    </message>
    <message>
        <source>The scheduled crawl of %1 was interrupted. It resumes within a few minutes.</source>
        <translation>Плановый обход от %1 был прерван. Он продолжится в течение нескольких минут.</translation>
    </message>
    <message>
        <source>The scheduled crawl has been waiting since %1. %2</source>
        <translation>Плановый обход ждёт с %1. %2</translation>
    </message>
    <message>
        <source>The scheduled crawl of %1 failed. %2</source>
        <translation>Плановый обход от %1 не удался. %2</translation>
    </message>
    <message>
        <source>The scheduled crawl of %1 has ended. %2</source>
        <translation>Плановый обход от %1 завершён. %2</translation>
    </message>
    <message>
        <source>A scheduled crawl has been due since %1. If it does not start within a few minutes, save the schedule again.</source>
        <translation>Плановый обход должен был начаться %1. Если он не начнётся в течение нескольких минут, сохраните расписание ещё раз.</translation>
    </message>
    <message>
        <source>next on %1</source>
        <translation>следующий обход %1</translation>
    </message>
    <message>
        <source>&amp;Connect a coding assistant…</source>
        <translation>&amp;Подключить ИИ-ассистента…</translation>
    </message>
    <message>
        <source>Schedule and alerts…</source>
        <translation>Расписание и оповещения…</translation>
    </message>
    <message>
        <source>No schedule</source>
        <translation>Без расписания</translation>
    </message>
    <message>
        <source>Run the schedule now</source>
        <translation>Запустить плановый обход сейчас</translation>
    </message>
    <message>
        <source>The scheduled crawl is starting.</source>
        <translation>Плановый обход запускается.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Its schedule will be turned off.</source>
        <translation>Его расписание будет отключено.</translation>
    </message>
    <message>
        <source>Take max-urls, max-depth, include, stay-in-folder and robots-text anew from the latest audit.</source>
        <translation>Заново взять max-urls, max-depth, include, stay-in-folder и robots-text из последнего аудита.</translation>
    </message>
    <message>
        <source>New faults go unnoticed until a crawl succeeds.</source>
        <translation>Пока обход не завершится успешно, новые ошибки останутся незамеченными.</translation>
    </message>
    <message>
        <source>The mail server %1 takes mail only with a login.</source>
        <translation>Почтовый сервер %1 принимает письма только после входа.</translation>
    </message>
    <message>
        <source>The site ends each session as soon as it has begun. Another crawl or person may be using the account.</source>
        <translation>Сайт завершает каждую сессию сразу после её начала. Возможно, учётной записью пользуется другой обход или человек.</translation>
    </message>
    <message>
        <source>The session ended during the crawl, and signing in again failed.</source>
        <translation>Сессия завершилась во время обхода, и войти заново не удалось.</translation>
    </message>
    <message>
        <source>%1 ends the session, so it is skipped. Exclude it to spare later crawls the extra sign-ins.</source>
        <translation>%1 завершает сессию, поэтому пропущен. Исключите этот URL, чтобы следующие обходы обошлись без лишних входов.</translation>
    </message>
    <message>
        <source>The login did not work: %1 still leads to the login page, and no page looks different from when signed out. If only that URL is closed to this account, exclude it.</source>
        <translation>Вход не сработал: %1 по-прежнему ведёт на страницу входа, и ни одна страница не выглядит иначе, чем без входа. Если этой учётной записи закрыт только этот URL, исключите его.</translation>
    </message>
    <message>
        <source>The server is failing or down</source>
        <translation>Сервер сбоит или не работает</translation>
    </message>
    <message>
        <source>It set no cookie, and its pages look as they do when signed out.</source>
        <translation>Он не установил cookie, и его страницы выглядят так же, как без входа.</translation>
    </message>
    <message>
        <source>An alert could not have been delivered. %1</source>
        <translation>Оповещение не удалось бы доставить. %1</translation>
    </message>
    <message>
        <source>It is limited by these settings: %1.</source>
        <translation>Его ограничивают эти настройки: %1.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Охват</translation>
    </message>
    <message>
        <source>A scheduled crawl of %1 has ended.</source>
        <translation>Плановый обход сайта %1 завершён.</translation>
    </message>
    <message>
        <source>--login-url and --login-field sign in.</source>
        <translation>Войти можно с помощью --login-url и --login-field.</translation>
    </message>
    <message>
        <source>Only the start page was crawled, and it asks for a password. The site seems to lie behind a login form.</source>
        <translation>Обойдена только начальная страница, и она запрашивает пароль. Похоже, сайт закрыт формой входа.</translation>
    </message>
    <message>
        <source>The crawl was signed in, so “indexable” holds only for pages that are also served without a login.</source>
        <translation>Обход выполнялся со входом, поэтому «индексируемые» верно только для страниц, доступных и без входа.</translation>
    </message>
    <message>
        <source>It was fetched with your login. Search engines have none, and may get the login page instead.</source>
        <translation>URL загружен с вашими данными для входа. У поисковых систем их нет, и они могут получить страницу входа.</translation>
    </message>
    <message>
        <source>For that it needs this site&apos;s login: add a flag such as --login-url to “args”, and a variable such as SITEWALK_LOGIN_FIELD to “env”.</source>
        <translation>Для этого ему нужны данные для входа на сайт: добавьте в «args» флаг, например --login-url, а в «env» переменную, например SITEWALK_LOGIN_FIELD.</translation>
    </message>
    <message>
        <source>Sign in to %1</source>
        <translation>Вход на %1</translation>
    </message>
    <message>
        <source>Sign in to the site that you type next</source>
        <translation>Вход на сайт, который вы введёте следующим</translation>
    </message>
    <message>
        <source>These go only to this site, and are forgotten when Sitewalk closes. To crawl without a login, leave all empty and press OK.</source>
        <translation>Эти данные отправляются только на этот сайт и забываются при закрытии Sitewalk. Чтобы обойти сайт без входа, оставьте всё пустым и нажмите «ОК».</translation>
    </message>
    <message>
        <source>No keyring holds its passwords, so its runs need these variables: %1.</source>
        <translation>Его паролей нет в связке ключей, поэтому нужны эти переменные: %1.</translation>
    </message>
    <message>
        <source>Without URLs it measures the home page and a few pages of each template. Export the results as the reports speed and accessibility. The crawl’s settings hold unless they are given here.</source>
        <translation>Если URL не указаны, измеряются главная и несколько страниц каждого шаблона. Результаты экспортируются как отчёты speed и accessibility. Действуют настройки обхода, если здесь не заданы другие.</translation>
    </message>
    <message>
        <source>Measure speed. Without this or --accessibility, both are measured.</source>
        <translation>Измерить скорость. Без этого параметра и без --accessibility измеряются и скорость, и доступность.</translation>
    </message>
    <message>
        <source>Check accessibility with axe-core.</source>
        <translation>Проверить доступность с помощью axe-core.</translation>
    </message>
    <message>
        <source>How many pages of each template to measure: 3 by default, or none if URLs are given.</source>
        <translation>Сколько страниц каждого шаблона измерять: по умолчанию 3, а если указаны URL — ни одной.</translation>
    </message>
    <message>
        <source>The device and connection to emulate. By default a phone.</source>
        <translation>Какое устройство и соединение эмулировать. По умолчанию телефон.</translation>
    </message>
    <message>
        <source>--device takes phone or desktop, not “%1”.</source>
        <translation>--device принимает phone или desktop, а не «%1».</translation>
    </message>
    <message>
        <source>--per-template takes a number from 1 to %1, not “%2”.</source>
        <translation>--per-template принимает число от 1 до %1, а не «%2».</translation>
    </message>
    <message>
        <source>Measure page speed and accessibility in a browser.</source>
        <translation>Измерить скорость и доступность страниц в браузере.</translation>
    </message>
    <message>
        <source>Measure speed and accessibility after each crawl, as the site was last measured. This is on for a new schedule if the site has ever been measured.</source>
        <translation>Измерять скорость и доступность после каждого обхода так же, как при последнем измерении сайта. В новом расписании это включено, если сайт уже измерялся.</translation>
    </message>
    <message>
        <source>Only crawl.</source>
        <translation>Только обход.</translation>
    </message>
    <message>
        <source>The browser to render and measure with.</source>
        <translation>Браузер для рендеринга и измерений.</translation>
    </message>
    <message>
        <source>Give either --measure or --no-measure.</source>
        <translation>Укажите либо --measure, либо --no-measure.</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln page(s)</source>
        <translation>
            <numerusform>около %Ln страницы</numerusform>
            <numerusform>около %Ln страниц</numerusform>
            <numerusform>около %Ln страниц</numerusform>
        </translation>
    </message>
    <message>
        <source>Stands for (pages)</source>
        <translation>Охват (страниц)</translation>
    </message>
    <message numerus="yes">
        <source>Only a sample of each template was measured. In all, this fault probably affects about %Ln page(s).</source>
        <translation>
            <numerusform>Измерена лишь выборка страниц каждого шаблона. Эта ошибка затрагивает примерно %Ln страницу.</numerusform>
            <numerusform>Измерена лишь выборка страниц каждого шаблона. Эта ошибка затрагивает примерно %Ln страницы.</numerusform>
            <numerusform>Измерена лишь выборка страниц каждого шаблона. Эта ошибка затрагивает примерно %Ln страниц.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the Network tab of the developer tools, the transferred bytes are below the limit.</source>
        <translation>На вкладке «Сеть» в инструментах разработчика объём переданных данных ниже лимита.</translation>
    </message>
    <message>
        <source>The script has defer or async, or no longer stands in the head.</source>
        <translation>У скрипта есть defer или async, либо он больше не находится в head.</translation>
    </message>
    <message>
        <source>Lighthouse, in the developer tools, shows that figure below the limit. Its figures differ a little from run to run.</source>
        <translation>Lighthouse в инструментах разработчика показывает, что этот показатель ниже лимита. От запуска к запуску его результаты немного различаются.</translation>
    </message>
    <message>
        <source>The axe DevTools extension, or Lighthouse in the developer tools, no longer reports that element.</source>
        <translation>Расширение axe DevTools или Lighthouse в инструментах разработчика больше не сообщает об этом элементе.</translation>
    </message>
    <message>
        <source>What was measured in a browser takes no points, since that is only a sample.</source>
        <translation>Результаты измерений в браузере оценку не снижают, так как это лишь выборка.</translation>
    </message>
    <message>
        <source>%1, as measured in a browser</source>
        <translation>%1 (по измерениям в браузере)</translation>
    </message>
    <message>
        <source>Pages of the template</source>
        <translation>Страниц в шаблоне</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>LCP is the wait for the main content, and should be at most 2.5 s. CLS tells how much the page jumps while it loads, and should be at most 0.1. TBT is the time for which it does not react, and should be at most 200 ms.</source>
        <translation>LCP — время ожидания основного контента, норма — не более 2,5 с. CLS показывает, насколько страница «прыгает» при загрузке, норма — не более 0,1. TBT — время, в течение которого она не реагирует на действия, норма — не более 200 мс.</translation>
    </message>
    <message>
        <source>Emulated device: %1.</source>
        <translation>Эмулируемое устройство: %1.</translation>
    </message>
    <message>
        <source>The measuring computer was busy for some pages, so their times may be too high.</source>
        <translation>При измерении некоторых страниц компьютер был загружен, поэтому их время может быть завышено.</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>Нарушения</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Нужна проверка</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Доступность</translation>
    </message>
    <message>
        <source>axe-core tested these pages against WCAG 2.2, levels A and AA. What it could not decide needs review by a person.</source>
        <translation>axe-core проверил эти страницы на соответствие WCAG 2.2, уровни A и AA. То, что он не смог оценить, нужно проверить вручную.</translation>
    </message>
    <message>
        <source>Pages that share a template tend to share their faults, so only some were loaded in a browser. The other pages were not measured.</source>
        <translation>У страниц с общим шаблоном обычно общие ошибки, поэтому в браузере загружена только часть страниц. Остальные страницы не измерялись.</translation>
    </message>
    <message>
        <source>Speed and accessibility</source>
        <translation>Скорость и доступность</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Телефон</translation>
    </message>
    <message>
        <source>Desktop</source>
        <comment>device</comment>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>The server is slow to send the page</source>
        <translation>Сервер медленно отдаёт страницу</translation>
    </message>
    <message>
        <source>The HTML takes long to download</source>
        <translation>HTML долго загружается</translation>
    </message>
    <message>
        <source>The LCP image %1 is lazy-loaded</source>
        <translation>У LCP-изображения %1 отложенная загрузка</translation>
    </message>
    <message>
        <source>The LCP image %1 is requested late, by a style sheet or a script</source>
        <translation>LCP-изображение %1 запрашивается поздно, из стилей или скрипта</translation>
    </message>
    <message>
        <source>The server is slow to send the LCP image %1</source>
        <translation>Сервер медленно отдаёт LCP-изображение %1</translation>
    </message>
    <message>
        <source>The LCP image %1 is a large file</source>
        <translation>LCP-изображение %1 много весит</translation>
    </message>
    <message>
        <source>The LCP image %1 competes with other downloads</source>
        <translation>LCP-изображение %1 делит канал с другими загрузками</translation>
    </message>
    <message>
        <source>The script %1 blocks rendering</source>
        <translation>Скрипт %1 блокирует рендеринг</translation>
    </message>
    <message>
        <source>The style sheet %1 blocks rendering</source>
        <translation>Файл стилей %1 блокирует рендеринг</translation>
    </message>
    <message>
        <source>The text waits for the font %1</source>
        <translation>Текст ждёт загрузки шрифта %1</translation>
    </message>
    <message>
        <source>The content appears only after scripts have run</source>
        <translation>Контент появляется только после выполнения скриптов</translation>
    </message>
    <message>
        <source>The image %1 has no width and height</source>
        <translation>У изображения %1 не заданы ширина и высота</translation>
    </message>
    <message>
        <source>The font %1 replaces one of another size</source>
        <translation>Шрифт %1 заменяет шрифт другого размера</translation>
    </message>
    <message>
        <source>A script inserts %1 above other content</source>
        <translation>Скрипт вставляет %1 выше другого контента</translation>
    </message>
    <message>
        <source>The style sheet %1 arrives after the page is shown</source>
        <translation>Файл стилей %1 загружается уже после показа страницы</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Прочее</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Незначительное</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Умеренное</translation>
    </message>
    <message>
        <source>Serious</source>
        <translation>Серьёзное</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Критическое</translation>
    </message>
    <message>
        <source>Its scripts kept the browser busy for over %1 s</source>
        <translation>Скрипты страницы занимали браузер дольше %1 с</translation>
    </message>
    <message>
        <source>It crashed the browser</source>
        <translation>Страница вызвала сбой браузера</translation>
    </message>
    <message>
        <source>It redirects the browser to %1</source>
        <translation>Страница перенаправляет браузер на %1</translation>
    </message>
    <message>
        <source>The browser gets no page from it, but %1</source>
        <translation>Вместо страницы браузер получает: %1</translation>
    </message>
    <message>
        <source>It showed no text and no image</source>
        <translation>Страница не показала ни текста, ни изображений</translation>
    </message>
    <message>
        <source>It was still loading after %1 s, so the true figures may be worse</source>
        <translation>Загрузка не завершилась за %1 с, поэтому реальные показатели могут быть хуже</translation>
    </message>
    <message>
        <source>axe-core could not check it: %1</source>
        <translation>axe-core не смог проверить страницу: %1</translation>
    </message>
    <message>
        <source>axe-core did not finish within %1 s</source>
        <translation>axe-core не завершил проверку за %1 с</translation>
    </message>
    <message>
        <source>Largest script, style sheet or font, in kB</source>
        <translation>Макс. размер скрипта, стилей или шрифта, КБ</translation>
    </message>
    <message>
        <source>Heaviest page with its files, in kB</source>
        <translation>Макс. вес страницы с файлами, КБ</translation>
    </message>
    <message>
        <source>Accessibility test</source>
        <translation>Проверка доступности</translation>
    </message>
    <message>
        <source>Automatic checks find only a part of all barriers. A page without violations can still be hard to use, so try it with a keyboard and a screen reader too.</source>
        <translation>Автоматические проверки находят лишь часть барьеров. Страница без нарушений всё равно может быть неудобной, поэтому проверьте её и с клавиатурой, и с программой чтения с экрана.</translation>
    </message>
    <message>
        <source>It fails WCAG %1, level %2. Impact according to axe-core: %3.</source>
        <translation>Это нарушение WCAG %1, уровень %2. Влияние по оценке axe-core: %3.</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln measured pages, the element %1 has this fault (%2).</source>
        <translation>
            <numerusform>На %Ln измеренной странице эта ошибка есть у элемента %1 (%2).</numerusform>
            <numerusform>На %Ln измеренных страницах эта ошибка есть у элемента %1 (%2).</numerusform>
            <numerusform>На %Ln измеренных страницах эта ошибка есть у элемента %1 (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Not run: no page has been checked for accessibility in this crawl. Measuring loads a few pages of each template in a browser.</source>
        <translation>Не выполнялась: в этом обходе доступность не проверялась ни на одной странице. При измерении в браузере загружается по несколько страниц каждого шаблона.</translation>
    </message>
    <message>
        <source>axe-core rule</source>
        <translation>Правило axe-core</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Влияние</translation>
    </message>
    <message>
        <source>WCAG level</source>
        <translation>Уровень WCAG</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Селектор</translation>
    </message>
    <message>
        <source>Shared element</source>
        <translation>Общий элемент</translation>
    </message>
    <message>
        <source>axe-core’s explanation</source>
        <translation>Пояснение axe-core</translation>
    </message>
    <message>
        <source>axe-core found no violation on the measured pages.</source>
        <translation>axe-core не нашёл нарушений на измеренных страницах.</translation>
    </message>
    <message>
        <source>axe-core left nothing undecided on the measured pages.</source>
        <translation>На измеренных страницах у axe-core не осталось спорных случаев.</translation>
    </message>
    <message>
        <source>axe-core could not decide these, or they did not show on a second load. They count as no finding: a person has to look.</source>
        <translation>Эти случаи axe-core не смог оценить, либо они не повторились при второй загрузке. Проблемами они не считаются: их нужно проверить вручную.</translation>
    </message>
    <message>
        <source>Measured pages</source>
        <translation>Измеренные страницы</translation>
    </message>
    <message>
        <source>Image map area without alt text</source>
        <translation>Область карты-изображения без текста alt</translation>
    </message>
    <message>
        <source>Say in alt where the area leads: &lt;area href=&quot;/north/&quot; alt=&quot;Northern shops&quot;&gt;.</source>
        <translation>Укажите в alt, куда ведёт область: &lt;area href=&quot;/north/&quot; alt=&quot;Northern shops&quot;&gt;.</translation>
    </message>
    <message>
        <source>ARIA attribute not supported by role</source>
        <translation>Атрибут ARIA не поддерживается ролью</translation>
    </message>
    <message>
        <source>Remove the attribute, or give the element a role that supports it.</source>
        <translation>Удалите атрибут или задайте элементу роль, которая его поддерживает.</translation>
    </message>
    <message>
        <source>Braille label without spoken equivalent</source>
        <translation>Брайлевская метка без озвучиваемого аналога</translation>
    </message>
    <message>
        <source>Beside aria-braillelabel give the element an accessible name, and beside aria-brailleroledescription an aria-roledescription.</source>
        <translation>Вместе с aria-braillelabel задайте элементу доступное имя, а вместе с aria-brailleroledescription — атрибут aria-roledescription.</translation>
    </message>
    <message>
        <source>ARIA button or link without name</source>
        <translation>Кнопка или ссылка ARIA без имени</translation>
    </message>
    <message>
        <source>Put text into the element, or give it an aria-label.</source>
        <translation>Добавьте в элемент текст или задайте ему aria-label.</translation>
    </message>
    <message>
        <source>ARIA attribute used in wrong context</source>
        <translation>Атрибут ARIA в неподходящем контексте</translation>
    </message>
    <message>
        <source>Remove aria-checked from a native checkbox, and keep attributes such as aria-expanded on a table row only within a treegrid.</source>
        <translation>Уберите aria-checked у нативного флажка, а такие атрибуты, как aria-expanded, оставляйте у строки таблицы только внутри treegrid.</translation>
    </message>
    <message>
        <source>Deprecated ARIA role</source>
        <translation>Устаревшая роль ARIA</translation>
    </message>
    <message>
        <source>Replace the role with a current one, or remove it.</source>
        <translation>Замените роль актуальной или удалите её.</translation>
    </message>
    <message>
        <source>Whole page hidden from screen readers</source>
        <translation>Вся страница скрыта от программ чтения с экрана</translation>
    </message>
    <message>
        <source>Remove aria-hidden=&quot;true&quot; from &lt;body&gt;.</source>
        <translation>Уберите aria-hidden=&quot;true&quot; у &lt;body&gt;.</translation>
    </message>
    <message>
        <source>Focusable element inside aria-hidden</source>
        <translation>Фокусируемый элемент внутри aria-hidden</translation>
    </message>
    <message>
        <source>Add the inert attribute to the hidden part, or remove aria-hidden from it.</source>
        <translation>Добавьте скрытому блоку атрибут inert или уберите у него aria-hidden.</translation>
    </message>
    <message>
        <source>ARIA input field without name</source>
        <translation>Поле ввода ARIA без имени</translation>
    </message>
    <message>
        <source>Give the element an aria-label, or point to its visible label with aria-labelledby.</source>
        <translation>Задайте элементу aria-label или сошлитесь на его видимую подпись через aria-labelledby.</translation>
    </message>
    <message>
        <source>ARIA meter without name</source>
        <translation>Шкала ARIA без имени</translation>
    </message>
    <message>
        <source>ARIA progress bar without name</source>
        <translation>Индикатор выполнения ARIA без имени</translation>
    </message>
    <message>
        <source>ARIA attribute prohibited on element</source>
        <translation>Атрибут ARIA запрещён для элемента</translation>
    </message>
    <message>
        <source>A plain &lt;div&gt; or &lt;span&gt; cannot take aria-label. Give it a fitting role, such as role=&quot;img&quot;, or put the text inside it.</source>
        <translation>Обычному &lt;div&gt; или &lt;span&gt; нельзя задавать aria-label. Назначьте ему подходящую роль, например role=&quot;img&quot;, или поместите текст внутрь него.</translation>
    </message>
    <message>
        <source>Required ARIA attribute missing</source>
        <translation>Нет обязательного атрибута ARIA</translation>
    </message>
    <message>
        <source>Add the attribute that the role requires, such as aria-checked for role=&quot;checkbox&quot;, or use the native HTML element.</source>
        <translation>Добавьте атрибут, которого требует роль, например aria-checked для role=&quot;checkbox&quot;, или используйте нативный элемент HTML.</translation>
    </message>
    <message>
        <source>ARIA role lacks required children</source>
        <translation>У роли ARIA нет обязательных дочерних элементов</translation>
    </message>
    <message>
        <source>Give the children the roles that the parent requires, such as role=&quot;tab&quot; within role=&quot;tablist&quot;. A site’s navigation needs no role=&quot;menu&quot;.</source>
        <translation>Задайте дочерним элементам роли, которых требует родитель, например role=&quot;tab&quot; внутри role=&quot;tablist&quot;. Навигации сайта role=&quot;menu&quot; не нужна.</translation>
    </message>
    <message>
        <source>ARIA role lacks required parent</source>
        <translation>У роли ARIA нет обязательного родителя</translation>
    </message>
    <message>
        <source>Put the element into a parent with the role that it requires, such as role=&quot;tablist&quot; around role=&quot;tab&quot;.</source>
        <translation>Поместите элемент в родительский с нужной ролью: например, role=&quot;tab&quot; должен быть внутри role=&quot;tablist&quot;.</translation>
    </message>
    <message>
        <source>Invalid ARIA role</source>
        <translation>Недопустимая роль ARIA</translation>
    </message>
    <message>
        <source>Correct the spelling of the role, or remove it.</source>
        <translation>Исправьте написание роли или удалите её.</translation>
    </message>
    <message>
        <source>ARIA tab without name</source>
        <translation>Вкладка ARIA без имени</translation>
    </message>
    <message>
        <source>ARIA checkbox or switch without name</source>
        <translation>Флажок или переключатель ARIA без имени</translation>
    </message>
    <message>
        <source>ARIA tooltip without name</source>
        <translation>Подсказка ARIA без имени</translation>
    </message>
    <message>
        <source>Unknown ARIA attribute</source>
        <translation>Неизвестный атрибут ARIA</translation>
    </message>
    <message>
        <source>Correct the spelling of the attribute, such as aria-labelledby, or remove it.</source>
        <translation>Исправьте написание атрибута, например aria-labelledby, или удалите его.</translation>
    </message>
    <message>
        <source>Invalid ARIA attribute value</source>
        <translation>Недопустимое значение атрибута ARIA</translation>
    </message>
    <message>
        <source>Use a value that the attribute allows. One that names an id, such as aria-controls, must name an element of the page.</source>
        <translation>Используйте значение, допустимое для этого атрибута. Если атрибут ссылается на id, как aria-controls, такой элемент должен быть на странице.</translation>
    </message>
    <message>
        <source>Invalid autocomplete attribute</source>
        <translation>Недопустимый атрибут autocomplete</translation>
    </message>
    <message>
        <source>Use one of the standard values: &lt;input type=&quot;email&quot; autocomplete=&quot;email&quot;&gt;.</source>
        <translation>Используйте одно из стандартных значений: &lt;input type=&quot;email&quot; autocomplete=&quot;email&quot;&gt;.</translation>
    </message>
    <message>
        <source>Text spacing cannot be adjusted</source>
        <translation>Интервалы в тексте нельзя изменить</translation>
    </message>
    <message>
        <source>Remove !important from line-height, letter-spacing and word-spacing in the style attribute.</source>
        <translation>Уберите !important у line-height, letter-spacing и word-spacing в атрибуте style.</translation>
    </message>
    <message>
        <source>Blinking text</source>
        <translation>Мигающий текст</translation>
    </message>
    <message>
        <source>Remove the &lt;blink&gt; element.</source>
        <translation>Удалите элемент &lt;blink&gt;.</translation>
    </message>
    <message>
        <source>Button without accessible name</source>
        <translation>Кнопка без доступного имени</translation>
    </message>
    <message>
        <source>Put text into the button, or label one that is only an icon: &lt;button aria-label=&quot;Search&quot;&gt;.</source>
        <translation>Добавьте в кнопку текст, а если в ней только значок — подпишите её: &lt;button aria-label=&quot;Search&quot;&gt;.</translation>
    </message>
    <message>
        <source>No way to skip repeated blocks</source>
        <translation>Нельзя пропустить повторяющиеся блоки</translation>
    </message>
    <message>
        <source>Put the content into &lt;main&gt;, give it a heading, or begin the page with a “Skip to content” link.</source>
        <translation>Поместите контент в &lt;main&gt;, добавьте к нему заголовок или начните страницу со ссылки «Перейти к содержимому».</translation>
    </message>
    <message>
        <source>Low text contrast</source>
        <translation>Низкая контрастность текста</translation>
    </message>
    <message>
        <source>Darken the text or lighten its background, or the reverse, until the contrast is at least 4.5:1, or 3:1 for large text.</source>
        <translation>Сделайте текст темнее, а фон светлее (или наоборот), чтобы контрастность была не ниже 4,5:1, а для крупного текста — 3:1.</translation>
    </message>
    <message>
        <source>Invalid definition list</source>
        <translation>Некорректный список определений</translation>
    </message>
    <message>
        <source>Within &lt;dl&gt;, use only &lt;dt&gt; followed by &lt;dd&gt;, which may be wrapped in a &lt;div&gt;.</source>
        <translation>Внутри &lt;dl&gt; используйте только &lt;dt&gt; и следующие за ними &lt;dd&gt;; их можно обернуть в &lt;div&gt;.</translation>
    </message>
    <message>
        <source>Definition outside its list</source>
        <translation>Определение вне списка</translation>
    </message>
    <message>
        <source>Wrap &lt;dt&gt; and &lt;dd&gt; in a &lt;dl&gt;.</source>
        <translation>Оберните &lt;dt&gt; и &lt;dd&gt; в &lt;dl&gt;.</translation>
    </message>
    <message>
        <source>Page without title</source>
        <translation>Страница без title</translation>
    </message>
    <message>
        <source>Add a &lt;title&gt; that says what the page is about.</source>
        <translation>Добавьте &lt;title&gt;, из которого понятно, о чём страница.</translation>
    </message>
    <message>
        <source>Duplicate id used by label or ARIA</source>
        <translation>Подпись или ARIA ссылается на неуникальный id</translation>
    </message>
    <message>
        <source>Give each element an id of its own, and update the for and aria-* attributes that name it.</source>
        <translation>Задайте каждому элементу свой id и обновите атрибуты for и aria-*, которые на него ссылаются.</translation>
    </message>
    <message>
        <source>Form field with several labels</source>
        <translation>Поле формы с несколькими подписями</translation>
    </message>
    <message>
        <source>Keep one &lt;label&gt; for the field, and attach further text with aria-describedby.</source>
        <translation>Оставьте у поля один &lt;label&gt;, а остальной текст привяжите через aria-describedby.</translation>
    </message>
    <message>
        <source>Frame closed to the keyboard</source>
        <translation>Фрейм недоступен с клавиатуры</translation>
    </message>
    <message>
        <source>Remove tabindex=&quot;-1&quot; from a frame that holds links or controls.</source>
        <translation>Уберите tabindex=&quot;-1&quot; у фрейма, в котором есть ссылки или элементы управления.</translation>
    </message>
    <message>
        <source>Frame without title</source>
        <translation>Фрейм без title</translation>
    </message>
    <message>
        <source>Say what the frame holds: &lt;iframe title=&quot;Map of our shops&quot;&gt;.</source>
        <translation>Укажите, что находится во фрейме: &lt;iframe title=&quot;Map of our shops&quot;&gt;.</translation>
    </message>
    <message>
        <source>Frames with the same title</source>
        <translation>Фреймы с одинаковым title</translation>
    </message>
    <message>
        <source>Give frames with different content different titles.</source>
        <translation>Задайте фреймам с разным содержимым разные title.</translation>
    </message>
    <message>
        <source>Page language not set</source>
        <translation>Не указан язык страницы</translation>
    </message>
    <message>
        <source>Name the page’s language: &lt;html lang=&quot;en&quot;&gt;.</source>
        <translation>Укажите язык страницы: &lt;html lang=&quot;en&quot;&gt;.</translation>
    </message>
    <message>
        <source>Invalid page language</source>
        <translation>Недопустимый язык страницы</translation>
    </message>
    <message>
        <source>Use a valid language code, such as lang=&quot;en&quot; or lang=&quot;pt-BR&quot;.</source>
        <translation>Используйте допустимый код языка, например lang=&quot;en&quot; или lang=&quot;pt-BR&quot;.</translation>
    </message>
    <message>
        <source>lang and xml:lang differ</source>
        <translation>Несовпадение lang и xml:lang</translation>
    </message>
    <message>
        <source>Give both attributes the same language, or remove xml:lang.</source>
        <translation>Укажите в обоих атрибутах один язык или удалите xml:lang.</translation>
    </message>
    <message>
        <source>Image without text alternative</source>
        <translation>Изображение без текстовой альтернативы</translation>
    </message>
    <message>
        <source>Describe the image in its alt attribute, or use alt=&quot;&quot; if it is purely decorative.</source>
        <translation>Опишите изображение в атрибуте alt, а если оно чисто декоративное, укажите alt=&quot;&quot;.</translation>
    </message>
    <message>
        <source>Input button without text</source>
        <translation>Кнопка input без текста</translation>
    </message>
    <message>
        <source>Give it a value: &lt;input type=&quot;button&quot; value=&quot;Search&quot;&gt;.</source>
        <translation>Задайте ей value: &lt;input type=&quot;button&quot; value=&quot;Search&quot;&gt;.</translation>
    </message>
    <message>
        <source>Image button without alt text</source>
        <translation>Кнопка-изображение без текста alt</translation>
    </message>
    <message>
        <source>Say in alt what the button does: &lt;input type=&quot;image&quot; src=&quot;go.png&quot; alt=&quot;Search&quot;&gt;.</source>
        <translation>Укажите в alt, что делает кнопка: &lt;input type=&quot;image&quot; src=&quot;go.png&quot; alt=&quot;Search&quot;&gt;.</translation>
    </message>
    <message>
        <source>Form field without label</source>
        <translation>Поле формы без подписи</translation>
    </message>
    <message>
        <source>Give the field a label: &lt;label for=&quot;city&quot;&gt;City&lt;/label&gt; &lt;input id=&quot;city&quot;&gt;. Where there is no room for one, use aria-label.</source>
        <translation>Добавьте к полю подпись: &lt;label for=&quot;city&quot;&gt;City&lt;/label&gt; &lt;input id=&quot;city&quot;&gt;. Если для неё нет места, используйте aria-label.</translation>
    </message>
    <message>
        <source>Accessible name lacks visible text</source>
        <translation>В доступном имени нет видимого текста</translation>
    </message>
    <message>
        <source>Make aria-label contain the element’s visible text, best at its start, or remove it.</source>
        <translation>Включите в aria-label видимый текст элемента, лучше в самое начало, или удалите этот атрибут.</translation>
    </message>
    <message>
        <source>Link marked by colour alone</source>
        <translation>Ссылка выделена только цветом</translation>
    </message>
    <message>
        <source>Underline links within running text, or give them a contrast of 3:1 against the text around them.</source>
        <translation>Подчёркивайте ссылки внутри текста или обеспечьте им контрастность 3:1 относительно окружающего текста.</translation>
    </message>
    <message>
        <source>Link without accessible name</source>
        <translation>Ссылка без доступного имени</translation>
    </message>
    <message>
        <source>Put text into the link, give its image alt text, or label one that is only an icon: &lt;a href=&quot;/cart/&quot; aria-label=&quot;Shopping cart&quot;&gt;.</source>
        <translation>Добавьте в ссылку текст, задайте alt её изображению, а если в ней только значок — подпишите её: &lt;a href=&quot;/cart/&quot; aria-label=&quot;Shopping cart&quot;&gt;.</translation>
    </message>
    <message>
        <source>List with children other than items</source>
        <translation>Посторонние элементы в списке</translation>
    </message>
    <message>
        <source>Within &lt;ul&gt; and &lt;ol&gt;, wrap everything in &lt;li&gt;. A nested list belongs inside an &lt;li&gt;.</source>
        <translation>Внутри &lt;ul&gt; и &lt;ol&gt; оборачивайте всё в &lt;li&gt;. Вложенный список должен находиться внутри &lt;li&gt;.</translation>
    </message>
    <message>
        <source>List item outside a list</source>
        <translation>Пункт списка вне списка</translation>
    </message>
    <message>
        <source>Wrap the &lt;li&gt; in a &lt;ul&gt; or &lt;ol&gt; that has no other role.</source>
        <translation>Оберните &lt;li&gt; в &lt;ul&gt; или &lt;ol&gt;, которому не назначена другая роль.</translation>
    </message>
    <message>
        <source>Scrolling marquee text</source>
        <translation>Бегущая строка</translation>
    </message>
    <message>
        <source>Replace the &lt;marquee&gt; with text that stands still.</source>
        <translation>Замените &lt;marquee&gt; неподвижным текстом.</translation>
    </message>
    <message>
        <source>Timed page refresh</source>
        <translation>Обновление страницы по таймеру</translation>
    </message>
    <message>
        <source>Remove &lt;meta http-equiv=&quot;refresh&quot;&gt;. Redirect on the server, and update content without reloading the page.</source>
        <translation>Удалите &lt;meta http-equiv=&quot;refresh&quot;&gt;. Настройте редирект на сервере, а контент обновляйте без перезагрузки страницы.</translation>
    </message>
    <message>
        <source>Zooming is disabled</source>
        <translation>Масштабирование запрещено</translation>
    </message>
    <message>
        <source>Remove user-scalable=no, and any maximum-scale below 2, from the viewport tag.</source>
        <translation>Уберите из метатега viewport user-scalable=no, а также maximum-scale, если он меньше 2.</translation>
    </message>
    <message>
        <source>Control nested in another control</source>
        <translation>Вложенные элементы управления</translation>
    </message>
    <message>
        <source>Move the inner link or control out of the outer one, so that they stand side by side.</source>
        <translation>Вынесите внутреннюю ссылку или элемент управления из внешнего, чтобы они стояли рядом.</translation>
    </message>
    <message>
        <source>Sound plays automatically</source>
        <translation>Звук включается автоматически</translation>
    </message>
    <message>
        <source>Remove autoplay, or add muted or controls.</source>
        <translation>Уберите autoplay либо добавьте muted или controls.</translation>
    </message>
    <message>
        <source>Object without text alternative</source>
        <translation>Объект без текстовой альтернативы</translation>
    </message>
    <message>
        <source>Say what it shows in an aria-label.</source>
        <translation>Опишите в aria-label, что он показывает.</translation>
    </message>
    <message>
        <source>Image role without text alternative</source>
        <translation>Элемент с ролью изображения без текстовой альтернативы</translation>
    </message>
    <message>
        <source>Scrollable area closed to the keyboard</source>
        <translation>Область прокрутки недоступна с клавиатуры</translation>
    </message>
    <message>
        <source>Add tabindex=&quot;0&quot; to the element that scrolls, such as a wide table or code sample.</source>
        <translation>Добавьте tabindex=&quot;0&quot; прокручиваемому элементу, например широкой таблице или примеру кода.</translation>
    </message>
    <message>
        <source>Select box without label</source>
        <translation>Выпадающий список без подписи</translation>
    </message>
    <message>
        <source>Server-side image map</source>
        <translation>Серверная карта-изображение</translation>
    </message>
    <message>
        <source>Replace ismap with a &lt;map&gt; of &lt;area&gt; elements, or offer the same links as text.</source>
        <translation>Замените ismap на &lt;map&gt; с элементами &lt;area&gt; или продублируйте те же ссылки текстом.</translation>
    </message>
    <message>
        <source>Summary element without text</source>
        <translation>Элемент summary без текста</translation>
    </message>
    <message>
        <source>SVG image without text alternative</source>
        <translation>Изображение SVG без текстовой альтернативы</translation>
    </message>
    <message>
        <source>Add a &lt;title&gt; or an aria-label to the &lt;svg&gt;, or aria-hidden=&quot;true&quot; if it is purely decorative.</source>
        <translation>Добавьте к &lt;svg&gt; элемент &lt;title&gt; или атрибут aria-label, а если изображение чисто декоративное — aria-hidden=&quot;true&quot;.</translation>
    </message>
    <message>
        <source>Touch target too small</source>
        <translation>Слишком маленькая область нажатия</translation>
    </message>
    <message>
        <source>Make the link or button at least 24 by 24 pixels, for example with padding, or leave that much room around it.</source>
        <translation>Увеличьте ссылку или кнопку хотя бы до 24 на 24 пикселя, например с помощью padding, или оставьте столько же места вокруг неё.</translation>
    </message>
    <message>
        <source>Table cell names wrong header</source>
        <translation>Ячейка таблицы ссылается на неверный заголовок</translation>
    </message>
    <message>
        <source>Let the headers attribute name only the ids of header cells in the same table.</source>
        <translation>Указывайте в атрибуте headers только id заголовочных ячеек той же таблицы.</translation>
    </message>
    <message>
        <source>Table header without data cells</source>
        <translation>Заголовок таблицы без ячеек данных</translation>
    </message>
    <message>
        <source>Use &lt;th&gt; only for a cell that heads a row or a column of data.</source>
        <translation>Используйте &lt;th&gt; только для ячейки, которая служит заголовком строки или столбца с данными.</translation>
    </message>
    <message>
        <source>Invalid language of a passage</source>
        <translation>Недопустимый язык фрагмента текста</translation>
    </message>
    <message>
        <source>Video without captions</source>
        <translation>Видео без субтитров</translation>
    </message>
    <message>
        <source>Add captions to a video that has speech: &lt;track kind=&quot;captions&quot; src=&quot;en.vtt&quot; srclang=&quot;en&quot;&gt;.</source>
        <translation>Добавьте субтитры к видео, в котором есть речь: &lt;track kind=&quot;captions&quot; src=&quot;en.vtt&quot; srclang=&quot;en&quot;&gt;.</translation>
    </message>
    <message>
        <source>Screen readers announce it without saying what it is for, and people who use voice control cannot call it by name.</source>
        <translation>Программы чтения с экрана объявляют элемент, не сообщая, для чего он нужен, а пользователи голосового управления не могут обратиться к нему по имени.</translation>
    </message>
    <message>
        <source>Screen readers get wrong or incomplete information about what the element is and what state it is in.</source>
        <translation>Программы чтения с экрана получают неверные или неполные сведения о том, что это за элемент и в каком он состоянии.</translation>
    </message>
    <message>
        <source>People who use a keyboard or a screen reader cannot reach the content, or lose their way in it.</source>
        <translation>Те, кто пользуется клавиатурой или программой чтения с экрана, не могут добраться до контента или теряются в нём.</translation>
    </message>
    <message>
        <source>People who use a screen reader, or who rely on autofill, cannot tell what to enter.</source>
        <translation>Тем, кто пользуется программой чтения с экрана или полагается на автозаполнение, непонятно, что вводить.</translation>
    </message>
    <message>
        <source>People with low vision or colour blindness, and anyone in bright sunlight, cannot make out the content.</source>
        <translation>Контент не могут разглядеть люди со слабым зрением или дальтонизмом, а на ярком солнце — и все остальные.</translation>
    </message>
    <message>
        <source>Content that moves or changes by itself is hard to use for people who read slowly or are easily distracted.</source>
        <translation>Контент, который сам движется или меняется, неудобен для тех, кто медленно читает или легко отвлекается.</translation>
    </message>
    <message>
        <source>Screen readers cannot tell how the items belong together, or how many there are.</source>
        <translation>Программы чтения с экрана не могут определить, как элементы связаны между собой и сколько их.</translation>
    </message>
    <message>
        <source>Screen readers pronounce the text by the rules of the wrong language.</source>
        <translation>Программы чтения с экрана произносят текст по правилам другого языка.</translation>
    </message>
    <message>
        <source>People who cannot see it get nothing in its place.</source>
        <translation>Те, кто не видит этот элемент, ничего не получают взамен.</translation>
    </message>
    <message>
        <source>People who use voice control say the text that they see, and nothing happens.</source>
        <translation>Пользователи голосового управления произносят текст, который видят, но ничего не происходит.</translation>
    </message>
    <message>
        <source>The sound drowns out a screen reader, and its user cannot find the way to stop it.</source>
        <translation>Звук заглушает программу чтения с экрана, и её пользователь не может найти, как его выключить.</translation>
    </message>
    <message>
        <source>People with unsteady hands, and anyone on a small screen, miss it or hit its neighbour.</source>
        <translation>Люди, у которых дрожат руки, и все, у кого маленький экран, промахиваются или попадают по соседнему элементу.</translation>
    </message>
    <message>
        <source>People who are deaf or hard of hearing miss what is said.</source>
        <translation>Глухие и слабослышащие люди не узнают, о чём идёт речь.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Измерена</translation>
    </message>
    <message>
        <source>Template sampled</source>
        <translation>Шаблон измерен выборочно</translation>
    </message>
    <message>
        <source>Sample of its template</source>
        <translation>В выборке шаблона</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Requests not sent</source>
        <translation>Неотправленные запросы</translation>
    </message>
    <message>
        <source>Measured at</source>
        <translation>Дата измерения</translation>
    </message>
    <message>
        <source>Could not be measured</source>
        <translation>Не удалось измерить</translation>
    </message>
    <message>
        <source>Speed test</source>
        <translation>Проверка скорости</translation>
    </message>
    <message>
        <source>Large script, style sheet or font</source>
        <translation>Большой скрипт, файл стилей или шрифт</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages load %1, which transfers %2 kB and is over the size limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln страница загружает файл %1: при этом передаётся %2 КБ, что больше лимита в настройках обхода.</numerusform>
            <numerusform>%Ln страницы загружают файл %1: при этом передаётся %2 КБ, что больше лимита в настройках обхода.</numerusform>
            <numerusform>%Ln страниц загружают файл %1: при этом передаётся %2 КБ, что больше лимита в настройках обхода.</numerusform>
        </translation>
    </message>
    <message>
        <source>On a mobile connection, each 200 kB takes about a second. A large script also keeps a phone busy while it is compiled and run.</source>
        <translation>В мобильной сети каждые 200 КБ загружаются около секунды. Кроме того, большой скрипт нагружает телефон, пока компилируется и выполняется.</translation>
    </message>
    <message>
        <source>Minify and compress the file, remove what these pages do not use, and load the rest only where it is needed. Reduce a font to the characters of your languages, as WOFF2.</source>
        <translation>Минифицируйте и сожмите файл, удалите то, что на этих страницах не используется, а остальное загружайте только там, где оно нужно. В шрифте оставьте лишь символы ваших языков и сохраните его в WOFF2.</translation>
    </message>
    <message>
        <source>Heavy page</source>
        <translation>Тяжёлая страница</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages weigh more, with their images, scripts and style sheets, than the limit set for this crawl.</source>
        <translation>
            <numerusform>%Ln страница вместе с изображениями, скриптами и стилями весит больше лимита в настройках обхода.</numerusform>
            <numerusform>%Ln страницы вместе с изображениями, скриптами и стилями весят больше лимита в настройках обхода.</numerusform>
            <numerusform>%Ln страниц вместе с изображениями, скриптами и стилями весят больше лимита в настройках обхода.</numerusform>
        </translation>
    </message>
    <message>
        <source>A heavy page loads slowly on a phone and uses up mobile data. Lazy-loaded images count too, since a visitor who scrolls gets them all.</source>
        <translation>Тяжёлая страница медленно загружается на телефоне и расходует мобильный трафик. Изображения с отложенной загрузкой тоже учитываются: при прокрутке посетитель получит их все.</translation>
    </message>
    <message>
        <source>Find out whether images, scripts or style sheets weigh most, and begin with the largest files. Show fewer items on a long list, or use smaller thumbnails.</source>
        <translation>Выясните, что весит больше — изображения, скрипты или стили, — и начните с самых больших файлов. Показывайте меньше элементов в длинных списках или уменьшите миниатюры.</translation>
    </message>
    <message>
        <source>%1 kB; the limit is %2 kB</source>
        <translation>%1 КБ; предел: %2 КБ</translation>
    </message>
    <message>
        <source>Render-blocking script</source>
        <translation>Скрипт блокирует рендеринг</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages show nothing until the script %1 has been loaded and run.</source>
        <translation>
            <numerusform>%Ln страница ничего не показывает, пока не загрузится и не выполнится скрипт %1.</numerusform>
            <numerusform>%Ln страницы ничего не показывают, пока не загрузится и не выполнится скрипт %1.</numerusform>
            <numerusform>%Ln страниц ничего не показывают, пока не загрузится и не выполнится скрипт %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A script in the head without defer or async stops the browser, so the page stays blank for longer. That delays First Contentful Paint (FCP) and Largest Contentful Paint (LCP).</source>
        <translation>Скрипт в head без defer или async останавливает браузер, и страница дольше остаётся пустой. Это задерживает First Contentful Paint (FCP) и Largest Contentful Paint (LCP).</translation>
    </message>
    <message>
        <source>Add defer, which keeps the order of the scripts: &lt;script src=&quot;app.js&quot; defer&gt;&lt;/script&gt;. Check that no inline script relies on it earlier. A script that must run first is better written into the page.</source>
        <translation>Добавьте атрибут defer, который сохраняет порядок скриптов: &lt;script src=&quot;app.js&quot; defer&gt;&lt;/script&gt;. Убедитесь, что встроенные скрипты не обращаются к этому скрипту раньше. Скрипт, который должен выполниться первым, лучше встроить в страницу.</translation>
    </message>
    <message>
        <source>Caching turned off for static file</source>
        <translation>Отключено кеширование статического файла</translation>
    </message>
    <message numerus="yes">
        <source>%Ln static files are served with Cache-Control: no-store.</source>
        <translation>
            <numerusform>%Ln статический файл отдаётся с Cache-Control: no-store.</numerusform>
            <numerusform>%Ln статических файла отдаются с Cache-Control: no-store.</numerusform>
            <numerusform>%Ln статических файлов отдаются с Cache-Control: no-store.</numerusform>
        </translation>
    </message>
    <message>
        <source>Browsers download these files again for every page that a visitor opens. Often a header that was meant for private pages is sent for the whole site.</source>
        <translation>Браузеры заново загружают эти файлы для каждой страницы, которую открывает посетитель. Часто заголовок, предназначенный для личных страниц, отдаётся для всего сайта.</translation>
    </message>
    <message>
        <source>Keep no-store for pages and files with personal data. For public images, scripts and style sheets, send a lifetime, such as Cache-Control: max-age=3600.</source>
        <translation>Оставьте no-store для страниц и файлов с персональными данными. Для общедоступных изображений, скриптов и стилей задайте срок хранения, например Cache-Control: max-age=3600.</translation>
    </message>
    <message>
        <source>This computer was too busy for the times to be trusted</source>
        <translation>Компьютер был слишком загружен, поэтому замеры времени ненадёжны</translation>
    </message>
    <message>
        <source>LCP element</source>
        <translation>Элемент LCP</translation>
    </message>
    <message>
        <source>Why LCP is slow</source>
        <translation>Причина медленного LCP</translation>
    </message>
    <message>
        <source>What moved</source>
        <translation>Что сдвинулось</translation>
    </message>
    <message>
        <source>Why it moved</source>
        <translation>Причина сдвига</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Загрузки</translation>
    </message>
    <message>
        <source>Computer was busy</source>
        <translation>Компьютер был загружен</translation>
    </message>
    <message>
        <source>Slow LCP</source>
        <translation>Медленный LCP</translation>
    </message>
    <message>
        <source>Layout shift</source>
        <translation>Сдвиг макета</translation>
    </message>
    <message>
        <source>High TBT</source>
        <translation>Высокий TBT</translation>
    </message>
    <message>
        <source>These are lab figures, from an emulated device and connection with an empty cache. Real visitors’ figures differ.</source>
        <translation>Это лабораторные данные, полученные при эмуляции устройства и соединения с пустым кешем. У реальных посетителей показатели другие.</translation>
    </message>
    <message>
        <source>Start (ms)</source>
        <translation>Начало (мс)</translation>
    </message>
    <message>
        <source>First byte (ms)</source>
        <translation>Первый байт (мс)</translation>
    </message>
    <message>
        <source>End (ms)</source>
        <translation>Конец (мс)</translation>
    </message>
    <message>
        <source>Render-blocking</source>
        <translation>Блокирует рендеринг</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Не отправлен</translation>
    </message>
    <message>
        <source>The element %1 moves</source>
        <translation>Элемент %1 сдвигается</translation>
    </message>
    <message>
        <source>LCP %1 s</source>
        <translation>LCP %1 с</translation>
    </message>
    <message>
        <source>Slow Largest Contentful Paint</source>
        <translation>Медленный Largest Contentful Paint</translation>
    </message>
    <message numerus="yes">
        <source>%Ln measured pages took more than 2.5 s to show their largest image or text.</source>
        <translation>
            <numerusform>На %Ln измеренной странице самое крупное изображение или текст появляется позже чем через 2,5 с.</numerusform>
            <numerusform>На %Ln измеренных страницах самое крупное изображение или текст появляется позже чем через 2,5 с.</numerusform>
            <numerusform>На %Ln измеренных страницах самое крупное изображение или текст появляется позже чем через 2,5 с.</numerusform>
        </translation>
    </message>
    <message>
        <source>Largest Contentful Paint (LCP) is how long visitors wait for the main content. It is one of the Core Web Vitals, which Google uses in ranking. This is a lab figure from an emulated device, so real visitors’ times differ.</source>
        <translation>Largest Contentful Paint (LCP) — это время, которое посетители ждут основного контента. Он входит в Core Web Vitals, которые Google учитывает при ранжировании. Это лабораторный показатель с эмулируемого устройства, поэтому у реальных посетителей время другое.</translation>
    </message>
    <message>
        <source>Keep the main image small, name it in the HTML and load it first: &lt;img src=&quot;hero.webp&quot; fetchpriority=&quot;high&quot;&gt;, without loading=&quot;lazy&quot;. Defer scripts, trim the style sheets in the head, and cache slow pages on the server.</source>
        <translation>Сделайте главное изображение лёгким, укажите его в HTML и загружайте первым: &lt;img src=&quot;hero.webp&quot; fetchpriority=&quot;high&quot;&gt;, без loading=&quot;lazy&quot;. Отложите выполнение скриптов, сократите стили в head и кешируйте медленные страницы на сервере.</translation>
    </message>
    <message>
        <source>High Cumulative Layout Shift</source>
        <translation>Высокий Cumulative Layout Shift</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln measured pages the content jumps while loading, with a Cumulative Layout Shift over 0.1.</source>
        <translation>
            <numerusform>На %Ln измеренной странице контент «прыгает» при загрузке: Cumulative Layout Shift больше 0,1.</numerusform>
            <numerusform>На %Ln измеренных страницах контент «прыгает» при загрузке: Cumulative Layout Shift больше 0,1.</numerusform>
            <numerusform>На %Ln измеренных страницах контент «прыгает» при загрузке: Cumulative Layout Shift больше 0,1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visitors lose their place or tap the wrong thing. Cumulative Layout Shift (CLS) is one of the Core Web Vitals, which Google uses in ranking. This is a lab figure, taken without scrolling.</source>
        <translation>Посетители теряют место, где читали, или нажимают не туда. Cumulative Layout Shift (CLS) входит в Core Web Vitals, которые Google учитывает при ранжировании. Это лабораторный показатель, измеренный без прокрутки.</translation>
    </message>
    <message>
        <source>Give images and frames a width and a height, reserve room for banners and ads with min-height or lay them over the page, and preload web fonts or use font-display: optional.</source>
        <translation>Задайте изображениям и фреймам ширину и высоту, зарезервируйте место под баннеры и рекламу через min-height или выводите их поверх страницы, а веб-шрифты загружайте заранее или используйте font-display: optional.</translation>
    </message>
    <message>
        <source>High Total Blocking Time</source>
        <translation>Высокий Total Blocking Time</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln measured pages, long tasks blocked the browser for more than 600 ms in all.</source>
        <translation>
            <numerusform>На %Ln измеренной странице длительные задачи блокировали браузер в сумме дольше 600 мс.</numerusform>
            <numerusform>На %Ln измеренных страницах длительные задачи блокировали браузер в сумме дольше 600 мс.</numerusform>
            <numerusform>На %Ln измеренных страницах длительные задачи блокировали браузер в сумме дольше 600 мс.</numerusform>
        </translation>
    </message>
    <message>
        <source>While a long task runs, the page does not react to taps or typing. Total Blocking Time (TBT) is the lab’s stand-in for Interaction to Next Paint (INP). It depends on the speed of the computer that measures.</source>
        <translation>Пока выполняется длительная задача, страница не реагирует на нажатия и ввод текста. Total Blocking Time (TBT) — лабораторная замена Interaction to Next Paint (INP). Он зависит от скорости компьютера, на котором идёт измерение.</translation>
    </message>
    <message>
        <source>Remove scripts that the page does not need, load widgets only when they are used, and split long work into smaller tasks. A page with a great many elements is slow to lay out, too.</source>
        <translation>Удалите скрипты, которые странице не нужны, загружайте виджеты, только когда ими пользуются, и разбивайте долгую работу на небольшие задачи. Если на странице очень много элементов, её макет тоже строится медленно.</translation>
    </message>
    <message>
        <source>TBT %1 ms</source>
        <translation>TBT %1 мс</translation>
    </message>
    <message>
        <source>Weight (bytes)</source>
        <translation>Вес (байт)</translation>
    </message>
    <message>
        <source>Render-blocking files</source>
        <translation>Файлы, блокирующие рендеринг</translation>
    </message>
    <message>
        <source>Third-party hosts</source>
        <translation>Сторонние хосты</translation>
    </message>
    <message>
        <source>Page weight</source>
        <translation>Вес страниц</translation>
    </message>
    <message>
        <source>The crawl has no pages whose files are known.</source>
        <translation>В обходе нет страниц, файлы которых известны.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Скрипты</translation>
    </message>
    <message>
        <source>Style sheets</source>
        <translation>Стили</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Files of unknown size</source>
        <translation>Файлы неизвестного размера</translation>
    </message>
    <message>
        <source>With files of unknown size</source>
        <translation>С файлами неизвестного размера</translation>
    </message>
    <message>
        <source>The weight is what is transferred for the HTML and for the images, scripts and style sheets that it names. Fonts, media and what scripts load come on top.</source>
        <translation>Вес — это объём переданных данных для HTML и указанных в нём изображений, скриптов и стилей. Шрифты, медиафайлы и то, что загружают скрипты, в него не входят.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ресурсы</translation>
    </message>
    <message>
        <source>No page loads a file.</source>
        <translation>Ни одна страница не загружает файлов.</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Сжатие</translation>
    </message>
    <message>
        <source>Pages that wait for it</source>
        <translation>Блокирует страниц</translation>
    </message>
    <message>
        <source>Third party</source>
        <translation>Сторонний</translation>
    </message>
    <message>
        <source>Not compressed</source>
        <translation>Без сжатия</translation>
    </message>
    <message>
        <source>No caching headers</source>
        <translation>Без заголовков кеширования</translation>
    </message>
    <message>
        <source>Caching turned off</source>
        <translation>Кеширование отключено</translation>
    </message>
    <message>
        <source>Third parties</source>
        <translation>Сторонние сервисы</translation>
    </message>
    <message>
        <source>No page names a file on another domain.</source>
        <translation>Ни на одной странице не указаны файлы с других доменов.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>These are the hosts that the pages’ HTML and style sheets name. Their scripts often load more.</source>
        <translation>Это хосты, указанные в HTML и стилях страниц. Их скрипты часто загружают что-то ещё.</translation>
    </message>
    <message>
        <source>Cause %1 was found in a browser, so fetching its pages proves nothing. Measure them again instead.</source>
        <translation>Причина %1 найдена в браузере, поэтому простая загрузка её страниц ничего не докажет. Вместо этого измерьте их заново.</translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation>Вход на сайт</translation>
    </message>
    <message>
        <source>Measuring page %1 of %2, %3 left</source>
        <translation>Измерение страницы %1 из %2, осталось %3</translation>
    </message>
    <message>
        <source>Measuring was cancelled. Pages measured: %1 of %2.</source>
        <translation>Измерение отменено. Измерено страниц: %1 из %2.</translation>
    </message>
    <message>
        <source>Pages measured: %1 of %2.</source>
        <translation>Измерено страниц: %1 из %2.</translation>
    </message>
    <message numerus="yes">
        <source>This computer was too busy for the times of %Ln page(s) to be trusted. Close other programs and measure again.</source>
        <translation>
            <numerusform>Компьютер был слишком загружен, поэтому замеры времени для %Ln страницы ненадёжны. Закройте другие программы и повторите измерение.</numerusform>
            <numerusform>Компьютер был слишком загружен, поэтому замеры времени для %Ln страниц ненадёжны. Закройте другие программы и повторите измерение.</numerusform>
            <numerusform>Компьютер был слишком загружен, поэтому замеры времени для %Ln страниц ненадёжны. Закройте другие программы и повторите измерение.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln page(s), some requests were not sent, such as those to trackers, to other sites or for videos. Visitors may get a slower page.</source>
        <translation>
            <numerusform>На %Ln странице часть запросов не отправлялась, например к трекерам, другим сайтам или видео. У посетителей страница может загружаться медленнее.</numerusform>
            <numerusform>На %Ln страницах часть запросов не отправлялась, например к трекерам, другим сайтам или видео. У посетителей страница может загружаться медленнее.</numerusform>
            <numerusform>На %Ln страницах часть запросов не отправлялась, например к трекерам, другим сайтам или видео. У посетителей страница может загружаться медленнее.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no HTML page of the site to measure.</source>
        <translation>На сайте нет HTML-страниц для измерения.</translation>
    </message>
    <message>
        <source>Crawl %1 was imported from a file, so its pages cannot be measured. Crawl the site first.</source>
        <translation>Обход %1 импортирован из файла, поэтому его страницы нельзя измерить. Сначала обойдите сайт.</translation>
    </message>
    <message>
        <source>Crawl %1 has not finished, so its pages cannot be measured yet.</source>
        <translation>Обход %1 не завершён, поэтому его страницы пока нельзя измерить.</translation>
    </message>
    <message>
        <source>Crawl %1 is an earlier one. Only the latest audit can be measured.</source>
        <translation>Обход %1 — не последний. Измерения возможны только для последнего аудита.</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>меньше минуты</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>около %Ln минуты</numerusform>
            <numerusform>около %Ln минут</numerusform>
            <numerusform>около %Ln минут</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln hour(s)</source>
        <translation>
            <numerusform>около %Ln часа</numerusform>
            <numerusform>около %Ln часов</numerusform>
            <numerusform>около %Ln часов</numerusform>
        </translation>
    </message>
    <message>
        <source>Crawl %1 got no HTML page from %2, and only its pages can be measured. If the page is new, crawl again first.</source>
        <translation>Обход %1 не получил HTML-страницу по адресу %2, а измерять можно только страницы обхода. Если страница новая, сначала повторите обход.</translation>
    </message>
    <message>
        <source>No page was measured. %1</source>
        <translation>Ни одна страница не измерена. %1</translation>
    </message>
    <message>
        <source>After each crawl, a sample of each template is measured in a browser.</source>
        <translation>После каждого обхода в браузере измеряется выборка страниц каждого шаблона.</translation>
    </message>
    <message>
        <source>Measure again…</source>
        <translation>Измерить заново…</translation>
    </message>
    <message>
        <source>Load just these pages in the browser again</source>
        <translation>Заново загрузить в браузере только эти страницы</translation>
    </message>
    <message>
        <source>Speed: Core Web Vitals, with a screenshot and a waterfall</source>
        <translation>Скорость: Core Web Vitals, скриншот и каскадная диаграмма</translation>
    </message>
    <message>
        <source>Accessibility: WCAG 2.2, levels A and AA</source>
        <translation>Доступность: WCAG 2.2, уровни A и AA</translation>
    </message>
    <message>
        <source>Measure speed and accessibility</source>
        <translation>Измерить скорость и доступность</translation>
    </message>
    <message>
        <source>Phone on a slow mobile connection</source>
        <translation>Телефон с медленным мобильным интернетом</translation>
    </message>
    <message>
        <source>Desktop on a cable connection</source>
        <translation>Компьютер с проводным интернетом</translation>
    </message>
    <message>
        <source>Pages of each template</source>
        <translation>Страниц каждого шаблона</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Измерить</translation>
    </message>
    <message>
        <source>Sitewalk loads the home page and the most important pages of each template in a browser on this computer.</source>
        <translation>Sitewalk загрузит главную и самые важные страницы каждого шаблона в браузере на этом компьютере.</translation>
    </message>
    <message>
        <source>Sitewalk loads the chosen pages in a browser on this computer.</source>
        <translation>Sitewalk загрузит выбранные страницы в браузере на этом компьютере.</translation>
    </message>
    <message>
        <source>Other busy programs distort the timings.</source>
        <translation>Нагрузка от других программ искажает замеры времени.</translation>
    </message>
    <message>
        <source>Choose speed, accessibility or both.</source>
        <translation>Выберите скорость, доступность или и то и другое.</translation>
    </message>
    <message>
        <source>The figures of the pages that were measured in a browser, if any were</source>
        <translation>Показатели страниц, измеренных в браузере, если такие есть</translation>
    </message>
    <message>
        <source>Measure speed and accessibility after each crawl</source>
        <translation>Измерять скорость и доступность после каждого обхода</translation>
    </message>
    <message>
        <source>Show it larger</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>The largest element is %1.</source>
        <translation>Самый крупный элемент — %1.</translation>
    </message>
    <message>
        <source>Lab figures</source>
        <translation>Лабораторные данные</translation>
    </message>
    <message numerus="yes">
        <source>Median of %Ln load(s)</source>
        <translation>
            <numerusform>Медиана по %Ln загрузке</numerusform>
            <numerusform>Медиана по %Ln загрузкам</numerusform>
            <numerusform>Медиана по %Ln загрузкам</numerusform>
        </translation>
    </message>
    <message>
        <source>Measure this page…</source>
        <translation>Измерить эту страницу…</translation>
    </message>
    <message>
        <source>Not run: this URL has not been measured in this crawl.</source>
        <translation>Не выполнялась: в этом обходе этот URL не измерялся.</translation>
    </message>
    <message>
        <source>axe-core found no violation on this page.</source>
        <translation>axe-core не нашёл нарушений на этой странице.</translation>
    </message>
    <message>
        <source>&amp;Measure these pages…</source>
        <translation>&amp;Измерить эти страницы…</translation>
    </message>
    <message>
        <source>At most %1 rows can be measured at once.</source>
        <translation>Максимум строк для одного измерения: %1.</translation>
    </message>
    <message>
        <source>Page experience</source>
        <translation>Удобство страниц</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>От %1 до %2</translation>
    </message>
    <message>
        <source>From %1, unfinished</source>
        <translation>От %1, не завершён</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>A thin bar is the wait and a thick one the download. Orange blocks rendering, and red has failed. The grey line is FCP and the green one LCP.</source>
        <translation>Тонкая полоса — ожидание, толстая — загрузка. Оранжевые запросы блокируют рендеринг, красные завершились сбоем. Серая линия — FCP, зелёная — LCP.</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 КБ</translation>
    </message>
    <message>
        <source>Measure speed and accessibilit&amp;y…</source>
        <translation>&amp;Измерить скорость и доступность…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Измерить…</translation>
    </message>
    <message>
        <source>Starting the browser</source>
        <translation>Запуск браузера</translation>
    </message>
    <message>
        <source>Chromium, Chrome or Edge is needed to render, measure or sign in, and none was found. Install one (on Debian: sudo apt install chromium), or name it in the setting “browser”.</source>
        <translation>Для рендеринга, измерения и входа нужен Chromium, Chrome или Edge, но ни один из них не найден. Установите любой из них (в Debian: sudo apt install chromium) или укажите его в настройке «browser».</translation>
    </message>
    <message>
        <source>The two crawls were not measured alike, so these figures leave out what only a browser found.</source>
        <translation>Измерения в двух обходах различались, поэтому в этих числах не учтено то, что нашёл только браузер.</translation>
    </message>
    <message>
        <source>The element %1 appears or grows after the page is shown</source>
        <translation>Элемент %1 появляется или увеличивается после показа страницы</translation>
    </message>
    <message>
        <source>axe-core says: “%1”.</source>
        <translation>axe-core сообщает: «%1».</translation>
    </message>
    <message>
        <source>Not run: no page has been measured for speed in this crawl. Measuring loads a few pages of each template in a browser.</source>
        <translation>Не выполнялась: в этом обходе скорость не измерялась ни на одной странице. При измерении в браузере загружается по несколько страниц каждого шаблона.</translation>
    </message>
    <message>
        <source>Cache the finished page on the server or in a CDN, or find the queries and plugins that hold it up.</source>
        <translation>Кешируйте готовую страницу на сервере или в CDN либо найдите запросы и плагины, которые её задерживают.</translation>
    </message>
    <message>
        <source>Compress the HTML, and move large inline scripts, styles and images into files of their own.</source>
        <translation>Сжимайте HTML, а большие встроенные скрипты, стили и изображения вынесите в отдельные файлы.</translation>
    </message>
    <message>
        <source>Take lazy loading off this image, name it in src, and give it fetchpriority=&quot;high&quot;.</source>
        <translation>Отключите для этого изображения отложенную загрузку, укажите его в src и добавьте fetchpriority=&quot;high&quot;.</translation>
    </message>
    <message>
        <source>Name the image in an &lt;img&gt; of the HTML, or preload it: &lt;link rel=&quot;preload&quot; as=&quot;image&quot; href=&quot;hero.webp&quot;&gt;.</source>
        <translation>Укажите изображение в &lt;img&gt; прямо в HTML или загрузите его заранее: &lt;link rel=&quot;preload&quot; as=&quot;image&quot; href=&quot;hero.webp&quot;&gt;.</translation>
    </message>
    <message>
        <source>Serve the image as a stored file or from a cache, rather than making it for each request.</source>
        <translation>Отдавайте изображение как готовый файл или из кеша, а не создавайте его при каждом запросе.</translation>
    </message>
    <message>
        <source>Save the image as WebP or AVIF, and offer phones a smaller one with srcset.</source>
        <translation>Сохраните изображение в WebP или AVIF, а телефонам предложите уменьшенное через srcset.</translation>
    </message>
    <message>
        <source>Give this image fetchpriority=&quot;high&quot;, and those below the first screen loading=&quot;lazy&quot;.</source>
        <translation>Добавьте этому изображению fetchpriority=&quot;high&quot;, а изображениям ниже первого экрана — loading=&quot;lazy&quot;.</translation>
    </message>
    <message>
        <source>Give the script defer or async, or remove it from pages that do not need it.</source>
        <translation>Добавьте скрипту defer или async либо уберите его со страниц, которым он не нужен.</translation>
    </message>
    <message>
        <source>Compress the style sheet, remove unused rules and @import from it, and merge it with the others.</source>
        <translation>Сжимайте таблицу стилей, уберите из неё неиспользуемые правила и @import и объедините её с остальными.</translation>
    </message>
    <message>
        <source>Preload the font, and give it font-display: optional.</source>
        <translation>Загрузите шрифт заранее (preload) и задайте ему font-display: optional.</translation>
    </message>
    <message>
        <source>Send the content of the first screen in the HTML, and do not hide it until scripts have run.</source>
        <translation>Отдавайте контент первого экрана в HTML и не скрывайте его до выполнения скриптов.</translation>
    </message>
    <message>
        <source>Give the image the attributes width and height, so that the browser keeps room for it.</source>
        <translation>Задайте изображению атрибуты width и height, чтобы браузер оставил для него место.</translation>
    </message>
    <message>
        <source>Reserve its room with min-height, or lay it over the page with position: fixed.</source>
        <translation>Зарезервируйте место под элемент через min-height или выводите его поверх страницы через position: fixed.</translation>
    </message>
    <message>
        <source>Load the rules that lay out the first screen with an ordinary &lt;link&gt; in the head.</source>
        <translation>Правила вёрстки первого экрана подключайте обычным &lt;link&gt; в head.</translation>
    </message>
    <message numerus="yes">
        <source>This replaces the results that %Ln page(s) got on the other device.</source>
        <translation>
            <numerusform>Будут заменены результаты %Ln страницы, полученные на другом устройстве.</numerusform>
            <numerusform>Будут заменены результаты %Ln страниц, полученные на другом устройстве.</numerusform>
            <numerusform>Будут заменены результаты %Ln страниц, полученные на другом устройстве.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier findings on them: gone %1, remaining %2.</source>
        <translation>Прежние проблемы на них: устранено — %1, осталось — %2.</translation>
    </message>
    <message>
        <source>Pages are being measured. Cancel that, or wait until it has ended.</source>
        <translation>Идёт измерение страниц. Отмените его или дождитесь окончания.</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Показать результаты</translation>
    </message>
    <message>
        <source>--wish takes cite-only, allow-both or refuse-both, not “%1”.</source>
        <translation>--wish принимает cite-only, allow-both или refuse-both, а не «%1».</translation>
    </message>
    <message>
        <source>Print the robots.txt of --file or --project with a wish about AI assistants written into it: cite-only, allow-both or refuse-both. With --what-if, list what that would change instead.</source>
        <translation>Вывести robots.txt из --file или --project, вписав в него пожелание об ИИ-ассистентах: cite-only, allow-both или refuse-both. С --what-if вместо этого показать, что изменилось бы.</translation>
    </message>
    <message>
        <source>With --what-if: list what the file would change for AI assistants.</source>
        <translation>С --what-if: показать, что файл изменил бы для ИИ-ассистентов.</translation>
    </message>
    <message>
        <source>With --wish or --assistants: go by the assistants’ rules of that day. By default today.</source>
        <translation>С --wish или --assistants: применять правила ассистентов на этот день. По умолчанию на сегодня.</translation>
    </message>
    <message>
        <source>Give --wish with --file, --project or --what-if, or --assistants with --file and --what-if, as in: sitewalk-cli robots --wish cite-only --project example.sitewalk</source>
        <translation>Укажите --wish вместе с --file, --project или --what-if либо --assistants вместе с --file и --what-if, например: sitewalk-cli robots --wish cite-only --project example.sitewalk</translation>
    </message>
    <message>
        <source>--on takes a day such as 2027-02-01, not “%1”.</source>
        <translation>--on принимает дату вида 2027-02-01, а не «%1».</translation>
    </message>
    <message>
        <source>Instead, ask this project’s site for its home page and one more, or the URLs given, under the name of each AI bot that robots.txt allows, and list the replies.</source>
        <translation>Вместо этого запросить главную и ещё одну страницу сайта из этого проекта (или указанные URL) под именем каждого робота ИИ, разрешённого в robots.txt, и показать ответы.</translation>
    </message>
    <message>
        <source>List the bots that a crawl or a test can be, or test a server with AI bots’ names.</source>
        <translation>Перечислить роботов, от имени которых возможен обход или проверка, либо протестировать сервер с именами роботов ИИ.</translation>
    </message>
    <message>
        <source>Redirect rules: .htaccess, nginx, Netlify&apos;s _redirects, or a map.</source>
        <translation>Правила редиректов: .htaccess, nginx, _redirects для Netlify или карта редиректов.</translation>
    </message>
    <message>
        <source>Pages that would be removed: a URL, a path such as /old/*, or a condition such as &apos;words &lt;= 50&apos;. May be repeated.</source>
        <translation>Страницы, которые будут удалены: URL, путь вида /old/* или условие вида &apos;words &lt;= 50&apos;. Можно повторять.</translation>
    </message>
    <message>
        <source>Pages that would get noindex, named in the same way. May be repeated.</source>
        <translation>Страницы, которые получат noindex; задаются так же. Можно повторять.</translation>
    </message>
    <message>
        <source>The new robots.txt.</source>
        <translation>Новый robots.txt.</translation>
    </message>
    <message>
        <source>Say which column of a map is which, as in old=2 or new=Target. May be repeated.</source>
        <translation>Указать назначение столбцов карты редиректов, например old=2 или new=Target. Можно повторять.</translation>
    </message>
    <message>
        <source>List the problems of the rules instead.</source>
        <translation>Вместо этого перечислить проблемы в правилах.</translation>
    </message>
    <message>
        <source>Follow one URL or path hop by hop instead.</source>
        <translation>Вместо этого проследить один URL или путь по шагам.</translation>
    </message>
    <message>
        <source>After the release: fetch these URLs as a new list crawl, and compare them with the rehearsal.</source>
        <translation>После релиза: загрузить эти URL как новый обход списка и сравнить их с репетицией.</translation>
    </message>
    <message>
        <source>After the release: compare the rehearsal with this later crawl.</source>
        <translation>После релиза: сравнить репетицию с этим более поздним обходом.</translation>
    </message>
    <message>
        <source>%1 is saved as UTF-16, which crawlers cannot read. Save it as UTF-8.</source>
        <translation>Файл %1 сохранён в UTF-16, а роботы эту кодировку не читают. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>URLs affected: %1.</source>
        <translation>Затронуто URL: %1.</translation>
    </message>
    <message>
        <source>Further problems: %1. --problems lists them all.</source>
        <translation>Других проблем: %1. Полный список выводит --problems.</translation>
    </message>
    <message>
        <source>The check is stored as crawl %1, a list. To go on with the audit, give other commands --crawl %2.</source>
        <translation>Проверка сохранена как обход %1 (список). Чтобы продолжить аудит, передавайте другим командам --crawl %2.</translation>
    </message>
    <message>
        <source>The change affects no URL of crawl %1, so there is nothing to check. If it was live then already, name the crawl before it with --crawl.</source>
        <translation>Изменение никак не влияет на обход %1, поэтому проверять нечего. Если тогда оно уже действовало, укажите предыдущий обход в --crawl.</translation>
    </message>
    <message>
        <source>Crawl %1 is not later than the rehearsed one. Name the crawl from before the release with --crawl.</source>
        <translation>Обход %1 сделан не позже того, на котором шла репетиция. Укажите в --crawl обход, сделанный до релиза.</translation>
    </message>
    <message>
        <source>Name a project and a change, as in: sitewalk-cli rehearse example.sitewalk --redirects .htaccess</source>
        <translation>Укажите проект и изменение, например: sitewalk-cli rehearse example.sitewalk --redirects .htaccess</translation>
    </message>
    <message>
        <source>Give only one of --problems, --trace, --check-live and --against.</source>
        <translation>Укажите только один из параметров --problems, --trace, --check-live и --against.</translation>
    </message>
    <message>
        <source>--%1 takes a URL, a path or a condition.</source>
        <translation>--%1 принимает URL, путь или условие.</translation>
    </message>
    <message>
        <source>Give one file of redirect rules. If the server reads several, put them into one, in its order.</source>
        <translation>Укажите один файл с правилами редиректов. Если сервер читает несколько, объедините их в том же порядке.</translation>
    </message>
    <message>
        <source>Try redirects, removals, noindex or a robots.txt on a stored crawl.</source>
        <translation>Опробовать редиректы, удаление страниц, noindex или robots.txt на сохранённом обходе.</translation>
    </message>
    <message>
        <source>Testing the server</source>
        <translation>Тест сервера</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>Ограничено</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Запрещено</translation>
    </message>
    <message>
        <source>The page says %1, which limits this use.</source>
        <translation>На странице указано %1, что ограничивает такое использование.</translation>
    </message>
    <message>
        <source>The page says %1, which leaves this use open to this assistant.</source>
        <translation>На странице указано %1, что не запрещает этому ассистенту такое использование.</translation>
    </message>
    <message>
        <source>The page says %1.</source>
        <translation>На странице указано %1.</translation>
    </message>
    <message>
        <source>Nothing keeps %1 out.</source>
        <translation>Для %1 запретов нет.</translation>
    </message>
    <message>
        <source>%1 says that its crawler gathers nothing for training, and offers no rule for it.</source>
        <translation>По заявлению %1, его робот ничего не собирает для обучения, и правила для этого не предусмотрено.</translation>
    </message>
    <message>
        <source>robots.txt allows %1 in line %2 (%3).</source>
        <translation>robots.txt разрешает доступ для %1 в строке %2 (%3).</translation>
    </message>
    <message>
        <source>robots.txt disallows %1 in line %2 (%3).</source>
        <translation>robots.txt запрещает доступ для %1 в строке %2 (%3).</translation>
    </message>
    <message>
        <source>robots.txt refuses training with %1 in line %2 (%3).</source>
        <translation>robots.txt запрещает обучение с помощью %1 в строке %2 (%3).</translation>
    </message>
    <message>
        <source>robots.txt does not load, and while that lasts %1 fetches nothing.</source>
        <translation>robots.txt не загружается, и пока это так, %1 ничего не запрашивает.</translation>
    </message>
    <message>
        <source>The crawl could not read robots.txt, so its rules are not known.</source>
        <translation>При обходе не удалось прочитать robots.txt, поэтому его правила неизвестны.</translation>
    </message>
    <message>
        <source>robots.txt lets it in, but the crawl did not get to see the page.</source>
        <translation>robots.txt разрешает доступ, но при обходе страница не была получена.</translation>
    </message>
    <message>
        <source>The URL redirects, so its target counts instead.</source>
        <translation>URL отвечает редиректом, поэтому вместо него учитывается его цель.</translation>
    </message>
    <message>
        <source>The URL returns %1, so it has no content to use.</source>
        <translation>URL возвращает %1, поэтому контента для использования у него нет.</translation>
    </message>
    <message>
        <source>The URL does not load.</source>
        <translation>URL не загружается.</translation>
    </message>
    <message>
        <source>The URL is a soft 404, so it has no content to use.</source>
        <translation>URL является soft 404, поэтому контента для использования у него нет.</translation>
    </message>
    <message>
        <source>%1 does not index this URL. %2.</source>
        <translation>%1 не индексирует этот URL. %2.</translation>
    </message>
    <message>
        <source>It is not known whether %1 indexes this URL. %2.</source>
        <translation>Неизвестно, индексирует ли %1 этот URL. %2.</translation>
    </message>
    <message>
        <source>data-nosnippet keeps a part of the page’s text out.</source>
        <translation>data-nosnippet закрывает часть текста страницы.</translation>
    </message>
    <message>
        <source>Most of the text appears only after JavaScript runs, and this assistant’s bots run none.</source>
        <translation>Большая часть текста появляется только после выполнения JavaScript, а роботы этого ассистента его не выполняют.</translation>
    </message>
    <message>
        <source>robots.txt allows %1, but the server turned that name away in the test (%2). It may only be guarding against impostors.</source>
        <translation>robots.txt разрешает доступ для %1, но в тесте сервер отказал этому имени (%2). Возможно, он лишь защищается от поддельных роботов.</translation>
    </message>
    <message>
        <source>robots.txt allows %1, but the logs show only errors for that name here (%2). The hits may have been an impostor’s.</source>
        <translation>robots.txt разрешает доступ для %1, но в логах у этого имени здесь только ошибки (%2). Возможно, обращался поддельный робот.</translation>
    </message>
    <message>
        <source>robots.txt allows %1, but the logs show that the server refused the verified bot on every page that it asked for (%2).</source>
        <translation>robots.txt разрешает доступ для %1, но, судя по логам, сервер отказал подтверждённому роботу на всех запрошенных страницах (%2).</translation>
    </message>
    <message>
        <source>robots.txt allows %1, but the logs show that the server refused the verified bot here (%2).</source>
        <translation>robots.txt разрешает доступ для %1, но, судя по логам, здесь сервер отказал подтверждённому роботу (%2).</translation>
    </message>
    <message>
        <source>That stops counting on %1.</source>
        <translation>С %1 это перестаёт учитываться.</translation>
    </message>
    <message>
        <source>Nothing keeps %1 or %2 out.</source>
        <translation>Ни для %1, ни для %2 запретов нет.</translation>
    </message>
    <message>
        <source>Training: %1 Answers: %2</source>
        <translation>Обучение: %1 Ответы: %2</translation>
    </message>
    <message>
        <source>Answers: %1 Training: %2</source>
        <translation>Ответы: %1 Обучение: %2</translation>
    </message>
    <message>
        <source>The vendor has announced that %1 will count, but not from when.</source>
        <translation>Разработчик объявил, что будет учитывать %1, но не назвал дату.</translation>
    </message>
    <message>
        <source>%1 counts only from %2.</source>
        <translation>%1 учитывается только с %2.</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>Отдано</translation>
    </message>
    <message>
        <source>Turned away</source>
        <translation>Отказ</translation>
    </message>
    <message>
        <source>Not asked: robots.txt</source>
        <translation>Без запроса: robots.txt</translation>
    </message>
    <message>
        <source>The new file refuses %1.</source>
        <translation>Новый файл запрещает доступ для %1.</translation>
    </message>
    <message>
        <source>The new file lets in %1. Paths that are disallowed for other crawlers are disallowed for these too.</source>
        <translation>Новый файл открывает доступ для %1. Что закрыто для других роботов, остаётся закрытым и для них.</translation>
    </message>
    <message>
        <source>The new file lets in %1, with the rules that Googlebot has.</source>
        <translation>Новый файл открывает доступ для %1 с теми же правилами, что у Googlebot.</translation>
    </message>
    <message>
        <source>The old lines for %1 went against the wish, and have become comments.</source>
        <translation>Прежние строки для %1 противоречили пожеланию и стали комментариями.</translation>
    </message>
    <message>
        <source>The file’s own exceptions for %1 stay as they are.</source>
        <translation>Исключения, заданные в файле для %1, остаются как есть.</translation>
    </message>
    <message>
        <source>The file closes the site to Googlebot too, so it stays closed to %1.</source>
        <translation>Файл закрывает сайт и для Googlebot, поэтому он остаётся закрытым для %1.</translation>
    </message>
    <message>
        <source>robots.txt already says this, so nothing has to change.</source>
        <translation>В robots.txt это уже указано, менять ничего не нужно.</translation>
    </message>
    <message>
        <source>Cloudflare adds the lines up to “END Cloudflare Managed Content” by itself, so changing them in your file has no effect. Turn off its managed robots.txt in its dashboard, or upload only the lines below them.</source>
        <translation>Строки до «END Cloudflare Managed Content» Cloudflare добавляет сам, поэтому менять их в вашем файле бесполезно. Отключите управляемый robots.txt в панели Cloudflare или загрузите на сервер только строки ниже них.</translation>
    </message>
    <message>
        <source>The Content-Signal in line %1 says the opposite of the wish, and stays as it is.</source>
        <translation>Content-Signal в строке %1 противоречит пожеланию и остаётся как есть.</translation>
    </message>
    <message>
        <source>The file closes most or all of the site to %1, so %2 cannot cite those pages. A wish never changes the rules for a search engine.</source>
        <translation>Файл закрывает для %1 весь сайт или большую его часть, поэтому %2 не может цитировать эти страницы. Пожелание никогда не меняет правила для поисковых систем.</translation>
    </message>
    <message>
        <source>Be cited, refuse training</source>
        <translation>Цитировать, но не обучать</translation>
    </message>
    <message>
        <source>Be cited, allow training</source>
        <translation>Цитировать и обучать</translation>
    </message>
    <message>
        <source>Refuse answers and training</source>
        <translation>Запретить ответы и обучение</translation>
    </message>
    <message>
        <source>This robots.txt is not in UTF-8, so crawlers read none of it. Save it in UTF-8 first.</source>
        <translation>Этот robots.txt не в UTF-8, поэтому роботы ничего в нём не прочитают. Сначала сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>The site returns an HTML page in place of robots.txt, so this is a new file.</source>
        <translation>Вместо robots.txt сайт возвращает HTML-страницу, поэтому файл создан заново.</translation>
    </message>
    <message>
        <source>Fix this in robots.txt first.</source>
        <translation>Сначала исправьте это в robots.txt.</translation>
    </message>
    <message>
        <source>The wish cannot be written into this robots.txt without changing it for a search engine. The file is too long, or has lines that crawlers read differently. Fix its problems first.</source>
        <translation>Пожелание нельзя вписать в этот robots.txt, не изменив его для поисковой системы. Файл слишком длинный или содержит строки, которые роботы читают по-разному. Сначала исправьте его проблемы.</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1 до %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 с %2</translation>
    </message>
    <message>
        <source>robots.txt cannot keep pages out of %1’s answers without taking them out of search. A tag on each page can: %2.</source>
        <translation>robots.txt не может убрать страницы из ответов %1, не убрав их из поиска. Это может сделать тег на каждой странице: %2.</translation>
    </message>
    <message>
        <source>%1 may ignore robots.txt when a user asks for a page. Only a rule on the server stops it.</source>
        <translation>%1 может игнорировать robots.txt, когда страницу запрашивает пользователь. Остановит его только правило на сервере.</translation>
    </message>
    <message>
        <source>robots.txt cannot refuse training to %1 yet.</source>
        <translation>Запретить обучение для %1 через robots.txt пока нельзя.</translation>
    </message>
    <message>
        <source>Refusing %1 also keeps the site out of the answers of %2, but not out of those of search (%3).</source>
        <translation>Запрет для %1 также убирает сайт из ответов %2, но не из ответов в поиске (%3).</translation>
    </message>
    <message>
        <source>robots.txt cannot lift a firewall’s block, or a page’s noindex or nosnippet.</source>
        <translation>robots.txt не может отменить ни блокировку в файрволе, ни noindex или nosnippet на странице.</translation>
    </message>
    <message>
        <source>A refusal is a request, and does not remove what has been gathered already.</source>
        <translation>Запрет является лишь просьбой и не удаляет то, что уже собрано.</translation>
    </message>
    <message>
        <source>robots.txt would block it for %1.</source>
        <translation>robots.txt запретит его для %1.</translation>
    </message>
    <message>
        <source>Its redirects would never end.</source>
        <translation>Его редиректы никогда не закончатся.</translation>
    </message>
    <message>
        <source>It redirects already, and what it leads to would change.</source>
        <translation>Он уже отвечает редиректом, и изменится то, к чему он ведёт.</translation>
    </message>
    <message>
        <source>robots.txt would no longer block it for %1.</source>
        <translation>robots.txt перестанет запрещать его для %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln links lead to it.</source>
        <translation>
            <numerusform>На него ведёт %Ln ссылка.</numerusform>
            <numerusform>На него ведут %Ln ссылки.</numerusform>
            <numerusform>На него ведут %Ln ссылок.</numerusform>
        </translation>
    </message>
    <message>
        <source>What its target returns is unknown.</source>
        <translation>Что возвращает его цель, неизвестно.</translation>
    </message>
    <message>
        <source>Its target returns %1.</source>
        <translation>Его цель возвращает %1.</translation>
    </message>
    <message>
        <source>Search engines may take a redirect to the home page for a soft 404.</source>
        <translation>Поисковые системы могут счесть редирект на главную страницу ошибкой soft 404.</translation>
    </message>
    <message>
        <source>No crawl has seen its target.</source>
        <translation>Его цель не встречалась ни в одном обходе.</translation>
    </message>
    <message>
        <source>It is a chain of redirects. Hops: %1.</source>
        <translation>Это цепочка редиректов. Шагов: %1.</translation>
    </message>
    <message>
        <source>The redirect is temporary.</source>
        <translation>Редирект временный.</translation>
    </message>
    <message>
        <source>Depth %1 → %2, because of %3.</source>
        <translation>Глубина %1 → %2 из-за %3.</translation>
    </message>
    <message>
        <source>No links would lead to it from the start page. Today they do through %1.</source>
        <translation>К нему не останется пути по ссылкам от начальной страницы. Сейчас путь идёт через %1.</translation>
    </message>
    <message>
        <source>Orphaned</source>
        <translation>Сирота</translation>
    </message>
    <message>
        <source>Another error status</source>
        <translation>Другой код ошибки</translation>
    </message>
    <message>
        <source>Deeper</source>
        <translation>Глубже</translation>
    </message>
    <message>
        <source>Shallower</source>
        <translation>Ближе</translation>
    </message>
    <message>
        <source>No longer blocked</source>
        <translation>Запрет снят</translation>
    </message>
    <message>
        <source>This crawl</source>
        <translation>Этот обход</translation>
    </message>
    <message>
        <source>A link</source>
        <translation>Ссылка</translation>
    </message>
    <message>
        <source>Files on disk</source>
        <translation>Файлы на диске</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>глубина %1</translation>
    </message>
    <message>
        <source>Not as rehearsed</source>
        <translation>Не как в репетиции</translation>
    </message>
    <message>
        <source>Still as before</source>
        <translation>Всё ещё как раньше</translation>
    </message>
    <message>
        <source>Was unknown</source>
        <translation>Было неизвестно</translation>
    </message>
    <message>
        <source>As rehearsed</source>
        <translation>Как в репетиции</translation>
    </message>
    <message>
        <source>After the release</source>
        <translation>После релиза</translation>
    </message>
    <message>
        <source>Rehearsed</source>
        <translation>В репетиции</translation>
    </message>
    <message>
        <source>On the live site</source>
        <translation>На рабочем сайте</translation>
    </message>
    <message>
        <source>Part of the change</source>
        <translation>Часть изменения</translation>
    </message>
    <message>
        <source>The live robots.txt is not as rehearsed for %1.</source>
        <translation>robots.txt рабочего сайта расходится с репетицией для %1.</translation>
    </message>
    <message>
        <source>Other URLs that are unchanged, as they should be: %1.</source>
        <translation>Других URL, которые не изменились, как и ожидалось: %1.</translation>
    </message>
    <message>
        <source>Orphan pages and depth take a crawl of the whole site to check.</source>
        <translation>Для проверки страниц-сирот и глубины нужен обход всего сайта.</translation>
    </message>
    <message>
        <source>stays as it is</source>
        <translation>останется как есть</translation>
    </message>
    <message>
        <source>gets an X-Robots-Tag</source>
        <translation>получит X-Robots-Tag</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>вернёт %1</translation>
    </message>
    <message>
        <source>redirects to %1</source>
        <translation>перенаправит на %1</translation>
    </message>
    <message>
        <source>Either the URL %1, or it %2.</source>
        <translation>URL либо %1, либо %2.</translation>
    </message>
    <message>
        <source>Redirect rules</source>
        <translation>Правила редиректов</translation>
    </message>
    <message>
        <source>Removed pages</source>
        <translation>Удаляемые страницы</translation>
    </message>
    <message>
        <source>The project knows no URL that this line names.</source>
        <translation>Проекту не известен ни один URL, подходящий под эту строку.</translation>
    </message>
    <message>
        <source>Of the AI bots, robots.txt would newly refuse %1.</source>
        <translation>Из роботов ИИ robots.txt теперь запретит доступ для %1.</translation>
    </message>
    <message>
        <source>Of the AI bots, robots.txt would newly let in %1.</source>
        <translation>Из роботов ИИ robots.txt теперь откроет доступ для %1.</translation>
    </message>
    <message>
        <source>Nothing would change. URLs tried: %1.</source>
        <translation>Ничего не изменится. Проверено URL: %1.</translation>
    </message>
    <message>
        <source>Nothing would change for search engines.</source>
        <translation>Для поисковых систем ничего не изменится.</translation>
    </message>
    <message>
        <source>URLs that would change: %1 of %2.</source>
        <translation>Изменится URL: %1 из %2.</translation>
    </message>
    <message>
        <source>At risk: %1.</source>
        <translation>Под угрозой: %1.</translation>
    </message>
    <message>
        <source>Clicks at stake: %1.</source>
        <translation>Кликов под угрозой: %1.</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>Неизвестно: %1.</translation>
    </message>
    <message>
        <source>This crawl did not follow links, so orphan pages and depth cannot be rehearsed.</source>
        <translation>Этот обход не шёл по ссылкам, поэтому отрепетировать изменения глубины и появление страниц-сирот нельзя.</translation>
    </message>
    <message>
        <source>The crawl covered only part of the site, so a page may have links that it did not see.</source>
        <translation>Обход охватил только часть сайта, поэтому на страницу могут вести ссылки, которых он не видел.</translation>
    </message>
    <message>
        <source>A page that moves to a URL which this crawl has not seen is taken to keep its links.</source>
        <translation>Предполагается, что страница, переезжающая на URL, которого не было в этом обходе, сохраняет свои ссылки.</translation>
    </message>
    <message>
        <source>The crawl saw the same response.</source>
        <translation>При обходе ответ был тем же.</translation>
    </message>
    <message>
        <source>No rule applies, and no crawl has seen this URL.</source>
        <translation>Ни одно правило не срабатывает, и этот URL не встречался ни в одном обходе.</translation>
    </message>
    <message>
        <source>It is on another site, and no crawl has seen it.</source>
        <translation>Он находится на другом сайте и не встречался ни в одном обходе.</translation>
    </message>
    <message>
        <source>No rule applies, so this is what the crawl saw.</source>
        <translation>Ни одно правило не срабатывает, поэтому показан ответ из обхода.</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Что изменится</translation>
    </message>
    <message>
        <source>Status now</source>
        <translation>Код сейчас</translation>
    </message>
    <message>
        <source>Depth now</source>
        <translation>Глубина сейчас</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>Под угрозой</translation>
    </message>
    <message>
        <source>Leaves the index of</source>
        <translation>Где выпадет из индекса</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Leaves the index</source>
        <translation>Выпадет из индекса</translation>
    </message>
    <message>
        <source>Trace a URL</source>
        <translation>Проследить URL</translation>
    </message>
    <message>
        <source>Type a URL or a path to follow it through the change, hop by hop.</source>
        <translation>Введите URL или путь, чтобы по шагам проследить, что с ним будет после изменения.</translation>
    </message>
    <message>
        <source>A rehearsal takes at most %1 lines of rules.</source>
        <translation>Максимум строк с правилами в репетиции: %1.</translation>
    </message>
    <message>
        <source>%1 holds no rules.</source>
        <translation>В %1 нет правил.</translation>
    </message>
    <message>
        <source>%1 has a byte order mark or is in UTF-16, and a server would fail to read it. Save it as plain UTF-8 before you upload it.</source>
        <translation>Файл %1 содержит метку порядка байтов (BOM) или сохранён в UTF-16, и сервер не сможет его прочитать. Перед загрузкой на сервер сохраните его в UTF-8 без BOM.</translation>
    </message>
    <message>
        <source>No rule was recognised. Give rules for Apache, nginx or Netlify, or a map with an old and a new URL on each line.</source>
        <translation>Не распознано ни одно правило. Укажите правила для Apache, nginx или Netlify либо карту редиректов со старым и новым URL в каждой строке.</translation>
    </message>
    <message>
        <source>This line has %1 served without a redirect, by a script or by the server itself. Sitewalk assumes that it returns what the crawl saw.</source>
        <translation>Эта строка отвечает на запрос %1 без редиректа, сама или через скрипт. Предполагается, что ответ будет тем же, что при обходе.</translation>
    </message>
    <message>
        <source>No server block of this file is for %1. If you crawled a preview, set “Stands for” to the live site, and crawl again.</source>
        <translation>В этом файле нет сервера для %1. Если вы обошли тестовую копию, укажите рабочий сайт в поле «Копия сайта» и повторите обход.</translation>
    </message>
    <message>
        <source>The redirects of %1 would never end.</source>
        <translation>Редиректы с %1 никогда не закончатся.</translation>
    </message>
    <message>
        <source>%1 would be redirected to a URL that is broken.</source>
        <translation>%1 будет перенаправлен на битый URL.</translation>
    </message>
    <message>
        <source>%1 would lead to the home page, as would other pages. Search engines may take that for a soft 404, so send each page to its successor, or return 410.</source>
        <translation>%1 будет вести на главную, как и другие страницы. Поисковые системы могут счесть это ошибкой soft 404, поэтому направьте каждую страницу на её замену или возвращайте 410.</translation>
    </message>
    <message>
        <source>Netlify passes this rule over while a file is published at the path, as at %1. The rehearsal takes that file to be deleted. If it stays, write “!” after the status.</source>
        <translation>Netlify пропускает это правило, пока по этому пути опубликован файл, как в случае %1. В репетиции файл считается удалённым. Если он останется, поставьте «!» после кода ответа.</translation>
    </message>
    <message>
        <source>The redirect drops the query of %1.</source>
        <translation>Редирект отбрасывает GET-параметры у %1.</translation>
    </message>
    <message>
        <source>The redirect drops any query, so campaign tags such as utm_source are lost.</source>
        <translation>Редирект отбрасывает все GET-параметры, поэтому метки кампаний, например utm_source, теряются.</translation>
    </message>
    <message>
        <source>This rule never applies, because line %1 takes its URLs first, such as %2.</source>
        <translation>Это правило никогда не срабатывает: его URL, например %2, раньше перехватывает строка %1.</translation>
    </message>
    <message>
        <source>No URL that the project knows matches this rule. It may be mistyped or outdated.</source>
        <translation>Под это правило не подходит ни один известный проекту URL. Возможно, в нём опечатка или оно устарело.</translation>
    </message>
    <message>
        <source>This rule is switched off by “RewriteEngine Off”.</source>
        <translation>Это правило отключено директивой «RewriteEngine Off».</translation>
    </message>
    <message>
        <source>This rule can never match: in .htaccess, the path that RewriteRule sees has no slash at its start.</source>
        <translation>Это правило никогда не сработает: в .htaccess RewriteRule видит путь без слеша в начале.</translation>
    </message>
    <message>
        <source>This rule can never match: it sees only the path, so the query needs a test of its own.</source>
        <translation>Это правило никогда не сработает: оно видит только путь, поэтому для GET-параметров нужно отдельное условие.</translation>
    </message>
    <message>
        <source>This rule sees the path decoded, so write its characters themselves in place of escapes such as %20.</source>
        <translation>Это правило видит путь декодированным, поэтому пишите сами символы, а не коды вроде %20.</translation>
    </message>
    <message>
        <source>This rule can never match: it sees only the path, without the scheme and the host.</source>
        <translation>Это правило никогда не сработает: оно видит только путь, без протокола и хоста.</translation>
    </message>
    <message>
        <source>Either all options begin with + or -, or none does.</source>
        <translation>С + или - должны начинаться либо все опции, либо ни одна.</translation>
    </message>
    <message>
        <source>Without FollowSymLinks or SymLinksIfOwnerMatch, Apache returns 403 wherever the rewrite engine is on. The server is taken to allow the latter.</source>
        <translation>Без FollowSymLinks или SymLinksIfOwnerMatch Apache возвращает 403 везде, где включён RewriteEngine. Предполагается, что вторая опция на сервере разрешена.</translation>
    </message>
    <message>
        <source>This directive has too many arguments. A value with spaces needs quotes.</source>
        <translation>У этой директивы слишком много аргументов. Значение с пробелами нужно взять в кавычки.</translation>
    </message>
    <message>
        <source>PHP is taken to run as a module of Apache. Otherwise this line makes every URL return 500.</source>
        <translation>Предполагается, что PHP работает как модуль Apache. Иначе из-за этой строки все URL будут возвращать 500.</translation>
    </message>
    <message>
        <source>The “&gt;” at the end of this line is missing.</source>
        <translation>В конце этой строки не хватает «&gt;».</translation>
    </message>
    <message>
        <source>This section is never closed.</source>
        <translation>Эта секция не закрыта.</translation>
    </message>
    <message>
        <source>Apache does not allow this in .htaccess. If these lines are from the server&apos;s configuration, put them in a &lt;VirtualHost&gt; section.</source>
        <translation>Apache не допускает этого в .htaccess. Если это строки из конфигурации сервера, поместите их в секцию &lt;VirtualHost&gt;.</translation>
    </message>
    <message>
        <source>The sections are nested too deeply.</source>
        <translation>Слишком глубокая вложенность секций.</translation>
    </message>
    <message>
        <source>This line closes a section that is not open.</source>
        <translation>Эта строка закрывает секцию, которая не была открыта.</translation>
    </message>
    <message>
        <source>RewriteEngine takes On or Off, and a comment needs a line of its own.</source>
        <translation>RewriteEngine принимает On или Off, а комментарий должен стоять на отдельной строке.</translation>
    </message>
    <message>
        <source>RewriteBase takes one path, which begins with a slash.</source>
        <translation>RewriteBase принимает один путь, начинающийся со слеша.</translation>
    </message>
    <message>
        <source>The file is taken to lie in the folder %1, and so holds only for the URLs in it.</source>
        <translation>Предполагается, что файл лежит в папке %1 и поэтому действует только для URL в ней.</translation>
    </message>
    <message>
        <source>This directive has too few arguments.</source>
        <translation>У этой директивы слишком мало аргументов.</translation>
    </message>
    <message>
        <source>This directive needs two arguments.</source>
        <translation>Этой директиве нужны два аргумента.</translation>
    </message>
    <message>
        <source>Flags stand in square brackets without spaces, as in [R=301,L], and a comment needs a line of its own.</source>
        <translation>Флаги пишутся в квадратных скобках без пробелов, например [R=301,L], а комментарий должен стоять на отдельной строке.</translation>
    </message>
    <message>
        <source>Apache does not know the flag “%1”.</source>
        <translation>Apache не знает флага «%1».</translation>
    </message>
    <message>
        <source>Write this directive as in “Redirect 301 /old /new” or “Redirect 410 /old”. A path with a space needs quotes, and a comment needs a line of its own.</source>
        <translation>Запишите эту директиву по образцу «Redirect 301 /old /new» или «Redirect 410 /old». Путь с пробелом нужно взять в кавычки, а комментарий должен стоять на отдельной строке.</translation>
    </message>
    <message>
        <source>The target of a redirect must be an absolute URL, or begin with a slash.</source>
        <translation>Цель редиректа должна быть абсолютным URL или начинаться со слеша.</translation>
    </message>
    <message>
        <source>A redirect map holds plain URLs, so the result is unknown for the URLs that this pattern could touch. To rehearse it, write the rules for Apache, nginx or Netlify.</source>
        <translation>Карта редиректов состоит из URL, поэтому для URL, которые может затронуть этот шаблон, результат неизвестен. Чтобы отрепетировать его, напишите правила для Apache, nginx или Netlify.</translation>
    </message>
    <message>
        <source>Netlify passes over this line. A rule is a path, a target and perhaps a status, as in: /old /new 301</source>
        <translation>Netlify пропускает эту строку. Правило состоит из пути, цели и, при необходимости, кода ответа, например: /old /new 301</translation>
    </message>
    <message>
        <source>“%1” has too many or too few arguments. A semicolon may be missing, and a pattern with braces needs quotes.</source>
        <translation>У «%1» слишком много или слишком мало аргументов. Возможно, пропущена точка с запятой; шаблон с фигурными скобками нужно взять в кавычки.</translation>
    </message>
    <message>
        <source>nginx needs a space after “if”.</source>
        <translation>В nginx после «if» нужен пробел.</translation>
    </message>
    <message>
        <source>nginx does not allow “%1” in this block.</source>
        <translation>nginx не допускает «%1» в этом блоке.</translation>
    </message>
    <message>
        <source>A location takes one of =, ~, ~* and ^~ before its path.</source>
        <translation>В location перед путём допустим один из модификаторов =, ~, ~* и ^~.</translation>
    </message>
    <message>
        <source>There is already a location for this path.</source>
        <translation>Для этого пути уже есть location.</translation>
    </message>
    <message>
        <source>nginx cannot read this condition. Write it as in: if ($host = example.com)</source>
        <translation>nginx не может прочитать это условие. Запишите его по образцу: if ($host = example.com)</translation>
    </message>
    <message>
        <source>The map has this key already. nginx compares keys without regard to case.</source>
        <translation>Такой ключ в map уже есть. nginx сравнивает ключи без учёта регистра.</translation>
    </message>
    <message>
        <source>nginx loads a key as long as this only if map_hash_bucket_size is raised, before the map.</source>
        <translation>nginx загрузит такой длинный ключ, только если перед блоком map увеличить map_hash_bucket_size.</translation>
    </message>
    <message>
        <source>“return” takes a status first, as in: return 301 /new;</source>
        <translation>В «return» сначала указывается код ответа, например: return 301 /new;</translation>
    </message>
    <message>
        <source>“rewrite” takes a pattern, a target, and one of last, break, redirect and permanent.</source>
        <translation>«rewrite» принимает шаблон, цель и один из флагов last, break, redirect и permanent.</translation>
    </message>
    <message>
        <source>Nothing in the file uses this map of %1, so each of its entries is taken for a 301 redirect.</source>
        <translation>Этот блок map для %1 нигде в файле не используется, поэтому каждая его запись считается редиректом 301.</translation>
    </message>
    <message>
        <source>The semicolon at the end of this directive is missing.</source>
        <translation>В конце этой директивы не хватает точки с запятой.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Эта кавычка не закрыта.</translation>
    </message>
    <message>
        <source>This line has a brace or a semicolon too many.</source>
        <translation>В этой строке лишняя фигурная скобка или точка с запятой.</translation>
    </message>
    <message>
        <source>This block is never closed. A pattern with braces needs quotes.</source>
        <translation>Этот блок не закрыт. Шаблон с фигурными скобками нужно взять в кавычки.</translation>
    </message>
    <message>
        <source>Sitewalk cannot tell what “%1” does, so the result is unknown for the URLs that it could touch. If it has no bearing on them, put a # before it.</source>
        <translation>Sitewalk не может определить, что делает «%1», поэтому для URL, которые эта директива может затронуть, результат неизвестен. Если она на них не влияет, поставьте перед ней #.</translation>
    </message>
    <message>
        <source>This line decides which files are served. Sitewalk cannot see the server&apos;s disk, and takes them to be those of the crawl.</source>
        <translation>Эта строка определяет, какие файлы отдаются. Sitewalk не видит диск сервера и предполагает, что файлы те же, что при обходе.</translation>
    </message>
    <message>
        <source>Invalid rule</source>
        <translation>Неверное правило</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Допущение</translation>
    </message>
    <message>
        <source>Many pages to the home page</source>
        <translation>Много страниц на главную</translation>
    </message>
    <message>
        <source>Shadowed by another rule</source>
        <translation>Перекрыто другим правилом</translation>
    </message>
    <message>
        <source>Drops the query</source>
        <translation>Теряет параметры</translation>
    </message>
    <message>
        <source>Result unknown</source>
        <translation>Итог неизвестен</translation>
    </message>
    <message>
        <source>Line %1 depends on the files and folders on the server&apos;s disk.</source>
        <translation>Строка %1 зависит от файлов и папок на диске сервера.</translation>
    </message>
    <message>
        <source>If this URL is served from an index file, such as index.html, line %1 catches that file too.</source>
        <translation>Если этот URL отдаётся из индексного файла, например index.html, строка %1 перехватит и этот файл.</translation>
    </message>
    <message>
        <source>What line %1 leads to depends on which parts of the path are folders on the server&apos;s disk.</source>
        <translation>Результат строки %1 зависит от того, какие части пути являются папками на диске сервера.</translation>
    </message>
    <message>
        <source>Line %1 is not supported, and could touch this URL.</source>
        <translation>Строка %1 не поддерживается и может затронуть этот URL.</translation>
    </message>
    <message>
        <source>Line %1 uses a value that the file does not give.</source>
        <translation>Строка %1 использует значение, которого нет в файле.</translation>
    </message>
    <message>
        <source>Line %1 treats some visitors or search engines differently from others.</source>
        <translation>Строка %1 по-разному обрабатывает разных посетителей или поисковые системы.</translation>
    </message>
    <message>
        <source>Line %1 depends on how the server is installed.</source>
        <translation>Строка %1 зависит от того, как установлен сервер.</translation>
    </message>
    <message>
        <source>The pattern in line %1 takes too long to match, and would slow the server down too.</source>
        <translation>Шаблон в строке %1 проверяется слишком долго и замедлит также сервер.</translation>
    </message>
    <message>
        <source>From line %1 on, there are too many cases to try.</source>
        <translation>Начиная со строки %1 вариантов слишком много, чтобы проверить все.</translation>
    </message>
    <message>
        <source>Line %1 works only with “RewriteEngine On”, which the file lacks.</source>
        <translation>Строка %1 работает только с директивой «RewriteEngine On», которой в файле нет.</translation>
    </message>
    <message>
        <source>Line %1 puts the site&apos;s folder on the server&apos;s disk into the redirect. Begin its target with a slash, or add “RewriteBase /”.</source>
        <translation>Строка %1 подставляет в редирект путь к папке сайта на диске сервера. Начните её цель со слеша или добавьте «RewriteBase /».</translation>
    </message>
    <message>
        <source>The redirect in line %1 lacks the flag L, so a later rule overwrites its target.</source>
        <translation>У редиректа в строке %1 нет флага L, поэтому одно из следующих правил перезаписывает его цель.</translation>
    </message>
    <message>
        <source>Line %1 lacks the flag R, so Apache may serve its target without a redirect.</source>
        <translation>В строке %1 нет флага R, поэтому Apache может отдать её цель без редиректа.</translation>
    </message>
    <message>
        <source>Line %1 rewrites its own result again and again. Apache then returns 500, unless that folder has rules of its own.</source>
        <translation>Строка %1 снова и снова переписывает собственный результат. В таком случае Apache возвращает 500, если у той папки нет своих правил.</translation>
    </message>
    <message>
        <source>The error page of line %1 may change the status or redirect.</source>
        <translation>Страница ошибки из строки %1 может изменить код ответа или выполнить редирект.</translation>
    </message>
    <message>
        <source>The server in line %1 does not listen for HTTPS. If a proxy passes HTTPS requests on to it as HTTP, they loop.</source>
        <translation>Сервер в строке %1 не принимает HTTPS. Если эти запросы передаёт ему прокси, они зациклятся.</translation>
    </message>
    <message>
        <source>Line %1 is a pattern, whose meaning depends on the program that reads the map.</source>
        <translation>Строка %1 является шаблоном, смысл которого зависит от программы, читающей карту редиректов.</translation>
    </message>
    <message>
        <source>Line %1 may not match, because Netlify wants paths percent-encoded.</source>
        <translation>Строка %1 может не сработать: Netlify ожидает пути в процентной кодировке.</translation>
    </message>
    <message>
        <source>Line %1 may serve this URL from another path without a redirect, so what it returns is not known.</source>
        <translation>Строка %1 может отдавать этот URL с другого пути без редиректа, поэтому его ответ неизвестен.</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation>Неверное регулярное выражение: %1.</translation>
    </message>
    <message>
        <source>AI assistants</source>
        <translation>ИИ-ассистенты</translation>
    </message>
    <message>
        <source>Users’ requests</source>
        <translation>Запросы пользователей</translation>
    </message>
    <message>
        <source>Both uses</source>
        <translation>Обе цели</translation>
    </message>
    <message>
        <source>The real bot is refused</source>
        <translation>Отказ настоящему роботу</translation>
    </message>
    <message>
        <source>Only impostors are refused</source>
        <translation>Отказ только поддельным</translation>
    </message>
    <message>
        <source>Perhaps only impostors are refused</source>
        <translation>Возможно, отказ только поддельным</translation>
    </message>
    <message>
        <source>May ignore robots.txt, and did</source>
        <translation>Может игнорировать robots.txt и игнорировал</translation>
    </message>
    <message>
        <source>Fetched URLs that are now disallowed</source>
        <translation>Загружал URL, теперь запрещённые</translation>
    </message>
    <message>
        <source>Bots and logs</source>
        <translation>Роботы и логи</translation>
    </message>
    <message>
        <source>Fetches for</source>
        <translation>Назначение</translation>
    </message>
    <message>
        <source>Server test</source>
        <translation>Тест сервера</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>“Home page” is what robots.txt says. The hits cover all dates of the imported logs, and “Turned away” counts the allowed pages whose last hit was refused.</source>
        <translation>В столбце «Главная страница» показано, что указано в robots.txt. Обращения учтены за все даты импортированных логов, а в столбце «Отказ» подсчитаны разрешённые страницы, последнее обращение к которым получило отказ.</translation>
    </message>
    <message>
        <source>The server has not been tested. The test asks for two pages under the name of each AI bot that robots.txt allows, and compares the replies with those to Sitewalk’s own name.</source>
        <translation>Сервер ещё не тестировался. Тест запрашивает две страницы под именем каждого робота ИИ, разрешённого в robots.txt, и сравнивает ответы с теми, что Sitewalk получает под своим именем.</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Дата теста</translation>
    </message>
    <message>
        <source>The requests come from this computer, so a firewall that verifies bots is right to refuse them. Only verified server logs show what the real bot gets.</source>
        <translation>Запросы идут с этого компьютера, поэтому файрвол, проверяющий подлинность роботов, вправе их отклонить. Что получает настоящий робот, видно только по логам сервера с проверкой подлинности.</translation>
    </message>
    <message>
        <source>Server blocks an allowed AI search bot</source>
        <translation>Сервер блокирует разрешённого поискового робота ИИ</translation>
    </message>
    <message numerus="yes">
        <source>robots.txt allows %1 on %Ln pages, but the logs show that the server refused the verified bot there.</source>
        <translation>
            <numerusform>robots.txt разрешает для %1 доступ к %Ln странице, но, судя по логам, сервер отказал там подтверждённому роботу.</numerusform>
            <numerusform>robots.txt разрешает для %1 доступ к %Ln страницам, но, судя по логам, сервер отказал там подтверждённому роботу.</numerusform>
            <numerusform>robots.txt разрешает для %1 доступ к %Ln страницам, но, судя по логам, сервер отказал там подтверждённому роботу.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assistant cannot cite a page that its bot cannot fetch. The usual cause is a setting of the firewall or the CDN that blocks all AI bots, although only training was meant.</source>
        <translation>Ассистент не может цитировать страницу, которую его робот не может загрузить. Обычная причина — настройка файрвола или CDN, которая блокирует всех роботов ИИ, хотя запретить хотели только обучение.</translation>
    </message>
    <message>
        <source>If you want to be cited, let the bot’s published IP addresses through the firewall, the CDN and the server’s own rules. If you do not, disallow the bot in robots.txt too, so that both say the same.</source>
        <translation>Если вы хотите, чтобы сайт цитировали, разрешите опубликованные IP-адреса робота в файрволе, CDN и правилах самого сервера. Если нет, запретите робота и в robots.txt, чтобы не было противоречия.</translation>
    </message>
    <message>
        <source>%1 was refused (%2)</source>
        <translation>%1 получил отказ (%2)</translation>
    </message>
    <message>
        <source>Conflicting AI training rules</source>
        <translation>Противоречивые правила обучения ИИ</translation>
    </message>
    <message numerus="yes">
        <source>robots.txt refuses training on %Ln pages with __usage_ai-training, but has an Allow rule for the same path for %1, which fetches only for training.</source>
        <translation>
            <numerusform>robots.txt запрещает обучение на %Ln странице с помощью __usage_ai-training, но содержит правило Allow с тем же путём для робота %1, который загружает страницы только для обучения.</numerusform>
            <numerusform>robots.txt запрещает обучение на %Ln страницах с помощью __usage_ai-training, но содержит правило Allow с тем же путём для робота %1, который загружает страницы только для обучения.</numerusform>
            <numerusform>robots.txt запрещает обучение на %Ln страницах с помощью __usage_ai-training, но содержит правило Allow с тем же путём для робота %1, который загружает страницы только для обучения.</numerusform>
        </translation>
    </message>
    <message>
        <source>The vendor gets two opposite instructions. It may follow the rule for its own bot, and train on pages that you meant to keep out.</source>
        <translation>Разработчик ассистента получает два противоположных указания. Он может последовать правилу для своего робота и обучать модель на страницах, которые вы хотели закрыть.</translation>
    </message>
    <message>
        <source>To refuse training, change Allow to Disallow in that bot’s group. This does not keep you out of the assistant’s answers, for which another bot fetches. If the vendor has your permission, nothing has to change.</source>
        <translation>Чтобы запретить обучение, замените Allow на Disallow в группе этого робота. Из ответов ассистента сайт не пропадёт: для них страницы загружает другой робот. Если у разработчика есть ваше разрешение, менять ничего не нужно.</translation>
    </message>
    <message>
        <source>%1 is allowed in line %2</source>
        <translation>%1 разрешён в строке %2</translation>
    </message>
    <message>
        <source>Answers refused</source>
        <translation>Ответы запрещены</translation>
    </message>
    <message>
        <source>Answers limited</source>
        <translation>Ответы ограничены</translation>
    </message>
    <message>
        <source>Training refused</source>
        <translation>Обучение запрещено</translation>
    </message>
    <message>
        <source>Training but no answers</source>
        <translation>Обучение без ответов</translation>
    </message>
    <message>
        <source>robots.txt lets the assistant learn from the page but not cite it, which few owners intend.</source>
        <translation>robots.txt разрешает ассистенту обучаться на странице, но не цитировать её. Владельцы сайтов редко этого хотят.</translation>
    </message>
    <message>
        <source>Turned away by the server</source>
        <translation>Отказ сервера</translation>
    </message>
    <message>
        <source>robots.txt allows a bot, but the server test or the logs show a refusal.</source>
        <translation>robots.txt разрешает роботу доступ, но тест сервера или логи показывают отказ.</translation>
    </message>
    <message>
        <source>Text needs JavaScript</source>
        <translation>Тексту нужен JavaScript</translation>
    </message>
    <message>
        <source>A crawl without JavaScript can tell only pages that are all but empty.</source>
        <translation>Обход без JavaScript выявляет только почти пустые страницы.</translation>
    </message>
    <message>
        <source>In the logs</source>
        <translation>В логах</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Ассистент</translation>
    </message>
    <message>
        <source>robots.txt line for answers</source>
        <translation>Строка robots.txt для ответов</translation>
    </message>
    <message>
        <source>robots.txt line for training</source>
        <translation>Строка robots.txt для обучения</translation>
    </message>
    <message>
        <source>Basis for answers</source>
        <translation>Основание: ответы</translation>
    </message>
    <message>
        <source>Basis for training</source>
        <translation>Основание: обучение</translation>
    </message>
    <message>
        <source>Needs JavaScript</source>
        <translation>Нужен JavaScript</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Для чего</translation>
    </message>
    <message>
        <source>Commonest reason</source>
        <translation>Частая причина</translation>
    </message>
    <message>
        <source>Pages with that reason</source>
        <translation>Страниц с этой причиной</translation>
    </message>
    <message>
        <source>These rules change no assistant’s verdict on the pages of the crawl.</source>
        <translation>Эти правила не меняют вердикт ни одного ассистента для страниц обхода.</translation>
    </message>
    <message>
        <source>Answers now</source>
        <translation>Ответы сейчас</translation>
    </message>
    <message>
        <source>Answers after</source>
        <translation>Ответы после</translation>
    </message>
    <message>
        <source>Training now</source>
        <translation>Обучение сейчас</translation>
    </message>
    <message>
        <source>Training after</source>
        <translation>Обучение после</translation>
    </message>
    <message>
        <source>Changed for answers</source>
        <translation>Меняются ответы</translation>
    </message>
    <message>
        <source>Changed for training</source>
        <translation>Меняется обучение</translation>
    </message>
    <message>
        <source>Pages whose verdicts would change, by the rules of %1: %2.</source>
        <translation>Страниц, у которых изменятся вердикты (по правилам на %1): %2.</translation>
    </message>
    <message>
        <source>The server test takes at most %1 pages at a time.</source>
        <translation>Максимум страниц в одном тесте сервера: %1.</translation>
    </message>
    <message>
        <source>The crawl got no page from %1, so there is nothing to compare with.</source>
        <translation>При обходе страница %1 не была получена, поэтому сравнивать не с чем.</translation>
    </message>
    <message>
        <source>This crawl has no page to test the server with.</source>
        <translation>В этом обходе нет страницы, на которой можно протестировать сервер.</translation>
    </message>
    <message>
        <source>The server turned away %1, which robots.txt allows. It may only be guarding against impostors: only verified server logs can tell.</source>
        <translation>Сервер отказал %1, хотя robots.txt разрешает доступ. Возможно, он лишь защищается от поддельных роботов: это покажут только логи сервера с проверкой подлинности.</translation>
    </message>
    <message>
        <source>The test is inconclusive, because Sitewalk did not get every page under its own name either.</source>
        <translation>Результат теста не определён: Sitewalk и под своим именем получил не все страницы.</translation>
    </message>
    <message>
        <source>The server served every AI bot’s name that robots.txt allows.</source>
        <translation>Сервер отдал страницы под именами всех роботов ИИ, разрешённых в robots.txt.</translation>
    </message>
    <message>
        <source>robots.txt disallows these pages for every AI bot, so no request was sent.</source>
        <translation>robots.txt запрещает эти страницы всем роботам ИИ, поэтому запросов от их имени не было.</translation>
    </message>
    <message>
        <source>This crawl did not read the site’s own robots.txt, so a file written from it could lose rules. Crawl again, or start from a copy of the file.</source>
        <translation>Этот обход не читал собственный robots.txt сайта, поэтому в созданном по нему файле могут потеряться правила. Повторите обход или возьмите за основу копию файла.</translation>
    </message>
    <message>
        <source>Reading the pages</source>
        <translation>Чтение страниц</translation>
    </message>
    <message>
        <source>Can it cite the site in answers?</source>
        <translation>Может цитировать сайт в ответах?</translation>
    </message>
    <message>
        <source>May it train on the site?</source>
        <translation>Может обучаться на сайте?</translation>
    </message>
    <message>
        <source>A firewall may turn AI bots away whatever robots.txt says.</source>
        <translation>Файрвол может отказывать роботам ИИ независимо от robots.txt.</translation>
    </message>
    <message>
        <source>Test the server</source>
        <translation>Тест сервера</translation>
    </message>
    <message>
        <source>The figures count pages. The verdicts say what the site permits, not that an assistant uses it. They follow the vendors’ rules for %1, the day of the crawl, as they were known on %2.</source>
        <translation>Числа означают количество страниц. Вердикты показывают, что сайт разрешает, а не то, что ассистент его использует. Они следуют правилам разработчиков на день обхода (%1) по сведениям на %2.</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Например: %1</translation>
    </message>
    <message>
        <source>Basis: %1</source>
        <translation>Основание: %1</translation>
    </message>
    <message>
        <source>What you want</source>
        <translation>Ваше пожелание</translation>
    </message>
    <message>
        <source>There is no file to rehearse.</source>
        <translation>Нет файла для репетиции.</translation>
    </message>
    <message>
        <source>Rehearse &amp;removing</source>
        <translation>Отрепетировать &amp;удаление</translation>
    </message>
    <message>
        <source>Rehearse &amp;noindex</source>
        <translation>От&amp;репетировать noindex</translation>
    </message>
    <message>
        <source>At most %1 rows can be added to a rehearsal at once. Name more with a condition, such as: url starts-with /old/</source>
        <translation>Максимум строк, добавляемых в репетицию за раз: %1. Чтобы добавить больше, задайте условие, например: url starts-with /old/</translation>
    </message>
    <message>
        <source>Paste or open .htaccess, an nginx configuration, Netlify&apos;s _redirects, or a map with an old and a new URL on each line.</source>
        <translation>Вставьте или откройте .htaccess, конфигурацию nginx, _redirects для Netlify или карту редиректов со старым и новым URL в каждой строке.</translation>
    </message>
    <message>
        <source>Choose pages with one of these on each line: a URL, a path such as /old/*, or a condition such as: words &lt;= 50. You can also choose “Rehearse removing” or “Rehearse noindex” on the rows of any table.</source>
        <translation>Укажите страницы, по одной записи в строке: URL, путь вида /old/* или условие, например: words &lt;= 50. Можно также выбрать «Отрепетировать удаление» или «Отрепетировать noindex» для строк любой таблицы.</translation>
    </message>
    <message>
        <source>Use the draft</source>
        <translation>Взять черновик</translation>
    </message>
    <message>
        <source>Rehearse the draft that you have written in the robots.txt view</source>
        <translation>Отрепетировать черновик, который вы написали в разделе robots.txt</translation>
    </message>
    <message>
        <source>What you have under “%1” would be lost.</source>
        <translation>Содержимое вкладки «%1» будет потеряно.</translation>
    </message>
    <message>
        <source>The robots.txt view has no draft for this site.</source>
        <translation>В разделе robots.txt нет черновика для этого сайта.</translation>
    </message>
    <message>
        <source>The change was already live in this crawl</source>
        <translation>Уже действовало в этом обходе</translation>
    </message>
    <message>
        <source>Trace this URL</source>
        <translation>Проследить этот URL</translation>
    </message>
    <message>
        <source>No URL would change.</source>
        <translation>Ни один URL не изменится.</translation>
    </message>
    <message>
        <source>Nothing differs from the rehearsal.</source>
        <translation>Расхождений с репетицией нет.</translation>
    </message>
    <message>
        <source>Rehearse the change on the crawl before, and compare that with this crawl</source>
        <translation>Отрепетировать изменение на предыдущем обходе и сравнить результат с этим обходом</translation>
    </message>
    <message>
        <source>Check the live site</source>
        <translation>Проверить на сайте</translation>
    </message>
    <message>
        <source>After the release, fetch these URLs and compare what they return with the rehearsal</source>
        <translation>После релиза загрузить эти URL и сравнить их ответы с репетицией</translation>
    </message>
    <message>
        <source>Crawl the site first. This then shows what a change would do, before it goes live.</source>
        <translation>Сначала обойдите сайт. Тогда здесь можно будет увидеть последствия изменения до его релиза.</translation>
    </message>
    <message>
        <source>Write or open a change above. This then shows what it would do to every URL that the project knows, without a request to the site.</source>
        <translation>Введите или откройте изменение выше. Здесь будет показано, как оно повлияет на каждый известный проекту URL, без запросов к сайту.</translation>
    </message>
    <message>
        <source>The change cannot be rehearsed as it stands.</source>
        <translation>В таком виде изменение нельзя отрепетировать.</translation>
    </message>
    <message>
        <source>The comparison appears when the crawl has ended.</source>
        <translation>Сравнение появится по окончании обхода.</translation>
    </message>
    <message>
        <source>Once the change is live, press “Check the live site”. It fetches the rehearsed URLs, and compares what they return with the rehearsal.</source>
        <translation>После релиза нажмите «Проверить на сайте». Программа загрузит URL из репетиции и сравнит с ней их ответы.</translation>
    </message>
    <message>
        <source>Compared with the crawl of %1.</source>
        <translation>Сравнение с обходом от %1.</translation>
    </message>
    <message>
        <source>Ask for two pages under the name of each AI bot that robots.txt allows</source>
        <translation>Запросить две страницы под именем каждого робота ИИ, разрешённого в robots.txt</translation>
    </message>
    <message>
        <source>Test this page</source>
        <translation>Тест страницы</translation>
    </message>
    <message>
        <source>Show its hits</source>
        <translation>Его обращения</translation>
    </message>
    <message>
        <source>Write robots.txt</source>
        <translation>Создать robots.txt</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Репетиция</translation>
    </message>
    <message>
        <source>Name one of these pages: %1.</source>
        <translation>Укажите одну из этих страниц: %1.</translation>
    </message>
    <message>
        <source>Describe all checks, columns, commands or settings, in Markdown.</source>
        <translation>Описать все проверки, столбцы, команды или настройки в формате Markdown.</translation>
    </message>
    <message>
        <source>Learn more</source>
        <translation>Узнать больше</translation>
    </message>
    <message>
        <source>Nothing matches. The manual is in English.</source>
        <translation>Ничего не найдено. Руководство написано на английском.</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск по руководству</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Sitewalk manual</source>
        <translation>Руководство Sitewalk</translation>
    </message>
    <message>
        <source>&amp;Help on this view</source>
        <translation>&amp;Справка по этому разделу</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Set them at the top of your crontab, or in ~/.config/environment.d/.</source>
        <translation>Задайте их в начале crontab или в ~/.config/environment.d/.</translation>
    </message>
    <message>
        <source>launchd starts it while you are logged in.</source>
        <translation>Его запускает launchd, пока вы в системе.</translation>
    </message>
    <message>
        <source>Set them with “launchctl setenv” after each login.</source>
        <translation>После каждого входа в систему задавайте их командой «launchctl setenv».</translation>
    </message>
    <message>
        <source>The Task Scheduler starts it while you are logged in.</source>
        <translation>Его запускает Планировщик заданий, пока вы в системе.</translation>
    </message>
    <message>
        <source>Set them among the environment variables of your Windows account.</source>
        <translation>Задайте их среди переменных среды своей учётной записи Windows.</translation>
    </message>
    <message>
        <source>Sitewalk cannot open projects with this build of Qt, whose SQLite driver has its own copy of SQLite. Use a Qt that is built with the system&apos;s SQLite.</source>
        <translation>С этой сборкой Qt Sitewalk не может открывать проекты: её драйвер SQLite содержит собственную копию SQLite. Используйте Qt, собранный с системным SQLite.</translation>
    </message>
    <message>
        <source>No keyring could be used, so no password is stored. Scheduled runs need these variables, each with one value such as NAME:PASSWORD or, for a login form, user=NAME and password=PASSWORD: %1.</source>
        <translation>Связка ключей недоступна, поэтому пароли не сохранены. Плановым обходам нужны эти переменные, каждая с одним значением, например ИМЯ:ПАРОЛЬ или, для формы входа, user=ИМЯ и password=ПАРОЛЬ: %1.</translation>
    </message>
    <message>
        <source>Lines in the redirect map: %1. Faults: %2.</source>
        <translation>Строк в карте редиректов: %1. Ошибок: %2.</translation>
    </message>
    <message>
        <source>Old URLs: %1. Faults: %2.</source>
        <translation>Старых URL: %1. Ошибок: %2.</translation>
    </message>
    <message>
        <source>Genuine IP addresses: %1. Fake: %2. Could not be verified: %3.</source>
        <translation>Настоящих IP-адресов: %1. Поддельных: %2. Не удалось проверить: %3.</translation>
    </message>
    <message>
        <source>There are no drafts. Select a page, and press “Try another title” in its summary.</source>
        <translation>Черновиков нет. Выберите страницу и нажмите «Примерить title» в её сводке.</translation>
    </message>
    <message>
        <source>The crawl fails because of these new findings:</source>
        <translation>Обход не прошёл проверку из-за этих новых проблем:</translation>
    </message>
    <message>
        <source>The crawl fails because of these findings:</source>
        <translation>Обход не прошёл проверку из-за этих проблем:</translation>
    </message>
    <message>
        <source>The crawl passes, but it did not cover the whole site. The URLs that it left out may have problems.</source>
        <translation>Обход прошёл проверку, но охватил не весь сайт. У пропущенных URL могут быть проблемы.</translation>
    </message>
    <message>
        <source>Each old URL is fetched, to see whether it redirects permanently, in one step, to the right page.</source>
        <translation>Каждый старый URL загружается, чтобы проверить, ведёт ли он постоянным редиректом за один шаг на нужную страницу.</translation>
    </message>
    <message>
        <source>The same, but without old faults that new pages only repeat, such as a broken link in the footer.</source>
        <translation>То же, но без старых ошибок, которые новые страницы лишь повторяют, например битой ссылки в подвале.</translation>
    </message>
    <message>
        <source>The new site has not been crawled, so its pages cannot be suggested as targets. Crawl it, and check again.</source>
        <translation>Новый сайт ещё не обойдён, поэтому его страницы нельзя предложить в качестве целей. Обойдите его и повторите проверку.</translation>
    </message>
    <message>
        <source>The live site has been checked. The verdicts are in Rehearsal, under “After the release”.</source>
        <translation>Рабочий сайт проверен. Результаты — в разделе «Репетиция», на вкладке «После релиза».</translation>
    </message>
    <message>
        <source>Pages moved, redirect not checked</source>
        <translation>Страницы переехали, редирект не проверен</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) can no longer be indexed, for a reason other than noindex.</source>
        <translation>
            <numerusform>%Ln страница стала неиндексируемой не из-за noindex.</numerusform>
            <numerusform>%Ln страницы стали неиндексируемыми не из-за noindex.</numerusform>
            <numerusform>%Ln страниц стали неиндексируемыми не из-за noindex.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) moved to a new URL. This crawl did not check the redirects.</source>
        <translation>
            <numerusform>%Ln страница перенесена на новый URL. Этот обход не проверял редиректы.</numerusform>
            <numerusform>%Ln страницы перенесены на новые URL. Этот обход не проверял редиректы.</numerusform>
            <numerusform>%Ln страниц перенесено на новые URL. Этот обход не проверял редиректы.</numerusform>
        </translation>
    </message>
    <message>
        <source>New pages repeat these old faults, which were not counted: %1.</source>
        <translation>Новые страницы повторяют эти старые ошибки, они не засчитаны: %1.</translation>
    </message>
    <message>
        <source>--undo takes back the last import that changed the project.</source>
        <translation>--undo отменяет последний импорт, который изменил проект.</translation>
    </message>
    <message>
        <source>For the bots that were tested, these rules change nothing in the crawl. “All search engines” does not include the bots of AI assistants.</source>
        <translation>Для проверенных роботов эти правила ничего не меняют в обходе. «Все поисковые системы» не включают роботов ИИ-ассистентов.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln URLs redirect to the home page.</source>
        <translation>
            <numerusform>%Ln URL ведёт редиректом на главную страницу.</numerusform>
            <numerusform>%Ln URL ведут редиректом на главную страницу.</numerusform>
            <numerusform>%Ln URL ведут редиректом на главную страницу.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the URLs found is blocked for the bot that crawled. A rule for a single search engine shows under Indexability.</source>
        <translation>Ни один из найденных URL не закрыт для робота, который выполнял обход. Правило для отдельной поисковой системы видно в разделе «Индексируемость».</translation>
    </message>
    <message>
        <source>A range file is used only for a bot whose hits came mostly from within it. Verify the others by DNS.</source>
        <translation>Файл диапазонов применяется только к роботу, запросы которого шли в основном из этих диапазонов. Остальных проверьте по DNS.</translation>
    </message>
</context>
</TS>
