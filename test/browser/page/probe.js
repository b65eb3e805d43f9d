// Added to the tests' copy of the extension, ahead of the content script and in its world. It reports what a user
// sees in Tuzet's closed shadow roots, counts the content script's timers, and injects faults into its requests.
(() => {
  /** The interval of `pollAfterSubmit`, which runs for too long to be waited out. */
  const SUBMIT_POLL_INTERVAL_MS = 300;
  const FAULT_POLL_INTERVAL_MS = 10;
  const setUncountedTimeout = window.setTimeout.bind(window);
  const sleep = (delayMs) => new Promise((resolve) => setUncountedTimeout(resolve, delayMs));
  let timerRunCount = 0;
  const pendingTimers = new Set();
  const pendingFrames = new Set();
  const wrapGlobal = (name, wrapper) => {
    const original = window[name].bind(window);
    window[name] = globalThis[name] = (...values) => wrapper(original, ...values);
  };
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
    wrapGlobal(name, (schedule, callback, ...rest) => {
      const runCallback = (...values) => {
        timerRunCount++;
        if (name === 'setTimeout') pendingTimers.delete(id);
        if (name === 'requestAnimationFrame') pendingFrames.delete(id);
        callback(...values);
      };
      const id = schedule(runCallback, ...rest);
      if (name === 'setTimeout' && rest[0] !== SUBMIT_POLL_INTERVAL_MS) pendingTimers.add(id);
      if (name === 'requestAnimationFrame') pendingFrames.add(id);
      return id;
    });
  }
  wrapGlobal('clearTimeout', (clear, id) => {
    pendingTimers.delete(id);
    clear(id);
  });
  wrapGlobal('cancelAnimationFrame', (cancel, id) => {
    pendingFrames.delete(id);
    cancel(id);
  });

  /** `sure` varies with each retraining. The editor's tests pin it, so that Fix all takes exactly the misspellings. */
  const getPinnedFields = ({ kind }) => (globalThis.pinsSure ? { sure: /^(non-word|spacing)$/.test(kind) } : {});
  let fault = {};
  let pendingRequestCount = 0;
  document.addEventListener('probe-fault', ({ detail }) => {
    fault = JSON.parse(detail);
  });
  const sendMessage = chrome.runtime.sendMessage.bind(chrome.runtime);
  chrome.runtime.sendMessage = async (request) => {
    const { delayMs, isUnanswered, error, issuePatch } =
      { check: fault, autocorrect: { delayMs: fault.autocorrectDelayMs } }[request.type] ?? {};
    if (isUnanswered) return new Promise(() => {});
    if (error) return { ok: false, error };
    pendingRequestCount++;
    try {
      while (request.type === fault.blockedRequestType) await sleep(FAULT_POLL_INTERVAL_MS);
      const reply = await sendMessage(request);
      if (delayMs) await sleep(delayMs);
      const patchIssue = (issue) => ({ ...issue, ...getPinnedFields(issue), ...issuePatch });
      const patchIssues = (key, value) => (key === 'issues' ? value.map(patchIssue) : value);
      return reply && JSON.parse(JSON.stringify(reply), patchIssues);
    } finally {
      pendingRequestCount--;
    }
  };

  /** Headless browsers have no voices. These replace them, and record what is spoken. */
  const spoken = [];
  document.addEventListener('probe-voices', ({ detail }) => {
    const synthesis = window.speechSynthesis;
    synthesis.getVoices = () => JSON.parse(detail);
    synthesis.speak = ({ text, voice }) => spoken.push(`${voice.name}: ${text}`);
    globalThis.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    synthesis.dispatchEvent(new Event('voiceschanged'));
  });

  const getShadowRoot = (element) =>
    'openOrClosedShadowRoot' in element ? element.openOrClosedShadowRoot : chrome.dom.openOrClosedShadowRoot(element);

  /** Returns every document and shadow root in reach. */
  const findRoots = (root) => [
    root,
    ...Array.from(root.querySelectorAll('div:not([data-tuzet]), iframe'))
      .map((element) => element.contentDocument ?? getShadowRoot(element))
      .filter(Boolean)
      .flatMap(findRoots),
  ];

  /** Firefox widens a path's client rectangle by the most that its stroke could reach. */
  function getRect(element) {
    if (element.localName !== 'path') return element.getBoundingClientRect();
    const { x, y, width, height } = element.getBBox();
    const canvas = element.parentElement.getBoundingClientRect();
    return new DOMRect(canvas.x + x, canvas.y + y, width, height);
  }

  function getTopLevelBox(element) {
    let { x, y, width, height } = getRect(element);
    for (let view = element.ownerDocument.defaultView; view.frameElement; view = view.parent) {
      const frame = view.frameElement;
      x += frame.getBoundingClientRect().x + frame.clientLeft;
      y += frame.getBoundingClientRect().y + frame.clientTop;
    }
    return { x, y, width, height };
  }

  /** Returns the text above an underline, by the browser's own hit test and so independent of Tuzet's measuring. */
  function getTextAbove(path, shadowRoots) {
    const page = path.ownerDocument;
    const { left, right, top } = getRect(path);
    const [from, to] = [left + 1, right - 1].map((x) => page.caretPositionFromPoint(x, top - 4, { shadowRoots }));
    if (!from || !to) return '';
    const node = from.offsetNode;
    if ('value' in node) return node.value.slice(Math.min(from.offset, to.offset), Math.max(from.offset, to.offset));
    // A panel covers the start of the word.
    if ('value' in to.offsetNode) return '';
    const range = page.createRange();
    range.setStart(node, from.offset);
    range.setEnd(to.offsetNode, to.offset);
    return range.toString();
  }

  const getRenderedText = (element) =>
    [element, ...element.querySelectorAll('*')].map((part) => part.getAttribute('data-text') ?? '').join('');

  const describeControl = (element) => ({
    ...getTopLevelBox(element),
    name: element.ariaLabel,
    text: getRenderedText(element),
    focused: element.getRootNode().activeElement === element,
  });

  function takeSnapshot() {
    const roots = findRoots(document);
    const overlays = roots.flatMap((root) => Array.from(root.querySelectorAll('[data-tuzet]'), getShadowRoot));
    const findAll = (selector) => overlays.flatMap((overlay) => Array.from(overlay.querySelectorAll(selector)));
    const shadowRoots = roots.filter((root) => root.nodeType === Node.DOCUMENT_FRAGMENT_NODE);
    const [panel] = findAll('.panel');
    const [badge] = findAll('.badge:not([hidden])');
    return {
      overlayCount: overlays.length,
      underlines: findAll('.canvas path').map((path) => {
        const { stroke, strokeWidth, strokeDasharray } = getComputedStyle(path);
        const word = getTextAbove(path, shadowRoots);
        return {
          ...getTopLevelBox(path),
          word,
          stroke,
          strokeWidth: Number.parseFloat(strokeWidth),
          dotted: strokeDasharray !== 'none',
        };
      }),
      highlights: findAll('.canvas rect').map((rect) => ({
        ...getTopLevelBox(rect),
        style: rect.getAttribute('class'),
      })),
      rows: findAll('.rows, .row').map(getTopLevelBox),
      spoken,
      panel: panel && {
        ...describeControl(panel),
        html: panel.parentNode.outerHTML,
        colourScheme: getComputedStyle(panel).colorScheme,
        animated: getComputedStyle(panel).animationName !== 'none',
      },
      buttons: findAll('.panel button').map(describeControl),
      corrections: findAll('.autocorrection:not([hidden])').map((mark) => ({
        ...getTopLevelBox(mark),
        name: mark.title,
      })),
      badge: badge && describeControl(badge),
      announced: findAll('[role=status]').map(getRenderedText).join(''),
      timerRunCount,
      // A hidden tab runs no animation frame.
      pendingCount: pendingTimers.size + pendingRequestCount + (document.hidden ? 0 : pendingFrames.size),
    };
  }

  document.addEventListener('probe', () => {
    document.dispatchEvent(new CustomEvent('probe-answer', { detail: JSON.stringify(takeSnapshot()) }));
  });

  // For the benchmark: tells the page when a count above zero, or the mark of a correction, is next drawn.
  document.addEventListener('probe-watch', () => {
    const observer = new MutationObserver((records) => {
      if (!records.some(({ target }) => /Issues: [1-9]|Change back/.test(target.title) && !target.hidden)) return;
      observer.disconnect();
      document.dispatchEvent(new Event('probe-drawn'));
    });
    // The count is drawn together with the underlines.
    observer.observe(getShadowRoot(document.querySelector('[data-tuzet]')), {
      attributeFilter: ['title', 'hidden'],
      subtree: true,
    });
  });
})();
