import { addListener } from '../dom.ts';

const POINTER_EVENTS = 'pointerdown pointerup mousedown mouseup click dblclick';
const ISOLATED_EVENTS = `${POINTER_EVENTS} touchstart touchend focus blur focusin focusout`;
const DOUBLE_CLICK_INTERVAL_MS = 500;
const DOUBLE_CLICK_RADIUS = 8;

/** The closed shadow root of each overlay, by its host element. */
export const overlayRoots = new WeakMap<EventTarget, ShadowRoot>();

let pressedButton: Element | undefined;

/** Returns the button of `root` that contains `element`. A hit test in a shadow root may find an element of the page. */
function findButton(root: ShadowRoot, element: Element | null): Element | undefined {
  return (element && root.contains(element) && element.closest('button')) || undefined;
}

/** Firefox does not apply `:active` after a cancelled `mousedown`, so the class `pressed` marks that state. */
function setPressedButton(button: Element | undefined): void {
  pressedButton?.classList.remove('pressed');
  pressedButton = button;
  button?.classList.add('pressed');
}

/** A button that closes its panel exposes the page under it, which must not get the second click of a double click. */
function cancelRepeatedClick(firstClick: MouseEvent): void {
  const abortController = new AbortController();
  let isRepeat = false;
  addListener<MouseEvent>(firstClick.view ?? window, POINTER_EVENTS, abortController.signal, (event) => {
    if (!event.isTrusted || overlayRoots.has(event.composedPath()[0])) return;
    const distance = Math.hypot(event.clientX - firstClick.clientX, event.clientY - firstClick.clientY);
    const isSoon = event.timeStamp - firstClick.timeStamp < DOUBLE_CLICK_INTERVAL_MS;
    if (event.type === 'pointerdown') isRepeat = isSoon && distance <= DOUBLE_CLICK_RADIUS;
    // `detail` follows the system's double-click interval, which may be longer.
    if (event.type === 'mousedown' && event.detail > 1 && distance <= DOUBLE_CLICK_RADIUS) isRepeat = true;
    if (isRepeat) event.stopImmediatePropagation();
    if (isRepeat && !event.type.startsWith('pointer')) event.preventDefault();
    if (!isRepeat && event.type === 'mousedown') abortController.abort();
  });
}

function onMouseDown(root: ShadowRoot, event: MouseEvent): void {
  // The field keeps its focus and selection.
  event.preventDefault();
  if (event.button === 0) setPressedButton(findButton(root, root.elementFromPoint(event.clientX, event.clientY)));
}

function forwardClick(root: ShadowRoot, event: MouseEvent): void {
  const { detail, clientX, clientY } = event;
  // The second click of a double click would press whichever button the first one brought under the pointer.
  if (detail > 1) return;
  if (detail === 1) cancelRepeatedClick(event);
  const target = (detail === 0 && root.activeElement) || root.elementFromPoint(clientX, clientY);
  // Not composed, so it stays inside the root.
  findButton(root, target)?.dispatchEvent(new MouseEvent('click', { detail }));
}

/**
 * Hides the use of Tuzet's controls from the page, which would take it for a click outside its dialog or a loss of
 * focus. Stopped events do not reach the controls either, so a trusted click is forwarded to them.
 */
export function isolateEvents(target: EventTarget, signal: AbortSignal): void {
  addListener<MouseEvent>(target, ISOLATED_EVENTS, signal, (event) => {
    if (!event.isTrusted) return;
    const { type, relatedTarget } = event;
    const targets = [event.composedPath()[0], event.target, /focus|blur/.test(type) ? relatedTarget : null];
    const root = targets.map((node) => node && overlayRoots.get(node)).find(Boolean);
    if (type === 'mouseup') setPressedButton(undefined);
    if (!root) return;
    event.stopImmediatePropagation();
    if (type === 'mousedown') onMouseDown(root, event);
    if (type === 'click') forwardClick(root, event);
  });
}
