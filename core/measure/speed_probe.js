// Runs before the page's own scripts, in a world that they cannot see, and records what the browser reports.
globalThis.speedProbe = (() => {
    if (window !== window.top)
        return null;

    const records = {'paint': [], 'largest-contentful-paint': [], 'layout-shift': [], 'longtask': []};
    // An entry forgets its elements once they leave the page.
    const keep = entry => records[entry.entryType].push({
        entry,
        element: entry.element,
        sources: entry.sources?.map(({node, previousRect, currentRect}) => ({node, previousRect, currentRect})),
    });
    const observers = Object.keys(records).map(type => {
        const observer = new PerformanceObserver(list => list.getEntries().forEach(keep));
        observer.observe({type, buffered: true});
        return observer;
    });
    const flush = () => observers.forEach(observer => observer.takeRecords().forEach(keep));
    performance.setResourceTimingBufferSize(2000);

    const mostInsertions = 2000;
    const insertions = [];
    addEventListener('DOMContentLoaded', () => new MutationObserver(changes => {
        const time = performance.now();
        for (const change of changes.slice(0, mostInsertions - insertions.length)) {
            const node = Array.prototype.find.call(change.addedNodes, added => added.nodeType === Node.ELEMENT_NODE);
            if (node)
                insertions.push({node, time});
        }
    }).observe(document, {childList: true, subtree: true}));

    const elementOf = node => node?.nodeType === Node.ELEMENT_NODE ? node : node?.parentElement;

    function stepTo(element) {
        const id = element.getAttribute('id');
        if (id)
            return `${element.localName}#${CSS.escape(id)}`;
        const step = element.localName + [...element.classList].slice(0, 2).map(name => '.' + CSS.escape(name)).join('');
        const siblings = [...element.parentElement?.children ?? []].filter(other => other.localName === element.localName);
        const isAmbiguous = siblings.some(other => other !== element && [...element.classList].slice(0, 2).every(name => other.classList.contains(name)));
        return isAmbiguous ? `${step}:nth-of-type(${siblings.indexOf(element) + 1})` : step;
    }

    function selectorOf(element) {
        let selector = stepTo(element);
        const isExact = () => {
            try {
                return /[#.]/.test(selector) && document.querySelectorAll(selector).length <= 1;
            } catch {
                return true; // A tag such as <o:p> makes no valid selector.
            }
        };
        for (let above = element.parentElement; above?.parentElement && !isExact(); above = above.parentElement)
            selector = `${stepTo(above)} > ${selector}`;
        return selector;
    }

    function marked(element) {
        if (!element)
            return {};
        const {x, y, width, height} = element.getBoundingClientRect();
        const view = visualViewport;
        return {selector: selectorOf(element), box: [x / view.width, y / view.height, width / view.width, height / view.height]};
    }

    function shareOfMarkupBefore(element) {
        let before = 0;
        for (let node = element; node; node = node.parentNode) {
            for (let other = node.previousElementSibling; other; other = other.previousElementSibling)
                before += other.outerHTML.length;
        }
        return before / document.documentElement.outerHTML.length;
    }

    function largestPaint() {
        const {entry, element} = records['largest-contentful-paint'].at(-1) ?? {};
        if (!entry)
            return null;
        const isLazy = element?.getAttribute('loading') === 'lazy' || ['data-src', 'data-lazy-src', 'data-srcset', 'data-bg'].some(name => element?.hasAttribute(name));
        // A script in the body holds back only what follows it.
        const scriptsBefore = [...document.querySelectorAll('script[src]:not([defer], [type=module])')]
            .filter(script => !script.async && element && script.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
        const isInserted = insertions.some(({node}) => node.contains(element ?? null));
        return {time: entry.startTime, url: entry.url, isLazy, isInserted, shareBefore: isInserted ? 0 : shareOfMarkupBefore(element), scriptsBefore: scriptsBefore.map(script => script.src), ...marked(element)};
    }

    // Chromium excuses what moves just after the viewport has changed, as when wide content zooms the page out. Only the
    // change that the emulation itself makes at the start is no excuse.
    const startedAt = performance.now();
    const counts = ({entry}) => !entry.hadRecentInput || entry.startTime < startedAt + 700;

    // https://web.dev/articles/cls: the shifts of one window come under 1 s apart, and within 5 s.
    function worstShiftWindow() {
        let worst = {sum: 0, shifts: []};
        let current = null;
        for (const shift of records['layout-shift'].filter(counts)) {
            const time = shift.entry.startTime;
            if (!current || time - current.shifts.at(-1).entry.startTime >= 1000 || time - current.shifts[0].entry.startTime >= 5000)
                current = {sum: 0, shifts: []};
            current.sum += shift.entry.value;
            current.shifts.push(shift);
            worst = current.sum > worst.sum ? current : worst;
        }
        return worst;
    }

    // The nearest element before the one that moved whose height, with its margins, is the distance.
    function fillerOfGap({node, previousRect, currentRect}) {
        const distance = currentRect.top - previousRect.top;
        const fills = element => {
            const {marginTop, marginBottom} = getComputedStyle(element);
            const height = element.getBoundingClientRect().height;
            const slack = Math.abs(parseFloat(marginTop)) + Math.abs(parseFloat(marginBottom)) + distance / 10;
            return height > 0 && Math.abs(height - distance) <= slack;
        };
        for (let below = elementOf(node); below && distance > 0; below = below.parentElement) {
            for (let above = below.previousElementSibling; above; above = above.previousElementSibling) {
                if (fills(above))
                    return above;
            }
        }
        return null;
    }

    // What arrived just before the shift, and stands above what moved.
    function causeOfShift(time, moved) {
        const isRecent = then => then <= time + 20 && then > time - 500;
        const arrivals = performance.getEntriesByType('resource').filter(file => isRecent(file.responseEnd)).reverse();
        const top = Math.max(moved?.currentRect.top ?? 0, elementOf(moved?.node)?.getBoundingClientRect().top ?? 0);
        // Chromium names only the outermost of what moved, which may hold the cause at its very top.
        const opensMoved = (element, box) => box.top < top + 1 && moved?.node.contains(element);
        const isAbove = element => {
            const box = element.getBoundingClientRect();
            return box.height > 0 && (box.top < top || moved?.currentRect.height === 0 || opensMoved(element, box));
        };
        const image = [...document.images].filter(shown => !(shown.hasAttribute('width') && shown.hasAttribute('height')) &&
            getComputedStyle(shown).aspectRatio === 'auto' && isAbove(shown) && arrivals.some(file => file.name === shown.currentSrc))
            .sort((a, b) => b.height - a.height)[0];
        if (image)
            return {cause: 'unsized-image', subject: image.currentSrc};
        const inserted = insertions.findLast(({node, time: then}) => isRecent(then) && isAbove(node));
        if (inserted)
            return {cause: 'inserted-element', subject: selectorOf(inserted.node)};
        const sheets = [...document.styleSheets].map(sheet => sheet.href);
        const sheet = arrivals.find(file => sheets.includes(file.name) && file.renderBlockingStatus !== 'blocking');
        if (sheet)
            return {cause: 'late-style-sheet', subject: sheet.name};
        const font = arrivals.find(file => /\.(woff2?|[ot]tf)([?#]|$)/i.test(file.name));
        if (font)
            return {cause: 'swapped-font', subject: font.name};
        const filler = moved && fillerOfGap(moved);
        return filler ? {cause: 'growing-element', subject: selectorOf(filler)} : {};
    }

    function layoutShift() {
        const {sum, shifts} = worstShiftWindow();
        if (!shifts.length)
            return {sum};
        const largest = shifts.reduce((a, b) => b.entry.value > a.entry.value ? b : a);
        const areaOf = ({previousRect}) => previousRect.width * previousRect.height;
        const moved = largest.sources.filter(source => source.node).sort((a, b) => areaOf(b) - areaOf(a))[0];
        return {sum, ...marked(elementOf(moved?.node)), ...causeOfShift(largest.entry.startTime, moved)};
    }

    const longTasks = () => records.longtask.map(({entry}) => [entry.startTime, entry.startTime + entry.duration]);

    return {
        activity() {
            flush();
            const isScripted = [...document.scripts].some(script => !script.type.includes('json')) || document.querySelector('[onload]') !== null;
            return {mayChange: isScripted || document.getAnimations().length > 0, sinceLongTask: performance.now() - (longTasks().at(-1)?.[1] ?? 0)};
        },
        read() {
            flush();
            return {
                fcp: records.paint.find(({entry}) => entry.name === 'first-contentful-paint')?.entry.startTime,
                lcp: largestPaint(),
                shift: layoutShift(),
                longTasks: longTasks(),
                blocking: performance.getEntriesByType('resource').filter(file => file.renderBlockingStatus === 'blocking').map(file => file.name),
            };
        },
    };
})();
