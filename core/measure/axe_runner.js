// Runs axe-core, which has been loaded into this world, for WCAG 2.2 A and AA, and gives a flat list of what it reports.
async function (elementInternals) {
    const mostPerRule = 500;
    const landmarks = 'header, footer, nav, aside, main, form, dialog, table, pre';

    // Numbers mark one item or a generated name, and these words mark a state or a place in a list. Neither is the same on the next page.
    const isLasting = name => !/\d.*\d|[-_]\d/.test(name) &&
        !/(^|[-_])(active|current|selected|open|show|first|last|odd|even|visited|loaded|lazyloaded|is|has)([-_]|$)/i.test(name);

    function stepTo(element, mayUseId) {
        // The items of a menu or a table often have a name each, but one edit mends them all.
        const isItem = element.matches('li, dt, dd, tr, td, nav a');
        const list = element.localName === 'a' ? element.closest('nav') : element.parentElement;
        const isCommon = name => list?.getElementsByClassName(name).item(1);
        const id = element.getAttribute('id') ?? '';
        if (mayUseId && !isItem && id && !/\d/.test(id))
            return `${element.localName}#${CSS.escape(id)}`;
        const classes = [...element.classList].filter(name => isLasting(name) && (!isItem || isCommon(name))).slice(0, 2);
        const type = element.localName === 'input' && !classes.length ? `[type=${element.type}]` : '';
        return element.localName + classes.map(name => '.' + CSS.escape(name)).join('') + type;
    }

    // The element, the nearest named box around it, and the part of the page that holds both. So the cards of a list
    // have one name, and so has a footer's link on every page.
    function sharedNameOf(element) {
        if (element === document.documentElement || element === document.body)
            return element.localName;
        const landmark = element.parentElement?.closest(landmarks);
        // In the content, ids are mostly those of the page's own headings and sections.
        const mayUseId = candidate => candidate.matches('input, select, textarea, button, iframe') || !candidate.matches('section, a, h1, h2, h3, h4, h5, h6');
        const steps = [stepTo(element, mayUseId(element))];
        for (let above = element.parentElement; !/[.#]/.test(steps[0]) && above && above !== landmark && above !== document.body; above = above.parentElement) {
            const step = stepTo(above, mayUseId(above));
            if (/[.#]/.test(step))
                steps.unshift(step);
        }
        return [landmark?.localName, ...steps].filter(Boolean).join(' ');
    }

    // Null within a shadow tree, which one selector does not reach.
    const elementInFrame = selectors => selectors.reduce(
        (frame, selector) => typeof selector === 'string' ? frame?.contentDocument?.querySelector(selector) : null, {contentDocument: document});

    function issueOf(rule, node, needsReview) {
        const selector = node.target.flat().join(' >>> ');
        const isInFrame = node.target.length > 1;
        const element = node.element instanceof Element && !isInFrame ? node.element : null;
        const found = isInFrame ? elementInFrame(node.target) : element;
        const url = found?.localName === 'img' ? found.src : found?.href;
        const messages = [...node.all, ...node.none, ...node.any].map(check => check.message);
        return {
            rule: rule.id,
            needsReview,
            impact: node.impact ?? rule.impact,
            selector,
            element: element ? sharedNameOf(element) : selector,
            markup: node.html.replace(/\s+/g, ' ').slice(0, 300).toWellFormed(),
            explanation: messages.join('; ').slice(0, 1000).toWellFormed(),
            target: typeof url === 'string' && /^https?:/.test(url) ? url : '',
        };
    }

    // Text that is still fading in would fail for its contrast.
    for (const animation of document.getAnimations()) {
        if (animation.playState === 'running' && animation.playbackRate !== 0 && Number.isFinite(animation.effect?.getComputedTiming().endTime))
            animation.finish();
    }
    // In a sandboxed page no timer fires, and axe-core waits for one between its rules.
    if (matchMedia('(scripting: none)').matches)
        window.setTimeout = (callback, delay) => void (delay || Promise.resolve().then(callback));
    axe.externalAPIs({getElementInternals: async () => elementInternals});
    const results = await axe.run(document, {
        runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
        resultTypes: ['violations', 'incomplete'],
        elementRef: true,
        preload: false,
    });
    const issuesOf = (rules, needsReview) => rules.flatMap(rule => rule.nodes.slice(0, mostPerRule).map(node => issueOf(rule, node, needsReview)));
    return [...issuesOf(results.violations, false), ...issuesOf(results.incomplete, true)];
}
