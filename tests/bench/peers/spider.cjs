// usage: node spider.cjs PACKAGE_FOLDER URL
// Prints the URLs that spider-rs finds. It obeys robots.txt, as Sitewalk does, and otherwise has its defaults.
const [packageFolder, startUrl] = process.argv.slice(2);
const spider = require(packageFolder);

async function main() {
    const website = new spider.Website(startUrl);
    website.withRespectRobotsTxt(true);
    website.build();
    await website.crawl();
    console.log(website.getLinks().join('\n'));
}

main();
