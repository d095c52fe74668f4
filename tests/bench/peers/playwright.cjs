// usage: node playwright.cjs PACKAGE_FOLDER BROWSER URL...
// Renders the URLs in four tabs, each until the network is idle, and prints how many pages then had their heading.
const [packageFolder, executablePath, ...waiting] = process.argv.slice(2);
const { chromium } = require(packageFolder);
const tabs = 4;
let rendered = 0;

async function renderInOneTab(browser) {
    const page = await browser.newPage();
    for (let url = waiting.shift(); url; url = waiting.shift()) {
        await page.goto(url, { waitUntil: 'networkidle' });
        if ((await page.content()).includes('<h1>'))
            ++rendered;
    }
}

async function main() {
    const browser = await chromium.launch({ executablePath });
    await Promise.all(Array.from({ length: tabs }, () => renderInOneTab(browser)));
    await browser.close();
    console.log(rendered);
}

main();
