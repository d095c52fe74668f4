<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sitewalk.Sitewalk</id>
  <name>Sitewalk</name>
  <summary>See your site as search engines do</summary>
  <summary xml:lang="cs">Podívejte se na svůj web očima vyhledávačů</summary>
  <summary xml:lang="pl">Zobacz swoją witrynę oczami wyszukiwarek</summary>
  <summary xml:lang="ru">Посмотрите на свой сайт глазами поисковых систем</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Sitewalk crawls a website and lists what to fix first, grouped by cause. It shows what Google, Bing, Yandex and
      Seznam do with each page, tests robots.txt rules, compares crawls, checks migrations and reads server logs.
    </p>
  </description>
  <launchable type="desktop-id">org.sitewalk.Sitewalk.desktop</launchable>
  <provides>
    <binary>sitewalk</binary>
    <binary>sitewalk-cli</binary>
    <mediatype>application/x-sitewalk</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
